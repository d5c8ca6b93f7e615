import { LIMITS } from "../config/limits.ts";
import { LimitError } from "../findings/errors.ts";
import { type Fields, isFields } from "../kube/object.ts";
import { documentsOf, perContent, textOf } from "../repo/content.ts";
import { folderOf, resolveWithin } from "../repo/paths.ts";
import type { FileSet } from "../tools/file-set.ts";
import { parseYaml, parseYamlDocuments, YamlError } from "../tools/yaml.ts";
import {
  isInlineYaml,
  knownFields,
  kustomizationIn,
  mapPluginReferences,
  mapReferences,
  type Role,
} from "./kustomization-file.ts";
import { isRemote } from "./remote-url.ts";

/** Something that keeps a build from starting, or that explains why it will fail. */
export interface Flaw {
  /** `missing` leaves the verdict to kustomize. `unsupported` cannot be run safely. */
  kind: "missing" | "refused" | "unsupported" | "limit";
  reason: string;
  /** The file that holds the fault, and the line or the text in it. */
  file: string;
  line?: number;
  text?: string;
  /** What `missing` looked for. */
  path?: string;
}

/** Everything that one build reads, found without running it. */
export interface Closure {
  /** In the order in which they take effect, so that a later file overrides an earlier one. */
  readonly files: ReadonlyMap<string, Role | "kustomization">;
  /** Each kustomization as kustomize will get it, by file. */
  readonly kustomizations: ReadonlyMap<string, Fields>;
  readonly remotes: readonly { url: string; role: Role; file: string }[];
  readonly flaws: readonly Flaw[];
}

/** A kustomization file's content, or why it has none. */
export const readKustomization = perContent((content): Fields | YamlError | LimitError => {
  try {
    const parsed = parseYaml(textOf(content), "helm", "a kustomization file") ?? {};
    return isFields(parsed) ? parsed : new YamlError("a kustomization must be a map", 1);
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return error;
    throw error;
  }
});

export function unreadable(file: string, error: YamlError | LimitError): Flaw {
  return error instanceof YamlError
    ? { kind: "refused", file, line: error.line, reason: `is not valid YAML: ${error.message}` }
    : { kind: "limit", file, reason: error.message };
}

/** With any of these, a folder of plugin configurations could compute a path that no reading of its files shows. */
const REWRITING_FIELDS = [
  "patches",
  "patchesStrategicMerge",
  "patchesJson6902",
  "replacements",
  "vars",
  "transformers",
  "generators",
  "configurations",
  "crds",
];

/** Follows `top`, the content of the kustomization at `topFile`, through every file that it leads to. */
export function closureOf(source: FileSet, topFile: string, top: Fields): Closure {
  const files = new Map<string, Role | "kustomization">();
  const kustomizations = new Map<string, Fields>();
  const remotes: { url: string; role: Role; file: string }[] = [];
  const flaws: Flaw[] = [];
  const visited = new Set<string>();
  const firstVisit = (...key: unknown[]): boolean => visited.size < visited.add(key.join("\n")).size;

  /** `pluginsOf` is the kustomization for which `file` yields plugin configurations, if it does. */
  const visitKustomization = (file: string, content: Fields, depth: number, pluginsOf?: string): void => {
    if (!firstVisit(file, pluginsOf)) return;
    if (depth > LIMITS.nesting) {
      flaws.push({ kind: "limit", file, reason: `Bases nest past the limit of ${LIMITS.nesting} levels.` });
      return;
    }
    kustomizations.set(file, content);
    if (pluginsOf !== undefined && REWRITING_FIELDS.some((field) => field in knownFields(content))) {
      flaws.push({ kind: "unsupported", file, reason: "rewrites the configuration of a generator or transformer" });
    }
    const references: [string, Role][] = [];
    mapReferences(content, (reference, role) => {
      references.push([reference, role]);
      return reference;
    });
    for (const [reference, role] of references) {
      if (role === "resource") follow(file, reference, pluginsOf === undefined ? role : "plugin", depth, pluginsOf);
    }
    for (const [reference, role] of references) if (role !== "resource") follow(file, reference, role, depth, file);
    if (source.has(file)) files.set(file, "kustomization");
  };

  const visitPlugins = (configs: unknown[], owner: string, depth: number): void => {
    mapPluginReferences(configs, (reference, role) => {
      if (isRemote(reference))
        flaws.push({ kind: "unsupported", file: owner, reason: "has a plugin that reads a URL" });
      else follow(owner, reference, role, depth);
      return reference;
    });
  };

  const follow = (from: string, reference: string, role: Role, depth: number, owner = from): void => {
    const flaw = (kind: Flaw["kind"], reason: string, path?: string): void => {
      flaws.push({ kind, reason, file: from, text: reference, path });
    };
    if (role === "plugin" && owner === from && isInlineYaml(reference)) {
      visitPlugins(documentsOf(Buffer.from(reference)), owner, depth);
      return;
    }
    if (isRemote(reference)) {
      if (role === "plugin") flaw("unsupported", "takes a generator or transformer from a URL");
      else if (/^(git::)?file:/i.test(reference)) flaw("refused", `names ${reference}, which lies outside the source`);
      else remotes.push({ url: reference, role, file: from });
      return;
    }
    const path = resolveWithin(folderOf(from), reference);
    if (path === undefined) {
      flaw("refused", `names ${reference}, which lies outside the source`);
    } else if (source.has(path)) {
      // A file that is also a resource must count as one, since the objects that a build may yield are read from those.
      if (files.get(path) !== "resource" || role === "plugin") files.set(path, role);
      if (role === "plugin" && firstVisit(path, owner)) visitPlugins(documentsOf(source.read(path)), owner, depth);
    } else {
      const file = role === "resource" || role === "plugin" ? kustomizationIn(source, path) : undefined;
      if (file === undefined) {
        flaw("missing", `names ${reference}`, path);
        return;
      }
      const content = readKustomization(source.read(file));
      if (content instanceof Error) {
        files.set(file, "kustomization");
        flaws.push(unreadable(file, content));
      } else visitKustomization(file, content, depth + 1, role === "plugin" ? owner : undefined);
    }
  };

  visitKustomization(topFile, top, 0);
  return { files, kustomizations, remotes, flaws };
}

/** The first file of a closure that is not valid YAML. */
export function firstUnparsable(source: FileSet, closure: Closure): Flaw | undefined {
  for (const [file, role] of closure.files) {
    if (role === "data" || role === "secret" || role === "kustomization") continue;
    try {
      parseYamlDocuments(textOf(source.read(file)), role === "resource" ? "kustomize" : "lenient", file);
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      return unreadable(file, error);
    }
  }
  return undefined;
}
