import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../../src/apply/rehearsal/server.ts";
import { findOnPath } from "../../src/exec/environment.ts";
import { notRehearsed } from "../../src/rules/words/server-answers.ts";
import { createRuntime } from "../../src/runtime/runtime.ts";
import { LIMITS, stopFor } from "../../src/util/errors.ts";
import { CLI, testFleet } from "../support/fleet.ts";
import { lacksTools, testFolder } from "../support/tools.ts";

const ARGS = ["check", "--base", "main", "--rehearse", "--kube-version", "1.34"];
const ADMISSION = "admissionregistration.k8s.io/v1";

const docs = (...objects: object[]) => objects.map((object) => JSON.stringify(object, null, 1)).join("\n---\n");
const object = (apiVersion: string, kind: string, name: string, rest: object = {}, namespace?: string) => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  ...rest,
});
const kustomization = (name: string, folder: string, spec: object = {}) =>
  object(
    "kustomize.toolkit.fluxcd.io/v1",
    "Kustomization",
    name,
    {
      spec: {
        interval: "1m",
        path: folder,
        prune: true,
        sourceRef: { kind: "GitRepository", name: "flux-system" },
        ...spec,
      },
    },
    "flux-system",
  );
const cluster = (apps: object = {}, labels: object = {}) => ({
  "clusters/prod/sync.yaml": docs(
    kustomization("flux-system", "./clusters/prod"),
    kustomization("infra", "./infra"),
    kustomization("apps", "./apps", apps),
  ),
  "infra/namespace.yaml": docs({ apiVersion: "v1", kind: "Namespace", metadata: { name: "apps", labels } }),
  "apps/keep.yaml": docs(object("v1", "ConfigMap", "keep", {}, "apps")),
});
const workload = (container: object = {}, spec: object = {}, kind = "Deployment", pod: object = {}) =>
  object(
    "apps/v1",
    kind,
    "web",
    {
      spec: {
        selector: { matchLabels: { app: "web" } },
        template: {
          metadata: { labels: { app: "web" } },
          spec: { containers: [{ name: "main", image: "web:1", ...container }], ...pod },
        },
        ...spec,
      },
    },
    "apps",
  );
const rules = (resource: string) => [
  { apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE", "UPDATE"], resources: [resource] },
];
const policy = (name: string, resource: string, expression: string, spec: object = {}, binding: object = {}) =>
  docs(
    object(ADMISSION, "ValidatingAdmissionPolicy", name, {
      spec: { matchConstraints: { resourceRules: rules(resource) }, validations: [{ expression }], ...spec },
    }),
    object(ADMISSION, "ValidatingAdmissionPolicyBinding", name, {
      spec: { policyName: name, validationActions: ["Deny"], ...binding },
    }),
  );
const crd = (size: object, spec: object = {}) =>
  object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "shares.example.test", {
    spec: {
      group: "example.test",
      scope: "Namespaced",
      names: { kind: "Share", plural: "shares" },
      versions: ["v1", "v2"].map((name) => ({
        name,
        served: true,
        storage: name === "v1",
        schema: { openAPIV3Schema: { type: "object", properties: { spec: { type: "object", properties: { size } } } } },
      })),
      ...spec,
    },
  });
const share = (name: string, size: unknown, version = "v1") =>
  object(`example.test/${version}`, "Share", name, { spec: { size } }, "apps");

async function rehearsed(base: Record<string, string>, head: Record<string, string>) {
  const report = await (await testFleet({ base: { ...cluster(), ...base }, head })).report(ARGS);
  const brief = report.findings.map(({ rule, severity, file }: any) => `${severity} ${rule} ${file ?? ""}`.trim());
  return { ...report, brief, words: report.findings.map(({ message }: any) => message).join("\n") };
}

