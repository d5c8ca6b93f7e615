import { existsSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import type { CaseFile } from "./case-file.ts";

export const OUTCOMES = "fixtures/outcomes";

/** How a Flux object ended. */
export interface FluxState {
  conditions: string;
  suspended?: true;
  /** Why it is not Ready. */
  cause?: string;
  /** Failures that passed. */
  earlier?: string[];
  /** The release is Ready although its upgrade failed. */
  latched?: true;
  /** How many revisions Helm stored. */
  revisions?: number;
  /** The release is upgraded at every reconcile. */
  endless?: true;
  /** How a forced upgrade failed. */
  nextUpgrade?: string;
  /** The patches without effect. */
  idlePatches?: string[];
}

export interface Run {
  flux: Record<string, FluxState>;
  created?: string[];
  changed?: string[];
  deleted?: string[];
  recreated?: string[];
  /** Created and deleted after head was published. */
  shortLived?: string[];
  /** Secrets that hold SOPS ciphertext as a value. */
  ciphertext?: string[];
  /** Workloads whose Pods the API server refuses. */
  podsRefused?: Record<string, string>;
  /** Controllers that exit. */
  crashed?: Record<string, string>;
}

export interface Outcome {
  /** A digest of the case's files. */
  input: string;
  versions: string;
  cluster: string;
  /** What the case left out, and the play added. */
  supplied?: string[];
  notReadyAtBase?: Record<string, string>;
  /** Each way in which the case ended. */
  runs: (Run & { times: number })[];
  /** What fails when head is a cluster's first commit. */
  notReadyOnNewCluster?: Record<string, string>;
}

/** A finding of a report, or of a case's expect.json. */
interface Finding {
  rule: string;
  severity: string;
  cluster?: string;
  target?: string | { kind: string; namespace?: string; name: string };
  message?: string;
  mentions?: string[];
}

/** These rules speak of a risk, or of what only a kubelet would meet. */
const UNDECIDED_RULES = ["crd-uninstall-risk", "remediation-missing", "image-missing", "reference-missing"];
const STATEFUL = /^(PersistentVolumeClaim|PersistentVolume|Namespace|CustomResourceDefinition)\//;

/** What failed, with or without a condition that says so. */
const failuresIn = ({ flux, ciphertext = [], podsRefused = {}, crashed = {} }: Run): string[] => [
  ...Object.keys(flux).filter(
    (id) => flux[id]?.latched || flux[id]?.endless || (flux[id]?.cause && !flux[id].suspended),
  ),
  ...ciphertext,
  ...Object.keys({ ...podsRefused, ...crashed }),
];

const removedIn = ({ deleted = [], recreated = [] }: Run): string[] => [...deleted, ...recreated];

export const didHarm = (run: Run): boolean => failuresIn(run).length + removedIn(run).length > 0;

/** Equal for two runs that ended alike. */
export function summaryOf(run: Run): string {
  const lists = Object.entries({ failed: failuresIn(run), deleted: run.deleted, recreated: run.recreated });
  return lists.flatMap(([name, ids]) => (ids?.length ? [`${name} ${ids.join(", ")}`] : [])).join("; ") || "Ready";
}

const idOf = (target: Finding["target"]): string | undefined =>
  typeof target === "object" ? `${target.kind}/${target.namespace}/${target.name}` : target;

function bearsOut(run: Run, { rule, target }: Finding): boolean {
  if (rule === "ownership-conflict" && Object.values(run.flux).some(({ endless }) => endless)) return true;
  if (rule === "data-loss" || rule === "ownership-conflict") return removedIn(run).length > 0;
  if (rule === "namespace-missing" && run.deleted?.some((id) => id.startsWith("Namespace/"))) return true;
  if (rule !== "patch-unmatched" && rule !== "patch-no-effect") {
    return failuresIn(run).length > 0 || Object.values(run.flux).some(({ nextUpgrade }) => nextUpgrade);
  }
  // A target that fails has no output in which to look for the patch.
  return Object.entries(run.flux).some(
    ([other, state]) =>
      (idOf(target) ?? other) === other && (state.idlePatches?.length || state.cause || state.latched),
  );
}

/** A failure on a new cluster counts only for a finding which tells the reader that this is when it comes. */
function bearsOutLater({ notReadyOnNewCluster = {}, notReadyAtBase = {} }: Outcome, finding: Finding): boolean {
  const { target, message, mentions = [] } = finding;
  const failed = Object.keys(notReadyOnNewCluster).filter((id) => !notReadyAtBase[id]);
  return /\bnew cluster\b/i.test(message ?? mentions.join()) && failed.some((id) => id === (idOf(target) ?? id));
}

/**
 * Where findings say something else than Flux did. An error must come true in every run. Without an error, a new
 * failure needs some finding that tells of it, and a loss needs one of `data-loss`.
 */
export function contradictions(outcome: Outcome, allFindings: Finding[]): string[] {
  const findings = allFindings.filter(
    ({ rule, cluster = outcome.cluster }) => cluster === outcome.cluster && rule !== "not-checked",
  );
  const errors = findings.filter(({ severity }) => severity === "error");
  const lines = outcome.runs.flatMap((run) => {
    const unfounded = errors
      .filter(
        (error) => !UNDECIDED_RULES.includes(error.rule) && !bearsOut(run, error) && !bearsOutLater(outcome, error),
      )
      .map(({ rule }) => `${rule} is an error, but Flux ended with: ${summaryOf(run)}`);
    if (errors.length > 0) return unfounded;
    const failed = findings.length > 0 ? [] : failuresIn(run).filter((id) => !outcome.notReadyAtBase?.[id]);
    const lost = findings.some(({ rule }) => rule === "data-loss")
      ? []
      : removedIn(run).filter((id) => STATEFUL.test(id));
    return [
      ...failed.map((id) => `nothing is found, but ${id} failed`),
      ...lost.map((id) => `no data-loss is found, but ${id} was deleted`),
    ];
  });
  return [...new Set(lines)];
}

/** Where a case's expect.json contradicts an outcome. */
export function contradictionsOfCase(outcome: Outcome, { pullRequest, expected }: CaseFile): string[] {
  // The report of `diff` holds no verdict.
  if (expected.command === "diff") return [];
  // A waived finding is a notice, which expect.json need not list.
  const config = parse({ ...pullRequest.base, ...pullRequest.head }[".flux-preflight.yaml"] ?? "");
  const waived = (config?.waivers ?? []).map(({ rule }: Finding) => ({ rule, severity: "notice" }));
  return contradictions(outcome, [...expected.findings, ...waived]);
}

/** Where the findings of `audit` say something else of a release than what happened to it. */
export function contradictionsOfAudit(run: Run, findings: Finding[]): string[] {
  return Object.entries(run.flux).flatMap(([id, { cause, latched, suspended }]) => {
    if (!id.startsWith("HelmRelease/") || suspended || /^(Progressing|DependencyNotReady)/.test(cause ?? "")) return [];
    const errors = findings.filter(
      ({ rule, target, severity }) => idOf(target) === id && (severity === "error" || rule === "release-failing"),
    );
    const says = errors.some(({ rule }) => rule === "upgrade-latched") ? "latched" : errors[0] ? "failing" : "healthy";
    const is = latched ? "latched" : cause ? "failing" : "healthy";
    return says === is ? [] : [`audit takes ${id} for ${says}, but it is ${is}`];
  });
}

/** The recorded outcome of the case `FOLDER/NAME`, if it was played. */
export function readOutcome(name: string): Outcome | undefined {
  const file = `${OUTCOMES}/${name.replace(/\.txtar$/, "")}.yaml`;
  return existsSync(file) ? parse(readFileSync(file, "utf8")) : undefined;
}

/** Where the report on the case `FOLDER/NAME` contradicts the recorded outcome. Empty if the case was not played. */
export function contradictionsOfReport(name: string, report: { findings: Finding[] }): string[] {
  const outcome = readOutcome(name);
  return outcome ? contradictions(outcome, report.findings) : [];
}
