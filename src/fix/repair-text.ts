import { isDeepStrictEqual } from "node:util";
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseAllDocuments,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { KeyPath } from "../kube/object.ts";
import { type Fields, fieldsAt, listAt } from "../kube/object.ts";
import type { MergeRepair, PatchRepair, TargetRepair } from "../kustomize/patches/repair-types.ts";
import { parseYaml, parseYamlDocuments, YamlError } from "../yaml/parse.ts";
import { columnOf, lineEndOf, removeFlowItem, removeLines, spanOf, splice } from "./repair-spans.ts";

/**
 * The file with the repair made to the patch entry at `at`, and every other byte as it was. Undefined where that cannot
 * be done cleanly: the entry is shared through an anchor, say, or a variable makes it differ from what was proved.
 */
export function applyRepair(
  fileText: string,
  at: { document: number; path: KeyPath },
  repair: PatchRepair,
): string | undefined {
  const document = parseAllDocuments(fileText)[at.document];
  const list = document?.getIn(at.path.slice(0, -1), true);
  const entry = document?.getIn(at.path, true);
  if (!document || document.errors.length > 0 || !isSeq(list) || !isMap(entry)) return undefined;
  try {
    const edit = repair.kind === "target" ? retarget(fileText, entry, repair) : split(fileText, list, entry, repair);
    return edit && changesOnly(fileText, edit, at) ? edit.text : undefined;
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

interface Edit {
  text: string;
  /** What must stand in the entry's place afterwards. */
  entries: (entry: Fields) => Fields[];
}

/** Reads the edited file back. An edit that reached further, as through an anchor, is refused here. */
function changesOnly(before: string, { text, entries }: Edit, at: { document: number; path: KeyPath }): boolean {
  const expected = parseYamlDocuments(before, "lenient");
  const list = listAt(expected[at.document], ...at.path.slice(0, -1));
  const index = Number(at.path.at(-1));
  list.splice(index, 1, ...entries(fieldsAt(list[index])));
  const parses = parseAllDocuments(text).every((document) => document.errors.length === 0);
  return parses && isDeepStrictEqual(parseYamlDocuments(text, "lenient"), expected);
}

function retarget(text: string, entry: YAMLMap, { selector, from, to }: TargetRepair): Edit | undefined {
  const target = entry.get("target", true);
  if (!isMap(target)) return undefined;
  const index = target.items.findIndex(({ key }) => isScalar(key) && key.value === selector);
  const { key, value } = target.items[index] ?? {};
  if (!isScalar(key) || !isScalar(value) || value.value !== from) return undefined;
  const entries = (old: Fields): Fields[] => {
    const { [selector]: _, ...others } = fieldsAt(old, "target");
    return [{ ...old, target: to === undefined ? others : { ...others, [selector]: to } }];
  };
  let edited: string | undefined;
  if (to !== undefined) {
    const mark = { QUOTE_DOUBLE: '"', QUOTE_SINGLE: "'" }[value.type as string] ?? "";
    edited = splice(text, spanOf(value), `${mark}${to}${mark}`);
  } else if (target.flow) {
    const pairs = target.items.map(
      (pair) => [spanOf(pair.key as Node)[0], spanOf((pair.value ?? pair.key) as Node)[1]] as const,
    );
    edited = removeFlowItem(text, pairs, index);
  } else {
    const end = spanOf(value)[1];
    edited = removeLines(text, [spanOf(key)[0], end], text.slice(end, lineEndOf(text, end)).trim());
  }
  return edited === undefined ? undefined : { text: edited, entries };
}

/** The comments among the lines of an operation, which `yaml` does not place exactly. */
function commentsIn(patch: string, operation: Node, [start, end]: readonly [number, number]): string[] {
  const scalars: (readonly [number, number])[] = [];
  visit(operation, { Scalar: (_, scalar) => void scalars.push(spanOf(scalar)) });
  const comments: string[] = [];
  for (let at = patch.indexOf("#", start); at >= 0 && at < end; at = patch.indexOf("#", at + 1)) {
    if (scalars.some(([from, to]) => from <= at && at < to)) continue;
    comments.push(patch.slice(at, lineEndOf(patch, at)));
    at = lineEndOf(patch, at);
  }
  return comments;
}

/** The patch's text less one operation, and the comments that stood in that operation. */
function withoutOperation(patch: string, index: number): { patch: string; comments: string[] } | undefined {
  const operations = parseDocument(patch).contents;
  const operation = isSeq(operations) ? operations.items[index] : undefined;
  if (!isSeq(operations) || !isNode(operation)) return undefined;
  if (operations.flow) {
    const shorter = removeFlowItem(patch, (operations.items as Node[]).map(spanOf), index);
    return shorter === undefined ? undefined : { patch: shorter, comments: [] };
  }
  const [start, end] = spanOf(operation);
  const span = [patch.lastIndexOf("-", start - 1), lineEndOf(patch, patch.slice(0, end).trimEnd().length)] as const;
  const shorter = removeLines(patch, span);
  return shorter === undefined ? undefined : { patch: shorter, comments: commentsIn(patch, operation, span) };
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
  return {
    source: [header, ...indented].join(source.includes("\r\n") ? "\r\n" : "\n"),
    value: `${body.join("\n")}${ending}`,
  };
}

function split(text: string, list: YAMLSeq, entry: YAMLMap, repair: MergeRepair): Edit | undefined {
  const scalar = entry.get("patch", true);
  if (!isScalar(scalar) || typeof scalar.value !== "string") return undefined;
  if (!isDeepStrictEqual(parseYaml(scalar.value, "helm"), repair.operations)) return undefined;

  let [remaining, comments] = [scalar.value, [] as string[]];
  for (const index of repair.moved.toReversed()) {
    const removed = withoutOperation(remaining, index);
    if (!removed) return undefined;
    [remaining, comments] = [removed.patch, [...removed.comments, ...comments]];
  }
  const operations = repair.operations.filter((_, index) => !repair.moved.includes(index));
  if (operations.length === 0) comments = [...(remaining.match(/#.*/g) ?? []), ...comments];
  const merge = rewriteScalar(text, scalar, [...comments, repair.patch].join("\n"));
  const kept = rewriteScalar(text, scalar, remaining);
  if (!merge || !kept) return undefined;

  const trimmed = ([start, end]: readonly [number, number]): [number, number] => [
    start,
    text.slice(0, end).trimEnd().length,
  ];
  const [patchStart, patchEnd] = trimmed(spanOf(scalar));
  if (operations.length === 0) {
    return {
      text: splice(text, [patchStart, patchEnd], merge.source),
      entries: (old) => [{ ...old, patch: merge.value }],
    };
  }
  if (!isDeepStrictEqual(parseYaml(kept.value, "helm"), operations)) return undefined;

  const [start, end] = trimmed(spanOf(entry));
  const halves = repair.position === "before" ? [merge, kept] : [kept, merge];
  const sources = halves.map(({ source }) => `${text.slice(start, patchStart)}${source}${text.slice(patchEnd, end)}`);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const dash = `${" ".repeat(columnOf(text, spanOf(list)[0]))}-`;
  const separator = list.flow ? ", " : `${newline}${dash.padEnd(columnOf(text, start))}`;
  return {
    text: splice(text, [start, end], sources.join(separator)),
    entries: (old) => halves.map(({ value }) => ({ ...old, patch: value })),
  };
}
