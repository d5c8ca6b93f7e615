import { symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { bootstrap, chart, configMap, kustomization, release, source, stream } from "../flux/manifests.ts";
import { git as gitIn } from "../github/mock-github.ts";
import { type Files, type PullRequest, testFleet, writeFiles } from "../support/fleet.ts";
import { testFolder } from "../support/tools.ts";

const url = (name: string) => `https://git.test/example/${name}.git`;
const git = (name: string, spec: object = {}) =>
  source("GitRepository", name, { url: url(name), ref: { branch: "main" }, ...spec }, "flux-system");
const from = (name: string) => ({ sourceRef: { kind: "GitRepository", name } });
const tenant = (name: string, sourceSpec = {}, spec = {}) =>
  stream(git(name, sourceSpec), kustomization(name, "./deploy", { ...from(name), ...spec }));

const NAMESPACE = stream({ apiVersion: "v1", kind: "Namespace", metadata: { name: "apps" } });
const CHARTS = stream(source("HelmRepository", "charts", { url: "https://charts.test" }));
const sync = (spec = {}) =>
  stream(git("flux-system", { url: url("fleet"), ...spec }), kustomization("flux-system", "./clusters/prod"));
const PLATFORM = {
  "clusters/prod/sync.yaml": sync(),
  "clusters/prod/namespace.yaml": NAMESPACE,
  "clusters/prod/charts.yaml": CHARTS,
};
const web = (values = {}) =>
  stream(
    release("web", {
      chart: { spec: { chart: "web", version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } } },
      values,
    }),
  );
const [GOOD, BAD] = [web(), web({ mode: "bad" })];

async function platform({ base, ...rest }: PullRequest) {
  const fleet = await testFleet({ base: { ...PLATFORM, ...base }, charts: { web: chart("web") }, ...rest });
  const fetched = () => [
    ...new Set(fleet.server.requests.flatMap((path) => /^\/example\/(.+)\.git/.exec(path)?.[1] ?? [])),
  ];
  return { ...fleet, fetched };
}

const lineOf = (text: string, part: string) => text.split("\n").findIndex((line) => line.includes(part)) + 1;
const refused = (file: string, line: number) => [{ rule: "render-failed", severity: "error", file, line }];

const manifest = (apiVersion: string, kind: string, metadata: object, fields: object = {}) =>
  stream({ apiVersion, kind, metadata, ...fields });

describe("a platform with 50 tenants", () => {
  const names = Array.from({ length: 50 }, (_, index) => `team-${index}`);
  const base: Files = {
    ...Object.fromEntries(names.map((name) => [`clusters/prod/${name}.yaml`, tenant(name)])),
    "clusters/prod/apps.yaml": stream(kustomization("apps", "./apps")),
    "apps/web.yaml": GOOD,
  };

  test("fetches none for an edit that reaches none", async () => {
    const { report, fetched } = await platform({ base, head: { "apps/web.yaml": web({ mode: "fast" }) } });
    expect(await report()).toMatchObject({ code: 0, findings: [] });
    expect(fetched()).toEqual([]);
  });

  test("fetches only a tenant that joins, and no commit twice", async () => {
    const { report, fetched, server } = await platform({
      base,
      head: { "clusters/prod/shop.yaml": tenant("shop") },
      remotes: { "shop/main": { "deploy/a.yaml": manifest("v1", "ServiceAccount", { name: "a", namespace: "apps" }) } },
    });
    expect(await report()).toMatchObject({ code: 0, findings: [], targets: [{}, { name: "shop" }] });
    expect(fetched()).toEqual(["shop"]);
    const cold = server.requests.splice(0).length;
    await report();
    expect(server.requests.length).toBeLessThan(cold / 2);
  });
});

