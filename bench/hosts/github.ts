import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import path from "node:path";
import { gitBackend } from "../../__tests__/support/git-server.ts";

/**
 * Git over HTTP, the REST calls of a pull request, and an Actions cache of one entry at each `/caches/NAME/`.
 * Unlike the tests' GitHub it answers from files written beforehand, so that its own work is not timed.
 */
export function githubHost(folder: string): RequestListener {
  const cacheService = (method: string, url: URL, body: Buffer): object | undefined => {
    const [, , name, ...rest] = url.pathname.split("/");
    const file = path.join(folder, `${name}.cache`);
    if (method === "POST") return { cacheId: 1 };
    if (method === "PATCH") writeFileSync(file, body);
    if (method !== "GET" || !existsSync(file)) return undefined;
    if (rest[0] === "blob") return readFileSync(file);
    return {
      cacheKey: url.searchParams.get("keys")?.split(",")[0],
      archiveLocation: `${url.origin}/caches/${name}/blob`,
    };
  };

  return async (request, response) => {
    const url = new URL(request.url ?? "", `http://${request.headers.host}`);
    if (url.pathname.startsWith("/acme/")) return gitBackend(folder)(request, response);
    const body = Buffer.concat(await request.toArray());
    const reply = (status: number, content?: object): void => {
      response.writeHead(content ? status : 204, { "content-type": "application/json" });
      response.end(Buffer.isBuffer(content) ? content : JSON.stringify(content));
    };
    if (url.pathname.startsWith("/caches/")) return reply(200, cacheService(request.method ?? "", url, body));
    const [, repository, route = ""] = /^\/api\/v3\/repos\/(acme\/[\w-]+)\/(.*)/.exec(url.pathname) ?? [];
    if (route === "pulls/1/files") return reply(200, readFileSync(path.join(folder, `${repository}.files.json`)));
    return route.startsWith("check-runs") ? reply(201, { id: 1 }) : reply(404, { message: "Not Found" });
  };
}
