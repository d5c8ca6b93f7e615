"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
const require_libesm = require("./libesm.js");
const require_config_at = require("./config-at.js");
const require_report_of = require("./report-of.js");
const require_discover = require("./discover.js");
const require_changes = require("./changes.js");
const require_advice = require("./advice.js");
const require_field = require("./field.js");
const require_format = require("./format.js");
const require_dist$1 = require("./dist3.js");
node_path = require_format.__toESM(node_path, 1);
// src/fix/repair-spans.ts
var import_dist = require_dist$1.require_dist();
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
// src/fix/repair-text.ts
function applyRepair(fileText, at, repair) {
	const document = (0, import_dist.parseAllDocuments)(fileText)[at.document];
	const list = document?.getIn(at.path.slice(0, -1), true);
	const entry = document?.getIn(at.path, true);
	if (!document || document.errors.length > 0 || !(0, import_dist.isSeq)(list) || !(0, import_dist.isMap)(entry)) return void 0;
	try {
		const edit = repair.kind === "target" ? retarget(fileText, entry, repair) : split(fileText, list, entry, repair);
		return edit && changesOnly(fileText, edit, at) ? edit.text : void 0;
	} catch (error) {
		if (error instanceof require_format.YamlError) return void 0;
		throw error;
	}
}
function changesOnly(before, { text, entries }, at) {
	const expected = require_format.parseYamlDocuments(before, "lenient");
	const list = require_format.listAt(expected[at.document], ...at.path.slice(0, -1));
	const index = Number(at.path.at(-1));
	list.splice(index, 1, ...entries(require_format.fieldsAt(list[index])));
	return (0, import_dist.parseAllDocuments)(text).every((document) => document.errors.length === 0) && (0, node_util.isDeepStrictEqual)(require_format.parseYamlDocuments(text, "lenient"), expected);
}
function retarget(text, entry, { selector, from, to }) {
	const target = entry.get("target", true);
	if (!(0, import_dist.isMap)(target)) return void 0;
	const index = target.items.findIndex(({ key }) => (0, import_dist.isScalar)(key) && key.value === selector);
	const { key, value } = target.items[index] ?? {};
	if (!(0, import_dist.isScalar)(key) || !(0, import_dist.isScalar)(value) || value.value !== from) return void 0;
	const entries = (old) => {
		const { [selector]: _, ...others } = require_format.fieldsAt(old, "target");
		return [{
			...old,
			target: to === void 0 ? others : {
				...others,
				[selector]: to
			}
		}];
	};
	let edited;
	if (to !== void 0) {
		const mark = {
			QUOTE_DOUBLE: "\"",
			QUOTE_SINGLE: "'"
		}[value.type] ?? "";
		edited = splice(text, spanOf(value), `${mark}${to}${mark}`);
	} else if (target.flow) edited = removeFlowItem(text, target.items.map((pair) => [spanOf(pair.key)[0], spanOf(pair.value ?? pair.key)[1]]), index);
	else {
		const end = spanOf(value)[1];
		edited = removeLines(text, [spanOf(key)[0], end], text.slice(end, lineEndOf(text, end)).trim());
	}
	return edited === void 0 ? void 0 : {
		text: edited,
		entries
	};
}
function commentsIn(patch, operation, [start, end]) {
	const scalars = [];
	(0, import_dist.visit)(operation, { Scalar: (_, scalar) => void scalars.push(spanOf(scalar)) });
	const comments = [];
	for (let at = patch.indexOf("#", start); at >= 0 && at < end; at = patch.indexOf("#", at + 1)) {
		if (scalars.some(([from, to]) => from <= at && at < to)) continue;
		comments.push(patch.slice(at, lineEndOf(patch, at)));
		at = lineEndOf(patch, at);
	}
	return comments;
}
function withoutOperation(patch, index) {
	const operations = (0, import_dist.parseDocument)(patch).contents;
	const operation = (0, import_dist.isSeq)(operations) ? operations.items[index] : void 0;
	if (!(0, import_dist.isSeq)(operations) || !(0, import_dist.isNode)(operation)) return void 0;
	if (operations.flow) {
		const shorter = removeFlowItem(patch, operations.items.map(spanOf), index);
		return shorter === void 0 ? void 0 : {
			patch: shorter,
			comments: []
		};
	}
	const [start, end] = spanOf(operation);
	const span = [patch.lastIndexOf("-", start - 1), lineEndOf(patch, patch.slice(0, end).trimEnd().length)];
	const shorter = removeLines(patch, span);
	return shorter === void 0 ? void 0 : {
		patch: shorter,
		comments: commentsIn(patch, operation, span)
	};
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
	return {
		source: [header, ...indented].join(source.includes("\r\n") ? "\r\n" : "\n"),
		value: `${body.join("\n")}${ending}`
	};
}
function split(text, list, entry, repair) {
	const scalar = entry.get("patch", true);
	if (!(0, import_dist.isScalar)(scalar) || typeof scalar.value !== "string") return void 0;
	if (!(0, node_util.isDeepStrictEqual)(require_format.parseYaml(scalar.value, "helm"), repair.operations)) return void 0;
	let [remaining, comments] = [scalar.value, []];
	for (const index of repair.moved.toReversed()) {
		const removed = withoutOperation(remaining, index);
		if (!removed) return void 0;
		[remaining, comments] = [removed.patch, [...removed.comments, ...comments]];
	}
	const operations = repair.operations.filter((_, index) => !repair.moved.includes(index));
	if (operations.length === 0) comments = [...remaining.match(/#.*/g) ?? [], ...comments];
	const merge = rewriteScalar(text, scalar, [...comments, repair.patch].join("\n"));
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
	if (!(0, node_util.isDeepStrictEqual)(require_format.parseYaml(kept.value, "helm"), operations)) return void 0;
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
// src/fix/repair-at.ts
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
	return repaired && `${text.slice(0, start)}${repaired}${text.slice(end)}`;
}
function repairAt(text, node, repair) {
	const offset = text.split("\n", node.line - 1).join("\n").length + 1;
	const document = (0, import_dist.parseAllDocuments)(text).findLastIndex(({ range }) => range[0] <= offset);
	const paths = pathsTo(node);
	return paths && repairIn(text, Math.max(0, document), paths, repair);
}
// src/fix/repair.ts
const MOST_REPAIRS = 20;
async function repair(run, change, first, write) {
	const provers = await proversFor(run, change);
	const applied = [];
	for (let inspection = first, current = change;;) {
		const writes = write && applied.length < MOST_REPAIRS;
		const offers = await provedEdits(provers, current, inspection, writes);
		const offered = (draft, done) => {
			const edit = offers.get(draft);
			const description = draft.problem.repair?.description ?? "";
			return edit ? {
				...draft,
				repair: {
					description,
					file: edit.file,
					diff: diffOf(edit),
					applied: done
				}
			} : draft;
		};
		const [next] = offers;
		if (!writes || !next) return {
			inspection,
			drafts: [...inspection.drafts.map((draft) => offered(draft, false)), ...applied]
		};
		const [draft, edit] = next;
		replaceFile((await run.session.repository()).root, edit);
		applied.push({
			...offered(draft, true),
			problem: {
				...draft.problem,
				severity: "notice",
				fix: "Review the repair, which is written."
			}
		});
		current = {
			...current,
			head: withEdit(current, edit),
			files: [...current.files, edit.file]
		};
		inspection = await require_report_of.inspect(run, current);
	}
}
const withEdit = ({ head }, { file, after }) => require_format.editedTree(head, new Map([[file, Buffer.from(after)]]));
async function proversFor(run, { head, home }) {
	const { config } = run;
	if (config.flags.clusters.length === 0) return [run];
	const flags = {
		...config.flags,
		clusters: []
	};
	const everywhere = await require_config_at.configAt(head, config.file, flags) ?? {
		...config,
		flags,
		clusters: []
	};
	return [run, require_discover.createRun(run.session, everywhere, home)];
}
function editFor({ head }, { subject }, { problem }) {
	if (!problem.repair || !subject.head.entry) return void 0;
	const { entry, ...repair } = problem.repair;
	const place = require_field.findField(subject.head.entry, entry);
	const content = place && head.files.read(place.file);
	if (!place?.node || !content || !(0, node_buffer.isUtf8)(content)) return void 0;
	const before = content.toString();
	const after = repairAt(before, place.node, repair);
	return after === void 0 ? void 0 : {
		file: place.file,
		before,
		after,
		repair
	};
}
async function provedEdits(provers, change, { results }, firstOnly) {
	const proofs = new Map();
	const offers = new Map();
	for (const result of results) for (const draft of result.drafts) {
		const edit = editFor(change, result, draft);
		const key = `${edit?.file}\n${edit?.after}`;
		if (!edit || proofs.size === MOST_REPAIRS && !proofs.has(key)) continue;
		if (await require_format.memoize(proofs, key, () => holdsForAll(provers, change, edit))) offers.set(draft, edit);
		if (firstOnly && offers.size > 0) return offers;
	}
	return offers;
}
async function holdsForAll(provers, change, edit) {
	const trial = {
		...change,
		base: change.head,
		head: withEdit(change, edit),
		files: [edit.file]
	};
	let reached = 0;
	for (const run of provers) {
		const { results } = await require_report_of.inspect(run, trial);
		for (const result of results) if (!await holdsFor(run, result, edit.repair)) return false;
		reached += results.length;
	}
	return reached > 0;
}
async function holdsFor(run, { subject, judgement, drafts }, repair) {
	const [base, head] = [judgement.base?.snapshot, judgement.head.snapshot];
	if (drafts.filter(({ problem, preexisting }) => problem.severity === "error" && !preexisting).some(({ problem }) => base || !problem.rule.startsWith("patch-"))) return false;
	if (subject.head.kind === "Kustomization") return head !== void 0;
	if (!subject.base) return false;
	const probed = {
		...judgement.supposition,
		role: "head",
		upgrade: true,
		probe: true
	};
	const { failure, patches } = await require_report_of.evaluate(run, subject.base, probed);
	if ([failure, ...patches].some((outcome) => (0, node_util.isDeepStrictEqual)(outcome?.repair, repair))) return true;
	if (!base || !head) return false;
	const again = await require_report_of.renderAgain(run, subject, judgement);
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
function comparable({ manifests }) {
	return manifests.map(({ object }) => object).filter((object) => !require_advice.isOfKind(object, "HelmRelease") && !require_advice.isOfKind(object, "FluxInstance"));
}
function diffOf({ file, before, after }) {
	const { hunks } = require_libesm.structuredPatch(file, file, before.replaceAll("\r", ""), after.replaceAll("\r", ""), "", "", { context: 1 });
	return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...lines]).join("\n");
}
function replaceFile(root, { file, before, after }) {
	const target = node_path.default.join(root, file);
	const temporary = `${target}.${process.pid}.tmp`;
	try {
		if ((0, node_fs.readFileSync)(target, "utf8") !== before) throw new Error("it changed while the check ran");
		(0, node_fs.writeFileSync)(temporary, after, {
			mode: 384,
			flag: "wx"
		});
		(0, node_fs.chmodSync)(temporary, (0, node_fs.statSync)(target).mode);
		(0, node_fs.renameSync)(temporary, target);
	} catch (error) {
		(0, node_fs.rmSync)(temporary, { force: true });
		throw new require_format.UsageError(`Cannot write the repair to ${file}: ${require_format.messageOf(error)}`);
	}
}
exports.repair = repair;
