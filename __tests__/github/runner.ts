import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll } from "vitest";
import { serveCharts } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import { BASIC, git, type MockGitHub, mockGitHub, TOKEN } from "./mock-github.ts";

const chart = {
  "Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}",
  "templates/web.yaml": `{{ with .Values.refuse }}{{ fail . }}{{ end }}
apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }}}
spec:
  replicas: {{ .Values.replicas }}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "registry.example/web:1"}]
`,
};

const SOURCE = `apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: charts, namespace: apps}
spec: {interval: 1h, url: "https://charts.example"}
`;

/** A HelmRelease. If `broken`, its patch adds a leaf under a parent that the chart does not render. */
export function release(name: string, { replicas = 1, broken = false, values = "" } = {}) {
  return `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: ${name}, namespace: apps}
spec:
  interval: 10m
  chart:
    spec: {chart: web, version: 1.0.0, sourceRef: {kind: HelmRepository, name: charts}}
  values: {replicas: ${replicas}, ${values}}
  postRenderers:
    - kustomize:
        patches:
          - target: {kind: Deployment}
            patch: |
              - op: add
                path: /spec/template/spec/${broken ? "securityContext/fsGroup" : "terminationGracePeriodSeconds"}
                value: 5
`;
}

/** The line of `op: add` in a release. */
export const OP_LINE = 14;

/** A GitHub whose main branch has the healthy releases web and admin. */
export async function fleet() {
  const github = await mockGitHub();
  const files = { "apps/source.yaml": SOURCE, "apps/web.yaml": release("web"), "apps/admin.yaml": release("admin") };
  return Object.assign(github, { first: github.commit("main", files) });
}

interface Event {
  name: string;
  sha: string;
  ref: string;
  payload: object;
}

/** What actions/checkout leaves. Since v6 it keeps the credentials in a file of their own. */
export function checkOut(github: MockGitHub, sha: string, { persist = true, full = false } = {}) {
  const workspace = testFolder();
  git(workspace, "init", "--quiet");
  const wanted = full ? ["+refs/heads/*:refs/remotes/origin/*"] : ["--depth=1"];
  git(workspace, "fetch", "--quiet", `file://${github.repository}`, ...wanted, sha);
  git(workspace, "checkout", "--quiet", "--detach", sha);
  git(workspace, "remote", "add", "origin", `${github.origin}/acme/fleet`);
  if (persist) {
    const file = path.join(testFolder(), "credentials");
    writeFileSync(file, `[http "${github.origin}/"]\nextraheader = AUTHORIZATION: ${BASIC}\n`);
    git(workspace, "config", `includeIf.gitdir:${workspace}/.git.path`, file);
  }
  return workspace;
}

export function execute(file: string, args: string[], options: { cwd: string; env: NodeJS.ProcessEnv }) {
  return new Promise<{ code: unknown; log: string }>((resolve) => {
    execFile(file, args, { ...options, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, log: stdout + stderr }),
    );
  });
}

/** Bundles the action for one test file, and gives a way to run it as the runner would. */
export function useAction() {
  const folder = mkdtempSync(path.join(tmpdir(), "preflight-action-"));
  let charts: Awaited<ReturnType<typeof serveCharts>>;
  beforeAll(async () => {
    execFileSync(process.execPath, ["scripts/bundle.mjs", path.join(folder, "dist")]);
    copyFileSync("action.yml", path.join(folder, "action.yml"));
    charts = await serveCharts({ web: chart });
    charts.routes.set("/v2/web/manifests/1", "{}");
  });
  afterAll(async () => {
    await charts?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  async function run(
    github: MockGitHub,
    event: Event,
    options: { inputs?: Record<string, string>; env?: NodeJS.ProcessEnv; workspace?: string } = {},
  ) {
    const { workspace = checkOut(github, event.sha) } = options;
    const home = testFolder();
    const [eventFile, outputFile, summaryFile, temp] = ["event", "output", "summary", "temp"].map((name) =>
      path.join(home, name),
    ) as [string, string, string, string];
    writeFileSync(eventFile, JSON.stringify({ repository: { default_branch: "main" }, ...event.payload }));
    for (const file of [outputFile, summaryFile]) writeFileSync(file, "");
    mkdirSync(temp);
    const inputs = { token: TOKEN, mirrors: `*=${charts.origin}`, ...options.inputs };
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      GIT_CONFIG_NOSYSTEM: "1",
      RUNNER_TEMP: temp,
      RUNNER_TOOL_CACHE: path.join(home, "tools"),
      GITHUB_WORKSPACE: workspace,
      GITHUB_REPOSITORY: "acme/fleet",
      GITHUB_SERVER_URL: github.origin,
      GITHUB_API_URL: `${github.origin}/api/v3`,
      GITHUB_WORKFLOW: "Flux",
      GITHUB_JOB: "preflight",
      GITHUB_RUN_ID: "42",
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: eventFile,
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
      GITHUB_OUTPUT: outputFile,
      GITHUB_STEP_SUMMARY: summaryFile,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...options.env,
    };
    charts.requests.length = 0;
    const { code, log } = await execute(process.execPath, [path.join(folder, "dist/action.js")], {
      cwd: workspace,
      env,
    });
    const written = [...readFileSync(outputFile, "utf8").matchAll(/^(\w+)<<.*\n(.*)$/gm)];
    const outputs = Object.fromEntries(written.map(([, name, value]) => [name, value]));
    const report = existsSync(outputs.report ?? "") ? JSON.parse(readFileSync(outputs.report, "utf8")) : undefined;
    return {
      code,
      log,
      verdict: outputs.verdict,
      impact: outputs.impact,
      report,
      checked: report?.targets.flatMap(({ kind, name }: any) => (kind === "HelmRelease" ? name : [])).sort(),
      summary: readFileSync(summaryFile, "utf8"),
      downloads: [...charts.requests],
      workspace,
    };
  }
  return { run, folder, chartsOrigin: () => charts.origin };
}
