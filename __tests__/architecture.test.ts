import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

/** The rooms of src/, from the top down, as the table in docs/architecture.md lists them. */
const ROOMS = [...readFileSync("docs/architecture.md", "utf8").matchAll(/^\| (`[\w.]+(?:\/|\.ts)`.*?) \|/gm)].flatMap(
  ([, cell]) => [...cell!.matchAll(/`([\w.]+)\/?`/g)].map(([, room]) => room!),
);

const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
const roomOf = (file: string) => file.split(path.sep)[0]!;
const imports = new Map(
  files.map((file) => {
    const named = [...readFileSync(path.join("src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)];
    return [file, named.map(([, target]) => path.join(path.dirname(file), target!))];
  }),
);

test("every room is in the table", () => {
  expect([...new Set(files.map(roomOf))].sort()).toEqual(ROOMS.toSorted());
});

test("a room imports only rooms below it", () => {
  const upward = [...imports].flatMap(([file, targets]) =>
    targets
      .filter((target) => ROOMS.indexOf(roomOf(target)) < ROOMS.indexOf(roomOf(file)))
      .map((target) => `${file} -> ${target}`),
  );
  expect(upward).toEqual([]);
});

test("no files import each other in a ring, not even for types", () => {
  const rings: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) rings.push([...trail.slice(trail.indexOf(file)), file].join(" -> "));
    else if (!done.has(file)) {
      for (const target of imports.get(file) ?? []) visit(target, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of files) visit(file, []);
  expect(rings).toEqual([]);
});
