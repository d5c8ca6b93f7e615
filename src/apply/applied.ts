import type { RenderResult } from "../cluster/render.ts";
import { crdsApplied } from "../cluster/summary.ts";
import { annotationOf, type KubeObject, type RenderedObject, redactedOf, valueAt } from "../kube/object.ts";
import { withMetadata } from "../kustomize/patches/stream.ts";

/** Every object that a target may send, with the labels that its controller adds. */
export function asApplied(result: RenderResult): readonly RenderedObject[] {
  const { target, resources, owner } = result;
  if (target.kind === "HelmRelease") {
    const crds = new Set([...crdsApplied(result, "install"), ...crdsApplied(result, "upgrade")]);
    return [...crds, ...resources.filter(({ object }) => mayRun(owner, object))];
  }
  if (target.kind !== "Kustomization" || target.id.namespace === "") return resources;
  const labelled = (object: KubeObject, by: KubeObject): KubeObject => {
    const labels = {
      "kustomize.toolkit.fluxcd.io/name": by.metadata.name,
      "kustomize.toolkit.fluxcd.io/namespace": by.metadata.namespace,
    };
    return withMetadata(object, { labels });
  };
  return resources.map((resource) => {
    // flux-operator applies what a ResourceSet yields, with labels of its own.
    if (resource.emitted) return resource;
    const redacted = labelled(redactedOf(resource), target.resource ? redactedOf(target.resource) : owner);
    return { object: labelled(resource.object, owner), sensitive: { twin: redacted, redacted } };
  });
}

/** False for a hook that the release never runs. */
function mayRun(release: KubeObject, object: KubeObject): boolean {
  const events = annotationOf(object, "helm.sh/hook")?.toLowerCase().split(",");
  const runs = (event: string): boolean => {
    if (/^\s*test(?:-success)?\s*$/.test(event)) return valueAt(release, "spec", "test", "enable") === true;
    const action = /^\s*(?:pre|post)-(install|upgrade|rollback|delete)\s*$/.exec(event)?.[1];
    return action !== undefined && !valueAt(release, "spec", action.replace("delete", "uninstall"), "disableHooks");
  };
  return events?.some(runs) ?? true;
}
