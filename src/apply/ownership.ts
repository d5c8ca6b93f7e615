import { isDeepStrictEqual } from "node:util";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { installedAmong } from "../cluster/contents.ts";
import type { RenderResult } from "../cluster/render.ts";
import { applierOf, hasMark, leavesAlone, sameApplier } from "../flux/applier.ts";
import { destinationBehind, liveKey } from "../flux/destination.ts";
import { resourcesOf } from "../flux/graph.ts";
import { shareEntryFolder } from "../flux/handover.ts";
import type { InputIndex } from "../flux/input-index.ts";
import { type Kustomization, ofKind, type Resource } from "../flux/resource.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { isFluxGroup } from "../kube/apis.ts";
import { HASH_SUFFIX } from "../kube/flux-kinds.ts";
import { identityOf, type ResourceId, sameId } from "../kube/id.ts";
import { fieldsAt, isHook, valueAt } from "../kube/object.ts";
import { groupBy } from "../util/group-by.ts";
import { once } from "../util/memoize.ts";
import { appliedAtHead } from "./prune.ts";

/** Two appliers of one object, or two HelmReleases of one Helm release. */
export interface Conflict {
  readonly target: TargetChange;
  readonly resource: Resource;
  readonly rival: Resource;
}

/** Every release of a namespace is rendered in search of a rival only if there are no more than this. */
const MOST_NEIGHBOURS = 8;

const OWNER_MARK =
  /^(kustomize|helm)\.toolkit\.fluxcd\.io\/(name|namespace)$|^app\.kubernetes\.io\/managed-by$|^kubernetes\.io\/metadata\.name$/;

function areEqualNamespaces(one: Resource, other: Resource): boolean {
  const marksOf = ({ object }: Resource): unknown =>
    ["labels", "annotations"].map((field) =>
      Object.fromEntries(Object.entries(fieldsAt(object.metadata, field)).filter(([key]) => !OWNER_MARK.test(key))),
    );
  return one.kind === "Namespace" && isDeepStrictEqual(marksOf(one), marksOf(other));
}

/** A hook has no owner, nor has an object that is only patched or created once. Nothing can take a FluxInstance's objects. */
function isOwned(resource: Resource): boolean {
  const by = applierOf(resource);
  if (by.kind === "HelmRelease") return !isHook(resource.object);
  return by.kind !== "FluxInstance" && !leavesAlone(resource) && !hasMark(by, resource.object, "ssa", "merge");
}

function releaseKey(release: Resource): string {
  const { name, storageNamespace } = releaseIdentity(release.object);
  return `${destinationBehind(release)}${storageNamespace}/${name}`;
}

/** A generator's suffix changes with the content, which makes no new object for this purpose. */
const stemOf = (resource: Resource): string => liveKey(resource).replace(HASH_SUFFIX, "");

/** What a target newly applies. An edited Namespace counts, since it may cease to equal its twin. */
function arrivalsIn({ base, head, dependent }: TargetChange): Resource[] {
  if (dependent || (base && !base.rendered)) return [];
  const texts = new Set(base?.resources.map(({ text }) => text));
  const edited = base ? head.resources.filter(({ text }) => !texts.has(text)) : head.resources;
  const before = new Set(edited.length > 0 ? base?.resources.filter(isOwned).map(stemOf) : []);
  return edited.filter((each) => (each.kind === "Namespace" || !before.has(stemOf(each))) && isOwned(each));
}

/** `a-b-c` gives `a`, `a-b` and `a-b-c`. */
const prefixesOf = (name: string): string[] =>
  name.split("-").map((_, index, words) => words.slice(0, index + 1).join("-"));

/** The untouched releases that are likely to print an object: by its name, by the chart, or as near neighbours. */
async function likelyReleases(
  { graph }: Cluster,
  resource: Resource,
  { chart, owner }: RenderResult,
): Promise<Resource[]> {
  const { name, namespace, group } = resource.id;
  if (isFluxGroup(group)) return [];
  const nearby = graph.mayYield("HelmRelease").filter(({ inputIndex }) => inputIndex.mentions(namespace));
  // A chart that does not put the release's name into an object's gives each of its releases the same object.
  const isFixed = !chart || !name.includes(owner.metadata.name);
  const words = [
    ...prefixesOf(name),
    ...(chart && isFixed && (!namespace || name.includes(chart.name)) ? [chart.name] : []),
  ];
  const asksAll = isFixed && namespace !== "" && nearby.length <= MOST_NEIGHBOURS;
  const holders = nearby.filter(
    ({ inputIndex }) => asksAll || words.some((word) => inputIndex.likelyYields("HelmRelease", word)),
  );
  const releases = ofKind(await resourcesOf(holders), "HelmRelease").filter(
    ({ object }) => !namespace || releaseIdentity(object).namespace === namespace,
  );
  if (asksAll && releases.length <= MOST_NEIGHBOURS) return releases;
  const namesOf = ({ object }: Resource): unknown[] => [
    releaseIdentity(object).name,
    valueAt(object, "spec", "values", "fullnameOverride"),
    ...(isFixed
      ? [valueAt(object, "spec", "chart", "spec", "chart"), valueAt(object, "spec", "chartRef", "name")]
      : []),
  ];
  return releases.filter((release) => namesOf(release).some((each) => words.includes(String(each))));
}

