import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  createRetry
} from "./chunk-YHIS6EJZ.js";
import {
  executableName,
  findOnPath,
  gitEnvironment,
  remoteGitEnvironment,
  sealedEnvironment
} from "./chunk-LFMQFDDI.js";
import {
  requireShortAddress
} from "./chunk-CR7HLDF3.js";
import {
  parseCredentials
} from "./chunk-JJJCCJJE.js";
import {
  parseMirrors
} from "./chunk-MRWVKNJF.js";
import {
  MissingError
} from "./chunk-HNDP5EME.js";
import {
  Repository
} from "./chunk-QC3B3FB6.js";
import {
  RULES,
  RULE_IDS
} from "./chunk-6DPJQXDE.js";
import {
  CONFIG_FILE,
  createConfig
} from "./chunk-NKKCROAE.js";
import {
  pLimit
} from "./chunk-5QPWK6I3.js";
import {
  EXIT_CODES,
  Secrets,
  describeRef,
  refId
} from "./chunk-2ITSXZGF.js";
import {
  resolveQuotes
} from "./chunk-ITJGERHY.js";
import {
  decodeText
} from "./chunk-TFY3PG7N.js";
import {
  digestOf
} from "./chunk-XNCP2DN5.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError,
  UnreachableError,
  UsageError,
  messageOf
} from "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";

// package.json
var version = "1.0.0";

// src/report/plain-text.ts
import { stripVTControlCharacters } from "node:util";
var INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
var LEADING_COMMAND = /^((?:[^\S\n]|\u200c|\u200d)*:)(?=(?:\u200c|\u200d)*:)/gm;
var INLINE_COMMAND = /#((?:\u200c|\u200d)*#(?:\u200c|\u200d)*(?:vso)?)\[/gi;
function unicodeEscape(character) {
  return character.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
}
function plainText(text) {
  return stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(INVISIBLE, unicodeEscape).replace(LEADING_COMMAND, "$1 ").replace(INLINE_COMMAND, "#$1 [");
}
function plainLine(text) {
  return plainText(text.replace(/[\r\n]/g, unicodeEscape));
}
function plainDiff(diff) {
  return plainText(diff.replace(INVISIBLE, unicodeEscape)).replace(/\n$/, "");
}
function plainJson(value) {
  return `${JSON.stringify(value, null, 2).replace(INVISIBLE, unicodeEscape).replace(INLINE_COMMAND, "\\u0023$1[")}
`;
}
function cutToBytes(text, maxBytes) {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = maxBytes - Buffer.byteLength("\u2026");
  if (room < 0) return "";
  const start = Buffer.from(text).subarray(0, room).toString();
  return `${start.replace(/\uFFFD$/, "")}\u2026`;
}

// src/commands/session.ts
import { readFileSync as readFileSync4, realpathSync as realpathSync3 } from "node:fs";
import { constants } from "node:os";
import path5 from "node:path";

// src/sources/sources.ts
function createSources(runtime) {
  const registry = once(async () => (await import("./registry-ZKA2GJAF.js")).createRegistry(runtime));
  const charts = once(async () => (await import("./helm-repository-KQ23PFOV.js")).createHelmRepositories(runtime, registry));
  const remotes = once(async () => (await import("./git-checkout-UUSCTKUC.js")).createGitCheckouts(runtime));
  function source(fetch) {
    const answers = /* @__PURE__ */ new Map();
    return (request) => remember(answers, JSON.stringify(request), async () => {
      try {
        requireShortAddress(JSON.stringify(request));
        await runtime.ready();
        return { kind: "found", value: await fetch(request) };
      } catch (error) {
        if (error instanceof MissingError) return { kind: "missing", reason: error.message };
        if (error instanceof UnreachableError) return { kind: "unreachable", reason: error.message };
        throw error;
      }
    });
  }
  return {
    helmChart: source(async (request) => {
      runtime.expectRender();
      return (await charts())(request);
    }),
    ociLayer: source(async (request) => {
      if (request.mediaType?.includes(".helm.")) runtime.expectRender();
      return (await import("./oci-layer-M4BUO7AW.js")).ociLayer(await registry(), request);
    }),
    gitCheckout: source(async (request) => (await remotes())(request)),
    file: source(async (url) => (await import("./download-AVOKJNE2.js")).downloadFile(runtime, url))
  };
}

// src/tools/runtime.ts
import { mkdirSync as mkdirSync2, mkdtempSync, realpathSync as realpathSync2, rmSync as rmSync2 } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path4 from "node:path";

// src/tools/cache.ts
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

// src/tools/pins.ts
var PINS = {
  helm: {
    version: "4.2.0",
    versionArgs: ["version", "--short"],
    release: (version2, os, arch) => ({
      url: `https://get.helm.sh/helm-v${version2}-${os}-${arch}`,
      folder: `${os}-${arch}/`
    }),
    sha256: {
      "linux-amd64": "97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096",
      "linux-arm64": "1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670",
      "darwin-amd64": "1376ea697140e4db316736e760d5a47d12afc1524dce704476ef06fd7fdeddc6",
      "darwin-arm64": "f13f959015447b6bc309f9fd506509926543988a39035c088b52522ec95e2acb",
      "windows-amd64": "614f68ddc567ac9bfb0c205f869b1f83ba4e0a9aacd26cbae47743ae6082a579"
    }
  },
  kustomize: {
    version: "5.8.1",
    versionArgs: ["version"],
    release: (version2, os, arch) => ({
      url: `https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv${version2}/kustomize_v${version2}_${os}_${arch}`,
      folder: ""
    }),
    sha256: {
      "linux-amd64": "029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d",
      "linux-arm64": "0953ea3e476f66d6ddfcd911d750f5167b9365aa9491b2326398e289fef2c142",
      "darwin-amd64": "ee7cf0c1e3592aa7bb66ba82b359933a95e7f2e0b36e5f53ed0a4535b017f2f8",
      "darwin-arm64": "8886f8a78474e608cc81234f729fda188a9767da23e28925802f00ece2bab288",
      "windows-amd64": "8ec7f5e815e526d4622c06df0a7793d8cfb6eb1c74f816b46166097fef8b26c6"
    }
  }
};
function reportsVersion(output, version2) {
  return /^v?([^\s+]+)/.exec(output.trim())?.[1] === version2;
}

