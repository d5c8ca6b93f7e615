import type { FileSet } from "../files/file-set.ts";
import { type Fields, isFields, listAt } from "../kube/object.ts";
import { documentsOf, perContent, textOf } from "../repo/content.ts";
import { childOf, folderOf, nameOf, resolveWithin } from "../repo/paths.ts";
import { LIMITS, type LimitError } from "../util/errors.ts";
import { type Dialect, tryParseYaml, YamlError } from "../yaml/parse.ts";
import {
  foldCase,
  isInlinePlugin,
  isText,
  KUSTOMIZATION_NAMES,
  kustomizationIn,
  pluginReferencesIn,
  type Role,
  referencesIn,
} from "./kustomization-file.ts";
import { isRemote } from "./remote-url.ts";

/** Something that keeps a build from starting, or that explains why it will fail. */
export interface Flaw {
  /** `missing` leaves the verdict to kustomize. `unsupported` cannot be run safely. */
  kind: "missing" | "refused" | "unsupported" | "limit";
  reason: string;
  /** The file that is wrong, and the line or the text in it. */
  file: string;
  line?: number;
  text?: string;
  /** Advice, in place of the default for this `kind`. */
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

/** Our parser ends a block of text with a line break even where the file ends without one. Kustomize does not. */
function dropAddedBreak(node: object, lastLine: string): void {
  const [key = "", value] = Object.entries(node).at(-1) ?? [];
  if (typeof value === "object" && value !== null) dropAddedBreak(value, lastLine);
  else if (typeof value === "string" && lastLine !== "" && value.endsWith(`${lastLine}\n`))
    Reflect.set(node, key, value.slice(0, -1));
}

/** A kustomization file's content, or why it has none. */
export const readKustomization = perContent((content): Fields | YamlError | LimitError => {
  const documents = tryParseYaml(textOf(content), "helm", "a kustomization file");
  if (documents instanceof Error) return documents;
  dropAddedBreak(documents, textOf(content).split("\n").at(-1)?.trimStart() ?? "");
  const parsed = documents[0] ?? {};
  return isFields(parsed) ? parsed : new YamlError("a kustomization must be a map", 1);
});

export function unreadable(file: string, error: YamlError | LimitError): Flaw {
  if (!(error instanceof YamlError)) return { kind: "limit", file, reason: error.message };
  const reason = `is not valid YAML: ${error.message}`;
  return { kind: "refused", file, line: error.line, reason, fix: "Correct the YAML at this line." };
}

/** These fields can rewrite a plugin's configuration, which may then read a path that no file names. */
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

/** A file keeps its heaviest role, since a parsed file needs the alias guard and a resource yields objects. */
const WEIGHT = { data: 0, secret: 1, kustomization: 1, config: 2, patch: 3, plugin: 4, resource: 5 };

/** Flux refuses these, but kustomize might accept them in our private copy. */
function refusalsOf(source: FileSet, file: string, content: Fields): Flaw[] {
  const flaws: Flaw[] = [];
  for (const twin of KUSTOMIZATION_NAMES.map((name) => childOf(folderOf(file), name))) {
    if (twin === file || !source.has(twin)) continue;
    const reason = `lies beside ${nameOf(file)} ("multiple kustomization files")`;
    flaws.push({ kind: "refused", file: twin, reason, fix: "Keep one kustomization file in the folder." });
  }
  for (const key of Object.keys(content)) {
    if (!foldCase(key).startsWith("helmchart") || listAt(content, key).length === 0) continue;
    const reason = `uses ${key}, which needs --enable-helm, and Flux never sets that`;
    flaws.push({ kind: "refused", file, text: key, reason, fix: "Install the chart with a HelmRelease." });
  }
  return flaws;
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

  /** `pluginsOf` is set if another kustomization lists this one as a generator or transformer, and names that one. */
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
    const references = referencesIn(content);
    for (const { reference, role } of references) {
      if (role === "resource") follow(file, reference, pluginsOf === undefined ? role : "plugin", depth, pluginsOf);
    }
    for (const { reference, role } of references) if (role !== "resource") follow(file, reference, role, depth, file);
    if (source.has(file)) files.set(file, "kustomization");
  };

  const visitPlugins = (configs: unknown[], owner: string, depth: number): void => {
    for (const { reference, role } of pluginReferencesIn(configs)) {
      if (!isRemote(reference)) follow(owner, reference, role, depth);
      else flaws.push({ kind: "unsupported", file: owner, reason: "has a plugin that reads a URL" });
    }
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
  const parsed = tryParseYaml(textOf(source.read(file)), dialect, "this file");
  return parsed instanceof Error ? unreadable(file, parsed) : undefined;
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

export const resourceFilesOf = ({ files }: Closure): string[] =>
  [...files].flatMap(([file, role]) => (role === "resource" ? file : []));
