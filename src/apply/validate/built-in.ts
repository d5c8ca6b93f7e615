import type { Version } from "../../config/platform.ts";
import { apiOf, newestKnownKube } from "../../kube/apis.ts";
import { type Fields, isFields, type KeyPath, type KubeObject } from "../../kube/object.ts";
import { parseQuantity } from "../../kube/quantity.ts";
import { lazyTable } from "../../kube/tables.ts";
import { duplicatesIn, type FieldError, fieldError, KEY_DEFAULTS } from "./field-error.ts";
import { meantField, type Shapes } from "./suggest.ts";

/** A type is `any`, a key of SCALARS, a key of `types`, or another type after `[]` (a list) or `{}` (a map). */
interface TypeTable {
  /** By `group/version/Kind`. */
  roots: Record<string, string>;
  types: Record<string, Record<string, string>>;
  /** This and the next two are by `type.field`. A set has no keys. */
  listKeys: Record<string, string[]>;
  /** The earliest minor that may have the field. */
  added: Record<string, number>;
  /** The first minor known to lack it. */
  removed: Record<string, number>;
}

const table = lazyTable<TypeTable>("kube-types.json");

export const OBJECT_META = "meta.v1.ObjectMeta";

const isString = (value: unknown): value is string => typeof value === "string";
const isInt32 = (value: unknown): boolean => typeof value === "number" && (value | 0) === value;

function isBase64(value: unknown): boolean {
  // Go also reads bytes from a list of numbers.
  if (!isString(value)) return Array.isArray(value) && value.every(Number.isInteger);
  const text = value.replace(/[\r\n]/g, "");
  return text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);
}

/** Go also reads a unit without a number, as zero. */
const isQuantity = (value: unknown): boolean =>
  parseQuantity(value) !== undefined ||
  (isString(value) && value !== "" && parseQuantity(value.replace(/^[-+]?/, "0")) !== undefined);

const SCALARS: Record<string, { accepts: (value: unknown) => boolean; noun: string }> = {
  string: { accepts: isString, noun: "a string" },
  time: { accepts: isString, noun: "a timestamp" },
  bytes: { accepts: isBase64, noun: "a base64 string" },
  boolean: { accepts: (value) => typeof value === "boolean", noun: "a boolean" },
  number: { accepts: (value) => typeof value === "number", noun: "a number" },
  int32: { accepts: isInt32, noun: "an integer of at most 32 bits" },
  int64: { accepts: Number.isInteger, noun: "an integer" },
  intOrString: { accepts: (value) => isString(value) || isInt32(value), noun: "an integer or a string" },
  quantity: { accepts: isQuantity, noun: "a quantity, such as 500m, 2 or 1Gi" },
};

const SHAPES: Shapes<string> = {
  fieldsOf: (type) => table().types[type] ?? {},
  elementOf: (type) => (/^[[{]/.test(type) ? { shape: type.slice(2), isList: type.startsWith("[") } : undefined),
};

interface Decoded {
  errors: FieldError[];
  /** Each nested object whose type `wanted` accepts, with its path. */
  parts: { type: string; value: Fields; path: KeyPath }[];
}

export const rootTypeOf = (object: KubeObject): string | undefined => table().roots[apiOf(object)];

/** Checks a value against a built-in type, as decoding and server-side apply do. Paths start at the value. */
export function decode(root: unknown, rootType: string, kube: Version, wanted: (type: string) => boolean): Decoded {
  const { types, listKeys, added, removed } = table();
  const decoded: Decoded = { errors: [], parts: [] };
  const path: (string | number)[] = [];

  function wrongType(value: unknown, noun: string): void {
    decoded.errors.push(fieldError("type", path, value, `must be ${noun}`));
  }

  function unknown(value: unknown, reason: string, more: Partial<FieldError>): void {
    decoded.errors.push({ ...fieldError("unknown", path, value, reason), refusedBy: ["ssa", "put"], ...more });
  }

  function visitField(value: unknown, type: string | undefined, id: string): void {
    if (type === undefined) {
      const isNewer = kube.minor > newestKnownKube();
      const doubt = isNewer
        ? `Kubernetes 1.${kube.minor} is newer than the bundled schemas, and may know it.`
        : undefined;
      unknown(value, "is not a known field", { doubt, meant: meantField(rootType, path, SHAPES) });
    } else if (kube.minor >= (removed[id] ?? Number.POSITIVE_INFINITY)) {
      unknown(value, "is a field that Kubernetes has removed", {});
    } else if (kube.minor < (added[id] ?? 0)) {
      unknown(value, `is not a field in Kubernetes 1.${kube.minor}`, { doubt: "A later version knows it." });
    } else {
      visit(value, type);
      const keys = listKeys[id];
      if (keys && Array.isArray(value)) checkKeys(value, keys);
    }
  }

  function checkKeys(list: unknown[], keys: string[]): void {
    if (list.length > 1) {
      decoded.errors.push(...duplicatesIn(list, path, { keys, defaults: KEY_DEFAULTS, refusedBy: ["ssa"] }));
    }
    const index = keys.length > 0 ? list.indexOf(null) : -1;
    if (index < 0) return;
    decoded.errors.push({ ...fieldError("null", [...path, index], null, "may not be null"), refusedBy: ["ssa"] });
  }

  function visit(value: unknown, type: string): void {
    if (value === null || value === undefined || type === "any") return;
    const scalar = SCALARS[type];
    if (scalar) {
      if (!scalar.accepts(value)) wrongType(value, scalar.noun);
    } else if (type.startsWith("[]")) {
      if (Array.isArray(value)) visitItems(value, type.slice(2));
      else wrongType(value, "a list");
    } else if (isFields(value)) visitEntries(value, type);
    else wrongType(value, "a map");
  }

  function visitItems(list: unknown[], type: string): void {
    for (const [index, item] of list.entries()) {
      path.push(index);
      // Go decodes a null item as the zero value, which is then validated.
      visit(item === null && type in types ? {} : item, type);
      path.pop();
    }
  }

  function visitEntries(value: Fields, type: string): void {
    const fields = types[type];
    if (wanted(type)) decoded.parts.push({ type, value, path: [...path] });
    for (const key of Object.keys(value)) {
      path.push(key);
      if (fields) visitField(value[key], Object.hasOwn(fields, key) ? fields[key] : undefined, `${type}.${key}`);
      else visit(value[key], type.slice(2));
      path.pop();
    }
  }

  visit(root, rootType);
  return decoded;
}
