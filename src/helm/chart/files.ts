import { posix } from "node:path";
import { ArchiveError, unpackTarGz } from "../../files/archive.ts";
import { decodeText, memoryFileSet } from "../../files/file-set.ts";
import { mergeValues } from "../../kube/merge.ts";
import { type Fields, isFields, listAt } from "../../kube/object.ts";
import { cleanPath } from "../../repo/paths.ts";
import { ignoreRules } from "../../sources/ignore.ts";
import { parseVersion } from "../../sources/version.ts";
import { catching, LIMITS, LimitError } from "../../util/errors.ts";
import { quote, quoteValue } from "../../util/quote.ts";
import { parseYaml, toYaml, YamlError } from "../../yaml/parse.ts";
import { readValues } from "../values.ts";

/** A chart's files while it is being assembled, by path from its root. */
export type ChartFiles = Map<string, Buffer>;

/** Flux cannot build the chart. The message is a sentence. */
export class InvalidChart extends Error {}

/** A YAML file of the chart that holds a map; undefined if the chart lacks it. */
export function readMap(files: ChartFiles, path: string): Fields | undefined {
  const content = files.get(path);
  if (!content) return undefined;
  const value = catching(YamlError, () => parseYaml(decodeText(content), "helm", `the chart's ${path}`) ?? {});
  if (value instanceof YamlError)
    throw new InvalidChart(`The chart's ${path} does not parse at line ${value.line}: ${quote(value.message)}.`);
  if (isFields(value)) return value;
  throw new InvalidChart(`The chart's ${path} is not a YAML map.`);
}

export function writeMap(files: ChartFiles, path: string, map: Fields): void {
  files.set(path, Buffer.from(toYaml(map)));
}

/** Helm accepts a number for a string field, as in `version: 1.2`. */
export function scalarText(value: unknown): string {
  return typeof value === "object" || value === undefined ? "" : String(value);
}

export function identify(files: ChartFiles, folder = ""): { name: string; version: string } {
  const path = `${folder}Chart.yaml`;
  const metadata = readMap(files, path);
  if (!metadata) throw new InvalidChart(`The chart has no ${path}.`);
  const [name, version] = [scalarText(metadata.name), scalarText(metadata.version)];
  if (!name || !version) throw new InvalidChart(`The chart's ${path} gives no ${name ? "version" : "name"}.`);
  return { name, version };
}

/** The file that declares the chart's dependencies, and what it declares. */
export function declaredDependencies(files: ChartFiles): { path: string; map: Fields; list: Fields[] } {
  const legacy = readMap(files, "requirements.yaml");
  const path = legacy?.dependencies === undefined ? "Chart.yaml" : "requirements.yaml";
  const map = readMap(files, path) ?? {};
  return { path, map, list: listAt(map, "dependencies").filter(isFields) };
}

/** The name of each direct subchart, once for each copy. */
export function subchartNames(files: ChartFiles): string[] {
  return [...files.keys()].flatMap((path) => {
    const folder = /^(charts\/[^_./][^/]*\/)Chart\.yaml$/.exec(path)?.[1];
    return folder ? [identify(files, folder).name] : [];
  });
}

/** Puts a chart under `parent`'s `charts/NAME/`. Helm takes the name from `Chart.yaml`, so any free folder will do. */
export function addSubchart(files: ChartFiles, parent: string, subchart: ChartFiles): void {
  const name = identify(subchart).name.replace(/^[_.]|[^\w.-]|\.(?=tgz$)/g, "-");
  let folder = `${parent}charts/${name}/`;
  for (let copy = 2; files.has(`${folder}Chart.yaml`); copy++) folder = `${parent}charts/${name}-${copy}/`;
  for (const [path, content] of subchart) files.set(folder + path, content);
}

const PACKED_SUBCHART = /^((?:charts\/[^_./][^/]*\/)*)charts\/[^_./][^/]*\.tgz$/;

/** Unpacks the archives of one chart, which share the limits of a single archive. */
export class ChartUnpacker {
  #bytes = 0;
  #entries = 0;

  /** Helm drops the first folder of every entry, whatever its name, and takes `\` for a separator too. */
  load(archive: Buffer, name: string, depth = 0, ignore?: string): ChartFiles {
    const entries = this.#unpack(archive, name, depth);
    const ignores = ignore === undefined ? undefined : ignoreRules(memoryFileSet(entries), ignore);
    const files: ChartFiles = new Map();
    // Unpacking has already dropped a first folder named `.`.
    const dropped = entries.has("Chart.yaml") ? 0 : 1;
    for (const [path, content] of entries) {
      const parts = path.split(/[/\\]/).slice(dropped);
      if (parts.length > 0 && !ignores?.(path, false)) files.set(posix.join(...parts), content);
    }
    this.openSubcharts(files, depth);
    return files;
  }

