import { type Fields, isFields } from "../../kube/object.ts";

/** A node of a CRD's OpenAPI schema. It is foreign, so each keyword's type is checked where it is read. */
export type Schema = Fields;

const NOTHING: Readonly<Record<string, Schema>> = {};

export const asSchema = (value: unknown): Schema | undefined => (isFields(value) ? value : undefined);

export const schemasIn = (value: unknown): Schema[] => (Array.isArray(value) ? value.filter(isFields) : []);

export const stringsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];

export function propertiesOf(schema: Schema): Readonly<Record<string, Schema>> {
  return isFields(schema?.properties) ? (schema.properties as Record<string, Schema>) : NOTHING;
}

/** The schema of an object's field or a map's value. */
export function childOf(schema: Schema, key: string): Schema | undefined {
  const properties = propertiesOf(schema);
  return asSchema(Object.hasOwn(properties, key) ? properties[key] : schema.additionalProperties);
}
