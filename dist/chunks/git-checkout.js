"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
const require_archive = require("./archive.js");
const require_proxy = require("./proxy.js");
const require_connections = require("./connections.js");
const require_download = require("./download.js");
// src/sources/git-refs.ts
const TAGS = "refs/tags/";
const BRANCHES = "refs/heads/";
const COMMIT = /^[\da-f]{4,40}$/i;
async function listRefs(remote, which) {
	const result = await remote.ask(which === "all" ? ["ls-remote"] : [
		"ls-remote",
		"--heads",
		"--tags"
	]);
	if (result.code !== 0) throw remote.failure(result);
	const lines = result.stdout.toString().matchAll(/^([\da-f]{40,64})\t(HEAD|refs\/[^\s^:*]+)(?:\^\{\})?$/gm);
	return new Map([...lines].map(([, commit, name]) => [name, commit]));
}
function namesUnder(refs, prefix) {
	return [...refs.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}
async function resolveRevision({ ref = {}, revision }, where, list) {
	const find = async (...names) => {
		const refs = await list(names.every((name) => name.startsWith(TAGS) || name.startsWith(BRANCHES)) ? "named" : "all");
		const name = names.find((candidate) => refs.has(candidate));
		return name ? {
			commit: refs.get(name),
			ref: name
		} : void 0;
	};
	const missing = async (what, name, prefix) => {
		const others = namesUnder(await list("named"), prefix);
		throw require_format.missingVersion(`The Git repository ${where} has no ${what} ${require_format.quoteValue(name)}.`, name, others);
	};
	if (ref.commit) {
		if (!COMMIT.test(ref.commit)) throw new require_format.MissingError(`${require_format.quote(ref.commit)} is not the SHA of a commit.`);
		return { commit: ref.commit.toLowerCase() };
	}
	if (ref.name) return await find(ref.name.replace(/\^\{\}$/, "")) ?? missing("ref", ref.name, "");
	if (ref.semver) {
		require_format.requireValidRange(ref.semver);
		const tag = require_format.highestMatch(ref.semver, namesUnder(await list("named"), TAGS));
		return tag && await find(TAGS + tag) || missing("tag that matches", ref.semver, TAGS);
	}
	if (ref.tag) return await find(TAGS + ref.tag) ?? missing("tag", ref.tag, TAGS);
	if (ref.branch) return await find(BRANCHES + ref.branch) ?? missing("branch", ref.branch, BRANCHES);
	if (!revision) return await find("HEAD", `${BRANCHES}master`) ?? missing("branch", "HEAD", BRANCHES);
	if (COMMIT.test(revision) && revision.length === 40) return { commit: revision.toLowerCase() };
	const named = await find(TAGS + revision, BRANCHES + revision) ?? await find(revision, `refs/${revision}`);
	if (named) return named;
	return COMMIT.test(revision) ? { commit: revision.toLowerCase() } : missing("branch or tag", revision, TAGS);
}
// src/sources/git-url.ts
const SCP_STYLE = /^(\w[\w.-]*@)?(\w[\w.-]*):(?!\/\/|:)\/?([^\s-]\S*)$/;
function parseGitUrl(text) {
	const [scp, user = "", host, path] = SCP_STYLE.exec(text) ?? [];
	const url = require_format.parseUrl(scp ? `ssh://${user}${host}/${path}` : text);
	if (!(url && (scp || /^(https?|ssh):\/\//i.test(text)) && /^(\w[\w.-]*|\[[\da-f:]+\])$/i.test(url.hostname) && (url.protocol !== "ssh:" || /^(\w[\w.-]*)?$/.test(url.username)))) throw new require_format.UnreachableError(`${require_download.quoteUrl(text)} is not an http://, https:// or ssh:// URL of a Git repository.`);
	const login = url.username ? `${url.username}@` : "";
	return {
		url,
		written: scp ?? `ssh://${login}${url.host}${url.pathname}`
	};
}
function resolveGitUrl(text, parent) {
	if (!/^\.\.?\//.test(text)) return text;
	const { url } = parseGitUrl(parent);
	return new URL(text, `${url.href.replace(/\/+$/, "")}/`).href;
}
// src/sources/git-remote.ts
const ADVERTISEMENT = "/info/refs";
const NO_CONNECTION = /resolve host|failed to connect|couldn't connect|connection (refused|reset|closed)|empty reply/i;
const STALLED = /too slow|timed out/i;
const CUT_OR_BUSY = /returned error: (5\d\d|429|408)|HTTP (5\d\d|429)|early EOF|unexpected disconnect|transfer closed/i;
const REDIRECTED = /returned error: 30\d/;
const NO_LOGIN = /could not read (username|password)|authentication failed|returned error: 40[13]|not found/i;
const UNTRUSTED = /certificate/i;
function configVariables(settings, env) {
	const start = Number(env.GIT_CONFIG_COUNT) || 0;
	const variables = settings.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${start + index}`, key], [`GIT_CONFIG_VALUE_${start + index}`, value]]);
	return {
		...Object.fromEntries(variables),
		GIT_CONFIG_COUNT: String(start + settings.length)
	};
}
function openGitRemote(runtime, text) {
	const { network, secrets, remoteGit } = runtime;
	const { url: home, written } = parseGitUrl(text);
	const name = require_format.addressOf(home);
	const failure = ({ stderr }) => new require_format.UnreachableError(`Git could not fetch ${name}: ${require_format.quote(stderr)}`);
	const folder = require_format.once(async () => {
		const made = runtime.scratch();
		const result = await remoteGit([
			"init",
			"--quiet",
			"--bare",
			"--template=",
			made
		], { cwd: made });
		if (result.code !== 0) throw failure(result);
		return made;
	});
	const git = async (args, options) => remoteGit([`--git-dir=${await folder()}`, ...args], {
		...options,
		cwd: await folder()
	});
	async function run(approach, before, after) {
		const { target, mirrored } = network.route(approach.url);
		const address = require_format.isHttp(target) ? require_format.addressOf(target) : written;
		const settings = [
			["http.followRedirects", "false"],
			["http.lowSpeedLimit", "1"],
			["http.lowSpeedTime", String(Math.ceil(network.idleMs / 1e3))],
			["gc.auto", "0"],
			["maintenance.auto", "false"]
		];
		const addresses = mirrored ? [] : await require_proxy.guardedAddresses(target.hostname);
		if (addresses.length > 0 && require_format.isHttp(target) && !target.hostname.startsWith("[")) {
			const list = addresses.map((each) => each.includes(":") ? `[${each}]` : each).join(",");
			const port = target.port || (target.protocol === "https:" ? 443 : 80);
			settings.push(["http.curloptResolve", `${target.hostname}:${port}:${list}`]);
		}
		if (approach.login && require_format.isHttp(target)) {
			const key = `http.${target.origin}/.extraHeader`;
			settings.push([key, ""], [key, `Authorization: ${require_format.basicAuthorization(approach.login, secrets)}`]);
		}
		const env = {
			...configVariables(settings, network.env),
			...approach.authorities && { GIT_SSL_CAINFO: approach.authorities }
		};
		return network.retry(approach.url, async () => {
			const result = await git([
				...before,
				"--",
				address,
				...after
			], { env });
			if (result.code === 0) return result;
			const { message } = failure(result);
			if (CUT_OR_BUSY.test(result.stderr)) throw new require_format.TransientError(message, "answered");
			if (STALLED.test(result.stderr)) throw new require_format.TransientError(message, "stalled");
			if (NO_CONNECTION.test(result.stderr)) throw new require_format.TransientError(message, "no-connection");
			return result;
		});
	}
	async function improve(approach, { stderr }) {
		const logins = await network.logins();
		const { url, login, authorities, redirected } = approach;
		if (REDIRECTED.test(stderr) && !redirected) {
			const { target } = network.route(url);
			const start = new URL(`${require_format.addressOf(target).replace(/\/+$/, "")}${ADVERTISEMENT}?service=git-upload-pack`);
			const loginAt = (hop) => require_format.isSameHost(hop, target, network.route) ? login : logins.given(hop);
			const authorize = (hop) => {
				const allowed = loginAt(hop);
				return allowed && require_format.basicAuthorization(allowed, secrets);
			};
			const end = (await network.get(start, {
				authorize,
				headers: { "git-protocol": "version=2" }
			})).url;
			if (!end.pathname.endsWith(ADVERTISEMENT)) return void 0;
			const moved = new URL(require_format.addressOf(end).slice(0, -10));
			return {
				...approach,
				url: moved,
				login: loginAt(moved),
				redirected: true
			};
		}
		const token = logins.forGitHub(url);
		if (NO_LOGIN.test(stderr) && !login && token) return {
			...approach,
			login: token
		};
		const extra = require_connections.extraAuthorities(network.env);
		const next = extra[authorities ? extra.indexOf(authorities) + 1 : 0];
		return UNTRUSTED.test(stderr) && next ? {
			...approach,
			authorities: next
		} : void 0;
	}
	let known;
	return {
		name,
		key: `${name} ${require_format.addressOf(network.route(home).target)}`,
		failure,
		local: (args, stdin) => git(args, { stdin }),
		async ask(before, after = []) {
			const asked = require_format.isHttp(home) ? home : new URL(require_format.addressOf(home));
			let approach = known ?? {
				url: home,
				login: (await network.logins()).given(asked)
			};
			for (;;) {
				const result = await run(approach, before, after);
				const better = result.code === 0 ? void 0 : await improve(approach, result);
				known = approach;
				if (!better) return result;
				approach = better;
			}
		}
	};
}
// src/sources/git-tree.ts
async function output(remote, args, stdin) {
	const result = await remote.local(args, stdin);
	if (result.code !== 0) throw remote.failure(result);
	return result.stdout;
}
async function submoduleUrls(remote, commit) {
	const { stdout } = await remote.local([
		"config",
		"--blob",
		`${commit}:.gitmodules`,
		"--no-includes",
		"-z",
		"--list"
	]);
	const records = stdout.toString().split("\0");
	const settings = new Map(records.map((record) => record.split("\n", 2)));
	const paths = [...settings].filter(([key]) => key.endsWith(".path"));
	return new Map(paths.map(([key, path]) => [path, settings.get(key.replace(/path$/, "url"))]));
}
async function readTree(remote, commit) {
	const entries = [...(await output(remote, [
		"ls-tree",
		"-r",
		"-z",
		"--long",
		commit
	])).toString().matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]+)\0/g)].map(([, mode = "", id = "", size, path = ""]) => ({
		mode,
		id,
		size: Number(size),
		path
	})).filter(({ path }) => !require_archive.escapesFolder(path));
	const blobs = entries.filter(({ mode }) => mode.startsWith("100"));
	if (entries.length > require_format.LIMITS.archiveEntries) throw new require_format.LimitError(`The files of ${remote.name} are past the limit of ${require_format.LIMITS.archiveEntries}.`);
	if (blobs.reduce((sum, { size }) => sum + size, 0) > require_format.LIMITS.downloadBytes) throw new require_format.LimitError(`The files of ${remote.name} are past the limit of ${require_format.LIMITS.downloadBytes / 2 ** 20} MiB.`);
	const contents = await output(remote, ["cat-file", "--batch"], blobs.map(({ id }) => `${id}\n`).join(""));
	const files = new Map();
	let offset = 0;
	for (const { path, size } of blobs) {
		const start = contents.indexOf("\n", offset) + 1;
		files.set(path, contents.subarray(start, start + size));
		offset = start + size + 1;
	}
	const links = entries.filter(({ mode }) => mode === "160000");
	const urls = links.length > 0 ? await submoduleUrls(remote, commit) : void 0;
	return {
		commit,
		files,
		submodules: links.flatMap(({ path, id }) => {
			const url = urls?.get(path);
			return url ? [{
				path,
				url,
				commit: id
			}] : [];
		})
	};
}
// src/sources/git-checkout.ts
const FETCH = [
	"fetch",
	"--quiet",
	"--no-tags",
	"--no-recurse-submodules"
];
const EVERY_REF = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
const NO_SUCH_OBJECT = /not our ref|unadvertised object|couldn't find remote ref|does not support shallow/i;
async function fetchCommit(remote, { commit, ref }) {
	const present = async (name) => {
		const { code, stdout } = await remote.local([
			"rev-parse",
			"--quiet",
			"--verify",
			`${name}^{commit}`
		]);
		return code === 0 ? stdout.toString().trim() : void 0;
	};
	if (ref || commit.length === 40) {
		const result = await remote.ask([...FETCH, "--depth=1"], [ref ?? commit]);
		if (result.code !== 0 && !NO_SUCH_OBJECT.test(result.stderr)) throw remote.failure(result);
		const fetched = result.code === 0 && await present("FETCH_HEAD");
		if (fetched) return fetched;
	}
	const { stdout: shallow } = await remote.local(["rev-parse", "--is-shallow-repository"]);
	const result = await remote.ask(shallow.includes("true") ? [...FETCH, "--unshallow"] : FETCH, EVERY_REF);
	if (result.code !== 0) throw remote.failure(result);
	const found = await present(commit);
	if (!found) throw new require_format.MissingError(`The Git repository ${remote.name} has no commit ${commit}.`);
	return found;
}
function storedTree(cache, remote, commit) {
	const stored = cache.get(`git ${remote.key} ${commit}`);
	if (!stored) return void 0;
	const split = stored.indexOf("\n");
	return {
		commit,
		submodules: JSON.parse(stored.toString("utf8", 0, split)),
		files: require_archive.unpackTarGz(stored.subarray(split + 1), remote.name)
	};
}
function storeTree(cache, remote, { commit, files, submodules }) {
	const isManifest = (file) => /\.(ya?ml|json)$/.test(file) && !/(^|\/)templates\//.test(file);
	if ([...files].some(([file, content]) => isManifest(file) && require_download.holdsSecret(content))) return;
	const archive = require_archive.packTarGz(require_format.memoryFileSet(files), "");
	cache.put(`git ${remote.key} ${commit}`, Buffer.concat([Buffer.from(`${JSON.stringify(submodules)}\n`), archive]));
}
function openRepository(runtime, url) {
	const remote = openGitRemote(runtime, url);
	const refs = new Map();
	const trees = new Map();
	const inTurn = require_format.pLimit(1);
	async function fetchTree(revision) {
		const tree = await readTree(remote, await inTurn(fetchCommit, remote, revision));
		storeTree(runtime.cache, remote, tree);
		return tree;
	}
	return async (request) => {
		const list = (which) => require_format.memoize(refs, which, () => listRefs(remote, which));
		const revision = await resolveRevision(request, remote.name, list);
		return require_format.memoize(trees, revision.commit, async () => storedTree(runtime.cache, remote, revision.commit) ?? fetchTree(revision));
	};
}
function createGitCheckouts(runtime) {
	const repositories = new Map();
	async function checkOut(request, depth) {
		const { url } = request;
		const tree = await require_format.memoize(repositories, url, () => openRepository(runtime, url))(request);
		if (!request.submodules || tree.submodules.length === 0) return tree;
		if (depth === require_format.LIMITS.submoduleDepth) throw new require_format.LimitError(`Submodules nest past the limit of ${require_format.LIMITS.submoduleDepth} levels.`);
		const files = new Map(tree.files);
		for (const { path, url: written, commit } of tree.submodules) {
			const inner = await checkOut({
				url: resolveGitUrl(written, url),
				ref: { commit },
				submodules: true
			}, depth + 1);
			for (const [file, content] of inner.files) files.set(`${path}/${file}`, content);
			if (files.size > require_format.LIMITS.archiveEntries) throw new require_format.LimitError(`The files of a repository and its submodules are past the limit of ${require_format.LIMITS.archiveEntries}.`);
		}
		return {
			commit: tree.commit,
			files
		};
	}
	return async (request) => {
		const { commit, files } = await checkOut(request, 0);
		return {
			commit,
			files: require_format.memoryFileSet(files)
		};
	};
}
exports.createGitCheckouts = createGitCheckouts;
