import type { ImageChange } from "../check/report.ts";
import { imagesOf, splitImage } from "../kube/image.ts";
import type { KubeObject } from "../kube/object.ts";
import type { ObjectPair } from "./pairing.ts";

const byContainer = (object: KubeObject | undefined): Map<string, string> =>
  new Map((object ? imagesOf(object) : []).map(({ container, image }) => [container, image]));

export function imageChanges(pairs: readonly Omit<ObjectPair, "ref">[]): ImageChange[] {
  const changes: ImageChange[] = [];
  const dropped = new Set<string>();
  const introduced = new Set<string>();
  for (const pair of pairs) {
    const [base, head] = [byContainer(pair.base), byContainer(pair.head)];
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
    const from = [...dropped].find((image) => splitImage(image).name === splitImage(to).name);
    if (from !== undefined) dropped.delete(from);
    changes.push({ from: from ?? null, to });
  }
  for (const from of dropped) changes.push({ from, to: null });
  return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
}
