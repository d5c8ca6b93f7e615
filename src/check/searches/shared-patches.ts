import { isDeepStrictEqual } from "node:util";
import type { ClusterChange } from "../../cluster/change.ts";
import type { RenderResult } from "../../cluster/render.ts";
import { kustomizationTarget, patchPathsOf, type Target } from "../../cluster/target.ts";
import { type KeyPath, type KubeObject, valueAt } from "../../kube/object.ts";
import { findField } from "../../locate/field.ts";
import { makesUse, sharersOf } from "../assumptions/shared-patch.ts";
import { type DiscoveredCluster, openClusters } from "../discover.ts";
import type { Search } from "./search.ts";

/** A patch that many targets share is sound while one of them makes use of it. Each relies on the last that does. */
export async function onSharedPatches(
  clusters: readonly DiscoveredCluster[],
  edited: readonly ClusterChange[],
): Promise<Search[]> {
  const searches: Search[] = [];
  const seen = new Set<unknown>();
  const users = edited.map(
    async ({ base, vanished, targets, removedTargets }): Promise<{ base?: RenderResult; head?: RenderResult }[]> => {
      if (!base || !vanished) return [...targets, ...removedTargets];
      const gone = [...base.graph.kustomizations.map(kustomizationTarget), ...(await base.releases())];
      const patched = gone.filter((target) => patchPathsOf(target).length > 0);
      return Promise.all(patched.map(async (target) => ({ base: await base.render(target, { probe: true }) })));
    },
  );
  for (const { base, head } of (await Promise.all(users)).flat()) {
    if (!base?.target.resource || head?.rendered === false) continue;
    for (const path of patchPathsOf(base.target)) {
      const entry = valueAt(base.owner, ...path);
      const isSame = (owner: KubeObject, own: KeyPath): boolean => isDeepStrictEqual(valueAt(owner, ...own), entry);
      if (head?.patches.some((outcome) => isSame(head.owner, outcome.path) && outcome.changed.length > 0)) continue;
      const place = findField(base.target.resource, path);
      if (!place?.node || seen.has(place.node) || !makesUse(await base.rerender({ probe: true }), [path], "selected"))
        continue;
      seen.add(place.node);
      const sharers = new Set<Target>();
      for await (const { sharer, paths, cluster } of sharersOf(
        base.target,
        path,
        place,
        undefined,
        openClusters(clusters, "head"),
      )) {
        sharers.add(sharer);
        if (!makesUse(await cluster.render(sharer, { probe: true }), paths, "changed")) continue;
        sharers.clear();
        break;
      }
      const holders = new Set([...sharers].map(({ kustomization }) => kustomization));
      if (sharers.size > 0)
        searches.push({ holders: (each) => holders.has(each), wanted: (pair) => sharers.has(pair.head) });
    }
  }
  return searches;
}
