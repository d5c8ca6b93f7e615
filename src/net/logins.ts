import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { unescape as decode } from "node:querystring";
import { findOnPath } from "../exec/environment.ts";
import type { Processes } from "../exec/processes.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { attempt, UsageError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import { parseYaml } from "../yaml/parse.ts";
import { HOST_PATTERN, isSameHost, parseUrl, type Router } from "./mirrors.ts";

export interface Login {
  username: string;
  password: string;
}

/** The value of an `Authorization` header. Whatever passes through here is masked from then on. */
export function basicAuthorization({ username, password }: Login, secrets: Secrets): string {
  secrets.add(password);
  secrets.add(`${username}:${password}`);
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}

/** The login written into a URL. */
export function loginOfUrl({ username, password }: URL): Login | undefined {
  return username || password ? { username: decode(username), password: decode(password) } : undefined;
}

/** By host. A message never quotes an entry, since any part of a malformed one may be the password. */
export function parseCredentials(entries: readonly string[], secrets: Secrets): Map<string, Login> {
  const logins = new Map<string, Login>();
  for (const [index, entry] of entries.entries()) {
    if (entry.trim() === "") continue;
    const [, host = "", username = "", password = ""] = /^([^=]+)=([^:]*):(.+)$/.exec(entry.trim()) ?? [];
    if (!HOST_PATTERN.test(host))
      throw new UsageError(`Entry ${index + 1} of the credentials is not HOST=USER:PASSWORD.`);
    basicAuthorization({ username, password }, secrets);
    logins.set(host.toLowerCase().replace(/:443$/, ""), { username, password });
  }
  return logins;
}

const HELPER_MS = 30_000;
const DOCKER_HUB = /^(index\.|registry-1\.)?docker\.io$/;
const DOCKER_HUB_KEY = "https://index.docker.io/v1/";

/** The one place that decides which login a host may see. */
export interface Logins {
  /** From the URL itself, or from `credentials`. */
  given(url: URL): Login | undefined;
  /** For an index, a chart or a file that was reached from `home`. Adds Helm's `repositories.yaml`. */
  forFile(url: URL, home: URL): Login | undefined;
  /** Adds Helm's and Docker's registry logins. */
  forRegistry(url: URL): Promise<Login | undefined>;
  /** The workflow's token, if the request really goes to the GitHub server that issued it. */
  forGitHub(url: URL): Login | undefined;
}

interface LoginContext {
  env: NodeJS.ProcessEnv;
  route: Router;
  given: ReadonlyMap<string, Login>;
  github?: { serverUrl: string; token: string };
  processes: Processes;
}

interface DockerConfig {
  auths?: Record<string, { auth?: string; username?: string; password?: string; identitytoken?: string } | null>;
  credHelpers?: Record<string, string>;
  credsStore?: string;
}

/** Another program's file that is absent or broken holds no login. */
function readConfig<Config>(file: string, parse: (text: string) => unknown): Partial<Config> {
  return attempt(() => parse(readFileSync(file, "utf8")) as Config | null) ?? {};
}

function helmConfigHome(env: NodeJS.ProcessEnv, home: string): string {
  const usual = path.join(home, process.platform === "darwin" ? "Library/Preferences" : ".config");
  return env.HELM_CONFIG_HOME || path.join(env.XDG_CONFIG_HOME || env.APPDATA || usual, "helm");
}

/** Docker's keys may be URLs, and Docker Hub goes by three names. */
function registryName(key: string): string {
  const host = key.toLowerCase().replace(/^https?:\/\/|\/.*$/g, "");
  return DOCKER_HUB.test(host) ? "docker.io" : host;
}

function entryFor<Entry>(table: Iterable<[string, Entry]>, host: string): Entry | undefined {
  return [...table].find(([key]) => registryName(key) === registryName(host))?.[1];
}

