import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime, Tool } from "../../runtime/types.ts";
import { attempt, LIMITS, messageOf, UnreachableError } from "../../util/errors.ts";
import { quote } from "../../util/quote.ts";

export interface Reply {
  readonly status: number;
  readonly body: unknown;
  readonly warnings: readonly string[];
}

export interface Call {
  readonly body?: unknown;
  readonly contentType?: string;
  /** The user to impersonate. */
  readonly user?: string;
}

/** A throw-away kube-apiserver on loopback, with no controllers and no nodes. */
export interface ApiServer {
  readonly minor: number;
  /** Rejects with `UnreachableError` or `LimitError` once the server has ended. */
  call(method: string, url: string, call?: Call): Promise<Reply>;
  stop(): Promise<void>;
}

/** The user that sets the server up. */
export const LOADER = "flux-preflight";

const PORT_ATTEMPTS = 3;
const POLL_MS = 25;
/** etcd asks for no login, so it listens only on sockets in the private folder. It demands the form of an address. */
const [CLIENT_SOCKET, PEER_SOCKET] = ["unix://client.sock:0", "unix://peer.sock:0"];

const ETCD_FLAGS = {
  "data-dir": "data",
  "listen-client-urls": CLIENT_SOCKET,
  "advertise-client-urls": CLIENT_SOCKET,
  "listen-peer-urls": PEER_SOCKET,
  "initial-advertise-peer-urls": PEER_SOCKET,
  "initial-cluster": `default=${PEER_SOCKET}`,
  "enable-grpc-gateway": false,
  "unsafe-no-fsync": true,
  "heartbeat-interval": 10,
  "election-timeout": 100,
};

/** A second guard: whatever the server would dial goes to a socket that does not exist. */
const NO_EGRESS = {
  apiVersion: "apiserver.k8s.io/v1beta1",
  kind: "EgressSelectorConfiguration",
  egressSelections: ["cluster", "controlplane"].map((name) => ({
    name,
    connection: { proxyProtocol: "HTTPConnect", transport: { uds: { udsName: "nowhere.sock" } } },
  })),
};

/** The version in which the server takes MutatingAdmissionPolicies, if it does. */
export const mutatingVersion = (minor: number): string | undefined =>
  minor >= 36 ? "v1" : minor >= 34 ? "v1beta1" : undefined;

export interface ServerOptions {
  readonly minor: number;
  /** Turns on every alpha and beta feature. */
  readonly allGates?: boolean;
}

function gateFlags({ minor, allGates }: ServerOptions): Record<string, string> {
  if (allGates) return { "feature-gates": "AllAlpha=true,AllBeta=true", "runtime-config": "api/all=true" };
  if (mutatingVersion(minor) !== "v1beta1") return {};
  return {
    "feature-gates": "MutatingAdmissionPolicy=true",
    "runtime-config": "admissionregistration.k8s.io/v1beta1=true",
  };
}

function serverFlags(options: ServerOptions, port: number): Record<string, unknown> {
  return {
    "etcd-servers": CLIENT_SOCKET,
    "cert-dir": ".",
    "bind-address": "127.0.0.1",
    "advertise-address": "127.0.0.1",
    "secure-port": port,
    "endpoint-reconciler-type": "none",
    "token-auth-file": "tokens.csv",
    "anonymous-auth": false,
    "authorization-mode": "AlwaysAllow",
    "enable-priority-and-fairness": false,
    profiling: false,
    "allow-privileged": true,
    "service-account-issuer": "https://issuer.invalid",
    "service-account-key-file": "accounts.key",
    "service-account-signing-key-file": "accounts.key",
    "service-cluster-ip-range": "10.96.0.0/16",
    "egress-selector-config-file": "egress.json",
    // The first two call out. The others refuse for want of objects that controllers or the platform make.
    "disable-admission-plugins":
      "MutatingAdmissionWebhook,ValidatingAdmissionWebhook,ServiceAccount,Priority,RuntimeClass,PersistentVolumeClaimResize",
    ...gateFlags(options),
  };
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Polls until `holds` does. `what` completes "waited for". */
export async function waitFor(what: string, holds: () => Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + LIMITS.serverWaitMs; !(await holds()); await sleep(POLL_MS)) {
    if (Date.now() > deadline) throw new UnreachableError(`It waited ${LIMITS.serverWaitMs / 1000} s for ${what}.`);
  }
}

