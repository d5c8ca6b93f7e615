import fc from "fast-check";
import { expect, test } from "vitest";
import { writeFileSet } from "../../src/files/archive.ts";
import { releaseIdentity } from "../../src/helm/release-identity.ts";
import { composeValues, type ValuesSource } from "../../src/helm/values.ts";
import { testFolder, testServices } from "../support/tools.ts";
import { chartOf, fileSet, laterRun, metadata, printed, render } from "./chart-support.ts";

const release = (spec: object) => ({
  apiVersion: "helm.toolkit.fluxcd.io/v2",
  kind: "HelmRelease",
  metadata: { name: "web", namespace: "apps" },
  spec,
});

type Entry = [source: string | ValuesSource, reference?: object];

function compose(values: object, ...entries: Entry[]): any {
  const valuesFrom = entries.map(([, more]) => ({ kind: "ConfigMap", name: "extra", ...more }));
  const sources = entries.map(([text]): ValuesSource => (typeof text === "string" ? { kind: "text", text } : text));
  return composeValues(release({ values, valuesFrom }), sources);
}

const at = (targetPath: string, text: string, more = {}): Entry => [text, { targetPath, ...more }];

test.each([
  { spec: {}, want: { name: "web", namespace: "apps", storageNamespace: "apps" } },
  { spec: { targetNamespace: "prod" }, want: { name: "prod-web", namespace: "prod", storageNamespace: "apps" } },
  {
    spec: { targetNamespace: "p", releaseName: "x", storageNamespace: "s" },
    want: { name: "x", storageNamespace: "s" },
  },
  {
    spec: { releaseName: "release-name-with-very-long-name-which-is-longer-than-53-characters" },
    want: { name: "release-name-with-very-long-name-which-i-788ca0d0d7b0" },
  },
])("names the release of $spec", ({ spec, want }) => {
  expect(releaseIdentity(release(spec))).toMatchObject(want);
});

test.each<[string, object, Entry[], object]>([
  [
    "later entries win, and spec.values last",
    { a: { z: null } },
    [["a: {x: 1, z: 1}\nl: [1]"], ["a: {x: yes}\nl: [2]"]],
    { a: { x: true, z: null }, l: [2] },
  ],
  ["a first targetPath beats a nested value", { a: { b: "inline" } }, [at("a.b", "set")], { a: { b: "set" } }],
  ["but not a top-level one", { a: "inline" }, [at("a", "set")], { a: "inline" }],
  [
    "nor under a map that an entry supplied",
    { a: { b: "inline" } },
    [["a: {}"], at("a.b", "set")],
    { a: { b: "inline" } },
  ],
  [
    "nor as a later targetPath",
    { a: { b: "inline" } },
    [at("c", "x"), at("a.b", "set")],
    { a: { b: "inline" }, c: "x" },
  ],
  ["a list is written in place", { l: ["inline"] }, [at("l[0]", "set")], { l: ["set"] }],
  ["a list that grows is a new one", { l: ["inline"] }, [at("l[1]", "set")], { l: ["inline"] }],
  ["quotes make a string", {}, [at("a", `"'5'"`), at("b", "true\n")], { a: "5", b: "true\n" }],
  ["literal keeps the text", {}, [at("a\\.b", '{"x":[1,\\]}', { literal: true })], { "a.b": '{"x":[1,\\]}' }],
  [
    "optional skips an object or a key",
    {},
    [
      [{ kind: "no-key" }, { optional: true }],
      [{ kind: "no-object" }, { optional: true }],
    ],
    {},
  ],
  ["only the first document counts", {}, [["# note\n---\na: 1\n---\n: ["], [""]], { a: 1 }],
  [
    "an opaque entry is a placeholder or nothing",
    {},
    [[{ kind: "opaque" }], [{ kind: "opaque" }, { targetPath: "a" }]],
    { a: expect.stringMatching(/^unknown/) },
  ],
])("%s", (_, values, entries, want) => {
  const before = structuredClone(values);
  expect(compose(values, ...entries).values.tree).toEqual(want);
  expect(values).toEqual(before);
});

test("a path through __proto__ is an ordinary key", () => {
  expect(JSON.stringify(compose({}, at("__proto__.a", "b")).values.tree)).toBe('{"__proto__":{"a":"b"}}');
  expect(({} as any).a).toBeUndefined();
});

test.each<[Entry, object]>([
  [[{ kind: "no-key" }], { reason: "ConfigMap apps/extra has no key values.yaml" }],
  [["a: 1\nb: c: d", { optional: true }], { line: 2 }],
  [["- a"], { reason: expect.stringContaining("is not a YAML map") }],
  [at("a", "x,rest"), { reason: expect.stringContaining("rest") }],
  [at("a", "x,rest", { kind: "Secret" }), { reason: expect.not.stringContaining("rest") }],
  [["a: *rest", { kind: "Secret" }], { reason: expect.not.stringContaining("rest") }],
])("%j fails", (entry, want) => {
  expect(compose({}, ["a: 1"], entry)).toMatchObject({ kind: "failed", entry: 1, ...want });
});

