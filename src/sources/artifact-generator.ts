import picomatch from "picomatch";
import { ArchiveError, unpackTarGz } from "../files/archive.ts";
import { lazyFileSet, pathsUnder } from "../files/file-set.ts";
import { goGlob } from "../files/go-glob.ts";
import { mergeValues } from "../kube/merge.ts";
import { type Fields, fieldsAt, type KubeObject, listAt, textAt } from "../kube/object.ts";
import { textOf } from "../repo/content.ts";
import { childOf, cleanPath, folderOf, foldersAbove, isWithin, nameOf, relativeTo } from "../repo/paths.ts";
import { once } from "../util/memoize.ts";
import { parseYaml, toYaml, YamlError } from "../yaml/parse.ts";
import { type Artifact, foreignArtifact } from "./artifact.ts";

interface Copied {
  read(): Buffer;
  repoPath: string | undefined;
  /** The files that the Merge strategy combined into this one. */
  parts?: readonly Copied[];
}

/** The generator's sources, by alias. */
type Inputs = ReadonlyMap<string, Artifact>;

type Generated = { kind: "generated"; artifact: Artifact } | { kind: "failed"; reason: string };

const CAPTURE = /\{(\w+)\}/g;

const splitAlias = (text: string | undefined): [alias: string, path: string] => {
  const [, alias = "", path = ""] = /^@([^/]+)\/(.*)$/s.exec(text ?? "") ?? [];
  return [alias, path];
};

/** `text` with `{name}` as a wildcard that stops at a slash. */
function captureMatcher(text: string): (value: string) => boolean {
  return picomatch(text.replace(CAPTURE, "*"), { dot: true });
}

/** The entries of `spec.artifacts` that may bear this name. */
function templatesFor(generator: KubeObject, name: string): unknown[] {
  return listAt(generator, "spec", "artifacts").filter((item) => captureMatcher(textAt(item, "name") ?? "/")(name));
}

export function mayGenerate(generator: KubeObject, name: string): boolean {
  return templatesFor(generator, name).length > 0;
}

/** The entries of `spec.sources` from which the named artifact is copied. */
export function sourcesFor(generator: KubeObject, name: string): unknown[] {
  const copies = templatesFor(generator, name).flatMap((item) => listAt(item, "copy"));
  const paths = [textAt(generator, "spec", "pathPattern"), ...copies.map((copy) => textAt(copy, "from"))];
  const aliases = paths.map((path) => splitAlias(path)[0]);
  return listAt(generator, "spec", "sources").filter((source) => aliases.includes(textAt(source, "alias") ?? "/"));
}

/** One set of captures for each folder that `spec.pathPattern` matches; without a pattern, one empty set. */
function captureSets(generator: KubeObject, sources: Inputs): Record<string, string>[] {
  const [alias, pattern] = splitAlias(textAt(generator, "spec", "pathPattern"));
  if (alias === "") return [{}];
  const names = [...pattern.matchAll(CAPTURE)].map(([, name]) => name);
  const matcher = picomatch.makeRe(cleanPath(pattern).replace(CAPTURE, "*"), { capture: true, dot: true });
  return [...new Set(sources.get(alias)?.files.paths.flatMap(foldersAbove))].flatMap((folder) => {
    const values = matcher.exec(folder)?.slice(1);
    return values ? [Object.fromEntries(names.map((name, index) => [name, values[index]]))] : [];
  });
}

/** Replays one artifact's copy operations, as source-watcher does. `partial` skips a copy whose source is absent. */
export function generateArtifact(
  generator: KubeObject,
  name: string,
  sources: Inputs,
  { partial = false } = {},
): Generated {
  for (const captures of captureSets(generator, sources)) {
    const fill = (text: string | undefined): string =>
      (text ?? "").replace(CAPTURE, (all, key) => captures[key] ?? all);
    const template = templatesFor(generator, name).find((item) => fill(textAt(item, "name")).toLowerCase() === name);
    if (!template) continue;
    const files = new Map<string, Copied>();
    for (const operation of listAt(template, "copy")) {
      const from = fill(textAt(operation, "from"));
      if (partial && !sources.has(splitAlias(from)[0])) continue;
      const reason = copy(files, operation, from, fill(textAt(operation, "to")), sources);
      if (reason) return { kind: "failed", reason: `its copy from ${from} ${reason}` };
    }
    const copied = foreignArtifact(lazyFileSet(files.keys(), (file) => (files.get(file) as Copied).read()));
    const artifact: Artifact = {
      ...copied,
      repoPath: (file) => files.get(file)?.repoPath,
      partsOf: (file) =>
        files.get(file)?.parts?.flatMap(({ repoPath, read }) => (repoPath ? { file: repoPath, content: read() } : [])),
    };
    return { kind: "generated", artifact };
  }
  return { kind: "failed", reason: "its pathPattern matches no folder that gives that name" };
}

