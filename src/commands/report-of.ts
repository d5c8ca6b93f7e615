import { notChecked } from "../findings/open-problems.ts";
import type { Report, TargetReport } from "../findings/report.ts";
import { type Draft, settle } from "../findings/settle.ts";
import { isPlainFolder } from "../flux/unit.ts";
import { identityOf, type KubeObject, refOf } from "../kube/object.ts";
import type { Snapshot } from "../rules/subject.ts";
import { crdsApplied } from "./changes/applied.ts";
import { evaluate } from "./inspect/evaluate.ts";
import type { Inspection, Verdicted } from "./inspect/inspect.ts";
import { renderAgain } from "./inspect/judge.ts";
import type { Evaluation } from "./inspect/render-release.ts";
import type { Run } from "./inspect/run.ts";
import type { Target } from "./inspect/target.ts";

type Row = Omit<TargetReport, "status">;

const objectsOf = (snapshot: Snapshot | undefined): KubeObject[] =>
  snapshot?.manifests.map(({ object }) => object) ?? [];

/** A plain folder is no Flux Kustomization, so it is listed only to carry a finding. */
const isMadeUp = ({ kind, unit }: Target): boolean => kind === "Kustomization" && isPlainFolder(unit);

function chartOf(base: Evaluation | undefined, head: Evaluation | undefined): Row["chart"] {
  const name = (head?.chart ?? base?.chart)?.name;
  return name === undefined
    ? undefined
    : { name, from: base?.chart?.version ?? null, to: head?.chart?.version ?? null };
}

async function changesOf(
  run: Run,
  base: Snapshot | undefined,
  head: Snapshot | undefined,
  { again, baseAgain }: { again?: Snapshot; baseAgain?: Snapshot },
): Promise<Pick<Row, "changes" | "images">> {
  const { changesBetween } = await import("./changes/changes.ts");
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

async function diffOf(run: Run, result: Verdicted): Promise<Pick<Row, "changes" | "images">> {
  const { subject, judgement } = result;
  const { base, head } = judgement;
  if (!head.snapshot || lacksBase(result) || (base && isPartial(head) && !isPartial(base)))
    return { changes: [], images: [] };
  return changesOf(run, base?.snapshot, head.snapshot, { again: await renderAgain(run, subject, judgement) });
}

/** An empty diff must not read as no change. */
function withoutDiff({ subject }: Verdicted): Draft {
  const message = "There is no diff for this target, since base could not be fetched or rendered.";
  const problem = notChecked("base", { kind: "field", path: [] }, message, "See head with flux-preflight render.");
  return { problem, cluster: subject.site.head.path, target: refOf(subject.head.object) };
}

export async function reportOf(
  run: Run,
  inspection: Inspection,
  options: { all: boolean; diff: boolean; drafts?: readonly Draft[] },
): Promise<Report> {
  const { secrets } = run.session.runtime;
  for (const { subject } of inspection.results)
    for (const name of Object.values(refOf(subject.head.object))) secrets.allow(name);
  const results = inspection.results.filter(
    ({ subject, drafts }) => !isMadeUp(subject.head) || drafts.some(({ target }) => target?.kind === "Kustomization"),
  );
  const rows = await run.limit.map(
    results,
    async (result): Promise<Row> => ({
      cluster: result.subject.site.head.path,
      ...refOf(result.subject.head.object),
      chart: chartOf(result.judgement.base, result.judgement.head),
      milliseconds: result.milliseconds,
      ...(options.diff && (await diffOf(run, result))),
    }),
  );
  for (const { site, base, evaluation } of options.diff && run.renderOnly
    ? inspection.deletions.filter(({ base }) => !isMadeUp(base))
    : []) {
    const row = {
      cluster: site.head.path,
      ...refOf(base.object),
      deleted: true,
      chart: chartOf(evaluation, undefined),
    };
    const conditions = {
      platform: await site.platform(),
      role: "again",
      upgrade: true,
      probe: false,
      apis: [],
    } as const;
    const baseAgain = evaluation.chart?.traits.volatile ? (await evaluate(run, base, conditions)).snapshot : undefined;
    rows.push({ ...row, ...(await changesOf(run, evaluation.snapshot, undefined, { baseAgain })) });
  }
  const drafts = (options.drafts ?? inspection.drafts).filter(
    ({ problem: { rule, key } }) =>
      !run.renderOnly || !(rule === "data-loss" || (rule === "not-checked" && key === "base")),
  );
  if (options.diff && run.renderOnly)
    drafts.push(...results.filter((result) => result.judgement.head.snapshot && lacksBase(result)).map(withoutDiff));
  return settle({ drafts, targets: rows, config: run.config, secrets, all: options.all && !run.renderOnly });
}
