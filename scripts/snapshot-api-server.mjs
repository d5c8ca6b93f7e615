// Saves the discovery and OpenAPI documents of the API server that kubectl points at, for generate-kube-tables.mjs.
// Use a throw-away server with default flags and no CRDs:  node scripts/snapshot-api-server.mjs FOLDER
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";

const FIRST_WITH_OPENAPI_V3 = 27;

const get = (url) => JSON.parse(execFileSync("kubectl", ["get", "--raw", url], { maxBuffer: 2 ** 27 }));

const version = get("/version");
const minor = Number.parseInt(version.minor, 10);
const groupVersions = get("/apis").groups.flatMap((group) => group.versions.map((entry) => entry.groupVersion));
const urls = ["/api/v1", ...groupVersions.map((groupVersion) => `/apis/${groupVersion}`)];

const kinds = urls
  .map(get)
  .flatMap(({ groupVersion, resources }) =>
    resources
      .filter(({ name }) => !name.includes("/"))
      .map(({ kind, namespaced }) => ({ api: `${groupVersion}/${kind}`, namespaced })),
  );
const schemas =
  minor < FIRST_WITH_OPENAPI_V3
    ? get("/openapi/v2").definitions
    : Object.assign({}, ...urls.map((url) => get(`/openapi/v3${url}`).components?.schemas));

writeFileSync(path.join(process.argv[2], `1.${minor}.json`), JSON.stringify({ minor, kinds, schemas }));
