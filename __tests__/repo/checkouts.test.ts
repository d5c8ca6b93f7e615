import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { createProcesses } from "../../src/exec/processes.ts";
import { canMatter } from "../../src/flux/relevance.ts";
import { openGit } from "../../src/repo/git.ts";
import { changedBetween } from "../../src/repo/listing.ts";
import { Repository } from "../../src/repo/repository.ts";
import type { Tool } from "../../src/runtime/types.ts";
import { bootstrap, chart, configMap, kustomization, release, source, stream } from "../flux/manifests.ts";
import { type Files, testFleet, writeFiles } from "../support/fleet.ts";
import { lacksTools, testFolder } from "../support/tools.ts";

const sourceRef = { kind: "HelmRepository", name: "charts" };
const web = (mode: string, spec = {}) =>
  stream(release("web", { chart: { spec: { chart: "web", sourceRef } }, values: { mode }, ...spec }));
const BASE = {
  "clusters/prod/flux-system/gotk-sync.yaml": bootstrap("./clusters/prod"),
  "clusters/prod/apps.yaml": stream(kustomization("apps", "./apps")),
  "clusters/prod/source.yaml": stream(source("HelmRepository", "charts", { url: "https://charts.test" })),
  "clusters/prod/namespace.yaml": stream({ apiVersion: "v1", kind: "Namespace", metadata: { name: "apps" } }),
  "apps/web.yaml": web("good"),
};
const BAD = { "apps/web.yaml": web("bad") };
const fleetOf = (head: Files, base: Files = {}) =>
  testFleet({ base: { ...BASE, ...base }, head, charts: { web: chart("web") } });

const refusal = (file = "apps/web.yaml") => ({
  code: 1,
  findings: [{ rule: "render-failed", file, line: web("bad").split("\n").indexOf("    mode: bad") + 1 }],
});

