import type { Version } from "../../config/platform.ts";
import { isFields, type KeyPath, valueAt } from "../../kube/object.ts";
import { duplicatesIn, EVERY_METHOD, type FieldError, fieldError, KEY_DEFAULTS } from "./field-error.ts";

export interface Syntax {
  accepts(text: string): boolean;
  /** Completes "must be". */
  readonly noun: string;
}

/** Validates a value of one built-in type, after it has been decoded without an error. */
export type Check = (field: Field, kube: Version) => void;

/** A field of an object, which may be absent, with the assertions that the API server's validation uses. */
export class Field {
  readonly value: unknown;
  readonly path: KeyPath;
  readonly #errors: FieldError[];

  constructor(value: unknown, path: KeyPath, errors: FieldError[]) {
    this.value = value ?? undefined;
    this.path = path;
    this.#errors = errors;
  }

  at(...keys: KeyPath): Field {
    return new Field(valueAt(this.value, ...keys), [...this.path, ...keys], this.#errors);
  }

  get items(): Field[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
  }

  get keys(): string[] {
    return isFields(this.value) ? Object.keys(this.value) : [];
  }

  get text(): string {
    return typeof this.value === "string" ? this.value : "";
  }

  /** Go cannot tell an empty string or list from an absent one. */
  get isSet(): boolean {
    return this.value !== undefined && this.value !== "" && !(Array.isArray(this.value) && this.value.length === 0);
  }

  refuse(reason: string, more: Partial<FieldError> = {}): void {
    this.#errors.push({ ...fieldError("value", this.path, this.value, reason), ...more });
  }

  required(reason = "is required"): this {
    if (!this.isSet) this.refuse(reason, { kind: "missing" });
    return this;
  }

  keysAre({ accepts, noun }: Syntax): void {
    for (const key of this.keys.filter((key) => !accepts(key))) {
      this.at(key).refuse(`has an invalid key: it must be ${noun}`, { value: undefined, related: key });
    }
  }

  is({ accepts, noun }: Syntax): this {
    if (this.text !== "" && !accepts(this.text)) this.refuse(`must be ${noun}`);
    return this;
  }

  oneOf(...allowed: string[]): this {
    return this.is({ accepts: (text) => allowed.includes(text), noun: `one of ${allowed.join(", ")}` });
  }

  between(least: number, most: number, mostInWords = `${most}`): this {
    if (typeof this.value === "number" && (this.value < least || this.value > most)) {
      this.refuse(`must be between ${least} and ${mostInWords}`);
    }
    return this;
  }

  atLeast(least: number): this {
    if (typeof this.value === "number" && this.value < least) this.refuse(`must be at least ${least}`);
    return this;
  }

  /** For a list whose keys the server validates, so that every apply method refuses a duplicate. */
  requireDistinct(keys: readonly string[]): void {
    const values = this.items.map(({ value }) => value);
    this.#errors.push(...duplicatesIn(values, this.path, { keys, defaults: KEY_DEFAULTS, refusedBy: EVERY_METHOD }));
  }

  atMostOneOf(keys: readonly string[]): this {
    const [first, second] = this.keys.filter((key) => keys.includes(key) && this.at(key).isSet);
    if (second) this.at(second).refuse(`may not be set together with ${first}`);
    return this;
  }

  exactlyOneOf(keys: readonly string[]): this {
    if (this.isSet && !keys.some((key) => this.at(key).isSet)) {
      this.refuse(`needs one of ${keys.join(", ")}`, { kind: "missing" });
    }
    return this.atMostOneOf(keys);
  }
}

export function requireUnique(fields: readonly Field[]): void {
  const seen = new Set<string>();
  for (const field of fields.filter(({ text }) => text !== "")) {
    if (seen.has(field.text)) field.refuse("is already taken by an earlier item");
    seen.add(field.text);
  }
}
