import { closest, distance } from "fastest-levenshtein";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";
import type { $ZodIssue } from "zod/v4/core";

/** The line of a key of the config, or of the nearest one above it that is written. */
type LineOf = (path: readonly PropertyKey[]) => { line: number; written: boolean };

export function lineFinder(text: string): LineOf {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, { lineCounter });
  const root = documents.map(({ contents }) => contents).find((contents) => !isScalar(contents));
  const lineAt = (node: unknown): number => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  return (path) => {
    let [node, line]: [unknown, number] = [root, lineAt(root)];
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      if (node === undefined) return { line, written: false };
      line = lineAt(pair?.key ?? node);
    }
    return { line, written: true };
  };
}

function suggestion(word: string, known: readonly string[]): string {
  const near = closest(word, [...known, "path", "root", "rule", "target", "object", "cluster", "reason"]);
  return near !== word && distance(word.toLowerCase(), near.toLowerCase()) <= 3 ? ` Did you mean "${near}"?` : "";
}

/** `LINE: what is wrong` */
export function describeIssue(issue: $ZodIssue | undefined, lineOf: LineOf, known: readonly string[]): string {
  const { path = [], message = "" } = issue ?? {};
  const badKey = issue?.code === "invalid_key" ? path : undefined;
  const unknown = issue?.code === "unrecognized_keys" ? [...path, ...issue.keys.slice(0, 1)] : badKey;
  if (unknown) {
    const key = String(unknown.at(-1));
    return `${lineOf(unknown).line}: unknown key "${key}".${suggestion(key, known)}`;
  }
  const { line, written } = lineOf(path);
  return `${line}: ${path.join(".") || "the config"} ${written ? "" : "is missing; it "}${message}.`;
}
