import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import http from "node:http";
import { connect } from "node:net";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { PINS } from "../../src/config/pins.ts";
import { findOnPath } from "../../src/exec/environment.ts";
import { cluster, configMap, kustomization } from "../support/manifests.ts";
import { testServer } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import { checkOut, fleet, OP_LINE, release, useAction } from "./runner.ts";

const { run } = useAction();
const RED = { "apps/web.yaml": release("web", { broken: true }) };
const GREEN = { "apps/web.yaml": release("web", { replicas: 2 }) };
const MARKER = "<!-- flux-preflight -->";

async function opened(files: Record<string, string>) {
  const github = await fleet();
  return { github, event: github.pullRequest(github.commit("topic", files, "main")) };
}

test("a pass has a row, the diff, a green check run, and the SARIF file", async () => {
  const { github, event } = await opened(GREEN);
  const env = { GITHUB_ACTION_REPOSITORY: "fork/preflight" };
  const result = await run(github, event, { inputs: { "sarif-file": "out/a.sarif" }, env });
  expect(result).toMatchObject({
    code: 0,
    verdict: "pass",
    impact: "routine",
    report: { impact: "routine", reasons: [] },
  });
  expect(result.summary).toMatch(/- +replicas: 1\n\+ +replicas: 2[\s\S]*passed \| HelmRelease apps\/web \|/);
  expect(result.log).not.toMatch(/^::(error|warning)/m);
  expect(github.checkRun().conclusion).toBe("success");
  const { runs } = JSON.parse(readFileSync(path.join(result.workspace, "out/a.sarif"), "utf8"));
  expect(runs[0].tool.driver.informationUri).toBe("https://github.com/fork/preflight");
});

test.each([
  ["none", "a change to the docs", { "a.md": "" }, {}],
  ["review", "an error", RED, {}],
  ["review", "a scale to zero", { "apps/web.yaml": release("web", { replicas: 0 }) }, {}],
  ["review", "a run without a base", GREEN, { all: "true" }],
])("the output impact is %s for %s", async (impact, _, files, inputs) => {
  const { github, event } = await opened(files);
  const result = await run(github, event, { inputs });
  expect(result).toMatchObject({ impact, report: { impact } });
  expect(result.report.reasons.length > 0).toBe(impact === "review");
});

test.each([
  ["command", "render"],
  ["comment", "maybe"],
  ["kube-version", "new"],
])("a bad input %s gets one line and no report", async (name, value) => {
  const { github, event } = await opened(GREEN);
  const result = await run(github, event, { inputs: { [name]: value } });
  expect(result).toMatchObject({ code: 2, verdict: "incomplete", impact: "review", report: undefined });
  expect(result.log).toMatch(new RegExp(`^::error::.*${value}.*\n$`));
});

test("each step has a check run of its own name, which a re-run keeps and which links to the run", async () => {
  const { github, event } = await opened({ "a.md": "" });
  const workspace = checkOut(github, event.sha);
  const nameOf = async (options: Parameters<typeof run>[2], on = event) => {
    await run(github, on, { workspace, ...options });
    return github.checkRun().name;
  };
  const names = [
    await nameOf({}),
    await nameOf({ env: { GITHUB_WORKFLOW: "Other" } }),
    await nameOf({ env: { GITHUB_JOB: "other" } }),
    await nameOf({ env: { GITHUB_ACTION: "__acme_flux-preflight_2" } }),
    await nameOf({ inputs: { matrix: '{"os": "macos"}' } }),
    await nameOf({ inputs: { "kube-version": "1.33" } }),
    await nameOf({}, { ...event, name: "pull_request_review" }),
  ];
  expect(new Set(names).size).toBe(names.length);
  expect(names[0]).toMatch(/^flux-preflight \(Flux \/ preflight, \w{6}\)$/);
  expect(await nameOf({ env: { GITHUB_RUN_ID: "43", GITHUB_RUN_ATTEMPT: "2" } })).toBe(names[0]);
  expect(await nameOf({ inputs: { "check-name": "flux-preflight" } })).toBe("flux-preflight");
  const url = `${github.origin}/acme/fleet/actions/runs/42`;
  expect(github.checkRun()).toMatchObject({
    details_url: url,
    output: { summary: expect.stringContaining(`(${url})`) },
  });
});

test("a repair shows at its line and in the summary", async () => {
  const { github, event } = await opened(RED);
  const { summary, log } = await run(github, event);
  expect(log).toContain(`,file=apps/web.yaml,line=${OP_LINE}::`);
  const [annotation] = github.checkRun().output.annotations;
  expect(annotation).toMatchObject({ path: "apps/web.yaml", start_line: OP_LINE });
  for (const text of [annotation.message, summary]) expect(text).toMatch(/check --fix[\s\S]*\+ +fsGroup: 5/);
});

