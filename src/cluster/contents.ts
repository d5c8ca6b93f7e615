import { destinationBehind, destinationOf } from "../flux/destination.ts";
import { resourcesOf } from "../flux/graph.ts";
import { shareEntryFolder } from "../flux/handover.ts";
import { ofKind, type Resource } from "../flux/resource.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import type { ResourceId } from "../kube/id.ts";
import { isCrd, isTestHook } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import { memoize } from "../util/memoize.ts";
import { kindDefinedBy } from "./apis.ts";
import type { Cluster } from "./cluster.ts";
import { mayReferTo } from "./target.ts";

/** The namespaces that a HelmRelease needs, beside its own. */
function namespacesOfRelease({ object }: Resource): string[] {
  const { namespace, storageNamespace } = releaseIdentity(object);
  return [namespace, storageNamespace];
}

/** What these releases install of the wanted objects. A release whose summary names none is not rendered for it. */
export async function installedAmong(
  cluster: Cluster,
  releases: readonly Resource[],
  isWanted: (id: ResourceId) => boolean,
): Promise<Resource[]> {
  const found = releases.map(async (release) => {
    const target = await cluster.targetOf(release);
    return (await cluster.summaryOf(target)).ids.some(isWanted) ? (await cluster.render(target)).resources : [];
  });
  return (await Promise.all(found)).flat().filter(({ id, object }) => isWanted(id) && !isTestHook(object));
}

const known = new WeakMap<Cluster, WeakMap<Resource, Promise<Resource[]>>>();

/**
 * What a cluster applies inside a Namespace, or of a CRD's kind. A release counts as inside the namespace that it
 * installs to, even if it cannot be rendered.
 */
export function contentsOf(cluster: Cluster, container: Resource): Promise<Resource[]> {
  const find = async (): Promise<readonly Resource[]> => {
    const { object, kind, id } = container;
    if (isCrd(object)) return (await cluster.list(kindDefinedBy(object))).items;
    if (kind !== "Namespace" || id.group !== "") return [];
    const isInside = ({ namespace }: ResourceId): boolean => namespace === id.name;
    const manifests = await resourcesOf(
      cluster.graph.kustomizations.filter(
        (each) =>
          mayReferTo(each, id.name) ||
          (each.variables.active &&
            each.inputIndex.mayYieldIn(id.name) &&
            each.inputIndex.matches(/namespace"?: *"?[\w-]*\$\{/)),
      ),
    );
    const releases = ofKind(manifests, "HelmRelease").filter(({ text }) => mentions(text, id.name));
    const visitors = releases.filter((each) => !isInside(each.id) && namespacesOfRelease(each).includes(id.name));
    const inside = manifests.filter((each) => isInside(each.id));
    return [...inside, ...visitors, ...(await installedAmong(cluster, releases, isInside))];
  };
  const isBeside = (other: Resource): boolean =>
    (destinationOf(other) === destinationOf(container) ||
      (other.kind === "HelmRelease" && destinationBehind(other) === destinationOf(container))) &&
    shareEntryFolder(other, container);
  return memoize(
    memoize(known, cluster, () => new WeakMap()),
    container,
    async () => (await find()).filter(isBeside),
  );
}
