import { createContext, Script } from "node:vm";
import type { Environment } from "@marcbachmann/cel-js";
import { isFields } from "../../kube/object.ts";
import { attempt } from "../../util/errors.ts";
import { memoize, once } from "../../util/memoize.ts";
import { matchesPattern } from "./pattern.ts";
import { asSchema, childOf, propertiesOf, type Schema } from "./schema.ts";

export interface CelTask {
  readonly rule: string;
  readonly value: unknown;
  readonly schema: Schema;
}

/** For all the rules of one object. The server's own cost limit stops a rule far sooner. */
const TIME_LIMIT_MS = 2000;

const RESERVED_WORD =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const ESCAPES: Record<string, string> = { __: "underscores", ".": "dot", "-": "dash", "/": "slash" };
const STRING_OR_MATCHES = /[rR](?:"[^"]*"|'[^']*')|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\.\s*matches\s*\(/g;

/** Kubernetes gives strings of these formats a CEL type of their own. */
const TYPED_FORMATS = new Set(["byte", "date", "date-time", "duration"]);
const NOT_CONVERTED = Symbol("fails any rule that reads it");

/** The library is slow to load, and most objects have no rule. */
const loadEnvironment = once(async () => {
  const { Environment } = await import("@marcbachmann/cel-js");
  return new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true })
    .registerVariable("self", "dyn")
    .registerFunction("string.matchesRe2(string): bool", (text: string, pattern: string) => {
      const matches = matchesPattern(pattern, text);
      if (matches === undefined) throw new Error("The pattern cannot be evaluated.");
      return matches;
    });
});

type Program = (variables: { self: unknown }) => unknown;
const programs = new Map<string, Program | undefined>();

function compile(environment: Environment, rule: string): Program | undefined {
  // The library's own `matches` has JavaScript's syntax, and backtracks.
  const source = rule.replace(STRING_OR_MATCHES, (text) => (text[0] === "." ? ".matchesRe2(" : text));
  return attempt(() => environment.parse(source));
}

/** The parser's complaint about an expression, if it has one. */
export async function syntaxErrorIn(expression: string): Promise<string | undefined> {
  const environment = await loadEnvironment();
  try {
    environment.parse(expression);
    return undefined;
  } catch (error) {
    return error instanceof Error && error.name === "ParseError" ? error.message.split("\n")[0] : undefined;
  }
}

function escapeName(name: string): string {
  return RESERVED_WORD.test(name) ? `__${name}__` : name.replace(/__|[-./]/g, (text) => `__${ESCAPES[text]}__`);
}

function toCel(value: unknown, schema: Schema): unknown {
  if (typeof value === "number") return schema.type !== "number" && Number.isInteger(value) ? BigInt(value) : value;
  if (typeof value === "string") return TYPED_FORMATS.has(schema.format as string) ? NOT_CONVERTED : value;
  if (Array.isArray(value)) return value.map((item) => toCel(item, asSchema(schema.items) ?? {}));
  if (!isFields(value)) return value;
  const fields = new Map<string, unknown>();
  for (const [key, child] of Object.entries(value)) {
    const isDeclared = Object.hasOwn(propertiesOf(schema), key);
    if (isDeclared && child === null) continue;
    const converted = toCel(child, childOf(schema, key) ?? {});
    fields.set(key, converted);
    if (isDeclared) fields.set(escapeName(key), converted);
  }
  return fields;
}

function failures<Task extends CelTask>(environment: Environment, tasks: readonly Task[]): Task[] {
  const converted = new Map<unknown, unknown>();
  return tasks.filter(({ rule, value, schema }) => {
    const self = isFields(value) ? memoize(converted, value, () => toCel(value, schema)) : toCel(value, schema);
    return attempt(() => memoize(programs, rule, () => compile(environment, rule))?.({ self })) === false;
  });
}

const watchdog = once(() => ({ script: new Script("run()"), context: createContext({}) }));
const tooSlow = new WeakSet<Schema>();

/** Nested loops can run for hours, and only a script's time-out interrupts synchronous code. */
function withTimeLimit<Task>(root: Schema, run: () => Task[]): Task[] {
  if (tooSlow.has(root)) return [];
  const { script, context } = watchdog();
  context.run = run;
  try {
    return script.runInContext(context, { timeout: TIME_LIMIT_MS });
  } catch {
    tooSlow.add(root);
    return [];
  }
}

/** The tasks whose rule is false. A rule passes if it cannot be evaluated, or if the rules of `root` take too long. */
export async function failingRules<Task extends CelTask>(tasks: readonly Task[], root: Schema): Promise<Task[]> {
  const environment = await loadEnvironment();
  const run = (): Task[] => failures(environment, tasks);
  const hasLoop = tasks.some(({ rule }) => /\b(all|exists|exists_one|map|filter|bind)\s*\(/.test(rule));
  return hasLoop ? withTimeLimit(root, run) : run();
}
