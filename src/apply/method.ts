import { atLeast } from "../config/platform.ts";
import { hasMark } from "../flux/applier.ts";
import type { Resource } from "../flux/resource.ts";
import { isReinstall } from "../helm/release-identity.ts";
import { byIdentity, identityOf } from "../kube/id.ts";
import { annotationOf, isHook, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";
import type { ApplyPlan } from "./plan.ts";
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

  const helm3 = !atLeast(platform.flux, 8);
  const force = action === "upgrade" && valueAt(owner, "spec", "upgrade", "force") === true;
  const setting = valueAt(owner, "spec", action, "serverSideApply");
  const method = (): ApplyMethod["method"] => {
    if (helm3 || setting === "disabled") return force ? "put" : "csa";
    if (action === "upgrade") return setting === "enabled" ? "ssa" : "undetermined";
    return (setting ?? !platform.gates.helm3Defaults) ? "ssa" : "csa";
  };
  return { action, method: method(), force, helm3 };
}

const HOOK_EVENT = /^((pre|post)-(install|upgrade|rollback|delete)|test|test-success)$/;

function hookRuns(release: KubeObject, hook: KubeObject, action: ApplyMethod["action"]): boolean {
  const events = (annotationOf(hook, "helm.sh/hook") ?? "").split(",").map((event) => event.trim().toLowerCase());
  // Helm discards a hook that names any event it does not know.
  if (!events.every((event) => HOOK_EVENT.test(event))) return false;
  const isOn = (...path: string[]): boolean => valueAt(release, "spec", ...path) === true;
  const testsDecide =
    isOn("test", "enable") &&
    !isOn("test", "ignoreFailures") &&
    !isOn(action, "remediation", "ignoreTestFailures") &&
    listAt(release, "spec", "test", "filters").length === 0;
  return events.some((event) =>
    event.startsWith("test") ? testsDecide : event.endsWith(action) && !isOn(action, "disableHooks"),
  );
}

/** Whether a label or annotation of kustomize-controller has this value, in any case. */
export function hasFluxMark(object: KubeObject, key: string, value: string): boolean {
  return ["annotations", "labels"].some(
    (field) => textAt(object.metadata, field, `kustomize.toolkit.fluxcd.io/${key}`)?.toLowerCase() === value,
  );
}

const baseObjects = new WeakMap<object, Map<string, KubeObject>>();

/** The object as the cluster holds it before this change, if base tells. */
export function objectAtBase(plan: ApplyPlan, object: KubeObject): KubeObject | undefined {
  const { base } = plan;
  if (!base || isReinstalled(plan)) return undefined;
  return memoize(baseObjects, base, () => byIdentity([...base.crds, ...base.resources])).get(identityOf(object));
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
  if (plan.kind === "FluxInstance") return true;
  if (hasFluxMark(object, "ssa", "ignore") || hasFluxMark(object, "reconcile", "disabled")) return false;
  return !(hasFluxMark(object, "ssa", "ifnotpresent") && existsInCluster(plan, object));
}

const setsOf = new WeakMap<ApplyPlan, Map<KubeObject | undefined, KubeObject | undefined>>();

/** Whether the applier deletes the live object when the API server calls its update invalid. */
export function isForced(plan: ApplyPlan, before: KubeObject, object: KubeObject): boolean {
  if (plan.kind !== "Kustomization") return false;
  const set = memoize(
    setsOf,
    plan,
    () =>
      new Map((plan.resources as readonly Partial<Resource>[]).map((each) => [each.object, each.emitted?.by.object])),
  ).get(object);
  const by = set ?? plan.owner;
  const always =
    by.kind === "Kustomization" ? valueAt(by, "spec", "force") === true : hasMark(by, by, "force", "enabled");
  return always || [before, object].some((each) => hasMark(by, each, "force", "enabled"));
}
