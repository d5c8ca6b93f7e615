import type { RequestListener } from "node:http";
import net from "node:net";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as proxies from "../../src/net/proxy.ts";
import { LimitError, UnreachableError } from "../../src/util/errors.ts";
import { testCertificate } from "../support/certificate.ts";
import { testServer } from "../support/servers.ts";
import { lacksTools, testServices } from "../support/tools.ts";

const URL_A = new URL("https://a.example/file");
const ok: RequestListener = (_, response) => response.end("whole");
const status =
  (code: number, headers = {}): RequestListener =>
  (_, response) =>
    response.writeHead(code, headers).end();
const reset: RequestListener = (request) => request.socket.resetAndDestroy();
const cut: RequestListener = (request, response) =>
  response.writeHead(200, { "content-length": 5 }).write("wh", () => request.socket.destroy());
const silent: RequestListener = () => {};
const halfSilent: RequestListener = (_, response) => response.write("wh");

/** The handlers answer in turn, and the last one from then on. */
async function setUp(handlers: RequestListener[], timing = {}) {
  const server = await testServer((...pair) => (handlers.length > 1 ? handlers.shift()! : handlers[0]!)(...pair));
  const { runtime } = testServices([`*=${server.origin}`], { timing: { backoffMs: 1, ...timing } });
  return { ...server, get: runtime.network.get, runtime };
}

test.each([
  ["a 503", status(503)],
  ["a 429", status(429)],
  ["a reset", reset],
  ["a cut download", cut],
  ["silence", silent],
  ["silence in the body", halfSilent],
])("recovers from %s", async (_, fault) => {
  const { get } = await setUp([fault, ok], { idleMs: 2400 });
  expect((await get(URL_A)).body.toString()).toBe("whole");
});

test("waits as long as Retry-After says, and gives up at once if that is too long", async () => {
  const patient = await setUp([status(429, { "retry-after": "1" }), ok]);
  const start = Date.now();
  await patient.get(URL_A);
  expect(Date.now() - start).toBeGreaterThan(900);
  const hopeless = await setUp([status(503, { "retry-after": "3600" }), ok]);
  await expect(hopeless.get(URL_A)).rejects.toThrow("a.example (through its mirror) answered 503 for /file.");
});

test("every request gets its turn at a host that allows one in four back-offs", async () => {
  let last = 0;
  const limited: RequestListener = (...pair) => {
    if (Date.now() - last < 100) return status(429)(...pair);
    last = Date.now();
    ok(...pair);
  };
  const { get } = await setUp([limited], { backoffMs: 25 });
  const answers = await Promise.all(Array.from({ length: 20 }, () => get(URL_A)));
  expect(answers.map((answer) => answer.status)).toEqual(Array(20).fill(200));
});

test("gives each address of a host longer to connect than Node would", async () => {
  const connect = vi.spyOn(net.Socket.prototype, "connect");
  await (await setUp([ok])).get(URL_A);
  expect(connect.mock.calls.flat(2)).toContainEqual(expect.objectContaining({ autoSelectFamilyAttemptTimeout: 2000 }));
  connect.mockRestore();
});

test("a host that never answers is given up once for the run", async () => {
  const { get, requests } = await setUp([reset]);
  for (const name of ["a", "b", "c"]) await expect(get(new URL(name, URL_A))).rejects.toThrow(UnreachableError);
  expect(requests).toEqual(["/a", "/a", "/a", "/a"]);
});

test("a host that fails on one path still serves another, with one try each", async () => {
  const { get, requests } = await setUp([(...pair) => (pair[0].url === "/good" ? ok : status(500))(...pair)]);
  for (const name of ["a", "b"]) await expect(get(new URL(name, URL_A))).rejects.toThrow("500");
  expect((await get(new URL("good", URL_A))).status).toBe(200);
  expect(requests).toEqual(["/a", "/a", "/a", "/a", "/b", "/good"]);
});

test("a stall and an endless trickle both time out", async () => {
  await expect((await setUp([silent], { idleMs: 90 })).get(URL_A)).rejects.toThrow(/timed out/);
  const trickle: RequestListener = (_, response) => {
    const timer = setInterval(() => response.write("."), 10);
    response.on("close", () => clearInterval(timer));
  };
  await expect((await setUp([trickle], { totalMs: 200 })).get(URL_A)).rejects.toThrow(/limit of 0.2 s/);
});

test.each<[string, RequestListener]>([
  ["announced", (_, response) => response.writeHead(200, { "content-length": 1 << 30 }).write(".")],
  ["streamed", (_, response) => response.write(Buffer.alloc(2 << 20))],
  ["compressed", (_, response) => response.setHeader("content-encoding", "gzip").end(gzipSync(Buffer.alloc(2 << 20)))],
])("refuses a download whose %s size is past the limit", async (_, handler) => {
  const { get } = await setUp([handler]);
  await expect(get(URL_A, { maxBytes: 1 << 20, compressed: true })).rejects.toThrow(LimitError);
});

