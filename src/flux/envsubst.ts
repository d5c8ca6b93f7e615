import { checkNesting } from "../util/errors.ts";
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

// An operand ends at a nested expression. Only the operands of `/` have escapes.
const OPERAND = /(?:(?!\$\{)[^}])+/y;
const OFFSET = /(?:(?!\$\{)[^:}])+/y;
const PATTERN = /(?:\$\$|\\[/\\]|(?!\$\{)[^/])+/y;
const REPLACEMENT = /(?:\$\$|\\[/\\]|(?!\$\{)[^}])+/y;

/** Substitutes variables as kustomize-controller's `postBuild` does. */
export function envsubst(text: string, lookup: Lookup): Substitution {
  const used = new Set<string>();
  const unset = new Set<string>();
  const unsetPlain = new Set<string>();
  let at = 0;

  /** Consumes the text that `shape` matches here, which may be none. */
  function take(shape: RegExp): string {
    shape.lastIndex = at;
    const taken = shape.exec(text)?.[0] ?? "";
    at += taken.length;
    return taken;
  }

  /** Starts after the `${`, and ends after the `}`. */
  function evaluate(depth: number): string {
    checkNesting(depth, "a substitution");
    const isLength = take(/#/y) !== "";
    const name = take(NAME);
    if (!name) throw new SubstitutionError(isLength ? BAD_SUBSTITUTION : "unable to parse variable name");
    const operator = isLength ? "#" : take(OPERATOR);
    const operands = isLength ? [] : operandsOf(operator, depth);
    if (!take(/\}/y)) throw new SubstitutionError(operator ? BAD_SUBSTITUTION : "missing closing brace");

    const value = lookup(name);
    used.add(name);
    if (value === undefined && !DEFAULT_OPERATORS.has(operator)) unset.add(name);
    if (value === undefined && operator === "") unsetPlain.add(name);
    return applyOperator(operator, value ?? "", operands);
  }

  function operandsOf(operator: string, depth: number): string[] {
    const operand = (shape: RegExp): string => {
      if (take(/\$\{/y)) return evaluate(depth + 1);
      const written = take(shape);
      if (!written) throw new SubstitutionError("unable to parse substitution within function");
      return operator.startsWith("/") ? written.replace(/\$\$|\\[/\\]/g, (pair) => pair.slice(1)) : written;
    };
    const operands: string[] = [];
    if (DEFAULT_OPERATORS.has(operator)) {
      while (text[at] !== "}") operands.push(operand(OPERAND));
    } else if (operator === ":") {
      operands.push(operand(OFFSET));
      if (take(/:+/y)) operands.push(operand(OPERAND));
    } else if (operator.startsWith("/")) {
      operands.push(operand(PATTERN));
      if (!take(/\/+/y)) throw new SubstitutionError(BAD_SUBSTITUTION);
      if (text[at] !== "}") operands.push(operand(REPLACEMENT));
    } else if (/^[#%]/.test(operator)) {
      operands.push(operand(OPERAND));
    }
    return operands;
  }

  const opening = /\$[${]/g;
  let output = "";
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    output += text.slice(at, match.index);
    at = opening.lastIndex;
    try {
      output += match[0] === "$$" ? "$" : evaluate(1);
    } catch (error) {
      if (!(error instanceof SubstitutionError)) throw error;
      const expression = /^[^}\n]*\}*/.exec(text.slice(match.index))?.[0] ?? "";
      return { kind: "failed", reason: error.message, expression };
    }
    checkLength(output.length);
    opening.lastIndex = at;
  }
  output += text.slice(at);
  return { kind: "done", text: output, used: [...used], unset: [...unset], unsetPlain: [...unsetPlain] };
}