// src/tools/cache.ts
var TRIMMED_SHARE = 0.75;
var BLOCK_BYTES = 4096;
var CHECKSUM_LENGTH = 64;
function cacheFolder(env) {
  if (env.FLUX_PREFLIGHT_CACHE) return path.resolve(env.FLUX_PREFLIGHT_CACHE);
  const usual = path.join(env.HOME || homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return path.resolve(env.XDG_CACHE_HOME || env.LOCALAPPDATA || usual, "flux-preflight");
}
function attempt(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
function writeAtomically(file, content, mode = 384) {
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}`;
  mkdirSync(path.dirname(file), { recursive: true, mode: 448 });
  try {
    writeFileSync(draft, content, { mode, flag: "wx" });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
function evict(entries, keepBytes) {
  const files = readdirSync(entries).flatMap((name) => {
    const file = path.join(entries, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? [{ file, size: stats.size + BLOCK_BYTES, used: stats.mtimeMs }] : [];
  });
  let total = files.reduce((sum, { size }) => sum + size, 0);
  for (const { file, size } of files.sort((a, b) => a.used - b.used)) {
    if (total <= keepBytes) break;
    rmSync(file, { force: true, recursive: true });
    total -= size;
  }
  return total;
}
function createCache(folder, maxBytes = LIMITS.cacheBytes) {
  const entries = path.join(folder, "entries");
  const nameOf = (key) => digestOf([version, PINS.helm.version, PINS.kustomize.version, key]);
  let written = 0;
  return {
    get: (key) => attempt(() => {
      const name = nameOf(key);
      const stored = readFileSync(path.join(entries, name));
      const content = stored.subarray(CHECKSUM_LENGTH);
      if (stored.toString("latin1", 0, CHECKSUM_LENGTH) !== digestOf([name, content])) return void 0;
      attempt(() => utimesSync(path.join(entries, name), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()));
      return content;
    }),
    put: (key, given) => attempt(() => {
      const name = nameOf(key);
      const content = typeof given === "string" ? Buffer.from(given) : given;
      if (content.length > maxBytes * TRIMMED_SHARE) return;
      writeAtomically(path.join(entries, name), Buffer.concat([Buffer.from(digestOf([name, content])), content]));
      written += content.length + BLOCK_BYTES;
    }),
    // A running total spares most runs the walk over every entry.
    trim: () => attempt(() => {
      if (written === 0) return;
      const ledger = path.join(folder, "size");
      const total = Number(attempt(() => readFileSync(ledger, "utf8"))) + written;
      writeAtomically(ledger, String(total <= maxBytes ? total : evict(entries, maxBytes * TRIMMED_SHARE)));
      written = 0;
    })
  };
}

// src/tools/go-tool.ts
var CRASHED = 2;
function requireNoCrash(name, result2) {
  const cause = result2.code === CRASHED && /^(?:fatal error: |SIG[A-Z]+: |runtime\/cgo: ).{0,80}/m.exec(result2.stderr)?.[0];
  if (!cause) return result2;
  if (cause.includes("stack overflow")) throw new LimitError(`${name} recursed past the limit of its stack.`);
  if (cause.includes("memory")) throw new LimitError(`${name} ran past the limit of this machine's memory.`);
  throw new UnreachableError(`${name} crashed (${cause}).`);
}

// src/tools/network.ts
import { setMaxListeners } from "node:events";
var TIMING = { backoffMs: 250, idleMs: LIMITS.requestIdleMs, totalMs: LIMITS.requestMs };
function createNetwork(options, { secrets, processes }) {
  const { env, github } = options;
  const { backoffMs, idleMs, totalMs } = { ...TIMING, ...options.timing };
  const route = parseMirrors(options.mirrors);
  const given = parseCredentials(options.credentials, secrets);
  if (github) secrets.add(github.token);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const retry = createRetry(backoffMs, closing.signal);
  const client = once(async () => {
    const { createHttpGet } = await import("./http-client-VRQQLAKH.js");
    return createHttpGet({ env, route, secrets, retry, idleMs, totalMs, signal: closing.signal });
  });
  return {
    env,
    route,
    idleMs,
    get: async (url, request) => (await client())(url, request),
    retry,
    logins: once(async () => {
      const { createLogins } = await import("./logins-HQOCMOFY.js");
      return createLogins({ env, route, given, github, processes });
    }),
    close: () => closing.abort()
  };
}

// src/tools/pinned-tool.ts
import { existsSync, readFileSync as readFileSync2, realpathSync, statSync as statSync2 } from "node:fs";
import path2 from "node:path";
var SMALLEST_BINARY = 2 ** 20;
function folderToolStore(folder) {
  const place = (name, version2) => path2.join(folder, `${name}-${version2}-${process.platform}-${process.arch}`, executableName(name));
  return {
    find: (name, version2) => [place(name, version2)].find(existsSync),
    async keep(file, name, version2) {
      writeAtomically(place(name, version2), readFileSync2(file), 493);
      return place(name, version2);
    }
  };
}
async function isPinned(name, file, { cache, run }) {
  const { version: version2, versionArgs } = PINS[name];
  try {
    const real = realpathSync(file);
    const { size, mtimeMs, ctimeMs } = statSync2(real);
    const key = `tool version ${JSON.stringify([real, size, mtimeMs, ctimeMs])}`;
    const known = cache.get(key);
    if (known) return reportsVersion(known.toString(), version2);
    const { code: code2, stdout } = await run(file, versionArgs);
    if (code2 !== 0) return false;
    if (size >= SMALLEST_BINARY && path2.basename(real).startsWith(name)) cache.put(key, stdout);
    return reportsVersion(stdout.toString(), version2);
  } catch {
    return false;
  }
}
function pinnedTool(name, context) {
  const { version: version2 } = PINS[name];
  const installed = once(async () => {
    await context.ready();
    for (const file of findOnPath(name, context.env)) if (await isPinned(name, file, context)) return file;
    const stored = context.store.find(name, version2);
    return stored && await isPinned(name, stored, context) ? stored : void 0;
  });
  const download = async () => {
    const { downloadTool } = await import("./download-tool-ZQNEWAOE.js");
    const file = await downloadTool(context.network, name, PINS[name], context.scratch());
    return context.store.keep(file, name, version2).catch(() => file);
  };
  return { installed, provide: once(async () => await installed() ?? download()) };
}

// src/tools/processes.ts
import { spawn } from "node:child_process";
import { readFileSync as readFileSync3 } from "node:fs";
import path3 from "node:path";
function kill(child, group) {
  try {
    if (group && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
  }
  child.stdout?.destroy();
  child.stderr?.destroy();
}
var MEMORY_POLL_MS = 100;
function residentBytes({ pid }) {
  try {
    return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync3(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0) * 1024;
  } catch {
    return 0;
  }
}
function createProcesses() {
  const running = /* @__PURE__ */ new Map();
  let ended = false;
  const run = async (file, args, launch) => {
    const name = path3.basename(file, ".exe");
    const interrupted = () => new UnreachableError(`The run ended before ${name} had finished.`);
    if (ended) throw interrupted();
    const { env, cwd, stdin, maxBytes = LIMITS.outputBytes, maxMs = LIMITS.processMs, maxMemoryBytes } = launch;
    const group = Boolean(launch.group) && process.platform !== "win32";
    const unstarted = (error) => new UnreachableError(`${name} could not be started (${error.code}).`);
    let child;
    try {
      const stdio = [stdin === void 0 ? "ignore" : "pipe", "pipe", "pipe"];
      child = spawn(file, args, { env, cwd, detached: group, windowsHide: true, stdio: [...stdio] });
    } catch (error) {
      throw unstarted(error);
    }
    let failure;
    const stop = (error) => {
      failure ??= error;
      kill(child, group);
    };
    let bytes = 0;
    const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
      const chunks = [];
      stream?.on("data", (chunk) => {
        bytes += chunk.length;
        if (bytes <= maxBytes) chunks.push(chunk);
        else stop(new LimitError(`The output of ${name} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
      });
      return chunks;
    });
    const timer = setTimeout(() => stop(new LimitError(`${name} ran past the limit of ${maxMs / 1e3} s.`)), maxMs);
    const watch = maxMemoryBytes && setInterval(() => {
      if (residentBytes(child) > maxMemoryBytes)
        stop(new LimitError(`The memory of ${name} is past the limit of ${maxMemoryBytes / 2 ** 20} MiB.`));
    }, MEMORY_POLL_MS);
    child.stdin?.on("error", () => {
    }).end(stdin);
    const closed = new Promise((resolve) => {
      child.on("close", resolve).on("error", (error) => {
        failure ??= unstarted(error);
        resolve(null);
      });
    });
    running.set(closed, () => stop(interrupted()));
    const code2 = await closed;
    running.delete(closed);
    clearTimeout(timer);
    clearInterval(watch);
    if (failure) throw failure;
    if (code2 === null) throw new UnreachableError(`${name} was killed by ${child.signalCode}.`);
    return { code: code2, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
  };
  return {
    run,
    async end() {
      ended = true;
      for (const stop of running.values()) stop();
      await Promise.all(running.keys());
    }
  };
}

// src/tools/runtime.ts
function createScratch() {
  let root;
  let count2 = 0;
  let removed = false;
  return {
    make() {
      if (removed) throw new UnreachableError("The run has ended.");
      try {
        root ??= realpathSync2(mkdtempSync(path4.join(tmpdir(), "flux-preflight-")));
        const folder = path4.join(root, String(count2++));
        mkdirSync2(folder);
        return folder;
      } catch (error) {
        const { code: code2 } = error;
        throw new UnreachableError(
          `The temporary folder ${tmpdir()} cannot be written (${code2}). Set TMPDIR to another.`
        );
      }
    },
    remove() {
      removed = true;
      if (root) rmSync2(root, { recursive: true, force: true, maxRetries: 5 });
    }
  };
}
function createRuntime(options) {
  const { env } = options;
  const secrets = new Secrets();
  const processes = createProcesses();
  const scratch = createScratch();
  const cache = createCache(cacheFolder(env));
  const ready = once(async () => options.beforeWork?.());
  const network = createNetwork(options, { secrets, processes });
  const home = once(scratch.make);
  const sealed = once(() => sealedEnvironment(env, home()));
  const run = (file, args, given = {}) => processes.run(file, args, { ...given, cwd: given.cwd ?? home(), env: { ...sealed(), ...given.env } });
  const store = options.toolStore ?? folderToolStore(path4.join(cacheFolder(env), "tools"));
  const context = { env, cache, store, network, ready, run, scratch: scratch.make };
  const helm = pinnedTool("helm", context);
  const cores = pLimit(availableParallelism());
  const bounded = (tool, maxMs) => async (args, given) => {
    const file = await tool.provide();
    const launch = { ...given, maxMs, maxMemoryBytes: LIMITS.toolMemoryBytes };
    return requireNoCrash(path4.basename(file, ".exe"), await cores(run, file, args, launch));
  };
  const gitFile = once(() => findOnPath("git", env)[0]);
  const git = (base) => async (args, given = {}) => {
    const file = gitFile();
    if (!file) throw new UnreachableError("git is not on PATH.");
    const launch = { ...given, env: { ...base, ...given.env }, group: true, maxBytes: LIMITS.unpackedBytes };
    return processes.run(file, args, launch);
  };
  return {
    helm: bounded(helm, LIMITS.renderMs),
    kustomize: bounded(pinnedTool("kustomize", context), LIMITS.processMs),
    git: git(gitEnvironment(env)),
    remoteGit: git(remoteGitEnvironment(env)),
    cache,
    secrets,
    network,
    ready,
    scratch: scratch.make,
    // Whoever needs helm meets the same failure.
    expectRender: () => void helm.installed().catch(() => {
    }),
    dispose: once(async () => {
      network.close();
      await processes.end();
      scratch.remove();
      cache.trim();
    })
  };
}

// src/commands/session.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var MACHINE_FAULTS = /* @__PURE__ */ new Set(["ENOSPC", "EDQUOT", "EROFS", "EIO", "EMFILE", "ENFILE", "ENOMEM", "EFBIG"]);
function asExpected(error) {
  return MACHINE_FAULTS.has(error?.code ?? "") ? new UnreachableError(`This machine could not read or write a file: ${messageOf(error)}`) : error;
}
async function withSession(settings, run) {
  const runtime = createRuntime(settings);
  const repository2 = once(() => Repository.open(runtime.git, settings.cwd));
  const workingTree = once(async () => (await repository2()).tree((await repository2()).working));
  const config = once(() => loadConfig(settings, repository2, workingTree));
  let interrupted = false;
  const interrupt = (signal) => {
    interrupted = true;
    void runtime.dispose().finally(() => process.exit(128 + constants.signals[signal]));
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await run({ runtime, sources: createSources(runtime), settings, repository: repository2, workingTree, config });
  } catch (thrown) {
    const error = asExpected(thrown);
    if (error instanceof Error)
      error.message = runtime.secrets.mask(resolveQuotes(error.message, (text) => runtime.secrets.maskQuoted(text)));
    throw error;
  } finally {
    await runtime.dispose();
    if (interrupted) await new Promise(() => {
    });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
var leavesRoot = (relative) => path5.isAbsolute(relative) || /^\.\.([/\\]|$)/.test(relative);
async function loadConfig(settings, repository2, workingTree) {
  const { root } = await repository2();
  const { files } = await workingTree();
  let file = CONFIG_FILE;
  let content;
  if (settings.config !== void 0) {
    const absolute = path5.resolve(settings.cwd, settings.config);
    file = path5.relative(root, absolute).replaceAll(path5.sep, "/");
    try {
      const outside = (target) => leavesRoot(path5.relative(realpathSync3(root), target));
      if (!leavesRoot(file) && outside(realpathSync3(absolute))) throw new Error("it links out of the repository");
      content = readFileSync4(absolute);
    } catch (error) {
      throw new UsageError(`Cannot read the config ${settings.config}: ${messageOf(error)}`);
    }
  } else if (files.has(file)) content = files.read(file);
  else if (files.has(".flux-preflight.yml"))
    throw new UsageError(`.flux-preflight.yml is not read. Rename it to ${CONFIG_FILE}.`);
  const parsed = content ? (await import("./parse-EH6IARNM.js")).parseConfig(decodeText(content), file) : {};
  const clusters = settings.clusters.map((folder) => {
    const fromHere = path5.relative(root, path5.resolve(settings.cwd, folder)).replaceAll(path5.sep, "/");
    return files.paths.some((other) => other.startsWith(`${fromHere}/`)) ? fromHere : folder;
  });
  const config = createConfig(parsed, file, { ...settings, clusters });
  const absent = config.clusters.find(
    (cluster) => cluster.path !== "." && !files.paths.some((other) => other.startsWith(`${cluster.path}/`))
  );
  if (absent)
    throw new UsageError(
      `The cluster folder ${absent.path} does not exist${clusters.length > 0 ? "" : `, but ${file} lists it`}.`
    );
  return config;
}

// src/report/rule-docs.ts
var REPOSITORY = "OWNER/flux-preflight";
var repository = REPOSITORY;
function linkDocsTo(ownerAndName) {
  if (/^[\w.-]+\/[\w.-]+$/.test(ownerAndName)) repository = ownerAndName;
}
function projectUrl() {
  return `https://github.com/${repository}`;
}
function ruleUrl(rule) {
  return `${projectUrl()}/blob/HEAD/docs/rules/${rule}.md`;
}

// src/report/json.ts
function jsonReport({ verdict, targets, findings }) {
  return plainJson({
    verdict,
    targets: targets.map((target) => ({
      ...target,
      milliseconds: void 0,
      changes: target.changes?.map((change) => ({ ...change, quietDiff: void 0 }))
    })),
    findings
  });
}

// src/report/grouping.ts
function acrossClusters(items, identity) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const { clusters } = remember(groups, JSON.stringify(identity(item)), () => ({ first: item, clusters: [] }));
    if (!clusters.includes(item.cluster)) clusters.push(item.cluster);
  }
  return [...groups.values()];
}
function groupFindings(findings) {
  return acrossClusters(findings, ({ rule, severity, target, file, line, message, fix, preexisting }) => [
    rule,
    severity,
    target && refId(target),
    file,
    line,
    message,
    fix,
    preexisting
  ]).map(({ first, clusters }) => ({ finding: first, clusters }));
}
function groupDiffs(targets) {
  const changed = targets.filter(({ changes }) => changes?.length);
  return acrossClusters(changed, (target) => [refId(target), target.chart, target.deleted, target.changes]).map(
    ({ first: target, clusters }) => {
      const all = target.changes ?? [];
      return {
        target,
        clusters,
        changes: all.map((change) => ({ ...change, diff: change.quietDiff ?? change.diff })).filter(({ diff }) => diff),
        folded: all.filter(({ quietDiff }) => quietDiff !== void 0).length
      };
    }
  );
}

// src/report/markdown-escape.ts
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "`": "&#96;" };
var LIVE_WORD = /@|\/\/|www\.|#\d|GH-\d|:[\w+-]+:|\$/i;
function backticksFor(text, atLeast) {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}
function escapeHtml(text) {
  return text.replace(/[&<>"`]/g, (character) => ENTITIES[character]);
}
function code(text) {
  const plain = plainLine(text);
  if (plain.trim() === "") return "";
  const ticks = backticksFor(plain, 1);
  const padding = ticks.length > 1 ? " " : "";
  return `${ticks}${padding}${plain}${padding}${ticks}`;
}
function htmlCode(text) {
  return `<code>${escapeHtml(plainLine(text))}</code>`;
}
function word(text) {
  if (LIVE_WORD.test(text)) {
    const end = /[.,;:)]{1,3}$/.exec(text)?.[0] ?? "";
    return `${code(text.slice(0, text.length - end.length))}${end}`;
  }
  return text.replace(/[\\`*_[\]~]/g, "\\$&").replace(/[&<>]/g, escapeHtml);
}
function prose(line) {
  return plainLine(line).trim().split(/(?<=^|[\s(])`([^`]+)`(?=[.,;:)]{0,3}(?:\s|$))/).map((part, index) => {
    if (index % 2 === 1) return code(part);
    return part.replace(/[^\s(]+/g, word);
  }).join("").replace(/^[#+=-]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
}
function fence(text, language) {
  const plain = language === "diff" ? plainDiff(text) : plainText(text);
  const ticks = backticksFor(plain, 3);
  return `${ticks}${language}
${plain}
${ticks}`;
}
function paragraph(text) {
  const [first = "", ...rest] = plainText(text).trim().split("\n");
  if (rest.length === 0) return prose(first);
  return `${prose(first)}

${fence(rest.join("\n").replace(/^\n+/, ""), "text")}`;
}
function link(label, url) {
  const target = url.replace(
    /[\s()<>\\`|]/g,
    (character) => "()".includes(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character)
  );
  return `[${label}](${target})`;
}
function tableRow(cells) {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |
`;
}
function tableHead(titles) {
  return tableRow(titles) + tableRow(titles.map(() => "---"));
}

// src/report/wording.ts
var SEVERITIES = ["error", "warning", "notice"];
var CLUSTERS_NAMED = 4;
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
function findingCounts(findings) {
  const groups = groupFindings(findings);
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = groups.filter(({ finding }) => finding.severity === severity);
    return length > 0 ? count(length, severity) : [];
  });
  return counts.join(", ") || "no findings";
}
function targetCounts({ targets }, command) {
  const present = targets.filter(({ deleted }) => !deleted);
  const exceptions = ["failed", "unreachable", "unverified"].flatMap((status) => {
    const { length } = present.filter((target) => target.status === status);
    return length > 0 ? `${length} ${status}` : [];
  });
  const total = command === "audit" ? `${count(present.length, "release")} read` : `${count(present.length, "target")} checked`;
  return exceptions.length > 0 ? `${total} (${exceptions.join(", ")})` : total;
}
function reportCounts(report, command) {
  if (command !== "audit" && report.targets.length + report.findings.length === 0) {
    return "nothing that Flux applies is affected";
  }
  const counts = [findingCounts(report.findings), targetCounts(report, command)];
  if (command === "diff") {
    const { length } = report.targets.flatMap(({ changes = [] }) => changes);
    counts.push(`${count(length, "object")} ${length === 1 ? "differs" : "differ"}`);
  }
  return counts.join("; ");
}
function replayCounts({ commits }) {
  const having = (wanted) => commits.filter(({ verdict }) => verdict === wanted).length;
  const counts = `${having("pass")} pass, ${having("fail")} fail, ${having("incomplete")} incomplete`;
  return `${count(commits.length, "commit")} replayed: ${counts}`;
}
function describeClusters(clusters) {
  const named = clusters.filter((cluster) => cluster !== "." && cluster !== "");
  if (named.length <= CLUSTERS_NAMED) return named.join(", ");
  return `${named.slice(0, CLUSTERS_NAMED - 1).join(", ")} and ${named.length - CLUSTERS_NAMED + 1} more`;
}
function describeLocation({ file, line }) {
  return file !== void 0 && line !== void 0 ? `${file}:${line}` : file;
}
function describeVersions({ from, to }) {
  return from && to && from !== to ? `${from} \u2192 ${to}` : to ?? from ?? "";
}
function describeRepair({ applied, file, description }, fix) {
  const lead = applied ? `This edit was made to ${file}:` : `\`flux-preflight check --fix\` makes this edit to ${file}:`;
  return fix.includes(description) ? lead : `${description} ${lead}`;
}
function describeFolded(objects) {
  return `Labels and checksums that only follow the chart's version change in ${count(objects, "object")}.`;
}

// src/report/page.ts
var KINDS = ["error", "warning", "target", "image change", "notice", "diff"];
var NOTE_BYTES = 280;
function write(section, textOf) {
  if (!section) return "";
  const body = section.entries.map((entry) => textOf(entry) ?? "").join("") + write(section.nested, textOf);
  return body && `${section.open}${body}${section.close}`;
}
function entriesOf(section) {
  return section ? [...section.entries, ...entriesOf(section.nested)] : [];
}
function cutNote(dropped, shortened) {
  const counts = KINDS.flatMap((kind) => {
    const { length } = dropped.filter((entry) => entry.kind === kind);
    return length > 0 ? count(length, kind) : [];
  });
  const sentences = [
    "This page was cut to fit its size limit.",
    counts.length > 0 ? `Left out: ${counts.join(", ")}.` : "",
    shortened > 0 ? `Shortened: ${count(shortened, "item")}.` : "",
    "The JSON report holds everything."
  ];
  return `> ${sentences.filter(Boolean).join(" ")}

`;
}
function writePage(heading, sections, maxBytes = Number.POSITIVE_INFINITY) {
  const page = (note, textOf) => `${`${heading}${note}${sections.map((section) => write(section, textOf)).join("")}`.trimEnd()}
`;
  const whole2 = page("", ({ text }) => text);
  if (Buffer.byteLength(whole2) <= maxBytes) return whole2;
  const entries = sections.flatMap(entriesOf).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const frames = sections.flatMap((section) => [section, section.nested]).map((s) => s ? s.open + s.close : "");
  let room = maxBytes - NOTE_BYTES - Buffer.byteLength(heading + frames.join(""));
  const kept = /* @__PURE__ */ new Map();
  let full;
  for (const entry of entries) {
    if (full && entry.kind !== full) break;
    const text = entry.short?.() ?? entry.text;
    const bytes = Buffer.byteLength(text);
    if (bytes > room) {
      full = entry.kind;
    } else {
      kept.set(entry, text);
      room -= bytes;
    }
  }
  let shortened = 0;
  for (const [entry, text] of kept) {
    if (text === entry.text) continue;
    const extra = Buffer.byteLength(entry.text) - Buffer.byteLength(text);
    if (extra > room) {
      shortened++;
    } else {
      kept.set(entry, entry.text);
      room -= extra;
    }
  }
  const dropped = entries.filter((entry) => !kept.has(entry));
  return cutToBytes(
    page(cutNote(dropped, shortened), (entry) => kept.get(entry)),
    maxBytes
  );
}

// src/report/markdown.ts
var ICONS = {
  pass: "\u2705",
  passed: "\u2705",
  fail: "\u274C",
  failed: "\u274C",
  error: "\u274C",
  incomplete: "\u26A0\uFE0F",
  unreachable: "\u26A0\uFE0F",
  warning: "\u26A0\uFE0F",
  unverified: "\u2754",
  notice: "\u2139\uFE0F"
};
var NOT_VERIFIED = ["unverified", "unreachable", "limit-exceeded", "not-checked"];
var OPEN_ROWS = 12;
var SHORT = { bytes: 2e3, objects: 12 };
var shorten = (text) => cutToBytes(text, SHORT.bytes);
var whole = (text) => text;
function folded(summary, entries, head = "") {
  return { open: `
<details><summary>${summary}</summary><br>

${head}`, entries, close: "\n</details>\n" };
}
function findingEntry({ finding, clusters }, fileUrl) {
  const { rule, severity, target, file, line, message, fix, repair } = finding;
  const location = code(describeLocation(finding) ?? "");
  const heading = [
    `${ICONS[severity]} ${link(rule, ruleUrl(rule))}`,
    target && prose(describeRef(target)),
    file !== void 0 && fileUrl ? link(location, fileUrl(file, line)) : location,
    prose(describeClusters(clusters)),
    finding.preexisting && "pre-existing"
  ];
  const write2 = (cut) => {
    const body = [
      paragraph(cut(message)),
      fix && `**Fix:** ${paragraph(cut(fix))}`,
      repair && paragraph(describeRepair(repair, fix)),
      repair && fence(cut(repair.diff), "diff")
    ];
    return `#### ${heading.filter(Boolean).join(" \xB7 ")}

${body.filter(Boolean).join("\n\n")}

`;
  };
  return { kind: severity, text: write2(whole), short: () => write2(shorten) };
}
function findingsSection(title, groups, fileUrl) {
  const entries = groups.map((group) => findingEntry(group, fileUrl));
  const [errors, warnings, notices] = ["error", "warning", "notice"].map(
    (severity) => entries.filter(({ kind }) => kind === severity)
  );
  return {
    open: `### ${title}

`,
    entries: [...errors, ...warnings],
    nested: folded(count(notices.length, "notice"), notices),
    close: "\n"
  };
}
function describeTime(milliseconds) {
  return milliseconds < 1e3 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1e3).toFixed(1)} s`;
}
function targetsSection(targets) {
  const cells = {
    Status: ({ status, deleted }) => deleted ? "\u2796&nbsp;deleted" : `${ICONS[status]}&nbsp;${status}`,
    Target: (target) => prose(describeRef(target)),
    Cluster: ({ cluster }) => prose(describeClusters([cluster])),
    Chart: ({ chart }) => chart ? prose(`${chart.name} ${describeVersions(chart)}`) : "",
    Time: ({ milliseconds }) => milliseconds === void 0 ? "" : describeTime(milliseconds)
  };
  const columns = Object.entries(cells).filter(([, cell]) => targets.some(cell));
  const head = tableHead(columns.map(([title]) => title));
  const rows = (list) => list.map((target) => ({ kind: "target", text: tableRow(columns.map(([, cell]) => cell(target))) }));
  const notable = ["failed", "unreachable", "unverified", "passed"].flatMap(
    (wanted) => targets.filter(({ status, deleted }) => status === wanted && (deleted || status !== "passed"))
  );
  const passed = targets.filter(({ status, deleted }) => status === "passed" && !deleted);
  if (targets.length <= OPEN_ROWS) {
    return { open: `### Targets

${head}`, entries: rows([...notable, ...passed]), close: "\n" };
  }
  return {
    open: `### Targets

${notable.length > 0 ? head : ""}`,
    entries: rows(notable),
    nested: folded(`${ICONS.passed} ${passed.length} passed`, rows(passed), head),
    close: "\n"
  };
}
function imagesSection(targets) {
  const users = /* @__PURE__ */ new Map();
  for (const { namespace, name, images = [] } of targets) {
    for (const { from, to } of images) {
      remember(users, JSON.stringify([from, to]), () => /* @__PURE__ */ new Set()).add(
        namespace ? `${namespace}/${name}` : name
      );
    }
  }
  const entries = [...users].map(([pair, names]) => {
    const images = JSON.parse(pair).map((image) => image === null ? "none" : code(image));
    const [first = "", ...others] = names;
    const usedBy = `${prose(first)}${others.length > 0 ? ` and ${others.length} more` : ""}`;
    return { kind: "image change", text: tableRow([...images, usedBy]) };
  });
  const head = tableHead(["From", "To", "In"]);
  if (entries.length <= OPEN_ROWS) return { open: `### Images

${head}`, entries, close: "\n" };
  const nested = folded(count(entries.length, "image change"), entries, head);
  return { open: "### Images\n", entries: [], nested, close: "\n" };
}
function diffEntry(group) {
  const { target, clusters, changes } = group;
  const counts = ["added", "changed", "removed"].flatMap((kind) => {
    const { length } = changes.filter(({ change }) => change === kind);
    return length > 0 ? `${count(length, "object")} ${kind}` : [];
  });
  const summary = [
    htmlCode(describeRef(target)),
    describeClusters(clusters) && htmlCode(describeClusters(clusters)),
    counts.join(", ") || "only the chart's version"
  ];
  const write2 = (cut, objects) => {
    const body = [
      `<details><summary>${summary.filter(Boolean).join(" \xB7 ")}</summary><br>`,
      ...changes.slice(0, objects).map((change) => `**${prose(describeRef(change))}** ${change.change}

${fence(cut(change.diff), "diff")}`),
      changes.length > objects && `\u2026and ${count(changes.length - objects, "more object")}.`,
      group.folded > 0 && describeFolded(group.folded),
      "</details>\n"
    ];
    return body.filter(Boolean).join("\n\n");
  };
  return { kind: "diff", text: write2(whole, changes.length), short: () => write2(shorten, SHORT.objects) };
}
function diffsSection(targets) {
  const entries = groupDiffs(targets).map(diffEntry);
  const open = "### Rendered changes\n\n";
  if (entries.length <= OPEN_ROWS) return { open, entries, close: "\n" };
  return { open, entries: [], nested: folded(`Diffs of ${entries.length} targets`, entries), close: "\n" };
}
function sentence(text) {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
function markdownReport(report, { command, maxBytes, fileUrl }) {
  const title = `flux-preflight${command === "check" ? "" : ` ${command}`}: ${report.verdict}`;
  const heading = `## ${ICONS[report.verdict]} ${title}

${sentence(reportCounts(report, command))}

`;
  const groups = groupFindings(report.findings);
  const isGap = ({ finding }) => NOT_VERIFIED.includes(finding.rule);
  const faults = groups.filter((group) => !isGap(group));
  const sections = [
    findingsSection("Findings", faults, fileUrl),
    targetsSection(report.targets),
    imagesSection(report.targets),
    diffsSection(report.targets),
    findingsSection("Not verified", groups.filter(isGap), fileUrl)
  ];
  return writePage(heading, sections, maxBytes);
}
function markdownReplay(report) {
  const rows = report.commits.map(
    ({ sha, subject, verdict, findings }) => ({
      kind: "target",
      text: tableRow([
        code(sha.slice(0, 8)),
        `${ICONS[verdict]}&nbsp;${verdict}`,
        prose(subject),
        findingCounts(findings)
      ])
    })
  );
  const blocked = report.commits.filter(({ verdict }) => verdict !== "pass").map(
    ({ sha, subject, findings }) => findingsSection(`${code(sha.slice(0, 8))} ${prose(subject)}`, groupFindings(findings), void 0)
  );
  const table = { open: tableHead(["Commit", "Verdict", "Subject", "Findings"]), entries: rows, close: "\n" };
  return writePage(`## flux-preflight replay

${sentence(replayCounts(report))}

`, [table, ...blocked]);
}

// src/report/prometheus.ts
var RANKS = { notice: 1, warning: 2, error: 3 };
var NO_TARGET = { kind: "", namespace: "", name: "" };
function labelsOf(values) {
  return Object.entries(values).map(([name, value]) => `${name}="${plainLine(value).replace(/[\\"]/g, "\\$&")}"`).join(",");
}
function gauge(name, help, samples) {
  return `# HELP ${name} ${help}
# TYPE ${name} gauge
${samples.map((sample) => `${name}${sample}
`).join("")}`;
}
function prometheusReport(report, command) {
  const subjects = /* @__PURE__ */ new Map();
  const subjectOf = (cluster, ref) => remember(subjects, `${cluster}
${refId(ref)}`, () => ({
    labels: labelsOf({ cluster, kind: ref.kind, namespace: ref.namespace, name: ref.name }),
    fired: /* @__PURE__ */ new Map()
  }));
  for (const target of report.targets) subjectOf(target.cluster, target);
  for (const { cluster, target = NO_TARGET, rule, severity } of report.findings) {
    const { fired } = subjectOf(cluster, target);
    if (RANKS[severity] >= RANKS[fired.get(rule) ?? "notice"]) fired.set(rule, severity);
  }
  const rules = RULE_IDS.filter(
    (id) => RULES[id].commands.includes(command === "diff" ? "check" : command)
  );
  const samples = [...subjects.values()].flatMap(
    ({ labels, fired }) => [.../* @__PURE__ */ new Set([...rules, ...fired.keys()])].map(
      (rule) => `{${labels},rule="${rule}",severity="${fired.get(rule) ?? "none"}"} ${fired.has(rule) ? 1 : 0}`
    )
  );
  const verdicts = ["pass", "fail", "incomplete"].map(
    (verdict) => `{verdict="${verdict}"} ${verdict === report.verdict ? 1 : 0}`
  );
  return gauge("flux_preflight_finding", "1 where the rule fires for the release, else 0.", samples) + gauge("flux_preflight_verdict", "1 for the verdict of the run, else 0.", verdicts);
}

// src/report/sarif.ts
var SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
var LEVELS = { error: "error", warning: "warning", notice: "note", off: "none" };
function descriptor(id) {
  const { summary, level } = RULES[id];
  return {
    id,
    name: id.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()),
    shortDescription: { text: summary },
    fullDescription: { text: `${summary}.` },
    helpUri: ruleUrl(id),
    help: { text: `${summary}. See ${ruleUrl(id)}`, markdown: `${summary}. See [${id}](${ruleUrl(id)}).` },
    defaultConfiguration: { enabled: level !== "off", level: LEVELS[level] }
  };
}
function uriOf(path6) {
  return Buffer.from(path6).toString().split("/").map(encodeURIComponent).join("/");
}
function messageText({ target, cluster, message, fix }) {
  const clusters = describeClusters([cluster]);
  const subject = [target && describeRef(target), clusters && `(${clusters})`].filter(Boolean).join(" ");
  const text = `${subject ? `${subject}: ` : ""}${message}${fix ? `
Fix: ${fix}` : ""}`;
  return plainText(text).replaceAll("](", "] (");
}
function result(finding) {
  const { rule, severity, cluster, target, file, line, fingerprint, preexisting } = finding;
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    level: LEVELS[severity],
    message: { text: messageText(finding) },
    locations: [
      {
        // GitHub refuses a whole file in which one result has no physical location.
        physicalLocation: {
          artifactLocation: { uri: uriOf(file ?? (cluster || ".")) },
          region: { startLine: line ?? 1 }
        },
        logicalLocations: target && [{ name: target.name, fullyQualifiedName: refId(target), kind: "resource" }]
      }
    ],
    partialFingerprints: { "fluxPreflight/v1": digestOf([rule, cluster, target ? refId(target) : "", fingerprint]) },
    properties: { cluster, preexisting }
  };
}
function sarifReport({ verdict, findings }) {
  const driver = { name: "flux-preflight", version, informationUri: projectUrl(), rules: RULE_IDS.map(descriptor) };
  return plainJson({
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [
      {
        tool: { driver },
        invocations: [{ executionSuccessful: verdict !== "incomplete", exitCode: EXIT_CODES[verdict] }],
        results: findings.map(result)
      }
    ]
  });
}

// src/report/text.ts
var STYLES = {
  strong: "1",
  faint: "2",
  removed: "31",
  added: "32",
  changed: "33",
  hunk: "36",
  error: "1;31",
  warning: "1;33",
  notice: "1;36",
  pass: "1;32",
  fail: "1;31",
  incomplete: "1;33"
};
var DIFF_STYLES = { "+": "added", "-": "removed", "@": "hunk" };
function painter(colour) {
  return (style, text) => colour && text ? `\x1B[${STYLES[style]}m${text}\x1B[0m` : text;
}
function indent(text, spaces) {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}
function withClusters(subject, clusters) {
  const named = describeClusters(clusters);
  return plainLine(named ? `${subject} (${named})`.trimStart() : subject);
}
function diffText(diff, paint) {
  return plainDiff(diff).split("\n").map((line) => {
    const style = DIFF_STYLES[line.charAt(0)];
    return style ? paint(style, line) : line;
  }).join("\n");
}
function findingText({ finding, clusters }, paint) {
  const { rule, severity, target, message, fix, repair } = finding;
  const heading = [
    paint("strong", plainLine(describeLocation(finding) ?? "")),
    paint(severity, severity),
    rule,
    withClusters(target ? describeRef(target) : "", clusters),
    finding.preexisting ? paint("faint", "pre-existing") : ""
  ];
  const lines = [heading.filter(Boolean).join("  "), indent(plainText(message).trimEnd(), 2)];
  if (fix) lines.push(indent(`${paint("strong", "Fix:")} ${plainText(fix).trimEnd()}`, 2));
  if (repair) lines.push(indent(plainText(describeRepair(repair, fix)), 2), indent(diffText(repair.diff, paint), 4));
  lines.push(indent(paint("faint", ruleUrl(rule)), 2));
  return lines.join("\n");
}
function targetDiffText({ target, clusters, changes, folded: folded2 }, paint) {
  const heading = [
    paint("strong", withClusters(describeRef(target), clusters)),
    target.chart ? plainLine(`chart ${target.chart.name} ${describeVersions(target.chart)}`) : "",
    target.deleted ? paint("removed", "deleted") : ""
  ];
  const lines = [heading.filter(Boolean).join("  ")];
  for (const { from, to } of target.images ?? []) {
    lines.push(`  image ${plainLine(`${from ?? "(none)"} \u2192 ${to ?? "(none)"}`)}`);
  }
  if (folded2 > 0) lines.push(`  ${paint("faint", describeFolded(folded2))}`);
  for (const change of changes) {
    const title = `${paint(change.change, change.change)} ${paint("strong", plainLine(describeRef(change)))}`;
    lines.push("", `  ${title}`, indent(diffText(change.diff, paint), 4));
  }
  return lines.join("\n");
}
function textReport(report, options) {
  const paint = painter(options.colour);
  const diffs = options.command === "diff" ? groupDiffs(report.targets) : [];
  const paragraphs = [
    ...diffs.map((group) => targetDiffText(group, paint)),
    ...groupFindings(report.findings).map((group) => findingText(group, paint)),
    `${paint(report.verdict, report.verdict)}: ${reportCounts(report, options.command)}`
  ];
  return `${paragraphs.join("\n\n")}
`;
}
function textReplay(report, options) {
  const paint = painter(options.colour);
  const lines = report.commits.flatMap(({ sha, subject, verdict, findings }) => {
    const counts = findings.length > 0 ? paint("faint", `  (${findingCounts(findings)})`) : "";
    const heading = `${sha.slice(0, 8)}  ${paint(verdict, verdict.padEnd(10))}  ${plainLine(subject)}${counts}`;
    const blocking = findings.filter(({ severity }) => severity === (verdict === "incomplete" ? "warning" : "error"));
    return [heading, ...groupFindings(blocking).map((group) => `${indent(findingText(group, paint), 4)}
`)];
  });
  return `${`${lines.join("\n").trimEnd()}

${replayCounts(report)}`.trimStart()}
`;
}

// src/report/format.ts
function formatReport(report, format, options) {
  switch (format) {
    case "text":
      return textReport(report, options);
    case "json":
      return jsonReport(report);
    case "markdown":
      return markdownReport(report, options);
    case "sarif":
      return sarifReport(report);
    case "prometheus":
      return prometheusReport(report, options.command);
  }
}
function formatReplay(report, format, options) {
  switch (format) {
    case "text":
      return textReplay(report, options);
    case "json":
      return plainJson(report);
    case "markdown":
      return markdownReplay(report);
  }
}

export {
  version,
  plainText,
  plainLine,
  plainDiff,
  cutToBytes,
  groupFindings,
  paragraph,
  count,
  reportCounts,
  describeClusters,
  describeRepair,
  linkDocsTo,
  ruleUrl,
  markdownReport,
  formatReport,
  formatReplay,
  PINS,
  cacheFolder,
  withSession
};