  /** Replaces each `charts/*.tgz` by its files. */
  openSubcharts(files: ChartFiles, depth = 0): void {
    for (const [path, content] of [...files]) {
      const parent = PACKED_SUBCHART.exec(path)?.[1];
      if (parent === undefined) continue;
      files.delete(path);
      addSubchart(files, parent, this.load(content, `the subchart ${path}`, depth + 1));
    }
  }

  #unpack(archive: Buffer, name: string, depth: number): Map<string, Buffer> {
    if (depth > LIMITS.nesting) throw new LimitError(`Subcharts nest past the limit of ${LIMITS.nesting} levels.`);
    const entries = catching(ArchiveError, () => unpackTarGz(archive, name));
    if (entries instanceof ArchiveError) throw new InvalidChart(`Helm cannot load the chart: ${entries.message}.`);
    this.#entries += entries.size;
    for (const content of entries.values()) this.#bytes += content.length;
    if (this.#bytes > LIMITS.unpackedBytes || this.#entries > LIMITS.archiveEntries) {
      throw new LimitError(
        `With ${name}, a chart unpacks past the limit of ${LIMITS.unpackedBytes} bytes or ${LIMITS.archiveEntries} files.`,
      );
    }
    return entries;
  }
}

export interface ChartOptions {
  valuesFiles?: readonly string[];
  ignoreMissingValuesFiles?: boolean;
  /** Replaces what follows the `+` of the chart's version. */
  buildMetadata?: string;
  /** The `spec.ignore` of a source that unpacks the archive and packs it again, without what it ignores. */
  ignore?: string;
}

/** `..` stops at the root, as in source-controller. The root itself is "". */
export const confinedPath = (...parts: string[]): string => cleanPath(parts.join("/"));

/** Flux ignores a list that names only `values.yaml`. */
export function effectiveValuesFiles(listed: readonly string[] = []): readonly string[] {
  return listed.length === 1 && posix.normalize(listed[0] as string) === "values.yaml" ? [] : listed;
}

/** The version with three numbers, and without a `v` or build metadata. */
export function plainVersion(text: string): string {
  const version = parseVersion(text);
  if (!version) throw new InvalidChart(`The chart's version ${quoteValue(text)} is not a semantic version.`);
  const numbers = version.numbers.join(".");
  return version.prerelease.length > 0 ? `${numbers}-${version.prerelease.join(".")}` : numbers;
}

type ReadFile = (path: string) => Buffer | undefined;

/** Makes the edits that Flux makes before Helm sees a chart, and says whether there were any. */
export function editChart(files: ChartFiles, options: ChartOptions, readValuesFile: ReadFile): boolean {
  const replacesValues = effectiveValuesFiles(options.valuesFiles).length > 0;
  if (replacesValues) {
    const merged = mergeValuesFiles(options, readValuesFile);
    if (!files.has("values.yaml")) throw new InvalidChart("The chart has no values.yaml for valuesFiles to replace.");
    writeMap(files, "values.yaml", merged);
  }
  if (options.buildMetadata) {
    const version = `${plainVersion(identify(files).version)}+${options.buildMetadata}`;
    writeMap(files, "Chart.yaml", { ...readMap(files, "Chart.yaml"), version });
  }
  return declareWhatIsPresent(files) || replacesValues || Boolean(options.buildMetadata);
}

function mergeValuesFiles(options: ChartOptions, read: ReadFile): Fields {
  let merged: Fields = {};
  for (const path of options.valuesFiles ?? []) {
    const content = read(confinedPath(path));
    if (!content && options.ignoreMissingValuesFiles) continue;
    if (!content) throw new InvalidChart(`The file ${path}, which valuesFiles lists, does not exist.`);
    try {
      merged = mergeValues(merged, readValues(decodeText(content), path));
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      const line = error.line ? ` at line ${error.line}` : "";
      throw new InvalidChart(`The values file ${path} does not parse${line}: ${quote(error.message)}.`);
    }
  }
  return merged;
}

/**
 * Helm's CLI requires a subchart for each declared dependency, but helm-controller renders whichever are present.
 * source-controller names a dependency that it fetches after its alias.
 */
function declareWhatIsPresent(files: ChartFiles): boolean {
  const { path, map, list } = declaredDependencies(files);
  const names = list.length > 0 ? subchartNames(files) : [];
  const isPresent = (name: unknown): boolean => names.includes(scalarText(name));
  if (list.every(({ name }) => isPresent(name))) return false;
  const dependencies = list
    .map((dependency) => (isPresent(dependency.name) ? dependency : { ...dependency, name: dependency.alias }))
    .filter(({ name }) => isPresent(name));
  writeMap(files, path, { ...map, dependencies });
  return true;
}
