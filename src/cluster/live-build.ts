import { isDeepStrictEqual } from "node:util";
import { destinationBehind } from "../flux/destination.ts";
import { providerAmong } from "../flux/graph.ts";
import { createKustomization } from "../flux/kustomization.ts";
import { folderOfKustomization, planOf } from "../flux/plan.ts";
import type { BuildResult, Kustomization, Resource } from "../flux/resource.ts";
import { CIPHERTEXT } from "../flux/sops.ts";
import { substitutionSources, variablesOf } from "../flux/variables.ts";
import { fluxId } from "../kube/flux-kinds.ts";
import { idKey, idOf, type ResourceId, sameId } from "../kube/id.ts";
import { type KeyPath, type KubeObject, textAt, valueAt } from "../kube/object.ts";
import type { ClusterChange } from "./change.ts";

/** What a Kustomization meets that needs its own output in order to build. */
export interface LiveBuild {
  /** It applies its own manifest, so the spec that counts is base's. */
  readonly appliesItself: boolean;
  /** The objects that it needs first, and that only its own output would bring. */
  readonly lacking: readonly { id: ResourceId; path: KeyPath }[];
  /** The build of head's files under the spec and variables that the cluster holds, if those differ from head's. */
  readonly result?: BuildResult;
}

/** The objects without which the controller does not build. */
function prerequisitesOf(object: KubeObject): LiveBuild["lacking"] {
  const variables = substitutionSources(object).map((id, index) => ({
    id,
    path: ["spec", "postBuild", "substituteFrom", index],
  }));
  const path = ["spec", "decryption", "secretRef"];
  const key = textAt(object, ...path, "name");
  return [
    ...variables.filter((each) => valueAt(object, ...each.path, "optional") !== true),
    ...(key ? [{ id: fluxId("Secret", idOf(object).namespace, key), path }] : []),
  ];
}

/**
 * kustomize-controller builds a new revision under the live spec and variables. Where those come from the Kustomization's
 * own output, they stay as at base until a build succeeds.
 */
export async function liveBuildOf(
  { base, head }: ClusterChange,
  kustomization: Kustomization,
): Promise<LiveBuild | undefined> {
  const { resource, artifact } = kustomization;
  if (!base || !resource || destinationBehind(resource) !== "") return undefined;
  const { resources } = await kustomization.build();
  const earlier = base.graph.counterpart(kustomization);
  const self = providerAmong(resources, resource.id) && earlier?.resource;
  const live = self ?? resource;
  const isOwn = (id: ResourceId): boolean => providerAmong(resources, id) !== undefined;

  // An object that base names too may have been made outside Git.
  const named = new Set(earlier && prerequisitesOf(earlier.object).map(({ id }) => idKey(id)));
  const lacking: LiveBuild["lacking"][number][] = [];
  for (const needed of prerequisitesOf(live.object).filter(({ id }) => isOwn(id) && !named.has(idKey(id)))) {
    const isNamed = (other: Kustomization): boolean =>
      prerequisitesOf(other.object).some(({ id }) => sameId(id, needed.id));
    // A decryption key that is itself encrypted can only have been put into the cluster by hand.
    const isByHand = needed.path[1] === "decryption" && providerAmong(resources, needed.id)?.text.includes(CIPHERTEXT);
    const isExternal = isByHand || base.graph.kustomizations.some(isNamed);
    if (!isExternal && "absent" in (await base.get(needed.id))) lacking.push(needed);
  }
  const outline = { appliesItself: self !== undefined, lacking };

  const ids = substitutionSources(live.object);
  const hasOtherSpec = !isDeepStrictEqual(live.object.spec, resource.object.spec);
  // A new path moves the cluster's entry folder, which discovery judges.
  if (folderOfKustomization(live.object) !== kustomization.plan.folder || !(hasOtherSpec || ids.some(isOwn)))
    return outline;
  const find = (id: ResourceId): Promise<Resource | undefined> => (isOwn(id) ? base : head).graph.find(id);
  const found = await Promise.all(ids.map(find));
  if (
    !hasOtherSpec &&
    ids.every((id, index) => !isOwn(id) || found[index]?.text === providerAmong(resources, id)?.text)
  )
    return outline;
  const own = { object: live.object, resource: live };
  const { context, platform, graph } = head;
  const asLive = createKustomization(context, {
    ...kustomization,
    ...own,
    plan: planOf(artifact, live.object, platform.flux),
    variables: variablesOf(own, found, graph.parts.settings.variables, context.placeholders),
    needsEveryVariable: async () => true,
  });
  return { ...outline, result: await asLive.build() };
}
