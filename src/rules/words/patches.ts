import { describeId, type ResourceId } from "../../kube/id.ts";
import { bodyOf, imageOf, type PatchTarget, patchOf, SELECTORS } from "../../kustomize/patches/entry.ts";
import type { PlacedEntry } from "../../kustomize/patches/outcome.ts";
import { canonicalJson } from "../../kustomize/patches/stream.ts";
import { sha256 } from "../../util/digest.ts";
import { listWords, quote } from "../../util/quote.ts";

/** `patch 2`, or `patch 2 of post-renderer 3` where there is more than one. */
export function describeEntry({ path }: Pick<PlacedEntry, "path">): string {
  const entry = `${path.at(-2) === "images" ? "images entry" : "patch"} ${Number(path.at(-1)) + 1}`;
  if (path[1] !== "postRenderers") return entry;
  return path[2] === 0 ? `post-renderer ${entry}` : `${entry} of post-renderer ${Number(path[2]) + 1}`;
}

export function describeTarget(target: PatchTarget): string {
  const given = SELECTORS.filter((selector) => target[selector] !== undefined);
  return quote(`{${given.map((selector) => `${selector}: ${target[selector]}`).join(", ")}}`);
}

export const listIds = (ids: readonly ResourceId[]): string => listWords(ids.map(describeId));

/** Equal for an entry that says the same, wherever it stands and however its patch is laid out. */
export function entryKey(entry: unknown): string {
  const patch = patchOf(entry);
  const body = bodyOf(patch);
  const said = [patch.target, body.kind === "unreadable" ? patch.patch : body, imageOf(entry)];
  return sha256(canonicalJson(said)).slice(0, 16);
}
