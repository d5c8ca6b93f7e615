import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  Scalar,
} from "yaml";
import { type KeyPath, textAt } from "../kube/object.ts";
import { LIMITS } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { splitDocuments } from "../yaml/parse.ts";
import { perContent, textOf } from "./content.ts";

/** A node of a YAML file, with the line at which a person would edit it. */
export interface YamlNode {
  /** Where its value lands in an object: from its document's root, or from the pointer of its JSON patch operation. */
  readonly path: KeyPath;
  readonly value: unknown;
  /** 1-based. For a map's entry, the line of its key. */
  readonly line: number;
  readonly parent: YamlNode | undefined;
  /** A string that holds YAML, such as a patch, has the nodes of that YAML as children. */
  readonly children: ReadonlyMap<string | number, YamlNode>;
  /** The root of the innermost document, which may lie in a string. */
  readonly root: YamlNode;
  /** Its path in the file's own document, unless it lies in a string or was reached through an alias. */
  readonly written: KeyPath | undefined;
  /** The name of the anchor that it defines. */
  readonly anchor?: string;
}

interface MutableNode extends YamlNode {
  value: unknown;
  path: KeyPath;
  root: YamlNode;
  children: Map<string | number, MutableNode>;
}

interface Source {
  document: Document;
  lineAt(offset: number): number;
  /** False inside a quoted or folded string, whose lines are not the file's. */
  exact: boolean;
}

const holdsYaml = (path: KeyPath): boolean =>
  ["patch", "resourcesTemplate"].includes(String(path.at(-1))) ||
  ["data", "stringData", "patchesStrategicMerge"].includes(String(path.at(-2)));

const MAX_REINDENTED_LINES = 50;

function parse(text: string, firstLine: number, exact: boolean): Source[] {
  // A line that holds only a template action is not YAML, and the parser would stop at it.
  let source = text.replace(/\r(?!\n)/g, "\n").replace(/^[ \t]*<<[^:\n].*>>[ \t\r]*$/gm, "");
  for (let tries = 0; ; tries++) {
    const counter = new LineCounter();
    const documents = parseAllDocuments(source, { lineCounter: counter, uniqueKeys: false });
    const shallow = tries < MAX_REINDENTED_LINES ? underIndented(source, documents) : undefined;
    const lineAt = (offset: number): number => firstLine + (exact ? counter.linePos(offset).line - 1 : 0);
    if (shallow === undefined) return documents.map((document) => ({ document, lineAt, exact }));
    source = `${source.slice(0, shallow)}${" ".repeat(64)}${source.slice(shallow)}`;
  }
}

/** Go lets a `[…]`, a `{…}` or a quoted string go on at any indentation. This finds where such a line starts. */
function underIndented(source: string, documents: readonly Document[]): number | undefined {
  const [error] = documents.flatMap(({ errors }) => errors);
  if (!error || !/sufficiently indented|Missing closing .quote/.test(error.message)) return undefined;
  const skipped = source.slice(error.pos[0]).search(/\S/);
  return skipped < 0 ? undefined : source.lastIndexOf("\n", error.pos[0] + skipped) + 1;
}

function build(text: string, firstLine: number): YamlNode | undefined {
  let budget: number = LIMITS.aliasNodes / 10;
  const visit = (
    given: unknown,
    source: Source,
    at: Pick<YamlNode, "path" | "line" | "written">,
    parent: MutableNode | undefined,
    isRoot = false,
  ): MutableNode => {
    const anchor = isNode(given) ? given.anchor : undefined;
    const node = { ...at, value: null, parent, anchor, children: new Map() } as unknown as MutableNode;
    node.root = isRoot || !parent ? node : parent.root;
    const parsed = isAlias(given) ? given.resolve(source.document) : given;
    if (at.path.length > LIMITS.nesting || (at.written === undefined && budget-- < 0)) return node;
    const lineOf = (inner: unknown): number => (isNode(inner) && inner.range ? source.lineAt(inner.range[0]) : at.line);
    const child = (key: string | number, value: unknown, line: number): MutableNode =>
      visit(
        value,
        source,
        { path: [...at.path, key], line, written: parsed === given && at.written ? [...at.written, key] : undefined },
        node,
      );

    if (isSeq(parsed)) {
      for (const [index, item] of parsed.items.entries()) node.children.set(index, child(index, item, lineOf(item)));
      node.value = [...node.children.values()].map(({ value }) => value);
    } else if (isMap(parsed)) {
      for (const { key, value } of parsed.items) {
        const name = isScalar(key) ? String(key.source ?? key.value) : "";
        if (name !== "<<") node.children.set(name, child(name, value, lineOf(key)));
        else
          for (const base of isSeq(value) ? value.items : [value])
            inherit(node, visit(base, source, { ...at, written: undefined }, parent));
      }
      node.value = Object.fromEntries([...node.children].map(([key, { value }]) => [key, value]));
      const [pointer, added] = [textAt(node.value, "path"), node.children.get("value")];
      if (pointer && added && textAt(node.value, "op")) repath(added, pathOfPointer(pointer));
    } else if (isScalar(parsed)) {
      node.value = parsed.value;
      if (!isRoot && typeof parsed.value === "string" && holdsYaml(at.path) && /[:[\n]/.test(parsed.value))
        embed(node, parsed, source);
    }
    return node;
  };

  const embed = (node: MutableNode, parsed: Scalar & Node, source: Source): void => {
    const exact = source.exact && parsed.type === Scalar.BLOCK_LITERAL;
    const documents = parse(
      String(parsed.value),
      exact ? source.lineAt(parsed.range?.[0] ?? 0) + 1 : node.line,
      exact,
    ).filter(({ document }) => document.contents);
    for (const [index, inner] of documents.entries()) {
      const root = visit(
        inner.document.contents,
        inner,
        { path: node.path, line: node.line, written: undefined },
        node,
        true,
      );
      for (const [key, child] of root.children) node.children.set(index === 0 ? key : `${index}:${key}`, child);
    }
  };

  const [source] = parse(text, firstLine, true);
  const contents = source?.document.contents;
  return source && contents
    ? visit(contents, source, { path: [], line: source.lineAt(contents.range?.[0] ?? 0), written: [] }, undefined)
    : undefined;
}

function inherit(node: MutableNode, base: MutableNode): void {
  for (const [key, child] of base.children) if (!node.children.has(key)) node.children.set(key, child);
}

function repath(node: MutableNode, path: KeyPath): void {
  node.path = path;
  for (const [key, child] of node.children) repath(child, [...path, key]);
}

function pathOfPointer(pointer: string): KeyPath {
  return pointer
    .split("/")
    .slice(1)
    .map((part) => (/^(-|-?\d+)$/.test(part) ? Number(part) || 0 : part.replaceAll("~1", "/").replaceAll("~0", "~")));
}

/** One document of a file. Positions are costly, so they are found only for a document that is asked for them. */
export interface FileDocument {
  readonly text: string;
  readonly line: number;
  root(): YamlNode | undefined;
}

export const fileDocuments = perContent((content): FileDocument[] =>
  splitDocuments(textOf(content)).map(({ text, line }) => ({ text, line, root: once(() => build(text, line)) })),
);

export function* nodesUnder(node: YamlNode): Generator<YamlNode> {
  yield node;
  for (const child of node.children.values()) yield* nodesUnder(child);
}

/** The deepest node that exists along `path`. */
export function descend(node: YamlNode, path: KeyPath): YamlNode {
  const child = path.length > 0 ? node.children.get(path[0] as string | number) : undefined;
  return child ? descend(child, path.slice(1)) : node;
}
