"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
var require_lazy_diff = new Proxy({}, { get: (_, key) => (require_lazy_diff = require("./lazy-diff.js"))[key] });
const require_format = require("./format.js");
const require_pipeline = require("./pipeline.js");
const require_deletions = require("./deletions.js");
const require_changes = require("./changes.js");
const require_group_by = require("./group-by.js");
const require_discover = require("./discover.js");
const require_js_yaml = require("./js-yaml.js");
var require_lazy_yaml = new Proxy({}, { get: (_, key) => (require_lazy_yaml = require("./lazy-yaml.js"))[key] });
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/fix/repair-spans.ts
var import_dist = new Proxy({}, { get: (_, key) => (import_dist = require_lazy_yaml.require_dist())[key] });
function spanOf({ range }) {
	return [range?.[0] ?? 0, range?.[1] ?? 0];
}
function splice(text, [start, end], replacement) {
	return `${text.slice(0, start)}${replacement}${text.slice(end)}`;
}
const columnOf = (text, offset) => offset - (text.slice(0, offset).lastIndexOf("\n") + 1);
function lineEndOf(text, offset) {
	const rest = text.slice(offset).search(/\r?\n/);
	return rest < 0 ? text.length : offset + rest;
}
function removeLines(text, [start, end], comment = "") {
	const lineStart = start - columnOf(text, start);
	if (text.slice(lineStart, start).trim() !== "") return void 0;
	const lineEnd = lineEndOf(text, end);
	if (comment !== "") return splice(text, [start, lineEnd], comment);
	const next = text.indexOf("\n", lineEnd);
	if (next >= 0) return splice(text, [lineStart, next + 1], "");
	return text.slice(0, lineStart).replace(/\r?\n$/, "");
}
function removeFlowItem(text, items, index) {
	const [previous, item, next] = [
		items[index - 1],
		items[index],
		items[index + 1]
	];
	if (!item) return void 0;
	const gap = next ? [item[1], next[0]] : [previous?.[1] ?? item[0], item[0]];
	if (text.slice(...gap).includes("#")) return void 0;
	return splice(text, [Math.min(gap[0], item[0]), Math.max(gap[1], item[1])], "");
}
// src/fix/repair-comments.ts
const lineOf = (text, offset) => text.slice(0, offset).split("\n").length - 1;
function leavesOf(node, path = []) {
	if (!(0, import_dist.isCollection)(node) || node.items.length === 0) return (0, import_dist.isNode)(node) ? [{
		path,
		start: spanOf(node)[0]
	}] : [];
	return node.items.flatMap((item, index) => {
		if ((0, import_dist.isNode)(item)) return leavesOf(item, [...path, index]);
		const { key, value } = item;
		return leavesOf(value, [...path, String(key)]);
	});
}
function pathIn(node, [part, ...rest], value) {
	if (part === void 0) return (0, node_util.isDeepStrictEqual)(node, value) ? [] : void 0;
	const paths = (Array.isArray(node) ? [...node.keys()].filter((index) => part[0] === "-" || `${index}` === part) : [part]).flatMap((key) => {
		const below = pathIn(require_group_by.valueAt(node, key), rest, value);
		return below ? [[key, ...below]] : [];
	});
	return paths.length === 1 ? paths[0] : void 0;
}
function linesOf(patch, operation) {
	const [start, end] = spanOf(operation);
	return [[...patch.slice(0, start).matchAll(/(?:^ *#.*\n)*^ *-(?=\s)/gm)].at(-1)?.index ?? start, lineEndOf(patch, patch.slice(0, end).trimEnd().length)];
}
function commentsIn(patch, root, [start, end]) {
	const scalars = [];
	(0, import_dist.visit)(root, { Scalar(_, scalar) {
		const [from, to] = spanOf(scalar);
		scalars.push([scalar.type?.startsWith("BLOCK") ? lineEndOf(patch, from) : from, to]);
	} });
	const offsets = [...patch.matchAll(/#/g)].map(({ index }) => index).filter((at) => start <= at && at < end && !scalars.some(([from, to]) => from <= at && at < to));
	return offsets.filter((at, index) => lineEndOf(patch, offsets[index - 1] ?? -1) < at || index === 0);
}
function withComments(patch, repair) {
	const operations = (0, import_dist.parseDocument)(patch).contents;
	if (operations.flow) return commentsIn(patch, operations, [0, patch.length]).length > 0 ? void 0 : repair.patch;
	const [merge, data] = [(0, import_dist.parseDocument)(repair.patch), require_group_by.parseYaml(repair.patch, "helm")];
	const lines = repair.patch.split("\n").map((text) => ({
		above: [],
		text
	}));
	for (const index of repair.moved) {
		const [operation, written] = [operations.items[index], repair.operations[index]];
		const root = pathIn(data, require_deletions.pointerParts(require_group_by.textAt(written, "path") ?? ""), require_group_by.valueAt(written, "value"));
		const leaves = leavesOf(operation.get("value", true));
		for (const at of commentsIn(patch, operation, linesOf(patch, operation))) {
			const beside = leaves.findLast(({ start }) => lineOf(patch, start) === lineOf(patch, at));
			const below = leaves.find(({ start }) => start > at);
			const leaf = beside ?? below ?? leaves[0];
			const node = root && leaf && merge.getIn([...root, ...leaf.path], true);
			const line = (0, import_dist.isNode)(node) && lines[lineOf(repair.patch, spanOf(node)[0])];
			if (!line) return void 0;
			const comment = patch.slice(at, lineEndOf(patch, at));
			if (beside) line.text += ` ${comment}`;
			else line.above[below ? "push" : "unshift"](`${/^ */.exec(line.text)?.[0]}${comment}`);
		}
	}
	const text = lines.flatMap((line) => [...line.above, line.text]).join("\n");
	return (0, node_util.isDeepStrictEqual)(require_group_by.parseYaml(text, "helm"), data) ? text : void 0;
}
// src/fix/repair-text.ts
function applyRepair(fileText, at, repair) {
	const document = (0, import_dist.parseAllDocuments)(fileText)[at.document];
	const list = document?.getIn(at.path.slice(0, -1), true);
	const entry = document?.getIn(at.path, true);
	if (!document || document.errors.length > 0 || !(0, import_dist.isSeq)(list) || !(0, import_dist.isMap)(entry)) return void 0;
	const repaired = require_js_yaml.catching(require_group_by.YamlError, () => {
		const edit = repair.kind === "target" ? retarget(fileText, entry, repair) : split(fileText, list, entry, repair);
		return edit && changesOnly(fileText, edit, at) ? edit.text : void 0;
	});
	return repaired instanceof require_group_by.YamlError ? void 0 : repaired;
}
function changesOnly(before, { text, entries }, at) {
	const expected = require_group_by.parseYamlDocuments(before, "lenient");
	const list = require_group_by.listAt(expected[at.document], ...at.path.slice(0, -1));
	const index = Number(at.path.at(-1));
	list.splice(index, 1, ...entries(require_group_by.fieldsAt(list[index])));
	return (0, import_dist.parseAllDocuments)(text).every((document) => document.errors.length === 0) && (0, node_util.isDeepStrictEqual)(require_group_by.parseYamlDocuments(text, "lenient"), expected);
}
const MARKED_LINE = /#.*(renovate:|\$imagepolicy)/;
function retarget(text, entry, { selector, from, to }) {
	const target = entry.get("target", true);
	if (!(0, import_dist.isMap)(target)) return void 0;
	const index = target.items.findIndex(({ key }) => (0, import_dist.isScalar)(key) && key.value === selector);
	const { key, value } = target.items[index] ?? {};
	if (!(0, import_dist.isScalar)(key) || !(0, import_dist.isScalar)(value) || value.value !== from) return void 0;
	const entries = (old) => {
		const others = require_group_by.omit(require_group_by.fieldsAt(old, "target"), selector);
		return [{
			...old,
			target: to === void 0 ? others : {
				...others,
				[selector]: to
			}
		}];
	};
	const end = spanOf(value)[1];
	const lastTwoLines = text.slice(0, lineEndOf(text, end)).split("\n").slice(-2).join("\n");
	let edited;
	if (to !== void 0) {
		const mark = {
			QUOTE_DOUBLE: "\"",
			QUOTE_SINGLE: "'"
		}[value.type] ?? "";
		edited = splice(text, spanOf(value), `${mark}${to}${mark}`);
	} else if (MARKED_LINE.test(lastTwoLines)) return;
	else if (target.flow) edited = removeFlowItem(text, target.items.map(({ key, value }) => [spanOf(key)[0], spanOf(value ?? key)[1]]), index);
	else edited = removeLines(text, [spanOf(key)[0], end], text.slice(end, lineEndOf(text, end)).trim());
	return edited === void 0 ? void 0 : {
		text: edited,
		entries
	};
}
function withoutOperation(patch, index) {
	const operations = (0, import_dist.parseDocument)(patch).contents;
	if (operations.flow) return removeFlowItem(patch, operations.items.map(spanOf), index);
	return removeLines(patch, linesOf(patch, operations.items[index]));
}
function rewriteScalar(text, scalar, value) {
	if (scalar.type === "BLOCK_FOLDED") return void 0;
	if (scalar.type !== "BLOCK_LITERAL") return {
		source: scalar.type === "QUOTE_SINGLE" && !value.includes("\n") ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value),
		value
	};
	const old = String(scalar.value);
	const source = text.slice(...spanOf(scalar)).trimEnd();
	const [header = "", ...lines] = source.split(/\r?\n/);
	const first = old.split("\n").findIndex((line) => line.trim() !== "");
	const indent = " ".repeat((lines[first]?.search(/\S/) ?? 0) - (old.split("\n")[first]?.search(/\S/) ?? 0));
	const body = value.trimEnd().split("\n");
	const indented = body.map((line) => line === "" ? "" : `${indent}${line}`);
	const ending = /(?<!\n)\n*$/.exec(old)?.[0] ?? "";
	const newline = source.includes("\r\n") ? "\r\n" : "\n";
	return {
		source: [header, ...indented].join(newline),
		value: `${body.join("\n")}${ending}`
	};
}
function split(text, list, entry, repair) {
	const scalar = entry.get("patch", true);
	if (!(0, import_dist.isScalar)(scalar) || typeof scalar.value !== "string") return void 0;
	if (!(0, node_util.isDeepStrictEqual)(require_group_by.parseYaml(scalar.value, "helm"), repair.operations)) return void 0;
	let remaining = scalar.value;
	for (const index of repair.moved.toReversed()) remaining &&= withoutOperation(remaining, index);
	const commented = withComments(scalar.value, repair);
	if (remaining === void 0 || commented === void 0) return void 0;
	const operations = repair.operations.filter((_, index) => !repair.moved.includes(index));
	const strays = operations.length === 0 ? remaining.match(/#.*/g) ?? [] : [];
	const merge = rewriteScalar(text, scalar, `${[commented.trimEnd(), ...strays].join("\n")}\n`);
	const kept = rewriteScalar(text, scalar, remaining);
	if (!merge || !kept) return void 0;
	const trimmed = ([start, end]) => [start, text.slice(0, end).trimEnd().length];
	const [patchStart, patchEnd] = trimmed(spanOf(scalar));
	if (operations.length === 0) return {
		text: splice(text, [patchStart, patchEnd], merge.source),
		entries: (old) => [{
			...old,
			patch: merge.value
		}]
	};
	if (!(0, node_util.isDeepStrictEqual)(require_group_by.parseYaml(kept.value, "helm"), operations)) return void 0;
	const [start, end] = trimmed(spanOf(entry));
	const halves = repair.position === "before" ? [merge, kept] : [kept, merge];
	const sources = halves.map(({ source }) => `${text.slice(start, patchStart)}${source}${text.slice(patchEnd, end)}`);
	const newline = text.includes("\r\n") ? "\r\n" : "\n";
	const dash = `${" ".repeat(columnOf(text, spanOf(list)[0]))}-`;
	const separator = list.flow ? ", " : `${newline}${dash.padEnd(columnOf(text, start))}`;
	return {
		text: splice(text, [start, end], sources.join(separator)),
		entries: (old) => halves.map(({ value }) => ({
			...old,
			patch: value
		}))
	};
}
function pathsTo(node) {
	if (!node.parent) return [[]];
	const paths = pathsTo(node.parent);
	if (!paths || node.root === node) return paths && [...paths, []];
	const [key] = [...node.parent.children].find(([, child]) => child === node) ?? [];
	return key === void 0 ? void 0 : paths.with(-1, [...paths.at(-1) ?? [], key]);
}
function repairIn(text, document, paths, repair) {
	const [path = [], ...inner] = paths;
	if (inner.length === 0) return applyRepair(text, {
		document,
		path
	}, repair);
	const block = (0, import_dist.parseAllDocuments)(text)[document]?.getIn(path, true);
	if (!(0, import_dist.isScalar)(block) || block.type !== import_dist.Scalar.BLOCK_LITERAL || !block.range) return void 0;
	const [start, end] = [text.indexOf("\n", block.range[0]) + 1, block.range[1]];
	const repaired = repairIn(text.slice(start, end), 0, inner, repair);
	return repaired && splice(text, [start, end], repaired);
}
function repairAt(text, node, repair) {
	const offset = text.split("\n", node.line - 1).join("\n").length + 1;
	const document = (0, import_dist.parseAllDocuments)(text).findLastIndex(({ range }) => range[0] <= offset);
	const paths = pathsTo(node);
	return paths && repairIn(text, Math.max(0, document), paths, repair);
}
// src/fix/repair.ts
async function repair(context, change, first, options) {
	const write = options.fix ?? false;
	const configs = await configsFor(change);
	const atOnce = require_format.pLimit(16);
	let applied = [];
	for (let result = first, current = change;; result = await require_pipeline.runPipeline(context, current, options)) {
		const proofs = new Map();
		const offers = new Map();
		const prove = (edit) => require_group_by.memoize(proofs, `${edit.file}\n${edit.after}`, () => atOnce(holdsForAll, context, configs, current, edit));
		const candidates = candidatesIn(result);
		if (!write) await Promise.all(candidates.flatMap(({ file, node, repair }) => editOf(current, file, node, repair) ?? []).map(prove));
		for (const sharing of require_group_by.groupBy(candidates, sameEdit).values()) {
			const [{ file, node, repair }] = sharing;
			const edit = editOf(current, file, node, repair);
			if (!edit || !await prove(edit)) continue;
			const offer = {
				description: repair.description,
				file,
				diff: diffOf(edit),
				applied: write
			};
			for (const { located } of sharing) offers.set(located, {
				...located,
				repair: offer
			});
			if (!write) continue;
			writeEdit((await context.repository()).root, edit);
			current = {
				...current,
				head: withEdit(current, edit),
				files: [...current.files, file]
			};
			const line = require_pipeline.changedLines(edit.before, edit.after)[0]?.line ?? node.line;
			applied = [...applied.map((each) => movedBy(edit, line, each)), ...sharing.map(({ located }) => asRepaired({
				...located,
				file,
				line,
				repair: offer
			}))];
		}
		if (!write || offers.size === 0) return {
			...result,
			diagnostics: [...result.diagnostics.map((each) => offers.get(each) ?? each), ...applied]
		};
	}
}
function asRepaired({ diagnostic, excerpt: _excerpt, ...place }) {
	const message = `Fixed ${place.target ? `a patch of ${require_group_by.describeId(place.target)}` : "a patch"}. The finding was: ${require_group_by.firstSentence(diagnostic.message)}`;
	const fix = "Review the edit, and commit it.";
	return {
		...place,
		diagnostic: {
			...diagnostic,
			severity: "notice",
			message,
			fix,
			merge: void 0
		}
	};
}
function movedBy({ file, before, after }, from, located) {
	const { line = 0 } = located;
	if (located.file !== file || line <= from) return located;
	return {
		...located,
		line: line + after.split("\n").length - before.split("\n").length
	};
}
const withEdit = ({ head }, { file, after }) => require_format.editedTree(head, new Map([[file, Buffer.from(after)]]));
async function configsFor({ head, config }) {
	if (config.flags.clusters.length === 0) return [config];
	const flags = {
		...config.flags,
		clusters: []
	};
	return [config, {
		...config,
		flags,
		clusters: (await require_format.configAt(head, {
			...config,
			flags
		}))?.clusters ?? []
	}];
}
const sameEdit = ({ file, node, repair }) => JSON.stringify([
	file,
	node.line,
	node.path,
	repair
]);
function candidatesIn({ diagnostics }) {
	return diagnostics.flatMap((located) => {
		const resource = located.diagnostic.target?.head?.target.resource;
		if (!located.diagnostic.repair || !resource) return [];
		const { entry, ...repair } = located.diagnostic.repair;
		const { file, node } = require_discover.findField(resource, entry) ?? {};
		return file && node ? [{
			located,
			file,
			node,
			repair
		}] : [];
	}).sort((a, b) => b.node.line - a.node.line);
}
function editOf({ head }, file, node, repair) {
	const content = head.files.read(file);
	const before = content.toString();
	const after = (0, node_buffer.isUtf8)(content) ? repairAt(before, node, repair) : void 0;
	return after === void 0 ? void 0 : {
		file,
		before,
		after,
		repair
	};
}
async function holdsForAll(context, configs, change, edit) {
	const trial = {
		home: change.home,
		base: change.head,
		head: withEdit(change, edit),
		files: [edit.file]
	};
	let reached = 0;
	for (const config of configs) {
		const { clusters } = await require_pipeline.runPipeline(context, {
			...trial,
			config
		}, { editedOnly: true });
		for (const { targets, diagnostics } of clusters) {
			for (const target of targets) if (!await holdsFor(target, diagnostics, edit.repair)) return false;
			reached += targets.length;
		}
	}
	return reached > 0;
}
async function holdsFor(target, found, repair) {
	const { base, head } = target;
	const errors = found.filter((each) => each.target?.head?.target === head.target && each.severity === "error" && !each.preexisting);
	const isAtPatch = ({ at }) => at.kind === "field" && require_deletions.patchPathsOf(head.target).some((path) => require_group_by.startsWith(at.path, path));
	if (errors.some((error) => base?.rendered || !isAtPatch(error))) return false;
	if (head.target.kind === "Kustomization") return head.rendered;
	if (!base) return false;
	const { failures, patches } = await base.rerender({
		role: "head",
		probe: true
	});
	if ([...failures.flatMap((each) => each.kind === "patch" ? each.failure : []), ...patches].some((outcome) => (0, node_util.isDeepStrictEqual)(outcome.repair, repair))) return true;
	if (!base.rendered || !head.rendered) return false;
	const again = await require_deletions.renderAgain(head);
	const renders = {
		base: comparable(base),
		head: comparable(head),
		again: again && comparable(again)
	};
	return require_changes.changesBetween({
		...renders,
		mask: (text) => text
	}).changes.length === 0;
}
function comparable({ resources }) {
	const targets = new Set(require_deletions.renderable(resources));
	return resources.filter((resource) => !targets.has(resource)).map(({ object }) => object);
}
function diffOf({ file, before, after }) {
	if (require_deletions.mayHoldSecretValues(before)) return "The edit is not shown, since the file may hold a Secret's values.";
	const [old, next] = [before.replaceAll("\r", ""), after.replaceAll("\r", "")];
	const { hunks } = require_lazy_diff.structuredPatch(file, file, old, next, "", "", { context: 1 });
	return hunks.flatMap((hunk) => [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines]).join("\n");
}
function writeEdit(root, { file, before, after }) {
	const target = node_path.default.join(root, file);
	const overwrite = (text) => {
		(0, node_fs.writeFileSync)(target, text, { flag: "r+" });
		(0, node_fs.truncateSync)(target, Buffer.byteLength(text));
	};
	try {
		const onDisk = (0, node_fs.readFileSync)(target, "utf8");
		const converted = onDisk !== before;
		if (converted && onDisk.replaceAll("\r\n", "\n") !== before) throw new Error("it changed while the check ran");
		try {
			overwrite(converted ? after.replaceAll("\n", "\r\n") : after);
		} catch (error) {
			overwrite(onDisk);
			throw error;
		}
	} catch (error) {
		throw new require_js_yaml.UsageError(`Cannot write the repair to ${file}: ${require_js_yaml.messageOf(error)}`);
	}
}
exports.repair = repair;
