import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

type Texts = Record<string, string>;

export interface CaseFile {
  pullRequest: { base: Texts; head: Texts; gone: string[]; charts: Record<string, Texts> };
  /** The files of other repositories, by `NAME/REF`. */
  remotes: Record<string, Texts>;
  /** The files at `https://files.test`. */
  web: Texts;
  /** The images that exist. Without this list, all do. */
  images?: string[];
  /** Names the input: it ignores the description and the expected answer. */
  digest: string;
  expected: any;
}

/** Reads a `.txtar` file, whose format is in fixtures/cases/README.md. */
export function readCase(file: string): CaseFile {
  const [, ...parts] = readFileSync(file, "utf8").split(/^-- (\S.*) --\n/m);
  const sections: [string, string][] = [];
  for (let index = 0; index < parts.length; index += 2) {
    sections.push([parts[index]!, parts[index + 1]!.replaceAll("<CR>", "\r").replaceAll("<BOM>", "\uFEFF")]);
  }
  const under = (prefix: string) =>
    Object.fromEntries(
      sections.filter(([name]) => name.startsWith(prefix)).map(([name, text]) => [name.slice(prefix.length), text]),
    );
  const foldersUnder = (prefix: string, depth: number) => {
    const folders = new Set(Object.keys(under(prefix)).map((name) => name.split("/", depth).join("/")));
    return Object.fromEntries([...folders].map((folder) => [folder, under(`${prefix}${folder}/`)]));
  };
  const { "expect.json": expected, ...input } = under("");
  return {
    pullRequest: {
      base: under("base/"),
      head: under("head/"),
      gone: Object.keys(under("gone/")),
      charts: foldersUnder("charts/", 1),
    },
    remotes: foldersUnder("remote/", 2),
    web: under("web/"),
    images: input.images?.split("\n").filter(Boolean),
    digest: createHash("sha256").update(JSON.stringify(input)).digest("hex").slice(0, 12),
    expected: JSON.parse(expected!),
  };
}
