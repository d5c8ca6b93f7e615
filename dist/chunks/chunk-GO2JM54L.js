import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-WG3PYWFH.js";
import {
  couldBecome,
  documentsOf,
  holdsPlaceholder,
  kindsOf,
  mentions,
  perContent,
  textOf
} from "./chunk-76MMG473.js";
import {
  splitDocuments
} from "./chunk-PLBJGI7B.js";
import {
  LIMITS
} from "./chunk-KYZFWTLF.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import {
  forEachLeaf,
  listAt,
  textAt,
  valueAt
} from "./chunk-BVOG3BJ6.js";
import {
  __toESM
} from "./chunk-6E5ESL5F.js";

// src/repo/spots.ts
var import_yaml = __toESM(require_dist(), 1);
var holdsYaml = (path) => ["patch", "resourcesTemplate"].includes(String(path.at(-1))) || ["data", "stringData", "patchesStrategicMerge"].includes(String(path.at(-2)));
function parse(text, firstLine, exact) {
  const counter = new import_yaml.LineCounter();
  const documents = (0, import_yaml.parseAllDocuments)(text.replace(/^[ \t]*<<[^:\n].*>>[ \t\r]*$/gm, ""), {
    lineCounter: counter,
    uniqueKeys: false
  });
  const lineAt = (offset) => firstLine + (exact ? counter.linePos(offset).line - 1 : 0);
  return documents.map((document) => ({ document, lineAt, exact }));
}
function build(text, firstLine) {
  let budget = LIMITS.aliasNodes / 10;
  const visit = (given, source2, at, parent, isRoot = false) => {
    const spot = { ...at, value: null, parent, children: /* @__PURE__ */ new Map() };
    spot.root = isRoot || !parent ? spot : parent.root;
    const node = (0, import_yaml.isAlias)(given) ? given.resolve(source2.document) : given;
    if (at.path.length > LIMITS.nesting || at.written === void 0 && budget-- < 0) return spot;
    const lineOf = (inner) => (0, import_yaml.isNode)(inner) && inner.range ? source2.lineAt(inner.range[0]) : at.line;
    const child = (key, value, line) => visit(
      value,
      source2,
      { path: [...at.path, key], line, written: node === given && at.written ? [...at.written, key] : void 0 },
      spot
    );
    if ((0, import_yaml.isSeq)(node)) {
      for (const [index, item] of node.items.entries()) spot.children.set(index, child(index, item, lineOf(item)));
      spot.value = [...spot.children.values()].map(({ value }) => value);
    } else if ((0, import_yaml.isMap)(node)) {
      for (const { key, value } of node.items) {
        const name = (0, import_yaml.isScalar)(key) ? String(key.source ?? key.value) : "";
        if (name !== "<<") spot.children.set(name, child(name, value, lineOf(key)));
        else
          for (const base of (0, import_yaml.isSeq)(value) ? value.items : [value])
            inherit(spot, visit(base, source2, { ...at, written: void 0 }, parent));
      }
      spot.value = Object.fromEntries([...spot.children].map(([key, { value }]) => [key, value]));
      const [pointer, added] = [textAt(spot.value, "path"), spot.children.get("value")];
      if (pointer && added && textAt(spot.value, "op")) repath(added, pathOfPointer(pointer));
    } else if ((0, import_yaml.isScalar)(node)) {
      spot.value = node.value;
      if (typeof node.value === "string" && holdsYaml(at.path) && /[:[\n]/.test(node.value)) embed(spot, node, source2);
    }
    return spot;
  };
  const embed = (spot, node, source2) => {
    const exact = source2.exact && node.type === import_yaml.Scalar.BLOCK_LITERAL;
    const documents = parse(
      String(node.value),
      exact ? source2.lineAt(node.range?.[0] ?? 0) + 1 : spot.line,
      exact
    ).filter(({ document }) => document.contents);
    for (const [index, inner] of documents.entries()) {
      const root = visit(
        inner.document.contents,
        inner,
        { path: spot.path, line: spot.line, written: void 0 },
        spot,
        true
      );
      for (const [key, child] of root.children) spot.children.set(index === 0 ? key : `${index}:${key}`, child);
    }
  };
  const [source] = parse(text, firstLine, true);
  const contents = source?.document.contents;
  return source && contents ? visit(contents, source, { path: [], line: source.lineAt(contents.range?.[0] ?? 0), written: [] }, void 0) : void 0;
}
function inherit(spot, base) {
  for (const [key, child] of base.children) if (!spot.children.has(key)) spot.children.set(key, child);
}
function repath(spot, path) {
  spot.path = path;
  for (const [key, child] of spot.children) repath(child, [...path, key]);
}
function pathOfPointer(pointer) {
  return pointer.split("/").slice(1).map((part) => /^(-|-?\d+)$/.test(part) ? Number(part) || 0 : part.replaceAll("~1", "/").replaceAll("~0", "~"));
}
var fileDocuments = perContent(
  (content) => splitDocuments(textOf(content)).map(({ text, line }) => ({ text, line, root: once(() => build(text, line)) }))
);
function* spotsUnder(spot) {
  yield spot;
  for (const child of spot.children.values()) yield* spotsUnder(child);
}
function descend(spot, path) {
  const child = path.length > 0 ? spot.children.get(path[0]) : void 0;
  return child ? descend(child, path.slice(1)) : spot;
}

// src/commands/locate/writers.ts
function nameFit(written, name) {
  if (written === void 0 || written === name) return written === void 0 ? 0 : 3;
  if (holdsPlaceholder(written)) return couldBecome(written, name) ? 2 : 0;
  return name.includes(written) ? 1 + written.length / name.length / 2 : 0;
}
function inputsOf({ plan, artifact }) {
  return [...plan.closure.files].flatMap(([path, role]) => {
    const file = artifact.repoPath(path);
    return file === void 0 ? [] : [{ file, role, content: artifact.files.read(path) }];
  });
}
function ownDocuments({ unit, kind, object }) {
  const { name, namespace } = object.metadata;
  const ofKind = inputsOf(unit).filter(({ role, content }) => role === "resource" && kindsOf(content).has(kind));
  const fitting = (wanted) => {
    const scored = ofKind.flatMap(
      ({ file, content }) => (wanted(textOf(content)) ? fileDocuments(content) : []).flatMap((document) => {
        const value = document.text.includes(kind) && wanted(document.text) ? document.root()?.value : void 0;
        const items = [value, ...listAt(value, "items")].filter((item) => textAt(item, "kind") === kind);
        const fits = items.map((item) => {
          const fit = nameFit(textAt(item, "metadata", "name"), name);
          return fit && fit + (textAt(item, "metadata", "namespace") === namespace ? 0.1 : 0);
        });
        return items.length > 0 ? [{ file, document, reach: "own", fit: Math.max(...fits) }] : [];
      })
    );
    const best = Math.max(...scored.map(({ fit }) => fit));
    return scored.filter(({ fit }) => fit === best && (best > 0 || scored.length === 1));
  };
  const named = fitting((text) => mentions(text, name));
  return named.length > 0 ? named : fitting(() => true);
}
var known = /* @__PURE__ */ new WeakMap();
function writersOf(entry) {
  if (entry.emitted) return writersOf(entry.emitted.by);
  return remember(known, entry, () => {
    const { unit } = entry;
    const overlays = inputsOf(unit).flatMap(({ file, role, content }) => {
      if (role !== "patch" && role !== "kustomization" && role !== "plugin") return [];
      return fileDocuments(content).map((document) => ({
        file,
        document,
        reach: role === "patch" ? "patch" : "inline"
      }));
    });
    const inherited = unit.entry && listAt(unit.object, "spec", "patches").length > 0 ? writersOf(unit.entry) : [];
    return [
      ...ownDocuments(entry),
      ...overlays,
      ...inherited.map((writer) => ({ ...writer, reach: "inline" }))
    ];
  });
}

// src/commands/locate/field.ts
var squeeze = (text) => text.replace(/\s+/g, " ").trim();
function sameScalar(written, effective) {
  if (typeof written !== "string") return JSON.stringify(written) === JSON.stringify(effective);
  if (effective === void 0) return false;
  const [text, value] = [
    squeeze(written),
    squeeze(typeof effective === "string" ? effective : JSON.stringify(effective))
  ];
  return text === value || holdsPlaceholder(text) && couldBecome(text, value);
}
function likeness(written, effective) {
  let [all, leaves] = [0, 0];
  forEachLeaf(written, (leaf, path) => {
    all++;
    if (sameScalar(leaf, valueAt(effective, ...path))) leaves++;
  });
  return { share: leaves / all, leaves };
}
function sharedEnd(a, b) {
  let count = 0;
  for (; count < Math.min(a.length, b.length); count++) {
    const [left, right] = [a.at(-1 - count), b.at(-1 - count)];
    if (left !== right && !(typeof left === "number" && typeof right === "number")) break;
  }
  return count;
}
function score(spot, writer, { object, emitted }, path) {
  const shared = sharedEnd(spot.path, path);
  if (shared < (emitted ? Math.min(2, path.length) : path.length)) return void 0;
  const inString = spot.root.parent !== void 0;
  if (writer.reach === "inline" && !inString) return void 0;
  const kind = textAt(spot.root.value, "kind");
  if (!emitted && kind !== void 0 && kind !== object.kind && !kind.endsWith("List")) return void 0;
  const own = likeness(spot.value, valueAt(object, ...path));
  if (emitted?.byChart && own.share < 0.9) return void 0;
  const steps = path.length - 1 - path.findLastIndex((key) => typeof key === "number");
  let item = steps < shared ? spot : void 0;
  for (let step = 0; step < steps; step++) item = item?.parent;
  const around = item ? likeness(item.value, valueAt(object, ...path.slice(0, path.length - steps))).share : 1;
  const sameIndices = path.slice(-shared).every((key, index) => key === spot.path.at(index - shared));
  const written = textAt(spot.root.value, "metadata", "name");
  const otherName = writer.reach !== "own" && !emitted && written !== void 0 && nameFit(written, object.metadata.name) < 2;
  return 10 * own.share + 5 * around + 2 * own.leaves / (own.leaves + 4) + shared / 4 + (sameIndices ? 0.2 : 0) - (otherName ? 1 : 0);
}
function bestSpot(entry, path) {
  const key = String(path.findLast((part) => typeof part === "string"));
  let best;
  for (const writer of writersOf(entry)) {
    const root = writer.document.text.includes(key.replace(/[~/].*/s, "")) ? writer.document.root() : void 0;
    for (const spot of root ? spotsUnder(root) : []) {
      const points = score(spot, writer, entry, path);
      if (points !== void 0 && points >= (best?.score ?? 0))
        best = { file: writer.file, line: spot.line, spot, score: points };
    }
  }
  return best;
}
function generated({ unit, object }, path, inner) {
  const key = String(path[1] ?? "");
  const written = String(valueAt(object, ...path.slice(0, 2)) ?? "");
  const text = object.kind === "Secret" && path[0] === "data" ? Buffer.from(written, "base64").toString() : written;
  const inputs = inputsOf(unit).reverse();
  const files = inputs.filter(({ role }) => role === "data" || role === "secret");
  const whole = files.find(({ content }) => textOf(content) === text.replace(/^\uFEFF/, "")) ?? files.find(({ content }) => couldBecome(textOf(content), text)) ?? files.find(({ file }) => key !== "" && file.endsWith(`/${key}`));
  if (whole && path.length > 1) {
    const root = documentsOf(whole.content).length > 0 ? fileDocuments(whole.content).map((document) => document.root()).find(Boolean) : void 0;
    const spot = root && descend(root, inner);
    return { file: whole.file, line: spot?.line ?? 1, spot };
  }
  const name = object.metadata.name.replace(/-[a-z0-9]{10}$/, "");
  const declaring = inputs.filter(({ role, content }) => role === "kustomization" && /Generator/.test(textOf(content)));
  return lineWith([...files, ...declaring], (line) => key !== "" && mentions(line, key) && line.includes(`${key}=`)) ?? lineWith(declaring, (line) => mentions(line, name));
}
function lineWith(files, wanted) {
  for (const { file, content } of files) {
    const index = textOf(content).split("\n").findIndex((line) => !/^\s*#/.test(line) && wanted(line));
    if (index >= 0) return { file, line: index + 1 };
  }
  return void 0;
}
function findField(entry, path, inner = []) {
  const found = path.length > 0 && valueAt(entry.object, ...path) !== void 0 ? bestSpot(entry, path) : void 0;
  if (!found?.spot)
    return ["ConfigMap", "Secret"].includes(entry.kind) && !entry.emitted && !hasManifest(entry) ? generated(entry, path, inner) : void 0;
  const spot = descend(found.spot, inner);
  return { file: found.file, line: spot.line, spot };
}
function hasManifest(entry) {
  return writersOf(entry).some(
    ({ reach, document }) => reach === "own" && nameFit(textAt(document.root()?.value, "metadata", "name"), entry.object.metadata.name) >= 2
  );
}
function locateField(entry, path, inner = []) {
  for (let length = path.length; length > 1; length--) {
    const found = findField(entry, path.slice(0, length), length === path.length ? inner : []);
    if (found) return found;
  }
  const own = writersOf(entry).find(({ reach }) => reach === "own");
  const root = own?.document.root();
  const top = path.length === 1 && path[0] !== "spec" ? findField(entry, path) : void 0;
  return top ?? (own && root ? { file: own.file, line: descend(root, ["metadata", "name"]).line } : findField(entry, []));
}
function locateText(entry, text) {
  for (const { file, document } of writersOf(entry)) {
    const index = document.text.split("\n").findIndex((line) => line.includes(text) && !/^\s*#/.test(line));
    if (index >= 0) return { file, line: document.line + index };
  }
  return void 0;
}

export {
  inputsOf,
  lineWith,
  findField,
  locateField,
  locateText
};
