import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { testFleet } from "../support/fleet.ts";
import { cluster, configMap, release, SOURCE, webChart } from "../support/manifests.ts";

const APPS = { ...cluster("prod", "apps"), "apps/source.yaml": SOURCE };
const NAMESPACE = "apiVersion: v1\nkind: Namespace\nmetadata: {name: apps}\n";
const randomHook = (events: string, rest = "") => `apiVersion: v1
kind: ConfigMap
metadata:
  name: step-{{ randAlphaNum 8 | lower }}
  annotations: {helm.sh/hook: "${events}"}
${rest}`;

test("a deleted Namespace is one finding for all clusters, which names releases and not their hooks", async () => {
  const hooks = { "templates/test.yaml": randomHook("test"), "templates/step.yaml": randomHook("pre-upgrade") };
  const { cli } = await testFleet({
    base: { ...APPS, ...cluster("dev", "apps"), "apps/namespace.yaml": NAMESPACE, "apps/web.yaml": release("web") },
    gone: ["apps/namespace.yaml"],
    charts: { web: webChart(hooks) },
  });
  const { stdout } = await cli(["check", "--base", "main"]);
  expect(stdout.match(/error {2}data-loss.*/g)).toEqual([expect.stringContaining("(clusters/dev, clusters/prod)")]);
  expect(stdout).toContain("still applies HelmRelease apps/web, HelmRepository apps/charts and 2 more objects in it.");
  expect(stdout).toContain("remove or move what is still in it, and add this under waivers");
  expect(stdout).not.toMatch(/step-\w/);
});

test("a fault in an object with a random name is the same on every run, and at base", async () => {
  const { report, commit } = await testFleet({
    base: { ...APPS, "apps/web.yaml": release("web") },
    head: { "apps/web.yaml": release("web", "values: {tag: v2}\n") },
    charts: { web: webChart({ "templates/step.yaml": randomHook("pre-install,pre-upgrade", "data: {a: [1]}\n") }) },
  });
  const run = (cache: string) => report(undefined, { env: { FLUX_PREFLIGHT_CACHE: cache } });
  commit({ ".gitignore": "cache-*\n" });
  const [first, second] = [await run("cache-1"), await run("cache-2")];
  expect(first.findings).toMatchObject([
    { rule: "invalid-field", preexisting: true, message: expect.stringContaining("step-(random)") },
  ]);
  expect(second.stdout).toBe(first.stdout);
});

test("what base has too is at the line that --all gives, and not at an edit", async () => {
  const files = (tag: string) => ({
    "apps/web.yaml": release("web", `values:\n  replicas: null\n  tag: ${tag}\n`),
    "apps/api.yaml": release("api", `values:\n  tag: ${tag}\n`, "web", "9.0.0"),
    "other/settings.yaml": configMap("settings", `{tag: ${tag}}`),
  });
  const { report } = await testFleet({
    base: {
      ...APPS,
      ...cluster("prod", "apps", "other"),
      ...files("v1"),
      "apps/namespace.yaml": NAMESPACE,
      "other/kustomization.yaml": "resources: [settings.yaml]\npatches: [{path: patch.yaml}]\n",
      "other/patch.yaml": configMap("absent"),
    },
    head: files("v2"),
    charts: { web: webChart() },
  });
  const places = async (args?: string[]) =>
    (await report(args)).findings.map(({ rule, file, line }: any) => `${rule} ${file}:${line}`).sort();
  const expected = [
    "build-failed other/patch.yaml:3",
    "render-failed apps/web.yaml:9",
    "source-missing apps/api.yaml:7",
  ];
  expect([await places(), await places(["check", "--all"])]).toEqual([expected, expected]);
});

test("only a symlink is called one, whether it is committed or not", async () => {
  const { report, root, commit } = await testFleet({
    base: { ...APPS, "real/settings.yaml": configMap("settings") },
    head: { "apps/kustomization.yaml": "resources: [linked/settings.yaml]\n" },
  });
  const fix = async () => (await report()).findings[0].fix;
  expect(await fix()).toBe("Correct the path or add the file. If it was deleted on purpose, remove this entry.");
  symlinkSync("../real", path.join(root, "apps/linked"));
  expect(await fix()).toContain("Flux leaves symlinks out");
  commit({});
  expect(await fix()).toContain("Flux leaves symlinks out");
});

test("a kind whose CRD may be in an unreachable chart asks for that chart", async () => {
  const { report } = await testFleet({
    base: {
      ...APPS,
      "apps/source.yaml": SOURCE.replace("charts.test", "charts.test/unavailable/"),
      "apps/web.yaml": release("web"),
    },
    head: { "apps/shelf.yaml": "apiVersion: depot.test/v1\nkind: Shelf\nmetadata: {name: a, namespace: apps}\n" },
  });
  const { fix } = (await report()).findings.find(({ message }: any) => message.includes("kind Shelf"));
  expect(fix).toMatch(/^Make the chart or source with that CRD reachable/);
});

test("an API that is off by default can be switched on", async () => {
  const policy =
    "apiVersion: admissionregistration.k8s.io/v1beta1\nkind: MutatingAdmissionPolicyBinding\nmetadata: {name: a}\n";
  const { report } = await testFleet({ base: APPS, head: { "apps/policy.yaml": policy } });
  const { fix } = (await report()).findings.find(({ rule }: any) => rule === "api-removed");
  expect(fix).toContain("Switch this API on");
});

test("a missing chart is named in the first sentence, and its waiver ends what people read", async () => {
  const oci = `apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: {name: api, namespace: apps}
spec: {interval: 1h, url: "oci://registry.test/charts/web", ref: {tag: 8.0.0}}
---
${release("api").replace(/chart:\n.*/, "chartRef: {kind: OCIRepository, name: api}")}`;
  const waivers = ["api", "web"].map((name) => ({
    rule: "source-missing",
    target: `HelmRelease/apps/${name}`,
    reason: "soon",
  }));
  const { report, cli } = await testFleet({
    base: { ...APPS, ".flux-preflight.yaml": JSON.stringify({ waivers }) },
    head: { "apps/api.yaml": oci, "apps/web.yaml": release("web", "", "web", "9.0.0") },
    charts: { web: webChart() },
  });
  const { findings } = await report();
  expect(findings.map(({ message }: any) => message.split(". ")[0])).toEqual([
    "Flux cannot get version 8.0.0 of chart oci://registry.test/charts/web for HelmRelease apps/api",
    "Flux cannot get version 9.0.0 of chart web for HelmRelease apps/web",
  ]);
  expect(findings[0].fix).toContain("publish it first");
  for (const format of ["text", "markdown", "sarif"]) {
    const { stdout } = await cli(["check", "--base", "main", "--format", format]);
    expect(stdout).toContain("Waived: soon");
    expect(stdout).not.toContain("Fix:");
  }
});

test("a default version is named with the setting that would replace it", async () => {
  const old = "apiVersion: flowcontrol.apiserver.k8s.io/v1beta3\nkind: FlowSchema\nmetadata: {name: old}\n";
  const { report } = await testFleet({ base: { ...APPS, "apps/old.yaml": old } });
  const { message } = (await report(["check", "--all"])).findings.find(({ rule }: any) => rule === "api-removed");
  expect(message).toMatch(/kubeVersion is not set, so Kubernetes 1\.\d+\.\d+ is assumed/);
});
