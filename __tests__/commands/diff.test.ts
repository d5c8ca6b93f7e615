import { expect, test } from "vitest";
import { type PullRequest, testFleet } from "../support/fleet.ts";
import {
  addPatch,
  cluster,
  configMap,
  crd,
  hook,
  kustomization,
  postRenderer,
  release,
  SOURCE,
  webChart,
} from "../support/manifests.ts";

const APPS = { ...cluster("prod", "apps"), "apps/source.yaml": SOURCE, "apps/web.yaml": release("web") };
const BUMP = { "apps/web.yaml": release("web", "", "web", "2.0.0") };
const RELEASE_CHANGED = { "Kustomization/apps": ["changed HelmRelease/web"] };

async function diff(pullRequest: PullRequest) {
  const fleet = await testFleet({ charts: { web: webChart() }, ...pullRequest });
  const report = await fleet.report(["diff", "--base", "main"]);
  const rows = report.targets.map((target) => [
    `${target.kind}/${target.name}${target.deleted ? " deleted" : ""}`,
    target.changes.map(({ change, kind, name }) => `${change} ${kind}/${name}`).sort(),
  ]);
  return {
    ...report,
    fleet,
    changes: Object.fromEntries(rows),
    images: report.targets.flatMap(({ images }) => images),
    found: report.findings.map(({ severity, rule }) => `${severity} ${rule}`),
  };
}

test("adds all of a new release, and removes all of a deleted one but its crds/", async () => {
  const claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\n";
  const { code, changes, images, found } = await diff({
    charts: { web: webChart({ "crds/a.yaml": crd("Widget"), "templates/claim.yaml": claim }) },
    base: APPS,
    head: { "apps/new.yaml": release("new", "values: {tag: v2}\n") },
    gone: ["apps/web.yaml"],
  });
  expect(changes).toEqual({
    "HelmRelease/new": [
      "added CustomResourceDefinition/widgets.example.test",
      "added Deployment/new",
      "added PersistentVolumeClaim/data",
    ],
    "HelmRelease/web deleted": ["removed Deployment/web", "removed PersistentVolumeClaim/data"],
    "Kustomization/apps": ["added HelmRelease/new", "removed HelmRelease/web"],
  });
  expect(images).toEqual([
    { from: null, to: "registry.test/web:v2" },
    { from: "registry.test/web:v1", to: null },
  ]);
  expect([code, found]).toEqual([0, []]);
});

test("lists a deleted Kustomization, and the releases that go with it", async () => {
  const { changes } = await diff({ base: APPS, gone: ["clusters/prod/apps.yaml", "apps"] });
  expect(changes).toEqual({
    "HelmRelease/web deleted": ["removed Deployment/web"],
    "Kustomization/apps deleted": ["removed HelmRelease/web", "removed HelmRepository/charts"],
    "Kustomization/flux-system": ["removed Kustomization/apps"],
  });
});

test("lists the last release of a plain folder", async () => {
  const base = { "apps/source.yaml": SOURCE, "apps/web.yaml": release("web") };
  const { changes } = await diff({ base, gone: ["apps/web.yaml"] });
  expect(changes).toEqual({ "HelmRelease/web deleted": ["removed Deployment/web"] });
});

test("a release that moves to another Kustomization does not change", async () => {
  const { changes } = await diff({
    base: { ...APPS, ...cluster("prod", "more"), "more/settings.yaml": configMap("settings") },
    head: { "more/web.yaml": release("web") },
    gone: ["apps/web.yaml"],
  });
  expect(changes).toEqual({
    "Kustomization/apps": ["removed HelmRelease/web"],
    "Kustomization/more": ["added HelmRelease/web"],
  });
});

test("shows what a post-renderer does, and does not fail for a patch that matches nothing", async () => {
  const patches = postRenderer(
    addPatch("{kind: Deployment}", "/spec/minReadySeconds", "5"),
    addPatch("{kind: CronJob}", "/spec/suspend", "true"),
  );
  const { code, changes, targets } = await diff({ base: APPS, head: { "apps/web.yaml": release("web", patches) } });
  expect(changes).toEqual({ ...RELEASE_CHANGED, "HelmRelease/web": ["changed Deployment/web"] });
  expect(targets[0].changes[0].diff).toMatch(/^\+ +minReadySeconds: 5$/m);
  expect(code).toBe(0);
});

test.each([
  { spec: "", crds: ["changed CustomResourceDefinition/widgets.example.test"] },
  { spec: "upgrade: {crds: Skip}\n", crds: [] },
])("shows hooks, and crds/ as far as Flux applies it: $spec", async ({ spec, crds }) => {
  const { changes } = await diff({
    charts: {
      old: webChart({ "crds/a.yaml": crd("Widget"), "crds/b.yaml": crd("Gadget") }),
      new: webChart(
        { "crds/a.yaml": crd("Widget", "Better"), "templates/h.yaml": hook("migrate", "pre-upgrade") },
        "2.0.0",
      ),
    },
    base: APPS,
    head: { "apps/web.yaml": release("web", spec, "web", "2.0.0") },
  });
  expect(changes["HelmRelease/web"]).toEqual(["added ConfigMap/migrate", ...crds]);
});

