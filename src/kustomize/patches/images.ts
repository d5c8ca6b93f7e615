import { forEachLeaf, type KubeObject } from "../../kube/object.ts";
import type { PatchBuild } from "./build.ts";
import type { Prepared } from "./job.ts";
import { byNearness } from "./miss.ts";
import type { PatchOutcome } from "./outcome.ts";
import { idsOf } from "./probe.ts";
import { isRead } from "./stream.ts";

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

const nameOf = (image: string): string => image.replace(/@.*/, "").replace(/:[^/:]*$/, "");

/** What the entry at `index` matched, from a build in which it renames each match to a marker. */
export async function probeImage(
  job: Prepared,
  build: PatchBuild,
  index: number,
): Promise<Pick<PatchOutcome, "selected" | "images">> {
  const entry = job.images[index] ?? {};
  const marked = await build(job.patches, {
    images: [...job.images.slice(0, index), { name: entry.name, newName: MARKER }],
  });
  const items = marked.kind === "built" ? marked.items.filter(isRead) : [];
  const selected = idsOf(items.filter(({ object }) => imagesOf(object).some((image) => image.startsWith(MARKER))));
  if (selected.length > 0) return { selected };
  const names = new Set(items.flatMap(({ object }) => imagesOf(object).map(nameOf)));
  const lastPart = (name: string): string => name.slice(name.lastIndexOf("/") + 1);
  return { selected, images: byNearness([...names], lastPart(entry.name ?? ""), lastPart) };
}
