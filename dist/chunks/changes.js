"use strict";
let node_util = require("node:util");
const require_group_by = require("./group-by.js");
const require_images = require("./images.js");
const require_secret_values = require("./secret-values.js");
const require_deletions = require("./deletions.js");
var require_lazy_diff = new Proxy({}, { get: (_, key) => (require_lazy_diff = require("./lazy-diff.js"))[key] });
// src/diff/chart-version.ts
const VERSION_LABELS = ["helm.sh/chart", "app.kubernetes.io/version"];
const isChecksum = (key, base, head) => /checksum|hash|sha\d/i.test(key) && [base, head].every((value) => /^[\da-f]{8,}$/i.test(value));
function catchUp(base, head, follows, inMetadata = false) {
	if (Array.isArray(base)) {
		const items = base.map((item, index) => catchUp(item, require_group_by.valueAt(head, index), follows));
		return items.every((item, index) => item === base[index]) ? base : items;
	}
	if (!require_group_by.isFields(base) || !require_group_by.isFields(head)) return base;
	const entries = Object.entries(base).map(([key, before]) => {
		const after = require_group_by.valueAt(head, key);
		if (inMetadata && typeof before === "string" && typeof after === "string") return [key, follows(key, before, after) ? after : before];
		return [key, catchUp(before, after, follows, key === "labels" || key === "annotations")];
	});
	return entries.every(([key, value]) => value === base[key]) ? base : Object.fromEntries(entries);
}
function basesAtNewVersion(pairs, { from, to }) {
	const spellings = [[from, to], [from.replaceAll("+", "_"), to.replaceAll("+", "_")]];
	const bare = (text) => text.replace(/[+_][\da-f]{12}$/, "");
	const isVersion = (key, base, head) => VERSION_LABELS.includes(key) || spellings.some(([old, next]) => [base, bare(base)].some((text) => [head, bare(head)].includes(text.replaceAll(old, () => next))));
	const relabelled = pairs.map(({ base, head }) => catchUp(base, head, isVersion));
	return pairs.some(({ ref, base, head }, index) => base && head && ["ConfigMap", "Secret"].includes(ref.kind) && !(0, node_util.isDeepStrictEqual)(relabelled[index], head)) ? relabelled : pairs.map(({ head }, index) => catchUp(relabelled[index], head, isChecksum));
}
// src/diff/lines.ts
var Concealed = class {
	shown;
	original;
	constructor(shown, original) {
		this.shown = shown;
		this.original = typeof original === "string" ? original : JSON.stringify(original);
	}
};
const FIRST_KEYS = [
	"apiVersion",
	"kind",
	"name",
	"metadata"
];
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)(?!.*[ :](?!\w))[a-z/][\w./@,() :-]*$/i;
const LONGEST_STYLED = 1e4;
function scalar(value) {
	if (typeof value !== "string") return JSON.stringify(value) ?? "null";
	if (PLAIN.test(value)) return value;
	if (value.length > LONGEST_STYLED) return JSON.stringify(value);
	const yaml = require_group_by.toYaml(value).trimEnd();
	return yaml.includes("\n") ? JSON.stringify(value) : yaml;
}
function orderedKeys(fields) {
	const keys = Object.keys(fields).sort();
	return [...FIRST_KEYS.filter((key) => keys.includes(key)), ...keys.filter((key) => !FIRST_KEYS.includes(key))];
}
function hiddenParts(shown, original) {
	if (shown.length === original.length) return original.map((line, index) => line === shown[index] ? "" : line);
	const [inShown, inOriginal] = [new Set(shown), new Set(original)];
	const missing = original.filter((line) => !inShown.has(line)).join("\n");
	return shown.map((line) => inOriginal.has(line) ? "" : missing);
}
function linesOf(object, mask) {
	const lines = [];
	const writeScalar = (value, lead, indent, path, ownPath) => {
		const concealed = value instanceof Concealed;
		const original = concealed ? value.original : typeof value === "string" ? value : scalar(value);
		const shown = mask(concealed ? value.shown : original);
		if (!shown.includes("\n")) {
			const same = shown === original && !concealed;
			lines.push({
				text: `${lead}${scalar(same ? value : shown)}`,
				hidden: same ? "" : `=${original}`,
				path
			});
			return;
		}
		const [shownLines, originalLines] = [shown, original].map((text) => text.replace(/\n$/, "").split("\n"));
		const hidden = hiddenParts(shownLines, originalLines);
		lines.push({
			text: `${lead}${original.endsWith("\n") ? "|" : "|-"}`,
			hidden: "",
			path
		});
		for (const [index, line] of shownLines.entries()) lines.push({
			text: `${indent}${line}`,
			hidden: hidden[index],
			path: ownPath
		});
	};
	const hasChildren = (value) => typeof value === "object" && value !== null && !(value instanceof Concealed) && Object.keys(value).length > 0;
	const write = (node, lead, indent, path) => {
		const deeper = `${indent}  `;
		if (Array.isArray(node)) for (const [index, item] of node.entries()) {
			const start = `${index === 0 ? lead : indent}- `;
			const itemPath = `${path}[${mask(require_group_by.textAt(item, "name") ?? String(index))}]`;
			if (hasChildren(item)) write(item, start, deeper, itemPath);
			else writeScalar(item, start, deeper, path, itemPath);
		}
		else if (require_group_by.isFields(node)) for (const [index, key] of orderedKeys(node).entries()) {
			const shownKey = mask(key);
			const start = `${index === 0 ? lead : indent}${scalar(shownKey)}:`;
			const keyPath = path ? `${path}.${shownKey}` : shownKey;
			const first = lines.length;
			if (hasChildren(node[key])) {
				lines.push({
					text: start,
					hidden: "",
					path
				});
				write(node[key], deeper, deeper, keyPath);
			} else writeScalar(node[key], `${start} `, deeper, path, keyPath);
			if (shownKey !== key) lines[first].hidden += `:${key}`;
		}
	};
	write(require_secret_values.replaceSecretValues(object, (shown, original) => new Concealed(shown, original)), "", "", "");
	return lines;
}
// src/diff/noise.ts
const SETTING = /^\s*(?:(?:- |export )?["']?[\w.-]+["']?(?:\s*[:=]\s*|\s+)(?=[^\s=]))?/;
const isTexts = (list) => list.every((item) => typeof item === "string");
const isLines = (value) => typeof value === "string" && value.includes("\n") && !/^-----BEGIN [A-Z ]+-----[^-]+-----END [A-Z ]+-----\s*$/.test(value);
const settingOf = (line) => SETTING.exec(line)?.[0] ?? "";
function sorted(list) {
	return list.map((item) => ({
		item,
		text: JSON.stringify(item)
	})).sort((a, b) => a.text < b.text ? -1 : a.text > b.text ? 1 : 0).map(({ item }) => item);
}
function isShuffled(head, again) {
	return head.length === again.length && (0, node_util.isDeepStrictEqual)(sorted(head), sorted(again));
}
function steadyLines(base, head, again) {
	if (isShuffled(head, again)) return [sorted(base), sorted(head)];
	const inAgain = new Set(again);
	const steady = new Set(head.filter((line) => inAgain.has(line)));
	const randomSettings = new Set(head.filter((line) => !steady.has(line)).map(settingOf));
	const blank = (lines) => lines.map((line) => steady.has(line) || !randomSettings.has(settingOf(line)) ? line : `${settingOf(line)}${require_deletions.RANDOM}`).filter((line, index, all) => !line.endsWith("(random)") || line !== all[index - 1]);
	return [blank(base), blank(head)];
}
function steadyList(base, head, again) {
	if (isTexts(base) && isTexts(head) && isTexts(again) && !head.some((item) => item.includes("\n"))) return steadyLines(base, head, again);
	if (isShuffled(head, again)) return [sorted(base), sorted(head)];
	const baseNames = base.map((item) => require_group_by.textAt(item, "name"));
	const steadyBase = [...base];
	return [steadyBase, head.map((item, index) => {
		const name = require_group_by.textAt(item, "name");
		const baseIndex = name !== void 0 && name === require_group_by.textAt(again[index], "name") && baseNames[index] !== name ? baseNames.indexOf(name) : index;
		const [before, after] = withoutNoise(base[baseIndex], item, again[index]);
		if (baseIndex in base) steadyBase[baseIndex] = before;
		return after;
	})];
}
function steadyFields(base, head, again) {
	const before = new Map(Object.entries(base));
	const after = new Map();
	for (const [key, value] of Object.entries(head)) if (Object.hasOwn(again, key)) {
		const pair = withoutNoise(require_group_by.valueAt(base, key), value, again[key]);
		if (before.has(key)) before.set(key, pair[0]);
		after.set(key, pair[1]);
	} else {
		const twin = [...before.keys()].find((other) => other.length === key.length && !Object.hasOwn(again, other));
		if (twin !== void 0) before.delete(twin);
	}
	return [Object.fromEntries(before), Object.fromEntries(after)];
}
function withoutNoise(base, head, again) {
	if ((0, node_util.isDeepStrictEqual)(head, again)) return [base, head];
	if (require_group_by.isFields(head) && require_group_by.isFields(again)) {
		const [before, after] = steadyFields(require_group_by.isFields(base) ? base : {}, head, again);
		return [require_group_by.isFields(base) ? before : base, after];
	}
	if (Array.isArray(head) && Array.isArray(again)) {
		const [before, after] = steadyList(Array.isArray(base) ? base : [], head, again);
		return [Array.isArray(base) ? before : base, after];
	}
	if (isLines(head) && isLines(again)) {
		const [before, after] = steadyLines(typeof base === "string" ? base.split("\n") : [], head.split("\n"), again.split("\n"));
		return [typeof base === "string" ? before.join("\n") : base, after.join("\n")];
	}
	return [base === void 0 ? void 0 : require_deletions.RANDOM, require_deletions.RANDOM];
}
// src/diff/pairing.ts
const familyOf = (object) => `${require_group_by.groupOf(object)}/${object.kind}/${require_group_by.idOf(object).namespace}`;
function sharedStem(name, other) {
	let length = 0;
	while (length < name.length && name[length] === other[length]) length++;
	return name.slice(0, length).replace(/[^-.:]*$/, "");
}
function withSecondRender(objects, second = objects) {
	const first = new Map(objects.map((object) => [require_group_by.identityOf(object), object]));
	const twins = new Map(second.map((object) => [require_group_by.identityOf(object), object]));
	const renamed = new Set(second.filter((object) => !first.has(require_group_by.identityOf(object))));
	const rendered = new Map();
	for (const [identity, object] of first) {
		const twin = twins.get(identity);
		const [nearest] = (twin ? [] : [...renamed].filter((other) => familyOf(other) === familyOf(object))).map((again) => ({
			again,
			stem: sharedStem(object.metadata.name, again.metadata.name)
		})).sort((a, b) => b.stem.length - a.stem.length);
		if (nearest) renamed.delete(nearest.again);
		rendered.set(identity, {
			object,
			again: twin ?? object,
			...nearest
		});
	}
	return rendered;
}
function steadyPair(base, head) {
	const { object, stem } = head ?? base;
	const ref = {
		...require_group_by.idOf(object),
		...stem !== void 0 && { name: `${stem}(random)` }
	};
	const before = base && withoutNoise(void 0, require_secret_values.decodeSecret(base.object), require_secret_values.decodeSecret(base.again))[1];
	const pair = head ? withoutNoise(before, require_secret_values.decodeSecret(head.object), require_secret_values.decodeSecret(head.again)) : [before];
	return {
		ref,
		base: pair[0],
		head: pair[1]
	};
}
function differingPairs(renders) {
	const bases = withSecondRender(renders.base, renders.baseAgain);
	const heads = withSecondRender(renders.head, renders.again);
	const removed = new Set([...bases].filter(([identity]) => !heads.has(identity)).map(([, base]) => base));
	const takeNamesake = ({ object, stem }) => {
		if (stem === void 0) return void 0;
		const namesake = [...removed].find(({ object: other }) => familyOf(other) === familyOf(object) && other.metadata.name.startsWith(stem) && other.metadata.name.length === object.metadata.name.length);
		if (namesake) removed.delete(namesake);
		return namesake;
	};
	const pairs = [];
	for (const [identity, head] of heads) {
		const base = bases.get(identity) ?? takeNamesake(head);
		if ((0, node_util.isDeepStrictEqual)(base?.object, head.object)) continue;
		const pair = steadyPair(base, head);
		if (!(0, node_util.isDeepStrictEqual)(pair.base, pair.head)) pairs.push(pair);
	}
	return [...pairs, ...[...removed].map((base) => steadyPair(base, void 0))];
}
// src/diff/unified-diff.ts
const CONTEXT = 3;
const MAX_EDITS = 400;
const signed = (sign, lines) => lines.map((line) => ({
	sign,
	line
}));
function shortestEdits(base, head) {
	if (base.length === 0 || head.length === 0) return void 0;
	const comparator = (a, b) => a.text === b.text && a.hidden === b.hidden;
	return require_lazy_diff.diffArrays(base, head, {
		comparator,
		maxEditLength: MAX_EDITS
	})?.flatMap(({ added, removed, value }) => signed(added ? "+" : removed ? "-" : " ", value));
}
function uniqueLines(lines) {
	const byPath = new Map();
	const keyOf = ({ text, hidden }) => hidden ? `${text}\n${hidden}` : text;
	for (const [index, line] of lines.entries()) {
		const texts = require_group_by.memoize(byPath, line.path, () => new Map());
		texts.set(keyOf(line), texts.has(keyOf(line)) ? -1 : index);
	}
	return (line) => byPath.get(line.path)?.get(keyOf(line)) ?? -1;
}
function anchors(base, head) {
	const [inBase, inHead] = [uniqueLines(base), uniqueLines(head)];
	const tails = [];
	for (const line of base) {
		const at = [inBase(line), inHead(line)];
		if (at.includes(-1)) continue;
		let [low, high] = [0, tails.length];
		while (low < high) {
			const middle = low + high >> 1;
			if (tails[middle].at[1] < at[1]) low = middle + 1;
			else high = middle;
		}
		tails[low] = {
			at,
			previous: tails[low - 1]
		};
	}
	const run = [];
	for (let link = tails.at(-1); link; link = link.previous) run.push(link.at);
	return run.reverse();
}
function anchoredEdits(base, head) {
	let [baseStart, headStart] = [0, 0];
	return [...anchors(base, head), [base.length, head.length]].flatMap(([baseEnd, headEnd]) => {
		const [before, after] = [base.slice(baseStart, baseEnd), head.slice(headStart, headEnd)];
		[baseStart, headStart] = [baseEnd + 1, headEnd + 1];
		return [...shortestEdits(before, after) ?? [...signed("-", before), ...signed("+", after)], ...signed(" ", head.slice(headEnd, headEnd + 1))];
	});
}
function hunkText(edits, baseBefore, headBefore) {
	const range = (before, otherSign) => {
		const { length } = edits.filter(({ sign }) => sign !== otherSign);
		return `${length > 0 ? before + 1 : before},${length}`;
	};
	const path = edits.find(({ sign }) => sign !== " ")?.line.path.replace(/[\r\n]/g, " ");
	const removed = new Set(edits.filter(({ sign, line }) => sign === "-" && line.hidden).map(({ line }) => line.text));
	const lines = edits.map(({ sign, line }) => {
		const note = sign === "+" && line.hidden && removed.has(line.text) ? " # the hidden value changed" : "";
		return `${sign}${line.text}${note}\n`;
	});
	return `@@ -${range(baseBefore, "+")} +${range(headBefore, "-")} @@${path ? ` ${path}` : ""}\n${lines.join("")}`;
}
function unifiedDiff(base, head) {
	const edits = shortestEdits(base, head) ?? anchoredEdits(base, head);
	const hunks = [];
	let [baseLines, headLines] = [0, 0];
	for (const [index, { sign }] of edits.entries()) {
		if (sign !== " ") {
			const last = hunks.at(-1);
			const lead = Math.min(CONTEXT, index);
			const end = index + 1 + CONTEXT;
			if (last && index - lead <= last.end) last.end = end;
			else hunks.push({
				start: index - lead,
				end,
				baseBefore: baseLines - lead,
				headBefore: headLines - lead
			});
		}
		if (sign !== "+") baseLines++;
		if (sign !== "-") headLines++;
	}
	return hunks.map((hunk) => hunkText(edits.slice(hunk.start, hunk.end), hunk.baseBefore, hunk.headBefore)).join("");
}
// src/diff/changes.ts
function changesBetween(input) {
	const pairs = differingPairs(input);
	const { chartVersions: versions } = input;
	const { mask: maskAny } = input;
	const quietBases = versions && versions.from !== versions.to ? basesAtNewVersion(pairs, versions) : void 0;
	return {
		changes: pairs.flatMap(({ ref, base, head }, index) => {
			const masked = new Map();
			const mask = (text) => require_group_by.memoize(masked, text, () => maskAny(text));
			const headLines = linesOf(head, mask);
			const diff = unifiedDiff(linesOf(base, mask), headLines);
			if (diff === "") return [];
			const change = {
				...ref,
				namespace: mask(ref.namespace),
				name: mask(ref.name),
				change: base ? head ? "changed" : "removed" : "added",
				diff
			};
			if (quietBases && !(0, node_util.isDeepStrictEqual)(quietBases[index], base)) change.quietDiff = unifiedDiff(linesOf(quietBases[index], mask), headLines);
			return [change];
		}),
		images: require_images.imageChanges(pairs).map(({ from, to }) => ({
			from: from && maskAny(from),
			to: to && maskAny(to)
		}))
	};
}
Object.defineProperty(exports, "changesBetween", {
	enumerable: true,
	get: function() {
		return changesBetween;
	}
});
