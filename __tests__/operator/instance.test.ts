import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { controllerSettings, instanceSettings } from "../../src/flux/controller-settings.ts";
import { instanceDowngrade } from "../../src/rules/unverified.ts";
import { distribution, object } from "../support/distribution.ts";
import { add, checkInstance, counting, instance, json, merge } from "../support/patches.ts";
import { answerFrom, archiveOf, pushArtifact, serve, testServer } from "../support/servers.ts";
import { openServices, testServices } from "../support/tools.ts";

let services: ReturnType<typeof openServices>;
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  const routes = new Map();
  const layer = archiveOf(Object.assign({}, ...["v2.5.1", "v2.8.1", "v2.8.10", "v2.9.0"].map(distribution)));
  pushArtifact(routes, "controlplaneio-fluxcd/flux-operator-manifests", "latest", { "application/gzip": layer });
  pushArtifact(routes, "own/flux", "v1", { "application/gzip": archiveOf(distribution("v2.7.0")) });
  server = await serve(answerFrom(routes));
  services = openServices([`*=${server.origin}`]);
});
afterAll(async () => {
  await services.dispose();
  await server.close();
});

const check = (spec = {}, namespace?: string) => checkInstance(services, instance(spec, namespace));
const podOf = (built: any, name: string) => built.find("Deployment", name).spec.template.spec;
const argsOf = (built: any, name: string) => podOf(built, name).containers[0].args;
const replicas = add("/spec/replicas", 2);
const controller = (name: string, more = {}) => ({ kind: "Deployment", name, ...more });
const sync = {
  kind: "OCIRepository",
  url: "oci://example.test/fleet",
  ref: "latest",
  path: "prod",
  pullSecret: "pull",
};

describe("what the operator builds", () => {
  test("the defaults, in another namespace", async () => {
    const built = await check({ sync, commonMetadata: { labels: { team: "a" } } }, "gitops");
    expect(built.version).toBe("v2.8.10");
    expect(built.find("Deployment", "helm-controller").metadata).toMatchObject({
      namespace: "gitops",
      labels: { "app.kubernetes.io/version": "v2.8.10", "app.kubernetes.io/instance": "gitops", team: "a" },
      annotations: { "kustomize.toolkit.fluxcd.io/ssa": "Ignore" },
    });
    expect(podOf(built, "helm-controller").containers[0]).toMatchObject({
      image: `ghcr.io/fluxcd/helm-controller:v1.5.0@sha256:${"ab".repeat(32)}`,
      args: [
        "--events-addr=http://notification-controller.gitops.svc.cluster.local./",
        "--watch-all-namespaces=true",
        "--log-level=info",
        "--feature-gates=ObjectLevelWorkloadIdentity=false",
      ],
    });
    expect(built.find("ClusterRole", "crd-controller-gitops").rules).toMatchObject([
      { apiGroups: ["fluxcd.controlplane.io"] },
    ]);
    expect(built.find("ClusterRoleBinding", "crd-controller-gitops")).toMatchObject({
      roleRef: { name: "crd-controller-gitops" },
      subjects: [{ namespace: "gitops" }],
    });
    expect(JSON.stringify(built.find("CustomResourceDefinition", "alerts.notification.toolkit.fluxcd.io"))).toContain(
      '"Bucket","FluxInstance"',
    );
    expect(built.find("OCIRepository", "gitops").spec).toEqual({
      interval: "1m0s",
      url: sync.url,
      ref: { tag: "latest" },
      secretRef: { name: "pull" },
    });
    expect(built.find("NetworkPolicy", "allow-egress")).toBeDefined();
  });

  test("size, tenancy, OpenShift and source-watcher, in the operator's order", async () => {
    const tenancy = { multitenant: true, objectLevelWorkloadIdentity: true, multitenantWorkloadIdentity: true };
    const built = await check({
      components: ["source-controller", "kustomize-controller", "source-watcher"],
      cluster: {
        size: "medium",
        type: "openshift",
        networkPolicy: false,
        tenantDefaultServiceAccount: "t",
        ...tenancy,
      },
      distribution: { registry: "other.test/flux", imagePullSecret: "pull" },
    });
    expect(argsOf(built, "kustomize-controller")).toEqual([
      "--events-addr=",
      "--watch-all-namespaces=true",
      "--log-level=info",
      "--concurrent=10",
      "--requeue-dependency=5s",
      "--no-cross-namespace-refs=true",
      "--no-remote-bases=true",
      "--default-service-account=t",
      "--feature-gates=ExternalArtifact=true",
      "--feature-gates=ObjectLevelWorkloadIdentity=true",
      "--default-decryption-service-account=default",
      "--default-kubeconfig-service-account=default",
    ]);
    const pod = podOf(built, "source-controller");
    expect(pod).toMatchObject({ imagePullSecrets: [{ name: "pull" }], nodeSelector: { "kubernetes.io/os": "linux" } });
    expect(pod.securityContext).toBeUndefined();
    expect(pod.containers[0]).toMatchObject({
      image: "other.test/flux/source-controller:v0",
      resources: { limits: { memory: "1Gi" } },
    });
    expect(built.find("NetworkPolicy", "allow-egress")).toBeUndefined();
  });

  test("shards with storage of their own", async () => {
    const built = await check({
      storage: { class: "ssd", size: "1Gi" },
      sharding: { shards: ["a"], storage: "persistent" },
    });
    const claimsOf = (name: string) =>
      podOf(built, name).volumes.map((volume) => volume.persistentVolumeClaim?.claimName);
    expect(claimsOf("source-controller")).toEqual([undefined, "source-controller"]);
    expect(claimsOf("source-controller-a")).toEqual(["source-controller-a"]);
    expect(built.find("PersistentVolumeClaim", "source-controller-a").spec.storageClassName).toBe("ssd");
    expect(built.find("Service", "source-controller-a").spec.selector.app).toBe("source-controller-a");
    expect(argsOf(built, "helm-controller")).toContain("--watch-label-selector=!sharding.fluxcd.io/key");
    expect(argsOf(built, "helm-controller-a")).toContain("--watch-label-selector=sharding.fluxcd.io/key=a");
    expect(built.find("Deployment", "notification-controller-a")).toBeUndefined();
  });

  test("an old version, and an artifact of one's own", async () => {
    const old = await check({ sync, distribution: { version: "2.5.x" } });
    expect(old.find("OCIRepository", "flux-system").apiVersion).toBe("source.toolkit.fluxcd.io/v1beta2");
    expect(argsOf(old, "helm-controller")).toHaveLength(3);
    const own = await check({ distribution: { version: "2.x", artifact: "oci://example.test/own/flux:v1" } });
    expect(own.version).toBe("v2.7.0");
  });

  test.each([
    [{ distribution: { version: "2.6.x" } }, "missing", "version"],
    [{ distribution: { artifact: "oci://example.test/own/flux:v2" } }, "missing", "artifact"],
    [{ distribution: { version: "newest" } }, "invalid", "version"],
    [{ components: ["helm-controler"] }, "invalid", 0],
    [{ cluster: { multitenantWorkloadIdentity: true } }, "invalid", "multitenantWorkloadIdentity"],
  ])("%j is %s", async (spec, kind, field) => {
    const built = await check(spec);
    expect([built.kind, built.path.at(-1)]).toEqual([kind, field]);
  });

  test("a registry that is down is no verdict", async () => {
    const down = await testServer((_, response) => response.writeHead(503).end());
    expect((await checkInstance(testServices([`*=${down.origin}`]), instance())).kind).toBe("unreachable");
  });
});

