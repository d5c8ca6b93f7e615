import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  changedLines,
  fieldEdits,
  fileEdits
} from "./chunk-73IZUNVY.js";
import "./chunk-JGBRAQIM.js";
import {
  findField,
  inputsOf,
  lineWith,
  locateField,
  locateText
} from "./chunk-GO2JM54L.js";
import "./chunk-WG3PYWFH.js";
import "./chunk-ADLYWGR5.js";
import "./chunk-CDOMFISR.js";
import "./chunk-RKE2KOYD.js";
import "./chunk-PJU3D5QI.js";
import {
  documentsOf,
  kindsOf,
  mentions,
  nameOf,
  textOf
} from "./chunk-76MMG473.js";
import {
  refId
} from "./chunk-IASWA32Y.js";
import "./chunk-I2X75DZC.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-ITJGERHY.js";
import "./chunk-PLBJGI7B.js";
import "./chunk-KYZFWTLF.js";
import "./chunk-AK7WFAKL.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-DZ5XJ3T6.js";
import {
  refOf,
  valueAt
} from "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";

// src/commands/locate/cause.ts
var PRIOR = { chart: 2, value: 1, patch: 0.8, setting: 0.5 };
var startsWith = (path, prefix) => prefix.every((key, index) => String(key) === String(path[index]));
var lastKey = (path) => String(path.findLast((key) => typeof key === "string") ?? "");
var asText = (value) => typeof value === "string" ? value : JSON.stringify(value) ?? "";
function weigh(edit, place, isNew) {
  const { part, valuePath, value, path } = edit;
  const selectsVersion = ["version", "tag", "semver", "digest", "commit"].includes(lastKey(path));
  let points = PRIOR[part] + (part === "chart" && selectsVersion ? 0.5 : 0) - (edit.removed ? 0.3 : 0);
  const text = typeof value === "boolean" ? "" : asText(value);
  if (place.kind === "chart") {
    if (place.source) return part === "chart" ? points + 10 + (text && mentions(place.text, text) ? 1 : 0) : points;
    const named = valuePath ? place.values.findIndex((other) => startsWith(valuePath, other) || startsWith(other, valuePath)) : -1;
    if (named >= 0 && valuePath?.length) points += 10 - Math.min(named, 4) / 2;
    if (valuePath && text.length > 1 && mentions(place.text, text)) points += 4;
    if (valuePath?.length && mentions(place.text, lastKey(valuePath))) points += 3;
    return points;
  }
  const shown = asText(place.value);
  const key = lastKey(place.path);
  if (place.otherwise && startsWith(path, place.otherwise) && !isNew) points += 3;
  if (part === "patch" && lastKey(path) === "patch") {
    const near = place.path.filter((step) => typeof step === "string").slice(-2);
    if (mentions(text, key)) points += 7;
    else if (near.some((step) => step !== "spec" && mentions(text, step))) points += 4;
    if (mentions(text, key) && shown !== "" && mentions(text, shown)) points += 2;
  }
  if (valuePath) {
    if (text !== "" && shown !== "" && (text === shown || text.length > 1 && shown.includes(text)))
      points += text === shown ? 6 : 4;
    if (valuePath.includes(key)) points += 4;
    else if (place.path.includes(lastKey(valuePath)) && lastKey(valuePath) !== "name") points += 2;
    if (text.length > 1 && text === place.object.name) points += 3;
    const about = `${place.object.kind} ${place.object.name} ${place.template}`.toLowerCase();
    if (valuePath.some((step) => typeof step === "string" && step.length > 2 && about.includes(step.toLowerCase())))
      points += 2;
  }
  return points;
}
function weighFile({ file, chartPath, lines }, place) {
  const isTemplate = place.template === chartPath;
  const words = place.kind === "object" ? [lastKey(place.path), asText(place.value)] : place.values.map(lastKey);
  const telling = lines.findLast(({ text }) => words.every((word) => word !== "" && mentions(text, word))) ?? lines.find(({ text }) => words.some((word) => word !== "" && mentions(text, word)));
  const errorLine = place.kind === "chart" && isTemplate ? place.line : void 0;
  if (lines.length === 0) return errorLine ? { file, line: errorLine, points: 0.1 } : void 0;
  const named = place.kind === "chart" && place.text.includes(chartPath);
  const line = lines.find((changed) => changed.line === errorLine)?.line ?? telling?.line ?? errorLine ?? lines[0]?.line;
  const prior = chartPath === "Chart.yaml" ? 1.2 : 1.5;
  return { file, line: line || void 0, points: prior + (isTemplate || named ? 9 : 0) + (telling ? 4 : 0) };
}
function throughVariables(location, unit, before) {
  const written = location?.spot?.value;
  for (const [, name = ""] of typeof written === "string" && before ? written.matchAll(/\$\{(\w+)/g) : []) {
    const { value, definedAt } = unit.variables.values.get(name) ?? {};
    if (definedAt?.entry && value !== before?.variables.values.get(name)?.value)
      return locateField(definedAt.entry, definedAt.path) ?? location;
  }
  return location;
}
function locateCause(head, base, place, field) {
  const edits = fieldEdits(head, base).map((edit) => ({ edit, points: weigh(edit, place, !base) }));
  const files = fileEdits(head, base).flatMap((edit) => weighFile(edit, place) ?? []);
  const [best] = edits.sort((a, b) => b.points - a.points);
  const [bestFile] = files.sort((a, b) => b.points - a.points);
  if (bestFile && (bestFile.points > (best?.points ?? 0) || !base && (best?.points ?? 0) < 4)) return bestFile;
  if (!best) return field(head.entry, [], []);
  const { entry, inner, part } = best.edit;
  let { path } = best.edit;
  if (place.kind === "object" && best.edit.valuePath && !best.edit.removed) {
    const depth = path.lastIndexOf(lastKey(place.path));
    if (depth > 1 && typeof place.value === "object") path = path.slice(0, depth + 1);
  }
  const location = field(entry, path, inner);
  if (part === "patch" && place.kind === "object" && location?.spot)
    return { ...location, line: lineOfKey(location.spot, lastKey(place.path)) ?? location.line };
  const before = entry === head.entry ? base?.unit : base?.related.find(({ kind }) => kind === entry.kind)?.unit;
  return throughVariables(location, entry.unit, before);
}
function lineOfKey(spot, key) {
  for (const child of spot.children.values()) {
    const isKey = lastKey(child.path) === key || lastKey(child.path) === "path" && String(child.value).endsWith(`/${key}`);
    const line = isKey ? child.line : lineOfKey(child, key);
    if (line !== void 0) return line;
  }
  return void 0;
}

// src/commands/locate/locate.ts
async function locate(subject, place) {
  const { head, base } = subject;
  if (place.kind === "file") return place;
  return await locateInTarget(subject, place) ?? (head.entry && locateField(head.entry, [])) ?? firstInput(head.unit, base?.unit);
}
async function locateInTarget(subject, place) {
  const { head, base } = subject;
  if (place.kind === "field") return head.entry && fieldOf(subject, head.entry, place.path, place.inner ?? []);
  if (place.kind === "build") return locateRefusal(head.unit, base?.unit, place.text);
  if (place.kind === "input" || place.kind === "object" && head.kind === "Kustomization") {
    const entry = await entryFor(head, place.object);
    const text = place.kind === "input" ? place.text : void 0;
    if (!entry)
      return locateUnbuilt(head.unit, place.object, text ?? String(place.path.at(-1) ?? "")) ?? (text && head.entry ? locateText(head.entry, text) : void 0);
    const found = (text ? locateText(entry, text) : void 0) ?? fieldOf(subject, entry, place.path, []);
    if (place.kind === "input" && place.line !== void 0 && found?.line !== void 0) {
      return { file: found.file, line: place.line + (found.spot?.parent ? found.line : 0) };
    }
    return throughVariables(found, entry.unit, base?.unit);
  }
  if (head.kind === "HelmRelease") {
    return locateCause(
      head,
      base?.kind === "HelmRelease" ? base : void 0,
      place,
      (entry, path, inner) => fieldOf(subject, entry, path, inner)
    );
  }
  const patches = ["spec", "kustomize", "patches"];
  const key = place.kind === "object" ? String(place.path.findLast((step) => typeof step === "string")) : "";
  const list = valueAt(head.object, ...patches);
  const index = Array.isArray(list) ? list.findLastIndex((patch) => mentions(JSON.stringify(patch), key)) : -1;
  return head.entry && fieldOf(subject, head.entry, index < 0 ? patches : [...patches, index, "patch"], []);
}
function fieldOf({ parent }, entry, path, inner) {
  if (!entry.emitted?.byChart || parent?.head.kind !== "HelmRelease") return locateField(entry, path, inner);
  const inChart = () => {
    const place = {
      kind: "object",
      object: refOf(entry.object),
      path,
      value: valueAt(entry.object, ...path),
      template: entry.template
    };
    const base = parent.base?.kind === "HelmRelease" ? parent.base : void 0;
    return parent.head.kind === "HelmRelease" ? locateCause(parent.head, base, place, (...field) => fieldOf(parent, ...field)) : void 0;
  };
  const inValuesFiles = () => {
    if (parent.head.kind !== "HelmRelease") return void 0;
    for (const { ref, path: key, source } of parent.head.inputs.values) {
      const holder = parent.head.related.find(({ object }) => refId(refOf(object)) === refId(ref));
      const [values] = source.kind === "text" ? documentsOf(Buffer.from(source.text)) : [];
      const top = Object.keys(values ?? {}).find(
        (name) => JSON.stringify(valueAt(values, name, ...path.slice(1))) === JSON.stringify(valueAt(entry.object, ...path))
      );
      if (holder && top && path.length > 1 && valueAt(entry.object, ...path) !== void 0)
        return findField(holder, key, [top, ...path.slice(1), ...inner]);
    }
    return void 0;
  };
  return findField(entry, path, inner) ?? inValuesFiles() ?? inChart();
}
async function entryFor(target, ref) {
  const isIt = ({ kind, object }) => kind === ref.kind && object.metadata.name === ref.name && [ref.namespace, ""].includes(refOf(object).namespace);
  const variables = [...target.unit.variables.values.values()].flatMap(({ definedAt }) => definedAt?.entry ?? []);
  const near = target.kind === "HelmRelease" ? [target.entry, ...target.related] : [];
  return near.find(isIt) ?? (await target.unit.output()).entries.find(isIt) ?? variables.find(isIt);
}
function locateUnbuilt(unit, ref, text) {
  const inputs = inputsOf(unit);
  const own = inputs.filter(({ content }) => kindsOf(content).has(ref.kind) && mentions(textOf(content), ref.name));
  const holds = (line) => text !== "" && line.includes(text);
  return lineWith(own, holds) ?? lineWith(inputs, holds) ?? lineWith(own, (line) => mentions(line, ref.name));
}
function locateRefusal(unit, before, reason) {
  const earlier = new Map(before ? inputsOf(before).map(({ file, content }) => [file, textOf(content)]) : []);
  const words = [
    ...new Set(
      reason.slice(-400).match(/[\w./~-]{3,}/g)?.flatMap((word) => [word, ...word.split(/[/.]/)])
    )
  ].filter((word) => word.length > 2);
  const telling = (text) => words.reduce((sum, word) => sum + (mentions(text, word) ? word.length : 0), 0);
  const candidates = inputsOf(unit).flatMap(({ file, role, content }) => {
    const text = textOf(content);
    const changed = earlier.get(file) !== text;
    const named = role === "kustomization" ? 1 : mentions(reason, nameOf(file)) ? 40 : role === "patch" ? 2 : 0;
    const lines = changed || !before ? changedLines(earlier.get(file) ?? "", text) : [];
    return lines.map(({ line, text: added }) => ({ file, line, points: named + telling(added) }));
  });
  const specChanged = JSON.stringify(before?.object.spec) !== JSON.stringify(unit.object.spec);
  const inSpec = (specChanged ? ["patches", "components", "images"] : []).flatMap((field) => {
    const value = valueAt(unit.object, "spec", field);
    const found = unit.entry && value ? locateField(unit.entry, ["spec", field]) : void 0;
    return found ? [{ ...found, points: telling(JSON.stringify(value)) }] : [];
  });
  const [best] = [...inSpec, ...candidates].sort((a, b) => b.points - a.points);
  return best ?? (unit.entry && locateField(unit.entry, ["spec", "path"]));
}
function firstInput(unit, before) {
  const file = inputsOf(unit).at(-1)?.file;
  return file === void 0 ? before && { file: inputsOf(before).at(-1)?.file ?? before.plan.folder } : { file, line: 1 };
}
export {
  findField,
  locate,
  locateField
};
