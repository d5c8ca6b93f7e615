"use strict";
const require_format = require("./format.js");
const require_open_problems = require("./open-problems.js");
const require_advice = require("./advice.js");
const require_archive = require("./archive.js");
const require_run = require("./run.js");
const require_controller_settings = require("./controller-settings.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_url = require("node:url");
node_path = require_format.__toESM(node_path, 1);
// src/check/apis.ts
const CRD = "CustomResourceDefinition";
const crdsAmong = (manifests) => manifests.map(({ object }) => object).filter(({ kind }) => kind === CRD);
const groupOfCrd = (crd) => require_format.textAt(crd, "spec", "group") ?? "";
const groupOfApi = (api) => require_format.groupOf({ apiVersion: api });
function customApisAskedBy(chart) {
	return chart.traits.askedApis.filter((api) => groupOfApi(api).includes(".") && !require_advice.isBuiltInGroup(groupOfApi(api)));
}
function apisFor(chart, crds) {
	const groups = customApisAskedBy(chart).map(groupOfApi);
	return crds.filter((crd) => groups.includes(groupOfCrd(crd))).flatMap(require_advice.apisOfCrd);
}
const definers = new WeakMap();
async function crdsInCluster(cluster, group, kind) {
	const units = require_format.memoize(require_format.memoize(definers, cluster, () => new Map()), group, () => cluster.mayYield(CRD).filter(({ inputIndex }) => inputIndex.likelyYields(CRD, group)));
	return (await Promise.all(units.map((unit) => unit.output()))).flatMap(({ entries }) => entries).filter((entry) => entry.kind === CRD && entry.text.includes(group) && entry.text.includes(kind ?? "")).map(({ object }) => object).filter((crd) => groupOfCrd(crd) === group);
}
async function knownApis(cluster, chart, platform) {
	const groups = [...new Set(customApisAskedBy(chart).map(groupOfApi))];
	const declared = cluster.parts.settings.apiVersions.flatMap((api) => [api, api.split("/").slice(0, 2).join("/")]);
	if (groups.length === 0) return declared;
	const crds = await Promise.all(groups.map((group) => crdsInCluster(cluster, group)));
	const kinds = chart.traits.askedApis.filter((api) => cluster.parts.settings.apiVersions.includes(api.split("/").slice(0, 2).join("/")));
	return [
		...declared,
		...kinds,
		...require_advice.fluxApis(platform.flux).filter((api) => groups.includes(groupOfApi(api))),
		...apisFor(chart, crds.flat()),
		...chart.traits.ownApis
	];
}
// src/helm/chart/crds.ts
const parsed = new WeakMap();
function parse({ text, template }) {
	try {
		return require_format.parseYamlDocuments(text, "helm", template).filter(require_format.isKubeObject).filter(({ kind }) => kind === "CustomResourceDefinition").map((object) => ({
			object,
			template
		}));
	} catch (error) {
		if (error instanceof require_format.YamlError) return [];
		throw error;
	}
}
function readCrds(runtime, documents) {
	if (documents.length === 0) return [];
	const key = require_format.digestOf(["crds", ...documents.flatMap(({ template, text }) => [template, text])]);
	return require_format.memoize(require_format.memoize(parsed, runtime, () => new Map()), key, () => {
		const kept = runtime.cache.get(key);
		if (kept) return JSON.parse(kept.toString());
		const manifests = documents.flatMap(parse);
		runtime.cache.put(key, JSON.stringify(manifests));
		return manifests;
	});
}
// src/helm/chart/problems.ts
var Unavailable = class extends Error {
	problem;
	constructor(problem) {
		super(problem.message);
		this.problem = problem;
	}
};
function renderFailed(key, at, message, fix, evidence) {
	return {
		rule: "render-failed",
		severity: "error",
		blocking: true,
		key,
		at,
		message,
		fix,
		evidence
	};
}
function sourceMissing(key, at, reason, fix) {
	return {
		rule: "source-missing",
		severity: "error",
		blocking: true,
		key,
		at,
		message: `Flux cannot get this release's chart. ${reason}`,
		fix
	};
}
function take(result, at) {
	if (result.kind === "found") return result.value;
	if (result.kind === "unreachable") throw new Unavailable(require_open_problems.unreachable("chart", at, `This release was not checked: its chart could not be fetched. ${result.reason}`));
	if (result.kind === "missing") throw new Unavailable(sourceMissing("chart", at, result.reason, "Correct the chart's name, version or address, or publish it first."));
	throw new Unavailable(renderFailed("chart", at, `Flux cannot build this release's chart. ${result.reason}`, "Correct the chart, or the values files that the release lists."));
}
function requireKnown(context, value, at) {
	const unknown = context.unknownIn(value);
	if (unknown.length === 0) return;
	const message = `This release was not rendered: which chart it uses depends on ${unknown.join(" and ")}.`;
	throw new Unavailable(require_open_problems.unverified("chart", at, message, "Give the value under variables in .flux-preflight.yaml."));
}
function refuse(supply) {
	const { ref, at } = supply;
	if (supply.kind === "opaque") {
		const message = `This release was not rendered: its chart comes from ${require_format.describeId(ref)}, whose content cannot be read from here.`;
		throw new Unavailable(require_open_problems.unverified("chart", at, message, "Publish the chart to a Helm repository, a registry or Git to have it checked."));
	}
	const reason = ref.name === "" ? "It names no source." : `${require_format.describeId(ref)} is defined nowhere in this cluster.`;
	throw new Unavailable(sourceMissing(`undefined:${require_format.formatId(ref)}`, at, reason, "Correct the reference's kind, name and namespace, or add the source."));
}
function unlessHidden(answer, source) {
	const provider = require_format.textAt(source, "spec", "provider") ?? "generic";
	const login = require_format.valueAt(source, "spec", "secretRef") ? "secretRef" : provider === "generic" ? void 0 : "provider";
	if (answer.kind !== "missing" || !login) return answer;
	if (!/does not exist|has no (tag|digest)/.test(answer.reason) || answer.reason.includes("The nearest")) return answer;
	return {
		kind: "unreachable",
		reason: `${answer.reason} ${require_format.describeId(require_format.idOf(source))} logs in with its ${login}, so the server may only be hiding it.`
	};
}
// node_modules/picomatch/lib/constants.js
var require_constants = require_format.__commonJSMin(((exports, module) => {
	const WIN_SLASH = "\\\\/";
	const WIN_NO_SLASH = `[^${WIN_SLASH}]`;
	const DEFAULT_MAX_EXTGLOB_RECURSION = 0;
	const DOT_LITERAL = "\\.";
	const PLUS_LITERAL = "\\+";
	const QMARK_LITERAL = "\\?";
	const SLASH_LITERAL = "\\/";
	const ONE_CHAR = "(?=.)";
	const QMARK = "[^/]";
	const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
	const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
	const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
	const POSIX_CHARS = {
		DOT_LITERAL,
		PLUS_LITERAL,
		QMARK_LITERAL,
		SLASH_LITERAL,
		ONE_CHAR,
		QMARK,
		END_ANCHOR,
		DOTS_SLASH,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!${START_ANCHOR}${DOTS_SLASH})`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`,
		NO_DOTS_SLASH: `(?!${DOTS_SLASH})`,
		QMARK_NO_DOT: `[^.${SLASH_LITERAL}]`,
		STAR: `${QMARK}*?`,
		START_ANCHOR,
		SEP: "/"
	};
	const WINDOWS_CHARS = {
		...POSIX_CHARS,
		SLASH_LITERAL: `[${WIN_SLASH}]`,
		QMARK: WIN_NO_SLASH,
		STAR: `${WIN_NO_SLASH}*?`,
		DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
		NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
		START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
		END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
		SEP: "\\"
	};
	module.exports = {
		DEFAULT_MAX_EXTGLOB_RECURSION,
		MAX_LENGTH: 65536,
		POSIX_REGEX_SOURCE: {
			__proto__: null,
			alnum: "a-zA-Z0-9",
			alpha: "a-zA-Z",
			ascii: "\\x00-\\x7F",
			blank: " \\t",
			cntrl: "\\x00-\\x1F\\x7F",
			digit: "0-9",
			graph: "\\x21-\\x7E",
			lower: "a-z",
			print: "\\x20-\\x7E ",
			punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
			space: " \\t\\r\\n\\v\\f",
			upper: "A-Z",
			word: "A-Za-z0-9_",
			xdigit: "A-Fa-f0-9"
		},
		REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
		REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
		REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
		REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
		REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
		REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
		REPLACEMENTS: {
			__proto__: null,
			"***": "*",
			"**/**": "**",
			"**/**/**": "**"
		},
		CHAR_0: 48,
		CHAR_9: 57,
		CHAR_UPPERCASE_A: 65,
		CHAR_LOWERCASE_A: 97,
		CHAR_UPPERCASE_Z: 90,
		CHAR_LOWERCASE_Z: 122,
		CHAR_LEFT_PARENTHESES: 40,
		CHAR_RIGHT_PARENTHESES: 41,
		CHAR_ASTERISK: 42,
		CHAR_AMPERSAND: 38,
		CHAR_AT: 64,
		CHAR_BACKWARD_SLASH: 92,
		CHAR_CARRIAGE_RETURN: 13,
		CHAR_CIRCUMFLEX_ACCENT: 94,
		CHAR_COLON: 58,
		CHAR_COMMA: 44,
		CHAR_DOT: 46,
		CHAR_DOUBLE_QUOTE: 34,
		CHAR_EQUAL: 61,
		CHAR_EXCLAMATION_MARK: 33,
		CHAR_FORM_FEED: 12,
		CHAR_FORWARD_SLASH: 47,
		CHAR_GRAVE_ACCENT: 96,
		CHAR_HASH: 35,
		CHAR_HYPHEN_MINUS: 45,
		CHAR_LEFT_ANGLE_BRACKET: 60,
		CHAR_LEFT_CURLY_BRACE: 123,
		CHAR_LEFT_SQUARE_BRACKET: 91,
		CHAR_LINE_FEED: 10,
		CHAR_NO_BREAK_SPACE: 160,
		CHAR_PERCENT: 37,
		CHAR_PLUS: 43,
		CHAR_QUESTION_MARK: 63,
		CHAR_RIGHT_ANGLE_BRACKET: 62,
		CHAR_RIGHT_CURLY_BRACE: 125,
		CHAR_RIGHT_SQUARE_BRACKET: 93,
		CHAR_SEMICOLON: 59,
		CHAR_SINGLE_QUOTE: 39,
		CHAR_SPACE: 32,
		CHAR_TAB: 9,
		CHAR_UNDERSCORE: 95,
		CHAR_VERTICAL_LINE: 124,
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
		extglobChars(chars) {
			return {
				"!": {
					type: "negate",
					open: "(?:(?!(?:",
					close: `))${chars.STAR})`
				},
				"?": {
					type: "qmark",
					open: "(?:",
					close: ")?"
				},
				"+": {
					type: "plus",
					open: "(?:",
					close: ")+"
				},
				"*": {
					type: "star",
					open: "(?:",
					close: ")*"
				},
				"@": {
					type: "at",
					open: "(?:",
					close: ")"
				}
			};
		},
		globChars(win32) {
			return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
		}
	};
}));
// node_modules/picomatch/lib/utils.js
var require_utils = require_format.__commonJSMin(((exports) => {
	const { REGEX_BACKSLASH, REGEX_REMOVE_BACKSLASH, REGEX_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_GLOBAL } = require_constants();
	exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
	exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
	exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
	exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
	exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
	exports.isWindows = () => {
		if (typeof navigator !== "undefined" && navigator.platform) {
			const platform = navigator.platform.toLowerCase();
			return platform === "win32" || platform === "windows";
		}
		if (typeof process !== "undefined" && process.platform) return process.platform === "win32";
		return false;
	};
	exports.removeBackslashes = (str) => {
		return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
			return match === "\\" ? "" : match;
		});
	};
	exports.escapeLast = (input, char, lastIdx) => {
		const idx = input.lastIndexOf(char, lastIdx);
		if (idx === -1) return input;
		if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
		return `${input.slice(0, idx)}\\${input.slice(idx)}`;
	};
	exports.removePrefix = (input, state = {}) => {
		let output = input;
		if (output.startsWith("./")) {
			output = output.slice(2);
			state.prefix = "./";
		}
		return output;
	};
	exports.wrapOutput = (input, state = {}, options = {}) => {
		let output = `${options.contains ? "" : "^"}(?:${input})${options.contains ? "" : "$"}`;
		if (state.negated === true) output = `(?:^(?!${output}).*$)`;
		return output;
	};
	exports.basename = (path, { windows } = {}) => {
		const segs = path.split(windows ? /[\\/]/ : "/");
		const last = segs[segs.length - 1];
		if (last === "") return segs[segs.length - 2];
		return last;
	};
}));
// node_modules/picomatch/lib/scan.js
var require_scan = require_format.__commonJSMin(((exports, module) => {
	const utils = require_utils();
	const { CHAR_ASTERISK, CHAR_AT, CHAR_BACKWARD_SLASH, CHAR_COMMA, CHAR_DOT, CHAR_EXCLAMATION_MARK, CHAR_FORWARD_SLASH, CHAR_LEFT_CURLY_BRACE, CHAR_LEFT_PARENTHESES, CHAR_LEFT_SQUARE_BRACKET, CHAR_PLUS, CHAR_QUESTION_MARK, CHAR_RIGHT_CURLY_BRACE, CHAR_RIGHT_PARENTHESES, CHAR_RIGHT_SQUARE_BRACKET } = require_constants();
	const isPathSeparator = (code) => {
		return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
	};
	const depth = (token) => {
		if (token.isPrefix !== true) token.depth = token.isGlobstar ? 1e400 : 1;
	};
	const scan = (input, options) => {
		const opts = options || {};
		const length = input.length - 1;
		const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
		const slashes = [];
		const tokens = [];
		const parts = [];
		let str = input;
		let index = -1;
		let start = 0;
		let lastIndex = 0;
		let isBrace = false;
		let isBracket = false;
		let isGlob = false;
		let isExtglob = false;
		let isGlobstar = false;
		let braceEscaped = false;
		let backslashes = false;
		let negated = false;
		let negatedExtglob = false;
		let finished = false;
		let braces = 0;
		let prev;
		let code;
		let token = {
			value: "",
			depth: 0,
			isGlob: false
		};
		const eos = () => index >= length;
		const peek = () => str.charCodeAt(index + 1);
		const advance = () => {
			prev = code;
			return str.charCodeAt(++index);
		};
		while (index < length) {
			code = advance();
			let next;
			if (code === CHAR_BACKWARD_SLASH) {
				backslashes = token.backslashes = true;
				code = advance();
				if (code === CHAR_LEFT_CURLY_BRACE) braceEscaped = true;
				continue;
			}
			if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
				braces++;
				while (eos() !== true && (code = advance())) {
					if (code === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (code === CHAR_LEFT_CURLY_BRACE) {
						braces++;
						continue;
					}
					if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (braceEscaped !== true && code === CHAR_COMMA) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (code === CHAR_RIGHT_CURLY_BRACE) {
						braces--;
						if (braces === 0) {
							braceEscaped = false;
							isBrace = token.isBrace = true;
							finished = true;
							break;
						}
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_FORWARD_SLASH) {
				slashes.push(index);
				tokens.push(token);
				token = {
					value: "",
					depth: 0,
					isGlob: false
				};
				if (finished === true) continue;
				if (prev === CHAR_DOT && index === start + 1) {
					start += 2;
					continue;
				}
				lastIndex = index + 1;
				continue;
			}
			if (opts.noext !== true) {
				if ((code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK) === true && peek() === CHAR_LEFT_PARENTHESES) {
					isGlob = token.isGlob = true;
					isExtglob = token.isExtglob = true;
					finished = true;
					if (code === CHAR_EXCLAMATION_MARK && index === start) negatedExtglob = true;
					if (scanToEnd === true) {
						let parens = 0;
						while (eos() !== true && (code = advance())) {
							if (code === CHAR_BACKWARD_SLASH) {
								backslashes = token.backslashes = true;
								advance();
								continue;
							}
							if (code === CHAR_LEFT_PARENTHESES) {
								parens++;
								continue;
							}
							if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
								finished = true;
								break;
							}
						}
						continue;
					}
					break;
				}
			}
			if (code === CHAR_ASTERISK) {
				if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_QUESTION_MARK) {
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_LEFT_SQUARE_BRACKET) {
				while (eos() !== true && (next = advance())) {
					if (next === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (next === CHAR_RIGHT_SQUARE_BRACKET) {
						isBracket = token.isBracket = true;
						isGlob = token.isGlob = true;
						finished = true;
						break;
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
				negated = token.negated = true;
				start++;
				continue;
			}
			if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
				isGlob = token.isGlob = true;
				if (scanToEnd === true) {
					let parens = 1;
					while (eos() !== true && (code = advance())) {
						if (code === CHAR_BACKWARD_SLASH) {
							backslashes = token.backslashes = true;
							advance();
							continue;
						}
						if (code === CHAR_LEFT_PARENTHESES) {
							parens++;
							continue;
						}
						if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
							finished = true;
							break;
						}
					}
					continue;
				}
				break;
			}
			if (isGlob === true) {
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
		}
		if (opts.noext === true) {
			isExtglob = false;
			isGlob = false;
		}
		let base = str;
		let prefix = "";
		let glob = "";
		if (start > 0) {
			prefix = str.slice(0, start);
			str = str.slice(start);
			lastIndex -= start;
		}
		if (base && isGlob === true && lastIndex > 0) {
			base = str.slice(0, lastIndex);
			glob = str.slice(lastIndex);
		} else if (isGlob === true) {
			base = "";
			glob = str;
		} else base = str;
		if (base && base !== "" && base !== "/" && base !== str) {
			if (isPathSeparator(base.charCodeAt(base.length - 1))) base = base.slice(0, -1);
		}
		if (opts.unescape === true) {
			if (glob) glob = utils.removeBackslashes(glob);
			if (base && backslashes === true) base = utils.removeBackslashes(base);
		}
		const state = {
			prefix,
			input,
			start,
			base,
			glob,
			isBrace,
			isBracket,
			isGlob,
			isExtglob,
			isGlobstar,
			negated,
			negatedExtglob
		};
		if (opts.tokens === true) {
			state.maxDepth = 0;
			if (!isPathSeparator(code)) tokens.push(token);
			state.tokens = tokens;
		}
		if (opts.parts === true || opts.tokens === true) {
			let prevIndex;
			for (let idx = 0; idx < slashes.length; idx++) {
				const n = prevIndex !== void 0 ? prevIndex + 1 : start;
				const i = slashes[idx];
				const value = input.slice(n, i);
				if (opts.tokens) {
					if (idx === 0 && start !== 0) {
						tokens[idx].isPrefix = true;
						tokens[idx].value = prefix;
					} else tokens[idx].value = value;
					depth(tokens[idx]);
					state.maxDepth += tokens[idx].depth;
				}
				if (i >= start) {
					parts.push(value);
					prevIndex = i;
				}
			}
			const n = prevIndex !== void 0 ? prevIndex + 1 : start;
			const value = input.slice(n);
			parts.push(value);
			if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
				tokens[tokens.length - 1].value = value;
				depth(tokens[tokens.length - 1]);
				state.maxDepth += tokens[tokens.length - 1].depth;
			}
			state.slashes = slashes;
			state.parts = parts;
		}
		return state;
	};
	module.exports = scan;
}));
// node_modules/picomatch/lib/parse.js
var require_parse = require_format.__commonJSMin(((exports, module) => {
	const constants = require_constants();
	const utils = require_utils();
	const { MAX_LENGTH, POSIX_REGEX_SOURCE, REGEX_NON_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_BACKREF, REPLACEMENTS } = constants;
	const expandRange = (args, options) => {
		if (typeof options.expandRange === "function") return options.expandRange(...args, options);
		args.sort();
		const value = `[${args.join("-")}]`;
		try {
			new RegExp(value);
		} catch (ex) {
			return args.map((v) => utils.escapeRegex(v)).join("..");
		}
		return value;
	};
	const syntaxError = (type, char) => {
		return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
	};
	const splitTopLevel = (input) => {
		const parts = [];
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let value = "";
		let escaped = false;
		for (const ch of input) {
			if (escaped === true) {
				value += ch;
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				value += ch;
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				value += ch;
				continue;
			}
			if (quote === 0) {
				if (ch === "[") bracket++;
				else if (ch === "]" && bracket > 0) bracket--;
				else if (bracket === 0) {
					if (ch === "(") paren++;
					else if (ch === ")" && paren > 0) paren--;
					else if (ch === "|" && paren === 0) {
						parts.push(value);
						value = "";
						continue;
					}
				}
			}
			value += ch;
		}
		parts.push(value);
		return parts;
	};
	const isPlainBranch = (branch) => {
		let escaped = false;
		for (const ch of branch) {
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (/[?*+@!()[\]{}]/.test(ch)) return false;
		}
		return true;
	};
	const normalizeSimpleBranch = (branch) => {
		let value = branch.trim();
		let changed = true;
		while (changed === true) {
			changed = false;
			if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
				value = value.slice(2, -1);
				changed = true;
			}
		}
		if (!isPlainBranch(value)) return;
		return value.replace(/\\(.)/g, "$1");
	};
	const hasRepeatedCharPrefixOverlap = (branches) => {
		const values = branches.map(normalizeSimpleBranch).filter(Boolean);
		for (let i = 0; i < values.length; i++) for (let j = i + 1; j < values.length; j++) {
			const a = values[i];
			const b = values[j];
			const char = a[0];
			if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) continue;
			if (a === b || a.startsWith(b) || b.startsWith(a)) return true;
		}
		return false;
	};
	const parseRepeatedExtglob = (pattern, requireEnd = true) => {
		if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") return;
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let escaped = false;
		for (let i = 1; i < pattern.length; i++) {
			const ch = pattern[i];
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				continue;
			}
			if (quote === 1) continue;
			if (ch === "[") {
				bracket++;
				continue;
			}
			if (ch === "]" && bracket > 0) {
				bracket--;
				continue;
			}
			if (bracket > 0) continue;
			if (ch === "(") {
				paren++;
				continue;
			}
			if (ch === ")") {
				paren--;
				if (paren === 0) {
					if (requireEnd === true && i !== pattern.length - 1) return;
					return {
						type: pattern[0],
						body: pattern.slice(2, i),
						end: i
					};
				}
			}
		}
	};
	const buildCharClassStar = (chars) => {
		return `${chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`}*`;
	};
	const getStarExtglobSequenceChars = (pattern) => {
		let index = 0;
		const chars = [];
		while (index < pattern.length) {
			const match = parseRepeatedExtglob(pattern.slice(index), false);
			if (!match || match.type !== "*") return;
			const branches = splitTopLevel(match.body).map((branch) => branch.trim());
			if (branches.length !== 1) return;
			const branch = normalizeSimpleBranch(branches[0]);
			if (!branch || branch.length !== 1) return;
			chars.push(branch);
			index += match.end + 1;
		}
		if (chars.length < 1) return;
		return chars;
	};
	const repeatedExtglobRecursion = (pattern) => {
		let depth = 0;
		let value = pattern.trim();
		let match = parseRepeatedExtglob(value);
		while (match) {
			depth++;
			value = match.body.trim();
			match = parseRepeatedExtglob(value);
		}
		return depth;
	};
	const analyzeRepeatedExtglob = (body, options) => {
		if (options.maxExtglobRecursion === false) return { risky: false };
		const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
		const branches = splitTopLevel(body).map((branch) => branch.trim());
		if (branches.length > 1) {
			if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) return { risky: true };
		}
		const safeChars = [];
		let sawStarSequence = false;
		let combinable = true;
		for (const branch of branches) {
			const chars = getStarExtglobSequenceChars(branch);
			if (chars) {
				sawStarSequence = true;
				safeChars.push(...chars);
				continue;
			}
			const literal = normalizeSimpleBranch(branch);
			if (literal && literal.length === 1) {
				safeChars.push(literal);
				continue;
			}
			combinable = false;
			if (repeatedExtglobRecursion(branch) > max) return { risky: true };
		}
		if (sawStarSequence) return combinable ? {
			risky: true,
			safeOutput: buildCharClassStar([...new Set(safeChars)])
		} : { risky: true };
		return { risky: false };
	};
	const parse = (input, options) => {
		if (typeof input !== "string") throw new TypeError("Expected a string");
		input = REPLACEMENTS[input] || input;
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		let len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		const bos = {
			type: "bos",
			value: "",
			output: opts.prepend || ""
		};
		const tokens = [bos];
		const capture = opts.capture ? "" : "?:";
		const PLATFORM_CHARS = constants.globChars(opts.windows);
		const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
		const { DOT_LITERAL, PLUS_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOT_SLASH, NO_DOTS_SLASH, QMARK, QMARK_NO_DOT, STAR, START_ANCHOR } = PLATFORM_CHARS;
		const globstar = (opts) => {
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const nodot = opts.dot ? "" : NO_DOT;
		const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
		let star = opts.bash === true ? globstar(opts) : STAR;
		if (opts.capture) star = `(${star})`;
		if (typeof opts.noext === "boolean") opts.noextglob = opts.noext;
		const state = {
			input,
			index: -1,
			start: 0,
			dot: opts.dot === true,
			consumed: "",
			output: "",
			prefix: "",
			backtrack: false,
			negated: false,
			brackets: 0,
			braces: 0,
			parens: 0,
			quotes: 0,
			globstar: false,
			tokens
		};
		input = utils.removePrefix(input, state);
		len = input.length;
		const extglobs = [];
		const braces = [];
		const stack = [];
		let prev = bos;
		let value;
		const eos = () => state.index === len - 1;
		const peek = state.peek = (n = 1) => input[state.index + n];
		const advance = state.advance = () => input[++state.index] || "";
		const remaining = () => input.slice(state.index + 1);
		const consume = (value = "", num = 0) => {
			state.consumed += value;
			state.index += num;
		};
		const append = (token) => {
			state.output += token.output != null ? token.output : token.value;
			consume(token.value);
		};
		const negate = () => {
			let count = 1;
			while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
				advance();
				state.start++;
				count++;
			}
			if (count % 2 === 0) return false;
			state.negated = true;
			state.start++;
			return true;
		};
		const increment = (type) => {
			state[type]++;
			stack.push(type);
		};
		const decrement = (type) => {
			state[type]--;
			stack.pop();
		};
		const push = (tok) => {
			if (prev.type === "globstar") {
				const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
				const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
				if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
					state.output = state.output.slice(0, -prev.output.length);
					prev.type = "star";
					prev.value = "*";
					prev.output = star;
					state.output += prev.output;
				}
			}
			if (extglobs.length && tok.type !== "paren") extglobs[extglobs.length - 1].inner += tok.value;
			if (tok.value || tok.output) append(tok);
			if (prev && prev.type === "text" && tok.type === "text") {
				prev.output = (prev.output || prev.value) + tok.value;
				prev.value += tok.value;
				return;
			}
			tok.prev = prev;
			tokens.push(tok);
			prev = tok;
		};
		const extglobOpen = (type, value) => {
			const token = {
				...EXTGLOB_CHARS[value],
				conditions: 1,
				inner: ""
			};
			token.prev = prev;
			token.parens = state.parens;
			token.output = state.output;
			token.startIndex = state.index;
			token.tokensIndex = tokens.length;
			const output = (opts.capture ? "(" : "") + token.open;
			increment("parens");
			push({
				type,
				value,
				output: state.output ? "" : ONE_CHAR
			});
			push({
				type: "paren",
				extglob: true,
				value: advance(),
				output
			});
			extglobs.push(token);
		};
		const extglobClose = (token) => {
			const literal = input.slice(token.startIndex, state.index + 1);
			const body = input.slice(token.startIndex + 2, state.index);
			const analysis = analyzeRepeatedExtglob(body, opts);
			if ((token.type === "plus" || token.type === "star") && analysis.risky) {
				const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
				const open = tokens[token.tokensIndex];
				open.type = "text";
				open.value = literal;
				open.output = safeOutput || utils.escapeRegex(literal);
				for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
					tokens[i].value = "";
					tokens[i].output = "";
					delete tokens[i].suffix;
				}
				state.output = token.output + open.output;
				state.backtrack = true;
				push({
					type: "paren",
					extglob: true,
					value,
					output: ""
				});
				decrement("parens");
				return;
			}
			let output = token.close + (opts.capture ? ")" : "");
			let rest;
			if (token.type === "negate") {
				let extglobStar = star;
				if (token.inner && token.inner.length > 1 && token.inner.includes("/")) extglobStar = globstar(opts);
				if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) output = token.close = `)$))${extglobStar}`;
				if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) output = token.close = `)${parse(rest, {
					...options,
					fastpaths: false
				}).output})${extglobStar})`;
				if (token.prev.type === "bos") state.negatedExtglob = true;
			}
			push({
				type: "paren",
				extglob: true,
				value,
				output
			});
			decrement("parens");
		};
		if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
			let backslashes = false;
			let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
				if (first === "\\") {
					backslashes = true;
					return m;
				}
				if (first === "?") {
					if (esc) return esc + first + (rest ? QMARK.repeat(rest.length) : "");
					if (index === 0) return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
					return QMARK.repeat(chars.length);
				}
				if (first === ".") return DOT_LITERAL.repeat(chars.length);
				if (first === "*") {
					if (esc) return esc + first + (rest ? star : "");
					return star;
				}
				return esc ? m : `\\${m}`;
			});
			if (backslashes === true) {
				if (opts.unescape === true) output = output.replace(/\\/g, "");
				else output = output.replace(/\\+/g, (m) => {
					return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
				});
			}
			if (output === input && opts.contains === true) {
				state.output = input;
				return state;
			}
			state.output = utils.wrapOutput(output, state, options);
			return state;
		}
		while (!eos()) {
			value = advance();
			if (value === "\0") continue;
			if (value === "\\") {
				const next = peek();
				if (next === "/" && opts.bash !== true) continue;
				if (next === "." || next === ";") continue;
				if (!next) {
					value += "\\";
					push({
						type: "text",
						value
					});
					continue;
				}
				const match = /^\\+/.exec(remaining());
				let slashes = 0;
				if (match && match[0].length > 2) {
					slashes = match[0].length;
					state.index += slashes;
					if (slashes % 2 !== 0) value += "\\";
				}
				if (opts.unescape === true) value = advance();
				else value += advance();
				if (state.brackets === 0) {
					push({
						type: "text",
						value
					});
					continue;
				}
			}
			if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
				if (opts.posix !== false && value === ":") {
					const inner = prev.value.slice(1);
					if (inner.includes("[")) {
						prev.posix = true;
						if (inner.includes(":")) {
							const idx = prev.value.lastIndexOf("[");
							const pre = prev.value.slice(0, idx);
							const rest = prev.value.slice(idx + 2);
							const posix = POSIX_REGEX_SOURCE[rest];
							if (posix) {
								prev.value = pre + posix;
								state.backtrack = true;
								advance();
								if (!bos.output && tokens.indexOf(prev) === 1) bos.output = ONE_CHAR;
								continue;
							}
						}
					}
				}
				if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") value = `\\${value}`;
				if (value === "]" && (prev.value === "[" || prev.value === "[^")) value = `\\${value}`;
				if (opts.posix === true && value === "!" && prev.value === "[") value = "^";
				prev.value += value;
				append({ value });
				continue;
			}
			if (state.quotes === 1 && value !== "\"") {
				value = utils.escapeRegex(value);
				prev.value += value;
				append({ value });
				continue;
			}
			if (value === "\"") {
				state.quotes = state.quotes === 1 ? 0 : 1;
				if (opts.keepQuotes === true) push({
					type: "text",
					value
				});
				continue;
			}
			if (value === "(") {
				increment("parens");
				push({
					type: "paren",
					value
				});
				continue;
			}
			if (value === ")") {
				if (state.parens === 0 && opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "("));
				const extglob = extglobs[extglobs.length - 1];
				if (extglob && state.parens === extglob.parens + 1) {
					extglobClose(extglobs.pop());
					continue;
				}
				push({
					type: "paren",
					value,
					output: state.parens ? ")" : "\\)"
				});
				decrement("parens");
				continue;
			}
			if (value === "[") {
				if (opts.nobracket === true || !remaining().includes("]")) {
					if (opts.nobracket !== true && opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
					value = `\\${value}`;
				} else increment("brackets");
				push({
					type: "bracket",
					value
				});
				continue;
			}
			if (value === "]") {
				if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				if (state.brackets === 0) {
					if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "["));
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				decrement("brackets");
				const prevValue = prev.value.slice(1);
				if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) value = `/${value}`;
				prev.value += value;
				append({ value });
				if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) continue;
				const escaped = utils.escapeRegex(prev.value);
				state.output = state.output.slice(0, -prev.value.length);
				if (opts.literalBrackets === true) {
					state.output += escaped;
					prev.value = escaped;
					continue;
				}
				prev.value = `(${capture}${escaped}|${prev.value})`;
				state.output += prev.value;
				continue;
			}
			if (value === "{" && opts.nobrace !== true) {
				increment("braces");
				const open = {
					type: "brace",
					value,
					output: "(",
					outputIndex: state.output.length,
					tokensIndex: state.tokens.length
				};
				braces.push(open);
				push(open);
				continue;
			}
			if (value === "}") {
				const brace = braces[braces.length - 1];
				if (opts.nobrace === true || !brace) {
					push({
						type: "text",
						value,
						output: value
					});
					continue;
				}
				let output = ")";
				if (brace.dots === true) {
					const arr = tokens.slice();
					const range = [];
					for (let i = arr.length - 1; i >= 0; i--) {
						tokens.pop();
						if (arr[i].type === "brace") break;
						if (arr[i].type !== "dots") range.unshift(arr[i].value);
					}
					output = expandRange(range, opts);
					state.backtrack = true;
				}
				if (brace.comma !== true && brace.dots !== true) {
					const out = state.output.slice(0, brace.outputIndex);
					const toks = state.tokens.slice(brace.tokensIndex);
					brace.value = brace.output = "\\{";
					value = output = "\\}";
					state.output = out;
					for (const t of toks) state.output += t.output || t.value;
				}
				push({
					type: "brace",
					value,
					output
				});
				decrement("braces");
				braces.pop();
				continue;
			}
			if (value === "|") {
				if (extglobs.length > 0) extglobs[extglobs.length - 1].conditions++;
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value === ",") {
				let output = value;
				const brace = braces[braces.length - 1];
				if (brace && stack[stack.length - 1] === "braces") {
					brace.comma = true;
					output = "|";
				}
				push({
					type: "comma",
					value,
					output
				});
				continue;
			}
			if (value === "/") {
				if (prev.type === "dot" && state.index === state.start + 1) {
					state.start = state.index + 1;
					state.consumed = "";
					state.output = "";
					tokens.pop();
					prev = bos;
					continue;
				}
				push({
					type: "slash",
					value,
					output: SLASH_LITERAL
				});
				continue;
			}
			if (value === ".") {
				if (state.braces > 0 && prev.type === "dot") {
					if (prev.value === ".") prev.output = DOT_LITERAL;
					const brace = braces[braces.length - 1];
					prev.type = "dots";
					prev.output += value;
					prev.value += value;
					brace.dots = true;
					continue;
				}
				if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
					push({
						type: "text",
						value,
						output: DOT_LITERAL
					});
					continue;
				}
				push({
					type: "dot",
					value,
					output: DOT_LITERAL
				});
				continue;
			}
			if (value === "?") {
				if (!(prev && prev.value === "(") && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("qmark", value);
					continue;
				}
				if (prev && prev.type === "paren") {
					const next = peek();
					let output = value;
					if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) output = `\\${value}`;
					push({
						type: "text",
						value,
						output
					});
					continue;
				}
				if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
					push({
						type: "qmark",
						value,
						output: QMARK_NO_DOT
					});
					continue;
				}
				push({
					type: "qmark",
					value,
					output: QMARK
				});
				continue;
			}
			if (value === "!") {
				if (opts.noextglob !== true && peek() === "(") {
					if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
						extglobOpen("negate", value);
						continue;
					}
				}
				if (opts.nonegate !== true && state.index === 0) {
					negate();
					continue;
				}
			}
			if (value === "+") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("plus", value);
					continue;
				}
				if (prev && prev.value === "(" || opts.regex === false) {
					push({
						type: "plus",
						value,
						output: PLUS_LITERAL
					});
					continue;
				}
				if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
					push({
						type: "plus",
						value
					});
					continue;
				}
				push({
					type: "plus",
					value: PLUS_LITERAL
				});
				continue;
			}
			if (value === "@") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					push({
						type: "at",
						extglob: true,
						value,
						output: ""
					});
					continue;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value !== "*") {
				if (value === "$" || value === "^") value = `\\${value}`;
				const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
				if (match) {
					value += match[0];
					state.index += match[0].length;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (prev && (prev.type === "globstar" || prev.star === true)) {
				prev.type = "star";
				prev.star = true;
				prev.value += value;
				prev.output = star;
				state.backtrack = true;
				state.globstar = true;
				consume(value);
				continue;
			}
			let rest = remaining();
			if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
				extglobOpen("star", value);
				continue;
			}
			if (prev.type === "star") {
				if (opts.noglobstar === true) {
					consume(value);
					continue;
				}
				const prior = prev.prev;
				const before = prior.prev;
				const isStart = prior.type === "slash" || prior.type === "bos";
				const afterStar = before && (before.type === "star" || before.type === "globstar");
				if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
				const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
				if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				while (rest.slice(0, 3) === "/**") {
					const after = input[state.index + 4];
					if (after && after !== "/") break;
					rest = rest.slice(3);
					consume("/**", 3);
				}
				const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
				if (prior.type === "bos" && eos()) {
					prev.type = "globstar";
					prev.value += value;
					prev.output = globstar(opts);
					state.output = prev.output;
					state.globstar = true;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
					prev.value += value;
					state.globstar = true;
					state.output += prior.output + prev.output;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
					const end = rest[1] !== void 0 ? "|$" : "";
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
					prev.value += value;
					state.output += prior.output + prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				if (prior.type === "bos" && rest[0] === "/") {
					prev.type = "globstar";
					prev.value += value;
					prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
					state.output = prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				state.output = state.output.slice(0, -prev.output.length);
				prev.type = "globstar";
				prev.output = globstar(opts);
				prev.value += value;
				state.output += prev.output;
				state.globstar = true;
				consume(value);
				continue;
			}
			const token = {
				type: "star",
				value,
				output: star
			};
			if (opts.bash === true) {
				token.output = ".*?";
				if (prev.type === "bos" || prev.type === "slash") token.output = nodot + token.output;
				push(token);
				continue;
			}
			if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
				token.output = value;
				push(token);
				continue;
			}
			if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
				if (prev.type === "dot") {
					state.output += NO_DOT_SLASH;
					prev.output += NO_DOT_SLASH;
				} else if (opts.dot === true) {
					state.output += NO_DOTS_SLASH;
					prev.output += NO_DOTS_SLASH;
				} else {
					state.output += nodot;
					prev.output += nodot;
				}
				if (peek() !== "*") {
					state.output += ONE_CHAR;
					prev.output += ONE_CHAR;
				}
			}
			push(token);
		}
		while (state.brackets > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
			state.output = utils.escapeLast(state.output, "[");
			decrement("brackets");
		}
		while (state.parens > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
			state.output = utils.escapeLast(state.output, "(");
			decrement("parens");
		}
		while (state.braces > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
			state.output = utils.escapeLast(state.output, "{");
			decrement("braces");
		}
		if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) push({
			type: "maybe_slash",
			value: "",
			output: `${SLASH_LITERAL}?`
		});
		if (state.backtrack === true) {
			state.output = "";
			for (const token of state.tokens) {
				state.output += token.output != null ? token.output : token.value;
				if (token.suffix) state.output += token.suffix;
			}
		}
		return state;
	};
	parse.fastpaths = (input, options) => {
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		const len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		input = REPLACEMENTS[input] || input;
		const { DOT_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOTS, NO_DOTS_SLASH, STAR, START_ANCHOR } = constants.globChars(opts.windows);
		const nodot = opts.dot ? NO_DOTS : NO_DOT;
		const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
		const capture = opts.capture ? "" : "?:";
		const state = {
			negated: false,
			prefix: ""
		};
		let star = opts.bash === true ? ".*?" : STAR;
		if (opts.capture) star = `(${star})`;
		const globstar = (opts) => {
			if (opts.noglobstar === true) return star;
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const create = (str) => {
			switch (str) {
				case "*": return `${nodot}${ONE_CHAR}${star}`;
				case ".*": return `${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*.*": return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*/*": return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
				case "**": return nodot + globstar(opts);
				case "**/*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
				case "**/*.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "**/.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
				default: {
					const match = /^(.*?)\.(\w+)$/.exec(str);
					if (!match) return;
					const source = create(match[1]);
					if (!source) return;
					return source + DOT_LITERAL + match[2];
				}
			}
		};
		let source = create(utils.removePrefix(input, state));
		if (source && opts.strictSlashes !== true) source += `${SLASH_LITERAL}?`;
		return source;
	};
	module.exports = parse;
}));
// node_modules/picomatch/lib/picomatch.js
var require_picomatch$1 = require_format.__commonJSMin(((exports, module) => {
	const scan = require_scan();
	const parse = require_parse();
	const utils = require_utils();
	const constants = require_constants();
	const isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
	const picomatch = (glob, options, returnState = false) => {
		if (Array.isArray(glob)) {
			const fns = glob.map((input) => picomatch(input, options, returnState));
			const arrayMatcher = (str) => {
				for (const isMatch of fns) {
					const state = isMatch(str);
					if (state) return state;
				}
				return false;
			};
			return arrayMatcher;
		}
		const isState = isObject(glob) && glob.tokens && glob.input;
		if (glob === "" || typeof glob !== "string" && !isState) throw new TypeError("Expected pattern to be a non-empty string");
		const opts = options || {};
		const posix = opts.windows;
		const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
		const state = regex.state;
		delete regex.state;
		let isIgnored = () => false;
		if (opts.ignore) {
			const ignoreOpts = {
				...options,
				ignore: null,
				onMatch: null,
				onResult: null
			};
			isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
		}
		const matcher = (input, returnObject = false) => {
			const { isMatch, match, output } = picomatch.test(input, regex, options, {
				glob,
				posix
			});
			const result = {
				glob,
				state,
				regex,
				posix,
				input,
				output,
				match,
				isMatch
			};
			if (typeof opts.onResult === "function") opts.onResult(result);
			if (isMatch === false) {
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (isIgnored(input)) {
				if (typeof opts.onIgnore === "function") opts.onIgnore(result);
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (typeof opts.onMatch === "function") opts.onMatch(result);
			return returnObject ? result : true;
		};
		if (returnState) matcher.state = state;
		return matcher;
	};
	picomatch.test = (input, regex, options, { glob, posix } = {}) => {
		if (typeof input !== "string") throw new TypeError("Expected input to be a string");
		if (input === "") return {
			isMatch: false,
			output: ""
		};
		const opts = options || {};
		const format = opts.format || (posix ? utils.toPosixSlashes : null);
		let match = input === glob;
		let output = match && format ? format(input) : input;
		if (match === false) {
			output = format ? format(input) : input;
			match = output === glob;
		}
		if (match === false || opts.capture === true) {
			if (opts.matchBase === true || opts.basename === true) match = picomatch.matchBase(input, regex, options, posix);
			else match = regex.exec(output);
		}
		return {
			isMatch: Boolean(match),
			match,
			output
		};
	};
	picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
		return (glob instanceof RegExp ? glob : picomatch.makeRe(glob, options)).test(utils.basename(input, { windows: posix }));
	};
	picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
	picomatch.parse = (pattern, options) => {
		if (Array.isArray(pattern)) return pattern.map((p) => picomatch.parse(p, options));
		return parse(pattern, {
			...options,
			fastpaths: false
		});
	};
	picomatch.scan = (input, options) => scan(input, options);
	picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
		if (returnOutput === true) return state.output;
		const opts = options || {};
		const prepend = opts.contains ? "" : "^";
		const append = opts.contains ? "" : "$";
		let source = `${prepend}(?:${state.output})${append}`;
		if (state && state.negated === true) source = `^(?!${source}).*$`;
		const regex = picomatch.toRegex(source, options);
		if (returnState === true) regex.state = state;
		return regex;
	};
	picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
		if (!input || typeof input !== "string") throw new TypeError("Expected a non-empty string");
		let parsed = {
			negated: false,
			fastpaths: true
		};
		if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) parsed.output = parse.fastpaths(input, options);
		if (!parsed.output) parsed = parse(input, options);
		return picomatch.compileRe(parsed, options, returnOutput, returnState);
	};
	picomatch.toRegex = (source, options) => {
		try {
			const opts = options || {};
			return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
		} catch (err) {
			if (options && options.debug === true) throw err;
			return /$^/;
		}
	};
	picomatch.constants = constants;
	module.exports = picomatch;
}));
// node_modules/picomatch/index.js
var require_picomatch = require_format.__commonJSMin(((exports, module) => {
	const pico = require_picomatch$1();
	const utils = require_utils();
	function picomatch(glob, options, returnState = false) {
		if (options && (options.windows === null || options.windows === void 0)) options = {
			...options,
			windows: utils.isWindows()
		};
		return pico(glob, options, returnState);
	}
	Object.assign(picomatch, pico);
	module.exports = picomatch;
}));
// src/kube/merge.ts
var import_picomatch = require_format.__toESM(require_picomatch(), 1);
function mergeValues(base, over) {
	const merged = new Map(Object.entries(base));
	for (const [key, value] of Object.entries(over)) {
		const present = merged.get(key);
		merged.set(key, require_format.isFields(present) && require_format.isFields(value) ? mergeValues(present, value) : value);
	}
	return Object.fromEntries(merged);
}
// src/flux/artifact-generator.ts
const CAPTURE = /\{(\w+)\}/g;
const splitAlias = (text) => {
	const [, alias = "", path = ""] = /^@([^/]+)\/(.*)$/s.exec(text ?? "") ?? [];
	return [alias, path];
};
function captureMatcher(text) {
	return (0, import_picomatch.default)(text.replace(CAPTURE, "*"), { dot: true });
}
function templatesFor(generator, name) {
	return require_format.listAt(generator, "spec", "artifacts").filter((item) => captureMatcher(require_format.textAt(item, "name") ?? "/")(name));
}
function mayGenerate(generator, name) {
	return templatesFor(generator, name).length > 0;
}
function sourcesFor(generator, name) {
	const copies = templatesFor(generator, name).flatMap((item) => require_format.listAt(item, "copy"));
	const aliases = [require_format.textAt(generator, "spec", "pathPattern"), ...copies.map((copy) => require_format.textAt(copy, "from"))].map((path) => splitAlias(path)[0]);
	return require_format.listAt(generator, "spec", "sources").filter((source) => aliases.includes(require_format.textAt(source, "alias") ?? "/"));
}
function captureSets(generator, sources) {
	const [alias, pattern] = splitAlias(require_format.textAt(generator, "spec", "pathPattern"));
	if (alias === "") return [{}];
	const names = [...pattern.matchAll(CAPTURE)].map(([, name]) => name);
	const matcher = import_picomatch.default.makeRe(require_format.cleanPath(pattern).replace(CAPTURE, "*"), {
		capture: true,
		dot: true
	});
	return [...new Set(sources.get(alias)?.files.paths.flatMap(require_format.foldersAbove))].flatMap((folder) => {
		const values = matcher.exec(folder)?.slice(1);
		return values ? [Object.fromEntries(names.map((name, index) => [name, values[index]]))] : [];
	});
}
function generateArtifact(generator, name, sources, options = {}) {
	for (const captures of captureSets(generator, sources)) {
		const fill = (text) => (text ?? "").replace(CAPTURE, (all, key) => captures[key] ?? all);
		const template = templatesFor(generator, name).find((item) => fill(require_format.textAt(item, "name")).toLowerCase() === name);
		if (!template) continue;
		const files = new Map();
		for (const operation of require_format.listAt(template, "copy")) {
			const from = fill(require_format.textAt(operation, "from"));
			if (options.partial && !sources.has(splitAlias(from)[0])) continue;
			const reason = copy(files, operation, from, fill(require_format.textAt(operation, "to")), sources);
			if (reason) return {
				kind: "failed",
				reason: `its copy from ${from} ${reason}`
			};
		}
		return {
			kind: "generated",
			artifact: {
				...require_format.foreignArtifact(require_format.lazyFileSet(files.keys(), (file) => files.get(file).read())),
				repoPath: (file) => files.get(file)?.repoPath,
				partsOf: (file) => files.get(file)?.parts?.flatMap(({ repoPath, read }) => repoPath ? {
					file: repoPath,
					content: read()
				} : [])
			}
		};
	}
	return {
		kind: "failed",
		reason: "its pathPattern matches no folder that gives that name"
	};
}
function copy(files, operation, from, to, sources) {
	const [alias, written] = splitAlias(from);
	const source = sources.get(alias);
	if (!source) return "names no source of the generator";
	const pattern = require_format.cleanPath(written);
	const destination = require_format.cleanPath(splitAlias(to)[1]);
	const glob = /[*?[\]]/.test(pattern);
	const base = glob ? require_format.folderOf(pattern.slice(0, pattern.search(/[*?[\]]/))) : pattern;
	const excludes = require_format.listAt(operation, "exclude").map(String).filter(Boolean);
	const isExcluded = excludes.length > 0 ? (0, import_picomatch.default)(excludes, { dot: true }) : () => false;
	const excluded = (file) => [...require_format.foldersAbove(file), file].some((path) => path !== base && require_format.isWithin(path, base) && [
		path,
		require_format.relativeTo(base, path),
		require_format.nameOf(path)
	].some((form) => isExcluded(form)));
	let placed;
	if (source.files.has(pattern)) placed = [[pattern, to.endsWith("/") || [...files.keys()].some((file) => file.startsWith(`${destination}/`)) ? require_format.childOf(destination, require_format.nameOf(pattern)) : destination]];
	else {
		const matches = glob ? (0, import_picomatch.default)(pattern, { dot: true }) : () => true;
		const dropped = !glob ? require_format.folderOf(pattern) : pattern === `${base}/**` ? base : "";
		placed = require_format.pathsUnder(source.files, base).filter((file) => !excluded(file) && [...require_format.foldersAbove(file).slice(1), file].some((path) => matches(path))).map((file) => [file, require_format.childOf(destination, require_format.relativeTo(dropped, file))]);
	}
	if (placed.length === 0) return "finds no file";
	const strategy = require_format.textAt(operation, "strategy");
	try {
		for (const [file, target] of placed) {
			const earlier = files.get(target);
			const copied = {
				read: require_format.once(() => source.files.read(file)),
				repoPath: source.repoPath(file)
			};
			if (strategy === "Extract") {
				if (!/\.(tgz|tar\.gz)$/.test(file)) continue;
				for (const [inner, content] of require_archive.unpackTarGz(source.files.read(file), file)) files.set(require_format.childOf(destination, inner), {
					read: () => content,
					repoPath: void 0
				});
			} else if (strategy === "Merge" && earlier) {
				const merged = mergeFiles(earlier.read(), copied.read());
				files.set(target, {
					...copied,
					read: () => merged,
					parts: [...earlier.parts ?? [earlier], copied]
				});
			} else files.set(target, copied);
		}
	} catch (error) {
		if (error instanceof require_format.YamlError || error instanceof require_archive.ArchiveError) return `fails: ${error.message}`;
		throw error;
	}
}
function mergeFiles(...contents) {
	const [under = {}, over = {}] = contents.map((content) => require_format.parseYaml(require_format.textOf(content), "helm")).map((tree) => require_format.isFields(tree) ? tree : {});
	return Buffer.from(require_format.toYaml(mergeValues(under, over)));
}
// src/flux/resource.ts
function emittedEntries(by, manifests, details = {}) {
	const siblings = [];
	for (const { object, template } of manifests) {
		const text = require_format.once(() => JSON.stringify(object));
		siblings.push({
			kind: object.kind,
			object,
			template,
			unit: by.unit,
			holdsSecret: details.holdsSecret ?? by.holdsSecret,
			emitted: {
				by,
				siblings,
				byChart: details.byChart ?? false
			},
			get text() {
				return text();
			}
		});
	}
	return siblings;
}
function entriesOfKind(entries, kind) {
	return entries.filter((entry) => entry.kind === kind && require_advice.isOfKind(entry.object, kind));
}
function namespaceOf({ object }) {
	return require_format.textAt(object.metadata, "namespace") ?? "";
}
function referenceIn(owner, reference, defaultKind = "") {
	return require_advice.fluxId(require_format.textAt(reference, "kind") ?? defaultKind, require_format.textAt(reference, "namespace") ?? require_format.textAt(owner.metadata, "namespace") ?? "", require_format.textAt(reference, "name") ?? "");
}
function sourceOf(kustomization) {
	return referenceIn(kustomization, require_format.valueAt(kustomization, "spec", "sourceRef"));
}
// src/flux/variables.ts
function substitutionSources(kustomization) {
	return require_format.listAt(kustomization, "spec", "postBuild", "substituteFrom").map((reference) => referenceIn(kustomization, reference));
}
const defined = new WeakMap();
function variablesIn$1(entry) {
	return require_format.memoize(defined, entry, () => {
		const secret = entry.kind === "Secret" || entry.holdsSecret === true;
		return new Map([...require_advice.dataOf(entry.object)].map(([name, value]) => {
			const field = require_format.valueAt(entry.object, "stringData", name) === void 0 ? "data" : "stringData";
			return [name, {
				value: value.replaceAll("\n", ""),
				secret: secret && !require_advice.holdsPlaceholder(value),
				definedAt: {
					entry,
					path: [field, name]
				}
			}];
		}));
	});
}
function holdsData(object, kind) {
	return object?.kind === kind && !require_format.annotationOf(object, "fluxcd.controlplane.io/copyFrom");
}
function variablesOf$1(kustomization, found, configured, placeholders) {
	const { object, entry } = kustomization;
	const values = new Map();
	const unseen = [];
	for (const [index, ref] of substitutionSources(object).entries()) {
		const source = found[index];
		const optional = require_format.valueAt(object, "spec", "postBuild", "substituteFrom", index, "optional") === true;
		if (source && holdsData(source.object, ref.kind)) for (const [name, variable] of variablesIn$1(source)) values.set(name, variable);
		else unseen.push({
			ref,
			index,
			undefined: !source && !optional
		});
	}
	for (const [name, value] of Object.entries(require_format.fieldsAt(object, "spec", "postBuild", "substitute"))) {
		const definedAt = {
			entry,
			path: [
				"spec",
				"postBuild",
				"substitute",
				name
			]
		};
		values.set(name, {
			value: String(value ?? "").replaceAll("\n", ""),
			secret: entry?.holdsSecret === true,
			definedAt
		});
	}
	for (const [name, variable] of values) {
		if (!variable.definedAt?.entry?.unit.assumed) continue;
		const value = variable.value.replace(/\$\{(\w+)\}/g, (_, outer) => placeholders.placeholder(outer, { description: `the variable ${outer}, which nothing in the repository defines` }));
		values.set(name, {
			...variable,
			value
		});
	}
	const invalidName = [...values.keys()].find((name) => !/^[_a-zA-Z]\w*$/.test(name));
	const always = require_format.textAt(object, "spec", "postBuild", "substituteStrategy") === "Always";
	const substitutes = !entry || Boolean(require_format.valueAt(object, "spec", "postBuild"));
	for (const [name, value] of substitutes ? Object.entries(configured) : []) if (require_advice.holdsPlaceholder(values.get(name)?.value) || !values.has(name)) values.set(name, {
		value,
		secret: false
	});
	return {
		active: always || values.size > 0 || unseen.length > 0,
		values,
		unseen,
		invalidName
	};
}
function describeUnseen(unseen) {
	return unseen.map(({ ref }) => require_format.describeId(ref)).join(" or ");
}
// src/helm/release-inputs.ts
const inputPlace = (object, ...path) => ({
	kind: "input",
	object: require_format.idOf(object),
	path
});
async function releaseInputs(finder, release) {
	const own = (...path) => ({
		kind: "field",
		path: ["spec", ...path]
	});
	const chartRef = require_format.valueAt(release, "spec", "chartRef");
	const [supply, values] = await Promise.all([chartRef ? follow(finder, release, chartRef, own("chartRef", "name"), [], false) : chartSupply(finder, release, require_format.fieldsAt(release, "spec", "chart", "spec"), (...path) => own("chart", "spec", ...path), []), valuesInputs(finder, release)]);
	return {
		supply,
		values
	};
}
async function chartSupply(finder, holder, spec, at, seen) {
	return {
		kind: "chart",
		spec,
		at,
		from: await follow(finder, holder, spec.sourceRef, at("sourceRef", "name"), seen, false)
	};
}
async function follow(finder, holder, reference, at, seen, copied) {
	const ref = referenceIn(holder, reference);
	const source = ref.name === "" ? void 0 : await finder.find(ref);
	const artifact = ref.kind === "GitRepository" || copied && ref.kind === "OCIRepository" ? finder.own(ref, source) : void 0;
	if (artifact) return {
		kind: "own",
		artifact
	};
	if (ref.kind === "Bucket" && (source !== void 0 || ref.name === "flux-system") || source?.kind === "ExternalArtifact" || seen.includes(require_format.formatId(ref))) return {
		kind: "opaque",
		ref,
		at
	};
	if (!source) return {
		kind: ref.kind === "ExternalArtifact" ? "opaque" : "undefined",
		ref,
		at
	};
	const path = [...seen, require_format.formatId(ref)];
	if (source.kind === "HelmChart") return chartSupply(finder, source, require_format.fieldsAt(source, "spec"), (...field) => inputPlace(source, "spec", ...field), path);
	if (source.kind !== "ArtifactGenerator") return {
		kind: "remote",
		source
	};
	const inputs = new Map();
	for (const input of sourcesFor(source, ref.name)) inputs.set(require_format.textAt(input, "alias") ?? "", await follow(finder, source, input, inputPlace(source, "spec", "sources"), path, true));
	return {
		kind: "generated",
		source,
		name: ref.name,
		inputs
	};
}
function valuesInputs(finder, release) {
	return Promise.all(require_format.listAt(release, "spec", "valuesFrom").map((reference) => valuesInput(finder, release, reference)));
}
async function valuesInput(finder, release, reference) {
	const ref = referenceIn(release, reference);
	const key = require_format.textAt(reference, "valuesKey") ?? "values.yaml";
	const object = await finder.find(ref);
	const path = [require_format.valueAt(object, "stringData", key) === void 0 ? "data" : "stringData", key];
	const input = (source, description) => ({
		ref,
		path,
		source,
		description,
		undefined: !object && source.kind !== "no-object"
	});
	const single = require_format.textAt(reference, "targetPath") !== void 0;
	if (!object && require_format.valueAt(reference, "optional") === true) return input({ kind: "no-object" });
	if (!holdsData(object, ref.kind)) {
		const description = `the key ${key} of ${require_format.describeId(ref)}, which is made outside Git`;
		return single ? input({
			kind: "text",
			text: finder.placeholders.placeholder("", { description })
		}) : input({ kind: "opaque" }, description);
	}
	const text = require_advice.dataOf(object).get(key);
	if (text === void 0) return input({ kind: "no-key" });
	const [unknown] = finder.placeholders.within(text);
	return unknown && !single && require_advice.placeholdersIn(text)[0] === text.trim() ? input({
		kind: "opaque",
		identity: text
	}, unknown.description) : input({
		kind: "text",
		text
	});
}
function partsOf(supply) {
	return [supply, ...(supply.kind === "chart" ? [supply.from] : supply.kind === "generated" ? [...supply.inputs.values()] : []).flatMap(partsOf)];
}
// src/helm/set-parser.ts
var SetError = class extends Error {
	fragment;
	constructor(reason, fragment) {
		super(reason);
		this.fragment = fragment;
	}
};
const MAX_INDEX = 65536;
const MAX_LEVELS = 30;
function put(map, key, value) {
	if (key !== "") Object.defineProperty(map, key, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
function withItem(list, index, value) {
	if (index > MAX_INDEX) throw new SetError(`an index is greater than ${MAX_INDEX}`);
	const result = index < list.length ? list : [...list, ...new Array(index + 1 - list.length).fill(null)];
	result[index] = value;
	return result;
}
function typed(text) {
	if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
	if (/^null$/i.test(text)) return null;
	if (!/^(0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
	return BigInt.asIntN(64, BigInt(text)) === BigInt(text) ? BigInt(text) : text;
}
var SetParser = class {
	ended = false;
	#text;
	#convert;
	#at = 0;
	#listDepth = 0;
	constructor(text, convert) {
		this.#text = text;
		this.#convert = convert;
	}
	assignment(map, level) {
		const [key, stop] = this.#until("=[,.");
		const present = require_format.valueAt(map, key);
		if (stop === void 0 && key === "") this.ended = true;
		else if (stop === "=") put(map, key, this.#value());
		else if (stop === "[") {
			const index = this.#index();
			if (index === void 0) return;
			if (present !== void 0 && !Array.isArray(present)) throw new SetError("a key is not a list", key);
			put(map, key, this.#item(present ?? [], index, level));
		} else if (stop === ".") {
			if (level >= MAX_LEVELS) throw new SetError(`a path has more than ${MAX_LEVELS} levels`);
			if (present !== void 0 && !require_format.isFields(present)) throw new SetError("a key is not a map", key);
			const inner = present ?? {};
			this.assignment(inner, level + 1);
			if (Object.keys(inner).length > 0) put(map, key, inner);
			else if (!this.ended) throw new SetError("a key has no value", key);
		} else throw new SetError("a key has no value", key);
	}
	#item(list, index, level) {
		if (index < 0) throw new SetError("an index is negative");
		const [extra, stop] = this.#until("[.=");
		if (extra !== "") throw new SetError("text follows an index", extra);
		if (stop === "=") {
			const value = this.#value();
			this.ended = false;
			return withItem(list, index, value);
		}
		if (++this.#listDepth > require_format.LIMITS.nesting) throw new require_format.LimitError(`The nesting of a targetPath is past the limit of ${require_format.LIMITS.nesting} levels.`);
		let item = list[index];
		if (stop === "[") {
			const inner = this.#index();
			if (inner === void 0) return list;
			item ??= [];
			if (!Array.isArray(item)) throw new SetError("an item is not a list");
			item = this.#item(item, inner, level);
		} else if (stop === ".") {
			const map = require_format.isFields(item) ? item : {};
			if (index < list.length) list[index] = map;
			this.assignment(map, level);
			item = map;
		} else this.ended = true;
		this.#listDepth--;
		return this.ended ? list : withItem(list, index, item);
	}
	#index() {
		const [text, stop] = this.#until("]");
		this.ended = stop === void 0;
		if (this.ended) return void 0;
		if (!/^[-+]?\d+$/.test(text)) throw new SetError("an index is not a number", text);
		return Number(text);
	}
	#value() {
		this.ended = this.#at >= this.#text.length;
		if (this.#text[this.#at] !== "{") return this.#convert(this.#until(",")[0]);
		this.#at++;
		for (const list = [];;) {
			const [text, stop] = this.#until(",}");
			if (stop === void 0) throw new SetError("a list must terminate with '}'");
			list.push(this.#convert(text));
			if (stop === ",") continue;
			if (this.#text[this.#at] === ",") this.#at++;
			return list;
		}
	}
	#until(stops) {
		let text = "";
		while (this.#at < this.#text.length) {
			const character = this.#text.charAt(this.#at++);
			if (stops.includes(character)) return [text, character];
			text += character === "\\" ? this.#text.charAt(this.#at++) : character;
		}
		return [text, void 0];
	}
};
function applySet(tree, text, as) {
	const parser = new SetParser(text, as === "typed" ? typed : String);
	while (!parser.ended) parser.assignment(tree, 0);
}
// src/helm/values.ts
function readValues(text, name) {
	const content = text.search(/^(?!\uFEFF?(?:---|%))[ \t]*[^\s#]/m);
	const next = content < 0 ? -1 : text.slice(content).search(/^---(?=\s|$)/m);
	const values = require_format.parseYaml(next < 0 ? text : text.slice(0, content + next), "helm", name) ?? {};
	if (!require_format.isFields(values)) throw new require_format.YamlError("the document is not a map", void 0);
	return values;
}
function composeValues(release, sources) {
	const inline = structuredClone(require_format.fieldsAt(release, "spec", "values"));
	let result = {};
	for (const [entry, reference] of require_format.listAt(release, "spec", "valuesFrom").entries()) {
		const source = sources[entry] ?? { kind: "no-object" };
		const kind = require_format.textAt(reference, "kind");
		const object = `${kind} ${require_format.textAt(release, "metadata", "namespace") ?? "default"}/${require_format.textAt(reference, "name")}`;
		const key = require_format.textAt(reference, "valuesKey") ?? "values.yaml";
		const path = require_format.textAt(reference, "targetPath");
		const name = `the key ${key} of ${object}`;
		if (source.kind === "no-object" || source.kind === "no-key") {
			if (require_format.valueAt(reference, "optional") === true) continue;
			return {
				kind: "failed",
				entry,
				reason: source.kind === "no-key" ? `${object} has no key ${key}` : `${object} does not exist`
			};
		}
		try {
			if (path !== void 0) {
				const text = source.kind === "text" ? source.text : require_advice.placeholderFor(source.identity ?? name);
				result = mergeValues(result, inline);
				setPath(result, path, text, require_format.valueAt(reference, "literal") === true);
			} else if (source.kind === "text") result = mergeValues(result, readValues(source.text, name));
		} catch (error) {
			return {
				kind: "failed",
				entry,
				...explain(error, name, path, kind === "Secret")
			};
		}
	}
	return {
		kind: "composed",
		values: separateIntegers(mergeValues(result, inline))
	};
}
function setPath(tree, path, text, literal) {
	if (literal) applySet(tree, `${path}=${text.replace(/[\\,[\]{}]/g, "\\$&")}`, "strings");
	else if (/^['"]/.test(text) && text.endsWith(text.charAt(0))) applySet(tree, `${path}=${text.replace(/^['"]+|(?<!['"])['"]+$/g, "")}`, "strings");
	else applySet(tree, `${path}=${text}`, "typed");
}
function explain(error, name, path, secret) {
	if (error instanceof require_format.YamlError) return {
		reason: `${name} is not a YAML map${secret ? "" : `: ${require_format.quote(error.message)}`}`,
		line: error.line
	};
	if (!(error instanceof SetError)) throw error;
	const fragment = secret || error.fragment === void 0 ? "" : ` (${require_format.quoteValue(error.fragment)})`;
	return { reason: `${name} cannot be set at targetPath ${path}, where Helm reads it like --set, commas included: ${error.message}${fragment}` };
}
function separateIntegers(mixed) {
	const integers = [];
	const convert = (node, path) => {
		if (Array.isArray(node)) return node.map((item, index) => convert(item, [...path, index]));
		if (require_format.isFields(node)) return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, convert(value, [...path, key])]));
		if (typeof node !== "bigint") return node;
		integers.push({
			path,
			digits: String(node)
		});
		return Number(node);
	};
	return {
		tree: convert(mixed, []),
		integers
	};
}
// src/helm/chart/files.ts
var InvalidChart = class extends Error {};
function readMap(files, path) {
	const content = files.get(path);
	if (!content) return void 0;
	try {
		const value = require_format.parseYaml(require_format.decodeText(content), "helm", `the chart's ${path}`) ?? {};
		if (require_format.isFields(value)) return value;
	} catch (error) {
		if (!(error instanceof require_format.YamlError)) throw error;
		throw new InvalidChart(`The chart's ${path} does not parse at line ${error.line}: ${require_format.quote(error.message)}.`);
	}
	throw new InvalidChart(`The chart's ${path} is not a YAML map.`);
}
function writeMap(files, path, map) {
	files.set(path, Buffer.from(require_format.toYaml(map)));
}
function scalarText(value) {
	return typeof value === "object" || value === void 0 ? "" : String(value);
}
function identify(files, folder = "") {
	const path = `${folder}Chart.yaml`;
	const metadata = readMap(files, path);
	if (!metadata) throw new InvalidChart(`The chart has no ${path}.`);
	const [name, version] = [scalarText(metadata.name), scalarText(metadata.version)];
	if (!name || !version) throw new InvalidChart(`The chart's ${path} gives no ${name ? "version" : "name"}.`);
	return {
		name,
		version
	};
}
function declaredDependencies(files) {
	const path = readMap(files, "requirements.yaml")?.dependencies === void 0 ? "Chart.yaml" : "requirements.yaml";
	const map = readMap(files, path) ?? {};
	return {
		path,
		map,
		list: require_format.listAt(map, "dependencies").filter(require_format.isFields)
	};
}
function subchartNames(files) {
	return [...files.keys()].flatMap((path) => {
		const folder = /^(charts\/[^_./][^/]*\/)Chart\.yaml$/.exec(path)?.[1];
		return folder ? [identify(files, folder).name] : [];
	});
}
function addSubchart(files, parent, subchart) {
	const name = identify(subchart).name.replace(/^[_.]|[^\w.-]|\.(?=tgz$)/g, "-");
	let folder = `${parent}charts/${name}/`;
	for (let copy = 2; files.has(`${folder}Chart.yaml`); copy++) folder = `${parent}charts/${name}-${copy}/`;
	for (const [path, content] of subchart) files.set(folder + path, content);
}
const PACKED_SUBCHART = /^((?:charts\/[^_./][^/]*\/)*)charts\/[^_./][^/]*\.tgz$/;
var ChartUnpacker = class {
	#bytes = 0;
	#entries = 0;
	load(archive, name, depth = 0) {
		const entries = this.#unpack(archive, name, depth);
		const files = new Map();
		const dropped = entries.has("Chart.yaml") ? 0 : 1;
		for (const [path, content] of entries) {
			const parts = path.split(/[/\\]/).slice(dropped);
			if (parts.length > 0) files.set(node_path.posix.join(...parts), content);
		}
		this.openSubcharts(files, depth);
		return files;
	}
	openSubcharts(files, depth = 0) {
		for (const [path, content] of [...files]) {
			const parent = PACKED_SUBCHART.exec(path)?.[1];
			if (parent === void 0) continue;
			files.delete(path);
			addSubchart(files, parent, this.load(content, `the subchart ${path}`, depth + 1));
		}
	}
	#unpack(archive, name, depth) {
		if (depth > require_format.LIMITS.nesting) throw new require_format.LimitError(`Subcharts nest past the limit of ${require_format.LIMITS.nesting} levels.`);
		let entries;
		try {
			entries = require_archive.unpackTarGz(archive, name);
		} catch (error) {
			if (!(error instanceof require_archive.ArchiveError)) throw error;
			throw new InvalidChart(`Helm cannot load the chart: ${error.message}.`);
		}
		this.#entries += entries.size;
		for (const content of entries.values()) this.#bytes += content.length;
		if (this.#bytes > require_format.LIMITS.unpackedBytes || this.#entries > require_format.LIMITS.archiveEntries) throw new require_format.LimitError(`With ${name}, a chart unpacks past the limit of ${require_format.LIMITS.unpackedBytes} bytes or ${require_format.LIMITS.archiveEntries} files.`);
		return entries;
	}
};
// src/helm/chart/edits.ts
function confinedPath(...parts) {
	return node_path.posix.join("/", ...parts).replace(/^\/|\/$/g, "");
}
function effectiveValuesFiles(listed = []) {
	return listed.length === 1 && node_path.posix.normalize(listed[0]) === "values.yaml" ? [] : listed;
}
function plainVersion(text) {
	const version = require_format.parseVersion(text);
	if (!version) throw new InvalidChart(`The chart's version ${require_format.quoteValue(text)} is not a semantic version.`);
	return [version.numbers, version.prerelease].filter((parts) => parts.length > 0).map((parts) => parts.join(".")).join("-");
}
function editChart(files, options, readValuesFile) {
	const replacesValues = effectiveValuesFiles(options.valuesFiles).length > 0;
	if (replacesValues) {
		const merged = mergeValuesFiles(options, readValuesFile);
		if (!files.has("values.yaml")) throw new InvalidChart("The chart has no values.yaml for valuesFiles to replace.");
		writeMap(files, "values.yaml", merged);
	}
	if (options.buildMetadata) {
		const version = `${plainVersion(identify(files).version)}+${options.buildMetadata}`;
		writeMap(files, "Chart.yaml", {
			...readMap(files, "Chart.yaml"),
			version
		});
	}
	return declareWhatIsPresent(files) || replacesValues || Boolean(options.buildMetadata);
}
function mergeValuesFiles(options, read) {
	let merged = {};
	for (const path of options.valuesFiles ?? []) {
		const content = read(confinedPath(path));
		if (!content && options.ignoreMissingValuesFiles) continue;
		if (!content) throw new InvalidChart(`The file ${path}, which valuesFiles lists, does not exist.`);
		try {
			merged = mergeValues(merged, readValues(require_format.decodeText(content), path));
		} catch (error) {
			if (!(error instanceof require_format.YamlError)) throw error;
			throw new InvalidChart(`The values file ${path} does not parse${error.line ? ` at line ${error.line}` : ""}: ${require_format.quote(error.message)}.`);
		}
	}
	return merged;
}
function declareWhatIsPresent(files) {
	const { path, map, list } = declaredDependencies(files);
	const names = list.length > 0 ? subchartNames(files) : [];
	const isPresent = (name) => names.includes(scalarText(name));
	if (list.every(({ name }) => isPresent(name))) return false;
	const dependencies = list.map((dependency) => isPresent(dependency.name) ? dependency : {
		...dependency,
		name: dependency.alias
	}).filter(({ name }) => isPresent(name));
	writeMap(files, path, {
		...map,
		dependencies
	});
	return true;
}
// src/helm/chart/ignore.ts
const HIDDEN_TEMPLATES = "templates/.?*";
function parseRule(line) {
	const negated = line.startsWith("!");
	const foldersOnly = line.endsWith("/");
	const pattern = line.slice(negated ? 1 : 0, foldersOnly ? -1 : void 0);
	const glob = require_format.goGlob(pattern.replace(/^\//, ""), "/");
	if (!glob || line.includes("**")) throw new InvalidChart(`Helm does not support the pattern ${require_format.quoteValue(line)} in the chart's .helmignore.`);
	return (path, isFolder) => ((isFolder || !foldersOnly) && glob(pattern.includes("/") ? path : node_path.posix.basename(path))) !== negated;
}
function helmIgnore(text) {
	const rules = [...text.split("\n"), HIDDEN_TEMPLATES].map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#")).map(parseRule);
	const ignores = (path, isFolder) => path !== "." && (rules.some((rule) => rule(path, isFolder)) || ignores(node_path.posix.dirname(path), true));
	return (path) => ignores(path, false);
}
// src/helm/chart/source.ts
const within = (folder, path) => folder === "" ? path : `${folder}/${path}`;
function holdsChart(source, path) {
	return source.has(path) || source.has(within(path, "Chart.yaml"));
}
function chartPaths(source, path) {
	if (source.has(path)) return [path];
	const rules = within(path, ".helmignore");
	const ignored = helmIgnore(source.has(rules) ? require_format.decodeText(source.read(rules)) : "");
	return require_format.pathsUnder(source, path).filter((file) => !file.includes("\\") && !ignored(file.slice(within(path, "").length)));
}
function loadChart(source, path, unpacker) {
	if (source.has(path)) return unpacker.load(source.read(path), path);
	const start = within(path, "").length;
	const files = new Map(chartPaths(source, path).map((file) => [file.slice(start), source.read(file)]));
	unpacker.openSubcharts(files);
	return files;
}
function missingDependencies(files) {
	const lock = readMap(files, "requirements.lock") ?? readMap(files, "Chart.lock");
	const wanted = lock ? require_format.listAt(lock, "dependencies").filter(require_format.isFields) : declaredDependencies(files).list;
	const present = subchartNames(files);
	if (present.length === wanted.length) return [];
	const missing = new Map();
	for (const entry of wanted) {
		const [name, alias] = [scalarText(entry.name), scalarText(entry.alias)];
		if (present.includes(alias || name)) continue;
		const [version, repository] = [scalarText(entry.version), scalarText(entry.repository)];
		missing.set(alias || name, {
			name,
			alias,
			version,
			repository
		});
	}
	return [...missing.values()];
}
function localPath(chartPath, { name, repository }) {
	if (repository === "") return confinedPath(chartPath, "charts", name);
	return repository.startsWith("file://") ? confinedPath(chartPath, repository.slice(7)) : void 0;
}
function loadLocal(source, path, dependency, unpacker) {
	const { name, version: range } = dependency;
	if (!holdsChart(source, path)) throw new InvalidChart(`The dependency ${name} is not at ${path || "."}, and Flux looks only inside the source.`);
	const files = loadChart(source, path, unpacker);
	const { version } = identify(files);
	if (!require_format.isValidRange(range) || require_format.highestMatch(range, [plainVersion(version)]) === void 0) throw new InvalidChart(`The dependency ${name} at ${path} has version ${version}, not ${require_format.quoteValue(range)}.`);
	return files;
}
async function loadRemote(sources, { name, version, repository }, unpacker) {
	if (!/^(https?|oci):\/\//.test(repository)) throw new InvalidChart(`The dependency ${name} names the repository ${require_format.quoteValue(repository)}, and Flux needs an http(s)://, oci:// or file:// URL.`);
	const fetched = await sources.helmChart({
		url: repository,
		chart: name,
		version: version || void 0
	});
	if (fetched.kind !== "found") return {
		...fetched,
		reason: `The chart depends on ${name}. ${fetched.reason}`
	};
	return {
		kind: "found",
		value: unpacker.load(fetched.value.archive, `the dependency ${name}`)
	};
}
async function buildFromSource(sources, source, path) {
	const unpacker = new ChartUnpacker();
	const files = loadChart(source, path, unpacker);
	const missing = source.has(path) ? [] : missingDependencies(files);
	const loaded = await Promise.all(missing.map(async (dependency) => {
		const local = localPath(path, dependency);
		if (local === void 0) return loadRemote(sources, dependency, unpacker);
		return {
			kind: "found",
			value: loadLocal(source, local, dependency, unpacker)
		};
	}));
	for (const [index, subchart] of loaded.entries()) {
		if (subchart.kind !== "found") return subchart;
		const name = missing[index]?.alias;
		if (name) writeMap(subchart.value, "Chart.yaml", {
			...readMap(subchart.value, "Chart.yaml"),
			name
		});
		addSubchart(files, "", subchart.value);
	}
	return {
		kind: "found",
		value: files
	};
}
function sourceInputs(source, path) {
	const inputsOf = (chart, withDependencies) => {
		try {
			const own = [within(chart, ".helmignore"), ...chartPaths(source, chart)];
			if (!withDependencies || source.has(chart)) return own;
			const locals = missingDependencies(loadChart(source, chart, new ChartUnpacker())).map((dependency) => localPath(chart, dependency)).filter((local) => local !== void 0);
			return [...own, ...locals.flatMap((local) => inputsOf(local, false))];
		} catch (error) {
			if (!(error instanceof InvalidChart)) throw error;
			return [...require_format.pathsUnder(source, chart)];
		}
	};
	return inputsOf(path, true);
}
// src/helm/chart/values-schema.ts
const CHART_SCHEMA_URL = "file:///values.schema.json";
const BUILT_IN = /^(?:file:\/\/\/values\.schema\.json|urn:.*|https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/(?:2019-09|2020-12)\/)?schema)$/;
const REFERENCES = new Set([
	"$ref",
	"$dynamicRef",
	"$recursiveRef",
	"$schema"
]);
const MAX_REMOTE_SCHEMAS = 1e3;
const isSchemaFile = (path) => node_path.posix.basename(path) === "values.schema.json";
function resolve(reference, base) {
	const [target = "", fragment = ""] = reference.split(/(?=#)/, 2);
	return {
		url: URL.canParse(target, base) ? new URL(target, base).href : `invalid:${target}`,
		fragment
	};
}
function relocateSchema(content, location, relocate) {
	let schema;
	try {
		schema = JSON.parse(require_format.decodeText(content));
	} catch {
		return content;
	}
	const idKey = require_format.textAt(schema, "$schema")?.includes("draft-04") ? "id" : "$id";
	const visit = (node, outerBase, depth) => {
		if (typeof node !== "object" || node === null) return;
		if (depth > require_format.LIMITS.nesting) throw new require_format.LimitError(`The nesting of a values schema is past the limit of ${require_format.LIMITS.nesting} levels.`);
		const id = require_format.textAt(node, idKey);
		const base = id && !id.startsWith("#") ? resolve(id, outerBase).url : outerBase;
		for (const [key, value] of Object.entries(node)) {
			visit(value, base, depth + 1);
			if (!require_format.isFields(node) || typeof value !== "string" || /^(?:#|$)/.test(value)) continue;
			if (key !== idKey && !REFERENCES.has(key)) continue;
			const { url, fragment } = resolve(value, key === idKey ? outerBase : base);
			node[key] = (BUILT_IN.test(url) ? url : relocate(url, key === idKey ? "id" : "reference")) + fragment;
		}
	};
	visit(schema, location, 0);
	return Buffer.from(JSON.stringify(schema));
}
function referencesOf(content, location) {
	const urls = {
		id: new Set(),
		reference: new Set()
	};
	relocateSchema(content, location, (url, use) => {
		urls[use].add(url);
		return url;
	});
	return [...urls.reference].filter((url) => !urls.id.has(url));
}
function schemaUrlsOf(files) {
	const schemas = [...files].filter(([path]) => isSchemaFile(path));
	return [...new Set(schemas.flatMap(([, content]) => referencesOf(content, CHART_SCHEMA_URL)))].sort();
}
async function fetchSchemas(sources, urls) {
	const seen = new Set();
	const schemas = [];
	const follow = async (url) => {
		if (!/^https?:/.test(url) || seen.has(url)) return;
		if (seen.add(url).size > MAX_REMOTE_SCHEMAS) throw new require_format.LimitError(`A values schema refers to more than the limit of ${MAX_REMOTE_SCHEMAS} remote files.`);
		const fetched = await sources.file(url);
		schemas.push([url, fetched]);
		if (fetched.kind === "found") await Promise.all(referencesOf(fetched.value, url).map(follow));
	};
	await Promise.all(urls.map(follow));
	return new Map(schemas.sort(([a], [b]) => a < b ? -1 : 1));
}
// src/helm/chart/traits.ts
const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;
const ACTION = /\{\{(?:-?\s*\/\*[\s\S]*?(?:\*\/|$)|(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^}]|\}(?!\})){0,10000})/g;
const call = (names) => new RegExp(`(?<![\\w.$])(?:${names})\\b`);
const LOOKUP = call("lookup");
const VOLATILE = call("rand[A-Z]\\w*|uuidv4|shuffle|now|ago|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)(?:WithKey)?|htpasswd|bcrypt|encryptAES");
const CLOCK = call("now|ago");
const MAP_ORDER = call("keys|values");
const REVISION = /[."]Revision\b|\bto(?:Yaml|\w*Json)\s+\$?\.Release(?![\w.])|\.Release\s*\|\s*to(?:Yaml|\w*Json)/;
const API = /(?<![\w./-])(?:[a-z][a-z\d.-]*\/v\d+(?:(?:alpha|beta)\d+)?(?:\/[A-Z]\w*)?|v1\/[A-Z]\w*)(?![\w/])/g;
const LITERAL_QUESTION = /Capabilities\.APIVersions\.Has\s+"[\w./-]+"/g;
const API_QUESTION = /Capabilities(?!\.(?:KubeVersion|HelmVersion))/;
const CRD_FILE$1 = /^(?:charts\/[^/]+\/)*crds\/.*\.(?:ya?ml|json)$/;
const SCHEMA_BLOCK = /^( +)openAPIV3Schema:(?=\r?\n)[\s\S]*?(?=\n(?!\1 | *[#\r\n])|(?![\s\S]))/gm;
const PRINTED_API = /^apiVersion:[^{\n]*$/gm;
const NEVER_RENDERED = /^(?:charts\/[^/]+\/)*(?:crds\/.*|(?:README|CHANGELOG|UPGRADE)[^/]*|values\.schema\.json)$/;
const DEFAULT_VALUES = /^(?:charts\/[^/]+\/)*values\.yaml$/;
const INERT = /^\{\{-?\s*(?:\/\*|`[^`]*`\s*-?$)/;
function actionsIn(text) {
	return (text.match(ACTION) ?? []).filter((action) => !INERT.test(action));
}
function usesMapOrder(code) {
	return MAP_ORDER.test(code) && /\b(?:range|join|first|last|toYaml|toJson)\b/.test(code) && !/sortAlpha/.test(code);
}
function traitsOfActions(actions) {
	const text = actions.join("\n");
	const code = actions.map((action) => action.replace(STRING, (string) => /\{\{|\\"/.test(string) ? string : "\"\""));
	const observes = [];
	if (/Capabilities(?!\.(?:APIVersions|HelmVersion))/.test(text)) observes.push("kube-version");
	if (API_QUESTION.test(text)) observes.push("apis");
	if (REVISION.test(text)) observes.push("revision");
	if (REVISION.test(text) || /Is(?:Upgrade|Install)/.test(text)) observes.push("action");
	return {
		lookup: code.some((action) => LOOKUP.test(action)),
		volatile: observes.includes("revision") || code.some((action) => VOLATILE.test(action) || usesMapOrder(action)),
		clock: code.some((action) => CLOCK.test(action)),
		observes
	};
}
function traitsOfText(text) {
	return traitsOfActions(actionsIn(text));
}
function askedIn(texts) {
	const onlyLiterals = texts.every((text) => !API_QUESTION.test(text.replace(LITERAL_QUESTION, "")));
	const places = texts.flatMap((text) => onlyLiterals ? text.match(LITERAL_QUESTION) ?? [] : text.replace(PRINTED_API, ""));
	return [...new Set(places.flatMap((text) => text.match(API) ?? []))].sort();
}
function withoutSchemas(content) {
	const text = require_format.textOf(content);
	return require_format.mayHoldAliases(text) ? content : Buffer.from(text.replace(SCHEMA_BLOCK, "$1openAPIV3Schema:"));
}
function ownApisOf(files, asked) {
	const groups = asked.map((apiVersion) => require_format.groupOf({ apiVersion })).filter((group) => group.includes("."));
	return [...files].filter(([path, content]) => CRD_FILE$1.test(path) && groups.some((group) => content.includes(`group: ${group}`))).flatMap(([, content]) => require_format.documentsOf(withoutSchemas(content)).filter(require_format.isKubeObject)).flatMap(require_advice.apisOfCrd);
}
function traitsOf(files) {
	const texts = new Map();
	for (const [path, content] of files) {
		if (NEVER_RENDERED.test(path) || !(content.includes("{{") || DEFAULT_VALUES.test(path))) continue;
		const text = content.toString("latin1");
		texts.set(path, DEFAULT_VALUES.test(path) ? text.replace(/^[ \t]*#.*/gm, "") : text);
	}
	const actions = {
		notes: [],
		others: []
	};
	for (const [path, text] of texts) actions[path.endsWith("NOTES.txt") ? "notes" : "others"].push(actionsIn(text));
	const { lookup, volatile, clock, observes } = traitsOfActions(actions.others.flat());
	const observed = new Set([...observes, ...traitsOfActions(actions.notes.flat()).observes]);
	if (readMap(files, "Chart.yaml")?.kubeVersion) observed.add("kube-version");
	const askedApis = observed.has("apis") ? askedIn([...texts.values()]) : [];
	return {
		lookup,
		volatile,
		clock,
		askedApis,
		ownApis: ownApisOf(files, askedApis),
		observes: [...observed],
		hasSchema: [...files.keys()].some(isSchemaFile),
		schemaUrls: schemaUrlsOf(files)
	};
}
// src/helm/chart/load.ts
const prepared = new WeakMap();
function prepareOnce(owner, key, prepare) {
	return require_format.memoize(require_format.memoize(prepared, owner, () => new Map()), key, () => prepare().catch((error) => {
		if (error instanceof InvalidChart) return {
			kind: "invalid",
			reason: error.message
		};
		throw error;
	}));
}
function optionsKey({ valuesFiles, ignoreMissingValuesFiles = false, buildMetadata = "" }) {
	return JSON.stringify([
		effectiveValuesFiles(valuesFiles),
		ignoreMissingValuesFiles,
		buildMetadata
	]);
}
function chartFromArchive({ runtime }, archive, options) {
	const digest = require_format.digestOf([archive.digest, optionsKey(options)]);
	return prepareOnce(runtime, digest, async () => {
		const open = require_format.once(() => {
			const files = new ChartUnpacker().load(archive.content, "the chart's archive");
			const identity = identify(files);
			const edited = editChart(files, options, (path) => /^(templates|charts)\//.test(path) ? void 0 : files.get(path));
			return {
				...identity,
				files,
				asPublished: !edited
			};
		});
		const learn = () => {
			const { files, ...known } = open();
			const facts = {
				...known,
				traits: traitsOf(files)
			};
			runtime.cache.put(`chart-facts:${digest}`, JSON.stringify(facts));
			return facts;
		};
		const cached = runtime.cache.get(`chart-facts:${digest}`);
		const { asPublished, ...facts } = cached ? JSON.parse(cached.toString()) : learn();
		const files = require_format.once(() => require_format.memoryFileSet(open().files));
		return {
			kind: "found",
			value: {
				...facts,
				digest,
				archive: asPublished ? archive.content : void 0,
				files: {
					get paths() {
						return files().paths;
					},
					has: (path) => files().has(path),
					read: (path) => files().read(path)
				}
			}
		};
	});
}
function chartFromSource(services, source, path, options) {
	const folder = confinedPath(path);
	return prepareOnce(source, require_format.digestOf([folder, optionsKey(options)]), async () => {
		if (!holdsChart(source, folder)) return {
			kind: "missing",
			reason: `The source has no chart at ${path}: there is no Chart.yaml in it.`
		};
		const built = await buildFromSource(services.sources, source, folder);
		if (built.kind !== "found") return built;
		const identity = identify(built.value);
		editChart(built.value, options, (file) => source.has(file) ? source.read(file) : void 0);
		return {
			kind: "found",
			value: {
				...chartOfFiles(built.value),
				...identity
			}
		};
	});
}
function chartOfFiles(content) {
	const files = require_format.memoryFileSet(content);
	const digest = require_format.digestOf(files.paths.flatMap((path) => [path, files.read(path)]));
	return {
		...identify(content),
		digest,
		files,
		traits: traitsOf(content)
	};
}
function chartInputs(source, path, valuesFiles) {
	const listed = effectiveValuesFiles(valuesFiles).map((file) => confinedPath(file));
	return [...new Set([...sourceInputs(source, confinedPath(path)), ...listed])].filter((file) => source.has(file)).sort();
}
// src/helm/chart/local.ts
function localArtifact(supply) {
	if (supply.kind === "own") return supply.artifact;
	if (supply.kind !== "generated") return void 0;
	const inputs = new Map();
	for (const [alias, input] of supply.inputs) {
		const artifact = localArtifact(input);
		if (artifact) inputs.set(alias, artifact);
	}
	const made = generateArtifact(supply.source, supply.name, inputs, { partial: true });
	return made.kind === "generated" ? made.artifact : void 0;
}
function localChart(supply) {
	const artifact = localArtifact(supply.kind === "chart" ? supply.from : supply);
	if (!artifact) return void 0;
	if (supply.kind !== "chart") return {
		artifact,
		folder: chartFolderIn(artifact),
		files: artifact.files.paths
	};
	const folder = require_format.cleanPath(require_format.textAt(supply.spec, "chart") ?? "");
	return {
		artifact,
		folder,
		files: chartInputs(artifact.files, folder, require_format.listAt(supply.spec, "valuesFiles").map(String))
	};
}
function chartFolderIn({ files }) {
	return files.paths.find((file) => /^[^/]+\/Chart\.yaml$/.test(file))?.split("/")[0] ?? "";
}
const RENDERING_FIELDS = [
	"url",
	"type",
	"ref",
	"layerSelector",
	"ignore",
	"include",
	"sparseCheckout",
	"recurseSubmodules",
	"chart",
	"version",
	"valuesFiles",
	"ignoreMissingValuesFiles",
	"reconcileStrategy",
	"pathPattern"
];
function renderingFields(spec) {
	return Object.fromEntries(RENDERING_FIELDS.filter((field) => field in spec).map((field) => [field, spec[field]]));
}
function fingerprintOf({ supply, values }) {
	const parts = partsOf(supply).map((part) => {
		if (part.kind === "own") return part.kind;
		if (part.kind === "chart") return renderingFields(part.spec);
		if (part.kind === "remote") return renderingFields(require_format.fieldsAt(part.source, "spec"));
		if (part.kind !== "generated") return [part.kind, part.ref];
		const artifacts = require_format.listAt(part.source, "spec", "artifacts");
		return artifacts.find((artifact) => require_format.textAt(artifact, "name") === part.name) ?? artifacts;
	});
	const local = localChart(supply);
	const files = local?.files.map((file) => [file, require_format.contentDigest(local.artifact.files.read(file))]);
	return JSON.stringify([
		parts,
		files,
		values.map((input) => [input.source, input.undefined])
	]);
}
// src/helm/chart/remote-source.ts
const HELM_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
function refPlace(source) {
	const field = [
		"digest",
		"commit",
		"name",
		"semver",
		"tag",
		"branch"
	].find((key) => require_format.valueAt(source, "spec", "ref", key));
	return field ? inputPlace(source, "spec", "ref", field) : inputPlace(source, "spec", "url");
}
function addressOf(context, source) {
	const ref = Object.entries(require_format.fieldsAt(source, "spec", "ref")).filter(([, value]) => value !== null && value !== "");
	const address = {
		url: require_format.textAt(source, "spec", "url") ?? "",
		ref: Object.fromEntries(ref.map(([key, value]) => [key, String(value)]))
	};
	requireKnown(context, address, refPlace(source));
	return address;
}
async function pull(context, source) {
	const mediaType = require_format.textAt(source, "spec", "layerSelector", "mediaType");
	const helmTags = mediaType === HELM_LAYER && require_format.atLeast(context.platform.flux, 9);
	const request = {
		...addressOf(context, source),
		mediaType,
		helmTags,
		insecure: require_format.valueAt(source, "spec", "insecure") === true
	};
	return take(unlessHidden(await context.services.sources.ociLayer(request), source), refPlace(source));
}
async function checkOut(context, source) {
	const request = {
		...addressOf(context, source),
		submodules: require_format.valueAt(source, "spec", "recurseSubmodules") === true
	};
	return take(unlessHidden(await context.services.sources.gitCheckout(request), source), refPlace(source)).files;
}
function unpack({ content }, source) {
	try {
		return require_format.memoryFileSet(require_archive.unpackTarGz(content, require_format.describeId(require_format.idOf(source))));
	} catch (error) {
		if (!(error instanceof require_archive.ArchiveError)) throw error;
		return take({
			kind: "invalid",
			reason: `The layer is no archive: ${error.message}.`
		}, refPlace(source));
	}
}
const filtered = new WeakMap();
async function remoteArtifact(context, source) {
	const files = source.kind === "OCIRepository" ? unpack(await pull(context, source), source) : await checkOut(context, source);
	const ignore = require_format.textAt(source, "spec", "ignore") ?? "";
	const opaque = require_format.listAt(source, "spec", "include").map((item) => require_format.cleanPath(require_format.textAt(item, "toPath") ?? require_format.textAt(item, "repository", "name") ?? ""));
	return require_format.memoize(require_format.memoize(filtered, files, () => new Map()), JSON.stringify([ignore, opaque]), () => ({
		...require_format.foreignArtifact(require_format.withoutIgnored(files, ignore)),
		opaque
	}));
}
// src/helm/chart/resolve.ts
async function resolveChart(context, supply) {
	try {
		return { chart: await chartOf(context, supply) };
	} catch (error) {
		if (error instanceof Unavailable) return { problem: error.problem };
		throw error;
	}
}
async function chartOf(context, supply) {
	const { services, platform } = context;
	const tracked = (digest) => platform.gates.disableChartDigestTracking ? {} : { buildMetadata: digest.replace(/^\w+:/, "").slice(0, 12) };
	if (supply.kind === "chart") return builtChart(context, supply);
	if (supply.kind === "undefined" || supply.kind === "opaque") return refuse(supply);
	const chartRef = {
		kind: "field",
		path: ["spec", "chartRef"]
	};
	if (supply.kind !== "remote" || supply.source.kind !== "OCIRepository") {
		const artifact = await filesOf(context, supply);
		const { files } = artifact;
		const digest = require_format.digestOf(files.paths.flatMap((file) => [file, files.read(file)]));
		return take(await chartFromSource(services, files, chartFolderIn(artifact), tracked(digest)), chartRef);
	}
	const at = refPlace(supply.source);
	const layer = await pull(context, supply.source);
	const chart = take(await chartFromArchive(services, layer, tracked(layer.manifestDigest)), at);
	const [tagged, actual] = [layer.tag?.replaceAll("_", "+") ?? "", chart.version].map(require_format.parseVersion);
	if (tagged && actual && require_format.compareVersions(tagged, actual) !== 0 && !require_format.textAt(supply.source, "spec", "ref", "digest")) throw new Unavailable(renderFailed("tag", at, `Flux refuses this chart (ChartMutateError): the tag ${layer.tag} holds version ${chart.version}.`, "Use a tag that equals the chart's version, or pin a digest."));
	return chart;
}
async function builtChart(context, { spec, from, at }) {
	const { services } = context;
	const name = require_format.textAt(spec, "chart") ?? "";
	const valuesFiles = require_format.listAt(spec, "valuesFiles").map(String);
	requireKnown(context, [name, valuesFiles], at("chart"));
	const generation = valuesFiles.length > 0 && valuesFiles.join() !== "values.yaml" ? ["1"] : [];
	const options = (...metadata) => ({
		valuesFiles,
		ignoreMissingValuesFiles: spec.ignoreMissingValuesFiles === true,
		buildMetadata: [...metadata, ...generation].join(".") || void 0
	});
	const blame = (result, otherwise) => result.kind === "invalid" && valuesFiles.some((file) => result.reason.includes(file)) ? at("valuesFiles") : otherwise;
	if (from.kind === "remote" && from.source.kind === "HelmRepository") {
		const url = require_format.textAt(from.source, "spec", "url") ?? "";
		const version = spec.version === void 0 || spec.version === null || spec.version === "" ? void 0 : String(spec.version);
		requireKnown(context, [url, version], at("version"));
		const answer = await services.sources.helmChart({
			url,
			chart: name,
			version,
			insecure: require_format.valueAt(from.source, "spec", "insecure") === true
		});
		const place = {
			kind: "chart",
			values: [],
			text: answer.kind === "missing" ? answer.reason : "",
			source: true
		};
		const { archive, digest } = take(unlessHidden(answer, from.source), place);
		const result = await chartFromArchive(services, {
			content: archive,
			digest
		}, options());
		return take(result, blame(result, place));
	}
	const artifact = await filesOf(context, from);
	if (artifact.opaque.some((folder) => require_format.isWithin(require_format.cleanPath(name), folder))) throw new Unavailable(require_open_problems.unverified("chart", at("chart"), "This release was not rendered: its chart lies in a submodule or an included repository.", "Refer to that repository as a GitRepository of its own."));
	const result = await chartFromSource(services, artifact.files, name, spec.reconcileStrategy === "Revision" ? options(context.revision) : options());
	return take(result, blame(result, {
		kind: "chart",
		values: [],
		text: result.kind === "found" ? "" : result.reason,
		source: true
	}));
}
async function filesOf(context, supply) {
	switch (supply.kind) {
		case "own": return supply.artifact;
		case "undefined":
		case "opaque": return refuse(supply);
		case "chart": {
			const { name, files } = await chartOf(context, supply);
			return require_format.foreignArtifact(require_format.lazyFileSet(files.paths.map((file) => require_format.childOf(name, file)), (file) => files.read(file.slice(name.length + 1))));
		}
		case "generated": {
			const inputs = await Promise.all([...supply.inputs].map(async ([alias, input]) => [alias, await filesOf(context, input)]));
			const made = generateArtifact(supply.source, supply.name, new Map(inputs));
			if (made.kind === "generated") return made.artifact;
			const reason = `${require_format.describeId(require_format.idOf(supply.source))} cannot make ${supply.name}: ${require_format.quote(made.reason)}.`;
			throw new Unavailable(sourceMissing("artifact", inputPlace(supply.source, "spec", "artifacts"), reason, "Correct the generator's copy."));
		}
		case "remote": return remoteArtifact(context, supply.source);
	}
}
// src/helm/template/output.ts
const CRD_FILE = /^(?:charts\/[^/]+\/)*crds\//;
const hasContent = (text) => /^[ \t]*[^\s#]/m.test(text);
function crdsWithHeaders(files) {
	return files.paths.filter((path) => CRD_FILE.test(path) && files.read(path).includes("# Source: ")).map((path) => require_format.decodeText(files.read(path)).trimEnd()).sort((a, b) => b.length - a.length);
}
function splitOutput(stdout, files) {
	const output = {
		documents: [],
		crds: []
	};
	const headers = /(?<![^\n])---\n# Source: [^/\n]+\/(.+)\n/g;
	let verbatim;
	for (let header = headers.exec(stdout); header;) {
		const template = header[1];
		const start = headers.lastIndex;
		const isCrd = CRD_FILE.test(template);
		if (isCrd) {
			verbatim ??= crdsWithHeaders(files);
			headers.lastIndex += verbatim.find((text) => stdout.startsWith(text, start))?.length ?? 0;
		}
		header = headers.exec(stdout);
		const body = stdout.slice(start, header?.index).replace(/\n\n$/, "\n");
		for (const text of isCrd ? require_format.splitDocuments(body).map((part) => part.text.replace(/^[ \t]*\r?\n/, "")) : [body]) if (hasContent(text)) output[isCrd ? "crds" : "documents"].push({
			text,
			template
		});
	}
	return output;
}
function holdsSecret(node) {
	if (typeof node !== "object" || node === null) return false;
	const filled = (data) => Object.keys(data ?? {}).length > 0;
	if (require_format.isFields(node) && node.kind === "Secret" && (filled(node.data) || filled(node.stringData))) return true;
	return Object.values(node).some(holdsSecret);
}
function holdsSecretData({ documents, crds }) {
	return [...documents, ...crds].some(({ text }) => {
		if (!/\bkind["']?\s*:\s*(?:[&!|>]\S*\s+)*["']?Secret\b/.test(text)) return false;
		try {
			return holdsSecret(require_format.parseYamlDocuments(text, "lenient", "a rendered document"));
		} catch (error) {
			if (error instanceof require_format.YamlError) return true;
			throw error;
		}
	});
}
// src/helm/post-render/chain.ts
const FILE_ANNOTATION = "postrenderer.helm.sh/postrender-filename";
function isWellTyped(entry) {
	const { target: _, ...fields } = require_format.fieldsAt(entry);
	const values = [...[
		"patch",
		"name",
		"newName",
		"newTag",
		"digest"
	].map((key) => fields[key]), ...Object.values(require_format.fieldsAt(entry, "target"))];
	return require_format.isFields(entry) && values.every((value) => typeof (value ?? "") === "string");
}
function chainOf(release, platform, options) {
	const entriesAt = (path) => require_format.listAt(release, ...path).map((entry, index) => ({
		path: [...path, index],
		entry
	})).filter(({ entry }) => isWellTyped(entry));
	const stages = require_format.listAt(release, "spec", "postRenderers").flatMap((_, index) => {
		const path = [
			"spec",
			"postRenderers",
			index,
			"kustomize"
		];
		if (!require_format.isFields(require_format.valueAt(release, ...path))) return [];
		return [{
			patches: entriesAt([...path, "patches"]),
			images: entriesAt([...path, "images"])
		}];
	});
	if (stages.length === 0) return {
		stages,
		namespace: "",
		probe: false
	};
	const annotated = require_format.atLeast(platform.flux, 8) && JSON.stringify(stages).includes("postrender-filename");
	const chartName = options.chartName ?? require_format.textAt(release, "spec", "chart", "spec", "chart")?.split("/").at(-1) ?? "";
	return {
		stages,
		namespace: require_format.textAt(release, "spec", "targetNamespace") ?? require_format.textAt(release.metadata, "namespace") ?? "default",
		probe: options.probe,
		chartName: annotated ? chartName : void 0
	};
}
function runOnNothing({ stages, probe }) {
	const nothing = {
		selected: [],
		changed: []
	};
	return (probe ? stages : []).flatMap(({ patches, images }) => [...patches.map((placed) => ({
		type: "patch",
		...placed,
		...nothing
	})), ...images.map((placed) => ({
		type: "image",
		...placed,
		...nothing
	}))]);
}
async function runChain(runtime, chain, items) {
	if (chain.stages.length === 0) return loadOnly(runtime, items);
	if (chain.chartName === void 0) return runStages(runtime, chain, chain.stages, items);
	const annotated = items.map((item) => {
		if (!item.object || item.doubtful) return item;
		const annotations = { [FILE_ANNOTATION]: `${chain.chartName}/${item.template}` };
		return {
			template: item.template,
			object: require_advice.withMetadata(item.object, { annotations })
		};
	});
	const result = await runStages(runtime, chain, chain.stages, annotated);
	if (result.kind === "failed") return result;
	const strip = (object) => require_advice.withoutAnnotations(object, (key) => key === FILE_ANNOTATION);
	return {
		...result,
		items: result.items.map(({ object, template }) => ({
			object: strip(object),
			template
		}))
	};
}
async function runStages(runtime, chain, [stage, ...later], items) {
	if (!stage) return {
		kind: "done",
		items: items.filter(require_advice.isRead),
		patches: []
	};
	const { namespace, probe } = chain;
	const job = {
		runtime,
		namespace,
		probe,
		parts: [{ items }],
		patchEntries: stage.patches,
		imageEntries: stage.images
	};
	const result = await require_run.runPatches(job);
	if (result.kind === "failed" || later.length === 0) return result;
	const rest = await runStages(runtime, chain, later, result.items);
	if (rest.kind === "failed") return rest;
	const confirm = async (outcome) => {
		const { repair, path, entry } = outcome;
		if (!repair) return outcome;
		const repaired = require_run.repairedPatches(require_advice.patchOf(entry), repair).map((patch) => ({
			path,
			entry: patch
		}));
		const patches = stage.patches.flatMap((placed) => placed.path === path ? repaired : [placed]);
		return (await runStages(runtime, {
			...chain,
			probe: false
		}, [{
			...stage,
			patches
		}, ...later], items)).kind === "done" ? outcome : {
			...outcome,
			repair: void 0
		};
	};
	return {
		...rest,
		patches: [...await Promise.all(result.patches.map(confirm)), ...rest.patches]
	};
}
async function loadOnly(runtime, items) {
	if (!require_advice.firstDoubt(items)) return {
		kind: "done",
		items: items.filter(require_advice.isRead),
		patches: []
	};
	const disguise = "annotationsAsPrinted";
	const disguised = items.map((item) => ({
		template: item.template,
		text: require_run.textOf(item).replace(/\bannotations(?=["']?\s*:)/g, disguise)
	}));
	const result = await require_run.withBuild(runtime, [{ items: disguised }], (build) => build([]));
	const reveal = (text) => text.replaceAll(disguise, "annotations");
	if (result.kind === "failed") return {
		kind: "failed",
		failure: require_run.streamFailure(items, reveal(result.reason))
	};
	const templateAt = (index) => result.items.length === items.length ? items[index]?.template : void 0;
	const loaded = result.items.flatMap((item, index) => require_advice.readItems(reveal(require_run.textOf(item)), templateAt(index)));
	if (loaded.every(require_advice.isRead)) return {
		kind: "done",
		items: loaded,
		patches: []
	};
	return {
		kind: "failed",
		failure: {
			cause: "output",
			reason: require_run.UNUSABLE_OUTPUT,
			template: require_advice.firstDoubt(items)?.template
		}
	};
}
// src/helm/post-render/hooks.ts
function hookStrategy(release, { flux, gates }) {
	if (!require_format.atLeast(flux, 9)) return require_format.atLeast(flux, 8) && !require_format.atLeast(flux, 8, 6) ? "combined" : "nohooks";
	const chosen = require_format.textAt(release, "spec", "postRenderStrategy");
	if (chosen === "combined" || chosen === "separate" || chosen === "nohooks") return chosen;
	return gates.helm3Defaults ? "nohooks" : "combined";
}
const readAsHelm = ({ object, text, template }) => text !== void 0 && require_advice.readBounded(text, "helm", template ?? "a hook") || [object];
const holdsHook = (item) => (item.object ? [item.object] : readAsHelm(item)).some(require_advice.isHook);
function readHiddenHook(item) {
	return readAsHelm(item).flatMap(require_advice.unwrapLists).filter(require_format.isKubeObject).map((object) => ({
		object,
		template: item.template
	}));
}
// src/helm/post-render/post-render.ts
async function postRender(services, release, documents, platform, options) {
	const chain = chainOf(release, platform, options);
	const strategy = hookStrategy(release, platform);
	const inputs = [JSON.stringify([strategy, chain]), ...documents.flatMap(({ template, text }) => [template, text])];
	const { runtime } = services;
	const compute = async () => {
		const items = documents.flatMap(({ text, template }) => require_advice.readItems(text, template));
		const value = await renderStreams(services, chain, strategy, items);
		const entries = chain.stages.flatMap(({ patches }) => patches);
		const secrets = require_run.secretValuesIn(items, entries);
		if (value.kind === "failed") {
			for (const secret of secrets) runtime.secrets.add(secret);
			return {
				value,
				keep: false
			};
		}
		const holdsSecrets = () => secrets.length + require_run.secretValuesIn(value.manifests).length > 0 || holdsSecretData({
			documents: [...documents],
			crds: []
		});
		return {
			value,
			keep: options.cacheable && !holdsSecrets()
		};
	};
	const result = await require_run.memoizeResult(runtime, ["post-render", ...inputs], compute, options.cacheable);
	if (result.kind === "failed") return result;
	const common = require_format.fieldsAt(release, "spec", "commonMetadata");
	const labels = {
		...require_format.fieldsAt(common, "labels"),
		"helm.toolkit.fluxcd.io/name": release.metadata.name,
		"helm.toolkit.fluxcd.io/namespace": require_format.textAt(release.metadata, "namespace") ?? "default"
	};
	const stamp = ({ object, template }, additions = {}) => ({
		object: require_advice.withMetadata(object, additions),
		template
	});
	const annotations = require_format.fieldsAt(common, "annotations");
	return {
		kind: "done",
		manifests: [...result.manifests.map((manifest) => stamp(manifest, {
			labels,
			annotations
		})), ...result.hidden.map((hook) => stamp(hook))],
		patches: result.patches
	};
}
async function renderStreams({ runtime }, chain, strategy, items) {
	const hooks = strategy === "combined" ? [] : items.filter(holdsHook);
	const templates = items.filter((item) => !hooks.includes(item));
	const hidden = strategy === "nohooks" ? hooks.flatMap(readHiddenHook) : [];
	const streams = (strategy === "separate" ? [hooks, templates] : [templates]).filter((group) => strategy === "combined" || group.length > 0);
	if (streams.length === 0) return {
		kind: "done",
		manifests: [],
		hidden,
		patches: runOnNothing(chain)
	};
	const manifests = [];
	let patches = [];
	for (const stream of streams) {
		const result = await runChain(runtime, chain, stream);
		if (result.kind === "failed") return streams.length === 1 ? result : {
			kind: "failed",
			failure: {
				...result.failure,
				repair: void 0
			}
		};
		manifests.unshift(...result.items.map(({ object, template }) => ({
			object,
			template
		})));
		patches = result.patches.map((outcome, index) => combine(outcome, patches[index]));
	}
	return {
		kind: "done",
		manifests,
		hidden,
		patches
	};
}
function combine(outcome, onHooks) {
	if (!onHooks) return outcome;
	const selected = [...outcome.selected, ...onHooks.selected];
	const changed = [...outcome.changed, ...onHooks.changed];
	return {
		...outcome,
		selected,
		changed,
		repair: void 0,
		...selected.length > 0 && { miss: void 0 }
	};
}
// src/helm/template/error.ts
const POSITION = /(?<![^\s("])[^\s/("]+\/((?:charts\/[^\s/]+\/)*templates\/[^:\n"]+):(\d+)/g;
const CONDITION = /\{\{-?\s*(?:(?:else\s+)?(?:if|with)|range)\b/;
const LINES_TO_CONDITION = 3;
function clean(stderr) {
	return stderr.slice(Math.max(0, stderr.search(/^Error: /m))).replace(/^Error: (?:template: )?/, "").replace(/^Use --debug flag.*$/m, "").trim();
}
function readHelmError(stderr, chart, values) {
	const text = clean(stderr);
	if (text.startsWith("values don't meet the specifications")) return {
		text,
		cause: "schema",
		values: distinct(schemaPaths(text, chart, values))
	};
	if (text.startsWith("chart requires kubeVersion")) return {
		text,
		cause: "kube-version",
		values: []
	};
	const unparsed = /^YAML parse error on [^/]+\/(.+?): /.exec(text);
	if (unparsed) return {
		text,
		cause: "yaml",
		template: unparsed[1],
		values: []
	};
	const positions = [...text.matchAll(POSITION)].map(([, template = "", line]) => ({
		template,
		line: Number(line)
	}));
	const innermost = positions.at(-1);
	if (!innermost) return {
		text,
		cause: /^(?:execution|parse) error/.test(text) ? "template" : "chart",
		values: []
	};
	const scope = scopeOf(positions[0]?.template ?? "");
	const named = [text, ...positions.toReversed().map(({ template, line }) => sourceAround(chart, template, line))].flatMap(valuesIn).map((path) => path[0] === "global" ? path : [...scope, ...path]);
	return {
		text,
		cause: "template",
		...innermost,
		values: distinct(named)
	};
}
function scopeOf(path) {
	return (/^(?:charts\/[^/]+\/)*/.exec(path)?.[0] ?? "").split("/").filter((_, index) => index % 2 === 1);
}
function distinct(paths) {
	return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}
function valuesIn(text) {
	return [...text.matchAll(/\.Values((?:\.\w+)*)((?: +"[^"\n]+")*)/g)].map((match) => {
		const fields = (match[1] ?? "").split(".").slice(1);
		return /\bindex +\$?$/.test(text.slice(Math.max(0, match.index - 16), match.index)) ? [...fields, ...match[2]?.match(/(?<= ")[^"]+(?=")/g) ?? []] : fields;
	}).filter((path) => path.length > 0);
}
function sourceAround({ files }, template, line) {
	const tail = template.replace(/^(?:charts\/[^/]+\/)+/, "/");
	const candidates = files.has(template) ? [template] : files.paths.filter((path) => path.endsWith(tail));
	if (candidates.length !== 1) return "";
	const lines = require_format.decodeText(files.read(candidates[0])).split("\n");
	const failing = lines[line - 1] ?? "";
	if (failing.includes(".Values") && !/\bfail\b/.test(failing)) return failing;
	return `${failing}\n${lines.slice(Math.max(0, line - 1 - LINES_TO_CONDITION), line - 1).findLast((text) => CONDITION.test(text)) ?? ""}`;
}
function schemaPaths(text, chart, values) {
	const paths = [];
	let scope = [];
	for (const line of text.split("\n")) {
		const name = /^(\S+):$/.exec(line)?.[1];
		if (name) {
			const nested = chart.files.paths.find((path) => path.endsWith(`charts/${name}/Chart.yaml`));
			scope = name === chart.name ? [] : nested ? scopeOf(nested) : [name];
		}
		const [, pointer, fault = ""] = /^\s*- at '(.*?)': (.*)/.exec(line) ?? [];
		if (pointer === void 0) continue;
		const path = [...scope];
		for (const part of pointer.split("/").slice(1)) {
			const key = part.replaceAll("~1", "/").replaceAll("~0", "~");
			path.push(Array.isArray(require_format.valueAt(values, ...path)) ? Number(key) : key);
		}
		const keys = /^(?:missing|additional) propert/.test(fault) ? [...fault.matchAll(/'([^']*)'/g)] : [];
		paths.push(...keys.length > 0 ? keys.map(([, key = ""]) => [...path, key]) : [path]);
	}
	const isHeading = (path) => paths.some((other) => other.length > path.length && path.every((key, index) => other[index] === key));
	return paths.filter((path) => !isHeading(path));
}
// src/helm/template/stage.ts
const STAGED_CHART = "chart.tgz";
function addRevision(files, revision) {
	const depth = [...files.keys()].reduce((deepest, path) => Math.max(deepest, path.split("/").length), 0);
	const template = `{{- $_ := set .Release "Revision" ${revision} -}}`;
	files.set(`templates/${"z/".repeat(depth)}revision.yaml`, Buffer.from(template));
}
function stageChart(runtime, chart, revision, schemas) {
	const folder = runtime.scratch();
	const urls = new Map();
	const write = (name, content) => (0, node_fs.writeFileSync)((0, node_path.join)(folder, name), content);
	if (chart.archive && revision === 1 && !schemas) {
		write(STAGED_CHART, chart.archive);
		return {
			folder,
			urls,
			checksSchema: false
		};
	}
	const files = new Map(chart.files.paths.map((path) => [path, chart.files.read(path)]));
	if (revision !== 1) addRevision(files, revision);
	if (schemas) {
		const nameOf = (url) => `schema-${require_format.sha256(url)}.json`;
		const relocate = (url) => {
			urls.set(nameOf(url), url);
			return (0, node_url.pathToFileURL)((0, node_path.join)(folder, nameOf(url))).href;
		};
		for (const [path, content] of files) if (isSchemaFile(path)) files.set(path, relocateSchema(content, CHART_SCHEMA_URL, relocate));
		for (const [url, fetched] of schemas) if (fetched.kind === "found") write(nameOf(url), relocateSchema(fetched.value, url, relocate));
	}
	write(STAGED_CHART, require_archive.packTarGz(require_format.memoryFileSet(files), "chart"));
	return {
		folder,
		urls,
		checksSchema: schemas !== void 0
	};
}
function unstage(text, { folder, urls }) {
	return text.replaceAll(`${(0, node_url.pathToFileURL)(folder).href}/`, "").replaceAll((0, node_path.join)(folder, "/"), "").replace(/schema-[\da-f]{64}\.json/g, (name) => urls.get(name) ?? name);
}
// src/helm/template/template.ts
const runs = new WeakMap();
const APIS_PER_FLAG = 500;
function traitsWithValues({ traits }, values) {
	const templates = [];
	require_format.forEachLeaf(values.tree, (leaf, path) => {
		for (const text of [leaf, ...path]) if (typeof text === "string" && text.includes("{{")) templates.push(text);
	});
	const added = traitsOfText(templates.join("\n"));
	return {
		...traits,
		lookup: traits.lookup || added.lookup,
		volatile: traits.volatile || added.volatile,
		clock: traits.clock || added.clock,
		observes: [...traits.observes, ...added.observes]
	};
}
async function helmTemplate({ runtime, sources }, request) {
	const { chart, cacheable } = request;
	const shared = require_format.memoize(runs, runtime, () => ({
		results: new Map(),
		stages: new Map(),
		schemas: new Map()
	}));
	const { observes, volatile, clock, hasSchema, schemaUrls } = traitsWithValues(chart, request.values);
	const remote = request.skipSchema || !hasSchema ? void 0 : await require_format.memoize(shared.schemas, schemaUrls.join("\n"), async () => {
		const schemas = await fetchSchemas(sources, schemaUrls);
		const parts = [...schemas].flatMap(([url, got]) => [url, got.kind === "found" ? got.value : got.kind]);
		return {
			schemas,
			digest: require_format.digestOf(parts)
		};
	});
	const revision = observes.includes("revision") ? request.revision : 1;
	const stageKey = require_format.digestOf([
		chart.digest,
		String(revision),
		remote?.digest ?? ""
	]);
	const valuesFile = toValuesFile(request.values);
	const render = () => {
		const stage = require_format.memoize(shared.stages, stageKey, () => stageChart(runtime, chart, revision, remote?.schemas));
		return runHelm(runtime, request, valuesFile, stage, remote?.schemas);
	};
	const key = `render:${require_format.digestOf([
		stageKey,
		valuesFile,
		JSON.stringify([
			request.name,
			request.namespace,
			request.values.integers ?? []
		]),
		observes.includes("kube-version") ? require_format.kubeText(request.platform.kube) : "",
		observes.includes("apis") ? apisOf(request).join() : "",
		observes.includes("action") ? String(request.upgrade) : "",
		volatile ? request.sample : ""
	])}`;
	return require_format.memoize(shared.results, key, async () => {
		const lasting = cacheable && !clock;
		const cached = lasting ? runtime.cache.get(key) : void 0;
		if (cached) return JSON.parse(cached.toString());
		const result = await render();
		if (result.kind === "rendered" && lasting && !holdsSecretData(result)) runtime.cache.put(key, JSON.stringify(result));
		return result;
	});
}
function apisOf({ platform, apis }) {
	return [...new Set([...require_advice.servedApis(platform.kube), ...apis.filter((api) => /^[\w./-]+$/.test(api)).sort()])];
}
function toValuesFile({ tree }) {
	return `${JSON.stringify(tree).replace(/\\\\|\\ud[89a-f][\da-f]{2}/g, (text) => text === "\\\\" ? text : "�").replace(/[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
function toSetPath(path) {
	return path.map((key) => typeof key === "number" ? `[${key}]` : `.${key.replace(/[\\.[,=]/g, "\\$&")}`).join("").slice(1);
}
function argumentsOf(request, stage) {
	const args = [
		"template",
		"--include-crds",
		"--values=-",
		`--namespace=${request.namespace}`
	];
	args.push(`--kube-version=${require_format.kubeText(request.platform.kube)}`);
	const apis = apisOf(request);
	while (apis.length > 0) args.push(`--api-versions=${apis.splice(0, APIS_PER_FLAG).join()}`);
	for (const { path, digits } of request.values.integers ?? []) args.push(`--set=${toSetPath(path)}=${digits}`);
	if (request.upgrade) args.push("--is-upgrade");
	if (!stage.checksSchema) args.push("--skip-schema-validation");
	args.push("--", request.name, (0, node_path.join)(stage.folder, STAGED_CHART));
	return args.map((arg) => arg.replaceAll("\0", "�"));
}
async function runHelm(runtime, request, valuesFile, stage, schemas) {
	const { code, stdout, stderr } = await runtime.helm(argumentsOf(request, stage), { stdin: valuesFile });
	if (code === 0) return {
		kind: "rendered",
		...splitOutput(stdout.toString(), request.chart.files)
	};
	if (/^Error: library charts are not installable/m.test(stderr)) return {
		kind: "rendered",
		documents: [],
		crds: []
	};
	const error = readHelmError(unstage(stderr, stage), request.chart, request.values.tree);
	const [unloaded, url] = /^failing loading "(.+?)": open .*/m.exec(error.text) ?? [];
	if (error.cause !== "schema" || !unloaded || !url) return {
		kind: "failed",
		error
	};
	const fetched = schemas?.get(url);
	if (fetched?.kind === "unreachable") return {
		kind: "unreachable",
		reason: `The chart's values schema needs ${url}. ${fetched.reason}`
	};
	const why = fetched?.kind === "missing" ? fetched.reason : "Helm does not look inside the chart for such a file";
	return {
		kind: "failed",
		error: {
			...error,
			text: error.text.replace(unloaded, () => `failing loading "${url}": ${why}`)
		}
	};
}
// src/rules/render-failed.ts
const FIXES = {
	schema: "Correct the value. The chart's values.schema.json says what it takes.",
	template: "Set or correct the value that the error names, or the template if the fault is the chart's.",
	yaml: "A value is likely of a type or shape that this template does not expect. helm template --debug shows what it prints.",
	"kube-version": "Use a version of the chart that supports this cluster, or upgrade Kubernetes first.",
	chart: "Correct the chart, or use another version of it."
};
function helmRefused(error, chart) {
	const { cause, template, line, values, text } = error;
	const at = {
		kind: "chart",
		template,
		line,
		values,
		text,
		source: cause === "kube-version" || cause === "chart"
	};
	const message = `Flux cannot apply this release: Helm refuses to render chart ${chart.name} ${chart.version}.\n${require_format.quote(text)}`;
	return renderFailed(`helm:${cause}:${template ?? ""}`, at, message, FIXES[cause], [text]);
}
// src/check/render-release.ts
const REVISIONS = {
	base: 2,
	head: 3,
	again: 4
};
const COMMITS = {
	base: "0".repeat(12),
	head: "1".repeat(12),
	again: "1".repeat(12)
};
const stopped = (problem, reached = {}) => ({
	...reached,
	patches: [],
	problems: [problem]
});
async function renderRelease(services, request) {
	const { release, inputs, platform, role, probe } = request;
	const resolved = await resolveChart({
		services,
		platform,
		revision: COMMITS[role],
		unknownIn: request.unknownIn
	}, inputs.supply);
	if ("problem" in resolved) return stopped(resolved.problem);
	const composed = request.values ? { tree: request.values } : valuesOf(request);
	if ("rule" in composed) return stopped(composed, resolved);
	const chart = withTraits(resolved.chart, composed);
	const apis = [...new Set(await request.apis(chart))].sort();
	const reached = {
		chart,
		values: composed.tree,
		apis,
		holdsSecret: request.holdsSecret
	};
	const rendering = template(services, request, chart, composed, apis);
	if (request.willRepeat && chart.traits.volatile) template(services, {
		...request,
		role: "again"
	}, chart, composed, apis).catch(() => {});
	const rendered = await rendering;
	if (rendered.kind === "failed") return stopped(helmRefused(rendered.error, chart), reached);
	if (rendered.kind === "unreachable") return stopped(require_open_problems.unreachable("schema", {
		kind: "chart",
		values: [],
		text: "",
		source: true
	}, `This release was not checked: its chart's values schema needs a file that could not be fetched. ${rendered.reason}`), reached);
	const cacheable = !request.holdsSecret && !chart.traits.clock;
	const result = await postRender(services, release, rendered.documents, platform, {
		cacheable,
		probe,
		chartName: chart.name
	});
	if (result.kind === "failed") return stopped(require_advice.patchFailed(release, result.failure, chart), {
		...reached,
		failure: result.failure
	});
	const { secrets } = services.runtime;
	for (const { object } of result.manifests) {
		require_advice.maskSecret(secrets, object, "sensitive");
		if (!request.holdsSecret) secrets.allow(object.metadata.name);
	}
	const crds = readCrds(services.runtime, rendered.crds);
	const manifests = withNamespaces(result.manifests, require_advice.releaseIdentity(release).namespace, crdsAmong([...crds, ...result.manifests]));
	return {
		...reached,
		snapshot: {
			owner: release,
			manifests,
			crds,
			chart
		},
		patches: result.patches,
		problems: []
	};
}
function withTraits(chart, values) {
	const traits = traitsWithValues(chart, values);
	return [
		"lookup",
		"volatile",
		"clock"
	].every((trait) => traits[trait] === chart.traits[trait]) ? chart : Object.create(chart, { traits: { value: traits } });
}
function valuesOf({ release, inputs }) {
	const composed = composeValues(release, inputs.values.map(({ source }) => source));
	if (composed.kind === "composed") return composed.values;
	const input = inputs.values[composed.entry];
	const at = input?.source.kind === "text" ? {
		kind: "input",
		object: input.ref,
		path: input.path,
		line: composed.line
	} : {
		kind: "field",
		path: [
			"spec",
			"valuesFrom",
			composed.entry,
			"valuesKey"
		]
	};
	const message = `Flux cannot compose this release's values: ${composed.reason}.`;
	return renderFailed(`values:${input?.ref.name}`, at, message, "Correct the values, or the valuesFrom entry that names them.", [composed.reason]);
}
async function template(services, request, chart, values, apis) {
	const { release, platform, role } = request;
	const render = (upgrade) => helmTemplate(services, {
		...require_advice.releaseIdentity(release),
		chart,
		values,
		platform,
		apis,
		upgrade,
		revision: request.upgrade ? REVISIONS[role] : 1,
		skipSchema: require_format.valueAt(release, "spec", request.upgrade ? "upgrade" : "install", "disableSchemaValidation") === true,
		cacheable: !request.holdsSecret,
		sample: role
	});
	const result = await render(request.upgrade);
	const asInstall = result.kind === "failed" && request.upgrade && chart.traits.lookup && chart.traits.observes.includes("action") ? await render(false) : void 0;
	return asInstall?.kind === "rendered" ? asInstall : result;
}
function withNamespaces(manifests, namespace, crds) {
	return manifests.map((manifest) => {
		const { object } = manifest;
		const { namespace: _, ...metadata } = object.metadata;
		const written = require_format.textAt(object.metadata, "namespace");
		if (require_advice.isNamespaced(object, crds) === false) return written ? {
			...manifest,
			object: {
				...object,
				metadata
			}
		} : manifest;
		return object.metadata.namespace ? manifest : {
			...manifest,
			object: {
				...object,
				metadata: {
					...metadata,
					namespace
				}
			}
		};
	});
}
// src/flux/placeholders.ts
var Placeholders = class {
	#byPlaceholder = new Map();
	placeholder(identity, unknown) {
		const word = require_advice.placeholderFor(`${identity}\n${unknown.description}`);
		this.#byPlaceholder.set(word, unknown);
		return word;
	}
	within(value) {
		return require_advice.placeholdersIn(value).flatMap((word) => this.#byPlaceholder.get(word) ?? []);
	}
};
// src/kustomize/alias-guard.ts
const HARMLESS_ALIASES = 16;
function countAliases(text) {
	const anchors = new Set([...text.matchAll(/&([\w-]+)/g)].map(([, name]) => name));
	return anchors.size === 0 ? 0 : [...text.matchAll(/\*([\w-]+)/g)].filter(([, name]) => anchors.has(name)).length;
}
function excessInText(written) {
	if (!written.includes("&")) return void 0;
	const text = written.replaceAll("\0", "").replace(/[\x85\u2028\u2029]/g, "\n");
	for (const { text: document, line } of require_format.splitDocuments(text)) {
		const aliases = countAliases(document);
		try {
			if (aliases > 0) require_format.parseYamlDocuments(document, "lenient", "this file");
		} catch (error) {
			if (error instanceof require_format.LimitError) return error;
			if (!(error instanceof require_format.YamlError)) throw error;
			if (aliases >= HARMLESS_ALIASES) return new require_format.YamlError(error.message, line + (error.line ?? 1) - 1);
		}
	}
}
const excessIn = require_format.perContent((content) => excessInText(require_format.textOf(content)));
function inlineExcessIn(value) {
	if (typeof value === "string") {
		const excess = excessInText(value);
		return excess instanceof require_format.YamlError ? new require_format.YamlError(excess.message, void 0) : excess;
	}
	if (typeof value !== "object" || value === null) return void 0;
	return Object.entries(value).map(([key, child]) => key === "literals" ? void 0 : inlineExcessIn(child)).find(Boolean);
}
// src/kustomize/closure.ts
const readKustomization = require_format.perContent((content) => {
	try {
		const parsed = require_format.parseYaml(require_format.textOf(content), "helm", "a kustomization file") ?? {};
		return require_format.isFields(parsed) ? parsed : new require_format.YamlError("a kustomization must be a map", 1);
	} catch (error) {
		if (error instanceof require_format.YamlError || error instanceof require_format.LimitError) return error;
		throw error;
	}
});
function unreadable(file, error) {
	return error instanceof require_format.YamlError ? {
		kind: "refused",
		file,
		line: error.line,
		reason: `is not valid YAML: ${error.message}`,
		fix: "Correct the YAML at this line."
	} : {
		kind: "limit",
		file,
		reason: error.message
	};
}
const REWRITING_FIELDS = [
	"patches",
	"patchesStrategicMerge",
	"patchesJson6902",
	"replacements",
	"vars",
	"transformers",
	"generators",
	"configurations",
	"crds"
].map(require_format.foldCase);
const WEIGHT = {
	data: 0,
	secret: 1,
	kustomization: 1,
	config: 2,
	patch: 3,
	plugin: 4,
	resource: 5
};
function refusalsOf(source, file, content) {
	const twins = require_format.KUSTOMIZATION_NAMES.map((name) => require_format.childOf(require_format.folderOf(file), name)).filter((other) => other !== file && source.has(other));
	const charts = Object.keys(content).filter((key) => require_format.foldCase(key).startsWith("helmchart") && require_format.listAt(content, key).length > 0);
	return [...twins.map((twin) => ({
		kind: "refused",
		file: twin,
		reason: `lies beside ${require_format.nameOf(file)} ("multiple kustomization files")`,
		fix: "Keep one kustomization file in the folder."
	})), ...charts.map((key) => ({
		kind: "refused",
		file,
		text: key,
		reason: `uses ${key}, which needs --enable-helm, and Flux never sets that`,
		fix: "Install the chart with a HelmRelease."
	}))];
}
function closureOf(source, topFile, top) {
	const files = new Map();
	const kustomizations = new Map();
	const plugins = new Set();
	const remotes = [];
	const flaws = [];
	const visited = new Set();
	const firstVisit = (...key) => visited.size < visited.add(key.join("\n")).size;
	const visitKustomization = (file, content, depth, pluginsOf) => {
		if (!firstVisit(file, pluginsOf)) return;
		if (depth > require_format.LIMITS.nesting) {
			flaws.push({
				kind: "limit",
				file,
				reason: `Bases nest past the limit of ${require_format.LIMITS.nesting} levels.`
			});
			return;
		}
		kustomizations.set(file, content);
		flaws.push(...refusalsOf(source, file, content));
		if (pluginsOf !== void 0 && Object.keys(content).some((key) => REWRITING_FIELDS.includes(require_format.foldCase(key)))) flaws.push({
			kind: "unsupported",
			file,
			reason: "rewrites the configuration of a generator or transformer"
		});
		const references = [];
		require_format.mapReferences(content, (reference, role) => {
			references.push([reference, role]);
			return reference;
		});
		for (const [reference, role] of references) if (role === "resource") follow(file, reference, pluginsOf === void 0 ? role : "plugin", depth, pluginsOf);
		for (const [reference, role] of references) if (role !== "resource") follow(file, reference, role, depth, file);
		if (source.has(file)) files.set(file, "kustomization");
	};
	const visitPlugins = (configs, owner, depth) => {
		require_format.mapPluginReferences(configs, (reference, role) => {
			if (require_format.isRemote(reference)) flaws.push({
				kind: "unsupported",
				file: owner,
				reason: "has a plugin that reads a URL"
			});
			else follow(owner, reference, role, depth);
			return reference;
		});
	};
	const follow = (from, reference, role, depth, owner = from) => {
		const flaw = (kind, reason, path) => {
			flaws.push({
				kind,
				reason,
				file: from,
				text: reference,
				path
			});
		};
		if (role === "plugin" && owner === from && require_format.isInlinePlugin(reference)) {
			visitPlugins(require_format.documentsOf(Buffer.from(reference)), owner, depth);
			return;
		}
		const path = require_format.resolveWithin(require_format.folderOf(from), reference);
		if (require_format.isRemote(reference) && (role === "plugin" || reference.includes(":") || !source.has(path ?? ""))) {
			if (role === "plugin") flaw("unsupported", "takes a generator or transformer from a URL");
			else if (/^(git::)?file:/i.test(reference)) flaw("refused", `names ${reference}, which lies outside the source`);
			else remotes.push({
				url: reference,
				role,
				file: from
			});
			return;
		}
		if (path === void 0) flaw("refused", `names ${reference}, which lies outside the source`);
		else if (source.has(path)) {
			const earlier = files.get(path);
			if (!earlier || WEIGHT[role] > WEIGHT[earlier]) files.set(path, role);
			if (role === "plugin" && firstVisit(path, owner)) {
				plugins.add(path);
				visitPlugins(require_format.documentsOf(source.read(path)), owner, depth);
			}
		} else {
			const file = role === "resource" || role === "plugin" ? require_format.kustomizationIn(source, path) : void 0;
			if (file === void 0) {
				flaw("missing", `names ${reference}`, path);
				return;
			}
			const content = readKustomization(source.read(file));
			if (content instanceof Error) {
				files.set(file, "kustomization");
				flaws.push(unreadable(file, content));
			} else visitKustomization(file, content, depth + 1, role === "plugin" ? owner : void 0);
		}
	};
	visitKustomization(topFile, top, 0);
	return {
		files,
		kustomizations,
		plugins,
		remotes,
		flaws
	};
}
function syntaxFlaw(source, file, dialect) {
	try {
		require_format.parseYamlDocuments(require_format.textOf(source.read(file)), dialect, "this file");
		return;
	} catch (error) {
		if (error instanceof require_format.YamlError || error instanceof require_format.LimitError) return unreadable(file, error);
		throw error;
	}
}
function firstUnparsable(source, closure) {
	for (const [file, role] of closure.files) {
		if (require_format.isText(role) || role === "kustomization") continue;
		const flaw = syntaxFlaw(source, file, role === "resource" ? "kustomize" : "lenient");
		if (flaw?.kind === "refused") return flaw;
	}
}
// src/kustomize/stage.ts
const SOURCE_MOUNT = "source";
const ABSENT = "./unfetched-remote-resource";
const asStream = (content) => Buffer.from(require_format.documentsOf(content).flatMap((document) => document === null ? [] : require_format.toYaml(document)).join("---\n"));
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
			this.files.set(require_format.childOf(at, file), closure.plugins.has(file) ? asStream(files.read(file)) : files.read(file));
		}
		const fetched = new Map();
		await Promise.all(closure.remotes.map(async ({ url, role, file }) => fetched.set(`${role} ${url}`, await this.#fetch(url, role, mount.depth, blame ?? file))));
		for (const [file, content] of closure.kustomizations) {
			const fromHere = (staged) => `./${node_path.default.posix.relative(require_format.childOf(at, require_format.folderOf(file)), staged)}`;
			const rewritten = require_format.mapReferences(content, (reference, role) => {
				if (role === "plugin" && require_format.isInlinePlugin(reference)) return fromHere(this.#keep(asStream(Buffer.from(reference))));
				if (!fetched.has(`${role} ${reference}`)) return require_format.isRemote(reference) ? `./${reference}` : reference;
				const staged = fetched.get(`${role} ${reference}`);
				return staged ? fromHere(staged) : ABSENT;
			});
			this.files.set(require_format.childOf(at, file), Buffer.from(require_format.toYaml(withoutAbsent(rewritten))));
		}
	}
	#keep(content) {
		const file = `files/${require_format.sha256(content).slice(0, 24)}`;
		this.files.set(file, content);
		return file;
	}
	async #fetch(url, role, depth, file) {
		if (depth >= require_format.LIMITS.emittedDepth) throw new require_format.LimitError(`Remote bases nest past the limit of ${require_format.LIMITS.emittedDepth}.`);
		const git = role === "resource" ? require_format.parseGitReference(url) : void 0;
		let failure = {
			kind: "missing",
			reason: "It is no address of a file or of a Git repository."
		};
		if (require_format.mayBeFile(url) || !git && /^https?:/i.test(url)) {
			const answer = await this.#sources.file(url);
			if (answer.kind !== "found") failure = answer;
			else if (!git || !/^\s*</.test(answer.value.subarray(0, 200).toString())) {
				const excess = require_format.isText(role) ? void 0 : excessIn(answer.value);
				if (excess) this.flaws.push({
					...unreadable(file, excess),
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
				const staged = await this.#mountBase(mount, require_format.cleanPath(git.folder));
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
		return require_format.isText(role) ? this.#keep(Buffer.alloc(0)) : void 0;
	}
	async #mountBase(mount, folder) {
		const file = require_format.kustomizationIn(mount.files, folder);
		const content = file && readKustomization(mount.files.read(file));
		if (!file || !content || content instanceof Error) return void 0;
		const staged = require_format.childOf(mount.at, folder);
		if (!this.#bases.has(staged)) {
			this.#bases.add(staged);
			await this.#mount(mount, closureOf(mount.files, file, content));
		}
		return staged;
	}
};
function unsafeInputs(files, closure) {
	const flaws = [];
	const note = (file, excess) => {
		if (excess) flaws.push(unreadable(file, excess));
	};
	for (const [file, role] of closure.files) if (!require_format.isText(role) && role !== "kustomization") note(file, excessIn(files.read(file)));
	for (const file of closure.plugins) {
		note(file, inlineExcessIn(require_format.documentsOf(files.read(file))));
		const flaw = syntaxFlaw(files, file, "lenient");
		if (flaw) flaws.push(flaw);
	}
	for (const [file, content] of closure.kustomizations) {
		note(file, inlineExcessIn(content));
		require_format.mapReferences(content, (reference, role) => {
			if (role === "plugin") note(file, inlineExcessIn(require_format.documentsOf(Buffer.from(reference))));
			return reference;
		});
	}
	return flaws;
}
function withoutAbsent(content) {
	const isPresent = (item) => !(require_format.isFields(item) ? Object.values(item) : [item]).includes(ABSENT);
	return Object.fromEntries(Object.entries(content).filter(([, value]) => isPresent(value)).map(([key, value]) => [key, Array.isArray(value) ? value.filter(isPresent) : value]));
}
// src/kustomize/build.ts
function mayHoldCredentials(built) {
	if (/^kind: Secret$/m.test(built) || /:\/\/[^\s:/@]{0,256}:[^\s/@${<][^\s/@]{0,255}@/.test(built)) return true;
	const writesSecret = (text) => /\bkind\W{1,8}Secret\b/.test(text) && /stringData|\/data\b|\bdata\W{0,2}:/.test(text);
	return built.split(/^---$/m).some((text) => !/^kind: CustomResourceDefinition$/m.test(text) && writesSecret(text));
}
function createBuilder(runtime, sources) {
	const builds = new Map();
	const run = async (files, folder, key, cacheable) => {
		const cached = cacheable ? runtime.cache.get(key) : void 0;
		if (cached) return {
			kind: "built",
			text: cached.toString()
		};
		const scratch = runtime.scratch();
		require_archive.writeFileSet(files, files.paths, scratch);
		const root = node_path.default.join(scratch, SOURCE_MOUNT);
		const result = await require_run.runKustomize(runtime, node_path.default.join(root, folder), root);
		if (result.kind === "failed") return {
			kind: "failed",
			reason: result.reason.replaceAll(scratch, "")
		};
		if (cacheable && !mayHoldCredentials(result.text)) runtime.cache.put(key, result.text);
		return result;
	};
	return async ({ source, closure, folder, cacheable }) => {
		const { files, gaps, flaws } = await Stage.of(sources, source, closure);
		const flaw = flaws.find(({ kind }) => kind !== "missing");
		if (flaw) return {
			kind: "flawed",
			flaw,
			gaps
		};
		const staged = require_format.memoryFileSet(files);
		const parts = staged.paths.flatMap((file) => [file, require_format.contentDigest(staged.read(file))]);
		const key = `build:${require_format.digestOf([require_format.childOf(SOURCE_MOUNT, folder), ...parts])}`;
		return {
			...await require_format.memoize(builds, key, () => run(staged, folder, key, cacheable)),
			gaps
		};
	};
}
// src/flux/locality.ts
function repositoryOf(url) {
	const scp = !url.includes("://");
	return url.replace(/^[\w+]+:\/\//, "").replace(/^[^/]*@/, "").replace(scp ? /:\/?/ : /:\d+\//, "/").replace(/(\.git)?(?<!\/)\/*$/, "").replace(/^ssh\.github\.com\//, "github.com/").replace(/^ssh\.(dev\.azure\.com)\/v3\//, "$1/").replace("/_git/", "/").toLowerCase();
}
function isThisRepository(source, home) {
	if (source.metadata.name === "flux-system") return true;
	const url = require_format.textAt(source, "spec", "url");
	if (source.kind !== "GitRepository" || !url) return false;
	if (!home.urls.some((own) => repositoryOf(own) === repositoryOf(url))) return false;
	const ref = (key) => require_format.textAt(source, "spec", "ref", key);
	if (ref("commit") || !ref("name") && (ref("semver") || ref("tag"))) return false;
	const branch = ref("name")?.replace(/^refs\/heads\//, "") ?? ref("branch");
	return branch === void 0 || home.branches.includes(branch);
}
// src/flux/local-source.ts
function ownArtifact(place, home, ref, source) {
	if (source && !place.ownSources.has(require_format.formatId(ref)) && !isThisRepository(source, home)) return void 0;
	return require_format.repositoryArtifact(place.tree, ref.kind === "GitRepository" ? place.gitRoot : place.root, source);
}
const generated = new WeakMap();
function localSource(place, home, ref, lookUp, seen = []) {
	const answer = lookUp(ref);
	if (!answer) return { kind: "pending" };
	const { entry } = answer;
	if (ref.kind !== "ExternalArtifact") {
		const artifact = ownArtifact(place, home, ref, entry?.object);
		const guessed = !entry && ref.name !== "flux-system" && !place.ownSources.has(require_format.formatId(ref));
		return artifact && ref.kind !== "HelmChart" ? {
			kind: "local",
			artifact,
			guessed
		} : { kind: "foreign" };
	}
	if (entry?.kind !== "ArtifactGenerator" || seen.includes(require_format.formatId(ref))) return { kind: "foreign" };
	const inputs = new Map();
	for (const source of sourcesFor(entry.object, ref.name)) {
		const input = localSource(place, home, referenceIn(entry.object, source), lookUp, [...seen, require_format.formatId(ref)]);
		if (input.kind !== "local") return input;
		inputs.set(require_format.textAt(source, "alias") ?? "", input.artifact);
	}
	const known = require_format.memoize(generated, entry, () => new Map());
	const earlier = known.get(ref.name);
	if (earlier?.inputs.every((artifact, index) => artifact === [...inputs.values()][index])) return earlier.result;
	const made = generateArtifact(entry.object, ref.name, inputs);
	const result = made.kind === "generated" ? {
		kind: "local",
		artifact: made.artifact,
		guessed: false
	} : {
		kind: "broken",
		reason: `${require_format.describeId(require_format.idOf(entry.object))} cannot make ${ref.name}: ${require_format.quote(made.reason)}`
	};
	known.set(ref.name, {
		inputs: [...inputs.values()],
		result
	});
	return result;
}
// src/check/target.ts
function kustomizationTarget(cluster, unit) {
	return {
		kind: "Kustomization",
		object: unit.object,
		entry: unit.entry,
		unit,
		cluster
	};
}
function renderable(entries) {
	return [...entriesOfKind(entries, "HelmRelease"), ...entriesOfKind(entries, "FluxInstance")];
}
const targets = new WeakMap();
function targetOf(run, cluster, entry) {
	return require_format.memoize(require_format.memoize(targets, cluster, () => new WeakMap()), entry, async () => {
		const common = {
			object: entry.object,
			entry,
			unit: entry.unit,
			cluster
		};
		if (entry.kind === "FluxInstance") return {
			...common,
			kind: "FluxInstance"
		};
		const related = [];
		const inputs = await releaseInputs(finderFor(run, cluster, entry, related), entry.object);
		return {
			...common,
			kind: "HelmRelease",
			inputs,
			related
		};
	});
}
async function composedValues(run, cluster, entry) {
	const inputs = await valuesInputs(finderFor(run, cluster, entry, []), entry.object);
	const composed = composeValues(entry.object, inputs.map(({ source }) => source));
	return composed.kind === "composed" ? composed.values.tree : {};
}
function finderFor({ reader }, cluster, from, related) {
	const isRootSource = (ref) => ref.name === "flux-system" || cluster.units.some((unit) => unit.entry && require_format.formatId(sourceOf(unit.object)) === require_format.formatId(ref));
	return {
		placeholders: reader.placeholders,
		find: async (ref) => {
			const found = await cluster.find(ref, {
				from,
				remotes: ref.name !== require_advice.FLUX_SYSTEM
			});
			if (found) related.push(found);
			return found?.object;
		},
		own: (ref, source) => source || isRootSource(ref) ? ownArtifact(cluster.parts, reader.home, ref, source) : void 0
	};
}
// src/check/platform.ts
const CONTROLLER = /\b(helm|kustomize)-controller\b/;
async function instanceIn(run, cluster, entry) {
	const release = entry.object;
	const names = [
		release.metadata.name,
		require_format.valueAt(release, "spec", "chart"),
		require_format.valueAt(release, "spec", "chartRef")
	];
	if (!/flux(?!-system)/.test(JSON.stringify(names))) return void 0;
	const spec = require_format.fieldsAt(await composedValues(run, cluster, entry), "instance");
	if (![
		"distribution",
		"sync",
		"kustomize",
		"components"
	].some((key) => key in spec)) return void 0;
	const distribution = {
		version: "2.x",
		registry: "ghcr.io/fluxcd",
		...require_format.fieldsAt(spec, "distribution")
	};
	return {
		apiVersion: "fluxcd.controlplane.io/v1",
		kind: "FluxInstance",
		metadata: {
			name: "flux",
			namespace: release.metadata.namespace
		},
		spec: {
			...spec,
			distribution
		}
	};
}
async function published(cluster) {
	for (const { entry } of cluster.parts.skipped) {
		const source = await cluster.find(sourceOf(entry.object));
		const settings = source && require_controller_settings.manifestsSettings(entry.object, source.object);
		if (settings) return settings;
	}
	const flux = cluster.units.flatMap(({ plan }) => plan.closure.remotes).map(({ url }) => require_controller_settings.versionOfRemote(url)).find(Boolean);
	return flux && {
		flux,
		gates: {}
	};
}
async function installed(run, cluster) {
	const [instances, releases] = await Promise.all([cluster.all("FluxInstance"), cluster.all("HelmRelease", ({ inputIndex }) => inputIndex.mentions("flux-instance"))]);
	const instance = instances[0]?.object ?? (await Promise.all(releases.map((entry) => instanceIn(run, cluster, entry)))).find(Boolean);
	if (instance) return require_controller_settings.instanceSettings(run.session, instance);
	const deployments = await cluster.all("Deployment", ({ inputIndex }) => inputIndex.likelyYields("Deployment", "kustomize-controller"));
	const own = require_controller_settings.controllerSettings(deployments.filter(({ text }) => CONTROLLER.test(text)).map(({ object }) => object));
	const other = own.flux ? void 0 : await published(cluster);
	return {
		flux: own.flux ?? other?.flux,
		gates: {
			...other?.gates,
			...own.gates
		}
	};
}
async function platformOf(run, cluster) {
	const { kube, flux: given } = cluster.parts.settings;
	const { flux: found, gates } = await installed(run, cluster);
	const flux = given ?? found;
	return {
		kube: kube ?? require_format.DEFAULT_KUBE,
		flux: flux ?? require_format.DEFAULT_FLUX,
		gates,
		defaulted: {
			kube: !kube,
			flux: !flux
		}
	};
}
// src/check/run.ts
const builders = new WeakMap();
function createRun(session, config, home, aims = {}) {
	const run = {
		session,
		config,
		reader: {
			home,
			config,
			secrets: session.runtime.secrets,
			placeholders: new Placeholders(),
			parsed: new Map(),
			build: require_format.memoize(builders, session, () => createBuilder(session.runtime, session.sources)),
			expand: async (set, providers) => (await Promise.resolve().then(() => require("./resource-set.js"))).expandResourceSet(session, set, providers),
			installedFlux: async (cluster) => (await installed(run, cluster)).flux
		},
		renderOnly: aims.renderOnly ?? false,
		diff: aims.diff ?? false,
		progress: (text) => session.settings.progress?.(text),
		limit: require_format.pLimit(8 + 4 * (0, node_os.availableParallelism)())
	};
	return run;
}
// src/flux/candidates.ts
var Survey = class {
	#files;
	#manifests;
	#kustomizations;
	constructor(files) {
		this.#files = files;
		const charts = new Set(files.paths.filter((file) => require_format.nameOf(file) === "Chart.yaml").map(require_format.folderOf));
		if (charts.delete("")) for (const folder of [
			"templates",
			"charts",
			"crds"
		]) charts.add(folder);
		const visible = files.paths.filter((file) => !/(^|\/)\.[^/]*\//.test(file) && (charts.size === 0 || !require_format.foldersAbove(file).some((folder) => charts.has(folder))));
		const isKustomization = (file) => require_format.KUSTOMIZATION_NAMES.includes(require_format.nameOf(file));
		this.#kustomizations = visible.filter(isKustomization);
		this.#manifests = visible.filter((file) => require_format.isYaml(file) && !isKustomization(file));
	}
	#text(file) {
		return require_format.textOf(require_format.tryRead(this.#files, file));
	}
	#lists = require_format.once(() => {
		const lists = new Map();
		for (const file of this.#kustomizations) {
			const content = readKustomization(this.#files.read(file));
			const listed = [];
			require_format.mapReferences(content instanceof Error ? {} : content, (reference) => {
				const path = require_format.resolveWithin(require_format.folderOf(file), reference);
				if (path !== void 0) listed.push(this.#files.has(path) ? path : require_format.kustomizationIn(this.#files, path) ?? path);
				return reference;
			});
			lists.set(file, listed);
		}
		return lists;
	});
	#listed = require_format.once(() => new Set([...this.#lists().values()].flat()));
	#tops() {
		const isComponent = (file) => require_format.textAt(readKustomization(this.#files.read(file)), "kind") === "Component";
		return this.#kustomizations.filter((file) => !this.#listed().has(file) && !isComponent(file));
	}
	#instanceFiles = require_format.once(() => this.#manifests.filter((file) => /\bsync["']?:/.test(this.#text(file)) && /FluxInstance|\binstance["']?:/.test(this.#text(file))));
	substitutesAtRoot = require_format.once(() => this.#instanceFiles().some((file) => this.#text(file).includes("postBuild")));
	syncPaths = require_format.once(() => this.#instanceFiles().flatMap((file) => require_format.documentsOf(require_format.tryRead(this.#files, file)).flatMap((document) => {
		const sync = (require_format.textAt(document, "kind") === "FluxInstance" ? require_format.valueAt(document, "spec", "sync") : void 0) ?? require_format.valueAt(document, "spec", "values", "instance", "sync") ?? require_format.valueAt(document, "instance", "sync");
		const path = require_format.textAt(sync, "path");
		if (path === void 0) return [];
		const pushed = (require_format.textAt(sync, "kind") ?? "GitRepository") !== "GitRepository";
		if (pushed && require_format.cleanPath(path) === "") return [];
		return (pushed ? require_format.foldersAbove(file) : [""]).map((root) => require_format.childOf(root, require_format.cleanPath(path))).find((folder) => require_format.isFolder(this.#files, folder)) ?? require_format.cleanPath(path);
	})));
	candidates() {
		const holders = new Set([...this.#manifests, ...this.#kustomizations].filter((file) => this.#text(file).includes("kustomize.toolkit.fluxcd.io/v") && holdsKind(this.#files, file, "Kustomization")));
		const leads = new Map();
		const leadsToHolder = (file) => require_format.memoize(leads, file, () => {
			leads.set(file, false);
			return this.#lists().get(file)?.some(leadsToHolder) ?? holders.has(file);
		});
		const synced = this.syncPaths().filter((folder) => require_format.isFolder(this.#files, folder));
		const named = new Set([...synced, ...[...holders].flatMap((file) => this.#foldersNamedFromWithin(file))]);
		const found = new Map([...named].map((folder) => [folder, []]));
		const add = (folder, file) => {
			require_format.memoize(found, folder, () => []).push(file);
		};
		for (const file of this.#tops().filter(leadsToHolder)) {
			const folder = require_format.folderOf(file);
			add(require_format.nameOf(folder) === "flux-system" && this.#files.has(require_format.childOf(folder, "gotk-sync.yaml")) ? require_format.folderOf(folder) : folder, file);
		}
		for (const file of this.#manifests.filter((path) => holders.has(path) && !this.#listed().has(path))) {
			const folder = require_format.foldersAbove(file).findLast((folder) => named.has(folder)) ?? /^(.*\/)?clusters\/[^/]+(?=\/)/.exec(file)?.[0] ?? require_format.folderOf(file);
			if (!require_format.kustomizationIn(this.#files, folder)) add(folder, file);
		}
		return [...found].map(([folder, files]) => ({
			folder,
			files,
			synced: synced.includes(folder),
			named: named.has(folder)
		})).sort((a, b) => a.folder < b.folder ? -1 : 1);
	}
	#foldersNamedFromWithin(file) {
		const above = require_format.foldersAbove(file);
		if (![...this.#text(file).matchAll(/\bpath["']?: *["']?([^\s"',}]*)/g)].map(([, path]) => require_format.cleanPath(path)).some((path) => above.includes(path))) return [];
		return require_format.documentsOf(require_format.tryRead(this.#files, file)).flatMap((document) => {
			if (!require_format.isKubeObject(document) || !document.apiVersion.startsWith("kustomize.toolkit.fluxcd.io/v")) return [];
			const path = require_format.textAt(document, "spec", "path");
			const folder = require_format.cleanPath(path ?? "");
			const plausible = folder !== "" || document.metadata.name === "flux-system";
			const cloned = require_format.textAt(document, "spec", "sourceRef", "kind") === "GitRepository";
			return path !== void 0 && plausible && cloned && require_format.isWithin(file, folder) ? [folder] : [];
		});
	}
	plainSeeds() {
		const loose = new Map();
		for (const file of this.#manifests) if (!require_format.foldersAbove(file).some((folder) => require_format.kustomizationIn(this.#files, folder)) && !this.#listed().has(file) && this.#isManifest(file)) require_format.memoize(loose, require_format.folderOf(file), () => []).push(file);
		return [...this.#tops().map((file) => ({ folder: require_format.folderOf(file) })), ...[...loose].map(([folder, only]) => ({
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
		return text.includes("apiVersion") && require_format.documentsOf(require_format.tryRead(this.#files, file)).some((document) => [document, ...require_format.listAt(document, "items")].some(require_format.isKubeObject));
	}
};
function holdsKind(files, file, kind) {
	const kinds = require_format.kindsOf(require_format.tryRead(files, file));
	return kinds.has(kind) || kinds.has("*") || kinds.has("ResourceSet");
}
// src/flux/graph.ts
const SECRET_MAKERS = {
	ExternalSecret: [
		"spec",
		"target",
		"name"
	],
	ClusterExternalSecret: [
		"spec",
		"externalSecretSpec",
		"target",
		"name"
	],
	SealedSecret: [
		"spec",
		"template",
		"metadata",
		"name"
	],
	OnePasswordItem: ["metadata", "name"],
	VaultStaticSecret: [
		"spec",
		"destination",
		"name"
	],
	Certificate: ["spec", "secretName"]
};
function kindsProviding(kind) {
	if (kind === "ExternalArtifact") return ["ArtifactGenerator", kind];
	return kind === "Secret" ? [kind, ...Object.keys(SECRET_MAKERS)] : [kind];
}
function providedName({ kind, object }) {
	const path = SECRET_MAKERS[kind];
	return path && (require_format.textAt(object, ...path) || require_format.textAt(object, "spec", "externalSecretName")) || object.metadata.name;
}
function findAmong(entries, ref) {
	const inNamespace = (entry) => entry.kind === "ClusterExternalSecret" || namespaceOf(entry) === ref.namespace || entry.unit.assumed && (namespaceOf(entry) === "" || ref.namespace === "");
	const named = (entry) => entry.kind === "ArtifactGenerator" ? mayGenerate(entry.object, ref.name) : providedName(entry) === ref.name;
	for (const kind of kindsProviding(ref.kind)) {
		const found = entriesOfKind(entries, kind).find((entry) => named(entry) && inNamespace(entry));
		if (found) return found;
	}
}
var Cluster = class {
	parts;
	units;
	#found = new Map();
	#yielding = new Map();
	constructor(parts) {
		this.parts = parts;
		this.units = [...parts.units.values()];
	}
	get path() {
		return this.parts.path;
	}
	async find(ref, options = {}) {
		for (let from = options.from; from; from = from.emitted?.by) {
			const near = findAmong(from.emitted?.siblings ?? (await from.unit.output()).entries, ref);
			if (near) return near;
		}
		const local = await require_format.memoize(this.#found, require_format.formatId(ref), () => this.#search(ref));
		if (local || !options.remotes) return local;
		return findAmong(await entriesOf(this.units.filter(({ inputIndex }) => inputIndex.hasRemotes)), ref);
	}
	async all(kind, wanted = () => true) {
		return entriesOfKind(await entriesOf(this.mayYield(kind).filter(wanted)), kind);
	}
	mayYield(kind) {
		return require_format.memoize(this.#yielding, kind, () => this.units.filter(({ inputIndex }) => inputIndex.mayYield(kind)));
	}
	async #search(ref) {
		const kinds = kindsProviding(ref.kind);
		const candidates = [...new Set(kinds.flatMap((kind) => this.mayYield(kind)))].filter(({ inputIndex }) => ref.namespace === "" || inputIndex.mayYieldIn(ref.namespace));
		const likely = candidates.filter(({ inputIndex }) => kinds.some((kind) => inputIndex.likelyYields(kind, ref.name)));
		const inNamespace = (unit) => Number(unit.inputIndex.mentions(ref.namespace));
		const ordered = likely.toSorted((a, b) => inNamespace(b) - inNamespace(a));
		for (let start = 0, size = 1; start < ordered.length; start += size, size *= 2) {
			const found = findAmong(await entriesOf(ordered.slice(start, start + size)), ref);
			if (found) return found;
		}
		return findAmong(await entriesOf(candidates.filter(({ inputIndex, variables }) => ref.kind === "ExternalArtifact" || inputIndex.mayCompose(ref.name, variables.values))), ref) ?? this.#leftBehind(ref);
	}
	async #leftBehind(ref) {
		const earlier = await (await this.parts.previous())?.find(ref);
		return earlier && await this.hasStalled(earlier.unit) ? earlier : void 0;
	}
	async hasStalled(earlier) {
		const id = require_format.formatId(require_format.idOf(earlier.object));
		const now = this.units.find(({ object }) => require_format.formatId(require_format.idOf(object)) === id);
		if (now) return (await now.output()).failed;
		if (this.parts.skipped.some(({ entry }) => require_format.formatId(require_format.idOf(entry.object)) === id)) return true;
		const parent = earlier.entry?.unit;
		return parent !== void 0 && this.hasStalled(parent);
	}
};
async function entriesOf(units) {
	return (await Promise.all(units.map((unit) => unit.output()))).flatMap(({ entries }) => entries);
}
// src/flux/input-index.ts
const variablesIn = (text) => [...text.matchAll(/\$\{#?(\w+)/g)].map(([, name]) => name);
const variablesOf = require_format.perContent((content) => variablesIn(require_format.textOf(content)));
const composedIn = (text) => /\$\{|<</.test(text) ? [...text.matchAll(/\b(?:name|chart|value)["']?: *(?:&\S+ +)?["']?((?:[\w./-]*(?:\$\{[^}\n]*\}+|<<[^>\n]*>>))+[\w./-]*)/g)].map(([, name]) => name) : [];
const composedOf = require_format.perContent((content) => composedIn(require_format.textOf(content)));
const COPYING = /"(replacements|vars|transformers)"/i;
const RENAMING = /"(namePrefix|nameSuffix|replacements|vars|transformers|generators)"|\/metadata\/name\b/i;
function inputIndexOf(files, { closure, top }) {
	const inputs = [...closure.files].map(([file, role]) => ({
		role,
		content: files.read(file)
	}));
	const resources = inputs.filter(({ role }) => role === "resource").map(({ content }) => content);
	const settings = require_format.once(() => JSON.stringify([...closure.kustomizations.values()]));
	const texts = require_format.once(() => [settings().replaceAll("\\n", "\n"), ...inputs.map(({ content }) => require_format.textOf(content))]);
	const holds = (content, kind) => {
		const kinds = require_format.kindsOf(content);
		return kinds.has(kind) || kinds.has("*") || kinds.has("ResourceSet") && require_format.textOf(content).includes(kind);
	};
	const generates = (kind) => kind === "ConfigMap" && /"(configMapGenerator|generators)"/i.test(settings()) || kind === "Secret" && /"(secretGenerator|generators)"/i.test(settings());
	const renames = require_format.once(() => RENAMING.test(settings()) || inputs.some(({ role, content }) => role === "patch" && RENAMING.test(require_format.textOf(content))));
	const composedAmong = (wanted) => require_format.once(() => [...composedIn(texts()[0]), ...inputs.flatMap(({ content }) => wanted(require_format.textOf(content)) ? composedOf(content) : [])]);
	const composed = composedAmong(() => true);
	const composedReferences = composedAmong((text) => /valuesFrom|sourceRef|chartRef|\bchart\b/.test(text));
	const gives = (written, name, known) => written.map((text) => text.replace(/(?<!\$)\$\{(\w+)\}/g, (all, variable) => {
		const value = known.get(variable)?.value ?? "";
		return /^[\w./-]+$/.test(value) ? value : all;
	})).some((text) => require_format.couldBecome(text.slice(text.lastIndexOf("/") + 1), name));
	return {
		mayYield: (kind) => resources.some((content) => holds(content, kind)) || generates(kind),
		mayYieldKustomizations: resources.some((content) => holds(content, "Kustomization") && require_format.textOf(content).includes("kustomize.toolkit.fluxcd.io/v")),
		likelyYields: (kind, name) => resources.some((content) => holds(content, kind) && require_format.mentions(require_format.textOf(content), name)) || generates(kind) && require_format.mentions(settings(), name.replace(/-[a-z0-9]{10}$/, "")),
		mayCompose: (name, known) => renames() || gives(composed(), name, known),
		mayRefer: (name, known) => COPYING.test(settings()) || gives(composedReferences(), name, known),
		mayYieldIn: (namespace) => typeof top.namespace !== "string" || require_format.couldBecome(top.namespace, namespace) || COPYING.test(settings()) || "patchesJson6902" in top || resources.some((content) => holds(content, "ResourceSet")),
		mentions: (name) => texts().some((text) => require_format.mentions(text, name)),
		matches: (pattern) => texts().some((text) => pattern.test(text)),
		variables: require_format.once(() => new Set([...variablesIn(settings()), ...inputs.flatMap(({ content }) => variablesOf(content))])),
		hasRemotes: closure.remotes.length > 0
	};
}
// src/flux/sops.ts
const CIPHERTEXT = "ENC[AES256_GCM,";
function isEncrypted(object) {
	return require_format.valueAt(object, "sops", "mac") !== void 0;
}
function decrypts({ entry, object }) {
	return !entry || require_format.textAt(object, "spec", "decryption", "provider") !== void 0;
}
function staysEncrypted(unit, object) {
	return isEncrypted(object) && (!decrypts(unit) || require_format.annotationOf(object, "kustomize.toolkit.fluxcd.io/decrypt") === "disabled");
}
function parsedOrUndefined(text) {
	try {
		return require_format.parseYaml(text, "helm");
	} catch (error) {
		if (error instanceof require_format.YamlError) return void 0;
		throw error;
	}
}
function withPlaceholders(object, placeholders) {
	const owner = require_format.describeId(require_format.idOf(object));
	const replace = (value, key) => {
		if (typeof value === "string" && value.startsWith("ENC[AES256_GCM,")) return placeholders.placeholder(value, { description: `the encrypted key ${key} of ${owner}` });
		if (Array.isArray(value)) return value.map((item) => replace(item, key));
		return require_format.isFields(value) ? mapValues(value, replace) : value;
	};
	const decrypt = (document) => {
		const { sops: _, ...rest } = document;
		return mapValues(rest, replace);
	};
	const plain = isEncrypted(object) ? decrypt(object) : object;
	if (object.kind !== "Secret" || !require_format.isFields(object.data)) return plain;
	const data = mapValues(object.data, (value, key) => {
		if (typeof value !== "string") return value;
		const text = value.startsWith("ENC[AES256_GCM,") ? value : Buffer.from(value, "base64").toString();
		if (!text.includes("ENC[AES256_GCM,")) return value;
		const document = text.startsWith("ENC[AES256_GCM,") ? void 0 : parsedOrUndefined(text);
		const content = require_format.isFields(document) && isEncrypted(document) && Object.keys(document).join() !== "data,sops" ? require_format.toYaml(decrypt(document)) : String(replace(`${CIPHERTEXT}${text}`, key));
		return Buffer.from(content).toString("base64");
	});
	return {
		...plain,
		data
	};
}
function mapValues(fields, map) {
	return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, map(value, key)]));
}
// src/flux/build-problems.ts
const SPEC_PATH = {
	kind: "field",
	path: ["spec", "path"]
};
function buildFailed(key, at, message, fix, evidence) {
	return {
		rule: "build-failed",
		severity: "error",
		blocking: true,
		key,
		at,
		message,
		fix,
		evidence
	};
}
function placeIn(unit, file, text, line) {
	const repoPath = unit.artifact.files.has(file) ? unit.artifact.repoPath(file) : void 0;
	if (repoPath === void 0) return componentPlace(unit, text) ?? SPEC_PATH;
	const lines = require_format.textOf(unit.artifact.files.read(file)).split("\n");
	const index = text ? lines.findIndex((content) => content.includes(text) && !/^\s*#/.test(content)) : -1;
	const component = index < 0 && file === unit.plan.file ? componentPlace(unit, text) : void 0;
	if (component) return component;
	return {
		kind: "file",
		file: repoPath,
		line: line === void 0 ? index + 1 || 1 : Math.min(line, lines.length)
	};
}
function componentPlace({ object }, component) {
	const index = require_format.listAt(object, "spec", "components").indexOf(component);
	return index < 0 ? void 0 : {
		kind: "field",
		path: [
			"spec",
			"components",
			index
		]
	};
}
function refusalProblem(unit, { field, value }) {
	if (field === "components") {
		const message = `Flux cannot build this Kustomization: its component ${require_format.quote(value)} is not a local, relative path.`;
		return buildFailed("components", componentPlace(unit, value) ?? SPEC_PATH, message, "Give a path that starts at spec.path.");
	}
	return hiddenElsewhere(unit, value, SPEC_PATH) ?? buildFailed("path", SPEC_PATH, `Flux cannot build this Kustomization: its path ${require_format.quote(value)} ${absence(unit, value)} ("kustomization path not found").`, "Point spec.path at a folder of the source, or restore the folder.", [value]);
}
function absence({ artifact }, path) {
	if (artifact.excludes(path)) return "is kept out of the source's artifact by an ignore rule";
	if (artifact.files.has(path)) return "is a file, not a folder";
	return artifact.files.paths.some((file) => require_format.isWithin(file, path)) ? "is a folder without a kustomization file" : "does not exist";
}
function hiddenElsewhere({ artifact }, path, at) {
	if (artifact.opaque.find((opaque) => require_format.isWithin(path, opaque)) === void 0) return void 0;
	const message = `This Kustomization reads ${require_format.quote(path)}, which comes from a submodule or an included repository, so it was not built.`;
	return require_open_problems.unverified("opaque", at, message, "Run the check in that repository too.");
}
function flawProblem(unit, flaw) {
	const at = placeIn(unit, flaw.file, flaw.line ? void 0 : flaw.text, flaw.line);
	const file = unit.artifact.repoPath(flaw.file) ?? flaw.file;
	const failed = (reason, fix) => buildFailed(`${flaw.kind}:${file}`, at, `Flux cannot build this Kustomization: ${file} ${require_format.quote(reason)}.`, fix, [flaw.text]);
	switch (flaw.kind) {
		case "limit": return require_open_problems.limitExceeded(at, `${file}: ${flaw.reason}`);
		case "unsupported": return require_open_problems.unverified("unsupported", at, `This Kustomization was not built: ${file} ${flaw.reason}, so what it reads cannot be confined to the repository.`, "Keep the plugin's configuration in a plain file of this repository.");
		case "refused": return failed(flaw.reason, flaw.fix ?? "Keep every path relative, and inside the source.");
		case "missing": return hiddenElsewhere(unit, flaw.path ?? "", at) ?? failed(`${flaw.reason}, which ${absence(unit, flaw.path ?? "")}`, "Correct the path or add the file. Flux leaves symlinks out of a source.");
	}
}
async function refusedBuildProblem(unit, reason) {
	const { closure } = unit.plan;
	const flaw = closure.flaws.find(({ kind }) => kind === "missing") ?? firstUnparsable(unit.artifact.files, closure);
	if (flaw) return flawProblem(unit, flaw);
	if (reason.includes("ENC[AES256_GCM,") && decrypts(unit)) return require_open_problems.unverified("sops", {
		kind: "build",
		text: reason
	}, "This Kustomization was not built: Flux decrypts one of its patches first, and without the key it does not apply.", "Leave apiVersion, kind and metadata in the clear, with SOPS's encrypted_regex.");
	const operation = (await Promise.resolve().then(() => require("./failed-operation.js"))).failedOperation(unit, reason);
	const cause = innermost(reason);
	return buildFailed("kustomize", operation ?? {
		kind: "build",
		text: reason
	}, `Flux cannot build this Kustomization. Kustomize says: ${require_format.quote(cause)}`, "Correct what the error names; kustomize build on the folder shows it too.", [reason]);
}
function innermost(reason) {
	const start = Math.max(0, reason.lastIndexOf("recursed accumulation of path"));
	return reason.slice(start).replace(/^(recursed accumulation of path '[^']*': )?(accumulating resources: )?/, "");
}
function gapProblem(unit, { kind, url, reason, file }, isBuilt) {
	const at = placeIn(unit, file, url);
	const address = require_format.quote(url.replace(/\/\/[^/@:]*:[^/@]*@/, "//"));
	const lost = isBuilt ? "what it holds was not checked" : "nothing of this Kustomization was checked";
	return kind === "unreachable" ? require_open_problems.unreachable(`remote:${url}`, at, `The remote resource ${address} could not be reached, so ${lost}. ${reason}`) : buildFailed(`remote:${url}`, at, `Flux cannot build this Kustomization: the remote resource ${address} does not exist. ${reason}`, "Correct the address or its version.");
}
function objectProblem(object, reason, expression) {
	const ref = object && require_format.idOf(object);
	const at = ref ? {
		kind: "input",
		object: ref,
		path: [],
		text: expression
	} : SPEC_PATH;
	const fix = expression ? "Correct the expression or the variable's value. To keep ${…} as it is, write $${…}, or annotate the object with kustomize.toolkit.fluxcd.io/substitute: disabled." : "Complete the object.";
	const what = expression ? "substitute variables in" : "apply";
	return buildFailed(`object:${ref?.kind}/${ref?.name}`, at, `Flux cannot ${what} ${ref ? require_format.describeId(ref) : "an object"}: ${require_format.quote(reason)}.`, fix);
}
function maskSecretInputs(secrets, { plan, artifact }) {
	for (const [file, role] of plan.closure.files) {
		const text = require_format.textOf(artifact.files.read(file));
		if (role === "secret") require_advice.maskUnparsable(secrets, text);
		else if (role === "kustomization") require_advice.maskUnparsable(secrets, /^secretGenerator:.*(\r?\n[ #-].*)*/m.exec(text)?.[0] ?? "");
		else for (const document of text.split(/^---/m)) if (/^kind: *["']?Secret\b|"kind": *"Secret"/m.test(document)) require_advice.maskUnparsable(secrets, document);
	}
}
// src/flux/resource-set-output.ts
async function outputOfSet(reader, set, beside) {
	const ref = require_format.idOf(set.object);
	const own = entriesOfKind(beside, "ResourceSetInputProvider");
	const providers = [...own, ...set.unit.providers.filter(({ text }) => !own.some((other) => other.text === text))].filter((provider) => namespaceOf(provider) === ref.namespace && require_format.listAt(set.object, "spec", "inputsFrom").length > 0);
	const holdsSecret = [set, ...providers].some((entry) => entry.holdsSecret);
	const result = await reader.expand(set.object, providers.map(({ object }) => object));
	const key = `set:${ref.namespace}/${ref.name}`;
	const at = {
		kind: "input",
		object: ref,
		path: ["spec"]
	};
	if (result.kind !== "expanded") return {
		entries: [],
		problems: [result.kind === "failed" ? buildFailed(key, at, `flux-operator cannot build ${require_format.describeId(ref)}: ${require_format.quote(result.reason)}`, "Correct the template or its inputs.", [result.reason]) : require_open_problems.unverified(key, at, `${require_format.describeId(ref)} was not expanded: ${require_format.quote(result.reason)}`, "Check it with flux-operator build resourceset.")]
	};
	for (const object of result.objects) require_advice.maskSecret(reader.secrets, object, "all");
	const message = `What ${require_format.describeId(ref)} yields for the inputs of ${result.live.join(", ")} was not checked: they exist only in the cluster.`;
	return {
		entries: emittedEntries(set, result.objects.map((object) => ({ object })), { holdsSecret }),
		problems: result.live.length > 0 ? [require_open_problems.notChecked(key, at, message, "Add a Static provider with a typical input to have the template checked.")] : []
	};
}
// src/flux/envsubst-operators.ts
var SubstitutionError = class extends Error {};
const DEFAULT_OPERATORS = new Set([
	"=",
	":=",
	":-",
	":+",
	":?"
]);
const upper = (character) => [...character.toUpperCase()].length === 1 ? character.toUpperCase() : character;
const lower = (character) => [...character.toLowerCase()][0];
const reversed = (text) => [...text].reverse().join("");
function applyOperator(operator, value, operands) {
	const [first = "", second] = operands;
	switch (operator) {
		case "^": return value.replace(/^./su, upper);
		case "^^": return value.replace(/./gsu, upper);
		case ",": return value.replace(/^./su, lower);
		case ",,": return value.replace(/./gsu, lower);
		case "#":
		case "##": return operands.length === 0 ? String(Buffer.byteLength(value)) : trimPrefix(value, first, operator === "##");
		case "%":
		case "%%": return reversed(trimPrefix(reversed(value), reversed(first), operator === "%%"));
		case ":": return substring(value, operands);
		case "/": return value.replace(first, () => second ?? "");
		case "//": return replaceAll(value, first, second ?? "");
		case "/#": return second !== void 0 && value.startsWith(first) ? second + value.slice(first.length) : value;
		case "/%": return second !== void 0 && value.endsWith(first) ? value.slice(0, value.length - first.length) + second : value;
		default: return value || operands.join("");
	}
}
function trimPrefix(value, pattern, longest) {
	const matches = require_format.goGlob(pattern);
	const ends = [...value.matchAll(/./gsu)].map((match) => match.index + match[0].length);
	return value.slice((longest ? ends.reverse() : ends).find((end) => matches?.(value.slice(0, end))) ?? 0);
}
function substring(value, operands) {
	if (!operands.every((operand) => /^[-+]?\d+$/.test(operand) && Math.abs(Number(operand)) < 2 ** 63)) return value;
	const bytes = Buffer.from(value);
	const [offset = 0, length = bytes.length] = operands.map(Number);
	const start = offset < 0 ? Math.max(0, bytes.length + offset) : offset;
	if (length < 0 && start + length < bytes.length) throw new SubstitutionError("a negative length is out of range");
	return bytes.subarray(start, start + length).toString();
}
function replaceAll(value, pattern, replacement) {
	const pieces = pattern !== "" ? value.split(pattern) : [
		"",
		...value,
		""
	];
	checkLength(value.length + pieces.length * replacement.length);
	return pieces.join(replacement);
}
function checkLength(length) {
	if (length > require_format.LIMITS.outputBytes) throw new require_format.LimitError(`A substitution grows past the limit of ${require_format.LIMITS.outputBytes} bytes.`);
}
// src/flux/envsubst.ts
const BAD_SUBSTITUTION = "bad substitution";
const NAME = /[\p{L}\p{Nd}_]+/uy;
const OPERATOR = /:[=\-?+]?|=|[,^]{1,2}|\/[/#%]?|##?|%%?/y;
const OPERAND = /(?:(?!\$\{)[^}])+/y;
const OFFSET = /(?:(?!\$\{)[^:}])+/y;
const PATTERN = /(?:\$\$|\\[/\\]|(?!\$\{)[^/])+/y;
const REPLACEMENT = /(?:\$\$|\\[/\\]|(?!\$\{)[^}])+/y;
var Expressions = class {
	at = 0;
	used = new Set();
	unset = new Set();
	unsetPlain = new Set();
	#text;
	#lookup;
	#depth = 0;
	constructor(text, lookup) {
		this.#text = text;
		this.#lookup = lookup;
	}
	evaluate() {
		if (++this.#depth > require_format.LIMITS.nesting) throw new require_format.LimitError(`The nesting of a substitution is past the limit of ${require_format.LIMITS.nesting} levels.`);
		const isLength = this.#skip("#");
		const name = this.#take(NAME);
		if (!name) throw new SubstitutionError(isLength ? BAD_SUBSTITUTION : "unable to parse variable name");
		const operator = isLength ? "#" : this.#take(OPERATOR);
		const operands = isLength ? [] : this.#operands(operator);
		if (!this.#skip("}")) throw new SubstitutionError(operator ? BAD_SUBSTITUTION : "missing closing brace");
		this.#depth--;
		const value = this.#lookup(name);
		this.used.add(name);
		if (value === void 0 && !DEFAULT_OPERATORS.has(operator)) this.unset.add(name);
		if (value === void 0 && operator === "") this.unsetPlain.add(name);
		return applyOperator(operator, value ?? "", operands);
	}
	#operands(operator) {
		const operands = [];
		if (DEFAULT_OPERATORS.has(operator)) while (this.#text[this.at] !== "}") operands.push(this.#operand(OPERAND));
		else if (operator === ":") {
			operands.push(this.#operand(OFFSET));
			if (this.#take(/:+/y)) operands.push(this.#operand(OPERAND));
		} else if (operator.startsWith("/")) {
			operands.push(this.#operand(PATTERN, true));
			if (!this.#take(/\/+/y)) throw new SubstitutionError(BAD_SUBSTITUTION);
			if (this.#text[this.at] !== "}") operands.push(this.#operand(REPLACEMENT, true));
		} else if (/^[#%]/.test(operator)) operands.push(this.#operand(OPERAND));
		return operands;
	}
	#operand(shape, escaped = false) {
		if (this.#skip("${")) return this.evaluate();
		const text = this.#take(shape);
		if (!text) throw new SubstitutionError("unable to parse substitution within function");
		return escaped ? text.replace(/\$\$|\\[/\\]/g, (pair) => pair.slice(1)) : text;
	}
	#take(shape) {
		shape.lastIndex = this.at;
		const text = shape.exec(this.#text)?.[0] ?? "";
		this.at += text.length;
		return text;
	}
	#skip(text) {
		const found = this.#text.startsWith(text, this.at);
		if (found) this.at += text.length;
		return found;
	}
};
function envsubst(text, lookup) {
	const expressions = new Expressions(text, lookup);
	const opening = /\$[${]/g;
	let output = "";
	for (let match = opening.exec(text); match; match = opening.exec(text)) {
		output += text.slice(expressions.at, match.index);
		expressions.at = opening.lastIndex;
		try {
			output += match[0] === "$$" ? "$" : expressions.evaluate();
		} catch (error) {
			if (!(error instanceof SubstitutionError)) throw error;
			const expression = /^[^}\n]*\}*/.exec(text.slice(match.index))?.[0] ?? "";
			return {
				kind: "failed",
				reason: error.message,
				expression
			};
		}
		checkLength(output.length);
		opening.lastIndex = expressions.at;
	}
	return {
		kind: "done",
		text: output + text.slice(expressions.at),
		used: [...expressions.used],
		unset: [...expressions.unset],
		unsetPlain: [...expressions.unsetPlain]
	};
}
// src/flux/substitute.ts
const OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute";
function finishBuild(reader, unit, built) {
	const parse = (text) => require_format.memoize(reader.parsed, text, () => require_format.parseYaml(text, "helm", "a built object"));
	const common = require_format.fieldsAt(unit.object, "spec", "commonMetadata");
	const commonText = Object.keys(common).length > 0 ? JSON.stringify(common) : "";
	const entries = [];
	const unset = [];
	for (const document of require_format.splitDocuments(built)) {
		const written = document.text.replace(/^\n/, "");
		const kind = /^kind: (.*)$/m.exec(written)?.[1];
		if (kind === void 0 || kind.includes("ENC[AES256_GCM,")) continue;
		const asWritten = () => parse(written);
		if (!/^apiVersion: /m.test(written)) return {
			kind: "failed",
			object: {
				...asWritten(),
				apiVersion: ""
			},
			reason: "it has no apiVersion",
			expression: void 0
		};
		let text = written;
		let holdsSecret = unit.holdsSecret;
		if (unit.variables.active && /\$[{$]/.test(written) && !(written.includes(OPT_OUT) && optsOut(asWritten()))) {
			const result = substitute(reader, unit, written);
			if (result.kind === "failed") return {
				...result,
				object: asWritten()
			};
			text = result.text;
			holdsSecret ||= result.used.some((name) => unit.variables.values.get(name)?.secret);
			for (const name of result.unset) unset.push({
				name,
				plain: result.unsetPlain.includes(name),
				object: asWritten()
			});
			const fault = faultOf(text, parse, holdsSecret || kind === "Secret");
			if (fault && (unit.entry || result.unset.length === 0)) return {
				kind: "failed",
				object: asWritten(),
				...blameVariable(written, result, fault)
			};
			if (fault) text = written;
			else if (holdsSecret) forbidNames(reader, asWritten(), parse(text));
		}
		const mayBeEncrypted = kind === "Secret" || text.includes("ENC[AES256_GCM,");
		const encrypted = mayBeEncrypted && staysEncrypted(unit, parse(text));
		const object = require_format.once(() => {
			const parsed = parse(text);
			const plain = mayBeEncrypted && !encrypted ? withPlaceholders(parsed, reader.placeholders) : parsed;
			return commonText ? withCommonMetadata(plain, common) : plain;
		});
		if (kind === "Secret") require_advice.maskSecret(reader.secrets, object(), "all");
		entries.push({
			kind,
			text: text + commonText,
			unit,
			holdsSecret,
			encrypted,
			get object() {
				return object();
			}
		});
	}
	return {
		kind: "done",
		entries,
		unset
	};
}
function forbidNames({ secrets }, written, substituted) {
	for (const field of ["name", "namespace"]) {
		const name = require_format.textAt(substituted.metadata, field);
		if (name && name !== require_format.textAt(written.metadata, field)) secrets.forbid(name);
	}
}
function optsOut({ metadata }) {
	return [require_format.textAt(metadata, "labels", OPT_OUT), require_format.textAt(metadata, "annotations", OPT_OUT)].includes("disabled");
}
function substitute(reader, { variables }, text) {
	const known = (name) => variables.values.get(name)?.value;
	const first = envsubst(text, known);
	if (first.kind === "failed" || first.unset.length === 0 || variables.unseen.length === 0) return first;
	const required = variables.unseen.filter((source) => source.undefined).map(({ ref }) => ref);
	const placeholder = (name) => reader.placeholders.placeholder(name, {
		description: `the variable ${name} of ${describeUnseen(variables.unseen)}`,
		variable: name,
		undefinedSources: required
	});
	return envsubst(text, (name) => first.unset.includes(name) ? placeholder(name) : known(name));
}
function faultOf(text, parse, secret) {
	try {
		return require_format.isKubeObject(parse(text)) ? void 0 : new require_format.YamlError("it is left without a name that is a string", void 0);
	} catch (error) {
		if (error instanceof require_format.YamlError) return new require_format.YamlError(`the result is not valid YAML${secret ? "" : ` (${error.message})`}`, error.line);
		throw error;
	}
}
function blameVariable(written, { used, unset }, fault) {
	const line = fault.line === void 0 ? /^ {2}name: .*/m.exec(written)?.[0] : written.split("\n")[fault.line - 1];
	const names = [...unset, ...used];
	const name = names.find((candidate) => require_format.mentions(line ?? "", candidate)) ?? names[0];
	if (name === void 0) return {
		reason: fault.message,
		expression: void 0
	};
	return {
		reason: `${unset.includes(name) ? `${name} is not set, so` : `with the value of ${name},`} ${fault.message}`,
		expression: `\${${name}`
	};
}
function withCommonMetadata(object, common) {
	const metadata = { ...object.metadata };
	for (const field of ["labels", "annotations"]) if (common[field]) metadata[field] = {
		...require_format.fieldsAt(metadata, field),
		...require_format.fieldsAt(common, field)
	};
	return {
		...object,
		metadata
	};
}
// src/flux/kustomization.ts
function isPlainFolder({ entry, object }) {
	return !entry && object.metadata.namespace === void 0;
}
function createUnit(reader, inputs) {
	const { artifact, plan, inputIndex } = inputs;
	const holdsSecret = inputs.entry?.holdsSecret === true;
	const request = (closure) => ({
		source: artifact.files,
		closure,
		folder: plan.folder,
		cacheable: !holdsSecret && !inputIndex.mayYield("Secret")
	});
	const unit = {
		...inputs,
		holdsSecret,
		key: require_format.once(() => keyOf(inputs)),
		output: require_format.once(() => outputOf(reader, unit, request(plan.closure)).catch((error) => failure(require_open_problems.stoppedBy(error, SPEC_PATH)))),
		buildWith: async (patches) => {
			const build = await reader.build(request(closureOf(artifact.files, plan.file, {
				...plan.top,
				patches
			})));
			return build.kind === "built" ? build.text : void 0;
		}
	};
	return unit;
}
function keyOf({ object, entry, artifact, plan, inputIndex, variables, providers }) {
	const files = [...plan.closure.files.keys()].flatMap((file) => [file, require_format.contentDigest(artifact.files.read(file))]);
	const used = variables.active ? inputIndex.hasRemotes ? variables.values.keys() : inputIndex.variables() : [];
	const settings = [
		plan.refusal,
		plan.closure.flaws,
		[
			variables.active,
			variables.invalidName,
			variables.unseen
		],
		[...used].map((name) => [name, variables.values.get(name)?.value])
	];
	return require_format.digestOf([
		entry?.text ?? JSON.stringify(object),
		JSON.stringify(settings),
		...files,
		...providers.map(({ text }) => text)
	]);
}
const failure = (...problems) => ({
	failed: true,
	entries: [],
	problems,
	unset: []
});
async function outputOf(reader, unit, request) {
	if (unit.plan.refusal) return failure(refusalProblem(unit, unit.plan.refusal));
	const build = await reader.build(request);
	const gaps = build.gaps.map((gap) => gapProblem(unit, gap, build.kind === "built"));
	if (build.kind !== "built") maskSecretInputs(reader.secrets, unit);
	if (build.kind === "flawed") return failure(flawProblem(unit, build.flaw));
	if (gaps.some(({ severity }) => severity === "error") || build.kind === "failed" && gaps.length > 0) return failure(...gaps);
	if (build.kind === "failed") return failure(await refusedBuildProblem(unit, build.reason));
	const finished = finishBuild(reader, unit, build.text);
	if (finished.kind === "failed") {
		maskSecretInputs(reader.secrets, unit);
		return failure(objectProblem(finished.object, finished.reason, finished.expression));
	}
	const refused = invalidVariable(unit, finished.entries) ?? undecrypted(finished.entries);
	if (refused) return failure(refused);
	const sets = await Promise.all(entriesOfKind(finished.entries, "ResourceSet").map((set) => outputOfSet(reader, set, finished.entries)));
	return {
		failed: false,
		entries: [...finished.entries, ...sets.flatMap(({ entries }) => entries)],
		problems: [...gaps, ...sets.flatMap(({ problems }) => problems)],
		unset: finished.unset
	};
}
function invalidVariable({ variables: { invalidName, values } }, entries) {
	if (invalidName === void 0 || entries.length === 0) return void 0;
	const { entry, path = [] } = values.get(invalidName)?.definedAt ?? {};
	return buildFailed(`variable:${invalidName}`, entry ? {
		kind: "input",
		object: require_format.idOf(entry.object),
		path
	} : {
		kind: "field",
		path
	}, `Flux cannot substitute variables: ${require_format.quote(invalidName)} is not a valid name, and one such key fails the build even if nothing uses it.`, "Use only letters, digits and underscores, or move that key to another object.");
}
function undecrypted(entries) {
	const secret = entries.find(({ kind, encrypted }) => kind === "Secret" && encrypted);
	if (!secret) return void 0;
	return buildFailed(`sops:${secret.object.metadata.name}`, {
		kind: "input",
		object: require_format.idOf(secret.object),
		path: ["sops"]
	}, `Flux cannot apply ${require_format.describeId(require_format.idOf(secret.object))}: it is encrypted with SOPS, and this Kustomization does not decrypt it ("configuring decryption is required").`, "Set spec.decryption.provider to sops, with the Secret that holds the key, and do not disable decryption on the object.");
}
// src/flux/top-file.ts
const asIs = (value) => value;
const text = (value) => typeof value === "number" || typeof value === "boolean" ? String(value) : value;
const listOf = (shape) => (value) => Array.isArray(value) ? value.map(shape) : value;
const texts = listOf(text);
const textMap = (value) => require_format.isFields(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, text(child)])) : value;
function struct(names, others = {}) {
	const fields = [...(names.match(/\w+/g) ?? []).map((name) => [name, text]), ...Object.entries(others)];
	const byFoldedName = new Map(fields.map((field) => [require_format.foldCase(field[0]), field]));
	return (value) => require_format.isFields(value) ? Object.fromEntries(Object.entries(value).flatMap(([key, child]) => {
		const field = byFoldedName.get(require_format.foldCase(key));
		return field && child !== null ? [[field[0], field[1](child)]] : [];
	})) : value;
}
const OBJECT_ID = "group version kind name namespace";
const selector = struct(`${OBJECT_ID} labelSelector annotationSelector`);
const patches = listOf(struct("path patch", {
	target: selector,
	options: asIs
}));
const images = listOf(struct("name newName tagSuffix newTag digest"));
const options = struct("", {
	labels: textMap,
	annotations: textMap,
	disableNameSuffixHash: asIs,
	immutable: asIs
});
const generator = (names) => listOf(struct(`namespace name behavior env ${names}`, {
	literals: texts,
	files: texts,
	envs: texts,
	options
}));
const fieldOptions = struct("delimiter encoding", {
	index: asIs,
	create: asIs
});
const kustomization = struct("apiVersion kind namePrefix nameSuffix namespace", {
	metadata: struct("name namespace", {
		labels: textMap,
		annotations: textMap
	}),
	openapi: textMap,
	commonLabels: textMap,
	commonAnnotations: textMap,
	labels: listOf(struct("", {
		pairs: textMap,
		includeSelectors: asIs,
		includeTemplates: asIs,
		fields: asIs
	})),
	patchesStrategicMerge: texts,
	patchesJson6902: patches,
	patches,
	images,
	imageTags: images,
	replicas: listOf(struct("name", { count: asIs })),
	replacements: listOf(struct("path sourceValue", {
		source: struct(`${OBJECT_ID} fieldPath`, { options: fieldOptions }),
		targets: listOf(struct("", {
			select: selector,
			reject: listOf(selector),
			fieldPaths: texts,
			options: fieldOptions
		}))
	})),
	vars: asIs,
	sortOptions: asIs,
	resources: texts,
	components: texts,
	crds: texts,
	bases: texts,
	configMapGenerator: generator(""),
	secretGenerator: generator("type"),
	helmGlobals: asIs,
	helmCharts: asIs,
	helmChartInflationGenerator: asIs,
	generatorOptions: options,
	configurations: texts,
	generators: texts,
	transformers: texts,
	validators: texts,
	buildMetadata: texts
});
function asControllerReads(content) {
	return kustomization(content);
}
// src/flux/plan.ts
function folderOfKustomization(kustomization) {
	return require_format.cleanPath(require_format.textAt(kustomization, "spec", "path") ?? "");
}
function scan(files, folder) {
	const found = new Set();
	for (const file of require_format.pathsUnder(files, folder)) {
		const relative = require_format.relativeTo(folder, file);
		const base = require_format.foldersAbove(relative).find((inner) => inner !== "" && require_format.kustomizationIn(files, require_format.childOf(folder, inner)));
		if (base !== void 0 || require_format.isYaml(file)) found.add(base ?? relative);
	}
	return [...found];
}
function mergeImages(own, added, flux) {
	const images = [...own];
	for (const image of added.filter(require_format.isFields)) {
		const index = images.findIndex((other) => require_format.textAt(other, "name") === image.name);
		const earlier = flux && !require_format.atLeast(flux, 9) ? void 0 : images[index];
		const kept = image.newTag || image.digest ? { newName: require_format.textAt(earlier, "newName") } : earlier;
		images[index < 0 ? images.length : index] = {
			...require_format.isFields(kept) ? kept : {},
			...image
		};
	}
	return images;
}
function specPatches(kustomization) {
	return require_format.listAt(kustomization, "spec", "patches").map((entry) => ({
		patch: require_format.valueAt(entry, "patch"),
		target: require_format.valueAt(entry, "target")
	}));
}
function mergeSpec(file, kustomization, components, flux) {
	const top = asControllerReads(file);
	const spec = (field) => require_format.textAt(kustomization, "spec", field);
	const merged = {
		namespace: spec("targetNamespace"),
		namePrefix: spec("namePrefix"),
		nameSuffix: spec("nameSuffix"),
		patches: [...require_format.listAt(top, "patches"), ...specPatches(kustomization)],
		components: [...require_format.listAt(top, "components"), ...components],
		images: mergeImages(require_format.listAt(top, "images"), require_format.listAt(kustomization, "spec", "images"), flux),
		buildMetadata: require_format.listAt(kustomization, "spec", "buildMetadata")
	};
	if (require_format.listAt(top, "resources").length === 0) top.buildMetadata = ["originAnnotations"];
	for (const [field, value] of Object.entries(merged)) if (Array.isArray(value) ? value.length > 0 : value !== void 0) top[field] = value;
	return top;
}
function planOf({ files, hasFolder }, kustomization, flux, only) {
	const folder = folderOfKustomization(kustomization);
	const existing = require_format.kustomizationIn(files, folder);
	const file = existing ?? require_format.childOf(folder, require_format.KUSTOMIZATION_NAMES[0]);
	const stopped = (rest) => ({
		folder,
		file,
		top: {},
		closure: closureOf(files, file, {}),
		...rest
	});
	if (!hasFolder(folder)) return stopped({ refusal: {
		field: "path",
		value: folder
	} });
	const listed = require_format.listAt(kustomization, "spec", "components").map(String);
	const foreign = listed.find((component) => require_format.isRemote(component) || component.startsWith("/"));
	if (foreign) return stopped({ refusal: {
		field: "components",
		value: foreign
	} });
	const lenient = require_format.valueAt(kustomization, "spec", "ignoreMissingComponents") === true;
	const components = listed.filter((component) => !lenient || hasFolder(require_format.resolveWithin(folder, component) ?? ""));
	const generated = () => {
		return { resources: (only?.map((path) => require_format.relativeTo(folder, path)) ?? scan(files, folder)).map((path) => `./${path}`) };
	};
	const content = existing ? readKustomization(files.read(existing)) : generated();
	if (content instanceof Error) return stopped({ closure: {
		...closureOf(files, file, {}),
		flaws: [unreadable(file, content)]
	} });
	const top = mergeSpec(content, kustomization, components, flux);
	return {
		folder,
		file,
		top,
		sharesImage: require_format.listAt(kustomization, "spec", "images").some((image) => require_format.listAt(asControllerReads(content), "images").some((own) => require_format.textAt(own, "name") === require_format.textAt(image, "name"))),
		closure: closureOf(files, file, top)
	};
}
// src/flux/rounds.ts
const SOURCE_REF = {
	kind: "field",
	path: ["spec", "sourceRef"]
};
const PROVIDERS = require_advice.fluxId("ResourceSetInputProvider", "*", "*");
async function childrenOf(units) {
	return entriesOfKind(await entriesOf(units.filter(isParent)), "Kustomization");
}
const isParent = ({ inputIndex }) => inputIndex.mayYieldKustomizations;
const nameOfObject = ({ object }) => require_format.formatId(require_format.idOf(object));
var Rounds = class {
	#reader;
	#place;
	#settings;
	#answers = new Map();
	#questions = new Map();
	#units = new WeakMap();
	#plans = new WeakMap();
	constructor(reader, place, settings) {
		this.#reader = reader;
		this.#place = place;
		this.#settings = settings;
	}
	async run(seeds, self) {
		this.#questions.clear();
		const units = new Map();
		const skipped = [];
		const visited = new Set();
		const add = (unit) => {
			const placed = `${nameOfObject(unit)}@${unit.plan.folder}`;
			visited.add(placed);
			units.set(units.has(nameOfObject(unit)) ? placed : nameOfObject(unit), unit);
		};
		const applied = self && this.#resolve(self, true);
		const root = applied && "unit" in applied ? applied : void 0;
		let level = root ? [root.unit] : seeds;
		level.forEach(add);
		if (self && (!applied || root?.pending)) return {
			units,
			skipped
		};
		for (let depth = 1; level.length > 0; depth++) {
			const parents = level.filter(isParent);
			const excess = parents.length > require_format.LIMITS.parentsOnLevel && `Kustomizations multiply past the limit of ${require_format.LIMITS.parentsOnLevel} on one level.` || depth > require_format.LIMITS.kustomizationDepth && `Kustomizations nest past the limit of ${require_format.LIMITS.kustomizationDepth}.`;
			if (excess && parents[0]?.entry) {
				const past = new Set(parents);
				for (const [id, unit] of units) if (past.has(unit)) units.delete(id);
				return {
					units,
					skipped: [...skipped, {
						entry: parents[0].entry,
						problem: require_open_problems.limitExceeded(SPEC_PATH, excess)
					}]
				};
			}
			const next = [];
			for (const entry of await childrenOf(parents)) {
				if (root && nameOfObject(entry) === nameOfObject(root.unit)) continue;
				if (visited.has(`${nameOfObject(entry)}@${folderOfKustomization(entry.object)}`)) continue;
				const resolved = this.#resolve(entry, depth === 1);
				if (!resolved) continue;
				if ("problem" in resolved) skipped.push(resolved);
				else {
					add(resolved.unit);
					if (!resolved.pending) next.push(resolved.unit);
				}
			}
			level = next;
		}
		return {
			units,
			skipped
		};
	}
	async learn(cluster) {
		return (await Promise.all([...this.#questions].map(async ([id, ref]) => {
			const entries = ref === PROVIDERS ? await cluster.all(ref.kind) : [await cluster.find(ref) ?? []].flat();
			const earlier = this.#answers.get(id);
			if (earlier?.length === entries.length && earlier.every(({ text }, index) => text === entries[index]?.text)) return false;
			this.#answers.set(id, entries);
			return true;
		}))).includes(true);
	}
	#ask(ref) {
		const id = require_format.formatId(ref);
		this.#questions.set(id, ref);
		return this.#answers.get(id);
	}
	#resolve(entry, atTop) {
		const { object } = entry;
		const ref = sourceOf(object);
		const variableSources = substitutionSources(object).map((source) => this.#ask(source));
		const source = localSource(this.#place, this.#reader.home, ref, (asked) => {
			const answer = this.#ask(asked);
			return answer && { entry: answer[0] };
		});
		if (source.kind === "pending") return void 0;
		if (source.kind === "broken") return {
			entry,
			problem: buildFailed("artifact", SOURCE_REF, `Flux cannot build this Kustomization: ${source.reason}.`, "Correct the generator's copy, or restore the files.")
		};
		const folder = folderOfKustomization(object);
		if (source.kind === "foreign" || ref.name === "" || source.guessed && folder === "" && !atTop) {
			const message = `This Kustomization is not followed: it builds ${require_format.describeId(ref)}, which is not this repository at this branch.`;
			return {
				entry,
				problem: require_open_problems.notChecked("foreign", SOURCE_REF, message, "Run the check in that repository too.")
			};
		}
		if (entry.unit.assumed && folder.includes("${")) {
			const message = `This Kustomization was not built: its path ${require_format.quote(folder)} holds a variable that nothing in the repository defines.`;
			return {
				entry,
				problem: require_open_problems.unverified("path", SPEC_PATH, message, "Give the value under variables in .flux-preflight.yaml.")
			};
		}
		const { artifact } = source;
		const plans = require_format.memoize(this.#plans, artifact, () => new Map());
		const { plan, inputIndex } = require_format.memoize(plans, entry.text, () => {
			const plan = planOf(artifact, object, this.#settings.flux);
			return {
				plan,
				inputIndex: inputIndexOf(artifact.files, plan)
			};
		});
		const providers = inputIndex.mayYield("ResourceSet") && inputIndex.mentions("inputsFrom") ? this.#ask(PROVIDERS) : void 0;
		const needs = [
			artifact,
			source.guessed,
			providers,
			...variableSources
		];
		let known = this.#units.get(entry);
		if (!known?.needs.every((need, index) => need === needs[index])) {
			const variables = variablesOf$1({
				object,
				entry
			}, variableSources.map((answer) => answer?.[0]), this.#settings.variables, this.#reader.placeholders);
			const inputs = {
				object,
				entry,
				assumed: false,
				guessedSource: source.guessed,
				artifact,
				plan,
				inputIndex,
				variables,
				providers: providers ?? []
			};
			known = {
				unit: createUnit(this.#reader, inputs),
				needs
			};
			this.#units.set(entry, known);
		}
		return {
			unit: known.unit,
			pending: variableSources.includes(void 0)
		};
	}
};
// src/flux/walk.ts
const PUSHED = ["OCIRepository", "Bucket"];
async function walkCluster(reader, tree, start, previous) {
	const settings = require_format.settingsFor(reader.config, start.path);
	const cluster = await walkUnder(settings, reader, tree, start, previous);
	if (settings.flux || !cluster.units.some(({ plan }) => plan.sharesImage)) return cluster;
	const flux = await reader.installedFlux(cluster);
	return flux && !require_format.atLeast(flux, 9) ? walkUnder({
		...settings,
		flux
	}, reader, tree, start, previous) : cluster;
}
async function walkUnder(settings, reader, tree, start, previous) {
	const seeds = start.seeds.map((seed) => seedUnit(reader, tree, start, seed, settings));
	const first = start.plain ? [] : await childrenOf(seeds);
	const root = start.root ?? likeliestRoot(tree, [...require_format.foldersAbove(start.path), start.path], first, PUSHED);
	const gitRoot = start.root ? likeliestRoot(tree, ["", start.root], first, ["GitRepository"]) : "";
	const self = first.find(({ object }) => pointsAt(object, {
		root,
		gitRoot
	}, start.seeds[0]?.folder));
	const ownSources = new Set(self?.object.metadata.name === "flux-system" ? [require_format.formatId(sourceOf(self.object))] : []);
	const rounds = new Rounds(reader, {
		tree,
		root,
		gitRoot,
		ownSources
	}, settings);
	for (let round = 0;; round++) {
		const { units, skipped } = await rounds.run(seeds, self);
		const cluster = new Cluster({
			path: start.path,
			root,
			gitRoot,
			tree,
			settings,
			units,
			skipped,
			ownSources,
			previous
		});
		if (!await rounds.learn(cluster)) return cluster;
		if (round > 2 * require_format.LIMITS.kustomizationDepth && first[0]) {
			const problem = require_open_problems.limitExceeded(SOURCE_REF, "The sources and variables of these Kustomizations depend on each other without end.");
			return new Cluster({
				...cluster.parts,
				skipped: [...skipped, {
					entry: first[0],
					problem
				}]
			});
		}
	}
}
function seedUnit(reader, tree, start, seed, settings) {
	const object = {
		apiVersion: "kustomize.toolkit.fluxcd.io/v1",
		kind: "Kustomization",
		metadata: start.plain ? { name: seed.folder || "." } : {
			name: require_advice.FLUX_SYSTEM,
			namespace: require_advice.FLUX_SYSTEM
		},
		spec: { path: seed.folder }
	};
	const through = (source) => {
		const artifact = require_format.repositoryArtifact(tree, "", source);
		return {
			artifact,
			plan: planOf(artifact, object, settings.flux, seed.only)
		};
	};
	const unfiltered = through();
	const source = start.plain ? void 0 : filteringSource(unfiltered);
	const { artifact, plan } = source ? through(source) : unfiltered;
	return createUnit(reader, {
		object,
		entry: void 0,
		assumed: !start.synced,
		guessedSource: false,
		artifact,
		plan,
		inputIndex: inputIndexOf(artifact.files, plan),
		variables: variablesOf$1({
			object,
			entry: void 0
		}, [], settings.variables, reader.placeholders),
		providers: []
	});
}
function filteringSource({ artifact, plan }) {
	return [...plan.closure.files.keys()].map((file) => artifact.files.read(file)).filter((content) => require_format.textOf(content).includes("ignore") && require_format.kindsOf(content).has("GitRepository")).flatMap(require_format.documentsOf).filter(require_format.isKubeObject).find((object) => object.kind === "GitRepository" && object.metadata.name === "flux-system" && require_format.textAt(object, "spec", "ignore"));
}
function pointsAt(kustomization, { root, gitRoot }, folder) {
	const { kind } = sourceOf(kustomization);
	return kind !== "ExternalArtifact" && require_format.childOf(kind === "GitRepository" ? gitRoot : root, folderOfKustomization(kustomization)) === folder;
}
function likeliestRoot({ files }, roots, children, kinds) {
	const paths = children.filter(({ object }) => kinds.includes(sourceOf(object).kind)).map(({ object }) => folderOfKustomization(object));
	const existing = (root) => paths.filter((path) => require_format.isFolder(files, require_format.childOf(root, path))).length;
	return roots.reduce((best, root) => existing(root) > existing(best) ? root : best);
}
// src/flux/discover.ts
const nameFor = (folder) => folder || ".";
async function discover(reader, tree, base) {
	const survey = require_format.once(() => new Survey(require_format.repositoryArtifact(tree, "").files));
	const atBase = async (path) => (await base)?.clusters.find((cluster) => cluster.path === path);
	const walk = (start) => walkCluster(reader, tree, start, () => atBase(start.path));
	const fleet = (clusters) => ({
		clusters,
		syncPaths: () => survey().syncPaths()
	});
	const configured = reader.config.clusters.map(({ path, root }) => {
		const folder = require_format.cleanPath(path);
		return walk({
			path: nameFor(folder),
			seeds: [{ folder }],
			root: root === void 0 ? void 0 : require_format.cleanPath(root)
		});
	});
	if (configured.length > 0) return fleet(await Promise.all(configured));
	const walked = [];
	const declared = () => walked.filter(isDeclared);
	const besideDeclared = ({ folder }) => declared().some(({ candidate }) => folder !== "" && require_format.folderOf(candidate.folder) === require_format.folderOf(folder));
	for (const tier of tiersOf(survey().candidates())) {
		const unreached = tier.filter((candidate) => !isReached(candidate, walked));
		const clusters = await Promise.all(unreached.map(({ folder, synced }) => walk({
			path: nameFor(folder),
			seeds: [{ folder }],
			synced: synced && !survey().substitutesAtRoot()
		})));
		walked.push(...unreached.map((candidate, index) => withReads(candidate, clusters[index])));
	}
	for (const item of [...walked].reverse()) {
		const others = walked.filter((other) => other !== item);
		if (isReached(item.candidate, others) || !isDeclared(item) && liesInside(item.candidate, others)) walked.splice(walked.indexOf(item), 1);
	}
	const kept = [];
	for (const item of walked) {
		const { candidate, cluster } = item;
		const broken = (await cluster.units[0]?.output())?.failed === true;
		const expected = besideDeclared(candidate) || declared().length === 0 && (!broken || walked.length === 1 || inClustersFolder(candidate));
		const leadsOn = cluster.units.length > 1 || broken;
		const wasOne = async () => broken && await atBase(cluster.path) !== void 0;
		if (isDeclared(item) || expected && (leadsOn || besideDeclared(candidate) || inClustersFolder(candidate)) || await wasOne()) kept.push(cluster);
	}
	if (kept.length > 0) return fleet(kept.sort((a, b) => a.path < b.path ? -1 : 1));
	const seeds = survey().plainSeeds();
	return fleet(seeds.length > 0 || (await atBase("."))?.units[0]?.assumed ? [await walk({
		path: ".",
		seeds,
		plain: true,
		root: ""
	})] : []);
}
const inClustersFolder = ({ folder }) => folder.split("/").slice(0, -1).some((name) => /^clusters?$/.test(name)) || require_format.nameOf(folder) === "cluster";
function tiersOf(candidates) {
	const tierOf = (candidate) => candidate.named ? 0 : inClustersFolder(candidate) ? 1 : 2;
	return [
		0,
		1,
		2
	].map((tier) => candidates.filter((candidate) => tierOf(candidate) === tier));
}
function isDeclared({ candidate, cluster }) {
	return candidate.synced || cluster.units[0]?.entry !== void 0;
}
function withReads(candidate, cluster) {
	return {
		candidate,
		cluster,
		reads: require_format.once(() => filesReadBy(cluster))
	};
}
function filesReadBy({ units }) {
	return new Set(units.flatMap(({ plan, artifact }) => [...plan.closure.files.keys()].flatMap((file) => artifact.repoPath(file) ?? [])));
}
function foldersBuiltBy({ cluster }) {
	return cluster.units.flatMap(({ plan, artifact }) => {
		const file = artifact.repoPath(plan.file);
		return file === void 0 || plan.refusal ? [] : [require_format.folderOf(file)];
	});
}
function isReached({ folder, files }, others) {
	if (files.length === 0) return others.some((other) => foldersBuiltBy(other).includes(folder));
	return files.every((file) => others.some((other) => other.reads().has(file)));
}
function liesInside({ folder }, others) {
	return others.some((other) => foldersBuiltBy(other).some((built) => built !== folder && built !== other.candidate.folder && built !== "" && require_format.isWithin(folder, built)));
}
Object.defineProperty(exports, "Placeholders", {
	enumerable: true,
	get: function() {
		return Placeholders;
	}
});
Object.defineProperty(exports, "apisFor", {
	enumerable: true,
	get: function() {
		return apisFor;
	}
});
Object.defineProperty(exports, "buildFailed", {
	enumerable: true,
	get: function() {
		return buildFailed;
	}
});
Object.defineProperty(exports, "chartOfFiles", {
	enumerable: true,
	get: function() {
		return chartOfFiles;
	}
});
Object.defineProperty(exports, "crdsAmong", {
	enumerable: true,
	get: function() {
		return crdsAmong;
	}
});
Object.defineProperty(exports, "crdsInCluster", {
	enumerable: true,
	get: function() {
		return crdsInCluster;
	}
});
Object.defineProperty(exports, "createRun", {
	enumerable: true,
	get: function() {
		return createRun;
	}
});
Object.defineProperty(exports, "customApisAskedBy", {
	enumerable: true,
	get: function() {
		return customApisAskedBy;
	}
});
Object.defineProperty(exports, "discover", {
	enumerable: true,
	get: function() {
		return discover;
	}
});
Object.defineProperty(exports, "emittedEntries", {
	enumerable: true,
	get: function() {
		return emittedEntries;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf;
	}
});
Object.defineProperty(exports, "entriesOfKind", {
	enumerable: true,
	get: function() {
		return entriesOfKind;
	}
});
Object.defineProperty(exports, "envsubst", {
	enumerable: true,
	get: function() {
		return envsubst;
	}
});
Object.defineProperty(exports, "filesReadBy", {
	enumerable: true,
	get: function() {
		return filesReadBy;
	}
});
Object.defineProperty(exports, "fingerprintOf", {
	enumerable: true,
	get: function() {
		return fingerprintOf;
	}
});
Object.defineProperty(exports, "groupOfCrd", {
	enumerable: true,
	get: function() {
		return groupOfCrd;
	}
});
Object.defineProperty(exports, "helmTemplate", {
	enumerable: true,
	get: function() {
		return helmTemplate;
	}
});
Object.defineProperty(exports, "holdsHook", {
	enumerable: true,
	get: function() {
		return holdsHook;
	}
});
Object.defineProperty(exports, "hookStrategy", {
	enumerable: true,
	get: function() {
		return hookStrategy;
	}
});
Object.defineProperty(exports, "isPlainFolder", {
	enumerable: true,
	get: function() {
		return isPlainFolder;
	}
});
Object.defineProperty(exports, "kindsProviding", {
	enumerable: true,
	get: function() {
		return kindsProviding;
	}
});
Object.defineProperty(exports, "knownApis", {
	enumerable: true,
	get: function() {
		return knownApis;
	}
});
Object.defineProperty(exports, "kustomizationTarget", {
	enumerable: true,
	get: function() {
		return kustomizationTarget;
	}
});
Object.defineProperty(exports, "localChart", {
	enumerable: true,
	get: function() {
		return localChart;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "placeIn", {
	enumerable: true,
	get: function() {
		return placeIn;
	}
});
Object.defineProperty(exports, "platformOf", {
	enumerable: true,
	get: function() {
		return platformOf;
	}
});
Object.defineProperty(exports, "providedName", {
	enumerable: true,
	get: function() {
		return providedName;
	}
});
Object.defineProperty(exports, "releaseInputs", {
	enumerable: true,
	get: function() {
		return releaseInputs;
	}
});
Object.defineProperty(exports, "renderFailed", {
	enumerable: true,
	get: function() {
		return renderFailed;
	}
});
Object.defineProperty(exports, "renderRelease", {
	enumerable: true,
	get: function() {
		return renderRelease;
	}
});
Object.defineProperty(exports, "renderable", {
	enumerable: true,
	get: function() {
		return renderable;
	}
});
Object.defineProperty(exports, "renderingFields", {
	enumerable: true,
	get: function() {
		return renderingFields;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
Object.defineProperty(exports, "specPatches", {
	enumerable: true,
	get: function() {
		return specPatches;
	}
});
Object.defineProperty(exports, "stopped", {
	enumerable: true,
	get: function() {
		return stopped;
	}
});
Object.defineProperty(exports, "substitutionSources", {
	enumerable: true,
	get: function() {
		return substitutionSources;
	}
});
Object.defineProperty(exports, "targetOf", {
	enumerable: true,
	get: function() {
		return targetOf;
	}
});
