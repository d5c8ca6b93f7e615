import { expect, test } from "vitest";
import { parseYaml, toYaml } from "../../src/yaml/parse.ts";

test("a line of megabytes is written", () => {
  const value = { a: "word ".repeat(1_000_000) };
  expect(parseYaml(toYaml(value), "helm")).toEqual(value);
});
