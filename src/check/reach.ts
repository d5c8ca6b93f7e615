import type { ClusterChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { namedBy } from "../cluster/needs.ts";
import { providedName } from "../flux/graph.ts";
import { type Kustomization, ofKind, type Resource } from "../flux/resource.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { isFluxGroup } from "../kube/apis.ts";
import { FLUX_SYSTEM, HASH_SUFFIX } from "../kube/flux-kinds.ts";
import { idKey, idOf } from "../kube/id.ts";
import { listAt, textAt } from "../kube/object.ts";
import { HELM, KUSTOMIZE } from "../operator/instance-spec.ts";
import { isOwn } from "./fleet.ts";
import { changedCharts, changedInputs } from "./scope.ts";
import type { Selection } from "./select.ts";

/** Stands for every namespace. */
const ANYWHERE = "";

/** The namespaces that a Kustomization may write to, by its `targetNamespace` or the bindings of its ServiceAccount. */
async function namespacesOf({ graph }: Cluster, { object }: Kustomization): Promise<string[]> {
  const [target, account] = ["targetNamespace", "serviceAccountName"].map((field) => textAt(object, "spec", field));
  // A repository that is applied to flux-system most likely holds further Kustomizations.
  if (target && target !== FLUX_SYSTEM) return [target];
  if (!account) return [ANYWHERE];
  const bindings = await Promise.all(
    ["RoleBinding", "ClusterRoleBinding"].map((kind) => graph.all(kind, (index) => index.mentions(account))),
  );
  const bindsAccount = ({ id, object: binding }: Resource): boolean =>
    listAt(binding, "subjects").some(
      (subject) =>
        textAt(subject, "name") === account &&
        (textAt(subject, "namespace") ?? id.namespace) === idOf(object).namespace,
    );
  const own = bindings.flat().filter(bindsAccount);
  return own.length > 0 ? own.map(({ kind, id }) => (kind === "RoleBinding" ? id.namespace : ANYWHERE)) : [ANYWHERE];
}

/** Whether Flux refuses every reference to another namespace. */
function isLockedDown({ platform }: Cluster): boolean {
  return [KUSTOMIZE, HELM].every((controller) => {
    const deployments = platform.gates.controllers?.filter(({ name }) => name === controller) ?? [];
    return (
      deployments.length > 0 &&
      deployments.every(({ restrictions }) => restrictions.includes("no-cross-namespace-refs"))
    );
  });
}

/** The namespaces from which an object could name something that the change edits, or collide with a new release. */
async function affectedNamespaces({ head, scope }: Selection, change: ClusterChange): Promise<string[]> {
  const { added, changed, removed } = change.resources();
  const isAdded = new Set(added.map(({ id }) => idKey(id)));
  const edited = [...added, ...changed.map((pair) => pair.head)];
  // No other repository can know a generated name, or that of an object which arrives together with its user.
  const arrivesWithUser = (input: Resource): boolean =>
    isAdded.has(idKey(input.id)) && edited.flatMap(namedBy).some(({ id }) => id.name === providedName(input));
  const isKnown = (input: Resource): boolean => !HASH_SUFFIX.test(input.id.name) && !arrivesWithUser(input);
  const named = [...(await changedInputs(scope)).filter(isKnown), ...ofKind(removed, "Kustomization")];
  const newNamespaces = ofKind(added, "Namespace").map(({ id }) => id.name);
  return [
    ...named.map(({ id }) => (isFluxGroup(id.group) && !isLockedDown(head) ? ANYWHERE : id.namespace)),
    ...changed.flatMap(({ head: { kind, id } }) => (kind === "Namespace" ? id.name : [])),
    ...ofKind(added, "HelmRelease")
      .map(({ object }) => releaseIdentity(object).storageNamespace)
      .filter((namespace) => !newNamespaces.includes(namespace)),
  ];
}

/**
 * The Kustomizations of other repositories that a change can reach, among those that are not fetched. Nothing is known
 * of their files, so each is taken to name all that it is allowed to.
 */
export async function reachedElsewhere(selection: Selection, files: readonly string[]): Promise<Kustomization[]> {
  const { head, base, earlier } = selection;
  const { byName, fleet, tree } = head.graph.parts;
  // A tenant's check does not cover the other tenants of its fleet.
  const unfetched = [...byName.values()].filter((each) => each.unfetched && (!fleet || isOwn(each)));
  if (!base || !earlier || unfetched.length === 0) return [];
  if (changedCharts([tree, base.graph.parts.tree], files).length > 0) return unfetched;
  const affected = await affectedNamespaces(selection, earlier);
  // Any new object may be one that a tenant applies too. Only the tenants of its own namespace are asked.
  const entered = earlier.resources().added.map(({ kind, id }) => (kind === "Namespace" ? id.name : id.namespace));
  if (affected.length + entered.length === 0) return [];
  const isReached = (namespace: string): boolean =>
    namespace === ANYWHERE
      ? affected.length > 0
      : affected.includes(ANYWHERE) || affected.includes(namespace) || entered.includes(namespace);
  const namespaces = await Promise.all(unfetched.map((each) => namespacesOf(head, each)));
  return unfetched.filter((_, index) => namespaces[index]?.some(isReached));
}
