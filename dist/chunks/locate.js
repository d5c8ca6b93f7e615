"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
const require_advice = require("./advice.js");
let node_util = require("node:util");
const require_libesm = require("./libesm.js");
const require_discover = require("./discover.js");
const require_field = require("./field.js");
const require_report_of = require("./report-of.js");
// src/locate/edits.ts
function differences(before, after) {
	const found = [];
	require_format.forEachLeaf(after, (value, path) => {
		if (!(0, node_util.isDeepStrictEqual)(value, require_format.valueAt(before, ...path))) found.push({
			path,
			value,
			removed: false
		});
	});
	require_format.forEachLeaf(before, (value, path) => {
		if (require_format.valueAt(after, ...path) === void 0) found.push({
			path,
			value,
			removed: true
		});
	});
	return found.filter(({ value }) => value !== void 0);
}
function partOf(path) {
	if (path[1] === "values") return "value";
	if (path[1] === "postRenderers") return "patch";
	return path[1] === "chartRef" || path[1] === "chart" && path.at(-1) !== "interval" ? "chart" : "setting";
}
function readSource(source, whole) {
	if (source?.kind !== "text") return source?.kind === "opaque" ? source.identity : void 0;
	const [document] = whole ? [] : require_format.documentsOf(Buffer.from(source.text));
	return require_format.isFields(document) ? document : source.text;
}
function fieldEdits(head, base) {
	const entryOf = (id) => head.related.find(({ object }) => require_format.formatId(require_format.idOf(object)) === id);
	const own = differences({ spec: base?.object.spec }, { spec: head.object.spec }).map((edit) => ({
		...edit,
		entry: head.entry,
		inner: [],
		part: partOf(edit.path),
		valuePath: edit.path[1] === "values" ? edit.path.slice(2) : void 0
	}));
	const values = head.inputs.values.flatMap(({ ref, path, source }, index) => {
		const entry = entryOf(require_format.formatId(ref));
		const target = require_format.valueAt(head.object, "spec", "valuesFrom", index, "targetPath");
		const [before, after] = [(base?.inputs.values.find((input) => require_format.formatId(input.ref) === require_format.formatId(ref) && input.path[1] === path[1]) ?? base?.inputs.values[index])?.source, source].map((given) => readSource(given, target !== void 0));
		return entry ? differences(before, after).map((edit) => ({
			...edit,
			entry,
			path,
			inner: edit.path,
			part: "value",
			valuePath: target ? String(target).split(".") : edit.path
		})) : [];
	});
	const specsOf = (target) => {
		const parts = target ? require_discover.partsOf(target.inputs.supply) : [];
		return (target?.related ?? []).filter(({ kind, object }) => kind === "HelmChart" || parts.some((part) => "source" in part && part.source === object));
	};
	const sources = specsOf(head).flatMap((entry) => {
		const earlier = specsOf(base).find(({ kind }) => kind === entry.kind);
		if (base && !earlier) return [];
		const [before, after] = [earlier, entry].map((given) => ({ spec: given && require_format.isFields(given.object.spec) ? require_discover.renderingFields(given.object.spec) : void 0 }));
		return differences(before, after).map((edit) => ({
			...edit,
			entry,
			inner: [],
			part: "chart"
		}));
	});
	return [
		...own,
		...values,
		...sources
	];
}
const DIFF_MILLISECONDS = 2e3;
function changedLines(before, after) {
	const lines = [];
	const last = after.replace(/\n$/, "").split("\n").length;
	let line = 1;
	const parts = require_libesm.diffLines(before, after, {
		stripTrailingCr: true,
		timeout: DIFF_MILLISECONDS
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
function fileEdits(head, base) {
	const [now, before] = [head, base].map((target) => target && require_discover.localChart(target.inputs.supply));
	if (!now) return [];
	return [...new Set([...now.files, ...before?.files ?? []])].flatMap((path) => {
		const file = now.artifact.repoPath(path) ?? before?.artifact.repoPath(path);
		if (file === void 0) return [];
		const [after, earlier] = [now, before].map((chart) => chart?.artifact.files.has(path) ? require_format.textOf(chart.artifact.files.read(path)) : "");
		const chartPath = path.startsWith(now.folder) ? require_format.relativeTo(now.folder, path) : `charts/${path.split("/").slice(now.folder.split("/").length - 1).join("/")}`;
		if (!now.artifact.files.has(path)) return [{
			file,
			chartPath,
			lines: [{
				line: 0,
				text: earlier ?? ""
			}]
		}];
		return [{
			file,
			chartPath,
			lines: before && after !== earlier ? changedLines(earlier ?? "", after ?? "") : []
		}];
	});
}
// src/locate/build.ts
function locateUnbuilt(unit, ref, text) {
	const inputs = require_field.inputsOf(unit);
	const own = inputs.filter(({ content }) => require_format.kindsOf(content).has(ref.kind) && require_format.mentions(require_format.textOf(content), ref.name));
	const holds = (line) => text !== "" && line.includes(text);
	return require_field.lineWith(own, holds) ?? require_field.lineWith(inputs, holds) ?? require_field.lineWith(own, (line) => require_format.mentions(line, ref.name));
}
function editsOf(unit, before) {
	const earlier = new Map(before ? require_field.inputsOf(before).map(({ file, content }) => [file, require_format.textOf(content)]) : []);
	return require_field.inputsOf(unit).flatMap(({ file, role, content }) => {
		const [old, text] = [earlier.get(file), require_format.textOf(content)];
		return old === text ? [] : changedLines(old ?? "", text).map((changed) => ({
			...changed,
			file,
			role
		}));
	});
}
function locateTransformer(found, unit, before, value) {
	const edits = before && found && value !== void 0 ? editsOf(unit, before) : [];
	if (edits.some(({ file }) => file === found?.file)) return void 0;
	const words = JSON.stringify(value)?.match(/[\w.-]+/g) ?? [];
	const [best] = edits.filter(({ role }) => role !== "resource").map((edit) => ({
		...edit,
		points: words.filter((word) => require_format.mentions(edit.text, word)).join("").length
	})).sort((a, b) => b.points - a.points);
	return best?.points ? best : void 0;
}
function failingOperation({ entry, object }, reason) {
	for (const [index, patch] of require_format.listAt(object, "spec", "patches").entries()) {
		const named = require_advice.operationsOf(require_advice.patchOf(patch)).findIndex((operation) => reason.split(/["':\s]+/).includes(require_format.textAt(operation, "path") ?? " "));
		if (entry && named >= 0) return require_field.locateField(entry, [
			"spec",
			"patches",
			index,
			"patch"
		], [named, "op"]);
	}
}
function locateRefusal(unit, before, reason) {
	const words = [...new Set(reason.slice(-400).match(/[\w./~-]{3,}/g)?.flatMap((word) => [word, ...word.split(/[/.]/)]))].filter((word) => word.length > 2);
	const telling = (text) => words.reduce((sum, word) => sum + (require_format.mentions(text, word) ? word.length : 0), 0);
	const edits = editsOf(unit, before);
	const candidates = edits.map(({ file, role, line = 0, text }, index) => {
		const named = role === "kustomization" ? 1 : require_format.mentions(reason, require_format.nameOf(file)) ? 40 : role === "patch" ? 2 : 0;
		const above = edits[index - 1];
		return {
			file,
			line: above?.file === file && above.line === line - 1 && /^\s*- op:/.test(above.text) ? line - 1 : line,
			points: named + telling(text)
		};
	});
	const [best] = [...(JSON.stringify(before?.object.spec) !== JSON.stringify(unit.object.spec) ? [
		"patches",
		"components",
		"images"
	] : []).flatMap((field) => {
		const value = require_format.valueAt(unit.object, "spec", field);
		const found = unit.entry && value ? require_field.locateField(unit.entry, ["spec", field]) : void 0;
		return found ? [{
			...found,
			points: telling(JSON.stringify(value))
		}] : [];
	}), ...candidates].sort((a, b) => b.points - a.points);
	return failingOperation(unit, reason) ?? best ?? (unit.entry && require_field.locateField(unit.entry, ["spec", "path"]));
}
// src/locate/cause.ts
const PRIOR = {
	chart: 2,
	value: 1,
	patch: .8,
	setting: .5
};
const startsWith = (path, prefix) => prefix.every((key, index) => String(key) === String(path[index]));
const lastKey = (path) => String(path.findLast((key) => typeof key === "string") ?? "");
const asText = (value) => typeof value === "string" ? value : JSON.stringify(value) ?? "";
function weigh(edit, place, isNew) {
	const { part, valuePath, value, path } = edit;
	const selectsVersion = !edit.removed && [
		"version",
		"tag",
		"semver",
		"digest",
		"commit"
	].includes(lastKey(path));
	let points = PRIOR[part] + (part === "chart" && selectsVersion ? .5 : 0) - (edit.removed ? .3 : 0);
	const text = typeof value === "boolean" ? "" : asText(value);
	if (place.kind === "chart") {
		if (place.source) return part === "chart" ? points + 10 + (text && require_format.mentions(place.text, text) ? 1 : 0) : points;
		const named = valuePath ? place.values.findIndex((other) => startsWith(valuePath, other) || startsWith(other, valuePath)) : -1;
		if (named >= 0 && valuePath?.length) points += 10 - Math.min(named, 4) / 2;
		if (valuePath && text.length > 1 && require_format.mentions(place.text, text)) points += 4;
		if (valuePath?.length && require_format.mentions(place.text, lastKey(valuePath))) points += 3;
		return points;
	}
	const shown = asText(place.value);
	const key = lastKey(place.path);
	if (place.otherwise && startsWith(path, place.otherwise) && !isNew) points += 3;
	if (part === "patch" && lastKey(path) === "patch") {
		const near = place.path.filter((step) => typeof step === "string").slice(-2);
		if (require_format.mentions(text, key)) points += 7;
		else if (near.some((step) => step !== "spec" && require_format.mentions(text, step))) points += 4;
		if (require_format.mentions(text, key) && shown !== "" && require_format.mentions(text, shown)) points += 2;
	}
	if (valuePath) {
		if (text !== "" && shown !== "" && (text === shown || text.length > 1 && shown.includes(text))) points += text === shown ? 6 : 4;
		if (valuePath.includes(key)) points += 4;
		else if (place.path.includes(lastKey(valuePath)) && lastKey(valuePath) !== "name") points += 2;
		if (text.length > 1 && text === place.object.name) points += 3;
		const about = `${place.object.kind} ${place.object.name} ${place.template}`.toLowerCase();
		if (valuePath.some((step) => typeof step === "string" && step.length > 2 && about.includes(step.toLowerCase()))) points += 2;
	}
	return points;
}
function readingOf(charts, place) {
	const text = charts.map((chart) => require_report_of.templateText(chart, place.template)).join("\n");
	const key = place.kind === "object" ? lastKey(place.path) : "";
	const kind = place.kind === "object" ? place.object.kind : "";
	const deciding = require_report_of.linesWhere(text, (line) => key ? line.includes(`${key}:`) : /^kind:/.test(line) && line.includes(kind)).map((line) => `${line.guards}\n${line.text}`).join("\n");
	const readIn = (code) => [...code.matchAll(/\.Values((?:\.\w+)+)/g)].map(([, path = ""]) => path.split(".").slice(1));
	const [near, anywhere] = [readIn(deciding), readIn(text)];
	return (valuePath) => {
		const isAmong = (paths) => paths.some((path) => valuePath && startsWith(valuePath, path));
		return isAmong(near) ? 3 : isAmong(anywhere) ? .4 : 0;
	};
}
function weighFile({ file, chartPath, lines }, place) {
	const isTemplate = place.template === chartPath;
	const words = place.kind === "object" ? [lastKey(place.path), asText(place.value)] : place.values.map(lastKey);
	const telling = lines.findLast(({ text }) => words.every((word) => word !== "" && require_format.mentions(text, word))) ?? lines.find(({ text }) => words.some((word) => word !== "" && require_format.mentions(text, word)));
	const errorLine = place.kind === "chart" && isTemplate ? place.line : void 0;
	if (lines.length === 0) return errorLine ? {
		file,
		line: errorLine,
		points: .1
	} : void 0;
	const named = place.kind === "chart" && place.text.includes(chartPath);
	return {
		file,
		line: (lines.find((changed) => changed.line === errorLine)?.line ?? telling?.line ?? errorLine ?? lines[0]?.line) || void 0,
		points: (chartPath === "Chart.yaml" ? 1.2 : 1.5) + (isTemplate || named ? 9 : 0) + (telling ? 4 : 0)
	};
}
function throughVariables(location, unit, before) {
	return changedDefinition(location?.node?.value, unit, before) ?? location;
}
function changedDefinition(written, unit, before) {
	for (const [, name = ""] of typeof written === "string" && before ? written.matchAll(/\$\{(\w+)/g) : []) {
		const [now, earlier] = [unit, before].map((end) => end?.variables.values.get(name));
		const { entry, path = [] } = now?.definedAt ?? {};
		if (!entry || now?.value === earlier?.value) continue;
		const above = entry.unit.plan === unit.plan ? void 0 : earlier?.definedAt?.entry?.unit;
		return throughVariables(require_field.locateField(entry, path), entry.unit, above);
	}
}
function throughInputs(location, { object, emitted }, path) {
	const name = /<<[^>]*\binputs\.(\w+)/.exec(asText(location?.node?.value))?.[1];
	if (!name || !emitted) return void 0;
	const [value, whole] = [asText(require_format.valueAt(object, ...path)), asText(object)];
	const [best] = require_format.listAt(emitted.by.object, "spec", "inputs").map((input, index) => ({
		index,
		given: require_format.valueAt(input, name),
		own: Object.values(require_format.fieldsAt(input)).map(asText)
	})).filter(({ given }) => given !== void 0 && value.includes(asText(given))).map(({ index, own }) => ({
		index,
		fit: own.filter((text) => require_format.mentions(whole, text)).length
	})).sort((a, b) => b.fit - a.fit);
	return best && require_field.findField(emitted.by, [
		"spec",
		"inputs",
		best.index,
		name
	]);
}
function locateCause(head, base, place, field, charts = []) {
	const reading = readingOf(charts, place);
	const edits = fieldEdits(head, base).map((edit) => ({
		edit,
		points: weigh(edit, place, !base) + reading(edit.valuePath)
	}));
	const files = fileEdits(head, base).flatMap((edit) => weighFile(edit, place) ?? []);
	const [best] = edits.sort((a, b) => b.points - a.points);
	const [bestFile] = files.sort((a, b) => b.points - a.points);
	if (bestFile && (bestFile.points > (best?.points ?? 0) || !base && (best?.points ?? 0) < 4)) return bestFile;
	if (!best) return field(head.entry, [], []);
	const { entry, inner, part } = best.edit;
	let { path } = best.edit;
	if (place.kind === "object" && best.edit.valuePath && !best.edit.removed) {
		const depth = path.lastIndexOf(lastKey(place.path));
		if (depth > 1 && typeof place.value === "object") path = path.slice(0, depth + 1);
	}
	const location = field(entry, path, inner);
	if (part === "patch" && place.kind === "object" && location?.node) return {
		...location,
		line: lineOfKey(location.node, lastKey(place.path)) ?? location.line
	};
	const before = entry === head.entry ? base?.unit : base?.related.find(({ kind }) => kind === entry.kind)?.unit;
	return throughInputs(location, entry, path) ?? throughVariables(location, entry.unit, before);
}
function lineOfKey(node, key) {
	for (const child of node.children.values()) {
		const line = lastKey(child.path) === key || lastKey(child.path) === "path" && String(child.value).endsWith(`/${key}`) ? child.line : lineOfKey(child, key);
		if (line !== void 0) return line;
	}
}
// src/locate/locate.ts
async function locate(subject, place, charts = []) {
	const { head, base } = subject;
	if (place.kind === "file") return place;
	return await locateInTarget(subject, place, charts) ?? (head.entry && require_field.locateField(head.entry, [])) ?? firstInput(head.unit, base?.unit);
}
async function locateInTarget(subject, place, charts) {
	const { head, base } = subject;
	if (place.kind === "field") return head.entry && fieldOf(subject, head.entry, place.path, place.inner ?? []);
	if (place.kind === "build") return locateRefusal(head.unit, base?.unit, place.text);
	if (place.kind === "input" || place.kind === "object" && head.kind === "Kustomization") {
		const entry = await entryFor(head, place.object);
		const text = place.kind === "input" ? place.text : void 0;
		if (!entry) return changedDefinition(text, head.unit, base?.unit) ?? locateUnbuilt(head.unit, place.object, text ?? String(place.path.at(-1) ?? "")) ?? (text && head.entry ? require_field.locateText(head.entry, text) : void 0);
		const found = (text ? require_field.locateText(entry, text) : void 0) ?? fieldOf(subject, entry, place.path, []);
		if (place.kind === "input" && place.line !== void 0 && found?.line !== void 0) return {
			file: found.file,
			line: place.line + (found.node?.parent ? found.line : 0)
		};
		return (place.kind === "object" ? locateTransformer(found, entry.unit, base?.unit, place.value) : void 0) ?? throughVariables(found, entry.unit, base?.unit);
	}
	if (head.kind === "HelmRelease") return locateCause(head, base?.kind === "HelmRelease" ? base : void 0, place, (entry, path, inner) => fieldOf(subject, entry, path, inner), charts);
	const patches = [
		"spec",
		"kustomize",
		"patches"
	];
	const key = place.kind === "object" ? String(place.path.findLast((step) => typeof step === "string")) : "";
	const list = require_format.valueAt(head.object, ...patches);
	const index = Array.isArray(list) ? list.findLastIndex((patch) => require_format.mentions(JSON.stringify(patch), key)) : -1;
	return head.entry && fieldOf(subject, head.entry, index < 0 ? patches : [
		...patches,
		index,
		"patch"
	], []);
}
function fieldOf({ parent }, entry, path, inner) {
	if (!entry.emitted?.byChart || parent?.head.kind !== "HelmRelease") return require_field.locateField(entry, path, inner);
	const inChart = () => {
		const place = {
			kind: "object",
			object: require_format.idOf(entry.object),
			path,
			value: require_format.valueAt(entry.object, ...path),
			template: entry.template
		};
		const base = parent.base?.kind === "HelmRelease" ? parent.base : void 0;
		return parent.head.kind === "HelmRelease" ? locateCause(parent.head, base, place, (...field) => fieldOf(parent, ...field)) : void 0;
	};
	const inValuesFiles = () => {
		if (parent.head.kind !== "HelmRelease") return void 0;
		for (const { ref, path: key, source } of parent.head.inputs.values) {
			const holder = parent.head.related.find(({ object }) => require_format.formatId(require_format.idOf(object)) === require_format.formatId(ref));
			const [values] = source.kind === "text" ? require_format.documentsOf(Buffer.from(source.text)) : [];
			const top = Object.keys(values ?? {}).find((name) => JSON.stringify(require_format.valueAt(values, name, ...path.slice(1))) === JSON.stringify(require_format.valueAt(entry.object, ...path)));
			if (holder && top && path.length > 1 && require_format.valueAt(entry.object, ...path) !== void 0) return require_field.findField(holder, key, [
				top,
				...path.slice(1),
				...inner
			]);
		}
	};
	return require_field.findField(entry, path, inner) ?? inValuesFiles() ?? inChart();
}
async function entryFor(target, ref) {
	const isIt = ({ kind, object }) => kind === ref.kind && object.metadata.name === ref.name && [ref.namespace, ""].includes(require_format.idOf(object).namespace);
	const variables = [...target.unit.variables.values.values()].flatMap(({ definedAt }) => definedAt?.entry ?? []);
	return (target.kind === "HelmRelease" ? [target.entry, ...target.related] : []).find(isIt) ?? (await target.unit.output()).entries.find(isIt) ?? variables.find(isIt);
}
function firstInput(unit, before) {
	const file = require_field.inputsOf(unit).at(-1)?.file;
	return file === void 0 ? before && { file: require_field.inputsOf(before).at(-1)?.file ?? before.plan.folder } : {
		file,
		line: 1
	};
}
exports.findField = require_field.findField;
exports.locate = locate;
exports.locateField = require_field.locateField;
