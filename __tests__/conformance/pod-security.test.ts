import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Standard, violationsOf } from "../../src/apply/pod-controls.ts";
import { type ApiServer, startApiServer } from "../support/api-server.ts";
import { lacksTools } from "../support/tools.ts";

const PODS = 1400;
const VERSIONS = [7, 18, 22, 24, 26, 28, 30, 31, 33, 99];

/** The server's reasons, and the last keys of the fields that each is about. */
const REASONS: [RegExp, RegExp][] = [
  [/host namespaces/, /host(Network|PID|IPC)$/],
  [/privileged \(/, /privileged$/],
  [/capabilities \(/, /capabilities\./],
  [/hostPath volumes|restricted volume types/, /^spec\.volumes/],
  [/hostPort \(/, /hostPort$/],
  [/probe or lifecycle host/, /\.host$/],
  [/AppArmor profile/, /apparmor/i],
  [/seLinuxOptions \(/, /seLinuxOptions/],
  [/procMount \(/, /procMount$/],
  [/seccompProfile \(/, /seccomp/],
  [/forbidden sysctls/, /sysctls/],
  [/hostProcess \(/, /hostProcess$/],
  [/allowPrivilegeEscalation != false/, /allowPrivilegeEscalation$/],
  [/runAsNonRoot != true/, /runAsNonRoot$/],
  [/runAsUser=0 \(/, /runAsUser$/],
];

/** Mostly the first value, so that many pods are one step from being admitted. */
const mostly = (usual: unknown, ...others: unknown[]): fc.Arbitrary<any> =>
  fc.nat(11).chain((roll) => fc.constantFrom(...(roll > 0 ? [usual] : others)));
const seldom = (...values: unknown[]) => mostly(undefined, ...values);
const profiles = [{ type: "Unconfined" }, { type: "RuntimeDefault" }, { type: "Localhost", localhostProfile: "p" }];
const handlers = [
  { httpGet: { port: 80, host: "a" } },
  { tcpSocket: { port: 80, host: "a" } },
  { httpGet: { port: 80 } },
];
const shared = {
  runAsUser: seldom(0, 1000),
  appArmorProfile: seldom(...profiles),
  seLinuxOptions: seldom(
    { type: "spc_t" },
    { type: "container_t" },
    { type: "container_engine_t" },
    { user: "u" },
    { role: "r" },
    { level: "s0" },
  ),
};
const container = (name: string) =>
  fc.record({
    name: fc.constant(name),
    image: fc.constant("web"),
    ports: seldom([{ containerPort: 80, hostPort: 80 }], [{ containerPort: 80, hostPort: 0 }]),
    ...(name === "main" && {
      livenessProbe: seldom(...handlers),
      lifecycle: seldom(...handlers.map((preStop) => ({ preStop }))),
    }),
    securityContext: fc.record({
      ...shared,
      privileged: seldom(true, false),
      procMount: seldom("Unmasked", "Default"),
      runAsNonRoot: seldom(true, false, null),
      seccompProfile: seldom(...profiles),
      allowPrivilegeEscalation: mostly(false, true, undefined),
      capabilities: mostly(
        { drop: ["ALL"] },
        undefined,
        { drop: ["all"] },
        ...["NET_BIND_SERVICE", "CHOWN", "NET_ADMIN"].map((add) => ({ drop: ["ALL"], add: [add] })),
      ),
    }),
  });
const sysctls = ["tcp_syncookies", "ip_local_reserved_ports", "tcp_fin_timeout", "tcp_rmem", "ip_forward"];
const volumes = [
  { hostPath: { path: "/a" } },
  { nfs: { server: "a", path: "/a" } },
  { emptyDir: {} },
  { secret: { secretName: "a" } },
  {},
];
const linux = fc.record({
  metadata: fc.record({
    annotations: seldom(
      ...["container.apparmor.security.beta.kubernetes.io/main", "seccomp.security.alpha.kubernetes.io/pod"].flatMap(
        (key) => ["unconfined", "runtime/default"].map((value) => ({ [key]: value })),
      ),
    ),
  }),
  spec: fc.record({
    hostPID: seldom(true, false),
    hostIPC: seldom(true, false),
    hostNetwork: seldom(true, false),
    hostUsers: seldom(false),
    volumes: fc.constantFrom(undefined, undefined, ...volumes.map((source) => [{ name: "data", ...source }])),
    containers: fc.tuple(container("main")),
    initContainers: fc.array(container("init"), { maxLength: 1 }),
    securityContext: fc.record({
      ...shared,
      runAsNonRoot: mostly(true, false, undefined),
      seccompProfile: mostly(profiles[1], undefined, ...profiles),
      sysctls: seldom(...sysctls.map((name) => [{ name: `net.ipv4.${name}`, value: "1" }])),
    }),
  }),
});
const windows = fc.tuple(fc.boolean(), mostly(true, undefined)).map(([hostProcess, runAsNonRoot]) => ({
  metadata: {},
  spec: {
    os: { name: "windows" },
    hostNetwork: hostProcess,
    securityContext: { runAsNonRoot, windowsOptions: { hostProcess } },
    containers: [{ name: "main", image: "web" }],
  },
}));
const pods = fc.oneof({ arbitrary: linux, weight: 15 }, { arbitrary: windows, weight: 1 });

describe.skipIf(lacksTools("etcd", "kube-apiserver"))("Pod Security, against a real API server", () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
  }, 150_000);
  afterAll(() => server?.stop());

  test("finds the same controls broken in at least 1,000 pods", { timeout: 120_000 }, async () => {
    const minor = Number.parseInt((await server.send("GET", "/version")).body.minor, 10);
    const policies = VERSIONS.flatMap((pinned) =>
      (["baseline", "restricted"] as const).map((level) => ({ level, pinned })),
    );
    const sample = fc.sample(pods, { seed: 1, numRuns: PODS, unbiased: true });
    const judged: string[][] = [];
    const disagreements: unknown[] = [];
    const runs = policies.map(async ({ level, pinned }, index) => {
      const name = `${level}-${pinned}`;
      const labels = {
        "pod-security.kubernetes.io/enforce": level,
        "pod-security.kubernetes.io/enforce-version": `v1.${pinned}`,
      };
      expect(await server.send("POST", "/api/v1/namespaces", { metadata: { name, labels } })).toMatchObject({
        status: 201,
      });
      const standard: Standard = { level, version: Math.min(pinned, minor), server: minor };
      for (const { metadata, spec } of sample.filter((_, at) => at % policies.length === index)) {
        const pod = { metadata: { ...metadata, name: "web" }, spec };
        const { status, body } = await server.send("POST", `/api/v1/namespaces/${name}/pods?dryRun=All`, pod);
        // An invalid pod gets no verdict.
        if (status === 422) continue;
        const fields = violationsOf(pod, standard).map(({ path }) => path.join("."));
        // On the host's network the server makes each port a hostPort. We name only the cause.
        if (fields.includes("spec.hostNetwork") && JSON.stringify(spec).includes("containerPort"))
          fields.push("hostPort");
        const theirs = REASONS.filter(([reason]) => reason.test(body.message ?? "")).map(String);
        const ours = REASONS.filter(([, field]) => fields.some((each) => field.test(each))).map(String);
        judged.push(theirs);
        if (status !== (fields.length > 0 ? 403 : 201) || theirs.join() !== ours.join())
          disagreements.push({ name, pod: JSON.stringify(pod), server: body.message, fields });
      }
    });
    await Promise.all(runs);
    expect(disagreements.slice(0, 3)).toEqual([]);
    expect(judged.length).toBeGreaterThanOrEqual(1000);
    expect(judged.filter((reasons) => reasons.length === 0).length).toBeGreaterThan(100);
    // Servers before 1.34 lack up to two of the controls.
    expect(new Set(judged.flat()).size).toBeGreaterThanOrEqual(REASONS.length - (minor < 34 ? 2 : 0));
  });
});
