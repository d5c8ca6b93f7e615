import { isDeepStrictEqual } from "node:util";
import { isCollection, isNode, type Node, parseDocument, visit, type YAMLMap, type YAMLSeq } from "yaml";
import { type KeyPath, textAt, valueAt } from "../kube/object.ts";
import { pointerParts } from "../kustomize/patches/entry.ts";
import type { MergeRepair } from "../kustomize/patches/outcome.ts";
import { parseYaml } from "../yaml/parse.ts";
import { lineEndOf, type Span, spanOf } from "./repair-spans.ts";

// Renovate and Flux's image automation find a value by the comment on or above its line, so a comment moves with its value.

const lineOf = (text: string, offset: number): number => text.slice(0, offset).split("\n").length - 1;

/** The scalars and empty collections under a node, in the order of the text. */
function leavesOf(node: unknown, path: KeyPath = []): { path: KeyPath; start: number }[] {
  if (!isCollection(node) || node.items.length === 0) return isNode(node) ? [{ path, start: spanOf(node)[0] }] : [];
  return node.items.flatMap((item, index) => {
    if (isNode(item)) return leavesOf(item, [...path, index]);
    const { key, value } = item as { key: unknown; value: unknown };
    return leavesOf(value, [...path, String(key)]);
  });
}

/** Where a value stands in the merge. A pointer's `-` or negative index may be any item there. */
function pathIn(node: unknown, [part, ...rest]: readonly string[], value: unknown): KeyPath | undefined {
  if (part === undefined) return isDeepStrictEqual(node, value) ? [] : undefined;
  const keys = Array.isArray(node)
    ? [...node.keys()].filter((index) => part[0] === "-" || `${index}` === part)
    : [part];
  const paths = keys.flatMap((key) => {
    const below = pathIn(valueAt(node, key), rest, value);
    return below ? [[key, ...below]] : [];
  });
  return paths.length === 1 ? paths[0] : undefined;
}

/** The lines of an operation in a block list, with the comment lines just above it. */
export function linesOf(patch: string, operation: Node): Span {
  const [start, end] = spanOf(operation);
  const dash = [...patch.slice(0, start).matchAll(/(?:^ *#.*\n)*^ *-(?=\s)/gm)].at(-1)?.index ?? start;
  return [dash, lineEndOf(patch, patch.slice(0, end).trimEnd().length)];
}

/** The offsets of the comments in a span, which the parser does not give. */
function commentsIn(patch: string, root: Node, [start, end]: Span): number[] {
  const scalars: Span[] = [];
  visit(root, {
    Scalar(_, scalar) {
      const [from, to] = spanOf(scalar);
      scalars.push([scalar.type?.startsWith("BLOCK") ? lineEndOf(patch, from) : from, to]);
    },
  });
  const offsets = [...patch.matchAll(/#/g)]
    .map(({ index }) => index)
    .filter((at) => start <= at && at < end && !scalars.some(([from, to]) => from <= at && at < to));
  return offsets.filter((at, index) => lineEndOf(patch, offsets[index - 1] ?? -1) < at || index === 0);
}

/** The merge's text with the comments of the operations that it replaces. Undefined if one has no place there. */
export function withComments(patch: string, repair: MergeRepair): string | undefined {
  const operations = parseDocument(patch).contents as YAMLSeq<YAMLMap>;
  if (operations.flow) return commentsIn(patch, operations, [0, patch.length]).length > 0 ? undefined : repair.patch;
  const [merge, data] = [parseDocument(repair.patch), parseYaml(repair.patch, "helm")];
  const lines = repair.patch.split("\n").map((text) => ({ above: [] as string[], text }));
  for (const index of repair.moved) {
    const [operation, written] = [operations.items[index] as YAMLMap, repair.operations[index]];
    const root = pathIn(data, pointerParts(textAt(written, "path") ?? ""), valueAt(written, "value"));
    const leaves = leavesOf(operation.get("value", true));
    for (const at of commentsIn(patch, operation, linesOf(patch, operation))) {
      const beside = leaves.findLast(({ start }) => lineOf(patch, start) === lineOf(patch, at));
      const below = leaves.find(({ start }) => start > at);
      const leaf = beside ?? below ?? leaves[0];
      const node = root && leaf && merge.getIn([...root, ...leaf.path], true);
      const line = isNode(node) && lines[lineOf(repair.patch, spanOf(node)[0])];
      if (!line) return undefined;
      const comment = patch.slice(at, lineEndOf(patch, at));
      if (beside) line.text += ` ${comment}`;
      // A comment after the value must not come between a marker and that value.
      else line.above[below ? "push" : "unshift"](`${/^ */.exec(line.text)?.[0]}${comment}`);
    }
  }
  const text = lines.flatMap((line) => [...line.above, line.text]).join("\n");
  return isDeepStrictEqual(parseYaml(text, "helm"), data) ? text : undefined;
}
