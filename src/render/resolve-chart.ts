import type { Platform } from "../config/platform.ts";
import { atLeast } from "../config/platform.ts";
import { unreachable, unverified } from "../findings/open-problems.ts";
import type { Place, Problem } from "../findings/problem.ts";
import { quote } from "../findings/quote.ts";
import { describeRef, refId } from "../findings/report.ts";
import { type Artifact, foreignArtifact } from "../flux/artifact.ts";
import { generateArtifact } from "../flux/artifact-generator.ts";
import { withoutIgnored } from "../flux/ignore.ts";
import { fieldsAt, type KubeObject, listAt, refOf, textAt, valueAt } from "../kube/object.ts";
import { childOf, cleanPath, isWithin } from "../repo/paths.ts";
import type { Fetched, OciLayer } from "../sources/types.ts";
import { compareVersions, parseVersion } from "../sources/version.ts";
import { ArchiveError, unpackTarGz } from "../tools/archive.ts";
import { digestOf } from "../tools/digest.ts";
import { type FileSet, lazyFileSet, memoryFileSet } from "../tools/file-set.ts";
import { remember } from "../tools/memo.ts";
import { type ChartOptions, type ChartResult, chartFromArchive, chartFromSource } from "./chart.ts";
import { chartFolderIn } from "./local-chart.ts";
import { inputPlace, type Supply } from "./release-inputs.ts";
import type { Chart, Services } from "./types.ts";

export interface ChartContext {
  readonly services: Services;
  readonly platform: Platform;
  /** Stands for the commit, which Flux writes into a chart's version under `reconcileStrategy: Revision`. */
  readonly revision: string;
  /** What a value stands in for, if it is not known. Such a value is never sent to a server. */
  unknownIn(value: unknown): readonly string[];
}

const HELM_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";

/** Carries a problem out of the nested sources of one chart. */
class Unavailable extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function renderFailed(key: string, at: Place, message: string, fix: string, evidence?: unknown[]): Problem {
  return { rule: "render-failed", severity: "error", blocking: true, key, at, message, fix, evidence };
}

function sourceMissing(key: string, at: Place, reason: string, fix: string): Problem {
  return {
    rule: "source-missing",
    severity: "error",
    blocking: true,
    key,
    at,
    message: `Flux cannot get this release's chart. ${reason}`,
    fix,
  };
}

/** The chart as helm-controller would receive it, or why there is none. */
export async function resolveChart(
  context: ChartContext,
  supply: Supply,
): Promise<{ chart: Chart } | { problem: Problem }> {
  try {
    return { chart: await chartOf(context, supply) };
  } catch (error) {
    if (error instanceof Unavailable) return { problem: error.problem };
    throw error;
  }
}

function take<Value>(result: Fetched<Value> | Exclude<ChartResult, { kind: "found" }>, at: Place): Value {
  if (result.kind === "found") return result.value;
  if (result.kind === "unreachable")
    throw new Unavailable(
      unreachable("chart", at, `This release was not checked: its chart could not be fetched. ${result.reason}`),
    );
  if (result.kind === "missing")
    throw new Unavailable(
      sourceMissing("chart", at, result.reason, "Correct the chart's name, version or address, or publish it first."),
    );
  throw new Unavailable(
    renderFailed(
      "chart",
      at,
      `Flux cannot build this release's chart. ${result.reason}`,
      "Correct the chart, or the values files that the release lists.",
    ),
  );
}

function requireKnown(context: ChartContext, value: unknown, at: Place): void {
  const unknown = context.unknownIn(value);
  if (unknown.length === 0) return;
  const message = `This release was not rendered: which chart it uses depends on ${unknown.join(" and ")}.`;
  throw new Unavailable(unverified("chart", at, message, "Give the value under variables in .flux-preflight.yaml."));
}

function refuse(supply: Extract<Supply, { ref: unknown }>): never {
  const { ref, at } = supply;
  if (supply.kind === "opaque") {
    const message = `This release was not rendered: its chart comes from ${describeRef(ref)}, whose content cannot be read from here.`;
    throw new Unavailable(
      unverified("chart", at, message, "Publish the chart to a Helm repository, a registry or Git to have it checked."),
    );
  }
  const reason = ref.name === "" ? "It names no source." : `${describeRef(ref)} is defined nowhere in this cluster.`;
  throw new Unavailable(
    sourceMissing(
      `undefined:${refId(ref)}`,
      at,
      reason,
      "Correct the reference's kind, name and namespace, or add the source.",
    ),
  );
}

