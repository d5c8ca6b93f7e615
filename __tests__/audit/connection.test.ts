import { mkdirSync, writeFileSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { chooseContext } from "../../src/audit/kubeconfig.ts";
import { connect, readCluster } from "../../src/audit/live-cluster.ts";
import { Secrets } from "../../src/secrets/secrets.ts";
import { testCertificate } from "../support/certificate.ts";
import { testServer } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import { release } from "./releases.ts";

const kubeconfig = (name: string, server: string, user = {}) =>
  JSON.stringify({
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: "me" } }],
    clusters: [{ name, cluster: { server } }],
    users: [{ name: "me", user }],
  });

describe("the context", () => {
  function setUp() {
    const cwd = testFolder();
    mkdirSync(path.join(cwd, ".kube"));
    writeFileSync(path.join(cwd, ".kube/config"), kubeconfig("home", "https://home.invalid", { tokenFile: "token" }));
    writeFileSync(path.join(cwd, "other"), kubeconfig("other", "https://other.invalid", { token: "second" }));
    return { cwd, env: { HOME: cwd, KUBECONFIG: ["missing", ".kube/config", "other"].join(path.delimiter) } };
  }

  test("comes from the first file that defines it, with paths from that file's folder", () => {
    const { cwd, env } = setUp();
    const user = { tokenFile: path.join(cwd, ".kube/token") };
    expect(chooseContext({ cwd, env })).toEqual({ name: "home", cluster: { server: "https://home.invalid" }, user });
    expect(chooseContext({ cwd, env: { HOME: cwd } }).name).toBe("home");
    expect(chooseContext({ cwd, env, context: "other" })).toMatchObject({
      cluster: { server: "https://other.invalid" },
      user,
    });
  });

  test("is never guessed", () => {
    const { cwd, env } = setUp();
    expect(() => chooseContext({ cwd, env, context: "prod" })).toThrow('no context "prod". It has: home, other.');
    expect(() => chooseContext({ cwd, env: { KUBECONFIG: "missing" } })).toThrow("There is no kubeconfig at missing.");
    writeFileSync(path.join(cwd, "other"), "a: [");
    expect(() => chooseContext({ cwd, env })).toThrow(/^Cannot read the kubeconfig .*other/);
  });

  test("is the pod's account where there is no kubeconfig", async () => {
    const { cert, key } = testCertificate();
    const server = await testServer((_, response) => response.end("{}"), { cert, key });
    const account = testFolder();
    writeFileSync(path.join(account, "token"), "pod-token\n");
    writeFileSync(path.join(account, "ca.crt"), cert);
    const env = {
      HOME: account,
      KUBERNETES_SERVICE_HOST: "127.0.0.1",
      KUBERNETES_SERVICE_PORT: new URL(server.origin).port,
    };
    const client = await connect(chooseContext({ cwd: account, env }, account), { env, secrets: new Secrets() });
    await client("/version");
    expect(server.headers[0].authorization).toBe("Bearer pod-token");
  });
});

const clientOf = (server: string, user = {}, idleMs?: number) =>
  connect({ name: "prod", cluster: { server }, user }, { env: {}, secrets: new Secrets(), idleMs });

test("a client certificate is presented, from files or from a plugin", async () => {
  const [own, user] = [testCertificate(), testCertificate()];
  const tls = { cert: own.cert, key: own.key, ca: user.cert, requestCert: true };
  const server = await testServer((_, response) => response.end("{}"), tls);
  const ask = async (login: any) => {
    const cluster = { server: server.origin, "certificate-authority-data": own.cert.toString("base64") };
    return (await connect({ name: "prod", cluster, user: login }, { env: {}, secrets: new Secrets() }))("/version");
  };
  const status = { clientCertificateData: user.cert.toString(), clientKeyData: user.key.toString() };
  for (const login of [
    { "client-certificate": user.file, "client-key": path.join(user.file, "../key") },
    { "client-certificate-data": user.cert.toString("base64"), "client-key-data": user.key.toString("base64") },
    { exec: { command: process.execPath, args: ["-p", `JSON.stringify(${JSON.stringify({ status })})`] } },
  ]) {
    expect(await ask(login)).toMatchObject({ status: 200 });
  }
  await expect(ask({})).rejects.toThrow(/^Cannot reach the cluster/);
});

