import { atLeast, type Platform } from "../../config/platform.ts";
import { lazyFileSet } from "../../files/file-set.ts";
import { describeId, idOf } from "../../kube/id.ts";
import { type KubeObject, listAt, textAt, valueAt } from "../../kube/object.ts";
import { childOf } from "../../repo/paths.ts";
import { atField, atInput, type Place } from "../../repo/place.ts";
import { type Artifact, foreignArtifact } from "../../sources/artifact.ts";
import { generateArtifact } from "../../sources/artifact-generator.ts";
import { fetchSubmodule, overlaid } from "../../sources/included.ts";
import { addressOfSource, ociRequestOf, remoteArtifact, revisionPath } from "../../sources/remote-artifact.ts";
import type { Context, Missing, OciLayer } from "../../sources/types.ts";
import { compareVersions, parseVersion } from "../../sources/version.ts";
import { digestOf } from "../../util/digest.ts";
import { quote } from "../../util/quote.ts";
import type { Included, Supply } from "../release-inputs.ts";
import type { Chart } from "./chart.ts";
import { type ChartFailure, oversized, refuse, take, Unavailable, unlessHidden } from "./failure.ts";
import type { ChartOptions } from "./files.ts";
import { type ChartResult, chartFromArchive, chartFromSource, type SizedChart } from "./load.ts";
import { chartFolderIn } from "./local.ts";
import { indexSize, readsFolder, type Size } from "./source.ts";

const CANNOT_VERIFY: Missing = {
  kind: "missing",
  reason: "It sets verify, which works only with a HelmRepository of type oci.",
  fix: "Take the chart from a registry that holds its signature. Remove verify only if an unverified chart is acceptable.",
};

type Resolved = { chart?: Chart; failures: ChartFailure[] };

/** The chart as helm-controller would receive it, or why there is none. */
export async function resolveChart(context: ChartContext, supply: Supply): Promise<Resolved> {
  try {
    const chart = await chartOf(context, supply);
    const { gates } = context.platform;
    // Only a HelmChart has size limits, and not an artifact that chartRef names.
    const refusal = supply.kind === "chart" && oversized(chart.sizes ?? [], gates);
    if (!refusal) return { chart, failures: [] };
    const at = supply.at("chart");
    if (gates.sizeLimits) return take<never>(refusal, at);
    return { chart, failures: [{ ...refusal, kind: "chart-oversized", at }] };
  } catch (error) {
    if (error instanceof Unavailable) return { failures: [error.failure] };
    throw error;
  }
}

async function chartOf(context: ChartContext, supply: Supply): Promise<SizedChart> {
  const { platform } = context;
  const tracked = (digest: string): ChartOptions =>
    platform.gates.disableChartDigestTracking ? {} : { buildMetadata: digest.replace(/^\w+:/, "").slice(0, 12) };
  if (supply.kind === "chart") return builtChart(context, supply);
  if (supply.kind === "undefined" || supply.kind === "opaque") return refuse(supply);
  const chartRef = atField("spec", "chartRef");
  if (supply.kind !== "remote" || supply.source.kind !== "OCIRepository") {
    const artifact = await filesOf(context, supply);
    const { files } = artifact;
    if (supply.kind === "generated" && files.has("Chart.yaml")) {
      const reason = `The artifact ${supply.name} has Chart.yaml at its root, and Helm needs the chart inside one folder, such as @artifact/chart/.`;
      take({ kind: "invalid", reason }, atInput(supply.source, "spec", "artifacts"));
    }
    const digest = digestOf(files.paths.flatMap((file) => [file, files.read(file)]));
    return take(await chartFromSource(context, files, chartFolderIn(artifact), tracked(digest)), chartRef);
  }

  const at = refPlace(supply.source);
  const layer = await pull(context, supply.source);
  const isCopied = textAt(supply.source, "spec", "layerSelector", "operation") === "copy";
  const ignore = isCopied ? undefined : (textAt(supply.source, "spec", "ignore") ?? "");
  const chart = take(await chartFromArchive(context, layer, { ...tracked(layer.manifestDigest), ignore }), at);
  const [tagged, actual] = [layer.tag?.replaceAll("_", "+") ?? "", chart.version].map(parseVersion);
  if (tagged && actual && compareVersions(tagged, actual) !== 0 && !textAt(supply.source, "spec", "ref", "digest")) {
    throw new Unavailable({ kind: "tag-mismatch", at, tag: layer.tag, version: chart.version });
  }
  return chart;
}

