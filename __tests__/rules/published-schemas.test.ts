import { describe, expect, test } from "vitest";
import { fromJsonSchema } from "../../src/apply/validate/json-schema.ts";
import { customErrors } from "../../src/apply/validate/validate.ts";
import { DEFAULT_KUBE } from "../../src/config/platform.ts";
import { type PullRequest, testFleet } from "../support/fleet.ts";
import { cluster, configMap } from "../support/manifests.ts";

const closed = (properties: object, more = {}) => ({
  type: "object",
  properties,
  additionalProperties: false,
  ...more,
});
const [STRING, INTEGER] = [{ type: "string" }, { type: "integer" }];

describe("JSON Schema's own forms", () => {
  async function errorsOf(schema: object, spec: unknown) {
    const tree = closed({ leaf: STRING, next: { $ref: "#/definitions/tree" } });
    const root = { properties: { spec: schema }, definitions: { tree } };
    const object = { apiVersion: "example.test/v1", kind: "Coupon", metadata: { name: "a" }, spec };
    const definition = { schema: fromJsonSchema(root), namespaced: false, statusIsSubresource: true };
    return (await customErrors(object, definition, DEFAULT_KUBE)).map(({ kind }) => kind);
  }

  test.each<[string, object, unknown[], unknown]>([
    ["a closed map", closed({ a: STRING }), [{ a: "" }], { b: 1 }],
    ["an open map", { type: "object", properties: { a: STRING } }, [{ b: { c: 1 } }], { a: 1 }],
    [
      "a map that preserves fields",
      closed({ a: STRING }, { "x-kubernetes-preserve-unknown-fields": true }),
      [{ b: 1 }],
      { a: 1 },
    ],
    ["a list of closed maps", { type: "array", items: closed({ a: STRING }) }, [[{ a: "" }]], [{ b: 1 }]],
    ["oneOf", { oneOf: [STRING, INTEGER] }, ["80%", 80], true],
    ["a list of types", { type: ["string", "object", "null"] }, ["a", { b: 1 }, null], 1],
    ["a nullable map", closed({ a: STRING }, { type: ["object", "null"] }), [null, {}], { b: 1 }],
    ["int-or-string", { type: "string", format: "int-or-string" }, ["a", 1], []],
    [
      "closed branches",
      closed({ a: STRING, b: STRING }, { anyOf: [closed({ a: {} }, { required: ["a"] })] }),
      [{ a: "", b: "" }],
      { b: "" },
    ],
    ["fields that only a branch has", { allOf: [closed({ a: STRING })] }, [{ a: "" }], { a: 1 }],
    ["patternProperties", closed({ a: STRING }, { patternProperties: { "^x-": {} } }), [{ "x-b": 1 }], { a: 1 }],
    ["a recursive reference", { $ref: "#/definitions/tree" }, [{ next: { next: { leaf: "" } } }], { leaf: 1 }],
    [
      "a remote reference",
      closed({ a: { $ref: "https://files.test/a.json" }, b: true }),
      [{ a: { c: 1 }, b: { c: 1 } }],
      { c: 1 },
    ],
    ["const", { const: "a" }, ["a"], "b"],
    ["a numeric exclusive bound", { minimum: 1, exclusiveMinimum: 0.5 }, [1], 0],
  ])("%s", async (_, schema, valid, invalid) => {
    for (const spec of valid) expect(await errorsOf(schema, spec)).toEqual([]);
    expect(await errorsOf(schema, invalid)).toHaveLength(1);
  });
});

const SCHEMA = JSON.stringify({ properties: { spec: closed({ percent: INTEGER }) } });
const template = (folder: string) => `"https://files.test/${folder}/{group}/{kind}_{version}.json"`;
const line = (file: string) => `# yaml-language-server: $schema=https://files.test/${file}\n`;
const coupon = (name: string, spec = "{precent: 1}") =>
  `---\napiVersion: example.test/v1\nkind: Coupon\nmetadata: {name: ${name}, namespace: apps}\nspec: ${spec}\n`;

async function run({ base, head }: PullRequest) {
  const fleet = await testFleet({
    base: { ...cluster("prod", "apps"), "apps/settings.yaml": configMap("settings"), ...base },
    head,
    web: {
      "all/example.test/coupon_v1.json": SCHEMA,
      "own.json": SCHEMA,
      "voucher_v1.json": SCHEMA,
      "coupon_v2.json": SCHEMA,
    },
  });
  const { code, findings } = await fleet.report();
  expect(code).toBe(0);
  return findings
    .filter(({ rule }: any) => /field|not-checked/.test(rule))
    .map(({ severity, rule, object }: any) => `${severity} ${rule} ${object.name}`);
}

test("the first place that has a schema is used, a cluster's own included", async () => {
  const config = `clusters: [{path: clusters/prod, schemas: [${template("none")}, ${template("all")}]}]`;
  const head = { "apps/a.yaml": coupon("a", "{percent: 1}") + coupon("b", "{percent: ten}") };
  expect(await run({ base: { ".flux-preflight.yaml": config }, head })).toEqual(["warning invalid-field b"]);
});

test("a place that does not answer leaves the notice", async () => {
  const base = { ".flux-preflight.yaml": `schemas: [${template("unavailable")}]` };
  expect(await run({ base, head: { "apps/a.yaml": coupon("a") } })).toEqual(["notice not-checked a"]);
});

test("new schemas recheck an untouched resource, and so does a new line", async () => {
  const base = { "apps/a.yaml": coupon("a") };
  for (const head of [
    { ".flux-preflight.yaml": `schemas: [${template("all")}]` },
    { "apps/a.yaml": line("own.json") + coupon("a") },
  ])
    expect(await run({ base, head } as PullRequest)).toEqual(["warning unknown-field a"]);
});

test("a fault that base has too is a notice", async () => {
  const file = (spec: string) => ({ "apps/a.yaml": line("own.json") + coupon("a", spec) });
  expect(await run({ base: file("{precent: 1}"), head: file("{precent: 2}") })).toEqual(["notice unknown-field a"]);
});

test.each([
  ["another kind", line("voucher_v1.json")],
  ["another version", line("coupon_v2.json")],
  ["an earlier object", line("own.json") + configMap("earlier")],
])("a line about %s is ignored", async (_, start) => {
  expect(await run({ head: { "apps/a.yaml": start + coupon("a") } })).toEqual(["notice not-checked a"]);
});
