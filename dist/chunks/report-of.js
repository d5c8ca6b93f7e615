"use strict";
const require_format = require("./format.js");
const require_open_problems = require("./open-problems.js");
const require_advice = require("./advice.js");
const require_discover = require("./discover.js");
const require_run = require("./run.js");
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
const require_instance_spec = require("./instance-spec.js");
const require_policy = require("./policy.js");
let node_util = require("node:util");
let node_net = require("node:net");
// src/apply/validate/schema.ts
const NOTHING = {};
const asSchema = (value) => require_format.isFields(value) ? value : void 0;
const schemasIn = (value) => Array.isArray(value) ? value.filter(require_format.isFields) : [];
const stringsIn = (value) => Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
function propertiesOf(schema) {
	return require_format.isFields(schema?.properties) ? schema.properties : NOTHING;
}
function childOf(schema, key) {
	const properties = propertiesOf(schema);
	return asSchema(Object.hasOwn(properties, key) ? properties[key] : schema.additionalProperties);
}
// src/flux/scope.ts
function pairUnits(base, head) {
	return [...new Set([...head.parts.units.keys(), ...base?.parts.units.keys() ?? []])].map((id) => {
		const pair = {
			base: base?.parts.units.get(id),
			head: head.parts.units.get(id)
		};
		return {
			...pair,
			changed: !pair.base || !pair.head || pair.base.key() !== pair.head.key()
		};
	});
}
const unitsAt = (end, pairs) => pairs.flatMap((pair) => pair[end] ?? []);
const INPUT_KINDS = [...new Set(require_advice.RELEASE_INPUT_KINDS.flatMap(require_discover.kindsProviding))];
async function pairsInScope(base, head, changedFiles) {
	const pairs = pairUnits(base, head);
	const scope = new Set(pairs.filter(({ changed }) => changed));
	if (!base || scope.size === pairs.length) return pairs;
	const [before, after] = await Promise.all([require_discover.entriesOf(unitsAt("base", [...scope])), require_discover.entriesOf(unitsAt("head", [...scope]))]);
	const charts = changedCharts([base.parts.tree, head.parts.tree], changedFiles);
	const fileNames = [...new Set(changedFiles.map(require_format.nameOf))];
	const manifests = new Set(unitsAt("head", [...scope]).flatMap(resourcesOf));
	const mayBeValues = changedFiles.filter((file) => !manifests.has(file)).map(require_format.nameOf);
	const readsChangedFiles = (unit) => unit.inputIndex.mentions("ExternalArtifact") || fileNames.includes(".sourceignore") && unit.inputIndex.mentions("GitRepository") || charts.some((chart) => refersTo(unit, chart)) || unit.inputIndex.mentions("valuesFiles") && mayBeValues.some((name) => refersTo(unit, name) || unit.variables.active);
	const holdsReleases = ({ inputIndex }) => inputIndex.hasRemotes || inputIndex.mayYield("HelmRelease") || inputIndex.mayYield("HelmChart");
	let names = changedNames(before, after);
	for (let first = true; first || names.length > 0; first = false) {
		const reached = pairs.filter((pair) => !scope.has(pair) && pair.head && holdsReleases(pair.head) && (first && readsChangedFiles(pair.head) || names.some((name) => refersTo(pair.head, name))));
		for (const pair of reached) scope.add(pair);
		const passing = unitsAt("head", first ? [...scope] : reached).filter(({ inputIndex }) => inputIndex.hasRemotes || inputIndex.mayYield("HelmChart"));
		names = require_discover.entriesOfKind(await require_discover.entriesOf(passing), "HelmChart").map(require_discover.providedName);
	}
	return pairs.filter((pair) => scope.has(pair));
}
function resourcesOf({ plan, artifact }) {
	return [...plan.closure.files].flatMap(([file, role]) => role === "resource" ? [artifact.repoPath(file)] : []);
}
function refersTo({ inputIndex, variables }, name) {
	if (inputIndex.hasRemotes || inputIndex.mentions(name) || inputIndex.mayRefer(name, variables.values)) return true;
	return variables.active && [...inputIndex.variables()].some((used) => require_format.mentions(variables.values.get(used)?.value ?? "", name));
}
function changedNames(before, after) {
	const inputs = (entries) => INPUT_KINDS.flatMap((kind) => require_discover.entriesOfKind(entries, kind));
	const versionsOf = (entries) => new Set(entries.map((entry) => `${require_format.identityOf(entry.object)}\n${entry.text}`));
	const onlyIn = (entries, others) => entries.filter((entry) => !others.has(`${require_format.identityOf(entry.object)}\n${entry.text}`));
	const [old, fresh] = [inputs(before), inputs(after)];
	return [...new Set([...onlyIn(old, versionsOf(fresh)), ...onlyIn(fresh, versionsOf(old))].map(require_discover.providedName))];
}
function changedCharts(trees, changedFiles) {
	const folders = trees.flatMap((tree) => changedFiles.flatMap((file) => require_format.chartFoldersAbove(tree, file)));
	const names = new Set([...folders, ...changedFiles.filter((file) => file.endsWith(".tgz"))].map(require_format.nameOf));
	if (names.size === 0) return [];
	const declarations = trees.flatMap(({ files }) => files.paths.filter((file) => /^(Chart|requirements)\.(yaml|lock)$/.test(require_format.nameOf(file))).map((file) => ({
		name: require_format.nameOf(require_format.folderOf(file)),
		paths: require_format.textOf(files.read(file)).match(/file:\/\/\S*/g)?.join("\n")
	})));
	for (const changed of names) for (const { name, paths } of declarations) if (paths && (require_format.mentions(paths, changed) || /\.\.\/?["']?$/m.test(paths))) names.add(name);
	return [...names];
}
// src/check/affected.ts
const nameOfObject = ({ object }) => require_format.formatId(require_format.idOf(object));
function pairEntries(before, after) {
	const waiting = new Map();
	for (const entry of before) require_format.memoize(waiting, nameOfObject(entry), () => []).push(entry);
	const take = (head, wanted) => {
		const twins = waiting.get(nameOfObject(head)) ?? [];
		const index = twins.findIndex(wanted);
		return index < 0 ? void 0 : twins.splice(index, 1)[0];
	};
	const pairs = after.map((head) => ({
		head,
		base: take(head, ({ unit }) => unit.plan.folder === head.unit.plan.folder)
	}));
	for (const pair of pairs) pair.base ??= take(pair.head, () => true);
	return [...pairs, ...[...waiting.values()].flat().map((base) => ({ base }))];
}
async function historyOf({ base }, unit, existed) {
	if (existed) return "existing";
	return !base || await base.hasStalled(unit) ? "unknown" : "new";
}
async function affectedKustomizations(site, pairs) {
	return (await Promise.all(pairs.map(async ({ base, head, changed }) => {
		if (!head) return [];
		const [before, after] = await Promise.all([base?.output(), head.output()]);
		const summary = (unit, output) => unit && output && [
			unit.entry?.text ?? "",
			JSON.stringify([
				output.problems.map(({ key }) => key),
				output.unset.map(({ name }) => name),
				unit.variables.unseen,
				unit.plan.closure.remotes
			]),
			...output.entries.map(({ text }) => text).sort()
		];
		if ((!changed || summary(base, before)?.join("\0") === summary(head, after)?.join("\0")) && !after.failed) return [];
		const baseTarget = base && site.base && require_discover.kustomizationTarget(site.base, base);
		const history = site.base ? await historyOf(site, head, base !== void 0) : site.isNew ? "new" : "unknown";
		return [{
			site,
			head: require_discover.kustomizationTarget(site.head, head),
			base: baseTarget,
			history
		}];
	}))).flat();
}
function referenceProblems({ head, base, site }) {
	const { unit } = head;
	const problems = [];
	for (const { ref, index } of unit.variables.unseen.filter((source) => source.undefined)) {
		if (!site.definedAtBase.has(require_format.formatId(ref))) continue;
		const message = `Flux cannot build this Kustomization: it takes variables from ${require_format.describeId(ref)}, which this change removes or renames.`;
		problems.push(require_discover.buildFailed(`variables:${require_format.formatId(ref)}`, {
			kind: "field",
			path: [
				"spec",
				"postBuild",
				"substituteFrom",
				index
			]
		}, message, "Restore the object, or update this reference."));
	}
	const source = require_format.formatId(require_discover.sourceOf(unit.object));
	const confirms = (other) => other !== void 0 && !other.plan.refusal && require_format.formatId(require_discover.sourceOf(other.object)) === source;
	if (unit.guessedSource && unit.plan.refusal?.field === "path" && !confirms(base?.unit) && !site.head.units.some(confirms)) {
		const message = `This Kustomization was not built: ${require_format.describeId(require_discover.sourceOf(unit.object))} is defined nowhere, and this repository has no such path.`;
		return [require_open_problems.unverified("source", {
			kind: "field",
			path: ["spec", "sourceRef"]
		}, message, "Define the source, or correct the reference or the path.")];
	}
	return problems;
}
async function affectedReleases(run, site, pairs, blocked) {
	const [before, after] = await Promise.all([require_discover.entriesOf(unitsAt("base", pairs)), require_discover.entriesOf(unitsAt("head", pairs))]);
	const cases = [];
	const deletions = [];
	const found = await Promise.all(pairEntries(require_discover.renderable(before), require_discover.renderable(after)).map(async (pair) => ({
		base: pair.base && site.base && await require_discover.targetOf(run, site.base, pair.base),
		head: pair.head && await require_discover.targetOf(run, site.head, pair.head)
	})));
	for (const { base, head } of found) if (head && !blocked.has(head.unit) && differs(base, head)) cases.push({
		site,
		head,
		base,
		history: site.isNew ? "new" : await historyOf(site, head.unit, base !== void 0)
	});
	else if (!head && base?.entry && !await site.head.hasStalled(base.unit)) deletions.push({
		site,
		base,
		pruned: isPruned(base.entry, site.head)
	});
	for (const { base, head } of pairs) if (base && site.base && !head && !await site.head.hasStalled(base)) deletions.push({
		site,
		base: require_discover.kustomizationTarget(site.base, base),
		pruned: false
	});
	return {
		cases,
		deletions
	};
}
function differs(base, head) {
	if (base?.entry?.text !== head.entry?.text) return true;
	return base?.kind === "HelmRelease" && head.kind === "HelmRelease" && require_discover.fingerprintOf(base.inputs) !== require_discover.fingerprintOf(head.inputs);
}
function isPruned({ object, unit, emitted }, head) {
	const mark = emitted ? "fluxcd.controlplane.io/prune" : "kustomize.toolkit.fluxcd.io/prune";
	if ([object.metadata.labels, object.metadata.annotations].some((map) => String(map?.[mark]).toLowerCase() === "disabled")) return false;
	if (emitted || !unit.entry) return true;
	const now = head.units.find((other) => require_format.formatId(require_format.idOf(other.object)) === require_format.formatId(require_format.idOf(unit.object)));
	const { prune, deletionPolicy = "MirrorPrune", suspend } = (now ?? unit).object.spec;
	if (now) return prune === true;
	return suspend !== true && (deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan") && isPruned(unit.entry, head);
}
// src/rules/precious.ts
const POLICY = "helm.sh/resource-policy";
const NAMED_AT_MOST = 5;
function lostWith(object) {
	if (require_format.isCrd(object)) return "every custom resource of a CRD, in every namespace, is deleted with it";
	if (require_format.isKind(object, "", "Namespace")) return "everything in a Namespace is deleted with it";
	if (require_format.isKind(object, "", "PersistentVolumeClaim")) return "a claim's volume and its data go with it, unless the volume's reclaim policy is Retain";
	return require_format.isKind(object, "apps", "StatefulSet") && require_format.textAt(object, "spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted") === "Delete" && require_format.listAt(object, "spec", "volumeClaimTemplates").length > 0 ? "under whenDeleted: Delete, each PersistentVolumeClaim of a StatefulSet goes with it" : void 0;
}
const survivesUninstall = (object) => require_format.valueAt(object.metadata, "annotations", POLICY) !== void 0;
const survivesDropping = (object) => require_format.annotationOf(object, POLICY) === "keep";
function describeObjects(objects) {
	const byKind = new Map();
	for (const { kind, namespace, name } of objects.map(require_format.idOf)) require_format.memoize(byKind, kind, () => []).push(namespace ? `${namespace}/${name}` : name);
	return [...byKind].map(([kind, names]) => {
		const rest = names.length - NAMED_AT_MOST;
		return `${kind} ${names.slice(0, NAMED_AT_MOST).join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
	}).join("; ");
}
function keepPostRenderer(objects) {
	return `\`postRenderers: [{kustomize: {patches: [${[...new Map(objects.map(({ kind, apiVersion }) => [kind, apiVersion]))].map(([kind, apiVersion]) => {
		return `{target: {kind: ${kind}}, patch: "${`{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: any, annotations: {${POLICY}: keep}}}`}"}`;
	}).join(", ")}]}}]\``;
}
// src/check/emitted.ts
const YIELDING_KINDS = [
	"HelmRelease",
	"FluxInstance",
	"ResourceSet"
];
async function emittedBy(run, target, evaluation) {
	if (target?.kind !== "HelmRelease" || !evaluation?.snapshot) return [];
	const manifests = evaluation.snapshot.manifests.filter(({ object }) => !require_advice.isTestHook(object));
	if (!manifests.some(({ object }) => YIELDING_KINDS.includes(object.kind))) return [];
	const entries = require_discover.emittedEntries(target.entry, manifests, {
		holdsSecret: evaluation.holdsSecret,
		byChart: true
	});
	const providers = require_discover.entriesOfKind(entries, "ResourceSetInputProvider").map(({ object }) => object);
	const yielded = await Promise.all(require_discover.entriesOfKind(entries, "ResourceSet").map(async (set) => {
		const result = await run.reader.expand(set.object, providers);
		const objects = result.kind === "expanded" ? result.objects : [];
		return require_discover.emittedEntries(set, objects.map((object) => ({ object })), { byChart: true });
	}));
	return require_discover.renderable([...entries, ...yielded.flat()]);
}
async function emittedCases(run, parent, head, base, deletions) {
	const { site } = parent;
	const cases = [];
	const lineage = (subject) => subject ? [require_format.identityOf(subject.head.object), ...lineage(subject.parent)] : [];
	const [earlier, now] = await Promise.all([emittedBy(run, parent.base, base), emittedBy(run, parent.head, head)]);
	for (const pair of pairEntries(earlier, now)) {
		const before = pair.base && site.base && await require_discover.targetOf(run, site.base, pair.base);
		if (pair.head && !lineage(parent).includes(require_format.identityOf(pair.head.object))) {
			const history = before ? "existing" : parent.history === "new" || base?.snapshot ? "new" : "unknown";
			cases.push({
				site,
				head: await require_discover.targetOf(run, site.head, pair.head),
				base: before,
				history,
				parent
			});
		} else if (!pair.head && before && head.snapshot) deletions.push({
			site,
			base: before,
			pruned: !survivesDropping(before.object)
		});
	}
	return cases;
}
// src/check/evaluate-kustomization.ts
async function evaluateKustomization(unit, platform, probe) {
	const output = await unit.output();
	const refusals = refusalsOf$1(unit, output, platform);
	if (output.failed || refusals.length > 0) return {
		patches: [],
		problems: [...output.problems, ...refusals]
	};
	const snapshot = {
		owner: unit.object,
		manifests: output.entries.map(require_discover.isPlainFolder(unit) ? inSomeNamespace : ({ object }) => ({ object })),
		crds: []
	};
	const whole = !output.problems.some(({ rule }) => rule === "unreachable");
	return {
		snapshot,
		patches: probe && whole ? await ownPatches(unit, output) : [],
		problems: output.problems
	};
}
function inSomeNamespace({ object }) {
	if (object.metadata.namespace || !require_advice.isNamespaced(object, [])) return { object };
	return { object: {
		...object,
		metadata: {
			...object.metadata,
			namespace: "default"
		}
	} };
}
function refusalsOf$1(unit, { unset }, { flux, gates }) {
	const problems = [];
	const remote = unit.plan.closure.remotes[0];
	if (gates.noRemoteBases && remote) problems.push(require_discover.buildFailed("remote-bases", require_discover.placeIn(unit, remote.file, remote.url), "Flux cannot build this Kustomization: it uses a remote resource, and kustomize-controller runs with --no-remote-bases.", "Copy the resource into the repository, or give it a source and a Kustomization of its own."));
	const failing = unit.entry && (gates.strictSubstitution ?? require_format.atLeast(flux, 9)) ? unset.filter(({ plain }) => plain || require_format.atLeast(flux, 9)) : [];
	for (const { name, object } of failing.filter((use, index) => failing.findIndex((other) => other.name === use.name) === index)) {
		const message = `Flux cannot build this Kustomization: ${require_format.describeId(require_format.idOf(object))} uses the variable ${name}, which is not set, and substitution is strict.`;
		const fix = `Define ${name}, give it a default as in \${${name}:=value}, or write $\${${name}} to keep it as text.`;
		problems.push(require_discover.buildFailed(`unset:${name}`, {
			kind: "input",
			object: require_format.idOf(object),
			path: [],
			text: `\${${name}`
		}, message, fix));
	}
	return problems;
}
async function ownPatches(unit, { entries }) {
	const patches = require_discover.specPatches(unit.object);
	const named = [...patches.entries()].filter(([, patch]) => require_format.textAt(patch, "target", "name"));
	const renames = ["namePrefix", "nameSuffix"].some((field) => field in unit.plan.top);
	const evident = (patch) => {
		const { kind, name, ...others } = require_format.fieldsAt(patch, "target");
		return entries.some((entry) => entry.kind === kind && !entry.emitted && entry.object.metadata.name === name) && !renames && Object.keys(others).length === 0;
	};
	const earlier = require_format.listAt(unit.plan.top, "patches").slice(0, -patches.length);
	const unmatched = named.every(([, patch]) => evident(patch)) ? [] : await require_run.unmatchedPatches(patches, (probes) => unit.buildWith([...earlier, ...probes]));
	return named.map(([index, entry]) => {
		const selected = unmatched.includes(index) ? [] : [require_format.idOf(unit.object)];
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
// src/rules/apply-method.ts
function isReinstalled({ owner, base, chart, platform, kind }) {
	if (kind !== "HelmRelease" || !base) return false;
	const [before, after] = [require_advice.releaseIdentity(base.owner), require_advice.releaseIdentity(owner)];
	if (before.name !== after.name || before.namespace !== after.namespace) return true;
	if (before.storageNamespace !== after.storageNamespace) return true;
	if (require_format.textAt(owner, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate" && require_format.atLeast(platform.flux, 9)) return false;
	return base.chart !== void 0 && chart !== void 0 && base.chart.name !== chart.name;
}
function applyMethod(subject) {
	const { owner, platform, history } = subject;
	const action = history === "new" || isReinstalled(subject) ? "install" : "upgrade";
	if (subject.kind !== "HelmRelease") return {
		action,
		method: "ssa",
		force: false,
		helm3: false
	};
	const helm3 = !require_format.atLeast(platform.flux, 8);
	const force = action === "upgrade" && require_format.valueAt(owner, "spec", "upgrade", "force") === true;
	const setting = require_format.valueAt(owner, "spec", action, "serverSideApply");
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
const HOOK_EVENT = /^((pre|post)-(install|upgrade|rollback|delete)|test|test-success)$/;
function hookRuns(release, hook, action) {
	const events = (require_format.annotationOf(hook, "helm.sh/hook") ?? "").split(",").map((event) => event.trim().toLowerCase());
	if (!events.every((event) => HOOK_EVENT.test(event))) return false;
	const isOn = (...path) => require_format.valueAt(release, "spec", ...path) === true;
	const testsDecide = isOn("test", "enable") && !isOn("test", "ignoreFailures") && !isOn(action, "remediation", "ignoreTestFailures") && require_format.listAt(release, "spec", "test", "filters").length === 0;
	return events.some((event) => event.startsWith("test") ? testsDecide : event.endsWith(action) && !isOn(action, "disableHooks"));
}
function hasFluxMark(object, key, value) {
	return ["annotations", "labels"].some((field) => require_format.textAt(object.metadata, field, `kustomize.toolkit.fluxcd.io/${key}`)?.toLowerCase() === value);
}
const baseObjects = new WeakMap();
function objectAtBase(subject, object) {
	const { base } = subject;
	if (!base || isReinstalled(subject)) return void 0;
	return require_format.memoize(baseObjects, base, () => {
		return new Map([...base.crds, ...base.manifests].map((manifest) => [require_format.identityOf(manifest.object), manifest.object]));
	}).get(require_format.identityOf(object));
}
function existsInCluster(subject, object) {
	return subject.history === "unknown" || objectAtBase(subject, object) !== void 0;
}
function isSent(subject, object) {
	if (subject.kind === "HelmRelease") return !require_advice.isHook(object) || hookRuns(subject.owner, object, applyMethod(subject).action);
	if (subject.kind === "FluxInstance") return true;
	if (hasFluxMark(object, "ssa", "ignore") || hasFluxMark(object, "reconcile", "disabled")) return false;
	return !(hasFluxMark(object, "ssa", "ifnotpresent") && existsInCluster(subject, object));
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
	})).reverse().reduce((best, next) => {
		return best && best.steps < next.steps ? best : next;
	}, void 0)?.place;
}
// src/apply/availability.ts
const MINORS_OF_BETA_GRACE = 5;
const isStable = (apiVersion) => /(^|\/)v\d+$/.test(apiVersion);
const kindOf = (api) => api.slice(api.lastIndexOf("/") + 1);
function nearestApi(object, served) {
	const kind = nearestWord(object.kind, served.map(kindOf));
	const candidates = served.filter((api) => kindOf(api) === kind);
	const inGroup = candidates.filter((api) => api.startsWith(`${require_format.groupOf(object)}/`));
	const pool = inGroup.length > 0 ? inGroup : candidates;
	return pool.findLast((api) => /\/v\d+\/\w+$/.test(api)) ?? pool.at(-1);
}
function unservedBuiltIn(object, kube) {
	const lifetime = require_advice.lifetimeOf(object);
	if (lifetime && require_advice.isServed(lifetime, kube)) return void 0;
	const served = require_advice.builtInApis().filter((api) => require_advice.isServed(api, kube));
	const instead = nearestApi(object, served.map(require_advice.apiOf));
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
	if (kube.minor > require_advice.newestKnownKube()) return {
		reason: `Kubernetes 1.${require_advice.newestKnownKube()}, the newest bundled, lacks it`,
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
	const kinds = require_advice.fluxKinds(flux.minor);
	if (flux.minor < Math.min(...require_advice.knownFluxMinors()) || require_advice.apiOf(object) in kinds) return void 0;
	const certain = require_advice.knownFluxMinors().includes(flux.minor) || /(alpha|beta)\d+$/.test(object.apiVersion);
	return {
		reason: `Flux 2.${flux.minor} does not serve it`,
		certain,
		instead: nearestApi(object, Object.keys(kinds))
	};
}
function whyUnserved(object, crds, platform) {
	const defining = crds.filter((crd) => require_advice.definesKindOf(crd, object));
	if (defining.length > 0) {
		const served = defining.flatMap(require_advice.apisOfCrd);
		if (served.length === 0 || served.includes(require_advice.apiOf(object))) return void 0;
		return {
			reason: "its CRD does not serve that version",
			certain: true,
			instead: nearestApi(object, served)
		};
	}
	if (require_advice.isBuiltInGroup(require_format.groupOf(object))) return unservedBuiltIn(object, platform.kube);
	return require_advice.isFluxGroup(require_format.groupOf(object)) ? unservedByFlux(object, platform.flux) : void 0;
}
// src/rules/folding.ts
const MOST_LABELS = 5;
const errorsFirst = (a, b) => Number(b.problem.blocking) - Number(a.problem.blocking);
function merge(symptoms, introduction) {
	const [first, ...others] = symptoms.toSorted(errorsFirst);
	if (others.length === 0) return first;
	const labels = [...new Set(others.map(({ label }) => label))].filter((label) => label !== first.label);
	const rest = labels.length > MOST_LABELS ? ` and ${labels.length - MOST_LABELS} more` : "";
	const more = labels.length > 0 ? ` ${introduction} ${labels.slice(0, MOST_LABELS).join(", ")}${rest}.` : "";
	const keys = [...new Set(symptoms.flatMap(({ problem }) => problem.parts ?? problem.key))].sort();
	const key = keys.length === 1 ? first.problem.key : require_format.sha256(keys.join("\n"));
	return {
		...first,
		problem: {
			...first.problem,
			key,
			parts: keys,
			message: `${first.problem.message}${more}`
		}
	};
}
function fold(symptoms) {
	const groups = new Map();
	for (const symptom of symptoms) require_format.memoize(groups, symptom.cause, () => []).push(symptom);
	const causes = [...groups.values()].map((group) => merge(group, "The same goes for")).sort(errorsFirst);
	const flood = causes.splice(19);
	if (flood.length > 0) causes.push(merge(flood, "There is more of the kind in"));
	return causes.map(({ problem }) => problem);
}
// src/apply/validate/engines.ts
const loaded = {};
const missed = new Set();
function engine(name) {
	if (!loaded[name]) missed.add(name);
	return loaded[name];
}
const anEngineIsMissed = () => [...missed].some((name) => !loaded[name]);
async function loadMissedEngines() {
	if (missed.has("pattern")) loaded.pattern = await Promise.resolve().then(() => require("./pattern.js"));
	if (missed.has("cel")) loaded.cel = await Promise.resolve().then(() => require("./cel.js"));
}
// src/apply/validate/field-error.ts
const EVERY_METHOD = [
	"ssa",
	"csa",
	"put"
];
function refusal(kind, path, value, reason) {
	return {
		kind,
		path: [...path],
		value,
		reason,
		refusedBy: EVERY_METHOD
	};
}
function startsWith(path, prefix) {
	return prefix.every((key, index) => path[index] === key);
}
// src/kube/tables/flux-schemas.ts
const FLUX_SCHEMAS = "[{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"either chart or chartRef must be set\",\"rule\":\"(has(self.chart) && !has(self.chartRef)) || (!has(self.chart) && has(self.chartRef))\"}],\"properties\":{\"chart\":{\"required\":[\"spec\"],\"type\":\"object\",\"properties\":{\"metadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"spec\":{\"required\":[\"chart\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"chart\":{\"maxLength\":2048,\"minLength\":1,\"type\":\"string\"},\"ignoreMissingValuesFiles\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"reconcileStrategy\":{\"default\":\"ChartVersion\",\"enum\":[\"ChartVersion\",\"Revision\"],\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"HelmRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"valuesFiles\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"version\":{\"default\":\"*\",\"type\":\"string\"}}}}},\"chartRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"OCIRepository\",\"HelmChart\",\"ExternalArtifact\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"commonMetadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"dependsOn\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"readyExpr\":{\"type\":\"string\"}}}},\"driftDetection\":{\"type\":\"object\",\"properties\":{\"ignore\":{\"type\":\"array\",\"items\":{\"required\":[\"paths\"],\"type\":\"object\",\"properties\":{\"paths\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"mode\":{\"enum\":[\"enabled\",\"warn\",\"disabled\"],\"type\":\"string\"}}},\"install\":{\"type\":\"object\",\"properties\":{\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"createNamespace\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableSchemaValidation\":{\"type\":\"boolean\"},\"disableTakeOwnership\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"}}},\"replace\":{\"type\":\"boolean\"},\"skipCRDs\":{\"type\":\"boolean\"},\"strategy\":{\"required\":[\"name\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\".retryInterval cannot be set when .name is 'RemediateOnFailure'\",\"rule\":\"!has(self.retryInterval) || self.name != 'RemediateOnFailure'\"}],\"properties\":{\"name\":{\"enum\":[\"RemediateOnFailure\",\"RetryOnFailure\"],\"type\":\"string\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"kubeConfig\":{\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"has(self.configMapRef) || has(self.secretRef)\"},{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"!has(self.configMapRef) || !has(self.secretRef)\"}],\"properties\":{\"configMapRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}},\"maxHistory\":{\"type\":\"integer\"},\"persistentClient\":{\"type\":\"boolean\"},\"postRenderers\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"kustomize\":{\"type\":\"object\",\"properties\":{\"images\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"newName\":{\"type\":\"string\"},\"newTag\":{\"type\":\"string\"}}}},\"patches\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"string\"},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}}}}}}},\"releaseName\":{\"maxLength\":53,\"minLength\":1,\"type\":\"string\"},\"rollback\":{\"type\":\"object\",\"properties\":{\"cleanupOnFail\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"recreate\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"serviceAccountName\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"storageNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"targetNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"test\":{\"type\":\"object\",\"properties\":{\"enable\":{\"type\":\"boolean\"},\"filters\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"exclude\":{\"type\":\"boolean\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"ignoreFailures\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"uninstall\":{\"type\":\"object\",\"properties\":{\"deletionPropagation\":{\"default\":\"background\",\"enum\":[\"background\",\"foreground\",\"orphan\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"keepHistory\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"upgrade\":{\"type\":\"object\",\"properties\":{\"cleanupOnFail\":{\"type\":\"boolean\"},\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableSchemaValidation\":{\"type\":\"boolean\"},\"disableTakeOwnership\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"preserveValues\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"},\"strategy\":{\"enum\":[\"rollback\",\"uninstall\"],\"type\":\"string\"}}},\"strategy\":{\"required\":[\"name\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\".retryInterval can only be set when .name is 'RetryOnFailure'\",\"rule\":\"!has(self.retryInterval) || self.name == 'RetryOnFailure'\"}],\"properties\":{\"name\":{\"enum\":[\"RemediateOnFailure\",\"RetryOnFailure\"],\"type\":\"string\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"values\":{\"x-kubernetes-preserve-unknown-fields\":true},\"valuesFrom\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"kind\":{\"enum\":[\"Secret\",\"ConfigMap\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"optional\":{\"type\":\"boolean\"},\"targetPath\":{\"maxLength\":250,\"pattern\":\"^([a-zA-Z0-9_\\\\-.\\\\\\\\\\\\/]|\\\\[[0-9]{1,5}\\\\])+$\",\"type\":\"string\"},\"valuesKey\":{\"maxLength\":253,\"pattern\":\"^[\\\\-._a-zA-Z0-9]+$\",\"type\":\"string\"}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"either chart or chartRef must be set\",\"rule\":\"(has(self.chart) && !has(self.chartRef)) || (!has(self.chart) && has(self.chartRef))\"}],\"properties\":{\"chart\":{\"required\":[\"spec\"],\"type\":\"object\",\"properties\":{\"metadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"spec\":{\"required\":[\"chart\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"chart\":{\"maxLength\":2048,\"minLength\":1,\"type\":\"string\"},\"ignoreMissingValuesFiles\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"reconcileStrategy\":{\"default\":\"ChartVersion\",\"enum\":[\"ChartVersion\",\"Revision\"],\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"HelmRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"valuesFile\":{\"type\":\"string\"},\"valuesFiles\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"version\":{\"default\":\"*\",\"type\":\"string\"}}}}},\"chartRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"OCIRepository\",\"HelmChart\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"dependsOn\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}}},\"driftDetection\":{\"type\":\"object\",\"properties\":{\"ignore\":{\"type\":\"array\",\"items\":{\"required\":[\"paths\"],\"type\":\"object\",\"properties\":{\"paths\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"mode\":{\"enum\":[\"enabled\",\"warn\",\"disabled\"],\"type\":\"string\"}}},\"install\":{\"type\":\"object\",\"properties\":{\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"createNamespace\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"}}},\"replace\":{\"type\":\"boolean\"},\"skipCRDs\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"kubeConfig\":{\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"has(self.configMapRef) || has(self.secretRef)\"},{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"!has(self.configMapRef) || !has(self.secretRef)\"}],\"properties\":{\"configMapRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}},\"maxHistory\":{\"type\":\"integer\"},\"persistentClient\":{\"type\":\"boolean\"},\"postRenderers\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"kustomize\":{\"type\":\"object\",\"properties\":{\"images\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"newName\":{\"type\":\"string\"},\"newTag\":{\"type\":\"string\"}}}},\"patches\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"string\"},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"patchesJson6902\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\",\"target\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"array\",\"items\":{\"required\":[\"op\",\"path\"],\"type\":\"object\",\"properties\":{\"from\":{\"type\":\"string\"},\"op\":{\"enum\":[\"test\",\"remove\",\"add\",\"replace\",\"move\",\"copy\"],\"type\":\"string\"},\"path\":{\"type\":\"string\"},\"value\":{\"x-kubernetes-preserve-unknown-fields\":true}}}},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"patchesStrategicMerge\":{\"type\":\"array\",\"items\":{\"x-kubernetes-preserve-unknown-fields\":true}}}}}}},\"releaseName\":{\"maxLength\":53,\"minLength\":1,\"type\":\"string\"},\"rollback\":{\"type\":\"object\",\"properties\":{\"cleanupOnFail\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"recreate\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"serviceAccountName\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"storageNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"targetNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"test\":{\"type\":\"object\",\"properties\":{\"enable\":{\"type\":\"boolean\"},\"filters\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"exclude\":{\"type\":\"boolean\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"ignoreFailures\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"uninstall\":{\"type\":\"object\",\"properties\":{\"deletionPropagation\":{\"default\":\"background\",\"enum\":[\"background\",\"foreground\",\"orphan\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"keepHistory\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"upgrade\":{\"type\":\"object\",\"properties\":{\"cleanupOnFail\":{\"type\":\"boolean\"},\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"preserveValues\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"},\"strategy\":{\"enum\":[\"rollback\",\"uninstall\"],\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"values\":{\"x-kubernetes-preserve-unknown-fields\":true},\"valuesFrom\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"kind\":{\"enum\":[\"Secret\",\"ConfigMap\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"optional\":{\"type\":\"boolean\"},\"targetPath\":{\"maxLength\":250,\"pattern\":\"^([a-zA-Z0-9_\\\\-.\\\\\\\\\\\\/]|\\\\[[0-9]{1,5}\\\\])+$\",\"type\":\"string\"},\"valuesKey\":{\"maxLength\":253,\"pattern\":\"^[\\\\-._a-zA-Z0-9]+$\",\"type\":\"string\"}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"git\":{\"required\":[\"commit\"],\"type\":\"object\",\"properties\":{\"checkout\":{\"required\":[\"ref\"],\"type\":\"object\",\"properties\":{\"ref\":{\"type\":\"object\",\"properties\":{\"branch\":{\"type\":\"string\"},\"commit\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"semver\":{\"type\":\"string\"},\"tag\":{\"type\":\"string\"}}}}},\"commit\":{\"required\":[\"author\"],\"type\":\"object\",\"properties\":{\"author\":{\"required\":[\"email\"],\"type\":\"object\",\"properties\":{\"email\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}},\"messageTemplate\":{\"type\":\"string\"},\"messageTemplateValues\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"signingKey\":{\"required\":[\"secretRef\"],\"type\":\"object\",\"properties\":{\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}}}},\"push\":{\"type\":\"object\",\"properties\":{\"branch\":{\"type\":\"string\"},\"options\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"refspec\":{\"type\":\"string\"}}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"policySelector\":{\"type\":\"object\",\"x-kubernetes-map-type\":\"atomic\",\"properties\":{\"matchExpressions\":{\"type\":\"array\",\"x-kubernetes-list-type\":\"atomic\",\"items\":{\"required\":[\"key\",\"operator\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"operator\":{\"type\":\"string\"},\"values\":{\"type\":\"array\",\"x-kubernetes-list-type\":\"atomic\",\"items\":{\"type\":\"string\"}}}}},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"default\":\"GitRepository\",\"enum\":[\"GitRepository\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"update\":{\"default\":{\"strategy\":\"Setters\"},\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"},\"strategy\":{\"default\":\"Setters\",\"enum\":[\"Setters\"],\"type\":\"string\"}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"imageRepositoryRef\",\"policy\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"spec.interval is only accepted when spec.digestReflectionPolicy is set to 'Always'\",\"rule\":\"!has(self.interval) || (has(self.digestReflectionPolicy) && self.digestReflectionPolicy == 'Always')\"},{\"message\":\"spec.interval must be set when spec.digestReflectionPolicy is set to 'Always'\",\"rule\":\"has(self.interval) || !has(self.digestReflectionPolicy) || self.digestReflectionPolicy != 'Always'\"}],\"properties\":{\"digestReflectionPolicy\":{\"default\":\"Never\",\"enum\":[\"Always\",\"IfNotPresent\",\"Never\"],\"type\":\"string\"},\"filterTags\":{\"type\":\"object\",\"properties\":{\"extract\":{\"type\":\"string\"},\"pattern\":{\"type\":\"string\"}}},\"imageRepositoryRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"policy\":{\"type\":\"object\",\"properties\":{\"alphabetical\":{\"type\":\"object\",\"properties\":{\"order\":{\"default\":\"asc\",\"enum\":[\"asc\",\"desc\"],\"type\":\"string\"}}},\"numerical\":{\"type\":\"object\",\"properties\":{\"order\":{\"default\":\"asc\",\"enum\":[\"asc\",\"desc\"],\"type\":\"string\"}}},\"semver\":{\"required\":[\"range\"],\"type\":\"object\",\"properties\":{\"range\":{\"type\":\"string\"}}}}},\"suspend\":{\"type\":\"boolean\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"image\",\"interval\"],\"type\":\"object\",\"properties\":{\"accessFrom\":{\"required\":[\"namespaceSelectors\"],\"type\":\"object\",\"properties\":{\"namespaceSelectors\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}}}}},\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"exclusionList\":{\"default\":[\"^.*\\\\.sig$\"],\"maxItems\":25,\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"image\":{\"type\":\"string\"},\"insecure\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"provider\":{\"default\":\"generic\",\"enum\":[\"generic\",\"aws\",\"azure\",\"gcp\"],\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"maxLength\":253,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"prune\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"commonMetadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"components\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"decryption\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"provider\":{\"enum\":[\"sops\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"}}},\"deletionPolicy\":{\"enum\":[\"MirrorPrune\",\"Delete\",\"WaitForTermination\",\"Orphan\"],\"type\":\"string\"},\"dependsOn\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"readyExpr\":{\"type\":\"string\"}}}},\"force\":{\"default\":false,\"type\":\"boolean\"},\"healthCheckExprs\":{\"type\":\"array\",\"items\":{\"required\":[\"apiVersion\",\"current\",\"kind\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"current\":{\"type\":\"string\"},\"failed\":{\"type\":\"string\"},\"inProgress\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"}}}},\"healthChecks\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}}},\"ignoreMissingComponents\":{\"type\":\"boolean\"},\"images\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"newName\":{\"type\":\"string\"},\"newTag\":{\"type\":\"string\"}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"kubeConfig\":{\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"has(self.configMapRef) || has(self.secretRef)\"},{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"!has(self.configMapRef) || !has(self.secretRef)\"}],\"properties\":{\"configMapRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}},\"namePrefix\":{\"maxLength\":200,\"minLength\":1,\"type\":\"string\"},\"nameSuffix\":{\"maxLength\":200,\"minLength\":1,\"type\":\"string\"},\"patches\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"string\"},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"path\":{\"type\":\"string\"},\"postBuild\":{\"type\":\"object\",\"properties\":{\"substitute\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"substituteFrom\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"kind\":{\"enum\":[\"Secret\",\"ConfigMap\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"optional\":{\"default\":false,\"type\":\"boolean\"}}}}}},\"prune\":{\"type\":\"boolean\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"serviceAccountName\":{\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"OCIRepository\",\"GitRepository\",\"Bucket\",\"ExternalArtifact\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"targetNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"wait\":{\"type\":\"boolean\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"prune\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"commonMetadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"components\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"decryption\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"provider\":{\"enum\":[\"sops\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"dependsOn\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}}},\"force\":{\"default\":false,\"type\":\"boolean\"},\"healthChecks\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}}},\"images\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"newName\":{\"type\":\"string\"},\"newTag\":{\"type\":\"string\"}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"kubeConfig\":{\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"has(self.configMapRef) || has(self.secretRef)\"},{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"!has(self.configMapRef) || !has(self.secretRef)\"}],\"properties\":{\"configMapRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}},\"patches\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"string\"},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"patchesJson6902\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\",\"target\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"array\",\"items\":{\"required\":[\"op\",\"path\"],\"type\":\"object\",\"properties\":{\"from\":{\"type\":\"string\"},\"op\":{\"enum\":[\"test\",\"remove\",\"add\",\"replace\",\"move\",\"copy\"],\"type\":\"string\"},\"path\":{\"type\":\"string\"},\"value\":{\"x-kubernetes-preserve-unknown-fields\":true}}}},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"patchesStrategicMerge\":{\"type\":\"array\",\"items\":{\"x-kubernetes-preserve-unknown-fields\":true}},\"path\":{\"type\":\"string\"},\"postBuild\":{\"type\":\"object\",\"properties\":{\"substitute\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"substituteFrom\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"kind\":{\"enum\":[\"Secret\",\"ConfigMap\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"optional\":{\"default\":false,\"type\":\"boolean\"}}}}}},\"prune\":{\"type\":\"boolean\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"serviceAccountName\":{\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"OCIRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"targetNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"validation\":{\"enum\":[\"none\",\"client\",\"server\"],\"type\":\"string\"},\"wait\":{\"type\":\"boolean\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"eventSources\",\"providerRef\"],\"type\":\"object\",\"properties\":{\"eventMetadata\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"eventSeverity\":{\"default\":\"info\",\"enum\":[\"info\",\"error\"],\"type\":\"string\"},\"eventSources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"exclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"inclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"providerRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"summary\":{\"maxLength\":255,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"eventSources\",\"providerRef\"],\"type\":\"object\",\"properties\":{\"eventMetadata\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"eventSeverity\":{\"default\":\"info\",\"enum\":[\"info\",\"error\"],\"type\":\"string\"},\"eventSources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"exclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"inclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"providerRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"summary\":{\"maxLength\":255,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"}}}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"type\"],\"type\":\"object\",\"properties\":{\"address\":{\"maxLength\":2048,\"type\":\"string\"},\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"channel\":{\"maxLength\":2048,\"type\":\"string\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"proxy\":{\"maxLength\":2048,\"pattern\":\"^(http|https)://.*$\",\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"type\":{\"enum\":[\"slack\",\"discord\",\"msteams\",\"rocket\",\"generic\",\"generic-hmac\",\"github\",\"gitlab\",\"gitea\",\"bitbucketserver\",\"bitbucket\",\"azuredevops\",\"googlechat\",\"googlepubsub\",\"webex\",\"sentry\",\"azureeventhub\",\"telegram\",\"lark\",\"matrix\",\"opsgenie\",\"alertmanager\",\"grafana\",\"githubdispatch\",\"pagerduty\",\"datadog\"],\"type\":\"string\"},\"username\":{\"maxLength\":2048,\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"type\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"spec.commitStatusExpr is only supported for the 'github', 'gitlab', 'gitea', 'bitbucketserver', 'bitbucket', 'azuredevops' provider types\",\"rule\":\"self.type == 'github' || self.type == 'gitlab' || self.type == 'gitea' || self.type == 'bitbucketserver' || self.type == 'bitbucket' || self.type == 'azuredevops' || !has(self.commitStatusExpr)\"}],\"properties\":{\"address\":{\"maxLength\":2048,\"type\":\"string\"},\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"channel\":{\"maxLength\":2048,\"type\":\"string\"},\"commitStatusExpr\":{\"type\":\"string\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"proxy\":{\"maxLength\":2048,\"pattern\":\"^(http|https)://.*$\",\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"type\":{\"enum\":[\"slack\",\"discord\",\"msteams\",\"rocket\",\"generic\",\"generic-hmac\",\"github\",\"gitlab\",\"gitea\",\"bitbucketserver\",\"bitbucket\",\"azuredevops\",\"googlechat\",\"googlepubsub\",\"webex\",\"sentry\",\"azureeventhub\",\"telegram\",\"lark\",\"matrix\",\"opsgenie\",\"alertmanager\",\"grafana\",\"githubdispatch\",\"pagerduty\",\"datadog\",\"nats\",\"zulip\",\"otel\"],\"type\":\"string\"},\"username\":{\"maxLength\":2048,\"type\":\"string\"}}}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"resources\",\"secretRef\",\"type\"],\"type\":\"object\",\"properties\":{\"events\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"interval\":{\"default\":\"10m\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"resourceFilter\":{\"type\":\"string\"},\"resources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"type\":{\"enum\":[\"generic\",\"generic-hmac\",\"github\",\"gitlab\",\"bitbucket\",\"harbor\",\"dockerhub\",\"quay\",\"gcr\",\"nexus\",\"acr\",\"cdevents\"],\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"resources\",\"secretRef\",\"type\"],\"type\":\"object\",\"properties\":{\"events\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"resources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"type\":{\"enum\":[\"generic\",\"generic-hmac\",\"github\",\"gitlab\",\"bitbucket\",\"harbor\",\"dockerhub\",\"quay\",\"gcr\",\"nexus\",\"acr\"],\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"bucketName\",\"endpoint\",\"interval\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"STS configuration is only supported for the 'aws' and 'generic' Bucket providers\",\"rule\":\"self.provider == 'aws' || self.provider == 'generic' || !has(self.sts)\"},{\"message\":\"'aws' is the only supported STS provider for the 'aws' Bucket provider\",\"rule\":\"self.provider != 'aws' || !has(self.sts) || self.sts.provider == 'aws'\"},{\"message\":\"'ldap' is the only supported STS provider for the 'generic' Bucket provider\",\"rule\":\"self.provider != 'generic' || !has(self.sts) || self.sts.provider == 'ldap'\"},{\"message\":\"spec.sts.secretRef is not required for the 'aws' STS provider\",\"rule\":\"!has(self.sts) || self.sts.provider != 'aws' || !has(self.sts.secretRef)\"},{\"message\":\"spec.sts.certSecretRef is not required for the 'aws' STS provider\",\"rule\":\"!has(self.sts) || self.sts.provider != 'aws' || !has(self.sts.certSecretRef)\"},{\"message\":\"ServiceAccountName is not supported for the 'generic' Bucket provider\",\"rule\":\"self.provider != 'generic' || !has(self.serviceAccountName)\"},{\"message\":\"cannot set both .spec.secretRef and .spec.serviceAccountName\",\"rule\":\"!has(self.secretRef) || !has(self.serviceAccountName)\"}],\"properties\":{\"bucketName\":{\"type\":\"string\"},\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"endpoint\":{\"type\":\"string\"},\"ignore\":{\"type\":\"string\"},\"insecure\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"prefix\":{\"type\":\"string\"},\"provider\":{\"default\":\"generic\",\"enum\":[\"generic\",\"aws\",\"gcp\",\"azure\"],\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"region\":{\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"},\"sts\":{\"required\":[\"endpoint\",\"provider\"],\"type\":\"object\",\"properties\":{\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"endpoint\":{\"pattern\":\"^(http|https)://.*$\",\"type\":\"string\"},\"provider\":{\"enum\":[\"aws\",\"ldap\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"default\":\"60s\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"bucketName\",\"endpoint\",\"interval\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"STS configuration is only supported for the 'aws' and 'generic' Bucket providers\",\"rule\":\"self.provider == 'aws' || self.provider == 'generic' || !has(self.sts)\"},{\"message\":\"'aws' is the only supported STS provider for the 'aws' Bucket provider\",\"rule\":\"self.provider != 'aws' || !has(self.sts) || self.sts.provider == 'aws'\"},{\"message\":\"'ldap' is the only supported STS provider for the 'generic' Bucket provider\",\"rule\":\"self.provider != 'generic' || !has(self.sts) || self.sts.provider == 'ldap'\"},{\"message\":\"spec.sts.secretRef is not required for the 'aws' STS provider\",\"rule\":\"!has(self.sts) || self.sts.provider != 'aws' || !has(self.sts.secretRef)\"},{\"message\":\"spec.sts.certSecretRef is not required for the 'aws' STS provider\",\"rule\":\"!has(self.sts) || self.sts.provider != 'aws' || !has(self.sts.certSecretRef)\"}],\"properties\":{\"accessFrom\":{\"required\":[\"namespaceSelectors\"],\"type\":\"object\",\"properties\":{\"namespaceSelectors\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}}}}},\"bucketName\":{\"type\":\"string\"},\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"endpoint\":{\"type\":\"string\"},\"ignore\":{\"type\":\"string\"},\"insecure\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"prefix\":{\"type\":\"string\"},\"provider\":{\"default\":\"generic\",\"enum\":[\"generic\",\"aws\",\"gcp\",\"azure\"],\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"region\":{\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"sts\":{\"required\":[\"endpoint\",\"provider\"],\"type\":\"object\",\"properties\":{\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"endpoint\":{\"pattern\":\"^(http|https)://.*$\",\"type\":\"string\"},\"provider\":{\"enum\":[\"aws\",\"ldap\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"default\":\"60s\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"type\":\"object\",\"properties\":{\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"url\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"serviceAccountName can only be set when provider is 'azure'\",\"rule\":\"!has(self.serviceAccountName) || (has(self.provider) && self.provider == 'azure')\"}],\"properties\":{\"ignore\":{\"type\":\"string\"},\"include\":{\"type\":\"array\",\"items\":{\"required\":[\"repository\"],\"type\":\"object\",\"properties\":{\"fromPath\":{\"type\":\"string\"},\"repository\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"toPath\":{\"type\":\"string\"}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"provider\":{\"enum\":[\"generic\",\"azure\",\"github\"],\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"recurseSubmodules\":{\"type\":\"boolean\"},\"ref\":{\"type\":\"object\",\"properties\":{\"branch\":{\"type\":\"string\"},\"commit\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"semver\":{\"type\":\"string\"},\"tag\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"},\"sparseCheckout\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"default\":\"60s\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"url\":{\"pattern\":\"^(http|https|ssh)://.*$\",\"type\":\"string\"},\"verify\":{\"required\":[\"secretRef\"],\"type\":\"object\",\"properties\":{\"mode\":{\"default\":\"HEAD\",\"enum\":[\"head\",\"HEAD\",\"Tag\",\"TagAndHEAD\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"url\"],\"type\":\"object\",\"properties\":{\"accessFrom\":{\"required\":[\"namespaceSelectors\"],\"type\":\"object\",\"properties\":{\"namespaceSelectors\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}}}}},\"gitImplementation\":{\"default\":\"go-git\",\"enum\":[\"go-git\",\"libgit2\"],\"type\":\"string\"},\"ignore\":{\"type\":\"string\"},\"include\":{\"type\":\"array\",\"items\":{\"required\":[\"repository\"],\"type\":\"object\",\"properties\":{\"fromPath\":{\"type\":\"string\"},\"repository\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"toPath\":{\"type\":\"string\"}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"recurseSubmodules\":{\"type\":\"boolean\"},\"ref\":{\"type\":\"object\",\"properties\":{\"branch\":{\"type\":\"string\"},\"commit\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"semver\":{\"type\":\"string\"},\"tag\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"default\":\"60s\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"url\":{\"pattern\":\"^(http|https|ssh)://.*$\",\"type\":\"string\"},\"verify\":{\"required\":[\"mode\",\"secretRef\"],\"type\":\"object\",\"properties\":{\"mode\":{\"enum\":[\"head\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"chart\",\"interval\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"chart\":{\"type\":\"string\"},\"ignoreMissingValuesFiles\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"reconcileStrategy\":{\"default\":\"ChartVersion\",\"enum\":[\"ChartVersion\",\"Revision\"],\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"HelmRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"valuesFiles\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"matchOIDCIdentity\":{\"type\":\"array\",\"items\":{\"required\":[\"issuer\",\"subject\"],\"type\":\"object\",\"properties\":{\"issuer\":{\"type\":\"string\"},\"subject\":{\"type\":\"string\"}}}},\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"version\":{\"default\":\"*\",\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"chart\",\"interval\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"accessFrom\":{\"required\":[\"namespaceSelectors\"],\"type\":\"object\",\"properties\":{\"namespaceSelectors\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}}}}},\"chart\":{\"type\":\"string\"},\"ignoreMissingValuesFiles\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"reconcileStrategy\":{\"default\":\"ChartVersion\",\"enum\":[\"ChartVersion\",\"Revision\"],\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"HelmRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"valuesFile\":{\"type\":\"string\"},\"valuesFiles\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"matchOIDCIdentity\":{\"type\":\"array\",\"items\":{\"required\":[\"issuer\",\"subject\"],\"type\":\"object\",\"properties\":{\"issuer\":{\"type\":\"string\"},\"subject\":{\"type\":\"string\"}}}},\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"version\":{\"default\":\"*\",\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"url\"],\"type\":\"object\",\"properties\":{\"accessFrom\":{\"required\":[\"namespaceSelectors\"],\"type\":\"object\",\"properties\":{\"namespaceSelectors\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}}}}},\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"insecure\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"passCredentials\":{\"type\":\"boolean\"},\"provider\":{\"default\":\"generic\",\"enum\":[\"generic\",\"aws\",\"azure\",\"gcp\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"type\":{\"enum\":[\"default\",\"oci\"],\"type\":\"string\"},\"url\":{\"pattern\":\"^(http|https|oci)://.*$\",\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"url\"],\"type\":\"object\",\"properties\":{\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"ignore\":{\"type\":\"string\"},\"insecure\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"layerSelector\":{\"type\":\"object\",\"properties\":{\"mediaType\":{\"type\":\"string\"},\"operation\":{\"enum\":[\"extract\",\"copy\"],\"type\":\"string\"}}},\"provider\":{\"default\":\"generic\",\"enum\":[\"generic\",\"aws\",\"azure\",\"gcp\"],\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"ref\":{\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"semver\":{\"type\":\"string\"},\"semverFilter\":{\"type\":\"string\"},\"tag\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"default\":\"60s\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"url\":{\"pattern\":\"^oci://.*$\",\"type\":\"string\"},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"matchOIDCIdentity\":{\"type\":\"array\",\"items\":{\"required\":[\"issuer\",\"subject\"],\"type\":\"object\",\"properties\":{\"issuer\":{\"type\":\"string\"},\"subject\":{\"type\":\"string\"}}}},\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"artifacts\",\"sources\"],\"type\":\"object\",\"properties\":{\"artifacts\":{\"maxItems\":1000,\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"copy\",\"name\"],\"type\":\"object\",\"properties\":{\"copy\":{\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"from\",\"to\"],\"type\":\"object\",\"properties\":{\"exclude\":{\"maxItems\":100,\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"from\":{\"maxLength\":1024,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)/(.*)$\",\"type\":\"string\"},\"strategy\":{\"enum\":[\"Overwrite\",\"Merge\"],\"type\":\"string\"},\"to\":{\"maxLength\":1024,\"pattern\":\"^@(artifact)/(.*)$\",\"type\":\"string\"}}}},\"name\":{\"maxLength\":253,\"pattern\":\"^[a-z0-9]([a-z0-9-]*[a-z0-9])?$\",\"type\":\"string\"},\"originRevision\":{\"maxLength\":64,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)$\",\"type\":\"string\"},\"revision\":{\"maxLength\":64,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)$\",\"type\":\"string\"}}}},\"sources\":{\"maxItems\":1000,\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"alias\",\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"alias\":{\"maxLength\":63,\"pattern\":\"^[a-z0-9]([a-z0-9_-]*[a-z0-9])?$\",\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"OCIRepository\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"pattern\":\"^[a-z0-9]([a-z0-9-]*[a-z0-9])?$\",\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"pattern\":\"^[a-z0-9]([-a-z0-9]*[a-z0-9])?$\",\"type\":\"string\"}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"either chart or chartRef must be set\",\"rule\":\"(has(self.chart) && !has(self.chartRef)) || (!has(self.chart) && has(self.chartRef))\"}],\"properties\":{\"chart\":{\"required\":[\"spec\"],\"type\":\"object\",\"properties\":{\"metadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"spec\":{\"required\":[\"chart\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"chart\":{\"maxLength\":2048,\"minLength\":1,\"type\":\"string\"},\"ignoreMissingValuesFiles\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"reconcileStrategy\":{\"default\":\"ChartVersion\",\"enum\":[\"ChartVersion\",\"Revision\"],\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"HelmRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"valuesFiles\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"version\":{\"default\":\"*\",\"type\":\"string\"}}}}},\"chartRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"OCIRepository\",\"HelmChart\",\"ExternalArtifact\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"commonMetadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"dependsOn\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"readyExpr\":{\"type\":\"string\"}}}},\"driftDetection\":{\"type\":\"object\",\"properties\":{\"ignore\":{\"type\":\"array\",\"items\":{\"required\":[\"paths\"],\"type\":\"object\",\"properties\":{\"paths\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"mode\":{\"enum\":[\"enabled\",\"warn\",\"disabled\"],\"type\":\"string\"}}},\"healthCheckExprs\":{\"type\":\"array\",\"items\":{\"required\":[\"apiVersion\",\"current\",\"kind\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"current\":{\"type\":\"string\"},\"failed\":{\"type\":\"string\"},\"inProgress\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"}}}},\"install\":{\"type\":\"object\",\"properties\":{\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"createNamespace\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableSchemaValidation\":{\"type\":\"boolean\"},\"disableTakeOwnership\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"}}},\"replace\":{\"type\":\"boolean\"},\"serverSideApply\":{\"type\":\"boolean\"},\"skipCRDs\":{\"type\":\"boolean\"},\"strategy\":{\"required\":[\"name\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\".retryInterval cannot be set when .name is 'RemediateOnFailure'\",\"rule\":\"!has(self.retryInterval) || self.name != 'RemediateOnFailure'\"}],\"properties\":{\"name\":{\"enum\":[\"RemediateOnFailure\",\"RetryOnFailure\"],\"type\":\"string\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"kubeConfig\":{\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"has(self.configMapRef) || has(self.secretRef)\"},{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"!has(self.configMapRef) || !has(self.secretRef)\"}],\"properties\":{\"configMapRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}},\"maxHistory\":{\"type\":\"integer\"},\"persistentClient\":{\"type\":\"boolean\"},\"postRenderers\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"kustomize\":{\"type\":\"object\",\"properties\":{\"images\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"newName\":{\"type\":\"string\"},\"newTag\":{\"type\":\"string\"}}}},\"patches\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"string\"},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}}}}}}},\"releaseName\":{\"maxLength\":53,\"minLength\":1,\"type\":\"string\"},\"rollback\":{\"type\":\"object\",\"properties\":{\"cleanupOnFail\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"recreate\":{\"type\":\"boolean\"},\"serverSideApply\":{\"enum\":[\"enabled\",\"disabled\",\"auto\"],\"type\":\"string\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"serviceAccountName\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"storageNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"targetNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"test\":{\"type\":\"object\",\"properties\":{\"enable\":{\"type\":\"boolean\"},\"filters\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"exclude\":{\"type\":\"boolean\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"ignoreFailures\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"uninstall\":{\"type\":\"object\",\"properties\":{\"deletionPropagation\":{\"default\":\"background\",\"enum\":[\"background\",\"foreground\",\"orphan\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"keepHistory\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"upgrade\":{\"type\":\"object\",\"properties\":{\"cleanupOnFail\":{\"type\":\"boolean\"},\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableSchemaValidation\":{\"type\":\"boolean\"},\"disableTakeOwnership\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"preserveValues\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"},\"strategy\":{\"enum\":[\"rollback\",\"uninstall\"],\"type\":\"string\"}}},\"serverSideApply\":{\"enum\":[\"enabled\",\"disabled\",\"auto\"],\"type\":\"string\"},\"strategy\":{\"required\":[\"name\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\".retryInterval can only be set when .name is 'RetryOnFailure'\",\"rule\":\"!has(self.retryInterval) || self.name == 'RetryOnFailure'\"}],\"properties\":{\"name\":{\"enum\":[\"RemediateOnFailure\",\"RetryOnFailure\"],\"type\":\"string\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"values\":{\"x-kubernetes-preserve-unknown-fields\":true},\"valuesFrom\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"kind\":{\"enum\":[\"Secret\",\"ConfigMap\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"optional\":{\"type\":\"boolean\"},\"targetPath\":{\"maxLength\":250,\"pattern\":\"^([a-zA-Z0-9_\\\\-.\\\\\\\\\\\\/]|\\\\[[0-9]{1,5}\\\\])+$\",\"type\":\"string\"},\"valuesKey\":{\"maxLength\":253,\"pattern\":\"^[\\\\-._a-zA-Z0-9]+$\",\"type\":\"string\"}}}},\"waitStrategy\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"enum\":[\"poller\",\"legacy\"],\"type\":\"string\"}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"eventSources\",\"providerRef\"],\"type\":\"object\",\"properties\":{\"eventMetadata\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"eventSeverity\":{\"default\":\"info\",\"enum\":[\"info\",\"error\"],\"type\":\"string\"},\"eventSources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"ArtifactGenerator\",\"ExternalArtifact\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"exclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"inclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"providerRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"summary\":{\"maxLength\":255,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"eventSources\",\"providerRef\"],\"type\":\"object\",\"properties\":{\"eventMetadata\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"eventSeverity\":{\"default\":\"info\",\"enum\":[\"info\",\"error\"],\"type\":\"string\"},\"eventSources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"ArtifactGenerator\",\"ExternalArtifact\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"exclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"inclusionList\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"providerRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"summary\":{\"maxLength\":255,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"}}}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"type\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"spec.commitStatusExpr is only supported for the 'github', 'gitlab', 'gitea', 'bitbucketserver', 'bitbucket', 'azuredevops' provider types\",\"rule\":\"self.type == 'github' || self.type == 'gitlab' || self.type == 'gitea' || self.type == 'bitbucketserver' || self.type == 'bitbucket' || self.type == 'azuredevops' || !has(self.commitStatusExpr)\"}],\"properties\":{\"address\":{\"maxLength\":2048,\"type\":\"string\"},\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"channel\":{\"maxLength\":2048,\"type\":\"string\"},\"commitStatusExpr\":{\"type\":\"string\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"proxy\":{\"maxLength\":2048,\"pattern\":\"^(http|https)://.*$\",\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"type\":{\"enum\":[\"slack\",\"discord\",\"msteams\",\"rocket\",\"generic\",\"generic-hmac\",\"github\",\"gitlab\",\"gitea\",\"giteapullrequestcomment\",\"bitbucketserver\",\"bitbucket\",\"azuredevops\",\"googlechat\",\"googlepubsub\",\"webex\",\"sentry\",\"azureeventhub\",\"telegram\",\"lark\",\"matrix\",\"opsgenie\",\"alertmanager\",\"grafana\",\"githubdispatch\",\"githubpullrequestcomment\",\"gitlabmergerequestcomment\",\"pagerduty\",\"datadog\",\"nats\",\"zulip\",\"otel\"],\"type\":\"string\"},\"username\":{\"maxLength\":2048,\"type\":\"string\"}}}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"resources\",\"secretRef\",\"type\"],\"type\":\"object\",\"properties\":{\"events\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"interval\":{\"default\":\"10m\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"resourceFilter\":{\"type\":\"string\"},\"resources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"ArtifactGenerator\",\"ExternalArtifact\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"type\":{\"enum\":[\"generic\",\"generic-hmac\",\"github\",\"gitlab\",\"bitbucket\",\"harbor\",\"dockerhub\",\"quay\",\"gcr\",\"nexus\",\"acr\",\"cdevents\"],\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"resources\",\"secretRef\",\"type\"],\"type\":\"object\",\"properties\":{\"events\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"resources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"ArtifactGenerator\",\"ExternalArtifact\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"type\":{\"enum\":[\"generic\",\"generic-hmac\",\"github\",\"gitlab\",\"bitbucket\",\"harbor\",\"dockerhub\",\"quay\",\"gcr\",\"nexus\",\"acr\"],\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"chart\",\"interval\",\"sourceRef\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"spec.verify is only supported when spec.sourceRef.kind is 'HelmRepository'\",\"rule\":\"!has(self.verify) || self.sourceRef.kind == 'HelmRepository'\"}],\"properties\":{\"chart\":{\"type\":\"string\"},\"ignoreMissingValuesFiles\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"reconcileStrategy\":{\"default\":\"ChartVersion\",\"enum\":[\"ChartVersion\",\"Revision\"],\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"HelmRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"valuesFiles\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"matchOIDCIdentity\":{\"type\":\"array\",\"items\":{\"required\":[\"issuer\",\"subject\"],\"type\":\"object\",\"properties\":{\"issuer\":{\"type\":\"string\"},\"subject\":{\"type\":\"string\"}}}},\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"version\":{\"default\":\"*\",\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"artifacts\",\"sources\"],\"type\":\"object\",\"properties\":{\"artifacts\":{\"maxItems\":1000,\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"copy\",\"name\"],\"type\":\"object\",\"properties\":{\"copy\":{\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"from\",\"to\"],\"type\":\"object\",\"properties\":{\"exclude\":{\"maxItems\":100,\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"from\":{\"maxLength\":1024,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)/(.*)$\",\"type\":\"string\"},\"strategy\":{\"enum\":[\"Overwrite\",\"Merge\",\"Extract\"],\"type\":\"string\"},\"to\":{\"maxLength\":1024,\"pattern\":\"^@(artifact)/(.*)$\",\"type\":\"string\"}}}},\"name\":{\"maxLength\":253,\"pattern\":\"^[a-z0-9]([a-z0-9-]*[a-z0-9])?$\",\"type\":\"string\"},\"originRevision\":{\"maxLength\":64,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)$\",\"type\":\"string\"},\"revision\":{\"maxLength\":64,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)$\",\"type\":\"string\"}}}},\"sources\":{\"maxItems\":1000,\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"alias\",\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"alias\":{\"maxLength\":63,\"pattern\":\"^[a-z0-9]([a-z0-9_-]*[a-z0-9])?$\",\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"OCIRepository\",\"HelmChart\",\"ExternalArtifact\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"pattern\":\"^[a-z0-9]([a-z0-9-]*[a-z0-9])?$\",\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"pattern\":\"^[a-z0-9]([-a-z0-9]*[a-z0-9])?$\",\"type\":\"string\"}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"either chart or chartRef must be set\",\"rule\":\"(has(self.chart) && !has(self.chartRef)) || (!has(self.chart) && has(self.chartRef))\"}],\"properties\":{\"chart\":{\"required\":[\"spec\"],\"type\":\"object\",\"properties\":{\"metadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"spec\":{\"required\":[\"chart\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"chart\":{\"maxLength\":2048,\"minLength\":1,\"type\":\"string\"},\"ignoreMissingValuesFiles\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"reconcileStrategy\":{\"default\":\"ChartVersion\",\"enum\":[\"ChartVersion\",\"Revision\"],\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"HelmRepository\",\"GitRepository\",\"Bucket\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"valuesFiles\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}},\"version\":{\"default\":\"*\",\"type\":\"string\"}}}}},\"chartRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"OCIRepository\",\"HelmChart\",\"ExternalArtifact\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"}}},\"commonMetadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"dependsOn\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"readyExpr\":{\"type\":\"string\"}}}},\"driftDetection\":{\"type\":\"object\",\"properties\":{\"ignore\":{\"type\":\"array\",\"items\":{\"required\":[\"paths\"],\"type\":\"object\",\"properties\":{\"paths\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"mode\":{\"enum\":[\"enabled\",\"warn\",\"disabled\"],\"type\":\"string\"}}},\"healthCheckExprs\":{\"type\":\"array\",\"items\":{\"required\":[\"apiVersion\",\"current\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"current\":{\"type\":\"string\"},\"failed\":{\"type\":\"string\"},\"inProgress\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"}}}},\"install\":{\"type\":\"object\",\"properties\":{\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"createNamespace\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableSchemaValidation\":{\"type\":\"boolean\"},\"disableTakeOwnership\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"}}},\"replace\":{\"type\":\"boolean\"},\"serverSideApply\":{\"type\":\"boolean\"},\"skipCRDs\":{\"type\":\"boolean\"},\"strategy\":{\"required\":[\"name\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\".retryInterval cannot be set when .name is 'RemediateOnFailure'\",\"rule\":\"!has(self.retryInterval) || self.name != 'RemediateOnFailure'\"}],\"properties\":{\"name\":{\"enum\":[\"RemediateOnFailure\",\"RetryOnFailure\"],\"type\":\"string\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"kubeConfig\":{\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"has(self.configMapRef) || has(self.secretRef)\"},{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"!has(self.configMapRef) || !has(self.secretRef)\"}],\"properties\":{\"configMapRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}},\"maxHistory\":{\"type\":\"integer\"},\"persistentClient\":{\"type\":\"boolean\"},\"postRenderStrategy\":{\"enum\":[\"nohooks\",\"combined\",\"separate\"],\"type\":\"string\"},\"postRenderers\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"kustomize\":{\"type\":\"object\",\"properties\":{\"images\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"newName\":{\"type\":\"string\"},\"newTag\":{\"type\":\"string\"}}}},\"patches\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"string\"},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}}}}}}},\"releaseName\":{\"maxLength\":53,\"minLength\":1,\"type\":\"string\"},\"rollback\":{\"type\":\"object\",\"properties\":{\"cleanupOnFail\":{\"type\":\"boolean\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"recreate\":{\"type\":\"boolean\"},\"serverSideApply\":{\"enum\":[\"enabled\",\"disabled\",\"auto\"],\"type\":\"string\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"serviceAccountName\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"storageNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"targetNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"test\":{\"type\":\"object\",\"properties\":{\"enable\":{\"type\":\"boolean\"},\"filters\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"exclude\":{\"type\":\"boolean\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"ignoreFailures\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"uninstall\":{\"type\":\"object\",\"properties\":{\"deletionPropagation\":{\"default\":\"background\",\"enum\":[\"background\",\"foreground\",\"orphan\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"keepHistory\":{\"type\":\"boolean\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"upgrade\":{\"type\":\"object\",\"properties\":{\"chartNameChangeStrategy\":{\"enum\":[\"InPlaceUpdate\",\"Reinstall\"],\"type\":\"string\"},\"cleanupOnFail\":{\"type\":\"boolean\"},\"crds\":{\"enum\":[\"Skip\",\"Create\",\"CreateReplace\"],\"type\":\"string\"},\"disableHooks\":{\"type\":\"boolean\"},\"disableOpenAPIValidation\":{\"type\":\"boolean\"},\"disableSchemaValidation\":{\"type\":\"boolean\"},\"disableTakeOwnership\":{\"type\":\"boolean\"},\"disableWait\":{\"type\":\"boolean\"},\"disableWaitForJobs\":{\"type\":\"boolean\"},\"force\":{\"type\":\"boolean\"},\"preserveValues\":{\"type\":\"boolean\"},\"remediation\":{\"type\":\"object\",\"properties\":{\"ignoreTestFailures\":{\"type\":\"boolean\"},\"remediateLastFailure\":{\"type\":\"boolean\"},\"retries\":{\"type\":\"integer\"},\"strategy\":{\"enum\":[\"rollback\",\"uninstall\"],\"type\":\"string\"}}},\"serverSideApply\":{\"enum\":[\"enabled\",\"disabled\",\"auto\"],\"type\":\"string\"},\"strategy\":{\"required\":[\"name\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\".retryInterval can only be set when .name is 'RetryOnFailure'\",\"rule\":\"!has(self.retryInterval) || self.name == 'RetryOnFailure'\"}],\"properties\":{\"name\":{\"enum\":[\"RemediateOnFailure\",\"RetryOnFailure\"],\"type\":\"string\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"}}},\"values\":{\"x-kubernetes-preserve-unknown-fields\":true},\"valuesFrom\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"kind\":{\"enum\":[\"Secret\",\"ConfigMap\"],\"type\":\"string\"},\"literal\":{\"type\":\"boolean\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"optional\":{\"type\":\"boolean\"},\"targetPath\":{\"maxLength\":250,\"pattern\":\"^([a-zA-Z0-9_\\\\-.\\\\\\\\\\\\/]|\\\\[[0-9]{1,5}\\\\])+$\",\"type\":\"string\"},\"valuesKey\":{\"maxLength\":253,\"pattern\":\"^[\\\\-._a-zA-Z0-9]+$\",\"type\":\"string\"}}}},\"waitStrategy\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"enum\":[\"poller\",\"legacy\"],\"type\":\"string\"}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"git\":{\"required\":[\"commit\"],\"type\":\"object\",\"properties\":{\"checkout\":{\"required\":[\"ref\"],\"type\":\"object\",\"properties\":{\"ref\":{\"type\":\"object\",\"properties\":{\"branch\":{\"type\":\"string\"},\"commit\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"semver\":{\"type\":\"string\"},\"tag\":{\"type\":\"string\"}}}}},\"commit\":{\"required\":[\"author\"],\"type\":\"object\",\"properties\":{\"author\":{\"required\":[\"email\"],\"type\":\"object\",\"properties\":{\"email\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}},\"messageTemplate\":{\"type\":\"string\"},\"messageTemplateValues\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"signingKey\":{\"required\":[\"secretRef\"],\"type\":\"object\",\"properties\":{\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"type\":{\"enum\":[\"gpg\",\"ssh\"],\"type\":\"string\"}}}}},\"push\":{\"type\":\"object\",\"properties\":{\"branch\":{\"type\":\"string\"},\"options\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"refspec\":{\"pattern\":\"^$|^[^+:]\",\"type\":\"string\"}}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"policySelector\":{\"type\":\"object\",\"x-kubernetes-map-type\":\"atomic\",\"properties\":{\"matchExpressions\":{\"type\":\"array\",\"x-kubernetes-list-type\":\"atomic\",\"items\":{\"required\":[\"key\",\"operator\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"operator\":{\"type\":\"string\"},\"values\":{\"type\":\"array\",\"x-kubernetes-list-type\":\"atomic\",\"items\":{\"type\":\"string\"}}}}},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"default\":\"GitRepository\",\"enum\":[\"GitRepository\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"update\":{\"default\":{\"strategy\":\"Setters\"},\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"},\"strategy\":{\"default\":\"Setters\",\"enum\":[\"Setters\"],\"type\":\"string\"}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"prune\",\"sourceRef\"],\"type\":\"object\",\"properties\":{\"buildMetadata\":{\"type\":\"array\",\"items\":{\"enum\":[\"originAnnotations\",\"transformerAnnotations\"],\"type\":\"string\"}},\"commonMetadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"components\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"decryption\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"provider\":{\"enum\":[\"sops\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"}}},\"deletionPolicy\":{\"enum\":[\"MirrorPrune\",\"Delete\",\"WaitForTermination\",\"Orphan\"],\"type\":\"string\"},\"dependsOn\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"readyExpr\":{\"type\":\"string\"}}}},\"force\":{\"default\":false,\"type\":\"boolean\"},\"healthCheckExprs\":{\"type\":\"array\",\"items\":{\"required\":[\"apiVersion\",\"current\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"current\":{\"type\":\"string\"},\"failed\":{\"type\":\"string\"},\"inProgress\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"}}}},\"healthChecks\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}}},\"ignore\":{\"type\":\"array\",\"items\":{\"required\":[\"paths\"],\"type\":\"object\",\"properties\":{\"paths\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"ignoreMissingComponents\":{\"type\":\"boolean\"},\"images\":{\"type\":\"array\",\"items\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"newName\":{\"type\":\"string\"},\"newTag\":{\"type\":\"string\"}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"kubeConfig\":{\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"has(self.configMapRef) || has(self.secretRef)\"},{\"message\":\"exactly one of spec.kubeConfig.configMapRef or spec.kubeConfig.secretRef must be specified\",\"rule\":\"!has(self.configMapRef) || !has(self.secretRef)\"}],\"properties\":{\"configMapRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"key\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}},\"namePrefix\":{\"maxLength\":200,\"minLength\":1,\"type\":\"string\"},\"nameSuffix\":{\"maxLength\":200,\"minLength\":1,\"type\":\"string\"},\"patches\":{\"type\":\"array\",\"items\":{\"required\":[\"patch\"],\"type\":\"object\",\"properties\":{\"patch\":{\"type\":\"string\"},\"target\":{\"type\":\"object\",\"properties\":{\"annotationSelector\":{\"type\":\"string\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"labelSelector\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}}}},\"path\":{\"type\":\"string\"},\"postBuild\":{\"type\":\"object\",\"properties\":{\"substitute\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"substituteFrom\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"kind\":{\"enum\":[\"Secret\",\"ConfigMap\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"optional\":{\"default\":false,\"type\":\"boolean\"}}}},\"substituteStrategy\":{\"enum\":[\"WithVariables\",\"Always\"],\"type\":\"string\"}}},\"prune\":{\"type\":\"boolean\"},\"retryInterval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"serviceAccountName\":{\"type\":\"string\"},\"sourceRef\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"OCIRepository\",\"GitRepository\",\"Bucket\",\"ExternalArtifact\"],\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"targetNamespace\":{\"maxLength\":63,\"minLength\":1,\"type\":\"string\"},\"timeout\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"wait\":{\"type\":\"boolean\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"resources\",\"type\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"generic-oidc receivers must define at least one oidcProvider\",\"rule\":\"self.type != 'generic-oidc' || (has(self.oidcProviders) && size(self.oidcProviders) > 0)\"},{\"message\":\"oidcProviders can only be set when type is generic-oidc\",\"rule\":\"self.type == 'generic-oidc' || !has(self.oidcProviders) || size(self.oidcProviders) == 0\"},{\"message\":\"secretRef cannot be set when type is generic-oidc\",\"rule\":\"self.type != 'generic-oidc' || !has(self.secretRef)\"},{\"message\":\"secretRef is required when type is not generic-oidc\",\"rule\":\"self.type == 'generic-oidc' || has(self.secretRef)\"}],\"properties\":{\"events\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"interval\":{\"default\":\"10m\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"oidcProviders\":{\"type\":\"array\",\"x-kubernetes-list-map-keys\":[\"issuerURL\"],\"x-kubernetes-list-type\":\"map\",\"items\":{\"required\":[\"issuerURL\",\"validations\"],\"type\":\"object\",\"properties\":{\"audience\":{\"type\":\"string\"},\"issuerURL\":{\"pattern\":\"^https?://\",\"type\":\"string\"},\"validations\":{\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"expression\",\"message\"],\"type\":\"object\",\"properties\":{\"expression\":{\"type\":\"string\"},\"message\":{\"type\":\"string\"}}}},\"variables\":{\"type\":\"array\",\"items\":{\"required\":[\"expression\",\"name\"],\"type\":\"object\",\"properties\":{\"expression\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"}}}}}}},\"resourceFilter\":{\"type\":\"string\"},\"resources\":{\"type\":\"array\",\"items\":{\"required\":[\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"filter\":{\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"Kustomization\",\"HelmRelease\",\"HelmChart\",\"HelmRepository\",\"ImageRepository\",\"ImagePolicy\",\"ImageUpdateAutomation\",\"OCIRepository\",\"ArtifactGenerator\",\"ExternalArtifact\",\"FluxInstance\",\"ResourceSet\",\"ResourceSetInputProvider\"],\"type\":\"string\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"namespace\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"}}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"suspend\":{\"type\":\"boolean\"},\"type\":{\"enum\":[\"generic\",\"generic-hmac\",\"generic-oidc\",\"github\",\"gitlab\",\"bitbucket\",\"harbor\",\"dockerhub\",\"quay\",\"gcr\",\"nexus\",\"acr\",\"cdevents\"],\"type\":\"string\"}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"url\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"serviceAccountName can only be set when provider is 'azure' or 'aws'\",\"rule\":\"!has(self.serviceAccountName) || (has(self.provider) && (self.provider == 'azure' || self.provider == 'aws'))\"}],\"properties\":{\"ignore\":{\"type\":\"string\"},\"include\":{\"type\":\"array\",\"items\":{\"required\":[\"repository\"],\"type\":\"object\",\"properties\":{\"fromPath\":{\"type\":\"string\"},\"repository\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"toPath\":{\"type\":\"string\"}}}},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"provider\":{\"enum\":[\"generic\",\"aws\",\"azure\",\"github\"],\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"recurseSubmodules\":{\"type\":\"boolean\"},\"ref\":{\"type\":\"object\",\"properties\":{\"branch\":{\"type\":\"string\"},\"commit\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"semver\":{\"type\":\"string\"},\"tag\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"},\"sparseCheckout\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"default\":\"60s\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"url\":{\"pattern\":\"^(http|https|ssh)://.*$\",\"type\":\"string\"},\"verify\":{\"required\":[\"secretRef\"],\"type\":\"object\",\"properties\":{\"mode\":{\"default\":\"HEAD\",\"enum\":[\"head\",\"HEAD\",\"Tag\",\"TagAndHEAD\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"interval\",\"url\"],\"type\":\"object\",\"properties\":{\"certSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"ignore\":{\"type\":\"string\"},\"insecure\":{\"type\":\"boolean\"},\"interval\":{\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m|h))+$\",\"type\":\"string\"},\"layerSelector\":{\"type\":\"object\",\"properties\":{\"mediaType\":{\"type\":\"string\"},\"operation\":{\"enum\":[\"extract\",\"copy\"],\"type\":\"string\"}}},\"provider\":{\"default\":\"generic\",\"enum\":[\"generic\",\"aws\",\"azure\",\"gcp\"],\"type\":\"string\"},\"proxySecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"ref\":{\"type\":\"object\",\"properties\":{\"digest\":{\"type\":\"string\"},\"semver\":{\"type\":\"string\"},\"semverFilter\":{\"type\":\"string\"},\"tag\":{\"type\":\"string\"}}},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"serviceAccountName\":{\"type\":\"string\"},\"suspend\":{\"type\":\"boolean\"},\"timeout\":{\"default\":\"60s\",\"pattern\":\"^([0-9]+(\\\\.[0-9]+)?(ms|s|m))+$\",\"type\":\"string\"},\"url\":{\"pattern\":\"^oci://.*$\",\"type\":\"string\"},\"verify\":{\"required\":[\"provider\"],\"type\":\"object\",\"properties\":{\"matchOIDCIdentity\":{\"type\":\"array\",\"items\":{\"required\":[\"issuer\",\"subject\"],\"type\":\"object\",\"properties\":{\"issuer\":{\"type\":\"string\"},\"subject\":{\"type\":\"string\"}}}},\"provider\":{\"default\":\"cosign\",\"enum\":[\"cosign\",\"notation\"],\"type\":\"string\"},\"secretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}},\"trustedRootSecretRef\":{\"required\":[\"name\"],\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"}}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}},{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"type\":\"object\"},\"spec\":{\"required\":[\"artifacts\",\"sources\"],\"type\":\"object\",\"x-kubernetes-validations\":[{\"message\":\"artifact names must be valid Kubernetes object names when pathPattern is not set\",\"rule\":\"has(self.pathPattern) && size(self.pathPattern) > 0 || self.artifacts.all(a, a.name.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\\\\\\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'))\"}],\"properties\":{\"artifacts\":{\"maxItems\":1000,\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"copy\",\"name\"],\"type\":\"object\",\"properties\":{\"copy\":{\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"from\",\"to\"],\"type\":\"object\",\"properties\":{\"exclude\":{\"maxItems\":100,\"type\":\"array\",\"items\":{\"maxLength\":1024,\"type\":\"string\"}},\"from\":{\"maxLength\":1024,\"minLength\":1,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)/(.*)$\",\"type\":\"string\"},\"strategy\":{\"enum\":[\"Overwrite\",\"Merge\",\"Extract\"],\"type\":\"string\"},\"to\":{\"maxLength\":1024,\"minLength\":1,\"pattern\":\"^@artifact/([^/]{0,1}|[^./][^/]|[.][^./]|[^/]{3,})(/([^/]{0,1}|[^./][^/]|[.][^./]|[^/]{3,}))*$\",\"type\":\"string\"}}}},\"name\":{\"maxLength\":253,\"minLength\":1,\"type\":\"string\"},\"originRevision\":{\"maxLength\":64,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)$\",\"type\":\"string\"},\"revision\":{\"maxLength\":64,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)$\",\"type\":\"string\"}}}},\"commonMetadata\":{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}},\"pathPattern\":{\"maxLength\":1024,\"pattern\":\"^@([a-z0-9]([a-z0-9_-]*[a-z0-9])?)/(.*)$\",\"type\":\"string\"},\"sources\":{\"maxItems\":1000,\"minItems\":1,\"type\":\"array\",\"items\":{\"required\":[\"alias\",\"kind\",\"name\"],\"type\":\"object\",\"properties\":{\"alias\":{\"maxLength\":63,\"pattern\":\"^[a-z0-9]([a-z0-9_-]*[a-z0-9])?$\",\"type\":\"string\"},\"kind\":{\"enum\":[\"Bucket\",\"GitRepository\",\"OCIRepository\",\"HelmChart\",\"ExternalArtifact\"],\"type\":\"string\"},\"name\":{\"maxLength\":253,\"pattern\":\"^[a-z0-9]([a-z0-9-]*[a-z0-9])?$\",\"type\":\"string\"},\"namespace\":{\"maxLength\":63,\"minLength\":1,\"pattern\":\"^[a-z0-9]([-a-z0-9]*[a-z0-9])?$\",\"type\":\"string\"}}}}}},\"status\":{\"x-kubernetes-preserve-unknown-fields\":true}}}]";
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
// src/kube/tables/kube-types.ts
const KUBE_TYPES = "{\"roots\":{\"admissionregistration.k8s.io/v1/MutatingWebhookConfiguration\":\"admissionregistration.v1.MutatingWebhookConfiguration\",\"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy\":\"admissionregistration.v1.ValidatingAdmissionPolicy\",\"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding\":\"admissionregistration.v1.ValidatingAdmissionPolicyBinding\",\"admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration\":\"admissionregistration.v1.ValidatingWebhookConfiguration\",\"apps/v1/ControllerRevision\":\"apps.v1.ControllerRevision\",\"apps/v1/DaemonSet\":\"apps.v1.DaemonSet\",\"apps/v1/Deployment\":\"apps.v1.Deployment\",\"apps/v1/ReplicaSet\":\"apps.v1.ReplicaSet\",\"apps/v1/StatefulSet\":\"apps.v1.StatefulSet\",\"authentication.k8s.io/v1/SelfSubjectReview\":\"authentication.v1.SelfSubjectReview\",\"authentication.k8s.io/v1/TokenReview\":\"authentication.v1.TokenReview\",\"authorization.k8s.io/v1/LocalSubjectAccessReview\":\"authorization.v1.LocalSubjectAccessReview\",\"authorization.k8s.io/v1/SelfSubjectAccessReview\":\"authorization.v1.SelfSubjectAccessReview\",\"authorization.k8s.io/v1/SelfSubjectRulesReview\":\"authorization.v1.SelfSubjectRulesReview\",\"authorization.k8s.io/v1/SubjectAccessReview\":\"authorization.v1.SubjectAccessReview\",\"autoscaling/v1/HorizontalPodAutoscaler\":\"autoscaling.v1.HorizontalPodAutoscaler\",\"autoscaling/v2/HorizontalPodAutoscaler\":\"autoscaling.v2.HorizontalPodAutoscaler\",\"batch/v1/CronJob\":\"batch.v1.CronJob\",\"batch/v1/Job\":\"batch.v1.Job\",\"certificates.k8s.io/v1/CertificateSigningRequest\":\"certificates.v1.CertificateSigningRequest\",\"coordination.k8s.io/v1/Lease\":\"coordination.v1.Lease\",\"v1/Binding\":\"core.v1.Binding\",\"v1/ComponentStatus\":\"core.v1.ComponentStatus\",\"v1/ConfigMap\":\"core.v1.ConfigMap\",\"v1/Endpoints\":\"core.v1.Endpoints\",\"v1/Event\":\"core.v1.Event\",\"v1/LimitRange\":\"core.v1.LimitRange\",\"v1/Namespace\":\"core.v1.Namespace\",\"v1/Node\":\"core.v1.Node\",\"v1/PersistentVolume\":\"core.v1.PersistentVolume\",\"v1/PersistentVolumeClaim\":\"core.v1.PersistentVolumeClaim\",\"v1/Pod\":\"core.v1.Pod\",\"v1/PodTemplate\":\"core.v1.PodTemplate\",\"v1/ReplicationController\":\"core.v1.ReplicationController\",\"v1/ResourceQuota\":\"core.v1.ResourceQuota\",\"v1/Secret\":\"core.v1.Secret\",\"v1/Service\":\"core.v1.Service\",\"v1/ServiceAccount\":\"core.v1.ServiceAccount\",\"discovery.k8s.io/v1/EndpointSlice\":\"discovery.v1.EndpointSlice\",\"events.k8s.io/v1/Event\":\"events.v1.Event\",\"flowcontrol.apiserver.k8s.io/v1/FlowSchema\":\"flowcontrol.v1.FlowSchema\",\"flowcontrol.apiserver.k8s.io/v1/PriorityLevelConfiguration\":\"flowcontrol.v1.PriorityLevelConfiguration\",\"networking.k8s.io/v1/IPAddress\":\"networking.v1.IPAddress\",\"networking.k8s.io/v1/Ingress\":\"networking.v1.Ingress\",\"networking.k8s.io/v1/IngressClass\":\"networking.v1.IngressClass\",\"networking.k8s.io/v1/NetworkPolicy\":\"networking.v1.NetworkPolicy\",\"networking.k8s.io/v1/ServiceCIDR\":\"networking.v1.ServiceCIDR\",\"node.k8s.io/v1/RuntimeClass\":\"node.v1.RuntimeClass\",\"policy/v1/PodDisruptionBudget\":\"policy.v1.PodDisruptionBudget\",\"rbac.authorization.k8s.io/v1/ClusterRole\":\"rbac.v1.ClusterRole\",\"rbac.authorization.k8s.io/v1/ClusterRoleBinding\":\"rbac.v1.ClusterRoleBinding\",\"rbac.authorization.k8s.io/v1/Role\":\"rbac.v1.Role\",\"rbac.authorization.k8s.io/v1/RoleBinding\":\"rbac.v1.RoleBinding\",\"resource.k8s.io/v1/DeviceClass\":\"resource.v1.DeviceClass\",\"resource.k8s.io/v1/ResourceClaim\":\"resource.v1.ResourceClaim\",\"resource.k8s.io/v1/ResourceClaimTemplate\":\"resource.v1.ResourceClaimTemplate\",\"resource.k8s.io/v1/ResourceSlice\":\"resource.v1.ResourceSlice\",\"scheduling.k8s.io/v1/PriorityClass\":\"scheduling.v1.PriorityClass\",\"storage.k8s.io/v1/CSIDriver\":\"storage.v1.CSIDriver\",\"storage.k8s.io/v1/CSINode\":\"storage.v1.CSINode\",\"storage.k8s.io/v1/CSIStorageCapacity\":\"storage.v1.CSIStorageCapacity\",\"storage.k8s.io/v1/StorageClass\":\"storage.v1.StorageClass\",\"storage.k8s.io/v1/VolumeAttachment\":\"storage.v1.VolumeAttachment\",\"storage.k8s.io/v1/VolumeAttributesClass\":\"storage.v1.VolumeAttributesClass\",\"apiextensions.k8s.io/v1/CustomResourceDefinition\":\"apiextensions.v1.CustomResourceDefinition\",\"apiregistration.k8s.io/v1/APIService\":\"apiregistration.v1.APIService\"},\"types\":{\"admissionregistration.v1.MutatingWebhookConfiguration\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"webhooks\":\"[]admissionregistration.v1.MutatingWebhook\"},\"meta.v1.ObjectMeta\":{\"annotations\":\"{}string\",\"creationTimestamp\":\"time\",\"deletionGracePeriodSeconds\":\"int64\",\"deletionTimestamp\":\"time\",\"finalizers\":\"[]string\",\"generateName\":\"string\",\"generation\":\"int64\",\"labels\":\"{}string\",\"managedFields\":\"[]meta.v1.ManagedFieldsEntry\",\"name\":\"string\",\"namespace\":\"string\",\"ownerReferences\":\"[]meta.v1.OwnerReference\",\"resourceVersion\":\"string\",\"selfLink\":\"string\",\"uid\":\"string\",\"clusterName\":\"any\"},\"meta.v1.ManagedFieldsEntry\":{\"apiVersion\":\"string\",\"fieldsType\":\"string\",\"fieldsV1\":\"any\",\"manager\":\"string\",\"operation\":\"string\",\"subresource\":\"string\",\"time\":\"time\"},\"meta.v1.OwnerReference\":{\"apiVersion\":\"string\",\"blockOwnerDeletion\":\"boolean\",\"controller\":\"boolean\",\"kind\":\"string\",\"name\":\"string\",\"uid\":\"string\"},\"admissionregistration.v1.MutatingWebhook\":{\"admissionReviewVersions\":\"[]string\",\"clientConfig\":\"admissionregistration.v1.WebhookClientConfig\",\"failurePolicy\":\"string\",\"matchConditions\":\"[]admissionregistration.v1.MatchCondition\",\"matchPolicy\":\"string\",\"name\":\"string\",\"namespaceSelector\":\"meta.v1.LabelSelector\",\"objectSelector\":\"meta.v1.LabelSelector\",\"reinvocationPolicy\":\"string\",\"rules\":\"[]admissionregistration.v1.RuleWithOperations\",\"sideEffects\":\"string\",\"timeoutSeconds\":\"int32\"},\"admissionregistration.v1.WebhookClientConfig\":{\"caBundle\":\"bytes\",\"service\":\"admissionregistration.v1.ServiceReference\",\"url\":\"string\"},\"admissionregistration.v1.ServiceReference\":{\"name\":\"string\",\"namespace\":\"string\",\"path\":\"string\",\"port\":\"int32\"},\"admissionregistration.v1.MatchCondition\":{\"expression\":\"string\",\"name\":\"string\"},\"meta.v1.LabelSelector\":{\"matchExpressions\":\"[]meta.v1.LabelSelectorRequirement\",\"matchLabels\":\"{}string\"},\"meta.v1.LabelSelectorRequirement\":{\"key\":\"string\",\"operator\":\"string\",\"values\":\"[]string\"},\"admissionregistration.v1.RuleWithOperations\":{\"apiGroups\":\"[]string\",\"apiVersions\":\"[]string\",\"operations\":\"[]string\",\"resources\":\"[]string\",\"scope\":\"string\"},\"admissionregistration.v1.ValidatingAdmissionPolicy\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"admissionregistration.v1.ValidatingAdmissionPolicySpec\",\"status\":\"admissionregistration.v1.ValidatingAdmissionPolicyStatus\"},\"admissionregistration.v1.ValidatingAdmissionPolicySpec\":{\"auditAnnotations\":\"[]admissionregistration.v1.AuditAnnotation\",\"failurePolicy\":\"string\",\"matchConditions\":\"[]admissionregistration.v1.MatchCondition\",\"matchConstraints\":\"admissionregistration.v1.MatchResources\",\"paramKind\":\"admissionregistration.v1.ParamKind\",\"validations\":\"[]admissionregistration.v1.Validation\",\"variables\":\"[]admissionregistration.v1.Variable\"},\"admissionregistration.v1.AuditAnnotation\":{\"key\":\"string\",\"valueExpression\":\"string\"},\"admissionregistration.v1.MatchResources\":{\"excludeResourceRules\":\"[]admissionregistration.v1.NamedRuleWithOperations\",\"matchPolicy\":\"string\",\"namespaceSelector\":\"meta.v1.LabelSelector\",\"objectSelector\":\"meta.v1.LabelSelector\",\"resourceRules\":\"[]admissionregistration.v1.NamedRuleWithOperations\"},\"admissionregistration.v1.NamedRuleWithOperations\":{\"apiGroups\":\"[]string\",\"apiVersions\":\"[]string\",\"operations\":\"[]string\",\"resourceNames\":\"[]string\",\"resources\":\"[]string\",\"scope\":\"string\"},\"admissionregistration.v1.ParamKind\":{\"apiVersion\":\"string\",\"kind\":\"string\"},\"admissionregistration.v1.Validation\":{\"expression\":\"string\",\"message\":\"string\",\"messageExpression\":\"string\",\"reason\":\"string\"},\"admissionregistration.v1.Variable\":{\"expression\":\"string\",\"name\":\"string\"},\"admissionregistration.v1.ValidatingAdmissionPolicyStatus\":{\"conditions\":\"[]meta.v1.Condition\",\"observedGeneration\":\"int64\",\"typeChecking\":\"admissionregistration.v1.TypeChecking\"},\"meta.v1.Condition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"observedGeneration\":\"int64\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"admissionregistration.v1.TypeChecking\":{\"expressionWarnings\":\"[]admissionregistration.v1.ExpressionWarning\"},\"admissionregistration.v1.ExpressionWarning\":{\"fieldRef\":\"string\",\"warning\":\"string\"},\"admissionregistration.v1.ValidatingAdmissionPolicyBinding\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec\"},\"admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec\":{\"matchResources\":\"admissionregistration.v1.MatchResources\",\"paramRef\":\"admissionregistration.v1.ParamRef\",\"policyName\":\"string\",\"validationActions\":\"[]string\"},\"admissionregistration.v1.ParamRef\":{\"name\":\"string\",\"namespace\":\"string\",\"parameterNotFoundAction\":\"string\",\"selector\":\"meta.v1.LabelSelector\"},\"admissionregistration.v1.ValidatingWebhookConfiguration\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"webhooks\":\"[]admissionregistration.v1.ValidatingWebhook\"},\"admissionregistration.v1.ValidatingWebhook\":{\"admissionReviewVersions\":\"[]string\",\"clientConfig\":\"admissionregistration.v1.WebhookClientConfig\",\"failurePolicy\":\"string\",\"matchConditions\":\"[]admissionregistration.v1.MatchCondition\",\"matchPolicy\":\"string\",\"name\":\"string\",\"namespaceSelector\":\"meta.v1.LabelSelector\",\"objectSelector\":\"meta.v1.LabelSelector\",\"rules\":\"[]admissionregistration.v1.RuleWithOperations\",\"sideEffects\":\"string\",\"timeoutSeconds\":\"int32\"},\"apps.v1.ControllerRevision\":{\"apiVersion\":\"string\",\"data\":\"any\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"revision\":\"int64\"},\"apps.v1.DaemonSet\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"apps.v1.DaemonSetSpec\",\"status\":\"apps.v1.DaemonSetStatus\"},\"apps.v1.DaemonSetSpec\":{\"minReadySeconds\":\"int32\",\"revisionHistoryLimit\":\"int32\",\"selector\":\"meta.v1.LabelSelector\",\"template\":\"core.v1.PodTemplateSpec\",\"updateStrategy\":\"apps.v1.DaemonSetUpdateStrategy\"},\"core.v1.PodTemplateSpec\":{\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.PodSpec\"},\"core.v1.PodSpec\":{\"activeDeadlineSeconds\":\"int64\",\"affinity\":\"core.v1.Affinity\",\"automountServiceAccountToken\":\"boolean\",\"containers\":\"[]core.v1.Container\",\"dnsConfig\":\"core.v1.PodDNSConfig\",\"dnsPolicy\":\"string\",\"enableServiceLinks\":\"boolean\",\"ephemeralContainers\":\"[]core.v1.EphemeralContainer\",\"hostAliases\":\"[]core.v1.HostAlias\",\"hostIPC\":\"boolean\",\"hostNetwork\":\"boolean\",\"hostPID\":\"boolean\",\"hostUsers\":\"boolean\",\"hostname\":\"string\",\"hostnameOverride\":\"string\",\"imagePullSecrets\":\"[]core.v1.LocalObjectReference\",\"initContainers\":\"[]core.v1.Container\",\"nodeName\":\"string\",\"nodeSelector\":\"{}string\",\"os\":\"core.v1.PodOS\",\"overhead\":\"{}quantity\",\"preemptionPolicy\":\"string\",\"priority\":\"int32\",\"priorityClassName\":\"string\",\"readinessGates\":\"[]core.v1.PodReadinessGate\",\"resourceClaims\":\"[]core.v1.PodResourceClaim\",\"resources\":\"core.v1.ResourceRequirements\",\"restartPolicy\":\"string\",\"runtimeClassName\":\"string\",\"schedulerName\":\"string\",\"schedulingGates\":\"[]core.v1.PodSchedulingGate\",\"securityContext\":\"core.v1.PodSecurityContext\",\"serviceAccount\":\"string\",\"serviceAccountName\":\"string\",\"setHostnameAsFQDN\":\"boolean\",\"shareProcessNamespace\":\"boolean\",\"subdomain\":\"string\",\"terminationGracePeriodSeconds\":\"int64\",\"tolerations\":\"[]core.v1.Toleration\",\"topologySpreadConstraints\":\"[]core.v1.TopologySpreadConstraint\",\"volumes\":\"[]core.v1.Volume\",\"schedulingGroup\":\"any\",\"evictionResponders\":\"any\",\"workloadRef\":\"any\"},\"core.v1.Affinity\":{\"nodeAffinity\":\"core.v1.NodeAffinity\",\"podAffinity\":\"core.v1.PodAffinity\",\"podAntiAffinity\":\"core.v1.PodAntiAffinity\"},\"core.v1.NodeAffinity\":{\"preferredDuringSchedulingIgnoredDuringExecution\":\"[]core.v1.PreferredSchedulingTerm\",\"requiredDuringSchedulingIgnoredDuringExecution\":\"core.v1.NodeSelector\"},\"core.v1.PreferredSchedulingTerm\":{\"preference\":\"core.v1.NodeSelectorTerm\",\"weight\":\"int32\"},\"core.v1.NodeSelectorTerm\":{\"matchExpressions\":\"[]core.v1.NodeSelectorRequirement\",\"matchFields\":\"[]core.v1.NodeSelectorRequirement\"},\"core.v1.NodeSelectorRequirement\":{\"key\":\"string\",\"operator\":\"string\",\"values\":\"[]string\"},\"core.v1.NodeSelector\":{\"nodeSelectorTerms\":\"[]core.v1.NodeSelectorTerm\"},\"core.v1.PodAffinity\":{\"preferredDuringSchedulingIgnoredDuringExecution\":\"[]core.v1.WeightedPodAffinityTerm\",\"requiredDuringSchedulingIgnoredDuringExecution\":\"[]core.v1.PodAffinityTerm\"},\"core.v1.WeightedPodAffinityTerm\":{\"podAffinityTerm\":\"core.v1.PodAffinityTerm\",\"weight\":\"int32\"},\"core.v1.PodAffinityTerm\":{\"labelSelector\":\"meta.v1.LabelSelector\",\"matchLabelKeys\":\"[]string\",\"mismatchLabelKeys\":\"[]string\",\"namespaceSelector\":\"meta.v1.LabelSelector\",\"namespaces\":\"[]string\",\"topologyKey\":\"string\"},\"core.v1.PodAntiAffinity\":{\"preferredDuringSchedulingIgnoredDuringExecution\":\"[]core.v1.WeightedPodAffinityTerm\",\"requiredDuringSchedulingIgnoredDuringExecution\":\"[]core.v1.PodAffinityTerm\"},\"core.v1.Container\":{\"args\":\"[]string\",\"command\":\"[]string\",\"env\":\"[]core.v1.EnvVar\",\"envFrom\":\"[]core.v1.EnvFromSource\",\"image\":\"string\",\"imagePullPolicy\":\"string\",\"lifecycle\":\"core.v1.Lifecycle\",\"livenessProbe\":\"core.v1.Probe\",\"name\":\"string\",\"ports\":\"[]core.v1.ContainerPort\",\"readinessProbe\":\"core.v1.Probe\",\"resizePolicy\":\"[]core.v1.ContainerResizePolicy\",\"resources\":\"core.v1.ResourceRequirements\",\"restartPolicy\":\"string\",\"restartPolicyRules\":\"[]core.v1.ContainerRestartRule\",\"securityContext\":\"core.v1.SecurityContext\",\"startupProbe\":\"core.v1.Probe\",\"stdin\":\"boolean\",\"stdinOnce\":\"boolean\",\"terminationMessagePath\":\"string\",\"terminationMessagePolicy\":\"string\",\"tty\":\"boolean\",\"volumeDevices\":\"[]core.v1.VolumeDevice\",\"volumeMounts\":\"[]core.v1.VolumeMount\",\"workingDir\":\"string\"},\"core.v1.EnvVar\":{\"name\":\"string\",\"value\":\"string\",\"valueFrom\":\"core.v1.EnvVarSource\"},\"core.v1.EnvVarSource\":{\"configMapKeyRef\":\"core.v1.ConfigMapKeySelector\",\"fieldRef\":\"core.v1.ObjectFieldSelector\",\"fileKeyRef\":\"core.v1.FileKeySelector\",\"resourceFieldRef\":\"core.v1.ResourceFieldSelector\",\"secretKeyRef\":\"core.v1.SecretKeySelector\"},\"core.v1.ConfigMapKeySelector\":{\"key\":\"string\",\"name\":\"string\",\"optional\":\"boolean\"},\"core.v1.ObjectFieldSelector\":{\"apiVersion\":\"string\",\"fieldPath\":\"string\"},\"core.v1.FileKeySelector\":{\"key\":\"string\",\"optional\":\"boolean\",\"path\":\"string\",\"volumeName\":\"string\"},\"core.v1.ResourceFieldSelector\":{\"containerName\":\"string\",\"divisor\":\"quantity\",\"resource\":\"string\"},\"core.v1.SecretKeySelector\":{\"key\":\"string\",\"name\":\"string\",\"optional\":\"boolean\"},\"core.v1.EnvFromSource\":{\"configMapRef\":\"core.v1.ConfigMapEnvSource\",\"prefix\":\"string\",\"secretRef\":\"core.v1.SecretEnvSource\"},\"core.v1.ConfigMapEnvSource\":{\"name\":\"string\",\"optional\":\"boolean\"},\"core.v1.SecretEnvSource\":{\"name\":\"string\",\"optional\":\"boolean\"},\"core.v1.Lifecycle\":{\"postStart\":\"core.v1.LifecycleHandler\",\"preStop\":\"core.v1.LifecycleHandler\",\"stopSignal\":\"string\"},\"core.v1.LifecycleHandler\":{\"exec\":\"core.v1.ExecAction\",\"httpGet\":\"core.v1.HTTPGetAction\",\"sleep\":\"core.v1.SleepAction\",\"tcpSocket\":\"core.v1.TCPSocketAction\"},\"core.v1.ExecAction\":{\"command\":\"[]string\"},\"core.v1.HTTPGetAction\":{\"host\":\"string\",\"httpHeaders\":\"[]core.v1.HTTPHeader\",\"path\":\"string\",\"port\":\"intOrString\",\"scheme\":\"string\",\"protocol\":\"any\"},\"core.v1.HTTPHeader\":{\"name\":\"string\",\"value\":\"string\"},\"core.v1.SleepAction\":{\"seconds\":\"int64\"},\"core.v1.TCPSocketAction\":{\"host\":\"string\",\"port\":\"intOrString\"},\"core.v1.Probe\":{\"exec\":\"core.v1.ExecAction\",\"failureThreshold\":\"int32\",\"grpc\":\"core.v1.GRPCAction\",\"httpGet\":\"core.v1.HTTPGetAction\",\"initialDelaySeconds\":\"int32\",\"periodSeconds\":\"int32\",\"successThreshold\":\"int32\",\"tcpSocket\":\"core.v1.TCPSocketAction\",\"terminationGracePeriodSeconds\":\"int64\",\"timeoutSeconds\":\"int32\"},\"core.v1.GRPCAction\":{\"port\":\"int32\",\"service\":\"string\",\"mode\":\"any\"},\"core.v1.ContainerPort\":{\"containerPort\":\"int32\",\"hostIP\":\"string\",\"hostPort\":\"int32\",\"name\":\"string\",\"protocol\":\"string\"},\"core.v1.ContainerResizePolicy\":{\"resourceName\":\"string\",\"restartPolicy\":\"string\"},\"core.v1.ResourceRequirements\":{\"claims\":\"[]core.v1.ResourceClaim\",\"limits\":\"{}quantity\",\"requests\":\"{}quantity\"},\"core.v1.ResourceClaim\":{\"name\":\"string\",\"request\":\"string\"},\"core.v1.ContainerRestartRule\":{\"action\":\"string\",\"exitCodes\":\"core.v1.ContainerRestartRuleOnExitCodes\"},\"core.v1.ContainerRestartRuleOnExitCodes\":{\"operator\":\"string\",\"values\":\"[]int32\"},\"core.v1.SecurityContext\":{\"allowPrivilegeEscalation\":\"boolean\",\"appArmorProfile\":\"core.v1.AppArmorProfile\",\"capabilities\":\"core.v1.Capabilities\",\"privileged\":\"boolean\",\"procMount\":\"string\",\"readOnlyRootFilesystem\":\"boolean\",\"runAsGroup\":\"int64\",\"runAsNonRoot\":\"boolean\",\"runAsUser\":\"int64\",\"seLinuxOptions\":\"core.v1.SELinuxOptions\",\"seccompProfile\":\"core.v1.SeccompProfile\",\"windowsOptions\":\"core.v1.WindowsSecurityContextOptions\"},\"core.v1.AppArmorProfile\":{\"localhostProfile\":\"string\",\"type\":\"string\"},\"core.v1.Capabilities\":{\"add\":\"[]string\",\"drop\":\"[]string\"},\"core.v1.SELinuxOptions\":{\"level\":\"string\",\"role\":\"string\",\"type\":\"string\",\"user\":\"string\"},\"core.v1.SeccompProfile\":{\"localhostProfile\":\"string\",\"type\":\"string\"},\"core.v1.WindowsSecurityContextOptions\":{\"gmsaCredentialSpec\":\"string\",\"gmsaCredentialSpecName\":\"string\",\"hostProcess\":\"boolean\",\"runAsUserName\":\"string\"},\"core.v1.VolumeDevice\":{\"devicePath\":\"string\",\"name\":\"string\"},\"core.v1.VolumeMount\":{\"mountPath\":\"string\",\"mountPropagation\":\"string\",\"name\":\"string\",\"readOnly\":\"boolean\",\"recursiveReadOnly\":\"string\",\"subPath\":\"string\",\"subPathExpr\":\"string\",\"bindMountOptions\":\"any\"},\"core.v1.PodDNSConfig\":{\"nameservers\":\"[]string\",\"options\":\"[]core.v1.PodDNSConfigOption\",\"searches\":\"[]string\"},\"core.v1.PodDNSConfigOption\":{\"name\":\"string\",\"value\":\"string\"},\"core.v1.EphemeralContainer\":{\"args\":\"[]string\",\"command\":\"[]string\",\"env\":\"[]core.v1.EnvVar\",\"envFrom\":\"[]core.v1.EnvFromSource\",\"image\":\"string\",\"imagePullPolicy\":\"string\",\"lifecycle\":\"core.v1.Lifecycle\",\"livenessProbe\":\"core.v1.Probe\",\"name\":\"string\",\"ports\":\"[]core.v1.ContainerPort\",\"readinessProbe\":\"core.v1.Probe\",\"resizePolicy\":\"[]core.v1.ContainerResizePolicy\",\"resources\":\"core.v1.ResourceRequirements\",\"restartPolicy\":\"string\",\"restartPolicyRules\":\"[]core.v1.ContainerRestartRule\",\"securityContext\":\"core.v1.SecurityContext\",\"startupProbe\":\"core.v1.Probe\",\"stdin\":\"boolean\",\"stdinOnce\":\"boolean\",\"targetContainerName\":\"string\",\"terminationMessagePath\":\"string\",\"terminationMessagePolicy\":\"string\",\"tty\":\"boolean\",\"volumeDevices\":\"[]core.v1.VolumeDevice\",\"volumeMounts\":\"[]core.v1.VolumeMount\",\"workingDir\":\"string\"},\"core.v1.HostAlias\":{\"hostnames\":\"[]string\",\"ip\":\"string\"},\"core.v1.LocalObjectReference\":{\"name\":\"string\"},\"core.v1.PodOS\":{\"name\":\"string\"},\"core.v1.PodReadinessGate\":{\"conditionType\":\"string\"},\"core.v1.PodResourceClaim\":{\"name\":\"string\",\"resourceClaimName\":\"string\",\"resourceClaimTemplateName\":\"string\",\"source\":\"any\"},\"core.v1.PodSchedulingGate\":{\"name\":\"string\"},\"core.v1.PodSecurityContext\":{\"appArmorProfile\":\"core.v1.AppArmorProfile\",\"fsGroup\":\"int64\",\"fsGroupChangePolicy\":\"string\",\"runAsGroup\":\"int64\",\"runAsNonRoot\":\"boolean\",\"runAsUser\":\"int64\",\"seLinuxChangePolicy\":\"string\",\"seLinuxOptions\":\"core.v1.SELinuxOptions\",\"seccompProfile\":\"core.v1.SeccompProfile\",\"supplementalGroups\":\"[]int64\",\"supplementalGroupsPolicy\":\"string\",\"sysctls\":\"[]core.v1.Sysctl\",\"windowsOptions\":\"core.v1.WindowsSecurityContextOptions\"},\"core.v1.Sysctl\":{\"name\":\"string\",\"value\":\"string\"},\"core.v1.Toleration\":{\"effect\":\"string\",\"key\":\"string\",\"operator\":\"string\",\"tolerationSeconds\":\"int64\",\"value\":\"string\"},\"core.v1.TopologySpreadConstraint\":{\"labelSelector\":\"meta.v1.LabelSelector\",\"matchLabelKeys\":\"[]string\",\"maxSkew\":\"int32\",\"minDomains\":\"int32\",\"nodeAffinityPolicy\":\"string\",\"nodeTaintsPolicy\":\"string\",\"topologyKey\":\"string\",\"whenUnsatisfiable\":\"string\"},\"core.v1.Volume\":{\"awsElasticBlockStore\":\"core.v1.AWSElasticBlockStoreVolumeSource\",\"azureDisk\":\"core.v1.AzureDiskVolumeSource\",\"azureFile\":\"core.v1.AzureFileVolumeSource\",\"cephfs\":\"core.v1.CephFSVolumeSource\",\"cinder\":\"core.v1.CinderVolumeSource\",\"configMap\":\"core.v1.ConfigMapVolumeSource\",\"csi\":\"core.v1.CSIVolumeSource\",\"downwardAPI\":\"core.v1.DownwardAPIVolumeSource\",\"emptyDir\":\"core.v1.EmptyDirVolumeSource\",\"ephemeral\":\"core.v1.EphemeralVolumeSource\",\"fc\":\"core.v1.FCVolumeSource\",\"flexVolume\":\"core.v1.FlexVolumeSource\",\"flocker\":\"core.v1.FlockerVolumeSource\",\"gcePersistentDisk\":\"core.v1.GCEPersistentDiskVolumeSource\",\"gitRepo\":\"core.v1.GitRepoVolumeSource\",\"glusterfs\":\"core.v1.GlusterfsVolumeSource\",\"hostPath\":\"core.v1.HostPathVolumeSource\",\"image\":\"core.v1.ImageVolumeSource\",\"iscsi\":\"core.v1.ISCSIVolumeSource\",\"name\":\"string\",\"nfs\":\"core.v1.NFSVolumeSource\",\"persistentVolumeClaim\":\"core.v1.PersistentVolumeClaimVolumeSource\",\"photonPersistentDisk\":\"core.v1.PhotonPersistentDiskVolumeSource\",\"portworxVolume\":\"core.v1.PortworxVolumeSource\",\"projected\":\"core.v1.ProjectedVolumeSource\",\"quobyte\":\"core.v1.QuobyteVolumeSource\",\"rbd\":\"core.v1.RBDVolumeSource\",\"scaleIO\":\"core.v1.ScaleIOVolumeSource\",\"secret\":\"core.v1.SecretVolumeSource\",\"storageos\":\"core.v1.StorageOSVolumeSource\",\"vsphereVolume\":\"core.v1.VsphereVirtualDiskVolumeSource\"},\"core.v1.AWSElasticBlockStoreVolumeSource\":{\"fsType\":\"string\",\"partition\":\"int32\",\"readOnly\":\"boolean\",\"volumeID\":\"string\"},\"core.v1.AzureDiskVolumeSource\":{\"cachingMode\":\"string\",\"diskName\":\"string\",\"diskURI\":\"string\",\"fsType\":\"string\",\"kind\":\"string\",\"readOnly\":\"boolean\"},\"core.v1.AzureFileVolumeSource\":{\"readOnly\":\"boolean\",\"secretName\":\"string\",\"shareName\":\"string\"},\"core.v1.CephFSVolumeSource\":{\"monitors\":\"[]string\",\"path\":\"string\",\"readOnly\":\"boolean\",\"secretFile\":\"string\",\"secretRef\":\"core.v1.LocalObjectReference\",\"user\":\"string\"},\"core.v1.CinderVolumeSource\":{\"fsType\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.LocalObjectReference\",\"volumeID\":\"string\"},\"core.v1.ConfigMapVolumeSource\":{\"defaultMode\":\"int32\",\"items\":\"[]core.v1.KeyToPath\",\"name\":\"string\",\"optional\":\"boolean\",\"defaultUser\":\"any\"},\"core.v1.KeyToPath\":{\"key\":\"string\",\"mode\":\"int32\",\"path\":\"string\",\"user\":\"any\"},\"core.v1.CSIVolumeSource\":{\"driver\":\"string\",\"fsType\":\"string\",\"nodePublishSecretRef\":\"core.v1.LocalObjectReference\",\"readOnly\":\"boolean\",\"volumeAttributes\":\"{}string\"},\"core.v1.DownwardAPIVolumeSource\":{\"defaultMode\":\"int32\",\"items\":\"[]core.v1.DownwardAPIVolumeFile\",\"defaultUser\":\"any\"},\"core.v1.DownwardAPIVolumeFile\":{\"fieldRef\":\"core.v1.ObjectFieldSelector\",\"mode\":\"int32\",\"path\":\"string\",\"resourceFieldRef\":\"core.v1.ResourceFieldSelector\",\"user\":\"any\"},\"core.v1.EmptyDirVolumeSource\":{\"medium\":\"string\",\"sizeLimit\":\"quantity\",\"mode\":\"any\"},\"core.v1.EphemeralVolumeSource\":{\"volumeClaimTemplate\":\"core.v1.PersistentVolumeClaimTemplate\",\"readOnly\":\"any\"},\"core.v1.PersistentVolumeClaimTemplate\":{\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.PersistentVolumeClaimSpec\"},\"core.v1.PersistentVolumeClaimSpec\":{\"accessModes\":\"[]string\",\"dataSource\":\"core.v1.TypedLocalObjectReference\",\"dataSourceRef\":\"core.v1.TypedObjectReference\",\"resources\":\"core.v1.VolumeResourceRequirements\",\"selector\":\"meta.v1.LabelSelector\",\"storageClassName\":\"string\",\"volumeAttributesClassName\":\"string\",\"volumeMode\":\"string\",\"volumeName\":\"string\"},\"core.v1.TypedLocalObjectReference\":{\"apiGroup\":\"string\",\"kind\":\"string\",\"name\":\"string\"},\"core.v1.TypedObjectReference\":{\"apiGroup\":\"string\",\"kind\":\"string\",\"name\":\"string\",\"namespace\":\"string\"},\"core.v1.VolumeResourceRequirements\":{\"limits\":\"{}quantity\",\"requests\":\"{}quantity\"},\"core.v1.FCVolumeSource\":{\"fsType\":\"string\",\"lun\":\"int32\",\"readOnly\":\"boolean\",\"targetWWNs\":\"[]string\",\"wwids\":\"[]string\"},\"core.v1.FlexVolumeSource\":{\"driver\":\"string\",\"fsType\":\"string\",\"options\":\"{}string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.LocalObjectReference\"},\"core.v1.FlockerVolumeSource\":{\"datasetName\":\"string\",\"datasetUUID\":\"string\"},\"core.v1.GCEPersistentDiskVolumeSource\":{\"fsType\":\"string\",\"partition\":\"int32\",\"pdName\":\"string\",\"readOnly\":\"boolean\"},\"core.v1.GitRepoVolumeSource\":{\"directory\":\"string\",\"repository\":\"string\",\"revision\":\"string\"},\"core.v1.GlusterfsVolumeSource\":{\"endpoints\":\"string\",\"path\":\"string\",\"readOnly\":\"boolean\"},\"core.v1.HostPathVolumeSource\":{\"path\":\"string\",\"type\":\"string\"},\"core.v1.ImageVolumeSource\":{\"pullPolicy\":\"string\",\"reference\":\"string\"},\"core.v1.ISCSIVolumeSource\":{\"chapAuthDiscovery\":\"boolean\",\"chapAuthSession\":\"boolean\",\"fsType\":\"string\",\"initiatorName\":\"string\",\"iqn\":\"string\",\"iscsiInterface\":\"string\",\"lun\":\"int32\",\"portals\":\"[]string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.LocalObjectReference\",\"targetPortal\":\"string\"},\"core.v1.NFSVolumeSource\":{\"path\":\"string\",\"readOnly\":\"boolean\",\"server\":\"string\"},\"core.v1.PersistentVolumeClaimVolumeSource\":{\"claimName\":\"string\",\"readOnly\":\"boolean\"},\"core.v1.PhotonPersistentDiskVolumeSource\":{\"fsType\":\"string\",\"pdID\":\"string\"},\"core.v1.PortworxVolumeSource\":{\"fsType\":\"string\",\"readOnly\":\"boolean\",\"volumeID\":\"string\"},\"core.v1.ProjectedVolumeSource\":{\"defaultMode\":\"int32\",\"sources\":\"[]core.v1.VolumeProjection\",\"defaultUser\":\"any\"},\"core.v1.VolumeProjection\":{\"clusterTrustBundle\":\"core.v1.ClusterTrustBundleProjection\",\"configMap\":\"core.v1.ConfigMapProjection\",\"downwardAPI\":\"core.v1.DownwardAPIProjection\",\"podCertificate\":\"core.v1.PodCertificateProjection\",\"secret\":\"core.v1.SecretProjection\",\"serviceAccountToken\":\"core.v1.ServiceAccountTokenProjection\"},\"core.v1.ClusterTrustBundleProjection\":{\"labelSelector\":\"meta.v1.LabelSelector\",\"name\":\"string\",\"optional\":\"boolean\",\"path\":\"string\",\"signerName\":\"string\",\"user\":\"any\"},\"core.v1.ConfigMapProjection\":{\"items\":\"[]core.v1.KeyToPath\",\"name\":\"string\",\"optional\":\"boolean\"},\"core.v1.DownwardAPIProjection\":{\"items\":\"[]core.v1.DownwardAPIVolumeFile\"},\"core.v1.PodCertificateProjection\":{\"certificateChainPath\":\"string\",\"credentialBundlePath\":\"string\",\"keyPath\":\"string\",\"keyType\":\"string\",\"maxExpirationSeconds\":\"int32\",\"signerName\":\"string\",\"userAnnotations\":\"any\",\"user\":\"any\"},\"core.v1.SecretProjection\":{\"items\":\"[]core.v1.KeyToPath\",\"name\":\"string\",\"optional\":\"boolean\"},\"core.v1.ServiceAccountTokenProjection\":{\"audience\":\"string\",\"expirationSeconds\":\"int64\",\"path\":\"string\",\"user\":\"any\"},\"core.v1.QuobyteVolumeSource\":{\"group\":\"string\",\"readOnly\":\"boolean\",\"registry\":\"string\",\"tenant\":\"string\",\"user\":\"string\",\"volume\":\"string\"},\"core.v1.RBDVolumeSource\":{\"fsType\":\"string\",\"image\":\"string\",\"keyring\":\"string\",\"monitors\":\"[]string\",\"pool\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.LocalObjectReference\",\"user\":\"string\"},\"core.v1.ScaleIOVolumeSource\":{\"fsType\":\"string\",\"gateway\":\"string\",\"protectionDomain\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.LocalObjectReference\",\"sslEnabled\":\"boolean\",\"storageMode\":\"string\",\"storagePool\":\"string\",\"system\":\"string\",\"volumeName\":\"string\"},\"core.v1.SecretVolumeSource\":{\"defaultMode\":\"int32\",\"items\":\"[]core.v1.KeyToPath\",\"optional\":\"boolean\",\"secretName\":\"string\",\"defaultUser\":\"any\"},\"core.v1.StorageOSVolumeSource\":{\"fsType\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.LocalObjectReference\",\"volumeName\":\"string\",\"volumeNamespace\":\"string\"},\"core.v1.VsphereVirtualDiskVolumeSource\":{\"fsType\":\"string\",\"storagePolicyID\":\"string\",\"storagePolicyName\":\"string\",\"volumePath\":\"string\"},\"apps.v1.DaemonSetUpdateStrategy\":{\"rollingUpdate\":\"apps.v1.RollingUpdateDaemonSet\",\"type\":\"string\"},\"apps.v1.RollingUpdateDaemonSet\":{\"maxSurge\":\"intOrString\",\"maxUnavailable\":\"intOrString\"},\"apps.v1.DaemonSetStatus\":{\"collisionCount\":\"int32\",\"conditions\":\"[]apps.v1.DaemonSetCondition\",\"currentNumberScheduled\":\"int32\",\"desiredNumberScheduled\":\"int32\",\"numberAvailable\":\"int32\",\"numberMisscheduled\":\"int32\",\"numberReady\":\"int32\",\"numberUnavailable\":\"int32\",\"observedGeneration\":\"int64\",\"updatedNumberScheduled\":\"int32\"},\"apps.v1.DaemonSetCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"apps.v1.Deployment\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"apps.v1.DeploymentSpec\",\"status\":\"apps.v1.DeploymentStatus\"},\"apps.v1.DeploymentSpec\":{\"minReadySeconds\":\"int32\",\"paused\":\"boolean\",\"progressDeadlineSeconds\":\"int32\",\"replicas\":\"int32\",\"revisionHistoryLimit\":\"int32\",\"selector\":\"meta.v1.LabelSelector\",\"strategy\":\"apps.v1.DeploymentStrategy\",\"template\":\"core.v1.PodTemplateSpec\"},\"apps.v1.DeploymentStrategy\":{\"rollingUpdate\":\"apps.v1.RollingUpdateDeployment\",\"type\":\"string\"},\"apps.v1.RollingUpdateDeployment\":{\"maxSurge\":\"intOrString\",\"maxUnavailable\":\"intOrString\"},\"apps.v1.DeploymentStatus\":{\"availableReplicas\":\"int32\",\"collisionCount\":\"int32\",\"conditions\":\"[]apps.v1.DeploymentCondition\",\"observedGeneration\":\"int64\",\"readyReplicas\":\"int32\",\"replicas\":\"int32\",\"terminatingReplicas\":\"int32\",\"unavailableReplicas\":\"int32\",\"updatedReplicas\":\"int32\"},\"apps.v1.DeploymentCondition\":{\"lastTransitionTime\":\"time\",\"lastUpdateTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"apps.v1.ReplicaSet\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"apps.v1.ReplicaSetSpec\",\"status\":\"apps.v1.ReplicaSetStatus\"},\"apps.v1.ReplicaSetSpec\":{\"minReadySeconds\":\"int32\",\"replicas\":\"int32\",\"selector\":\"meta.v1.LabelSelector\",\"template\":\"core.v1.PodTemplateSpec\"},\"apps.v1.ReplicaSetStatus\":{\"availableReplicas\":\"int32\",\"conditions\":\"[]apps.v1.ReplicaSetCondition\",\"fullyLabeledReplicas\":\"int32\",\"observedGeneration\":\"int64\",\"readyReplicas\":\"int32\",\"replicas\":\"int32\",\"terminatingReplicas\":\"int32\"},\"apps.v1.ReplicaSetCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"apps.v1.StatefulSet\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"apps.v1.StatefulSetSpec\",\"status\":\"apps.v1.StatefulSetStatus\"},\"apps.v1.StatefulSetSpec\":{\"minReadySeconds\":\"int32\",\"ordinals\":\"apps.v1.StatefulSetOrdinals\",\"persistentVolumeClaimRetentionPolicy\":\"apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy\",\"podManagementPolicy\":\"string\",\"replicas\":\"int32\",\"revisionHistoryLimit\":\"int32\",\"selector\":\"meta.v1.LabelSelector\",\"serviceName\":\"string\",\"template\":\"core.v1.PodTemplateSpec\",\"updateStrategy\":\"apps.v1.StatefulSetUpdateStrategy\",\"volumeClaimTemplates\":\"[]core.v1.PersistentVolumeClaim\"},\"apps.v1.StatefulSetOrdinals\":{\"start\":\"int32\"},\"apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy\":{\"whenDeleted\":\"string\",\"whenScaled\":\"string\"},\"apps.v1.StatefulSetUpdateStrategy\":{\"rollingUpdate\":\"apps.v1.RollingUpdateStatefulSetStrategy\",\"type\":\"string\"},\"apps.v1.RollingUpdateStatefulSetStrategy\":{\"maxUnavailable\":\"intOrString\",\"partition\":\"int32\"},\"core.v1.PersistentVolumeClaim\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.PersistentVolumeClaimSpec\",\"status\":\"core.v1.PersistentVolumeClaimStatus\"},\"core.v1.PersistentVolumeClaimStatus\":{\"accessModes\":\"[]string\",\"allocatedResourceStatuses\":\"{}string\",\"allocatedResources\":\"{}quantity\",\"capacity\":\"{}quantity\",\"conditions\":\"[]core.v1.PersistentVolumeClaimCondition\",\"currentVolumeAttributesClassName\":\"string\",\"modifyVolumeStatus\":\"core.v1.ModifyVolumeStatus\",\"phase\":\"string\",\"resizeStatus\":\"any\",\"healthStatus\":\"any\"},\"core.v1.PersistentVolumeClaimCondition\":{\"lastProbeTime\":\"time\",\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"core.v1.ModifyVolumeStatus\":{\"status\":\"string\",\"targetVolumeAttributesClassName\":\"string\"},\"apps.v1.StatefulSetStatus\":{\"availableReplicas\":\"int32\",\"collisionCount\":\"int32\",\"conditions\":\"[]apps.v1.StatefulSetCondition\",\"currentReplicas\":\"int32\",\"currentRevision\":\"string\",\"observedGeneration\":\"int64\",\"readyReplicas\":\"int32\",\"replicas\":\"int32\",\"updateRevision\":\"string\",\"updatedReplicas\":\"int32\"},\"apps.v1.StatefulSetCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"authentication.v1.SelfSubjectReview\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"status\":\"authentication.v1.SelfSubjectReviewStatus\"},\"authentication.v1.SelfSubjectReviewStatus\":{\"userInfo\":\"authentication.v1.UserInfo\"},\"authentication.v1.UserInfo\":{\"extra\":\"{}[]string\",\"groups\":\"[]string\",\"uid\":\"string\",\"username\":\"string\"},\"authentication.v1.TokenReview\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"authentication.v1.TokenReviewSpec\",\"status\":\"authentication.v1.TokenReviewStatus\"},\"authentication.v1.TokenReviewSpec\":{\"audiences\":\"[]string\",\"token\":\"string\"},\"authentication.v1.TokenReviewStatus\":{\"audiences\":\"[]string\",\"authenticated\":\"boolean\",\"error\":\"string\",\"user\":\"authentication.v1.UserInfo\"},\"authorization.v1.LocalSubjectAccessReview\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"authorization.v1.SubjectAccessReviewSpec\",\"status\":\"authorization.v1.SubjectAccessReviewStatus\"},\"authorization.v1.SubjectAccessReviewSpec\":{\"extra\":\"{}[]string\",\"groups\":\"[]string\",\"nonResourceAttributes\":\"authorization.v1.NonResourceAttributes\",\"resourceAttributes\":\"authorization.v1.ResourceAttributes\",\"uid\":\"string\",\"user\":\"string\"},\"authorization.v1.NonResourceAttributes\":{\"path\":\"string\",\"verb\":\"string\"},\"authorization.v1.ResourceAttributes\":{\"fieldSelector\":\"authorization.v1.FieldSelectorAttributes\",\"group\":\"string\",\"labelSelector\":\"authorization.v1.LabelSelectorAttributes\",\"name\":\"string\",\"namespace\":\"string\",\"resource\":\"string\",\"subresource\":\"string\",\"verb\":\"string\",\"version\":\"string\"},\"authorization.v1.FieldSelectorAttributes\":{\"rawSelector\":\"string\",\"requirements\":\"[]meta.v1.FieldSelectorRequirement\"},\"meta.v1.FieldSelectorRequirement\":{\"key\":\"string\",\"operator\":\"string\",\"values\":\"[]string\"},\"authorization.v1.LabelSelectorAttributes\":{\"rawSelector\":\"string\",\"requirements\":\"[]meta.v1.LabelSelectorRequirement\"},\"authorization.v1.SubjectAccessReviewStatus\":{\"allowed\":\"boolean\",\"denied\":\"boolean\",\"evaluationError\":\"string\",\"reason\":\"string\"},\"authorization.v1.SelfSubjectAccessReview\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"authorization.v1.SelfSubjectAccessReviewSpec\",\"status\":\"authorization.v1.SubjectAccessReviewStatus\"},\"authorization.v1.SelfSubjectAccessReviewSpec\":{\"nonResourceAttributes\":\"authorization.v1.NonResourceAttributes\",\"resourceAttributes\":\"authorization.v1.ResourceAttributes\"},\"authorization.v1.SelfSubjectRulesReview\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"authorization.v1.SelfSubjectRulesReviewSpec\",\"status\":\"authorization.v1.SubjectRulesReviewStatus\"},\"authorization.v1.SelfSubjectRulesReviewSpec\":{\"namespace\":\"string\"},\"authorization.v1.SubjectRulesReviewStatus\":{\"evaluationError\":\"string\",\"incomplete\":\"boolean\",\"nonResourceRules\":\"[]authorization.v1.NonResourceRule\",\"resourceRules\":\"[]authorization.v1.ResourceRule\"},\"authorization.v1.NonResourceRule\":{\"nonResourceURLs\":\"[]string\",\"verbs\":\"[]string\"},\"authorization.v1.ResourceRule\":{\"apiGroups\":\"[]string\",\"resourceNames\":\"[]string\",\"resources\":\"[]string\",\"verbs\":\"[]string\"},\"authorization.v1.SubjectAccessReview\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"authorization.v1.SubjectAccessReviewSpec\",\"status\":\"authorization.v1.SubjectAccessReviewStatus\"},\"autoscaling.v1.HorizontalPodAutoscaler\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"autoscaling.v1.HorizontalPodAutoscalerSpec\",\"status\":\"autoscaling.v1.HorizontalPodAutoscalerStatus\"},\"autoscaling.v1.HorizontalPodAutoscalerSpec\":{\"maxReplicas\":\"int32\",\"minReplicas\":\"int32\",\"scaleTargetRef\":\"autoscaling.v1.CrossVersionObjectReference\",\"targetCPUUtilizationPercentage\":\"int32\"},\"autoscaling.v1.CrossVersionObjectReference\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"name\":\"string\"},\"autoscaling.v1.HorizontalPodAutoscalerStatus\":{\"currentCPUUtilizationPercentage\":\"int32\",\"currentReplicas\":\"int32\",\"desiredReplicas\":\"int32\",\"lastScaleTime\":\"time\",\"observedGeneration\":\"int64\"},\"autoscaling.v2.HorizontalPodAutoscaler\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"autoscaling.v2.HorizontalPodAutoscalerSpec\",\"status\":\"autoscaling.v2.HorizontalPodAutoscalerStatus\"},\"autoscaling.v2.HorizontalPodAutoscalerSpec\":{\"behavior\":\"autoscaling.v2.HorizontalPodAutoscalerBehavior\",\"maxReplicas\":\"int32\",\"metrics\":\"[]autoscaling.v2.MetricSpec\",\"minReplicas\":\"int32\",\"scaleTargetRef\":\"autoscaling.v2.CrossVersionObjectReference\"},\"autoscaling.v2.HorizontalPodAutoscalerBehavior\":{\"scaleDown\":\"autoscaling.v2.HPAScalingRules\",\"scaleUp\":\"autoscaling.v2.HPAScalingRules\"},\"autoscaling.v2.HPAScalingRules\":{\"policies\":\"[]autoscaling.v2.HPAScalingPolicy\",\"selectPolicy\":\"string\",\"stabilizationWindowSeconds\":\"int32\",\"tolerance\":\"quantity\"},\"autoscaling.v2.HPAScalingPolicy\":{\"periodSeconds\":\"int32\",\"type\":\"string\",\"value\":\"int32\"},\"autoscaling.v2.MetricSpec\":{\"containerResource\":\"autoscaling.v2.ContainerResourceMetricSource\",\"external\":\"autoscaling.v2.ExternalMetricSource\",\"object\":\"autoscaling.v2.ObjectMetricSource\",\"pods\":\"autoscaling.v2.PodsMetricSource\",\"resource\":\"autoscaling.v2.ResourceMetricSource\",\"type\":\"string\"},\"autoscaling.v2.ContainerResourceMetricSource\":{\"container\":\"string\",\"name\":\"string\",\"target\":\"autoscaling.v2.MetricTarget\"},\"autoscaling.v2.MetricTarget\":{\"averageUtilization\":\"int32\",\"averageValue\":\"quantity\",\"type\":\"string\",\"value\":\"quantity\"},\"autoscaling.v2.ExternalMetricSource\":{\"metric\":\"autoscaling.v2.MetricIdentifier\",\"target\":\"autoscaling.v2.MetricTarget\"},\"autoscaling.v2.MetricIdentifier\":{\"name\":\"string\",\"selector\":\"meta.v1.LabelSelector\"},\"autoscaling.v2.ObjectMetricSource\":{\"describedObject\":\"autoscaling.v2.CrossVersionObjectReference\",\"metric\":\"autoscaling.v2.MetricIdentifier\",\"target\":\"autoscaling.v2.MetricTarget\"},\"autoscaling.v2.CrossVersionObjectReference\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"name\":\"string\"},\"autoscaling.v2.PodsMetricSource\":{\"metric\":\"autoscaling.v2.MetricIdentifier\",\"target\":\"autoscaling.v2.MetricTarget\"},\"autoscaling.v2.ResourceMetricSource\":{\"name\":\"string\",\"target\":\"autoscaling.v2.MetricTarget\"},\"autoscaling.v2.HorizontalPodAutoscalerStatus\":{\"conditions\":\"[]autoscaling.v2.HorizontalPodAutoscalerCondition\",\"currentMetrics\":\"[]autoscaling.v2.MetricStatus\",\"currentReplicas\":\"int32\",\"desiredReplicas\":\"int32\",\"lastScaleTime\":\"time\",\"observedGeneration\":\"int64\"},\"autoscaling.v2.HorizontalPodAutoscalerCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\",\"observedGeneration\":\"any\"},\"autoscaling.v2.MetricStatus\":{\"containerResource\":\"autoscaling.v2.ContainerResourceMetricStatus\",\"external\":\"autoscaling.v2.ExternalMetricStatus\",\"object\":\"autoscaling.v2.ObjectMetricStatus\",\"pods\":\"autoscaling.v2.PodsMetricStatus\",\"resource\":\"autoscaling.v2.ResourceMetricStatus\",\"type\":\"string\"},\"autoscaling.v2.ContainerResourceMetricStatus\":{\"container\":\"string\",\"current\":\"autoscaling.v2.MetricValueStatus\",\"name\":\"string\"},\"autoscaling.v2.MetricValueStatus\":{\"averageUtilization\":\"int32\",\"averageValue\":\"quantity\",\"value\":\"quantity\"},\"autoscaling.v2.ExternalMetricStatus\":{\"current\":\"autoscaling.v2.MetricValueStatus\",\"metric\":\"autoscaling.v2.MetricIdentifier\"},\"autoscaling.v2.ObjectMetricStatus\":{\"current\":\"autoscaling.v2.MetricValueStatus\",\"describedObject\":\"autoscaling.v2.CrossVersionObjectReference\",\"metric\":\"autoscaling.v2.MetricIdentifier\"},\"autoscaling.v2.PodsMetricStatus\":{\"current\":\"autoscaling.v2.MetricValueStatus\",\"metric\":\"autoscaling.v2.MetricIdentifier\"},\"autoscaling.v2.ResourceMetricStatus\":{\"current\":\"autoscaling.v2.MetricValueStatus\",\"name\":\"string\"},\"batch.v1.CronJob\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"batch.v1.CronJobSpec\",\"status\":\"batch.v1.CronJobStatus\"},\"batch.v1.CronJobSpec\":{\"concurrencyPolicy\":\"string\",\"failedJobsHistoryLimit\":\"int32\",\"jobTemplate\":\"batch.v1.JobTemplateSpec\",\"schedule\":\"string\",\"startingDeadlineSeconds\":\"int64\",\"successfulJobsHistoryLimit\":\"int32\",\"suspend\":\"boolean\",\"timeZone\":\"string\"},\"batch.v1.JobTemplateSpec\":{\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"batch.v1.JobSpec\"},\"batch.v1.JobSpec\":{\"activeDeadlineSeconds\":\"int64\",\"backoffLimit\":\"int32\",\"backoffLimitPerIndex\":\"int32\",\"completionMode\":\"string\",\"completions\":\"int32\",\"managedBy\":\"string\",\"manualSelector\":\"boolean\",\"maxFailedIndexes\":\"int32\",\"parallelism\":\"int32\",\"podFailurePolicy\":\"batch.v1.PodFailurePolicy\",\"podReplacementPolicy\":\"string\",\"selector\":\"meta.v1.LabelSelector\",\"successPolicy\":\"batch.v1.SuccessPolicy\",\"suspend\":\"boolean\",\"template\":\"core.v1.PodTemplateSpec\",\"ttlSecondsAfterFinished\":\"int32\",\"scheduling\":\"any\"},\"batch.v1.PodFailurePolicy\":{\"rules\":\"[]batch.v1.PodFailurePolicyRule\"},\"batch.v1.PodFailurePolicyRule\":{\"action\":\"string\",\"onExitCodes\":\"batch.v1.PodFailurePolicyOnExitCodesRequirement\",\"onPodConditions\":\"[]batch.v1.PodFailurePolicyOnPodConditionsPattern\"},\"batch.v1.PodFailurePolicyOnExitCodesRequirement\":{\"containerName\":\"string\",\"operator\":\"string\",\"values\":\"[]int32\"},\"batch.v1.PodFailurePolicyOnPodConditionsPattern\":{\"status\":\"string\",\"type\":\"string\"},\"batch.v1.SuccessPolicy\":{\"rules\":\"[]batch.v1.SuccessPolicyRule\"},\"batch.v1.SuccessPolicyRule\":{\"succeededCount\":\"int32\",\"succeededIndexes\":\"string\"},\"batch.v1.CronJobStatus\":{\"active\":\"[]core.v1.ObjectReference\",\"lastScheduleTime\":\"time\",\"lastSuccessfulTime\":\"time\"},\"core.v1.ObjectReference\":{\"apiVersion\":\"string\",\"fieldPath\":\"string\",\"kind\":\"string\",\"name\":\"string\",\"namespace\":\"string\",\"resourceVersion\":\"string\",\"uid\":\"string\"},\"batch.v1.Job\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"batch.v1.JobSpec\",\"status\":\"batch.v1.JobStatus\"},\"batch.v1.JobStatus\":{\"active\":\"int32\",\"completedIndexes\":\"string\",\"completionTime\":\"time\",\"conditions\":\"[]batch.v1.JobCondition\",\"failed\":\"int32\",\"failedIndexes\":\"string\",\"ready\":\"int32\",\"startTime\":\"time\",\"succeeded\":\"int32\",\"terminating\":\"int32\",\"uncountedTerminatedPods\":\"batch.v1.UncountedTerminatedPods\"},\"batch.v1.JobCondition\":{\"lastProbeTime\":\"time\",\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"batch.v1.UncountedTerminatedPods\":{\"failed\":\"[]string\",\"succeeded\":\"[]string\"},\"certificates.v1.CertificateSigningRequest\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"certificates.v1.CertificateSigningRequestSpec\",\"status\":\"certificates.v1.CertificateSigningRequestStatus\"},\"certificates.v1.CertificateSigningRequestSpec\":{\"expirationSeconds\":\"int32\",\"extra\":\"{}[]string\",\"groups\":\"[]string\",\"request\":\"bytes\",\"signerName\":\"string\",\"uid\":\"string\",\"usages\":\"[]string\",\"username\":\"string\"},\"certificates.v1.CertificateSigningRequestStatus\":{\"certificate\":\"bytes\",\"conditions\":\"[]certificates.v1.CertificateSigningRequestCondition\"},\"certificates.v1.CertificateSigningRequestCondition\":{\"lastTransitionTime\":\"time\",\"lastUpdateTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"coordination.v1.Lease\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"coordination.v1.LeaseSpec\"},\"coordination.v1.LeaseSpec\":{\"acquireTime\":\"time\",\"holderIdentity\":\"string\",\"leaseDurationSeconds\":\"int32\",\"leaseTransitions\":\"int32\",\"preferredHolder\":\"string\",\"renewTime\":\"time\",\"strategy\":\"string\"},\"core.v1.Binding\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"target\":\"core.v1.ObjectReference\"},\"core.v1.ComponentStatus\":{\"apiVersion\":\"string\",\"conditions\":\"[]core.v1.ComponentCondition\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\"},\"core.v1.ComponentCondition\":{\"error\":\"string\",\"message\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"core.v1.ConfigMap\":{\"apiVersion\":\"string\",\"binaryData\":\"{}bytes\",\"data\":\"{}string\",\"immutable\":\"boolean\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\"},\"core.v1.Endpoints\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"subsets\":\"[]core.v1.EndpointSubset\"},\"core.v1.EndpointSubset\":{\"addresses\":\"[]core.v1.EndpointAddress\",\"notReadyAddresses\":\"[]core.v1.EndpointAddress\",\"ports\":\"[]core.v1.EndpointPort\"},\"core.v1.EndpointAddress\":{\"hostname\":\"string\",\"ip\":\"string\",\"nodeName\":\"string\",\"targetRef\":\"core.v1.ObjectReference\"},\"core.v1.EndpointPort\":{\"appProtocol\":\"string\",\"name\":\"string\",\"port\":\"int32\",\"protocol\":\"string\"},\"core.v1.Event\":{\"action\":\"string\",\"apiVersion\":\"string\",\"count\":\"int32\",\"eventTime\":\"time\",\"firstTimestamp\":\"time\",\"involvedObject\":\"core.v1.ObjectReference\",\"kind\":\"string\",\"lastTimestamp\":\"time\",\"message\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"reason\":\"string\",\"related\":\"core.v1.ObjectReference\",\"reportingComponent\":\"string\",\"reportingInstance\":\"string\",\"series\":\"core.v1.EventSeries\",\"source\":\"core.v1.EventSource\",\"type\":\"string\"},\"core.v1.EventSeries\":{\"count\":\"int32\",\"lastObservedTime\":\"time\",\"state\":\"any\"},\"core.v1.EventSource\":{\"component\":\"string\",\"host\":\"string\"},\"core.v1.LimitRange\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.LimitRangeSpec\"},\"core.v1.LimitRangeSpec\":{\"limits\":\"[]core.v1.LimitRangeItem\"},\"core.v1.LimitRangeItem\":{\"default\":\"{}quantity\",\"defaultRequest\":\"{}quantity\",\"max\":\"{}quantity\",\"maxLimitRequestRatio\":\"{}quantity\",\"min\":\"{}quantity\",\"type\":\"string\"},\"core.v1.Namespace\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.NamespaceSpec\",\"status\":\"core.v1.NamespaceStatus\"},\"core.v1.NamespaceSpec\":{\"finalizers\":\"[]string\"},\"core.v1.NamespaceStatus\":{\"conditions\":\"[]core.v1.NamespaceCondition\",\"phase\":\"string\"},\"core.v1.NamespaceCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"core.v1.Node\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.NodeSpec\",\"status\":\"core.v1.NodeStatus\"},\"core.v1.NodeSpec\":{\"configSource\":\"core.v1.NodeConfigSource\",\"externalID\":\"string\",\"podCIDR\":\"string\",\"podCIDRs\":\"[]string\",\"providerID\":\"string\",\"taints\":\"[]core.v1.Taint\",\"unschedulable\":\"boolean\",\"podPreemptionPolicy\":\"any\"},\"core.v1.NodeConfigSource\":{\"configMap\":\"core.v1.ConfigMapNodeConfigSource\"},\"core.v1.ConfigMapNodeConfigSource\":{\"kubeletConfigKey\":\"string\",\"name\":\"string\",\"namespace\":\"string\",\"resourceVersion\":\"string\",\"uid\":\"string\"},\"core.v1.Taint\":{\"effect\":\"string\",\"key\":\"string\",\"timeAdded\":\"time\",\"value\":\"string\"},\"core.v1.NodeStatus\":{\"addresses\":\"[]core.v1.NodeAddress\",\"allocatable\":\"{}quantity\",\"capacity\":\"{}quantity\",\"conditions\":\"[]core.v1.NodeCondition\",\"config\":\"core.v1.NodeConfigStatus\",\"daemonEndpoints\":\"core.v1.NodeDaemonEndpoints\",\"features\":\"core.v1.NodeFeatures\",\"images\":\"[]core.v1.ContainerImage\",\"nodeInfo\":\"core.v1.NodeSystemInfo\",\"phase\":\"string\",\"runtimeHandlers\":\"[]core.v1.NodeRuntimeHandler\",\"volumesAttached\":\"[]core.v1.AttachedVolume\",\"volumesInUse\":\"[]string\",\"declaredFeatures\":\"any\"},\"core.v1.NodeAddress\":{\"address\":\"string\",\"type\":\"string\"},\"core.v1.NodeCondition\":{\"lastHeartbeatTime\":\"time\",\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"core.v1.NodeConfigStatus\":{\"active\":\"core.v1.NodeConfigSource\",\"assigned\":\"core.v1.NodeConfigSource\",\"error\":\"string\",\"lastKnownGood\":\"core.v1.NodeConfigSource\"},\"core.v1.NodeDaemonEndpoints\":{\"kubeletEndpoint\":\"core.v1.DaemonEndpoint\"},\"core.v1.DaemonEndpoint\":{\"Port\":\"int32\"},\"core.v1.NodeFeatures\":{\"supplementalGroupsPolicy\":\"boolean\"},\"core.v1.ContainerImage\":{\"names\":\"[]string\",\"sizeBytes\":\"int64\"},\"core.v1.NodeSystemInfo\":{\"architecture\":\"string\",\"bootID\":\"string\",\"containerRuntimeVersion\":\"string\",\"kernelVersion\":\"string\",\"kubeProxyVersion\":\"string\",\"kubeletVersion\":\"string\",\"machineID\":\"string\",\"operatingSystem\":\"string\",\"osImage\":\"string\",\"swap\":\"core.v1.NodeSwapStatus\",\"systemUUID\":\"string\",\"runningInUserNamespace\":\"any\"},\"core.v1.NodeSwapStatus\":{\"capacity\":\"int64\"},\"core.v1.NodeRuntimeHandler\":{\"features\":\"core.v1.NodeRuntimeHandlerFeatures\",\"name\":\"string\"},\"core.v1.NodeRuntimeHandlerFeatures\":{\"recursiveReadOnlyMounts\":\"boolean\",\"userNamespaces\":\"boolean\"},\"core.v1.AttachedVolume\":{\"devicePath\":\"string\",\"name\":\"string\"},\"core.v1.PersistentVolume\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.PersistentVolumeSpec\",\"status\":\"core.v1.PersistentVolumeStatus\"},\"core.v1.PersistentVolumeSpec\":{\"accessModes\":\"[]string\",\"awsElasticBlockStore\":\"core.v1.AWSElasticBlockStoreVolumeSource\",\"azureDisk\":\"core.v1.AzureDiskVolumeSource\",\"azureFile\":\"core.v1.AzureFilePersistentVolumeSource\",\"capacity\":\"{}quantity\",\"cephfs\":\"core.v1.CephFSPersistentVolumeSource\",\"cinder\":\"core.v1.CinderPersistentVolumeSource\",\"claimRef\":\"core.v1.ObjectReference\",\"csi\":\"core.v1.CSIPersistentVolumeSource\",\"fc\":\"core.v1.FCVolumeSource\",\"flexVolume\":\"core.v1.FlexPersistentVolumeSource\",\"flocker\":\"core.v1.FlockerVolumeSource\",\"gcePersistentDisk\":\"core.v1.GCEPersistentDiskVolumeSource\",\"glusterfs\":\"core.v1.GlusterfsPersistentVolumeSource\",\"hostPath\":\"core.v1.HostPathVolumeSource\",\"iscsi\":\"core.v1.ISCSIPersistentVolumeSource\",\"local\":\"core.v1.LocalVolumeSource\",\"mountOptions\":\"[]string\",\"nfs\":\"core.v1.NFSVolumeSource\",\"nodeAffinity\":\"core.v1.VolumeNodeAffinity\",\"persistentVolumeReclaimPolicy\":\"string\",\"photonPersistentDisk\":\"core.v1.PhotonPersistentDiskVolumeSource\",\"portworxVolume\":\"core.v1.PortworxVolumeSource\",\"quobyte\":\"core.v1.QuobyteVolumeSource\",\"rbd\":\"core.v1.RBDPersistentVolumeSource\",\"scaleIO\":\"core.v1.ScaleIOPersistentVolumeSource\",\"storageClassName\":\"string\",\"storageos\":\"core.v1.StorageOSPersistentVolumeSource\",\"volumeAttributesClassName\":\"string\",\"volumeMode\":\"string\",\"vsphereVolume\":\"core.v1.VsphereVirtualDiskVolumeSource\"},\"core.v1.AzureFilePersistentVolumeSource\":{\"readOnly\":\"boolean\",\"secretName\":\"string\",\"secretNamespace\":\"string\",\"shareName\":\"string\"},\"core.v1.CephFSPersistentVolumeSource\":{\"monitors\":\"[]string\",\"path\":\"string\",\"readOnly\":\"boolean\",\"secretFile\":\"string\",\"secretRef\":\"core.v1.SecretReference\",\"user\":\"string\"},\"core.v1.SecretReference\":{\"name\":\"string\",\"namespace\":\"string\"},\"core.v1.CinderPersistentVolumeSource\":{\"fsType\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.SecretReference\",\"volumeID\":\"string\"},\"core.v1.CSIPersistentVolumeSource\":{\"controllerExpandSecretRef\":\"core.v1.SecretReference\",\"controllerPublishSecretRef\":\"core.v1.SecretReference\",\"driver\":\"string\",\"fsType\":\"string\",\"nodeExpandSecretRef\":\"core.v1.SecretReference\",\"nodePublishSecretRef\":\"core.v1.SecretReference\",\"nodeStageSecretRef\":\"core.v1.SecretReference\",\"readOnly\":\"boolean\",\"volumeAttributes\":\"{}string\",\"volumeHandle\":\"string\"},\"core.v1.FlexPersistentVolumeSource\":{\"driver\":\"string\",\"fsType\":\"string\",\"options\":\"{}string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.SecretReference\"},\"core.v1.GlusterfsPersistentVolumeSource\":{\"endpoints\":\"string\",\"endpointsNamespace\":\"string\",\"path\":\"string\",\"readOnly\":\"boolean\"},\"core.v1.ISCSIPersistentVolumeSource\":{\"chapAuthDiscovery\":\"boolean\",\"chapAuthSession\":\"boolean\",\"fsType\":\"string\",\"initiatorName\":\"string\",\"iqn\":\"string\",\"iscsiInterface\":\"string\",\"lun\":\"int32\",\"portals\":\"[]string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.SecretReference\",\"targetPortal\":\"string\"},\"core.v1.LocalVolumeSource\":{\"fsType\":\"string\",\"path\":\"string\"},\"core.v1.VolumeNodeAffinity\":{\"required\":\"core.v1.NodeSelector\"},\"core.v1.RBDPersistentVolumeSource\":{\"fsType\":\"string\",\"image\":\"string\",\"keyring\":\"string\",\"monitors\":\"[]string\",\"pool\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.SecretReference\",\"user\":\"string\"},\"core.v1.ScaleIOPersistentVolumeSource\":{\"fsType\":\"string\",\"gateway\":\"string\",\"protectionDomain\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.SecretReference\",\"sslEnabled\":\"boolean\",\"storageMode\":\"string\",\"storagePool\":\"string\",\"system\":\"string\",\"volumeName\":\"string\"},\"core.v1.StorageOSPersistentVolumeSource\":{\"fsType\":\"string\",\"readOnly\":\"boolean\",\"secretRef\":\"core.v1.ObjectReference\",\"volumeName\":\"string\",\"volumeNamespace\":\"string\"},\"core.v1.PersistentVolumeStatus\":{\"lastPhaseTransitionTime\":\"time\",\"message\":\"string\",\"phase\":\"string\",\"reason\":\"string\"},\"core.v1.Pod\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.PodSpec\",\"status\":\"core.v1.PodStatus\"},\"core.v1.PodStatus\":{\"conditions\":\"[]core.v1.PodCondition\",\"containerStatuses\":\"[]core.v1.ContainerStatus\",\"ephemeralContainerStatuses\":\"[]core.v1.ContainerStatus\",\"extendedResourceClaimStatus\":\"core.v1.PodExtendedResourceClaimStatus\",\"hostIP\":\"string\",\"hostIPs\":\"[]core.v1.HostIP\",\"initContainerStatuses\":\"[]core.v1.ContainerStatus\",\"message\":\"string\",\"nominatedNodeName\":\"string\",\"observedGeneration\":\"int64\",\"phase\":\"string\",\"podIP\":\"string\",\"podIPs\":\"[]core.v1.PodIP\",\"qosClass\":\"string\",\"reason\":\"string\",\"resize\":\"string\",\"resourceClaimStatuses\":\"[]core.v1.PodResourceClaimStatus\",\"startTime\":\"time\",\"allocatedResources\":\"any\",\"nodeAllocatableResourceClaimStatuses\":\"any\",\"resources\":\"any\",\"volumeHealth\":\"any\"},\"core.v1.PodCondition\":{\"lastProbeTime\":\"time\",\"lastTransitionTime\":\"time\",\"message\":\"string\",\"observedGeneration\":\"int64\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"core.v1.ContainerStatus\":{\"allocatedResources\":\"{}quantity\",\"allocatedResourcesStatus\":\"[]core.v1.ResourceStatus\",\"containerID\":\"string\",\"image\":\"string\",\"imageID\":\"string\",\"lastState\":\"core.v1.ContainerState\",\"name\":\"string\",\"ready\":\"boolean\",\"resources\":\"core.v1.ResourceRequirements\",\"restartCount\":\"int32\",\"started\":\"boolean\",\"state\":\"core.v1.ContainerState\",\"stopSignal\":\"string\",\"user\":\"core.v1.ContainerUser\",\"volumeMounts\":\"[]core.v1.VolumeMountStatus\"},\"core.v1.ResourceStatus\":{\"name\":\"string\",\"resources\":\"[]core.v1.ResourceHealth\"},\"core.v1.ResourceHealth\":{\"health\":\"string\",\"resourceID\":\"string\",\"message\":\"any\"},\"core.v1.ContainerState\":{\"running\":\"core.v1.ContainerStateRunning\",\"terminated\":\"core.v1.ContainerStateTerminated\",\"waiting\":\"core.v1.ContainerStateWaiting\"},\"core.v1.ContainerStateRunning\":{\"startedAt\":\"time\"},\"core.v1.ContainerStateTerminated\":{\"containerID\":\"string\",\"exitCode\":\"int32\",\"finishedAt\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"signal\":\"int32\",\"startedAt\":\"time\"},\"core.v1.ContainerStateWaiting\":{\"message\":\"string\",\"reason\":\"string\"},\"core.v1.ContainerUser\":{\"linux\":\"core.v1.LinuxContainerUser\"},\"core.v1.LinuxContainerUser\":{\"gid\":\"int64\",\"supplementalGroups\":\"[]int64\",\"uid\":\"int64\"},\"core.v1.VolumeMountStatus\":{\"mountPath\":\"string\",\"name\":\"string\",\"readOnly\":\"boolean\",\"recursiveReadOnly\":\"string\",\"volumeStatus\":\"any\"},\"core.v1.PodExtendedResourceClaimStatus\":{\"requestMappings\":\"[]core.v1.ContainerExtendedResourceRequest\",\"resourceClaimName\":\"string\"},\"core.v1.ContainerExtendedResourceRequest\":{\"containerName\":\"string\",\"requestName\":\"string\",\"resourceName\":\"string\"},\"core.v1.HostIP\":{\"ip\":\"string\"},\"core.v1.PodIP\":{\"ip\":\"string\"},\"core.v1.PodResourceClaimStatus\":{\"name\":\"string\",\"resourceClaimName\":\"string\"},\"core.v1.PodTemplate\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"template\":\"core.v1.PodTemplateSpec\"},\"core.v1.ReplicationController\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.ReplicationControllerSpec\",\"status\":\"core.v1.ReplicationControllerStatus\"},\"core.v1.ReplicationControllerSpec\":{\"minReadySeconds\":\"int32\",\"replicas\":\"int32\",\"selector\":\"{}string\",\"template\":\"core.v1.PodTemplateSpec\"},\"core.v1.ReplicationControllerStatus\":{\"availableReplicas\":\"int32\",\"conditions\":\"[]core.v1.ReplicationControllerCondition\",\"fullyLabeledReplicas\":\"int32\",\"observedGeneration\":\"int64\",\"readyReplicas\":\"int32\",\"replicas\":\"int32\"},\"core.v1.ReplicationControllerCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"core.v1.ResourceQuota\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.ResourceQuotaSpec\",\"status\":\"core.v1.ResourceQuotaStatus\"},\"core.v1.ResourceQuotaSpec\":{\"hard\":\"{}quantity\",\"scopeSelector\":\"core.v1.ScopeSelector\",\"scopes\":\"[]string\"},\"core.v1.ScopeSelector\":{\"matchExpressions\":\"[]core.v1.ScopedResourceSelectorRequirement\"},\"core.v1.ScopedResourceSelectorRequirement\":{\"operator\":\"string\",\"scopeName\":\"string\",\"values\":\"[]string\"},\"core.v1.ResourceQuotaStatus\":{\"hard\":\"{}quantity\",\"used\":\"{}quantity\"},\"core.v1.Secret\":{\"apiVersion\":\"string\",\"data\":\"{}bytes\",\"immutable\":\"boolean\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"stringData\":\"{}string\",\"type\":\"string\"},\"core.v1.Service\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"core.v1.ServiceSpec\",\"status\":\"core.v1.ServiceStatus\"},\"core.v1.ServiceSpec\":{\"allocateLoadBalancerNodePorts\":\"boolean\",\"clusterIP\":\"string\",\"clusterIPs\":\"[]string\",\"externalIPs\":\"[]string\",\"externalName\":\"string\",\"externalTrafficPolicy\":\"string\",\"healthCheckNodePort\":\"int32\",\"internalTrafficPolicy\":\"string\",\"ipFamilies\":\"[]string\",\"ipFamilyPolicy\":\"string\",\"loadBalancerClass\":\"string\",\"loadBalancerIP\":\"string\",\"loadBalancerSourceRanges\":\"[]string\",\"ports\":\"[]core.v1.ServicePort\",\"publishNotReadyAddresses\":\"boolean\",\"selector\":\"{}string\",\"sessionAffinity\":\"string\",\"sessionAffinityConfig\":\"core.v1.SessionAffinityConfig\",\"trafficDistribution\":\"string\",\"type\":\"string\",\"ipFamily\":\"any\",\"topologyKeys\":\"any\"},\"core.v1.ServicePort\":{\"appProtocol\":\"string\",\"name\":\"string\",\"nodePort\":\"int32\",\"port\":\"int32\",\"protocol\":\"string\",\"targetPort\":\"intOrString\"},\"core.v1.SessionAffinityConfig\":{\"clientIP\":\"core.v1.ClientIPConfig\"},\"core.v1.ClientIPConfig\":{\"timeoutSeconds\":\"int32\"},\"core.v1.ServiceStatus\":{\"conditions\":\"[]meta.v1.Condition\",\"loadBalancer\":\"core.v1.LoadBalancerStatus\"},\"core.v1.LoadBalancerStatus\":{\"ingress\":\"[]core.v1.LoadBalancerIngress\"},\"core.v1.LoadBalancerIngress\":{\"hostname\":\"string\",\"ip\":\"string\",\"ipMode\":\"string\",\"ports\":\"[]core.v1.PortStatus\"},\"core.v1.PortStatus\":{\"error\":\"string\",\"port\":\"int32\",\"protocol\":\"string\"},\"core.v1.ServiceAccount\":{\"apiVersion\":\"string\",\"automountServiceAccountToken\":\"boolean\",\"imagePullSecrets\":\"[]core.v1.LocalObjectReference\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"secrets\":\"[]core.v1.ObjectReference\"},\"discovery.v1.EndpointSlice\":{\"addressType\":\"string\",\"apiVersion\":\"string\",\"endpoints\":\"[]discovery.v1.Endpoint\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"ports\":\"[]discovery.v1.EndpointPort\"},\"discovery.v1.Endpoint\":{\"addresses\":\"[]string\",\"conditions\":\"discovery.v1.EndpointConditions\",\"deprecatedTopology\":\"{}string\",\"hints\":\"discovery.v1.EndpointHints\",\"hostname\":\"string\",\"nodeName\":\"string\",\"targetRef\":\"core.v1.ObjectReference\",\"zone\":\"string\"},\"discovery.v1.EndpointConditions\":{\"ready\":\"boolean\",\"serving\":\"boolean\",\"terminating\":\"boolean\"},\"discovery.v1.EndpointHints\":{\"forNodes\":\"[]discovery.v1.ForNode\",\"forZones\":\"[]discovery.v1.ForZone\"},\"discovery.v1.ForNode\":{\"name\":\"string\"},\"discovery.v1.ForZone\":{\"name\":\"string\"},\"discovery.v1.EndpointPort\":{\"appProtocol\":\"string\",\"name\":\"string\",\"port\":\"int32\",\"protocol\":\"string\"},\"events.v1.Event\":{\"action\":\"string\",\"apiVersion\":\"string\",\"deprecatedCount\":\"int32\",\"deprecatedFirstTimestamp\":\"time\",\"deprecatedLastTimestamp\":\"time\",\"deprecatedSource\":\"core.v1.EventSource\",\"eventTime\":\"time\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"note\":\"string\",\"reason\":\"string\",\"regarding\":\"core.v1.ObjectReference\",\"related\":\"core.v1.ObjectReference\",\"reportingController\":\"string\",\"reportingInstance\":\"string\",\"series\":\"events.v1.EventSeries\",\"type\":\"string\"},\"events.v1.EventSeries\":{\"count\":\"int32\",\"lastObservedTime\":\"time\"},\"flowcontrol.v1.FlowSchema\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"flowcontrol.v1.FlowSchemaSpec\",\"status\":\"flowcontrol.v1.FlowSchemaStatus\"},\"flowcontrol.v1.FlowSchemaSpec\":{\"distinguisherMethod\":\"flowcontrol.v1.FlowDistinguisherMethod\",\"matchingPrecedence\":\"int32\",\"priorityLevelConfiguration\":\"flowcontrol.v1.PriorityLevelConfigurationReference\",\"rules\":\"[]flowcontrol.v1.PolicyRulesWithSubjects\"},\"flowcontrol.v1.FlowDistinguisherMethod\":{\"type\":\"string\"},\"flowcontrol.v1.PriorityLevelConfigurationReference\":{\"name\":\"string\"},\"flowcontrol.v1.PolicyRulesWithSubjects\":{\"nonResourceRules\":\"[]flowcontrol.v1.NonResourcePolicyRule\",\"resourceRules\":\"[]flowcontrol.v1.ResourcePolicyRule\",\"subjects\":\"[]flowcontrol.v1.Subject\"},\"flowcontrol.v1.NonResourcePolicyRule\":{\"nonResourceURLs\":\"[]string\",\"verbs\":\"[]string\"},\"flowcontrol.v1.ResourcePolicyRule\":{\"apiGroups\":\"[]string\",\"clusterScope\":\"boolean\",\"namespaces\":\"[]string\",\"resources\":\"[]string\",\"verbs\":\"[]string\"},\"flowcontrol.v1.Subject\":{\"group\":\"flowcontrol.v1.GroupSubject\",\"kind\":\"string\",\"serviceAccount\":\"flowcontrol.v1.ServiceAccountSubject\",\"user\":\"flowcontrol.v1.UserSubject\"},\"flowcontrol.v1.GroupSubject\":{\"name\":\"string\"},\"flowcontrol.v1.ServiceAccountSubject\":{\"name\":\"string\",\"namespace\":\"string\"},\"flowcontrol.v1.UserSubject\":{\"name\":\"string\"},\"flowcontrol.v1.FlowSchemaStatus\":{\"conditions\":\"[]flowcontrol.v1.FlowSchemaCondition\"},\"flowcontrol.v1.FlowSchemaCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"flowcontrol.v1.PriorityLevelConfiguration\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"flowcontrol.v1.PriorityLevelConfigurationSpec\",\"status\":\"flowcontrol.v1.PriorityLevelConfigurationStatus\"},\"flowcontrol.v1.PriorityLevelConfigurationSpec\":{\"exempt\":\"flowcontrol.v1.ExemptPriorityLevelConfiguration\",\"limited\":\"flowcontrol.v1.LimitedPriorityLevelConfiguration\",\"type\":\"string\"},\"flowcontrol.v1.ExemptPriorityLevelConfiguration\":{\"lendablePercent\":\"int32\",\"nominalConcurrencyShares\":\"int32\"},\"flowcontrol.v1.LimitedPriorityLevelConfiguration\":{\"borrowingLimitPercent\":\"int32\",\"lendablePercent\":\"int32\",\"limitResponse\":\"flowcontrol.v1.LimitResponse\",\"nominalConcurrencyShares\":\"int32\"},\"flowcontrol.v1.LimitResponse\":{\"queuing\":\"flowcontrol.v1.QueuingConfiguration\",\"type\":\"string\"},\"flowcontrol.v1.QueuingConfiguration\":{\"handSize\":\"int32\",\"queueLengthLimit\":\"int32\",\"queues\":\"int32\"},\"flowcontrol.v1.PriorityLevelConfigurationStatus\":{\"conditions\":\"[]flowcontrol.v1.PriorityLevelConfigurationCondition\"},\"flowcontrol.v1.PriorityLevelConfigurationCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"},\"networking.v1.IPAddress\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"networking.v1.IPAddressSpec\"},\"networking.v1.IPAddressSpec\":{\"parentRef\":\"networking.v1.ParentReference\"},\"networking.v1.ParentReference\":{\"group\":\"string\",\"name\":\"string\",\"namespace\":\"string\",\"resource\":\"string\"},\"networking.v1.Ingress\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"networking.v1.IngressSpec\",\"status\":\"networking.v1.IngressStatus\"},\"networking.v1.IngressSpec\":{\"defaultBackend\":\"networking.v1.IngressBackend\",\"ingressClassName\":\"string\",\"rules\":\"[]networking.v1.IngressRule\",\"tls\":\"[]networking.v1.IngressTLS\"},\"networking.v1.IngressBackend\":{\"resource\":\"core.v1.TypedLocalObjectReference\",\"service\":\"networking.v1.IngressServiceBackend\"},\"networking.v1.IngressServiceBackend\":{\"name\":\"string\",\"port\":\"networking.v1.ServiceBackendPort\"},\"networking.v1.ServiceBackendPort\":{\"name\":\"string\",\"number\":\"int32\"},\"networking.v1.IngressRule\":{\"host\":\"string\",\"http\":\"networking.v1.HTTPIngressRuleValue\"},\"networking.v1.HTTPIngressRuleValue\":{\"paths\":\"[]networking.v1.HTTPIngressPath\"},\"networking.v1.HTTPIngressPath\":{\"backend\":\"networking.v1.IngressBackend\",\"path\":\"string\",\"pathType\":\"string\"},\"networking.v1.IngressTLS\":{\"hosts\":\"[]string\",\"secretName\":\"string\"},\"networking.v1.IngressStatus\":{\"loadBalancer\":\"networking.v1.IngressLoadBalancerStatus\"},\"networking.v1.IngressLoadBalancerStatus\":{\"ingress\":\"[]networking.v1.IngressLoadBalancerIngress\"},\"networking.v1.IngressLoadBalancerIngress\":{\"hostname\":\"string\",\"ip\":\"string\",\"ports\":\"[]networking.v1.IngressPortStatus\"},\"networking.v1.IngressPortStatus\":{\"error\":\"string\",\"port\":\"int32\",\"protocol\":\"string\"},\"networking.v1.IngressClass\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"networking.v1.IngressClassSpec\"},\"networking.v1.IngressClassSpec\":{\"controller\":\"string\",\"parameters\":\"networking.v1.IngressClassParametersReference\"},\"networking.v1.IngressClassParametersReference\":{\"apiGroup\":\"string\",\"kind\":\"string\",\"name\":\"string\",\"namespace\":\"string\",\"scope\":\"string\"},\"networking.v1.NetworkPolicy\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"networking.v1.NetworkPolicySpec\",\"status\":\"any\"},\"networking.v1.NetworkPolicySpec\":{\"egress\":\"[]networking.v1.NetworkPolicyEgressRule\",\"ingress\":\"[]networking.v1.NetworkPolicyIngressRule\",\"podSelector\":\"meta.v1.LabelSelector\",\"policyTypes\":\"[]string\"},\"networking.v1.NetworkPolicyEgressRule\":{\"ports\":\"[]networking.v1.NetworkPolicyPort\",\"to\":\"[]networking.v1.NetworkPolicyPeer\"},\"networking.v1.NetworkPolicyPort\":{\"endPort\":\"int32\",\"port\":\"intOrString\",\"protocol\":\"string\"},\"networking.v1.NetworkPolicyPeer\":{\"ipBlock\":\"networking.v1.IPBlock\",\"namespaceSelector\":\"meta.v1.LabelSelector\",\"podSelector\":\"meta.v1.LabelSelector\"},\"networking.v1.IPBlock\":{\"cidr\":\"string\",\"except\":\"[]string\"},\"networking.v1.NetworkPolicyIngressRule\":{\"from\":\"[]networking.v1.NetworkPolicyPeer\",\"ports\":\"[]networking.v1.NetworkPolicyPort\"},\"networking.v1.ServiceCIDR\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"networking.v1.ServiceCIDRSpec\",\"status\":\"networking.v1.ServiceCIDRStatus\"},\"networking.v1.ServiceCIDRSpec\":{\"cidrs\":\"[]string\"},\"networking.v1.ServiceCIDRStatus\":{\"conditions\":\"[]meta.v1.Condition\"},\"node.v1.RuntimeClass\":{\"apiVersion\":\"string\",\"handler\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"overhead\":\"node.v1.Overhead\",\"scheduling\":\"node.v1.Scheduling\"},\"node.v1.Overhead\":{\"podFixed\":\"{}quantity\"},\"node.v1.Scheduling\":{\"nodeSelector\":\"{}string\",\"tolerations\":\"[]core.v1.Toleration\"},\"policy.v1.PodDisruptionBudget\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"policy.v1.PodDisruptionBudgetSpec\",\"status\":\"policy.v1.PodDisruptionBudgetStatus\"},\"policy.v1.PodDisruptionBudgetSpec\":{\"maxUnavailable\":\"intOrString\",\"minAvailable\":\"intOrString\",\"selector\":\"meta.v1.LabelSelector\",\"unhealthyPodEvictionPolicy\":\"string\"},\"policy.v1.PodDisruptionBudgetStatus\":{\"conditions\":\"[]meta.v1.Condition\",\"currentHealthy\":\"int32\",\"desiredHealthy\":\"int32\",\"disruptedPods\":\"{}time\",\"disruptionsAllowed\":\"int32\",\"expectedPods\":\"int32\",\"observedGeneration\":\"int64\"},\"rbac.v1.ClusterRole\":{\"aggregationRule\":\"rbac.v1.AggregationRule\",\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"rules\":\"[]rbac.v1.PolicyRule\"},\"rbac.v1.AggregationRule\":{\"clusterRoleSelectors\":\"[]meta.v1.LabelSelector\"},\"rbac.v1.PolicyRule\":{\"apiGroups\":\"[]string\",\"nonResourceURLs\":\"[]string\",\"resourceNames\":\"[]string\",\"resources\":\"[]string\",\"verbs\":\"[]string\"},\"rbac.v1.ClusterRoleBinding\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"roleRef\":\"rbac.v1.RoleRef\",\"subjects\":\"[]rbac.v1.Subject\"},\"rbac.v1.RoleRef\":{\"apiGroup\":\"string\",\"kind\":\"string\",\"name\":\"string\"},\"rbac.v1.Subject\":{\"apiGroup\":\"string\",\"kind\":\"string\",\"name\":\"string\",\"namespace\":\"string\"},\"rbac.v1.Role\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"rules\":\"[]rbac.v1.PolicyRule\"},\"rbac.v1.RoleBinding\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"roleRef\":\"rbac.v1.RoleRef\",\"subjects\":\"[]rbac.v1.Subject\"},\"resource.v1.DeviceClass\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"resource.v1.DeviceClassSpec\"},\"resource.v1.DeviceClassSpec\":{\"config\":\"[]resource.v1.DeviceClassConfiguration\",\"extendedResourceName\":\"string\",\"selectors\":\"[]resource.v1.DeviceSelector\"},\"resource.v1.DeviceClassConfiguration\":{\"opaque\":\"resource.v1.OpaqueDeviceConfiguration\"},\"resource.v1.OpaqueDeviceConfiguration\":{\"driver\":\"string\",\"parameters\":\"any\"},\"resource.v1.DeviceSelector\":{\"cel\":\"resource.v1.CELDeviceSelector\"},\"resource.v1.CELDeviceSelector\":{\"expression\":\"string\"},\"resource.v1.ResourceClaim\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"resource.v1.ResourceClaimSpec\",\"status\":\"resource.v1.ResourceClaimStatus\"},\"resource.v1.ResourceClaimSpec\":{\"devices\":\"resource.v1.DeviceClaim\"},\"resource.v1.DeviceClaim\":{\"config\":\"[]resource.v1.DeviceClaimConfiguration\",\"constraints\":\"[]resource.v1.DeviceConstraint\",\"requests\":\"[]resource.v1.DeviceRequest\"},\"resource.v1.DeviceClaimConfiguration\":{\"opaque\":\"resource.v1.OpaqueDeviceConfiguration\",\"requests\":\"[]string\"},\"resource.v1.DeviceConstraint\":{\"distinctAttribute\":\"string\",\"matchAttribute\":\"string\",\"requests\":\"[]string\"},\"resource.v1.DeviceRequest\":{\"exactly\":\"resource.v1.ExactDeviceRequest\",\"firstAvailable\":\"[]resource.v1.DeviceSubRequest\",\"name\":\"string\"},\"resource.v1.ExactDeviceRequest\":{\"adminAccess\":\"boolean\",\"allocationMode\":\"string\",\"capacity\":\"resource.v1.CapacityRequirements\",\"count\":\"int64\",\"deviceClassName\":\"string\",\"selectors\":\"[]resource.v1.DeviceSelector\",\"tolerations\":\"[]resource.v1.DeviceToleration\",\"derivedAttributes\":\"any\"},\"resource.v1.CapacityRequirements\":{\"requests\":\"{}quantity\"},\"resource.v1.DeviceToleration\":{\"effect\":\"string\",\"key\":\"string\",\"operator\":\"string\",\"tolerationSeconds\":\"int64\",\"value\":\"string\"},\"resource.v1.DeviceSubRequest\":{\"allocationMode\":\"string\",\"capacity\":\"resource.v1.CapacityRequirements\",\"count\":\"int64\",\"deviceClassName\":\"string\",\"name\":\"string\",\"selectors\":\"[]resource.v1.DeviceSelector\",\"tolerations\":\"[]resource.v1.DeviceToleration\",\"derivedAttributes\":\"any\"},\"resource.v1.ResourceClaimStatus\":{\"allocation\":\"resource.v1.AllocationResult\",\"devices\":\"[]resource.v1.AllocatedDeviceStatus\",\"reservedFor\":\"[]resource.v1.ResourceClaimConsumerReference\"},\"resource.v1.AllocationResult\":{\"allocationTimestamp\":\"time\",\"devices\":\"resource.v1.DeviceAllocationResult\",\"nodeSelector\":\"core.v1.NodeSelector\"},\"resource.v1.DeviceAllocationResult\":{\"config\":\"[]resource.v1.DeviceAllocationConfiguration\",\"results\":\"[]resource.v1.DeviceRequestAllocationResult\"},\"resource.v1.DeviceAllocationConfiguration\":{\"opaque\":\"resource.v1.OpaqueDeviceConfiguration\",\"requests\":\"[]string\",\"source\":\"string\"},\"resource.v1.DeviceRequestAllocationResult\":{\"adminAccess\":\"boolean\",\"bindingConditions\":\"[]string\",\"bindingFailureConditions\":\"[]string\",\"consumedCapacity\":\"{}quantity\",\"device\":\"string\",\"driver\":\"string\",\"pool\":\"string\",\"request\":\"string\",\"shareID\":\"string\",\"tolerations\":\"[]resource.v1.DeviceToleration\",\"skipNodeOperations\":\"any\"},\"resource.v1.AllocatedDeviceStatus\":{\"conditions\":\"[]meta.v1.Condition\",\"data\":\"any\",\"device\":\"string\",\"driver\":\"string\",\"networkData\":\"resource.v1.NetworkDeviceData\",\"pool\":\"string\",\"shareID\":\"string\"},\"resource.v1.NetworkDeviceData\":{\"hardwareAddress\":\"string\",\"interfaceName\":\"string\",\"ips\":\"[]string\"},\"resource.v1.ResourceClaimConsumerReference\":{\"apiGroup\":\"string\",\"name\":\"string\",\"resource\":\"string\",\"uid\":\"string\"},\"resource.v1.ResourceClaimTemplate\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"resource.v1.ResourceClaimTemplateSpec\"},\"resource.v1.ResourceClaimTemplateSpec\":{\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"resource.v1.ResourceClaimSpec\"},\"resource.v1.ResourceSlice\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"resource.v1.ResourceSliceSpec\"},\"resource.v1.ResourceSliceSpec\":{\"allNodes\":\"boolean\",\"devices\":\"[]resource.v1.Device\",\"driver\":\"string\",\"nodeName\":\"string\",\"nodeSelector\":\"core.v1.NodeSelector\",\"perDeviceNodeSelection\":\"boolean\",\"pool\":\"resource.v1.ResourcePool\",\"sharedCounters\":\"[]resource.v1.CounterSet\",\"partitionTypeAttribute\":\"any\",\"skipNodeOperations\":\"any\"},\"resource.v1.Device\":{\"allNodes\":\"boolean\",\"allowMultipleAllocations\":\"boolean\",\"attributes\":\"{}resource.v1.DeviceAttribute\",\"bindingConditions\":\"[]string\",\"bindingFailureConditions\":\"[]string\",\"bindsToNode\":\"boolean\",\"capacity\":\"{}resource.v1.DeviceCapacity\",\"consumesCounters\":\"[]resource.v1.DeviceCounterConsumption\",\"name\":\"string\",\"nodeName\":\"string\",\"nodeSelector\":\"core.v1.NodeSelector\",\"taints\":\"[]resource.v1.DeviceTaint\",\"nodeAllocatableResourceMappings\":\"any\",\"nodeAllocatableResources\":\"any\"},\"resource.v1.DeviceAttribute\":{\"bool\":\"boolean\",\"int\":\"int64\",\"string\":\"string\",\"version\":\"string\",\"bools\":\"any\",\"ints\":\"any\",\"strings\":\"any\",\"versions\":\"any\"},\"resource.v1.DeviceCapacity\":{\"requestPolicy\":\"resource.v1.CapacityRequestPolicy\",\"value\":\"quantity\"},\"resource.v1.CapacityRequestPolicy\":{\"default\":\"quantity\",\"validRange\":\"resource.v1.CapacityRequestPolicyRange\",\"validValues\":\"[]quantity\"},\"resource.v1.CapacityRequestPolicyRange\":{\"max\":\"quantity\",\"min\":\"quantity\",\"step\":\"quantity\"},\"resource.v1.DeviceCounterConsumption\":{\"counterSet\":\"string\",\"counters\":\"{}resource.v1.Counter\",\"compatibilityGroups\":\"any\"},\"resource.v1.Counter\":{\"value\":\"quantity\"},\"resource.v1.DeviceTaint\":{\"effect\":\"string\",\"key\":\"string\",\"timeAdded\":\"time\",\"value\":\"string\"},\"resource.v1.ResourcePool\":{\"generation\":\"int64\",\"name\":\"string\",\"resourceSliceCount\":\"int64\"},\"resource.v1.CounterSet\":{\"counters\":\"{}resource.v1.Counter\",\"name\":\"string\"},\"scheduling.v1.PriorityClass\":{\"apiVersion\":\"string\",\"description\":\"string\",\"globalDefault\":\"boolean\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"preemptionPolicy\":\"string\",\"value\":\"int32\"},\"storage.v1.CSIDriver\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"storage.v1.CSIDriverSpec\"},\"storage.v1.CSIDriverSpec\":{\"attachRequired\":\"boolean\",\"fsGroupPolicy\":\"string\",\"nodeAllocatableUpdatePeriodSeconds\":\"int64\",\"podInfoOnMount\":\"boolean\",\"requiresRepublish\":\"boolean\",\"seLinuxMount\":\"boolean\",\"storageCapacity\":\"boolean\",\"tokenRequests\":\"[]storage.v1.TokenRequest\",\"volumeLifecycleModes\":\"[]string\",\"preventPodSchedulingIfMissing\":\"any\",\"serviceAccountTokenInSecrets\":\"any\"},\"storage.v1.TokenRequest\":{\"audience\":\"string\",\"expirationSeconds\":\"int64\"},\"storage.v1.CSINode\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"storage.v1.CSINodeSpec\",\"status\":\"any\"},\"storage.v1.CSINodeSpec\":{\"drivers\":\"[]storage.v1.CSINodeDriver\"},\"storage.v1.CSINodeDriver\":{\"allocatable\":\"storage.v1.VolumeNodeResources\",\"name\":\"string\",\"nodeID\":\"string\",\"topologyKeys\":\"[]string\"},\"storage.v1.VolumeNodeResources\":{\"count\":\"int32\"},\"storage.v1.CSIStorageCapacity\":{\"apiVersion\":\"string\",\"capacity\":\"quantity\",\"kind\":\"string\",\"maximumVolumeSize\":\"quantity\",\"metadata\":\"meta.v1.ObjectMeta\",\"nodeTopology\":\"meta.v1.LabelSelector\",\"storageClassName\":\"string\"},\"storage.v1.StorageClass\":{\"allowVolumeExpansion\":\"boolean\",\"allowedTopologies\":\"[]core.v1.TopologySelectorTerm\",\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"mountOptions\":\"[]string\",\"parameters\":\"{}string\",\"provisioner\":\"string\",\"reclaimPolicy\":\"string\",\"volumeBindingMode\":\"string\"},\"core.v1.TopologySelectorTerm\":{\"matchLabelExpressions\":\"[]core.v1.TopologySelectorLabelRequirement\"},\"core.v1.TopologySelectorLabelRequirement\":{\"key\":\"string\",\"values\":\"[]string\"},\"storage.v1.VolumeAttachment\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"storage.v1.VolumeAttachmentSpec\",\"status\":\"storage.v1.VolumeAttachmentStatus\"},\"storage.v1.VolumeAttachmentSpec\":{\"attacher\":\"string\",\"nodeName\":\"string\",\"source\":\"storage.v1.VolumeAttachmentSource\"},\"storage.v1.VolumeAttachmentSource\":{\"inlineVolumeSpec\":\"core.v1.PersistentVolumeSpec\",\"persistentVolumeName\":\"string\"},\"storage.v1.VolumeAttachmentStatus\":{\"attachError\":\"storage.v1.VolumeError\",\"attached\":\"boolean\",\"attachmentMetadata\":\"{}string\",\"detachError\":\"storage.v1.VolumeError\"},\"storage.v1.VolumeError\":{\"errorCode\":\"int32\",\"message\":\"string\",\"time\":\"time\"},\"storage.v1.VolumeAttributesClass\":{\"apiVersion\":\"string\",\"driverName\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"parameters\":\"{}string\"},\"apiextensions.v1.CustomResourceDefinition\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"apiextensions.v1.CustomResourceDefinitionSpec\",\"status\":\"apiextensions.v1.CustomResourceDefinitionStatus\"},\"apiextensions.v1.CustomResourceDefinitionSpec\":{\"conversion\":\"apiextensions.v1.CustomResourceConversion\",\"group\":\"string\",\"names\":\"apiextensions.v1.CustomResourceDefinitionNames\",\"preserveUnknownFields\":\"boolean\",\"scope\":\"string\",\"versions\":\"[]apiextensions.v1.CustomResourceDefinitionVersion\"},\"apiextensions.v1.CustomResourceConversion\":{\"strategy\":\"string\",\"webhook\":\"apiextensions.v1.WebhookConversion\"},\"apiextensions.v1.WebhookConversion\":{\"clientConfig\":\"apiextensions.v1.WebhookClientConfig\",\"conversionReviewVersions\":\"[]string\"},\"apiextensions.v1.WebhookClientConfig\":{\"caBundle\":\"bytes\",\"service\":\"apiextensions.v1.ServiceReference\",\"url\":\"string\"},\"apiextensions.v1.ServiceReference\":{\"name\":\"string\",\"namespace\":\"string\",\"path\":\"string\",\"port\":\"int32\"},\"apiextensions.v1.CustomResourceDefinitionNames\":{\"categories\":\"[]string\",\"kind\":\"string\",\"listKind\":\"string\",\"plural\":\"string\",\"shortNames\":\"[]string\",\"singular\":\"string\"},\"apiextensions.v1.CustomResourceDefinitionVersion\":{\"additionalPrinterColumns\":\"[]apiextensions.v1.CustomResourceColumnDefinition\",\"deprecated\":\"boolean\",\"deprecationWarning\":\"string\",\"name\":\"string\",\"schema\":\"apiextensions.v1.CustomResourceValidation\",\"selectableFields\":\"[]apiextensions.v1.SelectableField\",\"served\":\"boolean\",\"storage\":\"boolean\",\"subresources\":\"apiextensions.v1.CustomResourceSubresources\"},\"apiextensions.v1.CustomResourceColumnDefinition\":{\"description\":\"string\",\"format\":\"string\",\"jsonPath\":\"string\",\"name\":\"string\",\"priority\":\"int32\",\"type\":\"string\"},\"apiextensions.v1.CustomResourceValidation\":{\"openAPIV3Schema\":\"apiextensions.v1.JSONSchemaProps\"},\"apiextensions.v1.JSONSchemaProps\":{\"$ref\":\"string\",\"$schema\":\"string\",\"additionalItems\":\"any\",\"additionalProperties\":\"any\",\"allOf\":\"[]apiextensions.v1.JSONSchemaProps\",\"anyOf\":\"[]apiextensions.v1.JSONSchemaProps\",\"default\":\"any\",\"definitions\":\"{}apiextensions.v1.JSONSchemaProps\",\"dependencies\":\"{}any\",\"description\":\"string\",\"enum\":\"[]any\",\"example\":\"any\",\"exclusiveMaximum\":\"boolean\",\"exclusiveMinimum\":\"boolean\",\"externalDocs\":\"apiextensions.v1.ExternalDocumentation\",\"format\":\"string\",\"id\":\"string\",\"items\":\"any\",\"maxItems\":\"int64\",\"maxLength\":\"int64\",\"maxProperties\":\"int64\",\"maximum\":\"number\",\"minItems\":\"int64\",\"minLength\":\"int64\",\"minProperties\":\"int64\",\"minimum\":\"number\",\"multipleOf\":\"number\",\"not\":\"apiextensions.v1.JSONSchemaProps\",\"nullable\":\"boolean\",\"oneOf\":\"[]apiextensions.v1.JSONSchemaProps\",\"pattern\":\"string\",\"patternProperties\":\"{}apiextensions.v1.JSONSchemaProps\",\"properties\":\"{}apiextensions.v1.JSONSchemaProps\",\"required\":\"[]string\",\"title\":\"string\",\"type\":\"string\",\"uniqueItems\":\"boolean\",\"x-kubernetes-embedded-resource\":\"boolean\",\"x-kubernetes-int-or-string\":\"boolean\",\"x-kubernetes-list-map-keys\":\"[]string\",\"x-kubernetes-list-type\":\"string\",\"x-kubernetes-map-type\":\"string\",\"x-kubernetes-preserve-unknown-fields\":\"boolean\",\"x-kubernetes-validations\":\"[]apiextensions.v1.ValidationRule\"},\"apiextensions.v1.ExternalDocumentation\":{\"description\":\"string\",\"url\":\"string\"},\"apiextensions.v1.ValidationRule\":{\"fieldPath\":\"string\",\"message\":\"string\",\"messageExpression\":\"string\",\"optionalOldSelf\":\"boolean\",\"reason\":\"string\",\"rule\":\"string\"},\"apiextensions.v1.SelectableField\":{\"jsonPath\":\"string\"},\"apiextensions.v1.CustomResourceSubresources\":{\"scale\":\"apiextensions.v1.CustomResourceSubresourceScale\",\"status\":\"any\"},\"apiextensions.v1.CustomResourceSubresourceScale\":{\"labelSelectorPath\":\"string\",\"specReplicasPath\":\"string\",\"statusReplicasPath\":\"string\"},\"apiextensions.v1.CustomResourceDefinitionStatus\":{\"acceptedNames\":\"apiextensions.v1.CustomResourceDefinitionNames\",\"conditions\":\"[]apiextensions.v1.CustomResourceDefinitionCondition\",\"storedVersions\":\"[]string\",\"observedGeneration\":\"any\"},\"apiextensions.v1.CustomResourceDefinitionCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\",\"observedGeneration\":\"any\"},\"apiregistration.v1.APIService\":{\"apiVersion\":\"string\",\"kind\":\"string\",\"metadata\":\"meta.v1.ObjectMeta\",\"spec\":\"apiregistration.v1.APIServiceSpec\",\"status\":\"apiregistration.v1.APIServiceStatus\"},\"apiregistration.v1.APIServiceSpec\":{\"caBundle\":\"bytes\",\"group\":\"string\",\"groupPriorityMinimum\":\"int32\",\"insecureSkipTLSVerify\":\"boolean\",\"service\":\"apiregistration.v1.ServiceReference\",\"version\":\"string\",\"versionPriority\":\"int32\"},\"apiregistration.v1.ServiceReference\":{\"name\":\"string\",\"namespace\":\"string\",\"port\":\"int32\"},\"apiregistration.v1.APIServiceStatus\":{\"conditions\":\"[]apiregistration.v1.APIServiceCondition\"},\"apiregistration.v1.APIServiceCondition\":{\"lastTransitionTime\":\"time\",\"message\":\"string\",\"reason\":\"string\",\"status\":\"string\",\"type\":\"string\"}},\"listKeys\":{\"meta.v1.ObjectMeta.finalizers\":[],\"meta.v1.ObjectMeta.ownerReferences\":[\"uid\"],\"admissionregistration.v1.MutatingWebhook.matchConditions\":[\"name\"],\"admissionregistration.v1.MutatingWebhookConfiguration.webhooks\":[\"name\"],\"admissionregistration.v1.ValidatingAdmissionPolicySpec.matchConditions\":[\"name\"],\"admissionregistration.v1.ValidatingAdmissionPolicySpec.variables\":[\"name\"],\"admissionregistration.v1.ValidatingAdmissionPolicyStatus.conditions\":[\"type\"],\"admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec.validationActions\":[],\"admissionregistration.v1.ValidatingWebhook.matchConditions\":[\"name\"],\"admissionregistration.v1.ValidatingWebhookConfiguration.webhooks\":[\"name\"],\"core.v1.Container.env\":[\"name\"],\"core.v1.Container.ports\":[\"containerPort\",\"protocol\"],\"core.v1.ResourceRequirements.claims\":[\"name\"],\"core.v1.ContainerRestartRuleOnExitCodes.values\":[],\"core.v1.Container.volumeDevices\":[\"devicePath\"],\"core.v1.Container.volumeMounts\":[\"mountPath\"],\"core.v1.PodSpec.containers\":[\"name\"],\"core.v1.EphemeralContainer.env\":[\"name\"],\"core.v1.EphemeralContainer.ports\":[\"containerPort\",\"protocol\"],\"core.v1.EphemeralContainer.volumeDevices\":[\"devicePath\"],\"core.v1.EphemeralContainer.volumeMounts\":[\"mountPath\"],\"core.v1.PodSpec.ephemeralContainers\":[\"name\"],\"core.v1.PodSpec.hostAliases\":[\"ip\"],\"core.v1.PodSpec.imagePullSecrets\":[\"name\"],\"core.v1.PodSpec.initContainers\":[\"name\"],\"core.v1.PodSpec.resourceClaims\":[\"name\"],\"core.v1.PodSpec.schedulingGates\":[\"name\"],\"core.v1.PodSpec.topologySpreadConstraints\":[\"topologyKey\",\"whenUnsatisfiable\"],\"core.v1.PodSpec.volumes\":[\"name\"],\"apps.v1.DaemonSetStatus.conditions\":[\"type\"],\"apps.v1.DeploymentStatus.conditions\":[\"type\"],\"apps.v1.ReplicaSetStatus.conditions\":[\"type\"],\"core.v1.PersistentVolumeClaimStatus.conditions\":[\"type\"],\"apps.v1.StatefulSetStatus.conditions\":[\"type\"],\"autoscaling.v2.HorizontalPodAutoscalerStatus.conditions\":[\"type\"],\"batch.v1.PodFailurePolicyOnExitCodesRequirement.values\":[],\"batch.v1.UncountedTerminatedPods.failed\":[],\"batch.v1.UncountedTerminatedPods.succeeded\":[],\"certificates.v1.CertificateSigningRequestStatus.conditions\":[\"type\"],\"core.v1.ComponentStatus.conditions\":[\"type\"],\"core.v1.NamespaceStatus.conditions\":[\"type\"],\"core.v1.NodeSpec.podCIDRs\":[],\"core.v1.NodeStatus.addresses\":[\"type\"],\"core.v1.NodeStatus.conditions\":[\"type\"],\"core.v1.PodStatus.conditions\":[\"type\"],\"core.v1.ResourceStatus.resources\":[\"resourceID\"],\"core.v1.ContainerStatus.allocatedResourcesStatus\":[\"name\"],\"core.v1.ContainerStatus.volumeMounts\":[\"mountPath\"],\"core.v1.PodStatus.podIPs\":[\"ip\"],\"core.v1.PodStatus.resourceClaimStatuses\":[\"name\"],\"core.v1.ReplicationControllerStatus.conditions\":[\"type\"],\"core.v1.ServiceSpec.ports\":[\"port\",\"protocol\"],\"core.v1.ServiceStatus.conditions\":[\"type\"],\"core.v1.ServiceAccount.secrets\":[\"name\"],\"discovery.v1.Endpoint.addresses\":[],\"flowcontrol.v1.NonResourcePolicyRule.nonResourceURLs\":[],\"flowcontrol.v1.NonResourcePolicyRule.verbs\":[],\"flowcontrol.v1.ResourcePolicyRule.apiGroups\":[],\"flowcontrol.v1.ResourcePolicyRule.namespaces\":[],\"flowcontrol.v1.ResourcePolicyRule.resources\":[],\"flowcontrol.v1.ResourcePolicyRule.verbs\":[],\"flowcontrol.v1.FlowSchemaStatus.conditions\":[\"type\"],\"flowcontrol.v1.PriorityLevelConfigurationStatus.conditions\":[\"type\"],\"networking.v1.ServiceCIDRStatus.conditions\":[\"type\"],\"policy.v1.PodDisruptionBudgetStatus.conditions\":[\"type\"],\"resource.v1.AllocatedDeviceStatus.conditions\":[\"type\"],\"resource.v1.ResourceClaimStatus.devices\":[\"driver\",\"device\",\"pool\",\"shareID\"],\"resource.v1.ResourceClaimStatus.reservedFor\":[\"uid\"],\"storage.v1.CSIDriverSpec.volumeLifecycleModes\":[],\"storage.v1.CSINodeSpec.drivers\":[\"name\"],\"apiextensions.v1.JSONSchemaProps.x-kubernetes-validations\":[\"rule\"],\"apiextensions.v1.CustomResourceDefinitionStatus.conditions\":[\"type\"],\"apiregistration.v1.APIServiceStatus.conditions\":[\"type\"]},\"added\":{\"meta.v1.ManagedFieldsEntry.subresource\":22,\"admissionregistration.v1.MutatingWebhook.matchConditions\":26,\"admissionregistration.v1.ValidatingWebhook.matchConditions\":26,\"core.v1.PodAffinityTerm.namespaceSelector\":21,\"core.v1.PodAffinityTerm.matchLabelKeys\":26,\"core.v1.PodAffinityTerm.mismatchLabelKeys\":26,\"core.v1.EnvVarSource.fileKeyRef\":34,\"core.v1.HTTPGetAction.protocol\":37,\"core.v1.LifecycleHandler.sleep\":26,\"core.v1.Lifecycle.stopSignal\":33,\"core.v1.GRPCAction.mode\":37,\"core.v1.Probe.terminationGracePeriodSeconds\":21,\"core.v1.Probe.grpc\":23,\"core.v1.ResourceClaim.request\":31,\"core.v1.ResourceRequirements.claims\":26,\"core.v1.WindowsSecurityContextOptions.hostProcess\":22,\"core.v1.SecurityContext.seccompProfile\":19,\"core.v1.SecurityContext.appArmorProfile\":30,\"core.v1.VolumeMount.recursiveReadOnly\":30,\"core.v1.VolumeMount.bindMountOptions\":37,\"core.v1.Container.resizePolicy\":26,\"core.v1.Container.restartPolicy\":26,\"core.v1.Container.restartPolicyRules\":34,\"core.v1.EphemeralContainer.resizePolicy\":26,\"core.v1.EphemeralContainer.restartPolicy\":26,\"core.v1.EphemeralContainer.restartPolicyRules\":34,\"core.v1.PodResourceClaim.resourceClaimName\":31,\"core.v1.PodResourceClaim.resourceClaimTemplateName\":31,\"core.v1.PodSecurityContext.fsGroupChangePolicy\":18,\"core.v1.PodSecurityContext.seccompProfile\":19,\"core.v1.PodSecurityContext.appArmorProfile\":30,\"core.v1.PodSecurityContext.supplementalGroupsPolicy\":31,\"core.v1.PodSecurityContext.seLinuxChangePolicy\":32,\"core.v1.TopologySpreadConstraint.minDomains\":24,\"core.v1.TopologySpreadConstraint.matchLabelKeys\":25,\"core.v1.TopologySpreadConstraint.nodeAffinityPolicy\":25,\"core.v1.TopologySpreadConstraint.nodeTaintsPolicy\":25,\"core.v1.KeyToPath.user\":37,\"core.v1.ConfigMapVolumeSource.defaultUser\":37,\"core.v1.DownwardAPIVolumeFile.user\":37,\"core.v1.DownwardAPIVolumeSource.defaultUser\":37,\"core.v1.EmptyDirVolumeSource.mode\":37,\"core.v1.PersistentVolumeClaimSpec.dataSourceRef\":22,\"core.v1.PersistentVolumeClaimSpec.volumeAttributesClassName\":26,\"core.v1.ClusterTrustBundleProjection.user\":37,\"core.v1.PodCertificateProjection.userAnnotations\":35,\"core.v1.PodCertificateProjection.user\":37,\"core.v1.ServiceAccountTokenProjection.user\":37,\"core.v1.VolumeProjection.clusterTrustBundle\":26,\"core.v1.VolumeProjection.podCertificate\":34,\"core.v1.ProjectedVolumeSource.defaultUser\":37,\"core.v1.SecretVolumeSource.defaultUser\":37,\"core.v1.Volume.ephemeral\":19,\"core.v1.Volume.image\":31,\"core.v1.PodSpec.setHostnameAsFQDN\":19,\"core.v1.PodSpec.os\":23,\"core.v1.PodSpec.hostUsers\":25,\"core.v1.PodSpec.resourceClaims\":26,\"core.v1.PodSpec.schedulingGates\":26,\"core.v1.PodSpec.resources\":32,\"core.v1.PodSpec.hostnameOverride\":34,\"core.v1.PodSpec.schedulingGroup\":35,\"core.v1.PodSpec.evictionResponders\":37,\"core.v1.PodSpec.workloadRef\":37,\"apps.v1.RollingUpdateDaemonSet.maxSurge\":21,\"apps.v1.DeploymentStatus.terminatingReplicas\":33,\"apps.v1.ReplicaSetStatus.terminatingReplicas\":33,\"apps.v1.RollingUpdateStatefulSetStrategy.maxUnavailable\":24,\"core.v1.PersistentVolumeClaimStatus.allocatedResources\":23,\"core.v1.PersistentVolumeClaimStatus.resizeStatus\":23,\"core.v1.PersistentVolumeClaimStatus.allocatedResourceStatuses\":26,\"core.v1.PersistentVolumeClaimStatus.currentVolumeAttributesClassName\":26,\"core.v1.PersistentVolumeClaimStatus.modifyVolumeStatus\":26,\"core.v1.PersistentVolumeClaimStatus.healthStatus\":37,\"apps.v1.StatefulSetSpec.minReadySeconds\":22,\"apps.v1.StatefulSetSpec.persistentVolumeClaimRetentionPolicy\":23,\"apps.v1.StatefulSetSpec.ordinals\":26,\"apps.v1.StatefulSetStatus.availableReplicas\":22,\"authorization.v1.ResourceAttributes.fieldSelector\":31,\"authorization.v1.ResourceAttributes.labelSelector\":31,\"autoscaling.v2.HPAScalingRules.tolerance\":33,\"autoscaling.v2.HorizontalPodAutoscalerCondition.observedGeneration\":37,\"batch.v1.JobSpec.completionMode\":21,\"batch.v1.JobSpec.suspend\":21,\"batch.v1.JobSpec.podFailurePolicy\":25,\"batch.v1.JobSpec.backoffLimitPerIndex\":26,\"batch.v1.JobSpec.maxFailedIndexes\":26,\"batch.v1.JobSpec.podReplacementPolicy\":26,\"batch.v1.JobSpec.managedBy\":30,\"batch.v1.JobSpec.successPolicy\":30,\"batch.v1.JobSpec.scheduling\":37,\"batch.v1.CronJobSpec.timeZone\":24,\"batch.v1.JobStatus.completedIndexes\":21,\"batch.v1.JobStatus.uncountedTerminatedPods\":22,\"batch.v1.JobStatus.ready\":23,\"batch.v1.JobStatus.failedIndexes\":26,\"batch.v1.JobStatus.terminating\":26,\"certificates.v1.CertificateSigningRequestSpec.expirationSeconds\":22,\"coordination.v1.LeaseSpec.preferredHolder\":31,\"coordination.v1.LeaseSpec.strategy\":31,\"core.v1.ConfigMap.immutable\":18,\"core.v1.EndpointPort.appProtocol\":18,\"core.v1.NodeSpec.podPreemptionPolicy\":37,\"core.v1.NodeSystemInfo.swap\":33,\"core.v1.NodeSystemInfo.runningInUserNamespace\":37,\"core.v1.NodeRuntimeHandlerFeatures.userNamespaces\":31,\"core.v1.NodeStatus.runtimeHandlers\":30,\"core.v1.NodeStatus.features\":31,\"core.v1.NodeStatus.declaredFeatures\":35,\"core.v1.CSIPersistentVolumeSource.nodeExpandSecretRef\":25,\"core.v1.PersistentVolumeSpec.volumeAttributesClassName\":26,\"core.v1.PersistentVolumeStatus.lastPhaseTransitionTime\":26,\"core.v1.PodCondition.observedGeneration\":33,\"core.v1.ResourceHealth.message\":35,\"core.v1.VolumeMountStatus.volumeStatus\":35,\"core.v1.ContainerStatus.allocatedResources\":26,\"core.v1.ContainerStatus.resources\":26,\"core.v1.ContainerStatus.volumeMounts\":30,\"core.v1.ContainerStatus.allocatedResourcesStatus\":31,\"core.v1.ContainerStatus.user\":31,\"core.v1.ContainerStatus.stopSignal\":33,\"core.v1.PodStatus.hostIPs\":26,\"core.v1.PodStatus.resize\":26,\"core.v1.PodStatus.resourceClaimStatuses\":26,\"core.v1.PodStatus.observedGeneration\":33,\"core.v1.PodStatus.extendedResourceClaimStatus\":34,\"core.v1.PodStatus.allocatedResources\":35,\"core.v1.PodStatus.nodeAllocatableResourceClaimStatuses\":35,\"core.v1.PodStatus.resources\":35,\"core.v1.PodStatus.volumeHealth\":37,\"core.v1.Secret.immutable\":18,\"core.v1.ServicePort.appProtocol\":18,\"core.v1.ServiceSpec.allocateLoadBalancerNodePorts\":19,\"core.v1.ServiceSpec.clusterIPs\":19,\"core.v1.ServiceSpec.ipFamilies\":19,\"core.v1.ServiceSpec.ipFamilyPolicy\":19,\"core.v1.ServiceSpec.internalTrafficPolicy\":21,\"core.v1.ServiceSpec.loadBalancerClass\":21,\"core.v1.ServiceSpec.trafficDistribution\":30,\"core.v1.LoadBalancerIngress.ports\":19,\"core.v1.LoadBalancerIngress.ipMode\":26,\"core.v1.ServiceStatus.conditions\":19,\"discovery.v1.EndpointHints.forNodes\":33,\"networking.v1.NetworkPolicyPort.endPort\":21,\"networking.v1.NetworkPolicy.status\":24,\"policy.v1.PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy\":26,\"resource.v1.ExactDeviceRequest.derivedAttributes\":37,\"resource.v1.DeviceSubRequest.derivedAttributes\":37,\"resource.v1.DeviceRequestAllocationResult.skipNodeOperations\":37,\"resource.v1.DeviceAttribute.bools\":35,\"resource.v1.DeviceAttribute.ints\":35,\"resource.v1.DeviceAttribute.strings\":35,\"resource.v1.DeviceAttribute.versions\":35,\"resource.v1.DeviceCounterConsumption.compatibilityGroups\":37,\"resource.v1.Device.nodeAllocatableResourceMappings\":35,\"resource.v1.Device.nodeAllocatableResources\":37,\"resource.v1.ResourceSliceSpec.partitionTypeAttribute\":37,\"resource.v1.ResourceSliceSpec.skipNodeOperations\":37,\"storage.v1.CSIDriverSpec.fsGroupPolicy\":19,\"storage.v1.CSIDriverSpec.requiresRepublish\":19,\"storage.v1.CSIDriverSpec.storageCapacity\":19,\"storage.v1.CSIDriverSpec.tokenRequests\":19,\"storage.v1.CSIDriverSpec.seLinuxMount\":25,\"storage.v1.CSIDriverSpec.nodeAllocatableUpdatePeriodSeconds\":33,\"storage.v1.CSIDriverSpec.preventPodSchedulingIfMissing\":35,\"storage.v1.CSIDriverSpec.serviceAccountTokenInSecrets\":35,\"storage.v1.CSINode.status\":37,\"storage.v1.VolumeError.errorCode\":33,\"apiextensions.v1.ValidationRule.fieldPath\":26,\"apiextensions.v1.ValidationRule.messageExpression\":26,\"apiextensions.v1.ValidationRule.optionalOldSelf\":26,\"apiextensions.v1.ValidationRule.reason\":26,\"apiextensions.v1.JSONSchemaProps.x-kubernetes-validations\":23,\"apiextensions.v1.CustomResourceDefinitionVersion.deprecated\":19,\"apiextensions.v1.CustomResourceDefinitionVersion.deprecationWarning\":19,\"apiextensions.v1.CustomResourceDefinitionVersion.selectableFields\":30,\"apiextensions.v1.CustomResourceDefinitionCondition.observedGeneration\":35,\"apiextensions.v1.CustomResourceDefinitionStatus.observedGeneration\":35},\"removed\":{\"meta.v1.ObjectMeta.clusterName\":25,\"core.v1.PodResourceClaim.source\":31,\"core.v1.EphemeralVolumeSource.readOnly\":21,\"core.v1.PersistentVolumeClaimStatus.resizeStatus\":29,\"core.v1.EventSeries.state\":20,\"core.v1.ServiceSpec.ipFamily\":20,\"core.v1.ServiceSpec.topologyKeys\":22,\"networking.v1.NetworkPolicy.status\":29}}";
// src/apply/validate/duplicates.ts
const KEY_DEFAULTS = { protocol: "TCP" };
function duplicatesIn(list, path, { keys, defaults = {}, refusedBy }) {
	const seen = new Set();
	return list.flatMap((item, index) => {
		const values = keys.length === 0 ? [item] : keys.map((key) => require_format.valueAt(item, key) ?? defaults[key]);
		if (values.some((value) => value === void 0 || value === null)) return [];
		const identity = JSON.stringify(values);
		if (!seen.has(identity)) {
			seen.add(identity);
			return [];
		}
		const reason = `repeats the ${values.map((value, at) => `${keys[at] ?? "value"} ${require_format.quoteValue(value)}`).join(" and ")} of an earlier item`;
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
const table = require_format.once(() => JSON.parse(KUBE_TYPES));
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
	fieldsOf: (type) => table().types[type] ?? {},
	elementOf: (type) => /^[[{]/.test(type) ? {
		shape: type.slice(2),
		isList: type.startsWith("[")
	} : void 0
};
const rootTypeOf = (object) => table().roots[require_advice.apiOf(object)];
function decode(root, rootType, kube, wanted) {
	const { types, listKeys, added, removed } = table();
	const decoded = {
		errors: [],
		parts: []
	};
	const path = [];
	function wrongType(value, noun) {
		decoded.errors.push(refusal("type", path, value, `must be ${noun}`));
	}
	function unknown(value, reason, more) {
		decoded.errors.push({
			...refusal("unknown", path, value, reason),
			refusedBy: ["ssa", "put"],
			...more
		});
	}
	function visitField(value, type, id) {
		if (type === void 0) unknown(value, "is not a known field", {
			doubt: kube.minor > require_advice.newestKnownKube() ? `Kubernetes 1.${kube.minor} is newer than the bundled schemas, and may know it.` : void 0,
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
			...refusal("null", [...path, index], null, "may not be null"),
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
		} else if (require_format.isFields(value)) visitEntries(value, type);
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
// src/apply/validate/syntax.ts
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
const HOST = {
	accepts: (text) => DNS_SUBDOMAIN.accepts(text.replace(/^\*\./, "")),
	noun: "a lower-case DNS name, without scheme, port or path"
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
const RELATIVE_PATH = {
	accepts: (text) => !text.startsWith("/") && !text.split("/").includes(".."),
	noun: "a relative path without .."
};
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
function checkKeys(map, { accepts, noun }) {
	for (const key of map.keys.filter((key) => !accepts(key))) map.at(key).refuse(`has an invalid key: it must be ${noun}`, {
		value: void 0,
		related: key
	});
}
function checkLabels(labels) {
	checkKeys(labels, QUALIFIED_NAME);
	for (const key of labels.keys) labels.at(key).is(LABEL_VALUE);
}
function checkLabelsAndAnnotations(metadata) {
	checkLabels(metadata.at("labels"));
	const annotations = metadata.at("annotations");
	checkKeys(annotations, {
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
const SELECTOR_CHECKS = {
	"meta.v1.LabelSelector": (selector) => checkLabels(selector.at("matchLabels")),
	"meta.v1.LabelSelectorRequirement": (requirement) => {
		requirement.at("key").required().is(QUALIFIED_NAME);
		const { text: operator } = requirement.at("operator").required().oneOf("In", "NotIn", "Exists", "DoesNotExist");
		checkOperands(operator, requirement.at("values"));
	},
	"core.v1.NodeSelectorRequirement": (requirement) => {
		requirement.at("key").required().is(QUALIFIED_NAME);
		checkOperands(requirement.at("operator").required().oneOf("In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt").text, requirement.at("values"));
	}
};
function checkOperands(operator, values) {
	if (operator === "In" || operator === "NotIn") values.required(`is required with the operator ${operator}`);
	if ((operator === "Exists" || operator === "DoesNotExist") && values.isSet) values.refuse(`may not be set with the operator ${operator}`);
}
// src/apply/validate/config-checks.ts
const DATA_BYTES = 1048576;
const SECRET_KEYS = new Map([
	["kubernetes.io/tls", ["tls.crt", "tls.key"]],
	["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
	["kubernetes.io/ssh-auth", ["ssh-privatekey"]]
]);
function checkData(plain, encoded) {
	checkKeys(plain, DATA_KEY);
	checkKeys(encoded, DATA_KEY);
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
function checkClaim(claim) {
	const modes = claim.at("spec", "accessModes").required();
	for (const mode of modes.items) mode.oneOf("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod");
	const size = claim.at("spec", "resources", "requests", "storage").required();
	if ((parseQuantity(size.value) ?? 1n) <= 0n) size.refuse("must be more than 0");
	claim.at("spec", "volumeMode").oneOf("Filesystem", "Block");
}
function checkBinding(binding, roleKinds) {
	const role = binding.at("roleRef").required();
	if (role.isSet) {
		role.at("apiGroup").oneOf("rbac.authorization.k8s.io");
		role.at("name").required();
		role.at("kind").required().oneOf(...roleKinds);
	}
	for (const subject of binding.at("subjects").items) {
		subject.at("name").required();
		if (subject.at("kind").required().oneOf("ServiceAccount", "User", "Group").text !== "ServiceAccount") continue;
		if (subject.at("apiGroup").isSet) subject.at("apiGroup").refuse("must be empty for a ServiceAccount");
		if (!roleKinds.includes("Role")) subject.at("namespace").required("is required in a ClusterRoleBinding");
	}
}
function checkWebhook(webhook) {
	webhook.at("name").required();
	webhook.at("admissionReviewVersions").required();
	webhook.at("sideEffects").required().oneOf("None", "NoneOnDryRun");
	webhook.at("failurePolicy").oneOf("Ignore", "Fail");
	webhook.at("timeoutSeconds").between(1, 30);
	webhook.at("clientConfig").required().exactlyOneOf(["service", "url"]);
}
function checkDefinition(crd) {
	const spec = crd.at("spec");
	const [plural, group] = [spec.at("names", "plural").required(), spec.at("group").required()];
	const name = `${plural.text}.${group.text}`;
	if (plural.isSet && group.isSet && crd.at("metadata", "name").text !== name) crd.at("metadata", "name").refuse(`must be the plural and the group, ${require_format.quote(name)}`);
	spec.at("names", "kind").required();
	spec.at("scope").required().oneOf("Namespaced", "Cluster");
	const versions = spec.at("versions").required();
	for (const version of versions.items) version.at("schema", "openAPIV3Schema").required();
	if (versions.isSet && versions.items.filter((version) => version.at("storage").value === true).length !== 1) versions.refuse("needs exactly one version with storage: true", {
		kind: "missing",
		value: void 0
	});
}
const CONFIG_CHECKS = {
	"core.v1.ConfigMap": (map) => checkData(map.at("data"), map.at("binaryData")),
	"core.v1.Secret": checkSecret,
	"core.v1.PersistentVolumeClaim": checkClaim,
	"storage.v1.StorageClass": (storageClass) => {
		storageClass.at("provisioner").required();
		storageClass.at("reclaimPolicy").oneOf("Delete", "Retain");
		storageClass.at("volumeBindingMode").oneOf("Immediate", "WaitForFirstConsumer");
	},
	"rbac.v1.RoleBinding": (binding) => checkBinding(binding, ["Role", "ClusterRole"]),
	"rbac.v1.ClusterRoleBinding": (binding) => checkBinding(binding, ["ClusterRole"]),
	"rbac.v1.PolicyRule": (rule) => {
		rule.at("verbs").required();
		if (rule.at("nonResourceURLs").isSet) return;
		rule.at("apiGroups").required();
		rule.at("resources").required();
	},
	"admissionregistration.v1.MutatingWebhook": checkWebhook,
	"admissionregistration.v1.ValidatingWebhook": checkWebhook,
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
		accepts: require_format.isFields,
		noun: "a map"
	}],
	["either", {
		accepts: (value) => typeof value === "string" || Number.isInteger(value),
		noun: "an integer or a string"
	}]
]);
const FORMATS = new Map([
	["date-time", (text) => /^\d{4}-\d\d-\d\dt\d\d:/i.test(text)],
	["date", (text) => /^\d{4}-\d\d-\d\d$/.test(text)],
	["ipv4", (text) => /(^|:)\d+\.\d+\.\d+\.\d+$/.test(text)],
	["ipv6", (text) => (0, node_net.isIP)(text) === 6 || /^[\da-f]*:[\da-f:.]+$/i.test(text)],
	["cidr", (text) => /^[\da-f.:]+\/\d+$/i.test(text)]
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
	if (FORMATS.get(format)?.(text) === false) return `must have the format ${format}`;
	return typeof pattern === "string" && engine("pattern")?.matchesPattern(pattern, text) === false ? `must match ${require_format.quote(pattern)}` : void 0;
}
function valueReason(value, schema) {
	const allowed = Array.isArray(schema.enum) ? schema.enum : [];
	if (allowed.length > 0 && !allowed.some((each) => each === value || (0, node_util.isDeepStrictEqual)(each, value))) return `must be one of ${require_format.quoteValue(allowed)}`;
	if (typeof value === "string") return stringReason(value, schema);
	if (typeof value === "number") return numberReason(value, schema);
	if (Array.isArray(value)) return boundReason(value.length, schema.minItems, schema.maxItems, "item");
	if (require_format.isFields(value)) return boundReason(Object.keys(value).length, schema.minProperties, schema.maxProperties, "key");
}
const presenceOnly = (branch) => Object.keys(branch).length === 1 ? stringsIn(branch.required) : [];
function choiceFaults(value, branches, path, exclusive) {
	const passed = branches.map((branch) => constraintFaults(value, branch, path)).filter((errors) => errors.length === 0).length;
	const choices = branches.map((branch) => presenceOnly(branch).join(" with "));
	const isPlain = choices.every(Boolean);
	if (passed === 1 || passed > 1 && !(exclusive && isPlain)) return [];
	const reason = isPlain ? `needs ${exclusive ? "exactly " : ""}one of ${require_format.quote(choices.join(", "))}` : "has none of the forms that its CRD allows";
	return [refusal(passed === 0 && require_format.isFields(value) ? "missing" : "value", path, value, reason)];
}
function listFaults(list, schema, path, visit) {
	const items = asSchema(schema.items);
	const errors = items ? list.flatMap((item, index) => constraintFaults(item, items, [...path, index], visit)) : [];
	const type = schema["x-kubernetes-list-type"];
	const keys = stringsIn(schema["x-kubernetes-list-map-keys"]);
	return type === "set" || type === "map" && keys.length > 0 ? [...errors, ...duplicatesIn(list, path, {
		keys,
		refusedBy: EVERY_METHOD
	})] : errors;
}
function identityFaults(resource, path) {
	return ["apiVersion", "kind"].filter((key) => !require_format.textAt(resource, key)).map((key) => refusal("missing", [...path, key], void 0, "is required, as a string"));
}
function fieldFaults(fields, schema, path, visit) {
	const missing = stringsIn(schema.required).filter((key) => !Object.hasOwn(fields, key));
	return [
		...schema["x-kubernetes-embedded-resource"] === true ? identityFaults(fields, path) : [],
		...missing.map((key) => refusal("missing", [...path, key], void 0, "is required")),
		...Object.keys(fields).flatMap((key) => {
			const child = childOf(schema, key);
			return child && fields[key] !== null ? constraintFaults(fields[key], child, [...path, key], visit) : [];
		})
	];
}
function constraintFaults(value, schema, path, visit) {
	if (value === null && (schema.nullable === true || schema.type === void 0)) return [];
	const type = TYPES.get(schema["x-kubernetes-int-or-string"] === true ? "either" : schema.type);
	if (type && !type.accepts(value)) return [refusal("type", path, value, `must be ${type.noun}`)];
	visit?.(value, schema, path);
	const reason = valueReason(value, schema);
	const errors = reason ? [refusal("value", path, value, reason)] : [];
	if (Array.isArray(value)) errors.push(...listFaults(value, schema, path, visit));
	if (require_format.isFields(value)) errors.push(...fieldFaults(value, schema, path, visit));
	if (errors.length > 0) return errors;
	const [anyOf, oneOf] = [schemasIn(schema.anyOf), schemasIn(schema.oneOf)];
	return [
		...schemasIn(schema.allOf).flatMap((branch) => constraintFaults(value, branch, path)),
		...anyOf.length > 0 ? choiceFaults(value, anyOf, path, false) : [],
		...oneOf.length > 0 ? choiceFaults(value, oneOf, path, true) : []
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
		return new Field(require_format.valueAt(this.value, ...keys), [...this.path, ...keys], this.#errors);
	}
	get items() {
		return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
	}
	get keys() {
		return require_format.isFields(this.value) ? Object.keys(this.value) : [];
	}
	get text() {
		return typeof this.value === "string" ? this.value : "";
	}
	get isSet() {
		return this.value !== void 0 && this.value !== "" && !(Array.isArray(this.value) && this.value.length === 0);
	}
	refuse(reason, more = {}) {
		this.#errors.push({
			...refusal("value", this.path, this.value, reason),
			...more
		});
	}
	required(reason = "is required") {
		if (!this.isSet) this.refuse(reason, { kind: "missing" });
		return this;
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
	between(least, most) {
		if (typeof this.value === "number" && (this.value < least || this.value > most)) this.refuse(`must be between ${least} and ${most}`);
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
			...refusal("unknown", path, value, "is not a known field"),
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
		return require_format.isFields(value) && holdsFields && !schema["x-kubernetes-int-or-string"] ? visitFields(value, schema, path, belowOpen) : value;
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
				...refusal("null", at, null, "may not be null"),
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
// src/apply/validate/custom.ts
function rulesOf(value, schema, path) {
	return schemasIn(schema["x-kubernetes-validations"]).flatMap((validation) => {
		const rule = require_format.textAt(validation, "rule");
		if (!rule || rule.includes("oldSelf") || path.length === 0 && rule.includes("status")) return [];
		return [{
			rule,
			value,
			schema,
			path,
			message: require_format.textAt(validation, "message") ?? rule
		}];
	});
}
function ruleError({ path, value, message }) {
	return refusal(require_format.isFields(value) ? "missing" : "value", path, value, `breaks a rule of its CRD: ${require_format.quote(message)}`);
}
function customErrors(object, definition, kube) {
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
	const errors = constraintFaults(pruned.stored, schema, [], (value, node, path) => {
		if (node["x-kubernetes-validations"] && !isDiscarded(path)) rules.push(...rulesOf(value, node, path));
	}).filter(({ path }) => !isDiscarded(path));
	if (errors.length === 0 && rules.length > 0) errors.push(...(engine("cel")?.failingRules(rules, schema) ?? []).map(ruleError));
	return [
		...metadata,
		...pruned.errors.filter(({ kind, path }) => kind === "unknown" || !isDiscarded(path)),
		...errors.map((error) => ({
			...error,
			ratchets: error.kind === "value" || error.kind === "missing"
		}))
	];
}
// src/apply/validate/container-checks.ts
const PROTOCOLS = [
	"TCP",
	"UDP",
	"SCTP"
];
const LAST_PORT = 65535;
const POD_FIELD = {
	accepts: (path) => /^metadata\.(name|namespace|uid|(labels|annotations)\['.*'\])$/.test(path) || /^(spec\.(nodeName|serviceAccountName|host)|status\.(host|pod)IPs?)$/.test(path),
	noun: "a field that a pod exposes to its environment, such as metadata.name, spec.nodeName or status.podIP"
};
function checkPortOrName(port) {
	if (/^\d+$/.test(port.text)) port.refuse("must be a number without quotes, as a string here is a port's name");
	else port.is(PORT_NAME).between(1, LAST_PORT);
}
function checkContainer(container) {
	container.at("name").required().is(DNS_LABEL);
	container.at("image").required();
	container.at("imagePullPolicy").oneOf("Always", "IfNotPresent", "Never");
	container.at("terminationMessagePolicy").oneOf("File", "FallbackToLogsOnError");
	requireUnique(container.at("ports").items.map((port) => port.at("name")));
	container.at("volumeMounts").requireDistinct(["mountPath"]);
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
		const [requested, allowed] = [inThousandths(request), inThousandths(limit)];
		if (requested && resources.at("limits").keys.includes(name) && !limit.isSet) limit.refuse("counts as 0, and so is below the request", {
			value: null,
			refusedBy: ["ssa", "put"]
		});
		if (requested !== void 0 && allowed !== void 0 && allowed >= 0n && requested > allowed) request.refuse(`may not exceed the limit of ${require_format.quoteValue(limit.value)}`);
	}
}
function inThousandths({ value }) {
	const nanos = parseQuantity(value);
	return nanos === void 0 || nanos < 0n ? nanos : (nanos + 999999n) / 1000000n;
}
function checkKeySelector(selector) {
	selector.at("name").required().is(DNS_SUBDOMAIN);
	selector.at("key").required().is(DATA_KEY);
}
function checkIds(context) {
	for (const id of [
		"runAsUser",
		"runAsGroup",
		"fsGroup"
	]) context.at(id).between(0, 2 ** 31 - 1);
}
const CONTAINER_CHECKS = {
	"core.v1.Container": checkContainer,
	"core.v1.ContainerPort": (port) => {
		port.at("name").is(PORT_NAME);
		port.at("containerPort").required().between(1, LAST_PORT);
		port.at("hostPort").between(0, LAST_PORT);
		port.at("protocol").oneOf(...PROTOCOLS);
	},
	"core.v1.EnvVar": (variable) => {
		variable.at("name").required().is({
			accepts: (name) => /^[ -<>-~]+$/.test(name),
			noun: "printable ASCII without ="
		});
		variable.atMostOneOf(["value", "valueFrom"]);
	},
	"core.v1.EnvVarSource": (source) => {
		source.exactlyOneOf([
			"fieldRef",
			"resourceFieldRef",
			"configMapKeyRef",
			"secretKeyRef",
			"fileKeyRef"
		]);
		source.at("fieldRef", "fieldPath").is(POD_FIELD);
	},
	"core.v1.EnvFromSource": (source) => {
		source.exactlyOneOf(["configMapRef", "secretRef"]);
	},
	"core.v1.ConfigMapEnvSource": (source) => source.at("name").required(),
	"core.v1.SecretEnvSource": (source) => source.at("name").required(),
	"core.v1.ConfigMapKeySelector": checkKeySelector,
	"core.v1.SecretKeySelector": checkKeySelector,
	"core.v1.ObjectFieldSelector": (selector) => selector.at("fieldPath").required(),
	"core.v1.Probe": (probe) => {
		probe.exactlyOneOf([
			"exec",
			"httpGet",
			"tcpSocket",
			"grpc"
		]);
		for (const key of [
			"initialDelaySeconds",
			"timeoutSeconds",
			"periodSeconds",
			"successThreshold",
			"failureThreshold"
		]) probe.at(key).atLeast(0);
	},
	"core.v1.LifecycleHandler": (handler) => handler.exactlyOneOf([
		"exec",
		"httpGet",
		"tcpSocket",
		"sleep"
	]),
	"core.v1.ExecAction": (action) => action.at("command").required(),
	"core.v1.HTTPGetAction": (action) => {
		checkPortOrName(action.at("port").required());
		action.at("scheme").oneOf("HTTP", "HTTPS");
	},
	"core.v1.TCPSocketAction": (action) => checkPortOrName(action.at("port").required()),
	"core.v1.GRPCAction": (action) => action.at("port").required().between(1, LAST_PORT),
	"core.v1.VolumeMount": (mount) => {
		mount.at("name").required();
		mount.at("mountPath").required();
		mount.at("subPath").is(RELATIVE_PATH);
		mount.at("mountPropagation").oneOf("None", "HostToContainer", "Bidirectional");
		mount.atMostOneOf(["subPath", "subPathExpr"]);
	},
	"core.v1.PodSecurityContext": (context) => {
		checkIds(context);
		context.at("fsGroupChangePolicy").oneOf("OnRootMismatch", "Always");
	},
	"core.v1.SecurityContext": (context) => {
		checkIds(context);
		if (context.at("privileged").value === true && context.at("allowPrivilegeEscalation").value === false) context.at("privileged").refuse("contradicts allowPrivilegeEscalation: false");
	},
	"core.v1.SeccompProfile": (profile) => profile.at("type").required().oneOf("Localhost", "RuntimeDefault", "Unconfined")
};
// src/apply/validate/network-checks.ts
function checkService(service) {
	const spec = service.at("spec");
	const type = spec.at("type").oneOf("ClusterIP", "NodePort", "LoadBalancer", "ExternalName").text || "ClusterIP";
	const isHeadless = spec.at("clusterIP").text === "None" || spec.at("clusterIPs", 0).text === "None";
	const ports = spec.at("ports");
	if (type === "ExternalName") spec.at("externalName").required("is required with the type ExternalName");
	else if (!isHeadless) ports.required();
	if (spec.at("clusterIP").text === "None" && (type === "NodePort" || type === "LoadBalancer")) spec.at("type").refuse("is not allowed for a headless Service");
	spec.at("sessionAffinity").oneOf("None", "ClientIP");
	spec.at("externalTrafficPolicy").oneOf("Cluster", "Local");
	spec.at("internalTrafficPolicy").oneOf("Cluster", "Local");
	spec.at("ipFamilyPolicy").oneOf("SingleStack", "PreferDualStack", "RequireDualStack");
	checkLabels(spec.at("selector"));
	const names = ports.items.map((port) => port.at("name"));
	requireUnique(names);
	if (names.length > 1) for (const name of names) name.required("is required when a Service has several ports");
	ports.requireDistinct(["port", "protocol"]);
	if (type === "ClusterIP") checkInternalService(spec);
}
function checkInternalService(spec) {
	const reason = "may not be set on a Service of type ClusterIP";
	for (const nodePort of spec.at("ports").items.map((port) => port.at("nodePort"))) if (nodePort.value) nodePort.refuse(reason, { ratchets: true });
	const policy = spec.at("externalTrafficPolicy");
	if (policy.isSet && !spec.at("externalIPs").isSet) policy.refuse(reason, { ratchets: true });
}
function checkIngressPath(path) {
	const type = path.at("pathType").required().oneOf("Exact", "Prefix", "ImplementationSpecific").text;
	if (type === "Exact" || type === "Prefix") path.at("path").required();
	path.at("path").is({
		accepts: (text) => text.startsWith("/"),
		noun: "an absolute path"
	});
	path.at("backend").required();
}
const NETWORK_CHECKS = {
	"core.v1.Service": checkService,
	"core.v1.ServicePort": (port) => {
		port.at("name").is(DNS_LABEL);
		port.at("port").required().between(1, LAST_PORT);
		port.at("protocol").oneOf(...PROTOCOLS);
		port.at("nodePort").between(0, LAST_PORT);
		if (port.at("targetPort").value !== 0) checkPortOrName(port.at("targetPort"));
	},
	"networking.v1.Ingress": (ingress) => ingress.at("spec").required(),
	"networking.v1.IngressSpec": (spec) => {
		if (!spec.at("defaultBackend").isSet) spec.at("rules").required("is required without a defaultBackend");
		spec.at("ingressClassName").is(DNS_SUBDOMAIN);
	},
	"networking.v1.IngressRule": (rule) => rule.at("host").is(HOST),
	"networking.v1.IngressTLS": (tls) => {
		for (const host of tls.at("hosts").items) host.required("may not be empty").is(HOST);
	},
	"networking.v1.HTTPIngressRuleValue": (http) => http.at("paths").required(),
	"networking.v1.HTTPIngressPath": checkIngressPath,
	"networking.v1.IngressBackend": (backend) => backend.exactlyOneOf(["service", "resource"]),
	"networking.v1.IngressServiceBackend": (service) => {
		service.at("name").required().is(DNS_LABEL);
		const port = service.at("port").required();
		port.at("name").is(PORT_NAME);
		if (port.at("number").value !== 0) port.exactlyOneOf(["name", "number"]).at("number").between(1, LAST_PORT);
	},
	"networking.v1.NetworkPolicySpec": (spec) => {
		for (const type of spec.at("policyTypes").items) type.oneOf("Ingress", "Egress");
	},
	"networking.v1.NetworkPolicyPort": (port) => {
		port.at("protocol").oneOf(...PROTOCOLS);
		checkPortOrName(port.at("port"));
	},
	"networking.v1.NetworkPolicyPeer": (peer) => {
		if (peer.at("podSelector").isSet) peer.atMostOneOf(["podSelector", "ipBlock"]);
		else peer.exactlyOneOf([
			"namespaceSelector",
			"ipBlock",
			"podSelector"
		]);
	},
	"networking.v1.IPBlock": (block) => {
		block.at("cidr").required().is({
			accepts: (text) => /^[\da-f.:]+\/\d+$/i.test(text),
			noun: "an address range, such as 10.0.0.0/8"
		});
	}
};
// src/apply/validate/pod-checks.ts
const VOLUME_SOURCES = [...[
	"configMap",
	"secret",
	"emptyDir",
	"hostPath",
	"persistentVolumeClaim",
	"projected",
	"downwardAPI"
], ...[
	"nfs",
	"iscsi",
	"csi",
	"ephemeral"
]];
const containersOf = (pod) => [...pod.at("containers").items, ...pod.at("initContainers").items];
function checkMounts(pod, claims = []) {
	const volumes = pod.at("volumes").items.map((volume) => volume.at("name").text);
	if (!volumes.every(DNS_LABEL.accepts)) return;
	const known = [...volumes, ...claims];
	for (const name of containersOf(pod).flatMap((each) => each.at("volumeMounts").items.map((m) => m.at("name")))) if (name.isSet && !known.includes(name.text)) name.refuse("names no volume of the pod", { related: known });
}
function checkPod(pod) {
	pod.at("containers").required();
	requireUnique(containersOf(pod).map((container) => container.at("name")));
	requireUnique(pod.at("volumes").items.map((volume) => volume.at("name")));
	pod.at("dnsPolicy").oneOf("ClusterFirst", "ClusterFirstWithHostNet", "Default", "None");
	if (pod.at("dnsPolicy").text === "None") pod.at("dnsConfig").required("is required with dnsPolicy None");
	for (const key of [
		"serviceAccountName",
		"priorityClassName",
		"runtimeClassName"
	]) pod.at(key).is(DNS_SUBDOMAIN);
	for (const key of ["hostname", "subdomain"]) pod.at(key).is(DNS_LABEL);
	checkLabels(pod.at("nodeSelector"));
	pod.at("topologySpreadConstraints").requireDistinct(["topologyKey", "whenUnsatisfiable"]);
}
function checkToleration(toleration) {
	const operator = toleration.at("operator");
	if (operator.text !== "Lt" && operator.text !== "Gt") operator.oneOf("Equal", "Exists");
	toleration.at("key").is(QUALIFIED_NAME);
	toleration.at("effect").oneOf("NoSchedule", "PreferNoSchedule", "NoExecute");
	if (operator.text === "Exists" && toleration.at("value").isSet) toleration.at("value").refuse("must be empty with the operator Exists");
	if (operator.text === "" || operator.text === "Equal") toleration.at("key").required("is required unless the operator is Exists");
	if (toleration.at("tolerationSeconds").isSet && toleration.at("effect").text !== "NoExecute") toleration.at("tolerationSeconds").refuse("needs the effect NoExecute");
}
function checkMode(mode) {
	if (typeof mode.value === "number" && (mode.value < 0 || mode.value > 511)) mode.refuse("must be between 0 and 0777 in octal, which is 511");
}
const checkWeight = (term) => term.at("weight").required().between(1, 100);
const POD_CHECKS = {
	...CONTAINER_CHECKS,
	"core.v1.PodTemplateSpec": (template) => checkLabelsAndAnnotations(template.at("metadata")),
	"core.v1.PodSpec": checkPod,
	"core.v1.Toleration": checkToleration,
	"core.v1.HostAlias": (alias) => alias.at("ip").required(),
	"core.v1.PodAffinityTerm": (term) => term.at("topologyKey").required(),
	"core.v1.WeightedPodAffinityTerm": checkWeight,
	"core.v1.PreferredSchedulingTerm": checkWeight,
	"core.v1.TopologySpreadConstraint": (constraint) => {
		constraint.at("maxSkew").required().atLeast(1);
		constraint.at("topologyKey").required();
		constraint.at("whenUnsatisfiable").required().oneOf("DoNotSchedule", "ScheduleAnyway");
	},
	"core.v1.Volume": (volume) => {
		volume.at("name").required().is(DNS_LABEL);
		volume.atMostOneOf(VOLUME_SOURCES);
	},
	"core.v1.ConfigMapVolumeSource": (source) => {
		source.at("name").required();
		checkMode(source.at("defaultMode"));
	},
	"core.v1.SecretVolumeSource": (source) => {
		source.at("secretName").required();
		checkMode(source.at("defaultMode"));
	},
	"core.v1.KeyToPath": (item) => {
		item.at("key").required();
		item.at("path").required().is(RELATIVE_PATH);
		checkMode(item.at("mode"));
	},
	"core.v1.PersistentVolumeClaimVolumeSource": (source) => source.at("claimName").required(),
	"core.v1.HostPathVolumeSource": (source) => source.at("path").required()
};
// src/apply/validate/workload-checks.ts
const CRON_JOB_NAME_LENGTH = 52;
const JOB_NAME_LENGTH = 63;
function matches(expression, labels) {
	const key = expression.at("key").text;
	const isPresent = labels.keys.includes(key);
	const isListed = isPresent && expression.at("values").items.some(({ text }) => text === labels.at(key).text);
	return new Map(Object.entries({
		In: isListed,
		NotIn: !isListed,
		Exists: isPresent,
		DoesNotExist: !isPresent
	})).get(expression.at("operator").text) ?? true;
}
function checkSelector(spec) {
	const selector = spec.at("selector").required();
	const [wanted, expressions] = [selector.at("matchLabels"), selector.at("matchExpressions")];
	if (selector.isSet && wanted.keys.length === 0 && !expressions.isSet) selector.refuse("may not be empty", { kind: "missing" });
	const labels = spec.at("template", "metadata", "labels");
	const related = [selector.value, labels.value];
	const missed = wanted.keys.find((key) => wanted.at(key).isSet && wanted.at(key).text !== labels.at(key).text);
	if (missed !== void 0) {
		const reason = `must match the selector, which asks for ${require_format.quote(`${missed}=${wanted.at(missed).text}`)}`;
		labels.at(missed).refuse(reason, {
			related,
			kind: labels.at(missed).isSet ? "value" : "missing"
		});
		return;
	}
	expressions.items.find((expression) => !matches(expression, labels))?.refuse("does not match the labels of the pod template", { related });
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
function checkIntOrPercent(amount) {
	amount.atLeast(0).is({
		accepts: (text) => /^\d+%$/.test(text),
		noun: "a number without quotes, or a percentage"
	});
}
const isZero$1 = ({ value }) => value === 0 || value === "0%";
function checkDeploymentStrategy(strategy) {
	const rolling = strategy.at("rollingUpdate");
	if (strategy.at("type").oneOf("RollingUpdate", "Recreate").text === "Recreate" && rolling.isSet) {
		rolling.refuse("may not be set when the strategy's type is Recreate");
		return;
	}
	for (const key of ["maxSurge", "maxUnavailable"]) checkIntOrPercent(rolling.at(key));
	if (isZero$1(rolling.at("maxSurge")) && isZero$1(rolling.at("maxUnavailable"))) rolling.at("maxUnavailable").refuse("may not be 0 when maxSurge is 0");
}
function checkJobSpec(spec) {
	for (const key of [
		"parallelism",
		"completions",
		"backoffLimit",
		"ttlSecondsAfterFinished"
	]) spec.at(key).atLeast(0);
	spec.at("completionMode").oneOf("NonIndexed", "Indexed");
	const pod = spec.at("template", "spec").required();
	if (!pod.isSet) return;
	pod.at("restartPolicy").required("is required in a Job: OnFailure or Never").oneOf("OnFailure", "Never");
	checkMounts(pod);
}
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
function checkNameLength(object, most) {
	const name = object.at("metadata", "name");
	if (name.text.length > most) name.refuse(`may have at most ${most} characters`);
}
function checkAutoscaler(spec) {
	spec.at("scaleTargetRef", "kind").required();
	spec.at("scaleTargetRef", "name").required();
	const [least, most] = [spec.at("minReplicas"), spec.at("maxReplicas").required().atLeast(1)];
	if (Number(most.value) >= 1 && Number(least.value) > Number(most.value)) least.refuse("may not exceed maxReplicas");
}
const WORKLOAD_CHECKS = {
	"apps.v1.Deployment": checkController,
	"apps.v1.DaemonSet": checkController,
	"apps.v1.ReplicaSet": checkController,
	"apps.v1.StatefulSet": checkController,
	"apps.v1.DeploymentStrategy": checkDeploymentStrategy,
	"apps.v1.DaemonSetUpdateStrategy": (strategy) => strategy.at("type").oneOf("RollingUpdate", "OnDelete"),
	"apps.v1.StatefulSetSpec": (spec, kube) => {
		spec.at("podManagementPolicy").oneOf("OrderedReady", "Parallel");
		const [type, rolling] = [spec.at("updateStrategy", "type"), spec.at("updateStrategy", "rollingUpdate")];
		if (kube.minor <= 36 || type.text !== "Recreate") type.oneOf("RollingUpdate", "OnDelete");
		if (type.text === "OnDelete" && rolling.isSet) rolling.refuse("may not be set when the strategy's type is OnDelete");
	},
	"core.v1.Pod": (pod) => {
		pod.at("spec").required().at("restartPolicy").oneOf("Always", "OnFailure", "Never");
		checkMounts(pod.at("spec"));
	},
	"batch.v1.JobSpec": checkJobSpec,
	"batch.v1.Job": (job) => {
		job.at("spec").required();
		if (job.at("spec", "manualSelector").value !== true) checkNameLength(job, JOB_NAME_LENGTH);
	},
	"batch.v1.CronJob": (job) => {
		checkNameLength(job, CRON_JOB_NAME_LENGTH);
		job.at("spec").required();
	},
	"batch.v1.CronJobSpec": (spec) => {
		spec.at("schedule").required().is({
			accepts: isSchedule,
			noun: "a cron schedule of five fields, with weekdays from 0 to 6"
		});
		spec.at("concurrencyPolicy").oneOf("Allow", "Forbid", "Replace");
		spec.at("jobTemplate", "spec").required();
	},
	"policy.v1.PodDisruptionBudgetSpec": (spec) => {
		spec.atMostOneOf(["minAvailable", "maxUnavailable"]);
		for (const key of ["minAvailable", "maxUnavailable"]) checkIntOrPercent(spec.at(key));
	},
	"autoscaling.v1.HorizontalPodAutoscalerSpec": checkAutoscaler,
	"autoscaling.v2.HorizontalPodAutoscalerSpec": checkAutoscaler
};
// src/apply/validate/validate.ts
const CHECKS = {
	...SELECTOR_CHECKS,
	...POD_CHECKS,
	...WORKLOAD_CHECKS,
	...NETWORK_CHECKS,
	...CONFIG_CHECKS
};
const fluxSchemas = require_format.once(() => JSON.parse(FLUX_SCHEMAS));
function doubtAboutPods(error, object, kube) {
	if (object.kind !== "StatefulSet") return error;
	const { path } = error;
	const inClaims = path[1] === "volumeClaimTemplates";
	const inPod = startsWith(path, [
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
function builtInErrors(object, type, kube) {
	const { errors, parts } = decode(object, type, kube, (part) => part in CHECKS);
	if (errors.some(({ kind }) => kind === "type")) return errors;
	const invalid = [];
	const name = builtInNameSyntax(object.kind, kube);
	checkMetadata(new Field(object.metadata, ["metadata"], invalid), name, require_advice.isNamespaced(object, []) === true);
	for (const part of parts) if (part.path[0] !== "status") CHECKS[part.type]?.(new Field(part.value, part.path, invalid), kube);
	return [...errors, ...invalid.map((error) => doubtAboutPods(error, object, kube))];
}
function definitionIn(crd, object) {
	const name = object.apiVersion.split("/")[1];
	const version = require_format.listAt(crd, "spec", "versions").find((entry) => require_format.textAt(entry, "name") === name);
	const schema = asSchema(require_format.valueAt(version, "schema", "openAPIV3Schema"));
	if (!schema || require_format.valueAt(crd, "spec", "preserveUnknownFields") === true) return [];
	return [{
		schema,
		statusIsSubresource: require_format.valueAt(version, "subresources", "status") !== void 0,
		namespaced: require_format.textAt(crd, "spec", "scope") !== "Cluster"
	}];
}
function fluxErrors(object, { flux, kube }) {
	const index = require_advice.fluxKinds(flux.minor)[require_advice.apiOf(object)];
	const schema = index === void 0 ? void 0 : fluxSchemas()[index];
	if (!schema) return [];
	const errors = customErrors(object, {
		schema,
		namespaced: true,
		statusIsSubresource: true
	}, kube);
	const isNewer = flux.minor > Math.max(...require_advice.knownFluxMinors());
	if (require_advice.knownFluxMinors().includes(flux.minor)) return errors;
	const isSure = ({ kind, path }) => kind === "type" || path[0] === "metadata" || kind === "unknown" && !isNewer;
	const doubt = `The schemas of Flux 2.${flux.minor} are not bundled, and may allow it.`;
	return errors.map((error) => isSure(error) ? error : {
		...error,
		doubt
	});
}
function fieldErrorsOf(object, crds, platform) {
	const type = rootTypeOf(object);
	if (type) return builtInErrors(object, type, platform.kube);
	const defining = crds.filter((crd) => require_advice.definesKindOf(crd, object));
	if (defining.length === 0) return fluxErrors(object, platform);
	return defining.flatMap((crd) => definitionIn(crd, object)).map((definition) => customErrors(object, definition, platform.kube)).sort((a, b) => a.length - b.length)[0] ?? [];
}
// src/rules/sent-objects.ts
function describeObject(object) {
	const { kind, namespace, name } = require_format.idOf(object);
	return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}
function cannotApply(subject) {
	if (subject.kind === "HelmRelease") return `Flux cannot ${applyMethod(subject).action} this release`;
	return subject.kind === "FluxInstance" ? "The operator cannot apply this instance" : "Flux cannot apply this change";
}
function crdPolicy(subject) {
	const { action } = applyMethod(subject);
	const skips = require_format.valueAt(subject.owner, "spec", action, "skipCRDs") === true;
	return require_format.textAt(subject.owner, "spec", action, "crds") ?? (skips ? "Skip" : "Create");
}
function send(subject, manifest, replaceBy) {
	const { method, helm3, action } = applyMethod(subject);
	if (method === "ssa") {
		const strictBy = subject.kind === "HelmRelease" ? [
			"spec",
			action,
			"serverSideApply"
		] : void 0;
		return {
			...manifest,
			methods: ["ssa"],
			strictBy
		};
	}
	const mayBeReplaced = replaceBy && !helm3 && action === "upgrade" && !require_advice.isHook(manifest.object);
	const isReplaced = mayBeReplaced && existsInCluster(subject, manifest.object);
	const baseIsLost = subject.history === "existing" && !subject.base;
	const clientSide = isReplaced ? ["put"] : mayBeReplaced && baseIsLost ? ["put", "csa"] : ["csa"];
	const methods = method === "undetermined" ? ["ssa", ...clientSide] : clientSide;
	return {
		...manifest,
		methods,
		strictBy: isReplaced ? replaceBy : void 0
	};
}
function changedByPatches({ manifests, patches }) {
	const anywhere = (ref) => require_format.formatId({
		...ref,
		namespace: ""
	});
	const changed = new Set(patches.flatMap((patch) => patch.changed.map(anywhere)));
	return manifests.filter(({ object }) => changed.has(anywhere(require_format.idOf(object))));
}
function sentObjects(subject) {
	const manifests = subject.kind === "FluxInstance" ? changedByPatches(subject) : subject.manifests;
	const force = applyMethod(subject).force ? [
		"spec",
		"upgrade",
		"force"
	] : void 0;
	const policy = crdPolicy(subject);
	return [...(policy === "Skip" ? [] : subject.crds.filter(({ object }) => require_format.isCrd(object))).map((crd) => send(subject, crd, policy === "CreateReplace" ? [
		"spec",
		"upgrade",
		"crds"
	] : void 0)), ...manifests.filter(({ object }) => isSent(subject, object)).map((manifest) => send(subject, manifest, force))];
}
// src/rules/inspection.ts
const isRefused = ({ sent, error }) => !error.doubt && sent.methods.every((method) => error.refusedBy.includes(method));
const isSecretData = (object, path) => object.kind === "Secret" && require_format.groupOf(object) === "" && path[0] !== "metadata" && path[0] !== "type";
function stablePath(object, path) {
	const name = (index) => `[${require_format.textAt(object, ...path.slice(0, index + 1), "name") ?? ""}]`;
	return path.map((key, index) => typeof key === "number" ? name(index) : `.${key}`).join("");
}
function possibleCrds(subject) {
	const policy = crdPolicy(subject);
	const leftInPlace = policy === "CreateReplace" || policy === "Create" && applyMethod(subject).method === "ssa" ? [] : subject.base?.crds ?? [];
	return [...subject.surroundings.crds, ...leftInPlace.map(({ object }) => object)];
}
function isRetyped(object) {
	const group = require_format.groupOf(object);
	if (group === "rbac.authorization.k8s.io") return object.kind.endsWith("Binding");
	return require_advice.isBuiltInGroup(group) && group !== "apiextensions.k8s.io" && group !== "apiregistration.k8s.io";
}
function afterNormalising(object, errors) {
	const isRepaired = isRetyped(object) && !errors.some(({ kind }) => kind === "type");
	const isPartial = hasFluxMark(object, "ssa", "merge") || object.metadata.namespace === "kube-system";
	return errors.flatMap((error) => {
		const { kind, path } = error;
		if (path[0] === "status" || startsWith(path, ["metadata", "creationTimestamp"])) return [];
		if (isRepaired && kind === "null") return [];
		if (isRepaired && kind === "unknown") return [{
			...error,
			refusedBy: [],
			doubt: void 0
		}];
		if (kind === "type" && startsWith(path, ["metadata", "labels"])) return [{
			...error,
			doubt: "Flux discards all of an object's labels if one is not a string."
		}];
		if (kind !== "missing" || !isPartial) return [error];
		if (hasFluxMark(object, "ssa", "merge")) return [];
		return [{
			...error,
			doubt: "It is accepted if it only adds to an object that came with the cluster."
		}];
	});
}
function afterRatcheting(subject, object, errors) {
	const before = errors.some(({ ratchets }) => ratchets) && objectAtBase(subject, object);
	if (!before) return errors;
	const isUnchanged = ({ path }) => {
		return counterpart(before, object, path.slice(0, -1)) !== void 0 && (0, node_util.isDeepStrictEqual)(counterpart(before, object, path), require_format.valueAt(object, ...path));
	};
	const doubt = "An update that leaves the value as it was is accepted, if the cluster already holds it.";
	return errors.map((error) => error.ratchets && isUnchanged(error) ? {
		...error,
		doubt
	} : error);
}
function counterpart(before, after, [key, ...rest]) {
	if (key === void 0) return before;
	const child = require_format.valueAt(after, key);
	const name = require_format.textAt(child, "name");
	return counterpart((Array.isArray(before) ? before.find((item) => name ? require_format.textAt(item, "name") === name : (0, node_util.isDeepStrictEqual)(item, child)) : void 0) ?? require_format.valueAt(before, key), child, rest);
}
function oneForEachCause(sent, errors) {
	const refused = (error) => isRefused({
		sent,
		error
	});
	const dropped = new Set();
	const meant = new Map();
	const missing = errors.filter(({ kind }) => kind === "missing");
	for (const error of errors) {
		const gap = missing.find(({ path }) => error.kind === "null" ? startsWith(path, error.path) : error.meant && path.length > 0 && startsWith(error.meant, path));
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
	return value.startsWith("ENC[") || isSecretData(object, path) && require_advice.holdsPlaceholder(value);
}
function findDefects(subject) {
	const crds = possibleCrds(subject);
	return sentObjects(subject).flatMap((sent) => {
		const { object } = sent;
		const all = fieldErrorsOf(object, crds, subject.platform).filter((error) => error.kind === "unknown" || !isOpaque(object, error));
		if (all.length === 0 || whyUnserved(object, crds, subject.platform)?.certain) return [];
		return oneForEachCause(sent, afterRatcheting(subject, object, subject.kind === "HelmRelease" ? all : afterNormalising(object, all))).map((error) => ({
			sent,
			error
		}));
	});
}
const inspected = new WeakMap();
function defectsOf(subject) {
	const defects = inspected.get(subject) ?? findDefects(subject);
	if (!anEngineIsMissed()) inspected.set(subject, defects);
	return defects;
}
// src/rules/api-removed.ts
function isDeclared({ surroundings: { declaredApis } }, object) {
	return declaredApis.includes(object.apiVersion) || declaredApis.includes(require_advice.apiOf(object));
}
function isChosenByCli({ chart, platform }, object) {
	return chart?.traits.askedApis.includes(object.apiVersion) === true && require_advice.isBuiltInGroup(require_format.groupOf(object)) && !require_advice.servedApis(platform.kube).includes(object.apiVersion);
}
function fixFor$1(subject, object, { instead, certain }) {
	const cut = instead?.lastIndexOf("/") ?? 0;
	const move = instead ? `Use ${require_format.quote(instead.slice(cut + 1))} of ${require_format.quote(instead.slice(0, cut))}, whose fields may differ.` : "No other version of its kind is served, so the object has to go, or wait for a cluster that serves it.";
	const inChart = " If the chart prints it, move to a chart version that does not, or turn the object off.";
	const otherwise = require_advice.isFluxGroup(require_format.groupOf(object)) ? " If the cluster runs another Flux, say so with `fluxVersion` in .flux-preflight.yaml." : certain ? "" : " If the cluster does serve it, say so with `kubeVersion` or `apiVersions` in .flux-preflight.yaml.";
	return `${move}${subject.kind === "HelmRelease" ? inChart : ""}${otherwise}`;
}
function symptomOf$1(subject, { object, template }, unserved) {
	const isAsked = isChosenByCli(subject, object);
	const certain = unserved.certain && !isAsked;
	const fact = `${describeObject(object)} has the apiVersion ${require_format.quote(object.apiVersion)}, and ${unserved.reason}.`;
	const doubt = isAsked ? "The chart asks `.Capabilities` for that version, which only Helm's CLI lists, so in the cluster it may choose another." : "It can be applied only to a cluster that has it switched on.";
	return {
		cause: `${require_advice.apiOf(object)} ${subject.kind === "Kustomization" ? require_format.identityOf(object) : ""}`,
		label: describeObject(object),
		problem: {
			rule: "api-removed",
			severity: certain ? "error" : "warning",
			blocking: certain,
			key: `${require_format.identityOf(object)} ${object.apiVersion}`,
			at: {
				kind: "object",
				object: require_format.idOf(object),
				path: ["apiVersion"],
				value: object.apiVersion,
				template
			},
			message: certain ? `${cannotApply(subject)}: ${fact}` : `${fact} ${doubt}`,
			fix: fixFor$1(subject, object, unserved),
			evidence: [object.apiVersion, object.kind]
		}
	};
}
const apiRemoved = (subject) => {
	const crds = possibleCrds(subject);
	return fold(sentObjects(subject).flatMap((sent) => {
		const unserved = !isDeclared(subject, sent.object) && whyUnserved(sent.object, crds, subject.platform);
		return unserved ? [symptomOf$1(subject, sent, unserved)] : [];
	}));
};
// src/rules/defect-problems.ts
const isScalar = (value) => value !== void 0 && (typeof value !== "object" || value === null);
function describeValue({ sent, error: { kind, path, value } }) {
	if (value === void 0 || value === "" || isSecretData(sent.object, path)) return void 0;
	if (kind === "unknown" || kind === "duplicate" || kind === "null") return void 0;
	if (isScalar(value)) return require_format.quoteValue(value);
	if (kind !== "type") return void 0;
	return Array.isArray(value) ? "a list" : "a map";
}
function describeDefect(defect) {
	const { sent, error } = defect;
	const { object } = sent;
	const item = error.path.findLastIndex((key) => typeof key === "number");
	const isItsName = error.path[item + 1] === "name" || isSecretData(object, error.path);
	const name = item < 0 || isItsName ? void 0 : require_format.textAt(object, ...error.path.slice(0, item + 1), "name");
	const field = error.path.length === 0 ? "the object" : require_format.quote(require_format.describePath(error.path));
	const value = describeValue(defect);
	const named = name ? ` (in the item named ${require_format.quoteValue(name)})` : "";
	return `in ${describeObject(object)}, ${field}${named}${value ? `, which is ${value},` : ""} ${error.reason}`;
}
function whyStrict(subject, { sent, error }) {
	if (error.refusedBy.includes("csa")) return "";
	if (!sent.methods.includes("put")) return " Server-side apply refuses that.";
	const setting = require_format.describePath((sent.strictBy ?? []).slice(1));
	return subject.kind === "HelmRelease" ? ` With \`${setting}\` set, the update is decoded strictly.` : "";
}
function uncertainOutcome(subject, { sent, error }) {
	const refusing = sent.methods.filter((method) => error.refusedBy.includes(method));
	const otherwise = error.kind === "unknown" ? "the field is dropped" : "it is accepted";
	if (refusing.length === sent.methods.length) return `The API server may refuse that. ${error.doubt}`;
	if (refusing.includes("ssa")) return `The upgrade fails if the release uses server-side apply, as one first installed by Flux 2.8 or later does; otherwise ${otherwise}. The repository does not record which it is.`;
	if (refusing.length > 0) return `The upgrade fails if it replaces the object client-side; otherwise ${otherwise}.`;
	const { action, helm3 } = applyMethod(subject);
	const upgradesAreStrict = require_format.valueAt(subject.owner, "spec", "upgrade", "serverSideApply") === "enabled";
	if (action === "install" && !helm3 && upgradesAreStrict && error.refusedBy.includes("ssa")) return "The install lets that through, but every upgrade will fail, as those use server-side apply.";
	return error.kind === "unknown" ? "The field is dropped, so it has no effect." : void 0;
}
function evidenceOf({ kind, path, related }, value) {
	if (kind === "unknown") return [path.at(-1)];
	return (kind === "type" && !isScalar(value) ? [] : [value, related]).filter((each) => each !== void 0);
}
function symptomOf(subject, defect, rule, fix) {
	const { sent, error } = defect;
	const { object, template } = sent;
	const refused = isRefused(defect);
	const outcome = refused ? whyStrict(subject, defect) : uncertainOutcome(subject, defect);
	if (outcome === void 0) return [];
	const description = describeDefect(defect);
	const value = isSecretData(object, error.path) ? void 0 : error.value;
	const problem = {
		rule,
		severity: refused ? "error" : "warning",
		blocking: refused,
		key: `${require_format.identityOf(object)} ${stablePath(object, error.path)} ${error.kind}`,
		at: {
			kind: "object",
			object: require_format.idOf(object),
			path: error.strayField ?? error.path,
			value,
			template,
			otherwise: error.refusedBy.includes("csa") ? void 0 : sent.strictBy
		},
		message: refused ? `${cannotApply(subject)}: ${description}.${outcome}` : `I${description.slice(1)}. ${outcome}`,
		fix,
		evidence: evidenceOf(error, value)
	};
	const scope = subject.kind === "Kustomization" ? require_format.identityOf(object) : "";
	const field = error.kind === "missing" ? stablePath(object, error.path) : error.path.findLast((key) => typeof key === "string");
	return [{
		problem,
		cause: JSON.stringify([
			scope,
			field,
			error.reason,
			error.value
		]),
		label: describeObject(object)
	}];
}
function defectProblems(subject, rule, kinds, fixFor) {
	return fold(defectsOf(subject).filter(({ error }) => kinds.includes(error.kind)).flatMap((defect) => symptomOf(subject, defect, rule, fixFor(defect))));
}
// src/rules/apply-refused.ts
const REFUSAL = {
	rule: "apply-refused",
	severity: "error",
	blocking: true
};
function duplicateKeys(subject) {
	const fix = ({ error }) => subject.kind === "HelmRelease" && !error.refusedBy.includes("csa") ? "Keep one of the two items. To override an item that the chart prints, use the chart's own value for it, or a strategic merge in a post-renderer." : "Keep one of the two items.";
	return defectProblems(subject, "apply-refused", ["duplicate"], fix);
}
function missingNamespaces(subject) {
	if (subject.kind !== "Kustomization") return [];
	return fold(sentObjects(subject).filter(({ object }) => !require_format.textAt(object.metadata, "namespace") && require_advice.isNamespaced(object, subject.surroundings.crds)).map(({ object }) => ({
		cause: "namespace",
		label: describeObject(object),
		problem: {
			...REFUSAL,
			key: `${require_format.identityOf(object)} namespace`,
			at: {
				kind: "object",
				object: require_format.idOf(object),
				path: ["metadata", "name"],
				otherwise: ["spec", "targetNamespace"]
			},
			message: `${cannotApply(subject)}: ${describeObject(object)} has no namespace, and Flux gives it no default one.`,
			fix: "Set `metadata.namespace`, or `namespace` in the kustomization.yaml, or `spec.targetNamespace` in the Flux Kustomization."
		}
	})));
}
function arrivesWithItsCrd(subject, object, own) {
	const serving = (crds) => crds.filter((crd) => require_format.isCrd(crd) && require_advice.definesKindOf(crd, object) && require_advice.apisOfCrd(crd).includes(require_advice.apiOf(object))).length;
	const copies = serving(own);
	if (copies === 0 || require_advice.isHook(object) || isDeclared(subject, object)) return false;
	const { base, crds, surroundings, chart } = subject;
	const earlier = [
		...crds,
		...base?.crds ?? [],
		...base?.manifests ?? []
	];
	const wasInUse = earlier.some((manifest) => require_advice.apiOf(manifest.object) === require_advice.apiOf(object));
	const asksFirst = chart?.traits.askedApis.some((api) => api === object.apiVersion || api === require_advice.apiOf(object));
	return !wasInUse && !asksFirst && serving(earlier.map((manifest) => manifest.object)) === 0 && serving(surroundings.crds) <= copies;
}
function resourcesBeforeTheirCrd(subject) {
	if (subject.kind !== "HelmRelease" || !(subject.history === "new" || subject.base)) return [];
	const own = subject.manifests.map(({ object }) => object).filter(require_format.isCrd);
	return fold(subject.manifests.filter(({ object }) => arrivesWithItsCrd(subject, object, own)).map(({ object, template }) => ({
		cause: "crd",
		label: describeObject(object),
		problem: {
			...REFUSAL,
			key: `${require_format.identityOf(object)} crd`,
			at: {
				kind: "object",
				object: require_format.idOf(object),
				path: ["kind"],
				value: object.kind,
				template
			},
			message: `${cannotApply(subject)}: ${describeObject(object)} and the CRD that serves it are both new in the chart's templates. Helm resolves every kind before it applies anything, and stops with \`no matches for kind\`.`,
			fix: "Install the CRD first: from the chart's crds/ folder, from a release that this one depends on, or in an earlier change. If the cluster already has it, add its API to `apiVersions` in .flux-preflight.yaml."
		}
	})));
}
function forceWithServerSideApply(subject) {
	const { flux } = subject.platform;
	if (!(subject.kind === "HelmRelease" && require_format.valueAt(subject.owner, "spec", "upgrade", "force") === true) || !require_format.atLeast(flux, 8) || require_format.atLeast(flux, 8, 6)) return [];
	const { action, method } = applyMethod(subject);
	const setting = require_format.textAt(subject.owner, "spec", "upgrade", "serverSideApply");
	if (setting === "disabled" || method === "csa" && setting !== "enabled") return [];
	const certain = action === "upgrade" && method === "ssa";
	const fact = `Flux ${require_format.fluxText(flux)} refuses \`upgrade.force\` together with server-side apply`;
	return [{
		rule: "apply-refused",
		severity: certain ? "error" : "warning",
		blocking: certain,
		key: "force with server-side apply",
		at: {
			kind: "field",
			path: [
				"spec",
				"upgrade",
				"force"
			]
		},
		message: certain ? `${cannotApply(subject)}: ${fact}.` : `${fact}. ${action === "install" ? "The install succeeds, and every upgrade will fail." : "Every upgrade fails if the release was first installed by Flux 2.8, which the repository does not record."}`,
		fix: "Remove `upgrade.force`, or move to Flux 2.8.6 or later, which ignores it under server-side apply."
	}];
}
const applyRefused = (subject) => [
	duplicateKeys,
	missingNamespaces,
	resourcesBeforeTheirCrd,
	forceWithServerSideApply
].flatMap((find) => find(subject));
// src/rules/crd-uninstall-risk.ts
function unprotectedCrds({ manifests }) {
	return manifests.filter(({ object }) => require_format.isCrd(object) && !require_advice.isHook(object) && !survivesUninstall(object));
}
function placeOf({ base }, { object, template }, setting) {
	if (!base || unprotectedCrds(base).length > 0) return {
		kind: "field",
		path: setting
	};
	return {
		kind: "object",
		object: require_format.idOf(object),
		path: [],
		template,
		otherwise: setting
	};
}
const crdUninstallRisk = (subject) => {
	const { kind, owner, platform } = subject;
	if (kind !== "HelmRelease") return [];
	const actions = ["upgrade", "install"].filter((action) => require_advice.remediationOf(owner, action, platform).response === "uninstall");
	const [action] = actions;
	const manifests = action ? unprotectedCrds(subject) : [];
	if (!action || !manifests[0]) return [];
	const crds = manifests.map(({ object }) => object);
	return [{
		rule: "crd-uninstall-risk",
		severity: action === "upgrade" ? "error" : "warning",
		key: action,
		parts: actions,
		at: placeOf(subject, manifests[0], require_advice.remediationOf(owner, action, platform).path),
		message: `If an ${action} fails, Flux will remediate by uninstalling the release. That deletes ${describeObjects(crds)}, which Helm owns without helm.sh/resource-policy: keep, and so every custom resource of theirs in the cluster.`,
		fix: `Have Helm keep the CRDs, by adding under spec: ${keepPostRenderer(crds)}. Or retry in place, with \`strategy: {name: RetryOnFailure}\` under ${actions.map((each) => `spec.${each}`).join(" and ")} (Flux 2.7 or later).`,
		blocking: false
	}];
};
// src/helm/chart/template-text.ts
const ACTION = /\{\{-?\s*(?:\/\*[\s\S]*?(?:\*\/\s*-?\}\}|$)|([\s\S]*?)(?:\}\}|$))/g;
function templateText({ files }, template) {
	return (template !== void 0 && files.has(template) ? [template] : files.paths.filter((file) => /(^|\/)templates\//.test(file))).map((file) => require_format.textOf(files.read(file))).join("\n");
}
function linesWhere(template, wanted) {
	const actions = template.matchAll(ACTION);
	const open = [];
	const found = [];
	let next = actions.next().value;
	let end = 0;
	for (const [index, text] of template.split("\n").entries()) {
		for (; next && next.index < end; next = actions.next().value) {
			const action = next[1] ?? "";
			if (/^(?:if|range|with|define|block)\b/.test(action)) open.push(action);
			else if (/^else\b/.test(action)) open.push(`${open.pop()} ${action}`);
			else if (/^end\b/.test(action)) open.pop();
		}
		if (wanted(text, index + 1)) found.push({
			text,
			guards: open.join("\n")
		});
		end += text.length + 1;
	}
	return found;
}
function drawsOnLookup(template, text) {
	const variables = new Set();
	const draws = (code) => /(?<![\w.$"-])lookup\s/.test(code) || (code.match(/\$\w+/g) ?? []).some((name) => variables.has(name));
	for (const [, action = ""] of template.matchAll(ACTION)) {
		const name = /(\$\w+)\s*:?=/.exec(action)?.[1];
		if (name && draws(action)) variables.add(name);
	}
	return draws(text);
}
// src/rules/lookup.ts
const OPENS_BLOCK = /^(?:if|range|with|define|block)\b/;
const LOOKUP = /(?<![\w.$"-])lookup\s+(?:(?:\([^()]*\)|\S+)\s+"(\w+)")?/g;
const parsed = new WeakMap();
function addFile(templates, path, text) {
	const own = [];
	templates.files.set(path, own);
	const open = [own];
	for (const [, action] of text.matchAll(ACTION)) {
		if (action === void 0) continue;
		const name = /^define\s+"([^"]*)"/.exec(action)?.[1];
		if (name !== void 0 && !templates.helpers.has(name)) templates.helpers.set(name, []);
		const actions = (name === void 0 ? open.at(-1) : templates.helpers.get(name)) ?? own;
		actions.push(action);
		if (OPENS_BLOCK.test(action)) open.push(actions);
		else if (/^end\b/.test(action)) open.pop();
	}
}
function templatesOf(chart) {
	let templates = parsed.get(chart);
	if (templates) return templates;
	templates = {
		files: new Map(),
		helpers: new Map()
	};
	for (const path of chart.files.paths) if (/(?:^|\/)templates\//.test(path)) addFile(templates, path, require_format.decodeText(chart.files.read(path)));
	parsed.set(chart, templates);
	return templates;
}
function fileNamedBy(literal) {
	const end = /(?<![\w./-])[\w./-]+$/.exec(literal)?.[0] ?? "";
	return end.includes("/") && /[^/]\.\w+$/.test(end) ? end.slice(end.indexOf("/")) : void 0;
}
function kindsLookedUp(chart, template) {
	const kinds = new Set();
	if (!chart?.traits.lookup) return kinds;
	const { files, helpers } = templatesOf(chart);
	const endingWith = (suffix) => [...files].filter(([path]) => `/${path}`.endsWith(suffix)).map(([, actions]) => actions);
	const own = files.get(template ?? "");
	const reached = new Set(own ? [own] : endingWith(/\/templates\/.*/.exec(template ?? "")?.[0] ?? ""));
	for (const actions of reached) {
		const text = actions.join("\n");
		for (const [, kind] of text.matchAll(LOOKUP)) kinds.add(kind ?? "*");
		for (const [, literal = ""] of text.matchAll(/"((?:[^"\\\n]|\\.)*)"?/g)) {
			const helper = helpers.get(literal);
			if (helper) reached.add(helper);
			const file = fileNamedBy(literal);
			for (const included of file ? endingWith(file) : []) reached.add(included);
		}
	}
	return kinds;
}
function readsBack(chart, template, { kind }) {
	const kinds = kindsLookedUp(chart, template);
	return kinds.has(kind) || kinds.has("*");
}
function printsLookedUp(chart, template, key) {
	if (!chart?.traits.lookup || !template || !chart.files.has(template)) return false;
	const text = templateText(chart, template);
	return text.split("\n").some((line) => line.includes(`${key}:`) && drawsOnLookup(text, line));
}
// src/rules/updates.ts
const IF_SERVER_SIDE = "the release was first installed with server-side apply, the default from Flux 2.8";
const IF_CLIENT_SIDE = "the release was first installed with client-side apply, as by Flux 2.7 or older";
function hookIsDeleted(hook, moment) {
	const policies = require_format.annotationOf(hook, "helm.sh/hook-delete-policy") ?? "before-hook-creation";
	return !require_format.isCrd(hook) && policies.split(",").some((policy) => policy.trim().toLowerCase() === moment);
}
function presenceOf(subject, base, object) {
	const conditions = object.kind === "Job" && typeof require_format.valueAt(object, "spec", "ttlSecondsAfterFinished") === "number" ? ["the Job has not yet been removed under its ttlSecondsAfterFinished"] : [];
	if (subject.kind !== "HelmRelease" || !require_advice.isHook(object)) return conditions;
	if (hookIsDeleted(object, "hook-succeeded")) return void 0;
	const ranOn = (history) => isSent({
		...subject,
		owner: base.owner,
		base: void 0,
		history
	}, object);
	if (ranOn("new")) return conditions;
	return ranOn("existing") ? [...conditions, "an earlier upgrade has run the hook"] : void 0;
}
function crdsAreUpdated(subject) {
	const { method } = applyMethod(subject);
	const policy = crdPolicy(subject);
	if (policy === "CreateReplace" || policy === "Create" && method === "ssa") return [];
	return policy === "Create" && method === "undetermined" ? [IF_SERVER_SIDE] : void 0;
}
function escapesUpdate(subject, before, after) {
	if (!isSent(subject, after)) return true;
	if (subject.kind === "HelmRelease") return require_advice.isHook(after) && hookIsDeleted(after, "before-hook-creation");
	if (subject.kind === "FluxInstance") return false;
	return [before, after].some((object) => hasFluxMark(object, "force", "enabled")) || require_format.valueAt(subject.owner, "spec", "force") === true;
}
function byIdentity(manifests) {
	return new Map(manifests.map(({ object }) => [require_format.identityOf(object), object]));
}
function updatesOf(subject) {
	const { base, again } = subject;
	if (!base || isReinstalled(subject)) return [];
	const isHelmHook = (object) => subject.kind === "HelmRelease" && require_advice.isHook(object);
	const hooksFirst = base.manifests.toSorted((a, b) => Number(isHelmHook(b.object)) - Number(isHelmHook(a.object)));
	const existing = byIdentity([...base.crds, ...hooksFirst]);
	const pair = ({ object: after, template }, origin, conditions) => {
		const before = existing.get(require_format.identityOf(after));
		const presence = before && presenceOf(subject, base, before);
		return before && presence ? [{
			before,
			after,
			template,
			origin,
			conditions: [...presence, ...conditions]
		}] : [];
	};
	const stableNames = again && byIdentity(again);
	const updates = subject.manifests.filter(({ object }) => stableNames?.has(require_format.identityOf(object)) ?? true).flatMap((manifest) => pair(manifest, isHelmHook(manifest.object) ? "hook" : "manifest", [])).filter(({ before, after }) => !escapesUpdate(subject, before, after));
	const crdConditions = crdsAreUpdated(subject);
	if (!crdConditions) return updates;
	const crds = subject.crds.filter(({ object }) => require_format.isCrd(object));
	return [...updates, ...crds.flatMap((manifest) => pair(manifest, "crds", crdConditions))];
}
function onCondition(conditions, sentence) {
	if (conditions.length > 0) return `If ${conditions.join(", and ")}, ${sentence}`;
	return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}`;
}
// src/rules/data-loss.ts
const CAUSES = {
	dropped: (names) => `the upgrade will delete ${names}, which the release no longer renders`,
	moved: (names) => `the upgrade will delete ${names}, which moves from templates/ to crds/`,
	hook: (names) => `Helm will delete and recreate ${names}, as it does a hook each time it runs`
};
const IN_PLACE = "Or, from Flux 2.9, set `upgrade.chartNameChangeStrategy: InPlaceUpdate`.";
const IF_NOT_LOOKED_UP = "the chart's `lookup` does not decide otherwise in the cluster";
function preciousIn({ manifests }) {
	return manifests.filter(({ object }) => lostWith(object) !== void 0 && !require_advice.isHook(object));
}
function consequences(objects) {
	return onCondition([], `${[...new Set(objects.map(lostWith))].join("; ")}.`);
}
function keepFirst(objects, release) {
	return `To keep the data, first merge a change that adds helm.sh/resource-policy: keep and let Flux apply it; asking for it in this change is too late. Under spec: ${keepPostRenderer(objects)}. If the deletion is meant, ${require_advice.waiverAdvice("data-loss", require_format.idOf(release), "no longer needed")}.`;
}
function identityChange({ owner, chart }, base) {
	const [before, after] = [require_advice.releaseIdentity(base.owner), require_advice.releaseIdentity(owner)];
	const change = (what, from, to, ...path) => ({
		path: ["spec", ...path],
		text: `With spec.${path.join(".")}, the ${what} changes from ${require_format.quoteValue(from)} to ${require_format.quoteValue(to)}`
	});
	if (before.namespace !== after.namespace) return change("release's namespace", before.namespace, after.namespace, "targetNamespace");
	if (before.name !== after.name) {
		const isRenamed = require_format.valueAt(base.owner, "spec", "releaseName") !== require_format.valueAt(owner, "spec", "releaseName");
		return change("release's name", before.name, after.name, isRenamed ? "releaseName" : "targetNamespace");
	}
	if (before.storageNamespace !== after.storageNamespace) return change("storage namespace", before.storageNamespace, after.storageNamespace, "storageNamespace");
	const path = require_format.valueAt(owner, "spec", "chartRef") ? ["chartRef"] : [
		"chart",
		"spec",
		"chart"
	];
	return change("chart's name", base.chart?.name, chart?.name, ...path);
}
function placeOfChange({ owner }, base, path, { object, template }) {
	return JSON.stringify(require_format.valueAt(owner, ...path)) !== JSON.stringify(require_format.valueAt(base.owner, ...path)) ? {
		kind: "field",
		path
	} : {
		kind: "object",
		object: require_format.idOf(object),
		path: [],
		template
	};
}
function lossByReinstall(subject) {
	const { base } = subject;
	if (!base || !isReinstalled(subject)) return [];
	const lost = preciousIn(base).filter(({ object }) => !survivesUninstall(object));
	if (!lost[0]) return [];
	const objects = lost.map(({ object }) => object);
	const { path, text } = identityChange(subject, base);
	const isCertain = lost.some(({ object, template }) => !readsBack(base.chart, template, object));
	const deletion = onCondition(isCertain ? [] : [IF_NOT_LOOKED_UP], `that deletes ${describeObjects(objects)}.`);
	const inPlace = String(path[1]).startsWith("chart") ? ` ${IN_PLACE}` : "";
	return [{
		rule: "data-loss",
		severity: isCertain ? "error" : "warning",
		key: "reinstalled",
		at: placeOfChange(subject, base, path, lost[0]),
		message: `${text}, so Flux will uninstall the release and install it afresh. ${deletion} ${consequences(objects)}`,
		fix: `Restore the old name.${inPlace} ${keepFirst(objects, subject.owner)}`,
		blocking: false,
		evidence: [require_advice.releaseIdentity(base.owner), require_advice.releaseIdentity(subject.owner)]
	}];
}
function lossOfMoved(subject, before, copy) {
	const overwritten = crdsAreUpdated(subject);
	const [keptBefore, keptInCopy] = [survivesDropping(before), survivesDropping(copy)];
	if (!overwritten || keptBefore === keptInCopy) return keptBefore ? void 0 : [];
	if (overwritten.length === 0) return keptInCopy ? void 0 : [];
	return [keptInCopy ? IF_CLIENT_SIDE : IF_SERVER_SIDE];
}
function dropped(subject, base) {
	const precious = preciousIn(base);
	if (precious.length === 0) return [];
	const remaining = byIdentity(subject.manifests.filter(({ object }) => !require_advice.isHook(object)));
	const crds = byIdentity(subject.crds);
	return precious.flatMap(({ object, template }) => {
		if (remaining.has(require_format.identityOf(object))) return [];
		const copy = crds.get(require_format.identityOf(object));
		const conditions = copy ? lossOfMoved(subject, object, copy) : survivesDropping(object) ? void 0 : [];
		if (!conditions) return [];
		const mayBeKept = [base.chart, subject.chart].some((chart) => readsBack(chart, template, object)) || object.kind !== "StatefulSet" && kindsLookedUp(subject.chart, template).size > 0;
		return [{
			object,
			template,
			cause: copy ? "moved" : "dropped",
			conditions: mayBeKept ? [...conditions, IF_NOT_LOOKED_UP] : conditions
		}];
	});
}
function recreatedHooks(subject, base) {
	const { action } = applyMethod(subject);
	return subject.manifests.flatMap(({ object, template }) => {
		if (!require_format.annotationOf(object, "helm.sh/hook")?.includes(action) || !lostWith(object)) return [];
		if (!isSent(subject, object) || !hookIsDeleted(object, "before-hook-creation")) return [];
		const before = base.manifests.find((manifest) => require_format.identityOf(manifest.object) === require_format.identityOf(object))?.object;
		if (!before || !require_advice.isHook(before) && !survivesDropping(before)) return [];
		const conditions = presenceOf(subject, base, before);
		if (!conditions) return [];
		return [{
			object,
			template,
			cause: "hook",
			conditions: readsBack(subject.chart, template, object) ? [...conditions, IF_NOT_LOOKED_UP] : conditions
		}];
	});
}
function fixFor(cause, objects, release) {
	if (cause === "dropped") return `Go on rendering it. ${keepFirst(objects, release)}`;
	if (cause === "moved") return `Only helm.sh/resource-policy: keep on both sides is safe: in the installed release, and in the copy in crds/. If the copy lacks it, set \`upgrade.crds: Skip\` for this upgrade. ${keepFirst(objects, release)}`;
	return `Make it an ordinary object, or a hook of the install alone; helm.sh/resource-policy: keep does not protect a hook. If it holds nothing of value, ${require_advice.waiverAdvice("data-loss", require_format.idOf(release), "scratch space")}.`;
}
function problemsOf(losses, release) {
	const keyOf = ({ cause, object, conditions }) => [
		cause,
		object.kind,
		...conditions
	].join(" ");
	const groups = new Map();
	for (const loss of losses) require_format.memoize(groups, keyOf(loss), () => []).push(loss);
	return [...groups].map(([key, group]) => {
		const { object, template, cause, conditions } = group[0];
		const objects = group.map((loss) => loss.object);
		return {
			rule: "data-loss",
			severity: conditions.length === 0 ? "error" : "warning",
			key,
			at: {
				kind: "object",
				object: require_format.idOf(object),
				path: [],
				template
			},
			message: `${onCondition(conditions, CAUSES[cause](describeObjects(objects)))}. ${consequences(objects)}`,
			fix: fixFor(cause, objects, release),
			blocking: false,
			evidence: objects.map(require_format.idOf)
		};
	});
}
const dataLoss = (subject) => {
	const { kind, base, owner } = subject;
	if (kind !== "HelmRelease" || !base) return [];
	const hooks = recreatedHooks(subject, base);
	if (isReinstalled(subject)) return [...lossByReinstall(subject), ...problemsOf(hooks, owner)];
	return problemsOf([...dropped(subject, base), ...hooks], owner);
};
function deletedRelease(base) {
	if (require_format.valueAt(base.owner, "spec", "suspend") === true) return [];
	const objects = preciousIn(base).map(({ object }) => object).filter((object) => !survivesUninstall(object));
	if (objects.length === 0) return [];
	return [{
		rule: "data-loss",
		severity: "warning",
		key: "deleted",
		at: {
			kind: "field",
			path: []
		},
		message: `This HelmRelease is deleted, renamed or moved to another namespace, so Flux will uninstall it. That deletes ${describeObjects(objects)}. ${consequences(objects)}`,
		fix: `${keepFirst(objects, base.owner)} A HelmRelease that is suspended first is not uninstalled at all.`,
		blocking: false
	}];
}
// src/apply/defaults.ts
const FREE_MAPS = new Set("labels annotations matchLabels nodeSelector parameters volumeAttributes limits requests overhead".split(" "));
const POINTERS = new Set(`affinity nodeAffinity podAffinity podAntiAffinity labelSelector namespaceSelector selector storageClassName
   securityContext capabilities seLinuxOptions windowsOptions lifecycle dnsConfig emptyDir optional
   privileged allowPrivilegeEscalation readOnlyRootFilesystem runAsNonRoot runAsUser runAsGroup fsGroup
   automountServiceAccountToken enableServiceLinks shareProcessNamespace setHostnameAsFQDN hostUsers
   terminationGracePeriodSeconds tolerationSeconds defaultMode mode
   completions parallelism backoffLimitPerIndex revisionHistoryLimit attachRequired`.split(/\s+/));
const GATED_UNTIL = new Map([
	["appArmorProfile", 30],
	["recursiveReadOnly", 31],
	["managedBy", 32],
	["hostUsers", 33],
	["procMount", 33],
	["resizePolicy", 33],
	["supplementalGroupsPolicy", 33],
	["seLinuxChangePolicy", 33],
	["resourceClaims", 34],
	["claims", 34],
	["volumeAttributesClassName", 34],
	["hostnameOverride", 35],
	["restartPolicyRules", 35],
	["fileKeyRef", 35],
	["stopSignal", Number.POSITIVE_INFINITY],
	["workloadRef", Number.POSITIVE_INFINITY]
]);
const PROBE = {
	timeoutSeconds: 1,
	periodSeconds: 10,
	successThreshold: 1,
	failureThreshold: 3
};
const FILE_MODE = { defaultMode: 420 };
const DEFAULTS_BY_FIELD = new Map(Object.entries({
	livenessProbe: PROBE,
	readinessProbe: PROBE,
	startupProbe: PROBE,
	httpGet: {
		path: "/",
		scheme: "HTTP"
	},
	ports: { protocol: "TCP" },
	fieldRef: { apiVersion: "v1" },
	resourceFieldRef: { divisor: "0" },
	secret: FILE_MODE,
	configMap: FILE_MODE,
	downwardAPI: FILE_MODE,
	projected: FILE_MODE,
	serviceAccountToken: { expirationSeconds: 3600 },
	iscsi: { iscsiInterface: "default" },
	rbd: {
		pool: "rbd",
		user: "admin",
		keyring: "/etc/ceph/keyring"
	},
	azureDisk: {
		cachingMode: "ReadWrite",
		kind: "Shared",
		fsType: "ext4"
	},
	scaleIO: {
		storageMode: "ThinProvisioned",
		fsType: "xfs"
	},
	onPodConditions: { status: "True" },
	roleRef: { apiGroup: "rbac.authorization.k8s.io" }
}));
function isZero(value) {
	return typeof value === "object" && value !== null ? Object.keys(value).length === 0 : !value;
}
function stored(fields, kube, name = "") {
	const result = {};
	for (const [key, value] of Object.entries(fields)) {
		if (value === null || value === void 0 || !require_format.atLeast(kube, GATED_UNTIL.get(key) ?? 0)) continue;
		const child = storedValue(value, kube, key);
		if (!isZero(child) || POINTERS.has(key)) result[key] = child;
	}
	return withDefaults(result, DEFAULTS_BY_FIELD.get(name) ?? {});
}
function storedValue(value, kube, name) {
	if (Array.isArray(value)) return value.map((item) => storedValue(item ?? "", kube, name));
	if (!require_format.isFields(value)) return value;
	return FREE_MAPS.has(name) ? value : stored(value, kube, name);
}
function withDefaults(fields, defaults) {
	return {
		...fields,
		...Object.fromEntries(Object.entries(defaults).filter(([key]) => fields[key] === void 0))
	};
}
function without(fields, ...keys) {
	return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}
function withClaimDefaults(spec) {
	return withDefaults(spec, { volumeMode: "Filesystem" });
}
function pullPolicyFor(image) {
	const [name = "", digest] = image.split("@");
	return (/:([^:/]+)$/.exec(name)?.[1] ?? (digest ? "" : "latest")) === "latest" ? "Always" : "IfNotPresent";
}
function withVolumeDefaults(volume) {
	if (Object.keys(volume).length === 1) return {
		...volume,
		emptyDir: {}
	};
	if (require_format.isFields(volume.image)) {
		const pullPolicy = pullPolicyFor(require_format.textAt(volume.image, "reference") ?? "");
		return {
			...volume,
			image: withDefaults(volume.image, { pullPolicy })
		};
	}
	if (!require_format.isFields(volume.ephemeral)) return volume;
	const template = require_format.fieldsAt(volume.ephemeral, "volumeClaimTemplate");
	const spec = withClaimDefaults(require_format.fieldsAt(template, "spec"));
	return {
		...volume,
		ephemeral: { volumeClaimTemplate: {
			...template,
			spec
		} }
	};
}
function mapContainers(spec, change) {
	const changed = ["initContainers", "containers"].filter((key) => key in spec).map((key) => [key, require_format.listAt(spec, key).filter(require_format.isFields).map(change)]);
	return {
		...spec,
		...Object.fromEntries(changed)
	};
}
function withPodDefaults(spec) {
	const filled = mapContainers(without(spec, "serviceAccount"), (container) => withDefaults(container, {
		imagePullPolicy: pullPolicyFor(require_format.textAt(container, "image") ?? ""),
		terminationMessagePath: "/dev/termination-log",
		terminationMessagePolicy: "File"
	}));
	if (filled.volumes) filled.volumes = require_format.listAt(spec, "volumes").filter(require_format.isFields).map(withVolumeDefaults);
	return withDefaults(filled, {
		serviceAccountName: spec.serviceAccount,
		dnsPolicy: "ClusterFirst",
		restartPolicy: "Always",
		schedulerName: "default-scheduler",
		securityContext: {},
		terminationGracePeriodSeconds: 30
	});
}
// src/apply/immutability/difference.ts
const QUANTITY_MAPS = new Set([
	"limits",
	"requests",
	"overhead"
]);
const QUANTITY_FIELDS = new Set(["sizeLimit", "divisor"]);
const MILLI = 1000000n;
function isSameLeaf(from, to, path) {
	if (from === to) return true;
	if (from === null || to === null) return !(from ?? to) || parseQuantity(from ?? to) === 0n;
	if (!QUANTITY_MAPS.has(path.at(-2)) && !QUANTITY_FIELDS.has(path.at(-1))) return false;
	const [old, next] = [parseQuantity(from), parseQuantity(to)];
	return old !== void 0 && next !== void 0 && (old + MILLI - 1n) / MILLI === (next + MILLI - 1n) / MILLI;
}
function keysOf(value) {
	return Array.isArray(value) ? [...value.keys()] : require_format.isFields(value) ? Object.keys(value) : void 0;
}
function differingLeaves(from, to, path = []) {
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
	return keys.flatMap((key) => differingLeaves(require_format.valueAt(from, key), require_format.valueAt(to, key), [...path, key]));
}
function immutable(path, from, to, reason) {
	return differingLeaves(from, to, path).map((leaf) => ({
		...leaf,
		reason: reason ?? `${require_format.describePath(path)} is immutable`
	}));
}
function immutableFields(before, after, defaults) {
	return Object.entries(defaults).flatMap(([field, fallback]) => {
		const path = field.split(".");
		return immutable(path, require_format.valueAt(before, ...path) ?? fallback, require_format.valueAt(after, ...path) ?? fallback);
	});
}
// src/apply/immutability/custom.ts
const definition = (before, after) => {
	const names = (crd) => require_format.listAt(crd, "spec", "versions").map((version) => require_format.valueAt(version, "name"));
	const remaining = names(after);
	const dropped = require_format.listAt(before, "spec", "versions").flatMap((version) => {
		const name = require_format.textAt(version, "name") ?? "";
		if (remaining.includes(name)) return [];
		const reason = `version ${require_format.quote(name)} cannot be dropped while status.storedVersions lists it`;
		const refusal = {
			path: ["spec", "versions"],
			from: names(before),
			to: remaining,
			reason
		};
		if (require_format.valueAt(version, "storage") === true) return [refusal];
		return [{
			...refusal,
			condition: `${require_format.quote(name)} was ever the storage version there`,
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
		const items = value.map((item) => seenByCel(item, require_format.fieldsAt(schema, "items")));
		if ((schema["x-kubernetes-list-type"] ?? "atomic") === "atomic") return items;
		return items.toSorted((a, b) => JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
	}
	if (!require_format.isFields(value)) return value;
	const keys = [...new Set([...Object.keys(require_format.fieldsAt(schema, "properties")), ...Object.keys(value).sort()])];
	return Object.fromEntries(keys.flatMap((key) => {
		const below = childOf(schema, key);
		const child = require_format.valueAt(value, key) ?? below?.default;
		return below && child !== void 0 ? [[key, seenByCel(child, below)]] : [];
	}));
}
function brokenRules(from, to, schema, path) {
	return require_format.listAt(schema, "x-kubernetes-validations").flatMap((validation) => {
		const rule = require_format.textAt(validation, "rule") ?? "";
		const match = UNCHANGED.exec(rule.replace(/\s/g, ""));
		if (!match || require_format.valueAt(validation, "optionalOldSelf")) return [];
		const field = (match[1] ?? match[2] ?? "").split(".").slice(1);
		const [old, next] = [from, to].map((value) => require_format.valueAt(seenByCel(value, schema), ...field));
		if (old === void 0 || next === void 0) return [];
		const reason = `its CRD forbids that: ${require_format.quote(require_format.textAt(validation, "message") ?? rule)}`;
		return immutable([...path, ...field], old, next, reason);
	});
}
function transitions(from, to, schema, path) {
	if (from === void 0 || to === void 0 || (0, node_util.isDeepStrictEqual)(from, to)) return [];
	const refusals = brokenRules(from, to, schema, path);
	if (require_format.isFields(from) && require_format.isFields(to)) for (const key of new Set([...Object.keys(to), ...Object.keys(from)])) {
		const below = childOf(schema, key);
		if (!below) continue;
		const [old, next] = [from, to].map((value) => require_format.valueAt(value, key) ?? below.default);
		refusals.push(...transitions(old, next, below, [...path, key]));
	}
	else if (Array.isArray(from) && Array.isArray(to) && schema["x-kubernetes-list-type"] === "map") {
		const items = require_format.fieldsAt(schema, "items");
		const keys = require_format.listAt(schema, "x-kubernetes-list-map-keys").map(String);
		const keyOf = (item) => JSON.stringify(keys.map((key) => require_format.valueAt(item, key) ?? childOf(items, key)?.default));
		const oldItems = new Map(from.map((item) => [keyOf(item), item]));
		for (const [index, item] of to.entries()) refusals.push(...transitions(oldItems.get(keyOf(item)), item, items, [...path, index]));
	}
	return refusals;
}
function refusedBy(crd, before, after) {
	if (before.apiVersion !== after.apiVersion && require_format.textAt(crd, "spec", "conversion", "strategy") === "Webhook") return [];
	const name = after.apiVersion.split("/")[1];
	const version = require_format.listAt(crd, "spec", "versions").find((each) => require_format.textAt(each, "name") === name);
	const body = (object) => without(object, "apiVersion", "metadata", "status");
	return transitions(body(before), body(after), require_format.fieldsAt(version, "schema", "openAPIV3Schema"), []);
}
function customResource(before, after, crds) {
	return crds.filter((crd) => require_advice.definesKindOf(crd, after)).map((crd) => refusedBy(crd, before, after)).sort((a, b) => a.length - b.length)[0] ?? [];
}
// src/apply/immutability/data.ts
const REASON = "the object is marked `immutable: true`";
const flag = (after) => immutable(["immutable"], true, after.immutable ?? void 0, REASON);
function bytesOf(object, field, encoding) {
	return Object.fromEntries(Object.entries(require_format.fieldsAt(object, field)).map(([key, value]) => [key, typeof value === "string" && !value.startsWith("ENC[") ? Buffer.from(value, encoding).toString("latin1") : value]));
}
const configMap = (before, after) => {
	if (before.immutable !== true) return [];
	return [
		...immutable(["data"], require_format.fieldsAt(before, "data"), require_format.fieldsAt(after, "data"), REASON),
		...immutable(["binaryData"], bytesOf(before, "binaryData", "base64"), bytesOf(after, "binaryData", "base64"), REASON),
		...flag(after)
	];
};
function secretData(before, after) {
	const merged = (secret) => ({
		...bytesOf(secret, "data", "base64"),
		...bytesOf(secret, "stringData", "utf8")
	});
	const isPlain = (secret, key) => require_format.valueAt(secret, "stringData", key) !== void 0;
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
const addressOf = (spec) => require_format.textAt(spec, "clusterIP") ?? require_format.textAt(spec, "clusterIPs", 0);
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
	const [before, after] = [require_format.fieldsAt(oldService, "spec"), require_format.fieldsAt(newService, "spec")];
	const compare = (field, reason) => immutable(["spec", field], before[field], after[field], reason);
	const staysLoadBalancer = before.type === "LoadBalancer" && after.type === "LoadBalancer";
	const pinsHealthCheck = hasHealthCheck(before) && hasHealthCheck(after) && after.healthCheckNodePort !== void 0;
	return [
		...address(before, after),
		...staysLoadBalancer ? compare("loadBalancerClass", "it may not change on a LoadBalancer") : [],
		...pinsHealthCheck ? compare("healthCheckNodePort", ONCE_SET) : []
	];
};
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
	return storageClasses.find((each) => require_format.annotationOf(each, "storageclass.kubernetes.io/is-default-class") === "true");
}
function claimClass(before, after, cluster) {
	const [from, to] = [require_format.valueAt(before, ...CLASS), require_format.valueAt(after, ...CLASS)];
	const refusals = immutable(CLASS, from, to);
	if (from !== void 0) return refusals;
	if (to === (require_format.valueAt(before, ...CLASS_ANNOTATION) ?? defaultClass(cluster)?.metadata.name)) return [];
	return provided("the cluster gave the claim another storage class by default", refusals);
}
function claimSize(before, after, cluster) {
	const [from, to] = [require_format.valueAt(before, ...SIZE), require_format.valueAt(after, ...SIZE)];
	const [oldSize, newSize] = [parseQuantity(from), parseQuantity(to)];
	if (oldSize === void 0 || newSize === void 0) return [];
	if (newSize <= oldSize) return immutable(SIZE, from, to, "a claim cannot shrink");
	const name = require_format.valueAt(before, ...CLASS_ANNOTATION) ?? require_format.valueAt(before, ...CLASS) ?? require_format.valueAt(after, ...CLASS);
	if (name === "") return immutable(SIZE, from, to, "a claim without a storage class cannot grow");
	const known = name ? cluster.storageClasses.find((each) => each.metadata.name === name) : defaultClass(cluster);
	if (known?.allowVolumeExpansion === true) return [];
	const className = name ? `storage class ${require_format.quote(String(name))}` : "the default storage class";
	if (known && name) return immutable(SIZE, from, to, `${className} does not set allowVolumeExpansion`);
	return provided(`${className}${known ? "" : ", which this repository does not define,"} lacks allowVolumeExpansion`, immutable(SIZE, from, to, "only a bound claim of an expandable class can grow"));
}
function dataSource(claim) {
	const spec = require_format.fieldsAt(claim, "spec");
	if (spec.dataSourceRef) return {
		field: "dataSourceRef",
		source: require_format.fieldsAt(spec, "dataSourceRef")
	};
	const source = require_format.fieldsAt(spec, "dataSource");
	return source.kind === "PersistentVolumeClaim" || source.kind === "VolumeSnapshot" ? {
		field: "dataSource",
		source
	} : void 0;
}
const claim = (before, after, cluster) => {
	const volume = immutable(VOLUME, require_format.valueAt(before, ...VOLUME), require_format.valueAt(after, ...VOLUME));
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
		...require_format.textAt(before, ...VOLUME) ? volume : provided("the claim is bound to another volume", volume),
		...claimSize(before, after, cluster)
	];
};
const BESIDE_THE_SOURCE = `capacity accessModes claimRef persistentVolumeReclaimPolicy storageClassName mountOptions
  volumeMode nodeAffinity volumeAttributesClassName`.split(/\s+/);
const volume = (before, after) => {
	const source = (object) => without(require_format.fieldsAt(object, "spec"), ...BESIDE_THE_SOURCE);
	const mayGainSecret = require_format.valueAt(before, "spec", "csi", "controllerExpandSecretRef") === void 0;
	const affinity = require_format.valueAt(before, "spec", "nodeAffinity");
	const isPinned = affinity !== void 0 && !JSON.stringify(affinity).includes("beta.kubernetes.io/");
	return [...immutable(["spec"], source(before), source(after), "the volume source is immutable").filter(({ path }) => !(mayGainSecret && path[2] === "controllerExpandSecretRef")), ...immutableFields(before, after, {
		"spec.volumeMode": "Filesystem",
		...isPinned ? { "spec.nodeAffinity": void 0 } : {}
	})];
};
const csiDriver = (before, after, { kube }) => immutableFields(before, after, {
	"spec.attachRequired": true,
	"spec.volumeLifecycleModes": ["Persistent"],
	...require_format.atLeast(kube, 29) ? {} : {
		"spec.podInfoOnMount": false,
		"spec.fsGroupPolicy": "ReadWriteOnceWithFSType"
	}
});
const storageClass = (before, after) => {
	const oldParameters = Object.keys(require_format.fieldsAt(before, "parameters")).length > 0 ? before.parameters : void 0;
	return [...JSON.stringify(before.parameters) === JSON.stringify(after.parameters) ? [] : immutable(["parameters"], oldParameters, after.parameters ?? void 0), ...immutableFields(before, after, {
		provisioner: void 0,
		reclaimPolicy: "Delete",
		volumeBindingMode: "Immediate"
	})];
};
// src/apply/immutability/workloads.ts
function claimTemplates(object) {
	return require_format.listAt(object, "spec", "volumeClaimTemplates").map((claim) => ({
		metadata: require_format.fieldsAt(claim, "metadata"),
		spec: withClaimDefaults(require_format.fieldsAt(claim, "spec"))
	}));
}
const statefulSet = (before, after, { kube }) => [...immutableFields(before, after, {
	"spec.selector": void 0,
	"spec.serviceName": void 0,
	"spec.podManagementPolicy": "OrderedReady",
	...require_format.atLeast(kube, 33) ? {} : { "spec.revisionHistoryLimit": 10 }
}), ...immutable(["spec", "volumeClaimTemplates"], claimTemplates(before), claimTemplates(after))];
function withoutScheduling(spec) {
	const affinity = without(require_format.fieldsAt(spec, "affinity"), "nodeAffinity");
	return {
		...without(spec, "nodeSelector", "tolerations", "schedulingGates"),
		affinity
	};
}
function keepsAccount({ path, to }) {
	return path.at(-1) === "serviceAccountName" && to === void 0;
}
const GENERATED_LABELS = ["job-name", "batch.kubernetes.io/job-name"];
function jobTemplate(job, suspended, { kube }) {
	const metadata = require_format.fieldsAt(job, "spec", "template", "metadata");
	const spec = withPodDefaults(require_format.fieldsAt(job, "spec", "template", "spec"));
	if (!suspended) return {
		metadata: {
			...metadata,
			labels: without(require_format.fieldsAt(metadata, "labels"), ...GENERATED_LABELS)
		},
		spec
	};
	const fixed = withoutScheduling(spec);
	return { spec: require_format.atLeast(kube, 36) ? mapContainers(fixed, (container) => without(container, "resources")) : fixed };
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
	const suspended = require_format.valueAt(before, "spec", "suspend") === true;
	const hasOwnSelector = [before, after].every((object) => require_format.valueAt(object, "spec", "manualSelector"));
	const [from, to] = [before, after].map((object) => jobTemplate(object, suspended, cluster));
	return [
		...immutable(["spec", "template"], from, to).filter((refusal) => !keepsAccount(refusal)),
		...completions(require_format.fieldsAt(before, "spec"), require_format.fieldsAt(after, "spec")),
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
	const spec = without(withPodDefaults(require_format.fieldsAt(pod, "spec")), ...OPEN_POD_FIELDS);
	const filled = withDefaults(spec, { enableServiceLinks: true });
	return mapContainers(gated ? withoutScheduling(filled) : filled, (container) => {
		const limits = require_format.fieldsAt(container, "resources", "limits");
		const requests = withDefaults(require_format.fieldsAt(container, "resources", "requests"), limits);
		const ports = require_format.listAt(container, "ports").map((port) => withDefaults(require_format.fieldsAt(port), { hostPort: spec.hostNetwork ? require_format.valueAt(port, "containerPort") : void 0 }));
		return {
			...without(container, "image", "imagePullPolicy"),
			ports,
			resources: {
				limits,
				requests
			}
		};
	});
}
const pod = (before, after) => {
	const gated = require_format.listAt(before, "spec", "schedulingGates").length > 0;
	const oldSpec = withDefaults(podSpec(before, gated), { serviceAccountName: "default" });
	const reason = "little but the images of a Pod may change";
	const path = ["spec", "activeDeadlineSeconds"];
	const [from, to] = [require_format.valueAt(before, ...path), require_format.valueAt(after, ...path)];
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
	const scopes = (object) => [...new Set(require_format.listAt(object, "spec", "scopes"))].sort();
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
const selector = fields({ "spec.selector": void 0 });
const roleRef = fields({ roleRef: void 0 });
const JUDGES = {
	"apps/StatefulSet": asStored(statefulSet),
	"apps/Deployment": selector,
	"apps/DaemonSet": selector,
	"apps/ReplicaSet": selector,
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
	const judge = JUDGES[`${require_format.groupOf(after)}/${after.kind}`];
	return judge ? judge(before, after, cluster) : customResource(before, after, cluster.crds);
}
// src/rules/immutable-field.ts
const CHANGES_NAMED = 4;
const VOLATILE_FIX = "Pin the value through the chart's values or a post-renderer, or make the object a hook, which Helm recreates.";
function refusalsOf(subject, { before, after }) {
	const { platform, surroundings, base } = subject;
	const refusals = refusedChanges(before, after, {
		...surroundings,
		kube: platform.kube
	});
	if (refusals.length === 0) return [];
	const certainFaults = (object) => fieldErrorsOf(object, [], platform).filter(({ doubt }) => !doubt);
	const oldFaults = certainFaults(before);
	const { method } = applyMethod({
		...subject,
		...base
	});
	if (oldFaults.some(({ refusedBy }) => refusedBy.includes(method === "ssa" ? "ssa" : "csa"))) return [];
	const ignored = [...oldFaults, ...certainFaults(after)].filter(({ kind }) => kind === "unknown" || kind === "type");
	return refusals.filter(({ path }) => !ignored.some((error) => startsWith(path, error.path)));
}
function changesOf(subject, update, again) {
	const { after, template } = update;
	const refusals = refusalsOf(subject, update);
	if (refusals.length === 0) return [];
	const chart = update.origin === "crds" ? void 0 : subject.chart;
	const [looksUp, readsItself] = [kindsLookedUp(chart, template).size > 0, readsBack(chart, template, after)];
	return refusals.map((refusal) => {
		const { path, condition } = refusal;
		const volatile = again !== void 0 && !(0, node_util.isDeepStrictEqual)(require_format.valueAt(after, ...path), require_format.valueAt(again, ...path));
		const isSecret = require_format.isKind(after, "", "Secret");
		const secret = isSecret && (path[0] === "data" || path[0] === "stringData");
		const mayBeKept = looksUp && (volatile || readsItself && isSecret === secret || printsLookedUp(chart, template, path.at(-1)));
		const conditions = [
			...update.conditions,
			...condition ? [condition] : [],
			...mayBeKept ? ["the chart's `lookup` does not keep the value that the cluster holds"] : []
		];
		return {
			...refusal,
			volatile,
			secret,
			conditions
		};
	});
}
function doubtOf({ remote, conditions, from, to, volatile }) {
	return (remote ? 8 : 0) + (conditions.length > 0 ? 4 : 0) + (require_advice.holdsPlaceholder([from, to]) ? 2 : 0) + Number(volatile);
}
function describeChange({ path, from, to, secret, volatile }) {
	const field = require_format.quote(require_format.describePath(path));
	if (volatile) return `${field} differs in every render, so every upgrade changes it`;
	return secret ? `${field} changes` : `${field} changes from ${require_format.quoteValue(from)} to ${require_format.quoteValue(to)}`;
}
function describeChanges(changes) {
	const firsts = [...new Set(changes.map(({ reason }) => reason))].flatMap((reason) => changes.find((change) => change.reason === reason) ?? []);
	const others = changes.filter((change) => !firsts.includes(change));
	const named = others.slice(0, Math.max(0, CHANGES_NAMED - firsts.length));
	return [
		...firsts.map((change) => `${describeChange(change)}, and ${change.reason}`),
		...named.map(describeChange),
		...others.length > named.length ? [`and ${others.length - named.length} more`] : []
	].join("; ");
}
function afterRefusal({ kind, owner, platform }, { origin }) {
	if (kind !== "HelmRelease") return `The ${kind} will loop, failing at every retry.`;
	if (origin === "crds") return "The release will loop, since a failure in crds/ is retried without limit.";
	return require_advice.afterRefusedUpgrade(owner, platform);
}
function problemOf$1(subject, update, changes, first) {
	const object = require_format.idOf(update.after);
	const isCertain = first.conditions.length === 0;
	const alike = changes.filter(({ conditions }) => (0, node_util.isDeepStrictEqual)(conditions, first.conditions));
	const refusal = `the API server will refuse to update ${require_format.describeId(object)}: ${describeChanges(alike)}.`;
	const fix = require_advice.immutableFix(object, require_format.idOf(subject.owner));
	const value = first.secret ? void 0 : first.to;
	return {
		rule: "immutable-field",
		severity: isCertain ? "error" : first.remote ? "notice" : "warning",
		key: require_format.identityOf(update.after),
		at: {
			kind: "object",
			object,
			path: first.path,
			value,
			template: update.template
		},
		message: `${onCondition(first.conditions, refusal)} ${afterRefusal(subject, update)}`,
		fix: first.volatile ? `${VOLATILE_FIX} \`upgrade.force\` does not help.` : fix,
		blocking: isCertain,
		evidence: [first.from, first.to]
	};
}
const immutableField = (subject) => {
	const again = byIdentity(subject.again ?? []);
	const { method } = applyMethod(subject);
	return updatesOf(subject).flatMap((update) => {
		if (update.origin === "hook" && (method === "csa" || method === "put")) return [];
		const changes = changesOf(subject, update, again.get(require_format.identityOf(update.after)));
		changes.sort((a, b) => doubtOf(a) - doubtOf(b));
		return changes[0] ? [problemOf$1(subject, update, changes, changes[0])] : [];
	});
};
// src/rules/instance-downgrade.ts
const VERSION = [
	"spec",
	"distribution",
	"version"
];
const pinnedMinor = (snapshot) => require_format.parseFluxVersion(require_format.textAt(snapshot?.owner, ...VERSION) ?? "")?.minor;
const instanceDowngrade = (subject) => {
	const [from, to] = [pinnedMinor(subject.base), pinnedMinor(subject)];
	if (subject.kind !== "FluxInstance" || from === void 0 || to === void 0 || to >= from) return [];
	return [{
		rule: "unverified",
		severity: "warning",
		key: "downgrade",
		at: {
			kind: "field",
			path: VERSION
		},
		message: `This takes Flux from 2.${from} down to 2.${to}. flux-operator refuses that if the cluster has already applied 2.${from}.`,
		fix: `Stay on 2.${from}, unless the instance's status shows that it was never applied.`,
		blocking: false
	}];
};
// src/rules/invalid-field.ts
function remedy({ kind, path, value, reason, strayField }, subject) {
	if (strayField) return `The unknown field ${require_format.quote(require_format.describePath(strayField))} was probably meant for this; correct it.`;
	if (kind === "null") return "Leave it out, or give it a value.";
	if (kind === "missing" && path.at(-1) === "image" && subject.patches.length > 0) return "Set the image. If a patch was meant for an existing container, correct the name in it: a merge adds a new container for a name that matches none.";
	if (kind === "missing") return "Add what is missing, or remove what conflicts.";
	if (kind === "type" && typeof value !== "object" && reason === "must be a string") return "Put the value in quotes.";
	if (kind === "type" && typeof value === "string" && /^(-?[\d.]+|true|false)$/.test(value) && !reason.includes("base64")) return "Write the value without quotes.";
	return "Give the field a value that the API server allows.";
}
const invalidField = (subject) => {
	const inChart = " If the chart prints it, change the value behind it, or correct it with a post-renderer.";
	return defectProblems(subject, "invalid-field", [
		"type",
		"null",
		"value",
		"missing"
	], ({ error }) => `${remedy(error, subject)}${subject.kind === "HelmRelease" ? inChart : ""}`);
};
// src/rules/patch-no-effect.ts
const patchNoEffect = ({ patches }) => patches.filter(({ type, selected, changed }) => type === "patch" && selected.length > 0 && changed.length === 0).filter(({ entry }) => !require_advice.onlyTests(require_advice.patchOf(entry))).map((outcome) => ({
	rule: "patch-no-effect",
	severity: "warning",
	key: require_advice.entryKey(outcome.entry),
	at: {
		kind: "field",
		path: [...outcome.path, require_advice.patchOf(outcome.entry).target ? "target" : "patch"]
	},
	message: `${require_advice.capitalised(require_advice.describeEntry(outcome))} selects ${require_advice.listRefs(outcome.selected)} but changes nothing.`,
	fix: "Remove it if these values are already set, or correct the field that it names.",
	blocking: false,
	evidence: [outcome.entry]
}));
// src/rules/patch-unmatched-causes.ts
const named = (object) => require_format.describeId(require_format.idOf(object));
function matchIn(manifests, target) {
	return manifests.find(({ object }) => require_run.selects(target, { object }, ["namespace"]))?.object;
}
function hiddenHooks({ kind, owner, platform, manifests }) {
	return kind === "HelmRelease" && require_discover.hookStrategy(owner, platform) === "nohooks" ? manifests.filter(require_discover.holdsHook) : [];
}
function hookCause({ platform }, what) {
	return {
		why: `${what} is a Helm hook, and ${platform.flux.minor >= 9 ? "the post-render strategy nohooks" : `Flux ${require_format.fluxText(platform.flux)}`} keeps hooks away from post-renderers.`,
		fix: "Set it through the chart's values, or use spec.postRenderStrategy: combined, which needs Flux 2.9.",
		final: true
	};
}
function hiddenImage(subject, name) {
	const holder = hiddenHooks(subject).find(({ object }) => {
		let found = false;
		require_format.forEachLeaf(object, (leaf, path) => {
			found ||= path.at(-1) === "image" && require_run.matchesPattern(`${name}([:@].*)?`, String(leaf));
		});
		return found;
	});
	return holder && hookCause(subject, `${named(holder.object)}, which uses it,`);
}
function outOfReach(subject, target) {
	const hook = matchIn(hiddenHooks(subject), target);
	if (hook) return hookCause(subject, named(hook));
	const crd = matchIn(subject.crds, target);
	if (!crd) return void 0;
	return {
		why: `${named(crd)} comes from the chart's crds/ folder, which Flux applies on its own; no post-renderer sees it.`,
		fix: "Remove the patch. To change the CRD, skip the chart's CRDs and apply your own copy through a Kustomization.",
		final: true
	};
}
function notInstalled({ kind, owner }, { name, labelSelector }, miss) {
	if (kind !== "FluxInstance" || miss?.selector === "namespace") return void 0;
	const { components } = require_instance_spec.instanceSpec(owner);
	const isNamed = (component) => name !== void 0 && require_run.matchesPattern(name, component) || labelSelector?.endsWith(`=${component}`) === true;
	const absent = require_instance_spec.COMPONENTS.filter((component) => !components.includes(component)).filter(isNamed);
	if (absent.length > 0 && !components.some(isNamed)) return {
		why: `The component ${require_advice.listWords(absent)} is not installed: the instance has ${components.join(", ")}.`,
		fix: "Add the component to spec.components, or remove the patch.",
		final: true
	};
	if (miss?.selector !== "name") return void 0;
	if (name === "flux-operator") return {
		why: "The operator is not among the objects that it builds.",
		fix: "Change the operator where it is installed, and remove the patch.",
		final: true
	};
	const component = components.find((candidate) => name?.startsWith(`${candidate}-`));
	const shard = component && name?.slice(component.length + 1);
	if (!shard || require_format.listAt(owner, "spec", "sharding", "shards").includes(shard)) return void 0;
	return {
		why: `spec.sharding lists no shard ${require_format.quote(shard)}. Nearest: ${require_advice.listRefs(miss.nearest)}.`,
		fix: "List that shard in spec.sharding.shards, correct the name, or remove the patch."
	};
}
function namespaceCause({ kind }, { namespace = "" }, { nearest }) {
	const bare = nearest.filter((ref) => ref.namespace === "");
	const written = require_format.quote(`namespace: ${namespace}`);
	if (bare.length === 0) return {
		why: `${written} rules out ${require_advice.listRefs(nearest)}.`,
		fix: "Correct the target's namespace, or drop it."
	};
	return {
		why: kind === "FluxInstance" ? `${written} rules out ${require_advice.listRefs(bare)}: patches run before the operator sets the namespace, so a target that names one matches no controller.` : `${written} rules out ${require_advice.listRefs(bare)}, which the chart renders without a namespace; Helm fills it in only after post-rendering.`,
		fix: "Drop the namespace from the target."
	};
}
function matchOnceApplied({ kind, owner, manifests }, target) {
	if (kind !== "HelmRelease") return matchIn(manifests, target);
	const { name, namespace } = require_advice.releaseIdentity(owner);
	const byHelm = {
		labels: { "app.kubernetes.io/managed-by": "Helm" },
		annotations: {
			"meta.helm.sh/release-name": name,
			"meta.helm.sh/release-namespace": namespace
		}
	};
	return matchIn(manifests.map(({ object }) => ({ object: require_advice.withMetadata(object, byHelm) })), target);
}
function metadataCause(subject, target, miss, selector) {
	const noun = selector === "labelSelector" ? "label" : "annotation";
	const ruled = `${require_format.quote(`${selector}: ${target[selector]}`)} rules out ${require_advice.listRefs(miss.nearest)}.`;
	const fix = `Select by kind and name, or by ${noun}s that the object itself has when the patch runs.`;
	const later = matchOnceApplied(subject, target);
	if (later) {
		const adder = subject.kind === "FluxInstance" ? "the operator" : "Flux, Helm";
		return {
			why: `${ruled} ${named(later)} gets that ${noun} only afterwards, from ${adder} or a later patch.`,
			fix
		};
	}
	if (!miss.onPods) return {
		why: ruled,
		fix
	};
	return {
		why: `${ruled} The pods of ${require_format.describeId(miss.onPods)} have that ${noun}, but a target looks only at the object's own.`,
		fix
	};
}
function selectorCause(subject, target, miss) {
	const fix = "Correct the target, or remove the patch if its object is gone.";
	if (miss?.lost) return {
		why: `It would select ${require_format.describeId(miss.lost)}, but an earlier patch deletes or changes that object.`,
		fix: "Move this patch before that one, or remove it."
	};
	const selector = miss?.selector;
	if (!selector) return {
		why: "No object reaches the patches at all.",
		fix
	};
	if (selector === "namespace") return namespaceCause(subject, target, miss);
	if (selector === "labelSelector" || selector === "annotationSelector") return metadataCause(subject, target, miss, selector);
	const written = require_format.quote(`${selector}: ${target[selector]}`);
	if (selector === "group" || selector === "version") {
		const apis = miss.nearest.map((ref) => `${require_format.describeId(ref)} (${ref.apiVersion})`);
		return {
			why: `${written} rules out ${require_advice.listWords(apis)}.`,
			fix: "Give group and version apart, and no group for the core API; or drop both."
		};
	}
	return {
		why: `${written} rules everything out.${/\*/.test(target[selector] ?? "") ? " It is a regular expression that must match whole, not a glob." : ""} ${selector === "kind" && miss.alone && target.name ? "With that name there is" : "Nearest"}: ${require_advice.listRefs(miss.nearest)}.`,
		fix
	};
}
function explainUnmatched(subject, target, miss) {
	return outOfReach(subject, target) ?? notInstalled(subject, target, miss) ?? selectorCause(subject, target, miss);
}
// src/rules/patch-unmatched.ts
const patchUnmatched = (subject) => subject.patches.filter(({ selected }) => selected.length === 0).map((outcome) => ({
	rule: "patch-unmatched",
	severity: "error",
	key: require_advice.entryKey(outcome.entry),
	blocking: false,
	...outcome.type === "image" ? unmatchedImage(subject, outcome) : unmatchedPatch(subject, outcome)
}));
function unmatchedImage(subject, outcome) {
	const name = require_advice.imageOf(outcome.entry).name ?? "";
	const present = outcome.images ?? [];
	const there = present.length > 0 ? `The images there are ${require_format.quote(require_advice.listWords(present))}.` : "No container is rendered.";
	const { why, fix } = hiddenImage(subject, name) ?? {
		why: there,
		fix: "Write the name exactly as the chart prints it, with its registry and without its tag, or remove the entry."
	};
	return {
		at: {
			kind: "field",
			path: [...outcome.path, "name"]
		},
		message: `${require_advice.capitalised(require_advice.describeEntry(outcome))}, for ${require_format.quote(name)}, matches no image, so Flux ignores it without a word. ${why}`,
		fix,
		evidence: [name, present.filter((image) => image.split("/").at(-1) === name.split("/").at(-1))]
	};
}
function unmatchedPatch(subject, outcome) {
	const patch = require_advice.patchOf(outcome.entry);
	const name = require_advice.capitalised(require_advice.describeEntry(outcome));
	const at = {
		kind: "field",
		path: [...outcome.path, patch.target ? "target" : "patch"]
	};
	const targets = require_advice.targetedParts(patch).map(({ target }) => target);
	if (subject.kind === "Kustomization") return {
		severity: "warning",
		at,
		message: `${name} selects nothing with the target ${require_advice.describeTarget(patch.target ?? {})}, so it is ignored without a word.`,
		fix: "Correct the target, or remove the patch. It sees only this Kustomization's own objects, not those that a chart renders.",
		evidence: [patch.target]
	};
	const atSync = subject.kind === "FluxInstance" && targets.find((target) => require_instance_spec.aimsAtAbsentSync(subject.owner, target));
	if (atSync) return {
		rule: "unverified",
		severity: "warning",
		at,
		message: `${name} aims at ${require_advice.describeTarget(atSync)}, which only spec.sync generates, and this instance has none in Git. It applies only if something else sets spec.sync on the live object.`,
		fix: "Put spec.sync in Git so that the patch can be checked, or remove the patch if nothing sets that field."
	};
	const [target] = targets;
	if (!target) return {
		at,
		message: `${name} has no target and holds no merge, so it does nothing.`,
		fix: "Complete it, or remove it."
	};
	const { why, fix, final } = explainUnmatched(subject, target, outcome.miss);
	const repair = final ? void 0 : outcome.repair;
	return {
		at,
		message: `${name} selects nothing with the target ${require_advice.describeTarget(target)}, so it is ignored without a word. ${why}`,
		fix: repair?.description ?? fix,
		evidence: [target, valuesRuledOut(subject, target, outcome.miss)],
		...repair && { repair: {
			...repair,
			entry: outcome.path
		} }
	};
}
function valuesRuledOut({ manifests }, target, miss) {
	const selector = miss?.alone ? miss.selector : void 0;
	if (selector === "name" || selector === "namespace") return miss?.nearest.map((ref) => ref[selector]) ?? [];
	if (selector !== "labelSelector" && selector !== "annotationSelector") return [];
	return manifests.filter(({ object }) => require_run.selects(target, { object }, [selector, "namespace"])).flatMap(({ object }) => Object.entries(require_format.fieldsAt(object.metadata, selector === "labelSelector" ? "labels" : "annotations"))).filter(([key]) => target[selector]?.includes(key));
}
// src/rules/prepare.ts
async function prepareRules(subject) {
	defectsOf(subject);
	if (anEngineIsMissed()) await loadMissedEngines();
}
// src/rules/remediation-missing.ts
function remediationMissing({ kind, owner, platform }) {
	if (kind !== "HelmRelease") return [];
	const actions = ["install", "upgrade"].filter((action) => !require_advice.remediationOf(owner, action, platform).endless);
	if (actions.length === 0) return [];
	return [{
		rule: "remediation-missing",
		severity: "error",
		key: "retries",
		parts: actions,
		at: {
			kind: "field",
			path: actions.flatMap((action) => [[
				"spec",
				action,
				"remediation",
				"retries"
			], ["spec", action]]).find((path) => require_format.valueAt(owner, ...path) !== void 0) ?? ["spec"]
		},
		message: `A failed ${actions.join(" or ")} is not retried without limit, so a passing fault can leave this release stalled until somebody steps in.`,
		fix: `Under ${actions.map((action) => `spec.${action}`).join(" and ")}, set \`strategy: {name: RetryOnFailure}\` (Flux 2.7 or later) or \`remediation: {retries: -1}\`.`,
		blocking: false
	}];
}
// src/rules/unknown-field.ts
function suggestion({ error: { path, meant } }) {
	if (!meant) return "";
	return meant.length === path.length && startsWith(meant, path.slice(0, -1)) ? `Did you mean ${require_format.quote(String(meant.at(-1)))}? ` : `A field of that name belongs at ${require_format.quote(require_format.describePath(meant))}. `;
}
const unknownField = (subject) => {
	const advice = subject.kind === "HelmRelease" ? require_advice.unknownFieldFix() : "Correct the field's name or indentation, or remove it.";
	return defectProblems(subject, "unknown-field", ["unknown"], (defect) => `${suggestion(defect)}${advice}`);
};
// src/rules/update-refused.ts
const WITHOUT_FORCE = "Remove upgrade.force, which never recreates an object anyway, or set `upgrade.serverSideApply: enabled`, under which Flux 2.8.6 and later ignore it.";
function forcedReplace({ after }) {
	const obstacle = {
		name: "force",
		methods: ["put"],
		fix: WITHOUT_FORCE
	};
	if (require_format.isKind(after, "batch", "Job") && require_format.valueAt(after, "spec", "manualSelector") !== true) return {
		...obstacle,
		reason: "upgrade.force replaces it whole, without the spec.selector that the server generated"
	};
	if (require_format.isKind(after, "", "PersistentVolumeClaim") && !require_format.textAt(after, "spec", "volumeName")) return {
		...obstacle,
		reason: "upgrade.force replaces it whole, without the spec.volumeName that it is bound to"
	};
}
function strategySwitch({ before, after }) {
	const switchAt = (field, methods, type, patch) => {
		const { kind, namespace, name } = require_format.idOf(after);
		const command = `kubectl patch ${kind.toLowerCase()} ${name} -n ${namespace} --type=merge -p '${patch}'`;
		return {
			name: "strategy",
			methods,
			path: [
				"spec",
				field,
				"type"
			],
			reason: `spec.${field}.type becomes ${type}, but the rollingUpdate that the server filled in stays, which ${type} forbids`,
			fix: `First merge a change that spells out spec.${field}.rollingUpdate, and switch in a second one. Or, as this one lands, run \`${command}\` and waive the finding.`
		};
	};
	const clearing = (field, type) => JSON.stringify({ spec: { [field]: {
		type,
		rollingUpdate: null
	} } });
	const isStated = (field) => (require_format.valueAt(before, "spec", field, "rollingUpdate") ?? null) !== null;
	if (require_format.isKind(after, "apps", "Deployment") && require_format.textAt(after, "spec", "strategy", "type") === "Recreate") {
		if (require_format.textAt(before, "spec", "strategy", "type") === "Recreate" || isStated("strategy")) return void 0;
		return switchAt("strategy", ["ssa"], "Recreate", clearing("strategy", "Recreate"));
	}
	if (require_format.isKind(after, "apps", "StatefulSet") && require_format.textAt(after, "spec", "updateStrategy", "type") === "OnDelete") {
		if (require_format.textAt(before, "spec", "updateStrategy", "type") || isStated("updateStrategy")) return void 0;
		return switchAt("updateStrategy", require_format.valueAt(after, "spec", "updateStrategy", "rollingUpdate") === null ? ["ssa"] : ["ssa", "csa"], "OnDelete", clearing("updateStrategy", "OnDelete"));
	}
}
function emptyParameters({ after }) {
	if (!require_format.isKind(after, "storage.k8s.io", "StorageClass") || JSON.stringify(after.parameters) !== "{}") return void 0;
	return {
		name: "parameters",
		methods: [
			"ssa",
			"csa",
			"put"
		],
		path: ["parameters"],
		reason: "the server stores `parameters: {}` as absent, and takes sending it again for a forbidden change",
		fix: "Leave out the empty `parameters`, with a patch if need be."
	};
}
const HOOK_IN_THE_WAY = {
	name: "hook",
	methods: ["csa", "put"],
	path: [
		"metadata",
		"annotations",
		"helm.sh/hook-delete-policy"
	],
	reason: "Helm creates this hook without deleting the last one, so it already exists",
	fix: "Add before-hook-creation to its helm.sh/hook-delete-policy annotation, with a post-renderer if need be, or set `upgrade.serverSideApply: enabled`."
};
function appliedBy(methods, { method, force }) {
	if (method !== "undetermined") return methods.includes(method) ? [] : void 0;
	const [serverSide, clientSide] = [methods.includes("ssa"), methods.includes(force ? "put" : "csa")];
	if (serverSide) return clientSide ? [] : [IF_SERVER_SIDE];
	return clientSide ? [IF_CLIENT_SIDE] : void 0;
}
function problemOf(subject, update, obstacle, conditions) {
	const { after, template } = update;
	const { path } = obstacle;
	const object = require_format.idOf(after);
	const refusal = `the API server will refuse ${require_format.describeId(object)}: ${obstacle.reason}.`;
	return {
		rule: "apply-refused",
		severity: conditions.length === 0 ? "error" : "warning",
		key: `${obstacle.name} ${require_format.identityOf(after)}`,
		at: path ? {
			kind: "object",
			object,
			path,
			value: require_format.valueAt(after, ...path),
			template
		} : {
			kind: "field",
			path: [
				"spec",
				"upgrade",
				"force"
			]
		},
		message: `${onCondition(conditions, refusal)} ${afterRefusal(subject, update)}`,
		fix: obstacle.fix,
		blocking: conditions.length === 0
	};
}
const updateRefused = (subject) => {
	const method = applyMethod(subject);
	const found = updatesOf(subject).flatMap((update) => {
		return (update.origin === "hook" ? [HOOK_IN_THE_WAY] : [
			forcedReplace,
			strategySwitch,
			emptyParameters
		].map((find) => find(update))).flatMap((obstacle) => {
			const conditions = obstacle && appliedBy(obstacle.methods, method);
			if (!obstacle || !conditions) return [];
			return [{
				update,
				problem: problemOf(subject, update, obstacle, [...update.conditions, ...conditions])
			}];
		});
	});
	if (found.length === 0) return [];
	const immutable = new Set(immutableField(subject).flatMap(({ key, blocking }) => blocking ? [key] : []));
	return found.filter(({ update }) => !immutable.has(require_format.identityOf(update.after))).map(({ problem }) => problem);
};
// src/rules/index.ts
const RULES = [
	patchUnmatched,
	patchNoEffect,
	apiRemoved,
	unknownField,
	invalidField,
	applyRefused,
	updateRefused,
	instanceDowngrade,
	immutableField,
	crdUninstallRisk,
	dataLoss,
	remediationMissing
];
async function runRules(subject) {
	await prepareRules(subject);
	return RULES.flatMap((rule) => rule(subject));
}
function runSpecRules(spec) {
	return [...lossByReinstall(spec), ...remediationMissing(spec)];
}
// src/check/unknown-values.ts
function unknownIn({ reader }, { unit }, value) {
	const descriptions = reader.placeholders.within(value).map(({ description }) => description);
	const left = unit.assumed ? (JSON.stringify(value) ?? "").match(/\$\{\w+/g) : [];
	return [...descriptions, ...(left ?? []).map((start) => `the variable ${start.slice(2)}, which nothing in the repository defines`)];
}
function behindRefusal({ target, chart, files, leaves, within }, at, key) {
	if (at.kind !== "chart" || at.source) return [];
	const isSettled = (path) => {
		const own = require_format.valueAt(target.object, "spec", "values", ...path);
		return own !== void 0 && !require_format.isFields(own) && within(own).length === 0;
	};
	const isSchema = key.startsWith("helm:schema");
	if (at.values.length > 0 && (isSchema ? at.values.some(isSettled) : at.values.every(isSettled))) return [];
	const named = leaves((path, name) => at.values.length > 0 ? at.values.some((prefix) => prefix.every((part, index) => String(part) === String(path[index]))) : require_format.mentions(`${at.text} ${templateText(chart, at.template)}`, name));
	return [...files, ...named];
}
function valuesCouldAdd(text, sought, parent) {
	if (!text.includes(".Values")) return false;
	if (text.includes(sought)) return true;
	return linesWhere(text, (line) => /\b(toYaml|toJson|tpl)\b/.test(line)).some(({ text: line }) => {
		const key = /^[\s-]*([\w./-]+): *\{\{/.exec(line)?.[1];
		return key === void 0 || key === "spec" || parent?.split("/").includes(key);
	});
}
function behindPatch({ target, evaluation, chart, files, leaves, within }, { at, rule }) {
	const { failure, snapshot } = evaluation;
	const entry = at.kind === "field" ? require_format.valueAt(target.object, ...at.path) : void 0;
	const own = templateText(chart, failure?.template);
	const text = /\b(include|template)\b/.test(own) ? templateText(chart) : own;
	const sought = failure?.missingKey ?? require_format.textAt(entry, "kind") ?? "";
	const tests = (text.match(/\{\{-?\s*(?:else )?if\b[^}]*\b(?:eq|ne|not|has|contains|gt|lt)\b[^}]*/g) ?? []).join("\n");
	const names = rule === "patch-unmatched" ? snapshot?.manifests.map(({ object }) => object.metadata.name) : [];
	return [
		...valuesCouldAdd(text, sought, failure?.gap?.pointer) ? files : [],
		...leaves((_, key) => require_format.mentions(tests, `Values.${key}`) || tests.includes(`.${key} `)),
		...within(failure?.sought?.nearest ?? names)
	];
}
function hiddenCauses(run, target, evaluation, problem) {
	const { chart, values } = evaluation;
	if (target.kind !== "HelmRelease" || !chart) return [];
	const within = (value) => unknownIn(run, target, value);
	const files = target.inputs.values.flatMap(({ description }) => description ?? []);
	const holdsPlaceholders = within(values).length > 0;
	if (files.length === 0 && !holdsPlaceholders) return [];
	const leaves = (wanted) => {
		const causes = [];
		require_format.forEachLeaf(holdsPlaceholders ? values : {}, (leaf, path) => {
			const unknown = within(leaf);
			if (unknown.length > 0 && wanted(path, String(path.findLast((part) => typeof part === "string")))) causes.push(...unknown);
		});
		return causes;
	};
	const blanks = {
		target,
		evaluation,
		chart,
		files,
		leaves,
		within
	};
	const { rule, at, key } = problem;
	if (rule === "render-failed") return behindRefusal(blanks, at, key);
	if (rule.startsWith("patch-")) return behindPatch(blanks, problem);
	return at.kind === "object" && rule === "invalid-field" && (at.value ?? "") === "" && templateText(chart, at.template).includes(".Values") ? files : [];
}
function preservedValues({ object }, head, base) {
	if (require_format.valueAt(object, "spec", "upgrade", "preserveValues") !== true || !head.values || !base?.values) return [];
	let dropsOne = false;
	require_format.forEachLeaf(base.values, (_, path) => {
		dropsOne ||= require_format.valueAt(head.values, ...path) === void 0;
	});
	return dropsOne ? ["the values of the stored release, which upgrade.preserveValues keeps"] : [];
}
// src/check/doubts.ts
const OUTSIDE_FIX = "Nothing, if the real value is right. A variable can be given under variables in .flux-preflight.yaml; a waiver silences this.";
function mayFollowLookup({ object }, { chart, failure }, { rule, at }) {
	if (!chart?.traits.lookup) return false;
	const hangs = (template, wanted) => {
		const text = templateText(chart, template);
		return linesWhere(text, wanted).some((line) => drawsOnLookup(text, `${line.guards}\n${line.text}`));
	};
	if (rule === "patch-unmatched" && at.kind === "field") {
		const kind = require_format.textAt(require_format.valueAt(object, ...at.path), "kind");
		const printsKind = (line) => /^kind:/.test(line) && (!kind || require_format.mentions(line, kind));
		return chart.files.paths.some((file) => /(^|\/)templates\//.test(file) && hangs(file, printsKind));
	}
	const template = at.kind === "chart" ? at.template : failure?.template;
	if (template === void 0 || kindsLookedUp(chart, template).size === 0) return false;
	const { missingKey } = failure ?? {};
	if (failure) return missingKey !== void 0 && hangs(template, (line) => require_format.mentions(line, missingKey));
	const text = templateText(chart, template);
	const [failing] = linesWhere(text, (_, line) => at.kind === "chart" && line === at.line);
	const isPlain = failing?.text.includes(".Values") && !/\$\w|\b(include|template)\b/.test(failing.text);
	return /\blookup\b/.test(text) && (!isPlain || hangs(template, (line) => line === failing?.text));
}
function withDoubts(run, target, problem, evaluation, before) {
	const { rule, key, at, severity } = problem;
	if (rule === "unverified" || rule === "unreachable" || severity === "notice") return problem;
	const causes = new Set([
		...unknownIn(run, target, problem.evidence ?? []),
		...hiddenCauses(run, target, evaluation, problem),
		...at.kind === "field" ? [] : preservedValues(target, evaluation, before)
	]);
	if (causes.size > 0) {
		const message = `The outcome depends on ${[...causes].join(" and ")}. With a placeholder for it, this is what happens:\n${problem.message}`;
		return require_open_problems.unverified(`${rule}:${key}`, at, message, OUTSIDE_FIX);
	}
	if (severity !== "error" || !mayFollowLookup(target, evaluation, problem)) return problem;
	const message = `${problem.message}\nThis holds only if the chart's lookup finds nothing, as it does here; in the cluster it may.`;
	return {
		...problem,
		severity: "warning",
		blocking: false,
		message
	};
}
// src/check/evaluate-instance.ts
async function evaluateInstance(run, target, probe) {
	const { object } = target;
	const distribution = {
		kind: "field",
		path: ["spec", "distribution"]
	};
	const { version, artifact } = require_format.fieldsAt(object, "spec", "distribution");
	const unknown = unknownIn(run, target, [version, artifact]);
	if (unknown.length > 0) {
		const message = `This instance was not built: its distribution depends on ${unknown.join(" and ")}.`;
		return require_discover.stopped(require_open_problems.unverified("distribution", distribution, message, "Give the value under variables in .flux-preflight.yaml."));
	}
	const { buildInstance } = await Promise.resolve().then(() => require("./instance.js"));
	const result = await buildInstance(run.session, object, {
		probe,
		cacheable: !target.entry?.holdsSecret
	});
	if (result.kind === "done") return {
		snapshot: {
			owner: object,
			manifests: result.manifests,
			crds: []
		},
		patches: result.patches,
		problems: []
	};
	if (result.kind === "failed") return require_discover.stopped(require_advice.patchFailed(object, result.failure), { failure: result.failure });
	const at = {
		kind: "field",
		path: result.path
	};
	if (result.kind === "unreachable") return require_discover.stopped(require_open_problems.unreachable("distribution", at, `This instance was not checked: its distribution could not be fetched. ${result.reason}`));
	return require_discover.stopped({
		rule: result.kind === "missing" ? "source-missing" : "render-failed",
		severity: "error",
		blocking: true,
		key: "distribution",
		at,
		message: `flux-operator cannot build this instance. ${result.reason}`,
		fix: "Correct the field at this line.",
		evidence: [result.reason]
	});
}
// src/check/evaluate.ts
const evaluations = new WeakMap();
function evaluate(run, target, conditions) {
	const { platform, ...rest } = conditions;
	const key = JSON.stringify([
		platform.kube,
		platform.flux,
		rest.role,
		rest.upgrade,
		rest.probe && hasPatches(target),
		rest.apis
	]);
	return require_format.memoize(require_format.memoize(evaluations, target, () => new Map()), key, () => evaluateAfresh(run, target, conditions).catch((error) => require_discover.stopped(require_open_problems.stoppedBy(error, {
		kind: "field",
		path: []
	}))));
}
function hasPatches({ kind, object }) {
	const path = {
		HelmRelease: ["postRenderers"],
		FluxInstance: ["kustomize", "patches"],
		Kustomization: ["patches"]
	}[kind];
	return require_format.listAt(object, "spec", ...path).length > 0;
}
async function evaluateAfresh(run, target, conditions) {
	if (target.kind === "Kustomization") return evaluateKustomization(target.unit, conditions.platform, conditions.probe);
	if (target.kind === "FluxInstance") return evaluateInstance(run, target, conditions.probe);
	const { entry, inputs, related, cluster } = target;
	const fromSecret = inputs.values.some(({ ref, source }) => ref.kind === "Secret" && source.kind === "text");
	return require_discover.renderRelease(run.session, {
		...conditions,
		release: target.object,
		inputs,
		willRepeat: run.diff && conditions.role === "head" && conditions.probe,
		holdsSecret: fromSecret || [entry, ...related].some(({ holdsSecret }) => holdsSecret),
		apis: async (chart) => [...conditions.apis, ...await require_discover.knownApis(cluster, chart, conditions.platform)],
		unknownIn: (value) => unknownIn(run, target, value)
	});
}
async function evaluateStanding(run, site, target, { role = "head", probe = false } = {}) {
	return evaluate(run, target, {
		platform: await site.platform(),
		role,
		upgrade: true,
		probe,
		apis: []
	});
}
// src/check/judge.ts
const sameCause = (a, b) => a.rule === b.rule && a.key === b.key;
const isDeadPatch = ({ rule }) => rule === "patch-unmatched" || rule === "patch-no-effect";
function conditionsFor({ head, base, history }, supposition, role) {
	const moved = base !== void 0 && JSON.stringify(require_advice.releaseIdentity(base.object)) !== JSON.stringify(require_advice.releaseIdentity(head.object));
	return {
		...supposition,
		role,
		upgrade: role === "base" || history !== "new" && !moved,
		probe: role === "head"
	};
}
function specOf({ kind, object }, { chart }, { platform }, before) {
	return {
		kind,
		owner: object,
		chart,
		platform,
		base: before?.snapshot
	};
}
async function evaluateCase(run, subject, supposition) {
	const [head, base] = await Promise.all([evaluate(run, subject.head, conditionsFor(subject, supposition, "head")), subject.base && evaluate(run, subject.base, conditionsFor(subject, supposition, "base"))]);
	return {
		head: await headAs(run, subject, supposition, "head", {
			head,
			base
		}),
		base
	};
}
function headAs(run, subject, supposition, role, { head, base }) {
	const conditions = conditionsFor(subject, supposition, role);
	const upgrade = conditions.upgrade && !isReinstalled(specOf(subject.head, head, supposition, base));
	return evaluate(run, subject.head, {
		...conditions,
		upgrade
	});
}
async function renderAgain(run, subject, { supposition, head, base }) {
	if (!head.chart?.traits.volatile) return void 0;
	return (await headAs(run, subject, supposition, "again", {
		head,
		base
	})).snapshot;
}
async function firstSupposition(run, subject) {
	const plain = {
		platform: await subject.site.platform(),
		apis: []
	};
	const { head } = await evaluateCase(run, subject, plain);
	if (!head.chart) return plain;
	const installed = subject.site.crds.filter(({ owner }) => subject.history !== "new" || owner !== subject.head);
	const more = require_discover.apisFor(head.chart, installed.map(({ crd }) => crd));
	return more.some((api) => head.chart?.traits.askedApis.includes(api) && !head.apis?.includes(api)) ? {
		...plain,
		apis: [...new Set(more)].sort()
	} : plain;
}
async function surroundingsOf({ site, head }, { cluster }, { manifests, crds }) {
	const kinds = new Map(manifests.map(({ object }) => [`${require_format.groupOf(object)}/${object.kind}`, {
		group: require_format.groupOf(object),
		kind: object.kind
	}]));
	const custom = [...kinds.values()].filter(({ group }) => !require_advice.isBuiltInGroup(group));
	const inCluster = await Promise.all(custom.map(({ group, kind }) => require_discover.crdsInCluster(cluster, group, kind)));
	const rendered = [...require_discover.crdsAmong([...manifests, ...crds]), ...site.crds.flatMap(({ crd, owner }) => owner === head ? [] : [crd])].filter((crd) => custom.some(({ group }) => group === require_discover.groupOfCrd(crd)));
	const classes = kinds.has("/PersistentVolumeClaim") ? await cluster.all("StorageClass") : [];
	const ownClasses = manifests.filter(({ object }) => object.kind === "StorageClass");
	return {
		crds: [...new Set([...rendered, ...inCluster.flat()])],
		storageClasses: [...ownClasses, ...classes].map(({ object }) => object),
		declaredApis: cluster.parts.settings.apiVersions
	};
}
function baseOf({ head, base, site }, now, before) {
	if (head.kind !== "Kustomization" || !site.base) return before?.snapshot;
	const own = new Map(before?.snapshot?.manifests.map((manifest) => [require_format.identityOf(manifest.object), manifest]));
	const manifests = now.manifests.flatMap(({ object }) => own.get(require_format.identityOf(object)) ?? site.baseObjects.get(require_format.identityOf(object)) ?? []);
	return {
		owner: (base ?? head).object,
		manifests,
		crds: []
	};
}
async function judge(run, subject, supposition) {
	const { head, base } = await evaluateCase(run, subject, supposition);
	const references = subject.head.kind === "Kustomization" ? referenceProblems(subject) : [];
	let problems = references.length > 0 ? references : [...head.problems];
	if (head.snapshot && references.length === 0 && !run.renderOnly) {
		const input = {
			...head.snapshot,
			kind: subject.head.kind,
			platform: supposition.platform,
			surroundings: await surroundingsOf(subject, subject.head, head.snapshot),
			patches: head.patches,
			history: subject.history,
			base: baseOf(subject, head.snapshot, base)
		};
		let found = await runRules(input);
		const again = input.base && found.some(({ rule }) => rule === "immutable-field" || rule === "apply-refused") ? await renderAgain(run, subject, {
			supposition,
			head,
			base
		}) : void 0;
		if (again) found = await runRules({
			...input,
			again: again.manifests
		});
		problems.push(...found);
	} else if (!head.snapshot && !run.renderOnly) problems.push(...runSpecRules(specOf(subject.head, head, supposition, base)));
	problems = problems.filter(({ rule }) => !require_policy.isOff(run.config, rule) || rule === "unreachable" || rule === "unverified");
	return {
		supposition,
		head,
		base,
		problems: problems.map((problem) => withDoubts(run, subject.head, problem, head, base))
	};
}
async function problemsAtBase(run, subject, { supposition, problems }) {
	const target = subject.base;
	if (!target) return [];
	const probe = problems.some(({ rule, key }) => `${rule} ${key}`.includes("patch-"));
	const base = await evaluate(run, target, {
		...conditionsFor(subject, supposition, "base"),
		probe
	});
	const { snapshot, patches } = base;
	const found = snapshot && await runRules({
		...snapshot,
		kind: target.kind,
		platform: supposition.platform,
		surroundings: await surroundingsOf(subject, target, snapshot),
		patches,
		history: "unknown"
	});
	return [...base.problems, ...found ?? runSpecRules(specOf(target, base, supposition))].map((problem) => withDoubts(run, target, problem, base));
}
// src/check/collect.ts
async function blindSpots(site, known, unread) {
	if (unread.length === 0) return [];
	const hides = async ({ inputIndex, plan, artifact, output }) => {
		const below = unread.some((file) => require_format.isWithin(file, artifact.repoPath(plan.folder) ?? "\0"));
		return (inputIndex.mayYieldKustomizations || below && plan.closure.flaws.some(({ kind }) => kind !== "missing")) && (await output()).failed;
	};
	const others = pairUnits(site.base, site.head).filter(({ head }) => !known.some((pair) => pair.head === head));
	const hidden = await Promise.all(others.map(({ head }) => head && hides(head)));
	return others.filter((_, index) => hidden[index]);
}
async function collect(run, site, change, wanted) {
	const scoped = await pairsInScope(site.base, site.head, change.files);
	const pairs = [...scoped, ...await blindSpots(site, scoped, change.unread)];
	const collected = {
		cases: [],
		deletions: [],
		milliseconds: new Map()
	};
	if (pairs.length === 0) return collected;
	const [kustomizations, platform] = await Promise.all([affectedKustomizations(site, pairs), site.platform()]);
	const mildest = platform.defaulted.flux ? {
		...platform,
		flux: require_format.OTHER_LIKELY_FLUX[0] ?? platform.flux
	} : platform;
	const blocked = new Set();
	for (const subject of kustomizations) {
		const { unit } = subject.head;
		if ([...referenceProblems(subject), ...refusalsOf$1(unit, await unit.output(), mildest)].length > 0) blocked.add(unit);
	}
	const { cases, deletions } = await affectedReleases(run, site, pairs, blocked);
	collected.deletions.push(...deletions);
	let emittedInAll = 0;
	const render = async (subject, depth) => {
		const { head, base } = await run.limit(async () => {
			const start = performance.now();
			const evaluations = await evaluateCase(run, subject, {
				platform,
				apis: []
			});
			collected.milliseconds.set(subject, performance.now() - start);
			run.progress(`Rendered ${require_format.describeId(require_format.idOf(subject.head.object))}`);
			return evaluations;
		});
		const emitted = await emittedCases(run, subject, head, base, collected.deletions);
		if (emitted.length > 0 && depth >= require_format.LIMITS.emittedDepth) throw new require_format.LimitError(`${require_format.describeId(require_format.idOf(subject.head.object))} renders releases that render releases, past the limit of ${require_format.LIMITS.emittedDepth} levels.`);
		emittedInAll += emitted.length;
		if (emittedInAll > require_format.LIMITS.emittedReleases) throw new require_format.LimitError(`${require_format.describeId(require_format.idOf(subject.head.object))} renders releases that take its cluster past the limit of ${require_format.LIMITS.emittedReleases} rendered ones.`);
		const inner = await Promise.all(emitted.map((child) => render(child, depth + 1)));
		const crds = require_discover.crdsAmong([...head.snapshot?.manifests ?? [], ...head.snapshot?.crds ?? []]).map((crd) => ({
			crd,
			owner: subject.head
		}));
		return {
			cases: [subject, ...inner.flatMap((part) => part.cases)],
			crds: [...crds, ...inner.flatMap((part) => part.crds)]
		};
	};
	const rendered = await Promise.all([...kustomizations, ...cases].filter(({ head }) => wanted(head)).map((subject) => render(subject, 0)));
	collected.cases.push(...rendered.flatMap((part) => part.cases));
	site.crds.push(...rendered.flatMap((part) => part.crds));
	for (const entry of await require_discover.entriesOf(unitsAt("base", pairs.filter(({ changed }) => changed)))) site.baseObjects.set(require_format.identityOf(entry.object), { object: entry.object });
	return collected;
}
// src/check/locating.ts
const locating = require_format.once(() => Promise.resolve().then(() => require("./locate.js")));
// src/check/departures.ts
async function departuresOf(run, deletion, depth = 0) {
	const { site, base, pruned } = deletion;
	const evaluation = await evaluateStanding(run, site, base, { role: "base" });
	const departures = [{
		...deletion,
		evaluation
	}];
	const isUninstalled = pruned && require_format.valueAt(base.object, "spec", "suspend") !== true;
	for (const entry of isUninstalled && depth < require_format.LIMITS.emittedDepth ? await emittedBy(run, base, evaluation) : []) {
		if (require_format.identityOf(entry.object) === require_format.identityOf(base.object)) continue;
		const child = {
			site,
			base: await require_discover.targetOf(run, base.cluster, entry),
			pruned: !survivesUninstall(entry.object)
		};
		departures.push(...await departuresOf(run, child, depth + 1));
	}
	return departures;
}
async function deletionDrafts({ site, base, pruned, evaluation }, head) {
	if (!pruned || base.kind !== "HelmRelease") return [];
	const unknown = require_open_problems.notChecked("deleted", {
		kind: "field",
		path: []
	}, "This release is deleted, and could not be rendered at base, so what its uninstall deletes is not known.", "Look at helm get manifest before the merge.");
	const problems = evaluation.snapshot ? deletedRelease(evaluation.snapshot) : [unknown];
	const place = problems.length > 0 ? (await locating()).locateField(base.entry, []) : void 0;
	const stays = place && head.files.has(place.file) && head.files.read(place.file) === site.base?.parts.tree.files.read(place.file);
	return problems.map((problem) => ({
		problem,
		cluster: site.head.path,
		target: require_format.idOf(base.object),
		file: place?.file,
		line: stays ? place.line : void 0
	}));
}
function vanishedDraft({ path, units }, head) {
	const [root] = units;
	const file = root && [...root.plan.closure.files.keys()].at(-1);
	const stillNamed = head.syncPaths().includes(path);
	const problem = require_discover.buildFailed("cluster", {
		kind: "file",
		file: file ?? path
	}, stillNamed ? `A FluxInstance still syncs ${path}, which this change removes, so Flux will apply nothing more there.` : `${path} was a cluster's entry folder and is none after this change. If that cluster still syncs it, Flux will stop, or prune what it applied.`, "Point the cluster at its new folder as this merges. Nothing, if the cluster is retired.");
	return {
		problem: stillNamed ? problem : {
			...problem,
			severity: "warning"
		},
		cluster: path,
		target: root && require_format.idOf(root.object),
		file
	};
}
// src/check/site.ts
function variableSources({ object, variables }) {
	const seen = (_, index) => !variables.unseen.some((source) => source.index === index);
	return require_discover.substitutionSources(object).filter(seen).map(require_format.formatId);
}
function createSite(run, head, base, hasBase) {
	const platform = require_format.once(() => require_discover.platformOf(run, head));
	const everything = require_format.once(async () => {
		const entries = await require_discover.entriesOf(head.units);
		const releases = require_discover.renderable(entries).filter(({ kind }) => kind === "HelmRelease");
		const evaluations = await Promise.all(releases.map(async (entry) => evaluateStanding(run, { platform }, await require_discover.targetOf(run, head, entry))));
		const outputs = await Promise.all(head.units.map((unit) => unit.output()));
		const rules = [...evaluations, ...outputs].flatMap(({ problems }) => problems.map(({ rule }) => rule));
		const manifests = evaluations.flatMap(({ snapshot }) => snapshot ? [...snapshot.manifests, ...snapshot.crds] : []);
		const hidden = rules.includes("unverified") || head.parts.skipped.length > 0;
		return {
			objects: manifests.map(({ object }) => object),
			crds: require_discover.crdsAmong([...manifests, ...entries.filter(({ kind }) => kind === "CustomResourceDefinition")]),
			unseen: rules.includes("unreachable") ? "unreachable" : hidden ? "unverified" : void 0
		};
	});
	const definedAtBase = new Set(base?.units.flatMap(variableSources));
	return {
		head,
		base,
		isNew: hasBase && !base,
		definedAtBase,
		platform,
		crds: [],
		baseObjects: new Map(),
		everything
	};
}
// src/check/other-charts.ts
const stands = ({ rule, severity }) => severity !== "notice" && ![
	"unverified",
	"unreachable",
	"limit-exceeded"
].includes(rule);
async function withOtherCharts(run, subject, judgement) {
	const { head, supposition } = judgement;
	const unserved = head.chart ? require_discover.customApisAskedBy(head.chart).filter((api) => !head.apis?.includes(api)) : [];
	if (!head.chart || unserved.length === 0 || !judgement.problems.some(stands)) return judgement;
	const hopeful = await judge(run, subject, {
		...supposition,
		apis: [...supposition.apis, ...unserved]
	});
	const depends = (problem) => stands(problem) && !hopeful.problems.some((other) => sameCause(problem, other));
	if (!judgement.problems.some(depends)) return judgement;
	const { crds, unseen } = await subject.site.everything();
	const settled = await judge(run, subject, {
		...supposition,
		apis: [...new Set([...supposition.apis, ...require_discover.apisFor(head.chart, crds)])].sort()
	});
	const lacking = unserved.filter((api) => !settled.supposition.apis.includes(api)).join(", ");
	const declare = `If the cluster serves one of ${lacking}, list it under apiVersions in .flux-preflight.yaml.`;
	const problems = settled.problems.map((problem) => {
		if (!depends(problem) || lacking === "") return problem;
		if (!unseen) return {
			...problem,
			fix: `${problem.fix} ${declare}`
		};
		const message = `The outcome depends on whether the cluster serves ${lacking}, which something that could not be read may install. Without:\n${problem.message}`;
		return unseen === "unreachable" ? require_open_problems.unreachable(problem.key, problem.at, message) : require_open_problems.unverified(problem.key, problem.at, message, declare);
	});
	return {
		...settled,
		problems
	};
}
// src/check/other-versions.ts
const isError = ({ severity }) => severity === "error";
function likelyKubes(problems) {
	if (!problems.some(({ key }) => key.startsWith("helm:kube-version"))) return require_format.OTHER_LIKELY_KUBE;
	const minors = require_format.OTHER_LIKELY_KUBE.map(({ minor }) => minor);
	const oldest = Math.min(...minors);
	return Array.from({ length: Math.max(...minors) - oldest + 1 }, (_, index) => require_format.kubeMinor(oldest + index));
}
function alternativesTo({ defaulted, ...platform }, problems) {
	const assuming = (name, assumed, other) => `This assumes ${name} ${assumed.replace(/\.\d+$/, "")}, and would not be certain at ${other.replace(/\.\d+$/, "")}.`;
	return [...(defaulted.flux ? require_format.OTHER_LIKELY_FLUX : []).map((flux) => ({
		platform: {
			...platform,
			flux
		},
		configKey: "fluxVersion",
		assumption: assuming("Flux", require_format.fluxText(platform.flux), require_format.fluxText(flux))
	})), ...(defaulted.kube ? likelyKubes(problems) : []).map((kube) => ({
		platform: {
			...platform,
			kube
		},
		configKey: "kubeVersion",
		assumption: assuming("Kubernetes", require_format.kubeText(platform.kube), require_format.kubeText(kube))
	}))];
}
function lowered(problem, { configKey, assumption }) {
	return {
		...problem,
		severity: "warning",
		blocking: false,
		message: `${problem.message}\n${assumption}`,
		fix: `${problem.fix}\nSet ${configKey} in .flux-preflight.yaml to settle it.`
	};
}
async function withOtherVersions(run, subject, judgement) {
	let { problems } = judgement;
	for (const alternative of alternativesTo(await subject.site.platform(), problems)) {
		if (!problems.some(isError)) break;
		const elsewhere = await judge(run, subject, {
			...judgement.supposition,
			platform: alternative.platform
		});
		const errors = elsewhere.problems.filter(isError);
		if (!elsewhere.head.snapshot && errors.length > 0) continue;
		const kept = problems.map((problem) => isError(problem) && !errors.some((error) => sameCause(problem, error)) ? lowered(problem, alternative) : problem);
		const hidden = (judgement.head.snapshot ? [] : elsewhere.problems).filter((problem) => !isDeadPatch(problem) && !kept.some((known) => sameCause(problem, known)));
		problems = [...kept, ...hidden];
	}
	return {
		...judgement,
		problems
	};
}
// src/check/undefined-variables.ts
const KEY = "variables:";
const MOST_REPEATS = 2;
function substitutedIn(target, { head, base }) {
	if (target.kind !== "Kustomization") return [target.object, head.values];
	if (target.unit.variables.unseen.length === 0) return [];
	const before = new Set(base?.snapshot?.manifests.map(({ object }) => object));
	return (head.snapshot?.manifests ?? []).map(({ object }) => object).filter((object) => !before.has(object) && !["HelmRelease", "FluxInstance"].includes(object.kind));
}
function standInsUsed(sources, names, at, others = 0) {
	const who = others > 0 ? `This and ${others} other targets were` : "This was";
	const variables = [...new Set(names)].sort();
	const message = `${who} checked with a placeholder for ${variables.join(", ")}: substituteFrom names ${sources}, which is defined nowhere in the repository.`;
	return {
		...require_open_problems.unverified(`${KEY}${sources}`, at, message, "Give the values under variables in .flux-preflight.yaml."),
		evidence: variables
	};
}
function unknownVariables(run, target, judgement) {
	const bySources = new Map();
	for (const { variable = "", undefinedSources = [] } of run.reader.placeholders.within(substitutedIn(target, judgement))) {
		const sources = undefinedSources.map(require_format.describeId).join(" or ");
		if (sources) bySources.set(sources, [...bySources.get(sources) ?? [], variable]);
	}
	return [...bySources].map(([sources, names]) => standInsUsed(sources, names, target.kind === "Kustomization" ? {
		kind: "field",
		path: [
			"spec",
			"postBuild",
			"substituteFrom"
		]
	} : {
		kind: "input",
		object: require_format.idOf(target.object),
		path: [],
		text: `\${${names[0]}`
	}));
}
function foldUndefinedVariables(drafts, { waivers = [] }) {
	const groups = new Map();
	for (const draft of drafts) {
		const { problem, cluster, target } = draft;
		const isWaived = waivers.some((waiver) => waiver.rule === problem.rule && target && waiver.target === require_format.formatId(target));
		const folds = problem.rule === "unverified" && problem.key.startsWith(KEY) && !isWaived;
		require_format.memoize(groups, folds ? `${cluster} ${problem.key}` : draft, () => []).push(draft);
	}
	return [...groups.values()].flatMap((group) => {
		const [first] = group;
		if (!first || group.length <= MOST_REPEATS) return group;
		const { key, at } = first.problem;
		const names = group.flatMap(({ problem }) => problem.evidence?.map(String) ?? []);
		const problem = standInsUsed(key.slice(10), names, at, group.length - 1);
		return {
			...first,
			problem,
			preexisting: group.every(({ preexisting }) => preexisting)
		};
	});
}
// src/check/undefined-inputs.ts
function undefinedSources(target) {
	return target.kind === "HelmRelease" ? require_discover.partsOf(target.inputs.supply).flatMap((part) => part.kind === "undefined" ? [part.ref] : []) : [];
}
async function wasAlwaysUndefined(run, { site }, ref) {
	const { base } = site;
	if (!base) return !site.isNew;
	const releases = await base.all("HelmRelease", ({ inputIndex, variables }) => inputIndex.mentions(ref.name) || inputIndex.mayRefer(ref.name, variables.values) || inputIndex.mentions("HelmChart"));
	return (await Promise.all(releases.map((entry) => require_discover.targetOf(run, base, entry)))).flatMap(undefinedSources).some((other) => require_format.formatId(other) === require_format.formatId(ref));
}
const valuesFromAt = (index) => ({
	kind: "field",
	path: [
		"spec",
		"valuesFrom",
		index,
		"name"
	]
});
function undefinedValues(target) {
	return target.kind === "HelmRelease" ? [...target.inputs.values.entries()].filter(([, input]) => input.undefined) : [];
}
async function isMadeElsewhere(run, subject, ref) {
	const { base, site } = subject;
	return base && undefinedSources(base).some((other) => require_format.formatId(other) === require_format.formatId(ref)) || run.reader.placeholders.within(ref).length > 0 || await wasAlwaysUndefined(run, subject, ref) || (await site.everything()).objects.some((object) => require_format.formatId(require_format.idOf(object)) === require_format.formatId(ref));
}
async function weighSource(run, subject, problem) {
	const ref = undefinedSources(subject.head).find((source) => problem.key === `undefined:${require_format.formatId(source)}`);
	if (!ref?.name || !await isMadeElsewhere(run, subject, ref)) return problem;
	const message = `This release was not rendered: no manifest of this cluster defines ${require_format.describeId(ref)}, so something else must make it.`;
	return require_open_problems.unverified(problem.key, problem.at, message, "Define the source in the repository to have the release checked.");
}
async function removedValues({ head, site }) {
	for (const [index, { ref }] of undefinedValues(head)) {
		if (!await site.base?.find(ref)) continue;
		const message = `Flux cannot compose this release's values: valuesFrom names ${require_format.describeId(ref)}, which this change removes or renames.`;
		return require_discover.renderFailed(`values:${ref.name}`, valuesFromAt(index), message, "Restore the object, or update this reference.");
	}
}
function unknownValues(target) {
	const entries = undefinedValues(target);
	return entries.filter(([, { ref }], at) => entries.findIndex(([, other]) => require_format.formatId(other.ref) === require_format.formatId(ref)) === at).map(([index, { ref }]) => require_open_problems.unverified(`values:${require_format.describeId(ref)}`, valuesFromAt(index), `This release was checked without the values of ${require_format.describeId(ref)}, which valuesFrom names and which is defined nowhere in the repository. If the cluster lacks it too, the release fails.`, "Add the object, correct its name, or mark the entry optional. If it is made outside Git, waive this."));
}
async function withUndefinedInputs(run, subject, judgement) {
	const removed = await removedValues(subject);
	if (removed) return {
		...judgement,
		problems: [removed]
	};
	const problems = await Promise.all(judgement.problems.map((problem) => weighSource(run, subject, problem)));
	if (!problems.some(({ rule }) => rule === "unverified")) problems.push(...unknownVariables(run, subject.head, judgement), ...unknownValues(subject.head));
	return {
		...judgement,
		problems
	};
}
// src/check/verdict.ts
function holdsAt(base, problem) {
	const partsOf = ({ key, parts }) => parts ?? [key];
	const old = new Set(base.filter(({ rule }) => rule === problem.rule).flatMap(partsOf));
	return partsOf(problem).every((part) => old.has(part));
}
async function verdictOn(run, subject, shared) {
	let judgement = await judge(run, subject, await firstSupposition(run, subject));
	for (const refine of [
		withOtherCharts,
		withOtherVersions,
		withUndefinedInputs
	]) judgement = await refine(run, subject, judgement);
	const atBase = require_format.once(() => problemsAtBase(run, subject, judgement));
	const charts = [judgement.head.chart, judgement.base?.chart].flatMap((chart) => chart ?? []);
	const drafts = [];
	for (const found of [...judgement.problems, ...remarksOn(subject, judgement)]) {
		const weighed = isDeadPatch(found) ? await (await shared()).weigh(subject, judgement, found) : {
			problem: found,
			old: false
		};
		if (!weighed) continue;
		const { problem, old } = weighed;
		const preexisting = old || holdsAt(await atBase(), problem);
		const { file, line } = await (await locating()).locate(subject, problem.at, charts) ?? {};
		drafts.push({
			problem,
			preexisting,
			cluster: subject.site.head.path,
			target: blamed(subject, problem),
			file,
			line
		});
	}
	return {
		judgement,
		drafts
	};
}
function blamed({ head }, { at, rule }) {
	return head.kind === "Kustomization" && at.kind === "object" && rule !== "apply-refused" && [
		"HelmRelease",
		"FluxInstance",
		"Kustomization"
	].includes(at.object.kind) ? at.object : require_format.idOf(head.object);
}
function remarksOn({ head, history }, judgement) {
	const { snapshot } = judgement.head;
	if (!snapshot) return [];
	const whole = {
		kind: "field",
		path: []
	};
	const remarks = [];
	if (history === "existing" && !judgement.base?.snapshot) remarks.push(require_open_problems.notChecked("base", whole, "Base could not be fetched or rendered, so what this change makes immutable or deletes was not checked.", "Nothing, if this change is the repair."));
	for (const { object } of head.kind === "HelmRelease" ? snapshot.manifests : []) {
		const ref = require_format.idOf(object);
		if (require_advice.isOfKind(object, "Kustomization")) remarks.push(require_open_problems.notChecked(require_format.formatId(ref), whole, `The chart renders ${require_format.describeId(ref)}, which is not followed.`, "If it applies a folder of this repository, list that under clusters in .flux-preflight.yaml."));
		else if (require_advice.isOfKind(object, "ResourceSet")) {
			const message = `The chart renders ${require_format.describeId(ref)}. Only the releases that it yields from the chart's own static inputs are checked.`;
			remarks.push(require_open_problems.notChecked(require_format.formatId(ref), whole, message, "Check the rest with flux-operator build resourceset."));
		}
	}
	return remarks;
}
// src/check/inspect.ts
async function inspect(run, change, wanted = () => true) {
	run.progress("Reading the repository");
	const before = change.base && require_discover.discover(run.reader, change.base);
	const [base, head] = await Promise.all([before, require_discover.discover(run.reader, change.head, before)]);
	const { sites, vanished } = pairClusters(run, base, head);
	const read = change.base ? head.clusters.map(require_discover.filesReadBy) : [];
	const unread = change.files.filter((file) => require_format.isYaml(file) && change.head.files.has(file) && !read.some((files) => files.has(file)) && require_format.kindsOf(require_format.tryRead(change.head.files, file)).size > 0);
	const collected = await Promise.all(sites.map((site) => collect(run, site, {
		files: change.files,
		unread
	}, wanted)));
	const cases = collected.flatMap((part) => part.cases);
	const shared = require_format.once(async () => new (await (Promise.resolve().then(() => require("./shared-patches.js")))).SharedPatches(run, sites, cases, change.files));
	const results = withoutAftermath(run, await run.limit.map(cases, async (subject) => ({
		subject,
		...await verdictOn(run, subject, shared),
		milliseconds: collected.map(({ milliseconds }) => milliseconds.get(subject)).find(Boolean)
	})));
	const deleted = collected.flatMap((part) => part.deletions);
	const deletions = (await run.limit.map(deleted, (deletion) => departuresOf(run, deletion))).flat();
	const others = await Promise.all([...deletions.map((deletion) => deletionDrafts(deletion, change.head)), ...sites.map((site) => skippedDrafts(site, unread.length > 0))]);
	const gone = vanished.map((cluster) => vanishedDraft(cluster, head));
	return {
		results,
		deletions,
		drafts: [
			...results.flatMap(({ drafts }) => drafts),
			...others.flat(),
			...gone
		]
	};
}
function withoutAftermath(run, results) {
	const placeOf = ({ cluster, target }) => `${cluster} ${target && require_format.formatId(target)}`;
	const refusals = results.flatMap(({ subject, drafts }) => subject.head.kind === "Kustomization" ? drafts : []).filter(({ problem, preexisting }) => /^(unknown|invalid)-field$/.test(problem.rule) && !preexisting);
	const refused = new Set(refusals.filter((draft) => require_policy.isErrorUnder(run.config, draft)).map(placeOf));
	return results.map((result) => result.subject.head.kind === "HelmRelease" ? {
		...result,
		drafts: result.drafts.filter((draft) => !refused.has(placeOf(draft)))
	} : result);
}
function pairClusters(run, base, head) {
	const lacks = (fleet, { path }) => !fleet?.clusters.some((other) => other.path === path);
	const vanished = base?.clusters.filter((cluster) => lacks(head, cluster)) ?? [];
	const appeared = head.clusters.filter((cluster) => lacks(base, cluster));
	const moved = vanished.length === 1 && appeared.length === 1 ? vanished[0] : void 0;
	return {
		sites: head.clusters.map((cluster) => createSite(run, cluster, base?.clusters.find(({ path }) => path === cluster.path) ?? moved, base !== void 0)),
		vanished: vanished.filter(({ path }) => path !== ".")
	};
}
async function skippedDrafts({ head, base }, mayHide) {
	const drafts = [];
	for (const { entry, problem } of head.parts.skipped) {
		const preexisting = base?.parts.skipped.some((other) => other.entry.text === entry.text && other.problem.message === problem.message) ?? false;
		if (preexisting && !(mayHide && problem.severity !== "notice")) continue;
		const { file, line } = (await locating()).locateField(entry, problem.at.kind === "field" ? problem.at.path : []) ?? {};
		drafts.push({
			problem,
			preexisting,
			cluster: head.path,
			target: require_format.idOf(entry.object),
			file,
			line
		});
	}
	return drafts;
}
// src/check/report-of.ts
const isMadeUp = ({ kind, unit }) => kind === "Kustomization" && require_discover.isPlainFolder(unit);
function chartOf(base, head) {
	const name = (head?.chart ?? base?.chart)?.name;
	return name === void 0 ? void 0 : {
		name,
		from: base?.chart?.version ?? null,
		to: head?.chart?.version ?? null
	};
}
function withoutRepeats(rows) {
	const identityOf = (row) => row.cluster === "." ? row : JSON.stringify({
		...row,
		milliseconds: void 0
	});
	return [...new Map(rows.map((row) => [identityOf(row), row])).values()];
}
function nothingFound() {
	return {
		problem: require_open_problems.notChecked("nothing", {
			kind: "field",
			path: []
		}, "No Flux Kustomization, HelmRelease or FluxInstance was found in this repository.", "Run the check in the repository that Flux applies, or list its folders under clusters in .flux-preflight.yaml."),
		cluster: "."
	};
}
async function reportOf(run, inspection, options) {
	const { secrets } = run.session.runtime;
	for (const { subject } of inspection.results) for (const name of Object.values(require_format.idOf(subject.head.object))) secrets.allow(name);
	const results = inspection.results.filter(({ subject, drafts }) => !isMadeUp(subject.head) || drafts.some(({ target }) => target?.kind === "Kustomization"));
	const diffs = run.diff ? await Promise.resolve().then(() => require("./target-diff.js")) : void 0;
	const rows = await run.limit.map(results, async (result) => ({
		cluster: result.subject.site.head.path,
		...require_format.idOf(result.subject.head.object),
		chart: chartOf(result.judgement.base, result.judgement.head),
		milliseconds: result.milliseconds,
		...await diffs?.diffOf(run, result)
	}));
	const drafts = (options.drafts ?? inspection.drafts).filter(({ problem: { rule, key } }) => !run.renderOnly || !(rule === "data-loss" || rule === "not-checked" && key === "base"));
	if (diffs && run.renderOnly) {
		for (const departure of inspection.deletions.filter(({ base }) => !isMadeUp(base))) rows.push({
			cluster: departure.site.head.path,
			...require_format.idOf(departure.base.object),
			deleted: true,
			chart: chartOf(departure.evaluation, void 0),
			...await diffs.diffOfDeleted(run, departure)
		});
		drafts.push(...diffs.missingDiffs(results));
	}
	const all = options.all && !run.renderOnly;
	if (all && inspection.results.every(({ subject }) => isMadeUp(subject.head))) drafts.push(nothingFound());
	const input = {
		targets: withoutRepeats(rows),
		config: run.config,
		secrets,
		all
	};
	const report = require_policy.settle({
		...input,
		drafts
	});
	const folded = foldUndefinedVariables(drafts, run.config);
	return folded.length < drafts.length ? {
		...report,
		findings: require_policy.settle({
			...input,
			drafts: folded
		}).findings
	} : report;
}
Object.defineProperty(exports, "asSchema", {
	enumerable: true,
	get: function() {
		return asSchema;
	}
});
Object.defineProperty(exports, "childOf", {
	enumerable: true,
	get: function() {
		return childOf;
	}
});
Object.defineProperty(exports, "evaluate", {
	enumerable: true,
	get: function() {
		return evaluate;
	}
});
Object.defineProperty(exports, "evaluateCase", {
	enumerable: true,
	get: function() {
		return evaluateCase;
	}
});
Object.defineProperty(exports, "evaluateStanding", {
	enumerable: true,
	get: function() {
		return evaluateStanding;
	}
});
Object.defineProperty(exports, "firstSupposition", {
	enumerable: true,
	get: function() {
		return firstSupposition;
	}
});
Object.defineProperty(exports, "inspect", {
	enumerable: true,
	get: function() {
		return inspect;
	}
});
Object.defineProperty(exports, "linesWhere", {
	enumerable: true,
	get: function() {
		return linesWhere;
	}
});
Object.defineProperty(exports, "propertiesOf", {
	enumerable: true,
	get: function() {
		return propertiesOf;
	}
});
Object.defineProperty(exports, "renderAgain", {
	enumerable: true,
	get: function() {
		return renderAgain;
	}
});
Object.defineProperty(exports, "reportOf", {
	enumerable: true,
	get: function() {
		return reportOf;
	}
});
Object.defineProperty(exports, "templateText", {
	enumerable: true,
	get: function() {
		return templateText;
	}
});
