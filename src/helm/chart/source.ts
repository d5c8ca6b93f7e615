import type { SizeFlag } from "../../config/platform.ts";
import { decodeText, type FileSet, pathsUnder } from "../../files/file-set.ts";
import { type Fields, isFields, listAt, textAt } from "../../kube/object.ts";
import { childOf, isWithin, relativeTo } from "../../repo/paths.ts";
import type { Fetched, Sources } from "../../sources/types.ts";
import { highestMatch, isValidRange } from "../../sources/version.ts";
import { attempt } from "../../util/errors.ts";
import { quote, quoteValue } from "../../util/quote.ts";
import {
  addSubchart,
  type ChartFiles,
  ChartUnpacker,
  confinedPath,
  declaredDependencies,
  InvalidChart,
  identify,
  plainVersion,
  readMap,
  scalarText,
  subchartNames,
  writeMap,
} from "./files.ts";
import { helmIgnore } from "./ignore.ts";

/** Something whose size source-controller limits. `what` starts a sentence. */
export interface Size {
  readonly flag: SizeFlag;
  readonly what: string;
  readonly bytes: number;
}

export const indexSize = (chart: string, bytes = 0): Size => ({
  flag: "helm-index-max-size",
  what: `The index that lists ${quote(chart)}`,
  bytes,
});

interface Dependency {
  name: string;
  alias: string;
  version: string;
  repository: string;
}

export function holdsChart(source: FileSet, path: string): boolean {
  return source.has(path) || source.has(childOf(path, "Chart.yaml"));
}

/** The source's files that make up the chart at `path`, which is a folder or an archive. */
function chartPaths(source: FileSet, path: string): readonly string[] {
  if (source.has(path)) return [path];
  const rules = childOf(path, ".helmignore");
  const ignored = helmIgnore(source.has(rules) ? decodeText(source.read(rules)) : "");
  // Helm would read a backslash as a separator, and so see a file that we do not.
  return pathsUnder(source, path).filter((file) => !file.includes("\\") && !ignored(relativeTo(path, file)));
}

function loadChart(source: FileSet, path: string, unpacker: ChartUnpacker): ChartFiles {
  if (source.has(path)) return unpacker.load(source.read(path), path);

  const files: ChartFiles = new Map(
    chartPaths(source, path).map((file) => [relativeTo(path, file), source.read(file)]),
  );
  unpacker.openSubcharts(files);
  return files;
}

/** What source-controller fetches: it trusts the lock, and counts the subcharts before it looks at their names. */
function missingDependencies(files: ChartFiles): Dependency[] {
  const lock = readMap(files, "requirements.lock") ?? readMap(files, "Chart.lock");
  const wanted = lock ? listAt(lock, "dependencies").filter(isFields) : declaredDependencies(files).list;
  const present = subchartNames(files);
  if (present.length === wanted.length) return [];
  const missing = new Map<string, Dependency>();
  for (const entry of wanted) {
    const [name, alias] = [scalarText(entry.name), scalarText(entry.alias)];
    if (present.includes(alias || name)) continue;
    const [version, repository] = [scalarText(entry.version), scalarText(entry.repository)];
    missing.set(alias || name, { name, alias, version, repository });
  }
  return [...missing.values()];
}

/** Where in the source a dependency lies; undefined for a remote one. */
function localPath(chartPath: string, { name, repository }: Dependency): string | undefined {
  if (repository === "") return confinedPath(chartPath, "charts", name);
  return repository.startsWith("file://") ? confinedPath(chartPath, repository.slice("file://".length)) : undefined;
}

function loadLocal(source: FileSet, path: string, dependency: Dependency, unpacker: ChartUnpacker): ChartFiles {
  const { name, version: range } = dependency;
  if (!holdsChart(source, path)) {
    throw new InvalidChart(`The dependency ${name} is not at ${path || "."}, and Flux looks only inside the source.`);
  }
  const files = loadChart(source, path, unpacker);
  const { version } = identify(files);
  if (!isValidRange(range) || highestMatch(range, [plainVersion(version)]) === undefined) {
    throw new InvalidChart(`The dependency ${name} at ${path} has version ${version}, not ${quoteValue(range)}.`);
  }
  return files;
}

