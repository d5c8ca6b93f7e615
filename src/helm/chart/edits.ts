import { posix } from "node:path";
import { decodeText } from "../../files/file-set.ts";
import { mergeValues } from "../../kube/merge.ts";
import type { Fields } from "../../kube/object.ts";
import { cleanPath } from "../../repo/paths.ts";
import { parseVersion } from "../../sources/version.ts";
import { quote, quoteValue } from "../../util/quote.ts";
import { YamlError } from "../../yaml/parse.ts";
import { readValues } from "../values.ts";
import {
  type ChartFiles,
  declaredDependencies,
  InvalidChart,
  identify,
  readMap,
  scalarText,
  subchartNames,
  writeMap,
} from "./files.ts";

export interface ChartOptions {
  valuesFiles?: readonly string[];
  ignoreMissingValuesFiles?: boolean;
  /** Replaces what follows the `+` of the chart's version. */
  buildMetadata?: string;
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

/** Makes the edits that Flux makes before Helm sees a chart, and says whether there were any. */
export function editChart(
  files: ChartFiles,
  options: ChartOptions,
  readValuesFile: (path: string) => Buffer | undefined,
): boolean {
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

function mergeValuesFiles(options: ChartOptions, read: (path: string) => Buffer | undefined): Fields {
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
