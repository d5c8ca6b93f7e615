import { isDeepStrictEqual } from "node:util";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { applierOf } from "../flux/applier.ts";
import type { Deletion } from "./deletion.ts";
import type { Refusal } from "./immutability/difference.ts";
import { refusedChanges } from "./immutability/table.ts";
import { isForced, isSent, objectAtBase } from "./method.ts";
import type { ApplyPlan } from "./plan.ts";
import { isRefused, type RequestError, requestErrorsOf } from "./request-errors.ts";
import { storageClassesFor } from "./updates.ts";

/** The API server answers 422 Invalid. A value of the wrong type, or an unknown field, fails sooner and is not forced. */
export const isInvalid = (found: RequestError): boolean =>
  isRefused(found) && (found.error.kind === "value" || found.error.kind === "missing");

/** What force deletes in order to create it again. */
export async function deletedByForce(
  change: ClusterChange,
  plan: ApplyPlan,
  target: TargetChange,
): Promise<Deletion[]> {
  const found = target.head.resources.map(async (resource): Promise<Deletion[]> => {
    const { object } = resource;
    const before = objectAtBase(plan, object);
    if (!before || !isForced(plan, before, object) || !isSent(plan, object) || isDeepStrictEqual(before, object))
      return [];
    const storageClasses = await storageClassesFor(change, target, [{ before, after: object }]);
    const refusals = refusedChanges(before, object, {
      crds: plan.definitions,
      storageClasses,
      kube: plan.platform.kube,
    })
      .filter((refusal) => !refusal.forbidden && !refusal.remote)
      .sort((a, b) => Number(a.condition !== undefined) - Number(b.condition !== undefined));
    const errors = (await requestErrorsOf(plan)).filter((each) => each.request.object === object && isRefused(each));
    if (!errors.every(isInvalid)) return [];
    const refusal: Pick<Refusal, "path" | "condition"> | undefined = errors[0]?.error ?? refusals[0];
    if (!refusal) return [];
    const { path, condition } = refusal;
    const known = target.base?.resources.find((each) => each.object === before) ?? resource;
    const conditions = condition ? [condition] : [];
    return [{ resource: known, target, by: applierOf(resource), cause: "forced", conditions, heir: resource, path }];
  });
  return (await Promise.all(found)).flat();
}
