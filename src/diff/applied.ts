import { annotationOf, type KubeObject, valueAt } from "../kube/object.ts";
import type { Snapshot } from "../rules/subject.ts";

/** What an action takes from the chart's `crds/`. */
export function crdsApplied({ owner, crds }: Snapshot, action: "install" | "upgrade"): KubeObject[] {
  const skipped = valueAt(owner, "spec", action, "crds") === "Skip" || valueAt(owner, "spec", action, "skipCRDs");
  return skipped ? [] : crds.map(({ object }) => object);
}

/** False for a hook that the release never runs. */
export function mayRun(release: KubeObject, object: KubeObject): boolean {
  const events = annotationOf(object, "helm.sh/hook")?.toLowerCase().split(",");
  const runs = (event: string): boolean => {
    if (/^\s*test(?:-success)?\s*$/.test(event)) return valueAt(release, "spec", "test", "enable") === true;
    const action = /^\s*(?:pre|post)-(install|upgrade|rollback|delete)\s*$/.exec(event)?.[1];
    return action !== undefined && !valueAt(release, "spec", action.replace("delete", "uninstall"), "disableHooks");
  };
  return events?.some(runs) ?? true;
}
