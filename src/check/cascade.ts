import { type ClusterChange, outputDiffers, type TargetChange } from "../cluster/change.ts";
import { kustomizationTarget, type Target } from "../cluster/target.ts";
import type { Config } from "../config/config.ts";
import { idKey, type ResourceId } from "../kube/id.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { isErrorUnder } from "./policy.ts";

export interface Confirmed {
  readonly change: ClusterChange;
  /** The targets of the report. One that an error stops counts as not rendered. */
  readonly targets: readonly TargetChange[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The object on which a diagnostic is reported. */
export function reportedId({ reportedOn, target }: Diagnostic): ResourceId | undefined {
  return reportedOn ?? (target?.head ?? target?.base)?.target.id;
}

/** Leaves out what Flux never gets to, because an earlier step fails. */
export function dropCascading(change: ClusterChange, diagnostics: readonly Diagnostic[], config: Config): Confirmed {
  const errors = diagnostics.filter((diagnostic) =>
    isErrorUnder(config, { diagnostic, cluster: change.head.path, target: reportedId(diagnostic) }),
  );
  const stopped = new Set(errors.flatMap(({ stopsTarget, target }) => (stopsTarget && target?.head?.target) || []));
  // A HelmRelease that the API server refuses never reaches Helm.
  const refused = new Set(
    errors.flatMap(({ reportedOn, preexisting }) =>
      reportedOn?.kind === "HelmRelease" && !preexisting ? idKey(reportedOn) : [],
    ),
  );
  const isUnapplied = ({ kind, kustomization }: Target): boolean =>
    kind !== "Kustomization" && stopped.has(kustomizationTarget(kustomization));
  const kept = diagnostics.filter((diagnostic) => {
    const target = diagnostic.target?.head?.target;
    return (
      !target ||
      !(isUnapplied(target) || refused.has(idKey(target.id)) || (stopped.has(target) && !diagnostic.stopsTarget))
    );
  });
  const reported = new Set(kept.filter(({ severity }) => severity !== "notice").map(({ target }) => target));
  const targets = change.targets
    .filter(
      (target) =>
        !isUnapplied(target.head.target) && (!target.dependent || reported.has(target) || outputDiffers(target)),
    )
    .map((target) =>
      stopped.has(target.head.target)
        ? { ...target, head: { ...target.head, rendered: false, resources: [] } }
        : target,
    );
  return { change, targets, diagnostics: kept };
}
