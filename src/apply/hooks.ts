import { isCrd, type KubeObject, listAt, listedIn, valueAt } from "../kube/object.ts";

const HOOK_EVENT = /^((pre|post)-(install|upgrade|rollback|delete)|test|test-success)$/;

const isOn = (release: KubeObject, ...path: string[]): boolean => valueAt(release, "spec", ...path) === true;

/** The events at which a release runs an object as a hook. */
export function hookEventsOf(release: KubeObject, object: KubeObject): string[] {
  const events = listedIn(object, "helm.sh/hook") ?? [];
  // Helm discards a hook that names any event it does not know.
  if (!events.every((event) => HOOK_EVENT.test(event))) return [];
  return events.filter((event) => {
    const action = event.replace(/^\w+-/, "").replace("delete", "uninstall");
    return event.startsWith("test") ? isOn(release, "test", "enable") : !isOn(release, action, "disableHooks");
  });
}

/** Whether the action runs the hook, and fails if the hook does. */
export function hookRuns(release: KubeObject, hook: KubeObject, action: "install" | "upgrade"): boolean {
  const testsDecide =
    !isOn(release, "test", "ignoreFailures") &&
    !isOn(release, action, "remediation", "ignoreTestFailures") &&
    listAt(release, "spec", "test", "filters").length === 0;
  return hookEventsOf(release, hook).some((event) => (event.startsWith("test") ? testsDecide : event.endsWith(action)));
}

/** Helm never deletes a hook that is a CRD. */
export const hookIsDeleted = (hook: KubeObject, moment: "before-hook-creation" | "hook-succeeded"): boolean =>
  !isCrd(hook) && (listedIn(hook, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"]).includes(moment);
