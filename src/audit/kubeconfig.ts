import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { type Fields, fieldsAt, listAt, textAt } from "../kube/object.ts";
import { messageOf, UsageError } from "../util/errors.ts";
import { parseYaml, YamlError } from "../yaml/parse.ts";

const POD_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
const PATH_KEYS = ["certificate-authority", "client-certificate", "client-key", "tokenFile"];

/** The entries of a kubeconfig that one context names, with absolute paths. */
export interface KubeContext {
  name: string;
  cluster: Fields & { server: string };
  user: Fields;
}

interface Kubeconfig {
  folder: string;
  content: unknown;
}

/** Chooses as kubectl does: a missing file is skipped, and the first file to define something wins. */
export function chooseContext(
  { env, cwd, context }: { env: NodeJS.ProcessEnv; cwd: string; context?: string },
  podAccount = POD_ACCOUNT,
): KubeContext {
  const candidates = env.KUBECONFIG
    ? env.KUBECONFIG.split(path.delimiter).filter(Boolean)
    : [path.join(env.HOME ?? homedir(), ".kube", "config")];
  const paths = candidates.map((file) => path.resolve(cwd, file));
  const files = paths.filter(existsSync).map(readKubeconfig);

  const name = context ?? files.map(({ content }) => textAt(content, "current-context")).find(Boolean);
  if (name === undefined) {
    const own = podContext(env, podAccount);
    if (own) return own;
    if (files.length > 0) throw new UsageError("The kubeconfig has no current context. Name one with --context.");
  }
  if (name === undefined || files.length === 0) {
    throw new UsageError(`There is no kubeconfig at ${candidates.join(" or ")}. Set KUBECONFIG, or pass --from FILE.`);
  }
  const chosen = entryOf(files, "context", name);
  if (!chosen) {
    const known = files.flatMap(({ content }) => listAt(content, "contexts").map((entry) => textAt(entry, "name")));
    throw new UsageError(`The kubeconfig has no context "${name}". It has: ${known.join(", ") || "none"}.`);
  }
  const cluster = entryOf(files, "cluster", textAt(chosen, "cluster"));
  const server = textAt(cluster, "server");
  if (!server) throw new UsageError(`Context "${name}" of the kubeconfig names no cluster with a server.`);
  return {
    name,
    cluster: { ...cluster, server: server.includes("://") ? server : `https://${server}` },
    user: entryOf(files, "user", textAt(chosen, "user")) ?? {},
  };
}

function readKubeconfig(file: string): Kubeconfig {
  try {
    return { folder: path.dirname(file), content: parseYaml(readFileSync(file, "utf8"), "lenient", file) };
  } catch (error) {
    const where = error instanceof YamlError && error.line ? ` at line ${error.line}` : "";
    throw new UsageError(`Cannot read the kubeconfig ${file}: ${messageOf(error)}${where}.`);
  }
}

function entryOf(files: Kubeconfig[], type: "context" | "cluster" | "user", name?: string): Fields | undefined {
  for (const { folder, content } of files) {
    const named = listAt(content, `${type}s`).find((entry) => textAt(entry, "name") === name);
    if (!named) continue;
    const entry = { ...fieldsAt(named, type) };
    for (const key of PATH_KEYS) {
      const file = textAt(entry, key);
      if (file) entry[key] = path.resolve(folder, file);
    }
    const command = textAt(entry, "exec", "command");
    if (command?.includes(path.sep))
      entry.exec = { ...fieldsAt(entry, "exec"), command: path.resolve(folder, command) };
    return entry;
  }
  return undefined;
}

function podContext(env: NodeJS.ProcessEnv, account: string): KubeContext | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  const tokenFile = path.join(account, "token");
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  const server = `https://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const cluster = { server, "certificate-authority": path.join(account, "ca.crt") };
  return { name: "in-cluster", cluster, user: { tokenFile } };
}
