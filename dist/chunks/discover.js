"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_format = require("./format.js");
const require_js_yaml = require("./js-yaml.js");
const require_group_by = require("./group-by.js");
const require_deletions = require("./deletions.js");
var require_lazy_re2js = new Proxy({}, { get: (_, key) => (require_lazy_re2js = require("./lazy-re2js.js"))[key] });
const require_rules = require("./rules.js");
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
var require_lazy_yaml = new Proxy({}, { get: (_, key) => (require_lazy_yaml = require("./lazy-yaml.js"))[key] });
let node_os = require("node:os");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/kustomize/crd-specs.ts
const SMALLEST_BYTES = 32768;
function movableSpec(document) {
	const start = document.indexOf("\nspec:\n") + 1;
	if (start === 0 || !document.includes(`\nkind: ${require_deletions.CRD.kind}\n`) || require_group_by.mayHoldAliases(document)) return void 0;
	const spec = document.slice(start, require_group_by.blockEnd(document, start, 0));
	return spec.endsWith("\n") && !spec.includes("clientConfig") ? spec : void 0;
}
const holdBackSpecs = require_group_by.perContent((content) => {
	if (content.length < SMALLEST_BYTES || !require_group_by.kindsOf(content).has(require_deletions.CRD.kind)) return void 0;
	const crds = new Map();
	const marked = require_group_by.rawDocumentsOf(content).map((document) => {
		const spec = movableSpec(document);
		if (!spec) return document;
		const marker = `x${require_group_by.sha256(spec)}`;
		crds.set(marker, `apiVersion: apiextensions.k8s.io/v1\nkind: ${require_deletions.CRD.kind}\nmetadata:\n  name: ${marker}\n${spec}`);
		return document.replace(spec, `spec:\n  heldBack: ${marker}\n`);
	});
	const specs = Buffer.from([...crds.values()].join("---\n"), "latin1");
	return specs.length < SMALLEST_BYTES ? void 0 : {
		rest: Buffer.from(marked.join(""), "latin1"),
		specs
	};
});
function restoreSpecs(output, others) {
	const specs = new Map();
	for (const document of others.flatMap((text) => text.split(/^---\n/m))) {
		const [head, marker] = /^apiVersion: .*\nkind: .*\nmetadata:\n {2}name: (x[\da-f]{64})\n/.exec(document) ?? [];
		if (head && marker) specs.set(marker, document.slice(head.length));
	}
	return specs.size === 0 ? output : output.replace(/^spec:\n {2}heldBack: (\w+)\n/gm, (all, marker) => specs.get(marker) ?? all);
}
// src/kustomize/pool.ts
const MOST = {
	builds: 16,
	bytes: 131072
};
const EMPTY_OPENAPI = {
	file: ".flux-preflight-openapi.json",
	content: Buffer.from("{\"definitions\":{}}")
};
function takeGroup(queue) {
	const [group, taken] = [[], new Set()];
	let bytes = 0;
	for (const each of queue) {
		if (each.manifests.some((file) => taken.has(file))) continue;
		const { files } = each.staged;
		bytes += files.paths.reduce((sum, file) => sum + files.read(file).length, 0);
		if (group.length === MOST.builds || group.length > 0 && bytes > MOST.bytes) break;
		for (const file of each.manifests) taken.add(file);
		group.push(each);
		queue.delete(each);
	}
	return group;
}
function together(group, annotation) {
	const files = new Map([[EMPTY_OPENAPI.file, EMPTY_OPENAPI.content]]);
	const write = (folder, content) => void files.set(require_group_by.childOf(folder, "kustomization.yaml"), Buffer.from(require_group_by.toYaml(content)));
	write("", {
		resources: group.map((staged, index) => {
			const mount = `b${index}`;
			for (const file of staged.files.paths) files.set(require_group_by.childOf(mount, file), staged.files.read(file));
			write(mount, {
				resources: [`./${staged.folder}`],
				commonAnnotations: { [annotation]: mount }
			});
			return mount;
		}),
		openapi: { path: EMPTY_OPENAPI.file }
	});
	return {
		files: require_group_by.memoryFileSet(files),
		folder: ""
	};
}
function outputsOf(text, count, annotation) {
	const outputs = Array.from({ length: count }, () => []);
	const line = ` {4}${annotation}: b(\\d+)\\n`;
	const [onlyOne, amongOthers] = [new RegExp(`^ {2}annotations:\\n${line}(?! {4})`, "m"), new RegExp(`^${line}`, "m")];
	for (const document of text.split(/^---\n/m).filter(Boolean)) {
		const [added = "", index] = onlyOne.exec(document) ?? amongOthers.exec(document) ?? [];
		const output = outputs[Number(index)];
		if (!output) return void 0;
		output.push(document.replace(added, ""));
	}
	return outputs.map((documents) => documents.join("---\n"));
}
function createPool(run) {
	const queue = new Set();
	const cores = require_format.pLimit((0, node_os.availableParallelism)());
	const runGroup = async () => {
		const group = takeGroup(queue);
		const annotation = `flux-preflight-${(0, node_crypto.randomUUID)().slice(0, 8)}`;
		const all = group.length > 1 && await run(together(group.map(({ staged }) => staged), annotation)).catch(() => void 0);
		const outputs = all && all.kind === "built" ? outputsOf(all.text, group.length, annotation) : void 0;
		await Promise.allSettled(group.map(({ staged, settle }, index) => {
			const text = outputs?.[index];
			const result = text === void 0 ? run(staged) : Promise.resolve({
				kind: "built",
				text
			});
			settle(result);
			return result;
		}));
	};
	return (staged, manifests) => new Promise((settle) => {
		queue.add({
			staged,
			manifests,
			settle
		});
		(0, node_timers_promises.setImmediate)().then(() => cores(runGroup));
	});
}
// src/kustomize/split.ts
const PLAIN_FIELDS = /^(apiVersion|kind|metadata|resources|bases|components|patches(StrategicMerge|Json6902)?|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|labels|images|replicas|(configMap|secret)Generator|generatorOptions|buildMetadata|sortOptions)$/;
const COPYING_FIELDS = /^(replacements|vars|configurations)$/;
const CHANGES_KIND = /allowKindChange|\/kind\b|path\W{0,3}: *(""|'')/i;
const EMBEDS_BUILT_IN = /[^\n]apiVersion\W*(v1\b|(apps|batch|policy|autoscaling|extensions|[\w.]+\.k8s\.io)\/)/;
const REFERS_TO_NOTHING = /^(Namespace|ConfigMap|Secret)$/;
const builtInKinds = require_group_by.once(() => new Set(require_deletions.builtInApis().map(({ kind }) => kind)));
const embedsBuiltIn = require_group_by.perContent((content) => EMBEDS_BUILT_IN.test(require_group_by.textOf(content)));
function kindsSelectedBy(entry, body) {
	if (typeof entry !== "string" && Object.keys(entry ?? {}).some((key) => !/^(path|patch|target)$/.test(key)) || CHANGES_KIND.test(require_group_by.textOf(body))) return [];
	if (!require_group_by.valueAt(entry, "target")) return require_group_by.kindsOf(body).has("*") ? [] : [...require_group_by.kindsOf(body)];
	const pattern = (require_group_by.textAt(entry, "target", "kind") ?? "").replace(/^\((.*)\)$/, "$1");
	return /^\w+(\|\w+)*$/.test(pattern) ? pattern.split("|") : [];
}
const inlinePatches = new Map();
function patchesIn(source, file, content) {
	return [
		"patches",
		"patchesStrategicMerge",
		"patchesJson6902"
	].flatMap((field) => require_group_by.listAt(content, field)).map((entry) => {
		const [path, inline = ""] = typeof entry === "string" ? [entry, entry] : ["path", "patch"].map((key) => require_group_by.textAt(entry, key));
		const found = path && require_group_by.resolveWithin(require_group_by.folderOf(file), path);
		const body = found && source.has(found) ? source.read(found) : require_group_by.memoize(inlinePatches, inline, () => Buffer.from(inline));
		return {
			entry,
			body,
			kinds: kindsSelectedBy(entry, body)
		};
	});
}
const holdersOf = ({ source, closure }, kind) => require_deletions.resourceFilesOf(closure).filter((file) => [kind, "*"].some((each) => require_group_by.kindsOf(source.read(file)).has(each)));
function isIdle(input, top, { entry, kinds }) {
	return require_group_by.listAt(top, "patches").includes(entry) && require_group_by.valueAt(entry, "target") !== void 0 && require_group_by.valueAt(entry, "path") === void 0 && !require_group_by.listAt(top, "buildMetadata").includes("transformerAnnotations") && kinds.every((kind) => !/^(ConfigMap|Secret)$/.test(kind) && holdersOf(input, kind).length === 0);
}
function needsOpenApi(input, patches) {
	const isBuiltIn = (kind) => builtInKinds().has(kind) || holdersOf(input, kind).some((file) => embedsBuiltIn(input.source.read(file)));
	return [...new Set(patches.flatMap((patch) => patch.kinds))].some(isBuiltIn) || patches.some(({ body }) => embedsBuiltIn(body));
}
function mayBeBase({ source, closure }, top) {
	const mayRefer = (kind) => kind === "*" || builtInKinds().has(kind) && !REFERS_TO_NOTHING.test(kind);
	return top.kind !== "Component" && [...closure.kustomizations.values()].every((content) => !content.sortOptions && !content.buildMetadata) && !require_deletions.resourceFilesOf(closure).some((file) => [...require_group_by.kindsOf(source.read(file))].some(mayRefer));
}
const hasLabelFields = (content) => /"fields"/i.test(JSON.stringify(content.labels ?? []));
const mayBeGeneratorInput = ({ kustomizations }, file) => [...kustomizations.values()].some(({ configMapGenerator, secretGenerator }) => JSON.stringify([configMapGenerator, secretGenerator]).includes(require_group_by.nameOf(file)));
function buildOf(top, files = new Map()) {
	const source = require_group_by.memoryFileSet(files);
	return {
		source,
		closure: require_deletions.closureOf(source, require_group_by.KUSTOMIZATION_NAMES[0], top),
		folder: ""
	};
}
const buildOfSpecs = require_group_by.memoized((specs) => buildOf({ resources: ["crds.yaml"] }, new Map([["crds.yaml", specs]])));
function analyseBuild({ source, closure }) {
	if (closure.remotes.length + closure.flaws.length > 0) return void 0;
	const contents = [...closure.kustomizations.values()];
	const otherFields = contents.flatMap(Object.keys).filter((key) => !PLAIN_FIELDS.test(key));
	if (!otherFields.every((key) => COPYING_FIELDS.test(key))) return void 0;
	const patches = [...closure.kustomizations].flatMap(([file, content]) => patchesIn(source, file, content));
	if (patches.some(({ kinds }) => kinds.length === 0)) return void 0;
	return {
		patches,
		isPlain: otherFields.length === 0 && !contents.some(hasLabelFields)
	};
}
function splitBuild(whole) {
	const { source, closure, folder } = whole;
	const [[topFile, top] = []] = closure.kustomizations;
	const analysis = analyseBuild(whole);
	if (!topFile || !top || !analysis) return void 0;
	const { patches, isPlain } = analysis;
	const [files, replaced, asides] = [
		new Map(closure.files),
		new Map(),
		[]
	];
	let mainTop = top;
	const idle = patches.filter((patch) => isPlain && isIdle(whole, top, patch)).map(({ entry }) => entry);
	const active = patches.filter(({ entry }) => !idle.includes(entry));
	if (idle.length > 0) {
		const kept = require_group_by.listAt(top, "patches").filter((entry) => !idle.includes(entry));
		mainTop = kept.length > 0 ? {
			...top,
			patches: kept
		} : require_group_by.omit(top, "patches");
		asides.push(buildOf({
			buildMetadata: ["originAnnotations"],
			patches: idle
		}));
	}
	const keepsCrds = isPlain && !active.some(({ kinds }) => kinds.includes(require_deletions.CRD.kind));
	for (const file of keepsCrds ? holdersOf(whole, require_deletions.CRD.kind) : []) {
		const held = !mayBeGeneratorInput(closure, file) && holdBackSpecs(source.read(file));
		if (!held) continue;
		replaced.set(file, held.rest);
		asides.push(buildOfSpecs(held.specs));
	}
	const usesOpenApi = needsOpenApi(whole, active);
	if (active.length > 0 && !usesOpenApi) {
		const file = require_group_by.childOf(folder, EMPTY_OPENAPI.file);
		mainTop = {
			...mainTop,
			openapi: { path: EMPTY_OPENAPI.file }
		};
		replaced.set(file, EMPTY_OPENAPI.content);
		files.set(file, "config");
	}
	return {
		main: {
			source: require_group_by.lazyFileSet(files.keys(), (file) => replaced.get(file) ?? source.read(file)),
			closure: {
				...closure,
				files,
				kustomizations: new Map(closure.kustomizations).set(topFile, mainTop)
			},
			folder
		},
		asides,
		isolated: isPlain && !usesOpenApi && mayBeBase(whole, top)
	};
}
// src/kustomize/stage.ts
const SOURCE_MOUNT = "source";
const ABSENT = "./unfetched-remote-resource";
function asStream(content) {
	const texts = require_group_by.documentsOf(content).flatMap((document) => document === null ? [] : require_group_by.toYaml(document));
	return Buffer.from(texts.join("---\n"));
}
var Stage = class Stage {
	files = new Map();
	gaps = [];
	flaws = [];
	#sources;
	#bases = new Set();
	constructor(sources) {
		this.#sources = sources;
	}
	static async of(sources, source, closure) {
		const stage = new Stage(sources);
		await stage.#mount({
			at: SOURCE_MOUNT,
			files: source,
			depth: 0
		}, closure);
		stage.gaps.sort((a, b) => a.url.localeCompare(b.url));
		return stage;
	}
	async #mount(mount, closure) {
		const { at, files, blame } = mount;
		const flaws = [...closure.flaws, ...unsafeInputs(files, closure)];
		for (const flaw of flaws) {
			const reason = `has a remote base whose ${flaw.file} ${flaw.reason}`;
			this.flaws.push(blame ? {
				...flaw,
				file: blame,
				line: void 0,
				reason
			} : flaw);
		}
		for (const [file, role] of closure.files) {
			if (role === "kustomization") continue;
			this.files.set(require_group_by.childOf(at, file), closure.plugins.has(file) ? asStream(files.read(file)) : files.read(file));
		}
		const fetched = new Map();
		await Promise.all(closure.remotes.map(async ({ url, role, file }) => fetched.set(`${role} ${url}`, await this.#fetch(url, role, mount.depth, blame ?? file))));
		for (const [file, content] of closure.kustomizations) {
			const fromHere = (staged) => `./${node_path.default.posix.relative(require_group_by.childOf(at, require_group_by.folderOf(file)), staged)}`;
			const rewritten = require_group_by.mapReferences(content, (reference, role) => {
				if (role === "plugin" && require_group_by.isInlinePlugin(reference)) return fromHere(this.#keep(asStream(Buffer.from(reference))));
				if (!fetched.has(`${role} ${reference}`)) return require_group_by.isRemote(reference) ? `./${reference}` : reference;
				const staged = fetched.get(`${role} ${reference}`);
				return staged ? fromHere(staged) : ABSENT;
			});
			this.files.set(require_group_by.childOf(at, file), Buffer.from(require_group_by.toYaml(withoutAbsent(rewritten))));
		}
	}
	#keep(content) {
		const file = `files/${require_group_by.sha256(content).slice(0, 24)}`;
		this.files.set(file, content);
		return file;
	}
	async #fetch(url, role, depth, file) {
		if (depth >= require_js_yaml.LIMITS.emittedDepth) throw new require_js_yaml.LimitError(`Remote bases nest past the limit of ${require_js_yaml.LIMITS.emittedDepth}.`);
		const git = role === "resource" ? require_group_by.parseGitReference(url) : void 0;
		let failure = {
			kind: "missing",
			reason: "It is no address of a file or of a Git repository."
		};
		if (require_group_by.mayBeFile(url) || !git && /^https?:/i.test(url)) {
			const answer = await this.#sources.file(url);
			if (answer.kind !== "found") failure = answer;
			else if (!git || !/^\s*</.test(answer.value.subarray(0, 200).toString())) {
				const excess = require_group_by.isText(role) ? void 0 : excessIn(answer.value);
				if (excess) this.flaws.push({
					...require_deletions.unreadable(file, excess),
					line: void 0,
					text: url
				});
				return this.#keep(answer.value);
			}
		}
		if (git && !/\.(ya?ml|json)$/.test(url)) {
			const answer = await this.#sources.gitCheckout(git.request);
			if (answer.kind === "found") {
				const mount = {
					at: `remote/${answer.value.commit}`,
					files: answer.value.files,
					depth: depth + 1,
					blame: file
				};
				const staged = await this.#mountBase(mount, require_group_by.cleanPath(git.folder));
				if (staged) return staged;
				failure = {
					kind: "missing",
					reason: "That folder holds no kustomization file."
				};
			} else failure = answer;
		}
		this.gaps.push({
			...failure,
			url,
			file
		});
		return require_group_by.isText(role) ? this.#keep(Buffer.alloc(0)) : void 0;
	}
	async #mountBase(mount, folder) {
		const file = require_group_by.kustomizationIn(mount.files, folder);
		const content = file && require_deletions.readKustomization(mount.files.read(file));
		if (!file || !content || content instanceof Error) return void 0;
		const staged = require_group_by.childOf(mount.at, folder);
		if (!this.#bases.has(staged)) {
			this.#bases.add(staged);
			await this.#mount(mount, require_deletions.closureOf(mount.files, file, content));
		}
		return staged;
	}
};
function unsafeInputs(files, closure) {
	const flaws = [];
	const note = (file, excess) => {
		if (excess) flaws.push(require_deletions.unreadable(file, excess));
	};
	for (const [file, role] of closure.files) if (!require_group_by.isText(role) && role !== "kustomization") note(file, excessIn(files.read(file)));
	for (const file of closure.plugins) {
		note(file, inlineExcessIn(require_group_by.documentsOf(files.read(file))));
		const flaw = require_deletions.syntaxFlaw(files, file, "lenient");
		if (flaw) flaws.push(flaw);
	}
	for (const [file, content] of closure.kustomizations) {
		note(file, inlineExcessIn(content));
		for (const { reference, role } of require_group_by.referencesIn(content)) if (role === "plugin") note(file, inlineExcessIn(require_group_by.documentsOf(Buffer.from(reference))));
	}
	return flaws;
}
function withoutAbsent(content) {
	const isPresent = (item) => !(require_group_by.isFields(item) ? Object.values(item) : [item]).includes(ABSENT);
	return Object.fromEntries(Object.entries(content).filter(([, value]) => isPresent(value)).map(([key, value]) => [key, Array.isArray(value) ? value.filter(isPresent) : value]));
}
const HARMLESS_ALIASES = 16;
function countAliases(text) {
	const anchors = new Set([...text.matchAll(/&([\w-]+)/g)].map(([, name]) => name));
	return anchors.size === 0 ? 0 : [...text.matchAll(/\*([\w-]+)/g)].filter(([, name]) => anchors.has(name)).length;
}
function excessInText(written) {
	if (!written.includes("&")) return void 0;
	const text = written.replaceAll("\0", "").replace(/[\x85\u2028\u2029]/g, "\n");
	for (const { text: document, line } of require_group_by.splitDocuments(text)) {
		const aliases = countAliases(document);
		const parsed = aliases > 0 && require_group_by.tryParseYaml(document, "lenient", "this file");
		if (parsed instanceof require_js_yaml.LimitError) return parsed;
		if (parsed instanceof require_group_by.YamlError && aliases >= HARMLESS_ALIASES) return new require_group_by.YamlError(parsed.message, line + (parsed.line ?? 1) - 1);
	}
}
const excessIn = require_group_by.perContent((content) => excessInText(require_group_by.textOf(content)));
function inlineExcessIn(value) {
	if (typeof value === "string") {
		const excess = excessInText(value);
		return excess instanceof require_group_by.YamlError ? new require_group_by.YamlError(excess.message, void 0) : excess;
	}
	if (typeof value !== "object" || value === null) return void 0;
	return Object.entries(value).map(([key, child]) => key === "literals" ? void 0 : inlineExcessIn(child)).find(Boolean);
}
// src/kustomize/build.ts
function createBuilder(runtime, sources) {
	const builds = new Map();
	const run = async ({ files, folder }) => {
		const scratch = runtime.scratch();
		const write = () => require_group_by.writeFileSet(files, files.paths, scratch);
		const root = node_path.default.join(scratch, folder === "" ? "" : SOURCE_MOUNT);
		const result = await require_deletions.runKustomize(runtime, node_path.default.join(scratch, folder), root, write);
		runtime.discard(scratch);
		return result.kind === "failed" ? {
			kind: "failed",
			reason: result.reason.replaceAll(scratch, "")
		} : result;
	};
	const runPooled = createPool(run);
	const build = async (input, cacheable, isolated = false) => {
		const { files, gaps, flaws } = await Stage.of(sources, input.source, input.closure);
		const flaw = flaws.find(({ kind }) => kind !== "missing");
		if (flaw) return {
			kind: "flawed",
			flaw,
			gaps
		};
		const staged = {
			files: require_group_by.memoryFileSet(files),
			folder: require_group_by.childOf(SOURCE_MOUNT, input.folder)
		};
		const parts = staged.files.paths.flatMap((file) => [file, require_group_by.contentDigest(staged.files.read(file))]);
		const key = `build:${require_group_by.digestOf([staged.folder, ...parts])}`;
		return {
			...await require_group_by.memoize(builds, key, async () => {
				const cached = cacheable ? runtime.cache.get(key) : void 0;
				if (cached) return {
					kind: "built",
					text: cached.toString()
				};
				const built = await (isolated ? runPooled(staged, require_deletions.resourceFilesOf(input.closure)) : run(staged));
				if (cacheable && built.kind === "built" && !require_deletions.mayHoldSecretValues(built.text)) runtime.cache.put(key, built.text);
				return built;
			}),
			gaps
		};
	};
	return async ({ cacheable, ...whole }) => {
		const split = splitBuild(whole);
		if (!split) return build(whole, cacheable);
		const [main, ...asides] = (await Promise.all([build(split.main, cacheable, split.isolated), ...split.asides.map((aside) => build(aside, cacheable))])).flatMap((each) => each.kind === "built" ? each.text : []);
		if (main === void 0 || asides.length < split.asides.length) return build(whole, cacheable);
		return {
			kind: "built",
			text: restoreSpecs(main, asides),
			gaps: []
		};
	};
}
// src/kustomize/outline.ts
const isDetail = (kind = "") => builtInKinds().has(kind) && kind !== "ConfigMap" && kind !== "Secret";
const withoutDetails = require_group_by.perContent((content) => {
	const isKept = (document) => !isDetail(/^kind: (\w+)$/m.exec(document)?.[1]);
	return Buffer.from(require_group_by.rawDocumentsOf(content).filter(isKept).join(""), "latin1");
});
function outlineOf(whole) {
	const { source, closure } = whole;
	const analysis = analyseBuild(whole);
	if (!analysis?.isPlain) return whole;
	const dropped = new Set(analysis.patches.filter(({ kinds }) => kinds.every(isDetail)).map(({ entry }) => entry));
	const trim = (value, field) => field.startsWith("patches") && Array.isArray(value) ? value.filter((entry) => !dropped.has(entry)) : value;
	const manifests = new Set(require_deletions.resourceFilesOf(closure).filter((file) => !mayBeGeneratorInput(closure, file)));
	const read = (file) => manifests.has(file) ? withoutDetails(source.read(file)) : source.read(file);
	const kustomizations = new Map([...closure.kustomizations].map(([file, each]) => [file, require_group_by.mapFields(each, trim)]));
	return {
		...whole,
		source: require_group_by.lazyFileSet(closure.files.keys(), read),
		closure: {
			...closure,
			kustomizations
		}
	};
}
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
async function resolveRevision({ ref, revision }, where, list) {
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
		throw require_deletions.missingVersion(`The Git repository ${where} has no ${what} ${require_group_by.quoteValue(name)}.`, name, others);
	};
	if (ref?.commit) {
		if (!COMMIT.test(ref.commit)) throw new require_deletions.MissingError(`${require_group_by.quote(ref.commit)} is not the SHA of a commit.`);
		return { commit: ref.commit.toLowerCase() };
	}
	if (ref?.name) return await find(ref.name.replace(/\^\{\}$/, "")) ?? missing("ref", ref.name, "");
	if (ref?.semver) {
		require_deletions.requireValidRange(ref.semver);
		const tag = require_deletions.highestMatch(ref.semver, namesUnder(await list("named"), TAGS));
		return tag && await find(TAGS + tag) || missing("tag that matches", ref.semver, TAGS);
	}
	if (ref?.tag) return await find(TAGS + ref.tag) ?? missing("tag", ref.tag, TAGS);
	if (ref?.branch) return await find(BRANCHES + ref.branch) ?? missing("branch", ref.branch, BRANCHES);
	if (ref) {
		const master = await find(`${BRANCHES}master`);
		if (master) return master;
		const reason = `The Git repository ${where} has no branch master, which Flux clones when there is no ref.`;
		throw new require_deletions.MissingError(reason, { fix: "Set spec.ref.branch on the GitRepository." });
	}
	if (!revision) return await find("HEAD", `${BRANCHES}master`) ?? missing("branch", "HEAD", BRANCHES);
	if (COMMIT.test(revision) && revision.length === 40) return { commit: revision.toLowerCase() };
	const named = await find(TAGS + revision, BRANCHES + revision) ?? await find(revision, `refs/${revision}`);
	if (named) return named;
	return COMMIT.test(revision) ? { commit: revision.toLowerCase() } : missing("branch or tag", revision, TAGS);
}
// src/sources/git-remote.ts
const ADVERTISEMENT = "/info/refs";
const NO_CONNECTION = /resolve host|failed to connect|couldn't connect|connection (refused|reset|closed)|empty reply/i;
const STALLED = /too slow|timed out/i;
const CUT_OR_BUSY = /returned error: (5\d\d|408)|HTTP 5\d\d|early EOF|unexpected disconnect|transfer closed/i;
const REDIRECTED = /returned error: 30\d/;
const NO_LOGIN = /could not read (username|password)|authentication failed|returned error: 40[13]|not found/i;
const UNTRUSTED = /certificate/i;
function openGitRemote(runtime, text) {
	const { network, secrets, remoteGit } = runtime;
	const { url: home, written } = require_deletions.parseGitUrl(text);
	const name = require_group_by.addressOf(home);
	const failure = ({ stderr }) => new require_js_yaml.UnreachableError(`Git could not fetch ${name}${NO_LOGIN.test(stderr) ? ` (${require_deletions.MISSING_OR_PRIVATE})` : ""}: ${require_group_by.quote(stderr)}`);
	const folder = require_group_by.once(async () => {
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
	const advertisement = (target, authorize) => {
		const url = new URL(`${require_group_by.addressOf(target).replace(/\/+$/, "")}${ADVERTISEMENT}?service=git-upload-pack`);
		return network.get(url, {
			authorize,
			headers: { "git-protocol": "version=2" }
		});
	};
	async function run(approach, before, after) {
		const { target, mirrored } = network.route(approach.url);
		const address = require_group_by.isHttp(target) ? require_group_by.addressOf(target) : written;
		const settings = [
			"http.followRedirects=false",
			"http.lowSpeedLimit=1",
			`http.lowSpeedTime=${Math.ceil(network.idleMs / 1e3)}`,
			"gc.auto=0",
			"maintenance.auto=false"
		];
		const addresses = mirrored ? [] : await require_format.guardedAddresses(target.hostname);
		if (addresses.length > 0 && require_group_by.isHttp(target) && !target.hostname.startsWith("[")) {
			const list = addresses.map((each) => each.includes(":") ? `[${each}]` : each).join(",");
			const port = target.port || (target.protocol === "https:" ? 443 : 80);
			settings.push(`http.curloptResolve=${target.hostname}:${port}:${list}`);
		}
		if (approach.login && require_group_by.isHttp(target)) {
			const key = `http.${target.origin}/.extraHeader`;
			settings.push(`${key}=`, `${key}=Authorization: ${require_group_by.basicAuthorization(approach.login, secrets)}`);
		}
		const env = {
			...require_group_by.gitConfigVariable(network.env, settings),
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
			if (/(error:|HTTP) 429/.test(result.stderr)) throw new require_format.TransientError(message, "throttled");
			if (CUT_OR_BUSY.test(result.stderr)) throw new require_format.TransientError(message, "answered");
			if (STALLED.test(result.stderr)) throw new require_format.TransientError(message, "stalled");
			if (NO_CONNECTION.test(result.stderr)) throw new require_format.TransientError(message, "no-connection");
			return result;
		});
	}
	async function improve(approach, { stderr }) {
		const { logins } = network;
		const { url, login, authorities, redirected } = approach;
		if (REDIRECTED.test(stderr) && !redirected) {
			const { target } = network.route(url);
			const loginAt = (hop) => require_group_by.isSameHost(hop, target, network.route) ? login : logins.given(hop);
			const authorize = (hop) => {
				const allowed = loginAt(hop);
				return allowed && require_group_by.basicAuthorization(allowed, secrets);
			};
			const end = (await advertisement(target, authorize)).url;
			if (!end.pathname.endsWith(ADVERTISEMENT)) return void 0;
			const moved = new URL(require_group_by.addressOf(end).slice(0, -10));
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
		const extra = require_format.extraAuthorities(network.env);
		const next = extra[authorities ? extra.indexOf(authorities) + 1 : 0];
		return UNTRUSTED.test(stderr) && next ? {
			...approach,
			authorities: next
		} : void 0;
	}
	let known;
	return {
		name,
		key: `${name} ${require_group_by.addressOf(network.route(home).target)}`,
		failure,
		local: (args, stdin) => git(args, { stdin }),
		isPublic: require_group_by.once(async () => {
			const { target } = network.route(known?.url ?? home);
			const answer = require_group_by.isHttp(target) && !known?.login ? await advertisement(target).catch(() => void 0) : void 0;
			return answer?.status === 200 && /^application\/x-git-/.test(answer.headers["content-type"] ?? "");
		}),
		async ask(before, after = []) {
			const asked = require_group_by.isHttp(home) ? home : new URL(require_group_by.addressOf(home));
			let approach = known ?? {
				url: home,
				login: network.logins.given(asked)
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
// src/sources/git-checkout.ts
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
	})).filter(({ path }) => !require_group_by.escapesFolder(path));
	const blobs = entries.filter(({ mode }) => mode.startsWith("100"));
	if (entries.length > require_js_yaml.LIMITS.archiveEntries) throw new require_js_yaml.LimitError(`The files of ${remote.name} are past the limit of ${require_js_yaml.LIMITS.archiveEntries}.`);
	if (blobs.reduce((sum, { size }) => sum + size, 0) > require_js_yaml.LIMITS.downloadBytes) throw new require_js_yaml.LimitError(`The files of ${remote.name} are past the limit of ${require_js_yaml.LIMITS.downloadBytes / 2 ** 20} MiB.`);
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
		const result = await remote.ask([...require_format.FETCH, "--depth=1"], [ref ?? commit]);
		if (result.code !== 0 && !NO_SUCH_OBJECT.test(result.stderr)) throw remote.failure(result);
		const fetched = result.code === 0 && await present("FETCH_HEAD");
		if (fetched) return fetched;
	}
	const { stdout: shallow } = await remote.local(["rev-parse", "--is-shallow-repository"]);
	const result = await remote.ask(shallow.includes("true") ? [...require_format.FETCH, "--unshallow"] : require_format.FETCH, EVERY_REF);
	if (result.code !== 0) throw remote.failure(result);
	const found = await present(commit);
	if (!found) throw new require_deletions.MissingError(`The Git repository ${remote.name} has no commit ${commit}.`);
	return found;
}
const cacheKey = ({ key }, commit, anonymous) => `${anonymous ? "git" : "private git"} ${key} ${commit}`;
function storedTree(cache, remote, commit, anonymous) {
	const stored = cache.get(cacheKey(remote, commit, anonymous));
	if (!stored) return void 0;
	const split = stored.indexOf("\n");
	return {
		commit,
		submodules: JSON.parse(stored.toString("utf8", 0, split)),
		files: require_group_by.unpackTarGz(stored.subarray(split + 1), remote.name)
	};
}
function storeTree(cache, remote, { commit, files, submodules }, anonymous) {
	const isManifest = (file) => /\.(ya?ml|json)$/.test(file) && !/(^|\/)templates\//.test(file);
	if ([...files].some(([file, content]) => isManifest(file) && require_deletions.holdsSecret(content))) return;
	const archive = require_group_by.packTarGz(require_group_by.memoryFileSet(files), "");
	const header = Buffer.from(`${JSON.stringify(submodules)}\n`);
	cache.put(cacheKey(remote, commit, anonymous), Buffer.concat([header, archive]), anonymous);
}
function openRepository$1(runtime, url) {
	const remote = openGitRemote(runtime, url);
	const refs = new Map();
	const trees = new Map();
	const inTurn = require_format.pLimit(1);
	async function fetchTree(revision) {
		const tree = await readTree(remote, await inTurn(fetchCommit, remote, revision));
		const anonymous = await remote.isPublic();
		if (!anonymous) runtime.cache.turnPrivate();
		storeTree(runtime.cache, remote, tree, anonymous);
		return tree;
	}
	return async (request) => {
		const list = (which) => require_group_by.memoize(refs, which, () => listRefs(remote, which));
		const revision = await resolveRevision(request, remote.name, list);
		const { commit } = revision;
		return require_group_by.memoize(trees, commit, async () => {
			const open = storedTree(runtime.cache, remote, commit, true);
			const guarded = open ? void 0 : storedTree(runtime.cache, remote, commit, false);
			if (guarded) await list("named");
			return open ?? guarded ?? fetchTree(revision);
		});
	};
}
function createGitCheckouts(runtime) {
	const repositories = new Map();
	async function checkOut(request, depth) {
		const { url } = request;
		const tree = await require_group_by.memoize(repositories, url, () => openRepository$1(runtime, url))(request);
		if (!request.submodules || tree.submodules.length === 0) return tree;
		if (depth === require_js_yaml.LIMITS.submoduleDepth) throw new require_js_yaml.LimitError(`Submodules nest past the limit of ${require_js_yaml.LIMITS.submoduleDepth} levels.`);
		const files = new Map(tree.files);
		for (const { path, url: written, commit } of tree.submodules) {
			const inner = await checkOut({
				url: require_deletions.resolveGitUrl(written, url),
				ref: { commit },
				submodules: true
			}, depth + 1);
			for (const [file, content] of inner.files) files.set(`${path}/${file}`, content);
			if (files.size > require_js_yaml.LIMITS.archiveEntries) throw new require_js_yaml.LimitError(`The files of a repository and its submodules are past the limit of ${require_js_yaml.LIMITS.archiveEntries}.`);
		}
		return {
			commit: tree.commit,
			files,
			submodules: []
		};
	}
	return async (request) => {
		const { commit, files, submodules } = await checkOut(request, 0);
		return {
			commit,
			files: require_group_by.memoryFileSet(files),
			submodules: new Map(submodules.map((each) => [each.path, each.commit]))
		};
	};
}
// src/sources/helm-index.ts
var import_fastest_levenshtein = require_fastest_levenshtein$1.require_fastest_levenshtein();
const KEY_LINE = /^(["']?)(\w[\w.-]*)\1:(?: +(?:\[\]|null))? *\r?$/;
function sectionsOf(text) {
	const heading = /(?:^|\n)entries: *\r?(?=\n( +)[\w"'])/.exec(text);
	const indent = heading?.[1]?.length;
	if (!heading || !indent || /\n(?:---|\.\.\.)/.test(text.slice(0, heading.index + 1))) return void 0;
	const sections = new Map();
	const shallowLines = new RegExp(String.raw`\n( {0,${indent}})(?!- )([^ \r\n#][^\n]*)`, "g");
	shallowLines.lastIndex = heading.index + heading[0].length;
	let section = [0, 0];
	for (let line = shallowLines.exec(text); line; line = shallowLines.exec(text)) {
		const [, spaces = "", content = ""] = line;
		section[1] = line.index + 1;
		if (spaces === "") return /^\w+:/.test(content) && !text.includes("\nentries:", line.index) ? sections : void 0;
		const name = spaces.length === indent ? KEY_LINE.exec(content)?.[2] : void 0;
		if (name === void 0) return void 0;
		section = [line.index + 1, text.length];
		sections.set(name, section);
	}
	return sections;
}
function itemsHolding(section, needle) {
	const [, marker] = /^[^\n]*(\n *- )/.exec(section) ?? [];
	if (!marker) return section;
	return section.split(marker).filter((item, index) => index === 0 || item.includes(needle)).join(marker);
}
function toEntries(list) {
	if (!Array.isArray(list)) return void 0;
	return list.filter((item) => (item?.version ?? void 0) !== void 0).map(({ version, urls, digest, created }) => ({
		version: String(version),
		urls: Array.isArray(urls) ? urls.map(String) : [],
		digest: typeof digest === "string" ? digest : void 0,
		created: Date.parse(String(created)) || 0
	}));
}
function parseWhole(text, name) {
	const index = require_js_yaml.attempt(() => JSON.parse(text)) ?? require_group_by.parseYaml(text, "helm", name);
	if (!index?.apiVersion || typeof index.entries !== "object") throw new require_group_by.YamlError("it lists no charts", void 0);
	return new Map(Object.entries(index.entries ?? {}));
}
function readHelmIndex(content, name, unframed = false) {
	const sections = require_group_by.once(() => sectionsOf(content.toString("latin1")));
	const whole = require_group_by.once(() => parseWhole(require_group_by.decodeText(content), name));
	function cut(chart, narrow) {
		const place = sections()?.get(chart);
		if (!place) return void 0;
		const parsed = require_js_yaml.catching(require_group_by.YamlError, () => require_group_by.parseYaml(narrow(content.toString("utf8", ...place)), "helm", name));
		return parsed instanceof require_group_by.YamlError ? void 0 : toEntries(parsed[chart]);
	}
	return {
		bytes: content.length,
		mayBeCut: () => !/^\s*\{/.test(content.toString("utf8", 0, 64)) && !content.includes("\ngenerated:") && (unframed || content.includes(" created: ")),
		entries: (chart) => cut(chart, (section) => section) ?? toEntries(whole().get(chart)),
		exactly: (chart, version) => cut(chart, (section) => itemsHolding(section, version))?.find((entry) => entry.version === version),
		charts: () => [...whole().keys()]
	};
}
// src/sources/oci-layer.ts
const CHART_TYPES = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
const PROVENANCE_TYPE = "application/vnd.cncf.helm.chart.provenance.v1.prov";
const versionOfTag = (tag) => tag.replaceAll("_", "+");
async function requireTags(repository) {
	const tags = await repository.tags();
	if (!tags) throw new require_deletions.MissingError(`The repository ${repository.name} does not exist.`, { mayBeHidden: true });
	return tags;
}
function noMatch({ name }, range, tags) {
	return require_deletions.missingVersion(`${name} has no tag that matches ${require_group_by.quoteValue(range)}.`, range, tags);
}
async function requireManifest(repository, reference) {
	const manifest = await repository.manifest(reference);
	if (!manifest) {
		const tags = await repository.tags().catch(() => void 0);
		const what = reference.includes(":") ? "digest" : "tag";
		throw require_deletions.missingVersion(`${repository.name} has no ${what} ${require_group_by.quoteValue(reference)}.`, reference, tags ?? []);
	}
	const isDefault = ({ platform }) => !platform || platform.os === "linux" && platform.architecture === "amd64";
	const child = manifest.manifests.find(isDefault) ?? manifest.manifests[0];
	if (!child) return manifest;
	const inner = await repository.manifest(child.digest);
	if (!inner) throw new require_js_yaml.UnreachableError(`${repository.name} lacks a manifest that its image index lists.`);
	return {
		...inner,
		digest: manifest.digest
	};
}
function filterTags(tags, filter) {
	if (!filter) return tags;
	try {
		const pattern = require_lazy_re2js.RE2JS.compile(filter);
		return tags.filter((tag) => pattern.matcher(tag).find());
	} catch {
		throw new require_deletions.MissingError(`The semverFilter ${require_group_by.quoteValue(filter)} is not a valid regular expression.`);
	}
}
async function tagInRange(repository, range, { ref, helmTags }) {
	require_deletions.requireValidRange(range);
	const tags = filterTags(await requireTags(repository), ref?.semverFilter);
	const versions = helmTags ? tags.map(versionOfTag) : tags;
	const highest = require_deletions.highestMatch(range, versions);
	if (!highest) throw noMatch(repository, range, tags);
	return tags[versions.indexOf(highest)];
}
async function ociLayer(registry, request) {
	const { url, insecure, mediaType, ref: { digest, semver, tag: given } = {} } = request;
	const repository = registry(url, insecure);
	const tag = digest ? void 0 : semver ? await tagInRange(repository, semver, request) : given || "latest";
	const manifest = await requireManifest(repository, tag ?? digest);
	const layer = manifest.layers.find((candidate) => !mediaType || candidate.mediaType === mediaType);
	if (!layer) {
		const wanted = mediaType ? ` of type ${require_group_by.quote(mediaType)}` : "";
		throw new require_deletions.MissingError(`The artifact ${repository.name}@${manifest.digest} has no layer${wanted}.`);
	}
	if (layer.mediaType === PROVENANCE_TYPE) {
		const reason = `Flux takes the layer of ${repository.name} that holds the chart's provenance, not the chart.`;
		const fix = `Give the OCIRepository layerSelector: {mediaType: ${CHART_TYPES[0]}, operation: copy}.`;
		throw new require_deletions.MissingError(reason, { fix });
	}
	const content = await repository.blob(layer.digest);
	return {
		content,
		digest: require_group_by.sha256(content),
		manifestDigest: manifest.digest,
		tag
	};
}
async function chartVersion(repository, wanted) {
	if (require_deletions.isFullVersion(versionOfTag(wanted))) return wanted;
	require_deletions.requireValidRange(wanted);
	const tags = await requireTags(repository);
	const highest = require_deletions.highestMatch(wanted, tags.map(versionOfTag).filter(require_deletions.isStrictVersion));
	if (!highest) throw noMatch(repository, wanted, tags);
	return highest;
}
async function ociChart(registry, request) {
	const repository = registry(`${request.url.replace(/\/+$/, "")}/${request.chart}`, request.insecure);
	const version = await chartVersion(repository, request.version || "*");
	const { layers } = await requireManifest(repository, version.replaceAll("+", "_"));
	const layer = layers.find(({ mediaType = "" }) => CHART_TYPES.includes(mediaType));
	if (!layer) throw new require_deletions.MissingError(`The artifact ${require_group_by.quote(`${repository.name}:${version}`)} is not a Helm chart.`);
	const archive = await repository.blob(layer.digest);
	return {
		archive,
		digest: require_group_by.sha256(archive),
		version
	};
}
// src/sources/helm-repository.ts
function below(repository, reference) {
	if (URL.canParse(reference)) return new URL(reference);
	const folder = new URL(repository);
	folder.pathname = `${folder.pathname.replace(/\/+$/, "")}/`;
	const url = require_group_by.parseUrl(reference, folder);
	if (url?.origin === repository.origin) url.search = repository.search;
	return url;
}
async function chooseEntry(index, { chart, version }, where) {
	const wanted = version || "*";
	const pinned = /^v?\d/.test(wanted) ? index.exactly(chart, wanted) : void 0;
	if (pinned) return pinned;
	const entries = index.entries(chart);
	if (!entries) {
		const names = index.charts();
		const hint = names.length > 0 ? ` The nearest name is ${require_group_by.quote((0, import_fastest_levenshtein.closest)(chart, names))}.` : "";
		throw new require_deletions.MissingError(`${where} has no chart ${require_group_by.quote(chart)}.${hint}`);
	}
	const exact = entries.find((entry) => entry.version === wanted);
	if (exact) return exact;
	require_deletions.requireValidRange(wanted);
	const versions = entries.sort((a, b) => b.created - a.created).map((entry) => entry.version);
	const highest = require_deletions.highestMatch(wanted, versions);
	if (highest) return entries[versions.indexOf(highest)];
	throw require_deletions.missingVersion(`${where} has no version of chart ${require_group_by.quote(chart)} for ${require_group_by.quoteValue(wanted)}.`, wanted, versions);
}
function requireArchive(body, url) {
	const unpacked = require_js_yaml.catching(require_group_by.ArchiveError, () => require_group_by.unpackTarGz(body, require_group_by.addressOf(url)));
	if (unpacked instanceof require_group_by.ArchiveError) throw new require_js_yaml.UnreachableError(`${unpacked.message}. It may be a sign-in page, or cut short.`);
}
function createHelmRepositories(runtime, registry) {
	const indexes = new Map();
	const archives = new Map();
	async function fetchArchive(url, home, digest) {
		const key = `content sha256:${digest}`;
		const inspect = ({ body, anonymous }) => {
			const isListed = require_group_by.sha256(body) === digest;
			if (isListed) runtime.cache.put(key, body, anonymous);
			else requireArchive(body, url);
			return !isListed;
		};
		return runtime.cache.get(key) ?? (await require_deletions.download(runtime, url, {
			home,
			inspect
		})).body;
	}
	async function fromIndex(repository, request) {
		const indexUrl = below(repository, "index.yaml");
		const index = await require_group_by.memoize(indexes, indexUrl.href, async () => {
			const inspect = ({ body }) => !require_deletions.isWebPage(body);
			const { body, unframed } = await require_deletions.download(runtime, indexUrl, {
				compressed: true,
				inspect
			});
			return readHelmIndex(body, require_group_by.addressOf(indexUrl), unframed);
		});
		const where = `The repository ${require_group_by.addressOf(repository)}`;
		const { version, urls, digest } = await chooseEntry(index, request, where).catch((error) => {
			if (error instanceof require_deletions.MissingError && index.mayBeCut()) throw new require_js_yaml.UnreachableError(`${require_group_by.addressOf(indexUrl)} seems to be cut short. ${error.message}`);
			if (!(error instanceof require_group_by.YamlError)) throw error;
			throw new require_js_yaml.UnreachableError(`${require_group_by.addressOf(indexUrl)} is not a Helm repository's index: ${require_group_by.quote(error.message)}.`);
		});
		const [reference] = urls;
		const chart = require_group_by.quote(`${request.chart} ${version}`);
		require_deletions.requireShortAddress(reference ?? "");
		if (reference?.startsWith("oci://")) {
			const registryUrl = require_deletions.quoteUrl(reference.replace(/\/[^/]*$/, ""));
			const reason = `${where} points to a registry for ${chart}, and Flux follows no oci:// URL in an index.`;
			const fix = `Use ${registryUrl} itself: as the url of a HelmRepository with type: oci, or as a dependency's repository.`;
			throw new require_deletions.MissingError(reason, { fix });
		}
		const url = reference ? below(repository, reference) : void 0;
		if (!require_group_by.isHttp(url)) throw new require_deletions.MissingError(`${where} gives no URL for ${chart}.`);
		const stated = /^(?:sha256:)?([\da-f]{64})$/.exec(digest?.toLowerCase() ?? "")?.[1];
		const archive = await require_group_by.memoize(archives, `${url.href} ${stated}`, () => fetchArchive(url, repository, stated));
		return {
			archive,
			digest: require_group_by.sha256(archive),
			version,
			indexBytes: index.bytes
		};
	}
	return async (request) => {
		const { url } = request;
		if (url.startsWith("oci://")) return ociChart(registry, request);
		const repository = require_group_by.parseUrl(url);
		if (require_group_by.isHttp(repository)) return fromIndex(repository, request);
		throw new require_js_yaml.UnreachableError(`${require_deletions.quoteUrl(url)} is not an http://, https:// or oci:// URL.`);
	};
}
// src/sources/registry.ts
const TAGS_A_PAGE = 1e3;
const FIRST_TAGS = `tags/list?n=${TAGS_A_PAGE}`;
const MANIFEST_TYPES = [
	"application/vnd.oci.image.manifest.v1+json",
	"application/vnd.oci.image.index.v1+json",
	"application/vnd.docker.distribution.manifest.v2+json",
	"application/vnd.docker.distribution.manifest.list.v2+json"
].join(", ");
const DIGEST = /^(?:sha256:[\da-f]{64}|sha512:[\da-f]{128})$/;
const TAG = /^\w[\w.-]{0,127}$/;
const REPOSITORY_URL = /^oci:\/\/([^/@?#\\]+)((?:\/\w[\w.-]*)+)\/*$/;
function locate(url, insecure) {
	const [, host = "", path = ""] = REPOSITORY_URL.exec(url) ?? [];
	const hub = /^(index\.)?docker\.io$/.test(host);
	const origin = require_group_by.parseUrl(`${insecure ? "http" : "https"}://${hub ? "registry-1.docker.io" : host}`);
	if (!origin) throw new require_deletions.MissingError(`${require_deletions.quoteUrl(url)} is not oci://HOST/REPOSITORY, without a tag.`);
	return {
		origin,
		path: hub && path.lastIndexOf("/") === 0 ? `library${path}` : path.slice(1)
	};
}
function openRepository(runtime, name, insecure) {
	const { network, cache } = runtime;
	const { origin: usual, path } = locate(name, insecure);
	const written = new URL(`${usual.protocol}//${name.split("/")[2]}`);
	const origin = network.route(written).mirrored ? written : usual;
	const endpoint = (suffix) => new URL(`/v2/${path}/${suffix}`, origin);
	let granted;
	const store = async (key, content) => cache.put(key, content, !granted || !await network.logins.forRegistry(origin));
	async function get(url, options = {}) {
		const isOwn = (hop) => require_group_by.isSameHost(hop, origin, network.route);
		const send = () => network.get(url, {
			...options,
			authorize: (hop) => isOwn(hop) ? granted : void 0
		});
		const before = granted;
		let response = await send();
		if (response.status === 401) {
			const challenge = response.headers["www-authenticate"] ?? "";
			if (granted === before && isOwn(response.url)) granted = answerChallenge(runtime, origin, path, challenge);
			if (granted !== before && await granted) response = await send();
		}
		if (response.status === 200) return response;
		if (require_deletions.isAbsent(response)) return void 0;
		throw require_deletions.refusedBy(response);
	}
	const unexpected = (what) => new require_js_yaml.UnreachableError(`${origin.host} answered with something other than ${what} of ${name}.`);
	const parse = (body) => ({ ...require_js_yaml.attempt(() => JSON.parse(body.toString())) });
	function verify(content, digest) {
		const [algorithm, hex] = digest.split(":");
		if ((0, node_crypto.createHash)(algorithm).update(content).digest("hex") === hex) return content;
		throw new require_js_yaml.UnreachableError(`What ${origin.host} sent for ${name} does not have the digest ${digest}.`);
	}
	async function listTags() {
		const pages = [];
		let bytes = 0;
		for (let url = endpoint(FIRST_TAGS); pages.length < require_js_yaml.LIMITS.tagPages;) {
			const response = await get(url, { maxBytes: require_js_yaml.LIMITS.fileBytes });
			if (!response && pages.length === 0) return void 0;
			if (!response) throw new require_js_yaml.UnreachableError(`${origin.host} lost a page of the tags of ${name}.`);
			bytes += response.body.length;
			if (bytes > require_js_yaml.LIMITS.fileBytes) throw new require_js_yaml.LimitError(`The tags of ${name} are past the limit of ${require_js_yaml.LIMITS.fileBytes / 2 ** 20} MiB.`);
			const { tags } = parse(response.body);
			if (tags !== null && !Array.isArray(tags)) throw unexpected("the tags");
			const page = tags?.map(String) ?? [];
			if (page.length > 0 && page.at(-1) === pages.at(-1)?.at(-1) && !response.headers.link) return pages.flat();
			pages.push(page);
			const link = /<([^<>]+)>[^,<]*rel="?next/.exec(String(response.headers.link ?? ""))?.[1];
			const after = page.length === TAGS_A_PAGE ? `${FIRST_TAGS}&last=${encodeURIComponent(page.at(-1))}` : "";
			const next = link ? require_group_by.parseUrl(link, response.url) : after ? endpoint(after) : void 0;
			if (!require_group_by.isHttp(next)) return pages.flat();
			url = next;
		}
		throw new require_js_yaml.LimitError(`The tags of ${name} are past the limit of ${require_js_yaml.LIMITS.tagPages} pages.`);
	}
	async function fetchManifest(reference) {
		const byDigest = DIGEST.test(reference);
		if (!byDigest && !TAG.test(reference)) return void 0;
		const url = endpoint(`manifests/${reference}`);
		const key = `manifest ${network.route(url).target.href} ${name}`;
		const options = {
			headers: { accept: MANIFEST_TYPES },
			maxBytes: require_js_yaml.LIMITS.manifestBytes
		};
		const known = cache.get(key);
		const head = known && await get(url, {
			...options,
			method: "HEAD"
		}).catch(() => void 0);
		const current = head && (byDigest || head.headers["docker-content-digest"] === `sha256:${require_group_by.sha256(known)}`);
		const body = current ? known : (await get(url, options))?.body;
		if (!body) return void 0;
		if (byDigest) verify(body, reference);
		const { layers = [], manifests = [], schemaVersion } = parse(body);
		const isValid = (list) => Array.isArray(list) && list.every((item) => DIGEST.test(item?.digest));
		if (schemaVersion !== 2 || !isValid(layers) || !isValid(manifests)) throw unexpected("a manifest");
		if (!current) await store(key, body);
		return {
			digest: byDigest ? reference : `sha256:${require_group_by.sha256(body)}`,
			layers,
			manifests
		};
	}
	async function fetchBlob(digest) {
		const known = cache.get(`content ${digest}`);
		if (known) return known;
		const response = await get(endpoint(`blobs/${digest}`));
		if (!response) throw new require_js_yaml.UnreachableError(`${origin.host} answered 404 for a layer that ${name} lists.`);
		await store(`content ${digest}`, verify(response.body, digest));
		return response.body;
	}
	const manifests = new Map();
	const blobs = new Map();
	return {
		name,
		tags: require_group_by.once(listTags),
		manifest: (reference) => require_group_by.memoize(manifests, reference, () => fetchManifest(reference)),
		has: async (reference) => await get(endpoint(`manifests/${reference}`), {
			method: "HEAD",
			headers: { accept: MANIFEST_TYPES }
		}) !== void 0,
		blob: (digest) => require_group_by.memoize(blobs, digest, () => fetchBlob(digest))
	};
}
function createRegistry(runtime) {
	const repositories = new Map();
	return (url, insecure = false) => require_group_by.memoize(repositories, `${insecure} ${url}`, () => openRepository(runtime, url, insecure));
}
const TOKEN_SERVICES = new Map([["https://registry-1.docker.io", "https://auth.docker.io"], ["https://registry.gitlab.com", "https://gitlab.com"]]);
function parameterOf(challenge, name) {
	const [, , quoted, bare] = [...challenge.matchAll(/(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g)].find(([, key]) => key?.toLowerCase() === name) ?? [];
	return quoted?.replace(/\\(.)/g, "$1") ?? bare;
}
function parseToken(body) {
	const { token, access_token: accessToken } = JSON.parse(body.toString());
	return /^[!-~]+$/.exec(token || accessToken || "")?.[0];
}
async function answerChallenge({ network, secrets }, registry, repository, challenge) {
	const { logins } = network;
	const login = await logins.forRegistry(registry);
	if (!/(^|,)\s*bearer\s/i.test(challenge)) return login && require_group_by.basicAuthorization(login, secrets);
	const realm = require_group_by.parseUrl(parameterOf(challenge, "realm") ?? "", registry);
	if (!require_group_by.isHttp(realm)) throw new require_js_yaml.UnreachableError(`${registry.host} names no HTTP URL at which to get a token.`);
	const service = parameterOf(challenge, "service");
	if (service) realm.searchParams.set("service", service);
	realm.searchParams.set("scope", parameterOf(challenge, "scope") || `repository:${repository}:pull`);
	const loginAt = (url) => {
		if (require_group_by.isSameHost(url, registry, network.route) || url.origin === TOKEN_SERVICES.get(registry.origin)) return login;
		return login && logins.given(url);
	};
	const authorize = (url) => {
		const allowed = loginAt(url);
		return allowed && require_group_by.basicAuthorization(allowed, secrets);
	};
	let response = await network.get(realm, {
		authorize,
		maxBytes: require_js_yaml.LIMITS.manifestBytes
	});
	if ([401, 403].includes(response.status) && loginAt(realm)) response = await network.get(realm, { maxBytes: require_js_yaml.LIMITS.manifestBytes });
	if (response.status !== 200) throw new require_js_yaml.UnreachableError(`${registry.host} gave no token for ${repository}. ${require_deletions.refusedBy(response).message}`);
	const token = require_js_yaml.attempt(() => parseToken(response.body));
	if (!token) throw new require_js_yaml.UnreachableError(`${realm.host} answered without a token.`);
	secrets.add(token);
	return `Bearer ${token}`;
}
// src/sources/sources.ts
const contextOf = require_group_by.memoized((runtime) => ({
	runtime,
	sources: createSources(runtime)
}));
function createSources(runtime) {
	const registry = createRegistry(runtime);
	const images = createRegistry({
		...runtime,
		network: {
			...runtime.network,
			get: runtime.network.ask
		}
	});
	function source(fetch) {
		const answers = new Map();
		return (request) => require_group_by.memoize(answers, JSON.stringify(request), async () => {
			try {
				require_deletions.requireShortAddress(JSON.stringify(request));
				await runtime.ready();
				return {
					kind: "found",
					value: await fetch(request)
				};
			} catch (error) {
				if (error instanceof require_deletions.MissingError) return error.answer;
				if (error instanceof require_js_yaml.UnreachableError) return {
					kind: "unreachable",
					reason: error.message
				};
				throw error;
			}
		});
	}
	return {
		helmChart: source(createHelmRepositories(runtime, registry)),
		ociLayer: source((request) => ociLayer(registry, request)),
		gitCheckout: source(createGitCheckouts(runtime)),
		file: source((url) => require_deletions.downloadFile(runtime, url)),
		image: source(async ({ repository, version }) => {
			if (!URL.canParse(`https://${repository}`)) throw new require_js_yaml.UnreachableError(`${require_deletions.quoteUrl(repository)} names no host.`);
			if (await images(`oci://${repository}`).has(version)) return true;
			throw new require_deletions.MissingError("The registry answered 404.");
		})
	};
}
// src/flux/context.ts
const builderOf = require_group_by.memoized(createBuilder);
function createBuildContext({ runtime }, home) {
	const { sources } = contextOf(runtime);
	const build = builderOf(runtime, sources);
	return {
		runtime,
		sources,
		home,
		placeholders: new require_deletions.Placeholders(),
		parsed: new Map(),
		build
	};
}
function outlining(context) {
	const build = async (request) => {
		const outline = await context.build({
			...request,
			...outlineOf(request)
		});
		return outline.kind === "built" ? outline : context.build(request);
	};
	return {
		...context,
		build
	};
}
// src/repo/yaml-nodes.ts
var import_dist = new Proxy({}, { get: (_, key) => (import_dist = require_lazy_yaml.require_dist())[key] });
const holdsYaml = (path) => ["patch", "resourcesTemplate"].includes(String(path.at(-1))) || [
	"data",
	"stringData",
	"patchesStrategicMerge"
].includes(String(path.at(-2)));
const MAX_REINDENTED_LINES = 50;
function parse(text, firstLine, exact) {
	let source = text.replace(/\r(?!\n)/g, "\n").replace(/^[ \t]*<<[^:\n].*>>[ \t\r]*$/gm, "");
	for (let tries = 0;; tries++) {
		const counter = new import_dist.LineCounter();
		const documents = (0, import_dist.parseAllDocuments)(source, {
			lineCounter: counter,
			uniqueKeys: false
		});
		const shallow = tries < MAX_REINDENTED_LINES ? underIndented(source, documents) : void 0;
		const lineAt = (offset) => firstLine + (exact ? counter.linePos(offset).line - 1 : 0);
		if (shallow === void 0) return documents.map((document) => ({
			document,
			lineAt,
			exact
		}));
		source = `${source.slice(0, shallow)}${" ".repeat(64)}${source.slice(shallow)}`;
	}
}
function underIndented(source, documents) {
	const [error] = documents.flatMap(({ errors }) => errors);
	if (!error || !/sufficiently indented|Missing closing .quote/.test(error.message)) return void 0;
	const skipped = source.slice(error.pos[0]).search(/\S/);
	return skipped < 0 ? void 0 : source.lastIndexOf("\n", error.pos[0] + skipped) + 1;
}
function build(text, firstLine) {
	let budget = require_js_yaml.LIMITS.aliasNodes / 10;
	const visit = (given, source, at, parent, isRoot = false) => {
		const anchor = (0, import_dist.isNode)(given) ? given.anchor : void 0;
		const node = {
			...at,
			value: null,
			parent,
			anchor,
			children: new Map()
		};
		node.root = isRoot || !parent ? node : parent.root;
		const parsed = (0, import_dist.isAlias)(given) ? given.resolve(source.document) : given;
		if (at.path.length > require_js_yaml.LIMITS.nesting || at.written === void 0 && budget-- < 0) return node;
		const lineOf = (inner) => (0, import_dist.isNode)(inner) && inner.range ? source.lineAt(inner.range[0]) : at.line;
		const child = (key, value, line) => visit(value, source, {
			path: [...at.path, key],
			line,
			written: parsed === given && at.written ? [...at.written, key] : void 0
		}, node);
		if ((0, import_dist.isSeq)(parsed)) {
			for (const [index, item] of parsed.items.entries()) node.children.set(index, child(index, item, lineOf(item)));
			node.value = [...node.children.values()].map(({ value }) => value);
		} else if ((0, import_dist.isMap)(parsed)) {
			for (const { key, value } of parsed.items) {
				const name = (0, import_dist.isScalar)(key) ? String(key.source ?? key.value) : "";
				if (name !== "<<") node.children.set(name, child(name, value, lineOf(key)));
				else for (const base of (0, import_dist.isSeq)(value) ? value.items : [value]) inherit(node, visit(base, source, {
					...at,
					written: void 0
				}, parent));
			}
			node.value = Object.fromEntries([...node.children].map(([key, { value }]) => [key, value]));
			const [pointer, added] = [require_group_by.textAt(node.value, "path"), node.children.get("value")];
			if (pointer && added && require_group_by.textAt(node.value, "op")) repath(added, pathOfPointer(pointer));
		} else if ((0, import_dist.isScalar)(parsed)) {
			node.value = parsed.value;
			if (!isRoot && typeof parsed.value === "string" && holdsYaml(at.path) && /[:[\n]/.test(parsed.value)) embed(node, parsed, source);
		}
		return node;
	};
	const embed = (node, parsed, source) => {
		const exact = source.exact && parsed.type === import_dist.Scalar.BLOCK_LITERAL;
		const documents = parse(String(parsed.value), exact ? source.lineAt(parsed.range?.[0] ?? 0) + 1 : node.line, exact).filter(({ document }) => document.contents);
		for (const [index, inner] of documents.entries()) {
			const root = visit(inner.document.contents, inner, {
				path: node.path,
				line: node.line,
				written: void 0
			}, node, true);
			for (const [key, child] of root.children) node.children.set(index === 0 ? key : `${index}:${key}`, child);
		}
	};
	const [source] = parse(text, firstLine, true);
	const contents = source?.document.contents;
	return source && contents ? visit(contents, source, {
		path: [],
		line: source.lineAt(contents.range?.[0] ?? 0),
		written: []
	}, void 0) : void 0;
}
function inherit(node, base) {
	for (const [key, child] of base.children) if (!node.children.has(key)) node.children.set(key, child);
}
function repath(node, path) {
	node.path = path;
	for (const [key, child] of node.children) repath(child, [...path, key]);
}
function pathOfPointer(pointer) {
	return pointer.split("/").slice(1).map((part) => /^(-|-?\d+)$/.test(part) ? Number(part) || 0 : part.replaceAll("~1", "/").replaceAll("~0", "~"));
}
const fileDocuments = require_group_by.perContent((content) => require_group_by.splitDocuments(require_group_by.textOf(content)).map(({ text, line }) => ({
	text,
	line,
	root: require_group_by.once(() => build(text, line))
})));
function* nodesUnder(node) {
	yield node;
	for (const child of node.children.values()) yield* nodesUnder(child);
}
function descend(node, path) {
	const child = path.length > 0 ? node.children.get(path[0]) : void 0;
	return child ? descend(child, path.slice(1)) : node;
}
// src/locate/match.ts
const asText = (value) => typeof value === "string" ? value : JSON.stringify(value) ?? "";
const lastKey = (path) => String(path.findLast((key) => typeof key === "string") ?? "");
function byPreference(items, merits) {
	return items.map((item) => ({
		item,
		ranks: merits(item).map((merit) => typeof merit === "number" ? merit : merit ? 1 : 0)
	})).sort((a, b) => b.ranks.map((rank, index) => rank - (a.ranks[index] ?? 0)).find(Boolean) ?? 0).map(({ item }) => item);
}
// src/locate/writers.ts
function nameFit(written, name) {
	if (written === void 0 || written === name) return written === void 0 ? 0 : 3;
	if (require_group_by.holdsExpression(written)) return require_group_by.couldBecome(written, name) ? 2 : 0;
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
function targetsByFile({ plan, artifact }) {
	const targets = new Map();
	for (const [path, content] of plan.closure.kustomizations) for (const patch of [...require_group_by.listAt(content, "patches"), ...require_group_by.listAt(content, "patchesJson6902")]) {
		const file = require_group_by.resolveWithin(require_group_by.folderOf(path), require_group_by.textAt(patch, "path") ?? "/");
		if (file) require_group_by.memoize(targets, artifact.repoPath(file), () => []).push(require_group_by.valueAt(patch, "target"));
	}
	return targets;
}
function ownDocuments({ kustomization, kind, object, id }) {
	const { name, namespace } = object.metadata;
	const movedFolders = [...kustomization.plan.closure.kustomizations].filter(([, content]) => namespace !== void 0 && content.namespace === namespace).map(([path]) => require_group_by.folderOf(kustomization.artifact.repoPath(path) ?? path));
	const isOfKind = (item) => require_group_by.textAt(item, "kind") === kind && require_group_by.couldBecome(require_group_by.groupOf({ apiVersion: require_group_by.textAt(item, "apiVersion") ?? object.apiVersion }), id.group);
	const files = inputsOf(kustomization).filter(({ role, content }) => role === "resource" && require_group_by.kindsOf(content).has(kind));
	const fitting = (wanted) => {
		const found = files.flatMap(({ file, content }) => (wanted(require_group_by.textOf(content)) ? fileDocuments(content) : []).flatMap((document) => {
			const value = document.text.includes(kind) && wanted(document.text) ? document.root()?.value : void 0;
			const isMoved = movedFolders.some((folder) => require_group_by.isWithin(file, folder));
			const fits = [value, ...require_group_by.listAt(value, "items")].filter(isOfKind).map((item) => {
				const fit = nameFit(require_group_by.textAt(item, "metadata", "name"), name);
				return fit && fit + (isMoved ? .2 : 0) + (require_group_by.textAt(item, "metadata", "namespace") === namespace ? .1 : 0);
			});
			return fits.length > 0 ? [{
				file,
				document,
				reach: "own",
				fit: Math.max(...fits)
			}] : [];
		}));
		const best = Math.max(...found.map(({ fit }) => fit));
		return found.filter(({ fit }) => fit === best && (best > 0 || found.length === 1));
	};
	const named = fitting((text) => require_group_by.mentions(text, name));
	return named.length > 0 ? named : fitting(() => true);
}
const writersOf = require_group_by.memoized((resource) => {
	if (resource.emitted) return writersOf(resource.emitted.by);
	const { kustomization } = resource;
	const targets = targetsByFile(kustomization);
	const overlays = inputsOf(kustomization).flatMap(({ file, role, content }) => {
		if (role !== "patch" && role !== "kustomization" && role !== "plugin") return [];
		const reach = role === "patch" ? "patch" : "inline";
		return fileDocuments(content).map((document) => ({
			file,
			document,
			reach,
			targets: targets.get(file)
		}));
	});
	const parent = require_group_by.listAt(kustomization.object, "spec", "patches").length > 0 ? kustomization.resource : void 0;
	const inherited = (parent ? writersOf(parent) : []).map((writer) => ({
		...writer,
		reach: "inline"
	}));
	return [
		...ownDocuments(resource),
		...overlays,
		...inherited
	];
});
// src/locate/replacements.ts
const keysOf = (fieldPath) => (`${fieldPath}`.match(/\[[^[\]]*\]|[^.[]+/g) ?? []).map((key) => /^\d+$/.test(key) ? +key : key.replace(/^\[|\]$/g, ""));
function replacementSource({ kustomization, object }, path) {
	const inputs = inputsOf(kustomization);
	const replacements = [...[...kustomization.plan.closure.kustomizations.values()].flatMap((content) => require_group_by.listAt(content, "replacements")), ...inputs.flatMap(({ role, content }) => role === "config" ? require_group_by.documentsOf(content).flat() : [])];
	for (const replacement of replacements) {
		if (!require_group_by.listAt(replacement, "targets").flatMap((target) => require_group_by.listAt(target, "fieldPaths")).some((fieldPath) => keysOf(fieldPath).at(-1) === path.at(-1))) continue;
		const keys = keysOf(require_group_by.textAt(replacement, "source", "fieldPath") ?? "metadata.name");
		const name = require_group_by.textAt(replacement, "source", "name") ?? "";
		for (const { file, role, content } of inputs.toReversed()) {
			if (role !== "resource" && role !== "patch" || !require_group_by.textOf(content).includes(name)) continue;
			for (const root of fileDocuments(content).flatMap((document) => document.root() ?? [])) {
				const [written, node] = [require_group_by.valueAt(root.value, ...keys), descend(root, keys)];
				if (written !== void 0 && (name === "" || require_group_by.textAt(root.value, "metadata", "name") === name) && `${require_group_by.valueAt(object, ...path)}`.includes(`${written}`)) return {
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
	const [text, value] = [squeeze(written), squeeze(asText(effective))];
	return text === value || require_group_by.holdsExpression(text) && require_group_by.couldBecome(text, value);
}
function likeness(written, effective) {
	let [all, leaves] = [0, 0];
	require_group_by.forEachLeaf(written, (leaf, path) => {
		all++;
		if (sameScalar(leaf, require_group_by.valueAt(effective, ...path))) leaves++;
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
	const targets = node.root.parent ? [require_group_by.valueAt(node.root.parent.parent?.value, "target")] : writer.targets ?? [];
	const plain = (target, key) => /^[\w-]+$/.exec(require_group_by.textAt(target, key) ?? "")?.[0];
	const misses = (target) => (plain(target, "kind") ?? kind) !== kind || nameFit(plain(target, "name") ?? metadata.name, metadata.name) === 0;
	return targets.length > 0 && targets.every(misses);
}
function substitutedPath(path, { kustomization }) {
	return path.map((key) => {
		if (typeof key !== "string" || !key.includes("${")) return key;
		const result = require_deletions.envsubst(key, (name) => kustomization.variables.values.get(name)?.value);
		return result.kind === "done" && result.unset.length === 0 ? result.text : key;
	});
}
function meritsOf(node, writer, resource, path) {
	const { object, emitted } = resource;
	const shared = Math.max(sharedEnd(node.path, path), sharedEnd(substitutedPath(node.path, resource), path));
	if (shared < (emitted ? Math.min(2, path.length) : path.length)) return void 0;
	const inString = node.root.parent !== void 0;
	if (writer.reach === "inline" && !inString) return void 0;
	const kind = require_group_by.textAt(node.root.value, "kind");
	if (!emitted && kind !== void 0 && kind !== object.kind && !kind.endsWith("List")) return void 0;
	const own = likeness(node.value, require_group_by.valueAt(object, ...path));
	if (emitted?.byChart && own.share < .9) return void 0;
	const steps = path.length - 1 - path.findLastIndex((key) => typeof key === "number");
	let item = steps < shared ? node : void 0;
	for (let step = 0; step < steps; step++) item = item?.parent;
	const around = item ? likeness(item.value, require_group_by.valueAt(object, ...path.slice(0, path.length - steps))).share : 1;
	const sameIndices = path.slice(-shared).every((key, index) => key === node.path.at(index - shared));
	const written = require_group_by.textAt(node.root.value, "metadata", "name");
	const otherName = writer.reach !== "own" && !emitted && written !== void 0 && nameFit(written, object.metadata.name) < 2;
	const isAimed = emitted || !aimsElsewhere(node, writer, object);
	return [
		own.share > 0,
		isAimed,
		own.share,
		around,
		!otherName,
		own.leaves,
		shared,
		sameIndices
	];
}
function bestNode(resource, path) {
	const key = lastKey(path).replace(/[~/].*/s, "");
	return byPreference(writersOf(resource).flatMap((writer) => {
		const { text, root } = writer.document;
		const top = text.includes(key) || VARIABLE_IN_KEY.test(text) ? root() : void 0;
		return [...top ? nodesUnder(top) : []].flatMap((node) => {
			const merits = meritsOf(node, writer, resource, path);
			return merits ? {
				file: writer.file,
				line: node.line,
				node,
				merits
			} : [];
		});
	}).reverse(), ({ merits }) => merits)[0];
}
function generated({ kustomization, object }, path, inner) {
	const key = String(path[1] ?? "");
	const written = String(require_group_by.valueAt(object, ...path.slice(0, 2)) ?? "");
	const text = object.kind === "Secret" && path[0] === "data" ? Buffer.from(written, "base64").toString() : written;
	const inputs = inputsOf(kustomization).reverse();
	const files = inputs.filter(({ role }) => require_group_by.isText(role));
	const whole = files.find(({ content }) => require_group_by.textOf(content) === text.replace(/^\uFEFF/, "")) ?? files.find(({ content }) => require_group_by.couldBecome(require_group_by.textOf(content), text)) ?? files.find(({ file }) => key !== "" && file.endsWith(`/${key}`));
	if (whole && path.length > 1) {
		const root = (require_group_by.documentsOf(whole.content).length > 0 ? fileDocuments(whole.content) : []).find((document) => document.root())?.root();
		const node = root && descend(root, inner);
		return {
			file: whole.file,
			line: node?.line ?? 1,
			node
		};
	}
	const name = object.metadata.name.replace(/-[a-z0-9]{10}$/, "");
	const declaring = inputs.filter(({ role, content }) => role === "kustomization" && /Generator/.test(require_group_by.textOf(content)));
	return lineWith([...files, ...declaring], (line) => key !== "" && require_group_by.mentions(line, key) && line.includes(`${key}=`)) ?? lineWith(declaring, (line) => require_group_by.mentions(line, name));
}
function lineWith(files, wanted) {
	for (const { file, content, role } of files) {
		const index = require_group_by.textOf(content).split("\n").findIndex((line) => (require_group_by.isText(role) || !/^\s*#/.test(line)) && wanted(line));
		if (index >= 0) return {
			file,
			line: index + 1
		};
	}
}
function findField(resource, path, inner = []) {
	const value = path.length > 0 ? require_group_by.valueAt(resource.object, ...path) : void 0;
	const found = value === void 0 ? void 0 : bestNode(resource, path);
	const isWritten = found?.node && likeness(found.node.value, value).share > 0;
	const copied = path.length > 0 && !isWritten ? replacementSource(resource, path) : void 0;
	const node = found?.node && descend(found.node, inner);
	if (copied || node) return copied ?? (found && {
		file: found.file,
		line: node?.line,
		node
	});
	const isManifest = ({ reach, document }) => reach === "own" && nameFit(require_group_by.textAt(document.root()?.value, "metadata", "name"), resource.id.name) >= 2;
	return ["ConfigMap", "Secret"].includes(resource.kind) && !resource.emitted && !writersOf(resource).some(isManifest) ? generated(resource, path, inner) : void 0;
}
function locateField(resource, path, inner = []) {
	for (let length = path.length; length > 1; length--) {
		const found = findField(resource, path.slice(0, length), length === path.length ? inner : []);
		if (found) return found;
	}
	const own = writersOf(resource).find(({ reach }) => reach === "own");
	const root = own?.document.root();
	return (path.length === 1 && path[0] !== "spec" ? findField(resource, path) : void 0) ?? (own && root ? {
		file: own.file,
		line: descend(root, ["metadata", "name"]).line
	} : findField(resource, []));
}
function locateText(resource, text, path = []) {
	const holds = (line) => (text.includes("$$") ? line : line.replaceAll("$$", "")).includes(text);
	const inputs = inputsOf(resource.kustomization);
	const { file: own = "", line: from = 1 } = findField(resource, path) ?? {};
	const content = inputs.find(({ file }) => file === own)?.content;
	const below = (content ? require_group_by.textOf(content).split("\n") : []).slice(from - 1).findIndex(holds);
	if (below >= 0) return {
		file: own,
		line: from + below
	};
	for (const { file, document } of writersOf(resource)) {
		const index = document.text.split("\n").findIndex((line) => holds(line) && !/^\s*#/.test(line));
		if (index >= 0) return {
			file,
			line: document.line + index
		};
	}
	return lineWith(inputs.filter(({ role }) => require_group_by.isText(role)), holds);
}
// src/flux/included.ts
function readsIncluded({ opaque, files }, { folder, file, closure }) {
	const paths = [folder, ...closure.flaws.flatMap(({ path }) => path ?? [])];
	return opaque.some((included) => paths.some((path) => require_group_by.isWithin(path, included)) || !files.has(file) && require_group_by.isWithin(included, folder));
}
async function partOf(query, id, inclusion) {
	if ("commit" in inclusion) {
		const artifact = query.fetches ? await require_deletions.fetchSubmodule(query.context.sources, inclusion) : void 0;
		return {
			...inclusion,
			origins: [],
			artifact,
			deferred: !query.fetches
		};
	}
	const found = await require_deletions.resolveSource(query, {
		...id,
		name: inclusion.repository
	});
	if (!found) return void 0;
	const part = {
		...inclusion,
		origins: found.origins
	};
	return found.artifact ? {
		...part,
		artifact: found.guessed ? void 0 : found.artifact
	} : {
		...part,
		deferred: found.deferred
	};
}
const revisionOf = (part) => ("commit" in part ? [part.url, part.commit] : [part.from, ...part.origins.map(({ text }) => text)]).join(" ");
const known = new WeakMap();
async function withIncluded(query, id, outer) {
	const [source] = query.lookUp(id) ?? [];
	if (source?.kind !== "GitRepository") return {
		artifact: outer,
		origins: []
	};
	const answers = await Promise.all(require_deletions.inclusionsOf(source.object, outer).map((each) => partOf(query, source.id, each)));
	const parts = answers.filter((part) => part !== void 0);
	if (parts.length < answers.length) return void 0;
	let made = known.get(outer);
	const isSame = ({ artifact, from }, index) => artifact?.files === parts[index]?.artifact?.files && from === parts[index]?.from;
	if (!made?.parts.every(isSame)) {
		made = {
			parts,
			artifact: require_deletions.overlaid(outer, parts, require_group_by.textAt(source.object, "spec", "ignore") ?? "")
		};
		known.set(outer, made);
	}
	return {
		artifact: made.artifact,
		origins: parts.flatMap(({ origins }) => origins),
		deferred: parts.some(({ deferred }) => deferred),
		unfetched: parts.flatMap((part) => part.artifact ? [] : `${part.folder} ${revisionOf(part)}`).join()
	};
}
// src/flux/rounds.ts
const PROVIDERS = require_deletions.fluxId("ResourceSetInputProvider", "*", "*");
const NO_FILES = require_group_by.foreignArtifact(require_group_by.memoryFileSet(new Map()));
const isParent = ({ inputIndex }) => inputIndex.mayYieldKustomizations;
async function childrenOf(parents) {
	return require_deletions.ofKind(await require_deletions.resourcesOf(parents.filter(isParent)), "Kustomization");
}
const plans = new WeakMap();
var Rounds = class {
	#context;
	#parts;
	#answers = new Map();
	#questions = new Map();
	#known = new WeakMap();
	constructor(context, parts) {
		this.#context = context;
		this.#parts = parts;
	}
	async run(seeds, self) {
		this.#questions.clear();
		const byName = new Map();
		const visited = new Set();
		const placed = (object) => `${require_group_by.identityOf(object)}@${require_deletions.folderOfKustomization(object)}`;
		const add = (kustomization) => {
			const { object } = kustomization;
			visited.add(placed(object));
			byName.set(byName.has(require_group_by.identityOf(object)) ? placed(object) : require_group_by.identityOf(object), kustomization);
		};
		const applied = self && await this.#resolve(self, true);
		const root = applied?.kustomization.skipped ? void 0 : applied;
		let level = root ? [root.kustomization] : seeds;
		level.forEach(add);
		if (self && (!applied || root?.pending)) return byName;
		for (let depth = 1; level.length > 0; depth++) {
			const parents = level.filter((each) => isParent(each) || each.inputIndex.hasRemotes && this.#parts.follows?.(each.object));
			const reason = parents.length > require_js_yaml.LIMITS.parentsOnLevel && `Kustomizations multiply past the limit of ${require_js_yaml.LIMITS.parentsOnLevel} on one level.` || depth > require_js_yaml.LIMITS.kustomizationDepth && `Kustomizations nest past the limit of ${require_js_yaml.LIMITS.kustomizationDepth}.`;
			if (reason && parents[0]?.resource) {
				const past = new Set(parents);
				for (const [name, kustomization] of byName) if (past.has(kustomization)) byName.delete(name);
				add(this.skip(parents[0].resource, {
					kind: "limit",
					at: require_deletions.SPEC_PATH,
					reason
				}));
				break;
			}
			const next = [];
			const isNew = ({ id, object }) => !(root && require_group_by.idKey(id) === require_group_by.identityOf(root.kustomization.object)) && !visited.has(placed(object));
			const rendered = depth === 1 ? this.#parts.rendered ?? [] : [];
			const children = [...require_deletions.ofKind(await require_deletions.resourcesOf(parents), "Kustomization"), ...rendered].filter(isNew);
			const answers = await Promise.all(children.map((child) => this.#resolve(child, depth === 1 && !child.emitted?.byChart)));
			for (const [index, child] of children.entries()) {
				const resolved = isNew(child) ? answers[index] : void 0;
				if (resolved) add(resolved.kustomization);
				if (resolved && !resolved.pending) next.push(resolved.kustomization);
			}
			level = next;
		}
		return byName;
	}
	async learn(graph) {
		return (await Promise.all([...this.#questions].map(async ([key, id]) => {
			const found = id === PROVIDERS ? await graph.all(id.kind) : [await graph.find(id) ?? []].flat();
			const earlier = this.#answers.get(key);
			if (earlier?.length === found.length && earlier.every(({ text }, index) => text === found[index]?.text)) return false;
			this.#answers.set(key, found);
			return true;
		}))).includes(true);
	}
	skip(resource, skipped) {
		return this.#create(resource, {
			artifact: NO_FILES,
			guessedSource: false,
			skipped,
			origins: []
		}, [], []);
	}
	#ask(id) {
		this.#questions.set(require_group_by.idKey(id), id);
		return this.#answers.get(require_group_by.idKey(id));
	}
	async #resolve(resource, atTop) {
		const { object } = resource;
		const id = require_deletions.sourceOf(object);
		const lookUp = (asked) => {
			const near = resource.emitted?.byChart && require_deletions.providerAmong(resource.emitted.siblings, asked);
			return near ? [near] : this.#ask(asked);
		};
		const variableSources = require_rules.substitutionSources(object).map(lookUp);
		const found = variableSources.map((answer) => answer?.[0]);
		const fetches = this.#parts.follows?.(object) ?? false;
		const query = {
			context: this.#context,
			roots: this.#parts,
			fetches,
			lookUp
		};
		const source = await require_deletions.resolveSource(query, id);
		if (!source) return void 0;
		const { origins } = source;
		if (!source.artifact) {
			const { failure: skipped, deferred } = source;
			const unfetched = origins.map(({ text }) => text).join();
			const stub = {
				artifact: NO_FILES,
				guessedSource: false,
				skipped,
				origins,
				deferred,
				unfetched
			};
			return { kustomization: this.#create(resource, stub, found, []) };
		}
		const skip = (failure) => ({ kustomization: this.skip(resource, failure) });
		const path = require_deletions.folderOfKustomization(object);
		if (id.name === "" || source.guessed && path === "" && !atTop) return skip({
			kind: "foreign-source",
			at: require_deletions.SOURCE_REF,
			source: id
		});
		if (require_deletions.holdsPlaceholder(path) || resource.kustomization.assumed && path.includes("${")) return skip({
			kind: "path-variable",
			at: require_deletions.SPEC_PATH,
			path
		});
		const { guessed = false } = source;
		const files = readsIncluded(source.artifact, this.#plan(resource, source.artifact).plan) ? await withIncluded(query, id, source.artifact) : {
			artifact: source.artifact,
			origins: []
		};
		if (!files) return void 0;
		const { artifact } = files;
		const behind = [...origins, ...files.origins];
		const { inputIndex } = this.#plan(resource, artifact);
		const providers = inputIndex.mayYield("ResourceSet") && inputIndex.mentions("inputsFrom") ? this.#ask(PROVIDERS) : void 0;
		const needs = [
			artifact,
			guessed,
			providers,
			...variableSources,
			files.unfetched,
			files.deferred,
			...behind
		];
		let known = this.#known.get(resource);
		if (!known?.needs.every((need, index) => need === needs[index])) {
			known = {
				kustomization: this.#create(resource, {
					...files,
					guessedSource: guessed,
					origins: behind
				}, found, providers ?? []),
				needs
			};
			this.#known.set(resource, known);
		}
		return {
			kustomization: known.kustomization,
			pending: variableSources.includes(void 0)
		};
	}
	#plan({ object, text }, artifact) {
		const { flux } = this.#parts.settings;
		return require_group_by.memoize(require_group_by.memoize(plans, artifact, () => new Map()), `${require_deletions.mergesImages(flux)} ${text}`, () => {
			const plan = require_deletions.planOf(artifact, object, flux);
			return {
				plan,
				inputIndex: require_deletions.inputIndexOf(artifact.files, plan)
			};
		});
	}
	#create(resource, source, variableSources, providers) {
		const { object } = resource;
		const { settings, start, previous } = this.#parts;
		const wasUnset = async () => Boolean((await (await previous())?.counterpart({ object })?.build())?.unset.length);
		return require_deletions.createKustomization(this.#context, {
			...source,
			...this.#plan(resource, source.artifact),
			object,
			resource,
			assumed: false,
			variables: require_rules.variablesOf({
				object,
				resource
			}, variableSources, settings.variables, this.#context.placeholders),
			providers,
			needsEveryVariable: async () => settings.strictSubstitution ?? (start.deployed || await wasUnset())
		});
	}
};
// src/flux/walk.ts
const PUSHED = ["OCIRepository", "Bucket"];
async function walkCluster(context, given) {
	const { start, settings } = given;
	const { tree } = given.fleet ?? given;
	const seeds = start.seeds.map((seed) => seedKustomization(context, tree, start, seed, settings));
	const first = start.plain ? [] : await childrenOf(seeds);
	const root = start.root ?? likeliestRoot(tree, [...require_group_by.foldersAbove(start.path), start.path], first, PUSHED);
	const gitRoot = start.root ? likeliestRoot(tree, ["", start.root], first, ["GitRepository"]) : "";
	const self = first.find(({ object }) => pointsAt(object, {
		root,
		gitRoot
	}, start.seeds[0]?.folder));
	const ownSources = new Set(self?.id.name === "flux-system" ? [require_group_by.idKey(require_deletions.sourceOf(self.object))] : []);
	const parts = {
		...given,
		root,
		gitRoot,
		ownSources
	};
	const rounds = new Rounds(context, parts);
	for (let round = 0;; round++) {
		const byName = await rounds.run(seeds, self);
		const isEndless = round > 2 * require_js_yaml.LIMITS.kustomizationDepth;
		const reason = "The sources and variables of these Kustomizations depend on each other without end.";
		if (isEndless && first[0]) byName.set("endless", rounds.skip(first[0], {
			kind: "limit",
			at: require_deletions.SOURCE_REF,
			reason
		}));
		const graph = new require_deletions.KustomizationGraph({
			...parts,
			byName
		});
		if (isEndless || !await rounds.learn(graph)) return graph;
	}
}
function seedKustomization(context, tree, start, seed, settings) {
	const object = {
		apiVersion: "kustomize.toolkit.fluxcd.io/v1",
		kind: "Kustomization",
		metadata: start.plain ? { name: seed.folder || "." } : {
			name: require_deletions.FLUX_SYSTEM,
			namespace: require_deletions.FLUX_SYSTEM
		},
		spec: { path: seed.folder }
	};
	const through = (source) => {
		const artifact = require_group_by.repositoryArtifact(tree, "", source);
		return {
			artifact,
			plan: require_deletions.planOf(artifact, object, settings.flux, seed.only)
		};
	};
	const unfiltered = through();
	const source = start.plain ? void 0 : filteringSource(unfiltered);
	const { artifact, plan } = source ? through(source) : unfiltered;
	return require_deletions.createKustomization(context, {
		object,
		resource: void 0,
		assumed: !start.synced,
		guessedSource: false,
		origins: [],
		artifact,
		plan,
		inputIndex: require_deletions.inputIndexOf(artifact.files, plan),
		variables: require_rules.variablesOf({
			object,
			resource: void 0
		}, [], settings.variables, context.placeholders),
		providers: [],
		needsEveryVariable: async () => false
	});
}
function filteringSource({ artifact, plan }) {
	return [...plan.closure.files.keys()].map((file) => artifact.files.read(file)).filter((content) => require_group_by.textOf(content).includes("ignore") && require_group_by.kindsOf(content).has("GitRepository")).flatMap(require_group_by.documentsOf).filter(require_group_by.isKubeObject).find((object) => object.kind === "GitRepository" && object.metadata.name === "flux-system" && require_group_by.textAt(object, "spec", "ignore"));
}
function pointsAt(object, { root, gitRoot }, folder) {
	const { kind } = require_deletions.sourceOf(object);
	return kind !== "ExternalArtifact" && require_group_by.childOf(kind === "GitRepository" ? gitRoot : root, require_deletions.folderOfKustomization(object)) === folder;
}
function likeliestRoot({ files }, roots, children, kinds) {
	const paths = children.filter(({ object }) => kinds.includes(require_deletions.sourceOf(object).kind)).map(({ object }) => require_deletions.folderOfKustomization(object));
	const existing = (root) => paths.filter((path) => require_group_by.isFolder(files, require_group_by.childOf(root, path))).length;
	return roots.reduce((best, root) => existing(root) > existing(best) ? root : best);
}
// src/flux/candidates.ts
var Survey = class {
	#files;
	#manifests;
	#kustomizations;
	constructor(files) {
		this.#files = files;
		const charts = new Set(files.paths.filter((file) => require_group_by.nameOf(file) === "Chart.yaml").map(require_group_by.folderOf));
		if (charts.delete("")) for (const folder of [
			"templates",
			"charts",
			"crds"
		]) charts.add(folder);
		const visible = files.paths.filter((file) => !/(^|\/)\.[^/]*\//.test(file) && (charts.size === 0 || !require_group_by.foldersAbove(file).some((folder) => charts.has(folder))));
		const isKustomization = (file) => require_group_by.KUSTOMIZATION_NAMES.includes(require_group_by.nameOf(file));
		this.#kustomizations = visible.filter(isKustomization);
		this.#manifests = visible.filter((file) => require_group_by.isYaml(file) && !isKustomization(file));
	}
	#text(file) {
		return require_group_by.textOf(require_group_by.tryRead(this.#files, file));
	}
	#lists = require_group_by.once(() => new Map(this.#kustomizations.map((file) => [file, this.#listedBy(file)])));
	#listedBy(file) {
		const content = require_deletions.readKustomization(this.#files.read(file));
		return require_group_by.referencesIn(content instanceof Error ? {} : content).flatMap(({ reference }) => require_group_by.resolveWithin(require_group_by.folderOf(file), reference) ?? []).map((path) => this.#files.has(path) ? path : require_group_by.kustomizationIn(this.#files, path) ?? path);
	}
	#listed = require_group_by.once(() => new Set([...this.#lists().values()].flat()));
	#tops() {
		const isComponent = (file) => require_group_by.textAt(require_deletions.readKustomization(this.#files.read(file)), "kind") === "Component";
		return this.#kustomizations.filter((file) => !this.#listed().has(file) && !isComponent(file));
	}
	#instanceFiles = require_group_by.once(() => this.#manifests.filter((file) => /\bsync["']?:/.test(this.#text(file)) && /FluxInstance|\binstance["']?:/.test(this.#text(file))));
	substitutesAtRoot = require_group_by.once(() => this.#instanceFiles().some((file) => this.#text(file).includes("postBuild")));
	syncPaths = require_group_by.once(() => this.#instanceFiles().flatMap((file) => require_group_by.documentsOf(require_group_by.tryRead(this.#files, file)).flatMap((document) => {
		const sync = (require_group_by.textAt(document, "kind") === "FluxInstance" ? require_group_by.valueAt(document, "spec", "sync") : void 0) ?? require_group_by.valueAt(document, "spec", "values", "instance", "sync") ?? require_group_by.valueAt(document, "instance", "sync");
		const path = require_group_by.textAt(sync, "path");
		if (path === void 0) return [];
		const pushed = (require_group_by.textAt(sync, "kind") ?? "GitRepository") !== "GitRepository";
		if (pushed && require_group_by.cleanPath(path) === "") return [];
		return (pushed ? require_group_by.foldersAbove(file) : [""]).map((root) => require_group_by.childOf(root, require_group_by.cleanPath(path))).find((folder) => require_group_by.isFolder(this.#files, folder)) ?? require_group_by.cleanPath(path);
	})));
	#holders = require_group_by.once(() => new Set([...this.#manifests, ...this.#kustomizations].filter((file) => this.#text(file).includes("kustomize.toolkit.fluxcd.io/v") && mayYieldKustomization(require_group_by.tryRead(this.#files, file)))));
	named = require_group_by.once(() => {
		const synced = this.syncPaths().filter((folder) => require_group_by.isFolder(this.#files, folder));
		const folders = [...synced, ...[...this.#holders()].flatMap((file) => this.#foldersNamedFromWithin(file))];
		return new Map(folders.map((folder) => [folder, { synced: synced.includes(folder) }]));
	});
	candidates = require_group_by.once(() => {
		const [holders, named] = [this.#holders(), this.named()];
		const leads = new Map();
		const leadsToHolder = (file) => require_group_by.memoize(leads, file, () => {
			leads.set(file, false);
			return this.#lists().get(file)?.some(leadsToHolder) ?? holders.has(file);
		});
		const found = new Map([...named.keys()].map((folder) => [folder, []]));
		const add = (folder, file) => {
			require_group_by.memoize(found, folder, () => []).push(file);
		};
		for (const file of this.#tops().filter(leadsToHolder)) {
			const folder = require_group_by.folderOf(file);
			add(require_group_by.nameOf(folder) === "flux-system" && this.#files.has(require_group_by.childOf(folder, "gotk-sync.yaml")) ? require_group_by.folderOf(folder) : folder, file);
		}
		for (const file of this.#manifests.filter((path) => holders.has(path) && !this.#listed().has(path))) {
			const folder = require_group_by.foldersAbove(file).findLast((folder) => named.has(folder)) ?? /^(.*\/)?clusters\/[^/]+(?=\/)/.exec(file)?.[0] ?? require_group_by.folderOf(file);
			if (!require_group_by.kustomizationIn(this.#files, folder)) add(folder, file);
		}
		return [...found].map(([folder, files]) => ({
			folder,
			files,
			synced: named.get(folder)?.synced === true,
			named: named.has(folder)
		})).sort((a, b) => a.folder < b.folder ? -1 : 1);
	});
	#foldersNamedFromWithin(file) {
		const above = require_group_by.foldersAbove(file);
		if (![...this.#text(file).matchAll(/\bpath["']?: *["']?([^\s"',}]*)/g)].map(([, path]) => require_group_by.cleanPath(path)).some((path) => above.includes(path))) return [];
		return require_group_by.documentsOf(require_group_by.tryRead(this.#files, file)).flatMap((document) => {
			if (!require_group_by.isKubeObject(document) || !document.apiVersion.startsWith("kustomize.toolkit.fluxcd.io/v")) return [];
			const path = require_group_by.textAt(document, "spec", "path");
			const folder = require_group_by.cleanPath(path ?? "");
			const plausible = folder !== "" || document.metadata.name === "flux-system";
			const cloned = require_group_by.textAt(document, "spec", "sourceRef", "kind") === "GitRepository";
			return path !== void 0 && plausible && cloned && require_group_by.isWithin(file, folder) ? [folder] : [];
		});
	}
	plainSeeds() {
		const loose = new Map();
		for (const file of this.#manifests) if (!require_group_by.foldersAbove(file).some((folder) => require_group_by.kustomizationIn(this.#files, folder)) && !this.#listed().has(file) && this.#isManifest(file)) require_group_by.memoize(loose, require_group_by.folderOf(file), () => []).push(file);
		return [...this.#tops().map((file) => ({ folder: require_group_by.folderOf(file) })), ...[...loose].map(([folder, only]) => ({
			folder,
			only
		}))];
	}
	#isManifest(file) {
		const text = this.#text(file);
		if (/^apiVersion: *["']?(backstage\.io|skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|ksail\.io|builtin)/m.test(text)) return false;
		if ([
			"apiVersion",
			"kind",
			"metadata"
		].every((key) => new RegExp(`^${key}:`, "m").test(text))) return true;
		return text.includes("apiVersion") && require_group_by.documentsOf(require_group_by.tryRead(this.#files, file)).some((document) => [document, ...require_group_by.listAt(document, "items")].some(require_group_by.isKubeObject));
	}
};
function mayYieldKustomization(content) {
	return [
		"Kustomization",
		"ResourceSet",
		"*"
	].some((kind) => require_group_by.kindsOf(content).has(kind));
}
// src/flux/discover.ts
const nameFor = (folder) => folder || ".";
function walkerOf(context, { tree, config, deployed = false }, previous) {
	const walks = new Map();
	const walk = (start) => require_group_by.memoize(walks, JSON.stringify(start), () => walkCluster(context, {
		tree,
		start: {
			...start,
			deployed
		},
		settings: require_format.settingsFor(config, start.path),
		demand: { everything: false },
		previous: async () => previous?.(start)
	}));
	return {
		tree,
		config,
		walk
	};
}
const clusterAt = (fleet, path) => fleet?.clusters.find((graph) => graph.path === path);
const surveyOf = require_group_by.memoized((tree) => new Survey(require_group_by.repositoryArtifact(tree, "").files));
function countLikelyClusters({ tree, config }) {
	if (config.clusters.length > 0) return config.clusters.length;
	const survey = surveyOf(tree);
	return [...survey.named()].filter(([folder, { synced }]) => synced || inClustersFolder({ folder })).length || tiersOf(survey.candidates()).slice(0, 2).flat().length;
}
async function discover({ tree, config, walk }, base) {
	const survey = () => surveyOf(tree);
	const atBase = async (path) => clusterAt(await base?.(), path);
	const fleet = (clusters) => ({
		clusters,
		syncPaths: () => survey().syncPaths()
	});
	const configured = config.clusters.map(({ path, root }) => {
		const folder = require_group_by.cleanPath(path);
		return walk({
			path: nameFor(folder),
			seeds: [{ folder }],
			root: root === void 0 ? void 0 : require_group_by.cleanPath(root)
		});
	});
	if (configured.length > 0) return fleet(await Promise.all(configured));
	const walkFrom = (folder, synced) => walk({
		path: nameFor(folder),
		seeds: [{ folder }],
		synced: synced && !survey().substitutesAtRoot()
	});
	for (const [folder, { synced }] of survey().named()) walkFrom(folder, synced).catch(() => {});
	await (0, node_timers_promises.setTimeout)(0);
	const walked = [];
	const declared = () => walked.filter(isDeclared);
	const besideDeclared = ({ folder }) => declared().some(({ candidate }) => folder !== "" && require_group_by.folderOf(candidate.folder) === require_group_by.folderOf(folder));
	for (const tier of tiersOf(survey().candidates())) {
		const unreached = tier.filter((candidate) => !isReached(candidate, walked));
		const clusters = await Promise.all(unreached.map(({ folder, synced }) => walkFrom(folder, synced)));
		walked.push(...unreached.map((candidate, index) => withReads(candidate, clusters[index])));
	}
	for (const item of [...walked].reverse()) {
		const others = walked.filter((other) => other !== item);
		if (isReached(item.candidate, others) || !isDeclared(item) && liesInside(item.candidate, others)) walked.splice(walked.indexOf(item), 1);
	}
	const kept = [];
	for (const item of walked) {
		const { candidate, graph } = item;
		const broken = (await graph.kustomizations[0]?.build())?.failed === true;
		const expected = besideDeclared(candidate) || declared().length === 0 && (!broken || walked.length === 1 || inClustersFolder(candidate));
		const leadsOn = graph.kustomizations.length > 1 || broken;
		const wasOne = async () => broken && await atBase(graph.path) !== void 0;
		if (isDeclared(item) || expected && (leadsOn || besideDeclared(candidate) || inClustersFolder(candidate)) || await wasOne()) kept.push(graph);
	}
	if (kept.length > 0) return fleet(kept.sort((a, b) => a.path < b.path ? -1 : 1));
	const seeds = survey().plainSeeds();
	return fleet(seeds.length > 0 || (await atBase("."))?.kustomizations[0]?.assumed ? [await walk({
		path: ".",
		seeds,
		plain: true,
		root: ""
	})] : []);
}
const inClustersFolder = ({ folder }) => folder.split("/").slice(0, -1).some((name) => /^clusters?$/.test(name)) || require_group_by.nameOf(folder) === "cluster";
function tiersOf(candidates) {
	const tierOf = (candidate) => candidate.named ? 0 : inClustersFolder(candidate) ? 1 : 2;
	return [
		0,
		1,
		2
	].map((tier) => candidates.filter((candidate) => tierOf(candidate) === tier));
}
function isDeclared({ candidate, graph }) {
	return candidate.synced || graph.kustomizations[0]?.resource !== void 0;
}
function withReads(candidate, graph) {
	return {
		candidate,
		graph,
		reads: require_group_by.once(() => filesReadBy(graph))
	};
}
function filesReadBy({ kustomizations }) {
	return new Set(kustomizations.flatMap(({ plan, artifact }) => [...plan.closure.files.keys()].flatMap((file) => artifact.repoPath(file) ?? [])));
}
function manifestsReadBy({ plan, artifact }) {
	return [...plan.closure.files].flatMap(([file, role]) => require_group_by.isText(role) ? [] : artifact.repoPath(file) ?? []);
}
function foldersBuiltBy({ graph }) {
	return graph.kustomizations.flatMap(({ plan, artifact }) => {
		const file = artifact.repoPath(plan.file);
		return file === void 0 || plan.refusal ? [] : [require_group_by.folderOf(file)];
	});
}
function isReached({ folder, files }, others) {
	if (files.length === 0) return others.some((other) => foldersBuiltBy(other).includes(folder));
	return files.every((file) => others.some((other) => other.reads().has(file)));
}
function liesInside({ folder }, others) {
	return others.some((other) => foldersBuiltBy(other).some((built) => built !== folder && built !== other.candidate.folder && built !== "" && require_group_by.isWithin(folder, built)));
}
Object.defineProperty(exports, "asText", {
	enumerable: true,
	get: function() {
		return asText;
	}
});
Object.defineProperty(exports, "byPreference", {
	enumerable: true,
	get: function() {
		return byPreference;
	}
});
Object.defineProperty(exports, "clusterAt", {
	enumerable: true,
	get: function() {
		return clusterAt;
	}
});
Object.defineProperty(exports, "contextOf", {
	enumerable: true,
	get: function() {
		return contextOf;
	}
});
Object.defineProperty(exports, "countLikelyClusters", {
	enumerable: true,
	get: function() {
		return countLikelyClusters;
	}
});
Object.defineProperty(exports, "createBuildContext", {
	enumerable: true,
	get: function() {
		return createBuildContext;
	}
});
Object.defineProperty(exports, "discover", {
	enumerable: true,
	get: function() {
		return discover;
	}
});
Object.defineProperty(exports, "fileDocuments", {
	enumerable: true,
	get: function() {
		return fileDocuments;
	}
});
Object.defineProperty(exports, "filesReadBy", {
	enumerable: true,
	get: function() {
		return filesReadBy;
	}
});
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
Object.defineProperty(exports, "lastKey", {
	enumerable: true,
	get: function() {
		return lastKey;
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
Object.defineProperty(exports, "manifestsReadBy", {
	enumerable: true,
	get: function() {
		return manifestsReadBy;
	}
});
Object.defineProperty(exports, "nodesUnder", {
	enumerable: true,
	get: function() {
		return nodesUnder;
	}
});
Object.defineProperty(exports, "outlining", {
	enumerable: true,
	get: function() {
		return outlining;
	}
});
Object.defineProperty(exports, "walkCluster", {
	enumerable: true,
	get: function() {
		return walkCluster;
	}
});
Object.defineProperty(exports, "walkerOf", {
	enumerable: true,
	get: function() {
		return walkerOf;
	}
});
