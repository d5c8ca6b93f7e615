import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { findOnPath } from "../../src/exec/environment.ts";
import { toYaml } from "../../src/yaml/parse.ts";
import { CLI, type Files, type PullRequest, testFleet } from "../support/fleet.ts";
import { testFolder } from "../support/tools.ts";

export const stream = (...objects: object[]) => objects.map((object) => toYaml(object)).join("---\n");

export const object = (apiVersion: string, kind: string, name: string, rest: object) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "apps" },
  ...rest,
});

export const secret = (name: string, rest: object) => object("v1", "Secret", name, rest);

export const configMap = (name: string, data: object) => object("v1", "ConfigMap", name, { data });

export const repository = (url = "https://charts.test", spec = {}) =>
  object("source.toolkit.fluxcd.io/v1", "HelmRepository", "charts", { spec: { interval: "1h", url, ...spec } });

export const release = (name: string, spec: object = {}, chartSpec: object = {}) =>
  object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, {
    spec: {
      interval: "1h",
      chart: {
        spec: { chart: "web", version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" }, ...chartSpec },
      },
      ...spec,
    },
  });

export const THIS_REPOSITORY = { kind: "GitRepository", name: "flux-system", namespace: "flux-system" };

export const kustomization = (name: string, folder: string, spec: object = {}) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, {
    spec: { interval: "1h", prune: true, path: `./${folder}`, sourceRef: THIS_REPOSITORY, ...spec },
  });

/** One cluster, which applies `apps/`. */
export const cluster = (spec: object = {}): Files => ({
  ".flux-preflight.yaml": 'kubeVersion: "1.34"\nfluxVersion: "2.8"\n',
  "clusters/prod/flux-system/gotk-sync.yaml": stream(
    {
      apiVersion: "source.toolkit.fluxcd.io/v1",
      kind: "GitRepository",
      metadata: { name: "flux-system", namespace: "flux-system" },
      spec: { interval: "1h", url: "https://git.test/example/fleet.git", ref: { branch: "main" } },
    },
    { ...kustomization("flux-system", "clusters/prod"), metadata: { name: "flux-system", namespace: "flux-system" } },
  ),
  "clusters/prod/apps.yaml": stream(kustomization("apps", "apps", spec)),
  "apps/source.yaml": stream(repository()),
});

/** A ConfigMap that shows the release's values. */
export const ECHO = `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  values: {{ toYaml .Values | quote }}
`;

export const chart = (name: string, template = ECHO, files: Record<string, string> = {}) => ({
  "Chart.yaml": `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`,
  "templates/all.yaml": template,
  ...files,
});

export function filesUnder(folder: string) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
}

/** A folder for `PATH` in which `name` is a script. `$REAL` is the real tool, which also answers for its version. */
export function wrapTool(name: string, script: string) {
  const folder = testFolder();
  const head = `#!/bin/sh\nREAL='${findOnPath(name, process.env)[0]}'\n[ "$1" = version ] && exec "$REAL" "$@"\n`;
  writeFileSync(path.join(folder, name), `${head}${script}\n`, { mode: 0o755 });
  return `${folder}${path.delimiter}${process.env.PATH}`;
}

/** Every child of a run has its temporary folder in the environment. Only Linux shows it. */
function processesUsing(temp: string) {
  return (existsSync("/proc/self") ? readdirSync("/proc") : []).filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`, "latin1").includes(`TMPDIR=${temp}`);
    } catch {
      return false;
    }
  });
}

const HURRY = `const wait = setTimeout;
globalThis.setTimeout = (run, ms, ...rest) =>
  wait(run, ms >= 10000 && ms <= process.env.HURRY_UP_TO ? ms / 50 : ms, ...rest);`;

const CAP_MS = 50_000;

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  /** In place of the one that sends every host to the fleet's server. */
  mirrors?: string[];
  /** Time limits up to this many milliseconds pass fifty times as fast. */
  hurry?: number;
  /** Called with the process as soon as it has started. */
  meanwhile?: (child: ReturnType<typeof spawn>) => void;
}

/** A fleet whose every run is capped in heap and time, and must end cleanly and leave nothing behind. */
export async function guardedFleet(pullRequest: PullRequest) {
  const fleet = await testFleet(pullRequest);
  const home = testFolder();
  writeFileSync(path.join(home, "hurry.mjs"), HURRY);
  let runs = 0;

  async function run(args: string[], { mirrors = [`*=${fleet.server.origin}`], ...options }: RunOptions = {}) {
    const temp = path.join(home, `temp-${runs++}-`);
    mkdirSync(temp);
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: temp, FLUX_PREFLIGHT_CACHE: fleet.cache };
    const hurry = options.hurry ? ["--import", pathToFileURL(path.join(home, "hurry.mjs")).href] : [];
    const flags = mirrors.flatMap((mirror) => ["--mirror", mirror]);
    const child = spawn(process.execPath, ["--max-old-space-size=1024", ...hurry, CLI, ...args, ...flags], {
      cwd: fleet.root,
      env: { ...env, FLUX_PREFLIGHT_DEBUG: "1", HURRY_UP_TO: String(options.hurry), ...options.env },
      timeout: CAP_MS,
      killSignal: "SIGKILL",
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    options.meanwhile?.(child);
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
    const code = await new Promise<number | null>((done) => child.on("close", done));
    expect(code, "it was killed at the cap").not.toBeNull();
    expect(printed.stderr).not.toMatch(/a fault of ours|\n\s+at .*:\d+:\d+/);
    expect(readdirSync(temp)).toEqual([]);
    expect(processesUsing(temp)).toEqual([]);
    return { code, ...printed, output: printed.stdout + printed.stderr };
  }

  const check = (options?: RunOptions) => run(["check", "--base", "main", "--format", "json"], options);
  return { ...fleet, run, check };
}

/** A pull request that adds one release of a chart with this template. */
export const addRelease = (template = ECHO, spec: object = {}, files: Record<string, string> = {}): PullRequest => ({
  base: cluster(),
  head: { "apps/web.yaml": stream(release("web", spec)) },
  charts: { web: chart("web", template, files) },
});

/** A JSON report, less its timings. */
export const untimed = (json: string) => JSON.parse(json, (key, value) => (key === "milliseconds" ? undefined : value));
