import { applyMethod, isReinstalled, isSent } from "../apply/method.ts";
import { type Applied, type ApplyPlan, applyPlanOf } from "../apply/plan.ts";
import { lostWith, survivesDropping, survivesUninstall } from "../apply/stateful.ts";
import { crdsAreUpdated, hookIsDeleted, IF_CLIENT_SIDE, IF_SERVER_SIDE, presenceOf } from "../apply/updates.ts";
import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import { kindsLookedUp, readsBack } from "../helm/chart/lookup.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { byIdentity, identityOf, idOf } from "../kube/id.ts";
import { annotationOf, isHook, type KeyPath, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { atField, atObject, type Place } from "../repo/place.ts";
import { groupBy } from "../util/group-by.ts";
import { quoteValue } from "../util/quote.ts";
import { combine, conditions, type DiagnosticInit, eachTarget, knownValues, type Rule } from "./rule.ts";
import { waiverAdvice } from "./words/advice.ts";
import { describeObjects, keepPostRenderer, onCondition } from "./words/objects.ts";

interface Deletion extends RenderedObject {
  /** What Helm will do, given the objects' names. */
  cause: keyof typeof CAUSES;
  conditions: string[];
}

const CAUSES = {
  dropped: (names: string) => `the upgrade will delete ${names}, which the release no longer renders`,
  moved: (names: string) => `the upgrade will delete ${names}, which moves from templates/ to crds/`,
  hook: (names: string) => `Helm will delete and recreate ${names}, as it does a hook each time it runs`,
};

const IN_PLACE = "Or, from Flux 2.9, set `upgrade.chartNameChangeStrategy: InPlaceUpdate`.";

const IF_NOT_LOOKED_UP = "the chart's `lookup` does not decide otherwise in the cluster";

/** What Helm owns, and whose deletion destroys data. */
function statefulIn({ resources }: Applied): RenderedObject[] {
  return resources.filter(({ object }) => lostWith(object) !== undefined && !isHook(object));
}

function consequences(objects: readonly KubeObject[]): string {
  return onCondition([], `${[...new Set(objects.map(lostWith))].join("; ")}.`);
}

function keepFirst(objects: readonly KubeObject[], release: KubeObject): string {
  return (
    "To keep the data, first merge a change that adds helm.sh/resource-policy: keep and let Flux apply it; " +
    `asking for it in this change is too late. To do that, ${keepPostRenderer(objects)}. ` +
    `If the deletion is meant, ${waiverAdvice("data-loss", idOf(release), objects.map(idOf), "no longer needed")}.`
  );
}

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

function lossByReinstall(plan: ApplyPlan): DiagnosticInit[] {
  const { base } = plan;
  if (!base || !isReinstalled(plan)) return [];
  const lost = statefulIn(base).filter(({ object }) => !survivesUninstall(object));
  if (!lost[0]) return [];
  const objects = lost.map(({ object }) => object);
  const { path, text } = identityChange(plan, base);
  const isCertain = lost.some(({ object, template }) => !readsBack(base.chart, template, object));
  const clauses = isCertain ? [] : [IF_NOT_LOOKED_UP];
  const deletion = onCondition(clauses, `that deletes ${describeObjects(objects)}.`);
  const inPlace = String(path[1]).startsWith("chart") ? ` ${IN_PLACE}` : "";
  const message = `${text}, so Flux will uninstall the release and install it afresh. ${deletion} ${consequences(objects)}`;
  const fix = `Restore the old name.${inPlace} ${keepFirst(objects, plan.owner)}`;
  const assumes = [knownValues(releaseIdentity(base.owner), releaseIdentity(plan.owner)), ...conditions(clauses)];
  const at = placeOfChange(plan, base, path, lost[0]);
  return [{ key: "reinstalled", objects: objects.map(idOf), at, message, fix, assumes }];
}

/**
 * Helm reads the keep policy from the live object, and the controller may first overwrite that with the copy in
 * `crds/`. Gives what must hold for the CRD to be deleted; undefined if it stays.
 */
function lossOfMoved(plan: ApplyPlan, before: KubeObject, copy: KubeObject): string[] | undefined {
  const overwritten = crdsAreUpdated(plan);
  const [keptBefore, keptInCopy] = [survivesDropping(before), survivesDropping(copy)];
  if (!overwritten || keptBefore === keptInCopy) return keptBefore ? undefined : [];
  if (overwritten.length === 0) return keptInCopy ? undefined : [];
  return [keptInCopy ? IF_CLIENT_SIDE : IF_SERVER_SIDE];
}

function dropped(plan: ApplyPlan, base: Applied): Deletion[] {
  const stateful = statefulIn(base);
  if (stateful.length === 0) return [];
  const remaining = byIdentity(plan.resources.filter(({ object }) => !isHook(object)));
  const crds = byIdentity(plan.crds);
  return stateful.flatMap(({ object, template }): Deletion[] => {
    if (remaining.has(identityOf(object))) return [];
    const copy = crds.get(identityOf(object));
    const clauses = copy ? lossOfMoved(plan, object, copy) : survivesDropping(object) ? undefined : [];
    if (!clauses) return [];
    // Head may print the object after all, and base may never have printed it.
    const mayBeKept =
      [base.chart, plan.chart].some((chart) => readsBack(chart, template, object)) ||
      // A workload's template often reaches the lookup of a password, which decides nothing about the workload.
      (object.kind !== "StatefulSet" && kindsLookedUp(plan.chart, template).size > 0);
    const cause = copy ? "moved" : "dropped";
    return [{ object, template, cause, conditions: mayBeKept ? [...clauses, IF_NOT_LOOKED_UP] : clauses }];
  });
}

function recreatedHooks(plan: ApplyPlan, base: Applied): Deletion[] {
  const { action } = applyMethod(plan);
  return plan.resources.flatMap(({ object, template }): Deletion[] => {
    if (!annotationOf(object, "helm.sh/hook")?.includes(action) || !lostWith(object)) return [];
    if (!isSent(plan, object) || !hookIsDeleted(object, "before-hook-creation")) return [];
    const before = base.resources.find((resource) => identityOf(resource.object) === identityOf(object))?.object;
    // One that has only now become a hook is reported as dropped, unless its keep policy hides it there.
    if (!before || (!isHook(before) && !survivesDropping(before))) return [];
    const clauses = presenceOf(plan, base, before);
    if (!clauses) return [];
    const mayBeKept = readsBack(plan.chart, template, object);
    return [{ object, template, cause: "hook", conditions: mayBeKept ? [...clauses, IF_NOT_LOOKED_UP] : clauses }];
  });
}

function fixFor(cause: Deletion["cause"], objects: readonly KubeObject[], release: KubeObject): string {
  if (cause === "dropped") return `Go on rendering it. ${keepFirst(objects, release)}`;
  if (cause === "moved") {
    return (
      "Only helm.sh/resource-policy: keep on both sides is safe: in the installed release, and in the copy in crds/. " +
      `If the copy lacks it, set \`upgrade.crds: Skip\` for this upgrade. ${keepFirst(objects, release)}`
    );
  }
  return (
    "Make it a hook of the install alone; helm.sh/resource-policy: keep does not protect a " +
    `hook. If it holds nothing of value, ${waiverAdvice("data-loss", idOf(release), objects.map(idOf), "scratch space")}.`
  );
}

/** One value often drops many objects of a kind, such as every CRD of a chart. */
function diagnosticsOf(deletions: readonly Deletion[], release: KubeObject): DiagnosticInit[] {
  const groups = groupBy(deletions, (each) => [each.cause, each.object.kind, ...each.conditions].join(" "));
  return [...groups].map(([key, group]) => {
    const { object, template, cause, conditions: clauses } = group[0];
    const objects = group.map((deletion) => deletion.object);
    return {
      key,
      objects: objects.map(idOf),
      at: atObject(group[0], []),
      message: `${onCondition(clauses, CAUSES[cause](describeObjects(objects)))}. ${consequences(objects)}`,
      fix: fixFor(cause, objects, release),
      assumes: [
        knownValues(objects.map(idOf)),
        ...conditions(clauses),
        ...(cause === "dropped" ? [{ kind: "not-printed", template, objectKind: object.kind } as const] : []),
      ],
    };
  });
}

async function lossByUpgrade(target: TargetChange, change: ClusterChange): Promise<DiagnosticInit[]> {
  const plan = await applyPlanOf(change, target);
  const { kind, base, owner } = plan;
  if (kind !== "HelmRelease" || !base) return [];
  // Flux uninstalls a renamed release before it renders the new one.
  if (!target.head.rendered) return lossByReinstall(plan);
  const hooks = recreatedHooks(plan, base);
  if (isReinstalled(plan)) return [...lossByReinstall(plan), ...diagnosticsOf(hooks, owner)];
  return diagnosticsOf([...dropped(plan, base), ...hooks], owner);
}

/** For a HelmRelease that the change deletes, and that its Kustomization prunes. */
function lossByRemoval(target: RemovedTarget): DiagnosticInit[] {
  const { base, pruned } = target;
  if (!pruned || base.target.kind !== "HelmRelease" || valueAt(base.owner, "spec", "suspend") === true) return [];
  const objects = statefulIn(base)
    .map(({ object }) => object)
    .filter((object) => !survivesUninstall(object));
  if (objects.length === 0) return [];
  const message =
    "This HelmRelease is deleted, renamed or moved to another namespace, so Flux will uninstall it. " +
    `That deletes ${describeObjects(objects)}. ${consequences(objects)}`;
  const fix = `${keepFirst(objects, base.owner)} A HelmRelease that an earlier change has suspended is not uninstalled at all.`;
  return [{ target, severity: "warning", key: "deleted", objects: objects.map(idOf), at: atField(), message, fix }];
}

export const dataLoss: Rule = {
  id: "data-loss",
  level: "error",
  summary: "Helm will delete a CRD, a PersistentVolumeClaim or a Namespace",
  check: combine(eachTarget(lossByUpgrade), ({ removedTargets }) => removedTargets.flatMap(lossByRemoval)),
};
