"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_format = require("./format.js");
const require_open_problems = require("./open-problems.js");
const require_advice = require("./advice.js");
let node_zlib = require("node:zlib");
let node_os = require("node:os");
const require_policy = require("./policy.js");
node_path = require_format.__toESM(node_path, 1);
// src/audit/causes.ts
const PASSING = [/error calling lookup|failing loading "https?:/, /is already allocated|failed to allocate|ValidatingAdmissionPolicy '/];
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
	const causes = new Map();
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
		causes.set(key, {
			rule,
			object,
			text: earlier ? `${earlier.text} && ${text}` : text
		});
	}
	const [first, ...rest] = causes.values();
	return first ? [{
		...first,
		text: [first.text, ...others].join(" && ")
	}, ...rest] : [];
}
function ruleOf(text) {
	if (PASSING.some((sign) => sign.test(text))) return void 0;
	return SIGNS.find(([, ...signs]) => signs.some((sign) => sign.test(text)))?.[0];
}
function objectOf(text) {
	const found = NAMED_OBJECT.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
	if (!found) return void 0;
	const kind = found.kind ?? found.root ?? "";
	return {
		group: require_format.groupOf(require_advice.builtInApis().findLast((api) => api.kind === kind) ?? { apiVersion: "" }),
		kind,
		namespace: found.namespace ?? "",
		name: found.name ?? ""
	};
}
// src/audit/fixes.ts
const RUN_CHECK = "`flux-preflight check --all` explains it in full.";
const PATCH_FIX = "Correct the post-renderer so that it applies to what the chart renders, or remove it.";
const RENDER_FIX = `Correct the values that the error names, or move to a chart version that accepts them. ${RUN_CHECK}`;
const VALUES_FIX = "Create or correct the object and key that `valuesFrom` names, or mark the entry `optional`.";
const HINTS = [
	[/^(SourceNotReady|ArtifactFailed)\b/, "Mend the chart's source; `flux get sources all -A` shows its state."],
	[/^TestFailed\b/, "Read the logs of the chart's test pods, and mend what they test."],
	[/no matches for kind/, "Install the CRD first, and name what installs it in `dependsOn`; or correct the apiVersion."],
	[/invalid ownership metadata/, "Remove the object from its other owner, or from this release."],
	[/timeout waiting|timed out waiting|deadline exceeded|stalled resources|not ready/, "Find out why the release's workloads or hooks do not become ready; raise `timeout` if they are only slow."]
];
const THE_RELEASE = {
	kind: "field",
	path: []
};
function adviceOn({ rule, object, text }, release) {
	switch (rule) {
		case "patch-failed": return patchAdvice(text, release);
		case "render-failed": return text.includes("chart values reference") ? {
			at: {
				kind: "field",
				path: ["spec", "valuesFrom"]
			},
			fix: VALUES_FIX
		} : {
			at: THE_RELEASE,
			fix: RENDER_FIX
		};
		case "immutable-field": return {
			at: THE_RELEASE,
			fix: require_advice.immutableFix(withNamespace(object, release), require_format.idOf(release))
		};
		case "unknown-field": return {
			at: THE_RELEASE,
			fix: require_advice.unknownFieldFix()
		};
		case "invalid-field": return {
			at: THE_RELEASE,
			fix: require_advice.invalidFieldFix()
		};
	}
}
function patchAdvice(reason, release) {
	const pointers = [...reason.matchAll(/(?<=^|[\s"'])\/[^\s"']*[^\s"':]/g)].flat();
	const suspects = require_format.listAt(release, "spec", "postRenderers").flatMap((renderer, stage) => require_format.listAt(renderer, "kustomize", "patches").flatMap((entry, index) => {
		const path = [
			"spec",
			"postRenderers",
			stage,
			"kustomize",
			"patches",
			index
		];
		return require_advice.operationsOf(require_advice.patchOf(entry)).flatMap((operation, position) => pointers.includes(require_format.textAt(operation, "path")) ? [{
			path,
			entry,
			operation: position
		}] : []);
	}));
	if (suspects.length !== 1) return {
		at: THE_RELEASE,
		fix: `${PATCH_FIX} ${RUN_CHECK}`
	};
	const { at, fix } = require_advice.patchFailed(release, {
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
	const events = `\`flux events --for HelmRelease/${target.name} -n ${target.namespace}\``;
	return [hint ?? `Mend what the error names; ${events} has Helm's log.`, ...stalled ? [`Then run ${require_advice.forceCommand(target)}.`] : []].join(" ");
}
function withNamespace(object, release) {
	const { group, kind, name, namespace } = object ?? {
		group: "",
		kind: "object",
		name: "",
		namespace: ""
	};
	const api = require_advice.builtInApis().find((candidate) => candidate.kind === kind);
	const clusterWide = api && require_advice.isNamespaced({
		apiVersion: api.apiVersion,
		kind,
		metadata: { name }
	}, []) === false;
	return {
		group,
		kind,
		name: name || "NAME",
		namespace: clusterWide ? "" : namespace || require_advice.releaseIdentity(release).namespace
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
	const fedBySecret = require_format.listAt(release, "spec", "valuesFrom").some((entry) => require_format.textAt(entry, "kind") === "Secret");
	const parts = splitErrors(withoutLogs(error)).map((part) => {
		const short = part.replace(LONG_STRUCT, "$1{…}");
		return fedBySecret || ABOUT_A_SECRET.test(part) ? hideValues(short) : short;
	});
	return require_format.quote(parts.join(" && "));
}
function withoutLogs(error) {
	return error.replace(/Last Helm logs:.*/s, "").trimEnd();
}
function hideValues(text) {
	return ECHOED_VALUES.reduce((hidden, pattern) => hidden.replace(pattern, "$1***"), text).replace(UNREADABLE_VALUES, (whole, lead, reason) => HARMLESS_VALUES_REASON.test(reason) ? whole : `${lead}*** (the reason may quote the Secret)`);
}
// src/audit/failure.ts
const ATTEMPT_FAILED = ["InstallFailed", "UpgradeFailed"];
const SUMMARY_REASON = /^(Install|Upgrade|Test|Rollback|Uninstall)(Failed|Succeeded)$|^(PendingRelease|Progressing)/;
const SOURCE_IS_COMING = /has not been reconciled|does not have an artifact|^HelmChart '[^']*' is not ready$/;
const API_FAULT = /connection (refused|reset)|(i\/o|handshake) timeout|timed out|deadline exceeded|etcdserver|unable to handle the request/i;
const LEADS = {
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
	const unremedied = failedRemediation(status);
	const remediation = unremedied && unremedied.message !== failure.message ? ` Remediation failed too: ${quoteError(unremedied.message, release)}` : "";
	if (causes.length === 0) {
		const error = failure.message ? `: ${quoteError(failure.message, release)}` : ".";
		return [{
			rule: "release-failing",
			severity: status.stalled || loops ? "error" : "warning",
			key: "failing",
			at: THE_RELEASE,
			message: `${state}${error}${remediation}`,
			fix: failingFix(require_format.idOf(release), failure, status.stalled !== void 0),
			blocking: true
		}];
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
	if (reason === "ValuesError") return API_FAULT.test(message) ? [] : [{
		rule: "render-failed",
		text: message
	}];
	return ATTEMPT_FAILED.includes(reason) ? causesOf(withoutLogs(message)) : [];
}
function describeObject(object) {
	if (!object) return "an object";
	return object.name ? require_format.describeId(object) : `a ${object.kind}`;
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
	const found = require_format.valueAt(value, ...path);
	return typeof found === "number" ? found : void 0;
}
function timeAt(value, ...path) {
	return Date.parse(require_format.textAt(value, ...path) ?? "");
}
function messageAt(value, key) {
	return require_format.textAt(value, key)?.slice(0, MESSAGE_LENGTH);
}
function durationAt(value, ...path) {
	const parts = [...(require_format.textAt(value, ...path) ?? "").matchAll(/(?<![\d.])([\d.]+)(ms|µs|us|ns|h|m|s)/g)];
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
		history: require_format.listAt(status, "history").map(readRevision).sort((a, b) => b.version - a.version)
	};
}
function conditionOf(status, type) {
	const found = require_format.listAt(status, "conditions").find((condition) => require_format.textAt(condition, "type") === type);
	if (!found) return void 0;
	return {
		status: require_format.textAt(found, "status") ?? "Unknown",
		reason: require_format.textAt(found, "reason") ?? "",
		message: messageAt(found, "message") ?? "",
		time: timeAt(found, "lastTransitionTime"),
		generation: numberAt(found, "observedGeneration")
	};
}
function readRevision(entry) {
	const version = numberAt(entry, "version") ?? 0;
	return {
		version,
		name: require_format.textAt(entry, "name") ?? "",
		action: require_format.textAt(entry, "action") ?? (version === 1 ? "install" : void 0),
		status: require_format.textAt(entry, "status"),
		chartVersion: require_format.textAt(entry, "chartVersion"),
		configDigest: require_format.textAt(entry, "configDigest"),
		deployed: timeAt(entry, "lastDeployed")
	};
}
// src/audit/latch.ts
const SLACK_MS = 3e4;
const DEFAULT_TIMEOUT_MS = 3e5;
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
	const metadata = require_format.fieldsAt(release, "spec", "commonMetadata");
	return require_format.listAt(release, "spec", "postRenderers").length > 0 || Object.keys(metadata).length > 0;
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
	return failed.status === "failed" && failed.version === newest.version - 1 && [failed, original].every(({ chartVersion, configDigest }) => chartVersion === newest.chartVersion && configDigest === newest.configDigest) && require_advice.remediationOf(release, "upgrade", platform).response === "rollback";
}
const stamp = (time) => new Date(time).toISOString().replace(".000", "");
// src/audit/uninstall.ts
const FAILED_REASONS = [
	"InstallFailed",
	"UpgradeFailed",
	"TestFailed"
];
function uninstallRemediated(release, status, events, platform) {
	const event = events.find(({ reason, message }) => reason === "UninstallSucceeded" && message.includes("uninstall remediation"));
	const responseTo = (action) => require_advice.remediationOf(release, action, platform).response;
	if (!event && !isRecorded(status) && !isImplied(status, responseTo)) return [];
	const error = events.find(({ reason, time }) => FAILED_REASONS.includes(reason) && time <= (event?.time ?? time))?.message ?? [status.released, status.tested].find((condition) => condition?.status === "False")?.message;
	const action = responseTo("upgrade") === "uninstall" && (status.upgradeFailures > 0 || /Helm upgrade failed/.test(error ?? "")) ? "upgrade" : "install";
	return [{
		rule: "uninstall-remediated",
		severity: "warning",
		key: "uninstall",
		at: {
			kind: "field",
			path: require_advice.remediationOf(release, action, platform).path
		},
		message: [
			`Remediation uninstalled this release after a failed ${action}, which deleted the objects that Helm owned,`,
			"with any CRDs and claims among them that were not marked to be kept.",
			...status.ready?.status === "True" ? ["A later install succeeded."] : [],
			...error ? [`The failure was: ${quoteError(error, release)}`] : []
		].join(" "),
		fix: `Check that no custom resources or data were lost. To retry in place from now on, set \`${action}.strategy.name: RetryOnFailure\` (Flux 2.7 and later). If the ${action} was only slow, raise \`timeout\`.`,
		blocking: false
	}];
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
// src/audit/classify.ts
function classify(release, events, platform) {
	const status = readStatus(release);
	const { ready } = status;
	const leftOut = (why, fix) => {
		const state = ready && ready.status !== "True" ? ` Ready says: ${quoteError(ready.message, release)}` : "";
		return { problems: [require_open_problems.notChecked("release", THE_RELEASE, `This release was not judged: ${why}.${state}`, fix)] };
	};
	if (require_format.valueAt(release, "spec", "suspend") === true) return leftOut("it is suspended", "Resume it once Flux should manage it again.");
	if (ready?.reason === "DependencyNotReady") return leftOut("it waits for a dependency", "Mend the dependency, if it is failing.");
	const isReady = ready?.status === "True" && status.current;
	if (!isReady && !hasFailed(status)) return leftOut("the first attempt at its present spec has not ended", "Audit again later. If this lasts, check that helm-controller is running and watches this release.");
	const uninstalled = uninstallRemediated(release, status, events, platform);
	return isReady ? {
		problems: uninstalled,
		latch: findLatch(release, status, events, platform)
	} : { problems: [...failureProblems(release, status, events), ...uninstalled] };
}
// src/audit/cluster.ts
const HELM_GROUP = "helm.toolkit.fluxcd.io";
// src/audit/dump.ts
const HOW_TO_DUMP = "Pass the output of `kubectl get helmreleases,events -A -o yaml`.";
async function readDump(file, cwd, namespace) {
	const name = file === "-" ? "standard input" : file;
	const chunks = [];
	let size = 0;
	try {
		for await (const chunk of file === "-" ? process.stdin : (0, node_fs.createReadStream)(node_path.default.resolve(cwd, file))) {
			size += chunk.length;
			if (size > require_format.LIMITS.downloadBytes) break;
			chunks.push(chunk);
		}
	} catch (error) {
		throw new require_format.UsageError(`Cannot read ${name}: ${require_format.messageOf(error)}`);
	}
	if (size > require_format.LIMITS.downloadBytes) throw new require_format.LimitError(`The dump in ${name} is past the limit of ${require_format.LIMITS.downloadBytes} bytes.`);
	const content = Buffer.concat(chunks);
	const encoding = content[0] === 255 && content[1] === 254 ? "utf-16le" : "utf-8";
	return parseDump(new TextDecoder(encoding).decode(content), name, namespace);
}
function parseDump(text, name, namespace) {
	const documents = parseDocuments(text, name).filter((document) => document !== null);
	if (documents.length === 0) throw new require_format.UsageError(`Cannot read ${name}: it is empty. ${HOW_TO_DUMP}`);
	const objects = new Map(documents.flatMap((document) => objectsIn(document, name)).map((object) => [require_format.identityOf(object), object]));
	const inScope = [...objects.values()].filter((object) => !namespace || require_format.idOf(object).namespace === namespace);
	return {
		name: ".",
		live: false,
		releases: inScope.filter((object) => require_format.isKind(object, HELM_GROUP, "HelmRelease")),
		events: inScope.filter((object) => object.kind === "Event" && ["", "events.k8s.io"].includes(require_format.groupOf(object))),
		get: async (apiVersion, { kind, ...metadata }) => objects.get(require_format.identityOf({
			apiVersion,
			kind,
			metadata
		})) ?? "forbidden",
		kubeVersion: async () => void 0
	};
}
function parseDocuments(text, name) {
	if (/^\s*[{[]/.test(text)) try {
		return text.split(/(?<=^\})\s*(?=\{)/m).map((document) => JSON.parse(document));
	} catch {}
	try {
		return require_format.parseYamlDocuments(text, "kustomize", name);
	} catch (error) {
		if (!(error instanceof require_format.YamlError)) throw error;
		const where = error.line ? ` at line ${error.line}` : "";
		throw new require_format.UsageError(`Cannot read ${name} as YAML or JSON: ${error.message}${where}.`);
	}
}
function objectsIn(document, name) {
	if (Array.isArray(document)) return document.flatMap((item) => objectsIn(item, name));
	if (require_format.isKubeObject(document)) return [document];
	const kind = require_format.textAt(document, "kind");
	if (require_format.isFields(document) && kind?.endsWith("List") && (document.items === null || Array.isArray(document.items))) {
		const type = kind === "List" ? {} : {
			apiVersion: document.apiVersion,
			kind: kind.slice(0, -4)
		};
		return (document.items ?? []).flatMap((item) => objectsIn(require_format.isFields(item) ? {
			...type,
			...item
		} : item, name));
	}
	throw new require_format.UsageError(`Cannot read ${name}: it holds something that is no Kubernetes object or List. ${HOW_TO_DUMP}`);
}
// src/audit/events.ts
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
		const about = require_format.fieldsAt(event, "regarding" in event ? "regarding" : "involvedObject");
		if (about.kind !== "HelmRelease") continue;
		const key = `${require_format.textAt(about, "namespace") ?? require_format.idOf(event).namespace}/${require_format.textAt(about, "name")}`;
		require_format.memoize(byName, key, () => []).push({
			reason: require_format.textAt(event, "reason") ?? "",
			message: messageAt(event, "message") ?? messageAt(event, "note") ?? "",
			time: TIME_PATHS.map((path) => timeAt(event, ...path)).find(Number.isFinite) ?? 0,
			uid: require_format.textAt(about, "uid")
		});
	}
	return (release) => {
		const uid = require_format.textAt(release.metadata, "uid");
		return (byName.get(`${require_format.idOf(release).namespace}/${release.metadata.name}`) ?? []).filter((event) => !uid || !event.uid || event.uid === uid).sort((a, b) => b.time - a.time);
	};
}
// src/audit/live-render.ts
const SOURCE_APIS = [
	"v1",
	"v1beta2",
	"v1beta1"
].map((version) => `source.toolkit.fluxcd.io/${version}`);
async function canRender(release, cluster) {
	const source = require_format.valueAt(release, "spec", "chartRef") ?? require_format.valueAt(release, "spec", "chart", "spec", "sourceRef");
	const [kind, name] = [require_format.textAt(source, "kind"), require_format.textAt(source, "name")];
	if (!kind || !name) return false;
	const namespace = require_format.textAt(source, "namespace") ?? require_format.idOf(release).namespace;
	return cluster.live || typeof await findIn(cluster, require_advice.fluxId(kind, namespace, name)) !== "string";
}
async function renderRelease(release, { cluster, readSecrets, secrets, render }, pins) {
	const unread = [];
	const find = async (kind, namespace, name) => {
		const ref = require_advice.fluxId(kind, namespace, name);
		if (kind === "Secret" && !readSecrets) {
			unread.push(`${require_format.describeId(ref)} is read only with --read-secrets`);
			return "forbidden";
		}
		const found = await findIn(cluster, ref);
		if (found === "forbidden") unread.push(whyUnread(cluster, ref));
		else if (found !== "absent") require_advice.maskSecret(secrets, found, "all");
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
async function maskValuesFrom(release, { cluster, readSecrets, secrets }) {
	if (cluster.live && !readSecrets) return;
	for (const entry of require_format.listAt(release, "spec", "valuesFrom")) {
		const name = require_format.textAt(entry, "name");
		if (!name || require_format.textAt(entry, "kind") !== "Secret") continue;
		const secret = await cluster.get("v1", require_advice.fluxId("Secret", require_format.idOf(release).namespace, name));
		if (typeof secret !== "string") require_advice.maskSecret(secrets, secret, "all");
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
	return live ? `this account may not read ${require_format.describeId(ref)} (403)` : `the dump lacks ${require_format.describeId(ref)}`;
}
// src/audit/patched-fields.ts
const NOT_FROM_THE_SPEC = [`metadata.labels.${HELM_GROUP}/`, "metadata.annotations.postrenderer.helm.sh/"];
function identityIn(namespace, object) {
	return `${require_format.groupOf(object)}/${object.kind}/${require_format.idOf(object).namespace || namespace}/${object.metadata.name}`;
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
function steadyEffects([first = [], ...others], namespace) {
	const indexes = others.map((effects) => new Map(effects.map((item) => [identityIn(namespace, item.object), item])));
	return first.flatMap((effect) => {
		const twins = indexes.map((index) => index.get(identityIn(namespace, effect.object)));
		const fields = [...effect.fields].filter(([field, value]) => twins.every((twin) => twin?.fields.has(field) && twin.fields.get(field) === value));
		return (effect.dropped ? twins.every((twin) => twin?.dropped) : fields.length > 0) ? [{
			...effect,
			fields: new Map(fields)
		}] : [];
	});
}
function missingFrom(deployed, { object, dropped, fields }) {
	const name = require_format.describeId(require_format.idOf(object));
	if (dropped) return [`the removal of ${name}`];
	const leaves = leavesOf(deployed);
	return [...fields].filter(([field, value]) => leaves.get(field) !== value).map(([field]) => `${field} of ${name}`);
}
function leavesOf(object) {
	const leaves = new Map();
	const walk = (node, field) => {
		if (Array.isArray(node)) {
			const names = node.map((item) => require_format.textAt(item, "name"));
			const named = !names.includes(void 0) && new Set(names).size === names.length;
			for (const [index, item] of node.entries()) walk(item, `${field}[${named ? names[index] : index}]`);
		} else if (require_format.isFields(node)) for (const [key, child] of Object.entries(node)) walk(child, field ? require_format.describePath([field, key]) : key);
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
// src/audit/storage.ts
const TELLING_LENGTH = 4;
function storageSecretName(releaseName, revision) {
	return `sh.helm.release.v1.${releaseName}.v${revision}`;
}
function readStoredRelease(secret) {
	try {
		const encoded = Buffer.from(require_format.textAt(secret, "data", "release") ?? "", "base64").toString();
		const packed = Buffer.from(encoded, "base64");
		const stored = JSON.parse((0, node_zlib.gunzipSync)(packed, { maxOutputLength: require_format.LIMITS.outputBytes }).toString());
		return {
			values: require_format.fieldsAt(stored, "config"),
			objects: objectsOf(stored),
			hooks: require_format.listAt(stored, "hooks").flatMap(objectsOf)
		};
	} catch {
		return;
	}
}
function maskStoredValues({ values }, secrets, inline) {
	require_format.forEachLeaf(values, (leaf, path) => {
		if (typeof leaf !== "string" && typeof leaf !== "number") return;
		if (!(typeof leaf === "number" || require_format.valueAt(inline, ...path) === leaf) || String(leaf).length >= TELLING_LENGTH) require_advice.maskValue(secrets, String(leaf), "sensitive");
	});
}
function objectsOf(holder) {
	return require_format.parseYamlDocuments(require_format.textAt(holder, "manifest") ?? "", "helm").filter(require_format.isKubeObject);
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
	const pins = {
		values: storage?.values,
		chartVersion: latch.revision.chartVersion
	};
	const renders = [];
	const { namespace } = require_advice.releaseIdentity(release);
	while (renders.length < 2) {
		const rendered = await renderRelease(release, means, {
			...pins,
			again: renders.length > 0
		});
		if (rendered.kind === "failed") return {
			kind: "fails",
			problem: rendered.problem
		};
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
	return require_format.valueAt(release, "spec", "kubeConfig") !== void 0;
}
async function readStorage(release, { revision }, means) {
	if (isRemote(release)) return "it is in the cluster that spec.kubeConfig names";
	const identity = require_advice.releaseIdentity(release);
	const ref = {
		group: "",
		kind: "Secret",
		namespace: require_format.textAt(release, "status", "storageNamespace") ?? identity.storageNamespace,
		name: storageSecretName(revision.name || identity.name, revision.version)
	};
	const secret = await means.cluster.get("v1", ref);
	if (secret === "forbidden") return whyUnread(means.cluster, ref);
	if (secret === "absent") return `${require_format.describeId(ref)} does not exist`;
	const stored = readStoredRelease(secret);
	if (!stored) return `${require_format.describeId(ref)} holds no Helm release`;
	maskStoredValues(stored, means.secrets, require_format.fieldsAt(release, "spec", "values"));
	return stored;
}
function compareStored(effects, stored, namespace) {
	const byIdentity = new Map([...stored.objects, ...stored.hooks].map((item) => [identityIn(namespace, item), item]));
	const fields = [];
	let complete = true;
	for (const effect of effects) {
		const deployed = byIdentity.get(identityIn(namespace, effect.object));
		if (!deployed) complete &&= effect.dropped;
		else if (!require_advice.isHook(deployed) || require_format.textAt(deployed.metadata, "labels", `helm.toolkit.fluxcd.io/name`)) fields.push(...missingFrom(deployed, effect));
	}
	if (fields.length > 0) return {
		kind: "unapplied",
		fields: fields.map(require_format.quote)
	};
	return complete ? { kind: "applied" } : void 0;
}
async function isLive(effects, release, cluster) {
	const lasting = effects.filter(({ object }) => !require_advice.isHook(object));
	if (isRemote(release) || lasting.length === 0 || lasting.some(({ object }) => object.kind === "Secret")) return false;
	for (const effect of lasting) {
		const ref = require_format.idOf(effect.object);
		const namespace = ref.namespace || require_advice.releaseIdentity(release).namespace;
		const live = await cluster.get(effect.object.apiVersion, {
			...ref,
			namespace
		});
		if (live === "forbidden" || (live === "absent" ? !effect.dropped : missingFrom(live, effect).length > 0)) return false;
	}
	return true;
}
// src/audit/latch-problem.ts
const FIELDS_SHOWN = 5;
function latchProblem(release, latch, evidence) {
	if (!latch.certain && evidence.kind === "applied") return void 0;
	const certain = latch.certain || evidence.kind === "fails" || evidence.kind === "unapplied";
	const lead = certain ? `This release reports Ready, but its last upgrade failed and Flux will not retry it: ${latch.sign}. The cluster still runs revision ${latch.revision.version}.` : `This release reports Ready, but its last upgrade may have failed without a retry: ${latch.sign}. A bad change of chart or values that was reverted looks the same.`;
	const error = latch.error && `Flux reported: ${quoteError(latch.error, release)}`;
	return {
		rule: "upgrade-latched",
		severity: certain ? "error" : "warning",
		key: "latch",
		message: [
			lead,
			describeEvidence(evidence),
			error
		].filter(Boolean).join(" "),
		...advise(release, latch, evidence, certain),
		blocking: true
	};
}
function describeEvidence(evidence) {
	switch (evidence.kind) {
		case "fails": return evidence.problem.message;
		case "unapplied": {
			const more = evidence.fields.length - FIELDS_SHOWN;
			return `Its post-renderers apply, but Helm's stored manifest lacks what they change: ${`${evidence.fields.slice(0, FIELDS_SHOWN).join("; ")}${more > 0 ? `; and ${more} more` : ""}`}.`;
		}
		case "applied": return "What its post-renderers change is in place, so the upgrade failed for another reason.";
		case "open": return evidence.reason;
	}
}
function advise(release, latch, evidence, certain) {
	const force = require_advice.forceCommand(require_format.idOf(release));
	const thenForce = ({ at, fix }) => ({
		at,
		fix: fix.includes(force) ? fix : `${fix} Once it is mended, force a retry with ${force}.`
	});
	if (evidence.kind === "fails") return thenForce(evidence.problem);
	if (!certain) {
		const fix = `Run ${force}: it applies a sound patch, and brings out the error of a broken one. Or settle it without an upgrade, by auditing the live cluster with --read-secrets.`;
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
// src/audit/investigate.ts
async function investigate(release, { problems, latch }, means) {
	if (latch || problems.length > 0) await maskValuesFrom(release, means);
	if (latch) {
		const problem = latchProblem(release, latch, await gatherEvidence(release, latch, means));
		return problem ? [problem, ...problems] : problems;
	}
	if (!problems.some(({ rule }) => rule === "patch-failed")) return problems;
	if (!await canRender(release, means.cluster)) return problems;
	const rendered = await renderRelease(release, means, { chartVersion: require_format.textAt(release, "status", "lastAttemptedRevision") });
	if (rendered.kind !== "failed") return problems;
	const { rule, at, message, fix } = rendered.problem;
	return problems.map((problem) => problem.rule === rule ? {
		...problem,
		at,
		message: `${problem.message}\n${message}`,
		fix
	} : problem);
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
	const files = candidates.map((file) => node_path.default.resolve(cwd, file)).filter((file) => (0, node_fs.existsSync)(file)).map(readKubeconfig);
	const name = context ?? files.map(({ content }) => require_format.textAt(content, "current-context")).find(Boolean);
	if (name === void 0) {
		const own = podContext(env, podAccount);
		if (own) return own;
		if (files.length > 0) throw new require_format.UsageError("The kubeconfig has no current context. Name one with --context.");
	}
	if (name === void 0 || files.length === 0) throw new require_format.UsageError(`There is no kubeconfig at ${candidates.join(" or ")}. Set KUBECONFIG, or pass --from FILE.`);
	const chosen = entryOf(files, "context", name);
	if (!chosen) {
		const known = files.flatMap(({ content }) => require_format.listAt(content, "contexts").map((entry) => require_format.textAt(entry, "name")));
		throw new require_format.UsageError(`The kubeconfig has no context "${name}". It has: ${known.join(", ") || "none"}.`);
	}
	const cluster = entryOf(files, "cluster", require_format.textAt(chosen, "cluster"));
	const server = require_format.textAt(cluster, "server");
	if (!server) throw new require_format.UsageError(`Context "${name}" of the kubeconfig names no cluster with a server.`);
	return {
		name,
		cluster: {
			...cluster,
			server: server.includes("://") ? server : `https://${server}`
		},
		user: entryOf(files, "user", require_format.textAt(chosen, "user")) ?? {}
	};
}
function readKubeconfig(file) {
	try {
		return {
			folder: node_path.default.dirname(file),
			content: require_format.parseYaml((0, node_fs.readFileSync)(file, "utf8"), "lenient", file)
		};
	} catch (error) {
		const where = error instanceof require_format.YamlError && error.line ? ` at line ${error.line}` : "";
		throw new require_format.UsageError(`Cannot read the kubeconfig ${file}: ${require_format.messageOf(error)}${where}.`);
	}
}
function entryOf(files, type, name) {
	for (const { folder, content } of files) {
		const named = require_format.listAt(content, `${type}s`).find((entry) => require_format.textAt(entry, "name") === name);
		if (!named) continue;
		const entry = { ...require_format.fieldsAt(named, type) };
		for (const key of PATH_KEYS) {
			const file = require_format.textAt(entry, key);
			if (file) entry[key] = node_path.default.resolve(folder, file);
		}
		const command = require_format.textAt(entry, "exec", "command");
		if (command?.includes(node_path.default.sep)) entry.exec = {
			...require_format.fieldsAt(entry, "exec"),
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
// src/audit/live-cluster.ts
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
	const cachedClient = (path) => require_format.memoize(replies, path, () => client(path));
	return {
		name,
		live: true,
		releases,
		events: events.every(Array.isArray) ? events.flat() : "forbidden",
		get: (apiVersion, ref) => get(cachedClient, apiVersion, ref),
		kubeVersion: require_format.once(async () => require_format.parseKubeVersion(require_format.textAt((await client("/version")).body, "gitVersion") ?? ""))
	};
}
async function listReleases(client, name, namespace) {
	for (const version of RELEASE_VERSIONS) {
		const releases = await list(client, `/apis/${HELM_GROUP}/${version}${scopeOf(namespace)}/helmreleases`);
		if (releases === "absent") continue;
		if (releases !== "forbidden") return releases;
		const where = namespace ? `in namespace ${namespace}` : "in all namespaces";
		const advice = `Grant it list on helmreleases.${HELM_GROUP}${namespace ? "" : ", or pass --namespace"}`;
		throw new require_format.UnreachableError(`The account of context "${name}" may not list HelmReleases ${where} (403). ${advice}.`);
	}
	throw new require_format.UsageError(`The cluster of context "${name}" serves no HelmRelease API, so Flux's helm-controller is not installed there. Choose another with --context.`);
}
async function list(client, path, query = {}) {
	let items = [];
	let next;
	for (let attempt = 1; attempt <= LIST_ATTEMPTS;) {
		const { status, body } = await client(path, {
			...query,
			limit: `${PAGE_SIZE}`,
			...next && { continue: next }
		});
		if (status === 403) return "forbidden";
		if (status === 404) return "absent";
		if (status === 410) {
			[items, next] = [[], void 0];
			attempt++;
			continue;
		}
		const kind = require_format.textAt(body, "kind");
		if (!kind?.endsWith("List")) throw new require_format.UnreachableError(`The cluster answers ${path} with no list.`);
		const type = {
			apiVersion: body.apiVersion,
			kind: kind.slice(0, -4)
		};
		for (const item of require_format.listAt(body, "items").filter(require_format.isFields)) {
			const object = {
				...type,
				...item
			};
			if (!require_format.isKubeObject(object)) continue;
			object.metadata.managedFields = void 0;
			items.push(object);
		}
		next = require_format.textAt(body, "metadata", "continue");
		if (!next) return items;
	}
	throw new require_format.UnreachableError(`The cluster's list of ${path} expired ${LIST_ATTEMPTS} times before its last page.`);
}
async function get(client, apiVersion, { kind, namespace, name }) {
	const root = rootOf(apiVersion);
	const discovery = await client(root);
	if (discovery.status === 403) return "forbidden";
	const resource = require_format.listAt(discovery.body, "resources").find((entry) => require_format.textAt(entry, "kind") === kind && !require_format.textAt(entry, "name")?.includes("/"));
	if (!resource) return "absent";
	const { status, body } = await client(`${root}${scopeOf(require_format.valueAt(resource, "namespaced") ? namespace : void 0)}/${require_format.textAt(resource, "name")}/${encodeURIComponent(name)}`);
	if (status === 403) return "forbidden";
	return require_format.isKubeObject(body) ? body : "absent";
}
// src/commands/audit.ts
const RELEASES_AT_ONCE = 8;
const CONTROLLER = {
	group: "apps",
	kind: "Deployment",
	namespace: "flux-system",
	name: "helm-controller"
};
const liveTools = () => Promise.resolve().then(() => require("./render.js"));
async function audit(session, options) {
	const inCheckout = isInCheckout(session.settings.cwd);
	const config = await configOf(session, inCheckout);
	const cluster = await openCluster(session, options);
	const { secrets } = session.runtime;
	const { kube = require_format.DEFAULT_KUBE, flux = require_format.DEFAULT_FLUX } = require_format.settingsFor(config, cluster.name);
	const assumed = {
		kube,
		flux,
		gates: {}
	};
	const means = {
		cluster,
		secrets,
		render: renderer(session, require_format.once(() => platformOf(cluster, config, assumed))),
		readSecrets: options.readSecrets ?? false
	};
	const eventsOf = indexEvents(cluster.events === "forbidden" ? [] : cluster.events);
	const drafts = await require_format.pLimit(RELEASES_AT_ONCE).map(cluster.releases, async (release) => {
		const target = require_format.idOf(release);
		const problems = await investigate(release, classify(release, eventsOf(release), assumed), means);
		return Promise.all(problems.map(async (problem) => {
			const place = inCheckout && await (await liveTools()).locateLive(session, target, problem.at);
			return {
				problem,
				cluster: cluster.name,
				target,
				...place
			};
		}));
	});
	const gaps = gapsOf(cluster, options).map((problem) => ({
		problem,
		cluster: cluster.name
	}));
	const targets = cluster.releases.map((release) => ({
		cluster: cluster.name,
		...require_format.idOf(release)
	}));
	return withOpenTargets(require_policy.settle({
		drafts: [...drafts.flat(), ...gaps],
		targets,
		config,
		secrets
	}));
}
function isInCheckout(folder) {
	const parent = node_path.default.dirname(folder);
	return (0, node_fs.existsSync)(node_path.default.join(folder, ".git")) || parent !== folder && isInCheckout(parent);
}
async function configOf(session, inCheckout) {
	const { settings } = session;
	return inCheckout || settings.config !== void 0 || (0, node_fs.existsSync)(node_path.default.join(settings.cwd, ".flux-preflight.yaml")) ? session.config() : require_format.createConfig({}, require_format.CONFIG_FILE, settings);
}
async function openCluster({ settings, runtime }, { context, namespace, from }) {
	const { cwd, env } = settings;
	if (from !== void 0) {
		if (context !== void 0) throw new require_format.UsageError("--from reads a dump and --context a cluster. Give only one.");
		return readDump(from, cwd, namespace);
	}
	const chosen = chooseContext({
		env,
		cwd,
		context
	});
	settings.progress?.(`Reading the releases of ${chosen.name}`);
	if (!process.noDeprecation) process.noDeprecation = true;
	const { connect } = await Promise.resolve().then(() => require("./api-client.js"));
	return readCluster(await connect(chosen, {
		env,
		secrets: runtime.secrets
	}), chosen.name, namespace);
}
function renderer(session, platform) {
	return async (input) => {
		try {
			return await (await liveTools()).renderLive(session, {
				...input,
				platform: await platform()
			});
		} catch (error) {
			if (!(error instanceof require_format.UnreachableError || error instanceof require_format.LimitError)) throw error;
			return {
				kind: "not-checked",
				reason: require_format.quote(error.message)
			};
		}
	};
}
async function platformOf(cluster, { flags }, assumed) {
	const { controllerSettings } = await Promise.resolve().then(() => require("./controller-settings.js")).then((n) => n.controller_settings_exports);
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
		const message = `There is no HelmRelease${namespace ? ` in namespace ${namespace}` : ""}, so nothing was checked.`;
		return [require_open_problems.notChecked("empty", THE_RELEASE, message, "If you expected some, check the context, the namespace or the dump.")];
	}
	if (cluster.events !== "forbidden") return [];
	return [require_open_problems.notChecked("events", THE_RELEASE, "Events were not checked: this account may not list them (403). The error behind a latch is therefore missing, and an uninstall by remediation may have gone unseen.", "Grant it list on events.")];
}
function withOpenTargets(report) {
	const open = new Set(report.findings.filter(({ rule }) => rule === "not-checked" || rule === "upgrade-latched").map(({ target }) => target && require_format.formatId(target)));
	const targets = report.targets.map((target) => target.status === "passed" && open.has(require_format.formatId(target)) ? {
		...target,
		status: "unverified"
	} : target);
	return {
		...report,
		targets
	};
}
exports.audit = audit;
