import { atLeast, type Platform } from "../../config/platform.ts";
import { isHook, isKubeObject, type KubeObject, type RenderedObject, textAt } from "../../kube/object.ts";
import { readBounded } from "../../kustomize/patches/entry.ts";
import { type Item, unwrapLists } from "../../kustomize/patches/stream.ts";

/** Whether hooks pass through the post-renderers with the templates, in a stream of their own, or not at all. */
export type HookStrategy = "combined" | "separate" | "nohooks";

export function hookStrategy(release: KubeObject, { flux, gates }: Platform): HookStrategy {
  if (!atLeast(flux, 9)) return atLeast(flux, 8) && !atLeast(flux, 8, 6) ? "combined" : "nohooks";
  const chosen = textAt(release, "spec", "postRenderStrategy");
  if (chosen === "combined" || chosen === "separate" || chosen === "nohooks") return chosen;
  return gates.helm3Defaults ? "nohooks" : "combined";
}

const readAsHelm = ({ object, text, template }: Item): unknown[] =>
  (text !== undefined && readBounded(text, "helm", template ?? "a hook")) || [object];

export const holdsHook = (item: Item): boolean => (item.object ? [item.object] : readAsHelm(item)).some(isHook);

/** A hook that kustomize never sees is read by Helm's rules. One with only a `generateName` has no identity to report. */
export function readHiddenHook(item: Item): RenderedObject[] {
  const objects = readAsHelm(item).flatMap(unwrapLists).filter(isKubeObject);
  return objects.map((object) => ({ object, template: item.template }));
}
