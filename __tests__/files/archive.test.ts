import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ArchiveError, gunzip, unpackTarGz, writeFileSet } from "../../src/files/archive.ts";
import { memoryFileSet } from "../../src/files/file-set.ts";
import { LIMITS, LimitError } from "../../src/util/errors.ts";
import { archiveOf } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";

const FILES = { "a.yaml": "a: 1\n", empty: "", [`${"long/".repeat(30)}name`]: "x".repeat(512), "日本/a b.txt": "é" };
const setOf = (files: object) =>
  memoryFileSet(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
const textsOf = (archive: Buffer) =>
  Object.fromEntries([...unpackTarGz(archive, "it")].map(([name, body]) => [name, String(body)]));

test.each(["pax", "gnu", "ustar"])("reads tar's %s format, and drops links", (format) => {
  const folder = testFolder();
  writeFileSet(setOf(FILES), Object.keys(FILES), folder);
  symlinkSync("a.yaml", path.join(folder, "link"));
  const flag = `--format=${format === "gnu" && process.platform !== "linux" ? "gnutar" : format}`;
  expect(textsOf(execFileSync("tar", ["-czf-", flag, "-C", folder, "."]))).toEqual(FILES);
});

test("writes what tar reads, and the same bytes each time", () => {
  const folder = testFolder();
  execFileSync("tar", ["-xzf-", "-C", folder], { input: archiveOf(FILES, "top") });
  for (const [name, text] of Object.entries(FILES))
    expect(readFileSync(path.join(folder, "top", name), "utf8")).toBe(text);
  expect(archiveOf(FILES)).toEqual(archiveOf(FILES));
  expect(textsOf(archiveOf(FILES))).toEqual(FILES);
});

test.each(["../out", "a/../../out", "/out", "a\\..\\..\\out", "C:\\out"])("refuses the entry %s", (name) => {
  expect(() => unpackTarGz(archiveOf({ [name]: "x" }), "it")).toThrow(/lies outside/);
});

test("writes nothing outside its folder", () => {
  const folder = path.join(testFolder(), "inner");
  expect(() => writeFileSet(setOf({ "../out": "x" }), ["../out"], folder)).toThrow(ArchiveError);
});

test.each([
  ["a web page", Buffer.from("<html>")],
  ["gzipped text", gzipSync("text ".repeat(500))],
  ["short gzipped text", gzipSync("text")],
  ["a cut download", archiveOf(FILES).subarray(0, 100)],
  ["a cut tar", gzipSync(gunzipSync(archiveOf({ a: "x".repeat(900) })).subarray(0, 1024))],
])("%s is no archive", (_, content) => {
  expect(() => unpackTarGz(content, "it")).toThrow(ArchiveError);
});

test("stops at the limits of size and of entries", () => {
  expect(() => gunzip(gzipSync(Buffer.alloc(2 << 20)), "it", 1 << 20)).toThrow(/it is past the limit of 1 MiB/);
  const header = gunzipSync(archiveOf({ a: "" })).subarray(0, 512);
  const member = gzipSync(Buffer.concat(Array(1000).fill(header)));
  const many = Buffer.concat(Array(LIMITS.archiveEntries / 500 + 1).fill(member));
  expect(() => unpackTarGz(many, "it")).toThrow(LimitError);
});
