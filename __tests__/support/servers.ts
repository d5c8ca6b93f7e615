import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { packTarGz } from "../../src/files/archive.ts";
import { memoryFileSet } from "../../src/files/file-set.ts";
import { sha256 } from "../../src/util/digest.ts";
import { parseYaml, toYaml } from "../../src/yaml/parse.ts";

export const CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
const MANIFEST = "application/vnd.oci.image.manifest.v1+json";

export type Routes = Map<string, Buffer | string>;

/** A server on loopback. `requests` holds each request's path and query, and `headers` its headers. */
export async function serve(handler: http.RequestListener, tls?: https.ServerOptions) {
  const requests: string[] = [];
  const headers: http.IncomingHttpHeaders[] = [];
  const server = (tls ? https.createServer(tls) : http.createServer()).on("request", (request, response) => {
    requests.push(request.url!);
    headers.push(request.headers);
    handler(request, response);
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () =>
    new Promise<void>((closed) => {
      server.close(() => closed());
      server.closeAllConnections();
    });
  return { origin: `${tls ? "https" : "http"}://${host}`, host, requests, headers, server, close };
}

/** The same, closed after the test. */
export async function testServer(handler: http.RequestListener, tls?: https.ServerOptions) {
  const server = await serve(handler, tls);
  onTestFinished(server.close);
  return server;
}

export function answerFrom(routes: Routes): http.RequestListener {
  return (request, response) => {
    const body = routes.get(decodeURIComponent(request.url!.split("?")[0]!));
    response.writeHead(body === undefined ? 404 : 200).end(body);
  };
}

export function archiveOf(files: Record<string, string>, prefix = "") {
  const entries = Object.entries(files).map(([file, text]) => [file, Buffer.from(text)] as const);
  return packTarGz(memoryFileSet(new Map(entries)), prefix);
}

/** Adds an artifact to a registry's routes, and gives the digest of its manifest. */
export function pushArtifact(routes: Routes, repository: string, tag: string, layers: Record<string, Buffer>) {
  const blob = ([mediaType, content]: [string, Buffer]) => {
    const digest = `sha256:${sha256(content)}`;
    routes.set(`/v2/${repository}/blobs/${digest}`, content);
    return { mediaType, digest, size: content.length };
  };
  const config = blob(["application/vnd.cncf.helm.config.v1+json", Buffer.from("{}")]);
  const manifest = JSON.stringify({
    schemaVersion: 2,
    mediaType: MANIFEST,
    config,
    layers: Object.entries(layers).map(blob),
  });
  const digest = `sha256:${sha256(manifest)}`;
  for (const reference of [tag, digest]) routes.set(`/v2/${repository}/manifests/${reference}`, manifest);
  const list = `/v2/${repository}/tags/list`;
  const { tags } = JSON.parse(String(routes.get(list) ?? '{"tags":[]}'));
  routes.set(list, JSON.stringify({ name: repository, tags: [...tags, tag] }));
  return digest;
}

/** A Helm repository at `/`, and a registry with each chart at `charts/NAME`. */
export function chartRoutes(charts: Record<string, Record<string, string>>) {
  const routes: Routes = new Map();
  const entries: Record<string, object[]> = {};
  for (const files of Object.values(charts)) {
    const { name, version } = parseYaml(files["Chart.yaml"]!, "helm") as { name: string; version: string };
    const archive = archiveOf(files, name);
    const file = `${name}-${version}.tgz`;
    routes.set(`/${file}`, archive);
    entries[name] = [...(entries[name] ?? []), { name, version, digest: sha256(archive), urls: [file] }];
    pushArtifact(routes, `charts/${name}`, version.replace("+", "_"), { [CHART_LAYER]: archive });
  }
  return routes.set("/index.yaml", toYaml({ apiVersion: "v1", entries }));
}

/** Serves `chartRoutes` of the charts (folder -> path -> text). More can be added to `routes` at any time. */
export async function serveCharts(charts: Record<string, Record<string, string>>) {
  const routes = chartRoutes(charts);
  return { ...(await serve(answerFrom(routes))), routes };
}