test("undoes gzip only where it asked for it, on one connection", async () => {
  const zipped = gzipSync("text");
  const { get, server } = await setUp([(_, response) => response.setHeader("content-encoding", "gzip").end(zipped)]);
  const connected = vi.fn();
  server.on("connection", connected);
  expect((await get(URL_A, { compressed: true })).body.toString()).toBe("text");
  expect((await get(URL_A)).body).toEqual(zipped);
  expect(connected).toHaveBeenCalledOnce();
});

test("redirects pass through the mirrors, and end", async () => {
  const moved = await setUp([status(302, { location: "https://cdn.example/a" }), status(307, { location: "b" }), ok]);
  expect((await moved.get(URL_A)).body.toString()).toBe("whole");
  expect(moved.requests).toEqual(["/file", "/a", "/b"]);
  await expect((await setUp([status(302, { location: "/file" })])).get(URL_A)).rejects.toThrow(/limit of 10/);
  await expect((await setUp([status(302, { location: "file:///x" })])).get(URL_A)).rejects.toThrow(/no HTTP URL/);
});

test("neither a URL nor a redirect reaches a server on loopback that no mirror names", async () => {
  const unnamed = await testServer(ok);
  const named = await testServer(status(302, { location: unnamed.origin }));
  const { get } = testServices([`a.example=${named.origin}`]).runtime.network;
  for (const url of [URL_A, new URL(unnamed.origin)]) await expect(get(url)).rejects.toThrow(/loopback/);
  expect(unnamed.requests).toEqual([]);
});

test("dispose ends a request under way", async () => {
  const { get, requests, runtime } = await setUp([silent]);
  const outcome = get(URL_A).catch((error) => error);
  await vi.waitUntil(() => requests.length, { timeout: 30_000 });
  await runtime.dispose();
  expect(await outcome).toBeInstanceOf(UnreachableError);
});

test("sends plain HTTP through the proxy", async () => {
  const proxy = await testServer(ok);
  const env = { http_proxy: `http://me:p%40ss@${proxy.host}` };
  await testServices(["*=http://inner.invalid"], { env }).runtime.network.get(URL_A);
  expect(proxy.requests).toEqual(["http://inner.invalid/file"]);
  expect(proxy.headers[0]).toMatchObject({ host: "inner.invalid", "proxy-authorization": `Basic ${btoa("me:p@ss")}` });
});

test("a proxy's 404 is not the host's", async () => {
  const proxy = await testServer(ok);
  proxy.server.on("connect", (_, socket) => socket.end("HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n"));
  const { runtime } = testServices(["*=https://inner.invalid"], { env: { https_proxy: proxy.origin } });
  await expect(runtime.network.get(URL_A)).rejects.toThrow(/proxy answered 404/);
});

describe.skipIf(lacksTools("openssl"))("TLS", () => {
  test("trusts a private authority only when told to", async () => {
    const certificate = testCertificate();
    const server = await testServer(ok, certificate);
    const get = (env: object) => testServices([`*=${server.origin}`], { env: { ...env } }).runtime.network.get(URL_A);
    await expect(get({})).rejects.toThrow(/certificate/);
    for (const name of ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"])
      expect((await get({ [name]: certificate.file })).status).toBe(200);
  });

  test.each([
    ["IP:127.0.0.1", /whole/],
    ["DNS:localhost", /ALTNAME_INVALID/],
  ])("through a proxy, a certificate for %s is checked against the host's IP address", async (names, outcome) => {
    const certificate = testCertificate(names);
    const server = await testServer(ok, certificate);
    const proxy = await testServer(status(400));
    proxy.server.on("connect", (request, socket) => {
      proxy.requests.push(request.url!);
      const inner = net.connect(Number(new URL(server.origin).port), "127.0.0.1").on("error", () => {});
      socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(inner).pipe(socket);
    });
    // Loopback is otherwise reached directly.
    const choice = vi.spyOn(proxies, "proxyFor").mockReturnValue(new URL(proxy.origin));
    onTestFinished(() => choice.mockRestore());
    const env = { SSL_CERT_FILE: certificate.file };
    const { get } = testServices([`*=${server.origin}`], { env }).runtime.network;
    expect(await get(URL_A).then(({ body }) => body.toString(), String)).toMatch(outcome);
    expect(proxy.requests).toContain(server.host);
  });

  test("tunnels through the proxy, whose login the host never sees", async () => {
    const certificate = testCertificate();
    const server = await testServer(ok, certificate);
    const proxy = await testServer(status(400));
    const tunnels: unknown[] = [];
    proxy.server.on("connect", (request, socket) => {
      tunnels.push([request.url, request.headers["proxy-authorization"]]);
      const inner = net.connect(Number(new URL(server.origin).port), "127.0.0.1").on("error", () => {});
      socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(inner).pipe(socket);
    });
    const env = { HTTPS_PROXY: `http://me:secret@${proxy.host}`, SSL_CERT_FILE: certificate.file };
    const { get } = testServices(["*=https://inner.invalid"], { env }).runtime.network;
    expect((await get(URL_A)).body.toString()).toBe("whole");
    expect(tunnels).toEqual([["inner.invalid:443", `Basic ${btoa("me:secret")}`]]);
    expect(server.headers[0]).not.toHaveProperty("proxy-authorization");
  });
});
