import { memoryFileSet } from "../../files/file-set.ts";
import { fieldsAt, listAt, textAt } from "../../kube/object.ts";
import { contentDigest } from "../../repo/content.ts";
import { cleanPath } from "../../repo/paths.ts";
import { type Artifact, foreignArtifact } from "../../sources/artifact.ts";
import { generateArtifact } from "../../sources/artifact-generator.ts";
import { overlaid } from "../../sources/included.ts";
import { partsOf, type ReleaseInputs, type Supply } from "../release-inputs.ts";
import { chartInputs } from "./load.ts";

/** The part of a chart that lies in the repository. */
interface LocalChart {
  readonly artifact: Artifact;
  /** The chart's root in the artifact. */
  readonly folder: string;
  readonly files: readonly string[];
}

function localArtifact(supply: Supply): Artifact | undefined {
  if (supply.kind === "own") return supply.artifact;
  if (supply.kind === "including") {
    const parts = supply.inclusions.map((each) => ({ ...each, artifact: each.supply && localArtifact(each.supply) }));
    const outer = localArtifact(supply.outer);
    if (!parts.some(({ artifact }) => artifact)) return outer;
    return overlaid(outer ?? foreignArtifact(memoryFileSet(new Map())), parts, supply.ignore);
  }
  if (supply.kind !== "generated") return undefined;
  const inputs = new Map<string, Artifact>();
  for (const [alias, input] of supply.inputs) {
    const artifact = localArtifact(input);
    if (artifact) inputs.set(alias, artifact);
  }
  const made = generateArtifact(supply.source, supply.name, inputs, { partial: true });
  return made.kind === "generated" ? made.artifact : undefined;
}

export function localChart(supply: Supply): LocalChart | undefined {
  const artifact = localArtifact(supply.kind === "chart" ? supply.from : supply);
  if (!artifact) return undefined;
  if (supply.kind !== "chart") return { artifact, folder: chartFolderIn(artifact), files: artifact.files.paths };
  const folder = cleanPath(textAt(supply.spec, "chart") ?? "");
  const valuesFiles = listAt(supply.spec, "valuesFiles").map(String);
  return { artifact, folder, files: chartInputs(artifact.files, folder, valuesFiles) };
}

/** An artifact that is a chart holds it in one folder, as a chart's archive does. */
export function chartFolderIn({ files }: Artifact): string {
  return files.paths.find((file) => /^[^/]+\/Chart\.yaml$/.test(file))?.split("/")[0] ?? "";
}

/** How often a source is polled, and with which login, changes nothing that is rendered. */
const RENDERING_FIELDS = [
  "url",
  "type",
  "ref",
  "layerSelector",
  "ignore",
  "include",
  "sparseCheckout",
  "recurseSubmodules",
  "chart",
  "version",
  "valuesFiles",
  "ignoreMissingValuesFiles",
  "reconcileStrategy",
  "pathPattern",
  "verify",
  "insecure",
];

export function renderingFields(spec: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(RENDERING_FIELDS.filter((field) => field in spec).map((field) => [field, spec[field]]));
}

/** Equal at base and head only if the release's values and chart are. */
export function fingerprintOf({ supply, values }: ReleaseInputs): string {
  const parts = partsOf(supply).map((part) => {
    if (part.kind === "own") return part.kind;
    if (part.kind === "chart") return renderingFields(part.spec);
    if (part.kind === "including") return [part.ignore, part.inclusions.map(({ supply: _supply, ...rest }) => rest)];
    if (part.kind === "remote") return renderingFields(fieldsAt(part.source, "spec"));
    if (part.kind !== "generated") return [part.kind, part.id];
    const artifacts = listAt(part.source, "spec", "artifacts");
    return artifacts.find((artifact) => textAt(artifact, "name") === part.name) ?? artifacts;
  });
  const local = localChart(supply);
  const files = local?.files.map((file) => [file, contentDigest(local.artifact.files.read(file))]);
  return JSON.stringify([parts, files, values.map((input) => [input.source, input.undefined])]);
}
