"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_format = require("./format.js");
const require_rules = require("./rules.js");
const require_group_by = require("./group-by.js");
const require_deletions = require("./deletions.js");
const require_js_yaml = require("./js-yaml.js");
var node_zlib = new Proxy({}, { get: (_, key) => (node_zlib = require("node:zlib"))[key] });
let node_os = require("node:os");
let node_events = require("node:events");
let node_stream = require("node:stream");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_net = require("node:net");
let node_tls = require("node:tls");
let node_util = require("node:util");
const require_discover = require("./discover.js");
const require_findings = require("./findings.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_net = require_rolldown_runtime.__toESM(node_net, 1);
node_tls = require_rolldown_runtime.__toESM(node_tls, 1);
// src/audit/causes.ts
const TRANSIENT = [/error calling lookup|failing loading "https?:/, /is already allocated|failed to allocate|ValidatingAdmissionPolicy '/];
const SIGNS = [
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
const NAMED_OBJECT = [
	/(?:apply failed for|while applying) object (?<namespace>[^\s/]*)\/(?<name>\S+) (?:(?<group>[^\s/]*)\/)?\w+, Kind=(?<kind>\w+)/,
	/typed patch object \((?<namespace>[^\s/]*)\/(?<name>[^\s;]+); (?:(?<group>[^\s/]*)\/)?\w+, Kind=(?<kind>\w+)\)/,
	/cannot patch "(?<name>[^"]+)" with kind (?<kind>\w+)/,
	/\b(?<kind>[A-Z]\w+)(?:\.(?<group>[a-z0-9.-]+))? "(?<name>[^"]+)" is invalid/,
	/cannot be handled as an? (?<kind>\w+)|ValidationError\((?<root>\w+)/
];
function splitErrors(error) {
	return error.split(/ && (?=server-side apply failed|conflict occurred|cannot patch "|failed to \w+ )/);
}
function causesOf(error) {
	const parts = splitErrors(error);
	const known = parts.flatMap((text) => {
		const rule = ruleOf(text);
		return rule ? [{
			rule,
			object: rule.endsWith("-field") ? objectOf(text) : void 0,
			text
		}] : [];
	});
	const others = parts.filter((text) => !ruleOf(text));
	return [...require_group_by.groupBy(known, ({ rule, object }) => JSON.stringify([rule, object])).values()].map((alike, index) => ({
		...alike[0],
		text: [...alike.map(({ text }) => text), ...index === 0 ? others : []].join(" && ")
	}));
}
function ruleOf(text) {
	if (TRANSIENT.some((sign) => sign.test(text))) return void 0;
	return SIGNS.find(([, ...signs]) => signs.some((sign) => sign.test(text)))?.[0];
}
function objectOf(text) {
	const matches = NAMED_OBJECT.map((pattern) => pattern.exec(text)?.groups);
	const found = matches.find(Boolean);
	if (!found) return void 0;
	const kind = found.kind ?? found.root ?? "";
	const builtIn = require_deletions.builtInApis().findLast((api) => api.kind === kind) ?? { apiVersion: "" };
	return {
		group: matches.find((match) => match?.group && match.kind === kind)?.group ?? require_group_by.groupOf(builtIn),
		kind,
		namespace: found.namespace ?? "",
		name: found.name ?? ""
	};
}
// src/audit/fixes.ts
const RUN_CHECK = "`flux-preflight check --all` explains it in full.";
const PATCH_FIX = "Correct the failing patch so that it applies to what the chart renders, or remove it if its object is gone.";
const RENDER_FIX = `Correct the values that the error names, or move to a chart version that accepts them. ${RUN_CHECK}`;
const VALUES_FIX = "Restore the object and key that valuesFrom names, with the values that they had. Do not just make the entry optional: the release would fall back on the chart's defaults, which can drop volumes or replace passwords.";
const INVALID_FIELD_FIX = `${require_rules.CORRECT_VALUE} Quote a number or boolean that must be a string. ${require_rules.IN_CHART}`;
const HINTS = [
	[/^(SourceNotReady|ArtifactFailed)\b/, "Fix the chart's source; `flux get sources all -A` shows its state."],
	[/^TestFailed\b/, "Read the logs of the chart's test pods, and fix what they test."],
	[/no matches for kind/, "Install the CRD first, and name what installs it in `dependsOn`; or correct the apiVersion."],
	[/invalid ownership metadata/, "Leave the object out of this release. To move it here instead, first have its present owner keep it (`helm.sh/resource-policy: keep`, or `kustomize.toolkit.fluxcd.io/prune: disabled`) and let Flux apply that; only then remove it there, or it is deleted."],
	[/timeout waiting|timed out waiting|deadline exceeded|stalled resources|not ready/, "Find out why the release's workloads or hooks do not become ready; raise `timeout` if they are only slow."]
];
const THE_RELEASE = {
	kind: "field",
	path: []
};
function adviceOn({ rule, object, text }, release) {
	if (rule === "patch-failed") return patchAdvice(text, release);
	if (rule === "render-failed" && text.includes("chart values reference")) return {
		at: {
			kind: "field",
			path: ["spec", "valuesFrom"]
		},
		fix: VALUES_FIX
	};
	if (rule === "immutable-field") return {
		at: THE_RELEASE,
		fix: require_rules.immutableFix(withNamespace(object, release), require_group_by.idOf(release))
	};
	return {
		at: THE_RELEASE,
		fix: {
			"render-failed": RENDER_FIX,
			"unknown-field": require_rules.UNKNOWN_FIELD_FIX,
			"invalid-field": INVALID_FIELD_FIX
		}[rule]
	};
}
function patchAdvice(reason, release) {
	const pointers = [...reason.matchAll(/(?<=^|[\s"'])\/[^\s"']*[^\s"':]/g)].flat();
	const suspects = require_group_by.listAt(release, "spec", "postRenderers").flatMap((renderer, stage) => require_group_by.listAt(renderer, "kustomize", "patches").flatMap((entry, index) => {
		const path = [
			"spec",
			"postRenderers",
			stage,
			"kustomize",
			"patches",
			index
		];
		return require_deletions.operationsOf(require_deletions.patchOf(entry)).flatMap((operation, position) => pointers.includes(require_group_by.textAt(operation, "path")) ? [{
			path,
			entry,
			operation: position
		}] : []);
	}));
	if (suspects.length !== 1) return {
		at: THE_RELEASE,
		fix: `${PATCH_FIX} ${RUN_CHECK}`
	};
	const { at, fix } = require_rules.describePatchFailure(release, {
		cause: "patch",
		reason,
		...suspects[0]
	});
	return {
		at,
		fix: `${fix} ${RUN_CHECK}`
	};
}
function failingFix(target, failure, stalled) {
	const hint = HINTS.find(([sign]) => sign.test(`${failure.reason} ${failure.message}`))?.[1];
	const events = `\`flux events --for HelmRelease/${require_rules.shellName(target.name)} -n ${require_rules.shellName(target.namespace)}\``;
	const retry = stalled ? ` Then run ${require_rules.forceCommand(target)}.` : "";
	return `${hint ?? `Fix what the error names; ${events} has Helm's log.`}${retry}`;
}
function withNamespace(object, release) {
	const id = object ?? {
		group: "",
		kind: "object",
		name: "",
		namespace: ""
	};
	const clusterWide = require_deletions.isNamespacedKind(id) === false;
	return {
		...id,
		namespace: clusterWide ? "" : id.namespace || require_deletions.releaseIdentity(release).namespace
	};
}
// src/audit/quote-error.ts
const STRING = String.raw`"(?:[^"\\]|\\.)*(?:"|$)`;
const ABOUT_A_SECRET = /\bSecret\b|\bstringData\b/;
const ECHOED_VALUES = [
	new RegExp(String.raw`((?:Invalid|Unsupported|Duplicate) value: )(?:${STRING}|[^\s"{[]*[{[].*(?:[}\]]|$)|[^\s:]+)`, "gs"),
	/(expected [\w ()]+, got )[\s\S]*/g,
	/(error found in #\d+ byte of )[\s\S]*/g,
	/(cannot unmarshal (?:number|!!\w+) )(?!into )[\s\S]*?(?= into |$)/g,
	/(\b(?:data|stringData)\\*"?:\s*)(?:map\[|\{|\n)[\s\S]*/g,
	/(duplicate entries for key )\[.*\]/g,
	/(at '[^']*': )'.*'(?= does not match| is not valid)/g,
	/((?:imum|multipleOf): got )[^\s,]+/g,
	/((?:execution error at \([^)]*\)|error calling \w+): [^"]*)"[\s\S]*"/g
];
const UNREADABLE_VALUES = /(could not resolve (?:optional )?Secret chart values reference '[^']*'(?: with key '[^']*')?: )([\s\S]*)/;
const HARMLESS_VALUES_REASON = /^(secrets? "[^"]*" (not found|is forbidden)|(resource|key) not found)/i;
const LONG_STRUCT = /(Invalid value: )[^\s"{]*\{.{200,}?\}(?=: (?:field is immutable|[a-z]+ [a-z]+ [a-z]+))/g;
function quoteError(error, release) {
	const fedBySecret = require_group_by.listAt(release, "spec", "valuesFrom").some((entry) => require_group_by.textAt(entry, "kind") === "Secret");
	const parts = splitErrors(withoutLogs(error)).map((part) => {
		const short = part.replace(LONG_STRUCT, "$1{…}");
		return fedBySecret || ABOUT_A_SECRET.test(part) ? hideValues(short) : short;
	});
	return require_group_by.quote(parts.join(" && "));
}
function withoutLogs(error) {
	return error.replace(/Last Helm logs:.*/s, "").trimEnd();
}
function hideValues(text) {
	return ECHOED_VALUES.reduce((rest, pattern) => rest.replace(pattern, "$1***"), text).replace(UNREADABLE_VALUES, (whole, lead, reason) => HARMLESS_VALUES_REASON.test(reason) ? whole : `${lead}*** (the reason may quote the Secret)`);
}
// src/audit/failure.ts
const ATTEMPT_FAILED = ["InstallFailed", "UpgradeFailed"];
const SUMMARY_REASON = /^(Install|Upgrade|Test|Rollback|Uninstall)(Failed|Succeeded)$|^(PendingRelease|Progressing)/;
const SOURCE_IS_COMING = /has not been reconciled|does not have an artifact|^HelmChart '[^']*' is not ready$/;
const API_OUTAGE = /connection (refused|reset)|(i\/o|handshake) timeout|timed out|deadline exceeded|etcdserver|unable to handle the request/i;
const LEADS = {
	"patch-failed": () => "post-rendering fails",
	"render-failed": () => "its chart does not render with its values",
	"immutable-field": (object) => `it changes an immutable field of ${object}`,
	"unknown-field": (object) => `${object} holds a field that its schema lacks`,
	"invalid-field": (object) => `${object} has a missing or invalid field`
};
function hasFailed({ ready, stalled, current, failures }) {
	if (!current) return false;
	if (stalled || failures > 1) return true;
	if (ready?.reason === "HealthCheckCanceled") return false;
	return failures > 0 || ready?.status === "False" && !SOURCE_IS_COMING.test(ready.message);
}
function failureDiagnostics({ release, status, events }) {
	const failure = failureOf(status, events);
	const causes = causesIn(failure);
	const loops = !status.stalled && status.failures > 1;
	const state = `This release ${status.stalled ? "has stalled" : loops ? "loops" : "is failing"}`;
	const retries = status.stalled ? "Flux will not try again by itself." : loops && `It has had ${status.failures} failures on this spec.`;
	const { message: second = failure.message } = failedRemediation(status) ?? {};
	const remediation = second !== failure.message && `Remediation failed too: ${quoteError(second, release)}`;
	const reported = (error) => error && `Flux reports: ${quoteError(error, release)}`;
	if (causes.length === 0) {
		const severity = status.stalled || loops ? "error" : "warning";
		const message = require_rules.sentences(`${state}.`, retries, reported(failure.message), remediation);
		const fix = failingFix(require_group_by.idOf(release), failure, !!status.stalled);
		return [{
			rule: "release-failing",
			severity,
			key: "failing",
			at: THE_RELEASE,
			message,
			fix,
			blocking: true
		}];
	}
	return causes.map((cause) => ({
		rule: cause.rule,
		severity: "error",
		key: cause.object ? `${cause.object.kind}/${cause.object.name}` : "release",
		message: require_rules.sentences(`${state}, because ${LEADS[cause.rule](describeObject(cause.object))}.`, retries, "No retry cures that.", reported(cause.text), remediation),
		...adviceOn(cause, release),
		blocking: true
	}));
}
function failedRemediation({ remediated, stalled }) {
	if (remediated?.status === "False") return remediated;
	return stalled?.reason === "MissingRollbackTarget" ? stalled : void 0;
}
function failureOf({ ready, released, tested, remediated }, events) {
	if (ready?.status === "False" && !SUMMARY_REASON.test(ready.reason) && ready.reason !== "HealthCheckCanceled") return ready;
	return [
		released,
		tested,
		remediated
	].find((condition) => condition?.status === "False") ?? (ready?.status === "False" && ATTEMPT_FAILED.includes(ready.reason) ? ready : void 0) ?? events.find(({ reason }) => ATTEMPT_FAILED.includes(reason)) ?? ready ?? {
		reason: "",
		message: ""
	};
}
function causesIn({ reason, message }) {
	if (reason === "ValuesError") return API_OUTAGE.test(message) ? [] : [{
		rule: "render-failed",
		text: message
	}];
	return ATTEMPT_FAILED.includes(reason) ? causesOf(withoutLogs(message)) : [];
}
function describeObject(object) {
	if (!object) return "an object";
	return object.name ? require_group_by.describeId(object) : `a ${object.kind}`;
}
// src/audit/status.ts
const RETRIES_EXHAUSTED = /^(install|upgrade) retries exhausted|^previous release attempt remediation failed/;
const MESSAGE_LENGTH = 32768;
const UNIT_MS = {
	h: 36e5,
	m: 6e4,
	s: 1e3,
	ms: 1,
	µs: .001,
	us: .001,
	ns: 1e-6
};
function numberAt(value, ...path) {
	const found = require_group_by.valueAt(value, ...path);
	return typeof found === "number" ? found : void 0;
}
const timeAt = (value, ...path) => Date.parse(require_group_by.textAt(value, ...path) ?? "");
const messageAt = (value, key) => require_group_by.textAt(value, key)?.slice(0, MESSAGE_LENGTH);
function durationAt(value, ...path) {
	const parts = [...(require_group_by.textAt(value, ...path) ?? "").matchAll(/(?<![\d.])([\d.]+)(ms|µs|us|ns|h|m|s)/g)];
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
	const stalled = conditionOf(status, "Stalled");
	const exhausted = RETRIES_EXHAUSTED.test(ready?.message ?? "") ? ready : void 0;
	return {
		ready,
		released: conditionOf(status, "Released"),
		remediated: conditionOf(status, "Remediated"),
		tested: conditionOf(status, "TestSuccess"),
		stalled: stalled?.status === "True" && isPresent(stalled.generation) ? stalled : exhausted,
		current,
		failures: counter("failures"),
		installFailures: counter("installFailures"),
		upgradeFailures: counter("upgradeFailures"),
		history: require_group_by.listAt(status, "history").map(readRevision).sort((a, b) => b.version - a.version)
	};
}
function conditionOf(status, type) {
	const found = require_group_by.listAt(status, "conditions").find((condition) => require_group_by.textAt(condition, "type") === type);
	if (!found) return void 0;
	return {
		status: require_group_by.textAt(found, "status") ?? "Unknown",
		reason: require_group_by.textAt(found, "reason") ?? "",
		message: messageAt(found, "message") ?? "",
		time: timeAt(found, "lastTransitionTime"),
		generation: numberAt(found, "observedGeneration")
	};
}
function readRevision(entry) {
	const version = numberAt(entry, "version") ?? 0;
	return {
		version,
		name: require_group_by.textAt(entry, "name") ?? "",
		action: require_group_by.textAt(entry, "action") ?? (version === 1 ? "install" : void 0),
		status: require_group_by.textAt(entry, "status"),
		chartVersion: require_group_by.textAt(entry, "chartVersion"),
		configDigest: require_group_by.textAt(entry, "configDigest"),
		deployed: timeAt(entry, "lastDeployed")
	};
}
const TIME_PATHS = [
	["series", "lastObservedTime"],
	["lastTimestamp"],
	["deprecatedLastTimestamp"],
	["eventTime"],
	["metadata", "creationTimestamp"]
];
function indexEvents(events) {
	const byName = new Map();
	for (const event of events) {
		const about = require_group_by.fieldsAt(event, "regarding" in event ? "regarding" : "involvedObject");
		if (about.kind !== "HelmRelease") continue;
		const key = `${require_group_by.textAt(about, "namespace") ?? require_group_by.idOf(event).namespace}/${require_group_by.textAt(about, "name")}`;
		require_group_by.memoize(byName, key, () => []).push({
			reason: require_group_by.textAt(event, "reason") ?? "",
			message: messageAt(event, "message") ?? messageAt(event, "note") ?? "",
			time: TIME_PATHS.map((path) => timeAt(event, ...path)).find(Number.isFinite) ?? 0,
			uid: require_group_by.textAt(about, "uid")
		});
	}
	return (release) => {
		const uid = require_group_by.textAt(release.metadata, "uid");
		return (byName.get(`${require_group_by.idOf(release).namespace}/${release.metadata.name}`) ?? []).filter((event) => !uid || !event.uid || event.uid === uid).sort((a, b) => b.time - a.time);
	};
}
// src/audit/latch.ts
const SLACK_MS = 3e4;
const DEFAULT_TIMEOUT_MS = 3e5;
function findLatch(observed) {
	const { release, status, events } = observed;
	const [revision, previous] = status.history;
	const generation = numberAt(release.metadata, "generation");
	if (!revision || (numberAt(release, "status", "observedGeneration") ?? generation) !== generation) return void 0;
	const sign = signOf(release, status, revision);
	const failures = Math.max(status.upgradeFailures, status.failures - (status.tested?.status === "False" ? 1 : 0));
	const certain = sign !== void 0 && failures > 0;
	if (!certain && !isPostRendered(release)) return void 0;
	const unlabelled = !sign && looksRolledBack(observed);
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
	const metadata = require_group_by.fieldsAt(release, "spec", "commonMetadata");
	return require_group_by.listAt(release, "spec", "postRenderers").length > 0 || Object.keys(metadata).length > 0;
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
function looksRolledBack({ release, status: { history, upgradeFailures }, platform }) {
	const [newest, failed, original] = history;
	if (!newest || !failed || !original || newest.action !== void 0 || upgradeFailures === 0) return false;
	const isAlike = ({ chartVersion, configDigest }) => chartVersion === newest.chartVersion && configDigest === newest.configDigest;
	const followsFailure = failed.status === "failed" && failed.version === newest.version - 1;
	const rollsBack = require_rules.remediationOf(release, "upgrade", platform).response === "rollback";
	return followsFailure && isAlike(failed) && isAlike(original) && rollsBack;
}
const stamp = (time) => new Date(time).toISOString().replace(".000", "");
// src/audit/classify.ts
function classify(release, events, platform) {
	const status = readStatus(release);
	const { ready } = status;
	const leftOut = (why, fix) => {
		const state = ready && ready.status !== "True" && `Ready says: ${quoteError(ready.message, release)}`;
		const message = require_rules.sentences(`This release was not judged, because ${why}.`, state);
		return { diagnostics: [require_rules.diagnose(require_rules.notChecked, {
			key: "release",
			at: THE_RELEASE,
			message,
			fix
		})] };
	};
	if (require_group_by.valueAt(release, "spec", "suspend") === true) return leftOut("it is suspended", "Resume it once Flux should manage it again. That applies every change since it was suspended.");
	if (ready?.reason === "DependencyNotReady") return leftOut("it waits for a dependency", "Fix the dependency, if it is failing.");
	const isReady = ready?.status === "True" && status.current;
	if (!isReady && !hasFailed(status)) return leftOut("the first attempt at its present spec has not ended", "Audit again later. If this lasts, check that helm-controller is running and watches this release.");
	const observed = {
		release,
		status,
		events,
		platform
	};
	const uninstalled = remediatedUninstall(observed);
	if (isReady) return {
		diagnostics: uninstalled,
		latch: findLatch(observed)
	};
	return { diagnostics: [...failureDiagnostics(observed), ...uninstalled] };
}
const FAILED_REASONS = [
	"InstallFailed",
	"UpgradeFailed",
	"TestFailed"
];
function remediatedUninstall({ release, status, events, platform }) {
	const event = events.find(({ reason, message }) => reason === "UninstallSucceeded" && message.includes("uninstall remediation"));
	const responseTo = (action) => require_rules.remediationOf(release, action, platform).response;
	if (!event && !isRecorded(status) && !isImplied(status, responseTo)) return [];
	const error = events.find(({ reason, time }) => FAILED_REASONS.includes(reason) && time <= (event?.time ?? time))?.message ?? [status.released, status.tested].find((condition) => condition?.status === "False")?.message;
	const action = responseTo("upgrade") === "uninstall" && (status.upgradeFailures > 0 || /Helm upgrade failed/.test(error ?? "")) ? "upgrade" : "install";
	const message = require_rules.sentences(`Remediation uninstalled this release after a failed ${action}.`, "That deleted the objects that Helm owned, including CRDs and claims without a keep policy.", status.ready?.status === "True" && "A later install succeeded.", error && `The failure was: ${quoteError(error, release)}`);
	const fix = require_rules.sentences(`Check that no custom resources or data were lost. If the ${action} was only slow, raise spec.timeout.`, require_rules.retryInPlace("To retry in place from now on,", [action]));
	const at = require_deletions.atField(...require_rules.remediationOf(release, action, platform).path);
	return [require_rules.diagnose(require_rules.uninstallRemediated, {
		key: "uninstall",
		at,
		message,
		fix,
		blocking: false
	})];
}
function isRecorded({ remediated, history }) {
	if (remediated?.reason === "UninstallFailed") return false;
	return remediated?.reason === "UninstallSucceeded" || history.some(({ action }) => action === "uninstall-remediation");
}
function isImplied(status, responseTo) {
	const { history, ready, installFailures, upgradeFailures } = status;
	const isInstall = history[0]?.action === "install";
	if (isInstall && upgradeFailures > 0 && responseTo("upgrade") === "uninstall") return true;
	if (ready?.status === "True") return isInstall && installFailures > 0 && responseTo("install") !== "retry";
	return (isInstall || history.length === 0) && installFailures > 1 && responseTo("install") === "uninstall";
}
// src/audit/cluster.ts
const HELM_GROUP = "helm.toolkit.fluxcd.io";
async function readLimited(stream, what, onData) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		onData?.();
		size += chunk.length;
		if (size > require_js_yaml.LIMITS.downloadBytes) throw new require_js_yaml.LimitError(`${what} is past the limit of ${require_js_yaml.LIMITS.downloadBytes} bytes.`);
		chunks.push(chunk);
	}
	return Buffer.concat(chunks);
}
function itemsOf(list) {
	const type = list.kind === "List" ? {} : {
		apiVersion: list.apiVersion,
		kind: String(list.kind).replace(/List$/, "")
	};
	return require_group_by.listAt(list, "items").map((item) => require_group_by.isFields(item) ? {
		...type,
		...item
	} : item);
}
// src/audit/dump.ts
const HOW_TO_DUMP = "Pass the output of `kubectl get helmreleases,events -A -o yaml`.";
async function readDump(file, cwd, namespace) {
	const name = file === "-" ? "standard input" : file;
	const content = await readLimited(file === "-" ? process.stdin : (0, node_fs.createReadStream)(node_path.default.resolve(cwd, file)), `The dump in ${name}`).catch((error) => {
		throw error instanceof require_js_yaml.LimitError ? error : new require_js_yaml.UsageError(`Cannot read ${name}: ${require_js_yaml.messageOf(error)}`);
	});
	const encoding = content[0] === 255 && content[1] === 254 ? "utf-16le" : "utf-8";
	return parseDump(new TextDecoder(encoding).decode(content), name, namespace);
}
function parseDump(text, name, namespace) {
	const documents = parseDocuments(text, name).filter((document) => document !== null);
	if (documents.length === 0) throw new require_js_yaml.UsageError(`Cannot read ${name}: it is empty. ${HOW_TO_DUMP}`);
	const objects = new Map(documents.flatMap((document) => objectsIn(document, name)).map((object) => [require_group_by.identityOf(object), object]));
	const inScope = [...objects.values()].filter((object) => !namespace || require_group_by.idOf(object).namespace === namespace);
	return {
		name: ".",
		live: false,
		releases: inScope.filter((object) => require_group_by.isKind(object, HELM_GROUP, "HelmRelease")),
		events: inScope.filter((object) => object.kind === "Event" && ["", "events.k8s.io"].includes(require_group_by.groupOf(object))),
		get: async (apiVersion, { kind, ...metadata }) => objects.get(require_group_by.identityOf({
			apiVersion,
			kind,
			metadata
		})) ?? "forbidden",
		kubeVersion: async () => void 0
	};
}
function parseDocuments(text, name) {
	const asJson = () => text.split(/(?<=^\})\s*(?=\{)/m).map((document) => JSON.parse(document));
	const parsed = (/^\s*[{[]/.test(text) ? require_js_yaml.attempt(asJson) : void 0) ?? require_js_yaml.catching(require_group_by.YamlError, () => require_group_by.parseYamlDocuments(text, "kustomize", name));
	if (!(parsed instanceof require_group_by.YamlError)) return parsed;
	const where = parsed.line ? ` at line ${parsed.line}` : "";
	throw new require_js_yaml.UsageError(`Cannot read ${name} as YAML or JSON: ${parsed.message}${where}.`);
}
function objectsIn(document, name) {
	if (Array.isArray(document)) return document.flatMap((item) => objectsIn(item, name));
	if (require_group_by.isKubeObject(document)) return [document];
	const kind = require_group_by.textAt(document, "kind");
	if (require_group_by.isFields(document) && kind?.endsWith("List") && (document.items === null || Array.isArray(document.items))) return objectsIn(itemsOf(document), name);
	throw new require_js_yaml.UsageError(`Cannot read ${name}: it holds something that is no Kubernetes object or List. ${HOW_TO_DUMP}`);
}
// src/audit/live-render.ts
const SOURCE_APIS = [
	"v1",
	"v1beta2",
	"v1beta1"
].map((version) => `source.toolkit.fluxcd.io/${version}`);
async function canRender(release, cluster) {
	const source = require_group_by.valueAt(release, "spec", "chartRef") ?? require_group_by.valueAt(release, "spec", "chart", "spec", "sourceRef");
	const id = require_deletions.referenceIn(release, source);
	if (!id.kind || !id.name) return false;
	return cluster.live || typeof await findIn(cluster, id) !== "string";
}
async function renderLiveRelease(release, context, pins) {
	const { cluster, readSecrets, secrets, render } = context;
	const unread = [];
	const find = async (id) => {
		if (id.kind === "Secret" && !readSecrets) {
			unread.push(`${require_group_by.describeId(id)} is read only with --read-secrets`);
			return "forbidden";
		}
		const found = await findIn(cluster, id);
		if (found === "forbidden") unread.push(whyUnread(cluster, id));
		else if (found !== "absent") maskLiveSecret(secrets, found);
		return found;
	};
	const rendered = await render({
		release,
		find,
		...pins
	});
	if (rendered.kind === "rendered" || unread.length === 0) return rendered;
	return {
		kind: "not-checked",
		reason: `${unread.join("; ")}.`
	};
}
async function maskValuesFrom(release, context) {
	const { cluster, readSecrets, secrets } = context;
	if (cluster.live && !readSecrets) return;
	for (const entry of require_group_by.listAt(release, "spec", "valuesFrom")) {
		const name = require_group_by.textAt(entry, "name");
		if (!name || require_group_by.textAt(entry, "kind") !== "Secret") continue;
		const secret = await cluster.get("v1", require_deletions.fluxId("Secret", require_group_by.idOf(release).namespace, name));
		if (typeof secret !== "string") maskLiveSecret(secrets, secret);
	}
}
async function findIn(cluster, id) {
	for (const apiVersion of ["Secret", "ConfigMap"].includes(id.kind) ? ["v1"] : SOURCE_APIS) {
		const found = await cluster.get(apiVersion, id);
		if (found !== "absent") return found;
	}
	return "absent";
}
function whyUnread({ live }, id) {
	return live ? `this account may not read ${require_group_by.describeId(id)} (403)` : `the dump lacks ${require_group_by.describeId(id)}`;
}
function maskLiveSecret(secrets, object) {
	require_deletions.maskSecret(secrets, object);
	for (const value of require_deletions.isSecret(object) ? require_deletions.dataOf(object).values() : []) {
		const items = value.trim().includes("\n") ? [] : value.replace(/^["'{]|["'}]$/g, "").split(/(?<!\\),(?:[\w.-]+=)?/);
		for (const item of [...items.map((each) => each.replace(/\\(.)/g, "$1")), ...require_deletions.scalarsIn(value)]) require_deletions.maskValue(secrets, "", item);
		require_group_by.forEachLeaf(require_group_by.tryParseYaml(value, "helm"), (leaf) => require_deletions.maskValue(secrets, "", typeof leaf === "object" ? "" : String(leaf)));
	}
}
// src/audit/patched-fields.ts
const NOT_FROM_THE_SPEC = [`metadata.labels.${HELM_GROUP}/`, "metadata.annotations.postrenderer.helm.sh/"];
function identityIn(namespace, object) {
	return require_group_by.idKey({
		...require_group_by.idOf(object),
		namespace: require_group_by.idOf(object).namespace || namespace
	});
}
function effectsOf(before, after, namespace) {
	const patched = new Map(after.map(({ object }) => [identityIn(namespace, object), object]));
	return before.flatMap(({ object }) => {
		const result = patched.get(identityIn(namespace, object));
		if (!result) return [{
			object,
			dropped: true,
			fields: new Map()
		}];
		const [from, to] = [leavesOf(object), leavesOf(result)];
		const changed = [...new Set([...from.keys(), ...to.keys()])].filter((field) => from.get(field) !== to.get(field) && !NOT_FROM_THE_SPEC.some((prefix) => field.startsWith(prefix)));
		const fields = new Map(changed.map((field) => [field, to.get(field)]));
		return fields.size > 0 ? [{
			object: result,
			dropped: false,
			fields
		}] : [];
	});
}
function steadyEffects([first = [], second = []], namespace) {
	const twins = new Map(second.map((effect) => [identityIn(namespace, effect.object), effect]));
	return first.flatMap((effect) => {
		const twin = twins.get(identityIn(namespace, effect.object));
		const fields = [...effect.fields].filter(([field, value]) => twin?.fields.has(field) && twin.fields.get(field) === value);
		return (effect.dropped ? twin?.dropped : fields.length > 0) ? [{
			...effect,
			fields: new Map(fields)
		}] : [];
	});
}
function missingFrom(deployed, { object, dropped, fields }) {
	const name = require_group_by.describeId(require_group_by.idOf(object));
	if (dropped) return [`the removal of ${name}`];
	const leaves = leavesOf(deployed);
	return [...fields].filter(([field, value]) => leaves.get(field) !== value).map(([field]) => `${field} of ${name}`);
}
function leavesOf(object) {
	const leaves = new Map();
	const walk = (node, field) => {
		if (Array.isArray(node)) {
			const names = node.map((item) => require_group_by.textAt(item, "name"));
			const named = !names.includes(void 0) && new Set(names).size === names.length;
			for (const [index, item] of node.entries()) walk(item, `${field}[${named ? names[index] : index}]`);
		} else if (require_group_by.isFields(node)) for (const [key, child] of Object.entries(node)) walk(child, field ? require_group_by.describePath([field, key]) : key);
		else if (node !== null && node !== void 0) leaves.set(field, typeof node === "string" ? node.trimEnd() : node);
	};
	walk({
		...object,
		metadata: {
			...object.metadata,
			namespace: void 0
		}
	}, "");
	return leaves;
}
// src/audit/evidence.ts
async function gatherEvidence(release, latch, context) {
	if (!await canRender(release, context.cluster)) return { kind: "open" };
	const stored = context.readSecrets ? await readStorage(release, latch, context) : void 0;
	const storage = typeof stored === "string" ? void 0 : stored;
	const open = (reason) => ({
		kind: "open",
		reason: typeof stored === "string" ? `${reason} Helm's stored manifest was not checked: ${stored}.` : reason
	});
	const pins = {
		values: storage?.values,
		chartVersion: latch.revision.chartVersion
	};
	const renders = [];
	const { namespace } = require_deletions.releaseIdentity(release);
	while (renders.length < 2) {
		const rendered = await renderLiveRelease(release, context, {
			...pins,
			again: renders.length > 0
		});
		if (rendered.kind === "failed") return {
			kind: "fails",
			diagnostic: rendered.diagnostic
		};
		if (rendered.kind === "not-checked") return open(`Its post-renderers were not checked: ${rendered.reason}`);
		if (latch.certain && !storage) return open("Its post-renderers apply now.");
		renders.push(effectsOf(rendered.before, rendered.after, namespace));
	}
	const effects = steadyEffects(renders, namespace);
	const compared = storage && compareStored(effects, storage, namespace);
	if (compared) return compared;
	if (!storage && await isLive(effects, release, context.cluster)) return { kind: "applied" };
	return open("Its post-renderers apply now; whether the deployed revision holds their changes was not checked.");
}
const isRemote = (release) => require_group_by.valueAt(release, "spec", "kubeConfig") !== void 0;
async function readStorage(release, latch, context) {
	if (isRemote(release)) return "it is in the cluster that spec.kubeConfig names";
	const identity = require_deletions.releaseIdentity(release);
	const namespace = require_group_by.textAt(release, "status", "storageNamespace") ?? identity.storageNamespace;
	const { name, version } = latch.revision;
	const id = require_deletions.fluxId("Secret", namespace, `sh.helm.release.v1.${name || identity.name}.v${version}`);
	const secret = await context.cluster.get("v1", id);
	if (secret === "forbidden") return whyUnread(context.cluster, id);
	if (secret === "absent") return `${require_group_by.describeId(id)} does not exist`;
	const stored = require_js_yaml.attempt(() => readStoredRelease(secret));
	if (!stored) return `${require_group_by.describeId(id)} holds no Helm release`;
	maskStoredValues(stored, context.secrets, require_group_by.fieldsAt(release, "spec", "values"));
	return stored;
}
function compareStored(effects, stored, namespace) {
	const byIdentity = new Map([...stored.objects, ...stored.hooks].map((item) => [identityIn(namespace, item), item]));
	const fields = [];
	let complete = true;
	for (const effect of effects) {
		const deployed = byIdentity.get(identityIn(namespace, effect.object));
		if (!deployed) complete &&= effect.dropped;
		else if (!require_group_by.isHook(deployed) || require_group_by.textAt(deployed.metadata, "labels", `helm.toolkit.fluxcd.io/name`)) fields.push(...missingFrom(deployed, effect));
	}
	if (fields.length > 0) return {
		kind: "unapplied",
		fields: fields.map(require_group_by.quote)
	};
	return complete ? { kind: "applied" } : void 0;
}
async function isLive(effects, release, cluster) {
	const lasting = effects.filter(({ object }) => !require_group_by.isHook(object));
	if (isRemote(release) || lasting.length === 0 || lasting.some(({ object }) => object.kind === "Secret")) return false;
	for (const effect of lasting) {
		const id = require_group_by.idOf(effect.object);
		const namespace = id.namespace || require_deletions.releaseIdentity(release).namespace;
		const live = await cluster.get(effect.object.apiVersion, {
			...id,
			namespace
		});
		if (live === "forbidden" || (live === "absent" ? !effect.dropped : missingFrom(live, effect).length > 0)) return false;
	}
	return true;
}
const SHORTEST_MASKED = 4;
function readStoredRelease(secret) {
	const encoded = Buffer.from(require_group_by.textAt(secret, "data", "release") ?? "", "base64").toString();
	const packed = Buffer.from(encoded, "base64");
	const stored = JSON.parse((0, node_zlib.gunzipSync)(packed, { maxOutputLength: require_js_yaml.LIMITS.outputBytes }).toString());
	const hooks = require_group_by.listAt(stored, "hooks").flatMap(objectsOf);
	return {
		values: require_group_by.fieldsAt(stored, "config"),
		objects: objectsOf(stored),
		hooks
	};
}
function maskStoredValues({ values }, secrets, inline) {
	require_group_by.forEachLeaf(values, (leaf, path) => {
		if (typeof leaf !== "string" && typeof leaf !== "number") return;
		if (!(typeof leaf === "number" || require_group_by.valueAt(inline, ...path) === leaf) || String(leaf).length >= SHORTEST_MASKED) require_deletions.maskValue(secrets, "", String(leaf));
	});
}
function objectsOf(holder) {
	return require_group_by.parseYamlDocuments(require_group_by.textAt(holder, "manifest") ?? "", "helm").filter(require_group_by.isKubeObject);
}
// src/audit/investigate.ts
async function investigate(release, found, context) {
	const cautions = [
		require_group_by.textAt(release, "spec", "upgrade", "remediation", "strategy") === "uninstall" && "Before any retry, set upgrade.remediation.strategy to rollback, since a failed upgrade now uninstalls the release.",
		context.cluster.live && `The commands below are for context ${require_group_by.quote(context.cluster.name)}.`,
		isRemote(release) && "Run kubectl against the cluster that spec.kubeConfig names."
	];
	return (await withEvidence(release, found, context)).map(({ fix, ...diagnostic }) => ({
		...diagnostic,
		fix: /`(kubectl|flux reconcile) /.test(fix) ? require_rules.sentences(...cautions, fix) : fix
	}));
}
async function withEvidence(release, diagnosis, context) {
	const { diagnostics, latch } = diagnosis;
	if (latch || diagnostics.length > 0) await maskValuesFrom(release, context);
	if (latch) {
		const diagnostic = latchDiagnostic(release, latch, await gatherEvidence(release, latch, context));
		return diagnostic ? [diagnostic, ...diagnostics] : diagnostics;
	}
	if (!diagnostics.some(({ rule }) => rule === "patch-failed")) return diagnostics;
	if (!await canRender(release, context.cluster)) return diagnostics;
	const rendered = await renderLiveRelease(release, context, { chartVersion: require_group_by.textAt(release, "status", "lastAttemptedRevision") });
	if (rendered.kind !== "failed") return diagnostics;
	const { rule, at, message, fix } = rendered.diagnostic;
	return diagnostics.map((diagnostic) => diagnostic.rule === rule ? {
		...diagnostic,
		at,
		message: require_rules.sentences(diagnostic.message, message),
		fix
	} : diagnostic);
}
const FIELDS_SHOWN = 5;
function latchDiagnostic(release, latch, evidence) {
	if (!latch.certain && evidence.kind === "applied") return void 0;
	const certain = latch.certain || evidence.kind === "fails" || evidence.kind === "unapplied";
	const lead = certain ? `This release reports Ready, but its last upgrade failed and Flux will not retry it. ${require_group_by.capitalised(latch.sign)}. The cluster still runs revision ${latch.revision.version}.` : `This release reports Ready, but its last upgrade may have failed without a retry. ${require_group_by.capitalised(latch.sign)}. A bad change of chart or values that was reverted looks the same.`;
	const error = latch.error && `Flux reported: ${quoteError(latch.error, release)}`;
	const message = require_rules.sentences(lead, describeEvidence(evidence), error);
	const severity = certain ? "error" : "warning";
	const advice = advise(release, latch, evidence, certain);
	return require_rules.diagnose(require_rules.upgradeLatched, {
		severity,
		key: "latch",
		message,
		...advice,
		blocking: true
	});
}
function describeEvidence(evidence) {
	if (evidence.kind === "open") return evidence.reason;
	if (evidence.kind === "fails") return evidence.diagnostic.message;
	if (evidence.kind === "applied") return "What its post-renderers change is in place, so the upgrade failed for another reason.";
	const more = evidence.fields.length - FIELDS_SHOWN;
	return `Its post-renderers apply, but Helm's stored manifest lacks what they change: ${`${evidence.fields.slice(0, FIELDS_SHOWN).join("; ")}${more > 0 ? `; and ${more} more` : ""}`}.`;
}
function advise(release, latch, evidence, certain) {
	const force = require_rules.forceCommand(require_group_by.idOf(release));
	const thenForce = ({ at, fix }) => ({
		at,
		fix: fix.includes(force) ? fix : require_rules.sentences(fix, `Once it is fixed, force a retry with ${force}.`)
	});
	if (evidence.kind === "fails") return thenForce(evidence.diagnostic);
	if (!certain) {
		const fix = `Audit the live cluster with --read-secrets, which changes nothing. Or run ${force}, a real upgrade that runs the chart's hooks: it applies a sound patch, and shows the error of a broken one.`;
		return {
			at: THE_RELEASE,
			fix
		};
	}
	const [cause] = causesOf(withoutLogs(latch.error ?? ""));
	if (cause) return thenForce(adviceOn(cause, release));
	if (evidence.kind === "open" && !latch.error && isPostRendered(release)) return thenForce({
		at: THE_RELEASE,
		fix: "Look for a failing patch with `flux-preflight check --all`."
	});
	return {
		at: THE_RELEASE,
		fix: `Force a retry with ${force}, and watch its outcome.`
	};
}
// src/audit/kubeconfig.ts
const POD_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
const PATH_KEYS = [
	"certificate-authority",
	"client-certificate",
	"client-key",
	"tokenFile"
];
function chooseContext({ env, cwd, context }, podAccount = POD_ACCOUNT) {
	const candidates = env.KUBECONFIG ? env.KUBECONFIG.split(node_path.default.delimiter).filter(Boolean) : [node_path.default.join(env.HOME ?? (0, node_os.homedir)(), ".kube", "config")];
	const files = candidates.map((file) => node_path.default.resolve(cwd, file)).filter(node_fs.existsSync).map(readKubeconfig);
	const name = context ?? files.map(({ content }) => require_group_by.textAt(content, "current-context")).find(Boolean);
	if (name === void 0) {
		const own = podContext(env, podAccount);
		if (own) return own;
		if (files.length > 0) throw new require_js_yaml.UsageError("The kubeconfig has no current context. Name one with --context.");
	}
	if (name === void 0 || files.length === 0) throw new require_js_yaml.UsageError(`There is no kubeconfig at ${candidates.join(" or ")}. Set KUBECONFIG, or pass --from FILE.`);
	const chosen = entryOf(files, "context", name);
	if (!chosen) {
		const known = files.flatMap(({ content }) => require_group_by.listAt(content, "contexts").map((entry) => require_group_by.textAt(entry, "name")));
		throw new require_js_yaml.UsageError(`The kubeconfig has no context "${name}". It has: ${known.join(", ") || "none"}.`);
	}
	const cluster = entryOf(files, "cluster", require_group_by.textAt(chosen, "cluster"));
	const server = require_group_by.textAt(cluster, "server");
	if (!server) throw new require_js_yaml.UsageError(`Context "${name}" of the kubeconfig names no cluster with a server.`);
	return {
		name,
		cluster: {
			...cluster,
			server: server.includes("://") ? server : `https://${server}`
		},
		user: entryOf(files, "user", require_group_by.textAt(chosen, "user")) ?? {}
	};
}
function readKubeconfig(file) {
	try {
		return {
			folder: node_path.default.dirname(file),
			content: require_group_by.parseYaml((0, node_fs.readFileSync)(file, "utf8"), "lenient", file)
		};
	} catch (error) {
		const where = error instanceof require_group_by.YamlError && error.line ? ` at line ${error.line}` : "";
		throw new require_js_yaml.UsageError(`Cannot read the kubeconfig ${file}: ${require_js_yaml.messageOf(error)}${where}.`);
	}
}
function entryOf(files, type, name) {
	for (const { folder, content } of files) {
		const named = require_group_by.listAt(content, `${type}s`).find((entry) => require_group_by.textAt(entry, "name") === name);
		if (!named) continue;
		const entry = { ...require_group_by.fieldsAt(named, type) };
		for (const key of PATH_KEYS) {
			const file = require_group_by.textAt(entry, key);
			if (file) entry[key] = node_path.default.resolve(folder, file);
		}
		const command = require_group_by.textAt(entry, "exec", "command");
		if (command?.includes(node_path.default.sep)) entry.exec = {
			...require_group_by.fieldsAt(entry, "exec"),
			command: node_path.default.resolve(folder, command)
		};
		return entry;
	}
}
function podContext(env, account) {
	const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
	const tokenFile = node_path.default.join(account, "token");
	if (!host || !port || !(0, node_fs.existsSync)(tokenFile)) return void 0;
	return {
		name: "in-cluster",
		cluster: {
			server: `https://${host.includes(":") ? `[${host}]` : host}:${port}`,
			"certificate-authority": node_path.default.join(account, "ca.crt")
		},
		user: { tokenFile }
	};
}
// src/audit/proxy-agent.ts
async function socksTunnel(proxy, host, port) {
	const socket = node_net.default.connect(Number(proxy.port || 1080), require_format.withoutBrackets(proxy.hostname)).unref();
	const ask = async (size, ...request) => {
		socket.write(Buffer.from(request));
		const reply = [];
		while (reply.length < size) reply.push(...socket.read(1) ?? await (0, node_events.once)(socket, "readable"));
		return reply;
	};
	const sized = (text) => [Buffer.byteLength(text), ...Buffer.from(text)];
	const login = [proxy.username, proxy.password].map(decodeURIComponent).flatMap(sized);
	const [, method] = await ask(2, 5, ...proxy.username ? [
		2,
		0,
		2
	] : [1, 0]);
	const admitted = method === 0 || method === 2 && (await ask(2, 1, ...login))[1] === 0;
	const [, status, , type, length = 0] = admitted ? await ask(5, 5, 1, 0, 3, ...sized(host), port >> 8, port & 255) : [];
	if (status !== 0) {
		socket.destroy();
		throw new Error(`the SOCKS proxy refuses the ${admitted ? "connection" : "login"}`);
	}
	await ask((type === 1 ? 3 : type === 4 ? 15 : length) + 2);
	return socket;
}
async function httpTunnel(proxy, host, port) {
	const path = `${node_net.default.isIPv6(host) ? `[${host}]` : host}:${port}`;
	const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
	const headers = {
		host: path,
		...proxy.username && { "proxy-authorization": `Basic ${login}` }
	};
	const name = require_format.withoutBrackets(proxy.hostname);
	const options = {
		method: "CONNECT",
		path,
		headers,
		agent: false,
		servername: node_net.default.isIP(name) ? "" : name
	};
	const request = require_format.moduleFor(proxy).request(proxy.origin, options).on("socket", (socket) => socket.unref());
	const [{ statusCode }, socket] = await (0, node_events.once)(request.end(), "connect");
	if (statusCode === 200) return socket;
	socket.destroy();
	throw new Error(`the proxy answers ${statusCode}`);
}
function proxyAgent(url, server) {
	const proxy = require_group_by.parseUrl(url);
	if (!proxy || !/^(https?|socks5h?):$/.test(proxy.protocol)) throw new Error("its proxy-url is not an http://, https:// or socks5:// URL");
	const tunnel = proxy.protocol.startsWith("socks") ? socksTunnel : httpTunnel;
	const createConnection = (0, node_util.callbackify)(async (options) => {
		const socket = await tunnel(proxy, options.host ?? "", Number(options.port));
		return server.protocol === "https:" ? node_tls.default.connect({
			...options,
			socket
		}) : socket;
	});
	return Object.assign(new (require_format.moduleFor(server)).Agent(), { createConnection });
}
// src/audit/login.ts
function pemOf(entry, key) {
	const [data, file] = [require_group_by.textAt(entry, `${key}-data`), require_group_by.textAt(entry, key)];
	if (data) return Buffer.from(data, "base64");
	return file ? (0, node_fs.readFileSync)(file) : void 0;
}
async function logIn(context, env, secrets) {
	const { cluster } = context;
	const { exec, tokenFile, ...user } = context.user;
	if (typeof tokenFile === "string") user.token = (0, node_fs.readFileSync)(tokenFile, "utf8").trim();
	if (require_group_by.isFields(exec) && !user.token) Object.assign(user, await runExecPlugin(exec, cluster, env));
	const token = require_group_by.textAt(user, "token") || require_group_by.textAt(user, "auth-provider", "config", "id-token");
	if (token) secrets.add(token);
	const server = new URL(cluster.server);
	const proxy = require_group_by.textAt(cluster, "proxy-url") || require_format.proxyFor(server, env)?.href;
	const headers = {
		accept: "application/json",
		"accept-encoding": "gzip",
		"user-agent": "flux-preflight",
		authorization: token && `Bearer ${token}`,
		"impersonate-user": require_group_by.textAt(user, "as"),
		"impersonate-group": require_group_by.listAt(user, "as-groups").map(String)
	};
	return {
		headers: Object.fromEntries(Object.entries(headers).filter(([, value]) => value?.length)),
		...!!user.username && { auth: `${user.username}:${user.password}` },
		ca: pemOf(cluster, "certificate-authority"),
		cert: pemOf(user, "client-certificate"),
		key: pemOf(user, "client-key"),
		servername: require_group_by.textAt(cluster, "tls-server-name") || void 0,
		rejectUnauthorized: cluster["insecure-skip-tls-verify"] !== true,
		agent: proxy ? proxyAgent(proxy, server) : void 0
	};
}
const base64 = (text) => text && Buffer.from(text).toString("base64");
async function runExecPlugin(exec, cluster, env) {
	const command = require_group_by.textAt(exec, "command");
	const failure = (reason) => new require_js_yaml.UnreachableError(`the credential plugin ${command ?? "of its user"} ${reason.trim()}`);
	if (!command) throw failure("names no command");
	const extension = require_group_by.listAt(cluster, "extensions").find((entry) => require_group_by.textAt(entry, "name") === "client.authentication.k8s.io/exec");
	const info = {
		...cluster,
		extensions: void 0,
		config: require_group_by.valueAt(extension, "extension")
	};
	const spec = {
		interactive: false,
		cluster: exec.provideClusterInfo === true ? info : void 0
	};
	const childEnv = {
		...env,
		...Object.fromEntries(require_group_by.listAt(exec, "env").map((entry) => [require_group_by.textAt(entry, "name"), require_group_by.textAt(entry, "value") ?? ""])),
		KUBERNETES_EXEC_INFO: JSON.stringify({
			apiVersion: exec.apiVersion,
			kind: "ExecCredential",
			spec
		})
	};
	const output = await new Promise((resolve, reject) => {
		const options = {
			env: childEnv,
			timeout: require_js_yaml.LIMITS.processMs,
			killSignal: "SIGKILL"
		};
		const child = (0, node_child_process.execFile)(command, require_group_by.listAt(exec, "args").map(String), options, (error, stdout, stderr) => {
			if (!error) resolve(stdout);
			else if (error.code === "ENOENT") reject(failure(`is not installed. ${require_group_by.textAt(exec, "installHint") ?? ""}`));
			else if (error.killed) reject(failure("did not finish in time"));
			else reject(failure(`failed: ${stderr.trim() || `exit ${error.code}`}`));
		});
		child.stdin?.end();
		if (process.stderr.isTTY) child.stderr?.pipe(process.stderr);
	});
	const answer = require_js_yaml.attempt(() => JSON.parse(output));
	if (answer === void 0) throw failure("printed no JSON");
	const status = require_group_by.valueAt(answer, "status");
	const user = {
		token: require_group_by.textAt(status, "token"),
		"client-certificate-data": base64(require_group_by.textAt(status, "clientCertificateData")),
		"client-key-data": base64(require_group_by.textAt(status, "clientKeyData"))
	};
	if (!user.token && !user["client-key-data"]) throw failure("gave no credential");
	return user;
}
// src/audit/live-cluster.ts
const ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 10;
async function connect(context, { env, secrets, idleMs = require_js_yaml.LIMITS.requestIdleMs }) {
	const unreachable = (text) => new require_js_yaml.UnreachableError(secrets.mask(text).replace(/\s+/g, " ").trim());
	const login = await logIn(context, env, secrets).catch((error) => {
		throw unreachable(`Cannot log in to context "${context.name}": ${require_js_yaml.messageOf(error)}`);
	});
	const server = context.cluster.server.replace(/\/$/, "");
	const cluster = `the cluster of context "${context.name}" at ${server.replace(/\/\/[^/]*@/, "//")}`;
	return async (path, query) => {
		const url = `${server}${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
		for (let tries = 1;; tries++) {
			const { status, retryAfter, text } = await send(url, login, idleMs).catch((error) => {
				if (error instanceof require_js_yaml.LimitError) throw error;
				throw unreachable(`Cannot reach ${cluster}: ${require_js_yaml.messageOf(error) || require_group_by.textAt(error, "code")}`);
			});
			if (status === 403 || status === 404 || status === 410) return {
				status,
				body: {}
			};
			if (status === 401) throw unreachable(`The login to ${cluster} has expired or is not valid (401). Log in again.`);
			const body = require_js_yaml.attempt(() => JSON.parse(text));
			if (status === 200 && require_group_by.isFields(body)) return {
				status,
				body
			};
			if (tries === ATTEMPTS || status !== 429 && status < 500) {
				const said = require_group_by.textAt(body, "message") ?? "not as a Kubernetes API server does";
				throw unreachable(`Cannot read ${cluster}: it answers ${status}, ${said}`);
			}
			await (0, node_timers_promises.setTimeout)(1e3 * Math.min(Number.isNaN(retryAfter) ? tries : retryAfter, LONGEST_WAIT_SECONDS));
		}
	};
}
async function send(url, login, idleMs) {
	const signal = AbortSignal.timeout(require_js_yaml.LIMITS.requestMs);
	const request = require_format.moduleFor(new URL(url)).get(url, {
		...login,
		signal
	});
	let idle;
	const failed = new Promise((_, reject) => {
		request.on("error", reject);
		idle = setTimeout(() => reject(new Error(`no answer for ${idleMs / 1e3} s`)), idleMs);
	});
	const read = async () => {
		const [response] = await (0, node_events.once)(request, "response");
		const text = (await readLimited(response.headers["content-encoding"] === "gzip" ? (0, node_stream.pipeline)(response, (0, node_zlib.createGunzip)(), () => {}) : response, "An answer of the API server", () => idle?.refresh())).toString();
		return {
			status: response.statusCode,
			retryAfter: Number(response.headers["retry-after"]),
			text
		};
	};
	try {
		return await Promise.race([read(), failed]);
	} finally {
		clearTimeout(idle);
		request.destroy();
	}
}
const RELEASE_VERSIONS = [
	"v2",
	"v2beta2",
	"v2beta1"
];
const PAGE_SIZE = 1e3;
const LIST_ATTEMPTS = 3;
const EVENT_SELECTORS = ["type=Warning", "reason=UninstallSucceeded"].map((selector) => `involvedObject.kind=HelmRelease,${selector}`);
const rootOf = (apiVersion) => `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion.split("/").map(encodeURIComponent).join("/")}`;
const scopeOf = (namespace) => namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
async function readCluster(client, name, namespace) {
	const releases = await listReleases(client, name, namespace);
	const events = await Promise.all(EVENT_SELECTORS.map((fieldSelector) => list(client, `/api/v1${scopeOf(namespace)}/events`, { fieldSelector })));
	const replies = new Map();
	const cachedClient = (path) => require_group_by.memoize(replies, path, () => client(path));
	return {
		name,
		live: true,
		releases,
		events: events.every(Array.isArray) ? events.flat() : "forbidden",
		get: (apiVersion, id) => get(cachedClient, apiVersion, id),
		kubeVersion: require_group_by.once(async () => require_group_by.parseKubeVersion(require_group_by.textAt((await client("/version")).body, "gitVersion") ?? ""))
	};
}
async function listReleases(client, name, namespace) {
	for (const version of RELEASE_VERSIONS) {
		const releases = await list(client, `/apis/${HELM_GROUP}/${version}${scopeOf(namespace)}/helmreleases`);
		if (releases === "absent") continue;
		if (releases !== "forbidden") return releases;
		const where = namespace ? `in namespace ${namespace}` : "in all namespaces";
		const advice = `Grant it list on helmreleases.${HELM_GROUP}${namespace ? "" : ", or pass --namespace"}`;
		throw new require_js_yaml.UnreachableError(`The account of context "${name}" may not list HelmReleases ${where} (403). ${advice}.`);
	}
	throw new require_js_yaml.UsageError(`The cluster of context "${name}" serves no HelmRelease API, so Flux's helm-controller is not installed there. Choose another with --context.`);
}
async function list(client, path, query = {}) {
	let items = [];
	let next;
	for (let tries = 1; tries <= LIST_ATTEMPTS;) {
		const { status, body } = await client(path, {
			...query,
			limit: `${PAGE_SIZE}`,
			...next && { continue: next }
		});
		if (status === 403) return "forbidden";
		if (status === 404) return "absent";
		if (status === 410) {
			[items, next] = [[], void 0];
			tries++;
			continue;
		}
		if (!require_group_by.textAt(body, "kind")?.endsWith("List")) throw new require_js_yaml.UnreachableError(`The cluster answers ${path} with no list.`);
		for (const object of itemsOf(body).filter(require_group_by.isKubeObject)) {
			object.metadata.managedFields = void 0;
			items.push(object);
		}
		next = require_group_by.textAt(body, "metadata", "continue");
		if (!next) return items;
	}
	throw new require_js_yaml.UnreachableError(`The cluster's list of ${path} expired ${LIST_ATTEMPTS} times before its last page.`);
}
async function get(client, apiVersion, { kind, namespace, name }) {
	const root = rootOf(apiVersion);
	const discovery = await client(root);
	if (discovery.status === 403) return "forbidden";
	const resource = require_group_by.listAt(discovery.body, "resources").find((entry) => require_group_by.textAt(entry, "kind") === kind && !require_group_by.textAt(entry, "name")?.includes("/"));
	if (!resource) return "absent";
	const { status, body } = await client(`${root}${scopeOf(require_group_by.valueAt(resource, "namespaced") ? namespace : void 0)}/${require_group_by.textAt(resource, "name")}/${encodeURIComponent(name)}`);
	if (status === 403) return "forbidden";
	return require_group_by.isKubeObject(body) ? body : "absent";
}
// src/audit/render.ts
async function renderLive(context, request) {
	const { platform, values, chartVersion } = request;
	const find = async (id) => {
		const object = await request.find(id);
		return typeof object === "string" ? void 0 : { object };
	};
	const inputs = await require_deletions.releaseInputs({
		find,
		own: () => void 0,
		placeholders: new require_deletions.Placeholders()
	}, request.release);
	const unread = values ? void 0 : inputs.values.find((input) => input.undefined);
	if (unread) return {
		kind: "not-checked",
		reason: `its values in ${unread.id.kind} ${unread.id.name} could not be read.`
	};
	const { supply } = inputs;
	const pinned = supply.kind === "chart" && chartVersion ? {
		...supply,
		spec: {
			...supply.spec,
			version: chartVersion
		}
	} : supply;
	const render = (object, served) => require_deletions.renderRelease(require_discover.contextOf(context.runtime), {
		release: { object },
		inputs: {
			...inputs,
			supply: pinned
		},
		platform,
		live: { values },
		role: request.again ? "again" : "head",
		upgrade: true,
		probe: false,
		apis: async (chart) => served ? require_deletions.customApisAskedBy(chart) : [],
		hiddenIn: () => []
	});
	const { release } = request;
	let after = await render(release, false);
	const served = !after.objects && after.chart !== void 0 && require_deletions.customApisAskedBy(after.chart).length > 0;
	if (served) after = await render(release, true);
	const failure = after.failures.find(({ kind }) => kind === "patch");
	const refusal = failure?.kind === "patch" && require_rules.describePatchFailure(release, failure.failure, after.chart);
	if (refusal) return {
		kind: "failed",
		diagnostic: require_rules.diagnose(require_rules.patchFailed, refusal)
	};
	const spec = require_group_by.omit(require_group_by.fieldsAt(release, "spec"), "postRenderers", "commonMetadata");
	const before = after.objects && await render({
		...release,
		spec
	}, served);
	if (before?.objects && after.objects) return {
		kind: "rendered",
		before: [...before.objects],
		after: [...after.objects]
	};
	const [stop] = [...after.failures, ...before?.failures ?? []];
	if (stop?.kind === "helm") return {
		kind: "not-checked",
		reason: `Helm refuses to render its chart: ${require_group_by.quote(stop.error.text)}`
	};
	return {
		kind: "not-checked",
		reason: stop && "reason" in stop ? stop.reason : "its chart could not be read."
	};
}
const releasesInCheckout = require_group_by.memoized(async (context) => {
	try {
		const repository = await context.repository();
		if (!repository.git) return new Map();
		const home = await require_format.homeOf(repository.git, void 0);
		const [tree, config] = await Promise.all([context.workingTree(), context.config()]);
		const { clusters } = await require_discover.discover(require_discover.walkerOf(require_discover.createBuildContext(context, home), {
			tree,
			config
		}));
		const reversed = (await Promise.all(clusters.map((cluster) => cluster.all("HelmRelease")))).flat().reverse();
		return new Map(reversed.map((resource) => [require_group_by.formatId(require_group_by.idOf(resource.object)), resource]));
	} catch (error) {
		if (require_js_yaml.isExpected(error)) return new Map();
		throw error;
	}
});
async function locateLive(context, target, at) {
	const resource = (await releasesInCheckout(context)).get(require_group_by.formatId(target));
	const { path = [], inner } = at?.kind === "field" ? at : {};
	const place = resource && require_discover.locateField(resource, path, inner);
	return place && {
		file: place.file,
		line: place.line
	};
}
// src/commands/audit.ts
const RELEASES_AT_ONCE = 8;
const CONTROLLER = {
	group: "apps",
	kind: "Deployment",
	namespace: "flux-system",
	name: "helm-controller"
};
async function audit(context, options) {
	const inCheckout = isInCheckout(context.options.cwd);
	const config = await configOf(context, inCheckout);
	const cluster = await openCluster(context, options);
	const { secrets } = context.runtime;
	const { kube = require_group_by.DEFAULT_KUBE, flux = require_group_by.DEFAULT_FLUX } = require_format.settingsFor(config, cluster.name);
	const assumed = {
		kube,
		flux,
		gates: {}
	};
	const auditContext = {
		cluster,
		secrets,
		render: renderer(context, require_group_by.once(() => platformOf(cluster, config, assumed))),
		readSecrets: options.readSecrets ?? false
	};
	const eventsOf = indexEvents(cluster.events === "forbidden" ? [] : cluster.events);
	const located = await require_format.pLimit(RELEASES_AT_ONCE).map(cluster.releases, async (release) => {
		const target = require_group_by.idOf(release);
		const diagnostics = await investigate(release, classify(release, eventsOf(release), assumed), auditContext);
		return Promise.all(diagnostics.map(async (diagnostic) => {
			const place = inCheckout && await locateLive(context, target, diagnostic.at);
			return {
				diagnostic,
				cluster: cluster.name,
				target,
				...place
			};
		}));
	});
	const gaps = gapsOf(cluster, options).map((diagnostic) => ({
		diagnostic,
		cluster: cluster.name
	}));
	const targets = cluster.releases.map((release) => ({
		cluster: cluster.name,
		...require_group_by.idOf(release)
	}));
	return withOpenTargets(require_findings.buildReport({
		diagnostics: [...located.flat(), ...gaps],
		targets,
		config,
		secrets
	}));
}
function isInCheckout(folder) {
	const parent = node_path.default.dirname(folder);
	return (0, node_fs.existsSync)(node_path.default.join(folder, ".git")) || parent !== folder && isInCheckout(parent);
}
async function configOf(context, inCheckout) {
	const { options } = context;
	return inCheckout || options.config !== void 0 || (0, node_fs.existsSync)(node_path.default.join(options.cwd, ".flux-preflight.yaml")) ? context.config() : require_format.createConfig({}, require_format.CONFIG_FILE, options);
}
async function openCluster({ options, runtime }, auditOptions) {
	const { context, namespace, from } = auditOptions;
	const { cwd, env } = options;
	if (from !== void 0) {
		if (context !== void 0) throw new require_js_yaml.UsageError("--from reads a dump and --context a cluster. Give only one.");
		return readDump(from, cwd, namespace);
	}
	const chosen = chooseContext({
		env,
		cwd,
		context
	});
	options.progress?.(`Reading the releases of ${chosen.name}`);
	return readCluster(await connect(chosen, {
		env,
		secrets: runtime.secrets
	}), chosen.name, namespace);
}
function renderer(context, platform) {
	return async (input) => {
		try {
			return await renderLive(context, {
				...input,
				platform: await platform()
			});
		} catch (error) {
			if (!(error instanceof require_js_yaml.UnreachableError || error instanceof require_js_yaml.LimitError)) throw error;
			return {
				kind: "not-checked",
				reason: require_group_by.quote(error.message)
			};
		}
	};
}
async function platformOf(cluster, { flags }, assumed) {
	const [kube, controller] = await Promise.all([cluster.kubeVersion(), cluster.get("apps/v1", CONTROLLER)]);
	const { flux, gates } = require_rules.controllerSettings(typeof controller === "string" ? [] : [controller]);
	return {
		kube: flags.kubeVersion === void 0 && kube ? kube : assumed.kube,
		flux: flags.fluxVersion === void 0 && flux ? flux : assumed.flux,
		gates
	};
}
function gapsOf(cluster, { namespace }) {
	if (cluster.releases.length === 0) {
		const message = `There is no HelmRelease${namespace ? ` in namespace ${namespace}` : ""}, so nothing was checked.`;
		return [require_rules.diagnose(require_rules.notChecked, {
			key: "empty",
			at: THE_RELEASE,
			message,
			fix: "If you expected some, check the context, the namespace or the dump."
		})];
	}
	if (cluster.events !== "forbidden") return [];
	return [require_rules.diagnose(require_rules.notChecked, {
		key: "events",
		at: THE_RELEASE,
		message: "Events were not checked, because this account may not list them (403). So the error behind a failed upgrade may be missing, and an uninstall by remediation may go unseen.",
		fix: "Grant it list on events."
	})];
}
function withOpenTargets(report) {
	const doubts = report.findings.filter(({ rule }) => rule === require_rules.notChecked.id || rule === require_rules.upgradeLatched.id);
	const open = new Set(doubts.map(({ target }) => target && require_group_by.formatId(target)));
	const targets = report.targets.map((target) => target.status === "passed" && open.has(require_group_by.formatId(target)) ? {
		...target,
		status: "unverified"
	} : target);
	return {
		...report,
		targets
	};
}
exports.audit = audit;
