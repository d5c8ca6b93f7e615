"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_os = require("node:os");
const require_format = require("./format.js");
const require_discover = require("./discover.js");
const require_group_by = require("./group-by.js");
const require_deletions = require("./deletions.js");
let node_path = require("node:path");
let node_util = require("node:util");
var require_lazy_diff = new Proxy({}, { get: (_, key) => (require_lazy_diff = require("./lazy-diff.js"))[key] });
const require_js_yaml = require("./js-yaml.js");
const require_policy = require("./policy.js");
const require_rules = require("./rules.js");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_fs = require("node:fs");
var node_https = new Proxy({}, { get: (_, key) => (node_https = require("node:https"))[key] });
var node_net = new Proxy({}, { get: (_, key) => (node_net = require("node:net"))[key] });
let node_stream_consumers = require("node:stream/consumers");
let node_timers_promises = require("node:timers/promises");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/locate/excerpt.ts
const SEPARATOR = /^---(\s|$)/;
const OWN_KIND = /^["']?kind["']?\s*:(?!\W*\w*List\b)/m;
const OWN_VERSION = /^["']?apiVersion["']?\s*:/m;
const OWN_SECRET = /^["']?kind\W+secrets?\b|secretGenerator/im;
const ANY_SECRET = /\bkind\W+secrets?\b|secretGenerator/i;
const CREDENTIAL = /(pass(word|wd|phrase)?|token|secret|(api|access|secret|private)[-_]?key)["']?\s*[:=]\s*[^\s{$]/i;
function excerptsOf({ files }) {
	const read = (file) => require_group_by.textOf(require_group_by.tryRead(files, file));
	const isKustomization = (file) => require_group_by.KUSTOMIZATION_NAMES.includes(require_group_by.nameOf(file));
	const generators = require_group_by.once(() => files.paths.filter((file) => require_group_by.isYaml(file) || isKustomization(file)).map(read).filter((text) => text.includes("ecretGenerator")).join("\n"));
	const known = new Map();
	return (file, line) => {
		if (!files.has(file) || !(require_group_by.isYaml(file) || isKustomization(file) || file.endsWith(".tpl"))) return void 0;
		const lines = require_group_by.memoize(known, file, () => read(file).split(/\r\n?|\n/));
		const start = lines.findLastIndex((text, index) => index < line && SEPARATOR.test(text));
		const end = lines.findIndex((text, index) => index >= line && SEPARATOR.test(text));
		const document = lines.slice(Math.max(0, start), end < 0 ? void 0 : end).join("\n");
		const isSecret = OWN_KIND.test(document) && (OWN_VERSION.test(document) || isKustomization(file)) ? OWN_SECRET.test(document) || require_deletions.mayHoldSecretValues(document) : ANY_SECRET.test(read(file)) || require_deletions.mayHoldSecretValues(read(file)) || !isKustomization(file) && generators().includes(require_group_by.nameOf(file));
		const text = lines[line - 1]?.trimEnd();
		return !text || isSecret || CREDENTIAL.test(text) ? void 0 : text;
	};
}
// src/locate/edits.ts
function differences(before, after, root = []) {
	const found = [];
	const add = (value, path, removed) => value !== void 0 && found.push({
		path: [...root, ...path],
		text: typeof value === "boolean" ? "" : require_discover.asText(value),
		removed
	});
	require_group_by.forEachLeaf(after, (value, path) => (0, node_util.isDeepStrictEqual)(value, require_group_by.valueAt(before, ...path)) || add(value, path, false));
	require_group_by.forEachLeaf(before, (value, path) => require_group_by.valueAt(after, ...path) === void 0 && add(value, path, true));
	return found;
}
const toItem = (path) => path.slice(0, path.findIndex(Number.isInteger) + 1 || void 0);
function readSource(source, targetPath) {
	if (source?.kind !== "text") return source?.kind === "opaque" ? source.identity : void 0;
	const [document] = targetPath ? [] : require_group_by.documentsOf(Buffer.from(source.text));
	return require_group_by.isFields(document) ? document : source.text;
}
function entriesOf({ inputs, object }, base) {
	return inputs.values.map((input, index) => {
		const isSame = ({ id, path }) => require_group_by.sameId(id, input.id) && path[1] === input.path[1];
		return {
			input,
			earlier: base?.inputs.values.find(isSame) ?? base?.inputs.values[index],
			targetPath: require_group_by.valueAt(object, "spec", "valuesFrom", index, "targetPath")
		};
	});
}
function editsOf(head, base) {
	const own = differences(base?.object.spec, head.object.spec, ["spec"]).map((leaf) => {
		const { path } = leaf;
		const edit = {
			...leaf,
			resource: head.resource
		};
		if (path[1] === "values") return {
			...edit,
			part: "value",
			scope: toItem(path),
			valuePath: path.slice(2)
		};
		if (path[1] === "postRenderers") return {
			...edit,
			part: "patch",
			scope: path.slice(0, 6)
		};
		if (/^chart(Ref)?$/.test(`${path[1]}`) && path.at(-1) !== "interval") return {
			...edit,
			part: "chart",
			scope: ["chart"]
		};
		return {
			...edit,
			part: "setting",
			scope: path.slice(0, 2)
		};
	});
	const values = entriesOf(head, base).flatMap(({ input, earlier, targetPath }, index) => {
		const resource = head.related.find(({ id }) => require_group_by.sameId(id, input.id));
		if (!resource) return [];
		return differences(readSource(earlier?.source, targetPath), readSource(input.source, targetPath)).map((leaf) => {
			const [inner, scope] = [leaf.path, [
				"valuesFrom",
				index,
				...toItem(leaf.path)
			]];
			const valuePath = targetPath ? String(targetPath).split(".") : inner;
			return {
				...leaf,
				part: "value",
				resource,
				path: input.path,
				inner,
				scope,
				valuePath
			};
		});
	});
	const sourcesOf = ({ related, inputs }) => related.filter(({ kind, object }) => kind === "HelmChart" || require_deletions.partsOf(inputs.supply).some((part) => "source" in part && part.source === object));
	const specOf = (source) => source && require_deletions.renderingFields(require_group_by.fieldsAt(source.object, "spec"));
	const sources = sourcesOf(head).flatMap((resource) => {
		const alike = base ? sourcesOf(base).filter(({ kind }) => kind === resource.kind) : [];
		const earlier = alike.find(({ id }) => id.name === resource.id.name) ?? alike[0];
		return (base && !earlier ? [] : differences(specOf(earlier), specOf(resource), ["spec"])).map((leaf) => ({
			...leaf,
			part: "chart",
			resource,
			scope: ["chart"]
		}));
	});
	const submodules = require_deletions.submodulesOf(head.inputs.supply).filter(({ commit }) => base && !require_deletions.submodulesOf(base.inputs.supply).some((other) => other.commit === commit)).map(({ folder: file }) => ({
		part: "chart",
		scope: ["chart"],
		resource: head.resource,
		path: [],
		text: "",
		file,
		line: 0
	}));
	return [
		...own,
		...values,
		...sources,
		...submodules,
		...fileEdits(head, base)
	];
}
function fileEdits(head, base) {
	const [now, before] = [head, base].map((target) => target && require_deletions.localChart(target.inputs.supply));
	if (!now) return [];
	return [...new Set([...now.files, ...before?.files ?? []])].flatMap((path) => {
		const file = now.artifact.repoPath(path) ?? before?.artifact.repoPath(path);
		const [after, earlier] = [now, before].map((chart) => chart?.artifact.files.has(path) ? require_group_by.textOf(chart.artifact.files.read(path)) : void 0);
		if (file === void 0 || after === earlier) return [];
		const chartPath = node_path.posix.relative(`/${now.folder}`, `/${path}`).replace(/^(\.\.\/)+/, "charts/");
		const lines = after === void 0 ? [{
			line: 0,
			text: earlier ?? ""
		}] : before ? changedLines(earlier ?? "", after) : [];
		const edit = {
			part: "file",
			scope: ["file", path],
			resource: head.resource,
			path: [],
			file,
			chartPath
		};
		return (before ? lines : [{ text: "" }]).map((line) => ({
			...edit,
			...line
		}));
	});
}
function changedLines(before, after) {
	const lines = [];
	const last = after.replace(/\n$/, "").split("\n").length;
	let line = 1;
	const parts = require_lazy_diff.diffLines(before, after, {
		stripTrailingCr: true,
		timeout: 2e3
	}) ?? [];
	for (const [index, { added, removed, count, value }] of parts.entries()) {
		if (added) lines.push(...value.split("\n", count).map((text, offset) => ({
			line: line + offset,
			text
		})));
		else if (removed && !parts[index + 1]?.added) lines.push({
			line: Math.min(line, last),
			text: value
		});
		if (!removed) line += count;
	}
	return lines;
}
const below = (paths, key) => paths.filter(([first]) => String(first) === String(key)).map((path) => path.slice(1));
function restore(before, after, paths) {
	if (paths.length === 0) return after;
	if (paths.some((path) => path.length === 0)) return before;
	const entries = [...new Set([...typeof after === "object" ? Object.keys(after ?? {}) : [], ...paths.map(([key]) => `${key}`)])].map((key) => [key, restore(require_group_by.valueAt(before, key), require_group_by.valueAt(after, key), below(paths, key))]).filter(([, value]) => value !== void 0);
	if (entries.length === 0 && !(before && typeof before === "object")) return before;
	return Array.isArray(after ?? before) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
function restoreFiles(before, after, paths) {
	const [old, now] = [before, after].map((supply) => paths.length > 0 && require_deletions.localChart(supply)?.artifact);
	if (!old || !now) return after;
	const holder = (path) => (paths.includes(path) ? old : now).files;
	const present = [...now.files.paths, ...paths].filter((path) => holder(path).has(path));
	const from = {
		kind: "own",
		artifact: {
			...now,
			files: require_group_by.lazyFileSet(present, (path) => holder(path).read(path))
		}
	};
	if (after.kind !== "chart") return from;
	const source = after.from;
	return {
		...after,
		from: source.kind === "including" && source.outer.kind === "own" ? {
			...source,
			outer: from
		} : from
	};
}
function withoutEdits(head, base, edits) {
	const scopes = edits.map(({ scope }) => scope);
	const inSpec = scopes.filter(([first]) => first === "spec");
	const object = restore(base.object, head.object, inSpec);
	const twin = restore(require_group_by.twinOf(base.resource), require_group_by.twinOf(head.resource), inSpec);
	const sensitive = (head.resource.sensitive ?? base.resource.sensitive) && {
		twin,
		redacted: twin
	};
	const entries = entriesOf(head, base).map(({ input, earlier, targetPath }, index) => {
		const paths = below(below(scopes, "valuesFrom"), index);
		const restored = (side) => ({
			kind: "text",
			text: require_discover.asText(restore(readSource(earlier?.[side], targetPath), readSource(input[side], targetPath), paths))
		});
		return paths.length > 0 ? {
			...input,
			source: restored("source"),
			twin: restored("twin")
		} : input;
	});
	const values = inSpec.some(([, field]) => field === "valuesFrom") ? base.inputs.values : entries;
	const [old, files] = [base.inputs.supply, below(scopes, "file").map(String)];
	const supply = below(scopes, "chart").length > 0 ? old : restoreFiles(old, head.inputs.supply, files);
	const resource = {
		...head.resource,
		object,
		sensitive,
		text: JSON.stringify(object)
	};
	return {
		...head,
		object,
		resource,
		inputs: {
			supply,
			values
		}
	};
}
// src/locate/build.ts
function locateUnbuilt(kustomization, id, text) {
	const inputs = require_discover.inputsOf(kustomization);
	const own = inputs.filter(({ content }) => require_group_by.kindsOf(content).has(id.kind) && require_group_by.mentions(require_group_by.textOf(content), id.name));
	const holds = (line) => text !== "" && line.includes(text);
	return require_discover.lineWith(own, holds) ?? require_discover.lineWith(inputs, holds) ?? require_discover.lineWith(own, (line) => require_group_by.mentions(line, id.name));
}
function linesChangedIn(kustomization, before) {
	const earlier = new Map(before ? require_discover.inputsOf(before).map(({ file, content }) => [file, require_group_by.textOf(content)]) : []);
	return require_discover.inputsOf(kustomization).flatMap(({ file, role, content }) => {
		const [old, text] = [earlier.get(file), require_group_by.textOf(content)];
		return old === text ? [] : changedLines(old ?? "", text).map((changed) => ({
			...changed,
			file,
			role
		}));
	});
}
const overlap$1 = (text, words) => words.filter((word) => require_group_by.mentions(text, word)).join("").length;
function locateTransformer(found, kustomization, before, value) {
	const edits = before && found && value !== void 0 ? linesChangedIn(kustomization, before) : [];
	if (edits.some(({ file }) => file === found?.file)) return void 0;
	const words = JSON.stringify(value)?.match(/[\w.-]+/g) ?? [];
	const fitting = edits.filter(({ role, text }) => role !== "resource" && overlap$1(text, words) > 0);
	return require_discover.byPreference(fitting, ({ text }) => [overlap$1(text, words)])[0];
}
function failedOperation({ plan, artifact, object, resource }, reason) {
	const pointers = new Set([...reason.matchAll(/(?:path|key|value):? ['"]?(\/[^\s'":]*)/g)].map(([, path]) => path));
	const fits = ({ value }) => pointers.has(require_group_by.textAt(value, "path")) && new RegExp(`\\b${/^\w+$/.exec(require_group_by.textAt(value, "op") ?? "")}`).test(reason);
	const operationsIn = (content) => (require_group_by.textOf(content).includes("op") ? require_discover.fileDocuments(content) : []).flatMap((document) => {
		const root = document.root();
		return root ? [...require_discover.nodesUnder(root)].filter(fits) : [];
	});
	const inFiles = [...plan.closure.files].flatMap(([path, role]) => {
		const file = artifact.repoPath(path);
		if (file === void 0 || ![
			"patch",
			"plugin",
			"kustomization"
		].includes(role)) return [];
		return operationsIn(artifact.files.read(path)).map((node) => ({
			file,
			line: node.children.get("op")?.line
		}));
	});
	const inSpec = require_deletions.specPatches(object).flatMap((patch, index) => operationsIn(Buffer.from(require_group_by.textAt(patch, "patch") ?? "")).map((node) => resource && require_discover.locateField(resource, [
		"spec",
		"patches",
		index,
		"patch"
	], [...node.path, "op"])));
	const places = [...inFiles, ...inSpec];
	return places.length === 1 ? places[0] : void 0;
}
function locateRefusal(kustomization, before, reason) {
	const tokens = reason.slice(-400).match(/[\w./~-]{3,}/g) ?? [];
	const words = [...new Set(tokens.flatMap((word) => [word, ...word.split(/[/.]/)]))].filter(({ length }) => length > 2);
	const { object, resource } = kustomization;
	const edits = linesChangedIn(kustomization, before);
	const inFiles = edits.map((edit, index) => {
		const above = edits[index - 1];
		return above?.file === edit.file && above.line === edit.line - 1 && /^\s*- op:/.test(above.text) ? {
			...edit,
			line: above.line
		} : edit;
	});
	const inSpec = (JSON.stringify(before?.object.spec) !== JSON.stringify(object.spec) ? [
		"patches",
		"components",
		"images"
	] : []).flatMap((field) => {
		const value = require_group_by.valueAt(object, "spec", field);
		const found = resource && value ? require_discover.locateField(resource, ["spec", field]) : void 0;
		return found ? {
			...found,
			role: "spec",
			text: JSON.stringify(value)
		} : [];
	});
	const [best] = require_discover.byPreference([...inSpec, ...inFiles], ({ file, role, text }) => {
		return [
			role !== "spec" && role !== "kustomization" && require_group_by.mentions(reason, require_group_by.nameOf(file)),
			overlap$1(text, words),
			role === "patch",
			role === "kustomization"
		];
	});
	return failedOperation(kustomization, reason) ?? best ?? (resource && require_discover.locateField(resource, ["spec", "path"]));
}
// src/locate/cause.ts
const PARTS = [
	"chart",
	"file",
	"value",
	"patch",
	"setting"
];
function likelyEdits({ head, base }, place) {
	if (head.target.kind !== "HelmRelease") return [];
	const [error, field] = place.kind === "chart" ? [place, void 0] : [void 0, place];
	const [key, fault] = [require_discover.lastKey(field?.path ?? error?.values[0] ?? []), error?.text ?? require_discover.asText(field?.value)];
	const template = [head, base].map((end) => end?.chart ? require_deletions.templateText(end.chart, place.template) : "").join("\n");
	const read = require_deletions.linesWhere(template, (line) => line.includes(key ? `${key}:` : `kind: ${field?.object.kind}`)).flatMap(({ guards, text }) => `${guards} ${text}`.match(/(?<=\.Values\.)[\w.]+/g) ?? []);
	const about = field ? [
		field.object.kind,
		field.object.name,
		place.template,
		...field.path
	].join(" ").toLowerCase() : "";
	const merits = ({ part, path, text, valuePath = [], chartPath, line, removed }) => {
		const isSource = part === "patch" || part === "file";
		const isValue = valuePath.length > 0;
		const isNamed = (named) => isValue && require_group_by.pathsOverlap(valuePath, named);
		const inTemplate = chartPath && line !== void 0 && (chartPath === place.template || error?.text.includes(chartPath));
		const keyFits = isSource ? key && require_group_by.mentions(text, key) : valuePath.includes(key) || isValue && error && require_group_by.mentions(fault, require_discover.lastKey(valuePath));
		const valueFits = (isSource ? require_group_by.mentions(text, fault) : text === fault || text.length > 1 && require_group_by.mentions(fault, text)) && text && fault && (isSource || isValue || error?.source);
		return [
			error?.values.slice(0, 1).some(isNamed) || inTemplate && line === error?.line,
			error?.values.some(isNamed),
			keyFits && valueFits,
			inTemplate,
			keyFits || valueFits,
			base && field?.otherwise && require_group_by.startsWith(path, field.otherwise),
			read.some((other) => isNamed(other.split("."))) || isValue && text === field?.object.name,
			valuePath.some((step) => `${step}`.length > 2 && about.includes(`${step}`.toLowerCase())),
			part === "patch" && require_discover.lastKey(path) === "patch" && require_group_by.mentions(text, require_discover.lastKey(field?.path.slice(0, -1) ?? ["patch"])),
			part === "file" && line === void 0,
			-PARTS.indexOf(part),
			!removed && chartPath !== "Chart.yaml",
			part === "chart" && /^(version|tag|semver|digest|commit)$/.test(require_discover.lastKey(path))
		];
	};
	const all = editsOf(head.target, base?.target.kind === "HelmRelease" ? base.target : void 0).filter(({ part, line, chartPath }) => part !== "file" || line !== void 0 || chartPath === place.template && error?.line);
	const inSource = error?.source ? all.filter(({ part }) => part === "chart" || part === "file") : [];
	const scopes = new Map();
	for (const edit of require_discover.byPreference(inSource.length > 0 ? inSource : all, merits)) require_group_by.memoize(scopes, JSON.stringify(edit.scope), () => edit);
	return [...scopes.values()];
}
// src/locate/elsewhere.ts
function liesElsewhere(kustomization, { head }) {
	const { origins, unfetched, artifact, plan } = kustomization;
	return (origins.length > 0 || unfetched !== void 0 || head.graph.parts.fleet !== void 0) && artifact.repoPath(plan.file) === void 0 && require_discover.inputsOf(kustomization).length === 0;
}
function isChangedLine({ file, line }, { head, base }) {
	const [before, after] = [base, head].map((end) => {
		const files = end?.graph.parts.tree.files;
		return files?.has(file) ? require_group_by.textOf(files.read(file)) : "";
	});
	return before !== after && changedLines(before ?? "", after ?? "").some((changed) => changed.line === line);
}
function firstEditIn(now, before) {
	const textsOf = (end) => new Map(require_discover.inputsOf(end).map(({ file, content }) => [file, require_group_by.textOf(content)]));
	const [after, earlier] = [textsOf(now), textsOf(before)];
	const file = [...after.keys(), ...earlier.keys()].find((each) => after.get(each) !== earlier.get(each));
	if (file === void 0) return void 0;
	const text = after.get(file);
	return text === void 0 ? { file } : {
		file,
		line: changedLines(earlier.get(file) ?? "", text)[0]?.line
	};
}
function editOf(resource, before) {
	if (!resource || !before) return void 0;
	const edits = differences({ spec: before.object.spec }, { spec: resource.object.spec });
	const revision = require_deletions.revisionPath(resource.object).join();
	const edit = edits.find(({ path }) => path.join() === revision) ?? edits.find(({ path }) => path[1] !== "interval");
	return edit && require_discover.locateField(resource, edit.path);
}
function locateEntrance(kustomization, { base, head }) {
	const [now, before] = [head, base].map((end) => end?.graph.parts.tree.submodules);
	const moved = [...now ?? []].find(([folder, commit]) => before && before.get(folder) !== commit && require_group_by.isWithin(kustomization.plan.folder, folder));
	if (moved && kustomization.origins.length === 0) return { file: moved[0] };
	const chain = [];
	for (let each = kustomization; each; each = each.resource?.kustomization) {
		chain.push(each);
		if (each.resource && require_discover.locateField(each.resource, [])) break;
	}
	const edits = chain.flatMap((each) => {
		const earlier = base?.graph.counterpart(each);
		return [
			...each.origins.map((origin, index) => editOf(origin, earlier?.origins.find(({ id }) => id.name === origin.id.name) ?? earlier?.origins[index])),
			editOf(each.resource, earlier?.resource),
			...[...each.inputIndex.variables()].map((name) => {
				const [is, was] = [each, earlier].map((end) => end?.variables.values.get(name));
				const { resource, path = [] } = is?.definedAt ?? {};
				return earlier && resource && is?.value !== was?.value ? require_discover.locateField(resource, path) : void 0;
			})
		];
	});
	const references = chain.map(({ resource }) => resource && require_discover.locateField(resource, ["spec", "sourceRef"]));
	return [...edits, ...references].find(Boolean);
}
// src/locate/locate.ts
const withoutBase = (target) => ({
	...target,
	base: void 0,
	parent: target.parent && withoutBase(target.parent)
});
async function locate({ at, target, preexisting, worsened }, change, cause) {
	if (at.kind === "file") return at;
	if (!target) return void 0;
	const found = await locateHere(at, preexisting && !worsened && target.head && !(at.kind === "chart" && at.source && likelyEdits(target, at)[0]?.part === "chart") ? withoutBase(target) : target, change, cause);
	const { kind, kustomization } = (target.head ?? target.base).target;
	if (!liesElsewhere(kustomization, change)) return found;
	const now = target.head ? kustomization : change.head.graph.counterpart(kustomization);
	if (!now) return locateRemoved(kustomization.resource, change);
	const isOwnField = kind === "Kustomization" && at.kind === "field" && !/^(path|sourceRef|undefined)$/.test(String(at.path[1]));
	const isEdited = found && change.base?.graph.counterpart(now) && isChangedLine(found, change);
	return found?.line !== void 0 && (isOwnField || isEdited) ? found : locateEntrance(now, change);
}
async function locateHere(at, target, change, cause) {
	const { resource, kustomization } = (target.head ?? target.base).target;
	const lost = locateRemoved(at.kind === "object" ? droppedManifest(target, at.object) : void 0, change);
	if (lost && lost.line === void 0) return lost;
	if (!target.head) return locateRemoved(resource, change) ?? lost;
	const found = await locateInTarget(target, at, cause) ?? (resource && require_discover.locateField(resource, []));
	if (found) return found;
	const file = require_discover.inputsOf(kustomization).at(-1)?.file;
	const before = target.base?.target.kustomization;
	return (before && change.head.graph.parts.fleet && firstEditIn(kustomization, before)) ?? (file ? {
		file,
		line: 1
	} : before && { file: require_discover.inputsOf(before).at(-1)?.file ?? before.plan.folder });
}
function droppedManifest({ base, head }, id) {
	const isIt = (resource) => resource.kind === id.kind && require_group_by.sameId(resource.id, id);
	return base?.target.kind === "Kustomization" && !head?.resources.some(isIt) ? base.resources.find(isIt) : void 0;
}
function locateRemoved(resource, { head, base }) {
	const place = resource && require_discover.locateField(resource, []);
	const [now, old] = [head, base].map((end) => end?.graph.parts.tree.files);
	if (!place) return void 0;
	return now?.has(place.file) && now.read(place.file) === old?.read(place.file) ? place : { file: place.file };
}
async function locateInTarget(target, place, cause) {
	const head = target.head.target;
	const before = target.base?.target.kustomization;
	if (place.kind === "field") return head.resource && fieldOf(target, head.resource, place.path, place.inner);
	if (place.kind === "build") return locateRefusal(head.kustomization, before, place.text);
	if (place.kind === "input" || place.kind === "object" && head.kind === "Kustomization") {
		const resource = await resourceFor(head, place.object);
		const text = place.kind === "input" ? place.text : void 0;
		if (!resource) return changedVariable(text, head.kustomization, before) ?? locateUnbuilt(head.kustomization, place.object, text ?? String(place.path.at(-1) ?? "")) ?? (text && head.resource ? require_discover.locateText(head.resource, text) : void 0);
		if (place.kind === "input" && place.inner) return fieldOf(target, resource, place.path, place.inner);
		const found = (text ? require_discover.locateText(resource, text, place.path) : void 0) ?? fieldOf(target, resource, place.path);
		if (place.kind === "input" && place.line !== void 0 && found?.line !== void 0) return {
			file: found.file,
			line: place.line + (found.node?.parent ? found.line : 0)
		};
		const value = place.kind === "object" ? place.value : void 0;
		return locateTransformer(found, resource.kustomization, before, value) ?? changedVariable(found?.node?.value, resource.kustomization, before) ?? found;
	}
	if (head.kind === "HelmRelease") return locateEdit(target, place, cause);
	const patches = [
		"spec",
		"kustomize",
		"patches"
	];
	const key = place.kind === "object" ? require_discover.lastKey(place.path) : "";
	const index = require_group_by.listAt(head.object, ...patches).findLastIndex((patch) => require_group_by.mentions(JSON.stringify(patch), key));
	return head.resource && fieldOf(target, head.resource, index < 0 ? patches : [
		...patches,
		index,
		"patch"
	]);
}
function locateEdit(target, place, edit = likelyEdits(target, place)[0]) {
	const [head, base] = [target.head.target, target.base?.target];
	if (!edit) return head.resource && fieldOf(target, head.resource, []);
	if (edit.file) return {
		file: edit.file,
		line: (edit.line ?? (place.kind === "chart" && place.line)) || void 0
	};
	const { resource, inner, part, removed } = edit;
	const key = place.kind === "object" ? require_discover.lastKey(place.path) : "";
	const depth = part === "value" && !removed && typeof require_group_by.valueAt(place, "value") === "object" ? edit.path.lastIndexOf(key) : -1;
	const path = depth > 1 ? edit.path.slice(0, depth + 1) : edit.path;
	const found = fieldOf(target, resource, path, inner);
	if (part === "patch" && key && found?.node) {
		const sets = [...require_discover.nodesUnder(found.node)].find((node) => require_discover.lastKey(node.path) === key || require_discover.lastKey(node.path) === "path" && `${node.value}`.endsWith(`/${key}`));
		return {
			...found,
			line: sets?.line ?? found.line
		};
	}
	const before = (base?.kind === "HelmRelease" ? [base.resource, ...base.related] : []).find(({ kind }) => kind === resource.kind)?.kustomization;
	const written = found?.node?.value;
	return setInput(written, resource, path) ?? changedVariable(written, resource.kustomization, before) ?? found;
}
function changedVariable(written, kustomization, before) {
	for (const [, name = ""] of typeof written === "string" && before ? written.matchAll(/\$\{(\w+)/g) : []) {
		const [now, earlier] = [kustomization, before].map((end) => end?.variables.values.get(name));
		const { resource, path = [] } = now?.definedAt ?? {};
		if (!resource || now?.value === earlier?.value) continue;
		const above = resource.kustomization.plan === kustomization.plan ? void 0 : earlier?.definedAt?.resource;
		const found = require_discover.locateField(resource, path);
		return changedVariable(found?.node?.value, resource.kustomization, above?.kustomization) ?? found;
	}
}
function setInput(written, { object, emitted }, path) {
	const name = /<<[^>]*\binputs\.(\w+)/.exec(require_discover.asText(written))?.[1];
	if (!name || !emitted) return void 0;
	const [value, whole] = [require_discover.asText(require_group_by.valueAt(object, ...path)), require_discover.asText(object)];
	const inputs = require_group_by.listAt(emitted.by.object, "spec", "inputs").map((input) => require_group_by.fieldsAt(input));
	const giving = inputs.filter((input) => name in input && value.includes(require_discover.asText(input[name])));
	const [best] = require_discover.byPreference(giving, (input) => [Object.values(input).filter((own) => require_group_by.mentions(whole, require_discover.asText(own))).length]);
	return best && require_discover.findField(emitted.by, [
		"spec",
		"inputs",
		inputs.indexOf(best),
		name
	]);
}
function fieldOf({ parent }, resource, path, inner = []) {
	const release = parent?.head.target;
	if (!resource.emitted?.byChart || !parent || release?.kind !== "HelmRelease") return require_discover.locateField(resource, path, inner);
	const found = require_discover.findField(resource, path, inner);
	if (found) return found;
	const value = require_group_by.valueAt(resource.object, ...path);
	for (const { id, path: key, source } of path.length > 1 && value !== void 0 ? release.inputs.values : []) {
		const holder = release.related.find((other) => require_group_by.sameId(other.id, id));
		const [values] = source.kind === "text" ? require_group_by.documentsOf(Buffer.from(source.text)) : [];
		const top = Object.keys(values ?? {}).find((name) => require_discover.asText(require_group_by.valueAt(values, name, ...path.slice(1))) === require_discover.asText(value));
		if (holder && top) return require_discover.findField(holder, key, [
			top,
			...path.slice(1),
			...inner
		]);
	}
	return locateEdit(parent, {
		kind: "object",
		object: resource.id,
		path,
		value,
		template: resource.template
	});
}
async function resourceFor(target, id) {
	const keys = [id.namespace, ""].map((namespace) => require_group_by.idKey({
		...id,
		namespace
	}));
	const isIt = (resource) => resource.kind === id.kind && keys.includes(require_group_by.idKey(resource.id));
	const { variables, build } = target.kustomization;
	const defining = [...variables.values.values()].flatMap(({ definedAt }) => definedAt?.resource ?? []);
	return (target.kind === "HelmRelease" ? [target.resource, ...target.related] : []).find(isIt) ?? (await build()).resources.find(isIt) ?? defining.find(isIt);
}
// src/runtime/heap.ts
const LARGE_BYTES = 3e8;
async function holdBackHeap() {
	if (process.memoryUsage.rss() < LARGE_BYTES) return;
	const { setFlagsFromString } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:v8"), 1));
	setFlagsFromString("--heap-growing-percent=50");
	setFlagsFromString("--no-allocation-site-pretenuring");
}
// src/util/wait-budget.ts
const STEP_MS = 50;
function createWaitBudget(milliseconds) {
	const waiting = new Set();
	let left = milliseconds;
	let timer;
	const step = () => {
		left -= STEP_MS;
		if (left <= 0) for (const giveUp of waiting) giveUp();
	};
	return async (work) => {
		let giveUp = () => {};
		const spent = new Promise((resolve) => {
			giveUp = () => resolve(void 0);
		});
		if (waiting.size === 0) timer = setInterval(step, STEP_MS);
		waiting.add(giveUp);
		try {
			return await Promise.race([work, spent]);
		} finally {
			waiting.delete(giveUp);
			if (waiting.size === 0) clearInterval(timer);
		}
	};
}
// src/check/cascade.ts
function reportedId({ reportedOn, target }) {
	return reportedOn ?? (target?.head ?? target?.base)?.target.id;
}
function dropCascading(change, diagnostics, config) {
	const errors = diagnostics.filter((diagnostic) => require_policy.isErrorUnder(config, {
		diagnostic,
		cluster: change.head.path,
		target: reportedId(diagnostic)
	}));
	const stopped = new Set(errors.flatMap(({ stopsTarget, target }) => stopsTarget && target?.head?.target || []));
	const refused = new Set(errors.flatMap(({ reportedOn, preexisting }) => reportedOn?.kind === "HelmRelease" && !preexisting ? require_group_by.idKey(reportedOn) : []));
	const isUnapplied = ({ kind, kustomization }) => kind !== "Kustomization" && stopped.has(require_deletions.kustomizationTarget(kustomization));
	const kept = diagnostics.filter((diagnostic) => {
		const target = diagnostic.target?.head?.target;
		return !target || !(isUnapplied(target) || refused.has(require_group_by.idKey(target.id)) || stopped.has(target) && !diagnostic.stopsTarget);
	});
	const reported = new Set(kept.filter(({ severity }) => severity !== "notice").map(({ target }) => target));
	return {
		change,
		targets: change.targets.filter((target) => !isUnapplied(target.head.target) && (!target.dependent || reported.has(target) || require_deletions.outputDiffers(target))).map((target) => stopped.has(target.head.target) ? {
			...target,
			head: {
				...target.head,
				rendered: false,
				resources: []
			}
		} : target),
		diagnostics: kept
	};
}
// src/check/cause.ts
const RENDERS = {
	perCause: 6,
	perTarget: 12
};
async function findCauses({ change, diagnostics }, config) {
	const causes = new Map();
	const searchTarget = async (target) => {
		const [head, base] = [target.head.target, target.base?.target];
		if (head.kind !== "HelmRelease" || base?.kind !== "HelmRelease") return;
		const renders = new Map();
		const remains = async ({ rule, key, at }, reverted) => {
			const id = JSON.stringify(reverted.map(({ scope }) => scope).sort());
			if (!renders.has(id) && renders.size >= RENDERS.perTarget) return void 0;
			const result = await require_group_by.memoize(renders, id, () => change.head.render(withoutEdits(head, base, reverted), {
				...target.head.conditions,
				probe: false
			}));
			if (!result.rendered && (target.head.rendered || result.failures.some(require_deletions.isUnread))) return void 0;
			const variant = {
				...target,
				head: result
			};
			const all = change.targets.map((each) => each === target ? variant : each);
			const asked = {
				...require_deletions.clusterChange({
					...change,
					targets: all
				}),
				targets: [variant]
			};
			const found = await Promise.all([require_rules.ruleOf(rule).checkRender?.(asked), require_rules.ruleOf(rule).check?.(asked)]);
			const named = (place) => place.kind === "chart" && place.values;
			return found.flat().some((each) => each?.key === key && (0, node_util.isDeepStrictEqual)(named(each.at), named(at)));
		};
		for (const diagnostic of diagnostics.filter((each) => each.target === target && !each.preexisting && !each.rehearsed)) {
			const { at, rule } = diagnostic;
			const rank = require_policy.rankUnder(config, {
				diagnostic,
				cluster: change.head.path,
				target: reportedId(diagnostic)
			});
			if (at.kind !== "object" && at.kind !== "chart" || rank >= require_policy.RANKS.notice || require_rules.ruleOf(rule).status) continue;
			const cause = await bisect(likelyEdits(target, at), (reverted) => remains(diagnostic, reverted));
			if (cause) causes.set(diagnostic, cause);
		}
	};
	await Promise.all(change.targets.map(searchTarget));
	return causes;
}
async function bisect(edits, remains) {
	let [low, high] = [0, edits.length];
	for (let renders = 0; high - low > 1 && renders < RENDERS.perCause; renders++) {
		const middle = low === 0 ? 1 : low + high >>> 1;
		let isLater = await remains(edits.slice(0, middle));
		if (isLater === void 0 && ++renders < RENDERS.perCause) isLater = await remains(edits.slice(middle)) === false;
		[low, high] = isLater ? [middle, high] : [low, middle];
	}
	return edits[low];
}
// src/check/assumptions/trial.ts
function assumed({ assumes = [] }, kind) {
	return assumes.filter((assumption) => assumption.kind === kind);
}
const sameCause = (a, b) => a.rule === b.rule && a.key === b.key;
function lowered(diagnostic, why, advice) {
	const { severity, message, fix } = diagnostic;
	if (severity !== "error") return {
		...diagnostic,
		blocking: false
	};
	return {
		...diagnostic,
		severity: "warning",
		blocking: false,
		message: require_rules.sentences(message, why),
		fix: require_rules.sentences(fix, advice)
	};
}
function asUnverified({ at, target, reportedOn, objects }, words) {
	return require_rules.diagnose(require_rules.unverified, {
		at,
		target,
		reportedOn,
		objects,
		...words
	});
}
function asUnread(diagnostic, reason, message, fix) {
	const { key, at, target, reportedOn } = diagnostic;
	return reason === "unreachable" ? require_rules.diagnose(require_rules.unreachable, {
		at,
		target,
		reportedOn,
		...require_rules.notReached(key, message)
	}) : asUnverified(diagnostic, {
		key,
		message,
		fix
	});
}
// src/check/assumptions/absent.ts
const DEFINED = {
	state: "late",
	unchanged: false,
	strict: true,
	gaps: []
};
const testAbsence = async (diagnostic, trial) => {
	const [absent] = assumed(diagnostic, "absent");
	if (!absent) return diagnostic;
	const { id, unmet, defined, otherwise } = absent;
	const evidence = defined ? DEFINED : await (unmet ? evidenceOf$1(unmet, trial) : evidenceOfSource(id, trial));
	const isExternal = evidence.state !== "deleted" && isListed(id, trial);
	const doubt = await doubtAbout(evidence, trial);
	if (otherwise) return isExternal || doubt !== void 0 ? asUnverified(diagnostic, otherwise) : diagnostic;
	if (isExternal) return [];
	const { graph } = trial.change.head;
	if (graph.parts.start.plain && id.kind === "Namespace" && evidence.state === "nowhere") return [];
	const why = doubt ?? (graph.parts.start.plain ? "Whatever applies this repository may provide it." : void 0);
	if (why === void 0) return diagnostic;
	const isLikelyThere = evidence.state === "nowhere" && evidence.unchanged && evidence.gaps.length > 0 && !evidence.strict;
	return {
		...lowered(diagnostic),
		...isLikelyThere && {
			severity: "notice",
			fix: require_rules.sentences("Make what could not be read reachable, and check again. If the finding stays:", diagnostic.fix)
		},
		message: require_rules.sentences(diagnostic.message, why)
	};
};
async function doubtAbout({ state, unchanged, strict, gaps, namedAtBase }, { change }) {
	if (state === "left") return "";
	if (gaps.length > 0) return `It may come from ${require_group_by.listWords(gaps.map(require_group_by.describeId))}, which could not be read.`;
	if (state === "deleted") return void 0;
	if (unchanged || state === "nowhere" && !strict) return state === "nowhere" ? "Something outside Git may make it." : "";
	if (await namedAtBase?.()) return "Another object of the running cluster names it too, so something outside Git may make it.";
	return state === "late" && !change.base ? "The bootstrap of a new cluster may provide it." : void 0;
}
function isListed(id, { change }) {
	const [kind = "", ...group] = id.name.split(".");
	const names = id.kind === require_deletions.CRD.kind ? require_deletions.pluralsOf(kind).map((plural) => [plural, ...group].join(".")) : [id.name];
	return change.head.graph.parts.settings.external.some((pattern) => names.some((name) => require_group_by.matchesId(pattern, {
		...id,
		name
	})));
}
async function evidenceOf$1(unmet, trial) {
	const { id, role, remote } = unmet.need;
	const { base } = trial.change;
	const { loss, unchanged } = unmet;
	const common = {
		unchanged,
		strict: role === "source" || role === "dependency" && require_deletions.isFluxGroup(id.group),
		gaps: []
	};
	if (unmet.kind === "key" || unmet.kind === "port") return {
		...common,
		state: loss ? "deleted" : "lacking"
	};
	const namedAtBase = async () => Boolean((await base?.users(id, remote))?.length);
	if (unmet.kind !== "absent") return {
		...common,
		state: "late",
		namedAtBase
	};
	const state = loss ? loss.stays ? "left" : "deleted" : "nowhere";
	const unread = unmet.gaps.map(({ target }) => target).filter((each) => require_deletions.isCoreKind(id) || !require_group_by.sameId(each, trial.target.head.target.id));
	const gaps = loss || require_deletions.isCoreKind(id) ? await mayReplace(unread, id, trial) : unread;
	return {
		...common,
		state,
		gaps,
		namedAtBase
	};
}
async function mayReplace(gaps, id, { change }) {
	const edited = change.targets.filter(({ dependent }) => change.base && !dependent).map(({ head }) => head.target);
	const beside = require_deletions.isCoreKind(id) && gaps.length > 0 ? await change.head.releases() : [];
	const likely = [...edited, ...beside.filter(({ object }) => require_deletions.releaseIdentity(object).namespace === id.namespace)];
	return gaps.filter((gap) => likely.some((each) => require_group_by.sameId(each.id, gap)));
}
async function evidenceOfSource(id, { change: { head, base }, target }) {
	const isDeleted = await base?.graph.find(id) !== void 0;
	const wasNamed = target.base?.target.kind === "HelmRelease" && require_deletions.referencesOf(target.base.target).some((other) => require_group_by.sameId(other, id));
	const unchanged = require_deletions.holdsPlaceholder(id) || !base && target.history !== "new" || !isDeleted && (wasNamed || Boolean((await base?.referrers(id))?.length));
	const lookup = unchanged ? { absent: true } : await head.get(id);
	return {
		state: "found" in lookup ? "left" : isDeleted && !unchanged ? "deleted" : "nowhere",
		unchanged,
		strict: true,
		gaps: "unknown" in lookup && lookup.unknown && !isDeleted ? [lookup.unknown.target] : [],
		namedAtBase: async () => false
	};
}
// src/apply/mutators.ts
const MUTATORS = [
	{
		group: require_deletions.ADMISSION_GROUP,
		kind: "MutatingWebhookConfiguration"
	},
	{
		group: require_deletions.ADMISSION_GROUP,
		kind: "MutatingAdmissionPolicy"
	},
	{
		group: "policies.kyverno.io",
		kind: "MutatingPolicy"
	},
	{
		group: "policies.kyverno.io",
		kind: "NamespacedMutatingPolicy"
	},
	{
		group: "kyverno.io",
		kind: "ClusterPolicy"
	},
	{
		group: "kyverno.io",
		kind: "Policy"
	},
	{
		group: "mutations.gatekeeper.sh",
		kind: "Assign"
	},
	{
		group: "mutations.gatekeeper.sh",
		kind: "ModifySet"
	}
];
const fits = (pattern, name) => String(pattern).includes("?") || require_group_by.matchesWildcard(String(pattern), String(name));
const allows = (patterns, name) => patterns.length === 0 || name === void 0 || patterns.some((pattern) => fits(pattern, name));
function selects(selector, labels, partial) {
	return require_deletions.requirementsOf(selector).every((requirement) => {
		const key = require_group_by.textAt(requirement, "key") ?? "";
		return key.includes("*") || partial && require_group_by.valueAt(labels, key) === void 0 || require_deletions.meets(requirement, labels, fits);
	});
}
function selectorsMatch(match, objectSelector, { namespace, labels, namespaceLabels }) {
	const named = {
		...namespaceLabels,
		"kubernetes.io/metadata.name": namespace
	};
	return selects(require_group_by.valueAt(match, objectSelector), labels ?? {}, !labels) && (!namespace || selects(require_group_by.valueAt(match, "namespaceSelector"), named, !namespaceLabels));
}
function requestMatches(match, rules, admitted) {
	const names = [
		"*",
		"*/*",
		...require_deletions.pluralsOf(admitted.kind)
	];
	const operations = admitted.kind === "Pod" ? ["CREATE"] : ["CREATE", "UPDATE"];
	const covers = (rule) => allows(require_group_by.listAt(rule, "apiGroups"), admitted.group) && operations.some((operation) => allows(require_group_by.listAt(rule, "operations"), operation)) && require_group_by.listAt(rule, "resources").some((name) => names.includes(String(name)));
	return rules.some(covers) && selectorsMatch(match, "objectSelector", admitted);
}
function kyvernoMatches(rule, admitted) {
	const matches = (filter) => {
		const resources = require_group_by.valueAt(filter, "resources");
		const kinds = require_group_by.listAt(resources, "kinds").map((each) => String(each).split("/").at(-1));
		return allows(kinds, admitted.kind) && allows(require_group_by.listAt(resources, "namespaces"), admitted.namespace) && selectorsMatch(resources, "selector", admitted);
	};
	const [any, all] = [require_group_by.listAt(rule, "match", "any"), require_group_by.listAt(rule, "match", "all")];
	return ![require_group_by.valueAt(rule, "exclude"), ...require_group_by.listAt(rule, "exclude", "any")].some((filter) => Object.keys(require_group_by.fieldsAt(filter)).join() === "resources" && Object.keys(require_group_by.fieldsAt(filter, "resources")).join() === "namespaces" && require_group_by.listAt(filter, "resources", "namespaces").includes(admitted.namespace)) && (any.length > 0 ? any.some(matches) : [require_group_by.valueAt(rule, "match"), ...all].every(matches));
}
function gatekeeperMatches(spec, admitted) {
	const { kind, namespace } = admitted;
	const match = require_group_by.valueAt(spec, "match");
	return require_group_by.listAt(spec, "applyTo").some((each) => require_group_by.listAt(each, "kinds").includes(kind)) && allows(require_group_by.listAt(match, "namespaces"), namespace) && !require_group_by.listAt(match, "excludedNamespaces").some((pattern) => fits(pattern, namespace ?? "")) && selectorsMatch(match, "labelSelector", admitted);
}
function mayMutate({ id, object }, admitted, bindings) {
	if ((id.kind === "Policy" || id.kind === "NamespacedMutatingPolicy") && !allows([id.namespace], admitted.namespace)) return false;
	const constraints = require_group_by.valueAt(object, "spec", "matchConstraints");
	const binds = ({ object: { spec } }) => require_group_by.valueAt(spec, "policyName") === id.name && selectorsMatch(require_group_by.valueAt(spec, "matchResources"), "objectSelector", admitted);
	return require_group_by.listAt(object, "webhooks").some((webhook) => requestMatches(webhook, require_group_by.listAt(webhook, "rules"), admitted)) || requestMatches(constraints, require_group_by.listAt(constraints, "resourceRules"), admitted) && (id.group !== "admissionregistration.k8s.io" || (bindings?.some(binds) ?? true)) || require_group_by.listAt(object, "spec", "rules").some((rule) => require_group_by.valueAt(rule, "mutate") && kyvernoMatches(rule, admitted)) || gatekeeperMatches(object.spec, admitted);
}
const mutatesKustomizations = (resource) => MUTATORS.some(({ kind }) => kind === resource.kind) && mayMutate(resource, {
	group: "kustomize.toolkit.fluxcd.io",
	kind: "Kustomization"
});
async function mutatorsIn(cluster) {
	return (await Promise.all(MUTATORS.map((kind) => cluster.list(kind)))).flatMap(({ items }) => items);
}
async function mutatorsOf(cluster, objects, namespace) {
	const bindings = (await cluster.list({
		group: require_deletions.ADMISSION_GROUP,
		kind: "MutatingAdmissionPolicyBinding"
	})).items;
	const namespaceLabels = namespace && require_group_by.fieldsAt(namespace, "metadata", "labels");
	const admitted = objects.map((each) => ({
		...require_group_by.idOf(each),
		labels: require_group_by.fieldsAt(each.metadata, "labels"),
		namespaceLabels
	}));
	return (await mutatorsIn(cluster)).filter((mutator) => admitted.some((each) => mayMutate(mutator, each, bindings)));
}
// src/check/assumptions/admission.ts
const REFUSED_AT_BASE = "Base's version is refused too. Either it already fails, or the cluster exempts or changes it in a way that Git does not show.";
const testAdmission = async (diagnostic, { change }) => {
	const [admission] = assumed(diagnostic, "admission");
	if (!admission || diagnostic.severity !== "error") return diagnostic;
	const { objects, namespace, evaluated = [], refusedAtBase } = admission;
	if (refusedAtBase) return {
		...lowered(diagnostic, REFUSED_AT_BASE),
		blocking: refusedAtBase === "edited"
	};
	const mutator = (await mutatorsOf(change.head, objects, namespace)).find(({ id }) => !evaluated.some((other) => require_group_by.sameId(other, id)));
	return mutator ? lowered(diagnostic, `${require_group_by.describeId(mutator.id)} may change the object first, and was not evaluated.`) : diagnostic;
};
// src/check/assumptions/anchor.ts
const testAnchor = async (diagnostic, { change }) => {
	const place = assumed(diagnostic, "unread-value").length > 0 ? await locate(diagnostic, change) : void 0;
	if (!place?.node) return diagnostic;
	const text = require_group_by.textOf(require_group_by.tryRead(change.head.graph.parts.tree.files, place.file));
	const holdsAnchors = ({ anchor, children }) => anchor !== void 0 && text.includes(`*${anchor}`) || children.size > 0 && [...children.values()].every(holdsAnchors);
	return holdsAnchors(place.node) ? [] : diagnostic;
};
// src/check/assumptions/hidden-values.ts
const FIX = "If the real value is right, waive this. For a variable, give a value under variables in .flux-preflight.yaml, and a made-up one for a secret.";
function dependingOn(diagnostic, causes) {
	if (causes.length === 0) return diagnostic;
	const [first, ...others] = new Set(causes);
	const message = require_rules.sentences(`The outcome depends on ${first}.`, others.length > 0 && `It also depends on ${others.join(" and ")}.`, `With a placeholder, the finding is: ${diagnostic.message}`);
	return asUnverified(diagnostic, {
		key: `${diagnostic.rule}:${diagnostic.key}`,
		message,
		fix: FIX
	});
}
const hiddenFiles = ({ target }) => target.kind === "HelmRelease" ? target.inputs.values.flatMap(({ description }) => description ?? []) : [];
function testHiddenValues(diagnostic, context, result) {
	const { target, chart, values } = result;
	const within = (value) => require_deletions.hiddenIn(context, target, value);
	const causes = assumed(diagnostic, "values").flatMap((assumption) => within(assumption.values));
	const holdsPlaceholders = within(values).length > 0;
	if (!chart || !holdsPlaceholders && hiddenFiles(result).length === 0) return dependingOn(diagnostic, causes);
	const leaves = (wanted) => {
		const found = [];
		require_group_by.forEachLeaf(holdsPlaceholders ? values : {}, (leaf, path) => {
			const hidden = within(leaf);
			if (hidden.length > 0 && wanted(path, String(path.findLast((part) => typeof part === "string")))) found.push(...hidden);
		});
		return found;
	};
	const blanks = {
		result,
		chart,
		within,
		leaves
	};
	return dependingOn(diagnostic, [
		...causes,
		...assumed(diagnostic, "helm-error").flatMap(({ error }) => behindRefusal(blanks, error)),
		...assumed(diagnostic, "unread-value").flatMap(({ named }) => named ? hiddenFiles(result) : []),
		...assumed(diagnostic, "not-printed").flatMap((assumption) => behindAbsence(blanks, assumption))
	]);
}
function behindRefusal({ result, chart, leaves, within }, { cause, values, text, template }) {
	if (cause === "kube-version" || cause === "chart") return [];
	const isPinned = (path) => {
		const own = require_group_by.valueAt(result.owner, "spec", "values", ...path);
		return own !== void 0 && !require_group_by.isFields(own) && within(own).length === 0;
	};
	if (values.length > 0 && (cause === "schema" ? values.some(isPinned) : values.every(isPinned))) return [];
	const isNamed = (path, key) => values.length > 0 ? values.some((prefix) => prefix.every((part, index) => String(part) === String(path[index]))) : require_group_by.mentions(`${text} ${require_deletions.templateText(chart, template)}`, key);
	return [...hiddenFiles(result), ...leaves(isNamed)];
}
function behindAbsence({ result, chart, leaves }, { template, key, parent, objectKind }) {
	const own = require_deletions.templateText(chart, template);
	const printers = objectKind ? require_deletions.linesWhere(own, (line) => /^kind:/.test(line) && require_group_by.mentions(line, objectKind)) : [];
	if (printers.length > 0 && printers.every(({ guards }) => isSwitchedOff(result.owner, guards))) return [];
	const text = /\b(include|template)\b/.test(own) ? require_deletions.templateText(chart) : own;
	const comparisons = (text.match(/\{\{-?\s*(?:else )?if\b[^}]*\b(?:eq|ne|not|has|contains|gt|lt)\b[^}]*/g) ?? []).join("\n");
	return [...valuesCouldAdd(text, key ?? objectKind ?? "", parent) ? hiddenFiles(result) : [], ...leaves((_, name) => require_group_by.mentions(comparisons, `Values.${name}`) || comparisons.includes(`.${name} `))];
}
function isSwitchedOff(release, guards) {
	return [...guards.split("\n").filter((guard) => !/\b(or|not|else|default)\b/.test(guard)).join(" ").matchAll(/\.Values((?:\.\w+)+)/g)].some(([, path = ""]) => require_group_by.valueAt(release, "spec", "values", ...path.split(".").slice(1)) === false);
}
function valuesCouldAdd(text, sought, parent) {
	if (!text.includes(".Values")) return false;
	if (text.includes(sought)) return true;
	return require_deletions.linesWhere(text, (line) => /\b(toYaml|toJson|tpl)\b/.test(line)).some(({ text: line }) => {
		const key = /^[\s-]*([\w./-]+): *\{\{/.exec(line)?.[1];
		return key === void 0 || key === "spec" || parent?.split("/").includes(key);
	});
}
const testMovedValues = async (diagnostic, { target: { head, base }, rerun }) => {
	if (!head.values || !base?.values) return diagnostic;
	const isPreserved = require_group_by.valueAt(head.owner, "spec", "upgrade", "preserveValues") === true;
	const hiddenAtHead = [...hiddenFiles(head), ...isPreserved ? ["the values of the stored release, which upgrade.preserveValues keeps"] : []];
	const hiddenAtBase = hiddenFiles(base).filter((file) => !hiddenAtHead.includes(file));
	const fill = (causes, own, other) => causes.length > 0 && !(0, node_util.isDeepStrictEqual)(require_deletions.mergeValues(other, own), own) ? { hiddenValues: other } : {};
	const [atHead, atBase] = [fill(hiddenAtHead, head.values, base.values), fill(hiddenAtBase, base.values, head.values)];
	if (!atHead.hiddenValues && !atBase.hiddenValues) return diagnostic;
	const { diagnostics, rendered } = await rerun(atHead, atBase);
	return diagnostics.some((other) => sameCause(diagnostic, other)) || head.rendered && !rendered ? diagnostic : dependingOn(diagnostic, [...atHead.hiddenValues ? hiddenAtHead : [], ...atBase.hiddenValues ? hiddenAtBase : []]);
};
// src/check/assumptions/lookup.ts
const testLookup = (diagnostic, { target }) => {
	const { chart } = target.head;
	if (!chart?.traits.lookup) return diagnostic;
	return assumed(diagnostic, "not-printed").some((assumption) => absenceHangs(chart, assumption)) || assumed(diagnostic, "helm-error").some(({ error }) => refusalHangs(chart, error)) ? lowered(diagnostic, "This assumes that the chart's lookup finds nothing. In the cluster it may find something.") : diagnostic;
};
function anyLineHangs(chart, template, wanted) {
	const text = require_deletions.templateText(chart, template);
	return require_deletions.linesWhere(text, wanted).some((line) => require_deletions.drawsOnLookup(text, `${line.guards}\n${line.text}`));
}
function absenceHangs(chart, { template, key, objectKind }) {
	if (objectKind === void 0) return template !== void 0 && key !== void 0 && anyLineHangs(chart, template, (line) => require_group_by.mentions(line, key));
	const printsKind = (line) => /^kind:/.test(line) && require_group_by.mentions(line, objectKind);
	return chart.files.paths.some((file) => require_deletions.isTemplatePath(file) && (template ?? file) === file && anyLineHangs(chart, file, printsKind));
}
function refusalHangs(chart, { template, line }) {
	if (template === void 0 || require_deletions.kindsLookedUp(chart, template).size === 0) return false;
	const text = require_deletions.templateText(chart, template);
	const [failing] = require_deletions.linesWhere(text, (_, number) => number === line);
	const isPlain = failing?.text.includes(".Values") && !/\$\w|\b(include|template)\b/.test(failing.text);
	return /\blookup\b/.test(text) && (!isPlain || anyLineHangs(chart, template, (other) => other === failing?.text));
}
// src/check/assumptions/outside-git.ts
const testOutsideGit = (diagnostic) => {
	const [outside] = assumed(diagnostic, "outside-git");
	return outside ? asUnverified(diagnostic, outside.otherwise) : diagnostic;
};
const testUnsetVariable = async (diagnostic, { change, target }) => {
	if (assumed(diagnostic, "unset-variable").length === 0) return diagnostic;
	const deployed = change.head.graph.parts.start.deployed ? target.head : target.base;
	const wasUnset = deployed && !removesMutator(change) && require_rules.hasStrictSubstitution(deployed.conditions.platform) && (await deployed.target.kustomization.build()).unset.length > 0;
	const mutator = wasUnset ? void 0 : await kustomizationMutatorIn(change.head);
	if (!wasUnset && !mutator) return diagnostic;
	const names = new Set((await target.head.target.kustomization.build()).unset.map(({ name }) => name));
	const evidence = mutator ? `${require_group_by.describeId(mutator.id)} may add variables to a Kustomization.` : "The running cluster lacks such a variable too, so something outside Git must set them.";
	const isStrict = require_rules.hasStrictSubstitution(change.head.platform);
	return asUnverified(diagnostic, {
		key: "unset",
		message: `This Kustomization uses variables that nothing in the repository sets. It was checked with ${isStrict ? "a placeholder" : "no value"} for ${[...names].sort().join(", ")}. ${evidence}`,
		fix: `${require_rules.GIVE_VARIABLE} If nothing sets it, Flux ${isStrict ? "cannot build this Kustomization" : "replaces it with nothing"}.`
	});
};
const testLiteralVariable = async (diagnostic, { change }) => {
	const [name] = JSON.stringify(assumed(diagnostic, "values")).match(/(?<=\$\{)\w+/) ?? [];
	const mutator = name && await kustomizationMutatorIn(change.head);
	return mutator ? dependingOn(diagnostic, [`the variable ${name}, which ${require_group_by.describeId(mutator.id)} may supply`]) : diagnostic;
};
function removesMutator({ targets, removedTargets }) {
	const has = (end) => [...targets.filter(({ head }) => head.rendered), ...removedTargets].some((target) => target[end]?.resources.some(mutatesKustomizations));
	return has("base") && !has("head");
}
const kustomizationMutatorIn = async (cluster) => (await mutatorsIn(cluster)).find(mutatesKustomizations);
// src/check/assumptions/platform.ts
const isError = ({ severity }) => severity === "error";
const testVersions = async (diagnostic, { target, rerun }) => {
	if (!isError(diagnostic) || diagnostic.rehearsed) return diagnostic;
	const { platform } = target.head.conditions;
	const everyMinor = assumed(diagnostic, "helm-error").some(({ error }) => error.cause === "kube-version");
	for (const other of require_rules.otherLikelyPlatforms(platform, everyMinor)) {
		const { rendered, diagnostics } = await rerun({ platform: other }, { platform: other });
		const errors = diagnostics.filter(isError);
		if (errors.some((error) => sameCause(diagnostic, error)) || !rendered && errors.length > 0) continue;
		const [name, key, major, field] = other.flux === platform.flux ? [
			"Kubernetes",
			"kubeVersion",
			1,
			"kube"
		] : [
			"Flux",
			"fluxVersion",
			2,
			"flux"
		];
		const why = `This assumes ${name} ${major}.${platform[field].minor}, and may not hold at ${major}.${other[field].minor}.`;
		const hidden = target.head.rendered ? [] : diagnostics.filter((each) => !sameCause(diagnostic, each) && assumed(each, "unshared-patch").length === 0);
		return [lowered(diagnostic, why, `For a certain answer, set ${key} in .flux-preflight.yaml.`), ...hidden];
	}
	return diagnostic;
};
const testApis = async (diagnostic, { change, target: { head }, rerun }) => {
	if (diagnostic.rehearsed) return diagnostic;
	const unserved = require_deletions.unservedApis(head);
	const holdsWith = async (served) => {
		const conditions = { apis: [...head.conditions.apis, ...served] };
		return served.length === 0 || (await rerun(conditions, conditions)).diagnostics.some((other) => sameCause(diagnostic, other));
	};
	if (await holdsWith(unserved)) return diagnostic;
	const { items: served, gaps } = await change.head.apisServedTo(head);
	if (!await holdsWith(served)) return [];
	const lacking = unserved.filter((api) => !served.includes(api)).join(", ");
	const declare = `If the cluster serves one of ${lacking}, list it under apiVersions in .flux-preflight.yaml.`;
	if (gaps.length === 0) return {
		...diagnostic,
		fix: require_rules.sentences(diagnostic.fix, declare)
	};
	const message = `The outcome depends on which APIs the cluster serves. Something that could not be read may install ${lacking}. Without that, the finding is: ${diagnostic.message}`;
	return asUnread(diagnostic, gaps.some(({ reason }) => reason === "unreachable") ? "unreachable" : "unknown", message, declare);
};
const testSuspension = (diagnostic, { change, target }) => {
	const deleter = assumed(diagnostic, "absent")[0]?.unmet?.loss?.target;
	const suspended = [target.head.target, deleter].map((each) => each && require_deletions.suspendedBy(each, change.base?.graph)).find(Boolean);
	return suspended ? lowered(diagnostic, `${require_group_by.describeId(require_group_by.idOf(suspended))} has suspend: true, so this happens only once it is resumed.`) : diagnostic;
};
// src/check/assumptions/shared-patch.ts
const searches = new WeakMap();
const testSharedPatch = async (diagnostic, trial) => {
	const [assumption] = assumed(diagnostic, "unshared-patch");
	const { target } = trial.target.head;
	const place = assumption && target.resource && require_discover.findField(target.resource, assumption.path);
	if (!assumption || !place?.node) return diagnostic;
	const known = require_group_by.memoize(require_group_by.memoize(require_group_by.memoize(searches, trial.pass, () => new Map()), trial.change.head.graph.parts.tree, () => new Map()), place.node, () => new Map());
	const { useful, sharers, unread } = await require_group_by.memoize(known, assumption.use, () => search$1(trial, place, assumption));
	if (useful || unread && assumption.use === "changed") return [];
	if (unread) {
		const message = `${diagnostic.message} It may match elsewhere: ${require_group_by.describeId(unread.target)} has it too, and could not be rendered.`;
		return asUnread(diagnostic, unread.reason, message, diagnostic.fix);
	}
	return {
		...diagnostic,
		preexisting: sharers > 1 && trial.target.history === "new" && !trial.files.includes(place.file)
	};
};
async function search$1({ change, target, peers }, place, { path, use }) {
	const asking = target.head.target;
	const rendered = new Map(change.targets.map(({ head }) => [head.target, head]));
	let [sharers, unread] = [0, void 0];
	for await (const { sharer, paths, cluster } of sharersOf(asking, path, place, [change.head, [...rendered.keys()]], peers())) {
		sharers++;
		const result = await (rendered.get(sharer)?.rerender({ probe: true }) ?? cluster.render(sharer, { probe: true }));
		if (makesUse(result, paths, use)) return {
			useful: true,
			sharers
		};
		if (!result.rendered) unread ??= {
			target: sharer.id,
			reason: require_deletions.unreadOf(result.failures) ?? "unknown"
		};
	}
	return {
		useful: false,
		sharers,
		unread
	};
}
function makesUse({ patches, failures }, paths, use) {
	const isOne = (path) => paths.some((other) => (0, node_util.isDeepStrictEqual)(path, other));
	return failures.some((each) => each.kind === "patch" && isOne(each.failure.path)) || patches.some((outcome) => isOne(outcome.path) && outcome[use].length > 0);
}
async function* sharersOf(asking, path, place, first, clusters) {
	const entry = require_group_by.valueAt(asking.object, ...path);
	const varies = require_group_by.holdsExpression(JSON.stringify(place.node?.value));
	const seen = new Set();
	function* among(cluster, targets) {
		for (const sharer of targets) {
			const { resource, object } = sharer;
			if (!resource || sharer.kind !== asking.kind || seen.has(sharer)) continue;
			seen.add(sharer);
			const isSame = (own) => (varies || (0, node_util.isDeepStrictEqual)(require_group_by.valueAt(object, ...own), entry)) && require_discover.findField(resource, own)?.node === place.node;
			const paths = require_deletions.patchPathsOf(sharer).filter(isSame);
			if (paths.length > 0) yield {
				sharer,
				paths,
				cluster
			};
		}
	}
	if (first) yield* among(...first);
	for await (const cluster of clusters) for (const kustomization of cluster.graph.kustomizations) if (asking.kind === "Kustomization") {
		if (kustomization.resource && reads(kustomization.resource.kustomization, place.file)) yield* among(cluster, [require_deletions.kustomizationTarget(kustomization)]);
	} else if (kustomization.inputIndex.mayYield(asking.kind) && reads(kustomization, place.file)) yield* among(cluster, await cluster.releases([kustomization]));
}
function reads(kustomization, file) {
	const { object, resource } = kustomization;
	if (require_discover.inputsOf(kustomization).some((input) => input.file === file)) return true;
	return require_group_by.listAt(object, "spec", "patches").length > 0 && resource !== void 0 && reads(resource.kustomization, file);
}
// src/cluster/release-search.ts
const APPLIERS = [
	"HelmRelease",
	"FluxInstance",
	"ResourceSet"
];
const yieldsTargets = ({ ids }) => ids.some(({ kind }) => APPLIERS.includes(kind));
async function searchReleases(cluster, first, wanted) {
	const items = [];
	const gaps = [];
	for (let level = first, depth = 0; level.length > 0; depth++) {
		const results = await Promise.all(level.map(async (target) => {
			const summary = await cluster.summaryOf(target);
			return {
				target,
				summary,
				result: wanted(summary) || yieldsTargets(summary) ? await cluster.render(target) : void 0
			};
		}));
		const emitted = [];
		for (const { target, summary, result } of results) {
			const children = await cluster.emittedBy(result);
			const isPastLimit = children.length > 0 && (depth >= require_js_yaml.LIMITS.emittedDepth || emitted.length + children.length > require_js_yaml.LIMITS.emittedReleases);
			const reason = isPastLimit ? "unknown" : summary.unread ?? require_deletions.unreadOf(result?.failures ?? []);
			if (reason) gaps.push({
				target: target.id,
				reason
			});
			if (result && wanted(summary)) items.push(...require_deletions.installedBy(result));
			if (!isPastLimit) emitted.push(...children);
		}
		level = await Promise.all(emitted.map((resource) => cluster.targetOf(resource)));
	}
	return {
		items,
		gaps
	};
}
// src/flux/schema-lines.ts
const LINE = /^[ \t]*#[ \t]*yaml-language-server[ \t]*:[ \t]*\$schema=(https?:\/\/\S+)/m;
function isBundled(document) {
	const apiVersion = /^apiVersion: *["']?([\w./-]+)/m.exec(document)?.[1];
	return apiVersion !== void 0 && [require_deletions.isBuiltInGroup, require_deletions.isFluxGroup].some((isOne) => isOne(require_group_by.groupOf({ apiVersion })));
}
const linesIn = require_group_by.perContent((content) => {
	if (!require_group_by.textOf(content).includes("yaml-language-server")) return [];
	const lines = [];
	let pending;
	for (const { text } of require_group_by.splitDocuments(require_group_by.textOf(content))) {
		pending = LINE.exec(text)?.[1] ?? pending;
		if (!/^[ \t]*[^\s#]/m.test(text)) continue;
		const [object] = isBundled(text) ? [] : require_group_by.documentsOf(Buffer.from(text));
		if (require_group_by.isKubeObject(object)) {
			const url = pending ?? lines.findLast(({ kind }) => kind === object.kind)?.url;
			if (url) lines.push({
				kind: object.kind,
				name: object.metadata.name,
				url
			});
		}
		pending = void 0;
	}
	return lines;
});
const schemaLinesOf = require_group_by.memoized(({ plan, artifact }) => [...plan.closure.files].flatMap(([file, role]) => role === "resource" ? linesIn(artifact.files.read(file)) : []));
function schemaLineOf({ kustomization, emitted, id }) {
	const lines = emitted ? [] : schemaLinesOf(kustomization).filter(({ kind }) => kind === id.kind);
	const mayBeIt = ({ name }) => require_group_by.couldBecome(name, id.name) || id.name.includes(name);
	return (lines.find(({ name }) => name === id.name) ?? lines.find(mayBeIt))?.url;
}
// src/cluster/schema-urls.ts
const CATALOGUE_NAME = /\/([a-z\d]+)[_-](?:[a-z\d.]+-)?(v\d+(?:(?:alpha|beta)\d+)?)(?:\.schema)?\.json$/i;
function schemaUrls(resource, templates) {
	const { apiVersion } = resource.object;
	if (require_deletions.holdsPlaceholder([apiVersion, resource.kind])) return [];
	const version = apiVersion.slice(apiVersion.indexOf("/") + 1);
	const parts = {
		group: resource.id.group,
		kind: resource.kind.toLowerCase(),
		version
	};
	const line = schemaLineOf(resource);
	const [, namedKind = resource.kind, namedVersion = version] = CATALOGUE_NAME.exec(line ?? "") ?? [];
	const fits = namedKind.toLowerCase() === parts.kind && namedVersion === version;
	const filled = templates.map((template) => template.replace(/\{(\w+)\}/g, (_, name) => (parts[name] ?? "").replace(/[^\w.-]/g, "_")));
	return [...new Set([...line && fits ? [line] : [], ...filled])];
}
// src/cluster/cluster.ts
const COMMON_WORDS = /^(io|com|org|net|dev|sh|k8s|x-k8s|sigs|kubernetes)$/;
async function withinBudget(wait, answer) {
	const unreachable = (reason) => ({
		kind: "unreachable",
		reason
	});
	return await wait(answer.catch((error) => unreachable(require_js_yaml.stopFor(error).reason))) ?? unreachable("No answer came in time.");
}
var Cluster = class Cluster {
	context;
	graph;
	platform;
	config;
	#targets = new WeakMap();
	#summaries = new WeakMap();
	#emitted = new WeakMap();
	#providers = new Map();
	#crds = new Map();
	constructor(context, graph, platform, config) {
		this.context = context;
		this.graph = graph;
		this.platform = platform;
		this.config = config;
	}
	static async open(context, graph, config, deployed = graph) {
		const platform = await require_rules.platformOf(context, graph, deployed);
		const known = !platform.defaulted?.flux || !require_group_by.atLeast(platform.flux, 9) || platform.gates.strictSubstitution !== void 0;
		const settings = {
			...graph.parts.settings,
			flux: platform.flux,
			strictSubstitution: known ? require_rules.hasStrictSubstitution(platform) : void 0
		};
		const dependsOnFlux = ({ plan, variables, inputIndex }) => plan.sharesImage && !require_deletions.mergesImages(platform.flux) || variables.active && variables.unseen.length === 0 && (inputIndex.hasRemotes || [...inputIndex.variables()].some((name) => !variables.values.has(name)));
		const walked = known && graph.kustomizations.some(dependsOnFlux) ? await require_discover.walkCluster(context, {
			...graph.parts,
			settings
		}) : graph;
		return new Cluster(context, walked, platform, config);
	}
	get path() {
		return this.graph.path;
	}
	async get(id) {
		const manifest = await this.graph.find(id, { remotes: true });
		if (manifest) return { found: manifest };
		const sure = ({ items }) => items.find(({ guess }) => !guess)?.resource;
		const found = sure(await this.providers(id, "", true)) ?? sure(await this.providers(id, ""));
		if (found) return { found };
		const [unknown] = (await this.providers(id, "")).gaps;
		return unknown ? { unknown } : { absent: true };
	}
	providers(id, remote, quick = false) {
		return require_group_by.memoize(this.#providers, `${quick} ${remote}${require_group_by.idKey(id)}`, async () => {
			const among = (resources) => require_deletions.providersAmong(resources, id, remote);
			const makesIt = (summary) => require_deletions.mayProvide(summary, id);
			const named = among([await this.graph.find(id) ?? []].flat());
			if (quick && named.length > 0) return {
				items: named,
				gaps: []
			};
			if (quick) {
				const isNamed = ({ name }) => id.name.includes(name) || name.includes(id.name);
				const holders = this.graph.kustomizations.filter(({ object, inputIndex }) => isNamed(object.metadata) || inputIndex.mentions(id.name));
				const manifests = among(await require_deletions.resourcesOf(holders));
				const likely = manifests.length > 0 ? [] : (await this.releases(holders)).filter((release) => isNamed(release.id));
				return {
					items: [...manifests, ...among((await searchReleases(this, likely, makesIt)).items)],
					gaps: []
				};
			}
			const [manifests, { items, gaps }] = await Promise.all([require_deletions.resourcesOf(this.graph.kustomizations), this.#rendered(makesIt)]);
			return {
				items: [...named, ...among([...manifests, ...items])],
				gaps
			};
		});
	}
	async ids({ group, kind }) {
		const manifests = (await require_deletions.resourcesOf(this.graph.kustomizations)).filter((resource) => resource.kind !== "CustomResourceDefinition");
		const summaries = await Promise.all((await this.releases()).map((release) => this.summaryOf(release)));
		return [...manifests.flatMap(require_deletions.providedBy).flatMap(({ id, guess }) => guess ? [] : id), ...summaries.flatMap(({ provides }) => provides)].filter((id) => id.group === group && id.kind === kind && !id.name.includes("*"));
	}
	async users(id, remote) {
		const isIt = (other) => require_group_by.sameId(other, id);
		const { items } = await this.#rendered(({ needs }) => needs.some(isIt));
		return [...await require_deletions.resourcesOf(this.graph.kustomizations), ...items].flatMap((resource) => [...require_deletions.prerequisitesFor(resource), ...require_deletions.namedBy(resource)]).filter((need) => isIt(need.id) && need.remote === remote);
	}
	async list({ group, kind }) {
		const isOne = (id) => id.group === group && id.kind === kind;
		const manifests = await require_deletions.resourcesOf(this.#mayYield(kind));
		const { items, gaps } = await this.#rendered(({ ids }) => ids.some(isOne));
		return {
			items: [...manifests, ...items].filter((resource) => resource.kind === kind && isOne(resource.id)),
			gaps
		};
	}
	crdsOf(wanted) {
		const { group, kind } = wanted;
		return require_group_by.memoize(this.#crds, `${group}/${kind}`, async () => {
			const isOne = ({ object }) => require_deletions.defines(object, wanted);
			const manifests = await require_deletions.crdsInGit(this.graph, wanted);
			if (manifests.length > 0) return {
				items: manifests,
				gaps: []
			};
			const { cache } = this.context.runtime;
			const hints = [...cache.get(`installer of ${group}`)?.toString().split(" ") ?? [], ...group.split(".").filter((word) => !COMMON_WORDS.test(word))];
			const definesIt = ({ defines: kinds }) => kinds.some((other) => other.group === group && (kind === "" || other.kind === kind));
			const { items, gaps } = await this.#rendered(definesIt, hints);
			const found = require_deletions.crdsAmong(items).filter(isOne);
			const installer = found[0]?.emitted?.by;
			if (installer && !installer.sensitive) cache.put(`installer of ${group}`, `${installer.id.name} ${installer.kustomization.object.metadata.name}`);
			return {
				items: found.length > 0 ? found : require_deletions.crdsAmong(await require_deletions.resourcesOf(this.#mayYield("CustomResourceDefinition"))).filter(isOne),
				gaps
			};
		});
	}
	schemaUrlsOf(resource) {
		return schemaUrls(resource, require_format.settingsFor(this.config, this.path).schemas);
	}
	schemaAt(url) {
		return withinBudget(this.context.waits.schemas, this.context.sources.file(url));
	}
	image(reference) {
		return withinBudget(this.context.waits.images, this.context.sources.image(reference));
	}
	expectImage(reference, others) {
		const { image } = this.context.sources;
		image(reference).then(({ kind }) => Promise.all(kind === "missing" ? others().map(image) : [])).catch(() => {});
	}
	async apisServedTo(result) {
		const asked = require_deletions.unservedApis(result);
		const listings = await Promise.all(asked.map((api) => this.crdsOf({
			group: require_deletions.groupOfApi(api),
			kind: api.split("/")[2] ?? ""
		})));
		const isThere = ({ emitted }) => result.conditions.upgrade || emitted?.by !== result.target.resource;
		const served = new Set(listings.flatMap(({ items }) => items.filter(isThere).flatMap(({ object }) => require_deletions.apisOfCrd(object))));
		const gaps = listings.flatMap((listing) => listing.gaps).filter(({ target }) => !require_group_by.sameId(target, result.target.id));
		return {
			items: asked.filter((api) => served.has(api)),
			gaps
		};
	}
	async referrers(id) {
		const releases = await this.graph.all("HelmRelease", (index, kustomization) => require_deletions.mayReferTo(kustomization, id.name) || index.mentions("HelmChart"));
		return (await Promise.all(releases.map((release) => this.targetOf(release)))).filter((target) => target.kind === "HelmRelease" && require_deletions.referencesOf(target).some((other) => require_group_by.sameId(other, id)));
	}
	async ownerOf({ emitted, kustomization }) {
		if (!emitted) return require_deletions.kustomizationTarget(kustomization);
		return emitted.by.kind === "ResourceSet" ? this.ownerOf(emitted.by) : this.targetOf(emitted.by);
	}
	targetOf(resource) {
		return require_group_by.memoize(this.#targets, resource, () => require_deletions.resolveTarget(this.context, this.graph, resource));
	}
	render(target, conditions = {}) {
		const standing = {
			platform: this.platform,
			role: "head",
			upgrade: true,
			probe: this.context.whole,
			apis: []
		};
		return require_deletions.renderTarget(this.context, this.graph, target, {
			...standing,
			...conditions
		});
	}
	summaryOf(target) {
		return require_group_by.memoize(this.#summaries, target, () => require_deletions.summarise(this.context.runtime.cache, target, this.platform, () => this.render(target)));
	}
	emittedBy(result) {
		if (result?.target.kind !== "HelmRelease") return Promise.resolve([]);
		return require_group_by.memoize(this.#emitted, result, async () => {
			const resources = require_deletions.installedBy(result);
			const sets = await Promise.all(require_deletions.ofKind(resources, "ResourceSet").map((set) => require_deletions.expandSet(this.context, set, resources)));
			const isAbove = (by, id) => by !== void 0 && (require_group_by.sameId(by.id, id) || isAbove(by.emitted?.by, id));
			return require_deletions.renderable([...resources, ...sets.flatMap((set) => set.resources)]).filter(({ id, emitted }) => !isAbove(emitted?.by, id));
		});
	}
	async releases(kustomizations = this.#mayYield("HelmRelease", "FluxInstance")) {
		return Promise.all(require_deletions.renderable(await require_deletions.resourcesOf(kustomizations)).map((resource) => this.targetOf(resource)));
	}
	#mayYield(...kinds) {
		return this.graph.kustomizations.filter(({ inputIndex }) => inputIndex.hasRemotes || kinds.some((kind) => inputIndex.mayYield(kind)));
	}
	async #rendered(wanted, hints = []) {
		const holders = this.#mayYield("HelmRelease", "FluxInstance");
		const isNamed = (text) => hints.some((hint) => text.includes(hint));
		const likely = holders.filter(({ object, plan }) => isNamed(object.metadata.name) || [...plan.closure.files.keys()].some(isNamed));
		const tiers = [async () => (await this.releases(likely)).filter(({ id }) => isNamed(id.name)), async () => (await this.releases(holders)).filter(({ id, object }) => isNamed(JSON.stringify([
			id.name,
			id.namespace,
			require_group_by.valueAt(object, "spec", "chart"),
			require_group_by.valueAt(object, "spec", "chartRef")
		])))];
		for (const tier of hints.length > 0 ? tiers : []) {
			const { items } = await searchReleases(this, await tier(), wanted);
			if (items.length > 0) return {
				items,
				gaps: []
			};
		}
		const { items, gaps } = await searchReleases(this, await this.releases(holders), wanted);
		if (hints.length === 0 || items.length === 0) this.graph.needEverything();
		const builds = [...holders, ...this.graph.skipped].map(async ({ object, build }) => {
			const reason = require_deletions.unreadOf((await build()).failures);
			return reason ? [{
				target: require_group_by.idOf(object),
				reason
			}] : [];
		});
		return {
			items,
			gaps: [...gaps, ...(await Promise.all(builds)).flat()]
		};
	}
};
// src/flux/comments.ts
const COMMENT = /(?:^| )#(?!.*\$schema| *\{)[^\p{C}\p{Zl}\p{Zp}\uFFFD]*$/gmu;
function withoutComments(text) {
	return text.replace(COMMENT, "").split("\n").map((line) => line.replace(/(?<! ) *\r?$/, "")).filter(Boolean).join("\n");
}
const unendedLine = (text) => text.slice(text.lastIndexOf("\n") + 1);
function differsInComments(before, after) {
	if (withoutComments(before) !== withoutComments(after) || unendedLine(before) !== unendedLine(after)) return false;
	const [earlier, later] = [before, after].map((text) => require_group_by.tryParseYaml(text, "lenient"));
	return !(earlier instanceof Error) && (0, node_util.isDeepStrictEqual)(earlier, later);
}
function generatorInputs({ files }) {
	const inputs = new Set();
	for (const file of files.paths) {
		const isKustomization = require_group_by.KUSTOMIZATION_NAMES.includes(require_group_by.nameOf(file));
		const content = isKustomization || require_group_by.isYaml(file) ? require_group_by.tryRead(files, file) : void 0;
		if (!content || !/generator/i.test(require_group_by.textOf(content))) continue;
		if ([...require_group_by.kindsOf(content)].some((kind) => kind.endsWith("Generator"))) return void 0;
		const kustomization = isKustomization ? require_deletions.readKustomization(content) : {};
		for (const { reference, role } of require_group_by.referencesIn(kustomization instanceof Error ? {} : kustomization)) {
			if (role === "plugin") return void 0;
			if (require_group_by.isText(role)) inputs.add(require_group_by.resolveWithin(require_group_by.folderOf(file), reference) ?? "");
		}
	}
	return inputs;
}
function withoutCommentEdits(base, head, changed) {
	const asText = require_group_by.once(() => generatorInputs(head));
	const isCommentEdit = (file) => require_group_by.isYaml(file) && base.files.has(file) && head.files.has(file) && require_group_by.kindsOf(require_group_by.tryRead(head.files, file)).size > 0 && differsInComments(require_group_by.tryRead(base.files, file).toString(), require_group_by.tryRead(head.files, file).toString()) && require_format.chartFoldersAbove(head, file).length === 0 && asText()?.has(file) === false;
	return changed.filter((file) => !isCommentEdit(file));
}
// src/check/ends.ts
function pairKustomizations({ base, head }) {
	return [...new Set([...head.parts.byName.keys(), ...base?.parts.byName.keys() ?? []])].map((name) => {
		const pair = {
			base: base?.parts.byName.get(name),
			head: head.parts.byName.get(name)
		};
		return {
			...pair,
			changed: pair.base?.key() !== pair.head?.key()
		};
	});
}
const atEnd = (end, pairs) => pairs.flatMap((pair) => pair[end] ?? []);
// src/check/follow.ts
async function walkAgain(context, graphs, parts) {
	const before = graphs.base && require_discover.walkCluster(context, {
		...graphs.base.parts,
		...parts
	});
	const [base, head] = await Promise.all([before, require_discover.walkCluster(context, {
		...graphs.head.parts,
		...parts,
		previous: async () => before
	})]);
	return {
		base,
		head
	};
}
function followToo(context, graphs, names) {
	const follows = (object) => names === "all" || names.includes(require_group_by.identityOf(object)) || graphs.head.parts.follows?.(object) === true;
	return walkAgain(context, graphs, { follows });
}
async function unfollowed(graph, among) {
	const leadsOn = async (each) => {
		const { deferred, inputIndex, object, build } = each;
		if (graph?.parts.follows?.(object)) return false;
		if (deferred || !inputIndex.hasRemotes || inputIndex.mayYieldKustomizations) return Boolean(deferred);
		return require_deletions.ofKind((await build()).resources, "Kustomization").length > 0;
	};
	const answers = await Promise.all(among.map(leadsOn));
	return among.filter((_, index) => answers[index]).map(({ object }) => require_group_by.identityOf(object));
}
async function followEdited(context, graphs, wanted) {
	const pairs = pairKustomizations(graphs).filter(({ changed }) => changed);
	const editedAt = (end) => unfollowed(graphs[end], atEnd(end, pairs).filter((each) => wanted(require_deletions.kustomizationTarget(each))));
	const edited = (await Promise.all([editedAt("base"), editedAt("head")])).flat();
	if (edited.length === 0) return graphs;
	return followEdited(context, await followToo(context, graphs, context.whole ? "all" : edited), wanted);
}
async function followDemanded(context, graphs) {
	const asked = [graphs.head, graphs.base].flatMap((graph) => graph?.parts.demand.everything ? graph : []);
	if ((await Promise.all(asked.map((graph) => unfollowed(graph, [...graph.parts.byName.values()])))).flat().length > 0) return followToo(context, graphs, "all");
	const { deferred, parts } = graphs.head;
	const some = deferred.map(({ object }) => require_group_by.identityOf(object)).filter((name) => parts.demand.some?.has(name));
	return some.length > 0 ? followToo(context, graphs, some) : void 0;
}
async function followRendered(context, graphs, rendered) {
	const lacking = ({ parts }, found) => found.filter(({ id }) => !parts.byName.has(require_group_by.idKey(id)) && !parts.rendered?.some((each) => require_group_by.sameId(each.id, id)));
	const [base, head] = [graphs.base ? lacking(graphs.base, rendered.base) : [], lacking(graphs.head, rendered.head)];
	if (base.length + head.length === 0) return void 0;
	const extended = ({ parts }, added) => new require_deletions.KustomizationGraph({
		...parts,
		rendered: [...parts.rendered ?? [], ...added]
	});
	return walkAgain(context, {
		head: extended(graphs.head, head),
		base: graphs.base && extended(graphs.base, base)
	}, {});
}
// src/check/fleet.ts
async function withFleet({ options, runtime }, change) {
	if (options.fleet === void 0) return change;
	const [, url = "", revision] = /^([^#]*)(?:#(.+)?)?$/s.exec(options.fleet) ?? [];
	const answer = await require_discover.contextOf(runtime).sources.gitCheckout({
		url,
		revision: revision ?? ""
	});
	if (answer.kind !== "found") throw new require_js_yaml.FleetError(`The fleet could not be fetched. ${answer.reason}`);
	const tree = {
		...answer.value,
		foreign: true
	};
	const home = {
		urls: [url],
		branches: revision ? [revision] : ["main", "master"],
		hasMaster: true
	};
	const theirs = await require_format.configAt(tree, {
		file: require_format.CONFIG_FILE,
		flags: change.config.flags
	});
	if (!theirs) throw new require_js_yaml.FleetError(`The fleet's ${require_format.CONFIG_FILE} is not valid for this version.`);
	const { rules: _rules, waivers: _waivers, ...shared } = theirs;
	const merged = (own) => ({
		...require_format.layered(shared, own),
		clusters: (own.clusters.length > 0 ? own : shared).clusters.map(({ path }) => {
			const entryIn = ({ clusters }) => clusters.find((cluster) => cluster.path === path) ?? { path };
			return require_format.layered(entryIn(shared), entryIn(own));
		})
	});
	const config = merged(change.config);
	const absent = config.clusters.find(({ path }) => path !== "." && !require_group_by.isFolder(tree.files, path));
	if (absent) throw new require_js_yaml.UsageError(`The cluster folder ${absent.path} does not exist in the fleet.`);
	return {
		...change,
		fleet: {
			tree,
			home
		},
		config,
		baseConfig: change.baseConfig && merged(change.baseConfig)
	};
}
async function clustersOfFleet(context, change, fleet) {
	const { config, baseConfig = config, home } = change;
	const asOwn = {
		tree: {
			...fleet.tree,
			foreign: false
		},
		config,
		deployed: true
	};
	const { clusters } = await require_discover.discover(require_discover.walkerOf({
		...context,
		home: fleet.home
	}, asOwn));
	const all = await Promise.all(clusters.map(async ({ parts, path }) => {
		const walk = (tree, own, base) => require_discover.walkCluster(context, {
			tree,
			fleet,
			start: {
				...parts.start,
				deployed: tree === change.base
			},
			settings: require_format.settingsFor(own, path),
			demand: { everything: false },
			previous: async () => base
		});
		const base = change.base && await walk(change.base, baseConfig);
		return {
			base,
			head: await walk(change.head, config, base)
		};
	}));
	const found = await withSourceFor(home, all);
	if (found.length > 0) return found;
	const nested = await withSourceFor(home, await Promise.all(all.map((graphs) => followToo(context, graphs, "all"))));
	if (nested.length > 0) return nested;
	const own = home.urls[0] ? `the URL of this repository, ${require_deletions.quoteUrl(home.urls[0])}` : "a known URL: this checkout has no remote origin";
	throw new require_js_yaml.FleetError(`No GitRepository in the fleet's clusters has ${own}.`);
}
async function withSourceFor(home, clusters) {
	const sources = await Promise.all(clusters.map(({ head }) => head.all("GitRepository")));
	return clusters.filter(({ head }, index) => sources[index]?.some(({ id, object }) => require_deletions.ownArtifact(head.parts, home, id, object)?.repoPath("") !== void 0));
}
function isOwn({ artifact, plan, resource }) {
	return artifact.repoPath(plan.file) !== void 0 || resource !== void 0 && isOwn(resource.kustomization);
}
function isTenants(target) {
	const chart = target.kind === "HelmRelease" ? require_deletions.localChart(target.inputs.supply) : void 0;
	return isOwn(target.kustomization) || Boolean(chart?.files.some((file) => chart.artifact.repoPath(file)));
}
// src/check/scope.ts
const INPUT_KINDS = [...new Set(require_deletions.RELEASE_INPUT_KINDS.flatMap(require_deletions.kindsProviding))];
async function kustomizationsInScope(graphs, files, unread) {
	const { base, head } = graphs;
	const pairs = pairKustomizations(graphs);
	const scope = new Set(pairs.filter(({ changed }) => changed));
	if (!base || scope.size === pairs.length) return pairs;
	const charts = changedCharts([base.parts.tree, head.parts.tree], files);
	const manifests = new Set(atEnd("head", [...scope]).flatMap(require_discover.manifestsReadBy));
	const mayBeValues = files.filter((file) => !manifests.has(file)).map(require_group_by.nameOf);
	const readsChangedFiles = (kustomization) => {
		const { inputIndex, variables } = kustomization;
		return inputIndex.mentions("ExternalArtifact") || mayBeValues.includes(".sourceignore") && inputIndex.mentions("GitRepository") || charts.some((chart) => require_deletions.mayReferTo(kustomization, chart)) || inputIndex.mentions("valuesFiles") && mayBeValues.some((name) => variables.active || require_deletions.mayReferTo(kustomization, name));
	};
	const holdsChartUsers = ({ inputIndex }) => inputIndex.hasRemotes || inputIndex.mayYield("HelmRelease") || inputIndex.mayYield("HelmChart");
	const inputs = await changedInputs([...scope]);
	const mayBeIncluded = charts.length > 0 || inputs.some(({ kind }) => kind === "GitRepository");
	let names = [...inputs, ...mayBeIncluded ? await includingSources(head) : []].map(require_deletions.providedName);
	for (let first = true; first || names.length > 0; first = false) {
		const isReached = (each) => holdsChartUsers(each) && (first && readsChangedFiles(each) || names.some((name) => require_deletions.mayReferTo(each, name)));
		const reached = pairs.filter((pair) => !scope.has(pair) && pair.head && isReached(pair.head));
		for (const pair of reached) scope.add(pair);
		const passing = atEnd("head", first ? [...scope] : reached).filter(({ inputIndex }) => inputIndex.hasRemotes || inputIndex.mayYield("HelmChart"));
		names = require_deletions.ofKind(await require_deletions.resourcesOf(passing), "HelmChart").map(require_deletions.providedName);
	}
	const isInScope = await Promise.all(pairs.map((pair) => scope.has(pair) || pair.head && mayHide(pair.head, unread)));
	return pairs.filter((_, index) => isInScope[index]);
}
async function includingSources(graph) {
	return (await graph.all("GitRepository", (index) => index.matches(/\binclude["']?:/))).filter(({ object }) => require_group_by.includedFolders(object).length > 0);
}
async function mayHide({ inputIndex, plan, artifact, skipped, build }, unread) {
	if (unread.length === 0) return false;
	if (skipped) return !["foreign-source", "revision-missing"].includes(skipped.kind);
	const isAbove = unread.some((file) => require_group_by.isWithin(file, artifact.repoPath(plan.folder) ?? "\0"));
	return (inputIndex.mayYieldKustomizations || isAbove && plan.closure.flaws.some(({ kind }) => kind !== "missing")) && (await build()).failed;
}
function unreadManifests({ base, head, files }, graphs) {
	const read = base ? graphs.map(require_discover.filesReadBy) : [];
	return files.filter((file) => require_group_by.isYaml(file) && head.files.has(file) && !read.some((each) => each.has(file)) && require_group_by.kindsOf(require_group_by.tryRead(head.files, file)).size > 0);
}
function editsUnapplied({ base, head, files }, clusters) {
	const read = clusters.flatMap(({ graphs }) => [graphs.head, graphs.base ?? []].flat().map(require_discover.filesReadBy));
	const isInput = (file, { files: all }) => require_group_by.isYaml(file) && all.has(file) && require_group_by.kindsOf(require_group_by.tryRead(all, file)).size > 0 || require_group_by.foldersAbove(file).flatMap((folder) => require_group_by.kustomizationIn(all, folder) ?? []).some((listing) => listing === file || require_group_by.textOf(require_group_by.tryRead(all, listing)).includes(require_group_by.nameOf(file)));
	return files.some((file) => !read.some((each) => each.has(file)) && [head, base ?? head].some((tree) => isInput(file, tree)));
}
async function changedInputs(pairs) {
	const inputsAt = async (end) => {
		const resources = await require_deletions.resourcesOf(atEnd(end, pairs.filter(({ changed }) => changed)));
		const versionOf = ({ id, object, text }) => id.group === "source.toolkit.fluxcd.io" ? JSON.stringify(require_deletions.renderingFields(require_group_by.fieldsAt(object, "spec"))) : text;
		return new Map(INPUT_KINDS.flatMap((kind) => require_deletions.ofKind(resources, kind)).map((input) => [`${require_group_by.idKey(input.id)}\n${versionOf(input)}`, input]));
	};
	const [before, after] = await Promise.all([inputsAt("base"), inputsAt("head")]);
	return [...before, ...after].filter(([version]) => !(before.has(version) && after.has(version))).map(([, input]) => input);
}
function changedCharts(trees, changedFiles) {
	const folders = trees.flatMap((tree) => changedFiles.flatMap((file) => require_format.chartFoldersAbove(tree, file)));
	const isWhole = (file) => file.endsWith(".tgz") || trees.some(({ submodules }) => submodules.has(file));
	const names = new Set([...folders, ...changedFiles.filter(isWhole)].map(require_group_by.nameOf));
	if (names.size === 0) return [];
	const declarations = trees.flatMap(({ files }) => files.paths.filter((file) => /^(Chart|requirements)\.(yaml|lock)$/.test(require_group_by.nameOf(file))).map((file) => ({
		name: require_group_by.nameOf(require_group_by.folderOf(file)),
		paths: require_group_by.textOf(files.read(file)).match(/file:\/\/\S*/g)?.join("\n")
	})));
	for (const changed of names) for (const { name, paths } of declarations) if (paths && (require_group_by.mentions(paths, changed) || /\.\.\/?["']?$/m.test(paths))) names.add(name);
	return [...names];
}
// src/check/layout.ts
async function mayBeIncomplete({ kustomizations, skipped }) {
	const parents = kustomizations.filter(({ inputIndex }) => inputIndex.mayYieldKustomizations);
	if (parents.some(({ inputIndex }) => inputIndex.hasRemotes)) return true;
	if (skipped.some((each) => each.skipped?.kind === "path-variable")) return true;
	return (await Promise.all(parents.map(({ build }) => build()))).some(({ failures }) => failures.length > 0);
}
async function layoutOfCluster(graph) {
	const { deployed: _, ...start } = graph.parts.start;
	const known = {
		start,
		reads: [...require_discover.filesReadBy(graph)]
	};
	if (graph.mayYield("ArtifactGenerator").length > 0 || await mayBeIncomplete(graph)) return {
		...known,
		beyond: "anything"
	};
	return graph.kustomizations.some(({ inputIndex }) => inputIndex.mentions("valuesFiles")) ? {
		...known,
		beyond: "values"
	} : known;
}
async function layoutOf(clusters) {
	return {
		clusters: await Promise.all(clusters.map(layoutOfCluster)),
		manifests: [...new Set(clusters.flatMap(({ kustomizations }) => kustomizations.flatMap(require_discover.manifestsReadBy)))]
	};
}
function clustersReached(layout, { head, files }) {
	if (layout.clusters.some(({ start }) => start.plain)) return void 0;
	const changed = new Set(files);
	const read = new Set(layout.clusters.flatMap(({ reads }) => reads.filter((file) => changed.has(file))));
	const unread = files.filter((file) => !read.has(file));
	if (require_format.canMatter(head, unread)) return void 0;
	const manifests = new Set(layout.manifests);
	const mayBeValues = files.some((file) => !manifests.has(file));
	return layout.clusters.filter(({ reads, beyond }) => beyond === "anything" || beyond === "values" && mayBeValues || reads.some((file) => changed.has(file)));
}
async function haveSameLayout({ base, head }) {
	const [before, after] = await Promise.all([layoutOf([base]), layoutOf([head])]);
	return JSON.stringify(before) === JSON.stringify(after);
}
function mayKeepLayout({ base, head, files, baseConfig }) {
	if (!base || baseConfig || changedCharts([base, head], files).length > 0) return false;
	const isOrdinary = (tree, file) => {
		if (!tree.files.has(file) || require_group_by.nameOf(file) === ".sourceignore") return false;
		const text = require_group_by.textOf(require_group_by.tryRead(tree.files, file));
		return !text.includes("kustomize.toolkit.fluxcd.io/v") && !/\bsync["']?:/.test(text);
	};
	return files.every((file) => isOrdinary(base, file) && isOrdinary(head, file));
}
var Layouts = class {
	#cache;
	#change;
	constructor(cache, change) {
		this.#cache = cache;
		this.#change = change;
	}
	#key(tree) {
		const { config, home } = this.#change;
		const branches = [...home.branches].sort();
		const id = tree.id?.();
		return id && `layout:${require_group_by.digestOf([id, JSON.stringify([config, {
			...home,
			branches
		}])])}`;
	}
	#put(tree, layout) {
		const key = layout.clusters.length > 1 && this.#key(tree);
		if (key) this.#cache.put(key, JSON.stringify(layout));
	}
	async keep(tree, { clusters }) {
		if (clusters.length > 1) this.#put(tree, await layoutOf(clusters));
	}
	async walkReached(walkers, discoverHead) {
		const key = this.#key(walkers.base.tree);
		const cached = key && this.#cache.get(key);
		const layout = cached ? JSON.parse(cached.toString()) : await layoutOf((await discoverHead()).clusters);
		const reached = clustersReached(layout, this.#change);
		if (!reached) return void 0;
		const graphs = await Promise.all(reached.map(async ({ start }) => {
			const [base, head] = await Promise.all([walkers.base.walk(start), walkers.head.walk(start)]);
			return {
				base,
				head
			};
		}));
		if (!graphs.every(({ head }, index) => String([...require_discover.filesReadBy(head)]) === String(reached[index]?.reads)) || (await Promise.all(graphs.map(haveSameLayout))).includes(false)) return void 0;
		this.#put(walkers.head.tree, layout);
		if (!cached) this.#put(walkers.base.tree, layout);
		return {
			graphs,
			leftOut: layout.clusters.length - reached.length
		};
	}
};
// src/check/discover.ts
const MANY_CLUSTERS = 5;
async function discoverClusters(context, change, wanted = () => true, all = false) {
	context.progress("Reading the repository");
	const { config, baseConfig = config } = change;
	let others;
	const pair = (graphs, vanished) => ({
		graphs,
		vanished,
		others,
		isNew: change.base !== void 0 && !graphs.base,
		widen: async (rendered) => {
			if (vanished) return void 0;
			const wider = await followRendered(context, graphs, rendered) ?? await followDemanded(context, graphs);
			return wider && follow(wider);
		},
		open: require_group_by.once(async () => {
			const [now, earlier] = await Promise.all([Cluster.open(context, graphs.head, config, graphs.base), graphs.base && Cluster.open(context, graphs.base, baseConfig)]);
			return {
				head: now,
				base: earlier
			};
		})
	});
	const follow = async (graphs) => pair(await followEdited(context, graphs, wanted));
	if (change.fleet) return Promise.all((await clustersOfFleet(context, change, change.fleet)).map(follow));
	const clusters = config.clusters.map(({ path, root }) => ({
		...baseConfig.clusters.find((other) => other.path === path),
		path,
		root
	}));
	const files = change.base ? withoutCommentEdits(change.base, change.head, change.files) : change.files;
	if (files.length < change.files.length && !require_format.canMatter(change.head, files, change.base)) return [];
	const isNarrow = !all && mayKeepLayout(change);
	const atBase = change.base && require_discover.walkerOf(context, {
		tree: change.base,
		config: {
			...baseConfig,
			clusters
		},
		deployed: true
	});
	const before = atBase && require_group_by.once(() => require_discover.discover(atBase));
	const atHead = require_discover.walkerOf(context, {
		tree: change.head,
		config
	}, async (start) => isNarrow ? atBase?.walk(start) : require_discover.clusterAt(await before?.(), start.path));
	const after = require_group_by.once(() => require_discover.discover(atHead, before));
	const outlined = () => require_discover.countLikelyClusters(atHead) < MANY_CLUSTERS ? after() : require_discover.discover(require_discover.walkerOf(require_discover.outlining(context), {
		tree: change.head,
		config
	}), before);
	const layouts = new Layouts(context.runtime.cache, change);
	const reached = isNarrow && atBase && await layouts.walkReached({
		base: atBase,
		head: atHead
	}, outlined);
	if (reached) {
		if (reached.leftOut > 0) others = { needed: false };
		return Promise.all(reached.graphs.map(follow));
	}
	const [base, head] = await Promise.all([before?.(), after()]);
	await layouts.keep(change.head, head);
	const named = (fleet, { path }) => require_discover.clusterAt(fleet, path);
	const removed = base?.clusters.filter((graph) => !named(head, graph)) ?? [];
	const added = head.clusters.filter((graph) => !named(base, graph));
	const renamed = removed.length === 1 && added.length === 1 ? removed[0] : void 0;
	return [...await Promise.all(head.clusters.map((graph) => follow({
		head: graph,
		base: named(base, graph) ?? renamed
	}))), ...removed.filter(({ path }) => path !== ".").map((graph) => pair({
		head: new require_deletions.KustomizationGraph({
			...graph.parts,
			byName: new Map()
		}),
		base: graph
	}, { stillSynced: head.syncPaths().includes(graph.path) }))];
}
async function* openClusters(clusters, end) {
	for (const { open } of clusters) {
		const cluster = (await open())[end];
		if (cluster) yield cluster;
	}
	for (const { others } of clusters) if (others) others.needed = true;
}
// src/check/empty-variables.ts
const MOST_VARIABLES = 3;
const overlap = (a, b) => a.length > 0 && require_group_by.pathsOverlap(a, b);
function substitutedFor(diagnostic) {
	const { at, target, reportedOn } = diagnostic;
	if (!target?.head || at.kind === "input" && at.text !== void 0) return [];
	const { resources, target: own } = target.head;
	const ids = [
		...require_rules.objectsOf(diagnostic),
		...reportedOn ? [reportedOn] : [],
		...at.kind === "input" ? [at.object] : []
	];
	const named = resources.filter((each) => ids.some((id) => id.kind === each.kind && require_group_by.sameId(id, each.id)));
	const withMakers = (resource) => resource ? [resource, ...withMakers(resource.emitted?.by)] : [];
	return [...new Set([
		...named,
		own.resource,
		...own.kind === "HelmRelease" ? own.related : []
	].flatMap(withMakers))];
}
const keysInside = ({ written, name }) => written.split("\n").flatMap((line) => line.includes(`\${${name}`) && /^[\s-]*([\w.-]+):\s/.exec(line)?.[1] || []);
function shows({ at, message, target }, resource, blank) {
	const value = require_group_by.valueAt(resource.object, ...blank.path);
	if (!blank.isSet && require_deletions.holdsPlaceholder(value)) return false;
	if ("object" in at && require_group_by.sameId(at.object, resource.id) && at.path.length > 0) return overlap(at.path, blank.path);
	if (at.kind === "field" && resource === target?.head?.target.resource && overlap(at.path, blank.path)) return true;
	const result = String(require_group_by.valueAt(require_group_by.redactedOf(resource), ...blank.path) ?? "");
	const isValues = blank.path[1] === "values" || blank.path[0] === "data";
	const keys = blank.path[0] === "data" ? keysInside(blank) : blank.path.slice(2).filter((key) => typeof key === "string").slice(-2);
	const words = [
		message,
		"path" in at ? at.path.join(" ") : "",
		at.kind === "chart" ? at.values.join() : ""
	].join("\n");
	const isInChart = at.kind === "object" || at.kind === "chart";
	return result.length > 2 && require_group_by.mentions(message, result) || isValues && isInChart && keys.some((key) => require_group_by.mentions(words, key));
}
function emptyVariablesBehind(diagnostic) {
	const sentences = new Map();
	for (const resource of substitutedFor(diagnostic)) for (const blank of require_rules.blanksIn(resource)) {
		const { name, isSet, path } = blank;
		if (sentences.has(name) || !shows(diagnostic, resource, blank)) continue;
		sentences.set(name, `The variable ${name} is ${isSet ? "empty" : "not set"}, and leaves nothing in ${require_group_by.quote(require_group_by.describePath(path))} of ${require_group_by.describeId(resource.id)}.`);
	}
	return [...sentences.values()].slice(0, MOST_VARIABLES);
}
// src/check/random-names.ts
const WORD = /[a-z0-9]{3,}/gi;
const TIMESTAMP = /^\d{8,}$/;
async function randomWords(result, text) {
	const chart = result?.chart;
	if (!chart?.traits.volatile || !result) return [];
	const wordsIn = (names) => new Set(names.join(" ").match(WORD));
	const namesOf = ({ resources }) => resources.map(({ id }) => id.name);
	const suspects = [...wordsIn(namesOf(result).filter((name) => text.includes(name)))].filter((word) => {
		const spells = (input) => new RegExp(`\\b${word}\\b`).test(input);
		return !spells(JSON.stringify([result.owner, result.values])) && !chart.files.paths.some((file) => spells(require_group_by.textOf(chart.files.read(file))));
	});
	const again = suspects.length > 0 && await require_deletions.renderAgain(result);
	const steady = again && wordsIn(namesOf(again));
	return suspects.filter((word) => steady && (!steady.has(word) || chart.traits.clock && TIMESTAMP.test(word)));
}
async function withoutRandomNames(diagnostic) {
	const { target, key, parts, message, fix } = diagnostic;
	const text = [
		key,
		parts,
		message,
		fix
	].join(" ");
	const words = (await Promise.all([target?.head, target?.base].map((end) => randomWords(end, text)))).flat();
	if (words.length === 0) return diagnostic;
	const steady = (given) => given.replace(WORD, (word) => words.includes(word) ? require_deletions.RANDOM : word);
	const steadyParts = parts && [...new Set(parts.map(steady))].sort();
	return {
		...diagnostic,
		key: parts && steadyParts && key === require_rules.keyOfParts(parts) ? require_rules.keyOfParts(steadyParts) : steady(key),
		parts: steadyParts,
		objects: require_rules.objectsOf(diagnostic).map((id) => ({
			...id,
			name: steady(id.name)
		})),
		message: steady(message),
		fix: steady(fix)
	};
}
// src/check/run-rules.ts
async function runRules(change, { config, renderOnly }) {
	const found = require_rules.RULES.filter((rule) => rule.status || !require_policy.isOff(config, rule.id)).map(async (rule) => {
		const checks = [rule.checkRender, renderOnly ? void 0 : rule.check].flatMap((check) => check ?? []);
		return (await require_rules.combine(...checks)(change)).map((init) => require_rules.diagnose(rule, init));
	});
	return Promise.all((await Promise.all(found)).flat().map(withoutRandomNames));
}
function prefetchFor(target, ends) {
	const { config, context } = ends.head;
	for (const rule of context.renderOnly ? [] : require_rules.RULES) if (!require_policy.isOff(config, rule.id)) rule.prefetch?.(target, ends);
}
// src/check/confirm.ts
function testAsRendered(diagnostic, { context }, result) {
	if (isOpen(diagnostic)) return diagnostic;
	const known = testHiddenValues(diagnostic, context, result);
	return require_rules.isConditional(known) ? lowered(known) : known;
}
const TESTS = [
	testAnchor,
	testLookup,
	testOutsideGit,
	testAbsence,
	testUnsetVariable,
	testLiteralVariable,
	testMovedValues,
	testApis,
	testVersions,
	testSharedPatch,
	testSuspension,
	testAdmission
];
const isOpen = ({ rule, severity }) => severity === "notice" || require_rules.ruleOf(rule).status !== void 0;
async function confirm(change, diagnostics, scope) {
	const tested = await testAssumptions(change, diagnostics, scope, "head");
	const atBase = new Map();
	const compared = tested.map(async (diagnostic) => {
		const { target } = diagnostic;
		if (!target?.head) return [diagnostic];
		const earlier = await require_group_by.memoize(atBase, target, () => diagnosticsAtBase(change, target, tested, scope));
		const preexisting = diagnostic.preexisting || change.base !== void 0 && isAmong$1(diagnostic, earlier, change.base, change.head, !require_deletions.isJudgedAnew(change, target));
		const isUnread = target.head.failures.some(require_deletions.isUnreachable) && assumed(diagnostic, "absent").length === 0;
		if (target.dependent && (preexisting || isUnread)) return [];
		const wasCertain = earlier.some((each) => each.rule === diagnostic.rule && each.severity === diagnostic.severity);
		const isDeferred = diagnostic.blocking && !isOpen(diagnostic) && startsNothing(target);
		const blocking = diagnostic.blocking && !(isDeferred && preexisting && wasCertain);
		const message = require_rules.sentences(diagnostic.message, ...emptyVariablesBehind(diagnostic), whenItComes(diagnostic, target));
		return [{
			...diagnostic,
			message,
			preexisting,
			blocking,
			worsened: preexisting && earlier.length > 0 && !wasCertain
		}];
	});
	return dropCascading(change, (await Promise.all(compared)).flat(), scope.config);
}
async function testAssumptions(change, diagnostics, scope, end) {
	const trials = new Map();
	const results = diagnostics.map(async (given) => {
		const { target } = given;
		if (!target) return [given];
		let current = [testAsRendered(given, change.head, target.head ?? target.base)];
		if (!target.head) return current;
		const trial = require_group_by.memoize(trials, target, () => trialOf(change, target, scope, end, soughtIn(diagnostics, target)));
		for (const test of TESTS) current = (await Promise.all(current.map((each) => isOpen(each) ? each : test(each, trial)))).flat();
		return current;
	});
	const byTarget = new Map();
	for (const each of (await Promise.all(results)).flat()) require_group_by.memoize(byTarget, each.target, () => []).push(each);
	return [...byTarget.values()].flatMap((own) => own.filter((each) => {
		return !(isOpen(each) && own.find((other) => sameCause(each, other) && other.message === each.message) !== each) && !(each.fallback && own.some((other) => other.rule === each.rule && !other.fallback));
	}));
}
const partsOf = ({ key, parts }) => parts ?? [key];
const soughtIn = (diagnostics, target) => new Set(diagnostics.filter((each) => each.target === target).flatMap(partsOf));
async function rerender(result, conditions) {
	const unprobed = result.rendered ? void 0 : await result.rerender({
		probe: false,
		...conditions
	});
	return unprobed && !unprobed.rendered ? unprobed : result.rerender(conditions);
}
function trialOf(change, target, scope, end, sought) {
	const reruns = new Map();
	return {
		change,
		target,
		files: scope.files,
		pass: scope.clusters,
		peers: () => openClusters(scope.clusters, end),
		rerun: (atHead, atBase = {}) => require_group_by.memoize(reruns, JSON.stringify([atHead, atBase]), async () => {
			const [head, base] = await Promise.all([rerender(target.head, atHead), target.base?.rerender(atBase)]);
			const variant = {
				...target,
				head,
				base,
				sought
			};
			const diagnostics = (await runRules({
				...change,
				targets: [variant]
			}, scope)).filter((each) => each.target === variant).map((each) => testAsRendered({
				...each,
				target
			}, change.head, head));
			return {
				rendered: head.rendered,
				diagnostics
			};
		})
	};
}
function keepsTriggers({ head, base }) {
	if (head.target.kind !== "HelmRelease" || base?.target.kind !== "HelmRelease") return false;
	const triggersOf = ({ object, inputs }) => [[
		"values",
		"valuesFrom",
		"postRenderers",
		"commonMetadata",
		"suspend"
	].map((field) => require_group_by.valueAt(object, "spec", field)), [require_deletions.fingerprintOf(inputs), require_deletions.releaseIdentity(object)]];
	return (0, node_util.isDeepStrictEqual)(triggersOf(head.target), triggersOf(base.target));
}
const startsNothing = (target) => !target.dependent && keepsTriggers(target);
function whenItComes(diagnostic, target) {
	if (!diagnostic.blocking || isOpen(diagnostic) || !keepsTriggers(target)) return "";
	if (!target.dependent && target.head.rendered) return "This edit starts no upgrade, so this happens only at the next one.";
	return target.base?.rendered && assumed(diagnostic, "helm-error").length > 0 ? "This change starts no upgrade, so a running cluster fails only at the next one. A new cluster fails at once." : "";
}
async function diagnosticsAtBase(change, target, atHead, scope) {
	if (!change.base || !target.base) return [];
	const probe = atHead.some((each) => each.target === target && (assumed(each, "unshared-patch").length > 0 || isOpen(each)));
	const head = await target.base.rerender({ probe });
	const own = startsNothing(target) ? {
		head: await require_deletions.renderAgain(head) ?? head,
		base: head,
		history: "existing"
	} : {
		head,
		history: "unknown"
	};
	const renderedCrds = () => change.targets.flatMap(({ base }) => base ? require_deletions.crdsAmong([...base.resources, ...base.crds]) : []);
	const alone = {
		...require_deletions.clusterChange({
			head: change.base,
			targets: [{
				...own,
				sought: soughtIn(atHead, target)
			}],
			removedTargets: []
		}),
		renderedCrds
	};
	return testAssumptions(alone, await runRules(alone, scope), scope, "base");
}
function isAmong$1(diagnostic, earlier, base, head, isJudgedAlike) {
	const rankIn = ({ config, path }, each) => require_policy.rankUnder(config, {
		diagnostic: each,
		cluster: path,
		target: reportedId(each)
	});
	const asSevere = earlier.filter((each) => each.rule === diagnostic.rule && (isJudgedAlike || rankIn(base, each) <= rankIn(head, diagnostic)));
	const known = new Set(require_policy.covers(base.config, base.path) ? asSevere.flatMap(partsOf) : []);
	return partsOf(diagnostic).every((part) => known.has(part));
}
// src/apply/rehearsal/objects.ts
const DUMMY = "{}";
const PUBLIC_FIELDS = [
	"apiVersion",
	"kind",
	"metadata",
	"type",
	"immutable"
];
function withoutSecrets(resource) {
	const twin = require_group_by.twinOf(resource);
	if (!require_deletions.isSecret(twin)) return twin;
	const dummies = Object.entries(twin).filter(([key]) => !PUBLIC_FIELDS.includes(key)).map(([key, value]) => [key, require_group_by.mapLeaves(value, (leaf) => leaf === null ? leaf : key === "data" ? btoa(DUMMY) : DUMMY)]);
	const { "kubectl.kubernetes.io/last-applied-configuration": _copy, ...annotations } = require_group_by.fieldsAt(twin.metadata, "annotations");
	return {
		...twin,
		...Object.fromEntries(dummies),
		metadata: {
			...twin.metadata,
			annotations
		}
	};
}
function asSent(resource) {
	const object = withoutSecrets(resource);
	const by = resource.emitted?.by ?? resource.kustomization.resource;
	const applier = by ? require_group_by.twinOf(by) : require_deletions.applierOf(resource);
	const { name, namespace = "" } = applier.metadata;
	const adding = (field, added) => {
		const own = object.metadata[field] ?? {};
		return { [field]: require_group_by.isFields(own) ? {
			...own,
			...added
		} : own };
	};
	if (applier.kind === "HelmRelease") {
		if (require_group_by.isHook(object)) return object;
		const release = require_deletions.releaseIdentity(applier);
		const metadata = {
			...object.metadata,
			...adding("labels", { "app.kubernetes.io/managed-by": "Helm" }),
			...adding("annotations", {
				"meta.helm.sh/release-name": release.name,
				"meta.helm.sh/release-namespace": release.namespace
			})
		};
		return {
			...object,
			metadata
		};
	}
	const { status: _status, ...rest } = object;
	const { creationTimestamp: _created, ...metadata } = object.metadata;
	const labels = {
		"kustomize.toolkit.fluxcd.io/name": name,
		"kustomize.toolkit.fluxcd.io/namespace": namespace
	};
	const isLabelled = applier.kind === "Kustomization" && namespace !== "";
	return {
		...rest,
		metadata: {
			...metadata,
			...isLabelled && adding("labels", labels)
		}
	};
}
const WORKLOADS = {
	"apps/Deployment": ["apps/v1 ReplicaSet", "replicaset-controller"],
	"apps/ReplicaSet": ["apps/v1 ReplicaSet", "replicaset-controller"],
	"apps/StatefulSet": ["apps/v1 StatefulSet", "statefulset-controller"],
	"apps/DaemonSet": ["apps/v1 DaemonSet", "daemon-set-controller"],
	"batch/Job": ["batch/v1 Job", "job-controller"],
	"batch/CronJob": ["batch/v1 Job", "job-controller"],
	"/ReplicationController": ["v1 ReplicationController", "replication-controller"]
};
const accountName = (namespace, name) => `system:serviceaccount:${namespace}:${name}`;
function podToSend(workload) {
	const [owner, controller] = WORKLOADS[`${require_group_by.groupOf(workload)}/${workload.kind}`] ?? [];
	const path = require_deletions.podOf(workload)?.path;
	if (!owner || !controller || !path || require_deletions.isIdle(workload)) return void 0;
	const { name, namespace } = workload.metadata;
	const [apiVersion, kind] = owner.split(" ");
	const spec = require_group_by.fieldsAt(workload, ...path, "spec");
	const claims = require_group_by.listAt(workload, "spec", "volumeClaimTemplates").map((claim) => require_group_by.textAt(claim, "metadata", "name"));
	const volumes = [...require_group_by.listAt(spec, "volumes").filter((volume) => !claims.includes(require_group_by.textAt(volume, "name"))), ...claims.map((claim) => ({
		name: claim,
		persistentVolumeClaim: { claimName: `${claim}-${name}-0` }
	}))];
	const { labels, annotations } = require_group_by.fieldsAt(workload, ...path, "metadata");
	const ownerReferences = [{
		apiVersion,
		kind,
		name,
		uid: "0",
		controller: true
	}];
	return {
		pod: {
			apiVersion: "v1",
			kind: "Pod",
			metadata: {
				name: `${name}-0`,
				generateName: `${name}-`,
				namespace,
				labels,
				annotations,
				ownerReferences
			},
			spec: {
				...spec,
				volumes
			}
		},
		user: accountName("kube-system", controller),
		path
	};
}
function placeholderCrd(object, others) {
	const [group, kind] = [require_group_by.groupOf(object), object.kind];
	const plural = `${kind.toLowerCase().replace(/(?<=[^aeiou])y$/, "ie").replace(/(s|x|ch)$/, "$1e")}s`;
	const versions = new Set([object, ...others].filter((each) => require_group_by.isKind(each, group, kind)).map(({ apiVersion }) => apiVersion.split("/")[1]));
	const schema = { openAPIV3Schema: {
		type: "object",
		"x-kubernetes-preserve-unknown-fields": true
	} };
	return {
		apiVersion: "apiextensions.k8s.io/v1",
		kind: "CustomResourceDefinition",
		metadata: {
			name: `${plural}.${group}`,
			annotations: { "api-approved.kubernetes.io": "unapproved" }
		},
		spec: {
			group,
			names: {
				kind,
				plural
			},
			scope: object.metadata.namespace ? "Namespaced" : "Cluster",
			versions: [...versions].map((name, index) => ({
				name,
				served: true,
				storage: index === 0,
				schema
			}))
		}
	};
}
// src/apply/rehearsal/admission.ts
const POLICIES = ["ValidatingAdmissionPolicy", "MutatingAdmissionPolicy"];
const LIMITS = ["LimitRange", "ResourceQuota"];
const NOT_RUN = [
	{
		group: require_deletions.ADMISSION_GROUP,
		kind: "MutatingWebhookConfiguration"
	},
	{
		group: require_deletions.ADMISSION_GROUP,
		kind: "ValidatingWebhookConfiguration"
	},
	...["ClusterPolicy", "Policy"].map((kind) => ({
		group: "kyverno.io",
		kind
	})),
	...[
		"ValidatingPolicy",
		"MutatingPolicy",
		"ImageValidatingPolicy"
	].map((kind) => ({
		group: "policies.kyverno.io",
		kind
	})),
	{
		group: "templates.gatekeeper.sh",
		kind: "ConstraintTemplate"
	},
	...[
		"Assign",
		"AssignMetadata",
		"AssignImage",
		"ModifySet"
	].map((kind) => ({
		group: "mutations.gatekeeper.sh",
		kind
	}))
];
const isLimit = ({ group, kind }) => group === "" && LIMITS.includes(kind);
const isPolicyPart = ({ group, kind }) => group === "admissionregistration.k8s.io" && POLICIES.includes(kind.replace(/Binding$/, ""));
const MAY_GUARD = /admission|\bpolic(y|ies)|quota|limit-?range|tenant|guardrail|\bchart"?: *"?\.*\//i;
async function inGit({ head, targets }, { group, kind }) {
	const isOne = (id) => id.kind === kind && id.group === group;
	head.graph.needEverything();
	const releases = await head.graph.all("HelmRelease", (index) => index.matches(MAY_GUARD));
	const rendered = new Set(targets.map((each) => each.head.target.resource));
	const likely = releases.filter((each) => !rendered.has(each) && MAY_GUARD.test(each.text));
	return [
		...await require_deletions.resourcesOf(head.graph.mayYield(kind)),
		...await require_deletions.installedAmong(head, likely, isOne),
		...targets.flatMap((each) => each.head.resources)
	].filter((each) => each.kind === kind && isOne(each.id));
}
function paramKindOf(policy) {
	const [apiVersion, kind] = ["apiVersion", "kind"].map((field) => require_group_by.textAt(policy, "spec", "paramKind", field));
	return apiVersion && kind ? {
		apiVersion,
		kind,
		group: require_group_by.groupOf({ apiVersion })
	} : void 0;
}
async function boundPolicies(change, destination) {
	const find = (kind) => listIn(change, [kind], destination);
	const found = (await listIn(change, POLICIES.map((kind) => ({
		group: require_deletions.ADMISSION_GROUP,
		kind
	})), destination)).map(async (policy) => {
		const paramKind = paramKindOf(policy.object);
		const candidates = paramKind ? await find(paramKind) : [];
		return {
			policy,
			bindings: (await find({
				group: require_deletions.ADMISSION_GROUP,
				kind: `${policy.kind}Binding`
			})).filter(({ object }) => require_group_by.textAt(object, "spec", "policyName") === policy.id.name).map((binding) => {
				const reference = require_group_by.fieldsAt(binding.object, "spec", "paramRef");
				const labels = Object.entries(require_group_by.fieldsAt(reference, "selector", "matchLabels"));
				return {
					binding,
					params: candidates.filter(({ id, object }) => ["name", "namespace"].every((field) => !reference[field] || reference[field] === id[field]) && labels.every(([key, value]) => require_group_by.valueAt(object.metadata, "labels", key) === value))
				};
			})
		};
	});
	return (await Promise.all(found)).filter(({ bindings }) => bindings.length > 0);
}
async function listIn(change, kinds, destination) {
	const here = (await Promise.all(kinds.map((kind) => inGit(change, kind)))).flat().filter((each) => destination === void 0 || require_deletions.destinationOf(each) === destination);
	return [...new Map(here.map((each) => [require_group_by.idKey(each.id), each])).values()];
}
const CONTROLLERS = {
	Kustomization: "kustomize-controller",
	HelmRelease: "helm-controller"
};
async function accounts({ head: { graph } }) {
	const [[instance], deployments] = await Promise.all([graph.all("FluxInstance"), graph.all("Deployment", (index) => index.likelyYields("Deployment", "kustomize-controller"))]);
	const tenancy = require_group_by.fieldsAt(instance?.object, "spec", "cluster");
	const tenant = tenancy.multitenant ? require_group_by.textAt(tenancy, "tenantDefaultServiceAccount") ?? "default" : void 0;
	return (resource) => {
		const applier = require_deletions.applierOf(resource);
		const controller = CONTROLLERS[applier.kind];
		const deployment = deployments.find(({ id }) => id.name === controller);
		const flags = require_group_by.listAt(deployment?.object, "spec", "template", "spec", "containers", 0, "args").join(" ");
		const fallback = controller && (/--default-service-account[= ](\S+)/.exec(flags)?.[1] ?? tenant);
		const account = require_group_by.textAt(applier, "spec", "serviceAccountName") ?? fallback;
		return (account ? accountName(applier.metadata.namespace ?? "default", account) : accountName((deployment ?? instance)?.id.namespace || "flux-system", controller ?? "flux-operator")).replace(/[^\w:.-]/g, "-");
	};
}
async function admissionOf(change, destination, used) {
	const limitKinds = LIMITS.map((kind) => ({
		group: "",
		kind
	}));
	const [policies, allLimits, notRun, userFor] = await Promise.all([
		boundPolicies(change, destination),
		listIn(change, limitKinds, destination),
		listIn(change, NOT_RUN, destination),
		accounts(change)
	]);
	const limits = allLimits.filter(({ id }) => used.has(id.namespace));
	const guards = [...limits, ...policies.flatMap(({ policy, bindings }) => [policy, ...bindings.map(({ binding }) => binding)])];
	const thorough = guards.length > 0 && [...guards, ...notRun].some(({ text }) => /namespace(Object|Selector)/.test(text));
	const found = await Promise.all([...used].filter(Boolean).map((name) => require_rules.findNamespace(change, "head", {
		name,
		remote: destination,
		thorough
	})));
	return {
		policies,
		limits,
		namespaces: new Map(found.flatMap((each) => each ? [[each.id.name, each]] : [])),
		notRun,
		userFor
	};
}
async function editedAdmission(change) {
	const policies = await boundPolicies(change);
	const params = new Set(policies.flatMap(({ bindings }) => bindings.flatMap((each) => each.params.map(({ id }) => require_group_by.idKey(id)))));
	const { added, changed, removed } = change.resources();
	const labelsOf = ({ object }) => object.metadata.labels;
	const edited = changed.filter(({ base, head }) => head.kind !== "Namespace" || !(0, node_util.isDeepStrictEqual)(labelsOf(base), labelsOf(head)));
	const defaulters = removed.filter(({ kind }) => kind === "LimitRange" || kind.startsWith("MutatingAdmissionPolicy"));
	return [
		...added,
		...edited.map(({ head }) => head),
		...defaulters
	].filter(({ id }) => isPolicyPart(id) || isLimit(id) || params.has(require_group_by.idKey(id)) || policies.length > 0 && id.kind === "Namespace");
}
// src/apply/rehearsal/submissions.ts
const everything = (result) => result ? [...result.crds, ...result.resources] : [];
const bearsOn = ({ id }, namespace) => id.kind === "Namespace" ? id.name === namespace : isPolicyPart(id) || !["LimitRange", "ResourceQuota"].includes(id.kind) || id.namespace === namespace;
async function submissionsOf(change, edited, suspects) {
	const resources = new Map([...change.targets, ...change.removedTargets].flatMap(({ base, head }) => [...everything(base), ...everything(head)]).map((resource) => [resource.object, resource]));
	const editedCrds = change.resources().changed.filter(({ head }) => require_deletions.crdsAmong([head]).length > 0);
	const found = change.targets.map(async (target) => {
		if (!target.head.rendered) return [];
		const plan = await require_deletions.applyPlanOf(change, target);
		const standing = target.dependent && target.base?.rendered ? {
			...plan,
			base: target.base
		} : plan;
		const updates = new Map(require_deletions.updatesOf(standing).map((update) => [update.after, update]));
		const own = new Map(everything(target.head).map((resource) => [resource.object, resource]));
		const submissions = [];
		for (const request of require_deletions.requestsOf(plan)) {
			const resource = own.get(request.object);
			if (!resource) continue;
			const { id, object } = resource;
			const update = updates.get(object);
			const before = update?.before ?? require_deletions.objectAtBase(standing, object);
			const earlier = before && resources.get(before);
			if (earlier && !update && require_group_by.isCrd(object) && target.head.crds.includes(resource)) continue;
			const earlierCrd = editedCrds.find(({ head }) => require_deletions.defines(head.object, id))?.base;
			if (earlier?.text === resource.text && !earlierCrd && !suspects.has(require_group_by.idKey(id)) && !require_deletions.isJudgedAnew(change, target) && !edited.some((each) => bearsOn(each, id.namespace))) continue;
			const definition = require_deletions.isBuiltInGroup(id.group) ? void 0 : plan.definitions.find((crd) => require_deletions.defines(crd, id));
			const crd = definition && (resources.get(definition) ?? (await change.head.crdsOf(id)).items[0]);
			submissions.push({
				target,
				plan,
				request,
				resource,
				earlier,
				updateConditions: update?.conditions,
				crd,
				earlierCrd
			});
		}
		return submissions;
	});
	return (await Promise.all(found)).flat();
}
// src/check/searches/search.ts
const holdsReleases = ({ inputIndex }) => inputIndex.hasRemotes || inputIndex.mayYield("HelmRelease") || inputIndex.mayYield("FluxInstance");
// src/check/searches/admission.ts
function onMutators(rendered) {
	const wanted = async ({ head }) => (await head.kustomization.build()).unset.length > 0;
	return removesMutator(rendered) ? [{
		holders: ({ variables }) => variables.active,
		wanted
	}] : [];
}
function onPodSecurity(rendered, base) {
	const { added, changed } = rendered.resources();
	return [...changed, ...added.map((head) => ({ head }))].flatMap(({ base: before, head: namespace }) => {
		if (namespace.kind !== "Namespace") return [];
		const { name } = namespace.id;
		const earlier = require_rules.policiesOf(base, name, before);
		const isKnown = (policy) => earlier.some((other) => (0, node_util.isDeepStrictEqual)(other, policy));
		if (require_rules.policiesOf(rendered.head, name, namespace).every(isKnown)) return [];
		const isUnder = ({ kind, namespace }) => namespace === name && require_deletions.WORKLOAD_KINDS.includes(kind);
		const wanted = async ({ head: target }) => {
			if (target.kind === "Kustomization") return (await target.kustomization.build()).resources.some((resource) => require_deletions.WORKLOAD_KINDS.includes(resource.kind) && isUnder(resource.id));
			if (!before && !require_group_by.mentions(target.resource.text, name)) return false;
			const summary = await rendered.head.summaryOf(target);
			return summary.ids.some(isUnder) || yieldsTargets(summary);
		};
		const holders = (each) => (before !== void 0 || require_deletions.mayReferTo(each, name) || require_group_by.valueAt(each.object, "spec", "targetNamespace") === name) && (holdsReleases(each) || require_deletions.WORKLOAD_KINDS.some((kind) => each.inputIndex.mayYield(kind)));
		return {
			holders,
			wanted
		};
	});
}
async function onAdmission(rendered) {
	const edited = await editedAdmission(rendered);
	const isUnder = ({ namespace }) => edited.some((each) => bearsOn(each, namespace));
	const wanted = async ({ head: target }) => {
		if (target.kind === "Kustomization") return (await target.kustomization.build()).resources.some(({ id }) => isUnder(id));
		const summary = await rendered.head.summaryOf(target);
		return summary.ids.some(isUnder) || yieldsTargets(summary);
	};
	return edited.length > 0 ? [{
		holders: () => true,
		wanted
	}] : [];
}
// src/check/searches/crds.ts
function onCrds({ head, targets, removedTargets }) {
	const applied = [...targets.filter((target) => target.head.rendered), ...removedTargets];
	const crdsAt = (end) => applied.flatMap(({ [end]: result }) => result ? require_deletions.installedBy(result) : []).filter(({ kind }) => kind === "CustomResourceDefinition");
	const [before, after] = [require_deletions.without(crdsAt("base"), crdsAt("head")), require_deletions.without(crdsAt("head"), crdsAt("base"))];
	const isKept = ({ object }) => [before, after].every((crds) => crds.some((crd) => (0, node_util.isDeepStrictEqual)(crd.object.spec, object.spec)));
	const kinds = [...before, ...after].filter((crd) => !isKept(crd)).map(({ object }) => require_deletions.kindDefinedBy(object));
	const groups = [...new Set(kinds.map(({ group }) => group))];
	const isOne = (id) => kinds.some(({ group, kind }) => id.kind === kind && id.group === group);
	const wanted = async ({ head: target }) => {
		if (target.kind === "Kustomization") return (await target.kustomization.build()).resources.some((resource) => kinds.some(({ kind }) => kind === resource.kind) && isOne(resource.id));
		const summary = await head.summaryOf(target);
		return summary.unread === "unreachable" || summary.ids.some(isOne) || summary.asks.some((group) => groups.includes(group)) || yieldsTargets(summary);
	};
	const holders = (each) => each.deferred || holdsReleases(each) || kinds.some(({ kind }) => each.inputIndex.mayYield(kind));
	return kinds.length > 0 ? [{
		holders,
		wanted
	}] : [];
}
// src/check/searches/emitted-inputs.ts
const emittingChartsIn = require_group_by.memoized((tree) => {
	const emits = (file) => file.includes("templates/") && /HelmRelease|ResourceSet/.test(require_group_by.textOf(require_group_by.tryRead(tree.files, file)));
	return [...new Set(tree.files.paths.filter(emits).flatMap((file) => require_format.chartFoldersAbove(tree, file).map(require_group_by.nameOf)))];
});
async function onEmittedInputs({ head, base, scope }, { files }) {
	const { tree } = head.graph.parts;
	const inputs = await changedInputs(scope);
	const names = [...inputs.map(require_deletions.providedName), ...changedCharts([tree, base?.graph.parts.tree ?? tree], files)];
	if (names.length === 0) return [];
	const mayBeShared = async ({ id, kind, object, kustomization }) => {
		if (kind === "HelmRepository" || kind === "GitRepository") return await base?.graph.find(id) !== void 0;
		if (!(["ConfigMap", "Secret"].includes(kind) && [...require_deletions.dataOf(object).keys()].some((key) => /values/i.test(key))) && !(id.group === "source.toolkit.fluxcd.io" && await base?.graph.find(id))) return false;
		if ((await kustomization.build()).resources.some((other) => other.kind !== kind && other.text.includes(`name: ${id.name}\n`))) return false;
		const [now, earlier = []] = await Promise.all([head.referrers(id), base?.referrers(id)]);
		return Math.max(now.length, earlier.length) !== 1;
	};
	const everywhere = (await Promise.all(inputs.map(mayBeShared))).includes(true);
	const charts = emittingChartsIn(tree);
	const wanted = async ({ head: target }) => {
		if (target.kind !== "HelmRelease") return false;
		const values = JSON.stringify([require_group_by.valueAt(target.object, "spec", "values"), target.inputs.values.map(({ source }) => source)]);
		const isSuspect = everywhere || names.some((name) => require_group_by.mentions(values, name)) || charts.length > 0 && require_deletions.localChart(target.inputs.supply)?.files.some((file) => charts.some((chart) => file.includes(`${chart}/`)));
		return Boolean(isSuspect) && yieldsTargets(await head.summaryOf(target));
	};
	return [{
		holders: (each) => holdsReleases(each) && (everywhere || [...charts, ...names].some((name) => require_deletions.mayReferTo(each, name))),
		wanted
	}];
}
// src/check/reach.ts
const ANYWHERE = "";
async function namespacesOf({ graph }, { object }) {
	const [target, account] = ["targetNamespace", "serviceAccountName"].map((field) => require_group_by.textAt(object, "spec", field));
	if (target && target !== "flux-system") return [target];
	if (!account) return [ANYWHERE];
	const bindings = await Promise.all(["RoleBinding", "ClusterRoleBinding"].map((kind) => graph.all(kind, (index) => index.mentions(account))));
	const bindsAccount = ({ id, object: binding }) => require_group_by.listAt(binding, "subjects").some((subject) => require_group_by.textAt(subject, "name") === account && (require_group_by.textAt(subject, "namespace") ?? id.namespace) === require_group_by.idOf(object).namespace);
	const own = bindings.flat().filter(bindsAccount);
	return own.length > 0 ? own.map(({ kind, id }) => kind === "RoleBinding" ? id.namespace : ANYWHERE) : [ANYWHERE];
}
function isLockedDown({ platform }) {
	return [require_deletions.KUSTOMIZE, require_deletions.HELM].every((controller) => {
		const deployments = platform.gates.controllers?.filter(({ name }) => name === controller) ?? [];
		return deployments.length > 0 && deployments.every(({ restrictions }) => restrictions.includes("no-cross-namespace-refs"));
	});
}
async function affectedNamespaces({ head, scope }, change) {
	const { added, changed, removed } = change.resources();
	const isAdded = new Set(added.map(({ id }) => require_group_by.idKey(id)));
	const edited = [...added, ...changed.map((pair) => pair.head)];
	const arrivesWithUser = (input) => isAdded.has(require_group_by.idKey(input.id)) && edited.flatMap(require_deletions.namedBy).some(({ id }) => id.name === require_deletions.providedName(input));
	const isKnown = (input) => !require_deletions.HASH_SUFFIX.test(input.id.name) && !arrivesWithUser(input);
	const named = [...(await changedInputs(scope)).filter(isKnown), ...require_deletions.ofKind(removed, "Kustomization")];
	const newNamespaces = require_deletions.ofKind(added, "Namespace").map(({ id }) => id.name);
	return [
		...named.map(({ id }) => require_deletions.isFluxGroup(id.group) && !isLockedDown(head) ? ANYWHERE : id.namespace),
		...changed.flatMap(({ head: { kind, id } }) => kind === "Namespace" ? id.name : []),
		...require_deletions.ofKind(added, "HelmRelease").map(({ object }) => require_deletions.releaseIdentity(object).storageNamespace).filter((namespace) => !newNamespaces.includes(namespace))
	];
}
async function reachedElsewhere(selection, files) {
	const { head, base, earlier } = selection;
	const { byName, fleet, tree } = head.graph.parts;
	const unfetched = [...byName.values()].filter((each) => each.unfetched && (!fleet || isOwn(each)));
	if (!base || !earlier || unfetched.length === 0) return [];
	if (changedCharts([tree, base.graph.parts.tree], files).length > 0) return unfetched;
	const affected = await affectedNamespaces(selection, earlier);
	const entered = earlier.resources().added.map(({ kind, id }) => kind === "Namespace" ? id.name : id.namespace);
	if (affected.length + entered.length === 0) return [];
	const isReached = (namespace) => namespace === ANYWHERE ? affected.length > 0 : affected.includes(ANYWHERE) || affected.includes(namespace) || entered.includes(namespace);
	const namespaces = await Promise.all(unfetched.map((each) => namespacesOf(head, each)));
	return unfetched.filter((_, index) => namespaces[index]?.some(isReached));
}
// src/check/searches/other-repositories.ts
async function onOtherRepositories(selection, { files }) {
	const { graph } = selection.head;
	const applying = selection.earlier?.targets.map(({ head }) => head.target.kustomization) ?? [];
	if (applying.some(({ variables }) => variables.unseen.some((each) => each.undefined))) graph.needEverything();
	graph.need(applying.filter(({ deferred }) => deferred));
	const reached = new Set(await reachedElsewhere(selection, files));
	const wanted = ({ head }) => head.kind === "Kustomization" && reached.has(head.kustomization);
	return reached.size > 0 ? [{
		holders: (each) => reached.has(each),
		wanted
	}] : [];
}
// src/check/searches/providers.ts
function onProviders(rendered) {
	const { head } = rendered;
	const lost = require_rules.provisionChanges(rendered).lost.map(({ id }) => id);
	const mayBeInChart = (id) => require_deletions.isCoreKind(id) && !require_deletions.HASH_SUFFIX.test(id.name) || [
		"*",
		"Namespace",
		"HelmRelease"
	].includes(id.kind);
	const everywhere = lost.some(mayBeInChart);
	const isLost = (id) => lost.some((each) => require_deletions.covers(each, id));
	const namesOne = ({ resource }) => resource !== void 0 && require_deletions.namedBy(resource).some(({ id }) => isLost(id));
	const wanted = async ({ head: target }) => {
		if (target.kind === "Kustomization") return require_deletions.needsOf(target, (await target.kustomization.build()).resources).some(({ id }) => isLost(id));
		if (namesOne(target)) return true;
		if (!everywhere && !lost.some((id) => require_deletions.isCoreKind(id) && target.resource.text.includes(id.name))) return false;
		const summary = await head.summaryOf(target);
		return summary.needs.some(isLost) || yieldsTargets(summary);
	};
	const names = lost.filter((id) => require_deletions.isCoreKind(id) || require_deletions.isFluxGroup(id.group)).map(({ name }) => name);
	const holders = (each) => everywhere || namesOne(each) || names.some((name) => each.inputIndex.mentions(name)) || each.inputIndex.mayYield("ResourceSet");
	return lost.length > 0 ? [{
		holders,
		wanted
	}] : [];
}
// src/check/searches/settings.ts
const COMPARED = [
	"path",
	"root",
	"clusters",
	"rules",
	"waivers",
	"variables",
	"kubeVersion",
	"fluxVersion",
	"apiVersions"
];
function settingsOf({ config, path, platform }) {
	return [platform, ...[config, config.clusters.find((cluster) => cluster.path === path) ?? {}].flatMap(Object.entries).filter(([key]) => !COMPARED.includes(key))];
}
function onSettings(head, base) {
	if (require_rules.RULES.some(({ id }) => require_policy.isRaised(id, base.config, head.config)) || !require_policy.covers(base.config, head.path) || !(0, node_util.isDeepStrictEqual)(settingsOf(head), settingsOf(base))) return [{
		holders: () => true,
		wanted: () => true
	}];
	const keyOf = ({ reason: _reason, line: _line, ...waived }) => JSON.stringify(waived);
	const kept = new Set(head.config.waivers?.map(keyOf));
	const lifted = new Set(base.config.waivers?.filter((waiver) => !kept.has(keyOf(waiver))).map(({ target }) => target));
	const isLifted = ({ id }) => lifted.has(require_group_by.formatId(id));
	const wanted = async ({ head: target }) => isLifted(target) || (target.kind === "Kustomization" ? (await target.kustomization.build()).resources.some(isLifted) : yieldsTargets(await head.summaryOf(target)));
	return lifted.size > 0 ? [{
		holders: () => true,
		wanted
	}] : [];
}
// src/check/searches/shared-patches.ts
async function onSharedPatches(clusters, edited) {
	const searches = [];
	const seen = new Set();
	const users = edited.map(async ({ base, vanished, targets, removedTargets }) => {
		if (!base || !vanished) return [...targets, ...removedTargets];
		const patched = [...base.graph.kustomizations.map(require_deletions.kustomizationTarget), ...await base.releases()].filter((target) => require_deletions.patchPathsOf(target).length > 0);
		return Promise.all(patched.map(async (target) => ({ base: await base.render(target, { probe: true }) })));
	});
	for (const { base, head } of (await Promise.all(users)).flat()) {
		if (!base?.target.resource || head?.rendered === false) continue;
		for (const path of require_deletions.patchPathsOf(base.target)) {
			const entry = require_group_by.valueAt(base.owner, ...path);
			const isSame = (owner, own) => (0, node_util.isDeepStrictEqual)(require_group_by.valueAt(owner, ...own), entry);
			if (head?.patches.some((outcome) => isSame(head.owner, outcome.path) && outcome.changed.length > 0)) continue;
			const place = require_discover.findField(base.target.resource, path);
			if (!place?.node || seen.has(place.node) || !makesUse(await base.rerender({ probe: true }), [path], "selected")) continue;
			seen.add(place.node);
			const sharers = new Set();
			for await (const { sharer, paths, cluster } of sharersOf(base.target, path, place, void 0, openClusters(clusters, "head"))) {
				sharers.add(sharer);
				if (!makesUse(await cluster.render(sharer, { probe: true }), paths, "changed")) continue;
				sharers.clear();
				break;
			}
			const holders = new Set([...sharers].map(({ kustomization }) => kustomization));
			if (sharers.size > 0) searches.push({
				holders: (each) => holders.has(each),
				wanted: (pair) => sharers.has(pair.head)
			});
		}
	}
	return searches;
}
// src/check/searches/suspension.ts
function onSuspension({ graph }) {
	const holders = (each) => {
		const earlier = graph.counterpart(each);
		return require_deletions.isResumed(earlier && require_deletions.kustomizationTarget(earlier), require_deletions.kustomizationTarget(each));
	};
	const wanted = ({ base, head }) => require_deletions.isResumed(base, head);
	return graph.kustomizations.some((each) => require_deletions.suspendedBy(require_deletions.kustomizationTarget(each))) ? [{
		holders,
		wanted
	}] : [];
}
// src/check/unlisted.ts
const isKustomization = (file) => require_group_by.KUSTOMIZATION_NAMES.includes(require_group_by.nameOf(file));
const OTHER_TOOLS = /^(backstage\.io|skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|ksail\.io|(cli|chainsaw)\.kyverno\.io)\//;
async function unlistedManifests({ base, head, files: changed }, graphs, unread) {
	const found = new Map();
	if (!base) return found;
	const { files } = head;
	const readAtHead = require_group_by.once(() => graphs.flatMap((graph) => [...require_discover.filesReadBy(graph)]));
	const removed = require_group_by.once(() => changed.filter((file) => !files.has(file)));
	const digestIn = (tree, file) => require_group_by.contentDigest(require_group_by.tryRead(tree.files, file));
	const wasUnlisted = (old) => {
		const beside = require_group_by.kustomizationIn(base.files, require_group_by.folderOf(old));
		return beside !== void 0 && !isKustomization(old) && !require_group_by.textOf(base.files.read(beside)).replace(/#.*/g, "").includes(require_group_by.nameOf(old));
	};
	const isNewManifest = (file) => !base.files.has(file) && require_format.chartFoldersAbove(head, file).length === 0 && require_group_by.documentsOf(require_group_by.tryRead(files, file)).some((each) => require_group_by.isKubeObject(each) && !OTHER_TOOLS.test(each.apiVersion)) && !removed().some((old) => require_group_by.nameOf(old) === require_group_by.nameOf(file) && digestIn(base, old) === digestIn(head, file) && wasUnlisted(old));
	const readerOf = ({ kustomizations }, file) => kustomizations.find(({ plan, artifact }) => [...plan.closure.kustomizations.keys()].some((each) => artifact.repoPath(each) === file));
	const isNamed = (entry, kustomization) => {
		const name = require_group_by.nameOf(entry);
		const comments = require_group_by.textOf(files.read(kustomization)).match(/#.*/g)?.join("\n") ?? "";
		if (require_group_by.mentions(comments, name.replace(/\.ya?ml$/, ""))) return true;
		return files.paths.some((file) => {
			const text = (require_group_by.isYaml(file) || isKustomization(file)) && !require_group_by.isWithin(file, entry) ? require_group_by.textOf(require_group_by.tryRead(files, file)) : "";
			if (!text.includes(name)) return false;
			if (!isKustomization(file)) return require_group_by.mentions(text, `${require_group_by.nameOf(require_group_by.folderOf(entry))}/${name}`);
			const content = require_deletions.readKustomization(files.read(file));
			return require_group_by.referencesIn(content instanceof Error ? {} : content).some(({ reference }) => require_group_by.isWithin(require_group_by.resolveWithin(require_group_by.folderOf(file), reference) ?? "", entry));
		});
	};
	const seen = new Set();
	for (const file of unread.filter(isNewManifest).sort((a, b) => a.split("/").length - b.split("/").length)) {
		const folder = require_group_by.foldersAbove(file).find((each) => each !== "" && !require_group_by.isFolder(base.files, each) && !readAtHead().some((read) => require_group_by.isWithin(read, each)));
		const entry = folder ?? file;
		const kustomization = require_group_by.kustomizationIn(files, require_group_by.folderOf(entry));
		if (!kustomization || seen.has(entry) || require_group_by.nameOf(entry).startsWith(".")) continue;
		seen.add(entry);
		const graph = graphs.find((each) => readerOf(each, kustomization));
		const reader = graph && readerOf(graph, kustomization);
		if (!graph || !reader || isNamed(entry, kustomization) || (await reader.build()).failed) continue;
		const owner = require_deletions.isPlainFolder(reader) ? void 0 : require_group_by.idOf(reader.object);
		const listed = folder && !require_group_by.kustomizationIn(files, folder) ? file : entry;
		found.set(graph, [...found.get(graph) ?? [], {
			file,
			entry: listed,
			kustomization,
			owner
		}]);
	}
	return found;
}
// src/check/select.ts
async function select(clusters, change, wanted) {
	const heads = clusters.map(({ graphs }) => graphs.head);
	const unread = unreadManifests(change, heads);
	const unlistedIn = await unlistedManifests(change, heads, unread);
	const isUnapplied = require_group_by.once(() => editsUnapplied(change, clusters));
	const selections = clusters.map(async (discovered) => {
		const { graphs, vanished, isNew } = discovered;
		if (unread.length > 0 || graphs.head.deferred.length > 0 && isUnapplied()) graphs.head.needEverything();
		const scopeIn = async (each) => vanished ? [] : kustomizationsInScope(each, change.files, unread);
		const unlisted = unlistedIn.get(graphs.head);
		if (!(unlisted || vanished || change.baseConfig || mayReachEmitted(graphs, change) || pairKustomizations(graphs).some(({ changed }) => changed) || (await scopeIn(graphs)).length > 0)) return [];
		const ends = await discovered.open();
		const scope = await scopeIn({
			head: ends.head.graph,
			base: ends.base?.graph
		});
		const { pairs, removed } = await pairTargets(ends, scope, isNew);
		return [{
			...ends,
			discovered,
			scope,
			removed,
			unlisted,
			pairs: pairs.filter(({ head, dependent }) => !dependent && wanted(head))
		}];
	});
	return (await Promise.all(selections)).flat();
}
function mayReachEmitted({ base, head }, { files }) {
	return base !== void 0 && changedCharts([base.parts.tree, head.parts.tree], files).length > 0;
}
async function pairTargets(ends, scope, isNew = false) {
	const { head, base } = ends;
	const historyOf = async (target, existed) => {
		if (existed || !base) return existed ? "existing" : isNew ? "new" : "unknown";
		return await base.graph.hasStalled(target.kustomization) ? "unknown" : "new";
	};
	const [before, after] = await Promise.all([require_deletions.resourcesOf(atEnd("base", scope)), require_deletions.resourcesOf(atEnd("head", scope))]);
	const candidates = await Promise.all([...scope.map(async (pair) => ({
		base: pair.base && require_deletions.kustomizationTarget(pair.base),
		head: pair.head && require_deletions.kustomizationTarget(pair.head),
		differs: await buildDiffers(pair)
	})), ...(await pairReleases(ends, require_deletions.renderable(before), require_deletions.renderable(after))).map((pair) => ({
		...pair,
		differs: !pair.head || require_deletions.inputsDiffer(pair.base, pair.head)
	}))]);
	const pairs = [];
	const removed = [];
	for (const { base: earlier, head: now, differs } of candidates) if (now) pairs.push({
		head: now,
		base: earlier,
		dependent: !differs,
		history: differs ? await historyOf(now, earlier !== void 0) : "unknown"
	});
	else if (earlier && !earlier.kustomization.skipped && !await head.graph.hasStalled(earlier.kustomization)) removed.push({
		base: earlier,
		pruned: earlier.kind !== "Kustomization" && require_deletions.isPruned(earlier.resource, head.graph)
	});
	return {
		pairs,
		removed
	};
}
async function buildDiffers({ base, head, changed }) {
	if (!base || !head) return true;
	const [before, after] = await Promise.all([base.build(), head.build()]);
	if (after.failed || after.failures.some(require_deletions.isUnreachable)) return true;
	const outcomeOf = (end, { failures, unset, resources }) => [[
		end.resource?.text,
		end.variables.unseen,
		end.plan.closure.remotes,
		schemaLinesOf(end)
	], [
		failures.map(({ kind }) => kind),
		unset.map(({ name }) => name),
		resources.map(({ text }) => text).sort()
	]];
	return changed && !(0, node_util.isDeepStrictEqual)(outcomeOf(base, before), outcomeOf(head, after));
}
function pairReleases(ends, before, after) {
	const waiting = new Map();
	for (const resource of before) require_group_by.memoize(waiting, require_group_by.idKey(resource.id), () => []).push(resource);
	const take = (head, wanted) => {
		const namesakes = waiting.get(require_group_by.idKey(head.id)) ?? [];
		const index = namesakes.findIndex(wanted);
		return index < 0 ? void 0 : namesakes.splice(index, 1)[0];
	};
	const inSameFolder = after.map((head) => take(head, (base) => base.kustomization.plan.folder === head.kustomization.plan.folder && require_deletions.destinationOf(base) === require_deletions.destinationOf(head)));
	const pairs = after.map((head, index) => ({
		head,
		base: inSameFolder[index] ?? take(head, () => true)
	}));
	pairs.push(...[...waiting.values()].flat().map((base) => ({ base })));
	return Promise.all(pairs.map(async ({ base, head }) => ({
		base: base && await ends.base?.targetOf(base),
		head: head && await ends.head.targetOf(asLive(base, head))
	})));
}
const unsent = require_group_by.memoized((head, base) => ({
	...base,
	kustomization: head.kustomization
}));
function asLive(base, head) {
	if (!base || base.text === head.text || base.emitted || head.emitted || !require_deletions.leavesAlone(head)) return head;
	return unsent(head, base);
}
// src/check/dependents.ts
async function selectDependents(clusters, selections, edited, change, rehearse = false) {
	const sharers = await onSharedPatches(clusters, edited);
	const found = clusters.map(async (discovered) => {
		const index = selections.findIndex((selection) => selection.discovered === discovered);
		if (index < 0 && sharers.length === 0) return [];
		const selection = {
			...selections[index] ?? {
				...await discovered.open(),
				discovered,
				scope: [],
				removed: []
			},
			pairs: [],
			earlier: edited[index]
		};
		const { head, base, earlier } = selection;
		if (!base || discovered.vanished) return [selection];
		const own = earlier ? [
			onSettings(head, base),
			onSuspension(base),
			onCrds(earlier),
			onProviders(earlier),
			onMutators(earlier),
			onPodSecurity(earlier, base),
			rehearse ? await onAdmission(earlier) : [],
			await onEmittedInputs(selection, change),
			await onOtherRepositories(selection, change)
		] : [];
		return [{
			...selection,
			pairs: await search(selection, [...own.flat(), ...sharers])
		}];
	});
	return (await Promise.all(found)).flat();
}
async function search(selection, searches) {
	if (searches.length === 0) return [];
	const all = pairKustomizations({
		head: selection.head.graph,
		base: selection.base?.graph
	});
	const selected = new Set(selection.earlier?.targets.map((target) => target.head.target));
	const found = [];
	for (const { holders, wanted } of searches) {
		selection.head.graph.need(selection.head.graph.deferred.filter(holders));
		const { pairs } = await pairTargets(selection, all.filter(({ changed, head }) => changed || head && holders(head)));
		const candidates = pairs.filter(({ head }) => !selected.has(head));
		const answers = await Promise.all(candidates.map(wanted));
		for (const pair of candidates.filter((_, index) => answers[index])) {
			selected.add(pair.head);
			found.push({
				...pair,
				dependent: true,
				history: "unknown"
			});
		}
	}
	return found;
}
// src/apply/rehearsal/server.ts
const LOADER = "flux-preflight";
const PORT_ATTEMPTS = 3;
const POLL_MS = 25;
const [CLIENT_SOCKET, PEER_SOCKET] = ["unix://client.sock:0", "unix://peer.sock:0"];
const ETCD_FLAGS = {
	"data-dir": "data",
	"listen-client-urls": CLIENT_SOCKET,
	"advertise-client-urls": CLIENT_SOCKET,
	"listen-peer-urls": PEER_SOCKET,
	"initial-advertise-peer-urls": PEER_SOCKET,
	"initial-cluster": `default=${PEER_SOCKET}`,
	"enable-grpc-gateway": false,
	"unsafe-no-fsync": true,
	"heartbeat-interval": 10,
	"election-timeout": 100
};
const NO_EGRESS = {
	apiVersion: "apiserver.k8s.io/v1beta1",
	kind: "EgressSelectorConfiguration",
	egressSelections: ["cluster", "controlplane"].map((name) => ({
		name,
		connection: {
			proxyProtocol: "HTTPConnect",
			transport: { uds: { udsName: "nowhere.sock" } }
		}
	}))
};
const mutatingVersion = (minor) => minor >= 36 ? "v1" : minor >= 34 ? "v1beta1" : void 0;
function gateFlags({ minor, allGates }) {
	if (allGates) return {
		"feature-gates": "AllAlpha=true,AllBeta=true",
		"runtime-config": "api/all=true"
	};
	if (mutatingVersion(minor) !== "v1beta1") return {};
	return {
		"feature-gates": "MutatingAdmissionPolicy=true",
		"runtime-config": "admissionregistration.k8s.io/v1beta1=true"
	};
}
function serverFlags(options, port) {
	return {
		"etcd-servers": CLIENT_SOCKET,
		"cert-dir": ".",
		"bind-address": "127.0.0.1",
		"advertise-address": "127.0.0.1",
		"secure-port": port,
		"endpoint-reconciler-type": "none",
		"token-auth-file": "tokens.csv",
		"anonymous-auth": false,
		"authorization-mode": "AlwaysAllow",
		"enable-priority-and-fairness": false,
		profiling: false,
		"allow-privileged": true,
		"service-account-issuer": "https://issuer.invalid",
		"service-account-key-file": "accounts.key",
		"service-account-signing-key-file": "accounts.key",
		"service-cluster-ip-range": "10.96.0.0/16",
		"egress-selector-config-file": "egress.json",
		"disable-admission-plugins": "MutatingAdmissionWebhook,ValidatingAdmissionWebhook,ServiceAccount,Priority,RuntimeClass,PersistentVolumeClaimResize",
		...gateFlags(options)
	};
}
async function freePort() {
	const listener = (0, node_net.createServer)().listen(0, "127.0.0.1");
	await (0, node_events.once)(listener, "listening");
	const { port } = listener.address();
	await (0, node_events.once)(listener.close(), "close");
	return port;
}
async function waitFor(what, holds) {
	for (const deadline = Date.now() + require_js_yaml.LIMITS.serverWaitMs; !await holds(); await (0, node_timers_promises.setTimeout)(POLL_MS)) if (Date.now() > deadline) throw new require_js_yaml.UnreachableError(`It waited ${require_js_yaml.LIMITS.serverWaitMs / 1e3} s for ${what}.`);
}
async function startServer(runtime, options, attempts = PORT_ATTEMPTS) {
	const { minor } = options;
	const [tools, port] = [await runtime.serverTools(minor), await freePort()];
	const cwd = runtime.scratch();
	const token = (0, node_crypto.randomBytes)(24).toString("hex");
	const { privateKey } = (0, node_crypto.generateKeyPairSync)("ec", { namedCurve: "P-256" });
	(0, node_fs.writeFileSync)(node_path.default.join(cwd, "accounts.key"), privateKey.export({
		type: "sec1",
		format: "pem"
	}));
	(0, node_fs.writeFileSync)(node_path.default.join(cwd, "tokens.csv"), `${token},${LOADER},${LOADER},system:masters\n`);
	(0, node_fs.writeFileSync)(node_path.default.join(cwd, "egress.json"), JSON.stringify(NO_EGRESS));
	const ending = new AbortController();
	const launch = async (name, tool, flags) => {
		const end = await tool(Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`), {
			cwd,
			signal: ending.signal
		}).then(({ stderr }) => new require_js_yaml.UnreachableError(`${name} ended: ${require_group_by.quote(stderr.trim().split("\n").at(-1) ?? "")}`), (error) => error);
		ending.abort(end);
	};
	const running = [launch("etcd", tools.etcd, ETCD_FLAGS), launch("kube-apiserver", tools.apiServer, serverFlags(options, port))];
	const agent = new node_https.Agent({ keepAlive: true });
	let ca;
	const call = async (method, url, { body, contentType = "application/json", user } = {}) => {
		try {
			const trusted = ca ?? (0, node_fs.readFileSync)(node_path.default.join(cwd, "apiserver.crt"));
			const headers = {
				authorization: `Bearer ${token}`,
				"content-type": contentType,
				...user && { "impersonate-user": user }
			};
			const response = await new Promise((resolve, reject) => {
				const sent = (0, node_https.request)({
					host: "127.0.0.1",
					port,
					path: url,
					method,
					headers,
					agent,
					ca: trusted
				}, resolve);
				sent.setTimeout(require_js_yaml.LIMITS.serverWaitMs, () => sent.destroy(new Error("the request timed out")));
				sent.on("error", reject).end(JSON.stringify(body));
			});
			ca = trusted;
			const answer = await (0, node_stream_consumers.text)(response);
			const warnings = (response.headersDistinct.warning ?? []).map((header) => Buffer.from(header, "latin1").toString().replace(/^\d+ \S+ "|"$/g, "").replace(/\\(.)/g, "$1"));
			return {
				status: response.statusCode ?? 0,
				body: require_js_yaml.attempt(() => JSON.parse(answer)),
				warnings
			};
		} catch (error) {
			if (ca) await Promise.race([...running, (0, node_timers_promises.setTimeout)(200)]);
			ending.signal.throwIfAborted();
			throw new require_js_yaml.UnreachableError(`kube-apiserver did not answer: ${require_js_yaml.messageOf(error)}.`);
		}
	};
	const stop = async () => {
		ending.abort(new require_js_yaml.UnreachableError("The rehearsal has ended."));
		agent.destroy();
		await Promise.all(running);
		(0, node_fs.rmSync)(cwd, {
			recursive: true,
			force: true,
			maxRetries: 5
		});
	};
	try {
		await waitFor("kube-apiserver to start", async () => {
			ending.signal.throwIfAborted();
			return (await call("GET", "/readyz").catch(() => void 0))?.status === 200;
		});
		return {
			minor,
			call,
			stop
		};
	} catch (error) {
		await stop();
		if (attempts > 1 && require_js_yaml.messageOf(error).includes("address already in use")) return startServer(runtime, options, attempts - 1);
		throw error;
	}
}
// src/apply/rehearsal/client.ts
const NEVER_STORED = /^(APIService|(Mutating|Validating)WebhookConfiguration|FlowSchema|PriorityLevelConfiguration|ServiceCIDR|IPAddress)$/;
const API_VERSION = /^([a-z\d][a-z\d.-]*\/)?[a-z\d][a-z\d-]*$/;
const MANAGER = "fieldManager=flux";
const UNSERVED = {
	status: 404,
	body: void 0,
	warnings: []
};
const isAccepted = ({ status }) => status >= 200 && status < 300;
function withoutConversion(object) {
	return require_group_by.isCrd(object) ? {
		...object,
		spec: {
			...require_group_by.fieldsAt(object, "spec"),
			conversion: void 0
		}
	} : object;
}
function mergePatch(before, after) {
	const changed = Object.entries(after).flatMap(([key, value]) => {
		const old = require_group_by.valueAt(before, key);
		if ((0, node_util.isDeepStrictEqual)(old, value)) return [];
		return [[key, require_group_by.isFields(old) && require_group_by.isFields(value) ? mergePatch(old, value) : value]];
	});
	const removed = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
	if (after.type === "Recreate" && !after.rollingUpdate) removed.push("rollingUpdate");
	return Object.fromEntries([...removed.map((key) => [key, null]), ...changed]);
}
var Client = class {
	server;
	#discovered = new Map();
	#custom = new Map();
	#stored = new Map();
	#definitions = 0;
	constructor(server) {
		this.server = server;
	}
	async routeOf(api) {
		const { apiVersion, kind } = api;
		if (!API_VERSION.test(apiVersion)) return void 0;
		if (!require_deletions.isBuiltInGroup(require_group_by.groupOf(api))) return this.#custom.get(require_deletions.apiOf(api));
		const { body } = await require_group_by.memoize(this.#discovered, apiVersion, () => this.server.call("GET", rootOf(apiVersion)));
		const found = require_group_by.listAt(body, "resources").find((each) => require_group_by.textAt(each, "kind") === kind && !require_group_by.textAt(each, "name")?.includes("/") && require_group_by.listAt(each, "verbs").includes("patch"));
		const plural = require_group_by.textAt(found, "name");
		return plural ? {
			plural,
			namespaced: require_group_by.valueAt(found, "namespaced") === true
		} : void 0;
	}
	async store(object, { lenient = false, subresource = "" } = {}) {
		if (NEVER_STORED.test(object.kind) && require_deletions.isBuiltInGroup(require_group_by.groupOf(object))) return false;
		const reply = await this.#write(object, lenient ? "POST" : "APPLY", { subresource });
		if (isAccepted(reply)) this.#stored.set(require_group_by.identityOf(object), {
			object,
			reply
		});
		return isAccepted(reply);
	}
	async define(crd) {
		const [spec, names] = [require_group_by.fieldsAt(crd, "spec"), require_group_by.fieldsAt(crd, "spec", "names")];
		const mark = `revision${this.#definitions++}`;
		const marked = {
			...crd,
			spec: {
				...spec,
				names: {
					...names,
					shortNames: void 0,
					categories: [mark]
				}
			}
		};
		for (const api of this.#custom.keys()) if (api.startsWith(`${spec.group}/`) && api.endsWith(`/${names.kind}`)) this.#custom.delete(api);
		if (require_deletions.isBuiltInGroup(String(spec.group)) || !await this.store(marked)) return false;
		let states = {};
		await waitFor("a CRD to be established", async () => {
			const { body } = await this.#write(crd, "GET");
			const conditions = require_group_by.listAt(body, "status", "conditions");
			states = Object.fromEntries(conditions.map((each) => [require_group_by.textAt(each, "type"), require_group_by.textAt(each, "status")]));
			const isCurrent = require_group_by.listAt(body, "status", "acceptedNames", "categories").includes(mark);
			return states.NamesAccepted === "False" || isCurrent && states.Established === "True";
		});
		if (states.Established !== "True") return false;
		const route = {
			plural: String(names.plural),
			namespaced: spec.scope !== "Cluster"
		};
		for (const version of require_group_by.listAt(spec, "versions")) this.#custom.set(`${spec.group}/${require_group_by.textAt(version, "name")}/${names.kind}`, route);
		return true;
	}
	tryOut(object, user, method) {
		const options = {
			user,
			query: `&dryRun=All${method === "put" ? "&fieldValidation=Strict" : ""}`
		};
		const stored = this.#stored.get(require_group_by.identityOf(object));
		if (method === "ssa") return this.#write(object, "APPLY", options);
		if (!method || !stored) return this.#write(object, "POST", options);
		if (method === "csa") {
			const patch = mergePatch(withoutConversion(stored.object), withoutConversion(object));
			return this.#write(object, "PATCH", {
				...options,
				patch
			});
		}
		const resourceVersion = require_group_by.valueAt(stored.reply.body, "metadata", "resourceVersion");
		const replacement = {
			...object,
			metadata: {
				...object.metadata,
				resourceVersion
			}
		};
		return this.#write(replacement, "PUT", options);
	}
	async #write(object, verb, { user, query = "", subresource = "", patch } = {}) {
		const route = await this.routeOf(object);
		if (!route) return UNSERVED;
		const namespace = route.namespaced ? require_group_by.textAt(object.metadata, "namespace") ?? "default" : void 0;
		const escaped = [
			...namespace ? ["namespaces", namespace] : [],
			route.plural,
			...verb === "POST" ? [] : [object.metadata.name, subresource].filter(Boolean)
		].map((part) => encodeURIComponent(Buffer.from(part).toString()));
		const url = `${rootOf(object.apiVersion)}/${escaped.join("/")}`;
		if (verb === "GET") return this.server.call(verb, url);
		const metadata = {
			...object.metadata,
			namespace
		};
		const body = patch ?? {
			...withoutConversion(object),
			metadata
		};
		if (verb === "APPLY") return this.server.call("PATCH", `${url}?${MANAGER}&force=true${query}`, {
			body,
			user,
			contentType: "application/apply-patch+yaml"
		});
		const contentType = patch && "application/merge-patch+json";
		return this.server.call(verb, `${url}?${MANAGER}${query}`, {
			body,
			user,
			contentType
		});
	}
};
const rootOf = (apiVersion) => `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;
// src/apply/rehearsal/refusals.ts
const POLICY_DENIES = /[Pp]olicy '([^']+)' (?:with binding '([^']+)' )?denied request: (.*)/s;
const POLICY_WARNS = /^Validation failed for ValidatingAdmissionPolicy '([^']+)' with binding '([^']+)': (.*)/s;
const UNCONFIGURED = /failed to configure (policy|binding)/;
const LIMIT = /(exceeded|failed) quota|(maximum|minimum) \S+ usage per|limit to request ratio per/;
const UNKNOWN_FIELD = /(\.\S+): field not declared in schema|unknown field "([^"]+)"/g;
const ALLOCATION = /failed to allocate|already allocated|valid range|range of valid|not configured (on this cluster|for dual-stack)/;
const messageIn = ({ body }) => require_group_by.textAt(body, "message") ?? "";
function parsePath(field, object) {
	const path = [];
	for (let rest = field.replace(/^<nil>$|^\./, ""); rest !== "";) {
		const node = require_group_by.valueAt(object, ...path);
		const dotted = Object.keys(require_group_by.isFields(node) ? node : {}).find((key) => key.includes(".") && rest.startsWith(key));
		const [whole = rest, inner, plain] = dotted ? [dotted] : /^(?:\[([^\]]*)\]|([^.[]+))/.exec(rest) ?? [];
		const key = inner ?? plain ?? whole;
		rest = rest.slice(whole.length).replace(/^\./, "");
		if (!Array.isArray(node)) path.push(key);
		else if (/^\d+$/.test(key)) path.push(Number(key));
		else {
			const pairs = [...key.matchAll(/(\w+)="?([^",]*)/g)];
			const index = node.findIndex((item) => pairs.every(([, name = "", value]) => `${require_group_by.valueAt(item, name) ?? value}` === value));
			if (index < 0 || pairs.length === 0) break;
			path.push(index);
		}
	}
	return path;
}
function byPolicy([, policy, binding, text = ""]) {
	return {
		kind: "policy",
		policy,
		binding,
		text,
		path: []
	};
}
function refusalsIn(reply, object) {
	if (isAccepted(reply)) return reply.warnings.flatMap((text) => {
		const match = POLICY_WARNS.exec(text);
		if (match && !UNCONFIGURED.test(text)) return [{
			...byPolicy(match),
			onlyWarns: true
		}];
		return object.kind === "Pod" && text.startsWith("would violate PodSecurity") ? [{
			kind: "pod-security",
			text,
			path: [],
			onlyWarns: true
		}] : [];
	});
	const message = messageIn(reply);
	const denial = POLICY_DENIES.exec(message);
	if (denial) return UNCONFIGURED.test(message) ? void 0 : [byPolicy(denial)];
	if (reply.status === 403) return [{
		kind: message.includes("violates PodSecurity") ? "pod-security" : LIMIT.test(message) ? "limit" : "other",
		text: message.replace(/^.*? is forbidden: /, ""),
		path: []
	}];
	const unknown = [...message.matchAll(UNKNOWN_FIELD)];
	if (unknown.length > 0 && reply.status !== 422) return unknown.map(([text, applied, decoded]) => ({
		kind: "unknown",
		text,
		path: parsePath(applied ?? decoded ?? "", object)
	}));
	if (reply.status === 413) return [{
		kind: "other",
		text: message,
		path: []
	}];
	if (reply.status === 400 || message.startsWith("failed to create typed patch object")) {
		const text = message.replace(/^failed to create typed patch object \(.*?\): /, "");
		return [{
			kind: "invalid",
			text,
			path: parsePath(/(?:^|\s)(\.\S+): /.exec(text)?.[1] ?? "", object)
		}];
	}
	if (reply.status !== 422) return void 0;
	const causes = require_group_by.listAt(reply.body, "details", "causes").flatMap((cause) => {
		const [field = "", words = ""] = [require_group_by.textAt(cause, "field"), require_group_by.textAt(cause, "message")];
		if (object.kind === "Service" && ALLOCATION.test(words) || object.kind === "PersistentVolumeClaim" && words.includes("spec is immutable after creation") || words.includes("some validation rules were not checked")) return [];
		const reason = words.replace(/^Invalid value: (?:\{.*\}|[\w.&[\]]+\{.*\}|"object"|"array"|"string"): /s, "");
		return [{
			kind: "invalid",
			text: field && field !== "<nil>" ? `${field}: ${reason}` : reason,
			path: parsePath(field, object)
		}];
	});
	const hasBadVolume = causes.some(({ path }) => path.includes("volumes"));
	const own = causes.filter(({ text }) => !(hasBadVolume && text.includes(".name: Not found: ")));
	return own.length > 0 ? own : void 0;
}
// src/apply/rehearsal/load.ts
const CACHE_LAG_MS = 100;
const CANARY = "flux-preflight-canary";
const withSpec = (object, fields) => ({
	...object,
	spec: {
		...require_group_by.fieldsAt(object, "spec"),
		...fields
	}
});
async function awaitPolicies(client, { apiVersion, kind, spec }, index) {
	const metadata = { name: `${CANARY}-${index}` };
	const matchConstraints = { resourceRules: [{
		apiGroups: [""],
		apiVersions: ["v1"],
		operations: ["CREATE"],
		resources: ["configmaps"],
		resourceNames: [metadata.name]
	}] };
	const mutates = kind.startsWith("Mutating");
	const action = mutates ? {
		reinvocationPolicy: "Never",
		mutations: [{
			patchType: "ApplyConfiguration",
			applyConfiguration: { expression: `Object{data: {"${CANARY}": "acts"}}` }
		}]
	} : { validations: [{
		expression: "false",
		message: `${CANARY} acts`
	}] };
	const binding = {
		policyName: metadata.name,
		...!mutates && { validationActions: ["Deny"] }
	};
	await client.store({
		apiVersion,
		kind,
		metadata,
		spec: {
			matchConstraints,
			paramKind: require_group_by.valueAt(spec, "paramKind"),
			...action
		}
	});
	await client.store({
		apiVersion,
		kind: `${kind}Binding`,
		metadata,
		spec: binding
	});
	await waitFor("the admission policies to take effect", async () => {
		const reply = await client.tryOut({
			apiVersion: "v1",
			kind: "ConfigMap",
			metadata: {
				...metadata,
				namespace: "kube-system"
			}
		});
		return messageIn(reply).includes(`${CANARY} acts`) || require_group_by.textAt(reply.body, "data", CANARY) !== void 0;
	});
}
async function loadPolicies(client, policies, storeParam) {
	const leftOut = new Set();
	const canaries = new Map();
	for (const { policy, bindings } of policies) {
		const version = policy.kind.startsWith("Mutating") ? mutatingVersion(client.server.minor) : "v1";
		const served = (resource) => ({
			...withoutSecrets(resource),
			apiVersion: `${require_deletions.ADMISSION_GROUP}/${version}`
		});
		const paramKind = paramKindOf(policy.object);
		const usable = [];
		for (const { binding, params } of bindings) {
			const stored = await Promise.all(params.map((param) => !require_deletions.isSecret(param.object) && storeParam(param)));
			if ((!(paramKind && require_group_by.valueAt(binding.object, "spec", "paramRef")) || stored.length > 0 && stored.every(Boolean)) && (!paramKind || await client.routeOf(paramKind))) usable.push(binding);
			else leftOut.add(policy);
		}
		const notLoader = {
			name: "flux-preflight/not-loader",
			expression: `request.userInfo.username != '${LOADER}'`
		};
		const own = served(policy);
		const loaded = withSpec(own, { matchConditions: [...require_group_by.listAt(own, "spec", "matchConditions"), notLoader] });
		if (usable.length === 0 || !await client.store(loaded)) {
			leftOut.add(policy);
			continue;
		}
		for (const binding of usable.map(served)) {
			const actions = require_group_by.listAt(binding, "spec", "validationActions");
			const validationActions = actions.length === 0 ? void 0 : [actions.includes("Deny") ? "Deny" : "Warn"];
			if (!await client.store(withSpec(binding, { validationActions }))) leftOut.add(policy);
		}
		canaries.set(`${policy.kind} ${paramKind && require_deletions.apiOf(paramKind)}`, loaded);
	}
	await Promise.all([...canaries.values()].map((policy, index) => awaitPolicies(client, policy, index)));
	return [...leftOut];
}
async function loadLimits(client, limits, awaitCaches) {
	for (const object of limits.map(withoutSecrets)) {
		if (!await client.store(object) || object.kind !== "ResourceQuota") continue;
		const hard = require_group_by.fieldsAt(object, "spec", "hard");
		await client.store({
			...object,
			status: {
				hard,
				used: require_group_by.mapFields(hard, () => "0")
			}
		}, { subresource: "status" });
	}
	if (awaitCaches || limits.length > 0) await (0, node_timers_promises.setTimeout)(CACHE_LAG_MS);
}
// src/apply/rehearsal/send.ts
const isRefusal = ({ onlyWarns }) => !onlyWarns;
function isSame(a, b) {
	const causeOf = ({ kind, policy, text, path }) => kind === "policy" ? policy : kind === "invalid" ? text : path.join();
	return a.kind === b.kind && causeOf(a) === causeOf(b);
}
async function ask(client, object, user, method) {
	let reply;
	await waitFor("the server to catch up", async () => {
		reply = await client.tryOut(object, user, method);
		return reply.status !== 429 && !/not yet synced|not yet ready to handle request/.test(messageIn(reply));
	});
	return reply && refusalsIn(reply, object);
}
async function send(client, admission, { plan, resource, updateConditions }, object, [first, second]) {
	const user = admission.userFor(resource);
	let objections = await ask(client, object, user, first);
	if (plan.kind !== "HelmRelease" && require_deletions.isRetyped(object) && objections?.some(({ kind }) => kind === "unknown")) objections = await ask(client, object, user, "csa");
	if (!objections) return void 0;
	if (second && objections.some(isRefusal) && !(await ask(client, object, user, second))?.some(isRefusal)) {
		const condition = first === "ssa" ? require_deletions.IF_SERVER_SIDE : "the upgrade replaces the object";
		objections = objections.map((each) => ({
			...each,
			conditions: [...each.conditions ?? [], condition]
		}));
	}
	if (updateConditions && objections.some(({ kind }) => kind === "invalid")) {
		const onCreate = await ask(client, object, user) ?? [];
		objections = objections.map((each) => each.kind === "invalid" && !onCreate.some((other) => isSame(each, other)) && !/typed|expected /.test(each.text) ? {
			...each,
			kind: "immutable",
			conditions: [...each.conditions ?? [], ...updateConditions]
		} : each);
	}
	const made = objections.some(isRefusal) ? void 0 : podToSend(object);
	const ofPod = made && await ask(client, made.pod, made.user);
	if (!made || !ofPod) return {
		objections,
		podJudged: object.kind === "Pod"
	};
	const hasDefaults = admission.limits.some(({ kind, id }) => kind === "LimitRange" && id.namespace === resource.id.namespace);
	const admitted = ofPod.flatMap((each) => {
		if (each.kind === "invalid" && !(hasDefaults && each.path.includes("resources"))) return [];
		const kind = each.kind === "invalid" ? "limit" : each.kind;
		return [{
			...each,
			kind,
			ofPod: true,
			path: [...made.path, ...each.path]
		}];
	});
	return {
		objections: [...objections, ...admitted],
		podJudged: admitted.length === ofPod.length
	};
}
// src/apply/rehearsal/staging.ts
function needsConversion({ crd, resource: { object }, earlier }) {
	if (!crd || require_group_by.textAt(crd.object, "spec", "conversion", "strategy") !== "Webhook") return false;
	return earlier?.object.apiVersion !== object.apiVersion || require_group_by.valueAt(require_deletions.versionIn(crd.object, object), "storage") !== true;
}
var Staging = class {
	#client;
	#admission;
	#objects;
	#prepared = new Map();
	constructor(client, admission, submissions) {
		this.#client = client;
		this.#admission = admission;
		this.#objects = submissions.map(({ resource }) => resource.object);
	}
	async storeNamespace(name) {
		const known = this.#admission.namespaces.get(name);
		if (known && await this.#client.store(asSent(known))) return true;
		return this.#client.store({
			apiVersion: "v1",
			kind: "Namespace",
			metadata: { name }
		});
	}
	async prepare(object, crd) {
		const namespace = require_group_by.textAt(object.metadata, "namespace") ?? "default";
		await require_group_by.memoize(this.#prepared, namespace, () => this.storeNamespace(namespace));
		if (require_deletions.isBuiltInGroup(require_group_by.groupOf(object))) return true;
		if (crd) return require_group_by.memoize(this.#prepared, crd, () => this.#client.define(withoutSecrets(crd)));
		const define = () => this.#client.define(placeholderCrd(object, this.#objects));
		return this.#admission.policies.length > 0 && require_group_by.memoize(this.#prepared, `${require_group_by.groupOf(object)}/${object.kind}`, define);
	}
	async storeBase(submission) {
		const { earlier, updateConditions, crd, earlierCrd, request } = submission;
		if (!earlier || !updateConditions || needsConversion(submission)) return void 0;
		const object = asSent(earlier);
		if (!await this.prepare(object, earlierCrd ?? crd)) return void 0;
		if (await this.#client.store(object)) {
			if (object.kind === "Namespace") this.#prepared.set(object.metadata.name, Promise.resolve(true));
			return "ssa";
		}
		return (request.methods.includes("csa") || require_deletions.isRetyped(object)) && await this.#client.store(object, { lenient: true }) ? "csa" : void 0;
	}
};
// src/apply/rehearsal/rehearse.ts
const PARALLEL_REQUESTS = 8;
const isFoundation = ({ resource: { id, object } }) => require_group_by.isCrd(object) || isLimit(id) || id.kind === "Namespace" && id.group === "";
function isExact({ resource, earlier, crd, updateConditions }, storedBy) {
	return [resource, earlier].every((each) => !each || !(each.sensitive || require_deletions.isSecret(each.object))) && (require_deletions.isBuiltInGroup(resource.id.group) || crd !== void 0) && (!updateConditions || storedBy === "ssa") && resource.kind !== "PersistentVolumeClaim" && !(require_group_by.isCrd(resource.object) && require_group_by.valueAt(resource.object, "spec", "conversion"));
}
async function answerTo(client, admission, submission, storedBy) {
	const { resource, earlier, request, updateConditions } = submission;
	const asStored = {
		...submission,
		updateConditions: storedBy && updateConditions
	};
	const verdictOn = (object) => send(client, admission, asStored, object, storedBy === "csa" ? [storedBy] : request.methods);
	const sent = asSent(resource);
	const verdict = await verdictOn(sent);
	if (!verdict) return void 0;
	const before = earlier && verdict.objections.length > 0 ? await verdictOn(asSent(earlier)) : void 0;
	const objections = verdict.objections.map((each) => ({
		...each,
		atBase: before?.objections.some((other) => isSame(each, other))
	}));
	return {
		...submission,
		...verdict,
		objections,
		sent,
		exact: isExact(submission, storedBy)
	};
}
async function rehearse(starting, change, submissions) {
	const used = new Set(submissions.map(({ resource }) => resource.id.namespace));
	const destination = require_deletions.destinationOf(submissions[0].resource);
	const [server, admission] = await Promise.all([starting, admissionOf(change, destination, used)]);
	const client = new Client(server);
	const staging = new Staging(client, admission, submissions);
	const limit = require_format.pLimit(PARALLEL_REQUESTS);
	const [foundations, others] = [submissions.filter(isFoundation), submissions.filter((each) => !isFoundation(each))];
	const storedBy = new Map();
	for (const group of [foundations, others]) await limit.map(group, async (each) => storedBy.set(each, await staging.storeBase(each)));
	const leftOut = await loadPolicies(client, admission.policies, async (param) => {
		const object = withoutSecrets(param);
		const crd = require_deletions.isBuiltInGroup(param.id.group) ? void 0 : (await change.head.crdsOf(param.id)).items[0];
		return await staging.prepare(object, crd) && client.store(object);
	});
	const answers = new Map();
	const judge = async (submission) => {
		const { resource, crd } = submission;
		if (!require_deletions.isBuiltInGroup(resource.id.group) && !crd && admission.policies.length === 0) return;
		const answer = await staging.prepare(asSent(resource), crd) && await answerTo(client, admission, submission, storedBy.get(submission));
		if (answer) answers.set(submission, answer);
		else leftOut.push(resource);
	};
	await limit.map(foundations, judge);
	const relabelled = foundations.filter(({ resource }) => resource.kind === "Namespace" && used.has(resource.id.name));
	for (const { resource } of relabelled) await staging.storeNamespace(resource.id.name);
	await limit.map(admission.limits, (each) => staging.prepare(withoutSecrets(each)));
	await loadLimits(client, admission.limits, relabelled.length > 0);
	await limit.map(others, judge);
	return {
		admission,
		answers: submissions.flatMap((each) => answers.get(each) ?? []),
		leftOut: leftOut.sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
	};
}
const isValidation$1 = ({ kind, ofPod }) => !ofPod && (kind === "invalid" || kind === "immutable");
const mayBeGated = ({ resource, objections }) => require_deletions.isBuiltInGroup(resource.id.group) && objections.some(isValidation$1);
function withGateDoubts(rehearsal, allGates) {
	const answers = rehearsal.answers.map((answer) => {
		const other = allGates.answers.find(({ resource }) => resource === answer.resource);
		if (!other) return answer;
		const stands = ({ path }) => other.objections.some((each) => isValidation$1(each) && require_group_by.pathsOverlap(each.path, path));
		const objections = answer.objections.map((each) => isValidation$1(each) && !stands(each) ? {
			...each,
			conditions: [...each.conditions ?? [], "the cluster lacks the feature gate that allows this"]
		} : each);
		return {
			...answer,
			objections
		};
	});
	return {
		...rehearsal,
		answers
	};
}
// src/rules/words/server-answers.ts
const RULE_OF = {
	policy: require_rules.admissionDenied,
	limit: require_rules.admissionDenied,
	"pod-security": require_rules.admissionDenied,
	immutable: require_rules.immutableField,
	invalid: require_rules.invalidField,
	unknown: require_rules.unknownField,
	other: require_rules.applyRefused
};
const FIXES = {
	policy: "Change the object so that it meets the policy, or ask the policy's owner for an exception.",
	limit: "Bring the object within the namespace's LimitRange and ResourceQuota, or ask their owner to raise them.",
	"pod-security": "Set the fields that the server names.",
	invalid: require_rules.CORRECT_VALUE,
	unknown: require_rules.CORRECT_NAME,
	other: "Correct what the server names."
};
const isAmong = (diagnostic, ...rules) => rules.some(({ id }) => id === diagnostic.rule);
const isValidation = (each) => isAmong(each, require_rules.immutableField, require_rules.invalidField, require_rules.unknownField);
const isAdmission = ({ kind }) => RULE_OF[kind] === require_rules.admissionDenied;
function suspectsIn(diagnostics) {
	const refusals = diagnostics.filter((each) => isValidation(each) || isAmong(each, require_rules.admissionDenied));
	return new Set(refusals.flatMap(require_rules.objectsOf).map(require_group_by.idKey));
}
function policyText({ admission }, name) {
	const parts = admission.policies.filter(({ policy }) => policy.id.name === name).flatMap(({ policy, bindings }) => [policy, ...bindings.map(({ binding }) => binding)]);
	return JSON.stringify(parts.map(({ object }) => object.spec));
}
function evidenceOf({ resource: { object }, earlier }, { kind, path }, policy) {
	if (kind !== "policy" && kind !== "limit") return [path];
	const found = [];
	require_group_by.forEachLeaf(object, (_, leaf) => {
		const keys = leaf.filter((key) => typeof key === "string");
		const own = keys.filter((key) => ![
			"spec",
			"template",
			"jobTemplate",
			"metadata"
		].includes(key));
		if ((kind === "limit" ? keys.includes("resources") : own.length > 0 && require_group_by.mentions(policy, own.at(-1) ?? "")) && require_group_by.startsWith(leaf, path.slice(0, 2)) && leaf.length > 1) found.push(leaf);
	});
	const isEdited = (leaf) => Number(require_group_by.valueAt(earlier?.object, ...leaf) !== require_group_by.valueAt(object, ...leaf));
	const isIdentity = (leaf) => Number(/^(name|namespace)$/.test(String(leaf.at(-1))));
	return found.sort((a, b) => isEdited(b) - isEdited(a) || isIdentity(a) - isIdentity(b));
}
function doubtsOf({ admission }, answer, { text }, policy) {
	const { resource, crd } = answer;
	const { namespace, group } = resource.id;
	const readsNamespace = /namespaceObject|"namespaceSelector":\{"/.test(policy);
	return [
		/\bauthorizer\b/.test(policy) && "the policy's authorization checks give the same answers as for an administrator",
		/\bdryRun\b/.test(policy) && "the policy treats a real request like a dry run",
		readsNamespace && namespace !== "" && !admission.namespaces.has(namespace) && "the namespace, which Git lacks, has no labels",
		!crd && !require_deletions.isBuiltInGroup(group) && text.includes("resulted in error") && "the CRD sets no default that the policy reads",
		require_deletions.isSecret(resource.object) && /\.data\b/.test(policy) && "the Secret's real values are judged like the placeholders that were sent"
	].filter((clause) => clause !== false);
}
function describeObjection({ plan, resource }, objection, clauses) {
	const { kind, ofPod, onlyWarns, policy = "", text } = objection;
	const verb = onlyWarns ? "warn about" : kind === "immutable" ? "refuse to update" : "refuse";
	const refusers = {
		policy: `The admission policy ${require_group_by.quote(policy)}`,
		limit: "A LimitRange or ResourceQuota",
		"pod-security": "Pod Security"
	};
	return require_rules.sentences(`${refusers[kind] ?? "The API server"} ${require_rules.willOrMay(clauses)} ${verb} ${ofPod ? "the pods of " : ""}${require_rules.describeObject(resource.object)}.`, require_rules.happensIf(clauses), clauses.length === 0 && !isAdmission(objection) && require_rules.cannotApply(plan), `The server says: ${require_group_by.quote(text)}`);
}
const evaluatedIn = ({ admission, leftOut }) => admission.policies.flatMap(({ policy }) => leftOut.includes(policy) ? [] : policy.id);
function diagnosticOf(rehearsal, answer, objection, edited) {
	const { target, plan, resource, earlier, earlierCrd, sent } = answer;
	const { object, template, id } = resource;
	const { kind, onlyWarns, atBase } = objection;
	const policy = kind === "policy" ? policyText(rehearsal, objection.policy) : "";
	const evidence = evidenceOf(answer, objection, policy);
	const [path = objection.path] = evidence;
	const isDummy = (leaf) => resource.sensitive !== void 0 && !(0, node_util.isDeepStrictEqual)(require_group_by.valueAt(sent, ...leaf), require_group_by.valueAt(object, ...leaf));
	const values = require_deletions.isSecret(object) ? [] : evidence.map((leaf) => require_group_by.valueAt(object, ...leaf));
	if (kind !== "unknown" && values.some((value) => JSON.stringify(value)?.includes("ENC[")) || kind === "invalid" && isDummy(path) && typeof require_group_by.valueAt(object, ...path) !== "object") return [];
	const clauses = [
		...objection.conditions ?? [],
		...kind === "policy" ? doubtsOf(rehearsal, answer, objection, policy) : [],
		...kind !== "unknown" && evidence.some(isDummy) ? ["a Secret's real value is judged like the placeholder that was sent"] : []
	];
	const value = require_deletions.isSecret(object) || resource.sensitive ? void 0 : require_group_by.valueAt(object, ...path);
	const assumes = [...require_rules.conditions(clauses), require_rules.knownValues(...kind === "unknown" ? [] : values)];
	if (kind === "immutable") assumes.push(require_rules.knownValues(require_group_by.valueAt(earlier?.object, ...path)));
	if (require_group_by.valueAt(object, ...path) === void 0 || evidence.length === 0) assumes.push({
		kind: "not-printed",
		template
	});
	const isOtherPolicy = (each) => each.kind.startsWith("ValidatingAdmissionPolicy") && (require_group_by.textAt(each.object, "spec", "policyName") ?? each.id.name) !== objection.policy;
	const isNewRule = isAdmission(objection) ? edited.some((each) => bearsOn(each, id.namespace) && !isOtherPolicy(each)) : earlierCrd !== void 0;
	const wasRefused = atBase === true && !isNewRule;
	const isUntouched = earlier?.text === resource.text;
	if (isAdmission(objection)) assumes.push({
		kind: "admission",
		objects: [objection.ofPod && podToSend(object)?.pod || object],
		namespace: rehearsal.admission.namespaces.get(id.namespace)?.object,
		evaluated: evaluatedIn(rehearsal),
		refusedAtBase: wasRefused ? isUntouched ? "untouched" : "edited" : void 0
	});
	const cause = isAdmission(objection) ? objection.policy ?? "" : require_deletions.stablePath(object, objection.path);
	return [require_rules.diagnose(RULE_OF[kind], {
		target,
		rehearsed: true,
		key: `${require_group_by.idKey(id)} rehearsal ${kind} ${cause}`,
		severity: onlyWarns ? "warning" : void 0,
		preexisting: wasRefused && (isUntouched || !isAdmission(objection)),
		blocking: !onlyWarns && !wasRefused && !objection.ofPod,
		reportedOn: onlyWarns ? void 0 : require_rules.reportedOn(plan, object),
		at: require_deletions.atObject(resource, path, typeof value === "object" ? void 0 : value),
		message: describeObjection(answer, objection, clauses),
		fix: kind === "immutable" ? require_rules.immutableFix(id, require_group_by.idOf(plan.owner)) : FIXES[kind],
		assumes
	})];
}
function isSaid({ resource }, objection, diagnostic) {
	if (isAdmission(objection)) return objection.kind === "pod-security" && isAmong(diagnostic, require_rules.admissionDenied);
	if (isAmong(diagnostic, require_rules.applyRefused, require_rules.apiRemoved)) return diagnostic.severity === "error";
	if (!isValidation(diagnostic)) return false;
	const isSameRule = isAmong(diagnostic, RULE_OF[objection.kind]);
	const isCertain = diagnostic.severity === "error" && !require_rules.isConditional(diagnostic);
	if (require_deletions.isBuiltInGroup(resource.id.group) && (isCertain || isSameRule && objection.kind === "immutable")) return true;
	const path = diagnostic.at.kind === "object" ? diagnostic.at.path : [];
	const standsForSeveral = (diagnostic.parts?.length ?? 0) > 1;
	return require_group_by.pathsOverlap(path, objection.path) ? isSameRule || isCertain : isSameRule && standsForSeveral;
}
function disproves({ admission }, answer, diagnostic) {
	const { exact, objections, podJudged, resource } = answer;
	if (!exact) return false;
	if (isValidation(diagnostic)) return diagnostic.severity === "error" && !require_rules.isConditional(diagnostic) && objections.every(isAdmission);
	const labels = require_group_by.fieldsAt(admission.namespaces.get(resource.id.namespace)?.object, "metadata", "labels");
	return isAmong(diagnostic, require_rules.admissionDenied) && diagnostic.severity === "error" && podJudged && labels["pod-security.kubernetes.io/enforce"] !== void 0 && !objections.some(({ kind, onlyWarns }) => !onlyWarns && (kind === "pod-security" || kind === "limit" || kind === "policy"));
}
function withAnswers(offline, rehearsal, edited) {
	const about = (diagnostic, { target, resource }) => diagnostic.target === target && require_rules.objectsOf(diagnostic).some((id) => require_group_by.sameId(id, resource.id));
	const kept = offline.flatMap((diagnostic) => {
		const answers = rehearsal.answers.filter((answer) => about(diagnostic, answer));
		if (answers.length === 0) return [diagnostic];
		if (answers.length >= require_rules.objectsOf(diagnostic).length && answers.every((each) => disproves(rehearsal, each, diagnostic))) return [];
		const evaluated = answers.every(({ podJudged }) => podJudged) ? evaluatedIn(rehearsal) : [];
		const assumes = diagnostic.assumes?.map((each) => each.kind === "admission" ? {
			...each,
			evaluated
		} : each);
		return [{
			...diagnostic,
			assumes
		}];
	});
	const found = rehearsal.answers.flatMap((answer) => {
		const own = kept.filter((diagnostic) => about(diagnostic, answer));
		const diagnostics = answer.objections.filter((objection) => !own.some((diagnostic) => isSaid(answer, objection, diagnostic))).flatMap((objection) => diagnosticOf(rehearsal, answer, objection, edited));
		const label = require_rules.describeObject(answer.resource.object);
		return require_rules.fold(diagnostics.map((diagnostic) => ({
			diagnostic,
			cause: diagnostic.key,
			label
		})));
	});
	return [...kept, ...found];
}
function leftOutOf(rehearsals) {
	const names = (resources) => require_group_by.listWords([...new Set(resources.map(({ id }) => require_group_by.describeId(id)))]);
	const notRun = rehearsals.flatMap(({ admission }) => admission.notRun);
	const ofGroup = (word) => notRun.filter(({ id }) => id.group.includes(word));
	const lines = [
		["Webhooks are not called", ofGroup("admissionregistration")],
		["Kyverno's policies are not run", ofGroup("kyverno")],
		["Gatekeeper's policies are not run", ofGroup("gatekeeper")],
		["These need something that only the real cluster has", rehearsals.flatMap(({ leftOut }) => leftOut)]
	].flatMap(([words, resources]) => resources.length > 0 ? `${words}: ${names(resources)}.` : []);
	if (lines.length === 0) return [];
	const message = require_rules.sentences("The rehearsal left out some of the cluster's admission checks.", ...lines);
	return [require_rules.diagnose(require_rules.notChecked, {
		key: "rehearsal",
		at: require_deletions.atField(),
		message,
		fix: "Nothing. Only a dry run against the real cluster covers these."
	})];
}
function notRehearsed({ kind, reason }) {
	return require_rules.diagnose(kind === "limit" ? require_rules.limitExceeded : require_rules.unreachable, {
		key: "rehearsal",
		at: require_deletions.atField(),
		blocking: true,
		message: `The change could not be rehearsed. ${reason}`,
		fix: kind === "limit" ? "Split the change, or check it without the rehearsal." : "Put etcd and the kube-apiserver of the cluster's minor version on PATH. If a download or the server failed, run the check again."
	});
}
// src/check/rehearse.ts
const stop = (server) => server.then((each) => each.stop()).catch(() => {});
const rehearseOnce = (server, change, submissions) => rehearse(server, change, submissions).finally(() => stop(server));
function openRehearsal(runtime) {
	const early = new Map();
	const inTurn = require_format.pLimit(1);
	async function rehearseCluster(change, submissions, offline) {
		const { minor } = change.head.platform.kube;
		const server = early.get(minor) ?? startServer(runtime, { minor });
		early.delete(minor);
		const rehearsal = await rehearseOnce(server, change, submissions);
		const known = suspectsIn(offline.filter(({ severity }) => severity === "error"));
		const refused = rehearsal.answers.filter((each) => mayBeGated(each) && !known.has(require_group_by.idKey(each.resource.id)));
		if (refused.length === 0) return rehearsal;
		const second = await rehearseOnce(startServer(runtime, {
			minor,
			allGates: true
		}), change, refused).catch(require_js_yaml.stopFor);
		return "answers" in second ? withGateDoubts(rehearsal, second) : rehearsal;
	}
	return {
		expect(selections) {
			const minor = selections.find(({ pairs }) => pairs.length > 0)?.head.platform.kube.minor;
			if (minor === void 0 || early.size > 0) return;
			const server = startServer(runtime, { minor });
			server.catch(() => {});
			early.set(minor, server);
		},
		async run(change, offline) {
			if (change.targets.length === 0) return [...offline];
			const edited = await editedAdmission(change);
			const submissions = await submissionsOf(change, edited, suspectsIn(offline));
			const groups = [...require_group_by.groupBy(submissions, ({ resource }) => require_deletions.destinationOf(resource)).values()];
			const results = await inTurn.map(groups, (group) => rehearseCluster(change, group, offline).catch(require_js_yaml.stopFor));
			const rehearsals = results.filter((each) => "answers" in each);
			const stopped = results.find((each) => "reason" in each);
			return [
				...rehearsals.reduce((known, rehearsal) => withAnswers(known, rehearsal, edited), offline),
				...leftOutOf(rehearsals),
				...stopped ? [notRehearsed(stopped)] : []
			];
		},
		close: () => early.forEach((server) => void stop(server))
	};
}
// src/helm/chart/switches.ts
const VALUE = /\(*\$?\.Values(?:\)?\.\w+)+\)?/.source;
const SWITCH = new RegExp(`^(?:if|with) +(?:(${VALUE}) *-?$|and((?: +${VALUE}(?= ))+))`);
const EDITS_VALUES = /\b(?:set|(?:mustM|m)erge\w*) +\(?\$?\w*\.Values|import-values/;
const OWN_TEMPLATE = /^templates\/(?:.*\/)?[^_/][^/]*$/;
const isTrue = (value) => require_group_by.isFields(value) || Array.isArray(value) ? Object.keys(value).length > 0 : Boolean(value);
function switchesOf(line, guards) {
	const [, own] = /^\s*\{\{-? *((?:(?!\{\{).)*?) *-?\}\}\s*$/.exec(line) ?? [];
	if (own === void 0 || /^(else|end)\b/.test(own)) return [];
	const blocks = [...guards.split("\n").filter(Boolean), own];
	const other = blocks.findIndex((code) => !code.startsWith("if") || /\belse with\b/.test(code));
	return blocks.slice(0, other < 0 ? void 0 : other + 1).flatMap((code) => /\belse\b|\|/.test(code) ? [] : SWITCH.exec(code)?.slice(1).join("").match(/\S+/g) ?? []).map((value) => value.match(/\w+/g)?.slice(1) ?? []);
}
function questionsOf({ files }) {
	const questions = [];
	for (const file of files.paths) {
		const content = files.read(file);
		if (!content.includes("{{") && !file.endsWith("Chart.yaml")) continue;
		const template = require_group_by.textOf(content);
		if (EDITS_VALUES.test(template)) return null;
		const asks = (text) => text.includes("Capabilities");
		for (const { text, guards } of asks(template) ? require_deletions.linesWhere(template, asks) : []) questions.push({
			text,
			switches: OWN_TEMPLATE.test(file) ? switchesOf(text, guards) : []
		});
	}
	return questions;
}
function mayAskAbout(chart, values, apis) {
	const isOff = (path) => {
		const [given, defaults] = [require_group_by.valueAt(values, ...path), require_rules.defaultsOf(chart)];
		return given === false || defaults !== null && !isTrue(given) && !isTrue(require_group_by.valueAt(defaults, ...path));
	};
	const asks = ({ text }) => /[."]Capabilities(?!\.(?:KubeVersion|HelmVersion|APIVersions\.Has +"))/.test(text) || apis.some((api) => text.includes(api));
	if (JSON.stringify(values).includes("Capabilities")) return true;
	return chart.fact("questions", () => questionsOf(chart))?.some((question) => asks(question) && !question.switches.some(isOff)) ?? true;
}
// src/check/render.ts
async function renderTargets(selection) {
	const { head, base, discovered, pairs, earlier } = selection;
	const removed = earlier ? [] : [...selection.removed];
	let emittedInAll = 0;
	const renderTree = async (pair, parent, depth = 0) => {
		const target = {
			...await renderPair(selection, pair),
			history: pair.history,
			dependent: pair.dependent,
			parent
		};
		prefetchFor(target, selection);
		const [before = [], after] = await Promise.all([base?.emittedBy(target.base), head.emittedBy(target.head)]);
		emittedInAll += after.length;
		const name = require_group_by.describeId(pair.head.id);
		if (after.length > 0 && depth >= require_js_yaml.LIMITS.emittedDepth) throw new require_js_yaml.LimitError(`${name} renders releases that render releases, past the limit of ${require_js_yaml.LIMITS.emittedDepth} levels.`);
		if (emittedInAll > require_js_yaml.LIMITS.emittedReleases) throw new require_js_yaml.LimitError(`${name} renders releases that take its cluster past the limit of ${require_js_yaml.LIMITS.emittedReleases} rendered ones.`);
		const children = (await pairReleases(selection, before, after)).map(({ base: was, head: is }) => {
			if (!is && was && target.head.rendered && !pair.dependent) removed.push({
				base: was,
				pruned: !require_deletions.survivesDropping(was.object)
			});
			if (!is) return [];
			const dependent = pair.dependent && !(was && require_deletions.inputsDiffer(was, is));
			const isNew = pair.history === "new" || target.base?.rendered;
			return renderTree({
				head: is,
				base: was,
				dependent,
				history: dependent ? "unknown" : was ? "existing" : isNew ? "new" : "unknown"
			}, target, depth + 1);
		});
		return [target, ...(await Promise.all(children)).flat()];
	};
	const targets = (await Promise.all(pairs.map((pair) => renderTree(pair)))).flat();
	const removedTargets = base ? (await Promise.all(removed.map((each) => renderRemoved(base, each)))).flat() : [];
	return require_deletions.clusterChange({
		head,
		base,
		vanished: discovered.vanished,
		unlisted: selection.unlisted,
		targets: [...earlier?.targets ?? [], ...targets],
		removedTargets: [...earlier?.removedTargets ?? [], ...removedTargets]
	});
}
async function renderPair(ends, { head: now, base: earlier, history }) {
	const { flux } = ends.head.platform;
	const isUpgrade = (before, after) => history !== "new" && !(now.kind === "HelmRelease" && before && require_deletions.isReinstall(before, after, flux));
	const upgrade = isUpgrade(earlier && { owner: earlier.object }, { owner: now.object });
	let [head, base] = await Promise.all([ends.head.render(now, {
		upgrade,
		probe: true
	}), earlier && ends.base?.render(earlier, {
		role: "base",
		probe: false
	})]);
	if (upgrade && !isUpgrade(base, head)) head = await head.rerender({ upgrade: false });
	if (head.conditions.upgrade && base?.rendered) head = await withStoredChart(base, head);
	if (!await apisMatter(ends.head, head)) return {
		head,
		base
	};
	[head, base] = await Promise.all([withServedApis(ends.head, head), base && ends.base && withServedApis(ends.base, base)]);
	return {
		head,
		base
	};
}
async function withStoredChart(base, head) {
	const { chart } = base;
	if (!chart || !head.chart || chart.digest === head.chart.digest) return head;
	const triggersOf = ({ values, owner }) => [values, require_group_by.valueAt(owner, "spec", "postRenderers")];
	if (require_deletions.keepsOldChart(base, head) && !(0, node_util.isDeepStrictEqual)(triggersOf(base), triggersOf(head))) {
		const stale = await head.rerender({ stored: {
			chart,
			gives: "package"
		} });
		if (!stale.rendered) return stale;
	}
	return require_group_by.valueAt(head.owner, "spec", "upgrade", "preserveValues") === true ? head.rerender({ stored: {
		chart,
		gives: "defaults"
	} }) : head;
}
async function apisMatter({ context }, result) {
	const apis = require_deletions.unservedApis(result);
	if (apis.length === 0 || result.chart && !mayAskAbout(result.chart, result.values ?? {}, apis)) return false;
	if (context.whole) return true;
	const outline = ({ failures, resources, chart }) => [failures.map((each) => each.kind === "helm" ? each.error : each.kind), resources.map(({ object, text }) => chart?.traits.volatile ? require_deletions.apiOf(object) : text)];
	return !(0, node_util.isDeepStrictEqual)(outline(result), outline(await result.rerender({ apis })));
}
async function withServedApis(cluster, result) {
	const { items: apis } = await cluster.apisServedTo(result);
	return apis.length > 0 ? result.rerender({ apis }) : result;
}
async function renderRemoved(cluster, { base: target, pruned }, depth = 0) {
	const base = await cluster.render(target, {
		role: "base",
		probe: false
	});
	const children = (pruned && require_group_by.valueAt(target.object, "spec", "suspend") !== true && depth < require_js_yaml.LIMITS.emittedDepth ? await cluster.emittedBy(base) : []).map(async (resource) => renderRemoved(cluster, {
		base: await cluster.targetOf(resource),
		pruned: !require_deletions.survivesUninstall(resource.object)
	}, depth + 1));
	return [{
		base,
		pruned
	}, ...(await Promise.all(children)).flat()];
}
// src/check/rendered.ts
async function suspectsOf({ graphs, open }, unread) {
	if (unread.length === 0) return [];
	const { tree } = graphs.head.parts;
	const folders = [...new Set(unread.flatMap(require_group_by.foldersAbove))].filter(Boolean).map((each) => each.replace(/\W/g, "."));
	const asPath = new RegExp(`path\\W+(${folders.join("|") || "\\0"})/?(?![\\w/-])`, "i");
	const templates = tree.files.paths.filter((file) => file.includes("templates/") && require_group_by.textOf(require_group_by.tryRead(tree.files, file)).includes("kustomize.toolkit.fluxcd.io/v"));
	const charts = templates.flatMap((file) => require_format.chartFoldersAbove(tree, file).map(require_group_by.nameOf));
	const holders = graphs.head.mayYield("HelmRelease").filter((each) => each.inputIndex.matches(asPath) || charts.some((chart) => require_deletions.mayReferTo(each, chart)));
	if (holders.length === 0) return [];
	const { head } = await open();
	const suspects = (await head.releases(holders)).filter((target) => {
		if (target.kind !== "HelmRelease") return false;
		const chart = require_deletions.localChart(target.inputs.supply);
		const values = target.inputs.values.map(({ source }) => source.kind === "text" ? source.text : "");
		return [target.resource.text, ...values].some((text) => asPath.test(text)) || chart?.files.some((file) => templates.includes(chart.artifact.repoPath(file) ?? ""));
	});
	return Promise.all(suspects.map((target) => head.render(target)));
}
async function renderedKustomizations(cluster, change, unread) {
	const { targets = [], removedTargets = [] } = change ?? {};
	const known = targets.filter(({ head, base }) => head.rendered && base?.rendered !== false);
	const isTarget = ({ target }) => targets.some(({ head }) => head.target.resource?.text === target.resource?.text);
	const untouched = (await suspectsOf(cluster, unread)).filter((result) => !isTarget(result));
	const among = (results) => results.flatMap((result) => result?.target.kind === "HelmRelease" ? require_deletions.ofKind(result.resources, "Kustomization") : []);
	return {
		head: among([...untouched, ...known.map(({ head }) => head)]),
		base: among([...untouched, ...[...known, ...removedTargets.filter(({ pruned }) => pruned)].map(({ base }) => base)])
	};
}
// src/check/submodules.ts
function movedSubmodules({ base, head, files }, clusters, confirmed) {
	const moved = files.filter((file) => head.submodules.has(file) || base?.submodules.has(file));
	if (moved.length === 0) return [];
	const mayInclude = ({ inputIndex, artifact, resource }) => inputIndex.mentions("recurseSubmodules") || resource !== void 0 && artifact.opaque.length > 0;
	const isRead = clusters.some(({ graphs }) => graphs.head.kustomizations.some(mayInclude));
	const built = clusters.flatMap(({ graphs }) => [...graphs.head.kustomizations, ...graphs.base?.kustomizations ?? []]).filter(({ unfetched }) => unfetched === "");
	const rendered = confirmed.flatMap(({ change }) => [...change.targets, ...change.removedTargets]).flatMap((each) => [each.head ?? [], each.base ?? []].flat()).flatMap(({ target }) => target.kind === "HelmRelease" ? require_deletions.submodulesOf(target.inputs.supply) : []);
	return moved.filter((folder) => !built.some(({ artifact }) => require_group_by.pathsUnder(artifact.files, folder).length > 0)).filter((folder) => !rendered.some((submodule) => submodule.folder === folder)).map((file) => ({
		diagnostic: require_rules.submoduleMoved(file, isRead),
		cluster: ".",
		file
	}));
}
// src/check/pipeline.ts
var pipeline_exports = require_rolldown_runtime.__exportAll({
	clusterContext: () => clusterContext,
	runPipeline: () => runPipeline
});
async function runPipeline(command, given, asked = {}) {
	const change = await withFleet(command, given);
	const options = change.fleet && !change.base ? {
		...asked,
		wanted: asked.wanted ?? isTenants
	} : asked;
	const context = clusterContext(command, change, options);
	let clusters = await discoverClusters(context, change, options.wanted);
	const rehearsal = options.rehearse ? openRehearsal(command.runtime) : void 0;
	let confirmed;
	for (let pass = 0;; pass++) {
		if (pass > 2 * require_js_yaml.LIMITS.kustomizationDepth) throw new require_js_yaml.LimitError(`Kustomizations nest past the limit of ${require_js_yaml.LIMITS.kustomizationDepth}.`);
		const judge = await checkClusters(clusters, change, options, rehearsal);
		confirmed = await judge();
		if (clusters.some(({ others }) => others?.needed)) {
			clusters = await discoverClusters(context, change, options.wanted, true);
			continue;
		}
		let wider = await widen(clusters, confirmed, change);
		if (rehearsal && !wider) {
			confirmed = await judge(rehearsal);
			wider = await widen(clusters, confirmed, change);
		}
		if (!wider) break;
		clusters = wider;
	}
	rehearsal?.close();
	const excerptAt = excerptsOf(given.head);
	const located = await Promise.all(confirmed.map(async (each) => locateAll(each, await findCauses(each, change.config), excerptAt)));
	const hasUnread = clusters.some(({ graphs }) => graphs.head.skipped.length > 0);
	return {
		clusters: confirmed,
		diagnostics: [...located.flat(), ...movedSubmodules(change, clusters, confirmed)],
		mayBeApplied: hasUnread && editsUnapplied(change, clusters)
	};
}
async function widen(clusters, confirmed, change) {
	const unread = unreadManifests(change, clusters.map(({ graphs }) => graphs.head));
	const widened = await Promise.all(clusters.map(async (cluster) => {
		const own = confirmed.find(({ change: { head } }) => head.graph.parts.demand === cluster.graphs.head.parts.demand);
		return await cluster.widen(await renderedKustomizations(cluster, own?.change, unread)) ?? cluster;
	}));
	return widened.every((cluster) => clusters.includes(cluster)) ? void 0 : widened;
}
async function checkClusters(clusters, change, { renderOnly = false, wanted = () => true, rehearse, editedOnly }, expected) {
	let selections = await select(clusters, change, wanted);
	expected?.expect(selections);
	let changes;
	do {
		changes = await Promise.all(selections.map(renderTargets));
		selections = editedOnly ? [] : await selectDependents(clusters, selections, changes, change, rehearse);
	} while (selections.some(({ pairs }) => pairs.length > 0));
	await holdBackHeap();
	const scope = {
		config: change.config,
		files: change.files,
		renderOnly,
		clusters
	};
	const judged = await Promise.all(changes.map(async (each) => [each, await runRules(each, scope)]));
	return (rehearsal) => Promise.all(judged.map(async ([each, found]) => confirm(each, await rehearsal?.run(each, found) ?? found, scope)));
}
function clusterContext(command, { base, home }, options) {
	return {
		...require_discover.createBuildContext(command, home),
		limit: require_format.pLimit(8 + 4 * (0, node_os.availableParallelism)()),
		whole: !base && !options.wanted,
		renderOnly: options.renderOnly ?? false,
		waits: {
			images: createWaitBudget(require_js_yaml.LIMITS.imageWaitMs),
			schemas: createWaitBudget(require_js_yaml.LIMITS.schemaWaitMs)
		},
		progress: (text) => command.options.progress?.(command.runtime.secrets.maskMessage(text))
	};
}
function locateAll({ change, diagnostics }, causes, excerptAt) {
	const located = diagnostics.map(async (diagnostic) => {
		const { file, line } = await locate(diagnostic, change, causes.get(diagnostic)) ?? {};
		const excerpt = file && line ? excerptAt(file, line) : void 0;
		return {
			diagnostic,
			cluster: change.head.path,
			target: reportedId(diagnostic),
			file,
			line,
			excerpt
		};
	});
	return Promise.all(located);
}
exports.changedLines = changedLines;
exports.clusterContext = clusterContext;
Object.defineProperty(exports, "pipeline_exports", {
	enumerable: true,
	get: function() {
		return pipeline_exports;
	}
});
exports.runPipeline = runPipeline;
