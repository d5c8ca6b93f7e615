"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_discover = require("./discover.js");
const require_format = require("./format.js");
const require_field = require("./field.js");
// src/audit/render.ts
async function renderLive(session, request) {
	const { platform, values, chartVersion } = request;
	const find = async ({ kind, namespace, name }) => {
		const found = await request.find(kind, namespace, name);
		return typeof found === "string" ? void 0 : found;
	};
	const inputs = await require_discover.releaseInputs({
		find,
		own: () => void 0,
		placeholders: new require_discover.Placeholders()
	}, request.release);
	const unread = values ? void 0 : inputs.values.find((input) => input.undefined);
	if (unread) return {
		kind: "not-checked",
		reason: `its values in ${unread.ref.kind} ${unread.ref.name} could not be read.`
	};
	const { supply } = inputs;
	const pinned = supply.kind === "chart" && chartVersion ? {
		...supply,
		spec: {
			...supply.spec,
			version: chartVersion
		}
	} : supply;
	const render = (release, served) => require_discover.renderRelease(session, {
		release,
		inputs: {
			...inputs,
			supply: pinned
		},
		platform,
		values,
		role: request.again ? "again" : "head",
		upgrade: true,
		probe: false,
		holdsSecret: true,
		apis: async (chart) => served ? require_discover.customApisAskedBy(chart) : [],
		unknownIn: () => []
	});
	const { release } = request;
	let served = false;
	let after = await render(release, served);
	if (!after.snapshot && after.chart && require_discover.customApisAskedBy(after.chart).length > 0) {
		served = true;
		after = await render(release, served);
	}
	const [problem] = after.problems;
	if (problem?.rule === "patch-failed") return {
		kind: "failed",
		problem
	};
	const { postRenderers: _, commonMetadata: __, ...spec } = require_format.fieldsAt(release, "spec");
	const before = after.snapshot && await render({
		...release,
		spec
	}, served);
	if (!before?.snapshot || !after.snapshot) return {
		kind: "not-checked",
		reason: (problem ?? before?.problems[0])?.message ?? ""
	};
	return {
		kind: "rendered",
		before: [...before.snapshot.manifests],
		after: [...after.snapshot.manifests]
	};
}
const checkouts = new WeakMap();
async function releasesInCheckout(session) {
	try {
		const repository = await session.repository();
		if (!repository.git) return new Map();
		const { reader } = require_discover.createRun(session, await session.config(), await require_format.homeOf(repository.git, void 0));
		const { clusters } = await require_discover.discover(reader, await session.workingTree());
		const releases = await Promise.all(clusters.map((cluster) => cluster.all("HelmRelease")));
		return new Map(releases.flat().reverse().map((entry) => [require_format.formatId(require_format.idOf(entry.object)), entry]));
	} catch (error) {
		if (error instanceof require_format.UsageError || error instanceof require_format.LimitError || error instanceof require_format.UnreachableError) return new Map();
		throw error;
	}
}
async function locateLive(session, target, at) {
	const entry = (await require_format.memoize(checkouts, session, () => releasesInCheckout(session))).get(require_format.formatId(target));
	const place = entry && (at?.kind === "field" ? require_field.locateField(entry, at.path, at.inner) : require_field.locateField(entry, []));
	return place && {
		file: place.file,
		line: place.line
	};
}
exports.locateLive = locateLive;
exports.renderLive = renderLive;
