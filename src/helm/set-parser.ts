import { type Fields, isFields, valueAt } from "../kube/object.ts";
import { checkNesting } from "../util/errors.ts";

/** Helm's `--set` parser refuses the text. `fragment` is the piece at fault, which may be part of a Secret. */
export class SetError extends Error {
  readonly fragment: string | undefined;

  constructor(reason: string, fragment?: string) {
    super(reason);
    this.fragment = fragment;
  }
}

const MAX_INDEX = 65_536;
const MAX_LEVELS = 30;

/** Defined rather than assigned, since a key may be `__proto__`. Helm drops an empty key. */
function put(map: Fields, key: string, value: unknown): void {
  if (key !== "") Object.defineProperty(map, key, { value, writable: true, enumerable: true, configurable: true });
}

/** Like a Go slice, the list is written in place unless it has to grow. */
function withItem(list: unknown[], index: number, value: unknown): unknown[] {
  if (index > MAX_INDEX) throw new SetError(`an index is greater than ${MAX_INDEX}`);
  const result = index < list.length ? list : [...list, ...new Array(index + 1 - list.length).fill(null)];
  result[index] = value;
  return result;
}

function typed(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (/^null$/i.test(text)) return null;
  if (!/^(0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
  return BigInt.asIntN(64, BigInt(text)) === BigInt(text) ? BigInt(text) : text;
}

class SetParser {
  /** The text ran out before a value began. Helm accepts that, but does not store the list item being parsed. */
  ended = false;
  readonly #text: string;
  readonly #convert: (text: string) => unknown;
  #at = 0;
  #listDepth = 0;

  constructor(text: string, convert: (text: string) => unknown) {
    this.#text = text;
    this.#convert = convert;
  }

  assignment(map: Fields, level: number): void {
    const [key, stop] = this.#until("=[,.");
    const present = valueAt(map, key);
    if (stop === undefined && key === "") {
      this.ended = true;
    } else if (stop === "=") {
      put(map, key, this.#value());
    } else if (stop === "[") {
      const index = this.#index();
      if (index === undefined) return;
      if (present !== undefined && !Array.isArray(present)) throw new SetError("a key is not a list", key);
      put(map, key, this.#item(present ?? [], index, level));
    } else if (stop === ".") {
      if (level >= MAX_LEVELS) throw new SetError(`a path has more than ${MAX_LEVELS} levels`);
      if (present !== undefined && !isFields(present)) throw new SetError("a key is not a map", key);
      const inner = present ?? {};
      this.assignment(inner, level + 1);
      if (Object.keys(inner).length > 0) put(map, key, inner);
      else if (!this.ended) throw new SetError("a key has no value", key);
    } else {
      throw new SetError("a key has no value", key);
    }
  }

  #item(list: unknown[], index: number, level: number): unknown[] {
    if (index < 0) throw new SetError("an index is negative");
    const [extra, stop] = this.#until("[.=");
    if (extra !== "") throw new SetError("text follows an index", extra);
    if (stop === "=") {
      const value = this.#value();
      this.ended = false;
      return withItem(list, index, value);
    }
    checkNesting(++this.#listDepth, "a targetPath");
    let item = list[index];
    if (stop === "[") {
      const inner = this.#index();
      if (inner === undefined) return list;
      item ??= [];
      if (!Array.isArray(item)) throw new SetError("an item is not a list");
      item = this.#item(item, inner, level);
    } else if (stop === ".") {
      const map = isFields(item) ? item : {};
      if (index < list.length) list[index] = map;
      this.assignment(map, level);
      item = map;
    } else {
      this.ended = true;
    }
    this.#listDepth--;
    return this.ended ? list : withItem(list, index, item);
  }

  #index(): number | undefined {
    const [text, stop] = this.#until("]");
    this.ended = stop === undefined;
    if (this.ended) return undefined;
    if (!/^[-+]?\d+$/.test(text)) throw new SetError("an index is not a number", text);
    return Number(text);
  }

  #value(): unknown {
    this.ended = this.#at >= this.#text.length;
    if (this.#text[this.#at] !== "{") return this.#convert(this.#until(",")[0]);
    this.#at++;
    for (const list: unknown[] = []; ; ) {
      const [text, stop] = this.#until(",}");
      if (stop === undefined) throw new SetError("a list must terminate with '}'");
      list.push(this.#convert(text));
      if (stop === ",") continue;
      if (this.#text[this.#at] === ",") this.#at++;
      return list;
    }
  }

  /** The text up to the next unescaped one of `stops`, and which it was. */
  #until(stops: string): [text: string, stop: string | undefined] {
    let text = "";
    while (this.#at < this.#text.length) {
      const character = this.#text.charAt(this.#at++);
      if (stops.includes(character)) return [text, character];
      text += character === "\\" ? this.#text.charAt(this.#at++) : character;
    }
    return [text, undefined];
  }
}

/** Applies `text` to `tree` in place, as `--set` or `--set-string` would. Integers come out as `bigint`. */
export function applySet(tree: Fields, text: string, as: "typed" | "strings"): void {
  const parser = new SetParser(text, as === "typed" ? typed : String);
  while (!parser.ended) parser.assignment(tree, 0);
}
