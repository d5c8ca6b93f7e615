import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import {
  chart,
  cluster,
  configMap,
  kustomization,
  object,
  release,
  secret,
  stream,
  wrapTool,
} from "../safety/support.ts";
import { type Files, type PullRequest, testFleet } from "../support/fleet.ts";
import { testFolder } from "../support/tools.ts";

const printing = (...lines: string[]) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }}}\ndata:\n  a: b\n  ${lines.join("\n  ")}\n`;

const web = (values: object, spec = {}, version = "1.0.0") => ({
  "apps/web.yaml": stream(release("web", { values, ...spec }, { version })),
});

const WEB = chart("web", printing("color: {{ .Values.color }}"), { "values.yaml": "color: red\n" });

/** The findings of a rule, each with the text of its line, and how often Helm ran. */
async function check(rule: string, pullRequest: PullRequest, args = ["--base", "main"]) {
  const fleet = await testFleet({ charts: { web: WEB }, ...pullRequest, base: { ...cluster(), ...pullRequest.base } });
  const log = path.join(testFolder(), "log");
  const PATH = wrapTool("helm", `echo run >> '${log}'\nexec "$REAL" "$@"`);
  const { findings, stdout } = await fleet.report(["check", ...args], { env: { PATH } });
  const found = findings
    .filter((finding: any) => finding.rule === rule)
    .map((finding: any) => ({
      ...finding,
      text: readFileSync(path.join(fleet.root, finding.file), "utf8").split("\n")[finding.line - 1]?.trim(),
    }));
  return { found, stdout, renders: () => readFileSync(log, "utf8").split("\n").length - 1 };
}

const many = (valueAt: (index: number) => unknown) =>
  Object.fromEntries(Array.from({ length: 199 }, (_, index) => [`key${index}`, valueAt(index)]));

describe("value-ignored", () => {
  const ignored = (pullRequest: PullRequest, args?: string[]) => check("value-ignored", pullRequest, args);

  test("spends no render on declared keys, nor on an ignored one that the change leaves alone", async () => {
    const { found, renders } = await ignored({ base: web({ colour: 1 }), head: web({ colour: 1, color: "blue" }) });
    expect([found, renders()]).toEqual([[], 2]);
  });

  const EACH = '{{- range $key, $value := omit .Values "stray" }}';
  test.each([
    ["printed", [EACH, "{{ $key }}: {{ $value | quote }}", "{{- end }}"], many((i) => [`v${i}`, i, true][i % 3])],
    ["encoded", [EACH, "{{ $key }}: {{ $value | b64enc }}", "{{- end }}"], many((i) => `v${i}`)],
    [
      "printed beside a random line",
      ["r: r{{ randAlpha 9 }}", EACH, "{{ $key }}: {{ $value | quote }}", "{{- end }}"],
      many(() => true),
    ],
    [
      "only tested",
      ["{{- range $key, $on := .Values.flags }}{{ if $on }}", "{{ $key }}: x", "{{- end }}{{ end }}"],
      { flags: many(() => true) },
    ],
  ])("finds one key among 200 in at most 6 more renders, where the others are %s", async (_, lines, values) => {
    const { found, renders } = await ignored({
      head: web({ ...values, stray: true }),
      charts: { web: chart("web", printing(...lines)) },
    });
    expect(found).toMatchObject([{ severity: "warning", text: "stray: true" }]);
    expect(renders()).toBeLessThanOrEqual(1 + 6);
  });

  test("reports an edited value anew, and every value under --all", async () => {
    const pullRequest = { base: web({ colour: "a" }), head: web({ colour: "b" }) };
    const [edited, all] = [await ignored(pullRequest), await ignored(pullRequest, ["--all"])];
    expect(edited.found).toMatchObject([{ severity: "warning", fix: expect.stringContaining("should be color") }]);
    expect(all.found).toEqual(edited.found);
  });

  test("tells what a bump strands from what was ignored before, and says where it moved", async () => {
    const next = chart("web", printing("color: {{ .Values.theme.color }}"), {
      "Chart.yaml": "apiVersion: v2\nname: web\nversion: 2.0.0\n",
      "values.yaml": "theme: {color: red}\n",
    });
    const values = { color: "blue", old: 1 };
    const { found } = await ignored({ base: web(values), head: web(values, {}, "2.0.0"), charts: { web: WEB, next } });
    expect(found).toMatchObject([
      { severity: "warning", text: "color: blue", fix: expect.stringContaining("theme.color") },
      { severity: "notice", text: "old: 1", preexisting: true },
    ]);
  });

  test("suggests the same keys in another order, and no far place for a common name", async () => {
    const defaults = "resources: {web: {}}\nmetrics: {service: {type: a}}\ndb: {main: {store: {type: b}}}\n";
    const { found } = await ignored({
      head: web({ strategy: { type: "c" }, web: { resources: { cpu: 1 } } }),
      charts: { web: chart("web", printing(), { "values.yaml": defaults }) },
    });
    expect(found.map(({ fix }: any) => /should be (\S+)\./.exec(fix)?.[1])).toEqual([undefined, "resources.web"]);
  });

  test("reports a value whose only reader, another value, is edited", async () => {
    const { found } = await ignored({
      base: web({ town: "Leiden", banner: "{{ .Values.town }}" }),
      head: web({ town: "Leiden", banner: "Hello" }),
      charts: { web: chart("web", printing("banner: {{ tpl .Values.banner . }}")) },
    });
    expect(found).toMatchObject([{ severity: "warning", text: "town: Leiden" }]);
  });

  test("points into a values file and at a targetPath, and shows no value of a Secret", async () => {
    const valuesFrom = [
      { kind: "Secret", name: "values" },
      { kind: "Secret", name: "values", valuesKey: "token", targetPath: "auth.token" },
    ];
    const stringData = { "values.yaml": "color: blue\npasword: hunter2\n", token: "swordfish" };
    const { found, stdout } = await ignored({
      head: { ...web({}, { valuesFrom }), "apps/values.yaml": stream(secret("values", { stringData })) },
    });
    expect(found.map(({ text }: any) => text)).toEqual(["pasword: hunter2", "targetPath: auth.token"]);
    expect(stdout).not.toMatch(/hunter2|swordfish/);
  });

  test("accepts a shared values file of which another chart reads the key", async () => {
    const valuesFrom = [{ kind: "ConfigMap", name: "values" }];
    const values = configMap("values", { "values.yaml": "color: blue\nsize: 2\nstray: 1\n" });
    const { found } = await ignored({
      head: {
        ...web({}, { valuesFrom }),
        "apps/db.yaml": stream(values, release("db", { valuesFrom }, { chart: "db" })),
      },
      charts: { web: WEB, db: chart("db", printing("size: s{{ .Values.size }}")) },
    });
    expect(found.map(({ text }: any) => text)).toEqual(["stray: 1", "stray: 1"]);
  });

  test("keeps apart the files of one ConfigMap", async () => {
    const from = (valuesKey: string) => ({ valuesFrom: [{ kind: "ConfigMap", name: "values", valuesKey }] });
    const values = configMap("values", { "web.yaml": "color: blue\nsize: 1\n", "db.yaml": "size: 2\nname: db\n" });
    const { found } = await ignored({
      head: {
        ...web({}, from("web.yaml")),
        "apps/db.yaml": stream(values, release("db", from("db.yaml"), { chart: "db" })),
      },
      charts: { web: WEB, db: chart("db", printing("size: {{ .Values.name }}{{ .Values.size }}")) },
    });
    expect(found.map(({ text }: any) => text)).toEqual(["size: 1"]);
  });

  test("finds a misspelt key below a library's map", async () => {
    const library = {
      "charts/common/Chart.yaml": "apiVersion: v2\nname: common\nversion: 1.0.0\ntype: library\n",
      "charts/common/values.yaml": "jobs: {}\n",
      "charts/common/templates/_all.tpl": `{{ define "all" }}${printing("{{- range $name, $job := .Values.jobs }}", '{{ $name }}: {{ $job.at }}-{{ $job.policy | default "Forbid" }}', "{{- end }}")}{{ end }}`,
    };
    const { found } = await ignored({
      head: web({ jobs: { sweep: { at: "noon", policy: "Forbid", polcy: "Allow" } } }),
      charts: { web: chart("web", '{{ include "all" . }}', library) },
    });
    expect(found).toMatchObject([{ text: "polcy: Allow" }]);
  });

  test("accepts what a schema, a tag, an import or a template of a feature that is off declares", async () => {
    const schema = { properties: { size: { $ref: "#/$defs/size" } }, $defs: { size: { properties: { least: {} } } } };
    const files = {
      "Chart.yaml": `apiVersion: v2\nname: web\nversion: 1.0.0\ndependencies: [{name: db, version: 1.0.0, tags: [back], import-values: [data]}]\n`,
      "values.schema.json": JSON.stringify(schema),
      "charts/db/Chart.yaml": "apiVersion: v2\nname: db\nversion: 1.0.0\n",
      "charts/db/values.yaml": "exports: {data: {port: 1}}\nglobal: {zone: a}\n",
    };
    const template = printing("{{- if .Values.off }}", "{{ toYaml .Values.labels }}", "{{- end }}");
    const { found, renders } = await ignored({
      head: web({ size: { least: 1 }, tags: { back: true }, port: 2, global: { zone: "b" }, labels: { team: "a" } }),
      charts: { web: chart("web", template, files) },
    });
    expect([found, renders()]).toEqual([[], 1]);
  });
});

describe("an empty variable", () => {
  const base = cluster({ postBuild: { substitute: { DOMAIN: "example.test", EMPTY: "" } } });
  const ingress = (host: string) => object("networking.k8s.io/v1", "Ingress", "shop", { spec: { rules: [{ host }] } });

  test("is reported at its own line, with the name that was meant", async () => {
    const script = "echo $${DOMIAN} ${DOMAIN:-${SPARE}}\necho ${DOMIAN}\n";
    const { found } = await check("variable-unset", {
      base,
      head: { "apps/a.yaml": stream(configMap("a", { script })) },
    });
    expect(found).toMatchObject([{ text: "echo ${DOMIAN}", fix: expect.stringContaining("Did you mean DOMAIN?") }]);
  });

  test("is a notice where base blanks it too", async () => {
    const files = (other: string) => ({ "apps/a.yaml": stream(configMap("a", { script: "echo ${TOWN}", other })) });
    const { found } = await check("variable-unset", { base: { ...base, ...files("a") }, head: files("b") });
    expect(found).toMatchObject([{ severity: "notice", preexisting: true }]);
  });

  test.each([
    ["DOMIAN", "The variable DOMIAN is not set"],
    ["EMPTY", "The variable EMPTY is empty"],
  ])("is named by a finding that it causes: %s", async (name, sentence) => {
    const { found } = await check("invalid-field", {
      base,
      head: { "apps/a.yaml": stream(ingress(`shop.\${${name}}`)) },
    });
    expect(found).toMatchObject([{ severity: "error", message: expect.stringContaining(sentence) }]);
  });

  test("is named through a chart, unless it has no part in the finding", async () => {
    const { found } = await check("invalid-field", {
      base,
      head: web({ address: "shop.${DOMIAN}", note: "see ${OTHER} too" }),
      charts: { web: chart("web", stream(ingress("HOST")).replace("HOST", "{{ .Values.address }}")) },
    });
    expect(found[0].message).toContain("DOMIAN");
    expect(found[0].message).not.toContain("OTHER");
  });
});

describe("change-ignored", () => {
  const base = { "apps/kustomization.yaml": "resources: [source.yaml]\n" };
  const app = {
    "apps/shop/kustomization.yaml": "resources: [a.yaml, b.yaml]\n",
    "apps/shop/a.yaml": stream(configMap("a", {})),
    "apps/shop/b.yaml": stream(configMap("b", {})),
  };

  test("reports a new app folder once", async () => {
    const { found } = await check("change-ignored", { base, head: app });
    expect(found).toMatchObject([
      { file: "apps/shop/a.yaml", target: { name: "apps" }, fix: expect.stringContaining('- "./shop"') },
    ]);
  });

  test("reports a file that moves out of a kustomization that listed it", async () => {
    const listed = { "apps/kustomization.yaml": "resources: [source.yaml, shop]\n", ...app };
    const head = { ...base, "apps/a.yaml": app["apps/shop/a.yaml"] };
    const { found } = await check("change-ignored", { base: listed, head, gone: ["apps/shop"] });
    expect(found).toMatchObject([{ file: "apps/a.yaml" }]);
  });

  test.each<[string, Files]>([
    ["a Flux Kustomization applies", { ...app, "clusters/prod/shop.yaml": stream(kustomization("shop", "apps/shop")) }],
    ["a comment names", { ...app, "apps/kustomization.yaml": "resources: [source.yaml]\n# - ./shop\n" }],
    ["holds no manifest", { "apps/shop/notes.yaml": "kind: note\n" }],
  ])("accepts a new folder that %s", async (_, head) => {
    expect((await check("change-ignored", { base, head })).found).toEqual([]);
  });
});
