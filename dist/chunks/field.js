"use strict";
const require_discover = require("./discover.js");
const require_format = require("./format.js");
const require_yaml_nodes = require("./yaml-nodes.js");
// src/locate/writers.ts
function nameFit(written, name) {
	if (written === void 0 || written === name) return written === void 0 ? 0 : 3;
	if (require_format.holdsExpression(written)) return require_format.couldBecome(written, name) ? 2 : 0;
	return name.includes(written) ? 1 + written.length / name.length / 2 : 0;
}
function inputsOf({ plan, artifact }) {
	return [...plan.closure.files].flatMap(([path, role]) => {
		const parts = artifact.partsOf?.(path);
		if (parts) return parts.map((part, index) => ({
			...part,
			role: index > 0 && role === "resource" ? "patch" : role
		}));
		const file = artifact.repoPath(path);
		return file === void 0 ? [] : [{
			file,
			role,
			content: artifact.files.read(path)
		}];
	});
}
function isMovedInto({ plan, artifact }, file, namespace) {
	return [...plan.closure.kustomizations].some(([path, content]) => namespace !== void 0 && content.namespace === namespace && require_format.isWithin(file, require_format.folderOf(artifact.repoPath(path) ?? path)));
}
function targetsByFile({ plan, artifact }) {
	const targets = new Map();
	for (const [path, content] of plan.closure.kustomizations) for (const patch of [...require_format.listAt(content, "patches"), ...require_format.listAt(content, "patchesJson6902")]) {
		const file = require_format.resolveWithin(require_format.folderOf(path), require_format.textAt(patch, "path") ?? "/");
		if (file) require_format.memoize(targets, artifact.repoPath(file), () => []).push(require_format.valueAt(patch, "target"));
	}
	return targets;
}
function ownDocuments({ unit, kind, object }) {
	const { name, namespace } = object.metadata;
	const ofKind = inputsOf(unit).filter(({ role, content }) => role === "resource" && require_format.kindsOf(content).has(kind));
	const fitting = (wanted) => {
		const scored = ofKind.flatMap(({ file, content }) => (wanted(require_format.textOf(content)) ? require_yaml_nodes.fileDocuments(content) : []).flatMap((document) => {
			const value = document.text.includes(kind) && wanted(document.text) ? document.root()?.value : void 0;
			const items = [value, ...require_format.listAt(value, "items")].filter((item) => require_format.textAt(item, "kind") === kind);
			const fits = items.map((item) => {
				const fit = nameFit(require_format.textAt(item, "metadata", "name"), name);
				const inNamespace = require_format.textAt(item, "metadata", "namespace") === namespace;
				return fit && fit + (isMovedInto(unit, file, namespace) ? .2 : 0) + (inNamespace ? .1 : 0);
			});
			return items.length > 0 ? [{
				file,
				document,
				reach: "own",
				fit: Math.max(...fits)
			}] : [];
		}));
		const best = Math.max(...scored.map(({ fit }) => fit));
		return scored.filter(({ fit }) => fit === best && (best > 0 || scored.length === 1));
	};
	const named = fitting((text) => require_format.mentions(text, name));
	return named.length > 0 ? named : fitting(() => true);
}
const known = new WeakMap();
function writersOf(entry) {
	if (entry.emitted) return writersOf(entry.emitted.by);
	return require_format.memoize(known, entry, () => {
		const { unit } = entry;
		const targets = targetsByFile(unit);
		const overlays = inputsOf(unit).flatMap(({ file, role, content }) => {
			if (role !== "patch" && role !== "kustomization" && role !== "plugin") return [];
			return require_yaml_nodes.fileDocuments(content).map((document) => ({
				file,
				document,
				reach: role === "patch" ? "patch" : "inline",
				targets: targets.get(file)
			}));
		});
		const inherited = unit.entry && require_format.listAt(unit.object, "spec", "patches").length > 0 ? writersOf(unit.entry) : [];
		return [
			...ownDocuments(entry),
			...overlays,
			...inherited.map((writer) => ({
				...writer,
				reach: "inline"
			}))
		];
	});
}
// src/locate/replacements.ts
const keysOf = (fieldPath) => (fieldPath.match(/\[[^[\]]*\]|[^.[]+/g) ?? []).map((key) => /^\d+$/.test(key) ? Number(key) : key.replace(/^\[|\]$/g, ""));
function replacementSource({ unit, object }, path) {
	const inputs = inputsOf(unit);
	const sources = [...[...unit.plan.closure.kustomizations.values()].flatMap((content) => require_format.listAt(content, "replacements")), ...inputs.flatMap(({ role, content }) => role === "config" ? require_format.documentsOf(content).flat() : [])].flatMap((replacement) => {
		return require_format.listAt(replacement, "targets").flatMap((target) => require_format.listAt(target, "fieldPaths")).some((fieldPath) => keysOf(String(fieldPath)).at(-1) === path.at(-1)) ? [require_format.valueAt(replacement, "source")] : [];
	});
	const effective = String(require_format.valueAt(object, ...path));
	for (const source of sources) {
		const keys = keysOf(require_format.textAt(source, "fieldPath") ?? "metadata.name");
		const name = require_format.textAt(source, "name") ?? "";
		for (const { file, role, content } of inputs.toReversed()) {
			if (role !== "resource" && role !== "patch" || !require_format.textOf(content).includes(name)) continue;
			for (const root of require_yaml_nodes.fileDocuments(content).flatMap((document) => document.root() ?? [])) {
				const written = require_format.valueAt(root.value, ...keys);
				if (!(name === "" || require_format.textAt(root.value, "metadata", "name") === name) || written === void 0 || !effective.includes(String(written))) continue;
				const node = require_yaml_nodes.descend(root, keys);
				return {
					file,
					line: node.line,
					node
				};
			}
		}
	}
}
// src/locate/field.ts
const VARIABLE_IN_KEY = /\}[\w./-]*["']?:/;
const squeeze = (text) => text.replace(/\s+/g, " ").trim();
function sameScalar(written, effective) {
	if (typeof written !== "string") return JSON.stringify(written) === JSON.stringify(effective);
	if (effective === void 0) return false;
	const [text, value] = [squeeze(written), squeeze(typeof effective === "string" ? effective : JSON.stringify(effective))];
	return text === value || require_format.holdsExpression(text) && require_format.couldBecome(text, value);
}
function likeness(written, effective) {
	let [all, leaves] = [0, 0];
	require_format.forEachLeaf(written, (leaf, path) => {
		all++;
		if (sameScalar(leaf, require_format.valueAt(effective, ...path))) leaves++;
	});
	return {
		share: leaves / all,
		leaves
	};
}
function sharedEnd(a, b) {
	let count = 0;
	for (; count < Math.min(a.length, b.length); count++) {
		const [left, right] = [a.at(-1 - count), b.at(-1 - count)];
		if (left !== right && !(typeof left === "number" && typeof right === "number")) break;
	}
	return count;
}
function aimsElsewhere(node, writer, { kind, metadata }) {
	const targets = node.root.parent ? [require_format.valueAt(node.root.parent.parent?.value, "target")] : writer.targets ?? [];
	const plain = (target, key) => /^[\w-]+$/.exec(require_format.textAt(target, key) ?? "")?.[0];
	const misses = (target) => (plain(target, "kind") ?? kind) !== kind || nameFit(plain(target, "name") ?? metadata.name, metadata.name) === 0;
	return targets.length > 0 && targets.every(misses);
}
function substitutedPath(path, { unit }) {
	return path.map((key) => {
		if (typeof key !== "string" || !key.includes("${")) return key;
		const result = require_discover.envsubst(key, (name) => unit.variables.values.get(name)?.value);
		return result.kind === "done" && result.unset.length === 0 ? result.text : key;
	});
}
function score(node, writer, entry, path) {
	const { object, emitted } = entry;
	const shared = Math.max(sharedEnd(node.path, path), sharedEnd(substitutedPath(node.path, entry), path));
	if (shared < (emitted ? Math.min(2, path.length) : path.length)) return void 0;
	const inString = node.root.parent !== void 0;
	if (writer.reach === "inline" && !inString) return void 0;
	const kind = require_format.textAt(node.root.value, "kind");
	if (!emitted && kind !== void 0 && kind !== object.kind && !kind.endsWith("List")) return void 0;
	const own = likeness(node.value, require_format.valueAt(object, ...path));
	if (emitted?.byChart && own.share < .9) return void 0;
	const steps = path.length - 1 - path.findLastIndex((key) => typeof key === "number");
	let item = steps < shared ? node : void 0;
	for (let step = 0; step < steps; step++) item = item?.parent;
	const around = item ? likeness(item.value, require_format.valueAt(object, ...path.slice(0, path.length - steps))).share : 1;
	const sameIndices = path.slice(-shared).every((key, index) => key === node.path.at(index - shared));
	const written = require_format.textAt(node.root.value, "metadata", "name");
	const otherName = writer.reach !== "own" && !emitted && written !== void 0 && nameFit(written, object.metadata.name) < 2;
	return 10 * own.share + 5 * around + 2 * own.leaves / (own.leaves + 4) + shared / 4 + (sameIndices ? .2 : 0) - (otherName ? 1 : 0) - (!emitted && aimsElsewhere(node, writer, object) ? 3 : 0);
}
function bestSpot(entry, path) {
	const key = String(path.findLast((part) => typeof part === "string"));
	let best;
	for (const writer of writersOf(entry)) {
		const { text } = writer.document;
		const root = text.includes(key.replace(/[~/].*/s, "")) || VARIABLE_IN_KEY.test(text) ? writer.document.root() : void 0;
		for (const node of root ? require_yaml_nodes.nodesUnder(root) : []) {
			const points = score(node, writer, entry, path);
			if (points !== void 0 && points >= (best?.score ?? 0)) best = {
				file: writer.file,
				line: node.line,
				node,
				score: points
			};
		}
	}
	return best;
}
function generated({ unit, object }, path, inner) {
	const key = String(path[1] ?? "");
	const written = String(require_format.valueAt(object, ...path.slice(0, 2)) ?? "");
	const text = object.kind === "Secret" && path[0] === "data" ? Buffer.from(written, "base64").toString() : written;
	const inputs = inputsOf(unit).reverse();
	const files = inputs.filter(({ role }) => require_format.isText(role));
	const whole = files.find(({ content }) => require_format.textOf(content) === text.replace(/^\uFEFF/, "")) ?? files.find(({ content }) => require_format.couldBecome(require_format.textOf(content), text)) ?? files.find(({ file }) => key !== "" && file.endsWith(`/${key}`));
	if (whole && path.length > 1) {
		const root = require_format.documentsOf(whole.content).length > 0 ? require_yaml_nodes.fileDocuments(whole.content).map((document) => document.root()).find(Boolean) : void 0;
		const node = root && require_yaml_nodes.descend(root, inner);
		return {
			file: whole.file,
			line: node?.line ?? 1,
			node
		};
	}
	const name = object.metadata.name.replace(/-[a-z0-9]{10}$/, "");
	const declaring = inputs.filter(({ role, content }) => role === "kustomization" && /Generator/.test(require_format.textOf(content)));
	return lineWith([...files, ...declaring], (line) => key !== "" && require_format.mentions(line, key) && line.includes(`${key}=`)) ?? lineWith(declaring, (line) => require_format.mentions(line, name));
}
function lineWith(files, wanted) {
	for (const { file, content, role } of files) {
		const index = require_format.textOf(content).split("\n").findIndex((line) => (require_format.isText(role) || !/^\s*#/.test(line)) && wanted(line));
		if (index >= 0) return {
			file,
			line: index + 1
		};
	}
}
function findField(entry, path, inner = []) {
	const found = path.length > 0 && require_format.valueAt(entry.object, ...path) !== void 0 ? bestSpot(entry, path) : void 0;
	const copied = path.length > 0 && !(found?.node && likeness(found.node.value, require_format.valueAt(entry.object, ...path)).share > 0) ? replacementSource(entry, path) : void 0;
	if (copied) return copied;
	if (!found?.node) return ["ConfigMap", "Secret"].includes(entry.kind) && !entry.emitted && !hasManifest(entry) ? generated(entry, path, inner) : void 0;
	const node = require_yaml_nodes.descend(found.node, inner);
	return {
		file: found.file,
		line: node.line,
		node
	};
}
function hasManifest(entry) {
	return writersOf(entry).some(({ reach, document }) => reach === "own" && nameFit(require_format.textAt(document.root()?.value, "metadata", "name"), entry.object.metadata.name) >= 2);
}
function locateField(entry, path, inner = []) {
	for (let length = path.length; length > 1; length--) {
		const found = findField(entry, path.slice(0, length), length === path.length ? inner : []);
		if (found) return found;
	}
	const own = writersOf(entry).find(({ reach }) => reach === "own");
	const root = own?.document.root();
	return (path.length === 1 && path[0] !== "spec" ? findField(entry, path) : void 0) ?? (own && root ? {
		file: own.file,
		line: require_yaml_nodes.descend(root, ["metadata", "name"]).line
	} : findField(entry, []));
}
function locateText(entry, text) {
	for (const { file, document } of writersOf(entry)) {
		const index = document.text.split("\n").findIndex((line) => line.includes(text) && !/^\s*#/.test(line));
		if (index >= 0) return {
			file,
			line: document.line + index
		};
	}
}
Object.defineProperty(exports, "findField", {
	enumerable: true,
	get: function() {
		return findField;
	}
});
Object.defineProperty(exports, "inputsOf", {
	enumerable: true,
	get: function() {
		return inputsOf;
	}
});
Object.defineProperty(exports, "lineWith", {
	enumerable: true,
	get: function() {
		return lineWith;
	}
});
Object.defineProperty(exports, "locateField", {
	enumerable: true,
	get: function() {
		return locateField;
	}
});
Object.defineProperty(exports, "locateText", {
	enumerable: true,
	get: function() {
		return locateText;
	}
});