const atSource = (text: string): Place => ({ kind: "chart", values: [], text, source: true });

async function builtChart(context: ChartContext, supply: Extract<Supply, { kind: "chart" }>): Promise<SizedChart> {
  const { spec, from, at } = supply;
  const { platform } = context;
  const name = textAt(spec, "chart") ?? "";
  const valuesFiles = listAt(spec, "valuesFiles").map(String);
  requireKnown(context, [name, valuesFiles], at("chart"));
  // Flux adds the HelmChart's generation, which Git does not record.
  const generation = valuesFiles.length > 0 && valuesFiles.join() !== "values.yaml" ? ["1"] : [];
  const options = (...metadata: string[]): ChartOptions => ({
    valuesFiles,
    ignoreMissingValuesFiles: spec.ignoreMissingValuesFiles === true,
    buildMetadata: [...metadata, ...generation].join(".") || undefined,
  });
  const blame = (result: ChartResult, otherwise: Place): Place =>
    result.kind === "invalid" && valuesFiles.some((file) => result.reason.includes(file))
      ? at("valuesFiles")
      : otherwise;

  if (from.kind === "remote" && from.source.kind === "HelmRepository") {
    const url = textAt(from.source, "spec", "url") ?? "";
    const version = String(spec.version ?? "") || undefined;
    const type = textAt(from.source, "spec", "type");
    requireKnown(context, [url, type, version], at("version"));
    const isOci = url.startsWith("oci://");
    if (isOci !== (type === "oci")) {
      const reason = `${describeId(idOf(from.source))} has ${isOci ? "an oci:// URL, but not type: oci" : "type: oci, but no oci:// URL"}.`;
      const fix = isOci
        ? "Add type: oci to the HelmRepository."
        : "Remove type: oci, or give the registry's oci:// URL.";
      take({ kind: "missing", reason, fix }, atInput(from.source, "spec", isOci ? "url" : "type"));
    }
    if (spec.verify && !isOci) take(CANNOT_VERIFY, at("verify"));
    const insecure = valueAt(from.source, "spec", "insecure") === true;
    const answer = await context.sources.helmChart({ url, chart: name, version, insecure });
    const place = atSource(answer.kind === "missing" ? answer.reason : "");
    const { archive, digest, indexBytes } = take(unlessHidden(answer, from.source), place);
    const result = await chartFromArchive(context, { content: archive, digest }, options());
    const chart = take(result, blame(result, place));
    // source-controller does not measure an archive that it repackages.
    const packed: Size = { flag: "helm-chart-max-size", what: "Its archive", bytes: chart.archive?.length ?? 0 };
    return { ...chart, sizes: [indexSize(name, indexBytes), packed] };
  }

  // Before Flux 2.8, the HelmChart CRD accepts verify for these sources, and the controller ignores it.
  if (spec.verify && atLeast(platform.flux, 8)) take(CANNOT_VERIFY, at("verify"));
  const reads = ({ files }: Artifact, folder: string): boolean => readsFolder(files, spec, folder);
  const artifact = await (from.kind === "including" ? withIncluded(context, from, reads) : filesOf(context, from));
  if (artifact.opaque.some((folder) => reads(artifact, folder))) {
    throw new Unavailable({ kind: "chart-elsewhere", at: atSource(name) });
  }
  const edits = spec.reconcileStrategy === "Revision" ? options(context.revision) : options();
  const result = await chartFromSource(context, artifact.files, name, edits);
  return take(result, blame(result, atSource(result.kind === "found" ? "" : result.reason)));
}

