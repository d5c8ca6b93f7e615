// What a reviewer reads, from real pull requests through the bundled CLI.
import { expect, test } from "vitest";
import { type PullRequest, testFleet } from "../support/fleet.ts";
import {
  addPatch,
  cluster,
  configMap,
  indented,
  kustomization,
  postRenderer,
  release,
  SOURCE,
  webChart,
} from "../support/manifests.ts";

const NAMESPACE = "apiVersion: v1\nkind: Namespace\nmetadata: {name: apps}\n";
const apps = (length: number) => Array.from({ length }, (_, index) => `service-${index + 1}`);
const files = (names: string[], make: (name: string) => Record<string, unknown>) =>
  Object.assign({}, ...names.map(make));

async function reviewed(pullRequest: PullRequest, command = "check") {
  const fleet = await testFleet({ charts: { web: webChart() }, ...pullRequest });
  const json = await fleet.report([command]);
  const [text, markdown] = [await fleet.cli([command]), await fleet.cli([command, "--format", "markdown"])];
  return { json, pages: [text.stdout, markdown.stdout], fleet };
}

test("one cause in 20 apps takes at most 4,000 characters, and JSON and SARIF keep all 20", async () => {
  const names = apps(20);
  const component = (path: string) =>
    `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches:\n${addPatch(
      "{kind: HelmRelease}",
      "/spec/postRenderers",
      `\n${indented(`- kustomize:\n    patches:\n${indented(addPatch("{kind: Deployment}", path, "5"), 6)}`, 8)}`,
    )}`;
  const { json, pages, fleet } = await reviewed({
    base: {
      ...cluster("prod", ...names),
      "clusters/prod/shared.yaml": `${NAMESPACE}---\n${SOURCE}`,
      "shared/kustomization.yaml": component("/spec/minReadySeconds"),
      ...files(names, (name) => ({
        [`${name}/kustomization.yaml`]: "resources: [release.yaml]\ncomponents: [../shared]\n",
        [`${name}/release.yaml`]: release(name),
      })),
    },
    head: { "shared/kustomization.yaml": component("/spec/template/spec/securityContext/fsGroup") },
  });
  expect(json.findings.filter(({ rule }: any) => rule === "patch-failed")).toHaveLength(20);
  expect(JSON.parse((await fleet.cli(["check", "--format", "sarif"])).stdout).runs[0].results).toHaveLength(20);
  for (const page of pages) {
    expect(page.length, page).toBeLessThanOrEqual(4000);
    expect(page.match(/Fix:/g)).toHaveLength(1);
    for (const name of names) expect(page).toMatch(new RegExp(`apps/${name}\\b`));
  }
  expect(pages[1]!.match(/^\+.*securityContext\/fsGroup/gm)).toHaveLength(1);
}, 180_000);

/** Each app has a chart of its own, and their pods differ. */
const ownCharts = (names: string[]) =>
  files(names, (name) => {
    const index = names.indexOf(name);
    const chart = webChart({ "Chart.yaml": `apiVersion: v2\nname: c${index}x\nversion: 1.${index}.0\n` });
    const template = chart["templates/deployment.yaml"].replace(
      "      containers:",
      `      priority: ${index}\n${index % 2 ? "      hostname: a\n" : ""}$&`,
    );
    return { [`c${index}x`]: { ...chart, "templates/deployment.yaml": template } };
  });

test.each([
  [
    "a patch that has a repair",
    postRenderer(addPatch("{kind: Deployment}", "/spec/template/spec/securityContext/fsGroup", "5")),
    "2 more files",
  ],
  ["a value that no chart reads", "values: {replcas: 2}\n", "does not read the value replcas"],
])(
  "%s, pasted into releases of different charts, is one finding",
  async (_, spec, words) => {
    const names = apps(3);
    const releases = (own: string) =>
      files(names, (name) => {
        const index = names.indexOf(name);
        return { [`apps/${name}.yaml`]: "\n".repeat(index) + release(name, own, `c${index}x`, `1.${index}.0`) };
      });
    const { json, pages } = await reviewed({
      charts: ownCharts(names),
      base: { ...cluster("prod", "apps"), "apps/base.yaml": `${NAMESPACE}---\n${SOURCE}`, ...releases("") },
      head: releases(spec),
    });
    expect(json.findings).toHaveLength(3);
    expect(json.findings[0]).not.toHaveProperty("chart");
    for (const page of pages) {
      expect(page.match(/Fix:/g), page).toHaveLength(1);
      expect(page).toContain(words);
      for (const name of names) expect(page).toMatch(new RegExp(`apps/${name}.yaml:\\d+`));
    }
  },
  60_000,
);

