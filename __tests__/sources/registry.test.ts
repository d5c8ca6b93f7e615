import type { RequestListener } from "node:http";
import { expect, test } from "vitest";
import { sha256 } from "../../src/util/digest.ts";
import { answerFrom, CHART_LAYER, pushArtifact, type Routes, testServer } from "../support/servers.ts";
import { testFolder, testServices } from "../support/tools.ts";

const url = "oci://registry.example/charts/web";

function registryRoutes() {
  const routes: Routes = new Map();
  for (const tag of ["1.0.0", "1.0.1_b1", "v1.0.5", "2.0.0-rc.1", "latest"]) {
    pushArtifact(routes, "charts/web", tag, {
      "text/plain": Buffer.from(`note ${tag}`),
      [CHART_LAYER]: Buffer.from(tag),
    });
  }
  return routes;
}

async function setUp(handler: RequestListener = answerFrom(registryRoutes()), options = {}) {
  const server = await testServer(handler);
  return { ...server, sources: testServices([`*=${server.origin}`], options).sources };
}

test.each([
  ["1.0.1+b1", "1.0.1_b1"],
  ["v1.0.5", "v1.0.5"],
  ["1.x", "1.0.1_b1"],
  [undefined, "1.0.1_b1"],
])("a HelmRepository at version %s pulls the tag %s", async (version, tag) => {
  const fetched = await (await setUp()).sources.helmChart({
    url: "oci://registry.example/charts/",
    chart: "web",
    version,
  });
  expect(fetched).toMatchObject({ value: { archive: Buffer.from(tag), version: tag.replace("_", "+") } });
});

test.each([
  [{}, "note latest"],
  [{ ref: { tag: "1.0.0" }, mediaType: CHART_LAYER }, "1.0.0"],
  [{ ref: { semver: "1.x", tag: "1.0.0" } }, "note v1.0.5"],
  [{ ref: { semver: "<1.0.5" } }, "note 1.0.0"],
  [{ ref: { semver: "<1.0.5" }, helmTags: true }, "note 1.0.1_b1"],
  [{ ref: { semver: ">=0.0.0-0", semverFilter: "(?i)RC" } }, "note 2.0.0-rc.1"],
  [
    { ref: { digest: `sha256:${sha256(registryRoutes().get("/v2/charts/web/manifests/1.0.0")!)}`, semver: "*" } },
    "note 1.0.0",
  ],
])("an OCIRepository with %j gets %s", async (request, content) => {
  const fetched = await (await setUp()).sources.ociLayer({ url, ...request });
  expect(fetched).toMatchObject({ value: { content: Buffer.from(content), digest: sha256(content) } });
});

test.each([
  [{ ref: { tag: "1.0.2" } }, /no tag.*1\.0\.2.*nearest.*v1\.0\.5/],
  [{ ref: { tag: "../../other" } }, /no tag/],
  [{ ref: { semver: "3.x" } }, /no tag that matches/],
  [{ ref: { semver: "*", semverFilter: "(" } }, /semverFilter/],
  [{ mediaType: "other/type" }, /no layer of type/],
  [{ url: `${url}2`, ref: { semver: "*" } }, /does not exist/],
  [{ url: `${url}:1.0.0` }, /without a tag/],
])("%j is missing", async (request, pattern) => {
  const fetched = await (await setUp()).sources.ociLayer({ url, ...request });
  expect(fetched).toMatchObject({ kind: "missing", reason: expect.stringMatching(pattern) });
});

test.each([401, 403, 400, 503, 200])("an empty %i is unreachable", async (status) => {
  const { sources } = await setUp((_, response) => response.writeHead(status).end());
  expect((await sources.ociLayer({ url })).kind).toBe("unreachable");
});

test("refuses a layer or a manifest that lacks its digest", async () => {
  const routes = registryRoutes().set(`/v2/charts/web/blobs/sha256:${sha256("note latest")}`, "other");
  const digest = `sha256:${"0".repeat(64)}`;
  routes.set(`/v2/charts/web/manifests/${digest}`, routes.get("/v2/charts/web/manifests/1.0.0")!);
  const { sources } = await setUp(answerFrom(routes));
  for (const ref of [{}, { digest }]) {
    expect(await sources.ociLayer({ url, ref })).toEqual({
      kind: "unreachable",
      reason: expect.stringContaining("digest"),
    });
  }
});

