import { idOf, type ResourceId } from "../../kube/id.ts";
import { type Fields, fieldsAt, forEachLeaf, isFields, type KubeObject, textAt } from "../../kube/object.ts";
import type { PatchBuild, Prepared } from "./build.ts";
import {
  jsonPatch,
  mergesOf,
  operationsOf,
  type Patch,
  type PatchTarget,
  patchOf,
  pointerParts,
  pointerTo,
  targetedParts,
} from "./entry.ts";
import { byNearness } from "./miss.ts";
import type { PatchOutcome } from "./outcome.ts";
import { type Item, isRead, type KustomizeResource, stateOf } from "./stream.ts";

// Kustomize does not say what a patch selected. A probe is a JSON patch with the same target, put just before it,
// which leaves a top-level key on each selected object.

const PROBE = "flux-preflight-probe-";
const GONE = "flux-preflight-probe-gone";

export interface Effect {
  readonly selected: readonly ResourceId[];
  readonly changed: readonly ResourceId[];
}

/** The probe keeps a copy of each of `keys`. */
function probe(target: PatchTarget, index: number, keys: readonly string[] = []): Patch {
  const copies = keys.map((key) => ({ op: "copy", from: pointerTo([key]), path: pointerTo([PROBE + index, key]) }));
  return jsonPatch(target, [{ op: "add", path: `/${PROBE}${index}`, value: {} }, ...copies]);
}

const deletes = (patch: Patch): boolean => mergesOf(patch).some((document) => document.$patch === "delete");

/** Deleting an object would delete its probes, so a deletion becomes a mark that later targets exclude. */
function withProbes(patches: readonly Patch[], keys: readonly string[]): Patch[] {
  const living = (target: PatchTarget): PatchTarget => ({
    ...target,
    annotationSelector: target.annotationSelector ? `${target.annotationSelector},!${GONE}` : `!${GONE}`,
  });
  const markGone = [{ op: "add", path: `/metadata/annotations/${GONE}`, value: "true" }];
  return patches.flatMap((patch, index) => {
    const parts = targetedParts(patch).map((part) => ({ patch: part.patch, target: living(part.target) }));
    return [
      ...parts.map(({ target }) => probe(target, index, keys)),
      ...parts.map((part) => (deletes(part) ? jsonPatch(part.target, markGone) : part)),
    ];
  });
}

function topLevelKeys(items: readonly Item[], patches: readonly Patch[]): string[] {
  const documents: Fields[] = [...items.map(({ object }) => object ?? {}), ...patches.flatMap(mergesOf)];
  const pointers = patches.flatMap(operationsOf).map((operation) => textAt(operation, "path") ?? "");
  const keys = [...documents.flatMap(Object.keys), ...pointers.flatMap((pointer) => pointerParts(pointer).slice(0, 1))];
  return [...new Set(keys)].filter((key) => key !== "" && key !== "$patch");
}

function withoutProbes(object: KubeObject): KubeObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !key.startsWith(PROBE))) as KubeObject;
}

/**
 * Every patch's effect, from one build. It can miss a selection, as when a later patch replaces the whole object,
 * so `probeStep` confirms whatever would become a finding.
 */
export async function probeAll(
  build: PatchBuild,
  items: readonly Item[],
  patches: readonly Patch[],
): Promise<Effect[]> {
  const keys = topLevelKeys(items, patches);
  // Kustomize rewrites references to renamed objects at the end; closing probes keep that from counting as a patch's work.
  const targets = new Map(patches.flatMap(targetedParts).map(({ target }) => [JSON.stringify(target), target]));
  const closing = [...targets.values()].map((target) => probe(target, patches.length, keys));
  const result = await build([...withProbes(patches, keys), ...closing]);
  const effects = patches.map(() => ({ selected: [] as ResourceId[], changed: [] as ResourceId[] }));
  for (const { object } of result.kind === "built" ? result.items.filter(isRead) : []) {
    let after: Fields = withoutProbes(object);
    for (let index = patches.length; index >= 0; index--) {
      const before = object[PROBE + index];
      if (!isFields(before)) continue;
      const metadata = { name: "", ...fieldsAt(before, "metadata") };
      const id = idOf({ ...object, kind: String(before.kind), metadata });
      effects[index]?.selected.push(id);
      if (stateOf(before) !== stateOf(after)) effects[index]?.changed.push(id);
      after = before;
    }
  }
  return effects;
}

