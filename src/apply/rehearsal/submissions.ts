import { crdsAmong, defines } from "../../cluster/apis.ts";
import { type ClusterChange, isJudgedAnew, type TargetChange } from "../../cluster/change.ts";
import type { Resource } from "../../flux/resource.ts";
import { isBuiltInGroup } from "../../kube/apis.ts";
import { idKey } from "../../kube/id.ts";
import { isCrd, type KubeObject } from "../../kube/object.ts";
import { objectAtBase } from "../method.ts";
import { type ApplyPlan, applyPlanOf } from "../plan.ts";
import { type ApplyRequest, requestsOf } from "../requests.ts";
import { updatesOf } from "../updates.ts";
import { isPolicyPart } from "./admission.ts";

/** One request of an apply plan that the rehearsal sends. */
export interface Submission {
  readonly target: TargetChange;
  readonly plan: ApplyPlan;
  readonly request: ApplyRequest;
  readonly resource: Resource;
  /** The object at base, even if head creates it anew. */
  readonly earlier?: Resource;
  /** Set if head updates `earlier`: what must hold for that. */
  readonly updateConditions?: readonly string[];
  readonly crd?: Resource;
  /** The CRD at base, if the change edits it. */
  readonly earlierCrd?: Resource;
}

const everything = (result: TargetChange["base"]): Resource[] => (result ? [...result.crds, ...result.resources] : []);

/** Whether an edit to a policy, its params, a limit or a Namespace may bear on an object in this namespace. */
export const bearsOn = ({ id }: Resource, namespace: string): boolean =>
  id.kind === "Namespace"
    ? id.name === namespace
    : isPolicyPart(id) || !["LimitRange", "ResourceQuota"].includes(id.kind) || id.namespace === namespace;

/** The requests that may fare differently than at base, and those for the `suspects` of the offline rules. */
export async function submissionsOf(
  change: ClusterChange,
  edited: readonly Resource[],
  suspects: ReadonlySet<string>,
): Promise<Submission[]> {
  const resources = new Map<KubeObject, Resource>(
    [...change.targets, ...change.removedTargets]
      .flatMap(({ base, head }) => [...everything(base), ...everything(head)])
      .map((resource) => [resource.object, resource]),
  );
  const editedCrds = change.resources().changed.filter(({ head }) => crdsAmong([head]).length > 0);
  const found = change.targets.map(async (target): Promise<Submission[]> => {
    if (!target.head.rendered) return [];
    const plan = await applyPlanOf(change, target);
    // An untouched target's plan has no base, but its objects are in the cluster all the same.
    const standing: ApplyPlan = target.dependent && target.base?.rendered ? { ...plan, base: target.base } : plan;
    const updates = new Map(updatesOf(standing).map((update) => [update.after, update]));
    const own = new Map(everything(target.head).map((resource) => [resource.object, resource]));
    const submissions: Submission[] = [];
    for (const request of requestsOf(plan)) {
      const resource = own.get(request.object);
      if (!resource) continue;
      const { id, object } = resource;
      const update = updates.get(object);
      const before = update?.before ?? objectAtBase(standing, object);
      const earlier = before && resources.get(before);
      // Helm leaves a CRD of crds/ alone if it exists.
      if (earlier && !update && isCrd(object) && target.head.crds.includes(resource)) continue;
      const earlierCrd = editedCrds.find(({ head }) => defines(head.object, id))?.base;
      const isSettled =
        earlier?.text === resource.text &&
        !earlierCrd &&
        !suspects.has(idKey(id)) &&
        !isJudgedAnew(change, target) &&
        !edited.some((each) => bearsOn(each, id.namespace));
      if (isSettled) continue;
      const definition = isBuiltInGroup(id.group) ? undefined : plan.definitions.find((crd) => defines(crd, id));
      const crd = definition && (resources.get(definition) ?? (await change.head.crdsOf(id)).items[0]);
      submissions.push({
        target,
        plan,
        request,
        resource,
        earlier,
        updateConditions: update?.conditions,
        crd,
        earlierCrd,
      });
    }
    return submissions;
  });
  return (await Promise.all(found)).flat();
}