function storedLogin({ auths }: DockerConfig, host: string): Login | undefined {
  const entry = entryFor(Object.entries(auths ?? {}), host);
  const [, username = entry?.username, stored = entry?.password] =
    /^([^:]*):(.*)$/s.exec(Buffer.from(String(entry?.auth ?? ""), "base64").toString()) ?? [];
  // Azure takes its identity token as a password.
  const password = stored || entry?.identitytoken;
  return username && password ? { username, password } : undefined;
}

export function createLogins({ env, route, given, github, processes }: LoginContext): Logins {
  const home = env.HOME || homedir();
  const helmHome = helmConfigHome(env, home);
  const helmRepositories = once(() => {
    const file = env.HELM_REPOSITORY_CONFIG || path.join(helmHome, "repositories.yaml");
    const { repositories } = readConfig<{ repositories: unknown }>(file, (text) => parseYaml(text, "lenient"));
    return (Array.isArray(repositories) ? repositories : []).flatMap((entry) => {
      const url = entry?.password ? parseUrl(`${String(entry.url).replace(/\/+$/, "")}/`) : undefined;
      return url ? [{ url, login: { username: String(entry.username ?? ""), password: String(entry.password) } }] : [];
    });
  });
  const registryConfigs = once(() =>
    [
      env.HELM_REGISTRY_CONFIG || path.join(helmHome, "registry/config.json"),
      path.join(env.DOCKER_CONFIG || path.join(home, ".docker"), "config.json"),
    ].map((file) => readConfig<DockerConfig>(file, JSON.parse)),
  );

  /** The hosts whose login may go to `url`. A login goes over plain HTTP only to a mirror. */
  function hostsOf(url: URL): string[] {
    const { target, mirrored } = route(url);
    return mirrored || url.protocol === "https:" ? [...new Set([target.host, url.host])] : [];
  }

  function givenLogin(url: URL): Login | undefined {
    return loginOfUrl(url) ?? hostsOf(url).flatMap((host) => entryFor(given, host) ?? [])[0];
  }

  function helmLogin(url: URL): Login | undefined {
    const isBelow = (at: URL, base: URL): boolean =>
      at.origin === base.origin && `${at.pathname}/`.startsWith(base.pathname);
    const matches = helmRepositories().filter(
      (entry) => isBelow(route(url).target, entry.url) || isBelow(url, entry.url),
    );
    return matches.sort((a, b) => b.url.pathname.length - a.url.pathname.length)[0]?.login;
  }

  async function helperLogin(config: DockerConfig, host: string): Promise<Login | undefined> {
    const helper = entryFor(Object.entries(config.credHelpers ?? {}), host) ?? config.credsStore;
    const [file] = helper ? findOnPath(`docker-credential-${helper}`, env) : [];
    if (!file) return undefined;
    try {
      const stdin = DOCKER_HUB.test(host) ? DOCKER_HUB_KEY : host;
      const { stdout } = await processes.run(file, ["get"], { env, stdin, group: true, maxMs: HELPER_MS });
      const { Username, Secret } = JSON.parse(stdout.toString());
      return Secret ? { username: String(Username), password: String(Secret) } : undefined;
    } catch {
      // A helper without a login for the host prints text that is not JSON.
      return undefined;
    }
  }

  async function registryLogin(url: URL): Promise<Login | undefined> {
    for (const host of hostsOf(url)) {
      for (const config of registryConfigs()) {
        const login = (await helperLogin(config, host)) ?? storedLogin(config, host);
        if (login) return login;
      }
    }
    return undefined;
  }

  const registries = new Map<string, Promise<Login | undefined>>();
  return {
    given: givenLogin,
    forFile: (url, from) =>
      (isSameHost(url, from, route) ? [url, from] : [url]).flatMap((at) => givenLogin(at) ?? helmLogin(at) ?? [])[0],
    forRegistry: async (url) => givenLogin(url) ?? memoize(registries, url.origin, () => registryLogin(url)),
    forGitHub: (url) =>
      github?.token && route(url).target.origin === parseUrl(github.serverUrl)?.origin
        ? { username: "x-access-token", password: github.token }
        : undefined,
  };
}
