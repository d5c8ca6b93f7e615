import type { ClusterChange } from "../cluster/change.ts";
import { contentsOf } from "../cluster/contents.ts";
import type { RenderResult } from "../cluster/render.ts";
import { destinationBehind, destinationOf, liveKey } from "../flux/destination.ts";
import { resourcesOf } from "../flux/graph.ts";
import { shareEntryFolder } from "../flux/handover.ts";
import type { Resource } from "../flux/resource.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { imagesOf, splitImage } from "../kube/image.ts";
import { forEachLeaf } from "../kube/object.ts";
import { chainOf, type Deletion } from "./deletion.ts";

const CLAIM_KEY = /claimName$|existingClaim$/i;

/** Whether a resource mounts the claim. A release is judged by its values, which spares a render. */
function mounts(resource: Resource, claim: Resource): boolean {
  if (!resource.text.includes(claim.id.name)) return false;
  const isRelease = resource.kind === "HelmRelease";
  const namespace = isRelease ? releaseIdentity(resource.object).namespace : resource.id.namespace;
  const destination = isRelease ? destinationBehind(resource) : destinationOf(resource);
  if (namespace !== claim.id.namespace || destination !== destinationOf(claim) || resource.kind === "ResourceSet")
    return false;
  let found = false;
  forEachLeaf(resource.object.spec, (leaf, path) => {
    found ||= leaf === claim.id.name && CLAIM_KEY.test(String(path.at(-1)));
  });
  return found && shareEntryFolder(resource, claim);
}

/** What head applies that needs the deleted object: a Namespace's or a CRD's contents, or the workloads of a claim. */
export async function usersOf({ head, targets }: ClusterChange, { resource }: Deletion): Promise<Resource[]> {
  if (resource.kind !== "PersistentVolumeClaim") return contentsOf(head, resource);
  const holders = head.graph.kustomizations.filter(({ inputIndex }) => inputIndex.mentions(resource.id.name));
  const all = [...targets.flatMap((target) => target.head.resources), ...(await resourcesOf(holders))];
  return [...new Set(all)].filter((other) => mounts(other, resource));
}

/** The names of the main containers' images. Unrelated apps often share the image of an init container. */
function imageNamesOf({ resources }: RenderResult): string[] {
  const images = resources.flatMap(({ object }) => imagesOf(object));
  return images.filter(({ path }) => path.at(-3) === "containers").map(({ image }) => splitImage(image).name);
}

/** A general chart runs any app, so two of its releases that share no image are different apps. */
function isSameApp(one: RenderResult, other: RenderResult): boolean {
  if (!one.chart || one.chart.name !== other.chart?.name) return false;
  const [before, after] = [imageNamesOf(one), imageNamesOf(other)];
  return before.length === 0 || after.length === 0 || before.some((image) => after.includes(image));
}

/** The workloads that mounted a claim at base, among the targets of the change. */
function formerUsersOf({ targets, removedTargets }: ClusterChange, claim: Resource): Resource[] {
  return [...targets, ...removedTargets].flatMap(({ base }) => {
    if (!base) return [];
    const workloads = base.resources.filter(({ kind }) => kind !== "HelmRelease");
    const unrendered = !base.rendered && base.target.resource;
    return (unrendered ? [unrendered] : workloads).filter((each) => mounts(each, claim));
  });
}

/** What shows that the app of a deleted claim or StatefulSet lives on: a part that stays, or one that replaces it. */
export function successorOf(change: ClusterChange, deletion: Deletion): Resource | undefined {
  const chain = chainOf(deletion);
  const heir = chain.find((each) => each.heir)?.heir;
  if (heir) return heir;
  const workloads = formerUsersOf(change, deletion.resource);
  const parts = [...chain.map(({ resource }) => resource), ...workloads];
  const isNamesake = ({ kind, id }: Resource): boolean =>
    parts.some((part) => part.kind === kind && part.id.name === id.name);
  const staying = new Set(workloads.map(liveKey));
  const atHead = change.targets.flatMap(({ head }) => head.resources);
  const releases = [
    ...chain.map(({ target }) => target),
    ...change.removedTargets.filter(({ base }) => base.resources.some((each) => workloads.includes(each))),
  ].flatMap(({ base }) => base ?? []);
  return (
    change.resources().added.find(isNamesake) ??
    atHead.find((each) => staying.has(liveKey(each))) ??
    change.targets.find(({ base, head }) => !base && releases.some((old) => isSameApp(old, head)))?.head.target.resource
  );
}

/** Whether all of an app is taken away: its applier, or a claim with every workload that mounted it. */
export function appGoes(change: ClusterChange, deletion: Deletion): boolean {
  const { resource, after } = deletion;
  const isRecreated = chainOf(deletion).some(({ cause }) => cause === "forced" || cause === "reinstalled");
  const isWhole =
    after !== undefined ||
    deletion.cause === "finalized" ||
    resource.kind === "StatefulSet" ||
    formerUsersOf(change, resource).length > 0;
  return isWhole && !isRecreated && !successorOf(change, deletion);
}
