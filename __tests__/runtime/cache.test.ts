import { copyFileSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CACHE_AREAS, cacheFolder, createCache } from "../../src/runtime/cache.ts";
import { testFolder } from "../support/tools.ts";

const entriesOf = (folder: string, area = path.join(folder, CACHE_AREAS.public)) =>
  readdirSync(area).map((name) => path.join(area, name));

test("runs that share a folder see each other's entries", () => {
  const folder = testFolder();
  const [first, second] = [createCache(folder), createCache(folder)];
  first.put("key", "héllo");
  second.put("key", "héllo");
  first.put("empty", "");
  expect([second.get("key")?.toString(), second.get("empty")?.length, second.get("other")]).toEqual([
    "héllo",
    0,
    undefined,
  ]);
  expect(entriesOf(folder)).toHaveLength(2);
});

test.each([
  { name: "cut short", damage: (stored: Buffer) => stored.subarray(0, -1) },
  { name: "emptied", damage: () => "" },
  { name: "altered", damage: (stored: Buffer) => stored.toString().replace("content", "CONTENT") },
])("an entry that is $name is a miss, and can be written again", ({ damage }) => {
  const folder = testFolder();
  const cache = createCache(folder);
  cache.put("key", "content");
  const [file] = entriesOf(folder);
  writeFileSync(file!, damage(readFileSync(file!)));
  expect(cache.get("key")).toBeUndefined();
  cache.put("key", "content");
  expect(cache.get("key")?.toString()).toBe("content");
});

test("an entry under another's name is a miss", () => {
  const folder = testFolder();
  const cache = createCache(folder);
  cache.put("a", "1");
  cache.put("b", "2");
  copyFileSync(...(entriesOf(folder) as [string, string]));
  expect([cache.get("a"), cache.get("b")].filter(Boolean)).toHaveLength(1);
});

test("a cache that cannot be written is empty", () => {
  const file = path.join(testFolder(), "file");
  writeFileSync(file, "");
  const cache = createCache(path.join(file, "below"));
  cache.put("key", "content");
  cache.trim();
  expect(cache.get("key")).toBeUndefined();
});

test.each([true, false])("trimming drops what has gone unused (running total kept: %s)", (kept) => {
  const folder = testFolder();
  const earlier = createCache(folder, 400_000);
  for (const key of ["used", "stale", "staler"]) earlier.put(key, Buffer.alloc(90_000));
  earlier.trim();
  for (const file of entriesOf(folder)) utimesSync(file, 1, 1);
  if (!kept) rmSync(path.join(folder, "size"));
  const cache = createCache(folder, 400_000);
  cache.get("used");
  for (const key of ["new", "newer"]) cache.put(key, Buffer.alloc(90_000));
  cache.trim();
  expect(["used", "stale", "staler", "new", "newer"].filter(cache.get)).toEqual(["used", "new", "newer"]);
});

test("a run that has read a private entry writes private ones, which replace public ones", () => {
  const folder = testFolder();
  const first = createCache(folder);
  first.put("moved", "old");
  first.turnPrivate();
  first.put("chart", "private");
  const second = createCache(folder);
  second.put("early", "public");
  expect(second.get("chart")?.toString()).toBe("private");
  second.put("render", "private");
  second.put("moved", "private");
  second.put("download", "public", true);
  expect(createCache(folder).get("moved")?.toString()).toBe("private");
  rmSync(path.join(folder, CACHE_AREAS.private), { recursive: true });
  expect(["moved", "chart", "early", "render", "download"].filter(second.get)).toEqual(["early", "download"]);
});

test("FLUX_PREFLIGHT_CACHE beats the usual place", () => {
  expect(cacheFolder({ FLUX_PREFLIGHT_CACHE: "/a", XDG_CACHE_HOME: "/b" })).toBe(path.resolve("/a"));
  expect(cacheFolder({ XDG_CACHE_HOME: "/b" })).toBe(path.resolve("/b/flux-preflight"));
});
