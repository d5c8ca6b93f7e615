"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_util = require("node:util");
const require_open_problems = require("./open-problems.js");
const require_format = require("./format.js");
const require_field = require("./field.js");
const require_report_of = require("./report-of.js");
const require_discover = require("./discover.js");
// src/check/shared-patches.ts
function entryPaths({ kind, object }) {
	const under = (...path) => require_format.listAt(object, ...path).map((_, index) => [...path, index]);
	if (kind === "Kustomization") return under("spec", "patches");
	if (kind === "FluxInstance") return under("spec", "kustomize", "patches");
	return under("spec", "postRenderers").flatMap((renderer) => ["patches", "images"].flatMap((list) => under(...renderer, "kustomize", list)));
}
function reads(unit, file) {
	if (require_field.inputsOf(unit).some((input) => input.file === file)) return true;
	return require_format.listAt(unit.object, "spec", "patches").length > 0 && unit.entry !== void 0 && reads(unit.entry.unit, file);
}
var SharedPatches = class {
	#run;
	#sites;
	#cases;
	#changedFiles;
	#known = new Map();
	constructor(run, sites, cases, changedFiles) {
		this.#changedFiles = changedFiles;
		this.#run = run;
		this.#sites = sites;
		this.#cases = cases;
	}
	async weigh(subject, { head }, problem) {
		const { at } = problem;
		const outcome = at.kind === "field" ? head.patches.find(({ path }) => path.every((key, index) => key === at.path[index])) : void 0;
		const place = outcome && subject.head.entry && require_field.findField(subject.head.entry, outcome.path);
		if (!outcome || !place?.node) return {
			problem,
			old: false
		};
		const wantsChange = problem.rule === "patch-no-effect";
		const known = require_format.memoize(this.#known, place.node, () => new Map());
		const { useful, sharers, unknown } = await require_format.memoize(known, String(wantsChange), () => this.#search(subject.head, outcome, place, wantsChange));
		if (useful) return void 0;
		if (!unknown) return {
			problem,
			old: sharers > 1 && subject.history === "new" && !this.#changedFiles.includes(place.file)
		};
		if (wantsChange) return void 0;
		const message = `${problem.message}\nWhether it matches elsewhere is not known: ${require_format.describeId(require_format.idOf(unknown.target.object))} has it too, and could not be rendered.`;
		return {
			problem: unknown.unreachable ? require_open_problems.unreachable(problem.key, at, message) : require_open_problems.unverified(problem.key, at, message, problem.fix),
			old: false
		};
	}
	async #search(asking, outcome, place, wantsChange) {
		const varies = require_format.holdsExpression(JSON.stringify(place.node?.value));
		const result = {
			useful: false,
			sharers: 0
		};
		const seen = new Set();
		for await (const { target, site, subject } of this.#candidates(asking, place.file)) {
			const { entry, object } = target;
			if (!entry || target.kind !== asking.kind || seen.size === seen.add(entry).size) continue;
			const paths = entryPaths(target).filter((path) => (varies || (0, node_util.isDeepStrictEqual)(require_format.valueAt(object, ...path), outcome.entry)) && require_field.findField(entry, path)?.node === place.node);
			if (paths.length === 0) continue;
			result.sharers++;
			const evaluation = subject ? (await require_report_of.evaluateCase(this.#run, subject, await require_report_of.firstSupposition(this.#run, subject))).head : await require_report_of.evaluateStanding(this.#run, site, target, { probe: true });
			const own = evaluation.patches.filter(({ path }) => paths.some((other) => (0, node_util.isDeepStrictEqual)(path, other)));
			if (paths.some((path) => (0, node_util.isDeepStrictEqual)(path, evaluation.failure?.path)) || own.some(({ selected, changed }) => (wantsChange ? changed : selected).length > 0)) return {
				...result,
				useful: true
			};
			if (!evaluation.snapshot) result.unknown ??= {
				target,
				unreachable: evaluation.problems.some(({ rule }) => rule === "unreachable")
			};
		}
		return result;
	}
	async *#candidates({ kind }, file) {
		for (const subject of this.#cases) yield {
			target: subject.head,
			site: subject.site,
			subject
		};
		for (const site of this.#sites) for (const unit of site.head.units) if (kind === "Kustomization") {
			if (unit.entry && reads(unit.entry.unit, file)) yield {
				target: require_discover.kustomizationTarget(site.head, unit),
				site
			};
		} else if (unit.inputIndex.mayYield(kind) && reads(unit, file)) for (const entry of require_discover.renderable((await unit.output()).entries)) yield {
			target: await require_discover.targetOf(this.#run, site.head, entry),
			site
		};
	}
};
exports.SharedPatches = SharedPatches;
