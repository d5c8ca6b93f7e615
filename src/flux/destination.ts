import { idKey } from "../kube/id.ts";
import { textAt } from "../kube/object.ts";
import { memoized } from "../util/memoize.ts";
import type { Resource } from "./resource.ts";

/** Names the cluster in which a resource lives. It is "" for the one that syncs the repository. */
export function destinationOf({ emitted, kustomization }: Resource): string {
  return destinationBehind(emitted?.by ?? kustomization.resource);
}

/** The cluster to which a Kustomization or release applies. Different `kubeConfig` references mean different clusters. */
export const destinationBehind = (applier: Resource | undefined): string => (applier ? behind(applier) : "");

const behind = memoized((applier: Resource): string => {
  const reference = ["secretRef", "configMapRef"].flatMap((field) =>
    ["name", "key"].flatMap((part) => textAt(applier.object, "spec", "kubeConfig", field, part) ?? []),
  );
  return destinationOf(applier) + (reference.length > 0 ? `${applier.id.namespace}/${reference.join("/")} ` : "");
});

/** A map key that is equal only for the same object of the same cluster. */
export const liveKey = (resource: Resource): string => destinationOf(resource) + idKey(resource.id);