async function loadRemote(
  sources: Sources,
  { name, version, repository }: Dependency,
  unpacker: ChartUnpacker,
  sizes: Size[],
): Promise<Fetched<ChartFiles>> {
  if (!/^(https?|oci):\/\//.test(repository)) {
    throw new InvalidChart(
      `The dependency ${name} names the repository ${quoteValue(repository)}, and Flux needs an http(s)://, oci:// or file:// URL.`,
    );
  }
  const fetched = await sources.helmChart({ url: repository, chart: name, version: version || undefined });
  if (fetched.kind !== "found") return { ...fetched, reason: `The chart depends on ${name}. ${fetched.reason}` };
  sizes.push(indexSize(name, fetched.value.indexBytes));
  return { kind: "found", value: unpacker.load(fetched.value.archive, `the dependency ${name}`) };
}

type BuiltChart = { files: ChartFiles; sizes: Size[] };

/** The chart with its dependencies in place. Those of a dependency are not built, nor those of an archive. */
export async function buildFromSource(sources: Sources, source: FileSet, path: string): Promise<Fetched<BuiltChart>> {
  const unpacker = new ChartUnpacker();
  const files = loadChart(source, path, unpacker);
  const missing = source.has(path) ? [] : missingDependencies(files);
  const inputs = sourceInputs(source, path).filter((file) => source.has(file));
  const sizes = inputs.map((file): Size => {
    const flag = file === path ? "helm-chart-max-size" : "helm-chart-file-max-size";
    return { flag, what: `The file ${quote(file)}`, bytes: source.read(file).length };
  });
  const loaded = await Promise.all(
    missing.map(async (dependency): Promise<Fetched<ChartFiles>> => {
      const local = localPath(path, dependency);
      if (local === undefined) return loadRemote(sources, dependency, unpacker, sizes);
      return { kind: "found", value: loadLocal(source, local, dependency, unpacker) };
    }),
  );
  for (const [index, subchart] of loaded.entries()) {
    if (subchart.kind !== "found") return subchart;
    const name = missing[index]?.alias;
    if (name) writeMap(subchart.value, "Chart.yaml", { ...readMap(subchart.value, "Chart.yaml"), name });
    addSubchart(files, "", subchart.value);
  }
  return { kind: "found", value: { files, sizes } };
}

const localDependencies = (source: FileSet, path: string): string[] =>
  missingDependencies(loadChart(source, path, new ChartUnpacker())).flatMap((each) => localPath(path, each) ?? []);

/** Whether the chart that a HelmChart's `spec` names, its values files or its dependencies overlap a folder of the source. */
export function readsFolder(source: FileSet, spec: Fields, folder: string): boolean {
  const path = confinedPath(textAt(spec, "chart") ?? "");
  const valuesFiles = listAt(spec, "valuesFiles").map((file) => confinedPath(String(file)));
  return [path, ...valuesFiles, ...(attempt(() => localDependencies(source, path)) ?? [])].some(
    (each) => isWithin(each, folder) || isWithin(folder, each),
  );
}

/** The source's files that `buildFromSource` reads. Of a broken chart, the whole folder. */
export function sourceInputs(source: FileSet, path: string): string[] {
  const inputsOf = (chart: string, withDependencies: boolean): string[] => {
    try {
      const own = [childOf(chart, ".helmignore"), ...chartPaths(source, chart)];
      if (!withDependencies || source.has(chart)) return own;
      return [...own, ...localDependencies(source, chart).flatMap((local) => inputsOf(local, false))];
    } catch (error) {
      if (!(error instanceof InvalidChart)) throw error;
      return [...pathsUnder(source, chart)];
    }
  };
  return inputsOf(path, true);
}
