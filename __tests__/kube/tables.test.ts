import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { constraints, FORMATS } from "../../src/apply/validate/formats.ts";
import { rowOf } from "../../src/kube/reference-table.ts";
import { parseYaml } from "../../src/yaml/parse.ts";

// No compiler reads the tables that are written by hand, so a misspelt key would silently check nothing.

const { types } = JSON.parse(readFileSync("data/kube-types.json", "utf8"));
const references = parseYaml(readFileSync("data/references.yaml", "utf8"), "kustomize") as any;

test.each(Object.entries(constraints()))("the constraints of %s name its fields", (root, fields) => {
  for (const [path, constraint] of Object.entries(fields)) {
    const step = (type: string, key: string) => (/^(\[\]|\{\})/.test(type) ? type.slice(2) : types[type]?.[key]);
    const type = path.split(".").filter(Boolean).reduce(step, root);
    const {
      required: _,
      oneOf,
      between,
      atLeast,
      is,
      atMostOneOf = [],
      exactlyOneOf = [],
      distinct = [],
      ...rest
    } = constraint;
    expect(type, path).toBeDefined();
    expect(rest, path).toEqual({});
    if (is) expect(FORMATS, path).toHaveProperty(is);
    if (oneOf) expect([type, ...new Set(oneOf.map((each) => typeof each))], path).toEqual(["string", "string"]);
    if (between || atLeast !== undefined) expect(type, path).toMatch(/^int/);
    for (const key of [...atMostOneOf, ...exactlyOneOf]) expect(types[type], path).toHaveProperty(key);
    for (const key of distinct) expect(types[step(type, "#")], path).toHaveProperty(key);
  }
});

test.each(Object.entries<any>(references.kinds))("the references of %s have known keys", (key, row) => {
  const [kind = "", ...group] = key.split(".");
  expect(rowOf({ kind, group: group.join(".") })).toBeDefined();
  expect(["fields", "pod", "derives", "open"]).toEqual(expect.arrayContaining(Object.keys(row)));
  for (const field of Object.values<any>(row.fields ?? {})) {
    expect(["kind", "implied", "role", "soft", "only"]).toEqual(expect.arrayContaining(Object.keys(field)));
    expect([undefined, "input", "source", "dependency", "health", "namespace"]).toContain(field.role);
    expect([undefined, "loss", "order"]).toContain(field.only);
  }
});

test.each(readdirSync("data").filter((name) => name.endsWith(".yaml")))("the bundle holds %s as JSON", (name) => {
  const bundled = JSON.parse(readFileSync(`${process.env.TEST_BUNDLE}/data/${name}`, "utf8"));
  expect(bundled).toEqual(parseYaml(readFileSync(`data/${name}`, "utf8"), "lenient"));
});
