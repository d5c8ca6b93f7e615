import { parseUrl } from "../net/mirrors.ts";
import { UnreachableError } from "../util/errors.ts";
import { quoteUrl } from "./download.ts";

interface GitUrl {
  /** An scp-style address is given as `ssh://`. */
  url: URL;
  /** What to hand to Git for SSH, where an scp-style path starts at the user's home. */
  written: string;
}

const SCP_STYLE = /^(\w[\w.-]*@)?(\w[\w.-]*):(?!\/\/|:)\/?([^\s-]\S*)$/;

/** Only HTTP and SSH, and nothing that Git or ssh could take for a flag or a transport helper. */
export function parseGitUrl(text: string): GitUrl {
  const [scp, user = "", host, path] = SCP_STYLE.exec(text) ?? [];
  const url = parseUrl(scp ? `ssh://${user}${host}/${path}` : text);
  const safe =
    url &&
    (scp || /^(https?|ssh):\/\//i.test(text)) &&
    /^(\w[\w.-]*|\[[\da-f:]+\])$/i.test(url.hostname) &&
    (url.protocol !== "ssh:" || /^(\w[\w.-]*)?$/.test(url.username));
  if (!safe)
    throw new UnreachableError(`${quoteUrl(text)} is not an http://, https:// or ssh:// URL of a Git repository.`);
  const login = url.username ? `${url.username}@` : "";
  return { url, written: scp ?? `ssh://${login}${url.host}${url.pathname}` };
}

/** A submodule's URL, which may start from its parent's. */
export function resolveGitUrl(text: string, parent: string): string {
  if (!/^\.\.?\//.test(text)) return text;
  const { url } = parseGitUrl(parent);
  return new URL(text, `${url.href.replace(/\/+$/, "")}/`).href;
}
