import { isIP } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { type Fields, isFields, type KeyPath, textAt } from "../../kube/object.ts";
import { quote, quoteValue } from "../../util/quote.ts";
import { duplicatesIn, EVERY_METHOD, type FieldError, fieldError } from "./field-error.ts";
import { CIDR } from "./formats.ts";
import { matchesPattern } from "./pattern.ts";
import { asSchema, childOf, type Schema, schemasIn, stringsIn } from "./schema.ts";

const TYPES = new Map<unknown, { accepts: (value: unknown) => boolean; noun: string }>([
  ["string", { accepts: (value) => typeof value === "string", noun: "a string" }],
  ["boolean", { accepts: (value) => typeof value === "boolean", noun: "a boolean" }],
  ["number", { accepts: (value) => typeof value === "number", noun: "a number" }],
  ["integer", { accepts: Number.isInteger, noun: "an integer" }],
  ["array", { accepts: Array.isArray, noun: "a list" }],
  ["object", { accepts: isFields, noun: "a map" }],
  [
    "either",
    { accepts: (value) => typeof value === "string" || Number.isInteger(value), noun: "an integer or a string" },
  ],
]);

/** Each test is looser than the server's, so that it gives no false error. */
const STRING_FORMATS = new Map<unknown, (text: string) => boolean>([
  ["date-time", (text) => /^\d{4}-\d\d-\d\dt\d\d:/i.test(text)],
  ["date", (text) => /^\d{4}-\d\d-\d\d$/.test(text)],
  ["ipv4", (text) => /(^|:)\d+\.\d+\.\d+\.\d+$/.test(text)],
  ["ipv6", (text) => isIP(text) === 6 || /^[\da-f]*:[\da-f:.]+$/i.test(text)],
  ["cidr", CIDR.accepts],
]);

function boundReason(size: number, least: unknown, most: unknown, unit: string): string | undefined {
  if (typeof least === "number" && size < least) return `must have at least ${least} ${unit}${least === 1 ? "" : "s"}`;
  if (typeof most === "number" && size > most) return `may have at most ${most} ${unit}${most === 1 ? "" : "s"}`;
  return undefined;
}

function numberReason(value: number, schema: Schema): string | undefined {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  if (typeof minimum === "number" && (exclusiveMinimum ? value <= minimum : value < minimum)) {
    return `must be ${exclusiveMinimum ? "more than" : "at least"} ${minimum}`;
  }
  if (typeof maximum === "number" && (exclusiveMaximum ? value >= maximum : value > maximum)) {
    return `must be ${exclusiveMaximum ? "less than" : "at most"} ${maximum}`;
  }
  const isWhole = Number.isSafeInteger(value) && Number.isInteger(multipleOf);
  return isWhole && value % (multipleOf as number) ? `must be a multiple of ${multipleOf}` : undefined;
}

function stringReason(text: string, { minLength, maxLength, format, pattern }: Schema): string | undefined {
  const hasBounds = minLength !== undefined || maxLength !== undefined;
  const outOfBounds = hasBounds ? boundReason([...text].length, minLength, maxLength, "character") : undefined;
  if (outOfBounds) return outOfBounds;
  if (STRING_FORMATS.get(format)?.(text) === false) return `must have the format ${format}`;
  const isMismatch = typeof pattern === "string" && matchesPattern(pattern, text) === false;
  return isMismatch ? `must match ${quote(pattern)}` : undefined;
}

function valueReason(value: unknown, schema: Schema): string | undefined {
  const allowed = Array.isArray(schema.enum) ? schema.enum : [];
  if (allowed.length > 0 && !allowed.some((each) => each === value || isDeepStrictEqual(each, value))) {
    return `must be one of ${quoteValue(allowed)}`;
  }
  if (typeof value === "string") return stringReason(value, schema);
  if (typeof value === "number") return numberReason(value, schema);
  if (Array.isArray(value)) return boundReason(value.length, schema.minItems, schema.maxItems, "item");
  if (isFields(value)) return boundReason(Object.keys(value).length, schema.minProperties, schema.maxProperties, "key");
  return undefined;
}

