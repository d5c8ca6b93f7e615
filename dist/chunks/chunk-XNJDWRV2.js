import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  renderAgain
} from "./chunk-SK52WYMN.js";
import {
  settle
} from "./chunk-TUBSWZDQ.js";
import {
  isPlainFolder
} from "./chunk-ZSZREJNY.js";
import {
  refOf
} from "./chunk-BVOG3BJ6.js";

// src/commands/report-of.ts
var objectsOf = (snapshot) => [...snapshot?.crds ?? [], ...snapshot?.manifests ?? []].map(({ object }) => object);
var isMadeUp = ({ kind, unit }) => kind === "Kustomization" && isPlainFolder(unit);
function chartOf(base, head) {
  const name = (head?.chart ?? base?.chart)?.name;
  return name === void 0 ? void 0 : { name, from: base?.chart?.version ?? null, to: head?.chart?.version ?? null };
}
async function changesOf(run, base, head, again) {
  const { changesBetween } = await import("./changes-TGDFRUEE.js");
  return changesBetween({
    base: objectsOf(base),
    head: objectsOf(head),
    again: again && objectsOf(again),
    chartVersions: base?.chart && head?.chart && { from: base.chart.version, to: head.chart.version },
    mask: (text) => run.session.runtime.secrets.mask(text)
  });
}
async function diffOf(run, { subject, judgement }) {
  const [base, head] = [judgement.base?.snapshot, judgement.head.snapshot];
  if (!head || subject.history !== "new" && !base) return { changes: [], images: [] };
  return changesOf(run, base, head, base && await renderAgain(run, subject, judgement));
}
async function reportOf(run, inspection, options) {
  const { secrets } = run.session.runtime;
  for (const { subject } of inspection.results)
    for (const name of Object.values(refOf(subject.head.object))) secrets.allow(name);
  const results = inspection.results.filter(
    ({ subject, drafts: drafts2 }) => !isMadeUp(subject.head) || drafts2.some(({ target }) => target?.kind === "Kustomization")
  );
  const rows = await run.limit.map(
    results,
    async (result) => ({
      cluster: result.subject.site.head.path,
      ...refOf(result.subject.head.object),
      chart: chartOf(result.judgement.base, result.judgement.head),
      milliseconds: result.milliseconds,
      ...options.diff && await diffOf(run, result)
    })
  );
  for (const { site, base, evaluation } of options.diff && run.renderOnly ? inspection.deletions.filter(({ base: base2 }) => !isMadeUp(base2)) : []) {
    const row = {
      cluster: site.head.path,
      ...refOf(base.object),
      deleted: true,
      chart: chartOf(evaluation, void 0)
    };
    rows.push({ ...row, ...await changesOf(run, evaluation.snapshot, void 0) });
  }
  const drafts = (options.drafts ?? inspection.drafts).filter(
    ({ problem }) => !run.renderOnly || problem.rule !== "data-loss"
  );
  return settle({ drafts, targets: rows, config: run.config, secrets, all: options.all && !run.renderOnly });
}

export {
  reportOf
};
