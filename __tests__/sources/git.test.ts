import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { CACHE_AREAS } from "../../src/runtime/cache.ts";
import { parseGitUrl } from "../../src/sources/git-url.ts";
import { testCertificate } from "../support/certificate.ts";
import { gitBackend } from "../support/git-server.ts";
import { testServer } from "../support/servers.ts";
import { lacksTools, openServices, testFolder, testServices } from "../support/tools.ts";

const url = "https://git.example/main";
const shared = openServices();
afterAll(shared.dispose);
const root = shared.runtime.scratch();
const backend = gitBackend(root);

function repository(name: string) {
  const cwd = path.join(root, name);
  mkdirSync(cwd);
  const env = { PATH: process.env.PATH, HOME: root };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd, env })
      .toString()
      .trim();
  git("init", "-q", "-b", "trunk");
  const commit = (text: string, file = "file") => {
    writeFileSync(path.join(cwd, file), text);
    git("add", file);
    git("commit", "-qm", "change");
    return git("rev-parse", "HEAD");
  };
  return { cwd, git, commit };
}

const main = repository("main");
const first = main.commit("first");
main.commit("one");
main.git("tag", "-am", "annotated", "v1.0.0");
main.commit("two");
for (const ref of ["tags/v2.0.0", "heads/side", "pull/1/head"]) main.git("update-ref", `refs/${ref}`, "HEAD");
main.commit("tip");

async function setUp(handler = backend, options = {}) {
  const server = await testServer(handler);
  const { sources } = testServices([`*=${server.origin}`], options);
  const read = async (request: object = {}, file = "file") => {
    const fetched = await sources.gitCheckout({ url, ...request });
    return fetched.kind === "found" ? fetched.value.files.read(file).toString() : `${fetched.kind}: ${fetched.reason}`;
  };
  return { ...server, sources, read };
}

test.each([
  [{}, "tip"],
  [{ ref: { branch: "side" } }, "two"],
  [{ ref: { tag: "v1.0.0", branch: "side" } }, "one"],
  [{ ref: { semver: ">=1", tag: "v1.0.0" } }, "two"],
  [{ ref: { name: "refs/pull/1/head", semver: "1.x" } }, "two"],
  [{ ref: { commit: first, name: "refs/pull/1/head" } }, "first"],
  [{ revision: "v1.0.0" }, "one"],
  [{ revision: "side" }, "two"],
  [{ revision: first.slice(0, 8) }, "first"],
  [{ url: "ssh://git@git.example:22/main" }, "tip"],
  [{ url: "git@git.example:main" }, "tip"],
])("%j is the commit %s", async (request, text) => {
  expect(await (await setUp()).read(request)).toBe(text);
});

test.each([
  [{ ref: { tag: "v1.0.1" } }, /^missing.*no tag.*nearest.*v2.0.0, v1.0.0/],
  [{ ref: { semver: "3.x" } }, /^missing.*no tag that matches/],
  [{ ref: { branch: "--upload-pack=x" } }, /^missing.*no branch/],
  [{ ref: { commit: "--all" } }, /^missing.*not the SHA/],
  [{ ref: { commit: "1".repeat(40) } }, /^missing.*no commit/],
  [{ revision: "--all" }, /^missing.*no branch or tag/],
  [{ url: "https://git.example/private" }, /^unreachable.*git.example\/private/],
])("%j gives %s", async (request, pattern) => {
  expect(await (await setUp()).read(request)).toMatch(pattern);
});

test.each([
  "ext::x",
  "file:///repo",
  "/repo",
  "../repo",
  "--flag",
  "-o:repo",
  "a:-flag",
  "ssh://-o/repo",
  "ssh://-u@a/b",
  "git://a/b",
])("%s is never handed to Git", (text) => expect(() => parseGitUrl(text)).toThrow(/is not an http/));

