import type { Platform } from "../config/platform.ts";
import { crdPolicyOf } from "../helm/chart/crds.ts";
import { apiOf } from "../kube/apis.ts";
import { formatId, idOf, type ResourceId } from "../kube/id.ts";
import { isCrd, isHook, type KeyPath, type KubeObject, type RenderedObject } from "../kube/object.ts";
import { applyMethod, existsInCluster, isSent } from "./method.ts";
import type { ApplyPlan } from "./plan.ts";
import type { Method } from "./validate/field-error.ts";

/** An object that reaches the API server. */
export interface ApplyRequest extends RenderedObject {
  /** The requests that may carry it: one, unless the repository does not tell. */
  readonly methods: readonly Method[];
  /** The owner's setting that makes the request strict. */
  readonly strictBy?: KeyPath;
}

export const crdPolicy = (plan: ApplyPlan): string => crdPolicyOf(plan.owner, applyMethod(plan).action);

/** `replaceBy` is the setting, if any, under which a client-side upgrade replaces the object. */
function send(plan: ApplyPlan, rendered: RenderedObject, replaceBy: KeyPath | undefined): ApplyRequest {
  // Copying a Resource whole would compute its text.
  const { object, template, unsubstituted, sensitive } = rendered;
  const resource = { object, template, unsubstituted, sensitive };
  const { method, helm3, action } = applyMethod(plan);
  if (method === "ssa") {
    const strictBy = plan.kind === "HelmRelease" ? ["spec", action, "serverSideApply"] : undefined;
    return { ...resource, methods: ["ssa"], strictBy };
  }
  const mayBeReplaced = replaceBy && !helm3 && action === "upgrade" && !isHook(object);
  const isReplaced = mayBeReplaced && existsInCluster(plan, object);
  const baseIsLost = plan.history === "existing" && !plan.base;
  const clientSide: Method[] = isReplaced ? ["put"] : mayBeReplaced && baseIsLost ? ["put", "csa"] : ["csa"];
  const methods: Method[] = method === "undetermined" ? ["ssa", ...clientSide] : clientSide;
  return { ...resource, methods, strictBy: isReplaced ? replaceBy : undefined };
}

function changedByPatches({ resources, patches }: ApplyPlan): RenderedObject[] {
  // An instance's patches run before its namespace is set.
  const anywhere = (id: ResourceId): string => formatId({ ...id, namespace: "" });
  const changed = new Set(patches.flatMap((patch) => patch.changed.map(anywhere)));
  return resources.filter(({ object }) => changed.has(anywhere(idOf(object))));
}

/** The objects of a target that are the user's to answer for, and how each is sent. */
export function requestsOf(plan: ApplyPlan): ApplyRequest[] {
  const resources = plan.kind === "FluxInstance" ? changedByPatches(plan) : plan.resources;
  const force = applyMethod(plan).force ? ["spec", "upgrade", "force"] : undefined;
  const policy = crdPolicy(plan);
  const crds = policy === "Skip" ? [] : plan.crds.filter(({ object }) => isCrd(object));
  return [
    ...crds.map((crd) => send(plan, crd, policy === "CreateReplace" ? ["spec", "upgrade", "crds"] : undefined)),
    ...resources.filter(({ object }) => isSent(plan, object)).map((resource) => send(plan, resource, force)),
  ];
}

/** Whether the config says that the cluster serves the object's API. */
export function isDeclared({ platform: { declaredApis = [] } }: { platform: Platform }, object: KubeObject): boolean {
  return declaredApis.includes(object.apiVersion) || declaredApis.includes(apiOf(object));
}
