import { chainOf, type Deletion, type DeletionCause } from "../apply/deletion.ts";
import { deletionsOf } from "../apply/deletions.ts";
import { type Applied, type ApplyPlan, applyPlanOf } from "../apply/plan.ts";
import { appGoes, successorOf, usersOf } from "../apply/retirement.ts";
import { lostWith } from "../apply/stateful.ts";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { destinationOf } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { definesKindOf } from "../kube/apis.ts";
import { describeId, identityOf, idKey, idOf, sameId } from "../kube/id.ts";
import { isCrd, isHook, type KeyPath, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { atField, atObject, type Place } from "../repo/place.ts";
import { groupBy } from "../util/group-by.ts";
import { capitalised, listWords, quoteValue } from "../util/quote.ts";
import { conditions, type DiagnosticInit, knownValues, type Rule } from "./rule.ts";
import { waiverAdvice } from "./words/advice.ts";
import { explain, firstMerge, stepsAgainst } from "./words/deletions.ts";
import { describeObject, describeObjects, keepPostRenderer } from "./words/objects.ts";
import { happensIf, sentences, willOrMay } from "./words/sentences.ts";

const BY_UPGRADE: Partial<Record<DeletionCause, string>> = {
  dropped: "The release no longer renders it.",
  moved: "It moves from templates/ to crds/.",
  hook: "It is a hook, which Helm deletes and recreates each time it runs.",
};

const IN_PLACE = "Or, from Flux 2.9, set upgrade.chartNameChangeStrategy to InPlaceUpdate.";

const MOST_USERS = 5;

type Group = readonly [Deletion, ...Deletion[]];

const objectsIn = (group: readonly Deletion[]): KubeObject[] => group.map(({ resource }) => resource.object);

const surestOf = (group: Group): Deletion => group.find((each) => each.conditions.length === 0) ?? group[0];

/** What is deleted, on what condition and why, and what goes with it. */
function describeLoss(actor: string, objects: readonly KubeObject[], clauses: readonly string[], why: string): string {
  return sentences(
    `${actor} ${willOrMay(clauses)} delete ${listWords(objects.map(describeObject), 1)}.`,
    happensIf(clauses),
    why,
    objects.length > 1 && `In all, that deletes ${describeObjects(objects)}.`,
    ...new Set(objects.map((object) => `${capitalised(lostWith(object) ?? "")}.`)),
  );
}

const IF_MEANT = "If the deletion is meant,";

const waive = (owner: KubeObject, objects: readonly KubeObject[], lead = IF_MEANT): string =>
  waiverAdvice(lead, "data-loss", idOf(owner), objects.map(idOf), "no longer needed");

const keepFirst = (objects: readonly KubeObject[], release: KubeObject, goal = "To keep the data"): string =>
  sentences(keepPostRenderer(firstMerge(goal), objects), waive(release, objects));

/** The setting that makes this another release, and the change in words. */
function identityChange({ owner, chart }: ApplyPlan, base: Applied): { path: KeyPath; text: string } {
  const [before, after] = [releaseIdentity(base.owner), releaseIdentity(owner)];
  const change = (what: string, from: unknown, to: unknown, ...path: string[]): { path: KeyPath; text: string } => ({
    path: ["spec", ...path],
    text: `With spec.${path.join(".")}, the ${what} changes from ${quoteValue(from)} to ${quoteValue(to)}`,
  });
  if (before.namespace !== after.namespace) {
    return change("release's namespace", before.namespace, after.namespace, "targetNamespace");
  }
  if (before.name !== after.name) {
    const isRenamed = valueAt(base.owner, "spec", "releaseName") !== valueAt(owner, "spec", "releaseName");
    return change("release's name", before.name, after.name, isRenamed ? "releaseName" : "targetNamespace");
  }
  if (before.storageNamespace !== after.storageNamespace) {
    return change("storage namespace", before.storageNamespace, after.storageNamespace, "storageNamespace");
  }
  const path = valueAt(owner, "spec", "chartRef") ? ["chartRef"] : ["chart", "spec", "chart"];
  return change("chart's name", base.chart?.name, chart?.name, ...path);
}

/** Where the name of the chart changes under an unchanged release, the cause lies in its version or its source. */
function placeOfChange({ owner }: ApplyPlan, base: Applied, path: KeyPath, lost: RenderedObject): Place {
  const isEdited = JSON.stringify(valueAt(owner, ...path)) !== JSON.stringify(valueAt(base.owner, ...path));
  return isEdited ? atField(...path) : atObject(lost, []);
}

async function lossByReinstall(change: ClusterChange, group: Group, target: TargetChange): Promise<DiagnosticInit> {
  const plan = await applyPlanOf(change, target);
  const base = plan.base as Applied;
  const objects = objectsIn(group);
  const { path, text } = identityChange(plan, base);
  const clauses = surestOf(group).conditions;
  const why = `${text}, so Flux uninstalls the release and installs it again.`;
  const message = describeLoss("Reinstalling this release", objects, clauses, why);
  const inPlace = String(path[1]).startsWith("chart") && IN_PLACE;
  const fix = sentences("Restore the old name.", inPlace, keepFirst(objects, plan.owner, "Or, to keep the data"));
  const assumes = [knownValues(releaseIdentity(base.owner), releaseIdentity(plan.owner)), ...conditions(clauses)];
  return { key: "reinstalled", at: placeOfChange(plan, base, path, group[0].resource), message, fix, assumes };
}

function fixFor(cause: Deletion["cause"], objects: readonly KubeObject[], release: KubeObject): string {
  if (cause === "dropped")
    return `Keep it in the release. ${keepFirst(objects, release, "Or, to keep it only in the cluster")}`;
  if (cause === "moved") {
    return (
      "The installed CRD and its copy in crds/ both need helm.sh/resource-policy: keep. " +
      `If the copy lacks it, set upgrade.crds to Skip for this upgrade. ${keepFirst(objects, release)}`
    );
  }
  return `Make it a hook of the install alone, since helm.sh/resource-policy: keep does not protect a hook. ${waive(release, objects)}`;
}

function lossByUpgrade(group: Group, why: string): DiagnosticInit {
  const [{ resource, cause, by, conditions: clauses }] = group;
  const objects = objectsIn(group);
  const { template, kind } = resource;
  return {
    key: [cause, kind, ...clauses].join(" "),
    at: atObject(resource, []),
    message: describeLoss(cause === "hook" ? "Helm" : "The upgrade", objects, clauses, why),
    fix: fixFor(cause, objects, by),
    assumes: [
      knownValues(objects.map(idOf)),
      ...conditions(clauses),
      ...(cause === "dropped" ? [{ kind: "not-printed", template, objectKind: kind } as const] : []),
    ],
  };
}

/** Why a deletion is not plainly meant. `first` is what must happen before a waiver, which covers no other rule. */
type Harm = { text?: string; first?: string };

function harmTo(users: readonly Resource[], { kind }: Resource): Harm {
  // A release stands for its hooks, whose names may be random, and in a Namespace for all that it renders.
  const named = users.map((user) => {
    const by = user.emitted?.by;
    const isListed = kind === "Namespace" && users.some(({ id }) => by && sameId(id, by.id));
    return by?.kind === "HelmRelease" && (isListed || isHook(user.object)) ? by : user;
  });
  const names = [...new Set(named.map(({ id }) => describeId(id)))].slice(0, MOST_USERS);
  const more = users.length - names.length;
  const applies = `The repository still applies ${names.join(", ")}${more > 0 ? ` and ${more} more object${more > 1 ? "s" : ""}` : ""}`;
  return kind === "Namespace"
    ? { text: `${applies} in it.`, first: "remove or move what is still in it" }
    : { text: `${applies}, which ${users.length > 1 ? "need" : "needs"} it.`, first: "remove or change what needs it" };
}

/** Undefined if the deletion is plainly meant. */
async function harmOf(change: ClusterChange, deletion: Deletion): Promise<Harm | undefined> {
  const { resource } = deletion;
  const users = await usersOf(change, deletion);
  if (users.length > 0) return harmTo(users, resource);
  if (isCrd(resource.object) || resource.kind === "Namespace" || appGoes(change, deletion)) return undefined;
  const successor = successorOf(change, deletion);
  const isKnown = !successor || chainOf(deletion).some(({ heir }) => heir);
  return isKnown ? {} : { text: `The app has not gone: the repository applies ${describeId(successor.id)}.` };
}

/** A loss that starts with a prune, with force, or with the deletion of an applier. */
async function lossByRemoval(change: ClusterChange, group: Group, all: readonly Deletion[]): Promise<DiagnosticInit> {
  const harms = await Promise.all(group.map((each) => harmOf(change, each)));
  const harm = harms.find((each) => each !== undefined);
  const deletion = group[Math.max(0, harms.indexOf(harm))] as Deletion;
  const { resource, cause, by, target, heir, path, conditions: clauses } = deletion;
  const objects = objectsIn(group);
  const keys = new Set(group.map((each) => each.resource));
  const along = objectsIn(
    all.filter(
      (each) =>
        lostWith(each.resource.object) &&
        !keys.has(each.resource) &&
        chainOf(each).some((link) => keys.has(link.resource)),
    ),
  );
  const taken = along.length > 0 && `That also deletes ${describeObjects(along)}.`;
  const isRelease = cause === "uninstalled";
  const first = chainOf(deletion)[0];
  const steps = stepsAgainst(deletion, objects);
  // An instance installs every default component, so dropping one that the repository never used is housekeeping.
  const isUnusedComponent =
    by.kind === "FluxInstance" &&
    cause === "pruned" &&
    !all.some((each) => objects.some((crd) => definesKindOf(crd, each.resource.object)));
  // A name or value that is hidden may be the same at both ends.
  const arrivals = change.resources().added.filter(({ kind }) => kind === first.resource.kind);
  const refused = first.path
    ? [first.resource, first.heir].map((each) => valueAt(each?.object, ...(first.path ?? [])))
    : [];
  return {
    severity: harm !== undefined ? undefined : isUnusedComponent ? "notice" : "warning",
    key: isRelease
      ? "deleted"
      : `${cause === "forced" ? cause : "pruned"} ${isCrd(resource.object) ? resource.kind : idKey(resource.id)}`,
    at: isRelease ? atField() : heir && path ? atObject(heir, path) : atObject(resource, []),
    message: sentences(describeLoss("Flux", objects, clauses, explain(deletion)), taken, harm?.text),
    fix: steps
      ? sentences(
          steps,
          waive((target.head ?? target.base).owner, objects, harm?.first && `${IF_MEANT} ${harm.first}, and`),
        )
      : sentences(
          keepFirst(objects, by),
          "A HelmRelease that an earlier change has suspended is not uninstalled at all.",
        ),
    assumes: [
      knownValues(...(first.path ? refused : [first.resource.id, arrivals.map(({ id }) => id)])),
      ...conditions(clauses),
    ],
  };
}

/** A release's objects go together, and so do the many CRDs of one applier. Anything else has a finding of its own. */
function groupOfLoss({ resource, cause, by, conditions: clauses }: Deletion): string {
  const common = `${destinationOf(resource)} ${identityOf(by)} ${cause}`;
  if (cause === "reinstalled" || cause === "uninstalled") return common;
  if (BY_UPGRADE[cause]) return [common, resource.kind, ...clauses].join(" ");
  return `${common} ${isCrd(resource.object) ? clauses.length > 0 : idKey(resource.id)}`;
}

async function losses(change: ClusterChange): Promise<DiagnosticInit[]> {
  const all = await deletionsOf(change);
  // What a Namespace or CRD takes along is part of its finding.
  const own = all.filter(
    (each) => lostWith(each.resource.object) && !chainOf(each).some(({ cause }) => cause === "contained"),
  );
  const groups = [...groupBy(own, ({ target }) => target).values()].flatMap((ofTarget) => [
    ...groupBy(ofTarget, groupOfLoss).values(),
  ]);
  return Promise.all(
    groups.map(async (group) => {
      const [{ cause, target }] = group;
      const why = BY_UPGRADE[cause];
      const diagnostic = why
        ? lossByUpgrade(group, why)
        : await (cause === "reinstalled" && target.head
            ? lossByReinstall(change, group, target)
            : lossByRemoval(change, group, all));
      return { ...diagnostic, target, objects: objectsIn(group).map(idOf) };
    }),
  );
}

export const dataLoss: Rule = {
  id: "data-loss",
  level: "error",
  summary: "Flux or Helm will delete a CRD, a PersistentVolumeClaim or a Namespace",
  check: losses,
};
