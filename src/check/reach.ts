import { resourcesOf } from "../flux/graph.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { FLUX_SYSTEM, SOURCE_GROUP, sourceOf } from "../kube/flux-kinds.ts";
import { idKey } from "../kube/id.ts";
import { textAt } from "../kube/object.ts";
import { dataOf } from "../secrets/secret-data.ts";
import { atEnd } from "./ends.ts";
import { changedCharts, changedInputs } from "./scope.ts";
import type { Selection } from "./select.ts";

/** Whether a change may reach what the deferred Kustomizations apply, or need something of it. */
export async function reachesDeferred({ head, base, scope }: Selection, files: readonly string[]): Promise<boolean> {
  const { deferred, parts } = head.graph;
  if (!base || deferred.length === 0) return false;
  const lacksInput = ({ variables, deferred }: Kustomization): boolean =>
    deferred || variables.unseen.some((each) => each.undefined);
  if (atEnd("head", scope).some(lacksInput) || changedCharts([parts.tree, base.graph.parts.tree], files).length > 0)
    return true;

  const all = [...parts.byName.values(), ...base.graph.parts.byName.values()];
  const built = new Set(all.map(({ object }) => idKey(sourceOf(object))));
  const namespaces = new Set(
    deferred.map(({ object }) => textAt(object, "spec", "targetNamespace") ?? object.metadata.namespace),
  );
  namespaces.delete(FLUX_SYSTEM);
  /** A release there may name a source or values, unless these plainly serve something here. */
  const mayBeNamed = async ({ id, kind, object, kustomization }: Resource): Promise<boolean> => {
    if (built.has(idKey(id)) || !(await base.graph.find(id))) return false;
    if (kind === "HelmRepository" || namespaces.has(id.namespace)) return true;
    if (id.group !== SOURCE_GROUP && ![...dataOf(object).keys()].some((key) => /values/i.test(key))) return false;
    const isUser = (other: Resource): boolean => other.kind !== kind && other.text.includes(`name: ${id.name}\n`);
    return !(await resourcesOf([kustomization])).some(isUser);
  };
  return (await Promise.all((await changedInputs(scope)).map(mayBeNamed))).includes(true);
}
