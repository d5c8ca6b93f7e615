import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { sha256 } from "../../src/util/digest.ts";
import { writeFiles } from "../support/fleet.ts";
import { archiveOf } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import {
  addRelease,
  chart,
  cluster,
  configMap,
  ECHO,
  guardedFleet,
  object,
  release,
  stream,
  THIS_REPOSITORY,
} from "./support.ts";

const HOSTILE = [
  "\n::error::x\r::stop-commands::x\u2028::add-mask::x",
  "##[error]x ##vso[task.complete]",
  "\x1b[2J\x1b]8;;https:evil\x07\x9b1m\u202e",
  "\n```\n~~~\n`|<img src=x> [a](evil:a) @victim\n# evil",
].join(" ");

test("hostile names, errors, subjects and reasons stay text in every format", async () => {
  const waivers = [{ rule: "render-failed", target: "HelmRelease/apps/waived", reason: HOSTILE }];
  const failing = { values: { text: HOSTILE } };
  const fleet = await guardedFleet({
    base: cluster(),
    charts: { web: chart("web"), fail: chart("fail", "{{ fail .Values.text }}") },
  });
  fleet.commit(
    {
      ".flux-preflight.yaml": stream({ waivers }),
      [`apps/${HOSTILE}.yaml`]: stream(
        release("fails", failing, { chart: "fail" }),
        release("waived", failing, { chart: "fail" }),
        release("web", failing),
        release(HOSTILE),
        { ...configMap(HOSTILE, { [HOSTILE]: HOSTILE }), [HOSTILE]: 1 },
      ),
    },
    HOSTILE.replaceAll("\n", " "),
  );
  const commands = [
    ...["text", "json", "markdown", "sarif"].flatMap((format) =>
      ["check", "diff"].map((name) => [name, "--base", "main", "--format", format]),
    ),
    ...["text", "json", "markdown"].map((format) => ["replay", "--format", format]),
    ...["text", "json"].map((format) => ["render", "--format", format]),
    ["check", "--base", HOSTILE],
  ];
  for (const command of commands) {
    const { output, stdout } = await fleet.run(command);
    const name = command.join(" ");
    expect(output, name).toContain("victim");
    expect
      .soft(output.match(/.{0,60}(?:(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}]|^\s*::|##(?:vso)?\[).{0,20}/gmu), name)
      .toBeNull();
    if (!command.includes("markdown")) continue;
    const html = new MarkdownIt({ html: true }).render(stdout).replace(/<code[ >].*?<\/code>/gs, "");
    expect.soft(html.match(/.{0,60}(?:<img|href="evil|@victim|<h1>evil).{0,20}/g), name).toBeNull();
  }
});

test("a name that looks like a flag is only a name", async () => {
  const written = path.join(testFolder(), "written");
  const gitSource = (name: string, spec: object) => [
    object("source.toolkit.fluxcd.io/v1", "GitRepository", name, {
      spec: { interval: "1h", url: "https://git.test/a/b", ...spec },
    }),
    release(name, {}, { sourceRef: { kind: "GitRepository", name } }),
  ];
  const helper = `--upload-pack=touch ${written}`;
  const fleet = await guardedFleet({
    base: cluster(),
    charts: { web: chart("web") },
    head: {
      "apps/all.yaml": stream(
        release("name", { releaseName: "--help" }),
        release("output", { releaseName: "a", targetNamespace: `--output-dir=${written}` }),
        release("chart", {}, { chart: "--help" }),
        release("version", {}, { version: "--devel" }),
        ...gitSource("url", { url: helper }),
        ...gitSource("transport", { url: `ext::touch ${written}` }),
        ...gitSource("local", { url: `file://${written}` }),
        ...["branch", "tag", "commit", "name"].flatMap((key) => gitSource(`ref-${key}`, { ref: { [key]: helper } })),
      ),
    },
  });
  const { targets } = JSON.parse((await fleet.check()).stdout);
  const passed = targets.filter(({ kind, status }: any) => kind === "HelmRelease" && status === "passed");
  expect(passed.filter(({ name }: any) => name !== "output")).toEqual([]);
  expect(existsSync(written)).toBe(false);
});

describe("nothing outside the tree is read or written", () => {
  const PRIVATE = "private-9f27c1";
  const outsideFolder = () => {
    const folder = testFolder();
    writeFiles(folder, {
      ...chart("outside", stream(configMap(PRIVATE, {}))),
      "values.yaml": `a: ${PRIVATE}\n`,
      "schema.json": JSON.stringify({ required: [PRIVATE] }),
    });
    return folder;
  };

  test("by a chart's path, dependency, values file, schema, link or function", async () => {
    const outside = outsideFolder();
    const up = `${"../".repeat(12)}${outside.slice(1)}`;
    const depending = (repository: string) => ({
      "Chart.yaml": stream({
        apiVersion: "v2",
        name: "c",
        version: "1.0.0",
        dependencies: [{ name: "outside", version: "1.0.0", repository }],
      }),
    });
    const schema = (content: object) => ({ "values.schema.json": JSON.stringify(content) });
    const charts: Record<string, string>[] = [
      depending(`file://${outside}`),
      depending(`file://${up}`),
      schema({ $ref: `file://${outside}/schema.json` }),
      schema({ $ref: `${up}/schema.json` }),
      schema({ $id: `file://${outside}/`, $ref: "schema.json" }),
      schema({ $schema: `file://${outside}/schema.json` }),
      schema({ $ref: `urn:x/../${up}/schema.json` }),
      {
        "templates/all.yaml": `{{ fail (print (.Files.Get "${up}/values.yaml") (.Files.Get "link.yaml") (.Files.Get "linked/values.yaml")) }}`,
      },
      { "templates/all.yaml": '{{ fail (env "PRIVATE") }}' },
    ];
    const inRepository = (name: string, folder: string, rest = {}) =>
      release(name, {}, { chart: folder, sourceRef: THIS_REPOSITORY, ...rest });
    const fleet = await guardedFleet({ base: cluster() });
    for (const [index, files] of charts.entries())
      writeFiles(path.join(fleet.root, `charts/c${index}`), chart("c", ECHO, files));
    symlinkSync(path.join(outside, "values.yaml"), path.join(fleet.root, "charts/c7/link.yaml"));
    symlinkSync(outside, path.join(fleet.root, "charts/c7/linked"));
    fleet.commit({
      ...Object.fromEntries(Object.entries(chart("c")).map(([file, text]) => [`charts/plain/${file}`, text])),
      "apps/all.yaml": stream(
        ...charts.map((_, index) => inRepository(`c${index}`, `./charts/c${index}`)),
        ...[outside, up, "./charts/c7/linked"].flatMap((folder, index) => [
          inRepository(`path${index}`, folder),
          inRepository(`values${index}`, "./charts/plain", { valuesFiles: [`${folder}/values.yaml`] }),
        ]),
      ),
    });
    for (const command of [["render"], ["check", "--base", "main"]]) {
      const { output, code } = await fleet.run(command, { env: { PRIVATE } });
      expect(output).not.toContain(PRIVATE);
      expect(code).toBe(1);
    }
  });

  test("by an archive's entry", async () => {
    const written = path.join(testFolder(), "written");
    const fleet = await guardedFleet(addRelease());
    const archive = archiveOf({ ...chart("web"), [`${"../".repeat(12)}${written.slice(1)}`]: "x" }, "web");
    fleet.routes.set(
      "/index.yaml",
      stream({ apiVersion: "v1", entries: { web: [{ version: "1.0.0", digest: sha256(archive), urls: ["a.tgz"] }] } }),
    );
    fleet.routes.set("/a.tgz", archive);
    expect(await fleet.check()).toMatchObject({ code: 1, stdout: expect.stringContaining("lies outside") });
    expect(existsSync(written)).toBe(false);
  });

  test("by a config that is a link", async () => {
    const fleet = await guardedFleet({ base: { "apps/a.yaml": stream(configMap("a", {})) } });
    const outside = testFolder();
    writeFiles(outside, { "config.yaml": `${PRIVATE}: 1\n` });
    for (const name of [".flux-preflight.yaml", "other.yaml"])
      symlinkSync(path.join(outside, "config.yaml"), path.join(fleet.root, name));
    fleet.commit({});
    for (const flags of [[], ["--config", "other.yaml"]])
      expect((await fleet.run(["check", "--all", ...flags])).output).not.toContain(PRIVATE);
  });
});
