import { memoize } from "../util/memoize.ts";
import { type Dialect, mayHoldAliases, parseYamlDocuments, tryParseYaml } from "./parse.ts";

const KEY = "openAPIV3Schema";

/** Where the block that starts at `from` ends, whose key is indented by `indent`. */
export function blockEnd(text: string, from: number, indent: number): number {
  const next = new RegExp(`\\n {0,${indent}}[^\\s#]`, "g");
  next.lastIndex = from;
  return (next.exec(text)?.index ?? text.length - 1) + 1;
}

/** The text with `stub` in place of each CRD's schema, which gets the schema's lines with their key. */
export function replaceSchemas(text: string, stub: (block: string) => string): string {
  const starts = new RegExp(`^( +)${KEY}:$`, "gm");
  let [kept, from] = ["", 0];
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    const end = blockEnd(text, starts.lastIndex, (start[1] as string).length);
    kept += `${text.slice(from, starts.lastIndex)}${stub(text.slice(start.index, end))}\n`;
    starts.lastIndex = from = end;
  }
  return kept + text.slice(from);
}

interface Outline {
  spec?: { versions?: { schema?: Record<string, unknown> }[] };
}

/**
 * Makes a `parseYamlDocuments` that parses each CRD schema once, and shares it among the CRDs that have it.
 * Schemas are nearly all of a large render, and most are the same for each release and version of a chart.
 */
export function sharingSchemas(dialect: Dialect): (text: string, name: string) => unknown[] {
  const known = new Map<string, ReturnType<typeof tryParseYaml>>();
  const read = (text: string): unknown[] | undefined => {
    const blocks: string[] = [];
    const outline = replaceSchemas(text, (block) => ` ${KEY}-${blocks.push(block) - 1}`);
    const documents = blocks.length > 0 && !mayHoldAliases(text) && tryParseYaml(outline, dialect);
    const versions = Array.isArray(documents) && (documents[0] as Outline | null)?.spec?.versions;
    if (!Array.isArray(versions) || versions.length !== blocks.length) return undefined;
    for (const [index, block] of blocks.entries()) {
      const holder = versions[index]?.schema;
      const parsed = memoize(known, block, () => tryParseYaml(block, dialect));
      if (holder?.[KEY] !== `${KEY}-${index}` || parsed instanceof Error) return undefined;
      Object.assign(holder, parsed[0]);
    }
    return documents as unknown[];
  };
  // Any text of another shape is read whole, which also gives an error its true line.
  return (text, name) => read(text) ?? parseYamlDocuments(text, dialect, name);
}
