import { crdsInGit } from "../cluster/apis.ts";
import { type ClusterChange, perChange, type TargetChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Listing, Unread } from "../cluster/listing.ts";
import { type Need, namespaceOf, needsOf, type Provider, providersAmong } from "../cluster/needs.ts";
import { isUnread, type RenderResult } from "../cluster/render.ts";
import { installedBy } from "../cluster/summary.ts";
import { isFluxGroup, isNamespaced, isNamespacedKind } from "../kube/apis.ts";
import { formatId, idKey, type ResourceId } from "../kube/id.ts";
import { isHook } from "../kube/object.ts";
import { COMPONENT_OF, isMadeBy } from "../kube/reference-table.ts";
import { covers, livesInNamespace } from "../kube/references.ts";
import { groupBy } from "../util/group-by.ts";
import { memoized } from "../util/memoize.ts";
import { deadlockOf, type Wait } from "./order.ts";
import { type Loss, provisionChanges } from "./provisions.ts";
import { isDeclared } from "./requests.ts";

type Lack =
  | { kind: "absent"; gaps: readonly Unread[] }
  /** It exists, without the key or port. */
  | { kind: "key" | "port"; provider: Provider }
  /** The FluxInstance leaves out the component that brings the CRD. */
  | { kind: "component" }
  | { kind: "deadlock"; provider: Provider; waits: readonly Wait[] };

/** A need that the cluster will not meet. How sure that is, `check/assumptions/absent.ts` decides. */
export type Unmet = Lack & {
  readonly need: Need;
  /** Equal at base and head. */
  readonly key: string;
  /** The running cluster has the same reference. */
  readonly unchanged: boolean;
  /** Set if base met the need, and the change takes that away. */
  readonly loss?: Loss;
};

/** One missing namespace or CRD is one finding, however many objects of a target need it. */
function keyOf({ role, user, id, key, port }: Need): string {
  const who = role === "namespace" || role === "kind" ? "" : `${user.kind}/${user.id.name}`;
  return [who, formatId(id), key ?? port].filter(Boolean).join(" ");
}

function needsIn(result: RenderResult): Need[] {
  return needsOf(result.target, result.failures.some(isUnread) && !result.rendered ? undefined : result.resources);
}

/** Whether unchanged references are checked too: under `--all`, after an edit of the config, or where that costs nothing. */
export const checksEverything = perChange(async ({ head, base, targets }): Promise<boolean> => {
  if (!base) return head.context.whole || targets.some(({ sought }) => sought);
  const rendered = new Set(targets.map((target) => target.head.target));
  const built = new Set([...rendered].map(({ kustomization }) => kustomization));
  const isFree =
    !head.graph.parts.start.plain &&
    head.graph.kustomizations.every(
      (each) => built.has(each) || (each.inputIndex.mayYieldKustomizations && !each.inputIndex.hasRemotes),
    ) &&
    targets.every(({ dependent }) => !dependent) &&
    (await head.releases()).every((release) => rendered.has(release));
  return base.config !== head.config || isFree;
});

/** False where the rules run again for other findings. The key of an unverified diagnostic has a prefix, hence `endsWith`. */
export const isAsked = ({ sought }: TargetChange, key: string): boolean =>
  !sought || [...sought].some((each) => each.endsWith(key));

export const unmetNeeds = memoized(findUnmet, (_, target) => target);

/** Looks up the references that the change adds, and those whose provider it takes away. */
async function findUnmet(change: ClusterChange, target: TargetChange): Promise<Unmet[]> {
  if (change.vanished) return [];
  const { lost } = provisionChanges(change);
  const everything = await checksEverything(change);
  const before = new Set(target.base && change.base ? needsIn(target.base).map(keyOf) : []);
  const found = [...groupBy(needsIn(target.head), keyOf)].map(async ([key, needs]): Promise<Unmet[]> => {
    const [{ id, remote }] = needs;
    const unchanged = before.has(key) || (target.history === "unknown" && !(change.base && target.base?.rendered));
    const losses = lost.filter((each) => covers(each.id, id) && each.remote === remote && fits(needs[0], each));
    // A namespace that the running cluster deploys into is there, so no notice is due.
    const isDue = everything && (id.kind !== "Namespace" || change.base?.config !== change.head.config);
    if ((unchanged && !isDue && losses.length === 0) || !isAsked(target, key)) return [];
    const loss = losses.find(({ stays }) => !stays) ?? losses[0];
    if (isBuiltIn(change, needs[0], loss)) return [];
    // The users of one namespace or CRD differ in when they need it.
    for (const need of needs.filter((each) => !isGiven(change.head, target, each))) {
      const lack = await lackOf(change, target, need, loss);
      if (lack && (await isNeeded(change.head, need))) return [{ ...lack, need, key, unchanged, loss }];
    }
    return [];
  });
  return (await Promise.all(found)).flat();
}

/** Whether Kubernetes or the installation of Flux supplies the object. Only Kubernetes restores a deleted one. */
function isBuiltIn(change: ClusterChange, { id, role, path }: Need, loss: Loss | undefined): boolean {
  if (role === "kind") return false;
  if (!isMadeBy("flux", id) && !change.head.graph.parts.ownSources.has(idKey(id))) return isMadeBy("kubernetes", id);
  // Flux's own bindings name the account of every component, installed or not.
  if (!loss || loss.stays || path[0] === "subjects") return true;
  // A change that takes Flux's own sync out of Git hands the installation over, as to flux-operator.
  const isOwnSync = (each: Loss): boolean => each.id.kind === "Kustomization" && isMadeBy("flux", each.id);
  return provisionChanges(change).lost.some(isOwnSync);
}

