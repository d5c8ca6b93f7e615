import { atLeast } from "../../config/platform.ts";
import { lazyFileSet } from "../../files/file-set.ts";
import { describeId, idOf } from "../../kube/id.ts";
import { listAt, textAt, valueAt } from "../../kube/object.ts";
import { childOf, cleanPath, isWithin } from "../../repo/paths.ts";
import { atField, atInput, type Place } from "../../repo/place.ts";
import { type Artifact, foreignArtifact } from "../../sources/artifact.ts";
import { generateArtifact } from "../../sources/artifact-generator.ts";
import type { Missing } from "../../sources/types.ts";
import { compareVersions, parseVersion } from "../../sources/version.ts";
import { digestOf } from "../../util/digest.ts";
import { quote } from "../../util/quote.ts";
import type { Supply } from "../release-inputs.ts";
import type { Chart } from "./chart.ts";
import type { ChartOptions } from "./edits.ts";
import { type ChartFailure, oversized, refuse, requireKnown, take, Unavailable, unlessHidden } from "./failure.ts";
import { type ChartResult, chartFromArchive, chartFromSource, type SizedChart } from "./load.ts";
import { chartFolderIn } from "./local.ts";
import { type ChartContext, pull, refPlace, remoteArtifact } from "./remote-source.ts";
import { indexSize, type Size } from "./source.ts";

const CANNOT_VERIFY: Missing = {
  kind: "missing",
  reason: "It sets verify, which works only with a HelmRepository of type oci.",
  fix: "Take the chart from a registry that holds its signature. Remove verify only if an unverified chart is acceptable.",
};

/** The chart as helm-controller would receive it, or why there is none.  */
export async function resolveChart(
  context: ChartContext,
  supply: Supply,
): Promise<{ chart?: Chart; failures: ChartFailure[] }> {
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
    const digest = digestOf(files.paths.flatMap((file) => [file, files.read(file)]));
    return take(await chartFromSource(context, files, chartFolderIn(artifact), tracked(digest)), chartRef);
  }

  const at = refPlace(supply.source);
  const layer = await pull(context, supply.source);
  const chart = take(await chartFromArchive(context, layer, tracked(layer.manifestDigest)), at);
  const [tagged, actual] = [layer.tag?.replaceAll("_", "+") ?? "", chart.version].map(parseVersion);
  if (tagged && actual && compareVersions(tagged, actual) !== 0 && !textAt(supply.source, "spec", "ref", "digest")) {
    throw new Unavailable({ kind: "tag-mismatch", at, tag: layer.tag, version: chart.version });
  }
  return chart;
}

async function builtChart(
  context: ChartContext,
  { spec, from, at }: Extract<Supply, { kind: "chart" }>,
): Promise<SizedChart> {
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
    const version =
      spec.version === undefined || spec.version === null || spec.version === "" ? undefined : String(spec.version);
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
    const answer = await context.sources.helmChart({
      url,
      chart: name,
      version,
      insecure: valueAt(from.source, "spec", "insecure") === true,
    });
    const place: Place = {
      kind: "chart",
      values: [],
      text: answer.kind === "missing" ? answer.reason : "",
      source: true,
    };
    const { archive, digest, indexBytes } = take(unlessHidden(answer, from.source), place);
    const result = await chartFromArchive(context, { content: archive, digest }, options());
    const chart = take(result, blame(result, place));
    // source-controller does not measure an archive that it repackages.
    const packed: Size = { flag: "helm-chart-max-size", what: "Its archive", bytes: chart.archive?.length ?? 0 };
    return { ...chart, sizes: [indexSize(name, indexBytes), packed] };
  }

  // Before Flux 2.8, the HelmChart CRD accepts verify for these sources, and the controller ignores it.
  if (spec.verify && atLeast(platform.flux, 8)) take(CANNOT_VERIFY, at("verify"));
  const artifact = await filesOf(context, from);
  if (artifact.opaque.some((folder) => isWithin(cleanPath(name), folder))) {
    throw new Unavailable({ kind: "chart-elsewhere", at: at("chart") });
  }
  const result = await chartFromSource(
    context,
    artifact.files,
    name,
    spec.reconcileStrategy === "Revision" ? options(context.revision) : options(),
  );
  const inChart: Place = {
    kind: "chart",
    values: [],
    text: result.kind === "found" ? "" : result.reason,
    source: true,
  };
  return take(result, blame(result, inChart));
}

async function filesOf(context: ChartContext, supply: Supply): Promise<Artifact> {
  switch (supply.kind) {
    case "own":
      return supply.artifact;
    case "undefined":
    case "opaque":
      return refuse(supply);
    case "chart": {
      const { name, files } = await chartOf(context, supply);
      return foreignArtifact(
        lazyFileSet(
          files.paths.map((file) => childOf(name, file)),
          (file) => files.read(file.slice(name.length + 1)),
        ),
      );
    }
    case "generated": {
      const inputs = await Promise.all(
        [...supply.inputs].map(async ([alias, input]) => [alias, await filesOf(context, input)] as const),
      );
      const made = generateArtifact(supply.source, supply.name, new Map(inputs));
      if (made.kind === "generated") return made.artifact;
      const reason = `${describeId(idOf(supply.source))} cannot make ${supply.name}: ${quote(made.reason)}.`;
      throw new Unavailable({ kind: "chart-not-generated", at: atInput(supply.source, "spec", "artifacts"), reason });
    }
    case "remote":
      return remoteArtifact(context, supply.source);
  }
}
