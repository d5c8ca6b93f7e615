import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packTarGz } from "../../files/archive.ts";
import { decodeText, memoryFileSet } from "../../files/file-set.ts";
import type { Runtime } from "../../runtime/types.ts";
import { sha256 } from "../../util/digest.ts";
import type { Chart } from "../chart/chart.ts";
import { CHART_SCHEMA_URL, isSchemaFile, type RemoteSchemas, relocateSchema } from "../chart/values-schema.ts";
import { type RenderedDocument, splitOutput } from "./output.ts";

/** A private folder with all that Helm reads for a chart. */
export interface Stage {
  folder: string;
  /** If not, Helm must be told to read no schema: the references of any that it finds are not confined. */
  checksSchema: boolean;
  /** The URL for which each file of the folder stands, by the file's name. A file that could not be had is absent. */
  urls: ReadonlyMap<string, string>;
  /** What Helm would have printed of the files that were left out. */
  crds: readonly RenderedDocument[];
}

export const STAGED_CHART = "chart.tgz";

/** Helm runs the deepest template first, and all charts share `.Release` and `.Values`. The chart's own keep their lines. */
function addPrelude(files: Map<string, Buffer>, prelude: string): void {
  const depth = [...files.keys()].reduce((deepest, path) => Math.max(deepest, path.split("/").length), 0);
  files.set(`templates/${"z/".repeat(depth)}prelude.yaml`, Buffer.from(prelude));
}

/** Helm only copies `crds/` to its output, so each render would hold megabytes again. A template may read it, though. */
function takeCrds(files: Map<string, Buffer>): string {
  if ([...files].some(([path, content]) => path.startsWith("templates/") && /\bFiles\b/.test(String(content))))
    return "";
  const crds = [...files].filter(([path]) => /^crds\/.*\.(ya?ml|json)$/.test(path));
  for (const [path] of crds) files.delete(path);
  return crds.map(([path, content]) => `---\n# Source: chart/${path}\n${decodeText(content)}\n`).join("");
}

/**
 * `schemas` is undefined when no values schema is to be checked. Otherwise the chart is always packed anew, since a
 * crafted archive could show Helm another schema than the one that we read.
 */
export function stageChart(runtime: Runtime, chart: Chart, prelude: string, schemas: RemoteSchemas | undefined): Stage {
  const folder = runtime.scratch();
  const urls = new Map<string, string>();
  const write = (name: string, content: Buffer): void => writeFileSync(join(folder, name), content);
  if (chart.archive && prelude === "" && !schemas) {
    write(STAGED_CHART, chart.archive);
    return { folder, urls, checksSchema: false, crds: [] };
  }

  const files = new Map(chart.files.paths.map((path) => [path, chart.files.read(path)]));
  const { crds } = splitOutput(takeCrds(files), chart.files);
  if (prelude !== "") addPrelude(files, prelude);
  if (schemas) {
    // Every URL comes to point into the folder, so that Helm neither connects nor reads a file of this machine.
    const nameOf = (url: string): string => `schema-${sha256(url)}.json`;
    const relocate = (url: string): string => {
      urls.set(nameOf(url), url);
      return pathToFileURL(join(folder, nameOf(url))).href;
    };
    for (const [path, content] of files) {
      if (isSchemaFile(path)) files.set(path, relocateSchema(content, CHART_SCHEMA_URL, relocate));
    }
    for (const [url, fetched] of schemas) {
      if (fetched.kind === "found") write(nameOf(url), relocateSchema(fetched.value, url, relocate));
    }
  }
  // Helm only unpacks it again, so it is not compressed.
  write(STAGED_CHART, packTarGz(memoryFileSet(files), "chart", 0));
  return { folder, urls, checksSchema: schemas !== undefined, crds };
}

/** Helm's words with each staged file named as the chart names it. */
export function unstage(text: string, { folder, urls }: Stage): string {
  return text
    .replaceAll(`${pathToFileURL(folder).href}/`, "")
    .replaceAll(join(folder, "/"), "")
    .replace(/schema-[\da-f]{64}\.json/g, (name) => urls.get(name) ?? name);
}
