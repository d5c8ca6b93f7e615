import { notChecked } from "../findings/open-problems.ts";
import type { Report, TargetReport } from "../findings/report.ts";
import { isPlainFolder } from "../flux/kustomization.ts";
import { idOf } from "../kube/id.ts";
import type { Inspection } from "./inspect.ts";
import { type Draft, settle } from "./policy.ts";
import type { Evaluation } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { Target } from "./target.ts";
import { foldUndefinedVariables } from "./undefined-variables.ts";

type Row = Omit<TargetReport, "status">;

/** A plain folder is no Flux Kustomization, so it is listed only to carry a finding. */
const isMadeUp = ({ kind, unit }: Target): boolean => kind === "Kustomization" && isPlainFolder(unit);

function chartOf(base: Evaluation | undefined, head: Evaluation | undefined): Row["chart"] {
  const name = (head?.chart ?? base?.chart)?.name;
  return name === undefined
    ? undefined
    : { name, from: base?.chart?.version ?? null, to: head?.chart?.version ?? null };
}

/** A release that two Kustomizations apply alike is listed once. The overlays of a plain repository stay apart. */
function withoutRepeats(rows: readonly Row[]): Row[] {
  const identityOf = (row: Row): unknown =>
    row.cluster === "." ? row : JSON.stringify({ ...row, milliseconds: undefined });
  return [...new Map(rows.map((row) => [identityOf(row), row])).values()];
}

/** A check of the wrong folder must not read as a clean one. */
function nothingFound(): Draft {
  const message = "No Flux Kustomization, HelmRelease or FluxInstance was found in this repository.";
  const fix =
    "Run the check in the repository that Flux applies, or list its folders under clusters in .flux-preflight.yaml.";
  return { problem: notChecked("nothing", { kind: "field", path: [] }, message, fix), cluster: "." };
}

export async function reportOf(
  run: Run,
  inspection: Inspection,
  options: { all: boolean; drafts?: readonly Draft[] },
): Promise<Report> {
  const { secrets } = run.session.runtime;
  for (const { subject } of inspection.results)
    for (const name of Object.values(idOf(subject.head.object))) secrets.allow(name);
  const results = inspection.results.filter(
    ({ subject, drafts }) => !isMadeUp(subject.head) || drafts.some(({ target }) => target?.kind === "Kustomization"),
  );
  const diffs = run.diff ? await import("../diff/target-diff.ts") : undefined;
  const rows = await run.limit.map(
    results,
    async (result): Promise<Row> => ({
      cluster: result.subject.site.head.path,
      ...idOf(result.subject.head.object),
      chart: chartOf(result.judgement.base, result.judgement.head),
      milliseconds: result.milliseconds,
      ...(await diffs?.diffOf(run, result)),
    }),
  );
  const drafts = (options.drafts ?? inspection.drafts).filter(
    ({ problem: { rule, key } }) =>
      !run.renderOnly || !(rule === "data-loss" || (rule === "not-checked" && key === "base")),
  );
  if (diffs && run.renderOnly) {
    for (const departure of inspection.deletions.filter(({ base }) => !isMadeUp(base))) {
      rows.push({
        cluster: departure.site.head.path,
        ...idOf(departure.base.object),
        deleted: true,
        chart: chartOf(departure.evaluation, undefined),
        ...(await diffs.diffOfDeleted(run, departure)),
      });
    }
    drafts.push(...diffs.missingDiffs(results));
  }
  const all = options.all && !run.renderOnly;
  if (all && inspection.results.every(({ subject }) => isMadeUp(subject.head))) drafts.push(nothingFound());

  const input = { targets: withoutRepeats(rows), config: run.config, secrets, all };
  const report = settle({ ...input, drafts });
  const folded = foldUndefinedVariables(drafts, run.config);
  // Each target keeps its status, even where another carries the finding.
  return folded.length < drafts.length
    ? { ...report, findings: settle({ ...input, drafts: folded }).findings }
    : report;
}
