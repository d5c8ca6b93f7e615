import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { DEFAULT_FLUX, kubeMinor } from "../../src/config/platform.ts";
import type { TemplateRequest } from "../../src/helm/template/template.ts";
import { answerFrom, testServer } from "../support/servers.ts";
import { testFolder, testServices } from "../support/tools.ts";
import { chartOf, type Files, laterRun, metadata, packed, printed, render } from "./chart-support.ts";

const onKube = (minor: number) => ({ platform: { kube: kubeMinor(minor), flux: DEFAULT_FLUX, gates: {} } });
const withValues = (tree: Record<string, unknown>) => ({ values: { tree } });
const template = (text: string) => ({ "templates/a.yaml": text });
const subchart = (files: Files) => ({ "charts/db-1.0.0.tgz": packed({ "Chart.yaml": metadata("db"), ...files }) });

async function renderFiles(files: Files, more: Partial<TemplateRequest> = {}, services = testServices()) {
  return render(services, await chartOf(services, files), more);
}

test("keeps crds/ apart, names each template, and leaves the notes out", async () => {
  const result = await renderFiles({
    ...template("kind: ConfigMap\ntext: |\n  a\n---\n# empty\n---\nkind: ConfigMap\n"),
    "templates/hook.yaml": "kind: Job\nmetadata: {annotations: {helm.sh/hook: test}}\n",
    "templates/NOTES.txt": "notes: here",
    "crds/all.yaml": "---\n# Source: other/templates/crd.yaml\nkind: One\n---\nkind: Two\n",
    ...subchart({ "crds/db.yaml": "kind: Three", "templates/crds/db.yaml": "kind: Service" }),
  });
  expect(result.documents).toEqual([
    { template: "templates/a.yaml", text: "kind: ConfigMap\ntext: |\n  a\n" },
    { template: "templates/a.yaml", text: "kind: ConfigMap\n" },
    { template: "charts/db/templates/crds/db.yaml", text: "kind: Service\n" },
    { template: "templates/hook.yaml", text: "kind: Job\nmetadata: {annotations: {helm.sh/hook: test}}\n" },
  ]);
  expect(result.crds).toEqual([
    { template: "crds/all.yaml", text: "# Source: other/templates/crd.yaml\nkind: One\n" },
    { template: "crds/all.yaml", text: "kind: Two\n" },
    { template: "charts/db/crds/db.yaml", text: "kind: Three\n" },
  ]);
});

test("shows the chart the cluster's version and APIs", async () => {
  const services = testServices();
  const asked = ["apiregistration.k8s.io/v1", "apps/v1/Deployment", "example.com/v1/Thing", "example.com/v2"];
  const has = asked.map((api) => `{{ .Capabilities.APIVersions.Has "${api}" }}`);
  const chart = await chartOf(services, template(`has: [${has}]\nminor: {{ .Capabilities.KubeVersion.Minor }}`));
  const apis = ["example.com/v1/Thing", 'a",example.com/v2'];
  expect(await printed(services, chart, { ...onKube(33), apis })).toEqual([
    { has: [true, true, true, false], minor: 33 },
  ]);
});

test("raises the revision, in subcharts and in values too", async () => {
  const services = testServices();
  const show = template("seen: {{ add .Release.Revision 0 }} {{ .Release.IsUpgrade }}");
  const chart = await chartOf(services, { ...show, ...subchart(show) });
  expect(await printed(services, chart, { revision: 7, upgrade: true })).toEqual([
    { seen: "7 true" },
    { seen: "7 true" },
  ]);
  const viaValues = await chartOf(services, template("seen: {{ tpl .Values.text . }}"));
  expect(
    await printed(services, viaValues, { revision: 2, ...withValues({ text: "{{ .Release.Revision }}" }) }),
  ).toEqual([{ seen: 2 }]);
});

test("takes no name for a flag", async () => {
  const files = template("namespace: {{ quote .Release.Namespace }}");
  expect((await renderFiles(files, { name: "--help" })).error.text).toContain('release name "--help"');
  expect((await renderFiles(files, { namespace: "--help" })).documents[0].text).toContain('"--help"');
});

