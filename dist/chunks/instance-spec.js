"use strict";
const require_format = require("./format.js");
const require_run = require("./run.js");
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
		const value = require_format.valueAt(instance, "spec", field);
		return require_format.isFields(value) ? value : void 0;
	};
	const listed = require_format.listAt(instance, "spec", "components").map(String);
	const sharding = optional("sharding");
	const path = [
		"spec",
		"kustomize",
		"patches"
	];
	return {
		namespace: require_format.textAt(instance.metadata, "namespace") ?? "flux-system",
		components: listed.length > 0 ? listed : DEFAULT_COMPONENTS,
		distribution: optional("distribution") ?? {},
		cluster: optional("cluster") ?? {},
		domain: require_format.textAt(instance, "spec", "cluster", "domain") ?? "cluster.local",
		storage: optional("storage"),
		sync: optional("sync"),
		sharding: sharding && {
			key: require_format.textAt(sharding, "key") ?? "sharding.fluxcd.io/key",
			shards: require_format.listAt(sharding, "shards").map(String),
			persistent: sharding.storage === "persistent"
		},
		patches: require_format.listAt(instance, ...path).map((entry, index) => ({
			path: [...path, index],
			entry
		}))
	};
}
function specFault(instance) {
	const { components, cluster, distribution, sharding } = instanceSpec(instance);
	if (instance.metadata.name !== "flux") return {
		reason: "A FluxInstance must be named flux.",
		path: ["metadata", "name"]
	};
	for (const field of ["version", "registry"]) {
		if (require_format.textAt(distribution, field)) continue;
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
		reason: `${require_format.quote(components[unknown] ?? "")} is no Flux component. There are: ${COMPONENTS.join(", ")}.`,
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
	return SYNC_APIS.some(([apiVersion, kind]) => require_run.selects(target, { object: {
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
			...require_format.fieldsAt(instance, "spec", "commonMetadata", "labels")
		},
		annotations: {
			"kustomize.toolkit.fluxcd.io/ssa": "Ignore",
			"kustomize.toolkit.fluxcd.io/prune": "Disabled",
			...require_format.fieldsAt(instance, "spec", "commonMetadata", "annotations")
		}
	};
}
Object.defineProperty(exports, "COMPONENTS", {
	enumerable: true,
	get: function() {
		return COMPONENTS;
	}
});
Object.defineProperty(exports, "HELM", {
	enumerable: true,
	get: function() {
		return HELM;
	}
});
Object.defineProperty(exports, "KUSTOMIZE", {
	enumerable: true,
	get: function() {
		return KUSTOMIZE;
	}
});
Object.defineProperty(exports, "NOTIFICATION", {
	enumerable: true,
	get: function() {
		return NOTIFICATION;
	}
});
Object.defineProperty(exports, "SOURCE", {
	enumerable: true,
	get: function() {
		return SOURCE;
	}
});
Object.defineProperty(exports, "WATCHER", {
	enumerable: true,
	get: function() {
		return WATCHER;
	}
});
Object.defineProperty(exports, "aimsAtAbsentSync", {
	enumerable: true,
	get: function() {
		return aimsAtAbsentSync;
	}
});
Object.defineProperty(exports, "instanceSpec", {
	enumerable: true,
	get: function() {
		return instanceSpec;
	}
});
Object.defineProperty(exports, "operatorMetadata", {
	enumerable: true,
	get: function() {
		return operatorMetadata;
	}
});
Object.defineProperty(exports, "specFault", {
	enumerable: true,
	get: function() {
		return specFault;
	}
});