export interface PatchInput {
  /** Every object as the patch finds it. */
  readonly items: readonly KustomizeResource[];
  readonly selected: readonly KustomizeResource[];
}

/** What `patch` finds after `earlier`. Undefined if kustomize refuses its target. */
export async function probeInput(build: PatchBuild, earlier: Patch[], patch: Patch): Promise<PatchInput | undefined> {
  const result = await build([...earlier, ...targetedParts(patch).map(({ target }) => probe(target, 0))]);
  if (result.kind === "failed") return undefined;
  const probed = result.items.filter(isRead);
  const items = probed.map((item) => ({ ...item, text: undefined, object: withoutProbes(item.object) }));
  return { items, selected: items.filter((_, index) => probed[index]?.object[`${PROBE}0`]) };
}

/** The resources that are changed or gone in `after`. */
export function changedAmong(items: readonly KustomizeResource[], after: readonly Item[]): KustomizeResource[] {
  const kinds = new Set(items.map(({ object }) => object.kind));
  const states = new Set(after.flatMap(({ object }) => (object && kinds.has(object.kind) ? [stateOf(object)] : [])));
  return items.filter(({ object }) => !states.has(stateOf(object)));
}

export const idsOf = (items: readonly KustomizeResource[]): ResourceId[] => items.map(({ object }) => idOf(object));

type Step = Effect & { input?: PatchInput };

/** One patch's exact effect, from a build that stops before it and one that stops after it. */
export async function probeStep(build: PatchBuild, earlier: Patch[], patch: Patch): Promise<Step> {
  const input = await probeInput(build, earlier, patch);
  if (!input || input.selected.length === 0) return { selected: [], changed: [], input };
  const after = await build([...earlier, patch]);
  const changed = after.kind === "built" ? changedAmong(input.selected, after.items) : input.selected;
  return { selected: idsOf(input.selected), changed: idsOf(changed), input };
}

/** The indices of the targeted patches that select nothing, for a caller that has its own way to build. */
export async function unmatchedPatches(
  entries: readonly unknown[],
  build: (patches: readonly unknown[]) => Promise<string | undefined>,
): Promise<number[]> {
  const patches = entries.map(patchOf);
  if (!patches.some(({ target }) => target)) return [];
  const holdsProbe = (output: string, index: number): boolean => new RegExp(`^${PROBE}${index}:`, "m").test(output);
  const probed = (await build(withProbes(patches, []))) ?? "";
  const unmatched: number[] = [];
  for (const [index, { target }] of patches.entries()) {
    if (!target || holdsProbe(probed, index)) continue;
    const confirmed = await build([...patches.slice(0, index), probe(target, index)]);
    if (confirmed !== undefined && !holdsProbe(confirmed, index)) unmatched.push(index);
  }
  return unmatched;
}

const MARKER = "flux-preflight-probe.invalid/image";

/** The images that an `images` entry reaches: those of containers and of image volumes. */
function imagesOf(object: KubeObject): string[] {
  const images: string[] = [];
  if (object.kind === "CustomResourceDefinition") return images;
  forEachLeaf(object, (leaf, path) => {
    const inContainer = path.at(-1) === "image" && /^(containers|initContainers)$/.test(String(path.at(-3)));
    const inVolume = path.at(-1) === "reference" && path.at(-2) === "image";
    if (typeof leaf === "string" && (inContainer || inVolume)) images.push(leaf);
  });
  return images;
}

type ImageMatch = Pick<PatchOutcome, "selected" | "images">;

const nameOf = (image: string): string => image.replace(/@.*/, "").replace(/:[^/:]*$/, "");

/** What the entry at `index` matched, from a build in which it renames each match to a marker. */
export async function probeImage(job: Prepared, build: PatchBuild, index: number): Promise<ImageMatch> {
  const entry = job.images[index] ?? {};
  const images = [...job.images.slice(0, index), { name: entry.name, newName: MARKER }];
  const marked = await build(job.patches, { images });
  const items = marked.kind === "built" ? marked.items.filter(isRead) : [];
  const selected = idsOf(items.filter(({ object }) => imagesOf(object).some((image) => image.startsWith(MARKER))));
  if (selected.length > 0) return { selected };
  const names = new Set(items.flatMap(({ object }) => imagesOf(object).map(nameOf)));
  const lastPart = (name: string): string => name.slice(name.lastIndexOf("/") + 1);
  return { selected, images: byNearness([...names], lastPart(entry.name ?? ""), lastPart) };
}
