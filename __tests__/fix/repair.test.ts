import { chmodSync, chownSync, linkSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { type Files, testFleet } from "../support/fleet.ts";
import { addPatch, cluster, indented, postRenderer, release, SOURCE, webChart } from "../support/manifests.ts";

const POLICY = "/spec/template/spec/securityContext/fsGroupChangePolicy";
const NO_PARENT = addPatch("{kind: Deployment}", POLICY, "OnRootMismatch");
const slower = (target: string) => addPatch(target, "/spec/minReadySeconds", "5");
const APPS = { ...cluster("prod", "apps"), "apps/source.yaml": SOURCE };

async function fleetOf(head: Files, base: Files = APPS, charts = {}) {
  const fleet = await testFleet({ base, head, charts: { web: webChart(), ...charts } });
  return {
    ...fleet,
    fix: (...args: string[]) => fleet.report(["check", "--base", "main", "--fix", ...args]),
    read: (file: string) => readFileSync(path.join(fleet.root, file), "utf8"),
  };
}

test("offers a repair, and writes it only under --fix", async () => {
  const { report, fix, git, cli } = await fleetOf({ "apps/web.yaml": release("web", postRenderer(NO_PARENT)) });
  expect(await report()).toMatchObject({ code: 1, findings: [{ repair: { file: "apps/web.yaml", applied: false } }] });
  expect(git("status", "--porcelain")).toBe("");
  expect(await fix()).toMatchObject({ code: 0, findings: [{ severity: "notice", repair: { applied: true } }] });
  expect(git("status", "--porcelain")).toBe(" M apps/web.yaml\n");
  expect((await cli(["render", "web"])).stdout).toContain("fsGroupChangePolicy: OnRootMismatch");
});

test("corrects several targets in one file, and keeps its mode, BOM, line ends and comments", async () => {
  const file = (...targets: [string, string, string]) => {
    const web = postRenderer(slower(targets[0]), addPatch(targets[1], "/spec/revisionHistoryLimit", "3"));
    const text = `\uFEFF# Café\n${release("web", web)}---\n${release("api", postRenderer(slower(targets[2])))}# End`;
    return text.replaceAll("\n", "\r\n");
  };
  const { fix, read, root } = await fleetOf({
    "apps/web.yaml": file(
      "{kind: Deployment, name: webb} # why",
      "{kind: Deployment, namespace: apps}",
      "{kind: StatefulSet, name: api}",
    ),
  });
  chmodSync(path.join(root, "apps/web.yaml"), 0o666);
  expect((await fix()).code).toBe(0);
  expect(read("apps/web.yaml")).toBe(
    file("{kind: Deployment, name: web} # why", "{kind: Deployment}", "{kind: Deployment, name: api}"),
  );
  expect(statSync(path.join(root, "apps/web.yaml")).mode & 0o777).toBe(0o666);
});

test("keeps the CRLF that Git gave a file", async () => {
  const file = (name: string) => release("web", postRenderer(slower(`{kind: Deployment, name: ${name}}`)));
  const { fix, read, git } = await fleetOf({ "apps/web.yaml": file("webb") });
  git("config", "core.autocrlf", "true");
  git("rm", "apps/web.yaml");
  git("checkout", "HEAD", ".");
  expect((await fix()).code).toBe(0);
  expect(read("apps/web.yaml")).toBe(file("web").replaceAll("\n", "\r\n"));
});

test("keeps a file's owner and its hard links", async () => {
  const { fix, read, root } = await fleetOf({ "apps/web.yaml": release("web", postRenderer(NO_PARENT)) });
  const file = path.join(root, "apps/web.yaml");
  linkSync(file, path.join(root, "link.txt"));
  if (process.getuid?.() === 0) chownSync(file, 1234, 1234);
  const { uid, gid, ino } = statSync(file);
  expect((await fix()).code).toBe(0);
  expect(statSync(file)).toMatchObject({ uid, gid, ino });
  expect(read("link.txt")).toContain("chosen-by-target");
});

test("makes every repair, however many there are", { timeout: 240_000 }, async () => {
  const releases = Array.from({ length: 25 }, (_, index) => release(`web${index}`, postRenderer(NO_PARENT)));
  const { code, findings } = await (await fleetOf({ "apps/web.yaml": releases.join("---\n") })).fix();
  expect([code, findings.map(({ repair }) => repair.applied)]).toEqual([0, releases.map(() => true)]);
});

test("goes on to the faults that a failing patch hid", async () => {
  const label = addPatch("{kind: Deployment}", "/metadata/labels/team", "blue");
  const patches = postRenderer(NO_PARENT, label, slower("{name: webb}"));
  const { code, findings } = await (await fleetOf({ "apps/web.yaml": release("web", patches) })).fix();
  expect([code, findings.map(({ repair }) => repair.applied)]).toEqual([0, [true, true, true]]);
});

const overlayPatch = (patch: string) =>
  `apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: any}\nspec:\n${indented(postRenderer(patch), 2)}`;

/** One component's patch file, for a release in each of two clusters. */
function shared(patch: string, other: string): [head: Files, base: Files] {
  const folder = (name: string, text: string) => ({
    ...cluster(name, name),
    [`${name}/all.yaml`]: `${SOURCE}---\n${text}`,
    [`${name}/kustomization.yaml`]: "resources: [all.yaml]\ncomponents: [../common]\n",
  });
  const component = "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n";
  return [
    {
      "common/kustomization.yaml": `${component}patches: [{path: patch.yaml, target: {kind: HelmRelease}}]\n`,
      "common/patch.yaml": overlayPatch(patch),
    },
    {
      ...folder("one", release("web")),
      ...folder("two", other),
      "common/kustomization.yaml": `${component}images: [{name: none, newTag: v1}]\n`,
    },
  ];
}

const FIRST_CONTAINER = addPatch("{kind: Deployment}", "/spec/template/spec/containers/0/resources/limits/cpu", "1");
const SIDECAR_FIRST = release("api", "values: {containers: [proxy, main]}\n");

test.each([
  { name: "fails alike in the other", patch: NO_PARENT, other: release("api"), written: true },
  {
    name: "works in the other",
    patch: NO_PARENT,
    other: release("api", "values: {podSecurity: {fsGroup: 1}}\n"),
    written: true,
  },
  { name: "is not for the other", patch: slower("{name: webb}"), other: release("api"), written: true },
  { name: "means another container in the other", patch: FIRST_CONTAINER, other: SIDECAR_FIRST, written: false },
  {
    name: "does so in a cluster left out",
    patch: FIRST_CONTAINER,
    other: SIDECAR_FIRST,
    written: false,
    args: ["--cluster", "clusters/one"],
  },
  { name: "cannot be tried in the other", patch: NO_PARENT, other: release("api", "", "web", "9.0.0"), written: false },
])("a shared patch that $name: written is $written", async ({ patch, other, written, args = [] }) => {
  const { fix, git } = await fleetOf(...shared(patch, other));
  expect((await fix(...args)).code).toBe(written ? 0 : 1);
  expect(git("status", "--porcelain")).toBe(written ? " M common/patch.yaml\n" : "");
});

test("a written repair opens with what was fixed, for each cluster, at its new line", async () => {
  const text = `${release("web", postRenderer(NO_PARENT))}---\n${release("api", postRenderer(slower("{name: apj}")))}`;
  const { fix, read } = await fleetOf({ "apps/web.yaml": text }, { ...APPS, ...cluster("dev", "apps") });
  const { findings } = await fix();
  const lines = read("apps/web.yaml").split("\n");
  const shown = findings.map(({ cluster, message, line }: any) => [cluster, message.split(". ")[0], lines[line - 1]]);
  expect(shown).toEqual([
    ["clusters/dev", "Fixed a patch of HelmRelease apps/web", expect.stringContaining("apiVersion: apps/v1")],
    ["clusters/prod", "Fixed a patch of HelmRelease apps/web", expect.stringContaining("apiVersion: apps/v1")],
    ["clusters/dev", "Fixed a patch of HelmRelease apps/api", expect.stringContaining("{name: api}")],
    ["clusters/prod", "Fixed a patch of HelmRelease apps/api", expect.stringContaining("{name: api}")],
  ]);
  expect(findings[0].message).not.toContain("Flux cannot");
});

test("repairs a patch that an overlay holds inline", async () => {
  const overlay = (name: string) =>
    `resources: [source.yaml, web.yaml]\npatches:\n  - target: {kind: HelmRelease}\n    patch: |\n${indented(overlayPatch(slower(`{name: ${name}}`)), 6)}`;
  const { fix, read } = await fleetOf({ "apps/web.yaml": release("web"), "apps/kustomization.yaml": overlay("webb") });
  expect((await fix()).code).toBe(0);
  expect(read("apps/kustomization.yaml")).toBe(overlay("web"));
});

test("splits a patch that an overlay's JSON patch adds, in a file with CRLF", async () => {
  const patch = `${NO_PARENT}    - {op: add, path: /spec/minReadySeconds, value: 5} # stays\n`;
  const operation = `- op: add\n  path: /spec/postRenderers\n${indented(postRenderer(patch), 2).replace("postRenderers", "value")}`;
  const overlay = `patches:\n  - patch: |\n${indented(operation, 6)}    target: {kind: HelmRelease}\nresources: [source.yaml, web.yaml]\n`;
  const { fix, read, cli } = await fleetOf({
    "apps/web.yaml": release("web"),
    "apps/kustomization.yaml": overlay.replaceAll("\n", "\r\n"),
  });
  expect((await fix()).code).toBe(0);
  expect(read("apps/kustomization.yaml")).toContain("value: 5} # stays\r\n");
  expect(read("apps/kustomization.yaml")).not.toMatch(/[^\r]\n/);
  expect((await cli(["render", "web"])).stdout).toMatch(/minReadySeconds: 5.*fsGroupChangePolicy: OnRootMismatch/s);
});

const instanceSpec = (name: string) => `distribution: {version: 2.8.x, registry: ghcr.io/fluxcd}
kustomize:
  patches:
${indented(slower(`{kind: Deployment, name: ${name}}`), 4)}`;
const INSTANCE =
  "apiVersion: fluxcd.controlplane.io/v1\nkind: FluxInstance\nmetadata: {name: flux, namespace: flux-system}\nspec:";

test.each([
  { name: "in Git", text: (name: string) => `${INSTANCE}\n${indented(instanceSpec(name), 2)}` },
  {
    name: "in a chart's values",
    text: (name: string) => release("flux", `values:\n  instance:\n${indented(instanceSpec(name), 4)}`, "instance"),
  },
])("repairs a FluxInstance $name", async ({ text }) => {
  const instance = {
    "Chart.yaml": "apiVersion: v2\nname: instance\nversion: 1.0.0\n",
    "templates/instance.yaml": `${INSTANCE} {{ toJson .Values.instance }}\n`,
  };
  const { fix, read } = await fleetOf({ "apps/flux.yaml": text("helm-controler") }, APPS, { instance });
  expect((await fix()).code).toBe(0);
  expect(read("apps/flux.yaml")).toBe(text("helm-controller"));
});
