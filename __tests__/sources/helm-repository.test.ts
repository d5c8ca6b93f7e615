import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CACHE_AREAS } from "../../src/runtime/cache.ts";
import { sha256 } from "../../src/util/digest.ts";
import { answerFrom, archiveOf, chartRoutes, type Routes, testServer } from "../support/servers.ts";
import { testFolder, testServices } from "../support/tools.ts";

const url = "https://charts.example";
const webAt = (...versions: string[]) =>
  chartRoutes(
    Object.fromEntries(versions.map((version) => [version, { "Chart.yaml": `name: web\nversion: ${version}` }])),
  );
const indexOf = (...web: object[]) => JSON.stringify({ apiVersion: "v1", entries: { web } });
const reason = (pattern: RegExp) => ({ reason: expect.stringMatching(pattern) });

async function setUp(routes: Routes) {
  const server = await testServer(answerFrom(routes));
  const env = { FLUX_PREFLIGHT_CACHE: testFolder() };
  return { ...server, env, newRun: () => testServices([`*=${server.origin}`], { env }).sources };
}

test.each([
  ["1.0.0", "1.0.0"],
  [undefined, "v1.2.0"],
  ["1.2.0", "v1.2.0"],
  ["~1.0", "1.0.1"],
  [">=1.0.0-0", "2.0.0-rc.1"],
])("version %s gives %s", async (version, expected) => {
  const routes = webAt("1.0.0", "1.0.1", "v1.2.0", "2.0.0-rc.1");
  const archive = routes.get(`/web-${expected}.tgz`)!;
  const fetched = await (await setUp(routes)).newRun().helmChart({ url, chart: "web", version });
  expect(fetched).toEqual({
    kind: "found",
    value: { archive, digest: sha256(archive), version: expected, indexBytes: routes.get("/index.yaml")!.length },
  });
});

test.each([
  [{ chart: "web", version: "1.0.5" }, /1\.0\.5.*nearest.*1\.1\.0, 1\.0\.0/],
  [{ chart: "wbe" }, /no chart.*wbe.*nearest.*web/],
  [{ chart: "constructor" }, /no chart/],
  [{ chart: "web", version: "latest" }, /latest.*valid range/],
  [{ chart: "web", url: `${url}/typo` }, /typo\/index.yaml does not exist/],
])("%j is missing", async (request, pattern) => {
  const { newRun } = await setUp(webAt("1.0.0", "1.1.0"));
  expect(await newRun().helmChart({ url, ...request })).toMatchObject({ kind: "missing", ...reason(pattern) });
});

