"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
const require_yaml_nodes = require("./yaml-nodes.js");
const require_discover = require("./discover.js");
// src/flux/failed-operation.ts
function failedOperation({ plan, artifact, object }, reason) {
	const pointers = new Set([...reason.matchAll(/(?:path|key|value):? ['"]?(\/[^\s'":]*)/g)].map(([, path]) => path));
	const fits = ({ value }) => pointers.has(require_format.textAt(value, "path")) && new RegExp(`\\b${/^\w+$/.exec(require_format.textAt(value, "op") ?? "")}`).test(reason);
	const operationsIn = (content) => (require_format.textOf(content).includes("op") ? require_yaml_nodes.fileDocuments(content) : []).flatMap((document) => {
		const root = document.root();
		return root ? [...require_yaml_nodes.nodesUnder(root)].filter(fits) : [];
	});
	const inFiles = [...plan.closure.files].flatMap(([path, role]) => {
		const file = artifact.repoPath(path);
		if (file === void 0 || ![
			"patch",
			"plugin",
			"kustomization"
		].includes(role)) return [];
		return operationsIn(artifact.files.read(path)).map((node) => ({
			kind: "file",
			file,
			line: node.children.get("op")?.line
		}));
	});
	const inSpec = require_discover.specPatches(object).flatMap((patch, index) => operationsIn(Buffer.from(require_format.textAt(patch, "patch") ?? "")).map((node) => ({
		kind: "field",
		path: [
			"spec",
			"patches",
			index,
			"patch"
		],
		inner: [...node.path, "op"]
	})));
	const places = [...inFiles, ...inSpec];
	return places.length === 1 ? places[0] : void 0;
}
exports.failedOperation = failedOperation;
