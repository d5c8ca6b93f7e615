import { readFileSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { type Fields, isFields, listAt, textAt } from "../kube/object.ts";
import { proxyFor } from "../net/proxy.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { runExecPlugin } from "./exec-plugin.ts";
import type { KubeContext } from "./kubeconfig.ts";
import { proxyAgent } from "./proxy-agent.ts";

/** A kubeconfig gives each certificate and key inline, or as a file. */
function pemOf(entry: Fields, key: string): Buffer | undefined {
  const [data, file] = [textAt(entry, `${key}-data`), textAt(entry, key)];
  if (data) return Buffer.from(data, "base64");
  return file ? readFileSync(file) : undefined;
}

/** The TLS settings, proxy and headers of every request to a context's cluster. */
export async function logIn(context: KubeContext, env: NodeJS.ProcessEnv, secrets: Secrets): Promise<RequestOptions> {
  const { cluster } = context;
  const { exec, tokenFile, ...user } = context.user;
  if (typeof tokenFile === "string") user.token = readFileSync(tokenFile, "utf8").trim();
  if (isFields(exec) && !user.token) Object.assign(user, await runExecPlugin(exec, cluster, env));
  const token = textAt(user, "token") || textAt(user, "auth-provider", "config", "id-token");
  if (token) secrets.add(token);

  const server = new URL(cluster.server);
  const proxy = textAt(cluster, "proxy-url") || proxyFor(server, env)?.href;
  const headers = {
    accept: "application/json",
    "accept-encoding": "gzip",
    "user-agent": "flux-preflight",
    authorization: token && `Bearer ${token}`,
    "impersonate-user": textAt(user, "as"),
    "impersonate-group": listAt(user, "as-groups").map(String),
  };
  return {
    headers: Object.fromEntries(Object.entries(headers).filter(([, value]) => value?.length)),
    ...(!!user.username && { auth: `${user.username}:${user.password}` }),
    ca: pemOf(cluster, "certificate-authority"),
    cert: pemOf(user, "client-certificate"),
    key: pemOf(user, "client-key"),
    servername: textAt(cluster, "tls-server-name") || undefined,
    rejectUnauthorized: cluster["insecure-skip-tls-verify"] !== true,
    agent: proxy ? proxyAgent(proxy, server) : undefined,
  };
}
