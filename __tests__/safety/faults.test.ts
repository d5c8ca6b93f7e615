import { existsSync, readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { connect } from "node:net";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { findOnPath } from "../../src/exec/environment.ts";
import { LIMITS } from "../../src/util/errors.ts";
import { testCertificate } from "../support/certificate.ts";
import { answerFrom, chartRoutes, testServer } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import {
  addRelease,
  chart,
  cluster,
  filesUnder,
  guardedFleet,
  release,
  repository,
  stream,
  untimed,
  wrapTool,
} from "./support.ts";

const REFUSES = '{{ fail "refused" }}';

/** One release from a Helm repository and one from a registry. */
const fromBoth = (template?: string) =>
  guardedFleet({
    base: cluster(),
    head: {
      "apps/web.yaml": stream(
        release("web"),
        { ...repository("oci://registry.test/charts", { type: "oci" }), metadata: { name: "oci", namespace: "apps" } },
        release("oci", {}, { version: "1.x", sourceRef: { kind: "HelmRepository", name: "oci" } }),
      ),
    },
    charts: { web: chart("web", template) },
  });

function statuses(stdout: string) {
  const { targets } = JSON.parse(stdout);
  return targets.filter(({ kind }: any) => kind === "HelmRelease").map(({ status }: any) => status);
}

describe("a server's fault", () => {
  const faults: Record<string, RequestListener> = {
    "429 with Retry-After": (_, response) => response.writeHead(429, { "retry-after": "0" }).end(),
    "503 with a date to retry at": (_, response) =>
      response.writeHead(503, { "retry-after": new Date().toUTCString() }).end(),
    "a reset": (request) => request.socket.resetAndDestroy(),
    "a stall": () => {},
    "a stall half-way": (_, response) => void response.writeHead(200).write("apiVersion"),
    "a cut download": (request, response) =>
      void response.writeHead(200, { "content-length": 999 }).write("half", () => request.socket.destroy()),
  };

  test.each(Object.entries(faults))("%s is overcome if it passes, and incomplete if it lasts", async (_, fault) => {
    const fleet = await fromBoth();
    const lasting = await testServer(fault);
    const hurry = LIMITS.requestIdleMs;
    const failed = await fleet.check({ mirrors: [`*=${lasting.origin}`], hurry });
    expect([failed.code, statuses(failed.stdout)]).toEqual([2, ["unreachable", "unreachable"]]);

    const seen = new Set<string>();
    const passing = await testServer((request, response) =>
      (seen.size < seen.add(request.url!).size ? fault : answerFrom(fleet.routes))(request, response),
    );
    const passed = await fleet.check({ mirrors: [`*=${passing.origin}`], hurry });
    expect([passed.code, statuses(passed.stdout)]).toEqual([0, ["passed", "passed"]]);
  });

  const answers: Record<string, RequestListener> = {
    "a Retry-After of an hour": (_, response) => response.writeHead(429, { "retry-after": "3600" }).end(),
    "an empty reply": (_, response) => response.end(),
    "a sign-in page": (_, response) => response.end("<html><body>Sign in</body></html>"),
    "an error in JSON with status 200": (_, response) => response.end('{"errors":[{"code":"UNAVAILABLE"}]}'),
  };
  test.each(Object.entries(answers))("%s is incomplete, and no missing chart", async (_, answer) => {
    const { code, stdout } = await (await fromBoth()).check({ mirrors: [`*=${(await testServer(answer)).origin}`] });
    expect([code, statuses(stdout)]).toEqual([2, ["unreachable", "unreachable"]]);
  });

  test("a wrong digest stops a layer but not an archive, and neither is kept under it", async () => {
    const fleet = await fromBoth(REFUSES);
    const right = new Map(fleet.routes);
    const harmless = chartRoutes({ web: chart("web") }).get("/web-1.0.0.tgz")!;
    for (const route of right.keys()) if (/\.tgz$|\/blobs\//.test(route)) fleet.routes.set(route, harmless);
    expect(statuses((await fleet.check()).stdout).sort()).toEqual(["passed", "unreachable"]);
    for (const [route, content] of right) fleet.routes.set(route, content);
    expect(statuses((await fleet.check()).stdout)).toEqual(["failed", "failed"]);
  });

  test("a chart published again under one version is judged as it is now", async () => {
    const fleet = await fromBoth();
    expect((await fleet.check()).code).toBe(0);
    for (const [route, content] of chartRoutes({ web: chart("web", REFUSES) })) fleet.routes.set(route, content);
    expect(statuses((await fleet.check()).stdout)).toEqual(["failed", "failed"]);
  });

  test("a proxy and a private CA are used, and an unknown CA is incomplete", async () => {
    const fleet = await fromBoth();
    const certificate = testCertificate();
    const inner = await testServer(answerFrom(fleet.routes), certificate);
    const proxy = await testServer((_, response) => response.writeHead(502).end());
    proxy.server.on("connect", (_, client) => {
      const upstream = connect(Number(new URL(inner.origin).port), "127.0.0.1");
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      client
        .on("error", () => {})
        .pipe(upstream)
        .on("error", () => {})
        .pipe(client);
    });
    const through = (env: object) =>
      fleet.check({ mirrors: ["*=https://inner.invalid"], env: { https_proxy: proxy.origin, ...env } });
    expect(await through({})).toMatchObject({ code: 2, stdout: expect.stringContaining("TLS certificate") });
    expect((await through({ NODE_EXTRA_CA_CERTS: certificate.file })).code).toBe(0);
    expect((await through({ SSL_CERT_FILE: certificate.file })).code).toBe(0);
  });
});

describe("the cache", () => {
  test("changes no report when it is shared, damaged or cannot be written", async () => {
    const fleet = await fromBoth("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, colour: red}");
    const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => fleet.check()));
    expect(first!.stdout).toContain("unknown-field");

    for (const [index, file] of filesUnder(fleet.cache).entries()) {
      if (index % 2) truncateSync(file, statSync(file).size >> 1);
      else writeFileSync(file, readFileSync(file, "latin1").replace(/colour|web/g, "data"), "latin1");
    }
    others.push(await fleet.check());
    const file = path.join(testFolder(), "file");
    writeFileSync(file, "");
    others.push(await fleet.check({ env: { FLUX_PREFLIGHT_CACHE: path.join(file, "cache") } }));
    for (const other of others) expect(untimed(other.stdout)).toEqual(untimed(first!.stdout));
  });
});

