"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_report_of = require("./report-of.js");
const require_discover = require("./discover.js");
const require_applied = require("./applied.js");
const require_secret_values = require("./secret-values.js");
const require_format = require("./format.js");
// src/commands/render.ts
function namesOf({ object }) {
	const { kind, namespace, name } = require_format.idOf(object);
	return [
		name,
		`${namespace}/${name}`,
		`${kind}/${namespace}/${name}`
	];
}
async function render(session, options) {
	const { names, showSecrets } = options;
	const [repository, head, config] = await Promise.all([
		session.repository(),
		session.workingTree(),
		session.config()
	]);
	const home = await require_format.homeOf(repository.git, void 0);
	const run = require_discover.createRun(session, config, home, { renderOnly: true });
	const change = {
		base: void 0,
		head,
		files: [],
		home
	};
	const isNamed = (target) => names.length === 0 || namesOf(target).some((name) => names.includes(name));
	const missingIn = (results) => names.filter((name) => !results.some(({ subject }) => namesOf(subject.head).includes(name)));
	let inspection = await require_report_of.inspect(run, change, isNamed);
	if (missingIn(inspection.results).length > 0) inspection = await require_report_of.inspect(run, change);
	const [missing] = missingIn(inspection.results);
	if (missing !== void 0) {
		const broken = inspection.drafts.find(({ problem }) => problem.rule === "build-failed");
		throw new require_format.UsageError(`No HelmRelease, FluxInstance or Kustomization is named ${missing}.${broken ? ` One that may apply it does not build; see ${broken.file}.` : ""}`);
	}
	const results = inspection.results.filter(({ subject }) => isNamed(subject.head));
	const drafts = names.length === 0 ? inspection.drafts : results.flatMap((result) => result.drafts);
	const report = await require_report_of.reportOf(run, {
		results,
		deletions: [],
		drafts
	}, { all: true });
	const { secrets } = session.runtime;
	const shown = (object) => showSecrets ? object : maskStrings(validPlaceholders(require_secret_values.hideSecretValues(object)), (text) => secrets.mask(text));
	if (options.json) {
		const items = results.flatMap(appliedBy).map(shown);
		return {
			text: `${JSON.stringify({
				apiVersion: "v1",
				kind: "List",
				items
			}, null, 2)}\n`,
			report
		};
	}
	return {
		text: results.flatMap((result) => {
			const { head: target, site } = result.subject;
			const source = `# ${namesOf(target)[2]?.replace(/[^/]+/g, (name) => secrets.maskName(name))} (${site.head.path})`.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
			return appliedBy(result).map((object) => `---\n${source}\n${require_format.toYaml(shown(object))}`);
		}).join(""),
		report
	};
}
function appliedBy({ subject, judgement }) {
	const { snapshot } = judgement.head;
	if (!snapshot) return [];
	const { head } = subject;
	const objects = snapshot.manifests.map(({ object }) => object);
	if (head.kind === "HelmRelease") return [...new Set([...require_applied.crdsApplied(snapshot, "install"), ...require_applied.crdsApplied(snapshot, "upgrade")]), ...objects.filter((object) => require_applied.mayRun(head.object, object))];
	const { name, namespace } = require_format.idOf(head.object);
	if (head.kind !== "Kustomization" || namespace === "") return objects;
	const labels = {
		"kustomize.toolkit.fluxcd.io/name": name,
		"kustomize.toolkit.fluxcd.io/namespace": namespace
	};
	return objects.map((object) => ({
		...object,
		metadata: {
			...object.metadata,
			labels: {
				...require_format.fieldsAt(object.metadata, "labels"),
				...labels
			}
		}
	}));
}
function validPlaceholders(object) {
	if (object.kind !== "Secret") return object;
	const valid = ["data", "stringData"].filter((field) => object[field]).map((field) => {
		const entries = Object.entries(require_format.fieldsAt(object, field)).map(([key, value]) => {
			const text = /^\.docker(?:configjson|cfg)$/.test(key) ? JSON.stringify({ [String(value)]: {} }) : String(value);
			return [key, field === "data" ? Buffer.from(text).toString("base64") : text];
		});
		return [field, Object.fromEntries(entries)];
	});
	return {
		...object,
		...Object.fromEntries(valid)
	};
}
function maskStrings(value, mask, key = "") {
	if (typeof value === "string") return key === "apiVersion" || key === "kind" ? value : mask(value);
	if (typeof value === "number") return mask(String(value)) === String(value) ? value : mask(String(value));
	if (Array.isArray(value)) return value.map((item) => maskStrings(item, mask));
	if (typeof value !== "object" || value === null) return value;
	return Object.fromEntries(Object.entries(value).map(([name, child]) => [mask(name), maskStrings(child, mask, name)]));
}
exports.render = render;
