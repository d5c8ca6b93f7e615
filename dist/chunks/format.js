"use strict";
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
let node_buffer = require("node:buffer");
let node_child_process = require("node:child_process");
let node_events = require("node:events");
let node_module = require("node:module");
let node_dns = require("node:dns");
let node_net = require("node:net");
let node_querystring = require("node:querystring");
let node_crypto = require("node:crypto");
let node_util = require("node:util");
node_path = __toESM(node_path, 1);
// package.json
var version = "1.0.0";
// src/util/errors.ts
var UsageError = class extends Error {};
var LimitError = class extends Error {};
var UnreachableError = class extends Error {};
var FleetError = class extends UnreachableError {};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function stopFor(error) {
	if (error instanceof LimitError) return {
		kind: "limit",
		reason: error.message
	};
	if (error instanceof UnreachableError) return {
		kind: "tool",
		reason: error.message
	};
	throw error;
}
const MIB = 1048576;
const SECOND = 1e3;
const LIMITS = {
	fileBytes: 64 * MIB,
	downloadBytes: 256 * MIB,
	manifestBytes: 4 * MIB,
	unpackedBytes: 512 * MIB,
	archiveEntries: 1e5,
	outputBytes: 128 * MIB,
	toolMemoryBytes: 2048 * MIB,
	cacheBytes: 512 * MIB,
	aliasNodes: 1e6,
	nesting: 200,
	kustomizationDepth: 32,
	parentsOnLevel: 5e3,
	emittedDepth: 8,
	emittedReleases: 2e3,
	submoduleDepth: 10,
	addressLength: 8192,
	redirects: 10,
	tagPages: 1e3,
	imageWaitMs: 4 * SECOND,
	schemaWaitMs: 10 * SECOND,
	retryWaitMs: 30 * SECOND,
	requestIdleMs: 30 * SECOND,
	requestMs: 300 * SECOND,
	renderMs: 60 * SECOND,
	processMs: 300 * SECOND,
	serverWaitMs: 90 * SECOND,
	rehearsalMs: 900 * SECOND
};
const nestingLimit = (what) => new LimitError(`The nesting of ${what} is past the limit of ${LIMITS.nesting} levels.`);
function checkNesting(depth, what) {
	if (depth > LIMITS.nesting) throw nestingLimit(what);
}
function attempt(action) {
	try {
		return action();
	} catch {
		return;
	}
}
function catching(expected, action) {
	try {
		return action();
	} catch (error) {
		if (error instanceof expected) return error;
		throw error;
	}
}
const isExpected = (error) => error instanceof UsageError || error instanceof LimitError || error instanceof UnreachableError;
// src/config/platform.ts
const SIZE_LIMITS = {
	"helm-index-max-size": 50 * 2 ** 20,
	"helm-chart-max-size": 10 * 2 ** 20,
	"helm-chart-file-max-size": 5 * 2 ** 20
};
const KUBE_PATCHES = {
	29: 15,
	30: 14,
	31: 14,
	32: 13,
	33: 13,
	34: 10,
	35: 7,
	36: 3,
	37: 0
};
const FLUX_PATCHES = {
	0: 1,
	1: 2,
	2: 3,
	3: 0,
	4: 0,
	5: 1,
	6: 4,
	7: 5,
	8: 8,
	9: 4
};
const kubeMinor = (minor) => ({
	minor,
	patch: KUBE_PATCHES[minor] ?? 0
});
const fluxMinor = (minor) => ({
	minor,
	patch: FLUX_PATCHES[minor] ?? 0
});
const DEFAULT_KUBE = kubeMinor(35);
const DEFAULT_FLUX = fluxMinor(9);
const KNOWN_FLUX = Object.keys(FLUX_PATCHES).map((minor) => fluxMinor(Number(minor)));
function parseVersion(text, major, newest) {
	const match = /^v?(\d+)\.(\d+)(?:\.(\d+|x)(?:[-+][\w.+-]+)?)?$/.exec(text.trim());
	if (!match || Number(match[1]) !== major) return void 0;
	const minor = Number(match[2]);
	return match[3] === void 0 || match[3] === "x" ? newest(minor) : {
		minor,
		patch: Number(match[3])
	};
}
const parseKubeVersion = (text) => parseVersion(text, 1, kubeMinor);
const parseFluxVersion = (text) => parseVersion(text, 2, fluxMinor);
const kubeText = ({ minor, patch }) => `1.${minor}.${patch}`;
const fluxText = ({ minor, patch }) => `2.${minor}.${patch}`;
function atLeast(version, minor, patch = 0) {
	return version.minor > minor || version.minor === minor && version.patch >= patch;
}
const usesHelm3 = (flux) => !atLeast(flux, 8);
// src/config/config.ts
const CONFIG_FILE = ".flux-preflight.yaml";
function clusterName(folder) {
	return folder.split(/[/\\]/).filter((part) => part !== "" && part !== ".").join("/") || ".";
}
function createConfig(content, file, flags) {
	if (flags.kubeVersion !== void 0 && !parseKubeVersion(flags.kubeVersion)) throw new UsageError(`The Kubernetes version "${flags.kubeVersion}" is not of the form 1.34 or 1.34.2.`);
	if (flags.fluxVersion !== void 0 && !parseFluxVersion(flags.fluxVersion)) throw new UsageError(`The Flux version "${flags.fluxVersion}" is not of the form 2.8 or 2.8.6.`);
	const listed = (content.clusters ?? []).map((cluster) => ({
		...cluster,
		path: clusterName(cluster.path)
	}));
	const chosen = [...new Set(flags.clusters.map(clusterName))].map((path) => listed.find((cluster) => cluster.path === path) ?? { path });
	return {
		...content,
		file,
		flags,
		clusters: chosen.length > 0 ? chosen : listed
	};
}
function settingsFor(config, cluster) {
	const own = config.clusters.find(({ path }) => path === cluster);
	return {
		kube: parseKubeVersion(config.flags.kubeVersion ?? own?.kubeVersion ?? config.kubeVersion ?? ""),
		flux: parseFluxVersion(config.flags.fluxVersion ?? own?.fluxVersion ?? config.fluxVersion ?? ""),
		schemas: [...own?.schemas ?? [], ...config.schemas ?? []],
		podSecurity: own?.podSecurity ?? config.podSecurity,
		apiVersions: own?.apiVersions ?? config.apiVersions ?? [],
		variables: {
			...config.variables,
			...own?.variables
		},
		external: [...config.external ?? [], ...own?.external ?? []]
	};
}
// src/files/file-set.ts
function lazyFileSet(paths, read) {
	const known = new Set(paths);
	let sorted;
	return {
		get paths() {
			sorted ??= [...known].sort();
			return sorted;
		},
		has: (path) => known.has(path),
		read: (path) => {
			if (!known.has(path)) throw new Error(`no file ${path}`);
			return read(path);
		}
	};
}
function memoryFileSet(files) {
	return lazyFileSet(files.keys(), (path) => files.get(path));
}
const decoder = new TextDecoder();
function decodeText(bytes) {
	return decoder.decode(bytes);
}
function pathsUnder({ paths }, folder) {
	if (folder === "") return paths;
	const firstFrom = (text) => {
		let [low, high] = [0, paths.length];
		while (low < high) {
			const middle = low + high >>> 1;
			if (paths[middle] < text) low = middle + 1;
			else high = middle;
		}
		return low;
	};
	return paths.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
}
// src/util/memoize.ts
function memoize(store, key, compute) {
	if (store.has(key)) return store.get(key);
	const value = compute();
	store.set(key, value);
	return value;
}
function once(compute) {
	let result;
	return () => {
		result ??= { value: compute() };
		return result.value;
	};
}
function memoizeByOwner() {
	const stores = new WeakMap();
	const storeOf = (owner) => memoize(stores, owner, () => new Map());
	return (owner, key, compute) => memoize(storeOf(owner), key, compute);
}
// src/exec/environment.ts
const DEAD_PROXY = "http://offline.invalid:99999";
const GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|SHALLOW_FILE|\w*OBJECT_DIRECTOR\w+)$/;
function select(env, keep) {
	return Object.fromEntries(Object.entries(env).filter(([name]) => keep(name)));
}
function sealedEnvironment(env, home) {
	return {
		...select(env, (name) => /^(PATH|SYSTEMROOT)$/i.test(name)),
		...Object.fromEntries([
			"HOME",
			"USERPROFILE",
			"TMPDIR",
			"TMP",
			"TEMP"
		].map((name) => [name, home])),
		HELM_CACHE_HOME: node_path.default.join(home, "cache"),
		HELM_CONFIG_HOME: node_path.default.join(home, "config"),
		HELM_DATA_HOME: node_path.default.join(home, "data"),
		HELM_NO_PLUGINS: "1",
		KUBECONFIG: node_path.default.join(home, "no-kubeconfig"),
		HTTP_PROXY: DEAD_PROXY,
		HTTPS_PROXY: DEAD_PROXY,
		GIT_ALLOW_PROTOCOL: "none",
		TZ: "UTC",
		GOGC: "800",
		GOMAXPROCS: "1",
		GOMEMLIMIT: String(LIMITS.toolMemoryBytes / 2)
	};
}
function gitEnvironment(env) {
	return {
		...env,
		GIT_TERMINAL_PROMPT: "0",
		GCM_INTERACTIVE: "never",
		GIT_OPTIONAL_LOCKS: "0",
		LC_ALL: "C"
	};
}
function gitConfigVariable(env, settings) {
	const quoted = settings.map((setting) => `'${setting.replaceAll("'", "'\\''")}'`);
	return { GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...quoted].filter(Boolean).join(" ") };
}
function remoteGitEnvironment(env) {
	return {
		...select(gitEnvironment(env), (name) => !GIT_LOCATION.test(name) && !name.startsWith("GIT_TRACE")),
		GIT_ALLOW_PROTOCOL: "https:http:ssh"
	};
}
function executableName(name) {
	return process.platform === "win32" ? `${name}.exe` : name;
}
function findOnPath(name, env) {
	return [...new Set((env.PATH ?? env.Path ?? "").split(node_path.default.delimiter).filter(node_path.default.isAbsolute))].map((folder) => node_path.default.join(folder, executableName(name))).filter(isExecutable);
}
function isExecutable(file) {
	try {
		if (!(0, node_fs.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
		(0, node_fs.accessSync)(file, node_fs.constants.X_OK);
		return true;
	} catch {
		return false;
	}
}
// src/repo/paths.ts
function folderOf(file) {
	return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}
function nameOf(file) {
	return file.slice(file.lastIndexOf("/") + 1);
}
function childOf(folder, name) {
	return folder === "" || name === "" ? folder + name : `${folder}/${name}`;
}
function resolveWithin(folder, reference) {
	if (node_path.default.win32.isAbsolute(reference) || /(^|\\)\.\.\\|\\\.\.(\/|$)|\/\.\.\\/.test(reference)) return void 0;
	const joined = node_path.default.posix.join(folder, reference).replace(/\/$/, "");
	if (joined === ".." || joined.startsWith("../")) return void 0;
	return joined === "." ? "" : joined;
}
function cleanPath(text) {
	return node_path.default.posix.join("/", text).replace(/^\/|\/$/g, "");
}
function isWithin(file, folder) {
	return folder === "" || file === folder || file.startsWith(`${folder}/`);
}
function foldersAbove(file) {
	const folders = [""];
	for (let at = file.indexOf("/"); at >= 0; at = file.indexOf("/", at + 1)) folders.push(file.slice(0, at));
	return folders;
}
function relativeTo(folder, file) {
	return folder === "" ? file : file.slice(folder.length + 1);
}
function isFolder(files, folder) {
	return folder === "" || pathsUnder(files, folder).length > 0;
}
function isYaml(file) {
	return file.endsWith(".yaml") || file.endsWith(".yml");
}
const ESCAPED_BYTE = /%[89A-F][\dA-F]/g;
function decodeNames(bytes) {
	if ((0, node_buffer.isUtf8)(bytes)) return bytes.toString();
	return bytes.toString("latin1").replace(/[^/\0]+/g, (name) => {
		const raw = Buffer.from(name, "latin1");
		return (0, node_buffer.isUtf8)(raw) ? raw.toString() : name.replace(/[\x80-\xff]/g, escape);
	});
}
function diskPath(root, file) {
	const plain = `${root}${node_path.default.sep}${file}`;
	if (file.search(ESCAPED_BYTE) < 0 || (0, node_fs.existsSync)(plain)) return plain;
	const raw = Buffer.from(file).toString("latin1").replace(ESCAPED_BYTE, unescape);
	return Buffer.concat([Buffer.from(root + node_path.default.sep), Buffer.from(raw, "latin1")]);
}
// src/repo/git.ts
const FETCH_CONFIG = [
	"gc.auto=0",
	"maintenance.auto=false",
	"http.lowSpeedLimit=1",
	"http.lowSpeedTime=30"
];
const FETCH = [
	"fetch",
	"--quiet",
	"--no-tags",
	"--no-recurse-submodules"
];
const RETRY_MS = [300, 1200];
const REFUSED = /not our ref|unadvertised|couldn't find remote ref|Authentication failed|could not read|not found|: 40\d/i;
const lines = (items) => [...items].map((item) => `${item}\n`).join("");
function openGit(tool, { cwd, env, github }) {
	if (findOnPath("git", env).length === 0) return void 0;
	const variables = once(async () => {
		const url = `${github?.serverUrl}/`;
		const stored = github && await new Git(tool, cwd).ask("config", "--get-urlmatch", "http.extraheader", url);
		if (!github || /^authorization:/im.test(stored ?? "")) return gitConfigVariable(env, FETCH_CONFIG);
		const http = [`http.${url}.extraheader=AUTHORIZATION: basic ${Buffer.from(`x-access-token:${github.token}`).toString("base64")}`, `http.${url}.followRedirects=false`];
		return gitConfigVariable(env, [...FETCH_CONFIG, ...http]);
	});
	return new Git(async (args, options) => tool(args, {
		...options,
		env: await variables()
	}), cwd);
}
var Git = class Git {
	#tool;
	#cwd;
	#promisor = once(async () => {
		const remotes = await this.ask("config", "--bool", "--get-regexp", "^remote\\..*\\.promisor$");
		return /^remote\.(.*)\.promisor true$/m.exec(remotes ?? "")?.[1];
	});
	constructor(tool, cwd) {
		this.#tool = tool;
		this.#cwd = cwd;
	}
	in(cwd) {
		return new Git(this.#tool, cwd);
	}
	run(args, stdin) {
		return this.#tool(args, {
			cwd: this.#cwd,
			stdin
		});
	}
	async ask(...args) {
		const { code, stdout } = await this.run(args);
		return code === 0 ? stdout.toString().trim() : void 0;
	}
	async output(args, stdin) {
		const { code, stdout, stderr } = await this.run(args, stdin);
		if (code !== 0) throw new UsageError(`git ${args[0]} failed: ${stderr.trim()}`);
		return stdout;
	}
	async records(...args) {
		return decodeNames(await this.output(args)).split("\0").slice(0, -1);
	}
	async remote(args, wanted, stdin) {
		for (let attempt = 0;; attempt++) {
			const { code, stdout, stderr } = await this.run(args, stdin);
			if (code === 0) return stdout.toString();
			const wait = RETRY_MS[attempt];
			if (wait === void 0 || REFUSED.test(stderr)) throw new UnreachableError(`Git could not fetch ${wanted}: ${stderr.trim().replace(/(?<=:\/\/)[^/\s]*@/g, "")}`);
			await (0, node_timers_promises.setTimeout)(wait);
		}
	}
	async prefetch(commit, ids) {
		const remote = ids.size > 0 && await this.#promisor();
		if (!remote) return;
		const missing = (await this.ask("rev-list", "--objects", "--no-walk", "--missing=print", commit, "--"))?.match(/(?<=^\?)\w+/gm)?.filter((id) => ids.has(id)) ?? [];
		if (missing.length === 0 || !(await this.run(["fetch", "-h"])).stdout.includes("stdin")) return;
		const flags = [
			"--no-write-fetch-head",
			"--filter=blob:none",
			"--stdin",
			"--",
			remote
		];
		const args = [
			"-c",
			"fetch.negotiationAlgorithm=noop",
			...FETCH,
			...flags
		];
		await this.remote(args, "the files that this partial clone lacks", lines(missing));
	}
	async blobSizes(ids) {
		const sizes = new Map();
		if (ids.size === 0) return sizes;
		const headers = await this.output([
			"cat-file",
			"--buffer",
			"--batch-check"
		], lines(ids));
		for (const header of headers.toString().trim().split("\n")) {
			const [id = "", type, bytes] = header.split(" ");
			if (type !== "blob") throw new UsageError(`This clone lacks the Git object ${id}. Fetch it, and try again.`);
			sizes.set(id, Number(bytes));
		}
		return sizes;
	}
	async blobs(ids) {
		const blobs = new Map();
		const batches = [];
		let room = -1;
		for (const [id, size] of await this.blobSizes(ids)) {
			if (size > LIMITS.fileBytes) continue;
			if (size > room) {
				batches.push(new Map());
				room = LIMITS.fileBytes;
			}
			room -= size;
			batches.at(-1)?.set(id, size);
		}
		for (const batch of batches) {
			const stream = await this.output([
				"cat-file",
				"--buffer",
				"--batch"
			], lines(batch.keys()));
			let end = -1;
			for (const [id, size] of batch) {
				const start = stream.indexOf("\n", end + 1) + 1;
				end = start + size;
				blobs.set(id, stream.subarray(start, end));
			}
		}
		return blobs;
	}
};
// src/repo/listing.ts
const SUBMODULE_MODE = "160000";
const isRegularMode = (mode) => mode.startsWith("100");
async function listCommit(git, commit) {
	const files = new Map();
	const submodules = new Map();
	for (const record of await git.records("ls-tree", "-r", "-z", "--full-tree", commit)) {
		const tab = record.indexOf("	");
		const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
		if (isRegularMode(mode)) files.set(record.slice(tab + 1), id);
		else if (mode === SUBMODULE_MODE) submodules.set(record.slice(tab + 1), id);
	}
	return {
		commit,
		files,
		submodules
	};
}
async function listWorkingTree(git, root) {
	const files = new Map();
	const submodules = new Map();
	const onlyInGit = new Set();
	const touched = [];
	for (const record of await git.records("ls-files", ...[
		"-z",
		"-t",
		"--stage",
		"--cached",
		"--modified",
		"--others",
		"--exclude-standard"
	])) {
		if (record.startsWith("?")) {
			touched.push(record.slice(2));
			continue;
		}
		const tab = record.indexOf("	");
		const [tag, mode = "", id = ""] = record.slice(0, tab).split(" ");
		const file = record.slice(tab + 1);
		if (tag !== "H" && tag !== "S") touched.push(file);
		else if (mode === SUBMODULE_MODE) submodules.set(file, id);
		else if (isRegularMode(mode)) files.set(file, id);
		if (tag === "S") onlyInGit.add(file);
	}
	for (const file of touched) {
		if (isFileOnDisk(root, file)) files.set(file, null);
		else files.delete(file);
		if (!submodules.has(file)) continue;
		const commit = await git.ask(`--git-dir=${file}/.git`, "rev-parse", "HEAD");
		if (commit) submodules.set(file, commit);
	}
	const checkedOut = [...files].filter((pair) => pair[1] !== null && !onlyInGit.has(pair[0]));
	const [sizes, normalized] = await Promise.all([git.blobSizes(new Set(checkedOut.map(([, id]) => id))), touched.length > 0 ? normalizedFiles(git) : []]);
	for (const [file, id] of checkedOut) if (statOf(root, file)?.size !== sizes.get(id)) onlyInGit.add(file);
	return {
		commit: "HEAD",
		files,
		submodules,
		onlyInGit,
		normalized: new Set(normalized)
	};
}
async function normalizedFiles(git) {
	const [records, autocrlf] = await Promise.all([git.records("ls-files", "-z", "--eol", "--modified", "--others", "--exclude-standard"), git.ask("config", "core.autocrlf")]);
	const byDefault = /^(true|yes|on|1|input)$/i.test(autocrlf ?? "") ? "text=auto" : "-text";
	return records.flatMap((record) => {
		const [, staged, attribute, file] = /^i\/(\S*) +w\/(?:crlf|mixed) +attr\/(\S*)[^\t]*\t(.*)/s.exec(record) ?? [];
		const text = attribute || byDefault;
		return file && (text === "text" || text === "text=auto" && staged !== "crlf" && staged !== "mixed") ? file : [];
	});
}
const statOf = (root, file) => (0, node_fs.lstatSync)(diskPath(root, file), { throwIfNoEntry: false });
function isFileOnDisk(root, file) {
	return foldersAbove(file).every((folder) => statOf(root, folder)?.isDirectory()) && !!statOf(root, file)?.isFile();
}
function listFolder(root) {
	const files = new Map();
	const visit = (folder) => {
		for (const item of (0, node_fs.readdirSync)(diskPath(root, folder), {
			withFileTypes: true,
			encoding: "buffer"
		})) {
			const name = decodeNames(item.name);
			if (item.isFile()) files.set(childOf(folder, name), null);
			else if (item.isDirectory() && name !== ".git" && name !== "node_modules") visit(childOf(folder, name));
		}
	};
	visit("");
	return {
		commit: "HEAD",
		files,
		submodules: new Map(),
		onlyInGit: new Set(),
		normalized: new Set()
	};
}
function changedBetween(base, head) {
	const changed = new Set();
	for (const kind of ["files", "submodules"]) {
		for (const file of base[kind].keys()) if (!head[kind].has(file)) changed.add(file);
		for (const [file, id] of head[kind]) if (id === null || id !== base[kind].get(file)) changed.add(file);
	}
	return [...changed].sort();
}
// src/repo/repository.ts
var Repository = class Repository {
	root;
	git;
	working;
	#disk = new Map();
	#blobs = new Map();
	constructor(root, git, working) {
		this.root = root;
		this.git = git;
		this.working = working;
	}
	static async open(tool, options) {
		const { cwd } = options;
		const found = openGit(tool, options);
		if (!found) return new Repository(cwd, void 0, listFolder(cwd));
		const { code, stdout, stderr } = await found.run(["rev-parse", "--show-toplevel"]);
		if (code !== 0) {
			if (!stderr.includes("not a git repository")) throw new UsageError(`Git cannot read ${cwd}: ${stderr.trim()}`);
			return new Repository(cwd, void 0, listFolder(cwd));
		}
		const root = stdout.toString().replace(/\r?\n$/, "");
		const git = found.in(root);
		return new Repository(root, git, await listWorkingTree(git, root));
	}
	requireGit() {
		if (this.git) return this.git;
		throw new UsageError(`${this.root} is not a Git repository, or Git is not on PATH, so there is no base to compare with. Use check --all.`);
	}
	list(commit) {
		return listCommit(this.requireGit(), commit);
	}
	async tree(listing) {
		const onDisk = (file, id) => id === this.working.files.get(file) && !this.working.onlyInGit.has(file);
		const wanted = new Set();
		for (const [file, id] of listing.files) if (id && !onDisk(file, id) && !this.#blobs.has(id)) wanted.add(id);
		await this.git?.prefetch(listing.commit, wanted);
		for (const [id, blob] of await this.git?.blobs(wanted) ?? []) this.#blobs.set(id, blob);
		const read = (file) => {
			const id = listing.files.get(file);
			if (onDisk(file, id)) return memoize(this.#disk, file, () => this.#readDisk(file));
			const blob = this.#blobs.get(id ?? "");
			if (!blob) throw tooLarge(file);
			return blob;
		};
		return {
			files: lazyFileSet(listing.files.keys(), read),
			submodules: listing.submodules
		};
	}
	#readDisk(file) {
		let descriptor;
		try {
			descriptor = (0, node_fs.openSync)(diskPath(this.root, file), node_fs.constants.O_RDONLY | node_fs.constants.O_NOFOLLOW);
		} catch (error) {
			throw new UsageError(`Cannot read ${file}: ${messageOf(error)}`);
		}
		try {
			const { size } = (0, node_fs.fstatSync)(descriptor);
			if (size > LIMITS.fileBytes) throw tooLarge(file);
			const buffer = Buffer.allocUnsafe(size);
			const content = buffer.subarray(0, (0, node_fs.readSync)(descriptor, buffer));
			if (!this.working.normalized.has(file)) return content;
			return Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
		} finally {
			(0, node_fs.closeSync)(descriptor);
		}
	}
};
function tooLarge(file) {
	return new LimitError(`${file} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB for one file.`);
}
function editedTree({ files, submodules }, edits) {
	return {
		files: lazyFileSet(files.paths, (file) => edits.get(file) ?? files.read(file)),
		submodules
	};
}
// node_modules/yocto-queue/index.js
var Node = class {
	value;
	next;
	constructor(value) {
		this.value = value;
	}
};
var Queue = class {
	#head;
	#tail;
	#size;
	constructor() {
		this.clear();
	}
	enqueue(value) {
		const node = new Node(value);
		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}
		this.#size++;
	}
	dequeue() {
		const current = this.#head;
		if (!current) return;
		this.#head = this.#head.next;
		this.#size--;
		if (!this.#head) this.#tail = void 0;
		return current.value;
	}
	peek() {
		if (!this.#head) return;
		return this.#head.value;
	}
	clear() {
		this.#head = void 0;
		this.#tail = void 0;
		this.#size = 0;
	}
	get size() {
		return this.#size;
	}
	*[Symbol.iterator]() {
		let current = this.#head;
		while (current) {
			yield current.value;
			current = current.next;
		}
	}
	*drain() {
		while (this.#head) yield this.dequeue();
	}
};
// node_modules/p-limit/index.js
function pLimit(concurrency) {
	let rejectOnClear = false;
	if (typeof concurrency === "object") ({concurrency, rejectOnClear = false} = concurrency);
	validateConcurrency(concurrency);
	if (typeof rejectOnClear !== "boolean") throw new TypeError("Expected `rejectOnClear` to be a boolean");
	const queue = new Queue();
	let activeCount = 0;
	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};
	const next = () => {
		activeCount--;
		resumeNext();
	};
	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();
		resolve(result);
		try {
			await result;
		} catch {}
		next();
	};
	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = { reject };
		new Promise((internalResolve) => {
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(void 0, function_, resolve, arguments_));
		if (activeCount < concurrency) resumeNext();
	};
	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});
	Object.defineProperties(generator, {
		activeCount: { get: () => activeCount },
		pendingCount: { get: () => queue.size },
		clearQueue: { value() {
			if (!rejectOnClear) {
				queue.clear();
				return;
			}
			const abortError = AbortSignal.abort().reason;
			while (queue.size > 0) queue.dequeue().reject(abortError);
		} },
		concurrency: {
			get: () => concurrency,
			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;
				queueMicrotask(() => {
					while (activeCount < concurrency && queue.size > 0) resumeNext();
				});
			}
		},
		map: { async value(iterable, function_) {
			const promises = [];
			try {
				Array.from(iterable, (value, index) => {
					const promise = generator(function_, value, index);
					promises.push(promise);
					return promise;
				});
			} catch (error) {
				for (const promise of promises) promise.catch(() => {});
				throw error;
			}
			return Promise.all(promises);
		} }
	});
	return generator;
}
function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}
// src/exec/processes.ts
function kill(child, group) {
	attempt(() => group && child.pid ? process.kill(-child.pid, "SIGKILL") : child.kill("SIGKILL"));
	child.stdout?.destroy();
	child.stderr?.destroy();
}
const MEMORY_POLL_MS = 100;
function residentBytes({ pid }) {
	const status = attempt(() => (0, node_fs.readFileSync)(`/proc/${pid}/status`, "latin1")) ?? "";
	return Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024;
}
function createProcesses() {
	const running = new Map();
	let ended = false;
	const run = async (file, args, launch) => {
		const name = node_path.default.basename(file, ".exe");
		const interrupted = () => new UnreachableError(`The run ended before ${name} had finished.`);
		if (ended) throw interrupted();
		const { env, cwd, stdin, maxBytes = LIMITS.outputBytes, maxMs = LIMITS.processMs, maxMemoryBytes } = launch;
		const group = Boolean(launch.group) && process.platform !== "win32";
		const unstarted = (error) => new UnreachableError(`${name} could not be started (${error.code}).`);
		let child;
		try {
			child = (0, node_child_process.spawn)(file, args, {
				env,
				cwd,
				detached: group,
				windowsHide: true,
				stdio: [...[
					stdin === void 0 ? "ignore" : "pipe",
					"pipe",
					"pipe"
				]]
			});
		} catch (error) {
			throw unstarted(error);
		}
		let failure;
		const stop = (error) => {
			failure ??= error;
			kill(child, group);
		};
		let bytes = 0;
		const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
			const chunks = [];
			stream?.on("data", (chunk) => {
				bytes += chunk.length;
				if (bytes <= maxBytes) chunks.push(chunk);
				else stop(new LimitError(`The output of ${name} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
			});
			return chunks;
		});
		const timer = setTimeout(() => stop(new LimitError(`${name} ran past the limit of ${maxMs / 1e3} s.`)), maxMs);
		const watch = maxMemoryBytes && setInterval(() => {
			if (residentBytes(child) > maxMemoryBytes) stop(new LimitError(`The memory of ${name} is past the limit of ${maxMemoryBytes / 2 ** 20} MiB.`));
		}, MEMORY_POLL_MS);
		child.stdin?.on("error", () => {}).end(stdin);
		const closed = new Promise((resolve) => {
			child.on("close", resolve).on("error", (error) => {
				failure ??= unstarted(error);
				resolve(null);
			});
		});
		running.set(closed, () => stop(interrupted()));
		launch.signal?.addEventListener("abort", () => stop(interrupted()));
		const code = await closed;
		running.delete(closed);
		clearTimeout(timer);
		clearInterval(watch);
		if (failure) throw failure;
		if (code === null) throw new UnreachableError(`${name} was killed by ${child.signalCode}.`);
		return {
			code,
			stdout: Buffer.concat(stdout),
			stderr: Buffer.concat(stderr).toString()
		};
	};
	return {
		run,
		async end() {
			ended = true;
			for (const stop of running.values()) stop();
			await Promise.all(running.keys());
		}
	};
}
const CRASHED = 2;
function requireNoCrash(name, result) {
	const cause = result.code === CRASHED && /^(?:fatal error: |SIG[A-Z]+: |runtime\/cgo: ).{0,80}/m.exec(result.stderr)?.[0];
	if (!cause) return result;
	if (cause.includes("stack overflow")) throw new LimitError(`${name} recursed past the limit of its stack.`);
	if (cause.includes("memory")) throw new LimitError(`${name} ran past the limit of this machine's memory.`);
	throw new UnreachableError(`${name} crashed (${cause}).`);
}
// node_modules/tar/dist/esm/large-numbers.js
const encode = (num, buf) => {
	if (!Number.isSafeInteger(num)) throw Error("cannot encode number outside of javascript safe integer range");
	else if (num < 0) encodeNegative(num, buf);
	else encodePositive(num, buf);
	return buf;
};
const encodePositive = (num, buf) => {
	buf[0] = 128;
	for (var i = buf.length; i > 1; i--) {
		buf[i - 1] = num & 255;
		num = Math.floor(num / 256);
	}
};
const encodeNegative = (num, buf) => {
	buf[0] = 255;
	var flipped = false;
	num = num * -1;
	for (var i = buf.length; i > 1; i--) {
		var byte = num & 255;
		num = Math.floor(num / 256);
		if (flipped) buf[i - 1] = onesComp(byte);
		else if (byte === 0) buf[i - 1] = 0;
		else {
			flipped = true;
			buf[i - 1] = twosComp(byte);
		}
	}
};
const parse = (buf) => {
	const pre = buf[0];
	const value = pre === 128 ? pos(buf.subarray(1, buf.length)) : pre === 255 ? twos(buf) : null;
	if (value === null) throw Error("invalid base256 encoding");
	if (!Number.isSafeInteger(value)) throw Error("parsed number outside of javascript safe integer range");
	return value;
};
const twos = (buf) => {
	var len = buf.length;
	var sum = 0;
	var flipped = false;
	for (var i = len - 1; i > -1; i--) {
		var byte = Number(buf[i]);
		var f;
		if (flipped) f = onesComp(byte);
		else if (byte === 0) f = byte;
		else {
			flipped = true;
			f = twosComp(byte);
		}
		if (f !== 0) sum -= f * Math.pow(256, len - i - 1);
	}
	return sum;
};
const pos = (buf) => {
	var len = buf.length;
	var sum = 0;
	for (var i = len - 1; i > -1; i--) {
		var byte = Number(buf[i]);
		if (byte !== 0) sum += byte * Math.pow(256, len - i - 1);
	}
	return sum;
};
const onesComp = (byte) => (255 ^ byte) & 255;
const twosComp = (byte) => (255 ^ byte) + 1 & 255;
// node_modules/tar/dist/esm/types.js
const isCode = (c) => name.has(c);
const normalFsTypes = new Set([
	"0",
	"",
	"1",
	"2",
	"3",
	"4",
	"5",
	"6",
	"7",
	"D"
]);
const name = new Map([
	["0", "File"],
	["", "OldFile"],
	["1", "Link"],
	["2", "SymbolicLink"],
	["3", "CharacterDevice"],
	["4", "BlockDevice"],
	["5", "Directory"],
	["6", "FIFO"],
	["7", "ContiguousFile"],
	["g", "GlobalExtendedHeader"],
	["x", "ExtendedHeader"],
	["A", "SolarisACL"],
	["D", "GNUDumpDir"],
	["I", "Inode"],
	["K", "NextFileHasLongLinkpath"],
	["L", "NextFileHasLongPath"],
	["M", "ContinuationFile"],
	["N", "OldGnuLongPath"],
	["S", "SparseFile"],
	["V", "TapeVolumeHeader"],
	["X", "OldExtendedHeader"]
]);
const code$1 = new Map(Array.from(name).map((kv) => [kv[1], kv[0]]));
// node_modules/tar/dist/esm/header.js
const notNegative = (n) => n === void 0 || n < 0 ? void 0 : n;
var Header = class {
	cksumValid = false;
	needPax = false;
	nullBlock = false;
	block;
	path;
	mode;
	uid;
	gid;
	size;
	cksum;
	#type = "Unsupported";
	linkpath;
	uname;
	gname;
	devmaj = 0;
	devmin = 0;
	atime;
	ctime;
	mtime;
	charset;
	comment;
	constructor(data, off = 0, ex, gex) {
		if (Buffer.isBuffer(data)) this.decode(data, off || 0, ex, gex);
		else if (data) this.#slurp(data);
	}
	decode(buf, off, ex, gex) {
		if (!off) off = 0;
		if (!buf || !(buf.length >= off + 512)) throw new Error("need 512 bytes for header");
		const t = decString(buf, off + 156, 1);
		const isNormalFS = normalFsTypes.has(t);
		const exForFields = isNormalFS ? ex : void 0;
		const gexForFields = isNormalFS ? gex : void 0;
		this.path = exForFields?.path ?? decString(buf, off, 100);
		this.mode = exForFields?.mode ?? gexForFields?.mode ?? decNumber(buf, off + 100, 8);
		this.uid = exForFields?.uid ?? gexForFields?.uid ?? decNumber(buf, off + 108, 8);
		this.gid = exForFields?.gid ?? gexForFields?.gid ?? decNumber(buf, off + 116, 8);
		this.size = notNegative(exForFields?.size ?? gexForFields?.size ?? decNumber(buf, off + 124, 12));
		this.mtime = exForFields?.mtime ?? gexForFields?.mtime ?? decDate(buf, off + 136, 12);
		this.cksum = decNumber(buf, off + 148, 12);
		if (gexForFields) this.#slurp(gexForFields, true);
		if (exForFields) this.#slurp(exForFields);
		if (isCode(t)) this.#type = t || "0";
		if (this.#type === "0" && this.path.slice(-1) === "/") this.#type = "5";
		if (this.#type === "5") this.size = 0;
		this.linkpath = decString(buf, off + 157, 100);
		if (buf.subarray(off + 257, off + 265).toString() === "ustar\x0000") {
			this.uname = exForFields?.uname ?? gexForFields?.uname ?? decString(buf, off + 265, 32);
			this.gname = exForFields?.gname ?? gexForFields?.gname ?? decString(buf, off + 297, 32);
			this.devmaj = exForFields?.devmaj ?? gexForFields?.devmaj ?? decNumber(buf, off + 329, 8) ?? 0;
			this.devmin = exForFields?.devmin ?? gexForFields?.devmin ?? decNumber(buf, off + 337, 8) ?? 0;
			if (buf[off + 475] !== 0) {
				const prefix = decString(buf, off + 345, 155);
				this.path = prefix + "/" + this.path;
			} else {
				const prefix = decString(buf, off + 345, 130);
				if (prefix) this.path = prefix + "/" + this.path;
				this.atime = ex?.atime ?? gex?.atime ?? decDate(buf, off + 476, 12);
				this.ctime = ex?.ctime ?? gex?.ctime ?? decDate(buf, off + 488, 12);
			}
		}
		let sum = 256;
		for (let i = off; i < off + 148; i++) sum += buf[i];
		for (let i = off + 156; i < off + 512; i++) sum += buf[i];
		this.cksumValid = sum === this.cksum;
		if (this.cksum === void 0 && sum === 256) this.nullBlock = true;
	}
	#slurp(ex, gex = false) {
		Object.assign(this, Object.fromEntries(Object.entries(ex).filter(([k, v]) => {
			return !(v === null || v === void 0 || k === "size" && Number(v) < 0 || k === "path" && gex || k === "linkpath" && gex || k === "global");
		})));
	}
	encode(buf, off = 0) {
		if (!buf) buf = this.block = Buffer.alloc(512);
		if (this.#type === "Unsupported") this.#type = "0";
		if (!(buf.length >= off + 512)) throw new Error("need 512 bytes for header");
		const prefixSize = this.ctime || this.atime ? 130 : 155;
		const split = splitPrefix(this.path || "", prefixSize);
		const path = split[0];
		const prefix = split[1];
		this.needPax = !!split[2];
		this.needPax = encString(buf, off, 100, path) || this.needPax;
		this.needPax = encNumber(buf, off + 100, 8, this.mode) || this.needPax;
		this.needPax = encNumber(buf, off + 108, 8, this.uid) || this.needPax;
		this.needPax = encNumber(buf, off + 116, 8, this.gid) || this.needPax;
		this.needPax = encNumber(buf, off + 124, 12, this.size) || this.needPax;
		this.needPax = encDate(buf, off + 136, 12, this.mtime) || this.needPax;
		buf[off + 156] = Number(this.#type.codePointAt(0));
		this.needPax = encString(buf, off + 157, 100, this.linkpath) || this.needPax;
		buf.write("ustar\x0000", off + 257, 8);
		this.needPax = encString(buf, off + 265, 32, this.uname) || this.needPax;
		this.needPax = encString(buf, off + 297, 32, this.gname) || this.needPax;
		this.needPax = encNumber(buf, off + 329, 8, this.devmaj) || this.needPax;
		this.needPax = encNumber(buf, off + 337, 8, this.devmin) || this.needPax;
		this.needPax = encString(buf, off + 345, prefixSize, prefix) || this.needPax;
		if (buf[off + 475] !== 0) this.needPax = encString(buf, off + 345, 155, prefix) || this.needPax;
		else {
			this.needPax = encString(buf, off + 345, 130, prefix) || this.needPax;
			this.needPax = encDate(buf, off + 476, 12, this.atime) || this.needPax;
			this.needPax = encDate(buf, off + 488, 12, this.ctime) || this.needPax;
		}
		let sum = 256;
		for (let i = off; i < off + 148; i++) sum += buf[i];
		for (let i = off + 156; i < off + 512; i++) sum += buf[i];
		this.cksum = sum;
		encNumber(buf, off + 148, 8, this.cksum);
		this.cksumValid = true;
		return this.needPax;
	}
	get type() {
		return this.#type === "Unsupported" ? this.#type : name.get(this.#type);
	}
	get typeKey() {
		return this.#type;
	}
	set type(type) {
		const c = String(code$1.get(type));
		if (isCode(c) || c === "Unsupported") this.#type = c;
		else if (isCode(type)) this.#type = type;
		else throw new TypeError("invalid entry type: " + type);
	}
};
const splitPrefix = (p, prefixSize) => {
	const pathSize = 100;
	let pp = p;
	let prefix = "";
	let ret = void 0;
	const root = node_path.posix.parse(p).root || ".";
	if (Buffer.byteLength(pp) < pathSize) ret = [
		pp,
		prefix,
		false
	];
	else {
		prefix = node_path.posix.dirname(pp);
		pp = node_path.posix.basename(pp);
		do
			if (Buffer.byteLength(pp) <= pathSize && Buffer.byteLength(prefix) <= prefixSize) ret = [
				pp,
				prefix,
				false
			];
			else if (Buffer.byteLength(pp) > pathSize && Buffer.byteLength(prefix) <= prefixSize) ret = [
				pp.slice(0, 99),
				prefix,
				true
			];
			else {
				pp = node_path.posix.join(node_path.posix.basename(prefix), pp);
				prefix = node_path.posix.dirname(prefix);
			}
		while (prefix !== root && ret === void 0);
		if (!ret) ret = [
			p.slice(0, 99),
			"",
			true
		];
	}
	return ret;
};
const decString = (buf, off, size) => buf.subarray(off, off + size).toString("utf8").replace(/\0.*/, "");
const decDate = (buf, off, size) => numToDate(decNumber(buf, off, size));
const numToDate = (num) => num === void 0 ? void 0 : new Date(num * 1e3);
const decNumber = (buf, off, size) => Number(buf[off]) & 128 ? parse(buf.subarray(off, off + size)) : decSmallNumber(buf, off, size);
const nanUndef = (value) => isNaN(value) ? void 0 : value;
const decSmallNumber = (buf, off, size) => nanUndef(parseInt(buf.subarray(off, off + size).toString("utf8").replace(/\0.*$/, "").trim(), 8));
const MAXNUM = {
	12: 8589934591,
	8: 2097151
};
const encNumber = (buf, off, size, num) => num === void 0 ? false : num > MAXNUM[size] || num < 0 ? (encode(num, buf.subarray(off, off + size)), true) : (encSmallNumber(buf, off, size, num), false);
const encSmallNumber = (buf, off, size, num) => buf.write(octalString(num, size), off, size, "ascii");
const octalString = (num, size) => padOctal(Math.floor(num).toString(8), size);
const padOctal = (str, size) => (str.length === size - 1 ? str : new Array(size - str.length - 1).join("0") + str + " ") + "\0";
const encDate = (buf, off, size, date) => date === void 0 ? false : encNumber(buf, off, size, date.getTime() / 1e3);
const NULLS = new Array(156).join("\0");
const encString = (buf, off, size, str) => str === void 0 ? false : (buf.write(str + NULLS, off, size, "utf8"), str.length !== Buffer.byteLength(str) || str.length > size);
// node_modules/tar/dist/esm/pax.js
const SIMPLE_NUMBER = /^(?:0|[1-9]\d*)$/;
var Pax = class Pax {
	atime;
	mtime;
	ctime;
	charset;
	comment;
	gid;
	uid;
	gname;
	uname;
	linkpath;
	dev;
	ino;
	nlink;
	path;
	size;
	mode;
	global;
	constructor(obj, global = false) {
		this.atime = obj.atime;
		this.charset = obj.charset;
		this.comment = obj.comment;
		this.ctime = obj.ctime;
		this.dev = obj.dev;
		this.gid = obj.gid;
		this.global = global;
		this.gname = obj.gname;
		this.ino = obj.ino;
		this.linkpath = obj.linkpath;
		this.mtime = obj.mtime;
		this.nlink = obj.nlink;
		this.path = obj.path;
		this.size = obj.size;
		this.uid = obj.uid;
		this.uname = obj.uname;
	}
	encode() {
		const body = this.encodeBody();
		if (body === "") return Buffer.allocUnsafe(0);
		const bodyLen = Buffer.byteLength(body);
		const bufLen = 512 * Math.ceil(1 + bodyLen / 512);
		const buf = Buffer.allocUnsafe(bufLen);
		for (let i = 0; i < 512; i++) buf[i] = 0;
		new Header({
			path: ("PaxHeader/" + (0, node_path.basename)(this.path ?? "")).slice(0, 99),
			mode: this.mode || 420,
			uid: this.uid,
			gid: this.gid,
			size: bodyLen,
			mtime: this.mtime,
			type: this.global ? "GlobalExtendedHeader" : "ExtendedHeader",
			linkpath: "",
			uname: this.uname || "",
			gname: this.gname || "",
			devmaj: 0,
			devmin: 0,
			atime: this.atime,
			ctime: this.ctime
		}).encode(buf);
		buf.write(body, 512, bodyLen, "utf8");
		for (let i = bodyLen + 512; i < buf.length; i++) buf[i] = 0;
		return buf;
	}
	encodeBody() {
		return this.encodeField("path") + this.encodeField("ctime") + this.encodeField("atime") + this.encodeField("dev") + this.encodeField("ino") + this.encodeField("nlink") + this.encodeField("charset") + this.encodeField("comment") + this.encodeField("gid") + this.encodeField("gname") + this.encodeField("linkpath") + this.encodeField("mtime") + this.encodeField("size") + this.encodeField("uid") + this.encodeField("uname");
	}
	encodeField(field) {
		if (this[field] === void 0) return "";
		const r = this[field];
		const v = r instanceof Date ? r.getTime() / 1e3 : r;
		const s = " " + (field === "dev" || field === "ino" || field === "nlink" ? "SCHILY." : "") + field + "=" + v + "\n";
		const byteLen = Buffer.byteLength(s);
		let digits = Math.floor(Math.log(byteLen) / Math.log(10)) + 1;
		if (byteLen + digits >= Math.pow(10, digits)) digits += 1;
		return digits + byteLen + s;
	}
	static parse(str, ex, g = false) {
		return new Pax(merge(parseKV(str), ex), g);
	}
};
const merge = (a, b) => b ? Object.assign({}, b, a) : a;
const parseKV = (str) => str.replace(/\n$/, "").split("\n").reduce(parseKVLine, Object.create(null));
const parseKVLine = (set, line) => {
	const n = parseInt(line, 10);
	if (n !== Buffer.byteLength(line) + 1) return set;
	line = line.slice((n + " ").length);
	const kv = line.split("=");
	const r = kv.shift();
	if (!r) return set;
	const k = r.replace(/^SCHILY\.(dev|ino|nlink)/, "$1");
	const v = kv.join("=").replace(/\0.*/, "");
	switch (k) {
		case "path":
		case "linkpath":
		case "type":
		case "charset":
		case "comment":
		case "gname":
		case "uname":
			set[k] = v;
			break;
		case "ctime":
		case "atime":
		case "mtime":
			set[k] = new Date(Number(v) * 1e3);
			break;
		case "size":
			if (!SIMPLE_NUMBER.test(v.trim())) break;
			const s = +v;
			if (!Number.isSafeInteger(s)) break;
			set[k] = s;
			break;
		case "gid":
		case "uid":
		case "dev":
		case "ino":
		case "nlink":
		case "mode": set[k] = +v;
	}
	return set;
};
// src/util/quote.ts
const OPEN = "";
const CLOSE = "";
const QUOTE_LENGTH = 1200;
function quote(text) {
	return `${OPEN}${text.replaceAll(OPEN, "").replaceAll(CLOSE, "").trim()}${CLOSE}`;
}
function quoteValue(value) {
	return value === void 0 ? "unset" : quote(JSON.stringify(value));
}
function resolveQuotes(message, mask) {
	return message.replace(/\uE000([^\uE000\uE001]*)\uE001/g, (_, text) => {
		const masked = mask(text);
		const half = QUOTE_LENGTH / 2;
		return masked.length > QUOTE_LENGTH ? `${masked.slice(0, half)} … ${masked.slice(-600)}` : masked;
	});
}
const LISTED = 5;
function listWords(words, limit = LISTED) {
	const more = words.length - limit;
	return more > 0 ? `${words.slice(0, limit).join(", ")} and ${more} more` : words.join(", ");
}
const capitalised = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
// src/files/archive.ts
const zlib = () => (0, node_module.createRequire)(require("url").pathToFileURL(__filename).href)("node:zlib");
const BLOCK = 512;
const REGULAR_TYPES = new Set([
	"File",
	"OldFile",
	"ContiguousFile"
]);
var ArchiveError = class extends Error {};
const padded = (size) => Math.ceil(size / BLOCK) * BLOCK;
function escapesFolder(file) {
	return /^([/\\]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)|\0/i.test(file);
}
function gunzip(content, name, maxBytes) {
	try {
		return zlib().gunzipSync(content, {
			maxOutputLength: maxBytes,
			chunkSize: 262144
		});
	} catch (error) {
		if (error.code !== "ERR_BUFFER_TOO_LARGE") throw error;
		throw new LimitError(`The unpacked size of ${name} is past the limit of ${maxBytes / 2 ** 20} MiB.`);
	}
}
function readEntries(tar, name) {
	const files = new Map();
	let extended;
	for (let offset = 0, count = 1; offset < tar.length; count++) {
		const header = new Header(tar, offset);
		if (header.nullBlock) break;
		if (!header.cksumValid) throw new Error("a header is damaged");
		if (count > 2 * LIMITS.archiveEntries || files.size === LIMITS.archiveEntries) throw new LimitError(`The entries of ${name} are past the limit of ${LIMITS.archiveEntries}.`);
		const size = Number(extended?.size ?? header.size ?? 0);
		const body = tar.subarray(offset + BLOCK, offset + BLOCK + size);
		if (body.length !== size) throw new Error("it ends in the middle of a file");
		offset += BLOCK + padded(size);
		if (header.type === "ExtendedHeader") extended = Pax.parse(body.toString());
		else if (header.type === "NextFileHasLongPath") extended = { path: body.toString().split("\0")[0] };
		else if (header.type !== "NextFileHasLongLinkpath") {
			const file = String(extended?.path ?? header.path ?? "");
			extended = void 0;
			if (!REGULAR_TYPES.has(header.type)) continue;
			if (escapesFolder(file)) throw new Error(`the entry ${quote(file)} lies outside it`);
			files.set(node_path.default.posix.normalize(file), body);
		}
	}
	return files;
}
function unpackTarGz(content, name) {
	try {
		return readEntries(gunzip(content, name, LIMITS.unpackedBytes), name);
	} catch (error) {
		if (error instanceof LimitError) throw error;
		throw new ArchiveError(`${name} is not a valid .tar.gz archive: ${messageOf(error)}`);
	}
}
function packTarGz(files, prefix) {
	const blocks = [];
	for (const file of files.paths) {
		const body = files.read(file);
		const name = node_path.default.posix.join(prefix, file);
		const plain = /^[ -~]{1,99}$/.test(name);
		if (!plain) blocks.push(new Pax({ path: name }).encode());
		const block = Buffer.alloc(BLOCK);
		new Header({
			type: "File",
			size: body.length,
			mode: 420,
			mtime: new Date(0),
			path: plain ? name : "extended"
		}).encode(block);
		blocks.push(block, body, Buffer.alloc(padded(body.length) - body.length));
	}
	return zlib().gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level: 1 });
}
function writeFileSet(files, paths, folder) {
	const root = node_path.default.resolve(folder) + node_path.default.sep;
	const made = new Set();
	for (const file of paths) {
		const target = node_path.default.join(root, file);
		if (!target.startsWith(root)) throw new ArchiveError(`the path ${quote(file)} lies outside its folder`);
		const parent = node_path.default.dirname(target);
		if (!made.has(parent)) (0, node_fs.mkdirSync)(parent, { recursive: true });
		made.add(parent);
		(0, node_fs.writeFileSync)(target, files.read(file));
	}
}
// src/net/address-guard.ts
const REFUSED_RANGES = {
	loopback: [
		"127.0.0.0/8",
		"0.0.0.0/8",
		"::1/128",
		"::/128"
	],
	"link-local": ["169.254.0.0/16", "fe80::/10"],
	"cloud metadata": [
		"100.100.100.200/32",
		"168.63.129.16/32",
		"192.0.0.192/32",
		"fd00:ec2::/32",
		"fd20:ce::254/128"
	]
};
const blockLists = once(() => Object.entries(REFUSED_RANGES).map(([kind, ranges]) => {
	const list = new node_net.BlockList();
	for (const range of ranges) {
		const [address, bits] = range.split("/");
		list.addSubnet(address, Number(bits), (0, node_net.isIP)(address) === 4 ? "ipv4" : "ipv6");
		if ((0, node_net.isIP)(address) === 4) list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), "ipv6");
	}
	return {
		kind,
		list
	};
}));
const withoutBrackets = (hostname) => hostname.replace(/^\[|\]$/g, "");
function refusedKind(host) {
	const address = withoutBrackets(host).replace(/%.*/, "");
	const family = (0, node_net.isIP)(address);
	if (family === 0) return /(^|\.)localhost\.?$/i.test(address) ? "loopback" : void 0;
	return blockLists().find(({ list }) => list.check(address, family === 4 ? "ipv4" : "ipv6"))?.kind;
}
function refusal(hostname, addresses = []) {
	const kind = [hostname, ...addresses].map(refusedKind).find(Boolean);
	if (!kind) return void 0;
	return new UnreachableError(`${hostname} is a ${kind} address, which is refused unless a mirror names it.`);
}
const guardedLookup = (hostname, options, done) => (0, node_dns.lookup)(hostname, {
	...options,
	all: true
}, (failure, found = []) => {
	const addresses = found.map(({ address }) => address);
	const error = failure ?? refusal(hostname, addresses);
	const [first] = found;
	if (error) done(error, []);
	else if (options.all) done(null, found);
	else done(null, first.address, first.family);
});
async function guardedAddresses(hostname) {
	const byName = refusal(hostname);
	if (byName) throw byName;
	const addresses = await new Promise((resolve) => (0, node_dns.lookup)(withoutBrackets(hostname), { all: true }, (_, found = []) => resolve(found.map(({ address }) => address))));
	const byAddress = refusal(hostname, addresses);
	if (byAddress) throw byAddress;
	return addresses;
}
// node_modules/js-yaml/dist/js-yaml.mjs
var NOT_RESOLVED = Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
	return {
		tagName,
		nodeKind: "scalar",
		implicit: options.implicit ?? false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		implicitFirstChars: options.implicitFirstChars ?? null,
		resolve: options.resolve,
		identify: options.identify,
		represent: options.represent ?? ((data) => String(data)),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
function defineSequenceTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "sequence",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addItem: options.addItem,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
function defineMappingTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "mapping",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addPair: options.addPair,
		has: options.has,
		keys: options.keys,
		get: options.get,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
	resolve: (source) => source,
	identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES$1.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: ["n"],
	resolve: (source, isExplicit) => {
		if (source === "null" || isExplicit && source === "") return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
var NULL_VALUES = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
var TRUE_VALUES$2 = [
	"true",
	"True",
	"TRUE"
];
var FALSE_VALUES$2 = [
	"false",
	"False",
	"FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"t",
		"T",
		"f",
		"F"
	],
	resolve: (source) => {
		if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: ["t", "f"],
	resolve: (source) => {
		if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
	"true",
	"True",
	"TRUE",
	"y",
	"Y",
	"yes",
	"Yes",
	"YES",
	"on",
	"On",
	"ON"
];
var FALSE_VALUES = [
	"false",
	"False",
	"FALSE",
	"n",
	"N",
	"no",
	"No",
	"NO",
	"off",
	"Off",
	"OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"y",
		"Y",
		"n",
		"N",
		"t",
		"T",
		"f",
		"F",
		"o",
		"O"
	],
	resolve: (source) => {
		if (TRUE_VALUES.indexOf(source) !== -1) return true;
		if (FALSE_VALUES.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function resolveYamlInteger$2(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
	} else if (!YAML_INTEGER_IMPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$2(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger$2,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function resolveYamlInteger$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
	} else if (!YAML_INTEGER_IMPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$1(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlInteger$1,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
	let value = source.replace(/_/g, "");
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	if (value.includes(":")) {
		let result = 0;
		for (const part of value.split(":")) result = result * 60 + Number(part);
		return sign * result;
	}
	if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
	return sign * parseInt(value, 10);
}
function resolveYamlInteger(source) {
	if (!YAML_INTEGER_PATTERN.test(source)) return NOT_RESOLVED;
	const result = parseYamlInteger(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function resolveYamlFloat$2(source) {
	if (!YAML_FLOAT_PATTERN$1.test(source)) return NOT_RESOLVED;
	let value = source.toLowerCase();
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	const result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat$2,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function resolveYamlFloat$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
		let value = source.toLowerCase();
		const sign = value[0] === "-" ? -1 : 1;
		if ("+-".includes(value[0])) value = value.slice(1);
		if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
		if (value === ".nan") return NaN;
		const result = sign * parseFloat(value);
		return Number.isFinite(result) ? result : NOT_RESOLVED;
	}
	if (!YAML_FLOAT_IMPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
	const result = Number(source);
	if (Number.isFinite(result)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlFloat$1,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function resolveYamlFloat(source) {
	if (!YAML_FLOAT_PATTERN.test(source)) return NOT_RESOLVED;
	let value = source.toLowerCase().replace(/_/g, "");
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	let result = 0;
	if (value.includes(":")) {
		for (const part of value.split(":")) result = result * 60 + Number(part);
		result *= sign;
	} else result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
	implicit: true,
	implicitFirstChars: ["<"],
	resolve: (source, isExplicit) => {
		if (source === "<<" || isExplicit && source === "") return "<<";
		return NOT_RESOLVED;
	},
	identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
	const input = source.replace(/\s/g, "");
	if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
	const binary = atob(input);
	const result = new Uint8Array(binary.length);
	for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
	return result;
}
function representYamlBinary(object) {
	let binary = "";
	for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
	return btoa(binary);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
	resolve: resolveYamlBinary,
	identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
	represent: representYamlBinary
});
var YAML_DATE_REGEXP = new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
	const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
	date.setUTCFullYear(year, month, day);
	return date;
}
function resolveYamlTimestamp(source) {
	let match = YAML_DATE_REGEXP.exec(source);
	if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
	if (match === null) return NOT_RESOLVED;
	const year = +match[1];
	const month = +match[2] - 1;
	const day = +match[3];
	if (!match[4]) {
		const date = makeUtcDate(year, month, day);
		if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
		return date;
	}
	const hour = +match[4];
	const minute = +match[5];
	const second = +match[6];
	let fraction = 0;
	if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
	if (match[7]) {
		let value = match[7].slice(0, 3);
		while (value.length < 3) value += "0";
		fraction = +value;
	}
	const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
	if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
	if (match[9]) {
		const offsetHour = +match[10];
		const offsetMinute = +(match[11] || 0);
		if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
		const offset = (offsetHour * 60 + offsetMinute) * 6e4;
		date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
	}
	return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
	implicit: true,
	implicitFirstChars: [..."0123456789"],
	resolve: resolveYamlTimestamp,
	identify: (object) => object instanceof Date,
	represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
	create: () => [],
	addItem: (container, item) => {
		container.push(item);
	},
	identify: Array.isArray
});
function isPlainObject(data) {
	if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
	const prototype = Object.getPrototypeOf(data);
	return prototype === null || prototype === Object.prototype;
}
function pick(object, keys) {
	const result = {};
	for (const key of keys) if (object[key] !== void 0) result[key] = object[key];
	return result;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
	create: () => ({
		list: [],
		seen: new Set()
	}),
	addItem: (carrier, item) => {
		let key;
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve an ordered map item";
			key = item.keys().next().value;
		} else if (isPlainObject(item)) {
			const itemKeys = Object.keys(item);
			if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
			key = itemKeys[0];
		} else return "cannot resolve an ordered map item";
		if (carrier.seen.has(key)) return "duplicate key in ordered map";
		carrier.seen.add(key);
		carrier.list.push(item);
		return "";
	},
	finalize: (carrier) => carrier.list,
	identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
	create: () => [],
	addItem: (container, item) => {
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve a pairs item";
			container.push(item.entries().next().value);
			return "";
		}
		if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
		const object = item;
		const keys = Object.keys(object);
		if (keys.length !== 1) return "cannot resolve a pairs item";
		container.push([keys[0], object[keys[0]]]);
		return "";
	},
	identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
		const normalizedKey = String(key);
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		if (key !== null && typeof key === "object") return false;
		return Object.prototype.hasOwnProperty.call(container, String(key));
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
	create: () => new Set(),
	identify: (data) => data instanceof Set,
	represent: (data) => {
		const map = new Map();
		for (const key of data) map.set(key, null);
		return map;
	},
	addPair: (container, key, value) => {
		if (value !== null) return "cannot resolve a set item";
		container.add(key);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: () => null
});
function createTagDefinitionMap() {
	return {
		scalar: Object.create(null),
		sequence: Object.create(null),
		mapping: Object.create(null)
	};
}
function createTagDefinitionListMap() {
	return {
		scalar: [],
		sequence: [],
		mapping: []
	};
}
function compileTags(tags) {
	const result = [];
	for (const tag of tags) {
		let index = result.length;
		for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
			const previous = result[previousIndex];
			if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
				index = previousIndex;
				break;
			}
		}
		result[index] = tag;
	}
	return result;
}
var Schema = class Schema {
	tags;
	implicitScalarTags;
	implicitScalarByFirstChar;
	implicitScalarAnyFirstChar;
	defaultScalarTag;
	defaultSequenceTag;
	defaultMappingTag;
	exact;
	prefix;
	constructor(tags) {
		const compiledTags = compileTags(tags);
		const implicitScalarTags = [];
		const exact = createTagDefinitionMap();
		const prefix = createTagDefinitionListMap();
		for (const tag of compiledTags) {
			if (tag.nodeKind === "scalar" && tag.implicit) {
				if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
				implicitScalarTags.push(tag);
			}
			switch (tag.nodeKind) {
				case "scalar":
					if (tag.matchByTagPrefix) prefix.scalar.push(tag);
					else exact.scalar[tag.tagName] = tag;
					break;
				case "sequence":
					if (tag.matchByTagPrefix) prefix.sequence.push(tag);
					else exact.sequence[tag.tagName] = tag;
					break;
				case "mapping": if (tag.matchByTagPrefix) prefix.mapping.push(tag);
				else exact.mapping[tag.tagName] = tag;
			}
		}
		const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
		const keys = new Set();
		for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
		const implicitScalarByFirstChar = new Map();
		for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
		const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
		if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
		this.tags = compiledTags;
		this.implicitScalarTags = implicitScalarTags;
		this.implicitScalarByFirstChar = implicitScalarByFirstChar;
		this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
		this.defaultScalarTag = defaultScalarTag;
		this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
		this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
		this.exact = exact;
		this.prefix = prefix;
	}
	lookupScalarTag(tagName) {
		const exactTag = this.exact.scalar[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
	}
	lookupSequenceTag(tagName) {
		const exactTag = this.exact.sequence[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
	}
	lookupMappingTag(tagName) {
		const exactTag = this.exact.mapping[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
	}
	resolveImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) {
			const value = tag.resolve(source, false, tag.tagName);
			if (value !== NOT_RESOLVED) return {
				value,
				tag
			};
		}
		const tag = this.defaultScalarTag;
		return {
			value: tag.resolve(source, false, tag.tagName),
			tag
		};
	}
	withTags(...tags) {
		let flatTags = [];
		for (const tag of tags) flatTags = flatTags.concat(tag);
		return new Schema([...this.tags, ...flatTags]);
	}
};
var FAILSAFE_SCHEMA = new Schema([
	strTag,
	seqTag,
	mapTag
]);
new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullJsonTag,
	boolJsonTag,
	intJsonTag,
	floatJsonTag
]);
var CORE_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullCoreTag,
	boolCoreTag,
	intCoreTag,
	floatCoreTag
]);
var DUMP_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullYaml11Tag,
	boolYaml11Tag,
	intYaml11Tag,
	floatYaml11Tag,
	timestampTag,
	mergeTag,
	binaryTag,
	omapTag,
	pairsTag,
	setTag
]).withTags({
	...intYaml11Tag,
	resolve: (source, isExplicit, tagName) => {
		const result = intYaml11Tag.resolve(source, isExplicit, tagName);
		return result === NOT_RESOLVED ? intCoreTag.resolve(source, isExplicit, tagName) : result;
	}
}, {
	...floatYaml11Tag,
	resolve: (source, isExplicit, tagName) => {
		const result = floatYaml11Tag.resolve(source, isExplicit, tagName);
		return result === NOT_RESOLVED ? floatCoreTag.resolve(source, isExplicit, tagName) : result;
	}
});
defineMappingTag("tag:yaml.org,2002:map", {
	create: () => new Map(),
	addPair: (container, key, value) => {
		container.set(key, value);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: (container, key) => container.get(key),
	identify: (data) => data instanceof Map || isPlainObject(data),
	represent: (data) => {
		if (data instanceof Map) return data;
		const map = new Map();
		const obj = data;
		for (const key of Object.keys(obj)) map.set(key, obj[key]);
		return map;
	}
});
function normalizeKey(key) {
	if (Array.isArray(key)) {
		const array = Array.prototype.slice.call(key);
		for (let index = 0; index < array.length; index++) {
			if (Array.isArray(array[index])) return null;
			if (typeof array[index] === "object" && Object.prototype.toString.call(array[index]) === "[object Object]") array[index] = "[object Object]";
		}
		return String(array);
	}
	if (typeof key === "object" && Object.prototype.toString.call(key) === "[object Object]") return "[object Object]";
	return String(key);
}
defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		const normalizedKey = normalizeKey(key);
		if (normalizedKey === null) return "nested arrays are not supported inside keys";
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		const normalizedKey = normalizeKey(key);
		return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
var DEFAULT_SNIPPET_OPTIONS = {
	maxLength: 79,
	indent: 1,
	linesBefore: 3,
	linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
	let head = "";
	let tail = "";
	const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
	if (position - lineStart > maxHalfLength) {
		head = " ... ";
		lineStart = position - maxHalfLength + head.length;
	}
	if (lineEnd - position > maxHalfLength) {
		tail = " ...";
		lineEnd = position + maxHalfLength - tail.length;
	}
	return {
		str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "→") + tail,
		pos: position - lineStart + head.length
	};
}
function padStart(string, max) {
	return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
	if (!mark.buffer) return null;
	const opts = {
		...DEFAULT_SNIPPET_OPTIONS,
		...options
	};
	const re = /\r?\n|\r|\0/g;
	const lineStarts = [0];
	const lineEnds = [];
	let match;
	let foundLineNo = -1;
	while (match = re.exec(mark.buffer)) {
		lineEnds.push(match.index);
		lineStarts.push(match.index + match[0].length);
		if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
	}
	if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
	let result = "";
	const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
	const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
	for (let i = 1; i <= opts.linesBefore; i++) {
		if (foundLineNo - i < 0) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
		result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line.str}\n${result}`;
	}
	const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
	result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}\n`;
	result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^\n`;
	for (let i = 1; i <= opts.linesAfter; i++) {
		if (foundLineNo + i >= lineEnds.length) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
		result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line.str}\n`;
	}
	return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
	let where = "";
	if (!exception.mark) return exception.reason;
	if (exception.mark.name) where += `in "${exception.mark.name}" `;
	where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
	if (!compact && exception.mark.snippet) where += `\n\n${exception.mark.snippet}`;
	return `${exception.reason} ${where}`;
}
var YAMLException = class YAMLException extends Error {
	reason;
	mark;
	constructor(reason, mark) {
		super();
		this.name = "YAMLException";
		this.reason = reason;
		this.mark = mark;
		this.message = formatError(this, false);
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
	toString(compact) {
		return `${this.name}: ${formatError(this, compact)}`;
	}
	static throwAt(source, position, message, filename = "") {
		let line = 0;
		let lineStart = 0;
		for (let index = 0; index < position; index++) {
			const ch = source.charCodeAt(index);
			if (ch === 10) {
				line++;
				lineStart = index + 1;
			} else if (ch === 13) {
				line++;
				if (source.charCodeAt(index + 1) === 10) index++;
				lineStart = index + 1;
			}
		}
		const mark = {
			name: filename,
			buffer: source,
			position,
			line,
			column: position - lineStart
		};
		mark.snippet = makeSnippet(mark);
		throw new YAMLException(message, mark);
	}
};
var EVENT_ID = {
	DOCUMENT: 1,
	SEQUENCE: 2,
	MAPPING: 3,
	SCALAR: 4,
	ALIAS: 5,
	POP: 6
};
var SCALAR_STYLE = {
	PLAIN: 1,
	SINGLE_QUOTED: 2,
	DOUBLE_QUOTED: 3,
	LITERAL_BLOCK: 4,
	FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
	BLOCK: 1,
	FLOW: 2
};
var CHOMPING_MODE = {
	CLIP: 1,
	STRIP: 2,
	KEEP: 3
};
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
	switch (c) {
		case 48: return "\0";
		case 97: return "\x07";
		case 98: return "\b";
		case 116: return "	";
		case 9: return "	";
		case 110: return "\n";
		case 118: return "\v";
		case 102: return "\f";
		case 114: return "\r";
		case 101: return "\x1B";
		case 32: return " ";
		case 34: return "\"";
		case 47: return "/";
		case 92: return "\\";
		case 78: return "";
		case 95: return "\xA0";
		case 76: return "\u2028";
		case 80: return "\u2029";
		default: return "";
	}
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
	simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
	simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
	if (c <= 65535) return String.fromCharCode(c);
	return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
	if (c >= 48 && c <= 57) return c - 48;
	return (c | 32) - 87;
}
function escapedHexLen$1(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	return 8;
}
function skipFoldedBreaks(input, position, end) {
	let breaks = 0;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10) {
			breaks++;
			position++;
		} else if (ch === 13) {
			breaks++;
			position++;
			if (input.charCodeAt(position) === 10) position++;
		} else if (ch === 32 || ch === 9) position++;
		else break;
	}
	return {
		position,
		breaks
	};
}
function foldedBreaks(count) {
	if (count === 1) return " ";
	return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 39) {
			result += input.slice(captureStart, position) + "'";
			position += 2;
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 92) {
			result += input.slice(captureStart, position);
			position++;
			const escaped = input.charCodeAt(position);
			if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
			else if (escaped < 256 && simpleEscapeCheck[escaped]) {
				result += simpleEscapeMap[escaped];
				position++;
			} else {
				let hexLength = escapedHexLen$1(escaped);
				let hexResult = 0;
				for (; hexLength > 0; hexLength--) {
					position++;
					const digit = fromHexCode$1(input.charCodeAt(position));
					hexResult = (hexResult << 4) + digit;
				}
				result += charFromCodepoint(hexResult);
				position++;
			}
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
	const textIndent = indent < 0 ? 0 : indent;
	const region = input.slice(start, end).replace(/\r\n?/g, "\n");
	const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
	let result = "";
	let didReadContent = false;
	let emptyLines = 0;
	let atMoreIndented = false;
	for (const line of lines) {
		let column = 0;
		while (column < textIndent && line.charCodeAt(column) === 32) column++;
		if (indent < 0 || column >= line.length) {
			emptyLines++;
			continue;
		}
		const content = line.slice(textIndent);
		const first = content.charCodeAt(0);
		if (folded) {
			if (first === 32 || first === 9) {
				atMoreIndented = true;
				result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
			} else if (atMoreIndented) {
				atMoreIndented = false;
				result += "\n".repeat(emptyLines + 1);
			} else if (emptyLines === 0) {
				if (didReadContent) result += " ";
			} else result += "\n".repeat(emptyLines);
		} else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
		result += content;
		didReadContent = true;
		emptyLines = 0;
	}
	if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
	else if (chomping !== CHOMPING_MODE.STRIP) {
		if (didReadContent) result += "\n";
	}
	return result;
}
function getScalarValue(input, scalar) {
	if (scalar.valueStart === NO_RANGE$3) return "";
	const { valueStart, valueEnd } = scalar;
	if (scalar.fast) return input.slice(valueStart, valueEnd);
	switch (scalar.style) {
		case SCALAR_STYLE.SINGLE_QUOTED: return getSingleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.DOUBLE_QUOTED: return getDoubleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.LITERAL_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
		case SCALAR_STYLE.FOLDED_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
		default: return getPlainValue(input, valueStart, valueEnd);
	}
}
var DEFAULT_TAG_HANDLERS = Object.assign(Object.create(null), {
	"!": "!",
	"!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var HEX = "0123456789ABCDEF";
function percentByte(byte) {
	return "%" + HEX[byte >> 4] + HEX[byte & 15];
}
function tagPercentEncode(source, isSuffix) {
	const allowed = isSuffix ? TAG_SUFFIX_CHARS : TAG_URI_CHARS;
	let result = "";
	for (let index = 0; index < source.length; index++) {
		let ch = source.charCodeAt(index);
		if (ch >= 48 && ch <= 57 || ch >= 65 && ch <= 90 || ch >= 97 && ch <= 122 || allowed.includes(source[index])) {
			result += source[index];
			continue;
		}
		if (ch >= 55296 && ch <= 56319) ch = 65536 + ((ch & 1023) << 10) + (source.charCodeAt(++index) & 1023);
		if (ch < 128) result += percentByte(ch);
		else if (ch < 2048) result += percentByte(192 | ch >> 6) + percentByte(128 | ch & 63);
		else if (ch < 65536) result += percentByte(224 | ch >> 12) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
		else result += percentByte(240 | ch >> 18) + percentByte(128 | ch >> 12 & 63) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
	}
	return result;
}
function tagPercentDecode(source) {
	let result = "";
	let index = 0;
	while (index < source.length) {
		if (source.charCodeAt(index) !== 37) {
			result += source[index++];
			continue;
		}
		let ch = parseInt(source.slice(index + 1, index + 3), 16);
		index += 3;
		if (ch >= 192) {
			let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
			ch &= (1 << 6 - remaining) - 1;
			while (remaining-- > 0) {
				ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
				index += 3;
			}
		}
		if (ch < 65536) result += String.fromCharCode(ch);
		else {
			ch -= 65536;
			result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
		}
	}
	return result;
}
function tagNameFull(rawTag, tagHandlers) {
	if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
	const handleEnd = rawTag.indexOf("!", 1);
	const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
	return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
function tagNameShort(fullTag) {
	let tag = fullTag;
	if (tag.charCodeAt(0) === 33) {
		tag = tag.slice(1);
		return `!${tagPercentEncode(tag, true)}`;
	}
	if (tag.slice(0, 18) === "tag:yaml.org,2002:") return `!!${tagPercentEncode(tag.slice(18), true)}`;
	return `!<${tagPercentEncode(tag, false)}>`;
}
var NO_RANGE$2 = -1;
var MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
	filename: "",
	schema: CORE_SCHEMA,
	json: false,
	maxTotalMergeKeys: 1e4,
	maxAliases: -1
};
function eventPosition$1(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function throwError$1(state, message) {
	YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
	try {
		return tag.finalize(carrier);
	} catch (error) {
		if (error instanceof YAMLException) throw error;
		YAMLException.throwAt(state.source, position, error instanceof Error ? error.message : String(error), state.filename);
	}
}
function constructScalar(state, event) {
	const source = getScalarValue(state.source, event);
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	const strTag = state.schema.defaultScalarTag;
	if (rawTag !== "") {
		if (rawTag === "!") return {
			value: source,
			tag: strTag
		};
		const tagName = tagNameFull(rawTag, state.tagHandlers);
		const scalarTag = state.schema.lookupScalarTag(tagName);
		if (scalarTag) {
			const result = scalarTag.resolve(source, true, tagName);
			if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			return {
				value: result,
				tag: scalarTag
			};
		}
		const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
		if (collectionTagDef) {
			if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			const carrier = collectionTagDef.create(tagName);
			return {
				value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
				tag: collectionTagDef
			};
		}
		throwError$1(state, `unknown scalar tag !<${tagName}>`);
	}
	if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
	return {
		value: strTag.resolve(source, false, strTag.tagName),
		tag: strTag
	};
}
function collectionTagName(state, event, defaultTagName) {
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
	return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
	state.totalMergeKeys++;
	if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
	chargeMergeWork(state);
	for (const sourceKey of sourceTag.keys(source)) {
		chargeMergeWork(state);
		if (frame.tag.has(frame.value, sourceKey)) continue;
		const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
		if (err) throwError$1(state, err);
		frame.overridable ??= new Set();
		frame.overridable.add(sourceKey);
	}
}
function mergeSource(state, frame, source, sourceTag) {
	state.position = frame.keyPosition;
	if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
	else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
		if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
		for (const element of source) {
			const elementTag = state.nodeTags.get(element);
			if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
			mergeKeys(state, frame, element, elementTag);
		}
	} else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
	state.position = frame.keyPosition;
	if (frame.keyIsMerge) {
		mergeSource(state, frame, value, tag);
		return;
	}
	if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
	const err = frame.tag.addPair(frame.value, key, value);
	if (err) throwError$1(state, err);
	frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") {
		frame.value = value;
		frame.hasValue = true;
	} else if (frame.kind === "sequence") {
		if (isMappingTag(tag)) state.nodeTags.set(value, tag);
		const err = frame.tag.addItem(frame.value, value, frame.index++);
		if (err) throwError$1(state, err);
	} else if (frame.hasKey) {
		const key = frame.key;
		frame.key = void 0;
		frame.hasKey = false;
		addMappingValue(state, frame, key, value, tag);
	} else {
		frame.key = value;
		frame.keyPosition = state.position;
		frame.hasKey = true;
		frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
	}
}
function storeAnchor(state, event, value, tag, isValueFinal) {
	if (event.anchorStart !== NO_RANGE$2) {
		const anchor = {
			value,
			tag,
			isValueFinal
		};
		state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
		return anchor;
	}
	return null;
}
function constructFromEvents(events, options) {
	const state = {
		...DEFAULT_CONSTRUCTOR_OPTIONS,
		...options,
		events,
		documents: [],
		eventIndex: 0,
		position: 0,
		frames: [],
		anchors: new Map(),
		nodeTags: new Map(),
		tagHandlers: Object.create(null),
		totalMergeKeys: 0,
		aliasCount: 0
	};
	while (state.eventIndex < state.events.length) {
		const event = state.events[state.eventIndex++];
		state.position = eventPosition$1(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT:
				state.anchors = new Map();
				state.nodeTags = new Map();
				state.aliasCount = 0;
				state.tagHandlers = Object.create(null);
				for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
				state.frames.push({
					kind: "document",
					position: state.position,
					value: void 0,
					hasValue: false
				});
				break;
			case EVENT_ID.SCALAR: {
				const { value, tag } = constructScalar(state, event);
				storeAnchor(state, event, value, tag, true);
				addValue(state, value, tag);
				break;
			}
			case EVENT_ID.SEQUENCE: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
				const tag = state.schema.lookupSequenceTag(tagName);
				if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "sequence",
					position: state.position,
					value,
					tag,
					anchor,
					index: 0
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
				const tag = state.schema.lookupMappingTag(tagName);
				if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "mapping",
					position: state.position,
					value,
					tag,
					anchor,
					key: void 0,
					keyPosition: state.position,
					hasKey: false,
					keyIsMerge: false,
					overridable: null
				});
				break;
			}
			case EVENT_ID.ALIAS: {
				if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
				const name = state.source.slice(event.anchorStart, event.anchorEnd);
				const anchor = state.anchors.get(name);
				if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
				if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
				addValue(state, anchor.value, anchor.tag);
				break;
			}
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.hasKey) {
					state.position = frame.keyPosition;
					throwError$1(state, "incomplete mapping pair in event stream");
				}
				if (frame.kind === "document") state.documents.push(frame.value);
				else {
					const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
					if (frame.anchor) {
						frame.anchor.value = value;
						frame.anchor.isValueFinal = true;
					}
					addValue(state, value, frame.tag);
				}
				break;
			}
		}
	}
	return state.documents;
}
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
	filename: "",
	maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
	state.events.push({
		type: EVENT_ID.DOCUMENT,
		explicitStart,
		explicitEnd,
		directives: state.directives
	});
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.SEQUENCE,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.MAPPING,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function insertFlowPairMappingEvent(state, snapshot) {
	state.events.splice(snapshot.eventsLength, 0, {
		type: EVENT_ID.MAPPING,
		start: snapshot.position,
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1,
		style: COLLECTION_STYLE.FLOW
	});
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
	state.events.push({
		type: EVENT_ID.SCALAR,
		valueStart,
		valueEnd,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style,
		chomping,
		indent,
		fast
	});
}
function addAliasEvent(state, anchorStart, anchorEnd) {
	state.events.push({
		type: EVENT_ID.ALIAS,
		anchorStart,
		anchorEnd
	});
}
function addPopEvent(state) {
	state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
	addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
	return {
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1
	};
}
function snapshotState(state) {
	return {
		position: state.position,
		line: state.line,
		lineStart: state.lineStart,
		lineIndent: state.lineIndent,
		firstTabInLine: state.firstTabInLine,
		eventsLength: state.events.length
	};
}
function restoreState(state, snapshot) {
	state.position = snapshot.position;
	state.line = snapshot.line;
	state.lineStart = snapshot.lineStart;
	state.lineIndent = snapshot.lineIndent;
	state.firstTabInLine = snapshot.firstTabInLine;
	state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
	YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
	return c === 10 || c === 13;
}
function isWhiteSpace(c) {
	return c === 9 || c === 32;
}
function isWsOrEol(c) {
	return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
	return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
	return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
	return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
	if (c >= 48 && c <= 57) return c - 48;
	const lc = c | 32;
	if (lc >= 97 && lc <= 102) return lc - 97 + 10;
	return -1;
}
function escapedHexLen(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	if (c === 85) return 8;
	return 0;
}
function isSimpleEscape(c) {
	return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
	if (state.input.charCodeAt(state.position) === 10) state.position++;
	else {
		state.position++;
		if (state.input.charCodeAt(state.position) === 10) state.position++;
	}
	state.line++;
	state.lineStart = state.position;
	state.lineIndent = 0;
	state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
	let lineBreaks = 0;
	let ch = state.input.charCodeAt(state.position);
	let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
	while (ch !== 0) {
		while (isWhiteSpace(ch)) {
			hasSeparation = true;
			if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
			ch = state.input.charCodeAt(++state.position);
		}
		if (allowComments && hasSeparation && ch === 35) do
			ch = state.input.charCodeAt(++state.position);
		while (!isEol(ch) && ch !== 0);
		if (!isEol(ch)) break;
		consumeLineBreak(state);
		lineBreaks++;
		hasSeparation = true;
		ch = state.input.charCodeAt(state.position);
		while (ch === 32) {
			state.lineIndent++;
			ch = state.input.charCodeAt(++state.position);
		}
	}
	return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
	const ch = state.input.charCodeAt(position);
	if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
		const following = state.input.charCodeAt(position + 3);
		return following === 0 || isWsOrEol(following);
	}
	return false;
}
function skipByteOrderMark(state) {
	if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
		state.position++;
		state.lineStart = state.position;
	}
}
function testDocumentBoundary(state) {
	if (state.position !== state.lineStart) return false;
	if (testDocumentSeparator(state)) return true;
	if (state.input.charCodeAt(state.position) !== 65279) return false;
	const snapshot = snapshotState(state);
	skipByteOrderMark(state);
	skipSeparationSpace(state, true);
	const ch = state.input.charCodeAt(state.position);
	const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
	restoreState(state, snapshot);
	return result;
}
function skipUntilLineEnd(state) {
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
	const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
	if (match !== null) {
		state.position = start + match.index + match[0].length - 1;
		throwError(state, "the stream contains non-printable characters");
	}
}
function readTagProperty(state, props, inFlow) {
	if (state.input.charCodeAt(state.position) !== 33) return false;
	if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
	const start = state.position;
	let isVerbatim = false;
	let isNamed = false;
	let tagHandle = "!";
	let ch = state.input.charCodeAt(++state.position);
	if (ch === 60) {
		isVerbatim = true;
		ch = state.input.charCodeAt(++state.position);
	} else if (ch === 33) {
		isNamed = true;
		tagHandle = "!!";
		ch = state.input.charCodeAt(++state.position);
	}
	let suffixStart = state.position;
	let tagName;
	if (isVerbatim) {
		while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
		if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
		tagName = state.input.slice(suffixStart, state.position);
		state.position++;
	} else {
		while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
			if (ch === 33) {
				if (!isNamed) {
					tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
					if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
					isNamed = true;
					suffixStart = state.position + 1;
				} else throwError(state, "tag suffix cannot contain exclamation marks");
			}
			ch = state.input.charCodeAt(++state.position);
		}
		tagName = state.input.slice(suffixStart, state.position);
		if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
	}
	if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
	if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
	props.tagStart = start;
	props.tagEnd = state.position;
	return true;
}
function readAnchorProperty(state, props) {
	if (state.input.charCodeAt(state.position) !== 38) return false;
	if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
	props.anchorStart = start;
	props.anchorEnd = state.position;
	return true;
}
function readAlias(state, props) {
	if (state.input.charCodeAt(state.position) !== 42) return false;
	if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
	addAliasEvent(state, start, state.position);
	return true;
}
function readFlowScalarBreak(state, nodeIndent) {
	skipSeparationSpace(state, false);
	if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 39) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 39) {
			if (state.input.charCodeAt(state.position + 1) === 39) {
				simple = false;
				state.position += 2;
				continue;
			}
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 34) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 34) {
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (ch === 92) {
			simple = false;
			const escaped = state.input.charCodeAt(++state.position);
			if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
			else if (isSimpleEscape(escaped)) state.position++;
			else {
				let hexLength = escapedHexLen(escaped);
				if (hexLength === 0) throwError(state, "unknown escape sequence");
				while (hexLength-- > 0) {
					state.position++;
					if (fromHexCode(state.input.charCodeAt(state.position)) < 0) throwError(state, "expected hexadecimal character");
				}
				state.position++;
			}
		} else if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	let chomping = CHOMPING_MODE.CLIP;
	let indent = -1;
	let detectedIndent = false;
	if (ch !== 124 && ch !== 62) return false;
	const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		const current = state.input.charCodeAt(state.position);
		const digit = fromDecimalCode(current);
		if (current === 43 || current === 45) {
			if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
			chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
			state.position++;
		} else if (digit >= 0) {
			if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
			if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
			indent = parentIndent + digit - 1;
			detectedIndent = true;
			state.position++;
		} else break;
	}
	let hadWhitespace = false;
	while (isWhiteSpace(state.input.charCodeAt(state.position))) {
		hadWhitespace = true;
		state.position++;
	}
	if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
	let contentIndent = detectedIndent ? indent : -1;
	let maxLeadingIndent = 0;
	const valueStart = state.position;
	let valueEnd = state.position;
	while (state.input.charCodeAt(state.position) !== 0) {
		const linePosition = state.position;
		let column = 0;
		while (state.input.charCodeAt(linePosition + column) === 32) column++;
		const first = state.input.charCodeAt(linePosition + column);
		if (first === 0) {
			if (contentIndent >= 0) {
				if (column > contentIndent) valueEnd = linePosition + column;
			} else if (column > 0) valueEnd = linePosition + column;
			break;
		}
		if (testDocumentBoundary(state)) break;
		if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
		if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
			if (first === 9 && column < parentIndent) {
				state.position = linePosition + column;
				throwError(state, "tab characters must not be used in indentation");
			}
			if (column >= parentIndent && column < maxLeadingIndent) {
				state.position = linePosition + column;
				throwError(state, "bad indentation of a mapping entry");
			}
		}
		if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
		const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
		if (first !== 0 && !isEol(first) && column < requiredIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		skipUntilLineEnd(state);
		valueEnd = state.position;
		if (isEol(state.input.charCodeAt(state.position))) {
			consumeLineBreak(state);
			valueEnd = state.position;
		}
	}
	checkPrintable(state, valueStart, valueEnd);
	addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
	return true;
}
function canStartPlainScalar(state, nodeContext) {
	const ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
	if (ch === 63 || ch === 45) {
		const following = state.input.charCodeAt(state.position + 1);
		if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
	}
	return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
	if (!canStartPlainScalar(state, nodeContext)) return false;
	const start = state.position;
	let end = state.position;
	let ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	let multiline = false;
	while (ch !== 0) {
		if (testDocumentBoundary(state)) break;
		if (ch === 58) {
			const following = state.input.charCodeAt(state.position + 1);
			if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
		} else if (ch === 35) {
			if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
		} else if (inFlow && isFlowIndicator(ch)) break;
		else if (isEol(ch)) {
			const savedPosition = state.position;
			const savedLine = state.line;
			const savedLineStart = state.lineStart;
			const savedLineIndent = state.lineIndent;
			skipSeparationSpace(state, false);
			if (state.lineIndent >= nodeIndent) {
				multiline = true;
				ch = state.input.charCodeAt(state.position);
				continue;
			}
			state.position = savedPosition;
			state.line = savedLine;
			state.lineStart = savedLineStart;
			state.lineIndent = savedLineIndent;
			break;
		}
		if (!isWhiteSpace(ch)) end = state.position + 1;
		ch = state.input.charCodeAt(++state.position);
	}
	if (end === start) return false;
	checkPrintable(state, start, end);
	addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
	return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
	const startLine = state.line;
	skipSeparationSpace(state, true);
	if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	const isMapping = ch === 123;
	const start = state.position;
	let readNext = true;
	if (ch !== 91 && ch !== 123) return false;
	const terminator = isMapping ? 125 : 93;
	if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		skipFlowSeparationSpace(state, nodeIndent);
		let ch = state.input.charCodeAt(state.position);
		if (ch === terminator) {
			state.position++;
			addPopEvent(state);
			return true;
		} else if (!readNext) throwError(state, "missed comma between flow collection entries");
		else if (ch === 44) throwError(state, "expected the node content, but found ','");
		let isPair = false;
		let isExplicitPair = false;
		if (ch === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
			isPair = isExplicitPair = true;
			state.position += 1;
			skipFlowSeparationSpace(state, nodeIndent);
		}
		const entryLine = state.line;
		const entryStart = snapshotState(state);
		const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
		skipFlowSeparationSpace(state, nodeIndent);
		ch = state.input.charCodeAt(state.position);
		if ((isMapping || isExplicitPair || state.line === entryLine) && ch === 58) {
			isPair = true;
			state.position++;
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) {
				insertFlowPairMappingEvent(state, entryStart);
				if (!keyWasRead) addEmptyScalarEvent(state);
			} else if (!keyWasRead) addEmptyScalarEvent(state);
			if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) addPopEvent(state);
		} else if (isMapping && isPair) {
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
		} else if (isMapping) addEmptyScalarEvent(state);
		else if (isPair) {
			insertFlowPairMappingEvent(state, entryStart);
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
			addPopEvent(state);
		}
		ch = state.input.charCodeAt(state.position);
		if (ch === 44) {
			readNext = true;
			state.position++;
		} else readNext = false;
	}
	throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
	if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
	addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
	while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
		if (state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const entryLine = state.line;
		state.position++;
		const hadBreak = skipSeparationSpace(state, true) > 0;
		if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
		if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
		else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
		skipSeparationSpace(state, true);
		if (state.lineIndent < nodeIndent || state.position >= state.length) break;
		if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
		if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
	}
	addPopEvent(state);
	return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
	let atExplicitKey = false;
	let detected = false;
	let mappingOpened = false;
	let pendingExplicitKey = false;
	if (state.firstTabInLine !== -1) return false;
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0) {
		if (!atExplicitKey && state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const following = state.input.charCodeAt(state.position + 1);
		const entryLine = state.line;
		if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
			if (!mappingOpened) {
				addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
				mappingOpened = true;
			}
			if (ch === 63) {
				if (atExplicitKey) addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = true;
			} else if (atExplicitKey) atExplicitKey = false;
			else {
				addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = false;
			}
			state.position += 1;
			pendingExplicitKey = true;
		} else {
			if (atExplicitKey) {
				addEmptyScalarEvent(state);
				atExplicitKey = false;
			}
			const beforeKey = snapshotState(state);
			if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
			if (state.line === entryLine) {
				ch = state.input.charCodeAt(state.position);
				while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
				if (ch === 58) {
					ch = state.input.charCodeAt(++state.position);
					if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
					if (!mappingOpened) {
						state.events.splice(beforeKey.eventsLength, 0, {
							type: EVENT_ID.MAPPING,
							start: beforeKey.position,
							anchorStart: props.anchorStart,
							anchorEnd: props.anchorEnd,
							tagStart: props.tagStart,
							tagEnd: props.tagEnd,
							style: COLLECTION_STYLE.BLOCK
						});
						mappingOpened = true;
					}
					detected = true;
					atExplicitKey = false;
					pendingExplicitKey = false;
				} else if (detected) throwError(state, "expected ':' after a mapping key");
				else {
					if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
						restoreState(state, beforeKey);
						return false;
					}
					return true;
				}
			} else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
			else {
				if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
					restoreState(state, beforeKey);
					return false;
				}
				return true;
			}
		}
		if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
		if (!atExplicitKey) {
			if (pendingExplicitKey) {
				addEmptyScalarEvent(state);
				pendingExplicitKey = false;
			}
		}
		skipSeparationSpace(state, true);
		ch = state.input.charCodeAt(state.position);
		if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
		else if (state.lineIndent < nodeIndent) break;
	}
	if (!detected) return false;
	if (atExplicitKey) addEmptyScalarEvent(state);
	if (mappingOpened) addPopEvent(state);
	return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
	if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
	state.depth++;
	let indentStatus = 1;
	let atNewLine = false;
	let hasContent = false;
	let propertyStart = null;
	const props = emptyProperties();
	let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
	let allowBlockCollections = allowBlockScalars;
	const allowBlockStyles = allowBlockScalars;
	if (allowToSeek && skipSeparationSpace(state, true)) {
		atNewLine = true;
		if (state.lineIndent > parentIndent) indentStatus = 1;
		else if (state.lineIndent === parentIndent) indentStatus = 0;
		else indentStatus = -1;
	}
	if (indentStatus === 1) while (true) {
		const ch = state.input.charCodeAt(state.position);
		const propertyState = snapshotState(state);
		if (atNewLine && indentStatus !== 1 && (ch === 33 || ch === 38)) break;
		if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1) && (ch === 33 || ch === 38)) {
			const fallbackState = snapshotState(state);
			const flowIndent = parentIndent + 1;
			if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
				state.depth--;
				return true;
			}
			restoreState(state, fallbackState);
		}
		if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
		if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
		if (propertyStart === null) propertyStart = propertyState;
		if (skipSeparationSpace(state, true)) {
			atNewLine = true;
			allowBlockCollections = allowBlockStyles;
			if (state.lineIndent > parentIndent) indentStatus = 1;
			else if (state.lineIndent === parentIndent) indentStatus = 0;
			else indentStatus = -1;
		} else allowBlockCollections = false;
	}
	if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
	if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
		const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
		const blockIndent = state.position - state.lineStart;
		if (indentStatus === 1) {
			if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
			else {
				const ch = state.input.charCodeAt(state.position);
				if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
					const fallbackState = snapshotState(state);
					const propertyIndent = propertyStart.position - propertyStart.lineStart;
					restoreState(state, propertyStart);
					if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
					else restoreState(state, fallbackState);
				}
				if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
			}
		} else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
	}
	allowBlockScalars = allowBlockScalars && !hasContent;
	if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
		addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
		hasContent = true;
	}
	state.depth--;
	return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
	if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
	state.position++;
	const nameStart = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
	const name = state.input.slice(nameStart, state.position);
	const args = [];
	if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
	while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
		while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
		if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
		const start = state.position;
		while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
		args.push(state.input.slice(start, state.position));
	}
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	if (name === "YAML") {
		if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
		if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
		const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
		if (match === null) throwError(state, "ill-formed argument of the YAML directive");
		if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
		state.directives.push({
			kind: "yaml",
			version: args[0]
		});
	} else if (name === "TAG") {
		if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
		const [handle, prefix] = args;
		if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
		if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
		if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
		state.tagHandlers[handle] = prefix;
		state.directives.push({
			kind: "tag",
			handle,
			prefix
		});
	}
	return true;
}
function readDocument(state) {
	state.directives = [];
	state.tagHandlers = Object.create(null);
	let hasDirectives = false;
	skipSeparationSpace(state, true);
	while (readDirective(state)) {
		hasDirectives = true;
		skipSeparationSpace(state, true);
	}
	let explicitStart = false;
	let explicitEnd = false;
	let allowCompact = true;
	if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
		explicitStart = true;
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		allowCompact = state.line > markerLine;
	} else if (hasDirectives) throwError(state, "directives end mark is expected");
	const documentEventIndex = state.events.length;
	if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
		state.position += 3;
		skipSeparationSpace(state, true);
		return;
	}
	addDocumentEvent(state, explicitStart, false);
	if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
	skipSeparationSpace(state, true);
	if (state.position === state.lineStart && testDocumentSeparator(state)) {
		explicitEnd = state.input.charCodeAt(state.position) === 46;
		if (explicitEnd) {
			const markerLine = state.line;
			state.position += 3;
			skipSeparationSpace(state, true);
			if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		}
	}
	const documentEvent = state.events[documentEventIndex];
	if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
	addPopEvent(state);
	if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
	const length = input.length;
	const state = {
		...DEFAULT_PARSER_OPTIONS,
		...options,
		input: `${input}\0`,
		length,
		position: 0,
		line: 0,
		lineStart: 0,
		lineIndent: 0,
		firstTabInLine: -1,
		depth: 0,
		directives: [],
		tagHandlers: Object.create(null),
		events: []
	};
	const nullpos = input.indexOf("\0");
	if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
	while (state.position < state.length) {
		skipByteOrderMark(state);
		skipSeparationSpace(state, true);
		if (state.position >= state.length) break;
		const documentStart = state.position;
		readDocument(state);
		if (state.position === documentStart) throwError(state, "can not read a document");
	}
	return state.events;
}
var DEFAULT_LOAD_OPTIONS = {
	...DEFAULT_PARSER_OPTIONS,
	...DEFAULT_CONSTRUCTOR_OPTIONS
};
function loadDocuments(input, options = {}) {
	const opts = {
		...DEFAULT_LOAD_OPTIONS,
		...options
	};
	const source = String(input);
	const PARSER_OPT_KEYS = Object.keys(DEFAULT_PARSER_OPTIONS);
	const CONSTRUCTOR_OPT_KEYS = Object.keys(DEFAULT_CONSTRUCTOR_OPTIONS);
	return constructFromEvents(parseEvents(source, pick(opts, PARSER_OPT_KEYS)), {
		...pick(opts, CONSTRUCTOR_OPT_KEYS),
		source
	});
}
function loadAll(input, iteratorOrOptions, options) {
	let iterator = null;
	if (typeof iteratorOrOptions === "function") iterator = iteratorOrOptions;
	else if (iteratorOrOptions !== null && typeof iteratorOrOptions === "object") options = iteratorOrOptions;
	const documents = loadDocuments(input, options);
	if (iterator === null) return documents;
	for (const document of documents) iterator(document);
}
var INVALID = Symbol("INVALID");
function buildRepresentTypes(schema) {
	const defaultTags = new Set([
		schema.defaultScalarTag,
		schema.defaultSequenceTag,
		schema.defaultMappingTag
	].filter((t) => t !== void 0));
	const implicitScalars = schema.implicitScalarTags;
	const explicitTags = schema.tags.filter((t) => !(t.nodeKind === "scalar" && t.implicit) && !defaultTags.has(t));
	const defaultTagsLast = schema.tags.filter((t) => defaultTags.has(t));
	return [
		...implicitScalars.map((tag) => ({
			tag,
			implicitTag: true
		})),
		...explicitTags.map((tag) => ({
			tag,
			implicitTag: false
		})),
		...defaultTagsLast.map((tag) => ({
			tag,
			implicitTag: true
		}))
	];
}
function matchTag(state, object) {
	for (let index = 0, length = state.representTypes.length; index < length; index += 1) {
		const { tag, implicitTag } = state.representTypes[index];
		if (tag.identify(object)) {
			let tagName;
			if (tag.matchByTagPrefix) tagName = tag.representTagName(object);
			else tagName = tag.tagName;
			return {
				tag,
				tagName,
				implicitTag
			};
		}
	}
	return null;
}
function build(state, object) {
	if (!state.noRefs && object !== null && typeof object === "object") {
		const existing = state.refs.get(object);
		if (existing) {
			if (existing.anchor === void 0) existing.anchor = `ref_${state.refCounter++}`;
			return {
				kind: "alias",
				anchor: existing.anchor
			};
		}
	}
	const matched = matchTag(state, object);
	if (!matched) {
		if (object === void 0) return INVALID;
		if (state.skipInvalid) return INVALID;
		throw new YAMLException(`unacceptable kind of an object to dump ${Object.prototype.toString.call(object)}`);
	}
	const { tag, tagName, implicitTag } = matched;
	const nodeTagName = implicitTag ? tagName : tagNameShort(tagName);
	if (tag.nodeKind === "scalar") return {
		kind: "scalar",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: SCALAR_STYLE.PLAIN,
		value: tag.represent(object)
	};
	if (tag.nodeKind === "sequence") {
		const container = tag.represent(object);
		const node = {
			kind: "sequence",
			tag: nodeTagName,
			tagged: !implicitTag,
			style: COLLECTION_STYLE.BLOCK,
			items: []
		};
		if (!state.noRefs) state.refs.set(object, node);
		for (let index = 0, length = container.length; index < length; index += 1) {
			let item = build(state, container[index]);
			if (item === INVALID && container[index] === void 0) item = build(state, null);
			if (item === INVALID) continue;
			node.items.push(item);
		}
		return node;
	}
	const map = tag.represent(object);
	const node = {
		kind: "mapping",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: COLLECTION_STYLE.BLOCK,
		items: []
	};
	if (!state.noRefs) state.refs.set(object, node);
	for (const [objectKey, objectValue] of map) {
		const key = build(state, objectKey);
		if (key === INVALID) continue;
		const value = build(state, objectValue);
		if (value === INVALID) continue;
		node.items.push({
			key,
			value
		});
	}
	return node;
}
function jsToAst(input, schema, options = {}) {
	const root = build({
		representTypes: buildRepresentTypes(schema),
		noRefs: options.noRefs ?? false,
		skipInvalid: options.skipInvalid ?? false,
		refs: new Map(),
		refCounter: 0
	}, input);
	return [{
		contents: root === INVALID ? null : root,
		directives: []
	}];
}
var VISIT_BREAK = Symbol("visit:break");
var VISIT_SKIP = Symbol("visit:skip");
function visitNode(node, visitor, ctx) {
	const control = visitor(node, ctx);
	if (control === VISIT_BREAK) return true;
	if (control === VISIT_SKIP) return false;
	const depth = ctx.depth + 1;
	switch (node.kind) {
		case "sequence":
			for (const item of node.items) if (visitNode(item, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
			break;
		case "mapping": for (const { key, value } of node.items) {
			if (visitNode(key, visitor, {
				depth,
				parent: node,
				isKey: true
			})) return true;
			if (visitNode(value, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
		}
	}
	return false;
}
function visit(documents, visitor) {
	for (const doc of documents) if (doc.contents && visitNode(doc.contents, visitor, {
		depth: 0,
		parent: null,
		isKey: false
	})) return;
}
function hasBit(mask, bit) {
	return (mask & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
	applyQuoteFlowKeysOption,
	doubleQuoteForInvisibles,
	doubleQuoteWhitespaceOnly,
	applyForceQuotesOption,
	tryLongOrMultilineAsBlock,
	quoteInvalidPlain,
	fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
	if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
	return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
	if (!layout.presenterOptions.quoteFlowKeys) return;
	if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
	layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
	if (!layout.presenterOptions.forceQuotes) return;
	if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
	if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
	layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
	if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
	const value = layout.node.value;
	const multiline = value.indexOf("\n") !== -1;
	if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
		if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
		return;
	}
	const w = layout.presenterOptions.lineWidth;
	if (w === -1) {
		if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
		return;
	}
	const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	let position = 0;
	let shouldFold = false;
	while (position <= value.length) {
		let lineEnd = value.length;
		const nextLineBreak = value.indexOf("\n", position);
		if (nextLineBreak !== -1) lineEnd = nextLineBreak;
		const line = value.slice(position, lineEnd);
		if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
		if (nextLineBreak === -1) break;
		position = nextLineBreak + 1;
	}
	if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
	else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function quoteInvalidPlain(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
	if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function setBit(mask, bit) {
	return mask | 1 << bit;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var C_FORBIDDEN_FIRST_LINE = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/;
var C_FORBIDDEN_CONTENT = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;
function canUsePlain(layout) {
	const str = layout.node.value;
	if (str !== "") {
		if (!(layout.isKey ? layout.flowOnly ? NS_PLAIN_FLOW_KEY : NS_PLAIN_BLOCK_KEY : layout.flowOnly ? NS_PLAIN_FLOW_IN : NS_PLAIN_FLOW_OUT).test(str)) return false;
		if (layout.shiftOfFirstLine === 0 && C_FORBIDDEN_FIRST_LINE.test(str)) return false;
		if (layout.shiftOfContent === 0) {
			const firstLineBreak = str.indexOf("\n");
			if (firstLineBreak !== -1) {
				const content = str.slice(firstLineBreak + 1);
				if (C_FORBIDDEN_CONTENT.test(content)) return false;
			}
		}
	}
	const resolvedTag = layout.presenterOptions.schema.resolveImplicitScalarTag(str).tag.tagName;
	if (!layout.node.tagged && resolvedTag !== layout.node.tag) return false;
	if (!layout.node.tagged && str === "=" && resolvedTag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	return true;
}
function canUseSingleQuoted(layout) {
	const str = layout.node.value;
	if (!(layout.isKey ? NB_SINGLE_ONE_LINE : NB_SINGLE_MULTI_LINE).test(str)) return false;
	if (/[ \t]\n|\n[ \t]/.test(str)) return false;
	if (!layout.isKey && layout.shiftOfContent === 0) {
		const firstLineBreak = str.indexOf("\n");
		if (firstLineBreak !== -1 && C_FORBIDDEN_CONTENT.test(str.slice(firstLineBreak + 1))) return false;
	}
	return true;
}
function canUseBlock(layout) {
	if (layout.flowOnly || !BLOCK_SCALAR_CONTENT.test(layout.node.value)) return false;
	const contentIndent = layout.shiftOfContent - layout.shiftOfParent;
	if (contentIndent < 1) return false;
	if (contentIndent > 9 && /^\n* /.test(layout.node.value)) return false;
	if (layout.shiftOfContent === 0 && C_FORBIDDEN_CONTENT.test(layout.node.value)) return false;
	return true;
}
function detectAllowedStyles(layout) {
	let mask = setBit(0, SCALAR_STYLE.DOUBLE_QUOTED);
	if (canUsePlain(layout)) mask = setBit(mask, SCALAR_STYLE.PLAIN);
	if (canUseSingleQuoted(layout)) mask = setBit(mask, SCALAR_STYLE.SINGLE_QUOTED);
	if (canUseBlock(layout)) mask = setBit(setBit(mask, SCALAR_STYLE.LITERAL_BLOCK), SCALAR_STYLE.FOLDED_BLOCK);
	layout.allowedStylesMask = mask;
}
function renderScalar(layout) {
	switch (layout.style) {
		case SCALAR_STYLE.PLAIN: return renderPlain(layout);
		case SCALAR_STYLE.SINGLE_QUOTED: return renderSingleQuoted(layout);
		case SCALAR_STYLE.LITERAL_BLOCK: return renderLiteralBlock(layout);
		case SCALAR_STYLE.FOLDED_BLOCK: return renderFoldedBlock(layout);
		case SCALAR_STYLE.DOUBLE_QUOTED: return renderDoubleQuoted(layout);
	}
}
function renderPlain(layout) {
	return encodeFlowBreaks(layout.node.value, layout.shiftOfContent);
}
function renderSingleQuoted(layout) {
	return `'${encodeFlowBreaks(layout.node.value, layout.shiftOfContent).replace(/'/g, "''")}'`;
}
function renderLiteralBlock(layout) {
	const value = layout.node.value;
	return "|" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(value, layout.shiftOfContent));
}
function renderFoldedBlock(layout) {
	const value = layout.node.value;
	const w = layout.presenterOptions.lineWidth;
	let availableWidth = 1e400;
	if (w !== -1) availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	return ">" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(foldBlockScalar(value, availableWidth), layout.shiftOfContent));
}
function renderDoubleQuoted(layout) {
	return `"${escapeString(layout.node.value)}"`;
}
function encodeFlowBreaks(string, shiftOfContent) {
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) return string;
	const pad = " ".repeat(shiftOfContent);
	let result = string.slice(0, nextLF);
	const lineRe = /(\n+)([^\n]*)/g;
	lineRe.lastIndex = nextLF;
	let match;
	while (match = lineRe.exec(string)) {
		const breaks = match[1].length;
		const line = match[2];
		result += "\n".repeat(breaks + 1) + pad + line;
	}
	return result;
}
function indentString(string, spaces) {
	const indent = " ".repeat(spaces);
	let position = 0;
	let result = "";
	const length = string.length;
	while (position < length) {
		let line;
		const next = string.indexOf("\n", position);
		if (next === -1) {
			line = string.slice(position);
			position = length;
		} else {
			line = string.slice(position, next + 1);
			position = next + 1;
		}
		if (line.length && line !== "\n") result += indent;
		result += line;
	}
	return result;
}
function needIndentIndicator(string) {
	return /^\n* /.test(string);
}
function blockHeader(string, shiftOfParent, shiftOfContent) {
	const indentIndicator = needIndentIndicator(string) ? String(shiftOfContent - shiftOfParent) : "";
	const clip = string[string.length - 1] === "\n";
	return `${indentIndicator}${clip && (string[string.length - 2] === "\n" || string === "\n") ? "+" : clip ? "" : "-"}\n`;
}
function dropEndingNewline(string) {
	return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
}
function isMoreIndented(char) {
	return char === " " || char === "	";
}
function foldLine(line, width) {
	if (line === "" || isMoreIndented(line[0])) return line;
	const breakRe = / [^ \t]/g;
	let match;
	let start = 0;
	let end;
	let curr = 0;
	let next = 0;
	let result = "";
	while (match = breakRe.exec(line)) {
		next = match.index;
		if (next - start > width) {
			end = curr > start ? curr : next;
			result += `\n${line.slice(start, end)}`;
			start = end + 1;
		}
		curr = next;
	}
	result += "\n";
	if (line.length - start > width && curr > start) result += `${line.slice(start, curr)}\n${line.slice(curr + 1)}`;
	else result += line.slice(start);
	return result.slice(1);
}
function foldBlockScalar(string, width) {
	const lineRe = /(\n+)([^\n]*)/g;
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) nextLF = string.length;
	lineRe.lastIndex = nextLF;
	let result = foldLine(string.slice(0, nextLF), width);
	let prevMoreIndented = string[0] === "\n" || isMoreIndented(string[0]);
	let moreIndented;
	let match;
	while (match = lineRe.exec(string)) {
		const prefix = match[1];
		const line = match[2];
		moreIndented = line !== "" && isMoreIndented(line[0]);
		result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
		prevMoreIndented = moreIndented;
	}
	return result;
}
var CHARACTERS_TO_ESCAPE = /["\\\x00-\x1F\x7F-\xA0\u2028\u2029\uD800-\uDFFF\uFEFF\uFFFE\uFFFF]/gu;
function escapeCharacter(character) {
	switch (character) {
		case "\0": return "\\0";
		case "\x07": return "\\a";
		case "\b": return "\\b";
		case "	": return "\\t";
		case "\n": return "\\n";
		case "\v": return "\\v";
		case "\f": return "\\f";
		case "\r": return "\\r";
		case "\x1B": return "\\e";
		case "\"": return "\\\"";
		case "\\": return "\\\\";
		case "": return "\\N";
		case "\xA0": return "\\_";
		case "\u2028": return "\\L";
		case "\u2029": return "\\P";
	}
	const code = character.charCodeAt(0);
	const hex = code.toString(16).toUpperCase();
	if (code <= 255) return `\\x${"0".repeat(2 - hex.length)}${hex}`;
	return `\\u${"0".repeat(4 - hex.length)}${hex}`;
}
function escapeString(string) {
	return string.replace(CHARACTERS_TO_ESCAPE, escapeCharacter);
}
var CHAR_LINE_FEED = 10;
var DEFAULT_PRESENTER_OPTIONS = {
	indent: 2,
	seqNoIndent: false,
	seqInlineFirst: true,
	lineWidth: 80,
	flowBracketPadding: false,
	flowSkipCommaSpace: false,
	flowSkipColonSpace: false,
	quoteFlowKeys: false,
	quoteStyle: "single",
	forceQuotes: false,
	scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
	tagBeforeAnchor: false
};
function nodeTagShort(node) {
	return node.tagged ? node.tag : tagNameShort(node.tag);
}
function createPresenterState(options) {
	const opts = {
		...DEFAULT_PRESENTER_OPTIONS,
		...options
	};
	if (opts.flowSkipColonSpace) opts.quoteFlowKeys = true;
	return {
		...opts,
		defaultScalarTagName: opts.schema.defaultScalarTag.tagName,
		openEnded: false
	};
}
function generateNextLine(state, level) {
	return `\n${" ".repeat(state.indent * level)}`;
}
function scalarLayout(state, node, parent, level, isKey, flowOnly) {
	return {
		node,
		parent,
		level,
		isKey,
		flowOnly,
		shiftOfParent: level === 0 ? -1 : state.indent * (level - 1),
		shiftOfContent: state.indent * Math.max(1, level),
		shiftOfFirstLine: level === 0 ? 0 : state.indent * level,
		presenterOptions: state,
		allowedStylesMask: 0,
		style: node.style
	};
}
function writeFlowSequence(state, level, node) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level, node.items[index], node, {}).text;
		if (index > 0) result += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		result += item;
	}
	const pad = state.flowBracketPadding && node.items.length > 0 ? " " : "";
	return `[${pad}${result}${pad}]`;
}
function writeBlockSequence(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level + 1, node.items[index], node, {
			block: true,
			compact: state.seqInlineFirst,
			isblockseq: true
		}).text;
		if (!compact || result !== "") result += generateNextLine(state, level);
		if (item === "" || CHAR_LINE_FEED === item.charCodeAt(0)) result += "-";
		else result += "- ";
		result += item;
	}
	return result;
}
function writeFlowMapping(state, level, node) {
	let result = "";
	for (const { key, value } of node.items) {
		let pairBuffer = "";
		if (result !== "") pairBuffer += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		const keyRender = writeNode(state, level, key, node, { iskey: true });
		const keyText = keyRender.text;
		const valueText = writeNode(state, level, value, node, {}).text;
		const sep = state.flowSkipColonSpace || valueText === "" ? "" : " ";
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = key.kind === "alias" || keyIsBareProps ? " " : "";
		pairBuffer += `${keyText}${keyColonSep}:${sep}${valueText}`;
		result += pairBuffer;
	}
	const pad = state.flowBracketPadding && result !== "" ? " " : "";
	return `{${pad}${result}${pad}}`;
}
function writeBlockMapping(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		let pairBuffer = "";
		if (!compact || result !== "") pairBuffer += generateNextLine(state, level);
		const { key, value } = node.items[index];
		const keyIsBlock = (key.kind === "mapping" || key.kind === "sequence") && key.style === COLLECTION_STYLE.BLOCK && key.items.length !== 0 || key.kind === "scalar" && (key.style === SCALAR_STYLE.LITERAL_BLOCK || key.style === SCALAR_STYLE.FOLDED_BLOCK);
		const keyRender = keyIsBlock ? writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			isblockseq: !cannotBeCompact(state, key, level + 1)
		}) : writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			iskey: true
		});
		const keyText = keyRender.text;
		const keyHasLineBreak = key.kind === "scalar" && key.value.indexOf("\n") !== -1;
		const keyIsTooLong = keyText.length > 1024 && /^[\s\S]{1025}/u.test(keyText);
		const explicitPair = keyIsBlock || keyHasLineBreak || keyIsTooLong;
		if (explicitPair) {
			if (keyText && CHAR_LINE_FEED === keyText.charCodeAt(0)) pairBuffer += "?";
			else pairBuffer += "? ";
		}
		pairBuffer += keyText;
		if (explicitPair) pairBuffer += generateNextLine(state, level);
		const valueText = writeNode(state, level + 1, value, node, {
			block: true,
			compact: explicitPair,
			isblockseq: explicitPair && !cannotBeCompact(state, value, level + 1)
		}).text;
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = !explicitPair && (key.kind === "alias" || keyIsBareProps) ? " " : "";
		if (valueText === "" || CHAR_LINE_FEED === valueText.charCodeAt(0)) pairBuffer += `${keyColonSep}:`;
		else pairBuffer += `${keyColonSep}: `;
		pairBuffer += valueText;
		result += pairBuffer;
	}
	return result;
}
function cannotBeCompact(state, node, level) {
	if (node.kind === "alias") return true;
	return node.tagged || node.anchor !== void 0 || state.indent < 2 && level > 0;
}
function writeNode(state, level, node, parent, ctx) {
	if (node.kind === "alias") {
		state.openEnded = false;
		return {
			text: `*${node.anchor}`,
			noBody: false
		};
	}
	const { block = false, iskey = false, isblockseq = false } = ctx;
	let compact = ctx.compact ?? false;
	const hasAnchor = node.anchor !== void 0;
	if (cannotBeCompact(state, node, level)) compact = false;
	let body;
	let shouldPrintTag = node.tagged;
	const useBlockCollection = block && (node.kind === "mapping" || node.kind === "sequence") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0;
	if (node.kind === "mapping") {
		if (useBlockCollection) body = writeBlockMapping(state, level, node, compact);
		else body = writeFlowMapping(state, level, node);
	} else if (node.kind === "sequence") {
		if (useBlockCollection) {
			if (state.seqNoIndent && !isblockseq && level > 0) body = writeBlockSequence(state, level - 1, node, compact);
			else body = writeBlockSequence(state, level, node, compact);
		} else body = writeFlowSequence(state, level, node);
	} else {
		const layout = scalarLayout(state, node, parent, level, iskey, !block);
		detectAllowedStyles(layout);
		for (const rule of state.scalarStyleRules) rule(layout);
		body = renderScalar(layout);
		state.openEnded = (layout.style === SCALAR_STYLE.LITERAL_BLOCK || layout.style === SCALAR_STYLE.FOLDED_BLOCK) && (node.value === "\n" || node.value.endsWith("\n\n"));
		shouldPrintTag = node.tagged || body === "" && layout.flowOnly && parent?.kind === "sequence" && !hasAnchor || layout.style !== SCALAR_STYLE.PLAIN && node.tag !== state.defaultScalarTagName;
	}
	if ((node.kind === "mapping" || node.kind === "sequence") && !useBlockCollection) state.openEnded = false;
	if (useBlockCollection && compact && level > 0 && state.indent > 2) body = `${" ".repeat(state.indent - 2)}${body}`;
	const noBody = body === "";
	let text = body;
	if (shouldPrintTag || hasAnchor) {
		const props = [];
		const tag = shouldPrintTag ? nodeTagShort(node) : null;
		const anchor = hasAnchor ? `&${node.anchor}` : null;
		if (state.tagBeforeAnchor) {
			if (tag !== null) props.push(tag);
			if (anchor !== null) props.push(anchor);
		} else {
			if (anchor !== null) props.push(anchor);
			if (tag !== null) props.push(tag);
		}
		const sep = body === "" || body.charCodeAt(0) === CHAR_LINE_FEED ? "" : " ";
		text = `${props.join(" ")}${sep}${body}`;
	}
	return {
		text,
		noBody
	};
}
function rootStartsOwnLine(node) {
	return (node.kind === "sequence" || node.kind === "mapping") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0 && !node.tagged && node.anchor === void 0;
}
function writeDocumentDirectives(doc) {
	let result = "";
	for (const directive of doc.directives) {
		if (directive.kind === "yaml") {
			result += `%YAML ${directive.version}\n`;
			continue;
		}
		const { handle, prefix } = directive;
		result += `%TAG ${handle} ${prefix}\n`;
	}
	return result;
}
function present(documents, options) {
	const state = createPresenterState(options);
	let result = "";
	let previousEnded = false;
	for (let index = 0; index < documents.length; index += 1) {
		const doc = documents[index];
		state.openEnded = false;
		const directives = writeDocumentDirectives(doc);
		const hasDirectives = directives !== "";
		const marker = doc.explicitStart || hasDirectives || index > 0 && !previousEnded;
		result += directives;
		if (doc.contents === null) {
			if (marker) result += "---\n";
		} else if (marker) {
			const body = writeNode(state, 0, doc.contents, null, {
				block: true,
				compact: true
			}).text;
			const sep = body === "" ? "" : hasDirectives || rootStartsOwnLine(doc.contents) ? "\n" : " ";
			result += `---${sep}${body}\n`;
		} else result += writeNode(state, 0, doc.contents, null, {
			block: true,
			compact: true
		}).text + "\n";
		previousEnded = doc.explicitEnd || state.openEnded;
		if (previousEnded) result += "...\n";
	}
	return result;
}
var DEFAULT_DUMP_OPTIONS = {
	...DEFAULT_PRESENTER_OPTIONS,
	schema: DUMP_SCHEMA,
	skipInvalid: false,
	noRefs: false,
	flowLevel: -1,
	sortKeys: false,
	transform: () => {}
};
function defaultCompareFn(a, b) {
	const x = String(a);
	const y = String(b);
	if (x < y) return -1;
	if (x > y) return 1;
	return 0;
}
function dump(input, options = {}) {
	const opts = {
		...DEFAULT_DUMP_OPTIONS,
		...options
	};
	const documents = jsToAst(input, opts.schema, {
		noRefs: opts.noRefs,
		skipInvalid: opts.skipInvalid
	});
	if (opts.flowLevel >= 0) visit(documents, (node, ctx) => {
		if (ctx.depth < opts.flowLevel) return;
		if (node.kind === "sequence" || node.kind === "mapping") node.style = COLLECTION_STYLE.FLOW;
		return VISIT_SKIP;
	});
	if (opts.sortKeys) {
		const compareFn = opts.sortKeys === true ? defaultCompareFn : opts.sortKeys;
		visit(documents, (node) => {
			if (node.kind !== "mapping") return;
			node.items.sort((a, b) => compareFn(a.key.kind === "scalar" ? a.key.value : "", b.key.kind === "scalar" ? b.key.value : ""));
		});
	}
	opts.transform(documents);
	return present(documents, {
		...pick(opts, Object.keys(DEFAULT_PRESENTER_OPTIONS)),
		schema: opts.schema
	});
}
EVENT_ID.DOCUMENT;
EVENT_ID.SEQUENCE;
EVENT_ID.MAPPING;
EVENT_ID.SCALAR;
EVENT_ID.ALIAS;
EVENT_ID.POP;
SCALAR_STYLE.PLAIN;
SCALAR_STYLE.SINGLE_QUOTED;
SCALAR_STYLE.DOUBLE_QUOTED;
SCALAR_STYLE.LITERAL_BLOCK;
SCALAR_STYLE.FOLDED_BLOCK;
COLLECTION_STYLE.BLOCK;
COLLECTION_STYLE.FLOW;
CHOMPING_MODE.CLIP;
CHOMPING_MODE.STRIP;
CHOMPING_MODE.KEEP;
// src/yaml/parse.ts
var YamlError = class extends Error {
	line;
	constructor(reason, line) {
		super(reason);
		this.line = line;
	}
};
const DIGITS = [..."0123456789"];
function scalarTag(name, firstCharacters, resolve) {
	return defineScalarTag(`tag:yaml.org,2002:${name}`, {
		implicit: true,
		implicitFirstChars: firstCharacters,
		resolve,
		identify: () => false
	});
}
const goInteger = scalarTag("int", [
	...DIGITS,
	"+",
	"-"
], (text) => {
	const match = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|\d+)$/i.exec(text.replaceAll("_", ""));
	if (!match) return NOT_RESOLVED;
	const digits = match[2];
	const value = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
	if (!Number.isFinite(value)) return NOT_RESOLVED;
	return match[1] === "-" && value !== 0 ? -value : value;
});
const goFloat = scalarTag("float", [
	...DIGITS,
	"+",
	"-",
	"."
], (text) => {
	const plain = text.replaceAll("_", "");
	const value = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
	return Number.isFinite(value) ? value : NOT_RESOLVED;
});
const yaml11Boolean = scalarTag("bool", [..."yYnNtTfFoO"], (text) => {
	if (/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
	return /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text) ? false : NOT_RESOLVED;
});
const goTimestamp = scalarTag("timestamp", DIGITS, (text) => {
	const match = /^(\d{4}-\d\d-\d\d)(?: (\d\d:\d\d:\d\d))?$/.exec(text);
	if (!match) return /^\d{4}-\d\d-\d\dT/.test(text) ? text : NOT_RESOLVED;
	const stamp = `${match[1]}T${match[2] ?? "00:00:00"}Z`;
	return Number.isNaN(Date.parse(stamp)) ? NOT_RESOLVED : stamp;
});
const stringKeyedMap = defineMappingTag(mapTag.tagName, {
	create: mapTag.create,
	has: mapTag.has,
	keys: mapTag.keys,
	get: mapTag.get,
	identify: mapTag.identify,
	addPair: (map, key, value) => typeof key === "string" ? mapTag.addPair(map, key, value) : "a key is not a string; put it in quotes"
});
const binary = defineScalarTag("tag:yaml.org,2002:binary", {
	resolve: (text) => Buffer.from(text, "base64").toString(),
	identify: () => false
});
const common = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag, goInteger, goFloat, binary);
const lenient = common.withTags(boolCoreTag, goTimestamp);
const SCHEMAS = {
	helm: common.withTags(yaml11Boolean),
	kustomize: lenient.withTags(stringKeyedMap),
	lenient
};
const MAX_REINDENTED_LINES = 500;
const MAX_REREAD_CHARACTERS = 64 * 2 ** 20;
function load(text, dialect, name) {
	const options = {
		schema: SCHEMAS[dialect],
		json: dialect !== "kustomize",
		maxDepth: LIMITS.nesting,
		maxTotalMergeKeys: LIMITS.aliasNodes
	};
	for (let source = text, tries = 0, reread = 0;; tries++) try {
		return loadAll(source, options);
	} catch (error) {
		const shallow = error instanceof YAMLException && error.reason === "deficient indentation" && error.mark;
		if (!shallow || tries === MAX_REINDENTED_LINES) throw error;
		reread += shallow.position;
		if (reread > MAX_REREAD_CHARACTERS) throw new LimitError(`The under-indented lines of ${name} are past the limit for a text of its size.`);
		const start = source.lastIndexOf("\n", shallow.position - 1) + 1;
		if (start === source.length) throw error;
		source = `${source.slice(0, start)}${" ".repeat(64)}${source.slice(start)}`;
	}
}
function parseYamlDocuments(text, dialect, name = "a YAML document") {
	let documents;
	try {
		documents = load(text, dialect, name);
	} catch (error) {
		if (!(error instanceof YAMLException)) throw error;
		if (error.reason.includes("maxDepth")) throw nestingLimit(name);
		if (error.reason.includes("maxTotalMergeKeys")) throw aliasLimit(name);
		throw new YamlError(error.reason, error.mark ? error.mark.line + 1 : void 0);
	}
	return mayHoldAliases(text) ? expandAliases(documents, name) : documents;
}
function tryParseYaml(text, dialect, name) {
	try {
		return parseYamlDocuments(text, dialect, name);
	} catch (error) {
		if (error instanceof YamlError || error instanceof LimitError) return error;
		throw error;
	}
}
function parseYaml(text, dialect, name) {
	return parseYamlDocuments(text, dialect, name)[0] ?? null;
}
function toYaml(value, options = {}) {
	return dump(value, {
		noRefs: true,
		lineWidth: -1,
		skipInvalid: true,
		...options
	});
}
function mayHoldAliases(text) {
	return text.includes("&") && /(?:^|[\s,[{:?])&[^\s&]/.test(text) && /(?:^|[\s,[{:?])\*[^\s*]/.test(text);
}
const aliasLimit = (name) => new LimitError(`The aliases of ${name} expand past the limit of ${LIMITS.aliasNodes} nodes.`);
function expandAliases(documents, name) {
	const seen = new Set();
	let copied = 0;
	const expand = (node, depth, inAlias) => {
		if (inAlias) copied += typeof node === "string" ? 1 + (node.length >> 7) : 1;
		if (copied > LIMITS.aliasNodes) throw aliasLimit(name);
		if (typeof node !== "object" || node === null) return node;
		checkNesting(depth, name);
		const repeated = inAlias || seen.has(node);
		seen.add(node);
		if (Array.isArray(node)) return node.map((item) => expand(item, depth + 1, repeated));
		return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, expand(value, depth + 1, repeated)]));
	};
	return documents.map((document) => expand(document, 0, false));
}
function splitDocuments(stream) {
	let line = 1;
	return stream.split(/^---(?=\s|$)/m).map((text) => {
		const document = {
			text,
			line
		};
		for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
		return document;
	});
}
// src/net/mirrors.ts
const HOST_PATTERN = /^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d+)?$/i;
function parseUrl(text, base) {
	return URL.canParse(text, base?.href) ? new URL(text, base) : void 0;
}
function isHttp(url) {
	return url?.protocol === "https:" || url?.protocol === "http:";
}
function parseMirror(entry) {
	const [, host = "", origin = ""] = /^\s*([^=\s]+)\s*=\s*(\S+)\s*$/.exec(entry) ?? [];
	const url = parseUrl(origin.includes("://") ? origin : `https://${origin}`);
	if (entry.includes("@")) throw new UsageError("A mirror cannot hold a login: give it as a credential for its host.");
	if (host !== "*" && !HOST_PATTERN.test(host) || !isHttp(url) || url.search || url.hash) throw new UsageError(`The mirror "${entry}" is not HOST=ORIGIN, as in ghcr.io=https://registry.example.com.`);
	return [host.toLowerCase(), url];
}
const prefixOf = (origin) => `${origin.origin}${origin.pathname.replace(/\/+$/, "")}`;
function parseMirrors(entries) {
	const mirrors = new Map(entries.filter((entry) => entry.trim() !== "").map(parseMirror));
	return (url) => {
		const hostname = url.hostname.toLowerCase();
		const port = url.port || {
			"https:": "443",
			"http:": "80"
		}[url.protocol];
		const named = mirrors.get(`${hostname}:${port}`) ?? mirrors.get(hostname);
		const address = `${url.origin}${url.pathname}/`;
		if (!named && [...mirrors.values()].some((origin) => address.startsWith(`${prefixOf(origin)}/`))) return {
			target: url,
			mirrored: true
		};
		const origin = named ?? mirrors.get("*");
		if (!origin) return {
			target: url,
			mirrored: false
		};
		return {
			target: new URL(`${prefixOf(origin)}${url.pathname}${url.search}`),
			mirrored: true
		};
	};
}
function isSameHost(url, home, route) {
	return url.protocol === "https:" && url.host === home.host || url.origin === home.origin || url.origin === route(home).target.origin;
}
function addressOf({ protocol, host, pathname }) {
	return `${protocol}//${host}${pathname}`;
}
function describeHost(url, route) {
	return route(url).target.host === url.host ? url.host : `${url.host} (through its mirror)`;
}
// src/net/logins.ts
function basicAuthorization({ username, password }, secrets) {
	secrets.add(password);
	secrets.add(`${username}:${password}`);
	return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}
