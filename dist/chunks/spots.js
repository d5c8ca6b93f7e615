"use strict";
const require_dist$1 = require("./dist3.js");
const require_session = require("./session.js");
// src/repo/spots.ts
var import_dist = require_dist$1.require_dist();
const holdsYaml = (path) => ["patch", "resourcesTemplate"].includes(String(path.at(-1))) || [
	"data",
	"stringData",
	"patchesStrategicMerge"
].includes(String(path.at(-2)));
const MAX_REINDENTED_LINES = 50;
function parse(text, firstLine, exact) {
	let source = text.replace(/\r(?!\n)/g, "\n").replace(/^[ \t]*<<[^:\n].*>>[ \t\r]*$/gm, "");
	for (let tries = 0;; tries++) {
		const counter = new import_dist.LineCounter();
		const documents = (0, import_dist.parseAllDocuments)(source, {
			lineCounter: counter,
			uniqueKeys: false
		});
		const shallow = tries < MAX_REINDENTED_LINES ? underIndented(source, documents) : void 0;
		const lineAt = (offset) => firstLine + (exact ? counter.linePos(offset).line - 1 : 0);
		if (shallow === void 0) return documents.map((document) => ({
			document,
			lineAt,
			exact
		}));
		source = `${source.slice(0, shallow)}${" ".repeat(64)}${source.slice(shallow)}`;
	}
}
function underIndented(source, documents) {
	const [error] = documents.flatMap(({ errors }) => errors);
	if (!error || !/sufficiently indented|Missing closing .quote/.test(error.message)) return void 0;
	const skipped = source.slice(error.pos[0]).search(/\S/);
	return skipped < 0 ? void 0 : source.lastIndexOf("\n", error.pos[0] + skipped) + 1;
}
function build(text, firstLine) {
	let budget = require_session.LIMITS.aliasNodes / 10;
	const visit = (given, source, at, parent, isRoot = false) => {
		const spot = {
			...at,
			value: null,
			parent,
			children: new Map()
		};
		spot.root = isRoot || !parent ? spot : parent.root;
		const node = (0, import_dist.isAlias)(given) ? given.resolve(source.document) : given;
		if (at.path.length > require_session.LIMITS.nesting || at.written === void 0 && budget-- < 0) return spot;
		const lineOf = (inner) => (0, import_dist.isNode)(inner) && inner.range ? source.lineAt(inner.range[0]) : at.line;
		const child = (key, value, line) => visit(value, source, {
			path: [...at.path, key],
			line,
			written: node === given && at.written ? [...at.written, key] : void 0
		}, spot);
		if ((0, import_dist.isSeq)(node)) {
			for (const [index, item] of node.items.entries()) spot.children.set(index, child(index, item, lineOf(item)));
			spot.value = [...spot.children.values()].map(({ value }) => value);
		} else if ((0, import_dist.isMap)(node)) {
			for (const { key, value } of node.items) {
				const name = (0, import_dist.isScalar)(key) ? String(key.source ?? key.value) : "";
				if (name !== "<<") spot.children.set(name, child(name, value, lineOf(key)));
				else for (const base of (0, import_dist.isSeq)(value) ? value.items : [value]) inherit(spot, visit(base, source, {
					...at,
					written: void 0
				}, parent));
			}
			spot.value = Object.fromEntries([...spot.children].map(([key, { value }]) => [key, value]));
			const [pointer, added] = [require_session.textAt(spot.value, "path"), spot.children.get("value")];
			if (pointer && added && require_session.textAt(spot.value, "op")) repath(added, pathOfPointer(pointer));
		} else if ((0, import_dist.isScalar)(node)) {
			spot.value = node.value;
			if (!isRoot && typeof node.value === "string" && holdsYaml(at.path) && /[:[\n]/.test(node.value)) embed(spot, node, source);
		}
		return spot;
	};
	const embed = (spot, node, source) => {
		const exact = source.exact && node.type === import_dist.Scalar.BLOCK_LITERAL;
		const documents = parse(String(node.value), exact ? source.lineAt(node.range?.[0] ?? 0) + 1 : spot.line, exact).filter(({ document }) => document.contents);
		for (const [index, inner] of documents.entries()) {
			const root = visit(inner.document.contents, inner, {
				path: spot.path,
				line: spot.line,
				written: void 0
			}, spot, true);
			for (const [key, child] of root.children) spot.children.set(index === 0 ? key : `${index}:${key}`, child);
		}
	};
	const [source] = parse(text, firstLine, true);
	const contents = source?.document.contents;
	return source && contents ? visit(contents, source, {
		path: [],
		line: source.lineAt(contents.range?.[0] ?? 0),
		written: []
	}, void 0) : void 0;
}
function inherit(spot, base) {
	for (const [key, child] of base.children) if (!spot.children.has(key)) spot.children.set(key, child);
}
function repath(spot, path) {
	spot.path = path;
	for (const [key, child] of spot.children) repath(child, [...path, key]);
}
function pathOfPointer(pointer) {
	return pointer.split("/").slice(1).map((part) => /^(-|-?\d+)$/.test(part) ? Number(part) || 0 : part.replaceAll("~1", "/").replaceAll("~0", "~"));
}
const fileDocuments = require_session.perContent((content) => require_session.splitDocuments(require_session.textOf(content)).map(({ text, line }) => ({
	text,
	line,
	root: require_session.once(() => build(text, line))
})));
function* spotsUnder(spot) {
	yield spot;
	for (const child of spot.children.values()) yield* spotsUnder(child);
}
function descend(spot, path) {
	const child = path.length > 0 ? spot.children.get(path[0]) : void 0;
	return child ? descend(child, path.slice(1)) : spot;
}
Object.defineProperty(exports, "descend", {
	enumerable: true,
	get: function() {
		return descend;
	}
});
Object.defineProperty(exports, "fileDocuments", {
	enumerable: true,
	get: function() {
		return fileDocuments;
	}
});
Object.defineProperty(exports, "spotsUnder", {
	enumerable: true,
	get: function() {
		return spotsUnder;
	}
});