describe("a change to the platform", () => {
  const SHOP = { "clusters/prod/shop.yaml": tenant("shop") };
  const settings = (mode: string, namespace = "apps") => ({
    "clusters/prod/settings.yaml": stream(configMap("settings", { mode }, namespace)),
  });
  const using = (spec: object) => `${GOOD}${stream({ spec }).replace("spec:\n", "")}`;
  const fromSettings = using({
    valuesFrom: [{ kind: "ConfigMap", name: "settings", valuesKey: "mode", targetPath: "mode", optional: true }],
  });
  const byReference = (name: string, values: object) =>
    stream(release(name, { chartRef: { kind: "OCIRepository", name: "web" }, values }));
  const withChart = (tag: string) => ({
    "clusters/prod/own.yaml": `${stream(source("OCIRepository", "web", { url: "oci://registry.test/charts/web", ref: { tag } }))}---\n${byReference("own", {})}`,
  });
  const charts = {
    web: chart("web"),
    next: { ...chart("web", "2.0.0"), "templates/old.yaml": '{{ if .Values.old }}{{ fail "old is gone" }}{{ end }}' },
  };
  const library = (tag: string) => ({ "clusters/prod/library.yaml": tenant("library", { ref: { tag } }) });
  const inner = (path: string, spec: object) => stream(kustomization("inner", path, spec));
  const container = { name: "main", image: "registry.test/web:1", securityContext: { privileged: true } };
  const pod = manifest("v1", "Pod", { name: "web", namespace: "apps" }, { spec: { containers: [container] } });
  const labels = { "pod-security.kubernetes.io/enforce": "baseline" };

  test.each<[string, string, string, PullRequest, string]>([
    [
      "moves a chart's tag",
      "render-failed",
      "web",
      { base: withChart("1.0.0"), head: withChart("2.0.0") },
      byReference("web", { old: true }),
    ],
    [
      "moves the tag of its own Kustomization's source",
      "build-failed",
      "inner",
      { base: library("v1"), head: library("v2") },
      inner("./extra", from("library")),
    ],
    ["edits one value", "render-failed", "web", { base: settings("fine"), head: settings("bad") }, fromSettings],
    ["adds optional values", "render-failed", "web", { head: settings("bad") }, fromSettings],
    [
      "edits a variable",
      "render-failed",
      "web",
      { base: settings("fine", "flux-system"), head: settings("bad", "flux-system") },
      inner("./extra", { ...from("shop"), postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "settings" }] } }),
    ],
    [
      "removes a dependency",
      "dependency-broken",
      "inner",
      {
        base: {
          "clusters/prod/infra.yaml": stream(kustomization("infra", "./infra")),
          "infra/kustomization.yaml": "resources: []",
        },
        gone: ["clusters/prod/infra.yaml"],
      },
      inner("./extra", {
        ...from("shop"),
        dependsOn: [{ name: "infra" }],
        postBuild: { substitute: { mode: "fine" } },
      }),
    ],
    [
      "tightens Pod Security",
      "admission-denied",
      "shop",
      { head: { "clusters/prod/namespace.yaml": manifest("v1", "Namespace", { name: "apps", labels }) } },
      pod,
    ],
    [
      "adds a release",
      "ownership-conflict",
      "own",
      { head: { "clusters/prod/own.yaml": using({ releaseName: "web" }).replace("name: web", "name: own") } },
      GOOD,
    ],
  ])("that %s finds %s with a tenant", async (_, rule, name, change, deployed) => {
    const empty = { "deploy/kustomization.yaml": "resources: []" };
    const { report } = await platform({
      ...change,
      base: { ...SHOP, ...change.base },
      charts,
      remotes: {
        "shop/main": { "deploy/all.yaml": deployed, "extra/web.yaml": web({ mode: ["$", "{mode}"].join("") }) },
        "library/v1": { ...empty, "extra/kustomization.yaml": "resources: []" },
        "library/v2": empty,
      },
    });
    const { findings } = await report();
    expect(findings.filter((each: any) => each.severity !== "notice")).toMatchObject([{ rule, target: { name } }]);
  });

  const binding = (kind: string, name: string, namespace?: string) =>
    manifest(
      "rbac.authorization.k8s.io/v1",
      kind,
      { name, namespace },
      {
        roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "admin" },
        subjects: [{ kind: "ServiceAccount", name, namespace: "flux-system" }],
      },
    );
  const bound = (name: string, kind: string, namespace?: string) =>
    `${tenant(name, {}, { serviceAccountName: name })}---\n${binding(kind, name, namespace)}`;
  const tenants = {
    "clusters/prod/tenants.yaml": [
      tenant("near", {}, { targetNamespace: "apps" }),
      tenant("far", {}, { targetNamespace: "other" }),
      bound("bound-near", "RoleBinding", "apps"),
      bound("bound-far", "RoleBinding", "other"),
      bound("admin", "ClusterRoleBinding"),
    ].join("---\n"),
  };
  const lockedDown = ["kustomize-controller", "helm-controller"].map((name) =>
    manifest(
      "apps/v1",
      "Deployment",
      { name, namespace: "flux-system" },
      {
        spec: { template: { spec: { containers: [{ name: "manager", args: ["--no-cross-namespace-refs"] }] } } },
      },
    ),
  );
  const bump = {
    base: { "apps/own.yaml": withChart("1.0.0")["clusters/prod/own.yaml"] },
    head: { "apps/own.yaml": withChart("2.0.0")["clusters/prod/own.yaml"] },
  };
  const inApps = ["admin", "bound-near", "near"];

  test.each<[string, PullRequest, string[]]>([
    ["values", { base: settings("a"), head: settings("b") }, inApps],
    ["a source", bump, [...inApps, "bound-far", "far"].sort()],
    [
      "a source under lock-down",
      { ...bump, base: { ...bump.base, "clusters/prod/flux.yaml": lockedDown.join("---\n") } },
      inApps,
    ],
  ])("to %s fetches the tenants that may name it, and names those that it cannot", async (_, change, reached) => {
    const apps = change.base?.["apps/own.yaml"]
      ? { "clusters/prod/apps.yaml": stream(kustomization("apps", "./apps")) }
      : {};
    const { report, fetched } = await platform({
      ...change,
      base: { ...tenants, ...apps, ...change.base } as Files,
      charts,
    });
    const { code, findings } = await report();
    expect(fetched().sort()).toEqual(reached);
    expect(code).toBe(0);
    expect(findings).toContainEqual(
      expect.objectContaining({
        rule: "not-checked",
        message: expect.stringMatching(/this change may affect .*admin/),
      }),
    );
  });
});