test("what is random or follows the revision is no change, on a second run too", async () => {
  const files = {
    "templates/random.yaml": configMap("random", '{id: "{{ uuidv4 }}", revision: "{{ .Release.Revision }}"}'),
    "templates/named.yaml": configMap("run-{{ randAlpha 8 | lower }}"),
    "templates/revised.yaml": configMap("migrate-{{ .Release.Revision }}"),
  };
  const { changes, fleet, stdout } = await diff({
    charts: { old: webChart(files), new: webChart(files, "2.0.0") },
    base: APPS,
    head: BUMP,
  });
  expect(changes).toEqual({ ...RELEASE_CHANGED, "HelmRelease/web": [] });
  expect((await fleet.report(["diff", "--base", "main"])).stdout).toBe(stdout);
});

test("a new and a deleted release with random values give the same diff each time", async () => {
  const { fleet, stdout } = await diff({
    charts: { web: webChart({ "templates/random.yaml": configMap("random", '{id: "{{ uuidv4 }}"}') }) },
    base: APPS,
    head: { "apps/web.yaml": release("new") },
  });
  expect(stdout.match(/id: \(random\)/g)).toHaveLength(2);
  expect((await fleet.report(["diff", "--base", "main"])).stdout).toBe(stdout);
});

test("names a changed, removed or encrypted Secret and prints no value, in any format", async () => {
  const secret = (name: string, value: string) =>
    `apiVersion: v1\nkind: Secret\nmetadata: {name: ${name}, namespace: apps}\nstringData:\n  password: ${value}\n`;
  const sealed = (data: string) =>
    `${secret("sealed", `ENC[AES256_GCM,data:${data},iv:aa,tag:bb,type:str]`)}sops: {mac: "ENC[${data}]", version: 3.9.0}\n`;
  const { changes, fleet } = await diff({
    charts: { web: webChart({ "templates/c.yaml": configMap("copy", "{password: {{ .Values.password }}}") }) },
    base: {
      ...APPS,
      "apps/web.yaml": release(
        "web",
        "valuesFrom: [{kind: Secret, name: login, valuesKey: password, targetPath: password}]\n",
      ),
      "clusters/prod/apps.yaml": `${kustomization("apps")}  decryption: {provider: sops}\n`,
      "apps/login.yaml": secret("login", "quince-one"),
      "apps/old.yaml": secret("old", "quince-two"),
      "apps/sealed.yaml": sealed("quince3"),
    },
    head: { "apps/login.yaml": secret("login", "quince-four"), "apps/sealed.yaml": sealed("quince5") },
    gone: ["apps/old.yaml"],
  });
  expect(changes).toEqual({
    "HelmRelease/web": ["changed ConfigMap/copy"],
    "Kustomization/apps": ["changed Secret/login", "changed Secret/sealed", "removed Secret/old"],
  });
  for (const format of ["text", "json", "markdown"]) {
    const { stdout } = await fleet.cli(["diff", "--base", "main", "--format", format]);
    expect(stdout).toContain("the hidden value changed");
    expect(stdout).not.toContain("quince");
  }
});

test("follows an edit to an in-repo chart", async () => {
  const inRepo = (files: Record<string, string>) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`charts/web/${name}`, text]));
  const local = release("web", "", "./charts/web").replace(
    "kind: HelmRepository, name: charts",
    "kind: GitRepository, name: flux-system, namespace: flux-system",
  );
  const { changes, images } = await diff({
    base: { ...APPS, ...inRepo(webChart()), "apps/web.yaml": local },
    head: inRepo({ "values.yaml": "tag: v2\nreplicas: 1\ncontainers: [main]\n" }),
  });
  expect(changes).toEqual({ "HelmRelease/web": ["changed Deployment/web"] });
  expect(images).toEqual([{ from: "registry.test/web:v1", to: "registry.test/web:v2" }]);
});

const UNRENDERABLE = { "apps/web.yaml": release("web", 'values: {replicas: ""}\n') };
const UNBUILDABLE = { "apps/web.yaml": "kind: [\n" };
const FAILING_PATCH = postRenderer(addPatch("{kind: Deployment}", "/spec/a/b", "1"));

test.each([
  { name: "a template", head: UNRENDERABLE, code: 1, found: ["error render-failed"] },
  { name: "a patch", head: { "apps/web.yaml": release("web", FAILING_PATCH) }, code: 1, found: ["error patch-failed"] },
  { name: "a build", head: UNBUILDABLE, code: 1, found: ["error build-failed"] },
  { name: "a missing version", head: BUMP, code: 1, found: ["error source-missing"] },
  {
    name: "a source that is down",
    head: { "apps/source.yaml": SOURCE.replace("charts.test", "charts.test/unavailable/") },
    code: 2,
    found: ["warning unreachable"],
  },
  {
    name: "a remote resource that is down",
    head: { "apps/kustomization.yaml": "resources: [source.yaml, https://files.test/unavailable/web.yaml]\n" },
    code: 2,
    found: ["warning unreachable"],
  },
])("removes nothing where head is stopped by $name", async ({ head, code, found }) => {
  const result = await diff({ base: APPS, head });
  expect([result.code, result.found]).toEqual([code, found]);
  expect(JSON.stringify(result.changes["Kustomization/apps"])).not.toContain("removed");
  expect(result.changes["HelmRelease/web"] ?? []).toEqual([]);
});

test.each([
  { name: "render", broken: UNRENDERABLE },
  { name: "build", broken: UNBUILDABLE },
])("passes a repair, and says why it has no diff, where base does not $name", async ({ broken }) => {
  const { code, changes, findings } = await diff({ base: { ...APPS, ...broken }, head: APPS });
  expect([code, changes["HelmRelease/web"]]).toEqual([0, []]);
  expect(findings.filter(({ target }) => target.name === "web")).toMatchObject([
    { severity: "notice", message: expect.stringContaining("no diff") },
  ]);
});
