import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CACHE_AREAS } from "../../src/runtime/cache.ts";
import { testFleet } from "../support/fleet.ts";
import { cluster, configMap, release, SOURCE } from "../support/manifests.ts";
import { answerFrom, testServer } from "../support/servers.ts";

const chart = (name: string) => ({
  "Chart.yaml": `apiVersion: v2\nname: ${name}\nversion: 1.0.0`,
  "templates/a.yaml": configMap(name, `{a: canary-of-${name}}`),
});
const BASIC = `Basic ${btoa("me:open-sesame")}`;

test.each([
  ["an index", '"https://private.test"', "/web-1.0.0.tgz"],
  ["a registry", '"oci://private.test/charts", type: oci', "/v2/charts/web/manifests/1.0.0"],
])("nothing from %s with a login reaches the cache's public area", async (_, address, route) => {
  const source = SOURCE.replace("name: charts", "name: private").replace('"https://charts.test"', address);
  const fleet = await testFleet({
    base: { ...cluster("prod", "apps"), "apps/sources.yaml": `${SOURCE}---\n${source}` },
    head: {
      "apps/open.yaml": release("open", "", "open"),
      "apps/web.yaml": release("web").replace("charts", "private"),
    },
    charts: { web: chart("web"), open: chart("open") },
  });
  const guarded = await testServer((request, response) => {
    const { authorization } = request.headers;
    if (request.url!.startsWith("/token"))
      response.writeHead(authorization === BASIC ? 200 : 401).end('{"token":"granted"}');
    else if (authorization === BASIC || authorization === "Bearer granted")
      answerFrom(fleet.routes)(request, response.setHeader("etag", '"1"'));
    else response.writeHead(401, { "www-authenticate": 'Bearer realm="https://private.test/token"' }).end();
  });
  const stored = (area: string) =>
    Buffer.concat(
      readdirSync(path.join(fleet.cache, area)).map((name) => readFileSync(path.join(fleet.cache, area, name))),
    );
  const env = { FLUX_PREFLIGHT_CREDENTIALS: "private.test=me:open-sesame" };

  // The second run renders again, from the cached chart.
  for (const version of ["1.0.0", "1.x"]) {
    fleet.commit({
      "apps/web.yaml": release("web", `values: {v: ${version}}`, "web", version).replace("charts", "private"),
    });
    const args = ["check", "--base", "main", "--mirror", `private.test=${guarded.origin}`];
    expect((await fleet.cli(args, { env })).code).toBe(0);
    for (const content of ["canary-of-web", fleet.routes.get("/web-1.0.0.tgz")!, fleet.routes.get(route)!])
      expect([CACHE_AREAS.public, CACHE_AREAS.private].map((area) => stored(area).includes(content))).toEqual([
        false,
        true,
      ]);
    expect(stored(CACHE_AREAS.public).includes(fleet.routes.get("/open-1.0.0.tgz")!)).toBe(true);
  }
});
