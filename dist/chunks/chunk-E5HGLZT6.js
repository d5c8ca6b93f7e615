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
} from "./chunk-TM26BSKM.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  isFields,
  listAt,
  textAt
} from "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";

// src/repo/paths.ts
import path from "node:path";
function folderOf(file2) {
  return file2.slice(0, Math.max(0, file2.lastIndexOf("/")));
}
function nameOf(file2) {
  return file2.slice(file2.lastIndexOf("/") + 1);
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
function isWithin(file2, folder) {
  return folder === "" || file2 === folder || file2.startsWith(`${folder}/`);
}
function foldersAbove(file2) {
  const folders = [""];
  for (let at = file2.indexOf("/"); at >= 0; at = file2.indexOf("/", at + 1)) folders.push(file2.slice(0, at));
  return folders;
}
function relativeTo(folder, file2) {
  return folder === "" ? file2 : file2.slice(folder.length + 1);
}
function isFolder(files, folder) {
  return folder === "" || pathsUnder(files, folder).length > 0;
}
function isYaml(file2) {
  return file2.endsWith(".yaml") || file2.endsWith(".yml");
}

// src/repo/content.ts
function perContent(compute) {
  const known = /* @__PURE__ */ new WeakMap();
  return (content) => remember(known, content, () => compute(content));
}
var UTF16_MARKS = { fffe: "utf-16le", feff: "utf-16be" };
var textOf = perContent((content) => {
  const encoding = (content[0] ?? 0) >= 254 && UTF16_MARKS[content.toString("hex", 0, 2)];
  return encoding ? new TextDecoder(encoding).decode(content) : decodeText(content);
});
function glance(files, file2) {
  try {
    return files.read(file2);
  } catch (error) {
    if (error instanceof LimitError) return Buffer.alloc(0);
    throw error;
  }
}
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
var PLACEHOLDER = /\$\{[^}\n]{0,1000}\}+|<<[^>\n]{0,1000}>>/;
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
  const request = {
    url: `${host.includes("://") ? host : host.replace(/\/$/, ":")}${split[1]}`,
    revision: parameters.get("ref") ?? parameters.get("version") ?? void 0
  };
  return { request, folder: split[2] ?? "" };
}

// src/kustomize/kustomization-file.ts
var KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
function kustomizationIn(files, folder) {
  return KUSTOMIZATION_NAMES.map((name) => childOf(folder, name)).find((file2) => files.has(file2));
}
var isText = (role) => role === "data" || role === "secret";
var foldCase = (key) => key.toUpperCase().toLowerCase();
var fields = (rewrites) => {
  const byFoldedKey = new Map(Object.entries(rewrites).map(([key, rewrite]) => [foldCase(key), rewrite]));
  return (value, map) => isFields(value) ? Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, byFoldedKey.get(foldCase(key))?.(child, map) ?? child])
  ) : value;
};
var each = (rewrite) => (value, map) => Array.isArray(value) ? value.map((item) => rewrite(item, map)) : value;
var file = (role) => (value, map) => typeof value === "string" && value !== "" ? map(value, role) : value;
var keyedFile = (role) => (value, map) => {
  if (typeof value !== "string") return value;
  const equals = value.indexOf("=");
  const key = equals < 0 ? value.slice(value.lastIndexOf("/") + 1) : value.slice(0, equals);
  return `${key}=${map(value.slice(equals + 1), role)}`;
};
var isInlinePlugin = (text) => text.includes(":") && !isRemote(text);
var patchOrFile = (value, map) => typeof value === "string" && /\n|: /.test(value) && !/^\/|\.\.[/\\]|^\w+:\/\//.test(value) ? value : file("patch")(value, map);
var generatorFields = (role) => ({
  files: each(keyedFile(role)),
  envs: each(file(role)),
  env: file(role)
});
var replacements = each(fields({ path: file("config") }));
var kustomization = fields({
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
var builtInPlugin = fields({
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
function mapPluginReferences(config, map) {
  return Array.isArray(config) ? each(builtInPlugin)(config, map) : builtInPlugin(config, map);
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
  isRemote,
  mayBeFile,
  parseGitReference,
  KUSTOMIZATION_NAMES,
  kustomizationIn,
  isText,
  foldCase,
  isInlinePlugin,
  mapReferences,
  mapPluginReferences,
  perContent,
  textOf,
  glance,
  contentDigest,
  documentsOf,
  ANY_KIND,
  kindsOf,
  mentions,
  holdsPlaceholder,
  couldBecome
};
