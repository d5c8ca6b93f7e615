"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_advice = require("./advice.js");
const require_run = require("./run.js");
const require_format = require("./format.js");
const require_archive = require("./archive.js");
const require_instance_spec = require("./instance-spec.js");
// src/operator/instance-distribution.ts
const DEFAULT_ARTIFACT = "oci://ghcr.io/controlplaneio-fluxcd/flux-operator-manifests:latest";
const unpacked = new WeakMap();
function requestFor(artifact) {
	const [name = "", digest] = artifact.split("@");
	const colon = name.indexOf(":", name.lastIndexOf("/"));
	const [url, tag] = colon < 0 ? [name, "latest"] : [name.slice(0, colon), name.slice(colon + 1)];
	return {
		url,
		ref: digest ? { digest } : { tag }
	};
}
async function fetchDistribution({ sources }, spec) {
	const named = require_format.textAt(spec.distribution, "artifact");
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
	const range = require_format.textAt(spec.distribution, "version") ?? "";
	if (!require_format.isValidRange(range)) return {
		kind: "invalid",
		reason: `${require_format.quote(range)} is no version range.`,
		path: atVersion
	};
	if (!artifact.startsWith("oci://")) return {
		kind: "invalid",
		reason: `The artifact ${require_format.quote(artifact)} must start with oci://.`,
		path: atArtifact
	};
	const layer = await sources.ociLayer(requestFor(artifact));
	if (layer.kind !== "found") return {
		kind: named ? layer.kind : "unreachable",
		reason: layer.reason,
		path: atArtifact
	};
	const { content, digest } = layer.value;
	let files;
	try {
		files = require_format.memoize(unpacked, content, () => require_archive.unpackTarGz(content, artifact));
	} catch (error) {
		if (!(error instanceof require_archive.ArchiveError)) throw error;
		return {
			kind: "invalid",
			reason: `${require_format.quote(artifact)} is no Flux distribution: ${error.message}`,
			path: atArtifact
		};
	}
	const versions = [...new Set([...files.keys()].flatMap((path) => /^flux\/(v2\.\d+\.\d+)\//.exec(path)?.[1] ?? []))];
	const version = require_format.highestMatch(range, versions);
	if (!version) {
		const newest = versions.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).slice(-5);
		const held = newest.length > 0 ? `Its newest are ${newest.join(", ")}.` : "It holds none.";
		return {
			kind: "missing",
			reason: `No Flux version in ${require_format.quote(artifact)} matches ${require_format.quote(range)}. ${held}`,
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
			reason: `Flux ${version} in ${require_format.quote(artifact)} has no ${lacking}.`,
			path
		};
	}
	return {
		kind: "found",
		digest,
		version,
		minor: require_format.parseFluxVersion(version)?.minor ?? 0,
		read: (name) => require_format.decodeText(fileOf(name) ?? Buffer.alloc(0)),
		images: () => imagesOf(files, version, spec)
	};
}
function imagesOf(files, version, spec) {
	const registry = (require_format.textAt(spec.distribution, "registry") ?? "").replace(/\/$/, "");
	const variant = require_format.textAt(spec.distribution, "variant");
	const folder = `flux-images/${version}/`;
	const pins = [...files].filter(([path]) => variant ? path === `${folder}${variant}.yaml` : path.startsWith(folder)).flatMap(([path, content]) => require_format.listAt(require_advice.readBounded(require_format.decodeText(content), "helm", path)?.[0], "images"));
	return spec.components.map((component) => {
		const newName = `${registry}/${component}`;
		const pin = pins.find((image) => variant ? require_format.textAt(image, "name")?.endsWith(`/${component}`) : require_format.textAt(image, "name") === newName);
		return {
			name: `fluxcd/${component}`,
			newName,
			newTag: require_format.textAt(pin, "newTag"),
			digest: require_format.textAt(pin, "digest")
		};
	});
}
// src/operator/instance-controller.ts
const isApplier = (component) => component === "kustomize-controller" || component === "helm-controller";
const helmCache = (size) => [
	`--helm-cache-max-size=${size}`,
	"--helm-cache-ttl=720m",
	"--helm-cache-purge-interval=60m"
];
const SIZES = new Map([
	["small", {
		concurrent: 5,
		requeue: "10s",
		sourceArgs: helmCache(10),
		resources: () => [
			"64Mi",
			"1000m",
			"512Mi"
		]
	}],
	["medium", {
		concurrent: 10,
		requeue: "5s",
		sourceArgs: [...helmCache(50), "--concurrent=5"],
		resources: (component) => isApplier(component) || component === "source-controller" ? [
			"128Mi",
			"2000m",
			"1Gi"
		] : void 0
	}],
	["large", {
		concurrent: 20,
		requeue: "5s",
		sourceArgs: [...helmCache(100), "--concurrent=10"],
		resources: (component) => {
			if (isApplier(component)) return [
				"256Mi",
				"3000m",
				"3Gi"
			];
			return component === "source-controller" ? [
				"256Mi",
				"2000m",
				"2Gi"
			] : void 0;
		}
	}]
]);
const canShard = (component, minor) => component !== "notification-controller" && (component !== "source-watcher" || minor >= 9);
function mapAt(node, ...keys) {
	return keys.reduce((parent, key) => {
		if (!require_format.isFields(parent[key])) parent[key] = {};
		return parent[key];
	}, node);
}
function baseArgs(shipped, { spec, component, shard, minor }) {
	const { namespace, domain, components, sharding } = spec;
	const events = components.includes("notification-controller") ? `http://${require_instance_spec.NOTIFICATION}.${namespace}.svc.${domain}./` : "";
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
	const size = SIZES.get(cluster.size);
	const applier = isApplier(component);
	const account = (flag, field) => `--${flag}=${require_format.textAt(cluster, field) ?? "default"}`;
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
		[component === require_instance_spec.SOURCE, ...size?.sourceArgs ?? []],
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
function mountStorage(pod, manager, { spec, shard }) {
	if (!spec.storage || shard !== void 0 && !spec.sharding?.persistent) return;
	const suffix = shard === void 0 ? "" : `-${shard}`;
	const volume = {
		name: `persistent-data${suffix}`,
		persistentVolumeClaim: { claimName: `${require_instance_spec.SOURCE}${suffix}` }
	};
	const volumes = require_format.listAt(pod, "volumes");
	pod.volumes = shard === void 0 ? [...volumes, volume] : [volume, ...volumes.slice(1)];
	manager.volumeMounts = [{
		name: volume.name,
		mountPath: "/data"
	}, ...require_format.listAt(manager, "volumeMounts").slice(1)];
}
function tuneController(deployment, controller) {
	const { spec, component } = controller;
	const template = mapAt(deployment, "spec", "template");
	const pod = mapAt(template, "spec");
	const manager = require_format.fieldsAt(pod, "containers", 0);
	pod.nodeSelector = { "kubernetes.io/os": "linux" };
	const pullSecret = require_format.textAt(spec.distribution, "imagePullSecret");
	if (pullSecret) pod.imagePullSecrets = [{ name: pullSecret }];
	manager.args = [...baseArgs(require_format.listAt(manager, "args"), controller), ...featureArgs(controller)];
	if (component === "source-controller") mountStorage(pod, manager, controller);
	if (spec.cluster.type === "openshift") {
		delete pod.securityContext;
		for (const field of ["seccompProfile", "runAsNonRoot"]) delete require_format.fieldsAt(manager, "securityContext")[field];
	}
	mapAt(template, "metadata", "labels")["app.kubernetes.io/part-of"] = "flux";
	mapAt(template, "metadata", "annotations")["cluster-autoscaler.kubernetes.io/safe-to-evict"] = "true";
	const size = SIZES.get(spec.cluster.size);
	if (size) mapAt(deployment.metadata, "annotations")["fluxcd.controlplane.io/profile"] = spec.cluster.size;
	const [request, cpu, memory] = size?.resources(component) ?? [];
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
const OPERATOR_GROUP = "fluxcd.controlplane.io";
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
		items: edited(require_advice.readStream(read("rbac").replaceAll("flux-system", () => namespace)), (object) => {
			if (object.kind !== "ClusterRole" || object.metadata.name !== "crd-controller") return;
			const mintsTokens = minor < 6 || cluster.objectLevelWorkloadIdentity === true;
			object.rules = [...require_format.listAt(object, "rules").filter((rule) => mintsTokens || !require_format.listAt(rule, "resources").includes("serviceaccounts/token")), ...components.includes("notification-controller") ? [{
				apiGroups: [OPERATOR_GROUP],
				resources: ["*"],
				verbs: ["*"]
			}] : []];
		}),
		renamed: {
			namespace,
			nameSuffix: `-${namespace}`
		}
	};
}
function admitOperatorKinds(crd) {
	const kind = require_format.textAt(crd, "spec", "names", "kind");
	if (kind !== "Alert" && kind !== "Receiver") return;
	const field = kind === "Alert" ? "eventSources" : "resources";
	for (const version of require_format.listAt(crd, "spec", "versions")) {
		const spec = require_format.valueAt(version, "schema", "openAPIV3Schema", "properties", "spec");
		require_format.listAt(spec, "properties", field, "items", "properties", "kind", "enum").push(...OPERATOR_KINDS);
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
			annotated.push(require_format.fieldsAt(object, "spec", "template", "metadata"));
			tuneController(object, controller);
		}
		for (const metadata of annotated) mapAt(metadata, "annotations")["sharding.fluxcd.io/role"] = "shard";
	});
}
function claimItems({ storage }) {
	if (!storage) return [];
	const spec = {
		accessModes: ["ReadWriteOnce"],
		storageClassName: storage.class,
		resources: { requests: { storage: storage.size } }
	};
	return [{ object: {
		apiVersion: "v1",
		kind: "PersistentVolumeClaim",
		metadata: { name: require_instance_spec.SOURCE },
		spec
	} }];
}
function syncItems({ sync, namespace, cluster }, minor) {
	if (!sync) return [];
	const kind = require_format.textAt(sync, "kind") ?? "GitRepository";
	const metadata = {
		name: require_format.textAt(sync, "name") ?? namespace,
		namespace
	};
	const pullSecret = require_format.textAt(sync, "pullSecret");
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
			interval: require_format.textAt(sync, "interval") ?? "1m0s",
			...location,
			secretRef: pullSecret && { name: pullSecret },
			provider: require_format.textAt(sync, "provider")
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
			serviceAccountName: cluster.multitenant === true ? require_instance_spec.KUSTOMIZE : void 0
		}
	};
	return [{ object: source }, { object: kustomization }];
}
function instanceParts(spec, distribution) {
	const { minor, read } = distribution;
	const { namespace, sharding } = spec;
	const components = spec.components.map((component) => ({
		component,
		items: require_advice.readStream(read(component))
	}));
	const policies = spec.cluster.networkPolicy === false ? [] : require_advice.readStream(read("policies"));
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
async function buildInstance(services, instance, { probe, cacheable = false }) {
	const fault = require_instance_spec.specFault(instance);
	if (fault) return {
		kind: "invalid",
		...fault
	};
	const spec = require_instance_spec.instanceSpec(instance);
	const distribution = await fetchDistribution(services, spec);
	if (distribution.kind !== "found") return distribution;
	const inputs = [
		"instance",
		distribution.digest,
		JSON.stringify([spec, probe])
	];
	const compute = async () => {
		const value = await patchInstance(services, instance, distribution, probe);
		return {
			value,
			keep: cacheable && value.kind === "done"
		};
	};
	const built = await require_run.memoizeResult(services.runtime, inputs, compute, cacheable);
	if (built.kind === "failed") return built;
	const metadata = require_instance_spec.operatorMetadata(instance, built.version);
	return {
		...built,
		manifests: built.manifests.map(({ object }) => ({ object: require_advice.withMetadata(object, metadata) }))
	};
}
async function patchInstance({ runtime }, instance, distribution, probe) {
	const spec = require_instance_spec.instanceSpec(instance);
	const needsAbsentSync = ({ entry }) => {
		const patch = require_advice.patchOf(entry);
		return !patch.target && require_advice.targetedParts(patch).some(({ target }) => require_instance_spec.aimsAtAbsentSync(instance, target));
	};
	const skipped = spec.patches.filter(needsAbsentSync);
	const result = await require_run.runPatches({
		runtime,
		probe,
		namespace: spec.namespace,
		parts: instanceParts(spec, distribution),
		patchEntries: spec.patches.filter((placed) => !skipped.includes(placed)),
		imageEntries: [],
		afterwards: {
			namespace: spec.namespace,
			images: distribution.images()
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
		version: distribution.version
	};
}
exports.buildInstance = buildInstance;