describe("a kubeconfig's settings", () => {
  let authority: object;
  function serve() {
    const { cert, key } = testCertificate();
    authority = { "certificate-authority-data": cert.toString("base64") };
    return testServer((_, response) => response.end("{}"), { cert, key });
  }
  const ask = async (cluster: any, user = {}, env = {}) =>
    (await connect({ name: "prod", cluster, user }, { env, secrets: new Secrets(), idleMs: 2000 }))("/version");

  test("decide whether the server is trusted", async () => {
    const { origin: server } = await serve();
    await expect(ask({ server })).rejects.toThrow(/self.signed/);
    await expect(ask({ server, ...authority, "tls-server-name": "other.invalid" })).rejects.toThrow(
      /altnames|not cert's CN/,
    );
    expect(await ask({ server, "insecure-skip-tls-verify": true })).toMatchObject({ status: 200 });
  });

  test.each([
    [{ username: "a", password: "b" }, { authorization: `Basic ${btoa("a:b")}` }],
    [{ "auth-provider": { name: "oidc", config: { "id-token": "id" } } }, { authorization: "Bearer id" }],
    [
      { as: "me", "as-groups": ["a", "b"] },
      { "impersonate-user": "me", "impersonate-group": "a, b" },
    ],
  ])("send %j", async (user, headers) => {
    const server = await serve();
    await ask({ server: server.origin, ...authority }, user);
    expect(server.headers[0]).toMatchObject(headers);
  });

  /** A proxy that leads to `origin`, whatever it is asked for, and records what it was asked. */
  async function proxyTo(origin: string, scheme: string) {
    const asked: string[] = [];
    const join = (socket: net.Socket, reply: string | Buffer) => {
      socket.write(reply);
      const upstream = net.connect(Number(new URL(origin).port), "127.0.0.1");
      socket
        .on("error", () => {})
        .pipe(upstream.on("error", () => {}))
        .pipe(socket);
    };
    const socks = async (socket: net.Socket) => {
      const next = () => new Promise<Buffer>((resolve) => socket.once("data", resolve));
      if (!(await next()).subarray(2).includes(2)) return socket.end(Buffer.from([5, 255]));
      socket.write(Buffer.from([5, 2]));
      const login = await next();
      socket.write(Buffer.from([1, 0]));
      const request = await next();
      asked.push(
        `${request.subarray(5, -2)}:${request.readUInt16BE(request.length - 2)} ${login.subarray(2, 4)}:${login.subarray(5)}`,
      );
      return join(socket, Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    };
    const proxy =
      scheme === "socks5"
        ? net.createServer(socks)
        : http.createServer().on("connect", ({ url, headers }, socket: net.Socket) => {
            asked.push(`${url} ${atob(headers["proxy-authorization"]!.slice(6))}`);
            join(socket, "HTTP/1.1 200 OK\r\n\r\n");
          });
    await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void proxy.close());
    return { asked, url: `${scheme}://me:p%40ss@127.0.0.1:${(proxy.address() as net.AddressInfo).port}` };
  }

  test.each(["http", "socks5"])("lead through a proxy-url of %s", async (scheme) => {
    const server = await serve();
    const { url, asked } = await proxyTo(server.origin, scheme);
    const cluster = { server: server.origin, "proxy-url": url };
    expect(await ask({ ...cluster, ...authority }, { token: "t" })).toMatchObject({ status: 200 });
    expect([asked, server.headers[0].authorization]).toEqual([[`${new URL(server.origin).host} me:p@ss`], "Bearer t"]);
    await expect(ask(cluster)).rejects.toThrow(/self.signed/);

    const plain = await testServer((_, response) => response.end("{}"));
    const other = await proxyTo(plain.origin, scheme);
    expect(await ask({ server: plain.origin, "proxy-url": other.url })).toMatchObject({ status: 200 });
    expect(other.asked).toHaveLength(1);
  });

  test("fall back on HTTPS_PROXY", async () => {
    const { url, asked } = await proxyTo((await serve()).origin, "http");
    const cluster = { server: "https://cluster.invalid", "insecure-skip-tls-verify": true };
    expect(await ask(cluster, {}, { HTTPS_PROXY: url })).toMatchObject({ status: 200 });
    expect(asked).toEqual(["cluster.invalid:443 me:p@ss"]);
  });

  test("name a proxy that cannot be used", async () => {
    const { origin: server } = await serve();
    const { url } = await proxyTo(server, "socks5");
    await expect(ask({ server, "proxy-url": url.replace(/me:.*@/, "") })).rejects.toThrow(/refuses the login$/);
    await expect(ask({ server, "proxy-url": url.replace("socks5", "ftp") })).rejects.toThrow(/socks5:.. URL$/);
  });
});

