import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  descend,
  fileDocuments,
  spotsUnder
} from "./chunk-BPRW2FTF.js";
import {
  couldBecome,
  documentsOf,
  folderOf,
  holdsPlaceholder,
  isText,
  isWithin,
  kindsOf,
  mentions,
  resolveWithin,
  textOf
} from "./chunk-E5HGLZT6.js";
import {
  forEachLeaf,
  listAt,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";

// src/commands/locate/writers.ts
function nameFit(written, name) {
  if (written === void 0 || written === name) return written === void 0 ? 0 : 3;
  if (holdsPlaceholder(written)) return couldBecome(written, name) ? 2 : 0;
  return name.includes(written) ? 1 + written.length / name.length / 2 : 0;
}
function inputsOf({ plan, artifact }) {
  return [...plan.closure.files].flatMap(([path, role]) => {
    const parts = artifact.partsOf?.(path);
    if (parts)
      return parts.map((part, index) => ({ ...part, role: index > 0 && role === "resource" ? "patch" : role }));
    const file = artifact.repoPath(path);
    return file === void 0 ? [] : [{ file, role, content: artifact.files.read(path) }];
  });
}
function isMovedInto({ plan, artifact }, file, namespace) {
  return [...plan.closure.kustomizations].some(
    ([path, content]) => namespace !== void 0 && content.namespace === namespace && isWithin(file, folderOf(artifact.repoPath(path) ?? path))
  );
}
function targetsByFile({ plan, artifact }) {
  const targets = /* @__PURE__ */ new Map();
  for (const [path, content] of plan.closure.kustomizations) {
    for (const patch of [...listAt(content, "patches"), ...listAt(content, "patchesJson6902")]) {
      const file = resolveWithin(folderOf(path), textAt(patch, "path") ?? "/");
      if (file) remember(targets, artifact.repoPath(file), () => []).push(valueAt(patch, "target"));
    }
  }
  return targets;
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
          const inNamespace = textAt(item, "metadata", "namespace") === namespace;
          return fit && fit + (isMovedInto(unit, file, namespace) ? 0.2 : 0) + (inNamespace ? 0.1 : 0);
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
    const targets = targetsByFile(unit);
    const overlays = inputsOf(unit).flatMap(({ file, role, content }) => {
      if (role !== "patch" && role !== "kustomization" && role !== "plugin") return [];
      return fileDocuments(content).map((document) => ({
        file,
        document,
        reach: role === "patch" ? "patch" : "inline",
        targets: targets.get(file)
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

// src/commands/locate/replacements.ts
var keysOf = (fieldPath) => (fieldPath.match(/\[[^\]]*\]|[^.[]+/g) ?? []).map(
  (key) => /^\d+$/.test(key) ? Number(key) : key.replace(/^\[|\]$/g, "")
);
function replacementSource({ unit, object }, path) {
  const inputs = inputsOf(unit);
  const sources = [
    ...[...unit.plan.closure.kustomizations.values()].flatMap((content) => listAt(content, "replacements")),
    ...inputs.flatMap(({ role, content }) => role === "config" ? documentsOf(content).flat() : [])
  ].flatMap((replacement) => {
    const targets = listAt(replacement, "targets").flatMap((target) => listAt(target, "fieldPaths"));
    const aims = targets.some((fieldPath) => keysOf(String(fieldPath)).at(-1) === path.at(-1));
    return aims ? [valueAt(replacement, "source")] : [];
  });
  const effective = String(valueAt(object, ...path));
  for (const source of sources) {
    const keys = keysOf(textAt(source, "fieldPath") ?? "metadata.name");
    const name = textAt(source, "name") ?? "";
    for (const { file, role, content } of inputs.toReversed()) {
      if (role !== "resource" && role !== "patch" || !textOf(content).includes(name)) continue;
      for (const root of fileDocuments(content).flatMap((document) => document.root() ?? [])) {
        const written = valueAt(root.value, ...keys);
        const isSource = name === "" || textAt(root.value, "metadata", "name") === name;
        if (!isSource || written === void 0 || !effective.includes(String(written))) continue;
        const spot = descend(root, keys);
        return { file, line: spot.line, spot };
      }
    }
  }
  return void 0;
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
function aimsElsewhere(spot, writer, { kind, metadata }) {
  const targets = spot.root.parent ? [valueAt(spot.root.parent.parent?.value, "target")] : writer.targets ?? [];
  const plain = (target, key) => /^[\w-]+$/.exec(textAt(target, key) ?? "")?.[0];
  const misses = (target) => (plain(target, "kind") ?? kind) !== kind || nameFit(plain(target, "name") ?? metadata.name, metadata.name) === 0;
  return targets.length > 0 && targets.every(misses);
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
  return 10 * own.share + 5 * around + 2 * own.leaves / (own.leaves + 4) + shared / 4 + (sameIndices ? 0.2 : 0) - (otherName ? 1 : 0) - (!emitted && aimsElsewhere(spot, writer, object) ? 3 : 0);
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
  const files = inputs.filter(({ role }) => isText(role));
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
  for (const { file, content, role } of files) {
    const index = textOf(content).split("\n").findIndex((line) => (isText(role) || !/^\s*#/.test(line)) && wanted(line));
    if (index >= 0) return { file, line: index + 1 };
  }
  return void 0;
}
function findField(entry, path, inner = []) {
  const found = path.length > 0 && valueAt(entry.object, ...path) !== void 0 ? bestSpot(entry, path) : void 0;
  const isReplaced = path.length > 0 && !(found?.spot && likeness(found.spot.value, valueAt(entry.object, ...path)).share > 0);
  const copied = isReplaced ? replacementSource(entry, path) : void 0;
  if (copied) return copied;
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
