import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  RULES
} from "./chunk-6DPJQXDE.js";
import {
  refId
} from "./chunk-2ITSXZGF.js";
import {
  resolveQuotes
} from "./chunk-ITJGERHY.js";
import {
  fieldsAt,
  textAt
} from "./chunk-QR6WMCBJ.js";

// src/findings/settle.ts
import { createHash } from "node:crypto";
var RANK = { error: 0, warning: 1, notice: 2 };
var INCOMPLETE_RULES = ["unreachable", "limit-exceeded"];
var OPEN_RULES = ["unverified", ...INCOMPLETE_RULES];
function isOff(policy, rule) {
  return (policy.rules?.[rule] ?? RULES[rule].level) === "off";
}
function waives({ rule, target, cluster }, draft) {
  const inCluster = cluster === void 0 || cluster.replace(/^\.\/|\/$/g, "") === draft.cluster;
  return rule === draft.problem.rule && draft.target !== void 0 && target === refId(draft.target) && inCluster;
}
function severityOf({ problem, preexisting }, policy) {
  if (preexisting && !problem.blocking && !OPEN_RULES.includes(problem.rule)) return "notice";
  const configured = policy.rules?.[problem.rule];
  if (configured === void 0 || configured === "off") return problem.severity;
  return problem.severity === "notice" && RULES[problem.rule].level !== "notice" ? "notice" : configured;
}
function isErrorUnder(policy, draft) {
  const isWaived = policy.waivers?.some((waiver) => waives(waiver, draft));
  return !isOff(policy, draft.problem.rule) && !isWaived && severityOf(draft, policy) === "error";
}
function unusedWaiver({ rule, target, line }, file) {
  const message = `The waiver of ${rule} for ${target} matches no finding.`;
  const fix = "Remove it once the change that needed it is merged, so that it cannot hide a later one.";
  const problem = {
    rule: "waiver-unused",
    severity: "notice",
    blocking: false,
    key: `${rule} ${target}`,
    at: { kind: "file", file },
    message,
    fix
  };
  return { problem, cluster: ".", file, line };
}
function settle(input) {
  const { drafts, config, secrets } = input;
  for (const { name, namespace } of [...input.targets, ...drafts.flatMap(({ target }) => target ?? [])]) {
    secrets.allow(name);
    secrets.allow(namespace);
  }
  const clean = (text) => secrets.mask(resolveQuotes(text, (quoted) => secrets.maskQuoted(quoted)));
  const waivers = config.waivers ?? [];
  const stale = input.all ? waivers.filter((waiver) => !drafts.some((draft) => waives(waiver, draft))) : [];
  const findings = /* @__PURE__ */ new Map();
  for (const draft of [...drafts, ...stale.map((waiver) => unusedWaiver(waiver, config.file))]) {
    const { problem, cluster, target, file, line, repair } = draft;
    if (isOff(config, problem.rule)) continue;
    const waiver = waivers.find((candidate) => waives(candidate, draft));
    const message = clean(waiver ? `${problem.message}
Waived: ${waiver.reason}` : problem.message);
    const identity = [problem.rule, cluster, target && refId(target)];
    findings.set(JSON.stringify([...identity, file, line, message]), {
      rule: problem.rule,
      severity: waiver ? "notice" : severityOf(draft, config),
      cluster,
      target,
      file,
      line,
      message,
      fix: clean(problem.fix),
      preexisting: draft.preexisting ?? false,
      fingerprint: createHash("sha256").update(JSON.stringify([...identity, clean(problem.key)])).digest("hex").slice(0, 32),
      repair: repair && { ...repair, description: clean(repair.description), diff: secrets.mask(repair.diff) }
    });
  }
  const sorted = [...findings.values()].sort(byPlace);
  const statuses = statusesOf(drafts, sorted);
  const targets = input.targets.map(
    (target) => ({
      ...target,
      status: statuses.get(`${target.cluster}
${refId(target)}`) ?? "passed"
    })
  ).sort((a, b) => compare(a.cluster, b.cluster) || compare(refId(a), refId(b)));
  const shown = (ref) => ({
    ...ref,
    namespace: secrets.maskName(ref.namespace),
    name: secrets.maskName(ref.name)
  });
  return {
    verdict: verdictOf(sorted),
    targets: targets.map(shown),
    findings: sorted.map((finding) => ({ ...finding, target: finding.target && shown(finding.target) }))
  };
}
var compare = (a = "", b = "") => Number(a > b) - Number(a < b);
function byPlace(a, b) {
  return RANK[a.severity] - RANK[b.severity] || compare(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || compare(a.rule, b.rule) || compare(a.cluster, b.cluster) || compare(a.target && refId(a.target), b.target && refId(b.target)) || compare(a.message, b.message);
}
function statusesOf(drafts, findings) {
  const statuses = /* @__PURE__ */ new Map();
  const mark = (items, status) => {
    for (const { cluster, target } of items) if (target) statuses.set(`${cluster}
${refId(target)}`, status);
  };
  mark(
    drafts.filter(({ problem }) => problem.rule === "unverified"),
    "unverified"
  );
  mark(
    drafts.filter(({ problem }) => INCOMPLETE_RULES.includes(problem.rule)),
    "unreachable"
  );
  mark(
    findings.filter(({ severity }) => severity === "error"),
    "failed"
  );
  return statuses;
}
function verdictOf(findings) {
  if (findings.some(({ severity }) => severity === "error")) return "fail";
  return findings.some(({ rule, severity }) => INCOMPLETE_RULES.includes(rule) && severity !== "notice") ? "incomplete" : "pass";
}

// src/rules/remediation.ts
function remediationOf(release, action, { gates }) {
  const strategy = textAt(release, "spec", action, "strategy", "name");
  if (strategy === void 0 ? gates.retryOnFailure : strategy === "RetryOnFailure") {
    return { response: "retry", endless: true, path: ["spec", action, "strategy"] };
  }
  const path = ["spec", action, "remediation"];
  const settings = fieldsAt(release, ...path);
  const retries = typeof settings.retries === "number" ? settings.retries : 0;
  const endless = retries < 0;
  if (retries === 0 && settings.remediateLastFailure !== true) return { response: "none", endless, path };
  if (action === "install") {
    return { response: "uninstall", endless, path: [...path, retries === 0 ? "remediateLastFailure" : "retries"] };
  }
  const response = settings.strategy === "uninstall" ? "uninstall" : "rollback";
  return { response, endless, path: [...path, "strategy"] };
}
function afterRefusedUpgrade(release, platform) {
  const { response, endless } = remediationOf(release, "upgrade", platform);
  if (response === "uninstall") return "Flux will then uninstall the release, as upgrade.remediation.strategy asks.";
  if (response === "retry") return "The release will loop, retrying the upgrade without end.";
  if (endless) return "The release will loop between upgrade and rollback without end.";
  return `The release will ${response === "rollback" ? "roll back and stall" : "stall"} until somebody steps in.`;
}

// src/rules/advice.ts
var OLD_PODS_STAY = "its pods keep running; remove those that the new selector misses afterwards";
var ORPHANED = /* @__PURE__ */ new Map([
  ["StatefulSet", "its pods and claims stay, and existing claims keep their size and class"],
  ["Deployment", "its pods keep running; remove the old ReplicaSets afterwards"],
  ["DaemonSet", OLD_PODS_STAY],
  ["ReplicaSet", OLD_PODS_STAY]
]);
var COST_OF_DELETING = /* @__PURE__ */ new Map([
  ["PersistentVolumeClaim", "this can destroy its data, so copy that first"],
  ["PersistentVolume", "set its reclaim policy to Retain first"],
  ["CustomResourceDefinition", "this deletes every custom resource of the kind, so back them up first"],
  ["Service", "it is unreachable until then, and may get new addresses"],
  ["Job", "it then runs again"]
]);
function deleteAdvice({ kind, namespace, name }) {
  const scope = namespace ? ` -n ${namespace}` : "";
  const cascade = ORPHANED.has(kind) ? " --cascade=orphan" : "";
  const note = ORPHANED.get(kind) ?? COST_OF_DELETING.get(kind);
  return `\`kubectl delete ${kind.toLowerCase()} ${name}${scope}${cascade}\`${note ? ` (${note})` : ""}`;
}
function waiverAdvice(rule, target, reason) {
  const waiver = `{rule: ${rule}, target: ${refId(target)}, reason: "${reason}"}`;
  return `add \`${waiver}\` to \`waivers\` in .flux-preflight.yaml`;
}
function immutableFix(object, target) {
  const ways = [
    "Revert the change to this field.",
    `Or have Flux create the ${object.kind} anew: as the change lands, run ${deleteAdvice(object)}, and`,
    `${waiverAdvice("immutable-field", target, "recreated by hand")}.`
  ];
  if (target.kind === "HelmRelease") {
    const reconcile = `flux reconcile helmrelease ${target.name} -n ${target.namespace} --force`;
    ways.push(`If the upgrade has failed by then, follow with \`${reconcile}\`.`);
  }
  if (object.kind !== "CustomResourceDefinition") ways.push("Or give it a new name, which makes it a new object.");
  if (target.kind === "HelmRelease")
    ways.push("`upgrade.force` does not help: it replaces in place and never recreates.");
  if (target.kind === "Kustomization") {
    ways.push(
      "With the annotation `kustomize.toolkit.fluxcd.io/force: enabled`, Flux deletes and recreates it itself."
    );
  }
  return ways.join(" ");
}
function unknownFieldFix() {
  return "Correct the field's name or indentation, or remove it. If a chart prints it, change the value behind it, move to a chart version without it, or remove it with a post-renderer. `disableOpenAPIValidation` does not help.";
}
function invalidFieldFix() {
  return "Give the field a value that its schema allows; put quotes around a number or boolean that must be a string. If a chart prints it, change the value behind it, or correct it with a post-renderer.";
}

export {
  isOff,
  isErrorUnder,
  settle,
  remediationOf,
  afterRefusedUpgrade,
  waiverAdvice,
  immutableFix,
  unknownFieldFix,
  invalidFieldFix
};
