import { describe, expect, test } from "vitest";
import { type PullRequest, testFleet } from "../support/fleet.ts";
import { cluster, configMap, crd, kustomization, release, SOURCE, webChart } from "../support/manifests.ts";

const NAMESPACE = "apiVersion: v1\nkind: Namespace\nmetadata: {name: apps}\n";

const object = (type: string, name: string, body = "", metadata = "") =>
  `---\napiVersion: ${type.replace(" ", "\nkind: ")}\nmetadata: {name: ${name}, namespace: apps, ${metadata}}\n${body}\n`;

const login = (key = "user") => object("v1 Secret", "login", `stringData: {${key}: till}`);

const READS_LOGIN = "env: [{name: A, valueFrom: {secretKeyRef: {name: login, key: user}}}]";

const job = (container = READS_LOGIN, metadata = "") =>
  object(
    "batch/v1 Job",
    "till",
    `spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.test/till:1", ${container}}]}}}`,
    metadata,
  );

const withSpec = (name: string, spec: string) => `${kustomization(name)}  ${spec}\n`;

const FLEET = {
  ...cluster("prod", "apps", "infra"),
  "clusters/prod/namespace.yaml": `${NAMESPACE}---\n${SOURCE}`,
  "apps/other.yaml": configMap("one"),
  "infra/other.yaml": configMap("two"),
};

/** The severities of one rule's findings. */
async function severities(rule: string, { base, ...rest }: PullRequest) {
  const { findings } = await (await testFleet({ ...rest, base: { ...FLEET, ...base } })).report();
  return findings.filter((finding: any) => finding.rule === rule).map(({ severity }: any) => severity);
}

describe("what provides an object", () => {
  const sealed = (name: string, template: string) =>
    object("bitnami.com/v1alpha1 SealedSecret", name, `spec: {template: {metadata: {name: ${template}}}}`);
  const external = object(
    "external-secrets.io/v1 ExternalSecret",
    "login",
    "spec: {target: {manifest: {apiVersion: v1, kind: ConfigMap}}}",
  );
  const ingress = (port: string) =>
    object("networking.k8s.io/v1 Ingress", "web", `spec: {defaultBackend: {service: {name: deny, port: ${port}}}}`);

  test.each([
    ["a SealedSecret gives its own name", job() + sealed("login", "other"), []],
    ["a SealedSecret's template gives none", job() + sealed("other", "login"), ["warning"]],
    ["an ExternalSecret may make a ConfigMap", job("envFrom: [{configMapRef: {name: login}}]") + external, []],
    ["it then makes no Secret", job() + external, ["warning"]],
    ["an action of AWS's load balancer is no Service", ingress("{name: use-annotation}"), []],
    ["any other backend is one", ingress("{name: http}"), ["warning"]],
  ])("%s", async (_, text, expected) => {
    expect(await severities("reference-missing", { head: { "apps/till.yaml": text } })).toEqual(expected);
  });

  test.each([
    ["{skipCRDs: true}", []],
    ["{skipCRDs: true, crds: Create}", []],
    ["{crds: Skip}", ["warning"]],
  ])("a chart's crds/ under install: %s", async (install, expected) => {
    const request = {
      charts: { web: webChart({ "crds/thing.yaml": crd("Thing") }) },
      base: {
        "infra/crd.yaml": crd("Other"),
        "infra/web.yaml": release("web", `install: ${install}\nupgrade: {crds: Skip}`),
      },
      head: { "apps/thing.yaml": object("example.test/v1 Thing", "first") },
    };
    expect(await severities("crd-missing", request)).toEqual(expected);
  });
});

describe("a deleted provider", () => {
  const base = { "apps/till.yaml": job(), "infra/login.yaml": login() };

  test.each([
    ["suspend: false", "error"],
    ["suspend: true", "warning"],
  ])("of a Kustomization with %s", async (spec, expected) => {
    const request = {
      base: { ...base, "clusters/prod/infra.yaml": withSpec("infra", spec) },
      gone: ["infra/login.yaml"],
    };
    expect(await severities("reference-missing", request)).toEqual([expected]);
  });

  const source = (secret: string) =>
    `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: other, namespace: flux-system}
spec: {interval: 1m, url: "https://git.test/example/other", ref: {branch: main}, secretRef: {name: ${secret}}}`;
  const bootstrapped = object("v1 Secret", "flux-system", "stringData: {username: git}").replace("apps", "flux-system");

  test("counts though Flux's bootstrap makes one of that name", async () => {
    const request = {
      base: { "apps/source.yaml": source("flux-system"), "infra/login.yaml": bootstrapped },
      gone: ["infra/login.yaml"],
    };
    expect(await severities("reference-missing", request)).toEqual(["error"]);
  });

  const SYNC = "clusters/prod/sync.yaml";

  test("counts if it is the root's source under its old name", async () => {
    const renamed = cluster("prod")
      [SYNC]!.replace("{name: flux-system", "{name: fleet")
      .replace("GitRepository, name: flux-system", "GitRepository, name: fleet");
    expect(await severities("source-missing", { head: { [SYNC]: renamed } })).toEqual(["error", "error"]);
  });

  test("does not count if Flux's whole sync leaves Git", async () => {
    expect(await severities("source-missing", { gone: [SYNC] })).toEqual([]);
  });

  test("does not count if Kubernetes makes it again", async () => {
    const request = {
      base: {
        "apps/till.yaml": job("").replace("restartPolicy", "serviceAccountName: default, restartPolicy"),
        "infra/account.yaml": object("v1 ServiceAccount", "default"),
      },
      gone: ["infra/account.yaml"],
    };
    expect(await severities("reference-missing", request)).toEqual([]);
  });
});

