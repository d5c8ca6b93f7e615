import { isDeepStrictEqual } from "node:util";
import { policiesOf } from "../../apply/pod-security.ts";
import { editedAdmission } from "../../apply/rehearsal/admission.ts";
import { bearsOn } from "../../apply/rehearsal/submissions.ts";
import type { ClusterChange } from "../../cluster/change.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { yieldsTargets } from "../../cluster/release-search.ts";
import { mayReferTo } from "../../cluster/target.ts";
import type { Kustomization, Resource } from "../../flux/resource.ts";
import type { ResourceId } from "../../kube/id.ts";
import { valueAt } from "../../kube/object.ts";
import { WORKLOAD_KINDS } from "../../kube/workload.ts";
import { mentions } from "../../repo/content.ts";
import { removesMutator } from "../assumptions/outside-git.ts";
import { holdsReleases, type Search, type Wanted } from "./search.ts";

/** A variable that Git does not set may rely on a webhook. */
export function onMutators(rendered: ClusterChange): Search[] {
  const wanted: Wanted = async ({ head }) => (await head.kustomization.build()).unset.length > 0;
  return removesMutator(rendered) ? [{ holders: ({ variables }) => variables.active, wanted }] : [];
}

/** A workload relies on the Pod Security labels of its namespace. */
export function onPodSecurity(rendered: ClusterChange, base: Cluster): Search[] {
  const { added, changed } = rendered.resources();
  const pairs: { base?: Resource; head: Resource }[] = [...changed, ...added.map((head) => ({ head }))];
  return pairs.flatMap(({ base: before, head: namespace }) => {
    if (namespace.kind !== "Namespace") return [];
    const { name } = namespace.id;
    const earlier = policiesOf(base, name, before);
    const isKnown = (policy: unknown): boolean => earlier.some((other) => isDeepStrictEqual(other, policy));
    if (policiesOf(rendered.head, name, namespace).every(isKnown)) return [];
    const isUnder = ({ kind, namespace }: ResourceId): boolean => namespace === name && WORKLOAD_KINDS.includes(kind);
    // Any chart may print a workload into the namespace. For one that is new to Git, only the releases that name it are tried.
    const wanted: Wanted = async ({ head: target }) => {
      if (target.kind === "Kustomization")
        return (await target.kustomization.build()).resources.some(
          (resource) => WORKLOAD_KINDS.includes(resource.kind) && isUnder(resource.id),
        );
      if (!before && !mentions(target.resource.text, name)) return false;
      const summary = await rendered.head.summaryOf(target);
      return summary.ids.some(isUnder) || yieldsTargets(summary);
    };
    const holders = (each: Kustomization): boolean =>
      (before !== undefined || mayReferTo(each, name) || valueAt(each.object, "spec", "targetNamespace") === name) &&
      (holdsReleases(each) || WORKLOAD_KINDS.some((kind) => each.inputIndex.mayYield(kind)));
    return { holders, wanted };
  });
}

/** In a rehearsal, an object relies on the admission policies, and on the limits and labels of its namespace. */
export async function onAdmission(rendered: ClusterChange): Promise<Search[]> {
  const edited = await editedAdmission(rendered);
  const isUnder = ({ namespace }: ResourceId): boolean => edited.some((each) => bearsOn(each, namespace));
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind === "Kustomization")
      return (await target.kustomization.build()).resources.some(({ id }) => isUnder(id));
    const summary = await rendered.head.summaryOf(target);
    return summary.ids.some(isUnder) || yieldsTargets(summary);
  };
  return edited.length > 0 ? [{ holders: () => true, wanted }] : [];
}
