import { isDeepStrictEqual } from "node:util";
import { FLUX_SYSTEM, referenceIn } from "../kube/flux-kinds.ts";
import { describeId, formatId, type ResourceId } from "../kube/id.ts";
import {
  type Fields,
  fieldsAt,
  type KeyPath,
  type KubeObject,
  listAt,
  mapLeaves,
  type RenderedObject,
  textAt,
  twinOf,
  valueAt,
} from "../kube/object.ts";
import { type Placeholders, placeholdersIn } from "../kube/placeholder.ts";
import { atField, atInput, type Place } from "../repo/place.ts";
import { dummyFor } from "../secrets/redact.ts";
import { dataOf, holdsData } from "../secrets/secret-data.ts";
import type { Artifact, Submodule } from "../sources/artifact.ts";
import { sourcesFor } from "../sources/artifact-generator.ts";
import { type Inclusion, inclusionsOf } from "../sources/included.ts";
import { LimitError } from "../util/errors.ts";
import { YamlError } from "../yaml/parse.ts";
import { readsFolder } from "./chart/source.ts";
import { readValues, type ValuesSource } from "./values.ts";

/** How a release's references are answered: by a repository, or by a live cluster. */
export interface Finder {
  find(id: ResourceId): Promise<RenderedObject | undefined>;
  /** The files of a source that is the repository under check. */
  own(id: ResourceId, source: KubeObject | undefined): Artifact | undefined;
  readonly placeholders: Placeholders;
}

/** Where a chart comes from, with every reference followed and nothing fetched. */
export type Supply =
  | { kind: "own"; artifact: Artifact }
  | { kind: "remote"; source: KubeObject }
  /** A HelmChart, or the one that `spec.chart` stands for. `at` gives the place of a field of `spec`. */
  | { kind: "chart"; spec: Fields; from: Supply; at(...path: KeyPath): Place }
  /** A GitRepository with submodules or `include` entries. `ignore` is its `spec.ignore`. */
  | { kind: "including"; outer: Supply; ignore: string; inclusions: readonly Included[] }
  | { kind: "generated"; source: KubeObject; name: string; inputs: ReadonlyMap<string, Supply> }
  | { kind: "undefined"; id: ResourceId; at: Place }
  /** Its content is in no repository: a Bucket, or an ExternalArtifact that some controller fills. */
  | { kind: "opaque"; id: ResourceId; at: Place };

/** An inclusion, with the source that an `include` entry names. */
export type Included = Inclusion & { readonly supply?: Supply };

export interface ValuesInput {
  readonly id: ResourceId;
  /** The path of its text in the object. */
  readonly path: KeyPath;
  readonly source: ValuesSource;
  /** The same, with a dummy for each value of a Secret. */
  readonly twin: ValuesSource;
  /** It must exist, and nothing in the repository makes it. */
  readonly undefined: boolean;
  /** For an opaque source: what it is, as a noun phrase. */
  readonly description?: string;
}

export interface ReleaseInputs {
  readonly supply: Supply;
  readonly values: readonly ValuesInput[];
}

export async function releaseInputs(finder: Finder, release: KubeObject): Promise<ReleaseInputs> {
  const own = (...path: KeyPath): Place => atField("spec", ...path);
  const [chartRef, spec] = [valueAt(release, "spec", "chartRef"), fieldsAt(release, "spec", "chart", "spec")];
  const [supply, values] = await Promise.all([
    chartRef
      ? follow(finder, release, chartRef, own("chartRef", "name"), [], false)
      : chartSupply(finder, release, spec, (...path) => own("chart", "spec", ...path), []),
    valuesInputs(finder, release),
  ]);
  return { supply, values };
}

async function chartSupply(
  finder: Finder,
  holder: KubeObject,
  spec: Fields,
  at: (...path: KeyPath) => Place,
  seen: string[],
): Promise<Supply> {
  const from = await follow(finder, holder, spec.sourceRef, at("sourceRef", "name"), seen, false);
  // A chart that lies wholly in this repository does not depend on what else its source includes.
  if (from.kind === "including" && from.outer.kind === "own") {
    const { files } = from.outer.artifact;
    if (!from.inclusions.some(({ folder }) => readsFolder(files, spec, folder)))
      return { kind: "chart", spec, at, from: from.outer };
  }
  return { kind: "chart", spec, at, from };
}

