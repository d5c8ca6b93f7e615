import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  extraAuthorities
} from "./chunk-FG6YGL6N.js";
import {
  guardedAddresses
} from "./chunk-OIQT7LO7.js";
import {
  holdsSecret,
  quoteUrl
} from "./chunk-WM2YTFWE.js";
import {
  TransientError
} from "./chunk-YHIS6EJZ.js";
import {
  basicAuthorization
} from "./chunk-JJJCCJJE.js";
import {
  addressOf,
  isHttp,
  isSameHost,
  parseUrl
} from "./chunk-MRWVKNJF.js";
import {
  MissingError,
  missingVersion,
  requireValidRange
} from "./chunk-HNDP5EME.js";
import {
  pLimit
} from "./chunk-5QPWK6I3.js";
import {
  escapesFolder,
  packTarGz,
  unpackTarGz
} from "./chunk-TYO2CJRM.js";
import {
  quote,
  quoteValue
} from "./chunk-ITJGERHY.js";
import {
  highestMatch
} from "./chunk-DZ5XJ3T6.js";
import {
  memoryFileSet
} from "./chunk-TFY3PG7N.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError,
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/sources/git-refs.ts
var TAGS = "refs/tags/";
var BRANCHES = "refs/heads/";
var COMMIT = /^[\da-f]{4,40}$/i;
async function listRefs(remote, which) {
  const result = await remote.ask(which === "all" ? ["ls-remote"] : ["ls-remote", "--heads", "--tags"]);
  if (result.code !== 0) throw remote.failure(result);
  const lines = result.stdout.toString().matchAll(/^([\da-f]{40,64})\t(HEAD|refs\/[^\s^:*]+)(?:\^\{\})?$/gm);
  return new Map([...lines].map(([, commit, name]) => [name, commit]));
}
function namesUnder(refs, prefix) {
  return [...refs.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}
async function resolveRevision({ ref = {}, revision }, where, list) {
  const find = async (...names) => {
    const refs = await list(
      names.every((name2) => name2.startsWith(TAGS) || name2.startsWith(BRANCHES)) ? "named" : "all"
    );
    const name = names.find((candidate) => refs.has(candidate));
    return name ? { commit: refs.get(name), ref: name } : void 0;
  };
  const missing = async (what, name, prefix) => {
    const others = namesUnder(await list("named"), prefix);
    throw missingVersion(`The Git repository ${where} has no ${what} ${quoteValue(name)}.`, name, others);
  };
  if (ref.commit) {
    if (!COMMIT.test(ref.commit)) throw new MissingError(`${quote(ref.commit)} is not the SHA of a commit.`);
    return { commit: ref.commit.toLowerCase() };
  }
  if (ref.name) return await find(ref.name.replace(/\^\{\}$/, "")) ?? missing("ref", ref.name, "");
  if (ref.semver) {
    requireValidRange(ref.semver);
    const tag = highestMatch(ref.semver, namesUnder(await list("named"), TAGS));
    return tag && await find(TAGS + tag) || missing("tag that matches", ref.semver, TAGS);
  }
  if (ref.tag) return await find(TAGS + ref.tag) ?? missing("tag", ref.tag, TAGS);
  if (ref.branch) return await find(BRANCHES + ref.branch) ?? missing("branch", ref.branch, BRANCHES);
  if (!revision) return await find("HEAD", `${BRANCHES}master`) ?? missing("branch", "HEAD", BRANCHES);
  if (COMMIT.test(revision) && revision.length === 40) return { commit: revision.toLowerCase() };
  const named = await find(TAGS + revision, BRANCHES + revision) ?? await find(revision, `refs/${revision}`);
  if (named) return named;
  return COMMIT.test(revision) ? { commit: revision.toLowerCase() } : missing("branch or tag", revision, TAGS);
}

// src/sources/git-url.ts
var SCP_STYLE = /^(\w[\w.-]*@)?(\w[\w.-]*):(?!\/\/|:)\/?([^\s-]\S*)$/;
function parseGitUrl(text) {
  const [scp, user = "", host, path] = SCP_STYLE.exec(text) ?? [];
  const url = parseUrl(scp ? `ssh://${user}${host}/${path}` : text);
  const safe = url && (scp || /^(https?|ssh):\/\//i.test(text)) && /^(\w[\w.-]*|\[[\da-f:]+\])$/i.test(url.hostname) && (url.protocol !== "ssh:" || /^(\w[\w.-]*)?$/.test(url.username));
  if (!safe)
    throw new UnreachableError(`${quoteUrl(text)} is not an http://, https:// or ssh:// URL of a Git repository.`);
  const login = url.username ? `${url.username}@` : "";
  return { url, written: scp ?? `ssh://${login}${url.host}${url.pathname}` };
}
function resolveGitUrl(text, parent) {
  if (!/^\.\.?\//.test(text)) return text;
  const { url } = parseGitUrl(parent);
  return new URL(text, `${url.href.replace(/\/+$/, "")}/`).href;
}

// src/sources/git-remote.ts
var ADVERTISEMENT = "/info/refs";
var NO_CONNECTION = /resolve host|failed to connect|couldn't connect|connection (refused|reset|closed)|empty reply/i;
var STALLED = /too slow|timed out/i;
var CUT_OR_BUSY = /returned error: (5\d\d|429|408)|HTTP (5\d\d|429)|early EOF|unexpected disconnect|transfer closed/i;
var REDIRECTED = /returned error: 30\d/;
var NO_LOGIN = /could not read (username|password)|authentication failed|returned error: 40[13]|not found/i;
var UNTRUSTED = /certificate/i;
function configVariables(settings, env) {
  const start = Number(env.GIT_CONFIG_COUNT) || 0;
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${start + index}`, key],
    [`GIT_CONFIG_VALUE_${start + index}`, value]
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(start + settings.length) };
}
function openGitRemote(runtime, text) {
  const { network, secrets, remoteGit } = runtime;
  const { url: home, written } = parseGitUrl(text);
  const name = addressOf(home);
  const failure = ({ stderr }) => new UnreachableError(`Git could not fetch ${name}: ${quote(stderr)}`);
  const folder = once(async () => {
    const made = runtime.scratch();
    const result = await remoteGit(["init", "--quiet", "--bare", "--template=", made], { cwd: made });
    if (result.code !== 0) throw failure(result);
    return made;
  });
  const git = async (args, options) => remoteGit([`--git-dir=${await folder()}`, ...args], { ...options, cwd: await folder() });
  async function run(approach, before, after) {
    const { target, mirrored } = network.route(approach.url);
    const address = isHttp(target) ? addressOf(target) : written;
    const settings = [
      // Git would follow a redirect past the mirrors and the address guard.
      ["http.followRedirects", "false"],
      ["http.lowSpeedLimit", "1"],
      ["http.lowSpeedTime", String(Math.ceil(network.idleMs / 1e3))],
      ["gc.auto", "0"],
      ["maintenance.auto", "false"]
    ];
    const addresses = mirrored ? [] : await guardedAddresses(target.hostname);
    if (addresses.length > 0 && isHttp(target) && !target.hostname.startsWith("[")) {
      const list = addresses.map((each) => each.includes(":") ? `[${each}]` : each).join(",");
      const port = target.port || (target.protocol === "https:" ? 443 : 80);
      settings.push(["http.curloptResolve", `${target.hostname}:${port}:${list}`]);
    }
    if (approach.login && isHttp(target)) {
      const key = `http.${target.origin}/.extraHeader`;
      settings.push([key, ""], [key, `Authorization: ${basicAuthorization(approach.login, secrets)}`]);
    }
    const env = {
      ...configVariables(settings, network.env),
      ...approach.authorities && { GIT_SSL_CAINFO: approach.authorities }
    };
    return network.retry(approach.url, async () => {
      const result = await git([...before, "--", address, ...after], { env });
      if (result.code === 0) return result;
      const { message } = failure(result);
      if (CUT_OR_BUSY.test(result.stderr)) throw new TransientError(message, "answered");
      if (STALLED.test(result.stderr)) throw new TransientError(message, "stalled");
      if (NO_CONNECTION.test(result.stderr)) throw new TransientError(message, "no-connection");
      return result;
    });
  }
  async function improve(approach, { stderr }) {
    const logins = await network.logins();
    const { url, login, authorities, redirected } = approach;
    if (REDIRECTED.test(stderr) && !redirected) {
      const { target } = network.route(url);
      const start = new URL(`${addressOf(target).replace(/\/+$/, "")}${ADVERTISEMENT}?service=git-upload-pack`);
      const loginAt = (hop) => isSameHost(hop, target, network.route) ? login : logins.given(hop);
      const authorize = (hop) => {
        const allowed = loginAt(hop);
        return allowed && basicAuthorization(allowed, secrets);
      };
      const end = (await network.get(start, { authorize, headers: { "git-protocol": "version=2" } })).url;
      if (!end.pathname.endsWith(ADVERTISEMENT)) return void 0;
      const moved = new URL(addressOf(end).slice(0, -ADVERTISEMENT.length));
      return { ...approach, url: moved, login: loginAt(moved), redirected: true };
    }
    const token = logins.forGitHub(url);
    if (NO_LOGIN.test(stderr) && !login && token) return { ...approach, login: token };
    const extra = extraAuthorities(network.env);
    const next = extra[authorities ? extra.indexOf(authorities) + 1 : 0];
    return UNTRUSTED.test(stderr) && next ? { ...approach, authorities: next } : void 0;
  }
  let known;
  return {
    name,
    key: `${name} ${addressOf(network.route(home).target)}`,
    failure,
    local: (args, stdin) => git(args, { stdin }),
    async ask(before, after = []) {
      const asked = isHttp(home) ? home : new URL(addressOf(home));
      let approach = known ?? { url: home, login: (await network.logins()).given(asked) };
      for (; ; ) {
        const result = await run(approach, before, after);
        const better = result.code === 0 ? void 0 : await improve(approach, result);
        known = approach;
        if (!better) return result;
        approach = better;
      }
    }
  };
}

// src/sources/git-tree.ts
async function output(remote, args, stdin) {
  const result = await remote.local(args, stdin);
  if (result.code !== 0) throw remote.failure(result);
  return result.stdout;
}
async function submoduleUrls(remote, commit) {
  const { stdout } = await remote.local(["config", "--blob", `${commit}:.gitmodules`, "--no-includes", "-z", "--list"]);
  const records = stdout.toString().split("\0");
  const settings = new Map(records.map((record) => record.split("\n", 2)));
  const paths = [...settings].filter(([key]) => key.endsWith(".path"));
  return new Map(paths.map(([key, path]) => [path, settings.get(key.replace(/path$/, "url"))]));
}
async function readTree(remote, commit) {
  const listing = (await output(remote, ["ls-tree", "-r", "-z", "--long", commit])).toString();
  const entries = [...listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]+)\0/g)].map(([, mode = "", id = "", size, path = ""]) => ({ mode, id, size: Number(size), path })).filter(({ path }) => !escapesFolder(path));
  const blobs = entries.filter(({ mode }) => mode.startsWith("100"));
  if (entries.length > LIMITS.archiveEntries) {
    throw new LimitError(`The files of ${remote.name} are past the limit of ${LIMITS.archiveEntries}.`);
  }
  if (blobs.reduce((sum, { size }) => sum + size, 0) > LIMITS.downloadBytes) {
    throw new LimitError(`The files of ${remote.name} are past the limit of ${LIMITS.downloadBytes / 2 ** 20} MiB.`);
  }
  const contents = await output(remote, ["cat-file", "--batch"], blobs.map(({ id }) => `${id}
`).join(""));
  const files = /* @__PURE__ */ new Map();
  let offset = 0;
  for (const { path, size } of blobs) {
    const start = contents.indexOf("\n", offset) + 1;
    files.set(path, contents.subarray(start, start + size));
    offset = start + size + 1;
  }
  const links = entries.filter(({ mode }) => mode === "160000");
  const urls = links.length > 0 ? await submoduleUrls(remote, commit) : void 0;
  const submodules = links.flatMap(({ path, id }) => {
    const url = urls?.get(path);
    return url ? [{ path, url, commit: id }] : [];
  });
  return { commit, files, submodules };
}

// src/sources/git-checkout.ts
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
var EVERY_REF = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
var NO_SUCH_OBJECT = /not our ref|unadvertised object|couldn't find remote ref|does not support shallow/i;
async function fetchCommit(remote, { commit, ref }) {
  const present = async (name) => {
    const { code, stdout } = await remote.local(["rev-parse", "--quiet", "--verify", `${name}^{commit}`]);
    return code === 0 ? stdout.toString().trim() : void 0;
  };
  if (ref || commit.length === 40) {
    const result2 = await remote.ask([...FETCH, "--depth=1"], [ref ?? commit]);
    if (result2.code !== 0 && !NO_SUCH_OBJECT.test(result2.stderr)) throw remote.failure(result2);
    const fetched = result2.code === 0 && await present("FETCH_HEAD");
    if (fetched) return fetched;
  }
  const { stdout: shallow } = await remote.local(["rev-parse", "--is-shallow-repository"]);
  const result = await remote.ask(shallow.includes("true") ? [...FETCH, "--unshallow"] : FETCH, EVERY_REF);
  if (result.code !== 0) throw remote.failure(result);
  const found = await present(commit);
  if (!found) throw new MissingError(`The Git repository ${remote.name} has no commit ${commit}.`);
  return found;
}
function storedTree(cache, remote, commit) {
  const stored = cache.get(`git ${remote.key} ${commit}`);
  if (!stored) return void 0;
  const split = stored.indexOf("\n");
  const submodules = JSON.parse(stored.toString("utf8", 0, split));
  return { commit, submodules, files: unpackTarGz(stored.subarray(split + 1), remote.name) };
}
function storeTree(cache, remote, { commit, files, submodules }) {
  const isManifest = (file) => /\.(ya?ml|json)$/.test(file) && !/(^|\/)templates\//.test(file);
  if ([...files].some(([file, content]) => isManifest(file) && holdsSecret(content))) return;
  const archive = packTarGz(memoryFileSet(files), "");
  cache.put(`git ${remote.key} ${commit}`, Buffer.concat([Buffer.from(`${JSON.stringify(submodules)}
`), archive]));
}
function openRepository(runtime, url) {
  const remote = openGitRemote(runtime, url);
  const refs = /* @__PURE__ */ new Map();
  const trees = /* @__PURE__ */ new Map();
  const inTurn = pLimit(1);
  async function fetchTree(revision) {
    const tree = await readTree(remote, await inTurn(fetchCommit, remote, revision));
    storeTree(runtime.cache, remote, tree);
    return tree;
  }
  return async (request) => {
    const list = (which) => remember(refs, which, () => listRefs(remote, which));
    const revision = await resolveRevision(request, remote.name, list);
    return remember(
      trees,
      revision.commit,
      async () => storedTree(runtime.cache, remote, revision.commit) ?? fetchTree(revision)
    );
  };
}
function createGitCheckouts(runtime) {
  const repositories = /* @__PURE__ */ new Map();
  async function checkOut(request, depth) {
    const { url } = request;
    const tree = await remember(repositories, url, () => openRepository(runtime, url))(request);
    if (!request.submodules || tree.submodules.length === 0) return tree;
    if (depth === LIMITS.submoduleDepth)
      throw new LimitError(`Submodules nest past the limit of ${LIMITS.submoduleDepth} levels.`);
    const files = new Map(tree.files);
    for (const { path, url: written, commit } of tree.submodules) {
      const inner = await checkOut({ url: resolveGitUrl(written, url), ref: { commit }, submodules: true }, depth + 1);
      for (const [file, content] of inner.files) files.set(`${path}/${file}`, content);
      if (files.size > LIMITS.archiveEntries) {
        throw new LimitError(
          `The files of a repository and its submodules are past the limit of ${LIMITS.archiveEntries}.`
        );
      }
    }
    return { commit: tree.commit, files };
  }
  return async (request) => {
    const { commit, files } = await checkOut(request, 0);
    return { commit, files: memoryFileSet(files) };
  };
}
export {
  createGitCheckouts
};
