import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  diffLines
} from "./chunk-JGBRAQIM.js";
import {
  localChart,
  partsOf,
  renderingFields
} from "./chunk-ADLYWGR5.js";
import {
  documentsOf,
  relativeTo,
  textOf
} from "./chunk-76MMG473.js";
import {
  refId
} from "./chunk-IASWA32Y.js";
import {
  forEachLeaf,
  isFields,
  refOf,
  valueAt
} from "./chunk-BVOG3BJ6.js";

// src/commands/locate/edits.ts
import { isDeepStrictEqual } from "node:util";
function differences(before, after) {
  const found = [];
  forEachLeaf(after, (value, path) => {
    if (!isDeepStrictEqual(value, valueAt(before, ...path))) found.push({ path, value, removed: false });
  });
  forEachLeaf(before, (value, path) => {
    if (valueAt(after, ...path) === void 0) found.push({ path, value, removed: true });
  });
  return found.filter(({ value }) => value !== void 0);
}
function partOf(path) {
  if (path[1] === "values") return "value";
  if (path[1] === "postRenderers") return "patch";
  return path[1] === "chartRef" || path[1] === "chart" && path.at(-1) !== "interval" ? "chart" : "setting";
}
function readSource(source, whole) {
  if (source?.kind !== "text") return source?.kind === "opaque" ? source.identity : void 0;
  const [document] = whole ? [] : documentsOf(Buffer.from(source.text));
  return isFields(document) ? document : source.text;
}
function fieldEdits(head, base) {
  const entryOf = (id) => head.related.find(({ object }) => refId(refOf(object)) === id);
  const own = differences({ spec: base?.object.spec }, { spec: head.object.spec }).map(
    (edit) => ({
      ...edit,
      entry: head.entry,
      inner: [],
      part: partOf(edit.path),
      valuePath: edit.path[1] === "values" ? edit.path.slice(2) : void 0
    })
  );
  const values = head.inputs.values.flatMap(({ ref, path, source }, index) => {
    const entry = entryOf(refId(ref));
    const target = valueAt(head.object, "spec", "valuesFrom", index, "targetPath");
    const earlier = base?.inputs.values.find((input) => refId(input.ref) === refId(ref) && input.path[1] === path[1]) ?? base?.inputs.values[index];
    const [before, after] = [earlier?.source, source].map((given) => readSource(given, target !== void 0));
    return entry ? differences(before, after).map((edit) => ({
      ...edit,
      entry,
      path,
      inner: edit.path,
      part: "value",
      valuePath: target ? String(target).split(".") : edit.path
    })) : [];
  });
  const specsOf = (target) => {
    const parts = target ? partsOf(target.inputs.supply) : [];
    return (target?.related ?? []).filter(
      ({ kind, object }) => kind === "HelmChart" || parts.some((part) => "source" in part && part.source === object)
    );
  };
  const sources = specsOf(head).flatMap((entry) => {
    const earlier = specsOf(base).find(({ kind }) => kind === entry.kind);
    const [before, after] = [earlier, entry].map((given) => ({
      spec: given && isFields(given.object.spec) ? renderingFields(given.object.spec) : void 0
    }));
    return differences(before, after).map((edit) => ({ ...edit, entry, inner: [], part: "chart" }));
  });
  return [...own, ...values, ...sources];
}
var DIFF_MILLISECONDS = 2e3;
function changedLines(before, after) {
  const lines = [];
  const last = after.replace(/\n$/, "").split("\n").length;
  let line = 1;
  const parts = diffLines(before, after, { stripTrailingCr: true, timeout: DIFF_MILLISECONDS }) ?? [];
  for (const [index, { added, removed, count, value }] of parts.entries()) {
    if (added) lines.push(...value.split("\n", count).map((text, offset) => ({ line: line + offset, text })));
    else if (removed && !parts[index + 1]?.added) lines.push({ line: Math.min(line, last), text: value });
    if (!removed) line += count;
  }
  return lines;
}
function fileEdits(head, base) {
  const [now, before] = [head, base].map((target) => target && localChart(target.inputs.supply));
  if (!now) return [];
  return [.../* @__PURE__ */ new Set([...now.files, ...before?.files ?? []])].flatMap((path) => {
    const file = now.artifact.repoPath(path) ?? before?.artifact.repoPath(path);
    if (file === void 0) return [];
    const [after, earlier] = [now, before].map(
      (chart) => chart?.artifact.files.has(path) ? textOf(chart.artifact.files.read(path)) : ""
    );
    const chartPath = path.startsWith(now.folder) ? relativeTo(now.folder, path) : `charts/${path.split("/").slice(now.folder.split("/").length - 1).join("/")}`;
    if (!now.artifact.files.has(path)) return [{ file, chartPath, lines: [{ line: 0, text: earlier ?? "" }] }];
    return [{ file, chartPath, lines: before && after !== earlier ? changedLines(earlier ?? "", after ?? "") : [] }];
  });
}

export {
  fieldEdits,
  changedLines,
  fileEdits
};