const SHOW = { "templates/show.yaml": 'values: {{ printf "%#v" .Values | b64enc | quote }}' };

test("only a targetPath makes an int64, and every character arrives", async () => {
  const services = testServices();
  const chart = await chartOf(services, {
    "values.yaml": "gone: 1",
    "templates/a.yaml": `text: {{ list .Values.big .Values.set (hasKey .Values "gone") | print | quote }}\nodd: {{ b64enc .Values.odd }}`,
  });
  const odd = "\x00\x7f\x85\u2028\ufeff😀\\ud800";
  const { values } = compose({ big: 1000000, gone: null, odd }, at("set.a\\.b[1]", "9007199254740993"));
  expect(await printed(services, chart, { values })).toEqual([
    { text: "[1e+06 map[a.b:[<nil> 9007199254740993]] false]", odd: Buffer.from(odd).toString("base64") },
  ]);
});

test("a targetPath gives what helm --set gives", async () => {
  const services = testServices();
  const chart = await chartOf(services, SHOW);
  const folder = testFolder();
  const files = fileSet({ "Chart.yaml": metadata("web"), ...SHOW });
  writeFileSet(files, files.paths, folder);
  const joined = (...parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { maxLength: 3 }).map((all) => all.join(""));
  const steps = joined(".a", ".b", ".l", "[0]", "[1]", "[2]", ".x\\.y", ".a", "[0]", ".", "[", "[-1]");
  const path = fc.tuple(fc.constantFrom("a", "l", "n", "n"), steps).map((parts) => parts.join(""));
  const text = joined(..."1 0 -5 TRUE null 1.5 x {1,x} {} { } , \\, \\ ,b=2 = 99999999999999999999 \n".split(" "));
  const start = JSON.stringify({ a: { a: 1, b: { l: [] }, l: null }, l: [{ a: 1 }, [1]] });
  await fc.assert(
    fc.asyncProperty(path, text, async (path, text) => {
      const real = await services.runtime.helm(["template", "--values=-", `--set=${path}=${text}`, folder], {
        stdin: start,
      });
      const ours = compose({}, [start], at(path, text));
      expect(ours.kind).toBe(real.code === 0 ? "composed" : "failed");
      if (real.code !== 0) return;
      const decode = (encoded: string) => Buffer.from(encoded, "base64").toString();
      const [shown] = await printed(services, chart, { values: ours.values });
      expect(decode(shown.values)).toBe(decode(/values: "(.*)"/.exec(real.stdout.toString())![1]!));
    }),
    { seed: 2, numRuns: 40 * Number(process.env.FUZZ_SCALE ?? 1) },
  );
});

test("an int64 reaches lists, globals and subcharts as with helm --set, though it is on no command line", async () => {
  const files = {
    ...SHOW,
    "charts/sub/Chart.yaml": metadata("sub"),
    "charts/sub/templates/show.yaml": SHOW["templates/show.yaml"],
    "charts/sub/charts/deep/Chart.yaml": metadata("deep"),
    "charts/sub/charts/deep/templates/show.yaml": SHOW["templates/show.yaml"],
  };
  const sets = [
    "a=1000000",
    "l[1].b=2000000",
    "m={3000000,x}",
    "global.c=4000000",
    "global.l[0]=5000000",
    "sub.d=6000000",
    "sub.deep.e=7000000",
    "sub.global.f=8000000",
    "sub.global.c=9000000",
  ];
  const services = laterRun(testServices());
  const { values } = compose({}, ...sets.map((set) => at(...(set.split("=") as [string, string]))));
  const ours = await printed(services, await chartOf(services, files), { values });
  expect(services.calls.join()).not.toContain("000000");

  const folder = testFolder();
  const all = fileSet({ "Chart.yaml": metadata("web"), ...files });
  writeFileSet(all, all.paths, folder);
  const real = await services.runtime.helm(["template", ...sets.map((set) => `--set=${set}`), folder]);
  expect(ours).toHaveLength(3);
  expect(ours.map((shown) => atob(shown.values))).toEqual(
    [...real.stdout.toString().matchAll(/values: "(.*)"/g)].map(([, text]) => atob(text!)),
  );
});

test("a name that stays off the command line reaches the templates, and Helm still judges it", async () => {
  const services = laterRun(testServices());
  const chart = await chartOf(services, { "templates/a.yaml": "a: {{ .Release.Name }} {{ .Release.Namespace }}" });
  expect(await printed(services, chart, { name: "db-7", namespace: "team", hidesName: true })).toEqual([
    { a: "db-7 team" },
  ]);
  expect(await render(services, chart, { name: "db_7", hidesName: true })).toMatchObject({ kind: "failed" });
  expect(services.calls.join()).not.toMatch(/db.7|=team/);
});