/** Whether a need is met without a search, or is another check's to report. */
function isGiven(cluster: Cluster, { head }: TargetChange, { id, role, user, remote }: Need): boolean {
  // Whatever applies the target answers for the namespace in which it lies.
  if (role === "namespace") return id.name === head.target.id.namespace && remote === "";
  if (role === "health") return lacksNamespace(id);
  return (
    role === "kind" && (isDeclared(cluster, user.object) || (isFluxGroup(user.id.group) && !COMPONENT_OF.has(id.name)))
  );
}

/** Whether the id is of a kind that is known to be namespaced, and gives none. */
export const lacksNamespace = (id: ResourceId): boolean => id.namespace === "" && isNamespacedKind(id) === true;

/** Kustomize gives a namespace even to a custom resource that has none in the cluster. */
async function isNeeded(cluster: Cluster, { role, user }: Need): Promise<boolean> {
  if (role !== "namespace" || isNamespaced(user.object, [])) return true;
  const crds = (await cluster.crdsOf(user.id)).items.map(({ object }) => object);
  return livesInNamespace(user.object, crds);
}

const fits = ({ key, port }: Need, { keys, ports }: Provider): boolean =>
  (key === undefined || (keys?.includes(key) ?? true)) && (port === undefined || (ports?.includes(port) ?? true));

/** Every provider of a need, or with `quick`, those that are quickest to find. */
async function providersFor(
  cluster: Cluster,
  { id, role, user, remote }: Need,
  quick = false,
): Promise<Listing<Provider>> {
  if (role !== "kind") return cluster.providers(id, remote, quick);
  if (COMPONENT_OF.has(id.name)) {
    const installers = [...(await cluster.graph.all("FluxInstance")), ...(await crdsInGit(cluster.graph, user.id))];
    return { items: providersAmong(installers, id, remote), gaps: [] };
  }
  const { items, gaps } = await cluster.crdsOf(user.id);
  return { items: providersAmong(items, id, remote), gaps };
}

/** Why a need is not met, if it is not. The cheap searches come first. */
async function lackOf(change: ClusterChange, target: TargetChange, need: Need, loss?: Loss): Promise<Lack | undefined> {
  const { head, base } = change;
  const { id, role, user, remote, only } = need;
  const { gained, pending } = provisionChanges(change);
  const isNew = ({ resource }: Provider): boolean =>
    gained.some((each) => each.resource.text === resource.text && covers(each.id, id));
  if (only && !(loss && only === "loss") && !gained.some((each) => covers(each.id, id))) return undefined;
  // A guessed provider makes up for a deleted one only if this change adds it.
  const counts = (provider: Provider): boolean =>
    !provider.guess ||
    !loss ||
    loss.stays ||
    isNew(provider) ||
    (provider.guess === "word" && isHook(provider.resource.object) && pending.has(provider.resource));
  const blockOf = async (provider: Provider): Promise<Lack | undefined> => {
    if (!fits(need, provider) && role !== "kind") return { kind: need.key ? "key" : "port", provider };
    const waits = isNew(provider) && !provider.guess ? await deadlockOf(change, need, provider) : undefined;
    return waits && { kind: "deadlock", provider, waits };
  };
  const isMetBy = async (providers: readonly Provider[]): Promise<boolean> =>
    (await Promise.all(providers.filter((each) => (need.key ? !each.guess : counts(each))).map(blockOf))).includes(
      undefined,
    );

  const near = providersAmong(
    [...installedBy(target.head), ...(await user.kustomization.build()).resources],
    id,
    remote,
  );
  if (await isMetBy(near)) return undefined;
  if (await isMetBy((await providersFor(head, need, true)).items)) return undefined;
  const { items, gaps } = await providersFor(head, need);
  const all = [...near, ...items].filter(counts);
  const sure = all.filter(({ guess }) => !guess);
  const blocks = await Promise.all(sure.map(blockOf));
  const [block] = blocks;
  const isGuessed = all.some(({ guess }) => guess && (!block || (guess === "word" && block.kind === "deadlock")));
  if (blocks.includes(undefined) || isGuessed) return undefined;
  if (block?.kind === "deadlock") {
    const deployed =
      base && (await providersFor(base, need, true)).items.some((each) => !each.guess && fits(need, each));
    return deployed ? undefined : block;
  }
  if (block) return only ? undefined : block;
  if (only === "order" || (only && !loss)) return undefined;
  if (role === "kind" && !loss) {
    if (COMPONENT_OF.has(id.name))
      return remote === "" && (await head.graph.all("FluxInstance")).length > 0 ? { kind: "component" } : undefined;
    if ((await head.crdsOf({ group: user.id.group, kind: "" })).items.length === 0 || remote !== "") return undefined;
  }
  return { kind: "absent", gaps };
}

/** The object that has the need, with the namespace that Helm gives it. */
export const userOf = ({ user }: Need): ResourceId => ({
  ...user.id,
  namespace: livesInNamespace(user.object) ? namespaceOf(user) : "",
});
