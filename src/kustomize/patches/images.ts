import { forEachLeaf, type KubeObject } from "../../kube/object.ts";
import type { Build } from "./build.ts";
import type { Image, Patch } from "./entry.ts";
import { byNearness } from "./miss.ts";
import type { PatchOutcome } from "./outcome.ts";
import { idsOf } from "./probe.ts";
import { type Item, isRead, type KustomizeResource } from "./stream.ts";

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

function rewritten(image: string, { newName, newTag, digest }: Image): string {
  const version = `${newTag ? `:${newTag}` : ""}${digest ? `@${digest}` : ""}`;
  return `${newName ?? nameOf(image)}${version || image.slice(nameOf(image).length)}`;
}

const holding = (items: readonly Item[], test: (image: string) => boolean): KustomizeResource[] =>
  items.filter(isRead).filter(({ object }) => imagesOf(object).some(test));

interface ImageRun {
  readonly build: Build;
  readonly patches: readonly Patch[];
  readonly images: readonly Image[];
  readonly input: readonly Item[];
  readonly output: readonly Item[];
}

/** The objects in which the output shows an image that only this entry can have written. */
function evidentMatches({ patches, images, input, output }: ImageRun, entry: Image): KustomizeResource[] {
  const before = input.filter(isRead).flatMap(({ object }) => imagesOf(object));
  const written = before.filter((image) => nameOf(image) === entry.name).map((image) => rewritten(image, entry));
  const hasRival = (image: string): boolean =>
    before.includes(image) ||
    patches.some(({ patch }) => patch.includes(nameOf(image))) ||
    images.some((other) => other !== entry && (other.name === entry.name || other.newName === nameOf(image)));
  const proofs = written.filter((image) => !hasRival(image));
  return proofs.length === 0 ? [] : holding(output, (image) => proofs.includes(image));
}

/** What the entry at `index` matched. Unless the output shows it, kustomize is asked to mark each match. */
export async function probeImage(run: ImageRun, index: number): Promise<Pick<PatchOutcome, "selected" | "images">> {
  const entry = run.images[index] ?? {};
  const evident = evidentMatches(run, entry);
  if (evident.length > 0) return { selected: idsOf(evident) };
  const images = [...run.images.slice(0, index), { name: entry.name, newName: MARKER }];
  const marked = await run.build(run.patches, { images });
  const items = marked.kind === "built" ? marked.items : [];
  const selected = idsOf(holding(items, (image) => image.startsWith(MARKER)));
  if (selected.length > 0) return { selected };
  const names = new Set(items.filter(isRead).flatMap(({ object }) => imagesOf(object).map(nameOf)));
  const lastPart = (name: string): string => name.slice(name.lastIndexOf("/") + 1);
  return { selected, images: byNearness([...names], lastPart(entry.name ?? ""), lastPart) };
}
