import type { Fields } from "../../kube/object.ts";
import type { Runtime } from "../../runtime/types.ts";
import { entering, type Part } from "./build.ts";
import { bodyOf, type Image, imageOf, type Patch, patchOf } from "./entry.ts";
import type { PlacedEntry } from "./outcome.ts";
import type { Item } from "./stream.ts";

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
