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
import { LIMITS } from "../config/limits.ts";
import type { KeyPath } from "../findings/problem.ts";
import { textAt } from "../kube/object.ts";
import { once } from "../tools/memo.ts";
import { splitDocuments } from "../tools/yaml.ts";
import { perContent, textOf } from "./content.ts";

/** A node of a YAML file, with the line at which a person would edit it. */
export interface Spot {
  /** Where its value lands in an object: from its document's root, or from the pointer of its JSON patch operation. */
  readonly path: KeyPath;
  readonly value: unknown;
  /** 1-based. For a map's entry, the line of its key. */
  readonly line: number;
  readonly parent: Spot | undefined;
  /** A string that holds YAML, such as a patch, has the nodes of that YAML as children. */
  readonly children: ReadonlyMap<string | number, Spot>;
  /** The root of the innermost document, which may lie in a string. */
  readonly root: Spot;
  /** Its path in the file's own document, unless it lies in a string or was reached through an alias. */
  readonly written: KeyPath | undefined;
}

interface Draft extends Spot {
  value: unknown;
  path: KeyPath;
  root: Spot;
  children: Map<string | number, Draft>;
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
  // A line that is only a template action is no YAML, and would hide what follows it.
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

function build(text: string, firstLine: number): Spot | undefined {
  let budget: number = LIMITS.aliasNodes / 10;
  const visit = (
    given: unknown,
    source: Source,
    at: Pick<Spot, "path" | "line" | "written">,
    parent: Draft | undefined,
    isRoot = false,
  ): Draft => {
    const spot = { ...at, value: null, parent, children: new Map() } as unknown as Draft;
    spot.root = isRoot || !parent ? spot : parent.root;
    const node = isAlias(given) ? given.resolve(source.document) : given;
    if (at.path.length > LIMITS.nesting || (at.written === undefined && budget-- < 0)) return spot;
    const lineOf = (inner: unknown): number => (isNode(inner) && inner.range ? source.lineAt(inner.range[0]) : at.line);
    const child = (key: string | number, value: unknown, line: number): Draft =>
      visit(
        value,
        source,
        { path: [...at.path, key], line, written: node === given && at.written ? [...at.written, key] : undefined },
        spot,
      );

    if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) spot.children.set(index, child(index, item, lineOf(item)));
      spot.value = [...spot.children.values()].map(({ value }) => value);
    } else if (isMap(node)) {
      for (const { key, value } of node.items) {
        const name = isScalar(key) ? String(key.source ?? key.value) : "";
        if (name !== "<<") spot.children.set(name, child(name, value, lineOf(key)));
        else
          for (const base of isSeq(value) ? value.items : [value])
            inherit(spot, visit(base, source, { ...at, written: undefined }, parent));
      }
      spot.value = Object.fromEntries([...spot.children].map(([key, { value }]) => [key, value]));
      const [pointer, added] = [textAt(spot.value, "path"), spot.children.get("value")];
      if (pointer && added && textAt(spot.value, "op")) repath(added, pathOfPointer(pointer));
    } else if (isScalar(node)) {
      spot.value = node.value;
      if (!isRoot && typeof node.value === "string" && holdsYaml(at.path) && /[:[\n]/.test(node.value))
        embed(spot, node, source);
    }
    return spot;
  };

  const embed = (spot: Draft, node: Scalar & Node, source: Source): void => {
    const exact = source.exact && node.type === Scalar.BLOCK_LITERAL;
    const documents = parse(
      String(node.value),
      exact ? source.lineAt(node.range?.[0] ?? 0) + 1 : spot.line,
      exact,
    ).filter(({ document }) => document.contents);
    for (const [index, inner] of documents.entries()) {
      const root = visit(
        inner.document.contents,
        inner,
        { path: spot.path, line: spot.line, written: undefined },
        spot,
        true,
      );
      for (const [key, child] of root.children) spot.children.set(index === 0 ? key : `${index}:${key}`, child);
    }
  };

  const [source] = parse(text, firstLine, true);
  const contents = source?.document.contents;
  return source && contents
    ? visit(contents, source, { path: [], line: source.lineAt(contents.range?.[0] ?? 0), written: [] }, undefined)
    : undefined;
}

function inherit(spot: Draft, base: Draft): void {
  for (const [key, child] of base.children) if (!spot.children.has(key)) spot.children.set(key, child);
}

function repath(spot: Draft, path: KeyPath): void {
  spot.path = path;
  for (const [key, child] of spot.children) repath(child, [...path, key]);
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
  root(): Spot | undefined;
}

export const fileDocuments = perContent((content): FileDocument[] =>
  splitDocuments(textOf(content)).map(({ text, line }) => ({ text, line, root: once(() => build(text, line)) })),
);

export function* spotsUnder(spot: Spot): Generator<Spot> {
  yield spot;
  for (const child of spot.children.values()) yield* spotsUnder(child);
}

/** The deepest spot on the way down `path`. */
export function descend(spot: Spot, path: KeyPath): Spot {
  const child = path.length > 0 ? spot.children.get(path[0] as string | number) : undefined;
  return child ? descend(child, path.slice(1)) : spot;
}
