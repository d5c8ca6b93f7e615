import { usesHelm3 } from "../config/platform.ts";
import { hasMark } from "../flux/applier.ts";
import { isReinstall, releaseIdentity } from "../helm/release-identity.ts";
import { byIdentity, identityOf } from "../kube/id.ts";
import { annotationOf, isHook, type KubeObject, valueAt } from "../kube/object.ts";
import { memoized } from "../util/memoize.ts";
import { hookRuns } from "./hooks.ts";
import type { Applied, ApplyPlan } from "./plan.ts";
import type { Method } from "./validate/field-error.ts";

export interface ApplyMethod {
  readonly action: "install" | "upgrade";
  /** `undetermined` follows the release's first install: `ssa`, or else `put` with `force` and `csa` without. */
  readonly method: Method | "undetermined";
  /** An upgrade with `upgrade.force`. Server-side apply ignores it from Flux 2.8.6. */
  readonly force: boolean;
  /** Flux 2.7 or older, whose `put` is not strict. */
  readonly helm3: boolean;
}

/** Whether Flux uninstalls the release at base and installs head afresh. */
export function isReinstalled(plan: ApplyPlan): boolean {
  return plan.kind === "HelmRelease" && plan.base !== undefined && isReinstall(plan.base, plan, plan.platform.flux);
}

export function applyMethod(plan: ApplyPlan): ApplyMethod {
  const { owner, platform, history } = plan;
  const action = history === "new" || isReinstalled(plan) ? "install" : "upgrade";
  if (plan.kind !== "HelmRelease") return { action, method: "ssa", force: false, helm3: false };

  const helm3 = usesHelm3(platform.flux);
  const force = action === "upgrade" && valueAt(owner, "spec", "upgrade", "force") === true;
  const setting = valueAt(owner, "spec", action, "serverSideApply");
  const method = (): ApplyMethod["method"] => {
    if (helm3 || setting === "disabled") return force ? "put" : "csa";
    if (action === "upgrade") return setting === "enabled" ? "ssa" : "undetermined";
    return (setting ?? !platform.gates.helm3Defaults) ? "ssa" : "csa";
  };
  return { action, method: method(), force, helm3 };
}

const emittersIn = memoized(
  (resources: ApplyPlan["resources"]) => new Map(resources.map(({ object, emitted }) => [object, emitted?.by.object])),
);

/** The ResourceSet that yields an object. flux-operator applies that object, and reads none of kustomize-controller's marks. */
export function resourceSetOf(plan: ApplyPlan, object: KubeObject): KubeObject | undefined {
  return plan.kind === "Kustomization" ? emittersIn(plan.resources).get(object) : undefined;
}

/** Whether a Kustomization or ResourceSet deletes and recreates the object when the server finds its update invalid. */
export function isForced(plan: ApplyPlan, before: KubeObject, after: KubeObject): boolean {
  if (plan.kind !== "Kustomization") return false;
  const set = resourceSetOf(plan, after);
  const always = set ? hasMark(set, set, "force", "enabled") : valueAt(plan.owner, "spec", "force") === true;
  return always || [before, after].some((each) => hasMark(set ?? plan.owner, each, "force", "enabled"));
}

const objectsOf = memoized(({ crds, resources }: Applied) => byIdentity([...crds, ...resources]));

/** The object as the cluster holds it before this change, if base tells. */
export function objectAtBase(plan: ApplyPlan, object: KubeObject): KubeObject | undefined {
  const { base } = plan;
  const adopted = plan.adopted.get(identityOf(object))?.object;
  if (adopted || !base || isReinstalled(plan)) return adopted;
  return objectsOf(base).get(identityOf(object));
}

/** Without a base, every object is taken to exist. */
export function existsInCluster(plan: ApplyPlan, object: KubeObject): boolean {
  return plan.history === "unknown" || objectAtBase(plan, object) !== undefined;
}

/** False for a hook that does not run, and for an object that its annotations tell a Kustomization to leave alone. */
export function isSent(plan: ApplyPlan, object: KubeObject): boolean {
  if (plan.kind === "HelmRelease") {
    return !isHook(object) || hookRuns(plan.owner, object, applyMethod(plan).action);
  }
  if (plan.kind === "FluxInstance" || resourceSetOf(plan, object)) return true;
  const has = (key: string, value: string): boolean => hasMark(plan.owner, object, key, value);
  if (has("ssa", "ignore") || has("reconcile", "disabled")) return false;
  return !(has("ssa", "ifnotpresent") && existsInCluster(plan, object));
}

/** Under `disableTakeOwnership`, Helm refuses an adopted object that does not bear this release's name and namespace. */
export function isDisowned(plan: ApplyPlan, object: KubeObject): boolean {
  const live = plan.adopted.get(identityOf(object));
  if (!live || valueAt(plan.owner, "spec", applyMethod(plan).action, "disableTakeOwnership") !== true) return false;
  const by = live.emitted?.by;
  const marked = (part: string): string | undefined => annotationOf(live.object, `meta.helm.sh/release-${part}`);
  const holder =
    by?.kind === "HelmRelease" ? releaseIdentity(by.object) : { name: marked("name"), namespace: marked("namespace") };
  const { name, namespace } = releaseIdentity(plan.owner);
  return holder.name !== name || holder.namespace !== namespace;
}
