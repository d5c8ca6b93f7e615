import { type ClusterChange, perChange } from "../cluster/change.ts";
import { type Need, namedBy, type Provider } from "../cluster/needs.ts";
import { isApplier } from "../flux/applier.ts";
import { destinationOf } from "../flux/destination.ts";
import { shareSource } from "../flux/handover.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { identityOf, sameId } from "../kube/id.ts";
import { isHook, type KeyPath, valueAt } from "../kube/object.ts";
import { isMadeBy } from "../kube/reference-table.ts";
import { covers } from "../kube/references.ts";
import { memoize } from "../util/memoize.ts";
import { hookEventsOf } from "./hooks.ts";
import { provisionChanges } from "./provisions.ts";

/** A Kustomization, HelmRelease, ResourceSet or FluxInstance. */
type Applier = Pick<Kustomization, "object" | "resource">;

/** An applier first sends its objects, and later becomes Ready. */
interface Step {
  readonly applier: Applier;
  readonly until: "applied" | "ready";
}

/** The step `from` cannot happen before the step `to`. */
export interface Wait {
  readonly from: Step;
  readonly to: Step;
  readonly why: "own" | "dependency" | "health" | "parent" | "source";
  /** The field of the waiting object that says so. */
  readonly path?: KeyPath;
  /** The running cluster has taken the awaited step already, so only a new cluster waits. */
  readonly past?: boolean;
  /** The awaited Kustomization may still count as Ready, at the revision before. */
  readonly racy?: boolean;
}

const AWAITED_PODS = ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Pod", "Job"];

/** A FluxInstance waits for nothing, so its readiness closes no cycle. */
const canWait = (resource: Resource): boolean => isApplier(resource) && resource.kind !== "FluxInstance";
const asApplier = (resource: Resource): Applier => ({ object: resource.object, resource });
const senderOf = ({ emitted, kustomization }: Resource): Applier => (emitted ? asApplier(emitted.by) : kustomization);
const isSame = (a: Applier, b: Applier): boolean => identityOf(a.object) === identityOf(b.object);
const keyOf = ({ applier, until }: Step): string => `${until} ${identityOf(applier.object)}`;
const applied = (applier: Applier): Step => ({ applier, until: "applied" });
const ready = (applier: Applier): Step => ({ applier, until: "ready" });

const isNew = (change: ClusterChange, resource: Resource): boolean =>
  provisionChanges(change).gained.some((each) => each.resource === resource && sameId(each.id, resource.id));

const knownWaits = perChange(() => new Map<string, Promise<Wait[]>>());

const waitsOf = (change: ClusterChange, from: Step): Promise<Wait[]> =>
  memoize(knownWaits(change), keyOf(from), () => findWaits(change, from));

/** What a step waits for. Only manifests are built, and no chart is rendered. */
async function findWaits(change: ClusterChange, from: Step): Promise<Wait[]> {
  const { resource, object } = from.applier;
  if (!resource) return [];
  const afterApply = (other: Resource, why: Wait["why"], path?: KeyPath): Wait[] => [
    { from, to: applied(senderOf(other)), why, path, past: !isNew(change, other) },
  ];
  const roles = from.until === "ready" ? ["health"] : ["dependency", "source"];
  const needs = namedBy(resource).filter(
    ({ role, id }) => roles.includes(role) && (role !== "source" || !isMadeBy("flux", id)),
  );
  const found = needs.map(async ({ id, role, path, remote }): Promise<Wait[]> => {
    const other = await change.head.graph.find(id, { from: resource });
    const why = role as Wait["why"];
    // A Kustomization leaves itself out of its health checks.
    if (!other || destinationOf(other) !== remote || (role === "health" && sameId(id, resource.id))) return [];
    const entry = valueAt(object, ...path.slice(0, -1));
    const needsReady = resource.kind === "ResourceSet" ? valueAt(entry, "ready") === true : role !== "source";
    // An expression replaces the check for Ready.
    if (!needsReady || !canWait(other) || valueAt(entry, "readyExpr")) return afterApply(other, why, path);
    const racy =
      other.kind === "Kustomization" &&
      !provisionChanges(change).pending.has(other) &&
      !shareSource(other.object, object);
    return [{ from, to: ready(asApplier(other)), why, path, racy }];
  });
  const named = (await Promise.all(found)).flat();
  if (from.until === "applied")
    return isSame(senderOf(resource), from.applier) ? named : [...named, ...afterApply(resource, "parent")];
  const children = (await awaitedChildren(change, resource)).map(
    (child): Wait => ({ from, to: ready(asApplier(child)), why: "health", path: ["spec", "wait"] }),
  );
  return [...named, { from, to: applied(from.applier), why: "own" }, ...children];
}

async function awaitedChildren({ head }: ClusterChange, parent: Resource): Promise<Resource[]> {
  if (valueAt(parent.object, "spec", "wait") !== true) return [];
  const holder = parent.kind === "Kustomization" ? head.graph.counterpart(parent) : parent.kustomization;
  return ((await holder?.build())?.resources ?? []).filter(
    (child) => canWait(child) && isSame(senderOf(child), asApplier(parent)) && !sameId(child.id, parent.id),
  );
}

