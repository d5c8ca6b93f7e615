import type { FileSet } from "../files/file-set.ts";
import { type Fields, isFields, listAt } from "../kube/object.ts";
import { documentsOf, perContent, textOf } from "../repo/content.ts";
import { childOf, folderOf, nameOf, resolveWithin } from "../repo/paths.ts";
import { LimitError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { type Dialect, parseYaml, parseYamlDocuments, YamlError } from "../yaml/parse.ts";
import {
  foldCase,
  isInlinePlugin,
  isText,
  KUSTOMIZATION_NAMES,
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
  /** What to do, where the kind does not say. */
  fix?: string;
  /** What `missing` looked for. */
  path?: string;
}

/** Everything that one build reads, found without running it. */
export interface Closure {
  /** In the order in which they take effect, so that a later file overrides an earlier one. */
  readonly files: ReadonlyMap<string, Role | "kustomization">;
  /** Each kustomization as kustomize will get it, by file. */
  readonly kustomizations: ReadonlyMap<string, Fields>;
  /** The files that hold the configurations of generators and transformers. */
  readonly plugins: ReadonlySet<string>;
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
    ? {
        kind: "refused",
        file,
        line: error.line,
        reason: `is not valid YAML: ${error.message}`,
        fix: "Correct the YAML at this line.",
      }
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
].map(foldCase);

/** Of the roles of one file, the heaviest counts: what is parsed must be guarded, and a resource yields objects. */
const WEIGHT = { data: 0, secret: 1, kustomization: 1, config: 2, patch: 3, plugin: 4, resource: 5 };

/** What makes Flux's kustomize refuse a kustomization, though a private copy or the CLI might not. */
function refusalsOf(source: FileSet, file: string, content: Fields): Flaw[] {
  const twins = KUSTOMIZATION_NAMES.map((name) => childOf(folderOf(file), name)).filter(
    (other) => other !== file && source.has(other),
  );
  const charts = Object.keys(content).filter(
    (key) => foldCase(key).startsWith("helmchart") && listAt(content, key).length > 0,
  );
  return [
    ...twins.map(
      (twin): Flaw => ({
        kind: "refused",
        file: twin,
        reason: `lies beside ${nameOf(file)} ("multiple kustomization files")`,
        fix: "Keep one kustomization file in the folder.",
      }),
    ),
    ...charts.map(
      (key): Flaw => ({
        kind: "refused",
        file,
        text: key,
        reason: `uses ${key}, which needs --enable-helm, and Flux never sets that`,
        fix: "Install the chart with a HelmRelease.",
      }),
    ),
  ];
}

/** Follows `top`, the content of the kustomization at `topFile`, through every file that it leads to. */
export function closureOf(source: FileSet, topFile: string, top: Fields): Closure {
  const files = new Map<string, Role | "kustomization">();
  const kustomizations = new Map<string, Fields>();
  const plugins = new Set<string>();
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
    flaws.push(...refusalsOf(source, file, content));
    if (pluginsOf !== undefined && Object.keys(content).some((key) => REWRITING_FIELDS.includes(foldCase(key)))) {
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
    if (role === "plugin" && owner === from && isInlinePlugin(reference)) {
      visitPlugins(documentsOf(Buffer.from(reference)), owner, depth);
      return;
    }
    const path = resolveWithin(folderOf(from), reference);
    // Kustomize takes app@v1/web.yaml for a repository only if there is no such file.
    if (isRemote(reference) && (role === "plugin" || reference.includes(":") || !source.has(path ?? ""))) {
      if (role === "plugin") flaw("unsupported", "takes a generator or transformer from a URL");
      else if (/^(git::)?file:/i.test(reference)) flaw("refused", `names ${reference}, which lies outside the source`);
      else remotes.push({ url: reference, role, file: from });
      return;
    }
    if (path === undefined) {
      flaw("refused", `names ${reference}, which lies outside the source`);
    } else if (source.has(path)) {
      const earlier = files.get(path);
      if (!earlier || WEIGHT[role] > WEIGHT[earlier]) files.set(path, role);
      if (role === "plugin" && firstVisit(path, owner)) {
        plugins.add(path);
        visitPlugins(documentsOf(source.read(path)), owner, depth);
      }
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
  return { files, kustomizations, plugins, remotes, flaws };
}

export function syntaxFlaw(source: FileSet, file: string, dialect: Dialect): Flaw | undefined {
  try {
    parseYamlDocuments(textOf(source.read(file)), dialect, "this file");
    return undefined;
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return unreadable(file, error);
    throw error;
  }
}

/** The first file of a closure that is not valid YAML. */
export function firstUnparsable(source: FileSet, closure: Closure): Flaw | undefined {
  for (const [file, role] of closure.files) {
    if (isText(role) || role === "kustomization") continue;
    const flaw = syntaxFlaw(source, file, role === "resource" ? "kustomize" : "lenient");
    if (flaw?.kind === "refused") return flaw;
  }
  return undefined;
}
