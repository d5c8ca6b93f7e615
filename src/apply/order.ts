import type { ClusterChange } from "../cluster/change.ts";
import { type Need, namedBy, type Provider } from "../cluster/needs.ts";
import { destinationOf } from "../flux/destination.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { isOfKind, sourceOf } from "../kube/flux-kinds.ts";
import { identityOf, idKey } from "../kube/id.ts";
import { annotationOf, isHook, type KeyPath, valueAt } from "../kube/object.ts";
import { covers, isBuiltIn } from "../kube/references.ts";
import { memoize } from "../util/memoize.ts";
import { provisionChanges } from "./provisions.ts";

/** A Kustomization, HelmRelease, ResourceSet or FluxInstance. */
export type Applier = Pick<Kustomization, "object" | "resource">;

/** An applier first sends its objects, and later becomes Ready. */
interface Step {
  readonly applier: Applier;
  readonly until: "applied" | "ready";
}

/** One step cannot happen before another. */
export interface Wait {
  readonly from: Step;
  readonly to: Step;
  readonly why: "own" | "dependency" | "health" | "parent" | "source";
  /** The field of the waiting object that says so. */
  readonly path?: KeyPath;
  /** The running cluster is past this, so only a new one waits. */
  readonly past?: boolean;
  /** The awaited Kustomization may still count as Ready, at the revision before. */
  readonly racy?: boolean;
}

const APPLIERS = ["Kustomization", "HelmRelease", "ResourceSet"];
const AWAITED_PODS = ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Pod", "Job"];

const isApplier = (resource: Resource): boolean =>
  APPLIERS.includes(resource.kind) && isOfKind(resource.object, resource.kind);
const asApplier = (resource: Resource): Applier => ({ object: resource.object, resource });
const applierOf = ({ emitted, kustomization }: Resource): Applier => (emitted ? asApplier(emitted.by) : kustomization);
const isSame = (a: Applier, b: Applier): boolean => identityOf(a.object) === identityOf(b.object);
const keyOf = ({ applier, until }: Step): string => `${until} ${identityOf(applier.object)}`;
const applied = (applier: Applier): Step => ({ applier, until: "applied" });
const ready = (applier: Applier): Step => ({ applier, until: "ready" });

const isNew = (change: ClusterChange, resource: Resource): boolean =>
  provisionChanges(change).gained.some((each) => each.resource === resource && idKey(each.id) === idKey(resource.id));

const known = new WeakMap<ClusterChange["resources"], Map<string, Promise<Wait[]>>>();

/** What a step waits for. Only manifests are built, and no chart is rendered. */
function waitsOf(change: ClusterChange, from: Step): Promise<Wait[]> {
  return memoize(
    memoize(known, change.resources, () => new Map()),
    keyOf(from),
    async () => {
      const { resource, object } = from.applier;
      if (!resource) return [];
      const afterApply = (other: Resource, why: Wait["why"], path?: KeyPath): Wait => ({
        from,
        to: applied(applierOf(other)),
        why,
        path,
        past: !isNew(change, other),
      });
      const roles = from.until === "ready" ? ["health"] : ["dependency", "source"];
      const needs = namedBy(resource).filter(
        ({ role, id }) => roles.includes(role) && (role !== "source" || !isBuiltIn(id)),
      );
      const named = needs.map(async ({ id, role, path, remote }): Promise<Wait[]> => {
        const other = await change.head.graph.find(id, { from: resource });
        const why = role as Wait["why"];
        // A Kustomization leaves itself out of its health checks.
        if (!other || destinationOf(other) !== remote || (role === "health" && idKey(id) === idKey(resource.id)))
          return [];
        const entry = valueAt(object, ...path.slice(0, -1));
        const needsReady = resource.kind === "ResourceSet" ? valueAt(entry, "ready") === true : role !== "source";
        // An expression replaces the check for Ready.
        if (!needsReady || !isApplier(other) || valueAt(entry, "readyExpr")) return [afterApply(other, why, path)];
        const racy =
          other.kind === "Kustomization" &&
          !provisionChanges(change).pending.has(other) &&
          idKey(sourceOf(other.object)) !== idKey(sourceOf(object));
        return [{ from, to: ready(asApplier(other)), why, path, racy }];
      });
      const rest: Wait[] =
        from.until === "ready"
          ? [
              { from, to: applied(from.applier), why: "own" },
              ...(await awaitedChildren(change, resource)).map(
                (child): Wait => ({ from, to: ready(asApplier(child)), why: "health", path: ["spec", "wait"] }),
              ),
            ]
          : isSame(applierOf(resource), from.applier)
            ? []
            : [afterApply(resource, "parent")];
      return [...(await Promise.all(named)).flat(), ...rest];
    },
  );
}

