"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
const require_findings = require("./findings.js");
const require_pipeline = require("./pipeline.js");
const require_repair = require("./repair.js");
const require_group_by = require("./group-by.js");
const require_rules = require("./rules.js");
const require_js_yaml = require("./js-yaml.js");
// src/commands/replay.ts
async function replay(context, last) {
	const [repository, today] = await Promise.all([context.repository(), context.config()]);
	const git = repository.requireGit();
	if (!await git.ask("rev-parse", "--quiet", "--verify", "HEAD")) return { commits: [] };
	const [commits, home] = await Promise.all([require_format.recentCommits(git, last), require_format.homeOf(git, void 0)]);
	const { progress } = context.options;
	const isNamed = context.options.config !== void 0;
	const { secrets } = context.runtime;
	const checkCommit = async ({ sha, parent }) => {
		if (!parent && await namesParent(git, sha)) throw new require_js_yaml.UsageError("This shallow clone lacks its parent.");
		const [listing, before] = await Promise.all([repository.list(sha), parent ? repository.list(parent) : void 0]);
		const head = await repository.tree(listing);
		const files = before ? require_format.changedBetween(before, listing) : [];
		if (before && !require_format.canMatter(head, files, before)) return require_format.nothingAffected();
		const config = await configOf(head, today, isNamed);
		if (config.clusters.length === 0 && today.flags.clusters.length > 0) return require_format.nothingAffected();
		const base = before && await repository.tree(before);
		const baseConfig = base && !isNamed && files.includes(today.file) ? await require_format.configAt(base, today) : void 0;
		const change = {
			base,
			head,
			files,
			home,
			config,
			baseConfig
		};
		return require_findings.reportOf(context, change, await require_repair.repair(context, change, await require_pipeline.runPipeline(context, change), {}));
	};
	const reports = [];
	for (const [index, commit] of commits.entries()) {
		context.options.progress = progress && ((text) => progress(`Commit ${index + 1} of ${commits.length}: ${text}`));
		context.options.progress?.(commit.sha.slice(0, 7));
		const { verdict, findings } = await checkCommit(commit).catch((error) => require_findings.buildReport({
			diagnostics: [{
				diagnostic: require_rules.commitStopped(error),
				cluster: "."
			}],
			config: today,
			secrets
		}));
		reports.push({
			sha: commit.sha,
			subject: commit.subject,
			verdict,
			findings
		});
	}
	return { commits: reports.map((commit) => ({
		...commit,
		subject: secrets.mask(commit.subject)
	})) };
}
async function namesParent(git, sha) {
	return /^tree \w+\nparent /.test(await git.ask("cat-file", "commit", sha) ?? "");
}
async function configOf(head, today, named) {
	const config = !named && head.files.has(today.file) && await require_format.configAt(head, today) || today;
	return {
		...config,
		clusters: config.clusters.filter(({ path }) => path === "." || require_group_by.isFolder(head.files, path))
	};
}
exports.replay = replay;
