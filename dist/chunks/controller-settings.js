"use strict";
const require_format = require("./format.js");
// src/flux/controller-settings.ts
var controller_settings_exports = require_format.__exportAll({ controllerSettings: () => controllerSettings });
const HELM = "helm-controller";
const KUSTOMIZE = "kustomize-controller";
const NO_REMOTE_BASES = "no-remote-bases";
const FLAGS = [
	[
		"helm3Defaults",
		HELM,
		"UseHelm3Defaults"
	],
	[
		"retryOnFailure",
		HELM,
		"DefaultToRetryOnFailure"
	],
	[
		"disableChartDigestTracking",
		HELM,
		"DisableChartDigestTracking"
	],
	[
		"strictSubstitution",
		KUSTOMIZE,
		"StrictPostBuildSubstitutions"
	],
	[
		"noRemoteBases",
		KUSTOMIZE,
		NO_REMOTE_BASES
	]
];
function flagIn(text, name) {
	const pattern = name === NO_REMOTE_BASES ? `--${name}(?:=(\\w+))?` : `\\b${name}\\s*=\\s*(\\w+)`;
	const last = [...text.matchAll(new RegExp(pattern, "g"))].at(-1);
	return last && /^(1|t|true)$/i.test(last[1] ?? "true");
}
function gatesFrom(textFor) {
	const values = FLAGS.map(([gate, controller, name]) => [gate, flagIn(textFor(controller), name)]);
	return Object.fromEntries(values.filter(([, value]) => value !== void 0));
}
function versionOfImage(image) {
	const match = /:v1\.(\d+)\.(\d+)/.exec(image);
	if (!match) return void 0;
	const minor = Number(match[1]) + 3;
	return minor === 8 && Number(match[2]) < 4 ? {
		minor,
		patch: 5
	} : require_format.fluxMinor(minor);
}
function releaseOf(tag) {
	return /^v0\.\d+\.\d+/.test(tag) ? require_format.fluxMinor(0) : require_format.parseFluxVersion(tag);
}
function controllerSettings(deployments) {
	const named = (name) => deployments.find(({ kind, metadata }) => kind === "Deployment" && metadata.name === name);
	const managerOf = (name) => {
		const containers = require_format.listAt(named(name), "spec", "template", "spec", "containers");
		return containers.find((container) => require_format.textAt(container, "name") === "manager") ?? containers[0];
	};
	return {
		flux: [HELM, KUSTOMIZE].map((name) => releaseOf(require_format.textAt(named(name), "metadata", "labels", "app.kubernetes.io/version") ?? "")).find((version) => version !== void 0) ?? versionOfImage(require_format.textAt(managerOf(HELM), "image") ?? ""),
		gates: gatesFrom((controller) => require_format.listAt(managerOf(controller), "args").join("\n"))
	};
}
function versionInRange(range) {
	const plain = require_format.parseFluxVersion(range);
	if (plain || !require_format.isValidRange(range)) return plain;
	const known = require_format.KNOWN_FLUX.flatMap(({ minor, patch }) => Array.from({ length: patch + 1 }, (_, index) => require_format.fluxText({
		minor,
		patch: index
	})));
	return require_format.parseFluxVersion(require_format.highestMatch(range, known) ?? "");
}
const FLUX_MANIFESTS = /\/(?:flux-manifests|fluxcd\/flux2(?:\.git)?)\/?$/;
function manifestsSettings(kustomization, source) {
	if (!FLUX_MANIFESTS.test(require_format.textAt(source, "spec", "url") ?? "")) return void 0;
	if (source.kind === "GitRepository" && !require_format.textAt(kustomization, "spec", "path")?.includes("install")) return void 0;
	const ref = (key) => require_format.textAt(source, "spec", "ref", key);
	const range = ref("semver");
	const patches = require_format.listAt(kustomization, "spec", "patches").map((entry) => require_format.textAt(entry, "patch"));
	return {
		flux: range ? versionInRange(range) : releaseOf(ref("tag")?.split("@")[0] ?? ""),
		gates: gatesFrom(() => patches.join("\n"))
	};
}
function versionOfRemote(url) {
	return releaseOf(/\/fluxcd\/flux2(?:\/releases\/download\/|(?:\.git)?\/+manifests\/install\/?\?ref=)(v[\d.]+)/.exec(url)?.[1] ?? "");
}
async function instanceSettings(services, instance) {
	const flux = versionInRange(require_format.textAt(instance, "spec", "distribution", "version") ?? "");
	const own = require_format.valueAt(instance, "spec", "cluster", "multitenant") === true ? { noRemoteBases: true } : {};
	const entries = require_format.listAt(instance, "spec", "kustomize", "patches").filter((entry) => FLAGS.some(([, , name]) => require_format.textAt(entry, "patch")?.includes(name)));
	if (entries.length === 0) return {
		flux,
		gates: own
	};
	const { buildInstance } = await Promise.resolve().then(() => require("./instance.js"));
	const built = await buildInstance(services, instance, { probe: false });
	if (built.kind === "done") {
		const { gates } = controllerSettings(built.manifests.map(({ object }) => object));
		return {
			flux: flux ?? require_format.parseFluxVersion(built.version),
			gates
		};
	}
	const texts = entries.map((entry) => require_format.textAt(entry, "patch")).join("\n");
	return {
		flux,
		gates: {
			...own,
			...gatesFrom(() => texts)
		}
	};
}
Object.defineProperty(exports, "controllerSettings", {
	enumerable: true,
	get: function() {
		return controllerSettings;
	}
});
Object.defineProperty(exports, "controller_settings_exports", {
	enumerable: true,
	get: function() {
		return controller_settings_exports;
	}
});
Object.defineProperty(exports, "instanceSettings", {
	enumerable: true,
	get: function() {
		return instanceSettings;
	}
});
Object.defineProperty(exports, "manifestsSettings", {
	enumerable: true,
	get: function() {
		return manifestsSettings;
	}
});
Object.defineProperty(exports, "versionOfRemote", {
	enumerable: true,
	get: function() {
		return versionOfRemote;
	}
});