async function follow(
  finder: Finder,
  holder: KubeObject,
  reference: unknown,
  at: Place,
  seen: string[],
  copied: boolean,
): Promise<Supply> {
  const id = referenceIn(holder, reference);
  const source = id.name === "" ? undefined : (await finder.find(id))?.object;
  const mayBeOwn = id.kind === "GitRepository" || (copied && id.kind === "OCIRepository");
  const artifact = mayBeOwn ? finder.own(id, source) : undefined;
  const path = [...seen, formatId(id)];
  const inclusions = source && !copied && !seen.includes(formatId(id)) ? inclusionsOf(source, artifact) : [];
  if (source && inclusions.length > 0) {
    const included = inclusions.map(async (each): Promise<Included> => {
      if (!("repository" in each)) return each;
      const named = { kind: id.kind, name: each.repository };
      return { ...each, supply: await follow(finder, source, named, atInput(source, "spec", "include"), path, false) };
    });
    const outer: Supply = artifact ? { kind: "own", artifact } : { kind: "remote", source };
    const ignore = textAt(source, "spec", "ignore") ?? "";
    return { kind: "including", outer, ignore, inclusions: await Promise.all(included) };
  }
  if (artifact) return { kind: "own", artifact };
  const isBucket = id.kind === "Bucket" && (source !== undefined || id.name === FLUX_SYSTEM);
  if (isBucket || source?.kind === "ExternalArtifact" || seen.includes(formatId(id))) return { kind: "opaque", id, at };
  // Some controller may make an ExternalArtifact at any time.
  if (!source) return { kind: id.kind === "ExternalArtifact" ? "opaque" : "undefined", id, at };

  if (source.kind === "HelmChart") {
    return chartSupply(finder, source, fieldsAt(source, "spec"), (...field) => atInput(source, "spec", ...field), path);
  }
  if (source.kind !== "ArtifactGenerator") return { kind: "remote", source };
  const inputs = new Map<string, Supply>();
  for (const input of sourcesFor(source, id.name)) {
    inputs.set(
      textAt(input, "alias") ?? "",
      await follow(finder, source, input, atInput(source, "spec", "sources"), path, true),
    );
  }
  return { kind: "generated", source, name: id.name, inputs };
}

export function valuesInputs(finder: Finder, release: KubeObject): Promise<ValuesInput[]> {
  return Promise.all(listAt(release, "spec", "valuesFrom").map((reference) => valuesInput(finder, release, reference)));
}

async function valuesInput(finder: Finder, release: KubeObject, reference: unknown): Promise<ValuesInput> {
  const id = referenceIn(release, reference);
  const key = textAt(reference, "valuesKey") ?? "values.yaml";
  const found = await finder.find(id);
  const object = found?.object;
  const path = [valueAt(object, "stringData", key) === undefined ? "data" : "stringData", key];
  const input = (source: ValuesSource, description?: string): ValuesInput => ({
    id,
    path,
    source,
    twin: source,
    description,
    undefined: !object && source.kind !== "no-object",
  });
  const single = textAt(reference, "targetPath") !== undefined;

  if (!object && valueAt(reference, "optional") === true) return input({ kind: "no-object" });
  if (!found || !holdsData(object, id.kind)) {
    const description = `the key ${key} of ${describeId(id)}, which is made outside Git`;
    return single
      ? input({ kind: "text", text: finder.placeholders.placeholder("", { description }) })
      : input({ kind: "opaque" }, description);
  }
  const text = dataOf(object).get(key);
  if (text === undefined) return input({ kind: "no-key" });
  const [hidden] = finder.placeholders.within(text);
  if (hidden && !single && placeholdersIn(text)[0] === text.trim())
    return input({ kind: "opaque", identity: text }, hidden.description);
  const twin = id.kind !== "Secret" ? dataOf(twinOf(found)).get(key) : single ? dummyFor(text) : dummyValuesFile(text);
  return { ...input({ kind: "text", text }), twin: { kind: "text", text: String(twin) } };
}

/** The keys of a values file are no secret, as they are none under SOPS. */
function dummyValuesFile(text: string): string {
  try {
    const values = readValues(text, "a Secret's values");
    const dummies = mapLeaves(values, dummyFor);
    return isDeepStrictEqual(values, dummies) ? text : JSON.stringify(dummies);
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return "";
    throw error;
  }
}

/** The supply itself, and all that it is made from. */
export function partsOf(supply: Supply): Supply[] {
  if (supply.kind === "including")
    return [supply, ...[supply.outer, ...supply.inclusions.flatMap((each) => each.supply ?? [])].flatMap(partsOf)];
  const inner =
    supply.kind === "chart" ? [supply.from] : supply.kind === "generated" ? [...supply.inputs.values()] : [];
  return [supply, ...inner.flatMap(partsOf)];
}

/** The submodules of this repository that a chart may need. */
export function submodulesOf(supply: Supply): (Inclusion & Submodule)[] {
  return partsOf(supply).flatMap((part) =>
    part.kind === "including" ? part.inclusions.filter((each) => "commit" in each) : [],
  );
}