test("config and other paths start at working-directory, and findings at the repository", async () => {
  const { github, event } = await opened({ ...RED, "ci/rules.yaml": "rules: {patch-failed: warning}\n" });
  const checkout = checkOut(github, event.sha);
  const inputs = { "working-directory": path.basename(checkout), config: "ci/rules.yaml", "sarif-file": "a.sarif" };
  const result = await run(github, event, { inputs, workspace: path.dirname(checkout) });
  expect(result).toMatchObject({ code: 0, report: { findings: [{ severity: "warning", file: "apps/web.yaml" }] } });
  expect(readdirSync(checkout)).toContain("a.sarif");
});

test("a read-only token gives the same verdict through workflow commands", async () => {
  const { github, event } = await opened(RED);
  github.readOnly = true;
  const result = await run(github, event, { inputs: { comment: "true" } });
  expect(result).toMatchObject({ code: 1, verdict: "fail" });
  expect(result.log).toMatch(
    new RegExp(`^::error title=[^,]*patch[^:]*\\.,file=apps/web.yaml,line=${OP_LINE}::.*Fix:`, "m"),
  );
  expect(result.log).toMatch(/^::warning::.*pull-requests: write/m);
  expect(result.summary).toContain("patch-failed");
});

test("a chart's error cannot issue a workflow command", async () => {
  const values = 'refuse: "no\\n::add-mask::x\\n##[error]y \\e[2J"';
  const { github, event } = await opened({ "apps/web.yaml": release("web", { values }) });
  const { code, log } = await run(github, event, { inputs: { token: "" } });
  expect(code).toBe(1);
  expect(log).toContain("add-mask");
  expect(log.match(/^\s*::[\w-]+/gm)).toEqual(["::error", "::error"]);
  for (const text of ["##[", "\u001b"]) expect(log).not.toContain(text);
});

describe("GitHub's API", () => {
  test("being down changes no verdict", async () => {
    const { github, event } = await opened(GREEN);
    github.intercept = () => [502, "<html>##[error]Bad gateway</html>"];
    const result = await run(github, event);
    expect(result).toMatchObject({ code: 0, verdict: "pass", checked: ["web"] });
    expect(result.log).not.toContain("##[");
  });

  test("is reached through the runner's proxy", async () => {
    const { github, event } = await opened({ "a.md": "" });
    const proxy = await testServer((_, response) => response.writeHead(502).end());
    proxy.server.on("connect", (_, socket) => {
      const upstream = connect(Number(new URL(github.origin).port), "127.0.0.1");
      for (const end of [socket, upstream]) end.on("error", () => {});
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(upstream).pipe(socket);
    });
    await run(github, event, { env: { GITHUB_API_URL: "http://github.invalid/api/v3", http_proxy: proxy.origin } });
    expect(github.routes()).toEqual(["GET /pulls/1/files", "POST /check-runs"]);
  });

  test("redirecting, as for a renamed repository, is followed with the token and the body", async () => {
    const { github, event } = await opened(RED);
    github.intercept = ({ route }) => {
      if (github.routes().filter((each) => each === route).length > 1) return undefined;
      const [method, rest] = route.split(" ");
      return [method === "GET" ? 301 : 307, {}, { location: `${github.origin}/api/v3/repos/acme/fleet${rest}` }];
    };
    const { log } = await run(github, event);
    expect(log).not.toContain("GitHub's API");
    expect(github.checkRun()).toMatchObject({ conclusion: "failure" });
    expect(github.routes().filter((route) => route === "POST /check-runs")).toHaveLength(2);
  });

  test("asking for a long wait gets no further request", async () => {
    const { github, event } = await opened(RED);
    github.intercept = () => [429, { message: "Too many requests" }, { "retry-after": "3600" }];
    const result = await run(github, event, { inputs: { comment: "true" } });
    expect(result).toMatchObject({ code: 1, log: expect.stringContaining("%0Apatch-failed · ") });
    expect(github.routes()).toEqual(["GET /pulls/1/files"]);
  });
});

