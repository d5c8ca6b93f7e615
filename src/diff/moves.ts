import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import { liveKey } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";

/** An object that one target applies at base, and another at head. */
export interface Move {
  /** As it is at base. */
  readonly resource: Resource;
  readonly from: TargetChange | RemovedTarget;
  readonly to: TargetChange;
}

function onlyIn(own: readonly Resource[] = [], other: readonly Resource[] = []): Resource[] {
  const keys = new Set(other.map(liveKey));
  return own.filter((resource) => !keys.has(liveKey(resource)));
}

export function movesOf({ targets, removedTargets }: ClusterChange): Move[] {
  const rendered = targets.filter(({ head }) => head.rendered);
  const left = new Map(
    [...rendered, ...removedTargets].flatMap((from) =>
      onlyIn(from.base?.resources, from.head?.resources).map((resource) => [liveKey(resource), { resource, from }]),
    ),
  );
  return rendered.flatMap((to) =>
    onlyIn(to.head.resources, to.base?.resources).flatMap((resource) => {
      const move = left.get(liveKey(resource));
      return move ? { ...move, to } : [];
    }),
  );
}
