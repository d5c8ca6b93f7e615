import { KUSTOMIZATION_NAMES } from "../kustomize/kustomization-file.ts";
import { textOf, tryRead } from "../repo/content.ts";
import { isYaml, nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { mayHoldSecretValues } from "../secrets/secret-data.ts";
import { memoize, once } from "../util/memoize.ts";

const SEPARATOR = /^---(\s|$)/;
const OWN_KIND = /^["']?kind["']?\s*:(?!\W*\w*List\b)/m;
const OWN_VERSION = /^["']?apiVersion["']?\s*:/m;
const OWN_SECRET = /^["']?kind\W+secrets?\b|secretGenerator/im;
/** In JSON, a flow map or a List, the kind does not start a line. */
const ANY_SECRET = /\bkind\W+secrets?\b|secretGenerator/i;
/** A password that is in no Secret is ordinary text elsewhere, but a whole line is more than a finding needs. */
const CREDENTIAL = /(pass(word|wd|phrase)?|token|secret|(api|access|secret|private)[-_]?key)["']?\s*[:=]\s*[^\s{$]/i;

/** Gives a file's line for a finding to show, unless it may be a part of a Secret. The line is not masked yet. */
export function excerptsOf({ files }: Tree): (file: string, line: number) => string | undefined {
  const read = (file: string): string => textOf(tryRead(files, file));
  const isKustomization = (file: string): boolean => KUSTOMIZATION_NAMES.includes(nameOf(file));
  const generators = once(() =>
    files.paths
      .filter((file) => isYaml(file) || isKustomization(file))
      .map(read)
      .filter((text) => text.includes("ecretGenerator"))
      .join("\n"),
  );
  const known = new Map<string, string[]>();
  return (file, line) => {
    if (!files.has(file) || !(isYaml(file) || isKustomization(file) || file.endsWith(".tpl"))) return undefined;
    const lines = memoize(known, file, () => read(file).split(/\r\n?|\n/));
    const start = lines.findLastIndex((text, index) => index < line && SEPARATOR.test(text));
    const end = lines.findIndex((text, index) => index >= line && SEPARATOR.test(text));
    const document = lines.slice(Math.max(0, start), end < 0 ? undefined : end).join("\n");
    // What is no manifest may be the rest of a broken Secret, or a file from which one is generated.
    const isSecret =
      OWN_KIND.test(document) && (OWN_VERSION.test(document) || isKustomization(file))
        ? OWN_SECRET.test(document) || mayHoldSecretValues(document)
        : ANY_SECRET.test(read(file)) ||
          mayHoldSecretValues(read(file)) ||
          (!isKustomization(file) && generators().includes(nameOf(file)));
    const text = lines[line - 1]?.trimEnd();
    return !text || isSecret || CREDENTIAL.test(text) ? undefined : text;
  };
}
