import { posix } from "node:path";
import { ArchiveError, unpackTarGz } from "../../files/archive.ts";
import { decodeText } from "../../files/file-set.ts";
import { type Fields, isFields, listAt } from "../../kube/object.ts";
import { LIMITS, LimitError } from "../../util/errors.ts";
import { quote } from "../../util/quote.ts";
import { parseYaml, toYaml, YamlError } from "../../yaml/parse.ts";

/** A chart's files while it is being assembled, by path from its root. */
export type ChartFiles = Map<string, Buffer>;

/** Flux cannot build the chart. The message is a sentence. */
export class InvalidChart extends Error {}

/** A YAML file of the chart that holds a map; undefined if the chart lacks it. */
export function readMap(files: ChartFiles, path: string): Fields | undefined {
  const content = files.get(path);
  if (!content) return undefined;
  try {
    const value = parseYaml(decodeText(content), "helm", `the chart's ${path}`) ?? {};
    if (isFields(value)) return value;
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new InvalidChart(`The chart's ${path} does not parse at line ${error.line}: ${quote(error.message)}.`);
  }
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
  load(archive: Buffer, name: string, depth = 0): ChartFiles {
    const entries = this.#unpack(archive, name, depth);
    const files: ChartFiles = new Map();
    // Unpacking has already dropped a first folder named `.`.
    const dropped = entries.has("Chart.yaml") ? 0 : 1;
    for (const [path, content] of entries) {
      const parts = path.split(/[/\\]/).slice(dropped);
      if (parts.length > 0) files.set(posix.join(...parts), content);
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
    let entries: Map<string, Buffer>;
    try {
      entries = unpackTarGz(archive, name);
    } catch (error) {
      if (!(error instanceof ArchiveError)) throw error;
      throw new InvalidChart(`Helm cannot load the chart: ${error.message}.`);
    }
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
