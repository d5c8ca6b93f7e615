"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_check_change = require("./check-change.js");
const require_config_at = require("./config-at.js");
const require_policy = require("./policy.js");
const require_open_problems = require("./open-problems.js");
const require_format = require("./format.js");
// src/commands/replay.ts
const NOWHERE = {
	kind: "field",
	path: []
};
const unreadable = (reason) => ({
	...require_open_problems.unreachable("history", NOWHERE, `This commit was not checked. ${reason}`),
	fix: "Fetch the history that is missing, as with git fetch --unshallow."
});
async function replay(session, last) {
	const [repository, today] = await Promise.all([session.repository(), session.config()]);
	const git = repository.requireGit();
	if (!await git.ask("rev-parse", "--quiet", "--verify", "HEAD")) return { commits: [] };
	const [commits, home] = await Promise.all([require_format.recentCommits(git, last), require_format.homeOf(git, void 0)]);
	const { progress } = session.settings;
	const { secrets } = session.runtime;
	const stopped = (problem) => require_policy.settle({
		drafts: [{
			problem,
			cluster: "."
		}],
		targets: [],
		config: today,
		secrets
	});
	const sessions = new Map();
	const sessionWith = (config) => require_format.memoize(sessions, JSON.stringify(config), () => ({
		...session,
		config: async () => config
	}));
	const checkCommit = async ({ sha, parent }) => {
		if (!parent && await namesParent(git, sha)) return stopped(unreadable("This shallow clone lacks its parent."));
		const [listing, before] = await Promise.all([repository.list(sha), parent ? repository.list(parent) : void 0]);
		const head = await repository.tree(listing);
		const files = before ? require_format.changedBetween(before, listing) : [];
		if (before && !require_format.canMatter(head, files)) return require_format.nothingAffected();
		const config = await configOf(head, today, session.settings.config !== void 0);
		if (config.clusters.length === 0 && today.flags.clusters.length > 0) return require_format.nothingAffected();
		const base = before && await repository.tree(before);
		return require_check_change.checkChange(sessionWith(config), {
			base,
			head,
			files,
			home
		}, {});
	};
	const reports = [];
	for (const [index, commit] of commits.entries()) {
		session.settings.progress = progress && ((text) => progress(`Commit ${index + 1} of ${commits.length}: ${text}`));
		session.settings.progress?.(commit.sha.slice(0, 7));
		const { verdict, findings } = await checkCommit(commit).catch((error) => stopped(error instanceof require_format.UsageError ? unreadable(error.message) : require_open_problems.stoppedBy(error, NOWHERE)));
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
	const config = (named ? void 0 : await require_config_at.configAt(head, today.file, today.flags).catch((error) => {
		if (!(error instanceof require_format.UsageError)) throw error;
	})) ?? today;
	return {
		...config,
		clusters: config.clusters.filter(({ path }) => path === "." || require_format.isFolder(head.files, path))
	};
}
exports.replay = replay;
