import { isDeepStrictEqual } from "node:util";
import { asApplied } from "../apply/applied.ts";
import type { Deletion } from "../apply/deletion.ts";
import { deletionsOf } from "../apply/deletions.ts";
import { lostWith } from "../apply/stateful.ts";
import type { Confirmed } from "../check/cascade.ts";
import type { CheckResult } from "../check/pipeline.ts";
import { type ImageChange, REASON_KINDS, type Reason, type ReasonKind, type Report } from "../check/report.ts";
import {
  type ClusterChange,
  clusterChange,
  type ResourceChanges,
  renderAgain,
  type TargetChange,
} from "../cluster/change.ts";
import { isUnreachable, isUnread, type RenderResult } from "../cluster/render.ts";
import { liveKey } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";
import { HASH_SUFFIX } from "../kube/flux-kinds.ts";
import { describeId, idKey, idOf, type ResourceId } from "../kube/id.ts";
import { isHook, redactedOf, textAt } from "../kube/object.ts";
import { placeholdersIn } from "../kube/placeholder.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { groupBy } from "../util/group-by.ts";
import { listWords, quote } from "../util/quote.ts";
import { imageChanges } from "./images.ts";
import { movesOf } from "./moves.ts";
import { isMajor, RISKS } from "./risks.ts";

/** A reason before it is masked. */
interface Found {
  readonly kind: ReasonKind;
  readonly object?: ResourceId;
  readonly predicate: string;
  readonly stateful?: boolean;
}

const LEFT = "is no longer applied, but stays in the cluster";

const UNKNOWN_READER: Reason = {
  kind: "warning",
  message: "Nothing known applies a changed manifest, but a Kustomization that could not be read may.",
  cluster: ".",
};

const shownId = (resource: Resource): ResourceId => idOf(redactedOf(resource));

/** Whether both ends are known, so that an object which one of them lacks is really added or removed. */
function isComparable({ base, head, history }: TargetChange): boolean {
  const isWhole = (end: RenderResult | undefined): boolean =>
    end?.rendered === true && !end.failures.some(isUnreachable);
  return isWhole(head) && (history === "new" || isWhole(base));
}

/** Leaves out the hooks that never run and the CRDs that a release skips. */
function onlyApplied(result: RenderResult): RenderResult {
  if (result.target.kind !== "HelmRelease") return result;
  const applied = new Set(asApplied(result));
  const [resources = [], crds = []] = [result.resources, result.crds].map((all) =>
    all.filter((one) => applied.has(one)),
  );
  return { ...result, resources, crds };
}

function appliedChanges({ change, targets }: Confirmed): ResourceChanges {
  const { added, changed, removed } = clusterChange({
    ...change,
    targets: targets
      .filter(isComparable)
      .map((each) => ({ ...each, head: onlyApplied(each.head), base: each.base && onlyApplied(each.base) })),
    removedTargets: change.removedTargets.map((each) => ({ ...each, base: onlyApplied(each.base) })),
  }).resources();
  return { added, removed, changed: changed.filter(({ base, head }) => !isDeepStrictEqual(base.object, head.object)) };
}

/** Why the render of a target may not show all that the change does to it. */
function doubtAbout(target: TargetChange, edited: ReadonlySet<string>): string | undefined {
  const { base, head, dependent } = target;
  if (!isComparable(target)) {
    if (dependent && !head.failures.some(isUnread) && !head.rendered && !base?.rendered) return undefined;
    if (dependent && !head.rendered) return "may rely on what changes, and could not be rendered";
    return head.rendered && !base?.rendered ? "could not be compared with base" : "could not be rendered in full";
  }
  if (head.failures.some((failure) => isUnread(failure) && (!("id" in failure) || edited.has(idKey(failure.id)))))
    return "could not be rendered in full";
  if (head.target.kind !== "HelmRelease") return undefined;
  if (head.resources.some(({ kind, id }) => kind === "ResourceSet" && edited.has(idKey(id))))
    return "renders a ResourceSet whose output was not compared";
  const opaqueOf = (end: RenderResult | undefined): unknown[] =>
    end?.target.kind === "HelmRelease"
      ? end.target.inputs.values.flatMap(({ id, source }, index) =>
          source.kind === "opaque" && !textAt(end.owner, "spec", "valuesFrom", index, "targetPath")
            ? [[id, source]]
            : [],
        )
      : [];
  if (!isDeepStrictEqual(opaqueOf(base), opaqueOf(head))) return "changes values that the repository does not show";
  const before = placeholdersIn(base?.values);
  const isHidden = placeholdersIn(head.values).some((word) => !before.includes(word));
  return isHidden ? "gets a value that the repository does not show" : undefined;
}

