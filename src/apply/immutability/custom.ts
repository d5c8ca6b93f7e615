import { isDeepStrictEqual } from "node:util";
import { definesKindOf, versionIn } from "../../kube/apis.ts";
import {
  type Fields,
  fieldsAt,
  isFields,
  type KeyPath,
  type KubeObject,
  listAt,
  omit,
  textAt,
  valueAt,
} from "../../kube/object.ts";
import { quote } from "../../util/quote.ts";
import { childOf } from "../validate/schema.ts";
import { immutable, immutableFields, type Judge, type Refusal } from "./difference.ts";

export const definition: Judge = (before, after) => {
  const names = (crd: Fields): unknown[] => listAt(crd, "spec", "versions").map((version) => valueAt(version, "name"));
  const remaining = names(after);
  const dropped = listAt(before, "spec", "versions").flatMap((version): Refusal[] => {
    const name = textAt(version, "name") ?? "";
    if (remaining.includes(name)) return [];
    const reason = `version ${quote(name)} cannot be dropped while status.storedVersions lists it`;
    const refusal = { path: ["spec", "versions"], from: names(before), to: remaining, reason };
    if (valueAt(version, "storage") === true) return [refusal];
    return [{ ...refusal, condition: `${quote(name)} was ever the storage version there`, remote: true }];
  });
  return [...immutableFields(before, after, { "spec.scope": undefined, "spec.names.kind": undefined }), ...dropped];
};

/** Matches `self == oldSelf` and `self.field == oldSelf.field`, in either order. */
const UNCHANGED = /^(?:self((?:\.\w+)*)==oldSelf\1|oldSelf((?:\.\w+)*)==self\2)$/;

/** CEL parses these before it compares them, so two spellings may be one value. */
const PARSED_FORMATS = new Set<unknown>(["duration", "date", "date-time", "byte"]);

/** What CEL sees of a value: pruned, defaulted, and with lists whose order does not count put in one order. */
function seenByCel(value: unknown, schema: Fields): unknown {
  if (PARSED_FORMATS.has(schema.format)) return "";
  if (Array.isArray(value)) {
    const items = value.map((item) => seenByCel(item, fieldsAt(schema, "items")));
    if ((schema["x-kubernetes-list-type"] ?? "atomic") === "atomic") return items;
    return items.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  if (!isFields(value)) return value;
  const keys = [...new Set([...Object.keys(fieldsAt(schema, "properties")), ...Object.keys(value).sort()])];
  return Object.fromEntries(
    keys.flatMap((key) => {
      const below = childOf(schema, key);
      const child = valueAt(value, key) ?? below?.default;
      return below && child !== undefined ? [[key, seenByCel(child, below)]] : [];
    }),
  );
}

function brokenRules(from: unknown, to: unknown, schema: Fields, path: KeyPath): Refusal[] {
  return listAt(schema, "x-kubernetes-validations").flatMap((validation) => {
    const rule = textAt(validation, "rule") ?? "";
    const match = UNCHANGED.exec(rule.replace(/\s/g, ""));
    if (!match || valueAt(validation, "optionalOldSelf")) return [];
    const field = (match[1] ?? match[2] ?? "").split(".").slice(1);
    const [old, next] = [from, to].map((value) => valueAt(seenByCel(value, schema), ...field));
    if (old === undefined || next === undefined) return [];
    const reason = `its CRD forbids that: ${quote(textAt(validation, "message") ?? rule)}`;
    return immutable([...path, ...field], old, next, reason);
  });
}

/** A rule runs only where both versions have a value, and in a list only on items that their keys pair up. */
function transitions(from: unknown, to: unknown, schema: Fields, path: KeyPath): Refusal[] {
  if (from === undefined || to === undefined || isDeepStrictEqual(from, to)) return [];
  const refusals = brokenRules(from, to, schema, path);
  if (isFields(from) && isFields(to)) {
    for (const key of new Set([...Object.keys(to), ...Object.keys(from)])) {
      const below = childOf(schema, key);
      if (!below) continue;
      const [old, next] = [from, to].map((value) => valueAt(value, key) ?? below.default);
      refusals.push(...transitions(old, next, below, [...path, key]));
    }
  } else if (Array.isArray(from) && Array.isArray(to) && schema["x-kubernetes-list-type"] === "map") {
    const items = fieldsAt(schema, "items");
    const keys = listAt(schema, "x-kubernetes-list-map-keys").map(String);
    const keyOf = (item: unknown): string =>
      JSON.stringify(keys.map((key) => valueAt(item, key) ?? childOf(items, key)?.default));
    const oldItems = new Map(from.map((item) => [keyOf(item), item]));
    for (const [index, item] of to.entries()) {
      refusals.push(...transitions(oldItems.get(keyOf(item)), item, items, [...path, index]));
    }
  }
  return refusals;
}

function refusedBy(crd: KubeObject, before: KubeObject, after: KubeObject): Refusal[] {
  // Only the webhook knows what the old object looks like in the new version.
  if (before.apiVersion !== after.apiVersion && textAt(crd, "spec", "conversion", "strategy") === "Webhook") return [];
  const body = (object: KubeObject): Fields => omit(object, "apiVersion", "metadata", "status");
  return transitions(body(before), body(after), fieldsAt(versionIn(crd, after), "schema", "openAPIV3Schema"), []);
}

/** Where several of `crds` define the kind, the cluster may hold any, so the most tolerant one counts. */
export function customResource(before: KubeObject, after: KubeObject, crds: readonly KubeObject[]): Refusal[] {
  const verdicts = crds.filter((crd) => definesKindOf(crd, after)).map((crd) => refusedBy(crd, before, after));
  return verdicts.sort((a, b) => a.length - b.length)[0] ?? [];
}