async function awaitedChildren({ head }: ClusterChange, parent: Resource): Promise<Resource[]> {
  if (valueAt(parent.object, "spec", "wait") !== true) return [];
  const holder = parent.kind === "Kustomization" ? head.graph.counterpart(parent) : parent.kustomization;
  return ((await holder?.build())?.resources ?? []).filter(
    (child) => isApplier(child) && isSame(applierOf(child), asApplier(parent)) && idKey(child.id) !== idKey(parent.id),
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

/** The cycles that begin with one of the applier's own waits. One that holds a `past` wait stops only a new cluster. */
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
  const applier = applierOf(user);
  if (role !== "pod") return applied(applier);
  if (user.kind === "HelmRelease") return ready(asApplier(user));
  if (!AWAITED_PODS.includes(user.kind)) return undefined;
  const { object, resource } = applier;
  if (isBeforeRelease(user)) return applied(applier);
  const waits =
    object.kind === "HelmRelease"
      ? isHook(user.object)
        ? /post-(install|upgrade)/.test(hookEvents(user))
        : !["install", "upgrade"].some((action) => valueAt(object, "spec", action, "disableWait"))
      : valueAt(object, "spec", "wait") === true ||
        (resource && namedBy(resource).some(({ role, id }) => role === "health" && covers(user.id, id)));
  return waits ? ready(applier) : undefined;
}

const hookEvents = ({ object }: Resource): string => annotationOf(object, "helm.sh/hook") ?? "";
const isBeforeRelease = (resource: Resource): boolean => /pre-(install|upgrade)/.test(hookEvents(resource));

/** Within one applier: Flux sends Namespaces and CRDs in a first stage, and Helm sends `crds/`, then hooks, then the rest. */
function comesFirst(change: ClusterChange, { role, user, path }: Need, { resource, late }: Provider): boolean {
  if (late) return true;
  // A source, values and storage must be there first. What a Kustomization needs to build is left to its build.
  if (isOwnField(role, path))
    return path[1] === "targetNamespace" || (role === "input" && user.kind === "Kustomization");
  // A CRD among the templates of its own resource is a refusal of the request, and is reported as one.
  if (resource.emitted?.by.kind !== "HelmRelease" || role === "kind") return true;
  const target = change.targets.find(({ head }) => head.target.resource === resource.emitted?.by);
  if (!target || target.head.crds.some(({ text }) => text === resource.text)) return true;
  const runsFirst = hookEvents(user).includes(target.head.conditions.upgrade ? "pre-upgrade" : "pre-install");
  return !runsFirst || isHook(resource.object);
}

const isOwnField = (role: Need["role"], path: KeyPath): boolean =>
  role === "source" || role === "input" || (role === "namespace" && path[0] === "spec");

/** Why Flux can never apply a new provider in time: the waits that lead from it to the user. Undefined if it heals. */
export async function deadlockOf(change: ClusterChange, need: Need, provider: Provider): Promise<Wait[] | undefined> {
  const { role, path, user } = need;
  const own = isApplier(user) ? applied(asApplier(user)) : undefined;
  const stopped = isOwnField(role, path) ? own : stepStoppedBy(need);
  if (!stopped) return undefined;
  const maker = provider.late ? asApplier(provider.resource) : applierOf(provider.resource);
  if (isSame(maker, stopped.applier)) return comesFirst(change, need, provider) ? undefined : [];
  const direct = await chain(change, applied(maker), stopped);
  if (direct || !maker.resource) return direct;
  // An installer that exists already makes something new only once its edit, or that of its source or values, is applied.
  const target = change.targets.find(({ head }) => head.target.resource === maker.resource)?.head.target;
  const [first, ...others] = [maker.resource, ...(target?.kind === "HelmRelease" ? target.related : [])]
    .filter((input) => maker.object.kind !== "Kustomization" && provisionChanges(change).pending.has(input))
    .map(applierOf);
  const rest = first && others.every((other) => isSame(other, first)) && (await chain(change, applied(first), stopped));
  return rest ? [{ from: applied(maker), to: applied(first), why: "parent" }, ...rest] : undefined;
}

/** The objects of a cycle, in an order that does not depend on where it starts. */
export const membersOf = (cycle: readonly Wait[]): string[] =>
  [...new Set(cycle.map(({ from }) => identityOf(from.applier.object)))].sort();