function loginOfUrl({ username, password }) {
	return username || password ? {
		username: (0, node_querystring.unescape)(username),
		password: (0, node_querystring.unescape)(password)
	} : void 0;
}
function parseCredentials(entries, secrets) {
	const logins = new Map();
	for (const [index, entry] of entries.entries()) {
		if (entry.trim() === "") continue;
		const [, host = "", username = "", password = ""] = /^([^=]+)=([^:]*):(.+)$/.exec(entry.trim()) ?? [];
		if (!HOST_PATTERN.test(host)) throw new UsageError(`Entry ${index + 1} of the credentials is not HOST=USER:PASSWORD.`);
		basicAuthorization({
			username,
			password
		}, secrets);
		logins.set(host.toLowerCase().replace(/:443$/, ""), {
			username,
			password
		});
	}
	return logins;
}
const HELPER_MS = 3e4;
const DOCKER_HUB = /^(index\.|registry-1\.)?docker\.io$/;
const DOCKER_HUB_KEY = "https://index.docker.io/v1/";
function readConfig$1(file, parse) {
	return attempt(() => parse((0, node_fs.readFileSync)(file, "utf8"))) ?? {};
}
function helmConfigHome(env, home) {
	const usual = node_path.default.join(home, process.platform === "darwin" ? "Library/Preferences" : ".config");
	return env.HELM_CONFIG_HOME || node_path.default.join(env.XDG_CONFIG_HOME || env.APPDATA || usual, "helm");
}
function registryName(key) {
	const host = key.toLowerCase().replace(/^https?:\/\/|\/.*$/g, "");
	return DOCKER_HUB.test(host) ? "docker.io" : host;
}
function entryFor(table, host) {
	return [...table].find(([key]) => registryName(key) === registryName(host))?.[1];
}
function storedLogin({ auths }, host) {
	const entry = entryFor(Object.entries(auths ?? {}), host);
	const [, username = entry?.username, stored = entry?.password] = /^([^:]*):(.*)$/s.exec(Buffer.from(String(entry?.auth ?? ""), "base64").toString()) ?? [];
	const password = stored || entry?.identitytoken;
	return username && password ? {
		username,
		password
	} : void 0;
}
function createLogins({ env, route, given, github, processes }) {
	const home = env.HOME || (0, node_os.homedir)();
	const helmHome = helmConfigHome(env, home);
	const helmRepositories = once(() => {
		const { repositories } = readConfig$1(env.HELM_REPOSITORY_CONFIG || node_path.default.join(helmHome, "repositories.yaml"), (text) => parseYaml(text, "lenient"));
		return (Array.isArray(repositories) ? repositories : []).flatMap((entry) => {
			const url = entry?.password ? parseUrl(`${String(entry.url).replace(/\/+$/, "")}/`) : void 0;
			return url ? [{
				url,
				login: {
					username: String(entry.username ?? ""),
					password: String(entry.password)
				}
			}] : [];
		});
	});
	const registryConfigs = once(() => [env.HELM_REGISTRY_CONFIG || node_path.default.join(helmHome, "registry/config.json"), node_path.default.join(env.DOCKER_CONFIG || node_path.default.join(home, ".docker"), "config.json")].map((file) => readConfig$1(file, JSON.parse)));
	function hostsOf(url) {
		const { target, mirrored } = route(url);
		return mirrored || url.protocol === "https:" ? [...new Set([target.host, url.host])] : [];
	}
	function givenLogin(url) {
		return loginOfUrl(url) ?? hostsOf(url).flatMap((host) => entryFor(given, host) ?? [])[0];
	}
	function helmLogin(url) {
		const isBelow = (at, base) => at.origin === base.origin && `${at.pathname}/`.startsWith(base.pathname);
		return helmRepositories().filter((entry) => isBelow(route(url).target, entry.url) || isBelow(url, entry.url)).sort((a, b) => b.url.pathname.length - a.url.pathname.length)[0]?.login;
	}
	async function helperLogin(config, host) {
		const helper = entryFor(Object.entries(config.credHelpers ?? {}), host) ?? config.credsStore;
		const [file] = helper ? findOnPath(`docker-credential-${helper}`, env) : [];
		if (!file) return void 0;
		try {
			const stdin = DOCKER_HUB.test(host) ? DOCKER_HUB_KEY : host;
			const { stdout } = await processes.run(file, ["get"], {
				env,
				stdin,
				group: true,
				maxMs: HELPER_MS
			});
			const { Username, Secret } = JSON.parse(stdout.toString());
			return Secret ? {
				username: String(Username),
				password: String(Secret)
			} : void 0;
		} catch {
			return;
		}
	}
	async function registryLogin(url) {
		for (const host of hostsOf(url)) for (const config of registryConfigs()) {
			const login = await helperLogin(config, host) ?? storedLogin(config, host);
			if (login) return login;
		}
	}
	const registries = new Map();
	return {
		given: givenLogin,
		forFile: (url, from) => (isSameHost(url, from, route) ? [url, from] : [url]).flatMap((at) => givenLogin(at) ?? helmLogin(at) ?? [])[0],
		forRegistry: async (url) => givenLogin(url) ?? memoize(registries, url.origin, () => registryLogin(url)),
		forGitHub: (url) => github?.token && route(url).target.origin === parseUrl(github.serverUrl)?.origin ? {
			username: "x-access-token",
			password: github.token
		} : void 0
	};
}
// src/net/proxy.ts
function isExempt(url, noProxy) {
	const names = [url.hostname, `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`];
	return noProxy.toLowerCase().split(/[\s,]+/).map((entry) => entry.replace(/^\*?\./, "")).some((entry) => entry === "*" || entry !== "" && names.some((name) => `.${name}`.endsWith(`.${entry}`)));
}
function proxyFor(url, env) {
	const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
	const setting = env[name] || env[name.toUpperCase()];
	if (!setting || refusedKind(url.hostname) === "loopback") return void 0;
	if (isExempt(url, env.no_proxy || env.NO_PROXY || "")) return void 0;
	const proxy = parseUrl(setting.includes("://") ? setting : `http://${setting}`);
	if (!isHttp(proxy)) throw new UnreachableError(`${name} is not an http:// or https:// URL.`);
	return proxy;
}
// src/net/connections.ts
const builtIn = (0, node_module.createRequire)(require("url").pathToFileURL(__filename).href);
const moduleFor = ({ protocol }) => builtIn(protocol === "https:" ? "node:https" : "node:http");
const CONNECT = {
	keepAlive: true,
	autoSelectFamilyAttemptTimeout: 2e3
};
function extraAuthorities(env) {
	return [...new Set([env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE])].flatMap((file) => file || []);
}
function trustedAuthorities(env) {
	const files = extraAuthorities(env);
	if (files.every((file) => file === process.env.NODE_EXTRA_CA_CERTS)) return void 0;
	const tls = builtIn("node:tls");
	const extra = files.flatMap((file) => {
		try {
			return [(0, node_fs.readFileSync)(file, "utf8")];
		} catch {
			return [];
		}
	});
	return tls.createSecureContext({ ca: [...tls.rootCertificates, ...extra] });
}
function createConnections(env, secrets, signal) {
	const agents = new Map();
	const secureContext = once(() => trustedAuthorities(env));
	const trust = ({ protocol }) => protocol === "https:" ? { secureContext: secureContext() } : {};
	signal.addEventListener("abort", () => {
		for (const agent of agents.values()) agent.destroy();
	});
	const directAgent = (url, guarded) => memoize(agents, `${url.protocol}${guarded}`, () => {
		return new (moduleFor(url)).Agent({
			...CONNECT,
			...guarded && { lookup: guardedLookup }
		});
	});
	async function openThrough(proxy, target, method, headers) {
		const login = loginOfUrl(proxy);
		const proxyHeaders = login ? { "proxy-authorization": basicAuthorization(login, secrets) } : {};
		if (target.protocol === "http:") return moduleFor(proxy).request(proxy.origin, {
			method,
			path: `${target.origin}${target.pathname}${target.search}`,
			headers: {
				...headers,
				...proxyHeaders,
				host: target.host
			},
			servername: withoutBrackets(proxy.hostname).replace(/^[\d.:]+$/, ""),
			agent: directAgent(proxy, false),
			signal,
			...trust(proxy)
		});
		const tunnel = await Promise.resolve().then(() => require("./https-proxy-agent.js")).then((n) => __toESM(n.require_dist(), 1));
		const { HttpsProxyAgent } = tunnel.default ?? tunnel;
		const agent = memoize(agents, proxy.href, () => {
			return new HttpsProxyAgent(proxy.origin, {
				...CONNECT,
				headers: proxyHeaders,
				signal,
				...trust(proxy)
			});
		});
		const checkServerIdentity = (_, certificate) => builtIn("node:tls").checkServerIdentity(withoutBrackets(target.hostname), certificate);
		return moduleFor(target).request(target, {
			method,
			headers,
			agent,
			signal,
			checkServerIdentity,
			...trust(target)
		});
	}
	return { async open({ target: given, mirrored }, method, headers) {
		if (signal.aborted) throw new UnreachableError("The run has ended.");
		const target = new URL(`${given.origin}${given.pathname}${given.search}`);
		const refused = !mirrored && refusal(target.hostname);
		if (refused) throw refused;
		const proxy = proxyFor(target, env);
		if (!proxy) return moduleFor(target).request(target, {
			method,
			headers,
			agent: directAgent(target, !mirrored),
			signal,
			...trust(target)
		});
		if (!mirrored) await guardedAddresses(target.hostname);
		return openThrough(proxy, target, method, headers);
	} };
}
// src/net/retry.ts
const ATTEMPTS = 4;
const REQUESTS_A_HOST = 8;
const TURN_BACKOFFS = 4.4;
var TransientError = class extends UnreachableError {
	failure;
	retryAfterMs;
	constructor(message, failure, retryAfterMs = 0) {
		super(message);
		this.failure = failure;
		this.retryAfterMs = retryAfterMs;
	}
};
function parseRetryAfter(header, now) {
	if (!header) return 0;
	return Math.max(0, /^\d+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - now || 0);
}
function createRetry(backoffMs, signal, attempts = ATTEMPTS) {
	const hosts = new Map();
	async function persist(host, attempt) {
		for (let tries = 1, waited = 0, successes = host.successes;; tries++) {
			if (signal.aborted) throw new UnreachableError("The run has ended.");
			if (host.down) throw host.down;
			try {
				const value = await attempt(tries === 1);
				host.answered = true;
				host.successes++;
				return value;
			} catch (error) {
				if (!(error instanceof TransientError)) throw error;
				const throttled = error.failure === "throttled";
				host.answered ||= throttled || error.failure === "answered";
				if (throttled && successes !== host.successes) [tries, waited, successes] = [
					1,
					0,
					host.successes
				];
				if (throttled) host.lastTurn = Math.max(host.lastTurn, Date.now()) + backoffMs * TURN_BACKOFFS;
				const turn = throttled ? host.lastTurn - Date.now() : 0;
				const wait = Math.max(error.retryAfterMs, backoffMs * 2 ** (tries - 1), turn);
				waited += wait;
				if (host.failing || tries >= (error.failure === "stalled" ? 2 : attempts) || waited > LIMITS.retryWaitMs) {
					host.failing = true;
					if (!host.answered) host.down ??= error;
					throw error;
				}
				await (0, node_timers_promises.setTimeout)(wait, void 0, { signal }).catch(() => {});
			}
		}
	}
	return (url, attempt) => {
		const host = memoize(hosts, `${url.protocol}${url.host}`, () => ({
			limit: pLimit(REQUESTS_A_HOST),
			answered: false,
			successes: 0,
			lastTurn: 0,
			failing: false
		}));
		return host.limit(() => persist(host, attempt));
	};
}
// src/net/http-client.ts
const REDIRECTS = new Set([
	301,
	302,
	303,
	307,
	308
]);
const CERTIFICATE_ERROR = /CERT|UNABLE_TO_VERIFY|ERR_SSL|EPROTO/;
function networkFailure(error, host) {
	if (error instanceof UnreachableError) return error;
	const code = error.code ?? error.name;
	return CERTIFICATE_ERROR.test(code) ? new UnreachableError(`The TLS certificate or handshake of ${host} was refused (${code}).`) : new TransientError(`${host} could not be reached (${code}).`, "no-connection");
}
function exchange(request, { url, host, idleMs, totalMs, maxBytes }) {
	const timers = [];
	return new Promise((resolve, reject) => {
		const fail = (error) => {
			reject(error);
			request.destroy();
		};
		const stall = () => fail(new TransientError(`${host} timed out: it went silent.`, "stalled"));
		const overrun = () => fail(new UnreachableError(`${host} timed out at the limit of ${totalMs / 1e3} s.`));
		const overflow = () => fail(new LimitError(`The download of ${addressOf(url)} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
		const idle = setTimeout(stall, idleMs);
		timers.push(idle, setTimeout(overrun, totalMs));
		const read = (response) => {
			const { statusCode: status = 0, headers } = response;
			const chunks = [];
			let bytes = 0;
			idle.refresh();
			response.on("error", () => fail(new TransientError(`${host} cut short ${url.pathname}.`, "answered")));
			response.on("end", () => resolve({
				status,
				headers,
				body: Buffer.concat(chunks),
				url
			}));
			response.on("data", (chunk) => {
				idle.refresh();
				bytes += chunk.length;
				if (bytes > maxBytes) overflow();
				else chunks.push(chunk);
			});
			if (Number(headers["content-length"]) > maxBytes) overflow();
		};
		request.on("response", read).on("error", (error) => fail(networkFailure(error, host)));
		request.on("proxyConnect", ({ statusCode }) => {
			if (statusCode !== 200) fail(new TransientError(`The proxy answered ${statusCode} for ${host}.`, "no-connection"));
		});
		request.end();
	}).finally(() => timers.forEach(clearTimeout));
}
function decode(response, { url, host, maxBytes }) {
	if (response.status !== 200 || !/^(x-)?gzip$/i.test(response.headers["content-encoding"] ?? "")) return response;
	try {
		return {
			...response,
			body: gunzip(response.body, addressOf(url), maxBytes)
		};
	} catch (error) {
		throw error instanceof LimitError ? error : new TransientError(`${host} cut short ${url.pathname}.`, "answered");
	}
}
function createHttpGet(context) {
	const { env, route, secrets, retry, signal, idleMs, totalMs, onLogin } = context;
	const connections = createConnections(env, secrets, signal);
	async function getOnce(url, options, first) {
		const authorization = await options.authorize?.(url);
		if (authorization?.startsWith("Basic ")) onLogin();
		const request = await connections.open(route(url), options.method ?? "GET", {
			"user-agent": "flux-preflight",
			...options.headers,
			...options.compressed && { "accept-encoding": "gzip" },
			...authorization && { authorization }
		});
		const host = describeHost(url, route);
		const maxBytes = options.maxBytes ?? LIMITS.downloadBytes;
		const limits = {
			url,
			host,
			idleMs: first ? idleMs / 3 : idleMs,
			totalMs,
			maxBytes
		};
		const response = await exchange(request, limits);
		const { status, headers } = response;
		if (status >= 500 || status === 429 || status === 408) {
			const wait = parseRetryAfter(headers["retry-after"], Date.now());
			const failure = status === 429 ? "throttled" : "answered";
			throw new TransientError(`${host} answered ${status} for ${url.pathname}.`, failure, wait);
		}
		return options.compressed ? decode(response, limits) : response;
	}
	return async (start, options = {}) => {
		for (let url = start, hops = 0; hops <= LIMITS.redirects; hops++) {
			const response = await retry(url, (first) => getOnce(url, options, first));
			const { location } = response.headers;
			if (!REDIRECTS.has(response.status) || !location) return response;
			const next = parseUrl(location, route(url).target);
			if (!isHttp(next)) throw new UnreachableError(`${url.host} redirected to something that is no HTTP URL.`);
			url = next;
		}
		throw new UnreachableError(`${start.host} redirected more than the limit of ${LIMITS.redirects} times for ${start.pathname}.`);
	};
}
// src/net/network.ts
const TIMING = {
	backoffMs: 250,
	idleMs: LIMITS.requestIdleMs,
	totalMs: LIMITS.requestMs
};
function createNetwork(options, { secrets, processes, onLogin }) {
	const { env, github } = options;
	const { backoffMs, idleMs, totalMs } = {
		...TIMING,
		...options.timing
	};
	const route = parseMirrors(options.mirrors);
	const given = parseCredentials(options.credentials, secrets);
	if (github) secrets.add(github.token);
	const closing = new AbortController();
	(0, node_events.setMaxListeners)(0, closing.signal);
	const retry = createRetry(backoffMs, closing.signal);
	const client = {
		env,
		route,
		secrets,
		idleMs,
		totalMs,
		signal: closing.signal
	};
	return {
		env,
		route,
		idleMs,
		get: createHttpGet({
			...client,
			retry,
			onLogin
		}),
		ask: createHttpGet({
			...client,
			retry: createRetry(backoffMs, closing.signal, 2),
			onLogin: () => {}
		}),
		retry,
		logins: createLogins({
			env,
			route,
			given,
			github,
			processes
		}),
		close: () => closing.abort()
	};
}
// src/util/digest.ts
function sha256(content) {
	return (0, node_crypto.createHash)("sha256").update(content).digest("hex");
}
function digestOf(parts) {
	const hash = (0, node_crypto.createHash)("sha256");
	for (const part of parts) hash.update(`${part.length}:`).update(part);
	return hash.digest("hex");
}
// src/secrets/spellings.ts
const LONGEST_CREDENTIAL = 1024;
const SHORTEST_EMBEDDED = 8;
const base64 = (text) => Buffer.from(text).toString("base64");
const inJson = (text) => JSON.stringify(text).slice(1, -1);
const hex = (character) => character.charCodeAt(0).toString(16).padStart(2, "0");
function embeddedInBase64(text) {
	const bytes = Buffer.byteLength(text);
	if (bytes < SHORTEST_EMBEDDED) return [];
	return [
		0,
		1,
		2
	].map((offset) => base64(" ".repeat(offset) + text).slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes) * 4 / 3)));
}
function quoted(text) {
	const json = inJson(text);
	const forms = [
		json,
		json.replace(/[<>&]/g, (character) => `\\u00${hex(character)}`),
		text.replaceAll("'", "''"),
		json.replaceAll("\\\"", "\"").replaceAll("'", "\\'")
	];
	return [
		...forms,
		json.replace(/\\u00(?=[01])/g, "\\x"),
		...forms.map(inJson)
	];
}
function inUrl(text) {
	const query = new URLSearchParams({ v: text }).toString().slice(2);
	const goQuery = query.replaceAll("*", "%2A").replaceAll("%7E", "~");
	const path = text.replace(/[^!-~]+|["<>`{}]/g, (part) => Buffer.from(part).toString("hex").toUpperCase().replace(/../g, "%$&"));
	return [
		query,
		goQuery,
		goQuery.replaceAll("+", "%20"),
		path
	];
}
function spellingsOf(value) {
	const isFile = value.length > LONGEST_CREDENTIAL;
	const inside = (text) => [
		...embeddedInBase64(text),
		...quoted(text),
		...inUrl(text)
	];
	return new Set([value, value.trim()].flatMap((text) => [
		text,
		base64(text),
		inJson(text),
		...isFile ? [] : inside(text)
	]));
}
const SHORTEST_PIECE = 6;
const PIECE_LENGTH = 64;
const PLAIN_WORD = /^[A-Za-z][a-z]{0,9}$/;
const URL_PASSWORD = /(?<=:\/\/)([^\s:/@"']{0,256}:)(?!%[sv]@)[^\s/@${<"'][^\s/@"']{0,255}(?=@[\w[$*{])/g;
const CUT_BY_GO = /`[^`\n]{7}\.\.\.`/g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const withDigest = (shown, hidden) => `${shown}\uE002${sha256(hidden).slice(0, 16)}`;
const withoutDigest = (text) => text.replace(/\uE002[\da-f]{16}/g, "");
function standsAlone(text, start, end) {
	return !(WORD_CHARACTER.test(text[start - 1] ?? "") && text[start - 2] !== "\\") && !WORD_CHARACTER.test(text[end] ?? "");
}
function replaceWord(text, word, replacement) {
	if (word.length > text.length) return text;
	const pattern = new RegExp(word.slice(0, 1e3).replace(/[^\w\s]/g, "\\$&"), "gi");
	return text.replace(pattern, (match, at) => standsAlone(text, at, at + match.length) ? replacement : match);
}
function hashAt(text, start) {
	let hash = 0;
	for (let at = start; at < start + SHORTEST_PIECE; at++) hash = hash * 31 + text.charCodeAt(at) & 33554431;
	return hash;
}
var Matcher = class {
	#added = new Set();
	#waiting = [];
	#pieces = new Set();
	#lengths = new Map();
	#shortLengths = new Set();
	add(value) {
		if (this.#added.has(value) || value.trim() === "") return;
		this.#added.add(value);
		this.#waiting.push(value);
	}
	startsAt(text, start) {
		return this.#lengths.has(hashAt(text, start));
	}
	mask(text, spared) {
		for (const value of this.#waiting.splice(0)) for (const spelling of spellingsOf(value)) this.#index(spelling);
		if (this.#pieces.size === 0) return text;
		let masked = "";
		let hiddenTo = 0;
		for (let start = 0; start < text.length; start++) {
			const end = this.#endOfMatch(text, start, spared);
			if (end <= hiddenTo) continue;
			if (start > hiddenTo || hiddenTo === 0) masked += text.slice(hiddenTo, start) + "***";
			hiddenTo = end;
		}
		return masked + text.slice(hiddenTo);
	}
	#endOfMatch(text, start, spared) {
		let end = 0;
		for (const lengths of [this.#lengths.get(hashAt(text, start)) ?? [], this.#shortLengths]) for (const length of lengths) {
			const piece = text.slice(start, start + length);
			if (!this.#pieces.has(piece) || spared.has(piece)) continue;
			if (!(length < SHORTEST_PIECE || PLAIN_WORD.test(piece)) || standsAlone(text, start, start + length)) end = Math.max(end, start + piece.length);
		}
		return end;
	}
	#index(spelling) {
		if (!WORD_CHARACTER.test(spelling) && spelling.length < SHORTEST_PIECE) return;
		for (let start = 0; start < spelling.length; start += PIECE_LENGTH) {
			const piece = spelling.slice(Math.max(0, Math.min(start, spelling.length - PIECE_LENGTH)), start + PIECE_LENGTH);
			this.#pieces.add(piece);
			if (piece.length < SHORTEST_PIECE) this.#shortLengths.add(piece.length);
			else {
				const lengths = memoize(this.#lengths, hashAt(piece, 0), () => []);
				if (!lengths.includes(piece.length)) lengths.push(piece.length);
			}
		}
	}
};
var Secrets = class {
	#credentials = new Matcher();
	#quoted = new Matcher();
	#publicNames = new Set();
	#hiddenNames = new Map();
	add(value) {
		(value.length < SHORTEST_PIECE ? this.#quoted : this.#credentials).add(value);
	}
	addQuoted(value) {
		this.#quoted.add(value);
	}
	allow(name) {
		if (!this.#hiddenNames.has(name)) this.#publicNames.add(name);
	}
	hideName(name, shown) {
		this.#hiddenNames.set(name, withoutDigest(shown));
		this.#publicNames.delete(name);
	}
	maskName(name) {
		return this.#hiddenNames.get(name) ?? name;
	}
	mask(text) {
		const masked = this.#credentials.mask(withoutDigest(text), this.#publicNames);
		return masked.includes("@") ? masked.replace(URL_PASSWORD, `$1***`) : masked;
	}
	maskMessage(message) {
		const isCut = (cut) => this.#credentials.startsAt(cut, 1) || this.#quoted.startsAt(cut, 1);
		const maskQuoted = (text) => this.#quoted.mask(this.mask(text), this.#publicNames).replace(CUT_BY_GO, (cut) => isCut(cut) ? "***" : cut);
		const masked = this.mask(resolveQuotes(message, maskQuoted));
		return [...this.#hiddenNames].sort(([a], [b]) => b.length - a.length || (a < b ? -1 : 1)).reduce((text, [name, shown]) => replaceWord(text, name, shown), masked);
	}
};
// src/config/pins.ts
const HELM = {
	binary: "helm",
	versionArgs: ["version", "--short"],
	release: (version, os, arch) => ({
		url: `https://get.helm.sh/helm-v${version}-${os}-${arch}`,
		folder: `${os}-${arch}/`
	})
};
const PINS = {
	helm: {
		...HELM,
		version: "4.2.0",
		sha256: {
			"linux-amd64": "97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096",
			"linux-arm64": "1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670",
			"darwin-amd64": "1376ea697140e4db316736e760d5a47d12afc1524dce704476ef06fd7fdeddc6",
			"darwin-arm64": "f13f959015447b6bc309f9fd506509926543988a39035c088b52522ec95e2acb",
			"windows-amd64": "614f68ddc567ac9bfb0c205f869b1f83ba4e0a9aacd26cbae47743ae6082a579"
		}
	},
	helm3: {
		...HELM,
		version: "3.19.0",
		sha256: {
			"linux-amd64": "a7f81ce08007091b86d8bd696eb4d86b8d0f2e1b9f6c714be62f82f96a594496",
			"linux-arm64": "440cf7add0aee27ebc93fada965523c1dc2e0ab340d4348da2215737fc0d76ad",
			"darwin-amd64": "09a108c0abda42e45af172be65c49125354bf7cd178dbe10435e94540e49c7b9",
			"darwin-arm64": "31513e1193da4eb4ae042eb5f98ef9aca7890cfa136f4707c8d4f70e2115bef6",
			"windows-amd64": "6488630c2e5d5945ed990fa02fd9e99f9c6792cdbcd79eb264b6cfb90179d2d1"
		}
	},
	kustomize: {
		binary: "kustomize",
		version: "5.8.1",
		versionArgs: ["version"],
		release: (version, os, arch) => ({
			url: `https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv${version}/kustomize_v${version}_${os}_${arch}`,
			folder: ""
		}),
		sha256: {
			"linux-amd64": "029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d",
			"linux-arm64": "0953ea3e476f66d6ddfcd911d750f5167b9365aa9491b2326398e289fef2c142",
			"darwin-amd64": "ee7cf0c1e3592aa7bb66ba82b359933a95e7f2e0b36e5f53ed0a4535b017f2f8",
			"darwin-arm64": "8886f8a78474e608cc81234f729fda188a9767da23e28925802f00ece2bab288",
			"windows-amd64": "8ec7f5e815e526d4622c06df0a7793d8cfb6eb1c74f816b46166097fef8b26c6"
		}
	}
};
function reportsVersion(output, version) {
	return /^v?([^\s+]+)/.exec(output.trim())?.[1] === version;
}
// src/runtime/cache.ts
const TRIMMED_SHARE = .75;
const BLOCK_BYTES = 4096;
const CHECKSUM_LENGTH = 64;
const CACHE_AREAS = {
	public: "entries-public",
	private: "entries-private"
};
function cacheFolder(env) {
	if (env.FLUX_PREFLIGHT_CACHE) return node_path.default.resolve(env.FLUX_PREFLIGHT_CACHE);
	const usual = node_path.default.join(env.HOME || (0, node_os.homedir)(), process.platform === "darwin" ? "Library/Caches" : ".cache");
	return node_path.default.resolve(env.XDG_CACHE_HOME || env.LOCALAPPDATA || usual, "flux-preflight");
}
function writeAtomically(file, content, mode = 384) {
	const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}`;
	(0, node_fs.mkdirSync)(node_path.default.dirname(file), {
		recursive: true,
		mode: 448
	});
	try {
		(0, node_fs.writeFileSync)(draft, content, {
			mode,
			flag: "wx"
		});
		(0, node_fs.renameSync)(draft, file);
	} catch (error) {
		(0, node_fs.rmSync)(draft, { force: true });
		throw error;
	}
}
function evict(folder, keepBytes) {
	const files = [...Object.values(CACHE_AREAS), "entries"].map((area) => node_path.default.join(folder, area)).flatMap((area) => attempt(() => (0, node_fs.readdirSync)(area).map((name) => node_path.default.join(area, name))) ?? []).flatMap((file) => {
		const stats = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
		return stats ? [{
			file,
			size: stats.size + BLOCK_BYTES,
			used: stats.mtimeMs
		}] : [];
	});
	let total = files.reduce((sum, { size }) => sum + size, 0);
	for (const { file, size } of files.sort((a, b) => a.used - b.used)) {
		if (total <= keepBytes) break;
		(0, node_fs.rmSync)(file, {
			force: true,
			recursive: true
		});
		total -= size;
	}
	return total;
}
function createCache(folder, maxBytes = LIMITS.cacheBytes) {
	const nameOf = (key) => digestOf([
		version,
		...Object.values(PINS).map((pin) => pin.version),
		key
	]);
	let written = 0;
	let area = CACHE_AREAS.public;
	const turnPrivate = () => {
		area = CACHE_AREAS.private;
	};
	const read = (from, name) => attempt(() => {
		const file = node_path.default.join(folder, from, name);
		const stored = (0, node_fs.readFileSync)(file);
		const content = stored.subarray(CHECKSUM_LENGTH);
		if (stored.toString("latin1", 0, CHECKSUM_LENGTH) !== digestOf([name, content])) return void 0;
		attempt(() => (0, node_fs.utimesSync)(file, new Date(), new Date()));
		if (from === CACHE_AREAS.private) turnPrivate();
		return content;
	});
	return {
		turnPrivate,
		get: (key) => read(CACHE_AREAS.public, nameOf(key)) ?? read(CACHE_AREAS.private, nameOf(key)),
		put: (key, given, anonymous) => attempt(() => {
			const name = nameOf(key);
			const content = typeof given === "string" ? Buffer.from(given) : given;
			if (content.length > maxBytes * TRIMMED_SHARE) return;
			const into = anonymous ? CACHE_AREAS.public : area;
			if (into === CACHE_AREAS.private) (0, node_fs.rmSync)(node_path.default.join(folder, CACHE_AREAS.public, name), { force: true });
			const checksum = Buffer.from(digestOf([name, content]));
			writeAtomically(node_path.default.join(folder, into, name), Buffer.concat([checksum, content]));
			written += content.length + BLOCK_BYTES;
		}),
		trim: () => attempt(() => {
			if (written === 0) return;
			const ledger = node_path.default.join(folder, "size");
			const total = Number(attempt(() => (0, node_fs.readFileSync)(ledger, "utf8"))) + written;
			writeAtomically(ledger, String(total <= maxBytes ? total : evict(folder, maxBytes * TRIMMED_SHARE)));
			written = 0;
		})
	};
}
// src/runtime/pinned-tool.ts
const SMALLEST_BINARY = 2 ** 20;
function folderToolStore(folder) {
	const place = (name, version) => node_path.default.join(folder, `${name}-${version}-${process.platform}-${process.arch}`, executableName(name));
	return {
		find: (name, version) => [place(name, version)].find(node_fs.existsSync),
		async keep(file, name, version) {
			writeAtomically(place(name, version), (0, node_fs.readFileSync)(file), 493);
			return place(name, version);
		}
	};
}
async function isPinned(name, file, { cache, run }) {
	const { binary, version, versionArgs } = PINS[name];
	try {
		const real = (0, node_fs.realpathSync)(file);
		const { size, mtimeMs, ctimeMs } = (0, node_fs.statSync)(real);
		const key = `tool version ${JSON.stringify([
			real,
			size,
			mtimeMs,
			ctimeMs
		])}`;
		const known = cache.get(key);
		if (known) return reportsVersion(known.toString(), version);
		const { code, stdout } = await run(file, versionArgs);
		if (code !== 0) return false;
		if (size >= SMALLEST_BINARY && node_path.default.basename(real).startsWith(binary)) cache.put(key, stdout);
		return reportsVersion(stdout.toString(), version);
	} catch {
		return false;
	}
}
function pinnedTool(name, context) {
	const { binary, version } = PINS[name];
	const installed = once(async () => {
		await context.ready();
		const files = new Set([name, binary].flatMap((each) => findOnPath(each, context.env)));
		for (const file of files) if (await isPinned(name, file, context)) return file;
		const stored = context.store.find(name, version);
		return stored && await isPinned(name, stored, context) ? stored : void 0;
	});
	const download = async () => {
		const file = await downloadTool(context.network, name, PINS[name], context.scratch());
		return context.store.keep(file, name, version).catch(() => file);
	};
	return {
		installed,
		provide: once(async () => await installed() ?? download())
	};
}
async function unzip(archive, entry) {
	const { unzipSync } = await Promise.resolve().then(() => require("./fflate.js"));
	return unzipSync(archive, { filter: ({ name }) => name === entry })[entry];
}
async function downloadTool(network, name, pin, folder, machine = process) {
	const windows = machine.platform === "win32";
	const os = windows ? "windows" : machine.platform;
	const arch = windows || machine.arch === "x64" ? "amd64" : machine.arch;
	const failure = (cause) => new UnreachableError(`${pin.binary} ${pin.version} is not on PATH, and could not be downloaded: ${cause}.`);
	const expected = pin.sha256[`${os}-${arch}`];
	if (!expected) throw failure(`no checksum is known for ${os}-${arch}`);
	const release = pin.release(pin.version, os, arch);
	const url = new URL(`${release.url}${windows ? ".zip" : ".tar.gz"}`);
	const { status, body } = await network.get(url).catch((error) => {
		throw error instanceof UnreachableError ? failure(error.message.replace(/\.$/, "")) : error;
	});
	if (status !== 200) throw failure(`${url.host} answered ${status}`);
	const actual = sha256(body);
	if (actual !== expected) throw failure(`the sha256 checksum of ${url.href} is ${actual}, not ${expected}`);
	const suffix = windows ? ".exe" : "";
	const entry = `${release.folder}${pin.binary}${suffix}`;
	const binary = windows ? await unzip(body, entry) : unpackTarGz(body, url.href).get(entry);
	if (!binary) throw failure(`the release holds no ${entry}`);
	const file = node_path.default.join(folder, name + suffix);
	(0, node_fs.writeFileSync)(file, binary, { mode: 493 });
	return file;
}
// src/config/server-pins.ts
const SERVER_PINS = {
	28: {
		version: "1.28.3",
		sha512: {
			"linux-amd64": "db7aafadfa3c1cb5c7bd82f375425b11d6652129580ac507b2e2e290c1018ef18737352d506903503a1d47cc1569f050dff71ba22f06057f7a2ae318afd9f4e5",
			"linux-arm64": "a5b9945d5b209c68cf88b8f5f4baacdd759d5b09536b4b05357a66bb85ee6da245bd1af1673b479075c7eb0b46041af1aae2a07cefaa5fcfe5f55dfe09984f96",
			"darwin-amd64": "818ff0f9149338df6c15e42ecb88b24745a3f340a989d8a70b5e3c9706a12c19b4a7de873feb778020665dd7975ec9beddb7aa5e9c60dca3782962253b57a1db",
			"darwin-arm64": "eb9aea2b6dd196b84d8bed76bb0da8b4c8e9f11dd96e5d7224ebdb3a63f61a4cceafe21774c78e555fc3b32505e7973e1cf3fa9e87103546e088f7e86128c5c6"
		}
	},
	29: {
		version: "1.29.5",
		sha512: {
			"linux-amd64": "b11190b9dd52e473ce57f780a145fc6e2250794a2a9fed4db9b4b13043df436a5fc66c077f1eb4808761764066a1936da27660c62d02ab5925b264f3f7caf7b5",
			"linux-arm64": "7cb476a57076775faec1ef6ea264bd3bb954432da0166b93c92f517869bceb51336121b4ec050bef5e5a5a1ca4dfbf3d73d56fd90acc56c90c09ed064eb92d7a",
			"darwin-amd64": "7abeaf5c0f1c2b6fa2ab8ff0ffd8eb1bd1db638243fa8f2183cb9dbde84744c5e8ba4dd6636b53d1210c6e8731dc29419fceb1108f86b872cb3c1afacaa2a3c4",
			"darwin-arm64": "44d301abae4421b1e4427de4153b7305a2392302dfda79242633eb0c44029ce60f607a91da8412ae96ea8ef33d5fbe642f1c5a72e60ca5ffa8e606c2ef31f056"
		}
	},
	30: {
		version: "1.30.3",
		sha512: {
			"linux-amd64": "0e5948511e35156e8aba263fd878983b11aad82d0f74b5507a9804b9d101583f1c484281690c6ff1a3678ed038c874915592759374084b78b57ade3dd1266c1d",
			"linux-arm64": "b25c45d4737922e12343344b2824d2681c0066f92242d59bb9ca2f3d15253f1b0eaa88f565d98fc6fcb0df24e679169ed0ecdc47782a4e2587dde76b19abbb0d",
			"darwin-amd64": "5635beb6e08a228318a43d9df27ba92879c8ce553a396e18330632b85b4724b3f2c49cb41c550c1629906f583bb3326f977c74145726b8727c846d14363d3373",
			"darwin-arm64": "878eed3016fbc505cab310b49be2badb2db88eaaa02fa21c448c0ff596d5cfd28f94db29432050eb27f1a7afea71157edcb4fe6148f28e63bf4668ab7d5d8b5b"
		}
	},
	31: {
		version: "1.31.0",
		sha512: {
			"linux-amd64": "5d96ae284610863ce5974e030aecd2eaad693f3210103ca778107aa0ea00f6f1d0a7b1b34aa74d7257cb0d7f713c2da365beba89b1d60823ce56c7b84b935423",
			"linux-arm64": "72f5c8fd615c9db62eeb66e30edfda0f3879bffa3577c5776ec83363c018d7f51c174ac5ea807414072a21f8151a7bdf9826f414543f690686550e49db202ca0",
			"darwin-amd64": "d681838609a1b0856e731888e0db0a1191003e1021801b5969b7d7084130076b30b2d99e53e460f1c5202b3308354a2118bd4a330d06d97797ef009dd56e256e",
			"darwin-arm64": "e42c27e1ee90d13d56189e665d4c79b7a34f637581fc7e20b028a3c16b22b85060760eb91ca79901bc1c22dcd0d66ef41a0f760c2f1ae65265f0576e4109d87d"
		}
	},
	32: {
		version: "1.32.0",
		sha512: {
			"linux-amd64": "3a9584af30d041c42893d8f7a860aa434976d4aee479cf2e9a50a9e5677dcc83d3012a2146a6feb5b2e95a7b3c6f657ae9c591745981262da8b06e4b61dcdf17",
			"linux-arm64": "ce6e44c5a3e99b595138cde396c1b179095db477be8ccd9f05cbd135bc15c391000d6e146907922872f0199b9c13a7e8ab6b5402f8cae3522514f0ef65914000",
			"darwin-amd64": "a7824ff8ae9c5062bcbde243a7a3a1c76e02de0c92e2b332daf1954405aeded856023f277d74197862d0d5909e9e1dca451b5f2e84796e451ad6011ec98f8433",
			"darwin-arm64": "728c66ef9c2503dd1eda1a398f57a04829ab7033e1007b5e23d6cc865e8ac5a753e4986847c8f5b76b3497ae4e3e468120e25ec5dfe3a3b1901d3ff20b97a7f9"
		}
	},
	33: {
		version: "1.33.0",
		sha512: {
			"linux-amd64": "2cb7f5468ed7cea1492f971b715bcc27069e824cf7d5927b7f127f1e8c75cf086eea050543cdb5f79faee0a2bf775f160adf27443aa7ee845d962d04e9d43ac9",
			"linux-arm64": "366ba32b2154c16e0ce952ed69731feefed187c88030f76a14bda5921a498d0aa25528629fc41c225cf78c91fd4a424a472e38efec91e8fcbd254fac0e150a54",
			"darwin-amd64": "71a387a4cac32b17e22046df594090b6503fc074be8caae78bc80ef83949e292a1290eefe725acd41ce4bec730f7442006f2a9eb19d8e2d4d9df2feb67da04ba",
			"darwin-arm64": "623dc02432905e58738c5611b8b0808437762755003dbaee266ded27dfe9a37d5a75ed6578ac4fbb261c7cd19c0199a7428de77b40b2f881912a4468c4d98d61"
		}
	},
	34: {
		version: "1.34.1",
		sha512: {
			"linux-amd64": "c5e7c237ae18a8c65d0df1214b864ecd19aa9ff4f1383dbd477c202546d778c0f74efe15750ec38f57d8de26ba17cd62f404446cdd3c975399a5d4589de35cdd",
			"linux-arm64": "bf13d2456183e66d084e28e1c9eed6a408fb77a06d8d1fd0461a7d9bc0c90b63d29ea67870b28f80d1f992acb026007d6f43987753c859c81d6a78bc1ca2c903",
			"darwin-amd64": "d9e0464dc1708c36ab41147b5e364c8b8e201eafc14c299dcbe58ebeaa82c651b8e834647167a951ded8c6d08c616aadbae1673a54743f9c8fa15a278c78c0c0",
			"darwin-arm64": "43d7c10b74100d20044df7c73be03e26f8243a9cb7c1d3035e581ee7bb0c7ffcaf759b9e182186b5bb2f47d1608835414ca443181a02d9ecb6c9cf04b43e3809"
		}
	},
	35: {
		version: "1.35.0",
		sha512: {
			"linux-amd64": "130369c16f076e724d089189afaede960316f5f5dea6cf57be7a4fc6f09c77342893192509790e4056e116e232dff832ed863f5bd55dcb55d38f3ab834828a11",
			"linux-arm64": "e53e2b88398f5b9503e3f074d82a2dcb090c708b34940848607ce658138a5d4a25962e042ab683ccc026a8a6c90c0be7f658e42dde0887369d73c3b68e2fc86c",
			"darwin-amd64": "fccc583ba6d322c88a8c56f7876090a7ad63460046a4bcae414093b23ce68a75f172ca7484b7c7475b707657eca5108a8ad3fd85e1b4f70a6c99ca2f22dbd6b2",
			"darwin-arm64": "bb5d0bb3975956331b0aa0c039955b4c4dc6c5c288e5af369364c7d2fbeac11a025227dabb127569080b259dd29b697cc77fa77abd27ae26721ddb23e8ee0613"
		}
	},
	36: {
		version: "1.36.2",
		sha512: {
			"linux-amd64": "ea743186c8a799f5cf8faf16969f86189d003cb7d130e0ac4b58789f1e5748dcf30ebe91c837a10d5ac415383da3e10b9e64d65785c938c23e739781cfb76f08",
			"linux-arm64": "2d72ee985a8e262a3c57dc9f7f0fd891f6a8c7bf7ebaa2db6dc6d8eac8ae28181afe51c1f368b67756cdb40b10de9b205609e1726e5f27f7c6d824dd9c6649ac",
			"darwin-amd64": "b4fe9f973cd1992e3880f8b230ed32c0c243b83371591e3e3315f4404df2cdbef8ee94eeb9bb245b7e5feb987d5c4a76c43e0877654ab73f00d7bbc2b9984514",
			"darwin-arm64": "9278f9e5af556b2f1f2d139769c1f0d717c7b4426917fdebdba898bcb725a916e4910d6160886194ff9be9589ea7c5c32c2b8ae0754703874b7c8ba8ddfc41ce"
		}
	}
};
// src/runtime/server-tools.ts
const STORED_ETCD = "envtest-etcd";
async function onPath(minor, { env, run }) {
	const [etcd] = findOnPath("etcd", env);
	if (!etcd) return void 0;
	for (const apiServer of findOnPath("kube-apiserver", env)) if ((await run(apiServer, ["--version"]).catch(() => void 0))?.stdout.toString().startsWith(`Kubernetes v1.${minor}.`)) return {
		apiServer,
		etcd
	};
}
async function provideServer(minor, context, pin = SERVER_PINS[minor]) {
	if (process.platform === "win32") throw new UnreachableError("The rehearsal needs Linux or macOS.");
	await context.ready();
	const installed = await onPath(minor, context);
	if (installed) return installed;
	const failure = (cause) => new UnreachableError(`kube-apiserver 1.${minor} and etcd are not both on PATH, and could not be downloaded: ${cause}.`);
	const machine = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
	const expected = pin?.sha512[machine];
	if (!pin || !expected) throw failure(`no checksum is known for that version on ${machine}`);
	const { store, network, scratch } = context;
	const [apiServer, etcd] = ["kube-apiserver", STORED_ETCD].map((name) => store.find(name, pin.version));
	if (apiServer && etcd) return {
		apiServer,
		etcd
	};
	const release = `envtest-v${pin.version}`;
	const url = new URL(`https://github.com/kubernetes-sigs/controller-tools/releases/download/${release}/${release}-${machine}.tar.gz`);
	const { status, body } = await network.get(url).catch((error) => {
		throw error instanceof UnreachableError ? failure(error.message.replace(/\.$/, "")) : error;
	});
	if (status !== 200) throw failure(`${url.host} answered ${status}`);
	if ((0, node_crypto.createHash)("sha512").update(body).digest("hex") !== expected) throw failure(`the sha512 checksum of ${url.href} is not the pinned one`);
	const entries = unpackTarGz(body, url.href);
	const keep = (entry, name = entry) => {
		const binary = entries.get(`controller-tools/envtest/${entry}`);
		if (!binary) throw failure(`the release holds no ${entry}`);
		const file = node_path.default.join(scratch(), name);
		(0, node_fs.writeFileSync)(file, binary, { mode: 493 });
		return store.keep(file, name, pin.version).catch(() => file);
	};
	return {
		apiServer: await keep("kube-apiserver"),
		etcd: await keep("etcd", STORED_ETCD)
	};
}
// src/runtime/runtime.ts
function createScratch() {
	let root;
	let count = 0;
	let removed = false;
	return {
		make() {
			if (removed) throw new UnreachableError("The run has ended.");
			try {
				root ??= (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)(node_path.default.join((0, node_os.tmpdir)(), "flux-preflight-")));
				const folder = node_path.default.join(root, String(count++));
				(0, node_fs.mkdirSync)(folder);
				return folder;
			} catch (error) {
				const { code } = error;
				throw new UnreachableError(`The temporary folder ${(0, node_os.tmpdir)()} cannot be written (${code}). Set TMPDIR to another.`);
			}
		},
		remove() {
			removed = true;
			if (root) (0, node_fs.rmSync)(root, {
				recursive: true,
				force: true,
				maxRetries: 5
			});
		}
	};
}
function createRuntime(options) {
	const { env } = options;
	const secrets = new Secrets();
	const processes = createProcesses();
	const scratch = createScratch();
	const cache = createCache(cacheFolder(env));
	const ready = once(async () => options.beforeWork?.());
	const network = createNetwork(options, {
		secrets,
		processes,
		onLogin: cache.turnPrivate
	});
	const home = once(scratch.make);
	const sealed = once(() => sealedEnvironment(env, home()));
	const run = (file, args, given = {}) => processes.run(file, args, {
		...given,
		cwd: given.cwd ?? home(),
		env: {
			...sealed(),
			...given.env
		}
	});
	const context = {
		env,
		cache,
		store: options.toolStore ?? folderToolStore(node_path.default.join(cacheFolder(env), "tools")),
		network,
		ready,
		run,
		scratch: scratch.make
	};
	const helm = pinnedTool("helm", context);
	const kustomize = pinnedTool("kustomize", context);
	const cores = pLimit((0, node_os.availableParallelism)());
	const bounded = (tool, maxMs) => async (args, given) => {
		const file = await tool.provide();
		const launch = {
			...given,
			maxMs,
			maxMemoryBytes: LIMITS.toolMemoryBytes
		};
		return requireNoCrash(node_path.default.basename(file, ".exe"), await cores(run, file, args, launch));
	};
	const servers = new Map();
	const serving = (file) => (args, given) => {
		const tuning = {
			GOGC: "200",
			GOMAXPROCS: String((0, node_os.availableParallelism)())
		};
		return run(file, args, {
			...given,
			env: tuning,
			maxMs: LIMITS.rehearsalMs,
			maxMemoryBytes: LIMITS.toolMemoryBytes
		});
	};
	const gitFile = once(() => findOnPath("git", env)[0]);
	const git = (base) => async (args, given = {}) => {
		const file = gitFile();
		if (!file) throw new UnreachableError("git is not on PATH.");
		const launch = {
			...given,
			env: {
				...base,
				...given.env
			},
			group: true,
			maxBytes: LIMITS.unpackedBytes
		};
		return processes.run(file, args, launch);
	};
	return {
		helm: bounded(helm, LIMITS.renderMs),
		helm3: bounded(pinnedTool("helm3", context), LIMITS.renderMs),
		kustomize: bounded(kustomize, LIMITS.processMs),
		async serverTools(minor) {
			const files = await memoize(servers, minor, () => provideServer(minor, context));
			return {
				apiServer: serving(files.apiServer),
				etcd: serving(files.etcd)
			};
		},
		git: git(gitEnvironment(env)),
		remoteGit: git(remoteGitEnvironment(env)),
		cache,
		secrets,
		network,
		ready,
		scratch: scratch.make,
		expectTools: () => {
			for (const tool of [kustomize, helm]) tool.installed().catch(() => {});
		},
		dispose: once(async () => {
			network.close();
			await processes.end();
			scratch.remove();
			cache.trim();
		})
	};
}
// src/check/context.ts
const SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
const MACHINE_FAULTS = new Set([
	"ENOSPC",
	"EDQUOT",
	"EROFS",
	"EIO",
	"EMFILE",
	"ENFILE",
	"ENOMEM",
	"EFBIG"
]);
function asExpected(error) {
	return MACHINE_FAULTS.has(error?.code ?? "") ? new UnreachableError(`This machine could not read or write a file: ${messageOf(error)}`) : error;
}
async function withContext(options, run) {
	const runtime = createRuntime(options);
	const repository = once(() => Repository.open(runtime.git, options));
	const workingTree = once(async () => (await repository()).tree((await repository()).working));
	const config = once(() => loadConfig(options, repository, workingTree));
	let interrupted = false;
	const interrupt = (signal) => {
		interrupted = true;
		runtime.dispose().finally(() => process.exit(128 + node_os.constants.signals[signal]));
	};
	for (const signal of SIGNALS) process.on(signal, interrupt);
	try {
		return await run({
			runtime,
			options,
			repository,
			workingTree,
			config
		});
	} catch (thrown) {
		const error = asExpected(thrown);
		if (error instanceof Error) error.message = runtime.secrets.maskMessage(error.message);
		throw error;
	} finally {
		await runtime.dispose();
		if (interrupted) await new Promise(() => {});
		for (const signal of SIGNALS) process.off(signal, interrupt);
	}
}
const leavesRoot = (relative) => node_path.default.isAbsolute(relative) || /^\.\.([/\\]|$)/.test(relative);
async function loadConfig(options, repository, workingTree) {
	const { root } = await repository();
	const { files } = await workingTree();
	let file = CONFIG_FILE;
	let content;
	if (options.config !== void 0) {
		const absolute = node_path.default.resolve(options.cwd, options.config);
		file = node_path.default.relative(root, absolute).replaceAll(node_path.default.sep, "/");
		try {
			const outside = (target) => leavesRoot(node_path.default.relative((0, node_fs.realpathSync)(root), target));
			if (!leavesRoot(file) && outside((0, node_fs.realpathSync)(absolute))) throw new Error("it links out of the repository");
			content = (0, node_fs.readFileSync)(absolute);
		} catch (error) {
			throw new UsageError(`Cannot read the config ${options.config}: ${messageOf(error)}`);
		}
	} else if (files.has(file)) content = files.read(file);
	else if (files.has(".flux-preflight.yml")) throw new UsageError(`.flux-preflight.yml is not read. Rename it to ${CONFIG_FILE}.`);
	const parsed = content ? await readConfig(content, file) : {};
	const clusters = options.clusters.map((folder) => {
		const fromHere = node_path.default.relative(root, node_path.default.resolve(options.cwd, folder)).replaceAll(node_path.default.sep, "/");
		return files.paths.some((other) => other.startsWith(`${fromHere}/`)) ? fromHere : folder;
	});
	const config = createConfig(parsed, file, {
		...options,
		clusters
	});
	if (options.fleet !== void 0) return config;
	const absent = config.clusters.find((cluster) => cluster.path !== "." && !files.paths.some((other) => other.startsWith(`${cluster.path}/`)));
	if (absent) throw new UsageError(`The cluster folder ${absent.path} does not exist${clusters.length > 0 ? "" : `, but ${file} lists it`}.`);
	return config;
}
async function readConfig(content, file) {
	const text = decodeText(content);
	const [{ parseConfig }, rules] = await Promise.all([Promise.resolve().then(() => require("./parse.js")), text.includes("rule") ? Promise.resolve().then(() => require("./rules.js")).then((n) => n.rules_exports) : void 0]);
	return parseConfig(text, file, rules?.RULES.map(({ id }) => id) ?? []);
}
async function configAt({ files }, { file, flags }) {
	try {
		return createConfig(files.has(file) ? await readConfig(files.read(file), file) : {}, file, flags);
	} catch (error) {
		if (error instanceof UsageError) return void 0;
		throw error;
	}
}
// src/check/report.ts
const EXIT_CODES = {
	pass: 0,
	fail: 1,
	incomplete: 2
};
// src/report/plain-text.ts
const INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const LEADING_COMMAND = /^((?:[^\S\n]|\u200c|\u200d)*:)(?=(?:\u200c|\u200d)*:)/gm;
const INLINE_COMMAND = /#((?:\u200c|\u200d)*#(?:\u200c|\u200d)*(?:vso)?)\[/gi;
function unicodeEscape(character) {
	return character.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
}
function plainText(text) {
	return (0, node_util.stripVTControlCharacters)(text).replace(/\r\n?/g, "\n").replace(INVISIBLE, unicodeEscape).replace(LEADING_COMMAND, "$1 ").replace(INLINE_COMMAND, "#$1 [");
}
function plainLine(text) {
	return plainText(text.replace(/[\r\n]/g, unicodeEscape));
}
function plainDiff(diff) {
	return plainText(diff.replace(INVISIBLE, unicodeEscape)).replace(/\n$/, "");
}
function plainJson(value) {
	return `${JSON.stringify(value, null, 2).replace(INVISIBLE, unicodeEscape).replace(INLINE_COMMAND, "\\u0023$1[")}\n`;
}
function cutToBytes(text, maxBytes) {
	if (Buffer.byteLength(text) <= maxBytes) return text;
	const room = maxBytes - Buffer.byteLength("…");
	if (room < 0) return "";
	return `${Buffer.from(text).subarray(0, room).toString().replace(/\uFFFD$/, "")}…`;
}
// src/kube/object.ts
function isFields(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isKubeObject(value) {
	return isFields(value) && typeof value.apiVersion === "string" && typeof value.kind === "string" && isFields(value.metadata) && typeof value.metadata.name === "string";
}
function valueAt(value, ...path) {
	let node = value;
	for (const key of path) {
		if (typeof node !== "object" || node === null || !Object.hasOwn(node, key)) return void 0;
		node = node[key];
	}
	return node;
}
function textAt(value, ...path) {
	const found = valueAt(value, ...path);
	return typeof found === "string" && found !== "" ? found : void 0;
}
function listAt(value, ...path) {
	const found = valueAt(value, ...path);
	return Array.isArray(found) ? found : [];
}
function fieldsAt(value, ...path) {
	const found = valueAt(value, ...path);
	return isFields(found) ? found : {};
}
function forEachLeaf(value, visit, path = []) {
	const entries = Array.isArray(value) ? [...value.entries()] : isFields(value) ? Object.entries(value) : [];
	if (entries.length === 0) visit(value, path);
	for (const [key, child] of entries) forEachLeaf(child, visit, [...path, key]);
}
function groupOf({ apiVersion }) {
	return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function isKind(object, group, kind) {
	return object.kind === kind && groupOf(object) === group;
}
const isCrd = (object) => isKind(object, "apiextensions.k8s.io", "CustomResourceDefinition");
function annotationOf(object, key) {
	return textAt(object.metadata, "annotations", key);
}
function describePath(path) {
	return path.map((key, index) => typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`).join("");
}
function mapFields(fields, map) {
	return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, map(value, key)]));
}
function mapLeaves(value, map, key = "") {
	if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map, key));
	return isFields(value) ? mapFields(value, (child, name) => mapLeaves(child, map, name)) : map(value, key);
}
const twinOf = ({ object, sensitive }) => sensitive?.twin ?? object;
const redactedOf = ({ object, sensitive }) => sensitive?.redacted ?? object;
function startsWith(path, prefix) {
	return prefix.every((key, index) => path[index] === key);
}
const isHook = (object) => valueAt(object, "metadata", "annotations", "helm.sh/hook") !== void 0;
const isTestHook = (object) => /^test(-success)?$/.test(annotationOf(object, "helm.sh/hook") ?? "");
// src/kustomize/remote-url.ts
function isRemote(reference) {
	return /^(git::|[a-z][a-z0-9+.-]*:\/\/|github\.com[/:]|[a-z][a-z0-9-]*@.*[:/])/is.test(reference);
}
function mayBeFile(reference) {
	return /^https?:\/\//i.test(reference) && !/[?&](ref|version)=|\.git(\/|$)|[^:]\/\//.test(reference);
}
function parseGitReference(reference) {
	const [address = "", query] = reference.replace(/^git::/i, "").split("?");
	const withScheme = address.replace(/^github\.com[/:]/i, "https://github.com/");
	const parts = /^((?:https?|ssh):\/\/[^/]+\/|[^/@]+@[^/:]+[:/])(.+)$/i.exec(withScheme);
	if (!parts) return void 0;
	const [, host = "", rest = ""] = parts;
	const split = /^(.*_git\/[^/]+)\/*(.*)$/.exec(rest) ?? /^(.+?)\/\/(.*)$/.exec(rest) ?? /^(.+?\.git)(?:\/(.*))?$/.exec(rest) ?? /^([^/]+\/[^/]+)\/?(.*)$/.exec(rest);
	if (!split) return void 0;
	const parameters = new URLSearchParams(query);
	return {
		request: {
			url: `${host.includes("://") ? host : host.replace(/\/$/, ":")}${split[1]}`,
			revision: parameters.get("ref") ?? parameters.get("version") ?? void 0
		},
		folder: split[2] ?? ""
	};
}
// src/kustomize/kustomization-file.ts
const KUSTOMIZATION_NAMES = [
	"kustomization.yaml",
	"kustomization.yml",
	"Kustomization"
];
function kustomizationIn(files, folder) {
	return KUSTOMIZATION_NAMES.map((name) => childOf(folder, name)).find((file) => files.has(file));
}
const isText = (role) => role === "data" || role === "secret";
const foldCase = (key) => key.toUpperCase().toLowerCase();
const fields = (rewrites) => {
	const byFoldedKey = new Map(Object.entries(rewrites).map(([key, rewrite]) => [foldCase(key), rewrite]));
	return (value, map) => isFields(value) ? mapFields(value, (child, key) => byFoldedKey.get(foldCase(key))?.(child, map) ?? child) : value;
};
const each = (rewrite) => (value, map) => Array.isArray(value) ? value.map((item) => rewrite(item, map)) : value;
const file = (role) => (value, map) => typeof value === "string" && value !== "" ? map(value, role) : value;
const keyedFile = (role) => (value, map) => {
	if (typeof value !== "string") return value;
	const equals = value.indexOf("=");
	return `${equals < 0 ? value.slice(value.lastIndexOf("/") + 1) : value.slice(0, equals)}=${map(value.slice(equals + 1), role)}`;
};
const isInlinePlugin = (text) => text.includes(":") && !isRemote(text);
const patchOrFile = (value, map) => typeof value === "string" && /\n|: /.test(value) && !/^\/|\.\.[/\\]|^\w+:\/\//.test(value) ? value : file("patch")(value, map);
const generatorFields = (role) => ({
	files: each(keyedFile(role)),
	envs: each(file(role)),
	env: file(role)
});
const replacements = each(fields({ path: file("config") }));
const kustomization = fields({
	resources: each(file("resource")),
	bases: each(file("resource")),
	components: each(file("resource")),
	generators: each(file("plugin")),
	transformers: each(file("plugin")),
	validators: each(file("plugin")),
	configMapGenerator: each(fields(generatorFields("data"))),
	secretGenerator: each(fields(generatorFields("secret"))),
	patchesStrategicMerge: each(patchOrFile),
	patches: each(fields({ path: file("patch") })),
	patchesJson6902: each(fields({ path: file("patch") })),
	replacements,
	crds: each(file("config")),
	configurations: each(file("config")),
	openapi: fields({ path: file("config") })
});
const builtInPlugin = fields({
	...generatorFields("secret"),
	path: file("patch"),
	paths: each(patchOrFile),
	targetFilePath: file("config"),
	replacements,
	items: each((value, map) => builtInPlugin(value, map))
});
function mapReferences(content, map) {
	return kustomization(content, map);
}
function collect(rewrite, value) {
	const references = [];
	rewrite(value, (reference, role) => {
		references.push({
			reference,
			role
		});
		return reference;
	});
	return references;
}
const referencesIn = (content) => collect(kustomization, content);
const pluginReferencesIn = (configs) => collect(each(builtInPlugin), configs);
// src/repo/content.ts
function perContent(compute) {
	const known = new WeakMap();
	return (content) => memoize(known, content, () => compute(content));
}
const UTF16_MARKS = {
	fffe: "utf-16le",
	feff: "utf-16be"
};
const textOf = perContent((content) => {
	const encoding = (content[0] ?? 0) >= 254 && UTF16_MARKS[content.toString("hex", 0, 2)];
	return encoding ? new TextDecoder(encoding).decode(content) : decodeText(content);
});
function tryRead(files, file) {
	const content = catching(LimitError, () => files.read(file));
	return content instanceof LimitError ? Buffer.alloc(0) : content;
}
const contentDigest = perContent(sha256);
function peek(text) {
	const parsed = tryParseYaml(text, "lenient");
	return parsed instanceof Error ? void 0 : parsed;
}
const documentsOf = perContent((content) => splitDocuments(textOf(content)).flatMap(({ text }) => peek(text) ?? []));
const kindsOf = perContent((content) => {
	const kinds = new Set();
	const addKinds = (document) => {
		const kind = textAt(document, "kind");
		if (kind) kinds.add(kind);
		for (const item of Array.isArray(document) ? document : listAt(document, "items")) addKinds(item);
	};
	for (const text of textOf(content).split(/^---(?=\s|$)/m)) {
		const kind = /^kind: +(\w+)\s*$/m.exec(text)?.[1];
		if (kind && !kind.endsWith("List")) kinds.add(kind);
		else if (text.includes("kind")) {
			const documents = peek(text);
			if (documents) documents.forEach(addKinds);
			else kinds.add("*");
		}
	}
	return kinds;
});
const isNameCharacter = (character) => character !== void 0 && /[\w-]/.test(character);
function mentions(text, name) {
	if (name === "") return true;
	for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) if ((!isNameCharacter(text[at - 1]) || text.startsWith(":-", at - 2)) && !isNameCharacter(text[at + name.length])) return true;
	return false;
}
const EXPRESSION = /\$\{[^}\n]{0,1000}\}+|<<[^>\n]{0,1000}>>/;
function holdsExpression(text) {
	return EXPRESSION.test(text);
}
function couldBecome(written, value) {
	const [first = "", ...rest] = written.split(EXPRESSION);
	const last = rest.pop();
	if (last === void 0) return written === value;
	if (!value.startsWith(first)) return false;
	let from = first.length;
	for (const part of rest) {
		const at = value.indexOf(part, from);
		if (at < 0) return false;
		from = at + part.length;
	}
	return value.length - last.length >= from && value.endsWith(last);
}
// src/files/go-glob.ts
const PART = /\*+|\?|\[(\^?)((?:(?:\\.|[^\\\]-])(?:-(?:\\.|[^\\\]-]))?)+)\]|\\(.)|([^[\\])/suy;
const RANGE = /\\?(.)(?:-\\?(.))?/gsu;
const codeOf = (character) => character.codePointAt(0);
function classOf(body, negated) {
	const ranges = [...body.matchAll(RANGE)].map(([, low = "", high = low]) => [codeOf(low), codeOf(high)]);
	return (character) => ranges.some(([low, high]) => low <= codeOf(character) && codeOf(character) <= high) !== negated;
}
function goGlob(pattern, separator) {
	const parts = [];
	for (PART.lastIndex = 0; PART.lastIndex < pattern.length;) {
		const match = PART.exec(pattern);
		if (!match) return void 0;
		const [text, negated, body, escaped, plain] = match;
		if (text.startsWith("*")) parts.push("*");
		else if (text === "?") parts.push((character) => character !== separator);
		else if (body) parts.push(classOf(body, negated === "^"));
		else parts.push((character) => character === (escaped ?? plain));
	}
	return (name) => matches(parts, [...name], separator);
}
function matches(parts, name, separator) {
	let star;
	let next = 0;
	for (let at = 0; at < name.length;) {
		const part = parts[next];
		if (part === "*") star = {
			next: ++next,
			end: at
		};
		else if (part?.(name[at])) {
			next++;
			at++;
		} else if (star && name[star.end] !== separator) {
			next = star.next;
			at = ++star.end;
		} else return false;
	}
	return parts.slice(next).every((part) => part === "*");
}
// src/sources/ignore.ts
const ALWAYS_EXCLUDED = /(^|\/)(\.git\/|\.(gitignore|gitmodules|gitattributes)$)/;
const EXCLUDED_BY_DEFAULT = new RegExp([
	/\.(jpe?g|gif|png|wmv|flv|tar\.gz|zip)(\/|$)/,
	/(^|\/)\.(github|circleci)\//,
	/(^|\/)(\.travis|\.gitlab-ci|appveyor|\.drone|codeship-services|codeship-steps|\.goreleaser)\.yml$/,
	/(^|\/)(cloudbuild|\.sops|\.flux)\.yaml$/
].map(({ source }) => source).join("|"));
const ANY_DEPTH = "**";
function nameTest(glob) {
	if (!/[*?[\\]/.test(glob)) return (name) => name === glob;
	return goGlob(glob) ?? (() => false);
}
function coverageOf(pattern) {
	const globs = pattern.includes("/") ? pattern.split("/") : [ANY_DEPTH, pattern.replace(/\*+/g, "*")];
	const steps = globs.flatMap((glob, index) => glob === "" || glob === ANY_DEPTH ? [] : {
		test: glob.includes(ANY_DEPTH) ? () => false : nameTest(glob),
		skips: globs[index - 1] === ANY_DEPTH
	});
	return (names) => {
		let covered = 0;
		for (const { test, skips } of steps) {
			covered = 1 + names.findIndex((name, index) => (skips ? index >= covered : index === covered) && test(name));
			if (covered === 0) break;
		}
		return covered;
	};
}
function patternsOf(text, folder) {
	return text.split(/\r?\n/).filter((line) => line.trim() !== "" && !line.startsWith("#")).map((line) => {
		const written = (line.endsWith("\\ ") ? line : line.trimEnd()).replace(/^!/, "");
		const coverage = coverageOf(written.replace(/\/$/, ""));
		return {
			excludes: !line.startsWith("!"),
			matches: (path, isFolder) => {
				if (path === folder || !isWithin(path, folder)) return false;
				const names = relativeTo(folder, path).split("/");
				const covered = coverage(names);
				return covered > 0 && (isFolder || covered < names.length || !written.endsWith("/"));
			}
		};
	});
}
function ignoreRules(files, specIgnore) {
	const patterns = files.paths.filter((file) => nameOf(file) === ".sourceignore").sort((a, b) => a.split("/").length - b.split("/").length).flatMap((file) => patternsOf(files.read(file).toString(), folderOf(file))).concat(patternsOf(specIgnore, ""));
	return (path, isFolder) => {
		const text = isFolder ? `${path}/` : path;
		if (ALWAYS_EXCLUDED.test(text)) return true;
		if (patterns.length === 0) return EXCLUDED_BY_DEFAULT.test(text);
		return patterns.findLast(({ matches }) => matches(path, isFolder))?.excludes ?? false;
	};
}
// src/sources/artifact.ts
function foreignArtifact(files) {
	const hasFolder = (folder) => isFolder(files, folder);
	return {
		files,
		repoPath: () => void 0,
		opaque: [],
		hasFolder,
		excludes: () => false
	};
}
function includedFolders(source) {
	const folderOf = (item) => textAt(item, "toPath") ?? textAt(item, "repository", "name") ?? "";
	return listAt(source, "spec", "include").map(folderOf).map(cleanPath);
}
const memoizeArtifact = memoizeByOwner();
function repositoryArtifact(tree, root, source) {
	const specIgnore = textAt(source, "spec", "ignore") ?? "";
	const sparse = listAt(source, "spec", "sparseCheckout").map((folder) => cleanPath(String(folder)));
	const opaque = [...(!source || valueAt(source, "spec", "recurseSubmodules") === true ? [...tree.submodules.keys()] : []).filter((folder) => isWithin(folder, root)).map((folder) => relativeTo(root, folder)), ...includedFolders(source)];
	return memoizeArtifact(tree, JSON.stringify([
		root,
		specIgnore,
		sparse,
		opaque
	]), () => {
		const paths = pathsUnder(tree.files, root).map((file) => relativeTo(root, file)).filter((file) => sparse.length === 0 || sparse.some((folder) => isWithin(file, folder)));
		const checkedOut = lazyFileSet(paths, (file) => tree.files.read(childOf(root, file)));
		const ignores = ignoreRules(checkedOut, specIgnore);
		const files = lazyFileSet(paths.filter((file) => !ignores(file, false)), checkedOut.read);
		const hasFolder = (folder) => isFolder(files, folder) || isFolder(checkedOut, folder) && !ignores(folder, true);
		const inTree = (file) => childOf(root, file);
		const excludes = (path) => tree.files.has(inTree(path)) ? !files.has(path) : isFolder(tree.files, inTree(path)) && !hasFolder(path);
		return {
			files,
			opaque,
			repoPath: tree.foreign ? () => void 0 : inTree,
			hasFolder,
			excludes
		};
	});
}
// src/flux/relevance.ts
function chartFoldersAbove({ files }, file) {
	return foldersAbove(file).filter((folder) => files.has(childOf(folder, "Chart.yaml")));
}
function canMatter(head, changed, base) {
	const { files } = head;
	const isKustomization = (file) => KUSTOMIZATION_NAMES.includes(nameOf(file));
	const texts = once(() => files.paths.filter((file) => isYaml(file) || isKustomization(file)).map((file) => ({
		file,
		text: textOf(tryRead(files, file))
	})));
	const naming = once(() => texts().filter(({ file, text }) => isKustomization(file) || /builtin|valuesFiles|ArtifactGenerator|\.tgz/.test(text)).map(({ text }) => text.replace(/^[ \t]*#.*/gm, "")).join("\n"));
	const hasIgnoreField = once(() => texts().some(({ text }) => text.includes("GitRepository") && /\bignore["']?:/.test(text)));
	const isLeftOut = (file) => file.startsWith(".github/") && !repositoryArtifact(head, "").files.has(file) && !hasIgnoreField();
	return changed.some((file) => {
		if (head.submodules.has(file) || base?.submodules.has(file)) return true;
		if (isYaml(file) ? !isLeftOut(file) : isKustomization(file) || nameOf(file) === ".sourceignore") return true;
		if (chartFoldersAbove(head, file).length > 0 || naming().includes(nameOf(file))) return true;
		return !isFolder(files, folderOf(file)) && texts().some(({ text }) => text.includes(`/${nameOf(folderOf(file))}`));
	});
}
// src/repo/history.ts
const ORIGIN = "refs/remotes/origin/";
async function mergeBase(git, ref) {
	const refs = ref === void 0 ? [
		`${ORIGIN}HEAD`,
		"main",
		`${ORIGIN}main`,
		"master",
		`${ORIGIN}master`
	] : [ref];
	for (const candidate of refs) {
		const base = await git.ask("merge-base", "HEAD", "--", candidate);
		if (base) return base;
		if (!candidate.startsWith("-") && await git.ask("rev-parse", "--quiet", "--verify", `${candidate}^{commit}`)) throw new UsageError(`HEAD and ${candidate} have no commit in common here. In a shallow clone, run git fetch --unshallow; or use --all.`);
	}
	throw new UsageError(ref === void 0 ? "There is no default branch to compare with. Name one with --base, or use --all." : `The base ${ref} is no branch, tag or commit of this clone. Fetch it, or name another with --base.`);
}
async function homeOf(git, base) {
	const [remotes, defaultRef, masters] = await Promise.all([
		git?.ask("config", "--get-regexp", "^remote\\.(origin|upstream)\\.url$"),
		git?.ask("symbolic-ref", "--quiet", `${ORIGIN}HEAD`),
		git?.ask("for-each-ref", "refs/heads/master", "refs/remotes/*/master")
	]);
	const defaults = defaultRef ? [defaultRef.slice(20)] : ["main", "master"];
	return {
		urls: remotes?.split("\n").map((line) => line.slice(line.indexOf(" ") + 1)) ?? [],
		branches: base ? [base.replace(/^(refs\/(heads|remotes)\/)?(origin\/|upstream\/)?/, ""), ...defaults] : defaults,
		hasMaster: Boolean(masters) || /(^|\/)master$/.test(base ?? defaultRef ?? "")
	};
}
async function recentCommits(git, count) {
	const flags = [
		"-z",
		"--first-parent",
		"--no-show-signature",
		`--max-count=${count}`,
		"--format=%H%n%P%n%s"
	];
	return (await git.records("log", ...flags, "HEAD", "--")).map((record) => {
		const [sha = "", parents = "", subject = ""] = record.split("\n");
		return {
			sha,
			parent: parents.split(" ")[0] || void 0,
			subject
		};
	});
}
// src/commands/check.ts
const nothingAffected = () => ({
	verdict: "pass",
	targets: [],
	findings: []
});
async function baseListing(repository, scope) {
	if (scope.kind === "all") return void 0;
	const commit = await (scope.kind === "ref" ? mergeBase(repository.requireGit(), scope.ref) : scope.fetchBase());
	return commit === void 0 ? void 0 : repository.list(commit);
}
async function check(context, options) {
	const { scope } = options;
	const [repository, head] = await Promise.all([context.repository(), context.workingTree()]);
	const matters = scope.kind === "commit" ? scope.changedFiles && canMatter(head, scope.changedFiles) : void 0;
	const isIdle = matters === false;
	const branch = scope.kind === "ref" ? scope.ref : scope.kind === "commit" ? scope.baseBranch : void 0;
	const prepare = once(() => Promise.all([
		homeOf(repository.git, branch),
		(0, node_timers_promises.setImmediate)().then(() => Promise.all([Promise.resolve().then(() => require("./pipeline.js")), Promise.resolve().then(() => require("./findings.js"))])),
		Promise.resolve(options.beforeWork?.()).then(context.runtime.expectTools)
	]));
	const [listing] = await Promise.all([
		isIdle ? void 0 : baseListing(repository, scope),
		context.config(),
		matters && context.config().then(prepare)
	]);
	const files = listing ? changedBetween(listing, repository.working) : [];
	if (isIdle || listing && !canMatter(head, files, listing)) return nothingAffected();
	const [base, [home, [{ runPipeline }, { reportOf, stoppedReport }]], config] = await Promise.all([
		listing && repository.tree(listing),
		prepare(),
		context.config()
	]);
	const change = {
		base,
		head,
		files,
		home,
		config,
		baseConfig: base && files.includes(config.file) ? await configAt(base, config) : void 0
	};
	let result = await runPipeline(context, change, options).catch((error) => {
		if (error instanceof FleetError) return error;
		throw error;
	});
	if (result instanceof FleetError) return stoppedReport(result, config, context.runtime.secrets);
	if (!options.renderOnly && result.diagnostics.some(({ diagnostic }) => diagnostic.repair)) result = await (await Promise.resolve().then(() => require("./repair.js"))).repair(context, change, result, options);
	const diffs = options.diff ? await (await Promise.resolve().then(() => require("./target-diff.js"))).diffsOf(context, result, options) : void 0;
	return reportOf(context, change, result, {
		...options,
		diffs
	});
}
// src/kube/id.ts
function idOf(object) {
	const { kind, metadata } = object;
	return {
		group: groupOf(object),
		kind,
		namespace: textAt(metadata, "namespace") ?? "",
		name: metadata.name
	};
}
const idKey = ({ group, kind, namespace, name }) => `${group}/${kind}/${namespace}/${name}`;
const identityOf = (object) => idKey(idOf(object));
function describeId({ kind, namespace, name }) {
	return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}
const formatId = ({ kind, namespace, name }) => `${kind}/${namespace}/${name}`;
function matchesId(pattern, id) {
	const [kind = "", namespace = "", ...name] = pattern.split("/");
	const fits = (part, value) => {
		const [first = "", ...rest] = part.split("*");
		let at = value.startsWith(first) ? first.length : -1;
		for (const piece of rest.slice(0, -1)) at = at < 0 || !value.includes(piece, at) ? -1 : value.indexOf(piece, at) + piece.length;
		const last = rest.at(-1);
		return last === void 0 ? part === value : at >= 0 && value.slice(at).endsWith(last);
	};
	return fits(kind, id.kind) && fits(namespace, id.namespace) && fits(name.join("/"), id.name);
}
function byIdentity(resources) {
	return new Map(resources.map(({ object }) => [identityOf(object), object]));
}
// src/util/group-by.ts
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
// src/report/grouping.ts
const clustersOf = (group) => [...new Set(group.map((each) => each.cluster))];
function groupFindings(findings) {
	return [...groupBy(findings, ({ rule, severity, target, file, line, message, fix, preexisting }) => JSON.stringify([
		rule,
		severity,
		target && formatId(target),
		file,
		line,
		message,
		fix,
		preexisting
	])).values()].map((group) => ({
		finding: group[0],
		clusters: clustersOf(group)
	}));
}
function groupDiffs(targets) {
	return [...groupBy(targets.filter(({ changes }) => changes?.length), (each) => JSON.stringify([
		formatId(each),
		each.chart,
		each.deleted,
		each.changes
	])).values()].map((group) => {
		const all = group[0].changes ?? [];
		const changes = all.map((each) => ({
			...each,
			diff: each.quietDiff ?? each.diff
		})).filter(({ diff }) => diff);
		const folded = all.filter(({ quietDiff }) => quietDiff !== void 0).length;
		return {
			target: group[0],
			clusters: clustersOf(group),
			changes,
			folded
		};
	});
}
// src/report/markdown-escape.ts
const ENTITIES = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;",
	"`": "&#96;"
};
const LIVE_WORD = /@|\/\/|www\.|#\d|GH-\d|:[\w+-]+:|\$/i;
function backticksFor(text, atLeast) {
	const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0);
	return "`".repeat(Math.max(atLeast, longest + 1));
}
function escapeHtml(text) {
	return text.replace(/[&<>"`]/g, (character) => ENTITIES[character]);
}
function code(text) {
	const plain = plainLine(text);
	if (plain.trim() === "") return "";
	const ticks = backticksFor(plain, 1);
	const padding = ticks.length > 1 ? " " : "";
	return `${ticks}${padding}${plain}${padding}${ticks}`;
}
function htmlCode(text) {
	return `<code>${escapeHtml(plainLine(text))}</code>`;
}
function word(text) {
	if (LIVE_WORD.test(text)) {
		const end = /[.,;:)]{1,3}$/.exec(text)?.[0] ?? "";
		return `${code(text.slice(0, text.length - end.length))}${end}`;
	}
	return text.replace(/[\\`*_[\]~]/g, "\\$&").replace(/[&<>]/g, escapeHtml);
}
function prose(line) {
	return plainLine(line).trim().split(/(?<=^|[\s(])`([^`]+)`(?=[.,;:)]{0,3}(?:\s|$))/).map((part, index) => {
		if (index % 2 === 1) return code(part);
		return part.replace(/[^\s(]+/g, word);
	}).join("").replace(/^[#+=-]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
}
function fence(text, language) {
	const plain = language === "diff" ? plainDiff(text) : plainText(text);
	const ticks = backticksFor(plain, 3);
	return `${ticks}${language}\n${plain}\n${ticks}`;
}
function paragraph(text) {
	const [first = "", ...rest] = plainText(text).trim().split("\n");
	if (rest.length === 0) return prose(first);
	return `${prose(first)}\n\n${fence(rest.join("\n").replace(/^\n+/, ""), "text")}`;
}
function link(label, url) {
	if (!url) return label;
	return `[${label}](${url.replace(/[\s()<>\\`|]/g, (character) => "()".includes(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character))})`;
}
function tableRow(cells) {
	return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
}
function tableHead(titles) {
	return tableRow(titles) + tableRow(titles.map(() => "---"));
}
// src/report/wording.ts
const SEVERITIES = [
	"error",
	"warning",
	"notice"
];
const CLUSTERS_NAMED = 4;
function count(number, noun) {
	return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
function tally(kinds, found, describe) {
	return kinds.map((kind) => [found.filter((each) => each === kind).length, kind]).flatMap(([times, kind]) => times > 0 ? describe(times, kind) : []).join(", ");
}
function findingCounts(findings) {
	const severities = groupFindings(findings).map(({ finding }) => finding.severity);
	return tally(SEVERITIES, severities, count) || "no findings";
}
function targetCounts({ targets }, command) {
	const statuses = targets.filter(({ deleted }) => !deleted).map(({ status }) => status);
	const exceptions = tally([
		"failed",
		"unreachable",
		"unverified"
	], statuses, (times, status) => `${times} ${status}`);
	const total = command === "audit" ? `${count(statuses.length, "release")} read` : `${count(statuses.length, "target")} checked`;
	return exceptions ? `${total} (${exceptions})` : total;
}
function reportCounts(report, command) {
	if (command !== "audit" && report.targets.length + report.findings.length === 0) return "nothing that Flux applies is affected";
	const counts = [findingCounts(report.findings), targetCounts(report, command)];
	if (command === "diff") {
		const { length } = report.targets.flatMap(({ changes = [] }) => changes);
		counts.push(`${count(length, "object")} ${length === 1 ? "differs" : "differ"}`);
	}
	return counts.join("; ");
}
function replayCounts({ commits }) {
	const having = (wanted) => commits.filter(({ verdict }) => verdict === wanted).length;
	const counts = `${having("pass")} pass, ${having("fail")} fail, ${having("incomplete")} incomplete`;
	return `${count(commits.length, "commit")} replayed: ${counts}`;
}
function describeClusters(clusters) {
	const named = clusters.filter((cluster) => cluster !== "." && cluster !== "");
	return listWords(named, named.length > CLUSTERS_NAMED ? 3 : CLUSTERS_NAMED);
}
function describeLocation({ file, line }) {
	return file !== void 0 && line !== void 0 ? `${file}:${line}` : file;
}
function describeVersions({ from, to }) {
	return from && to && from !== to ? `${from} → ${to}` : to ?? from ?? "";
}
function describeRepair({ applied, file, description }, fix) {
	const lead = applied ? `This edit was made to ${file}:` : `\`flux-preflight check --fix\` makes this edit to ${file}:`;
	return fix.includes(description) ? lead : `${description} ${lead}`;
}
function describeFolded(objects) {
	return `Labels and checksums that only follow the chart's version change in ${count(objects, "object")}.`;
}
// src/report/page.ts
const KINDS = [
	"error",
	"warning",
	"target",
	"image change",
	"notice",
	"diff"
];
const NOTE_BYTES = 280;
function write(section, textOf) {
	if (!section) return "";
	const body = section.entries.map((entry) => textOf(entry) ?? "").join("") + write(section.nested, textOf);
	return body && `${section.open}${body}${section.close}`;
}
function entriesOf(section) {
	return section ? [...section.entries, ...entriesOf(section.nested)] : [];
}
function cutNote(dropped, shortened) {
	const kinds = dropped.map(({ kind }) => kind);
	return `> ${[
		"This page was cut to fit its size limit.",
		kinds.length > 0 ? `Left out: ${tally(KINDS, kinds, count)}.` : "",
		shortened > 0 ? `Shortened: ${count(shortened, "item")}.` : "",
		"The JSON report holds everything."
	].filter(Boolean).join(" ")}\n\n`;
}
function writePage(heading, sections, maxBytes = Number.POSITIVE_INFINITY) {
	const page = (note, textOf) => `${`${heading}${note}${sections.map((section) => write(section, textOf)).join("")}`.trimEnd()}\n`;
	const whole = page("", ({ text }) => text);
	if (Buffer.byteLength(whole) <= maxBytes) return whole;
	const entries = sections.flatMap(entriesOf).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
	const frames = sections.flatMap((section) => [section, section.nested]).map((s) => s ? s.open + s.close : "");
	let room = maxBytes - NOTE_BYTES - Buffer.byteLength(heading + frames.join(""));
	const kept = new Map();
	let full;
	for (const entry of entries) {
		if (full && entry.kind !== full) break;
		const text = entry.short?.() ?? entry.text;
		const bytes = Buffer.byteLength(text);
		if (bytes > room) full = entry.kind;
		else {
			kept.set(entry, text);
			room -= bytes;
		}
	}
	let shortened = 0;
	for (const [entry, text] of kept) {
		if (text === entry.text) continue;
		const extra = Buffer.byteLength(entry.text) - Buffer.byteLength(text);
		if (extra > room) shortened++;
		else {
			kept.set(entry, entry.text);
			room -= extra;
		}
	}
	return cutToBytes(page(cutNote(entries.filter((entry) => !kept.has(entry)), shortened), (entry) => kept.get(entry)), maxBytes);
}
// src/report/rule-docs.ts
let repositoryUrl;
function linkDocsTo(ownerAndName) {
	repositoryUrl = /^[\w.-]+\/[\w.-]+$/.test(ownerAndName) ? `https://github.com/${ownerAndName}` : void 0;
}
function projectUrl() {
	return repositoryUrl;
}
function ruleUrl(rule) {
	return repositoryUrl && `${repositoryUrl}/blob/HEAD/docs/rules/${rule}.md`;
}
// src/report/markdown.ts
const ICONS = {
	pass: "✅",
	passed: "✅",
	fail: "❌",
	failed: "❌",
	error: "❌",
	incomplete: "⚠️",
	unreachable: "⚠️",
	warning: "⚠️",
	unverified: "❔",
	notice: "ℹ️"
};
const OPEN_ROWS = 12;
const SHORT = {
	bytes: 2e3,
	objects: 12
};
const shorten = (text) => cutToBytes(text, SHORT.bytes);
const whole = (text) => text;
function folded(summary, entries, head = "") {
	return {
		open: `\n<details><summary>${summary}</summary><br>\n\n${head}`,
		entries,
		close: "\n</details>\n"
	};
}
function findingEntry({ finding, clusters }, fileUrl) {
	const { rule, severity, target, file, line, message, fix, repair } = finding;
	const location = code(describeLocation(finding) ?? "");
	const heading = [
		`${ICONS[severity]} ${link(rule, ruleUrl(rule))}`,
		target && prose(describeId(target)),
		link(location, file && fileUrl?.(file, line)),
		prose(describeClusters(clusters)),
		finding.preexisting && "pre-existing"
	];
	const write = (cut) => {
		const body = [
			paragraph(cut(message)),
			fix && `**Fix:** ${paragraph(cut(fix))}`,
			repair && paragraph(describeRepair(repair, fix)),
			repair && fence(cut(repair.diff), "diff")
		];
		return `#### ${heading.filter(Boolean).join(" · ")}\n\n${body.filter(Boolean).join("\n\n")}\n\n`;
	};
	return {
		kind: severity,
		text: write(whole),
		short: () => write(shorten)
	};
}
function findingsSection(title, groups, fileUrl) {
	const entries = groups.map((group) => findingEntry(group, fileUrl));
	const having = (severity) => entries.filter(({ kind }) => kind === severity);
	const nested = folded(count(having("notice").length, "notice"), having("notice"));
	return {
		open: `### ${title}\n\n`,
		entries: [...having("error"), ...having("warning")],
		nested,
		close: "\n"
	};
}
function describeTime(milliseconds) {
	return milliseconds < 1e3 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1e3).toFixed(1)} s`;
}
function targetsSection(targets) {
	const columns = Object.entries({
		Status: ({ status, deleted }) => deleted ? "➖&nbsp;deleted" : `${ICONS[status]}&nbsp;${status}`,
		Target: (target) => prose(describeId(target)),
		Cluster: ({ cluster }) => prose(describeClusters([cluster])),
		Chart: ({ chart }) => chart ? prose(`${chart.name} ${describeVersions(chart)}`) : "",
		Time: ({ milliseconds }) => milliseconds === void 0 ? "" : describeTime(milliseconds)
	}).filter(([, cell]) => targets.some(cell));
	const head = tableHead(columns.map(([title]) => title));
	const rows = (list) => list.map((target) => ({
		kind: "target",
		text: tableRow(columns.map(([, cell]) => cell(target)))
	}));
	const notable = [
		"failed",
		"unreachable",
		"unverified",
		"passed"
	].flatMap((wanted) => targets.filter(({ status, deleted }) => status === wanted && (deleted || status !== "passed")));
	const passed = targets.filter(({ status, deleted }) => status === "passed" && !deleted);
	if (targets.length <= OPEN_ROWS) return {
		open: `### Targets\n\n${head}`,
		entries: rows([...notable, ...passed]),
		close: "\n"
	};
	const nested = folded(`${ICONS.passed} ${passed.length} passed`, rows(passed), head);
	return {
		open: `### Targets\n\n${notable.length > 0 ? head : ""}`,
		entries: rows(notable),
		nested,
		close: "\n"
	};
}
function imagesSection(targets) {
	const users = new Map();
	for (const { namespace, name, images = [] } of targets) {
		const user = namespace ? `${namespace}/${name}` : name;
		for (const { from, to } of images) memoize(users, JSON.stringify([from, to]), () => new Set()).add(user);
	}
	const entries = [...users].map(([pair, names]) => {
		const images = JSON.parse(pair).map((image) => image === null ? "none" : code(image));
		const [first = "", ...others] = names;
		const usedBy = `${prose(first)}${others.length > 0 ? ` and ${others.length} more` : ""}`;
		return {
			kind: "image change",
			text: tableRow([...images, usedBy])
		};
	});
	const head = tableHead([
		"From",
		"To",
		"In"
	]);
	if (entries.length <= OPEN_ROWS) return {
		open: `### Images\n\n${head}`,
		entries,
		close: "\n"
	};
	return {
		open: "### Images\n",
		entries: [],
		nested: folded(count(entries.length, "image change"), entries, head),
		close: "\n"
	};
}
function diffEntry(group) {
	const { target, clusters, changes } = group;
	const counts = tally([
		"added",
		"changed",
		"removed"
	], changes.map(({ change }) => change), (times, kind) => `${count(times, "object")} ${kind}`);
	const summary = [
		htmlCode(describeId(target)),
		describeClusters(clusters) && htmlCode(describeClusters(clusters)),
		counts || "only the chart's version"
	];
	const write = (cut, objects) => {
		return [
			`<details><summary>${summary.filter(Boolean).join(" · ")}</summary><br>`,
			...changes.slice(0, objects).map((change) => `**${prose(describeId(change))}** ${change.change}\n\n${fence(cut(change.diff), "diff")}`),
			changes.length > objects && `…and ${count(changes.length - objects, "more object")}.`,
			group.folded > 0 && describeFolded(group.folded),
			"</details>\n"
		].filter(Boolean).join("\n\n");
	};
	return {
		kind: "diff",
		text: write(whole, changes.length),
		short: () => write(shorten, SHORT.objects)
	};
}
function diffsSection(targets) {
	const entries = groupDiffs(targets).map(diffEntry);
	const open = "### Rendered changes\n\n";
	if (entries.length <= OPEN_ROWS) return {
		open,
		entries,
		close: "\n"
	};
	return {
		open,
		entries: [],
		nested: folded(`Diffs of ${entries.length} targets`, entries),
		close: "\n"
	};
}
function markdownReport(report, { command, maxBytes, fileUrl }) {
	const title = `flux-preflight${command === "check" ? "" : ` ${command}`}: ${report.verdict}`;
	const heading = `## ${ICONS[report.verdict]} ${title}\n\n${capitalised(reportCounts(report, command))}.\n\n`;
	const groups = groupFindings(report.findings);
	const isGap = ({ finding }) => finding.unchecked === true;
	return writePage(heading, [
		findingsSection("Findings", groups.filter((group) => !isGap(group)), fileUrl),
		targetsSection(report.targets),
		imagesSection(report.targets),
		diffsSection(report.targets),
		findingsSection("Not verified", groups.filter(isGap), fileUrl)
	], maxBytes);
}
function markdownReplay(report) {
	const rows = report.commits.map(({ sha, subject, verdict, findings }) => {
		return {
			kind: "target",
			text: tableRow([
				code(sha.slice(0, 8)),
				`${ICONS[verdict]}&nbsp;${verdict}`,
				prose(subject),
				findingCounts(findings)
			])
		};
	});
	const blocked = report.commits.filter(({ verdict }) => verdict !== "pass").map(({ sha, subject, findings }) => findingsSection(`${code(sha.slice(0, 8))} ${prose(subject)}`, groupFindings(findings), void 0));
	const table = {
		open: tableHead([
			"Commit",
			"Verdict",
			"Subject",
			"Findings"
		]),
		entries: rows,
		close: "\n"
	};
	return writePage(`## flux-preflight replay\n\n${capitalised(replayCounts(report))}.\n\n`, [table, ...blocked]);
}
// src/report/text.ts
const STYLES = {
	strong: "1",
	faint: "2",
	removed: "31",
	added: "32",
	changed: "33",
	hunk: "36",
	error: "1;31",
	warning: "1;33",
	notice: "1;36",
	pass: "1;32",
	fail: "1;31",
	incomplete: "1;33"
};
const DIFF_STYLES = {
	"+": "added",
	"-": "removed",
	"@": "hunk"
};
function painter(colour) {
	return (style, text) => colour && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}
function indent(text, spaces) {
	return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}
function withClusters(subject, clusters) {
	const named = describeClusters(clusters);
	return plainLine(named ? `${subject} (${named})`.trimStart() : subject);
}
function diffText(diff, paint) {
	return plainDiff(diff).split("\n").map((line) => {
		const style = DIFF_STYLES[line.charAt(0)];
		return style ? paint(style, line) : line;
	}).join("\n");
}
function findingText({ finding, clusters }, paint) {
	const { rule, severity, target, message, fix, repair } = finding;
	const lines = [[
		paint("strong", plainLine(describeLocation(finding) ?? "")),
		paint(severity, severity),
		rule,
		withClusters(target ? describeId(target) : "", clusters),
		finding.preexisting ? paint("faint", "pre-existing") : ""
	].filter(Boolean).join("  "), indent(plainText(message).trimEnd(), 2)];
	if (fix) lines.push(indent(`${paint("strong", "Fix:")} ${plainText(fix).trimEnd()}`, 2));
	if (repair) lines.push(indent(plainText(describeRepair(repair, fix)), 2), indent(diffText(repair.diff, paint), 4));
	const url = ruleUrl(rule);
	if (url) lines.push(indent(paint("faint", url), 2));
	return lines.join("\n");
}
function targetDiffText({ target, clusters, changes, folded }, paint) {
	const lines = [[
		paint("strong", withClusters(describeId(target), clusters)),
		target.chart ? plainLine(`chart ${target.chart.name} ${describeVersions(target.chart)}`) : "",
		target.deleted ? paint("removed", "deleted") : ""
	].filter(Boolean).join("  ")];
	for (const { from, to } of target.images ?? []) lines.push(`  image ${plainLine(`${from ?? "(none)"} → ${to ?? "(none)"}`)}`);
	if (folded > 0) lines.push(`  ${paint("faint", describeFolded(folded))}`);
	for (const change of changes) {
		const title = `${paint(change.change, change.change)} ${paint("strong", plainLine(describeId(change)))}`;
		lines.push("", `  ${title}`, indent(diffText(change.diff, paint), 4));
	}
	return lines.join("\n");
}
function textReport(report, options) {
	const paint = painter(options.colour);
	return `${[
		...(options.command === "diff" ? groupDiffs(report.targets) : []).map((group) => targetDiffText(group, paint)),
		...groupFindings(report.findings).map((group) => findingText(group, paint)),
		`${paint(report.verdict, report.verdict)}: ${reportCounts(report, options.command)}`
	].join("\n\n")}\n`;
}
function textReplay(report, options) {
	const paint = painter(options.colour);
	return `${`${report.commits.flatMap(({ sha, subject, verdict, findings }) => {
		const counts = findings.length > 0 ? paint("faint", `  (${findingCounts(findings)})`) : "";
		return [`${sha.slice(0, 8)}  ${paint(verdict, verdict.padEnd(10))}  ${plainLine(subject)}${counts}`, ...groupFindings(findings.filter(({ severity }) => severity === (verdict === "incomplete" ? "warning" : "error"))).map((group) => `${indent(findingText(group, paint), 4)}\n`)];
	}).join("\n").trimEnd()}\n\n${replayCounts(report)}`.trimStart()}\n`;
}
// src/report/format.ts
async function formatReport(report, format, options) {
	switch (format) {
		case "text": return textReport(report, options);
		case "json": return jsonReport(report);
		case "markdown": return markdownReport(report, options);
		case "sarif": return (await Promise.resolve().then(() => require("./sarif.js"))).sarifReport(report);
		case "prometheus": return (await Promise.resolve().then(() => require("./prometheus.js"))).prometheusReport(report, options.command);
	}
}
function formatReplay(report, format, options) {
	if (format === "text") return textReplay(report, options);
	if (format === "markdown") return markdownReplay(report);
	return plainJson({ commits: report.commits.map((commit) => ({
		...commit,
		findings: commit.findings.map(jsonFinding)
	})) });
}
function jsonReport({ verdict, targets, findings }) {
	return plainJson({
		verdict,
		targets: targets.map((target) => ({
			...target,
			group: void 0,
			milliseconds: void 0,
			changes: target.changes?.map((change) => ({
				...change,
				group: void 0,
				quietDiff: void 0
			}))
		})),
		findings: findings.map(jsonFinding)
	});
}
const jsonFinding = (finding) => ({
	...finding,
	unchecked: void 0,
	target: finding.target && {
		...finding.target,
		group: void 0
	}
});
Object.defineProperty(exports, "ArchiveError", {
	enumerable: true,
	get: function() {
		return ArchiveError;
	}
});
Object.defineProperty(exports, "CACHE_AREAS", {
	enumerable: true,
	get: function() {
		return CACHE_AREAS;
	}
});
Object.defineProperty(exports, "CONFIG_FILE", {
	enumerable: true,
	get: function() {
		return CONFIG_FILE;
	}
});
Object.defineProperty(exports, "DEFAULT_FLUX", {
	enumerable: true,
	get: function() {
		return DEFAULT_FLUX;
	}
});
Object.defineProperty(exports, "DEFAULT_KUBE", {
	enumerable: true,
	get: function() {
		return DEFAULT_KUBE;
	}
});
Object.defineProperty(exports, "EXIT_CODES", {
	enumerable: true,
	get: function() {
		return EXIT_CODES;
	}
});
Object.defineProperty(exports, "FAILSAFE_SCHEMA", {
	enumerable: true,
	get: function() {
		return FAILSAFE_SCHEMA;
	}
});
Object.defineProperty(exports, "FETCH", {
	enumerable: true,
	get: function() {
		return FETCH;
	}
});
Object.defineProperty(exports, "FleetError", {
	enumerable: true,
	get: function() {
		return FleetError;
	}
});
Object.defineProperty(exports, "KNOWN_FLUX", {
	enumerable: true,
	get: function() {
		return KNOWN_FLUX;
	}
});
Object.defineProperty(exports, "KUSTOMIZATION_NAMES", {
	enumerable: true,
	get: function() {
		return KUSTOMIZATION_NAMES;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "LimitError", {
	enumerable: true,
	get: function() {
		return LimitError;
	}
});
Object.defineProperty(exports, "PINS", {
	enumerable: true,
	get: function() {
		return PINS;
	}
});
Object.defineProperty(exports, "SIZE_LIMITS", {
	enumerable: true,
	get: function() {
		return SIZE_LIMITS;
	}
});
Object.defineProperty(exports, "Secrets", {
	enumerable: true,
	get: function() {
		return Secrets;
	}
});
Object.defineProperty(exports, "TransientError", {
	enumerable: true,
	get: function() {
		return TransientError;
	}
});
Object.defineProperty(exports, "UnreachableError", {
	enumerable: true,
	get: function() {
		return UnreachableError;
	}
});
Object.defineProperty(exports, "UsageError", {
	enumerable: true,
	get: function() {
		return UsageError;
	}
});
Object.defineProperty(exports, "YAMLException", {
	enumerable: true,
	get: function() {
		return YAMLException;
	}
});
Object.defineProperty(exports, "YamlError", {
	enumerable: true,
	get: function() {
		return YamlError;
	}
});
Object.defineProperty(exports, "__commonJSMin", {
	enumerable: true,
	get: function() {
		return __commonJSMin;
	}
});
Object.defineProperty(exports, "__exportAll", {
	enumerable: true,
	get: function() {
		return __exportAll;
	}
});
Object.defineProperty(exports, "__toESM", {
	enumerable: true,
	get: function() {
		return __toESM;
	}
});
Object.defineProperty(exports, "addressOf", {
	enumerable: true,
	get: function() {
		return addressOf;
	}
});
Object.defineProperty(exports, "annotationOf", {
	enumerable: true,
	get: function() {
		return annotationOf;
	}
});
Object.defineProperty(exports, "atLeast", {
	enumerable: true,
	get: function() {
		return atLeast;
	}
});
Object.defineProperty(exports, "attempt", {
	enumerable: true,
	get: function() {
		return attempt;
	}
});
Object.defineProperty(exports, "basicAuthorization", {
	enumerable: true,
	get: function() {
		return basicAuthorization;
	}
});
Object.defineProperty(exports, "byIdentity", {
	enumerable: true,
	get: function() {
		return byIdentity;
	}
});
Object.defineProperty(exports, "cacheFolder", {
	enumerable: true,
	get: function() {
		return cacheFolder;
	}
});
Object.defineProperty(exports, "canMatter", {
	enumerable: true,
	get: function() {
		return canMatter;
	}
});
Object.defineProperty(exports, "capitalised", {
	enumerable: true,
	get: function() {
		return capitalised;
	}
});
Object.defineProperty(exports, "catching", {
	enumerable: true,
	get: function() {
		return catching;
	}
});
Object.defineProperty(exports, "changedBetween", {
	enumerable: true,
	get: function() {
		return changedBetween;
	}
});
Object.defineProperty(exports, "chartFoldersAbove", {
	enumerable: true,
	get: function() {
		return chartFoldersAbove;
	}
});
Object.defineProperty(exports, "check", {
	enumerable: true,
	get: function() {
		return check;
	}
});
Object.defineProperty(exports, "checkNesting", {
	enumerable: true,
	get: function() {
		return checkNesting;
	}
});
Object.defineProperty(exports, "childOf", {
	enumerable: true,
	get: function() {
		return childOf;
	}
});
Object.defineProperty(exports, "cleanPath", {
	enumerable: true,
	get: function() {
		return cleanPath;
	}
});
Object.defineProperty(exports, "configAt", {
	enumerable: true,
	get: function() {
		return configAt;
	}
});
Object.defineProperty(exports, "contentDigest", {
	enumerable: true,
	get: function() {
		return contentDigest;
	}
});
Object.defineProperty(exports, "couldBecome", {
	enumerable: true,
	get: function() {
		return couldBecome;
	}
});
Object.defineProperty(exports, "count", {
	enumerable: true,
	get: function() {
		return count;
	}
});
Object.defineProperty(exports, "createConfig", {
	enumerable: true,
	get: function() {
		return createConfig;
	}
});
Object.defineProperty(exports, "cutToBytes", {
	enumerable: true,
	get: function() {
		return cutToBytes;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "describeClusters", {
	enumerable: true,
	get: function() {
		return describeClusters;
	}
});
Object.defineProperty(exports, "describeId", {
	enumerable: true,
	get: function() {
		return describeId;
	}
});
Object.defineProperty(exports, "describePath", {
	enumerable: true,
	get: function() {
		return describePath;
	}
});
Object.defineProperty(exports, "describeRepair", {
	enumerable: true,
	get: function() {
		return describeRepair;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "documentsOf", {
	enumerable: true,
	get: function() {
		return documentsOf;
	}
});
Object.defineProperty(exports, "editedTree", {
	enumerable: true,
	get: function() {
		return editedTree;
	}
});
Object.defineProperty(exports, "escapesFolder", {
	enumerable: true,
	get: function() {
		return escapesFolder;
	}
});
Object.defineProperty(exports, "executableName", {
	enumerable: true,
	get: function() {
		return executableName;
	}
});
Object.defineProperty(exports, "extraAuthorities", {
	enumerable: true,
	get: function() {
		return extraAuthorities;
	}
});
Object.defineProperty(exports, "fieldsAt", {
	enumerable: true,
	get: function() {
		return fieldsAt;
	}
});
Object.defineProperty(exports, "fluxMinor", {
	enumerable: true,
	get: function() {
		return fluxMinor;
	}
});
Object.defineProperty(exports, "fluxText", {
	enumerable: true,
	get: function() {
		return fluxText;
	}
});
Object.defineProperty(exports, "foldCase", {
	enumerable: true,
	get: function() {
		return foldCase;
	}
});
Object.defineProperty(exports, "folderOf", {
	enumerable: true,
	get: function() {
		return folderOf;
	}
});
Object.defineProperty(exports, "foldersAbove", {
	enumerable: true,
	get: function() {
		return foldersAbove;
	}
});
Object.defineProperty(exports, "forEachLeaf", {
	enumerable: true,
	get: function() {
		return forEachLeaf;
	}
});
Object.defineProperty(exports, "foreignArtifact", {
	enumerable: true,
	get: function() {
		return foreignArtifact;
	}
});
Object.defineProperty(exports, "formatId", {
	enumerable: true,
	get: function() {
		return formatId;
	}
});
Object.defineProperty(exports, "formatReplay", {
	enumerable: true,
	get: function() {
		return formatReplay;
	}
});
Object.defineProperty(exports, "formatReport", {
	enumerable: true,
	get: function() {
		return formatReport;
	}
});
Object.defineProperty(exports, "gitConfigVariable", {
	enumerable: true,
	get: function() {
		return gitConfigVariable;
	}
});
Object.defineProperty(exports, "goGlob", {
	enumerable: true,
	get: function() {
		return goGlob;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "groupFindings", {
	enumerable: true,
	get: function() {
		return groupFindings;
	}
});
Object.defineProperty(exports, "groupOf", {
	enumerable: true,
	get: function() {
		return groupOf;
	}
});
Object.defineProperty(exports, "guardedAddresses", {
	enumerable: true,
	get: function() {
		return guardedAddresses;
	}
});
Object.defineProperty(exports, "holdsExpression", {
	enumerable: true,
	get: function() {
		return holdsExpression;
	}
});
Object.defineProperty(exports, "homeOf", {
	enumerable: true,
	get: function() {
		return homeOf;
	}
});
Object.defineProperty(exports, "idKey", {
	enumerable: true,
	get: function() {
		return idKey;
	}
});
Object.defineProperty(exports, "idOf", {
	enumerable: true,
	get: function() {
		return idOf;
	}
});
Object.defineProperty(exports, "identityOf", {
	enumerable: true,
	get: function() {
		return identityOf;
	}
});
Object.defineProperty(exports, "ignoreRules", {
	enumerable: true,
	get: function() {
		return ignoreRules;
	}
});
Object.defineProperty(exports, "includedFolders", {
	enumerable: true,
	get: function() {
		return includedFolders;
	}
});
Object.defineProperty(exports, "isCrd", {
	enumerable: true,
	get: function() {
		return isCrd;
	}
});
Object.defineProperty(exports, "isExpected", {
	enumerable: true,
	get: function() {
		return isExpected;
	}
});
Object.defineProperty(exports, "isFields", {
	enumerable: true,
	get: function() {
		return isFields;
	}
});
Object.defineProperty(exports, "isFolder", {
	enumerable: true,
	get: function() {
		return isFolder;
	}
});
Object.defineProperty(exports, "isHook", {
	enumerable: true,
	get: function() {
		return isHook;
	}
});
Object.defineProperty(exports, "isHttp", {
	enumerable: true,
	get: function() {
		return isHttp;
	}
});
Object.defineProperty(exports, "isInlinePlugin", {
	enumerable: true,
	get: function() {
		return isInlinePlugin;
	}
});
Object.defineProperty(exports, "isKind", {
	enumerable: true,
	get: function() {
		return isKind;
	}
});
Object.defineProperty(exports, "isKubeObject", {
	enumerable: true,
	get: function() {
		return isKubeObject;
	}
});
Object.defineProperty(exports, "isRemote", {
	enumerable: true,
	get: function() {
		return isRemote;
	}
});
Object.defineProperty(exports, "isSameHost", {
	enumerable: true,
	get: function() {
		return isSameHost;
	}
});
Object.defineProperty(exports, "isTestHook", {
	enumerable: true,
	get: function() {
		return isTestHook;
	}
});
Object.defineProperty(exports, "isText", {
	enumerable: true,
	get: function() {
		return isText;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "isYaml", {
	enumerable: true,
	get: function() {
		return isYaml;
	}
});
Object.defineProperty(exports, "kindsOf", {
	enumerable: true,
	get: function() {
		return kindsOf;
	}
});
Object.defineProperty(exports, "kubeMinor", {
	enumerable: true,
	get: function() {
		return kubeMinor;
	}
});
Object.defineProperty(exports, "kubeText", {
	enumerable: true,
	get: function() {
		return kubeText;
	}
});
Object.defineProperty(exports, "kustomizationIn", {
	enumerable: true,
	get: function() {
		return kustomizationIn;
	}
});
Object.defineProperty(exports, "lazyFileSet", {
	enumerable: true,
	get: function() {
		return lazyFileSet;
	}
});
Object.defineProperty(exports, "link", {
	enumerable: true,
	get: function() {
		return link;
	}
});
Object.defineProperty(exports, "linkDocsTo", {
	enumerable: true,
	get: function() {
		return linkDocsTo;
	}
});
Object.defineProperty(exports, "listAt", {
	enumerable: true,
	get: function() {
		return listAt;
	}
});
Object.defineProperty(exports, "listWords", {
	enumerable: true,
	get: function() {
		return listWords;
	}
});
Object.defineProperty(exports, "loadAll", {
	enumerable: true,
	get: function() {
		return loadAll;
	}
});
Object.defineProperty(exports, "mapFields", {
	enumerable: true,
	get: function() {
		return mapFields;
	}
});
Object.defineProperty(exports, "mapLeaves", {
	enumerable: true,
	get: function() {
		return mapLeaves;
	}
});
Object.defineProperty(exports, "mapReferences", {
	enumerable: true,
	get: function() {
		return mapReferences;
	}
});
Object.defineProperty(exports, "markdownReport", {
	enumerable: true,
	get: function() {
		return markdownReport;
	}
});
Object.defineProperty(exports, "matchesId", {
	enumerable: true,
	get: function() {
		return matchesId;
	}
});
Object.defineProperty(exports, "mayBeFile", {
	enumerable: true,
	get: function() {
		return mayBeFile;
	}
});
Object.defineProperty(exports, "mayHoldAliases", {
	enumerable: true,
	get: function() {
		return mayHoldAliases;
	}
});
Object.defineProperty(exports, "memoize", {
	enumerable: true,
	get: function() {
		return memoize;
	}
});
Object.defineProperty(exports, "memoizeByOwner", {
	enumerable: true,
	get: function() {
		return memoizeByOwner;
	}
});
Object.defineProperty(exports, "memoryFileSet", {
	enumerable: true,
	get: function() {
		return memoryFileSet;
	}
});
Object.defineProperty(exports, "mentions", {
	enumerable: true,
	get: function() {
		return mentions;
	}
});
Object.defineProperty(exports, "mergeTag", {
	enumerable: true,
	get: function() {
		return mergeTag;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "nothingAffected", {
	enumerable: true,
	get: function() {
		return nothingAffected;
	}
});
Object.defineProperty(exports, "once", {
	enumerable: true,
	get: function() {
		return once;
	}
});
Object.defineProperty(exports, "openGit", {
	enumerable: true,
	get: function() {
		return openGit;
	}
});
Object.defineProperty(exports, "pLimit", {
	enumerable: true,
	get: function() {
		return pLimit;
	}
});
Object.defineProperty(exports, "packTarGz", {
	enumerable: true,
	get: function() {
		return packTarGz;
	}
});
Object.defineProperty(exports, "paragraph", {
	enumerable: true,
	get: function() {
		return paragraph;
	}
});
Object.defineProperty(exports, "parseFluxVersion", {
	enumerable: true,
	get: function() {
		return parseFluxVersion;
	}
});
Object.defineProperty(exports, "parseGitReference", {
	enumerable: true,
	get: function() {
		return parseGitReference;
	}
});
Object.defineProperty(exports, "parseKubeVersion", {
	enumerable: true,
	get: function() {
		return parseKubeVersion;
	}
});
Object.defineProperty(exports, "parseUrl", {
	enumerable: true,
	get: function() {
		return parseUrl;
	}
});
Object.defineProperty(exports, "parseYaml", {
	enumerable: true,
	get: function() {
		return parseYaml;
	}
});
Object.defineProperty(exports, "parseYamlDocuments", {
	enumerable: true,
	get: function() {
		return parseYamlDocuments;
	}
});
Object.defineProperty(exports, "pathsUnder", {
	enumerable: true,
	get: function() {
		return pathsUnder;
	}
});
Object.defineProperty(exports, "perContent", {
	enumerable: true,
	get: function() {
		return perContent;
	}
});
Object.defineProperty(exports, "plainDiff", {
	enumerable: true,
	get: function() {
		return plainDiff;
	}
});
Object.defineProperty(exports, "plainJson", {
	enumerable: true,
	get: function() {
		return plainJson;
	}
});
Object.defineProperty(exports, "plainLine", {
	enumerable: true,
	get: function() {
		return plainLine;
	}
});
Object.defineProperty(exports, "plainText", {
	enumerable: true,
	get: function() {
		return plainText;
	}
});
Object.defineProperty(exports, "pluginReferencesIn", {
	enumerable: true,
	get: function() {
		return pluginReferencesIn;
	}
});
Object.defineProperty(exports, "projectUrl", {
	enumerable: true,
	get: function() {
		return projectUrl;
	}
});
Object.defineProperty(exports, "proxyFor", {
	enumerable: true,
	get: function() {
		return proxyFor;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote;
	}
});
Object.defineProperty(exports, "quoteValue", {
	enumerable: true,
	get: function() {
		return quoteValue;
	}
});
Object.defineProperty(exports, "recentCommits", {
	enumerable: true,
	get: function() {
		return recentCommits;
	}
});
Object.defineProperty(exports, "redactedOf", {
	enumerable: true,
	get: function() {
		return redactedOf;
	}
});
Object.defineProperty(exports, "referencesIn", {
	enumerable: true,
	get: function() {
		return referencesIn;
	}
});
Object.defineProperty(exports, "relativeTo", {
	enumerable: true,
	get: function() {
		return relativeTo;
	}
});
Object.defineProperty(exports, "replaceWord", {
	enumerable: true,
	get: function() {
		return replaceWord;
	}
});
Object.defineProperty(exports, "reportCounts", {
	enumerable: true,
	get: function() {
		return reportCounts;
	}
});
Object.defineProperty(exports, "repositoryArtifact", {
	enumerable: true,
	get: function() {
		return repositoryArtifact;
	}
});
Object.defineProperty(exports, "resolveWithin", {
	enumerable: true,
	get: function() {
		return resolveWithin;
	}
});
Object.defineProperty(exports, "ruleUrl", {
	enumerable: true,
	get: function() {
		return ruleUrl;
	}
});
Object.defineProperty(exports, "settingsFor", {
	enumerable: true,
	get: function() {
		return settingsFor;
	}
});
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "splitDocuments", {
	enumerable: true,
	get: function() {
		return splitDocuments;
	}
});
Object.defineProperty(exports, "startsWith", {
	enumerable: true,
	get: function() {
		return startsWith;
	}
});
Object.defineProperty(exports, "stopFor", {
	enumerable: true,
	get: function() {
		return stopFor;
	}
});
Object.defineProperty(exports, "textAt", {
	enumerable: true,
	get: function() {
		return textAt;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "textReport", {
	enumerable: true,
	get: function() {
		return textReport;
	}
});
Object.defineProperty(exports, "toYaml", {
	enumerable: true,
	get: function() {
		return toYaml;
	}
});
Object.defineProperty(exports, "tryParseYaml", {
	enumerable: true,
	get: function() {
		return tryParseYaml;
	}
});
Object.defineProperty(exports, "tryRead", {
	enumerable: true,
	get: function() {
		return tryRead;
	}
});
Object.defineProperty(exports, "twinOf", {
	enumerable: true,
	get: function() {
		return twinOf;
	}
});
Object.defineProperty(exports, "unpackTarGz", {
	enumerable: true,
	get: function() {
		return unpackTarGz;
	}
});
Object.defineProperty(exports, "usesHelm3", {
	enumerable: true,
	get: function() {
		return usesHelm3;
	}
});
Object.defineProperty(exports, "valueAt", {
	enumerable: true,
	get: function() {
		return valueAt;
	}
});
Object.defineProperty(exports, "version", {
	enumerable: true,
	get: function() {
		return version;
	}
});
Object.defineProperty(exports, "withContext", {
	enumerable: true,
	get: function() {
		return withContext;
	}
});
Object.defineProperty(exports, "withDigest", {
	enumerable: true,
	get: function() {
		return withDigest;
	}
});
Object.defineProperty(exports, "withoutBrackets", {
	enumerable: true,
	get: function() {
		return withoutBrackets;
	}
});
Object.defineProperty(exports, "writeFileSet", {
	enumerable: true,
	get: function() {
		return writeFileSet;
	}
});
