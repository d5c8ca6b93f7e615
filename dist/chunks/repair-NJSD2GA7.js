import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  configAt
} from "./chunk-GJXSHOHO.js";
import {
  changesBetween
} from "./chunk-BLRNVEHV.js";
import "./chunk-66UZSF27.js";
import {
  inspect
} from "./chunk-T6X2OK37.js";
import "./chunk-CNC5X4TU.js";
import {
  evaluate,
  renderAgain
} from "./chunk-ON2IDDE2.js";
import "./chunk-BU2Y36P6.js";
import {
  createRun
} from "./chunk-6M2KIPJR.js";
import "./chunk-6EBTM6UR.js";
import "./chunk-MUVO3RVS.js";
import "./chunk-3EVZ643J.js";
import {
  editedTree
} from "./chunk-QC3B3FB6.js";
import "./chunk-JN4I6A44.js";
import "./chunk-ZW3RQ5WU.js";
import "./chunk-6DPJQXDE.js";
import "./chunk-NKKCROAE.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-7OJRIHSB.js";
import "./chunk-5R2EHXGF.js";
import "./chunk-NSUH3NXY.js";
import "./chunk-6YJ7XYJ5.js";
import "./chunk-VL35OESB.js";
import "./chunk-VEO5VPFG.js";
import "./chunk-DCU5ZGOV.js";
import "./chunk-MQXX2BNH.js";
import "./chunk-HGSCNH64.js";
import {
  structuredPatch
} from "./chunk-JGBRAQIM.js";
import "./chunk-QGIDK6JN.js";
import {
  findField
} from "./chunk-LDNQVM3B.js";
import {
  isOfKind
} from "./chunk-GRQJCE6L.js";
import "./chunk-HTSN27ZE.js";
import "./chunk-V5Q7FJSE.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-5BDKUECV.js";
import "./chunk-2ITSXZGF.js";
import "./chunk-KTKQ6ZUH.js";
import "./chunk-BPRW2FTF.js";
import {
  require_dist
} from "./chunk-WG3PYWFH.js";
import "./chunk-E5HGLZT6.js";
import "./chunk-UMNIMVTR.js";
import "./chunk-TYO2CJRM.js";
import "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYaml,
  parseYamlDocuments
} from "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import {
  UsageError,
  messageOf
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  listAt
} from "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";
import {
  __toESM
} from "./chunk-6E5ESL5F.js";

// src/commands/repair.ts
import { isUtf8 } from "node:buffer";
import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/commands/repair-at.ts
var import_yaml3 = __toESM(require_dist(), 1);

// src/repo/repair-text.ts
var import_yaml = __toESM(require_dist(), 1);
import { isDeepStrictEqual } from "node:util";

// src/repo/repair-spans.ts
function spanOf({ range }) {
  return [range?.[0] ?? 0, range?.[1] ?? 0];
}
function splice(text, [start, end], replacement) {
  return `${text.slice(0, start)}${replacement}${text.slice(end)}`;
}
var columnOf = (text, offset) => offset - (text.slice(0, offset).lastIndexOf("\n") + 1);
function lineEndOf(text, offset) {
  const rest = text.slice(offset).search(/\r?\n/);
  return rest < 0 ? text.length : offset + rest;
}
function removeLines(text, [start, end], comment = "") {
  const lineStart = start - columnOf(text, start);
  if (text.slice(lineStart, start).trim() !== "") return void 0;
  const lineEnd = lineEndOf(text, end);
  if (comment !== "") return splice(text, [start, lineEnd], comment);
  const next = text.indexOf("\n", lineEnd);
  if (next >= 0) return splice(text, [lineStart, next + 1], "");
  return text.slice(0, lineStart).replace(/\r?\n$/, "");
}
function removeFlowItem(text, items, index) {
  const [previous, item, next] = [items[index - 1], items[index], items[index + 1]];
  if (!item) return void 0;
  const gap = next ? [item[1], next[0]] : [previous?.[1] ?? item[0], item[0]];
  if (text.slice(...gap).includes("#")) return void 0;
  return splice(text, [Math.min(gap[0], item[0]), Math.max(gap[1], item[1])], "");
}