test.each<[string, Files, Record<string, unknown>, object]>([
  [
    "a nil map",
    template("a: 1\nb: {{ .Values.probe.path }}"),
    {},
    { cause: "template", template: "templates/a.yaml", line: 2, values: [["probe", "path"]] },
  ],
  [
    "required",
    template('a: {{ required "need it" (index .Values "a-b" "c") }}'),
    { "a-b": {} },
    { text: "execution error at (web/templates/a.yaml:1:6): need it", values: [["a-b", "c"]] },
  ],
  [
    "fail",
    template('{{ if eq .Values.mode "x" }}\n{{ fail "no" }}{{ end }}'),
    { mode: "x" },
    { line: 2, values: [["mode"]] },
  ],
  [
    "a helper of a subchart",
    subchart({
      ...template('{{ include "h" . }}'),
      "templates/_h.tpl": '{{ define "h" }}\n{{ .Values.a.b }}{{ end }}',
    }),
    {},
    { template: "charts/db/templates/_h.tpl", line: 2, values: [["db", "a", "b"]] },
  ],
  ["syntax", template("\n{{ nope }}"), {}, { cause: "template", line: 2 }],
  ["output", template("a: b: c"), {}, { cause: "yaml", template: "templates/a.yaml" }],
  ["kubeVersion", { "Chart.yaml": metadata("web", "kubeVersion: <1.20") }, {}, { cause: "kube-version" }],
  ["values.yaml", { "values.yaml": "a: b: c" }, {}, { cause: "chart" }],
  [
    "a schema",
    { "values.schema.json": '{"required":["image"],"properties":{"l":{"items":{"type":"string"}}}}' },
    { l: ["a", 1] },
    { cause: "schema", values: expect.arrayContaining([["image"], ["l", 1]]) },
  ],
  [
    "a subchart's schema",
    subchart({ "values.schema.json": '{"properties":{"a":{"additionalProperties":false}}}' }),
    { db: { a: { x: 1 } } },
    { values: [["db", "a", "x"]] },
  ],
])("explains a refusal for %s", async (_, files, tree, want) => {
  const { error } = await renderFiles(files, withValues(tree));
  expect(error).toMatchObject(want);
  expect(error.text).not.toMatch(/--debug|^Error|chart\.tgz/);
});

describe("reuse", () => {
  const plain = template("a: {{ .Values.a }}");

  test.each<[string, Files, Partial<TemplateRequest>, number]>([
    ["what the chart cannot see", plain, { ...onKube(33), apis: ["a/v1"], revision: 2, upgrade: true }, 1],
    ["the values", plain, withValues({ a: 1 }), 2],
    ["the namespace", plain, { namespace: "other" }, 2],
    ["the sample, of a steady chart", plain, { sample: "base" }, 1],
    ["the sample, of a random chart", template("a: {{ uuidv4 }}"), { sample: "base" }, 2],
    ["a version that it reads", template("a: {{ .Capabilities.KubeVersion }}"), onKube(33), 2],
    ["APIs that it reads", template('a: {{ .Capabilities.APIVersions.Has "a/v1" }}'), { apis: ["a/v1"] }, 2],
    ["an action that it reads", template("a: {{ .Release.IsInstall }}"), { upgrade: true }, 2],
    ["whether its schema counts", { ...plain, "values.schema.json": "{}" }, { skipSchema: true }, 2],
  ])("two requests that differ in %s", async (_, files, change, starts) => {
    const run = laterRun(testServices());
    const chart = await chartOf(run, files);
    await Promise.all([render(run, chart), render(run, chart, change)]);
    expect(run.calls).toHaveLength(starts);
  });

  test.each<[string, Files, Partial<TemplateRequest>, number]>([
    ["a plain render", plain, {}, 0],
    ["a reference to a Secret", template("kind: Role\nref: {kind: Secret}\ndata: {a: b}"), {}, 0],
    ["a Secret", template("kind: Secret\nstringData: {a: b}"), {}, 1],
    ["a Secret in a list", template('{"kind": "List", "items": [{"kind": "Secret", "data": {"a": "Yg=="}}]}'), {}, 1],
    ["values from a Secret", plain, { cacheable: false }, 1],
    ["a random value", template("a: {{ uuidv4 }}"), {}, 0],
    ["the clock", template("a: {{ now | quote }}"), {}, 1],
    ["the clock in the values", template("a: {{ tpl .Values.a . }}"), withValues({ a: "{{ now | quote }}" }), 1],
    ["a refusal", template('{{ fail "no" }}'), {}, 1],
  ])("a later run after %s", async (_, files, request, starts) => {
    const services = testServices();
    await renderFiles(files, request, services);
    const run = laterRun(services);
    await render(run, await chartOf(run, files), { ...request, cacheable: true });
    expect(run.calls).toHaveLength(starts);
  });
});