/** The same object as untouched targets apply it. */
async function untouchedTwins(
  { head, targets }: ClusterChange,
  resource: Resource,
  result: RenderResult,
): Promise<Resource[]> {
  const { id, kind } = resource;
  const holders = head.graph
    .mayYield(kind)
    .filter(
      ({ inputIndex, variables }) =>
        (!id.namespace || inputIndex.mayYieldIn(id.namespace)) &&
        (inputIndex.likelyYields(kind, id.name) || inputIndex.mayCompose(id.name, variables.values)),
    );
  const isIt = (other: ResourceId): boolean => sameId(other, id);
  const releases = (await likelyReleases(head, resource, result)).filter(
    (release) => !targets.some((target) => target.head.target.resource === release),
  );
  const manifests = (await resourcesOf(holders)).filter((each) => each.kind === kind && isIt(each.id));
  return [...manifests, ...(await installedAmong(head, releases, isIt))];
}

/** Each pair is given once, on the side that sorts last. */
function onePerPair(
  conflicts: readonly Conflict[],
  sideOf: (resource: Resource) => string,
  keyOf: (resource: Resource) => string,
): Conflict[] {
  const sorted = conflicts.toSorted(
    (a, b) => Number(sideOf(a.resource) < sideOf(b.resource)) - Number(sideOf(a.resource) > sideOf(b.resource)),
  );
  const pairs = groupBy(sorted, ({ resource, rival }) =>
    [keyOf(resource), ...[resource, rival].map(sideOf).sort()].join(" "),
  );
  return [...pairs.values()].map(([first]) => first);
}

/** The objects that the change gives a second applier. */
export async function sharedObjects(change: ClusterChange): Promise<Conflict[]> {
  const arrivals = change.targets.flatMap((target) => arrivalsIn(target).map((resource) => ({ target, resource })));

  const shareRelease = ({ emitted: one }: Resource, { emitted: other }: Resource): boolean =>
    one?.by.kind === "HelmRelease" && other?.by.kind === "HelmRelease" && releaseKey(one.by) === releaseKey(other.by);
  const found = arrivals.map(async ({ target, resource }): Promise<Conflict[]> => {
    // Without a base, the targets are all that is compared.
    const untouched = change.base ? await untouchedTwins(change, resource, target.head) : [];
    const rivals = [...(appliedAtHead(change).get(liveKey(resource)) ?? []), ...untouched].filter(
      (other) =>
        liveKey(other) === liveKey(resource) &&
        !sameApplier(other, resource) &&
        shareEntryFolder(other, resource) &&
        isOwned(other) &&
        !areEqualNamespaces(other, resource) &&
        !shareRelease(other, resource),
    );
    // One rival is enough to name, and keeps the findings from growing with the square of the owners.
    const [rival] = rivals.sort((a, b) => identityOf(applierOf(a)).localeCompare(identityOf(applierOf(b))));
    return rival ? [{ target, resource, rival }] : [];
  });
  return onePerPair((await Promise.all(found)).flat(), (each) => identityOf(applierOf(each)), liveKey);
}

/** The HelmReleases that the change points at the Helm release of another. */
export async function sharedReleases(change: ClusterChange): Promise<Conflict[]> {
  const releaseIn = (result: RenderResult | undefined): Resource[] =>
    result?.target.kind === "HelmRelease" ? [result.target.resource] : [];
  // A second run of the rules sees one target, but still all that the change adds.
  const near = once(() =>
    groupBy(
      [...change.targets.flatMap(({ head }) => releaseIn(head)), ...ofKind(change.resources().added, "HelmRelease")],
      releaseKey,
    ),
  );
  const found = change.targets.map(async (target): Promise<Conflict[]> => {
    const [resource] = releaseIn(target.head);
    if (!resource || releaseIn(target.base).map(releaseKey).includes(releaseKey(resource))) return [];
    const { name } = releaseIdentity(resource.object);
    // The default name is the target namespace, then the HelmRelease's own name.
    const names = name.split("-").map((_, index, words) => words.slice(index).join("-"));
    const mayHold = (index: InputIndex, { variables }: Kustomization): boolean =>
      names.some((each) => index.mentions(each)) || index.mayCompose(name, variables.values);
    const untouched = change.base ? await change.head.graph.all("HelmRelease", mayHold) : [];
    const rival = [...(near().get(releaseKey(resource)) ?? []), ...untouched].find(
      (other) =>
        releaseKey(other) === releaseKey(resource) &&
        liveKey(other) !== liveKey(resource) &&
        shareEntryFolder(other, resource),
    );
    return rival ? [{ target, resource, rival }] : [];
  });
  return onePerPair((await Promise.all(found)).flat(), liveKey, releaseKey);
}
