import { type FileSet, memoryFileSet } from "../../files/file-set.ts";
import { keep } from "../../runtime/keep.ts";
import type { Context, Fetched } from "../../sources/types.ts";
import { digestOf } from "../../util/digest.ts";
import { memoize, memoizeByOwner, once } from "../../util/memoize.ts";
import type { Chart } from "./chart.ts";
import {
  type ChartFiles,
  type ChartOptions,
  ChartUnpacker,
  confinedPath,
  editChart,
  effectiveValuesFiles,
  InvalidChart,
  identify,
} from "./files.ts";
import { buildFromSource, holdsChart, type Size, sourceInputs } from "./source.ts";
import { traitsOf } from "./traits.ts";

export type SizedChart = Chart & { readonly sizes?: readonly Size[] };

/** Each `reason` is a sentence. */
export type ChartResult = Fetched<SizedChart> | { kind: "invalid"; reason: string };

/** Each fact is read once a run, through `store`. */
function facts(store: Chart["fact"] = (_, read) => read()): Chart["fact"] {
  const known = new Map<string, unknown>();
  return (name, read) => memoize(known, name, () => store(name, read)) as ReturnType<typeof read>;
}

/** Keyed by the runtime for an archive, and by the source for a folder. */
const memoizeChart = memoizeByOwner<Promise<ChartResult>>();

function prepareOnce(owner: object, key: string, prepare: () => Promise<ChartResult>): Promise<ChartResult> {
  const explain = (error: unknown): ChartResult => {
    if (error instanceof InvalidChart) return { kind: "invalid", reason: error.message };
    throw error;
  };
  return memoizeChart(owner, key, () => prepare().catch(explain));
}

function optionsKey({
  valuesFiles,
  ignoreMissingValuesFiles = false,
  buildMetadata = "",
  ignore,
}: ChartOptions): string {
  return JSON.stringify([effectiveValuesFiles(valuesFiles), ignoreMissingValuesFiles, buildMetadata, ignore]);
}

/** A published chart. When the cache knows it, it is unpacked only if something reads its files. */
export function chartFromArchive(
  { runtime }: Context,
  archive: { content: Buffer; digest: string },
  options: ChartOptions,
): Promise<ChartResult> {
  const digest = digestOf([archive.digest, optionsKey(options)]);
  return prepareOnce(runtime, digest, async () => {
    const open = once(() => {
      const files = new ChartUnpacker().load(archive.content, "the chart's archive", 0, options.ignore);
      const identity = identify(files);
      // Flux does not find a values file among the templates or subcharts.
      const edited = editChart(files, options, (path) =>
        /^(templates|charts)\//.test(path) ? undefined : files.get(path),
      );
      return { ...identity, files, asPublished: !edited && options.ignore === undefined };
    });
    const fact = facts((name, read) => keep(runtime.cache, `${name} of chart ${digest}`, read));
    const { asPublished, ...known } = fact("traits", () => {
      const { files, ...identity } = open();
      return { ...identity, traits: traitsOf(files) };
    });
    const files = once(() => memoryFileSet(open().files));
    const chart: Chart = {
      ...known,
      digest,
      fact,
      archive: asPublished ? archive.content : undefined,
      files: {
        get paths(): readonly string[] {
          return files().paths;
        },
        has: (path) => files().has(path),
        read: (path) => files().read(path),
      },
    };
    return { kind: "found", value: chart };
  });
}

/** The chart at `path` of a GitRepository, Bucket or ExternalArtifact, as source-controller packages it. */
export function chartFromSource(
  context: Context,
  source: FileSet,
  path: string,
  options: ChartOptions,
): Promise<ChartResult> {
  const folder = confinedPath(path);
  return prepareOnce(source, digestOf([folder, optionsKey(options)]), async () => {
    if (!holdsChart(source, folder)) {
      return { kind: "missing", reason: `The source has no chart at ${path}: there is no Chart.yaml in it.` };
    }
    const built = await buildFromSource(context.sources, source, folder);
    if (built.kind !== "found") return built;
    const { files, sizes } = built.value;
    const identity = identify(files);
    editChart(files, options, (file) => (source.has(file) ? source.read(file) : undefined));
    return { kind: "found", value: { ...chartOfFiles(files), ...identity, sizes } };
  });
}

export function chartOfFiles(content: ChartFiles): Chart {
  const files = memoryFileSet(content);
  const digest = digestOf(files.paths.flatMap((path) => [path, files.read(path)]));
  return { ...identify(content), digest, files, traits: traitsOf(content), fact: facts() };
}

/** The source's files that `chartFromSource` would read, sorted. It needs no network, and accepts a broken chart. */
export function chartInputs(source: FileSet, path: string, valuesFiles: readonly string[]): string[] {
  const listed = effectiveValuesFiles(valuesFiles).map((file) => confinedPath(file));
  const inputs = new Set([...sourceInputs(source, confinedPath(path)), ...listed]);
  return [...inputs].filter((file) => source.has(file)).sort();
}
