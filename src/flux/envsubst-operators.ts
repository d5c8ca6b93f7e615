import { goGlob } from "../files/go-glob.ts";
import { LIMITS, LimitError } from "../util/errors.ts";

/** Flux refuses the expression. The message is Flux's own. */
export class SubstitutionError extends Error {}

/** Unlike Bash, Flux reads `:+` and `:?` as `:-`. */
export const DEFAULT_OPERATORS: ReadonlySet<string> = new Set(["=", ":=", ":-", ":+", ":?"]);

// Go maps one character to one, where JavaScript turns ß into SS.
const upper = (character: string): string =>
  [...character.toUpperCase()].length === 1 ? character.toUpperCase() : character;
const lower = (character: string): string => [...character.toLowerCase()][0] as string;
const reversed = (text: string): string => [...text].reverse().join("");

export function applyOperator(operator: string, value: string, operands: readonly string[]): string {
  const [first = "", second] = operands;
  switch (operator) {
    case "^":
      return value.replace(/^./su, upper);
    case "^^":
      return value.replace(/./gsu, upper);
    case ",":
      return value.replace(/^./su, lower);
    case ",,":
      return value.replace(/./gsu, lower);
    case "#":
    case "##":
      return operands.length === 0 ? String(Buffer.byteLength(value)) : trimPrefix(value, first, operator === "##");
    case "%":
    case "%%":
      // Flux reverses the pattern too, so a `[…]` class does not work in a suffix.
      return reversed(trimPrefix(reversed(value), reversed(first), operator === "%%"));
    case ":":
      return substring(value, operands);
    case "/":
      return value.replace(first, () => second ?? "");
    case "//":
      return replaceAll(value, first, second ?? "");
    case "/#":
      return second !== undefined && value.startsWith(first) ? second + value.slice(first.length) : value;
    case "/%":
      return second !== undefined && value.endsWith(first)
        ? value.slice(0, value.length - first.length) + second
        : value;
    default:
      return value || operands.join("");
  }
}

/** The empty prefix is never tried. */
function trimPrefix(value: string, pattern: string, longest: boolean): string {
  const matches = goGlob(pattern);
  const ends = [...value.matchAll(/./gsu)].map((match) => match.index + match[0].length);
  return value.slice((longest ? ends.reverse() : ends).find((end) => matches?.(value.slice(0, end))) ?? 0);
}

function substring(value: string, operands: readonly string[]): string {
  if (!operands.every((operand) => /^[-+]?\d+$/.test(operand) && Math.abs(Number(operand)) < 2 ** 63)) return value;
  const bytes = Buffer.from(value);
  const [offset = 0, length = bytes.length] = operands.map(Number);
  const start = offset < 0 ? Math.max(0, bytes.length + offset) : offset;
  if (length < 0 && start + length < bytes.length) throw new SubstitutionError("a negative length is out of range");
  return bytes.subarray(start, start + length).toString();
}

function replaceAll(value: string, pattern: string, replacement: string): string {
  const pieces = pattern !== "" ? value.split(pattern) : ["", ...value, ""];
  checkLength(value.length + pieces.length * replacement.length);
  return pieces.join(replacement);
}

export function checkLength(length: number): void {
  if (length > LIMITS.outputBytes) {
    throw new LimitError(`A substitution grows past the limit of ${LIMITS.outputBytes} bytes.`);
  }
}
