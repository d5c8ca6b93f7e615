import type { Resource } from "../flux/resource.ts";
import { isBuiltInGroup } from "../kube/apis.ts";
import { type ContainerImage, type ImageReference, imagesOf, parseImage } from "../kube/image.ts";
import { twinOf, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { memoized } from "../util/memoize.ts";
import type { RenderResult } from "./render.ts";

export interface ImageUse extends ContainerImage {
  readonly resource: Resource;
  readonly parsed: ReturnType<typeof parseImage>;
  /** What a node asks a registry for. Unset if it asks none. */
  readonly pulled?: ImageReference;
}

/** Their objects describe other pods, and run none. */
const POLICY_GROUPS = /(?:^|\.)(?:kyverno\.io|gatekeeper\.sh)$/;

/** Whether something in the cluster puts the real image here: Istio, OpenShift, or the operator of a template. */
function isFilledInLater({ id, object }: Resource, image: string): boolean {
  if (image === "auto" || valueAt(object.metadata, "annotations", "image.openshift.io/triggers")) return true;
  return !isBuiltInGroup(id.group) && (POLICY_GROUPS.test(id.group) || /[\s$*?!|{(<%]/.test(image));
}

/** Whether a part of the image is unknown, or is a Secret's and so must not be sent anywhere. */
function isHidden(resource: Resource, { image, path }: ContainerImage): boolean {
  if (holdsPlaceholder(image) || image.startsWith("ENC[")) return true;
  return (resource.kustomization.assumed && image.includes("${")) || valueAt(twinOf(resource), ...path) !== image;
}

const usesOf = memoized((resource: Resource): ImageUse[] =>
  imagesOf(resource.object)
    .filter((found) => !isHidden(resource, found) && !isFilledInLater(resource, found.image))
    .map((found) => {
      const parsed = parseImage(found.image);
      const isLocal = valueAt(resource.object, ...found.path.slice(0, -1), "imagePullPolicy") === "Never";
      return { ...found, resource, parsed, pulled: "invalid" in parsed || isLocal ? undefined : parsed };
    }),
);

/** The images of these resources that Git states in full. */
export function imageUses(resources: readonly Resource[]): ImageUse[] {
  return resources.filter(({ kind }) => kind !== "CustomResourceDefinition").flatMap(usesOf);
}

/** The images of `head` that `base` lacks. */
export function imagesAdded(head: RenderResult, base: RenderResult | undefined): ImageUse[] {
  const keyOf = ({ image, pulled }: ImageUse): string => `${pulled !== undefined} ${image}`;
  const known = new Set(imageUses(base?.resources ?? []).map(keyOf));
  return imageUses(head.resources).filter((use) => !known.has(keyOf(use)));
}
