import type { TargetChange } from "../cluster/change.ts";
import type { RenderResult } from "../cluster/render.ts";
import type { Resource } from "../flux/resource.ts";
import { kindsLookedUp, readsBack } from "../helm/chart/lookup.ts";
import { byIdentity, identityOf } from "../kube/id.ts";
import { isHook, type KubeObject } from "../kube/object.ts";
import type { Deletion } from "./deletion.ts";
import { hookEventsOf, hookIsDeleted } from "./hooks.ts";
import { applyMethod, isReinstalled } from "./method.ts";
import type { ApplyPlan } from "./plan.ts";
import { lostWith, survivesDropping, survivesUninstall } from "./stateful.ts";
import { crdsAreUpdated, IF_CLIENT_SIDE, IF_SERVER_SIDE, presenceOf } from "./updates.ts";

const IF_NOT_LOOKED_UP = "the chart's `lookup` does not decide otherwise in the cluster";

type HelmDeletion = Pick<Deletion, "resource" | "cause" | "conditions">;

const ownedByHelm = (resources: readonly Resource[]): Resource[] => resources.filter(({ object }) => !isHook(object));

/** What an uninstall of the release deletes. */
export function uninstalledWith({ resources }: RenderResult): Resource[] {
  return ownedByHelm(resources).filter(({ object }) => !survivesUninstall(object));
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

function dropped(plan: ApplyPlan, base: RenderResult): HelmDeletion[] {
  const remaining = byIdentity(plan.resources.filter(({ object }) => !isHook(object)));
  const crds = byIdentity(plan.crds);
  return ownedByHelm(base.resources).flatMap((resource): HelmDeletion[] => {
    const { object, template } = resource;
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
    return [{ resource, cause, conditions: mayBeKept ? [...clauses, IF_NOT_LOOKED_UP] : clauses }];
  });
}

/** The hooks that hold data. Every other hook is meant to be recreated. */
function recreatedHooks(plan: ApplyPlan, base: RenderResult, head: RenderResult): HelmDeletion[] {
  const { action } = applyMethod(plan);
  return head.resources.flatMap((resource): HelmDeletion[] => {
    const { object, template } = resource;
    const runs = hookEventsOf(plan.owner, object).some((event) => event.endsWith(action));
    if (!runs || !lostWith(object) || !hookIsDeleted(object, "before-hook-creation")) return [];
    const before = base.resources.find((other) => identityOf(other.object) === identityOf(object))?.object;
    // An object that has only now become a hook is reported as dropped, unless its keep policy spares it from that.
    if (!before || (!isHook(before) && !survivesDropping(before))) return [];
    const clauses = presenceOf(plan, base, before);
    if (!clauses) return [];
    const mayBeKept = readsBack(plan.chart, template, object);
    return [{ resource, cause: "hook", conditions: mayBeKept ? [...clauses, IF_NOT_LOOKED_UP] : clauses }];
  });
}

/** What Helm deletes as a release goes from base to head. */
export function deletedByHelm(plan: ApplyPlan, target: TargetChange): Deletion[] {
  const { base, head } = target;
  if (!base || !plan.base) return [];
  const reinstalled = (resource: Resource): HelmDeletion => ({
    resource,
    cause: "reinstalled",
    conditions: readsBack(base.chart, resource.template, resource.object) ? [IF_NOT_LOOKED_UP] : [],
  });
  // Flux uninstalls a renamed release before it renders the new one.
  const gone = isReinstalled(plan) ? uninstalledWith(base).map(reinstalled) : head.rendered ? dropped(plan, base) : [];
  return [...gone, ...recreatedHooks(plan, base, head)].map((each) => ({ ...each, target, by: plan.owner }));
}