test("a server on loopback is refused unless a mirror names it", async () => {
  const server = await testServer(backend);
  const fetched = await testServices().sources.gitCheckout({ url: `${server.origin}/main` });
  expect([fetched, server.requests]).toEqual([
    { kind: "unreachable", reason: expect.stringContaining("loopback") },
    [],
  ]);
});

test("finds a commit that the server will not hand out by itself, after a shallow fetch", async () => {
  const { read } = await setUp(gitBackend(root, true));
  expect([await read(), await read({ ref: { commit: first } })]).toEqual(["tip", "first"]);
});

test("fetches several revisions of one repository at once", async () => {
  const { read } = await setUp();
  const texts = await Promise.all(["trunk", "side", "v1.0.0", first].map((revision) => read({ revision })));
  expect(texts).toEqual(["tip", "two", "one", "first"]);
});

test("a GitRepository without a ref means master, and not the default branch", async () => {
  const plain = repository("plain");
  plain.commit("old");
  const request = { url: "https://git.example/plain", ref: {} };
  expect(await (await setUp()).read(request)).toMatch(/^missing.*master/);
  plain.git("branch", "master");
  plain.commit("new");
  expect(await (await setUp()).read(request)).toBe("old");
});

test("drops links, and brings submodules on request", async () => {
  const outer = repository("outer");
  symlinkSync("../main/file", path.join(outer.cwd, "link"));
  outer.git("add", "link");
  outer.git("update-index", "--add", "--cacheinfo", `160000,${first},vendor`);
  outer.commit('[submodule "a.b"]\npath = vendor\nurl = ../main\n', ".gitmodules");
  const options = { env: { FLUX_PREFLIGHT_CACHE: testFolder() } };
  for (const submodules of [false, true]) {
    const fetched = await (await setUp(backend, options)).sources.gitCheckout({
      url: "git@git.example:outer",
      submodules,
    });
    expect(fetched).toMatchObject({
      value: { files: { paths: [".gitmodules", ...(submodules ? ["vendor/file"] : [])] } },
    });
  }
});

test("keeps a commit for good, but looks a branch up on each run", async () => {
  const moving = repository("moving");
  const commit = moving.commit("before");
  const server = await testServer(backend);
  const env = { FLUX_PREFLIGHT_CACHE: testFolder() };
  const run = (ref: object) =>
    testServices([`*=${server.origin}`], { env }).sources.gitCheckout({ url: "https://git.example/moving", ref });
  await run({ branch: "trunk" });
  server.requests.length = 0;
  expect([await run({ commit }), server.requests]).toMatchObject([
    { value: { commit, files: { paths: ["file"] } } },
    [],
  ]);
  const later = moving.commit("after");
  expect(await run({ branch: "trunk" })).toMatchObject({ value: { commit: later } });
});

test("keeps a tree that holds a Secret out of the cache", async () => {
  repository("secretive").commit("kind: Secret\nstringData: {a: b}\n", "secret.yaml");
  const env = { FLUX_PREFLIGHT_CACHE: testFolder() };
  const { read } = await setUp(backend, { env });
  expect(await read({ url: "https://git.example/secretive" }, "secret.yaml")).toContain("Secret");
  expect(readdirSync(env.FLUX_PREFLIGHT_CACHE)).toEqual([]);
});

test("leaves alone the repository of a hook that started the run", async () => {
  const GIT_DIR = path.join(testFolder(), "git");
  expect(await (await setUp(backend, { env: { GIT_DIR, GIT_OBJECT_DIRECTORY: GIT_DIR } })).read()).toBe("tip");
  expect(existsSync(GIT_DIR)).toBe(false);
});

test("retries a busy or broken server, and gives up on one that stays so", async () => {
  const faults: RequestListener[] = [
    (_, response) => response.writeHead(503).end(),
    (request) => request.socket.destroy(),
  ];
  expect(await (await setUp((...pair) => (faults.shift() ?? backend)(...pair))).read()).toBe("tip");
  expect(await (await setUp((_, response) => response.writeHead(503).end())).read()).toMatch(/^unreachable.*503/s);
  expect(await (await setUp(() => {}, { timing: { idleMs: 1, backoffMs: 1 } })).read()).toMatch(/^unreachable/);
});

