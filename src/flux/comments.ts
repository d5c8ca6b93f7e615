import { isDeepStrictEqual } from "node:util";
import { readKustomization } from "../kustomize/closure.ts";
import { isText, KUSTOMIZATION_NAMES, referencesIn } from "../kustomize/kustomization-file.ts";
import { kindsOf, textOf, tryRead } from "../repo/content.ts";
import { folderOf, isYaml, nameOf, resolveWithin } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { once } from "../util/memoize.ts";
import { tryParseYaml } from "../yaml/parse.ts";
import { chartFoldersAbove } from "./relevance.ts";

/**
 * A comment that nothing reads. One may name a schema, and kustomize merges by a schema in JSON. Go refuses control
 * characters even in a comment, and ends one at more line breaks than YAML 1.2 does.
 */
const COMMENT = /(?:^| )#(?!.*\$schema| *\{)[^\p{C}\p{Zl}\p{Zp}\uFFFD]*$/gmu;

function withoutComments(text: string): string {
  const lines = text.replace(COMMENT, "").split("\n");
  return lines
    .map((line) => line.replace(/(?<! ) *\r?$/, ""))
    .filter(Boolean)
    .join("\n");
}

/** Without a final line break, a block of text at the end has another value. Our parser does not show that. */
const unendedLine = (text: string): string => text.slice(text.lastIndexOf("\n") + 1);

function differsInComments(before: string, after: string): boolean {
  if (withoutComments(before) !== withoutComments(after) || unendedLine(before) !== unendedLine(after)) return false;
  // The parser tells a comment from a `#` in a string.
  const [earlier, later] = [before, after].map((text) => tryParseYaml(text, "lenient"));
  return !(earlier instanceof Error) && isDeepStrictEqual(earlier, later);
}

/** The files that a generator takes as text, comments and all. Undefined if a plugin may take any. */
function generatorInputs({ files }: Tree): Set<string> | undefined {
  const inputs = new Set<string>();
  for (const file of files.paths) {
    const isKustomization = KUSTOMIZATION_NAMES.includes(nameOf(file));
    const content = isKustomization || isYaml(file) ? tryRead(files, file) : undefined;
    if (!content || !/generator/i.test(textOf(content))) continue;
    if ([...kindsOf(content)].some((kind) => kind.endsWith("Generator"))) return undefined;
    const kustomization = isKustomization ? readKustomization(content) : {};
    for (const { reference, role } of referencesIn(kustomization instanceof Error ? {} : kustomization)) {
      if (role === "plugin") return undefined;
      if (isText(role)) inputs.add(resolveWithin(folderOf(file), reference) ?? "");
    }
  }
  return inputs;
}

/** The changed files, less the manifests in which only comments and blank lines differ. Kustomize drops both. */
export function withoutCommentEdits(base: Tree, head: Tree, changed: readonly string[]): string[] {
  const asText = once(() => generatorInputs(head));
  const isCommentEdit = (file: string): boolean =>
    isYaml(file) &&
    base.files.has(file) &&
    head.files.has(file) &&
    kindsOf(tryRead(head.files, file)).size > 0 &&
    // The encoding counts: of a file in UTF-16, kustomize reads only the first document.
    differsInComments(tryRead(base.files, file).toString(), tryRead(head.files, file).toString()) &&
    chartFoldersAbove(head, file).length === 0 &&
    asText()?.has(file) === false;
  return changed.filter((file) => !isCommentEdit(file));
}