test.each([
  [true, [{ rule: "unverified", severity: "warning", target: { name: "shop" }, file: "clusters/prod/shop.yaml" }]],
  [false, []],
])("removing a tenant that cannot be fetched, with prune: %s", async (prune, findings) => {
  const base = { "clusters/prod/shop.yaml": tenant("shop", { url: "https://git.test/private/shop.git" }, { prune }) };
  const { report } = await platform({ base, gone: ["clusters/prod/shop.yaml"] });
  expect(await report()).toMatchObject({ code: 0, findings });
});

describe("a finding inside another repository", () => {
  const file = "clusters/prod/shop.yaml";
  const remotes = { "shop/main": { "deploy/web.yaml": GOOD }, "shop/v2": { "deploy/web.yaml": BAD } };

  test("points at the ref that moved, and without a base at sourceRef", async () => {
    const text = tenant("shop", { ref: { tag: "v2" } });
    const { report } = await platform({ base: { [file]: tenant("shop") }, head: { [file]: text }, remotes });
    expect((await report()).findings).toMatchObject(refused(file, lineOf(text, "tag: v2")));
    expect((await report(["check", "--all"])).findings).toMatchObject(refused(file, lineOf(text, "sourceRef")));
  });

  test("points at the variable that changed", async () => {
    const variables = (mode: string) => ({
      "clusters/prod/vars.yaml": stream(configMap("vars", { mode }, "flux-system")),
    });
    const postBuild = { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] };
    const { report } = await platform({
      base: { [file]: tenant("shop", {}, { postBuild }), ...variables("fine") },
      head: variables("bad"),
      remotes: { "shop/main": { "deploy/web.yaml": web({ mode: ["$", "{mode}"].join("") }) } },
    });
    expect((await report()).findings).toMatchObject(refused("clusters/prod/vars.yaml", 7));
  });

  test("is source-missing for a tag that is not there", async () => {
    const text = tenant("shop", { ref: { tag: "v3" } });
    const { report } = await platform({ base: { [file]: tenant("shop") }, head: { [file]: text }, remotes });
    expect((await report()).findings).toMatchObject([
      { rule: "source-missing", severity: "error", line: lineOf(text, "v3") },
    ]);
  });
});