describe("an instance's patches", () => {
  const shards = { sharding: { shards: ["a"] } };
  test.each([
    [
      "a name",
      controller("helm-controler"),
      controller("helm-controller"),
      "Nearest: Deployment helm-controller",
      "helm-controller",
    ],
    [
      "a kind",
      { kind: "StatefulSet", name: "helm-controller" },
      controller("helm-controller"),
      "Deployment helm-controller",
      "Deployment",
    ],
    [
      "a namespace",
      controller("helm-controller", { namespace: "flux-system" }),
      controller("helm-controller"),
      "before the operator sets the namespace",
      "dropped",
    ],
    [
      "a late label",
      { labelSelector: "app.kubernetes.io/instance=flux-system" },
      { kind: "Deployment", labelSelector: "app.kubernetes.io/part-of=flux" },
      "from the operator",
    ],
    ["a component", controller("image-reflector-controller"), controller("source-.*"), "is not installed"],
    [
      "a shard",
      controller("helm-controller-batch"),
      controller("helm-controller-a", { namespace: "flux-system" }),
      "no shard batch",
      undefined,
      shards,
    ],
    [
      "a sync name",
      { kind: "OCIRepository", name: "flux" },
      { kind: "OCIRepository", namespace: "flux-system" },
      "OCIRepository flux-system/flux-system",
      undefined,
      { sync },
    ],
  ])(
    "%s that matches nothing fails beside its green twin",
    async (_, red, green, words, repaired = undefined, spec = {}) => {
      const { problems } = await check({
        ...spec,
        patches: [json(green, add("/spec/paused", true)), json(red, replicas)],
      });
      expect(problems).toMatchObject([
        { rule: "patch-unmatched", at: { path: ["spec", "kustomize", "patches", 1, "target"] } },
      ]);
      expect(problems[0].text).toContain(words);
      expect(problems[0].repair && (problems[0].repair.to ?? "dropped")).toBe(repaired);
    },
  );

  test("a healthy instance takes two builds, and names match with and without their suffix", async () => {
    const counted = counting(services);
    const patches = [
      json(controller("helm-controller"), replicas),
      json({ kind: "ClusterRole", name: "crd-controller" }, add("/rules/-", {})),
      json({ name: "critical-pods-flux-system" }, add("/spec", {})),
    ];
    const built = await checkInstance(counted, instance({ ...shards, patches }));
    expect([built.problems, counted.builds]).toEqual([[], 2]);
    expect(built.patches[0].changed.map(({ name }) => name)).toEqual(["helm-controller", "helm-controller-a"]);
  });

  test("an operation that cannot apply names the controller", async () => {
    const { problems } = await check({
      patches: [json(controller("helm-controller"), add("/spec/template/spec/tolerations/-", {}))],
    });
    expect(problems).toMatchObject([{ rule: "patch-failed", at: { inner: [0, "op"] } }]);
    expect(problems[0].text).toContain(
      "Deployment helm-controller, because /spec/template/spec/tolerations does not exist",
    );
  });

  test("a merge without target is ambiguous for a sharded controller", async () => {
    const patches = [merge(undefined, object("apps/v1", "Deployment", "helm-controller", { spec: { replicas: 2 } }))];
    expect((await check({ patches })).problems).toEqual([]);
    expect((await check({ ...shards, patches })).problems[0].text).toContain("finds more than one");
  });

  test("without spec.sync, a patch aimed at its objects is unverified", async () => {
    const root = {
      apiVersion: "kustomize.toolkit.fluxcd.io/v1",
      kind: "Kustomization",
      metadata: { name: "flux-system", namespace: "flux-system" },
    };
    const patches = [
      merge(undefined, root),
      json({ kind: "GitRepository" }, replicas),
      json({ kind: "HelmRepository" }, replicas),
    ];
    expect(
      (await check({ patches })).problems.map(({ rule, assumes }) =>
        assumes[0].kind === "outside-git" ? "unverified" : rule,
      ),
    ).toEqual(["unverified", "unverified", "patch-unmatched"]);
  });
});

