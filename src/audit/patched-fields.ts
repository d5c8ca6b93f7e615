import { describeId, idKey, idOf } from "../kube/id.ts";
import { describePath, isFields, type KubeObject, type RenderedObject, textAt } from "../kube/object.ts";
import { HELM_GROUP } from "./cluster.ts";

/** Flux labels every release alike, whatever its post-renderers say. */
const NOT_FROM_THE_SPEC = [`metadata.labels.${HELM_GROUP}/`, "metadata.annotations.postrenderer.helm.sh/"];

/** What post-rendering does to one object. */
export interface Effect {
  object: KubeObject;
  /** Post-rendering deletes or renames it. */
  dropped: boolean;
  /** The value that each changed field ends up with; undefined for a removed one. */
  fields: Map<string, unknown>;
}

/** Helm puts an object without a namespace into the release's namespace. */
export function identityIn(namespace: string, object: KubeObject): string {
  return idKey({ ...idOf(object), namespace: idOf(object).namespace || namespace });
}

export function effectsOf(before: RenderedObject[], after: RenderedObject[], namespace: string): Effect[] {
  const patched = new Map(after.map(({ object }) => [identityIn(namespace, object), object]));
  return before.flatMap(({ object }): Effect[] => {
    const result = patched.get(identityIn(namespace, object));
    if (!result) return [{ object, dropped: true, fields: new Map() }];
    const [from, to] = [leavesOf(object), leavesOf(result)];
    const changed = [...new Set([...from.keys(), ...to.keys()])].filter(
      (field) => from.get(field) !== to.get(field) && !NOT_FROM_THE_SPEC.some((prefix) => field.startsWith(prefix)),
    );
    const fields = new Map(changed.map((field) => [field, to.get(field)]));
    return fields.size > 0 ? [{ object: result, dropped: false, fields }] : [];
  });
}

/** The effects that two renders share, which leaves out the chart's random values. */
export function steadyEffects([first = [], second = []]: readonly Effect[][], namespace: string): Effect[] {
  const twins = new Map(second.map((effect) => [identityIn(namespace, effect.object), effect]));
  return first.flatMap((effect) => {
    const twin = twins.get(identityIn(namespace, effect.object));
    const fields = [...effect.fields].filter(
      ([field, value]) => twin?.fields.has(field) && twin.fields.get(field) === value,
    );
    return (effect.dropped ? twin?.dropped : fields.length > 0) ? [{ ...effect, fields: new Map(fields) }] : [];
  });
}

/** Names, without any value, the parts of an effect that the deployed object lacks. */
export function missingFrom(deployed: KubeObject, { object, dropped, fields }: Effect): string[] {
  const name = describeId(idOf(object));
  if (dropped) return [`the removal of ${name}`];
  const leaves = leavesOf(deployed);
  return [...fields].filter(([field, value]) => leaves.get(field) !== value).map(([field]) => `${field} of ${name}`);
}

/** Null and empty count as absent, and list items go by name where they have one, since a merge reorders them. */
function leavesOf(object: KubeObject): Map<string, unknown> {
  const leaves = new Map<string, unknown>();
  const walk = (node: unknown, field: string): void => {
    if (Array.isArray(node)) {
      const names = node.map((item) => textAt(item, "name"));
      const named = !names.includes(undefined) && new Set(names).size === names.length;
      for (const [index, item] of node.entries()) walk(item, `${field}[${named ? names[index] : index}]`);
    } else if (isFields(node)) {
      for (const [key, child] of Object.entries(node)) walk(child, field ? describePath([field, key]) : key);
    } else if (node !== null && node !== undefined) {
      // Some Helm versions drop the last newline of a document's last block scalar.
      leaves.set(field, typeof node === "string" ? node.trimEnd() : node);
    }
  };
  walk({ ...object, metadata: { ...object.metadata, namespace: undefined } }, "");
  return leaves;
}