describe("the same finding", () => {
  test("from a sub-folder, on a detached HEAD, and in a linked worktree", async () => {
    const { git, report } = await fleetOf(BAD);
    git("checkout", "--detach");
    expect(await report(undefined, { cwd: "clusters/prod" })).toMatchObject(refusal());
    git("worktree", "add", "../linked", "change");
    expect(await report(undefined, { cwd: "../linked" })).toMatchObject(refusal());
  });

  test("in a sparse checkout that lacks the cluster", async () => {
    const { git, report } = await fleetOf(BAD);
    git("sparse-checkout", "set", "--sparse-index", "docs");
    expect(await report()).toMatchObject(refusal());
  });

  test("in a shallow clone under --all, which its message proposes", async () => {
    const { root, git, cli, report } = await fleetOf(BAD);
    git("clone", "--depth=1", "--no-single-branch", `file://${root}`, "../shallow");
    const cwd = "../shallow";
    expect(await cli(["check", "--base", "origin/main"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--unshallow"),
    });
    expect(await report(["check", "--all"], { cwd })).toMatchObject(refusal());
  });

  test("in a folder that is no Git repository", async () => {
    const { root, cli, report } = await fleetOf(BAD);
    rmSync(path.join(root, ".git"), { recursive: true });
    expect(await cli(["check"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--all") });
    expect(await report(["check", "--all"])).toMatchObject(refusal());
  });

  // Other systems refuse such names.
  test.runIf(process.platform === "linux")("in one of two files whose names are not UTF-8", async () => {
    const { root, commit, report } = await fleetOf({});
    const write = (name: string, text: string) => writeFileSync(Buffer.from(`${root}/apps/${name}`, "latin1"), text);
    rmSync(path.join(root, "apps/web.yaml"));
    write("caf\xe8.yaml", web("bad"));
    write("caf\xe9.yaml", stream(configMap("other", {})));
    const expected = refusal("apps/caf%E8.yaml");
    expect(await report()).toMatchObject(expected);
    commit({});
    expect(await report()).toMatchObject(expected);
    rmSync(path.join(root, ".git"), { recursive: true });
    expect(await report(["check", "--all"])).toMatchObject(expected);
  });

  test("for an uncommitted edit and an untracked file, but not an ignored one", async () => {
    const { root, report } = await fleetOf({}, { ".gitignore": "local.yaml\n" });
    writeFiles(root, { ...BAD, "apps/local.yaml": "{" });
    expect(await report()).toMatchObject(refusal());
    renameSync(path.join(root, "apps/web.yaml"), path.join(root, "apps/new.yaml"));
    expect(await report()).toMatchObject(refusal("apps/new.yaml"));
  });

  test.each(["apps/-my app #1, ü日本.yaml", 'apps/a: "b"\t[*].yml', "apps/git@v1/web.yaml", "apps/two\nlines.yaml"])(
    "in %j",
    async (file) => {
      const { report } = await testFleet({
        base: BASE,
        head: { [file]: web("bad") },
        gone: ["apps/web.yaml"],
        charts: { web: chart("web") },
      });
      expect(await report()).toMatchObject(refusal(file));
    },
  );

  test("in UTF-16", async () => {
    const { report } = await fleetOf({ "apps/web.yaml": Buffer.from(`\uFEFF${web("bad")}`, "utf16le") });
    expect(await report()).toMatchObject(refusal());
  });
});

describe("Flux reads the committed bytes", () => {
  const generator = { name: "script", namespace: "apps", files: ["run.sh"], options: { disableNameSuffixHash: true } };
  const generating = { "apps/kustomization.yaml": stream({ configMapGenerator: [generator] }) };
  const script = async ({ cli }: Awaited<ReturnType<typeof fleetOf>>) => {
    const objects = parseAllDocuments((await cli(["render", "apps"])).stdout).map((document) => document.toJS());
    return objects.find(({ kind }) => kind === "ConfigMap").data["run.sh"];
  };

  test.each([
    ["true", "", "\n"],
    ["input", "", "\n"],
    ["true", "*.sh eol=lf", "\n"],
    ["false", "* text eol=crlf", "\n"],
    ["false", "* text=auto", "\n"],
    ["true", "*.sh -text", "\r\n"],
    ["true", "", "\r\n"],
    ["false", "", "\r\n"],
  ])("with autocrlf=%s, the attributes %j and lines committed with %j", async (autocrlf, attributes, eol) => {
    const text = (...lines: string[]) => lines.map((line) => line + eol).join("");
    const fleet = await fleetOf(
      { "apps/run.sh": text("one", "two") },
      { ...generating, ".gitattributes": attributes, "apps/run.sh": text("one") },
    );
    const { root, git, commit, report } = fleet;
    git("config", "core.autocrlf", autocrlf);
    rmSync(path.join(root, "apps"), { recursive: true });
    git("checkout", ".");
    expect(await script(fleet)).toBe(text("one", "two"));
    expect((await report(["diff", "--base", "main"])).targets[0].changes).toHaveLength(1);

    writeFiles(root, { "apps/run.sh": "one\r\nthree\r\n" });
    const uncommitted = await script(fleet);
    commit({});
    expect(uncommitted).toBe(git("show", "HEAD:apps/run.sh"));
  });

  test.skipIf(lacksTools("git-lfs"))("of a file in LFS, which are its pointer", async () => {
    const fleet = await fleetOf({});
    fleet.git("lfs", "install", "--local");
    fleet.commit({ ...generating, ".gitattributes": "*.sh filter=lfs -text", "apps/run.sh": "large\n" });
    expect(readFileSync(path.join(fleet.root, "apps/run.sh"), "utf8")).toBe("large\n");
    expect(await script(fleet)).toContain("oid sha256:");
  });
});

test("a submodule is unverified where Flux clones it, and missing where it does not", async () => {
  const { git, commit, report } = await fleetOf({});
  const link = () => git("update-index", "--add", "--cacheinfo", `160000,${git("rev-parse", "HEAD").trim()},vendor`);
  commit({ "apps/kustomization.yaml": "resources: [../vendor/base]\n" });
  link();
  expect((await report()).findings).toMatchObject([{ rule: "build-failed" }, { rule: "not-checked", file: "vendor" }]);
  const sync = "clusters/prod/flux-system/gotk-sync.yaml";
  commit({ [sync]: BASE[sync].replace("  url:", "  recurseSubmodules: true\n  ref: {branch: main}\n  url:") });
  link();
  expect((await report()).findings).toMatchObject([{ rule: "unverified" }, { rule: "unverified", file: "vendor" }]);
});

test.each([
  ["nothing reads", false, {}, "not-checked"],
  ["a source includes", true, {}, "unverified"],
  [
    "holds a release's chart",
    true,
    {
      "apps/own.yaml": stream(
        release("own", {
          chart: {
            spec: {
              chart: "./vendor/chart",
              sourceRef: { kind: "GitRepository", name: "flux-system", namespace: "flux-system" },
            },
          },
        }),
      ),
    },
    "unverified",
  ],
])("a moved submodule that %s is reported", async (_, recurses, files, rule) => {
  const sync = "clusters/prod/flux-system/gotk-sync.yaml";
  const { git, report } = await fleetOf(
    {},
    { ...files, [sync]: BASE[sync].replace("  url:", recurses ? "  recurseSubmodules: true\n  url:" : "  url:") },
  );
  git("clone", ".", "vendor");
  git("add", "vendor");
  git("commit", "--message=Add");
  git("-C", "vendor", "commit", "--allow-empty", "--message=Move");
  const { findings } = await report(["check", "--base", "HEAD"]);
  expect(findings).toMatchObject([{ rule, file: "vendor" }]);
});

test("a GitRepository of this repository without a ref needs a branch master", async () => {
  const { git, report } = await fleetOf({
    "clusters/prod/own.yaml": stream(source("GitRepository", "own", { url: "https://git.test/example/fleet.git" })),
  });
  expect(await report()).toMatchObject({
    code: 1,
    findings: [
      { rule: "source-missing", preexisting: false, message: expect.stringContaining("master") },
      { preexisting: true },
    ],
  });
  git("update-ref", "refs/remotes/origin/master", "main");
  expect(await report()).toMatchObject({ code: 0, findings: [] });
});

test("a submodule that is added, moved or removed is a change that can matter", async () => {
  const { root, git } = await fleetOf({});
  const tool: Tool = (args, options) => createProcesses().run("git", args, { ...options, env: process.env });
  const changes = async () => {
    const repository = await Repository.open(openGit(tool, { cwd: root, env: process.env }), root);
    const base = await repository.list("HEAD");
    const files = changedBetween(base, repository.working);
    return { files, matters: canMatter(await repository.tree(repository.working), files, base) };
  };
  const moved = { files: ["vendor"], matters: true };
  git("clone", ".", "vendor");
  git("add", "vendor");
  expect(await changes()).toEqual(moved);
  git("commit", "--message=Add");
  expect(await changes()).toEqual({ files: [], matters: false });
  git("-C", "vendor", "commit", "--allow-empty", "--message=Move");
  expect(await changes()).toEqual(moved);
  git("add", "vendor");
  expect(await changes()).toEqual(moved);
  git("commit", "--message=Move");
  rmSync(path.join(root, "vendor"), { recursive: true });
  git("add", "--all");
  expect(await changes()).toEqual(moved);
});

describe("a symlink is no file", () => {
  test.each([
    ["committed", "apps/link.yaml", "link.yaml", true],
    ["untracked", "apps/link.yaml", "link.yaml", false],
    ["to a folder", "apps/link", "", true],
    ["in place of a tracked folder", "apps/tracked", "", false],
  ])("%s", async (_, link, target, committed) => {
    const outside = testFolder();
    writeFiles(outside, { "link.yaml": stream(configMap("canary", { key: "canary-value" })) });
    const listed = path.posix.relative("apps", target ? link : `${link}/link.yaml`);
    const { root, commit, cli } = await fleetOf({
      "apps/kustomization.yaml": `resources: [${listed}]\n`,
      "apps/tracked/link.yaml": stream(configMap("own", {})),
    });
    rmSync(path.join(root, link), { recursive: true, force: true });
    symlinkSync(path.join(outside, target), path.join(root, link));
    if (committed) commit({});
    const { code, stdout } = await cli(["diff", "--base", "main"]);
    expect(stdout).not.toContain("canary");
    expect({ code, stdout }).toMatchObject({ code: 1, stdout: expect.stringContaining("symlinks") });
  });
});

describe("a limit ends", () => {
  const limited = { code: 2, findings: expect.arrayContaining([expect.objectContaining({ rule: "limit-exceeded" })]) };
  const child = (suffix: string, name = "${NAME}") =>
    kustomization(`${name}${suffix}`, "./loop", { postBuild: { substitute: { NAME: `${name}${suffix}` } } });

  test.each([
    ["Kustomizations that nest for ever", ["a"]],
    ["Kustomizations that multiply", Array.from({ length: 72 }, (_, n) => `-${n}`)],
  ])("%s", async (_, suffixes) => {
    const { report } = await fleetOf({
      "clusters/prod/loop.yaml": stream(child("x", "")),
      "loop/loop.yaml": stream(...suffixes.map((suffix) => child(suffix))),
    });
    expect(await report()).toMatchObject(limited);
  });

  test("an alias bomb in generated values", async () => {
    const levels = Array.from(
      { length: 9 },
      (_, n) => `a${n + 1}: &a${n + 1} [${Array(10).fill(`*a${n}`).join(", ")}]\n`,
    );
    const generator = {
      name: "values",
      namespace: "apps",
      files: ["values.yaml"],
      options: { disableNameSuffixHash: true },
    };
    const { report } = await fleetOf({
      "apps/web.yaml": web("good", { valuesFrom: [{ kind: "ConfigMap", name: "values" }] }),
      "apps/values.yaml": `a0: &a0 x\n${levels.join("")}`,
      "apps/kustomization.yaml": stream({ resources: ["web.yaml"], configMapGenerator: [generator] }),
    });
    expect(await report()).toMatchObject(limited);
  });
});
