import type { KeyPath, Place } from "../findings/problem.ts";
import { describeRef, type ObjectRef, refId } from "../findings/report.ts";
import type { Artifact } from "../flux/artifact.ts";
import { sourcesFor } from "../flux/artifact-generator.ts";
import { referenceIn } from "../flux/entry.ts";
import { FLUX_SYSTEM } from "../flux/kinds.ts";
import type { Unknowns } from "../flux/unknowns.ts";
import { holdsData } from "../flux/variables.ts";
import { type Fields, fieldsAt, type KubeObject, listAt, refOf, textAt, valueAt } from "../kube/object.ts";
import { dataOf } from "../kube/secret-data.ts";
import { standInsIn } from "../kube/stand-in.ts";
import type { ValuesSource } from "./values.ts";

/** How a release's references are answered: by a repository, or by a live cluster. */
export interface Finder {
  find(ref: ObjectRef): Promise<KubeObject | undefined>;
  /** The files of a source that is the repository under check. */
  own(ref: ObjectRef, source: KubeObject | undefined): Artifact | undefined;
  readonly unknowns: Unknowns;
}

/** Where a chart comes from, with every reference followed and nothing fetched. */
export type Supply =
  | { kind: "own"; artifact: Artifact }
  | { kind: "remote"; source: KubeObject }
  /** A HelmChart, or the one that `spec.chart` stands for. `at` gives the place of a field of `spec`. */
  | { kind: "chart"; spec: Fields; from: Supply; at(...path: KeyPath): Place }
  | { kind: "generated"; source: KubeObject; name: string; inputs: ReadonlyMap<string, Supply> }
  | { kind: "undefined"; ref: ObjectRef; at: Place }
  /** Its content is in no repository: a Bucket, or an ExternalArtifact that some controller fills. */
  | { kind: "opaque"; ref: ObjectRef; at: Place };

export interface ValuesInput {
  readonly ref: ObjectRef;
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
  object: refOf(object),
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
  if (isBucket || source?.kind === "ExternalArtifact" || seen.includes(refId(ref))) return { kind: "opaque", ref, at };
  // Some controller may make an ExternalArtifact at any time.
  if (!source) return { kind: ref.kind === "ExternalArtifact" ? "opaque" : "undefined", ref, at };

  const path = [...seen, refId(ref)];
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
    const description = `the key ${key} of ${describeRef(ref)}, which is made outside Git`;
    return single
      ? input({ kind: "text", text: finder.unknowns.standIn("", { description }) })
      : input({ kind: "opaque" }, description);
  }
  const text = dataOf(object).get(key);
  if (text === undefined) return input({ kind: "no-key" });
  const [unknown] = finder.unknowns.within(text);
  const whollyUnknown = unknown && !single && standInsIn(text)[0] === text.trim();
  return whollyUnknown ? input({ kind: "opaque", identity: text }, unknown.description) : input({ kind: "text", text });
}

/** The supply itself, and all that it is made from. */
export function partsOf(supply: Supply): Supply[] {
  const inner =
    supply.kind === "chart" ? [supply.from] : supply.kind === "generated" ? [...supply.inputs.values()] : [];
  return [supply, ...inner.flatMap(partsOf)];
}