test.each([
  ["/index.yaml", /not a Helm repository's index/],
  ["/web-1.0.0.tgz", /sign-in page/],
])("a web page in place of %s is unreachable", async (route, pattern) => {
  const { newRun } = await setUp(webAt("1.0.0").set(route, "<html>"));
  expect(await newRun().helmChart({ url, chart: "web" })).toEqual({ kind: "unreachable", ...reason(pattern) });
});

test("an archive is used whatever digest its index states, unless it is cut", async () => {
  const archive = archiveOf({ "Chart.yaml": "published again" });
  const routes = webAt("1.0.0").set("/web-1.0.0.tgz", archive);
  const { newRun } = await setUp(routes);
  expect(await newRun().helmChart({ url, chart: "web" })).toMatchObject({ value: { digest: sha256(archive) } });
  routes.set("/web-1.0.0.tgz", archive.subarray(0, -20));
  expect(await newRun().helmChart({ url, chart: "web" })).toMatchObject({ kind: "unreachable" });
});

/** Ends the body by closing the connection, with neither a length nor chunks. */
const unframed = (body: string) =>
  testServer((request) => request.socket.end(`HTTP/1.1 200 OK\r\nConnection: close\r\nETag: "1"\r\n\r\n${body}`));

test("an index that is cut at any line end never says that a chart is missing", async () => {
  const entry = (name: string) =>
    `  ${name}:\n  - created: "2026-01-01T00:00:00Z"\n    urls: [a.tgz]\n    version: 1.0.0\n`;
  const lines = `apiVersion: v1\nentries:\n${entry("api")}${entry("web")}generated: "2026-01-01T00:00:00Z"`.split("\n");
  const kinds: string[] = [];
  for (let count = 1; count <= lines.length; count++) {
    const { origin } = await unframed(lines.slice(0, count).join("\n"));
    kinds.push((await testServices([`*=${origin}`]).sources.helmChart({ url, chart: "web", version: "2.x" })).kind);
  }
  expect(kinds).toEqual([...Array(lines.length - 1).fill("unreachable"), "missing"]);
  // A proxy may give a cut body a length of its own.
  const { newRun } = await setUp(new Map([["/index.yaml", lines.slice(0, 6).join("\n")]]));
  expect(await newRun().helmChart({ url, chart: "web" })).toEqual({ kind: "unreachable", ...reason(/cut short/) });
});

test.each([
  ["a.yaml", "\uFEFF\n<!DOCTYPE html><title>Sign in</title>", "unreachable"],
  ["a.yaml", 'kind: "Config', "unreachable"],
  ["a.yaml", "kind: ConfigMap", "found"],
  ["index.html", "<html>", "found"],
  ["org/repo/blob/main/a.yaml", "<html>", "found"],
])("the file %s with %j and no length is %s, and not cached", async (name, body, kind) => {
  const env = { FLUX_PREFLIGHT_CACHE: testFolder() };
  const { sources } = testServices([`*=${(await unframed(body)).origin}`], { env });
  expect([(await sources.file(`${url}/${name}`)).kind, readdirSync(env.FLUX_PREFLIGHT_CACHE)]).toEqual([kind, []]);
});

test("of equal versions takes the newest, and resolves its URL as Helm does", async () => {
  const entry = (build: string, created: string) => ({ version: `1.0.0+${build}`, created, urls: [`../${build}.tgz`] });
  const index = indexOf(entry("old", "2025-01-01T00:00:00Z"), entry("new", "2026-01-01T00:00:00Z"));
  const { newRun, requests } = await setUp(
    new Map<string, Buffer | string>([
      ["/a/b/index.yaml", index],
      ["/a/new.tgz", archiveOf({})],
    ]),
  );
  expect((await newRun().helmChart({ url: `${url}/a/b?sig=1`, chart: "web" })).kind).toBe("found");
  expect(requests).toEqual(["/a/b/index.yaml?sig=1", "/a/new.tgz?sig=1"]);
});

test("like Flux, does not follow an index to a registry", async () => {
  const index = indexOf({ version: "1.0.0", urls: ["oci://registry.example:5000/charts/web:1.0.0"] });
  const { newRun, requests } = await setUp(webAt("1.0.0").set("/index.yaml", index));
  const fix = expect.stringMatching(/oci:\/\/registry.example:5000\/charts\W.*type: oci/);
  expect(await newRun().helmChart({ url, chart: "web" })).toMatchObject({ kind: "missing", fix });
  expect(requests).toEqual(["/index.yaml"]);
});

test("fetches an index once a run and an archive once for good, yet sees a chart published again", async () => {
  const routes = webAt("1.0.0");
  const { newRun, requests } = await setUp(routes);
  for (const sources of [newRun(), newRun()]) {
    await Promise.all(["1.0.0", "1.x", "1.0.0"].map((version) => sources.helmChart({ url, chart: "web", version })));
  }
  expect(requests).toEqual(["/index.yaml", "/web-1.0.0.tgz", "/index.yaml"]);
  routes
    .set("/again.tgz", "again")
    .set("/index.yaml", indexOf({ version: "1.0.0", digest: sha256("again"), urls: ["again.tgz"] }));
  expect(await newRun().helmChart({ url, chart: "web", version: "1.0.0" })).toMatchObject({
    value: { digest: sha256("again") },
  });
});

test.each([
  { header: "etag", condition: "if-none-match", stamps: ['"1"', '"2"'] },
  {
    header: "last-modified",
    condition: "if-modified-since",
    stamps: [0, 1000].map((time) => new Date(time).toUTCString()),
  },
])("downloads again only when the $header changes, or the cache is damaged", async ({ header, condition, stamps }) => {
  let edition = 0;
  let sent = 0;
  const server = await testServer((request, response) => {
    if (request.headers[condition] === stamps[edition]) return void response.writeHead(304).end();
    sent++;
    response.setHeader(header, stamps[edition]!).end(`edition\n${edition}`);
  });
  const env = { FLUX_PREFLIGHT_CACHE: testFolder() };
  const run = async () => {
    const fetched = await testServices([`*=${server.origin}`], { env }).sources.file(`${url}/file`);
    return [fetched.kind === "found" && fetched.value.toString(), sent];
  };
  expect([await run(), await run()]).toEqual(Array(2).fill(["edition\n0", 1]));
  edition = 1;
  expect(await run()).toEqual(["edition\n1", 2]);
  const entries = path.join(env.FLUX_PREFLIGHT_CACHE, CACHE_AREAS.public);
  for (const name of readdirSync(entries)) writeFileSync(path.join(entries, name), "junk");
  expect(await run()).toEqual(["edition\n1", 3]);
});

test("keeps a remote Secret out of the cache", async () => {
  const server = await testServer((_, response) =>
    response.setHeader("etag", '"1"').end("kind: Secret\ndata: {a: Yg==}"),
  );
  const env = { FLUX_PREFLIGHT_CACHE: testFolder() };
  expect((await testServices([`*=${server.origin}`], { env }).sources.file(`${url}/secret.yaml`)).kind).toBe("found");
  expect(readdirSync(env.FLUX_PREFLIGHT_CACHE)).toEqual([]);
});

test.each(["credentials", "repositories.yaml", "the URL", "nowhere"])(
  "a login from %s goes to its own host only",
  async (origin) => {
    const routes = webAt("1.0.0");
    const cdn = await testServer(answerFrom(routes));
    const home = await testServer((request, response) => {
      if (request.headers.authorization !== `Basic ${btoa("me:open-sesame")}`) response.writeHead(401).end();
      else if (request.url === "/index.yaml") response.end(routes.get(request.url));
      else response.writeHead(302, { location: `https://cdn.example${request.url}` }).end();
    });
    const helmHome = path.join(testFolder(), "helm");
    mkdirSync(helmHome);
    const repositories = origin === "repositories.yaml" ? [{ url, username: "me", password: "open-sesame" }] : [];
    writeFileSync(path.join(helmHome, "repositories.yaml"), JSON.stringify({ repositories }));
    const { sources, runtime } = testServices([`charts.example=${home.origin}`, `*=${cdn.origin}`], {
      credentials: origin === "credentials" ? ["charts.example=me:open-sesame"] : [],
      env: { HELM_CONFIG_HOME: helmHome },
    });
    const fetched = await sources.helmChart({
      url: origin === "the URL" ? "https://me:open-sesame@charts.example" : url,
      chart: "web",
    });
    if (origin === "nowhere")
      return expect(fetched).toEqual({ kind: "unreachable", ...reason(/charts.example answered 401/) });
    expect([fetched.kind, runtime.secrets.mask("open-sesame")]).toEqual(["found", "***"]);
    expect(cdn.headers.map(({ authorization }) => authorization)).toEqual([undefined]);
  },
);

test.each(["file:///chart", "s3://me:pw@bucket/charts", "charts"])("%s is not fetched", async (address) => {
  const sources = (await setUp(new Map())).newRun();
  for (const fetched of [await sources.file(address), await sources.helmChart({ url: address, chart: "web" })]) {
    expect(fetched).toEqual({ kind: "unreachable", reason: expect.not.stringContaining("pw") });
  }
});
