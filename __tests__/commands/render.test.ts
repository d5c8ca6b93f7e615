import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { type Files, testFleet } from "../support/fleet.ts";
import {
  addPatch,
  cluster,
  configMap,
  crd,
  hook,
  postRenderer,
  release,
  SOURCE,
  webChart,
} from "../support/manifests.ts";

const APPS = { ...cluster("prod", "apps"), "apps/source.yaml": SOURCE, "apps/web.yaml": release("web") };

const fleetOf = (files: Files, chart: Record<string, string> = {}) =>
  testFleet({ base: { ...APPS, ...files }, charts: { web: webChart(chart) } });
// Kubernetes reads YAML 1.1.
const objectsIn = (text: string) => parseAllDocuments(text, { version: "1.1" }).map((document) => document.toJS());
const namesIn = (text: string) => objectsIn(text).map(({ kind, metadata }) => `${kind}/${metadata.name}`);

test("prints the named targets post-rendered, or all, and the same objects as JSON", async () => {
  const { cli } = await fleetOf({
    "apps/api.yaml": release("api", postRenderer(addPatch("{kind: Deployment}", "/spec/minReadySeconds", "5"))),
    "apps/words.yaml": configMap("words", '{a: "on", b: "0755", c: "1e3", d: "1_000", e: "2024-01-01", "y": "~"}'),
  });
  expect(objectsIn((await cli(["render", "api"])).stdout)).toMatchObject([
    { metadata: { namespace: "apps", labels: { "helm.toolkit.fluxcd.io/name": "api" } }, spec: { minReadySeconds: 5 } },
  ]);
  expect(namesIn((await cli(["render", "apps/web", "api"])).stdout)).toEqual(["Deployment/api", "Deployment/web"]);

  const all = await cli(["render"]);
  expect([all.code, all.stderr]).toEqual([0, ""]);
  expect(namesIn(all.stdout)).toEqual(
    expect.arrayContaining(["Kustomization/apps", "HelmRelease/web", "Deployment/web"]),
  );
  const { kind, items } = JSON.parse((await cli(["render", "--format", "json"])).stdout);
  expect([kind, items]).toEqual(["List", objectsIn(all.stdout)]);
});

test("an unknown name is bad usage", async () => {
  const { cli } = await fleetOf({});
  expect(await cli(["render", "other/web"])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("other/web"),
  });
});

test("a target that fails goes to stderr, and does not stop another", async () => {
  const { cli } = await fleetOf({ "apps/bad.yaml": release("bad", 'values: {replicas: ""}\n') });
  const all = await cli(["render"]);
  expect([all.code, namesIn(all.stdout).at(-1)]).toEqual([1, "Deployment/web"]);
  expect(all.stderr).toContain("replicas is required");
  expect(await cli(["render", "web"])).toMatchObject({ code: 0, stderr: "" });
});

test("finds a release that another's chart renders", async () => {
  const inner = `{{ if eq .Release.Name "web" }}\n${release("inner")}{{ end }}\n`;
  const { cli } = await fleetOf({}, { "templates/inner.yaml": inner });
  expect(namesIn((await cli(["render", "inner"])).stdout)).toEqual(["Deployment/inner"]);
});

test("leaves out the hooks and crds/ that Flux never applies", async () => {
  const spec = "test: {enable: true}\ninstall: {crds: Skip}\nupgrade: {crds: Skip, disableHooks: true}\n";
  const { cli } = await fleetOf(
    { "apps/other.yaml": release("other", spec) },
    {
      "crds/a.yaml": crd("Widget"),
      "templates/a.yaml": hook("probe", "test"),
      "templates/b.yaml": hook("migrate", "pre-upgrade"),
    },
  );
  const names = async (name: string) => namesIn((await cli(["render", name])).stdout).sort();
  expect(await names("web")).toEqual([
    "ConfigMap/migrate",
    "CustomResourceDefinition/widgets.example.test",
    "Deployment/web",
  ]);
  expect(await names("other")).toEqual(["ConfigMap/probe", "Deployment/other"]);
});

test("hides a Secret's values behind placeholders that are valid, unless asked", async () => {
  const login = `apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
data: {.dockerconfigjson: {{ dict "auths" (dict "registry.test" (dict "password" .Values.password)) | toJson | b64enc }}}
`;
  const { cli } = await fleetOf(
    {
      "apps/web.yaml": release(
        "web",
        "valuesFrom: [{kind: Secret, name: values, valuesKey: p, targetPath: password}]\n",
      ),
      "apps/values.yaml":
        "apiVersion: v1\nkind: Secret\nmetadata: {name: values, namespace: apps}\nstringData: {p: quince-one}\n",
    },
    {
      "templates/login.yaml": login,
      "templates/copy.yaml": configMap("copy", "{ {{ .Values.password }}: {{ .Values.password }} }"),
    },
  );
  const { stdout } = await cli(["render"]);
  expect(stdout).not.toContain("quince");
  const { data } = objectsIn(stdout).find(({ metadata }) => metadata.name === "login");
  expect(JSON.parse(atob(data[".dockerconfigjson"]))).toEqual({ REDACTED: {} });
  expect((await cli(["render", "--show-secrets"])).stdout).toContain("p: quince-one");
});
