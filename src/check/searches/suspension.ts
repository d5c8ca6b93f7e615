import type { Cluster } from "../../cluster/cluster.ts";
import { isResumed, kustomizationTarget, suspendedBy } from "../../cluster/target.ts";
import type { Kustomization } from "../../flux/resource.ts";
import type { Search, Wanted } from "./search.ts";

/** What was only a warning below a suspended Kustomization is an error once that is resumed. */
export function onSuspension({ graph }: Cluster): Search[] {
  const holders = (each: Kustomization): boolean => {
    const earlier = graph.counterpart(each);
    return isResumed(earlier && kustomizationTarget(earlier), kustomizationTarget(each));
  };
  const wanted: Wanted = ({ base, head }) => isResumed(base, head);
  return graph.kustomizations.some((each) => suspendedBy(kustomizationTarget(each))) ? [{ holders, wanted }] : [];
}
