import { decodeText, type FileSet } from "../files/file-set.ts";
import { listAt, textAt } from "../kube/object.ts";
import { sha256 } from "../util/digest.ts";
import { catching, LimitError } from "../util/errors.ts";
import { memoized } from "../util/memoize.ts";
import { matchesParts } from "../util/wildcard.ts";
import { replaceSchemas } from "../yaml/crd-schemas.ts";
import { splitDocuments, tryParseYaml } from "../yaml/parse.ts";

/** A function of a file's content that is computed once, however many trees and builds hold the file. */
export const perContent: <Value>(compute: (content: Buffer) => Value) => (content: Buffer) => Value = memoized;

const UTF16_MARKS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** Go's YAML readers take UTF-16 too, if the file starts with its mark. */
export const textOf = perContent((content) => {
  const encoding = (content[0] ?? 0) >= 0xfe && UTF16_MARKS[content.toString("hex", 0, 2)];
  return encoding ? new TextDecoder(encoding).decode(content) : decodeText(content);
});

/** For a look at every file. One past the limit reads as empty, and matters only if a build reads it. */
export function tryRead(files: FileSet, file: string): Buffer {
  const content = catching(LimitError, () => files.read(file));
  return content instanceof LimitError ? Buffer.alloc(0) : content;
}

export const contentDigest = perContent(sha256);

/** Undefined for text that does not parse. Such a file matters only if a build reads it. */
function peek(text: string): unknown[] | undefined {
  const parsed = tryParseYaml(text, "lenient");
  return parsed instanceof Error ? undefined : parsed;
}

export const documentsOf = perContent((content) =>
  splitDocuments(textOf(content)).flatMap(({ text }) => peek(text) ?? []),
);

/** Stands for every kind, in a file that only kustomize may be able to read. */
export const ANY_KIND = "*";

/** The kinds of a file's objects. The usual `kind:` at the start of a line is read without parsing. */
export const kindsOf = perContent((content): ReadonlySet<string> => {
  const kinds = new Set<string>();
  const addKinds = (document: unknown): void => {
    const kind = textAt(document, "kind");
    if (kind) kinds.add(kind);
    for (const item of Array.isArray(document) ? document : listAt(document, "items")) addKinds(item);
  };
  for (const text of textOf(content).split(/^---(?=\s|$)/m)) {
    const kind = /^kind: +(\w+)\s*$/m.exec(text)?.[1];
    if (kind && !kind.endsWith("List")) kinds.add(kind);
    else if (text.includes("kind")) {
      const documents = peek(text);
      if (documents) documents.forEach(addKinds);
      else kinds.add(ANY_KIND);
    }
  }
  return kinds;
});

/** A file's documents with their separators, in Latin-1, so that joining them gives the same bytes. */
export const rawDocumentsOf = (content: Buffer): string[] => content.toString("latin1").split(/^(?=---(?:\s|$))/m);

/** A file's text less the schemas of its CRDs, which are most of a large file and refer to nothing. */
export const textToSearch = perContent((content): string => {
  const text = textOf(content);
  return kindsOf(content).has("CustomResourceDefinition") ? replaceSchemas(text, () => "") : text;
});

const isNameCharacter = (character: string | undefined): boolean => character !== undefined && /[\w-]/.test(character);

/** Whether `name` stands in the text on its own, rather than inside a longer name. */
export function mentions(text: string, name: string): boolean {
  if (name === "") return true;
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    // ":-" introduces a variable's default.
    const starts = !isNameCharacter(text[at - 1]) || text.startsWith(":-", at - 2);
    if (starts && !isNameCharacter(text[at + name.length])) return true;
  }
  return false;
}

const EXPRESSION = /\$\{[^}\n]{0,1000}\}+|<<[^>\n]{0,1000}>>/;

export function holdsExpression(text: string): boolean {
  return EXPRESSION.test(text);
}

/** Whether text with `${…}` or `<< … >>` in it can have become `value`. */
export const couldBecome = (written: string, value: string): boolean => matchesParts(written.split(EXPRESSION), value);
