"use strict";
const require_format = require("./format.js");
// src/kube/tables/flux-apis.ts
const FLUX_APIS = "{\"7\":{\"helm.toolkit.fluxcd.io/v2/HelmRelease\":0,\"helm.toolkit.fluxcd.io/v2beta2/HelmRelease\":1,\"image.toolkit.fluxcd.io/v1/ImageUpdateAutomation\":2,\"image.toolkit.fluxcd.io/v1beta2/ImageUpdateAutomation\":2,\"image.toolkit.fluxcd.io/v1/ImagePolicy\":3,\"image.toolkit.fluxcd.io/v1beta2/ImagePolicy\":3,\"image.toolkit.fluxcd.io/v1/ImageRepository\":4,\"image.toolkit.fluxcd.io/v1beta2/ImageRepository\":4,\"kustomize.toolkit.fluxcd.io/v1/Kustomization\":5,\"kustomize.toolkit.fluxcd.io/v1beta2/Kustomization\":6,\"notification.toolkit.fluxcd.io/v1beta2/Alert\":7,\"notification.toolkit.fluxcd.io/v1beta3/Alert\":8,\"notification.toolkit.fluxcd.io/v1beta2/Provider\":9,\"notification.toolkit.fluxcd.io/v1beta3/Provider\":10,\"notification.toolkit.fluxcd.io/v1/Receiver\":11,\"notification.toolkit.fluxcd.io/v1beta2/Receiver\":12,\"source.toolkit.fluxcd.io/v1/Bucket\":13,\"source.toolkit.fluxcd.io/v1beta2/Bucket\":14,\"source.toolkit.fluxcd.io/v1/ExternalArtifact\":15,\"source.toolkit.fluxcd.io/v1/GitRepository\":16,\"source.toolkit.fluxcd.io/v1beta2/GitRepository\":17,\"source.toolkit.fluxcd.io/v1/HelmChart\":18,\"source.toolkit.fluxcd.io/v1beta2/HelmChart\":19,\"source.toolkit.fluxcd.io/v1/HelmRepository\":20,\"source.toolkit.fluxcd.io/v1beta2/HelmRepository\":20,\"source.toolkit.fluxcd.io/v1/OCIRepository\":21,\"source.toolkit.fluxcd.io/v1beta2/OCIRepository\":21,\"source.extensions.fluxcd.io/v1beta1/ArtifactGenerator\":22},\"8\":{\"helm.toolkit.fluxcd.io/v2/HelmRelease\":23,\"image.toolkit.fluxcd.io/v1/ImageUpdateAutomation\":2,\"image.toolkit.fluxcd.io/v1beta2/ImageUpdateAutomation\":2,\"image.toolkit.fluxcd.io/v1/ImagePolicy\":3,\"image.toolkit.fluxcd.io/v1beta2/ImagePolicy\":3,\"image.toolkit.fluxcd.io/v1/ImageRepository\":4,\"image.toolkit.fluxcd.io/v1beta2/ImageRepository\":4,\"kustomize.toolkit.fluxcd.io/v1/Kustomization\":5,\"notification.toolkit.fluxcd.io/v1beta2/Alert\":24,\"notification.toolkit.fluxcd.io/v1beta3/Alert\":25,\"notification.toolkit.fluxcd.io/v1beta2/Provider\":9,\"notification.toolkit.fluxcd.io/v1beta3/Provider\":26,\"notification.toolkit.fluxcd.io/v1/Receiver\":27,\"notification.toolkit.fluxcd.io/v1beta2/Receiver\":28,\"source.toolkit.fluxcd.io/v1/Bucket\":13,\"source.toolkit.fluxcd.io/v1/ExternalArtifact\":15,\"source.toolkit.fluxcd.io/v1/GitRepository\":16,\"source.toolkit.fluxcd.io/v1/HelmChart\":29,\"source.toolkit.fluxcd.io/v1/HelmRepository\":20,\"source.toolkit.fluxcd.io/v1/OCIRepository\":21,\"source.extensions.fluxcd.io/v1beta1/ArtifactGenerator\":30},\"9\":{\"helm.toolkit.fluxcd.io/v2/HelmRelease\":31,\"image.toolkit.fluxcd.io/v1/ImageUpdateAutomation\":32,\"image.toolkit.fluxcd.io/v1/ImagePolicy\":3,\"image.toolkit.fluxcd.io/v1/ImageRepository\":4,\"kustomize.toolkit.fluxcd.io/v1/Kustomization\":33,\"notification.toolkit.fluxcd.io/v1beta3/Alert\":25,\"notification.toolkit.fluxcd.io/v1beta3/Provider\":26,\"notification.toolkit.fluxcd.io/v1/Receiver\":34,\"source.toolkit.fluxcd.io/v1/Bucket\":13,\"source.toolkit.fluxcd.io/v1/ExternalArtifact\":15,\"source.toolkit.fluxcd.io/v1/GitRepository\":35,\"source.toolkit.fluxcd.io/v1/HelmChart\":29,\"source.toolkit.fluxcd.io/v1/HelmRepository\":20,\"source.toolkit.fluxcd.io/v1/OCIRepository\":36,\"source.extensions.fluxcd.io/v1beta1/ArtifactGenerator\":37}}";
// src/kube/tables/kube-apis.ts
const KUBE_APIS = "{\"newest\":37,\"apis\":{\"admissionregistration.k8s.io/v1/MutatingAdmissionPolicy\":{\"first\":36,\"maybeFrom\":35,\"namespaced\":false},\"admissionregistration.k8s.io/v1/MutatingAdmissionPolicyBinding\":{\"first\":36,\"maybeFrom\":35,\"namespaced\":false},\"admissionregistration.k8s.io/v1/MutatingWebhookConfiguration\":{\"namespaced\":false},\"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy\":{\"first\":30,\"namespaced\":false},\"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding\":{\"first\":30,\"namespaced\":false},\"admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration\":{\"namespaced\":false},\"admissionregistration.k8s.io/v1beta1/MutatingWebhookConfiguration\":{\"last\":21,\"namespaced\":false},\"admissionregistration.k8s.io/v1beta1/ValidatingWebhookConfiguration\":{\"last\":21,\"namespaced\":false},\"apiextensions.k8s.io/v1/CustomResourceDefinition\":{\"namespaced\":false},\"apiextensions.k8s.io/v1beta1/CustomResourceDefinition\":{\"last\":21,\"namespaced\":false},\"apiregistration.k8s.io/v1/APIService\":{\"namespaced\":false},\"apiregistration.k8s.io/v1beta1/APIService\":{\"last\":21,\"namespaced\":false},\"apps/v1/ControllerRevision\":{\"namespaced\":true},\"apps/v1/DaemonSet\":{\"namespaced\":true},\"apps/v1/Deployment\":{\"namespaced\":true},\"apps/v1/ReplicaSet\":{\"namespaced\":true},\"apps/v1/StatefulSet\":{\"namespaced\":true},\"apps/v1beta1/ControllerRevision\":{\"last\":15,\"namespaced\":true},\"apps/v1beta1/Deployment\":{\"last\":15,\"namespaced\":true},\"apps/v1beta1/StatefulSet\":{\"last\":15,\"namespaced\":true},\"apps/v1beta2/ControllerRevision\":{\"last\":15,\"namespaced\":true},\"apps/v1beta2/DaemonSet\":{\"last\":15,\"namespaced\":true},\"apps/v1beta2/Deployment\":{\"last\":15,\"namespaced\":true},\"apps/v1beta2/ReplicaSet\":{\"last\":15,\"namespaced\":true},\"apps/v1beta2/StatefulSet\":{\"last\":15,\"namespaced\":true},\"authentication.k8s.io/v1/SelfSubjectReview\":{\"first\":28,\"namespaced\":false},\"authentication.k8s.io/v1/TokenReview\":{\"namespaced\":false},\"authentication.k8s.io/v1beta1/TokenReview\":{\"last\":21,\"namespaced\":false},\"authorization.k8s.io/v1/LocalSubjectAccessReview\":{\"namespaced\":true},\"authorization.k8s.io/v1/SelfSubjectAccessReview\":{\"namespaced\":false},\"authorization.k8s.io/v1/SelfSubjectRulesReview\":{\"namespaced\":false},\"authorization.k8s.io/v1/SubjectAccessReview\":{\"namespaced\":false},\"authorization.k8s.io/v1beta1/LocalSubjectAccessReview\":{\"last\":21,\"namespaced\":true},\"authorization.k8s.io/v1beta1/SelfSubjectAccessReview\":{\"last\":21,\"namespaced\":false},\"authorization.k8s.io/v1beta1/SelfSubjectRulesReview\":{\"last\":21,\"namespaced\":false},\"authorization.k8s.io/v1beta1/SubjectAccessReview\":{\"last\":21,\"namespaced\":false},\"autoscaling/v1/HorizontalPodAutoscaler\":{\"namespaced\":true},\"autoscaling/v2/HorizontalPodAutoscaler\":{\"first\":23,\"namespaced\":true},\"autoscaling/v2beta1/HorizontalPodAutoscaler\":{\"last\":24,\"namespaced\":true},\"autoscaling/v2beta2/HorizontalPodAutoscaler\":{\"last\":25,\"namespaced\":true},\"batch/v1/CronJob\":{\"first\":21,\"namespaced\":true},\"batch/v1/Job\":{\"namespaced\":true},\"batch/v1beta1/CronJob\":{\"last\":24,\"namespaced\":true},\"certificates.k8s.io/v1/CertificateSigningRequest\":{\"first\":19,\"namespaced\":false},\"certificates.k8s.io/v1/ClusterTrustBundle\":{\"first\":37,\"maybeFrom\":37},\"certificates.k8s.io/v1/PodCertificateRequest\":{\"first\":37,\"maybeFrom\":37},\"certificates.k8s.io/v1beta1/CertificateSigningRequest\":{\"last\":21,\"namespaced\":false},\"coordination.k8s.io/v1/Lease\":{\"namespaced\":true},\"coordination.k8s.io/v1beta1/Lease\":{\"last\":21,\"namespaced\":true},\"discovery.k8s.io/v1/EndpointSlice\":{\"first\":21,\"namespaced\":true},\"discovery.k8s.io/v1beta1/EndpointSlice\":{\"last\":24,\"namespaced\":true},\"events.k8s.io/v1/Event\":{\"first\":19,\"namespaced\":true},\"events.k8s.io/v1beta1/Event\":{\"last\":24,\"namespaced\":true},\"extensions/v1beta1/DaemonSet\":{\"last\":15,\"namespaced\":true},\"extensions/v1beta1/Deployment\":{\"last\":15,\"namespaced\":true},\"extensions/v1beta1/Ingress\":{\"last\":21,\"namespaced\":true},\"extensions/v1beta1/NetworkPolicy\":{\"last\":15,\"namespaced\":true},\"extensions/v1beta1/PodSecurityPolicy\":{\"last\":15,\"namespaced\":false},\"extensions/v1beta1/ReplicaSet\":{\"last\":15,\"namespaced\":true},\"flowcontrol.apiserver.k8s.io/v1/FlowSchema\":{\"first\":29,\"namespaced\":false},\"flowcontrol.apiserver.k8s.io/v1/PriorityLevelConfiguration\":{\"first\":29,\"namespaced\":false},\"flowcontrol.apiserver.k8s.io/v1beta1/FlowSchema\":{\"first\":20,\"last\":25,\"namespaced\":false},\"flowcontrol.apiserver.k8s.io/v1beta1/PriorityLevelConfiguration\":{\"first\":20,\"last\":25,\"namespaced\":false},\"flowcontrol.apiserver.k8s.io/v1beta2/FlowSchema\":{\"first\":23,\"last\":28,\"namespaced\":false},\"flowcontrol.apiserver.k8s.io/v1beta2/PriorityLevelConfiguration\":{\"first\":23,\"last\":28,\"namespaced\":false},\"flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema\":{\"first\":26,\"last\":31,\"namespaced\":false},\"flowcontrol.apiserver.k8s.io/v1beta3/PriorityLevelConfiguration\":{\"first\":26,\"last\":31,\"namespaced\":false},\"networking.k8s.io/v1/IPAddress\":{\"first\":33,\"namespaced\":false},\"networking.k8s.io/v1/Ingress\":{\"first\":19,\"namespaced\":true},\"networking.k8s.io/v1/IngressClass\":{\"first\":19,\"namespaced\":false},\"networking.k8s.io/v1/NetworkPolicy\":{\"namespaced\":true},\"networking.k8s.io/v1/ServiceCIDR\":{\"first\":33,\"namespaced\":false},\"networking.k8s.io/v1beta1/Ingress\":{\"last\":21,\"namespaced\":true},\"networking.k8s.io/v1beta1/IngressClass\":{\"first\":18,\"last\":21,\"namespaced\":false},\"node.k8s.io/v1/RuntimeClass\":{\"first\":20,\"namespaced\":false},\"node.k8s.io/v1beta1/RuntimeClass\":{\"last\":24,\"namespaced\":false},\"policy/v1/PodDisruptionBudget\":{\"first\":21,\"namespaced\":true},\"policy/v1beta1/PodDisruptionBudget\":{\"last\":24,\"namespaced\":true},\"policy/v1beta1/PodSecurityPolicy\":{\"last\":24,\"namespaced\":false},\"rbac.authorization.k8s.io/v1/ClusterRole\":{\"namespaced\":false},\"rbac.authorization.k8s.io/v1/ClusterRoleBinding\":{\"namespaced\":false},\"rbac.authorization.k8s.io/v1/Role\":{\"namespaced\":true},\"rbac.authorization.k8s.io/v1/RoleBinding\":{\"namespaced\":true},\"rbac.authorization.k8s.io/v1beta1/ClusterRole\":{\"last\":21,\"namespaced\":false},\"rbac.authorization.k8s.io/v1beta1/ClusterRoleBinding\":{\"last\":21,\"namespaced\":false},\"rbac.authorization.k8s.io/v1beta1/Role\":{\"last\":21,\"namespaced\":true},\"rbac.authorization.k8s.io/v1beta1/RoleBinding\":{\"last\":21,\"namespaced\":true},\"resource.k8s.io/v1/DeviceClass\":{\"first\":34,\"namespaced\":false},\"resource.k8s.io/v1/DeviceTaintRule\":{\"first\":37,\"maybeFrom\":37},\"resource.k8s.io/v1/ResourceClaim\":{\"first\":34,\"namespaced\":true},\"resource.k8s.io/v1/ResourceClaimTemplate\":{\"first\":34,\"namespaced\":true},\"resource.k8s.io/v1/ResourceSlice\":{\"first\":34,\"namespaced\":false},\"scheduling.k8s.io/v1/PriorityClass\":{\"namespaced\":false},\"scheduling.k8s.io/v1beta1/PriorityClass\":{\"last\":21,\"namespaced\":false},\"storage.k8s.io/v1/CSIDriver\":{\"first\":18,\"namespaced\":false},\"storage.k8s.io/v1/CSINode\":{\"namespaced\":false},\"storage.k8s.io/v1/CSIStorageCapacity\":{\"first\":24,\"namespaced\":true},\"storage.k8s.io/v1/StorageClass\":{\"namespaced\":false},\"storage.k8s.io/v1/VolumeAttachment\":{\"namespaced\":false},\"storage.k8s.io/v1/VolumeAttributesClass\":{\"first\":34,\"namespaced\":false},\"storage.k8s.io/v1beta1/CSIDriver\":{\"last\":21,\"namespaced\":false},\"storage.k8s.io/v1beta1/CSINode\":{\"last\":21,\"namespaced\":false},\"storage.k8s.io/v1beta1/CSIStorageCapacity\":{\"first\":21,\"last\":26,\"namespaced\":true},\"storage.k8s.io/v1beta1/StorageClass\":{\"last\":21,\"namespaced\":false},\"storage.k8s.io/v1beta1/VolumeAttachment\":{\"last\":21,\"namespaced\":false},\"storagemigration.k8s.io/v1/StorageVersionMigration\":{\"first\":37,\"maybeFrom\":37},\"v1/Binding\":{\"namespaced\":true},\"v1/ComponentStatus\":{\"namespaced\":false},\"v1/ConfigMap\":{\"namespaced\":true},\"v1/Endpoints\":{\"namespaced\":true},\"v1/Event\":{\"namespaced\":true},\"v1/LimitRange\":{\"namespaced\":true},\"v1/Namespace\":{\"namespaced\":false},\"v1/Node\":{\"namespaced\":false},\"v1/PersistentVolume\":{\"namespaced\":false},\"v1/PersistentVolumeClaim\":{\"namespaced\":true},\"v1/Pod\":{\"namespaced\":true},\"v1/PodTemplate\":{\"namespaced\":true},\"v1/ReplicationController\":{\"namespaced\":true},\"v1/ResourceQuota\":{\"namespaced\":true},\"v1/Secret\":{\"namespaced\":true},\"v1/Service\":{\"namespaced\":true},\"v1/ServiceAccount\":{\"namespaced\":true}}}";
// src/kube/apis.ts
const kubeTable = require_format.once(() => JSON.parse(KUBE_APIS));
const fluxTable = require_format.once(() => JSON.parse(FLUX_APIS));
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
const builtInApis = require_format.once(() => Object.entries(kubeTable().apis).map(([api, lifetime]) => ({
	...splitApi(api),
	...lifetime
})));
const newestKnownKube = () => kubeTable().newest;
const lifetimeOf = (api) => kubeTable().apis[apiOf(api)];
function isServed({ first = 0, last = Number.POSITIVE_INFINITY }, kube) {
	return first <= kube.minor && kube.minor <= last;
}
const servedByMinor = new Map();
function servedApis(kube) {
	const served = () => builtInApis().filter((api) => isServed(api, kube));
	return require_format.memoize(servedByMinor, kube.minor, () => asDiscoveryLists(served().map(apiOf)));
}
const knownFluxMinors = require_format.once(() => Object.keys(fluxTable()).map(Number));
function fluxKinds(minor) {
	const known = knownFluxMinors();
	return fluxTable()[Math.min(Math.max(minor, Math.min(...known)), Math.max(...known))] ?? {};
}
function fluxApis(flux) {
	return asDiscoveryLists(Object.keys(fluxKinds(flux.minor)));
}
function apisOfCrd(crd) {
	const group = require_format.textAt(crd, "spec", "group");
	const kind = require_format.textAt(crd, "spec", "names", "kind");
	if (!group || !kind) return [];
	return asDiscoveryLists(require_format.listAt(crd, "spec", "versions").filter((version) => require_format.valueAt(version, "served") === true).map((version) => `${group}/${require_format.textAt(version, "name")}/${kind}`));
}
function definesKindOf(crd, object) {
	return require_format.textAt(crd, "spec", "names", "kind") === object.kind && require_format.textAt(crd, "spec", "group") === require_format.groupOf(object);
}
const everyFluxApi = require_format.once(() => Object.values(fluxTable()).flatMap((kinds) => Object.keys(kinds).map(splitApi)));
const builtInGroups = require_format.once(() => new Set(builtInApis().map(require_format.groupOf)));
const fluxGroups = require_format.once(() => new Set(everyFluxApi().map(require_format.groupOf)));
const isBuiltInGroup = (group) => builtInGroups().has(group);
const isFluxGroup = (group) => fluxGroups().has(group);
const bundledScopes = require_format.once(() => {
	const apis = [...builtInApis(), ...everyFluxApi().map((api) => ({
		...api,
		namespaced: true
	}))];
	return new Map(apis.map((api) => [`${require_format.groupOf(api)}/${api.kind}`, api.namespaced]));
});
function isNamespaced(object, crds) {
	const bundled = bundledScopes().get(`${require_format.groupOf(object)}/${object.kind}`);
	if (bundled !== void 0) return bundled;
	const crd = crds.find((candidate) => definesKindOf(candidate, object));
	return crd && require_format.textAt(crd, "spec", "scope") !== "Cluster";
}
// src/flux/kinds.ts
const SOURCE = "source.toolkit.fluxcd.io";
const OPERATOR = "fluxcd.controlplane.io";
const GROUPS = {
	Kustomization: "kustomize.toolkit.fluxcd.io",
	HelmRelease: "helm.toolkit.fluxcd.io",
	HelmRepository: SOURCE,
	HelmChart: SOURCE,
	GitRepository: SOURCE,
	OCIRepository: SOURCE,
	Bucket: SOURCE,
	ExternalArtifact: SOURCE,
	ArtifactGenerator: "source.extensions.fluxcd.io",
	FluxInstance: OPERATOR,
	ResourceSet: OPERATOR,
	ResourceSetInputProvider: OPERATOR,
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
	return object.kind === kind && (GROUPS[kind] ?? require_format.groupOf(object)) === require_format.groupOf(object);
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
// src/kube/placeholder.ts
const PLACEHOLDER = /unknown[0-9a-f]{8}/gi;
function placeholderFor(identity) {
	return `unknown${require_format.sha256(identity).slice(0, 8)}`;
}
function placeholdersIn(value) {
	const text = typeof value === "string" ? value : JSON.stringify(value) ?? "";
	return [...new Set(text.match(PLACEHOLDER)?.map((word) => word.toLowerCase()))];
}
function holdsPlaceholder(value) {
	return placeholdersIn(value).length > 0;
}
// src/kube/secret-data.ts
function dataOf(object) {
	const encoding = object.kind === "Secret" ? "base64" : "utf8";
	const data = new Map();
	for (const [key, value] of Object.entries(require_format.fieldsAt(object, "data"))) data.set(key, Buffer.from(String(value ?? ""), encoding).toString());
	for (const [key, value] of Object.entries(require_format.fieldsAt(object, "stringData"))) data.set(key, String(value ?? ""));
	return data;
}
const KEY_AND_VALUE = /^(?:- )?["']?([\w.-]+)["']?\s*(?:=|: )\s*["']?(.*[^"',])?/;
const SENSITIVE_KEY = /pass|pwd|secret|token|key|credential|auth|dsn|webhook|private|salt/i;
const SETTING = /^(default|enabled?|disabled?|standard|cluster|(kube|flux)-system|kubernetes|localhost|0\.0\.0\.0|127\.0\.0\.1|latest|always|ifnotpresent|clusterip|nodeport|loadbalancer|readwrite(once|many)|prefix|memory|warning|metrics|true|false)$/i;
function maskUnder(secrets, key, value, parts) {
	if (holdsPlaceholder(value)) return;
	const isWord = parts === "sensitive" && value.length <= 16 && /^[a-z]+$/i.test(value);
	if (SETTING.test(value) || isWord && !SENSITIVE_KEY.test(key)) secrets.addWord(value);
	else secrets.add(value);
}
function itemsAtTargetPath(value) {
	if (value.trim().includes("\n")) return [];
	const quoted = /^(["'])(.*)\1$/.exec(value)?.[2];
	if (quoted !== void 0) return [quoted];
	if (/^\{\s*"/.test(value)) return [];
	return value.replace(/^\{|\}$/g, "").split(/(?<!\\),(?:[\w.-]+=)?/).map((item) => item.replace(/\\(.)/g, "$1"));
}
function maskValue(secrets, value, parts, name = "secret") {
	maskUnder(secrets, name, value, parts);
	for (const line of value.split("\n")) {
		const [, key = "", rest = ""] = KEY_AND_VALUE.exec(line.trim()) ?? [];
		if (SENSITIVE_KEY.test(key) && !/^(true|false|[|>]-?)$/.test(rest)) maskUnder(secrets, key, rest, parts);
		else if (/^\s*[\w+/=-]{24,}\s*$/.test(line)) secrets.add(line);
		const password = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(line)?.[1];
		if (password) secrets.add(password);
	}
	if (parts === "all") for (const item of itemsAtTargetPath(value)) maskUnder(secrets, name, item, parts);
	if (parts === "sensitive" || !/: |^[[{]/.test(value)) return;
	try {
		require_format.forEachLeaf(require_format.parseYamlDocuments(value, "helm"), (leaf) => {
			if (typeof leaf === "string" || typeof leaf === "number" && Math.abs(leaf) >= 1e3) maskUnder(secrets, name, String(leaf), parts);
		});
	} catch (error) {
		if (!(error instanceof require_format.YamlError || error instanceof require_format.LimitError)) throw error;
		maskUnparsable(secrets, value);
	}
}
function maskUnparsable(secrets, text) {
	for (const line of text.split("\n")) {
		if (/^\s*(apiVersion|kind|name|namespace|type):/.test(line)) continue;
		const value = line.replace(/^\s*(- )?([\w.-]+(=|:(\s+|$)))?/, "");
		for (const part of [value, ...value.split(/[\s"'{}[\],*&!]+/).filter((word) => word.length >= 6)]) maskUnder(secrets, "", part, "all");
	}
}
function maskSecret(secrets, object, parts) {
	if (object.kind !== "Secret") return;
	for (const [key, value] of dataOf(object)) maskValue(secrets, value, parts, key);
	const { apiVersion: _version, kind: _kind, metadata: _metadata, type: _type, sops: _sops, ...rest } = object;
	require_format.forEachLeaf(rest, (leaf, path) => {
		if (!(path.length === 2 && (path[0] === "data" || path[0] === "stringData")) && typeof leaf === "string") maskValue(secrets, leaf, parts);
	});
	for (const value of Object.values(require_format.fieldsAt(object, "data"))) if (typeof value === "string") secrets.add(value);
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
		const text = String(require_format.valueAt(value, key) ?? "");
		if (text !== "") picked[key] = text;
	}
	return picked;
}
function patchOf(entry) {
	const patch = require_format.textAt(entry, "patch") ?? "";
	const target = require_format.valueAt(entry, "target");
	return require_format.isFields(target) ? {
		patch,
		target: pickText(target, SELECTORS)
	} : { patch };
}
const imageOf = (entry) => pickText(entry, IMAGE_FIELDS);
function readBounded(text, dialect, name) {
	try {
		return require_format.parseYamlDocuments(text, dialect, name);
	} catch (error) {
		if (!(error instanceof require_format.YamlError)) throw error;
		if (!require_format.mayHoldAliases(text)) return void 0;
		throw new require_format.LimitError(`The aliases of ${name} cannot be held to the limit, as it does not parse: ${error.message}.`);
	}
}
function bodyOf({ patch }) {
	const documents = readBounded(patch, "helm", "a patch")?.filter((document) => document !== null);
	if (!documents) return { kind: "unreadable" };
	if (documents.length === 0) return { kind: "empty" };
	if (Array.isArray(documents[0])) return {
		kind: "json",
		operations: documents[0]
	};
	return documents.every(require_format.isFields) ? {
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
	return operations.length > 0 && operations.every((operation) => require_format.textAt(operation, "op") === "test");
}
const jsonPatch = (target, operations) => ({
	target,
	patch: JSON.stringify(operations)
});
function targetFor(document) {
	const literals = {
		kind: require_format.textAt(document, "kind"),
		group: require_format.groupOf({ apiVersion: require_format.textAt(document, "apiVersion") ?? "" }),
		name: require_format.textAt(document, "metadata", "name"),
		namespace: require_format.textAt(document, "metadata", "namespace")
	};
	const escaped = Object.entries(literals).map(([key, text]) => [key, text?.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")]);
	return pickText(Object.fromEntries(escaped), SELECTORS);
}
function targetedParts(patch) {
	if (patch.target) return [{
		patch: patch.patch,
		target: patch.target
	}];
	return require_format.splitDocuments(patch.patch).flatMap(({ text }) => mergesOf({ patch: text }).map((document) => ({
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
// src/kustomize/patches/stream.ts
const isRead = (item) => item.object !== void 0;
const isObject = (value) => require_format.isKubeObject(value) && value.kind !== "" && value.metadata.name !== "";
function unwrapLists(document) {
	if (document === null) return [];
	if (!(require_format.isFields(document) && typeof document.kind === "string" && document.kind.endsWith("List")) || document.items !== null && !Array.isArray(document.items)) return [document];
	return (document.items ?? []).flatMap(unwrapLists);
}
function readItems(text, template) {
	const name = template ?? "a rendered document";
	let documents;
	try {
		documents = require_format.parseYamlDocuments(text, "kustomize", name);
	} catch (error) {
		if (!(error instanceof require_format.YamlError)) throw error;
		return [{
			object: readBounded(text, "lenient", name)?.find(isObject),
			text,
			template,
			doubtful: true
		}];
	}
	const objects = documents.flatMap(unwrapLists);
	if (!objects.every(isObject)) return [{
		text,
		template,
		doubtful: true
	}];
	return objects.map((object) => ({
		object,
		template,
		text: documents.length === 1 && object === documents[0] ? text : void 0
	}));
}
function readStream(stream) {
	return require_format.splitDocuments(stream).flatMap(({ text }) => readItems(text));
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
		...require_format.fieldsAt(metadata, field),
		...added
	};
	return {
		...object,
		metadata
	};
}
function withoutAnnotations(object, drop) {
	const { annotations: _, ...metadata } = object.metadata;
	const kept = Object.entries(require_format.fieldsAt(object.metadata, "annotations")).filter(([key]) => !drop(key));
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
		if (!require_format.isFields(node)) return node;
		const entries = Object.entries(node).filter(([, child]) => child !== null);
		return Object.fromEntries(entries.sort(([a], [b]) => a < b ? -1 : 1));
	});
}
function stateOf(object) {
	const annotations = Object.entries(require_format.fieldsAt(object, "metadata", "annotations")).filter(([key]) => !key.startsWith("internal.config.kubernetes.io/")).map(([key, value]) => [key, String(value ?? "")]);
	const metadata = {
		...require_format.fieldsAt(object, "metadata"),
		annotations: Object.fromEntries(annotations)
	};
	return canonicalJson({
		...object,
		metadata
	});
}
// src/kube/helm-marks.ts
const isHook = (object) => require_format.valueAt(object, "metadata", "annotations", "helm.sh/hook") !== void 0;
const isTestHook = (object) => /^test(-success)?$/.test(require_format.annotationOf(object, "helm.sh/hook") ?? "");
// src/helm/release-identity.ts
const LONGEST_NAME = 53;
const HASH_LENGTH = 12;
function releaseIdentity(release) {
	const own = require_format.textAt(release, "metadata", "namespace") ?? "default";
	const target = require_format.textAt(release, "spec", "targetNamespace");
	const name = require_format.textAt(release, "spec", "releaseName") ?? (target ? `${target}-${release.metadata.name}` : release.metadata.name);
	return {
		name: name.length > LONGEST_NAME ? `${name.slice(0, 40)}-${require_format.sha256(name).slice(0, HASH_LENGTH)}` : name,
		namespace: target ?? own,
		storageNamespace: require_format.textAt(release, "spec", "storageNamespace") ?? own
	};
}
// src/rules/patch-words.ts
const LISTED = 5;
function describeEntry({ path }) {
	const entry = `${path.at(-2) === "images" ? "images entry" : "patch"} ${Number(path.at(-1)) + 1}`;
	if (path[1] !== "postRenderers") return entry;
	return path[2] === 0 ? `post-renderer ${entry}` : `${entry} of post-renderer ${Number(path[2]) + 1}`;
}
const capitalised = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
function describeTarget(target) {
	const given = SELECTORS.filter((selector) => target[selector] !== void 0);
	return require_format.quote(`{${given.map((selector) => `${selector}: ${target[selector]}`).join(", ")}}`);
}
function listWords(words, limit = LISTED) {
	const more = words.length - limit;
	return more > 0 ? `${words.slice(0, limit).join(", ")} and ${more} more` : words.join(", ");
}
const listRefs = (refs) => listWords(refs.map(require_format.describeId));
function entryKey(entry) {
	const patch = patchOf(entry);
	const body = bodyOf(patch);
	return require_format.sha256(canonicalJson([
		patch.target,
		body.kind === "unreadable" ? patch.patch : body,
		imageOf(entry)
	])).slice(0, 16);
}
// src/rules/patch-failed.ts
const KEYS_LISTED = 12;
function patchFailed(owner, failure, chart) {
	const { path, entry, repair, reason } = failure;
	const isInstance = owner.kind === "FluxInstance";
	const consequence = isInstance ? "flux-operator cannot build this instance" : `Flux cannot install or upgrade this release${chart ? ` of chart ${chart.name} ${chart.version}` : ""}`;
	const { at, cause, fix, evidence } = path ? entryAccount({
		...failure,
		path
	}) : streamAccount(failure, isInstance);
	return {
		rule: "patch-failed",
		severity: "error",
		key: path ? entryKey(entry) : `${failure.cause} ${failure.template ?? ""}`,
		at,
		message: `${consequence}: ${cause} ${failure.cause === "output" ? "The fault" : "Kustomize says"}: ${require_format.quote(reason)}`,
		fix: repair?.description ?? fix,
		blocking: true,
		evidence,
		...repair && path && { repair: {
			...repair,
			entry: path
		} }
	};
}
function streamAccount({ cause, object, template, reason }, isInstance) {
	const what = `${object ? require_format.describeId(object) : "an object"}${template ? ` from ${template}` : ""}`;
	const evidence = [reason];
	if (cause === "output") return {
		at: isInstance ? {
			kind: "field",
			path: ["spec", "kustomize"]
		} : {
			kind: "chart",
			template,
			values: [],
			text: reason
		},
		cause: `${what} cannot be applied as it comes out of the build.`,
		fix: "Give every object an apiVersion, a kind and a name of its own, and see that no patch takes one away.",
		evidence
	};
	if (isInstance) return {
		at: {
			kind: "field",
			path: ["spec"]
		},
		cause: `kustomize refuses ${what} before any patch.`,
		fix: "List each component and each shard once, and check the distribution artifact.",
		evidence
	};
	return {
		at: {
			kind: "chart",
			template,
			values: [],
			text: reason
		},
		cause: `post-rendering fails on ${what}. Flux passes every release through kustomize's parser, which is stricter than Helm's.`,
		fix: "Change the values or the template so that every object has a kind, a name of its own, and no repeated or unquoted numeric key.",
		evidence
	};
}
function entryAccount(failure) {
	const { path, entry, object, sought, reason } = failure;
	const name = describeEntry(failure);
	if (failure.cause === "image") {
		const image = imageOf(entry);
		return {
			at: {
				kind: "field",
				path: [...path, "name"]
			},
			cause: `${name}, for ${require_format.quote(image.name ?? "")}, cannot apply.`,
			fix: "Correct the entry. Its name is read as a regular expression.",
			evidence: [image.name]
		};
	}
	if (failure.operation !== void 0) return operationAccount(failure, failure.operation);
	const patch = patchOf(entry);
	const at = {
		kind: "field",
		path: [...path, "patch"]
	};
	if (sought && /no resource matches|multiple matches/.test(reason)) {
		const several = reason.includes("multiple matches");
		const nearest = sought.nearest.length > 0 ? ` ${several ? "They are" : "Nearest"}: ${listRefs(sought.nearest)}.` : "";
		return {
			at,
			cause: `${name} has no target, so it needs exactly one object with the apiVersion, kind, name and namespace of ${require_format.describeId(sought.ref)}, and there ${several ? "are several" : "is none"}.${nearest}`,
			fix: "Give the patch a target, or write its apiVersion, kind, name and namespace as the object has them when patches run.",
			evidence: [sought.ref, sought.nearest.filter(({ kind }) => kind === sought.ref.kind)]
		};
	}
	if (patch.target && /error parsing regexp|unable to parse requirement|invalid selector|selector/i.test(reason) && !object) return {
		at: {
			kind: "field",
			path: [...path, "target"]
		},
		cause: `the target of ${name}, ${describeTarget(patch.target)}, is not valid.`,
		fix: "Write names and kinds as Go regular expressions (.* rather than *), and selectors in Kubernetes syntax.",
		evidence: [patch.target]
	};
	const fix = FIXES.find(([pattern]) => pattern.test(reason))?.[1] ?? "Correct the patch, or narrow its target.";
	return {
		at,
		cause: `${name} cannot apply${object ? ` to ${require_format.describeId(object)}` : ""}.`,
		fix,
		evidence: [entry]
	};
}
const FIXES = [
	[/must specify a target/, "Give the JSON patch a target."],
	[/Multiple Strategic-Merge/, "Give each merge an entry of its own, or drop the target."],
	[/unable to parse SM or JSON/, "Write a list of JSON operations (strict JSON if it starts with a bracket), or a strategic merge with kind and metadata.name."],
	[/the patch is empty/, "Write the patch, or remove the entry."],
	[/already registered id/, "Rename the object to a name that no other object of its kind has."]
];
function describeGap({ pointer, found }) {
	const part = require_format.quote(pointer || "/");
	if (found.kind === "null") return `${part} is null: the key is there with nothing under it`;
	if (found.kind === "scalar") return `${part} is a ${found.type}, with nothing under it`;
	const parent = pointer.slice(0, pointer.lastIndexOf("/"));
	const holder = parent === "" ? "the object" : require_format.quote(parent);
	if (found.kind === "list") return `${part} does not exist: ${holder} is a list of ${found.length} ${found.length === 1 ? "item" : "items"}`;
	return `${part} does not exist: ${holder} ${found.keys.length > 0 ? `holds only ${require_format.quote(listWords(found.keys, KEYS_LISTED))}` : "is empty"}`;
}
function operationFix(op, pointer, gap) {
	if (op === "test") return "Update the test to what the object now holds, and check the operations that it guards.";
	if (!gap) return "Correct the operation, or narrow the patch's target.";
	if (!pointer.startsWith("/")) return "Start the path with a slash; without one, kustomize drops its first part.";
	if (gap.found.kind === "list") return "Use an index that the list has, or a strategic merge, which finds an item by name.";
	if (!gap.last && /^\/.*(labels|annotations|nodeSelector)\/[^/]+$/i.test(gap.pointer)) return "Write a slash inside a key as ~1.";
	if (op === "remove") return "Delete this operation, or set the field to null in a strategic merge, which accepts its absence.";
	if (gap.found.kind === "scalar" || op === "move") return "Correct the path, or narrow the patch's target.";
	if (pointer.endsWith("/-")) return "Set the list through the chart's values. Or write it whole, in a strategic merge, which may replace one that a later chart renders.";
	return "Set the field with a strategic merge, which creates missing parents, or narrow the patch's target.";
}
function operationAccount(failure, index) {
	const { path, entry, object, gap, actual } = failure;
	const patch = patchOf(entry);
	const operation = operationsOf(patch)[index];
	const [op = "", pointer = "", from] = [
		"op",
		"path",
		"from"
	].map((key) => require_format.textAt(operation, key));
	const what = require_format.quote(`${op} ${from ? `${from} to ` : ""}${pointer}`);
	let why = gap ? `, where ${describeGap(gap)}` : "";
	if (actual !== void 0) why = `, which holds ${require_format.quoteValue(actual)} there, not ${require_format.quoteValue(require_format.valueAt(operation, "value"))}`;
	return {
		at: {
			kind: "field",
			path: [...path, "patch"],
			inner: [index, "op"]
		},
		cause: `operation ${index + 1} of ${describeEntry(failure)}, ${what}, fails on ${object ? require_format.describeId(object) : "an object"}${why}.`,
		fix: operationFix(op, pointer, gap),
		evidence: [
			patch.target,
			op,
			pointer,
			from,
			...op === "test" ? [actual, require_format.valueAt(operation, "value")] : []
		]
	};
}
// src/rules/remediation.ts
function remediationOf(release, action, { gates }) {
	const strategy = require_format.textAt(release, "spec", action, "strategy", "name");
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
	const settings = require_format.fieldsAt(release, ...path);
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
function afterRefusedUpgrade(release, platform) {
	const { response, endless } = remediationOf(release, "upgrade", platform);
	if (response === "uninstall") return "Flux will then uninstall the release, as upgrade.remediation.strategy asks.";
	if (response === "retry") return "The release will loop, retrying the upgrade without end.";
	if (endless) return "The release will loop between upgrade and rollback without end.";
	return `The release will ${response === "rollback" ? "roll back and stall" : "stall"} until somebody steps in.`;
}
// src/rules/advice.ts
const OLD_PODS_STAY = "its pods keep running; remove those that the new selector misses afterwards";
const ORPHANED = new Map([
	["StatefulSet", "its pods and claims stay, and existing claims keep their size and class"],
	["Deployment", "its pods keep running; remove the old ReplicaSets afterwards"],
	["DaemonSet", OLD_PODS_STAY],
	["ReplicaSet", OLD_PODS_STAY]
]);
const COST_OF_DELETING = new Map([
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
	return `add \`${`{rule: ${rule}, target: ${require_format.formatId(target)}, reason: "${reason}"}`}\` to \`waivers\` in .flux-preflight.yaml`;
}
function immutableFix(object, target) {
	const ways = [
		"Revert the change to this field.",
		`Or have Flux create the ${object.kind} anew: as the change lands, run ${deleteAdvice(object)}, and`,
		`${waiverAdvice("immutable-field", target, "recreated by hand")}.`
	];
	if (target.kind === "HelmRelease") ways.push(`If the upgrade has failed by then, follow with ${forceCommand(target)}.`);
	if (object.kind !== "CustomResourceDefinition") ways.push("Or give it a new name, which makes it a new object.");
	if (target.kind === "HelmRelease") ways.push("`upgrade.force` does not help: it replaces in place and never recreates.");
	if (target.kind === "Kustomization") ways.push("With the annotation `kustomize.toolkit.fluxcd.io/force: enabled`, Flux deletes and recreates it itself.");
	return ways.join(" ");
}
function unknownFieldFix() {
	return "Correct the field's name or indentation, or remove it. If a chart prints it, change the value behind it, move to a chart version without it, or remove it with a post-renderer. `disableOpenAPIValidation` does not help.";
}
function invalidFieldFix() {
	return "Give the field a value that its schema allows; put quotes around a number or boolean that must be a string. If a chart prints it, change the value behind it, or correct it with a post-renderer.";
}
function forceCommand({ name, namespace }) {
	return `\`flux reconcile helmrelease ${name} -n ${namespace} --force\``;
}
Object.defineProperty(exports, "FLUX_SYSTEM", {
	enumerable: true,
	get: function() {
		return FLUX_SYSTEM;
	}
});
Object.defineProperty(exports, "KUSTOMIZATION_API", {
	enumerable: true,
	get: function() {
		return KUSTOMIZATION_API;
	}
});
Object.defineProperty(exports, "RELEASE_INPUT_KINDS", {
	enumerable: true,
	get: function() {
		return RELEASE_INPUT_KINDS;
	}
});
Object.defineProperty(exports, "SELECTORS", {
	enumerable: true,
	get: function() {
		return SELECTORS;
	}
});
Object.defineProperty(exports, "afterRefusedUpgrade", {
	enumerable: true,
	get: function() {
		return afterRefusedUpgrade;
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
Object.defineProperty(exports, "bodyOf", {
	enumerable: true,
	get: function() {
		return bodyOf;
	}
});
Object.defineProperty(exports, "builtInApis", {
	enumerable: true,
	get: function() {
		return builtInApis;
	}
});
Object.defineProperty(exports, "capitalised", {
	enumerable: true,
	get: function() {
		return capitalised;
	}
});
Object.defineProperty(exports, "dataOf", {
	enumerable: true,
	get: function() {
		return dataOf;
	}
});
Object.defineProperty(exports, "definesKindOf", {
	enumerable: true,
	get: function() {
		return definesKindOf;
	}
});
Object.defineProperty(exports, "describeEntry", {
	enumerable: true,
	get: function() {
		return describeEntry;
	}
});
Object.defineProperty(exports, "describeTarget", {
	enumerable: true,
	get: function() {
		return describeTarget;
	}
});
Object.defineProperty(exports, "effectiveNamespace", {
	enumerable: true,
	get: function() {
		return effectiveNamespace;
	}
});
Object.defineProperty(exports, "entryKey", {
	enumerable: true,
	get: function() {
		return entryKey;
	}
});
Object.defineProperty(exports, "firstDoubt", {
	enumerable: true,
	get: function() {
		return firstDoubt;
	}
});
Object.defineProperty(exports, "fluxApis", {
	enumerable: true,
	get: function() {
		return fluxApis;
	}
});
Object.defineProperty(exports, "fluxId", {
	enumerable: true,
	get: function() {
		return fluxId;
	}
});
Object.defineProperty(exports, "fluxKinds", {
	enumerable: true,
	get: function() {
		return fluxKinds;
	}
});
Object.defineProperty(exports, "forceCommand", {
	enumerable: true,
	get: function() {
		return forceCommand;
	}
});
Object.defineProperty(exports, "holdsPlaceholder", {
	enumerable: true,
	get: function() {
		return holdsPlaceholder;
	}
});
Object.defineProperty(exports, "imageOf", {
	enumerable: true,
	get: function() {
		return imageOf;
	}
});
Object.defineProperty(exports, "immutableFix", {
	enumerable: true,
	get: function() {
		return immutableFix;
	}
});
Object.defineProperty(exports, "invalidFieldFix", {
	enumerable: true,
	get: function() {
		return invalidFieldFix;
	}
});
Object.defineProperty(exports, "isBuiltInGroup", {
	enumerable: true,
	get: function() {
		return isBuiltInGroup;
	}
});
Object.defineProperty(exports, "isFluxGroup", {
	enumerable: true,
	get: function() {
		return isFluxGroup;
	}
});
Object.defineProperty(exports, "isHook", {
	enumerable: true,
	get: function() {
		return isHook;
	}
});
Object.defineProperty(exports, "isNamespaced", {
	enumerable: true,
	get: function() {
		return isNamespaced;
	}
});
Object.defineProperty(exports, "isOfKind", {
	enumerable: true,
	get: function() {
		return isOfKind;
	}
});
Object.defineProperty(exports, "isRead", {
	enumerable: true,
	get: function() {
		return isRead;
	}
});
Object.defineProperty(exports, "isServed", {
	enumerable: true,
	get: function() {
		return isServed;
	}
});
Object.defineProperty(exports, "isTestHook", {
	enumerable: true,
	get: function() {
		return isTestHook;
	}
});
Object.defineProperty(exports, "jsonPatch", {
	enumerable: true,
	get: function() {
		return jsonPatch;
	}
});
Object.defineProperty(exports, "knownFluxMinors", {
	enumerable: true,
	get: function() {
		return knownFluxMinors;
	}
});
Object.defineProperty(exports, "lifetimeOf", {
	enumerable: true,
	get: function() {
		return lifetimeOf;
	}
});
Object.defineProperty(exports, "listRefs", {
	enumerable: true,
	get: function() {
		return listRefs;
	}
});
Object.defineProperty(exports, "listWords", {
	enumerable: true,
	get: function() {
		return listWords;
	}
});
Object.defineProperty(exports, "maskSecret", {
	enumerable: true,
	get: function() {
		return maskSecret;
	}
});
Object.defineProperty(exports, "maskUnparsable", {
	enumerable: true,
	get: function() {
		return maskUnparsable;
	}
});
Object.defineProperty(exports, "maskValue", {
	enumerable: true,
	get: function() {
		return maskValue;
	}
});
Object.defineProperty(exports, "mergesOf", {
	enumerable: true,
	get: function() {
		return mergesOf;
	}
});
Object.defineProperty(exports, "newestKnownKube", {
	enumerable: true,
	get: function() {
		return newestKnownKube;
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
Object.defineProperty(exports, "patchFailed", {
	enumerable: true,
	get: function() {
		return patchFailed;
	}
});
Object.defineProperty(exports, "patchOf", {
	enumerable: true,
	get: function() {
		return patchOf;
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
Object.defineProperty(exports, "pointerParts", {
	enumerable: true,
	get: function() {
		return pointerParts;
	}
});
Object.defineProperty(exports, "pointerTo", {
	enumerable: true,
	get: function() {
		return pointerTo;
	}
});
Object.defineProperty(exports, "readBounded", {
	enumerable: true,
	get: function() {
		return readBounded;
	}
});
Object.defineProperty(exports, "readItems", {
	enumerable: true,
	get: function() {
		return readItems;
	}
});
Object.defineProperty(exports, "readStream", {
	enumerable: true,
	get: function() {
		return readStream;
	}
});
Object.defineProperty(exports, "releaseIdentity", {
	enumerable: true,
	get: function() {
		return releaseIdentity;
	}
});
Object.defineProperty(exports, "remediationOf", {
	enumerable: true,
	get: function() {
		return remediationOf;
	}
});
Object.defineProperty(exports, "servedApis", {
	enumerable: true,
	get: function() {
		return servedApis;
	}
});
Object.defineProperty(exports, "stateOf", {
	enumerable: true,
	get: function() {
		return stateOf;
	}
});
Object.defineProperty(exports, "targetFor", {
	enumerable: true,
	get: function() {
		return targetFor;
	}
});
Object.defineProperty(exports, "targetedParts", {
	enumerable: true,
	get: function() {
		return targetedParts;
	}
});
Object.defineProperty(exports, "unknownFieldFix", {
	enumerable: true,
	get: function() {
		return unknownFieldFix;
	}
});
Object.defineProperty(exports, "unwrapLists", {
	enumerable: true,
	get: function() {
		return unwrapLists;
	}
});
Object.defineProperty(exports, "waiverAdvice", {
	enumerable: true,
	get: function() {
		return waiverAdvice;
	}
});
Object.defineProperty(exports, "withMetadata", {
	enumerable: true,
	get: function() {
		return withMetadata;
	}
});
Object.defineProperty(exports, "withoutAnnotations", {
	enumerable: true,
	get: function() {
		return withoutAnnotations;
	}
});
