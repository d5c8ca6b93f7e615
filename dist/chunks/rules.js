"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_group_by = require("./group-by.js");
const require_deletions = require("./deletions.js");
let node_util = require("node:util");
const require_format = require("./format.js");
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
const require_js_yaml = require("./js-yaml.js");
// src/flux/access.ts
const KINDS = {
	Kustomization: [require_deletions.KUSTOMIZE, "sourceRef"],
	HelmRelease: [
		require_deletions.HELM,
		"chartRef",
		"chart.spec.sourceRef"
	],
	ArtifactGenerator: [require_deletions.WATCHER, "sources"],
	ImagePolicy: ["image-reflector-controller", "imageRepositoryRef"],
	ImageUpdateAutomation: ["image-automation-controller", "sourceRef"],
	Alert: [require_deletions.NOTIFICATION, "eventSources"],
	Receiver: [require_deletions.NOTIFICATION, "resources"],
	GitRepository: [require_deletions.SOURCE],
	OCIRepository: [require_deletions.SOURCE],
	Bucket: [require_deletions.SOURCE],
	HelmRepository: [require_deletions.SOURCE],
	HelmChart: [require_deletions.SOURCE]
};
const IDENTITY_SINCE = {
	OCIRepository: 6,
	GitRepository: 7,
	Bucket: 7
};
const isReconciledKind = (kind) => Object.hasOwn(KINDS, kind);
function referencesAt(object, field) {
	const path = ["spec", ...field.split(".")];
	const value = require_group_by.valueAt(object, ...path);
	return (Array.isArray(value) ? require_group_by.listAt(value).map((_, index) => [...path, index]) : value ? [path] : []).map((each) => ({
		path: each,
		reference: require_deletions.referenceIn(object, require_group_by.valueAt(object, ...each))
	}));
}
function identityPath(object, { flux }) {
	const { kind } = object;
	const path = kind === "Kustomization" ? [
		"spec",
		"decryption",
		"serviceAccountName"
	] : ["spec", "serviceAccountName"];
	const logsIn = !["generic", "github"].includes(require_group_by.textAt(object, "spec", "provider") ?? "generic") && !(kind === "OCIRepository" && require_group_by.valueAt(object, "spec", "secretRef"));
	const since = kind === "Kustomization" ? 6 : logsIn ? IDENTITY_SINCE[kind] : void 0;
	return since && require_group_by.atLeast(flux, since) && require_group_by.textAt(object, ...path) ? path : void 0;
}
function denialsOf(object, platform) {
	const [controller = "", ...fields] = KINDS[object.kind] ?? [];
	const { namespace } = require_group_by.idOf(object);
	const deployments = platform.gates.controllers?.filter(({ name }) => name === controller) ?? [];
	if (deployments.length === 0 || namespace === "" || !require_group_by.groupOf(object).endsWith(".fluxcd.io")) return [];
	const watches = ({ labelSelector, namespace: only = namespace }) => only === namespace && require_deletions.selects({ labelSelector }, { object });
	const watching = deployments.filter(watches);
	if (watching.length === 0) return [{
		controller,
		reason: "unwatched",
		path: ["metadata", "name"]
	}];
	const references = fields.flatMap((field) => referencesAt(object, field));
	const mayUseArtifacts = (controller === "kustomize-controller" || controller === "helm-controller") && require_group_by.atLeast(platform.flux, 7);
	const identity = identityPath(object, platform);
	const needs = references.flatMap(({ path, reference }) => [...reference.namespace === namespace ? [] : [{
		reason: "no-cross-namespace-refs",
		path: [...path, "namespace"],
		reference
	}], ...mayUseArtifacts && reference.kind === "ExternalArtifact" ? [{
		reason: "ExternalArtifact",
		path: [...path, "kind"],
		reference
	}] : []]);
	if (identity) needs.push({
		reason: "ObjectLevelWorkloadIdentity",
		path: identity
	});
	return needs.filter(({ reason }) => watching.every(({ restrictions }) => restrictions.some((each) => each === reason))).map((need) => ({
		...need,
		controller
	}));
}
// src/rules/rule.ts
const conditions = (clauses) => clauses.map((clause) => ({
	kind: "condition",
	clause
}));
const knownValues = (...values) => ({
	kind: "values",
	values
});
const isConditional = ({ assumes = [] }) => assumes.some(({ kind }) => kind === "condition");
function combine(...checks) {
	return async (change) => (await Promise.all(checks.map((check) => check(change)))).flat();
}
function eachTarget(find) {
	return async (change) => {
		const found = change.targets.map(async (target) => (await find(target, change)).map((each) => ({
			target,
			...each
		})));
		return (await Promise.all(found)).flat();
	};
}
function eachPlan(find) {
	return eachTarget(async (target, change) => target.head.rendered ? find(await require_deletions.applyPlanOf(change, target), target, change) : []);
}
function eachFailure(words, common = {}) {
	return eachTarget((target, change) => target.head.failures.flatMap((failure) => {
		const found = words[failure.kind]?.(failure, target, change);
		return found ? {
			at: failure.at,
			...common,
			...found
		} : [];
	}));
}
function diagnose(rule, init) {
	return {
		...init,
		rule: rule.id,
		severity: init.severity ?? (rule.level === "off" ? "error" : rule.level)
	};
}
function objectsOf({ objects, at }) {
	return objects ?? (at.kind === "object" ? [at.object] : []);
}
// src/rules/words/sentences.ts
function sentences(...parts) {
	const append = (text, part) => part ? `${text}${text && (/\n {2}.*$/.test(text) ? "\n" : " ")}${part}` : text;
	return parts.reduce(append, "");
}
const yamlBlock = (lead, lines) => [`${lead}:`, ...lines].join("\n  ");
const willOrMay = (conditions) => conditions.length > 0 ? "may" : "will";
const happensIf = (conditions) => conditions.length > 0 ? `That happens if ${conditions.join(", and ")}.` : "";
function naming(names, opening) {
	const others = `The ${names.length > 2 ? "others are" : "other is"} ${require_group_by.listWords(names.slice(1))}.`;
	return sentences(opening(require_group_by.listWords(names, 1)), names.length > 1 && others);
}
// src/rules/access-denied.ts
function wordsFor$1({ id }, { controller, reason, path, reference }) {
	const name = require_group_by.describeId(id);
	if (reason === "unwatched") return {
		message: `No ${controller} in this repository watches ${name}. With its namespace and labels, it will never be reconciled.`,
		fix: "Give it the label of a shard that exists, or a namespace that the controller watches."
	};
	const refuses = `${controller} will refuse ${name}, because`;
	if (reason === "no-cross-namespace-refs") return {
		message: `${refuses} it refers to another namespace. It names ${reference && require_group_by.describeId(reference)}, and the controller runs with --no-cross-namespace-refs.`,
		fix: `Define that ${reference?.kind || "object"} in the namespace ${id.namespace} too, and refer to it there.`
	};
	const inInstance = reason === "ExternalArtifact" ? "list source-watcher under spec.components, beside those that it runs now" : "set spec.cluster.objectLevelWorkloadIdentity to true";
	return {
		message: `${refuses} the feature gate ${reason} is off. Its ${require_group_by.describePath(path)} needs that gate.`,
		fix: `Start ${controller} with --feature-gates=${reason}=true. In a FluxInstance, ${inInstance}.`
	};
}
function doubtsAbout({ object }, { controller, reason }, { flux }) {
	return [
		reason === "unwatched" && "A controller that is installed outside Git may still watch it.",
		controller === "notification-controller" && "Its other entries may still work.",
		reason !== "unwatched" && reason !== "no-cross-namespace-refs" && flux.minor > require_group_by.DEFAULT_FLUX.minor && `Flux 2.${flux.minor} may turn the gate on by default.`,
		require_group_by.valueAt(object, "spec", "suspend") === true && "It has suspend: true, so this happens only once it is resumed."
	].filter((doubt) => doubt !== false);
}
async function denials({ head }, change) {
	const { platform } = head.conditions;
	const { controllers = [] } = platform.gates;
	const found = [];
	for (const resource of head.resources.filter((each) => isReconciledKind(each.kind) && require_deletions.destinationOf(each) === "")) {
		const { id, kind, object } = resource;
		for (const denial of denialsOf(object, platform)) {
			const { reason, path, reference } = denial;
			if (reason === "ExternalArtifact" && !controllers.some(({ name }) => name === "source-watcher") && reference && (await change.head.graph.find(reference))?.kind === "ArtifactGenerator") continue;
			const isTarget = kind === "Kustomization" || kind === "HelmRelease";
			const { message, fix } = wordsFor$1(resource, denial);
			const doubts = doubtsAbout(resource, denial, platform);
			const value = require_group_by.valueAt(object, ...path);
			found.push({
				key: `${require_group_by.idKey(id)} ${reason} ${reference ? require_group_by.idKey(reference) : ""}`,
				at: require_deletions.atObject(resource, path, value),
				reportedOn: isTarget ? id : void 0,
				message: sentences(message, ...doubts),
				fix,
				assumes: [knownValues(value, id.namespace, reason === "unwatched" ? object.metadata.labels : ""), ...conditions(doubts)]
			});
		}
	}
	return found;
}
const accessDenied = {
	id: "access-denied",
	level: "error",
	summary: "A controller's flags or feature gates refuse the object",
	check: eachTarget(denials)
};
// src/apply/pod-security.ts
const PREFIX = "pod-security.kubernetes.io/";
const MODES = [
	"enforce",
	"warn",
	"audit"
];
const BUILT_IN = [
	"default",
	"kube-system",
	"kube-public",
	"kube-node-lease"
];
function policiesOf({ config, path }, name, namespace) {
	const fallback = name === "kube-system" ? void 0 : require_format.settingsFor(config, path).podSecurity;
	return MODES.flatMap((mode) => {
		const label = (key) => require_group_by.textAt(namespace?.object, "metadata", "labels", PREFIX + key);
		const labels = {
			level: label(mode),
			version: label(`${mode}-version`)
		};
		const level = require_deletions.holdsPlaceholder(labels.level) ? "restricted" : labels.level ?? (mode === "enforce" && fallback);
		const minor = /^v1\.(\d+)$/.exec(labels.version ?? "")?.[1];
		if (level !== "baseline" && level !== "restricted") return [];
		return {
			mode,
			level,
			pinned: minor === void 0 ? void 0 : Number(minor),
			labels
		};
	});
}
const isLabelled = ({ object }) => Object.keys(require_group_by.fieldsAt(object, "metadata", "labels")).some((key) => key.startsWith(PREFIX));
const namespaces = new WeakMap();
const renderedNamespaces = require_group_by.memoized(({ targets, removedTargets }) => {
	const at = (end) => require_group_by.groupBy([...targets, ...removedTargets].flatMap((each) => each[end]?.resources.filter(({ kind }) => kind === "Namespace") ?? []), ({ id }) => id.name);
	return {
		base: at("base"),
		head: at("head")
	};
});
const mayLabelNamespaces = require_group_by.memoized((graph) => graph.mayYield("Namespace").filter(({ inputIndex, object }) => inputIndex.matches(/pod-security\.kubernetes\.io/) || JSON.stringify(object).includes(PREFIX)));
async function findNamespace(change, end, { name, remote, thorough }) {
	const cluster = change[end];
	if (!cluster) return void 0;
	const known = require_group_by.memoize(namespaces, cluster, () => new Map());
	const id = {
		group: "",
		kind: "Namespace",
		namespace: "",
		name
	};
	const among = (resources) => {
		const all = resources.filter((each) => each.kind === id.kind && require_group_by.sameId(each.id, id) && require_deletions.destinationOf(each) === remote);
		return all.find(isLabelled) ?? all[0];
	};
	const mayHold = ({ inputIndex, object, variables }) => inputIndex.mentions(name) || require_group_by.mentions(JSON.stringify(object.spec ?? {}), name) || inputIndex.mayCompose(name, variables.values);
	const { graph } = cluster;
	const rendered = renderedNamespaces(change)[end].get(name) ?? [];
	let found = known.get(remote + name) ?? among([...rendered, ...await require_deletions.resourcesOf(mayLabelNamespaces(graph).filter(mayHold))]);
	if (!found && thorough) found = among(await require_deletions.resourcesOf(graph.mayYield(id.kind).filter(mayHold)));
	if (!found && thorough && !BUILT_IN.includes(name)) {
		const lookup = await cluster.get(id);
		found = among("found" in lookup ? [lookup.found] : []);
	}
	if (found) known.set(remote + name, found);
	return found;
}
function standardOf({ level, pinned }, { conditions }) {
	const server = conditions.platform.kube.minor;
	return {
		level,
		version: Math.min(pinned ?? server, server),
		server
	};
}
async function judgePods(change, target, plan, { object }) {
	const workload = require_deletions.podOf(object);
	const id = require_group_by.idOf(object);
	const name = id.namespace;
	if (!workload || name === "") return void 0;
	const { pod } = workload;
	const base = require_deletions.objectAtBase(plan, object) ?? target.base?.resources.find((each) => each.kind === id.kind && require_group_by.sameId(each.id, id))?.object;
	const basePod = base && require_deletions.podOf(base)?.pod;
	const strictest = standardOf({ level: "restricted" }, target.head);
	const old = new Set(require_deletions.violationsOf(basePod, strictest).map((each) => basePod && require_deletions.violationKey(each)));
	const isNew = (violation) => !old.has(require_deletions.violationKey(violation));
	const breaks = (policy) => require_deletions.violationsOf(pod, standardOf(policy, target.head));
	const makesNamespace = require_group_by.valueAt(plan.owner, "spec", "install", "createNamespace") === true;
	const thorough = change.base !== void 0 && breaks({ level: makesNamespace ? "baseline" : "restricted" }).some(isNew) || policiesOf(change.head, name, void 0).some((policy) => breaks(policy).length > 0);
	const remote = require_deletions.destinationBehind(target.head.target.resource);
	const namespace = await findNamespace(change, "head", {
		name,
		remote,
		thorough
	});
	const policy = policiesOf(change.head, name, namespace).find((each) => breaks(each).length > 0);
	if (!policy) return void 0;
	const earlier = basePod && await findNamespace(change, "base", {
		name,
		remote,
		thorough
	});
	const refusedAtBase = basePod !== void 0 && change.base !== void 0 && policiesOf(change.base, name, earlier).some((each) => each.mode === "enforce" && require_deletions.violationsOf(basePod, standardOf(each, target.base ?? target.head)).length > 0);
	const violations = breaks(policy).toSorted((a, b) => Number(isNew(b)) - Number(isNew(a)));
	return {
		...workload,
		policy,
		violations,
		namespace,
		base,
		refusedAtBase
	};
}
// src/apply/remediation.ts
function remediationOf(release, action, { gates }) {
	const strategy = require_group_by.textAt(release, "spec", action, "strategy", "name");
	if (strategy === void 0 ? gates.retryOnFailure : strategy === "RetryOnFailure") return {
		response: "retry",
		endless: true,
		path: [
			"spec",
			action,
			"strategy"
		]
	};
	const path = [
		"spec",
		action,
		"remediation"
	];
	const settings = require_group_by.fieldsAt(release, ...path);
	const retries = typeof settings.retries === "number" ? settings.retries : 0;
	const endless = retries < 0;
	if (retries === 0 && settings.remediateLastFailure !== true) return {
		response: "none",
		endless,
		path
	};
	if (action === "install") return {
		response: "uninstall",
		endless,
		path: [...path, retries === 0 ? "remediateLastFailure" : "retries"]
	};
	return {
		response: settings.strategy === "uninstall" ? "uninstall" : "rollback",
		endless,
		path: [...path, "strategy"]
	};
}
// src/rules/words/objects.ts
const describeObject = (object) => require_group_by.describeId(require_group_by.idOf(object));
function cannotApply(plan) {
	if (plan.kind === "HelmRelease") return `Flux cannot ${require_deletions.applyMethod(plan).action} this release.`;
	return plan.kind === "FluxInstance" ? "flux-operator cannot apply this instance." : "Flux cannot apply this change.";
}
function afterRefusedAction(release, action, platform) {
	const { response, endless } = remediationOf(release, action, platform);
	if (response === "uninstall") return `Flux will then uninstall the release, as ${action === "install" ? "install.remediation" : "upgrade.remediation.strategy"} asks.`;
	if (response === "retry") return `The release will loop, retrying the ${action} without end.`;
	if (endless) return "The release will loop between upgrade and rollback without end.";
	return `The release will ${response === "rollback" ? "roll back and stall" : "stall"} until somebody steps in.`;
}
function afterRefusal(plan, { origin, after }) {
	const { kind, owner, platform } = plan;
	if (kind !== "HelmRelease") return `The ${require_deletions.resourceSetOf(plan, after)?.kind ?? kind} will loop, failing at every retry.`;
	if (origin === "crds") return "The release will loop, since a failure in crds/ is retried without limit.";
	return afterRefusedAction(owner, require_deletions.applyMethod(plan).action, platform);
}
function describeObjects(objects) {
	const nameOf = ({ namespace, name }) => namespace ? `${namespace}/${name}` : name;
	return [...require_group_by.groupBy(objects.map(require_group_by.idOf), ({ kind }) => kind)].map(([kind, ids]) => `${kind} ${require_group_by.listWords(ids.map(nameOf))}`).join("; ");
}
function keepPostRenderer(lead, objects) {
	const patches = [...new Map(objects.map(({ kind, apiVersion }) => [kind, apiVersion]))].flatMap(([kind, api]) => [
		`      - target: {kind: ${kind}}`,
		"        patch: |",
		`          apiVersion: ${api}`,
		`          kind: ${kind}`,
		`          metadata: {name: any, annotations: {${require_deletions.RESOURCE_POLICY}: keep}}`
	]);
	return yamlBlock(`${lead} this entry to spec.postRenderers`, [
		"- kustomize:",
		"    patches:",
		...patches
	]);
}
function reportedOn({ kind }, object) {
	const isTarget = [
		"HelmRelease",
		"FluxInstance",
		"Kustomization"
	].some((each) => require_deletions.isOfKind(object, each));
	return kind === "Kustomization" && isTarget ? require_group_by.idOf(object) : void 0;
}
function staleCrdAdvice(plan, object) {
	return [...require_deletions.crdsLeftInPlace(plan).keys()].some((crd) => require_deletions.definesKindOf(crd, object)) ? "The upgrade leaves the old CRD in place, so set upgrade.crds to CreateReplace on the release that installs it. Otherwise:" : "";
}
// src/rules/admission-denied.ts
const MOST_VIOLATIONS = 8;
const OUTCOMES = {
	enforce: {
		verb: "refuse",
		label: "enforces"
	},
	warn: {
		verb: "warn about",
		label: "warns at"
	},
	audit: {
		verb: "write an audit record for",
		label: "audits at"
	}
};
function describeViolation({ control, path, holder, value, allowed }) {
	const place = holder ? `${holder.kind} ${require_group_by.quoteValue(holder.name)}` : "the pod";
	const field = require_group_by.quote(require_group_by.describePath(path.slice(holder ? 3 : path[0] === "spec" ? 1 : 0)));
	const now = typeof value === "object" ? "is set" : `is ${require_group_by.quoteValue(value)}`;
	if (allowed === void 0) return `${control}: in ${place}, ${field} ${now}; remove it.`;
	return `${control}: in ${place}, ${field} is ${require_group_by.quoteValue(value)}; set it to ${JSON.stringify(allowed)}.`;
}
function conditionsOf(object, { policy, namespace, base }) {
	if (policy.mode !== "enforce") return [];
	const runsOnce = ["Pod", "Job"].includes(object.kind) && !require_group_by.isHook(object);
	return [
		!namespace && "its namespace, which Git lacks, has no label of its own",
		require_group_by.valueAt(object, "spec", "replicas") === 0 && "it is scaled up",
		require_group_by.valueAt(object, "spec", "suspend") === true && "it is resumed",
		runsOnce && (0, node_util.isDeepStrictEqual)(base?.spec, object.spec) && "it is created again"
	].filter((clause) => clause !== false);
}
function fixFor$2({ kind }, { violations }) {
	return `Edit these fields${kind === "HelmRelease" ? ", through the chart's values or a post-renderer" : ""}.${violations.some(({ control }) => control.startsWith("Running as")) ? " The image must be able to run as a user other than root, given by number." : ""} If the pod needs such access, give it a namespace of its own, since a lower level would apply to every pod in this one.`;
}
function describeVerdict(plan, request, verdict) {
	const { object, template } = request;
	const { pod, policy, violations, namespace, base, refusedAtBase } = verdict;
	const { mode, level, pinned, labels } = policy;
	const [first] = violations;
	const plainest = violations.find(({ value }) => value !== void 0 && !require_deletions.holdsPlaceholder(value)) ?? first;
	const clauses = conditionsOf(object, verdict);
	const assumes = [
		knownValues(labels, object.metadata.namespace, typeof plainest.value === "object" && plainest.allowed === void 0 ? "" : plainest.value),
		...conditions(clauses),
		{
			kind: "admission",
			objects: [pod, object],
			namespace: namespace?.object,
			refusedAtBase: refusedAtBase ? (0, node_util.isDeepStrictEqual)(base, object) ? "untouched" : "edited" : void 0
		}
	];
	if (plainest.value === void 0) assumes.push({
		kind: "not-printed",
		template,
		key: "securityContext"
	});
	const subject = object.kind === "Pod" ? describeObject(object) : `the pods of ${describeObject(object)}`;
	const standard = `the ${level} level${pinned === void 0 ? "" : ` of v1.${pinned}`}`;
	const reason = labels.level ? `Its namespace ${OUTCOMES[mode].label} ${standard}.` : `The config's podSecurity sets ${standard}.`;
	const lines = violations.map(describeViolation);
	const more = lines.splice(MOST_VIOLATIONS).length;
	const rest = [...new Set(violations.slice(MOST_VIOLATIONS).map(({ control }) => control))];
	const key = `${require_group_by.identityOf(object)} pod-security ${mode}`;
	return {
		key,
		parts: violations.map((violation) => `${key} ${require_deletions.violationKey(violation)}`),
		severity: mode === "enforce" ? "error" : "warning",
		at: require_deletions.atObject(request, [...verdict.path, ...first.path], first.value),
		message: sentences(`Pod Security ${willOrMay(clauses)} ${OUTCOMES[mode].verb} ${subject}.`, happensIf(clauses), reason, ...lines, more > 0 && `${more} more fields break ${require_group_by.listWords(rest)}.`),
		fix: fixFor$2(plan, verdict),
		assumes
	};
}
const admissionDenied = {
	id: "admission-denied",
	level: "error",
	summary: "Pod Security refuses a workload's pods, or a rehearsed policy or limit refuses an object",
	check: eachPlan(async (plan, target, change) => {
		const found = require_deletions.requestsOf(plan).map(async (request) => {
			const verdict = await judgePods(change, target, plan, request);
			return verdict ? [describeVerdict(plan, request, verdict)] : [];
		});
		return (await Promise.all(found)).flat();
	})
};
// src/flux/controller-settings.ts
const NO_REMOTE_BASES = "no-remote-bases";
const LOCKDOWN = "no-cross-namespace-refs";
const ACCESS_GATES = ["ExternalArtifact", "ObjectLevelWorkloadIdentity"];
const ACCESS_FLAGS = [
	LOCKDOWN,
	...ACCESS_GATES,
	"watch-label-selector",
	"watch-all-namespaces"
];
const FLAGS = [
	[
		"helm3Defaults",
		require_deletions.HELM,
		"UseHelm3Defaults"
	],
	[
		"retryOnFailure",
		require_deletions.HELM,
		"DefaultToRetryOnFailure"
	],
	[
		"disableChartDigestTracking",
		require_deletions.HELM,
		"DisableChartDigestTracking"
	],
	[
		"strictSubstitution",
		require_deletions.KUSTOMIZE,
		"StrictPostBuildSubstitutions"
	],
	[
		"noRemoteBases",
		require_deletions.KUSTOMIZE,
		NO_REMOTE_BASES
	]
];
function flagIn(text, name) {
	const pattern = name.includes("-") ? `--${name}(?:=(\\w+))?` : `\\b${name}\\s*=\\s*(\\w+)`;
	const last = [...text.matchAll(new RegExp(pattern, "g"))].at(-1);
	return last && /^(1|t|true)$/i.test(last[1] ?? "true");
}
function sizeLimitsIn(text) {
	const sizes = [...text.matchAll(new RegExp(`--(${Object.keys(require_group_by.SIZE_LIMITS).join("|")})[=\\s]([^\\s"',\\]}]*)`, "g"))].map(([, flag, size]) => [flag, Number(size)]);
	return sizes.every(([, size]) => size > 0) ? Object.fromEntries(sizes) : void 0;
}
function gatesFrom(textFor) {
	const source = textFor(require_deletions.SOURCE);
	const values = FLAGS.map(([gate, controller, name]) => [gate, flagIn(textFor(controller) ?? "", name)]);
	const gates = Object.fromEntries(values.filter(([, value]) => value !== void 0));
	return source === void 0 ? gates : {
		...gates,
		sizeLimits: sizeLimitsIn(source)
	};
}
function accessOf(name, namespace, args) {
	const text = args.join("\n");
	const isKnown = !require_deletions.holdsPlaceholder(text) && !text.includes("${");
	const restrictions = [...flagIn(text, LOCKDOWN) ? [LOCKDOWN] : [], ...ACCESS_GATES.filter((gate) => !flagIn(text, gate))];
	if (!isKnown) return {
		name,
		restrictions: []
	};
	return {
		name,
		restrictions,
		labelSelector: [...text.matchAll(/^--watch-label-selector[=\n](.*)/gm)].at(-1)?.[1] || void 0,
		namespace: flagIn(text, "watch-all-namespaces") === false ? namespace : void 0
	};
}
function controllerIn(object) {
	const own = object.metadata.name;
	const name = require_group_by.isKind(object, "apps", "Deployment") && require_deletions.COMPONENTS.find((each) => own === each || own.startsWith(`${each}-`));
	const path = [
		"spec",
		"template",
		"spec",
		"containers"
	];
	const containers = require_group_by.listAt(object, ...path);
	const index = containers.findIndex((container) => require_group_by.textAt(container, "name") === "manager");
	if (!name || index < 0 && own !== name) return void 0;
	return {
		name,
		container: containers[Math.max(0, index)],
		path: [...path, Math.max(0, index)]
	};
}
function versionOfImage(image) {
	const match = /:v1\.(\d+)\.(\d+)/.exec(image);
	if (!match) return void 0;
	const minor = Number(match[1]) + 3;
	return minor === 8 && Number(match[2]) < 4 ? {
		minor,
		patch: 5
	} : require_group_by.fluxMinor(minor);
}
function releaseOf(tag) {
	return /^v0\.\d+\.\d+/.test(tag) ? require_group_by.fluxMinor(0) : require_group_by.parseFluxVersion(tag);
}
function controllerSettings(deployments) {
	const named = (name) => deployments.find(({ kind, metadata }) => kind === "Deployment" && metadata.name === name);
	const managerOf = (name) => {
		const deployment = named(name);
		return deployment && controllerIn(deployment)?.container;
	};
	const controllers = deployments.flatMap((deployment) => {
		const { name, container } = controllerIn(deployment) ?? {};
		const args = require_group_by.listAt(container, "args");
		return name && args.length > 0 ? accessOf(name, require_group_by.idOf(deployment).namespace, args) : [];
	});
	return {
		flux: ["helm-controller", "kustomize-controller"].map((name) => releaseOf(require_group_by.textAt(named(name), "metadata", "labels", "app.kubernetes.io/version") ?? "")).find((version) => version !== void 0) ?? versionOfImage(require_group_by.textAt(managerOf("helm-controller"), "image") ?? ""),
		gates: {
			...gatesFrom((controller) => named(controller) && require_group_by.listAt(managerOf(controller), "args").join("\n")),
			...controllers.length > 0 && { controllers }
		}
	};
}
function versionInRange(range) {
	const plain = require_group_by.parseFluxVersion(range);
	if (plain || !require_deletions.isValidRange(range)) return plain;
	const known = require_group_by.KNOWN_FLUX.flatMap(({ minor, patch }) => Array.from({ length: patch + 1 }, (_, index) => require_group_by.fluxText({
		minor,
		patch: index
	})));
	return require_group_by.parseFluxVersion(require_deletions.highestMatch(range, known) ?? "");
}
const FLUX_MANIFESTS = /\/(?:flux-manifests|fluxcd\/flux2(?:\.git)?)\/?$/;
function manifestsSettings(kustomization, source) {
	if (!FLUX_MANIFESTS.test(require_group_by.textAt(source, "spec", "url") ?? "")) return void 0;
	if (source.kind === "GitRepository" && !require_group_by.textAt(kustomization, "spec", "path")?.includes("install")) return void 0;
	const ref = (key) => require_group_by.textAt(source, "spec", "ref", key);
	const range = ref("semver");
	const patches = require_group_by.listAt(kustomization, "spec", "patches").map((entry) => require_group_by.textAt(entry, "patch"));
	return {
		flux: range ? versionInRange(range) : releaseOf(ref("tag")?.split("@")[0] ?? ""),
		gates: gatesFrom(() => patches.join("\n"))
	};
}
function versionOfRemote(url) {
	return releaseOf(/\/fluxcd\/flux2(?:\/releases\/download\/|(?:\.git)?\/+manifests\/install\/?\?ref=)(v[\d.]+)/.exec(url)?.[1] ?? "");
}
async function instanceVersion(context, instance) {
	const spec = require_deletions.instanceSpec(instance);
	const range = require_group_by.textAt(spec.distribution, "version") ?? "";
	const newest = versionInRange(range);
	if (!require_group_by.textAt(spec.distribution, "artifact") || /^v?\d+\.\d+\.\d+$/.test(range) || require_deletions.holdsPlaceholder(spec.distribution)) return newest;
	const distribution = await require_deletions.fetchDistribution(context.sources, {
		...spec,
		components: []
	});
	if (distribution.kind === "found") return require_group_by.parseFluxVersion(distribution.version);
	return require_group_by.parseFluxVersion(range.replace(/^~/, "")) && newest;
}
function unpatchedAccess(spec, { minor } = require_group_by.DEFAULT_FLUX) {
	if (require_deletions.holdsPlaceholder([
		spec.cluster,
		spec.components,
		spec.sharding
	])) return void 0;
	return spec.components.flatMap((component) => [void 0, ...require_deletions.canShard(component, minor) && spec.sharding?.shards || []].map((shard) => accessOf(component, spec.namespace, require_deletions.operatorArgs({
		spec,
		minor,
		component,
		shard
	}))));
}
async function instanceSettings(services, instance) {
	const flux = await instanceVersion(services, instance);
	const own = require_group_by.valueAt(instance, "spec", "cluster", "multitenant") === true ? { noRemoteBases: true } : {};
	const names = [
		...FLAGS.map(([, , name]) => name),
		...Object.keys(require_group_by.SIZE_LIMITS),
		...ACCESS_FLAGS
	];
	const spec = require_deletions.instanceSpec(instance);
	const mayUnlock = (text) => own.noRemoteBases === true && /args\b(?!\/-)/.test(text);
	const entries = require_group_by.listAt(instance, "spec", "kustomize", "patches").filter((entry) => {
		const text = require_group_by.textAt(entry, "patch") ?? "";
		return names.some((name) => text.includes(name)) || mayUnlock(text);
	});
	if (entries.length === 0) return {
		flux,
		gates: {
			...own,
			sizeLimits: {},
			controllers: unpatchedAccess(spec, flux)
		}
	};
	const built = await require_deletions.buildInstance(services, instance, { probe: false });
	if (built.kind === "done") {
		const { gates } = controllerSettings(built.manifests.map(({ object }) => object));
		return {
			flux: flux ?? require_group_by.parseFluxVersion(built.version),
			gates
		};
	}
	const texts = entries.map((entry) => require_group_by.textAt(entry, "patch")).join("\n");
	return {
		flux,
		gates: {
			...own,
			...gatesFrom(() => texts)
		}
	};
}
// src/cluster/platform.ts
const CONTROLLER = /\b(helm|kustomize|source|notification|image-\w+)-controller\b|\bsource-watcher\b/;
const OLDEST_KUBE = 16;
async function platformOf(context, graph, deployed) {
	const { settings } = graph.parts;
	const { flux: installed, gates } = await installedFlux(context, graph);
	const flux = settings.flux ?? installed;
	const inUse = settings.kube && flux ? [] : await retiredApisIn(deployed);
	return {
		kube: settings.kube ?? newestServing(require_group_by.DEFAULT_KUBE, inUse, lastKubeServing, require_group_by.kubeMinor),
		flux: flux ?? newestServing(require_group_by.DEFAULT_FLUX, inUse, lastFluxServing, require_group_by.fluxMinor),
		gates,
		declaredApis: settings.apiVersions,
		defaulted: {
			kube: !settings.kube,
			flux: !flux
		}
	};
}
const hasStrictSubstitution = ({ flux, gates }) => gates.strictSubstitution ?? require_group_by.atLeast(flux, 9);
function otherLikelyPlatforms(platform, everyMinor) {
	const { kube, flux, defaulted } = platform;
	const steps = [
		-2,
		-1,
		1,
		2
	].filter((step) => (everyMinor || step % 2 === 0) && (step < 0 || kube.minor === require_group_by.DEFAULT_KUBE.minor));
	return [...defaulted?.flux && flux.minor > 0 ? [{
		...platform,
		flux: require_group_by.fluxMinor(flux.minor - 1)
	}] : [], ...defaulted?.kube ? steps.map((step) => ({
		...platform,
		kube: require_group_by.kubeMinor(Math.max(OLDEST_KUBE, kube.minor + step))
	})) : []];
}
function newestServing(fallback, objects, last, version) {
	return version(objects.reduce((newest, object) => Math.min(newest, last(object) ?? newest), fallback.minor));
}
const lastKubeServing = (object) => require_deletions.lifetimeOf(object)?.last;
const lastFluxServing = (object) => require_deletions.retiredFluxApis().get(require_deletions.apiOf(object));
const apiVersionsIn = require_group_by.perContent((content) => [...new Set(require_group_by.textToSearch(content).match(/[a-z][\w.-]*\/v\d+(?:alpha|beta)\d+/g))]);
async function retiredApisIn(graph) {
	const retired = retiredApis();
	const namesOne = ({ plan, artifact }) => [...plan.closure.files].some(([file, role]) => {
		const content = artifact.files.read(file);
		const isRetired = (apiVersion) => [...require_group_by.kindsOf(content)].some((kind) => retired.has(`${apiVersion}/${kind}`));
		return role === "resource" && apiVersionsIn(content).some(isRetired);
	});
	return (await require_deletions.resourcesOf(graph.kustomizations.filter(namesOne))).map(({ object }) => object).filter((object) => retired.has(require_deletions.apiOf(object)));
}
const retiredApis = require_group_by.once(() => new Set([...require_deletions.builtInApis().filter(({ last = require_group_by.DEFAULT_KUBE.minor }) => last < require_group_by.DEFAULT_KUBE.minor).map(require_deletions.apiOf), ...require_deletions.retiredFluxApis().keys()]));
async function instanceIn(context, graph, resource) {
	const release = resource.object;
	const names = [
		release.metadata.name,
		require_group_by.valueAt(release, "spec", "chart"),
		require_group_by.valueAt(release, "spec", "chartRef")
	];
	if (!/flux(?!-system)/.test(JSON.stringify(names))) return void 0;
	const inputs = await require_deletions.valuesInputs(require_deletions.finderFor(context, graph, resource), release);
	const spec = require_group_by.fieldsAt(require_deletions.valuesOrNone(release, inputs), "instance");
	if (![
		"distribution",
		"sync",
		"kustomize",
		"components"
	].some((key) => key in spec)) return void 0;
	const distribution = {
		version: "2.x",
		registry: "ghcr.io/fluxcd",
		...require_group_by.fieldsAt(spec, "distribution")
	};
	return {
		apiVersion: "fluxcd.controlplane.io/v1",
		kind: "FluxInstance",
		metadata: {
			name: "flux",
			namespace: release.metadata.namespace
		},
		spec: {
			...spec,
			distribution
		}
	};
}
async function publishedFlux(graph) {
	for (const { object, origins: [source] } of graph.parts.byName.values()) {
		const settings = source && manifestsSettings(object, source.object);
		if (settings) return settings;
	}
	const flux = graph.kustomizations.flatMap(({ plan }) => plan.closure.remotes).map(({ url }) => versionOfRemote(url)).find(Boolean);
	return flux && {
		flux,
		gates: {}
	};
}
async function installedFlux(context, graph) {
	const [instances, releases] = await Promise.all([graph.all("FluxInstance"), graph.all("HelmRelease", (index) => index.mentions("flux-instance"))]);
	const isLocal = (resource) => require_deletions.destinationBehind(resource) === "";
	const instance = instances.find(isLocal)?.object ?? (await Promise.all(releases.filter(isLocal).map((release) => instanceIn(context, graph, release)))).find(Boolean);
	if (instance) return instanceSettings(context, instance);
	const own = controllerSettings((await graph.all("Deployment", (index) => index.likelyYields("Deployment", "kustomize-controller"))).filter((each) => CONTROLLER.test(each.text) && isLocal(each)).map(({ object }) => object));
	const published = own.flux ? void 0 : await publishedFlux(graph);
	return {
		flux: own.flux ?? published?.flux,
		gates: {
			...published?.gates,
			...own.gates
		}
	};
}
// src/rules/words/fold.ts
const isCertain = ({ diagnostic }) => diagnostic.blocking === true && !isConditional(diagnostic);
const errorsFirst = (a, b) => Number(isCertain(b)) - Number(isCertain(a));
const keyOfParts = (parts) => require_group_by.sha256(parts.join("\n"));
function merge(foldables, introduction) {
	const [first, ...others] = foldables.toSorted(errorsFirst);
	if (others.length === 0) return first;
	const labels = [...new Set(others.map(({ label }) => label))].filter((label) => label !== first.label);
	const more = labels.length > 0 ? ` ${introduction} ${require_group_by.listWords(labels)}.` : "";
	const keys = [...new Set(foldables.flatMap(({ diagnostic }) => diagnostic.parts ?? diagnostic.key))].sort();
	const objects = [...new Map(foldables.flatMap(({ diagnostic }) => objectsOf(diagnostic)).map((id) => [require_group_by.idKey(id), id])).values()];
	const key = keys.length === 1 ? first.diagnostic.key : keyOfParts(keys);
	const message = `${first.diagnostic.message}${more}`;
	return {
		...first,
		diagnostic: {
			...first.diagnostic,
			key,
			parts: keys,
			objects,
			message
		}
	};
}
function fold(foldables) {
	const causes = [...require_group_by.groupBy(foldables, ({ cause }) => cause).values()].map((group) => merge(group, "The same goes for")).sort(errorsFirst);
	const flood = causes.splice(19);
	if (flood.length > 0) causes.push(merge(flood, "There are more such findings for"));
	return causes.map(({ diagnostic }) => diagnostic);
}
// src/rules/api-removed.ts
function isChosenByCli({ chart, platform }, object) {
	return chart?.traits.askedApis.includes(object.apiVersion) === true && require_deletions.isBuiltInGroup(require_group_by.groupOf(object)) && !require_deletions.servedApis(platform.kube).includes(object.apiVersion);
}
function fixFor$1(plan, object, { instead, certain }, isInUse) {
	const cut = instead?.lastIndexOf("/") ?? 0;
	return sentences(staleCrdAdvice(plan, object), instead ? `Change the apiVersion: use ${require_group_by.quote(instead.slice(cut + 1))} of ${require_group_by.quote(instead.slice(0, cut))}, whose fields may differ.` : `No other version of this kind is served. ${certain ? "Use" : "Switch this API on if it is optional. Otherwise use"} the kind that replaced it, or wait for a cluster that serves it.`, plan.kind === "HelmRelease" && "If the chart prints it, move to a chart version that does not. Turning the object off deletes it, with any data.", require_deletions.isFluxGroup(require_group_by.groupOf(object)) ? "If the cluster runs another Flux, set fluxVersion in .flux-preflight.yaml." : (!certain || isInUse) && "If the cluster does serve it, set kubeVersion or apiVersions in .flux-preflight.yaml.");
}
function doubtAbout(plan, object, { certain }, isInUse) {
	if (isInUse) {
		const [setting, version] = require_deletions.isFluxGroup(require_group_by.groupOf(object)) ? ["fluxVersion", `Flux ${require_group_by.fluxText(require_group_by.DEFAULT_FLUX)}`] : ["kubeVersion", `Kubernetes ${require_group_by.kubeText(require_group_by.DEFAULT_KUBE)}`];
		return `${setting} is not set, so ${version} is assumed by default. This API is in use, so the cluster is probably older, and the object will fail once the cluster is upgraded.`;
	}
	if (isChosenByCli(plan, object)) return "The chart asks .Capabilities for that version, which only Helm's CLI lists. In the cluster it may choose another.";
	return certain ? void 0 : "It can be applied only to a cluster that has it switched on.";
}
function unservedIn(plan, { object, template }, crds) {
	const { platform, history, base } = plan;
	const { defaulted } = platform;
	const isDefault = (require_deletions.isFluxGroup(require_group_by.groupOf(object)) ? defaulted?.flux : defaulted?.kube) && retiredApis().has(require_deletions.apiOf(object));
	const atPlatform = require_deletions.whyUnserved(object, crds, platform);
	const unserved = atPlatform ?? (isDefault && require_deletions.whyUnserved(object, crds, {
		...platform,
		kube: require_group_by.DEFAULT_KUBE,
		flux: require_group_by.DEFAULT_FLUX
	}));
	if (!unserved || require_deletions.isDeclared(plan, object)) return [];
	const wasUsed = history === "unknown" || base?.resources.some((earlier) => require_deletions.apiOf(earlier.object) === require_deletions.apiOf(object));
	const isInUse = Boolean(isDefault && !crds.some((crd) => require_deletions.definesKindOf(crd, object)) && (!atPlatform || wasUsed));
	const doubt = doubtAbout(plan, object, unserved, isInUse);
	const fact = `${describeObject(object)} uses ${require_group_by.quote(object.apiVersion)}, but ${unserved.reason}.`;
	return [{
		diagnostic: {
			key: `${require_group_by.identityOf(object)} ${object.apiVersion}`,
			at: require_deletions.atObject({
				object,
				template
			}, ["apiVersion"], object.apiVersion),
			reportedOn: reportedOn(plan, object),
			message: sentences(fact, doubt ?? cannotApply(plan)),
			fix: fixFor$1(plan, object, unserved, isInUse),
			blocking: true,
			assumes: [knownValues(object.apiVersion, object.kind), ...conditions(doubt ? [doubt] : [])]
		},
		cause: `${require_deletions.apiOf(object)} ${plan.kind === "Kustomization" ? require_group_by.identityOf(object) : ""}`,
		label: describeObject(object)
	}];
}
function unservedInStorage(plan) {
	const { base, platform, resources } = plan;
	const clauses = require_deletions.crdsAreUpdated(plan);
	if (!base || !clauses || plan.crds.length === 0 || require_deletions.isReinstalled(plan)) return [];
	const crds = plan.crds.map(({ object }) => object).filter(require_group_by.isCrd);
	const stillSent = new Set(resources.map(({ object }) => require_deletions.apiOf(object)));
	const earlier = base.crds.map(({ object }) => object).filter(require_group_by.isCrd);
	return base.resources.flatMap(({ object }) => {
		if (require_group_by.isHook(object) || stillSent.has(require_deletions.apiOf(object)) || !crds.some((crd) => require_deletions.definesKindOf(crd, object))) return [];
		if (!require_deletions.whyUnserved(object, crds, platform) || require_deletions.whyUnserved(object, earlier, platform)) return [];
		const version = require_group_by.quote(object.apiVersion);
		const message = sentences(`The new CRD no longer serves ${version}, in which Helm has stored ${describeObject(object)}.`, "Flux applies crds/ first, and Helm then cannot read the stored release. Flux cannot upgrade this release.", happensIf(clauses));
		return [{
			diagnostic: {
				key: `${require_group_by.identityOf(object)} stored ${object.apiVersion}`,
				at: {
					kind: "chart",
					values: [],
					text: "",
					source: true
				},
				objects: [require_group_by.idOf(object)],
				message,
				fix: `First upgrade to a chart version that still serves ${version} and no longer uses it. Move on in a later change.`,
				blocking: true,
				assumes: conditions(clauses)
			},
			cause: `stored ${require_deletions.apiOf(object)}`,
			label: describeObject(object)
		}];
	});
}
const apiRemoved = {
	id: "api-removed",
	level: "error",
	summary: "The cluster's Kubernetes version does not serve an apiVersion",
	check: eachPlan((plan) => {
		const crds = require_deletions.possibleCrds(plan);
		return fold([...require_deletions.requestsOf(plan).flatMap((request) => unservedIn(plan, request, crds)), ...unservedInStorage(plan)]);
	})
};
// src/rules/words/field-errors.ts
const isScalar = (value) => value !== void 0 && (typeof value !== "object" || value === null);
function describeValue({ request, error: { kind, path, value } }) {
	if (value === void 0 || value === "" || require_deletions.isSecretData(request.object, path)) return void 0;
	if (kind === "unknown" || kind === "duplicate" || kind === "null") return void 0;
	if (isScalar(value)) return require_group_by.quoteValue(value);
	if (kind !== "type") return void 0;
	return Array.isArray(value) ? "a list" : "a map";
}
const LONGEST_REASON = 50;
function describeError(requestError) {
	const { request, error } = requestError;
	const { object } = request;
	const item = error.path.findLastIndex((key) => typeof key === "number");
	const isItsName = error.path[item + 1] === "name" || require_deletions.isSecretData(object, error.path);
	const name = item < 0 || isItsName ? void 0 : require_group_by.textAt(object, ...error.path.slice(0, item + 1), "name");
	const field = error.path.length === 0 ? "the object" : require_group_by.quote(require_group_by.describePath(error.path));
	const value = describeValue(requestError);
	const verdict = error.reason.length > LONGEST_REASON ? `is not valid. It ${error.reason}` : error.reason;
	return sentences(`In ${describeObject(object)}, ${field} ${verdict}.`, value && `Its value is ${value}.`, name && `The list item is named ${require_group_by.quoteValue(name)}.`);
}
function whyStrict(plan, { request, error }) {
	if (error.refusedBy.includes("csa")) return "";
	if (!request.methods.includes("put")) return "Server-side apply refuses that.";
	const setting = require_group_by.describePath((request.strictBy ?? []).slice(1));
	return plan.kind === "HelmRelease" ? `With ${setting} set, the API server refuses that.` : "";
}
function whatForceDoes(plan, found) {
	const { object } = found.request;
	const before = require_deletions.objectAtBase(plan, object);
	return before && require_deletions.isInvalid(found) && require_deletions.isForced(plan, before, object) ? `Under force, Flux will first delete the live ${object.kind}, and then fail to create it again.` : "";
}
function uncertainOutcome(plan, { request, error }) {
	const refusing = request.methods.filter((method) => error.refusedBy.includes(method));
	const otherwise = error.kind === "unknown" ? "the field is dropped" : "it is accepted";
	if (plan.published.has(request.object) && (refusing.length > 0 || error.kind === "unknown")) return error.doubt;
	if (refusing.length === request.methods.length) return `The API server may refuse that. ${error.doubt}`;
	if (refusing.includes("ssa")) return `The upgrade fails if the release uses server-side apply, as one first installed by Flux 2.8 or later does. Otherwise ${otherwise}. Git does not record which it uses.`;
	if (refusing.length > 0) return `The upgrade fails if it replaces the object client-side; otherwise ${otherwise}.`;
	const { action, helm3 } = require_deletions.applyMethod(plan);
	const upgradesAreStrict = require_group_by.valueAt(plan.owner, "spec", "upgrade", "serverSideApply") === "enabled";
	if (action === "install" && !helm3 && upgradesAreStrict && error.refusedBy.includes("ssa")) return "The install succeeds, but every upgrade will fail, since upgrades use server-side apply.";
	return error.kind === "unknown" ? "The field is dropped, so it has no effect." : void 0;
}
function evidenceOf({ kind, path, related }, value) {
	if (kind === "unknown") return [path.at(-1)];
	return (kind === "type" && !isScalar(value) ? [] : [value, related]).filter((each) => each !== void 0);
}
function foldableOf(plan, requestError, fix) {
	const { request, error } = requestError;
	const { object, template } = request;
	const refused = require_deletions.isRefused(requestError);
	const outcome = refused ? sentences(whyStrict(plan, requestError), cannotApply(plan), whatForceDoes(plan, requestError)) : uncertainOutcome(plan, requestError);
	if (outcome === void 0) return [];
	const value = require_deletions.isSecretData(object, error.path) ? void 0 : error.value;
	const otherwise = error.refusedBy.includes("csa") ? void 0 : request.strictBy;
	const assumes = [knownValues(...evidenceOf(error, value)), ...conditions(refused ? [] : [outcome])];
	const mayBeFilled = error.kind !== "unknown" && error.kind !== "duplicate" && (value ?? "") === "";
	const diagnostic = {
		blocking: true,
		reportedOn: error.kind === "duplicate" ? void 0 : reportedOn(plan, object),
		key: `${require_group_by.identityOf(object)} ${require_deletions.stablePath(object, error.path)} ${error.kind}`,
		at: {
			kind: "object",
			object: require_group_by.idOf(object),
			path: error.strayField ?? error.path,
			value,
			template,
			otherwise
		},
		message: sentences(describeError(requestError), outcome),
		fix,
		assumes: mayBeFilled ? [...assumes, {
			kind: "not-printed",
			template
		}] : assumes
	};
	const scope = plan.kind === "Kustomization" ? require_group_by.identityOf(object) : "";
	const field = error.kind === "missing" ? require_deletions.stablePath(object, error.path) : error.path.findLast((key) => typeof key === "string");
	return [{
		diagnostic,
		cause: JSON.stringify([
			scope,
			field,
			error.reason,
			error.value
		]),
		label: describeObject(object)
	}];
}
async function describeErrors(plan, kinds, fixFor) {
	return fold((await require_deletions.requestErrorsOf(plan)).filter(({ error }) => kinds.includes(error.kind)).flatMap((each) => foldableOf(plan, each, sentences(staleCrdAdvice(plan, each.request.object), fixFor(each)))));
}
// src/rules/words/advice.ts
const OLD_PODS_STAY = "Its pods keep running; afterwards, remove those that the new selector misses.";
const LOCKS_OUT = "Its subjects lose access meanwhile, so if Flux is one of them, use a new name instead.";
const COST_OF_DELETING = new Map([
	["Deployment", "Its pods keep running; remove the old ReplicaSets afterwards."],
	["DaemonSet", OLD_PODS_STAY],
	["ReplicaSet", OLD_PODS_STAY],
	["Job", "The Job stops and then runs again, so do this only if a second run is safe."],
	["Pod", "The Pod stops, and loses its emptyDir and ephemeral volumes."],
	["Service", "The Service is unreachable meanwhile, and may get new addresses."],
	["ConfigMap", "Keys that are not in Git are lost."],
	["RoleBinding", LOCKS_OUT],
	["ClusterRoleBinding", LOCKS_OUT],
	["StorageClass", "Existing volumes stay as they are."],
	...[
		"PriorityClass",
		"IngressClass",
		"RuntimeClass",
		"CSIDriver",
		"ResourceQuota",
		"EndpointSlice"
	].map((kind) => [kind, "What uses it must do without it meanwhile."])
]);
const ORPHANS_PODS = [
	"StatefulSet",
	"Deployment",
	"DaemonSet",
	"ReplicaSet"
];
const FORCE_ANNOTATIONS = new Map([["Kustomization", "kustomize.toolkit.fluxcd.io/force"], ["ResourceSet", "fluxcd.controlplane.io/force"]]);
const shellName = (name) => /^\w[\w.:@-]*$/.test(name) ? name : "NAME";
function deleteCommand({ kind, namespace, name }) {
	const scope = namespace ? ` -n ${shellName(namespace)}` : "";
	const cascade = ORPHANS_PODS.includes(kind) ? " --cascade=orphan" : "";
	return `\`kubectl delete ${kind.toLowerCase()} ${shellName(name)}${scope}${cascade}\``;
}
const pastedId = (id) => require_group_by.formatId({
	...id,
	namespace: id.namespace && shellName(id.namespace),
	name: shellName(id.name)
});
const MOST_WAIVERS = 5;
function waiverAdvice(lead, rule, target, objects, reason) {
	const ids = objects.map((id) => objects.length > MOST_WAIVERS ? pastedId(id).replace(/[^/]*$/, "*") : pastedId(id));
	return yamlBlock(`${lead} add this under waivers in .flux-preflight.yaml`, [...new Set(ids)].map((id) => `- {rule: ${rule}, target: ${pastedId(target)}, object: "${id}", reason: ${reason}}`));
}
const retryInPlace = (lead, actions) => yamlBlock(`${lead} merge this into spec (Flux 2.7 or later)`, actions.flatMap((action) => [`${action}:`, "  strategy: {name: RetryOnFailure}"]));
function stepsFor(object, target, applier) {
	const { group, kind, name } = object;
	const waive = (reason) => waiverAdvice("Also", "immutable-field", target, [object], reason);
	const builtInKind = !group.includes(".") || group.endsWith(".k8s.io") ? kind : "";
	if (builtInKind === "CustomResourceDefinition") return `Never delete the CRD: every custom resource of its kind goes with it. ${name.endsWith(".toolkit.fluxcd.io") ? "Before this change lands, run `flux migrate` against the cluster; flux-operator does that by itself." : "To change a field, add a second CRD beside it. To drop a version, first merge a change that keeps it and stores another, rewrite every custom resource, and remove the version from the CRD's status.storedVersions."} ${waive("stored versions migrated")}`;
	const recreate = (cost) => sentences(`run ${deleteCommand(object)} as the change lands. ${cost}`, target.kind === "HelmRelease" && `If the upgrade has failed by then, run ${forceCommand(target)}.`, waive("recreated by hand"));
	if (builtInKind === "StatefulSet") return `Or recreate the StatefulSet and keep its data. If its persistentVolumeClaimRetentionPolicy has whenDeleted: Delete, first merge Retain. Keep its name and those of its volumeClaimTemplates, or it starts with empty volumes. Then ${recreate("Its pods and claims stay, and existing claims keep their size and class. Delete any pod that a new selector misses.")}`;
	const cost = COST_OF_DELETING.get(builtInKind);
	if (!cost) return `Do not delete, rename or force the ${kind}: that can destroy ${builtInKind === "Secret" ? "values that were generated once" : "the data behind it"}. To get the new value, add a second one, copy the data, and switch its users over. Remove the old one in a later change, once you have a backup.`;
	const annotation = ORPHANS_PODS.includes(kind) || cost === LOCKS_OUT ? void 0 : FORCE_ANNOTATIONS.get(applier);
	return sentences(`Or, to have Flux recreate the ${kind}, ${recreate(cost)}`, annotation && yamlBlock("Or give it this annotation, and Flux deletes it itself, at the same cost", [`${annotation}: enabled`]));
}
const FORCE_IS_NO_HELP = "upgrade.force does not help, since it never recreates an object.";
function immutableFix(object, target, applier = target.kind) {
	return sentences("Revert the change to this field.", stepsFor(object, target, applier), target.kind === "HelmRelease" && "upgrade.force does not help, since it never recreates an object.");
}
const GIVE_ACCESS = "Give a login if the source is private, or a mirror if the runner cannot reach its host.";
const GIVE_VARIABLE = "Give the variable a value under variables in .flux-preflight.yaml. For a secret, give a made-up one.";
const DESTRUCTIVE_PATCH_FIX = "Remove the patch if its object is gone. It deletes or switches off what it selects, so aim it only at an object that must go too.";
const CORRECT_NAME = "Correct the field's name or indentation, or remove it.";
const CORRECT_VALUE = "Give the field a value that the API server allows.";
const IN_CHART = "If the chart prints it, change the value behind it, or correct it with a post-renderer.";
const UNKNOWN_FIELD_FIX = `${CORRECT_NAME} ${IN_CHART} Another chart version may lack it. disableOpenAPIValidation does not help.`;
function forceCommand({ name, namespace }) {
	return `\`flux reconcile helmrelease ${shellName(name)} -n ${shellName(namespace)} --force\``;
}
// src/rules/immutable-field.ts
const CHANGES_NAMED = 4;
const VOLATILE_FIX = "Pin the value that the cluster holds today, through the chart's values or a post-renderer. If it is a secret, take it from an encrypted Secret.";
function refusalsOf(plan, { before, after, forced }, storageClasses) {
	const { platform, definitions, base } = plan;
	const refusals = require_deletions.refusedChanges(before, after, {
		crds: definitions,
		storageClasses,
		kube: platform.kube
	});
	if (refusals.length === 0 || forced && refusals.some(({ forbidden }) => !forbidden)) return [];
	const certainErrors = (object) => require_deletions.builtInErrorsOf(object, platform.kube).filter(({ doubt }) => !doubt);
	const oldErrors = certainErrors(before);
	const { method } = require_deletions.applyMethod({
		...plan,
		owner: (base ?? plan).owner,
		chart: (base ?? plan).chart
	});
	if (oldErrors.some(({ refusedBy }) => refusedBy.includes(method === "ssa" ? "ssa" : "csa"))) return [];
	const ignored = [...oldErrors, ...certainErrors(after)].filter(({ kind }) => kind === "unknown" || kind === "type");
	return refusals.filter(({ path }) => !ignored.some((error) => require_group_by.startsWith(path, error.path)));
}
function changesOf(plan, update, refusals, again) {
	const { after, template } = update;
	const chart = update.origin === "crds" ? void 0 : plan.chart;
	const [looksUp, readsItself] = [require_deletions.kindsLookedUp(chart, template).size > 0, require_deletions.readsBack(chart, template, after)];
	return refusals.map((refusal) => {
		const { path, condition } = refusal;
		const volatile = again !== void 0 && !(0, node_util.isDeepStrictEqual)(require_group_by.valueAt(after, ...path), require_group_by.valueAt(again, ...path));
		const isSecret = require_group_by.isKind(after, "", "Secret");
		const secret = isSecret && (path[0] === "data" || path[0] === "stringData");
		const mayBeKept = looksUp && (volatile || readsItself && isSecret === secret || require_deletions.printsLookedUp(chart, template, path.at(-1)));
		const clauses = [
			...update.conditions,
			...condition ? [condition] : [],
			...mayBeKept ? ["the chart's `lookup` does not keep the value that the cluster holds"] : []
		];
		return {
			...refusal,
			volatile,
			secret,
			conditions: clauses
		};
	});
}
function doubtOf({ remote, conditions: clauses, from, to, volatile }) {
	return (remote ? 8 : 0) + (clauses.length > 0 ? 4 : 0) + (require_deletions.holdsPlaceholder([from, to]) ? 2 : 0) + Number(volatile);
}
function describeChange({ path, from, to, secret, volatile }, field = require_group_by.quote(require_group_by.describePath(path))) {
	if (volatile) return `${field} differs in every render, so every upgrade changes it`;
	return secret ? `${field} changes` : `${field} changes from ${require_group_by.quoteValue(from)} to ${require_group_by.quoteValue(to)}`;
}
function describeChanges(changes) {
	const firsts = [...new Set(changes.map(({ reason }) => reason))].flatMap((reason) => changes.find((change) => change.reason === reason) ?? []);
	const others = changes.filter((change) => !firsts.includes(change));
	const named = others.slice(0, Math.max(0, CHANGES_NAMED - firsts.length));
	return `${[
		...firsts.map((change, index) => `${describeChange(change, index === 0 ? "It" : void 0)}, and ${change.reason}`),
		...named.map((change) => describeChange(change)),
		...others.length > named.length ? [`and ${others.length - named.length} more`] : []
	].join("; ")}.`;
}
function diagnosticOf$1(plan, update, changes, first) {
	const object = require_group_by.idOf(update.after);
	const isCertain = first.conditions.length === 0;
	const message = sentences(`Flux ${isCertain ? "cannot" : "may fail to"} change ${require_group_by.quote(require_group_by.describePath(first.path))} of ${require_group_by.describeId(object)}.`, describeChanges(changes.filter((change) => (0, node_util.isDeepStrictEqual)(change.conditions, first.conditions))), plan.kind === "HelmRelease" && plan.adopted.has(require_group_by.idKey(object)) && "This release takes over the live object.", `The API server will refuse to update the ${object.kind}${isCertain ? "" : ` if ${first.conditions.join(", and ")}`}.`, afterRefusal(plan, update));
	const fix = immutableFix(object, require_group_by.idOf(plan.owner), (require_deletions.resourceSetOf(plan, update.after) ?? plan.owner).kind);
	const value = first.secret ? void 0 : first.to;
	return {
		severity: !isCertain && first.remote ? "notice" : void 0,
		reportedOn: reportedOn(plan, update.after),
		key: require_group_by.identityOf(update.after),
		at: {
			kind: "object",
			object,
			path: first.path,
			value,
			template: update.template
		},
		message,
		fix: first.volatile ? sentences(VOLATILE_FIX, FORCE_IS_NO_HELP) : fix,
		blocking: true,
		assumes: [knownValues(first.from, first.to), ...conditions(first.conditions)]
	};
}
async function secondRender({ head }) {
	const again = await require_deletions.renderAgain(head);
	return again && require_group_by.byIdentity([...again.crds, ...again.resources]);
}
async function immutableChanges(plan, target, change) {
	const { method } = require_deletions.applyMethod(plan);
	const updates = require_deletions.updatesOf(plan).filter(({ origin }) => origin !== "hook" || method !== "csa" && method !== "put");
	const classes = await require_deletions.storageClassesFor(change, target, updates);
	const refused = updates.map((update) => ({
		update,
		refusals: refusalsOf(plan, update, classes)
	})).filter(({ refusals }) => refusals.length > 0);
	const again = refused.length > 0 ? await secondRender(target) : void 0;
	return refused.flatMap(({ update, refusals }) => {
		const twin = again?.get(require_group_by.identityOf(update.after));
		const changes = changesOf(plan, update, refusals, twin).sort((a, b) => doubtOf(a) - doubtOf(b));
		return changes[0] && (twin || !again) ? diagnosticOf$1(plan, update, changes, changes[0]) : [];
	});
}
const immutableField = {
	id: "immutable-field",
	level: "error",
	summary: "A field changes that the API server refuses to update",
	commands: ["check", "audit"],
	check: eachPlan(immutableChanges)
};
// src/rules/words/refused-updates.ts
const WITHOUT_FORCE = "Remove upgrade.force, which never recreates an object anyway. Or set upgrade.serverSideApply to enabled, under which Flux 2.8.6 and later ignore it.";
function forcedReplace({ after }) {
	const refused = {
		name: "force",
		methods: ["put"],
		cause: "upgrade.force replaces it",
		fix: WITHOUT_FORCE
	};
	if (require_group_by.isKind(after, "batch", "Job") && require_group_by.valueAt(after, "spec", "manualSelector") !== true) return {
		...refused,
		detail: "The replacement lacks the spec.selector that the server generated."
	};
	if (require_group_by.isKind(after, "", "PersistentVolumeClaim") && !require_group_by.textAt(after, "spec", "volumeName")) return {
		...refused,
		detail: "The replacement lacks the spec.volumeName that the claim is bound to."
	};
}
function strategySwitch({ before, after }) {
	const switchAt = (field, methods, type) => {
		const patch = JSON.stringify({ spec: { [field]: {
			type,
			rollingUpdate: null
		} } });
		const { kind, namespace, name } = require_group_by.idOf(after);
		const command = `kubectl patch ${kind.toLowerCase()} ${shellName(name)} -n ${shellName(namespace)} --type=merge -p '${patch}'`;
		return {
			name: "strategy",
			methods,
			path: [
				"spec",
				field,
				"type"
			],
			cause: `spec.${field}.type becomes ${type}`,
			detail: `The rollingUpdate that the server filled in stays, and ${type} forbids it.`,
			fix: `First merge a change that spells out spec.${field}.rollingUpdate, and switch in a second one. Or, as this one lands, run \`${command}\` and waive the finding.`
		};
	};
	const isStated = (field) => (require_group_by.valueAt(before, "spec", field, "rollingUpdate") ?? null) !== null;
	if (require_group_by.isKind(after, "apps", "Deployment") && require_group_by.textAt(after, "spec", "strategy", "type") === "Recreate") {
		if (require_group_by.textAt(before, "spec", "strategy", "type") === "Recreate" || isStated("strategy")) return void 0;
		return switchAt("strategy", ["ssa"], "Recreate");
	}
	if (require_group_by.isKind(after, "apps", "StatefulSet") && require_group_by.textAt(after, "spec", "updateStrategy", "type") === "OnDelete") {
		if (require_group_by.textAt(before, "spec", "updateStrategy", "type") || isStated("updateStrategy")) return void 0;
		return switchAt("updateStrategy", require_group_by.valueAt(after, "spec", "updateStrategy", "rollingUpdate") === null ? ["ssa"] : ["ssa", "csa"], "OnDelete");
	}
}
function emptyParameters({ after }) {
	if (!require_group_by.isKind(after, "storage.k8s.io", "StorageClass") || JSON.stringify(after.parameters) !== "{}") return void 0;
	return {
		name: "parameters",
		methods: [
			"ssa",
			"csa",
			"put"
		],
		path: ["parameters"],
		cause: "it has `parameters: {}`",
		detail: "The server stores that as absent, and takes sending it again for a forbidden change.",
		fix: "Leave out the empty `parameters`, with a patch if need be."
	};
}
const FINDERS = [
	forcedReplace,
	strategySwitch,
	emptyParameters
];
const hookInTheWay = ({ after }) => ({
	name: "hook",
	methods: ["csa", "put"],
	path: [
		"metadata",
		"annotations",
		"helm.sh/hook-delete-policy"
	],
	cause: "this hook already exists",
	detail: "Helm creates it without deleting the one from its last run.",
	fix: `${require_group_by.isKind(after, "batch", "Job") || after.kind === "Pod" ? "Add before-hook-creation to its helm.sh/hook-delete-policy annotation, with a post-renderer if need be." : "Make it a hook of the install alone, since before-hook-creation would delete it and its data at each upgrade."} Or set upgrade.serverSideApply to enabled.`
});
function appliedBy(methods, { method, force }) {
	if (method !== "undetermined") return methods.includes(method) ? [] : void 0;
	const [serverSide, clientSide] = [methods.includes("ssa"), methods.includes(force ? "put" : "csa")];
	if (serverSide) return clientSide ? [] : [require_deletions.IF_SERVER_SIDE];
	return clientSide ? [require_deletions.IF_CLIENT_SIDE] : void 0;
}
function diagnosticOf(plan, update, refused, clauses) {
	const { after, template } = update;
	const { path } = refused;
	const object = require_group_by.idOf(after);
	const refusal = `The API server ${willOrMay(clauses)} refuse ${require_group_by.describeId(object)}, because ${refused.cause}.`;
	return {
		key: `${refused.name} ${require_group_by.identityOf(after)}`,
		at: path ? require_deletions.atObject({
			object: after,
			template
		}, path, require_group_by.valueAt(after, ...path)) : require_deletions.atField("spec", "upgrade", "force"),
		message: sentences(refusal, happensIf(clauses), refused.detail, afterRefusal(plan, update)),
		fix: refused.fix,
		blocking: true,
		assumes: conditions(clauses)
	};
}
async function refusedUpdates(plan, target, change) {
	const method = require_deletions.applyMethod(plan);
	const found = require_deletions.updatesOf(plan).filter(({ forced }) => !forced).flatMap((update) => {
		return (update.origin === "hook" ? [hookInTheWay(update)] : FINDERS.map((find) => find(update))).flatMap((refused) => {
			const clauses = refused && appliedBy(refused.methods, method);
			if (!refused || !clauses) return [];
			const diagnostic = diagnosticOf(plan, update, refused, [...update.conditions, ...clauses]);
			return {
				id: require_group_by.identityOf(update.after),
				diagnostic
			};
		});
	});
	if (found.length === 0) return [];
	const steady = await secondRender(target);
	const immutable = new Set((await immutableChanges(plan, target, change)).filter((each) => !isConditional(each)).map(({ key }) => key));
	return found.filter(({ id }) => !immutable.has(id) && steady?.has(id) !== false).map(({ diagnostic }) => diagnostic);
}
// src/rules/apply-refused.ts
function duplicateKeys(plan) {
	const fix = ({ error }) => plan.kind === "HelmRelease" && !error.refusedBy.includes("csa") ? "Keep one of the two items. To override an item that the chart prints, use the chart's own value for it, or a strategic merge in a post-renderer." : "Keep one of the two items.";
	return describeErrors(plan, ["duplicate"], fix);
}
function foldObjects(resources, cause, describe) {
	return fold(resources.map((resource) => {
		const diagnostic = {
			blocking: true,
			key: `${require_group_by.identityOf(resource.object)} ${cause}`,
			...describe(resource)
		};
		return {
			cause,
			label: describeObject(resource.object),
			diagnostic
		};
	}));
}
function missingNamespaces(plan) {
	if (plan.kind !== "Kustomization") return [];
	return foldObjects(require_deletions.requestsOf(plan).filter(({ object }) => !require_group_by.textAt(object.metadata, "namespace") && require_deletions.isNamespaced(object, plan.definitions)), "namespace", ({ object }) => ({
		at: {
			kind: "object",
			object: require_group_by.idOf(object),
			path: ["metadata", "name"],
			otherwise: ["spec", "targetNamespace"]
		},
		message: `${describeObject(object)} has no namespace, and Flux gives it no default. ${cannotApply(plan)}`,
		fix: "Set its metadata.namespace. A namespace in kustomization.yaml, or spec.targetNamespace, would move every other object too, and Flux would prune the old ones."
	}));
}
function arrivesWithItsCrd(plan, object, own) {
	const serving = (crds) => crds.filter((crd) => require_group_by.isCrd(crd) && require_deletions.definesKindOf(crd, object) && require_deletions.apisOfCrd(crd).includes(require_deletions.apiOf(object))).length;
	const copies = serving(own);
	if (copies === 0 || require_group_by.isHook(object) || require_deletions.isDeclared(plan, object)) return false;
	const { base, crds, definitions, chart } = plan;
	const earlier = [
		...crds,
		...base?.crds ?? [],
		...base?.resources ?? []
	];
	const wasInUse = earlier.some((resource) => require_deletions.apiOf(resource.object) === require_deletions.apiOf(object));
	const asksFirst = chart?.traits.askedApis.some((api) => api === object.apiVersion || api === require_deletions.apiOf(object));
	const wasDefined = serving(earlier.map((resource) => resource.object)) > 0;
	return !wasInUse && !asksFirst && !wasDefined && serving(definitions) <= copies;
}
function resourcesBeforeTheirCrd(plan) {
	if (plan.kind !== "HelmRelease" || !(plan.history === "new" || plan.base)) return [];
	const own = plan.resources.map(({ object }) => object).filter(require_group_by.isCrd);
	return foldObjects(plan.resources.filter(({ object }) => arrivesWithItsCrd(plan, object, own)), "crd", ({ object, template }) => ({
		at: require_deletions.atObject({
			object,
			template
		}, ["kind"], object.kind),
		message: `${describeObject(object)} and its CRD are both new in the chart's templates. ${cannotApply(plan)} Helm resolves every kind before it applies anything, and stops with "no matches for kind".`,
		fix: "Install the CRD first: from the chart's crds/ folder, from a release that this one depends on, or in an earlier change. If the cluster already has it, list its API under apiVersions in .flux-preflight.yaml."
	}));
}
function forceWithServerSideApply(plan) {
	const { flux } = plan.platform;
	if (!(plan.kind === "HelmRelease" && require_group_by.valueAt(plan.owner, "spec", "upgrade", "force") === true) || !require_group_by.atLeast(flux, 8) || require_group_by.atLeast(flux, 8, 6)) return [];
	const { action, method } = require_deletions.applyMethod(plan);
	const setting = require_group_by.textAt(plan.owner, "spec", "upgrade", "serverSideApply");
	if (setting === "disabled" || method === "csa" && setting !== "enabled") return [];
	const certain = action === "upgrade" && method === "ssa";
	const fact = `Flux ${require_group_by.fluxText(flux)} refuses upgrade.force together with server-side apply.`;
	const outcome = action === "install" ? "The install succeeds, and every upgrade will fail." : "Every upgrade fails if the release was first installed by Flux 2.8, which Git does not record.";
	return [{
		key: "force with server-side apply",
		at: require_deletions.atField("spec", "upgrade", "force"),
		message: sentences(fact, certain ? cannotApply(plan) : outcome),
		fix: "Remove upgrade.force, or move to Flux 2.8.6 or later, which ignores it under server-side apply.",
		blocking: true,
		assumes: conditions(certain ? [] : [outcome])
	}];
}
async function podsBeforeTheirAccount(plan, _, { base }) {
	if (plan.kind !== "Kustomization") return [];
	const found = [];
	const sent = require_deletions.requestsOf(plan).filter(({ object }) => ["Pod", "ServiceAccount"].includes(object.kind) && !require_deletions.existsInCluster(plan, object));
	for (const pod of sent.filter(({ object }) => require_group_by.isKind(object, "", "Pod"))) {
		const name = require_group_by.textAt(pod.object, "spec", "serviceAccountName") ?? require_group_by.textAt(pod.object, "spec", "serviceAccount") ?? "default";
		const id = {
			...require_group_by.idOf(pod.object),
			kind: "ServiceAccount",
			name
		};
		const account = sent.find(({ object }) => require_group_by.identityOf(object) === require_group_by.idKey(id));
		const set = require_deletions.resourceSetOf(plan, pod.object);
		if (!account || name === "default" || set !== require_deletions.resourceSetOf(plan, account.object) || require_group_by.valueAt(set, "spec", "steps")) continue;
		if (await base?.graph.find(id)) continue;
		found.push({
			key: `${require_group_by.identityOf(pod.object)} account`,
			at: require_deletions.atObject(pod, ["spec", "serviceAccountName"], name),
			message: `${describeObject(pod.object)} arrives together with its ${require_group_by.describeId(id)}. ${cannotApply(plan)} The Pod's dry run fails without the account, so neither is ever applied.`,
			fix: "Merge the ServiceAccount first, or run the Pod from a Job or a Deployment.",
			blocking: true
		});
	}
	return found;
}
function disownedObjects(plan) {
	const disowned = plan.resources.filter(({ object }) => require_deletions.isDisowned(plan, object));
	const setting = `${require_deletions.applyMethod(plan).action}.disableTakeOwnership`;
	return foldObjects(disowned, "ownership", (resource) => ({
		at: require_deletions.atObject(resource, ["metadata", "name"]),
		message: `${describeObject(resource.object)} already exists, and ${setting} forbids taking it over. ${cannotApply(plan)} Helm stops with "invalid ownership metadata".`,
		fix: `Give the object another name, or remove ${setting} if this release is to own it.`
	}));
}
function nameStillInUse(plan) {
	const { base, owner } = plan;
	const isKept = require_group_by.valueAt(owner, "spec", "uninstall", "keepHistory") === true;
	if (!base || !isKept || !require_deletions.isReinstalled(plan) || require_group_by.valueAt(owner, "spec", "install", "replace") === true) return [];
	const [before, after] = [require_deletions.releaseIdentity(base.owner), require_deletions.releaseIdentity(owner)];
	if (before.name !== after.name || before.storageNamespace !== after.storageNamespace) return [];
	const message = `Flux will uninstall this release and fail to install it again. Under uninstall.keepHistory the name ${after.name} stays in use, and only install.replace lets Helm reuse it.`;
	return [{
		key: "name in use",
		at: require_deletions.atField("spec", "uninstall", "keepHistory"),
		message,
		fix: "Set spec.install.replace to true.",
		blocking: true
	}];
}
const SIZE_MARGIN = 1.1;
const sizeOf = require_group_by.memoized(({ rendered, chart, values, resources }) => rendered && chart && values ? require_deletions.storedSize(chart, values, resources) ?? 0 : 0);
function tooLargeToStore(plan, { head }) {
	const size = sizeOf(head);
	if (size <= require_deletions.STORAGE_LIMIT) return [];
	const isCertain = size > SIZE_MARGIN * require_deletions.STORAGE_LIMIT;
	const fact = `Helm stores the chart, values and manifest in one Secret of at most 1024 KiB, and they come to about ${Math.round(size / 1024)} KiB.`;
	return [{
		key: "too large to store",
		at: {
			kind: "chart",
			values: [],
			text: ""
		},
		message: sentences(`This release is ${isCertain ? "" : "probably "}too large to store.`, isCertain && cannotApply(plan), fact),
		fix: "Leave files that the templates do not need out of the chart, or put large new objects into a second release.",
		blocking: true,
		assumes: conditions(isCertain ? [] : ["the estimate of the size holds"])
	}];
}
const applyRefused = {
	id: "apply-refused",
	level: "error",
	summary: "The API server refuses the object as Flux would send it",
	prefetch: ({ head }) => void sizeOf(head),
	check: combine(...[
		duplicateKeys,
		missingNamespaces,
		resourcesBeforeTheirCrd,
		forceWithServerSideApply,
		refusedUpdates,
		podsBeforeTheirAccount,
		disownedObjects,
		nameStillInUse,
		tooLargeToStore
	].map(eachPlan))
};
// src/flux/variables.ts
function substitutionSources(kustomization) {
	return require_group_by.listAt(kustomization, "spec", "postBuild", "substituteFrom").map((reference) => require_deletions.referenceIn(kustomization, reference));
}
function variable(value, twin, resource, path) {
	const text = (given) => String(given ?? "").replaceAll("\n", "");
	return {
		value: text(value),
		twin: text(twin),
		definedAt: {
			resource,
			path
		}
	};
}
const variablesIn = require_group_by.memoized((resource) => {
	const twins = require_deletions.dataOf(require_group_by.twinOf(resource));
	return [...require_deletions.dataOf(resource.object)].map(([name, value]) => {
		const field = require_group_by.valueAt(resource.object, "stringData", name) === void 0 ? "data" : "stringData";
		return [name, variable(value, resource.kind === "Secret" ? require_deletions.dummyFor(value) : twins.get(name), resource, [field, name])];
	});
});
function variablesOf({ object, resource }, found, configured, placeholders) {
	const values = new Map();
	const unseen = [];
	for (const [index, id] of substitutionSources(object).entries()) {
		const source = found[index];
		const optional = require_group_by.valueAt(object, "spec", "postBuild", "substituteFrom", index, "optional") === true;
		if (source && require_deletions.holdsData(source.object, id.kind)) for (const entry of variablesIn(source)) values.set(...entry);
		else unseen.push({
			id,
			index,
			undefined: !source && !optional
		});
	}
	for (const [name, value] of Object.entries(require_group_by.fieldsAt(object, "spec", "postBuild", "substitute"))) {
		const path = [
			"spec",
			"postBuild",
			"substitute",
			name
		];
		values.set(name, variable(value, require_group_by.valueAt(resource && require_group_by.twinOf(resource), ...path), resource, path));
	}
	const fill = (text) => text.replace(/\$\{(\w+)\}/g, (_, outer) => placeholders.placeholder(outer, { description: `the variable ${outer}, which nothing in the repository defines` }));
	for (const [name, { value, twin, definedAt }] of values) if (definedAt?.resource?.kustomization.assumed) values.set(name, {
		value: fill(value),
		twin: fill(twin),
		definedAt
	});
	const invalidName = [...values.keys()].find((name) => !/^[_a-zA-Z]\w*$/.test(name));
	const always = require_group_by.textAt(object, "spec", "postBuild", "substituteStrategy") === "Always";
	const substitutes = !resource || Boolean(require_group_by.valueAt(object, "spec", "postBuild"));
	for (const [name, value] of substitutes ? Object.entries(configured) : []) if (require_deletions.holdsPlaceholder(values.get(name)?.value) || !values.has(name)) values.set(name, {
		value,
		twin: value
	});
	return {
		active: always || values.size > 0 || unseen.length > 0,
		values,
		unseen,
		invalidName
	};
}
// src/cluster/live-build.ts
function prerequisitesOf(object) {
	const variables = substitutionSources(object).map((id, index) => ({
		id,
		path: [
			"spec",
			"postBuild",
			"substituteFrom",
			index
		]
	}));
	const path = [
		"spec",
		"decryption",
		"secretRef"
	];
	const key = require_group_by.textAt(object, ...path, "name");
	return [...variables.filter((each) => require_group_by.valueAt(object, ...each.path, "optional") !== true), ...key ? [{
		id: require_deletions.fluxId("Secret", require_group_by.idOf(object).namespace, key),
		path
	}] : []];
}
async function liveBuildOf({ base, head }, kustomization) {
	const { resource, artifact } = kustomization;
	if (!base || !resource || require_deletions.destinationBehind(resource) !== "") return void 0;
	const { resources } = await kustomization.build();
	const earlier = base.graph.counterpart(kustomization);
	const self = require_deletions.providerAmong(resources, resource.id) && earlier?.resource;
	const live = self ?? resource;
	const isOwn = (id) => require_deletions.providerAmong(resources, id) !== void 0;
	const named = new Set(earlier && prerequisitesOf(earlier.object).map(({ id }) => require_group_by.idKey(id)));
	const lacking = [];
	for (const needed of prerequisitesOf(live.object).filter(({ id }) => isOwn(id) && !named.has(require_group_by.idKey(id)))) {
		const isNamed = (other) => prerequisitesOf(other.object).some(({ id }) => require_group_by.sameId(id, needed.id));
		if (!(needed.path[1] === "decryption" && require_deletions.providerAmong(resources, needed.id)?.text.includes("ENC[AES256_GCM,") || base.graph.kustomizations.some(isNamed)) && "absent" in await base.get(needed.id)) lacking.push(needed);
	}
	const outline = {
		appliesItself: self !== void 0,
		lacking
	};
	const ids = substitutionSources(live.object);
	const hasOtherSpec = !(0, node_util.isDeepStrictEqual)(live.object.spec, resource.object.spec);
	if (require_deletions.folderOfKustomization(live.object) !== kustomization.plan.folder || !(hasOtherSpec || ids.some(isOwn))) return outline;
	const find = (id) => (isOwn(id) ? base : head).graph.find(id);
	const found = await Promise.all(ids.map(find));
	if (!hasOtherSpec && ids.every((id, index) => !isOwn(id) || found[index]?.text === require_deletions.providerAmong(resources, id)?.text)) return outline;
	const own = {
		object: live.object,
		resource: live
	};
	const { context, platform, graph } = head;
	const asLive = require_deletions.createKustomization(context, {
		...kustomization,
		...own,
		plan: require_deletions.planOf(artifact, live.object, platform.flux),
		variables: variablesOf(own, found, graph.parts.settings.variables, context.placeholders),
		needsEveryVariable: async () => true
	});
	return {
		...outline,
		result: await asLive.build()
	};
}
// src/rules/build-failed.ts
const CANNOT_BUILD = "Flux cannot build this Kustomization.";
const ABSENCES = {
	ignored: "is left out of the source by an ignore rule",
	symlink: "is a symlink or lies behind one, so it does not exist for Flux",
	file: "is a file, not a folder",
	"no-kustomization": "is a folder without a kustomization file",
	absent: "does not exist"
};
const REMEDIES = {
	ignored: "Narrow the rule in .sourceignore or in the source's spec.ignore, or rename the file.",
	symlink: "Flux leaves symlinks out of a source, so name the real path, or put a copy in the link's place.",
	file: "Name the folder that holds it.",
	"no-kustomization": "Add a kustomization.yaml to the folder, or name its files.",
	absent: "Correct the path or add the file. If it was deleted on purpose, remove this entry."
};
function sourceDoubts({ head, base }, change) {
	const source = require_deletions.sourceOf(head.owner);
	const confirms = (other) => other !== void 0 && !other.plan.refusal && require_group_by.idKey(require_deletions.sourceOf(other.object)) === require_group_by.idKey(source);
	const others = [base?.target.kustomization, ...change.head.graph.kustomizations];
	if (!head.target.kustomization.guessedSource || others.some(confirms)) return [];
	const message = `This Kustomization was not built, because ${require_group_by.describeId(source)} is defined nowhere. This repository has no such path either.`;
	return [{
		kind: "outside-git",
		otherwise: {
			key: "source",
			at: require_deletions.SOURCE_REF,
			message,
			fix: "Define the source, or correct the reference or the path."
		}
	}];
}
const failures$3 = eachFailure({
	"path-missing": ({ path, absence }, target, change) => ({
		key: "path",
		message: `This Kustomization's path ${require_group_by.quote(path)} ${ABSENCES[absence]}. Flux cannot build it, and stops with "kustomization path not found".`,
		fix: "Point spec.path at the folder that holds this Kustomization's objects, or restore that folder. With prune on, Flux deletes whatever the new folder lacks.",
		assumes: [knownValues(path), ...sourceDoubts(target, change)]
	}),
	"component-remote": ({ component }) => ({
		key: "components",
		message: `The component ${require_group_by.quote(component)} is not a local, relative path. ${CANNOT_BUILD}`,
		fix: "Give a path that starts at spec.path."
	}),
	"input-refused": ({ at, file, flaw, absence }) => {
		const inSpec = at.kind === "field" && at.path[1] === "components";
		const missing = flaw.text?.includes("${") ? "Write the path without variables. Flux reads it before it substitutes them; only a parent's variables reach the spec." : absence && REMEDIES[absence];
		return {
			key: `${flaw.kind}:${file}`,
			message: `${inSpec ? "spec.components" : file} ${require_group_by.quote(absence ? `${flaw.reason}, which ${ABSENCES[absence]}` : flaw.reason)}. ${CANNOT_BUILD}`,
			fix: (absence && missing) ?? flaw.fix ?? "Keep every path relative, and inside the source.",
			assumes: [knownValues(flaw.text)]
		};
	},
	kustomize: ({ reason }) => ({
		key: "kustomize",
		message: `${CANNOT_BUILD} Kustomize says: ${require_group_by.quote(reason)}`,
		fix: "Correct what the error names. `kustomize build` on the folder shows it too.",
		assumes: [knownValues(reason)]
	}),
	"remote-missing": ({ gap }) => ({
		key: `remote:${gap.url}`,
		message: `A remote resource of this Kustomization does not exist. Flux cannot build without ${require_deletions.quoteUrl(gap.url)}. ${gap.reason}`,
		fix: "Correct the address or its version."
	}),
	object: ({ id, reason, expression }) => ({
		key: `object:${id.kind}/${id.name}`,
		message: `Flux cannot ${expression ? "substitute variables in" : "apply"} ${require_group_by.describeId(id)}. The error is: ${require_group_by.quote(reason)}.`,
		fix: expression ? yamlBlock("Correct the expression or the variable's value. To keep ${…} as text, write $${…}. To keep every variable of the object as text, give it this annotation", ["kustomize.toolkit.fluxcd.io/substitute: disabled"]) : "Complete the object."
	}),
	"variable-name": ({ name }) => ({
		key: `variable:${name}`,
		message: `The key ${require_group_by.quote(name)} is not a valid name for a variable. ${CANNOT_BUILD} One such key fails the build even if nothing uses it.`,
		fix: "Use only letters, digits and underscores, or move that key to another object."
	}),
	"not-decrypted": ({ id, applied }) => ({
		key: `sops:${id.name}`,
		message: `${require_group_by.describeId(id)} is encrypted with SOPS, but this Kustomization does not decrypt it. ${applied ? "Flux will apply it with its ciphertext as the value." : "Flux cannot apply it, and stops with \"configuring decryption is required\"."}`,
		fix: "Set spec.decryption.provider to sops, and name the Secret that holds the key in spec.decryption.secretRef. Do not disable decryption on the object."
	}),
	"set-failed": ({ id, reason }) => ({
		key: `set:${id.namespace}/${id.name}`,
		message: `flux-operator cannot build ${require_group_by.describeId(id)}. The cause: ${require_group_by.quote(reason)}`,
		fix: "Correct the template or its inputs.",
		assumes: [knownValues(reason)]
	}),
	artifact: ({ reason }) => ({
		key: "artifact",
		message: `The artifact that this Kustomization builds from cannot be generated. ${reason}.`,
		fix: "Correct the generator's copy, or restore the files."
	})
}, { blocking: true });
const failsBuild = ({ plain }, platform) => hasStrictSubstitution(platform) && (plain || require_group_by.atLeast(platform.flux, 9));
function failingVariables({ unset, failed }, platform) {
	const failing = failed ? [] : unset.filter((use) => failsBuild(use, platform));
	return [...new Map(failing.toReversed().map(({ name, user }) => [name, user]))];
}
const atVariable = (name, user) => ({
	kind: "input",
	object: user,
	path: [],
	text: `\${${name}`
});
async function refusedByController({ head }) {
	const { kind, kustomization } = head.target;
	if (kind !== "Kustomization") return [];
	const { platform } = head.conditions;
	const variables = (kustomization.resource ? failingVariables(await kustomization.build(), platform) : []).map(([name, user]) => ({
		key: `unset:${name}`,
		at: atVariable(name, user),
		message: `${require_group_by.describeId(user)} uses the variable ${name}, which is not set. ${CANNOT_BUILD} Substitution is strict.`,
		fix: `Define ${name}, give it a default as in \${${name}:=value}, or write $\${${name}} to keep it as text.`,
		assumes: [{
			kind: "unset-variable",
			name
		}]
	}));
	return [...kustomization.plan.closure.remotes.slice(0, platform.gates.noRemoteBases ? 1 : 0).map(({ file, url }) => ({
		key: "remote-bases",
		at: require_deletions.placeIn(kustomization, file, url),
		message: `This Kustomization uses a remote resource, but kustomize-controller runs with --no-remote-bases. Flux cannot build it.`,
		fix: "Copy the resource into the repository. If you give it a source and a Kustomization of its own instead, turn prune off here first."
	})), ...variables].map((found) => ({
		...found,
		blocking: true,
		stopsTarget: true
	}));
}
async function removedVariables({ head }, { base }) {
	if (head.target.kind !== "Kustomization") return [];
	const found = [];
	for (const { id, index, undefined: isUndefined } of head.target.kustomization.variables.unseen) {
		if (!isUndefined || !await base?.graph.find(id)) continue;
		found.push({
			key: `variables:${require_group_by.formatId(id)}`,
			at: require_deletions.atField("spec", "postBuild", "substituteFrom", index),
			message: `This change removes or renames ${require_group_by.describeId(id)}, which substituteFrom names. ${CANNOT_BUILD}`,
			fix: "Restore the object, or update this reference.",
			blocking: true,
			stopsTarget: true
		});
	}
	return found;
}
async function needsItsOwnOutput({ head, base, history }, change) {
	const { kind, kustomization } = head.target;
	const live = kind === "Kustomization" && head.rendered && history !== "unknown" && await liveBuildOf(change, kustomization);
	if (!live) return [];
	const found = live.lacking.map(({ id, path }) => {
		const clauses = base && path.includes("substituteFrom") ? ["its new spec arrives before the new revision"] : [];
		return {
			key: `own:${require_group_by.formatId(id)}`,
			at: require_deletions.atField(...path),
			message: sentences(`This Kustomization needs ${require_group_by.describeId(id)}, which only its own output would create.`, `Flux ${clauses.length > 0 ? "may fail to" : "cannot"} build it.`, happensIf(clauses)),
			fix: "Apply that object from another Kustomization, or merge it before the reference to it.",
			assumes: [{
				kind: "absent",
				id,
				defined: true
			}, ...conditions(clauses)]
		};
	});
	const held = live.appliesItself ? "its spec and variables" : "its variables";
	const why = `It applies ${held} itself, but builds with those that the cluster holds, so the new ones never arrive.`;
	const builds = await Promise.all([kustomization.build(), base?.target.kustomization.build()]);
	const unset = live.result && builds.every((build) => !build?.unset.length) ? failingVariables(live.result, head.conditions.platform) : [];
	for (const [name, user] of unset) found.push({
		key: `own-variable:${name}`,
		at: atVariable(name, user),
		message: `${require_group_by.describeId(user)} uses the variable ${name}, which the cluster does not have yet. ${CANNOT_BUILD} ${why}`,
		fix: `Merge the definition of ${name} first, and use it in a second change.`
	});
	const [failure] = live.result?.failed ? live.result.failures : [];
	const cause = failure && causeUnderLiveSpec(failure);
	if (failure && cause) {
		const fix = `Merge the edit of ${held} first, and what relies on it in a second change.`;
		found.push({
			key: "live",
			at: failure.at,
			message: `Flux cannot build this Kustomization until ${held} are updated. ${why} With the old ones, ${cause}.`,
			fix,
			assumes: [knownValues(cause)]
		});
	}
	return found.map((each) => ({
		...each,
		blocking: true,
		stopsTarget: true
	}));
}
function causeUnderLiveSpec(failure) {
	if (failure.kind === "not-decrypted") return failure.applied ? void 0 : `${require_group_by.describeId(failure.id)} is encrypted, and the live spec does not decrypt`;
	if (failure.kind === "object") return `in ${require_group_by.describeId(failure.id)}, ${require_group_by.quote(failure.reason)}`;
	if (failure.kind === "input-refused") return `${failure.file} ${require_group_by.quote(failure.flaw.reason)}`;
	if (failure.kind === "variable-name") return `${require_group_by.quote(failure.name)} is no valid name for a variable`;
	return failure.kind === "kustomize" ? `kustomize says ${require_group_by.quote(failure.reason)}` : void 0;
}
function vanishedCluster({ base, vanished }) {
	const [root] = base?.graph.kustomizations ?? [];
	if (!base || !vanished) return [];
	return [{
		key: "cluster",
		severity: vanished.stillSynced ? "error" : "warning",
		at: {
			kind: "file",
			file: [...root?.plan.closure.files.keys() ?? []].at(-1) ?? base.path
		},
		reportedOn: root && require_group_by.idOf(root.object),
		message: vanished.stillSynced ? `This change removes ${base.path}, which a FluxInstance still syncs. Flux will apply nothing more there.` : `After this change, ${base.path} is no longer a cluster's entry folder. If that cluster still syncs it, Flux will stop, or prune what it applied.`,
		fix: "Unless the cluster is retired, keep the old folder until the cluster syncs a new one that holds the same objects.",
		blocking: true
	}];
}
const buildFailed = {
	id: "build-failed",
	level: "error",
	summary: "A manifest does not parse, or a Kustomization does not build or substitute",
	checkRender: combine(failures$3, eachTarget(refusedByController), eachTarget(removedVariables), vanishedCluster),
	check: eachTarget(needsItsOwnOutput)
};
// src/rules/change-ignored.ts
const DOCUMENTATION = /\.md$|(^|\/)(LICENSE|NOTES\.txt)$/;
function unversionedChart(target) {
	const { head, base } = target;
	const [before, after] = [base?.chart?.files, head.chart?.files];
	if (!before || !after || head.target.kind !== "HelmRelease" || !head.rendered) return [];
	if (!require_deletions.keepsOldChart(base, head) || !require_deletions.outputDiffers(target)) return [];
	const isEdited = (file) => !DOCUMENTATION.test(file) && !(before.has(file) && after.has(file) && before.read(file).equals(after.read(file)));
	if (![...before.paths, ...after.paths].some(isEdited)) return [];
	const local = require_deletions.localChart(head.target.inputs.supply);
	const metadata = require_group_by.childOf(local?.folder ?? "", "Chart.yaml");
	const file = local?.artifact.files.has(metadata) ? local.artifact.repoPath(metadata) : void 0;
	const lines = local && file ? require_group_by.textOf(local.artifact.files.read(metadata)).split("\n") : [];
	return [{
		key: "chart-version",
		at: file ? {
			kind: "file",
			file,
			line: lines.findIndex((line) => line.startsWith("version:")) + 1 || 1
		} : require_deletions.atField("spec", "chart", "spec", "chart"),
		message: `Flux will not deploy this edit of chart ${head.chart?.name}, because the chart keeps its version ${head.chart?.version}.`,
		fix: "Raise the version in Chart.yaml. Or set spec.chart.spec.reconcileStrategy to Revision, which upgrades the release on every commit."
	}];
}
async function namelessObjects({ head: { target } }) {
	if (target.kind !== "Kustomization") return [];
	const { nameless = [], unset } = await target.kustomization.build();
	return nameless.filter((id) => !unset.some(({ name }) => require_group_by.mentions(id.name, name))).map((id) => ({
		key: `nameless:${require_group_by.idKey(id)}`,
		at: {
			kind: "input",
			object: id,
			path: ["metadata", "name"]
		},
		message: `Flux will skip ${require_group_by.describeId(id)} and stay Ready. After substitution, its name is empty or not a string.`,
		fix: "Give the variable a value that YAML reads as text, or put a word before it in the name."
	}));
}
function unlistedManifests({ unlisted = [] }) {
	return unlisted.map(({ file, entry, kustomization, owner }) => ({
		key: `unlisted:${entry}`,
		at: {
			kind: "file",
			file,
			line: 1
		},
		reportedOn: owner,
		message: `Flux will not apply ${require_group_by.quote(entry)}, because the kustomization file beside it does not list it.`,
		fix: sentences(yamlBlock(`Add it to ${require_group_by.quote(kustomization)}, under resources (or components, if it is one)`, [`- ${require_group_by.quote(JSON.stringify(`./${require_group_by.relativeTo(require_group_by.folderOf(kustomization), entry)}`))}`]), "A patch goes under patches, as a path. If the file is meant for later, name it there in a comment.")
	}));
}
const changeIgnored = {
	id: "change-ignored",
	level: "warning",
	summary: "Flux will never deploy this edit",
	check: combine(eachTarget(unversionedChart), eachTarget(namelessObjects), unlistedManifests)
};
// src/apply/provisions.ts
var import_fastest_levenshtein = require_fastest_levenshtein$1.require_fastest_levenshtein();
const provisionChanges = require_deletions.perChange((change) => {
	const targets = [...change.targets.filter(({ head }) => head.rendered), ...change.removedTargets];
	const at = (end) => new Map(targets.flatMap((target) => installedIn(target[end]).map((resource) => [resource, target])));
	const [before, after] = [at("base"), at("head")];
	const old = except([...before.keys()], [...after.keys()]);
	const pending = except([...after.keys()], [...before.keys()]);
	const isNew = ({ resource }) => {
		const target = after.get(resource);
		return Boolean(target?.head && (target.history === "new" || target.base?.rendered));
	};
	const edited = new Set(pending.map(require_deletions.liveKey));
	return {
		lost: exceeding(old, pending).map((provider) => {
			const { resource, outlives, guess } = provider;
			const holder = before.get(resource);
			const goes = edited.has(require_deletions.liveKey(resource)) || require_deletions.goesOnceDropped({
				resource,
				holder
			}, change);
			return {
				...provider,
				stays: Boolean(outlives || guess) || !goes,
				target: holder.head?.target
			};
		}),
		gained: exceeding(pending, old).filter(isNew),
		pending: new Set(pending)
	};
});
const installedIn = (result) => result ? require_deletions.installedBy(result) : [];
function except(resources, others) {
	if (resources.length === 0 || others.length === 0) return [...resources];
	const placeOf = (resource) => `${resource.emitted ? require_deletions.namespaceOf(resource) : ""} ${require_deletions.destinationOf(resource)}`;
	const byText = require_group_by.groupBy(others, ({ text }) => text);
	return resources.filter((each) => !byText.get(each.text)?.some((other) => placeOf(other) === placeOf(each)));
}
function exceeding(resources, others) {
	const keyOf = ({ id, remote }) => `${require_group_by.idKey(id)} ${remote}`;
	const known = new Map(others.flatMap(require_deletions.providedBy).map((provider) => [keyOf(provider), provider]));
	const within = (own, other) => !other || (own?.every((item) => other.includes(item)) ?? false);
	return resources.flatMap(require_deletions.providedBy).filter((provider) => {
		const other = known.get(keyOf(provider));
		return provider.guess !== "word" && !(other && within(provider.keys, other.keys) && within(provider.ports, other.ports));
	});
}
// src/apply/order.ts
const AWAITED_PODS = [
	"Deployment",
	"StatefulSet",
	"DaemonSet",
	"ReplicaSet",
	"Pod",
	"Job"
];
const canWait = (resource) => require_deletions.isApplier(resource) && resource.kind !== "FluxInstance";
const asApplier = (resource) => ({
	object: resource.object,
	resource
});
const senderOf = ({ emitted, kustomization }) => emitted ? asApplier(emitted.by) : kustomization;
const isSame = (a, b) => require_group_by.identityOf(a.object) === require_group_by.identityOf(b.object);
const keyOf$1 = ({ applier, until }) => `${until} ${require_group_by.identityOf(applier.object)}`;
const applied = (applier) => ({
	applier,
	until: "applied"
});
const ready = (applier) => ({
	applier,
	until: "ready"
});
const isNew = (change, resource) => provisionChanges(change).gained.some((each) => each.resource === resource && require_group_by.sameId(each.id, resource.id));
const knownWaits = require_deletions.perChange(() => new Map());
const waitsOf = (change, from) => require_group_by.memoize(knownWaits(change), keyOf$1(from), () => findWaits(change, from));
async function findWaits(change, from) {
	const { resource, object } = from.applier;
	if (!resource) return [];
	const afterApply = (other, why, path) => [{
		from,
		to: applied(senderOf(other)),
		why,
		path,
		past: !isNew(change, other)
	}];
	const roles = from.until === "ready" ? ["health"] : ["dependency", "source"];
	const found = require_deletions.namedBy(resource).filter(({ role, id }) => roles.includes(role) && (role !== "source" || !require_deletions.isMadeBy("flux", id))).map(async ({ id, role, path, remote }) => {
		const other = await change.head.graph.find(id, { from: resource });
		const why = role;
		if (!other || require_deletions.destinationOf(other) !== remote || role === "health" && require_group_by.sameId(id, resource.id)) return [];
		const entry = require_group_by.valueAt(object, ...path.slice(0, -1));
		if (!(resource.kind === "ResourceSet" ? require_group_by.valueAt(entry, "ready") === true : role !== "source") || !canWait(other) || require_group_by.valueAt(entry, "readyExpr")) return afterApply(other, why, path);
		const racy = other.kind === "Kustomization" && !provisionChanges(change).pending.has(other) && !require_deletions.shareSource(other.object, object);
		return [{
			from,
			to: ready(asApplier(other)),
			why,
			path,
			racy
		}];
	});
	const named = (await Promise.all(found)).flat();
	if (from.until === "applied") return isSame(senderOf(resource), from.applier) ? named : [...named, ...afterApply(resource, "parent")];
	const children = (await awaitedChildren(change, resource)).map((child) => ({
		from,
		to: ready(asApplier(child)),
		why: "health",
		path: ["spec", "wait"]
	}));
	return [
		...named,
		{
			from,
			to: applied(from.applier),
			why: "own"
		},
		...children
	];
}
async function awaitedChildren({ head }, parent) {
	if (require_group_by.valueAt(parent.object, "spec", "wait") !== true) return [];
	return ((await (parent.kind === "Kustomization" ? head.graph.counterpart(parent) : parent.kustomization)?.build())?.resources ?? []).filter((child) => canWait(child) && isSame(senderOf(child), asApplier(parent)) && !require_group_by.sameId(child.id, parent.id));
}
async function chain(change, start, goal, withPast = false) {
	const paths = new Map([[keyOf$1(start), []]]);
	const queue = [start];
	for (const step of queue) {
		const path = paths.get(keyOf$1(step)) ?? [];
		if (keyOf$1(step) === keyOf$1(goal)) return path;
		for (const wait of await waitsOf(change, step)) {
			if (wait.past && !withPast || paths.has(keyOf$1(wait.to))) continue;
			paths.set(keyOf$1(wait.to), [...path, wait]);
			queue.push(wait.to);
		}
	}
}
async function cyclesFrom(change, applier, wanted) {
	const cycles = (await Promise.all([applied(applier), ready(applier)].map((step) => waitsOf(change, step)))).flat().filter(wanted).map(async (wait) => {
		const back = await chain(change, wait.to, wait.from) ?? await chain(change, wait.to, wait.from, true);
		return back ? [[wait, ...back]] : [];
	});
	return (await Promise.all(cycles)).flat();
}
function stepStoppedBy({ role, user }) {
	if (role === "field" || role === "dependency" || role === "health") return void 0;
	const applier = senderOf(user);
	if (role !== "pod") return applied(applier);
	if (user.kind === "HelmRelease") return ready(asApplier(user));
	if (!AWAITED_PODS.includes(user.kind)) return void 0;
	if (runsAt(user, "pre-install", "pre-upgrade")) return applied(applier);
	return awaitsPods(applier, user) ? ready(applier) : void 0;
}
function awaitsPods({ object, resource }, workload) {
	const isOn = (...path) => require_group_by.valueAt(object, "spec", ...path) === true;
	const isChecked = ({ role, id }) => role === "health" && require_deletions.covers(workload.id, id);
	if (object.kind !== "HelmRelease") return isOn("wait") || resource !== void 0 && require_deletions.namedBy(resource).some(isChecked);
	if (require_group_by.isHook(workload.object)) return runsAt(workload, "post-install", "post-upgrade");
	return !["install", "upgrade"].some((action) => isOn(action, "disableWait") || workload.kind === "Job" && isOn(action, "disableWaitForJobs"));
}
const runsAt = ({ object, emitted }, ...events) => emitted?.by.kind === "HelmRelease" && require_deletions.hookEventsOf(emitted.by.object, object).some((each) => events.includes(each));
function comesFirst(change, { role, user, path }, { resource, late }) {
	if (late) return true;
	if (isOwnField(role, path)) return path[1] === "targetNamespace" || role === "input" && user.kind === "Kustomization";
	if (resource.emitted?.by.kind !== "HelmRelease" || role === "kind") return true;
	const target = change.targets.find(({ head }) => head.target.resource === resource.emitted?.by);
	if (!target || target.head.crds.some(({ text }) => text === resource.text)) return true;
	return !runsAt(user, target.head.conditions.upgrade ? "pre-upgrade" : "pre-install") || require_group_by.isHook(resource.object);
}
const isOwnField = (role, path) => role === "source" || role === "input" || role === "namespace" && path[0] === "spec";
async function deadlockOf(change, need, provider) {
	const { role, path, user } = need;
	const own = canWait(user) ? applied(asApplier(user)) : void 0;
	const stopped = isOwnField(role, path) ? own : stepStoppedBy(need);
	if (!stopped) return void 0;
	const maker = provider.late ? asApplier(provider.resource) : senderOf(provider.resource);
	if (isSame(maker, stopped.applier)) return comesFirst(change, need, provider) ? void 0 : [];
	const direct = await chain(change, applied(maker), stopped);
	if (direct || !maker.resource) return direct;
	const target = change.targets.find(({ head }) => head.target.resource === maker.resource)?.head.target;
	const [first, ...others] = [maker.resource, ...target?.kind === "HelmRelease" ? target.related : []].filter((input) => maker.object.kind !== "Kustomization" && provisionChanges(change).pending.has(input)).map(senderOf);
	const rest = first && others.every((other) => isSame(other, first)) && await chain(change, applied(first), stopped);
	return rest ? [{
		from: applied(maker),
		to: applied(first),
		why: "parent"
	}, ...rest] : void 0;
}
const membersOf = (cycle) => [...new Set(cycle.map(({ from }) => require_group_by.identityOf(from.applier.object)))].sort();
// src/apply/unmet.ts
function keyOf({ role, user, id, key, port }) {
	return [
		role === "namespace" || role === "kind" ? "" : `${user.kind}/${user.id.name}`,
		require_group_by.formatId(id),
		key ?? port
	].filter(Boolean).join(" ");
}
function needsIn(result) {
	return require_deletions.needsOf(result.target, result.failures.some(require_deletions.isUnread) && !result.rendered ? void 0 : result.resources);
}
const checksEverything = require_deletions.perChange(async ({ head, base, targets }) => {
	if (!base) return head.context.whole || targets.some(({ sought }) => sought);
	const rendered = new Set(targets.map((target) => target.head.target));
	const built = new Set([...rendered].map(({ kustomization }) => kustomization));
	const isFree = !head.graph.parts.start.plain && head.graph.kustomizations.every((each) => built.has(each) || each.inputIndex.mayYieldKustomizations && !each.inputIndex.hasRemotes) && targets.every(({ dependent }) => !dependent) && (await head.releases()).every((release) => rendered.has(release));
	return base.config !== head.config || isFree;
});
const isAsked = ({ sought }, key) => !sought || [...sought].some((each) => each.endsWith(key));
const unmetNeeds = require_group_by.memoized(findUnmet, (_, target) => target);
async function findUnmet(change, target) {
	if (change.vanished) return [];
	const { lost } = provisionChanges(change);
	const everything = await checksEverything(change);
	const before = new Set(target.base && change.base ? needsIn(target.base).map(keyOf) : []);
	const found = [...require_group_by.groupBy(needsIn(target.head), keyOf)].map(async ([key, needs]) => {
		const [{ id, remote }] = needs;
		const unchanged = before.has(key) || target.history === "unknown" && !(change.base && target.base?.rendered);
		const losses = lost.filter((each) => require_deletions.covers(each.id, id) && each.remote === remote && fits(needs[0], each));
		const isDue = everything && (id.kind !== "Namespace" || change.base?.config !== change.head.config);
		if (unchanged && !isDue && losses.length === 0 || !isAsked(target, key)) return [];
		const loss = losses.find(({ stays }) => !stays) ?? losses[0];
		if (isBuiltIn(change, needs[0], loss)) return [];
		for (const need of needs.filter((each) => !isGiven(change.head, target, each))) {
			const lack = await lackOf(change, target, need, loss);
			if (lack && await isNeeded(change.head, need)) return [{
				...lack,
				need,
				key,
				unchanged,
				loss
			}];
		}
		return [];
	});
	return (await Promise.all(found)).flat();
}
function isBuiltIn(change, { id, role, path }, loss) {
	if (role === "kind") return false;
	if (!require_deletions.isMadeBy("flux", id) && !change.head.graph.parts.ownSources.has(require_group_by.idKey(id))) return require_deletions.isMadeBy("kubernetes", id);
	if (!loss || loss.stays || path[0] === "subjects") return true;
	const isOwnSync = (each) => each.id.kind === "Kustomization" && require_deletions.isMadeBy("flux", each.id);
	return provisionChanges(change).lost.some(isOwnSync);
}
function isGiven(cluster, { head }, { id, role, user, remote }) {
	if (role === "namespace") return id.name === head.target.id.namespace && remote === "";
	if (role === "health") return lacksNamespace(id);
	return role === "kind" && (require_deletions.isDeclared(cluster, user.object) || require_deletions.isFluxGroup(user.id.group) && !require_deletions.COMPONENT_OF.has(id.name));
}
const lacksNamespace = (id) => id.namespace === "" && require_deletions.isNamespacedKind(id) === true;
async function isNeeded(cluster, { role, user }) {
	if (role !== "namespace" || require_deletions.isNamespaced(user.object, [])) return true;
	const crds = (await cluster.crdsOf(user.id)).items.map(({ object }) => object);
	return require_deletions.livesInNamespace(user.object, crds);
}
const fits = ({ key, port }, { keys, ports }) => (key === void 0 || (keys?.includes(key) ?? true)) && (port === void 0 || (ports?.includes(port) ?? true));
async function providersFor(cluster, { id, role, user, remote }, quick = false) {
	if (role !== "kind") return cluster.providers(id, remote, quick);
	if (require_deletions.COMPONENT_OF.has(id.name)) {
		const installers = [...await cluster.graph.all("FluxInstance"), ...await require_deletions.crdsInGit(cluster.graph, user.id)];
		return {
			items: require_deletions.providersAmong(installers, id, remote),
			gaps: []
		};
	}
	const { items, gaps } = await cluster.crdsOf(user.id);
	return {
		items: require_deletions.providersAmong(items, id, remote),
		gaps
	};
}
async function lackOf(change, target, need, loss) {
	const { head, base } = change;
	const { id, role, user, remote, only } = need;
	const { gained, pending } = provisionChanges(change);
	const isNew = ({ resource }) => gained.some((each) => each.resource.text === resource.text && require_deletions.covers(each.id, id));
	if (only && !(loss && only === "loss") && !gained.some((each) => require_deletions.covers(each.id, id))) return void 0;
	const counts = (provider) => !provider.guess || !loss || loss.stays || isNew(provider) || provider.guess === "word" && require_group_by.isHook(provider.resource.object) && pending.has(provider.resource);
	const blockOf = async (provider) => {
		if (!fits(need, provider) && role !== "kind") return {
			kind: need.key ? "key" : "port",
			provider
		};
		const waits = isNew(provider) && !provider.guess ? await deadlockOf(change, need, provider) : void 0;
		return waits && {
			kind: "deadlock",
			provider,
			waits
		};
	};
	const isMetBy = async (providers) => (await Promise.all(providers.filter((each) => need.key ? !each.guess : counts(each)).map(blockOf))).includes(void 0);
	const near = require_deletions.providersAmong([...require_deletions.installedBy(target.head), ...(await user.kustomization.build()).resources], id, remote);
	if (await isMetBy(near)) return void 0;
	if (await isMetBy((await providersFor(head, need, true)).items)) return void 0;
	const { items, gaps } = await providersFor(head, need);
	const all = [...near, ...items].filter(counts);
	const sure = all.filter(({ guess }) => !guess);
	const blocks = await Promise.all(sure.map(blockOf));
	const [block] = blocks;
	const isGuessed = all.some(({ guess }) => guess && (!block || guess === "word" && block.kind === "deadlock"));
	if (blocks.includes(void 0) || isGuessed) return void 0;
	if (block?.kind === "deadlock") return base && (await providersFor(base, need, true)).items.some((each) => !each.guess && fits(need, each)) ? void 0 : block;
	if (block) return only ? void 0 : block;
	if (only === "order" || only && !loss) return void 0;
	if (role === "kind" && !loss) {
		if (require_deletions.COMPONENT_OF.has(id.name)) return remote === "" && (await head.graph.all("FluxInstance")).length > 0 ? { kind: "component" } : void 0;
		if ((await head.crdsOf({
			group: user.id.group,
			kind: ""
		})).items.length === 0 || remote !== "") return void 0;
	}
	return {
		kind: "absent",
		gaps
	};
}
const userOf = ({ user }) => ({
	...user.id,
	namespace: require_deletions.livesInNamespace(user.object) ? require_deletions.namespaceOf(user) : ""
});
// src/rules/words/unmet.ts
const VERBS = {
	own: "",
	dependency: "depends on",
	health: "waits for the health of",
	parent: "is applied by",
	source: "takes its source from"
};
function describeWaits(waits) {
	const name = ({ applier }) => require_group_by.describeId(require_group_by.idOf(applier.object));
	const links = waits.filter(({ why }) => why !== "own").map(({ why, to }) => `${VERBS[why]} ${name(to)}`);
	return waits[0] ? `${name(waits[0].from)} ${links.join(", which ")}` : "";
}
function nearestName(name, names) {
	const isClose = (other) => (0, import_fastest_levenshtein.distance)(name, other) <= Math.max(name.length, other.length) / 2 || other.includes(name) || name.includes(other);
	return names.filter(isClose).sort((a, b) => (0, import_fastest_levenshtein.distance)(name, a) - (0, import_fastest_levenshtein.distance)(name, b) || a.localeCompare(b))[0];
}
async function suggestion$1(cluster, id) {
	const ids = (await cluster.ids(id)).filter((other) => !require_group_by.sameId(other, id));
	const beside = ids.filter(({ namespace }) => namespace === id.namespace);
	const near = (pool) => {
		const names = pool.map((other) => other.name);
		const name = nearestName(id.name, names);
		return pool.find((other) => other.name === name);
	};
	const meant = id.group === "" ? near(beside) : ids.find(({ name }) => name === id.name) ?? near(beside) ?? near(ids);
	return meant ? `Did you mean ${require_group_by.describeId(meant)}?` : "";
}
async function wordsFor(unmet, cluster) {
	const { id, key = "", port, role } = unmet.need;
	if (unmet.kind === "component") return {
		lack: "",
		fix: ""
	};
	if (unmet.kind === "absent") {
		const { loss } = unmet;
		const near = role === "kind" ? "" : await suggestion$1(cluster, id);
		if (!loss) {
			const lead = `Correct the reference, or add the ${id.kind}. If it is made outside Git, list it under external in .flux-preflight.yaml`;
			return {
				lack: "no manifest or chart provides",
				fix: sentences(near, yamlBlock(lead, [`- ${pastedId(id)}`]))
			};
		}
		const maker = require_group_by.describeId(loss.resource.id);
		const detail = sentences(loss.resource.kind !== id.kind && `It came from ${maker}.`, loss.stays && "The running cluster may keep it, but a new cluster will lack it.");
		const fix = sentences(near, `Keep ${maker}, or update what refers to it in the same change.`);
		return {
			lack: loss.stays ? "nothing provides after this change" : "this change deletes",
			detail,
			fix
		};
	}
	const { provider } = unmet;
	const maker = require_group_by.describeId(provider.resource.id);
	if (unmet.kind === "deadlock") {
		const { waits } = unmet;
		const isBeside = waits.every(({ why }) => why === "parent");
		const applier = waits[0] && require_group_by.describeId(require_group_by.idOf(waits[0].from.applier.object));
		return {
			lack: "Flux can never apply first",
			detail: applier ? `It comes from ${applier}, ${describeWaits(waits).replace(applier, "which")}.` : "Flux applies both together, so it arrives too late.",
			fix: isBeside ? "Merge its provider first. So that a new cluster can start too, apply what needs it from a second Kustomization, which names the provider's under dependsOn." : "Reverse or remove the dependency, so that what provides it is applied first."
		};
	}
	const present = [...new Set((unmet.kind === "key" ? provider.keys : provider.ports)?.map(String))];
	const wanted = unmet.kind === "key" ? key : String(port);
	const near = nearestName(wanted, present);
	return {
		lack: `has no ${unmet.kind} ${require_group_by.quote(wanted)}`,
		detail: `${maker} provides only ${require_group_by.listWords(present.map((each) => require_group_by.quote(each)))}.`,
		fix: `${near ? `Did you mean ${require_group_by.quote(near)}? ` : ""}Correct the ${unmet.kind}, or add it to ${maker}.`
	};
}
function placeOf$2({ need, kind }, { head }) {
	const { user } = need;
	const path = kind === "key" && need.keyPath || need.path;
	if (user === head.target.resource && path[0] === "spec") return require_deletions.atField(...path);
	return {
		kind: "object",
		object: user.id,
		path,
		value: require_group_by.valueAt(user.object, ...path),
		template: user.template
	};
}
function assumptionsOf$1(unmet, { head }) {
	const { id, key, soft } = unmet.need;
	const isOwnLoss = unmet.kind === "absent" && unmet.loss?.resource.emitted && require_group_by.sameId(unmet.loss.resource.emitted.by.id, head.target.id);
	return [
		{
			kind: "absent",
			id,
			unmet
		},
		knownValues(id, key),
		...isOwnLoss ? [{
			kind: "not-printed",
			objectKind: id.kind
		}] : [],
		...conditions([...soft || unmet.kind === "port" ? ["it is really used"] : [], ...unmet.kind === "deadlock" && unmet.waits.some(({ racy }) => racy) ? ["the dependency sees the change first"] : []])
	];
}
function redacted(unmet) {
	const { id, user, path } = unmet.need;
	const hidden = require_deletions.differingLeaves(require_group_by.valueAt(user.object, ...path), require_group_by.valueAt(require_group_by.redactedOf(user), ...path));
	const shown = (name) => name && hidden.some((leaf) => leaf.split("/").includes(name)) ? "***" : name;
	return {
		...unmet,
		need: {
			...unmet.need,
			id: {
				...id,
				namespace: shown(id.namespace),
				name: shown(id.name)
			}
		}
	};
}
function eachUnmet(roles, describe) {
	return eachTarget(async (target, change) => {
		const own = (await unmetNeeds(change, target)).filter(({ need }) => roles.includes(need.role));
		const { kustomization } = target.head.target;
		const guessed = kustomization.guessedSource ? kustomization.resource : void 0;
		const sameAs = (a) => (b) => a === b || a.kind === b.kind && a.kind !== "key" && a.kind !== "port" && a.need.user === b.need.user && require_group_by.sameId(a.need.id, b.need.id);
		const distinct = own.filter((each) => own.find(sameAs(each)) === each);
		return Promise.all(distinct.map(async (unmet) => {
			const user = userOf(unmet.need);
			const words = describe(redacted(unmet));
			const { lack, detail, fix } = await wordsFor(redacted(unmet), change.head);
			return {
				key: unmet.key,
				parts: own.filter(sameAs(unmet)).map(({ key }) => key),
				at: placeOf$2(unmet, target),
				objects: [user],
				message: sentences(`${require_group_by.describeId(user)} ${words.needs}, which ${words.lack ?? lack}.`, detail, words.effect),
				fix: words.fix ?? fix,
				assumes: assumptionsOf$1(unmet, target),
				stopsTarget: unmet.need.role === "source" && unmet.need.user === guessed
			};
		}));
	});
}
// src/rules/crd-missing.ts
const crdMissing = {
	id: "crd-missing",
	level: "error",
	summary: "A kind's CRD is not there when Flux needs it",
	check: eachUnmet(["kind"], (unmet) => {
		const { id, user } = unmet.need;
		const needs = "needs its CRD";
		const outcome = user.emitted?.byChart ? "Helm cannot apply the release" : "the dry run fails, and Flux holds back the other objects that it applies at the same time";
		const effect = `Without a CRD for the kind ${user.kind} in ${user.object.apiVersion}, ${outcome}.`;
		const component = require_deletions.COMPONENT_OF.get(id.name);
		if (component && unmet.kind !== "deadlock") return {
			needs,
			effect: `The FluxInstance leaves that component out. ${effect}`,
			lack: `comes with ${component}`,
			fix: `List ${component} under spec.components of the FluxInstance, beside those that it runs now, and merge that first.`
		};
		if (unmet.kind !== "absent" || unmet.loss) return {
			needs,
			effect
		};
		return {
			needs,
			effect,
			lack: "is not among this cluster's CRDs of that group",
			fix: `Correct the kind, or install its CRD. If something outside Git does, list ${user.object.apiVersion}/${user.kind} under apiVersions in .flux-preflight.yaml.`
		};
	})
};
// src/rules/crd-uninstall-risk.ts
const WHY = "Flux will remediate by uninstalling the release, and Helm owns the CRDs without helm.sh/resource-policy: keep. Deleting a CRD deletes every custom resource of its kind in the cluster.";
function unprotectedCrds({ resources }) {
	return resources.filter(({ object }) => require_group_by.isCrd(object) && !require_group_by.isHook(object) && !require_deletions.survivesUninstall(object));
}
function placeOf$1({ base }, { object, template }, setting) {
	if (!base || unprotectedCrds(base).length > 0) return {
		kind: "field",
		path: setting
	};
	return {
		kind: "object",
		object: require_group_by.idOf(object),
		path: [],
		template,
		otherwise: setting
	};
}
function uninstallRisk(plan) {
	const { kind, owner, platform } = plan;
	if (kind !== "HelmRelease") return [];
	const actions = ["upgrade", "install"].filter((action) => remediationOf(owner, action, platform).response === "uninstall");
	const [action] = actions;
	const resources = action ? unprotectedCrds(plan) : [];
	if (!action || !resources[0]) return [];
	const crds = resources.map(({ object }) => object);
	const loss = naming(crds.map(describeObject), (names) => `A failed ${action} will delete ${names}.`);
	const keep = keepPostRenderer("To have Helm keep the CRDs, add", crds);
	return [{
		severity: action === "upgrade" ? "error" : "warning",
		key: action,
		parts: actions,
		at: placeOf$1(plan, resources[0], remediationOf(owner, action, platform).path),
		message: `${loss} ${WHY}`,
		fix: sentences(keep, retryInPlace("Or, to retry in place,", actions))
	}];
}
const crdUninstallRisk = {
	id: "crd-uninstall-risk",
	level: "error",
	summary: "Remediation can uninstall CRDs, with all their custom resources",
	check: eachPlan(uninstallRisk)
};
// src/apply/retirement.ts
const CLAIM_KEY = /claimName$|existingClaim$/i;
function mounts(resource, claim) {
	if (!resource.text.includes(claim.id.name)) return false;
	const isRelease = resource.kind === "HelmRelease";
	const namespace = isRelease ? require_deletions.releaseIdentity(resource.object).namespace : resource.id.namespace;
	const destination = isRelease ? require_deletions.destinationBehind(resource) : require_deletions.destinationOf(resource);
	if (namespace !== claim.id.namespace || destination !== require_deletions.destinationOf(claim) || resource.kind === "ResourceSet") return false;
	let found = false;
	require_group_by.forEachLeaf(resource.object.spec, (leaf, path) => {
		found ||= leaf === claim.id.name && CLAIM_KEY.test(String(path.at(-1)));
	});
	return found && require_deletions.shareEntryFolder(resource, claim);
}
async function usersOf({ head, targets }, { resource }) {
	if (resource.kind !== "PersistentVolumeClaim") return require_deletions.contentsOf(head, resource);
	const holders = head.graph.kustomizations.filter(({ inputIndex }) => inputIndex.mentions(resource.id.name));
	const all = [...targets.flatMap((target) => target.head.resources), ...await require_deletions.resourcesOf(holders)];
	return [...new Set(all)].filter((other) => mounts(other, resource));
}
function imageNamesOf({ resources }) {
	return resources.flatMap(({ object }) => require_deletions.imagesOf(object)).filter(({ path }) => path.at(-3) === "containers").map(({ image }) => require_deletions.splitImage(image).name);
}
function isSameApp(one, other) {
	if (!one.chart || one.chart.name !== other.chart?.name) return false;
	const [before, after] = [imageNamesOf(one), imageNamesOf(other)];
	return before.length === 0 || after.length === 0 || before.some((image) => after.includes(image));
}
function formerUsersOf({ targets, removedTargets }, claim) {
	return [...targets, ...removedTargets].flatMap(({ base }) => {
		if (!base) return [];
		const workloads = base.resources.filter(({ kind }) => kind !== "HelmRelease");
		const unrendered = !base.rendered && base.target.resource;
		return (unrendered ? [unrendered] : workloads).filter((each) => mounts(each, claim));
	});
}
function successorOf(change, deletion) {
	const chain = require_deletions.chainOf(deletion);
	const heir = chain.find((each) => each.heir)?.heir;
	if (heir) return heir;
	const workloads = formerUsersOf(change, deletion.resource);
	const parts = [...chain.map(({ resource }) => resource), ...workloads];
	const isNamesake = ({ kind, id }) => parts.some((part) => part.kind === kind && part.id.name === id.name);
	const staying = new Set(workloads.map(require_deletions.liveKey));
	const atHead = change.targets.flatMap(({ head }) => head.resources);
	const releases = [...chain.map(({ target }) => target), ...change.removedTargets.filter(({ base }) => base.resources.some((each) => workloads.includes(each)))].flatMap(({ base }) => base ?? []);
	return change.resources().added.find(isNamesake) ?? atHead.find((each) => staying.has(require_deletions.liveKey(each))) ?? change.targets.find(({ base, head }) => !base && releases.some((old) => isSameApp(old, head)))?.head.target.resource;
}
function appGoes(change, deletion) {
	const { resource, after } = deletion;
	const isRecreated = require_deletions.chainOf(deletion).some(({ cause }) => cause === "forced" || cause === "reinstalled");
	return (after !== void 0 || deletion.cause === "finalized" || resource.kind === "StatefulSet" || formerUsersOf(change, resource).length > 0) && !isRecreated && !successorOf(change, deletion);
}
// src/rules/words/deletions.ts
function explainLink({ resource, cause, by, heir, path }, isLast) {
	const name = isLast ? `the ${resource.kind}` : require_group_by.describeId(resource.id);
	const applier = describeObject(by);
	const next = heir && !require_deletions.sameApplier(heir, resource) ? describeObject(require_deletions.applierOf(heir)) : void 0;
	const anew = next ? ` ${next} then creates a new one.` : "";
	if (cause === "forced") return `The API server refuses the new ${require_group_by.quote(require_group_by.describePath(path ?? []))} of ${name}, so ${applier} deletes it by force.`;
	if (cause === "pruned") return heir && !next ? `Under its old spec, ${applier} no longer finds ${name}, and prunes it.` : `${applier} no longer applies ${name}, and prunes it.${anew}`;
	if (cause === "finalized") return `Deleting ${applier} deletes ${name}.${anew}`;
	if (cause === "uninstalled") return `The uninstall of ${applier} deletes ${name}.`;
	if (cause === "reinstalled") return `${applier} is uninstalled and installed again, which deletes ${name}.`;
	return cause === "contained" ? `Deleting ${applier} deletes ${name}.` : `The upgrade of ${applier} deletes ${name}.`;
}
function explain(deletion) {
	return require_deletions.chainOf(deletion).map((link) => explainLink(link, link === deletion)).join(" ");
}
const firstMerge = (goal, verb = "adds") => `${goal}, first merge and deploy a separate change that ${verb}`;
const STARTS_EMPTY = "A claim with a new name or namespace starts empty, so copy the data before the old one goes.";
function stepsAgainst(deletion, objects) {
	const chain = require_deletions.chainOf(deletion);
	if (chain[0].cause === "forced") return `Revert the change to that field; prune: disabled does not stop force.${deletion.resource.kind === "PersistentVolumeClaim" && !deletion.after ? " To get the new value, add a second claim, copy the data, and switch its users over." : ""}`;
	const { resource, by, cause, heir } = chain.find((link) => link.heir) ?? deletion;
	if (by.kind === "HelmRelease") return void 0;
	const marked = describeObjects(resource === deletion.resource ? objects : [resource.object]);
	const annotate = (goal) => yamlBlock(`${firstMerge(goal)} this annotation to ${marked}`, [`${require_deletions.markPrefix(by)}/prune: disabled`]);
	if (!heir) {
		const copy = resource.kind === "PersistentVolumeClaim" && STARTS_EMPTY;
		return sentences(annotate("Keep it in Git. Or, to keep it only in the cluster"), copy);
	}
	const settings = ["prune: false", ...require_group_by.valueAt(by, "spec", "deletionPolicy") ? ["deletionPolicy: Orphan"] : []];
	const orphan = yamlBlock(`${firstMerge("To move it safely", "sets")} this in the spec of ${describeObject(by)}`, settings);
	return sentences(by.kind === "Kustomization" && (cause === "finalized" || require_deletions.sameApplier(heir, resource)) ? orphan : annotate("To move it safely"), "Then move it, and undo the first step once Flux has applied the move.");
}
// src/rules/data-loss.ts
const BY_UPGRADE = {
	dropped: "The release no longer renders it.",
	moved: "It moves from templates/ to crds/.",
	hook: "It is a hook, which Helm deletes and recreates each time it runs."
};
const IN_PLACE = "Or, from Flux 2.9, set upgrade.chartNameChangeStrategy to InPlaceUpdate.";
const MOST_USERS = 5;
const objectsIn = (group) => group.map(({ resource }) => resource.object);
const surestOf = (group) => group.find((each) => each.conditions.length === 0) ?? group[0];
function describeLoss(actor, objects, clauses, why) {
	return sentences(`${actor} ${willOrMay(clauses)} delete ${require_group_by.listWords(objects.map(describeObject), 1)}.`, happensIf(clauses), why, objects.length > 1 && `In all, that deletes ${describeObjects(objects)}.`, ...new Set(objects.map((object) => `${require_group_by.capitalised(require_deletions.lostWith(object) ?? "")}.`)));
}
const IF_MEANT = "If the deletion is meant,";
const waive = (owner, objects, lead = IF_MEANT) => waiverAdvice(lead, "data-loss", require_group_by.idOf(owner), objects.map(require_group_by.idOf), "no longer needed");
const keepFirst = (objects, release, goal = "To keep the data") => sentences(keepPostRenderer(firstMerge(goal), objects), waive(release, objects));
function identityChange({ owner, chart }, base) {
	const [before, after] = [require_deletions.releaseIdentity(base.owner), require_deletions.releaseIdentity(owner)];
	const change = (what, from, to, ...path) => ({
		path: ["spec", ...path],
		text: `With spec.${path.join(".")}, the ${what} changes from ${require_group_by.quoteValue(from)} to ${require_group_by.quoteValue(to)}`
	});
	if (before.namespace !== after.namespace) return change("release's namespace", before.namespace, after.namespace, "targetNamespace");
	if (before.name !== after.name) {
		const isRenamed = require_group_by.valueAt(base.owner, "spec", "releaseName") !== require_group_by.valueAt(owner, "spec", "releaseName");
		return change("release's name", before.name, after.name, isRenamed ? "releaseName" : "targetNamespace");
	}
	if (before.storageNamespace !== after.storageNamespace) return change("storage namespace", before.storageNamespace, after.storageNamespace, "storageNamespace");
	const path = require_group_by.valueAt(owner, "spec", "chartRef") ? ["chartRef"] : [
		"chart",
		"spec",
		"chart"
	];
	return change("chart's name", base.chart?.name, chart?.name, ...path);
}
function placeOfChange({ owner }, base, path, lost) {
	return JSON.stringify(require_group_by.valueAt(owner, ...path)) !== JSON.stringify(require_group_by.valueAt(base.owner, ...path)) ? require_deletions.atField(...path) : require_deletions.atObject(lost, []);
}
async function lossByReinstall(change, group, target) {
	const plan = await require_deletions.applyPlanOf(change, target);
	const base = plan.base;
	const objects = objectsIn(group);
	const { path, text } = identityChange(plan, base);
	const clauses = surestOf(group).conditions;
	const message = describeLoss("Reinstalling this release", objects, clauses, `${text}, so Flux uninstalls the release and installs it again.`);
	const fix = sentences("Restore the old name.", String(path[1]).startsWith("chart") && IN_PLACE, keepFirst(objects, plan.owner, "Or, to keep the data"));
	const assumes = [knownValues(require_deletions.releaseIdentity(base.owner), require_deletions.releaseIdentity(plan.owner)), ...conditions(clauses)];
	return {
		key: "reinstalled",
		at: placeOfChange(plan, base, path, group[0].resource),
		message,
		fix,
		assumes
	};
}
function fixFor(cause, objects, release) {
	if (cause === "dropped") return `Keep it in the release. ${keepFirst(objects, release, "Or, to keep it only in the cluster")}`;
	if (cause === "moved") return `The installed CRD and its copy in crds/ both need helm.sh/resource-policy: keep. If the copy lacks it, set upgrade.crds to Skip for this upgrade. ${keepFirst(objects, release)}`;
	return `Make it a hook of the install alone, since helm.sh/resource-policy: keep does not protect a hook. ${waive(release, objects)}`;
}
function lossByUpgrade(group, why) {
	const [{ resource, cause, by, conditions: clauses }] = group;
	const objects = objectsIn(group);
	const { template, kind } = resource;
	return {
		key: [
			cause,
			kind,
			...clauses
		].join(" "),
		at: require_deletions.atObject(resource, []),
		message: describeLoss(cause === "hook" ? "Helm" : "The upgrade", objects, clauses, why),
		fix: fixFor(cause, objects, by),
		assumes: [
			knownValues(objects.map(require_group_by.idOf)),
			...conditions(clauses),
			...cause === "dropped" ? [{
				kind: "not-printed",
				template,
				objectKind: kind
			}] : []
		]
	};
}
function harmTo(users, { kind }) {
	const named = users.map((user) => {
		const by = user.emitted?.by;
		const isListed = kind === "Namespace" && users.some(({ id }) => by && require_group_by.sameId(id, by.id));
		return by?.kind === "HelmRelease" && (isListed || require_group_by.isHook(user.object)) ? by : user;
	});
	const names = [...new Set(named.map(({ id }) => require_group_by.describeId(id)))].slice(0, MOST_USERS);
	const more = users.length - names.length;
	const applies = `The repository still applies ${names.join(", ")}${more > 0 ? ` and ${more} more object${more > 1 ? "s" : ""}` : ""}`;
	return kind === "Namespace" ? {
		text: `${applies} in it.`,
		first: "remove or move what is still in it"
	} : {
		text: `${applies}, which ${users.length > 1 ? "need" : "needs"} it.`,
		first: "remove or change what needs it"
	};
}
async function harmOf(change, deletion) {
	const { resource } = deletion;
	const users = await usersOf(change, deletion);
	if (users.length > 0) return harmTo(users, resource);
	if (require_group_by.isCrd(resource.object) || resource.kind === "Namespace" || appGoes(change, deletion)) return void 0;
	const successor = successorOf(change, deletion);
	return !successor || require_deletions.chainOf(deletion).some(({ heir }) => heir) ? {} : { text: `The app has not gone: the repository applies ${require_group_by.describeId(successor.id)}.` };
}
async function lossByRemoval(change, group, all) {
	const harms = await Promise.all(group.map((each) => harmOf(change, each)));
	const harm = harms.find((each) => each !== void 0);
	const deletion = group[Math.max(0, harms.indexOf(harm))];
	const { resource, cause, by, target, heir, path, conditions: clauses } = deletion;
	const objects = objectsIn(group);
	const keys = new Set(group.map((each) => each.resource));
	const along = objectsIn(all.filter((each) => require_deletions.lostWith(each.resource.object) && !keys.has(each.resource) && require_deletions.chainOf(each).some((link) => keys.has(link.resource))));
	const taken = along.length > 0 && `That also deletes ${describeObjects(along)}.`;
	const isRelease = cause === "uninstalled";
	const first = require_deletions.chainOf(deletion)[0];
	const steps = stepsAgainst(deletion, objects);
	const isUnusedComponent = by.kind === "FluxInstance" && cause === "pruned" && !all.some((each) => objects.some((crd) => require_deletions.definesKindOf(crd, each.resource.object)));
	const arrivals = change.resources().added.filter(({ kind }) => kind === first.resource.kind);
	const refused = first.path ? [first.resource, first.heir].map((each) => require_group_by.valueAt(each?.object, ...first.path ?? [])) : [];
	return {
		severity: harm !== void 0 ? void 0 : isUnusedComponent ? "notice" : "warning",
		key: isRelease ? "deleted" : `${cause === "forced" ? cause : "pruned"} ${require_group_by.isCrd(resource.object) ? resource.kind : require_group_by.idKey(resource.id)}`,
		at: isRelease ? require_deletions.atField() : heir && path ? require_deletions.atObject(heir, path) : require_deletions.atObject(resource, []),
		message: sentences(describeLoss("Flux", objects, clauses, explain(deletion)), taken, harm?.text),
		fix: steps ? sentences(steps, waive((target.head ?? target.base).owner, objects, harm?.first && `${IF_MEANT} ${harm.first}, and`)) : sentences(keepFirst(objects, by), "A HelmRelease that an earlier change has suspended is not uninstalled at all."),
		assumes: [knownValues(...first.path ? refused : [first.resource.id, arrivals.map(({ id }) => id)]), ...conditions(clauses)]
	};
}
function groupOfLoss({ resource, cause, by, conditions: clauses }) {
	const common = `${require_deletions.destinationOf(resource)} ${require_group_by.identityOf(by)} ${cause}`;
	if (cause === "reinstalled" || cause === "uninstalled") return common;
	if (BY_UPGRADE[cause]) return [
		common,
		resource.kind,
		...clauses
	].join(" ");
	return `${common} ${require_group_by.isCrd(resource.object) ? clauses.length > 0 : require_group_by.idKey(resource.id)}`;
}
async function losses(change) {
	const all = await require_deletions.deletionsOf(change);
	const own = all.filter((each) => require_deletions.lostWith(each.resource.object) && !require_deletions.chainOf(each).some(({ cause }) => cause === "contained"));
	const groups = [...require_group_by.groupBy(own, ({ target }) => target).values()].flatMap((ofTarget) => [...require_group_by.groupBy(ofTarget, groupOfLoss).values()]);
	return Promise.all(groups.map(async (group) => {
		const [{ cause, target }] = group;
		const why = BY_UPGRADE[cause];
		return {
			...why ? lossByUpgrade(group, why) : await (cause === "reinstalled" && target.head ? lossByReinstall(change, group, target) : lossByRemoval(change, group, all)),
			target,
			objects: objectsIn(group).map(require_group_by.idOf)
		};
	}));
}
const dataLoss = {
	id: "data-loss",
	level: "error",
	summary: "Flux or Helm will delete a CRD, a PersistentVolumeClaim or a Namespace",
	check: losses
};
// src/rules/dependency-broken.ts
const NEVER_READY = "Flux applies the objects but never reports Ready, so no dependent starts.";
function isEdited({ head, base }, [, field = "", index]) {
	const now = require_group_by.valueAt(head.owner, "spec", field);
	const before = require_group_by.valueAt(base?.owner, "spec", field);
	if (typeof index !== "number") return JSON.stringify(now) !== JSON.stringify(before);
	return !require_group_by.listAt(before).some((entry) => JSON.stringify(entry) === JSON.stringify(require_group_by.valueAt(now, index)));
}
async function cycles(change) {
	const everything = await checksEverything(change);
	const found = change.targets.map(async (target) => {
		const { head, base, history } = target;
		const fields = [
			"dependsOn",
			"healthChecks",
			"wait",
			"sourceRef"
		];
		const isNew = (path) => (history === "new" || base !== void 0) && isEdited(target, path);
		const mayClose = history === "new" || fields.some((field) => isNew(["spec", field]));
		if (!(everything || mayClose) || target.sought && ![...target.sought].some((key) => key.startsWith("cycle:"))) return [];
		const wanted = ({ path, why }) => path ? everything || isNew(path) : why === "parent" && history === "new";
		return (await cyclesFrom(change, head.target, wanted)).map((cycle) => {
			const [{ path, why }] = cycle;
			return {
				target,
				cycle,
				rank: Number(!path || !isNew(path)) * 2 + Number(why !== "dependency")
			};
		});
	});
	const byKey = new Map();
	for (const { target, cycle } of (await Promise.all(found)).flat().sort((a, b) => a.rank - b.rank)) {
		const key = `cycle:${membersOf(cycle).join(" ")}`;
		const isOfSource = cycle.some(({ why, past }) => why === "source" && !past) || cycle.every(({ why }) => why === "source" || why === "parent");
		if (byKey.has(key) || isOfSource || !isAsked(target, key)) continue;
		const isPast = cycle.some(({ past }) => past);
		const mayEscape = !isPast && target.base !== void 0 && cycle[0]?.why === "dependency" && cycle.some(({ why, to }) => why === "parent" && to.applier.object === target.head.target.resource?.object);
		const unless = mayEscape && "A running cluster mostly escapes, because the old spec applies the child first.";
		byKey.set(key, {
			target,
			key,
			at: require_deletions.atField(...cycle[0]?.path ?? []),
			objects: [target.head.target.id],
			message: sentences(`${require_group_by.describeId(target.head.target.id)} ${isPast || mayEscape ? "would never start in a new cluster" : "will never be Ready"}, because it waits in a cycle.`, `${describeWaits(cycle)}.`, unless),
			fix: "Remove one of these links: an entry of dependsOn or healthChecks, or a parent's wait: true.",
			assumes: conditions(isPast ? ["the cluster is built anew"] : [])
		});
	}
	return [...byKey.values()];
}
function checksWithoutNamespace({ head: { target } }) {
	return (target.resource ? require_deletions.namedBy(target.resource) : []).filter(({ role, id }) => role === "health" && lacksNamespace(id)).map(({ id, path }) => ({
		key: `health:${require_group_by.formatId(id)}`,
		at: require_deletions.atField(...path),
		objects: [target.id],
		message: `The health check of ${require_group_by.describeId(id)} can never pass, because it gives no namespace. ${NEVER_READY}`,
		fix: "Add the namespace to this entry. It has no default, and targetNamespace does not reach it."
	}));
}
async function brokenExpressions({ head: { owner, target } }) {
	const found = require_group_by.listAt(owner, "spec", "dependsOn").map(async (entry, index) => {
		const expression = require_group_by.textAt(entry, "readyExpr");
		const error = expression && await require_deletions.syntaxErrorIn(expression);
		if (!error) return [];
		return {
			key: `readyExpr:${require_group_by.textAt(entry, "name")}`,
			at: require_deletions.atField("spec", "dependsOn", index, "readyExpr"),
			objects: [target.id],
			message: `${require_group_by.describeId(target.id)} will stall, because a readyExpr does not parse. The parser says: ${require_group_by.quote(error)}`,
			fix: "Correct the expression, or remove it to wait for the Ready condition.",
			assumes: [knownValues(expression)]
		};
	});
	return (await Promise.all(found)).flat();
}
const dependencyBroken = {
	id: "dependency-broken",
	level: "error",
	summary: "A dependency or a health check can never be met",
	check: combine(eachUnmet(["dependency", "health"], ({ need: { id, role } }) => role === "health" ? {
		needs: `has a health check of ${require_group_by.describeId(id)}`,
		effect: NEVER_READY
	} : {
		needs: `depends on ${require_group_by.describeId(id)}`,
		effect: "Flux waits for it forever, reports no error, and applies nothing meanwhile."
	}), cycles, eachTarget(checksWithoutNamespace), eachTarget(brokenExpressions))
};
// src/cluster/images.ts
const POLICY_GROUPS = /(?:^|\.)(?:kyverno\.io|gatekeeper\.sh)$/;
function isFilledInLater({ id, object }, image) {
	if (image === "auto" || require_group_by.valueAt(object.metadata, "annotations", "image.openshift.io/triggers")) return true;
	return !require_deletions.isBuiltInGroup(id.group) && (POLICY_GROUPS.test(id.group) || /[\s$*?!|{(<%]/.test(image));
}
function isHidden(resource, { image, path }) {
	if (require_deletions.holdsPlaceholder(image) || image.startsWith("ENC[")) return true;
	return resource.kustomization.assumed && image.includes("${") || require_group_by.valueAt(require_group_by.twinOf(resource), ...path) !== image;
}
const usesOf = require_group_by.memoized((resource) => require_deletions.imagesOf(resource.object).filter((found) => !isHidden(resource, found) && !isFilledInLater(resource, found.image)).map((found) => {
	const parsed = require_deletions.parseImage(found.image);
	const isLocal = require_group_by.valueAt(resource.object, ...found.path.slice(0, -1), "imagePullPolicy") === "Never";
	return {
		...found,
		resource,
		parsed,
		pulled: "invalid" in parsed || isLocal ? void 0 : parsed
	};
}));
function imageUses(resources) {
	return resources.filter(({ kind }) => kind !== "CustomResourceDefinition").flatMap(usesOf);
}
function imagesAdded(head, base) {
	const keyOf = ({ image, pulled }) => `${pulled !== void 0} ${image}`;
	const known = new Set(imageUses(base?.resources ?? []).map(keyOf));
	return imageUses(head.resources).filter((use) => !known.has(keyOf(use)));
}
// src/rules/image-missing.ts
const ID = "image-missing";
const SYNTAX = {
	name: "A name is an optional host, then a path of lower-case letters and digits with . _ - or / between them.",
	tag: "A tag is 1 to 128 letters, digits and _ . -, and does not start with . or -.",
	digest: "A digest follows a single @, as sha256: and 64 lower-case hex digits."
};
function imagesToCheck({ head, base }, target) {
	const policyOf = ({ config: { rules, waivers = [], clusters } }) => [
		rules?.[ID],
		waivers.filter(({ rule }) => rule === ID).map(({ target, object, cluster }) => [
			target,
			object,
			cluster
		]),
		clusters.length === 0 || clusters.some(({ path }) => path === head.path)
	];
	const isAlike = base && (0, node_util.isDeepStrictEqual)(policyOf(base), policyOf(head)) && !require_deletions.isResumed(target.base?.target, target.head.target);
	return imagesAdded(target.head, isAlike ? target.base : void 0);
}
function assumptionsOf({ resource, image }, { head }) {
	const values = JSON.stringify(require_group_by.valueAt(head.owner, "spec", "values") ?? {});
	return image.split(/[/:@]+/).slice(-2).every((part) => values.includes(part)) ? [] : [{
		kind: "not-printed",
		template: resource.template,
		key: "image"
	}];
}
function unanswered(names, reason) {
	const images = [...new Set(names)];
	return {
		key: "unanswered",
		message: `${images.length === 1 ? "An image was" : `${images.length} images were`} not checked, because the registry gave no clear answer. It was asked for ${require_group_by.listWords(images.map(require_group_by.quote))}. ${reason}`,
		fix: `${GIVE_ACCESS} To ask no registry, set ${ID} to off under rules in .flux-preflight.yaml.`
	};
}
async function witnessOf(wanted, target, change) {
	const { changed, removed } = change.resources();
	const earlier = imageUses([
		...target.base?.resources ?? [],
		...changed.map(({ base }) => base),
		...removed
	]);
	for (const use of earlier) if (use.pulled?.repository === wanted.repository && (await change.head.image(use.pulled)).kind === "found") return use;
}
async function nearTag({ repository, version }, cluster) {
	if (!/^v?\d/.test(version)) return void 0;
	const near = version.startsWith("v") ? version.slice(1) : `v${version}`;
	return (await cluster.image({
		repository,
		version: near
	})).kind === "found" ? near : void 0;
}
async function judge(uses, target, change) {
	const use = uses.find(({ pulled }) => pulled) ?? uses[0];
	const { image, resource, path, parsed, pulled } = use;
	const objects = [...new Map(uses.map(({ resource: { id } }) => [require_group_by.idKey(id), id])).values()];
	const finding = (cause, detail, fix, doubts = []) => {
		const all = [...doubts, ...uses.every((each) => require_deletions.isIdle(each.resource.object)) ? ["That matters only once it is scaled up or resumed."] : []];
		const effect = `The pods of ${require_group_by.listWords(objects.map(require_group_by.describeId))} ${all.length > 0 ? "may not" : "cannot"} start.`;
		const hasMoved = imageUses([...change.targets, ...change.removedTargets].flatMap((other) => other.base?.target === target.base?.target ? [] : other.base?.resources ?? [])).some((earlier) => earlier.image === image && require_group_by.sameId(earlier.resource.id, resource.id));
		const assumes = [...assumptionsOf(use, target), ...conditions(all)];
		const message = sentences(cause, detail, effect, ...all);
		return [{
			target,
			key: image,
			at: require_deletions.atObject(resource, path, image),
			objects,
			message,
			fix,
			assumes,
			preexisting: hasMoved
		}];
	};
	if ("invalid" in parsed) {
		const fix = `Correct the image's ${parsed.invalid}, where it is written or in the value behind it.`;
		return finding(`The ${parsed.invalid} of an image in ${require_group_by.describeId(resource.id)} is not valid.`, `The reference is ${require_group_by.quoteValue(image)}. ${SYNTAX[parsed.invalid]}`, fix);
	}
	const answer = pulled && await change.head.image(pulled);
	if (!pulled || !answer || answer.kind === "found") return [];
	if (answer.kind === "unreachable") {
		const words = (names) => unanswered(names, answer.reason);
		return [{
			...words([image]),
			severity: "notice",
			at: require_deletions.atField(),
			merge: {
				names: [image],
				words
			}
		}];
	}
	const [witness, near] = await Promise.all([witnessOf(pulled, target, change), nearTag(pulled, change.head)]);
	const part = pulled.version.includes(":") ? "digest" : "tag";
	const fix = sentences(near ? `Did you mean the tag ${require_group_by.quote(near)}?` : `Correct the name or ${part}, or push the image before the merge.`, waiverAdvice("If the nodes get it elsewhere,", ID, target.head.target.id, objects, "pulled from elsewhere"));
	const cause = `The registry has no image ${require_group_by.quote(image)}.`;
	return witness ? finding(cause, `It does have ${require_group_by.quote(witness.image)}, which base uses.`, fix) : finding(cause, "", fix, ["The nodes may still get it from a mirror, or with a login."]);
}
const imageMissing = {
	id: ID,
	level: "error",
	summary: "A new image reference is not valid, or its registry lacks the tag or digest",
	prefetch(target, ends) {
		for (const { pulled, resource } of imagesToCheck(ends, target)) {
			const earlier = () => imageUses(target.base?.resources ?? []).flatMap((use) => use.pulled && use.pulled.repository === pulled?.repository ? use.pulled : []);
			if (pulled && !require_group_by.isHook(resource.object)) ends.head.expectImage(pulled, earlier);
		}
	},
	async check(change) {
		const found = change.targets.map(async (target) => {
			const uses = imagesToCheck(change, target).filter(({ image }) => target.sought?.has(image) ?? true);
			if (uses.length === 0) return [];
			const plan = await require_deletions.applyPlanOf(change, target);
			const sent = uses.filter(({ resource }) => require_deletions.isSent(plan, resource.object));
			return Promise.all([...require_group_by.groupBy(sent, ({ image }) => image).values()].map((same) => judge(same, target, change)));
		});
		return (await Promise.all(found)).flat(2);
	}
};
// src/flux/feature-gates.ts
const OLDEST = 3;
const NEWEST = 9;
const GATES = {
	[require_deletions.SOURCE]: {
		3: "CacheSecretsAndConfigMaps",
		6: "ObjectLevelWorkloadIdentity"
	},
	[require_deletions.KUSTOMIZE]: {
		3: "CacheSecretsAndConfigMaps DisableFailFastBehavior DisableStatusPollerCache StrictPostBuildSubstitutions",
		5: "GroupChangeLog",
		6: "ObjectLevelWorkloadIdentity",
		7: "AdditiveCELDependencyCheck CancelHealthCheckOnNewRevision DisableConfigWatchers ExternalArtifact",
		8: "DirectSourceFetch MigrateAPIVersion"
	},
	[require_deletions.HELM]: {
		3: "AdoptLegacyReleases AllowDNSLookups CacheSecretsAndConfigMaps CorrectDrift DetectDrift OOMWatch",
		6: "DisableChartDigestTracking",
		7: "AdditiveCELDependencyCheck DisableConfigWatchers ExternalArtifact ObjectLevelWorkloadIdentity",
		8: "CancelHealthCheckOnNewRevision DefaultToRetryOnFailure DirectSourceFetch UseHelm3Defaults"
	}
};
function unknownGatesOf(object) {
	const { name: controller = "", container, path = [] } = controllerIn(object) ?? {};
	const tag = new RegExp(`/${controller}:v1\\.(\\d+)\\.`).exec(require_group_by.textAt(container, "image") ?? "")?.[1];
	const minor = Number(tag) + (controller === "helm-controller" ? 3 : 0);
	const gates = GATES[controller];
	if (!gates || !(minor >= OLDEST && minor <= NEWEST)) return [];
	const args = require_group_by.listAt(container, "args").map(String);
	return args.flatMap((argument, index) => {
		return [...((args[index - 1] === "--feature-gates" ? argument : /^--feature-gates=(.*)/s.exec(argument)?.[1]) ?? "").matchAll(/(?:^|,)\s*(\w+)\s*=/g)].flatMap(([, gate = ""]) => {
			const first = Object.entries(gates).find(([, names]) => names.split(" ").includes(gate))?.[0];
			const since = first === void 0 ? void 0 : Number(first);
			if (since !== void 0 && since <= minor) return [];
			return {
				controller,
				gate,
				minor,
				since,
				argument,
				path: [
					...path,
					"args",
					index
				]
			};
		});
	});
}
// src/rules/invalid-field.ts
const quoteVariable = (variable) => yamlBlock(`Kustomize drops the quotes around ${variable} before Flux substitutes it. Write \${quote}${variable}\${quote}, and add this to postBuild.substitute`, [`quote: '"'`]);
function variableAt({ unsubstituted }, path) {
	return /^\$\{[^}]+\}$/.exec(require_group_by.textAt(unsubstituted?.(), ...path) ?? "")?.[0];
}
function variableBehind(release, value) {
	let variable;
	require_group_by.forEachLeaf(require_group_by.valueAt(release?.object, "spec", "values"), (leaf, path) => {
		if (release && leaf === value) variable ??= variableAt(release, [
			"spec",
			"values",
			...path
		]);
	});
	return variable;
}
function remedy({ request, error }, plan, { head }) {
	const { kind, path, value, reason, strayField } = error;
	const variable = plan.kind === "Kustomization" ? variableAt(request, path) : variableBehind(head.target.resource, value);
	if (variable && kind === "type") return reason === "must be a string" ? quoteVariable(require_group_by.quote(variable)) : `Give ${require_group_by.quote(variable)} a value of that type, with no quotes inside it.`;
	if (strayField) return `Correct the unknown field ${require_group_by.quote(require_group_by.describePath(strayField))}, which was probably meant for this.`;
	if (kind === "null") return "Leave it out, or give it a value.";
	if (kind === "missing" && path.at(-1) === "image" && plan.patches.length > 0) return "Set the image. If a patch was meant for an existing container, correct the name in the patch, since a merge adds a container for a name that matches none.";
	if (kind === "missing") return "Add what is missing, or remove what conflicts.";
	if (kind === "type" && typeof value !== "object" && reason === "must be a string") return "Put the value in quotes.";
	const isQuotedScalar = typeof value === "string" && /^(-?[\d.]+|true|false)$/.test(value);
	if (kind === "type" && isQuotedScalar && !reason.includes("base64")) return "Write the value without quotes.";
	return CORRECT_VALUE;
}
function unknownGates({ resources }) {
	return resources.filter(({ kind }) => kind === "Deployment").flatMap((resource) => unknownGatesOf(resource.object).map(({ controller, gate, minor, since, path, argument }) => ({
		key: `${require_group_by.idKey(resource.id)} gate ${gate}`,
		at: require_deletions.atObject(resource, path, argument),
		message: `${controller} will exit at start, because in Flux 2.${minor} it has no feature gate ${require_group_by.quote(gate)}.`,
		fix: since ? `Remove the gate until the cluster runs Flux 2.${since}.` : "Correct the gate's name, or give it only to a controller that has it.",
		blocking: true,
		assumes: [knownValues(gate)]
	})));
}
const LONGEST_LABEL = 63;
function overlongName({ kind, owner, resources }, { head }) {
	const { name } = owner.metadata;
	if (kind !== "Kustomization" || !head.target.resource || name.length <= LONGEST_LABEL || resources.length === 0) return [];
	const message = `This Kustomization's name is longer than ${LONGEST_LABEL} characters. Flux puts the name in a label on every object, so it cannot apply any.`;
	return [{
		key: "owner label",
		at: require_deletions.atField("metadata", "name"),
		message,
		fix: "Shorten the name.",
		blocking: true,
		assumes: [knownValues(name)]
	}];
}
function fieldErrors(plan, target) {
	const inChart = plan.kind === "HelmRelease" && "If the chart prints it, change the value behind it, or correct it with a post-renderer.";
	return describeErrors(plan, [
		"type",
		"null",
		"value",
		"missing"
	], (found) => sentences(remedy(found, plan, target), inChart));
}
async function brokenHealthExpressions({ head: { owner, target } }) {
	const entries = require_group_by.listAt(owner, "spec", "healthCheckExprs");
	const kinds = entries.map((entry) => `${require_group_by.textAt(entry, "kind") ?? ""}.${require_group_by.groupOf({ apiVersion: require_group_by.textAt(entry, "apiVersion") ?? "" })}`);
	const found = entries.flatMap((entry, index) => [
		"kind",
		"current",
		"inProgress",
		"failed"
	].map(async (field) => {
		const text = require_group_by.textAt(entry, field) ?? "";
		const isRepeat = field === "kind" && kinds.indexOf(kinds[index]) < index;
		const error = field !== "kind" && text !== "" && await require_deletions.syntaxErrorIn(text);
		if (!isRepeat && !error) return [];
		const path = [
			"spec",
			"healthCheckExprs",
			index,
			field
		];
		const fault = error ? "does not parse" : "repeats the kind of an earlier entry";
		const opening = `This ${target.kind} will stall, because ${require_group_by.describePath(path)} ${fault}.`;
		return {
			key: `healthCheckExprs:${kinds[index]}:${field}`,
			at: require_deletions.atField(...path),
			objects: [target.id],
			message: sentences(`${opening} Flux applies nothing of it.`, error && `The parser says: ${require_group_by.quote(error)}`),
			fix: error ? "Correct the expression." : "Keep one entry for each kind.",
			assumes: [knownValues(text)]
		};
	}));
	return (await Promise.all(found)).flat();
}
const invalidField = {
	id: "invalid-field",
	level: "error",
	summary: "A field has a wrong type or value, or a required one is missing",
	commands: ["check", "audit"],
	prefetch({ head: { target, resources, conditions } }) {
		if (target.kind === "HelmRelease") for (const { object } of resources) require_deletions.builtInErrorsOf(object, conditions.platform.kube);
	},
	check: combine(eachPlan(fieldErrors), eachPlan(unknownGates), eachPlan(overlongName), eachTarget(brokenHealthExpressions))
};
// src/rules/limit-exceeded.ts
const pastLimit = ({ reason }) => ({
	key: "limit",
	message: `This was not checked, because an input is past a limit. ${reason}`,
	fix: "Make the input smaller. The limits are set far above real use, and cannot be raised.",
	blocking: true
});
const limitExceeded = {
	id: "limit-exceeded",
	level: "warning",
	summary: "An input passed a stated limit, so the check is incomplete",
	status: "unreachable",
	checkRender: eachFailure({ limit: pastLimit })
};
// src/rules/namespace-missing.ts
const namespaceMissing = {
	id: "namespace-missing",
	level: "error",
	summary: "A namespace is not there when Flux needs it",
	check: eachUnmet(["namespace"], ({ need: { id, path, user } }) => ({
		needs: `needs the namespace ${id.name}`,
		effect: path[0] === "spec" || user.emitted?.byChart ? "Helm cannot install the release without it." : "Without it, the API server refuses the object, and Flux holds back the other objects that it applies at the same time."
	}))
};
// src/rules/not-checked.ts
const WHOLE = require_deletions.atField();
function unreadSources(edited) {
	const textOf = ({ resource, origins }) => [resource, ...origins].map((each) => each?.text).join();
	const isEdited = ({ head, base, history }) => history === "new" || base !== void 0 && textOf(base.target.kustomization) !== textOf(head.target.kustomization);
	const unread = eachFailure({ "foreign-source": ({ source, reason }) => ({
		key: "foreign",
		message: sentences(`This Kustomization was not built, because ${require_group_by.describeId(source)} ${reason ? "could not be fetched" : "cannot be read from here"}.`, reason),
		fix: reason ? GIVE_ACCESS : "Only a GitRepository or OCIRepository that this cluster defines is followed. Check these files where they are kept."
	}) });
	return async (change) => (await unread(change)).filter(({ target }) => target?.head && isEdited(target) === edited);
}
const failures$2 = eachFailure({ "set-live-inputs": ({ id, providers }) => ({
	key: `set:${id.namespace}/${id.name}`,
	message: `${require_group_by.describeId(id)} was not checked with the inputs that exist only in the cluster. They come from ${providers.join(", ")}.`,
	fix: "Check the template with `flux-operator build resourceset` and a typical input. Do not add a Static provider for that: Flux would deploy it."
}) });
function unfollowedOutput({ head }) {
	const resources = head.target.kind === "HelmRelease" ? head.resources : [];
	return require_deletions.ofKind(resources, "ResourceSet").map(({ id }) => ({
		key: require_group_by.formatId(id),
		at: WHOLE,
		message: `${require_group_by.describeId(id)}, which the chart renders, was checked only in part. That part is the releases that it yields from the chart's own static inputs.`,
		fix: "Check the rest with `flux-operator build resourceset`."
	}));
}
function unrenderedBase({ head, base, history }) {
	if (!head.rendered || history !== "existing" || base?.rendered) return [];
	return [{
		key: "base",
		at: WHOLE,
		message: "Immutable fields and deletions were not checked, because base could not be fetched or rendered.",
		fix: "Nothing, if this change is the repair."
	}];
}
function unreadRemovals(kind, message, fix) {
	return async (change) => (await require_deletions.deletionsOf(change)).flatMap(({ unread: target }) => target?.base.target.kind === kind ? {
		target,
		key: "deleted",
		at: WHOLE,
		message,
		fix
	} : []);
}
const unrenderedRemovals = unreadRemovals("HelmRelease", "It is not known what uninstalling this release deletes, because it could not be rendered at base.", "Read the output of `helm get manifest` before the merge.");
const isUnfetched = (failure) => require_deletions.isUnreachable(failure) || failure.kind === "foreign-source" && failure.reason !== void 0;
function unreadDependents({ targets }) {
	const unread = targets.filter(({ dependent, head }) => dependent && head.failures.some(isUnfetched));
	if (unread.length === 0) return [];
	const message = `Some targets that this change may affect could not be fetched. They are ${require_group_by.listWords(unread.map(({ head }) => require_group_by.describeId(head.target.id)))}.`;
	return [{
		key: "dependents",
		at: WHOLE,
		message,
		fix: GIVE_ACCESS
	}];
}
const eachUnknownKind = eachPlan(({ undefinedKinds, published }) => undefinedKinds.flatMap(({ resource: { object, template }, gaps, failures }) => {
	if (published.has(object)) return [];
	const names = require_group_by.listWords(gaps.map(({ target }) => require_group_by.describeId(target)));
	return {
		key: `schema:${require_group_by.groupOf(object)}/${object.kind}`,
		at: {
			kind: "object",
			object: require_group_by.idOf(object),
			path: ["kind"],
			value: object.kind,
			template
		},
		message: sentences(`The fields of kind ${object.kind} (${require_group_by.groupOf(object)}) were not checked.`, "No manifest or chart of this cluster shows its CRD.", names && `It may come from ${names}, which could not be read.`, ...failures),
		fix: sentences(gaps.some(({ reason }) => reason === "unreachable") ? `Make the chart or source with that CRD reachable. ${GIVE_ACCESS} Or` : "Nothing, if an operator or the platform installs that CRD. To check the fields,", "name a published schema under schemas in .flux-preflight.yaml.")
	};
}));
async function unknownKinds(change) {
	return [...new Map((await eachUnknownKind(change)).toReversed().map((found) => [found.key, found])).values()];
}
const notChecked = {
	id: "not-checked",
	level: "notice",
	summary: "Something was left out, such as a private repository that the change does not edit",
	commands: ["check", "audit"],
	checkRender: combine(failures$2, unreadSources(false), eachTarget(unfollowedOutput), unrenderedRemovals, unreadDependents),
	check: combine(eachTarget(unrenderedBase), unknownKinds)
};
const NOTHING_FOUND = diagnose(notChecked, {
	key: "nothing",
	at: WHOLE,
	message: "No Flux Kustomization, HelmRelease or FluxInstance was found in this repository.",
	fix: "Run the check in the repository that Flux applies, or list its folders under clusters in .flux-preflight.yaml."
});
const NO_DIFF = diagnose(notChecked, {
	key: "base",
	at: WHOLE,
	message: "There is no diff for this target, since base could not be fetched or rendered.",
	fix: "Run `flux-preflight render` to see head."
});
// src/apply/ownership.ts
const MOST_NEIGHBOURS = 8;
const OWNER_MARK = /^(kustomize|helm)\.toolkit\.fluxcd\.io\/(name|namespace)$|^app\.kubernetes\.io\/managed-by$|^kubernetes\.io\/metadata\.name$/;
function areEqualNamespaces(one, other) {
	const marksOf = ({ object }) => ["labels", "annotations"].map((field) => Object.fromEntries(Object.entries(require_group_by.fieldsAt(object.metadata, field)).filter(([key]) => !OWNER_MARK.test(key))));
	return one.kind === "Namespace" && (0, node_util.isDeepStrictEqual)(marksOf(one), marksOf(other));
}
function isOwned(resource) {
	const by = require_deletions.applierOf(resource);
	if (by.kind === "HelmRelease") return !require_group_by.isHook(resource.object);
	return by.kind !== "FluxInstance" && !require_deletions.leavesAlone(resource) && !require_deletions.hasMark(by, resource.object, "ssa", "merge");
}
function releaseKey(release) {
	const { name, storageNamespace } = require_deletions.releaseIdentity(release.object);
	return `${require_deletions.destinationBehind(release)}${storageNamespace}/${name}`;
}
const stemOf = (resource) => require_deletions.liveKey(resource).replace(require_deletions.HASH_SUFFIX, "");
function arrivalsIn({ base, head, dependent }) {
	if (dependent || base && !base.rendered) return [];
	const texts = new Set(base?.resources.map(({ text }) => text));
	const edited = base ? head.resources.filter(({ text }) => !texts.has(text)) : head.resources;
	const before = new Set(edited.length > 0 ? base?.resources.filter(isOwned).map(stemOf) : []);
	return edited.filter((each) => (each.kind === "Namespace" || !before.has(stemOf(each))) && isOwned(each));
}
const prefixesOf = (name) => name.split("-").map((_, index, words) => words.slice(0, index + 1).join("-"));
async function likelyReleases({ graph }, resource, { chart, owner }) {
	const { name, namespace, group } = resource.id;
	if (require_deletions.isFluxGroup(group)) return [];
	const nearby = graph.mayYield("HelmRelease").filter(({ inputIndex }) => inputIndex.mentions(namespace));
	const isFixed = !chart || !name.includes(owner.metadata.name);
	const words = [...prefixesOf(name), ...chart && isFixed && (!namespace || name.includes(chart.name)) ? [chart.name] : []];
	const asksAll = isFixed && namespace !== "" && nearby.length <= MOST_NEIGHBOURS;
	const holders = nearby.filter(({ inputIndex }) => asksAll || words.some((word) => inputIndex.likelyYields("HelmRelease", word)));
	const releases = require_deletions.ofKind(await require_deletions.resourcesOf(holders), "HelmRelease").filter(({ object }) => !namespace || require_deletions.releaseIdentity(object).namespace === namespace);
	if (asksAll && releases.length <= MOST_NEIGHBOURS) return releases;
	const namesOf = ({ object }) => [
		require_deletions.releaseIdentity(object).name,
		require_group_by.valueAt(object, "spec", "values", "fullnameOverride"),
		...isFixed ? [require_group_by.valueAt(object, "spec", "chart", "spec", "chart"), require_group_by.valueAt(object, "spec", "chartRef", "name")] : []
	];
	return releases.filter((release) => namesOf(release).some((each) => words.includes(String(each))));
}
async function untouchedTwins({ head, targets }, resource, result) {
	const { id, kind } = resource;
	const holders = head.graph.mayYield(kind).filter(({ inputIndex, variables }) => (!id.namespace || inputIndex.mayYieldIn(id.namespace)) && (inputIndex.likelyYields(kind, id.name) || inputIndex.mayCompose(id.name, variables.values)));
	const isIt = (other) => require_group_by.sameId(other, id);
	const releases = (await likelyReleases(head, resource, result)).filter((release) => !targets.some((target) => target.head.target.resource === release));
	return [...(await require_deletions.resourcesOf(holders)).filter((each) => each.kind === kind && isIt(each.id)), ...await require_deletions.installedAmong(head, releases, isIt)];
}
function onePerPair(conflicts, sideOf, keyOf) {
	const sorted = conflicts.toSorted((a, b) => Number(sideOf(a.resource) < sideOf(b.resource)) - Number(sideOf(a.resource) > sideOf(b.resource)));
	return [...require_group_by.groupBy(sorted, ({ resource, rival }) => [keyOf(resource), ...[resource, rival].map(sideOf).sort()].join(" ")).values()].map(([first]) => first);
}
async function sharedObjects(change) {
	const arrivals = change.targets.flatMap((target) => arrivalsIn(target).map((resource) => ({
		target,
		resource
	})));
	const shareRelease = ({ emitted: one }, { emitted: other }) => one?.by.kind === "HelmRelease" && other?.by.kind === "HelmRelease" && releaseKey(one.by) === releaseKey(other.by);
	const found = arrivals.map(async ({ target, resource }) => {
		const untouched = change.base ? await untouchedTwins(change, resource, target.head) : [];
		const [rival] = [...require_deletions.appliedAtHead(change).get(require_deletions.liveKey(resource)) ?? [], ...untouched].filter((other) => require_deletions.liveKey(other) === require_deletions.liveKey(resource) && !require_deletions.sameApplier(other, resource) && require_deletions.shareEntryFolder(other, resource) && isOwned(other) && !areEqualNamespaces(other, resource) && !shareRelease(other, resource)).sort((a, b) => require_group_by.identityOf(require_deletions.applierOf(a)).localeCompare(require_group_by.identityOf(require_deletions.applierOf(b))));
		return rival ? [{
			target,
			resource,
			rival
		}] : [];
	});
	return onePerPair((await Promise.all(found)).flat(), (each) => require_group_by.identityOf(require_deletions.applierOf(each)), require_deletions.liveKey);
}
async function sharedReleases(change) {
	const releaseIn = (result) => result?.target.kind === "HelmRelease" ? [result.target.resource] : [];
	const near = require_group_by.once(() => require_group_by.groupBy([...change.targets.flatMap(({ head }) => releaseIn(head)), ...require_deletions.ofKind(change.resources().added, "HelmRelease")], releaseKey));
	const found = change.targets.map(async (target) => {
		const [resource] = releaseIn(target.head);
		if (!resource || releaseIn(target.base).map(releaseKey).includes(releaseKey(resource))) return [];
		const { name } = require_deletions.releaseIdentity(resource.object);
		const names = name.split("-").map((_, index, words) => words.slice(index).join("-"));
		const mayHold = (index, { variables }) => names.some((each) => index.mentions(each)) || index.mayCompose(name, variables.values);
		const untouched = change.base ? await change.head.graph.all("HelmRelease", mayHold) : [];
		const rival = [...near().get(releaseKey(resource)) ?? [], ...untouched].find((other) => releaseKey(other) === releaseKey(resource) && require_deletions.liveKey(other) !== require_deletions.liveKey(resource) && require_deletions.shareEntryFolder(other, resource));
		return rival ? [{
			target,
			resource,
			rival
		}] : [];
	});
	return onePerPair((await Promise.all(found)).flat(), require_deletions.liveKey, releaseKey);
}
// src/rules/ownership-conflict.ts
const MOST_APART = 5;
function sharedRelease({ target, resource, rival }) {
	const { name, storageNamespace } = require_deletions.releaseIdentity(resource.object);
	const field = [
		"releaseName",
		"storageNamespace",
		"targetNamespace"
	].find((each) => require_group_by.valueAt(resource.object, "spec", each));
	const suspended = require_group_by.valueAt(rival.object, "spec", "suspend") === true ? [`${require_group_by.describeId(rival.id)} is resumed`] : [];
	return {
		target,
		key: `release ${storageNamespace}/${name}`,
		objects: [resource.id],
		at: field ? require_deletions.atField("spec", field) : require_deletions.atField(),
		message: sentences(`${require_group_by.describeId(resource.id)} and ${require_group_by.describeId(rival.id)} both manage the Helm release ${require_group_by.quote(name)}.`, `It is stored in ${require_group_by.quote(storageNamespace)}, and deleting either HelmRelease uninstalls it.`, "At every reconcile, each will upgrade it to its own chart and values, and delete what only the other renders.", happensIf(suspended)),
		fix: "Give the newer HelmRelease a spec.releaseName of its own before it is merged. If both are deployed, first merge and deploy suspend: true for the one that must go, and then remove it. Otherwise Flux uninstalls the shared release.",
		assumes: [knownValues(name, storageNamespace), ...conditions(suspended)]
	};
}
function sharedByTwo(group) {
	const { target, resource, rival } = group[0];
	const objects = group.map((each) => each.resource.object);
	const [one, other] = [require_deletions.applierOf(resource), require_deletions.applierOf(rival)];
	const action = target.history === "new" ? "install" : "upgrade";
	const outcome = require_group_by.valueAt(one, "spec", action, "disableTakeOwnership") === true ? `With ${action}.disableTakeOwnership, Helm will refuse with "invalid ownership metadata".` : "Each overwrites what the other wrote, and when either stops applying it, it may be deleted.";
	const mark = (by) => by.kind === "HelmRelease" ? `${require_deletions.RESOURCE_POLICY}: keep` : `${require_deletions.markPrefix(by)}/prune: disabled`;
	const [have, them] = objects.length > 1 ? ["have", "them"] : ["has", "it"];
	const opening = naming(objects.map(describeObject), (names) => `${names} ${have} two owners.`);
	const marks = [...new Set([one, other].map(mark))];
	const [rule, own] = ["ownership-conflict", target.head.target.id];
	return {
		target,
		severity: "warning",
		key: `${group.length > 1 ? "objects" : require_group_by.idKey(resource.id)} ${require_group_by.identityOf(other)}`,
		objects: objects.map(require_group_by.idOf),
		at: require_deletions.atObject(resource, []),
		message: `${opening} Both ${describeObject(one)} and ${describeObject(other)} apply ${them}. ${outcome}`,
		fix: sentences("Apply it from one place, or give the new copy another name.", yamlBlock(`${firstMerge("If both are deployed")} this to the annotations of both copies`, marks), "Only then remove one.", waiverAdvice("If sharing is meant,", rule, own, objects.map(require_group_by.idOf), "shared on purpose"))
	};
}
async function conflicts(change) {
	const [releases, objects] = await Promise.all([sharedReleases(change), sharedObjects(change)]);
	const groups = [...require_group_by.groupBy(objects, ({ resource, rival }) => [resource, rival].map((each) => require_group_by.identityOf(require_deletions.applierOf(each))).join(" ")).values()].flatMap((group) => group.length > MOST_APART ? [group] : group.map((each) => [each]));
	return [...releases.map(sharedRelease), ...groups.map(sharedByTwo)];
}
const ownershipConflict = {
	id: "ownership-conflict",
	level: "error",
	summary: "Two HelmReleases share a Helm release, or two owners apply one object",
	check: conflicts
};
// src/rules/words/patches.ts
function describeEntry({ path }) {
	const entry = `${path.at(-2) === "images" ? "images entry" : "patch"} ${Number(path.at(-1)) + 1}`;
	if (path[1] !== "postRenderers") return entry;
	return path[2] === 0 ? `post-renderer ${entry}` : `${entry} of post-renderer ${Number(path[2]) + 1}`;
}
function describeTarget(target) {
	const given = require_deletions.SELECTORS.filter((selector) => target[selector] !== void 0);
	return require_group_by.quote(`{${given.map((selector) => `${selector}: ${target[selector]}`).join(", ")}}`);
}
const listIds = (ids) => require_group_by.listWords(ids.map(require_group_by.describeId));
function entryKey(entry) {
	const patch = require_deletions.patchOf(entry);
	const body = require_deletions.bodyOf(patch);
	const said = [
		patch.target,
		body.kind === "unreadable" ? patch.patch : body,
		require_deletions.imageOf(entry)
	];
	return require_group_by.sha256(require_deletions.canonicalJson(said)).slice(0, 16);
}
// src/rules/patch-failed.ts
const KEYS_LISTED = 12;
function describePatchFailure(owner, failure, chart) {
	const { path, entry, repair, reason } = failure;
	const isInstance = owner.kind === "FluxInstance";
	const consequence = isInstance ? "flux-operator cannot build this instance" : `Flux cannot install or upgrade this release${chart ? ` of chart ${chart.name} ${chart.version}` : ""}`;
	const { at, cause, fix, evidence } = path ? entryAccount({
		...failure,
		path
	}) : streamAccount(failure, isInstance);
	return {
		key: path ? entryKey(entry) : `${failure.cause} ${failure.template ?? ""}`,
		at,
		objects: failure.object && [failure.object],
		message: `${cause} ${consequence}. ${failure.cause === "output" ? "The error is" : "Kustomize says"}: ${require_group_by.quote(reason)}`,
		fix: repair?.description ?? fix,
		blocking: true,
		assumes: [knownValues(...evidence, failure.sought?.nearest), {
			kind: "not-printed",
			template: failure.template,
			key: failure.missingKey,
			parent: failure.gap?.pointer
		}],
		...repair && path && { repair: {
			...repair,
			entry: path
		} }
	};
}
function streamAccount({ cause, object, template, reason }, isInstance) {
	const what = object ? require_group_by.describeId(object) : "an object";
	const origin = template ? ` It comes from ${template}.` : "";
	const evidence = [reason];
	const inChart = {
		kind: "chart",
		template,
		values: [],
		text: reason
	};
	if (cause === "output") return {
		at: isInstance ? require_deletions.atField("spec", "kustomize") : inChart,
		cause: `After the patches, ${what} cannot be applied.${origin}`,
		fix: "Give every object an apiVersion, a kind and a name of its own, and see that no patch takes one away.",
		evidence
	};
	if (isInstance) return {
		at: require_deletions.atField("spec"),
		cause: `Kustomize refuses ${what} before any patch.${origin}`,
		fix: "List each component and each shard once, and check the distribution artifact.",
		evidence
	};
	return {
		at: inChart,
		cause: `Flux fails on ${what} during post-rendering.${origin} Flux passes every release through kustomize's parser, which is stricter than Helm's.`,
		fix: "Change the values or the template so that every object has a kind, a name of its own, and no repeated or unquoted numeric key.",
		evidence
	};
}
function entryAccount(failure) {
	const { path, entry, object, sought, reason } = failure;
	const name = require_group_by.capitalised(describeEntry(failure));
	if (failure.cause === "image") {
		const image = require_deletions.imageOf(entry).name;
		const cause = `${name}, for ${require_group_by.quote(image ?? "")}, cannot apply.`;
		const fix = "Correct the entry. Its name is read as a regular expression.";
		return {
			at: require_deletions.atField(...path, "name"),
			cause,
			fix,
			evidence: [image]
		};
	}
	if (failure.operation !== void 0) return operationAccount(failure, failure.operation);
	const patch = require_deletions.patchOf(entry);
	const at = {
		kind: "field",
		path: [...path, "patch"]
	};
	if (sought && /no resource matches|multiple matches/.test(reason)) {
		const several = reason.includes("multiple matches");
		const nearest = sought.nearest.length > 0 ? ` ${several ? "They are" : "Nearest"}: ${listIds(sought.nearest)}.` : "";
		return {
			at,
			cause: `${name} finds ${several ? "more than one" : "no"} ${require_group_by.describeId(sought.id)}. A patch without a target needs exactly one object with its apiVersion, kind, name and namespace.${nearest}`,
			fix: require_deletions.isDestructive(patch) ? DESTRUCTIVE_PATCH_FIX : "Give the patch a target, or write its apiVersion, kind, name and namespace as the object has them when patches run.",
			evidence: [sought.id, sought.nearest.filter(({ kind }) => kind === sought.id.kind)]
		};
	}
	const blamesTarget = /error parsing regexp|unable to parse requirement|invalid selector|selector/i.test(reason);
	if (patch.target && blamesTarget && !object) return {
		at: {
			kind: "field",
			path: [...path, "target"]
		},
		cause: `${name} has a target that is not valid. The target is ${describeTarget(patch.target)}.`,
		fix: "Write names and kinds as Go regular expressions (.* rather than *), and selectors in Kubernetes syntax.",
		evidence: [patch.target]
	};
	const fix = FIXES.find(([pattern]) => pattern.test(reason))?.[1] ?? "Correct the patch, or narrow its target.";
	return {
		at,
		cause: `${name} cannot apply${object ? ` to ${require_group_by.describeId(object)}` : ""}.`,
		fix,
		evidence: [entry]
	};
}
const FIXES = [
	[/must specify a target/, "Give the JSON patch a target."],
	[/Multiple Strategic-Merge/, "Give each merge an entry of its own, or drop the target."],
	[/unable to parse SM or JSON/, "Write a list of JSON operations (strict JSON if it starts with a bracket), or a strategic merge with kind and metadata.name."],
	[/the patch is empty/, "Write the patch, or remove the entry."],
	[/already registered id/, "Remove the rename, or give a new object another name. Renaming a live one deletes it."]
];
function describeGap({ pointer, found }) {
	const part = require_group_by.quote(pointer || "/");
	if (found.kind === "null") return `${part} is null. The key is there, with nothing under it`;
	if (found.kind === "scalar") return `${part} is a ${found.type}`;
	const parent = pointer.slice(0, pointer.lastIndexOf("/"));
	const absent = `${part} does not exist. ${parent === "" ? "The object" : `Its parent ${require_group_by.quote(parent)}`}`;
	if (found.kind === "list") return `${absent} is a list of ${found.length} ${found.length === 1 ? "item" : "items"}`;
	return `${absent} ${found.keys.length > 0 ? `holds only ${require_group_by.quote(require_group_by.listWords(found.keys, KEYS_LISTED))}` : "is empty"}`;
}
function operationFix(op, pointer, gap) {
	if (op === "test") return "Update the test to what the object now holds, and check the operations that it guards.";
	if (!gap) return "Correct the operation, or narrow the patch's target.";
	if (!pointer.startsWith("/")) return "Start the path with a slash; without one, kustomize drops its first part.";
	if (gap.found.kind === "list") return "Use a strategic merge, which finds an item by name, or delete the operation if its item is gone. Do not just change the index: that patches another item.";
	if (!gap.last && /^\/.*(labels|annotations|nodeSelector)\/[^/]+$/i.test(gap.pointer)) return "Write a slash inside a key as ~1.";
	if (op === "remove") return "Delete this operation, or set the field to null in a strategic merge, which accepts its absence.";
	if (gap.found.kind === "scalar" || op === "move") return "Correct the path, or narrow the patch's target.";
	if (pointer.endsWith("/-")) return "Set the list through a chart's values if you can. Or write it whole in a strategic merge, which may replace one that a later version brings.";
	return "Set the field with a strategic merge, which creates missing parents, or narrow the patch's target.";
}
function operationAccount(failure, index) {
	const { path, entry, object, gap, actual } = failure;
	const patch = require_deletions.patchOf(entry);
	const operation = require_deletions.operationsOf(patch)[index];
	const [op = "", pointer = "", from] = [
		"op",
		"path",
		"from"
	].map((key) => require_group_by.textAt(operation, key));
	const what = require_group_by.quote(`${op} ${from ? `${from} to ` : ""}${pointer}`);
	const expected = require_group_by.valueAt(operation, "value");
	const why = actual === void 0 ? gap && describeGap(gap) : `its test does not hold. The value is ${require_group_by.quoteValue(actual)}, not ${require_group_by.quoteValue(expected)}`;
	const opening = `A patch fails on ${object ? require_group_by.describeId(object) : "an object"}${why ? `, because ${why}` : ""}.`;
	return {
		at: {
			kind: "field",
			path: [...path, "patch"],
			inner: [index, "op"]
		},
		cause: `${opening} The failing step is operation ${index + 1} of ${describeEntry(failure)}: ${what}.`,
		fix: operationFix(op, pointer, gap),
		evidence: [
			patch.target,
			op,
			pointer,
			from,
			...op === "test" ? [actual, expected] : []
		]
	};
}
const patchFailed = {
	id: "patch-failed",
	level: "error",
	summary: "A patch cannot apply, or post-rendering fails",
	commands: ["check", "audit"],
	checkRender: eachFailure({ patch: ({ failure }, { head }) => describePatchFailure(head.owner, failure, head.chart) })
};
// src/rules/patch-no-effect.ts
function idlePatches({ head }) {
	return head.patches.filter(({ type, selected, changed, entry }) => type === "patch" && selected.length > 0 && changed.length === 0 && !require_deletions.onlyTests(require_deletions.patchOf(entry))).map(({ path, entry, selected }) => ({
		key: entryKey(entry),
		at: require_deletions.atField(...path, require_deletions.patchOf(entry).target ? "target" : "patch"),
		message: naming(selected.map(require_group_by.describeId), (ids) => `${require_group_by.capitalised(describeEntry({ path }))} selects ${ids} but changes nothing.`),
		fix: "Remove it if these values are already set, or correct the field that it names.",
		assumes: [
			knownValues(entry),
			{ kind: "not-printed" },
			{
				kind: "unshared-patch",
				path,
				use: "changed"
			}
		]
	}));
}
const patchNoEffect = {
	id: "patch-no-effect",
	level: "warning",
	summary: "A patch matches and changes nothing",
	check: eachTarget(idlePatches)
};
// src/rules/words/unmatched-causes.ts
const describeSelector = (selector, value = "") => `The selector \`${require_group_by.quote(`${selector}: ${value}`)}\``;
function matchIn(resources, target) {
	return resources.find(({ object }) => require_deletions.selects(target, { object }, ["namespace"]))?.object;
}
function hiddenHooks({ kind, owner, platform, resources }) {
	return kind === "HelmRelease" && require_deletions.hookStrategy(owner, platform) === "nohooks" ? resources.filter(require_deletions.holdsHook) : [];
}
function hookCause({ platform }, what) {
	return {
		why: `${what} is a Helm hook, and ${platform.flux.minor >= 9 ? "the post-render strategy nohooks" : `Flux ${require_group_by.fluxText(platform.flux)}`} keeps hooks away from post-renderers.`,
		fix: yamlBlock("Set it through the chart's values. Or, from Flux 2.9, add this to spec", ["postRenderStrategy: combined"]),
		final: true
	};
}
function hiddenImage(plan, name) {
	const holder = hiddenHooks(plan).find(({ object }) => {
		let found = false;
		require_group_by.forEachLeaf(object, (leaf, path) => {
			found ||= path.at(-1) === "image" && require_deletions.matchesPattern(`${name}([:@].*)?`, String(leaf));
		});
		return found;
	});
	return holder && hookCause(plan, `${describeObject(holder.object)}, which uses it,`);
}
function outOfReach(plan, target) {
	const hook = matchIn(hiddenHooks(plan), target);
	if (hook) return hookCause(plan, describeObject(hook));
	const crd = matchIn(plan.crds, target);
	if (!crd) return void 0;
	return {
		why: `${describeObject(crd)} comes from the chart's crds/ folder, which Flux applies on its own; no post-renderer sees it.`,
		fix: "Remove the patch. To change the CRD, set install.crds and upgrade.crds to Skip, and apply your own copy of each CRD through a Kustomization with prune off.",
		final: true
	};
}
function notInstalled({ kind, owner }, target, miss) {
	const { name, labelSelector } = target;
	if (kind !== "FluxInstance" || miss?.selector === "namespace") return void 0;
	const { components } = require_deletions.instanceSpec(owner);
	const isNamed = (component) => name !== void 0 && require_deletions.matchesPattern(name, component) || labelSelector?.endsWith(`=${component}`) === true;
	const absent = require_deletions.COMPONENTS.filter((component) => !components.includes(component)).filter(isNamed);
	if (absent.length > 0 && !components.some(isNamed)) return {
		why: `The component ${require_group_by.listWords(absent)} is not installed: the instance has ${components.join(", ")}.`,
		fix: yamlBlock(`Remove the patch, or list the component beside the others, since one that is left out is uninstalled with its CRDs. Set spec.components`, [`components: [${[...components, ...absent].join(", ")}]`]),
		final: true
	};
	if (miss?.selector !== "name") return void 0;
	if (name === "flux-operator") return {
		why: "The operator is not among the objects that it builds.",
		fix: "Change the operator where it is installed, and remove the patch.",
		final: true
	};
	const component = components.find((candidate) => name?.startsWith(`${candidate}-`));
	const shard = component && name?.slice(component.length + 1);
	if (!shard || require_group_by.listAt(owner, "spec", "sharding", "shards").includes(shard)) return void 0;
	return {
		why: `The instance's spec.sharding lists no shard ${require_group_by.quote(shard)}. Nearest: ${listIds(miss.nearest)}.`,
		fix: "List that shard in spec.sharding.shards, correct the name, or remove the patch."
	};
}
function namespaceCause({ kind }, { namespace = "" }, { nearest }) {
	const bare = nearest.filter((id) => id.namespace === "");
	const written = describeSelector("namespace", namespace);
	if (bare.length === 0) return {
		why: `${written} rules out ${listIds(nearest)}.`,
		fix: "Correct the target's namespace, or drop it."
	};
	return {
		why: kind === "FluxInstance" ? `${written} rules out ${listIds(bare)}, because patches run before the operator sets the namespace.` : `${written} rules out ${listIds(bare)}, which the chart renders without a namespace. Helm fills it in only after post-rendering.`,
		fix: "Drop the namespace from the target."
	};
}
function matchOnceApplied({ kind, owner, resources }, target) {
	if (kind !== "HelmRelease") return matchIn(resources, target);
	const { name, namespace } = require_deletions.releaseIdentity(owner);
	const byHelm = {
		labels: { "app.kubernetes.io/managed-by": "Helm" },
		annotations: {
			"meta.helm.sh/release-name": name,
			"meta.helm.sh/release-namespace": namespace
		}
	};
	return matchIn(resources.map(({ object }) => ({ object: require_deletions.withMetadata(object, byHelm) })), target);
}
function metadataCause(plan, target, miss, selector) {
	const noun = selector === "labelSelector" ? "label" : "annotation";
	const ruled = `${describeSelector(selector, target[selector])} rules out ${listIds(miss.nearest)}.`;
	const fix = `Select by kind and name, or by ${noun}s that the object itself has when the patch runs.`;
	const later = matchOnceApplied(plan, target);
	if (later) {
		const adder = plan.kind === "FluxInstance" ? "the operator" : "Flux, Helm";
		return {
			why: `${ruled} ${describeObject(later)} gets that ${noun} only afterwards, from ${adder} or a later patch.`,
			fix
		};
	}
	if (!miss.onPods) return {
		why: ruled,
		fix
	};
	return {
		why: `${ruled} The pods of ${require_group_by.describeId(miss.onPods)} have that ${noun}, but a target looks only at the object's own.`,
		fix
	};
}
function selectorCause(plan, target, miss) {
	const fix = "Correct the target, or remove the patch if its object is gone.";
	if (miss?.lost) return {
		why: `It would select ${require_group_by.describeId(miss.lost)}, but an earlier patch deletes or changes that object.`,
		fix: "Move this patch before that one, or remove it."
	};
	if (miss?.destructive) return {
		why: "No such object is rendered.",
		fix: DESTRUCTIVE_PATCH_FIX,
		final: true
	};
	const selector = miss?.selector;
	if (!selector) return {
		why: "No object reaches the patches at all.",
		fix
	};
	if (selector === "namespace") return namespaceCause(plan, target, miss);
	if (selector === "labelSelector" || selector === "annotationSelector") return metadataCause(plan, target, miss, selector);
	const written = describeSelector(selector, target[selector]);
	if (selector === "group" || selector === "version") {
		const apis = miss.nearest.map((id) => `${require_group_by.describeId(id)} (${id.apiVersion})`);
		return {
			why: `${written} rules out ${require_group_by.listWords(apis)}.`,
			fix: "Give group and version as separate fields, with no group for the core API. Or drop both."
		};
	}
	return {
		why: `${written} matches no object.${/\*/.test(target[selector] ?? "") ? " It is a regular expression that must match whole, not a glob." : ""} ${selector === "kind" && miss.alone && target.name ? "Objects of that name" : "Nearest"}: ${listIds(miss.nearest)}.`,
		fix
	};
}
function explainUnmatched(plan, target, miss) {
	return outOfReach(plan, target) ?? notInstalled(plan, target, miss) ?? selectorCause(plan, target, miss);
}
// src/rules/patch-unmatched.ts
const IGNORED = "Flux ignores it and reports no error.";
function selectsNothing(entry, target) {
	const { kind, name, ...others } = target;
	return sentences(`${entry} selects no ${kind ? require_group_by.quote(kind) : "object"}${name ? ` named ${require_group_by.quote(name)}` : ""}.`, IGNORED, Object.values(others).some(Boolean) && `Its target is ${describeTarget(target)}.`);
}
function unmatched(plan, outcome) {
	const { type, entry, path } = outcome;
	const { assumes = [], ...details } = type === "image" ? unmatchedImage(plan, outcome) : unmatchedPatch(plan, outcome);
	const names = plan.kind === "HelmRelease" ? plan.resources.map(({ object }) => object.metadata.name) : [];
	const objectKind = require_group_by.textAt(entry, "target", "kind") ?? "";
	const unshared = {
		kind: "unshared-patch",
		path,
		use: "selected"
	};
	const common = [
		knownValues(names),
		{
			kind: "not-printed",
			objectKind
		},
		unshared
	];
	return {
		...details,
		key: entryKey(entry),
		assumes: [...assumes, ...common]
	};
}
function unmatchedImage(plan, outcome) {
	const name = require_deletions.imageOf(outcome.entry).name ?? "";
	const present = outcome.images ?? [];
	const there = present.length > 0 ? `The images there are ${require_group_by.quote(require_group_by.listWords(present))}.` : "No container is rendered.";
	const { why, fix } = hiddenImage(plan, name) ?? {
		why: there,
		fix: "Write the name exactly as the chart prints it, with its registry and without its tag, or remove the entry."
	};
	const message = `${require_group_by.capitalised(describeEntry(outcome))}, for ${require_group_by.quote(name)}, matches no image. ${IGNORED} ${why}`;
	const namesakes = present.filter((image) => image.split("/").at(-1) === name.split("/").at(-1));
	return {
		at: require_deletions.atField(...outcome.path, "name"),
		message,
		fix,
		assumes: [knownValues(name, namesakes)]
	};
}
function unmatchedPatch(plan, outcome) {
	const patch = require_deletions.patchOf(outcome.entry);
	const name = require_group_by.capitalised(describeEntry(outcome));
	const at = {
		kind: "field",
		path: [...outcome.path, patch.target ? "target" : "patch"]
	};
	const targets = require_deletions.targetedParts(patch).map(({ target }) => target);
	if (plan.kind === "Kustomization") return {
		severity: "warning",
		at,
		message: selectsNothing(name, patch.target ?? {}),
		fix: `${require_deletions.isDestructive(patch) ? DESTRUCTIVE_PATCH_FIX : "Correct the target, or remove the patch."} It sees only this Kustomization's own objects, not those that a chart renders.`,
		assumes: [knownValues(patch.target)]
	};
	const atSync = plan.kind === "FluxInstance" && targets.find((target) => require_deletions.aimsAtAbsentSync(plan.owner, target));
	if (atSync) {
		const words = {
			message: `${name} aims at an object that only spec.sync generates, but Git sets no spec.sync. Its target ${describeTarget(atSync)} matches only if something else sets that field on the live instance.`,
			fix: "Copy the live instance's spec.sync into Git so that the patch can be checked, or remove the patch if nothing sets that field."
		};
		return {
			at,
			...words,
			assumes: [{
				kind: "outside-git",
				otherwise: {
					key: entryKey(outcome.entry),
					...words
				}
			}]
		};
	}
	const [target] = targets;
	if (!target) return {
		at,
		message: `${name} has no target and holds no merge, so it does nothing.`,
		fix: "Complete it, or remove it."
	};
	const { why, fix, final } = explainUnmatched(plan, target, outcome.miss);
	const wasThere = (field, value) => plan.base?.resources.some(({ object }) => require_deletions.selects({
		...target,
		[field]: value
	}, { object }, ["namespace"])) === true;
	const { repair: offered } = outcome;
	const isBystander = offered?.kind === "target" && offered.selector !== "namespace" && wasThere(offered.selector, offered.from) && wasThere(offered.selector, offered.to);
	const repair = final || isBystander ? void 0 : offered;
	return {
		at,
		message: sentences(selectsNothing(name, target), why),
		fix: repair?.description ?? fix,
		assumes: [knownValues(target, valuesRuledOut(plan, target, outcome.miss))],
		...repair && { repair: {
			...repair,
			entry: outcome.path
		} }
	};
}
function valuesRuledOut({ resources }, target, miss) {
	const selector = miss?.alone ? miss.selector : void 0;
	if (selector === "name" || selector === "namespace") return miss?.nearest.map((id) => id[selector]) ?? [];
	if (selector !== "labelSelector" && selector !== "annotationSelector") return [];
	return resources.filter(({ object }) => require_deletions.selects(target, { object }, [selector, "namespace"])).flatMap(({ object }) => Object.entries(require_group_by.fieldsAt(object.metadata, selector === "labelSelector" ? "labels" : "annotations"))).filter(([key]) => target[selector]?.includes(key));
}
const patchUnmatched = {
	id: "patch-unmatched",
	level: "error",
	summary: "A patch or an images entry selects nothing",
	check: eachPlan((plan) => plan.patches.filter(({ selected }) => selected.length === 0).map((outcome) => unmatched(plan, outcome)))
};
// src/rules/reference-missing.ts
function effectOf({ role, soft, path, user }) {
	if (path[1] === "values") return "The chart could not be read, so this is judged from the release's values.";
	if (soft) return "Whatever uses it will fail.";
	if (role === "pod") return "New pods cannot start without it.";
	if (role === "input") return `Flux applies nothing of this ${user.kind} without it.`;
	return path[0] === "subjects" ? "The binding grants it nothing." : `The ${user.kind} cannot work without it.`;
}
const referenceMissing = {
	id: "reference-missing",
	level: "error",
	summary: "An object names a Secret, ConfigMap, key, account, claim, Service or port that nothing provides",
	check: eachUnmet([
		"pod",
		"input",
		"field"
	], ({ need }) => ({
		needs: `needs ${require_group_by.describeId(need.id)}`,
		effect: effectOf(need)
	}))
};
// src/rules/release-failing.ts
const releaseFailing = {
	id: "release-failing",
	level: "error",
	summary: "A release is failing for a cause that no other rule names",
	commands: ["audit"]
};
// src/rules/remediation-missing.ts
function limitedRetries({ head }) {
	const { target, owner } = head;
	const { platform } = head.conditions;
	if (target.kind !== "HelmRelease") return [];
	const actions = ["install", "upgrade"].filter((action) => !remediationOf(owner, action, platform).endless);
	if (actions.length === 0) return [];
	const stated = actions.flatMap((action) => [[
		"spec",
		action,
		"remediation",
		"retries"
	], ["spec", action]]).find((path) => require_group_by.valueAt(owner, ...path) !== void 0);
	const message = `Flux does not keep retrying a failed ${actions.join(" or ")} of this release. A passing fault can leave it stalled until somebody steps in.`;
	const fix = sentences(retryInPlace("To retry in place,", actions), "Setting remediation.retries to -1 also retries, but uninstalls each failed install, with its claims and CRDs.");
	return [{
		key: "retries",
		parts: actions,
		at: {
			kind: "field",
			path: stated ?? ["spec"]
		},
		message,
		fix
	}];
}
const remediationMissing = {
	id: "remediation-missing",
	level: "off",
	summary: "A failed install or upgrade is not retried without limit",
	check: eachTarget(limitedRetries)
};
// src/rules/render-failed.ts
const CAUSES = {
	schema: ["refuses these values", "Correct the value. The chart's values.schema.json says what it takes."],
	template: ["fails to render with these values", "Set or correct the value that the error names, or the template."],
	yaml: ["renders invalid YAML", "Look for a value of the wrong type or shape. `helm template --debug` shows the YAML."],
	"kube-version": ["does not support this Kubernetes version", "Use a chart version that does, or upgrade Kubernetes."],
	chart: ["is not valid", "Correct the chart, or use another version of it."]
};
const STORED = {
	package: {
		why: "The edited chart keeps its version, so Flux upgrades with the chart as it was before this change.",
		fix: "Raise the version in Chart.yaml."
	},
	defaults: {
		why: "Under upgrade.preserveValues, the new chart gets the old chart's defaults.",
		fix: "If the error names a default that is new in the chart, set it in spec.values."
	}
};
const NOT_PACKAGED = "The edited chart keeps its version, so a running cluster fails only once that is raised. A new cluster fails at once.";
async function removedValues({ head: { target } }, { base }) {
	if (target.kind !== "HelmRelease") return [];
	for (const [index, { id, undefined: isUndefined }] of target.inputs.values.entries()) {
		if (!isUndefined || !await base?.graph.find(id)) continue;
		const message = `This change removes or renames ${require_group_by.describeId(id)}, which valuesFrom names. Flux cannot compose this release's values.`;
		const at = require_deletions.atField("spec", "valuesFrom", index, "name");
		return [{
			key: `values:${id.name}`,
			at,
			message,
			fix: "Restore the object, or update this reference.",
			blocking: true,
			stopsTarget: true
		}];
	}
	return [];
}
const renderFailed = {
	id: "render-failed",
	level: "error",
	summary: "Values cannot be composed, or Helm refuses to render the chart",
	commands: ["check", "audit"],
	checkRender: combine(eachFailure({
		helm: ({ error }, { head, base }) => {
			const stored = head.conditions.stored && STORED[head.conditions.stored.gives];
			const why = stored?.why ?? (require_deletions.keepsOldChart(base, head) ? NOT_PACKAGED : "");
			const [verdict, fix] = CAUSES[error.cause];
			const opening = `Chart ${head.chart?.name} ${head.chart?.version} ${verdict}.`;
			return {
				key: `helm:${error.cause}:${error.template ?? ""}`,
				message: sentences(opening, "Flux cannot apply this release.", why, `Helm says: ${require_group_by.quote(error.text)}`),
				fix: stored ? `${stored.fix} Otherwise: ${fix}` : fix,
				assumes: [knownValues(error.text), {
					kind: "helm-error",
					error
				}]
			};
		},
		values: ({ name, reason }) => ({
			key: `values:${name}`,
			message: `Flux cannot compose this release's values. ${require_group_by.capitalised(reason)}.`,
			fix: "Correct the values, or the valuesFrom entry that names them.",
			assumes: [knownValues(reason)]
		}),
		"chart-invalid": ({ reason }) => ({
			key: "chart",
			message: `Flux cannot build this release's chart. ${reason}`,
			fix: "Correct the chart, or the values files that the release lists."
		}),
		"tag-mismatch": ({ tag, version }) => ({
			key: "tag",
			message: `The tag ${tag} holds version ${version} of the chart. Flux refuses that with ChartMutateError.`,
			fix: "Use a tag that equals the chart's version, or pin a digest."
		}),
		"distribution-invalid": ({ reason }) => ({
			key: "distribution",
			message: `flux-operator cannot build this instance. ${reason}`,
			fix: "Correct the field at this line.",
			assumes: [knownValues(reason)]
		})
	}, { blocking: true }), eachTarget(removedValues))
};
// src/rules/source-missing.ts
const nameOf = ({ head }) => require_group_by.describeId(head.target.id);
function describeChart(supply) {
	const named = (name, version) => `${version ? `version ${require_group_by.quote(String(version))} of ` : ""}chart ${name}`;
	if (supply?.kind === "chart" && supply.spec.chart) {
		const { spec, from } = supply;
		return named(require_group_by.quote(String(spec.chart)), from.kind === "remote" && from.source.kind === "HelmRepository" && spec.version);
	}
	if (supply?.kind !== "remote" || supply.source.kind !== "OCIRepository") return "the chart";
	const { digest, semver, tag } = require_group_by.fieldsAt(supply.source, "spec", "ref");
	return named(require_deletions.quoteUrl(require_group_by.textAt(supply.source, "spec", "url") ?? ""), digest || semver || tag);
}
function cannotGet(target) {
	const release = target.head.target;
	return `Flux cannot get ${describeChart(release.kind === "HelmRelease" ? release.inputs.supply : void 0)} for ${nameOf(target)}.`;
}
function ownSourcesWithoutRef({ head, base, history }, change) {
	const { home } = change.head.context;
	const lacksRef = (object) => !Object.values(require_group_by.fieldsAt(object, "spec", "ref")).some(Boolean);
	return (home.hasMaster ? [] : require_deletions.ofKind(head.resources, "GitRepository")).filter(({ object }) => require_deletions.clonesThisRepository(object, home) && lacksRef(object)).map(({ id, text }) => ({
		key: `ref:${require_group_by.formatId(id)}`,
		at: {
			kind: "object",
			object: id,
			path: ["spec", "url"]
		},
		message: `${require_group_by.describeId(id)} has no ref, so Flux clones the branch master. This checkout has no such branch, so nothing that is merged here reaches the cluster through it.`,
		fix: "Set spec.ref.branch to the branch that changes are merged into.",
		assumes: conditions(history === "unknown" || base?.resources.some((earlier) => earlier.text === text) ? ["the remote has no branch master"] : [])
	}));
}
const unmetSources = eachUnmet(["source"], ({ need }) => ({
	needs: `takes its files from ${require_group_by.describeId(need.id)}`,
	effect: "Flux waits for the source, and does nothing with this object meanwhile."
}));
const sourceMissing = {
	id: "source-missing",
	level: "error",
	summary: "A source is defined nowhere, or lacks the chart or version",
	check: combine(eachTarget(ownSourcesWithoutRef), unmetSources),
	checkRender: eachFailure({
		"chart-missing": ({ reason, fix = "Correct the chart's name, version or address, or publish it first." }, target) => ({
			key: "chart",
			message: `${cannotGet(target)} ${reason}`,
			fix
		}),
		"chart-not-generated": ({ reason }, target) => ({
			key: "artifact",
			message: `${cannotGet(target)} ${reason}`,
			fix: "Correct the generator's copy."
		}),
		"revision-missing": ({ source, reason }, target) => ({
			key: "revision",
			message: `Flux cannot get the files of ${nameOf(target)} from ${require_group_by.describeId(source)}. ${reason}`,
			fix: "Correct the source's ref or address, or publish that revision first."
		}),
		"distribution-missing": ({ reason }, target) => ({
			key: "distribution",
			message: `flux-operator cannot build ${nameOf(target)}. ${reason}`,
			fix: "Correct the field at this line.",
			assumes: [knownValues(reason)]
		}),
		"source-undefined": ({ id }, target) => {
			const key = `undefined:${require_group_by.formatId(id)}`;
			const fix = "Correct the reference's kind, name and namespace, or add the source.";
			if (id.name === "") return {
				key,
				message: `${nameOf(target)} names no source for its chart.`,
				fix
			};
			const otherwise = {
				key,
				message: `${nameOf(target)} was not rendered, because no manifest defines ${require_group_by.describeId(id)}. Something else must make that source.`,
				fix: "Define the source in the repository to have the release checked."
			};
			return {
				key,
				message: `The source ${require_group_by.describeId(id)} is defined nowhere in this cluster. ${cannotGet(target)}`,
				fix,
				assumes: [{
					kind: "absent",
					id,
					otherwise
				}]
			};
		}
	}, { blocking: true })
};
// src/rules/uninstall-remediated.ts
const uninstallRemediated = {
	id: "uninstall-remediated",
	level: "warning",
	summary: "Remediation uninstalled a release",
	commands: ["audit"]
};
// src/rules/unknown-field.ts
function suggestion({ error: { path, meant } }) {
	if (!meant) return "";
	return meant.length === path.length && require_group_by.startsWith(meant, path.slice(0, -1)) ? `Did you mean ${require_group_by.quote(String(meant.at(-1)))}? ` : `A field of that name belongs at ${require_group_by.quote(require_group_by.describePath(meant))}. `;
}
const unknownField = {
	id: "unknown-field",
	level: "error",
	summary: "An object holds a field that its schema lacks",
	commands: ["check", "audit"],
	check: eachPlan((plan) => {
		const fix = plan.kind === "HelmRelease" ? UNKNOWN_FIELD_FIX : CORRECT_NAME;
		return describeErrors(plan, ["unknown"], (found) => suggestion(found) + fix);
	})
};
// src/rules/unreachable.ts
const notReached = (key, message) => ({
	key,
	message,
	fix: `Run the check again. ${GIVE_ACCESS}`,
	blocking: true
});
const toolFailed = ({ reason }) => notReached("tool", `The check could not be completed. ${reason}`);
const unreachable = {
	id: "unreachable",
	level: "warning",
	summary: "A source could not be reached, so the check is incomplete",
	status: "unreachable",
	checkRender: eachFailure({
		tool: toolFailed,
		"remote-unreachable": ({ gap, restIsBuilt }) => {
			const message = `${restIsBuilt ? "Part of this Kustomization" : "This Kustomization"} was not checked, because a remote resource could not be reached. It is ${require_deletions.quoteUrl(gap.url)}. ${gap.reason}`;
			return notReached(`remote:${gap.url}`, message);
		},
		"chart-unreachable": ({ reason }) => notReached("chart", `This release was not checked, because its chart could not be fetched. ${reason}`),
		"schema-unreachable": ({ reason }) => notReached("schema", `This release was not checked, because a file that its values schema needs could not be fetched. ${reason}`),
		"distribution-unreachable": ({ reason }) => notReached("distribution", `This instance was not checked, because its distribution could not be fetched. ${reason}`)
	})
};
function runStopped(error) {
	const stop = require_js_yaml.stopFor(error);
	const at = require_deletions.atField();
	if (error instanceof require_js_yaml.FleetError) {
		const fix = "Check the fleet's URL and ref, and that it lists this repository. For a private fleet, give a login.";
		return diagnose(unreachable, {
			at,
			...toolFailed(stop),
			fix
		});
	}
	return stop.kind === "limit" ? diagnose(limitExceeded, {
		at,
		...pastLimit(stop)
	}) : diagnose(unreachable, {
		at,
		...toolFailed(stop)
	});
}
function commitStopped(error) {
	if (!(error instanceof require_js_yaml.UsageError)) return runStopped(error);
	const fix = "Fetch the missing history, for example with `git fetch --unshallow`.";
	const words = notReached("history", `This commit was not checked. ${error.message}`);
	return diagnose(unreachable, {
		...words,
		at: require_deletions.atField(),
		fix
	});
}
// src/rules/unverified.ts
const failures = eachFailure({
	"input-unsupported": ({ file, flaw }) => ({
		key: "unsupported",
		message: `This Kustomization was not built, because it may read files outside the repository. ${file} ${flaw.reason}.`,
		fix: "Keep the plugin's configuration in a plain file of this repository."
	}),
	"input-elsewhere": ({ path }) => ({
		key: "opaque",
		message: `This Kustomization was not built, because ${require_group_by.quote(path)} could not be fetched. It comes from a submodule or an included repository.`,
		fix: GIVE_ACCESS
	}),
	"patch-encrypted": () => ({
		key: "sops",
		message: "This Kustomization was not built, because one of its patches is encrypted. Flux decrypts the patch first, and without the key it does not apply.",
		fix: "Leave apiVersion, kind and metadata in the clear, with SOPS's encrypted_regex."
	}),
	"path-variable": ({ path }) => ({
		key: "path",
		message: `This Kustomization was not built, because its path holds a variable. Nothing in the repository defines the variable in ${require_group_by.quote(path)}.`,
		fix: GIVE_VARIABLE
	}),
	"set-unsupported": ({ id, reason }) => ({
		key: `set:${id.namespace}/${id.name}`,
		message: `${require_group_by.describeId(id)} was not expanded, so its objects were not checked. The cause: ${require_group_by.quote(reason)}`,
		fix: "Check it with `flux-operator build resourceset`."
	}),
	"chart-hidden": ({ causes }) => ({
		key: "chart",
		message: `This release was not rendered, because its chart is not known. That depends on ${causes.join(" and ")}.`,
		fix: GIVE_VARIABLE
	}),
	"chart-elsewhere": () => ({
		key: "chart",
		message: "This release was not rendered, because files of its chart could not be fetched. They lie in a submodule or an included repository.",
		fix: GIVE_ACCESS
	}),
	"chart-oversized": ({ reason, fix = "" }) => ({
		key: "size",
		message: `Flux may refuse this release's chart for its size. ${reason} This repository does not show the controller's flags.`,
		fix
	}),
	"source-opaque": ({ id }) => ({
		key: "chart",
		message: `This release was not rendered, because ${require_group_by.describeId(id)} cannot be read from here.`,
		fix: "Publish the chart to a Helm repository, a registry or Git to have it checked."
	}),
	"distribution-hidden": ({ causes }) => ({
		key: "distribution",
		message: `This instance was not built, because its distribution is not known. That depends on ${causes.join(" and ")}.`,
		fix: GIVE_VARIABLE
	})
});
const unreadKustomizations = unreadRemovals("Kustomization", "Flux will delete this Kustomization and all that it applied. Its files could not be read, so it is not known whether that includes data.", "Read the output of `flux tree kustomization` before the merge. To keep its objects, first merge prune: false, with no deletionPolicy.");
function substitutedIn({ head, base, dependent }) {
	const { kind, object, kustomization } = head.target;
	if (kind !== "Kustomization") return [object, head.values];
	if (kustomization.variables.unseen.length === 0) return [];
	const before = new Set(dependent ? [] : base?.resources.map(({ text }) => text));
	return head.resources.filter((each) => !before.has(each.text) && !["HelmRelease", "FluxInstance"].includes(each.kind)).map((each) => each.object);
}
function undefinedVariables(target, { head }) {
	const bySources = new Map();
	for (const { variable = "", undefinedSources = [] } of head.context.placeholders.within(substitutedIn(target))) if (undefinedSources.length > 0) require_group_by.memoize(bySources, undefinedSources.map(require_group_by.describeId).join(" or "), () => []).push(variable);
	const { kind, id } = target.head.target;
	return [...bySources].map(([sources, names]) => {
		const words = (all, targets) => ({
			key: `variables:${sources}`,
			message: sentences(`The repository does not define ${sources}, which substituteFrom names.`, `${targets > 1 ? `This and ${targets - 1} other targets were` : "This was"} checked with a placeholder for ${[...new Set(all)].sort().join(", ")}.`),
			fix: GIVE_VARIABLE
		});
		const at = kind === "Kustomization" ? require_deletions.atField("spec", "postBuild", "substituteFrom") : {
			kind: "input",
			object: id,
			path: [],
			text: `\${${names[0]}`
		};
		return {
			...words(names, 1),
			at,
			fallback: true,
			merge: {
				names,
				words
			}
		};
	});
}
function undefinedValues({ head: { target } }) {
	if (target.kind !== "HelmRelease") return [];
	return target.inputs.values.flatMap(({ id, undefined: isUndefined }, index) => {
		const at = require_deletions.atField("spec", "valuesFrom", index, "name");
		const message = `The repository does not define ${require_group_by.describeId(id)}, which valuesFrom names. This release was checked without those values. If the cluster lacks the object too, the release fails.`;
		return isUndefined ? {
			key: `values:${require_group_by.describeId(id)}`,
			at,
			message,
			fix: "Add the object, or correct its name. If it is made outside Git, waive this.",
			fallback: true
		} : [];
	});
}
function instanceDowngrade({ kind, owner, base }) {
	const path = [
		"spec",
		"distribution",
		"version"
	];
	const [from, to] = [base?.owner, owner].map((instance) => require_group_by.parseFluxVersion(require_group_by.textAt(instance, ...path) ?? "")?.minor);
	if (kind !== "FluxInstance" || from === void 0 || to === void 0 || to >= from) return [];
	const message = `This change takes Flux from 2.${from} down to 2.${to}. flux-operator refuses that if the cluster has already applied 2.${from}.`;
	const fix = `Stay on 2.${from}, unless the instance's status shows that it was never applied.`;
	return [{
		key: "downgrade",
		at: require_deletions.atField(...path),
		message,
		fix
	}];
}
const unverified = {
	id: "unverified",
	level: "warning",
	summary: "The answer depends on something that the repository cannot supply",
	status: "unverified",
	checkRender: combine(failures, unreadSources(true), unreadKustomizations, eachTarget(undefinedVariables), eachTarget(undefinedValues)),
	check: eachPlan(instanceDowngrade)
};
function submoduleMoved(folder, isRead) {
	const effect = isRead ? "A source of Flux includes its files, and they were not checked." : "No source that was found includes submodules, so Flux should not see it.";
	return diagnose(isRead ? unverified : notChecked, {
		key: `submodule:${folder}`,
		at: {
			kind: "file",
			file: folder
		},
		message: `This change moves, adds or removes the submodule ${require_group_by.quote(folder)}. ${effect}`,
		fix: isRead ? GIVE_ACCESS : "Nothing, if Flux does not need its files."
	});
}
// src/rules/upgrade-latched.ts
const upgradeLatched = {
	id: "upgrade-latched",
	level: "error",
	summary: "A release reports Ready although its last upgrade failed",
	commands: ["audit"]
};
// src/helm/chart/chart.ts
function defaultsOf({ files, fact }) {
	return fact("defaults", () => {
		const [defaults] = files.has("values.yaml") ? require_group_by.documentsOf(files.read("values.yaml")) : [{}];
		return defaults === void 0 ? null : require_group_by.fieldsAt(defaults);
	});
}
// src/helm/chart/declared.ts
const OPEN = {
	open: true,
	keys: [],
	below: () => []
};
const NAMED = {
	keys: [],
	below: () => []
};
const MOST_PATHS = 2e4;
const MOST_LEVELS = 8;
const childrenOf = (shapes, key) => [...new Set(shapes.flatMap((shape) => shape.below(key)))];
const descend = (shapes, path) => path.reduce(childrenOf, shapes);
function depthIn(root, path) {
	let shapes = root;
	for (const [depth, key] of path.entries()) {
		shapes = childrenOf(shapes, key);
		if (shapes.length === 0) return depth;
		if (shapes.some(({ open }) => open)) break;
	}
	return path.length;
}
function nest([key, ...rest], shapes) {
	if (key === void 0) return shapes;
	const inner = nest(rest, shapes);
	return [{
		keys: [key],
		below: (other) => other === key ? inner : []
	}];
}
function ofDefaults(value, leaf = OPEN) {
	if (!require_group_by.isFields(value) || Object.keys(value).length === 0) return leaf;
	return {
		keys: Object.keys(value),
		below: (key) => Object.hasOwn(value, key) ? [ofDefaults(value[key], leaf)] : []
	};
}
function ofSchema(root) {
	const known = new WeakMap();
	const branchesOf = (schema, found = new Set()) => {
		if (!require_group_by.isFields(schema) || found.has(schema)) return found;
		found.add(schema);
		const pointer = require_group_by.textAt(schema, "$ref")?.match(/^#(.*)/)?.[1];
		const others = [
			pointer === void 0 ? void 0 : require_group_by.valueAt(root, ...pointer.split("/").slice(1)),
			...[
				"allOf",
				"anyOf",
				"oneOf"
			].flatMap((word) => require_group_by.listAt(schema, word)),
			schema.then,
			schema.else
		];
		for (const other of others) branchesOf(other, found);
		return found;
	};
	const shapeOf = (schema) => {
		if (!require_group_by.isFields(schema)) return OPEN;
		return require_group_by.memoize(known, schema, () => {
			const branches = [...branchesOf(schema)];
			const keys = branches.flatMap((branch) => Object.keys(require_group_by.fieldsAt(branch, "properties")));
			const wildcards = branches.flatMap((branch) => [...Object.values(require_group_by.fieldsAt(branch, "patternProperties")), branch.additionalProperties]).filter(require_group_by.isFields);
			return {
				open: branches.some((branch) => /^[^#]/.test(require_group_by.textAt(branch, "$ref") ?? "")) || keys.length + wildcards.length === 0,
				keys,
				below: (key) => (keys.includes(key) ? branches.flatMap((each) => require_group_by.valueAt(each, "properties", key) ?? []) : wildcards).map(shapeOf)
			};
		});
	};
	return [shapeOf(root)];
}
function ofTemplates(code) {
	const paths = new Map();
	for (const [index, action] of code.entries()) for (const { 1: path = "", index: at, 0: all } of action.matchAll(/\.Values((?:\.\w+){1,20})/g)) {
		const isPrinted = /\bto(Yaml|Json)[ (]+\$?[\w.]*$/.test(action.slice(Math.max(0, at - 40), at)) || /^[ )]*\| *to(Yaml|Json)/.test(action.slice(at + all.length)) || /^with\b/.test(action) && /\btoYaml \.(?!\w)|^\. *\| *toYaml/.test(code[index + 1] ?? "");
		paths.set(path, isPrinted && !action.includes(":=") ? OPEN : paths.get(path) ?? NAMED);
	}
	return [...paths].flatMap(([path, shape]) => nest(path.split(".").slice(1), [shape]));
}
function readDeclarations({ files }) {
	const read = (file) => files.has(file) ? require_group_by.documentsOf(files.read(file))[0] : void 0;
	const codeUnder = (folder) => files.paths.filter((file) => file.startsWith(`${folder}templates/`) && !file.endsWith("NOTES.txt")).flatMap((file) => require_deletions.actionsIn(require_group_by.textOf(files.read(file))).map(({ code }) => code));
	const folders = files.paths.flatMap((file) => /^((?:charts\/[^/]+\/)*)Chart\.yaml$/.exec(file)?.[1] ?? []);
	const code = new Map(folders.map((folder) => [folder, codeUnder(folder)]));
	const isLibrary = (folder) => require_group_by.textAt(read(`${folder}Chart.yaml`), "type") === "library";
	const known = new Map();
	const shapesOf = (folder) => require_group_by.memoize(known, folder, () => {
		const dependencies = ["Chart.yaml", "requirements.yaml"].flatMap((file) => require_group_by.listAt(read(folder + file), "dependencies"));
		const shapes = [
			ofDefaults(read(`${folder}values.yaml`)),
			...ofSchema(read(`${folder}values.schema.json`)),
			...ofTemplates(code.get(folder) ?? [])
		].map((shape) => ({
			...shape,
			open: false
		}));
		for (const dependency of dependencies) {
			const switches = [...require_group_by.textAt(dependency, "condition")?.split(",") ?? [], ...require_group_by.listAt(dependency, "tags").map((tag) => `tags.${tag}`)];
			shapes.push(...switches.flatMap((path) => nest(path.trim().split("."), [OPEN])));
		}
		for (const sub of folders.filter((each) => each.startsWith(folder) && /^charts\/[^/]+\/$/.test(each.slice(folder.length)))) {
			const name = require_group_by.textAt(read(`${sub}Chart.yaml`), "name") ?? "";
			const own = shapesOf(sub);
			const uses = dependencies.filter((dependency) => require_group_by.textAt(dependency, "name") === name);
			for (const use of uses.length > 0 ? uses : [{}]) {
				shapes.push(...nest([require_group_by.textAt(use, "alias") ?? name], own));
				for (const entry of require_group_by.listAt(use, "import-values")) {
					const [from, to] = require_group_by.isFields(entry) ? [entry.child, entry.parent] : [`exports.${entry}`, ""];
					const [child = [], parent = []] = [from, to].map((path) => String(path).split(".").filter(Boolean));
					shapes.push(...nest(parent, descend(own, child)));
				}
			}
			shapes.push(...nest(["global"], childrenOf(own, "global")));
			if (isLibrary(sub)) shapes.push(ofDefaults(read(`${sub}values.yaml`), NAMED), ...ofSchema(read(`${sub}values.schema.json`)), ...ofTemplates(code.get(sub) ?? []));
		}
		return shapes;
	});
	const root = shapesOf("");
	const words = require_group_by.once(() => new Set([...code.values()].flat().join("\n").match(/(?<=[."])[\w-]+/g)));
	return {
		usesLibrary: folders.some(isLibrary),
		names: (key) => words().has(key),
		depthOf: (path) => depthIn(root, path),
		paths: require_group_by.once(() => {
			const found = [{
				path: [],
				shapes: root
			}];
			for (const { path, shapes } of found) {
				if (found.length > MOST_PATHS || path.length >= MOST_LEVELS) break;
				for (const key of new Set(shapes.flatMap(({ keys }) => keys))) found.push({
					path: [...path, key],
					shapes: childrenOf(shapes, key)
				});
			}
			return found.slice(1).map(({ path }) => path);
		})
	};
}
const isInDefaults = (chart, path) => depthIn([ofDefaults(defaultsOf(chart))], path) === path.length;
const declarations = new WeakMap();
const declarationsOf = (chart) => require_group_by.memoize(declarations, chart.files, () => readDeclarations(chart));
// src/helm/meant-value.ts
const flat = (keys) => keys.join("").replace(/[\W_]/g, "").toLowerCase();
const stepsBetween = (a, b) => a.filter((key) => !b.includes(key)).length + b.filter((key) => !a.includes(key)).length;
function meantValue(declared, values, path, before) {
	const name = flat(path.slice(-1));
	const endsOf = (keys) => [
		1,
		2,
		3
	].map((length) => flat(keys.slice(-length)));
	const costOf = (other) => {
		const steps = stepsBetween(path.slice(0, -1), other.slice(0, -1));
		const isElsewhere = endsOf(other).includes(name) || endsOf(path).includes(flat(other.slice(-1)));
		const edits = steps === 0 ? (0, import_fastest_levenshtein.distance)(name, flat(other.slice(-1))) : Number.POSITIVE_INFINITY;
		if (edits <= Math.min(2, name.length / 3)) return edits / 10;
		if (other.toSorted().join() === path.toSorted().join()) return .5;
		return isElsewhere && require_group_by.valueAt(values, ...other) === void 0 ? steps + 1 : Number.POSITIVE_INFINITY;
	};
	const keys = Object.keys(require_group_by.fieldsAt(values, ...path));
	const [best, next] = declared.paths().map((other) => ({
		other,
		cost: costOf(other)
	})).filter(({ cost }) => Number.isFinite(cost)).map(({ other, cost }) => {
		const fits = keys.length === 0 || keys.some((key) => declared.depthOf([...other, key]) > other.length);
		return {
			other,
			cost: cost + (before?.depthOf(other) === other.length ? 10 : 0),
			isNear: cost <= 3,
			fits: fits || cost < 1
		};
	}).filter(({ fits }) => fits).sort((a, b) => a.cost - b.cost);
	return best && (!next || best.isNear && best.cost < next.cost) ? best.other : void 0;
}
// src/helm/unread-values.ts
const RENDERS = 6;
const MOST_RENDERS = 30;
function valuePaths(values, above = []) {
	return Object.entries(values).flatMap(([key, value]) => require_group_by.isFields(value) && Object.keys(value).length > 0 ? valuePaths(value, [...above, key]) : [[...above, key]]);
}
function undeclaredValues(chart, values) {
	const paths = valuePaths(values).filter((path) => !isInDefaults(chart, path));
	if (paths.length === 0) return [];
	const declared = declarationsOf(chart);
	const isDormant = (path, depth) => depth > 0 && path.some((_, end) => end > depth && declared.names("enabled") && require_group_by.valueAt(values, ...path.slice(0, end), "enabled") === false && !declared.paths().some((other) => other.length === depth + 1 && require_group_by.startsWith(other, path.slice(0, depth))));
	return paths.filter((path) => {
		const depth = declared.depthOf(path);
		return depth < path.length && !isDormant(path, depth);
	});
}
function edited(values, paths, edit, depth = 0) {
	const byKey = require_group_by.groupBy(paths, (path) => path[depth]);
	const entries = Object.entries(values).flatMap(([key, value]) => {
		const own = byKey.get(key);
		if (!own) return [[key, value]];
		const isLeaf = own[0].length === depth + 1;
		const result = isLeaf ? edit(value, own[0]) : edited(value, own, edit, depth + 1);
		return result === void 0 || !isLeaf && Object.keys(result).length === 0 ? [] : [[key, result]];
	});
	return Object.fromEntries(entries);
}
function marked(value, mark, flips) {
	const word = `probe${mark}`;
	if (JSON.stringify(value) === "{}") return { [word]: word };
	if (JSON.stringify(value) === "[]") return [word];
	return require_group_by.mapLeaves(value, (leaf) => {
		if (typeof leaf === "number") return Number(`${leaf === 1 ? 2 : 1}.${mark}`);
		return flips && typeof leaf === "boolean" ? !leaf : word;
	});
}
function split(paths, depth = 0) {
	const groups = [...require_group_by.groupBy(paths, (path) => path[depth]).values()].sort((a, b) => a.length - b.length);
	if (groups.length === 1) return split(paths, depth + 1);
	const middle = groups.length >> 1;
	return [groups.slice(0, middle).flat(), groups.slice(middle).flat()];
}
function byLikelihood(paths, declared) {
	const isNamed = (path) => {
		const rest = path.slice(declared.depthOf(path));
		return declared.names(rest[0] ?? "") || declared.usesLibrary && declared.names(rest.at(-1) ?? "");
	};
	return [paths.filter((path) => !isNamed(path)), paths.filter(isNamed)].filter(({ length }) => length > 0);
}
async function unreadValues(chart, values, probe, suspects) {
	const actual = suspects.length > 0 ? await probe.output() : void 0;
	if (actual === void 0) return [];
	const declared = declarationsOf(chart);
	const unread = [];
	const outputs = new Map();
	const render = async (tree, role) => {
		const key = JSON.stringify([tree, role]);
		const found = new Set(unread.map((path) => path.slice(0, declared.depthOf(path) + 1).join("\n"))).size;
		if (!outputs.has(key) && outputs.size >= Math.min(RENDERS * Math.max(1, found), MOST_RENDERS)) return void 0;
		return require_group_by.memoize(outputs, key, () => probe.outputWith(tree, role));
	};
	const lines = require_group_by.once(() => actual.split("\n"));
	const repeated = require_group_by.once(async () => (await render(values, "again"))?.split("\n"));
	const isSame = async (tree) => {
		const output = await render(tree);
		if (output === actual || output === void 0 || !chart.traits.volatile) return output === actual;
		const own = output.split("\n");
		const again = own.length === lines().length ? await repeated() : void 0;
		return again?.length === own.length && lines().every((line, index) => line === own[index] || line !== again[index]);
	};
	const marks = new Map(suspects.map((path, index) => [path, `739${String(index).padStart(6, "0")}1`]));
	const withMarks = (paths, flips) => edited(values, paths, (value, path) => marked(value, marks.get(path) ?? "", flips));
	const printed = new Set();
	const isUnprinted = (path) => !printed.has(marks.get(path) ?? "");
	const learnFrom = (output = "") => {
		const decoded = output.match(/[\w+/]{16,}/g)?.map((word) => Buffer.from(word, "base64").toString("latin1"));
		for (const mark of `${output}\n${decoded?.join("\n")}`.match(/739\d{6}1/g) ?? []) printed.add(mark);
	};
	learnFrom(await render(withMarks(suspects, suspects.length === 1)));
	const queue = byLikelihood(suspects.filter(isUnprinted), declared);
	const all = queue.flat();
	const isInert = queue.length > 1 && all.length === suspects.length && await isSame(withMarks(all, false));
	for (let rest = isInert ? [all] : queue; rest.length > 0;) {
		const [first = [], ...others] = rest;
		const group = first.filter(isUnprinted);
		let isUnread = group.length > 0 && await isSame(withMarks(group, true));
		if (isUnread) isUnread = await isSame(edited(values, group, () => void 0));
		else if (group.length > 0) learnFrom(await render(withMarks(group, true)));
		if (isUnread) unread.push(...group);
		const left = isUnread ? [] : group.filter(isUnprinted);
		const parts = left.length < group.length ? [left] : left.length > 1 ? split(left) : [];
		rest = [...others, ...parts.filter(({ length }) => length > 0)];
	}
	return unread;
}
// src/rules/value-ignored.ts
const partOf = (values, path) => JSON.stringify([path, require_group_by.valueAt(values, ...path)]);
const shown = (path) => require_group_by.quote(require_group_by.describePath(path));
async function affected({ head, base }, paths) {
	const [values = {}, earlier = {}] = [head.values, base?.values];
	const isEdited = (path) => partOf(values, path) !== partOf(earlier, path);
	if (paths.every(isEdited)) return paths;
	const [before = "", after = ""] = await Promise.all([base?.probe?.output(), head.probe?.output()]);
	const loses = (text) => text !== "" && after.split(text).length < before.split(text).length;
	const templatesIn = (tree) => JSON.stringify(tree).match(/\{\{[^{}]*/g);
	if (before === "" || loses("\n") || !(0, node_util.isDeepStrictEqual)(templatesIn(values), templatesIn(earlier))) return paths;
	return paths.filter((path) => isEdited(path) || loses(String(require_group_by.valueAt(values, ...path))));
}
async function suspectsOf(target, change) {
	const { head, base, sought } = target;
	const { chart, values } = head;
	if (!chart || !values || !head.rendered) return [];
	const settingsOf = (cluster) => [cluster?.platform, cluster?.config];
	const differsOnlyInValues = base?.chart?.digest === chart.digest && (0, node_util.isDeepStrictEqual)(settingsOf(change.base), settingsOf(change.head));
	const isSought = (path) => sought?.has(partOf(values, path)) === true;
	if (sought ? !valuePaths(values).some(isSought) : differsOnlyInValues && (0, node_util.isDeepStrictEqual)(base.values, values)) return [];
	const undeclared = undeclaredValues(chart, values).filter((path) => require_group_by.valueAt(head.probe?.twin, ...path) !== void 0 && !require_deletions.holdsPlaceholder(path));
	const wanted = sought ? undeclared.filter(isSought) : differsOnlyInValues ? await affected(target, undeclared) : undeclared;
	const rootOf = (path) => JSON.stringify(path.slice(0, declarationsOf(chart).depthOf(path) + 1));
	const roots = new Set(wanted.map(rootOf));
	return undeclared.filter((path) => roots.has(rootOf(path)));
}
function placeOf({ object, inputs }, path) {
	const references = require_group_by.listAt(object, "spec", "valuesFrom");
	const sets = (index) => {
		const alone = {
			...object,
			spec: { valuesFrom: [references[index]] }
		};
		return require_group_by.valueAt(require_deletions.valuesOrNone(alone, inputs.values.slice(index, index + 1)), ...path) !== void 0;
	};
	const index = require_group_by.valueAt(object, "spec", "values", ...path) !== void 0 ? -1 : references.findLastIndex((_, each) => sets(each));
	const input = inputs.values[index];
	if (!input) return require_deletions.atField("spec", "values", ...path);
	return require_group_by.textAt(references[index], "targetPath") === void 0 ? {
		kind: "input",
		object: input.id,
		path: input.path,
		inner: path
	} : require_deletions.atField("spec", "valuesFrom", index, "targetPath");
}
async function unreadIn({ chart, values, probe }, paths) {
	return chart && values && probe ? unreadValues(chart, values, probe, paths) : [];
}
const unreadOf = require_group_by.memoized(async (target, ends) => unreadIn(target.head, await suspectsOf(target, ends)));
async function isReadByAnother({ head }, own, at, key) {
	if (at.kind !== "input") return false;
	const isSameFile = ({ id, path }) => require_group_by.sameId(id, at.object) && (0, node_util.isDeepStrictEqual)(path, at.path);
	for (const other of await head.referrers(at.object)) {
		if (other.kind !== "HelmRelease" || !other.inputs.values.some(isSameFile)) continue;
		const result = require_group_by.sameId(other.id, own.target.id) ? own : await head.render(other);
		const { chart, values = {} } = result;
		if (!chart || chart.name === own.chart?.name) continue;
		const [all, undeclared] = [valuePaths(values), undeclaredValues(chart, values)].map((paths) => paths.filter((path) => require_group_by.startsWith(path, key)));
		if (undeclared.length < all.length || (await unreadIn(result, undeclared)).length < all.length) return true;
	}
	return false;
}
async function ignoredValues(target, change) {
	const { head, base } = target;
	const { chart, values, target: release } = head;
	const unread = await unreadOf(target, change);
	if (!chart || !values || release.kind !== "HelmRelease" || unread.length === 0) return [];
	const [declared, leaves] = [declarationsOf(chart), valuePaths(values)];
	const below = (paths, key) => paths.filter((path) => require_group_by.startsWith(path, key));
	const keys = new Map();
	for (const path of unread) {
		if ([...keys.values()].some((key) => require_group_by.startsWith(path, key))) continue;
		let key = path.slice(0, declared.depthOf(path) + 1);
		while (below(leaves, key).length > below(unread, key).length) key = path.slice(0, key.length + 1);
		keys.set(JSON.stringify(key), key);
	}
	const found = [];
	for (const [id, key] of keys) {
		const at = placeOf(release, key);
		if (await isReadByAnother(change, head, at, key)) continue;
		const own = below(unread, key);
		const before = base?.chart && base.chart.digest !== chart.digest ? declarationsOf(base.chart) : void 0;
		const isStranded = own.some((path) => before?.depthOf(path) === path.length);
		const inside = own.filter((path) => path.length > key.length);
		const [hint] = [key, ...inside.slice(0, 3)].flatMap((path) => {
			const meant = meantValue(declared, values, path, isStranded ? before : void 0);
			return meant ? `${shown(path)} should be ${shown(meant)}` : [];
		});
		const under = require_group_by.listWords(inside.map((path) => shown(path.slice(key.length))));
		found.push({
			key: id,
			parts: own.map((path) => partOf(values, path)),
			at,
			message: sentences(`Chart ${chart.name} ${chart.version} ${isStranded ? "no longer reads" : "does not read"} the value ${shown(key)}.`, "The chart does not declare it, and Helm renders the same without it and with another value.", under && `What is under it is ignored too: ${under}.`),
			fix: hint ? `Check in the chart's values.yaml whether ${hint}. Once corrected, the value takes effect.` : "Look up the right key in the chart's values.yaml or upgrade notes. If there is none, remove the value.",
			assumes: [{
				kind: "unread-value",
				named: key.slice(declared.depthOf(key)).every(declared.names)
			}]
		});
	}
	return found;
}
const valueIgnored = {
	id: "value-ignored",
	level: "warning",
	summary: "The chart does not read a Helm value",
	prefetch: (target, ends) => void unreadOf(target, ends).catch(() => {}),
	check: eachTarget(ignoredValues)
};
// src/flux/blanks.ts
const blanksIn = require_group_by.memoized((resource) => {
	const { values, unseen } = resource.kustomization.variables;
	const blanks = [];
	const substitute = (text, filled) => require_deletions.envsubst(text, (name) => name === filled ? require_deletions.placeholderFor(name) : values.get(name)?.value);
	require_group_by.forEachLeaf(resource.unsubstituted?.(), (leaf, path) => {
		for (const written of [leaf, ...path]) {
			if (typeof written !== "string" || !written.includes("${")) continue;
			const result = substitute(written);
			if (result.kind === "failed") continue;
			const empty = result.used.filter((name) => values.get(name)?.value === "" && written.includes(`\${${name}}`));
			for (const name of [...unseen.length > 0 ? [] : result.unset, ...empty]) if (require_group_by.valueAt(substitute(written, name), "text") !== result.text) blanks.push({
				name,
				isSet: values.has(name),
				path,
				written
			});
		}
	});
	return blanks;
});
// src/rules/variable-unset.ts
const stableKey = (id) => require_group_by.idKey({
	...id,
	name: id.name.replace(require_deletions.HASH_SUFFIX, "")
});
async function blankedUses(result) {
	if (!result?.rendered || result.target.kind !== "Kustomization" || !result.target.resource) return [];
	const { platform } = result.conditions;
	const { unset, resources } = await result.target.kustomization.build();
	return unset.flatMap((use) => {
		const { name, user } = use;
		const resource = resources.find((each) => each.kind === user.kind && require_group_by.sameId(each.id, user));
		const blanks = resource?.unsubstituted ? blanksIn(resource).filter((each) => each.name === name) : [{ path: [] }];
		const matters = ({ path }) => user.kind !== "CustomResourceDefinition" || path.at(-1) !== "description";
		return failsBuild(use, platform) ? [] : blanks.filter(matters).map(({ path }) => ({
			...use,
			path,
			part: JSON.stringify([
				name,
				stableKey(user),
				path.filter((key) => typeof key === "string")
			])
		}));
	});
}
async function unsetVariables({ head, base, sought }) {
	const uses = await blankedUses(head);
	if (uses.length === 0) return [];
	const earlier = new Set((await blankedUses(base)).map(({ part }) => part));
	const { nameless = [] } = await head.target.kustomization.build();
	return [...require_group_by.groupBy(uses, ({ name }) => name)].map(([name, all]) => {
		const fresh = all.filter(({ part }) => !earlier.has(part));
		const { user, path, plain } = fresh[0] ?? all[0];
		const users = [...new Set([user, ...all.map((use) => use.user)].map((id) => require_group_by.describeId(id)))];
		const meant = [...head.target.kustomization.variables.values.keys()].find((other) => (0, import_fastest_levenshtein.distance)(name.toUpperCase(), other.toUpperCase()) <= Math.min(2, name.length / 3));
		const isSkipped = nameless.some((id) => require_group_by.sameId(id, user) && require_group_by.mentions(id.name, name));
		const blanked = (ids) => `The variable ${name} is not set, so Flux replaces it with nothing in ${ids}.`;
		const effect = isSkipped && "Flux skips an object without a name, and stays Ready.";
		return {
			key: name,
			parts: all.map(({ part }) => part),
			at: {
				kind: "input",
				object: user,
				path,
				text: `\${${name}${plain ? "}" : ""}`
			},
			message: sentences(naming(users, blanked), effect),
			fix: `${meant ? `Did you mean ${meant}? Otherwise define` : "Define"} ${name}, or give it a default as in \${${name}:=value}. If it is a script's or a dashboard's own variable, write $\${${name}} to keep it as text.`,
			assumes: fresh.length > 0 && !sought ? [{
				kind: "unset-variable",
				name
			}] : []
		};
	});
}
const variableUnset = {
	id: "variable-unset",
	level: "warning",
	summary: "Substitution replaces an unset variable with nothing",
	check: eachTarget(unsetVariables)
};
// src/rules/waiver-unused.ts
const waiverUnused = {
	id: "waiver-unused",
	level: "notice",
	summary: "A waiver matches no finding"
};
function unusedWaiver({ rule, target }, file) {
	return diagnose(waiverUnused, {
		key: `${rule} ${target}`,
		at: {
			kind: "file",
			file
		},
		message: `The waiver of ${rule} for ${target} matches no finding.`,
		fix: "Remove it once the change that needed it is merged, so that it cannot hide a later one."
	});
}
// src/rules/index.ts
var rules_exports = require_rolldown_runtime.__exportAll({
	RULES: () => RULES,
	ruleOf: () => ruleOf
});
const RULES = [
	buildFailed,
	sourceMissing,
	dependencyBroken,
	namespaceMissing,
	crdMissing,
	referenceMissing,
	renderFailed,
	patchFailed,
	patchUnmatched,
	patchNoEffect,
	valueIgnored,
	variableUnset,
	changeIgnored,
	immutableField,
	unknownField,
	invalidField,
	applyRefused,
	admissionDenied,
	apiRemoved,
	accessDenied,
	imageMissing,
	crdUninstallRisk,
	dataLoss,
	ownershipConflict,
	remediationMissing,
	unverified,
	unreachable,
	limitExceeded,
	notChecked,
	waiverUnused,
	upgradeLatched,
	releaseFailing,
	uninstallRemediated
];
function ruleOf(id) {
	const rule = RULES.find((candidate) => candidate.id === id);
	if (!rule) throw new Error(`There is no rule ${id}.`);
	return rule;
}
Object.defineProperty(exports, "CORRECT_NAME", {
	enumerable: true,
	get: function() {
		return CORRECT_NAME;
	}
});
Object.defineProperty(exports, "CORRECT_VALUE", {
	enumerable: true,
	get: function() {
		return CORRECT_VALUE;
	}
});
Object.defineProperty(exports, "GIVE_VARIABLE", {
	enumerable: true,
	get: function() {
		return GIVE_VARIABLE;
	}
});
Object.defineProperty(exports, "IN_CHART", {
	enumerable: true,
	get: function() {
		return IN_CHART;
	}
});
Object.defineProperty(exports, "NOTHING_FOUND", {
	enumerable: true,
	get: function() {
		return NOTHING_FOUND;
	}
});
Object.defineProperty(exports, "NO_DIFF", {
	enumerable: true,
	get: function() {
		return NO_DIFF;
	}
});
Object.defineProperty(exports, "RULES", {
	enumerable: true,
	get: function() {
		return RULES;
	}
});
Object.defineProperty(exports, "UNKNOWN_FIELD_FIX", {
	enumerable: true,
	get: function() {
		return UNKNOWN_FIELD_FIX;
	}
});
Object.defineProperty(exports, "admissionDenied", {
	enumerable: true,
	get: function() {
		return admissionDenied;
	}
});
Object.defineProperty(exports, "apiRemoved", {
	enumerable: true,
	get: function() {
		return apiRemoved;
	}
});
Object.defineProperty(exports, "applyRefused", {
	enumerable: true,
	get: function() {
		return applyRefused;
	}
});
Object.defineProperty(exports, "blanksIn", {
	enumerable: true,
	get: function() {
		return blanksIn;
	}
});
Object.defineProperty(exports, "cannotApply", {
	enumerable: true,
	get: function() {
		return cannotApply;
	}
});
Object.defineProperty(exports, "combine", {
	enumerable: true,
	get: function() {
		return combine;
	}
});
Object.defineProperty(exports, "commitStopped", {
	enumerable: true,
	get: function() {
		return commitStopped;
	}
});
Object.defineProperty(exports, "conditions", {
	enumerable: true,
	get: function() {
		return conditions;
	}
});
Object.defineProperty(exports, "controllerSettings", {
	enumerable: true,
	get: function() {
		return controllerSettings;
	}
});
Object.defineProperty(exports, "defaultsOf", {
	enumerable: true,
	get: function() {
		return defaultsOf;
	}
});
Object.defineProperty(exports, "describeObject", {
	enumerable: true,
	get: function() {
		return describeObject;
	}
});
Object.defineProperty(exports, "describePatchFailure", {
	enumerable: true,
	get: function() {
		return describePatchFailure;
	}
});
Object.defineProperty(exports, "diagnose", {
	enumerable: true,
	get: function() {
		return diagnose;
	}
});
Object.defineProperty(exports, "findNamespace", {
	enumerable: true,
	get: function() {
		return findNamespace;
	}
});
Object.defineProperty(exports, "fold", {
	enumerable: true,
	get: function() {
		return fold;
	}
});
Object.defineProperty(exports, "forceCommand", {
	enumerable: true,
	get: function() {
		return forceCommand;
	}
});
Object.defineProperty(exports, "happensIf", {
	enumerable: true,
	get: function() {
		return happensIf;
	}
});
Object.defineProperty(exports, "hasStrictSubstitution", {
	enumerable: true,
	get: function() {
		return hasStrictSubstitution;
	}
});
Object.defineProperty(exports, "immutableField", {
	enumerable: true,
	get: function() {
		return immutableField;
	}
});
Object.defineProperty(exports, "immutableFix", {
	enumerable: true,
	get: function() {
		return immutableFix;
	}
});
Object.defineProperty(exports, "invalidField", {
	enumerable: true,
	get: function() {
		return invalidField;
	}
});
Object.defineProperty(exports, "isConditional", {
	enumerable: true,
	get: function() {
		return isConditional;
	}
});
Object.defineProperty(exports, "keyOfParts", {
	enumerable: true,
	get: function() {
		return keyOfParts;
	}
});
Object.defineProperty(exports, "knownValues", {
	enumerable: true,
	get: function() {
		return knownValues;
	}
});
Object.defineProperty(exports, "limitExceeded", {
	enumerable: true,
	get: function() {
		return limitExceeded;
	}
});
Object.defineProperty(exports, "notChecked", {
	enumerable: true,
	get: function() {
		return notChecked;
	}
});
Object.defineProperty(exports, "notReached", {
	enumerable: true,
	get: function() {
		return notReached;
	}
});
Object.defineProperty(exports, "objectsOf", {
	enumerable: true,
	get: function() {
		return objectsOf;
	}
});
Object.defineProperty(exports, "otherLikelyPlatforms", {
	enumerable: true,
	get: function() {
		return otherLikelyPlatforms;
	}
});
Object.defineProperty(exports, "patchFailed", {
	enumerable: true,
	get: function() {
		return patchFailed;
	}
});
Object.defineProperty(exports, "platformOf", {
	enumerable: true,
	get: function() {
		return platformOf;
	}
});
Object.defineProperty(exports, "policiesOf", {
	enumerable: true,
	get: function() {
		return policiesOf;
	}
});
Object.defineProperty(exports, "provisionChanges", {
	enumerable: true,
	get: function() {
		return provisionChanges;
	}
});
Object.defineProperty(exports, "remediationOf", {
	enumerable: true,
	get: function() {
		return remediationOf;
	}
});
Object.defineProperty(exports, "reportedOn", {
	enumerable: true,
	get: function() {
		return reportedOn;
	}
});
Object.defineProperty(exports, "retryInPlace", {
	enumerable: true,
	get: function() {
		return retryInPlace;
	}
});
Object.defineProperty(exports, "ruleOf", {
	enumerable: true,
	get: function() {
		return ruleOf;
	}
});
Object.defineProperty(exports, "rules_exports", {
	enumerable: true,
	get: function() {
		return rules_exports;
	}
});
Object.defineProperty(exports, "runStopped", {
	enumerable: true,
	get: function() {
		return runStopped;
	}
});
Object.defineProperty(exports, "sentences", {
	enumerable: true,
	get: function() {
		return sentences;
	}
});
Object.defineProperty(exports, "shellName", {
	enumerable: true,
	get: function() {
		return shellName;
	}
});
Object.defineProperty(exports, "submoduleMoved", {
	enumerable: true,
	get: function() {
		return submoduleMoved;
	}
});
Object.defineProperty(exports, "substitutionSources", {
	enumerable: true,
	get: function() {
		return substitutionSources;
	}
});
Object.defineProperty(exports, "uninstallRemediated", {
	enumerable: true,
	get: function() {
		return uninstallRemediated;
	}
});
Object.defineProperty(exports, "unknownField", {
	enumerable: true,
	get: function() {
		return unknownField;
	}
});
Object.defineProperty(exports, "unreachable", {
	enumerable: true,
	get: function() {
		return unreachable;
	}
});
Object.defineProperty(exports, "unusedWaiver", {
	enumerable: true,
	get: function() {
		return unusedWaiver;
	}
});
Object.defineProperty(exports, "unverified", {
	enumerable: true,
	get: function() {
		return unverified;
	}
});
Object.defineProperty(exports, "upgradeLatched", {
	enumerable: true,
	get: function() {
		return upgradeLatched;
	}
});
Object.defineProperty(exports, "variablesOf", {
	enumerable: true,
	get: function() {
		return variablesOf;
	}
});
Object.defineProperty(exports, "willOrMay", {
	enumerable: true,
	get: function() {
		return willOrMay;
	}
});