test.each([
  ["a Helm repository", (host: string) => SOURCE.replace("charts.test", host)],
  ["a registry", (host: string) => SOURCE.replace('url: "https://charts.test', `type: oci, url: "oci://${host}`)],
])(
  "26 releases from %s that is down take at most 2,000 characters",
  async (_, source) => {
    const names = apps(26);
    const { json, pages } = await reviewed({
      base: {
        ...cluster("prod", "apps"),
        "apps/namespace.yaml": NAMESPACE,
        "apps/source.yaml": source("old.test/unavailable/charts"),
        ...files(names, (name) => ({ [`apps/${name}.yaml`]: release(name, "", `chart-${name.slice(8)}`) })),
      },
      head: { "apps/source.yaml": source("new.test/unavailable/charts") },
    });
    expect(json.findings.filter(({ rule }: any) => rule === "unreachable")).toHaveLength(26);
    for (const page of pages) {
      expect(page.length, page).toBeLessThanOrEqual(2000);
      for (const name of names) expect(page).toMatch(new RegExp(`apps/${name}\\b`));
    }
  },
  180_000,
);

test("the objects of a renamed Kustomization are moved, and only their edits show", async () => {
  const { json, pages } = await reviewed(
    {
      base: {
        ...cluster("prod", "apps"),
        "apps/a.yaml": configMap("a", "{same: untouched}"),
        "apps/b.yaml": configMap("b", "{level: info}"),
      },
      head: {
        "clusters/prod/apps.yaml": kustomization("shop", "apps"),
        "apps/b.yaml": configMap("b", "{level: debug}"),
      },
    },
    "diff",
  );
  const changesOf = (name: string) => json.targets.find((target: any) => target.name === name).changes;
  expect(changesOf("shop")[0]).toMatchObject({ change: "added", name: "a", movedFrom: { name: "apps" } });
  expect(changesOf("apps")[0]).toMatchObject({ change: "removed", name: "a", movedTo: { name: "shop" } });
  for (const page of pages) {
    expect(page).toContain("2 objects moved from Kustomization flux-system/apps to Kustomization flux-system/shop");
    expect(page).toMatch(/- +level: info\n *\+ +level: debug/);
    expect(page).not.toContain("untouched");
  }
});

test("the verdict, errors, deletions, reasons and images come in that order, and no deletion is folded", async () => {
  const names = apps(40);
  const { pages } = await reviewed({
    base: {
      ...cluster("prod", "apps"),
      "apps/all.yaml": [NAMESPACE, SOURCE, release("web"), release("broken")].join("---\n"),
      "apps/old.yaml": [NAMESPACE.replace("apps", "legacy"), ...names.map((name) => configMap(name))].join("---\n"),
    },
    head: {
      "apps/all.yaml": [
        NAMESPACE,
        SOURCE,
        release("web", "values: {tag: v2}\n"),
        release("broken", "values: {replicas: null}"),
      ].join("---\n"),
    },
    gone: ["apps/old.yaml"],
  });
  for (const page of pages) {
    const open = page.split("<details>")[0]!;
    expect(open).toMatch(
      /^.*fail[\s\S]*render-failed[\s\S]*Will be deleted.*\n+.*Namespace legacy[\s\S]*major-version[\s\S]*Charts and images[\s\S]*registry.test\/web.*v1.*v2/,
    );
    for (const name of names) expect(open).toMatch(new RegExp(`apps/${name}\\b`));
  }
});

const secret = (fields: string) =>
  `apiVersion: v1\nkind: Secret\nmetadata: {name: login, namespace: apps}\n${fields}\n`;