describe("a values schema's references", () => {
  const schema = (content: object) => ({ "values.schema.json": JSON.stringify(content) });
  const REMOTE = "https://schemas.example/v1";

  test("come through the mirror once, nested and relative ones too", async () => {
    const routes = new Map([
      [
        "/v1/root.json",
        JSON.stringify({ $id: `${REMOTE}/root.json`, properties: { a: { $ref: "parts/a.json#/$defs/a" } } }),
      ],
      [
        "/v1/parts/a.json",
        JSON.stringify({ $defs: { a: { $ref: "#/$defs/b" }, b: { type: "string" }, c: { $ref: "../root.json" } } }),
      ],
    ]);
    const server = await testServer(answerFrom(routes));
    const services = testServices([`*=${server.origin}`]);
    const own = {
      $schema: "http://json-schema.org/draft-07/schema#",
      $id: `${REMOTE}/db.json`,
      allOf: [{ $ref: "root.json" }],
    };
    const chart = await chartOf(services, subchart(schema(own)));
    expect((await render(services, chart, withValues({ db: { a: "x" } }))).kind).toBe("rendered");
    expect((await render(services, chart, withValues({ db: { a: 1 } }))).error).toMatchObject({
      cause: "schema",
      values: [["db", "a"]],
    });
    expect(server.requests).toEqual(["/v1/root.json", "/v1/parts/a.json"]);
  });

  test("need no download where they name the schema's own parts", async () => {
    const server = await testServer(answerFrom(new Map()));
    const files = schema({
      $defs: { a: { $id: `${REMOTE}/a.json`, type: "string" } },
      properties: { a: { $ref: `${REMOTE}/a.json` }, b: { $ref: "values.schema.json#/$defs/a" } },
    });
    const { error } = await renderFiles(files, withValues({ a: 1, b: 1 }), testServices([`*=${server.origin}`]));
    expect(error.values.sort()).toEqual([["a"], ["b"]]);
    expect(server.requests).toEqual([]);
  });

  test.each([
    [503, { kind: "unreachable", reason: expect.stringContaining(`${REMOTE}/a.json`) }],
    [404, { kind: "failed", error: { cause: "schema", text: expect.stringContaining(`${REMOTE}/a.json`) } }],
  ])("that answer %i", async (status, want) => {
    const server = await testServer((_, response) => response.writeHead(status).end());
    const services = testServices([`*=${server.origin}`]);
    const files = schema({ $ref: `${REMOTE}/a.json` });
    expect(await renderFiles(files, {}, services)).toMatchObject(want);
    expect((await renderFiles(files, { skipSchema: true }, services)).kind).toBe("rendered");
  });

  test.each<[string, (url: string) => object]>([
    ["$ref", (url) => ({ $ref: url })],
    ["a path", (url) => ({ $ref: new URL(url).pathname })],
    ["$schema", (url) => ({ $schema: url })],
    ["$id", (url) => ({ $id: new URL("other.json", url).href, allOf: [{ $ref: "outside.json" }] })],
    ["an $id that Helm ignores", (url) => ({ unknown: { $id: url }, $ref: url })],
    ["a pointer into data", (url) => ({ default: { $ref: url }, $ref: "#/default" })],
  ])("read no file of this machine by %s", async (_, content) => {
    const file = join(testFolder(), "outside.json");
    writeFileSync(file, '{"const": "private words"}');
    const { error } = await renderFiles(schema(content(pathToFileURL(file).href)));
    expect(error.text).toContain(`failing loading "${pathToFileURL(file).href}"`);
    expect(error.text).not.toMatch(/private words|schema-[\da-f]/);
  });
});
