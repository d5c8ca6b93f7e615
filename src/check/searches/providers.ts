import { provisionChanges } from "../../apply/provisions.ts";
import type { ClusterChange } from "../../cluster/change.ts";
import { namedBy, needsOf } from "../../cluster/needs.ts";
import { yieldsTargets } from "../../cluster/release-search.ts";
import type { Target } from "../../cluster/target.ts";
import type { Kustomization } from "../../flux/resource.ts";
import { isFluxGroup } from "../../kube/apis.ts";
import { HASH_SUFFIX } from "../../kube/flux-kinds.ts";
import type { ResourceId } from "../../kube/id.ts";
import { isCoreKind, covers as isProviderOf } from "../../kube/references.ts";
import type { Search, Wanted } from "./search.ts";

/** A reference relies on what provides its object, key or port. */
export function onProviders(rendered: ClusterChange): Search[] {
  const { head } = rendered;
  const lost = provisionChanges(rendered).lost.map(({ id }) => id);
  // Any other kind is named only by a Flux object, and no chart works out the hash of a generated name.
  const mayBeInChart = (id: ResourceId): boolean =>
    (isCoreKind(id) && !HASH_SUFFIX.test(id.name)) || ["*", "Namespace", "HelmRelease"].includes(id.kind);
  const everywhere = lost.some(mayBeInChart);
  const isLost = (id: ResourceId): boolean => lost.some((each) => isProviderOf(each, id));
  const namesOne = ({ resource }: Pick<Target, "resource">): boolean =>
    resource !== undefined && namedBy(resource).some(({ id }) => isLost(id));
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind === "Kustomization")
      return needsOf(target, (await target.kustomization.build()).resources).some(({ id }) => isLost(id));
    if (namesOne(target)) return true;
    if (!everywhere && !lost.some((id) => isCoreKind(id) && target.resource.text.includes(id.name))) return false;
    const summary = await head.summaryOf(target);
    return summary.needs.some(isLost) || yieldsTargets(summary);
  };
  const names = lost.filter((id) => isCoreKind(id) || isFluxGroup(id.group)).map(({ name }) => name);
  const holders = (each: Kustomization): boolean =>
    everywhere ||
    namesOne(each) ||
    names.some((name) => each.inputIndex.mentions(name)) ||
    each.inputIndex.mayYield("ResourceSet");
  return lost.length > 0 ? [{ holders, wanted }] : [];
}