const FROM_SECRET = release("web", "valuesFrom: [{kind: Secret, name: login}]");
const generated = (generator: string, kind: string) => ({
  "apps/kustomization.yaml": `resources: [base.yaml, web.yaml]\n${generator}:\n  - {name: login, namespace: apps, files: [values.yaml], options: {disableNameSuffixHash: true}}\n`,
  "apps/web.yaml": FROM_SECRET.replace("Secret", kind),
  "apps/values.yaml": "replicas: 1\ntag: quiet valley: x\n",
});

test.each<[string, Record<string, string>, string?]>([
  [
    "a manifest",
    { "apps/a.yaml": `${configMap("a")}colour: quiet valley\n---\n${secret("")}` },
    "5 | colour: quiet valley",
  ],
  ["a ConfigMap's values file", generated("configMapGenerator", "ConfigMap"), "2 | tag: quiet valley"],
  ["a Secret", { "apps/a.yaml": secret("data: {word: quiet valley}") }],
  ["a Secret with a misspelt field", { "apps/a.yaml": secret("stringdata: {word: quiet valley}") }],
  ["a Secret that does not parse", { "apps/a.yaml": secret("stringData:\n  a: b\n   word: quiet valley") }],
  [
    "a Secret's values",
    { "apps/web.yaml": `${FROM_SECRET}---\n${secret("stringData:\n  values.yaml: |\n    tag: quiet valley: x")}` },
  ],
  ["a generated Secret's values file", generated("secretGenerator", "Secret")],
  [
    "a generated Secret's values file with a key named kind",
    { ...generated("secretGenerator", "Secret"), "apps/values.yaml": "kind: DaemonSet\ntag: quiet valley: x\n" },
  ],
  [
    "a Secret in JSON",
    {
      "apps/a.yaml":
        '{\n "apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a", "namespace": "apps"},\n "dta": {\n"a": "quiet valley"}}',
    },
  ],
  [
    "a Secret in a List",
    { "apps/a.yaml": `apiVersion: v1\nkind: List\nitems:\n-\n${indented(secret("dta:\n  a: quiet valley"), 2)}` },
  ],
  ["a Secret with CRLF", { "apps/a.yaml": secret("data: {word: quiet valley}").replaceAll("\n", "\r\n") }],
])("the offending line of %s", async (_, head, excerpt) => {
  const { json, pages } = await reviewed({
    base: { ...cluster("prod", "apps"), "apps/base.yaml": `${NAMESPACE}---\n${SOURCE}` },
    head,
  });
  expect(json.findings[0]).toMatchObject({ line: expect.any(Number) });
  for (const page of pages) {
    if (excerpt) expect(page).toContain(excerpt);
    else expect(page).not.toMatch(/^ *\d+ \| |quiet valley/m);
  }
});

test("a missing name that comes from a Secret is masked", async () => {
  const pod = `apiVersion: v1\nkind: Pod\nmetadata: {name: a, namespace: apps}
spec: {containers: [{name: a, image: web, envFrom: [{secretRef: {name: "db-\${WORD}"}}]}]}\n`;
  const { json, pages } = await reviewed({
    base: {
      ...cluster("prod"),
      "clusters/prod/apps.yaml": `${kustomization("apps")}  postBuild: {substituteFrom: [{kind: Secret, name: login}]}\n`,
      "clusters/prod/login.yaml": secret("stringData: {WORD: quietvalley}").replace("apps", "flux-system"),
      "apps/base.yaml": NAMESPACE,
    },
    head: { "apps/pod.yaml": pod },
  });
  for (const page of [JSON.stringify(json), ...pages]) {
    expect(page).toContain("Pod apps/a needs Secret apps/");
    expect(page).not.toContain("quietvalley");
  }
});

test("the object of a failed patch is masked if its name comes from a Secret", async () => {
  const patch = postRenderer(addPatch("{kind: Deployment}", "/spec/no/such", "1"));
  const { json } = await reviewed({
    base: { ...cluster("prod", "apps"), "apps/base.yaml": `${NAMESPACE}---\n${SOURCE}` },
    head: {
      "apps/web.yaml": `${FROM_SECRET}\n${indented(patch, 2)}---\n${secret('stringData: {values.yaml: "name: quietvalley"}')}`,
    },
  });
  expect(json.findings).toMatchObject([{ rule: "patch-failed", object: { kind: "Deployment", name: "***" } }]);
});
