import { perContent, textOf } from "../repo/content.ts";
import { LimitError } from "../util/errors.ts";
import { splitDocuments, tryParseYaml, YamlError } from "../yaml/parse.ts";

/** With fewer aliases than this, a document cannot grow more than a few hundredfold, whatever it holds. */
const HARMLESS_ALIASES = 16;

function countAliases(text: string): number {
  const anchors = new Set([...text.matchAll(/&([\w-]+)/g)].map(([, name]) => name));
  return anchors.size === 0 ? 0 : [...text.matchAll(/\*([\w-]+)/g)].filter(([, name]) => anchors.has(name)).length;
}

function excessInText(written: string): LimitError | YamlError | undefined {
  if (!written.includes("&")) return undefined;
  // Go also breaks lines at these characters, and reads a document in UTF-16 wherever one starts.
  const text = written.replaceAll("\0", "").replace(/[\x85\u2028\u2029]/g, "\n");
  for (const { text: document, line } of splitDocuments(text)) {
    const aliases = countAliases(document);
    const parsed = aliases > 0 && tryParseYaml(document, "lenient", "this file");
    if (parsed instanceof LimitError) return parsed;
    // Kustomize may parse what we cannot, so invalid YAML reaches it only with too few aliases for a bomb.
    if (parsed instanceof YamlError && aliases >= HARMLESS_ALIASES) {
      return new YamlError(parsed.message, line + (parsed.line ?? 1) - 1);
    }
  }
  return undefined;
}

/** Why a file must not reach kustomize, which expands aliases without a limit. */
export const excessIn = perContent((content) => excessInText(textOf(content)));

/** The same for the patches and plugin configurations that are YAML inside a string. */
export function inlineExcessIn(value: unknown): LimitError | YamlError | undefined {
  if (typeof value === "string") {
    const excess = excessInText(value);
    return excess instanceof YamlError ? new YamlError(excess.message, undefined) : excess;
  }
  if (typeof value !== "object" || value === null) return undefined;
  return Object.entries(value)
    .map(([key, child]) => (key === "literals" ? undefined : inlineExcessIn(child)))
    .find(Boolean);
}
