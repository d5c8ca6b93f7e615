import type { ImageChange } from "../check/report.ts";
import { groupOf, isFields, type KubeObject, textAt } from "../kube/object.ts";
import type { ObjectPair } from "./pairing.ts";

const CONTAINER_LISTS = ["containers", "initContainers", "ephemeralContainers"];

/** Their values and templates may look like pods, but the targets that they yield report those images. */
const NO_PODS = /(?:^|\.)(?:fluxcd\.io|fluxcd\.controlplane\.io|apiextensions\.k8s\.io)$/;

/** The image of each container, in any pod template, a custom resource's too. */
function imagesOf(object: KubeObject | undefined): Map<string, string> {
  const images = new Map<string, string>();
  const visit = (node: unknown, path: string): void => {
    if (!isFields(node) && !Array.isArray(node)) return;
    for (const [key, child] of Object.entries(node)) {
      if (!CONTAINER_LISTS.includes(key) || !Array.isArray(child)) {
        visit(child, `${path}/${textAt(child, "name") ?? key}`);
        continue;
      }
      for (const [index, container] of child.entries()) {
        const image = textAt(container, "image");
        if (image) images.set(`${path}/${textAt(container, "name") ?? `${key}/${index}`}`, image);
      }
    }
  };
  if (object && !NO_PODS.test(groupOf(object))) visit({ ...object, metadata: undefined }, "");
  return images;
}

const repositoryOf = (image: string): string => image.replace(/@.*$/, "").replace(/:[^/]*$/, "");

export function imageChanges(pairs: readonly ObjectPair[]): ImageChange[] {
  const changes: ImageChange[] = [];
  const dropped = new Set<string>();
  const introduced = new Set<string>();
  for (const pair of pairs) {
    const [base, head] = [imagesOf(pair.base), imagesOf(pair.head)];
    for (const [container, to] of head) {
      const from = base.get(container);
      if (from === undefined) introduced.add(to);
      else if (from !== to) changes.push({ from, to });
    }
    for (const [container, from] of base) if (!head.has(container)) dropped.add(from);
  }

  // A renamed container or workload keeps its image, or moves to another tag of it.
  for (const image of introduced) if (dropped.delete(image)) introduced.delete(image);
  for (const to of introduced) {
    const from = [...dropped].find((image) => repositoryOf(image) === repositoryOf(to));
    if (from !== undefined) dropped.delete(from);
    changes.push({ from: from ?? null, to });
  }
  for (const from of dropped) changes.push({ from, to: null });
  return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
}