// src/repo/repair-text.ts
function applyRepair(fileText, at, repair2) {
  const document = (0, import_yaml.parseAllDocuments)(fileText)[at.document];
  const list = document?.getIn(at.path.slice(0, -1), true);
  const entry = document?.getIn(at.path, true);
  if (!document || document.errors.length > 0 || !(0, import_yaml.isSeq)(list) || !(0, import_yaml.isMap)(entry)) return void 0;
  try {
    const edit = repair2.kind === "target" ? retarget(fileText, entry, repair2) : split(fileText, list, entry, repair2);
    return edit && changesOnly(fileText, edit, at) ? edit.text : void 0;
  } catch (error) {
    if (error instanceof YamlError) return void 0;
    throw error;
  }
}
function changesOnly(before, { text, entries }, at) {
  const expected = parseYamlDocuments(before, "lenient");
  const list = listAt(expected[at.document], ...at.path.slice(0, -1));
  const index = Number(at.path.at(-1));
  list.splice(index, 1, ...entries(fieldsAt(list[index])));
  const parses = (0, import_yaml.parseAllDocuments)(text).every((document) => document.errors.length === 0);
  return parses && isDeepStrictEqual(parseYamlDocuments(text, "lenient"), expected);
}
function retarget(text, entry, { selector, from, to }) {
  const target = entry.get("target", true);
  if (!(0, import_yaml.isMap)(target)) return void 0;
  const index = target.items.findIndex(({ key: key2 }) => (0, import_yaml.isScalar)(key2) && key2.value === selector);
  const { key, value } = target.items[index] ?? {};
  if (!(0, import_yaml.isScalar)(key) || !(0, import_yaml.isScalar)(value) || value.value !== from) return void 0;
  const entries = (old) => {
    const { [selector]: _, ...others } = fieldsAt(old, "target");
    return [{ ...old, target: to === void 0 ? others : { ...others, [selector]: to } }];
  };
  let edited;
  if (to !== void 0) {
    const mark = { QUOTE_DOUBLE: '"', QUOTE_SINGLE: "'" }[value.type] ?? "";
    edited = splice(text, spanOf(value), `${mark}${to}${mark}`);
  } else if (target.flow) {
    const pairs = target.items.map(
      (pair) => [spanOf(pair.key)[0], spanOf(pair.value ?? pair.key)[1]]
    );
    edited = removeFlowItem(text, pairs, index);
  } else {
    const end = spanOf(value)[1];
    edited = removeLines(text, [spanOf(key)[0], end], text.slice(end, lineEndOf(text, end)).trim());
  }
  return edited === void 0 ? void 0 : { text: edited, entries };
}
function commentsIn(patch, operation, [start, end]) {
  const scalars = [];
  (0, import_yaml.visit)(operation, { Scalar: (_, scalar) => void scalars.push(spanOf(scalar)) });
  const comments = [];
  for (let at = patch.indexOf("#", start); at >= 0 && at < end; at = patch.indexOf("#", at + 1)) {
    if (scalars.some(([from, to]) => from <= at && at < to)) continue;
    comments.push(patch.slice(at, lineEndOf(patch, at)));
    at = lineEndOf(patch, at);
  }
  return comments;
}
function withoutOperation(patch, index) {
  const operations = (0, import_yaml.parseDocument)(patch).contents;
  const operation = (0, import_yaml.isSeq)(operations) ? operations.items[index] : void 0;
  if (!(0, import_yaml.isSeq)(operations) || !(0, import_yaml.isNode)(operation)) return void 0;
  if (operations.flow) {
    const shorter2 = removeFlowItem(patch, operations.items.map(spanOf), index);
    return shorter2 === void 0 ? void 0 : { patch: shorter2, comments: [] };
  }
  const [start, end] = spanOf(operation);
  const span = [patch.lastIndexOf("-", start - 1), lineEndOf(patch, patch.slice(0, end).trimEnd().length)];
  const shorter = removeLines(patch, span);
  return shorter === void 0 ? void 0 : { patch: shorter, comments: commentsIn(patch, operation, span) };
}
function rewriteScalar(text, scalar, value) {
  if (scalar.type === "BLOCK_FOLDED") return void 0;
  if (scalar.type !== "BLOCK_LITERAL") {
    const single = scalar.type === "QUOTE_SINGLE" && !value.includes("\n");
    return { source: single ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value), value };
  }
  const old = String(scalar.value);
  const source = text.slice(...spanOf(scalar)).trimEnd();
  const [header = "", ...lines] = source.split(/\r?\n/);
  const first = old.split("\n").findIndex((line) => line.trim() !== "");
  const indent = " ".repeat((lines[first]?.search(/\S/) ?? 0) - (old.split("\n")[first]?.search(/\S/) ?? 0));
  const body = value.trimEnd().split("\n");
  const indented = body.map((line) => line === "" ? "" : `${indent}${line}`);
  const ending = /(?<!\n)\n*$/.exec(old)?.[0] ?? "";
  return {
    source: [header, ...indented].join(source.includes("\r\n") ? "\r\n" : "\n"),
    value: `${body.join("\n")}${ending}`
  };
}
function split(text, list, entry, repair2) {
  const scalar = entry.get("patch", true);
  if (!(0, import_yaml.isScalar)(scalar) || typeof scalar.value !== "string") return void 0;
  if (!isDeepStrictEqual(parseYaml(scalar.value, "helm"), repair2.operations)) return void 0;
  let [remaining, comments] = [scalar.value, []];
  for (const index of repair2.moved.toReversed()) {
    const removed = withoutOperation(remaining, index);
    if (!removed) return void 0;
    [remaining, comments] = [removed.patch, [...removed.comments, ...comments]];
  }
  const operations = repair2.operations.filter((_, index) => !repair2.moved.includes(index));
  if (operations.length === 0) comments = [...remaining.match(/#.*/g) ?? [], ...comments];
  const merge = rewriteScalar(text, scalar, [...comments, repair2.patch].join("\n"));
  const kept = rewriteScalar(text, scalar, remaining);
  if (!merge || !kept) return void 0;
  const trimmed = ([start2, end2]) => [
    start2,
    text.slice(0, end2).trimEnd().length
  ];
  const [patchStart, patchEnd] = trimmed(spanOf(scalar));
  if (operations.length === 0) {
    return {
      text: splice(text, [patchStart, patchEnd], merge.source),
      entries: (old) => [{ ...old, patch: merge.value }]
    };
  }
  if (!isDeepStrictEqual(parseYaml(kept.value, "helm"), operations)) return void 0;
  const [start, end] = trimmed(spanOf(entry));
  const halves = repair2.position === "before" ? [merge, kept] : [kept, merge];
  const sources = halves.map(({ source }) => `${text.slice(start, patchStart)}${source}${text.slice(patchEnd, end)}`);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const dash = `${" ".repeat(columnOf(text, spanOf(list)[0]))}-`;
  const separator = list.flow ? ", " : `${newline}${dash.padEnd(columnOf(text, start))}`;
  return {
    text: splice(text, [start, end], sources.join(separator)),
    entries: (old) => halves.map(({ value }) => ({ ...old, patch: value }))
  };
}

// src/commands/repair-at.ts
function pathsTo(spot) {
  if (!spot.parent) return [[]];
  const paths = pathsTo(spot.parent);
  if (!paths || spot.root === spot) return paths && [...paths, []];
  const [key] = [...spot.parent.children].find(([, child]) => child === spot) ?? [];
  return key === void 0 ? void 0 : paths.with(-1, [...paths.at(-1) ?? [], key]);
}
function repairIn(text, document, paths, repair2) {
  const [path2 = [], ...inner] = paths;
  if (inner.length === 0) return applyRepair(text, { document, path: path2 }, repair2);
  const block = (0, import_yaml3.parseAllDocuments)(text)[document]?.getIn(path2, true);
  if (!(0, import_yaml3.isScalar)(block) || block.type !== import_yaml3.Scalar.BLOCK_LITERAL || !block.range) return void 0;
  const [start, end] = [text.indexOf("\n", block.range[0]) + 1, block.range[1]];
  const repaired = repairIn(text.slice(start, end), 0, inner, repair2);
  return repaired && `${text.slice(0, start)}${repaired}${text.slice(end)}`;
}
function repairAt(text, spot, repair2) {
  const offset = text.split("\n", spot.line - 1).join("\n").length + 1;
  const document = (0, import_yaml3.parseAllDocuments)(text).findLastIndex(({ range }) => range[0] <= offset);
  const paths = pathsTo(spot);
  return paths && repairIn(text, Math.max(0, document), paths, repair2);
}

// src/commands/repair.ts
var MOST_REPAIRS = 20;
async function repair(run, change, first, write) {
  const provers = await proversFor(run, change);
  const applied = [];
  for (let inspection = first, current = change; ; ) {
    const writes = write && applied.length < MOST_REPAIRS;
    const offers = await provedEdits(provers, current, inspection, writes);
    const offered = (draft2, done) => {
      const edit2 = offers.get(draft2);
      const description = draft2.problem.repair?.description ?? "";
      return edit2 ? { ...draft2, repair: { description, file: edit2.file, diff: diffOf(edit2), applied: done } } : draft2;
    };
    const [next] = offers;
    if (!writes || !next) {
      return { inspection, drafts: [...inspection.drafts.map((draft2) => offered(draft2, false)), ...applied] };
    }
    const [draft, edit] = next;
    replaceFile((await run.session.repository()).root, edit);
    applied.push({
      ...offered(draft, true),
      problem: { ...draft.problem, severity: "notice", fix: "Review the repair, which is written." }
    });
    current = { ...current, head: withEdit(current, edit), files: [...current.files, edit.file] };
    inspection = await inspect(run, current);
  }
}
var withEdit = ({ head }, { file, after }) => editedTree(head, /* @__PURE__ */ new Map([[file, Buffer.from(after)]]));
async function proversFor(run, { head, home }) {
  const { config } = run;
  if (config.flags.clusters.length === 0) return [run];
  const flags = { ...config.flags, clusters: [] };
  const everywhere = await configAt(head, config.file, flags) ?? { ...config, flags, clusters: [] };
  return [run, createRun(run.session, everywhere, home)];
}
function editFor({ head }, { subject }, { problem }) {
  if (!problem.repair || !subject.head.entry) return void 0;
  const { entry, ...repair2 } = problem.repair;
  const place = findField(subject.head.entry, entry);
  const content = place && head.files.read(place.file);
  if (!place?.spot || !content || !isUtf8(content)) return void 0;
  const before = content.toString();
  const after = repairAt(before, place.spot, repair2);
  return after === void 0 ? void 0 : { file: place.file, before, after, repair: repair2 };
}
async function provedEdits(provers, change, { results }, firstOnly) {
  const proofs = /* @__PURE__ */ new Map();
  const offers = /* @__PURE__ */ new Map();
  for (const result of results) {
    for (const draft of result.drafts) {
      const edit = editFor(change, result, draft);
      const key = `${edit?.file}
${edit?.after}`;
      if (!edit || proofs.size === MOST_REPAIRS && !proofs.has(key)) continue;
      if (await remember(proofs, key, () => holdsForAll(provers, change, edit))) offers.set(draft, edit);
      if (firstOnly && offers.size > 0) return offers;
    }
  }
  return offers;
}
async function holdsForAll(provers, change, edit) {
  const trial = { ...change, base: change.head, head: withEdit(change, edit), files: [edit.file] };
  let reached = 0;
  for (const run of provers) {
    const { results } = await inspect(run, trial);
    for (const result of results) if (!await holdsFor(run, result, edit.repair)) return false;
    reached += results.length;
  }
  return reached > 0;
}
async function holdsFor(run, { subject, judgement, drafts }, repair2) {
  const [base, head] = [judgement.base?.snapshot, judgement.head.snapshot];
  const errors = drafts.filter(({ problem, preexisting }) => problem.severity === "error" && !preexisting);
  if (errors.some(({ problem }) => base || !problem.rule.startsWith("patch-"))) return false;
  if (subject.head.kind === "Kustomization") return head !== void 0;
  if (!subject.base) return false;
  const probed = { ...judgement.supposition, role: "head", upgrade: true, probe: true };
  const { failure, patches } = await evaluate(run, subject.base, probed);
  if ([failure, ...patches].some((outcome) => isDeepStrictEqual2(outcome?.repair, repair2))) return true;
  if (!base || !head) return false;
  const again = await renderAgain(run, subject, judgement);
  const renders = { base: comparable(base), head: comparable(head), again: again && comparable(again) };
  return changesBetween({ ...renders, mask: (text) => text }).changes.length === 0;
}
function comparable({ manifests }) {
  return manifests.map(({ object }) => object).filter((object) => !isOfKind(object, "HelmRelease") && !isOfKind(object, "FluxInstance"));
}
function diffOf({ file, before, after }) {
  const { hunks } = structuredPatch(file, file, before.replaceAll("\r", ""), after.replaceAll("\r", ""), "", "", {
    context: 1
  });
  return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines
  ]).join("\n");
}
function replaceFile(root, { file, before, after }) {
  const target = path.join(root, file);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (readFileSync(target, "utf8") !== before) throw new Error("it changed while the check ran");
    writeFileSync(temporary, after, { mode: 384, flag: "wx" });
    chmodSync(temporary, statSync(target).mode);
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new UsageError(`Cannot write the repair to ${file}: ${messageOf(error)}`);
  }
}
export {
  repair
};
