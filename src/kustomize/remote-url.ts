import type { GitRequest } from "../sources/types.ts";

/** Whether kustomize would take a reference for a URL. */
export function isRemote(reference: string): boolean {
  return /^(git::|[a-z][a-z0-9+.-]*:\/\/|github\.com[/:]|[a-z][a-z0-9-]*@.*[:/])/is.test(reference);
}

/** Kustomize tries an HTTP URL as a file first, which would be a wasted request for one that names a repository. */
export function mayBeFile(reference: string): boolean {
  return /^https?:\/\//i.test(reference) && !/[?&](ref|version)=|\.git(\/|$)|[^:]\/\//.test(reference);
}

/** Splits a remote base into its repository, revision and folder. */
export function parseGitReference(reference: string): { request: GitRequest; folder: string } | undefined {
  const [address = "", query] = reference.replace(/^git::/i, "").split("?");
  const withScheme = address.replace(/^github\.com[/:]/i, "https://github.com/");
  const parts = /^((?:https?|ssh):\/\/[^/]+\/|[^/@]+@[^/:]+[:/])(.+)$/i.exec(withScheme);
  if (!parts) return undefined;
  const [, host = "", rest = ""] = parts;
  const split =
    /^(.*_git\/[^/]+)\/*(.*)$/.exec(rest) ??
    /^(.+?)\/\/(.*)$/.exec(rest) ??
    /^(.+?\.git)(?:\/(.*))?$/.exec(rest) ??
    /^([^/]+\/[^/]+)\/?(.*)$/.exec(rest);
  if (!split) return undefined;
  const parameters = new URLSearchParams(query);
  const request = {
    url: `${host.includes("://") ? host : host.replace(/\/$/, ":")}${split[1]}`,
    revision: parameters.get("ref") ?? parameters.get("version") ?? undefined,
  };
  return { request, folder: split[2] ?? "" };
}
