import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse, stringify } from "yaml";
import { unpackTarGz } from "../src/files/archive.ts";
import { sha256 } from "../src/util/digest.ts";
import { ownCharts } from "./own-charts.ts";

export const KUBE_VERSION = "1.34.3";
const MARK = "bench-mark";
/** Labels come last, since one that reaches a selector cannot be changed. */
const MARKABLE_KEYS = [/^podAnnotations$/, /^annotations$/, /labels$/i];

export interface Chart {
  name: string;
  version: string;
  file: string;
  /** The keys of a map of annotations or labels in the values that reaches the output. */
  markPath: string[];
  renderedBytes: number;
}

/** Values that put `mark` into the chart's output. */
export function markedValues(markPath: readonly string[], mark: string): object {
  return markPath.reduceRight<object>((inner, key) => ({ [key]: inner }), { bench: mark });
}

function mapPaths(values: unknown, above: string[] = []): string[][] {
  if (typeof values !== "object" || values === null || Array.isArray(values)) return [];
  return [above, ...Object.entries(values).flatMap(([key, value]) => mapPaths(value, [...above, key]))];
}

/** A values schema may refuse a key of our own, and a chart may ignore one, so Helm is asked. */
function findMark(file: string, defaults: unknown): Pick<Chart, "markPath" | "renderedBytes"> {
  const paths = mapPaths(defaults).sort((a, b) => a.length - b.length);
  const candidates = MARKABLE_KEYS.flatMap((pattern) => paths.filter((keys) => pattern.test(keys.at(-1) ?? "")));
  let refusal = "";
  for (const markPath of candidates) {
    const args = ["template", "probe", file, "--kube-version", KUBE_VERSION, "--values", "-"];
    const input = stringify(markedValues(markPath, MARK));
    const { stdout, stderr, error } = spawnSync("helm", args, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
    if (error) throw error;
    if (stdout.includes(MARK)) return { markPath, renderedBytes: stdout.length };
    refusal = stderr;
  }
  throw new Error(`${file} renders no annotation or label from its values. ${refusal}`);
}

function archivesIn(folder: string): Buffer[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".tgz"));
  if (names.length === 0) throw new Error(`${folder} holds no .tgz file.`);
  return names.sort().map((name) => readFileSync(path.join(folder, name)));
}

/** Makes `folder` a Helm repository, and gives its charts from the smallest output to the largest. */
export function publishCharts(source: string | undefined, folder: string): Chart[] {
  mkdirSync(folder, { recursive: true });
  const entries: Record<string, object[]> = {};
  const charts = (source ? archivesIn(source) : ownCharts()).map((archive): Chart => {
    const files = [...unpackTarGz(archive, "a chart")];
    const read = (name: string): string => String(files.find(([file]) => file.replace(/.*?\//, "") === name)?.[1]);
    const metadata = parse(read("Chart.yaml"));
    const { name, version } = metadata;
    const file = path.join(folder, `${name}-${version}.tgz`);
    writeFileSync(file, archive);
    entries[name] = [...(entries[name] ?? []), { ...metadata, digest: sha256(archive), urls: [path.basename(file)] }];
    return { name, version, file, ...findMark(file, parse(read("values.yaml"), { uniqueKeys: false })) };
  });
  writeFileSync(path.join(folder, "index.yaml"), stringify({ apiVersion: "v1", entries }, { indentSeq: false }));
  return charts.sort((a, b) => a.renderedBytes - b.renderedBytes);
}