describe("this machine's fault", () => {
  const deaths = {
    killed: "kill -KILL $$",
    "killed after printing half": 'echo "---"; kill -TERM $$',
    "out of memory": 'echo "fatal error: runtime: out of memory" >&2; exit 2',
    "out of threads": 'echo "runtime/cgo: pthread_create failed" >&2; exit 2',
  };
  const rows = ["helm", "kustomize"].flatMap((tool) => Object.entries(deaths).map((death) => [tool, ...death]));
  test.each(rows)("%s %s is incomplete, and the next run is right", async (tool, _, script) => {
    const fleet = await guardedFleet(addRelease(REFUSES));
    const { code, stdout } = await fleet.check({ env: { PATH: wrapTool(tool!, script!) } });
    expect([code, JSON.parse(stdout).verdict]).toEqual([2, "incomplete"]);
    expect(statuses((await fleet.check()).stdout)).toEqual(["failed"]);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const)("%s ends a render at once, with no report", async (signal, code) => {
    const started = path.join(testFolder(), "started");
    const result = await (await guardedFleet(addRelease())).check({
      env: { PATH: wrapTool("helm", `: > '${started}'; exec sleep 100`) },
      meanwhile: (child) => void vi.waitUntil(() => existsSync(started), 40_000).then(() => child.kill(signal)),
    });
    expect(result).toMatchObject({ code, output: "" });
  });

  test("a temporary folder that cannot be written is named", async () => {
    const result = await (await guardedFleet(addRelease())).check({
      env: { TMPDIR: path.join(testFolder(), "absent") },
    });
    expect(result).toMatchObject({ code: 2, output: expect.stringContaining("Set TMPDIR") });
  });

  test("no helm on PATH and no download is incomplete", async () => {
    const folder = testFolder();
    for (const tool of ["git", "kustomize"]) symlinkSync(findOnPath(tool, process.env)[0]!, path.join(folder, tool));
    const result = await (await guardedFleet(addRelease())).check({ env: { PATH: folder } });
    expect(result).toMatchObject({
      code: 2,
      output: expect.stringMatching(/helm \S+ is not on PATH, and could not be downloaded/),
    });
  });
});