function fateOf({ conditions, heir, cause }: Deletion): string {
  const again = heir || cause === "forced" || cause === "hook" ? " and created again" : "";
  return `${conditions.length > 0 ? "may" : "will"} be deleted${again}`;
}

/** What the change deletes, and what it only stops applying. */
async function removals(change: ClusterChange, { added, removed }: ResourceChanges): Promise<Found[]> {
  const fates = new Map<string, [Resource, string]>();
  const fromCrdsFolder = new Set([...change.targets, ...change.removedTargets].flatMap(({ base }) => base?.crds ?? []));
  for (const resource of removed)
    if (!isHook(resource.object) && !fromCrdsFolder.has(resource)) fates.set(liveKey(resource), [resource, LEFT]);
  for (const deletion of await deletionsOf(change)) {
    const { resource, cause } = deletion;
    // Force is the only way in which a Job gets a new image.
    if (cause !== "forced" || resource.kind !== "Job") fates.set(liveKey(resource), [resource, fateOf(deletion)]);
  }

  // An object whose name is a hash of its content, or random, is replaced rather than removed.
  const stemOf = (resource: Resource): string | undefined =>
    /^(ConfigMap|Secret)$/.test(resource.kind) && HASH_SUFFIX.test(resource.id.name)
      ? liveKey(resource).replace(HASH_SUFFIX, "")
      : undefined;
  const stems = new Set(added.flatMap((resource) => stemOf(resource) ?? []));
  for (const { base, head } of change.targets) {
    const gone = base?.resources.filter((each) => fates.has(liveKey(each)) && !lostWith(each.object)) ?? [];
    const again = base && gone.length > 0 && (await renderAgain(base));
    const steady = again && new Set(again.resources.map(liveKey));
    for (const resource of gone) {
      const countIn = ({ resources }: RenderResult): number =>
        resources.filter(({ kind }) => kind === resource.kind).length;
      const isRandom = steady && !steady.has(liveKey(resource)) && countIn(head) >= countIn(again);
      if (isRandom || stems.has(stemOf(resource) ?? "")) fates.delete(liveKey(resource));
    }
  }
  return [...fates.values()].map(([resource, predicate]) => ({
    kind: "deletion",
    object: shownId(resource),
    predicate,
    stateful: predicate !== LEFT && lostWith(resource.object) !== undefined,
  }));
}

/** The real objects decide. The details come from the redacted ones, so that no Secret's value is among them. */
function risksOf(base: Resource | undefined, head: Resource, kubeMinor: number): Found[] {
  return RISKS.flatMap(({ kind, predicate, find }) => {
    const found = find(base?.object, head.object, kubeMinor);
    if (found.length === 0) return [];
    const shown =
      base?.sensitive || head.sensitive ? find(base && redactedOf(base), redactedOf(head), kubeMinor) : found;
    const details = listWords([...new Set(shown)].filter(Boolean).map(quote), 3, "; ");
    return { kind, object: shownId(head), predicate: details ? `${predicate}: ${details}` : predicate };
  });
}

function majorChart({ base, head }: TargetChange): Found[] {
  const [from, to] = [base?.chart, head.chart];
  if (!from || !to || !isMajor(from.version, to.version)) return [];
  const predicate = `gets another major version of its chart: ${quote(`${to.name} ${from.version} → ${to.version}`)}`;
  return [{ kind: "major-version", object: head.target.id, predicate }];
}

type Pair = { base?: Resource; head?: Resource };
type TargetImage = ImageChange & { target: ResourceId };

function imagesByTarget({ targets, removedTargets }: ClusterChange, pairs: readonly Pair[]): TargetImage[] {
  const ends = [...targets, ...removedTargets].flatMap(({ base, head }) => [base ?? [], head ?? []].flat());
  const owners = new Map(ends.flatMap(({ resources, target }) => resources.map((each) => [each, target.id] as const)));
  const owned = pairs.flatMap(({ base, head }) => {
    const target = owners.get((head ?? base) as Resource);
    return target ? { target, base: base && redactedOf(base), head: head && redactedOf(head) } : [];
  });
  return [...groupBy(owned, ({ target }) => idKey(target)).values()].flatMap((own) =>
    imageChanges(own).map((image) => ({ ...image, target: own[0].target })),
  );
}

