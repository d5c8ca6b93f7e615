import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import path from "node:path";
import { pushArtifact, type Routes } from "../../__tests__/support/servers.ts";
import { sha256 } from "../../src/util/digest.ts";

const LARGE_INDEX_BYTES = 20e6;
const VERSIONS_OF_A_FILLER = 200;

export const DISTRIBUTION_FILE = "distribution.tar.gz";

export interface Traffic {
  requests: number;
  bytes: number;
}

export function routesOf(folder: string): Routes {
  const routes: Routes = new Map(
    readdirSync(folder).map((name) => [`/${name}`, readFileSync(path.join(folder, name))]),
  );
  const layer = routes.get(`/${DISTRIBUTION_FILE}`) as Buffer | undefined;
  if (layer) pushArtifact(routes, "distribution", "latest", { "application/vnd.cncf.flux.content.v1.tar+gzip": layer });
  return routes;
}

function fillerChart(name: string): string {
  const entry = (patch: number): string => `  - annotations:
      category: Infrastructure
      images: |
        - name: ${name}
          image: registry.example/${name}:1.0.${patch}
    apiVersion: v2
    appVersion: 1.0.${patch}
    created: "2025-01-01T00:00:00Z"
    description: A chart that nothing here installs, with a description that is long
      enough to be folded as most are.
    digest: ${sha256(`${name} ${patch}`)}
    maintainers:
    - name: Example
      url: https://charts.example
    name: ${name}
    urls:
    - ${name}-1.0.${patch}.tgz
    version: 1.0.${patch}
`;
  return `  ${name}:\n${Array.from({ length: VERSIONS_OF_A_FILLER }, (_, patch) => entry(patch)).join("")}`;
}

/** The same repository, with its charts in the middle of a 20 MB index. */
export function withLargeIndex(routes: Routes): Routes {
  const length = Math.ceil(LARGE_INDEX_BYTES / 2 / fillerChart("a-0").length);
  const half = (prefix: string): string => Array.from({ length }, (_, n) => fillerChart(`${prefix}-${n}`)).join("");
  const index = String(routes.get("/index.yaml")).replace("entries:\n", `entries:\n${half("a")}`) + half("z");
  return new Map(routes).set("/index.yaml", Buffer.from(index));
}

/** Answers after `delayMs`, honours ETags, and adds what it sends to `traffic`. */
export function chartHost(routes: Routes, traffic: Traffic, delayMs = 0): RequestListener {
  const tags = new Map([...routes].map(([route, body]) => [route, `"${sha256(body)}"`]));
  const answer: RequestListener = (request, response) => {
    const route = decodeURIComponent(request.url?.split("?")[0] ?? "");
    const [body, etag] = [routes.get(route), tags.get(route)];
    traffic.requests++;
    // Every container image exists.
    if (body === undefined && request.method === "HEAD") return void response.writeHead(200).end();
    if (body === undefined) return void response.writeHead(404).end();
    if (request.headers["if-none-match"] === etag) return void response.writeHead(304, { etag }).end();
    traffic.bytes += Buffer.byteLength(body);
    response.writeHead(200, { etag, "content-length": Buffer.byteLength(body) }).end(body);
  };
  return delayMs === 0 ? answer : (request, response) => setTimeout(answer, delayMs, request, response);
}
