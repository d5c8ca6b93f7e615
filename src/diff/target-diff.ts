import type { Departure } from "../check/departures.ts";
import { evaluate } from "../check/evaluate.ts";
import type { Verdicted } from "../check/inspect.ts";
import { renderAgain } from "../check/judge.ts";
import type { Draft } from "../check/policy.ts";
import type { Evaluation } from "../check/render-release.ts";
import type { Run } from "../check/run.ts";
import { notChecked } from "../findings/open-problems.ts";
import type { TargetReport } from "../findings/report.ts";
import { identityOf, idOf } from "../kube/id.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Snapshot } from "../rules/subject.ts";
import { crdsApplied } from "./applied.ts";
import { changesBetween } from "./changes.ts";

type Diff = Pick<TargetReport, "changes" | "images">;

const objectsOf = (snapshot: Snapshot | undefined): KubeObject[] =>
  snapshot?.manifests.map(({ object }) => object) ?? [];

function changesOf(
  run: Run,
  base: Snapshot | undefined,
  head: Snapshot | undefined,
  { again, baseAgain }: { again?: Snapshot; baseAgain?: Snapshot },
): Diff {
  const crds = head ? crdsApplied(head, base ? "upgrade" : "install") : [];
  const after = [...crds, ...objectsOf(head)];
  // Helm never deletes what came from crds/.
  const kept = new Set(after.map(identityOf));
  const crdsBefore = base?.crds.map(({ object }) => object).filter((crd) => kept.has(identityOf(crd))) ?? [];
  return changesBetween({
    base: [...crdsBefore, ...objectsOf(base)],
    head: after,
    again: again && [...crds, ...objectsOf(again)],
    baseAgain: baseAgain && objectsOf(baseAgain),
    chartVersions: base?.chart && head?.chart && { from: base.chart.version, to: head.chart.version },
    mask: (text) => run.session.runtime.secrets.mask(text),
  });
}

/** A Kustomization is built without a remote resource that cannot be reached. */
const isPartial = (evaluation: Evaluation | undefined): boolean =>
  evaluation?.problems.some(({ rule }) => rule === "unreachable") ?? false;

function lacksBase({ subject, judgement: { base, head } }: Verdicted): boolean {
  return subject.history !== "new" && (!base?.snapshot || (isPartial(base) && !isPartial(head)));
}

export async function diffOf(run: Run, result: Verdicted): Promise<Diff> {
  const { subject, judgement } = result;
  const { base, head } = judgement;
  if (!head.snapshot || lacksBase(result) || (base && isPartial(head) && !isPartial(base)))
    return { changes: [], images: [] };
  return changesOf(run, base?.snapshot, head.snapshot, { again: await renderAgain(run, subject, judgement) });
}

export async function diffOfDeleted(run: Run, { site, base, evaluation }: Departure): Promise<Diff> {
  const conditions = { platform: await site.platform(), role: "again", upgrade: true, probe: false, apis: [] } as const;
  const baseAgain = evaluation.chart?.traits.volatile ? (await evaluate(run, base, conditions)).snapshot : undefined;
  return changesOf(run, evaluation.snapshot, undefined, { baseAgain });
}

function withoutDiff({ subject }: Verdicted): Draft {
  const message = "There is no diff for this target, since base could not be fetched or rendered.";
  const problem = notChecked("base", { kind: "field", path: [] }, message, "See head with flux-preflight render.");
  return { problem, cluster: subject.site.head.path, target: idOf(subject.head.object) };
}

/** An empty diff must not read as no change. */
export function missingDiffs(results: readonly Verdicted[]): Draft[] {
  return results.filter((result) => result.judgement.head.snapshot && lacksBase(result)).map(withoutDiff);
}
