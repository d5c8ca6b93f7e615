import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  textOf
} from "./chunk-E5HGLZT6.js";

// src/render/template-text.ts
var ACTION = /\{\{-?\s*(?:\/\*[\s\S]*?\*\/\s*-?|([\s\S]*?))\}\}/g;
function templateText({ files }, template) {
  const known = template !== void 0 && files.has(template);
  const wanted = known ? [template] : files.paths.filter((file) => /(^|\/)templates\//.test(file));
  return wanted.map((file) => textOf(files.read(file))).join("\n");
}
function linesWhere(template, wanted) {
  const actions = template.matchAll(ACTION);
  const open = [];
  const found = [];
  let next = actions.next().value;
  let end = 0;
  for (const [index, text] of template.split("\n").entries()) {
    for (; next && next.index < end; next = actions.next().value) {
      const action = next[1] ?? "";
      if (/^(?:if|range|with|define|block)\b/.test(action)) open.push(action);
      else if (/^else\b/.test(action)) open.push(`${open.pop()} ${action}`);
      else if (/^end\b/.test(action)) open.pop();
    }
    if (wanted(text, index + 1)) found.push({ text, guards: open.join("\n") });
    end += text.length + 1;
  }
  return found;
}
function drawsOnLookup(template, text) {
  const variables = /* @__PURE__ */ new Set();
  const draws = (code) => /(?<![\w.$"-])lookup\s/.test(code) || (code.match(/\$\w+/g) ?? []).some((name) => variables.has(name));
  for (const [, action = ""] of template.matchAll(ACTION)) {
    const name = /(\$\w+)\s*:?=/.exec(action)?.[1];
    if (name && draws(action)) variables.add(name);
  }
  return draws(text);
}

export {
  ACTION,
  templateText,
  linesWhere,
  drawsOnLookup
};
