import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  guardedAddresses,
  guardedLookup,
  proxyFor,
  refusal,
  withoutBrackets
} from "./chunk-OIQT7LO7.js";
import {
  basicAuthorization,
  loginOfUrl
} from "./chunk-JJJCCJJE.js";
import {
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";

// src/tools/connections.ts
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
var builtIn = createRequire(import.meta.url);
var moduleFor = ({ protocol }) => builtIn(protocol === "https:" ? "node:https" : "node:http");
function extraAuthorities(env) {
  return [.../* @__PURE__ */ new Set([env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE])].flatMap((file) => file || []);
}
function trustedAuthorities(env) {
  const files = extraAuthorities(env);
  if (files.every((file) => file === process.env.NODE_EXTRA_CA_CERTS)) return void 0;
  const tls = builtIn("node:tls");
  const extra = files.flatMap((file) => {
    try {
      return [readFileSync(file, "utf8")];
    } catch {
      return [];
    }
  });
  return tls.createSecureContext({ ca: [...tls.rootCertificates, ...extra] });
}
function createConnections(env, secrets, signal) {
  const agents = /* @__PURE__ */ new Map();
  const secureContext = once(() => trustedAuthorities(env));
  const trust = ({ protocol }) => protocol === "https:" ? { secureContext: secureContext() } : {};
  signal.addEventListener("abort", () => {
    for (const agent of agents.values()) agent.destroy();
  });
  const directAgent = (url, guarded) => remember(agents, `${url.protocol}${guarded}`, () => {
    return new (moduleFor(url)).Agent({ keepAlive: true, ...guarded && { lookup: guardedLookup } });
  });
  async function openThrough(proxy, target, headers) {
    const login = loginOfUrl(proxy);
    const proxyHeaders = login ? { "proxy-authorization": basicAuthorization(login, secrets) } : {};
    if (target.protocol === "http:") {
      return moduleFor(proxy).request(proxy.origin, {
        path: `${target.origin}${target.pathname}${target.search}`,
        headers: { ...headers, ...proxyHeaders, host: target.host },
        servername: withoutBrackets(proxy.hostname).replace(/^[\d.:]+$/, ""),
        agent: directAgent(proxy, false),
        signal,
        ...trust(proxy)
      });
    }
    const { HttpsProxyAgent } = await import("./tunnel-2RTDLHZC.js");
    const agent = remember(agents, proxy.href, () => {
      return new HttpsProxyAgent(proxy.origin, {
        keepAlive: true,
        headers: proxyHeaders,
        signal,
        ...trust(proxy)
      });
    });
    return moduleFor(target).request(target, { headers, agent, signal, ...trust(target) });
  }
  return {
    async open({ target: given, mirrored }, headers) {
      if (signal.aborted) throw new UnreachableError("The run has ended.");
      const target = new URL(`${given.origin}${given.pathname}${given.search}`);
      const refused = !mirrored && refusal(target.hostname);
      if (refused) throw refused;
      const proxy = proxyFor(target, env);
      if (!proxy) {
        return moduleFor(target).request(target, {
          headers,
          agent: directAgent(target, !mirrored),
          signal,
          ...trust(target)
        });
      }
      if (!mirrored) await guardedAddresses(target.hostname);
      return openThrough(proxy, target, headers);
    }
  };
}

export {
  extraAuthorities,
  createConnections
};
