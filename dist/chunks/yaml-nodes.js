"use strict";
const require_dist$1 = require("./dist3.js");
const require_format = require("./format.js");
// src/repo/yaml-nodes.ts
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
	let budget = require_format.LIMITS.aliasNodes / 10;
	const visit = (given, source, at, parent, isRoot = false) => {
		const node = {
			...at,
			value: null,
			parent,
			children: new Map()
		};
		node.root = isRoot || !parent ? node : parent.root;
		const parsed = (0, import_dist.isAlias)(given) ? given.resolve(source.document) : given;
		if (at.path.length > require_format.LIMITS.nesting || at.written === void 0 && budget-- < 0) return node;
		const lineOf = (inner) => (0, import_dist.isNode)(inner) && inner.range ? source.lineAt(inner.range[0]) : at.line;
		const child = (key, value, line) => visit(value, source, {
			path: [...at.path, key],
			line,
			written: parsed === given && at.written ? [...at.written, key] : void 0
		}, node);
		if ((0, import_dist.isSeq)(parsed)) {
			for (const [index, item] of parsed.items.entries()) node.children.set(index, child(index, item, lineOf(item)));
			node.value = [...node.children.values()].map(({ value }) => value);
		} else if ((0, import_dist.isMap)(parsed)) {
			for (const { key, value } of parsed.items) {
				const name = (0, import_dist.isScalar)(key) ? String(key.source ?? key.value) : "";
				if (name !== "<<") node.children.set(name, child(name, value, lineOf(key)));
				else for (const base of (0, import_dist.isSeq)(value) ? value.items : [value]) inherit(node, visit(base, source, {
					...at,
					written: void 0
				}, parent));
			}
			node.value = Object.fromEntries([...node.children].map(([key, { value }]) => [key, value]));
			const [pointer, added] = [require_format.textAt(node.value, "path"), node.children.get("value")];
			if (pointer && added && require_format.textAt(node.value, "op")) repath(added, pathOfPointer(pointer));
		} else if ((0, import_dist.isScalar)(parsed)) {
			node.value = parsed.value;
			if (!isRoot && typeof parsed.value === "string" && holdsYaml(at.path) && /[:[\n]/.test(parsed.value)) embed(node, parsed, source);
		}
		return node;
	};
	const embed = (node, parsed, source) => {
		const exact = source.exact && parsed.type === import_dist.Scalar.BLOCK_LITERAL;
		const documents = parse(String(parsed.value), exact ? source.lineAt(parsed.range?.[0] ?? 0) + 1 : node.line, exact).filter(({ document }) => document.contents);
		for (const [index, inner] of documents.entries()) {
			const root = visit(inner.document.contents, inner, {
				path: node.path,
				line: node.line,
				written: void 0
			}, node, true);
			for (const [key, child] of root.children) node.children.set(index === 0 ? key : `${index}:${key}`, child);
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
function inherit(node, base) {
	for (const [key, child] of base.children) if (!node.children.has(key)) node.children.set(key, child);
}
function repath(node, path) {
	node.path = path;
	for (const [key, child] of node.children) repath(child, [...path, key]);
}
function pathOfPointer(pointer) {
	return pointer.split("/").slice(1).map((part) => /^(-|-?\d+)$/.test(part) ? Number(part) || 0 : part.replaceAll("~1", "/").replaceAll("~0", "~"));
}
const fileDocuments = require_format.perContent((content) => require_format.splitDocuments(require_format.textOf(content)).map(({ text, line }) => ({
	text,
	line,
	root: require_format.once(() => build(text, line))
})));
function* nodesUnder(node) {
	yield node;
	for (const child of node.children.values()) yield* nodesUnder(child);
}
function descend(node, path) {
	const child = path.length > 0 ? node.children.get(path[0]) : void 0;
	return child ? descend(child, path.slice(1)) : node;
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
Object.defineProperty(exports, "nodesUnder", {
	enumerable: true,
	get: function() {
		return nodesUnder;
	}
});
