import { referenceIn } from "../kube/flux-kinds.ts";
import type { ResourceId } from "../kube/id.ts";
import { fieldsAt, type KeyPath, type KubeObject, listAt, textAt, twinOf, valueAt } from "../kube/object.ts";
import { holdsPlaceholder, type Placeholders } from "../kube/placeholder.ts";
import { dummyFor } from "../secrets/redact.ts";
import { dataOf, holdsData } from "../secrets/secret-data.ts";
import { memoized } from "../util/memoize.ts";
import type { Kustomization, Resource, Variable, Variables } from "./resource.ts";

export function substitutionSources(kustomization: KubeObject): ResourceId[] {
  return listAt(kustomization, "spec", "postBuild", "substituteFrom").map((reference) =>
    referenceIn(kustomization, reference),
  );
}

/** Flux drops a value's line breaks. */
function variable(value: unknown, twin: unknown, resource: Resource | undefined, path: KeyPath): Variable {
  const text = (given: unknown): string => String(given ?? "").replaceAll("\n", "");
  return { value: text(value), twin: text(twin), definedAt: { resource, path } };
}

const variablesIn = memoized((resource: Resource): [string, Variable][] => {
  const twins = dataOf(twinOf(resource));
  return [...dataOf(resource.object)].map(([name, value]) => {
    const field = valueAt(resource.object, "stringData", name) === undefined ? "data" : "stringData";
    const twin = resource.kind === "Secret" ? dummyFor(value) : twins.get(name);
    return [name, variable(value, twin, resource, [field, name])];
  });
});

/** `found` answers `substitutionSources`, in order. The config supplies whatever the repository cannot. */
export function variablesOf(
  { object, resource }: Pick<Kustomization, "object" | "resource">,
  found: readonly (Resource | undefined)[],
  configured: Readonly<Record<string, string>>,
  placeholders: Placeholders,
): Variables {
  const values = new Map<string, Variable>();
  const unseen: Variables["unseen"][number][] = [];
  for (const [index, id] of substitutionSources(object).entries()) {
    const source = found[index];
    const optional = valueAt(object, "spec", "postBuild", "substituteFrom", index, "optional") === true;
    if (source && holdsData(source.object, id.kind)) for (const entry of variablesIn(source)) values.set(...entry);
    else unseen.push({ id, index, undefined: !source && !optional });
  }
  for (const [name, value] of Object.entries(fieldsAt(object, "spec", "postBuild", "substitute"))) {
    const path = ["spec", "postBuild", "substitute", name];
    values.set(name, variable(value, valueAt(resource && twinOf(resource), ...path), resource, path));
  }
  // Whatever applies the folder that defines a variable may have substituted in it.
  const fill = (text: string): string =>
    text.replace(/\$\{(\w+)\}/g, (_, outer) =>
      placeholders.placeholder(outer, {
        description: `the variable ${outer}, which nothing in the repository defines`,
      }),
    );
  for (const [name, { value, twin, definedAt }] of values) {
    if (definedAt?.resource?.kustomization.assumed)
      values.set(name, { value: fill(value), twin: fill(twin), definedAt });
  }
  const invalidName = [...values.keys()].find((name) => !/^[_a-zA-Z]\w*$/.test(name));
  const always = textAt(object, "spec", "postBuild", "substituteStrategy") === "Always";
  const substitutes = !resource || Boolean(valueAt(object, "spec", "postBuild"));
  for (const [name, value] of substitutes ? Object.entries(configured) : []) {
    if (holdsPlaceholder(values.get(name)?.value) || !values.has(name)) values.set(name, { value, twin: value });
  }
  return { active: always || values.size > 0 || unseen.length > 0, values, unseen, invalidName };
}
