import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parseDump, readDump } from "../../src/audit/dump.ts";
import { UsageError } from "../../src/util/errors.ts";
import { toYaml } from "../../src/yaml/parse.ts";
import { testFolder } from "../support/tools.ts";
import { event, release } from "./releases.ts";

const items = JSON.parse(JSON.stringify([release(), event("UpgradeFailed", "boom", 1)]));
const list = (content: unknown, kind = "List") => ({ apiVersion: "v1", kind, items: content });
const json = (value: unknown) => `${JSON.stringify(value, null, 4)}\n`;
const { apiVersion, kind, ...bareEvent } = items[1];

test.each([
  ["a YAML List", toYaml(list(items))],
  ["a JSON List", json(list(items))],
  ["several documents", `---\n${items.map((item) => toYaml(item)).join("---\n# nothing\n---\n")}`],
  ["two JSON outputs in a row", json(list([items[0]])) + json(list([bareEvent], "EventList"))],
  ["a release that is there twice", json([...items, items[0]])],
])("reads %s", (_, text) => {
  const { releases, events } = parseDump(text, "dump");
  expect([releases, events]).toEqual([[items[0]], [items[1]]]);
});

test("keeps to the namespace, and to Flux's HelmReleases", () => {
  const foreign = { ...items[0], apiVersion: "example.com/v1" };
  expect(parseDump(json(list([...items, foreign])), "dump", "store").releases).toEqual([items[0]]);
  expect(parseDump(json(list(items)), "dump", "other").releases).toEqual([]);
});

test.each([
  ["nothing", "\n", "it is empty"],
  ["a table", "NAME  AGE  READY\nshop  3d   True\n", "no Kubernetes object"],
  ["cut JSON", json(list(items)).slice(0, 200), "as YAML or JSON"],
  ["two YAML Lists with no separator", toYaml(list(items)) + toYaml(list([])), "duplicated mapping key at line"],
  ["a List of something else", json(list([1])), "no Kubernetes object"],
])("refuses %s in one line", (_, text, reason) => {
  expect(() => parseDump(text, "saved.yaml")).toThrow(UsageError);
  expect(() => parseDump(text, "saved.yaml")).toThrow(new RegExp(`^Cannot read saved.yaml.*${reason}.*$`));
});

test("reads a file that PowerShell wrote, and names one that is missing", async () => {
  const folder = testFolder();
  writeFileSync(path.join(folder, "a.json"), `\uFEFF${json(list(items))}`, "utf16le");
  expect((await readDump("a.json", folder)).releases).toHaveLength(1);
  await expect(readDump("b.json", folder)).rejects.toThrow(/^Cannot read b\.json: ENOENT/);
});