/** The fields that a branch requires, if it has no other keyword. */
const presenceOnly = (branch: Schema): string[] => (Object.keys(branch).length === 1 ? stringsIn(branch.required) : []);

function choiceErrors(value: unknown, branches: Schema[], path: KeyPath, exclusive: boolean): FieldError[] {
  const results = branches.map((branch) => constraintErrors(value, branch, path));
  const passed = results.filter((errors) => errors.length === 0).length;
  const choices = branches.map((branch) => presenceOnly(branch).join(" with "));
  const isPlain = choices.every(Boolean);
  // Our checks are looser than the server's, so two passing branches are an error only if they merely require fields.
  if (passed === 1 || (passed > 1 && !(exclusive && isPlain))) return [];
  const reason = isPlain
    ? `needs ${exclusive ? "exactly " : ""}one of ${quote(choices.join(", "))}`
    : "has none of the forms that its CRD allows";
  return [fieldError(passed === 0 && isFields(value) ? "missing" : "value", path, value, reason)];
}

type Visitor = (value: unknown, schema: Schema, path: KeyPath) => void;

function listErrors(list: unknown[], schema: Schema, path: KeyPath, visit?: Visitor): FieldError[] {
  const items = asSchema(schema.items);
  const errors = items ? list.flatMap((item, index) => constraintErrors(item, items, [...path, index], visit)) : [];
  const type = schema["x-kubernetes-list-type"];
  const keys = stringsIn(schema["x-kubernetes-list-map-keys"]);
  const isKeyed = type === "set" || (type === "map" && keys.length > 0);
  return isKeyed ? [...errors, ...duplicatesIn(list, path, { keys, refusedBy: EVERY_METHOD })] : errors;
}

function identityErrors(resource: Fields, path: KeyPath): FieldError[] {
  return ["apiVersion", "kind"]
    .filter((key) => !textAt(resource, key))
    .map((key) => fieldError("missing", [...path, key], undefined, "is required, as a string"));
}

function entryErrors(fields: Fields, schema: Schema, path: KeyPath, visit?: Visitor): FieldError[] {
  const missing = stringsIn(schema.required).filter((key) => !Object.hasOwn(fields, key));
  return [
    ...(schema["x-kubernetes-embedded-resource"] === true ? identityErrors(fields, path) : []),
    ...missing.map((key) => fieldError("missing", [...path, key], undefined, "is required")),
    ...Object.keys(fields).flatMap((key) => {
      const child = childOf(schema, key);
      return child && fields[key] !== null ? constraintErrors(fields[key], child, [...path, key], visit) : [];
    }),
  ];
}

/** Validates a pruned and defaulted value against its OpenAPI schema. `visit` gets each node of the right type. */
export function constraintErrors(value: unknown, schema: Schema, path: KeyPath, visit?: Visitor): FieldError[] {
  if (value === null && (schema.nullable === true || schema.type === undefined)) return [];
  const type = TYPES.get(schema["x-kubernetes-int-or-string"] === true ? "either" : schema.type);
  if (type && !type.accepts(value)) return [fieldError("type", path, value, `must be ${type.noun}`)];
  visit?.(value, schema, path);

  const reason = valueReason(value, schema);
  const errors = reason ? [fieldError("value", path, value, reason)] : [];
  if (Array.isArray(value)) errors.push(...listErrors(value, schema, path, visit));
  if (isFields(value)) errors.push(...entryErrors(value, schema, path, visit));
  if (errors.length > 0) return errors;
  const [anyOf, oneOf] = [schemasIn(schema.anyOf), schemasIn(schema.oneOf)];
  return [
    ...schemasIn(schema.allOf).flatMap((branch) => constraintErrors(value, branch, path)),
    ...(anyOf.length > 0 ? choiceErrors(value, anyOf, path, false) : []),
    ...(oneOf.length > 0 ? choiceErrors(value, oneOf, path, true) : []),
  ];
}