async function chartOf(context: ChartContext, supply: Supply): Promise<Chart> {
  const { services, platform } = context;
  const tracked = (digest: string): ChartOptions =>
    platform.gates.disableChartDigestTracking ? {} : { buildMetadata: digest.replace(/^\w+:/, "").slice(0, 12) };
  if (supply.kind === "chart") return builtChart(context, supply);
  if (supply.kind === "undefined" || supply.kind === "opaque") return refuse(supply);
  const chartRef: Place = { kind: "field", path: ["spec", "chartRef"] };
  if (supply.kind !== "remote" || supply.source.kind !== "OCIRepository") {
    const artifact = await filesOf(context, supply);
    const { files } = artifact;
    const digest = digestOf(files.paths.flatMap((file) => [file, files.read(file)]));
    return take(await chartFromSource(services, files, chartFolderIn(artifact), tracked(digest)), chartRef);
  }

  const at = refPlace(supply.source);
  const layer = await pull(context, supply.source);
  const chart = take(await chartFromArchive(services, layer, tracked(layer.manifestDigest)), at);
  const [tagged, actual] = [layer.tag?.replaceAll("_", "+") ?? "", chart.version].map(parseVersion);
  if (tagged && actual && compareVersions(tagged, actual) !== 0 && !textAt(supply.source, "spec", "ref", "digest")) {
    const message = `Flux refuses this chart (ChartMutateError): the tag ${layer.tag} holds version ${chart.version}.`;
    throw new Unavailable(
      renderFailed("tag", at, message, "Use a tag that equals the chart's version, or pin a digest."),
    );
  }
  return chart;
}

async function builtChart(
  context: ChartContext,
  { spec, from, at }: Extract<Supply, { kind: "chart" }>,
): Promise<Chart> {
  const { services } = context;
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
    requireKnown(context, [url, version], at("version"));
    const answer = await services.sources.helmChart({
      url,
      chart: name,
      version,
      insecure: valueAt(from.source, "spec", "insecure") === true,
    });
    const place: Place = { kind: "chart", values: [], text: "", source: true };
    const { archive, digest } = take(answer, place);
    const result = await chartFromArchive(services, { content: archive, digest }, options());
    return take(result, blame(result, place));
  }

  const artifact = await filesOf(context, from);
  if (artifact.opaque.some((folder) => isWithin(cleanPath(name), folder))) {
    const message = "This release was not rendered: its chart lies in a submodule or an included repository.";
    throw new Unavailable(
      unverified("chart", at("chart"), message, "Refer to that repository as a GitRepository of its own."),
    );
  }
  const result = await chartFromSource(
    services,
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

/** The field that selects a source's revision, else its address. */
export function refPlace(source: KubeObject): Place {
  const field = ["digest", "commit", "name", "semver", "tag", "branch"].find((key) =>
    valueAt(source, "spec", "ref", key),
  );
  return field ? inputPlace(source, "spec", "ref", field) : inputPlace(source, "spec", "url");
}

function addressOf(context: ChartContext, source: KubeObject): { url: string; ref: Record<string, string> } {
  const ref = Object.entries(fieldsAt(source, "spec", "ref")).filter(([, value]) => value !== null && value !== "");
  const address = {
    url: textAt(source, "spec", "url") ?? "",
    ref: Object.fromEntries(ref.map(([key, value]) => [key, String(value)])),
  };
  requireKnown(context, address, refPlace(source));
  return address;
}

async function pull(context: ChartContext, source: KubeObject): Promise<OciLayer> {
  const mediaType = textAt(source, "spec", "layerSelector", "mediaType");
  const helmTags = mediaType === HELM_LAYER && atLeast(context.platform.flux, 9);
  const request = {
    ...addressOf(context, source),
    mediaType,
    helmTags,
    insecure: valueAt(source, "spec", "insecure") === true,
  };
  return take(await context.services.sources.ociLayer(request), refPlace(source));
}

const filtered = new WeakMap<FileSet, Map<string, Artifact>>();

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
      const reason = `${describeRef(refOf(supply.source))} cannot make ${supply.name}: ${quote(made.reason)}.`;
      throw new Unavailable(
        sourceMissing(
          "artifact",
          inputPlace(supply.source, "spec", "artifacts"),
          reason,
          "Correct the generator's copy.",
        ),
      );
    }
    case "remote": {
      const { source } = supply;
      const files =
        source.kind === "OCIRepository" ? unpack(await pull(context, source), source) : await checkOut(context, source);
      const ignore = textAt(source, "spec", "ignore") ?? "";
      const opaque = listAt(source, "spec", "include").map((item) =>
        cleanPath(textAt(item, "toPath") ?? textAt(item, "repository", "name") ?? ""),
      );
      return remember(
        remember(filtered, files, () => new Map()),
        JSON.stringify([ignore, opaque]),
        () => ({ ...foreignArtifact(withoutIgnored(files, ignore)), opaque }),
      );
    }
  }
}

async function checkOut(context: ChartContext, source: KubeObject): Promise<FileSet> {
  const request = { ...addressOf(context, source), submodules: valueAt(source, "spec", "recurseSubmodules") === true };
  return take(await context.services.sources.gitCheckout(request), refPlace(source)).files;
}

function unpack({ content }: OciLayer, source: KubeObject): FileSet {
  try {
    return memoryFileSet(unpackTarGz(content, describeRef(refOf(source))));
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    return take({ kind: "invalid", reason: `The layer is no archive: ${error.message}.` }, refPlace(source));
  }
}
