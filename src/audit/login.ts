import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { type Fields, isFields, listAt, textAt, valueAt } from "../kube/object.ts";
import { proxyFor } from "../net/proxy.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { attempt, LIMITS, UnreachableError } from "../util/errors.ts";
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

const base64 = (text: string | undefined): string | undefined => text && Buffer.from(text).toString("base64");

/** Runs a kubeconfig's credential plugin, and gives its answer as the fields of a kubeconfig user. */
async function runExecPlugin(exec: Fields, cluster: Fields, env: NodeJS.ProcessEnv): Promise<Fields> {
  const command = textAt(exec, "command");
  const failure = (reason: string): UnreachableError =>
    new UnreachableError(`the credential plugin ${command ?? "of its user"} ${reason.trim()}`);
  if (!command) throw failure("names no command");

  const extension = listAt(cluster, "extensions").find(
    (entry) => textAt(entry, "name") === "client.authentication.k8s.io/exec",
  );
  const info = { ...cluster, extensions: undefined, config: valueAt(extension, "extension") };
  const spec = { interactive: false, cluster: exec.provideClusterInfo === true ? info : undefined };
  const childEnv = {
    ...env,
    ...Object.fromEntries(listAt(exec, "env").map((entry) => [textAt(entry, "name"), textAt(entry, "value") ?? ""])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ apiVersion: exec.apiVersion, kind: "ExecCredential", spec }),
  };
  const output = await new Promise<string>((resolve, reject) => {
    const options = { env: childEnv, timeout: LIMITS.processMs, killSignal: "SIGKILL" as const };
    const child = execFile(command, listAt(exec, "args").map(String), options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === "ENOENT") reject(failure(`is not installed. ${textAt(exec, "installHint") ?? ""}`));
      else if (error.killed) reject(failure("did not finish in time"));
      else reject(failure(`failed: ${stderr.trim() || `exit ${error.code}`}`));
    });
    child.stdin?.end();
    // A browser or device-code login prints its address here.
    if (process.stderr.isTTY) child.stderr?.pipe(process.stderr);
  });

  const answer: unknown = attempt(() => JSON.parse(output));
  if (answer === undefined) throw failure("printed no JSON");
  const status = valueAt(answer, "status");
  const user = {
    token: textAt(status, "token"),
    "client-certificate-data": base64(textAt(status, "clientCertificateData")),
    "client-key-data": base64(textAt(status, "clientKeyData")),
  };
  if (!user.token && !user["client-key-data"]) throw failure("gave no credential");
  return user;
}
