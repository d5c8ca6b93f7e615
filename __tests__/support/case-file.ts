import { readFileSync } from "node:fs";
import type { PullRequest } from "./fleet.ts";

/** Reads a `.txtar` file, whose format is in fixtures/cases/README.md. */
export function readCase(file: string): { pullRequest: Required<PullRequest>; expected: any } {
  const [, ...parts] = readFileSync(file, "utf8").split(/^-- (\S.*) --\n/m);
  const sections: [string, string][] = [];
  for (let index = 0; index < parts.length; index += 2) {
    sections.push([parts[index]!, parts[index + 1]!.replaceAll("<CR>", "\r").replaceAll("<BOM>", "\uFEFF")]);
  }
  const under = (prefix: string) =>
    Object.fromEntries(
      sections.filter(([name]) => name.startsWith(prefix)).map(([name, text]) => [name.slice(prefix.length), text]),
    );
  const folders = new Set(Object.keys(under("charts/")).map((name) => name.split("/")[0]));
  const charts = Object.fromEntries([...folders].map((folder) => [folder, under(`charts/${folder}/`)]));
  return {
    pullRequest: { base: under("base/"), head: under("head/"), gone: Object.keys(under("gone/")), charts },
    expected: JSON.parse(under("")["expect.json"]!),
  };
}
