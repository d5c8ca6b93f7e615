import { readdirSync, readFileSync, statSync } from "node:fs";

/** The files of fixtures/example, by path. */
export function exampleFiles(): Record<string, string> {
  const names = readdirSync("fixtures/example", { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(`fixtures/example/${name}`).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(`fixtures/example/${name}`, "utf8")]));
}
