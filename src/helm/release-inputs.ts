import type { Place } from "../findings/problem.ts";
import type { Artifact } from "../flux/artifact.ts";
import { sourcesFor } from "../flux/artifact-generator.ts";
import { FLUX_SYSTEM } from "../flux/kinds.ts";
import type { Placeholders } from "../flux/placeholders.ts";
import { referenceIn } from "../flux/resource.ts";
import { holdsData } from "../flux/variables.ts";
import type { ResourceId } from "../kube/id.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { type Fields, fieldsAt, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { placeholdersIn } from "../kube/placeholder.ts";
import { dataOf } from "../kube/secret-data.ts";
import type { ValuesSource } from "./values.ts";

/** How a release's references are answered: by a repository, or by a live cluster. */
export interface Finder {
  find(ref: ResourceId): Promise<KubeObject | undefined>;
  /** The files of a source that is the repository under check. */
  own(ref: ResourceId, source: KubeObject | undefined): Artifact | undefined;
  readonly placeholders: Placeholders;
}

/** Where a chart comes from, with every reference followed and nothing fetched. */
export type Supply =
  | { kind: "own"; artifact: Artifact }
  | { kind: "remote"; source: KubeObject }
  /** A HelmChart, or the one that `spec.chart` stands for. `at` gives the place of a field of `spec`. */
  | { kind: "chart"; spec: Fields; from: Supply; at(...path: KeyPath): Place }
  | { kind: "generated"; source: KubeObject; name: string; inputs: ReadonlyMap<string, Supply> }
  | { kind: "undefined"; ref: ResourceId; at: Place }
  /** Its content is in no repository: a Bucket, or an ExternalArtifact that some controller fills. */
  | { kind: "opaque"; ref: ResourceId; at: Place };

export interface ValuesInput {
  readonly ref: ResourceId;
  /** The path of its text in the object. */
  readonly path: KeyPath;
  readonly source: ValuesSource;
  /** It must exist, and nothing in the repository makes it. */
  readonly undefined: boolean;
  /** For an opaque source: what it is, as a noun phrase. */
  readonly description?: string;
}

export interface ReleaseInputs {
  readonly supply: Supply;
  readonly values: readonly ValuesInput[];
}

export const inputPlace = (object: KubeObject, ...path: KeyPath): Place => ({
  kind: "input",
  object: idOf(object),
  path,
});

export async function releaseInputs(finder: Finder, release: KubeObject): Promise<ReleaseInputs> {
  const own = (...path: KeyPath): Place => ({ kind: "field", path: ["spec", ...path] });
  const chartRef = valueAt(release, "spec", "chartRef");
  const [supply, values] = await Promise.all([
    chartRef
      ? follow(finder, release, chartRef, own("chartRef", "name"), [], false)
      : chartSupply(
          finder,
          release,
          fieldsAt(release, "spec", "chart", "spec"),
          (...path) => own("chart", "spec", ...path),
          [],
        ),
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
  return {
    kind: "chart",
    spec,
    at,
    from: await follow(finder, holder, spec.sourceRef, at("sourceRef", "name"), seen, false),
  };
}

async function follow(
  finder: Finder,
  holder: KubeObject,
  reference: unknown,
  at: Place,
  seen: string[],
  copied: boolean,
): Promise<Supply> {
  const ref = referenceIn(holder, reference);
  const source = ref.name === "" ? undefined : await finder.find(ref);
  const mayBeOwn = ref.kind === "GitRepository" || (copied && ref.kind === "OCIRepository");
  const artifact = mayBeOwn ? finder.own(ref, source) : undefined;
  if (artifact) return { kind: "own", artifact };
  const isBucket = ref.kind === "Bucket" && (source !== undefined || ref.name === FLUX_SYSTEM);
  if (isBucket || source?.kind === "ExternalArtifact" || seen.includes(formatId(ref)))
    return { kind: "opaque", ref, at };
  // Some controller may make an ExternalArtifact at any time.
  if (!source) return { kind: ref.kind === "ExternalArtifact" ? "opaque" : "undefined", ref, at };

  const path = [...seen, formatId(ref)];
  if (source.kind === "HelmChart") {
    return chartSupply(
      finder,
      source,
      fieldsAt(source, "spec"),
      (...field) => inputPlace(source, "spec", ...field),
      path,
    );
  }
  if (source.kind !== "ArtifactGenerator") return { kind: "remote", source };
  const inputs = new Map<string, Supply>();
  for (const input of sourcesFor(source, ref.name)) {
    inputs.set(
      textAt(input, "alias") ?? "",
      await follow(finder, source, input, inputPlace(source, "spec", "sources"), path, true),
    );
  }
  return { kind: "generated", source, name: ref.name, inputs };
}

export function valuesInputs(finder: Finder, release: KubeObject): Promise<ValuesInput[]> {
  return Promise.all(listAt(release, "spec", "valuesFrom").map((reference) => valuesInput(finder, release, reference)));
}

async function valuesInput(finder: Finder, release: KubeObject, reference: unknown): Promise<ValuesInput> {
  const ref = referenceIn(release, reference);
  const key = textAt(reference, "valuesKey") ?? "values.yaml";
  const object = await finder.find(ref);
  const path = [valueAt(object, "stringData", key) === undefined ? "data" : "stringData", key];
  const input = (source: ValuesSource, description?: string): ValuesInput => ({
    ref,
    path,
    source,
    description,
    undefined: !object && source.kind !== "no-object",
  });
  const single = textAt(reference, "targetPath") !== undefined;

  if (!object && valueAt(reference, "optional") === true) return input({ kind: "no-object" });
  if (!holdsData(object, ref.kind)) {
    const description = `the key ${key} of ${describeId(ref)}, which is made outside Git`;
    return single
      ? input({ kind: "text", text: finder.placeholders.placeholder("", { description }) })
      : input({ kind: "opaque" }, description);
  }
  const text = dataOf(object).get(key);
  if (text === undefined) return input({ kind: "no-key" });
  const [unknown] = finder.placeholders.within(text);
  const whollyUnknown = unknown && !single && placeholdersIn(text)[0] === text.trim();
  return whollyUnknown ? input({ kind: "opaque", identity: text }, unknown.description) : input({ kind: "text", text });
}

/** The supply itself, and all that it is made from. */
export function partsOf(supply: Supply): Supply[] {
  const inner =
    supply.kind === "chart" ? [supply.from] : supply.kind === "generated" ? [...supply.inputs.values()] : [];
  return [supply, ...inner.flatMap(partsOf)];
}
