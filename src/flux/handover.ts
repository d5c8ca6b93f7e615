import { fluxId, sourceOf } from "../kube/flux-kinds.ts";
import { identityOf, idKey, idOf } from "../kube/id.ts";
import { type KubeObject, listAt, textAt } from "../kube/object.ts";
import type { BuildContext } from "./context.ts";
import type { KustomizationGraph } from "./graph.ts";
import { inputIndexOf } from "./input-index.ts";
import { createKustomization } from "./kustomization.ts";
import { planOf } from "./plan.ts";
import type { BuildResult, Kustomization, Resource } from "./resource.ts";

export const shareSource = (one: KubeObject, other: KubeObject): boolean =>
  idKey(sourceOf(one)) === idKey(sourceOf(other));

/**
 * Whether a Kustomization leaves each new revision alone until `other` has applied it. Flux compares revisions only
 * between Kustomizations of one source, and `readyExpr` replaces that comparison.
 */
export function waitsFor(graph: KustomizationGraph, waiter: KubeObject, other: KubeObject): boolean {
  const reached = new Set<KubeObject>([waiter]);
  // The set grows while it is walked, which follows dependencies of dependencies.
  for (const each of reached) {
    for (const entry of listAt(each, "spec", "dependsOn")) {
      const namespace = textAt(entry, "namespace") ?? idOf(each).namespace;
      const key = idKey(fluxId("Kustomization", namespace, textAt(entry, "name") ?? ""));
      const next = graph.parts.byName.get(key)?.object;
      if (!next || textAt(entry, "readyExpr") || !shareSource(each, next)) continue;
      if (key === identityOf(other)) return true;
      reached.add(next);
    }
  }
  return false;
}

/** What a Kustomization builds if the new revision reaches it before its own new spec does. */
export function buildUnderOldSpec(
  context: BuildContext,
  graph: KustomizationGraph,
  earlier: Kustomization,
  { artifact }: Kustomization,
): Promise<BuildResult> {
  const plan = planOf(artifact, earlier.object, graph.parts.settings.flux);
  const inputIndex = inputIndexOf(artifact.files, plan);
  const old = createKustomization(context, {
    ...earlier,
    artifact,
    plan,
    inputIndex,
    needsEveryVariable: async () => true,
  });
  return old.key() === earlier.key() ? earlier.build() : old.build();
}

/** Folders that are applied from outside the repository may each go to another cluster. */
export function shareEntryFolder(one: Resource, other: Resource): boolean {
  const entryOf = ({ kustomization }: Resource): Kustomization =>
    kustomization.resource ? entryOf(kustomization.resource) : kustomization;
  return identityOf(entryOf(one).object) === identityOf(entryOf(other).object);
}