async function assessCluster(
  confirmed: Confirmed,
): Promise<{ changes: boolean; found: Found[]; images: TargetImage[] }> {
  const { change, targets } = confirmed;
  const applied = appliedChanges(confirmed);
  const pairs: { base?: Resource; head: Resource }[] = [...applied.changed, ...applied.added.map((head) => ({ head }))];
  const edited = new Set(pairs.map(({ head }) => idKey(head.id)));
  const doubts = [
    // An untouched target that could not be read is not among the report's.
    ...new Set([...targets, ...change.targets.filter(({ dependent }) => dependent)]),
  ].flatMap((target): Found[] => {
    const predicate = doubtAbout(target, edited);
    return predicate ? [{ kind: "warning", object: target.head.target.id, predicate }] : [];
  });
  const found: Found[] = [
    ...(change.vanished
      ? [{ kind: "deletion", predicate: `The cluster ${quote(change.head.path)} is removed` } as const]
      : []),
    ...(await removals(change, applied)),
    ...targets.flatMap(majorChart),
    ...pairs.flatMap(({ base, head }) => risksOf(base, head, change.head.platform.kube.minor)),
    ...doubts,
    ...change.removedTargets
      .filter(({ base }) => !base.rendered)
      .map(
        ({ base }): Found => ({
          kind: "warning",
          object: base.target.id,
          predicate: "is removed, and what it applied is not known",
        }),
      ),
  ];
  const images = imagesByTarget(change, [...pairs, ...applied.removed.map((base) => ({ base }))]);
  return { changes: pairs.length + applied.removed.length > 0 || movesOf(change).length > 0, found, images };
}

/** The findings and statuses that call for a review. The page lists them as findings, so these reasons have no cluster. */
function reported({ findings, targets }: Report): Reason[] {
  const counting = findings.filter(
    ({ severity, preexisting, unchecked }) =>
      severity === "error" || (severity === "warning" && (unchecked || !preexisting)),
  );
  const kinds = [...new Set(counting.map(({ severity, rule }) => `${severity} ${rule}`))];
  const explained = new Set(counting.map(({ cluster, target }) => `${cluster} ${target && idKey(target)}`));
  const silent = targets.filter((each) => each.status !== "passed" && !explained.has(`${each.cluster} ${idKey(each)}`));
  return [
    ...(kinds.length > 0
      ? [{ kind: "warning", message: `The report has findings: ${kinds.join(", ")}.` } as const]
      : []),
    ...silent.map(({ cluster, group, kind, namespace, name, status }): Reason => {
      const object = { group, kind, namespace, name };
      return { kind: "warning", message: `${describeId(object)} is ${status}.`, cluster, object };
    }),
  ];
}

/** Adds `impact` and `reasons` to the report of a change. It reads the renders, so it needs no diff. */
export async function withImpact(
  report: Report,
  { clusters, mayBeApplied }: CheckResult,
  secrets: Secrets,
): Promise<Report> {
  const assessed = await Promise.all(
    clusters.map(async (each) => ({ cluster: each.change.head.path, ...(await assessCluster(each)) })),
  );
  const unpassed = new Set(
    report.targets.flatMap((each) => (each.status === "passed" ? [] : `${each.cluster} ${idKey(each)}`)),
  );
  const mask = (name: string): string => secrets.mask(secrets.maskName(name));
  const own = assessed.flatMap(({ cluster, found }) =>
    found.flatMap(({ kind, object: id, predicate, stateful }): Reason[] => {
      const object = id && secrets.maskId(id);
      if (kind === "warning" && object && unpassed.has(`${cluster} ${idKey(object)}`)) return [];
      const message = `${object ? `${describeId(object)} ` : ""}${secrets.maskMessage(predicate)}.`;
      return [{ kind, message, cluster, object, stateful }];
    }),
  );
  const reasons = [...own, ...(mayBeApplied ? [UNKNOWN_READER] : []), ...reported(report)].sort(
    (a, b) => REASON_KINDS.indexOf(a.kind) - REASON_KINDS.indexOf(b.kind),
  );
  const impact = reasons.length > 0 ? "review" : assessed.some(({ changes }) => changes) ? "routine" : "none";
  const images = assessed.flatMap(({ cluster, images: all }) =>
    all.map(({ from, to, target }) => ({
      from: from && mask(from),
      to: to && mask(to),
      cluster,
      target: secrets.maskId(target),
    })),
  );
  return { ...report, impact, reasons, images };
}
