import { isDeepStrictEqual } from "node:util";
import {
  isMap,
  isScalar,
  isSeq,
  type Node,
  parseAllDocuments,
  parseDocument,
  Scalar,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { type Fields, fieldsAt, type KeyPath, listAt, omit } from "../kube/object.ts";
import type { MergeRepair, PatchRepair, TargetRepair } from "../kustomize/patches/outcome.ts";
import type { YamlNode } from "../repo/yaml-nodes.ts";
import { catching } from "../util/errors.ts";
import { parseYaml, parseYamlDocuments, YamlError } from "../yaml/parse.ts";
import { linesOf, withComments } from "./repair-comments.ts";
import { columnOf, lineEndOf, removeFlowItem, removeLines, type Span, spanOf, splice } from "./repair-spans.ts";

/** Where a patch entry lies in a file. */
type EntryPlace = { document: number; path: KeyPath };

/**
 * The file with the repair made to the patch entry at `at`, and every other byte as it was. Undefined where that cannot
 * be done cleanly: the entry is shared through an anchor, say, or a variable makes it differ from what was proved.
 */
export function applyRepair(fileText: string, at: EntryPlace, repair: PatchRepair): string | undefined {
  const document = parseAllDocuments(fileText)[at.document];
  const list = document?.getIn(at.path.slice(0, -1), true);
  const entry = document?.getIn(at.path, true);
  if (!document || document.errors.length > 0 || !isSeq(list) || !isMap(entry)) return undefined;
  const repaired = catching(YamlError, () => {
    const edit = repair.kind === "target" ? retarget(fileText, entry, repair) : split(fileText, list, entry, repair);
    return edit && changesOnly(fileText, edit, at) ? edit.text : undefined;
  });
  return repaired instanceof YamlError ? undefined : repaired;
}

interface Edit {
  text: string;
  /** What must stand in the entry's place afterwards. */
  entries: (entry: Fields) => Fields[];
}

/** Reads the edited file back. An edit that reached further, as through an anchor, is refused here. */
function changesOnly(before: string, { text, entries }: Edit, at: EntryPlace): boolean {
  const expected = parseYamlDocuments(before, "lenient");
  const list = listAt(expected[at.document], ...at.path.slice(0, -1));
  const index = Number(at.path.at(-1));
  list.splice(index, 1, ...entries(fieldsAt(list[index])));
  const parses = parseAllDocuments(text).every((document) => document.errors.length === 0);
  return parses && isDeepStrictEqual(parseYamlDocuments(text, "lenient"), expected);
}

/** A marker for Renovate or Flux on or above a dropped line would pass to another value. */
const MARKED_LINE = /#.*(renovate:|\$imagepolicy)/;

function retarget(text: string, entry: YAMLMap, { selector, from, to }: TargetRepair): Edit | undefined {
  const target = entry.get("target", true);
  if (!isMap(target)) return undefined;
  const index = target.items.findIndex(({ key }) => isScalar(key) && key.value === selector);
  const { key, value } = target.items[index] ?? {};
  if (!isScalar(key) || !isScalar(value) || value.value !== from) return undefined;
  const entries = (old: Fields): Fields[] => {
    const others = omit(fieldsAt(old, "target"), selector);
    return [{ ...old, target: to === undefined ? others : { ...others, [selector]: to } }];
  };
  const end = spanOf(value)[1];
  const lastTwoLines = text.slice(0, lineEndOf(text, end)).split("\n").slice(-2).join("\n");
  let edited: string | undefined;
  if (to !== undefined) {
    const mark = { QUOTE_DOUBLE: '"', QUOTE_SINGLE: "'" }[value.type as string] ?? "";
    edited = splice(text, spanOf(value), `${mark}${to}${mark}`);
  } else if (MARKED_LINE.test(lastTwoLines)) {
    return undefined;
  } else if (target.flow) {
    const pairs = target.items.map(
      ({ key, value }): Span => [spanOf(key as Node)[0], spanOf((value ?? key) as Node)[1]],
    );
    edited = removeFlowItem(text, pairs, index);
  } else {
    edited = removeLines(text, [spanOf(key)[0], end], text.slice(end, lineEndOf(text, end)).trim());
  }
  return edited === undefined ? undefined : { text: edited, entries };
}

/** The patch's text less one operation. */
function withoutOperation(patch: string, index: number): string | undefined {
  const operations = parseDocument(patch).contents as YAMLSeq<Node>;
  if (operations.flow) return removeFlowItem(patch, operations.items.map(spanOf), index);
  return removeLines(patch, linesOf(patch, operations.items[index] as Node));
}

/** The source of a scalar with a new value, in the old one's style where that is a literal block. */
function rewriteScalar(text: string, scalar: Scalar, value: string): { source: string; value: string } | undefined {
  if (scalar.type === "BLOCK_FOLDED") return undefined;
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
  const indented = body.map((line) => (line === "" ? "" : `${indent}${line}`));
  const ending = /(?<!\n)\n*$/.exec(old)?.[0] ?? "";
  const newline = source.includes("\r\n") ? "\r\n" : "\n";
  return { source: [header, ...indented].join(newline), value: `${body.join("\n")}${ending}` };
}

function split(text: string, list: YAMLSeq, entry: YAMLMap, repair: MergeRepair): Edit | undefined {
  const scalar = entry.get("patch", true);
  if (!isScalar(scalar) || typeof scalar.value !== "string") return undefined;
  if (!isDeepStrictEqual(parseYaml(scalar.value, "helm"), repair.operations)) return undefined;

  let remaining: string | undefined = scalar.value;
  for (const index of repair.moved.toReversed()) remaining &&= withoutOperation(remaining, index);
  const commented = withComments(scalar.value, repair);
  if (remaining === undefined || commented === undefined) return undefined;
  const operations = repair.operations.filter((_, index) => !repair.moved.includes(index));
  // Comments that belong to no operation stay, below the merge if no operation does.
  const strays = operations.length === 0 ? (remaining.match(/#.*/g) ?? []) : [];
  const merge = rewriteScalar(text, scalar, `${[commented.trimEnd(), ...strays].join("\n")}\n`);
  const kept = rewriteScalar(text, scalar, remaining);
  if (!merge || !kept) return undefined;

  const trimmed = ([start, end]: Span): Span => [start, text.slice(0, end).trimEnd().length];
  const [patchStart, patchEnd] = trimmed(spanOf(scalar));
  if (operations.length === 0) {
    const edited = splice(text, [patchStart, patchEnd], merge.source);
    return { text: edited, entries: (old) => [{ ...old, patch: merge.value }] };
  }
  if (!isDeepStrictEqual(parseYaml(kept.value, "helm"), operations)) return undefined;

  const [start, end] = trimmed(spanOf(entry));
  const halves = repair.position === "before" ? [merge, kept] : [kept, merge];
  const sources = halves.map(({ source }) => `${text.slice(start, patchStart)}${source}${text.slice(patchEnd, end)}`);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const dash = `${" ".repeat(columnOf(text, spanOf(list)[0]))}-`;
  const separator = list.flow ? ", " : `${newline}${dash.padEnd(columnOf(text, start))}`;
  const edited = splice(text, [start, end], sources.join(separator));
  return { text: edited, entries: (old) => halves.map(({ value }) => ({ ...old, patch: value })) };
}

/** The node's path in the file's document, and then in each string of YAML that it lies in. */
function pathsTo(node: YamlNode): KeyPath[] | undefined {
  if (!node.parent) return [[]];
  const paths = pathsTo(node.parent);
  if (!paths || node.root === node) return paths && [...paths, []];
  const [key] = [...node.parent.children].find(([, child]) => child === node) ?? [];
  return key === undefined ? undefined : paths.with(-1, [...(paths.at(-1) ?? []), key]);
}

function repairIn(text: string, document: number, paths: readonly KeyPath[], repair: PatchRepair): string | undefined {
  const [path = [], ...inner] = paths;
  if (inner.length === 0) return applyRepair(text, { document, path }, repair);
  const block = parseAllDocuments(text)[document]?.getIn(path, true);
  if (!isScalar(block) || block.type !== Scalar.BLOCK_LITERAL || !block.range) return undefined;
  // The lines of a literal block are YAML as they stand, indentation and all.
  const [start, end] = [text.indexOf("\n", block.range[0]) + 1, block.range[1]];
  const repaired = repairIn(text.slice(start, end), 0, inner, repair);
  return repaired && splice(text, [start, end], repaired);
}

/** The file with the patch entry at `node` repaired, even inside an overlay's inline patch. */
export function repairAt(text: string, node: YamlNode, repair: PatchRepair): string | undefined {
  const offset = text.split("\n", node.line - 1).join("\n").length + 1;
  const document = parseAllDocuments(text).findLastIndex(({ range }) => range[0] <= offset);
  const paths = pathsTo(node);
  return paths && repairIn(text, Math.max(0, document), paths, repair);
}
