import { type ChildProcess, spawn } from "node:child_process";
import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export interface Reply {
  status: number;
  /** Parsed if it is JSON. */
  body: any;
}

/** No controllers or nodes run: no Pod starts, no claim binds, and a deleted Namespace stays Terminating. */
export interface ApiServer {
  /** The path of a kubeconfig for an administrator. */
  kubeconfig: string;
  url: string;
  token: string;
  /** PEM text. */
  ca: string;
  /** Sends `body` as JSON, which is valid YAML for an apply too. */
  send(method: string, path: string, body?: unknown, contentType?: string): Promise<Reply>;
  stop(): Promise<void>;
}

const START_MILLISECONDS = 120_000;
const PORT_ATTEMPTS = 3;

/** Starts the `etcd` and `kube-apiserver` on PATH, on loopback. Several may run at once. */
export async function startApiServer(): Promise<ApiServer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await start();
    } catch (error) {
      // Another process can take a port between our finding it free and the server's binding it.
      if (attempt === PORT_ATTEMPTS || !String(error).includes("address already in use")) throw error;
    }
  }
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

async function start(): Promise<ApiServer> {
  const [port, clientPort, peerPort] = await freePorts(3);
  const folder = mkdtempSync(join(tmpdir(), "api-server-"));
  const file = (name: string): string => join(folder, name);
  const url = `https://127.0.0.1:${port}`;
  const etcdUrl = `http://127.0.0.1:${clientPort}`;
  const token = randomBytes(16).toString("hex");
  const certificate = file("apiserver.crt");
  const children: ChildProcess[] = [];
  const agent = new Agent({ keepAlive: true });

  const kill = (): void => {
    for (const child of children) child.kill("SIGKILL");
  };
  process.once("exit", kill);

  async function stop(): Promise<void> {
    process.off("exit", kill);
    agent.destroy();
    const exits = children.filter(isRunning).map((child) => once(child, "exit"));
    kill();
    await Promise.all(exits);
    rmSync(folder, { recursive: true, force: true });
  }

  async function launch(name: string, flags: Record<string, unknown>, isReady: () => Promise<boolean>): Promise<void> {
    const log = openSync(file(`${name}.log`), "w");
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(name, args, { stdio: ["ignore", log, log] });
    closeSync(log);
    await once(child, "spawn");
    children.push(child);
    for (const deadline = Date.now() + START_MILLISECONDS; isRunning(child) && Date.now() < deadline; ) {
      if (await isReady().catch(() => false)) return;
      await sleep(200);
    }
    throw new Error(`${name} did not start:\n${readFileSync(file(`${name}.log`), "utf8").slice(-2000)}`);
  }

  const send: ApiServer["send"] = (method, path, body, contentType = "application/json") =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${token}`, "content-type": contentType };
      request(`${url}${path}`, { method, headers, agent, ca: readFileSync(certificate) }, (response) => {
        const chunks: Buffer[] = [];
        response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        response.on("end", () => {
          const text = Buffer.concat(chunks).toString();
          const isJson = response.headers["content-type"]?.includes("json");
          resolve({ status: response.statusCode ?? 0, body: isJson ? JSON.parse(text) : text });
        });
      })
        .on("error", reject)
        .end(body === undefined ? undefined : JSON.stringify(body));
    });

  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  writeFileSync(file("accounts.key"), privateKey.export({ type: "sec1", format: "pem" }));
  writeFileSync(file("tokens.csv"), `${token},admin,admin,system:masters\n`);
  writeFileSync(file("kubeconfig"), kubeconfigText(url, certificate, token), { mode: 0o600 });

  try {
    await launch(
      "etcd",
      {
        "data-dir": file("etcd"),
        "listen-client-urls": etcdUrl,
        "advertise-client-urls": etcdUrl,
        "listen-peer-urls": `http://127.0.0.1:${peerPort}`,
        "unsafe-no-fsync": true,
      },
      async () => readFileSync(file("etcd.log"), "utf8").includes("ready to serve client requests"),
    );
    await launch(
      "kube-apiserver",
      {
        "etcd-servers": etcdUrl,
        "cert-dir": folder,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "secure-port": port,
        "endpoint-reconciler-type": "none",
        "token-auth-file": file("tokens.csv"),
        "authorization-mode": "RBAC",
        "service-account-issuer": "https://issuer.test",
        "service-account-key-file": file("accounts.key"),
        "service-account-signing-key-file": file("accounts.key"),
        // The second adds a finalizer to claims and volumes that only a controller would remove.
        "disable-admission-plugins": "ServiceAccount,StorageObjectInUseProtection",
        "service-cluster-ip-range": "10.96.0.0/16",
        "allow-privileged": true,
      },
      async () =>
        existsSync(certificate) &&
        (await send("GET", "/readyz")).status === 200 &&
        (await send("GET", "/api/v1/namespaces/default")).status === 200,
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { kubeconfig: file("kubeconfig"), url, token, ca: readFileSync(certificate, "utf8"), send, stop };
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

function kubeconfigText(server: string, certificate: string, token: string): string {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": "local",
    contexts: [{ name: "local", context: { cluster: "local", user: "admin" } }],
    users: [{ name: "admin", user: { token } }],
    clusters: [{ name: "local", cluster: { server, "certificate-authority": certificate } }],
  });
}
