import { type Fields, isFields, type KeyPath } from "../../kube/object.ts";
import { type FieldError, fieldError, type Method } from "./field-error.ts";
import { asSchema, childOf, propertiesOf, type Schema } from "./schema.ts";
import { meantField, type Shapes } from "./suggest.ts";

const RESOURCE_FIELDS = new Set(["apiVersion", "kind", "metadata"]);

const SHAPES: Shapes<Schema> = {
  fieldsOf: propertiesOf,
  elementOf(schema) {
    const shape = asSchema(schema?.items) ?? asSchema(schema?.additionalProperties);
    return shape && { shape, isList: schema.items !== undefined };
  },
};

interface Pruned {
  /** The object as validation sees it: without unknown fields and stray nulls, and with defaults. */
  stored: Fields;
  errors: FieldError[];
  /** The object itself and those that it embeds, whose metadata the CRD does not describe. */
  resources: { value: Fields; path: KeyPath }[];
}

const isOpen = (schema: Schema): boolean => schema["x-kubernetes-preserve-unknown-fields"] === true;

/** Prunes and defaults a custom resource as the server does. */
export function prune(object: Fields, root: Schema): Pruned {
  const errors: FieldError[] = [];
  const resources: Pruned["resources"] = [];

  function unknown(value: unknown, path: KeyPath, refusedBy: readonly Method[]): void {
    const inMetadata = path.length === 1 && ["annotations", "labels", "name", "namespace"].includes(path[0] as string);
    const meant = inMetadata ? ["metadata", ...path] : meantField(root, path, SHAPES);
    errors.push({ ...fieldError("unknown", path, value, "is not a known field"), refusedBy, meant });
  }

  /** `belowOpen`: some ancestor preserves unknown fields, which makes server-side apply lax from there down. */
  function visit(value: unknown, schema: Schema, path: KeyPath, belowOpen: boolean): unknown {
    const items = asSchema(schema.items);
    if (Array.isArray(value) && items) {
      const itemSchema = isOpen(schema) ? { ...items, "x-kubernetes-preserve-unknown-fields": true } : items;
      return value.map((item, index) => {
        const filled = item === null && items.nullable !== true ? (items.default ?? null) : item;
        return visit(filled, itemSchema, [...path, index], belowOpen || isOpen(schema));
      });
    }
    const holdsFields = schema.type === "object" || schema.type === undefined;
    return isFields(value) && holdsFields && !schema["x-kubernetes-int-or-string"]
      ? visitFields(value, schema, path, belowOpen)
      : value;
  }

  function visitFields(value: Fields, schema: Schema, path: KeyPath, belowOpen: boolean): Fields {
    const isResource = path.length === 0 || schema["x-kubernetes-embedded-resource"] === true;
    if (isResource) resources.push({ value, path });
    const declared = propertiesOf(schema);
    const lax = belowOpen || isOpen(schema);
    const stored = new Map<string, unknown>();
    for (const [key, child] of Object.entries(value)) {
      const childSchema = childOf(schema, key);
      const at = [...path, key];
      if (isResource && RESOURCE_FIELDS.has(key)) {
        if (child !== null) stored.set(key, child);
      } else if (!childSchema) {
        if (isOpen(schema) || schema.additionalProperties) stored.set(key, child);
        // To server-side apply, an object that declares no field at all is free-form.
        else unknown(child, at, lax || Object.keys(declared).length === 0 ? ["put"] : ["ssa", "put"]);
      } else if (child !== null || childSchema.nullable === true) {
        stored.set(key, visit(child, childSchema, at, lax));
      } else if (childSchema.default === undefined && childSchema.type !== undefined) {
        errors.push({ ...fieldError("null", at, null, "may not be null"), refusedBy: ["ssa"] });
      }
    }
    for (const key of Object.keys(declared)) {
      const fallback = declared[key]?.default;
      if (fallback === undefined || fallback === null || stored.has(key)) continue;
      stored.set(key, visit(fallback, declared[key] as Schema, [...path, key], lax));
    }
    return Object.fromEntries(stored);
  }

  return { stored: visitFields(object, root, [], false), errors, resources };
}