/** An environment in which each etcd and kube-apiserver notes its process id. */
function watchedServers() {
  const [folder, temporary] = [testFolder(), testFolder()];
  const pids = path.join(folder, "pids");
  writeFileSync(pids, "");
  for (const name of ["etcd", "kube-apiserver"]) {
    const script = `#!/bin/sh\n[ "$1" = --version ] || echo $$ >> '${pids}'\nexec '${findOnPath(name, process.env)[0]}' "$@"\n`;
    writeFileSync(path.join(folder, name), script, { mode: 0o755 });
  }
  const started = () => readFileSync(pids, "utf8").split("\n").filter(Boolean).map(Number);
  const expectNothingLeft = () => {
    for (const pid of started()) expect(() => process.kill(pid, 0)).toThrow("ESRCH");
    expect(readdirSync(temporary)).toEqual([]);
  };
  return {
    env: { PATH: `${folder}:${process.env.PATH}`, HOME: folder, TMPDIR: temporary },
    started,
    expectNothingLeft,
  };
}

describe.skipIf(lacksTools("kube-apiserver", "etcd"))("the rehearsal", { timeout: 240_000 }, () => {
  test("calls no webhook, conversion webhook or APIService, and says what it left out", async () => {
    let connections = 0;
    const listener = createServer((socket) => {
      connections++;
      socket.destroy();
    }).listen(0, "127.0.0.1");
    await once(listener, "listening");
    onTestFinished(() => void listener.close());
    const { port } = listener.address() as AddressInfo;
    const clientConfig = { url: `https://127.0.0.1:${port}/` };
    const files = (n: number) => ({
      "apps/all.yaml": docs(
        ...["Validating", "Mutating"].map((kind) =>
          object(ADMISSION, `${kind}WebhookConfiguration`, "hook", {
            webhooks: [
              {
                name: "a.example.test",
                admissionReviewVersions: ["v1"],
                sideEffects: "None",
                timeoutSeconds: n,
                clientConfig,
                rules: rules("*"),
              },
            ],
          }),
        ),
        crd(
          { type: "integer", maximum: 5 + n },
          { conversion: { strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig } } },
        ),
        share("one", n),
        share("two", n, "v2"),
        object(
          "v1",
          "Service",
          "api",
          { spec: { type: "ExternalName", externalName: "localhost", ports: [{ name: `p${n}`, port }] } },
          "apps",
        ),
        object("apiregistration.k8s.io/v1", "APIService", "v1.extra.test", {
          spec: {
            group: "extra.test",
            version: "v1",
            groupPriorityMinimum: n,
            versionPriority: 1,
            insecureSkipTLSVerify: true,
            service: { name: "api", namespace: "apps", port },
          },
        }),
        workload({}, { replicas: n }),
      ),
    });
    const { brief, words } = await rehearsed(
      {
        ...files(1),
        "infra/policy.yaml": policy("small", "shares", "object.metadata.name != 'two' || object.spec.size < 2"),
      },
      files(2),
    );
    // The refusal shows that the object reached the server, in the version that needs a conversion.
    expect(brief).toEqual(["warning admission-denied apps/all.yaml", "notice not-checked"]);
    expect(words).toContain(
      "Webhooks are not called: MutatingWebhookConfiguration hook, ValidatingWebhookConfiguration hook.",
    );
    expect(connections).toBe(0);
  });

  test("gives the server no Secret's value, in a Secret or through a variable", async () => {
    const value = "s3cr3t-Value-9f2k1";
    const secret = (name: string, namespace: string) =>
      object("v1", "Secret", name, { stringData: { WORD: value } }, namespace);
    const { brief, words, stdout } = await rehearsed(
      {
        ...cluster({ postBuild: { substituteFrom: [{ kind: "Secret", name: "words" }] } }),
        "infra/words.yaml": docs(secret("words", "flux-system")),
        "infra/policy.yaml": [
          policy("real-secret", "secrets", `object.data.WORD != '${btoa(value)}'`),
          policy("real-copy", "configmaps", "!object.data.copy.startsWith('s3cr3t')"),
          policy("arrives", "secrets", "object.metadata.name != 'db'", {}, { validationActions: ["Audit"] }),
        ].join("\n---\n"),
      },
      {
        "apps/new.yaml": docs(
          secret("db", "apps"),
          object("v1", "ConfigMap", "copy", { data: { copy: "${WORD}" } }, "apps"),
        ),
      },
    );
    expect(brief).toEqual(["warning admission-denied apps/new.yaml"]);
    expect(words).toContain("policy arrives");
    expect(stdout).not.toContain(value);
  });

  test("refuses nothing for want of controllers", async () => {
    const claim = (storage: string) => ({ accessModes: ["ReadWriteOnce"], resources: { requests: { storage } } });
    const files = (storage: string) => ({
      "apps/all.yaml": docs(
        workload(
          { env: [{ name: "SIZE", value: storage }], volumeMounts: [{ name: "data", mountPath: "/data" }] },
          { volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim("1Gi") }] },
          "StatefulSet",
          { serviceAccountName: "web", priorityClassName: "high", runtimeClassName: "kata" },
        ),
        object("v1", "PersistentVolumeClaim", "data", { spec: claim(storage) }, "apps"),
        ...[
          { clusterIP: "10.43.0.10" },
          { ipFamilyPolicy: "RequireDualStack" },
          { ipFamilies: ["IPv6"] },
          { type: "NodePort" },
        ].map((spec, index) =>
          object(
            "v1",
            "Service",
            `s${index}`,
            { spec: { ...spec, selector: { storage }, ports: [{ port: 80, nodePort: spec.type && 8443 }] } },
            "elsewhere",
          ),
        ),
      ),
    });
    const base = {
      ...cluster(),
      ...files("1Gi"),
      "infra/policy.yaml": policy(
        "needs-params",
        "*",
        "params.data.ok == 'yes'",
        { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
        { paramRef: { name: "live", namespace: "apps", parameterNotFoundAction: "Deny" } },
      ),
    };
    const { findings, words } = await rehearsed(base, files("2Gi"));
    expect(findings.filter(({ message }: any) => message.includes("The server says"))).toEqual([]);
    expect(words).toContain("ValidatingAdmissionPolicy needs-params");
  });

  test("reports once what the offline rules find too", async () => {
    const sized = crd({ type: "integer", maximum: 5 });
    const { brief, words } = await rehearsed(
      { "infra/crd.yaml": docs(sized), "apps/web.yaml": docs(workload()) },
      {
        "apps/web.yaml": docs(workload({}, { selector: { matchExpressions: [{ key: "app", operator: "Exists" }] } })),
        "apps/share.yaml": docs(share("big", 9)),
      },
    );
    expect(brief).toEqual(["error invalid-field apps/share.yaml", "error immutable-field apps/web.yaml"]);
    expect(words).not.toContain("The server says");
  });

  test("reports an invalid volume, and not its mounts too", async () => {
    const volumes = [{ name: "media", nfs: { server: "nas.test", path: "media" } }];
    const web = workload({ volumeMounts: [{ name: "media", mountPath: "/media" }] }, {}, "Deployment", { volumes });
    const { brief, words } = await rehearsed({}, { "apps/web.yaml": docs(web) });
    expect(brief).toEqual(["error invalid-field apps/web.yaml"]);
    expect(words).toContain("must be an absolute path");
  });

  test("drops an offline error that a mutating policy repairs", async () => {
    const expression = "Object{spec: Object.spec{hostPID: false}}";
    const spec = {
      matchConstraints: { resourceRules: [{ ...rules("pods")[0], operations: ["CREATE"] }] },
      reinvocationPolicy: "Never",
      mutations: [{ patchType: "ApplyConfiguration", applyConfiguration: { expression } }],
    };
    const { brief } = await rehearsed(
      {
        ...cluster({}, { "pod-security.kubernetes.io/enforce": "baseline" }),
        "infra/policy.yaml": docs(
          object(`${ADMISSION}beta1`, "MutatingAdmissionPolicy", "repair", { spec }),
          object(`${ADMISSION}beta1`, "MutatingAdmissionPolicyBinding", "repair", { spec: { policyName: "repair" } }),
        ),
      },
      {
        "apps/repaired.yaml": docs(workload({}, {}, "Deployment", { hostPID: true })),
        "apps/refused.yaml": docs(workload({}, {}, "DaemonSet", { hostIPC: true })),
      },
    );
    expect(brief.filter((each: string) => each.includes("admission-denied"))).toEqual([
      "error admission-denied apps/refused.yaml",
    ]);
  });

  test("a lowered param rechecks an untouched workload, and an old refusal is a warning", async () => {
    const params = (most: string) => ({
      "infra/params.yaml": docs(object("v1", "ConfigMap", "cap", { data: { most } }, "apps")),
    });
    const base = (most: string) => ({
      ...params(most),
      "apps/web.yaml": docs(workload({}, { replicas: 4 })),
      "infra/policy.yaml": policy(
        "cap",
        "deployments",
        "object.spec.replicas <= int(params.data.most)",
        { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
        { paramRef: { name: "cap", namespace: "apps", parameterNotFoundAction: "Deny" } },
      ),
    });
    expect((await rehearsed(base("5"), params("3"))).brief).toEqual(["error admission-denied apps/web.yaml"]);
    const edited = { "apps/web.yaml": docs(workload({ image: "web:2" }, { replicas: 4 })) };
    expect((await rehearsed(base("3"), edited)).brief).toEqual(["warning admission-denied apps/web.yaml"]);
  });

  test("judges a Namespace over base's, and the objects in it under head's labels", async () => {
    const kept = "oldObject == null || object.metadata.labels.tier == oldObject.metadata.labels.tier";
    const matchResources = { namespaceSelector: { matchLabels: { tier: "gold" } } };
    const { brief } = await rehearsed(
      {
        ...cluster({}, { tier: "tin" }),
        "apps/web.yaml": docs(workload({}, { replicas: 1 })),
        "infra/tier.yaml": policy("tier", "namespaces", kept, {}, { validationActions: ["Warn"] }),
        "infra/gold.yaml": policy("gold", "deployments", "object.spec.replicas > 1", {}, { matchResources }),
      },
      cluster({}, { tier: "gold" }),
    );
    expect(brief).toEqual(["error admission-denied apps/web.yaml", "warning admission-denied infra/namespace.yaml"]);
  });

  test("a quota refuses a Pod that breaks it alone, and a policy sees Flux's own kinds and a tenant's account", async () => {
    const { brief, words } = await rehearsed(
      {
        ...cluster({ serviceAccountName: "tenant" }),
        "infra/quota.yaml": docs(
          object("v1", "ResourceQuota", "small", { spec: { hard: { "requests.cpu": "1" } } }, "apps"),
        ),
        "infra/policy.yaml": policy(
          "no-tenant-sources",
          "helmrepositories",
          "request.userInfo.username != 'system:serviceaccount:flux-system:tenant'",
        ),
      },
      {
        "apps/web.yaml": docs(workload({ resources: { requests: { cpu: "2" } } })),
        "apps/source.yaml": docs(
          object(
            "source.toolkit.fluxcd.io/v1",
            "HelmRepository",
            "charts",
            { spec: { url: "https://charts.test" } },
            "apps",
          ),
        ),
      },
    );
    expect(brief).toEqual(["error admission-denied apps/source.yaml", "error admission-denied apps/web.yaml"]);
    expect(words).toContain("exceeded quota: small");
  });

  test("finds a policy in an untouched chart, and doubts a refusal that a feature gate lifts", async () => {
    const release = {
      interval: "1m",
      chart: {
        spec: {
          chart: "./charts/rules",
          sourceRef: { kind: "GitRepository", name: "flux-system", namespace: "flux-system" },
        },
      },
    };
    const env = [{ name: "MODE", valueFrom: { fileKeyRef: { volumeName: "files", path: "env", key: "MODE" } } }];
    const metrics = [{ type: "External", external: { metric: { name: "up" }, target: { type: "Value", value: "1" } } }];
    const scaler = {
      minReplicas: 0,
      maxReplicas: 1,
      metrics,
      scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" },
    };
    const { brief } = await rehearsed(
      {
        "charts/rules/Chart.yaml": "apiVersion: v2\nname: rules\nversion: 1.0.0\n",
        "charts/rules/templates/cap.yaml": policy("cap", "deployments", "object.spec.replicas <= 5"),
        "infra/rules.yaml": docs(
          object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "rules", { spec: release }, "apps"),
        ),
      },
      {
        "apps/web.yaml": docs(workload({}, { replicas: 8 })),
        "apps/scaler.yaml": docs(object("autoscaling/v2", "HorizontalPodAutoscaler", "web", { spec: scaler }, "apps")),
        "apps/daemon.yaml": docs(workload({ env }, {}, "DaemonSet", { volumes: [{ name: "files", emptyDir: {} }] })),
      },
    );
    expect(brief).toEqual([
      "error admission-denied apps/web.yaml",
      "warning invalid-field apps/daemon.yaml",
      "warning invalid-field apps/scaler.yaml",
    ]);
  });

  test("is incomplete without a server, and needs none if nothing is affected", async () => {
    const args = [...ARGS.slice(0, -1), "1.35"];
    const changed = await testFleet({ base: cluster(), head: { "apps/web.yaml": docs(workload()) } });
    const { code, findings } = await changed.report(args);
    expect(code).toBe(2);
    expect(findings).toMatchObject([{ rule: "unreachable", message: expect.stringContaining("kube-apiserver 1.35") }]);
    expect((await changed.report([...ARGS.slice(0, -1), "1.37"])).findings).toMatchObject([
      { message: expect.stringContaining("no checksum is known"), fix: expect.stringMatching(/^Put etcd and/) },
    ]);
    const idle = await testFleet({ base: cluster(), head: { "other/notes.yaml": "a: b" } });
    expect(await idle.report(args)).toMatchObject({ code: 0, findings: [] });
  });

  test("fetches the repository that holds a policy, and still starts one server", async () => {
    const source = object(
      "source.toolkit.fluxcd.io/v1",
      "GitRepository",
      "platform",
      { spec: { interval: "1m", url: "https://git.test/example/platform.git", ref: { branch: "main" } } },
      "flux-system",
    );
    const guard = kustomization("guard", "./", { sourceRef: { kind: "GitRepository", name: "platform" } });
    const fleet = await testFleet({
      base: { ...cluster(), "clusters/prod/platform.yaml": docs(source, guard) },
      head: { "apps/web.yaml": docs(workload({}, { replicas: 8 })) },
      remotes: { "platform/main": { "cap.yaml": policy("cap", "deployments", "object.spec.replicas <= 5") } },
    });
    const { env, started } = watchedServers();
    const { findings } = await fleet.report(ARGS, { env });
    expect(findings).toMatchObject([{ rule: "admission-denied", severity: "error", file: "apps/web.yaml" }]);
    expect(started()).toHaveLength(2);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    [undefined, 0],
  ] as const)("leaves no process or folder, ended by %s", async (signal, code) => {
    const { root, server } = await testFleet({ base: cluster(), head: { "apps/web.yaml": docs(workload()) } });
    const { env, started, expectNothingLeft } = watchedServers();
    const child = spawn(process.execPath, [CLI, ...ARGS, "--mirror", `*=${server.origin}`], {
      cwd: root,
      env,
      stdio: "ignore",
    });
    const exit = once(child, "exit");
    await vi.waitFor(() => expect(started()).toHaveLength(2), { timeout: 120_000 });
    if (signal) child.kill(signal);
    expect((await exit)[0]).toBe(code);
    expectNothingLeft();
  });

  test.for([
    ["rehearsalMs", 300, /ran past the limit of 0.3 s/],
    ["toolMemoryBytes", 2 ** 20, /The memory of .* is past the limit of 1 MiB/],
    ["serverWaitMs", 300, /It waited 0.3 s for kube-apiserver to start/],
  ] as const)("ends both processes past %s, and is no pass", async ([limit, value, words], { skip }) => {
    skip(limit === "toolMemoryBytes" && process.platform !== "linux");
    const { env, expectNothingLeft } = watchedServers();
    const usual = LIMITS[limit];
    Object.assign(LIMITS, { [limit]: value });
    onTestFinished(() => void Object.assign(LIMITS, { [limit]: usual }));
    const runtime = createRuntime({ env, mirrors: [], credentials: [] });
    onTestFinished(runtime.dispose);
    const stop = await startServer(runtime, { minor: 34 }).then(() => expect.unreachable(), stopFor);
    expect(notRehearsed(stop)).toMatchObject({
      rule: limit === "serverWaitMs" ? "unreachable" : "limit-exceeded",
      message: expect.stringMatching(words),
    });
    expectNothingLeft();
  });
});