/** The shortest chain of waits from one step to another. */
async function chain(change: ClusterChange, start: Step, goal: Step, withPast = false): Promise<Wait[] | undefined> {
  const paths = new Map<string, Wait[]>([[keyOf(start), []]]);
  const queue = [start];
  for (const step of queue) {
    const path = paths.get(keyOf(step)) ?? [];
    if (keyOf(step) === keyOf(goal)) return path;
    for (const wait of await waitsOf(change, step)) {
      if ((wait.past && !withPast) || paths.has(keyOf(wait.to))) continue;
      paths.set(keyOf(wait.to), [...path, wait]);
      queue.push(wait.to);
    }
  }
  return undefined;
}

/** The cycles that begin with one of the applier's own waits. A cycle with a `past` wait stops only a new cluster. */
export async function cyclesFrom(
  change: ClusterChange,
  applier: Applier,
  wanted: (wait: Wait) => boolean,
): Promise<Wait[][]> {
  const own = (await Promise.all([applied(applier), ready(applier)].map((step) => waitsOf(change, step)))).flat();
  const cycles = own.filter(wanted).map(async (wait) => {
    const back = (await chain(change, wait.to, wait.from)) ?? (await chain(change, wait.to, wait.from, true));
    return back ? [[wait, ...back]] : [];
  });
  return (await Promise.all(cycles)).flat();
}

/** The step that cannot happen while the need is unmet, if Flux waits for it at all. */
function stepStoppedBy({ role, user }: Need): Step | undefined {
  if (role === "field" || role === "dependency" || role === "health") return undefined;
  const applier = senderOf(user);
  if (role !== "pod") return applied(applier);
  if (user.kind === "HelmRelease") return ready(asApplier(user));
  if (!AWAITED_PODS.includes(user.kind)) return undefined;
  if (runsAt(user, "pre-install", "pre-upgrade")) return applied(applier);
  return awaitsPods(applier, user) ? ready(applier) : undefined;
}

/** Whether the applier is Ready only once the workload's pods are. */
function awaitsPods({ object, resource }: Applier, workload: Resource): boolean {
  const isOn = (...path: string[]): boolean => valueAt(object, "spec", ...path) === true;
  const isChecked = ({ role, id }: Need): boolean => role === "health" && covers(workload.id, id);
  if (object.kind !== "HelmRelease")
    return isOn("wait") || (resource !== undefined && namedBy(resource).some(isChecked));
  if (isHook(workload.object)) return runsAt(workload, "post-install", "post-upgrade");
  return !["install", "upgrade"].some(
    (action) => isOn(action, "disableWait") || (workload.kind === "Job" && isOn(action, "disableWaitForJobs")),
  );
}

/** Whether a release runs the resource as a hook at one of these events. Other appliers know no hooks. */
const runsAt = ({ object, emitted }: Resource, ...events: string[]): boolean =>
  emitted?.by.kind === "HelmRelease" && hookEventsOf(emitted.by.object, object).some((each) => events.includes(each));

/** Whether one applier sends the provider in time. Flux starts with Namespaces and CRDs; Helm with `crds/`, then hooks. */
function comesFirst(change: ClusterChange, { role, user, path }: Need, { resource, late }: Provider): boolean {
  if (late) return true;
  // An applier needs its source, values and storage before it applies anything. A Kustomization's build reports its own inputs.
  if (isOwnField(role, path))
    return path[1] === "targetNamespace" || (role === "input" && user.kind === "Kustomization");
  // A CRD among the templates of its own resource is a refusal of the request, and is reported as one.
  if (resource.emitted?.by.kind !== "HelmRelease" || role === "kind") return true;
  const target = change.targets.find(({ head }) => head.target.resource === resource.emitted?.by);
  if (!target || target.head.crds.some(({ text }) => text === resource.text)) return true;
  const runsFirst = runsAt(user, target.head.conditions.upgrade ? "pre-upgrade" : "pre-install");
  return !runsFirst || isHook(resource.object);
}

const isOwnField = (role: Need["role"], path: KeyPath): boolean =>
  role === "source" || role === "input" || (role === "namespace" && path[0] === "spec");

/** Why Flux can never apply a new provider in time: the waits that lead from it to the user. Undefined if it heals. */
export async function deadlockOf(change: ClusterChange, need: Need, provider: Provider): Promise<Wait[] | undefined> {
  const { role, path, user } = need;
  const own = canWait(user) ? applied(asApplier(user)) : undefined;
  const stopped = isOwnField(role, path) ? own : stepStoppedBy(need);
  if (!stopped) return undefined;
  const maker = provider.late ? asApplier(provider.resource) : senderOf(provider.resource);
  if (isSame(maker, stopped.applier)) return comesFirst(change, need, provider) ? undefined : [];
  const direct = await chain(change, applied(maker), stopped);
  if (direct || !maker.resource) return direct;
  // An installer that exists already makes something new only once its edit, or that of its source or values, is applied.
  const target = change.targets.find(({ head }) => head.target.resource === maker.resource)?.head.target;
  const [first, ...others] = [maker.resource, ...(target?.kind === "HelmRelease" ? target.related : [])]
    .filter((input) => maker.object.kind !== "Kustomization" && provisionChanges(change).pending.has(input))
    .map(senderOf);
  const rest = first && others.every((other) => isSame(other, first)) && (await chain(change, applied(first), stopped));
  return rest ? [{ from: applied(maker), to: applied(first), why: "parent" }, ...rest] : undefined;
}

/** The objects of a cycle, in an order that does not depend on where it starts. */
export const membersOf = (cycle: readonly Wait[]): string[] =>
  [...new Set(cycle.map(({ from }) => identityOf(from.applier.object)))].sort();
