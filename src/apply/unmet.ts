import { crdsInGit } from "../cluster/apis.ts";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import type { Cluster, Listing, Unread } from "../cluster/cluster.ts";
import { type Need, namespaceOf, needsOf, type Provider, providersAmong } from "../cluster/needs.ts";
import { isUnread, type RenderResult } from "../cluster/render.ts";
import { installedBy } from "../cluster/summary.ts";
import { isFluxGroup, isNamespaced } from "../kube/apis.ts";
import { formatId, idKey, type ResourceId } from "../kube/id.ts";
import { isHook } from "../kube/object.ts";
import { COMPONENT_OF } from "../kube/reference-table.ts";
import { covers, isBuiltIn, livesInNamespace } from "../kube/references.ts";
import { memoize } from "../util/memoize.ts";
import { deadlockOf, type Wait } from "./order.ts";
import { type Loss, provisionChanges } from "./provisions.ts";

type Lack =
  | { kind: "absent"; loss?: Loss; gaps: readonly Unread[] }
  /** It exists, without the key or port. */
  | { kind: "key" | "port"; provider: Provider; dropped?: boolean }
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
};

/** One missing namespace or CRD is one finding, however many objects of a target need it. */
function keyOf({ role, user, id, key, port }: Need): string {
  const who = role === "namespace" || role === "kind" ? "" : `${user.kind}/${user.id.name}`;
  return [who, formatId(id), key ?? port].filter(Boolean).join(" ");
}

function needsIn(result: RenderResult): Need[] {
  return needsOf(result.target, result.failures.some(isUnread) && !result.rendered ? undefined : result.resources);
}

const isWhole = new WeakMap<ClusterChange["resources"], Promise<boolean>>();

