import type { Report, TargetReport } from "../findings/report.ts";
import { type Draft, settle } from "../findings/settle.ts";
import { isPlainFolder } from "../flux/unit.ts";
import { refOf } from "../kube/object.ts";
import type { Snapshot } from "../rules/subject.ts";
import type { Inspection, Verdicted } from "./inspect/inspect.ts";
import { renderAgain } from "./inspect/judge.ts";
import type { Evaluation } from "./inspect/render-release.ts";
import type { Run } from "./inspect/run.ts";
import type { Target } from "./inspect/target.ts";

type Row = Omit<TargetReport, "status">;

const objectsOf = (snapshot: Snapshot | undefined): Snapshot["owner"][] =>
  [...(snapshot?.crds ?? []), ...(snapshot?.manifests ?? [])].map(({ object }) => object);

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
  again?: Snapshot,
): Promise<Pick<Row, "changes" | "images">> {
  const { changesBetween } = await import("./changes/changes.ts");
  return changesBetween({
    base: objectsOf(base),
    head: objectsOf(head),
    again: again && objectsOf(again),
    chartVersions: base?.chart && head?.chart && { from: base.chart.version, to: head.chart.version },
    mask: (text) => run.session.runtime.secrets.mask(text),
  });
}

async function diffOf(run: Run, { subject, judgement }: Verdicted): Promise<Pick<Row, "changes" | "images">> {
  const [base, head] = [judgement.base?.snapshot, judgement.head.snapshot];
  if (!head || (subject.history !== "new" && !base)) return { changes: [], images: [] };
  return changesOf(run, base, head, base && (await renderAgain(run, subject, judgement)));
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
    rows.push({ ...row, ...(await changesOf(run, evaluation.snapshot, undefined)) });
  }
  const drafts = (options.drafts ?? inspection.drafts).filter(
    ({ problem }) => !run.renderOnly || problem.rule !== "data-loss",
  );
  return settle({ drafts, targets: rows, config: run.config, secrets, all: options.all && !run.renderOnly });
}