test("a refusal may mean a wrong name as well as a private repository", async () => {
  const { sources } = await setUp((_, response) => response.writeHead(403).end());
  expect(await sources.ociLayer({ url })).toMatchObject({
    reason: expect.stringMatching(/name is wrong, or.*private/),
  });
});

test("a provenance file as the first layer asks for a layerSelector", async () => {
  const routes: Routes = new Map();
  const layers = {
    "application/vnd.cncf.helm.chart.provenance.v1.prov": Buffer.from("signed"),
    [CHART_LAYER]: Buffer.from("chart"),
  };
  pushArtifact(routes, "charts/web", "latest", layers);
  const { sources } = await setUp(answerFrom(routes));
  expect(await sources.ociLayer({ url })).toMatchObject({ kind: "missing", fix: expect.stringContaining(CHART_LAYER) });
  expect((await sources.ociLayer({ url, mediaType: CHART_LAYER })).kind).toBe("found");
});

test("asks for a cached manifest with HEAD, and with GET only if that does not confirm it", async () => {
  const routes = registryRoutes();
  const route = "/v2/charts/web/manifests/latest";
  const digest = `sha256:${sha256(routes.get(route)!)}`;
  let fault = "";
  const methods: string[] = [];
  const server = await testServer((request, response) => {
    if (request.url!.includes("/manifests/")) methods.push(request.method!);
    if (fault === "no HEAD" && request.method === "HEAD") return void response.writeHead(405).end();
    const stated = sha256(fault === "wrong digest" ? "" : (routes.get(request.url!) ?? ""));
    answerFrom(routes)(request, response.setHeader("docker-content-digest", `sha256:${stated}`));
  });
  const env = { FLUX_PREFLIGHT_CACHE: testFolder() };
  const run = async (ref = {}) => {
    const fetched = await testServices([`*=${server.origin}`], { env }).sources.ociLayer({ url, ref });
    return `${methods.splice(0)} ${fetched.kind === "found" ? fetched.value.content : fetched.kind}`;
  };
  for (const ref of [{}, { digest }])
    expect([await run(ref), await run(ref)]).toEqual(["GET note latest", "HEAD note latest"]);
  pushArtifact(routes, "charts/web", "latest", { any: Buffer.from("moved") });
  expect([await run(), await run()]).toEqual(["HEAD,GET moved", "HEAD moved"]);
  for (fault of ["no HEAD", "wrong digest"]) expect(await run()).toBe("HEAD,GET moved");
  routes.delete(route);
  expect(await run()).toBe("HEAD,GET missing");
});

test("reads every page of tags", async () => {
  const { sources } = await setUp((request, response) => {
    if (request.url!.includes("last=")) response.end('{"tags": ["v1.0.5"]}');
    else if (!request.url!.includes("tags/list")) answerFrom(registryRoutes())(request, response);
    else response.setHeader("link", '</v2/charts/web/tags/list?last=1.0.0>; rel="next"').end('{"tags": ["1.0.0"]}');
  });
  expect(await sources.ociLayer({ url, ref: { semver: "*" } })).toMatchObject({ value: { tag: "v1.0.5" } });
});

test.each([
  ["goes on after", ["v1.0.5"]],
  ["ends where the registry repeats", undefined],
])("%s a full page of tags that has no Link header", async (_, rest) => {
  const full = [...Array.from({ length: 999 }, (_, index) => `0.0.${index}`), "1.0.0"];
  const { sources } = await setUp((request, response) => {
    if (!request.url!.includes("tags/list")) answerFrom(registryRoutes())(request, response);
    else response.end(JSON.stringify({ tags: (request.url!.endsWith("last=1.0.0") && rest) || full }));
  });
  const tag = rest?.[0] ?? "1.0.0";
  expect(await sources.ociLayer({ url, ref: { semver: "*" } })).toMatchObject({ value: { tag } });
});

