import type { ClusterChange } from "../cluster/change.ts";
import type { DiscoveredCluster } from "./discover.ts";
import { pairKustomizations, type RepositoryChange } from "./ends.ts";
import { onAdmission, onMutators, onPodSecurity } from "./searches/admission.ts";
import { onCrds } from "./searches/crds.ts";
import { onEmittedInputs } from "./searches/emitted-inputs.ts";
import { onOtherRepositories } from "./searches/other-repositories.ts";
import { onProviders } from "./searches/providers.ts";
import type { Search } from "./searches/search.ts";
import { onSettings } from "./searches/settings.ts";
import { onSharedPatches } from "./searches/shared-patches.ts";
import { onSuspension } from "./searches/suspension.ts";
import { pairTargets, type Selection, type TargetPair } from "./select.ts";

/**
 * The untouched targets in which a change may cause a finding all the same. This is what lets `check --base` report
 * everything that `--all` would: each file of `searches/` follows one way in which a target relies on
 * something outside it.
 */
export async function selectDependents(
  clusters: readonly DiscoveredCluster[],
  selections: readonly Selection[],
  edited: readonly ClusterChange[],
  change: RepositoryChange,
  rehearse = false,
): Promise<Selection[]> {
  const sharers = await onSharedPatches(clusters, edited);
  const found = clusters.map(async (discovered): Promise<Selection[]> => {
    const index = selections.findIndex((selection) => selection.discovered === discovered);
    if (index < 0 && sharers.length === 0) return [];
    const known = selections[index] ?? { ...(await discovered.open()), discovered, scope: [], removed: [] };
    const selection = { ...known, pairs: [], earlier: edited[index] };
    const { head, base, earlier } = selection;
    if (!base || discovered.vanished) return [selection];
    const own = earlier
      ? [
          onSettings(head, base),
          onSuspension(base),
          onCrds(earlier),
          onProviders(earlier),
          onMutators(earlier),
          onPodSecurity(earlier, base),
          rehearse ? await onAdmission(earlier) : [],
          await onEmittedInputs(selection, change),
          await onOtherRepositories(selection, change),
        ]
      : [];
    return [{ ...selection, pairs: await search(selection, [...own.flat(), ...sharers]) }];
  });
  return (await Promise.all(found)).flat();
}

async function search(selection: Selection, searches: readonly Search[]): Promise<TargetPair[]> {
  if (searches.length === 0) return [];
  const all = pairKustomizations({ head: selection.head.graph, base: selection.base?.graph });
  const selected = new Set(selection.earlier?.targets.map((target) => target.head.target));
  const found: TargetPair[] = [];
  for (const { holders, wanted } of searches) {
    selection.head.graph.need(selection.head.graph.deferred.filter(holders));
    // Changed Kustomizations come along, so that a release which moves between two is paired.
    const { pairs } = await pairTargets(
      selection,
      all.filter(({ changed, head }) => changed || (head && holders(head))),
    );
    const candidates = pairs.filter(({ head }) => !selected.has(head));
    const answers = await Promise.all(candidates.map(wanted));
    for (const pair of candidates.filter((_, index) => answers[index])) {
      selected.add(pair.head);
      found.push({ ...pair, dependent: true, history: "unknown" });
    }
  }
  return found;
}
