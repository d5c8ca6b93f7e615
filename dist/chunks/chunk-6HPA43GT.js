import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  closureOf,
  mayBeFile,
  parseGitReference,
  readKustomization,
  unreadable
} from "./chunk-ZSZREJNY.js";
import {
  standInFor,
  standInsIn
} from "./chunk-PJU3D5QI.js";
import {
  pLimit
} from "./chunk-5QPWK6I3.js";
import {
  isInlineYaml,
  kustomizationIn,
  mapReferences
} from "./chunk-T4GCI2K4.js";
import {
  childOf,
  cleanPath,
  contentDigest,
  documentsOf,
  folderOf,
  perContent,
  textOf
} from "./chunk-76MMG473.js";
import {
  runKustomize
} from "./chunk-L6MD3HJR.js";
import {
  writeFileSet
} from "./chunk-I2X75DZC.js";
import {
  memoryFileSet
} from "./chunk-TFY3PG7N.js";
import {
  digestOf,
  sha256
} from "./chunk-XNCP2DN5.js";
import {
  YamlError,
  mayHoldAliases,
  parseYamlDocuments,
  splitDocuments,
  toYaml
} from "./chunk-PLBJGI7B.js";
import {
  LIMITS
} from "./chunk-KYZFWTLF.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";

// src/flux/unknowns.ts
var Unknowns = class {
  #byStandIn = /* @__PURE__ */ new Map();
  standIn(identity, unknown) {
    const word = standInFor(`${identity}
${unknown.description}`);
    this.#byStandIn.set(word, unknown);
    return word;
  }
  within(value) {
    return standInsIn(value).flatMap((word) => this.#byStandIn.get(word) ?? []);
  }
};

// src/commands/inspect/run.ts
import { availableParallelism } from "node:os";

// src/kustomize/build.ts
import path2 from "node:path";

// src/kustomize/stage.ts
import path from "node:path";
var SOURCE_MOUNT = "source";
var NOTHING = Buffer.alloc(0);
var asStream = (documents) => Buffer.from(documents.flatMap((document) => document === null ? [] : toYaml(document)).join("---\n"));
var excessOf = perContent((content) => {
  const text = textOf(content);
  if (!mayHoldAliases(text)) return void 0;
  for (const { text: document, line } of splitDocuments(text)) {
    try {
      if (mayHoldAliases(document)) parseYamlDocuments(document, "lenient", "this file");
    } catch (error) {
      if (error instanceof LimitError) return error;
      if (!(error instanceof YamlError)) throw error;
      return new YamlError(error.message, line + (error.line ?? 1) - 1);
    }
  }
  return void 0;
});
function inlineExcess(value) {
  if (typeof value === "string") {
    const excess = mayHoldAliases(value) ? excessOf(Buffer.from(value)) : void 0;
    return excess instanceof LimitError ? excess : void 0;
  }
  if (typeof value !== "object" || value === null) return void 0;
  return Object.values(value).map(inlineExcess).find(Boolean);
}
async function stageBuild(sources, source, closure) {
  const stage = { files: /* @__PURE__ */ new Map(), gaps: [], flaws: [] };
  const mounted = /* @__PURE__ */ new Set();
  const mount = async (at, files, part, depth, blame) => {
    const flawed = (flaw) => {
      stage.flaws.push(
        blame ? { ...flaw, file: blame, line: void 0, reason: `has a remote base whose ${flaw.file} ${flaw.reason}` } : flaw
      );
    };
    part.flaws.forEach(flawed);
    for (const [file, role] of part.files) {
      if (role === "kustomization") continue;
      const content = files.read(file);
      const excess = role === "data" || role === "secret" ? void 0 : excessOf(content) ?? (role === "plugin" ? inlineExcess(documentsOf(content)) : void 0);
      if (excess) flawed(unreadable(file, excess));
      const configs = role === "plugin" ? documentsOf(content) : [];
      if (role === "plugin" && !excess) checkSyntax(file, content, flawed);
      stage.files.set(childOf(at, file), role === "plugin" ? asStream(configs) : content);
    }
    const fetched = /* @__PURE__ */ new Map();
    await Promise.all(
      part.remotes.map(
        async ({ url, role, file }) => fetched.set(url, await fetchRemote(url, role, depth, blame ?? file))
      )
    );
    for (const [file, content] of part.kustomizations) {
      const excess = inlineExcess(content);
      if (excess) flawed(unreadable(file, excess));
      const folder = childOf(at, folderOf(file));
      const rewritten = mapReferences(content, (reference, role) => {
        const inline = role === "plugin" && isInlineYaml(reference);
        const staged = inline ? keep(asStream(documentsOf(Buffer.from(reference)))) : fetched.get(reference);
        return staged ? path.posix.relative(folder, staged) : reference;
      });
      stage.files.set(childOf(at, file), Buffer.from(toYaml(withoutAbsent(rewritten, fetched))));
    }
  };
  const keep = (content) => {
    const file = `files/${sha256(content).slice(0, 24)}`;
    stage.files.set(file, content);
    return file;
  };
  const fetchRemote = async (url, role, depth, file) => {
    if (depth >= LIMITS.emittedDepth)
      throw new LimitError(`Remote bases nest past the limit of ${LIMITS.emittedDepth}.`);
    const git = role === "resource" ? parseGitReference(url) : void 0;
    let failure = {
      kind: "missing",
      reason: "It is no address of a file or of a Git repository."
    };
    if (mayBeFile(url) || !git) {
      const answer = await sources.file(url);
      const page = answer.kind === "found" && git && /^\s*</.test(answer.value.subarray(0, 200).toString());
      if (answer.kind === "found" && !page) {
        const excess = excessOf(answer.value);
        if (excess) stage.flaws.push({ ...unreadable(file, excess), line: void 0, text: url });
        return keep(answer.value);
      }
      if (answer.kind !== "found") failure = answer;
    }
    if (git && !/\.(ya?ml|json)$/.test(url)) {
      const answer = await sources.gitCheckout(git.request);
      if (answer.kind === "found") {
        const staged = await mountBase(
          answer.value.files,
          `remote/${answer.value.commit}`,
          cleanPath(git.folder),
          depth,
          file
        );
        if (staged) return staged;
        failure = { kind: "missing", reason: "That folder holds no kustomization file." };
      } else failure = answer;
    }
    stage.gaps.push({ ...failure, url, file });
    return role === "data" || role === "secret" ? keep(NOTHING) : void 0;
  };
  const mountBase = async (files, at, folder, depth, blame) => {
    const file = kustomizationIn(files, folder);
    const content = file && readKustomization(files.read(file));
    if (!file || !content || content instanceof Error) return void 0;
    const staged = childOf(at, folder);
    if (mounted.size < mounted.add(staged).size)
      await mount(at, files, closureOf(files, file, content), depth + 1, blame);
    return staged;
  };
  await mount(SOURCE_MOUNT, source, closure, 0);
  stage.gaps.sort((a, b) => a.url.localeCompare(b.url));
  return stage;
}
function checkSyntax(file, content, flawed) {
  try {
    parseYamlDocuments(textOf(content), "lenient", "this file");
  } catch (error) {
    if (!(error instanceof YamlError || error instanceof LimitError)) throw error;
    flawed(unreadable(file, error));
  }
}
function withoutAbsent(content, fetched) {
  if (fetched.size === 0) return content;
  const absent = (item) => [item, ...typeof item === "object" && item ? Object.values(item) : []].some(
    (value) => typeof value === "string" && fetched.has(value)
  );
  const kept = Object.entries(content).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.filter((item) => !absent(item)) : value
  ]);
  return Object.fromEntries(kept);
}

