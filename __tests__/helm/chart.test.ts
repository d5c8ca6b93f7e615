import { describe, expect, onTestFinished, test } from "vitest";
import { writeFileSet } from "../../src/files/archive.ts";
import { defaultsOf } from "../../src/helm/chart/chart.ts";
import { helmIgnore } from "../../src/helm/chart/ignore.ts";
import { chartFromArchive, chartFromSource, chartInputs } from "../../src/helm/chart/load.ts";
import { serveCharts } from "../support/servers.ts";
import { testFolder, testServices } from "../support/tools.ts";
import { chartOf, type Files, fileSet, found, laterRun, load, metadata, packed, printed } from "./chart-support.ts";

const SHOW = { "templates/a.yaml": "name: {{ .Chart.Name }}\nv: {{ .Chart.Version }}\nvalues: {{ toJson .Values }}" };
const under = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

describe("a published chart", () => {
  const files = { ...SHOW, "values.yaml": "a: 1", "env/prod.yaml": "b: on" };

  test.each([
    { valuesFiles: ["values.yaml"], want: { a: 1 } },
    { valuesFiles: ["./env/prod.yaml"], want: { b: true } },
    { valuesFiles: ["values.yaml", "env/prod.yaml"], want: { a: 1, b: true } },
    { valuesFiles: ["absent.yaml"], ignoreMissingValuesFiles: true, want: {} },
  ])("with valuesFiles $valuesFiles has the defaults $want", async ({ want, ...options }) => {
    const services = testServices();
    expect((await printed(services, await chartOf(services, files, options)))[0].values).toEqual(want);
  });

  test("gets Flux's build metadata in place of its own", async () => {
    const services = testServices();
    const chart = await chartOf(
      services,
      { ...SHOW, "Chart.yaml": metadata("web", "", "v1.2.0-rc.1+old") },
      { buildMetadata: "abc" },
    );
    expect(chart.version).toBe("v1.2.0-rc.1+old");
    expect((await printed(services, chart))[0].v).toBe("1.2.0-rc.1+abc");
  });

  test.each([
    [files, { valuesFiles: ["absent.yaml"] }, "absent.yaml"],
    [{ "Chart.yaml": "name: web" }, {}, "no version"],
    [{ "Chart.yaml": "a: b: c" }, {}, "does not parse"],
    [{ "charts/db.tgz": "text" }, {}, "charts/db.tgz"],
  ])("is invalid: %#", async (content, options, words) => {
    expect(await load(testServices(), content, options)).toEqual({
      kind: "invalid",
      reason: expect.stringContaining(words),
    });
  });

  test("has its subcharts unpacked, and renders without one that it only declares", async () => {
    const services = testServices();
    const inner = packed({ "Chart.yaml": metadata("inner"), ...SHOW });
    const chart = await chartOf(services, {
      "Chart.yaml": metadata("web", "dependencies: [{name: absent, version: 1.0.0}, {name: db, version: 1.0.0}]"),
      "charts/db-1.0.0.tgz": packed({ "Chart.yaml": metadata("db"), "charts/inner-1.0.0.tgz": inner }),
    });
    expect(chart.files.paths).toContain("charts/db/charts/inner/templates/a.yaml");
    expect(await printed(services, chart)).toMatchObject([{ name: "inner" }]);
  });

  test("is prepared once a run, and not unpacked by a later run that finds its render", async () => {
    const services = testServices();
    const archive = { content: packed(SHOW), digest: "one" };
    const chart = found(await chartFromArchive(services, archive, {}));
    expect(found(await chartFromArchive(services, archive, {}))).toBe(chart);
    expect(chart.archive).toBe(archive.content);
    const first = await printed(services, chart);
    const later = laterRun(services);
    const unread = found(await chartFromArchive(later, { ...archive, content: Buffer.from("no archive") }, {}));
    expect(await printed(later, unread)).toEqual(first);
    expect([defaultsOf(chart), defaultsOf(unread)]).toEqual([{}, {}]);
  });

  test.each<[Files, object]>([
    [
      { "templates/a.yaml": 'now: {{ .Values.now | default "lookup now" }} {{/* uuidv4 */}}' },
      { lookup: false, volatile: false, observes: [] },
    ],
    [
      { "templates/a.yaml": '{{`{"from": "now-1h", "legend": "{{`}}', "values.yaml": "# {{ now }}" },
      { volatile: false },
    ],
    [{ "values.yaml": 'a: "{{ printf \\"%s%s\\" uuidv4 \\"x\\" }}"' }, { volatile: true }],
    [{ "README.md": "{{ now }}", "templates/NOTES.txt": "{{ now }}" }, { volatile: false }],
    [{ "charts/db.tgz": packed({ "templates/a.yaml": '{{ (lookup "v1" "Secret" "" "") }}' }) }, { lookup: true }],
    [{ "values.yaml": 'a: "{{ randAlphaNum 5 }}"' }, { volatile: true }],
    [{ "templates/a.yaml": '{{ printf "}}" | cat (genCA "a" 1) }}' }, { volatile: true }],
    [{ "templates/a.yaml": '{{ keys .Values | join "," }}' }, { volatile: true }],
    [{ "templates/a.yaml": "{{ $.Release.Revision }}" }, { volatile: true, observes: ["revision", "action"] }],
    [
      {
        "templates/a.yaml":
          '{{ if .Capabilities.APIVersions.Has "policy/v1/PodDisruptionBudget" }}policy/v1beta1{{ end }}',
      },
      { askedApis: ["policy/v1/PodDisruptionBudget"], observes: ["apis"] },
    ],
    [
      {
        "templates/a.yaml": "apiVersion: own.test/v1\n{{ .Capabilities.APIVersions.Has .Values.api }}",
        "values.yaml": "api: a.test/v1",
      },
      { askedApis: ["a.test/v1"] },
    ],
    [{ "Chart.yaml": metadata("web", "kubeVersion: '>1.20'") }, { observes: ["kube-version"] }],
  ])("has traits: %#", async (content, want) => {
    expect((await chartOf(testServices(), content)).traits).toMatchObject(want);
  });

  test.each([
    { name: "plain", schema: "          type: object", newline: "\n" },
    { name: "CRLF", schema: "          type: object", newline: "\r\n" },
    { name: "comments", schema: "          type: object\n\n# note\n          served: false", newline: "\n" },
    { name: "aliases", schema: "          nullable: &on true", served: "*on", newline: "\n" },
  ])("knows the APIs of its own crds/: $name", async ({ schema, newline, served = "true" }) => {
    const version = (name, flag) =>
      `    - schema:\n        openAPIV3Schema:\n${schema}\n      name: ${name}\n      served: ${flag}\n`;
    const crd =
      "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: things.a.test}\n" +
      `spec:\n  group: a.test\n  versions:\n${version("v1", "false")}${version("v2", served)}  names: {kind: Thing}\n`;
    const chart = await chartOf(testServices(), {
      "templates/a.yaml": '{{ if .Capabilities.APIVersions.Has "a.test/v2" }}{{ end }}',
      "crds/a.yaml": crd.replaceAll("\n", newline),
    });
    expect([...chart.traits.ownApis].sort()).toEqual(["a.test/v2", "a.test/v2/Thing"]);
  });
});