test("looks into an image index, and reports the index's digest", async () => {
  const routes: Routes = new Map();
  const manifests = ["arm64", "amd64"].map((architecture) => ({
    digest: pushArtifact(routes, "charts/web", architecture, { any: Buffer.from(architecture) }),
    platform: { os: "linux", architecture },
  }));
  const index = JSON.stringify({ schemaVersion: 2, manifests });
  const { sources } = await setUp(answerFrom(routes.set("/v2/charts/web/manifests/latest", index)));
  const value = { content: Buffer.from("amd64"), manifestDigest: `sha256:${sha256(index)}` };
  expect(await sources.ociLayer({ url })).toMatchObject({ value });
});

test("resolves a tag on each run, and downloads a layer once", async () => {
  const routes = registryRoutes();
  const options = { env: { FLUX_PREFLIGHT_CACHE: testFolder() } };
  const run = async () => {
    const { sources, requests } = await setUp(answerFrom(routes), options);
    const fetched = await sources.ociLayer({ url });
    return [fetched.kind === "found" && String(fetched.value.content), requests.length];
  };
  expect([await run(), await run()]).toEqual([
    ["note latest", 2],
    ["note latest", 1],
  ]);
  pushArtifact(routes, "charts/web", "latest", { any: Buffer.from("moved") });
  expect(await run()).toEqual(["moved", 2]);
});

const BASIC = `Basic ${btoa("me:open-sesame")}`;

test.each([
  { name: "its own realm gets the login", realm: "registry.example", credentials: ["registry.example"], sees: [BASIC] },
  { name: "a foreign realm gets none", realm: "auth.example", credentials: ["registry.example"], sees: [undefined] },
  {
    name: "a foreign realm gets its own",
    realm: "auth.example",
    credentials: ["registry.example", "auth.example"],
    sees: [BASIC],
  },
  { name: "a stranger cannot borrow a login", realm: "auth.example", credentials: ["auth.example"], sees: [undefined] },
])("in a token challenge, $name", async ({ realm, credentials, sees }) => {
  const routes = registryRoutes();
  const logins: unknown[] = [];
  const tokenService: RequestListener = (request, response) => {
    logins.push(request.headers.authorization);
    expect(decodeURIComponent(request.url!)).toBe("/token?service=reg&scope=repository:charts/web:pull,x");
    response.end('{"access_token": "the-token"}');
  };
  const cdn = await testServer(answerFrom(routes));
  const auth = await testServer(tokenService);
  const registry = await testServer((request, response) => {
    const challenge = `Bearer realm="https://${realm}/token",service=reg,scope="repository:charts/web:pull,x"`;
    if (request.url!.startsWith("/token")) tokenService(request, response);
    else if (request.headers.authorization !== "Bearer the-token")
      response.writeHead(401, { "www-authenticate": challenge }).end();
    else if (request.url!.includes("/blobs/"))
      response.writeHead(307, { location: `https://cdn.example${request.url}` }).end();
    else answerFrom(routes)(request, response);
  });
  const { sources, runtime } = testServices(
    [`registry.example=${registry.origin}`, `auth.example=${auth.origin}`, `*=${cdn.origin}`],
    {
      credentials: credentials.map((host) => `${host}=me:open-sesame`),
    },
  );
  const fetched = await Promise.all(["1.0.0", "latest"].map((tag) => sources.ociLayer({ url, ref: { tag } })));
  expect(fetched.map(({ kind }) => kind)).toEqual(["found", "found"]);
  expect(logins).toEqual(sees);
  expect(cdn.headers.map(({ authorization }) => authorization)).toEqual([undefined, undefined]);
  expect(runtime.secrets.mask("the-token")).toBe("***");
});

test("an expired login does not hide a public repository", async () => {
  const handler: RequestListener = (request, response) => {
    const { authorization } = request.headers;
    if (request.url!.startsWith("/token")) response.writeHead(authorization ? 403 : 200).end('{"token": "anonymous"}');
    else if (authorization) answerFrom(registryRoutes())(request, response);
    else response.writeHead(401, { "www-authenticate": 'Bearer realm="https://registry.example/token"' }).end();
  };
  const { sources } = await setUp(handler, { credentials: ["registry.example=me:expired"] });
  expect((await sources.ociLayer({ url })).kind).toBe("found");
});
