"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_util = require("node:util");
const require_applied = require("./applied.js");
const require_deletions = require("./deletions.js");
const require_format = require("./format.js");
const require_group_by = require("./group-by.js");
const require_images = require("./images.js");
const require_moves = require("./moves.js");
// src/diff/exposure.ts
const ANY_HOST = "any host";
const hosts = (names) => names.length === 0 ? [ANY_HOST] : names.map((name) => name ? `host ${name}` : ANY_HOST);
const each = (spec, list, field) => require_group_by.listAt(spec, list).map((item) => require_group_by.valueAt(item, field));
const service = (spec) => {
	const type = require_group_by.textAt(spec, "type");
	const ports = require_group_by.listAt(spec, "ports").map((port) => `${require_group_by.valueAt(port, "port")}/${require_group_by.textAt(port, "protocol") ?? "TCP"}`);
	const via = (kind) => ports.length > 0 ? ports.map((port) => `${kind} port ${port}`) : [kind];
	return [...type === "LoadBalancer" || type === "NodePort" ? via(type) : [], ...require_group_by.listAt(spec, "externalIPs").flatMap((address) => via(`external IP ${address}`))];
};
const ingress = (spec, { metadata }) => {
	const name = require_group_by.textAt(spec, "ingressClassName") ?? require_group_by.textAt(metadata, "annotations", "kubernetes.io/ingress.class");
	return [
		...hosts(each(spec, "rules", "host")),
		...require_group_by.valueAt(spec, "defaultBackend") ? [ANY_HOST] : [],
		name ? `class ${name}` : "the default class"
	];
};
const route = (spec, { metadata }) => [...hosts(require_group_by.listAt(spec, "hostnames")), ...require_group_by.listAt(spec, "parentRefs").map((parent) => {
	const [kind = "Gateway", namespace = metadata.namespace, name, section] = [...[
		"kind",
		"namespace",
		"name",
		"sectionName"
	].map((field) => require_group_by.textAt(parent, field))];
	return `${kind} ${namespace}/${name}${section ? ` (${section})` : ""}`;
})];
const listeners = (spec) => require_group_by.listAt(spec, "listeners").map((one) => `${hosts([require_group_by.textAt(one, "hostname")])} on port ${require_group_by.valueAt(one, "port")}`);
const traefik = (spec) => [...each(spec, "routes", "match").flatMap((match) => {
	const calls = String(match).match(/Host\w*\([^)]*\)/g) ?? [];
	return hosts(calls.flatMap((call) => call.match(/(?<=[(,]\s*[`"])[^`"]+/g) ?? []));
}), ...require_group_by.listAt(spec, "entryPoints").map((name) => `entry point ${name}`)];
const ENTRANCES = [
	[/^\/Service$/, service],
	[/^(networking\.k8s\.io|extensions)\/Ingress$/, ingress],
	[/^gateway\.networking\.(x-)?k8s\.io\/\w+Route$/, route],
	[/^gateway\.networking\.(x-)?k8s\.io\/(Gateway|X?ListenerSet)$/, listeners],
	[/^traefik\.(io|containo\.us)\/IngressRoute/, traefik],
	[/^route\.openshift\.io\/Route$/, (spec) => hosts([require_group_by.textAt(spec, "host")])],
	[/^projectcontour\.io\/HTTPProxy$/, (spec) => hosts([require_group_by.textAt(spec, "virtualhost", "fqdn")])],
	[/^networking\.istio\.io\/VirtualService$/, (spec) => [...hosts(require_group_by.listAt(spec, "hosts")), ...require_group_by.listAt(spec, "gateways").map((name) => `Gateway ${name}`)]],
	[/^networking\.istio\.io\/Gateway$/, (spec) => hosts(require_group_by.listAt(spec, "servers").flatMap((server) => require_group_by.listAt(server, "hosts")))]
];
function entrancesOf(object) {
	const name = object && `${require_group_by.groupOf(object)}/${object.kind}`;
	return name && ENTRANCES.find(([kind]) => kind.test(name))?.[1](object.spec, object) || [];
}
function addedEntrances(base, head) {
	const before = new Set(entrancesOf(base));
	const hadNodePorts = require_group_by.valueAt(base, "spec", "allocateLoadBalancerNodePorts") !== false;
	const isOld = (entrance) => before.has(entrance) || hadNodePorts && before.has(entrance.replace(/^NodePort/, "LoadBalancer"));
	return entrancesOf(head).filter((entrance) => !isOld(entrance));
}
// src/diff/rbac.ts
const MOST_REQUESTS = 1e5;
const texts = (rule, field) => require_group_by.listAt(rule, field).map(String);
const MATCHES = {
	verbs: (allowed, verb) => allowed.some((each) => each === "*" || each === verb),
	apiGroups: (allowed, group) => allowed.some((each) => each === "*" || each === group),
	resources: (allowed, resource = "") => allowed.some((each) => each === "*" || each === resource || each === resource.replace(/^[^/]*\//, "*/")),
	resourceNames: (allowed, name) => allowed.length === 0 || allowed.some((each) => each === name),
	nonResourceURLs: (allowed, url = "") => allowed.some((each) => each === url || each.endsWith("*") && url.startsWith(each.replace(/\*+$/, "")))
};
function isCovered(rule, rules, [field, ...rest]) {
	if (field === void 0) return rules.length > 0;
	const own = texts(rule, field);
	return (field === "resourceNames" && own.length === 0 ? [void 0] : own).every((wanted) => isCovered(rule, rules.filter((each) => MATCHES[field]?.(texts(each, field), wanted)), rest));
}
function addedRules(base, head) {
	const before = require_group_by.listAt(base, "rules");
	return require_group_by.listAt(head, "rules").flatMap((rule) => {
		if (before.some((each) => (0, node_util.isDeepStrictEqual)(each, rule))) return [];
		const size = Object.keys(MATCHES).reduce((product, field) => product * (texts(rule, field).length || 1), 1);
		const isAdded = (verb) => size > MOST_REQUESTS || [[
			"verbs",
			"apiGroups",
			"resources",
			"resourceNames"
		], ["verbs", "nonResourceURLs"]].some((fields) => !isCovered({
			...require_group_by.fieldsAt(rule),
			verbs: [verb]
		}, before, fields));
		const verbs = texts(rule, "verbs").filter(isAdded);
		const subjects = [...texts(rule, "resources"), ...texts(rule, "nonResourceURLs")];
		return verbs.length > 0 ? `${verbs.join("/")} on ${subjects.join(", ")}` : [];
	});
}
function grantsOf(object) {
	const role = ["kind", "name"].map((part) => require_group_by.textAt(object, "roleRef", part)).join(" ");
	const bound = require_group_by.listAt(object, "subjects").map((subject) => {
		const kind = require_group_by.textAt(subject, "kind");
		const namespace = kind === "ServiceAccount" && (require_group_by.textAt(subject, "namespace") ?? object?.metadata.namespace);
		return `${role} for ${kind} ${namespace ? `${namespace}/` : ""}${require_group_by.textAt(subject, "name")}`;
	});
	const selected = require_group_by.listAt(object, "aggregationRule", "clusterRoleSelectors").map((selector) => `the rules of the roles with ${JSON.stringify(selector)}`);
	const offered = Object.entries(object?.kind === "ClusterRole" ? require_group_by.fieldsAt(object, "metadata", "labels") : {}).filter(([label, value]) => label.includes("aggregate") && value !== "false").map(([label]) => `its rules go to others through ${label}`);
	return [
		...bound,
		...selected,
		...offered
	];
}
function addedGrants(base, head) {
	if (require_group_by.groupOf(head) !== "rbac.authorization.k8s.io") return [];
	const before = new Set(grantsOf(base));
	return [...addedRules(base, head), ...grantsOf(head).filter((grant) => !before.has(grant))];
}
// src/diff/risks.ts
function majorOf(version) {
	const [, first, second = ""] = /(\d+)(\.\d+)?/.exec(version.replace(/\bg?(?=\d*[a-f])[\da-f]{7,}\b/g, "")) ?? [];
	return first && (Number(first) === 0 ? `0${second}` : String(Number(first)));
}
const isMajor = (from, to) => !require_deletions.holdsPlaceholder([from, to]) && majorOf(from) !== majorOf(to);
const tagOf = (image) => require_deletions.splitImage(image).tag ?? "";
function majorImages(base, head) {
	const changes = require_images.imageChanges([{
		base,
		head
	}]);
	if (base && !head.apiVersion.includes("fluxcd")) require_group_by.forEachLeaf(head.spec, (to, path) => {
		const [from, field] = [require_group_by.valueAt(base.spec, ...path), path.join(".")];
		if (from === void 0 || from === to || /containers\.\d+\.image$/i.test(field)) return;
		if (/image(Name)?$/i.test(field)) changes.push({
			from: String(from),
			to: String(to)
		});
		else if (/image\.?(tag|version)$/i.test(field)) changes.push({
			from: `${field}:${from}`,
			to: `${field}:${to}`
		});
	});
	return changes.flatMap(({ from, to }) => {
		if (!from || !to || !isMajor(tagOf(from), tagOf(to))) return [];
		return `${from.replace(/@.*/, "")} → ${tagOf(to) || to}`;
	});
}
function crdChanges(base, head) {
	if (!base || !require_group_by.isCrd(head)) return [];
	const [before, after] = [base, head].map((crd) => new Map(require_group_by.listAt(crd, "spec", "versions").map((version) => [require_group_by.textAt(version, "name"), {
		...require_group_by.fieldsAt(version),
		additionalPrinterColumns: void 0
	}])));
	return [...new Set([...before.keys(), ...after.keys()])].filter((name) => !(0, node_util.isDeepStrictEqual)(before.get(name), after.get(name))).map((name) => `${name} ${before.has(name) ? after.has(name) ? "is edited" : "is removed" : "is new"}`);
}
function privilegesOf(object, minor) {
	const pod = object && (require_deletions.podOf(object)?.pod ?? require_group_by.valueAt(object, "spec", "template"));
	return new Map(require_deletions.violationsOf(pod, {
		level: "baseline",
		version: minor,
		server: minor
	}).map((violation) => {
		const { path, value, holder } = violation;
		const shown = require_group_by.textAt(value, "path") ?? (typeof value === "object" ? "" : value);
		const words = `${path.filter((key) => typeof key === "string").slice(path.includes("capabilities") ? -2 : -1).join(".")} ${shown}${holder ? ` in ${holder.kind} ${holder.name}` : ""}`;
		return [`${require_deletions.violationKey(violation)} ${shown}`, words];
	}));
}
function addedPrivileges(base, head, minor) {
	const before = privilegesOf(base, minor);
	return [...privilegesOf(head, minor)].flatMap(([key, words]) => before.has(key) ? [] : words);
}
const isSuspended = (object) => require_group_by.valueAt(object, "spec", "suspend") === true || require_group_by.annotationOf(object, "fluxcd.controlplane.io/reconcile") === "disabled";
const DECISIVE = /^(replicas|suspend|type|securityContext|host(Network|PID|IPC|Port)|image(Name)?)$/;
function hiddenFieldsOf(object) {
	const fields = new Map();
	require_group_by.forEachLeaf(object?.spec, (leaf, path) => {
		const field = typeof leaf === "string" && path.findLast((key) => DECISIVE.test(String(key)));
		if (!field || path[0] === "values") return;
		for (const word of [...require_deletions.placeholdersIn(leaf), ...leaf.match(/\$\{\w+|^ENC\[.*/g) ?? []]) fields.set(`${field} ${word}`, String(field));
	});
	return fields;
}
function addedHiddenFields(base, head) {
	if (require_group_by.isCrd(head)) return [];
	const before = hiddenFieldsOf(base);
	return [...hiddenFieldsOf(head)].flatMap(([key, field]) => before.has(key) ? [] : field);
}
const edit = (holds) => (base, head) => base && holds(base, head) ? [""] : [];
const isAtZero = (object) => require_group_by.valueAt(object, "spec", "replicas") === 0;
const RISKS = [
	{
		kind: "crd",
		predicate: "changes its schema or versions",
		find: crdChanges
	},
	{
		kind: "major-version",
		predicate: "gets another major version of an image",
		find: majorImages
	},
	{
		kind: "rbac",
		predicate: "allows more",
		find: addedGrants
	},
	{
		kind: "privilege",
		predicate: "gains a privilege",
		find: addedPrivileges
	},
	{
		kind: "exposure",
		predicate: "is newly exposed",
		find: addedEntrances
	},
	{
		kind: "suspend",
		predicate: "is suspended",
		find: edit((base, head) => !isSuspended(base) && isSuspended(head))
	},
	{
		kind: "suspend",
		predicate: "is resumed",
		find: edit((base, head) => isSuspended(base) && !isSuspended(head))
	},
	{
		kind: "scale-to-zero",
		predicate: "goes to 0 replicas",
		find: edit((base, head) => !isAtZero(base) && isAtZero(head))
	},
	{
		kind: "warning",
		predicate: "gets a value that the repository does not show",
		find: addedHiddenFields
	}
];
// src/diff/impact.ts
const LEFT = "is no longer applied, but stays in the cluster";
const UNKNOWN_READER = {
	kind: "warning",
	message: "Nothing known applies a changed manifest, but a Kustomization that could not be read may.",
	cluster: "."
};
const shownId = (resource) => require_group_by.idOf(require_group_by.redactedOf(resource));
function isComparable({ base, head, history }) {
	const isWhole = (end) => end?.rendered === true && !end.failures.some(require_deletions.isUnreachable);
	return isWhole(head) && (history === "new" || isWhole(base));
}
function onlyApplied(result) {
	if (result.target.kind !== "HelmRelease") return result;
	const applied = new Set(require_applied.asApplied(result));
	const [resources = [], crds = []] = [result.resources, result.crds].map((all) => all.filter((one) => applied.has(one)));
	return {
		...result,
		resources,
		crds
	};
}
function appliedChanges({ change, targets }) {
	const { added, changed, removed } = require_deletions.clusterChange({
		...change,
		targets: targets.filter(isComparable).map((each) => ({
			...each,
			head: onlyApplied(each.head),
			base: each.base && onlyApplied(each.base)
		})),
		removedTargets: change.removedTargets.map((each) => ({
			...each,
			base: onlyApplied(each.base)
		}))
	}).resources();
	return {
		added,
		removed,
		changed: changed.filter(({ base, head }) => !(0, node_util.isDeepStrictEqual)(base.object, head.object))
	};
}
function doubtAbout(target, edited) {
	const { base, head, dependent } = target;
	if (!isComparable(target)) {
		if (dependent && !head.failures.some(require_deletions.isUnread) && !head.rendered && !base?.rendered) return void 0;
		if (dependent && !head.rendered) return "may rely on what changes, and could not be rendered";
		return head.rendered && !base?.rendered ? "could not be compared with base" : "could not be rendered in full";
	}
	if (head.failures.some((failure) => require_deletions.isUnread(failure) && (!("id" in failure) || edited.has(require_group_by.idKey(failure.id))))) return "could not be rendered in full";
	if (head.target.kind !== "HelmRelease") return void 0;
	if (head.resources.some(({ kind, id }) => kind === "ResourceSet" && edited.has(require_group_by.idKey(id)))) return "renders a ResourceSet whose output was not compared";
	const opaqueOf = (end) => end?.target.kind === "HelmRelease" ? end.target.inputs.values.flatMap(({ id, source }, index) => source.kind === "opaque" && !require_group_by.textAt(end.owner, "spec", "valuesFrom", index, "targetPath") ? [[id, source]] : []) : [];
	if (!(0, node_util.isDeepStrictEqual)(opaqueOf(base), opaqueOf(head))) return "changes values that the repository does not show";
	const before = require_deletions.placeholdersIn(base?.values);
	return require_deletions.placeholdersIn(head.values).some((word) => !before.includes(word)) ? "gets a value that the repository does not show" : void 0;
}
function fateOf({ conditions, heir, cause }) {
	const again = heir || cause === "forced" || cause === "hook" ? " and created again" : "";
	return `${conditions.length > 0 ? "may" : "will"} be deleted${again}`;
}
async function removals(change, { added, removed }) {
	const fates = new Map();
	const fromCrdsFolder = new Set([...change.targets, ...change.removedTargets].flatMap(({ base }) => base?.crds ?? []));
	for (const resource of removed) if (!require_group_by.isHook(resource.object) && !fromCrdsFolder.has(resource)) fates.set(require_deletions.liveKey(resource), [resource, LEFT]);
	for (const deletion of await require_deletions.deletionsOf(change)) {
		const { resource, cause } = deletion;
		if (cause !== "forced" || resource.kind !== "Job") fates.set(require_deletions.liveKey(resource), [resource, fateOf(deletion)]);
	}
	const stemOf = (resource) => /^(ConfigMap|Secret)$/.test(resource.kind) && require_deletions.HASH_SUFFIX.test(resource.id.name) ? require_deletions.liveKey(resource).replace(require_deletions.HASH_SUFFIX, "") : void 0;
	const stems = new Set(added.flatMap((resource) => stemOf(resource) ?? []));
	for (const { base, head } of change.targets) {
		const gone = base?.resources.filter((each) => fates.has(require_deletions.liveKey(each)) && !require_deletions.lostWith(each.object)) ?? [];
		const again = base && gone.length > 0 && await require_deletions.renderAgain(base);
		const steady = again && new Set(again.resources.map(require_deletions.liveKey));
		for (const resource of gone) {
			const countIn = ({ resources }) => resources.filter(({ kind }) => kind === resource.kind).length;
			if (steady && !steady.has(require_deletions.liveKey(resource)) && countIn(head) >= countIn(again) || stems.has(stemOf(resource) ?? "")) fates.delete(require_deletions.liveKey(resource));
		}
	}
	return [...fates.values()].map(([resource, predicate]) => ({
		kind: "deletion",
		object: shownId(resource),
		predicate,
		stateful: predicate !== LEFT && require_deletions.lostWith(resource.object) !== void 0
	}));
}
function risksOf(base, head, kubeMinor) {
	return RISKS.flatMap(({ kind, predicate, find }) => {
		const found = find(base?.object, head.object, kubeMinor);
		if (found.length === 0) return [];
		const shown = base?.sensitive || head.sensitive ? find(base && require_group_by.redactedOf(base), require_group_by.redactedOf(head), kubeMinor) : found;
		const details = require_group_by.listWords([...new Set(shown)].filter(Boolean).map(require_group_by.quote), 3, "; ");
		return {
			kind,
			object: shownId(head),
			predicate: details ? `${predicate}: ${details}` : predicate
		};
	});
}
function majorChart({ base, head }) {
	const [from, to] = [base?.chart, head.chart];
	if (!from || !to || !isMajor(from.version, to.version)) return [];
	const predicate = `gets another major version of its chart: ${require_group_by.quote(`${to.name} ${from.version} → ${to.version}`)}`;
	return [{
		kind: "major-version",
		object: head.target.id,
		predicate
	}];
}
function imagesByTarget({ targets, removedTargets }, pairs) {
	const ends = [...targets, ...removedTargets].flatMap(({ base, head }) => [base ?? [], head ?? []].flat());
	const owners = new Map(ends.flatMap(({ resources, target }) => resources.map((each) => [each, target.id])));
	const owned = pairs.flatMap(({ base, head }) => {
		const target = owners.get(head ?? base);
		return target ? {
			target,
			base: base && require_group_by.redactedOf(base),
			head: head && require_group_by.redactedOf(head)
		} : [];
	});
	return [...require_group_by.groupBy(owned, ({ target }) => require_group_by.idKey(target)).values()].flatMap((own) => require_images.imageChanges(own).map((image) => ({
		...image,
		target: own[0].target
	})));
}
async function assessCluster(confirmed) {
	const { change, targets } = confirmed;
	const applied = appliedChanges(confirmed);
	const pairs = [...applied.changed, ...applied.added.map((head) => ({ head }))];
	const edited = new Set(pairs.map(({ head }) => require_group_by.idKey(head.id)));
	const doubts = [...new Set([...targets, ...change.targets.filter(({ dependent }) => dependent)])].flatMap((target) => {
		const predicate = doubtAbout(target, edited);
		return predicate ? [{
			kind: "warning",
			object: target.head.target.id,
			predicate
		}] : [];
	});
	const found = [
		...change.vanished ? [{
			kind: "deletion",
			predicate: `The cluster ${require_group_by.quote(change.head.path)} is removed`
		}] : [],
		...await removals(change, applied),
		...targets.flatMap(majorChart),
		...pairs.flatMap(({ base, head }) => risksOf(base, head, change.head.platform.kube.minor)),
		...doubts,
		...change.removedTargets.filter(({ base }) => !base.rendered).map(({ base }) => ({
			kind: "warning",
			object: base.target.id,
			predicate: "is removed, and what it applied is not known"
		}))
	];
	const images = imagesByTarget(change, [...pairs, ...applied.removed.map((base) => ({ base }))]);
	return {
		changes: pairs.length + applied.removed.length > 0 || require_moves.movesOf(change).length > 0,
		found,
		images
	};
}
function reported({ findings, targets }) {
	const counting = findings.filter(({ severity, preexisting, unchecked }) => severity === "error" || severity === "warning" && (unchecked || !preexisting));
	const kinds = [...new Set(counting.map(({ severity, rule }) => `${severity} ${rule}`))];
	const explained = new Set(counting.map(({ cluster, target }) => `${cluster} ${target && require_group_by.idKey(target)}`));
	const silent = targets.filter((each) => each.status !== "passed" && !explained.has(`${each.cluster} ${require_group_by.idKey(each)}`));
	return [...kinds.length > 0 ? [{
		kind: "warning",
		message: `The report has findings: ${kinds.join(", ")}.`
	}] : [], ...silent.map(({ cluster, group, kind, namespace, name, status }) => {
		const object = {
			group,
			kind,
			namespace,
			name
		};
		return {
			kind: "warning",
			message: `${require_group_by.describeId(object)} is ${status}.`,
			cluster,
			object
		};
	})];
}
async function withImpact(report, { clusters, mayBeApplied }, secrets) {
	const assessed = await Promise.all(clusters.map(async (each) => ({
		cluster: each.change.head.path,
		...await assessCluster(each)
	})));
	const unpassed = new Set(report.targets.flatMap((each) => each.status === "passed" ? [] : `${each.cluster} ${require_group_by.idKey(each)}`));
	const mask = (name) => secrets.mask(secrets.maskName(name));
	const reasons = [
		...assessed.flatMap(({ cluster, found }) => found.flatMap(({ kind, object: id, predicate, stateful }) => {
			const object = id && secrets.maskId(id);
			if (kind === "warning" && object && unpassed.has(`${cluster} ${require_group_by.idKey(object)}`)) return [];
			return [{
				kind,
				message: `${object ? `${require_group_by.describeId(object)} ` : ""}${secrets.maskMessage(predicate)}.`,
				cluster,
				object,
				stateful
			}];
		})),
		...mayBeApplied ? [UNKNOWN_READER] : [],
		...reported(report)
	].sort((a, b) => require_format.REASON_KINDS.indexOf(a.kind) - require_format.REASON_KINDS.indexOf(b.kind));
	const impact = reasons.length > 0 ? "review" : assessed.some(({ changes }) => changes) ? "routine" : "none";
	const images = assessed.flatMap(({ cluster, images: all }) => all.map(({ from, to, target }) => ({
		from: from && mask(from),
		to: to && mask(to),
		cluster,
		target: secrets.maskId(target)
	})));
	return {
		...report,
		impact,
		reasons,
		images
	};
}
exports.withImpact = withImpact;
