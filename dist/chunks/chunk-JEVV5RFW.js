import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  evaluate,
  renderAgain
} from "./chunk-ON2IDDE2.js";
import {
  settle
} from "./chunk-BU2Y36P6.js";
import {
  isPlainFolder,
  notChecked
} from "./chunk-6EBTM6UR.js";
import {
  annotationOf,
  identityOf,
  refOf,
  valueAt
} from "./chunk-QR6WMCBJ.js";

// src/commands/changes/applied.ts
function crdsApplied({ owner, crds }, action) {
  const skipped = valueAt(owner, "spec", action, "crds") === "Skip" || valueAt(owner, "spec", action, "skipCRDs");
  return skipped ? [] : crds.map(({ object }) => object);
}
function mayRun(release, object) {
  const events = annotationOf(object, "helm.sh/hook")?.toLowerCase().split(",");
  const runs = (event) => {
    if (/^\s*test(?:-success)?\s*$/.test(event)) return valueAt(release, "spec", "test", "enable") === true;
    const action = /^\s*(?:pre|post)-(install|upgrade|rollback|delete)\s*$/.exec(event)?.[1];
    return action !== void 0 && !valueAt(release, "spec", action.replace("delete", "uninstall"), "disableHooks");
  };
  return events?.some(runs) ?? true;
}

// src/commands/report-of.ts
var objectsOf = (snapshot) => snapshot?.manifests.map(({ object }) => object) ?? [];
var isMadeUp = ({ kind, unit }) => kind === "Kustomization" && isPlainFolder(unit);
function chartOf(base, head) {
  const name = (head?.chart ?? base?.chart)?.name;
  return name === void 0 ? void 0 : { name, from: base?.chart?.version ?? null, to: head?.chart?.version ?? null };
}
async function changesOf(run, base, head, { again, baseAgain }) {
  const { changesBetween } = await import("./changes-GGHDOPK3.js");
  const crds = head ? crdsApplied(head, base ? "upgrade" : "install") : [];
  const after = [...crds, ...objectsOf(head)];
  const kept = new Set(after.map(identityOf));
  const crdsBefore = base?.crds.map(({ object }) => object).filter((crd) => kept.has(identityOf(crd))) ?? [];
  return changesBetween({
    base: [...crdsBefore, ...objectsOf(base)],
    head: after,
    again: again && [...crds, ...objectsOf(again)],
    baseAgain: baseAgain && objectsOf(baseAgain),
    chartVersions: base?.chart && head?.chart && { from: base.chart.version, to: head.chart.version },
    mask: (text) => run.session.runtime.secrets.mask(text)
  });
}
var isPartial = (evaluation) => evaluation?.problems.some(({ rule }) => rule === "unreachable") ?? false;
function lacksBase({ subject, judgement: { base, head } }) {
  return subject.history !== "new" && (!base?.snapshot || isPartial(base) && !isPartial(head));
}
async function diffOf(run, result) {
  const { subject, judgement } = result;
  const { base, head } = judgement;
  if (!head.snapshot || lacksBase(result) || base && isPartial(head) && !isPartial(base))
    return { changes: [], images: [] };
  return changesOf(run, base?.snapshot, head.snapshot, { again: await renderAgain(run, subject, judgement) });
}
function withoutDiff({ subject }) {
  const message = "There is no diff for this target, since base could not be fetched or rendered.";
  const problem = notChecked("base", { kind: "field", path: [] }, message, "See head with flux-preflight render.");
  return { problem, cluster: subject.site.head.path, target: refOf(subject.head.object) };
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
    const conditions = {
      platform: await site.platform(),
      role: "again",
      upgrade: true,
      probe: false,
      apis: []
    };
    const baseAgain = evaluation.chart?.traits.volatile ? (await evaluate(run, base, conditions)).snapshot : void 0;
    rows.push({ ...row, ...await changesOf(run, evaluation.snapshot, void 0, { baseAgain }) });
  }
  const drafts = (options.drafts ?? inspection.drafts).filter(
    ({ problem: { rule, key } }) => !run.renderOnly || !(rule === "data-loss" || rule === "not-checked" && key === "base")
  );
  if (options.diff && run.renderOnly)
    drafts.push(...results.filter((result) => result.judgement.head.snapshot && lacksBase(result)).map(withoutDiff));
  return settle({ drafts, targets: rows, config: run.config, secrets, all: options.all && !run.renderOnly });
}

export {
  crdsApplied,
  mayRun,
  reportOf
};