describe("a credential plugin", () => {
  const plugin = (script: string) => ({
    exec: {
      apiVersion: "client.authentication.k8s.io/v1",
      command: process.execPath,
      args: ["-e", script],
      env: [{ name: "WHO", value: "me" }],
      provideClusterInfo: true,
    },
  });

  test("gets its environment and the cluster, and runs once", async () => {
    const server = await testServer((_, response) => response.end("{}"));
    const script = `const { spec } = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
      console.log(JSON.stringify({ status: { token: [process.env.WHO, spec.cluster.server, process.pid].join() } }))`;
    const client = await clientOf(server.origin, plugin(script));
    await Promise.all([client("/a"), client("/b")]);
    expect(server.headers[0].authorization).toContain(`Bearer me,${server.origin},`);
    expect(server.headers[1].authorization).toBe(server.headers[0].authorization);
  });

  test.each([
    [plugin("console.error('session\\nexpired'); process.exit(1)"), /failed: session expired$/],
    [plugin("console.log('hunter2')"), /printed no JSON$/],
    [plugin("console.log('{}')"), /gave no credential$/],
    [{ exec: { command: "no-such-plugin", installHint: "Get it." } }, /no-such-plugin is not installed. Get it.$/],
  ])("that fails is one line", async (user, reason) => {
    const server = await testServer((_, response) => response.end("{}"));
    await expect(clientOf(server.origin, user)).rejects.toThrow(reason);
  });
});

describe("a server", () => {
  const page = (items: unknown[], next?: string) =>
    JSON.stringify({ kind: "HelmReleaseList", items, metadata: { continue: next } });

  test("that drops its snapshot or sheds load is read again", async () => {
    const replies: [number, string?][] = [
      [200, page([release({}, {}, "gone")], "1")],
      [410],
      [429],
      [200, page([release({}, {}, "a")], "2")],
      [200, page([release({}, {}, "b")])],
    ];
    const server = await testServer((_, response) => {
      const [status, body] = replies.shift() ?? [403];
      response.writeHead(status, { "retry-after": "0" }).end(body);
    });
    const { releases, events } = await readCluster(await clientOf(server.origin), "prod");
    expect(releases.map(({ metadata }) => metadata.name)).toEqual(["a", "b"]);
    expect(server.requests[4]).toContain("continue=2");
    expect(events).toBe("forbidden");
  });

  test.each([
    ["is silent", () => {}, /Cannot reach the cluster of context "prod" .* no answer for 0.5 s$/],
    ["stops halfway", (_, response) => response.write("{"), /no answer for 0.5 s$/],
    ["hangs up", (request) => request.destroy(), /Cannot reach .* socket hang up$/],
    ["is a web site", (_, response) => response.end("<html>"), /not as a Kubernetes API server does$/],
    ["answers anything with an object", (_, response) => response.end("{}"), /with no list.$/],
    [
      "keeps failing",
      (_, response) => response.writeHead(503, { "retry-after": "0" }).end('{"message":"etcd is down"}'),
      /503, etcd is down$/,
    ],
  ])("that %s is one line", async (name, handler, reason) => {
    const server = await testServer(handler);
    const client = await clientOf(server.origin, {}, /silent|halfway/.test(name) ? 500 : undefined);
    await expect(readCluster(client, "prod")).rejects.toThrow(reason);
  });
});
