import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CACHE_AREAS } from "../../src/runtime/cache.ts";
import { bootstrap, kustomization, source, stream } from "../flux/manifests.ts";
import { writeFiles } from "../support/fleet.ts";
import { testServer } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import { git, mockGitHub, TOKEN } from "./mock-github.ts";
import { OP_LINE, release, useAction } from "./runner.ts";

const { run, chartsOrigin } = useAction();

/** A tenant's pull request that breaks its release, on a GitHub that also holds the private platform. */
async function tenant() {
  const github = await mockGitHub();
  const platform = path.join(github.repository, "../platform");
  const patch = JSON.stringify([{ op: "replace", path: "/spec/values/replicas", value: 424242 }]);
  mkdirSync(platform);
  writeFiles(platform, {
    "clusters/prod/sync.yaml": bootstrap("./clusters/prod"),
    "clusters/prod/shop.yaml": stream(
      { apiVersion: "v1", kind: "Namespace", metadata: { name: "apps" } },
      source("HelmRepository", "charts", { url: "https://charts.example" }),
      source(
        "GitRepository",
        "shop",
        { url: `${github.origin}/acme/fleet.git`, ref: { branch: "main" } },
        "flux-system",
      ),
      kustomization("shop", "./apps", {
        sourceRef: { kind: "GitRepository", name: "shop" },
        patches: [{ target: { kind: "HelmRelease" }, patch }],
      }),
    ),
  });
  for (const command of ["init --initial-branch=main", "add --all", "commit --message=Start"])
    git(platform, ...command.split(" "));
  github.commit("main", { "apps/web.yaml": release("web") });
  const event = github.pullRequest(
    github.commit("topic", { "apps/web.yaml": release("web", { broken: true }) }, "main"),
  );
  const mirrors = `github.example=${github.origin}\n*=${chartsOrigin()}`;
  return { github, event, inputs: { fleet: "https://github.example/acme/platform", mirrors } };
}

test("the token opens the fleet, and the annotation and the comment name the tenant's line", async () => {
  const { github, event, inputs } = await tenant();
  const result = await run(github, event, { inputs: { ...inputs, comment: "true" } });
  expect(result).toMatchObject({ code: 1, verdict: "fail", checked: ["web"] });
  expect(result.report.findings).toMatchObject([{ rule: "patch-failed", cluster: "clusters/prod" }]);
  expect(github.checkRun().output.annotations).toMatchObject([{ path: "apps/web.yaml", start_line: OP_LINE }]);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(`apps/web.yaml#L${OP_LINE}`) }]);
  expect(result.log + result.summary).not.toContain(TOKEN);
});

test("a fleet on another host does not get the token, and the run is incomplete", async () => {
  const { github, event, inputs } = await tenant();
  const logins: unknown[] = [];
  const other = await testServer((request, response) => {
    logins.push(request.headers.authorization);
    response.writeHead(401, { "www-authenticate": 'Basic realm="other"' }).end();
  });
  const result = await run(github, event, { inputs: { ...inputs, mirrors: `*=${other.origin}` } });
  expect(result).toMatchObject({ code: 2, verdict: "incomplete" });
  expect(result.summary).toContain("The fleet could not be fetched");
  expect(new Set(logins)).toEqual(new Set([undefined]));
});

test("the Actions cache gets nothing of a private fleet, unless cache is all", async () => {
  const { github, event, inputs } = await tenant();
  const folder = path.join(testFolder(), "cache");
  const env = { ...github.cacheEnv(1), FLUX_PREFLIGHT_CACHE: folder, RUNNER_TOOL_CACHE: testFolder() };
  /** What a run without any login finds in its folder, after the default branch has saved the cache. */
  const restored = async (cache: string) => {
    const nightly = {
      ...event,
      name: "schedule",
      ref: "refs/heads/main",
      sha: git(github.repository, "rev-parse", "main"),
    };
    expect(await run(github, nightly, { env, inputs: { ...inputs, cache } })).toMatchObject({
      code: 0,
      checked: ["web"],
    });
    rmSync(folder, { recursive: true });
    expect(await run(github, event, { env, inputs: { ...inputs, cache, token: "" } })).toMatchObject({ code: 2 });
    const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    return files.map(({ parentPath, name }) => `${parentPath} ${readFileSync(path.join(parentPath, name), "latin1")}`);
  };
  const open = (await restored("true")).join();
  expect(open).toContain(CACHE_AREAS.public);
  expect(open).not.toMatch(new RegExp(`424242|${CACHE_AREAS.private}`));
  expect((await restored("all")).join()).toContain("424242");
});
