import type { Cluster } from "../cluster/cluster.ts";
import type { Resource } from "../flux/resource.ts";
import { ADMISSION_GROUP, pluralsOf } from "../kube/apis.ts";
import { type GroupKind, idOf } from "../kube/id.ts";
import { type Fields, fieldsAt, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { meets, requirementsOf } from "../kube/selector.ts";
import { matchesWildcard } from "../util/wildcard.ts";

/** The kinds that can change an object on its way into the cluster. */
const MUTATORS: readonly GroupKind[] = [
  { group: ADMISSION_GROUP, kind: "MutatingWebhookConfiguration" },
  { group: ADMISSION_GROUP, kind: "MutatingAdmissionPolicy" },
  { group: "policies.kyverno.io", kind: "MutatingPolicy" },
  { group: "policies.kyverno.io", kind: "NamespacedMutatingPolicy" },
  { group: "kyverno.io", kind: "ClusterPolicy" },
  { group: "kyverno.io", kind: "Policy" },
  { group: "mutations.gatekeeper.sh", kind: "Assign" },
  { group: "mutations.gatekeeper.sh", kind: "ModifySet" },
];

/** What is known of an object on its way in. Whatever is left out may have any value. */
interface Admitted extends GroupKind {
  /** Empty for an object without one. */
  readonly namespace?: string;
  readonly labels?: Fields;
  readonly namespaceLabels?: Fields;
}

const fits = (pattern: unknown, name: unknown): boolean =>
  String(pattern).includes("?") || matchesWildcard(String(pattern), String(name));

/** An empty list of patterns limits nothing. */
const allows = (patterns: readonly unknown[], name: string | undefined): boolean =>
  patterns.length === 0 || name === undefined || patterns.some((pattern) => fits(pattern, name));

/** A label that `labels` does not list may have any value if they are `partial`. */
function selects(selector: unknown, labels: Fields, partial: boolean): boolean {
  return requirementsOf(selector).every((requirement) => {
    const key = textAt(requirement, "key") ?? "";
    return key.includes("*") || (partial && valueAt(labels, key) === undefined) || meets(requirement, labels, fits);
  });
}

function selectorsMatch(
  match: unknown,
  objectSelector: string,
  { namespace, labels, namespaceLabels }: Admitted,
): boolean {
  const named = { ...namespaceLabels, "kubernetes.io/metadata.name": namespace };
  return (
    selects(valueAt(match, objectSelector), labels ?? {}, !labels) &&
    (!namespace || selects(valueAt(match, "namespaceSelector"), named, !namespaceLabels))
  );
}

/** A webhook, or the `matchConstraints` or `matchResources` of a policy. A CEL condition is taken to hold. */
function requestMatches(match: unknown, rules: readonly unknown[], admitted: Admitted): boolean {
  const names = ["*", "*/*", ...pluralsOf(admitted.kind)];
  const operations = admitted.kind === "Pod" ? ["CREATE"] : ["CREATE", "UPDATE"];
  const covers = (rule: unknown): boolean =>
    allows(listAt(rule, "apiGroups"), admitted.group) &&
    operations.some((operation) => allows(listAt(rule, "operations"), operation)) &&
    listAt(rule, "resources").some((name) => names.includes(String(name)));
  return rules.some(covers) && selectorsMatch(match, "objectSelector", admitted);
}

function kyvernoMatches(rule: unknown, admitted: Admitted): boolean {
  const matches = (filter: unknown): boolean => {
    const resources = valueAt(filter, "resources");
    const kinds = listAt(resources, "kinds").map((each) => String(each).split("/").at(-1));
    return (
      allows(kinds, admitted.kind) &&
      allows(listAt(resources, "namespaces"), admitted.namespace) &&
      selectorsMatch(resources, "selector", admitted)
    );
  };
  const [any, all] = [listAt(rule, "match", "any"), listAt(rule, "match", "all")];
  const isExcluded = [valueAt(rule, "exclude"), ...listAt(rule, "exclude", "any")].some(
    (filter) =>
      Object.keys(fieldsAt(filter)).join() === "resources" &&
      Object.keys(fieldsAt(filter, "resources")).join() === "namespaces" &&
      listAt(filter, "resources", "namespaces").includes(admitted.namespace),
  );
  return !isExcluded && (any.length > 0 ? any.some(matches) : [valueAt(rule, "match"), ...all].every(matches));
}

function gatekeeperMatches(spec: unknown, admitted: Admitted): boolean {
  const { kind, namespace } = admitted;
  const match = valueAt(spec, "match");
  return (
    listAt(spec, "applyTo").some((each) => listAt(each, "kinds").includes(kind)) &&
    allows(listAt(match, "namespaces"), namespace) &&
    !listAt(match, "excludedNamespaces").some((pattern) => fits(pattern, namespace ?? "")) &&
    selectorsMatch(match, "labelSelector", admitted)
  );
}

/** Without `bindings`, a MutatingAdmissionPolicy is taken to be bound. */
function mayMutate({ id, object }: Resource, admitted: Admitted, bindings?: readonly Resource[]): boolean {
  const isNamespaced = id.kind === "Policy" || id.kind === "NamespacedMutatingPolicy";
  if (isNamespaced && !allows([id.namespace], admitted.namespace)) return false;
  const constraints = valueAt(object, "spec", "matchConstraints");
  const binds = ({ object: { spec } }: Resource): boolean =>
    valueAt(spec, "policyName") === id.name &&
    selectorsMatch(valueAt(spec, "matchResources"), "objectSelector", admitted);
  return (
    listAt(object, "webhooks").some((webhook) => requestMatches(webhook, listAt(webhook, "rules"), admitted)) ||
    (requestMatches(constraints, listAt(constraints, "resourceRules"), admitted) &&
      (id.group !== ADMISSION_GROUP || (bindings?.some(binds) ?? true))) ||
    listAt(object, "spec", "rules").some((rule) => valueAt(rule, "mutate") && kyvernoMatches(rule, admitted)) ||
    gatekeeperMatches(object.spec, admitted)
  );
}

/** Whether the resource is a webhook or policy that may change some Flux Kustomization. */
export const mutatesKustomizations = (resource: Resource): boolean =>
  MUTATORS.some(({ kind }) => kind === resource.kind) &&
  mayMutate(resource, { group: "kustomize.toolkit.fluxcd.io", kind: "Kustomization" });

/** Every mutating webhook and policy. This may cost the whole cluster. */
export async function mutatorsIn(cluster: Cluster): Promise<Resource[]> {
  return (await Promise.all(MUTATORS.map((kind) => cluster.list(kind)))).flatMap(({ items }) => items);
}

/** The webhooks and policies that may change one of these objects. `namespace` is theirs, if Git has it. */
export async function mutatorsOf(
  cluster: Cluster,
  objects: readonly KubeObject[],
  namespace: KubeObject | undefined,
): Promise<Resource[]> {
  const bindings = (await cluster.list({ group: ADMISSION_GROUP, kind: "MutatingAdmissionPolicyBinding" })).items;
  const namespaceLabels = namespace && fieldsAt(namespace, "metadata", "labels");
  const admitted = objects.map((each) => ({
    ...idOf(each),
    labels: fieldsAt(each.metadata, "labels"),
    namespaceLabels,
  }));
  return (await mutatorsIn(cluster)).filter((mutator) => admitted.some((each) => mayMutate(mutator, each, bindings)));
}