async function filesOf(context: ChartContext, supply: Supply): Promise<Artifact> {
  switch (supply.kind) {
    case "own":
      return supply.artifact;
    case "undefined":
    case "opaque":
      return refuse(supply);
    case "including":
      return withIncluded(context, supply, () => true);
    case "chart": {
      const { name, files } = await chartOf(context, supply);
      const paths = files.paths.map((file) => childOf(name, file));
      return foreignArtifact(lazyFileSet(paths, (file) => files.read(file.slice(name.length + 1))));
    }
    case "generated": {
      const inputs = await Promise.all(
        [...supply.inputs].map(async ([alias, input]) => [alias, await filesOf(context, input)] as const),
      );
      const made = generateArtifact(supply.source, supply.name, new Map(inputs));
      if (made.kind === "generated") return made.artifact;
      if (inputs.some(([, { opaque }]) => opaque.length > 0))
        throw new Unavailable({ kind: "source-opaque", at: atField("spec", "chartRef"), id: idOf(supply.source) });
      const reason = `${describeId(idOf(supply.source))} cannot make ${supply.name}: ${quote(made.reason)}.`;
      throw new Unavailable({ kind: "chart-not-generated", at: atInput(supply.source, "spec", "artifacts"), reason });
    }
    case "remote":
      return fetchArtifact(context, supply.source);
  }
}

/** Fetches the inclusions that are read. One that cannot be fetched stays opaque, since many are private. */
async function withIncluded(
  context: ChartContext,
  { outer, inclusions, ignore }: Extract<Supply, { kind: "including" }>,
  reads: (artifact: Artifact, folder: string) => boolean,
): Promise<Artifact> {
  const fetch = async (inclusion: Included): Promise<Artifact | undefined> => {
    if ("commit" in inclusion) return fetchSubmodule(context.sources, inclusion);
    return filesOf(context, inclusion.supply as Supply).catch((error) => {
      if (error instanceof Unavailable && error.failure.kind === "chart-unreachable") return undefined;
      throw error;
    });
  };
  const own = await filesOf(context, outer);
  const fetched = new Map<Included, Artifact | undefined>();
  // Only a fetched chart shows whether it has a dependency in a further inclusion.
  for (;;) {
    const artifact = overlaid(
      own,
      inclusions.map((each) => ({ ...each, artifact: fetched.get(each) })),
      ignore,
    );
    const next = inclusions.find((each) => !fetched.has(each) && reads(artifact, each.folder));
    if (!next) return artifact;
    fetched.set(next, await fetch(next));
  }
}

export interface ChartContext extends Context {
  readonly platform: Platform;
  /** Stands for the commit, which Flux writes into a chart's version under `reconcileStrategy: Revision`. */
  readonly revision: string;
  /** What the placeholders in a value stand for. */
  hiddenIn(value: unknown): readonly string[];
}

const HELM_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";

const refPlace = (source: KubeObject): Place => atInput(source, ...revisionPath(source));

const hasHelmTags = ({ platform }: ChartContext, source: KubeObject): boolean =>
  textAt(source, "spec", "layerSelector", "mediaType") === HELM_LAYER && atLeast(platform.flux, 9);

async function pull(context: ChartContext, source: KubeObject): Promise<OciLayer> {
  requireKnown(context, addressOfSource(source), refPlace(source));
  const answer = await context.sources.ociLayer(ociRequestOf(source, hasHelmTags(context, source)));
  return take(unlessHidden(answer, source), refPlace(source));
}

async function fetchArtifact(context: ChartContext, source: KubeObject): Promise<Artifact> {
  requireKnown(context, addressOfSource(source), refPlace(source));
  const answer = await remoteArtifact(context.sources, source, hasHelmTags(context, source));
  return take(answer.kind === "invalid" ? answer : unlessHidden(answer, source), refPlace(source));
}

/** A placeholder is never sent to a server. */
function requireKnown(context: ChartContext, value: unknown, at: Place): void {
  const causes = context.hiddenIn(value);
  if (causes.length > 0) throw new Unavailable({ kind: "chart-hidden", at, causes });
}
