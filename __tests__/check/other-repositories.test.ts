import { describe, expect, test } from "vitest";
import { bootstrap, chart, configMap, kustomization, release, source, stream } from "../flux/manifests.ts";
import { type Files, type PullRequest, testFleet } from "../support/fleet.ts";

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

describe.each([5, 50])("a platform with %i tenants", (count) => {
  const names = Array.from({ length: count }, (_, index) => `team-${index}`);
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

  test("fetches the one whose source is edited, and no commit twice", async () => {
    const holding = (mode: string) => ({ "deploy/a.yaml": stream(configMap("a", { mode })) });
    const { report, fetched, server } = await platform({
      base,
      head: { "clusters/prod/team-3.yaml": tenant("team-3", { ref: { tag: "v2" } }) },
      remotes: { "team-3/main": holding("old"), "team-3/v2": holding("new") },
    });
    expect(await report()).toMatchObject({ code: 0, findings: [], targets: [{}, { name: "team-3" }] });
    expect(fetched()).toEqual(["team-3"]);
    const cold = server.requests.splice(0).length;
    await report();
    expect(server.requests.length).toBeLessThan(cold / 2);
  });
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

test("a folder here that only another repository applies is checked", async () => {
  const { report } = await platform({
    base: { "clusters/prod/shop.yaml": tenant("shop"), "apps/web.yaml": GOOD },
    head: { "apps/web.yaml": BAD },
    remotes: { "shop/main": { "deploy/back.yaml": stream(kustomization("back", "./apps")) } },
  });
  expect((await report()).findings).toMatchObject(refused("apps/web.yaml", lineOf(BAD, "bad")));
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
    head: { "clusters/prod/note.yaml": stream(configMap("note", {})) },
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
