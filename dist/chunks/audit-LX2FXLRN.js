import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  immutableFix,
  invalidFieldFix,
  remediationOf,
  settle,
  unknownFieldFix
} from "./chunk-BU2Y36P6.js";
import {
  isHook,
  patchFailed,
  releaseIdentity
} from "./chunk-MUVO3RVS.js";
import "./chunk-6DPJQXDE.js";
import {
  CONFIG_FILE,
  createConfig,
  settingsFor
} from "./chunk-NKKCROAE.js";
import {
  pLimit
} from "./chunk-5QPWK6I3.js";
import "./chunk-VL35OESB.js";
import {
  builtInApis,
  isNamespaced
} from "./chunk-VEO5VPFG.js";
import {
  DEFAULT_FLUX,
  DEFAULT_KUBE,
  parseKubeVersion
} from "./chunk-MQXX2BNH.js";
import {
  maskSecret,
  maskValue
} from "./chunk-HTSN27ZE.js";
import "./chunk-PJU3D5QI.js";
import {
  describeRef,
  refId
} from "./chunk-2ITSXZGF.js";
import {
  operationsOf,
  patchOf
} from "./chunk-UMNIMVTR.js";
import {
  quote
} from "./chunk-ITJGERHY.js";
import "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYaml,
  parseYamlDocuments
} from "./chunk-TM26BSKM.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError,
  UnreachableError,
  UsageError,
  messageOf
} from "./chunk-AK7WFAKL.js";
import {
  describePath,
  fieldsAt,
  forEachLeaf,
  groupOf,
  identityOf,
  isFields,
  isKind,
  isKubeObject,
  listAt,
  refOf,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/commands/audit.ts
import { existsSync as existsSync2 } from "node:fs";
import path3 from "node:path";

// src/audit/causes.ts
var PASSING = [
  /error calling lookup|failing loading "https?:/,
  /is already allocated|failed to allocate|ValidatingAdmissionPolicy '/
];
var SIGNS = [
  ["patch-failed", /error while (running post render|parsing post rendered output)/],
  [
    "render-failed",
    /values don't meet the specifications of the schema|chart requires kubeVersion/,
    /(parse|execution) error (at|in) \(|rendering template failed|YAML parse error on|error merging (manifests|hooks)/,
    /\btemplate: \S+:\d+|executing "[^"]+" at </
  ],
  [
    "immutable-field",
    /\b(is|are) immutable\b|updates to statefulset spec for fields other than|updates to \w+ are forbidden/,
    /may not change (once set|fields other than)|may not be changed in an update|cannot change roleRef/,
    /can not be less than (status\.capacity|previous value)|may not be set to 'None'/,
    /storedVersions\[\d+\].* spec\.versions/,
    /" is invalid:.*\s(immutable\b(?!["-])|can ?not be (changed|modified|updated))/i
  ],
  ["unknown-field", /strict decoding error|field not declared in schema|ValidationError\(.*\): unknown field/],
  [
    "invalid-field",
    /failed to create typed patch object|cannot be handled as a|into Go struct field|unable to convert unstructured object/,
    /" is invalid: |error validating data/
  ]
];
var NAMED_OBJECT = [
  /(?:apply failed for|while applying) object (?<namespace>[^\s/]*)\/(?<name>\S+) \S+, Kind=(?<kind>\w+)/,
  /typed patch object \((?<namespace>[^\s/]*)\/(?<name>[^\s;]+); \S+, Kind=(?<kind>\w+)\)/,
  /cannot patch "(?<name>[^"]+)" with kind (?<kind>\w+)/,
  /\b(?<kind>[A-Z]\w+)(?:\.[a-z0-9.-]+)? "(?<name>[^"]+)" is invalid/,
  /cannot be handled as an? (?<kind>\w+)|ValidationError\((?<root>\w+)/
];
function splitErrors(error) {
  return error.split(/ && (?=server-side apply failed|conflict occurred|cannot patch "|failed to \w+ )/);
}
function causesOf(error) {
  const causes = /* @__PURE__ */ new Map();
  const others = [];
  for (const text of splitErrors(error)) {
    const rule = ruleOf(text);
    if (!rule) {
      others.push(text);
      continue;
    }
    const object = rule.endsWith("-field") ? objectOf(text) : void 0;
    const key = JSON.stringify([rule, object]);
    const earlier = causes.get(key);
    causes.set(key, { rule, object, text: earlier ? `${earlier.text} && ${text}` : text });
  }
  const [first, ...rest] = causes.values();
  return first ? [{ ...first, text: [first.text, ...others].join(" && ") }, ...rest] : [];
}
function ruleOf(text) {
  if (PASSING.some((sign) => sign.test(text))) return void 0;
  return SIGNS.find(([, ...signs]) => signs.some((sign) => sign.test(text)))?.[0];
}
function objectOf(text) {
  const found = NAMED_OBJECT.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  return found && { kind: found.kind ?? found.root ?? "", namespace: found.namespace ?? "", name: found.name ?? "" };
}

// src/audit/fixes.ts
var RUN_CHECK = "`flux-preflight check --all` explains it in full.";
var PATCH_FIX = "Correct the post-renderer so that it applies to what the chart renders, or remove it.";
var RENDER_FIX = `Correct the values that the error names, or move to a chart version that accepts them. ${RUN_CHECK}`;
var VALUES_FIX = "Create or correct the object and key that `valuesFrom` names, or mark the entry `optional`.";
var HINTS = [
  [/^(SourceNotReady|ArtifactFailed)\b/, "Mend the chart's source; `flux get sources all -A` shows its state."],
  [/^TestFailed\b/, "Read the logs of the chart's test pods, and mend what they test."],
  [
    /no matches for kind/,
    "Install the CRD first, and name what installs it in `dependsOn`; or correct the apiVersion."
  ],
  [/invalid ownership metadata/, "Remove the object from its other owner, or from this release."],
  [
    /timeout waiting|timed out waiting|deadline exceeded|stalled resources|not ready/,
    "Find out why the release's workloads or hooks do not become ready; raise `timeout` if they are only slow."
  ]
];
function forceCommand({ name, namespace }) {
  return `\`flux reconcile helmrelease ${name} -n ${namespace} --force\``;
}
var THE_RELEASE = { kind: "field", path: [] };
function adviceOn({ rule, object, text }, release) {
  switch (rule) {
    case "patch-failed":
      return patchAdvice(text, release);
    case "render-failed":
      return text.includes("chart values reference") ? { at: { kind: "field", path: ["spec", "valuesFrom"] }, fix: VALUES_FIX } : { at: THE_RELEASE, fix: RENDER_FIX };
    case "immutable-field":
      return { at: THE_RELEASE, fix: immutableFix(withNamespace(object, release), refOf(release)) };
    case "unknown-field":
      return { at: THE_RELEASE, fix: unknownFieldFix() };
    case "invalid-field":
      return { at: THE_RELEASE, fix: invalidFieldFix() };
  }
}
function patchAdvice(reason, release) {
  const pointers = [...reason.matchAll(/(?<=^|[\s"'])\/[^\s"']*[^\s"':]/g)].flat();
  const suspects = listAt(release, "spec", "postRenderers").flatMap(
    (renderer2, stage) => listAt(renderer2, "kustomize", "patches").flatMap((entry, index) => {
      const path4 = ["spec", "postRenderers", stage, "kustomize", "patches", index];
      return operationsOf(patchOf(entry)).flatMap(
        (operation, position) => pointers.includes(textAt(operation, "path")) ? [{ path: path4, entry, operation: position }] : []
      );
    })
  );
  if (suspects.length !== 1) return { at: THE_RELEASE, fix: `${PATCH_FIX} ${RUN_CHECK}` };
  const { at, fix } = patchFailed(release, { cause: "patch", reason, ...suspects[0] });
  return { at, fix: `${fix} ${RUN_CHECK}` };
}
function failingFix(target, failure, stalled) {
  const hint = HINTS.find(([sign]) => sign.test(`${failure.reason} ${failure.message}`))?.[1];
  const events = `\`flux events --for HelmRelease/${target.name} -n ${target.namespace}\``;
  return [
    hint ?? `Mend what the error names; ${events} has Helm's log.`,
    ...stalled ? [`Then run ${forceCommand(target)}.`] : []
  ].join(" ");
}
function withNamespace(object, release) {
  const { kind, name, namespace } = object ?? { kind: "object", name: "", namespace: "" };
  const api = builtInApis().find((candidate) => candidate.kind === kind);
  const clusterWide = api && isNamespaced({ apiVersion: api.apiVersion, kind, metadata: { name } }, []) === false;
  return { kind, name: name || "NAME", namespace: clusterWide ? "" : namespace || releaseIdentity(release).namespace };
}

// src/audit/quote-error.ts
var STRING = String.raw`"(?:[^"\\]|\\.)*(?:"|$)`;
var ABOUT_A_SECRET = /\bSecret\b|\bstringData\b/;
var ECHOED_VALUES = [
  new RegExp(
    String.raw`((?:Invalid|Unsupported|Duplicate) value: )(?:${STRING}|[^\s"]*[{[].*(?:[}\]]|$)|[^\s:]+)`,
    "gs"
  ),
  /(expected [\w ()]+, got )[\s\S]*/g,
  /(error found in #\d+ byte of )[\s\S]*/g,
  /(cannot unmarshal (?:number|!!\w+) )(?!into )[\s\S]*?(?= into |$)/g,
  /(\b(?:data|stringData)\\*"?:\s*)(?:map\[|\{|\n)[\s\S]*/g,
  /(duplicate entries for key )\[.*\]/g,
  /(at '[^']*': )'.*'(?= does not match| is not valid)/g,
  /((?:imum|multipleOf): got )[^\s,]+/g,
  /((?:execution error at \([^)]*\)|error calling \w+): [^"]*)"[\s\S]*"/g
];
var UNREADABLE_VALUES = /(could not resolve (?:optional )?Secret chart values reference '[^']*'(?: with key '[^']*')?: )([\s\S]*)/;
var HARMLESS_VALUES_REASON = /^(secrets? "[^"]*" (not found|is forbidden)|(resource|key) not found)/i;
var LONG_STRUCT = /(Invalid value: )[^\s"]*\{.{200,}?\}(?=: (?:field is immutable|[a-z]+ [a-z]+ [a-z]+))/g;
function quoteError(error, release) {
  const fedBySecret = listAt(release, "spec", "valuesFrom").some((entry) => textAt(entry, "kind") === "Secret");
  const parts = splitErrors(withoutLogs(error)).map((part) => {
    const short = part.replace(LONG_STRUCT, "$1{\u2026}");
    return fedBySecret || ABOUT_A_SECRET.test(part) ? hideValues(short) : short;
  });
  return quote(parts.join(" && "));
}
function withoutLogs(error) {
  return error.replace(/\s*Last Helm logs:[\s\S]*/, "");
}
function hideValues(text) {
  return ECHOED_VALUES.reduce((hidden, pattern) => hidden.replace(pattern, "$1***"), text).replace(
    UNREADABLE_VALUES,
    (whole, lead, reason) => HARMLESS_VALUES_REASON.test(reason) ? whole : `${lead}*** (the reason may quote the Secret)`
  );
}

// src/audit/failure.ts
var ATTEMPT_FAILED = ["InstallFailed", "UpgradeFailed"];
var SUMMARY_REASON = /^(Install|Upgrade|Test|Rollback|Uninstall)(Failed|Succeeded)$|^(PendingRelease|Progressing)/;
var SOURCE_IS_COMING = /has not been reconciled|does not have an artifact|^HelmChart '[^']*' is not ready$/;
var API_FAULT = /connection (refused|reset)|(i\/o|handshake) timeout|timed out|deadline exceeded|etcdserver|unable to handle the request/i;
var LEADS = {
  "patch-failed": () => "post-rendering fails",
  "render-failed": () => "its chart does not render with its values",
  "immutable-field": (object) => `it changes an immutable field of ${object}`,
  "unknown-field": (object) => `${object} holds a field that its schema lacks`,
  "invalid-field": (object) => `${object} has a field that is missing or of a wrong type or value`
};
function hasFailed({ ready, stalled, current, failures }) {
  if (!current) return false;
  if (stalled || failures > 1) return true;
  if (ready?.reason === "HealthCheckCanceled") return false;
  return failures > 0 || ready?.status === "False" && !SOURCE_IS_COMING.test(ready.message);
}
function failureProblems(release, status, events) {
  const failure = failureOf(status, events);
  const causes = causesIn(failure);
  const loops = !status.stalled && status.failures > 1;
  const state = status.stalled ? "This release has stalled, and Flux will not try again by itself" : loops ? `This release loops, with ${status.failures} failures on this spec` : "This release is failing";
  const remediation = status.remediated?.status === "False" && status.remediated !== failure ? ` Remediation failed too: ${quoteError(status.remediated.message, release)}` : "";
  if (causes.length === 0) {
    const error = failure.message ? `: ${quoteError(failure.message, release)}` : ".";
    return [
      {
        rule: "release-failing",
        severity: status.stalled || loops ? "error" : "warning",
        key: "failing",
        at: THE_RELEASE,
        message: `${state}${error}${remediation}`,
        fix: failingFix(refOf(release), failure, status.stalled),
        blocking: true
      }
    ];
  }
  return causes.map((cause) => ({
    rule: cause.rule,
    severity: "error",
    key: cause.object ? `${cause.object.kind}/${cause.object.name}` : "release",
    message: `${state}: ${LEADS[cause.rule](describeObject(cause.object))}, which no retry cures. Flux reports: ${quoteError(cause.text, release)}${remediation}`,
    ...adviceOn(cause, release),
    blocking: true
  }));
}
function failureOf({ ready, released, tested, remediated }, events) {
  if (ready?.status === "False" && !SUMMARY_REASON.test(ready.reason) && ready.reason !== "HealthCheckCanceled") {
    return ready;
  }
  return [released, tested, remediated].find((condition) => condition?.status === "False") ?? (ready?.status === "False" && ATTEMPT_FAILED.includes(ready.reason) ? ready : void 0) ?? events.find(({ reason }) => ATTEMPT_FAILED.includes(reason)) ?? ready ?? { reason: "", message: "" };
}
function causesIn({ reason, message }) {
  if (reason === "ValuesError") return API_FAULT.test(message) ? [] : [{ rule: "render-failed", text: message }];
  return ATTEMPT_FAILED.includes(reason) ? causesOf(withoutLogs(message)) : [];
}
function describeObject(object) {
  if (!object) return "an object";
  return object.name ? describeRef(object) : `a ${object.kind}`;
}

// src/audit/status.ts
var UNIT_MS = { h: 36e5, m: 6e4, s: 1e3, ms: 1, \u00B5s: 1e-3, us: 1e-3, ns: 1e-6 };
function numberAt(value, ...path4) {
  const found = valueAt(value, ...path4);
  return typeof found === "number" ? found : void 0;
}
function timeAt(value, ...path4) {
  return Date.parse(textAt(value, ...path4) ?? "");
}
function durationAt(value, ...path4) {
  const parts = [...(textAt(value, ...path4) ?? "").matchAll(/([\d.]+)(ms|µs|us|ns|h|m|s)/g)];
  if (parts.length === 0) return void 0;
  return parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}
function readStatus(release) {
  const { status } = release;
  const ready = conditionOf(status, "Ready");
  const generation = numberAt(release.metadata, "generation");
  const isPresent = (seen) => seen === void 0 || generation === void 0 || seen === generation;
  const attempted = numberAt(status, "lastAttemptedGeneration");
  const current = isPresent(ready?.generation ?? attempted ?? numberAt(status, "observedGeneration"));
  const counter = (key) => isPresent(attempted) ? numberAt(status, key) ?? 0 : 0;
  return {
    ready,
    released: conditionOf(status, "Released"),
    remediated: conditionOf(status, "Remediated"),
    tested: conditionOf(status, "TestSuccess"),
    stalled: conditionOf(status, "Stalled")?.status === "True" || // How v2beta1 says it.
    /^(install|upgrade) retries exhausted|^previous release attempt remediation failed/.test(ready?.message ?? ""),
    current,
    failures: counter("failures"),
    installFailures: counter("installFailures"),
    upgradeFailures: counter("upgradeFailures"),
    history: listAt(status, "history").map(readRevision).sort((a, b) => b.version - a.version)
  };
}
function conditionOf(status, type) {
  const found = listAt(status, "conditions").find((condition) => textAt(condition, "type") === type);
  if (!found) return void 0;
  return {
    status: textAt(found, "status") ?? "Unknown",
    reason: textAt(found, "reason") ?? "",
    message: textAt(found, "message") ?? "",
    time: timeAt(found, "lastTransitionTime"),
    generation: numberAt(found, "observedGeneration")
  };
}
function readRevision(entry) {
  const version = numberAt(entry, "version") ?? 0;
  return {
    version,
    name: textAt(entry, "name") ?? "",
    action: textAt(entry, "action") ?? (version === 1 ? "install" : void 0),
    status: textAt(entry, "status"),
    chartVersion: textAt(entry, "chartVersion"),
    configDigest: textAt(entry, "configDigest"),
    deployed: timeAt(entry, "lastDeployed")
  };
}

// src/audit/latch.ts
var SLACK_MS = 3e4;
var DEFAULT_TIMEOUT_MS = 3e5;
function findLatch(release, status, events, platform) {
  const [revision, previous] = status.history;
  const generation = numberAt(release.metadata, "generation");
  if (!revision || (numberAt(release, "status", "observedGeneration") ?? generation) !== generation) return void 0;
  const sign = signOf(release, status, revision);
  const failures = Math.max(status.upgradeFailures, status.failures - (status.tested?.status === "False" ? 1 : 0));
  const certain = sign !== void 0 && failures > 0;
  if (!certain && !isPostRendered(release)) return void 0;
  const unlabelled = !sign && looksRolledBack(release, status, platform);
  if (!sign && !unlabelled) return void 0;
  const since = revision.action === "rollback" || unlabelled ? previous?.deployed ?? 0 : revision.deployed;
  return {
    certain,
    revision,
    sign: sign ?? "its newest revision looks like the rollback of an upgrade that changed neither chart nor values",
    error: events.find(({ reason, time }) => reason === "UpgradeFailed" && time >= since)?.message
  };
}
function isPostRendered(release) {
  const metadata = fieldsAt(release, "spec", "commonMetadata");
  return listAt(release, "spec", "postRenderers").length > 0 || Object.keys(metadata).length > 0;
}
function signOf(release, { released }, revision) {
  if (revision.action === "rollback") return "its newest revision is a rollback";
  if (released?.reason !== "UpgradeSucceeded") return void 0;
  if (revision.action === "install") return "it claims an upgrade, yet its newest revision is the install";
  if (!(released.time - revision.deployed > longestAttempt(release) + SLACK_MS)) return void 0;
  return `it claims an upgrade at ${stamp(released.time)}, yet its newest revision dates from ${stamp(revision.deployed)}`;
}
function longestAttempt(release) {
  const timeout = durationAt(release, "spec", "upgrade", "timeout") ?? durationAt(release, "spec", "timeout");
  return durationAt(release, "status", "lastAttemptedReleaseActionDuration") ?? 3 * (timeout ?? DEFAULT_TIMEOUT_MS);
}
function looksRolledBack(release, { history, upgradeFailures }, platform) {
  const [newest, failed, original] = history;
  if (!newest || !failed || !original || newest.action !== void 0 || upgradeFailures === 0) return false;
  return failed.status === "failed" && failed.version === newest.version - 1 && [failed, original].every(
    ({ chartVersion, configDigest }) => chartVersion === newest.chartVersion && configDigest === newest.configDigest
  ) && remediationOf(release, "upgrade", platform).response === "rollback";
}
var stamp = (time) => new Date(time).toISOString().replace(".000", "");

// src/audit/uninstall.ts
var FAILED_REASONS = ["InstallFailed", "UpgradeFailed", "TestFailed"];
function uninstallRemediated(release, status, events, platform) {
  const event = events.find(
    ({ reason, message }) => reason === "UninstallSucceeded" && message.includes("uninstall remediation")
  );
  const uninstalls = (action2) => remediationOf(release, action2, platform).response === "uninstall";
  if (!event && !isRecorded(status) && !isImplied(status, uninstalls)) return [];
  const error = events.find(({ reason, time }) => FAILED_REASONS.includes(reason) && time <= (event?.time ?? time))?.message ?? [status.released, status.tested].find((condition) => condition?.status === "False")?.message;
  const afterUpgrade = uninstalls("upgrade") && (status.upgradeFailures > 0 || /Helm upgrade failed/.test(error ?? ""));
  const action = afterUpgrade ? "upgrade" : "install";
  return [
    {
      rule: "uninstall-remediated",
      severity: "warning",
      key: "uninstall",
      at: { kind: "field", path: remediationOf(release, action, platform).path },
      message: [
        `Remediation uninstalled this release after a failed ${action}, which deleted the objects that Helm owned,`,
        "with any CRDs and claims among them that were not marked to be kept.",
        ...status.ready?.status === "True" ? ["A later install succeeded."] : [],
        ...error ? [`The failure was: ${quoteError(error, release)}`] : []
      ].join(" "),
      fix: `Check that no custom resources or data were lost. To retry in place from now on, set \`${action}.strategy.name: RetryOnFailure\` (Flux 2.7 and later). If the ${action} was only slow, raise \`timeout\`.`,
      blocking: false
    }
  ];
}
function isRecorded({ remediated, history }) {
  if (remediated?.reason === "UninstallFailed") return false;
  return remediated?.reason === "UninstallSucceeded" || history.some(({ action }) => action === "uninstall-remediation");
}
function isImplied(status, uninstalls) {
  if (status.history[0]?.action !== "install") return false;
  const ownFailures = status.ready?.status === "True" ? 0 : 1;
  return status.installFailures > ownFailures && uninstalls("install") || status.upgradeFailures > 0 && uninstalls("upgrade");
}

// src/audit/classify.ts
function notChecked(key, message, fix) {
  return { rule: "not-checked", severity: "notice", key, at: THE_RELEASE, message, fix, blocking: false };
}
function classify(release, events, platform) {
  const status = readStatus(release);
  const { ready } = status;
  const leftOut = (why, fix) => {
    const state = ready && ready.status !== "True" ? ` Ready says: ${quoteError(ready.message, release)}` : "";
    return { problems: [notChecked("release", `This release was not judged: ${why}.${state}`, fix)] };
  };
  if (valueAt(release, "spec", "suspend") === true) {
    return leftOut("it is suspended", "Resume it once Flux should manage it again.");
  }
  if (ready?.reason === "DependencyNotReady") {
    return leftOut("it waits for a dependency", "Mend the dependency, if it is failing.");
  }
  const isReady = ready?.status === "True" && status.current;
  if (!isReady && !hasFailed(status)) {
    return leftOut(
      "the first attempt at its present spec has not ended",
      "Audit again later. If this lasts, check that helm-controller is running and watches this release."
    );
  }
  const uninstalled = uninstallRemediated(release, status, events, platform);
  return isReady ? { problems: uninstalled, latch: findLatch(release, status, events, platform) } : { problems: [...failureProblems(release, status, events), ...uninstalled] };
}

// src/audit/dump.ts
import { createReadStream } from "node:fs";
import path from "node:path";

// src/audit/cluster.ts
var HELM_GROUP = "helm.toolkit.fluxcd.io";

// src/audit/dump.ts
var HOW_TO_DUMP = "Pass the output of `kubectl get helmreleases,events -A -o yaml`.";
async function readDump(file, cwd, namespace) {
  const name = file === "-" ? "standard input" : file;
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(path.resolve(cwd, file))) {
      size += chunk.length;
      if (size > LIMITS.downloadBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${name}: ${messageOf(error)}`);
  }
  if (size > LIMITS.downloadBytes) {
    throw new LimitError(`The dump in ${name} is past the limit of ${LIMITS.downloadBytes} bytes.`);
  }
  const content = Buffer.concat(chunks);
  const encoding = content[0] === 255 && content[1] === 254 ? "utf-16le" : "utf-8";
  return parseDump(new TextDecoder(encoding).decode(content), name, namespace);
}
function parseDump(text, name, namespace) {
  const documents = parseDocuments(text, name).filter((document) => document !== null);
  if (documents.length === 0) throw new UsageError(`Cannot read ${name}: it is empty. ${HOW_TO_DUMP}`);
  const objects = new Map(
    documents.flatMap((document) => objectsIn(document, name)).map((object) => [identityOf(object), object])
  );
  const inScope = [...objects.values()].filter((object) => !namespace || refOf(object).namespace === namespace);
  return {
    name: ".",
    live: false,
    releases: inScope.filter((object) => isKind(object, HELM_GROUP, "HelmRelease")),
    events: inScope.filter((object) => object.kind === "Event" && ["", "events.k8s.io"].includes(groupOf(object))),
    // What a dump leaves out may well exist.
    get: async (apiVersion, { kind, ...metadata }) => objects.get(identityOf({ apiVersion, kind, metadata })) ?? "forbidden",
    kubeVersion: async () => void 0
  };
}
function parseDocuments(text, name) {
  if (/^\s*[{[]/.test(text)) {
    try {
      return text.split(/(?<=^\})\s*(?=\{)/m).map((document) => JSON.parse(document));
    } catch {
    }
  }
  try {
    return parseYamlDocuments(text, "kustomize", name);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const where = error.line ? ` at line ${error.line}` : "";
    throw new UsageError(`Cannot read ${name} as YAML or JSON: ${error.message}${where}.`);
  }
}
function objectsIn(document, name) {
  if (Array.isArray(document)) return document.flatMap((item) => objectsIn(item, name));
  if (isKubeObject(document)) return [document];
  const kind = textAt(document, "kind");
  if (isFields(document) && kind?.endsWith("List") && (document.items === null || Array.isArray(document.items))) {
    const type = kind === "List" ? {} : { apiVersion: document.apiVersion, kind: kind.slice(0, -"List".length) };
    return (document.items ?? []).flatMap((item) => objectsIn(isFields(item) ? { ...type, ...item } : item, name));
  }
  throw new UsageError(`Cannot read ${name}: it holds something that is no Kubernetes object or List. ${HOW_TO_DUMP}`);
}

// src/audit/events.ts
var TIME_PATHS = [
  ["series", "lastObservedTime"],
  ["lastTimestamp"],
  ["deprecatedLastTimestamp"],
  ["eventTime"],
  ["metadata", "creationTimestamp"]
];
function indexEvents(events) {
  const byName = /* @__PURE__ */ new Map();
  for (const event of events) {
    const about = fieldsAt(event, "regarding" in event ? "regarding" : "involvedObject");
    if (about.kind !== "HelmRelease") continue;
    const key = `${textAt(about, "namespace") ?? refOf(event).namespace}/${textAt(about, "name")}`;
    remember(byName, key, () => []).push({
      reason: textAt(event, "reason") ?? "",
      message: textAt(event, "message") ?? textAt(event, "note") ?? "",
      time: TIME_PATHS.map((path4) => timeAt(event, ...path4)).find(Number.isFinite) ?? 0,
      uid: textAt(about, "uid")
    });
  }
  return (release) => {
    const uid = textAt(release.metadata, "uid");
    return (byName.get(`${refOf(release).namespace}/${release.metadata.name}`) ?? []).filter((event) => !uid || !event.uid || event.uid === uid).sort((a, b) => b.time - a.time);
  };
}

// src/audit/live-render.ts
var SOURCE_APIS = ["v1", "v1beta2", "v1beta1"].map((version) => `source.toolkit.fluxcd.io/${version}`);
async function canRender(release, cluster) {
  const source = valueAt(release, "spec", "chartRef") ?? valueAt(release, "spec", "chart", "spec", "sourceRef");
  const [kind, name] = [textAt(source, "kind"), textAt(source, "name")];
  if (!kind || !name) return false;
  const namespace = textAt(source, "namespace") ?? refOf(release).namespace;
  return cluster.live || typeof await findIn(cluster, { kind, namespace, name }) !== "string";
}
async function renderRelease(release, { cluster, readSecrets, secrets, render }, pins) {
  const unread = [];
  const find = async (kind, namespace, name) => {
    const ref = { kind, namespace, name };
    if (kind === "Secret" && !readSecrets) {
      unread.push(`${describeRef(ref)} is read only with --read-secrets`);
      return "forbidden";
    }
    const found = await findIn(cluster, ref);
    if (found === "forbidden") unread.push(whyUnread(cluster, ref));
    else if (found !== "absent") maskSecret(secrets, found, "all");
    return found;
  };
  const rendered = await render({ release, find, ...pins });
  if (rendered.kind === "rendered" || unread.length === 0) return rendered;
  return { kind: "not-checked", reason: `${unread.join("; ")}.` };
}
async function maskValuesFrom(release, { cluster, readSecrets, secrets }) {
  if (cluster.live && !readSecrets) return;
  for (const entry of listAt(release, "spec", "valuesFrom")) {
    const name = textAt(entry, "name");
    if (!name || textAt(entry, "kind") !== "Secret") continue;
    const secret = await cluster.get("v1", { kind: "Secret", namespace: refOf(release).namespace, name });
    if (typeof secret !== "string") maskSecret(secrets, secret, "all");
  }
}
async function findIn(cluster, ref) {
  for (const apiVersion of ["Secret", "ConfigMap"].includes(ref.kind) ? ["v1"] : SOURCE_APIS) {
    const found = await cluster.get(apiVersion, ref);
    if (found !== "absent") return found;
  }
  return "absent";
}
function whyUnread({ live }, ref) {
  return live ? `this account may not read ${describeRef(ref)} (403)` : `the dump lacks ${describeRef(ref)}`;
}

// src/audit/patched-fields.ts
var NOT_FROM_THE_SPEC = [`metadata.labels.${HELM_GROUP}/`, "metadata.annotations.postrenderer.helm.sh/"];
function identityIn(namespace, object) {
  return `${groupOf(object)}/${object.kind}/${refOf(object).namespace || namespace}/${object.metadata.name}`;
}
function effectsOf(before, after, namespace) {
  const patched = new Map(after.map(({ object }) => [identityIn(namespace, object), object]));
  return before.flatMap(({ object }) => {
    const result = patched.get(identityIn(namespace, object));
    if (!result) return [{ object, dropped: true, fields: /* @__PURE__ */ new Map() }];
    const [from, to] = [leavesOf(object), leavesOf(result)];
    const changed = [.../* @__PURE__ */ new Set([...from.keys(), ...to.keys()])].filter(
      (field) => from.get(field) !== to.get(field) && !NOT_FROM_THE_SPEC.some((prefix) => field.startsWith(prefix))
    );
    const fields = new Map(changed.map((field) => [field, to.get(field)]));
    return fields.size > 0 ? [{ object: result, dropped: false, fields }] : [];
  });
}
function steadyEffects([first = [], ...others], namespace) {
  const indexes = others.map((effects) => new Map(effects.map((item) => [identityIn(namespace, item.object), item])));
  return first.flatMap((effect) => {
    const twins = indexes.map((index) => index.get(identityIn(namespace, effect.object)));
    const fields = [...effect.fields].filter(
      ([field, value]) => twins.every((twin) => twin?.fields.has(field) && twin.fields.get(field) === value)
    );
    const steady = effect.dropped ? twins.every((twin) => twin?.dropped) : fields.length > 0;
    return steady ? [{ ...effect, fields: new Map(fields) }] : [];
  });
}
function missingFrom(deployed, { object, dropped, fields }) {
  const name = describeRef(refOf(object));
  if (dropped) return [`the removal of ${name}`];
  const leaves = leavesOf(deployed);
  return [...fields].filter(([field, value]) => leaves.get(field) !== value).map(([field]) => `${field} of ${name}`);
}
function leavesOf(object) {
  const leaves = /* @__PURE__ */ new Map();
  const walk = (node, field) => {
    if (Array.isArray(node)) {
      const names = node.map((item) => textAt(item, "name"));
      const named = !names.includes(void 0) && new Set(names).size === names.length;
      for (const [index, item] of node.entries()) walk(item, `${field}[${named ? names[index] : index}]`);
    } else if (isFields(node)) {
      for (const [key, child] of Object.entries(node)) walk(child, field ? describePath([field, key]) : key);
    } else if (node !== null && node !== void 0) {
      leaves.set(field, typeof node === "string" ? node.trimEnd() : node);
    }
  };
  walk({ ...object, metadata: { ...object.metadata, namespace: void 0 } }, "");
  return leaves;
}

// src/audit/storage.ts
import { gunzipSync } from "node:zlib";
var TELLING_LENGTH = 4;
function storageSecretName(releaseName, revision) {
  return `sh.helm.release.v1.${releaseName}.v${revision}`;
}
function readStoredRelease(secret) {
  try {
    const encoded = Buffer.from(textAt(secret, "data", "release") ?? "", "base64").toString();
    const packed = Buffer.from(encoded, "base64");
    const stored = JSON.parse(gunzipSync(packed, { maxOutputLength: LIMITS.outputBytes }).toString());
    return {
      values: fieldsAt(stored, "config"),
      objects: objectsOf(stored),
      hooks: listAt(stored, "hooks").flatMap(objectsOf)
    };
  } catch {
    return void 0;
  }
}
function maskStoredValues({ values }, secrets, inline) {
  forEachLeaf(values, (leaf, path4) => {
    if (typeof leaf !== "string" && typeof leaf !== "number") return;
    const plain = typeof leaf === "number" || valueAt(inline, ...path4) === leaf;
    if (!plain || String(leaf).length >= TELLING_LENGTH) maskValue(secrets, String(leaf), "sensitive");
  });
}
function objectsOf(holder) {
  return parseYamlDocuments(textAt(holder, "manifest") ?? "", "helm").filter(isKubeObject);
}

// src/audit/evidence.ts
async function gatherEvidence(release, latch, means) {
  if (!await canRender(release, means.cluster)) return { kind: "open" };
  const stored = means.readSecrets ? await readStorage(release, latch, means) : void 0;
  const storage = typeof stored === "string" ? void 0 : stored;
  const open = (reason) => ({
    kind: "open",
    reason: typeof stored === "string" ? `${reason} Helm's stored manifest was not checked: ${stored}.` : reason
  });
  const pins = { values: storage?.values, chartVersion: latch.revision.chartVersion };
  const renders = [];
  const { namespace } = releaseIdentity(release);
  while (renders.length < 2) {
    const rendered = await renderRelease(release, means, { ...pins, again: renders.length > 0 });
    if (rendered.kind === "failed") return { kind: "fails", problem: rendered.problem };
    if (rendered.kind === "not-checked") return open(`Its post-renderers were not checked: ${rendered.reason}`);
    if (latch.certain && !storage) return open("Its post-renderers apply now.");
    renders.push(effectsOf(rendered.before, rendered.after, namespace));
  }
  const effects = steadyEffects(renders, namespace);
  const compared = storage && compareStored(effects, storage, namespace);
  if (compared) return compared;
  if (!storage && await isLive(effects, release, means.cluster)) return { kind: "applied" };
  return open("Its post-renderers apply now; whether the deployed revision holds their changes was not checked.");
}
function isRemote(release) {
  return valueAt(release, "spec", "kubeConfig") !== void 0;
}
async function readStorage(release, { revision }, means) {
  if (isRemote(release)) return "it is in the cluster that spec.kubeConfig names";
  const identity = releaseIdentity(release);
  const ref = {
    kind: "Secret",
    namespace: textAt(release, "status", "storageNamespace") ?? identity.storageNamespace,
    name: storageSecretName(revision.name || identity.name, revision.version)
  };
  const secret = await means.cluster.get("v1", ref);
  if (secret === "forbidden") return whyUnread(means.cluster, ref);
  if (secret === "absent") return `${describeRef(ref)} does not exist`;
  const stored = readStoredRelease(secret);
  if (!stored) return `${describeRef(ref)} holds no Helm release`;
  maskStoredValues(stored, means.secrets, fieldsAt(release, "spec", "values"));
  return stored;
}
function compareStored(effects, stored, namespace) {
  const byIdentity = new Map([...stored.objects, ...stored.hooks].map((item) => [identityIn(namespace, item), item]));
  const fields = [];
  let complete = true;
  for (const effect of effects) {
    const deployed = byIdentity.get(identityIn(namespace, effect.object));
    if (!deployed) complete &&= effect.dropped;
    else if (!isHook(deployed) || textAt(deployed.metadata, "labels", `${HELM_GROUP}/name`)) {
      fields.push(...missingFrom(deployed, effect));
    }
  }
  if (fields.length > 0) return { kind: "unapplied", fields: fields.map(quote) };
  return complete ? { kind: "applied" } : void 0;
}
async function isLive(effects, release, cluster) {
  const lasting = effects.filter(({ object }) => !isHook(object));
  if (isRemote(release) || lasting.length === 0 || lasting.some(({ object }) => object.kind === "Secret")) return false;
  for (const effect of lasting) {
    const ref = refOf(effect.object);
    const namespace = ref.namespace || releaseIdentity(release).namespace;
    const live = await cluster.get(effect.object.apiVersion, { ...ref, namespace });
    if (live === "forbidden" || (live === "absent" ? !effect.dropped : missingFrom(live, effect).length > 0))
      return false;
  }
  return true;
}

// src/audit/latch-problem.ts
var FIELDS_SHOWN = 5;
function latchProblem(release, latch, evidence) {
  if (!latch.certain && evidence.kind === "applied") return void 0;
  const certain = latch.certain || evidence.kind === "fails" || evidence.kind === "unapplied";
  const lead = certain ? `This release reports Ready, but its last upgrade failed and Flux will not retry it: ${latch.sign}. The cluster still runs revision ${latch.revision.version}.` : `This release reports Ready, but its last upgrade may have failed without a retry: ${latch.sign}. A bad change of chart or values that was reverted looks the same.`;
  const error = latch.error && `Flux reported: ${quoteError(latch.error, release)}`;
  return {
    rule: "upgrade-latched",
    severity: certain ? "error" : "warning",
    key: "latch",
    message: [lead, describeEvidence(evidence), error].filter(Boolean).join(" "),
    ...advise(release, latch, evidence, certain),
    blocking: true
  };
}
function describeEvidence(evidence) {
  switch (evidence.kind) {
    case "fails":
      return evidence.problem.message;
    case "unapplied": {
      const more = evidence.fields.length - FIELDS_SHOWN;
      const fields = `${evidence.fields.slice(0, FIELDS_SHOWN).join("; ")}${more > 0 ? `; and ${more} more` : ""}`;
      return `Its post-renderers apply, but Helm's stored manifest lacks what they change: ${fields}.`;
    }
    case "applied":
      return "What its post-renderers change is in place, so the upgrade failed for another reason.";
    case "open":
      return evidence.reason;
  }
}
function advise(release, latch, evidence, certain) {
  const force = forceCommand(refOf(release));
  const thenForce = ({ at, fix }) => ({
    at,
    fix: `${fix} Once it is mended, force a retry with ${force}.`
  });
  if (evidence.kind === "fails") return thenForce(evidence.problem);
  if (!certain) {
    const fix = `Run ${force}: it applies a sound patch, and brings out the error of a broken one. Or settle it without an upgrade, by auditing the live cluster with --read-secrets.`;
    return { at: THE_RELEASE, fix };
  }
  const [cause] = causesOf(withoutLogs(latch.error ?? ""));
  if (cause) return thenForce(adviceOn(cause, release));
  if (evidence.kind === "open" && isPostRendered(release)) {
    return thenForce({ at: THE_RELEASE, fix: "Look for a failing patch with `flux-preflight check --all`." });
  }
  return { at: THE_RELEASE, fix: `Force a retry with ${force}, and watch its outcome.` };
}

// src/audit/investigate.ts
async function investigate(release, { problems, latch }, means) {
  if (latch || problems.length > 0) await maskValuesFrom(release, means);
  if (latch) {
    const problem = latchProblem(release, latch, await gatherEvidence(release, latch, means));
    return problem ? [problem, ...problems] : problems;
  }
  if (!problems.some(({ rule: rule2 }) => rule2 === "patch-failed")) return problems;
  if (!await canRender(release, means.cluster)) return problems;
  const chartVersion = textAt(release, "status", "lastAttemptedRevision");
  const rendered = await renderRelease(release, means, { chartVersion });
  if (rendered.kind !== "failed") return problems;
  const { rule, at, message, fix } = rendered.problem;
  return problems.map(
    (problem) => problem.rule === rule ? { ...problem, at, message: `${problem.message}
${message}`, fix } : problem
  );
}

// src/audit/kubeconfig.ts
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path2 from "node:path";
var POD_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
var PATH_KEYS = ["certificate-authority", "client-certificate", "client-key", "tokenFile"];
function chooseContext({ env, cwd, context }, podAccount = POD_ACCOUNT) {
  const candidates = env.KUBECONFIG ? env.KUBECONFIG.split(path2.delimiter).filter(Boolean) : [path2.join(env.HOME ?? homedir(), ".kube", "config")];
  const files = candidates.map((file) => path2.resolve(cwd, file)).filter((file) => existsSync(file)).map(readKubeconfig);
  const name = context ?? files.map(({ content }) => textAt(content, "current-context")).find(Boolean);
  if (name === void 0) {
    const own = podContext(env, podAccount);
    if (own) return own;
    if (files.length > 0) throw new UsageError("The kubeconfig has no current context. Name one with --context.");
  }
  if (name === void 0 || files.length === 0) {
    throw new UsageError(`There is no kubeconfig at ${candidates.join(" or ")}. Set KUBECONFIG, or pass --from FILE.`);
  }
  const chosen = entryOf(files, "context", name);
  if (!chosen) {
    const known = files.flatMap(({ content }) => listAt(content, "contexts").map((entry) => textAt(entry, "name")));
    throw new UsageError(`The kubeconfig has no context "${name}". It has: ${known.join(", ") || "none"}.`);
  }
  const cluster = entryOf(files, "cluster", textAt(chosen, "cluster"));
  const server = textAt(cluster, "server");
  if (!server) throw new UsageError(`Context "${name}" of the kubeconfig names no cluster with a server.`);
  return {
    name,
    cluster: { ...cluster, server: server.includes("://") ? server : `https://${server}` },
    user: entryOf(files, "user", textAt(chosen, "user")) ?? {}
  };
}
function readKubeconfig(file) {
  try {
    return { folder: path2.dirname(file), content: parseYaml(readFileSync(file, "utf8"), "lenient", file) };
  } catch (error) {
    const where = error instanceof YamlError && error.line ? ` at line ${error.line}` : "";
    throw new UsageError(`Cannot read the kubeconfig ${file}: ${messageOf(error)}${where}.`);
  }
}
function entryOf(files, type, name) {
  for (const { folder, content } of files) {
    const named = listAt(content, `${type}s`).find((entry2) => textAt(entry2, "name") === name);
    if (!named) continue;
    const entry = { ...fieldsAt(named, type) };
    for (const key of PATH_KEYS) {
      const file = textAt(entry, key);
      if (file) entry[key] = path2.resolve(folder, file);
    }
    const command = textAt(entry, "exec", "command");
    if (command?.includes(path2.sep))
      entry.exec = { ...fieldsAt(entry, "exec"), command: path2.resolve(folder, command) };
    return entry;
  }
  return void 0;
}
function podContext(env, account) {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  const tokenFile = path2.join(account, "token");
  if (!host || !port || !existsSync(tokenFile)) return void 0;
  const server = `https://${host.includes(":") ? `[${host}]` : host}:${port}`;
  return {
    name: "in-cluster",
    cluster: { server, "certificate-authority": path2.join(account, "ca.crt") },
    user: { tokenFile }
  };
}

// src/audit/live-cluster.ts
var RELEASE_VERSIONS = ["v2", "v2beta2", "v2beta1"];
var PAGE_SIZE = 1e3;
var LIST_ATTEMPTS = 3;
var EVENT_SELECTORS = ["type=Warning", "reason=UninstallSucceeded"].map(
  (selector) => `involvedObject.kind=HelmRelease,${selector}`
);
var rootOf = (apiVersion) => `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion.split("/").map(encodeURIComponent).join("/")}`;
var scopeOf = (namespace) => namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
async function readCluster(client, name, namespace) {
  const releases = await listReleases(client, name, namespace);
  const events = await Promise.all(
    EVENT_SELECTORS.map((fieldSelector) => list(client, `/api/v1${scopeOf(namespace)}/events`, { fieldSelector }))
  );
  const replies = /* @__PURE__ */ new Map();
  const cachedClient = (path4) => remember(replies, path4, () => client(path4));
  return {
    name,
    live: true,
    releases,
    events: events.every(Array.isArray) ? events.flat() : "forbidden",
    get: (apiVersion, ref) => get(cachedClient, apiVersion, ref),
    kubeVersion: once(async () => parseKubeVersion(textAt((await client("/version")).body, "gitVersion") ?? ""))
  };
}
async function listReleases(client, name, namespace) {
  for (const version of RELEASE_VERSIONS) {
    const releases = await list(client, `/apis/${HELM_GROUP}/${version}${scopeOf(namespace)}/helmreleases`);
    if (releases === "absent") continue;
    if (releases !== "forbidden") return releases;
    const where = namespace ? `in namespace ${namespace}` : "in all namespaces";
    const advice = `Grant it list on helmreleases.${HELM_GROUP}${namespace ? "" : ", or pass --namespace"}`;
    throw new UnreachableError(`The account of context "${name}" may not list HelmReleases ${where} (403). ${advice}.`);
  }
  throw new UsageError(
    `The cluster of context "${name}" serves no HelmRelease API, so Flux's helm-controller is not installed there. Choose another with --context.`
  );
}
async function list(client, path4, query = {}) {
  let items = [];
  let next;
  for (let attempt = 1; attempt <= LIST_ATTEMPTS; ) {
    const { status, body } = await client(path4, { ...query, limit: `${PAGE_SIZE}`, ...next && { continue: next } });
    if (status === 403) return "forbidden";
    if (status === 404) return "absent";
    if (status === 410) {
      [items, next] = [[], void 0];
      attempt++;
      continue;
    }
    const kind = textAt(body, "kind");
    if (!kind?.endsWith("List")) throw new UnreachableError(`The cluster answers ${path4} with no list.`);
    const type = { apiVersion: body.apiVersion, kind: kind.slice(0, -"List".length) };
    for (const item of listAt(body, "items").filter(isFields)) {
      const object = { ...type, ...item };
      if (!isKubeObject(object)) continue;
      object.metadata.managedFields = void 0;
      items.push(object);
    }
    next = textAt(body, "metadata", "continue");
    if (!next) return items;
  }
  throw new UnreachableError(`The cluster's list of ${path4} expired ${LIST_ATTEMPTS} times before its last page.`);
}
async function get(client, apiVersion, { kind, namespace, name }) {
  const root = rootOf(apiVersion);
  const discovery = await client(root);
  if (discovery.status === 403) return "forbidden";
  const resource = listAt(discovery.body, "resources").find(
    (entry) => textAt(entry, "kind") === kind && !textAt(entry, "name")?.includes("/")
  );
  if (!resource) return "absent";
  const scope = scopeOf(valueAt(resource, "namespaced") ? namespace : void 0);
  const { status, body } = await client(`${root}${scope}/${textAt(resource, "name")}/${encodeURIComponent(name)}`);
  if (status === 403) return "forbidden";
  return isKubeObject(body) ? body : "absent";
}

// src/commands/audit.ts
var RELEASES_AT_ONCE = 8;
var CONTROLLER = { kind: "Deployment", namespace: "flux-system", name: "helm-controller" };
var liveTools = () => import("./live-BXRBBJ5M.js");
async function audit(session, options) {
  const inCheckout = isInCheckout(session.settings.cwd);
  const config = await configOf(session, inCheckout);
  const cluster = await openCluster(session, options);
  const { secrets } = session.runtime;
  const { kube = DEFAULT_KUBE, flux = DEFAULT_FLUX } = settingsFor(config, cluster.name);
  const assumed = { kube, flux, gates: {} };
  const render = renderer(
    session,
    once(() => platformOf(cluster, config, assumed))
  );
  const means = { cluster, secrets, render, readSecrets: options.readSecrets ?? false };
  const eventsOf = indexEvents(cluster.events === "forbidden" ? [] : cluster.events);
  const drafts = await pLimit(RELEASES_AT_ONCE).map(cluster.releases, async (release) => {
    const target = refOf(release);
    const problems = await investigate(release, classify(release, eventsOf(release), assumed), means);
    return Promise.all(
      problems.map(async (problem) => {
        const place = inCheckout && await (await liveTools()).locateLive(session, target, problem.at);
        return { problem, cluster: cluster.name, target, ...place };
      })
    );
  });
  const gaps = gapsOf(cluster, options).map((problem) => ({ problem, cluster: cluster.name }));
  const targets = cluster.releases.map((release) => ({ cluster: cluster.name, ...refOf(release) }));
  return withOpenTargets(settle({ drafts: [...drafts.flat(), ...gaps], targets, config, secrets }));
}
function isInCheckout(folder) {
  const parent = path3.dirname(folder);
  return existsSync2(path3.join(folder, ".git")) || parent !== folder && isInCheckout(parent);
}
async function configOf(session, inCheckout) {
  const { settings } = session;
  const configured = inCheckout || settings.config !== void 0 || existsSync2(path3.join(settings.cwd, CONFIG_FILE));
  return configured ? session.config() : createConfig({}, CONFIG_FILE, settings);
}
async function openCluster({ settings, runtime }, { context, namespace, from }) {
  const { cwd, env } = settings;
  if (from !== void 0) {
    if (context !== void 0) throw new UsageError("--from reads a dump and --context a cluster. Give only one.");
    return readDump(from, cwd, namespace);
  }
  const chosen = chooseContext({ env, cwd, context });
  settings.progress?.(`Reading the releases of ${chosen.name}`);
  if (!process.noDeprecation) process.noDeprecation = true;
  const { connect } = await import("./api-client-JRBCGCUA.js");
  return readCluster(await connect(chosen, { env, secrets: runtime.secrets }), chosen.name, namespace);
}
function renderer(session, platform) {
  return async (input) => {
    try {
      return await (await liveTools()).renderLive(session, { ...input, platform: await platform() });
    } catch (error) {
      if (!(error instanceof UnreachableError || error instanceof LimitError)) throw error;
      return { kind: "not-checked", reason: quote(error.message) };
    }
  };
}
async function platformOf(cluster, { flags }, assumed) {
  const { controllerSettings } = await import("./controller-settings-XWAT37IY.js");
  const [kube, controller] = await Promise.all([cluster.kubeVersion(), cluster.get("apps/v1", CONTROLLER)]);
  const { flux, gates } = controllerSettings(typeof controller === "string" ? [] : [controller]);
  return {
    kube: flags.kubeVersion === void 0 && kube ? kube : assumed.kube,
    flux: flags.fluxVersion === void 0 && flux ? flux : assumed.flux,
    gates
  };
}
function gapsOf(cluster, { namespace }) {
  if (cluster.releases.length === 0) {
    const message2 = `There is no HelmRelease${namespace ? ` in namespace ${namespace}` : ""}, so nothing was checked.`;
    return [notChecked("empty", message2, "If you expected some, check the context, the namespace or the dump.")];
  }
  if (cluster.events !== "forbidden") return [];
  const message = "Events were not checked: this account may not list them (403). The error behind a latch is therefore missing, and an uninstall by remediation may have gone unseen.";
  return [notChecked("events", message, "Grant it list on events.")];
}
function withOpenTargets(report) {
  const open = new Set(
    report.findings.filter(({ rule }) => rule === "not-checked" || rule === "upgrade-latched").map(({ target }) => target && refId(target))
  );
  const targets = report.targets.map(
    (target) => target.status === "passed" && open.has(refId(target)) ? { ...target, status: "unverified" } : target
  );
  return { ...report, targets };
}
export {
  audit
};
