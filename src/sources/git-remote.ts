import { gitConfigVariable } from "../exec/environment.ts";
import type { ProcessResult } from "../exec/processes.ts";
import { guardedAddresses } from "../net/address-guard.ts";
import { extraAuthorities } from "../net/connections.ts";
import type { HttpOptions, HttpResponse } from "../net/http-client.ts";
import { basicAuthorization, type Login } from "../net/logins.ts";
import { addressOf, isHttp, isSameHost } from "../net/mirrors.ts";
import { TransientError } from "../net/retry.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import { UnreachableError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import { MISSING_OR_PRIVATE } from "./download.ts";
import { parseGitUrl } from "./git-url.ts";

const ADVERTISEMENT = "/info/refs";

const NO_CONNECTION = /resolve host|failed to connect|couldn't connect|connection (refused|reset|closed)|empty reply/i;
const STALLED = /too slow|timed out/i;
const CUT_OR_BUSY = /returned error: (5\d\d|408)|HTTP 5\d\d|early EOF|unexpected disconnect|transfer closed/i;
const REDIRECTED = /returned error: 30\d/;
const NO_LOGIN = /could not read (username|password)|authentication failed|returned error: 40[13]|not found/i;
const UNTRUSTED = /certificate/i;

/** A private bare repository, and one remote of it. */
export interface GitRemote {
  /** For messages. */
  readonly name: string;
  /** Covers the address and its mirror. */
  readonly key: string;
  /** Runs `git ...before -- URL ...after` against the remote, with retries. */
  ask(before: readonly string[], after?: readonly string[]): Promise<ProcessResult>;
  local(args: readonly string[], stdin?: string): Promise<ProcessResult>;
  /** Whether it needs no login. Git does not say when it used a helper or a key, so the server is asked without any. */
  isPublic(): Promise<boolean>;
  /** What to throw for a command that failed. */
  failure(result: ProcessResult): Error;
}

/** The URL, login and certificate authority with which a remote is tried. */
interface Approach {
  url: URL;
  login?: Login;
  authorities?: string;
  redirected?: boolean;
}

export function openGitRemote(runtime: NetworkRuntime, text: string): GitRemote {
  const { network, secrets, remoteGit } = runtime;
  const { url: home, written } = parseGitUrl(text);
  const name = addressOf(home);
  const failure = ({ stderr }: ProcessResult): UnreachableError =>
    new UnreachableError(
      `Git could not fetch ${name}${NO_LOGIN.test(stderr) ? ` (${MISSING_OR_PRIVATE})` : ""}: ${quote(stderr)}`,
    );

  const folder = once(async () => {
    const made = runtime.scratch();
    const result = await remoteGit(["init", "--quiet", "--bare", "--template=", made], { cwd: made });
    if (result.code !== 0) throw failure(result);
    return made;
  });
  const git = async (args: readonly string[], options: object): Promise<ProcessResult> =>
    remoteGit([`--git-dir=${await folder()}`, ...args], { ...options, cwd: await folder() });

  const advertisement = (target: URL, authorize?: HttpOptions["authorize"]): Promise<HttpResponse> => {
    const url = new URL(`${addressOf(target).replace(/\/+$/, "")}${ADVERTISEMENT}?service=git-upload-pack`);
    return network.get(url, { authorize, headers: { "git-protocol": "version=2" } });
  };

  async function run(approach: Approach, before: readonly string[], after: readonly string[]): Promise<ProcessResult> {
    const { target, mirrored } = network.route(approach.url);
    const address = isHttp(target) ? addressOf(target) : written;
    const settings = [
      // Git would follow a redirect past the mirrors and the address guard.
      "http.followRedirects=false",
      "http.lowSpeedLimit=1",
      `http.lowSpeedTime=${Math.ceil(network.idleMs / 1000)}`,
      "gc.auto=0",
      "maintenance.auto=false",
    ];
    const addresses = mirrored ? [] : await guardedAddresses(target.hostname);
    if (addresses.length > 0 && isHttp(target) && !target.hostname.startsWith("[")) {
      const list = addresses.map((each) => (each.includes(":") ? `[${each}]` : each)).join(",");
      const port = target.port || (target.protocol === "https:" ? 443 : 80);
      settings.push(`http.curloptResolve=${target.hostname}:${port}:${list}`);
    }
    if (approach.login && isHttp(target)) {
      const key = `http.${target.origin}/.extraHeader`;
      // The empty value drops a header from the user's configuration, since a server refuses two.
      settings.push(`${key}=`, `${key}=Authorization: ${basicAuthorization(approach.login, secrets)}`);
    }
    const env = {
      ...gitConfigVariable(network.env, settings),
      ...(approach.authorities && { GIT_SSL_CAINFO: approach.authorities }),
    };

    return network.retry(approach.url, async () => {
      const result = await git([...before, "--", address, ...after], { env });
      if (result.code === 0) return result;
      const { message } = failure(result);
      if (/(error:|HTTP) 429/.test(result.stderr)) throw new TransientError(message, "throttled");
      if (CUT_OR_BUSY.test(result.stderr)) throw new TransientError(message, "answered");
      if (STALLED.test(result.stderr)) throw new TransientError(message, "stalled");
      if (NO_CONNECTION.test(result.stderr)) throw new TransientError(message, "no-connection");
      return result;
    });
  }

  /** Another way to try after a failure, if its cause suggests one. Each is taken at most once. */
  async function improve(approach: Approach, { stderr }: ProcessResult): Promise<Approach | undefined> {
    const { logins } = network;
    const { url, login, authorities, redirected } = approach;
    if (REDIRECTED.test(stderr) && !redirected) {
      const { target } = network.route(url);
      const loginAt = (hop: URL): Login | undefined =>
        isSameHost(hop, target, network.route) ? login : logins.given(hop);
      const authorize = (hop: URL): string | undefined => {
        const allowed = loginAt(hop);
        return allowed && basicAuthorization(allowed, secrets);
      };
      const end = (await advertisement(target, authorize)).url;
      if (!end.pathname.endsWith(ADVERTISEMENT)) return undefined;
      const moved = new URL(addressOf(end).slice(0, -ADVERTISEMENT.length));
      return { ...approach, url: moved, login: loginAt(moved), redirected: true };
    }
    const token = logins.forGitHub(url);
    if (NO_LOGIN.test(stderr) && !login && token) return { ...approach, login: token };
    const extra = extraAuthorities(network.env);
    const next = extra[authorities ? extra.indexOf(authorities) + 1 : 0];
    return UNTRUSTED.test(stderr) && next ? { ...approach, authorities: next } : undefined;
  }

  let known: Approach | undefined;
  return {
    name,
    key: `${name} ${addressOf(network.route(home).target)}`,
    failure,
    local: (args, stdin) => git(args, { stdin }),
    isPublic: once(async () => {
      const { target } = network.route(known?.url ?? home);
      const answer = isHttp(target) && !known?.login ? await advertisement(target).catch(() => undefined) : undefined;
      return answer?.status === 200 && /^application\/x-git-/.test(answer.headers["content-type"] ?? "");
    }),
    async ask(before, after = []): Promise<ProcessResult> {
      // The user name of an SSH URL is no login for its mirror.
      const asked = isHttp(home) ? home : new URL(addressOf(home));
      let approach = known ?? { url: home, login: network.logins.given(asked) };
      for (;;) {
        const result = await run(approach, before, after);
        const better = result.code === 0 ? undefined : await improve(approach, result);
        known = approach;
        if (!better) return result;
        approach = better;
      }
    },
  };
}