test("a source that another repository brings serves a release here", async () => {
  const { report } = await platform({
    base: { "clusters/prod/charts.yaml": tenant("shared") },
    head: { "clusters/prod/web.yaml": BAD },
    remotes: { "shared/main": { "deploy/charts.yaml": CHARTS } },
  });
  expect((await report()).findings).toMatchObject([{ rule: "render-failed", file: "clusters/prod/web.yaml" }]);
});

test.each<[string, PullRequest, string]>([
  ["a manifest is edited", { head: { "apps/web.yaml": BAD } }, "render-failed"],
  ["a manifest is removed", { gone: ["apps/web.yaml"] }, "build-failed"],
  ["its kustomization is edited", { head: { "apps/kustomization.yaml": "resources: [gone.yaml]" } }, "build-failed"],
  ["a generator's input is removed", { gone: ["apps/note.txt"] }, "build-failed"],
])("a folder here that only another repository applies is checked when %s", async (_, change, rule) => {
  const configMapGenerator = [{ name: "note", namespace: "apps", files: ["note.txt"] }];
  const { report } = await platform({
    ...change,
    base: {
      "clusters/prod/shop.yaml": tenant("shop"),
      "apps/kustomization.yaml": stream({ resources: ["web.yaml"], configMapGenerator }),
      "apps/web.yaml": GOOD,
      "apps/note.txt": "",
    },
    remotes: { "shop/main": { "deploy/back.yaml": stream(kustomization("back", "./apps")) } },
  });
  expect((await report()).findings).toMatchObject([
    { rule, severity: "error", file: expect.stringMatching(/^apps\//) },
  ]);
});

test.each([
  ["lacks", {}],
  ["has", { "deploy/web.yaml": BAD }],
])("removing only a tenant's source is one error, if this repository %s its path", async (_, files) => {
  const claim = manifest("v1", "PersistentVolumeClaim", { name: "data", namespace: "apps" });
  const { report } = await platform({
    base: { "clusters/prod/shop.yaml": tenant("shop"), ...files },
    head: { "clusters/prod/shop.yaml": stream(kustomization("shop", "./deploy", from("shop"))) },
    remotes: { "shop/main": { "deploy/claim.yaml": claim } },
  });
  expect((await report()).findings).toMatchObject([{ rule: "source-missing", severity: "error" }]);
});

test("a Kustomization inside a remote resource is followed", async () => {
  const { report } = await platform({
    base: {
      "clusters/prod/outer.yaml": stream(kustomization("outer", "./outer")),
      "outer/kustomization.yaml": "resources: [https://files.test/inner.yaml]\n",
      "apps/web.yaml": GOOD,
    },
    head: { "apps/web.yaml": BAD },
    web: { "inner.yaml": stream(kustomization("inner", "./apps")) },
  });
  expect((await report()).findings).toMatchObject(refused("apps/web.yaml", lineOf(BAD, "bad")));
});

test("an included repository is fetched when its tag moves, and not before", async () => {
  const include = [{ repository: { name: "shop" }, fromPath: "deploy", toPath: "vendor/shop" }];
  const moved = stream(git("shop", { ref: { tag: "v2" } }));
  const { report, commit, fetched } = await platform({
    base: {
      "clusters/prod/sync.yaml": sync({ include }),
      "clusters/prod/shop.yaml": stream(git("shop")),
      "clusters/prod/apps.yaml": stream(kustomization("apps", "./vendor/shop")),
    },
    head: { "clusters/prod/note.yaml": manifest("v1", "ServiceAccount", { name: "note", namespace: "apps" }) },
    remotes: { "shop/main": { "deploy/web.yaml": GOOD }, "shop/v2": { "deploy/web.yaml": BAD } },
  });
  expect((await report()).findings).toEqual([]);
  expect(fetched()).toEqual([]);
  commit({ "clusters/prod/shop.yaml": moved });
  expect((await report()).findings).toMatchObject(refused("clusters/prod/shop.yaml", lineOf(moved, "v2")));
});

test("a submodule that moves is built at both commits", async () => {
  const fleet = await platform({
    base: {
      "clusters/prod/sync.yaml": sync({ recurseSubmodules: true }),
      "clusters/prod/apps.yaml": stream(kustomization("apps", "./vendor/deploy")),
      ".gitmodules": '[submodule "shop"]\n\tpath = vendor\n\turl = ../shop.git\n',
    },
    remotes: { "shop/main": { "deploy/web.yaml": GOOD }, "shop/v2": { "deploy/web.yaml": BAD } },
  });
  fleet.git("clone", "--quiet", "--branch=main", "../git/example/shop.git", "vendor");
  fleet.commit({});
  fleet.git("-C", "vendor", "checkout", "--quiet", "v2");
  fleet.commit({});
  const { findings } = await fleet.report(["check", "--base", "HEAD~1"]);
  expect(findings).toMatchObject([{ rule: "render-failed", file: "vendor" }]);
});

describe("a chart that a GitRepository takes from another repository", () => {
  const under = (folder: string, files: Record<string, string>) =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
  const broken = { ...chart("web", "2.0.0"), "templates/new.yaml": '{{ required "host is required" .Values.host }}' };
  const remotes = {
    "shop/main": under("web", chart("web")),
    "shop/v2": under("web", broken),
    "outer/main": { "a.txt": "" },
  };
  const at = (path: string, name = "flux-system", values = {}) => ({
    "clusters/prod/apps.yaml": stream(kustomization("apps", "./apps")),
    "apps/web.yaml": stream(
      release("web", {
        chart: { spec: { chart: path, sourceRef: { kind: "GitRepository", name, namespace: "flux-system" } } },
        values,
      }),
    ),
  });
  const umbrella = {
    "charts/app/Chart.yaml": `${chart("app")["Chart.yaml"]}dependencies: [{name: web, version: "*", repository: "file://../../vendor/web"}]`,
    ...at("./charts/app"),
  };
  const include = [{ repository: { name: "shop" }, fromPath: "web", toPath: "vendor/web" }];
  const SHOP = "clusters/prod/shop.yaml";
  const including = { "clusters/prod/sync.yaml": sync({ include }), [SHOP]: stream(git("shop")) };
  const failure = { rule: "render-failed", severity: "error", message: expect.stringContaining("host is required") };

  test.each([
    ["for a chart of this repository's source", at("./vendor/web")],
    [
      "for a chart of another source",
      { ...at("./vendor/web", "outer"), "clusters/prod/outer.yaml": stream(git("outer", { include })) },
    ],
    ["for a dependency", umbrella],
  ])("is rendered when an included tag moves, %s", async (_, files) => {
    const moved = stream(git("shop", { ref: { tag: "v2" } }));
    const { report } = await platform({ base: { ...including, ...files }, head: { [SHOP]: moved }, remotes });
    expect((await report()).findings).toMatchObject([{ ...failure, file: SHOP, line: lineOf(moved, "v2") }]);
  });

  test.each([
    ["itself", at("./vendor/web")],
    ["a dependency", umbrella],
  ])("is rendered when the submodule moves that holds %s", async (_, files) => {
    const fleet = await platform({
      base: {
        ...files,
        "clusters/prod/sync.yaml": sync({ recurseSubmodules: true }),
        ".gitmodules": '[submodule "shop"]\n\tpath = vendor\n\turl = ../shop.git\n',
      },
      remotes,
    });
    fleet.git("clone", "--quiet", "--branch=main", "../git/example/shop.git", "vendor");
    fleet.commit({});
    expect(await fleet.report(["check", "--all"])).toMatchObject({ code: 0, findings: [] });
    fleet.git("-C", "vendor", "checkout", "--quiet", "v2");
    fleet.commit({});
    const { findings } = await fleet.report(["check", "--base", "HEAD~1"]);
    expect(findings).toMatchObject([{ ...failure, file: "vendor" }]);
    expect(findings[0].line).toBeUndefined();
  });

  test("is unverified if that is private, and a chart beside it fetches nothing", async () => {
    const { report, server, commit } = await platform({
      base: {
        ...including,
        [SHOP]: stream(git("shop", { url: "https://git.test/private/shop.git" })),
        ...under("own", chart("own")),
      },
      head: at("./own"),
    });
    expect(await report()).toMatchObject({ code: 0, findings: [] });
    expect(server.requests).toEqual([]);
    commit(at("./vendor/web"));
    expect(await report()).toMatchObject({ code: 0, findings: [{ rule: "unverified", target: { name: "web" } }] });
  });

  test("is unverified if two sources include each other", async () => {
    const back = [{ repository: { name: "outer" }, toPath: "web" }];
    const { report } = await platform({
      base: { [SHOP]: stream(git("shop", { include: back }), git("outer", { include })) },
      head: at("./vendor/web", "outer"),
      remotes,
    });
    expect(await report()).toMatchObject({ code: 0, findings: [{ rule: "unverified", target: { name: "web" } }] });
  });
});

describe("inside another repository", () => {
  const joining = (files: Record<string, string>, spec = {}) =>
    platform({
      base: { "secret/a.yaml": stream(configMap("canary", {})) },
      head: { "clusters/prod/shop.yaml": tenant("shop", {}, spec) },
      remotes: { "shop/main": files },
    });

  test.each([
    ["a path above its root", (root: string) => ({ resources: [`${"../".repeat(12)}${root}/secret/a.yaml`] })],
    ["an absolute path", (root: string) => ({ configMapGenerator: [{ name: "a", files: [`${root}/secret/a.yaml`] }] })],
    ["a file that only the platform has", () => ({ resources: ["../secret/a.yaml"] })],
  ])("%s is refused", async (_, content) => {
    const outside = testFolder();
    writeFiles(outside, { "secret/a.yaml": stream(configMap("canary", {})) });
    const { report } = await joining({ "deploy/kustomization.yaml": stream(content(outside)) });
    const { findings, stdout } = await report(["diff", "--base", "main"]);
    expect(findings).toMatchObject([{ rule: "build-failed", severity: "error", file: "clusters/prod/shop.yaml" }]);
    expect(stdout).not.toContain("canary");
  });

  test("a link is left out, as Flux leaves it out", async () => {
    const { report, root } = await joining({ "deploy/kustomization.yaml": "resources: [link.yaml]" });
    const remote = path.join(root, "../git/example/shop.git");
    gitIn(remote, "switch", "--quiet", "main");
    symlinkSync(path.join(root, "secret/a.yaml"), path.join(remote, "deploy/link.yaml"));
    gitIn(remote, "add", "--all");
    gitIn(remote, "commit", "--message=Link");
    const { findings, stdout } = await report(["diff", "--base", "main"]);
    expect(findings).toMatchObject([{ rule: "build-failed", message: expect.stringContaining("does not exist") }]);
    expect(stdout).not.toContain("canary");
  });

  test("its own config is not read", async () => {
    const { report } = await joining({ "deploy/web.yaml": BAD, ".flux-preflight.yaml": "rules: {render-failed: off}" });
    expect(await report()).toMatchObject({ code: 1, findings: [{ rule: "render-failed" }] });
  });

  test("aliases that multiply meet the limit", async () => {
    const levels = [..."bcdefghij"].map((key, index) => `${key}: &${key} [${Array(9).fill(`*${"abcdefghi"[index]}`)}]`);
    const { report } = await joining({
      "deploy/a.yaml": `${stream(configMap("a", {}))}a: &a [x]\n${levels.join("\n")}\n`,
    });
    expect(await report()).toMatchObject({
      code: 2,
      findings: [{ rule: "limit-exceeded", file: "clusters/prod/shop.yaml" }],
    });
  });

  test("Kustomizations that name ever new ones meet the limit", async () => {
    const name = ["$", "{NAME}x"].join("");
    const next = kustomization(name, "./deploy", { ...from("shop"), postBuild: { substitute: { NAME: name } } });
    const { report, server } = await joining(
      { "deploy/next.yaml": stream(next) },
      { postBuild: { substitute: { NAME: "a" } } },
    );
    expect(await report()).toMatchObject({ code: 2, findings: [{ rule: "limit-exceeded" }] });
    expect(server.requests.length).toBeLessThan(10);
  });
});

describe("a Kustomization that a chart renders", () => {
  const template = stream(kustomization("inner", "PATH")).replace("PATH", "{{ .Values.path }}");
  const charts = {
    web: chart("web"),
    sync: { "Chart.yaml": chart("sync")["Chart.yaml"], "templates/sync.yaml": template },
  };
  const syncing = (path: string) => ({
    "clusters/prod/outer.yaml": web({ path }).replace("name: web", "name: outer").replace("chart: web", "chart: sync"),
  });
  const base = { ...syncing("./apps"), "apps/web.yaml": GOOD, "next/web.yaml": BAD };

  test.each([
    ["its folder is edited", { "apps/web.yaml": BAD }, "apps/web.yaml"],
    ["its path moves", syncing("./next"), "next/web.yaml"],
  ])("is followed when %s", async (_, head, file) => {
    const { report } = await platform({ base, head, charts });
    expect((await report()).findings).toMatchObject([{ rule: "render-failed", severity: "error", file }]);
    expect((await report(["check", "--all"])).findings).toMatchObject([{ rule: "render-failed", file }]);
  });
});

describe("--fleet", () => {
  const cluster = (name: string, files: Record<string, string>) =>
    Object.fromEntries(
      Object.entries({
        "sync.yaml": bootstrap(`./clusters/${name}`),
        "ns.yaml": NAMESPACE,
        "charts.yaml": CHARTS,
        ...files,
      }).map(([file, text]) => [`clusters/${name}/${file}`, text]),
    );
  const us = { "shop.yaml": tenant("shop", { url: "ssh://git@git.test/example/fleet" }) };
  const check = async (fleet: string, ...scope: string[]) => {
    const { report, server } = await testFleet({
      base: { "deploy/web.yaml": GOOD },
      head: { "deploy/web.yaml": BAD },
      charts: { web: chart("web") },
      remotes: {
        "platform/main": { ...cluster("prod", { ...us, "other.yaml": tenant("other") }), ...cluster("lab", {}) },
        "platform/empty": cluster("lab", {}),
      },
    });
    return { ...(await report(["check", ...scope, "--fleet", fleet])), requests: server.requests.join() };
  };

  test.each([[["--base", "main"]], [["--all"]]])(
    "%j judges this repository alone, in the clusters that apply it",
    async (scope) => {
      const { findings, targets, requests } = await check(`${url("platform")}#main`, ...scope);
      expect(findings).toMatchObject([{ cluster: "clusters/prod", file: "deploy/web.yaml", line: lineOf(BAD, "bad") }]);
      expect(targets.map(({ name }: { name: string }) => name)).toEqual(["web", "shop"]);
      expect(requests).not.toContain("other.git");
    },
  );

  test("a patch of the fleet that ceases to match points at the tenant's edit", async () => {
    const patches = [{ target: { name: "web" }, patch: '[{"op": "add", "path": "/spec/timeout", "value": "9m"}]' }];
    const renamed = GOOD.replace("name: web", "name: shop");
    const { report } = await testFleet({
      base: { "deploy/a.yaml": GOOD, "deploy/b.yaml": stream(configMap("b", {})) },
      head: { "deploy/a.yaml": renamed },
      charts: { web: chart("web") },
      remotes: {
        "platform/main": cluster("prod", { "shop.yaml": tenant("shop", { url: url("fleet") }, { patches }) }),
      },
    });
    expect((await report(["check", "--base", "main", "--fleet", url("platform")])).findings).toMatchObject([
      { rule: "patch-unmatched", file: "deploy/a.yaml", line: lineOf(renamed, "name: shop") },
    ]);
  });

  test("a source in a submodule of the fleet serves the tenant", async () => {
    const { report, root } = await testFleet({
      base: { "deploy/web.yaml": GOOD },
      head: { "deploy/web.yaml": BAD },
      charts: { web: chart("web") },
      remotes: {
        "shared/main": { "deploy/charts.yaml": CHARTS },
        "platform/main": {
          ...cluster("prod", {
            ...us,
            "sync.yaml": sync({ url: url("platform"), recurseSubmodules: true }),
            "charts.yaml": stream(kustomization("charts", "./vendor/deploy")),
          }),
          ".gitmodules": '[submodule "shared"]\n\tpath = vendor\n\turl = ../shared.git\n',
        },
      },
    });
    const remote = path.join(root, "../git/example/platform.git");
    for (const command of [
      "switch main",
      "clone --branch=main ../shared.git vendor",
      "add --all",
      "commit --message=Add",
    ])
      gitIn(remote, ...command.split(" "));
    const { findings } = await report(["check", "--base", "main", "--fleet", url("platform")]);
    expect(findings).toMatchObject(refused("deploy/web.yaml", lineOf(BAD, "bad")));
  });

  test("the fleet's external objects and schemas count beside the tenant's, in both layers of each config", async () => {
    const layers = ["fleet", "fleet-cluster", "own", "own-cluster"];
    const layer = (name: string) => ({
      external: [`Secret/apps/${name}`],
      schemas: [`https://files.test/${name}/{kind}.json`],
    });
    const config = (name: string) => ({
      ".flux-preflight.yaml": stream({
        ...layer(name),
        clusters: [{ path: "clusters/prod", ...layer(`${name}-cluster`) }],
      }),
    });
    const envFrom = [...layers, "unlisted"].map((name) => ({ secretRef: { name } }));
    const containers = [{ name: "main", image: "registry.test/web:1", envFrom }];
    const { report, server } = await testFleet({
      base: { ...config("own"), "deploy/web.yaml": GOOD },
      head: {
        "deploy/pod.yaml": manifest("v1", "Pod", { name: "web", namespace: "apps" }, { spec: { containers } }),
        "deploy/widget.yaml": manifest(
          "example.test/v1",
          "Widget",
          { name: "web", namespace: "apps" },
          { size: "large" },
        ),
      },
      charts: { web: chart("web") },
      web: { "fleet/widget.json": '{"type": "object", "properties": {"size": {"type": "integer"}}}' },
      remotes: { "platform/main": { ...cluster("prod", us), ...config("fleet") } },
    });
    const { findings } = await report(["check", "--base", "main", "--fleet", `${url("platform")}#main`]);
    expect(findings).toMatchObject([
      { rule: "reference-missing", message: expect.stringContaining("unlisted") },
      { rule: "invalid-field", file: "deploy/widget.yaml" },
    ]);
    const asked = server.requests.flatMap((path) => /^\/(.*)\/widget\.json/.exec(path)?.[1] ?? []);
    expect(asked).toEqual(["own-cluster", "fleet-cluster", "own", "fleet"]);
  });

  test.each([
    [`${url("platform")}#empty`, "No GitRepository"],
    [`${url("platform")}#gone`, "could not be fetched"],
    ["https://git.test/private/platform.git", "could not be fetched"],
  ])("%s is incomplete", async (fleet, words) => {
    expect(await check(fleet, "--base", "main")).toMatchObject({
      code: 2,
      verdict: "incomplete",
      findings: [{ rule: "unreachable", message: expect.stringContaining(words) }],
    });
  });
});