describe("what an instance says of its cluster", () => {
  const flag = (name: string, text: string) =>
    json(controller(name), add("/spec/template/spec/containers/0/args/-", text));

  test.each([
    ["2.8.x", { minor: 8, patch: 8 }],
    [">=2.8.0 <2.8.4", { minor: 8, patch: 3 }],
    ["v2.12.1", { minor: 12, patch: 1 }],
    ["newest", undefined],
  ])("the version %s needs no download and no process", async (version, flux) => {
    const owner = instance({ distribution: { version }, cluster: { multitenant: true } });
    const helm = { name: "helm-controller", restrictions: expect.arrayContaining(["no-cross-namespace-refs"]) };
    expect(await instanceSettings({} as never, owner)).toEqual({
      flux,
      gates: { noRemoteBases: true, sizeLimits: {}, controllers: expect.arrayContaining([helm]) },
    });
  });

  test("a gate counts only where its patch lands", async () => {
    const patches = [
      flag("helm-controller", "--feature-gates=OOMWatch=true,UseHelm3Defaults=true"),
      flag("helm-controler", "--feature-gates=DefaultToRetryOnFailure=true"),
      flag("kustomize-controller", "--feature-gates=StrictPostBuildSubstitutions=false"),
      flag("source-controller", "--helm-chart-max-size=20000000"),
      flag("helm-controller", "--helm-index-max-size=1"),
    ];
    const { gates } = await instanceSettings(services, instance({ patches }));
    expect(gates).toEqual({
      helm3Defaults: true,
      strictSubstitution: false,
      sizeLimits: { "helm-chart-max-size": 20_000_000 },
      controllers: expect.any(Array),
    });
  });

  test("bootstrapped controllers give their version by label or by image", () => {
    const deployed = (name: string, manager: object, labels = {}) =>
      object("apps/v1", "Deployment", name, { spec: { template: { spec: { containers: [manager] } } } }, labels);
    const labelled = deployed(
      "kustomize-controller",
      { args: ["--no-remote-bases"] },
      { "app.kubernetes.io/version": "v2.7.3" },
    );
    expect(controllerSettings([labelled])).toMatchObject({
      flux: { minor: 7, patch: 3 },
      gates: { noRemoteBases: true },
    });
    expect(controllerSettings([deployed("helm-controller", { image: "fluxcd/helm-controller:v1.5.2" })]).flux).toEqual({
      minor: 8,
      patch: 5,
    });
  });

  test.each([
    ["2.9.x", "2.8.x", 1],
    ["2.8.8", "2.8.1", 0],
    ["2.x", "2.8.x", 0],
  ])("going from %s to %s gives %i warnings", (from, to, count) => {
    const [base, owner] = [from, to].map((version) => instance({ distribution: { version } }));
    expect(instanceDowngrade({ kind: "FluxInstance", owner, base: { owner: base } } as never)).toHaveLength(count);
  });
});
