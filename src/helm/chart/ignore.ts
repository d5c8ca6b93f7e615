import { posix } from "node:path";
import { goGlob } from "../../files/go-glob.ts";
import { quoteValue } from "../../util/quote.ts";
import { InvalidChart } from "./files.ts";

type Rule = (path: string, isFolder: boolean) => boolean;

const HIDDEN_TEMPLATES = "templates/.?*";

function parseRule(line: string): Rule {
  const negated = line.startsWith("!");
  const foldersOnly = line.endsWith("/");
  const pattern = line.slice(negated ? 1 : 0, foldersOnly ? -1 : undefined);
  const glob = goGlob(pattern.replace(/^\//, ""), "/");
  if (!glob || line.includes("**")) {
    throw new InvalidChart(`Helm does not support the pattern ${quoteValue(line)} in the chart's .helmignore.`);
  }
  // Unlike Git's, Helm's `!` brings nothing back: it ignores whatever the pattern does not match.
  return (path, isFolder) =>
    ((isFolder || !foldersOnly) && glob(pattern.includes("/") ? path : posix.basename(path))) !== negated;
}

/** Whether a `.helmignore` of this text leaves a file out, by the file's path from the chart's root. */
export function helmIgnore(text: string): (path: string) => boolean {
  const rules = [...text.split("\n"), HIDDEN_TEMPLATES]
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map(parseRule);
  const ignores = (path: string, isFolder: boolean): boolean =>
    path !== "." && (rules.some((rule) => rule(path, isFolder)) || ignores(posix.dirname(path), true));
  return (path) => ignores(path, false);
}
