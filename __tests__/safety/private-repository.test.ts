import { readdirSync, readFileSync, statSync } from "node:fs";
import { request as forward } from "node:http";
import path from "node:path";
import { expect, test } from "vitest";
import { CACHE_AREAS } from "../../src/runtime/cache.ts";
import { bootstrap, chart, configMap, kustomization, release, source, stream } from "../flux/manifests.ts";
import { type PullRequest, testFleet, writeFiles } from "../support/fleet.ts";
import { testServer } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";

const CREDENTIALS = { FLUX_PREFLIGHT_CREDENTIALS: "guarded.test=me:open-sesame" };
const GIT_URL = "https://guarded.test/example/shop.git";

const web = (name: string, spec = {}) =>
  release(name, {
    chart: { spec: { chart: "web", version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } } },
    ...spec,
  });
const applying = (kind: string, spec: object) =>
  stream(
    source(kind, "shop", spec, "flux-system"),
    kustomization("shop", "./deploy", { sourceRef: { kind, name: "shop" } }),
  );
const PLATFORM = {
  "clusters/prod/sync.yaml": bootstrap("./clusters/prod"),
  "clusters/prod/apps.yaml": stream(source("HelmRepository", "charts", { url: "https://charts.test" }), web("open")),
};

/** Gives builds, renders and a post-render. The missing ServiceAccount has every release summarised. */
function privateFiles(version: string) {
  const patch = JSON.stringify([{ op: "add", path: "/data/patched", value: "canary" }]);
  const postRenderers = [{ kustomize: { patches: [{ target: { kind: "ConfigMap" }, patch }] } }];
  const account = { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "canary", namespace: "apps" } };
  return {
    "deploy/all.yaml": stream(
      configMap("canary", { version }),
      web("canary-web", { values: { version }, postRenderers }),
      web("canary-untouched"),
      web("canary-user", { serviceAccountName: `canary-${version}` }),
      account,
    ),
  };
}
const remotes = { "shop/v1": privateFiles("one"), "shop/v2": privateFiles("two") };

/** A fleet whose host guarded.test asks for a login. */
async function guardedFleet(change: PullRequest) {
  const fleet = await testFleet({ charts: { web: chart("web") }, ...change });
  const guard = await testServer((request, response) => {
    const { method, headers, url } = request;
    if (headers.authorization !== `Basic ${btoa("me:open-sesame")}`)
      return void response.writeHead(401, { "www-authenticate": 'Basic realm="test"' }).end();
    request.pipe(
      forward(`${fleet.server.origin}${url}`, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      ),
    );
  });
  const run = (args: string[], env: NodeJS.ProcessEnv) =>
    fleet.report([...args, "--mirror", `guarded.test=${guard.origin}`], { env });
  return { ...fleet, run };
}

/** Every file of a cache folder, in or outside its private area. The running size says nothing of the content. */
function entriesOf(folder: string, isPrivate = false) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) =>
      name !== "size" &&
      name.startsWith(CACHE_AREAS.private) === isPrivate &&
      statSync(path.join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), "latin1")]));
}

function credentialHelper() {
  const HOME = testFolder();
  writeFiles(HOME, {
    ".gitconfig": '[credential]\nhelper = "!f() { echo username=me; echo password=open-sesame; }; f"\n',
  });
  return { HOME };
}

test.each([
  ["a Git repository", "GitRepository", GIT_URL, () => CREDENTIALS],
  ["a Git repository that Git's own helper opens", "GitRepository", GIT_URL, credentialHelper],
  ["an OCI artifact", "OCIRepository", "oci://guarded.test/artifacts/shop", () => CREDENTIALS],
])("outside the private area, the cache holds nothing that takes the login of %s", async (_, kind, url, login) => {
  const at = (tag: string) => ({ "clusters/prod/shop.yaml": applying(kind, { url, ref: { tag } }) });
  const { run, cache } = await guardedFleet({ base: { ...PLATFORM, ...at("v1") }, head: at("v2"), remotes });
  const strangers = testFolder();
  // Later commands start from a warm cache, and so read what they need from its private area.
  for (const command of ["check --base main", "diff --base main", "check --all"]) {
    expect((await run(command.split(" "), login())).stdout).toContain("canary");
    await run(command.split(" "), { FLUX_PREFLIGHT_CACHE: strangers });
  }
  const open = entriesOf(cache);
  expect(Object.values(entriesOf(cache, true)).join()).toContain("canary");
  expect(Object.values(open).join()).not.toContain("canary");
  // This holds whatever an entry's encoding is: a run without the login has written the very same bytes.
  expect(entriesOf(strangers)).toMatchObject(open);
});

test("nothing of a private fleet, or built with it, lies outside the private area", async () => {
  const postBuild = { substitute: { MODE: "canary" } };
  const us = stream(
    source("GitRepository", "shop", { url: "https://git.test/example/fleet.git" }, "flux-system"),
    kustomization("shop", "./deploy", { sourceRef: { kind: "GitRepository", name: "shop" }, postBuild }),
  );
  const { run, cache, routes } = await guardedFleet({
    head: { "deploy/web.yaml": stream(web("web", { values: { mode: ["$", "{MODE}"].join("") } })) },
    remotes: { "platform/main": { ...PLATFORM, "clusters/prod/shop.yaml": us } },
  });
  const fleet = ["--fleet", "https://guarded.test/example/platform.git#main"];
  for (const args of [
    ["diff", "--base", "main"],
    ["check", "--all"],
  ])
    expect((await run([...args, ...fleet], CREDENTIALS)).targets).toContainEqual(
      expect.objectContaining({ name: "web" }),
    );
  const archive = routes.get("/web-1.0.0.tgz")!.toString("latin1");
  expect(Object.values(entriesOf(cache, true)).join()).toContain("canary");
  const isToolVersion = (entry: string) => /^.{64}v?\d+\.\d+\.\d+\S*\s*$/s.test(entry);
  expect(Object.values(entriesOf(cache)).filter((entry) => !entry.endsWith(archive) && !isToolVersion(entry))).toEqual(
    [],
  );
});

test("a run without the login gets no pinned commit from the private area", async () => {
  const { run, git, commit } = await guardedFleet({ base: PLATFORM, remotes });
  const ref = { commit: git("-C", "../git/example/shop.git", "rev-parse", "v1").trim() };
  commit({ "clusters/prod/shop.yaml": applying("GitRepository", { url: GIT_URL, ref }) });
  const command = ["diff", "--base", "main"];
  expect((await run(command, CREDENTIALS)).stdout).toContain("canary");
  const { stdout, findings } = await run(command, {});
  expect(stdout).not.toContain("canary");
  expect(findings).toMatchObject([{ rule: "unverified" }]);
});
