import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  decodeText,
  pathsUnder
} from "./chunk-TFY3PG7N.js";
import {
  sha256
} from "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYamlDocuments,
  splitDocuments
} from "./chunk-PLBJGI7B.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";
import {
  listAt,
  textAt
} from "./chunk-BVOG3BJ6.js";

// src/repo/paths.ts
import path from "node:path";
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
  if (path.win32.isAbsolute(reference) || /(^|\\)\.\.\\|\\\.\.(\/|$)|\/\.\.\\/.test(reference)) return void 0;
  const joined = path.posix.join(folder, reference).replace(/\/$/, "");
  if (joined === ".." || joined.startsWith("../")) return void 0;
  return joined === "." ? "" : joined;
}
function cleanPath(text) {
  return path.posix.join("/", text).replace(/^\/|\/$/g, "");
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

// src/repo/content.ts
function perContent(compute) {
  const known = /* @__PURE__ */ new WeakMap();
  return (content) => remember(known, content, () => compute(content));
}
var textOf = perContent(decodeText);
var contentDigest = perContent(sha256);
function peek(text) {
  try {
    return parseYamlDocuments(text, "lenient");
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return void 0;
    throw error;
  }
}
var documentsOf = perContent(
  (content) => splitDocuments(textOf(content)).flatMap(({ text }) => peek(text) ?? [])
);
var ANY_KIND = "*";
var kindsOf = perContent((content) => {
  const kinds = /* @__PURE__ */ new Set();
  const addKinds = (document) => {
    const kind = textAt(document, "kind");
    if (kind) kinds.add(kind);
    for (const item of Array.isArray(document) ? document : listAt(document, "items")) addKinds(item);
  };
  for (const text of textOf(content).split(/^---(?=\s|$)/m)) {
    const kind = /^kind: +(\w+)\s*$/m.exec(text)?.[1];
    if (kind && !kind.endsWith("List")) kinds.add(kind);
    else if (text.includes("\0")) kinds.add(ANY_KIND);
    else if (text.includes("kind")) {
      const documents = peek(text);
      if (documents) documents.forEach(addKinds);
      else kinds.add(ANY_KIND);
    }
  }
  return kinds;
});
var isNameCharacter = (character) => character !== void 0 && /[\w-]/.test(character);
function mentions(text, name) {
  if (name === "") return true;
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const starts = !isNameCharacter(text[at - 1]) || text.startsWith(":-", at - 2);
    if (starts && !isNameCharacter(text[at + name.length])) return true;
  }
  return false;
}
var PLACEHOLDER = /\$\{[^}\n]*\}+|<<[^>\n]*>>/;
function holdsPlaceholder(text) {
  return PLACEHOLDER.test(text);
}
function couldBecome(written, value) {
  const [first = "", ...rest] = written.split(PLACEHOLDER);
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

export {
  folderOf,
  nameOf,
  childOf,
  resolveWithin,
  cleanPath,
  isWithin,
  foldersAbove,
  relativeTo,
  isFolder,
  isYaml,
  perContent,
  textOf,
  contentDigest,
  documentsOf,
  ANY_KIND,
  kindsOf,
  mentions,
  holdsPlaceholder,
  couldBecome
};
