import type { RenderResult } from "../cluster/render.ts";
import { crdsEverApplied } from "../cluster/summary.ts";
import { isHook, type KubeObject, type RenderedObject, redactedOf } from "../kube/object.ts";
import { withMetadata } from "../kustomize/patches/stream.ts";
import { hookEventsOf } from "./hooks.ts";

/** Every object that a target may send, with the labels that its controller adds. */
export function asApplied(result: RenderResult): readonly RenderedObject[] {
  const { target, resources, owner } = result;
  const mayRun = ({ object }: RenderedObject): boolean => !isHook(object) || hookEventsOf(owner, object).length > 0;
  if (target.kind === "HelmRelease") return [...crdsEverApplied(result), ...resources.filter(mayRun)];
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
