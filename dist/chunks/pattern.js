"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_build = require("./build.js");
const require_format = require("./format.js");
// src/apply/validate/pattern.ts
const LONGEST_PATTERN = 4096;
const MOST_STEPS = 2e7;
const compiled = new Map();
function compile(pattern) {
	try {
		return pattern.length > LONGEST_PATTERN ? void 0 : require_build.RE2JS.compile(pattern);
	} catch {
		return;
	}
}
function matchesPattern(pattern, text) {
	const expression = require_format.memoize(compiled, pattern, () => compile(pattern));
	return expression && expression.programSize() * text.length <= MOST_STEPS ? expression.test(text) : void 0;
}
exports.matchesPattern = matchesPattern;
