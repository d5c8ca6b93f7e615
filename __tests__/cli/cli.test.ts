import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { exampleFiles } from "../support/example.ts";
import { CLI, testFleet, writeFiles } from "../support/fleet.ts";
import { cluster, configMap, release, SOURCE, webChart } from "../support/manifests.ts";
import { testServer } from "../support/servers.ts";
import { lacksTools, testFolder } from "../support/tools.ts";

// The example turns image-missing off, so a run without a mirror asks no registry.
const { "apps/red.yaml": red, ...healthy } = exampleFiles();
const errorsOf = ({ findings }: any) => findings.map(({ rule, file, line }: any) => `${rule} ${file}:${line}`);
const AT_SECOND_OPERATION = ["patch-failed apps/red.yaml:20"];

describe("usage", () => {
  test("--help names every command, and --version the package's", async () => {
    const { cli } = await testFleet({});
    const help = await cli(["--help"]);
    for (const command of ["check", "diff", "render", "replay", "audit"])
      expect(help.stdout).toContain(`\n  ${command} [`);
    expect(await cli(["--version"])).toEqual({
      code: 0,
      stdout: `${JSON.parse(readFileSync("package.json", "utf8")).version}\n`,
      stderr: "",
    });
  });

  test.each([
    [[], "Name a command"],
    [["chek"], "There is no command chek"],
    [["check", "--bogus"], "--bogus"],
    [["check", "apps"], "check takes no argument"],
    [["check", "--all", "--base", "main"], "Give only one"],
    [["diff", "--fix"], "--fix goes with check"],
    [["check", "--format", "xml"], 'not "xml"'],
    [["replay", "--last", "0"], "--last takes a number"],
    [["check", "--base", "nowhere"], "The base nowhere is no branch"],
    [["check", "--base=--output=x"], "is no branch"],
    [["check", "--kube-version", "34"], "1.34"],
    [["check", "--cluster", "clusters/qa"], "clusters/qa does not exist"],
    [["check", "--config", "absent.yaml"], "Cannot read the config absent.yaml"],
  ])("%j gets one line, exit 2 and no report", async (args, words) => {
    const { code, stdout, stderr } = await (await testFleet({ base: healthy })).cli(args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(/^flux-preflight: .*\n$/);
    expect(stderr).toContain(words);
  });
});

describe("check", () => {
  test("sees an untracked file from a sub-folder, and leaves the repository as it was", async () => {
    const fleet = await testFleet({ base: healthy });
    writeFiles(fleet.root, { "apps/red.yaml": red! });
    const state = () => [
      readFileSync(path.join(fleet.root, ".git/index")),
      fleet.git("for-each-ref"),
      fleet.git("count-objects"),
      readdirSync(fleet.root),
    ];
    const before = state();
    const report = await fleet.report(["check"], { cwd: "charts/web" });
    expect([report.code, errorsOf(report)]).toEqual([1, AT_SECOND_OPERATION]);
    expect(state()).toEqual(before);
  });

  test("a change to docs and workflows starts no tool and makes no request", async () => {
    const fleet = await testFleet({
      base: exampleFiles(),
      head: { "apps/README.md": "# Apps", ".github/workflows/ci.yml": "on: push", "renovate.json": "{}" },
    });
    const bin = testFolder();
    for (const name of ["helm", "kustomize"]) {
      writeFileSync(path.join(bin, name), `#!/bin/sh\n: > "${bin}/started"\n`);
      chmodSync(path.join(bin, name), 0o755);
    }
    const report = await fleet.report(["check"], { env: { PATH: `${bin}:${process.env.PATH}` } });
    expect(report).toMatchObject({ code: 0, verdict: "pass", targets: [] });
    expect([readdirSync(bin), fleet.server.requests]).toEqual([["helm", "kustomize"], []]);
  });

  test("a change to its values reaches a release inside a remote resource", async () => {
    const web = release("web", "valuesFrom: [{kind: ConfigMap, name: settings}]");
    const remote = await testServer((_, response) => response.end(web));
    const values = (replicas) => ({
      "config/settings.yaml": configMap("settings", `{values.yaml: "replicas: ${replicas}"}`),
    });
    const fleet = await testFleet({
      charts: { web: webChart() },
      base: {
        ...cluster("prod", "apps", "config"),
        ...values(2),
        "config/source.yaml": SOURCE,
        "apps/kustomization.yaml": "resources: [https://remote.test/web.yaml]",
      },
      head: values(null),
    });
    const report = await fleet.report(["check", "--mirror", `remote.test=${remote.origin}`]);
    expect([report.code, errorsOf(report)]).toEqual([1, [expect.stringMatching(/^render-failed /)]]);
  });

  test("--fix makes RED render as GREEN does", async () => {
    const { cli } = await testFleet({ base: healthy, head: { "apps/red.yaml": red! } });
    expect((await cli(["check", "--fix"])).code).toBe(0);
    const [repaired, green] = await Promise.all(
      ["red/web", "green/web"].map(async (name) => (await cli(["render", name])).stdout),
    );
    expect(green).toContain("fsGroupChangePolicy: OnRootMismatch");
    expect(repaired!.replace(/\bred\b/g, "green")).toBe(green);
  });

  test.skipIf(lacksTools("script"))("has colour and a progress line on a terminal, and neither in a pipe", async () => {
    const { root, cache, cli } = await testFleet({ base: healthy, head: { "apps/red.yaml": red! } });
    const env = {
      PATH: process.env.PATH,
      TERM: "xterm-256color",
      FLUX_PREFLIGHT_CACHE: cache,
      NODE: process.execPath,
      CLI,
    };
    const { stdout } = spawnSync("script", ["-qec", '"$NODE" "$CLI" check', "/dev/null"], {
      cwd: root,
      env,
      encoding: "utf8",
    });
    expect(stdout).toContain("\r\x1b[2KReading the repository");
    expect(stdout).toContain("\x1b[31m");
    const piped = await cli(["check"]);
    expect(piped.stdout + piped.stderr).not.toContain("\x1b");
  });
});

describe("installed outside the checkout", () => {
  function checkWith(source: string, root: string, cache: string) {
    const prefix = testFolder();
    execFileSync("npm", ["install", "--global", "--prefix", prefix, "--offline", "--no-audit", "--no-fund", source], {
      cwd: prefix,
      stdio: "pipe",
    });
    const env = { PATH: process.env.PATH, FLUX_PREFLIGHT_CACHE: cache };
    const { stdout } = spawnSync(path.join(prefix, "bin/flux-preflight"), ["check", "--format", "json"], {
      cwd: root,
      env,
      encoding: "utf8",
    });
    return errorsOf(JSON.parse(stdout));
  }
  function copyOfPackage() {
    const folder = path.join(testFolder(), "package");
    mkdirSync(folder);
    for (const name of ["package.json", "package-lock.json", ".gitignore"]) cpSync(name, path.join(folder, name));
    cpSync(path.dirname(CLI), path.join(folder, "dist"), { recursive: true });
    return folder;
  }

  test("from npm pack", async () => {
    const { root, cache } = await testFleet({ base: healthy, head: { "apps/red.yaml": red! } });
    const folder = copyOfPackage();
    const archive = execFileSync("npm", ["pack", "--silent"], { cwd: folder, encoding: "utf8" }).trim();
    expect(checkWith(path.join(folder, archive), root, cache)).toEqual(AT_SECOND_OPERATION);
  });

  test("from a Git URL", async () => {
    const { root, cache } = await testFleet({ base: healthy, head: { "apps/red.yaml": red! } });
    const published = await testFleet({});
    cpSync(copyOfPackage(), published.root, { recursive: true });
    published.commit({});
    expect(checkWith(`git+file://${published.root}`, root, cache)).toEqual(AT_SECOND_OPERATION);
  });
});