describe("comment", () => {
  const inputs = { comment: "true" };

  test("keeps one comment, leaves a stranger's alone, and corrects it once nothing is affected", async () => {
    const { github, event } = await opened(RED);
    const strangers = Array.from({ length: 101 }, (_, i) => ({
      id: i + 1,
      body: MARKER,
      user: { login: "other[bot]" },
    }));
    github.comments.push(...structuredClone(strangers));
    await run(github, event, { inputs });
    expect(github.comments.at(-1).body).toContain("patch-failed");
    const reverted = github.commit("topic", { "apps/web.yaml": release("web"), "a.md": "" });
    await run(github, github.pullRequest(reverted), { inputs });
    expect(github.comments).toEqual([
      ...strangers,
      expect.objectContaining({ body: expect.stringContaining(": pass") }),
    ]);
  });

  test("posts one for a change that needs review, though it has no target or finding", async () => {
    const github = await fleet();
    const bucket = `apiVersion: source.toolkit.fluxcd.io/v1\nkind: Bucket\nmetadata: {name: b, namespace: flux-system}
spec: {interval: 1h, bucketName: b, endpoint: s3.test}\n`;
    const unread = kustomization("unread").replace("GitRepository, name: flux-system", "Bucket, name: b");
    github.commit("main", { ...cluster("prod"), "clusters/prod/unread.yaml": `${bucket}---\n${unread}` });
    const event = github.pullRequest(github.commit("topic", { "other/a.yaml": configMap("a") }, "main"));
    const { report } = await run(github, event, { inputs });
    expect(report).toMatchObject({ impact: "review", targets: [], findings: [] });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("needs review") }]);
  });

  test("posts none when nothing is affected, and knows its own under an app's token", async () => {
    const { github, event } = await opened({ "a.md": "" });
    await run(github, event, { inputs });
    expect(github.comments).toEqual([]);
    github.comments.push({ id: 1, body: MARKER, user: { login: "our-app[bot]" } });
    await run(github, event, { inputs });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(": pass") }]);
  });
});

