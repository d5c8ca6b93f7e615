import { describeId, type ResourceId } from "../../kube/id.ts";
import { bodyOf, imageOf, type PatchTarget, patchOf, SELECTORS } from "../../kustomize/patches/entry.ts";
import type { PlacedEntry } from "../../kustomize/patches/outcome.ts";
import { canonicalJson } from "../../kustomize/patches/stream.ts";
import { sha256 } from "../../util/digest.ts";
import { quote } from "../../util/quote.ts";

const LISTED = 5;

/** `patch 2`, or `patch 2 of post-renderer 3` where there is more than one. */
export function describeEntry({ path }: Pick<PlacedEntry, "path">): string {
  const entry = `${path.at(-2) === "images" ? "images entry" : "patch"} ${Number(path.at(-1)) + 1}`;
  if (path[1] !== "postRenderers") return entry;
  return path[2] === 0 ? `post-renderer ${entry}` : `${entry} of post-renderer ${Number(path[2]) + 1}`;
}

export const capitalised = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;

export function describeTarget(target: PatchTarget): string {
  const given = SELECTORS.filter((selector) => target[selector] !== undefined);
  return quote(`{${given.map((selector) => `${selector}: ${target[selector]}`).join(", ")}}`);
}

export function listWords(words: readonly string[], limit = LISTED): string {
  const more = words.length - limit;
  return more > 0 ? `${words.slice(0, limit).join(", ")} and ${more} more` : words.join(", ");
}

export const listIds = (refs: readonly ResourceId[]): string => listWords(refs.map(describeId));

/** Equal for an entry that says the same, wherever it stands and however its patch is laid out. */
export function entryKey(entry: unknown): string {
  const patch = patchOf(entry);
  const body = bodyOf(patch);
  return sha256(canonicalJson([patch.target, body.kind === "unreadable" ? patch.patch : body, imageOf(entry)])).slice(
    0,
    16,
  );
}
