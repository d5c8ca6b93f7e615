// Times `audit` beside kubectl on a real API server that holds 5,000 releases.
// Usage: npx tsx bench/audit.ts [dist/cli.js], with etcd, kube-apiserver and kubectl on PATH.
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import {
  event,
  failed,
  firstGeneration,
  HELM_RELEASES,
  looseCrd,
  release,
  SOUND,
} from "../__tests__/audit/releases.ts";
import { type ApiServer, startApiServer } from "../__tests__/support/api-server.ts";
import { describeMachine, interleavedMedians, timed } from "./timing.ts";

const RELEASES = 5000;
const FAILING_EVERY = 100;
const RUNS = 5;

async function create(server: ApiServer, at: string, object: unknown): Promise<void> {
  const { status, body } = await server.send("POST", at, object);
  if (status === 201) return;
  if (status !== 404) throw new Error(JSON.stringify(body));
  await sleep(200);
  return create(server, at, object);
}

async function fill(server: ApiServer): Promise<void> {
  const crd = looseCrd("helm.toolkit.fluxcd.io", "HelmRelease", "helmreleases", "v2");
  await create(server, "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", crd);
  await create(server, "/api/v1/namespaces", { metadata: { name: "store" } });
  await pLimit(16).map(Array(RELEASES).keys(), async (index) => {
    const name = `shop-${index}`;
    const failing = index % FAILING_EVERY === 0;
    const status = failing ? { conditions: failed("context deadline exceeded"), failures: 1 } : {};
    await create(server, HELM_RELEASES, firstGeneration(release(status, { postRenderers: SOUND }, name)));
    const reason = failing ? "UpgradeFailed" : "UpgradeSucceeded";
    await create(server, "/api/v1/namespaces/store/events", event(reason, "Helm upgrade ended", 10, { name }));
  });
}

/** By the server's own count, less what it asks of itself, which is never of these resources. */
async function requestCount(server: ApiServer): Promise<number> {
  const { body } = await server.send("GET", "/metrics");
  const counted = /^apiserver_request_total\{.*resource="(?:helmreleases|events)".*verb="(?:GET|LIST)".*\} (\d+)$/gm;
  return [...String(body).matchAll(counted)].reduce((sum, [, count]) => sum + Number(count), 0);
}

const cli = path.resolve(process.argv[2] ?? "dist/cli.js");
const server = await startApiServer();
try {
  await fill(server);
  const place = { cwd: tmpdir(), env: { ...process.env, KUBECONFIG: server.kubeconfig } };
  const contenders = [
    { name: "audit", program: process.execPath, args: [cli, "audit", "--format", "json"], requests: 0 },
    { name: "kubectl", program: "kubectl", args: ["get", "helmreleases,events", "-A", "-o", "json"], requests: 0 },
  ];
  const medians = await interleavedMedians(contenders, RUNS, async (contender) => {
    const before = await requestCount(server);
    const { code, stdout, stderr, seconds } = await timed({ ...contender, ...place });
    contender.requests = (await requestCount(server)) - before;
    if (code !== 0) throw new Error(`${contender.name} exited with ${code}: ${stderr}`);
    if (!stdout.includes(`shop-${RELEASES - 1}`)) throw new Error(`${contender.name} missed a release`);
    return seconds;
  });
  console.log(`${RELEASES} releases, median of ${RUNS}; ${describeMachine()}`);
  for (const [{ name, requests }, seconds] of medians) {
    console.log(`${name}: ${Math.round(seconds * 1000)} ms, ${requests} requests`);
  }
} finally {
  await server.stop();
}