describe("a chart in a source", () => {
  const withDependencies = (list: string, more: Files = {}) =>
    fileSet({
      "charts/web/Chart.yaml": metadata("web", `dependencies: ${list}`),
      ...under("lib", { "Chart.yaml": metadata("lib"), ...SHOW }),
      ...more,
    });
  const LIB = "name: lib, version: 1.x, repository: 'file://../../lib'";

  test("gets local dependencies under each alias, with their conditions", async () => {
    const services = testServices();
    const source = withDependencies(`[{${LIB}, alias: one}, {${LIB}, alias: two, condition: two.enabled}]`);
    const chart = found(await chartFromSource(services, source, "./charts/web/", {}));
    expect(await printed(services, chart)).toMatchObject([{ name: "one" }, { name: "two" }]);
    expect(await printed(services, chart, { values: { tree: { two: { enabled: false } } } })).toMatchObject([
      { name: "one" },
    ]);
  });

  test.each(["https://charts.example", "oci://charts.example/charts"])(
    "gets the locked version from %s",
    async (url) => {
      const db = (version: string) => ({ "Chart.yaml": metadata("db", "", version), ...SHOW });
      const server = await serveCharts({ old: db("1.0.0"), new: db("1.1.0") });
      onTestFinished(server.close);
      const services = testServices([`*=${server.origin}`]);
      const list = (version: string) => `[{name: db, version: ${version}, repository: '${url}'}]`;
      const build = (lock: string) =>
        chartFromSource(
          services,
          withDependencies(list("1.x"), { "charts/web/Chart.lock": `dependencies: ${list(lock)}` }),
          "charts/web",
          {},
        );
      expect(await printed(services, found(await build("1.0.0")))).toMatchObject([{ v: "1.0.0" }]);
      expect(await build("1.2.0")).toMatchObject({ kind: "missing", reason: expect.stringContaining("depends on db") });
    },
  );

  test("fetches nothing when charts/ holds as many charts as it declares", async () => {
    const source = withDependencies("[{name: web, version: 1.0.0, repository: '@stable'}]", {
      "charts/web/charts/x.tgz": packed({}),
    });
    expect((await chartFromSource(testServices(), source, "charts/web", {})).kind).toBe("found");
  });

  test.each([
    ["[{name: db, version: 1.0.0, repository: '@stable'}]", "@stable"],
    ["[{name: lib, version: 2.x, repository: 'file://../../lib'}]", "has version 1.0.0"],
  ])("is invalid with the dependencies %s", async (list, words) => {
    const result = await chartFromSource(testServices(), withDependencies(list), "charts/web", {});
    expect(result).toEqual({ kind: "invalid", reason: expect.stringContaining(words) });
  });

  test("finds no dependency outside the source", async () => {
    const outside = testFolder();
    writeFileSet(fileSet({ "Chart.yaml": metadata("lib") }), ["Chart.yaml"], outside);
    for (const path of [outside, "../".repeat(20) + outside]) {
      const source = withDependencies(`[{name: lib, version: 1.0.0, repository: 'file://${path}'}]`);
      expect(await chartFromSource(testServices(), source, "charts/web", {})).toMatchObject({ kind: "invalid" });
    }
  });

  test("is missing where there is no Chart.yaml, and may be an archive", async () => {
    const services = testServices();
    const source = fileSet({ "web.tgz": packed({ ...SHOW, "values.yaml": "" }), "env.yaml": "a: 1" });
    expect((await chartFromSource(services, source, "web", {})).kind).toBe("missing");
    const chart = found(await chartFromSource(services, source, "web.tgz", { valuesFiles: ["env.yaml"] }));
    expect(await printed(services, chart)).toMatchObject([{ values: { a: 1 } }]);
  });

  test("names its inputs, also when it is broken", () => {
    const source = withDependencies(`[{${LIB}}]`, {
      "env.yaml": "",
      "other.yaml": "",
      ...under("charts/web", { ".helmignore": "*.md", "a.md": "" }),
    });
    expect(chartInputs(source, "charts/web", ["./env.yaml", "absent.yaml"])).toEqual([
      "charts/web/.helmignore",
      "charts/web/Chart.yaml",
      "env.yaml",
      "lib/Chart.yaml",
      "lib/templates/a.yaml",
    ]);
    expect(chartInputs(withDependencies("["), "charts/web", [])).toEqual(["charts/web/Chart.yaml"]);
  });

  test.each(["*.txt", "/a.txt", "docs/", "docs/*.md", "d[n-p]cs\n# a.txt", "*/b.md", "!*[lst]", "deep"])(
    "leaves out what Helm does for the .helmignore %j",
    async (rules) => {
      const paths = ["a.txt", "docs/a.txt", "docs/b.md", "docs/deep/b.md", "z/docs"];
      const folder = testFolder();
      const files = fileSet({
        ...Object.fromEntries(paths.map((path) => [path, "x"])),
        "Chart.yaml": metadata("web"),
        ".helmignore": rules,
        "templates/a.yaml": "files: {{ range $path, $_ := .Files }} {{ $path }}{{ end }}",
      });
      writeFileSet(files, files.paths, folder);
      const seen = (await testServices().runtime.helm(["template", folder])).stdout.toString().split(/\s+/);
      expect(seen).toContain("files:");
      expect(paths.filter(helmIgnore(rules))).toEqual(paths.filter((path) => !seen.includes(path)));
    },
  );
});
