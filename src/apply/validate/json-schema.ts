import { type Fields, fieldsAt, isFields, mapFields, omit, valueAt } from "../../kube/object.ts";
import type { Schema } from "./schema.ts";

const OPEN = { "x-kubernetes-preserve-unknown-fields": true };
/** The keywords that differ between the two forms. */
const CONVERTED = ["type", "properties", "additionalProperties", "items", "exclusiveMinimum", "exclusiveMaximum"];
/** References can multiply a schema. What lies past these bounds accepts anything. */
const MOST_NODES = 300_000;
const DEEPEST = 64;

function typeOf({ type, format }: Fields): Schema {
  const all = [type ?? []].flat();
  const types = all.filter((each) => each !== "null");
  const nullable = all.includes("null") && { nullable: true };
  if (format === "int-or-string") return { "x-kubernetes-int-or-string": true, ...nullable };
  if (types.length > 1) return { anyOf: types.map((each) => ({ type: each })), ...nullable };
  return { ...(types.length === 1 && { type: types[0] }), ...nullable };
}

/**
 * A published JSON Schema in the form of a CRD's, so that one validator serves both. What that form cannot say is
 * left out, which can only hide an error.
 */
export function fromJsonSchema(root: Fields): Schema {
  let nodes = 0;

  function follow(ref: string): unknown {
    const keys = ref.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return keys[0] === "#" ? valueAt(root, ...keys.slice(1)) : undefined;
  }

  /** In a branch of `oneOf` and the like nothing is pruned, so it is neither open nor closed. */
  function convert(node: unknown, above: readonly unknown[], inBranch: boolean): Schema {
    if (!isFields(node) || above.includes(node) || above.length > DEEPEST || nodes++ > MOST_NODES) return OPEN;
    const inner = (child: unknown, isBranch = inBranch): Schema => convert(child, [...above, node], isBranch);
    if (typeof node.$ref === "string") return inner(follow(node.$ref));
    const { properties, additionalProperties: others, items } = node;
    const schema: Fields = { ...omit(node, ...CONVERTED), ...typeOf(node) };
    if ("const" in node) schema.enum = [node.const];
    for (const key of ["exclusiveMinimum", "exclusiveMaximum"]) if (node[key] === true) schema[key] = true;
    for (const key of ["allOf", "anyOf", "oneOf"]) {
      const branches = node[key];
      if (Array.isArray(branches)) schema[key] = branches.map((branch) => inner(branch, true));
    }
    if (properties) schema.properties = mapFields(fieldsAt(properties), (child) => inner(child));
    if (isFields(items) && !node.prefixItems) schema.items = inner(items);
    const rule = node.patternProperties ? true : others;
    if (isFields(rule)) schema.additionalProperties = inner(rule);
    // JSON Schema allows any other field by default, and a CRD none. A list that is open would open its items.
    else if (rule !== false && !inBranch && !schema.items) Object.assign(schema, OPEN);
    return schema;
  }

  return convert(root, [], false);
}