const behind =
  (login: string, handler = backend): RequestListener =>
  (request, response) =>
    request.headers.authorization === `Basic ${btoa(login)}`
      ? handler(request, response)
      : response.writeHead(401, { "www-authenticate": "Basic" }).end();

test("logs in with credentials or with Git's own helper", async () => {
  const handler = behind("me:open-sesame");
  expect(await (await setUp(handler)).read()).toMatch(/^unreachable/);
  expect(
    await (await setUp(handler, { credentials: ["git.example=me:open-sesame"] })).read({ url: "git@git.example:main" }),
  ).toBe("tip");

  const HOME = testFolder();
  const { read, host } = await setUp(handler, { env: { HOME } });
  writeFileSync(path.join(HOME, ".gitconfig"), "[credential]\nhelper = store\n");
  writeFileSync(path.join(HOME, ".git-credentials"), `http://me:open-sesame@${host}\n`);
  expect(await read()).toBe("tip");
});

test.each(["credentials", "helper", "header", "token", "none"])("a tree fetched with the login %s", async (login) => {
  const env = { HOME: testFolder(), FLUX_PREFLIGHT_CACHE: testFolder() };
  const { origin, host } = await testServer(login === "none" ? backend : behind("x-access-token:open"));
  const config = {
    helper: "[credential]\nhelper = store",
    header: `[http]\nextraHeader = Authorization: Basic ${btoa("x-access-token:open")}`,
  };
  writeFileSync(path.join(env.HOME, ".gitconfig"), (config as Record<string, string>)[login] ?? "");
  writeFileSync(path.join(env.HOME, ".git-credentials"), `http://x-access-token:open@${host}\n`);
  const { sources, runtime } = testServices([`*=${origin}`], {
    env,
    credentials: login === "credentials" ? ["git.example=x-access-token:open"] : [],
    github: { serverUrl: origin, token: "open" },
  });
  expect((await sources.gitCheckout({ url })).kind).toBe("found");
  runtime.cache.put("build", "made from it");
  expect(readdirSync(env.FLUX_PREFLIGHT_CACHE)).toEqual([login === "none" ? CACHE_AREAS.public : CACHE_AREAS.private]);
});

test("gives the GitHub token to its own server only", async () => {
  const handler = behind("x-access-token:the-token");
  const [own, other] = [await testServer(handler), await testServer(handler)];
  const github = { serverUrl: own.origin, token: "the-token" };
  const { sources } = testServices([`git.example=${own.origin}`, `*=${other.origin}`], { github });
  expect((await sources.gitCheckout({ url })).kind).toBe("found");
  expect((await sources.gitCheckout({ url: "https://other.example/main" })).kind).toBe("unreachable");
  expect(other.headers.filter(({ authorization }) => authorization)).toEqual([]);
});

test("follows a moved repository through the mirrors, and leaves the login behind", async () => {
  const moved = await testServer(backend);
  const old = await testServer(
    behind("me:open-sesame", (request, response) =>
      response.writeHead(301, { location: `https://new.example${request.url}` }).end(),
    ),
  );
  const { sources } = testServices([`git.example=${old.origin}`, `*=${moved.origin}`], {
    credentials: ["git.example=me:open-sesame"],
  });
  expect((await sources.gitCheckout({ url })).kind).toBe("found");
  expect(moved.headers.filter(({ authorization }) => authorization)).toEqual([]);
});

test.skipIf(lacksTools("openssl"))("trusts the authority that Node was given", async () => {
  const certificate = testCertificate();
  const server = await testServer(backend, certificate);
  const kindWith = async (env: object) =>
    (await testServices([`*=${server.origin}`], { env: { ...env } }).sources.gitCheckout({ url })).kind;
  expect([await kindWith({}), await kindWith({ NODE_EXTRA_CA_CERTS: certificate.file })]).toEqual([
    "unreachable",
    "found",
  ]);
});
