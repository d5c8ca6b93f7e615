"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_session = require("./session.js");
const require_spots = require("./spots.js");
const require_run = require("./run.js");
// src/flux/failed-operation.ts
function failedOperation({ plan, artifact, object }, reason) {
	const pointers = new Set([...reason.matchAll(/(?:path|key|value):? ['"]?(\/[^\s'":]*)/g)].map(([, path]) => path));
	const fits = ({ value }) => pointers.has(require_session.textAt(value, "path")) && new RegExp(`\\b${/^\w+$/.exec(require_session.textAt(value, "op") ?? "")}`).test(reason);
	const operationsIn = (content) => (require_session.textOf(content).includes("op") ? require_spots.fileDocuments(content) : []).flatMap((document) => {
		const root = document.root();
		return root ? [...require_spots.spotsUnder(root)].filter(fits) : [];
	});
	const inFiles = [...plan.closure.files].flatMap(([path, role]) => {
		const file = artifact.repoPath(path);
		if (file === void 0 || ![
			"patch",
			"plugin",
			"kustomization"
		].includes(role)) return [];
		return operationsIn(artifact.files.read(path)).map((spot) => ({
			kind: "file",
			file,
			line: spot.children.get("op")?.line
		}));
	});
	const inSpec = require_run.specPatches(object).flatMap((patch, index) => operationsIn(Buffer.from(require_session.textAt(patch, "patch") ?? "")).map((spot) => ({
		kind: "field",
		path: [
			"spec",
			"patches",
			index,
			"patch"
		],
		inner: [...spot.path, "op"]
	})));
	const places = [...inFiles, ...inSpec];
	return places.length === 1 ? places[0] : void 0;
}
exports.failedOperation = failedOperation;
