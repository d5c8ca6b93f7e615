"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_js_yaml = require("./js-yaml.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_buffer = require("node:buffer");
let node_crypto = require("node:crypto");
let node_module = require("node:module");
let node_querystring = require("node:querystring");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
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
		GOMEMLIMIT: String(require_js_yaml.LIMITS.toolMemoryBytes / 2)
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
function memoized(compute, ownerOf = (...[first]) => first) {
	const known = new WeakMap();
	return (...args) => memoize(known, ownerOf(...args), () => compute(...args));
}
function memoizeByOwner() {
	const storeOf = memoized((_) => new Map());
	return (owner, key, compute) => memoize(storeOf(owner), key, compute);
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
// src/util/digest.ts
function sha256(content) {
	return (0, node_crypto.createHash)("sha256").update(content).digest("hex");
}
function digestOf(parts) {
	const hash = (0, node_crypto.createHash)("sha256");
	for (const part of parts) hash.update(`${part.length}:`).update(part);
	return hash.digest("hex");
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
const code = new Map(Array.from(name).map((kv) => [kv[1], kv[0]]));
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
		const c = String(code.get(type));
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
const firstSentence = (message) => /^(?:\uE000[^\uE001]*\uE001|[^\uE000])*?[.?](?=\s|$)/.exec(message)?.[0] ?? message;
const LISTED = 5;
function listWords(words, limit = LISTED, separator = ", ") {
	const more = words.length - limit;
	return more > 0 ? `${words.slice(0, limit).join(separator)} and ${more} more` : words.join(separator);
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
		throw new require_js_yaml.LimitError(`The unpacked size of ${name} is past the limit of ${maxBytes / 2 ** 20} MiB.`);
	}
}
function readEntries(tar, name) {
	const files = new Map();
	let extended;
	for (let offset = 0, count = 1; offset < tar.length; count++) {
		const header = new Header(tar, offset);
		if (header.nullBlock) break;
		if (!header.cksumValid) throw new Error("a header is damaged");
		if (count > 2 * require_js_yaml.LIMITS.archiveEntries || files.size === require_js_yaml.LIMITS.archiveEntries) throw new require_js_yaml.LimitError(`The entries of ${name} are past the limit of ${require_js_yaml.LIMITS.archiveEntries}.`);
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
		return readEntries(gunzip(content, name, require_js_yaml.LIMITS.unpackedBytes), name);
	} catch (error) {
		if (error instanceof require_js_yaml.LimitError) throw error;
		throw new ArchiveError(`${name} is not a valid .tar.gz archive: ${require_js_yaml.messageOf(error)}`);
	}
}
function packTarGz(files, prefix, level = 1) {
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
	return zlib().gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level });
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
	return require_js_yaml.defineScalarTag(`tag:yaml.org,2002:${name}`, {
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
	if (!match) return require_js_yaml.NOT_RESOLVED;
	const digits = match[2];
	const value = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
	if (!Number.isFinite(value)) return require_js_yaml.NOT_RESOLVED;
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
	return Number.isFinite(value) ? value : require_js_yaml.NOT_RESOLVED;
});
const yaml11Boolean = scalarTag("bool", [..."yYnNtTfFoO"], (text) => {
	if (/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
	return /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text) ? false : require_js_yaml.NOT_RESOLVED;
});
const goTimestamp = scalarTag("timestamp", DIGITS, (text) => {
	const match = /^(\d{4}-\d\d-\d\d)(?: (\d\d:\d\d:\d\d))?$/.exec(text);
	if (!match) return /^\d{4}-\d\d-\d\dT/.test(text) ? text : require_js_yaml.NOT_RESOLVED;
	const stamp = `${match[1]}T${match[2] ?? "00:00:00"}Z`;
	return Number.isNaN(Date.parse(stamp)) ? require_js_yaml.NOT_RESOLVED : stamp;
});
const stringKeyedMap = require_js_yaml.defineMappingTag(require_js_yaml.mapTag.tagName, {
	create: require_js_yaml.mapTag.create,
	has: require_js_yaml.mapTag.has,
	keys: require_js_yaml.mapTag.keys,
	get: require_js_yaml.mapTag.get,
	identify: require_js_yaml.mapTag.identify,
	addPair: (map, key, value) => typeof key === "string" ? require_js_yaml.mapTag.addPair(map, key, value) : "a key is not a string; put it in quotes"
});
const binary = require_js_yaml.defineScalarTag("tag:yaml.org,2002:binary", {
	resolve: (text) => Buffer.from(text, "base64").toString(),
	identify: () => false
});
const common = require_js_yaml.FAILSAFE_SCHEMA.withTags(require_js_yaml.nullCoreTag, require_js_yaml.mergeTag, goInteger, goFloat, binary);
const lenient = common.withTags(require_js_yaml.boolCoreTag, goTimestamp);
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
		maxDepth: require_js_yaml.LIMITS.nesting,
		maxTotalMergeKeys: require_js_yaml.LIMITS.aliasNodes
	};
	for (let source = text, tries = 0, reread = 0;; tries++) try {
		return require_js_yaml.loadAll(source, options);
	} catch (error) {
		const shallow = error instanceof require_js_yaml.YAMLException && error.reason === "deficient indentation" && error.mark;
		if (!shallow || tries === MAX_REINDENTED_LINES) throw error;
		reread += shallow.position;
		if (reread > MAX_REREAD_CHARACTERS) throw new require_js_yaml.LimitError(`The under-indented lines of ${name} are past the limit for a text of its size.`);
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
		if (!(error instanceof require_js_yaml.YAMLException)) throw error;
		if (error.reason.includes("maxDepth")) throw require_js_yaml.nestingLimit(name);
		if (error.reason.includes("maxTotalMergeKeys")) throw aliasLimit(name);
		throw new YamlError(error.reason, error.mark ? error.mark.line + 1 : void 0);
	}
	return mayHoldAliases(text) ? expandAliases(documents, name) : documents;
}
function tryParseYaml(text, dialect, name) {
	try {
		return parseYamlDocuments(text, dialect, name);
	} catch (error) {
		if (error instanceof YamlError || error instanceof require_js_yaml.LimitError) return error;
		throw error;
	}
}
function parseYaml(text, dialect, name) {
	return parseYamlDocuments(text, dialect, name)[0] ?? null;
}
function toYaml(value, options = {}) {
	const yaml = require_js_yaml.catching(RangeError, () => require_js_yaml.dump(value, {
		noRefs: true,
		lineWidth: -1,
		skipInvalid: true,
		...options
	}));
	return typeof yaml === "string" ? yaml : `${JSON.stringify(value)}\n`;
}
function mayHoldAliases(text) {
	return text.includes("&") && /(?:^|[\s,[{:?])&[^\s&]/.test(text) && /(?:^|[\s,[{:?])\*[^\s*]/.test(text);
}
const aliasLimit = (name) => new require_js_yaml.LimitError(`The aliases of ${name} expand past the limit of ${require_js_yaml.LIMITS.aliasNodes} nodes.`);
function expandAliases(documents, name) {
	const seen = new Set();
	let copied = 0;
	const expand = (node, depth, inAlias) => {
		if (inAlias) copied += typeof node === "string" ? 1 + (node.length >> 7) : 1;
		if (copied > require_js_yaml.LIMITS.aliasNodes) throw aliasLimit(name);
		if (typeof node !== "object" || node === null) return node;
		require_js_yaml.checkNesting(depth, name);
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
	if (entry.includes("@")) throw new require_js_yaml.UsageError("A mirror cannot hold a login: give it as a credential for its host.");
	if (host !== "*" && !HOST_PATTERN.test(host) || !isHttp(url) || url.search || url.hash) throw new require_js_yaml.UsageError(`The mirror "${entry}" is not HOST=ORIGIN, as in ghcr.io=https://registry.example.com.`);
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
		if (!HOST_PATTERN.test(host)) throw new require_js_yaml.UsageError(`Entry ${index + 1} of the credentials is not HOST=USER:PASSWORD.`);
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
function readConfig(file, parse) {
	return require_js_yaml.attempt(() => parse((0, node_fs.readFileSync)(file, "utf8"))) ?? {};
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
		const { repositories } = readConfig(env.HELM_REPOSITORY_CONFIG || node_path.default.join(helmHome, "repositories.yaml"), (text) => parseYaml(text, "lenient"));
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
	const registryConfigs = once(() => [env.HELM_REGISTRY_CONFIG || node_path.default.join(helmHome, "registry/config.json"), node_path.default.join(env.DOCKER_CONFIG || node_path.default.join(home, ".docker"), "config.json")].map((file) => readConfig(file, JSON.parse)));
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
	#shortLengths = [];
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
		const long = this.#lengths.get(hashAt(text, start));
		let end = 0;
		for (const length of long ? long.concat(this.#shortLengths) : this.#shortLengths) {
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
			const lengths = piece.length < SHORTEST_PIECE ? this.#shortLengths : memoize(this.#lengths, hashAt(piece, 0), () => []);
			if (!lengths.includes(piece.length)) lengths.push(piece.length);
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
	maskId(id) {
		return {
			...id,
			namespace: this.mask(this.maskName(id.namespace)),
			name: this.mask(this.maskName(id.name))
		};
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
// src/kube/tables.ts
const FOLDER = "../data";
function lazyTable(name) {
	return once(() => {
		const text = (0, node_fs.readFileSync)(new URL(`${FOLDER}/${name}`, require("url").pathToFileURL(__filename).href), "utf8");
		return /^[{[]/.test(text) ? JSON.parse(text) : parseYaml(text, "lenient");
	});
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
	const keys = Array.isArray(value) ? [...value.keys()] : isFields(value) ? Object.keys(value) : [];
	if (keys.length === 0) visit(value, path);
	for (const key of keys) forEachLeaf(value[key], visit, path.concat(key));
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
function omit(fields, ...keys) {
	return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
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
const pathsOverlap = (a, b) => startsWith(a, b) || startsWith(b, a);
const isHook = (object) => valueAt(object, "metadata", "annotations", "helm.sh/hook") !== void 0;
const listedIn = (object, annotation) => annotationOf(object, annotation)?.split(",").map((item) => item.trim().toLowerCase());
const isTestHook = (object) => listedIn(object, "helm.sh/hook")?.every((event) => event.startsWith("test")) ?? false;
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
	const found = [];
	rewrite(value, (reference, role) => {
		found.push({
			reference,
			role
		});
		return reference;
	});
	return found;
}
const referencesIn = memoized((content) => collect(kustomization, content));
const pluginReferencesIn = (configs) => collect(each(builtInPlugin), configs);
// src/util/wildcard.ts
function matchesParts([first = "", ...rest], text) {
	const last = rest.pop();
	if (last === void 0) return first === text;
	if (!text.startsWith(first)) return false;
	let from = first.length;
	for (const part of rest) {
		const at = text.indexOf(part, from);
		if (at < 0) return false;
		from = at + part.length;
	}
	return text.slice(from).endsWith(last);
}
const matchesWildcard = (pattern, text) => matchesParts(pattern.split("*"), text);
// src/yaml/crd-schemas.ts
const KEY = "openAPIV3Schema";
function blockEnd(text, from, indent) {
	const next = new RegExp(`\\n {0,${indent}}[^\\s#]`, "g");
	next.lastIndex = from;
	return (next.exec(text)?.index ?? text.length - 1) + 1;
}
function replaceSchemas(text, stub) {
	const starts = new RegExp(`^( +)${KEY}:$`, "gm");
	let [kept, from] = ["", 0];
	for (let start = starts.exec(text); start; start = starts.exec(text)) {
		const end = blockEnd(text, starts.lastIndex, start[1].length);
		kept += `${text.slice(from, starts.lastIndex)}${stub(text.slice(start.index, end))}\n`;
		starts.lastIndex = from = end;
	}
	return kept + text.slice(from);
}
function sharingSchemas(dialect) {
	const known = new Map();
	const read = (text) => {
		const blocks = [];
		const outline = replaceSchemas(text, (block) => ` ${KEY}-${blocks.push(block) - 1}`);
		const documents = blocks.length > 0 && !mayHoldAliases(text) && tryParseYaml(outline, dialect);
		const versions = Array.isArray(documents) && documents[0]?.spec?.versions;
		if (!Array.isArray(versions) || versions.length !== blocks.length) return void 0;
		for (const [index, block] of blocks.entries()) {
			const holder = versions[index]?.schema;
			const parsed = memoize(known, block, () => tryParseYaml(block, dialect));
			if (holder?.[KEY] !== `${KEY}-${index}` || parsed instanceof Error) return void 0;
			Object.assign(holder, parsed[0]);
		}
		return documents;
	};
	return (text, name) => read(text) ?? parseYamlDocuments(text, dialect, name);
}
// src/repo/content.ts
const perContent = memoized;
const UTF16_MARKS = {
	fffe: "utf-16le",
	feff: "utf-16be"
};
const textOf = perContent((content) => {
	const encoding = (content[0] ?? 0) >= 254 && UTF16_MARKS[content.toString("hex", 0, 2)];
	return encoding ? new TextDecoder(encoding).decode(content) : decodeText(content);
});
function tryRead(files, file) {
	const content = require_js_yaml.catching(require_js_yaml.LimitError, () => files.read(file));
	return content instanceof require_js_yaml.LimitError ? Buffer.alloc(0) : content;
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
const rawDocumentsOf = (content) => content.toString("latin1").split(/^(?=---(?:\s|$))/m);
const textToSearch = perContent((content) => {
	const text = textOf(content);
	return kindsOf(content).has("CustomResourceDefinition") ? replaceSchemas(text, () => "") : text;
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
const couldBecome = (written, value) => matchesParts(written.split(EXPRESSION), value);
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
function submoduleUrl(files, folder) {
	const sections = files.has(".gitmodules") ? textOf(files.read(".gitmodules")).split(/^\s*\[/m) : [];
	const setting = (section, key) => new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n]*)`, "m").exec(section)?.[1]?.trim();
	return setting(sections.find((section) => setting(section, "path") === folder) ?? "", "url");
}
const memoizeArtifact = memoizeByOwner();
function repositoryArtifact(tree, root, source) {
	const specIgnore = textAt(source, "spec", "ignore") ?? "";
	const sparse = listAt(source, "spec", "sparseCheckout").map((folder) => cleanPath(String(folder)));
	const recurses = !source || valueAt(source, "spec", "recurseSubmodules") === true;
	const submodules = new Map((recurses ? [...tree.submodules] : []).filter(([folder]) => isWithin(folder, root)).map(([folder, commit]) => [relativeTo(root, folder), {
		url: submoduleUrl(tree.files, folder),
		commit
	}]));
	const opaque = [...submodules.keys(), ...includedFolders(source)];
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
		const isLinked = (path) => (tree.symlinks ?? []).some((link) => isWithin(inTree(path), link));
		const repoPath = tree.foreign ? () => void 0 : inTree;
		return {
			files,
			opaque,
			submodules,
			repoPath,
			hasFolder,
			excludes,
			isLinked
		};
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
const sameId = (one, other) => one.name === other.name && idKey(one) === idKey(other);
const identityOf = (object) => idKey(idOf(object));
function describeId({ kind, namespace, name }) {
	return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}
const formatId = ({ kind, namespace, name }) => `${kind}/${namespace}/${name}`;
function matchesId(pattern, id) {
	const [kind = "", namespace = "", ...name] = pattern.split("/");
	return matchesWildcard(kind, id.kind) && matchesWildcard(namespace, id.namespace) && matchesWildcard(name.join("/"), id.name);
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
Object.defineProperty(exports, "ArchiveError", {
	enumerable: true,
	get: function() {
		return ArchiveError;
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
Object.defineProperty(exports, "YamlError", {
	enumerable: true,
	get: function() {
		return YamlError;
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
Object.defineProperty(exports, "basicAuthorization", {
	enumerable: true,
	get: function() {
		return basicAuthorization;
	}
});
Object.defineProperty(exports, "blockEnd", {
	enumerable: true,
	get: function() {
		return blockEnd;
	}
});
Object.defineProperty(exports, "byIdentity", {
	enumerable: true,
	get: function() {
		return byIdentity;
	}
});
Object.defineProperty(exports, "capitalised", {
	enumerable: true,
	get: function() {
		return capitalised;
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
Object.defineProperty(exports, "createLogins", {
	enumerable: true,
	get: function() {
		return createLogins;
	}
});
Object.defineProperty(exports, "decodeNames", {
	enumerable: true,
	get: function() {
		return decodeNames;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "describeHost", {
	enumerable: true,
	get: function() {
		return describeHost;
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
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "diskPath", {
	enumerable: true,
	get: function() {
		return diskPath;
	}
});
Object.defineProperty(exports, "documentsOf", {
	enumerable: true,
	get: function() {
		return documentsOf;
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
Object.defineProperty(exports, "fieldsAt", {
	enumerable: true,
	get: function() {
		return fieldsAt;
	}
});
Object.defineProperty(exports, "findOnPath", {
	enumerable: true,
	get: function() {
		return findOnPath;
	}
});
Object.defineProperty(exports, "firstSentence", {
	enumerable: true,
	get: function() {
		return firstSentence;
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
Object.defineProperty(exports, "gitConfigVariable", {
	enumerable: true,
	get: function() {
		return gitConfigVariable;
	}
});
Object.defineProperty(exports, "gitEnvironment", {
	enumerable: true,
	get: function() {
		return gitEnvironment;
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
Object.defineProperty(exports, "groupOf", {
	enumerable: true,
	get: function() {
		return groupOf;
	}
});
Object.defineProperty(exports, "gunzip", {
	enumerable: true,
	get: function() {
		return gunzip;
	}
});
Object.defineProperty(exports, "holdsExpression", {
	enumerable: true,
	get: function() {
		return holdsExpression;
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
Object.defineProperty(exports, "lazyTable", {
	enumerable: true,
	get: function() {
		return lazyTable;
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
Object.defineProperty(exports, "listedIn", {
	enumerable: true,
	get: function() {
		return listedIn;
	}
});
Object.defineProperty(exports, "loginOfUrl", {
	enumerable: true,
	get: function() {
		return loginOfUrl;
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
Object.defineProperty(exports, "matchesId", {
	enumerable: true,
	get: function() {
		return matchesId;
	}
});
Object.defineProperty(exports, "matchesWildcard", {
	enumerable: true,
	get: function() {
		return matchesWildcard;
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
Object.defineProperty(exports, "memoized", {
	enumerable: true,
	get: function() {
		return memoized;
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
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "omit", {
	enumerable: true,
	get: function() {
		return omit;
	}
});
Object.defineProperty(exports, "once", {
	enumerable: true,
	get: function() {
		return once;
	}
});
Object.defineProperty(exports, "packTarGz", {
	enumerable: true,
	get: function() {
		return packTarGz;
	}
});
Object.defineProperty(exports, "parseCredentials", {
	enumerable: true,
	get: function() {
		return parseCredentials;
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
Object.defineProperty(exports, "parseMirrors", {
	enumerable: true,
	get: function() {
		return parseMirrors;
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
Object.defineProperty(exports, "pathsOverlap", {
	enumerable: true,
	get: function() {
		return pathsOverlap;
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
Object.defineProperty(exports, "pluginReferencesIn", {
	enumerable: true,
	get: function() {
		return pluginReferencesIn;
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
Object.defineProperty(exports, "rawDocumentsOf", {
	enumerable: true,
	get: function() {
		return rawDocumentsOf;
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
Object.defineProperty(exports, "remoteGitEnvironment", {
	enumerable: true,
	get: function() {
		return remoteGitEnvironment;
	}
});
Object.defineProperty(exports, "replaceWord", {
	enumerable: true,
	get: function() {
		return replaceWord;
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
Object.defineProperty(exports, "sameId", {
	enumerable: true,
	get: function() {
		return sameId;
	}
});
Object.defineProperty(exports, "sealedEnvironment", {
	enumerable: true,
	get: function() {
		return sealedEnvironment;
	}
});
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "sharingSchemas", {
	enumerable: true,
	get: function() {
		return sharingSchemas;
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
Object.defineProperty(exports, "textToSearch", {
	enumerable: true,
	get: function() {
		return textToSearch;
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
Object.defineProperty(exports, "withDigest", {
	enumerable: true,
	get: function() {
		return withDigest;
	}
});
Object.defineProperty(exports, "writeFileSet", {
	enumerable: true,
	get: function() {
		return writeFileSet;
	}
});