describe("caches", () => {
  test.each([1, 2] as const)(
    "the Actions cache v%i is saved on the default branch only, and spares a pull request the download",
    async (version) => {
      const { github, event } = await opened(GREEN);
      const env = github.cacheEnv(version);
      const folders = { FLUX_PREFLIGHT_CACHE: path.join(testFolder(), "cache"), RUNNER_TOOL_CACHE: testFolder() };
      const fresh = (next: typeof event, inputs?: Record<string, string>) => {
        rmSync(folders.FLUX_PREFLIGHT_CACHE, { recursive: true, force: true });
        return run(github, next, { inputs, env: { ...env, ...folders } });
      };
      const nightly = { ...event, name: "schedule", ref: "refs/heads/main" };

      await fresh(nightly, { cache: "false" });
      expect(github.routes().join()).not.toMatch(/cache/i);
      expect((await fresh(event)).downloads).toContain("/web-1.0.0.tgz");
      expect(github.caches).toEqual([]);
      await fresh(nightly);
      await fresh(nightly);
      expect(github.caches).toHaveLength(1);
      expect((await fresh(event)).downloads).not.toContain("/web-1.0.0.tgz");

      github.caches[0]!.archive = Buffer.from("damaged");
      expect(await fresh(event)).toMatchObject({ code: 0, verdict: "pass" });
    },
  );

  test("the Actions cache is reached through the runner's proxy", async () => {
    const { github, event } = await opened(GREEN);
    const port = Number(new URL(github.origin).port);
    const proxy = await testServer((request, response) => {
      const { url: path, method, headers } = request;
      const forward = (answer: http.IncomingMessage) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      request.pipe(http.request({ host: "127.0.0.1", port, path, method, headers }, forward));
    });
    proxy.server.on("connect", (_, socket) => {
      socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    // The toolkit takes no proxy for a loopback address, and only the proxy knows this name.
    const env = {
      ...github.cacheEnv(2),
      ACTIONS_RESULTS_URL: "http://results.invalid/",
      http_proxy: proxy.origin,
      no_proxy: "127.0.0.1",
      FLUX_PREFLIGHT_CACHE: path.join(testFolder(), "cache"),
      RUNNER_TOOL_CACHE: testFolder(),
    };
    await run(github, { ...event, name: "schedule", ref: "refs/heads/main" }, { env });
    rmSync(env.FLUX_PREFLIGHT_CACHE, { recursive: true });
    const { verdict, downloads } = await run(github, event, { env });
    expect([verdict, github.caches.length]).toEqual(["pass", 1]);
    expect(downloads).not.toContain("/web-1.0.0.tgz");
  });

  test("what a login fetched goes into the Actions cache only with cache: all", async () => {
    const { github, event } = await opened(GREEN);
    const folder = path.join(testFolder(), "cache");
    const env = {
      ACTIONS_CACHE_URL: `${github.origin}/`,
      ACTIONS_RUNTIME_TOKEN: "runtime",
      FLUX_PREFLIGHT_CACHE: folder,
      RUNNER_TOOL_CACHE: testFolder(),
    };
    const nightly = { ...event, name: "schedule", ref: "refs/heads/main" };
    const downloadsAfterSaving = async (cache: string) => {
      const options = { env, inputs: { cache, credentials: "charts.example=me:open-sesame" } };
      await run(github, nightly, options);
      rmSync(folder, { recursive: true });
      return (await run(github, event, options)).downloads;
    };
    expect(await downloadsAfterSaving("true")).toContain("/web-1.0.0.tgz");
    expect(await downloadsAfterSaving("all")).not.toContain("/web-1.0.0.tgz");
  });

  test("tools come from the runner's tool cache when PATH lacks them", async () => {
    const { github, event } = await opened(RED);
    const [tools, bin] = [testFolder(), testFolder()];
    symlinkSync(findOnPath("git", process.env)[0]!, path.join(bin, "git"));
    const env = { PATH: bin, RUNNER_TOOL_CACHE: tools };
    const forged = await testServer((_, response) => response.end("not the release"));
    const refused = await run(github, event, { env, inputs: { mirrors: `*=${forged.origin}` } });
    expect(refused).toMatchObject({ code: 2, verdict: "incomplete", log: expect.stringContaining("sha256") });
    expect(readdirSync(tools)).toEqual([]);
    for (const [name, { version }] of Object.entries(PINS)) {
      const folder = path.join(tools, name, version, process.arch);
      mkdirSync(folder, { recursive: true });
      symlinkSync(findOnPath(name, process.env)[0]!, path.join(folder, name));
      writeFileSync(`${folder}.complete`, "");
    }
    expect(await run(github, event, { env })).toMatchObject({ code: 1, verdict: "fail" });
  });
});

test("command: audit annotates the release's file, and writes gauges", async () => {
  const github = await fleet();
  const message = "Helm upgrade failed for release apps/web with chart web@1.0.0: context deadline exceeded";
  const conditions = [
    { type: "Stalled", status: "True", reason: "RetriesExceeded", message: "Failed to upgrade after 1 attempt(s)" },
    { type: "Ready", status: "False", reason: "UpgradeFailed", message },
    { type: "Released", status: "False", reason: "UpgradeFailed", message },
  ].map((condition) => ({ ...condition, observedGeneration: 2 }));
  const stuck = {
    apiVersion: "helm.toolkit.fluxcd.io/v2",
    kind: "HelmRelease",
    metadata: { name: "web", namespace: "apps", generation: 2 },
    spec: {},
    status: { conditions, observedGeneration: 2, lastAttemptedGeneration: 2, failures: 1, upgradeFailures: 1 },
  };
  const from = path.join(testFolder(), "dump.json");
  writeFileSync(from, JSON.stringify({ apiVersion: "v1", kind: "List", items: [stuck] }));
  const event = { name: "schedule", sha: github.first, ref: "refs/heads/main", payload: {} };
  const result = await run(github, event, { inputs: { command: "audit", from, "prometheus-file": "a.prom" } });
  expect(result).toMatchObject({ code: 1, verdict: "fail", checked: ["web"] });
  expect(github.checkRun().output.annotations).toMatchObject([{ path: "apps/web.yaml" }]);
  expect(readFileSync(path.join(result.workspace, "a.prom"), "utf8")).toContain(
    'rule="release-failing",severity="error"} 1',
  );
});

test("command: audit reads the cluster of KUBECONFIG, and is incomplete once the login has expired", async () => {
  const github = await fleet();
  let status = 200;
  const cluster = await testServer((_, response) => response.writeHead(status).end('{"kind": "List", "items": []}'));
  const KUBECONFIG = path.join(testFolder(), "config");
  const contexts = [{ name: "prod", context: { cluster: "prod" } }];
  writeFileSync(
    KUBECONFIG,
    JSON.stringify({ contexts, clusters: [{ name: "prod", cluster: { server: cluster.origin } }] }),
  );
  const event = { name: "schedule", sha: github.first, ref: "refs/heads/main", payload: {} };
  const options = { inputs: { command: "audit", context: "prod", namespace: "apps" }, env: { KUBECONFIG } };
  expect(await run(github, event, options)).toMatchObject({ code: 0, verdict: "pass" });
  expect(cluster.requests[0]).toContain("/namespaces/apps/helmreleases");
  status = 401;
  const expired = await run(github, event, options);
  expect(expired).toMatchObject({ code: 2, verdict: "incomplete", summary: expect.stringContaining("has expired") });
});
