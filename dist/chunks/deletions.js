"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_js_yaml = require("./js-yaml.js");
const require_group_by = require("./group-by.js");
var require_lazy_re2js = new Proxy({}, { get: (_, key) => (require_lazy_re2js = require("./lazy-re2js.js"))[key] });
var require_lazy_picomatch = new Proxy({}, { get: (_, key) => (require_lazy_picomatch = require("./lazy-picomatch.js"))[key] });
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
var require_lazy_rfc6902 = new Proxy({}, { get: (_, key) => (require_lazy_rfc6902 = require("./lazy-rfc6902.js"))[key] });
let node_fs = require("node:fs");
let node_path = require("node:path");
var node_net = new Proxy({}, { get: (_, key) => (node_net = require("node:net"))[key] });
let node_util = require("node:util");
var node_zlib = new Proxy({}, { get: (_, key) => (node_zlib = require("node:zlib"))[key] });
let node_url = require("node:url");
var node_vm = new Proxy({}, { get: (_, key) => (node_vm = require("node:vm"))[key] });
// src/kube/flux-kinds.ts
const SOURCE_GROUP = "source.toolkit.fluxcd.io";
const OPERATOR_GROUP = "fluxcd.controlplane.io";
const GROUPS = {
	Kustomization: "kustomize.toolkit.fluxcd.io",
	HelmRelease: "helm.toolkit.fluxcd.io",
	HelmRepository: SOURCE_GROUP,
	HelmChart: SOURCE_GROUP,
	GitRepository: SOURCE_GROUP,
	OCIRepository: SOURCE_GROUP,
	Bucket: SOURCE_GROUP,
	ExternalArtifact: SOURCE_GROUP,
	ArtifactGenerator: "source.extensions.fluxcd.io",
	FluxInstance: OPERATOR_GROUP,
	ResourceSet: OPERATOR_GROUP,
	ResourceSetInputProvider: OPERATOR_GROUP,
	ConfigMap: "",
	Secret: ""
};
function fluxId(kind, namespace, name) {
	return {
		group: GROUPS[kind] ?? "",
		kind,
		namespace,
		name
	};
}
function isOfKind(object, kind) {
	return object.kind === kind && (GROUPS[kind] ?? require_group_by.groupOf(object)) === require_group_by.groupOf(object);
}
const KUSTOMIZATION_API = "kustomize.toolkit.fluxcd.io/v";
const RELEASE_INPUT_KINDS = [
	"ConfigMap",
	"Secret",
	"HelmRepository",
	"HelmChart",
	"GitRepository",
	"OCIRepository",
	"Bucket",
	"ExternalArtifact",
	"ArtifactGenerator"
];
const FLUX_SYSTEM = "flux-system";
function referenceIn(owner, reference) {
	const namespace = require_group_by.textAt(reference, "namespace") ?? require_group_by.idOf(owner).namespace;
	return fluxId(require_group_by.textAt(reference, "kind") ?? "", namespace, require_group_by.textAt(reference, "name") ?? "");
}
function sourceOf(kustomization) {
	return referenceIn(kustomization, require_group_by.valueAt(kustomization, "spec", "sourceRef"));
}
const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
// src/flux/resource.ts
function isPlainFolder({ resource, object }) {
	return !resource && object.metadata.namespace === void 0;
}
const jsonOf = require_group_by.memoized((object) => JSON.stringify(object));
function emittedResources(by, objects) {
	const siblings = [];
	const emitted = {
		by,
		siblings,
		byChart: by.kind === "HelmRelease" || by.emitted?.byChart === true
	};
	for (const rendered of objects) siblings.push({
		...rendered,
		id: require_group_by.idOf(rendered.object),
		kind: rendered.object.kind,
		kustomization: by.kustomization,
		emitted,
		get text() {
			return jsonOf(rendered.object);
		}
	});
	return siblings;
}
function ofKind(resources, kind) {
	return resources.filter((resource) => resource.kind === kind && isOfKind(resource.object, kind));
}
// src/kustomize/patches/entry.ts
const SELECTORS = [
	"kind",
	"group",
	"version",
	"name",
	"namespace",
	"labelSelector",
	"annotationSelector"
];
const IMAGE_FIELDS = [
	"name",
	"newName",
	"newTag",
	"digest"
];
function pickText(value, keys) {
	const picked = {};
	for (const key of keys) {
		const text = String(require_group_by.valueAt(value, key) ?? "");
		if (text !== "") picked[key] = text;
	}
	return picked;
}
function patchOf(entry) {
	const patch = require_group_by.textAt(entry, "patch") ?? "";
	const target = require_group_by.valueAt(entry, "target");
	return require_group_by.isFields(target) ? {
		patch,
		target: pickText(target, SELECTORS)
	} : { patch };
}
const imageOf = (entry) => pickText(entry, IMAGE_FIELDS);
function readBounded(text, dialect, name) {
	const parsed = require_js_yaml.catching(require_group_by.YamlError, () => require_group_by.parseYamlDocuments(text, dialect, name));
	if (!(parsed instanceof require_group_by.YamlError)) return parsed;
	if (!require_group_by.mayHoldAliases(text)) return void 0;
	throw new require_js_yaml.LimitError(`The aliases of ${name} cannot be held to the limit, as it does not parse: ${parsed.message}.`);
}
function bodyOf({ patch }) {
	const documents = readBounded(patch, "helm", "a patch")?.filter((document) => document !== null);
	if (!documents) return { kind: "unreadable" };
	if (documents.length === 0) return { kind: "empty" };
	if (Array.isArray(documents[0])) return {
		kind: "json",
		operations: documents[0]
	};
	return documents.every(require_group_by.isFields) ? {
		kind: "merge",
		documents
	} : { kind: "unreadable" };
}
function operationsOf(patch) {
	const body = bodyOf(patch);
	return body.kind === "json" ? body.operations : [];
}
function mergesOf(patch) {
	const body = bodyOf(patch);
	return body.kind === "merge" ? body.documents : [];
}
function onlyTests(patch) {
	const operations = operationsOf(patch);
	return operations.length > 0 && operations.every((operation) => require_group_by.textAt(operation, "op") === "test");
}
const HARMFUL_SETTING = /(replicas|instances|parallelism)=0$|(suspend|paused?|prune|force)=(true|enabled)$|enabled=false$|(policy|whenDeleted|whenScaled)=Delete$/i;
function isDestructive(patch) {
	const operations = operationsOf(patch).filter((operation) => require_group_by.textAt(operation, "op") !== "test");
	let found = operations.some((operation) => /^(remove|move)$/.test(require_group_by.textAt(operation, "op") ?? ""));
	const written = operations.map((operation) => ({ [require_group_by.textAt(operation, "path") ?? ""]: require_group_by.valueAt(operation, "value") }));
	require_group_by.forEachLeaf([...written, ...mergesOf(patch)], (leaf, path) => {
		const key = String(path.at(-1));
		found ||= leaf === null || key.startsWith("$") && leaf !== "merge" || HARMFUL_SETTING.test(`${key}=${leaf}`);
	});
	return found;
}
function jsonPatch(target, operations) {
	return {
		target,
		patch: JSON.stringify(operations)
	};
}
function targetFor(document) {
	const literals = {
		kind: require_group_by.textAt(document, "kind"),
		group: require_group_by.groupOf({ apiVersion: require_group_by.textAt(document, "apiVersion") ?? "" }),
		name: require_group_by.textAt(document, "metadata", "name"),
		namespace: require_group_by.textAt(document, "metadata", "namespace")
	};
	const escaped = Object.entries(literals).map(([key, text]) => [key, text?.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")]);
	return pickText(Object.fromEntries(escaped), SELECTORS);
}
function targetedParts(patch) {
	if (patch.target) return [{
		patch: patch.patch,
		target: patch.target
	}];
	return require_group_by.splitDocuments(patch.patch).flatMap(({ text }) => mergesOf({ patch: text }).map((document) => ({
		patch: text,
		target: targetFor(document)
	})));
}
function pointerParts(pointer) {
	const [, ...parts] = pointer.split("/");
	return parts.map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function pointerTo(parts) {
	return parts.map((part) => `/${part.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}
// src/kube/apis.ts
const kubeTable = require_group_by.lazyTable("kube-apis.json");
const fluxTable = require_group_by.lazyTable("flux-apis.json");
const apiOf = ({ apiVersion, kind }) => `${apiVersion}/${kind}`;
function splitApi(api) {
	const cut = api.lastIndexOf("/");
	return {
		apiVersion: api.slice(0, cut),
		kind: api.slice(cut + 1)
	};
}
function asDiscoveryLists(apis) {
	return [...new Set(apis.flatMap((api) => [splitApi(api).apiVersion, api]))];
}
const builtInApis = require_group_by.once(() => Object.entries(kubeTable().apis).map(([api, lifetime]) => ({
	...splitApi(api),
	...lifetime
})));
const newestKnownKube = () => kubeTable().newest;
const lifetimeOf = (api) => kubeTable().apis[apiOf(api)];
function isServed({ first = 0, last = Number.POSITIVE_INFINITY }, kube) {
	return first <= kube.minor && kube.minor <= last;
}
const servedBy = (kube) => builtInApis().filter((api) => isServed(api, kube));
const servedByMinor = new Map();
function servedApis(kube) {
	return require_group_by.memoize(servedByMinor, kube.minor, () => asDiscoveryLists(servedBy(kube).map(apiOf)));
}
const knownFluxMinors = require_group_by.once(() => Object.keys(fluxTable()).map(Number));
function fluxKinds(minor) {
	const known = knownFluxMinors();
	return fluxTable()[Math.min(Math.max(minor, Math.min(...known)), Math.max(...known))] ?? {};
}
function fluxApis(flux) {
	return asDiscoveryLists(Object.keys(fluxKinds(flux.minor)));
}
function apisOfCrd(crd) {
	const group = require_group_by.textAt(crd, "spec", "group");
	const kind = require_group_by.textAt(crd, "spec", "names", "kind");
	if (!group || !kind) return [];
	return asDiscoveryLists(require_group_by.listAt(crd, "spec", "versions").filter((version) => require_group_by.valueAt(version, "served") === true).map((version) => `${group}/${require_group_by.textAt(version, "name")}/${kind}`));
}
function definesKindOf(crd, object) {
	return require_group_by.textAt(crd, "spec", "names", "kind") === object.kind && require_group_by.textAt(crd, "spec", "group") === require_group_by.groupOf(object);
}
function versionIn(crd, object) {
	return require_group_by.listAt(crd, "spec", "versions").find((version) => require_group_by.textAt(version, "name") === object.apiVersion.split("/")[1]);
}
const everyFluxApi = require_group_by.once(() => Object.values(fluxTable()).flatMap((kinds) => Object.keys(kinds).map(splitApi)));
const builtInGroups = require_group_by.once(() => new Set(builtInApis().map(require_group_by.groupOf)));
const fluxGroups = require_group_by.once(() => new Set(everyFluxApi().map(require_group_by.groupOf)));
const isBuiltInGroup = (group) => builtInGroups().has(group);
const mayBeCustom = (group) => group.includes(".") && !isBuiltInGroup(group);
const isFluxGroup = (group) => fluxGroups().has(group);
const bundledScopes = require_group_by.once(() => {
	const apis = [...builtInApis(), ...everyFluxApi().map((api) => ({
		...api,
		namespaced: true
	}))];
	return new Map(apis.map((api) => [`${require_group_by.groupOf(api)}/${api.kind}`, api.namespaced]));
});
const isNamespacedKind = ({ group, kind }) => bundledScopes().get(`${group}/${kind}`);
function isNamespaced(object, crds) {
	const bundled = isNamespacedKind({
		group: require_group_by.groupOf(object),
		kind: object.kind
	});
	if (bundled !== void 0) return bundled;
	const crd = crds.find((candidate) => definesKindOf(candidate, object));
	return crd && require_group_by.textAt(crd, "spec", "scope") !== "Cluster";
}
function pluralsOf(kind) {
	const word = kind.toLowerCase();
	return [
		`${word}s`,
		`${word}es`,
		word.replace(/y$/, "ies"),
		word.replace(/fe?$/, "ves"),
		word
	];
}
const retiredFluxApis = require_group_by.once(() => {
	const [oldest = 0, ...later] = knownFluxMinors();
	const firstBetas = Object.keys(fluxKinds(oldest)).map((api) => api.replace(/(\/v\d)(beta\d)?\//, "$1beta1/"));
	const last = new Map(firstBetas.map((api) => [api, oldest - 1]));
	for (const minor of [oldest, ...later]) for (const api of Object.keys(fluxKinds(minor))) last.set(api, minor);
	return new Map([...last].filter(([, minor]) => minor !== later.at(-1)));
});
const ADMISSION_GROUP = "admissionregistration.k8s.io";
// src/kustomize/patches/stream.ts
const isRead = (item) => item.object !== void 0;
const isObject = (value) => require_group_by.isKubeObject(value) && value.kind !== "" && value.metadata.name !== "";
function unwrapLists(document) {
	if (document === null) return [];
	if (!(require_group_by.isFields(document) && typeof document.kind === "string" && document.kind.endsWith("List")) || document.items !== null && !Array.isArray(document.items)) return [document];
	return (document.items ?? []).flatMap(unwrapLists);
}
function readItems(text, template, parse = require_group_by.sharingSchemas("kustomize")) {
	const name = template ?? "a rendered document";
	const documents = require_js_yaml.catching(require_group_by.YamlError, () => parse(text, name));
	if (documents instanceof require_group_by.YamlError) return [{
		object: readBounded(text, "lenient", name)?.find(isObject),
		text,
		template,
		doubtful: true
	}];
	const objects = documents.flatMap(unwrapLists);
	if (!objects.every(isObject)) return [{
		text,
		template,
		doubtful: true
	}];
	const isAlone = (object) => documents.length === 1 && object === documents[0];
	return objects.map((object) => ({
		object,
		template,
		text: isAlone(object) ? text : void 0
	}));
}
function readStream(stream) {
	return require_group_by.splitDocuments(stream).flatMap(({ text }) => readItems(text));
}
function effectiveNamespace(object) {
	return isNamespaced(object, []) === false ? void 0 : object.metadata.namespace || "default";
}
function firstDoubt(items) {
	const seen = new Map();
	return items.find(({ object, doubtful }) => {
		if (!object || doubtful) return true;
		const key = `${object.apiVersion}/${object.kind}/${object.metadata.name}`;
		const namesakes = seen.get(key) ?? [];
		seen.set(key, [...namesakes, object]);
		return namesakes.some((other) => effectiveNamespace(other) === effectiveNamespace(object));
	});
}
function withMetadata(object, additions) {
	const metadata = { ...object.metadata };
	for (const [field, added] of Object.entries(additions)) if (Object.keys(added).length > 0) metadata[field] = {
		...require_group_by.fieldsAt(metadata, field),
		...added
	};
	return {
		...object,
		metadata
	};
}
function withoutAnnotations(object, drop) {
	const { annotations: _, ...metadata } = object.metadata;
	const kept = Object.entries(require_group_by.fieldsAt(object.metadata, "annotations")).filter(([key]) => !drop(key));
	return {
		...object,
		metadata: kept.length > 0 ? {
			...metadata,
			annotations: Object.fromEntries(kept)
		} : metadata
	};
}
function canonicalJson(value) {
	return JSON.stringify(value, (_, node) => {
		if (!require_group_by.isFields(node)) return node;
		const entries = Object.entries(node).filter(([, child]) => child !== null);
		return Object.fromEntries(entries.sort(([a], [b]) => a < b ? -1 : 1));
	});
}
function stateOf(object) {
	const annotations = Object.entries(require_group_by.fieldsAt(object, "metadata", "annotations")).filter(([key]) => !key.startsWith("internal.config.kubernetes.io/")).map(([key, value]) => [key, String(value ?? "")]);
	const metadata = {
		...require_group_by.fieldsAt(object, "metadata"),
		annotations: Object.fromEntries(annotations)
	};
	return canonicalJson({
		...object,
		metadata
	});
}
// src/kustomize/patches/select.ts
function matchesPattern$1(pattern, text) {
	if (/^[\w-]*$/.test(pattern)) return pattern === text;
	return require_js_yaml.catching(require_lazy_re2js.RE2JSException, () => require_lazy_re2js.RE2JS.matches(pattern, text)) !== false;
}
function meetsRequirement(requirement, labels) {
	const [, not, key = "", operator, operand = ""] = /^(!?)\s*([^\s!=<>(]+)\s*(==|!=|=|<|>|in\b|notin\b)?(.*)$/s.exec(requirement.trim()) ?? [];
	const value = Object.hasOwn(labels, key) ? String(labels[key] ?? "") : void 0;
	if (!operator) return key === "" || value === void 0 === (not === "!");
	if (operator === "<") return Number(value) < Number(operand);
	if (operator === ">") return Number(value) > Number(operand);
	return operand.split(",").some((option) => option.replace(/[()]/g, "").trim() === value) !== (operator === "!=" || operator === "notin");
}
function matchesLabels(selector, labels) {
	return (selector.match(/(?:[^,()]|\([^()]*\))+/g) ?? []).every((requirement) => meetsRequirement(requirement, labels));
}
function passes(selector, wanted, { object, first = object }) {
	switch (selector) {
		case "kind": return matchesPattern$1(wanted, object.kind);
		case "group": return matchesPattern$1(wanted, require_group_by.groupOf(object));
		case "version": return matchesPattern$1(wanted, object.apiVersion.slice(object.apiVersion.indexOf("/") + 1));
		case "name": return [object, first].some(({ metadata }) => matchesPattern$1(wanted, metadata.name));
		case "namespace": return [object, first].some((state) => matchesPattern$1(wanted, effectiveNamespace(state) ?? ""));
		case "labelSelector": return matchesLabels(wanted, require_group_by.fieldsAt(object.metadata, "labels"));
		case "annotationSelector": return matchesLabels(wanted, require_group_by.fieldsAt(object.metadata, "annotations"));
	}
}
function selects$1(target, candidate, ignored = []) {
	return SELECTORS.every((selector) => {
		const wanted = target[selector];
		return wanted === void 0 || ignored.includes(selector) || passes(selector, wanted, candidate);
	});
}
// src/operator/instance-spec.ts
const SOURCE = "source-controller";
const KUSTOMIZE = "kustomize-controller";
const HELM = "helm-controller";
const NOTIFICATION = "notification-controller";
const WATCHER = "source-watcher";
const IMAGE_CONTROLLERS = ["image-reflector-controller", "image-automation-controller"];
const DEFAULT_COMPONENTS = [
	SOURCE,
	KUSTOMIZE,
	HELM,
	NOTIFICATION
];
const COMPONENTS = [
	...DEFAULT_COMPONENTS,
	...IMAGE_CONTROLLERS,
	WATCHER
];
function instanceSpec(instance) {
	const optional = (field) => {
		const value = require_group_by.valueAt(instance, "spec", field);
		return require_group_by.isFields(value) ? value : void 0;
	};
	const listed = require_group_by.listAt(instance, "spec", "components").map(String);
	const sharding = optional("sharding");
	const path = [
		"spec",
		"kustomize",
		"patches"
	];
	return {
		namespace: require_group_by.textAt(instance.metadata, "namespace") ?? "flux-system",
		components: listed.length > 0 ? listed : DEFAULT_COMPONENTS,
		distribution: optional("distribution") ?? {},
		cluster: optional("cluster") ?? {},
		domain: require_group_by.textAt(instance, "spec", "cluster", "domain") ?? "cluster.local",
		storage: optional("storage"),
		sync: optional("sync"),
		sharding: sharding && {
			key: require_group_by.textAt(sharding, "key") ?? "sharding.fluxcd.io/key",
			shards: require_group_by.listAt(sharding, "shards").map(String),
			persistent: sharding.storage === "persistent"
		},
		patches: require_group_by.listAt(instance, ...path).map((entry, index) => ({
			path: [...path, index],
			entry
		}))
	};
}
function specError(instance) {
	const { components, cluster, distribution, sharding } = instanceSpec(instance);
	if (instance.metadata.name !== "flux") return {
		reason: "A FluxInstance must be named flux.",
		path: ["metadata", "name"]
	};
	for (const field of ["version", "registry"]) {
		if (require_group_by.textAt(distribution, field)) continue;
		return {
			reason: `spec.distribution.${field} must be set, to a string.`,
			path: [
				"spec",
				"distribution",
				field
			]
		};
	}
	const unknown = components.findIndex((component) => !COMPONENTS.includes(component));
	if (unknown >= 0) return {
		reason: `${require_group_by.quote(components[unknown] ?? "")} is no Flux component. There are: ${COMPONENTS.join(", ")}.`,
		path: [
			"spec",
			"components",
			unknown
		]
	};
	if (cluster.multitenantWorkloadIdentity === true && cluster.objectLevelWorkloadIdentity !== true) return {
		reason: "multitenantWorkloadIdentity needs objectLevelWorkloadIdentity to be true as well.",
		path: [
			"spec",
			"cluster",
			"multitenantWorkloadIdentity"
		]
	};
	if (sharding?.shards.length === 0) return {
		reason: "spec.sharding lists no shards.",
		path: ["spec", "sharding"]
	};
}
const SYNC_APIS = [
	["source.toolkit.fluxcd.io/v1", "GitRepository"],
	["source.toolkit.fluxcd.io/v1", "OCIRepository"],
	["source.toolkit.fluxcd.io/v1", "Bucket"],
	["kustomize.toolkit.fluxcd.io/v1", "Kustomization"]
];
function aimsAtAbsentSync(instance, target) {
	const { sync, namespace } = instanceSpec(instance);
	if (sync || !(target.kind || target.group)) return false;
	const metadata = {
		name: namespace,
		namespace
	};
	return SYNC_APIS.some(([apiVersion, kind]) => selects$1(target, { object: {
		apiVersion,
		kind,
		metadata
	} }, ["name"]));
}
function operatorMetadata(instance, version) {
	const { namespace } = instanceSpec(instance);
	return {
		labels: {
			"app.kubernetes.io/managed-by": "flux-operator",
			"app.kubernetes.io/instance": namespace,
			"app.kubernetes.io/version": version,
			"app.kubernetes.io/part-of": "flux",
			"fluxcd.controlplane.io/name": instance.metadata.name,
			"fluxcd.controlplane.io/namespace": namespace,
			...require_group_by.fieldsAt(instance, "spec", "commonMetadata", "labels")
		},
		annotations: {
			"kustomize.toolkit.fluxcd.io/ssa": "Ignore",
			"kustomize.toolkit.fluxcd.io/prune": "Disabled",
			...require_group_by.fieldsAt(instance, "spec", "commonMetadata", "annotations")
		}
	};
}
// src/flux/destination.ts
function destinationOf({ emitted, kustomization }) {
	return destinationBehind(emitted?.by ?? kustomization.resource);
}
const destinationBehind = (applier) => applier ? behind(applier) : "";
const behind = require_group_by.memoized((applier) => {
	const reference = ["secretRef", "configMapRef"].flatMap((field) => ["name", "key"].flatMap((part) => require_group_by.textAt(applier.object, "spec", "kubeConfig", field, part) ?? []));
	return destinationOf(applier) + (reference.length > 0 ? `${applier.id.namespace}/${reference.join("/")} ` : "");
});
const liveKey = (resource) => destinationOf(resource) + require_group_by.idKey(resource.id);
// src/repo/place.ts
const atField = (...path) => ({
	kind: "field",
	path
});
const atInput = (object, ...path) => ({
	kind: "input",
	object: require_group_by.idOf(object),
	path
});
function atObject({ object, template }, path, value) {
	return {
		kind: "object",
		object: require_group_by.idOf(object),
		path,
		value,
		template
	};
}
// src/kube/reference-table.ts
const table$2 = require_group_by.lazyTable("references.yaml");
function compile$1(fields = {}, prefix = "") {
	return Object.entries(fields).map(([path, field]) => ({
		...field,
		path: new RegExp(`^(?:${(prefix + path).replaceAll(".", "\\.").replaceAll("**", ".*")})$`)
	}));
}
const fieldsAnywhere = require_group_by.once(() => compile$1(table$2().anywhere));
const fieldsInValues = require_group_by.once(() => compile$1(table$2().values));
function isMadeBy(maker, id) {
	const { builtIn, fluxComponents } = table$2();
	if (id.namespace === "flux-system" && fluxComponents.includes(id.name) && [
		"Deployment",
		"Service",
		"ServiceAccount"
	].includes(id.kind)) return maker === "flux";
	return builtIn[maker].some((pattern) => require_group_by.matchesId(pattern, id));
}
function externalSecret(spec, name) {
	const { template, creationPolicy = "Owner" } = require_group_by.fieldsAt(spec, "target");
	const written = Object.keys(require_group_by.fieldsAt(template, "data"));
	const replaces = written.length > 0 && require_group_by.textAt(template, "mergePolicy") !== "Merge";
	const isOpen = !["Owner", "Orphan"].includes(String(creationPolicy)) || require_group_by.listAt(template, "templateFrom").length > 0 || !replaces && require_group_by.listAt(spec, "dataFrom").length > 0;
	const fetched = replaces ? [] : require_group_by.listAt(spec, "data").flatMap((entry) => require_group_by.textAt(entry, "secretKey") ?? []);
	return {
		kind: require_group_by.textAt(spec, "target", "manifest", "kind"),
		name: require_group_by.textAt(spec, "target", "name") ?? name,
		keys: isOpen ? void 0 : [...written, ...fetched],
		outlives: creationPolicy !== "Owner",
		annotations: require_group_by.valueAt(template, "metadata", "annotations")
	};
}
function issued(object, entries, key) {
	return Object.keys(require_group_by.fieldsAt(object.metadata, "annotations")).some((name) => /issuer$|tls-acme$/.test(name)) ? entries.map((entry) => ({
		kind: "Secret",
		name: require_group_by.textAt(entry, key),
		outlives: true
	})) : [];
}
const CRD = {
	group: "apiextensions.k8s.io",
	kind: "CustomResourceDefinition"
};
const crdIdOf = ({ group, kind }) => ({
	...CRD,
	namespace: "",
	name: `${kind}.${group}`
});
const COMPONENT_OF = new Map([
	["ArtifactGenerator.source.extensions.fluxcd.io", "source-watcher"],
	["ImageRepository.image.toolkit.fluxcd.io", "image-reflector-controller"],
	["ImagePolicy.image.toolkit.fluxcd.io", "image-reflector-controller"],
	["ImageUpdateAutomation.image.toolkit.fluxcd.io", "image-automation-controller"],
	...[
		"Alert",
		"Provider",
		"Receiver"
	].map((kind) => [`${kind}.notification.toolkit.fluxcd.io`, "notification-controller"])
]);
const MAKERS = {
	"StatefulSet.apps": { makes: (object) => require_group_by.listAt(object, "spec", "volumeClaimTemplates").map((template) => ({
		kind: "PersistentVolumeClaim",
		name: `${require_group_by.textAt(template, "metadata", "name")}-${object.metadata.name}-*`,
		outlives: true
	})) },
	"Ingress.networking.k8s.io": { makes: (object) => issued(object, require_group_by.listAt(object, "spec", "tls"), "secretName") },
	"Gateway.gateway.networking.k8s.io": { makes: (object) => {
		const certificates = require_group_by.listAt(object, "spec", "listeners").flatMap((each) => require_group_by.listAt(each, "tls", "certificateRefs"));
		return [{
			kind: "Service",
			name: `*${object.metadata.name}*`,
			guess: "word"
		}, ...issued(object, certificates, "name")];
	} },
	"CustomResourceDefinition.apiextensions.k8s.io": { makes: ({ spec }) => {
		const keys = require_group_by.listAt(spec, "versions").flatMap((version) => require_group_by.textAt(version, "name") ?? []);
		return [{
			kind: CRD.kind,
			namespace: "",
			name: `${require_group_by.textAt(spec, "names", "kind")}.${require_group_by.textAt(spec, "group")}`,
			keys
		}];
	} },
	"HelmRelease.helm.toolkit.fluxcd.io": { makes: ({ spec }) => {
		return [{
			kind: "Namespace",
			namespace: "",
			name: require_group_by.valueAt(spec, "install", "createNamespace") === true ? require_group_by.textAt(spec, "targetNamespace") : void 0,
			late: true,
			outlives: true
		}];
	} },
	"FluxInstance.fluxcd.controlplane.io": { makes: (object) => {
		const listed = require_group_by.listAt(object, "spec", "components");
		const sync = require_group_by.textAt(object, "spec", "sync", "name") ?? object.metadata.namespace;
		const source = require_group_by.textAt(object, "spec", "sync", "kind");
		return [...source ? [source, "Kustomization"].map((kind) => ({
			kind,
			name: sync
		})) : [], ...[...COMPONENT_OF].filter(([, component]) => (listed.length > 0 ? listed : ["notification-controller"]).includes(component)).map(([name]) => ({
			kind: CRD.kind,
			namespace: "",
			name,
			late: true
		}))];
	} },
	".source.extensions.fluxcd.io": { makes: (object) => require_group_by.listAt(object, "spec", "artifacts").map((artifact) => ({
		kind: "ExternalArtifact",
		name: require_group_by.textAt(artifact, "name")?.replace(/\{[^}]*\}/g, "*")
	})) },
	"ExternalSecret.external-secrets.io": { secret: (object) => {
		const made = externalSecret(object.spec, object.metadata.name);
		return {
			...made,
			annotations: made.annotations ?? object.metadata.annotations
		};
	} },
	"ClusterExternalSecret.external-secrets.io": { secret: ({ spec, metadata }) => ({
		...externalSecret(require_group_by.valueAt(spec, "externalSecretSpec"), require_group_by.textAt(spec, "externalSecretName") ?? metadata.name),
		namespace: "*"
	}) },
	"SealedSecret.bitnami.com": { secret: ({ spec, metadata: { name } }) => ({
		name,
		annotations: require_group_by.valueAt(spec, "template", "metadata", "annotations")
	}) },
	"OnePasswordItem.onepassword.com": { secret: ({ metadata }) => ({ name: metadata.name }) },
	"VaultStaticSecret.secrets.hashicorp.com": { secret: ({ spec, metadata }) => ({ name: require_group_by.textAt(spec, "destination", "name") ?? metadata.name }) },
	"Certificate.cert-manager.io": { secret: ({ spec, metadata }) => ({
		name: require_group_by.textAt(spec, "secretName") ?? metadata.name,
		outlives: true,
		annotations: require_group_by.valueAt(spec, "secretTemplate", "annotations")
	}) },
	"Issuer.cert-manager.io": { makes: ({ spec }) => [{
		kind: "Secret",
		name: require_group_by.textAt(spec, "acme", "privateKeySecretRef", "name"),
		outlives: true
	}] },
	"Bundle.trust.cert-manager.io": { makes: ({ metadata: { name } }) => ["ConfigMap", "Secret"].map((kind) => ({
		kind,
		name,
		namespace: "*"
	})) }
};
const rows = new Map();
function rowOf({ group, kind }) {
	return require_group_by.memoize(rows, `${kind}.${group}`, () => {
		const key = [`${kind}.${group}`, `.${group}`].find((each) => each in table$2().kinds || each in MAKERS);
		if (!key) return void 0;
		const { fields, pod, ...rest } = table$2().kinds[key] ?? {};
		const inPod = pod ? [...fieldsAnywhere(), ...compile$1(table$2().pod, `${pod}.`)] : [];
		const role = isBuiltInGroup(group) ? "pod" : "field";
		return {
			...rest,
			...MAKERS[key],
			fields: [...inPod.map((field) => ({
				...field,
				role
			})), ...compile$1(fields)]
		};
	});
}
const SECRET_MAKERS = new Map(Object.entries(MAKERS).flatMap(([key, { secret }]) => secret ? [[key.split(".")[0], secret]] : []));
function copiedTo(annotations) {
	const at = (key) => require_group_by.textAt(annotations, key);
	const reflector = "reflector.v1.k8s.emberstack.com/reflection";
	return [
		at(`${reflector}-auto-enabled`)?.toLowerCase() === "true" && (at(`${reflector}-auto-namespaces`) ?? at(`${reflector}-allowed-namespaces`) ?? "*"),
		at("replicator.v1.mittwald.de/replicate-to"),
		(at("replicator.v1.mittwald.de/replicate-to-matching") ?? require_group_by.valueAt(annotations, "kubed.appscode.com/sync")) !== void 0 && "*"
	].flatMap((list) => list ? list.split(",") : []).map((name) => /^\s*[a-z\d-]+\s*$/.test(name) ? name.trim() : "*");
}
const FILLED_LATER = /copyFrom|convertKubeConfigFrom|reflects$|replicate-from|secret-generator|inject|service-account\.name/;
function keysOf$1(object) {
	const keys = [
		"data",
		"stringData",
		"binaryData"
	].flatMap((part) => Object.keys(require_group_by.fieldsAt(object, part)));
	const marks = ["annotations", "labels"].flatMap((part) => Object.keys(require_group_by.fieldsAt(object.metadata, part)));
	const isPatched = require_group_by.annotationOf(object, "kustomize.toolkit.fluxcd.io/ssa") !== void 0;
	return keys.length === 0 || isPatched || marks.some((mark) => FILLED_LATER.test(mark)) ? void 0 : keys;
}
function portsOf(service) {
	const ports = require_group_by.listAt(service, "spec", "ports").filter(require_group_by.isFields);
	return require_group_by.textAt(service, "spec", "type") === "ExternalName" || ports.length === 0 ? void 0 : ports.flatMap(({ port, name }) => [port, name ?? port]);
}
// src/kube/merge.ts
var import_picomatch = new Proxy({}, { get: (_, key) => (import_picomatch = require_rolldown_runtime.__toESM(require_lazy_picomatch.require_picomatch(), 1))[key] });
function mergeValues(base, over) {
	const merged = new Map(Object.entries(base));
	for (const [key, value] of Object.entries(over)) {
		const present = merged.get(key);
		merged.set(key, require_group_by.isFields(present) && require_group_by.isFields(value) ? mergeValues(present, value) : value);
	}
	return Object.fromEntries(merged);
}
// src/sources/artifact-generator.ts
const CAPTURE = /\{(\w+)\}/g;
const splitAlias = (text) => {
	const [, alias = "", path = ""] = /^@([^/]+)\/(.*)$/s.exec(text ?? "") ?? [];
	return [alias, path];
};
function captureMatcher(text) {
	return (0, import_picomatch.default)(text.replace(CAPTURE, "*"), { dot: true });
}
function templatesFor(generator, name) {
	return require_group_by.listAt(generator, "spec", "artifacts").filter((item) => captureMatcher(require_group_by.textAt(item, "name") ?? "/")(name));
}
function mayGenerate(generator, name) {
	return templatesFor(generator, name).length > 0;
}
function sourcesFor(generator, name) {
	const copies = templatesFor(generator, name).flatMap((item) => require_group_by.listAt(item, "copy"));
	const aliases = [require_group_by.textAt(generator, "spec", "pathPattern"), ...copies.map((copy) => require_group_by.textAt(copy, "from"))].map((path) => splitAlias(path)[0]);
	return require_group_by.listAt(generator, "spec", "sources").filter((source) => aliases.includes(require_group_by.textAt(source, "alias") ?? "/"));
}
function captureSets(generator, sources) {
	const [alias, pattern] = splitAlias(require_group_by.textAt(generator, "spec", "pathPattern"));
	if (alias === "") return [{}];
	const names = [...pattern.matchAll(CAPTURE)].map(([, name]) => name);
	const matcher = import_picomatch.default.makeRe(require_group_by.cleanPath(pattern).replace(CAPTURE, "*"), {
		capture: true,
		dot: true
	});
	return [...new Set(sources.get(alias)?.files.paths.flatMap(require_group_by.foldersAbove))].flatMap((folder) => {
		const values = matcher.exec(folder)?.slice(1);
		return values ? [Object.fromEntries(names.map((name, index) => [name, values[index]]))] : [];
	});
}
function generateArtifact(generator, name, sources, { partial = false } = {}) {
	for (const captures of captureSets(generator, sources)) {
		const fill = (text) => (text ?? "").replace(CAPTURE, (all, key) => captures[key] ?? all);
		const template = templatesFor(generator, name).find((item) => fill(require_group_by.textAt(item, "name")).toLowerCase() === name);
		if (!template) continue;
		const files = new Map();
		for (const operation of require_group_by.listAt(template, "copy")) {
			const from = fill(require_group_by.textAt(operation, "from"));
			if (partial && !sources.has(splitAlias(from)[0])) continue;
			const reason = copy(files, operation, from, fill(require_group_by.textAt(operation, "to")), sources);
			if (reason) return {
				kind: "failed",
				reason: `its copy from ${from} ${reason}`
			};
		}
		return {
			kind: "generated",
			artifact: {
				...require_group_by.foreignArtifact(require_group_by.lazyFileSet(files.keys(), (file) => files.get(file).read())),
				repoPath: (file) => files.get(file)?.repoPath,
				partsOf: (file) => files.get(file)?.parts?.flatMap(({ repoPath, read }) => repoPath ? {
					file: repoPath,
					content: read()
				} : [])
			}
		};
	}
	return {
		kind: "failed",
		reason: "its pathPattern matches no folder that gives that name"
	};
}
function copy(files, operation, from, to, sources) {
	const [alias, written] = splitAlias(from);
	const source = sources.get(alias);
	if (!source) return "names no source of the generator";
	const pattern = require_group_by.cleanPath(written);
	const destination = require_group_by.cleanPath(splitAlias(to)[1]);
	const glob = /[*?[\]]/.test(pattern);
	const base = glob ? require_group_by.folderOf(pattern.slice(0, pattern.search(/[*?[\]]/))) : pattern;
	const excludes = require_group_by.listAt(operation, "exclude").map(String).filter(Boolean);
	const isExcluded = (0, import_picomatch.default)(excludes, { dot: true });
	const isNamed = (path) => [
		path,
		require_group_by.relativeTo(base, path),
		require_group_by.nameOf(path)
	].some((form) => isExcluded(form));
	const excluded = (file) => [...require_group_by.foldersAbove(file), file].some((path) => path !== base && require_group_by.isWithin(path, base) && isNamed(path));
	const strategy = require_group_by.textAt(operation, "strategy");
	const isTarball = (file) => /\.(tgz|tar\.gz)$/.test(file);
	const matches = strategy === "Extract" ? (0, import_picomatch.default)(pattern, { dot: true }) : require_group_by.goGlob(pattern, "/");
	if (glob && !matches) return "is no valid pattern";
	const isMatch = (path) => glob ? matches?.(path) === true : path === pattern;
	let placed;
	if (!glob && source.files.has(pattern)) {
		if (excludes.length > 0 && [pattern, require_group_by.nameOf(pattern)].some((form) => isExcluded(form))) return void 0;
		placed = [[pattern, to.endsWith("/") || [...files.keys()].some((file) => file.startsWith(`${destination}/`)) ? require_group_by.childOf(destination, require_group_by.nameOf(pattern)) : destination]];
	} else {
		const dropped = !glob ? require_group_by.folderOf(pattern) : pattern === `${base}/**` ? base : "";
		placed = require_group_by.pathsUnder(source.files, base).filter((file) => !excluded(file) && (!glob || [...require_group_by.foldersAbove(file).slice(1), file].some(isMatch))).map((file) => [file, require_group_by.childOf(destination, require_group_by.relativeTo(dropped, file))]);
	}
	if (placed.length === 0) return "finds no file";
	if (strategy === "Extract" && !glob && !isTarball(pattern)) return "names no .tgz or .tar.gz file to extract";
	try {
		for (const [file, target] of placed) {
			const earlier = files.get(target);
			const copied = {
				read: require_group_by.once(() => source.files.read(file)),
				repoPath: source.repoPath(file)
			};
			if (strategy === "Extract") {
				if (!isMatch(file) || !isTarball(file)) continue;
				for (const [inner, content] of require_group_by.unpackTarGz(source.files.read(file), file)) files.set(require_group_by.childOf(destination, inner), {
					read: () => content,
					repoPath: void 0
				});
			} else if (strategy === "Merge" && earlier && isMatch(file)) {
				const merged = mergeFiles(earlier.read(), copied.read());
				files.set(target, {
					...copied,
					read: () => merged,
					parts: [...earlier.parts ?? [earlier], copied]
				});
			} else files.set(target, copied);
		}
	} catch (error) {
		if (error instanceof require_group_by.YamlError || error instanceof require_group_by.ArchiveError) return `fails: ${error.message}`;
		throw error;
	}
}
function mergeFiles(under, over) {
	const read = (content) => require_group_by.fieldsAt(require_group_by.parseYaml(require_group_by.textOf(content), "helm"));
	return Buffer.from(require_group_by.toYaml(mergeValues(read(under), read(over))));
}
// src/flux/graph.ts
function kindsProviding(kind) {
	if (kind === "ExternalArtifact") return ["ArtifactGenerator", kind];
	return kind === "Secret" ? [kind, ...SECRET_MAKERS.keys()] : [kind];
}
function providedName({ kind, object }) {
	return SECRET_MAKERS.get(kind)?.(object).name ?? object.metadata.name;
}
function providerAmong(resources, wanted) {
	const provides = (resource) => {
		const { id, kind, object, kustomization } = resource;
		if (kind === wanted.kind && id.group !== wanted.group) return false;
		const mayBeMoved = kustomization.assumed && (id.namespace === "" || wanted.namespace === "");
		if (id.namespace !== wanted.namespace && kind !== "ClusterExternalSecret" && !mayBeMoved) return false;
		return kind === "ArtifactGenerator" ? mayGenerate(object, wanted.name) : providedName(resource) === wanted.name;
	};
	return kindsProviding(wanted.kind).flatMap((kind) => resources.find((resource) => resource.kind === kind && provides(resource)) ?? [])[0];
}
async function resourcesOf(kustomizations) {
	return (await Promise.all(kustomizations.map((kustomization) => kustomization.build()))).flatMap(({ resources }) => resources);
}
var KustomizationGraph = class {
	parts;
	path;
	kustomizations;
	skipped;
	deferred;
	#found = new Map();
	#yielding = new Map();
	constructor(parts) {
		this.parts = parts;
		this.path = parts.start.path;
		this.kustomizations = [...parts.byName.values()].filter(({ skipped }) => !skipped);
		this.skipped = [...parts.byName.values()].filter(({ skipped }) => skipped);
		this.deferred = [...parts.byName.values()].filter(({ deferred }) => deferred);
	}
	needEverything() {
		this.parts.demand.everything = true;
	}
	need(kustomizations) {
		const { demand } = this.parts;
		demand.some = new Set([...demand.some ?? [], ...kustomizations.map(({ object }) => require_group_by.identityOf(object))]);
	}
	async find(id, options = {}) {
		for (let from = options.from; from; from = from.emitted?.by) {
			const near = providerAmong(from.emitted?.siblings ?? (await from.kustomization.build()).resources, id);
			if (near) return near;
		}
		const local = await require_group_by.memoize(this.#found, require_group_by.idKey(id), () => this.#search(id));
		if (local || !options.remotes) return local;
		const remote = providerAmong(await resourcesOf(this.kustomizations.filter(({ inputIndex }) => inputIndex.hasRemotes)), id);
		if (!remote) this.needEverything();
		return remote;
	}
	async all(kind, wanted = () => true) {
		return ofKind(await resourcesOf(this.mayYield(kind).filter((each) => wanted(each.inputIndex, each))), kind);
	}
	mayYield(kind) {
		return require_group_by.memoize(this.#yielding, kind, () => this.kustomizations.filter(({ inputIndex }) => inputIndex.mayYield(kind)));
	}
	counterpart({ object }) {
		return this.parts.byName.get(require_group_by.identityOf(object));
	}
	async hasStalled(earlier) {
		const now = this.counterpart(earlier);
		if (now) return (await now.build()).failed;
		return earlier.resource !== void 0 && this.hasStalled(earlier.resource.kustomization);
	}
	async #search(id) {
		const kinds = kindsProviding(id.kind);
		const candidates = [...new Set(kinds.flatMap((kind) => this.mayYield(kind)))].filter(({ inputIndex }) => id.namespace === "" || inputIndex.mayYieldIn(id.namespace));
		const likely = candidates.filter(({ inputIndex }) => kinds.some((kind) => inputIndex.likelyYields(kind, id.name)));
		const inNamespace = ({ inputIndex }) => Number(inputIndex.mentions(id.namespace));
		const ordered = likely.toSorted((a, b) => inNamespace(b) - inNamespace(a));
		for (let start = 0, size = 1; start < ordered.length; start += size, size *= 2) {
			const found = providerAmong(await resourcesOf(ordered.slice(start, start + size)), id);
			if (found) return found;
		}
		const found = providerAmong(await resourcesOf(candidates.filter(({ inputIndex, variables }) => id.kind === "ExternalArtifact" || inputIndex.mayCompose(id.name, variables.values))), id);
		if (found) return found;
		const earlier = await (await this.parts.previous())?.find(id);
		return earlier && await this.hasStalled(earlier.kustomization) ? earlier : void 0;
	}
};
// src/cluster/apis.ts
const groupOfApi = (api) => require_group_by.groupOf({ apiVersion: api });
function kindDefinedBy(crd) {
	return {
		group: require_group_by.textAt(crd, "spec", "group") ?? "",
		kind: require_group_by.textAt(crd, "spec", "names", "kind") ?? ""
	};
}
const crdsAmong = (resources) => resources.filter((resource) => resource.kind === CRD.kind && require_group_by.isCrd(resource.object));
function customApisAskedBy(chart) {
	return chart.traits.askedApis.filter((api) => groupOfApi(api).includes(".") && !isBuiltInGroup(groupOfApi(api)));
}
const memoizeDefiners = require_group_by.memoizeByOwner();
async function crdsInGit(graph, { group, kind }) {
	return (await resourcesOf(memoizeDefiners(graph, group, () => graph.mayYield(CRD.kind).filter(({ inputIndex }) => inputIndex.likelyYields(CRD.kind, group))))).filter((resource) => resource.kind === CRD.kind && resource.text.includes(group) && resource.text.includes(kind) && defines(resource.object, {
		group,
		kind
	}));
}
function defines(crd, { group, kind }) {
	const defined = kindDefinedBy(crd);
	return defined.group === group && (kind === "" || defined.kind === kind);
}
async function apisInGit(graph, chart, { flux, declaredApis = [] }) {
	const versionOf = (api) => api.split("/").slice(0, 2).join("/");
	const groups = [...new Set(customApisAskedBy(chart).map(groupOfApi))];
	const declared = declaredApis.flatMap((api) => [api, versionOf(api)]);
	if (groups.length === 0) return declared;
	const crds = await Promise.all(groups.map((group) => crdsInGit(graph, {
		group,
		kind: ""
	})));
	return [
		...declared,
		...chart.traits.askedApis.filter((api) => declaredApis.includes(versionOf(api))),
		...fluxApis(flux).filter((api) => groups.includes(groupOfApi(api))),
		...crds.flat().flatMap(({ object }) => apisOfCrd(object)),
		...chart.traits.ownApis
	];
}
// src/runtime/keep.ts
function keep(cache, key, compute) {
	const kept = cache.get(key);
	if (kept) return JSON.parse(kept.toString());
	const value = compute();
	cache.put(key, JSON.stringify(value));
	return value;
}
// src/sources/version.ts
const IDENTIFIERS = String.raw`[\da-zA-Z-]+(?:\.[\da-zA-Z-]+)*`;
const SUFFIXES = String.raw`(?:-(${IDENTIFIERS}))?(?:\+${IDENTIFIERS})?`;
const VERSION = new RegExp(String.raw`^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?${SUFFIXES}$`);
const UINT64_END = 2n ** 64n;
function parseVersion(text) {
	const [whole, major = "0", minor = "0", patch = "0", suffix] = VERSION.exec(text) ?? [];
	const numbers = [
		BigInt(major),
		BigInt(minor),
		BigInt(patch)
	];
	const prerelease = suffix?.split(".") ?? [];
	return whole && numbers.every((part) => part < UINT64_END) && !prerelease.some((part) => /^0\d+$/.test(part)) ? {
		numbers,
		prerelease
	} : void 0;
}
function isFullVersion(text) {
	return text.split(".").length >= 3 && parseVersion(text) !== void 0;
}
function isStrictVersion(text) {
	return /^(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:$|[-+])/.test(text) && parseVersion(text) !== void 0;
}
const order = (a, b) => Number(a > b) - Number(a < b);
function compareIdentifiers(a, b) {
	const [first, second] = [a, b].map((part) => /^\d+$/.test(part) && BigInt(part) < UINT64_END ? BigInt(part) : void 0);
	if (first !== void 0 && second !== void 0) return order(first, second);
	return order(first === void 0, second === void 0) || order(a, b);
}
function comparePrereleases(a, b) {
	return a.slice(0, b.length).map((part, index) => compareIdentifiers(part, b[index])).find(Boolean) ?? order(a.length, b.length);
}
function compareVersions(a, b) {
	return a.numbers.map((part, index) => order(part, b.numbers[index])).find(Boolean) ?? (order(a.prerelease.length === 0, b.prerelease.length === 0) || comparePrereleases(a.prerelease, b.prerelease));
}
function sortVersions(texts) {
	return texts.flatMap((text) => {
		const version = parseVersion(text);
		return version ? [{
			text,
			version
		}] : [];
	}).sort((a, b) => compareVersions(b.version, a.version));
}
const LONGEST_RANGE = 512;
const MOST_ALTERNATIVES = 32;
const SPACE = String.raw`[ \t\n\f\r]`;
const PART = String.raw`[\dxX*|]+`;
const PATTERN$1 = String.raw`v?(${PART})(?:\.(${PART}))?(?:\.(${PART}))?${SUFFIXES}`;
const HYPHEN_RANGE = new RegExp(`${SPACE}*(?<from>${PATTERN$1})${SPACE}+-${SPACE}+(?<to>${PATTERN$1})${SPACE}*`, "g");
const BOUND = new RegExp(`(!=|>=|=>|<=|=<|~>|[=><~^]|)${SPACE}*${PATTERN$1}`, "g");
function parseBound([, operator = "", major, minor, patch, prerelease]) {
	const parts = [
		major,
		minor,
		patch,
		void 0
	];
	const given = parts.findIndex((part) => part === void 0 || /^[xX*]$/.test(part));
	const numbers = [
		0,
		1,
		2
	].map((index) => index < given ? parts[index] : "0").join(".");
	const version = parseVersion(prerelease ? `${numbers}-${prerelease}` : numbers);
	return version && {
		operator,
		version,
		given
	};
}
function parseAlternative(text) {
	const outline = text.replace(BOUND, (bound) => new RegExp(`^${SPACE}`).test(bound) ? " 0" : "0");
	if (!/^ ?0(?:(?: | ?, ?)0)* ?$/.test(outline.replace(new RegExp(`${SPACE}+`, "g"), " "))) return void 0;
	const bounds = [...text.matchAll(BOUND)].map(parseBound);
	return bounds.includes(void 0) ? void 0 : bounds;
}
function parseRange(range) {
	if (range.length > LONGEST_RANGE) return void 0;
	const alternatives = range.replace(HYPHEN_RANGE, ">= $<from>, <= $<to> ").split("||").map(parseAlternative);
	return alternatives.length > MOST_ALTERNATIVES || alternatives.includes(void 0) ? void 0 : alternatives;
}
function holds({ operator, version: bound, given }, version) {
	const comparison = compareVersions(version, bound);
	const compareFirst = (count) => {
		const at = version.numbers.slice(0, count).findIndex((part, index) => part !== bound.numbers[index]);
		return at < 0 ? 0 : Number(version.numbers[at] - bound.numbers[at]);
	};
	const partial = given === 1 || given === 2;
	const firstNonZero = bound.numbers.findIndex((part) => part !== 0n);
	const withinTilde = () => comparison >= 0 && (firstNonZero < 0 && !partial || compareFirst(given === 1 ? 1 : 2) === 0);
	switch (operator) {
		case "!=":
			if (!partial) return comparison !== 0;
			return compareFirst(given) !== 0 || given === 2 && comparePrereleases(version.prerelease, bound.prerelease) !== 0;
		case ">": return (partial ? compareFirst(given) : comparison) > 0;
		case "<": return comparison < 0;
		case ">=":
		case "=>": return comparison >= 0;
		case "<=":
		case "=<": return (given === 3 ? comparison : compareFirst(given || 2)) <= 0;
		case "~":
		case "~>": return withinTilde();
		case "^": return comparison >= 0 && compareFirst(Math.min(firstNonZero + 1 || 3, given || 3)) === 0;
		default: return given === 3 ? comparison === 0 : withinTilde();
	}
}
function admits(bounds, version) {
	if (version.prerelease.length > 0 && bounds.every((bound) => bound.version.prerelease.length === 0)) return false;
	return bounds.every((bound) => holds(bound, version));
}
function isValidRange(range) {
	return parseRange(range) !== void 0;
}
function highestMatch(range, versions) {
	const alternatives = parseRange(range) ?? [];
	return sortVersions(versions.filter(isFullVersion)).find(({ version }) => alternatives.some((bounds) => admits(bounds, version)))?.text;
}
// src/kube/placeholder.ts
const PLACEHOLDER = /unknown[0-9a-f]{8}/gi;
function placeholderFor(identity) {
	return `unknown${require_group_by.sha256(identity).slice(0, 8)}`;
}
function placeholdersIn(value) {
	const text = typeof value === "string" ? value : JSON.stringify(value) ?? "";
	return [...new Set(text.match(PLACEHOLDER)?.map((word) => word.toLowerCase()))];
}
function holdsPlaceholder(value) {
	return placeholdersIn(value).length > 0;
}
var Placeholders = class {
	#hidden = new Map();
	placeholder(identity, value) {
		const word = placeholderFor(`${identity}\n${value.description}`);
		this.#hidden.set(word, value);
		return word;
	}
	within(value) {
		return placeholdersIn(value).flatMap((word) => this.#hidden.get(word) ?? []);
	}
};
const RANDOM = "(random)";
// src/helm/set-parser.ts
var SetError = class extends Error {
	fragment;
	constructor(reason, fragment) {
		super(reason);
		this.fragment = fragment;
	}
};
const MAX_INDEX = 65536;
const MAX_LEVELS = 30;
function put(map, key, value) {
	if (key !== "") Object.defineProperty(map, key, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
function withItem(list, index, value) {
	if (index > MAX_INDEX) throw new SetError(`an index is greater than ${MAX_INDEX}`);
	const result = index < list.length ? list : [...list, ...new Array(index + 1 - list.length).fill(null)];
	result[index] = value;
	return result;
}
function typed(text) {
	if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
	if (/^null$/i.test(text)) return null;
	if (!/^(0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
	return BigInt.asIntN(64, BigInt(text)) === BigInt(text) ? BigInt(text) : text;
}
var SetParser = class {
	ended = false;
	#text;
	#convert;
	#at = 0;
	#listDepth = 0;
	constructor(text, convert) {
		this.#text = text;
		this.#convert = convert;
	}
	assignment(map, level) {
		const [key, stop] = this.#until("=[,.");
		const present = require_group_by.valueAt(map, key);
		if (stop === void 0 && key === "") this.ended = true;
		else if (stop === "=") put(map, key, this.#value());
		else if (stop === "[") {
			const index = this.#index();
			if (index === void 0) return;
			if (present !== void 0 && !Array.isArray(present)) throw new SetError("a key is not a list", key);
			put(map, key, this.#item(present ?? [], index, level));
		} else if (stop === ".") {
			if (level >= MAX_LEVELS) throw new SetError(`a path has more than ${MAX_LEVELS} levels`);
			if (present !== void 0 && !require_group_by.isFields(present)) throw new SetError("a key is not a map", key);
			const inner = present ?? {};
			this.assignment(inner, level + 1);
			if (Object.keys(inner).length > 0) put(map, key, inner);
			else if (!this.ended) throw new SetError("a key has no value", key);
		} else throw new SetError("a key has no value", key);
	}
	#item(list, index, level) {
		if (index < 0) throw new SetError("an index is negative");
		const [extra, stop] = this.#until("[.=");
		if (extra !== "") throw new SetError("text follows an index", extra);
		if (stop === "=") {
			const value = this.#value();
			this.ended = false;
			return withItem(list, index, value);
		}
		require_js_yaml.checkNesting(++this.#listDepth, "a targetPath");
		let item = list[index];
		if (stop === "[") {
			const inner = this.#index();
			if (inner === void 0) return list;
			item ??= [];
			if (!Array.isArray(item)) throw new SetError("an item is not a list");
			item = this.#item(item, inner, level);
		} else if (stop === ".") {
			const map = require_group_by.isFields(item) ? item : {};
			if (index < list.length) list[index] = map;
			this.assignment(map, level);
			item = map;
		} else this.ended = true;
		this.#listDepth--;
		return this.ended ? list : withItem(list, index, item);
	}
	#index() {
		const [text, stop] = this.#until("]");
		this.ended = stop === void 0;
		if (this.ended) return void 0;
		if (!/^[-+]?\d+$/.test(text)) throw new SetError("an index is not a number", text);
		return Number(text);
	}
	#value() {
		this.ended = this.#at >= this.#text.length;
		if (this.#text[this.#at] !== "{") return this.#convert(this.#until(",")[0]);
		this.#at++;
		for (const list = [];;) {
			const [text, stop] = this.#until(",}");
			if (stop === void 0) throw new SetError("a list must terminate with '}'");
			list.push(this.#convert(text));
			if (stop === ",") continue;
			if (this.#text[this.#at] === ",") this.#at++;
			return list;
		}
	}
	#until(stops) {
		let text = "";
		while (this.#at < this.#text.length) {
			const character = this.#text.charAt(this.#at++);
			if (stops.includes(character)) return [text, character];
			text += character === "\\" ? this.#text.charAt(this.#at++) : character;
		}
		return [text, void 0];
	}
};
function applySet(tree, text, as) {
	const parser = new SetParser(text, as === "typed" ? typed : String);
	while (!parser.ended) parser.assignment(tree, 0);
}
// src/helm/values.ts
function readValues(text, name) {
	const content = text.search(/^(?!\uFEFF?(?:---|%))[ \t]*[^\s#]/m);
	const next = content < 0 ? -1 : text.slice(content).search(/^---(?=\s|$)/m);
	const values = require_group_by.parseYaml(next < 0 ? text : text.slice(0, content + next), "helm", name) ?? {};
	if (!require_group_by.isFields(values)) throw new require_group_by.YamlError("the document is not a map", void 0);
	return values;
}
function composeValues(release, sources) {
	const inline = structuredClone(require_group_by.fieldsAt(release, "spec", "values"));
	let result = {};
	for (const [entry, reference] of require_group_by.listAt(release, "spec", "valuesFrom").entries()) {
		const source = sources[entry] ?? { kind: "no-object" };
		const kind = require_group_by.textAt(reference, "kind");
		const object = `${kind} ${require_group_by.textAt(release, "metadata", "namespace") ?? "default"}/${require_group_by.textAt(reference, "name")}`;
		const key = require_group_by.textAt(reference, "valuesKey") ?? "values.yaml";
		const path = require_group_by.textAt(reference, "targetPath");
		const name = `the key ${key} of ${object}`;
		if (source.kind === "no-object" || source.kind === "no-key") {
			if (require_group_by.valueAt(reference, "optional") === true) continue;
			return {
				kind: "failed",
				entry,
				reason: source.kind === "no-key" ? `${object} has no key ${key}` : `${object} does not exist`
			};
		}
		try {
			if (path !== void 0) {
				const text = source.kind === "text" ? source.text : placeholderFor(source.identity ?? name);
				result = mergeValues(result, inline);
				setPath(result, path, text, require_group_by.valueAt(reference, "literal") === true);
			} else if (source.kind === "text") result = mergeValues(result, readValues(source.text, name));
		} catch (error) {
			return {
				kind: "failed",
				entry,
				...explain$1(error, name, path, kind === "Secret")
			};
		}
	}
	return {
		kind: "composed",
		values: separateIntegers(mergeValues(result, inline))
	};
}
function valuesOrNone(release, inputs) {
	const sources = inputs.map(({ source }) => source);
	try {
		return require_group_by.fieldsAt(composeValues(release, sources), "values", "tree");
	} catch (error) {
		if (error instanceof require_js_yaml.LimitError) return {};
		throw error;
	}
}
function setPath(tree, path, text, literal) {
	if (literal) applySet(tree, `${path}=${text.replace(/[\\,[\]{}]/g, "\\$&")}`, "strings");
	else if (/^['"]/.test(text) && text.endsWith(text.charAt(0))) applySet(tree, `${path}=${text.replace(/^['"]+|(?<!['"])['"]+$/g, "")}`, "strings");
	else applySet(tree, `${path}=${text}`, "typed");
}
function explain$1(error, name, path, secret) {
	if (error instanceof require_group_by.YamlError) return {
		reason: `${name} is not a YAML map${secret ? "" : `: ${require_group_by.quote(error.message)}`}`,
		line: error.line
	};
	if (!(error instanceof SetError)) throw error;
	const fragment = secret || error.fragment === void 0 ? "" : ` (${require_group_by.quoteValue(error.fragment)})`;
	return { reason: `${name} cannot be set at targetPath ${path}, where Helm reads it like --set, commas included: ${error.message}${fragment}` };
}
function separateIntegers(mixed) {
	const integers = [];
	const convert = (node, path) => {
		if (Array.isArray(node)) return node.map((item, index) => convert(item, [...path, index]));
		if (require_group_by.isFields(node)) return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, convert(value, [...path, key])]));
		if (typeof node !== "bigint") return node;
		integers.push({
			path,
			digits: String(node)
		});
		return Number(node);
	};
	return {
		tree: convert(mixed, []),
		integers
	};
}
// src/helm/chart/files.ts
var InvalidChart = class extends Error {};
function readMap(files, path) {
	const content = files.get(path);
	if (!content) return void 0;
	const value = require_js_yaml.catching(require_group_by.YamlError, () => require_group_by.parseYaml(require_group_by.decodeText(content), "helm", `the chart's ${path}`) ?? {});
	if (value instanceof require_group_by.YamlError) throw new InvalidChart(`The chart's ${path} does not parse at line ${value.line}: ${require_group_by.quote(value.message)}.`);
	if (require_group_by.isFields(value)) return value;
	throw new InvalidChart(`The chart's ${path} is not a YAML map.`);
}
function writeMap(files, path, map) {
	files.set(path, Buffer.from(require_group_by.toYaml(map)));
}
function scalarText(value) {
	return typeof value === "object" || value === void 0 ? "" : String(value);
}
function identify(files, folder = "") {
	const path = `${folder}Chart.yaml`;
	const metadata = readMap(files, path);
	if (!metadata) throw new InvalidChart(`The chart has no ${path}.`);
	const [name, version] = [scalarText(metadata.name), scalarText(metadata.version)];
	if (!name || !version) throw new InvalidChart(`The chart's ${path} gives no ${name ? "version" : "name"}.`);
	return {
		name,
		version
	};
}
function declaredDependencies(files) {
	const path = readMap(files, "requirements.yaml")?.dependencies === void 0 ? "Chart.yaml" : "requirements.yaml";
	const map = readMap(files, path) ?? {};
	return {
		path,
		map,
		list: require_group_by.listAt(map, "dependencies").filter(require_group_by.isFields)
	};
}
function subchartNames(files) {
	return [...files.keys()].flatMap((path) => {
		const folder = /^(charts\/[^_./][^/]*\/)Chart\.yaml$/.exec(path)?.[1];
		return folder ? [identify(files, folder).name] : [];
	});
}
function addSubchart(files, parent, subchart) {
	const name = identify(subchart).name.replace(/^[_.]|[^\w.-]|\.(?=tgz$)/g, "-");
	let folder = `${parent}charts/${name}/`;
	for (let copy = 2; files.has(`${folder}Chart.yaml`); copy++) folder = `${parent}charts/${name}-${copy}/`;
	for (const [path, content] of subchart) files.set(folder + path, content);
}
const PACKED_SUBCHART = /^((?:charts\/[^_./][^/]*\/)*)charts\/[^_./][^/]*\.tgz$/;
var ChartUnpacker = class {
	#bytes = 0;
	#entries = 0;
	load(archive, name, depth = 0, ignore) {
		const entries = this.#unpack(archive, name, depth);
		const ignores = ignore === void 0 ? void 0 : require_group_by.ignoreRules(require_group_by.memoryFileSet(entries), ignore);
		const files = new Map();
		const dropped = entries.has("Chart.yaml") ? 0 : 1;
		for (const [path, content] of entries) {
			const parts = path.split(/[/\\]/).slice(dropped);
			if (parts.length > 0 && !ignores?.(path, false)) files.set(node_path.posix.join(...parts), content);
		}
		this.openSubcharts(files, depth);
		return files;
	}
	openSubcharts(files, depth = 0) {
		for (const [path, content] of [...files]) {
			const parent = PACKED_SUBCHART.exec(path)?.[1];
			if (parent === void 0) continue;
			files.delete(path);
			addSubchart(files, parent, this.load(content, `the subchart ${path}`, depth + 1));
		}
	}
	#unpack(archive, name, depth) {
		if (depth > require_js_yaml.LIMITS.nesting) throw new require_js_yaml.LimitError(`Subcharts nest past the limit of ${require_js_yaml.LIMITS.nesting} levels.`);
		const entries = require_js_yaml.catching(require_group_by.ArchiveError, () => require_group_by.unpackTarGz(archive, name));
		if (entries instanceof require_group_by.ArchiveError) throw new InvalidChart(`Helm cannot load the chart: ${entries.message}.`);
		this.#entries += entries.size;
		for (const content of entries.values()) this.#bytes += content.length;
		if (this.#bytes > require_js_yaml.LIMITS.unpackedBytes || this.#entries > require_js_yaml.LIMITS.archiveEntries) throw new require_js_yaml.LimitError(`With ${name}, a chart unpacks past the limit of ${require_js_yaml.LIMITS.unpackedBytes} bytes or ${require_js_yaml.LIMITS.archiveEntries} files.`);
		return entries;
	}
};
const confinedPath = (...parts) => require_group_by.cleanPath(parts.join("/"));
function effectiveValuesFiles(listed = []) {
	return listed.length === 1 && node_path.posix.normalize(listed[0]) === "values.yaml" ? [] : listed;
}
function plainVersion(text) {
	const version = parseVersion(text);
	if (!version) throw new InvalidChart(`The chart's version ${require_group_by.quoteValue(text)} is not a semantic version.`);
	const numbers = version.numbers.join(".");
	return version.prerelease.length > 0 ? `${numbers}-${version.prerelease.join(".")}` : numbers;
}
function editChart(files, options, readValuesFile) {
	const replacesValues = effectiveValuesFiles(options.valuesFiles).length > 0;
	if (replacesValues) {
		const merged = mergeValuesFiles(options, readValuesFile);
		if (!files.has("values.yaml")) throw new InvalidChart("The chart has no values.yaml for valuesFiles to replace.");
		writeMap(files, "values.yaml", merged);
	}
	if (options.buildMetadata) {
		const version = `${plainVersion(identify(files).version)}+${options.buildMetadata}`;
		writeMap(files, "Chart.yaml", {
			...readMap(files, "Chart.yaml"),
			version
		});
	}
	return declareWhatIsPresent(files) || replacesValues || Boolean(options.buildMetadata);
}
function mergeValuesFiles(options, read) {
	let merged = {};
	for (const path of options.valuesFiles ?? []) {
		const content = read(confinedPath(path));
		if (!content && options.ignoreMissingValuesFiles) continue;
		if (!content) throw new InvalidChart(`The file ${path}, which valuesFiles lists, does not exist.`);
		try {
			merged = mergeValues(merged, readValues(require_group_by.decodeText(content), path));
		} catch (error) {
			if (!(error instanceof require_group_by.YamlError)) throw error;
			throw new InvalidChart(`The values file ${path} does not parse${error.line ? ` at line ${error.line}` : ""}: ${require_group_by.quote(error.message)}.`);
		}
	}
	return merged;
}
function declareWhatIsPresent(files) {
	const { path, map, list } = declaredDependencies(files);
	const names = list.length > 0 ? subchartNames(files) : [];
	const isPresent = (name) => names.includes(scalarText(name));
	if (list.every(({ name }) => isPresent(name))) return false;
	const dependencies = list.map((dependency) => isPresent(dependency.name) ? dependency : {
		...dependency,
		name: dependency.alias
	}).filter(({ name }) => isPresent(name));
	writeMap(files, path, {
		...map,
		dependencies
	});
	return true;
}
// src/helm/chart/ignore.ts
const HIDDEN_TEMPLATES = "templates/.?*";
function parseRule(line) {
	const negated = line.startsWith("!");
	const foldersOnly = line.endsWith("/");
	const pattern = line.slice(negated ? 1 : 0, foldersOnly ? -1 : void 0);
	const glob = require_group_by.goGlob(pattern.replace(/^\//, ""), "/");
	if (!glob || line.includes("**")) throw new InvalidChart(`Helm does not support the pattern ${require_group_by.quoteValue(line)} in the chart's .helmignore.`);
	return (path, isFolder) => ((isFolder || !foldersOnly) && glob(pattern.includes("/") ? path : node_path.posix.basename(path))) !== negated;
}
function helmIgnore(text) {
	const rules = [...text.split("\n"), HIDDEN_TEMPLATES].map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#")).map(parseRule);
	const ignores = (path, isFolder) => path !== "." && (rules.some((rule) => rule(path, isFolder)) || ignores(node_path.posix.dirname(path), true));
	return (path) => ignores(path, false);
}
// src/helm/chart/source.ts
const indexSize = (chart, bytes = 0) => ({
	flag: "helm-index-max-size",
	what: `The index that lists ${require_group_by.quote(chart)}`,
	bytes
});
function holdsChart(source, path) {
	return source.has(path) || source.has(require_group_by.childOf(path, "Chart.yaml"));
}
function chartPaths(source, path) {
	if (source.has(path)) return [path];
	const rules = require_group_by.childOf(path, ".helmignore");
	const ignored = helmIgnore(source.has(rules) ? require_group_by.decodeText(source.read(rules)) : "");
	return require_group_by.pathsUnder(source, path).filter((file) => !file.includes("\\") && !ignored(require_group_by.relativeTo(path, file)));
}
function loadChart(source, path, unpacker) {
	if (source.has(path)) return unpacker.load(source.read(path), path);
	const files = new Map(chartPaths(source, path).map((file) => [require_group_by.relativeTo(path, file), source.read(file)]));
	unpacker.openSubcharts(files);
	return files;
}
function missingDependencies(files) {
	const lock = readMap(files, "requirements.lock") ?? readMap(files, "Chart.lock");
	const wanted = lock ? require_group_by.listAt(lock, "dependencies").filter(require_group_by.isFields) : declaredDependencies(files).list;
	const present = subchartNames(files);
	if (present.length === wanted.length) return [];
	const missing = new Map();
	for (const entry of wanted) {
		const [name, alias] = [scalarText(entry.name), scalarText(entry.alias)];
		if (present.includes(alias || name)) continue;
		const [version, repository] = [scalarText(entry.version), scalarText(entry.repository)];
		missing.set(alias || name, {
			name,
			alias,
			version,
			repository
		});
	}
	return [...missing.values()];
}
function localPath(chartPath, { name, repository }) {
	if (repository === "") return confinedPath(chartPath, "charts", name);
	return repository.startsWith("file://") ? confinedPath(chartPath, repository.slice(7)) : void 0;
}
function loadLocal(source, path, dependency, unpacker) {
	const { name, version: range } = dependency;
	if (!holdsChart(source, path)) throw new InvalidChart(`The dependency ${name} is not at ${path || "."}, and Flux looks only inside the source.`);
	const files = loadChart(source, path, unpacker);
	const { version } = identify(files);
	if (!isValidRange(range) || highestMatch(range, [plainVersion(version)]) === void 0) throw new InvalidChart(`The dependency ${name} at ${path} has version ${version}, not ${require_group_by.quoteValue(range)}.`);
	return files;
}
async function loadRemote(sources, { name, version, repository }, unpacker, sizes) {
	if (!/^(https?|oci):\/\//.test(repository)) throw new InvalidChart(`The dependency ${name} names the repository ${require_group_by.quoteValue(repository)}, and Flux needs an http(s)://, oci:// or file:// URL.`);
	const fetched = await sources.helmChart({
		url: repository,
		chart: name,
		version: version || void 0
	});
	if (fetched.kind !== "found") return {
		...fetched,
		reason: `The chart depends on ${name}. ${fetched.reason}`
	};
	sizes.push(indexSize(name, fetched.value.indexBytes));
	return {
		kind: "found",
		value: unpacker.load(fetched.value.archive, `the dependency ${name}`)
	};
}
async function buildFromSource(sources, source, path) {
	const unpacker = new ChartUnpacker();
	const files = loadChart(source, path, unpacker);
	const missing = source.has(path) ? [] : missingDependencies(files);
	const sizes = sourceInputs(source, path).filter((file) => source.has(file)).map((file) => {
		return {
			flag: file === path ? "helm-chart-max-size" : "helm-chart-file-max-size",
			what: `The file ${require_group_by.quote(file)}`,
			bytes: source.read(file).length
		};
	});
	const loaded = await Promise.all(missing.map(async (dependency) => {
		const local = localPath(path, dependency);
		if (local === void 0) return loadRemote(sources, dependency, unpacker, sizes);
		return {
			kind: "found",
			value: loadLocal(source, local, dependency, unpacker)
		};
	}));
	for (const [index, subchart] of loaded.entries()) {
		if (subchart.kind !== "found") return subchart;
		const name = missing[index]?.alias;
		if (name) writeMap(subchart.value, "Chart.yaml", {
			...readMap(subchart.value, "Chart.yaml"),
			name
		});
		addSubchart(files, "", subchart.value);
	}
	return {
		kind: "found",
		value: {
			files,
			sizes
		}
	};
}
const localDependencies = (source, path) => missingDependencies(loadChart(source, path, new ChartUnpacker())).flatMap((each) => localPath(path, each) ?? []);
function readsFolder(source, spec, folder) {
	const path = confinedPath(require_group_by.textAt(spec, "chart") ?? "");
	return [
		path,
		...require_group_by.listAt(spec, "valuesFiles").map((file) => confinedPath(String(file))),
		...require_js_yaml.attempt(() => localDependencies(source, path)) ?? []
	].some((each) => require_group_by.isWithin(each, folder) || require_group_by.isWithin(folder, each));
}
function sourceInputs(source, path) {
	const inputsOf = (chart, withDependencies) => {
		try {
			const own = [require_group_by.childOf(chart, ".helmignore"), ...chartPaths(source, chart)];
			if (!withDependencies || source.has(chart)) return own;
			return [...own, ...localDependencies(source, chart).flatMap((local) => inputsOf(local, false))];
		} catch (error) {
			if (!(error instanceof InvalidChart)) throw error;
			return [...require_group_by.pathsUnder(source, chart)];
		}
	};
	return inputsOf(path, true);
}
// src/helm/chart/template-text.ts
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|`[^`]*`/.source;
const LITERAL$1 = new RegExp(`${STRING}|\\\\["\\\\]|'["\`]'`, "g");
const LITERAL_OR_END = new RegExp(`${LITERAL$1.source}|\\}\\}`, "g");
const START = /\{\{-?\s*/y;
const PRINTED_RAW_STRING = /^`[^`]*`\s*-?$/;
const OPENS_BLOCK = /^(?:if|range|with|define|block)\b/;
const ENDS_BLOCK = /^end\b/;
function endOfCode(text, from) {
	LITERAL_OR_END.lastIndex = from;
	while (LITERAL_OR_END.test(text)) if (text[LITERAL_OR_END.lastIndex - 1] === "}") return LITERAL_OR_END.lastIndex - 2;
	return text.length;
}
function actionsIn(text) {
	const actions = [];
	for (let start = text.indexOf("{{"), end = 0; start >= 0 && end >= 0; start = text.indexOf("{{", end)) {
		START.lastIndex = start;
		START.test(text);
		const from = START.lastIndex;
		const isComment = text.startsWith("/*", from);
		end = isComment ? text.indexOf("*/", from + 2) : endOfCode(text, from);
		if (isComment) continue;
		const code = text.slice(from, end);
		if (!PRINTED_RAW_STRING.test(code)) actions.push({
			start,
			code
		});
	}
	return actions;
}
const literalsIn = (code) => (code.match(LITERAL$1) ?? []).map((string) => string.slice(1, -1));
function withoutStrings(code) {
	return code.replace(LITERAL$1, (string) => /\{\{|\\"/.test(string) ? string : "\"\"");
}
const isTemplatePath = (path) => /(?:^|\/)templates\//.test(path);
function templateText({ files }, template) {
	return (template !== void 0 && files.has(template) ? [template] : files.paths.filter(isTemplatePath)).map((file) => require_group_by.textOf(files.read(file))).join("\n");
}
function linesWhere(template, wanted) {
	const actions = actionsIn(template).values();
	const open = [];
	const found = [];
	let next = actions.next().value;
	let offset = 0;
	for (const [index, text] of template.split("\n").entries()) {
		for (; next && next.start < offset; next = actions.next().value) {
			const { code } = next;
			if (OPENS_BLOCK.test(code)) open.push(open.length > 0 ? `${open.at(-1)}\n${code}` : code);
			else if (/^else\b/.test(code)) open.push(`${open.pop()} ${code}`);
			else if (ENDS_BLOCK.test(code)) open.pop();
		}
		if (wanted(text, index + 1)) found.push({
			text,
			guards: open.at(-1) ?? ""
		});
		offset += text.length + 1;
	}
	return found;
}
// src/helm/chart/values-schema.ts
const CHART_SCHEMA_URL = "file:///values.schema.json";
const BUILT_IN = /^(?:file:\/\/\/values\.schema\.json|urn:.*|https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/(?:2019-09|2020-12)\/)?schema)$/;
const REFERENCES = new Set([
	"$ref",
	"$dynamicRef",
	"$recursiveRef",
	"$schema"
]);
const MAX_REMOTE_SCHEMAS = 1e3;
const isSchemaFile = (path) => node_path.posix.basename(path) === "values.schema.json";
function resolve(reference, base) {
	const [target = "", fragment = ""] = reference.split(/(?=#)/, 2);
	return {
		url: URL.canParse(target, base) ? new URL(target, base).href : `invalid:${target}`,
		fragment
	};
}
function relocateSchema(content, location, relocate) {
	const schema = require_js_yaml.attempt(() => JSON.parse(require_group_by.decodeText(content)));
	if (schema === void 0) return content;
	const idKey = require_group_by.textAt(schema, "$schema")?.includes("draft-04") ? "id" : "$id";
	const visit = (node, outerBase, depth) => {
		if (typeof node !== "object" || node === null) return;
		require_js_yaml.checkNesting(depth, "a values schema");
		const id = require_group_by.textAt(node, idKey);
		const base = id && !id.startsWith("#") ? resolve(id, outerBase).url : outerBase;
		for (const [key, value] of Object.entries(node)) {
			visit(value, base, depth + 1);
			if (!require_group_by.isFields(node) || typeof value !== "string" || /^(?:#|$)/.test(value)) continue;
			if (key !== idKey && !REFERENCES.has(key)) continue;
			const { url, fragment } = resolve(value, key === idKey ? outerBase : base);
			node[key] = (BUILT_IN.test(url) ? url : relocate(url, key === idKey ? "id" : "reference")) + fragment;
		}
	};
	visit(schema, location, 0);
	return Buffer.from(JSON.stringify(schema));
}
function referencesOf$1(content, location) {
	const urls = {
		id: new Set(),
		reference: new Set()
	};
	relocateSchema(content, location, (url, use) => {
		urls[use].add(url);
		return url;
	});
	return [...urls.reference].filter((url) => !urls.id.has(url));
}
function schemaUrlsOf(files) {
	const schemas = [...files].filter(([path]) => isSchemaFile(path));
	return [...new Set(schemas.flatMap(([, content]) => referencesOf$1(content, CHART_SCHEMA_URL)))].sort();
}
async function fetchSchemas(sources, urls) {
	const seen = new Set();
	const schemas = [];
	const follow = async (url) => {
		if (!/^https?:/.test(url) || seen.has(url)) return;
		if (seen.add(url).size > MAX_REMOTE_SCHEMAS) throw new require_js_yaml.LimitError(`A values schema refers to more than the limit of ${MAX_REMOTE_SCHEMAS} remote files.`);
		const fetched = await sources.file(url);
		schemas.push([url, fetched]);
		if (fetched.kind === "found") await Promise.all(referencesOf$1(fetched.value, url).map(follow));
	};
	await Promise.all(urls.map(follow));
	return new Map(schemas.sort(([a], [b]) => a < b ? -1 : 1));
}
// src/helm/chart/traits.ts
const call = (names) => new RegExp(`(?<![\\w.$])(?:${names})\\b`);
const LOOKUP$1 = call("lookup");
const VOLATILE = call("rand[A-Z]\\w*|uuidv4|shuffle|now|ago|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)(?:WithKey)?|htpasswd|bcrypt|encryptAES");
const CLOCK = call("now|ago");
const MAP_ORDER = call("keys|values");
const REVISION = /[."]Revision\b|\bto(?:Yaml|\w*Json)\s+\$?\.Release(?![\w.])|\.Release\s*\|\s*to(?:Yaml|\w*Json)/;
const API = /(?<![\w./-])(?:[a-z][a-z\d.-]*\/v\d+(?:(?:alpha|beta)\d+)?(?:\/[A-Z]\w*)?|v1\/[A-Z]\w*)(?![\w/])/g;
const LITERAL_QUESTION = /Capabilities\.APIVersions\.Has\s+"[\w./-]+"/g;
const API_QUESTION = /\bCapabilities(?!\.(?:KubeVersion|HelmVersion))/;
const CRD_FILE$1 = /^(?:charts\/[^/]+\/)*crds\/.*\.(?:ya?ml|json)$/;
const PRINTED_API = /^apiVersion:[^{\n]*$/gm;
const NEVER_RENDERED = /^(?:charts\/[^/]+\/)*(?:crds\/.*|(?:README|CHANGELOG|UPGRADE)[^/]*|values\.schema\.json)$/;
const DEFAULT_VALUES = /^(?:charts\/[^/]+\/)*values\.yaml$/;
const codeIn = (text) => actionsIn(text).map(({ code }) => code);
function usesMapOrder(code) {
	return MAP_ORDER.test(code) && /\b(?:range|join|first|last|toYaml|toJson)\b/.test(code) && !/sortAlpha/.test(code);
}
function traitsOfActions(actions) {
	const text = actions.join("\n");
	const code = actions.map(withoutStrings);
	const observes = [];
	if (/Capabilities(?!\.(?:APIVersions|HelmVersion))/.test(text)) observes.push("kube-version");
	if (API_QUESTION.test(text)) observes.push("apis");
	if (REVISION.test(text)) observes.push("revision");
	if (REVISION.test(text) || /Is(?:Upgrade|Install)/.test(text)) observes.push("action");
	return {
		lookup: code.some((action) => LOOKUP$1.test(action)),
		volatile: observes.includes("revision") || code.some((action) => VOLATILE.test(action) || usesMapOrder(action)),
		clock: code.some((action) => CLOCK.test(action)),
		observes
	};
}
function traitsOfText(text) {
	return traitsOfActions(codeIn(text));
}
function askedIn(texts) {
	const onlyLiterals = texts.every((text) => !API_QUESTION.test(text.replace(LITERAL_QUESTION, "")));
	const places = texts.flatMap((text) => onlyLiterals ? text.match(LITERAL_QUESTION) ?? [] : text.replace(PRINTED_API, ""));
	return [...new Set(places.flatMap((text) => text.match(API) ?? []))].sort();
}
const withoutSchemas = (content) => require_group_by.mayHoldAliases(require_group_by.textOf(content)) ? content : Buffer.from(require_group_by.textToSearch(content));
function ownApisOf(files, asked) {
	const groups = asked.map((apiVersion) => require_group_by.groupOf({ apiVersion })).filter((group) => group.includes("."));
	return [...files].filter(([path, content]) => CRD_FILE$1.test(path) && groups.some((group) => content.includes(`group: ${group}`))).flatMap(([, content]) => require_group_by.documentsOf(withoutSchemas(content)).filter(require_group_by.isKubeObject)).flatMap(apisOfCrd);
}
function traitsOf(files) {
	const texts = new Map();
	for (const [path, content] of files) {
		if (NEVER_RENDERED.test(path) || !(content.includes("{{") || DEFAULT_VALUES.test(path))) continue;
		const text = content.toString("latin1");
		texts.set(path, DEFAULT_VALUES.test(path) ? text.replace(/^[ \t]*#.*/gm, "") : text);
	}
	const actions = {
		notes: [],
		others: []
	};
	for (const [path, text] of texts) actions[path.endsWith("NOTES.txt") ? "notes" : "others"].push(codeIn(text));
	const { lookup, volatile, clock, observes } = traitsOfActions(actions.others.flat());
	const observed = new Set([...observes, ...traitsOfActions(actions.notes.flat()).observes]);
	if (readMap(files, "Chart.yaml")?.kubeVersion) observed.add("kube-version");
	const askedApis = observed.has("apis") ? askedIn([...texts.values()]) : [];
	return {
		lookup,
		volatile,
		clock,
		askedApis,
		ownApis: ownApisOf(files, askedApis),
		observes: [...observed],
		ownBytes: [...files].reduce((sum, [path, content]) => sum + (path.startsWith("charts/") ? 0 : content.length), 0),
		hasSchema: [...files.keys()].some(isSchemaFile),
		schemaUrls: schemaUrlsOf(files)
	};
}
// src/helm/chart/load.ts
function facts(store = (_, read) => read()) {
	const known = new Map();
	return (name, read) => require_group_by.memoize(known, name, () => store(name, read));
}
const memoizeChart = require_group_by.memoizeByOwner();
function prepareOnce(owner, key, prepare) {
	const explain = (error) => {
		if (error instanceof InvalidChart) return {
			kind: "invalid",
			reason: error.message
		};
		throw error;
	};
	return memoizeChart(owner, key, () => prepare().catch(explain));
}
function optionsKey({ valuesFiles, ignoreMissingValuesFiles = false, buildMetadata = "", ignore }) {
	return JSON.stringify([
		effectiveValuesFiles(valuesFiles),
		ignoreMissingValuesFiles,
		buildMetadata,
		ignore
	]);
}
function chartFromArchive({ runtime }, archive, options) {
	const digest = require_group_by.digestOf([archive.digest, optionsKey(options)]);
	return prepareOnce(runtime, digest, async () => {
		const open = require_group_by.once(() => {
			const files = new ChartUnpacker().load(archive.content, "the chart's archive", 0, options.ignore);
			const identity = identify(files);
			const edited = editChart(files, options, (path) => /^(templates|charts)\//.test(path) ? void 0 : files.get(path));
			return {
				...identity,
				files,
				asPublished: !edited && options.ignore === void 0
			};
		});
		const fact = facts((name, read) => keep(runtime.cache, `${name} of chart ${digest}`, read));
		const { asPublished, ...known } = fact("traits", () => {
			const { files, ...identity } = open();
			return {
				...identity,
				traits: traitsOf(files)
			};
		});
		const files = require_group_by.once(() => require_group_by.memoryFileSet(open().files));
		return {
			kind: "found",
			value: {
				...known,
				digest,
				fact,
				archive: asPublished ? archive.content : void 0,
				files: {
					get paths() {
						return files().paths;
					},
					has: (path) => files().has(path),
					read: (path) => files().read(path)
				}
			}
		};
	});
}
function chartFromSource(context, source, path, options) {
	const folder = confinedPath(path);
	return prepareOnce(source, require_group_by.digestOf([folder, optionsKey(options)]), async () => {
		if (!holdsChart(source, folder)) return {
			kind: "missing",
			reason: `The source has no chart at ${path}: there is no Chart.yaml in it.`
		};
		const built = await buildFromSource(context.sources, source, folder);
		if (built.kind !== "found") return built;
		const { files, sizes } = built.value;
		const identity = identify(files);
		editChart(files, options, (file) => source.has(file) ? source.read(file) : void 0);
		return {
			kind: "found",
			value: {
				...chartOfFiles(files),
				...identity,
				sizes
			}
		};
	});
}
function chartOfFiles(content) {
	const files = require_group_by.memoryFileSet(content);
	const digest = require_group_by.digestOf(files.paths.flatMap((path) => [path, files.read(path)]));
	return {
		...identify(content),
		digest,
		files,
		traits: traitsOf(content),
		fact: facts()
	};
}
function chartInputs(source, path, valuesFiles) {
	const listed = effectiveValuesFiles(valuesFiles).map((file) => confinedPath(file));
	return [...new Set([...sourceInputs(source, confinedPath(path)), ...listed])].filter((file) => source.has(file)).sort();
}
// src/helm/stored-release.ts
const STORAGE_LIMIT = 2 ** 20;
const DEFAULTS = "values.yaml";
function withDefaultsOf(stored, chart) {
	const defaultsOf = ({ files }) => files.has(DEFAULTS) ? files.read(DEFAULTS) : Buffer.alloc(0);
	if (stored.digest === chart.digest || defaultsOf(stored).equals(defaultsOf(chart))) return chart;
	return chartOfFiles(new Map(chart.files.paths.map((path) => [path, chart.files.read(path)])).set(DEFAULTS, defaultsOf(stored)));
}
function keepsOldPackage(before, after) {
	const { supply } = after;
	if (supply.kind !== "chart" || supply.spec.reconcileStrategy === "Revision") return false;
	if (supply.from.kind === "remote" && supply.from.source.kind === "HelmRepository") return false;
	const triggersOf = ({ owner, supply: own, chart }) => [[chart.name, chart.version], own.kind === "chart" && {
		interval: require_group_by.valueAt(owner, "spec", "interval"),
		...own.spec
	}];
	return before.chart.digest !== after.chart.digest && (0, node_util.isDeepStrictEqual)(triggersOf(before), triggersOf(after));
}
const WINDOW = 32768;
const SAMPLE = WINDOW / 4;
const encodedSize = (text, before) => (0, node_zlib.deflateRawSync)(text, { dictionary: Buffer.from(before.slice(-32768)) }).length * 4 / 3;
function roughSize(text) {
	let [read, written] = [0, 0];
	for (let start = 0; start < text.length; start += WINDOW) {
		const sample = text.slice(start, start + SAMPLE);
		read += sample.length;
		written += encodedSize(sample, text.slice(0, start));
	}
	return written * (text.length / read);
}
function exactSize(start, objects) {
	let [size, before, text] = [
		0,
		"",
		start
	];
	for (const object of objects) {
		if (text.length > STORAGE_LIMIT) [size, before, text] = [
			size + encodedSize(text, before),
			text,
			""
		];
		text += JSON.stringify(require_group_by.toYaml(object));
	}
	return size + encodedSize(text, before);
}
const YAML_FACTOR = 1.5;
function storedSize(chart, values, resources) {
	const objects = resources.map(({ object }) => object);
	const json = JSON.stringify([objects, values]);
	if (chart.traits.ownBytes + json.length < STORAGE_LIMIT / 2) return void 0;
	const files = () => chart.files.paths.filter((path) => !path.startsWith("charts/")).map((path) => [path, chart.files.read(path).toString("base64")]);
	const room = .8 * STORAGE_LIMIT - chart.fact("stored size", () => roughSize(JSON.stringify(files())));
	if (Buffer.byteLength(json) * 4 / 3 < room || YAML_FACTOR * roughSize(json) < room) return void 0;
	return exactSize(JSON.stringify([files(), values]), objects);
}
// src/sources/remote-artifact.ts
function revisionPath(source) {
	const field = [
		"digest",
		"commit",
		"name",
		"semver",
		"tag",
		"branch"
	].find((key) => require_group_by.valueAt(source, "spec", "ref", key));
	return field ? [
		"spec",
		"ref",
		field
	] : ["spec", "url"];
}
function addressOfSource(source) {
	const ref = Object.entries(require_group_by.fieldsAt(source, "spec", "ref")).filter(([, value]) => value !== null && value !== "");
	return {
		url: require_group_by.textAt(source, "spec", "url") ?? "",
		ref: Object.fromEntries(ref.map(([key, value]) => [key, String(value)]))
	};
}
function ociRequestOf(source, helmTags = false) {
	const mediaType = require_group_by.textAt(source, "spec", "layerSelector", "mediaType");
	return {
		...addressOfSource(source),
		mediaType,
		helmTags,
		insecure: require_group_by.valueAt(source, "spec", "insecure") === true
	};
}
const layers = new WeakMap();
async function filesOf$1(sources, source, helmTags) {
	if (source.kind !== "OCIRepository") {
		const submodules = require_group_by.valueAt(source, "spec", "recurseSubmodules") === true;
		const answer = await sources.gitCheckout({
			...addressOfSource(source),
			submodules
		});
		return answer.kind === "found" ? {
			kind: "found",
			value: answer.value.files
		} : answer;
	}
	const answer = await sources.ociLayer(ociRequestOf(source, helmTags));
	if (answer.kind !== "found") return answer;
	const files = require_group_by.memoize(layers, answer.value, () => require_js_yaml.catching(require_group_by.ArchiveError, () => require_group_by.memoryFileSet(require_group_by.unpackTarGz(answer.value.content, require_group_by.describeId(require_group_by.idOf(source))))));
	return files instanceof require_group_by.ArchiveError ? {
		kind: "invalid",
		reason: `The layer is no archive: ${files.message}.`
	} : {
		kind: "found",
		value: files
	};
}
const treeOf = require_group_by.memoized((files) => ({
	files,
	submodules: new Map(),
	foreign: true
}));
async function remoteArtifact(sources, source, helmTags = false) {
	const answer = await filesOf$1(sources, source, helmTags);
	return answer.kind === "found" ? {
		kind: "found",
		value: require_group_by.repositoryArtifact(treeOf(answer.value), "", source)
	} : answer;
}
// src/flux/build-failure.ts
const SPEC_PATH = atField("spec", "path");
const SOURCE_REF = atField("spec", "sourceRef");
function placeIn({ object, artifact, plan }, file, text, line) {
	const component = require_group_by.listAt(object, "spec", "components").indexOf(text);
	const inSpec = component < 0 ? void 0 : atField("spec", "components", component);
	const repoPath = artifact.files.has(file) ? artifact.repoPath(file) : void 0;
	if (repoPath === void 0) return inSpec ?? SPEC_PATH;
	const lines = require_group_by.textOf(artifact.files.read(file)).split("\n");
	const index = text ? lines.findIndex((content) => content.includes(text) && !/^\s*#/.test(content)) : -1;
	if (inSpec && index < 0 && file === plan.file) return inSpec;
	return {
		kind: "file",
		file: repoPath,
		line: line === void 0 ? index + 1 || 1 : Math.min(line, lines.length)
	};
}
function absenceOf({ files, excludes, isLinked }, path) {
	if (excludes(path)) return "ignored";
	if (isLinked?.(path)) return "symlink";
	if (files.has(path)) return "file";
	return require_group_by.isFolder(files, path) ? "no-kustomization" : "absent";
}
const liesElsewhere = ({ opaque }, path) => opaque.some((folder) => require_group_by.isWithin(path, folder));
function specFailure(inputs) {
	const { refusal } = inputs.plan;
	if (!refusal) return void 0;
	const { field, value } = refusal;
	if (field === "components") return {
		kind: "component-remote",
		at: placeIn(inputs, "", value),
		component: value
	};
	if (liesElsewhere(inputs.artifact, value)) return {
		kind: "input-elsewhere",
		at: SPEC_PATH,
		path: value
	};
	return {
		kind: "path-missing",
		at: SPEC_PATH,
		path: value,
		absence: absenceOf(inputs.artifact, value)
	};
}
function flawFailure(inputs, flaw) {
	const { artifact } = inputs;
	const at = placeIn(inputs, flaw.file, flaw.line ? void 0 : flaw.text, flaw.line);
	const file = artifact.repoPath(flaw.file) ?? flaw.file;
	if (flaw.kind === "limit") return {
		kind: "limit",
		at,
		reason: `${file}: ${flaw.reason}`
	};
	if (flaw.kind === "unsupported") return {
		kind: "input-unsupported",
		at,
		file,
		flaw
	};
	if (flaw.path === void 0) return {
		kind: "input-refused",
		at,
		file,
		flaw
	};
	if (liesElsewhere(artifact, flaw.path)) return {
		kind: "input-elsewhere",
		at,
		path: flaw.path
	};
	return {
		kind: "input-refused",
		at,
		file,
		flaw,
		absence: absenceOf(artifact, flaw.path)
	};
}
function gapFailure(inputs, gap, restIsBuilt) {
	const at = placeIn(inputs, gap.file, gap.url);
	return gap.kind === "missing" ? {
		kind: "remote-missing",
		at,
		gap
	} : {
		kind: "remote-unreachable",
		at,
		gap,
		restIsBuilt
	};
}
// src/flux/locality.ts
function repositoryOf(url) {
	const scp = !url.includes("://");
	return url.replace(/^[\w+]+:\/\//, "").replace(/^[^/]*@/, "").replace(scp ? /:\/?/ : /:\d+\//, "/").replace(/(\.git)?(?<!\/)\/*$/, "").replace(/^ssh\.github\.com\//, "github.com/").replace(/^ssh\.(dev\.azure\.com)\/v3\//, "$1/").replace("/_git/", "/").toLowerCase();
}
function clonesThisRepository(source, { urls }) {
	const url = require_group_by.textAt(source, "spec", "url");
	return source.kind === "GitRepository" && url !== void 0 && urls.some((own) => repositoryOf(own) === repositoryOf(url));
}
function isThisRepository(source, home) {
	if (source.metadata.name === "flux-system") return true;
	if (!clonesThisRepository(source, home)) return false;
	const ref = (key) => require_group_by.textAt(source, "spec", "ref", key);
	if (ref("commit") || !ref("name") && (ref("semver") || ref("tag"))) return false;
	const branch = ref("name")?.replace(/^refs\/heads\//, "") ?? ref("branch");
	return branch === void 0 || home.branches.includes(branch);
}
// src/flux/source.ts
function ownArtifact({ tree, fleet, root, gitRoot, ownSources }, home, id, source) {
	if (!source || ownSources.has(require_group_by.idKey(id)) || isThisRepository(source, fleet?.home ?? home)) return require_group_by.repositoryArtifact(fleet?.tree ?? tree, id.kind === "GitRepository" ? gitRoot : root, source);
	return fleet && clonesThisRepository(source, home) ? require_group_by.repositoryArtifact(tree, "", source) : void 0;
}
const notFollowed = (source, reason) => ({
	kind: "foreign-source",
	at: SOURCE_REF,
	source,
	reason
});
async function resolveSource(query, id, seen = []) {
	const { roots, context } = query;
	const answer = query.lookUp(id);
	if (!answer) return void 0;
	const [resource] = answer;
	const unread = {
		origins: answer,
		failure: notFollowed(id)
	};
	if (id.kind === "HelmChart" || seen.includes(require_group_by.idKey(id))) return unread;
	if (id.kind === "ExternalArtifact") return resource?.kind === "ArtifactGenerator" ? generatedSource(query, resource, id, seen) : unread;
	const artifact = ownArtifact(roots, context.home, id, resource?.object);
	const guessed = !resource && id.name !== "flux-system" && !roots.ownSources.has(require_group_by.idKey(id));
	if (artifact) return {
		artifact,
		guessed,
		origins: []
	};
	if (!resource || !["GitRepository", "OCIRepository"].includes(id.kind)) return unread;
	const address = addressOfSource(resource.object);
	if (holdsPlaceholder(address) || JSON.stringify(address).includes("${")) return {
		...unread,
		failure: notFollowed(id, "Its address holds a value that this repository does not show.")
	};
	return query.fetches ? fetchedSource(context, resource) : {
		...unread,
		deferred: true
	};
}
async function fetchedSource({ sources }, resource) {
	const { id, object, sensitive } = resource;
	const origins = [resource];
	const answer = await remoteArtifact(sources, object).catch((error) => require_js_yaml.stopFor(error));
	if (answer.kind === "found") return {
		origins,
		artifact: answer.value
	};
	const reason = sensitive ? "The answer is not shown, since it may quote a Secret's value." : answer.reason;
	if (answer.kind === "invalid" || answer.kind === "missing" && !answer.mayBeHidden) return {
		origins,
		failure: {
			kind: "revision-missing",
			at: SOURCE_REF,
			source: id,
			reason
		}
	};
	return {
		origins,
		failure: notFollowed(id, reason)
	};
}
const generated = new WeakMap();
async function generatedSource(query, generator, id, seen) {
	const { object } = generator;
	const entries = sourcesFor(object, id.name);
	const found = await Promise.all(entries.map((entry) => resolveSource(query, referenceIn(object, entry), [...seen, require_group_by.idKey(id)])));
	const origins = found.flatMap((input) => input?.origins ?? []);
	const inputs = new Map();
	for (const [index, input] of found.entries()) {
		if (!input?.artifact) return input && {
			...input,
			origins: [...origins, generator]
		};
		inputs.set(require_group_by.textAt(entries[index], "alias") ?? "", input.artifact);
	}
	const known = require_group_by.memoize(generated, generator, () => new Map());
	const earlier = known.get(id.name);
	if (earlier?.inputs.every((artifact, index) => artifact === [...inputs.values()][index])) return {
		...earlier.result,
		origins
	};
	const made = generateArtifact(object, id.name, inputs);
	const reason = made.kind === "failed" ? `${require_group_by.describeId(require_group_by.idOf(object))} cannot make ${id.name}: ${require_group_by.quote(made.reason)}` : "";
	const mayLackFiles = [...inputs.values()].some(({ opaque }) => opaque.length > 0);
	const result = made.kind === "generated" ? {
		origins,
		artifact: made.artifact
	} : {
		origins,
		failure: mayLackFiles ? notFollowed(id) : {
			kind: "artifact",
			at: SOURCE_REF,
			reason
		}
	};
	known.set(id.name, {
		inputs: [...inputs.values()],
		result
	});
	return result;
}
// src/sources/missing.ts
var MissingError = class extends Error {
	answer;
	constructor(reason, more = {}) {
		super(reason);
		this.answer = {
			kind: "missing",
			reason,
			...more
		};
	}
};
const NEAREST_COUNT = 5;
function nearest(wanted, available) {
	const sorted = sortVersions(available);
	if (sorted.length === 0) return available.slice(0, NEAREST_COUNT);
	const pivot = parseVersion(/\d+(\.\d+){0,2}/.exec(wanted)?.[0] ?? "");
	const higher = pivot ? sorted.filter(({ version }) => compareVersions(version, pivot) > 0).length : 0;
	const start = Math.max(0, Math.min(higher - 2, sorted.length - NEAREST_COUNT));
	return sorted.slice(start, start + NEAREST_COUNT).map(({ text }) => text);
}
function missingVersion(sentence, wanted, available) {
	const others = nearest(wanted, available);
	if (others.length === 0) return new MissingError(sentence, { mayBeHidden: true });
	return new MissingError(`${sentence} The nearest ${others.length > 1 ? "are" : "is"} ${require_group_by.quote(others.join(", "))}.`);
}
function requireValidRange(range) {
	if (!isValidRange(range)) throw new MissingError(`${require_group_by.quoteValue(range)} is neither a version nor a valid range.`);
}
// src/sources/download.ts
function quoteUrl(text) {
	return require_group_by.quote(text.replace(/(?<![^/])[^/]*@|[?#].*/gs, ""));
}
const isAbsent = ({ status }) => status === 404 || status === 410;
const MISSING_OR_PRIVATE = "either the name is wrong, or it is private and no login here opens it";
function refusedBy$1({ url, status }) {
	const hint = status === 401 || status === 403 ? `: ${MISSING_OR_PRIVATE}` : "";
	return new require_js_yaml.UnreachableError(`${url.host} answered ${status} for ${url.pathname}${hint}.`);
}
function validatorsOf({ headers }) {
	const { etag, date, "last-modified": modified } = headers;
	if (etag) return { "if-none-match": etag };
	return modified && !(Date.parse(date ?? "") <= Date.parse(modified)) ? { "if-modified-since": modified } : void 0;
}
async function download({ network, secrets, cache }, url, { home = url, inspect, ...options }) {
	const key = `download ${url.href} ${network.route(url).target.href}`;
	const stored = cache.get(key);
	const split = stored?.indexOf("\n") ?? 0;
	const headers = stored && JSON.parse(stored.toString("utf8", 0, split));
	let anonymous = !url.search && !network.logins.forFile(home, home);
	const authorize = (hop) => {
		const login = network.logins.forFile(hop, home);
		anonymous &&= !login;
		return login && require_group_by.basicAuthorization(login, secrets);
	};
	const response = await network.get(url, {
		...options,
		headers,
		authorize
	});
	const { status, body } = response;
	if (stored && status === 304) return { body: stored.subarray(split + 1) };
	if (isAbsent(response)) throw new MissingError(`${require_group_by.addressOf(url)} does not exist: the server answered ${status}.`, { mayBeHidden: true });
	if (status !== 200) throw refusedBy$1(response);
	const unframed = !response.headers["content-length"] && !response.headers["transfer-encoding"];
	const validators = inspect({
		body,
		unframed,
		anonymous
	}) && !unframed && validatorsOf(response);
	if (validators) cache.put(key, Buffer.concat([Buffer.from(`${JSON.stringify(validators)}\n`), body]), anonymous);
	return {
		body,
		unframed
	};
}
const isWebPage = (body) => /^\s*(<!--.*?-->\s*)?<(!doctype html|html|head|body)\b/is.test(body.toString("utf8", 0, 1024));
const parses = (body) => !(require_js_yaml.catching(require_group_by.YamlError, () => require_group_by.parseYamlDocuments(body.toString(), "lenient")) instanceof require_group_by.YamlError);
async function downloadFile(runtime, text) {
	const url = require_group_by.parseUrl(text);
	if (!require_group_by.isHttp(url)) throw new require_js_yaml.UnreachableError(`${quoteUrl(text)} is not an http:// or https:// URL.`);
	const inspect = ({ body, unframed }) => {
		if (isWebPage(body) && !/\.html?$|\/blob\//.test(url.pathname)) throw new require_js_yaml.UnreachableError(`${require_group_by.addressOf(url)} answered with a web page, such as a sign-in page.`);
		if (unframed && /\.(ya?ml|json)$/.test(url.pathname) && !parses(body)) throw new require_js_yaml.UnreachableError(`${require_group_by.addressOf(url)} seems to be cut short.`);
		return !holdsSecret(body);
	};
	return (await download(runtime, url, {
		maxBytes: require_js_yaml.LIMITS.fileBytes,
		inspect
	})).body;
}
const SECRET_MANIFEST = /(?:^|[\s{,])["']?(?:kind["']?: *["']?Secret["']?\s*(?:[,}#]|$)|secretGenerator["']?:)/m;
function holdsSecret(content) {
	return content.includes("ecret") && SECRET_MANIFEST.test(content.toString("latin1"));
}
function requireShortAddress(text) {
	if (text.length > require_js_yaml.LIMITS.addressLength) throw new require_js_yaml.LimitError(`The address of a source is past the limit of ${require_js_yaml.LIMITS.addressLength} characters.`);
}
// src/sources/git-url.ts
const SCP_STYLE = /^(\w[\w.-]*@)?(\w[\w.-]*):(?!\/\/|:)\/?([^\s-]\S*)$/;
function parseGitUrl(text) {
	const [scp, user = "", host, path] = SCP_STYLE.exec(text) ?? [];
	const url = require_group_by.parseUrl(scp ? `ssh://${user}${host}/${path}` : text);
	if (!(url && (scp || /^(https?|ssh):\/\//i.test(text)) && /^(\w[\w.-]*|\[[\da-f:]+\])$/i.test(url.hostname) && (url.protocol !== "ssh:" || /^(\w[\w.-]*)?$/.test(url.username)))) throw new require_js_yaml.UnreachableError(`${quoteUrl(text)} is not an http://, https:// or ssh:// URL of a Git repository.`);
	const login = url.username ? `${url.username}@` : "";
	return {
		url,
		written: scp ?? `ssh://${login}${url.host}${url.pathname}`
	};
}
function resolveGitUrl(text, parent) {
	if (!/^\.\.?\//.test(text)) return text;
	const { url } = parseGitUrl(parent);
	return new URL(text, `${url.href.replace(/\/+$/, "")}/`).href;
}
// src/sources/included.ts
function inclusionsOf(source, artifact) {
	const submodules = [...artifact?.submodules ?? []].map(([folder, { url, commit }]) => ({
		folder,
		from: "",
		commit,
		url: url && require_js_yaml.attempt(() => resolveGitUrl(url, require_group_by.textAt(source, "spec", "url") ?? ""))
	}));
	const folders = require_group_by.includedFolders(source);
	const repositories = require_group_by.listAt(source, "spec", "include").map((entry, index) => ({
		folder: folders[index],
		from: require_group_by.cleanPath(require_group_by.textAt(entry, "fromPath") ?? ""),
		repository: require_group_by.textAt(entry, "repository", "name") ?? ""
	}));
	return [...submodules, ...repositories];
}
async function fetchSubmodule(sources, { url, commit }) {
	if (!url) return void 0;
	const answer = await sources.gitCheckout({
		url,
		ref: { commit },
		submodules: true
	}).catch((error) => require_js_yaml.stopFor(error));
	return answer.kind === "found" ? require_group_by.foreignArtifact(answer.value.files) : void 0;
}
function overlaid(outer, parts, specIgnore) {
	const added = new Map();
	const opaque = [];
	const ignores = require_group_by.ignoreRules(outer.files, specIgnore);
	for (const { folder, from, artifact } of parts) {
		const moved = (path) => path === from ? folder : require_group_by.childOf(folder, require_group_by.relativeTo(from, path));
		if (!artifact) opaque.push(folder);
		else {
			opaque.push(...artifact.opaque.filter((inner) => require_group_by.isWithin(inner, from)).map(moved));
			for (const file of artifact.files.has(from) ? [from] : require_group_by.pathsUnder(artifact.files, from)) if (!ignores(moved(file), false)) added.set(moved(file), {
				artifact,
				file
			});
		}
	}
	const holder = (file) => added.get(file) ?? {
		artifact: outer,
		file
	};
	const isNowhere = (path) => !files.has(path) && parts.some(({ folder }) => require_group_by.isWithin(path, folder));
	const files = require_group_by.lazyFileSet([...outer.files.paths, ...added.keys()], (path) => holder(path).artifact.files.read(holder(path).file));
	return {
		files,
		opaque,
		repoPath: (path) => isNowhere(path) ? void 0 : holder(path).artifact.repoPath(holder(path).file),
		hasFolder: (folder) => outer.hasFolder(folder) || require_group_by.isFolder(files, folder),
		excludes: outer.excludes
	};
}
// src/secrets/redact.ts
const DUMMY_WORD = "redactedvalue";
const DUMMY_NUMBER = 617;
const DUMMY = new RegExp(`${DUMMY_WORD}|\\b${DUMMY_NUMBER}\\b`, "gi");
const SWITCH = /^(true|false|)$/;
const NUMBER = /^[-+]?[\d.]+$/;
const NAMING = /^(metadata\.name(space)?$|spec\.(chart|chartRef|sourceRef|valuesFrom|dependsOn|url|ref|distribution|postBuild\.substituteFrom)\b)/;
const WORD$1 = /[\p{L}\p{N}]+/gu;
const PROSE = /^([A-Za-z]|[A-Z]{2,5}|([A-Z]?[a-z]+)([A-Z][a-z]{2,})*|(u?int|float|base|utf)\d+)$/;
function dummyFor(value) {
	if (typeof value === "number") return DUMMY_NUMBER;
	if (typeof value !== "string" || SWITCH.test(value) || placeholdersIn(value)[0] === value) return value;
	return NUMBER.test(value) ? String(DUMMY_NUMBER) : DUMMY_WORD;
}
function differingLeaves(real, twin) {
	const leaves = [];
	require_group_by.forEachLeaf(real, (leaf, path) => {
		if (typeof leaf !== "object" && leaf !== require_group_by.valueAt(twin, ...path)) leaves.push(String(leaf));
	});
	return leaves;
}
function hiddenParts(real, twin) {
	const [own, other] = [real.split(/\b/), String(twin).split(/\b/)];
	while (own.length > 1 && own[0] === other.shift()) own.shift();
	while (own.length > 1 && own.at(-1) === other.pop()) own.pop();
	const part = own.join("");
	return [part, .../^(?:\w+:\/\/)?([^/]*)\/?(.*)/.exec(part)?.slice(1) ?? []].filter(Boolean);
}
var Redactor = class {
	#secrets;
	#values;
	#publicText;
	#publicWords = require_group_by.once(() => new Set(this.#publicText().toLowerCase().match(WORD$1)));
	constructor(secrets, values, publicText) {
		this.#secrets = secrets;
		this.#values = values.map((value) => value.trim().toLowerCase()).filter(Boolean);
		this.#publicText = require_group_by.once(publicText);
	}
	objects(real, twins = []) {
		const byIdentity = new Map(twins.map((twin) => [require_group_by.identityOf(twin), twin]));
		return real.map((rendered, index) => {
			const { object } = rendered;
			const inPlace = twins.length === real.length && twins[index]?.kind === object.kind ? twins[index] : void 0;
			return {
				...rendered,
				sensitive: this.object(object, byIdentity.get(require_group_by.identityOf(object)) ?? inPlace)
			};
		});
	}
	object(object, twin) {
		if ((0, node_util.isDeepStrictEqual)(object, twin)) return void 0;
		const { apiVersion, kind } = object;
		const redacted = {
			...this.value(object, twin),
			apiVersion,
			kind
		};
		require_group_by.forEachLeaf(object, (leaf, path) => {
			const shown = require_group_by.valueAt(redacted, ...path);
			if (typeof leaf !== "string" || typeof shown !== "string" || leaf === shown || !NAMING.test(path.join("."))) return;
			if (path[0] === "metadata") this.#secrets.hideName(leaf, shown);
			else if (apiVersion.includes("fluxcd")) for (const part of hiddenParts(leaf, require_group_by.valueAt(twin, ...path))) this.#secrets.hideName(part, "***");
		});
		return {
			twin: twin ?? redacted,
			redacted
		};
	}
	value(real, twin) {
		if (Array.isArray(real)) return real.map((item, index) => this.value(item, require_group_by.valueAt(twin, index)));
		if (require_group_by.isFields(real)) {
			const entries = Object.entries(real).map(([key, child]) => {
				const other = require_group_by.valueAt(twin, key);
				return [other === void 0 ? this.#line(key, void 0) : key, this.value(child, other)];
			});
			return Object.fromEntries(entries);
		}
		if (real === twin || real === void 0 || real === null || typeof real === "boolean" && twin === void 0) return real;
		const lines = String(real).split("\n");
		const others = twin === void 0 ? [] : String(twin).split("\n");
		const shared = new Set(others);
		const counterpart = (index) => twin === void 0 ? void 0 : others.length === lines.length && others[index] || "";
		const shown = lines.map((line, index) => shared.has(line) ? line : this.#line(line, counterpart(index))).join("\n");
		return shown === String(real) ? real : shown;
	}
	error(text) {
		const isProse = (word) => PROSE.test(word) && (word.length < 4 || !this.#isInValue(word));
		return this.#values.toSorted((a, b) => b.length - a.length).reduce((rest, value) => require_group_by.replaceWord(rest, value, "***"), text).replace(/\bline \d+|[^\s"'`()<>]+/g, (token) => {
			return (token.replace(/^line \d+|(?<=\.[a-z]+)(:\d+)+/g, "").match(WORD$1) ?? []).every((word) => this.#isPublic(word) || isProse(word)) ? token : "***";
		}).replace(/\*\*\*( \*\*\*)+/g, "***");
	}
	#isPublic(word) {
		return this.#publicWords().has(word.toLowerCase());
	}
	#isInValue(word) {
		return this.#values.some((value) => value.includes(word.toLowerCase()));
	}
	#isPublicLine(line) {
		if (!(line.match(WORD$1) ?? []).every((word) => this.#isPublic(word))) return false;
		if (this.#values.every((value) => require_group_by.replaceWord(line, value, "***") === line)) return true;
		return !this.#values.includes(line.trim().toLowerCase()) && this.#publicText().includes(line);
	}
	#line(line, twin) {
		if (twin === void 0 && this.#isPublicLine(line)) return line;
		const masked = twin?.replace(DUMMY, "***");
		const shown = masked !== void 0 && masked !== twin ? masked : "***";
		const isHidden = (word) => !shown.includes(word) && (this.#isInValue(word) || shown !== "***" || !this.#isPublic(word));
		for (const part of [line, ...(line.match(WORD$1) ?? []).filter(isHidden)]) this.#secrets.addQuoted(part);
		return require_group_by.withDigest(shown, line);
	}
};
// src/secrets/secret-data.ts
const KEY_AND_VALUE = /^(?:- )?["']?([\w.-]+)["']?\s*(?:=|: )\s*["']?(.*[^"',])?/;
const SENSITIVE_KEY = /pass|pwd|secret|token|key|credential|auth|dsn|webhook|private|salt/i;
const ORDINARY = /^([A-Za-z][a-z]{0,9}|true|false|[|>]-?|\/[a-z./-]*|0\.0\.0\.0|127\.0\.0\.1|(kube|flux)-system)$/;
const NAME$2 = /^[a-z\d]+([-./:_][a-z\d]+)*$/;
const RANDOM_TOKEN = /^\s*((?=.*\d)(?=.*[a-z])[\w+/=]{24,}|(?=\S{0,64}\d[a-z]{1,9}\d)[\w+=!-]{12,})\s*$/i;
function isSecret(node) {
	return /^secrets?$/i.test(require_group_by.textAt(node, "kind") ?? "") || require_group_by.isKubeObject(node) && node.stringData !== void 0;
}
const namesSecretAndData = (text) => /\bkind\W{1,8}secrets?\b/i.test(text) && /\/data\b|\bdata\W{0,2}:/.test(text);
function writesSecret(node) {
	if (typeof node === "string") return namesSecretAndData(node);
	if (typeof node !== "object" || node === null) return false;
	const holdsValues = isSecret(node) && "data" in node || isSecret(require_group_by.valueAt(node, "target")) && "patch" in node;
	return node instanceof Error || holdsValues || Object.values(node).some(writesSecret);
}
function isCiphertext(document) {
	const parsed = /^sops:/m.test(document) ? require_group_by.tryParseYaml(document, "lenient") : [];
	if (parsed instanceof Error || parsed.length !== 1 || !require_group_by.isKubeObject(parsed[0])) return false;
	const { apiVersion: _version, kind: _kind, type: _type, immutable: _immutable, sops: _sops, metadata, ...values } = parsed[0];
	let isEncrypted = !mayHoldSecretValues(JSON.stringify(metadata));
	require_group_by.forEachLeaf(values, (leaf) => {
		isEncrypted &&= /^ENC\[AES256_GCM,[^\]]*\]$/.test(String(leaf));
	});
	return isEncrypted;
}
function mayHoldSecretValues(text) {
	if (/:\/\/[^\s:/@]{0,256}:[^\s/@${<][^\s/@]{0,255}@/.test(text)) return true;
	const holds = (document) => /stringData|\bpath\W{1,8}\/data\b.*\W*value\b|\bop\W[^}]{0,80}\bpath\W{1,8}\/data\b/.test(document) || namesSecretAndData(document) && writesSecret(require_group_by.tryParseYaml(document, "lenient"));
	return require_group_by.splitDocuments(text).some(({ text: document }) => !/^kind: CustomResourceDefinition$/m.test(document) && holds(document) && !isCiphertext(document));
}
function dataOf(object) {
	const encoding = isSecret(object) ? "base64" : "utf8";
	const data = new Map();
	for (const [key, value] of Object.entries(require_group_by.fieldsAt(object, "data"))) data.set(key, Buffer.from(String(value ?? ""), encoding).toString());
	for (const [key, value] of Object.entries(require_group_by.fieldsAt(object, "stringData"))) data.set(key, String(value ?? ""));
	return data;
}
function holdsData(object, kind) {
	return object?.kind === kind && !require_group_by.annotationOf(object, "fluxcd.controlplane.io/copyFrom");
}
function maskUnder(secrets, key, value, traced = false) {
	if (holdsPlaceholder(value)) return;
	const isOrdinary = ORDINARY.test(value) || traced && NAME$2.test(value);
	if (RANDOM_TOKEN.test(value) || SENSITIVE_KEY.test(key) && !isOrdinary) secrets.add(value);
	else if (!/^(true|false)$/.test(value)) secrets.addQuoted(value);
}
function maskValue(secrets, key, value, traced = false) {
	maskUnder(secrets, key, value, traced);
	for (const line of value.split("\n")) {
		const [, inner = "", rest = ""] = KEY_AND_VALUE.exec(line.trim()) ?? [];
		if (SENSITIVE_KEY.test(inner) || RANDOM_TOKEN.test(rest)) maskUnder(secrets, inner, rest, traced);
		else if (RANDOM_TOKEN.test(line)) secrets.add(line);
		maskUnder(secrets, "password", /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(line)?.[1] ?? "", traced);
	}
}
function maskSecret(secrets, object, traced = false) {
	if (!isSecret(object)) return;
	for (const [key, value] of dataOf(object)) maskValue(secrets, key, value, traced);
	require_group_by.forEachLeaf(require_group_by.omit(object, "apiVersion", "kind", "metadata", "type", "sops"), (leaf, path) => {
		if (typeof leaf === "string") maskUnder(secrets, String(path.at(-1)), leaf, traced);
	});
}
function scalarsIn(text) {
	return text.split("\n").filter((line) => !/^\s*(apiVersion|kind|name|namespace|type):/.test(line)).map((line) => line.replace(/^\s*(- )?([\w.-]+(=|:(\s+|$)))?/, "").replace(/^(["'])(.*)\1\s*$/, "$2")).filter(Boolean);
}
function maskSecretsIn(secrets, text) {
	if (mayHoldSecretValues(text)) for (const value of scalarsIn(text)) secrets.addQuoted(value);
}
// src/helm/release-inputs.ts
async function releaseInputs(finder, release) {
	const own = (...path) => atField("spec", ...path);
	const [chartRef, spec] = [require_group_by.valueAt(release, "spec", "chartRef"), require_group_by.fieldsAt(release, "spec", "chart", "spec")];
	const [supply, values] = await Promise.all([chartRef ? follow(finder, release, chartRef, own("chartRef", "name"), [], false) : chartSupply(finder, release, spec, (...path) => own("chart", "spec", ...path), []), valuesInputs(finder, release)]);
	return {
		supply,
		values
	};
}
async function chartSupply(finder, holder, spec, at, seen) {
	const from = await follow(finder, holder, spec.sourceRef, at("sourceRef", "name"), seen, false);
	if (from.kind === "including" && from.outer.kind === "own") {
		const { files } = from.outer.artifact;
		if (!from.inclusions.some(({ folder }) => readsFolder(files, spec, folder))) return {
			kind: "chart",
			spec,
			at,
			from: from.outer
		};
	}
	return {
		kind: "chart",
		spec,
		at,
		from
	};
}
async function follow(finder, holder, reference, at, seen, copied) {
	const id = referenceIn(holder, reference);
	const source = id.name === "" ? void 0 : (await finder.find(id))?.object;
	const artifact = id.kind === "GitRepository" || copied && id.kind === "OCIRepository" ? finder.own(id, source) : void 0;
	const path = [...seen, require_group_by.formatId(id)];
	const inclusions = source && !copied && !seen.includes(require_group_by.formatId(id)) ? inclusionsOf(source, artifact) : [];
	if (source && inclusions.length > 0) {
		const included = inclusions.map(async (each) => {
			if (!("repository" in each)) return each;
			const named = {
				kind: id.kind,
				name: each.repository
			};
			return {
				...each,
				supply: await follow(finder, source, named, atInput(source, "spec", "include"), path, false)
			};
		});
		return {
			kind: "including",
			outer: artifact ? {
				kind: "own",
				artifact
			} : {
				kind: "remote",
				source
			},
			ignore: require_group_by.textAt(source, "spec", "ignore") ?? "",
			inclusions: await Promise.all(included)
		};
	}
	if (artifact) return {
		kind: "own",
		artifact
	};
	if (id.kind === "Bucket" && (source !== void 0 || id.name === "flux-system") || source?.kind === "ExternalArtifact" || seen.includes(require_group_by.formatId(id))) return {
		kind: "opaque",
		id,
		at
	};
	if (!source) return {
		kind: id.kind === "ExternalArtifact" ? "opaque" : "undefined",
		id,
		at
	};
	if (source.kind === "HelmChart") return chartSupply(finder, source, require_group_by.fieldsAt(source, "spec"), (...field) => atInput(source, "spec", ...field), path);
	if (source.kind !== "ArtifactGenerator") return {
		kind: "remote",
		source
	};
	const inputs = new Map();
	for (const input of sourcesFor(source, id.name)) inputs.set(require_group_by.textAt(input, "alias") ?? "", await follow(finder, source, input, atInput(source, "spec", "sources"), path, true));
	return {
		kind: "generated",
		source,
		name: id.name,
		inputs
	};
}
function valuesInputs(finder, release) {
	return Promise.all(require_group_by.listAt(release, "spec", "valuesFrom").map((reference) => valuesInput(finder, release, reference)));
}
async function valuesInput(finder, release, reference) {
	const id = referenceIn(release, reference);
	const key = require_group_by.textAt(reference, "valuesKey") ?? "values.yaml";
	const found = await finder.find(id);
	const object = found?.object;
	const path = [require_group_by.valueAt(object, "stringData", key) === void 0 ? "data" : "stringData", key];
	const input = (source, description) => ({
		id,
		path,
		source,
		twin: source,
		description,
		undefined: !object && source.kind !== "no-object"
	});
	const single = require_group_by.textAt(reference, "targetPath") !== void 0;
	if (!object && require_group_by.valueAt(reference, "optional") === true) return input({ kind: "no-object" });
	if (!found || !holdsData(object, id.kind)) {
		const description = `the key ${key} of ${require_group_by.describeId(id)}, which is made outside Git`;
		return single ? input({
			kind: "text",
			text: finder.placeholders.placeholder("", { description })
		}) : input({ kind: "opaque" }, description);
	}
	const text = dataOf(object).get(key);
	if (text === void 0) return input({ kind: "no-key" });
	const [hidden] = finder.placeholders.within(text);
	if (hidden && !single && placeholdersIn(text)[0] === text.trim()) return input({
		kind: "opaque",
		identity: text
	}, hidden.description);
	const twin = id.kind !== "Secret" ? dataOf(require_group_by.twinOf(found)).get(key) : single ? dummyFor(text) : dummyValuesFile(text);
	return {
		...input({
			kind: "text",
			text
		}),
		twin: {
			kind: "text",
			text: String(twin)
		}
	};
}
function dummyValuesFile(text) {
	try {
		const values = readValues(text, "a Secret's values");
		const dummies = require_group_by.mapLeaves(values, dummyFor);
		return (0, node_util.isDeepStrictEqual)(values, dummies) ? text : JSON.stringify(dummies);
	} catch (error) {
		if (error instanceof require_group_by.YamlError || error instanceof require_js_yaml.LimitError) return "";
		throw error;
	}
}
function partsOf(supply) {
	if (supply.kind === "including") return [supply, ...[supply.outer, ...supply.inclusions.flatMap((each) => each.supply ?? [])].flatMap(partsOf)];
	return [supply, ...(supply.kind === "chart" ? [supply.from] : supply.kind === "generated" ? [...supply.inputs.values()] : []).flatMap(partsOf)];
}
function submodulesOf(supply) {
	return partsOf(supply).flatMap((part) => part.kind === "including" ? part.inclusions.filter((each) => "commit" in each) : []);
}
// src/helm/chart/local.ts
function localArtifact(supply) {
	if (supply.kind === "own") return supply.artifact;
	if (supply.kind === "including") {
		const parts = supply.inclusions.map((each) => ({
			...each,
			artifact: each.supply && localArtifact(each.supply)
		}));
		const outer = localArtifact(supply.outer);
		if (!parts.some(({ artifact }) => artifact)) return outer;
		return overlaid(outer ?? require_group_by.foreignArtifact(require_group_by.memoryFileSet(new Map())), parts, supply.ignore);
	}
	if (supply.kind !== "generated") return void 0;
	const inputs = new Map();
	for (const [alias, input] of supply.inputs) {
		const artifact = localArtifact(input);
		if (artifact) inputs.set(alias, artifact);
	}
	const made = generateArtifact(supply.source, supply.name, inputs, { partial: true });
	return made.kind === "generated" ? made.artifact : void 0;
}
function localChart(supply) {
	const artifact = localArtifact(supply.kind === "chart" ? supply.from : supply);
	if (!artifact) return void 0;
	if (supply.kind !== "chart") return {
		artifact,
		folder: chartFolderIn(artifact),
		files: artifact.files.paths
	};
	const folder = require_group_by.cleanPath(require_group_by.textAt(supply.spec, "chart") ?? "");
	const valuesFiles = require_group_by.listAt(supply.spec, "valuesFiles").map(String);
	return {
		artifact,
		folder,
		files: chartInputs(artifact.files, folder, valuesFiles)
	};
}
function chartFolderIn({ files }) {
	return files.paths.find((file) => /^[^/]+\/Chart\.yaml$/.test(file))?.split("/")[0] ?? "";
}
const RENDERING_FIELDS = [
	"url",
	"type",
	"ref",
	"layerSelector",
	"ignore",
	"include",
	"sparseCheckout",
	"recurseSubmodules",
	"chart",
	"version",
	"valuesFiles",
	"ignoreMissingValuesFiles",
	"reconcileStrategy",
	"pathPattern",
	"verify",
	"insecure"
];
function renderingFields(spec) {
	return Object.fromEntries(RENDERING_FIELDS.filter((field) => field in spec).map((field) => [field, spec[field]]));
}
function fingerprintOf({ supply, values }) {
	const parts = partsOf(supply).map((part) => {
		if (part.kind === "own") return part.kind;
		if (part.kind === "chart") return renderingFields(part.spec);
		if (part.kind === "including") return [part.ignore, part.inclusions.map(({ supply: _supply, ...rest }) => rest)];
		if (part.kind === "remote") return renderingFields(require_group_by.fieldsAt(part.source, "spec"));
		if (part.kind !== "generated") return [part.kind, part.id];
		const artifacts = require_group_by.listAt(part.source, "spec", "artifacts");
		return artifacts.find((artifact) => require_group_by.textAt(artifact, "name") === part.name) ?? artifacts;
	});
	const local = localChart(supply);
	const files = local?.files.map((file) => [file, require_group_by.contentDigest(local.artifact.files.read(file))]);
	return JSON.stringify([
		parts,
		files,
		values.map((input) => [input.source, input.undefined])
	]);
}
// src/cluster/target.ts
const kustomizationTarget = require_group_by.memoized((kustomization) => {
	const { object, resource } = kustomization;
	return {
		kind: "Kustomization",
		id: require_group_by.idOf(object),
		object,
		resource,
		kustomization
	};
});
function renderable(resources) {
	return [...ofKind(resources, "HelmRelease"), ...ofKind(resources, "FluxInstance")];
}
async function resolveTarget(context, graph, resource) {
	const { id, object, kustomization } = resource;
	if (resource.kind === "FluxInstance") return {
		kind: "FluxInstance",
		id,
		object,
		resource,
		kustomization
	};
	const related = [];
	return {
		kind: "HelmRelease",
		id,
		object,
		resource,
		kustomization,
		inputs: await releaseInputs(finderFor(context, graph, resource, related), object),
		related
	};
}
function finderFor({ placeholders, home }, graph, from, related = []) {
	const isRootSource = (id) => id.name === "flux-system" || graph.kustomizations.some(({ resource, object }) => resource && require_group_by.idKey(sourceOf(object)) === require_group_by.idKey(id));
	return {
		placeholders,
		find: async (id) => {
			const found = await graph.find(id, {
				from,
				remotes: id.name !== FLUX_SYSTEM
			});
			if (found) related.push(found);
			return found;
		},
		own: (id, source) => source || isRootSource(id) ? ownArtifact(graph.parts, home, id, source) : void 0
	};
}
function inputsDiffer(base, head) {
	if (base?.resource?.text !== head.resource?.text) return true;
	return base?.kind === "HelmRelease" && head.kind === "HelmRelease" && fingerprintOf(base.inputs) !== fingerprintOf(head.inputs);
}
function suspendedBy({ object, kustomization }, deployed) {
	const setupOf = (each) => JSON.stringify([each?.object.spec, [...each?.variables.values.values() ?? []].map(({ value }) => value)]);
	const chain = [object];
	for (let above = kustomization; above; above = above.resource?.kustomization) {
		chain.push(above.object);
		if (deployed && setupOf(deployed.counterpart(above)) === setupOf(above)) break;
	}
	return chain.find((each) => require_group_by.valueAt(each, "spec", "suspend") === true);
}
const isResumed = (base, head) => base !== void 0 && suspendedBy(base) !== void 0 && !suspendedBy(head);
function patchPathsOf({ kind, object }) {
	const under = (...path) => require_group_by.listAt(object, ...path).map((_, index) => [...path, index]);
	if (kind === "Kustomization") return under("spec", "patches");
	if (kind === "FluxInstance") return under("spec", "kustomize", "patches");
	return under("spec", "postRenderers").flatMap((renderer) => ["patches", "images"].flatMap((list) => under(...renderer, "kustomize", list)));
}
function hiddenIn({ placeholders }, { kustomization }, value) {
	const left = kustomization.assumed && JSON.stringify(value)?.match(/(?<=\$\{)\w+/g) || [];
	return [...placeholders.within(value).map(({ description }) => description), ...left.map((name) => `the variable ${name}, which nothing in the repository defines`)];
}
function referencesOf({ related, inputs }) {
	const sources = partsOf(inputs.supply).flatMap((part) => "id" in part ? part.id : []);
	return [
		...related.map(({ id }) => id),
		...sources,
		...inputs.values.map(({ id }) => id)
	];
}
function mayReferTo({ inputIndex, variables }, name) {
	if (inputIndex.hasRemotes || inputIndex.mentions(name) || inputIndex.mayRefer(name, variables.values)) return true;
	return variables.active && [...inputIndex.variables()].some((used) => require_group_by.mentions(variables.values.get(used)?.value ?? "", name));
}
// src/cluster/change.ts
function clusterChange(parts) {
	return {
		...parts,
		resources: require_group_by.once(() => resourceChanges(parts.targets, parts.removedTargets)),
		renderedCrds: require_group_by.once(() => parts.targets.flatMap(({ head }) => crdsAmong([...head.resources, ...head.crds])))
	};
}
const allOf = (result) => result ? [...result.resources, ...result.crds] : [];
function without(resources, others) {
	if (resources.length === 0 || others.length === 0) return [...resources];
	const texts = new Map();
	for (const other of others) require_group_by.memoize(texts, destinationOf(other), () => new Set()).add(other.text);
	return resources.filter((resource) => !texts.get(destinationOf(resource))?.has(resource.text));
}
function resourceChanges(targets, removedTargets) {
	const before = [...targets.filter(({ head }) => head.rendered), ...removedTargets].flatMap(({ base }) => allOf(base));
	const after = targets.flatMap(({ head }) => allOf(head));
	const earlier = new Map(without(before, after).map((resource) => [liveKey(resource), resource]));
	const later = without(after, before);
	const kept = new Set(later.map(liveKey));
	return {
		added: later.filter((resource) => !earlier.has(liveKey(resource))),
		changed: later.flatMap((head) => [earlier.get(liveKey(head)) ?? []].flat().map((base) => ({
			base,
			head
		}))),
		removed: [...earlier.values()].filter((resource) => !kept.has(liveKey(resource)))
	};
}
function isJudgedAnew({ base, head }, target) {
	return base?.config !== head.config || !(0, node_util.isDeepStrictEqual)(base.platform, head.platform) || isResumed(target.base?.target, target.head.target);
}
function outputDiffers({ base, head }) {
	const [before, after] = [allOf(base), allOf(head)];
	return base?.rendered !== head.rendered || before.length !== after.length || without(after, before).length > 0;
}
async function renderAgain(result) {
	const again = result.chart?.traits.volatile ? await result.rerender({
		role: "again",
		probe: false
	}) : void 0;
	return again?.rendered ? again : void 0;
}
function followsValues(base, head) {
	const edits = [];
	require_group_by.forEachLeaf(head.values, (leaf, path) => {
		const earlier = require_group_by.valueAt(base.values, ...path);
		if (earlier !== void 0 && earlier !== leaf && leaf !== "") edits.push([String(leaf), String(earlier)]);
	});
	const reverted = ({ text }) => edits.reduce((all, [now, was]) => all.split(now).join(was), text);
	return base.resources.length === head.resources.length && head.resources.every((resource, index) => [resource.text, reverted(resource)].includes(base.resources[index]?.text ?? ""));
}
function keepsOldChart(base, head) {
	const [before, after] = [base, head].map((end) => end?.chart && end.target.kind === "HelmRelease" && {
		owner: end.owner,
		supply: end.target.inputs.supply,
		chart: end.chart
	});
	return before && after ? keepsOldPackage(before, after) : false;
}
const perChange = (compute) => require_group_by.memoized(compute, ({ resources }) => resources);
// src/flux/applier.ts
const applierOf = ({ emitted, kustomization }) => emitted?.by.object ?? kustomization.object;
const sameApplier = (one, other) => require_group_by.identityOf(applierOf(one)) === require_group_by.identityOf(applierOf(other));
const isApplier = ({ kind, id }) => [
	"Kustomization",
	"HelmRelease",
	"ResourceSet",
	"FluxInstance"
].includes(kind) && id.group === fluxId(kind, "", "").group;
const markPrefix = ({ kind }) => kind === "Kustomization" ? "kustomize.toolkit.fluxcd.io" : "fluxcd.controlplane.io";
function hasMark(applier, object, key, value) {
	const mark = `${markPrefix(applier)}/${key}`;
	return ["annotations", "labels"].some((field) => require_group_by.textAt(object.metadata, field, mark)?.toLowerCase() === value);
}
function leavesAlone(resource) {
	const has = (key, value) => hasMark(applierOf(resource), resource.object, key, value);
	return resource.emitted?.by.kind !== "HelmRelease" && (has("reconcile", "disabled") || has("ssa", "ignore") || has("ssa", "ifnotpresent"));
}
// src/flux/prune.ts
function isProtected(resource, flux) {
	const by = applierOf(resource);
	const has = (key, value) => hasMark(by, resource.object, key, value);
	const isIgnored = has("reconcile", "disabled") || has("ssa", "ignore") && (!flux || require_group_by.atLeast(flux, 8));
	return has("prune", "disabled") || by.kind === "Kustomization" && isIgnored;
}
function takesItsObjects(applier) {
	const { prune, deletionPolicy = "MirrorPrune", suspend } = require_group_by.fieldsAt(applier, "spec");
	if (applier.kind === "HelmRelease") return suspend !== true;
	if (applier.kind !== "Kustomization") return !hasMark(applier, applier, "reconcile", "disabled");
	return suspend !== true && (deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan");
}
function isPruned(resource, head) {
	const { kustomization, emitted } = resource;
	if (isProtected(resource, head.parts.settings.flux)) return false;
	if (emitted || !kustomization.resource) return true;
	const now = head.counterpart(kustomization);
	if (now) return require_group_by.valueAt(now.object, "spec", "prune") === true;
	return takesItsObjects(kustomization.object) && isPruned(kustomization.resource, head);
}
// src/helm/release-identity.ts
const LONGEST_NAME = 53;
const HASH_LENGTH = 12;
function releaseIdentity(release) {
	const own = require_group_by.textAt(release, "metadata", "namespace") ?? "default";
	const target = require_group_by.textAt(release, "spec", "targetNamespace");
	const name = require_group_by.textAt(release, "spec", "releaseName") ?? (target ? `${target}-${release.metadata.name}` : release.metadata.name);
	return {
		name: name.length > LONGEST_NAME ? `${name.slice(0, 40)}-${require_group_by.sha256(name).slice(0, HASH_LENGTH)}` : name,
		namespace: target ?? own,
		storageNamespace: require_group_by.textAt(release, "spec", "storageNamespace") ?? own
	};
}
function isReinstall(before, after, flux) {
	if (!(0, node_util.isDeepStrictEqual)(releaseIdentity(before.owner), releaseIdentity(after.owner))) return true;
	if (require_group_by.textAt(after.owner, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate" && require_group_by.atLeast(flux, 9)) return false;
	return before.chart !== void 0 && after.chart !== void 0 && before.chart.name !== after.chart.name;
}
// src/apply/stateful.ts
const RESOURCE_POLICY = "helm.sh/resource-policy";
function lostWith(object) {
	if (require_group_by.isCrd(object)) return "every custom resource of a CRD, in every namespace, is deleted with it";
	if (require_group_by.isKind(object, "", "Namespace")) return "everything in a Namespace is deleted with it";
	if (require_group_by.isKind(object, "", "PersistentVolumeClaim")) return "a claim's volume and its data go with it, unless the volume's reclaim policy is Retain";
	return require_group_by.isKind(object, "apps", "StatefulSet") && require_group_by.textAt(object, "spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted") === "Delete" && require_group_by.listAt(object, "spec", "volumeClaimTemplates").length > 0 ? "under whenDeleted: Delete, each PersistentVolumeClaim of a StatefulSet goes with it" : void 0;
}
const survivesUninstall = (object) => require_group_by.valueAt(object.metadata, "annotations", RESOURCE_POLICY) !== void 0;
const survivesDropping = (object) => require_group_by.annotationOf(object, RESOURCE_POLICY) === "keep";
// src/apply/adoption.ts
const heldAtBase = perChange(({ targets, removedTargets }) => {
	const held = [...targets, ...removedTargets].flatMap((holder) => (holder.base?.resources ?? []).map((resource) => ({
		resource,
		holder
	})));
	return require_group_by.groupBy(held, ({ resource }) => liveKey(resource));
});
const isReplaced = ({ base, head }) => head?.target.kind === "HelmRelease" && base !== void 0 && isReinstall(base, head, head.conditions.platform.flux);
function goesOnceDropped({ resource, holder }, { head }) {
	const { object } = resource;
	if (holder.base?.target.kind !== "HelmRelease") return isPruned(resource, head.graph);
	if (require_group_by.isHook(object) || holder.base.crds.includes(resource)) return false;
	if (holder.head) return !(isReplaced(holder) ? survivesUninstall(object) : survivesDropping(object));
	return holder.pruned && takesItsObjects(holder.base.owner) && !survivesUninstall(object);
}
function stays({ resource, holder }, change) {
	const { base, head } = holder;
	if (base?.target.kind === "HelmRelease" && require_group_by.isHook(resource.object)) return false;
	return head && (!head.rendered || head.resources.some((each) => liveKey(each) === liveKey(resource))) && !isReplaced(holder) || !goesOnceDropped({
		resource,
		holder
	}, change);
}
function adoptedBy(change, target) {
	if (!change.base || target.history === "unknown") return new Map();
	const all = heldAtBase(change);
	const own = new Set(isReplaced(target) ? [] : target.base?.resources.map(liveKey));
	const found = target.head.resources.filter((resource) => !own.has(liveKey(resource)) && !require_group_by.isHook(resource.object)).flatMap((resource) => all.get(liveKey(resource))?.find((each) => stays(each, change)) ?? []);
	return new Map(found.map(({ resource }) => [require_group_by.idKey(resource.id), resource]));
}
// src/apply/validate/json-schema.ts
const OPEN = { "x-kubernetes-preserve-unknown-fields": true };
const CONVERTED = [
	"type",
	"properties",
	"additionalProperties",
	"items",
	"exclusiveMinimum",
	"exclusiveMaximum"
];
const MOST_NODES = 3e5;
const DEEPEST = 64;
function typeOf({ type, format }) {
	const all = [type ?? []].flat();
	const types = all.filter((each) => each !== "null");
	const nullable = all.includes("null") && { nullable: true };
	if (format === "int-or-string") return {
		"x-kubernetes-int-or-string": true,
		...nullable
	};
	if (types.length > 1) return {
		anyOf: types.map((each) => ({ type: each })),
		...nullable
	};
	return {
		...types.length === 1 && { type: types[0] },
		...nullable
	};
}
function fromJsonSchema(root) {
	let nodes = 0;
	function follow(ref) {
		const keys = ref.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
		return keys[0] === "#" ? require_group_by.valueAt(root, ...keys.slice(1)) : void 0;
	}
	function convert(node, above, inBranch) {
		if (!require_group_by.isFields(node) || above.includes(node) || above.length > DEEPEST || nodes++ > MOST_NODES) return OPEN;
		const inner = (child, isBranch = inBranch) => convert(child, [...above, node], isBranch);
		if (typeof node.$ref === "string") return inner(follow(node.$ref));
		const { properties, additionalProperties: others, items } = node;
		const schema = {
			...require_group_by.omit(node, ...CONVERTED),
			...typeOf(node)
		};
		if ("const" in node) schema.enum = [node.const];
		for (const key of ["exclusiveMinimum", "exclusiveMaximum"]) if (node[key] === true) schema[key] = true;
		for (const key of [
			"allOf",
			"anyOf",
			"oneOf"
		]) {
			const branches = node[key];
			if (Array.isArray(branches)) schema[key] = branches.map((branch) => inner(branch, true));
		}
		if (properties) schema.properties = require_group_by.mapFields(require_group_by.fieldsAt(properties), (child) => inner(child));
		if (require_group_by.isFields(items) && !node.prefixItems) schema.items = inner(items);
		const rule = node.patternProperties ? true : others;
		if (require_group_by.isFields(rule)) schema.additionalProperties = inner(rule);
		else if (rule !== false && !inBranch && !schema.items) Object.assign(schema, OPEN);
		return schema;
	}
	return convert(root, [], false);
}
// src/apply/published.ts
const schemaIn = require_group_by.perContent((content) => {
	const document = require_js_yaml.attempt(() => JSON.parse(require_group_by.textOf(content)));
	return require_group_by.isFields(document) ? fromJsonSchema(document) : void 0;
});
function describes(schema, object) {
	return ["apiVersion", "kind"].every((key) => {
		const allowed = require_group_by.listAt(require_group_by.valueAt(schema, "properties", key), "enum");
		return allowed.length === 0 || allowed.includes(object[key]);
	});
}
async function publishedSchemaOf(cluster, resource) {
	const failures = [];
	for (const url of cluster.schemaUrlsOf(resource)) {
		const answer = await cluster.schemaAt(url);
		const schema = answer.kind === "found" ? schemaIn(answer.value) : void 0;
		const address = quoteUrl(url);
		if (schema && describes(schema, resource.object)) return {
			found: {
				address,
				schema
			},
			failures: []
		};
		failures.push(answer.kind === "found" ? `${address} is no JSON Schema of this kind.` : answer.reason);
	}
	return { failures };
}
// src/apply/plan.ts
const applyPlanOf = require_group_by.memoized(async (change, target) => {
	const plan = outlineOf(change, target);
	const installers = change.targets.filter(({ base }) => base?.crds.length).map((each) => outlineOf(change, each));
	const definitions = await definitionsFor(change, target, isJudgedAnew(change, target) ? void 0 : plan.base);
	return {
		...plan,
		...definitions,
		installers,
		adopted: adoptedBy(change, target)
	};
}, (_, target) => target);
function outlineOf(change, target) {
	const { head, history } = target;
	const base = history === "unknown" ? void 0 : baseOf(change, target);
	const unsearched = {
		adopted: new Map(),
		installers: [],
		definitions: [],
		undefinedKinds: [],
		published: new Map()
	};
	return {
		...head,
		...unsearched,
		kind: head.target.kind,
		platform: head.conditions.platform,
		history,
		base
	};
}
function baseOf(change, { head, base }) {
	if (head.target.kind !== "Kustomization" || !change.base) {
		const isSameCluster = destinationBehind(base?.target.resource) === destinationBehind(head.target.resource);
		return base?.rendered && isSameCluster ? base : void 0;
	}
	const own = new Map(base?.resources.map((resource) => [liveKey(resource), resource]));
	const fromOther = (key) => heldAtBase(change).get(key)?.findLast(({ holder }) => holder.base?.target.kind === "Kustomization")?.resource;
	const resources = head.resources.map(liveKey).flatMap((key) => own.get(key) ?? fromOther(key) ?? []);
	return {
		owner: (base ?? head).owner,
		resources,
		crds: []
	};
}
function withoutVersionLabels({ metadata, ...rest }) {
	const labels = require_group_by.omit(require_group_by.fieldsAt(metadata, "labels"), "helm.sh/chart", "app.kubernetes.io/version");
	return {
		...rest,
		metadata: {
			...metadata,
			labels
		}
	};
}
async function definitionsFor(change, { head, base: earlierResult }, base) {
	const published = new Map();
	const custom = head.resources.filter(({ id }) => mayBeCustom(id.group));
	const byKind = require_group_by.groupBy(custom, ({ id }) => `${id.group}/${id.kind}`);
	if (byKind.size === 0) return {
		definitions: [],
		undefinedKinds: [],
		published
	};
	const isOwn = ({ emitted, kustomization }) => head.target.kind === "Kustomization" ? kustomization === head.target.kustomization && !emitted?.byChart : emitted?.by === head.target.resource;
	const rendered = [...crdsAmong([...head.resources, ...head.crds]), ...change.renderedCrds().filter((crd) => !isOwn(crd))];
	const settingsOf = ({ owner }) => [require_group_by.valueAt(owner, "spec", "install"), require_group_by.valueAt(owner, "spec", "upgrade")];
	const before = require_group_by.byIdentity(base && (0, node_util.isDeepStrictEqual)(settingsOf(base), settingsOf(head)) ? base.resources : []);
	const isEdited = ({ id, object }) => {
		const earlier = before.get(require_group_by.idKey(id));
		return earlier !== object && !(0, node_util.isDeepStrictEqual)(earlier && withoutVersionLabels(earlier), withoutVersionLabels(object));
	};
	const atBase = require_group_by.once(() => new Map(earlierResult?.resources.map((resource) => [require_group_by.idKey(resource.id), resource])));
	const hasNewSchema = (resource) => {
		const [urls, earlier] = [change.head.schemaUrlsOf(resource), atBase().get(require_group_by.idKey(resource.id))];
		return urls.length > 0 && !(0, node_util.isDeepStrictEqual)(urls, earlier && change.base?.schemaUrlsOf(earlier));
	};
	const found = await Promise.all([...byKind.values()].map(async (resources) => {
		const [{ id }] = resources;
		const near = [...rendered.filter(({ object }) => defines(object, id)), ...await crdsInGit(change.head.graph, id)];
		const edited = near.length === 0 && !isFluxGroup(id.group) ? resources.filter((each) => isEdited(each) || hasNewSchema(each)) : [];
		const { items, gaps } = edited[0] ? await change.head.crdsOf(id) : {
			items: near,
			gaps: []
		};
		if (!edited[0] || items.length > 0) return {
			items,
			undefinedKinds: []
		};
		const searches = await Promise.all(edited.map(async (resource) => ({
			resource,
			...await publishedSchemaOf(change.head, resource)
		})));
		for (const { resource, found } of searches) if (found) published.set(resource.object, found);
		const { resource = edited[0], failures = [] } = searches.find(({ found }) => !found) ?? {};
		return {
			items,
			undefinedKinds: [{
				resource,
				gaps,
				failures
			}]
		};
	}));
	return {
		definitions: [...new Set(found.flatMap(({ items }) => items.map(({ object }) => object)))],
		published,
		undefinedKinds: found.flatMap(({ undefinedKinds }) => undefinedKinds)
	};
}
// src/apply/pod-controls.ts
const CONTAINER_LISTS$1 = [
	"initContainers",
	"containers",
	"ephemeralContainers"
];
const POD_CONTEXT = ["spec", "securityContext"];
const ANNOTATIONS = ["metadata", "annotations"];
const PROFILES = ["RuntimeDefault", "Localhost"];
const HANDLERS = [...[
	"livenessProbe",
	"readinessProbe",
	"startupProbe"
].map((probe) => [probe]), ...["postStart", "preStop"].map((hook) => ["lifecycle", hook])];
const CAPABILITIES = [...[
	"AUDIT_WRITE",
	"CHOWN",
	"DAC_OVERRIDE",
	"FOWNER",
	"FSETID",
	"KILL",
	"MKNOD",
	"NET_BIND_SERVICE"
], ...[
	"SETFCAP",
	"SETGID",
	"SETPCAP",
	"SETUID",
	"SYS_CHROOT"
]];
const ipv4 = (...names) => names.map((name) => `net.ipv4.${name}`);
const SYSCTLS = {
	0: ["kernel.shm_rmid_forced", ...ipv4("ip_local_port_range", "ip_unprivileged_port_start", "ping_group_range", "tcp_syncookies")],
	27: ipv4("ip_local_reserved_ports"),
	29: ipv4("tcp_fin_timeout", "tcp_keepalive_time", "tcp_keepalive_intvl", "tcp_keepalive_probes"),
	32: ipv4("tcp_rmem", "tcp_wmem"),
	37: ipv4("tcp_notsent_lowat", "tcp_slow_start_after_idle")
};
const SELINUX_TYPES = {
	0: [
		"",
		"container_t",
		"container_init_t",
		"container_kvm_t"
	],
	31: ["container_engine_t"]
};
const VOLUME_TYPES = {
	0: [
		"configMap",
		"csi",
		"downwardAPI",
		"emptyDir",
		"ephemeral",
		"persistentVolumeClaim",
		"projected",
		"secret"
	],
	33: ["image"]
};
const asOf = (allowed, version) => Object.entries(allowed).flatMap(([since, values]) => version >= Number(since) ? values : []);
const read = (pod, path) => require_group_by.valueAt(pod, ...path) ?? void 0;
const under = (paths, ...keys) => paths.map((path) => [...path, ...keys]);
const items = (pod, lists) => lists.flatMap((list) => require_group_by.listAt(pod, ...list).map((_, index) => [...list, index]));
const inSpec = (...keys) => keys.map((key) => ["spec", key]);
const containers = (pod, ...keys) => under(items(pod, inSpec(...CONTAINER_LISTS$1)), ...keys);
const inContainers = (pod, ...keys) => containers(pod, "securityContext", ...keys);
const inAnyContext = (pod, ...keys) => [[...POD_CONTEXT, ...keys], ...inContainers(pod, ...keys)];
function where(pod, paths, isForbidden, allowed) {
	return paths.map((path) => ({
		path,
		value: read(pod, path),
		allowed
	})).filter(({ value }) => value !== void 0 && isForbidden(value));
}
const isTrue = (value) => value === true;
const outside = (allowed) => (value) => !allowed.includes(value);
function required(pod, keys, allowed) {
	const shared = [...POD_CONTEXT, ...keys];
	const isUnset = (path) => read(pod, path) === void 0;
	const lacking = isUnset(shared) && inContainers(pod, ...keys).some(isUnset);
	return [...where(pod, inAnyContext(pod, ...keys), outside(allowed), allowed[0]), ...lacking ? [{
		path: shared,
		allowed: allowed[0]
	}] : []];
}
function profileAnnotations(pod, isOne, allowed) {
	return where(pod, Object.keys(require_group_by.fieldsAt(pod, ...ANNOTATIONS)).filter(isOne).map((key) => [...ANNOTATIONS, key]), (value) => !allowed.test(String(value)), "runtime/default");
}
function seccompAnnotations(pod) {
	const keys = containers(pod, "name").map((name) => `container.seccomp.security.alpha.kubernetes.io/${read(pod, name)}`);
	const isOne = (key) => key === "seccomp.security.alpha.kubernetes.io/pod" || keys.includes(key);
	return profileAnnotations(pod, isOne, /^((runtime|docker)\/default$|localhost\/)/);
}
function volumesOutside(pod, allowed) {
	return items(pod, inSpec("volumes")).flatMap((volume) => {
		const sources = Object.entries(require_group_by.fieldsAt(pod, ...volume)).filter(([key, value]) => key !== "name" && value !== null);
		if (sources.some(([key]) => allowed.includes(key))) return [];
		return sources.map(([key, value]) => ({
			path: [...volume, key],
			value
		}));
	});
}
const addedOutside = (pod, allowed) => where(pod, items(pod, inContainers(pod, "capabilities", "add")), outside(allowed));
const procMounts = (pod, { server }) => server < 33 ? [] : where(pod, inContainers(pod, "procMount"), outside(["Default"]), "Default");
const isWindows = (pod, { version }) => version >= 25 && require_group_by.valueAt(pod, "spec", "os", "name") === "windows";
const hasOwnUsers = (pod, { version }) => version >= 35 && require_group_by.valueAt(pod, "spec", "hostUsers") === false;
const CONTROLS = [
	{
		name: "HostProcess",
		level: "baseline",
		find: (pod) => where(pod, inAnyContext(pod, "windowsOptions", "hostProcess"), isTrue, false)
	},
	{
		name: "Host Namespaces",
		level: "baseline",
		find: (pod) => where(pod, inSpec("hostNetwork", "hostPID", "hostIPC"), isTrue, false)
	},
	{
		name: "Privileged Containers",
		level: "baseline",
		find: (pod) => where(pod, inContainers(pod, "privileged"), isTrue, false)
	},
	{
		name: "Capabilities",
		level: "baseline",
		find: (pod) => addedOutside(pod, CAPABILITIES)
	},
	{
		name: "HostPath Volumes",
		level: "baseline",
		find: (pod) => where(pod, under(items(pod, inSpec("volumes")), "hostPath"), () => true)
	},
	{
		name: "Host Ports",
		level: "baseline",
		find: (pod) => where(pod, under(items(pod, containers(pod, "ports")), "hostPort"), outside([0]))
	},
	{
		name: "Host Probes / Lifecycle Hooks",
		level: "baseline",
		since: 34,
		find: (pod) => {
			const handlers = HANDLERS.flatMap((handler) => containers(pod, ...handler));
			return where(pod, [...under(handlers, "httpGet", "host"), ...under(handlers, "tcpSocket", "host")], outside([""]));
		}
	},
	{
		name: "AppArmor",
		level: "baseline",
		find: (pod, { server }) => [...where(pod, server < 30 ? [] : inAnyContext(pod, "appArmorProfile", "type"), outside(PROFILES), PROFILES[0]), ...profileAnnotations(pod, (key) => key.startsWith("container.apparmor.security.beta.kubernetes.io/"), /^($|runtime\/default$|localhost\/)/)]
	},
	{
		name: "SELinux",
		level: "baseline",
		find: (pod, { version }) => {
			const options = inAnyContext(pod, "seLinuxOptions");
			return [...where(pod, under(options, "type"), outside(asOf(SELINUX_TYPES, version)), "container_t"), ...where(pod, [...under(options, "user"), ...under(options, "role")], outside([""]))];
		}
	},
	{
		name: "/proc Mount Type",
		level: "baseline",
		exempts: hasOwnUsers,
		find: procMounts
	},
	{
		name: "Seccomp",
		level: "baseline",
		find: (pod, { version }) => version < 19 ? seccompAnnotations(pod) : where(pod, inAnyContext(pod, "seccompProfile", "type"), outside(PROFILES), PROFILES[0])
	},
	{
		name: "Sysctls",
		level: "baseline",
		find: (pod, { version }) => where(pod, under(items(pod, [[...POD_CONTEXT, "sysctls"]]), "name"), outside(asOf(SYSCTLS, version)))
	},
	{
		name: "Volume Types",
		level: "restricted",
		find: (pod, { server }) => volumesOutside(pod, asOf(VOLUME_TYPES, server))
	},
	{
		name: "Privilege Escalation",
		level: "restricted",
		since: 8,
		exempts: isWindows,
		find: (pod) => inContainers(pod, "allowPrivilegeEscalation").map((path) => ({
			path,
			value: read(pod, path),
			allowed: false
		})).filter(({ value }) => value !== false)
	},
	{
		name: "Running as Non-root",
		level: "restricted",
		exempts: hasOwnUsers,
		find: (pod) => required(pod, ["runAsNonRoot"], [true])
	},
	{
		name: "Running as Non-root user",
		level: "restricted",
		since: 23,
		exempts: hasOwnUsers,
		find: (pod) => where(pod, inAnyContext(pod, "runAsUser"), (value) => value === 0, 65532)
	},
	{
		name: "Seccomp",
		level: "restricted",
		since: 19,
		exempts: isWindows,
		find: (pod) => required(pod, ["seccompProfile", "type"], PROFILES)
	},
	{
		name: "Capabilities",
		level: "restricted",
		since: 22,
		exempts: isWindows,
		find: (pod) => [...addedOutside(pod, ["NET_BIND_SERVICE"]), ...inContainers(pod, "capabilities", "drop").filter((path) => !require_group_by.listAt(pod, ...path).includes("ALL")).map((path) => ({
			path,
			value: read(pod, path),
			allowed: ["ALL"]
		}))]
	},
	{
		name: "/proc Mount Type",
		level: "restricted",
		since: 35,
		find: procMounts
	}
];
function holderOf(pod, path) {
	if (typeof path[2] !== "number") return void 0;
	return {
		kind: path[1] === "volumes" ? "volume" : "container",
		name: require_group_by.textAt(pod, ...path.slice(0, 3), "name") ?? ""
	};
}
function violationsOf(pod, standard) {
	if (standard.level === "privileged") return [];
	const found = new Map();
	for (const { name, level, since = 0, exempts, find } of CONTROLS) {
		if (level !== "baseline" && level !== standard.level || standard.version < since || exempts?.(pod, standard)) continue;
		for (const each of find(pod, standard)) if (!found.has(each.path.join(" "))) found.set(each.path.join(" "), {
			...each,
			control: name,
			holder: holderOf(pod, each.path)
		});
	}
	return [...found.values()];
}
function violationKey({ path, holder, value }) {
	const field = path.filter((key) => typeof key === "string").join(".");
	return `${holder?.name ?? ""} ${field} ${typeof value === "object" ? "" : value ?? ""}`;
}
// src/kube/workload.ts
const TEMPLATE$1 = ["spec", "template"];
const WORKLOADS = new Map([
	["Pod", {
		group: "",
		path: []
	}],
	["ReplicationController", {
		group: "",
		path: TEMPLATE$1
	}],
	["Deployment", {
		group: "apps",
		path: TEMPLATE$1
	}],
	["ReplicaSet", {
		group: "apps",
		path: TEMPLATE$1
	}],
	["StatefulSet", {
		group: "apps",
		path: TEMPLATE$1
	}],
	["DaemonSet", {
		group: "apps",
		path: TEMPLATE$1
	}],
	["Job", {
		group: "batch",
		path: TEMPLATE$1
	}],
	["CronJob", {
		group: "batch",
		path: [
			"spec",
			"jobTemplate",
			...TEMPLATE$1
		]
	}]
]);
const WORKLOAD_KINDS = [...WORKLOADS.keys()];
function podOf(workload) {
	const { group, path = [] } = WORKLOADS.get(workload.kind) ?? {};
	const spec = require_group_by.valueAt(workload, ...path, "spec");
	if (group !== require_group_by.groupOf(workload) || !require_group_by.isFields(spec)) return void 0;
	const claims = require_group_by.listAt(workload, "spec", "volumeClaimTemplates").map((claim) => require_group_by.valueAt(claim, "metadata", "name"));
	const volumes = require_group_by.listAt(spec, "volumes").map((volume) => {
		const name = require_group_by.valueAt(volume, "name");
		return claims.includes(name) ? {
			name,
			persistentVolumeClaim: { claimName: name }
		} : volume;
	});
	const { name, namespace } = workload.metadata;
	return {
		pod: {
			apiVersion: "v1",
			kind: "Pod",
			metadata: {
				...require_group_by.fieldsAt(workload, ...path, "metadata"),
				name,
				namespace
			},
			spec: claims.length > 0 ? {
				...spec,
				volumes
			} : spec
		},
		path
	};
}
const isIdle = (workload) => require_group_by.valueAt(workload, "spec", "replicas") === 0 || require_group_by.valueAt(workload, "spec", "suspend") === true;
// src/apply/hooks.ts
const HOOK_EVENT = /^((pre|post)-(install|upgrade|rollback|delete)|test|test-success)$/;
const isOn = (release, ...path) => require_group_by.valueAt(release, "spec", ...path) === true;
function hookEventsOf(release, object) {
	const events = require_group_by.listedIn(object, "helm.sh/hook") ?? [];
	if (!events.every((event) => HOOK_EVENT.test(event))) return [];
	return events.filter((event) => {
		const action = event.replace(/^\w+-/, "").replace("delete", "uninstall");
		return event.startsWith("test") ? isOn(release, "test", "enable") : !isOn(release, action, "disableHooks");
	});
}
function hookRuns(release, hook, action) {
	const testsDecide = !isOn(release, "test", "ignoreFailures") && !isOn(release, action, "remediation", "ignoreTestFailures") && require_group_by.listAt(release, "spec", "test", "filters").length === 0;
	return hookEventsOf(release, hook).some((event) => event.startsWith("test") ? testsDecide : event.endsWith(action));
}
const hookIsDeleted = (hook, moment) => !require_group_by.isCrd(hook) && (require_group_by.listedIn(hook, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"]).includes(moment);
// src/apply/method.ts
function isReinstalled(plan) {
	return plan.kind === "HelmRelease" && plan.base !== void 0 && isReinstall(plan.base, plan, plan.platform.flux);
}
function applyMethod(plan) {
	const { owner, platform, history } = plan;
	const action = history === "new" || isReinstalled(plan) ? "install" : "upgrade";
	if (plan.kind !== "HelmRelease") return {
		action,
		method: "ssa",
		force: false,
		helm3: false
	};
	const helm3 = require_group_by.usesHelm3(platform.flux);
	const force = action === "upgrade" && require_group_by.valueAt(owner, "spec", "upgrade", "force") === true;
	const setting = require_group_by.valueAt(owner, "spec", action, "serverSideApply");
	const method = () => {
		if (helm3 || setting === "disabled") return force ? "put" : "csa";
		if (action === "upgrade") return setting === "enabled" ? "ssa" : "undetermined";
		return setting ?? !platform.gates.helm3Defaults ? "ssa" : "csa";
	};
	return {
		action,
		method: method(),
		force,
		helm3
	};
}
const emittersIn = require_group_by.memoized((resources) => new Map(resources.map(({ object, emitted }) => [object, emitted?.by.object])));
function resourceSetOf(plan, object) {
	return plan.kind === "Kustomization" ? emittersIn(plan.resources).get(object) : void 0;
}
function isForced(plan, before, after) {
	if (plan.kind !== "Kustomization") return false;
	const set = resourceSetOf(plan, after);
	return (set ? hasMark(set, set, "force", "enabled") : require_group_by.valueAt(plan.owner, "spec", "force") === true) || [before, after].some((each) => hasMark(set ?? plan.owner, each, "force", "enabled"));
}
const objectsOf = require_group_by.memoized(({ crds, resources }) => require_group_by.byIdentity([...crds, ...resources]));
function objectAtBase(plan, object) {
	const { base } = plan;
	const adopted = plan.adopted.get(require_group_by.identityOf(object))?.object;
	if (adopted || !base || isReinstalled(plan)) return adopted;
	return objectsOf(base).get(require_group_by.identityOf(object));
}
function existsInCluster(plan, object) {
	return plan.history === "unknown" || objectAtBase(plan, object) !== void 0;
}
function isSent(plan, object) {
	if (plan.kind === "HelmRelease") return !require_group_by.isHook(object) || hookRuns(plan.owner, object, applyMethod(plan).action);
	if (plan.kind === "FluxInstance" || resourceSetOf(plan, object)) return true;
	const has = (key, value) => hasMark(plan.owner, object, key, value);
	if (has("ssa", "ignore") || has("reconcile", "disabled")) return false;
	return !(has("ssa", "ifnotpresent") && existsInCluster(plan, object));
}
function isDisowned(plan, object) {
	const live = plan.adopted.get(require_group_by.identityOf(object));
	if (!live || require_group_by.valueAt(plan.owner, "spec", applyMethod(plan).action, "disableTakeOwnership") !== true) return false;
	const by = live.emitted?.by;
	const marked = (part) => require_group_by.annotationOf(live.object, `meta.helm.sh/release-${part}`);
	const holder = by?.kind === "HelmRelease" ? releaseIdentity(by.object) : {
		name: marked("name"),
		namespace: marked("namespace")
	};
	const { name, namespace } = releaseIdentity(plan.owner);
	return holder.name !== name || holder.namespace !== namespace;
}
// src/helm/chart/crds.ts
const memoizeCrds = require_group_by.memoizeByOwner();
function parse({ text, template }) {
	const documents = require_js_yaml.catching(require_group_by.YamlError, () => require_group_by.parseYamlDocuments(text, "helm", template));
	if (documents instanceof require_group_by.YamlError) return [];
	return documents.filter(require_group_by.isKubeObject).filter(({ kind }) => kind === "CustomResourceDefinition").map((object) => ({
		object,
		template
	}));
}
function readCrds(runtime, documents) {
	if (documents.length === 0) return [];
	const key = require_group_by.digestOf(["crds", ...documents.flatMap(({ template, text }) => [template, text])]);
	return memoizeCrds(runtime, key, () => keep(runtime.cache, key, () => documents.flatMap(parse)));
}
const crdPolicyOf = (release, action) => require_group_by.textAt(release, "spec", action, "crds") ?? "Create";
// src/apply/requests.ts
const crdPolicy = (plan) => crdPolicyOf(plan.owner, applyMethod(plan).action);
function send(plan, rendered, replaceBy) {
	const { object, template, unsubstituted, sensitive } = rendered;
	const resource = {
		object,
		template,
		unsubstituted,
		sensitive
	};
	const { method, helm3, action } = applyMethod(plan);
	if (method === "ssa") {
		const strictBy = plan.kind === "HelmRelease" ? [
			"spec",
			action,
			"serverSideApply"
		] : void 0;
		return {
			...resource,
			methods: ["ssa"],
			strictBy
		};
	}
	const mayBeReplaced = replaceBy && !helm3 && action === "upgrade" && !require_group_by.isHook(object);
	const isReplaced = mayBeReplaced && existsInCluster(plan, object);
	const baseIsLost = plan.history === "existing" && !plan.base;
	const clientSide = isReplaced ? ["put"] : mayBeReplaced && baseIsLost ? ["put", "csa"] : ["csa"];
	const methods = method === "undetermined" ? ["ssa", ...clientSide] : clientSide;
	return {
		...resource,
		methods,
		strictBy: isReplaced ? replaceBy : void 0
	};
}
function changedByPatches({ resources, patches }) {
	const anywhere = (id) => require_group_by.formatId({
		...id,
		namespace: ""
	});
	const changed = new Set(patches.flatMap((patch) => patch.changed.map(anywhere)));
	return resources.filter(({ object }) => changed.has(anywhere(require_group_by.idOf(object))));
}
function requestsOf(plan) {
	const resources = plan.kind === "FluxInstance" ? changedByPatches(plan) : plan.resources;
	const force = applyMethod(plan).force ? [
		"spec",
		"upgrade",
		"force"
	] : void 0;
	const policy = crdPolicy(plan);
	return [...(policy === "Skip" ? [] : plan.crds.filter(({ object }) => require_group_by.isCrd(object))).map((crd) => send(plan, crd, policy === "CreateReplace" ? [
		"spec",
		"upgrade",
		"crds"
	] : void 0)), ...resources.filter(({ object }) => isSent(plan, object)).map((resource) => send(plan, resource, force))];
}
function isDeclared({ platform: { declaredApis = [] } }, object) {
	return declaredApis.includes(object.apiVersion) || declaredApis.includes(apiOf(object));
}
// src/kube/quantity.ts
const QUANTITY = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|[eE]([-+]?\d+)|([numkMGTPE]))?$/;
const DECIMAL_POWERS = {
	n: -9,
	u: -6,
	m: -3,
	k: 3,
	M: 6,
	G: 9,
	T: 12,
	P: 15,
	E: 18
};
const LARGEST_EXPONENT = 400;
function parseQuantity(value) {
	if (typeof value !== "string" && typeof value !== "number") return void 0;
	const match = QUANTITY.exec(String(value).trim());
	if (!match) return void 0;
	const [, sign, whole = "", fraction = "", binary, exponent, decimal] = match;
	const stated = decimal ? DECIMAL_POWERS[decimal] : Number(exponent ?? 0);
	const power = Math.max(-400, Math.min(LARGEST_EXPONENT, stated)) + 9 - fraction.length;
	const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? "KMGTPE".indexOf(binary) + 1 : 0);
	const scale = 10n ** BigInt(Math.abs(power));
	const size = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
	return sign === "-" ? -size : size;
}
function thousandthsOf(value) {
	const nanos = parseQuantity(value);
	return nanos && (nanos + (nanos < 0n ? -999999n : 999999n)) / 1000000n;
}
// src/apply/immutability/difference.ts
const QUANTITY_MAPS = new Set([
	"limits",
	"requests",
	"overhead"
]);
const QUANTITY_FIELDS = new Set(["sizeLimit", "divisor"]);
function isSameLeaf(from, to, path) {
	if (from === to) return true;
	if (from === null || to === null) return !(from ?? to) || parseQuantity(from ?? to) === 0n;
	if (!QUANTITY_MAPS.has(path.at(-2)) && !QUANTITY_FIELDS.has(path.at(-1))) return false;
	return thousandthsOf(from) !== void 0 && thousandthsOf(from) === thousandthsOf(to);
}
function keysOf(value) {
	return Array.isArray(value) ? [...value.keys()] : require_group_by.isFields(value) ? Object.keys(value) : void 0;
}
function changedLeaves(from, to, path = []) {
	const [oldKeys, newKeys] = [keysOf(from), keysOf(to)];
	if (!oldKeys && !newKeys) return isSameLeaf(from, to, path) ? [] : [{
		path,
		from,
		to
	}];
	const keys = [...new Set([...newKeys ?? [], ...oldKeys ?? []])];
	if (keys.length === 0) return oldKeys && newKeys ? [] : [{
		path,
		from,
		to
	}];
	return keys.flatMap((key) => changedLeaves(require_group_by.valueAt(from, key), require_group_by.valueAt(to, key), [...path, key]));
}
function immutable(path, from, to, why) {
	const reason = why ?? `${require_group_by.describePath(path)} is immutable`;
	return changedLeaves(from, to, path).map((leaf) => ({
		...leaf,
		reason
	}));
}
function immutableFields(before, after, defaults) {
	return Object.entries(defaults).flatMap(([field, fallback]) => {
		const path = field.split(".");
		return immutable(path, require_group_by.valueAt(before, ...path) ?? fallback, require_group_by.valueAt(after, ...path) ?? fallback);
	});
}
// src/apply/immutability/storage.ts
const CLASS = ["spec", "storageClassName"];
const CLASS_ANNOTATION = [
	"metadata",
	"annotations",
	"volume.beta.kubernetes.io/storage-class"
];
const SIZE = [
	"spec",
	"resources",
	"requests",
	"storage"
];
const VOLUME = ["spec", "volumeName"];
const provided = (condition, refusals) => refusals.map((refusal) => ({
	...refusal,
	condition
}));
function defaultClass({ storageClasses }) {
	return storageClasses.find((each) => require_group_by.annotationOf(each, "storageclass.kubernetes.io/is-default-class") === "true");
}
function dependsOnClasses(before, after) {
	const gainsClass = require_group_by.valueAt(before, ...CLASS) === void 0 && require_group_by.valueAt(after, ...CLASS) !== void 0;
	return require_group_by.isKind(after, "", "PersistentVolumeClaim") && (gainsClass || require_group_by.valueAt(before, ...SIZE) !== require_group_by.valueAt(after, ...SIZE));
}
function claimClass(before, after, cluster) {
	const [from, to] = [require_group_by.valueAt(before, ...CLASS), require_group_by.valueAt(after, ...CLASS)];
	const refusals = immutable(CLASS, from, to);
	if (from !== void 0) return refusals;
	if (to === (require_group_by.valueAt(before, ...CLASS_ANNOTATION) ?? defaultClass(cluster)?.metadata.name)) return [];
	return provided("the cluster gave the claim another storage class by default", refusals);
}
function claimSize(before, after, cluster) {
	const [from, to] = [require_group_by.valueAt(before, ...SIZE), require_group_by.valueAt(after, ...SIZE)];
	const [oldSize, newSize] = [parseQuantity(from), parseQuantity(to)];
	if (oldSize === void 0 || newSize === void 0) return [];
	if (newSize <= oldSize) return immutable(SIZE, from, to, "a claim cannot shrink");
	return claimGrowth(before, after, cluster).map((refusal) => ({
		...refusal,
		forbidden: true
	}));
}
function claimGrowth(before, after, cluster) {
	const [from, to] = [require_group_by.valueAt(before, ...SIZE), require_group_by.valueAt(after, ...SIZE)];
	const name = require_group_by.valueAt(before, ...CLASS_ANNOTATION) ?? require_group_by.valueAt(before, ...CLASS) ?? require_group_by.valueAt(after, ...CLASS);
	if (name === "") return immutable(SIZE, from, to, "a claim without a storage class cannot grow");
	const known = name ? cluster.storageClasses.find((each) => each.metadata.name === name) : defaultClass(cluster);
	if (known?.allowVolumeExpansion === true) return [];
	const className = name ? `storage class ${require_group_by.quote(String(name))}` : "the default storage class";
	if (known && name) return immutable(SIZE, from, to, `${className} does not set allowVolumeExpansion`);
	return provided(`${className}${known ? "" : ", which this repository does not define,"} lacks allowVolumeExpansion`, immutable(SIZE, from, to, "only a bound claim of an expandable class can grow"));
}
function dataSource(claim) {
	const spec = require_group_by.fieldsAt(claim, "spec");
	if (spec.dataSourceRef) return {
		field: "dataSourceRef",
		source: require_group_by.fieldsAt(spec, "dataSourceRef")
	};
	const source = require_group_by.fieldsAt(spec, "dataSource");
	return source.kind === "PersistentVolumeClaim" || source.kind === "VolumeSnapshot" ? {
		field: "dataSource",
		source
	} : void 0;
}
const claim = (before, after, cluster) => {
	const volume = immutable(VOLUME, require_group_by.valueAt(before, ...VOLUME), require_group_by.valueAt(after, ...VOLUME));
	const source = dataSource(after);
	return [
		...claimClass(before, after, cluster),
		...immutableFields(before, after, {
			"spec.accessModes": void 0,
			"spec.volumeMode": "Filesystem",
			"spec.selector": void 0,
			"spec.resources.limits": void 0
		}),
		...source ? immutable(["spec", source.field], dataSource(before)?.source, source.source) : [],
		...require_group_by.textAt(before, ...VOLUME) ? volume : provided("the claim is bound to another volume", volume),
		...claimSize(before, after, cluster)
	];
};
const BESIDE_THE_SOURCE = `capacity accessModes claimRef persistentVolumeReclaimPolicy storageClassName mountOptions
  volumeMode nodeAffinity volumeAttributesClassName`.split(/\s+/);
const volume = (before, after) => {
	const source = (object) => require_group_by.omit(require_group_by.fieldsAt(object, "spec"), ...BESIDE_THE_SOURCE);
	const mayGainSecret = require_group_by.valueAt(before, "spec", "csi", "controllerExpandSecretRef") === void 0;
	const affinity = require_group_by.valueAt(before, "spec", "nodeAffinity");
	const isPinned = affinity !== void 0 && !JSON.stringify(affinity).includes("beta.kubernetes.io/");
	return [...immutable(["spec"], source(before), source(after), "the volume source is immutable").filter(({ path }) => !(mayGainSecret && path[2] === "controllerExpandSecretRef")), ...immutableFields(before, after, {
		"spec.volumeMode": "Filesystem",
		...isPinned ? { "spec.nodeAffinity": void 0 } : {}
	})];
};
const csiDriver = (before, after, { kube }) => immutableFields(before, after, {
	"spec.attachRequired": true,
	"spec.volumeLifecycleModes": ["Persistent"],
	...require_group_by.atLeast(kube, 29) ? {} : {
		"spec.podInfoOnMount": false,
		"spec.fsGroupPolicy": "ReadWriteOnceWithFSType"
	}
});
const storageClass = (before, after) => {
	const oldParameters = Object.keys(require_group_by.fieldsAt(before, "parameters")).length > 0 ? before.parameters : void 0;
	const parameters = JSON.stringify(before.parameters) === JSON.stringify(after.parameters) ? [] : immutable(["parameters"], oldParameters, after.parameters ?? void 0);
	const defaults = {
		provisioner: void 0,
		reclaimPolicy: "Delete",
		volumeBindingMode: "Immediate"
	};
	return [...parameters, ...immutableFields(before, after, defaults)];
};
// src/apply/updates.ts
const IF_SERVER_SIDE = "the release was first installed with server-side apply, the default from Flux 2.8";
const IF_CLIENT_SIDE = "the release was first installed with client-side apply, as by Flux 2.7 or older";
function presenceOf(plan, base, object) {
	const conditions = object.kind === "Job" && typeof require_group_by.valueAt(object, "spec", "ttlSecondsAfterFinished") === "number" ? ["the Job has not yet been removed under its ttlSecondsAfterFinished"] : [];
	if (plan.kind !== "HelmRelease" || !require_group_by.isHook(object)) return conditions;
	if (hookIsDeleted(object, "hook-succeeded")) return void 0;
	const ranOn = (history) => isSent({
		...plan,
		owner: base.owner,
		base: void 0,
		history
	}, object);
	if (ranOn("new")) return conditions;
	return ranOn("existing") ? [...conditions, "an earlier upgrade has run the hook"] : void 0;
}
function crdsAreUpdated(plan) {
	const { method } = applyMethod(plan);
	const policy = crdPolicy(plan);
	if (policy === "CreateReplace" || policy === "Create" && method === "ssa") return [];
	return policy === "Create" && method === "undetermined" ? [IF_SERVER_SIDE] : void 0;
}
function escapesUpdate(plan, after) {
	if (!isSent(plan, after) || isDisowned(plan, after)) return true;
	if (plan.kind === "HelmRelease") return require_group_by.isHook(after) && hookIsDeleted(after, "before-hook-creation");
	return plan.kind === "FluxInstance" && require_group_by.isCrd(after);
}
function updatesOf(plan) {
	const base = isReinstalled(plan) ? void 0 : plan.base;
	if (!base && plan.adopted.size === 0) return [];
	const isHelmHook = (object) => plan.kind === "HelmRelease" && require_group_by.isHook(object);
	const hooksFirst = base?.resources.toSorted((a, b) => Number(isHelmHook(b.object)) - Number(isHelmHook(a.object)));
	const existing = require_group_by.byIdentity([
		...plan.adopted.values(),
		...base?.crds ?? [],
		...hooksFirst ?? []
	]);
	const pair = ({ object: after, template }, origin, clauses) => {
		const before = existing.get(require_group_by.identityOf(after));
		const presence = before && presenceOf(plan, base ?? plan, before);
		if (!before || !presence) return [];
		return [{
			before,
			after,
			template,
			origin,
			forced: isForced(plan, before, after),
			conditions: [...presence, ...clauses]
		}];
	};
	const updates = plan.resources.flatMap((resource) => pair(resource, isHelmHook(resource.object) ? "hook" : "manifest", [])).filter(({ after }) => !escapesUpdate(plan, after));
	const crdConditions = crdsAreUpdated(plan);
	if (!crdConditions) return updates;
	const crds = plan.crds.filter(({ object }) => require_group_by.isCrd(object));
	return [...updates, ...crds.flatMap((resource) => pair(resource, "crds", crdConditions))];
}
function crdsLeftInPlace({ installers, definitions }) {
	const pairs = installers.filter((installer) => crdPolicy(installer) === "Create" && !crdsAreUpdated(installer)).flatMap(({ base, crds }) => {
		const live = require_group_by.byIdentity(base?.crds ?? []);
		return crds.flatMap(({ object }) => {
			const kept = definitions.includes(object) && live.get(require_group_by.identityOf(object));
			return kept && !(0, node_util.isDeepStrictEqual)(kept.spec, object.spec) ? [[object, kept]] : [];
		});
	});
	return new Map(pairs);
}
async function storageClassesFor({ head }, target, updates) {
	if (!updates.some(({ before, after }) => dependsOnClasses(before, after))) return [];
	const { items } = await head.list({
		group: "storage.k8s.io",
		kind: "StorageClass"
	});
	const remote = destinationBehind(target.head.target.resource);
	return items.filter((each) => destinationOf(each) === remote).map(({ object }) => object);
}
// src/apply/validate/suggest.ts
var import_fastest_levenshtein = require_fastest_levenshtein$1.require_fastest_levenshtein();
const LEVELS_DOWN = 3;
function nearestWord(word, candidates) {
	const [best] = candidates.map((candidate) => ({
		candidate,
		edits: (0, import_fastest_levenshtein.distance)(word.toLowerCase(), candidate.toLowerCase())
	})).sort((a, b) => a.edits - b.edits);
	return best && best.edits <= Math.min(2, Math.floor(word.length / 2)) ? best.candidate : void 0;
}
function placesOf(name, shape, path, levels, shapes) {
	const element = shapes.elementOf(shape);
	if (element) return element.isList ? placesOf(name, element.shape, [...path, 0], levels, shapes) : [];
	return Object.entries(shapes.fieldsOf(shape)).flatMap(([field, child]) => {
		if (field === name) return [[...path, field]];
		return levels > 1 && field !== "status" ? placesOf(name, child, [...path, field], levels - 1, shapes) : [];
	});
}
function meantField(root, path, shapes) {
	const name = String(path.at(-1));
	const ancestors = [root];
	for (const key of path.slice(0, -1)) {
		const parent = ancestors.at(-1);
		const child = shapes.elementOf(parent)?.shape ?? shapes.fieldsOf(parent)[key];
		if (child === void 0) return void 0;
		ancestors.push(child);
	}
	const spelling = nearestWord(name, Object.keys(shapes.fieldsOf(ancestors.at(-1))));
	if (spelling) return [...path.slice(0, -1), spelling];
	return ancestors.flatMap((shape, depth) => placesOf(name, shape, path.slice(0, depth), LEVELS_DOWN, shapes).map((place) => {
		const levels = (keys) => keys.slice(depth).filter((key) => typeof key === "string").length;
		return {
			place,
			steps: levels(path) + levels(place)
		};
	})).sort((a, b) => a.steps - b.steps)[0]?.place;
}
// src/apply/availability.ts
const MINORS_OF_BETA_GRACE = 5;
const isStable = (apiVersion) => /(^|\/)v\d+$/.test(apiVersion);
const kindOf = (api) => api.slice(api.lastIndexOf("/") + 1);
function nearestApi(object, served) {
	const kind = nearestWord(object.kind, served.map(kindOf));
	const candidates = served.filter((api) => kindOf(api) === kind);
	const inGroup = candidates.filter((api) => api.startsWith(`${require_group_by.groupOf(object)}/`));
	const pool = inGroup.length > 0 ? inGroup : candidates;
	return pool.findLast((api) => /\/v\d+\/\w+$/.test(api)) ?? pool.at(-1);
}
function unservedBuiltIn(object, kube) {
	const lifetime = lifetimeOf(object);
	if (lifetime && isServed(lifetime, kube)) return void 0;
	const served = servedBy(kube);
	const instead = nearestApi(object, served.map(apiOf));
	if (lifetime?.last !== void 0 && kube.minor > lifetime.last) return {
		reason: `Kubernetes removed it in 1.${lifetime.last + 1}`,
		certain: true,
		instead
	};
	if (lifetime) return {
		reason: `Kubernetes 1.${kube.minor} does not serve it yet: it comes with 1.${lifetime.first}`,
		certain: kube.minor < (lifetime.maybeFrom ?? Number.POSITIVE_INFINITY),
		instead
	};
	if (kube.minor > newestKnownKube()) return {
		reason: `Kubernetes 1.${newestKnownKube()}, the newest bundled, lacks it`,
		certain: false,
		instead
	};
	if (served.some(({ kind, apiVersion, first = 0 }) => kind === object.kind && isStable(apiVersion) && kube.minor - first > MINORS_OF_BETA_GRACE) || !/(^|\/)v\d+(alpha|beta)\d+$/.test(object.apiVersion)) return {
		reason: `Kubernetes 1.${kube.minor} has no such API`,
		certain: true,
		instead
	};
	return {
		reason: `Kubernetes 1.${kube.minor} does not serve it by default`,
		certain: false,
		instead
	};
}
function unservedByFlux(object, flux) {
	const kinds = fluxKinds(flux.minor);
	if (flux.minor < Math.min(...knownFluxMinors()) || apiOf(object) in kinds) return void 0;
	const certain = knownFluxMinors().includes(flux.minor) || /(alpha|beta)\d+$/.test(object.apiVersion);
	return {
		reason: `Flux 2.${flux.minor} does not serve it`,
		certain,
		instead: nearestApi(object, Object.keys(kinds))
	};
}
function whyUnserved(object, crds, platform) {
	const defining = crds.filter((crd) => definesKindOf(crd, object));
	if (defining.length > 0) {
		const served = defining.flatMap(apisOfCrd);
		if (served.length === 0 || served.includes(apiOf(object))) return void 0;
		return {
			reason: "its CRD does not serve that version",
			certain: true,
			instead: nearestApi(object, served)
		};
	}
	if (isBuiltInGroup(require_group_by.groupOf(object))) return unservedBuiltIn(object, platform.kube);
	if (!mayBeCustom(require_group_by.groupOf(object))) return {
		reason: "Kubernetes has no such group, nor can a CRD define one without a dot",
		certain: true,
		instead: nearestApi(object, servedBy(platform.kube).map(apiOf))
	};
	return isFluxGroup(require_group_by.groupOf(object)) ? unservedByFlux(object, platform.flux) : void 0;
}
// src/apply/validate/field-error.ts
const EVERY_METHOD = [
	"ssa",
	"csa",
	"put"
];
function fieldError(kind, path, value, reason) {
	return {
		kind,
		path: [...path],
		value,
		reason,
		refusedBy: EVERY_METHOD
	};
}
const KEY_DEFAULTS = { protocol: "TCP" };
function duplicatesIn(list, path, { keys, defaults = {}, refusedBy }) {
	const seen = new Set();
	return list.flatMap((item, index) => {
		const values = keys.length === 0 ? [item] : keys.map((key) => require_group_by.valueAt(item, key) ?? defaults[key]);
		if (values.some((value) => value === void 0 || value === null)) return [];
		const identity = JSON.stringify(values);
		if (!seen.has(identity)) {
			seen.add(identity);
			return [];
		}
		const reason = `repeats the ${values.map((value, at) => `${keys[at] ?? "value"} ${require_group_by.quoteValue(value)}`).join(" and ")} of an earlier item`;
		return [{
			kind: "duplicate",
			path: [
				...path,
				index,
				...keys.slice(0, 1)
			],
			value: values[0],
			reason,
			refusedBy
		}];
	});
}
// src/apply/validate/built-in.ts
const table$1 = require_group_by.lazyTable("kube-types.json");
const OBJECT_META = "meta.v1.ObjectMeta";
const isString = (value) => typeof value === "string";
const isInt32 = (value) => typeof value === "number" && (value | 0) === value;
function isBase64(value) {
	if (!isString(value)) return Array.isArray(value) && value.every(Number.isInteger);
	const text = value.replace(/[\r\n]/g, "");
	return text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);
}
const isQuantity = (value) => parseQuantity(value) !== void 0 || isString(value) && value !== "" && parseQuantity(value.replace(/^[-+]?/, "0")) !== void 0;
const SCALARS = {
	string: {
		accepts: isString,
		noun: "a string"
	},
	time: {
		accepts: isString,
		noun: "a timestamp"
	},
	bytes: {
		accepts: isBase64,
		noun: "a base64 string"
	},
	boolean: {
		accepts: (value) => typeof value === "boolean",
		noun: "a boolean"
	},
	number: {
		accepts: (value) => typeof value === "number",
		noun: "a number"
	},
	int32: {
		accepts: isInt32,
		noun: "an integer of at most 32 bits"
	},
	int64: {
		accepts: Number.isInteger,
		noun: "an integer"
	},
	intOrString: {
		accepts: (value) => isString(value) || isInt32(value),
		noun: "an integer or a string"
	},
	quantity: {
		accepts: isQuantity,
		noun: "a quantity, such as 500m, 2 or 1Gi"
	}
};
const SHAPES$1 = {
	fieldsOf: (type) => table$1().types[type] ?? {},
	elementOf: (type) => /^[[{]/.test(type) ? {
		shape: type.slice(2),
		isList: type.startsWith("[")
	} : void 0
};
const rootTypeOf = (object) => table$1().roots[apiOf(object)];
function decode(root, rootType, kube, wanted) {
	const { types, listKeys, added, removed } = table$1();
	const decoded = {
		errors: [],
		parts: []
	};
	const path = [];
	function wrongType(value, noun) {
		decoded.errors.push(fieldError("type", path, value, `must be ${noun}`));
	}
	function unknown(value, reason, more) {
		decoded.errors.push({
			...fieldError("unknown", path, value, reason),
			refusedBy: ["ssa", "put"],
			...more
		});
	}
	function visitField(value, type, id) {
		if (type === void 0) unknown(value, "is not a known field", {
			doubt: kube.minor > newestKnownKube() ? `Kubernetes 1.${kube.minor} is newer than the bundled schemas, and may know it.` : void 0,
			meant: meantField(rootType, path, SHAPES$1)
		});
		else if (kube.minor >= (removed[id] ?? Number.POSITIVE_INFINITY)) unknown(value, "is a field that Kubernetes has removed", {});
		else if (kube.minor < (added[id] ?? 0)) unknown(value, `is not a field in Kubernetes 1.${kube.minor}`, { doubt: "A later version knows it." });
		else {
			visit(value, type);
			const keys = listKeys[id];
			if (keys && Array.isArray(value)) checkKeys(value, keys);
		}
	}
	function checkKeys(list, keys) {
		if (list.length > 1) decoded.errors.push(...duplicatesIn(list, path, {
			keys,
			defaults: KEY_DEFAULTS,
			refusedBy: ["ssa"]
		}));
		const index = keys.length > 0 ? list.indexOf(null) : -1;
		if (index < 0) return;
		decoded.errors.push({
			...fieldError("null", [...path, index], null, "may not be null"),
			refusedBy: ["ssa"]
		});
	}
	function visit(value, type) {
		if (value === null || value === void 0 || type === "any") return;
		const scalar = SCALARS[type];
		if (scalar) {
			if (!scalar.accepts(value)) wrongType(value, scalar.noun);
		} else if (type.startsWith("[]")) {
			if (Array.isArray(value)) visitItems(value, type.slice(2));
			else wrongType(value, "a list");
		} else if (require_group_by.isFields(value)) visitEntries(value, type);
		else wrongType(value, "a map");
	}
	function visitItems(list, type) {
		for (const [index, item] of list.entries()) {
			path.push(index);
			visit(item === null && type in types ? {} : item, type);
			path.pop();
		}
	}
	function visitEntries(value, type) {
		const fields = types[type];
		if (wanted(type)) decoded.parts.push({
			type,
			value,
			path: [...path]
		});
		for (const key of Object.keys(value)) {
			path.push(key);
			if (fields) visitField(value[key], Object.hasOwn(fields, key) ? fields[key] : void 0, `${type}.${key}`);
			else visit(value[key], type.slice(2));
			path.pop();
		}
	}
	visit(root, rootType);
	return decoded;
}
// src/apply/validate/pattern.ts
const LONGEST_PATTERN = 4096;
const MOST_STEPS = 2e7;
const compiled = new Map();
function matchesPattern(pattern, text) {
	if (pattern.length > LONGEST_PATTERN) return void 0;
	const expression = require_group_by.memoize(compiled, pattern, () => require_js_yaml.attempt(() => require_lazy_re2js.RE2JS.compile(pattern)));
	return expression && expression.programSize() * text.length <= MOST_STEPS ? expression.test(text) : void 0;
}
// src/apply/validate/schema.ts
const NOTHING = {};
const asSchema = (value) => require_group_by.isFields(value) ? value : void 0;
const schemasIn = (value) => Array.isArray(value) ? value.filter(require_group_by.isFields) : [];
const stringsIn = (value) => Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
function propertiesOf(schema) {
	return require_group_by.isFields(schema?.properties) ? schema.properties : NOTHING;
}
function childOf(schema, key) {
	const properties = propertiesOf(schema);
	return asSchema(Object.hasOwn(properties, key) ? properties[key] : schema.additionalProperties);
}
// src/apply/validate/cel.ts
const TIME_LIMIT_MS = 2e3;
const RESERVED_WORD = /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const ESCAPES = {
	__: "underscores",
	".": "dot",
	"-": "dash",
	"/": "slash"
};
const STRING_OR_MATCHES = /[rR](?:"[^"]*"|'[^']*')|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\.\s*matches\s*\(/g;
const TYPED_FORMATS = new Set([
	"byte",
	"date",
	"date-time",
	"duration"
]);
const NOT_CONVERTED = Symbol("fails any rule that reads it");
const loadEnvironment = require_group_by.once(async () => {
	const { Environment } = await Promise.resolve().then(() => require("./cel-js.js"));
	return new Environment({
		homogeneousAggregateLiterals: false,
		enableOptionalTypes: true
	}).registerVariable("self", "dyn").registerFunction("string.matchesRe2(string): bool", (text, pattern) => {
		const matches = matchesPattern(pattern, text);
		if (matches === void 0) throw new Error("The pattern cannot be evaluated.");
		return matches;
	});
});
const programs = new Map();
function compile(environment, rule) {
	const source = rule.replace(STRING_OR_MATCHES, (text) => text[0] === "." ? ".matchesRe2(" : text);
	return require_js_yaml.attempt(() => environment.parse(source));
}
async function syntaxErrorIn(expression) {
	const environment = await loadEnvironment();
	try {
		environment.parse(expression);
		return;
	} catch (error) {
		return error instanceof Error && error.name === "ParseError" ? error.message.split("\n")[0] : void 0;
	}
}
function escapeName(name) {
	return RESERVED_WORD.test(name) ? `__${name}__` : name.replace(/__|[-./]/g, (text) => `__${ESCAPES[text]}__`);
}
function toCel(value, schema) {
	if (typeof value === "number") return schema.type !== "number" && Number.isInteger(value) ? BigInt(value) : value;
	if (typeof value === "string") return TYPED_FORMATS.has(schema.format) ? NOT_CONVERTED : value;
	if (Array.isArray(value)) return value.map((item) => toCel(item, asSchema(schema.items) ?? {}));
	if (!require_group_by.isFields(value)) return value;
	const fields = new Map();
	for (const [key, child] of Object.entries(value)) {
		const isDeclared = Object.hasOwn(propertiesOf(schema), key);
		if (isDeclared && child === null) continue;
		const converted = toCel(child, childOf(schema, key) ?? {});
		fields.set(key, converted);
		if (isDeclared) fields.set(escapeName(key), converted);
	}
	return fields;
}
function failures(environment, tasks) {
	const converted = new Map();
	return tasks.filter(({ rule, value, schema }) => {
		const self = require_group_by.isFields(value) ? require_group_by.memoize(converted, value, () => toCel(value, schema)) : toCel(value, schema);
		return require_js_yaml.attempt(() => require_group_by.memoize(programs, rule, () => compile(environment, rule))?.({ self })) === false;
	});
}
const watchdog = require_group_by.once(() => ({
	script: new node_vm.Script("run()"),
	context: (0, node_vm.createContext)({})
}));
const tooSlow = new WeakSet();
function withTimeLimit(root, run) {
	if (tooSlow.has(root)) return [];
	const { script, context } = watchdog();
	context.run = run;
	try {
		return script.runInContext(context, { timeout: TIME_LIMIT_MS });
	} catch {
		tooSlow.add(root);
		return [];
	}
}
async function failingRules(tasks, root) {
	const environment = await loadEnvironment();
	const run = () => failures(environment, tasks);
	return tasks.some(({ rule }) => /\b(all|exists|exists_one|map|filter|bind)\s*\(/.test(rule)) ? withTimeLimit(root, run) : run();
}
// src/apply/validate/formats.ts
const LABEL = /^[a-z\d]([-a-z\d]*[a-z\d])?$/;
const WORD = /^[A-Za-z\d]([-\w.]*[A-Za-z\d])?$/;
const ENDS = "that starts and ends with a letter or digit";
const DNS_LABEL = {
	accepts: (text) => text.length <= 63 && LABEL.test(text),
	noun: `a name of at most 63 characters (lower-case letters, digits and -) ${ENDS}`
};
const LETTER_FIRST_LABEL = {
	accepts: (text) => DNS_LABEL.accepts(text) && /^[a-z]/.test(text),
	noun: "a name of at most 63 characters (lower-case letters, digits and -) that starts with a letter and does not end in -"
};
const DNS_SUBDOMAIN = {
	accepts: (text) => text.length <= 253 && text.split(".").every((part) => LABEL.test(part)),
	noun: `a name of at most 253 characters (lower-case letters, digits, - and .) ${ENDS}`
};
const CIDR = {
	accepts: (text) => /^[\da-f.:]+\/\d+$/i.test(text),
	noun: "an address range, such as 10.0.0.0/8"
};
const PATH_SEGMENT = {
	accepts: (text) => !/[/%]|^\.\.?$/.test(text),
	noun: "a name without / or %"
};
const LABEL_VALUE = {
	accepts: (text) => text.length <= 63 && WORD.test(text),
	noun: `a label value of at most 63 characters (letters, digits, -, _ and .) ${ENDS}`
};
const QUALIFIED_NAME = {
	accepts(text) {
		const cut = text.indexOf("/");
		return LABEL_VALUE.accepts(text.slice(cut + 1)) && (cut < 0 || DNS_SUBDOMAIN.accepts(text.slice(0, cut)));
	},
	noun: `an optional DNS prefix and /, then at most 63 characters (letters, digits, -, _ and .) ${ENDS}`
};
const PORT_NAME = {
	accepts: (text) => text.length <= 15 && LABEL.test(text) && /[a-z]/.test(text) && !text.includes("--"),
	noun: "a port name of at most 15 characters (lower-case letters, digits and single -) with at least one letter"
};
const DATA_KEY = {
	accepts: (text) => text.length <= 253 && /^[-\w.]+$/.test(text) && text !== "." && !text.startsWith(".."),
	noun: "at most 253 letters, digits, -, _ and ."
};
const CRON_LIMITS = [
	59,
	23,
	31,
	12,
	6
];
function isSchedule(text) {
	if (/^(@|TZ=|CRON_TZ=)/.test(text)) return true;
	const fields = text.trim().split(/\s+/);
	const inRange = (field, index) => !field.replace(/\/\d+/g, "").split(/[-,]/).some((part) => Number(part) > CRON_LIMITS[index]);
	return fields.length === CRON_LIMITS.length && fields.every(inRange);
}
function checkPortOrName(port) {
	if (/^\d+$/.test(port.text)) port.refuse("must be a number without quotes, as a string here is a port's name");
	else port.is(PORT_NAME).between(1, 65535);
}
function checkLabels(labels) {
	labels.keysAre(QUALIFIED_NAME);
	for (const key of labels.keys) labels.at(key).is(LABEL_VALUE);
}
function checkIntOrPercent(amount) {
	amount.atLeast(0).is({
		accepts: (text) => /^\d+%$/.test(text),
		noun: "a number without quotes, or a percentage"
	});
}
const FORMATS = {
	dnsLabel: DNS_LABEL,
	dnsSubdomain: DNS_SUBDOMAIN,
	qualifiedName: QUALIFIED_NAME,
	dataKey: DATA_KEY,
	portName: PORT_NAME,
	cidr: CIDR,
	host: {
		accepts: (text) => DNS_SUBDOMAIN.accepts(text.replace(/^\*\./, "")),
		noun: "a lower-case DNS name, without scheme, port or path"
	},
	envName: {
		accepts: (name) => /^[ -<>-~]+$/.test(name),
		noun: "printable ASCII without ="
	},
	podField: {
		accepts: (path) => /^metadata\.(name|namespace|uid|(labels|annotations)\['.*'\])$/.test(path) || /^(spec\.(nodeName|serviceAccountName|host)|status\.(host|pod)IPs?)$/.test(path),
		noun: "a field that a pod exposes to its environment, such as metadata.name, spec.nodeName or status.podIP"
	},
	relativePath: {
		accepts: (text) => !text.startsWith("/") && !text.split("/").includes(".."),
		noun: "a relative path without .."
	},
	absolutePath: {
		accepts: (text) => text.startsWith("/"),
		noun: "an absolute path"
	},
	schedule: {
		accepts: isSchedule,
		noun: "a cron schedule of five fields, with weekdays from 0 to 6"
	},
	labels: checkLabels,
	portOrName: checkPortOrName,
	intOrPercent: checkIntOrPercent,
	fileMode: (mode) => mode.between(0, 511, "0777 in octal, which is 511"),
	positiveQuantity: (size) => (parseQuantity(size.value) ?? 1n) <= 0n && size.refuse("must be more than 0")
};
const constraints = require_group_by.lazyTable("kube-constraints.yaml");
function check(field, constraint) {
	const { required, is, oneOf, between, atLeast, atMostOneOf, exactlyOneOf, distinct } = constraint;
	const format = is && FORMATS[is];
	if (required) field.required(required === true ? void 0 : required);
	if (typeof format === "function") format(field);
	else if (format) field.is(format);
	if (oneOf) field.oneOf(...oneOf);
	if (between) field.between(...between);
	if (atLeast !== void 0) field.atLeast(atLeast);
	if (atMostOneOf) field.atMostOneOf(atMostOneOf);
	if (exactlyOneOf) field.exactlyOneOf(exactlyOneOf);
	if (distinct) field.requireDistinct(distinct);
}
const fieldsAlong = (field, [key, ...rest]) => key ? (key === "#" ? field.items : [field.at(key)]).flatMap((child) => fieldsAlong(child, rest)) : [field];
const constraintsOf = require_group_by.memoized((rows) => Object.entries(rows).map(([path, constraint]) => ({
	keys: path.split("."),
	constraint
})));
function checkConstraints(value, type) {
	const rows = constraints()[type];
	for (const { keys, constraint } of rows ? constraintsOf(rows) : []) {
		if (!constraint.required && keys[0] && require_group_by.valueAt(value.value, keys[0]) === void 0) continue;
		for (const field of fieldsAlong(value, keys)) check(field, constraint);
	}
}
// src/apply/validate/config-checks.ts
const DATA_BYTES = 1048576;
const SECRET_KEYS = new Map([
	["kubernetes.io/tls", ["tls.crt", "tls.key"]],
	["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
	["kubernetes.io/ssh-auth", ["ssh-privatekey"]]
]);
function checkData(plain, encoded) {
	plain.keysAre(DATA_KEY);
	encoded.keysAre(DATA_KEY);
	if ([...new Map([...encoded.keys.map((key) => [key, Buffer.from(encoded.at(key).text, "base64").length]), ...plain.keys.map((key) => [key, Buffer.byteLength(plain.at(key).text)])]).values()].reduce((sum, size) => sum + size, 0) > DATA_BYTES) (plain.isSet ? plain : encoded).refuse("may hold at most 1 MiB", { value: void 0 });
}
function checkSecret(secret) {
	const [plain, encoded] = [secret.at("stringData"), secret.at("data")];
	checkData(plain, encoded);
	if (secret.at("metadata", "annotations", "fluxcd.controlplane.io/copyFrom").isSet) return;
	const keys = [...plain.keys, ...encoded.keys];
	const missing = SECRET_KEYS.get(secret.at("type").text)?.filter((key) => !keys.includes(key)) ?? [];
	if (missing.length > 0) secret.at("type").refuse(`needs the data key ${missing.join(" and ")}`, { kind: "missing" });
}
const POD_SECURITY_VERSION = {
	accepts: (text) => /^(latest|v1\.(0|[1-9]\d*))$/.test(text),
	noun: "latest or a version such as v1.34"
};
function checkNamespace(namespace) {
	for (const mode of [
		"enforce",
		"warn",
		"audit"
	]) {
		const label = (key) => namespace.at("metadata", "labels", `pod-security.kubernetes.io/${key}`);
		const [level, version] = [label(mode), label(`${mode}-version`)];
		level.oneOf("privileged", "baseline", "restricted");
		version.is(POD_SECURITY_VERSION);
		for (const each of [level, version]) if (each.value === "") each.refuse("may not be empty");
	}
}
function checkAccounts(binding) {
	for (const subject of binding.at("subjects").items.filter((each) => each.at("kind").text === "ServiceAccount")) {
		if (subject.at("apiGroup").isSet) subject.at("apiGroup").refuse("must be empty for a ServiceAccount");
		if (binding.at("kind").text !== "RoleBinding") subject.at("namespace").required("is required in a ClusterRoleBinding");
	}
}
function checkDefinition(crd) {
	const [plural, group, versions] = [
		crd.at("spec", "names", "plural"),
		crd.at("spec", "group"),
		crd.at("spec", "versions")
	];
	const name = `${plural.text}.${group.text}`;
	if (plural.isSet && group.isSet && crd.at("metadata", "name").text !== name) crd.at("metadata", "name").refuse(`must be the plural and the group, ${require_group_by.quote(name)}`);
	if (versions.isSet && versions.items.filter((version) => version.at("storage").value === true).length !== 1) versions.refuse("needs exactly one version with storage: true", {
		kind: "missing",
		value: void 0
	});
}
const CONFIG_CHECKS = {
	"core.v1.ConfigMap": (map) => checkData(map.at("data"), map.at("binaryData")),
	"core.v1.Secret": checkSecret,
	"core.v1.Namespace": checkNamespace,
	"rbac.v1.RoleBinding": checkAccounts,
	"rbac.v1.ClusterRoleBinding": checkAccounts,
	"rbac.v1.PolicyRule": (rule) => {
		if (!rule.at("nonResourceURLs").isSet) for (const key of ["apiGroups", "resources"]) rule.at(key).required();
	},
	"apiextensions.v1.CustomResourceDefinition": checkDefinition
};
// src/apply/validate/constraints.ts
const TYPES = new Map([
	["string", {
		accepts: (value) => typeof value === "string",
		noun: "a string"
	}],
	["boolean", {
		accepts: (value) => typeof value === "boolean",
		noun: "a boolean"
	}],
	["number", {
		accepts: (value) => typeof value === "number",
		noun: "a number"
	}],
	["integer", {
		accepts: Number.isInteger,
		noun: "an integer"
	}],
	["array", {
		accepts: Array.isArray,
		noun: "a list"
	}],
	["object", {
		accepts: require_group_by.isFields,
		noun: "a map"
	}],
	["either", {
		accepts: (value) => typeof value === "string" || Number.isInteger(value),
		noun: "an integer or a string"
	}]
]);
const STRING_FORMATS = new Map([
	["date-time", (text) => /^\d{4}-\d\d-\d\dt\d\d:/i.test(text)],
	["date", (text) => /^\d{4}-\d\d-\d\d$/.test(text)],
	["ipv4", (text) => /(^|:)\d+\.\d+\.\d+\.\d+$/.test(text)],
	["ipv6", (text) => (0, node_net.isIP)(text) === 6 || /^[\da-f]*:[\da-f:.]+$/i.test(text)],
	["cidr", CIDR.accepts]
]);
function boundReason(size, least, most, unit) {
	if (typeof least === "number" && size < least) return `must have at least ${least} ${unit}${least === 1 ? "" : "s"}`;
	if (typeof most === "number" && size > most) return `may have at most ${most} ${unit}${most === 1 ? "" : "s"}`;
}
function numberReason(value, schema) {
	const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
	if (typeof minimum === "number" && (exclusiveMinimum ? value <= minimum : value < minimum)) return `must be ${exclusiveMinimum ? "more than" : "at least"} ${minimum}`;
	if (typeof maximum === "number" && (exclusiveMaximum ? value >= maximum : value > maximum)) return `must be ${exclusiveMaximum ? "less than" : "at most"} ${maximum}`;
	return Number.isSafeInteger(value) && Number.isInteger(multipleOf) && value % multipleOf ? `must be a multiple of ${multipleOf}` : void 0;
}
function stringReason(text, { minLength, maxLength, format, pattern }) {
	const outOfBounds = minLength !== void 0 || maxLength !== void 0 ? boundReason([...text].length, minLength, maxLength, "character") : void 0;
	if (outOfBounds) return outOfBounds;
	if (STRING_FORMATS.get(format)?.(text) === false) return `must have the format ${format}`;
	return typeof pattern === "string" && matchesPattern(pattern, text) === false ? `must match ${require_group_by.quote(pattern)}` : void 0;
}
function valueReason(value, schema) {
	const allowed = Array.isArray(schema.enum) ? schema.enum : [];
	if (allowed.length > 0 && !allowed.some((each) => each === value || (0, node_util.isDeepStrictEqual)(each, value))) return `must be one of ${require_group_by.quoteValue(allowed)}`;
	if (typeof value === "string") return stringReason(value, schema);
	if (typeof value === "number") return numberReason(value, schema);
	if (Array.isArray(value)) return boundReason(value.length, schema.minItems, schema.maxItems, "item");
	if (require_group_by.isFields(value)) return boundReason(Object.keys(value).length, schema.minProperties, schema.maxProperties, "key");
}
const presenceOnly = (branch) => Object.keys(branch).length === 1 ? stringsIn(branch.required) : [];
function choiceErrors(value, branches, path, exclusive) {
	const passed = branches.map((branch) => constraintErrors(value, branch, path)).filter((errors) => errors.length === 0).length;
	const choices = branches.map((branch) => presenceOnly(branch).join(" with "));
	const isPlain = choices.every(Boolean);
	if (passed === 1 || passed > 1 && !(exclusive && isPlain)) return [];
	const reason = isPlain ? `needs ${exclusive ? "exactly " : ""}one of ${require_group_by.quote(choices.join(", "))}` : "has none of the forms that its CRD allows";
	return [fieldError(passed === 0 && require_group_by.isFields(value) ? "missing" : "value", path, value, reason)];
}
function listErrors(list, schema, path, visit) {
	const items = asSchema(schema.items);
	const errors = items ? list.flatMap((item, index) => constraintErrors(item, items, [...path, index], visit)) : [];
	const type = schema["x-kubernetes-list-type"];
	const keys = stringsIn(schema["x-kubernetes-list-map-keys"]);
	return type === "set" || type === "map" && keys.length > 0 ? [...errors, ...duplicatesIn(list, path, {
		keys,
		refusedBy: EVERY_METHOD
	})] : errors;
}
function identityErrors(resource, path) {
	return ["apiVersion", "kind"].filter((key) => !require_group_by.textAt(resource, key)).map((key) => fieldError("missing", [...path, key], void 0, "is required, as a string"));
}
function entryErrors(fields, schema, path, visit) {
	const missing = stringsIn(schema.required).filter((key) => !Object.hasOwn(fields, key));
	return [
		...schema["x-kubernetes-embedded-resource"] === true ? identityErrors(fields, path) : [],
		...missing.map((key) => fieldError("missing", [...path, key], void 0, "is required")),
		...Object.keys(fields).flatMap((key) => {
			const child = childOf(schema, key);
			return child && fields[key] !== null ? constraintErrors(fields[key], child, [...path, key], visit) : [];
		})
	];
}
function constraintErrors(value, schema, path, visit) {
	if (value === null && (schema.nullable === true || schema.type === void 0)) return [];
	const type = TYPES.get(schema["x-kubernetes-int-or-string"] === true ? "either" : schema.type);
	if (type && !type.accepts(value)) return [fieldError("type", path, value, `must be ${type.noun}`)];
	visit?.(value, schema, path);
	const reason = valueReason(value, schema);
	const errors = reason ? [fieldError("value", path, value, reason)] : [];
	if (Array.isArray(value)) errors.push(...listErrors(value, schema, path, visit));
	if (require_group_by.isFields(value)) errors.push(...entryErrors(value, schema, path, visit));
	if (errors.length > 0) return errors;
	const [anyOf, oneOf] = [schemasIn(schema.anyOf), schemasIn(schema.oneOf)];
	return [
		...schemasIn(schema.allOf).flatMap((branch) => constraintErrors(value, branch, path)),
		...anyOf.length > 0 ? choiceErrors(value, anyOf, path, false) : [],
		...oneOf.length > 0 ? choiceErrors(value, oneOf, path, true) : []
	];
}
// src/apply/validate/field.ts
var Field = class Field {
	value;
	path;
	#errors;
	constructor(value, path, errors) {
		this.value = value ?? void 0;
		this.path = path;
		this.#errors = errors;
	}
	at(...keys) {
		return new Field(require_group_by.valueAt(this.value, ...keys), [...this.path, ...keys], this.#errors);
	}
	get items() {
		return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
	}
	get keys() {
		return require_group_by.isFields(this.value) ? Object.keys(this.value) : [];
	}
	get text() {
		return typeof this.value === "string" ? this.value : "";
	}
	get isSet() {
		return this.value !== void 0 && this.value !== "" && !(Array.isArray(this.value) && this.value.length === 0);
	}
	refuse(reason, more = {}) {
		this.#errors.push({
			...fieldError("value", this.path, this.value, reason),
			...more
		});
	}
	required(reason = "is required") {
		if (!this.isSet) this.refuse(reason, { kind: "missing" });
		return this;
	}
	keysAre({ accepts, noun }) {
		for (const key of this.keys.filter((key) => !accepts(key))) this.at(key).refuse(`has an invalid key: it must be ${noun}`, {
			value: void 0,
			related: key
		});
	}
	is({ accepts, noun }) {
		if (this.text !== "" && !accepts(this.text)) this.refuse(`must be ${noun}`);
		return this;
	}
	oneOf(...allowed) {
		return this.is({
			accepts: (text) => allowed.includes(text),
			noun: `one of ${allowed.join(", ")}`
		});
	}
	between(least, most, mostInWords = `${most}`) {
		if (typeof this.value === "number" && (this.value < least || this.value > most)) this.refuse(`must be between ${least} and ${mostInWords}`);
		return this;
	}
	atLeast(least) {
		if (typeof this.value === "number" && this.value < least) this.refuse(`must be at least ${least}`);
		return this;
	}
	requireDistinct(keys) {
		const values = this.items.map(({ value }) => value);
		this.#errors.push(...duplicatesIn(values, this.path, {
			keys,
			defaults: KEY_DEFAULTS,
			refusedBy: EVERY_METHOD
		}));
	}
	atMostOneOf(keys) {
		const [first, second] = this.keys.filter((key) => keys.includes(key) && this.at(key).isSet);
		if (second) this.at(second).refuse(`may not be set together with ${first}`);
		return this;
	}
	exactlyOneOf(keys) {
		if (this.isSet && !keys.some((key) => this.at(key).isSet)) this.refuse(`needs one of ${keys.join(", ")}`, { kind: "missing" });
		return this.atMostOneOf(keys);
	}
};
function requireUnique(fields) {
	const seen = new Set();
	for (const field of fields.filter(({ text }) => text !== "")) {
		if (seen.has(field.text)) field.refuse("is already taken by an earlier item");
		seen.add(field.text);
	}
}
// src/apply/validate/metadata-checks.ts
const ANNOTATION_BYTES = 262144;
const SUBDOMAIN_KINDS = new Set([
	...[
		"ConfigMap",
		"Secret",
		"ServiceAccount",
		"LimitRange",
		"ResourceQuota",
		"Endpoints",
		"EndpointSlice"
	],
	...[
		"Pod",
		"Deployment",
		"DaemonSet",
		"ReplicaSet",
		"Job",
		"CronJob",
		"HorizontalPodAutoscaler",
		"PriorityClass"
	],
	...[
		"Ingress",
		"IngressClass",
		"NetworkPolicy",
		"PersistentVolumeClaim",
		"PersistentVolume",
		"StorageClass"
	],
	...[
		"MutatingWebhookConfiguration",
		"ValidatingWebhookConfiguration",
		"RuntimeClass",
		"Lease"
	]
]);
function builtInNameSyntax(kind, kube) {
	if (kind === "Service") return kube.minor <= 35 ? LETTER_FIRST_LABEL : DNS_LABEL;
	if (kind === "StatefulSet") return kube.minor >= 27 ? DNS_LABEL : DNS_SUBDOMAIN;
	if (kind === "Namespace") return DNS_LABEL;
	return SUBDOMAIN_KINDS.has(kind) ? DNS_SUBDOMAIN : PATH_SEGMENT;
}
function checkLabelsAndAnnotations(metadata) {
	checkLabels(metadata.at("labels"));
	const annotations = metadata.at("annotations");
	annotations.keysAre({
		...QUALIFIED_NAME,
		accepts: (key) => QUALIFIED_NAME.accepts(key.toLowerCase())
	});
	if (annotations.keys.reduce((sum, key) => sum + Buffer.byteLength(key + annotations.at(key).text), 0) > ANNOTATION_BYTES) annotations.refuse("may hold at most 256 KiB", { value: void 0 });
}
function checkMetadata(metadata, name, namespaced) {
	metadata.at("name").is(name);
	if (namespaced) metadata.at("namespace").is(DNS_LABEL);
	checkLabelsAndAnnotations(metadata);
}
function checkOperands(requirement) {
	const [operator, values] = [requirement.at("operator").text, requirement.at("values")];
	if (operator === "In" || operator === "NotIn") values.required(`is required with the operator ${operator}`);
	if ((operator === "Exists" || operator === "DoesNotExist") && values.isSet) values.refuse(`may not be set with the operator ${operator}`);
}
const SELECTOR_CHECKS = {
	"meta.v1.LabelSelectorRequirement": checkOperands,
	"core.v1.NodeSelectorRequirement": checkOperands
};
// src/apply/validate/network-checks.ts
function checkService(service) {
	const spec = service.at("spec");
	const type = spec.at("type").text || "ClusterIP";
	const isHeadless = spec.at("clusterIP").text === "None" || spec.at("clusterIPs", 0).text === "None";
	const ports = spec.at("ports");
	if (type === "ExternalName") spec.at("externalName").required("is required with the type ExternalName");
	else if (!isHeadless) ports.required();
	if (spec.at("clusterIP").text === "None" && (type === "NodePort" || type === "LoadBalancer")) spec.at("type").refuse("is not allowed for a headless Service");
	spec.at("externalTrafficPolicy").oneOf("Cluster", "Local");
	const names = ports.items.map((port) => port.at("name"));
	requireUnique(names);
	if (names.length > 1) for (const name of names) name.required("is required when a Service has several ports");
	if (type === "ClusterIP") checkInternalService(spec);
}
function checkInternalService(spec) {
	const reason = "may not be set on a Service of type ClusterIP";
	for (const nodePort of spec.at("ports").items.map((port) => port.at("nodePort"))) if (nodePort.value) nodePort.refuse(reason, { ratchets: true });
	const policy = spec.at("externalTrafficPolicy");
	if (policy.isSet && !spec.at("externalIPs").isSet) policy.refuse(reason, { ratchets: true });
}
const NETWORK_CHECKS = {
	"core.v1.Service": checkService,
	"core.v1.ServicePort": (port) => {
		if (port.at("targetPort").value !== 0) checkPortOrName(port.at("targetPort"));
	},
	"networking.v1.IngressSpec": (spec) => {
		if (!spec.at("defaultBackend").isSet) spec.at("rules").required("is required without a defaultBackend");
	},
	"networking.v1.HTTPIngressPath": (path) => {
		if (["Exact", "Prefix"].includes(path.at("pathType").text)) path.at("path").required();
	},
	"networking.v1.ServiceBackendPort": (port) => {
		if (port.at("number").value !== 0) port.exactlyOneOf(["name", "number"]).at("number").between(1, 65535);
	},
	"networking.v1.NetworkPolicyPeer": (peer) => {
		if (peer.at("podSelector").isSet) peer.atMostOneOf(["podSelector", "ipBlock"]);
		else peer.exactlyOneOf([
			"namespaceSelector",
			"ipBlock",
			"podSelector"
		]);
	}
};
// src/apply/validate/pod-checks.ts
const containersOf = (pod) => [...pod.at("containers").items, ...pod.at("initContainers").items];
function checkMounts(pod, claims = []) {
	const volumes = pod.at("volumes").items.map((volume) => volume.at("name").text);
	if (!volumes.every(DNS_LABEL.accepts)) return;
	const known = [...volumes, ...claims];
	for (const name of containersOf(pod).flatMap((each) => each.at("volumeMounts").items.map((m) => m.at("name")))) if (name.isSet && !known.includes(name.text)) name.refuse("names no volume of the pod", { related: known });
}
function checkContainer(container) {
	requireUnique(container.at("ports").items.map((port) => port.at("name")));
	for (const probe of ["livenessProbe", "startupProbe"]) {
		const threshold = container.at(probe, "successThreshold");
		if (Number(threshold.value) > 1) threshold.refuse("must be 1");
	}
	checkResources(container.at("resources"));
}
function checkResources(resources) {
	for (const side of [resources.at("requests"), resources.at("limits")]) for (const name of side.keys) if (!/^(cpu|memory|ephemeral-storage)$|^hugepages-|\//.test(name)) side.at(name).refuse("is no resource of a container: use cpu, memory, ephemeral-storage or a name with a domain", {
		value: void 0,
		related: name
	});
	else if ((parseQuantity(side.at(name).value) ?? 0n) < 0n) side.at(name).refuse("may not be negative");
	for (const name of resources.at("requests").keys) {
		const [request, limit] = [resources.at("requests", name), resources.at("limits", name)];
		const [requested, allowed] = [thousandthsOf(request.value), thousandthsOf(limit.value)];
		if (requested && resources.at("limits").keys.includes(name) && !limit.isSet) limit.refuse("counts as 0, and so is below the request", {
			value: null,
			refusedBy: ["ssa", "put"]
		});
		if (requested !== void 0 && allowed !== void 0 && allowed >= 0n && requested > allowed) request.refuse(`may not exceed the limit of ${require_group_by.quoteValue(limit.value)}`);
	}
}
function checkPod(pod) {
	requireUnique(containersOf(pod).map((container) => container.at("name")));
	requireUnique(pod.at("volumes").items.map((volume) => volume.at("name")));
	if (pod.at("dnsPolicy").text === "None") pod.at("dnsConfig").required("is required with dnsPolicy None");
}
function checkToleration(toleration) {
	const operator = toleration.at("operator");
	if (operator.text !== "Lt" && operator.text !== "Gt") operator.oneOf("Equal", "Exists");
	if (operator.text === "Exists" && toleration.at("value").isSet) toleration.at("value").refuse("must be empty with the operator Exists");
	if (operator.text === "" || operator.text === "Equal") toleration.at("key").required("is required unless the operator is Exists");
	if (toleration.at("tolerationSeconds").isSet && toleration.at("effect").text !== "NoExecute") toleration.at("tolerationSeconds").refuse("needs the effect NoExecute");
}
const POD_CHECKS = {
	"core.v1.PodTemplateSpec": (template) => checkLabelsAndAnnotations(template.at("metadata")),
	"core.v1.Pod": (pod) => checkMounts(pod.at("spec")),
	"core.v1.PodSpec": checkPod,
	"core.v1.Container": checkContainer,
	"core.v1.Toleration": checkToleration,
	"core.v1.SecurityContext": (context) => {
		if (context.at("privileged").value === true && context.at("allowPrivilegeEscalation").value === false) context.at("privileged").refuse("contradicts allowPrivilegeEscalation: false");
	}
};
// src/apply/validate/pruning.ts
const RESOURCE_FIELDS = new Set([
	"apiVersion",
	"kind",
	"metadata"
]);
const SHAPES = {
	fieldsOf: propertiesOf,
	elementOf(schema) {
		const shape = asSchema(schema?.items) ?? asSchema(schema?.additionalProperties);
		return shape && {
			shape,
			isList: schema.items !== void 0
		};
	}
};
const isOpen = (schema) => schema["x-kubernetes-preserve-unknown-fields"] === true;
function prune(object, root) {
	const errors = [];
	const resources = [];
	function unknown(value, path, refusedBy) {
		const meant = path.length === 1 && [
			"annotations",
			"labels",
			"name",
			"namespace"
		].includes(path[0]) ? ["metadata", ...path] : meantField(root, path, SHAPES);
		errors.push({
			...fieldError("unknown", path, value, "is not a known field"),
			refusedBy,
			meant
		});
	}
	function visit(value, schema, path, belowOpen) {
		const items = asSchema(schema.items);
		if (Array.isArray(value) && items) {
			const itemSchema = isOpen(schema) ? {
				...items,
				"x-kubernetes-preserve-unknown-fields": true
			} : items;
			return value.map((item, index) => {
				return visit(item === null && items.nullable !== true ? items.default ?? null : item, itemSchema, [...path, index], belowOpen || isOpen(schema));
			});
		}
		const holdsFields = schema.type === "object" || schema.type === void 0;
		return require_group_by.isFields(value) && holdsFields && !schema["x-kubernetes-int-or-string"] ? visitFields(value, schema, path, belowOpen) : value;
	}
	function visitFields(value, schema, path, belowOpen) {
		const isResource = path.length === 0 || schema["x-kubernetes-embedded-resource"] === true;
		if (isResource) resources.push({
			value,
			path
		});
		const declared = propertiesOf(schema);
		const lax = belowOpen || isOpen(schema);
		const stored = new Map();
		for (const [key, child] of Object.entries(value)) {
			const childSchema = childOf(schema, key);
			const at = [...path, key];
			if (isResource && RESOURCE_FIELDS.has(key)) {
				if (child !== null) stored.set(key, child);
			} else if (!childSchema) {
				if (isOpen(schema) || schema.additionalProperties) stored.set(key, child);
				else unknown(child, at, lax || Object.keys(declared).length === 0 ? ["put"] : ["ssa", "put"]);
			} else if (child !== null || childSchema.nullable === true) stored.set(key, visit(child, childSchema, at, lax));
			else if (childSchema.default === void 0 && childSchema.type !== void 0) errors.push({
				...fieldError("null", at, null, "may not be null"),
				refusedBy: ["ssa"]
			});
		}
		for (const key of Object.keys(declared)) {
			const fallback = declared[key]?.default;
			if (fallback === void 0 || fallback === null || stored.has(key)) continue;
			stored.set(key, visit(fallback, declared[key], [...path, key], lax));
		}
		return Object.fromEntries(stored);
	}
	return {
		stored: visitFields(object, root, [], false),
		errors,
		resources
	};
}
// src/kube/selector.ts
function requirementsOf(selector) {
	return [...Object.entries(require_group_by.fieldsAt(selector, "matchLabels")).map(([key, value]) => ({
		key,
		operator: "In",
		values: [value]
	})), ...require_group_by.listAt(selector, "matchExpressions")];
}
function meets(requirement, labels, equals = Object.is) {
	const operator = require_group_by.textAt(requirement, "operator") ?? "";
	const value = require_group_by.valueAt(labels, require_group_by.textAt(requirement, "key") ?? "");
	const isListed = value !== void 0 && require_group_by.listAt(requirement, "values").some((wanted) => equals(wanted, value));
	return require_group_by.valueAt({
		In: isListed,
		NotIn: !isListed,
		Exists: value !== void 0,
		DoesNotExist: value === void 0
	}, operator) !== false;
}
// src/apply/validate/workload-checks.ts
const CRON_JOB_NAME_LENGTH = 52;
const JOB_NAME_LENGTH = 63;
function checkSelector(spec) {
	const selector = spec.at("selector").required();
	const [wanted, expressions] = [selector.at("matchLabels"), selector.at("matchExpressions")];
	if (selector.isSet && wanted.keys.length === 0 && !expressions.isSet) selector.refuse("may not be empty", { kind: "missing" });
	const labels = spec.at("template", "metadata", "labels");
	const related = [selector.value, labels.value];
	const missed = wanted.keys.find((key) => wanted.at(key).isSet && wanted.at(key).text !== labels.at(key).text);
	if (missed !== void 0) {
		const reason = `must match the selector, which asks for ${require_group_by.quote(`${missed}=${wanted.at(missed).text}`)}`;
		labels.at(missed).refuse(reason, {
			related,
			kind: labels.at(missed).isSet ? "value" : "missing"
		});
		return;
	}
	expressions.items.find((expression) => !meets(expression.value, require_group_by.fieldsAt(labels.value)))?.refuse("does not match the labels of the pod template", { related });
}
function checkController(object) {
	const spec = object.at("spec").required();
	if (!spec.isSet) return;
	spec.at("replicas").atLeast(0);
	spec.at("minReadySeconds").atLeast(0);
	const pod = spec.at("template", "spec").required();
	if (!pod.isSet) return;
	checkSelector(spec);
	pod.at("restartPolicy").oneOf("Always");
	if (pod.at("activeDeadlineSeconds").isSet) pod.at("activeDeadlineSeconds").refuse("is allowed only in a Job or Pod");
	checkMounts(pod, spec.at("volumeClaimTemplates").items.map((claim) => claim.at("metadata", "name").text));
}
const isZero$1 = ({ value }) => value === 0 || value === "0%";
function checkDeploymentStrategy(strategy) {
	const rolling = strategy.at("rollingUpdate");
	if (strategy.at("type").text === "Recreate" && rolling.isSet) {
		rolling.refuse("may not be set when the strategy's type is Recreate");
		return;
	}
	for (const key of ["maxSurge", "maxUnavailable"]) checkIntOrPercent(rolling.at(key));
	if (isZero$1(rolling.at("maxSurge")) && isZero$1(rolling.at("maxUnavailable"))) rolling.at("maxUnavailable").refuse("may not be 0 when maxSurge is 0");
}
function checkJobSpec(spec) {
	const pod = spec.at("template", "spec");
	if (!pod.isSet) return;
	pod.at("restartPolicy").required("is required in a Job: OnFailure or Never").oneOf("OnFailure", "Never");
	checkMounts(pod);
}
function checkNameLength(object, most) {
	const name = object.at("metadata", "name");
	if (name.text.length > most) name.refuse(`may have at most ${most} characters`);
}
function checkAutoscaler(spec) {
	const [least, most] = [spec.at("minReplicas"), spec.at("maxReplicas")];
	if (Number(most.value) >= 1 && Number(least.value) > Number(most.value)) least.refuse("may not exceed maxReplicas");
}
const WORKLOAD_CHECKS = {
	"apps.v1.Deployment": checkController,
	"apps.v1.DaemonSet": checkController,
	"apps.v1.ReplicaSet": checkController,
	"apps.v1.StatefulSet": checkController,
	"apps.v1.DeploymentStrategy": checkDeploymentStrategy,
	"apps.v1.StatefulSetSpec": (spec, kube) => {
		const [type, rolling] = [spec.at("updateStrategy", "type"), spec.at("updateStrategy", "rollingUpdate")];
		if (kube.minor <= 36 || type.text !== "Recreate") type.oneOf("RollingUpdate", "OnDelete");
		if (type.text === "OnDelete" && rolling.isSet) rolling.refuse("may not be set when the strategy's type is OnDelete");
	},
	"batch.v1.JobSpec": checkJobSpec,
	"batch.v1.Job": (job) => {
		if (job.at("spec", "manualSelector").value !== true) checkNameLength(job, JOB_NAME_LENGTH);
	},
	"batch.v1.CronJob": (job) => checkNameLength(job, CRON_JOB_NAME_LENGTH),
	"autoscaling.v1.HorizontalPodAutoscalerSpec": checkAutoscaler,
	"autoscaling.v2.HorizontalPodAutoscalerSpec": checkAutoscaler
};
// src/apply/validate/validate.ts
function rulesOf(value, schema, path) {
	return schemasIn(schema["x-kubernetes-validations"]).flatMap((validation) => {
		const rule = require_group_by.textAt(validation, "rule");
		if (!rule || rule.includes("oldSelf") || path.length === 0 && rule.includes("status")) return [];
		return [{
			rule,
			value,
			schema,
			path,
			message: require_group_by.textAt(validation, "message") ?? rule
		}];
	});
}
function ruleError({ path, value, message }) {
	return fieldError(require_group_by.isFields(value) ? "missing" : "value", path, value, `breaks a rule of its CRD: ${require_group_by.quote(message)}`);
}
async function customErrors(object, definition, kube) {
	const { schema, statusIsSubresource, namespaced } = definition;
	const pruned = prune(object, schema);
	const isDiscarded = (path) => statusIsSubresource && path[0] === "status";
	const metadata = pruned.resources.flatMap(({ value, path }) => {
		const under = (inner) => [
			...path,
			"metadata",
			...inner
		];
		const { errors } = decode(value.metadata, OBJECT_META, kube, () => false);
		return errors.map((error) => ({
			...error,
			path: under(error.path),
			meant: error.meant && under(error.meant)
		}));
	});
	if (!metadata.some(({ kind }) => kind === "type")) checkMetadata(new Field(object.metadata, ["metadata"], metadata), DNS_SUBDOMAIN, namespaced);
	const rules = [];
	const errors = constraintErrors(pruned.stored, schema, [], (value, node, path) => {
		if (node["x-kubernetes-validations"] && !isDiscarded(path)) rules.push(...rulesOf(value, node, path));
	}).filter(({ path }) => !isDiscarded(path));
	if (errors.length === 0 && rules.length > 0) errors.push(...(await failingRules(rules, schema)).map(ruleError));
	return [
		...metadata,
		...pruned.errors.filter(({ kind, path }) => kind === "unknown" || !isDiscarded(path)),
		...errors.map((error) => ({
			...error,
			ratchets: error.kind === "value" || error.kind === "missing"
		}))
	];
}
const CHECKS = {
	...SELECTOR_CHECKS,
	...POD_CHECKS,
	...WORKLOAD_CHECKS,
	...NETWORK_CHECKS,
	...CONFIG_CHECKS
};
const fluxSchemas = require_group_by.lazyTable("flux-schemas.json");
function doubtAboutPods(error, object, kube) {
	if (object.kind !== "StatefulSet") return error;
	const { path } = error;
	const inClaims = path[1] === "volumeClaimTemplates";
	const inPod = require_group_by.startsWith(path, [
		"spec",
		"template",
		"spec"
	]);
	if (!inClaims && (!inPod || path[3] === "restartPolicy" || path[3] === "activeDeadlineSeconds")) return error;
	const doubt = `Kubernetes 1.${kube.minor} accepts such a StatefulSet, and then cannot create its pods.`;
	return kube.minor < 34 ? {
		...error,
		doubt
	} : {
		...error,
		ratchets: inClaims
	};
}
const memoizeErrors = require_group_by.memoizeByOwner();
const builtInErrorsOf = (object, kube) => memoizeErrors(object, `${kube.minor}`, () => validateBuiltIn(object, kube));
function validateBuiltIn(object, kube) {
	const type = rootTypeOf(object);
	if (!type) return [];
	const { errors, parts } = decode(object, type, kube, (part) => part in CHECKS || part in constraints());
	if (errors.some(({ kind }) => kind === "type")) return errors;
	const invalid = [];
	const name = builtInNameSyntax(object.kind, kube);
	checkMetadata(new Field(object.metadata, ["metadata"], invalid), name, isNamespaced(object, []) === true);
	for (const part of parts.filter(({ path }) => path[0] !== "status")) {
		const field = new Field(part.value, part.path, invalid);
		checkConstraints(field, part.type);
		CHECKS[part.type]?.(field, kube);
	}
	return [...errors, ...invalid.map((error) => doubtAboutPods(error, object, kube))];
}
function definitionIn(crd, object) {
	const version = versionIn(crd, object);
	const schema = asSchema(require_group_by.valueAt(version, "schema", "openAPIV3Schema"));
	if (!schema || require_group_by.valueAt(crd, "spec", "preserveUnknownFields") === true) return [];
	return [{
		schema,
		statusIsSubresource: require_group_by.valueAt(version, "subresources", "status") !== void 0,
		namespaced: require_group_by.textAt(crd, "spec", "scope") !== "Cluster"
	}];
}
async function fluxErrors(object, { flux, kube }) {
	const index = fluxKinds(flux.minor)[apiOf(object)];
	const schema = index === void 0 ? void 0 : fluxSchemas()[index];
	if (!schema) return [];
	const errors = await customErrors(object, {
		schema,
		namespaced: true,
		statusIsSubresource: true
	}, kube);
	if (knownFluxMinors().includes(flux.minor)) return errors;
	const isNewer = flux.minor > Math.max(...knownFluxMinors());
	const isSure = ({ kind, path }) => kind === "type" || path[0] === "metadata" || kind === "unknown" && !isNewer;
	const doubt = `The schemas of Flux 2.${flux.minor} are not bundled, and may allow it.`;
	return errors.map((error) => isSure(error) ? error : {
		...error,
		doubt
	});
}
async function fieldErrorsOf(object, crds, platform) {
	if (rootTypeOf(object)) return builtInErrorsOf(object, platform.kube);
	const defining = crds.filter((crd) => definesKindOf(crd, object));
	if (defining.length === 0) return fluxErrors(object, platform);
	const definitions = defining.flatMap((crd) => definitionIn(crd, object));
	return (await Promise.all(definitions.map((each) => customErrors(object, each, platform.kube)))).sort((a, b) => a.length - b.length)[0] ?? [];
}
// src/apply/request-errors.ts
const isRefused = ({ request, error }) => !error.doubt && request.methods.every((method) => error.refusedBy.includes(method));
const isSecretData = (object, path) => isSecret(object) && path[0] !== "metadata" && path[0] !== "type";
function stablePath(object, path) {
	const name = (index) => `[${require_group_by.textAt(object, ...path.slice(0, index + 1), "name") ?? ""}]`;
	return path.map((key, index) => typeof key === "number" ? name(index) : `.${key}`).join("");
}
function possibleCrds(plan) {
	const leftInPlace = crdsAreUpdated(plan)?.length === 0 ? [] : plan.base?.crds ?? [];
	const kept = crdsLeftInPlace(plan);
	return [...plan.definitions.map((crd) => kept.get(crd) ?? crd), ...leftInPlace.map(({ object }) => object)];
}
function isRetyped(object) {
	const group = require_group_by.groupOf(object);
	if (group === "rbac.authorization.k8s.io") return object.kind.endsWith("Binding");
	return isBuiltInGroup(group) && group !== "apiextensions.k8s.io" && group !== "apiregistration.k8s.io";
}
function afterNormalising(plan, object, errors) {
	const isRepaired = isRetyped(object) && !errors.some(({ kind }) => kind === "type");
	const merges = !resourceSetOf(plan, object) && hasMark(plan.owner, object, "ssa", "merge");
	const isPartial = merges || object.metadata.namespace === "kube-system";
	return errors.flatMap((error) => {
		const { kind, path } = error;
		if (path[0] === "status" || require_group_by.startsWith(path, ["metadata", "creationTimestamp"])) return [];
		if (isRepaired && kind === "null") return [];
		if (isRepaired && kind === "unknown") return [{
			...error,
			refusedBy: [],
			doubt: void 0
		}];
		if (kind === "type" && require_group_by.startsWith(path, ["metadata", "labels"])) return [{
			...error,
			doubt: "Flux discards all of an object's labels if one is not a string."
		}];
		if (kind !== "missing" || !isPartial) return [error];
		if (merges) return [];
		return [{
			...error,
			doubt: "It is accepted if it only adds to an object that came with the cluster."
		}];
	});
}
function afterRatcheting(plan, object, errors) {
	const before = errors.some(({ ratchets }) => ratchets) && objectAtBase(plan, object);
	if (!before) return errors;
	const isUnchanged = ({ path }) => {
		return counterpart(before, object, path.slice(0, -1)) !== void 0 && (0, node_util.isDeepStrictEqual)(counterpart(before, object, path), require_group_by.valueAt(object, ...path));
	};
	const doubt = "An update that leaves the value as it was is accepted, if the cluster already holds it.";
	return errors.map((error) => error.ratchets && isUnchanged(error) ? {
		...error,
		doubt
	} : error);
}
function counterpart(before, after, [key, ...rest]) {
	if (key === void 0) return before;
	const child = require_group_by.valueAt(after, key);
	const name = require_group_by.textAt(child, "name");
	return counterpart((Array.isArray(before) ? before.find((item) => name ? require_group_by.textAt(item, "name") === name : (0, node_util.isDeepStrictEqual)(item, child)) : void 0) ?? require_group_by.valueAt(before, key), child, rest);
}
function oneForEachCause(request, errors) {
	const refused = (error) => isRefused({
		request,
		error
	});
	const dropped = new Set();
	const meant = new Map();
	const missing = errors.filter(({ kind }) => kind === "missing");
	for (const error of errors) {
		const gap = missing.find(({ path }) => error.kind === "null" ? require_group_by.startsWith(path, error.path) : error.meant && path.length > 0 && require_group_by.startsWith(error.meant, path));
		if (!gap) continue;
		if (error.kind === "unknown" && refused(error)) dropped.add(gap);
		else if (refused(gap)) {
			dropped.add(error);
			if (error.kind === "unknown") meant.set(gap, error.path);
		}
	}
	const byPath = new Map();
	for (const error of errors.filter((each) => !dropped.has(each))) {
		const place = `${error.kind === "missing"} ${error.path.join("\n")}`;
		const rival = byPath.get(place);
		if (!rival || error.refusedBy.length > rival.refusedBy.length && (refused(error) || !refused(rival))) byPath.set(place, meant.has(error) ? {
			...error,
			strayField: meant.get(error)
		} : error);
	}
	return [...byPath.values()];
}
function isOpaque(object, { path, value }) {
	if (typeof value !== "string") return false;
	return value.startsWith("ENC[") || isSecretData(object, path) && holdsPlaceholder(value);
}
async function errorsIn(object, crds, plan) {
	const published = plan.published.get(object);
	if (!published) return fieldErrorsOf(object, crds, plan.platform);
	const definition = {
		schema: published.schema,
		namespaced: false,
		statusIsSubresource: true
	};
	const doubt = `The schema is the one at ${published.address}, and the cluster's CRD may differ.`;
	return (await customErrors(object, definition, plan.platform.kube)).map((error) => ({
		...error,
		doubt
	}));
}
const requestErrorsOf = require_group_by.memoized(async (plan) => {
	const crds = possibleCrds(plan);
	const found = [];
	for (const request of requestsOf(plan)) {
		const { object } = request;
		const all = (await errorsIn(object, crds, plan)).filter((error) => error.kind === "unknown" || !isOpaque(object, error));
		if (all.length === 0 || whyUnserved(object, crds, plan.platform)?.certain) continue;
		const errors = afterRatcheting(plan, object, plan.kind === "HelmRelease" ? all : afterNormalising(plan, object, all));
		for (const error of oneForEachCause(request, errors)) found.push({
			request,
			error
		});
	}
	return found;
});
// src/kustomize/run.ts
async function runKustomize(runtime, folder, root = folder, prepare) {
	const { code, stdout, stderr } = await runtime.kustomize([
		"build",
		"--load-restrictor",
		"LoadRestrictionsNone",
		"."
	], {
		cwd: folder,
		prepare
	});
	if (code === 0) return {
		kind: "built",
		text: stdout.toString()
	};
	return {
		kind: "failed",
		reason: cleanReason(stderr, root) || `kustomize ended with exit code ${code}`
	};
}
function cleanReason(stderr, root) {
	let text = stderr.replace(/(?<!\n)\n+goroutine \d+ \[[\s\S]*/, "").replace(/^# Warning: .*\n?/gm, "");
	for (const path of [(0, node_fs.realpathSync)(root), root]) text = text.replaceAll(`${path}${node_path.sep}`, "").replaceAll(path, ".");
	return text.replace(/^Error: /m, "").trim();
}
// src/kustomize/patches/build.ts
const itemText = (item) => item.text ?? require_group_by.toYaml(item.object);
function entering({ object, ...item }, { renamed }) {
	if (!object || !renamed) return {
		...item,
		object,
		first: object
	};
	const name = `${object.metadata.name}${renamed.nameSuffix}`;
	return {
		...item,
		object: {
			...object,
			metadata: {
				...object.metadata,
				name
			}
		},
		first: object
	};
}
function isBystander({ object, doubtful }, patches) {
	if (object?.kind !== "CustomResourceDefinition" || doubtful) return false;
	const unsure = [
		"namespace",
		"labelSelector",
		"annotationSelector"
	];
	return !patches.flatMap(targetedParts).some(({ target }) => selects$1(target, { object }, unsure));
}
function traceBack(outputs, inputs) {
	if (outputs.length === inputs.length && inputs.every(({ object }) => object)) return [...inputs];
	const nameOf = (object) => `${object.kind}/${object.metadata.name}`;
	const byId = new Map();
	for (const input of inputs) if (input.object) byId.set(require_group_by.identityOf(input.object), input).set(nameOf(input.object), input);
	return outputs.map(({ object }) => object && (byId.get(require_group_by.identityOf(object)) ?? byId.get(nameOf(object))));
}
const memoizeBuild = require_group_by.memoizeByOwner();
async function withBuild(runtime, parts, use) {
	const inputs = parts.flatMap((part) => part.items.map((item) => entering(item, part)));
	const results = new Map();
	const run = async (patches, rest) => {
		const heldBack = new Map();
		const lighten = (item) => {
			if (!item.object || !isBystander(item, patches)) return itemText(item);
			const { spec, ...stub } = item.object;
			heldBack.set(require_group_by.identityOf(item.object), spec);
			return require_group_by.toYaml(stub);
		};
		const streams = parts.map(({ items, renamed }) => ({
			renamed,
			texts: items.map(lighten)
		}));
		const key = require_group_by.digestOf([JSON.stringify([
			patches,
			rest,
			streams
		])]);
		const result = await memoizeBuild(runtime, key, async () => {
			const folder = runtime.scratch();
			writeKustomization(folder, {
				resources: streams.map((stream, index) => writePart(folder, index, stream)),
				patches,
				sortOptions: { order: "fifo" },
				...rest
			});
			return runKustomize(runtime, folder).finally(() => runtime.discard(folder));
		});
		if (result.kind === "failed") return result;
		const outputs = readStream(result.text);
		const sources = traceBack(outputs, inputs);
		return {
			kind: "built",
			items: outputs.map((item, index) => {
				const origin = {
					template: sources[index]?.template,
					first: sources[index]?.first
				};
				const spec = item.object && heldBack.get(require_group_by.identityOf(item.object));
				return item.object && spec ? {
					...origin,
					object: {
						...item.object,
						spec
					}
				} : {
					...item,
					...origin
				};
			})
		};
	};
	return use((patches, rest = {}) => require_group_by.memoize(results, JSON.stringify([patches, rest]), () => run(patches, rest)));
}
function writeKustomization(folder, fields) {
	const header = {
		apiVersion: "kustomize.config.k8s.io/v1beta1",
		kind: "Kustomization"
	};
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, "kustomization.yaml"), require_group_by.toYaml({
		...header,
		...fields
	}));
}
function writePart(folder, index, { renamed, texts }) {
	const name = `part-${index}`;
	(0, node_fs.mkdirSync)((0, node_path.join)(folder, name), { recursive: true });
	const stream = texts.map((text) => text.endsWith("\n") ? text : `${text}\n`).join("---\n");
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, name, "objects.yaml"), stream);
	if (!renamed) return `${name}/objects.yaml`;
	writeKustomization((0, node_path.join)(folder, name), {
		resources: ["objects.yaml"],
		...renamed
	});
	return name;
}
function prepare(job) {
	const patches = job.patchEntries.map(({ entry }) => patchOf(entry));
	for (const patch of patches) bodyOf(patch);
	const images = job.imageEntries.map(({ entry }) => imageOf(entry));
	const items = job.parts.flatMap((part) => part.items.map((item) => entering(item, part)));
	return {
		...job,
		items,
		patches,
		images,
		rest: {
			...images.length > 0 && { images },
			...job.afterwards
		}
	};
}
// src/kustomize/patches/gap.ts
function walkPointer(object, pointer) {
	const written = pointerParts(pointer);
	const parts = [...written];
	let node = object;
	for (const [index, part] of written.entries()) {
		const stop = (depth, found) => {
			const gap = {
				pointer: pointerTo(written.slice(0, depth)),
				last: depth === written.length,
				found
			};
			return {
				parts,
				gap,
				depth
			};
		};
		if (node === null) return stop(index, { kind: "null" });
		if (typeof node !== "object") return stop(index, {
			kind: "scalar",
			type: typeof node
		});
		if (Array.isArray(node) && /^-\d+$/.test(part)) parts[index] = String(node.length + Number(part));
		const key = parts[index];
		if (Array.isArray(node) && !(key !== "length" && Object.hasOwn(node, key))) return stop(index + 1, {
			kind: "list",
			length: node.length
		});
		if (!Object.hasOwn(node, key)) return stop(index + 1, {
			kind: "map",
			keys: Object.keys(node)
		});
		node = node[key];
	}
	return {
		parts,
		value: node,
		depth: parts.length
	};
}
// src/kustomize/patches/merge.ts
var import_rfc6902 = new Proxy({}, { get: (_, key) => (import_rfc6902 = require_lazy_rfc6902.require_rfc6902())[key] });
const MERGE_KEYS = {
	ports: [
		"containerPort",
		"port",
		"protocol"
	],
	volumeMounts: ["mountPath"],
	volumeDevices: ["devicePath"],
	hostAliases: ["ip"],
	topologySpreadConstraints: ["topologyKey", "whenUnsatisfiable"]
};
const MERGED_BY_NAME = [
	"containers",
	"initContainers",
	"env",
	"volumes",
	"imagePullSecrets"
];
const applies = (object, operation) => require_js_yaml.attempt(() => (0, import_rfc6902.applyPatch)(object, [structuredClone(operation)])[0]) === null;
function planMerge(object, operations) {
	const result = structuredClone(object);
	result.metadata.annotations = require_group_by.fieldsAt(result.metadata, "annotations");
	const plan = {
		moved: [],
		operations: [],
		result,
		refused: false,
		written: [],
		lists: []
	};
	const follow = (operation) => {
		if (!applies(result, operation)) plan.refused = true;
	};
	for (const [index, operation] of operations.entries()) {
		const { gap, parts, depth } = walkPointer(result, require_group_by.textAt(operation, "path") ?? "");
		const op = require_group_by.textAt(operation, "op");
		const orphaned = gap && !gap.last && (gap.found.kind === "map" || gap.found.kind === "null");
		if (op === "add" && orphaned && !parts.slice(depth, -1).some((part) => /^(-|-?\d+)$/.test(part))) {
			for (let length = depth; length < parts.length; length++) {
				const value = /^(-|0)$/.test(parts[length]) ? [] : {};
				const parent = {
					op: "add",
					path: pointerTo(parts.slice(0, length)),
					value
				};
				if (Array.isArray(value)) plan.lists.push(parts[length - 1] ?? "");
				plan.operations.push(parent);
				follow(parent);
			}
			plan.written.push(parts.slice(0, depth));
		}
		if (op === "add" && plan.written.some((parent) => require_group_by.startsWith(parts, parent))) plan.moved.push(index);
		plan.operations.push(operation);
		follow({
			...require_group_by.fieldsAt(operation),
			op: op === "replace" && gap ? "add" : op,
			path: pointerTo(parts)
		});
	}
	return plan;
}
function applyUntilRefused(object, operations) {
	const state = structuredClone(object);
	state.metadata.annotations = require_group_by.fieldsAt(state.metadata, "annotations");
	const refused = operations.findIndex((operation) => !applies(state, operation));
	return {
		state,
		applied: refused < 0 ? operations.length : refused
	};
}
function excerpt(node, paths, field, builtIn) {
	if (paths.some((path) => path.length === 0)) return node;
	const below = (key) => paths.filter(([first]) => first === key).map((path) => path.slice(1));
	if (require_group_by.isFields(node)) {
		const entries = [...new Set(paths.map(([first]) => first))].map((key) => [key, excerpt(require_group_by.valueAt(node, key), below(key), key, builtIn)]);
		return entries.some(([, value]) => value === void 0) ? void 0 : Object.fromEntries(entries);
	}
	if (!Array.isArray(node) || !builtIn) return void 0;
	const keys = Object.hasOwn(MERGE_KEYS, field) ? MERGE_KEYS[field] : ["name"];
	const items = node.slice(0, Math.max(...paths.map(([first]) => Number(first))) + 1).map((item, index) => {
		const identity = Object.entries(require_group_by.fieldsAt(item)).filter(([key]) => keys.includes(key));
		const changes = excerpt(item, below(String(index)), field, builtIn);
		return identity.length > 0 && require_group_by.isFields(changes) ? {
			...Object.fromEntries(identity),
			...changes
		} : void 0;
	});
	return items.includes(void 0) ? void 0 : items;
}
function mergeDocument({ result, written, lists }) {
	const group = require_group_by.groupOf(result);
	const builtIn = !group.includes(".") || group.endsWith(".k8s.io");
	const merges = (field) => builtIn && (MERGED_BY_NAME.includes(field) || Object.hasOwn(MERGE_KEYS, field));
	const body = lists.every(merges) ? excerpt(result, written, "", builtIn) : void 0;
	if (!require_group_by.isFields(body)) return void 0;
	const { metadata, ...fields } = body;
	const { apiVersion, kind } = result;
	return {
		apiVersion,
		kind,
		metadata: {
			name: "chosen-by-target",
			...require_group_by.fieldsAt(metadata)
		},
		...fields
	};
}
// src/kustomize/patches/miss.ts
const NEAREST = 5;
const MAX_TYPOS = 2;
const KIND_FAMILIES = [[
	"Deployment",
	"StatefulSet",
	"DaemonSet"
], [
	"GitRepository",
	"OCIRepository",
	"Bucket"
]];
function byNearness(values, wanted, textOf) {
	return values.map((value) => {
		const text = textOf(value);
		return {
			value,
			score: (0, import_fastest_levenshtein.distance)(text, wanted) / (text.includes(wanted) ? 4 : 1)
		};
	}).sort((a, b) => a.score - b.score).map(({ value }) => value);
}
function isTypoOf(written, actual) {
	const [a = [], b = []] = [written, actual].map((text) => text.toLowerCase().match(/\d+|[^\d._-]+/g) ?? []);
	if (a.join("") === b.join("")) return true;
	const isNear = (word, other = "") => word === other || /^\D{3,}$/.test(word) && (0, import_fastest_levenshtein.distance)(word, other) <= Math.ceil(word.length / 4);
	return a.length === b.length && a.every((word, index) => isNear(word, b[index])) && (0, import_fastest_levenshtein.distance)(a.join(""), b.join("")) <= MAX_TYPOS;
}
function meantValue(selector, target, candidates) {
	const written = target[selector] ?? "";
	const isRelative = (kind) => KIND_FAMILIES.some((family) => family.includes(kind) && family.includes(written));
	let near = [];
	if (selector === "name") near = candidates.map(({ object, first = object }) => {
		return [object.metadata.name, first.metadata.name].find((name) => isTypoOf(written, name)) ?? "";
	});
	else if (selector === "kind") near = candidates.map(({ object }) => object.kind).filter((kind) => isTypoOf(written, kind) || isRelative(kind));
	const distinct = new Set(near.filter((value) => value !== ""));
	return distinct.size === 1 ? [...distinct][0] : void 0;
}
function blame(target, all) {
	const given = SELECTORS.filter((selector) => target[selector] !== void 0);
	const suspects = given.map((selector) => ({
		selector,
		candidates: all.filter((candidate) => selects$1(target, candidate, [selector]))
	})).filter(({ candidates }) => candidates.length > 0).map((suspect) => ({
		...suspect,
		alone: true,
		meant: meantValue(suspect.selector, target, suspect.candidates)
	}));
	const single = suspects.findLast(({ selector }) => selector !== "kind" && selector !== "name") ?? suspects.find(({ meant }) => meant) ?? suspects.at(-1);
	if (single) return single;
	let candidates = all;
	for (const selector of given) {
		const passing = candidates.filter((candidate) => selects$1({ [selector]: target[selector] }, candidate));
		if (passing.length === 0) return candidates.length > 0 ? {
			selector,
			candidates,
			alone: false
		} : void 0;
		candidates = passing;
	}
}
function podsMatch(selector, wanted, object) {
	if (selector !== "labelSelector" && selector !== "annotationSelector") return false;
	const pods = require_group_by.fieldsAt(object, "spec", "template", "metadata", selector.replace("Selector", "s"));
	return Object.keys(pods).length > 0 && matchesLabels(wanted, pods);
}
function explainMiss(patch, present, entered) {
	const { target = {} } = patch;
	const lost = entered.find((candidate) => selects$1(target, candidate));
	const suspect = blame(target, present);
	const miss = {
		nearest: [],
		alone: false,
		destructive: isDestructive(patch),
		lost: lost && require_group_by.idOf(lost.object)
	};
	if (!suspect) return miss;
	const { selector, candidates, alone, meant } = suspect;
	const objects = candidates.map(({ object }) => object);
	const byKind = selector === "kind";
	const nearest = byNearness(objects, (byKind ? meant ?? target.kind : target.name ?? "") ?? "", (object) => byKind ? object.kind : object.metadata.name);
	const onPods = objects.find((object) => podsMatch(selector, target[selector] ?? "", object));
	return {
		...miss,
		selector,
		alone,
		meant,
		nearest: nearest.slice(0, NEAREST).map((object) => ({
			...require_group_by.idOf(object),
			apiVersion: object.apiVersion
		})),
		onPods: onPods && require_group_by.idOf(onPods)
	};
}
// src/kustomize/patches/probe.ts
const PROBE = "flux-preflight-probe-";
const GONE = "flux-preflight-probe-gone";
function probe(target, index, keys = []) {
	const copies = keys.map((key) => ({
		op: "copy",
		from: pointerTo([key]),
		path: pointerTo([PROBE + index, key])
	}));
	return jsonPatch(target, [{
		op: "add",
		path: `/${PROBE}${index}`,
		value: {}
	}, ...copies]);
}
const deletes = (patch) => mergesOf(patch).some((document) => document.$patch === "delete");
function withProbes(patches, keys) {
	const living = (target) => ({
		...target,
		annotationSelector: target.annotationSelector ? `${target.annotationSelector},!${GONE}` : `!${GONE}`
	});
	const markGone = [{
		op: "add",
		path: `/metadata/annotations/${GONE}`,
		value: "true"
	}];
	return patches.flatMap((patch, index) => {
		const parts = targetedParts(patch).map((part) => ({
			patch: part.patch,
			target: living(part.target)
		}));
		return [...parts.map(({ target }) => probe(target, index, keys)), ...parts.map((part) => deletes(part) ? jsonPatch(part.target, markGone) : part)];
	});
}
function topLevelKeys(items, patches) {
	const documents = [...items.map(({ object }) => object ?? {}), ...patches.flatMap(mergesOf)];
	const pointers = patches.flatMap(operationsOf).map((operation) => require_group_by.textAt(operation, "path") ?? "");
	const keys = [...documents.flatMap(Object.keys), ...pointers.flatMap((pointer) => pointerParts(pointer).slice(0, 1))];
	return [...new Set(keys)].filter((key) => key !== "" && key !== "$patch");
}
function withoutProbes(object) {
	return Object.fromEntries(Object.entries(object).filter(([key]) => !key.startsWith(PROBE)));
}
async function probeAll(build, items, patches) {
	const keys = topLevelKeys(items, patches);
	const closing = [...new Map(patches.flatMap(targetedParts).map(({ target }) => [JSON.stringify(target), target])).values()].map((target) => probe(target, patches.length, keys));
	const result = await build([...withProbes(patches, keys), ...closing]);
	const effects = patches.map(() => ({
		selected: [],
		changed: []
	}));
	for (const { object } of result.kind === "built" ? result.items.filter(isRead) : []) {
		let after = withoutProbes(object);
		for (let index = patches.length; index >= 0; index--) {
			const before = object[PROBE + index];
			if (!require_group_by.isFields(before)) continue;
			const metadata = {
				name: "",
				...require_group_by.fieldsAt(before, "metadata")
			};
			const id = require_group_by.idOf({
				...object,
				kind: String(before.kind),
				metadata
			});
			effects[index]?.selected.push(id);
			if (stateOf(before) !== stateOf(after)) effects[index]?.changed.push(id);
			after = before;
		}
	}
	return effects;
}
async function probeInput(build, earlier, patch) {
	const result = await build([...earlier, ...targetedParts(patch).map(({ target }) => probe(target, 0))]);
	if (result.kind === "failed") return void 0;
	const probed = result.items.filter(isRead);
	const items = probed.map((item) => ({
		...item,
		text: void 0,
		object: withoutProbes(item.object)
	}));
	return {
		items,
		selected: items.filter((_, index) => probed[index]?.object[`${PROBE}0`])
	};
}
function changedAmong(items, after) {
	const kinds = new Set(items.map(({ object }) => object.kind));
	const states = new Set(after.flatMap(({ object }) => object && kinds.has(object.kind) ? [stateOf(object)] : []));
	return items.filter(({ object }) => !states.has(stateOf(object)));
}
const idsOf = (items) => items.map(({ object }) => require_group_by.idOf(object));
async function probeStep(build, earlier, patch) {
	const input = await probeInput(build, earlier, patch);
	if (!input || input.selected.length === 0) return {
		selected: [],
		changed: [],
		input
	};
	const after = await build([...earlier, patch]);
	const changed = after.kind === "built" ? changedAmong(input.selected, after.items) : input.selected;
	return {
		selected: idsOf(input.selected),
		changed: idsOf(changed),
		input
	};
}
async function unmatchedPatches(entries, build) {
	const patches = entries.map(patchOf);
	if (!patches.some(({ target }) => target)) return [];
	const holdsProbe = (output, index) => new RegExp(`^${PROBE}${index}:`, "m").test(output);
	const probed = await build(withProbes(patches, [])) ?? "";
	const unmatched = [];
	for (const [index, { target }] of patches.entries()) {
		if (!target || holdsProbe(probed, index)) continue;
		const confirmed = await build([...patches.slice(0, index), probe(target, index)]);
		if (confirmed !== void 0 && !holdsProbe(confirmed, index)) unmatched.push(index);
	}
	return unmatched;
}
const MARKER = "flux-preflight-probe.invalid/image";
function imagesOf$1(object) {
	const images = [];
	if (object.kind === "CustomResourceDefinition") return images;
	require_group_by.forEachLeaf(object, (leaf, path) => {
		const inContainer = path.at(-1) === "image" && /^(containers|initContainers)$/.test(String(path.at(-3)));
		const inVolume = path.at(-1) === "reference" && path.at(-2) === "image";
		if (typeof leaf === "string" && (inContainer || inVolume)) images.push(leaf);
	});
	return images;
}
const nameOf$1 = (image) => image.replace(/@.*/, "").replace(/:[^/:]*$/, "");
async function probeImage(job, build, index) {
	const entry = job.images[index] ?? {};
	const images = [...job.images.slice(0, index), {
		name: entry.name,
		newName: MARKER
	}];
	const marked = await build(job.patches, { images });
	const items = marked.kind === "built" ? marked.items.filter(isRead) : [];
	const selected = idsOf(items.filter(({ object }) => imagesOf$1(object).some((image) => image.startsWith(MARKER))));
	if (selected.length > 0) return { selected };
	const names = new Set(items.flatMap(({ object }) => imagesOf$1(object).map(nameOf$1)));
	const lastPart = (name) => name.slice(name.lastIndexOf("/") + 1);
	return {
		selected,
		images: byNearness([...names], lastPart(entry.name ?? ""), lastPart)
	};
}
// src/kustomize/patches/repair.ts
function repairedPatches(patch, repair) {
	if (repair.kind === "target") {
		const { [repair.selector]: _, ...others } = patch.target ?? {};
		return [{
			...patch,
			target: repair.to === void 0 ? others : {
				...others,
				[repair.selector]: repair.to
			}
		}];
	}
	const merge = {
		...patch,
		patch: repair.patch
	};
	const kept = repair.operations.filter((_, index) => !repair.moved.includes(index));
	if (kept.length === 0) return [merge];
	const rest = jsonPatch(patch.target ?? {}, kept);
	return repair.position === "before" ? [merge, rest] : [rest, merge];
}
function proposeTarget(job, { target = {} }, miss) {
	const { selector, meant: to } = miss;
	const from = selector && target[selector];
	if (!from || !miss.alone || miss.lost || miss.destructive) return void 0;
	if ((selector === "name" || selector === "kind") && to) return {
		kind: "target",
		description: `Change the target's ${selector} from ${require_group_by.quote(from)} to ${require_group_by.quote(to)}.`,
		selector,
		from,
		to
	};
	if (selector !== "namespace" || Object.keys(target).length === 1) return void 0;
	if (!target.name && !matchesPattern$1(from, job.namespace)) return void 0;
	return {
		kind: "target",
		description: "Drop the namespace from the target.",
		selector,
		from
	};
}
function keepsFields(before, after) {
	if (Array.isArray(before)) {
		const isSame = (item, other) => require_group_by.isFields(item) ? item.name === require_group_by.valueAt(other, "name") && keepsFields(item, other) : item === other;
		const kept = (item) => require_group_by.listAt(after).some((other) => isSame(item, other));
		return before.every(kept);
	}
	if (require_group_by.isFields(before)) return Object.entries(before).every(([key, value]) => keepsFields(value, require_group_by.valueAt(after, key)));
	return !before || (after ?? "") !== "";
}
async function proveTargetRepair(job, build, index, miss) {
	const patch = job.patches[index];
	const repair = proposeTarget(job, patch, miss);
	if (!repair) return void 0;
	const [repaired] = repairedPatches(patch, repair);
	const earlier = job.patches.slice(0, index);
	const [whole, after, { input, changed }] = await Promise.all([
		build(job.patches.with(index, repaired), job.rest),
		build([...earlier, repaired]),
		probeStep(build, earlier, repaired)
	]);
	if (whole.kind === "failed" || after.kind === "failed" || !input) return void 0;
	if (input.selected.length === 0 || changed.length === 0 && !onlyTests(patch)) return void 0;
	const patched = new Map(after.items.filter(isRead).map(({ object }) => [require_group_by.identityOf(object), object]));
	if (!input.selected.every(({ object }) => keepsFields(object, patched.get(require_group_by.identityOf(object))))) return void 0;
	const namespaces = new Set(input.selected.map(({ object }) => object.metadata.namespace ?? job.namespace));
	const others = input.items.filter((item) => !input.selected.includes(item));
	return repair.selector === "namespace" && namespaces.size > 1 || changedAmong(others, after.items).length > 0 ? void 0 : repair;
}
function statesOf(items) {
	return items.map(({ object }) => stateOf(object ?? {})).sort().join("\n");
}
async function proveMergeRepair(job, build, earlier, patch, { items, selected }) {
	const operations = operationsOf(patch);
	const plans = selected.map(({ object }) => planMerge(object, operations));
	const widest = plans.reduce((best, plan) => plan.moved.length > best.moved.length ? plan : best);
	const document = widest.moved.length > 0 ? mergeDocument(widest) : void 0;
	if (!document) return void 0;
	const others = items.filter((item) => !selected.includes(item));
	const planned = plans.every(({ refused }) => !refused) ? statesOf([...others, ...plans.map(({ result }) => ({ object: result }))]) : void 0;
	const meant = require_group_by.once(async () => {
		const completed = selected.map(({ object }, index) => jsonPatch(targetFor(object), plans[index]?.operations ?? []));
		const built = await withBuild(job.runtime, [{ items: selected }], (alone) => alone(completed));
		return built.kind === "built" ? statesOf([...others, ...built.items.filter(isRead)]) : void 0;
	});
	const { moved } = widest;
	const description = `Replace ${moved.length > 1 ? `${moved.length} operations` : "the operation"} with a strategic merge, which creates the missing parent.`;
	for (const position of ["after", "before"]) {
		const repair = {
			kind: "merge",
			description,
			operations,
			moved,
			patch: require_group_by.toYaml(document),
			position
		};
		const result = await build([...earlier, ...repairedPatches(patch, repair)]);
		const states = result.kind === "built" && statesOf(result.items);
		if (states && (states === planned || states === await meant())) return repair;
	}
}
// src/kustomize/patches/failure.ts
function tidyReason(reason) {
	return reason.replace(/^trouble configuring builtin \w+ with config: `\n[\s\S]*?\n`: /, "").replace(/ (?:from |in )?\[patch: "[\s\S]*"\]/, "").replace(/(must specify one of patch and path) in\n[\s\S]*/, "the patch is empty").replace(/(?:accumulating|merging) resources(?: from '[^']*')?: |accumulation err='/g, "").replace(/': (?:must build at directory|got file|evalsymlink)[\s\S]*/, "").replace(/map\[string\]interface \{\}(?:\(nil\)|\{.*\}): (?=json:|yaml:)/, "").replace(/ in object \{\{.*\}\}/, "").replace(/:$/, "").replace(/ in File: part-\d+\/objects\.yaml/, "");
}
async function firstFailing(total, attempt) {
	let [low, high] = [1, total];
	while (low < high) {
		const middle = low + high >>> 1;
		if ((await attempt(middle)).kind === "failed") high = middle;
		else low = middle + 1;
	}
	return low;
}
function streamFailure(items, reason) {
	const doubt = firstDoubt(items);
	const object = doubt?.object && require_group_by.idOf(doubt.object);
	return {
		cause: "stream",
		reason: tidyReason(reason),
		object,
		template: doubt?.template
	};
}
async function narrowFailure(job, build, reason) {
	const { patches, images } = job;
	const evident = await missingParent(job, build, reason);
	if (evident) return evident;
	const attempt = (count) => {
		const withImages = images.slice(0, Math.max(0, count - patches.length));
		return build(patches.slice(0, count), withImages.length > 0 ? { images: withImages } : {});
	};
	const total = patches.length + images.length;
	if ((await attempt(total)).kind === "built") return {
		cause: "output",
		reason: tidyReason(reason)
	};
	const count = await firstFailing(total, attempt);
	const bare = count === 1 ? await attempt(0) : void 0;
	if (bare?.kind === "failed") return streamFailure(job.items, bare.reason);
	const failed = await attempt(count);
	const failure = {
		...[...job.patchEntries, ...job.imageEntries][count - 1],
		reason: tidyReason(failed.kind === "failed" ? failed.reason : reason)
	};
	if (!patches[count - 1]) return {
		cause: "image",
		...failure
	};
	return {
		cause: "patch",
		...failure,
		...await explainPatch(job, build, count - 1)
	};
}
async function missingParent(job, build, reason) {
	const pointer = /: doc is missing path: "?(.*?)"?: missing value$/.exec(reason)?.[1];
	const isNamed = (operation) => require_group_by.textAt(operation, "path") === pointer;
	const index = pointer === void 0 ? -1 : job.patches.findIndex((each) => operationsOf(each).some(isNamed));
	const patch = job.patches[index];
	if (!patch?.target) return void 0;
	const { target } = patch;
	const [earlier, operations, items] = [
		job.patches.slice(0, index),
		operationsOf(patch),
		job.items.filter(isRead)
	];
	const input = index === 0 && !job.parts.some(({ renamed }) => renamed) ? {
		items,
		selected: items.filter((item) => selects$1(target, item))
	} : await probeInput(build, earlier, patch);
	for (const item of input?.selected ?? []) {
		const { state, applied } = applyUntilRefused(item.object, operations);
		if (applied === operations.length) continue;
		const explained = isNamed(operations[applied]) ? await explainOperation(state, operations[applied]) : {};
		if (!input || !explained.gap || explained.gap.last) return void 0;
		return {
			cause: "patch",
			...job.patchEntries[index],
			reason: tidyReason(reason),
			object: require_group_by.idOf(item.object),
			template: item.template,
			operation: applied,
			...explained,
			repair: job.probe ? await proveMergeRepair(job, build, earlier, patch, input) : void 0
		};
	}
}
async function explainPatch(job, build, index) {
	const [earlier, patch] = [job.patches.slice(0, index), job.patches[index]];
	const input = await probeInput(build, earlier, patch);
	if (!input) return {};
	if (!patch.target) return { sought: soughtBy(patch, input.items) };
	const { selected } = input;
	const buildAlone = (items, text) => withBuild(job.runtime, [{ items }], (alone) => alone([{
		patch: text,
		target: {}
	}]));
	if (selected.length === 0 || (await buildAlone([], patch.patch)).kind === "failed") return {};
	const item = selected[await firstFailing(selected.length, (n) => buildAlone(selected.slice(0, n), patch.patch)) - 1];
	const alone = item && await buildAlone([item], patch.patch);
	if (!item || alone?.kind !== "failed") return selected.length === 1 ? { object: idsOf(selected)[0] } : {};
	const blamed = {
		object: require_group_by.idOf(item.object),
		template: item.template,
		reason: tidyReason(alone.reason)
	};
	const operations = operationsOf(patch);
	if (operations.length === 0) return blamed;
	const apply = (count) => buildAlone([item], jsonPatch({}, operations.slice(0, count)).patch);
	const operation = await firstFailing(operations.length, apply) - 1;
	const before = operation === 0 ? void 0 : await apply(operation);
	const state = before?.kind === "built" ? before.items.find(isRead)?.object : item.object;
	return {
		...blamed,
		operation,
		...state && await explainOperation(state, operations[operation]),
		repair: job.probe ? await proveMergeRepair(job, build, earlier, patch, input) : void 0
	};
}
async function explainOperation(object, operation) {
	const op = require_group_by.textAt(operation, "op") ?? "";
	if (!/^(add|remove|replace|move|copy|test)$/.test(op)) return {};
	const state = {
		...object,
		metadata: {
			...object.metadata,
			annotations: require_group_by.fieldsAt(object.metadata, "annotations")
		}
	};
	const source = op === "move" ? walkPointer(state, require_group_by.textAt(operation, "from") ?? "") : void 0;
	const { gap, parts, depth, value } = source?.gap ? source : walkPointer(state, require_group_by.textAt(operation, "path") ?? "");
	if (!gap) return op === "test" && object.kind !== "Secret" ? { actual: value } : {};
	const absentKey = gap.found.kind === "map" || gap.found.kind === "null";
	return gap.last && gap.found.kind === "map" && !source?.gap && op !== "remove" && op !== "test" ? {} : {
		gap,
		missingKey: absentKey ? parts[depth - 1] : void 0
	};
}
function soughtBy(patch, items) {
	const mergeKeyOf = (object) => [
		object.apiVersion,
		object.kind,
		object.metadata.name,
		effectiveNamespace(object)
	].join(" ");
	for (const document of mergesOf(patch)) {
		const [kind, name] = [require_group_by.textAt(document, "kind"), require_group_by.textAt(document, "metadata", "name")];
		if (!kind || !name) continue;
		const metadata = {
			name,
			namespace: require_group_by.textAt(document, "metadata", "namespace")
		};
		const wanted = {
			apiVersion: require_group_by.textAt(document, "apiVersion") ?? "",
			kind,
			metadata
		};
		const matches = items.filter(({ object, first = object }) => [object, first].map(mergeKeyOf).includes(mergeKeyOf(wanted)));
		if (matches.length === 1) continue;
		const nearest = byNearness((isDestructive(patch) ? [] : items).filter(({ object }) => object.kind === kind || object.metadata.name === name), require_group_by.identityOf(wanted), ({ object }) => require_group_by.identityOf(object));
		return {
			id: require_group_by.idOf(wanted),
			nearest: idsOf(matches.length > 1 ? matches : nearest.slice(0, 3))
		};
	}
}
// src/kustomize/patches/run.ts
const UNUSABLE_OUTPUT = "an object has no apiVersion, or its kind or name is not a string";
function runPatches(request) {
	const job = prepare(request);
	return withBuild(job.runtime, job.parts, async (build) => {
		const selfEvident = job.patches.length <= 1 && Object.keys(job.rest).length === 0;
		const [plain, probed] = await Promise.all([build(job.patches, job.rest), job.probe && !selfEvident && job.patches.length > 0 ? probeAll(build, job.items, job.patches) : void 0]);
		if (plain.kind === "failed") return {
			kind: "failed",
			failure: await narrowFailure(job, build, plain.reason)
		};
		const unusable = plain.items.find((item) => !isRead(item));
		if (unusable) return {
			kind: "failed",
			failure: {
				cause: "output",
				reason: UNUSABLE_OUTPUT,
				template: unusable.template
			}
		};
		const items = plain.items.filter(isRead);
		if (!job.probe) return {
			kind: "done",
			items,
			patches: []
		};
		const patches = job.patchEntries.map(async (placed, index) => {
			const patch = job.patches[index];
			const effect = probed?.[index] ?? evidentEffect(job, patch, items);
			const healthy = (onlyTests(patch) ? effect.selected : effect.changed).length > 0;
			return {
				type: "patch",
				...placed,
				...healthy ? effect : await examine(job, build, index)
			};
		});
		const images = job.imageEntries.map(async (placed, index) => {
			const matched = await probeImage(job, build, index);
			return {
				type: "image",
				...placed,
				...matched,
				changed: matched.selected
			};
		});
		return {
			kind: "done",
			items,
			patches: await Promise.all([...patches, ...images])
		};
	});
}
function fittingItems(job, patch) {
	const parts = targetedParts(patch);
	return job.items.filter(isRead).filter((item) => parts.some(({ target }) => selects$1(target, item)));
}
function evidentEffect(job, patch, output) {
	const selected = fittingItems(job, patch);
	const changed = idsOf(changedAmong(selected, output));
	return changed.length > 0 ? {
		selected: idsOf(selected),
		changed
	} : {
		selected: [],
		changed
	};
}
async function examine(job, build, index) {
	const patch = job.patches[index];
	const { input, ...effect } = await probeStep(build, job.patches.slice(0, index), patch);
	if (!input) {
		const fitting = idsOf(fittingItems(job, patch));
		return {
			selected: fitting,
			changed: fitting
		};
	}
	if (effect.selected.length > 0 || !patch.target) return effect;
	const miss = explainMiss(patch, input.items, job.items.filter(isRead));
	return {
		...effect,
		miss,
		repair: await proveTargetRepair(job, build, index, miss)
	};
}
// src/kustomize/patches/store.ts
const memoizeInRun = require_group_by.memoizeByOwner();
function memoizeResult(runtime, inputs, compute, mayBeKept) {
	const key = require_group_by.digestOf(inputs);
	return memoizeInRun(runtime, key, async () => {
		const kept = mayBeKept ? runtime.cache.get(key) : void 0;
		if (kept) return JSON.parse(kept.toString());
		const { value, keep } = await compute();
		if (keep) runtime.cache.put(key, JSON.stringify(value));
		return value;
	});
}
// src/kube/image.ts
const CONTAINER_LISTS = [
	"containers",
	"initContainers",
	"ephemeralContainers"
];
const NO_PODS = /(?:^|\.)(?:fluxcd\.io|fluxcd\.controlplane\.io|apiextensions\.k8s\.io)$/;
function imagesOf(object) {
	const images = [];
	const visit = (node, path, name) => {
		for (const [key, child] of Array.isArray(node) ? node.entries() : require_group_by.isFields(node) ? Object.entries(node) : []) {
			if (typeof child !== "object") continue;
			if (!CONTAINER_LISTS.includes(String(key)) || !Array.isArray(child)) {
				visit(child, [...path, key], `${name}/${require_group_by.textAt(child, "name") ?? key}`);
				continue;
			}
			for (const [index, item] of child.entries()) {
				const image = require_group_by.textAt(item, "image");
				const container = `${name}/${require_group_by.textAt(item, "name") ?? `${key}/${index}`}`;
				if (image) images.push({
					image,
					container,
					path: [
						...path,
						key,
						index,
						"image"
					]
				});
			}
		}
	};
	if (!NO_PODS.test(require_group_by.groupOf(object))) visit({
		...object,
		metadata: void 0
	}, [], "");
	return images;
}
const HOST = /^(?:[a-z\d]+(?:(?:\.|-+)[a-z\d]+)*|\[[a-f\d:]+\])(?::\d+)?$/i;
const PATH = /^[a-z\d]+(?:(?:[._/]|__|-+)[a-z\d]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^(?:sha256:[a-f\d]{64}|sha384:[a-f\d]{96}|sha512:[a-f\d]{128})$/;
const LONGEST_PATH = 255;
function splitAt(text, index) {
	return index < 0 ? [text] : [text.slice(0, index), text.slice(index + 1)];
}
function splitImage(image) {
	const [tagged, digest] = splitAt(image, image.indexOf("@"));
	const [name, tag] = splitAt(tagged, tagged.indexOf(":", tagged.lastIndexOf("/") + 1));
	return {
		name,
		tag,
		digest
	};
}
function parseImage(image) {
	const { name, tag, digest } = splitImage(image);
	const [first, rest] = splitAt(name, name.indexOf("/"));
	const [host, path] = rest !== void 0 && /[.:A-Z]|^localhost$/.test(first) && HOST.test(first) ? [first.toLowerCase().replace(/^index\.(?=docker\.io$)/, ""), rest] : ["docker.io", name];
	if (path.length > LONGEST_PATH || !PATH.test(path) || /^[a-f\d]{64}$/.test(image)) return { invalid: "name" };
	if (tag !== void 0 && !TAG.test(tag)) return { invalid: "tag" };
	if (digest !== void 0 && !DIGEST.test(digest)) return { invalid: "digest" };
	return {
		repository: `${host}/${host === "docker.io" && !path.includes("/") ? "library/" : ""}${path}`,
		version: digest ?? tag ?? "latest"
	};
}
// src/operator/instance-distribution.ts
const DEFAULT_ARTIFACT = "oci://ghcr.io/controlplaneio-fluxcd/flux-operator-manifests:latest";
const unpack = require_group_by.memoized(require_group_by.unpackTarGz);
function requestFor(artifact) {
	const { name: url, tag = "latest", digest } = splitImage(artifact);
	return {
		url,
		ref: digest ? { digest } : { tag }
	};
}
async function fetchDistribution(sources, spec) {
	const named = require_group_by.textAt(spec.distribution, "artifact");
	const artifact = named ?? DEFAULT_ARTIFACT;
	const atArtifact = named ? [
		"spec",
		"distribution",
		"artifact"
	] : ["spec", "distribution"];
	const atVersion = [
		"spec",
		"distribution",
		"version"
	];
	const range = require_group_by.textAt(spec.distribution, "version") ?? "";
	if (!isValidRange(range)) return {
		kind: "invalid",
		reason: `${require_group_by.quote(range)} is no version range.`,
		path: atVersion
	};
	if (!artifact.startsWith("oci://")) return {
		kind: "invalid",
		reason: `The artifact ${require_group_by.quote(artifact)} must start with oci://.`,
		path: atArtifact
	};
	const layer = await sources.ociLayer(requestFor(artifact));
	if (layer.kind !== "found") return {
		kind: named ? layer.kind : "unreachable",
		reason: layer.reason,
		path: atArtifact
	};
	const { content, digest } = layer.value;
	const files = require_js_yaml.catching(require_group_by.ArchiveError, () => unpack(content, artifact));
	if (files instanceof require_group_by.ArchiveError) return {
		kind: "invalid",
		reason: `${require_group_by.quote(artifact)} is no Flux distribution: ${files.message}`,
		path: atArtifact
	};
	const versions = [...new Set([...files.keys()].flatMap((path) => /^flux\/(v2\.\d+\.\d+)\//.exec(path)?.[1] ?? []))];
	const version = highestMatch(range, versions);
	if (!version) {
		const newest = versions.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).slice(-5);
		const held = newest.length > 0 ? `Its newest are ${newest.join(", ")}.` : "It holds none.";
		return {
			kind: "missing",
			reason: `No Flux version in ${require_group_by.quote(artifact)} matches ${require_group_by.quote(range)}. ${held}`,
			path: atVersion
		};
	}
	const fileOf = (name) => files.get(`flux/${version}/${name}.yaml`);
	const lacking = [...spec.components, "rbac"].find((name) => !fileOf(name));
	if (lacking) {
		const index = spec.components.indexOf(lacking);
		const path = index < 0 ? atArtifact : [
			"spec",
			"components",
			index
		];
		return {
			kind: "invalid",
			reason: `Flux ${version} in ${require_group_by.quote(artifact)} has no ${lacking}.`,
			path
		};
	}
	return {
		kind: "found",
		digest,
		version,
		minor: require_group_by.parseFluxVersion(version)?.minor ?? 0,
		read: (name) => require_group_by.decodeText(fileOf(name) ?? Buffer.alloc(0)),
		images: () => pinnedImages(files, version, spec)
	};
}
function pinnedImages(files, version, spec) {
	const registry = (require_group_by.textAt(spec.distribution, "registry") ?? "").replace(/\/$/, "");
	const variant = require_group_by.textAt(spec.distribution, "variant");
	const folder = `flux-images/${version}/`;
	const pins = [...files].filter(([path]) => variant ? path === `${folder}${variant}.yaml` : path.startsWith(folder)).flatMap(([path, content]) => require_group_by.listAt(readBounded(require_group_by.decodeText(content), "helm", path)?.[0], "images"));
	return spec.components.map((component) => {
		const newName = `${registry}/${component}`;
		const pin = pins.find((image) => variant ? require_group_by.textAt(image, "name")?.endsWith(`/${component}`) : require_group_by.textAt(image, "name") === newName);
		return {
			name: `fluxcd/${component}`,
			newName,
			newTag: require_group_by.textAt(pin, "newTag"),
			digest: require_group_by.textAt(pin, "digest")
		};
	});
}
// src/operator/instance-controller.ts
const appliesObjects = (component) => component === "kustomize-controller" || component === "helm-controller";
const sizes = require_group_by.lazyTable("instance-sizes.yaml");
const sizeOf = ({ size }) => require_group_by.valueAt(size && sizes(), String(size));
const canShard = (component, minor) => component !== "notification-controller" && (component !== "source-watcher" || minor >= 9);
function mapAt(node, ...keys) {
	return keys.reduce((parent, key) => {
		if (!require_group_by.isFields(parent[key])) parent[key] = {};
		return parent[key];
	}, node);
}
function baseArgs(shipped, { spec, component, shard, minor }) {
	const { namespace, domain, components, sharding } = spec;
	const events = components.includes("notification-controller") ? `http://${NOTIFICATION}.${namespace}.svc.${domain}./` : "";
	const leading = [
		...component === "notification-controller" ? [] : [`--events-addr=${events}`],
		"--watch-all-namespaces=true",
		"--log-level=info"
	];
	const args = [...leading, ...shipped.slice(leading.length)];
	if (component === "source-controller" || component === "source-watcher") {
		const advertise = (name) => `--storage-adv-addr=${name}.$(RUNTIME_NAMESPACE).svc.${domain}.`;
		args.splice(6, 1, advertise(component));
		if (shard !== void 0) args.push(advertise(`${component}-${shard}`));
	}
	if (sharding && canShard(component, minor)) args.push(`--watch-label-selector=${shard === void 0 ? `!${sharding.key}` : `${sharding.key}=${shard}`}`);
	return args;
}
function featureArgs({ spec: { cluster, components }, component, minor }) {
	const size = sizeOf(cluster);
	const applier = appliesObjects(component);
	const account = (flag, field) => `--${flag}=${require_group_by.textAt(cluster, field) ?? "default"}`;
	const multitenant = cluster.multitenant === true;
	const identity = cluster.objectLevelWorkloadIdentity === true;
	const hasIdentityGate = component !== "source-watcher" && (minor >= 7 || minor === 6 && identity && component !== "helm-controller");
	const tenantIdentity = minor >= 7 && cluster.multitenantWorkloadIdentity === true && component !== "source-watcher";
	return [
		[
			size !== void 0 && applier,
			`--concurrent=${size?.concurrent}`,
			`--requeue-dependency=${size?.requeue}`
		],
		[component === SOURCE, ...size?.sourceArgs ?? []],
		[multitenant && component !== "source-controller", "--no-cross-namespace-refs=true"],
		[multitenant && component === "kustomize-controller", "--no-remote-bases=true"],
		[multitenant && applier, account("default-service-account", "tenantDefaultServiceAccount")],
		[applier && components.includes("source-watcher"), "--feature-gates=ExternalArtifact=true"],
		[hasIdentityGate, `--feature-gates=ObjectLevelWorkloadIdentity=${identity}`],
		[tenantIdentity && !applier, account("default-service-account", "tenantDefaultServiceAccount")],
		[tenantIdentity && component === "kustomize-controller", account("default-decryption-service-account", "tenantDefaultDecryptionServiceAccount")],
		[tenantIdentity && applier, account("default-kubeconfig-service-account", "tenantDefaultKubeConfigServiceAccount")]
	].flatMap(([applies, ...args]) => applies ? args : []);
}
const operatorArgs = (controller, shipped = []) => [...baseArgs(shipped, controller), ...featureArgs(controller)];
function mountStorage(pod, manager, { spec, shard }) {
	if (!spec.storage || shard !== void 0 && !spec.sharding?.persistent) return;
	const suffix = shard === void 0 ? "" : `-${shard}`;
	const volume = {
		name: `persistent-data${suffix}`,
		persistentVolumeClaim: { claimName: `${SOURCE}${suffix}` }
	};
	const volumes = require_group_by.listAt(pod, "volumes");
	pod.volumes = shard === void 0 ? [...volumes, volume] : [volume, ...volumes.slice(1)];
	manager.volumeMounts = [{
		name: volume.name,
		mountPath: "/data"
	}, ...require_group_by.listAt(manager, "volumeMounts").slice(1)];
}
function tuneController(deployment, controller) {
	const { spec, component } = controller;
	const template = mapAt(deployment, "spec", "template");
	const pod = mapAt(template, "spec");
	const manager = require_group_by.fieldsAt(pod, "containers", 0);
	pod.nodeSelector = { "kubernetes.io/os": "linux" };
	const pullSecret = require_group_by.textAt(spec.distribution, "imagePullSecret");
	if (pullSecret) pod.imagePullSecrets = [{ name: pullSecret }];
	manager.args = operatorArgs(controller, require_group_by.listAt(manager, "args"));
	if (component === "source-controller") mountStorage(pod, manager, controller);
	if (spec.cluster.type === "openshift") {
		delete pod.securityContext;
		for (const field of ["seccompProfile", "runAsNonRoot"]) delete require_group_by.fieldsAt(manager, "securityContext")[field];
	}
	mapAt(template, "metadata", "labels")["app.kubernetes.io/part-of"] = "flux";
	mapAt(template, "metadata", "annotations")["cluster-autoscaler.kubernetes.io/safe-to-evict"] = "true";
	const size = sizeOf(spec.cluster);
	if (size) mapAt(deployment.metadata, "annotations")["fluxcd.controlplane.io/profile"] = spec.cluster.size;
	const [request, cpu, memory] = size?.resources[component] ?? [];
	if (request) manager.resources = {
		requests: {
			cpu: "100m",
			memory: request
		},
		limits: {
			cpu,
			memory
		}
	};
}
// src/operator/instance-objects.ts
const OPERATOR_KINDS = [
	"FluxInstance",
	"ResourceSet",
	"ResourceSetInputProvider"
];
function edited(items, edit) {
	return items.map((item) => {
		if (!item.object || item.doubtful) return item;
		const object = structuredClone(item.object);
		edit(object);
		return { object };
	});
}
function namespaceObject({ namespace, cluster }) {
	const labels = {
		"pod-security.kubernetes.io/warn": "restricted",
		"pod-security.kubernetes.io/warn-version": "latest"
	};
	return {
		apiVersion: "v1",
		kind: "Namespace",
		metadata: {
			name: namespace,
			annotations: { [`${OPERATOR_GROUP}/prune`]: "disabled" },
			labels: cluster.type === "openshift" ? {} : labels
		}
	};
}
function rbacPart(spec, { read, minor }) {
	const { namespace, cluster, components } = spec;
	return {
		items: edited(readStream(read("rbac").replaceAll("flux-system", () => namespace)), (object) => {
			if (object.kind !== "ClusterRole" || object.metadata.name !== "crd-controller") return;
			const mintsTokens = minor < 6 || cluster.objectLevelWorkloadIdentity === true;
			const isKept = (rule) => mintsTokens || !require_group_by.listAt(rule, "resources").includes("serviceaccounts/token");
			const added = components.includes("notification-controller") ? [{
				apiGroups: [OPERATOR_GROUP],
				resources: ["*"],
				verbs: ["*"]
			}] : [];
			object.rules = [...require_group_by.listAt(object, "rules").filter(isKept), ...added];
		}),
		renamed: {
			namespace,
			nameSuffix: `-${namespace}`
		}
	};
}
function admitOperatorKinds(crd) {
	const kind = require_group_by.textAt(crd, "spec", "names", "kind");
	if (kind !== "Alert" && kind !== "Receiver") return;
	const field = kind === "Alert" ? "eventSources" : "resources";
	for (const version of require_group_by.listAt(crd, "spec", "versions")) {
		const spec = require_group_by.valueAt(version, "schema", "openAPIV3Schema", "properties", "spec");
		require_group_by.listAt(spec, "properties", field, "items", "properties", "kind", "enum").push(...OPERATOR_KINDS);
	}
}
function mainItems(items, controller) {
	return edited(items, (object) => {
		if (object.kind === "Deployment") tuneController(object, controller);
		if (object.kind === "CustomResourceDefinition") admitOperatorKinds(object);
	});
}
function shardItems(items, controller) {
	const app = `${controller.component}-${controller.shard}`;
	return edited(items.filter(({ object }) => object?.kind === "Deployment" || object?.kind === "Service"), (object) => {
		const annotated = [object.metadata];
		if (object.kind === "Service") mapAt(object, "spec", "selector").app = app;
		else {
			mapAt(object, "spec", "selector", "matchLabels").app = app;
			mapAt(object, "spec", "template", "metadata", "labels").app = app;
			annotated.push(mapAt(object, "spec", "template", "metadata"));
			tuneController(object, controller);
		}
		for (const metadata of annotated) mapAt(metadata, "annotations")["sharding.fluxcd.io/role"] = "shard";
	});
}
function claimItems({ storage }) {
	if (!storage) return [];
	const resources = { requests: { storage: storage.size } };
	const spec = {
		accessModes: ["ReadWriteOnce"],
		storageClassName: storage.class,
		resources
	};
	return [{ object: {
		apiVersion: "v1",
		kind: "PersistentVolumeClaim",
		metadata: { name: SOURCE },
		spec
	} }];
}
function syncItems({ sync, namespace, cluster }, minor) {
	if (!sync) return [];
	const kind = require_group_by.textAt(sync, "kind") ?? "GitRepository";
	const metadata = {
		name: require_group_by.textAt(sync, "name") ?? namespace,
		namespace
	};
	const pullSecret = require_group_by.textAt(sync, "pullSecret");
	const location = kind === "Bucket" ? {
		endpoint: sync.url,
		bucketName: sync.ref
	} : {
		url: sync.url,
		ref: { [kind === "OCIRepository" ? "tag" : "name"]: sync.ref }
	};
	const source = {
		apiVersion: `source.toolkit.fluxcd.io/${minor < 6 && kind !== "GitRepository" ? "v1beta2" : "v1"}`,
		kind,
		metadata,
		spec: {
			interval: require_group_by.textAt(sync, "interval") ?? "1m0s",
			...location,
			secretRef: pullSecret && { name: pullSecret },
			provider: require_group_by.textAt(sync, "provider")
		}
	};
	const kustomization = {
		apiVersion: "kustomize.toolkit.fluxcd.io/v1",
		kind: "Kustomization",
		metadata,
		spec: {
			interval: "10m0s",
			path: sync.path,
			prune: true,
			sourceRef: {
				kind,
				name: metadata.name
			},
			serviceAccountName: cluster.multitenant === true ? KUSTOMIZE : void 0
		}
	};
	return [{ object: source }, { object: kustomization }];
}
function instanceParts(spec, distribution) {
	const { minor, read } = distribution;
	const { namespace, sharding } = spec;
	const components = spec.components.map((component) => ({
		component,
		items: readStream(read(component))
	}));
	const policies = spec.cluster.networkPolicy === false ? [] : readStream(read("policies"));
	const shards = (sharding?.shards ?? []).map((shard) => {
		const items = components.filter(({ component }) => canShard(component, minor)).flatMap(({ component, items }) => shardItems(items, {
			spec,
			minor,
			component,
			shard
		}));
		const claims = sharding?.persistent ? claimItems(spec) : [];
		return {
			items: [...items, ...claims],
			renamed: {
				namespace,
				nameSuffix: `-${shard}`
			}
		};
	});
	return [
		{ items: [{ object: namespaceObject(spec) }, ...policies] },
		rbacPart(spec, distribution),
		{ items: components.flatMap(({ component, items }) => mainItems(items, {
			spec,
			minor,
			component
		})) },
		...shards,
		{ items: [...claimItems(spec), ...syncItems(spec, minor)] }
	];
}
// src/operator/instance.ts
async function buildInstance(context, instance, { probe, cacheable = false }) {
	const error = specError(instance);
	if (error) return {
		kind: "invalid",
		...error
	};
	const spec = instanceSpec(instance);
	const distribution = await fetchDistribution(context.sources, spec);
	if (distribution.kind !== "found") return distribution;
	const inputs = [
		"instance",
		distribution.digest,
		JSON.stringify([spec, probe])
	];
	const compute = async () => {
		const value = await patchInstance(context.runtime, instance, distribution, probe);
		return {
			value,
			keep: cacheable && value.kind === "done" && !mayHoldSecretValues(JSON.stringify(spec))
		};
	};
	const built = await memoizeResult(context.runtime, inputs, compute, cacheable);
	if (built.kind === "failed") return built;
	const metadata = operatorMetadata(instance, built.version);
	return {
		...built,
		manifests: built.manifests.map(({ object }) => ({ object: withMetadata(object, metadata) }))
	};
}
async function patchInstance(runtime, instance, flux, probe) {
	const spec = instanceSpec(instance);
	const needsAbsentSync = ({ entry }) => {
		const patch = patchOf(entry);
		return !patch.target && targetedParts(patch).some(({ target }) => aimsAtAbsentSync(instance, target));
	};
	const skipped = spec.patches.filter(needsAbsentSync);
	const result = await runPatches({
		runtime,
		probe,
		namespace: spec.namespace,
		parts: instanceParts(spec, flux),
		patchEntries: spec.patches.filter((placed) => !skipped.includes(placed)),
		imageEntries: [],
		afterwards: {
			namespace: spec.namespace,
			images: flux.images()
		}
	});
	if (result.kind === "failed") return result;
	const unjudged = skipped.map((placed) => ({
		type: "patch",
		...placed,
		selected: [],
		changed: []
	}));
	const patches = [...result.patches, ...probe ? unjudged : []];
	return {
		kind: "done",
		manifests: result.items.map(({ object }) => ({ object })),
		patches: patches.sort((a, b) => Number(a.path.at(-1)) - Number(b.path.at(-1))),
		version: flux.version
	};
}
// src/apply/defaults.ts
const table = require_group_by.lazyTable("kube-defaults.yaml");
function isGated(field, kube) {
	const minor = require_group_by.valueAt(table().gatedUntil, field);
	return minor === null || typeof minor === "number" && kube.minor < minor;
}
function isZero(value) {
	return typeof value === "object" && value !== null ? Object.keys(value).length === 0 : !value;
}
function stored(fields, kube, name = "") {
	const result = {};
	for (const [key, value] of Object.entries(fields)) {
		if (value === null || value === void 0 || isGated(key, kube)) continue;
		const child = storedValue(value, kube, key);
		if (!isZero(child) || table().pointers.includes(key)) result[key] = child;
	}
	return withDefaults(result, require_group_by.fieldsAt(table().defaults, name));
}
function storedValue(value, kube, name) {
	if (Array.isArray(value)) return value.map((item) => storedValue(item ?? "", kube, name));
	if (!require_group_by.isFields(value)) return value;
	return table().freeMaps.includes(name) ? value : stored(value, kube, name);
}
function withDefaults(fields, defaults) {
	return {
		...fields,
		...Object.fromEntries(Object.entries(defaults).filter(([key]) => fields[key] === void 0))
	};
}
function withClaimDefaults(spec) {
	return withDefaults(spec, { volumeMode: "Filesystem" });
}
function pullPolicyFor(image) {
	const { digest, tag = digest ? "" : "latest" } = splitImage(image);
	return tag === "latest" ? "Always" : "IfNotPresent";
}
function withVolumeDefaults(volume) {
	if (Object.keys(volume).length === 1) return {
		...volume,
		emptyDir: {}
	};
	if (require_group_by.isFields(volume.image)) {
		const pullPolicy = pullPolicyFor(require_group_by.textAt(volume.image, "reference") ?? "");
		return {
			...volume,
			image: withDefaults(volume.image, { pullPolicy })
		};
	}
	if (!require_group_by.isFields(volume.ephemeral)) return volume;
	const template = require_group_by.fieldsAt(volume.ephemeral, "volumeClaimTemplate");
	const spec = withClaimDefaults(require_group_by.fieldsAt(template, "spec"));
	return {
		...volume,
		ephemeral: { volumeClaimTemplate: {
			...template,
			spec
		} }
	};
}
function mapContainers(spec, change) {
	const changed = ["initContainers", "containers"].filter((key) => key in spec).map((key) => [key, require_group_by.listAt(spec, key).filter(require_group_by.isFields).map(change)]);
	return {
		...spec,
		...Object.fromEntries(changed)
	};
}
function withPodDefaults(spec) {
	const filled = mapContainers(require_group_by.omit(spec, "serviceAccount"), (container) => withDefaults(container, {
		imagePullPolicy: pullPolicyFor(require_group_by.textAt(container, "image") ?? ""),
		terminationMessagePath: "/dev/termination-log",
		terminationMessagePolicy: "File"
	}));
	if (filled.volumes) filled.volumes = require_group_by.listAt(spec, "volumes").filter(require_group_by.isFields).map(withVolumeDefaults);
	return withDefaults(filled, {
		serviceAccountName: spec.serviceAccount,
		dnsPolicy: "ClusterFirst",
		restartPolicy: "Always",
		schedulerName: "default-scheduler",
		securityContext: {},
		terminationGracePeriodSeconds: 30
	});
}
// src/apply/immutability/custom.ts
const definition = (before, after) => {
	const names = (crd) => require_group_by.listAt(crd, "spec", "versions").map((version) => require_group_by.valueAt(version, "name"));
	const remaining = names(after);
	const dropped = require_group_by.listAt(before, "spec", "versions").flatMap((version) => {
		const name = require_group_by.textAt(version, "name") ?? "";
		if (remaining.includes(name)) return [];
		const reason = `version ${require_group_by.quote(name)} cannot be dropped while status.storedVersions lists it`;
		const refusal = {
			path: ["spec", "versions"],
			from: names(before),
			to: remaining,
			reason
		};
		if (require_group_by.valueAt(version, "storage") === true) return [refusal];
		return [{
			...refusal,
			condition: `${require_group_by.quote(name)} was ever the storage version there`,
			remote: true
		}];
	});
	return [...immutableFields(before, after, {
		"spec.scope": void 0,
		"spec.names.kind": void 0
	}), ...dropped];
};
const UNCHANGED = /^(?:self((?:\.\w+)*)==oldSelf\1|oldSelf((?:\.\w+)*)==self\2)$/;
const PARSED_FORMATS = new Set([
	"duration",
	"date",
	"date-time",
	"byte"
]);
function seenByCel(value, schema) {
	if (PARSED_FORMATS.has(schema.format)) return "";
	if (Array.isArray(value)) {
		const items = value.map((item) => seenByCel(item, require_group_by.fieldsAt(schema, "items")));
		if ((schema["x-kubernetes-list-type"] ?? "atomic") === "atomic") return items;
		return items.toSorted((a, b) => JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
	}
	if (!require_group_by.isFields(value)) return value;
	const keys = [...new Set([...Object.keys(require_group_by.fieldsAt(schema, "properties")), ...Object.keys(value).sort()])];
	return Object.fromEntries(keys.flatMap((key) => {
		const below = childOf(schema, key);
		const child = require_group_by.valueAt(value, key) ?? below?.default;
		return below && child !== void 0 ? [[key, seenByCel(child, below)]] : [];
	}));
}
function brokenRules(from, to, schema, path) {
	return require_group_by.listAt(schema, "x-kubernetes-validations").flatMap((validation) => {
		const rule = require_group_by.textAt(validation, "rule") ?? "";
		const match = UNCHANGED.exec(rule.replace(/\s/g, ""));
		if (!match || require_group_by.valueAt(validation, "optionalOldSelf")) return [];
		const field = (match[1] ?? match[2] ?? "").split(".").slice(1);
		const [old, next] = [from, to].map((value) => require_group_by.valueAt(seenByCel(value, schema), ...field));
		if (old === void 0 || next === void 0) return [];
		const reason = `its CRD forbids that: ${require_group_by.quote(require_group_by.textAt(validation, "message") ?? rule)}`;
		return immutable([...path, ...field], old, next, reason);
	});
}
function transitions(from, to, schema, path) {
	if (from === void 0 || to === void 0 || (0, node_util.isDeepStrictEqual)(from, to)) return [];
	const refusals = brokenRules(from, to, schema, path);
	if (require_group_by.isFields(from) && require_group_by.isFields(to)) for (const key of new Set([...Object.keys(to), ...Object.keys(from)])) {
		const below = childOf(schema, key);
		if (!below) continue;
		const [old, next] = [from, to].map((value) => require_group_by.valueAt(value, key) ?? below.default);
		refusals.push(...transitions(old, next, below, [...path, key]));
	}
	else if (Array.isArray(from) && Array.isArray(to) && schema["x-kubernetes-list-type"] === "map") {
		const items = require_group_by.fieldsAt(schema, "items");
		const keys = require_group_by.listAt(schema, "x-kubernetes-list-map-keys").map(String);
		const keyOf = (item) => JSON.stringify(keys.map((key) => require_group_by.valueAt(item, key) ?? childOf(items, key)?.default));
		const oldItems = new Map(from.map((item) => [keyOf(item), item]));
		for (const [index, item] of to.entries()) refusals.push(...transitions(oldItems.get(keyOf(item)), item, items, [...path, index]));
	}
	return refusals;
}
function refusedBy(crd, before, after) {
	if (before.apiVersion !== after.apiVersion && require_group_by.textAt(crd, "spec", "conversion", "strategy") === "Webhook") return [];
	const body = (object) => require_group_by.omit(object, "apiVersion", "metadata", "status");
	return transitions(body(before), body(after), require_group_by.fieldsAt(versionIn(crd, after), "schema", "openAPIV3Schema"), []);
}
function customResource(before, after, crds) {
	return crds.filter((crd) => definesKindOf(crd, after)).map((crd) => refusedBy(crd, before, after)).sort((a, b) => a.length - b.length)[0] ?? [];
}
// src/apply/immutability/data.ts
const REASON = "the object is marked `immutable: true`";
const flag = (after) => immutable(["immutable"], true, after.immutable ?? void 0, REASON);
function bytesOf(object, field, encoding) {
	return require_group_by.mapFields(require_group_by.fieldsAt(object, field), (value) => typeof value === "string" && !value.startsWith("ENC[") ? Buffer.from(value, encoding).toString("latin1") : value);
}
const configMap = (before, after) => {
	if (before.immutable !== true) return [];
	const binary = (object) => bytesOf(object, "binaryData", "base64");
	return [
		...immutable(["data"], require_group_by.fieldsAt(before, "data"), require_group_by.fieldsAt(after, "data"), REASON),
		...immutable(["binaryData"], binary(before), binary(after), REASON),
		...flag(after)
	];
};
function secretData(before, after) {
	const merged = (secret) => ({
		...bytesOf(secret, "data", "base64"),
		...bytesOf(secret, "stringData", "utf8")
	});
	const isPlain = (secret, key) => require_group_by.valueAt(secret, "stringData", key) !== void 0;
	return immutable([], merged(before), merged(after), REASON).flatMap((refusal) => {
		const key = refusal.path[0];
		if (refusal.to === void 0 && isPlain(before, key)) return [];
		const path = [isPlain(after, key) ? "stringData" : "data", key];
		const encrypted = refusal.from !== void 0 && String(refusal.to).startsWith("ENC[");
		return [{
			...refusal,
			path,
			...encrypted ? { condition: "the decrypted value differs too" } : {}
		}];
	});
}
const secret = (before, after) => [...immutable(["type"], before.type || "Opaque", after.type || "Opaque"), ...before.immutable === true ? [...secretData(before, after), ...flag(after)] : []];
// src/apply/immutability/service.ts
const ONCE_SET = "it may not change once the server has set it";
const addressOf = (spec) => require_group_by.textAt(spec, "clusterIP") ?? require_group_by.textAt(spec, "clusterIPs", 0);
const hasHealthCheck = (spec) => spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local";
function address(before, after) {
	if (before.type === "ExternalName" || after.type === "ExternalName") return [];
	const [from, to] = [addressOf(before), addressOf(after)];
	if (from === "None" && (after.type === "NodePort" || after.type === "LoadBalancer")) return immutable(["spec", "type"], before.type ?? "ClusterIP", after.type, "a headless Service keeps clusterIP: None, which that type forbids");
	const path = after.clusterIP ? ["spec", "clusterIP"] : [
		"spec",
		"clusterIPs",
		0
	];
	return to === void 0 ? [] : immutable(path, from, to, ONCE_SET);
}
const service = (oldService, newService) => {
	const [before, after] = [require_group_by.fieldsAt(oldService, "spec"), require_group_by.fieldsAt(newService, "spec")];
	const compare = (field, reason) => immutable(["spec", field], before[field], after[field], reason);
	const staysLoadBalancer = before.type === "LoadBalancer" && after.type === "LoadBalancer";
	const pinsHealthCheck = hasHealthCheck(before) && hasHealthCheck(after) && after.healthCheckNodePort !== void 0;
	return [
		...address(before, after),
		...staysLoadBalancer ? compare("loadBalancerClass", "it may not change on a LoadBalancer") : [],
		...pinsHealthCheck ? compare("healthCheckNodePort", ONCE_SET) : []
	];
};
// src/apply/immutability/workloads.ts
function claimTemplates(object) {
	return require_group_by.listAt(object, "spec", "volumeClaimTemplates").map((claim) => ({
		metadata: require_group_by.fieldsAt(claim, "metadata"),
		spec: withClaimDefaults(require_group_by.fieldsAt(claim, "spec"))
	}));
}
const statefulSet = (before, after, { kube }) => [...immutableFields(before, after, {
	"spec.selector": void 0,
	"spec.serviceName": void 0,
	"spec.podManagementPolicy": "OrderedReady",
	...require_group_by.atLeast(kube, 33) ? {} : { "spec.revisionHistoryLimit": 10 }
}), ...immutable(["spec", "volumeClaimTemplates"], claimTemplates(before), claimTemplates(after))];
function withoutScheduling(spec) {
	const affinity = require_group_by.omit(require_group_by.fieldsAt(spec, "affinity"), "nodeAffinity");
	return {
		...require_group_by.omit(spec, "nodeSelector", "tolerations", "schedulingGates"),
		affinity
	};
}
function keepsAccount({ path, to }) {
	return path.at(-1) === "serviceAccountName" && to === void 0;
}
const GENERATED_LABELS = ["job-name", "batch.kubernetes.io/job-name"];
function jobTemplate(job, suspended, { kube }) {
	const metadata = require_group_by.fieldsAt(job, "spec", "template", "metadata");
	const spec = withPodDefaults(require_group_by.fieldsAt(job, "spec", "template", "spec"));
	if (!suspended) return {
		metadata: {
			...metadata,
			labels: require_group_by.omit(require_group_by.fieldsAt(metadata, "labels"), ...GENERATED_LABELS)
		},
		spec
	};
	const fixed = withoutScheduling(spec);
	return { spec: require_group_by.atLeast(kube, 36) ? mapContainers(fixed, (container) => require_group_by.omit(container, "resources")) : fixed };
}
function completions(before, after) {
	const from = before.completions ?? (before.parallelism === void 0 ? 1 : void 0);
	const parallelism = after.parallelism ?? (before.parallelism === void 0 ? 1 : void 0);
	const to = after.completions ?? (before.completions === void 0 ? from : void 0) ?? (parallelism === void 0 ? 1 : void 0);
	if (after.completionMode !== "Indexed") return immutable(["spec", "completions"], from, to);
	if (to === (parallelism ?? 1)) return [];
	return immutable(["spec", "completions"], from, to, "it may only change together with an equal spec.parallelism");
}
const job = (before, after, cluster) => {
	const suspended = require_group_by.valueAt(before, "spec", "suspend") === true;
	const hasOwnSelector = [before, after].every((object) => require_group_by.valueAt(object, "spec", "manualSelector"));
	const [from, to] = [before, after].map((object) => jobTemplate(object, suspended, cluster));
	return [
		...immutable(["spec", "template"], from, to).filter((refusal) => !keepsAccount(refusal)),
		...completions(require_group_by.fieldsAt(before, "spec"), require_group_by.fieldsAt(after, "spec")),
		...immutableFields(before, after, {
			"spec.completionMode": "NonIndexed",
			"spec.podFailurePolicy": void 0,
			"spec.successPolicy": void 0,
			"spec.backoffLimitPerIndex": void 0,
			"spec.managedBy": void 0,
			...hasOwnSelector ? { "spec.selector": void 0 } : {}
		})
	];
};
const OPEN_POD_FIELDS = `activeDeadlineSeconds tolerations schedulingGates nodeName priority priorityClassName
  preemptionPolicy overhead imagePullSecrets`.split(/\s+/);
function podSpec(pod, gated) {
	const spec = require_group_by.omit(withPodDefaults(require_group_by.fieldsAt(pod, "spec")), ...OPEN_POD_FIELDS);
	const filled = withDefaults(spec, { enableServiceLinks: true });
	return mapContainers(gated ? withoutScheduling(filled) : filled, (container) => {
		const limits = require_group_by.fieldsAt(container, "resources", "limits");
		const requests = withDefaults(require_group_by.fieldsAt(container, "resources", "requests"), limits);
		const ports = require_group_by.listAt(container, "ports").map((port) => withDefaults(require_group_by.fieldsAt(port), { hostPort: spec.hostNetwork ? require_group_by.valueAt(port, "containerPort") : void 0 }));
		return {
			...require_group_by.omit(container, "image", "imagePullPolicy"),
			ports,
			resources: {
				limits,
				requests
			}
		};
	});
}
const pod = (before, after) => {
	const gated = require_group_by.listAt(before, "spec", "schedulingGates").length > 0;
	const oldSpec = withDefaults(podSpec(before, gated), { serviceAccountName: "default" });
	const reason = "little but the images of a Pod may change";
	const path = ["spec", "activeDeadlineSeconds"];
	const [from, to] = [require_group_by.valueAt(before, ...path), require_group_by.valueAt(after, ...path)];
	const extended = typeof from === "number" && (to === void 0 || Number(to) > from);
	return [...immutable(["spec"], oldSpec, podSpec(after, gated), reason).filter((refusal) => !keepsAccount(refusal)), ...extended ? immutable(path, from, to, "a Pod's deadline may only be shortened") : []];
};
// src/apply/immutability/table.ts
function asStored(judge) {
	return (before, after, cluster) => judge(stored(before, cluster.kube), stored(after, cluster.kube), cluster);
}
function fields(defaults) {
	return asStored((before, after) => immutableFields(before, after, defaults));
}
const quota = (before, after) => {
	const scopes = (object) => [...new Set(require_group_by.listAt(object, "spec", "scopes"))].sort();
	return immutable(["spec", "scopes"], scopes(before), scopes(after));
};
const DEVICE_DEFAULTS = {
	allocationMode: "ExactCount",
	count: 1,
	operator: "Equal"
};
const deviceClaim = (before, after) => {
	if (before.apiVersion !== after.apiVersion) return [];
	return immutable(["spec"], before.spec, after.spec).filter(({ path, from, to }) => {
		const fallback = DEVICE_DEFAULTS[String(path.at(-1))];
		return (from ?? fallback) !== (to ?? fallback);
	});
};
const selector$1 = fields({ "spec.selector": void 0 });
const roleRef = fields({ roleRef: void 0 });
const JUDGES = {
	"apps/StatefulSet": asStored(statefulSet),
	"apps/Deployment": selector$1,
	"apps/DaemonSet": selector$1,
	"apps/ReplicaSet": selector$1,
	"batch/Job": asStored(job),
	"/Pod": asStored(pod),
	"/Service": asStored(service),
	"/PersistentVolumeClaim": asStored(claim),
	"/PersistentVolume": asStored(volume),
	"/Secret": secret,
	"/ConfigMap": configMap,
	"/ResourceQuota": quota,
	"storage.k8s.io/StorageClass": storageClass,
	"storage.k8s.io/CSIDriver": asStored(csiDriver),
	"storage.k8s.io/VolumeAttributesClass": fields({
		driverName: void 0,
		parameters: void 0
	}),
	"rbac.authorization.k8s.io/RoleBinding": roleRef,
	"rbac.authorization.k8s.io/ClusterRoleBinding": roleRef,
	"scheduling.k8s.io/PriorityClass": fields({
		value: 0,
		preemptionPolicy: "PreemptLowerPriority"
	}),
	"networking.k8s.io/IngressClass": fields({ "spec.controller": void 0 }),
	"node.k8s.io/RuntimeClass": fields({ handler: void 0 }),
	"discovery.k8s.io/EndpointSlice": fields({ addressType: void 0 }),
	"resource.k8s.io/ResourceClaim": asStored(deviceClaim),
	"resource.k8s.io/ResourceClaimTemplate": asStored(deviceClaim),
	"apiextensions.k8s.io/CustomResourceDefinition": definition
};
function refusedChanges(before, after, cluster) {
	if ((0, node_util.isDeepStrictEqual)(before, after)) return [];
	const judge = JUDGES[`${require_group_by.groupOf(after)}/${after.kind}`];
	return judge ? judge(before, after, cluster) : customResource(before, after, cluster.crds);
}
// src/apply/force.ts
const isInvalid = (found) => isRefused(found) && (found.error.kind === "value" || found.error.kind === "missing");
async function deletedByForce(change, plan, target) {
	const found = target.head.resources.map(async (resource) => {
		const { object } = resource;
		const before = objectAtBase(plan, object);
		if (!before || !isForced(plan, before, object) || !isSent(plan, object) || (0, node_util.isDeepStrictEqual)(before, object)) return [];
		const storageClasses = await storageClassesFor(change, target, [{
			before,
			after: object
		}]);
		const refusals = refusedChanges(before, object, {
			crds: plan.definitions,
			storageClasses,
			kube: plan.platform.kube
		}).filter((refusal) => !refusal.forbidden && !refusal.remote).sort((a, b) => Number(a.condition !== void 0) - Number(b.condition !== void 0));
		const errors = (await requestErrorsOf(plan)).filter((each) => each.request.object === object && isRefused(each));
		if (!errors.every(isInvalid)) return [];
		const refusal = errors[0]?.error ?? refusals[0];
		if (!refusal) return [];
		const { path, condition } = refusal;
		const known = target.base?.resources.find((each) => each.object === before) ?? resource;
		const conditions = condition ? [condition] : [];
		return [{
			resource: known,
			target,
			by: applierOf(resource),
			cause: "forced",
			conditions,
			heir: resource,
			path
		}];
	});
	return (await Promise.all(found)).flat();
}
// src/helm/chart/lookup.ts
const LOOKUP = /(?<![\w.$"-])lookup\s+(?:(?:\([^()]*\)|\S+)\s+"(\w+)")?/g;
const parsed = new WeakMap();
function templatesOf$1(chart) {
	const templates = {
		files: new Map(),
		bySuffix: new Map(),
		helpers: new Map()
	};
	for (const path of chart.files.paths.filter(isTemplatePath)) {
		const own = [];
		templates.files.set(path, own);
		for (const { index } of `/${path}`.matchAll(/\//g)) require_group_by.memoize(templates.bySuffix, `/${path.slice(index)}`, () => []).push(own);
		const open = [];
		for (const { code } of actionsIn(templateText(chart, path))) {
			const name = /^define\s+"([^"]*)"/.exec(code)?.[1];
			const body = name === void 0 ? open.at(-1) ?? own : require_group_by.memoize(templates.helpers, name, () => []);
			body.push(code);
			if (OPENS_BLOCK.test(code)) open.push(body);
			else if (ENDS_BLOCK.test(code)) open.pop();
		}
	}
	return templates;
}
function suffixNamedBy(string) {
	const end = /(?<![\w./-])[\w./-]+$/.exec(string)?.[0] ?? "";
	return end.includes("/") && /[^/]\.\w+$/.test(end) ? end.slice(end.indexOf("/")) : "";
}
function kindsLookedUp(chart, template) {
	const kinds = new Set();
	if (!chart?.traits.lookup) return kinds;
	const { files, bySuffix, helpers } = require_group_by.memoize(parsed, chart, () => templatesOf$1(chart));
	const own = files.get(template ?? "");
	const aliased = /\/templates\/.*/.exec(template ?? "")?.[0];
	const reached = new Set(own ? [own] : aliased ? bySuffix.get(aliased) : files.values());
	const followed = new Set();
	for (const body of reached) {
		for (const [, kind] of body.join("\n").matchAll(LOOKUP)) kinds.add(kind ?? "*");
		for (const string of body.flatMap(literalsIn)) {
			const helper = helpers.get(string);
			if (helper) reached.add(helper);
			const suffix = suffixNamedBy(string);
			if (!followed.has(suffix)) for (const file of bySuffix.get(suffix) ?? []) reached.add(file);
			followed.add(suffix);
		}
	}
	return kinds;
}
function readsBack(chart, template, { kind }) {
	const kinds = kindsLookedUp(chart, template);
	return kinds.has(kind) || kinds.has("*");
}
function lookupTest(template) {
	const variables = new Set();
	const draws = (text) => text.search(LOOKUP) >= 0 || (text.match(/\$\w+/g) ?? []).some((name) => variables.has(name));
	for (const { code } of actionsIn(template)) {
		const name = /(\$\w+)\s*:?=/.exec(code)?.[1];
		if (name && draws(code)) variables.add(name);
	}
	return draws;
}
const drawsOnLookup = (template, text) => lookupTest(template)(text);
function printsLookedUp(chart, template, key) {
	if (!chart?.traits.lookup || !template || !chart.files.has(template)) return false;
	const text = templateText(chart, template);
	return text.split("\n").filter((line) => line.includes(`${key}:`)).some(lookupTest(text));
}
// src/kustomize/closure.ts
function dropAddedBreak(node, lastLine) {
	const [key = "", value] = Object.entries(node).at(-1) ?? [];
	if (typeof value === "object" && value !== null) dropAddedBreak(value, lastLine);
	else if (typeof value === "string" && lastLine !== "" && value.endsWith(`${lastLine}\n`)) Reflect.set(node, key, value.slice(0, -1));
}
const readKustomization = require_group_by.perContent((content) => {
	const documents = require_group_by.tryParseYaml(require_group_by.textOf(content), "helm", "a kustomization file");
	if (documents instanceof Error) return documents;
	dropAddedBreak(documents, require_group_by.textOf(content).split("\n").at(-1)?.trimStart() ?? "");
	const parsed = documents[0] ?? {};
	return require_group_by.isFields(parsed) ? parsed : new require_group_by.YamlError("a kustomization must be a map", 1);
});
function unreadable(file, error) {
	if (!(error instanceof require_group_by.YamlError)) return {
		kind: "limit",
		file,
		reason: error.message
	};
	const reason = `is not valid YAML: ${error.message}`;
	return {
		kind: "refused",
		file,
		line: error.line,
		reason,
		fix: "Correct the YAML at this line."
	};
}
const REWRITING_FIELDS = [
	"patches",
	"patchesStrategicMerge",
	"patchesJson6902",
	"replacements",
	"vars",
	"transformers",
	"generators",
	"configurations",
	"crds"
].map(require_group_by.foldCase);
const WEIGHT = {
	data: 0,
	secret: 1,
	kustomization: 1,
	config: 2,
	patch: 3,
	plugin: 4,
	resource: 5
};
function refusalsOf(source, file, content) {
	const flaws = [];
	for (const twin of require_group_by.KUSTOMIZATION_NAMES.map((name) => require_group_by.childOf(require_group_by.folderOf(file), name))) {
		if (twin === file || !source.has(twin)) continue;
		const reason = `lies beside ${require_group_by.nameOf(file)} ("multiple kustomization files")`;
		flaws.push({
			kind: "refused",
			file: twin,
			reason,
			fix: "Keep one kustomization file in the folder."
		});
	}
	for (const key of Object.keys(content)) {
		if (!require_group_by.foldCase(key).startsWith("helmchart") || require_group_by.listAt(content, key).length === 0) continue;
		const reason = `uses ${key}, which needs --enable-helm, and Flux never sets that`;
		flaws.push({
			kind: "refused",
			file,
			text: key,
			reason,
			fix: "Install the chart with a HelmRelease."
		});
	}
	return flaws;
}
function closureOf(source, topFile, top) {
	const files = new Map();
	const kustomizations = new Map();
	const plugins = new Set();
	const remotes = [];
	const flaws = [];
	const visited = new Set();
	const firstVisit = (...key) => visited.size < visited.add(key.join("\n")).size;
	const visitKustomization = (file, content, depth, pluginsOf) => {
		if (!firstVisit(file, pluginsOf)) return;
		if (depth > require_js_yaml.LIMITS.nesting) {
			flaws.push({
				kind: "limit",
				file,
				reason: `Bases nest past the limit of ${require_js_yaml.LIMITS.nesting} levels.`
			});
			return;
		}
		kustomizations.set(file, content);
		flaws.push(...refusalsOf(source, file, content));
		if (pluginsOf !== void 0 && Object.keys(content).some((key) => REWRITING_FIELDS.includes(require_group_by.foldCase(key)))) flaws.push({
			kind: "unsupported",
			file,
			reason: "rewrites the configuration of a generator or transformer"
		});
		const references = require_group_by.referencesIn(content);
		for (const { reference, role } of references) if (role === "resource") follow(file, reference, pluginsOf === void 0 ? role : "plugin", depth, pluginsOf);
		for (const { reference, role } of references) if (role !== "resource") follow(file, reference, role, depth, file);
		if (source.has(file)) files.set(file, "kustomization");
	};
	const visitPlugins = (configs, owner, depth) => {
		for (const { reference, role } of require_group_by.pluginReferencesIn(configs)) if (!require_group_by.isRemote(reference)) follow(owner, reference, role, depth);
		else flaws.push({
			kind: "unsupported",
			file: owner,
			reason: "has a plugin that reads a URL"
		});
	};
	const follow = (from, reference, role, depth, owner = from) => {
		const flaw = (kind, reason, path) => {
			flaws.push({
				kind,
				reason,
				file: from,
				text: reference,
				path
			});
		};
		if (role === "plugin" && owner === from && require_group_by.isInlinePlugin(reference)) {
			visitPlugins(require_group_by.documentsOf(Buffer.from(reference)), owner, depth);
			return;
		}
		const path = require_group_by.resolveWithin(require_group_by.folderOf(from), reference);
		if (require_group_by.isRemote(reference) && (role === "plugin" || reference.includes(":") || !source.has(path ?? ""))) {
			if (role === "plugin") flaw("unsupported", "takes a generator or transformer from a URL");
			else if (/^(git::)?file:/i.test(reference)) flaw("refused", `names ${reference}, which lies outside the source`);
			else remotes.push({
				url: reference,
				role,
				file: from
			});
			return;
		}
		if (path === void 0) flaw("refused", `names ${reference}, which lies outside the source`);
		else if (source.has(path)) {
			const earlier = files.get(path);
			if (!earlier || WEIGHT[role] > WEIGHT[earlier]) files.set(path, role);
			if (role === "plugin" && firstVisit(path, owner)) {
				plugins.add(path);
				visitPlugins(require_group_by.documentsOf(source.read(path)), owner, depth);
			}
		} else {
			const file = role === "resource" || role === "plugin" ? require_group_by.kustomizationIn(source, path) : void 0;
			if (file === void 0) {
				flaw("missing", `names ${reference}`, path);
				return;
			}
			const content = readKustomization(source.read(file));
			if (content instanceof Error) {
				files.set(file, "kustomization");
				flaws.push(unreadable(file, content));
			} else visitKustomization(file, content, depth + 1, role === "plugin" ? owner : void 0);
		}
	};
	visitKustomization(topFile, top, 0);
	return {
		files,
		kustomizations,
		plugins,
		remotes,
		flaws
	};
}
function syntaxFlaw(source, file, dialect) {
	const parsed = require_group_by.tryParseYaml(require_group_by.textOf(source.read(file)), dialect, "this file");
	return parsed instanceof Error ? unreadable(file, parsed) : void 0;
}
function firstUnparsable(source, closure) {
	for (const [file, role] of closure.files) {
		if (require_group_by.isText(role) || role === "kustomization") continue;
		const flaw = syntaxFlaw(source, file, role === "resource" ? "kustomize" : "lenient");
		if (flaw?.kind === "refused") return flaw;
	}
}
const resourceFilesOf = ({ files }) => [...files].flatMap(([file, role]) => role === "resource" ? file : []);
// src/helm/template/error.ts
const POSITION = /(?<![^\s("])[^\s/("]+\/((?:charts\/[^\s/]+\/)*templates\/[^:\n"]+):(\d+)/g;
const CONDITION = /\{\{-?\s*(?:(?:else\s+)?(?:if|with)|range)\b/;
const LINES_TO_CONDITION = 3;
function clean(stderr) {
	return stderr.slice(Math.max(0, stderr.search(/^Error: /m))).replace(/^Error: (?:template: )?/, "").replace(/^Use --debug flag.*$/m, "").trim();
}
function readHelmError(stderr, chart, values) {
	const text = clean(stderr);
	if (text.startsWith("values don't meet the specifications")) return {
		text,
		cause: "schema",
		values: distinct$1(schemaPaths(text, chart, values))
	};
	if (text.startsWith("chart requires kubeVersion")) return {
		text,
		cause: "kube-version",
		values: []
	};
	const unparsed = /^YAML parse error on [^/]+\/(.+?): /.exec(text);
	if (unparsed) return {
		text,
		cause: "yaml",
		template: unparsed[1],
		values: []
	};
	const positions = [...text.matchAll(POSITION)].map(([, template = "", line]) => ({
		template,
		line: Number(line)
	}));
	const innermost = positions.at(-1);
	if (!innermost) return {
		text,
		cause: /^(?:execution|parse) error/.test(text) ? "template" : "chart",
		values: []
	};
	const scope = scopeOf(positions[0]?.template ?? "");
	const named = [text, ...positions.toReversed().map(({ template, line }) => sourceAround(chart, template, line))].flatMap(valuesIn).map((path) => path[0] === "global" ? path : [...scope, ...path]);
	return {
		text,
		cause: "template",
		...innermost,
		values: distinct$1(named)
	};
}
function scopeOf(path) {
	return (/^(?:charts\/[^/]+\/)*/.exec(path)?.[0] ?? "").split("/").filter((_, index) => index % 2 === 1);
}
function distinct$1(paths) {
	return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}
function valuesIn(text) {
	return [...text.matchAll(/\.Values((?:\.\w+)*)((?: +"[^"\n]+")*)/g)].map((match) => {
		const fields = (match[1] ?? "").split(".").slice(1);
		return /\bindex +\$?$/.test(text.slice(Math.max(0, match.index - 16), match.index)) ? [...fields, ...match[2]?.match(/(?<= ")[^"]+(?=")/g) ?? []] : fields;
	}).filter((path) => path.length > 0);
}
function sourceAround({ files }, template, line) {
	const tail = template.replace(/^(?:charts\/[^/]+\/)+/, "/");
	const candidates = files.has(template) ? [template] : files.paths.filter((path) => path.endsWith(tail));
	if (candidates.length !== 1) return "";
	const lines = require_group_by.decodeText(files.read(candidates[0])).split("\n");
	const failing = lines[line - 1] ?? "";
	if (failing.includes(".Values") && !/\bfail\b/.test(failing)) return failing;
	return `${failing}\n${lines.slice(Math.max(0, line - 1 - LINES_TO_CONDITION), line - 1).findLast((text) => CONDITION.test(text)) ?? ""}`;
}
function schemaPaths(text, chart, values) {
	const paths = [];
	let scope = [];
	for (const line of text.split("\n")) {
		const name = /^(\S+):$/.exec(line)?.[1];
		if (name) {
			const nested = chart.files.paths.find((path) => path.endsWith(`charts/${name}/Chart.yaml`));
			scope = name === chart.name ? [] : nested ? scopeOf(nested) : [name];
		}
		const [, pointer, fault = ""] = /^\s*- at '(.*?)': (.*)/.exec(line) ?? [];
		if (pointer === void 0) continue;
		const path = [...scope];
		for (const part of pointer.split("/").slice(1)) {
			const key = part.replaceAll("~1", "/").replaceAll("~0", "~");
			path.push(Array.isArray(require_group_by.valueAt(values, ...path)) ? Number(key) : key);
		}
		const keys = /^(?:missing|additional) propert/.test(fault) ? [...fault.matchAll(/'([^']*)'/g)] : [];
		paths.push(...keys.length > 0 ? keys.map(([, key = ""]) => [...path, key]) : [path]);
	}
	const isHeading = (path) => paths.some((other) => other.length > path.length && path.every((key, index) => other[index] === key));
	return paths.filter((path) => !isHeading(path));
}
// src/helm/template/output.ts
const CRD_FILE = /^(?:charts\/[^/]+\/)*crds\//;
const hasContent = (text) => /^[ \t]*[^\s#]/m.test(text);
function crdsWithHeaders(files) {
	return files.paths.filter((path) => CRD_FILE.test(path) && files.read(path).includes("# Source: ")).map((path) => require_group_by.decodeText(files.read(path)).trimEnd()).sort((a, b) => b.length - a.length);
}
function splitOutput(stdout, files) {
	const output = {
		documents: [],
		crds: []
	};
	const headers = /(?<![^\n])---\n# Source: [^/\n]+\/(.+)\n/g;
	let verbatim;
	for (let header = headers.exec(stdout); header;) {
		const template = header[1];
		const start = headers.lastIndex;
		const isCrd = CRD_FILE.test(template);
		if (isCrd) {
			verbatim ??= crdsWithHeaders(files);
			headers.lastIndex += verbatim.find((text) => stdout.startsWith(text, start))?.length ?? 0;
		}
		header = headers.exec(stdout);
		const body = stdout.slice(start, header?.index).replace(/\n\n$/, "\n");
		for (const text of isCrd ? require_group_by.splitDocuments(body).map((part) => part.text.replace(/^[ \t]*\r?\n/, "")) : [body]) if (hasContent(text)) output[isCrd ? "crds" : "documents"].push({
			text,
			template
		});
	}
	return output;
}
// src/helm/template/prelude.ts
function preludeFor(release, { tree, integers = [] }) {
	const digitsAt = new Map(integers.map(({ path, digits }) => [JSON.stringify(path), digits]));
	const expression = (node, path) => {
		const digits = digitsAt.get(JSON.stringify(path));
		if (digits) return `(int64 "${digits}")`;
		if (Array.isArray(node)) return `(list ${node.map((item, index) => expression(item, [...path, index])).join(" ")})`;
		if (!require_group_by.isFields(node)) return asFloats(node);
		return `(dict ${Object.entries(node).map(([key, child]) => `${literal(key)} ${expression(child, [...path, key])}`).join(" ")})`;
	};
	const actions = integers.map(({ path: whole }, index) => {
		const firstIndex = whole.findIndex((key) => typeof key === "number");
		const path = firstIndex < 0 ? whole : whole.slice(0, firstIndex);
		const keys = path.map((key) => literal(String(key)));
		const node = require_group_by.valueAt(tree, ...path);
		const set = (from) => `{{- $m := .Values }}{{ range list ${keys.slice(from, -1).join(" ")} }}{{ $m = and (kindIs "map" $m) (index $m .) }}{{ end }}{{ if and (kindIs "map" $m) (eq (toJson (index $m ${keys.at(-1)})) (toJson ${asFloats(node)})) }}{{ $_ := set $m ${keys.at(-1)} ${expression(node, path)} }}{{ end -}}`;
		if (!path.includes("global")) return set(0);
		const name = `"flux-preflight.global-${index}"`;
		return `${set(0)}{{- define ${name} }}${set(path.indexOf("global"))}{{ range .Subcharts }}{{ template ${name} . }}{{ end }}{{ end }}{{ template ${name} . -}}`;
	});
	return [...Object.entries(release).map(([key, value]) => `{{- $_ := set .Release "${key}" ${JSON.stringify(value)} -}}`), ...actions].join("");
}
const asFloats = (node) => `(first (fromJsonArray ${literal(JSON.stringify([node]))}))`;
const literal = (text) => JSON.stringify(Buffer.from(text).toString());
// src/helm/template/stage.ts
const STAGED_CHART = "chart.tgz";
function addPrelude(files, prelude) {
	const depth = [...files.keys()].reduce((deepest, path) => Math.max(deepest, path.split("/").length), 0);
	files.set(`templates/${"z/".repeat(depth)}prelude.yaml`, Buffer.from(prelude));
}
function takeCrds(files) {
	if ([...files].some(([path, content]) => path.startsWith("templates/") && /\bFiles\b/.test(String(content)))) return "";
	const crds = [...files].filter(([path]) => /^crds\/.*\.(ya?ml|json)$/.test(path));
	for (const [path] of crds) files.delete(path);
	return crds.map(([path, content]) => `---\n# Source: chart/${path}\n${require_group_by.decodeText(content)}\n`).join("");
}
function stageChart(runtime, chart, prelude, schemas) {
	const folder = runtime.scratch();
	const urls = new Map();
	const write = (name, content) => (0, node_fs.writeFileSync)((0, node_path.join)(folder, name), content);
	if (chart.archive && prelude === "" && !schemas) {
		write(STAGED_CHART, chart.archive);
		return {
			folder,
			urls,
			checksSchema: false,
			crds: []
		};
	}
	const files = new Map(chart.files.paths.map((path) => [path, chart.files.read(path)]));
	const { crds } = splitOutput(takeCrds(files), chart.files);
	if (prelude !== "") addPrelude(files, prelude);
	if (schemas) {
		const nameOf = (url) => `schema-${require_group_by.sha256(url)}.json`;
		const relocate = (url) => {
			urls.set(nameOf(url), url);
			return (0, node_url.pathToFileURL)((0, node_path.join)(folder, nameOf(url))).href;
		};
		for (const [path, content] of files) if (isSchemaFile(path)) files.set(path, relocateSchema(content, CHART_SCHEMA_URL, relocate));
		for (const [url, fetched] of schemas) if (fetched.kind === "found") write(nameOf(url), relocateSchema(fetched.value, url, relocate));
	}
	write(STAGED_CHART, require_group_by.packTarGz(require_group_by.memoryFileSet(files), "chart", 0));
	return {
		folder,
		urls,
		checksSchema: schemas !== void 0,
		crds
	};
}
function unstage(text, { folder, urls }) {
	return text.replaceAll(`${(0, node_url.pathToFileURL)(folder).href}/`, "").replaceAll((0, node_path.join)(folder, "/"), "").replace(/schema-[\da-f]{64}\.json/g, (name) => urls.get(name) ?? name);
}
// src/helm/template/template.ts
const runs = new WeakMap();
const APIS_PER_FLAG = 500;
function traitsWithValues({ traits }, values) {
	const templates = [];
	require_group_by.forEachLeaf(values.tree, (leaf, path) => {
		for (const text of [leaf, ...path]) if (typeof text === "string" && text.includes("{{")) templates.push(text);
	});
	const added = traitsOfText(templates.join("\n"));
	return {
		...traits,
		lookup: traits.lookup || added.lookup,
		volatile: traits.volatile || added.volatile,
		clock: traits.clock || added.clock,
		observes: [...traits.observes, ...added.observes]
	};
}
async function helmTemplate({ runtime, sources }, request) {
	const { chart, cacheable } = request;
	const shared = require_group_by.memoize(runs, runtime, () => ({
		results: new Map(),
		stages: new Map(),
		schemas: new Map()
	}));
	const { observes, volatile, clock, hasSchema, schemaUrls } = traitsWithValues(chart, request.values);
	const remote = request.skipSchema || !hasSchema ? void 0 : await require_group_by.memoize(shared.schemas, schemaUrls.join("\n"), async () => {
		const schemas = await fetchSchemas(sources, schemaUrls);
		const parts = [...schemas].flatMap(([url, got]) => [url, got.kind === "found" ? got.value : got.kind]);
		return {
			schemas,
			digest: require_group_by.digestOf(parts)
		};
	});
	const prelude = preludeFor({
		...observes.includes("revision") && request.revision !== 1 && { Revision: request.revision },
		...request.hidesName && {
			Name: request.name,
			Namespace: request.namespace
		}
	}, request.values);
	const stageKey = require_group_by.digestOf([
		chart.digest,
		prelude,
		remote?.digest ?? ""
	]);
	const valuesFile = toValuesFile(request.values);
	const render = () => {
		const stage = require_group_by.memoize(shared.stages, stageKey, () => stageChart(runtime, chart, prelude, remote?.schemas));
		return runHelm(runtime, request, valuesFile, stage, remote?.schemas);
	};
	const key = `render:${require_group_by.digestOf([
		stageKey,
		valuesFile,
		JSON.stringify([
			request.name,
			request.namespace,
			require_group_by.usesHelm3(request.platform.flux)
		]),
		observes.includes("kube-version") ? require_group_by.kubeText(request.platform.kube) : "",
		observes.includes("apis") ? apisOf(request).join() : "",
		observes.includes("action") ? String(request.upgrade) : "",
		volatile ? request.sample : ""
	])}`;
	return require_group_by.memoize(shared.results, key, async () => {
		const lasting = cacheable && !clock;
		const cached = lasting ? runtime.cache.get(key) : void 0;
		if (cached) return JSON.parse(cached.toString());
		const result = await render();
		const documents = result.kind === "rendered" && lasting && [...result.documents, ...result.crds];
		if (documents && !documents.some(({ text }) => mayHoldSecretValues(text))) runtime.cache.put(key, JSON.stringify(result));
		return result;
	});
}
function apisOf({ platform, apis }) {
	return [...new Set([...servedApis(platform.kube), ...apis.filter((api) => /^[\w./-]+$/.test(api)).sort()])];
}
function toValuesFile({ tree }) {
	return `${JSON.stringify(tree).replace(/\\\\|\\ud[89a-f][\da-f]{2}/g, (text) => text === "\\\\" ? text : "�").replace(/[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
function argumentsOf(request, stage) {
	const shown = (name) => request.hidesName ? name.replace(/[a-z\d]/g, "x").replace(/[^x.-]/g, "X") : name;
	const args = [
		"template",
		"--include-crds",
		"--values=-",
		`--namespace=${shown(request.namespace)}`
	];
	args.push(`--kube-version=${require_group_by.kubeText(request.platform.kube)}`);
	const apis = apisOf(request);
	while (apis.length > 0) args.push(`--api-versions=${apis.splice(0, APIS_PER_FLAG).join()}`);
	if (request.upgrade) args.push("--is-upgrade");
	if (!stage.checksSchema) args.push("--skip-schema-validation");
	args.push("--", shown(request.name), (0, node_path.join)(stage.folder, STAGED_CHART));
	return args.map((arg) => arg.replaceAll("\0", "�"));
}
async function runHelm(runtime, request, valuesFile, stage, schemas) {
	const { code, stdout, stderr } = await (require_group_by.usesHelm3(request.platform.flux) ? runtime.helm3 : runtime.helm)(argumentsOf(request, stage), { stdin: valuesFile });
	if (code === 0) {
		const { documents, crds } = splitOutput(stdout.toString(), request.chart.files);
		return {
			kind: "rendered",
			documents,
			crds: [...stage.crds, ...crds]
		};
	}
	if (/^Error: library charts are not installable/m.test(stderr)) return {
		kind: "rendered",
		documents: [],
		crds: []
	};
	const error = readHelmError(unstage(stderr, stage), request.chart, request.values.tree);
	const [unloaded, url] = /^failing loading "(.+?)": open .*/m.exec(error.text) ?? [];
	if (error.cause !== "schema" || !unloaded || !url) return {
		kind: "failed",
		error
	};
	const fetched = schemas?.get(url);
	if (fetched?.kind === "unreachable") return {
		kind: "unreachable",
		reason: `The chart's values schema needs ${url}. ${fetched.reason}`
	};
	const why = fetched?.kind === "missing" ? fetched.reason : "Helm does not look inside the chart for such a file";
	return {
		kind: "failed",
		error: {
			...error,
			text: error.text.replace(unloaded, () => `failing loading "${url}": ${why}`)
		}
	};
}
// src/operator/resource-set-syntax.ts
const INPUTS = "__inputs";
var TemplateSyntaxError = class extends Error {};
const LITERAL = `${STRING}|${/'(?:[^'\\\n]|\\.)+'/.source}`;
const ACTION = new RegExp(`<<(-\\s)?(?:(/\\*[\\s\\S]*?\\*/)|((?:${LITERAL}|[^"\`'])*?))(\\s-)?>>`, "y");
const TOKEN = new RegExp(`${LITERAL}|[-+]?\\.?\\d[\\w.+-]*|[.$]?[\\p{L}\\p{Nd}_]+|[\\s\\S]`, "gu");
const UNDEFINED = /^(?:include|tpl|required|lookup|fromYaml(?:Array)?|fromJsonArray|toYamlPretty|(?:to|from)Toml|now|date(?:InZone|Modify|_in_zone|_modify)?|htmlDate(?:InZone)?|rand(?:Alpha|AlphaNum|Ascii|Numeric|Bytes)|uuidv4|getHostByName)$/;
const strictField = (receiver, key) => `(index (pluck "${key}" ${receiver}) 0)`;
function translateGroup(tokens, depth) {
	require_js_yaml.checkNesting(depth, "a ResourceSet's template");
	const output = [];
	let afterCommand = "";
	for (let token = tokens.pop(); token !== void 0; token = tokens.pop()) if (token === ")" || token === "|") {
		output.push(afterCommand, token);
		afterCommand = "";
		if (token === ")" && depth > 0) break;
	} else if (token === "(") output.push(`(${translateGroup(tokens, depth + 1)}`);
	else if (/^\.[\p{L}_]/u.test(token)) {
		const receiver = /[\p{L}\p{Nd}_)$]$/u.test(output.at(-1) ?? "") ? output.pop() : ".";
		output.push(strictField(receiver, token.slice(1)));
	} else if (UNDEFINED.test(token)) throw new TemplateSyntaxError(`function "${token}" not defined`);
	else if (token === "toYaml" || token === "mustToYaml") {
		output.push(token);
		afterCommand = ` | printf "%s\\n" `;
	} else output.push(token === "inputs" ? `$${INPUTS}` : token === "slugify" ? `include "slugify"` : token);
	return output.join("") + afterCommand;
}
function translateTemplate(template) {
	const literal = (text) => text.replace(/\{(?=\{|$)/g, "{{\"{\"}}");
	let output = `{{ $${INPUTS} := .${INPUTS} }}`;
	let at = 0;
	for (let start = template.indexOf("<<"); start >= 0; start = template.indexOf("<<", at)) {
		ACTION.lastIndex = start;
		const match = ACTION.exec(template);
		if (!match) throw new TemplateSyntaxError("an action that starts with << is not closed");
		const [, trimsBefore = "", comment, code = "", trimsAfter = ""] = match;
		const action = comment ?? translateGroup((code.match(TOKEN) ?? []).reverse(), 0);
		output += `${literal(template.slice(at, start))}{{${trimsBefore}${action}${trimsAfter}}}`;
		at = ACTION.lastIndex;
	}
	return output + literal(template.slice(at));
}
const SLUGIFY = `
{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" . }}{{ fail "slugify is given text that is not ASCII" }}{{ end }}
  {{- $words := . | replace "&" "and" | replace "@" "at" | replace "\\"" "" | replace "'" "" | lower }}
  {{- $slug := regexReplaceAll "[^a-z0-9_]+" $words "-" | trimAll "-_" }}
  {{- if gt (len $slug) 63 }}{{ regexReplaceAll "-[^-]*$" (trunc 64 $slug) "" | trunc 63 }}{{ else }}{{ $slug }}{{ end }}
{{- end }}`;
// src/operator/resource-set-helm.ts
var TemplateError = class extends Error {};
const TEMPLATE = `${SLUGIFY}
{{- $results := list }}
{{- range .Values.objects }}{{ $results = append $results (printf "%s\\n" (toYaml .)) }}{{ end }}
{{- range $template := .Values.templates }}
  {{- range $.Values.sets }}{{ $results = append $results (tpl $template (dict "${INPUTS}" .)) }}{{ end }}
{{- end }}
results: {{ toJson $results | b64enc | quote }}
`;
const evaluator = require_group_by.once(() => chartOfFiles(new Map([["Chart.yaml", Buffer.from("{apiVersion: v2, name: resource-set, version: 1.0.0}")], ["templates/results.yaml", Buffer.from(TEMPLATE)]])));
async function evaluate(context, tree) {
	const result = await helmTemplate(context, {
		chart: evaluator(),
		name: "resource-set",
		namespace: "default",
		values: { tree },
		platform: {
			kube: require_group_by.DEFAULT_KUBE,
			flux: require_group_by.DEFAULT_FLUX,
			gates: {}
		},
		apis: [],
		upgrade: false,
		revision: 1,
		skipSchema: true,
		cacheable: false,
		sample: ""
	});
	if (result.kind === "unreachable") throw new require_js_yaml.UnreachableError(result.reason);
	if (result.kind === "failed") throw new TemplateError(result.error.text);
	const encoded = require_group_by.textAt(require_group_by.parseYaml(result.documents[0]?.text ?? "", "helm"), "results") ?? "";
	return JSON.parse(Buffer.from(encoded, "base64").toString());
}
async function writeAsGo(context, objects) {
	return objects.length === 0 ? [] : evaluate(context, { objects });
}
async function evaluateTemplates(context, templates, sets) {
	const texts = templates.length === 0 ? [] : await evaluate(context, {
		templates,
		sets
	});
	return templates.map((_, index) => texts.slice(index * sets.length, (index + 1) * sets.length));
}
// src/operator/resource-set-inputs.ts
const MAX_PERMUTATIONS = 1e4;
const selects = (selector, { metadata }) => requirementsOf(selector).every((requirement) => meets(requirement, require_group_by.fieldsAt(metadata, "labels")));
function chooseProviders(set, providers) {
	const statics = new Set();
	const live = new Set();
	for (const reference of require_group_by.listAt(set, "spec", "inputsFrom")) {
		const name = require_group_by.textAt(reference, "name");
		const selector = require_group_by.valueAt(reference, "selector");
		const chosen = providers.filter((provider) => name ? provider.metadata.name === name : selects(selector, provider));
		if (chosen.length === 0) live.add(name ?? `those selected by ${JSON.stringify(selector)}`);
		for (const provider of chosen) if (require_group_by.textAt(provider, "spec", "type") === "Static") statics.add(provider);
		else live.add(provider.metadata.name);
	}
	return {
		statics: [...statics].sort((a, b) => a.metadata.name < b.metadata.name ? -1 : 1),
		live: [...live]
	};
}
function providedBy$1(object, sets) {
	const provider = {
		apiVersion: object.apiVersion,
		...require_group_by.idOf(object)
	};
	const builtIn = (index) => ({ id: placeholderFor(JSON.stringify([provider, index])) });
	return {
		name: provider.name,
		sets: sets.map((set, index) => object.kind === "ResourceSet" ? {
			...builtIn(index),
			...set,
			provider
		} : {
			...set,
			...builtIn(index),
			provider
		})
	};
}
function adler32(text) {
	let [low, high] = [1, 0];
	for (const byte of Buffer.from(text)) {
		low = (low + byte) % 65521;
		high = (high + low) % 65521;
	}
	return String(high * 65536 + low);
}
function permute(provided) {
	if (provided.length === 0) return [];
	let permutations = [{
		set: {},
		choices: []
	}];
	for (const { name, sets } of provided) {
		const key = (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("_");
		permutations = permutations.flatMap(({ set, choices }) => sets.map((item, index) => ({
			set: {
				...set,
				[key]: item
			},
			choices: [...choices, `${key}=${index}`]
		})));
	}
	return permutations.map(({ set, choices }) => ({
		...set,
		id: adler32(choices.join("/"))
	}));
}
function combineInputs(set, providers) {
	const { statics, live } = chooseProviders(set, providers);
	const provided = [providedBy$1(set, require_group_by.listAt(set, "spec", "inputs").filter(require_group_by.isFields)), ...statics.map((provider) => providedBy$1(provider, [require_group_by.fieldsAt(provider, "spec", "defaultValues")]))];
	const strategy = require_group_by.textAt(set, "spec", "inputStrategy", "name") ?? "Flatten";
	if (strategy === "Flatten") return {
		kind: "combined",
		sets: provided.flatMap(({ sets }) => sets),
		live
	};
	if (strategy !== "Permute") return {
		kind: "unsupported",
		reason: `the input strategy ${strategy} is not known`
	};
	if (live.length > 0) return {
		kind: "combined",
		sets: [],
		live
	};
	const keepsEmpty = require_group_by.valueAt(set, "spec", "inputStrategy", "includeEmptyProviders") === true;
	const factors = provided.filter(({ sets }) => keepsEmpty || sets.length > 0);
	if (factors.reduce((count, { sets }) => count * sets.length, 1) > MAX_PERMUTATIONS) return {
		kind: "failed",
		reason: `its inputs have more than ${MAX_PERMUTATIONS} permutations`
	};
	return {
		kind: "combined",
		sets: permute(factors),
		live
	};
}
// src/operator/resource-set.ts
const memoizeExpansion = require_group_by.memoizeByOwner();
async function expandResourceSet(context, set, providers) {
	const inputs = combineInputs(set, providers);
	if (inputs.kind !== "combined") return inputs;
	const { sets, live } = inputs;
	if (sets.length === 0 && require_group_by.listAt(set, "spec", "inputsFrom").length > 0) return {
		kind: "expanded",
		objects: [],
		live
	};
	const expansion = await memoizeExpansion(context.runtime, JSON.stringify([set, inputs]), () => expand(context, set, sets, live).catch(explain));
	if (expansion.kind === "failed" && !/has no key|not defined/.test(expansion.reason) && holdsPlaceholder([set, providers])) return {
		...expansion,
		kind: "unsupported"
	};
	return structuredClone(expansion);
}
function templatesOf(set) {
	return [set.spec, ...require_group_by.listAt(set, "spec", "steps")].flatMap((holder, step) => {
		const text = require_group_by.textAt(holder, "resourcesTemplate");
		return [...require_group_by.listAt(holder, "resources").map((resource) => ({
			step,
			resource
		})), ...text ? [{
			step,
			text
		}] : []];
	});
}
async function expand(context, set, sets, live) {
	const templates = templatesOf(set);
	if (require_group_by.listAt(set, "spec", "steps").length > 0 && templates[0]?.step === 0) return {
		kind: "failed",
		reason: "it has steps beside resources or resourcesTemplate"
	};
	const outputs = await evaluateAll(context, templates, sets.length > 0 ? sets : [{}]);
	const objects = new Map();
	for (const template of templates) for (const object of outputs(template).flatMap(itemsOf)) {
		if (!require_group_by.isKubeObject(object)) return {
			kind: "unsupported",
			reason: "a template yields a document without apiVersion, kind or name"
		};
		if ((sets.length > 0 || template.text !== void 0) && require_group_by.annotationOf(object, "fluxcd.controlplane.io/reconcile") === "disabled") continue;
		if (require_group_by.memoize(objects, require_group_by.identityOf(object), () => ({
			object,
			step: template.step
		})).step !== template.step) return {
			kind: "failed",
			reason: `two of its steps yield ${object.kind} ${require_group_by.quote(object.metadata.name)}`
		};
	}
	return {
		kind: "expanded",
		objects: [...objects.values()].map(({ object }) => withSetMetadata(object, set)),
		live
	};
}
async function evaluateAll(context, templates, sets) {
	const active = templates.filter((template) => JSON.stringify(template).includes("<<"));
	const written = await writeAsGo(context, active.filter(({ text }) => text === void 0).map(({ resource }) => resource));
	const results = await evaluateTemplates(context, active.map(({ text }) => translateTemplate(text ?? written.shift())), sets);
	const parse = (text) => require_group_by.parseYamlDocuments(text, "helm", "the output of a ResourceSet");
	return (template) => results[active.indexOf(template)]?.flatMap(parse) ?? (template.text === void 0 ? [template.resource] : parse(template.text));
}
function itemsOf(document) {
	const items = require_group_by.valueAt(document, "items");
	return Array.isArray(items) ? items : document === null ? [] : [document];
}
function withSetMetadata(object, set) {
	const common = require_group_by.fieldsAt(set, "spec", "commonMetadata");
	return withMetadata(object, {
		labels: {
			"resourceset.fluxcd.controlplane.io/name": set.metadata.name,
			"resourceset.fluxcd.controlplane.io/namespace": require_group_by.idOf(set).namespace,
			...require_group_by.fieldsAt(common, "labels")
		},
		annotations: require_group_by.fieldsAt(common, "annotations")
	});
}
function explain(error) {
	if (error instanceof TemplateSyntaxError) return {
		kind: "failed",
		reason: `a template does not parse: ${require_group_by.quote(error.message)}`
	};
	if (error instanceof require_group_by.YamlError) return {
		kind: "failed",
		reason: `a template yields text that is not YAML: ${require_group_by.quote(error.message)}`
	};
	if (!(error instanceof TemplateError)) throw error;
	const words = error.message.split(/gotpl:\d+(?::\d+)?:?|^execution error at \S+/).at(-1) ?? "";
	const key = /at <index \(pluck "([^"]+)".*index out of range/s.exec(words)?.[1];
	if (key) return {
		kind: "failed",
		reason: `a template reads .${key} from an input that has no key ${key}`
	};
	const cause = require_group_by.quote(words.replace(/^\s*executing "[^"]*" at <.*>:\s+/s, ""));
	if (words.includes("slugify is given text that is not ASCII") || words.includes(`variable "$__inputs"`) || /; expected map\[/.test(words)) return {
		kind: "unsupported",
		reason: `a template cannot be evaluated without the operator: ${cause}`
	};
	return {
		kind: "failed",
		reason: `a template fails: ${cause}`
	};
}
// src/flux/resource-set-output.ts
async function expandSet(context, set, beside) {
	const { id } = set;
	const own = ofKind(beside, "ResourceSetInputProvider");
	const others = set.kustomization.providers.filter(({ text }) => !own.some((provider) => provider.text === text));
	const usesProviders = require_group_by.listAt(set.object, "spec", "inputsFrom").length > 0;
	const providers = [...own, ...others].filter((provider) => usesProviders && provider.id.namespace === id.namespace);
	const [real, twins] = [[set, ...providers].map(({ object }) => object), [set, ...providers].map(require_group_by.twinOf)];
	const values = differingLeaves(real, twins);
	const redactor = values.length > 0 ? new Redactor(context.runtime.secrets, values, () => JSON.stringify(twins)) : void 0;
	const result = await expandResourceSet(context, set.object, real.slice(1));
	const at = atInput(set.object, "spec");
	if (result.kind !== "expanded") {
		const reason = redactor?.error(result.reason) ?? result.reason;
		return {
			resources: [],
			failures: [{
				kind: `set-${result.kind}`,
				at,
				id,
				reason
			}]
		};
	}
	for (const object of result.objects) maskSecret(context.runtime.secrets, object);
	const objects = result.objects.map((object) => ({ object }));
	const twin = redactor && await expandResourceSet(context, require_group_by.twinOf(set), twins.slice(1));
	return {
		resources: emittedResources(set, redactor?.objects(objects, twin?.kind === "expanded" ? twin.objects : []) ?? objects),
		failures: result.live.length > 0 ? [{
			kind: "set-live-inputs",
			at,
			id,
			providers: result.live
		}] : []
	};
}
// src/flux/top-file.ts
const asIs = (value) => value;
const text = (value) => typeof value === "number" || typeof value === "boolean" ? String(value) : value;
const listOf = (shape) => (value) => Array.isArray(value) ? value.map(shape) : value;
const texts = listOf(text);
const textMap = (value) => require_group_by.isFields(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, text(child)])) : value;
function struct(names, others = {}) {
	const fields = [...(names.match(/\w+/g) ?? []).map((name) => [name, text]), ...Object.entries(others)];
	const byFoldedName = new Map(fields.map((field) => [require_group_by.foldCase(field[0]), field]));
	return (value) => require_group_by.isFields(value) ? Object.fromEntries(Object.entries(value).flatMap(([key, child]) => {
		const field = byFoldedName.get(require_group_by.foldCase(key));
		return field && child !== null ? [[field[0], field[1](child)]] : [];
	})) : value;
}
const OBJECT_ID = "group version kind name namespace";
const selector = struct(`${OBJECT_ID} labelSelector annotationSelector`);
const patches = listOf(struct("path patch", {
	target: selector,
	options: asIs
}));
const images = listOf(struct("name newName tagSuffix newTag digest"));
const options = struct("", {
	labels: textMap,
	annotations: textMap,
	disableNameSuffixHash: asIs,
	immutable: asIs
});
const generator = (names) => listOf(struct(`namespace name behavior env ${names}`, {
	literals: texts,
	files: texts,
	envs: texts,
	options
}));
const fieldOptions = struct("delimiter encoding", {
	index: asIs,
	create: asIs
});
const kustomization = struct("apiVersion kind namePrefix nameSuffix namespace", {
	metadata: struct("name namespace", {
		labels: textMap,
		annotations: textMap
	}),
	openapi: textMap,
	commonLabels: textMap,
	commonAnnotations: textMap,
	labels: listOf(struct("", {
		pairs: textMap,
		includeSelectors: asIs,
		includeTemplates: asIs,
		fields: asIs
	})),
	patchesStrategicMerge: texts,
	patchesJson6902: patches,
	patches,
	images,
	imageTags: images,
	replicas: listOf(struct("name", { count: asIs })),
	replacements: listOf(struct("path sourceValue", {
		source: struct(`${OBJECT_ID} fieldPath`, { options: fieldOptions }),
		targets: listOf(struct("", {
			select: selector,
			reject: listOf(selector),
			fieldPaths: texts,
			options: fieldOptions
		}))
	})),
	vars: asIs,
	sortOptions: asIs,
	resources: texts,
	components: texts,
	crds: texts,
	bases: texts,
	configMapGenerator: generator(""),
	secretGenerator: generator("type"),
	helmGlobals: asIs,
	helmCharts: asIs,
	helmChartInflationGenerator: asIs,
	generatorOptions: options,
	configurations: texts,
	generators: texts,
	transformers: texts,
	validators: texts,
	buildMetadata: texts
});
function asControllerReads(content) {
	return kustomization(content);
}
// src/flux/plan.ts
function folderOfKustomization(kustomization) {
	return require_group_by.cleanPath(require_group_by.textAt(kustomization, "spec", "path") ?? "");
}
function scan(files, folder) {
	const found = new Set();
	for (const file of require_group_by.pathsUnder(files, folder)) {
		const relative = require_group_by.relativeTo(folder, file);
		const base = require_group_by.foldersAbove(relative).find((inner) => inner !== "" && require_group_by.kustomizationIn(files, require_group_by.childOf(folder, inner)));
		if (base !== void 0 || require_group_by.isYaml(file)) found.add(base ?? relative);
	}
	return [...found];
}
const mergesImages = (flux) => !flux || require_group_by.atLeast(flux, 9, 3);
function mergeImages(own, added, flux) {
	const images = [...own];
	for (const image of added.filter(require_group_by.isFields)) {
		const index = images.findIndex((other) => require_group_by.textAt(other, "name") === image.name);
		const earlier = mergesImages(flux) ? images[index] : void 0;
		const kept = image.newTag || image.digest ? { newName: require_group_by.textAt(earlier, "newName") } : earlier;
		images[index < 0 ? images.length : index] = {
			...require_group_by.isFields(kept) ? kept : {},
			...image
		};
	}
	return images;
}
function specPatches(kustomization) {
	return require_group_by.listAt(kustomization, "spec", "patches").map((entry) => ({
		patch: require_group_by.valueAt(entry, "patch"),
		target: require_group_by.valueAt(entry, "target")
	}));
}
function mergeSpec(file, kustomization, components, flux) {
	const top = asControllerReads(file);
	const spec = (field) => require_group_by.textAt(kustomization, "spec", field);
	const merged = {
		namespace: spec("targetNamespace"),
		namePrefix: spec("namePrefix"),
		nameSuffix: spec("nameSuffix"),
		patches: [...require_group_by.listAt(top, "patches"), ...specPatches(kustomization)],
		components: [...require_group_by.listAt(top, "components"), ...components],
		images: mergeImages(require_group_by.listAt(top, "images"), require_group_by.listAt(kustomization, "spec", "images"), flux),
		buildMetadata: require_group_by.listAt(kustomization, "spec", "buildMetadata")
	};
	if (require_group_by.listAt(top, "resources").length === 0) top.buildMetadata = ["originAnnotations"];
	for (const [field, value] of Object.entries(merged)) if (Array.isArray(value) ? value.length > 0 : value !== void 0) top[field] = value;
	return top;
}
function planOf({ files, hasFolder }, kustomization, flux, only) {
	const folder = folderOfKustomization(kustomization);
	const existing = require_group_by.kustomizationIn(files, folder);
	const file = existing ?? require_group_by.childOf(folder, require_group_by.KUSTOMIZATION_NAMES[0]);
	const stopped = (rest) => ({
		folder,
		file,
		top: {},
		closure: closureOf(files, file, {}),
		...rest
	});
	if (!hasFolder(folder)) return stopped({ refusal: {
		field: "path",
		value: folder
	} });
	const listed = require_group_by.listAt(kustomization, "spec", "components").map(String);
	const foreign = listed.find((component) => require_group_by.isRemote(component) || component.startsWith("/"));
	if (foreign) return stopped({ refusal: {
		field: "components",
		value: foreign
	} });
	const lenient = require_group_by.valueAt(kustomization, "spec", "ignoreMissingComponents") === true;
	const components = listed.filter((component) => !lenient || hasFolder(require_group_by.resolveWithin(folder, component) ?? ""));
	const generated = () => {
		return { resources: (only?.map((path) => require_group_by.relativeTo(folder, path)) ?? scan(files, folder)).map((path) => `./${path}`) };
	};
	const content = existing ? readKustomization(files.read(existing)) : generated();
	if (content instanceof Error) return stopped({ closure: {
		...closureOf(files, file, {}),
		flaws: [unreadable(file, content)]
	} });
	const top = mergeSpec(content, kustomization, components, flux);
	return {
		folder,
		file,
		top,
		sharesImage: require_group_by.listAt(kustomization, "spec", "images").some((image) => require_group_by.listAt(asControllerReads(content), "images").some((own) => require_group_by.textAt(own, "name") === require_group_by.textAt(image, "name"))),
		closure: closureOf(files, file, top)
	};
}
// src/flux/secret-inputs.ts
const SECRET_DOCUMENT = /^kind: *["']?Secrets?\b|"kind": *"Secret"|\bstringData\b/im;
const SECRET_GENERATOR = /^secretGenerator:.*(\r?\n[ #-].*)*/m;
function splitInputs({ artifact, plan }) {
	const [secret, other] = [[], []];
	for (const [file, role] of plan.closure.files) {
		const text = require_group_by.textOf(artifact.files.read(file));
		other.push(file);
		if (role === "secret") secret.push(text);
		else if (role === "kustomization") {
			secret.push(...SECRET_GENERATOR.exec(text)?.slice(0, 1) ?? []);
			other.push(text.replace(SECRET_GENERATOR, ""));
		} else for (const document of text.split(/^---/m)) (SECRET_DOCUMENT.test(document) ? secret : other).push(document);
	}
	return {
		secret,
		other
	};
}
function redactorFor({ runtime }, kustomization) {
	const { secret, other } = splitInputs(kustomization);
	const { object, resource, variables } = kustomization;
	const spec = resource ? require_group_by.twinOf(resource) : object;
	const values = [
		...secret.flatMap(scalarsIn),
		...differingLeaves(object, spec),
		...[...variables.values.values()].flatMap(({ value, twin }) => value === twin ? [] : value)
	];
	if (values.length === 0) return void 0;
	const names = secret.flatMap((text) => text.match(/^\s*(- )?(apiVersion|kind|name|namespace|type):.*/gm) ?? []);
	return new Redactor(runtime.secrets, values, () => [
		JSON.stringify(spec),
		...other,
		...names
	].join("\n"));
}
function withoutCopies(node) {
	if (Array.isArray(node)) return node.map(withoutCopies);
	if (!require_group_by.isFields(node)) return node;
	const readsSecret = (source, field) => (require_group_by.textAt(source, "kind") ?? "Secret") === "Secret" && /"field[pP]ath":"\.?(data|stringData)\b/.test(JSON.stringify(field));
	if (require_group_by.isFields(node.source) && readsSecret(node.source, node.source)) return {
		...node,
		source: {
			...node.source,
			fieldPath: "kind",
			options: void 0
		}
	};
	return node.objref && readsSecret(node.objref, node) ? {
		...node,
		fieldref: { fieldpath: "kind" }
	} : require_group_by.mapFields(node, withoutCopies);
}
function twinRequest(kustomization) {
	const { artifact, plan, resource, inputIndex } = kustomization;
	const copies = inputIndex.mayYield("Secret") && inputIndex.matches(/\bfield[pP]ath\W+(data|stringData)\b/);
	if (!copies && !resource?.sensitive) return void 0;
	const { path, components } = require_group_by.fieldsAt(resource?.object, "spec");
	const twin = resource?.sensitive?.twin;
	const { closure } = twin ? planOf(artifact, {
		...twin,
		spec: {
			...require_group_by.fieldsAt(twin, "spec"),
			path,
			components
		}
	}, void 0) : plan;
	if (!copies && (0, node_util.isDeepStrictEqual)(closure.kustomizations, plan.closure.kustomizations)) return void 0;
	const read = (file) => {
		const content = artifact.files.read(file);
		if (!copies || !["config", "plugin"].includes(closure.files.get(file) ?? "")) return content;
		const documents = require_group_by.documentsOf(content).map((document) => require_group_by.toYaml(withoutCopies(document)));
		return Buffer.from(documents.join("---\n"));
	};
	const kustomizations = new Map([...closure.kustomizations].map(([file, each]) => [file, withoutCopies(each)]));
	return {
		source: copies ? require_group_by.lazyFileSet(closure.files.keys(), read) : artifact.files,
		closure: {
			...closure,
			kustomizations
		},
		folder: plan.folder
	};
}
function strayKeysIn(envFile) {
	let open;
	return envFile.split(/\r?\n/).flatMap((line) => {
		const [, key = "", value = ""] = /^\s*([^=]*)=?(.*)$/s.exec(line) ?? [];
		const isSetting = !open && (/^#|^[A-Z_][A-Z\d_]*=$/.test(line.trim()) || !/^=*$/.test(value));
		if (open) open = line.includes(open) ? void 0 : open;
		else open = /^(["'])(?!.*\1)/.exec(value)?.[1];
		return isSetting ? [] : key;
	});
}
function strayKeys({ artifact: { files }, plan }) {
	return [...plan.closure.kustomizations].flatMap(([file, content]) => require_group_by.listAt(content, "secretGenerator").flatMap((generator) => [...require_group_by.listAt(generator, "envs"), require_group_by.valueAt(generator, "env")]).map((name) => require_group_by.resolveWithin(require_group_by.folderOf(file), String(name)) ?? "").flatMap((path) => files.has(path) ? strayKeysIn(require_group_by.textOf(files.read(path))) : []));
}
// src/flux/sops.ts
const CIPHERTEXT = "ENC[AES256_GCM,";
function isEncrypted$1(object) {
	return require_group_by.valueAt(object, "sops", "mac") !== void 0;
}
function decrypts({ resource, object }) {
	return !resource || require_group_by.textAt(object, "spec", "decryption", "provider") !== void 0;
}
function staysEncrypted(kustomization, object) {
	return isEncrypted$1(object) && (!decrypts(kustomization) || require_group_by.annotationOf(object, "kustomize.toolkit.fluxcd.io/decrypt") === "disabled");
}
function parsedOrUndefined(text) {
	try {
		return require_group_by.parseYaml(text, "helm");
	} catch (error) {
		if (error instanceof require_group_by.YamlError) return void 0;
		throw error;
	}
}
function withPlaceholders(object, placeholders) {
	const owner = require_group_by.describeId(require_group_by.idOf(object));
	const replace = (value, key) => typeof value === "string" && value.startsWith("ENC[AES256_GCM,") ? placeholders.placeholder(value, { description: `the encrypted key ${key} of ${owner}` }) : value;
	const decrypt = (document) => {
		const { sops: _, ...rest } = document;
		return require_group_by.mapLeaves(rest, replace);
	};
	const plain = isEncrypted$1(object) ? decrypt(object) : object;
	if (object.kind !== "Secret" || !require_group_by.isFields(object.data)) return plain;
	const data = require_group_by.mapFields(object.data, (value, key) => {
		if (typeof value !== "string") return value;
		const text = value.startsWith("ENC[AES256_GCM,") ? value : Buffer.from(value, "base64").toString();
		if (!text.includes("ENC[AES256_GCM,")) return value;
		const document = text.startsWith("ENC[AES256_GCM,") ? void 0 : parsedOrUndefined(text);
		const content = require_group_by.isFields(document) && isEncrypted$1(document) && Object.keys(document).join() !== "data,sops" ? require_group_by.toYaml(decrypt(document)) : String(replace(`${CIPHERTEXT}${text}`, key));
		return Buffer.from(content).toString("base64");
	});
	return {
		...plain,
		data
	};
}
// src/flux/envsubst-operators.ts
var SubstitutionError = class extends Error {};
const DEFAULT_OPERATORS = new Set([
	"=",
	":=",
	":-",
	":+",
	":?"
]);
const upper = (character) => [...character.toUpperCase()].length === 1 ? character.toUpperCase() : character;
const lower = (character) => [...character.toLowerCase()][0];
const reversed = (text) => [...text].reverse().join("");
function applyOperator(operator, value, operands) {
	const [first = "", second] = operands;
	switch (operator) {
		case "^": return value.replace(/^./su, upper);
		case "^^": return value.replace(/./gsu, upper);
		case ",": return value.replace(/^./su, lower);
		case ",,": return value.replace(/./gsu, lower);
		case "#":
		case "##": return operands.length === 0 ? String(Buffer.byteLength(value)) : trimPrefix(value, first, operator === "##");
		case "%":
		case "%%": return reversed(trimPrefix(reversed(value), reversed(first), operator === "%%"));
		case ":": return substring(value, operands);
		case "/": return value.replace(first, () => second ?? "");
		case "//": return replaceAll(value, first, second ?? "");
		case "/#": return second !== void 0 && value.startsWith(first) ? second + value.slice(first.length) : value;
		case "/%": return second !== void 0 && value.endsWith(first) ? value.slice(0, value.length - first.length) + second : value;
		default: return value || operands.join("");
	}
}
function trimPrefix(value, pattern, longest) {
	const matches = require_group_by.goGlob(pattern);
	const ends = [...value.matchAll(/./gsu)].map((match) => match.index + match[0].length);
	return value.slice((longest ? ends.reverse() : ends).find((end) => matches?.(value.slice(0, end))) ?? 0);
}
function substring(value, operands) {
	if (!operands.every((operand) => /^[-+]?\d+$/.test(operand) && Math.abs(Number(operand)) < 2 ** 63)) return value;
	const bytes = Buffer.from(value);
	const [offset = 0, length = bytes.length] = operands.map(Number);
	const start = offset < 0 ? Math.max(0, bytes.length + offset) : offset;
	if (length < 0 && start + length < bytes.length) throw new SubstitutionError("a negative length is out of range");
	return bytes.subarray(start, start + length).toString();
}
function replaceAll(value, pattern, replacement) {
	const pieces = pattern !== "" ? value.split(pattern) : [
		"",
		...value,
		""
	];
	checkLength(value.length + pieces.length * replacement.length);
	return pieces.join(replacement);
}
function checkLength(length) {
	if (length > require_js_yaml.LIMITS.outputBytes) throw new require_js_yaml.LimitError(`A substitution grows past the limit of ${require_js_yaml.LIMITS.outputBytes} bytes.`);
}
// src/flux/envsubst.ts
const BAD_SUBSTITUTION = "bad substitution";
const NAME$1 = /[\p{L}\p{Nd}_]+/uy;
const OPERATOR = /:[=\-?+]?|=|[,^]{1,2}|\/[/#%]?|##?|%%?/y;
const OPERAND = /(?:(?!\$\{)[^}])+/y;
const OFFSET = /(?:(?!\$\{)[^:}])+/y;
const PATTERN = /(?:\$\$|\\[/\\]|(?!\$\{)[^/])+/y;
const REPLACEMENT = /(?:\$\$|\\[/\\]|(?!\$\{)[^}])+/y;
function envsubst(text, lookup) {
	const used = new Set();
	const unset = new Set();
	const unsetPlain = new Set();
	let at = 0;
	function take(shape) {
		shape.lastIndex = at;
		const taken = shape.exec(text)?.[0] ?? "";
		at += taken.length;
		return taken;
	}
	function evaluate(depth) {
		require_js_yaml.checkNesting(depth, "a substitution");
		const isLength = take(/#/y) !== "";
		const name = take(NAME$1);
		if (!name) throw new SubstitutionError(isLength ? BAD_SUBSTITUTION : "unable to parse variable name");
		const operator = isLength ? "#" : take(OPERATOR);
		const operands = isLength ? [] : operandsOf(operator, depth);
		if (!take(/\}/y)) throw new SubstitutionError(operator ? BAD_SUBSTITUTION : "missing closing brace");
		const value = lookup(name);
		used.add(name);
		if (value === void 0 && !DEFAULT_OPERATORS.has(operator)) unset.add(name);
		if (value === void 0 && operator === "") unsetPlain.add(name);
		return applyOperator(operator, value ?? "", operands);
	}
	function operandsOf(operator, depth) {
		const operand = (shape) => {
			if (take(/\$\{/y)) return evaluate(depth + 1);
			const written = take(shape);
			if (!written) throw new SubstitutionError("unable to parse substitution within function");
			return operator.startsWith("/") ? written.replace(/\$\$|\\[/\\]/g, (pair) => pair.slice(1)) : written;
		};
		const operands = [];
		if (DEFAULT_OPERATORS.has(operator)) while (text[at] !== "}") operands.push(operand(OPERAND));
		else if (operator === ":") {
			operands.push(operand(OFFSET));
			if (take(/:+/y)) operands.push(operand(OPERAND));
		} else if (operator.startsWith("/")) {
			operands.push(operand(PATTERN));
			if (!take(/\/+/y)) throw new SubstitutionError(BAD_SUBSTITUTION);
			if (text[at] !== "}") operands.push(operand(REPLACEMENT));
		} else if (/^[#%]/.test(operator)) operands.push(operand(OPERAND));
		return operands;
	}
	const opening = /\$[${]/g;
	let output = "";
	for (let match = opening.exec(text); match; match = opening.exec(text)) {
		output += text.slice(at, match.index);
		at = opening.lastIndex;
		try {
			output += match[0] === "$$" ? "$" : evaluate(1);
		} catch (error) {
			if (!(error instanceof SubstitutionError)) throw error;
			const expression = /^[^}\n]*\}*/.exec(text.slice(match.index))?.[0] ?? "";
			return {
				kind: "failed",
				reason: error.message,
				expression
			};
		}
		checkLength(output.length);
		opening.lastIndex = at;
	}
	output += text.slice(at);
	return {
		kind: "done",
		text: output,
		used: [...used],
		unset: [...unset],
		unsetPlain: [...unsetPlain]
	};
}
// src/flux/substitute.ts
const OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute";
const documentsIn = (stream) => require_group_by.splitDocuments(stream).map(({ text }) => text.replace(/^\n/, ""));
function finishBuild(context, kustomization, built, fill) {
	const parse = (text) => require_group_by.memoize(context.parsed, text, () => require_group_by.parseYaml(text, "helm", "a built object"));
	const { variables, resource: own } = kustomization;
	const [common, twinCommon] = [kustomization.object, own && require_group_by.twinOf(own)].map((object) => require_group_by.fieldsAt(object, "spec", "commonMetadata"));
	const commonText = Object.keys(common).length > 0 ? JSON.stringify(common) : "";
	const documents = documentsIn(built.text);
	const twins = built.twin === void 0 ? documents : documentsIn(built.twin);
	const redactor = require_group_by.once(() => redactorFor(context, kustomization));
	const stray = require_group_by.once(() => new Set(strayKeys(kustomization)));
	const hasTwins = [...variables.values.values()].some(({ value, twin }) => value !== twin);
	const resources = [];
	const unset = [];
	const nameless = [];
	let undecrypted;
	const refuse = (failure) => ({
		failed: true,
		resources: [],
		failures: [failure],
		unset
	});
	for (const [index, written] of documents.entries()) {
		const kind = /^kind: (.*)$/m.exec(written)?.[1];
		if (kind === void 0 || kind.includes("ENC[AES256_GCM,")) continue;
		const mayBeSecret = /^secrets?$/i.test(kind) || /^stringData:/m.test(written);
		const refuseObject = (reason, expression) => {
			const id = require_group_by.idOf({
				...parse(written),
				apiVersion: parse(written).apiVersion ?? ""
			});
			return refuse({
				kind: "object",
				at: {
					kind: "input",
					object: id,
					path: [],
					text: expression
				},
				id,
				reason,
				expression
			});
		};
		if (!/^apiVersion: /m.test(written)) return refuseObject("it has no apiVersion");
		let text = written;
		let twinText = twins.length === documents.length ? twins[index] : void 0;
		if (variables.active && /\$[{$]/.test(written) && !(written.includes(OPT_OUT) && optsOut(parse(written)))) {
			const result = substitute(context, variables, written, "value", fill);
			if (result.kind === "failed") return refuseObject(result.reason, result.expression);
			for (const name of result.missing) unset.push({
				name,
				plain: result.unsetPlain.includes(name),
				user: require_group_by.idOf(parse(written))
			});
			const twinOfText = (source) => source === written && !hasTwins ? result : substitute(context, variables, source, "twin", fill);
			const twin = twinText === void 0 ? void 0 : twinOfText(twinText);
			const twinResult = twin?.kind === "done" && !syntaxError(twin.text, parse, true) && isNamed(parse(twin.text)) ? twin.text : void 0;
			const holdsSecret = mayBeSecret || twin?.kind === "done" && twin.text !== result.text;
			const error = syntaxError(result.text, parse, holdsSecret);
			const isFinal = own || result.unset.length === 0;
			if (error && isFinal) return refuseObject(...blameVariable(written, result, error));
			if (!error && isNamed(parse(result.text))) [text, twinText] = [result.text, twinResult];
			else if (isFinal) {
				nameless.push(require_group_by.idOf(parse(written)));
				continue;
			}
		}
		const isDecrypted = (kind === "Secret" || text.includes("ENC[AES256_GCM,")) && !staysEncrypted(kustomization, parse(text));
		if (kind === "Secret" && !isDecrypted) {
			const applied = !JSON.stringify(require_group_by.fieldsAt(parse(text), "data")).includes(CIPHERTEXT);
			const failure = {
				kind: "not-decrypted",
				at: atInput(parse(text), "sops"),
				id: require_group_by.idOf(parse(text)),
				applied
			};
			if (!applied) return refuse(failure);
			undecrypted ??= failure;
		}
		const finish = (source, metadata) => withCommonMetadata(isDecrypted ? withPlaceholders(parse(source), context.placeholders) : parse(source), metadata);
		const object = require_group_by.once(() => finish(text, common));
		const id = require_group_by.once(() => require_group_by.idOf(object()));
		if (mayBeSecret) maskSecret(context.runtime.secrets, object(), true);
		const hasStrayKeys = kind === "Secret" && Object.keys(require_group_by.fieldsAt(object(), "data")).some((key) => stray().has(key));
		const twinFrom = (source) => {
			const whole = finish(source, twinCommon);
			const data = Object.entries(require_group_by.fieldsAt(whole, "data")).filter(([key]) => !stray().has(key));
			return hasStrayKeys ? {
				...whole,
				data: Object.fromEntries(data)
			} : whole;
		};
		const isSensitive = hasStrayKeys || twinText !== text || own?.sensitive && !(0, node_util.isDeepStrictEqual)(common, twinCommon);
		resources.push({
			kind,
			text: text + commonText,
			kustomization,
			unsubstituted: text === written || mayBeSecret ? void 0 : () => parse(written),
			sensitive: isSensitive ? redactor()?.object(object(), twinText === void 0 ? void 0 : twinFrom(twinText)) : void 0,
			get object() {
				return object();
			},
			get id() {
				return id();
			}
		});
	}
	return undecrypted ? refuse(undecrypted) : {
		failed: false,
		resources,
		failures: [],
		unset,
		nameless
	};
}
function optsOut({ metadata }) {
	return [require_group_by.textAt(metadata, "labels", OPT_OUT), require_group_by.textAt(metadata, "annotations", OPT_OUT)].includes("disabled");
}
function substitute({ placeholders }, { values, unseen }, text, side, fill) {
	const known = (name) => values.get(name)?.[side];
	const first = envsubst(text, known);
	if (first.kind === "failed") return {
		...first,
		missing: []
	};
	const missing = unseen.length > 0 ? [] : first.unset;
	if (first.unset.length === 0 || missing.length > 0 && fill === "empty") return {
		...first,
		missing
	};
	const origin = unseen.length > 0 ? ` of ${unseen.map(({ id }) => require_group_by.describeId(id)).join(" or ")}` : ", which nothing in the repository defines";
	const undefinedSources = unseen.filter((source) => source.undefined).map(({ id }) => id);
	const placeholder = (name) => placeholders.placeholder(name, {
		description: `the variable ${name}${origin}`,
		variable: name,
		undefinedSources
	});
	const second = envsubst(text, (name) => first.unset.includes(name) ? placeholder(name) : known(name));
	return second.kind === "failed" ? {
		...second,
		missing
	} : {
		...second,
		missing,
		unsetPlain: first.unsetPlain
	};
}
const isNamed = (object) => Boolean(require_group_by.textAt(object, "metadata", "name"));
function syntaxError(text, parse, sensitive) {
	try {
		const object = parse(text);
		return require_group_by.textAt(object, "apiVersion") && require_group_by.textAt(object, "kind") ? void 0 : new require_group_by.YamlError("it is left without a kind or an apiVersion", void 0);
	} catch (error) {
		if (!(error instanceof require_group_by.YamlError)) throw error;
		return new require_group_by.YamlError(`the result is not valid YAML${sensitive ? "" : ` (${error.message})`}`, error.line);
	}
}
function blameVariable(written, { used, unset }, error) {
	const line = error.line === void 0 ? /^(kind|apiVersion): .*\$.*/m.exec(written)?.[0] : written.split("\n")[error.line - 1];
	const names = [...unset, ...used];
	const name = names.find((candidate) => require_group_by.mentions(line ?? "", candidate)) ?? names[0];
	if (name === void 0) return [error.message];
	return [`${unset.includes(name) ? `${name} is not set, so` : `with the value of ${name},`} ${error.message}`, `\${${name}`];
}
function withCommonMetadata(object, common) {
	const fields = ["labels", "annotations"].filter((field) => common[field]);
	if (fields.length === 0) return object;
	const merged = fields.map((field) => [field, {
		...require_group_by.fieldsAt(object.metadata, field),
		...require_group_by.fieldsAt(common, field)
	}]);
	return {
		...object,
		metadata: {
			...object.metadata,
			...Object.fromEntries(merged)
		}
	};
}
// src/flux/kustomization.ts
function createKustomization(context, inputs) {
	const { artifact, plan, inputIndex, resource } = inputs;
	const request = (closure) => ({
		source: artifact.files,
		closure,
		folder: plan.folder,
		cacheable: !resource?.sensitive && !inputIndex.mayReadSecrets()
	});
	const kustomization = {
		...inputs,
		key: require_group_by.once(() => keyOf(inputs)),
		build: require_group_by.once(() => build(context, kustomization, request(plan.closure)).catch((error) => failed({
			...require_js_yaml.stopFor(error),
			at: SPEC_PATH
		}))),
		buildWith: async (patches) => {
			const result = await context.build(request(closureOf(artifact.files, plan.file, {
				...plan.top,
				patches
			})));
			return result.kind === "built" ? result.text : void 0;
		}
	};
	return kustomization;
}
function keyOf(inputs) {
	const { object, resource, artifact, plan, inputIndex, variables, providers, skipped, unfetched } = inputs;
	const files = [...plan.closure.files.keys()].flatMap((file) => [file, require_group_by.contentDigest(artifact.files.read(file))]);
	const used = variables.active ? inputIndex.hasRemotes || unfetched ? variables.values.keys() : inputIndex.variables() : [];
	const settings = [
		[
			skipped,
			unfetched,
			plan.refusal,
			plan.closure.flaws
		],
		[
			variables.active,
			variables.invalidName,
			variables.unseen
		],
		[...used].map((name) => [name, variables.values.get(name)?.value])
	];
	return require_group_by.digestOf([
		resource?.text ?? JSON.stringify(object),
		JSON.stringify(settings),
		...files,
		...providers.map(({ text }) => text)
	]);
}
const failed = (...failures) => ({
	failed: true,
	resources: [],
	failures,
	unset: []
});
async function build(context, kustomization, request) {
	const refusal = kustomization.skipped ?? specFailure(kustomization);
	if (refusal) return failed(refusal);
	const built = await context.build(request);
	const gaps = built.gaps.map((gap) => gapFailure(kustomization, gap, built.kind === "built"));
	if (built.kind === "flawed") return failed(redacted(context, kustomization, built.flaw));
	if (gaps.some(({ kind }) => kind === "remote-missing" || built.kind === "failed")) return failed(...gaps);
	if (built.kind === "failed") return failed(explainRefusal(context, kustomization, built.reason));
	const twin = twinRequest(kustomization);
	const twinBuild = twin && await context.build({
		...twin,
		cacheable: false
	});
	const texts = {
		text: built.text,
		twin: twinBuild && (twinBuild.kind === "built" ? twinBuild.text : "")
	};
	let result = finishBuild(context, kustomization, texts, "placeholder");
	if (result.unset.length > 0 && !await kustomization.needsEveryVariable()) result = finishBuild(context, kustomization, texts, "empty");
	if (result.failed) return result;
	const invalid = invalidVariable(kustomization);
	if (invalid && result.resources.length > 0) return failed(invalid);
	const sets = await Promise.all(ofKind(result.resources, "ResourceSet").map((set) => expandSet(context, set, result.resources)));
	return {
		...result,
		resources: [...result.resources, ...sets.flatMap(({ resources }) => resources)],
		failures: [...gaps, ...sets.flatMap(({ failures }) => failures)]
	};
}
function redacted(context, kustomization, flaw) {
	const redactor = flaw.line === void 0 ? void 0 : redactorFor(context, kustomization);
	return flawFailure(kustomization, {
		...flaw,
		reason: redactor?.error(flaw.reason) ?? flaw.reason
	});
}
function explainRefusal(context, kustomization, text) {
	const { artifact, plan } = kustomization;
	const flaw = plan.closure.flaws.find(({ kind }) => kind === "missing") ?? firstUnparsable(artifact.files, plan.closure);
	if (flaw) return redacted(context, kustomization, flaw);
	const at = {
		kind: "build",
		text
	};
	if (text.includes("ENC[AES256_GCM,") && decrypts(kustomization)) return {
		kind: "patch-encrypted",
		at
	};
	const reason = (text.includes("accumulateDirectory: \"") ? text.replace(/"\s*$/, "") : text).slice(Math.max(0, text.lastIndexOf("recursed accumulation of path"))).replace(/^(recursed accumulation of path '[^']*': )?(accumulating resources: )?/, "");
	return {
		kind: "kustomize",
		at,
		reason: redactorFor(context, kustomization)?.error(reason) ?? reason
	};
}
function invalidVariable({ variables: { invalidName: name, values } }) {
	if (name === void 0) return void 0;
	const { resource, path = [] } = values.get(name)?.definedAt ?? {};
	return {
		kind: "variable-name",
		at: resource ? atInput(resource.object, ...path) : atField(...path),
		name
	};
}
// src/kube/references.ts
const NAME = /^[a-z\d][\w.:-]*$/i;
const PROVIDED_KINDS = [
	"Secret",
	"ConfigMap",
	"Service",
	"ServiceAccount",
	"PersistentVolumeClaim"
];
const TEMPLATES = /(fluxcd\.io|fluxcd\.controlplane\.io|kyverno\.io|crossplane\.io|kro\.run|gatekeeper\.sh|argoproj\.io)$/;
const isCoreKind = ({ group, kind }) => group === "" && PROVIDED_KINDS.includes(kind);
const livesInNamespace = (object, crds = []) => isNamespaced(object, crds) ?? !/^Cluster./.test(object.kind);
function readFields(root, fields, namespace) {
	const found = [];
	require_group_by.forEachLeaf(fields.length > 0 ? root : {}, (name, path) => {
		if (typeof name !== "string" || !NAME.test(name) || path[0] === "status") return;
		const written = path.map((key) => typeof key === "number" ? "#" : key).join(".");
		const field = fields.find((each) => each.path.test(written));
		if (field) found.push(...referencesAt(root, path, name, field, namespace));
	});
	return found;
}
function referencesAt(root, path, name, field, own) {
	const { role = "field", soft, only } = field;
	const above = path.slice(0, -1);
	const holder = above.length > 1 || path.at(-1) === "name" ? require_group_by.valueAt(root, ...above) : void 0;
	const kind = field.kind ?? require_group_by.textAt(holder, "kind") ?? field.implied;
	if (!kind || require_group_by.valueAt(holder, "optional") === true) return [];
	const isFree = role === "health" || role === "dependency" && !field.kind;
	const namespace = role === "namespace" ? "" : require_group_by.textAt(holder, "namespace") ?? (isFree ? "" : own);
	const id = fluxId(kind, namespace, name);
	if (namespace !== "" && !NAME.test(namespace)) return [];
	if (isFree) {
		const group = require_group_by.groupOf({ apiVersion: require_group_by.textAt(holder, "apiVersion") ?? "apps/v1" });
		return [{
			id: {
				...id,
				group,
				namespace: isNamespacedKind({
					group,
					kind
				}) === false ? "" : namespace
			},
			path,
			role
		}];
	}
	if (role !== "namespace" && namespace === "") return [];
	if (role === "field" && (!isCoreKind(id) || (require_group_by.textAt(holder, "group") ?? "core") !== "core")) return [];
	const port = require_group_by.valueAt(holder, "port", "number") ?? require_group_by.valueAt(holder, "port", "name") ?? require_group_by.valueAt(holder, "port");
	if (port === "use-annotation") return [];
	const reference = {
		id,
		path,
		role,
		soft,
		only: only ?? (path[0] === "subjects" && namespace === "kube-system" ? "loss" : void 0),
		port: kind === "Service" && (typeof port === "number" || typeof port === "string") ? port : void 0
	};
	const keyed = [["key"], ...require_group_by.listAt(holder, "items").map((_, index) => [
		"items",
		index,
		"key"
	])].flatMap((inner) => {
		const key = require_group_by.textAt(holder, ...inner);
		return key && /^[\w.-]+$/.test(key) ? {
			...reference,
			key,
			keyPath: [...above, ...inner]
		} : [];
	});
	return keyed.length > 0 ? keyed : [reference];
}
function referencesIn(object, namespace) {
	const id = require_group_by.idOf(object);
	const isPlain = !isBuiltInGroup(id.group) && !TEMPLATES.test(id.group);
	return readFields(object, [...rowOf(id)?.fields ?? [], ...isPlain ? fieldsAnywhere() : []], livesInNamespace(object) ? namespace : "").filter(({ role }) => role !== "health" || require_group_by.valueAt(object, "spec", "wait") !== true).map((reference) => isIdle(object) && reference.role === "pod" ? {
		...reference,
		soft: true
	} : reference);
}
function prerequisitesOf(object) {
	const id = require_group_by.idOf(object);
	const namespace = {
		id: fluxId("Namespace", "", id.namespace),
		path: ["metadata", "namespace"],
		role: "namespace"
	};
	const crd = {
		id: crdIdOf(id),
		path: ["kind"],
		role: "kind",
		key: object.apiVersion.split("/")[1]
	};
	return [...NAME.test(id.namespace) && isNamespaced(object, []) !== false ? [namespace] : [], ...mayBeCustom(id.group) ? [crd] : []];
}
function referencesInValues(values, namespace) {
	return readFields(values, fieldsInValues(), namespace).map((reference) => ({
		...reference,
		role: "pod",
		soft: true,
		path: [
			"spec",
			"values",
			...reference.path
		],
		keyPath: void 0
	}));
}
const LIKELY_NAMES = {
	"*": ["%", "%-*"],
	Service: ["*-%", "*-%-*"]
};
const derived = (patterns, name) => Object.entries(patterns).flatMap(([kind, names]) => names.map((each) => ({
	kind,
	name: each.replace("%", name)
})));
function guessesOf(object, namespace) {
	const id = require_group_by.idOf(object);
	const row = rowOf(id);
	const isJob = ["Job", "Pod"].includes(id.kind) && isBuiltInGroup(id.group) && require_group_by.isHook(object);
	if (!isJob && isBuiltInGroup(id.group)) return require_group_by.listAt(object, "spec", "template", "spec", "containers").flatMap((container) => require_group_by.listAt(container, "args")).map((flag) => ({
		kind: "*",
		name: /^--[\w.-]*secret[\w.-]*=([\w.-]+)$/.exec(String(flag))?.[1],
		guess: "word"
	}));
	if (!isJob && row && !row.open) return [];
	const inputs = new Set(referencesIn(object, namespace).map(({ path }) => path.join(".")));
	const made = [];
	require_group_by.forEachLeaf(object.spec, (text, path) => {
		const written = ["spec", ...path].join(".");
		if (typeof text !== "string" || inputs.has(written) || /(secretKeyRef|configMapKeyRef|envFrom)\b/.test(written)) return;
		const guess = !isJob && /secret/i.test(written) ? "field" : "word";
		const other = require_group_by.textAt(object.spec, ...path.slice(0, -1), "namespace");
		const isCopy = /^Cluster./.test(id.kind) || !isJob && namespace === "" || /generate\./.test(written);
		for (const name of isJob ? text.match(/[a-z\d][a-z\d.-]+/g) ?? [] : NAME.test(text) ? [text] : []) made.push({
			kind: "*",
			name,
			namespace: other ?? (isCopy ? "*" : void 0),
			guess
		});
	});
	return isJob ? made : [...made, ...derived(LIKELY_NAMES, id.name).map((each) => ({
		...each,
		guess: "name"
	}))];
}
function provisionsOf(object, namespace) {
	const id = {
		...require_group_by.idOf(object),
		namespace: isNamespaced(object, []) === false ? "" : namespace
	};
	const row = rowOf(id);
	const holdsKeys = id.group === "" && ["Secret", "ConfigMap"].includes(id.kind);
	const keys = holdsKeys ? keysOf$1(object) : void 0;
	const { annotations, kind = "Secret", ...secret } = row?.secret?.(object) ?? { name: void 0 };
	const copies = (made, marks) => copiedTo(marks).map((to) => ({
		...made,
		namespace: to
	}));
	const made = [
		{
			...secret,
			kind
		},
		...copies({
			...secret,
			kind
		}, annotations),
		...holdsKeys ? copies({
			kind: id.kind,
			name: id.name,
			keys
		}, object.metadata.annotations) : [],
		...row?.makes?.(object) ?? [],
		...derived(row?.derives ?? {}, id.name),
		...guessesOf(object, namespace)
	];
	return [{
		id,
		keys,
		ports: id.kind === "Service" && id.group === "" ? portsOf(object) : void 0
	}, ...made.flatMap(({ kind, name, namespace: other, ...rest }) => name ? {
		...rest,
		id: {
			...fluxId(kind, other ?? namespace, name),
			...kind === CRD.kind && CRD
		}
	} : [])].flatMap((provision) => {
		const known = holdsPlaceholder(provision.keys) ? {
			...provision,
			keys: void 0
		} : provision;
		const name = placeholdersIn(provision.id.name).reduce((text, word) => text.replaceAll(word, "*"), provision.id.name);
		return name === provision.id.name || provision.guess ? [known] : [known, {
			id: {
				...provision.id,
				name
			},
			guess: "word"
		}];
	});
}
function covers(given, wanted) {
	if (given.kind === "*" ? !isCoreKind(wanted) : given.kind !== wanted.kind || given.group !== wanted.group) return false;
	if (![
		wanted.namespace,
		"*",
		""
	].includes(given.namespace) && wanted.namespace !== "") return false;
	return given.name === wanted.name || given.name.includes("*") && require_group_by.matchesWildcard(given.name, wanted.name);
}
// src/cluster/needs.ts
function namespaceOf({ id, emitted }) {
	return id.namespace || (emitted?.by.kind === "HelmRelease" ? releaseIdentity(emitted.by.object).namespace : "");
}
const providedBy = require_group_by.memoized((resource) => {
	const { object, emitted } = resource;
	const isOpen = resource.kind === "Secret" && emitted?.byChart;
	return provisionsOf(object, namespaceOf(resource)).map((provision) => ({
		...provision,
		keys: isOpen ? void 0 : provision.keys,
		resource,
		remote: provision.late ? destinationBehind(resource) : destinationOf(resource)
	}));
});
function providersAmong(resources, id, remote) {
	return resources.filter(({ kind }) => kind !== CRD.kind || id.kind === CRD.kind).flatMap((resource) => providedBy(resource).filter((each) => covers(each.id, id) && each.remote === remote));
}
const isBehind = ({ role, id }) => role === "namespace" || role === "health" || id.kind === "ServiceAccount";
const namedBy = require_group_by.memoized((user) => (user.kind === CRD.kind ? [] : referencesIn(user.object, namespaceOf(user))).map((reference) => ({
	...reference,
	user,
	remote: isBehind(reference) ? destinationBehind(user) : destinationOf(user)
})));
function prerequisitesFor(user) {
	return (user.kind === CRD.kind ? [] : prerequisitesOf(user.object)).map((reference) => ({
		...reference,
		user,
		remote: destinationOf(user)
	}));
}
const isTarget = ({ object }) => isOfKind(object, "HelmRelease") || isOfKind(object, "Kustomization");
function needsOf(target, resources) {
	const own = target.resource;
	const applied = (resources ?? []).filter((each) => each.kind !== CRD.kind && !require_group_by.isTestHook(each.object));
	return [
		...own ? namedBy(own) : [],
		...resources ? [] : needsInValues(target),
		...applied.flatMap((user) => [...prerequisitesFor(user), ...isTarget(user) ? [] : namedBy(user)])
	];
}
function needsInValues(target) {
	if (target.kind !== "HelmRelease") return [];
	const { object, resource: user } = target;
	const remote = destinationBehind(user);
	return referencesInValues(valuesOrNone(object, target.inputs.values), releaseIdentity(object).namespace).map((reference) => ({
		...reference,
		user,
		remote
	}));
}
// src/flux/spec-patches.ts
async function specPatchOutcomes({ object, plan, buildWith }, resources) {
	const patches = specPatches(object);
	const named = [...patches.entries()].filter(([, patch]) => require_group_by.textAt(patch, "target", "name"));
	const renames = ["namePrefix", "nameSuffix"].some((field) => field in plan.top);
	const plainlyMatches = (patch) => {
		const { kind, name, ...others } = require_group_by.fieldsAt(patch, "target");
		const isTarget = (resource) => resource.kind === kind && !resource.emitted && resource.id.name === name;
		return !renames && Object.keys(others).length === 0 && resources.some(isTarget);
	};
	const earlier = require_group_by.listAt(plan.top, "patches").slice(0, -patches.length);
	const unmatched = named.every(([, patch]) => plainlyMatches(patch)) ? [] : await unmatchedPatches(patches, (probes) => buildWith([...earlier, ...probes]));
	return named.map(([index, entry]) => {
		const selected = unmatched.includes(index) ? [] : [require_group_by.idOf(object)];
		return {
			type: "patch",
			path: [
				"spec",
				"patches",
				index
			],
			entry,
			selected,
			changed: selected
		};
	});
}
// src/helm/chart/failure.ts
var Unavailable = class extends Error {
	failure;
	constructor(failure) {
		super(failure.kind);
		this.failure = failure;
	}
};
function take(result, at) {
	if (result.kind === "found") return result.value;
	throw new Unavailable({
		...result,
		kind: `chart-${result.kind}`,
		at
	});
}
function oversized(sizes, { sizeLimits }) {
	const limitOf = ({ flag }) => sizeLimits?.[flag] ?? require_group_by.SIZE_LIMITS[flag];
	const size = sizes.find((each) => each.bytes > limitOf(each));
	if (!size) return void 0;
	return {
		kind: "missing",
		reason: `${size.what} has ${size.bytes} bytes, and source-controller's ${sizeLimits ? "" : "default "}limit is ${limitOf(size)}.`,
		fix: `Make it smaller, or raise source-controller's --${size.flag} above ${size.bytes}.`
	};
}
function refuse({ kind, id, at }) {
	throw new Unavailable({
		kind: `source-${kind}`,
		at,
		id
	});
}
function unlessHidden(answer, source) {
	const provider = require_group_by.textAt(source, "spec", "provider") ?? "generic";
	const login = require_group_by.valueAt(source, "spec", "secretRef") ? "secretRef" : provider === "generic" ? void 0 : "provider";
	if (answer.kind !== "missing" || !answer.mayBeHidden || !login) return answer;
	return {
		kind: "unreachable",
		reason: `${answer.reason} ${require_group_by.describeId(require_group_by.idOf(source))} logs in with its ${login}, so the server may only be hiding it.`
	};
}
// src/helm/chart/resolve.ts
const CANNOT_VERIFY = {
	kind: "missing",
	reason: "It sets verify, which works only with a HelmRepository of type oci.",
	fix: "Take the chart from a registry that holds its signature. Remove verify only if an unverified chart is acceptable."
};
async function resolveChart(context, supply) {
	try {
		const chart = await chartOf(context, supply);
		const { gates } = context.platform;
		const refusal = supply.kind === "chart" && oversized(chart.sizes ?? [], gates);
		if (!refusal) return {
			chart,
			failures: []
		};
		const at = supply.at("chart");
		if (gates.sizeLimits) return take(refusal, at);
		return {
			chart,
			failures: [{
				...refusal,
				kind: "chart-oversized",
				at
			}]
		};
	} catch (error) {
		if (error instanceof Unavailable) return { failures: [error.failure] };
		throw error;
	}
}
async function chartOf(context, supply) {
	const { platform } = context;
	const tracked = (digest) => platform.gates.disableChartDigestTracking ? {} : { buildMetadata: digest.replace(/^\w+:/, "").slice(0, 12) };
	if (supply.kind === "chart") return builtChart(context, supply);
	if (supply.kind === "undefined" || supply.kind === "opaque") return refuse(supply);
	const chartRef = atField("spec", "chartRef");
	if (supply.kind !== "remote" || supply.source.kind !== "OCIRepository") {
		const artifact = await filesOf(context, supply);
		const { files } = artifact;
		if (supply.kind === "generated" && files.has("Chart.yaml")) take({
			kind: "invalid",
			reason: `The artifact ${supply.name} has Chart.yaml at its root, and Helm needs the chart inside one folder, such as @artifact/chart/.`
		}, atInput(supply.source, "spec", "artifacts"));
		const digest = require_group_by.digestOf(files.paths.flatMap((file) => [file, files.read(file)]));
		return take(await chartFromSource(context, files, chartFolderIn(artifact), tracked(digest)), chartRef);
	}
	const at = refPlace(supply.source);
	const layer = await pull(context, supply.source);
	const ignore = require_group_by.textAt(supply.source, "spec", "layerSelector", "operation") === "copy" ? void 0 : require_group_by.textAt(supply.source, "spec", "ignore") ?? "";
	const chart = take(await chartFromArchive(context, layer, {
		...tracked(layer.manifestDigest),
		ignore
	}), at);
	const [tagged, actual] = [layer.tag?.replaceAll("_", "+") ?? "", chart.version].map(parseVersion);
	if (tagged && actual && compareVersions(tagged, actual) !== 0 && !require_group_by.textAt(supply.source, "spec", "ref", "digest")) throw new Unavailable({
		kind: "tag-mismatch",
		at,
		tag: layer.tag,
		version: chart.version
	});
	return chart;
}
const atSource = (text) => ({
	kind: "chart",
	values: [],
	text,
	source: true
});
async function builtChart(context, supply) {
	const { spec, from, at } = supply;
	const { platform } = context;
	const name = require_group_by.textAt(spec, "chart") ?? "";
	const valuesFiles = require_group_by.listAt(spec, "valuesFiles").map(String);
	requireKnown(context, [name, valuesFiles], at("chart"));
	const generation = valuesFiles.length > 0 && valuesFiles.join() !== "values.yaml" ? ["1"] : [];
	const options = (...metadata) => ({
		valuesFiles,
		ignoreMissingValuesFiles: spec.ignoreMissingValuesFiles === true,
		buildMetadata: [...metadata, ...generation].join(".") || void 0
	});
	const blame = (result, otherwise) => result.kind === "invalid" && valuesFiles.some((file) => result.reason.includes(file)) ? at("valuesFiles") : otherwise;
	if (from.kind === "remote" && from.source.kind === "HelmRepository") {
		const url = require_group_by.textAt(from.source, "spec", "url") ?? "";
		const version = String(spec.version ?? "") || void 0;
		const type = require_group_by.textAt(from.source, "spec", "type");
		requireKnown(context, [
			url,
			type,
			version
		], at("version"));
		const isOci = url.startsWith("oci://");
		if (isOci !== (type === "oci")) take({
			kind: "missing",
			reason: `${require_group_by.describeId(require_group_by.idOf(from.source))} has ${isOci ? "an oci:// URL, but not type: oci" : "type: oci, but no oci:// URL"}.`,
			fix: isOci ? "Add type: oci to the HelmRepository." : "Remove type: oci, or give the registry's oci:// URL."
		}, atInput(from.source, "spec", isOci ? "url" : "type"));
		if (spec.verify && !isOci) take(CANNOT_VERIFY, at("verify"));
		const insecure = require_group_by.valueAt(from.source, "spec", "insecure") === true;
		const answer = await context.sources.helmChart({
			url,
			chart: name,
			version,
			insecure
		});
		const place = atSource(answer.kind === "missing" ? answer.reason : "");
		const { archive, digest, indexBytes } = take(unlessHidden(answer, from.source), place);
		const result = await chartFromArchive(context, {
			content: archive,
			digest
		}, options());
		const chart = take(result, blame(result, place));
		const packed = {
			flag: "helm-chart-max-size",
			what: "Its archive",
			bytes: chart.archive?.length ?? 0
		};
		return {
			...chart,
			sizes: [indexSize(name, indexBytes), packed]
		};
	}
	if (spec.verify && require_group_by.atLeast(platform.flux, 8)) take(CANNOT_VERIFY, at("verify"));
	const reads = ({ files }, folder) => readsFolder(files, spec, folder);
	const artifact = await (from.kind === "including" ? withIncluded(context, from, reads) : filesOf(context, from));
	if (artifact.opaque.some((folder) => reads(artifact, folder))) throw new Unavailable({
		kind: "chart-elsewhere",
		at: atSource(name)
	});
	const edits = spec.reconcileStrategy === "Revision" ? options(context.revision) : options();
	const result = await chartFromSource(context, artifact.files, name, edits);
	return take(result, blame(result, atSource(result.kind === "found" ? "" : result.reason)));
}
async function filesOf(context, supply) {
	switch (supply.kind) {
		case "own": return supply.artifact;
		case "undefined":
		case "opaque": return refuse(supply);
		case "including": return withIncluded(context, supply, () => true);
		case "chart": {
			const { name, files } = await chartOf(context, supply);
			const paths = files.paths.map((file) => require_group_by.childOf(name, file));
			return require_group_by.foreignArtifact(require_group_by.lazyFileSet(paths, (file) => files.read(file.slice(name.length + 1))));
		}
		case "generated": {
			const inputs = await Promise.all([...supply.inputs].map(async ([alias, input]) => [alias, await filesOf(context, input)]));
			const made = generateArtifact(supply.source, supply.name, new Map(inputs));
			if (made.kind === "generated") return made.artifact;
			if (inputs.some(([, { opaque }]) => opaque.length > 0)) throw new Unavailable({
				kind: "source-opaque",
				at: atField("spec", "chartRef"),
				id: require_group_by.idOf(supply.source)
			});
			const reason = `${require_group_by.describeId(require_group_by.idOf(supply.source))} cannot make ${supply.name}: ${require_group_by.quote(made.reason)}.`;
			throw new Unavailable({
				kind: "chart-not-generated",
				at: atInput(supply.source, "spec", "artifacts"),
				reason
			});
		}
		case "remote": return fetchArtifact(context, supply.source);
	}
}
async function withIncluded(context, { outer, inclusions, ignore }, reads) {
	const fetch = async (inclusion) => {
		if ("commit" in inclusion) return fetchSubmodule(context.sources, inclusion);
		return filesOf(context, inclusion.supply).catch((error) => {
			if (error instanceof Unavailable && error.failure.kind === "chart-unreachable") return void 0;
			throw error;
		});
	};
	const own = await filesOf(context, outer);
	const fetched = new Map();
	for (;;) {
		const artifact = overlaid(own, inclusions.map((each) => ({
			...each,
			artifact: fetched.get(each)
		})), ignore);
		const next = inclusions.find((each) => !fetched.has(each) && reads(artifact, each.folder));
		if (!next) return artifact;
		fetched.set(next, await fetch(next));
	}
}
const HELM_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
const refPlace = (source) => atInput(source, ...revisionPath(source));
const hasHelmTags = ({ platform }, source) => require_group_by.textAt(source, "spec", "layerSelector", "mediaType") === HELM_LAYER && require_group_by.atLeast(platform.flux, 9);
async function pull(context, source) {
	requireKnown(context, addressOfSource(source), refPlace(source));
	return take(unlessHidden(await context.sources.ociLayer(ociRequestOf(source, hasHelmTags(context, source))), source), refPlace(source));
}
async function fetchArtifact(context, source) {
	requireKnown(context, addressOfSource(source), refPlace(source));
	const answer = await remoteArtifact(context.sources, source, hasHelmTags(context, source));
	return take(answer.kind === "invalid" ? answer : unlessHidden(answer, source), refPlace(source));
}
function requireKnown(context, value, at) {
	const causes = context.hiddenIn(value);
	if (causes.length > 0) throw new Unavailable({
		kind: "chart-hidden",
		at,
		causes
	});
}
// src/helm/post-render/chain.ts
const FILE_ANNOTATION = "postrenderer.helm.sh/postrender-filename";
function isWellTyped(entry) {
	const { target: _, ...fields } = require_group_by.fieldsAt(entry);
	const values = [...[
		"patch",
		"name",
		"newName",
		"newTag",
		"digest"
	].map((key) => fields[key]), ...Object.values(require_group_by.fieldsAt(entry, "target"))];
	return require_group_by.isFields(entry) && values.every((value) => typeof (value ?? "") === "string");
}
function chainOf$1(release, platform, options) {
	const entriesAt = (path) => require_group_by.listAt(release, ...path).map((entry, index) => ({
		path: [...path, index],
		entry
	})).filter(({ entry }) => isWellTyped(entry));
	const stages = require_group_by.listAt(release, "spec", "postRenderers").flatMap((_, index) => {
		const path = [
			"spec",
			"postRenderers",
			index,
			"kustomize"
		];
		if (!require_group_by.isFields(require_group_by.valueAt(release, ...path))) return [];
		return [{
			patches: entriesAt([...path, "patches"]),
			images: entriesAt([...path, "images"])
		}];
	});
	if (stages.length === 0) return {
		stages,
		namespace: "",
		probe: false
	};
	const annotated = require_group_by.atLeast(platform.flux, 8) && JSON.stringify(stages).includes("postrender-filename");
	const chartName = options.chartName ?? require_group_by.textAt(release, "spec", "chart", "spec", "chart")?.split("/").at(-1) ?? "";
	return {
		stages,
		namespace: require_group_by.textAt(release, "spec", "targetNamespace") ?? require_group_by.textAt(release.metadata, "namespace") ?? "default",
		probe: options.probe,
		chartName: annotated ? chartName : void 0
	};
}
function runOnNothing({ stages, probe }) {
	const nothing = {
		selected: [],
		changed: []
	};
	return (probe ? stages : []).flatMap(({ patches, images }) => [...patches.map((placed) => ({
		type: "patch",
		...placed,
		...nothing
	})), ...images.map((placed) => ({
		type: "image",
		...placed,
		...nothing
	}))]);
}
async function runChain(runtime, chain, items) {
	if (chain.stages.length === 0) return loadOnly(runtime, items);
	if (chain.chartName === void 0) return runStages(runtime, chain, items);
	const result = await runStages(runtime, chain, items.map((item) => {
		if (!item.object || item.doubtful) return item;
		const annotations = { [FILE_ANNOTATION]: `${chain.chartName}/${item.template}` };
		return {
			template: item.template,
			object: withMetadata(item.object, { annotations })
		};
	}));
	if (result.kind === "failed") return result;
	const strip = (object) => withoutAnnotations(object, (key) => key === FILE_ANNOTATION);
	return {
		...result,
		items: result.items.map(({ object, template }) => ({
			object: strip(object),
			template
		}))
	};
}
async function runStages(runtime, chain, items) {
	const [stage, ...later] = chain.stages;
	if (!stage) return {
		kind: "done",
		items: items.filter(isRead),
		patches: []
	};
	const { namespace, probe } = chain;
	const entries = {
		patchEntries: stage.patches,
		imageEntries: stage.images
	};
	const result = await runPatches({
		runtime,
		namespace,
		probe,
		parts: [{ items }],
		...entries
	});
	if (result.kind === "failed" || later.length === 0) return result;
	const rest = await runStages(runtime, {
		...chain,
		stages: later
	}, result.items);
	if (rest.kind === "failed") return rest;
	const confirm = async (outcome) => {
		const { repair, path, entry } = outcome;
		if (!repair) return outcome;
		const repaired = repairedPatches(patchOf(entry), repair).map((patch) => ({
			path,
			entry: patch
		}));
		const patches = stage.patches.flatMap((placed) => placed.path === path ? repaired : [placed]);
		return (await runStages(runtime, {
			...chain,
			probe: false,
			stages: [{
				...stage,
				patches
			}, ...later]
		}, items)).kind === "done" ? outcome : {
			...outcome,
			repair: void 0
		};
	};
	return {
		...rest,
		patches: [...await Promise.all(result.patches.map(confirm)), ...rest.patches]
	};
}
async function loadOnly(runtime, items) {
	if (!firstDoubt(items)) return {
		kind: "done",
		items: items.filter(isRead),
		patches: []
	};
	const disguise = "annotationsAsPrinted";
	const result = await withBuild(runtime, [{ items: items.map((item) => ({
		template: item.template,
		text: itemText(item).replace(/\bannotations(?=["']?\s*:)/g, disguise)
	})) }], (build) => build([]));
	const reveal = (text) => text.replaceAll(disguise, "annotations");
	if (result.kind === "failed") return {
		kind: "failed",
		failure: streamFailure(items, reveal(result.reason))
	};
	const templateAt = (index) => result.items.length === items.length ? items[index]?.template : void 0;
	const loaded = result.items.flatMap((item, index) => readItems(reveal(itemText(item)), templateAt(index)));
	if (loaded.every(isRead)) return {
		kind: "done",
		items: loaded,
		patches: []
	};
	const template = firstDoubt(items)?.template;
	return {
		kind: "failed",
		failure: {
			cause: "output",
			reason: UNUSABLE_OUTPUT,
			template
		}
	};
}
// src/helm/post-render/hooks.ts
function hookStrategy(release, { flux, gates }) {
	if (!require_group_by.atLeast(flux, 9)) return require_group_by.atLeast(flux, 8) && !require_group_by.atLeast(flux, 8, 6) ? "combined" : "nohooks";
	const chosen = require_group_by.textAt(release, "spec", "postRenderStrategy");
	if (chosen === "combined" || chosen === "separate" || chosen === "nohooks") return chosen;
	return gates.helm3Defaults ? "nohooks" : "combined";
}
const readAsHelm = ({ object, text, template }) => text !== void 0 && readBounded(text, "helm", template ?? "a hook") || [object];
const holdsHook = (item) => (item.object ? [item.object] : readAsHelm(item)).some(require_group_by.isHook);
function readHiddenHook(item) {
	return readAsHelm(item).flatMap(unwrapLists).filter(require_group_by.isKubeObject).map((object) => ({
		object,
		template: item.template
	}));
}
// src/helm/post-render/post-render.ts
const memoizeItems = require_group_by.memoizeByOwner();
const parserOf = require_group_by.memoized((_) => require_group_by.sharingSchemas("kustomize"));
async function postRender({ runtime }, release, documents, platform, options) {
	const chain = chainOf$1(release, platform, options);
	const strategy = hookStrategy(release, platform);
	const inputs = [JSON.stringify([strategy, chain]), ...documents.flatMap(({ template, text }) => [template, text])];
	const compute = async () => {
		const items = documents.flatMap(({ text, template }) => memoizeItems(runtime, text, () => readItems(text, template, parserOf(runtime))).map((item) => ({
			...item,
			template
		})));
		const value = await renderStreams(runtime, chain, strategy, items);
		if (value.kind === "failed") for (const { text } of documents) maskSecretsIn(runtime.secrets, text);
		const texts = () => [JSON.stringify(chain), ...documents.map(({ text }) => text)];
		return {
			value,
			keep: value.kind === "done" && options.cacheable && !texts().some(mayHoldSecretValues)
		};
	};
	const result = await memoizeResult(runtime, ["post-render", ...inputs], compute, options.cacheable);
	if (result.kind === "failed") return result;
	const common = require_group_by.fieldsAt(release, "spec", "commonMetadata");
	const additions = {
		labels: {
			...require_group_by.fieldsAt(common, "labels"),
			"helm.toolkit.fluxcd.io/name": release.metadata.name,
			"helm.toolkit.fluxcd.io/namespace": require_group_by.textAt(release.metadata, "namespace") ?? "default"
		},
		annotations: require_group_by.fieldsAt(common, "annotations")
	};
	const stamped = result.manifests.map(({ object, template }) => ({
		object: withMetadata(object, additions),
		template
	}));
	const hooks = result.hidden.map(({ object, template }) => ({
		object: withMetadata(object, {}),
		template
	}));
	return {
		kind: "done",
		manifests: [...stamped, ...hooks],
		patches: result.patches
	};
}
async function renderStreams(runtime, chain, strategy, items) {
	const hooks = strategy === "combined" ? [] : items.filter(holdsHook);
	const templates = items.filter((item) => !hooks.includes(item));
	const hidden = strategy === "nohooks" ? hooks.flatMap(readHiddenHook) : [];
	const streams = (strategy === "separate" ? [hooks, templates] : [templates]).filter((group) => strategy === "combined" || group.length > 0);
	if (streams.length === 0) return {
		kind: "done",
		manifests: [],
		hidden,
		patches: runOnNothing(chain)
	};
	const manifests = [];
	let patches = [];
	for (const stream of streams) {
		const result = await runChain(runtime, chain, stream);
		if (result.kind === "failed") return streams.length === 1 ? result : {
			kind: "failed",
			failure: {
				...result.failure,
				repair: void 0
			}
		};
		manifests.unshift(...result.items.map(({ object, template }) => ({
			object,
			template
		})));
		patches = result.patches.map((outcome, index) => combine(outcome, patches[index]));
	}
	return {
		kind: "done",
		manifests,
		hidden,
		patches
	};
}
function combine(outcome, onHooks) {
	if (!onHooks) return outcome;
	const selected = [...outcome.selected, ...onHooks.selected];
	const changed = [...outcome.changed, ...onHooks.changed];
	return {
		...outcome,
		selected,
		changed,
		repair: void 0,
		...selected.length > 0 && { miss: void 0 }
	};
}
// src/helm/render.ts
const REVISIONS = {
	base: 2,
	head: 3,
	again: 4
};
const COMMITS = {
	base: "0".repeat(12),
	head: "1".repeat(12),
	again: "1".repeat(12)
};
const IN_SOURCE = {
	kind: "chart",
	values: [],
	text: "",
	source: true
};
async function renderRelease(context, request, inTurn = (render) => render()) {
	const { inputs, platform, hiddenIn } = request;
	const resolved = await resolveChart({
		...context,
		platform,
		hiddenIn,
		revision: COMMITS[request.role]
	}, inputs.supply);
	return inTurn(() => renderChart(context, request, resolved));
}
async function renderChart(context, request, resolved) {
	const { release } = request;
	const values = valuesOf(request, release.object, "source");
	if ("kind" in values) return {
		...resolved,
		failures: [...resolved.failures, values]
	};
	if (!resolved.chart) return resolved;
	const { stored } = request;
	const chart = withTraits(stored?.gives === "package" ? stored.chart : resolved.chart, values);
	const apis = [...new Set(await request.apis(chart))].sort();
	const twinValues = valuesOf(request, require_group_by.twinOf(release), "twin");
	const dummies = "kind" in twinValues ? { tree: {} } : twinValues;
	const secretValues = differingLeaves([release.object, values.tree], [require_group_by.twinOf(release), dummies.tree]);
	const rendered = stored?.gives === "defaults" ? withTraits(withDefaultsOf(stored.chart, chart), values) : chart;
	const job = {
		...request,
		chart: rendered,
		apis,
		cacheable: secretValues.length === 0 && !request.live
	};
	const real = await run(context, job, release.object, values);
	const skipSchema = !real.failures.some((failure) => failure.kind === "helm" && failure.error.cause === "schema");
	const twinJob = {
		...job,
		probe: false,
		skipSchema
	};
	const twin = secretValues.length > 0 ? await run(context, twinJob, require_group_by.twinOf(release), dummies) : void 0;
	const chartText = () => chart.files.paths.flatMap((file) => [file, require_group_by.textOf(chart.files.read(file))]);
	const publicText = () => [JSON.stringify([
		require_group_by.twinOf(release),
		dummies,
		twin?.objects
	]), chartText()].join();
	const result = twin ? redact(new Redactor(context.runtime.secrets, secretValues, publicText), real, twin) : real;
	for (const { object, sensitive } of result.objects ?? []) {
		maskSecret(context.runtime.secrets, object, sensitive !== void 0);
		if (sensitive) maskSecret(context.runtime.secrets, sensitive.twin);
		if (!sensitive) context.runtime.secrets.allow(object.metadata.name);
	}
	const probe = {
		...probeOf(context, job, values),
		twin: dummies.tree
	};
	return {
		...result,
		chart,
		apis,
		probe,
		values: values.tree,
		failures: [...resolved.failures, ...result.failures]
	};
}
function probeOf(context, job, values) {
	const outputOf = async (changes, given) => {
		const result = await template(context, {
			...job,
			...changes
		}, job.release.object, given);
		return result.kind === "rendered" ? [...result.documents, ...result.crds].map(({ text }) => text).join("---\n") : void 0;
	};
	return {
		output: () => outputOf({}, values),
		outputWith: (tree, role) => {
			const integers = values.integers?.filter(({ path }) => require_group_by.valueAt(tree, ...path) === require_group_by.valueAt(values.tree, ...path));
			return outputOf({
				skipSchema: true,
				role: role ?? job.role
			}, {
				tree,
				integers
			});
		}
	};
}
function redact(redactor, real, twin) {
	const [other] = twin.failures;
	const failures = real.failures.map((failure) => {
		if ((0, node_util.isDeepStrictEqual)(failure, other)) return failure;
		if (failure.kind === "helm") return {
			...failure,
			error: {
				...failure.error,
				text: redactor.error(failure.error.text)
			}
		};
		if (failure.kind !== "patch") return failure;
		const partsOf = ({ object, actual, sought, gap }) => ({
			object,
			actual,
			sought,
			gap
		});
		const twinParts = other?.kind === "patch" ? partsOf(other.failure) : void 0;
		const parts = redactor.value(partsOf(failure.failure), twinParts);
		const { gap, reason } = failure.failure;
		const found = gap?.found.kind === "map" && parts.gap ? {
			...parts.gap.found,
			kind: "map"
		} : gap?.found;
		const shown = {
			...parts,
			gap: gap && {
				...gap,
				found
			},
			reason: redactor.error(reason)
		};
		return {
			...failure,
			failure: {
				...failure.failure,
				...shown
			}
		};
	});
	const twins = twin.objects?.map(({ object }) => object);
	return {
		...real,
		failures,
		objects: real.objects && redactor.objects(real.objects, twins)
	};
}
function withTraits(chart, values) {
	const traits = traitsWithValues(chart, values);
	return [
		"lookup",
		"volatile",
		"clock"
	].every((trait) => traits[trait] === chart.traits[trait]) ? chart : Object.create(chart, { traits: { value: traits } });
}
function valuesOf({ inputs, hiddenValues, live }, release, side) {
	if (live?.values) return { tree: live.values };
	const composed = composeValues(release, inputs.values.map((input) => input[side]));
	if (composed.kind === "composed") return hiddenValues ? {
		...composed.values,
		tree: mergeValues(hiddenValues, composed.values.tree)
	} : composed.values;
	const { entry, line, reason } = composed;
	const input = inputs.values[entry];
	return {
		kind: "values",
		at: input?.source.kind === "text" ? {
			kind: "input",
			object: input.id,
			path: input.path,
			line
		} : atField("spec", "valuesFrom", entry, "valuesKey"),
		name: input?.id.name ?? "",
		reason
	};
}
async function run(context, job, release, values) {
	const { chart, platform, probe } = job;
	const rendered = await template(context, job, release, values);
	if (rendered.kind === "unreachable") return { failures: [{
		kind: "schema-unreachable",
		at: IN_SOURCE,
		reason: rendered.reason
	}] };
	if (rendered.kind === "failed") {
		const { cause, ...place } = rendered.error;
		return { failures: [{
			kind: "helm",
			at: {
				kind: "chart",
				...place,
				source: cause === "kube-version" || cause === "chart"
			},
			error: rendered.error
		}] };
	}
	const options = {
		cacheable: job.cacheable && !chart.traits.clock,
		probe,
		chartName: chart.name
	};
	const result = await postRender(context, release, rendered.documents, platform, options);
	if (result.kind === "failed") return { failures: [{
		kind: "patch",
		at: atField(),
		failure: result.failure
	}] };
	const crds = readCrds(context.runtime, rendered.crds);
	const definitions = [...crds, ...result.manifests].map(({ object }) => object).filter(require_group_by.isCrd);
	return {
		objects: result.manifests.map((each) => ({
			...each,
			object: inNamespace(each.object, release, definitions)
		})),
		crds,
		patches: result.patches,
		failures: []
	};
}
async function template(context, job, release, values) {
	const { chart, role } = job;
	const render = (upgrade, flux = job.platform.flux) => helmTemplate(context, {
		...job,
		platform: {
			...job.platform,
			flux
		},
		...releaseIdentity(release),
		hidesName: !(0, node_util.isDeepStrictEqual)(releaseIdentity(release), releaseIdentity(require_group_by.twinOf(job.release))),
		values,
		upgrade,
		revision: job.upgrade ? REVISIONS[role] : 1,
		skipSchema: job.skipSchema || require_group_by.valueAt(release, "spec", job.upgrade ? "upgrade" : "install", "disableSchemaValidation") === true,
		sample: role
	});
	const result = await render(job.upgrade);
	if (mayLackNullDefault(result, job.platform.flux)) {
		const withNulls = await render(job.upgrade, require_group_by.fluxMinor(7));
		if (withNulls.kind === "rendered") return withNulls;
	}
	const asInstall = result.kind === "failed" && job.upgrade && chart.traits.lookup && chart.traits.observes.includes("action") ? await render(false) : void 0;
	return asInstall?.kind === "rendered" ? asInstall : result;
}
function mayLackNullDefault(result, flux) {
	return require_group_by.atLeast(flux, 8) && !require_group_by.atLeast(flux, 8, 8) && result.kind === "failed" && /missing propert/.test(result.error.text);
}
function inNamespace(object, release, crds) {
	const { namespace, ...metadata } = object.metadata;
	if (isNamespaced(object, crds) === false) return namespace ? {
		...object,
		metadata
	} : object;
	return namespace ? object : {
		...object,
		metadata: {
			...metadata,
			namespace: releaseIdentity(release).namespace
		}
	};
}
// src/cluster/render.ts
const UNREACHABLE = [
	"tool",
	"remote-unreachable",
	"chart-unreachable",
	"schema-unreachable",
	"distribution-unreachable"
];
const UNKNOWN = [
	"limit",
	"input-unsupported",
	"input-elsewhere",
	"patch-encrypted",
	"set-unsupported",
	"set-live-inputs",
	"foreign-source",
	"revision-missing",
	"path-variable",
	"chart-hidden",
	"chart-elsewhere",
	"source-opaque",
	"distribution-hidden"
];
const isUnreachable = ({ kind }) => UNREACHABLE.includes(kind);
const isUnread = (failure) => isUnreachable(failure) || UNKNOWN.includes(failure.kind);
const memoizeRender = require_group_by.memoizeByOwner();
function renderTarget(context, graph, target, given) {
	const conditions = {
		...given,
		probe: given.probe && patchPathsOf(target).length > 0
	};
	const { platform, role, upgrade, probe, apis, hiddenValues, stored } = conditions;
	const key = JSON.stringify([
		platform,
		role,
		upgrade,
		probe,
		apis,
		hiddenValues,
		stored?.gives,
		stored?.chart.digest
	]);
	return memoizeRender(target, key, async () => {
		const output = await outputOf(context, graph, target, conditions).catch((error) => ({ failures: [{
			...require_js_yaml.stopFor(error),
			at: atField()
		}] }));
		return {
			target,
			owner: target.object,
			conditions,
			...output,
			rendered: output.resources !== void 0,
			resources: output.resources ?? [],
			crds: output.crds ?? [],
			patches: output.patches ?? [],
			failures: output.failures ?? [],
			rerender: (changes) => renderTarget(context, graph, target, {
				...conditions,
				...changes
			})
		};
	});
}
async function outputOf(context, graph, target, conditions) {
	if (target.kind === "Kustomization") return kustomizationOutput(target.kustomization, conditions.probe);
	const output = await (target.kind === "HelmRelease" ? releaseOutput(context, graph, target, conditions) : timedTurn(context, () => instanceOutput(context, target, target.resource, conditions.probe)));
	context.progress(`Rendered ${require_group_by.describeId(target.id)}`);
	return output;
}
const timedTurn = (context, render) => context.limit(async () => {
	const start = performance.now();
	return {
		...await render(),
		milliseconds: performance.now() - start
	};
});
async function releaseOutput(context, graph, target, conditions) {
	const { resource, inputs } = target;
	const { objects, crds = [], ...rest } = await renderRelease(context, {
		...conditions,
		release: resource,
		inputs,
		apis: async (chart) => [...conditions.apis, ...await apisInGit(graph, chart, conditions.platform)],
		hiddenIn: (value) => hiddenIn(context, target, value)
	}, (render) => timedTurn(context, render));
	return {
		...rest,
		resources: objects && emittedResources(resource, objects),
		crds: emittedResources(resource, crds)
	};
}
async function instanceOutput(context, target, resource, probe) {
	const { object, sensitive } = resource;
	const { version, artifact } = require_group_by.fieldsAt(object, "spec", "distribution");
	const causes = hiddenIn(context, target, [version, artifact]);
	if (causes.length > 0) return { failures: [{
		kind: "distribution-hidden",
		at: atField("spec", "distribution"),
		causes
	}] };
	const result = await buildInstance(context, object, {
		probe,
		cacheable: !sensitive
	});
	const redactor = sensitive && new Redactor(context.runtime.secrets, differingLeaves(object, sensitive.twin), () => JSON.stringify(sensitive.twin));
	if (result.kind === "failed") {
		const reason = redactor?.error(result.failure.reason) ?? result.failure.reason;
		return { failures: [{
			kind: "patch",
			at: atField(),
			failure: {
				...result.failure,
				reason
			}
		}] };
	}
	if (result.kind !== "done") return { failures: [{
		kind: `distribution-${result.kind}`,
		at: atField(...result.path),
		reason: result.reason
	}] };
	const spec = {
		...require_group_by.fieldsAt(sensitive?.twin, "spec"),
		distribution: {
			...require_group_by.fieldsAt(sensitive?.twin, "spec", "distribution"),
			version,
			artifact
		}
	};
	const twin = sensitive && await buildInstance(context, {
		...sensitive.twin,
		spec
	}, { probe: false });
	const twins = twin?.kind === "done" ? twin.manifests.map((each) => each.object) : [];
	return {
		resources: emittedResources(resource, redactor?.objects(result.manifests, twins) ?? result.manifests),
		patches: result.patches
	};
}
async function kustomizationOutput(kustomization, probe) {
	const { failed, resources, failures } = await kustomization.build();
	if (failed) return { failures };
	return {
		resources: isPlainFolder(kustomization) ? resources.map(inSomeNamespace) : resources,
		patches: probe && !failures.some(isUnreachable) ? await specPatchOutcomes(kustomization, resources) : [],
		failures
	};
}
function inSomeNamespace(resource) {
	if (resource.object.metadata.namespace || !isNamespaced(resource.object, [])) return resource;
	const move = (object) => ({
		...object,
		metadata: {
			...object.metadata,
			namespace: "default"
		}
	});
	const { object, sensitive } = resource;
	return {
		...resource,
		id: require_group_by.idOf(move(object)),
		object: move(object),
		sensitive: sensitive && {
			twin: move(sensitive.twin),
			redacted: move(sensitive.redacted)
		}
	};
}
function unservedApis({ chart, apis }) {
	return chart && apis ? customApisAskedBy(chart).filter((api) => !apis.includes(api)) : [];
}
// src/cluster/summary.ts
const crdsApplied = ({ owner, crds }, action) => crdPolicyOf(owner, action) === "Skip" ? [] : crds;
const crdsEverApplied = (result) => [...new Set([...crdsApplied(result, "install"), ...crdsApplied(result, "upgrade")])];
function installedBy(result) {
	return [...crdsEverApplied(result), ...result.resources.filter(({ object }) => !require_group_by.isTestHook(object))];
}
function unreadOf(failures) {
	return failures.some(isUnreachable) ? "unreachable" : failures.some(isUnread) ? "unknown" : void 0;
}
function isPinned(supply) {
	const isExact = (version) => /^v?\d+\.\d+\.\d+([-+_][\w.+-]+)?$/.test(String(version));
	if (supply.kind === "chart") {
		const { from, spec } = supply;
		return from.kind === "remote" && from.source.kind === "HelmRepository" ? isExact(spec.version) : isPinned(from);
	}
	if (supply.kind !== "remote") return supply.kind === "own";
	const { digest, commit, semver, name, tag } = require_group_by.fieldsAt(supply.source, "spec", "ref");
	return Boolean(digest || commit) || !name && isExact(semver ?? tag);
}
const distinct = (ids) => [...new Map(ids.map((id) => [require_group_by.idKey(id), id])).values()];
const digested = (id) => ({
	...id,
	name: require_group_by.digestOf([id.name]).slice(0, 8)
});
const publicId = ({ id, guess }) => guess && guess !== "name" && id.kind === "*" ? digested(id) : id;
function mayProvide({ provides }, id) {
	const hidden = digested(id);
	return provides.some((given) => covers(given, id) || covers(given, hidden));
}
const namesIn = (object) => [...provisionsOf(object, "any"), ...referencesIn(object, "any")].map(({ id }) => id);
const storeOnce = require_group_by.memoizeByOwner();
async function summarise(cache, target, platform, render) {
	const key = target.kind === "HelmRelease" && isPinned(target.inputs.supply) ? require_group_by.digestOf([
		"summary with references",
		target.resource.text,
		fingerprintOf(target.inputs),
		JSON.stringify(platform)
	]) : void 0;
	const cached = key && cache.get(key);
	if (cached) return JSON.parse(cached.toString());
	const result = await render();
	const resources = installedBy(result);
	const summary = {
		ids: resources.map(({ id }) => id),
		provides: distinct(resources.flatMap((resource) => resource.kind === CRD.kind ? resource.id : providedBy(resource).map(publicId))),
		needs: distinct(needsOf(target, result.rendered ? resources : void 0).map(({ id }) => id)),
		defines: crdsAmong(resources).map(({ object }) => kindDefinedBy(object)),
		asks: result.chart ? customApisAskedBy(result.chart).map(groupOfApi) : [],
		unread: unreadOf(result.failures)
	};
	const namesAreSafe = [target.resource ?? [], resources].flat().every((resource) => !resource.sensitive || (0, node_util.isDeepStrictEqual)(namesIn(require_group_by.redactedOf(resource)), namesIn(resource.object)));
	if (key && result.rendered && namesAreSafe) storeOnce(cache, key, () => cache.put(key, JSON.stringify(summary)));
	return summary;
}
// src/flux/input-index.ts
const variablesIn = (text) => [...text.matchAll(/\$\{#?(\w+)/g)].map(([, name]) => name);
const variablesOf = require_group_by.perContent((content) => variablesIn(require_group_by.textOf(content)));
const composedIn = (text) => /\$\{|<</.test(text) ? [...text.matchAll(/\b(?:name|chart|value)["']?: *(?:&\S+ +)?["']?((?:[\w./-]*(?:\$\{[^}\n]*\}+|<<[^>\n]*>>))+[\w./-]*)/g)].map(([, name]) => name) : [];
const composedOf = require_group_by.perContent((content) => composedIn(require_group_by.textToSearch(content)));
const memoizeMention = require_group_by.memoizeByOwner();
const holdsName = (content, name) => memoizeMention(content, name, () => require_group_by.mentions(require_group_by.textToSearch(content), name));
function matcherOf(written, known) {
	const substitute = (all, variable) => {
		const value = known.get(variable)?.value ?? "";
		return /^[\w./-]+$/.test(value) ? value : all;
	};
	const names = new Set(written.map((text) => require_group_by.nameOf(require_group_by.cleanPath(text.replace(/(?<!\$)\$\{(\w+)\}/g, substitute)))));
	const open = [...names].filter(require_group_by.holdsExpression);
	return (name) => names.has(name) || open.some((text) => require_group_by.couldBecome(text, name));
}
const isEncrypted = require_group_by.perContent((content) => require_group_by.splitDocuments(require_group_by.textOf(content)).every(({ text }) => !text.includes("Secret") || isCiphertext(text)));
const COPYING = /"(replacements|vars|transformers)"/i;
const CHANGING_KINDS = /allowKindChange|path\W+\/kind\b/i;
const RENAMING = /"(namePrefix|nameSuffix|replacements|vars|transformers|generators|allowNameChange)"|\/metadata(\/name\b|(?![/\w]))/i;
function inputIndexOf(files, { closure, top }) {
	const inputs = [...closure.files].map(([file, role]) => ({
		role,
		content: files.read(file)
	}));
	const resources = inputs.filter(({ role }) => role === "resource").map(({ content }) => content);
	const settings = require_group_by.once(() => JSON.stringify([...closure.kustomizations.values()]));
	const texts = require_group_by.once(() => [settings().replaceAll("\\n", "\n"), ...inputs.map(({ content }) => require_group_by.textToSearch(content))]);
	const yields = new Map();
	const holds = (content, kind) => {
		const kinds = require_group_by.kindsOf(content);
		return kinds.has(kind) || kinds.has("*") || kinds.has("ResourceSet") && require_group_by.textOf(content).includes(kind);
	};
	const generates = (kind) => kind === "ConfigMap" && /"(configMapGenerator|generators)"/i.test(settings()) || kind === "Secret" && /"(secretGenerator|generators)"/i.test(settings());
	const rewrites = (pattern) => require_group_by.once(() => pattern.test(settings()) || inputs.some(({ role, content }) => (role === "patch" || role === "plugin") && pattern.test(require_group_by.textOf(content))));
	const patchTexts = () => [texts()[0], ...inputs.flatMap(({ role, content }) => role === "patch" || role === "plugin" ? require_group_by.textOf(content) : [])];
	const [renames, changesKinds] = [rewrites(RENAMING), rewrites(CHANGING_KINDS)];
	const composedAmong = (wanted) => {
		const written = require_group_by.once(() => [...composedIn(texts()[0]), ...inputs.flatMap(({ content }) => wanted(require_group_by.textToSearch(content)) ? composedOf(content) : [])]);
		const matcher = require_group_by.memoized((known) => matcherOf(written(), known));
		return (name, known) => matcher(known)(name);
	};
	const composed = composedAmong(() => true);
	const composedReferences = composedAmong((text) => /valuesFrom|sourceRef|chartRef|\bchart\b/.test(text));
	return {
		mayYield: (kind) => require_group_by.memoize(yields, kind, () => resources.some((content) => holds(content, kind)) || generates(kind) || changesKinds()),
		mayYieldKustomizations: resources.some((content) => holds(content, "Kustomization") && require_group_by.textOf(content).includes("kustomize.toolkit.fluxcd.io/v")),
		mayReadSecrets: require_group_by.once(() => {
			const holders = resources.filter((content) => holds(content, "Secret"));
			if (generates("Secret") || changesKinds() || !holders.every(isEncrypted)) return true;
			return holders.length > 0 && COPYING.test(settings()) && patchTexts().some(mayHoldSecretValues);
		}),
		likelyYields: (kind, name) => resources.some((content) => holds(content, kind) && holdsName(content, name)) || generates(kind) && require_group_by.mentions(settings(), name.replace(/-[a-z0-9]{10}$/, "")),
		mayCompose: (name, known) => renames() || changesKinds() || composed(name, known),
		mayRefer: (name, known) => COPYING.test(settings()) || composedReferences(name, known),
		mayYieldIn: (namespace) => typeof top.namespace !== "string" || require_group_by.couldBecome(top.namespace, namespace) || COPYING.test(settings()) || "patchesJson6902" in top || resources.some((content) => holds(content, "ResourceSet")),
		mentions: (name) => texts().some((text) => require_group_by.mentions(text, name)),
		matches: (pattern) => texts().some((text) => pattern.test(text)),
		variables: require_group_by.once(() => new Set([...variablesIn(settings()), ...inputs.flatMap(({ content }) => variablesOf(content))])),
		hasRemotes: closure.remotes.length > 0
	};
}
// src/flux/handover.ts
const shareSource = (one, other) => require_group_by.idKey(sourceOf(one)) === require_group_by.idKey(sourceOf(other));
function waitsFor(graph, waiter, other) {
	const reached = new Set([waiter]);
	for (const each of reached) for (const entry of require_group_by.listAt(each, "spec", "dependsOn")) {
		const namespace = require_group_by.textAt(entry, "namespace") ?? require_group_by.idOf(each).namespace;
		const key = require_group_by.idKey(fluxId("Kustomization", namespace, require_group_by.textAt(entry, "name") ?? ""));
		const next = graph.parts.byName.get(key)?.object;
		if (!next || require_group_by.textAt(entry, "readyExpr") || !shareSource(each, next)) continue;
		if (key === require_group_by.identityOf(other)) return true;
		reached.add(next);
	}
	return false;
}
function buildUnderOldSpec(context, graph, earlier, { artifact }) {
	const plan = planOf(artifact, earlier.object, graph.parts.settings.flux);
	const inputIndex = inputIndexOf(artifact.files, plan);
	const old = createKustomization(context, {
		...earlier,
		artifact,
		plan,
		inputIndex,
		needsEveryVariable: async () => true
	});
	return old.key() === earlier.key() ? earlier.build() : old.build();
}
function shareEntryFolder(one, other) {
	const entryOf = ({ kustomization }) => kustomization.resource ? entryOf(kustomization.resource) : kustomization;
	return require_group_by.identityOf(entryOf(one).object) === require_group_by.identityOf(entryOf(other).object);
}
// src/apply/deletion.ts
const chainOf = (deletion) => deletion.after ? [...chainOf(deletion.after), deletion] : [deletion];
// src/cluster/contents.ts
function namespacesOfRelease({ object }) {
	const { namespace, storageNamespace } = releaseIdentity(object);
	return [namespace, storageNamespace];
}
async function installedAmong(cluster, releases, isWanted) {
	const found = releases.map(async (release) => {
		const target = await cluster.targetOf(release);
		return (await cluster.summaryOf(target)).ids.some(isWanted) ? (await cluster.render(target)).resources : [];
	});
	return (await Promise.all(found)).flat().filter(({ id, object }) => isWanted(id) && !require_group_by.isTestHook(object));
}
const known = new WeakMap();
function contentsOf(cluster, container) {
	const find = async () => {
		const { object, kind, id } = container;
		if (require_group_by.isCrd(object)) return (await cluster.list(kindDefinedBy(object))).items;
		if (kind !== "Namespace" || id.group !== "") return [];
		const isInside = ({ namespace }) => namespace === id.name;
		const manifests = await resourcesOf(cluster.graph.kustomizations.filter((each) => mayReferTo(each, id.name) || each.variables.active && each.inputIndex.mayYieldIn(id.name) && each.inputIndex.matches(/namespace"?: *"?[\w-]*\$\{/)));
		const releases = ofKind(manifests, "HelmRelease").filter(({ text }) => require_group_by.mentions(text, id.name));
		const visitors = releases.filter((each) => !isInside(each.id) && namespacesOfRelease(each).includes(id.name));
		return [
			...manifests.filter((each) => isInside(each.id)),
			...visitors,
			...await installedAmong(cluster, releases, isInside)
		];
	};
	const isBeside = (other) => (destinationOf(other) === destinationOf(container) || other.kind === "HelmRelease" && destinationBehind(other) === destinationOf(container)) && shareEntryFolder(other, container);
	return require_group_by.memoize(require_group_by.memoize(known, cluster, () => new WeakMap()), container, async () => (await find()).filter(isBeside));
}
// src/apply/helm-deletions.ts
const IF_NOT_LOOKED_UP = "the chart's `lookup` does not decide otherwise in the cluster";
const ownedByHelm = (resources) => resources.filter(({ object }) => !require_group_by.isHook(object));
function uninstalledWith({ resources }) {
	return ownedByHelm(resources).filter(({ object }) => !survivesUninstall(object));
}
function lossOfMoved(plan, before, copy) {
	const overwritten = crdsAreUpdated(plan);
	const [keptBefore, keptInCopy] = [survivesDropping(before), survivesDropping(copy)];
	if (!overwritten || keptBefore === keptInCopy) return keptBefore ? void 0 : [];
	if (overwritten.length === 0) return keptInCopy ? void 0 : [];
	return [keptInCopy ? IF_CLIENT_SIDE : IF_SERVER_SIDE];
}
function dropped(plan, base) {
	const remaining = require_group_by.byIdentity(plan.resources.filter(({ object }) => !require_group_by.isHook(object)));
	const crds = require_group_by.byIdentity(plan.crds);
	return ownedByHelm(base.resources).flatMap((resource) => {
		const { object, template } = resource;
		if (remaining.has(require_group_by.identityOf(object))) return [];
		const copy = crds.get(require_group_by.identityOf(object));
		const clauses = copy ? lossOfMoved(plan, object, copy) : survivesDropping(object) ? void 0 : [];
		if (!clauses) return [];
		const mayBeKept = [base.chart, plan.chart].some((chart) => readsBack(chart, template, object)) || object.kind !== "StatefulSet" && kindsLookedUp(plan.chart, template).size > 0;
		return [{
			resource,
			cause: copy ? "moved" : "dropped",
			conditions: mayBeKept ? [...clauses, IF_NOT_LOOKED_UP] : clauses
		}];
	});
}
function recreatedHooks(plan, base, head) {
	const { action } = applyMethod(plan);
	return head.resources.flatMap((resource) => {
		const { object, template } = resource;
		if (!hookEventsOf(plan.owner, object).some((event) => event.endsWith(action)) || !lostWith(object) || !hookIsDeleted(object, "before-hook-creation")) return [];
		const before = base.resources.find((other) => require_group_by.identityOf(other.object) === require_group_by.identityOf(object))?.object;
		if (!before || !require_group_by.isHook(before) && !survivesDropping(before)) return [];
		const clauses = presenceOf(plan, base, before);
		if (!clauses) return [];
		return [{
			resource,
			cause: "hook",
			conditions: readsBack(plan.chart, template, object) ? [...clauses, IF_NOT_LOOKED_UP] : clauses
		}];
	});
}
function deletedByHelm(plan, target) {
	const { base, head } = target;
	if (!base || !plan.base) return [];
	const reinstalled = (resource) => ({
		resource,
		cause: "reinstalled",
		conditions: readsBack(base.chart, resource.template, resource.object) ? [IF_NOT_LOOKED_UP] : []
	});
	return [...isReinstalled(plan) ? uninstalledWith(base).map(reinstalled) : head.rendered ? dropped(plan, base) : [], ...recreatedHooks(plan, base, head)].map((each) => ({
		...each,
		target,
		by: plan.owner
	}));
}
// src/apply/prune.ts
const nameOf = (object) => require_group_by.describeId(require_group_by.idOf(object));
const isSuspended = (object) => require_group_by.valueAt(object, "spec", "suspend") === true;
const prunes = (object) => require_group_by.valueAt(object, "spec", "prune") === true;
const IF_PRUNED = "whatever applies this folder prunes it";
const appliedAtHead = require_group_by.memoized(({ targets }) => {
	const resources = targets.flatMap(({ head }) => head.resources);
	return require_group_by.groupBy(resources, liveKey);
});
async function heirOf(change, resource) {
	const { head } = change;
	const near = appliedAtHead(change).get(liveKey(resource)) ?? [];
	const isOther = (other) => !sameApplier(other, resource);
	if (near.length > 0 || !(isApplier(resource) || lostWith(resource.object))) return near.find(isOther) ?? near[0];
	return (resource.id.name === "flux-system" || resource.id.name.endsWith(".toolkit.fluxcd.io") ? (await head.list(resource.id)).items : [await head.graph.find(resource.id) ?? []].flat()).findLast((other) => liveKey(other) === liveKey(resource) && shareEntryFolder(other, resource));
}
function alwaysWaits({ head, base }, object, other) {
	const [earlier, now] = [base, head].map((end) => end?.graph.counterpart({ object }));
	if (!now || !waitsFor(head.graph, now.object, other)) return false;
	const parent = earlier?.resource?.kustomization.object;
	return !base || !parent || [other, parent].some((each) => waitsFor(base.graph, earlier.object, each));
}
async function handover(change, deletion, first) {
	const { base, targets } = change;
	const { resource, heir, by, cause } = deletion;
	if (!heir) {
		const isNew = ({ base: was, head: is }) => !(0, node_util.isDeepStrictEqual)(was?.owner, is.owner);
		const unread = targets.find((each) => each.head.target.kind === "Kustomization" && each.head.failures.some(isUnread) && isNew(each));
		return unread ? [`${nameOf(unread.head.owner)}, which could not be read, does not take it over first`] : [];
	}
	if (sameApplier(heir, resource)) return [];
	const next = applierOf(heir);
	if (resource.kustomization.assumed && !shareEntryFolder(heir, resource)) return void 0;
	if (next.kind === "HelmRelease" || next.kind === "Kustomization" && by.kind !== next.kind || isSuspended(next) || next.kind !== "FluxInstance" && leavesAlone(heir)) return [];
	const wasOwner = next.kind === "FluxInstance" ? (await base?.list(require_group_by.idOf(next)))?.items.some(({ object }) => require_group_by.identityOf(object) === require_group_by.identityOf(next)) : (await base?.graph.counterpart(heir.kustomization)?.build())?.resources.some((other) => other.kind === heir.kind && liveKey(other) === liveKey(heir) && sameApplier(other, heir));
	if (wasOwner && next.kind === "FluxInstance") return void 0;
	if (next.kind === "Kustomization" && alwaysWaits(change, first, next)) return void 0;
	if (wasOwner) return [`${nameOf(by)} applied ${require_group_by.describeId(resource.id)} more recently than ${nameOf(next)}`];
	if (cause === "pruned" && next.kind === "Kustomization" && alwaysWaits(change, next, by)) return [];
	return [`${nameOf(by)} acts before ${nameOf(next)} has taken over ${require_group_by.describeId(resource.id)}`];
}
async function unlessSpared(change, deletion) {
	const { resource, conditions } = deletion;
	if (isProtected(resource, change.head.platform.flux)) return [];
	const heir = await heirOf(change, resource);
	const more = await handover(change, {
		...deletion,
		heir
	}, applierOf(chainOf(deletion)[0].resource));
	if (!more) return [];
	const isDecided = deletion.after?.heir && conditions.length > 0;
	return [{
		...deletion,
		heir,
		conditions: isDecided ? conditions : [...conditions, ...more]
	}];
}
async function pruningOf({ head, base }, before, after, gone) {
	const [earlier, now] = [before.target.kustomization, after.target.kustomization];
	if (!earlier.resource) return (resource) => gone.has(resource) ? earlier.assumed ? [IF_PRUNED] : [] : void 0;
	const [old, next] = [earlier.object, now.resource ? now.object : earlier.object];
	const parent = earlier.resource.kustomization;
	const isEdited = (...fields) => fields.some((field) => !(0, node_util.isDeepStrictEqual)(require_group_by.valueAt(old, "spec", field), require_group_by.valueAt(next, "spec", field)));
	const stale = (isEdited("path", "components") || gone.size > 0 && isEdited("prune", "suspend")) && !isSuspended(old) && shareSource(old, next) && !(base && waitsFor(base.graph, old, parent.object)) ? await buildUnderOldSpec(head.context, head.graph, earlier, now) : void 0;
	const kept = stale && !stale.failed && stale.failures.length === 0 && new Set(stale.resources.map(liveKey));
	const appliesItself = require_group_by.identityOf(parent.object) === require_group_by.identityOf(old);
	return (resource) => {
		const byNewSpec = gone.has(resource) && prunes(next);
		const resumed = isSuspended(next) ? [`${nameOf(next)} is resumed`] : [];
		if (!kept || kept.has(liveKey(resource))) return byNewSpec ? resumed : void 0;
		if (!prunes(old)) return byNewSpec && !appliesItself ? [`${nameOf(next)} gets its new spec before the new revision`] : void 0;
		if (appliesItself || byNewSpec && !isSuspended(next)) return [];
		return [`${nameOf(old)} gets the new revision before its new spec`];
	};
}
async function deletedByPruning(change, target, [before, after]) {
	const remaining = require_group_by.groupBy(after.resources, ({ id }) => require_group_by.idKey(id));
	const stays = (resource) => remaining.get(require_group_by.idKey(resource.id))?.some((other) => sameApplier(other, resource) || !(other.emitted || resource.emitted)) ?? false;
	const gone = new Set(before.resources.filter((resource) => !stays(resource)));
	const isWhole = !after.failures.some(({ kind }) => !kind.startsWith("set-"));
	const byKustomization = target.base && target.head.target.kind === "Kustomization" && isWhole ? await pruningOf(change, target.base, target.head, gone) : void 0;
	const byOperator = (resource, { id, kind }) => {
		const now = kind === "FluxInstance" ? target.head.owner : remaining.get(require_group_by.idKey(id))?.[0]?.object;
		const isUnknown = after.failures.some((failure) => "id" in failure && failure.id && require_group_by.sameId(failure.id, id));
		if (!gone.has(resource) || !now || isUnknown) return void 0;
		return hasMark(now, now, "reconcile", "disabled") ? [`${nameOf(now)} is resumed`] : [];
	};
	const found = before.resources.map((resource) => {
		const { emitted } = resource;
		if (emitted?.by.kind === "HelmRelease") return [];
		const conditions = emitted ? byOperator(resource, emitted.by) : byKustomization?.(resource);
		return conditions ? unlessSpared(change, {
			resource,
			target,
			by: applierOf(resource),
			cause: "pruned",
			conditions
		}) : [];
	});
	return (await Promise.all(found)).flat();
}
function finalizing({ resources }, applier) {
	if (!takesItsObjects(applier)) return void 0;
	const serviceAccountName = require_group_by.textAt(applier, "spec", "serviceAccountName");
	const account = require_group_by.idKey(fluxId("ServiceAccount", require_group_by.idOf(applier).namespace, String(serviceAccountName)));
	return serviceAccountName && resources().removed.some(({ id }) => require_group_by.idKey(id) === account) ? [`${nameOf(applier)} acts before its ServiceAccount is deleted`] : [];
}
async function deletedByFinalizer(change, resources, common) {
	const found = resources.map((resource) => unlessSpared(change, {
		...common,
		resource,
		cause: "finalized"
	}));
	return (await Promise.all(found)).flat();
}
function deletedWithFolder(change, target) {
	const { owner: by, resources } = target.base;
	return deletedByFinalizer(change, resources.filter(({ emitted }) => !emitted), {
		target,
		by,
		conditions: [IF_PRUNED]
	});
}
// src/apply/deletions.ts
const PERMANENT_NAMESPACES = [
	"default",
	"kube-system",
	"kube-public"
];
const deletionsOf = require_group_by.memoized(async (change) => {
	const all = new Map();
	const follow = async (first) => {
		for (let level = first; level.length > 0;) {
			const surest = level.toSorted((a, b) => a.conditions.length - b.conditions.length);
			const fresh = [...require_group_by.groupBy(surest, ({ resource }) => liveKey(resource))].filter(([key, [{ resource }]]) => !all.has(key) && !isPermanent(resource));
			const steps = await Promise.all(fresh.map(([, [deletion]]) => followApplier(change, deletion)));
			for (const { deletion } of steps) all.set(liveKey(deletion.resource), deletion);
			level = steps.flatMap(({ next }) => next);
		}
	};
	const folders = change.removedTargets.filter(({ base }) => !base.target.resource && base.target.kustomization.assumed);
	const direct = [...change.targets.map((target) => deletedByTarget(change, target)), ...folders.map((target) => deletedWithFolder(change, target))];
	await follow((await Promise.all(direct)).flat());
	for (const deletion of all.values()) await follow(await deletedWithContainer(change, deletion));
	return [...all.values()];
});
const isPermanent = ({ kind, id }) => kind === "Namespace" && PERMANENT_NAMESPACES.includes(id.name);
async function inventoryOf({ context }, result) {
	const { target, resources, failures } = result;
	const printed = target.kind === "HelmRelease" ? ofKind(resources, "ResourceSet") : [];
	const parts = [{
		resources,
		failures
	}, ...await Promise.all(printed.map((set) => expandSet(context, set, resources)))];
	return {
		resources: parts.flatMap((part) => part.resources),
		failures: parts.flatMap((part) => part.failures)
	};
}
async function deletedByTarget(change, target) {
	const { base, head } = target;
	if (target.history === "unknown" || !head.rendered && head.target.kind !== "HelmRelease") return [];
	const plan = await applyPlanOf(change, target);
	const byUpdate = plan.kind === "HelmRelease" ? deletedByHelm(plan, target) : await deletedByForce(change, plan, target);
	if (!change.base || !base?.rendered || !head.rendered) return byUpdate;
	const inventories = await Promise.all([inventoryOf(change.base, base), inventoryOf(change.head, head)]);
	return [...byUpdate, ...await deletedByPruning(change, target, inventories)];
}
async function targetAtBase({ removedTargets }, base, target) {
	return removedTargets.find((each) => each.base.target === target) ?? {
		base: await base.render(target, {
			role: "base",
			probe: false
		}),
		pruned: true
	};
}
async function followApplier(change, deletion) {
	const { base } = change;
	const { resource } = deletion;
	const isOrphaned = require_group_by.isCrd(deletion.by) || deletion.cause === "finalized" && deletion.by.kind === "FluxInstance";
	const more = isApplier(resource) && !isOrphaned && finalizing(change, resource.object);
	if (!base || !more) return {
		deletion,
		next: []
	};
	const common = {
		by: resource.object,
		after: deletion,
		conditions: [...deletion.conditions, ...more]
	};
	const finalize = async (target, own) => ({
		deletion,
		next: await deletedByFinalizer(change, own, {
			...common,
			target
		})
	});
	if (resource.kind === "ResourceSet") {
		const siblings = resource.emitted?.siblings ?? (await resource.kustomization.build()).resources;
		return finalize(deletion.target, (await expandSet(base.context, resource, siblings)).resources);
	}
	if (resource.kind === "Kustomization") {
		const kustomization = base.graph.counterpart(resource);
		const target = kustomization && await targetAtBase(change, base, kustomizationTarget(kustomization));
		if (target && !target.base.rendered && target.base.failures.some(isUnread)) return {
			deletion: {
				...deletion,
				unread: target
			},
			next: []
		};
		return finalize(target ?? deletion.target, target?.base.resources.filter(({ emitted }) => !emitted) ?? []);
	}
	const target = await targetAtBase(change, base, await base.targetOf(resource));
	if (resource.kind === "FluxInstance") return finalize(target, target.base.resources);
	return {
		deletion: target.base.rendered ? deletion : {
			...deletion,
			unread: target
		},
		next: uninstalledWith(target.base).map((each) => ({
			...common,
			target,
			resource: each,
			cause: "uninstalled"
		}))
	};
}
async function deletedWithContainer(change, after) {
	const { resource: container, target, conditions } = after;
	const { object: by, kind, id } = container;
	if (!change.base || kind !== "Namespace" && kind !== "CustomResourceDefinition") return [];
	const defined = require_group_by.isCrd(by) && kindDefinedBy(by);
	const isInside = (each) => (defined ? each.kind === defined.kind && each.id.group === defined.group : each.id.namespace === id.name) && destinationOf(each) === destinationOf(container) && shareEntryFolder(each, container);
	const { added, removed } = change.resources();
	const isNew = new Set(added.map(liveKey));
	const staying = (await contentsOf(change.head, container)).filter((each) => !isNew.has(liveKey(each)));
	return [...removed, ...staying].filter(isInside).map((resource) => ({
		resource,
		target,
		by,
		cause: "contained",
		after,
		conditions
	}));
}
Object.defineProperty(exports, "ADMISSION_GROUP", {
	enumerable: true,
	get: function() {
		return ADMISSION_GROUP;
	}
});
Object.defineProperty(exports, "CIPHERTEXT", {
	enumerable: true,
	get: function() {
		return CIPHERTEXT;
	}
});
Object.defineProperty(exports, "COMPONENTS", {
	enumerable: true,
	get: function() {
		return COMPONENTS;
	}
});
Object.defineProperty(exports, "COMPONENT_OF", {
	enumerable: true,
	get: function() {
		return COMPONENT_OF;
	}
});
Object.defineProperty(exports, "CRD", {
	enumerable: true,
	get: function() {
		return CRD;
	}
});
Object.defineProperty(exports, "FLUX_SYSTEM", {
	enumerable: true,
	get: function() {
		return FLUX_SYSTEM;
	}
});
Object.defineProperty(exports, "HASH_SUFFIX", {
	enumerable: true,
	get: function() {
		return HASH_SUFFIX;
	}
});
Object.defineProperty(exports, "HELM", {
	enumerable: true,
	get: function() {
		return HELM;
	}
});
Object.defineProperty(exports, "IF_CLIENT_SIDE", {
	enumerable: true,
	get: function() {
		return IF_CLIENT_SIDE;
	}
});
Object.defineProperty(exports, "IF_SERVER_SIDE", {
	enumerable: true,
	get: function() {
		return IF_SERVER_SIDE;
	}
});
Object.defineProperty(exports, "KUSTOMIZATION_API", {
	enumerable: true,
	get: function() {
		return KUSTOMIZATION_API;
	}
});
Object.defineProperty(exports, "KUSTOMIZE", {
	enumerable: true,
	get: function() {
		return KUSTOMIZE;
	}
});
Object.defineProperty(exports, "KustomizationGraph", {
	enumerable: true,
	get: function() {
		return KustomizationGraph;
	}
});
Object.defineProperty(exports, "MISSING_OR_PRIVATE", {
	enumerable: true,
	get: function() {
		return MISSING_OR_PRIVATE;
	}
});
Object.defineProperty(exports, "MissingError", {
	enumerable: true,
	get: function() {
		return MissingError;
	}
});
Object.defineProperty(exports, "NOTIFICATION", {
	enumerable: true,
	get: function() {
		return NOTIFICATION;
	}
});
Object.defineProperty(exports, "Placeholders", {
	enumerable: true,
	get: function() {
		return Placeholders;
	}
});
Object.defineProperty(exports, "RANDOM", {
	enumerable: true,
	get: function() {
		return RANDOM;
	}
});
Object.defineProperty(exports, "RELEASE_INPUT_KINDS", {
	enumerable: true,
	get: function() {
		return RELEASE_INPUT_KINDS;
	}
});
Object.defineProperty(exports, "RESOURCE_POLICY", {
	enumerable: true,
	get: function() {
		return RESOURCE_POLICY;
	}
});
Object.defineProperty(exports, "SELECTORS", {
	enumerable: true,
	get: function() {
		return SELECTORS;
	}
});
Object.defineProperty(exports, "SOURCE", {
	enumerable: true,
	get: function() {
		return SOURCE;
	}
});
Object.defineProperty(exports, "SOURCE_GROUP", {
	enumerable: true,
	get: function() {
		return SOURCE_GROUP;
	}
});
Object.defineProperty(exports, "SOURCE_REF", {
	enumerable: true,
	get: function() {
		return SOURCE_REF;
	}
});
Object.defineProperty(exports, "SPEC_PATH", {
	enumerable: true,
	get: function() {
		return SPEC_PATH;
	}
});
Object.defineProperty(exports, "STORAGE_LIMIT", {
	enumerable: true,
	get: function() {
		return STORAGE_LIMIT;
	}
});
Object.defineProperty(exports, "WATCHER", {
	enumerable: true,
	get: function() {
		return WATCHER;
	}
});
Object.defineProperty(exports, "WORKLOAD_KINDS", {
	enumerable: true,
	get: function() {
		return WORKLOAD_KINDS;
	}
});
Object.defineProperty(exports, "actionsIn", {
	enumerable: true,
	get: function() {
		return actionsIn;
	}
});
Object.defineProperty(exports, "aimsAtAbsentSync", {
	enumerable: true,
	get: function() {
		return aimsAtAbsentSync;
	}
});
Object.defineProperty(exports, "apiOf", {
	enumerable: true,
	get: function() {
		return apiOf;
	}
});
Object.defineProperty(exports, "apisOfCrd", {
	enumerable: true,
	get: function() {
		return apisOfCrd;
	}
});
Object.defineProperty(exports, "appliedAtHead", {
	enumerable: true,
	get: function() {
		return appliedAtHead;
	}
});
Object.defineProperty(exports, "applierOf", {
	enumerable: true,
	get: function() {
		return applierOf;
	}
});
Object.defineProperty(exports, "applyMethod", {
	enumerable: true,
	get: function() {
		return applyMethod;
	}
});
Object.defineProperty(exports, "applyPlanOf", {
	enumerable: true,
	get: function() {
		return applyPlanOf;
	}
});
Object.defineProperty(exports, "atField", {
	enumerable: true,
	get: function() {
		return atField;
	}
});
Object.defineProperty(exports, "atObject", {
	enumerable: true,
	get: function() {
		return atObject;
	}
});
Object.defineProperty(exports, "bodyOf", {
	enumerable: true,
	get: function() {
		return bodyOf;
	}
});
Object.defineProperty(exports, "buildInstance", {
	enumerable: true,
	get: function() {
		return buildInstance;
	}
});
Object.defineProperty(exports, "builtInApis", {
	enumerable: true,
	get: function() {
		return builtInApis;
	}
});
Object.defineProperty(exports, "builtInErrorsOf", {
	enumerable: true,
	get: function() {
		return builtInErrorsOf;
	}
});
Object.defineProperty(exports, "canShard", {
	enumerable: true,
	get: function() {
		return canShard;
	}
});
Object.defineProperty(exports, "canonicalJson", {
	enumerable: true,
	get: function() {
		return canonicalJson;
	}
});
Object.defineProperty(exports, "chainOf", {
	enumerable: true,
	get: function() {
		return chainOf;
	}
});
Object.defineProperty(exports, "clonesThisRepository", {
	enumerable: true,
	get: function() {
		return clonesThisRepository;
	}
});
Object.defineProperty(exports, "closureOf", {
	enumerable: true,
	get: function() {
		return closureOf;
	}
});
Object.defineProperty(exports, "clusterChange", {
	enumerable: true,
	get: function() {
		return clusterChange;
	}
});
Object.defineProperty(exports, "contentsOf", {
	enumerable: true,
	get: function() {
		return contentsOf;
	}
});
Object.defineProperty(exports, "covers", {
	enumerable: true,
	get: function() {
		return covers;
	}
});
Object.defineProperty(exports, "crdsAmong", {
	enumerable: true,
	get: function() {
		return crdsAmong;
	}
});
Object.defineProperty(exports, "crdsApplied", {
	enumerable: true,
	get: function() {
		return crdsApplied;
	}
});
Object.defineProperty(exports, "crdsAreUpdated", {
	enumerable: true,
	get: function() {
		return crdsAreUpdated;
	}
});
Object.defineProperty(exports, "crdsEverApplied", {
	enumerable: true,
	get: function() {
		return crdsEverApplied;
	}
});
Object.defineProperty(exports, "crdsInGit", {
	enumerable: true,
	get: function() {
		return crdsInGit;
	}
});
Object.defineProperty(exports, "crdsLeftInPlace", {
	enumerable: true,
	get: function() {
		return crdsLeftInPlace;
	}
});
Object.defineProperty(exports, "createKustomization", {
	enumerable: true,
	get: function() {
		return createKustomization;
	}
});
Object.defineProperty(exports, "customApisAskedBy", {
	enumerable: true,
	get: function() {
		return customApisAskedBy;
	}
});
Object.defineProperty(exports, "dataOf", {
	enumerable: true,
	get: function() {
		return dataOf;
	}
});
Object.defineProperty(exports, "defines", {
	enumerable: true,
	get: function() {
		return defines;
	}
});
Object.defineProperty(exports, "definesKindOf", {
	enumerable: true,
	get: function() {
		return definesKindOf;
	}
});
Object.defineProperty(exports, "deletionsOf", {
	enumerable: true,
	get: function() {
		return deletionsOf;
	}
});
Object.defineProperty(exports, "destinationBehind", {
	enumerable: true,
	get: function() {
		return destinationBehind;
	}
});
Object.defineProperty(exports, "destinationOf", {
	enumerable: true,
	get: function() {
		return destinationOf;
	}
});
Object.defineProperty(exports, "differingLeaves", {
	enumerable: true,
	get: function() {
		return differingLeaves;
	}
});
Object.defineProperty(exports, "download", {
	enumerable: true,
	get: function() {
		return download;
	}
});
Object.defineProperty(exports, "downloadFile", {
	enumerable: true,
	get: function() {
		return downloadFile;
	}
});
Object.defineProperty(exports, "drawsOnLookup", {
	enumerable: true,
	get: function() {
		return drawsOnLookup;
	}
});
Object.defineProperty(exports, "dummyFor", {
	enumerable: true,
	get: function() {
		return dummyFor;
	}
});
Object.defineProperty(exports, "envsubst", {
	enumerable: true,
	get: function() {
		return envsubst;
	}
});
Object.defineProperty(exports, "existsInCluster", {
	enumerable: true,
	get: function() {
		return existsInCluster;
	}
});
Object.defineProperty(exports, "expandSet", {
	enumerable: true,
	get: function() {
		return expandSet;
	}
});
Object.defineProperty(exports, "fetchDistribution", {
	enumerable: true,
	get: function() {
		return fetchDistribution;
	}
});
Object.defineProperty(exports, "fetchSubmodule", {
	enumerable: true,
	get: function() {
		return fetchSubmodule;
	}
});
Object.defineProperty(exports, "finderFor", {
	enumerable: true,
	get: function() {
		return finderFor;
	}
});
Object.defineProperty(exports, "fingerprintOf", {
	enumerable: true,
	get: function() {
		return fingerprintOf;
	}
});
Object.defineProperty(exports, "fluxId", {
	enumerable: true,
	get: function() {
		return fluxId;
	}
});
Object.defineProperty(exports, "folderOfKustomization", {
	enumerable: true,
	get: function() {
		return folderOfKustomization;
	}
});
Object.defineProperty(exports, "followsValues", {
	enumerable: true,
	get: function() {
		return followsValues;
	}
});
Object.defineProperty(exports, "goesOnceDropped", {
	enumerable: true,
	get: function() {
		return goesOnceDropped;
	}
});
Object.defineProperty(exports, "groupOfApi", {
	enumerable: true,
	get: function() {
		return groupOfApi;
	}
});
Object.defineProperty(exports, "hasMark", {
	enumerable: true,
	get: function() {
		return hasMark;
	}
});
Object.defineProperty(exports, "hiddenIn", {
	enumerable: true,
	get: function() {
		return hiddenIn;
	}
});
Object.defineProperty(exports, "highestMatch", {
	enumerable: true,
	get: function() {
		return highestMatch;
	}
});
Object.defineProperty(exports, "holdsData", {
	enumerable: true,
	get: function() {
		return holdsData;
	}
});
Object.defineProperty(exports, "holdsHook", {
	enumerable: true,
	get: function() {
		return holdsHook;
	}
});
Object.defineProperty(exports, "holdsPlaceholder", {
	enumerable: true,
	get: function() {
		return holdsPlaceholder;
	}
});
Object.defineProperty(exports, "holdsSecret", {
	enumerable: true,
	get: function() {
		return holdsSecret;
	}
});
Object.defineProperty(exports, "hookEventsOf", {
	enumerable: true,
	get: function() {
		return hookEventsOf;
	}
});
Object.defineProperty(exports, "hookStrategy", {
	enumerable: true,
	get: function() {
		return hookStrategy;
	}
});
Object.defineProperty(exports, "imageOf", {
	enumerable: true,
	get: function() {
		return imageOf;
	}
});
Object.defineProperty(exports, "imagesOf", {
	enumerable: true,
	get: function() {
		return imagesOf;
	}
});
Object.defineProperty(exports, "inclusionsOf", {
	enumerable: true,
	get: function() {
		return inclusionsOf;
	}
});
Object.defineProperty(exports, "inputIndexOf", {
	enumerable: true,
	get: function() {
		return inputIndexOf;
	}
});
Object.defineProperty(exports, "inputsDiffer", {
	enumerable: true,
	get: function() {
		return inputsDiffer;
	}
});
Object.defineProperty(exports, "installedAmong", {
	enumerable: true,
	get: function() {
		return installedAmong;
	}
});
Object.defineProperty(exports, "installedBy", {
	enumerable: true,
	get: function() {
		return installedBy;
	}
});
Object.defineProperty(exports, "instanceSpec", {
	enumerable: true,
	get: function() {
		return instanceSpec;
	}
});
Object.defineProperty(exports, "isAbsent", {
	enumerable: true,
	get: function() {
		return isAbsent;
	}
});
Object.defineProperty(exports, "isApplier", {
	enumerable: true,
	get: function() {
		return isApplier;
	}
});
Object.defineProperty(exports, "isBuiltInGroup", {
	enumerable: true,
	get: function() {
		return isBuiltInGroup;
	}
});
Object.defineProperty(exports, "isCoreKind", {
	enumerable: true,
	get: function() {
		return isCoreKind;
	}
});
Object.defineProperty(exports, "isDeclared", {
	enumerable: true,
	get: function() {
		return isDeclared;
	}
});
Object.defineProperty(exports, "isDestructive", {
	enumerable: true,
	get: function() {
		return isDestructive;
	}
});
Object.defineProperty(exports, "isDisowned", {
	enumerable: true,
	get: function() {
		return isDisowned;
	}
});
Object.defineProperty(exports, "isFluxGroup", {
	enumerable: true,
	get: function() {
		return isFluxGroup;
	}
});
Object.defineProperty(exports, "isForced", {
	enumerable: true,
	get: function() {
		return isForced;
	}
});
Object.defineProperty(exports, "isFullVersion", {
	enumerable: true,
	get: function() {
		return isFullVersion;
	}
});
Object.defineProperty(exports, "isIdle", {
	enumerable: true,
	get: function() {
		return isIdle;
	}
});
Object.defineProperty(exports, "isInvalid", {
	enumerable: true,
	get: function() {
		return isInvalid;
	}
});
Object.defineProperty(exports, "isJudgedAnew", {
	enumerable: true,
	get: function() {
		return isJudgedAnew;
	}
});
Object.defineProperty(exports, "isMadeBy", {
	enumerable: true,
	get: function() {
		return isMadeBy;
	}
});
Object.defineProperty(exports, "isNamespaced", {
	enumerable: true,
	get: function() {
		return isNamespaced;
	}
});
Object.defineProperty(exports, "isNamespacedKind", {
	enumerable: true,
	get: function() {
		return isNamespacedKind;
	}
});
Object.defineProperty(exports, "isOfKind", {
	enumerable: true,
	get: function() {
		return isOfKind;
	}
});
Object.defineProperty(exports, "isPlainFolder", {
	enumerable: true,
	get: function() {
		return isPlainFolder;
	}
});
Object.defineProperty(exports, "isPruned", {
	enumerable: true,
	get: function() {
		return isPruned;
	}
});
Object.defineProperty(exports, "isRefused", {
	enumerable: true,
	get: function() {
		return isRefused;
	}
});
Object.defineProperty(exports, "isReinstall", {
	enumerable: true,
	get: function() {
		return isReinstall;
	}
});
Object.defineProperty(exports, "isReinstalled", {
	enumerable: true,
	get: function() {
		return isReinstalled;
	}
});
Object.defineProperty(exports, "isResumed", {
	enumerable: true,
	get: function() {
		return isResumed;
	}
});
Object.defineProperty(exports, "isRetyped", {
	enumerable: true,
	get: function() {
		return isRetyped;
	}
});
Object.defineProperty(exports, "isSecret", {
	enumerable: true,
	get: function() {
		return isSecret;
	}
});
Object.defineProperty(exports, "isSecretData", {
	enumerable: true,
	get: function() {
		return isSecretData;
	}
});
Object.defineProperty(exports, "isSent", {
	enumerable: true,
	get: function() {
		return isSent;
	}
});
Object.defineProperty(exports, "isStrictVersion", {
	enumerable: true,
	get: function() {
		return isStrictVersion;
	}
});
Object.defineProperty(exports, "isTemplatePath", {
	enumerable: true,
	get: function() {
		return isTemplatePath;
	}
});
Object.defineProperty(exports, "isUnreachable", {
	enumerable: true,
	get: function() {
		return isUnreachable;
	}
});
Object.defineProperty(exports, "isUnread", {
	enumerable: true,
	get: function() {
		return isUnread;
	}
});
Object.defineProperty(exports, "isValidRange", {
	enumerable: true,
	get: function() {
		return isValidRange;
	}
});
Object.defineProperty(exports, "isWebPage", {
	enumerable: true,
	get: function() {
		return isWebPage;
	}
});
Object.defineProperty(exports, "keepsOldChart", {
	enumerable: true,
	get: function() {
		return keepsOldChart;
	}
});
Object.defineProperty(exports, "kindDefinedBy", {
	enumerable: true,
	get: function() {
		return kindDefinedBy;
	}
});
Object.defineProperty(exports, "kindsLookedUp", {
	enumerable: true,
	get: function() {
		return kindsLookedUp;
	}
});
Object.defineProperty(exports, "kindsProviding", {
	enumerable: true,
	get: function() {
		return kindsProviding;
	}
});
Object.defineProperty(exports, "kustomizationTarget", {
	enumerable: true,
	get: function() {
		return kustomizationTarget;
	}
});
Object.defineProperty(exports, "leavesAlone", {
	enumerable: true,
	get: function() {
		return leavesAlone;
	}
});
Object.defineProperty(exports, "lifetimeOf", {
	enumerable: true,
	get: function() {
		return lifetimeOf;
	}
});
Object.defineProperty(exports, "linesWhere", {
	enumerable: true,
	get: function() {
		return linesWhere;
	}
});
Object.defineProperty(exports, "liveKey", {
	enumerable: true,
	get: function() {
		return liveKey;
	}
});
Object.defineProperty(exports, "livesInNamespace", {
	enumerable: true,
	get: function() {
		return livesInNamespace;
	}
});
Object.defineProperty(exports, "localChart", {
	enumerable: true,
	get: function() {
		return localChart;
	}
});
Object.defineProperty(exports, "lostWith", {
	enumerable: true,
	get: function() {
		return lostWith;
	}
});
Object.defineProperty(exports, "markPrefix", {
	enumerable: true,
	get: function() {
		return markPrefix;
	}
});
Object.defineProperty(exports, "maskSecret", {
	enumerable: true,
	get: function() {
		return maskSecret;
	}
});
Object.defineProperty(exports, "maskValue", {
	enumerable: true,
	get: function() {
		return maskValue;
	}
});
Object.defineProperty(exports, "matchesPattern", {
	enumerable: true,
	get: function() {
		return matchesPattern$1;
	}
});
Object.defineProperty(exports, "mayHoldSecretValues", {
	enumerable: true,
	get: function() {
		return mayHoldSecretValues;
	}
});
Object.defineProperty(exports, "mayProvide", {
	enumerable: true,
	get: function() {
		return mayProvide;
	}
});
Object.defineProperty(exports, "mayReferTo", {
	enumerable: true,
	get: function() {
		return mayReferTo;
	}
});
Object.defineProperty(exports, "meets", {
	enumerable: true,
	get: function() {
		return meets;
	}
});
Object.defineProperty(exports, "mergeValues", {
	enumerable: true,
	get: function() {
		return mergeValues;
	}
});
Object.defineProperty(exports, "mergesImages", {
	enumerable: true,
	get: function() {
		return mergesImages;
	}
});
Object.defineProperty(exports, "missingVersion", {
	enumerable: true,
	get: function() {
		return missingVersion;
	}
});
Object.defineProperty(exports, "namedBy", {
	enumerable: true,
	get: function() {
		return namedBy;
	}
});
Object.defineProperty(exports, "namespaceOf", {
	enumerable: true,
	get: function() {
		return namespaceOf;
	}
});
Object.defineProperty(exports, "needsOf", {
	enumerable: true,
	get: function() {
		return needsOf;
	}
});
Object.defineProperty(exports, "objectAtBase", {
	enumerable: true,
	get: function() {
		return objectAtBase;
	}
});
Object.defineProperty(exports, "ofKind", {
	enumerable: true,
	get: function() {
		return ofKind;
	}
});
Object.defineProperty(exports, "onlyTests", {
	enumerable: true,
	get: function() {
		return onlyTests;
	}
});
Object.defineProperty(exports, "operationsOf", {
	enumerable: true,
	get: function() {
		return operationsOf;
	}
});
Object.defineProperty(exports, "operatorArgs", {
	enumerable: true,
	get: function() {
		return operatorArgs;
	}
});
Object.defineProperty(exports, "outputDiffers", {
	enumerable: true,
	get: function() {
		return outputDiffers;
	}
});
Object.defineProperty(exports, "overlaid", {
	enumerable: true,
	get: function() {
		return overlaid;
	}
});
Object.defineProperty(exports, "ownArtifact", {
	enumerable: true,
	get: function() {
		return ownArtifact;
	}
});
Object.defineProperty(exports, "parseGitUrl", {
	enumerable: true,
	get: function() {
		return parseGitUrl;
	}
});
Object.defineProperty(exports, "parseImage", {
	enumerable: true,
	get: function() {
		return parseImage;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "patchOf", {
	enumerable: true,
	get: function() {
		return patchOf;
	}
});
Object.defineProperty(exports, "patchPathsOf", {
	enumerable: true,
	get: function() {
		return patchPathsOf;
	}
});
Object.defineProperty(exports, "perChange", {
	enumerable: true,
	get: function() {
		return perChange;
	}
});
Object.defineProperty(exports, "placeIn", {
	enumerable: true,
	get: function() {
		return placeIn;
	}
});
Object.defineProperty(exports, "placeholderFor", {
	enumerable: true,
	get: function() {
		return placeholderFor;
	}
});
Object.defineProperty(exports, "placeholdersIn", {
	enumerable: true,
	get: function() {
		return placeholdersIn;
	}
});
Object.defineProperty(exports, "planOf", {
	enumerable: true,
	get: function() {
		return planOf;
	}
});
Object.defineProperty(exports, "pluralsOf", {
	enumerable: true,
	get: function() {
		return pluralsOf;
	}
});
Object.defineProperty(exports, "podOf", {
	enumerable: true,
	get: function() {
		return podOf;
	}
});
Object.defineProperty(exports, "pointerParts", {
	enumerable: true,
	get: function() {
		return pointerParts;
	}
});
Object.defineProperty(exports, "possibleCrds", {
	enumerable: true,
	get: function() {
		return possibleCrds;
	}
});
Object.defineProperty(exports, "prerequisitesFor", {
	enumerable: true,
	get: function() {
		return prerequisitesFor;
	}
});
Object.defineProperty(exports, "printsLookedUp", {
	enumerable: true,
	get: function() {
		return printsLookedUp;
	}
});
Object.defineProperty(exports, "providedBy", {
	enumerable: true,
	get: function() {
		return providedBy;
	}
});
Object.defineProperty(exports, "providedName", {
	enumerable: true,
	get: function() {
		return providedName;
	}
});
Object.defineProperty(exports, "providerAmong", {
	enumerable: true,
	get: function() {
		return providerAmong;
	}
});
Object.defineProperty(exports, "providersAmong", {
	enumerable: true,
	get: function() {
		return providersAmong;
	}
});
Object.defineProperty(exports, "quoteUrl", {
	enumerable: true,
	get: function() {
		return quoteUrl;
	}
});
Object.defineProperty(exports, "readKustomization", {
	enumerable: true,
	get: function() {
		return readKustomization;
	}
});
Object.defineProperty(exports, "readsBack", {
	enumerable: true,
	get: function() {
		return readsBack;
	}
});
Object.defineProperty(exports, "referenceIn", {
	enumerable: true,
	get: function() {
		return referenceIn;
	}
});
Object.defineProperty(exports, "referencesOf", {
	enumerable: true,
	get: function() {
		return referencesOf;
	}
});
Object.defineProperty(exports, "refusedBy", {
	enumerable: true,
	get: function() {
		return refusedBy$1;
	}
});
Object.defineProperty(exports, "refusedChanges", {
	enumerable: true,
	get: function() {
		return refusedChanges;
	}
});
Object.defineProperty(exports, "releaseIdentity", {
	enumerable: true,
	get: function() {
		return releaseIdentity;
	}
});
Object.defineProperty(exports, "releaseInputs", {
	enumerable: true,
	get: function() {
		return releaseInputs;
	}
});
Object.defineProperty(exports, "renderAgain", {
	enumerable: true,
	get: function() {
		return renderAgain;
	}
});
Object.defineProperty(exports, "renderRelease", {
	enumerable: true,
	get: function() {
		return renderRelease;
	}
});
Object.defineProperty(exports, "renderTarget", {
	enumerable: true,
	get: function() {
		return renderTarget;
	}
});
Object.defineProperty(exports, "renderable", {
	enumerable: true,
	get: function() {
		return renderable;
	}
});
Object.defineProperty(exports, "renderingFields", {
	enumerable: true,
	get: function() {
		return renderingFields;
	}
});
Object.defineProperty(exports, "requestErrorsOf", {
	enumerable: true,
	get: function() {
		return requestErrorsOf;
	}
});
Object.defineProperty(exports, "requestsOf", {
	enumerable: true,
	get: function() {
		return requestsOf;
	}
});
Object.defineProperty(exports, "requireShortAddress", {
	enumerable: true,
	get: function() {
		return requireShortAddress;
	}
});
Object.defineProperty(exports, "requireValidRange", {
	enumerable: true,
	get: function() {
		return requireValidRange;
	}
});
Object.defineProperty(exports, "requirementsOf", {
	enumerable: true,
	get: function() {
		return requirementsOf;
	}
});
Object.defineProperty(exports, "resolveGitUrl", {
	enumerable: true,
	get: function() {
		return resolveGitUrl;
	}
});
Object.defineProperty(exports, "resolveSource", {
	enumerable: true,
	get: function() {
		return resolveSource;
	}
});
Object.defineProperty(exports, "resolveTarget", {
	enumerable: true,
	get: function() {
		return resolveTarget;
	}
});
Object.defineProperty(exports, "resourceFilesOf", {
	enumerable: true,
	get: function() {
		return resourceFilesOf;
	}
});
Object.defineProperty(exports, "resourceSetOf", {
	enumerable: true,
	get: function() {
		return resourceSetOf;
	}
});
Object.defineProperty(exports, "resourcesOf", {
	enumerable: true,
	get: function() {
		return resourcesOf;
	}
});
Object.defineProperty(exports, "retiredFluxApis", {
	enumerable: true,
	get: function() {
		return retiredFluxApis;
	}
});
Object.defineProperty(exports, "revisionPath", {
	enumerable: true,
	get: function() {
		return revisionPath;
	}
});
Object.defineProperty(exports, "runKustomize", {
	enumerable: true,
	get: function() {
		return runKustomize;
	}
});
Object.defineProperty(exports, "sameApplier", {
	enumerable: true,
	get: function() {
		return sameApplier;
	}
});
Object.defineProperty(exports, "scalarsIn", {
	enumerable: true,
	get: function() {
		return scalarsIn;
	}
});
Object.defineProperty(exports, "selects", {
	enumerable: true,
	get: function() {
		return selects$1;
	}
});
Object.defineProperty(exports, "servedApis", {
	enumerable: true,
	get: function() {
		return servedApis;
	}
});
Object.defineProperty(exports, "shareEntryFolder", {
	enumerable: true,
	get: function() {
		return shareEntryFolder;
	}
});
Object.defineProperty(exports, "shareSource", {
	enumerable: true,
	get: function() {
		return shareSource;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
Object.defineProperty(exports, "specPatches", {
	enumerable: true,
	get: function() {
		return specPatches;
	}
});
Object.defineProperty(exports, "splitImage", {
	enumerable: true,
	get: function() {
		return splitImage;
	}
});
Object.defineProperty(exports, "stablePath", {
	enumerable: true,
	get: function() {
		return stablePath;
	}
});
Object.defineProperty(exports, "storageClassesFor", {
	enumerable: true,
	get: function() {
		return storageClassesFor;
	}
});
Object.defineProperty(exports, "storedSize", {
	enumerable: true,
	get: function() {
		return storedSize;
	}
});
Object.defineProperty(exports, "submodulesOf", {
	enumerable: true,
	get: function() {
		return submodulesOf;
	}
});
Object.defineProperty(exports, "summarise", {
	enumerable: true,
	get: function() {
		return summarise;
	}
});
Object.defineProperty(exports, "survivesDropping", {
	enumerable: true,
	get: function() {
		return survivesDropping;
	}
});
Object.defineProperty(exports, "survivesUninstall", {
	enumerable: true,
	get: function() {
		return survivesUninstall;
	}
});
Object.defineProperty(exports, "suspendedBy", {
	enumerable: true,
	get: function() {
		return suspendedBy;
	}
});
Object.defineProperty(exports, "syntaxErrorIn", {
	enumerable: true,
	get: function() {
		return syntaxErrorIn;
	}
});
Object.defineProperty(exports, "syntaxFlaw", {
	enumerable: true,
	get: function() {
		return syntaxFlaw;
	}
});
Object.defineProperty(exports, "targetedParts", {
	enumerable: true,
	get: function() {
		return targetedParts;
	}
});
Object.defineProperty(exports, "templateText", {
	enumerable: true,
	get: function() {
		return templateText;
	}
});
Object.defineProperty(exports, "unreadOf", {
	enumerable: true,
	get: function() {
		return unreadOf;
	}
});
Object.defineProperty(exports, "unreadable", {
	enumerable: true,
	get: function() {
		return unreadable;
	}
});
Object.defineProperty(exports, "unservedApis", {
	enumerable: true,
	get: function() {
		return unservedApis;
	}
});
Object.defineProperty(exports, "updatesOf", {
	enumerable: true,
	get: function() {
		return updatesOf;
	}
});
Object.defineProperty(exports, "valuesInputs", {
	enumerable: true,
	get: function() {
		return valuesInputs;
	}
});
Object.defineProperty(exports, "valuesOrNone", {
	enumerable: true,
	get: function() {
		return valuesOrNone;
	}
});
Object.defineProperty(exports, "versionIn", {
	enumerable: true,
	get: function() {
		return versionIn;
	}
});
Object.defineProperty(exports, "violationKey", {
	enumerable: true,
	get: function() {
		return violationKey;
	}
});
Object.defineProperty(exports, "violationsOf", {
	enumerable: true,
	get: function() {
		return violationsOf;
	}
});
Object.defineProperty(exports, "whyUnserved", {
	enumerable: true,
	get: function() {
		return whyUnserved;
	}
});
Object.defineProperty(exports, "withMetadata", {
	enumerable: true,
	get: function() {
		return withMetadata;
	}
});
Object.defineProperty(exports, "without", {
	enumerable: true,
	get: function() {
		return without;
	}
});