test("Flux's installation makes no Kustomization that is named after a component", async () => {
  const head = { "clusters/prod/apps.yaml": withSpec("apps", "dependsOn: [{name: flux-operator}]") };
  expect(await severities("dependency-broken", { head })).toEqual(["error"]);
});

test("a key that a manifest lacks is missing in a new cluster too", async () => {
  const head = { ...cluster("next"), "clusters/next/till.yaml": NAMESPACE + job() + login("username") };
  expect(await severities("reference-missing", { head })).toEqual(["error"]);
});

describe("a deadlock needs something that Flux waits for", () => {
  const HOOK = "annotations: {helm.sh/hook: pre-install}";
  const late = { "clusters/prod/infra.yaml": withSpec("infra", "dependsOn: [{name: apps}]") };

  test("a Kustomization runs no hooks", async () => {
    const head = { "apps/till.yaml": job(READS_LOGIN, HOOK), "infra/login.yaml": login() };
    expect(await severities("reference-missing", { base: late, head })).toEqual([]);
  });

  test.each([
    ["{}", ["error"]],
    ["{disableHooks: true}", []],
  ])("a hook that runs before its Secret, under install: %s", async (install, expected) => {
    const request = {
      charts: { web: webChart({ "templates/till.yaml": job(READS_LOGIN, HOOK) + login() }) },
      head: { "apps/web.yaml": release("web", `install: ${install}`) },
    };
    expect(await severities("reference-missing", request)).toEqual(expected);
  });

  test.each([
    ["{}", ["error"]],
    ["{disableWaitForJobs: true}", []],
  ])("a Job whose Secret waits for its release, under install: %s", async (install, expected) => {
    const request = {
      charts: { web: webChart({ "templates/till.yaml": job() }) },
      base: { ...late, "clusters/prod/apps.yaml": withSpec("apps", "wait: true") },
      head: { "apps/web.yaml": release("web", `install: ${install}`), "infra/login.yaml": login() },
    };
    expect(await severities("reference-missing", request)).toEqual(expected);
  });
});

describe("under a suspended parent", () => {
  const parent = { "clusters/prod/apps.yaml": withSpec("apps", "suspend: true") };
  const invalid = object("v1 Service", "web", "spec: {ports: [{port: 99999}]}");

  test("a running child still applies its files", async () => {
    const base = { ...parent, "apps/web.yaml": kustomization("web"), "web/other.yaml": configMap("three") };
    expect(await severities("invalid-field", { base, head: { "web/service.yaml": invalid } })).toEqual(["error"]);
  });

  test("a new child does not start", async () => {
    const head = { "apps/web.yaml": kustomization("web"), "web/service.yaml": invalid };
    expect(await severities("invalid-field", { base: parent, head })).toEqual(["warning"]);
  });
});

test("an object that stops merging gets a second owner", async () => {
  const shared = (metadata: string) => object("v1 ConfigMap", "two", "data: {a: b}", metadata);
  const request = {
    base: { "apps/two.yaml": shared("annotations: {kustomize.toolkit.fluxcd.io/ssa: Merge}") },
    head: { "apps/two.yaml": shared("") },
  };
  expect(await severities("ownership-conflict", request)).toEqual(["warning"]);
});

describe.each([
  ["immutable-field", "force: false"],
  ["data-loss", "force: true"],
])("%s, where a claim first names its class", (rule, spec) => {
  const claim = (more: string) =>
    object(
      "v1 PersistentVolumeClaim",
      "data",
      `spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, ${more}}`,
    );
  const FAST = `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disks.test`;

  test.each([
    ["fast", []],
    ["slow", ["warning"]],
  ])("%s, and a chart installs the default class fast", async (name, expected) => {
    const request = {
      charts: { web: webChart({ "templates/class.yaml": FAST }) },
      base: {
        "clusters/prod/apps.yaml": withSpec("apps", spec),
        "infra/web.yaml": release("web"),
        "apps/claim.yaml": claim(""),
      },
      head: { "apps/claim.yaml": claim(`storageClassName: ${name}`) },
    };
    expect(await severities(rule, request)).toEqual(expected);
  });
});
