import type { CommandContext } from "../check/context.ts";
import { type Diffs, isListed, listedTargets } from "../check/findings.ts";
import type { CheckResult, PipelineOptions } from "../check/pipeline.ts";
import type { TargetReport } from "../check/report.ts";
import { type RemovedTarget, renderAgain, type TargetChange } from "../cluster/change.ts";
import { isUnreachable, type RenderResult } from "../cluster/render.ts";
import { crdsApplied } from "../cluster/summary.ts";
import type { Resource } from "../flux/resource.ts";
import { identityOf } from "../kube/id.ts";
import { type KubeObject, redactedOf } from "../kube/object.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { changesBetween } from "./changes.ts";

type Diff = Pick<TargetReport, "changes" | "images">;

/** The rendered diff of each target of a report. Only the `diff` command lists removed targets. */
export async function diffsOf(
  { runtime: { secrets } }: CommandContext,
  { clusters }: CheckResult,
  { renderOnly }: PipelineOptions,
): Promise<Diffs> {
  const removed = renderOnly
    ? clusters.flatMap(({ change }) => change.removedTargets.filter(({ base }) => isListed(base.target)))
    : [];
  const targets = [...clusters.flatMap(listedTargets), ...removed];
  const diffs = await Promise.all(targets.map((target) => diffOf(target, secrets)));
  return new Map(targets.map((target, index) => [target, diffs[index]]));
}

/** A Kustomization is built without a remote resource that cannot be reached. */
const isPartial = ({ failures }: RenderResult): boolean => failures.some(isUnreachable);

async function diffOf(target: TargetChange | RemovedTarget, secrets: Secrets): Promise<Diff | undefined> {
  const { base, head } = target;
  if (head) {
    const hasBase = target.history === "new" || (base?.rendered && (!isPartial(base) || isPartial(head)));
    if (!head.rendered || !hasBase) return undefined;
    if (base && isPartial(head) && !isPartial(base)) return { changes: [], images: [] };
  }
  const again = await renderAgain(head ?? target.base);
  const shown = (resources: readonly Resource[] = []): KubeObject[] => resources.map(redactedOf);
  const crds = shown(head && crdsApplied(head, base?.rendered ? "upgrade" : "install"));
  const after = [...crds, ...shown(head?.resources)];
  // Helm never deletes what came from crds/.
  const kept = new Set(after.map(identityOf));
  return changesBetween({
    base: [...shown(base?.crds).filter((crd) => kept.has(identityOf(crd))), ...shown(base?.resources)],
    head: after,
    ...(again && (head ? { again: [...crds, ...shown(again.resources)] } : { baseAgain: shown(again.resources) })),
    chartVersions: base?.chart && head?.chart && { from: base.chart.version, to: head.chart.version },
    mask: (text) => secrets.mask(text),
  });
}
