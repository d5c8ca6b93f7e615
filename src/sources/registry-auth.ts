import { basicAuthorization, type Login } from "../net/credentials.ts";
import { isHttp, isSameHost, parseUrl } from "../net/mirrors.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import { LIMITS, UnreachableError } from "../util/errors.ts";
import { refusedBy } from "./download.ts";

/** Registries whose own token service has another name. */
const TOKEN_SERVICES = new Map([
  ["https://registry-1.docker.io", "https://auth.docker.io"],
  ["https://registry.gitlab.com", "https://gitlab.com"],
]);

function parameterOf(challenge: string, name: string): string | undefined {
  const parameters = [...challenge.matchAll(/(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g)];
  const [, , quoted, bare] = parameters.find(([, key]) => key?.toLowerCase() === name) ?? [];
  return quoted?.replace(/\\(.)/g, "$1") ?? bare;
}

function parseToken(body: Buffer): string | undefined {
  try {
    const { token, access_token: accessToken } = JSON.parse(body.toString());
    return /^[!-~]+$/.exec(token || accessToken || "")?.[0];
  } catch {
    return undefined;
  }
}

/** The `Authorization` header that answers a registry's challenge for one repository, if there is any. */
export async function answerChallenge(
  { network, secrets }: NetworkRuntime,
  registry: URL,
  repository: string,
  challenge: string,
): Promise<string | undefined> {
  const { logins } = network;
  const login = await logins.forRegistry(registry);
  if (!/(^|,)\s*bearer\s/i.test(challenge)) return login && basicAuthorization(login, secrets);

  const realm = parseUrl(parameterOf(challenge, "realm") ?? "", registry);
  if (!isHttp(realm)) throw new UnreachableError(`${registry.host} names no HTTP URL at which to get a token.`);
  const service = parameterOf(challenge, "service");
  if (service) realm.searchParams.set("service", service);
  realm.searchParams.set("scope", parameterOf(challenge, "scope") || `repository:${repository}:pull`);

  const loginAt = (url: URL): Login | undefined => {
    if (isSameHost(url, registry, network.route) || url.origin === TOKEN_SERVICES.get(registry.origin)) return login;
    // The registry receives the token, so a registry without a login must not obtain one with another host's.
    return login && logins.given(url);
  };
  const authorize = (url: URL): string | undefined => {
    const allowed = loginAt(url);
    return allowed && basicAuthorization(allowed, secrets);
  };
  let response = await network.get(realm, { authorize, maxBytes: LIMITS.manifestBytes });
  // An expired login must not hide a public repository.
  if ([401, 403].includes(response.status) && loginAt(realm))
    response = await network.get(realm, { maxBytes: LIMITS.manifestBytes });
  if (response.status !== 200) {
    throw new UnreachableError(`${registry.host} gave no token for ${repository}. ${refusedBy(response).message}`);
  }
  const token = parseToken(response.body);
  if (!token) throw new UnreachableError(`${realm.host} answered without a token.`);
  secrets.add(token);
  return `Bearer ${token}`;
}