/** Whether unchanged references are checked too: under `--all`, after an edit of the config, or where that costs nothing. */
export function checksEverything(change: ClusterChange): Promise<boolean> {
  const { head, base, targets } = change;
  return memoize(isWhole, change.resources, async () => {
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
}

/** False where the rules run again for other findings. A diagnostic that became unverified has a prefix. */
export const isAsked = ({ sought }: TargetChange, key: string): boolean =>
  !sought || [...sought].some((each) => each.endsWith(key));

const unmet = new WeakMap<TargetChange, Promise<Unmet[]>>();

/** Looks up the references that the change adds, and those whose provider it takes away. */
export function unmetNeeds(change: ClusterChange, target: TargetChange): Promise<Unmet[]> {
  return memoize(unmet, target, async () => {
    if (change.vanished) return [];
    const { lost } = provisionChanges(change);
    const everything = await checksEverything(change);
    const before = new Set(target.base && change.base ? needsIn(target.base).map(keyOf) : []);
    const byKey = new Map<string, Need[]>();
    for (const need of needsIn(target.head)) memoize(byKey, keyOf(need), () => []).push(need);
    const found = [...byKey].map(async ([key, needs]): Promise<Unmet[]> => {
      const { id, remote } = needs[0] as Need;
      const unchanged = before.has(key) || (target.history === "unknown" && !(change.base && target.base?.rendered));
      const losses = lost.filter(
        (each) => covers(each.id, id) && each.remote === remote && fits(needs[0] as Need, each),
      );
      // A namespace that the running cluster deploys into is there, so no notice is due.
      const isDue = everything && (id.kind !== "Namespace" || change.base?.config !== change.head.config);
      if ((unchanged && !isDue && losses.length === 0) || !isAsked(target, key)) return [];
      const loss = losses.find(({ stays }) => !stays) ?? losses[0];
      // The users of one namespace or CRD differ in when they need it.
      for (const need of needs.filter((each) => !isGiven(change.head, target, each))) {
        const lack = await lackOf(change, target, need, loss);
        if (lack && (await isNeeded(change.head, need))) return [{ ...lack, need, key, unchanged }];
      }
      return [];
    });
    return (await Promise.all(found)).flat();
  });
}

function isGiven({ graph, platform }: Cluster, { head }: TargetChange, { id, role, user, remote }: Need): boolean {
  if ((role !== "kind" && isBuiltIn(id)) || graph.parts.ownSources.has(idKey(id))) return true;
  // Whatever applies the target answers for the namespace in which it lies.
  if (role === "namespace") return id.name === head.target.id.namespace && remote === "";
  if (role === "health") return id.namespace === "" && lacksNamespace(id);
  if (role !== "kind") return false;
  const { apiVersion, kind } = user.object;
  const isDeclared = platform.declaredApis?.some((api) => api === apiVersion || api === `${apiVersion}/${kind}`);
  return isDeclared || (isFluxGroup(user.id.group) && !COMPONENT_OF.has(id.name));
}

/** Whether the id is of a kind that is known to be namespaced, and gives none. */
export function lacksNamespace({ group, kind, namespace, name }: ResourceId): boolean {
  const object = { apiVersion: group ? `${group}/v1` : "v1", kind, metadata: { name } };
  return namespace === "" && isNamespaced(object, []) === true;
}

/** Kustomize gives a namespace even to a custom resource that has none in the cluster. */
async function isNeeded(cluster: Cluster, { role, user }: Need): Promise<boolean> {
  if (role !== "namespace" || isNamespaced(user.object, [])) return true;
  const { items } = await cluster.crdsOf(user.id);
  return livesInNamespace(
    user.object,
    items.map(({ object }) => object),
  );
}

const fits = ({ key, port }: Need, { keys, ports }: Provider): boolean =>
  (key === undefined || (keys?.includes(key) ?? true)) && (port === undefined || (ports?.includes(port) ?? true));

/** Every provider of a need, or with `first`, those that are quickest to find. */
async function providersFor(
  cluster: Cluster,
  { id, role, user, remote }: Need,
  first = false,
): Promise<Listing<Provider>> {
  if (role !== "kind") return cluster.providers(id, remote, first);
  if (COMPONENT_OF.has(id.name)) {
    const installers = [...(await cluster.graph.all("FluxInstance")), ...(await crdsInGit(cluster.graph, user.id))];
    return { items: providersAmong(installers, id, remote), gaps: [] };
  }
  const { items, gaps } = await cluster.crdsOf(user.id);
  return { items: providersAmong(items, id, remote), gaps };
}

async function lackOf(change: ClusterChange, target: TargetChange, need: Need, loss?: Loss): Promise<Lack | undefined> {
  const { head, base } = change;
  const { id, role, user, remote, only } = need;
  const { gained, pending } = provisionChanges(change);
  const isNew = ({ resource }: Provider): boolean =>
    gained.some((each) => each.resource.text === resource.text && covers(each.id, id));
  if (only && !(loss && only === "loss") && !gained.some((each) => covers(each.id, id))) return undefined;
  // A guess makes up for a deletion only if the change brings it.
  const counts = (provider: Provider): boolean =>
    !provider.guess ||
    !loss ||
    loss.stays ||
    isNew(provider) ||
    (provider.guess === "word" && isHook(provider.resource.object) && pending.has(provider.resource));
  const blockOf = async (provider: Provider): Promise<Lack | undefined> => {
    if (!fits(need, provider) && role !== "kind")
      return { kind: need.key ? "key" : "port", provider, dropped: loss !== undefined };
    const waits = isNew(provider) && !provider.guess ? await deadlockOf(change, need, provider) : undefined;
    return waits && { kind: "deadlock", provider, waits };
  };
  const isMetBy = async (providers: readonly Provider[]): Promise<boolean> =>
    (await Promise.all(providers.filter((each) => (need.key ? !each.guess : counts(each))).map(blockOf))).includes(
      undefined,
    );

  const near = [...installedBy(target.head), ...(await user.kustomization.build()).resources];
  if (await isMetBy(providersAmong(near, id, remote))) return undefined;
  if (await isMetBy((await providersFor(head, need, true)).items)) return undefined;
  const { items, gaps } = await providersFor(head, need);
  const all = [...providersAmong(near, id, remote), ...items].filter(counts);
  const sure = all.filter(({ guess }) => !guess);
  const blocks = await Promise.all(sure.map(blockOf));

  if (
    blocks.includes(undefined) ||
    all.some(({ guess }) => guess && (sure.length === 0 || (guess === "word" && blocks[0]?.kind === "deadlock")))
  )
    return undefined;
  const [block] = blocks;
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
  return { kind: "absent", loss, gaps };
}

/** The object that has the need, with the namespace that Helm gives it. */
export const userOf = ({ user }: Need): ResourceId => ({
  ...user.id,
  namespace: livesInNamespace(user.object) ? namespaceOf(user) : "",
});
