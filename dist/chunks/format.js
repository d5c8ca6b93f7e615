"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_js_yaml = require("./js-yaml.js");
const require_group_by = require("./group-by.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
let node_child_process = require("node:child_process");
let node_events = require("node:events");
let node_module = require("node:module");
var node_dns = new Proxy({}, { get: (_, key) => (node_dns = require("node:dns"))[key] });
var node_net = new Proxy({}, { get: (_, key) => (node_net = require("node:net"))[key] });
let node_util = require("node:util");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// package.json
var version = "2.0.0";
// src/config/config.ts
const CONFIG_FILE = ".flux-preflight.yaml";
function clusterName(folder) {
	return folder.split(/[/\\]/).filter((part) => part !== "" && part !== ".").join("/") || ".";
}
function createConfig(content, file, flags) {
	if (flags.kubeVersion !== void 0 && !require_group_by.parseKubeVersion(flags.kubeVersion)) throw new require_js_yaml.UsageError(`The Kubernetes version "${flags.kubeVersion}" is not of the form 1.34 or 1.34.2.`);
	if (flags.fluxVersion !== void 0 && !require_group_by.parseFluxVersion(flags.fluxVersion)) throw new require_js_yaml.UsageError(`The Flux version "${flags.fluxVersion}" is not of the form 2.8 or 2.8.6.`);
	const listed = (content.clusters ?? []).map((cluster) => ({
		...cluster,
		path: clusterName(cluster.path)
	}));
	const chosen = [...new Set(flags.clusters.map(clusterName))].map((path) => listed.find((cluster) => cluster.path === path) ?? { path });
	const { kubeVersion, fluxVersion, clusters } = flags;
	return {
		...content,
		file,
		flags: {
			kubeVersion,
			fluxVersion,
			clusters
		},
		clusters: chosen.length > 0 ? chosen : listed
	};
}
function layered(under, over) {
	return {
		...under,
		...over,
		variables: {
			...under.variables,
			...over.variables
		},
		external: [...under.external ?? [], ...over.external ?? []],
		schemas: [...over.schemas ?? [], ...under.schemas ?? []]
	};
}
function settingsFor(config, cluster) {
	const { kubeVersion, fluxVersion, apiVersions = [], podSecurity, variables, external, schemas } = layered(config, config.clusters.find(({ path }) => path === cluster) ?? {});
	return {
		kube: require_group_by.parseKubeVersion(config.flags.kubeVersion ?? kubeVersion ?? ""),
		flux: require_group_by.parseFluxVersion(config.flags.fluxVersion ?? fluxVersion ?? ""),
		schemas,
		podSecurity,
		apiVersions,
		variables,
		external
	};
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
	if (require_group_by.findOnPath("git", env).length === 0) return void 0;
	const variables = require_group_by.once(async () => {
		const url = `${github?.serverUrl}/`;
		const stored = github && await new Git(tool, cwd).ask("config", "--get-urlmatch", "http.extraheader", url);
		if (!github || /^authorization:/im.test(stored ?? "")) return require_group_by.gitConfigVariable(env, FETCH_CONFIG);
		const http = [`http.${url}.extraheader=AUTHORIZATION: basic ${Buffer.from(`x-access-token:${github.token}`).toString("base64")}`, `http.${url}.followRedirects=false`];
		return require_group_by.gitConfigVariable(env, [...FETCH_CONFIG, ...http]);
	});
	return new Git(async (args, options) => tool(args, {
		...options,
		env: await variables()
	}), cwd);
}
var Git = class Git {
	#tool;
	#cwd;
	#promisor = require_group_by.once(async () => {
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
		if (code !== 0) throw new require_js_yaml.UsageError(`git ${args[0]} failed: ${stderr.trim()}`);
		return stdout;
	}
	async records(...args) {
		return require_group_by.decodeNames(await this.output(args)).split("\0").slice(0, -1);
	}
	async remote(args, wanted, stdin) {
		for (let attempt = 0;; attempt++) {
			const { code, stdout, stderr } = await this.run(args, stdin);
			if (code === 0) return stdout.toString();
			const wait = RETRY_MS[attempt];
			if (wait === void 0 || REFUSED.test(stderr)) {
				const reason = stderr.trim().replace(/(?<=:\/\/)[^/\s]*@/g, "");
				throw new require_js_yaml.UnreachableError(`Git could not fetch ${wanted}: ${reason}`);
			}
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
			if (type !== "blob") throw new require_js_yaml.UsageError(`This clone lacks the Git object ${id}. Fetch it, and try again.`);
			sizes.set(id, Number(bytes));
		}
		return sizes;
	}
	async blobs(ids) {
		const blobs = new Map();
		const batches = [];
		let room = -1;
		for (const [id, size] of await this.blobSizes(ids)) {
			if (size > require_js_yaml.LIMITS.fileBytes) continue;
			if (size > room) {
				batches.push(new Map());
				room = require_js_yaml.LIMITS.fileBytes;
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
const SNIFFED = {
	files: 100,
	bytes: 2 ** 20
};
const SUBMODULE_MODE = "160000";
const SYMLINK_MODE = "120000";
const isRegularMode = (mode) => mode.startsWith("100");
async function listCommit(git, commit) {
	const files = new Map();
	const submodules = new Map();
	const symlinks = [];
	for (const record of await git.records("ls-tree", "-r", "-z", "--full-tree", commit)) {
		const tab = record.indexOf("	");
		const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
		if (isRegularMode(mode)) files.set(record.slice(tab + 1), id);
		else if (mode === SUBMODULE_MODE) submodules.set(record.slice(tab + 1), id);
		else if (mode === SYMLINK_MODE) symlinks.push(record.slice(tab + 1));
	}
	return {
		commit,
		files,
		submodules,
		symlinks
	};
}
async function listWorkingTree(git, root) {
	const files = new Map();
	const submodules = new Map();
	const onlyInGit = new Set();
	const symlinks = new Set();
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
		else if (mode === SYMLINK_MODE) symlinks.add(file);
		if (tag === "S") onlyInGit.add(file);
	}
	for (const file of touched) {
		if (isFileOnDisk(root, file)) files.set(file, null);
		else files.delete(file);
		if (!files.has(file) && require_js_yaml.attempt(() => statOf(root, file)?.isSymbolicLink())) symlinks.add(file);
		else symlinks.delete(file);
		if (!submodules.has(file)) continue;
		const commit = await git.ask(`--git-dir=${file}/.git`, "rev-parse", "HEAD");
		if (commit) submodules.set(file, commit);
	}
	const mayHoldCr = (file) => files.has(file) && ((statOf(root, file)?.size ?? 0) > SNIFFED.bytes || require_js_yaml.attempt(() => (0, node_fs.readFileSync)(require_group_by.diskPath(root, file)).includes("\r")) !== false);
	const holdsCrlf = touched.length > SNIFFED.files || touched.some(mayHoldCr);
	const checkedOut = [...files].filter((pair) => pair[1] !== null && !onlyInGit.has(pair[0]));
	const [sizes, normalized] = await Promise.all([git.blobSizes(new Set(checkedOut.map(([, id]) => id))), holdsCrlf ? normalizedFiles(git) : []]);
	for (const [file, id] of checkedOut) if (statOf(root, file)?.size !== sizes.get(id)) onlyInGit.add(file);
	return {
		commit: "HEAD",
		files,
		submodules,
		symlinks: [...symlinks],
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
const statOf = (root, file) => (0, node_fs.lstatSync)(require_group_by.diskPath(root, file), { throwIfNoEntry: false });
function isFileOnDisk(root, file) {
	return require_group_by.foldersAbove(file).every((folder) => statOf(root, folder)?.isDirectory()) && !!statOf(root, file)?.isFile();
}
function listFolder(root) {
	const files = new Map();
	const symlinks = [];
	const visit = (folder) => {
		for (const item of (0, node_fs.readdirSync)(require_group_by.diskPath(root, folder), {
			withFileTypes: true,
			encoding: "buffer"
		})) {
			const name = require_group_by.decodeNames(item.name);
			if (item.isFile()) files.set(require_group_by.childOf(folder, name), null);
			else if (item.isSymbolicLink()) symlinks.push(require_group_by.childOf(folder, name));
			else if (item.isDirectory() && name !== ".git" && name !== "node_modules") visit(require_group_by.childOf(folder, name));
		}
	};
	visit("");
	return {
		commit: "HEAD",
		files,
		submodules: new Map(),
		symlinks,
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
	static async open(found, cwd) {
		if (!found) return new Repository(cwd, void 0, listFolder(cwd));
		const { code, stdout, stderr } = await found.run(["rev-parse", "--show-toplevel"]);
		if (code !== 0) {
			if (!stderr.includes("not a git repository")) throw new require_js_yaml.UsageError(`Git cannot read ${cwd}: ${stderr.trim()}`);
			return new Repository(cwd, void 0, listFolder(cwd));
		}
		const root = stdout.toString().replace(/\r?\n$/, "");
		const git = found.in(root);
		return new Repository(root, git, await listWorkingTree(git, root));
	}
	requireGit() {
		if (this.git) return this.git;
		throw new require_js_yaml.UsageError(`${this.root} is not a Git repository, or Git is not on PATH, so there is no base to compare with. Use check --all.`);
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
			if (onDisk(file, id)) return require_group_by.memoize(this.#disk, file, () => this.#readDisk(file));
			const blob = this.#blobs.get(id ?? "");
			if (!blob) throw tooLarge(file);
			return blob;
		};
		const files = require_group_by.lazyFileSet(listing.files.keys(), read);
		const id = require_group_by.once(() => {
			const blobs = files.paths.map((file) => listing.files.get(file));
			return blobs.includes(null) ? void 0 : require_group_by.sha256(JSON.stringify([
				files.paths,
				blobs,
				[...listing.submodules]
			]));
		});
		return {
			files,
			submodules: listing.submodules,
			symlinks: listing.symlinks,
			id
		};
	}
	#readDisk(file) {
		let descriptor;
		try {
			descriptor = (0, node_fs.openSync)(require_group_by.diskPath(this.root, file), node_fs.constants.O_RDONLY | node_fs.constants.O_NOFOLLOW);
		} catch (error) {
			throw new require_js_yaml.UsageError(`Cannot read ${file}: ${require_js_yaml.messageOf(error)}`);
		}
		try {
			const { size } = (0, node_fs.fstatSync)(descriptor);
			if (size > require_js_yaml.LIMITS.fileBytes) throw tooLarge(file);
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
	return new require_js_yaml.LimitError(`${file} is larger than the limit of ${require_js_yaml.LIMITS.fileBytes / 2 ** 20} MiB for one file.`);
}
function editedTree({ files, submodules, symlinks }, edits) {
	return {
		files: require_group_by.lazyFileSet(files.paths, (file) => edits.get(file) ?? files.read(file)),
		submodules,
		symlinks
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
	require_js_yaml.attempt(() => group && child.pid ? process.kill(-child.pid, "SIGKILL") : child.kill("SIGKILL"));
	child.stdout?.destroy();
	child.stderr?.destroy();
}
const MEMORY_POLL_MS = 100;
function residentBytes({ pid }) {
	const status = require_js_yaml.attempt(() => (0, node_fs.readFileSync)(`/proc/${pid}/status`, "latin1")) ?? "";
	return Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024;
}
function createProcesses() {
	const running = new Map();
	let ended = false;
	const run = async (file, args, launch) => {
		const name = node_path.default.basename(file, ".exe");
		const interrupted = () => new require_js_yaml.UnreachableError(`The run ended before ${name} had finished.`);
		if (ended) throw interrupted();
		const { env, cwd, stdin, maxBytes = require_js_yaml.LIMITS.outputBytes, maxMs = require_js_yaml.LIMITS.processMs, maxMemoryBytes } = launch;
		const group = Boolean(launch.group) && process.platform !== "win32";
		const unstarted = (error) => new require_js_yaml.UnreachableError(`${name} could not be started (${error.code}).`);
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
				else stop(new require_js_yaml.LimitError(`The output of ${name} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
			});
			return chunks;
		});
		const timer = setTimeout(() => stop(new require_js_yaml.LimitError(`${name} ran past the limit of ${maxMs / 1e3} s.`)), maxMs);
		const watch = maxMemoryBytes && setInterval(() => {
			if (residentBytes(child) > maxMemoryBytes) stop(new require_js_yaml.LimitError(`The memory of ${name} is past the limit of ${maxMemoryBytes / 2 ** 20} MiB.`));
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
		if (code === null) throw new require_js_yaml.UnreachableError(`${name} was killed by ${child.signalCode}.`);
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
	if (cause.includes("stack overflow")) throw new require_js_yaml.LimitError(`${name} recursed past the limit of its stack.`);
	if (cause.includes("memory")) throw new require_js_yaml.LimitError(`${name} ran past the limit of this machine's memory.`);
	throw new require_js_yaml.UnreachableError(`${name} crashed (${cause}).`);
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
const blockLists = require_group_by.once(() => Object.entries(REFUSED_RANGES).map(([kind, ranges]) => {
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
	return new require_js_yaml.UnreachableError(`${hostname} is a ${kind} address, which is refused unless a mirror names it.`);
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
	const proxy = require_group_by.parseUrl(setting.includes("://") ? setting : `http://${setting}`);
	if (!require_group_by.isHttp(proxy)) throw new require_js_yaml.UnreachableError(`${name} is not an http:// or https:// URL.`);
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
	const extra = files.flatMap((file) => require_js_yaml.attempt(() => (0, node_fs.readFileSync)(file, "utf8")) ?? []);
	return tls.createSecureContext({ ca: [...tls.rootCertificates, ...extra] });
}
function createConnections(env, secrets, signal) {
	const agents = new Map();
	const secureContext = require_group_by.once(() => trustedAuthorities(env));
	const trust = ({ protocol }) => protocol === "https:" ? { secureContext: secureContext() } : {};
	signal.addEventListener("abort", () => {
		for (const agent of agents.values()) agent.destroy();
	});
	const directAgent = (url, guarded) => require_group_by.memoize(agents, `${url.protocol}${guarded}`, () => {
		return new (moduleFor(url)).Agent({
			...CONNECT,
			...guarded && { lookup: guardedLookup }
		});
	});
	async function openThrough(proxy, target, options) {
		const login = require_group_by.loginOfUrl(proxy);
		const proxyHeaders = login ? { "proxy-authorization": require_group_by.basicAuthorization(login, secrets) } : {};
		if (target.protocol === "http:") return moduleFor(proxy).request(proxy.origin, {
			...options,
			path: `${target.origin}${target.pathname}${target.search}`,
			headers: {
				...options.headers,
				...proxyHeaders,
				host: target.host
			},
			servername: withoutBrackets(proxy.hostname).replace(/^[\d.:]+$/, ""),
			agent: directAgent(proxy, false),
			...trust(proxy)
		});
		const tunnel = await Promise.resolve().then(() => require("./lazy-storage-blob.js")).then((n) => require_rolldown_runtime.__toESM(n.require_dist(), 1));
		const { HttpsProxyAgent } = tunnel.default ?? tunnel;
		const settings = {
			...CONNECT,
			headers: proxyHeaders,
			signal,
			...trust(proxy)
		};
		const agent = require_group_by.memoize(agents, proxy.href, () => new HttpsProxyAgent(proxy.origin, settings));
		const checkServerIdentity = (_, certificate) => builtIn("node:tls").checkServerIdentity(withoutBrackets(target.hostname), certificate);
		return moduleFor(target).request(target, {
			...options,
			agent,
			checkServerIdentity,
			...trust(target)
		});
	}
	return async ({ target: given, mirrored }, request) => {
		if (signal.aborted) throw new require_js_yaml.UnreachableError("The run has ended.");
		const target = new URL(`${given.origin}${given.pathname}${given.search}`);
		const refused = !mirrored && refusal(target.hostname);
		if (refused) throw refused;
		const options = {
			...request,
			signal
		};
		const proxy = proxyFor(target, env);
		if (!proxy) return moduleFor(target).request(target, {
			...options,
			agent: directAgent(target, !mirrored),
			...trust(target)
		});
		if (!mirrored) await guardedAddresses(target.hostname);
		return openThrough(proxy, target, options);
	};
}
// src/net/retry.ts
const ATTEMPTS = 4;
const REQUESTS_A_HOST = 8;
const TURN_BACKOFFS = 4.4;
var TransientError = class extends require_js_yaml.UnreachableError {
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
			if (signal.aborted) throw new require_js_yaml.UnreachableError("The run has ended.");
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
				if (host.failing || tries >= (error.failure === "stalled" ? 2 : attempts) || waited > require_js_yaml.LIMITS.retryWaitMs) {
					host.failing = true;
					if (!host.answered) host.down ??= error;
					throw error;
				}
				await (0, node_timers_promises.setTimeout)(wait, void 0, { signal }).catch(() => {});
			}
		}
	}
	return (url, attempt) => {
		const host = require_group_by.memoize(hosts, `${url.protocol}${url.host}`, () => ({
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
	if (error instanceof require_js_yaml.UnreachableError) return error;
	const code = error.code ?? error.name;
	return CERTIFICATE_ERROR.test(code) ? new require_js_yaml.UnreachableError(`The TLS certificate or handshake of ${host} was refused (${code}).`) : new TransientError(`${host} could not be reached (${code}).`, "no-connection");
}
function exchange(request, { url, host, idleMs, totalMs, maxBytes }) {
	const timers = [];
	return new Promise((resolve, reject) => {
		const fail = (error) => {
			reject(error);
			request.destroy();
		};
		const stall = () => fail(new TransientError(`${host} timed out: it went silent.`, "stalled"));
		const overrun = () => fail(new require_js_yaml.UnreachableError(`${host} timed out at the limit of ${totalMs / 1e3} s.`));
		const overflow = () => fail(new require_js_yaml.LimitError(`The download of ${require_group_by.addressOf(url)} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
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
			body: require_group_by.gunzip(response.body, require_group_by.addressOf(url), maxBytes)
		};
	} catch (error) {
		throw error instanceof require_js_yaml.LimitError ? error : new TransientError(`${host} cut short ${url.pathname}.`, "answered");
	}
}
function createHttpGet(context) {
	const { env, route, secrets, retry, signal, idleMs, totalMs, onLogin } = context;
	const open = createConnections(env, secrets, signal);
	async function getOnce(url, options, first) {
		const authorization = await options.authorize?.(url);
		if (authorization?.startsWith("Basic ")) onLogin();
		const sent = {
			"user-agent": "flux-preflight",
			...options.headers,
			...options.compressed && { "accept-encoding": "gzip" },
			...authorization && { authorization }
		};
		const request = await open(route(url), {
			method: options.method,
			headers: sent
		});
		const host = require_group_by.describeHost(url, route);
		const maxBytes = options.maxBytes ?? require_js_yaml.LIMITS.downloadBytes;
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
		for (let url = start, hops = 0; hops <= require_js_yaml.LIMITS.redirects; hops++) {
			const response = await retry(url, (first) => getOnce(url, options, first));
			const { location } = response.headers;
			if (!REDIRECTS.has(response.status) || !location) return response;
			const next = require_group_by.parseUrl(location, route(url).target);
			if (!require_group_by.isHttp(next)) throw new require_js_yaml.UnreachableError(`${url.host} redirected to something that is no HTTP URL.`);
			url = next;
		}
		throw new require_js_yaml.UnreachableError(`${start.host} redirected more than the limit of ${require_js_yaml.LIMITS.redirects} times for ${start.pathname}.`);
	};
}
// src/net/network.ts
const TIMING = {
	backoffMs: 250,
	idleMs: require_js_yaml.LIMITS.requestIdleMs,
	totalMs: require_js_yaml.LIMITS.requestMs
};
function createNetwork(options, { secrets, processes, onLogin }) {
	const { env, github } = options;
	const { backoffMs, idleMs, totalMs } = {
		...TIMING,
		...options.timing
	};
	const route = require_group_by.parseMirrors(options.mirrors);
	const given = require_group_by.parseCredentials(options.credentials, secrets);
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
		logins: require_group_by.createLogins({
			env,
			route,
			given,
			github,
			processes
		}),
		close: () => closing.abort()
	};
}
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
const checksum = (name, content) => require_group_by.digestOf([name, require_group_by.sha256(content)]);
function writeAtomically(file, content, mode = 384) {
	const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}`;
	(0, node_fs.mkdirSync)(node_path.default.dirname(file), {
		recursive: true,
		mode: 448
	});
	try {
		for (const [index, part] of [content].flat().entries()) (0, node_fs.writeFileSync)(draft, part, {
			mode,
			flag: index === 0 ? "wx" : "a"
		});
		(0, node_fs.renameSync)(draft, file);
	} catch (error) {
		(0, node_fs.rmSync)(draft, { force: true });
		throw error;
	}
}
function evict(folder, keepBytes) {
	const files = [...Object.values(CACHE_AREAS), "entries"].map((area) => node_path.default.join(folder, area)).flatMap((area) => require_js_yaml.attempt(() => (0, node_fs.readdirSync)(area).map((name) => node_path.default.join(area, name))) ?? []).flatMap((file) => {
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
function createCache(folder, maxBytes = require_js_yaml.LIMITS.cacheBytes) {
	const nameOf = (key) => require_group_by.digestOf([
		version,
		...Object.values(PINS).map((pin) => pin.version),
		key
	]);
	let written = 0;
	let area = CACHE_AREAS.public;
	const turnPrivate = () => {
		area = CACHE_AREAS.private;
	};
	const read = (from, name) => require_js_yaml.attempt(() => {
		const file = node_path.default.join(folder, from, name);
		const stored = (0, node_fs.readFileSync)(file);
		const content = stored.subarray(CHECKSUM_LENGTH);
		if (stored.toString("latin1", 0, CHECKSUM_LENGTH) !== checksum(name, content)) return void 0;
		require_js_yaml.attempt(() => (0, node_fs.utimesSync)(file, new Date(), new Date()));
		if (from === CACHE_AREAS.private) turnPrivate();
		return content;
	});
	return {
		turnPrivate,
		get: (key) => read(CACHE_AREAS.public, nameOf(key)) ?? read(CACHE_AREAS.private, nameOf(key)),
		put: (key, content, anonymous) => require_js_yaml.attempt(() => {
			const name = nameOf(key);
			const bytes = Buffer.byteLength(content);
			if (bytes > maxBytes * TRIMMED_SHARE) return;
			const into = anonymous ? CACHE_AREAS.public : area;
			if (into === CACHE_AREAS.private) (0, node_fs.rmSync)(node_path.default.join(folder, CACHE_AREAS.public, name), { force: true });
			writeAtomically(node_path.default.join(folder, into, name), [checksum(name, content), content]);
			written += bytes + BLOCK_BYTES;
		}),
		trim: () => require_js_yaml.attempt(() => {
			if (written === 0) return;
			const ledger = node_path.default.join(folder, "size");
			const total = Number(require_js_yaml.attempt(() => (0, node_fs.readFileSync)(ledger, "utf8"))) + written;
			writeAtomically(ledger, String(total <= maxBytes ? total : evict(folder, maxBytes * TRIMMED_SHARE)));
			written = 0;
		})
	};
}
// src/runtime/pinned-tool.ts
const SMALLEST_BINARY = 2 ** 20;
function folderToolStore(folder) {
	const place = (name, version) => node_path.default.join(folder, `${name}-${version}-${process.platform}-${process.arch}`, require_group_by.executableName(name));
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
	const installed = require_group_by.once(async () => {
		await context.ready();
		const files = new Set([name, binary].flatMap((each) => require_group_by.findOnPath(each, context.env)));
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
		provide: require_group_by.once(async () => await installed() ?? download())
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
	const failure = (cause) => new require_js_yaml.UnreachableError(`${pin.binary} ${pin.version} is not on PATH, and could not be downloaded: ${cause}.`);
	const expected = pin.sha256[`${os}-${arch}`];
	if (!expected) throw failure(`no checksum is known for ${os}-${arch}`);
	const release = pin.release(pin.version, os, arch);
	const url = new URL(`${release.url}${windows ? ".zip" : ".tar.gz"}`);
	const { status, body } = await network.get(url).catch((error) => {
		throw error instanceof require_js_yaml.UnreachableError ? failure(error.message.replace(/\.$/, "")) : error;
	});
	if (status !== 200) throw failure(`${url.host} answered ${status}`);
	const actual = require_group_by.sha256(body);
	if (actual !== expected) throw failure(`the sha256 checksum of ${url.href} is ${actual}, not ${expected}`);
	const suffix = windows ? ".exe" : "";
	const entry = `${release.folder}${pin.binary}${suffix}`;
	const binary = windows ? await unzip(body, entry) : require_group_by.unpackTarGz(body, url.href).get(entry);
	if (!binary) throw failure(`the release holds no ${entry}`);
	const file = node_path.default.join(folder, name + suffix);
	(0, node_fs.writeFileSync)(file, binary, { mode: 493 });
	return file;
}
// src/runtime/server-tools.ts
const serverPins = require_group_by.lazyTable("server-pins.yaml");
const STORED_ETCD = "envtest-etcd";
async function onPath(minor, { env, run }) {
	const [etcd] = require_group_by.findOnPath("etcd", env);
	if (!etcd) return void 0;
	for (const apiServer of require_group_by.findOnPath("kube-apiserver", env)) if ((await run(apiServer, ["--version"]).catch(() => void 0))?.stdout.toString().startsWith(`Kubernetes v1.${minor}.`)) return {
		apiServer,
		etcd
	};
}
async function provideServer(minor, context, pin = serverPins()[minor]) {
	if (process.platform === "win32") throw new require_js_yaml.UnreachableError("The rehearsal needs Linux or macOS.");
	await context.ready();
	const installed = await onPath(minor, context);
	if (installed) return installed;
	const failure = (cause) => new require_js_yaml.UnreachableError(`kube-apiserver 1.${minor} and etcd are not both on PATH, and could not be downloaded: ${cause}.`);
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
		throw error instanceof require_js_yaml.UnreachableError ? failure(error.message.replace(/\.$/, "")) : error;
	});
	if (status !== 200) throw failure(`${url.host} answered ${status}`);
	if ((0, node_crypto.createHash)("sha512").update(body).digest("hex") !== expected) throw failure(`the sha512 checksum of ${url.href} is not the pinned one`);
	const entries = require_group_by.unpackTarGz(body, url.href);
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
	const removals = [];
	let root;
	let count = 0;
	let removed = false;
	return {
		make() {
			if (removed) throw new require_js_yaml.UnreachableError("The run has ended.");
			try {
				root ??= (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)(node_path.default.join((0, node_os.tmpdir)(), "flux-preflight-")));
				const folder = node_path.default.join(root, String(count++));
				(0, node_fs.mkdirSync)(folder);
				return folder;
			} catch (error) {
				const { code } = error;
				throw new require_js_yaml.UnreachableError(`The temporary folder ${(0, node_os.tmpdir)()} cannot be written (${code}). Set TMPDIR to another.`);
			}
		},
		discard: (folder) => void removals.push((0, node_fs_promises.rm)(folder, {
			recursive: true,
			force: true
		}).catch(() => {})),
		async remove() {
			removed = true;
			await Promise.all(removals);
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
	const secrets = new require_group_by.Secrets();
	const processes = createProcesses();
	const scratch = createScratch();
	const cache = createCache(cacheFolder(env));
	const ready = require_group_by.once(async () => options.beforeWork?.());
	const network = createNetwork(options, {
		secrets,
		processes,
		onLogin: cache.turnPrivate
	});
	const home = require_group_by.once(scratch.make);
	const sealed = require_group_by.once(() => require_group_by.sealedEnvironment(env, home()));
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
	const cores = pLimit((0, node_os.availableParallelism)() + 1);
	const bounded = (tool, maxMs) => async (args, given) => {
		const file = await tool.provide();
		const launch = {
			...given,
			maxMs,
			maxMemoryBytes: require_js_yaml.LIMITS.toolMemoryBytes
		};
		const result = await cores(() => {
			given?.prepare?.();
			return run(file, args, launch);
		});
		return requireNoCrash(node_path.default.basename(file, ".exe"), result);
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
			maxMs: require_js_yaml.LIMITS.rehearsalMs,
			maxMemoryBytes: require_js_yaml.LIMITS.toolMemoryBytes
		});
	};
	const gitFile = require_group_by.once(() => require_group_by.findOnPath("git", env)[0]);
	const git = (base) => async (args, given = {}) => {
		const file = gitFile();
		if (!file) throw new require_js_yaml.UnreachableError("git is not on PATH.");
		const launch = {
			...given,
			env: {
				...base,
				...given.env
			},
			group: true,
			maxBytes: require_js_yaml.LIMITS.unpackedBytes
		};
		return processes.run(file, args, launch);
	};
	return {
		helm: bounded(helm, require_js_yaml.LIMITS.renderMs),
		helm3: bounded(pinnedTool("helm3", context), require_js_yaml.LIMITS.renderMs),
		kustomize: bounded(kustomize, require_js_yaml.LIMITS.processMs),
		async serverTools(minor) {
			const files = await require_group_by.memoize(servers, minor, () => provideServer(minor, context));
			return {
				apiServer: serving(files.apiServer),
				etcd: serving(files.etcd)
			};
		},
		git: git(require_group_by.gitEnvironment(env)),
		remoteGit: git(require_group_by.remoteGitEnvironment(env)),
		cache,
		secrets,
		network,
		ready,
		scratch: scratch.make,
		discard: scratch.discard,
		expectTools: () => {
			for (const tool of [kustomize, helm]) tool.installed().catch(() => {});
		},
		dispose: require_group_by.once(async () => {
			network.close();
			await processes.end();
			await scratch.remove();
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
	return MACHINE_FAULTS.has(error?.code ?? "") ? new require_js_yaml.UnreachableError(`This machine could not read or write a file: ${require_js_yaml.messageOf(error)}`) : error;
}
async function withContext(options, run) {
	const runtime = createRuntime(options);
	const git = openGit(runtime.git, options);
	const repository = require_group_by.once(() => Repository.open(git, options.cwd));
	const workingTree = require_group_by.once(async () => (await repository()).tree((await repository()).working));
	const config = require_group_by.once(() => loadConfig(options, repository, workingTree));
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
			git,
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
			throw new require_js_yaml.UsageError(`Cannot read the config ${options.config}: ${require_js_yaml.messageOf(error)}`);
		}
	} else if (files.has(file)) content = files.read(file);
	else if (files.has(".flux-preflight.yml")) throw new require_js_yaml.UsageError(`.flux-preflight.yml is not read. Rename it to ${CONFIG_FILE}.`);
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
	if (absent) throw new require_js_yaml.UsageError(`The cluster folder ${absent.path} does not exist${clusters.length > 0 ? "" : `, but ${file} lists it`}.`);
	return config;
}
async function readConfig(content, file) {
	const text = require_group_by.decodeText(content);
	const [{ parseConfig }, rules] = await Promise.all([Promise.resolve().then(() => require("./parse.js")), text.includes("rule") ? Promise.resolve().then(() => require("./rules.js")).then((n) => n.rules_exports) : void 0]);
	return parseConfig(text, file, rules?.RULES.map(({ id }) => id) ?? []);
}
async function configAt({ files }, { file, flags }) {
	try {
		return createConfig(files.has(file) ? await readConfig(files.read(file), file) : {}, file, flags);
	} catch (error) {
		if (error instanceof require_js_yaml.UsageError) return void 0;
		throw error;
	}
}
// src/check/report.ts
const EXIT_CODES = {
	pass: 0,
	fail: 1,
	incomplete: 2
};
const REASON_KINDS = [
	"deletion",
	"crd",
	"major-version",
	"rbac",
	"privilege",
	"exposure",
	"suspend",
	"scale-to-zero",
	"warning"
];
function withKnownImpact(report) {
	const reasons = [{
		kind: "warning",
		message: "This run did not compare a change with its base."
	}];
	return report.impact ? report : {
		...report,
		impact: "review",
		reasons
	};
}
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
// src/flux/relevance.ts
function chartFoldersAbove({ files }, file) {
	return require_group_by.foldersAbove(file).filter((folder) => files.has(require_group_by.childOf(folder, "Chart.yaml")));
}
function canMatter(head, changed, base) {
	const { files } = head;
	const isKustomization = (file) => require_group_by.KUSTOMIZATION_NAMES.includes(require_group_by.nameOf(file));
	const texts = require_group_by.once(() => files.paths.filter((file) => require_group_by.isYaml(file) || isKustomization(file)).map((file) => ({
		file,
		text: require_group_by.textOf(require_group_by.tryRead(files, file))
	})));
	const naming = require_group_by.once(() => texts().filter(({ file, text }) => isKustomization(file) || /builtin|valuesFiles|ArtifactGenerator|\.tgz/.test(text)).map(({ text }) => text.replace(/^[ \t]*#.*/gm, "")).join("\n"));
	const extensions = new Map();
	const isNamed = (name) => require_group_by.memoize(extensions, (0, node_path.extname)(name), () => naming().includes((0, node_path.extname)(name))) && naming().includes(name);
	const hasIgnoreField = require_group_by.once(() => texts().some(({ text }) => text.includes("GitRepository") && /\bignore["']?:/.test(text)));
	const isLeftOut = (file) => file.startsWith(".github/") && !require_group_by.repositoryArtifact(head, "").files.has(file) && !hasIgnoreField();
	return changed.some((file) => {
		if (head.submodules.has(file) || base?.submodules.has(file)) return true;
		if (require_group_by.isYaml(file) ? !isLeftOut(file) : isKustomization(file) || require_group_by.nameOf(file) === ".sourceignore") return true;
		if (chartFoldersAbove(head, file).length > 0 || isNamed(require_group_by.nameOf(file))) return true;
		return !require_group_by.isFolder(files, require_group_by.folderOf(file)) && texts().some(({ text }) => text.includes(`/${require_group_by.nameOf(require_group_by.folderOf(file))}`));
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
		if (!candidate.startsWith("-") && await git.ask("rev-parse", "--quiet", "--verify", `${candidate}^{commit}`)) throw new require_js_yaml.UsageError(`HEAD and ${candidate} have no commit in common here. In a shallow clone, run git fetch --unshallow; or use --all.`);
	}
	throw new require_js_yaml.UsageError(ref === void 0 ? "There is no default branch to compare with. Name one with --base, or use --all." : `The base ${ref} is no branch, tag or commit of this clone. Fetch it, or name another with --base.`);
}
async function homeOf(git, base) {
	const [remotes, refs = ""] = await Promise.all([git?.ask("config", "--get-regexp", "^remote\\.(origin|upstream)\\.url$"), git?.ask("for-each-ref", "--format=%(refname) %(symref)", `${ORIGIN}HEAD`, "refs/heads/master", "refs/remotes/*/master")]);
	const defaultRef = /^\S+\/HEAD (\S+)/m.exec(refs)?.[1];
	const defaults = defaultRef ? [defaultRef.slice(20)] : ["main", "master"];
	const named = base?.replace(/^(refs\/(heads|remotes)\/)?(origin\/|upstream\/)?/, "") ?? "";
	const isBranch = !/^(HEAD|[\da-f]{40}|)$|[~^]/.test(named);
	return {
		urls: remotes?.split("\n").map((line) => line.slice(line.indexOf(" ") + 1)) ?? [],
		branches: [...new Set(isBranch ? [...defaults, named] : defaults)],
		hasMaster: /^\S+\/master(?!\S)/m.test(refs) || /(^|\/)master$/.test(base ?? defaultRef ?? "")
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
	impact: "none",
	reasons: [],
	targets: [],
	findings: []
});
async function baseListing({ git, repository }, scope) {
	if (scope.kind === "all") return void 0;
	const usable = git ?? (await repository()).requireGit();
	const commit = await (scope.kind === "ref" ? mergeBase(usable, scope.ref) : scope.fetchBase());
	return commit === void 0 ? void 0 : listCommit(usable, commit);
}
async function check(context, options) {
	const { scope } = options;
	const listBase = require_group_by.once(() => baseListing(context, scope));
	if (scope.kind === "ref") listBase().catch(() => {});
	const [repository, head] = await Promise.all([context.repository(), context.workingTree()]);
	if (scope.kind === "ref") repository.requireGit();
	const matters = scope.kind === "commit" ? scope.changedFiles && canMatter(head, scope.changedFiles) : void 0;
	const isIdle = matters === false;
	const branch = scope.kind === "ref" ? scope.ref : scope.kind === "commit" ? scope.baseBranch : void 0;
	const prepare = require_group_by.once(() => Promise.all([
		homeOf(repository.git, branch),
		(0, node_timers_promises.setImmediate)().then(() => Promise.all([
			Promise.resolve().then(() => require("./pipeline.js")).then((n) => n.pipeline_exports),
			Promise.resolve().then(() => require("./findings.js")),
			Promise.resolve().then(() => require("./impact.js"))
		])),
		Promise.resolve(options.beforeWork?.()).then(context.runtime.expectTools)
	]));
	const [listing] = await Promise.all([
		isIdle ? void 0 : listBase(),
		context.config(),
		matters && context.config().then(prepare)
	]);
	const files = listing ? changedBetween(listing, repository.working) : [];
	if (isIdle || listing && !canMatter(head, files, listing)) return nothingAffected();
	const [base, [home, [{ runPipeline }, { reportOf, stoppedReport }, { withImpact }]], config] = await Promise.all([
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
		if (error instanceof require_js_yaml.FleetError) return error;
		throw error;
	});
	if (result instanceof require_js_yaml.FleetError) return stoppedReport(result, config, context.runtime.secrets);
	if (!options.renderOnly && result.diagnostics.some(({ diagnostic }) => diagnostic.repair)) result = await (await Promise.resolve().then(() => require("./repair.js"))).repair(context, change, result, options);
	const diffs = options.diff ? await (await Promise.resolve().then(() => require("./target-diff.js"))).diffsOf(context, result, options) : void 0;
	const report = reportOf(context, change, result, {
		...options,
		diffs
	});
	return base ? withImpact(report, result, context.runtime.secrets) : report;
}
// src/report/alike.ts
const MOST_COMPARED = 200;
const isWordCharacter = (character = "") => /[\p{L}\p{N}]/u.test(character);
function withoutName(text, name) {
	return text.replaceAll(name, (match, at) => isWordCharacter(text[at - 1]) || isWordCharacter(text[at + name.length]) ? match : "\0");
}
function groupAlike(items, wordingOf) {
	const exact = new Map();
	const families = new Map();
	for (const item of items) {
		const { family, text, names } = wordingOf(item);
		const bare = [...new Set(names.flatMap((name) => name || []))].sort((a, b) => b.length - a.length).filter((name) => !/\s/.test(name)).reduce(withoutName, text);
		const words = text.split(/\s/);
		const nameless = bare === text ? words : bare.split(/\s/);
		const key = JSON.stringify([family, words.length]);
		const relatives = require_group_by.memoize(families, key, () => []);
		const isAlike = (other) => words.every((word, index) => word === other.words[index] || nameless[index] === other.nameless[index]);
		const found = exact.get(key + bare) ?? relatives.find(isAlike)?.group;
		if (found) {
			found.push(item);
			continue;
		}
		const group = [item];
		exact.set(key + bare, group);
		if (relatives.length < MOST_COMPARED) relatives.push({
			words,
			nameless,
			group
		});
	}
	return [...exact.values()];
}
// src/report/grouping.ts
const distinct = (items, keyOf) => [...require_group_by.groupBy(items, (item) => JSON.stringify(keyOf(item))).values()].map(([first]) => first);
const namesOf = (...ids) => ids.flatMap((id) => [id?.name, id?.namespace]);
function grouped(items, keyOf) {
	const clusters = [...new Set(items.flatMap(({ cluster }) => cluster ?? []))];
	return {
		first: items[0],
		others: distinct(items, keyOf).slice(1),
		clusters
	};
}
const withoutPaths = (text) => text.replace(/(:\/\/[^\s/]+| )\/\S*/g, "$1");
function splitMessage(message) {
	const text = message.trim();
	const end = text.search(/(?<=[.?]) |[\r\n]|$/);
	return [text.slice(0, end), text.slice(end).replace(/^ /, "")];
}
const editsOf = ({ repair }) => repair?.diff.match(/^[+-].*/gm)?.join("\n").replace(/ +/g, " ") ?? "";
function joinAlike(groups, causeOf) {
	const seen = new Map();
	return groupAlike(groups, ([first]) => {
		const { rule, severity, preexisting, file, line, target, object, chart = [] } = first;
		const own = JSON.stringify([
			rule,
			file,
			line,
			target
		]);
		seen.set(own, (seen.get(own) ?? 0) + 1);
		const { place, text } = causeOf(first);
		return {
			family: [
				rule,
				severity,
				preexisting,
				place,
				seen.get(own)
			],
			text,
			names: [...namesOf(target, object), ...chart]
		};
	}).map(([first, ...rest]) => [...first, ...rest.flat()]);
}
const asShown = (finding) => finding.waived && !finding.repair?.applied ? {
	...finding,
	fix: "",
	repair: void 0
} : finding;
function groupFindings(findings) {
	return joinAlike(joinAlike(groupAlike(findings.map(asShown), (finding) => {
		const { rule, severity, preexisting, unchecked, message, fix, repair, target, object, chart = [] } = finding;
		return {
			family: [
				rule,
				severity,
				preexisting && !unchecked,
				repair?.applied
			],
			text: [
				unchecked ? withoutPaths(message) : message,
				fix,
				editsOf(finding)
			].join("\n"),
			names: [...namesOf(target, object), ...chart]
		};
	}), ({ file, line, message, fix }) => ({
		place: [file, line ?? [message, fix]],
		text: splitMessage(message)[0]
	})), (first) => ({
		place: first.object && first.excerpt ? [first.excerpt.trim(), first.repair?.applied] : first,
		text: [
			splitMessage(first.message)[0],
			first.fix,
			editsOf(first)
		].join("\n")
	})).map((group) => grouped(group, ({ target, object, file, line }) => [
		target,
		object,
		file,
		line
	]));
}
const predicateOf = ({ object, message }) => object ? message.slice(require_group_by.describeId(object).length + 1) : message;
function groupReasons(reasons = []) {
	return groupAlike(reasons.filter(({ kind, cluster, object }) => cluster !== void 0 && !(kind === "deletion" && object)), (reason) => ({
		family: reason.kind,
		text: predicateOf(reason),
		names: /exposure|major-version/.test(reason.kind) ? [] : namesOf(reason.object)
	})).map((group) => grouped(group, ({ object }) => object));
}
function groupDeletions(reasons = []) {
	const own = reasons.filter(({ kind, object }) => kind === "deletion" && object).sort((a, b) => Number(b.stateful ?? 0) - Number(a.stateful ?? 0) || a.message.localeCompare(b.message, "en"));
	const objects = [...require_group_by.groupBy(own, ({ message }) => message).values()].map((same) => grouped(same, () => 0));
	const certainty = (fate) => [
		"will",
		"may",
		"is"
	].findIndex((word) => fate.startsWith(word));
	return [...require_group_by.groupBy(objects, ({ first, clusters }) => JSON.stringify([predicateOf(first), clusters])).values()].map((all) => ({
		fate: predicateOf(all[0].first),
		clusters: all[0].clusters,
		objects: all.map(({ first }) => first)
	})).sort((a, b) => certainty(a.fate) - certainty(b.fate));
}
function groupTargets(targets) {
	return [...require_group_by.groupBy(targets, (each) => JSON.stringify([
		require_group_by.idKey(each),
		each.status,
		each.deleted,
		each.chart
	])).values()].map((group) => grouped(group, () => 0));
}
function groupVersions({ targets, images = [] }) {
	const charts = targets.flatMap((target) => {
		const { name: chart, from, to } = target.chart ?? {};
		return from && to && from !== to ? [{
			chart,
			from,
			to,
			cluster: target.cluster,
			target
		}] : [];
	});
	return [...require_group_by.groupBy([...charts, ...images], ({ chart, from, to }) => JSON.stringify([
		chart,
		from,
		to
	])).values()].map((group) => grouped(group, ({ target }) => require_group_by.idKey(target)));
}
function groupMoves(targets) {
	const moves = targets.flatMap((to) => {
		const moved = (to.changes ?? []).flatMap((object) => object.movedFrom ? {
			object,
			from: object.movedFrom
		} : []);
		return [...require_group_by.groupBy(moved, ({ from }) => require_group_by.idKey(from)).values()].map((all) => ({
			from: all[0].from,
			to,
			objects: all.map(({ object }) => object),
			cluster: to.cluster
		}));
	});
	return [...require_group_by.groupBy(moves, ({ from, to, objects }) => [
		from,
		to,
		...objects
	].map(require_group_by.idKey).join()).values()].map((group) => grouped(group, () => 0));
}
const shownChanges = (target) => target.afterMoves ?? target.changes ?? [];
const countChanged = (targets, wanted = (_) => true) => new Set(targets.flatMap((target) => shownChanges(target).filter(wanted).map(require_group_by.idKey))).size;
function groupDiffs(targets) {
	const alike = groupAlike(targets.flatMap((target) => shownChanges(target).flatMap((object) => {
		const repeats = new Map();
		return (object.quietDiff ?? object.diff).split(/^(?=@@ )/m).flatMap((text) => {
			const edits = text.replace(/^@@ .*? @@|^ .*\n/gm, "");
			repeats.set(edits, (repeats.get(edits) ?? 0) + 1);
			return text ? {
				target,
				object,
				text,
				edits,
				repeat: repeats.get(edits)
			} : [];
		});
	})), ({ target, object, edits, repeat }) => ({
		family: [object.change, repeat],
		text: edits,
		names: namesOf(target, object)
	}));
	const placeOf = ({ target }) => `${target.cluster} ${require_group_by.idKey(target)}`;
	const objectsOf = (same) => same.map((hunk) => `${placeOf(hunk)} ${require_group_by.idKey(hunk.object)}`).join();
	const blocks = [...require_group_by.groupBy(alike, objectsOf).values()];
	return [...require_group_by.groupBy(blocks, ([same]) => [...new Set(same.map(placeOf))].join()).values()].map((all) => ({
		targets: distinct(all[0][0].map(({ target }) => target), require_group_by.idKey),
		clusters: [...new Set(all[0][0].map(({ target }) => target.cluster))],
		blocks: all.map((block) => ({
			change: block[0][0].object.change,
			objects: distinct(block[0].map(({ object }) => object), require_group_by.idKey),
			diff: block.map(([{ text }]) => text).join("")
		}))
	})).sort((a, b) => b.targets.length - a.targets.length);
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
function paragraphs(text, indented = "text", label = "") {
	const [first = "", ...rest] = plainText(text).trimEnd().split("\n");
	const parts = `${rest.join("\n")}\n`.split(/^([A-Z`]\S* .*)\n/m).map((part, index) => {
		if (index % 2 === 1) return prose(part);
		const block = part.replace(/^\n+|\n+$/g, "");
		return block && (/^(?! {2}|$)/m.test(block) ? fence(block, "text") : fence(block.replace(/^ {2}/gm, ""), indented));
	});
	return [label + prose(first), ...parts].filter(Boolean).join("\n\n");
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
const OBJECTS_NAMED = 30;
const EXCERPT_LENGTH = 160;
function count(number, noun) {
	return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
function tally(kinds, found, describe) {
	return kinds.map((kind) => [found.filter((each) => each === kind).length, kind]).flatMap(([times, kind]) => times > 0 ? describe(times, kind) : []).join(", ");
}
function findingCounts(findings) {
	const severities = groupFindings(findings).map(({ first }) => first.severity);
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
	if (command !== "audit" && report.targets.length + report.findings.length === 0 && (report.impact ?? "none") === "none") return "nothing that Flux applies is affected";
	const counts = [findingCounts(report.findings), targetCounts(report, command)];
	if (command === "diff") {
		const changed = countChanged(report.targets);
		counts.push(`${count(changed, "object")} ${changed === 1 ? "differs" : "differ"}`);
	}
	return counts.join("; ");
}
const IMPACTS = {
	none: "no change",
	routine: "routine",
	review: "needs review"
};
function describeVerdict({ verdict, impact, targets }) {
	return verdict === "pass" && impact && (impact !== "none" || targets.length > 0) ? `pass, ${IMPACTS[impact]}` : verdict;
}
function replayCounts({ commits }) {
	const having = (wanted) => commits.filter(({ verdict }) => verdict === wanted).length;
	const counts = `${having("pass")} pass, ${having("fail")} fail, ${having("incomplete")} incomplete`;
	return `${count(commits.length, "commit")} replayed: ${counts}`;
}
function describeClusters(clusters) {
	const named = clusters.filter((cluster) => cluster !== "." && cluster !== "");
	return require_group_by.listWords(named, named.length > CLUSTERS_NAMED ? 3 : CLUSTERS_NAMED);
}
function describeLocation({ file, line }) {
	return file !== void 0 && line !== void 0 ? `${file}:${line}` : file;
}
function describeVersions({ from, to }) {
	return from && to && from !== to ? `${from} → ${to}` : to ?? from ?? "";
}
function describeRepair({ applied, file, description }, { first: { fix }, others }) {
	const more = new Set(others.flatMap(({ repair }) => repair && repair.file !== file ? repair.file : [])).size;
	const files = more > 0 ? `${file}, and a like one to ${count(more, "more file")}` : file;
	const lead = applied ? `This edit was made to ${files}:` : `\`flux-preflight check --fix\` makes this edit to ${files}:`;
	return fix.includes(description) ? lead : `${description} ${lead}`;
}
function describeFolded(targets) {
	const objects = countChanged(targets, ({ quietDiff }) => quietDiff !== void 0);
	return objects > 0 ? `Not shown: labels and checksums that only follow a chart's version, in ${count(objects, "object")}.` : "";
}
function listIds(ids, limit = OBJECTS_NAMED) {
	return `${[...require_group_by.groupBy(ids.slice(0, limit), ({ kind }) => kind)].map(([kind, same]) => `${kind} ${same.map(({ namespace, name }) => namespace ? `${namespace}/${name}` : name).join(", ")}`).join("; ")}${ids.length > limit ? ` and ${ids.length - limit} more` : ""}`;
}
function describeTargets({ first, others }) {
	const targets = [first, ...others].flatMap(({ target }) => target ? require_group_by.describeId(target) : []);
	return require_group_by.listWords([...new Set(targets)], 1);
}
function describeExcerpt({ line, excerpt }) {
	if (excerpt === void 0) return "";
	return `${line} | ${excerpt.length > EXCERPT_LENGTH ? `${excerpt.slice(0, EXCERPT_LENGTH)}…` : excerpt}`;
}
function otherPlaces({ first, others }) {
	const isSameTarget = others.every(({ target }) => JSON.stringify(target) === JSON.stringify(first.target));
	const sharesTarget = (one) => isSameTarget || [first, ...others].some((other) => other !== one && other.target?.name === one.target?.name && other.object?.name !== one.object?.name);
	const idsOf = (findings) => findings.flatMap((each) => (sharesTarget(each) ? each.object ?? each.target : each.target) ?? []);
	const placeOf = (each) => each.unchecked || describeLocation(each) === describeLocation(first) ? void 0 : describeLocation(each);
	const places = [...require_group_by.groupBy(others.slice(0, OBJECTS_NAMED), placeOf)].map(([place, same]) => ({
		names: listIds(idsOf(same)),
		at: place === void 0 ? void 0 : same[0]
	}));
	const more = others.length - OBJECTS_NAMED;
	return more > 0 ? [...places, { names: `${more} more, which the JSON report lists` }] : places;
}
function describeReason({ first, others }) {
	if (others.length === 0) return [first.message];
	return [`Each of these ${predicateOf(first)}`, listIds([first, ...others].flatMap(({ object }) => object ?? []))];
}
const describeFate = (fate) => require_group_by.capitalised(fate.replace(/^is |\.$/g, "").replace("stays", "left"));
function listDeleted(objects) {
	const isLong = objects.length > OBJECTS_NAMED / 3;
	return [...require_group_by.groupBy(objects, (each) => isLong ? `${each.stateful} ${each.object?.kind}` : each).values()].map((same) => {
		const { stateful = false } = same[0];
		const names = listIds(same.flatMap(({ object }) => object ?? []), same.length);
		return {
			names: stateful ? `${names}, with ${same.length > 1 ? "their" : "its"} contents` : names,
			stateful
		};
	});
}
function describeMove({ from, to, objects }) {
	return `${count(objects.length, "object")} moved from ${require_group_by.describeId(from)} to ${require_group_by.describeId(to)}: ${listIds(objects)}.`;
}
function splitImages({ from, to }) {
	const [before, after] = [from, to].map((image) => /^(.*?)(?::([^:/@]+))?(?:@(?:\w+:)?(.*))?$/s.exec(image ?? "") ?? []);
	const [, name = ""] = (to === null ? before : after) ?? [];
	const versionOf = ([, own, tag, digest] = []) => {
		const shown = digest && (!tag || before?.[2] === after?.[2]) ? `@${digest.slice(0, 12)}` : "";
		const version = `${tag ?? ""}${shown}` || "latest";
		return own === name ? version : `${own}${tag || !shown ? ":" : ""}${version}`;
	};
	return [
		name,
		from === null ? null : versionOf(before),
		to === null ? null : versionOf(after)
	];
}
function hasSeveralClusters({ targets, reasons = [] }) {
	return new Set([...targets, ...reasons].flatMap(({ cluster }) => cluster ?? [])).size > 1;
}
// src/report/page.ts
const KINDS = [
	"error",
	"deletion",
	"reason",
	"warning",
	"image change",
	"move",
	"target",
	"target list",
	"notice",
	"diff"
];
const NOTE_BYTES = 320;
function write({ open, entries, nested = [], close }, textOf) {
	const body = [...entries.map(textOf), ...nested.map((each) => write(each, textOf))].join("");
	return body && `${open}${body}${close}`;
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
	const all = sections.flatMap((section) => [section, ...section.nested ?? []]);
	const whole = all.flatMap(({ entries }) => entries).reduce((sum, { text }) => sum + text.trimEnd().length, 0) <= maxBytes && page("", ({ text }) => text);
	if (whole && Buffer.byteLength(whole) <= maxBytes) return whole;
	const entries = all.flatMap((each) => each.entries).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
	const frames = all.map(({ open, close }) => open + close);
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
const LONGEST_LINE = 400;
const LEAD = 40;
const shorten = (text) => cutToBytes(text, SHORT.bytes);
const whole = (text) => text;
function folded(summary, entries, head = "") {
	return {
		open: `\n<details><summary>${summary}</summary><br>\n\n${head}`,
		entries,
		close: "\n</details>\n"
	};
}
const section = (title, entries, head = "") => ({
	open: `### ${title}\n\n${head}`,
	entries,
	close: "\n"
});
function item(kind, text, lead = "") {
	return {
		kind,
		text: `- ${lead}${prose(text)}\n`,
		short: () => `- ${lead}${prose(shorten(text))}\n`
	};
}
function findingEntry(group, fileUrl) {
	const { first: finding, clusters } = group;
	const { rule, severity, fix, repair } = finding;
	const placeOf = (at) => link(code(describeLocation(at) ?? ""), at.file && fileUrl?.(at.file, at.line));
	const facts = [
		placeOf(finding),
		link(rule, ruleUrl(rule)),
		prose(describeTargets(group)),
		prose(describeClusters(clusters)),
		finding.preexisting && !finding.unchecked && "pre-existing"
	];
	const [title, rest] = splitMessage(finding.message);
	const places = otherPlaces(group).map(({ names, at }) => `${prose(names)}${at ? ` at ${placeOf(at)}` : ""}`);
	const write = (cut) => {
		return `${[
			`#### ${ICONS[severity]} ${prose(cut(title))}`,
			facts.filter(Boolean).join(" · "),
			finding.excerpt && fence(describeExcerpt(finding), "text"),
			paragraphs(cut(rest)),
			fix && paragraphs(cut(fix), "yaml", "**Fix:** "),
			repair && paragraphs(describeRepair(repair, group)),
			repair && fence(cut(repair.diff), "diff"),
			places.length > 0 && `**The same in:**${places.length > 1 ? ["\n", ...places].join("\n- ") : ` ${places[0]}`}`
		].filter(Boolean).join("\n\n")}\n\n`;
	};
	return {
		kind: severity,
		text: write(whole),
		short: () => write(shorten)
	};
}
function deletionSections({ reasons }, placed) {
	return groupDeletions(reasons).map(({ fate, clusters, objects }) => section(prose(placed(describeFate(fate), clusters)), listDeleted(objects).map(({ names, stateful }) => item("deletion", names, stateful ? `${ICONS.warning} ` : ""))));
}
function describeTime(milliseconds) {
	return milliseconds < 1e3 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1e3).toFixed(1)} s`;
}
function targetsSection(targets) {
	const cells = {
		Status: ({ first: { status, deleted } }) => deleted ? "➖&nbsp;deleted" : `${ICONS[status]}&nbsp;${status}`,
		Target: ({ first }) => prose(require_group_by.describeId(first)),
		Cluster: ({ clusters }) => prose(describeClusters(clusters)),
		Chart: ({ first: { chart } }) => chart ? prose(`${chart.name} ${describeVersions(chart)}`) : "",
		Time: ({ first: { milliseconds } }) => milliseconds === void 0 ? "" : describeTime(milliseconds)
	};
	const all = groupTargets(targets);
	const passed = all.filter(({ first }) => first.status === "passed");
	if (all.length > OPEN_ROWS) {
		const names = passed.map(({ first }) => first);
		return folded("Targets that passed", [...require_group_by.groupBy(names, ({ kind }) => kind).values()].map((same) => item("target list", listIds(same, same.length))));
	}
	const rows = [...all.filter((each) => !passed.includes(each)), ...passed];
	const columns = Object.entries(cells).filter(([, cell]) => rows.some(cell));
	return folded("Targets", rows.map((row) => ({
		kind: "target",
		text: tableRow(columns.map(([, cell]) => cell(row)))
	})), tableHead(columns.map(([name]) => name)));
}
function versionsSection(report, placed) {
	const entries = groupVersions(report).map(({ first, others, clusters }) => {
		const [name, ...versions] = first.chart ? [
			first.chart,
			first.from,
			first.to
		] : splitImages(first);
		const { namespace, name: user } = first.target;
		const users = `${namespace && `${namespace}/`}${user}${others.length > 0 ? ` and ${others.length} more` : ""}`;
		return {
			kind: "image change",
			text: tableRow([
				`${first.chart ? "chart " : ""}${code(name ?? "")}`,
				...versions.map((version) => version === null ? "none" : code(version)),
				prose(placed(users, clusters))
			])
		};
	});
	const head = tableHead([
		"Name",
		"From",
		"To",
		"In"
	]);
	return {
		...section("Charts and images", entries.slice(0, OPEN_ROWS), head),
		nested: [folded(`${entries.length - OPEN_ROWS} more`, entries.slice(OPEN_ROWS), head)]
	};
}
function narrowed(diff) {
	const lines = diff.split("\n");
	const isLong = (line) => line.length > LONGEST_LINE;
	const long = require_group_by.groupBy(lines.filter(isLong), (line) => line.slice(0, LEAD / 2));
	return lines.map((line) => {
		if (!isLong(line)) return line;
		const [other = ""] = long.get(`${line.startsWith("-") ? "+" : "-"}${line.slice(1, LEAD / 2)}`) ?? [];
		let same = 1;
		while (same < other.length && line[same] === other[same]) same++;
		return cutToBytes(same > 80 ? `${line.slice(0, LEAD)}…${line.slice(same - LEAD)}` : line, LONGEST_LINE);
	}).join("\n");
}
function diffEntry({ targets, clusters, blocks }, isSpread) {
	const kinds = new Map(blocks.flatMap(({ change, objects }) => objects.map((id) => [require_group_by.describeId(id), change])));
	const summary = [
		htmlCode(listIds(targets, 1)),
		isSpread && htmlCode(describeClusters(clusters)),
		tally([
			"added",
			"changed",
			"removed"
		], [...kinds.values()], (times, kind) => `${count(times, "object")} ${kind}`)
	];
	const write = (cut, most) => {
		return [
			`<details><summary>${summary.filter(Boolean).join(" · ")}</summary><br>`,
			...blocks.slice(0, most).map(({ change, objects: [first, ...others], diff }) => {
				const more = others.length > 0 ? `, and so ${others.length > 1 ? "are" : "is"} ${prose(listIds(others))}` : "";
				return `**${first && prose(require_group_by.describeId(first))}** is ${change}${more}\n\n${fence(cut(narrowed(diff)), "diff")}`;
			}),
			blocks.length > most && `…and ${count(blocks.length - most, "more diff")}.`,
			"</details>\n"
		].filter(Boolean).join("\n\n");
	};
	return {
		kind: "diff",
		text: write(whole, blocks.length),
		short: () => write(shorten, SHORT.objects)
	};
}
function diffsSection(targets, isSpread) {
	const entries = groupDiffs(targets).map((group) => diffEntry(group, isSpread));
	const note = describeFolded(targets);
	return {
		...section("Rendered changes", entries.slice(0, OPEN_ROWS), note && `${note}\n\n`),
		nested: [folded(`${entries.length - OPEN_ROWS} more`, entries.slice(OPEN_ROWS))]
	};
}
function reviewPage(report, { command, fileUrl }) {
	const { targets, reasons } = report;
	const title = `flux-preflight${command === "check" ? "" : ` ${command}`}: ${describeVerdict(report)}`;
	const heading = `## ${report.verdict === "pass" && report.impact === "review" ? "🔍" : ICONS[report.verdict]} ${title}\n\n${require_group_by.capitalised(reportCounts(report, command))}.\n\n`;
	const isSpread = hasSeveralClusters(report);
	const placed = (text, clusters) => isSpread && describeClusters(clusters) ? `${text} (${describeClusters(clusters)})` : text;
	const groups = groupFindings(report.findings);
	const findings = (wanted) => groups.filter(({ first }) => wanted(first)).map((group) => findingEntry(group, fileUrl));
	const notices = findings(({ severity }) => severity === "notice");
	const sections = [
		section("Errors", findings(({ severity }) => severity === "error")),
		...deletionSections(report, placed),
		section("To review", groupReasons(reasons).map((group) => {
			const [sentence, names] = describeReason(group);
			const line = `- **${group.first.kind}** · ${prose(placed(sentence, group.clusters))}\n`;
			return {
				kind: "reason",
				text: names ? `${line}  - ${prose(names)}\n` : line
			};
		})),
		section("Warnings", findings(({ severity, unchecked }) => severity === "warning" && !unchecked)),
		section("Not verified", findings(({ severity, unchecked }) => severity === "warning" && unchecked)),
		versionsSection(report, placed),
		section("Moved", groupMoves(targets).map(({ first, clusters }) => item("move", placed(describeMove(first), clusters)))),
		diffsSection(targets, isSpread),
		{
			...section("Details", []),
			nested: [folded(count(notices.length, "notice"), notices), targetsSection(targets)]
		}
	];
	return (maxBytes) => writePage(heading, sections, maxBytes);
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
	const blocked = report.commits.filter(({ verdict }) => verdict !== "pass").map(({ sha, subject, findings }) => section(`${code(sha.slice(0, 8))} ${prose(subject)}`, groupFindings(findings).map((group) => findingEntry(group, void 0))));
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
	return writePage(`## flux-preflight replay\n\n${require_group_by.capitalised(replayCounts(report))}.\n\n`, [table, ...blocked]);
}
// src/report/text.ts
const SCREEN_LINES = 40;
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
function findingText(group, paint) {
	const { first: finding, clusters } = group;
	const { rule, severity, fix, repair } = finding;
	const heading = [
		paint("strong", plainLine(describeLocation(finding) ?? "")),
		paint(severity, severity),
		rule,
		withClusters(describeTargets(group), clusters),
		finding.preexisting && !finding.unchecked ? paint("faint", "pre-existing") : ""
	];
	const [title, rest] = splitMessage(finding.message);
	const places = otherPlaces(group).map(({ names, at }) => plainLine(at ? `${describeLocation(at)}  ${names}` : names));
	const body = [
		paint("strong", plainText(title)),
		paint("hunk", plainLine(describeExcerpt(finding))),
		plainText(rest).replace(/^\n/, ""),
		fix && `${paint("strong", "Fix:")} ${plainText(fix).trimEnd()}`,
		repair && `${plainText(describeRepair(repair, group))}\n${indent(diffText(repair.diff, paint), 2)}`,
		places.length > 0 && `${paint("strong", "The same in:")}\n${indent(places.join("\n"), 2)}`,
		paint("faint", ruleUrl(rule) ?? "")
	];
	return `${heading.filter(Boolean).join("  ")}\n${indent(body.filter(Boolean).join("\n"), 2)}`;
}
function diffGroupText({ targets, clusters, blocks }, paint) {
	const parts = blocks.map(({ change, objects, diff }) => {
		return `  ${`${paint(change, change)} ${paint("strong", plainLine(listIds(objects)))}`}\n${indent(diffText(diff, paint), 4)}`;
	});
	return `${paint("strong", withClusters(listIds(targets), clusters))}\n${parts.join("\n\n")}`;
}
function textReport(report, { colour, command }) {
	const { targets, reasons } = report;
	const paint = painter(colour);
	const isSpread = hasSeveralClusters(report);
	const placed = (text, clusters) => withClusters(text, isSpread ? clusters : []);
	const list = (title, lines) => lines.length > 0 ? [`${paint("strong", `${title}:`)}\n${indent(lines.join("\n"), 2)}`] : [];
	const groups = groupFindings(report.findings);
	const findings = (severity) => groups.filter(({ first }) => first.severity === severity).map((group) => findingText(group, paint));
	const deletions = groupDeletions(reasons).flatMap(({ fate, clusters, objects }) => list(placed(describeFate(fate), clusters), listDeleted(objects).map(({ names, stateful }) => paint(stateful ? "error" : "removed", plainLine(names)))));
	const versions = groupVersions(report).map(({ first, others, clusters }) => {
		const [name, from, to] = first.chart ? [
			`chart ${first.chart}`,
			first.from,
			first.to
		] : splitImages(first);
		const users = listIds([first, ...others].map(({ target }) => target), 3);
		return placed(`${name}  ${from ?? "(none)"} → ${to ?? "(none)"}  in ${users}`, clusters);
	});
	const verdict = `${paint(report.verdict, describeVerdict(report))}: ${reportCounts(report, command)}`;
	const text = [
		verdict,
		...findings("error"),
		...deletions,
		...list("To review", groupReasons(reasons).map((group) => {
			const [sentence, names] = describeReason(group);
			return `${paint("changed", group.first.kind)}  ${placed(sentence, group.clusters)}${names ? `\n  ${plainLine(names)}` : ""}`;
		})),
		...findings("warning"),
		...list("Charts and images", versions),
		...list("Moved", groupMoves(targets).map(({ first, clusters }) => placed(describeMove(first), clusters))),
		...command === "diff" ? [...groupDiffs(targets).map((group) => diffGroupText(group, paint)), paint("faint", describeFolded(targets))] : [],
		...findings("notice")
	].filter(Boolean).join("\n\n");
	return `${text}\n${text.split("\n", 41).length > SCREEN_LINES ? `\n${verdict}\n` : ""}`;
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
		case "markdown": return reviewPage(report, options)();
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
function jsonReport({ verdict, impact, reasons, targets, findings }) {
	return plainJson({
		verdict,
		impact,
		reasons: reasons && [...new Map(reasons.map(({ kind, message }) => [message, {
			kind,
			message
		}])).values()],
		targets: targets.map((target) => ({
			...target,
			group: void 0,
			milliseconds: void 0,
			afterMoves: void 0,
			changes: target.changes?.map((change) => ({
				...change,
				group: void 0,
				quietDiff: void 0,
				movedFrom: jsonTarget(change.movedFrom),
				movedTo: jsonTarget(change.movedTo)
			}))
		})),
		findings: findings.map(jsonFinding)
	});
}
const jsonTarget = (target) => target && {
	...target,
	group: void 0
};
const jsonFinding = (finding) => ({
	...finding,
	chart: void 0,
	excerpt: void 0,
	unchecked: void 0,
	waived: void 0,
	target: jsonTarget(finding.target)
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
Object.defineProperty(exports, "EXIT_CODES", {
	enumerable: true,
	get: function() {
		return EXIT_CODES;
	}
});
Object.defineProperty(exports, "FETCH", {
	enumerable: true,
	get: function() {
		return FETCH;
	}
});
Object.defineProperty(exports, "PINS", {
	enumerable: true,
	get: function() {
		return PINS;
	}
});
Object.defineProperty(exports, "REASON_KINDS", {
	enumerable: true,
	get: function() {
		return REASON_KINDS;
	}
});
Object.defineProperty(exports, "TransientError", {
	enumerable: true,
	get: function() {
		return TransientError;
	}
});
Object.defineProperty(exports, "asShown", {
	enumerable: true,
	get: function() {
		return asShown;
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
Object.defineProperty(exports, "configAt", {
	enumerable: true,
	get: function() {
		return configAt;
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
Object.defineProperty(exports, "describeClusters", {
	enumerable: true,
	get: function() {
		return describeClusters;
	}
});
Object.defineProperty(exports, "describeLocation", {
	enumerable: true,
	get: function() {
		return describeLocation;
	}
});
Object.defineProperty(exports, "describeRepair", {
	enumerable: true,
	get: function() {
		return describeRepair;
	}
});
Object.defineProperty(exports, "describeVerdict", {
	enumerable: true,
	get: function() {
		return describeVerdict;
	}
});
Object.defineProperty(exports, "editedTree", {
	enumerable: true,
	get: function() {
		return editedTree;
	}
});
Object.defineProperty(exports, "extraAuthorities", {
	enumerable: true,
	get: function() {
		return extraAuthorities;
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
Object.defineProperty(exports, "groupFindings", {
	enumerable: true,
	get: function() {
		return groupFindings;
	}
});
Object.defineProperty(exports, "guardedAddresses", {
	enumerable: true,
	get: function() {
		return guardedAddresses;
	}
});
Object.defineProperty(exports, "homeOf", {
	enumerable: true,
	get: function() {
		return homeOf;
	}
});
Object.defineProperty(exports, "layered", {
	enumerable: true,
	get: function() {
		return layered;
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
Object.defineProperty(exports, "listIds", {
	enumerable: true,
	get: function() {
		return listIds;
	}
});
Object.defineProperty(exports, "moduleFor", {
	enumerable: true,
	get: function() {
		return moduleFor;
	}
});
Object.defineProperty(exports, "nothingAffected", {
	enumerable: true,
	get: function() {
		return nothingAffected;
	}
});
Object.defineProperty(exports, "pLimit", {
	enumerable: true,
	get: function() {
		return pLimit;
	}
});
Object.defineProperty(exports, "paragraphs", {
	enumerable: true,
	get: function() {
		return paragraphs;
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
Object.defineProperty(exports, "recentCommits", {
	enumerable: true,
	get: function() {
		return recentCommits;
	}
});
Object.defineProperty(exports, "reportCounts", {
	enumerable: true,
	get: function() {
		return reportCounts;
	}
});
Object.defineProperty(exports, "reviewPage", {
	enumerable: true,
	get: function() {
		return reviewPage;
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
Object.defineProperty(exports, "splitMessage", {
	enumerable: true,
	get: function() {
		return splitMessage;
	}
});
Object.defineProperty(exports, "textReport", {
	enumerable: true,
	get: function() {
		return textReport;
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
Object.defineProperty(exports, "withKnownImpact", {
	enumerable: true,
	get: function() {
		return withKnownImpact;
	}
});
Object.defineProperty(exports, "withoutBrackets", {
	enumerable: true,
	get: function() {
		return withoutBrackets;
	}
});
