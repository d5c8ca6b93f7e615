"use strict";
const require_format = require("./format.js");
// src/diff/applied.ts
function crdsApplied({ owner, crds }, action) {
	return require_format.valueAt(owner, "spec", action, "crds") === "Skip" || require_format.valueAt(owner, "spec", action, "skipCRDs") ? [] : crds.map(({ object }) => object);
}
function mayRun(release, object) {
	const events = require_format.annotationOf(object, "helm.sh/hook")?.toLowerCase().split(",");
	const runs = (event) => {
		if (/^\s*test(?:-success)?\s*$/.test(event)) return require_format.valueAt(release, "spec", "test", "enable") === true;
		const action = /^\s*(?:pre|post)-(install|upgrade|rollback|delete)\s*$/.exec(event)?.[1];
		return action !== void 0 && !require_format.valueAt(release, "spec", action.replace("delete", "uninstall"), "disableHooks");
	};
	return events?.some(runs) ?? true;
}
Object.defineProperty(exports, "crdsApplied", {
	enumerable: true,
	get: function() {
		return crdsApplied;
	}
});
Object.defineProperty(exports, "mayRun", {
	enumerable: true,
	get: function() {
		return mayRun;
	}
});
