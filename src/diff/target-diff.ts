import type { CommandContext } from "../check/context.ts";
import { type Diffs, isListed, listedTargets } from "../check/findings.ts";
import type { CheckResult, PipelineOptions } from "../check/pipeline.ts";
import type { TargetReport } from "../check/report.ts";
import { followsValues, type RemovedTarget, renderAgain, type TargetChange } from "../cluster/change.ts";
import { isUnreachable, type RenderResult } from "../cluster/render.ts";
import { crdsApplied } from "../cluster/summary.ts";
import type { Resource } from "../flux/resource.ts";
import { identityOf, idKey, type ResourceId } from "../kube/id.ts";
import { type KubeObject, redactedOf } from "../kube/object.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { changesBetween } from "./changes.ts";
import { type Move, movesOf } from "./moves.ts";

type Diff = Pick<TargetReport, "changes" | "images" | "afterMoves">;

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
  const moves = clusters.flatMap(({ change }) => movesOf(change));
  const diffs = await Promise.all(targets.map((target) => diffOf(target, moves, secrets)));
  return new Map(targets.map((target, index) => [target, diffs[index]]));
}

/** A Kustomization is built without a remote resource that cannot be reached. */
const isPartial = ({ failures }: RenderResult): boolean => failures.some(isUnreachable);

async function diffOf(
  target: TargetChange | RemovedTarget,
  moves: readonly Move[],
  secrets: Secrets,
): Promise<Diff | undefined> {
  const { base, head } = target;
  if (head) {
    const hasBase = target.history === "new" || (base?.rendered && (!isPartial(base) || isPartial(head)));
    if (!head.rendered || !hasBase) return undefined;
    if (base && isPartial(head) && !isPartial(base)) return { changes: [], images: [] };
  }
  const isSteady = base && head?.chart?.traits.volatile && followsValues(base, head);
  const again = isSteady ? undefined : await renderAgain(head ?? target.base);
  const shown = (resources: readonly Resource[] = []): KubeObject[] => resources.map(redactedOf);
  const crds = shown(head && crdsApplied(head, base?.rendered ? "upgrade" : "install"));
  const after = [...crds, ...shown(head?.resources)];
  // Helm never deletes what came from crds/.
  const kept = new Set(after.map(identityOf));
  const before = [...shown(base?.crds).filter((crd) => kept.has(identityOf(crd))), ...shown(base?.resources)];
  const since = (objects: KubeObject[]): ReturnType<typeof changesBetween> =>
    changesBetween({
      base: objects,
      head: after,
      ...(again && (head ? { again: [...crds, ...shown(again.resources)] } : { baseAgain: shown(again.resources) })),
      chartVersions: base?.chart && head?.chart && { from: base.chart.version, to: head.chart.version },
      mask: (text) => secrets.mask(text),
    });
  const diff = since(before);
  const own = moves.filter(({ from, to }) => from === target || to === target);
  if (own.length === 0) return diff;

  // JSON keeps a moved object as added here and removed there. A person sees only what differs besides its owner.
  const byId = new Map(own.map((move) => [secrets.mask(identityOf(redactedOf(move.resource))), move]));
  const ownerOf = ({ base, head }: Move["from"]): ResourceId => {
    const { id } = (head ?? base).target;
    return { ...id, namespace: secrets.maskName(id.namespace), name: secrets.maskName(id.name) };
  };
  const changes = diff.changes.map((change) => {
    const move = byId.get(idKey(change));
    return {
      ...change,
      ...(move && (move.to === target ? { movedFrom: ownerOf(move.from) } : { movedTo: ownerOf(move.to) })),
    };
  });
  const staying = before.filter((object) => !byId.has(secrets.mask(identityOf(object))));
  const arriving = shown(own.flatMap(({ resource, to }) => (to === target ? resource : [])));
  return { ...diff, changes, afterMoves: since([...staying, ...arriving]).changes };
}
