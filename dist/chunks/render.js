"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_applied = require("./applied.js");
const require_findings = require("./findings.js");
const require_pipeline = require("./pipeline.js");
const require_secret_values = require("./secret-values.js");
const require_group_by = require("./group-by.js");
const require_format = require("./format.js");
const require_js_yaml = require("./js-yaml.js");
// src/commands/render.ts
function namesOf({ id }) {
	return [
		id.name,
		`${id.namespace}/${id.name}`,
		require_group_by.formatId(id)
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
		throw new require_js_yaml.UsageError(`No HelmRelease, FluxInstance or Kustomization is named ${missing}.${hint}`);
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
		const source = `${require_group_by.formatId(target.head.target.id).replace(/[^/]+/g, (name) => secrets.maskName(name))} (${cluster.path})`;
		return require_applied.asApplied(target.head).map((each) => showSecrets ? each.object : require_secret_values.withoutSecrets(each, secrets)).map((object) => ({
			source,
			object
		}));
	}));
	return {
		text: json ? `${JSON.stringify({
			apiVersion: "v1",
			kind: "List",
			items: documents.map(({ object }) => object)
		}, null, 2)}\n` : documents.map(({ source, object }) => `---\n# ${source.replace(/[\p{Cc}\u2028\u2029]/gu, " ")}\n${require_group_by.toYaml(object)}`).join(""),
		report
	};
}
exports.render = render;