/** The runtime ends both processes and removes the folder, if `stop` has not. */
export async function startServer(
  runtime: Runtime,
  options: ServerOptions,
  attempts = PORT_ATTEMPTS,
): Promise<ApiServer> {
  const { minor } = options;
  const [tools, port] = [await runtime.serverTools(minor), await freePort()];
  const cwd = runtime.scratch();
  const token = randomBytes(24).toString("hex");
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  writeFileSync(path.join(cwd, "accounts.key"), privateKey.export({ type: "sec1", format: "pem" }));
  writeFileSync(path.join(cwd, "tokens.csv"), `${token},${LOADER},${LOADER},system:masters\n`);
  writeFileSync(path.join(cwd, "egress.json"), JSON.stringify(NO_EGRESS));

  const ending = new AbortController();
  const launch = async (name: string, tool: Tool, flags: Record<string, unknown>): Promise<void> => {
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    const end = await tool(args, { cwd, signal: ending.signal }).then(
      ({ stderr }) => new UnreachableError(`${name} ended: ${quote(stderr.trim().split("\n").at(-1) ?? "")}`),
      (error: unknown) => error,
    );
    ending.abort(end);
  };
  const running = [
    launch("etcd", tools.etcd, ETCD_FLAGS),
    launch("kube-apiserver", tools.apiServer, serverFlags(options, port)),
  ];

  const agent = new Agent({ keepAlive: true });
  let ca: Buffer | undefined;
  const call: ApiServer["call"] = async (method, url, { body, contentType = "application/json", user } = {}) => {
    try {
      // Only our own server holds the key of this certificate, so no other listener on the port gets the token.
      const trusted = ca ?? readFileSync(path.join(cwd, "apiserver.crt"));
      const headers = {
        authorization: `Bearer ${token}`,
        "content-type": contentType,
        ...(user && { "impersonate-user": user }),
      };
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const sent = request({ host: "127.0.0.1", port, path: url, method, headers, agent, ca: trusted }, resolve);
        sent.setTimeout(LIMITS.serverWaitMs, () => sent.destroy(new Error("the request timed out")));
        sent.on("error", reject).end(JSON.stringify(body));
      });
      ca = trusted;
      const answer = await text(response);
      const warnings = (response.headersDistinct.warning ?? []).map((header) =>
        Buffer.from(header, "latin1")
          .toString()
          .replace(/^\d+ \S+ "|"$/g, "")
          .replace(/\\(.)/g, "$1"),
      );
      return { status: response.statusCode ?? 0, body: attempt(() => JSON.parse(answer)), warnings };
    } catch (error) {
      // A connection breaks just before the process's end tells why.
      if (ca) await Promise.race([...running, sleep(POLL_MS * 8)]);
      ending.signal.throwIfAborted();
      throw new UnreachableError(`kube-apiserver did not answer: ${messageOf(error)}.`);
    }
  };
  const stop = async (): Promise<void> => {
    ending.abort(new UnreachableError("The rehearsal has ended."));
    agent.destroy();
    await Promise.all(running);
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    await waitFor("kube-apiserver to start", async () => {
      ending.signal.throwIfAborted();
      return (await call("GET", "/readyz").catch(() => undefined))?.status === 200;
    });
    return { minor, call, stop };
  } catch (error) {
    await stop();
    // Another process can take the port between our finding it free and the server's binding it.
    if (attempts > 1 && messageOf(error).includes("address already in use"))
      return startServer(runtime, options, attempts - 1);
    throw error;
  }
}
