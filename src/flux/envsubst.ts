import { LimitError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { applyOperator, checkLength, DEFAULT_OPERATORS, SubstitutionError } from "./envsubst-operators.ts";

type Lookup = (name: string) => string | undefined;

type Substitution =
  | {
      kind: "done";
      /** With every unset variable read as empty. */
      text: string;
      used: string[];
      /** Unset and without a default: these fail the strict mode of Flux 2.9. */
      unset: string[];
      /** Those of `unset` that are written `${NAME}`, which alone fail the strict mode of older versions. */
      unsetPlain: string[];
    }
  | { kind: "failed"; reason: string; expression: string };

const BAD_SUBSTITUTION = "bad substitution";

const NAME = /[\p{L}\p{Nd}_]+/uy;
const OPERATOR = /:[=\-?+]?|=|[,^]{1,2}|\/[/#%]?|##?|%%?/y;

// An operand ends at a nested expression. Only those of a replacement know escapes.
const OPERAND = /(?:(?!\$\{)[^}])+/y;
const OFFSET = /(?:(?!\$\{)[^:}])+/y;
const PATTERN = /(?:\$\$|\\[/\\]|(?!\$\{)[^/])+/y;
const REPLACEMENT = /(?:\$\$|\\[/\\]|(?!\$\{)[^}])+/y;

/** Reads and evaluates one `${…}` at a time. */
class Expressions {
  at = 0;
  readonly used = new Set<string>();
  readonly unset = new Set<string>();
  readonly unsetPlain = new Set<string>();
  readonly #text: string;
  readonly #lookup: Lookup;
  #depth = 0;

  constructor(text: string, lookup: Lookup) {
    this.#text = text;
    this.#lookup = lookup;
  }

  /** Starts after the `${`, and ends after the `}`. */
  evaluate(): string {
    if (++this.#depth > LIMITS.nesting) {
      throw new LimitError(`The nesting of a substitution is past the limit of ${LIMITS.nesting} levels.`);
    }
    const isLength = this.#skip("#");
    const name = this.#take(NAME);
    if (!name) throw new SubstitutionError(isLength ? BAD_SUBSTITUTION : "unable to parse variable name");
    const operator = isLength ? "#" : this.#take(OPERATOR);
    const operands = isLength ? [] : this.#operands(operator);
    if (!this.#skip("}")) throw new SubstitutionError(operator ? BAD_SUBSTITUTION : "missing closing brace");
    this.#depth--;

    const value = this.#lookup(name);
    this.used.add(name);
    if (value === undefined && !DEFAULT_OPERATORS.has(operator)) this.unset.add(name);
    if (value === undefined && operator === "") this.unsetPlain.add(name);
    return applyOperator(operator, value ?? "", operands);
  }

  #operands(operator: string): string[] {
    const operands: string[] = [];
    if (DEFAULT_OPERATORS.has(operator)) {
      while (this.#text[this.at] !== "}") operands.push(this.#operand(OPERAND));
    } else if (operator === ":") {
      operands.push(this.#operand(OFFSET));
      if (this.#take(/:+/y)) operands.push(this.#operand(OPERAND));
    } else if (operator.startsWith("/")) {
      operands.push(this.#operand(PATTERN, true));
      if (!this.#take(/\/+/y)) throw new SubstitutionError(BAD_SUBSTITUTION);
      if (this.#text[this.at] !== "}") operands.push(this.#operand(REPLACEMENT, true));
    } else if (/^[#%]/.test(operator)) {
      operands.push(this.#operand(OPERAND));
    }
    return operands;
  }

  #operand(shape: RegExp, escaped = false): string {
    if (this.#skip("${")) return this.evaluate();
    const text = this.#take(shape);
    if (!text) throw new SubstitutionError("unable to parse substitution within function");
    return escaped ? text.replace(/\$\$|\\[/\\]/g, (pair) => pair.slice(1)) : text;
  }

  #take(shape: RegExp): string {
    shape.lastIndex = this.at;
    const text = shape.exec(this.#text)?.[0] ?? "";
    this.at += text.length;
    return text;
  }

  #skip(text: string): boolean {
    const found = this.#text.startsWith(text, this.at);
    if (found) this.at += text.length;
    return found;
  }
}

/** Substitutes variables as kustomize-controller's `postBuild` does. */
export function envsubst(text: string, lookup: Lookup): Substitution {
  const expressions = new Expressions(text, lookup);
  const opening = /\$[${]/g;
  let output = "";
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    output += text.slice(expressions.at, match.index);
    expressions.at = opening.lastIndex;
    try {
      output += match[0] === "$$" ? "$" : expressions.evaluate();
    } catch (error) {
      if (!(error instanceof SubstitutionError)) throw error;
      const expression = /^[^}\n]*\}*/.exec(text.slice(match.index))?.[0] ?? "";
      return { kind: "failed", reason: error.message, expression };
    }
    checkLength(output.length);
    opening.lastIndex = expressions.at;
  }
  return {
    kind: "done",
    text: output + text.slice(expressions.at),
    used: [...expressions.used],
    unset: [...expressions.unset],
    unsetPlain: [...expressions.unsetPlain],
  };
}
