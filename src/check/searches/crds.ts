import { isDeepStrictEqual } from "node:util";
import { kindDefinedBy } from "../../cluster/apis.ts";
import { type ClusterChange, without } from "../../cluster/change.ts";
import { yieldsTargets } from "../../cluster/release-search.ts";
import { installedBy } from "../../cluster/summary.ts";
import type { Kustomization, Resource } from "../../flux/resource.ts";
import type { ResourceId } from "../../kube/id.ts";
import { holdsReleases, type Search, type Wanted } from "./search.ts";

/** A custom resource relies on its CRD, and so does a chart that asks whether an API is served. */
export function onCrds({ head, targets, removedTargets }: ClusterChange): Search[] {
  // A target that does not render at head leaves its CRDs as they are.
  const applied = [...targets.filter((target) => target.head.rendered), ...removedTargets];
  const crdsAt = (end: "base" | "head"): Resource[] =>
    applied
      .flatMap(({ [end]: result }) => (result ? installedBy(result) : []))
      .filter(({ kind }) => kind === "CustomResourceDefinition");
  const [before, after] = [without(crdsAt("base"), crdsAt("head")), without(crdsAt("head"), crdsAt("base"))];
  const isKept = ({ object }: Resource): boolean =>
    [before, after].every((crds) => crds.some((crd) => isDeepStrictEqual(crd.object.spec, object.spec)));
  const kinds = [...before, ...after].filter((crd) => !isKept(crd)).map(({ object }) => kindDefinedBy(object));
  const groups = [...new Set(kinds.map(({ group }) => group))];
  const isOne = (id: ResourceId): boolean => kinds.some(({ group, kind }) => id.kind === kind && id.group === group);
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind === "Kustomization")
      return (await target.kustomization.build()).resources.some(
        (resource) => kinds.some(({ kind }) => kind === resource.kind) && isOne(resource.id),
      );
    const summary = await head.summaryOf(target);
    return (
      summary.unread === "unreachable" ||
      summary.ids.some(isOne) ||
      summary.asks.some((group) => groups.includes(group)) ||
      yieldsTargets(summary)
    );
  };
  const holders = (each: Kustomization): boolean =>
    each.deferred || holdsReleases(each) || kinds.some(({ kind }) => each.inputIndex.mayYield(kind));
  return kinds.length > 0 ? [{ holders, wanted }] : [];
}
