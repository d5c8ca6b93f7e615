import type { Diagnostic, Place } from "../findings/problem.ts";
import { kindsLookedUp, readsBack } from "../helm/chart/lookup.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { isHook } from "../kube/helm-marks.ts";
import { identityOf, idOf } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { annotationOf, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { quoteValue } from "../secrets/quote.ts";
import { memoize } from "../util/memoize.ts";
import { waiverAdvice } from "./advice.ts";
import { applyMethod, isReinstalled, isSent } from "./apply-method.ts";
import { describeObjects, keepPostRenderer, lostWith, survivesDropping, survivesUninstall } from "./precious.ts";
import type { Rule, Snapshot, Spec, Subject } from "./subject.ts";
import {
  byIdentity,
  crdsAreUpdated,
  hookIsDeleted,
  IF_CLIENT_SIDE,
  IF_SERVER_SIDE,
  onCondition,
  presenceOf,
} from "./updates.ts";

interface Loss extends RenderedObject {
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
function preciousIn({ manifests }: Snapshot): RenderedObject[] {
  return manifests.filter(({ object }) => lostWith(object) !== undefined && !isHook(object));
}

function consequences(objects: readonly KubeObject[]): string {
  return onCondition([], `${[...new Set(objects.map(lostWith))].join("; ")}.`);
}

function keepFirst(objects: readonly KubeObject[], release: KubeObject): string {
  return (
    "To keep the data, first merge a change that adds helm.sh/resource-policy: keep and let Flux apply it; " +
    `asking for it in this change is too late. Under spec: ${keepPostRenderer(objects)}. ` +
    `If the deletion is meant, ${waiverAdvice("data-loss", idOf(release), "no longer needed")}.`
  );
}

/** The setting that makes this another release, and the change in words. */
function identityChange({ owner, chart }: Spec, base: Snapshot): { path: KeyPath; text: string } {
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
function placeOfChange({ owner }: Spec, base: Snapshot, path: KeyPath, { object, template }: RenderedObject): Place {
  const isEdited = JSON.stringify(valueAt(owner, ...path)) !== JSON.stringify(valueAt(base.owner, ...path));
  return isEdited ? { kind: "field", path } : { kind: "object", object: idOf(object), path: [], template };
}

export function lossByReinstall(subject: Spec): Diagnostic[] {
  const { base } = subject;
  if (!base || !isReinstalled(subject)) return [];
  const lost = preciousIn(base).filter(({ object }) => !survivesUninstall(object));
  if (!lost[0]) return [];
  const objects = lost.map(({ object }) => object);
  const { path, text } = identityChange(subject, base);
  const isCertain = lost.some(({ object, template }) => !readsBack(base.chart, template, object));
  const deletion = onCondition(isCertain ? [] : [IF_NOT_LOOKED_UP], `that deletes ${describeObjects(objects)}.`);
  const inPlace = String(path[1]).startsWith("chart") ? ` ${IN_PLACE}` : "";
  return [
    {
      rule: "data-loss",
      severity: isCertain ? "error" : "warning",
      key: "reinstalled",
      at: placeOfChange(subject, base, path, lost[0]),
      message: `${text}, so Flux will uninstall the release and install it afresh. ${deletion} ${consequences(objects)}`,
      fix: `Restore the old name.${inPlace} ${keepFirst(objects, subject.owner)}`,
      blocking: false,
      evidence: [releaseIdentity(base.owner), releaseIdentity(subject.owner)],
    },
  ];
}

/**
 * Helm reads the keep policy from the live object, and the controller may first overwrite that with the copy in
 * `crds/`. Gives what must hold for the CRD to be deleted; undefined if it stays.
 */
function lossOfMoved(subject: Subject, before: KubeObject, copy: KubeObject): string[] | undefined {
  const overwritten = crdsAreUpdated(subject);
  const [keptBefore, keptInCopy] = [survivesDropping(before), survivesDropping(copy)];
  if (!overwritten || keptBefore === keptInCopy) return keptBefore ? undefined : [];
  if (overwritten.length === 0) return keptInCopy ? undefined : [];
  return [keptInCopy ? IF_CLIENT_SIDE : IF_SERVER_SIDE];
}

function dropped(subject: Subject, base: Snapshot): Loss[] {
  const precious = preciousIn(base);
  if (precious.length === 0) return [];
  const remaining = byIdentity(subject.manifests.filter(({ object }) => !isHook(object)));
  const crds = byIdentity(subject.crds);
  return precious.flatMap(({ object, template }): Loss[] => {
    if (remaining.has(identityOf(object))) return [];
    const copy = crds.get(identityOf(object));
    const conditions = copy ? lossOfMoved(subject, object, copy) : survivesDropping(object) ? undefined : [];
    if (!conditions) return [];
    // Head may print the object after all, and base may never have printed it.
    const mayBeKept =
      [base.chart, subject.chart].some((chart) => readsBack(chart, template, object)) ||
      // A workload's template often reaches the lookup of a password, which decides nothing about the workload.
      (object.kind !== "StatefulSet" && kindsLookedUp(subject.chart, template).size > 0);
    const cause = copy ? "moved" : "dropped";
    return [{ object, template, cause, conditions: mayBeKept ? [...conditions, IF_NOT_LOOKED_UP] : conditions }];
  });
}

function recreatedHooks(subject: Subject, base: Snapshot): Loss[] {
  const { action } = applyMethod(subject);
  return subject.manifests.flatMap(({ object, template }): Loss[] => {
    if (!annotationOf(object, "helm.sh/hook")?.includes(action) || !lostWith(object)) return [];
    if (!isSent(subject, object) || !hookIsDeleted(object, "before-hook-creation")) return [];
    const before = base.manifests.find((manifest) => identityOf(manifest.object) === identityOf(object))?.object;
    // One that has only now become a hook is reported as dropped, unless its keep policy hides it there.
    if (!before || (!isHook(before) && !survivesDropping(before))) return [];
    const conditions = presenceOf(subject, base, before);
    if (!conditions) return [];
    const mayBeKept = readsBack(subject.chart, template, object);
    return [
      { object, template, cause: "hook", conditions: mayBeKept ? [...conditions, IF_NOT_LOOKED_UP] : conditions },
    ];
  });
}

function fixFor(cause: Loss["cause"], objects: readonly KubeObject[], release: KubeObject): string {
  if (cause === "dropped") return `Go on rendering it. ${keepFirst(objects, release)}`;
  if (cause === "moved") {
    return (
      "Only helm.sh/resource-policy: keep on both sides is safe: in the installed release, and in the copy in crds/. " +
      `If the copy lacks it, set \`upgrade.crds: Skip\` for this upgrade. ${keepFirst(objects, release)}`
    );
  }
  return (
    "Make it an ordinary object, or a hook of the install alone; helm.sh/resource-policy: keep does not protect a " +
    `hook. If it holds nothing of value, ${waiverAdvice("data-loss", idOf(release), "scratch space")}.`
  );
}

/** One value often drops many objects of a kind, such as every CRD of a chart. */
function problemsOf(losses: readonly Loss[], release: KubeObject): Diagnostic[] {
  const keyOf = ({ cause, object, conditions }: Loss): string => [cause, object.kind, ...conditions].join(" ");
  const groups = new Map<string, Loss[]>();
  for (const loss of losses) memoize(groups, keyOf(loss), () => []).push(loss);
  return [...groups].map(([key, group]) => {
    const { object, template, cause, conditions } = group[0] as Loss;
    const objects = group.map((loss) => loss.object);
    return {
      rule: "data-loss",
      severity: conditions.length === 0 ? "error" : "warning",
      key,
      at: { kind: "object", object: idOf(object), path: [], template },
      message: `${onCondition(conditions, CAUSES[cause](describeObjects(objects)))}. ${consequences(objects)}`,
      fix: fixFor(cause, objects, release),
      blocking: false,
      evidence: objects.map(idOf),
    };
  });
}

export const dataLoss: Rule = (subject) => {
  const { kind, base, owner } = subject;
  if (kind !== "HelmRelease" || !base) return [];
  const hooks = recreatedHooks(subject, base);
  if (isReinstalled(subject)) return [...lossByReinstall(subject), ...problemsOf(hooks, owner)];
  return problemsOf([...dropped(subject, base), ...hooks], owner);
};

/** For a HelmRelease that the change deletes, and that its Kustomization prunes. */
export function deletedRelease(base: Snapshot): Diagnostic[] {
  if (valueAt(base.owner, "spec", "suspend") === true) return [];
  const objects = preciousIn(base)
    .map(({ object }) => object)
    .filter((object) => !survivesUninstall(object));
  if (objects.length === 0) return [];
  return [
    {
      rule: "data-loss",
      severity: "warning",
      key: "deleted",
      at: { kind: "field", path: [] },
      message:
        "This HelmRelease is deleted, renamed or moved to another namespace, so Flux will uninstall it. " +
        `That deletes ${describeObjects(objects)}. ${consequences(objects)}`,
      fix: `${keepFirst(objects, base.owner)} A HelmRelease that is suspended first is not uninstalled at all.`,
      blocking: false,
    },
  ];
}
