import type { ClusterChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { RenderResult } from "../cluster/render.ts";
import { settingsFor } from "../config/config.ts";
import { destinationBehind, destinationOf } from "../flux/destination.ts";
import { type KustomizationGraph, resourcesOf } from "../flux/graph.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { idOf, sameId } from "../kube/id.ts";
import { fieldsAt, type KeyPath, type KubeObject, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { podOf } from "../kube/workload.ts";
import { mentions } from "../repo/content.ts";
import { groupBy } from "../util/group-by.ts";
import { memoize, memoized } from "../util/memoize.ts";
import { objectAtBase } from "./method.ts";
import type { ApplyPlan } from "./plan.ts";
import { type Level, type Standard, type Violation, violationKey, violationsOf } from "./pod-controls.ts";

const PREFIX = "pod-security.kubernetes.io/";
const MODES = ["enforce", "warn", "audit"] as const;
const BUILT_IN = ["default", "kube-system", "kube-public", "kube-node-lease"];

/** What one mode of Pod Security asks of a namespace's pods. */
export interface PodPolicy {
  readonly mode: (typeof MODES)[number];
  readonly level: Level;
  /** The minor version that a label pins. */
  readonly pinned?: number;
  /** The values of its labels. Without one for the level, that is the config's. */
  readonly labels: { readonly level?: string; readonly version?: string };
}

/** The policies that forbid anything, `enforce` first. A hidden level counts as the strictest. */
export function policiesOf({ config, path }: Cluster, name: string, namespace: Resource | undefined): PodPolicy[] {
  const fallback = name === "kube-system" ? undefined : settingsFor(config, path).podSecurity;
  return MODES.flatMap((mode) => {
    const label = (key: string): string | undefined => textAt(namespace?.object, "metadata", "labels", PREFIX + key);
    const labels = { level: label(mode), version: label(`${mode}-version`) };
    const level = holdsPlaceholder(labels.level) ? "restricted" : (labels.level ?? (mode === "enforce" && fallback));
    const minor = /^v1\.(\d+)$/.exec(labels.version ?? "")?.[1];
    if (level !== "baseline" && level !== "restricted") return [];
    return { mode, level, pinned: minor === undefined ? undefined : Number(minor), labels };
  });
}

const isLabelled = ({ object }: Resource): boolean =>
  Object.keys(fieldsAt(object, "metadata", "labels")).some((key) => key.startsWith(PREFIX));

const namespaces = new WeakMap<Cluster, Map<string, Resource>>();

/** The Namespaces that the change renders, by end and name. */
const renderedNamespaces = memoized(({ targets, removedTargets }: ClusterChange) => {
  const at = (end: "base" | "head"): Map<string, Resource[]> =>
    groupBy(
      [...targets, ...removedTargets].flatMap(
        (each) => each[end]?.resources.filter(({ kind }) => kind === "Namespace") ?? [],
      ),
      ({ id }) => id.name,
    );
  return { base: at("base"), head: at("head") };
});

const mayLabelNamespaces = memoized((graph: KustomizationGraph) =>
  graph
    .mayYield("Namespace")
    .filter(
      ({ inputIndex, object }) =>
        inputIndex.matches(/pod-security\.kubernetes\.io/) || JSON.stringify(object).includes(PREFIX),
    ),
);

/**
 * A Namespace of the cluster behind `remote`. It is sought in what the change renders and in the manifests that hold
 * a Pod Security label. Only a `thorough` search goes on, to other manifests and then to untouched charts.
 */
export async function findNamespace(
  change: ClusterChange,
  end: "base" | "head",
  { name, remote, thorough }: { name: string; remote: string; thorough: boolean },
): Promise<Resource | undefined> {
  const cluster = change[end];
  if (!cluster) return undefined;
  // The confirm stage judges one target alone, and still needs a Namespace that another renders.
  const known = memoize(namespaces, cluster, () => new Map());
  const id = { group: "", kind: "Namespace", namespace: "", name };
  const among = (resources: readonly Resource[]): Resource | undefined => {
    const all = resources.filter(
      (each) => each.kind === id.kind && sameId(each.id, id) && destinationOf(each) === remote,
    );
    return all.find(isLabelled) ?? all[0];
  };
  const mayHold = ({ inputIndex, object, variables }: Kustomization): boolean =>
    inputIndex.mentions(name) ||
    mentions(JSON.stringify(object.spec ?? {}), name) ||
    inputIndex.mayCompose(name, variables.values);
  const { graph } = cluster;
  const rendered = renderedNamespaces(change)[end].get(name) ?? [];
  let found =
    known.get(remote + name) ?? among([...rendered, ...(await resourcesOf(mayLabelNamespaces(graph).filter(mayHold)))]);
  if (!found && thorough) found = among(await resourcesOf(graph.mayYield(id.kind).filter(mayHold)));
  if (!found && thorough && !BUILT_IN.includes(name)) {
    const lookup = await cluster.get(id);
    found = among("found" in lookup ? [lookup.found] : []);
  }
  if (found) known.set(remote + name, found);
  return found;
}

/** The first policy of its namespace that a workload's pods break. */
export interface PodVerdict {
  readonly pod: KubeObject;
  /** Where the workload holds the pod. */
  readonly path: KeyPath;
  readonly policy: PodPolicy;
  /** Those that base lacks come first. */
  readonly violations: readonly Violation[];
  /** Undefined if Git lacks it. */
  readonly namespace?: Resource;
  readonly base?: KubeObject;
  readonly refusedAtBase: boolean;
}

function standardOf({ level, pinned }: Pick<PodPolicy, "level" | "pinned">, { conditions }: RenderResult): Standard {
  const server = conditions.platform.kube.minor;
  return { level, version: Math.min(pinned ?? server, server), server };
}

/** Undefined for an object that runs no pods, and for pods that are admitted in silence. */
export async function judgePods(
  change: ClusterChange,
  target: { head: RenderResult; base?: RenderResult },
  plan: ApplyPlan,
  { object }: RenderedObject,
): Promise<PodVerdict | undefined> {
  const workload = podOf(object);
  const id = idOf(object);
  const name = id.namespace;
  if (!workload || name === "") return undefined;
  const { pod } = workload;
  const base =
    objectAtBase(plan, object) ??
    target.base?.resources.find((each) => each.kind === id.kind && sameId(each.id, id))?.object;
  const basePod = base && podOf(base)?.pod;
  const strictest = standardOf({ level: "restricted" }, target.head);
  const old = new Set(violationsOf(basePod, strictest).map((each) => basePod && violationKey(each)));
  const isNew = (violation: Violation): boolean => !old.has(violationKey(violation));
  const breaks = (policy: Pick<PodPolicy, "level">): Violation[] => violationsOf(pod, standardOf(policy, target.head));

  // Most pods fall short of `restricted`, so only a new fault is worth a search of untouched charts.
  const makesNamespace = valueAt(plan.owner, "spec", "install", "createNamespace") === true;
  const thorough =
    (change.base !== undefined && breaks({ level: makesNamespace ? "baseline" : "restricted" }).some(isNew)) ||
    policiesOf(change.head, name, undefined).some((policy) => breaks(policy).length > 0);
  const remote = destinationBehind(target.head.target.resource);
  const namespace = await findNamespace(change, "head", { name, remote, thorough });
  const policy = policiesOf(change.head, name, namespace).find((each) => breaks(each).length > 0);
  if (!policy) return undefined;

  const earlier = basePod && (await findNamespace(change, "base", { name, remote, thorough }));
  const refusedAtBase =
    basePod !== undefined &&
    change.base !== undefined &&
    policiesOf(change.base, name, earlier).some(
      (each) =>
        each.mode === "enforce" && violationsOf(basePod, standardOf(each, target.base ?? target.head)).length > 0,
    );
  const violations = breaks(policy).toSorted((a, b) => Number(isNew(b)) - Number(isNew(a)));
  return { ...workload, policy, violations, namespace, base, refusedAtBase };
}
