import { isDeepStrictEqual } from "node:util";
import { deflateRawSync } from "node:zlib";
import { type Fields, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { toYaml } from "../yaml/parse.ts";
import type { Chart } from "./chart/chart.ts";
import { chartOfFiles } from "./chart/load.ts";
import type { Supply } from "./release-inputs.ts";

/** Helm stores each revision in one Secret, which holds this many bytes. */
export const STORAGE_LIMIT = 2 ** 20;

const DEFAULTS = "values.yaml";

/** Under `upgrade.preserveValues`, Helm puts the stored chart's defaults in place of the new chart's. */
export function withDefaultsOf(stored: Chart, chart: Chart): Chart {
  const defaultsOf = ({ files }: Chart): Buffer => (files.has(DEFAULTS) ? files.read(DEFAULTS) : Buffer.alloc(0));
  if (stored.digest === chart.digest || defaultsOf(stored).equals(defaultsOf(chart))) return chart;
  const files = new Map(chart.files.paths.map((path) => [path, chart.files.read(path)]));
  return chartOfFiles(files.set(DEFAULTS, defaultsOf(stored)));
}

interface Packaged {
  readonly owner: KubeObject;
  readonly supply: Supply;
  readonly chart: Chart;
}

/** source-controller packages a chart from Git again only if its name, its version or the HelmChart's spec changes. */
export function keepsOldPackage(before: Packaged, after: Packaged): boolean {
  const { supply } = after;
  if (supply.kind !== "chart" || supply.spec.reconcileStrategy === "Revision") return false;
  if (supply.from.kind === "remote" && supply.from.source.kind === "HelmRepository") return false;
  const triggersOf = ({ owner, supply: own, chart }: Packaged): unknown => [
    [chart.name, chart.version],
    own.kind === "chart" && { interval: valueAt(owner, "spec", "interval"), ...own.spec },
  ];
  return before.chart.digest !== after.chart.digest && isDeepStrictEqual(triggersOf(before), triggersOf(after));
}

/** How far back gzip looks. */
const WINDOW = 32 * 1024;
const SAMPLE = WINDOW / 4;

/** What `text` adds to base64 of gzip, after the text before it. */
const encodedSize = (text: string, before: string): number =>
  (deflateRawSync(text, { dictionary: Buffer.from(before.slice(-WINDOW)) }).length * 4) / 3;

/** From a quarter of the text. */
function roughSize(text: string): number {
  let [read, written] = [0, 0];
  for (let start = 0; start < text.length; start += WINDOW) {
    const sample = text.slice(start, start + SAMPLE);
    read += sample.length;
    written += encodedSize(sample, text.slice(0, start));
  }
  return written * (text.length / read);
}

/** It takes about a megabyte at a time, so that the YAML of a large release is never in memory at once. */
function exactSize(start: string, objects: readonly KubeObject[]): number {
  let [size, before, text] = [0, "", start];
  for (const object of objects) {
    if (text.length > STORAGE_LIMIT) [size, before, text] = [size + encodedSize(text, before), text, ""];
    text += JSON.stringify(toYaml(object));
  }
  return size + encodedSize(text, before);
}

/** Compressed, the YAML of deeply nested CRDs is up to this much larger than their JSON. */
const YAML_FACTOR = 1.5;

/**
 * About how many bytes a revision takes in its Secret, or undefined if it is far below the limit. Helm stores base64 of
 * gzipped JSON, which holds the manifest, the values and the chart's files, but not its subcharts.
 */
export function storedSize(chart: Chart, values: Fields, resources: readonly RenderedObject[]): number | undefined {
  const objects = resources.map(({ object }) => object);
  const json = JSON.stringify([objects, values]);
  if (chart.traits.ownBytes + json.length < STORAGE_LIMIT / 2) return undefined;
  const files = (): string[][] =>
    chart.files.paths
      .filter((path) => !path.startsWith("charts/"))
      .map((path) => [path, chart.files.read(path).toString("base64")]);
  // Writing YAML and compressing it well are slow, so quick estimates first show whether the limit is near.
  const room = 0.8 * STORAGE_LIMIT - chart.fact("stored size", () => roughSize(JSON.stringify(files())));
  const uncompressed = (Buffer.byteLength(json) * 4) / 3;
  if (uncompressed < room || YAML_FACTOR * roughSize(json) < room) return undefined;
  return exactSize(JSON.stringify([files(), values]), objects);
}