/** Returns why the operation fails, if it does. */
function copy(
  files: Map<string, Copied>,
  operation: unknown,
  from: string,
  to: string,
  sources: Inputs,
): string | undefined {
  const [alias, written] = splitAlias(from);
  const source = sources.get(alias);
  if (!source) return "names no source of the generator";
  const pattern = cleanPath(written);
  const destination = cleanPath(splitAlias(to)[1]);
  const glob = /[*?[\]]/.test(pattern);
  const base = glob ? folderOf(pattern.slice(0, pattern.search(/[*?[\]]/))) : pattern;
  const excludes = listAt(operation, "exclude").map(String).filter(Boolean);
  const isExcluded = picomatch(excludes, { dot: true });
  const isNamed = (path: string): boolean =>
    [path, relativeTo(base, path), nameOf(path)].some((form) => isExcluded(form));
  const excluded = (file: string): boolean =>
    [...foldersAbove(file), file].some((path) => path !== base && isWithin(path, base) && isNamed(path));

  const strategy = textAt(operation, "strategy");
  const isTarball = (file: string): boolean => /\.(tgz|tar\.gz)$/.test(file);
  // Extract has a glob of its own. In Go's, which every other copy uses, `**` matches one name as `*` does.
  const matches = strategy === "Extract" ? picomatch(pattern, { dot: true }) : goGlob(pattern, "/");
  if (glob && !matches) return "is no valid pattern";
  const isMatch = (path: string): boolean => (glob ? matches?.(path) === true : path === pattern);

  let placed: [file: string, target: string][];
  if (!glob && source.files.has(pattern)) {
    if (excludes.length > 0 && [pattern, nameOf(pattern)].some((form) => isExcluded(form))) return undefined;
    const intoFolder = to.endsWith("/") || [...files.keys()].some((file) => file.startsWith(`${destination}/`));
    placed = [[pattern, intoFolder ? childOf(destination, nameOf(pattern)) : destination]];
  } else {
    const dropped = !glob ? folderOf(pattern) : pattern === `${base}/**` ? base : "";
    placed = pathsUnder(source.files, base)
      .filter((file) => !excluded(file) && (!glob || [...foldersAbove(file).slice(1), file].some(isMatch)))
      .map((file) => [file, childOf(destination, relativeTo(dropped, file))]);
  }
  if (placed.length === 0) return "finds no file";
  if (strategy === "Extract" && !glob && !isTarball(pattern)) return "names no .tgz or .tar.gz file to extract";

  try {
    for (const [file, target] of placed) {
      const earlier = files.get(target);
      const copied = { read: once(() => source.files.read(file)), repoPath: source.repoPath(file) };
      if (strategy === "Extract") {
        if (!isMatch(file) || !isTarball(file)) continue;
        for (const [inner, content] of unpackTarGz(source.files.read(file), file)) {
          files.set(childOf(destination, inner), { read: () => content, repoPath: undefined });
        }
      } else if (strategy === "Merge" && earlier && isMatch(file)) {
        // A file that comes along with its folder overwrites, whatever the strategy.
        const merged = mergeFiles(earlier.read(), copied.read());
        files.set(target, { ...copied, read: () => merged, parts: [...(earlier.parts ?? [earlier]), copied] });
      } else files.set(target, copied);
    }
  } catch (error) {
    if (error instanceof YamlError || error instanceof ArchiveError) return `fails: ${error.message}`;
    throw error;
  }
  return undefined;
}

function mergeFiles(under: Buffer, over: Buffer): Buffer {
  const read = (content: Buffer): Fields => fieldsAt(parseYaml(textOf(content), "helm"));
  return Buffer.from(toYaml(mergeValues(read(under), read(over))));
}
