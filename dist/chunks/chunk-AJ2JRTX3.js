import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  RE2JS
} from "./chunk-HGSCNH64.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";

// src/kube/validate/pattern.ts
var LONGEST_PATTERN = 4096;
var MOST_STEPS = 2e7;
var compiled = /* @__PURE__ */ new Map();
function compile(pattern) {
  try {
    return pattern.length > LONGEST_PATTERN ? void 0 : RE2JS.compile(pattern);
  } catch {
    return void 0;
  }
}
function matchesPattern(pattern, text) {
  const expression = remember(compiled, pattern, () => compile(pattern));
  return expression && expression.programSize() * text.length <= MOST_STEPS ? expression.test(text) : void 0;
}

export {
  matchesPattern
};
