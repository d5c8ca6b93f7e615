"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rules = require("./rules.js");
const require_format = require("./format.js");
const require_findings = require("./findings.js");
const require_pipeline = require("./pipeline.js");
const require_secret_values = require("./secret-values.js");
// src/apply/applied.ts
function asApplied(result) {
	const { target, resources, owner } = result;
	if (target.kind === "HelmRelease") return [...new Set([...require_rules.crdsApplied(result, "install"), ...require_rules.crdsApplied(result, "upgrade")]), ...resources.filter(({ object }) => mayRun(owner, object))];
	if (target.kind !== "Kustomization" || target.id.namespace === "") return resources;
	const labelled = (object, by) => {
		const labels = {
			"kustomize.toolkit.fluxcd.io/name": by.metadata.name,
			"kustomize.toolkit.fluxcd.io/namespace": by.metadata.namespace
		};
		return require_rules.withMetadata(object, { labels });
	};
	return resources.map((resource) => {
		if (resource.emitted) return resource;
		const redacted = labelled(require_format.redactedOf(resource), target.resource ? require_format.redactedOf(target.resource) : owner);
		return {
			object: labelled(resource.object, owner),
			sensitive: {
				twin: redacted,
				redacted
			}
		};
	});
}
function mayRun(release, object) {
	const events = require_format.annotationOf(object, "helm.sh/hook")?.toLowerCase().split(",");
	const runs = (event) => {
		if (/^\s*test(?:-success)?\s*$/.test(event)) return require_format.valueAt(release, "spec", "test", "enable") === true;
		const action = /^\s*(?:pre|post)-(install|upgrade|rollback|delete)\s*$/.exec(event)?.[1];
		return action !== void 0 && !require_format.valueAt(release, "spec", action.replace("delete", "uninstall"), "disableHooks");
	};
	return events?.some(runs) ?? true;
}
// src/commands/render.ts
function namesOf({ id }) {
	return [
		id.name,
		`${id.namespace}/${id.name}`,
		require_format.formatId(id)
	];
}
async function render(context, { names, json, showSecrets }) {
	const [repository, head, config] = await Promise.all([
		context.repository(),
		context.workingTree(),
		context.config()
	]);
	const change = {
		base: void 0,
		head,
		files: [],
		home: await require_format.homeOf(repository.git, void 0),
		config
	};
	const isNamed = (target) => names.length === 0 || namesOf(target).some((name) => names.includes(name));
	const missingIn = ({ clusters }) => {
		const found = clusters.flatMap(({ targets }) => targets.flatMap((target) => namesOf(target.head.target)));
		return names.find((name) => !found.includes(name));
	};
	let result = await require_pipeline.runPipeline(context, change, {
		renderOnly: true,
		wanted: names.length > 0 ? isNamed : void 0
	});
	if (missingIn(result)) result = await require_pipeline.runPipeline(context, change, { renderOnly: true });
	const missing = missingIn(result);
	if (missing) {
		const broken = result.diagnostics.find(({ diagnostic }) => diagnostic.target?.head?.target.kind === "Kustomization" && diagnostic.severity === "error");
		const hint = broken ? ` One that may apply it does not build; see ${broken.file}.` : "";
		throw new require_format.UsageError(`No HelmRelease, FluxInstance or Kustomization is named ${missing}.${hint}`);
	}
	const clusters = result.clusters.map((each) => ({
		...each,
		targets: each.targets.filter((target) => isNamed(target.head.target))
	}));
	const diagnostics = result.diagnostics.filter(({ diagnostic: { target } }) => names.length === 0 || target?.head && isNamed(target.head.target));
	const report = require_findings.reportOf(context, change, {
		clusters,
		diagnostics
	}, { renderOnly: true });
	const { secrets } = context.runtime;
	const documents = clusters.flatMap(({ change: { head: cluster }, targets }) => targets.flatMap((target) => {
		const source = `${require_format.formatId(target.head.target.id).replace(/[^/]+/g, (name) => secrets.maskName(name))} (${cluster.path})`;
		return asApplied(target.head).map((each) => showSecrets ? each.object : require_secret_values.withoutSecrets(each, secrets)).map((object) => ({
			source,
			object
		}));
	}));
	return {
		text: json ? `${JSON.stringify({
			apiVersion: "v1",
			kind: "List",
			items: documents.map(({ object }) => object)
		}, null, 2)}\n` : documents.map(({ source, object }) => `---\n# ${source.replace(/[\p{Cc}\u2028\u2029]/gu, " ")}\n${require_format.toYaml(object)}`).join(""),
		report
	};
}
exports.render = render;