// src/kustomize/build.ts
function createBuilder(runtime, sources) {
  const builds = /* @__PURE__ */ new Map();
  const run = async (files, folder, key, cacheable) => {
    const cached = cacheable ? runtime.cache.get(key) : void 0;
    if (cached) return { kind: "built", text: cached.toString() };
    const scratch = runtime.scratch();
    writeFileSet(files, files.paths, scratch);
    const root = path2.join(scratch, SOURCE_MOUNT);
    const result = await runKustomize(runtime, path2.join(root, folder), root);
    if (result.kind === "failed") return { kind: "failed", reason: result.reason.replaceAll(scratch, "") };
    if (cacheable && !/^kind: Secret$/m.test(result.text)) runtime.cache.put(key, result.text);
    return result;
  };
  return async ({ source, closure, folder, cacheable }) => {
    const { files, gaps, flaws } = await stageBuild(sources, source, closure);
    const flaw = flaws.find(({ kind }) => kind !== "missing");
    if (flaw) return { kind: "flawed", flaw, gaps };
    const staged = memoryFileSet(files);
    const parts = staged.paths.flatMap((file) => [file, contentDigest(staged.read(file))]);
    const key = `build:${digestOf([childOf(SOURCE_MOUNT, folder), ...parts])}`;
    return { ...await remember(builds, key, () => run(staged, folder, key, cacheable)), gaps };
  };
}

// src/commands/inspect/run.ts
var builders = /* @__PURE__ */ new WeakMap();
function createRun(session, config, home, renderOnly = false) {
  const reader = {
    home,
    config,
    secrets: session.runtime.secrets,
    unknowns: new Unknowns(),
    parsed: /* @__PURE__ */ new Map(),
    build: remember(builders, session, () => createBuilder(session.runtime, session.sources)),
    expand: async (set, providers) => (await import("./resource-set-E6SBIMKF.js")).expandResourceSet(session, set, providers)
  };
  return {
    session,
    config,
    reader,
    renderOnly,
    progress: (text) => session.settings.progress?.(text),
    limit: pLimit(8 + 4 * availableParallelism())
  };
}

export {
  Unknowns,
  createRun
};
