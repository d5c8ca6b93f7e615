// Serves a benchmark's folder on loopback, and prints the origins as JSON.
// Usage: npx tsx bench/hosts/serve.ts FOLDER [PORT...]
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { chartHost, routesOf, withLargeIndex } from "./charts.ts";
import { githubHost } from "./github.ts";

const [folder = "", ...ports] = process.argv.slice(2);
const routes = routesOf(path.join(folder, "charts"));
const traffic = { requests: 0, bytes: 0 };
const hosts = {
  charts: chartHost(routes, traffic),
  distant: chartHost(routes, traffic, 100),
  largeIndex: chartHost(withLargeIndex(routes), traffic),
  stalling: (): void => {},
  github: githubHost(path.resolve(folder, "github")),
};
export type Origins = Record<keyof typeof hosts, string>;

const origins: Record<string, string> = {};
for (const [name, host] of Object.entries(hosts)) {
  const server = createServer(host).listen(Number(ports.shift() ?? 0), "127.0.0.1");
  await once(server, "listening");
  origins[name] = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
console.log(JSON.stringify(origins));

process.on("message", () => process.send?.(traffic)).on("disconnect", () => process.exit());
