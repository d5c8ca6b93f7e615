import { readFileSync } from "node:fs";
import type { Agent, ClientRequest, RequestOptions } from "node:http";
import { createRequire } from "node:module";
import type { PeerCertificate, SecureContext } from "node:tls";
import type { Secrets } from "../secrets/secrets.ts";
import { attempt, UnreachableError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import { guardedAddresses, guardedLookup, refusal, withoutBrackets } from "./address-guard.ts";
import { basicAuthorization, loginOfUrl } from "./logins.ts";
import type { Route } from "./mirrors.ts";
import { proxyFor } from "./proxy.ts";

// An `import` of node:http makes Node 24 load its whole fetch client, and plain HTTP has no need of TLS.
const builtIn = createRequire(import.meta.url);
export const moduleFor = ({ protocol }: URL): typeof import("node:https") =>
  builtIn(protocol === "https:" ? "node:https" : "node:http");

/** Node gives up on each address of a host after 250 ms, which is too soon for a distant one. */
const CONNECT = { keepAlive: true, autoSelectFamilyAttemptTimeout: 2000 };

/** Gives a request that has yet to be ended: direct or through the proxy, guarded unless mirrored. */
type Open = (route: Route, options: RequestOptions) => Promise<ClientRequest>;

/** The files of certificate authorities that the user trusts beyond the usual ones. */
export function extraAuthorities(env: NodeJS.ProcessEnv): string[] {
  return [...new Set([env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE])].flatMap((file) => file || []);
}

function trustedAuthorities(env: NodeJS.ProcessEnv): SecureContext | undefined {
  const files = extraAuthorities(env);
  // Node reads NODE_EXTRA_CA_CERTS by itself.
  if (files.every((file) => file === process.env.NODE_EXTRA_CA_CERTS)) return undefined;
  const tls: typeof import("node:tls") = builtIn("node:tls");
  // Node and Go skip an unreadable file too. A host that needed the file fails with a certificate error.
  const extra = files.flatMap((file) => attempt(() => readFileSync(file, "utf8")) ?? []);
  return tls.createSecureContext({ ca: [...tls.rootCertificates, ...extra] });
}

export function createConnections(env: NodeJS.ProcessEnv, secrets: Secrets, signal: AbortSignal): Open {
  const agents = new Map<string, Agent>();
  const secureContext = once(() => trustedAuthorities(env));
  const trust = ({ protocol }: URL): object => (protocol === "https:" ? { secureContext: secureContext() } : {});
  signal.addEventListener("abort", () => {
    for (const agent of agents.values()) agent.destroy();
  });

  // Guarded and unguarded sockets are pooled apart, so that reuse cannot pass the guard.
  const directAgent = (url: URL, guarded: boolean): Agent =>
    memoize(agents, `${url.protocol}${guarded}`, () => {
      return new (moduleFor(url).Agent)({ ...CONNECT, ...(guarded && { lookup: guardedLookup }) });
    });

  async function openThrough(proxy: URL, target: URL, options: RequestOptions): Promise<ClientRequest> {
    const login = loginOfUrl(proxy);
    const proxyHeaders = login ? { "proxy-authorization": basicAuthorization(login, secrets) } : {};
    if (target.protocol === "http:") {
      return moduleFor(proxy).request(proxy.origin, {
        ...options,
        path: `${target.origin}${target.pathname}${target.search}`,
        headers: { ...options.headers, ...proxyHeaders, host: target.host },
        servername: withoutBrackets(proxy.hostname).replace(/^[\d.:]+$/, ""),
        agent: directAgent(proxy, false),
        ...trust(proxy),
      });
    }
    const tunnel = await import("https-proxy-agent");
    // In the bundle, a CommonJS package that is imported lazily has only a default export.
    const { HttpsProxyAgent } = tunnel.default ?? tunnel;
    const settings = { ...CONNECT, headers: proxyHeaders, signal, ...trust(proxy) };
    const agent = memoize(agents, proxy.href, () => new HttpsProxyAgent(proxy.origin as string, settings));
    // For a host that is an IP address, the agent would have the certificate checked against "localhost".
    const checkServerIdentity = (_: string, certificate: PeerCertificate): Error | undefined =>
      builtIn("node:tls").checkServerIdentity(withoutBrackets(target.hostname), certificate);
    return moduleFor(target).request(target, { ...options, agent, checkServerIdentity, ...trust(target) });
  }

  return async ({ target: given, mirrored }, request) => {
    if (signal.aborted) throw new UnreachableError("The run has ended.");
    // Node would send a login that is written into the URL; that choice is the caller's.
    const target = new URL(`${given.origin}${given.pathname}${given.search}`);
    const refused = !mirrored && refusal(target.hostname);
    if (refused) throw refused;
    const options = { ...request, signal };
    const proxy = proxyFor(target, env);
    if (!proxy)
      return moduleFor(target).request(target, { ...options, agent: directAgent(target, !mirrored), ...trust(target) });
    if (!mirrored) await guardedAddresses(target.hostname);
    return openThrough(proxy, target, options);
  };
}
