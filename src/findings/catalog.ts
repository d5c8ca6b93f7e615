export type Severity = "error" | "warning" | "notice";

export interface RuleInfo {
  /** The highest severity that the rule gives unless the config says otherwise. */
  readonly level: Severity | "off";
  readonly commands: readonly ("check" | "audit")[];
  readonly summary: string;
}

const check = ["check"] as const;
const audit = ["audit"] as const;
const both = ["check", "audit"] as const;

export const RULES = {
  "build-failed": {
    level: "error",
    commands: check,
    summary: "A manifest does not parse, or a Kustomization does not build or substitute",
  },
  "source-missing": {
    level: "error",
    commands: check,
    summary: "A source is defined nowhere, or lacks the chart or version",
  },
  "render-failed": {
    level: "error",
    commands: both,
    summary: "Values cannot be composed, or Helm refuses to render the chart",
  },
  "patch-failed": { level: "error", commands: both, summary: "A patch cannot apply, or post-rendering fails" },
  "patch-unmatched": { level: "error", commands: check, summary: "A patch or an images entry selects nothing" },
  "patch-no-effect": { level: "warning", commands: check, summary: "A patch matches and changes nothing" },
  "immutable-field": {
    level: "error",
    commands: both,
    summary: "A field changes that the API server refuses to update",
  },
  "unknown-field": { level: "error", commands: both, summary: "An object holds a field that its schema lacks" },
  "invalid-field": {
    level: "error",
    commands: both,
    summary: "A field has a wrong type or value, or a required one is missing",
  },
  "apply-refused": {
    level: "error",
    commands: check,
    summary: "The API server refuses the object as Flux would send it",
  },
  "api-removed": {
    level: "error",
    commands: check,
    summary: "The cluster's Kubernetes version does not serve an apiVersion",
  },
  "crd-uninstall-risk": {
    level: "error",
    commands: check,
    summary: "Remediation can uninstall CRDs, with all their custom resources",
  },
  "data-loss": {
    level: "error",
    commands: check,
    summary: "Helm will delete a CRD, a PersistentVolumeClaim or a Namespace",
  },
  "remediation-missing": {
    level: "off",
    commands: check,
    summary: "A failed install or upgrade is not retried without limit",
  },
  unverified: {
    level: "warning",
    commands: check,
    summary: "The answer depends on something that the repository cannot supply",
  },
  unreachable: {
    level: "warning",
    commands: check,
    summary: "A source could not be reached, so the check is incomplete",
  },
  "limit-exceeded": {
    level: "warning",
    commands: check,
    summary: "An input passed a stated limit, so the check is incomplete",
  },
  "not-checked": {
    level: "notice",
    commands: both,
    summary: "Something was left out on purpose, such as another repository's Kustomization",
  },
  "waiver-unused": { level: "notice", commands: check, summary: "A waiver matches no finding" },
  "upgrade-latched": {
    level: "error",
    commands: audit,
    summary: "A release reports Ready although its last upgrade failed",
  },
  "release-failing": {
    level: "error",
    commands: audit,
    summary: "A release is failing for a cause that no other rule names",
  },
  "uninstall-remediated": { level: "warning", commands: audit, summary: "Remediation uninstalled a release" },
} as const satisfies Record<string, RuleInfo>;

export type RuleId = keyof typeof RULES;

export const RULE_IDS = Object.keys(RULES) as RuleId[];
