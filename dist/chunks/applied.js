"use strict";
const require_deletions = require("./deletions.js");
const require_group_by = require("./group-by.js");
// src/apply/applied.ts
function asApplied(result) {
	const { target, resources, owner } = result;
	const mayRun = ({ object }) => !require_group_by.isHook(object) || require_deletions.hookEventsOf(owner, object).length > 0;
	if (target.kind === "HelmRelease") return [...require_deletions.crdsEverApplied(result), ...resources.filter(mayRun)];
	if (target.kind !== "Kustomization" || target.id.namespace === "") return resources;
	const labelled = (object, by) => {
		const labels = {
			"kustomize.toolkit.fluxcd.io/name": by.metadata.name,
			"kustomize.toolkit.fluxcd.io/namespace": by.metadata.namespace
		};
		return require_deletions.withMetadata(object, { labels });
	};
	return resources.map((resource) => {
		if (resource.emitted) return resource;
		const redacted = labelled(require_group_by.redactedOf(resource), target.resource ? require_group_by.redactedOf(target.resource) : owner);
		return {
			object: labelled(resource.object, owner),
			sensitive: {
				twin: redacted,
				redacted
			}
		};
	});
}
Object.defineProperty(exports, "asApplied", {
	enumerable: true,
	get: function() {
		return asApplied;
	}
});
