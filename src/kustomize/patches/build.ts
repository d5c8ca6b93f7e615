import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { identityOf } from "../../kube/id.ts";
import type { Fields, KubeObject } from "../../kube/object.ts";
import type { Runtime } from "../../runtime/types.ts";
import { digestOf } from "../../util/digest.ts";
import { memoize, memoizeByOwner } from "../../util/memoize.ts";
import { toYaml } from "../../yaml/parse.ts";
import { type KustomizeResult, runKustomize } from "../run.ts";
import { bodyOf, type Image, imageOf, type Patch, patchOf, targetedParts } from "./entry.ts";
import type { PlacedEntry } from "./outcome.ts";
import { selects } from "./select.ts";
import { type Item, readStream } from "./stream.ts";

/** Some of a build's resources. */
export interface Part {
  readonly items: readonly Item[];
  /** Makes the part a build of its own, so a target matches its objects by their old and their new name. */
  readonly renamed?: { readonly namespace: string; readonly nameSuffix: string };
}

export type PatchBuildResult = { kind: "built"; items: readonly Item[] } | { kind: "failed"; reason: string };

/** Builds one set of resources with these patches, and with `rest` as the kustomization's other fields. */
export type PatchBuild = (patches: readonly Patch[], rest?: Fields) => Promise<PatchBuildResult>;

export const itemText = (item: Item): string => item.text ?? toYaml(item.object);

/** An item as the patches first see it. */
function entering({ object, ...item }: Item, { renamed }: Part): Item {
  if (!object || !renamed) return { ...item, object, first: object };
  const name = `${object.metadata.name}${renamed.nameSuffix}`;
  return { ...item, object: { ...object, metadata: { ...object.metadata, name } }, first: object };
}

/** A CRD's schema is large, and kustomize needs it only if a patch selects the CRD. */
function isBystander({ object, doubtful }: Item, patches: readonly Patch[]): boolean {
  if (object?.kind !== "CustomResourceDefinition" || doubtful) return false;
  const unsure = ["namespace", "labelSelector", "annotationSelector"] as const;
  return !patches.flatMap(targetedParts).some(({ target }) => selects(target, { object }, unsure));
}

/** The input of each output. Kustomize keeps the order, so ids are matched only after a deletion or an unread document. */
function traceBack(outputs: readonly Item[], inputs: readonly Item[]): (Item | undefined)[] {
  if (outputs.length === inputs.length && inputs.every(({ object }) => object)) return [...inputs];
  const nameOf = (object: KubeObject): string => `${object.kind}/${object.metadata.name}`;
  const byId = new Map<string, Item>();
  for (const input of inputs) {
    if (input.object) byId.set(identityOf(input.object), input).set(nameOf(input.object), input);
  }
  return outputs.map(({ object }) => object && (byId.get(identityOf(object)) ?? byId.get(nameOf(object))));
}

const memoizeBuild = memoizeByOwner<Promise<KustomizeResult>>();

/** Gives `use` a function that builds `parts`, each distinct build once. */
export async function withBuild<Result>(
  runtime: Runtime,
  parts: readonly Part[],
  use: (build: PatchBuild) => Promise<Result>,
): Promise<Result> {
  const inputs = parts.flatMap((part) => part.items.map((item) => entering(item, part)));
  const results = new Map<string, Promise<PatchBuildResult>>();

  const run = async (patches: readonly Patch[], rest: Fields): Promise<PatchBuildResult> => {
    const heldBack = new Map<string, unknown>();
    const lighten = (item: Item): string => {
      if (!item.object || !isBystander(item, patches)) return itemText(item);
      const { spec, ...stub } = item.object;
      heldBack.set(identityOf(item.object), spec);
      return toYaml(stub);
    };
    const streams = parts.map(({ items, renamed }) => ({ renamed, texts: items.map(lighten) }));
    // Base, head, another Flux version and the trial of a repair often ask for the same build.
    const key = digestOf([JSON.stringify([patches, rest, streams])]);
    const result = await memoizeBuild(runtime, key, async () => {
      const folder = runtime.scratch();
      const resources = streams.map((stream, index) => writePart(folder, index, stream));
      writeKustomization(folder, { resources, patches, sortOptions: { order: "fifo" }, ...rest });
      return runKustomize(runtime, folder).finally(() => runtime.discard(folder));
    });
    if (result.kind === "failed") return result;
    const outputs = readStream(result.text);
    const sources = traceBack(outputs, inputs);
    const items = outputs.map((item, index): Item => {
      const origin = { template: sources[index]?.template, first: sources[index]?.first };
      const spec = item.object && heldBack.get(identityOf(item.object));
      return item.object && spec ? { ...origin, object: { ...item.object, spec } } : { ...item, ...origin };
    });
    return { kind: "built", items };
  };

  return use((patches, rest = {}) => memoize(results, JSON.stringify([patches, rest]), () => run(patches, rest)));
}

function writeKustomization(folder: string, fields: Fields): void {
  const header = { apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization" };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "kustomization.yaml"), toYaml({ ...header, ...fields }));
}

/** Returns the part's entry in `resources`. */
function writePart(
  folder: string,
  index: number,
  { renamed, texts }: Pick<Part, "renamed"> & { texts: readonly string[] },
): string {
  const name = `part-${index}`;
  mkdirSync(join(folder, name), { recursive: true });
  const stream = texts.map((text) => (text.endsWith("\n") ? text : `${text}\n`)).join("---\n");
  writeFileSync(join(folder, name, "objects.yaml"), stream);
  if (!renamed) return `${name}/objects.yaml`;
  writeKustomization(join(folder, name), { resources: ["objects.yaml"], ...renamed });
  return name;
}

/** One kustomize build whose patches are the user's: a post-renderer, or a FluxInstance. */
export interface PatchJob {
  readonly runtime: Runtime;
  readonly parts: readonly Part[];
  readonly patchEntries: readonly PlacedEntry[];
  readonly imageEntries: readonly PlacedEntry[];
  /** Kustomization fields that act after the patches and are not the user's. */
  readonly afterwards?: Fields;
  /** The namespace that objects without one get in the end. */
  readonly namespace: string;
  /** Whether to learn what each entry did, and to look for repairs. */
  readonly probe: boolean;
}

export interface Prepared extends PatchJob {
  readonly items: readonly Item[];
  readonly patches: readonly Patch[];
  readonly images: readonly Image[];
  /** The fields of the real build, beside its resources and patches. */
  readonly rest: Fields;
}

export function prepare(job: PatchJob): Prepared {
  const patches = job.patchEntries.map(({ entry }) => patchOf(entry));
  // Reading a patch holds it to the limits on YAML before kustomize sees it.
  for (const patch of patches) bodyOf(patch);
  const images = job.imageEntries.map(({ entry }) => imageOf(entry));
  const items = job.parts.flatMap((part) => part.items.map((item) => entering(item, part)));
  return { ...job, items, patches, images, rest: { ...(images.length > 0 && { images }), ...job.afterwards } };
}
