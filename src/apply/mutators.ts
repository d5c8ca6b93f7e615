import type { Cluster } from "../cluster/cluster.ts";
import type { Resource } from "../flux/resource.ts";
import { type GroupKind, matchesId } from "../kube/id.ts";
import { type Fields, fieldsAt, groupOf, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";

const ADMISSION = "admissionregistration.k8s.io";

/** The kinds that can change an object on its way into the cluster. */
export const MUTATORS: readonly GroupKind[] = [
  { group: ADMISSION, kind: "MutatingWebhookConfiguration" },
  { group: ADMISSION, kind: "MutatingAdmissionPolicy" },
  { group: "policies.kyverno.io", kind: "MutatingPolicy" },
  { group: "policies.kyverno.io", kind: "NamespacedMutatingPolicy" },
  { group: "kyverno.io", kind: "ClusterPolicy" },
  { group: "kyverno.io", kind: "Policy" },
  { group: "mutations.gatekeeper.sh", kind: "Assign" },
  { group: "mutations.gatekeeper.sh", kind: "ModifySet" },
];

/** An object on its way in. */
interface Admitted {
  readonly object: KubeObject;
  /** Undefined if Git lacks the Namespace, which may then have any label. */
  readonly namespaceLabels?: Fields;
}

const fits = (pattern: unknown, name: string): boolean =>
  String(pattern).includes("?") || matchesId(`*/*/${pattern}`, { group: "", kind: "", namespace: "", name });

/** An empty list of patterns limits nothing. */
const allows = (patterns: readonly unknown[], name: string): boolean =>
  patterns.length === 0 || patterns.some((pattern) => fits(pattern, name));

/** A label that `labels` does not list may have any value if they are `partial`. */
function selects(selector: unknown, labels: Fields, partial = false): boolean {
  const requirements = [
    ...Object.entries(fieldsAt(selector, "matchLabels")).map(([key, value]) => ({
      key,
      operator: "In",
      values: [value],
    })),
    ...listAt(selector, "matchExpressions"),
  ];
  return requirements.every((requirement) => {
    const [key = "", operator = ""] = [textAt(requirement, "key"), textAt(requirement, "operator")];
    const value = valueAt(labels, key);
    if (key.includes("*") || (partial && value === undefined)) return true;
    const holds =
      value !== undefined &&
      (!operator.endsWith("In") || listAt(requirement, "values").some((each) => fits(each, String(value))));
    return holds !== operator.includes("Not");
  });
}

function selectorsMatch(match: unknown, objectSelector: string, { object, namespaceLabels }: Admitted): boolean {
  const labels = { ...namespaceLabels, "kubernetes.io/metadata.name": object.metadata.namespace };
  return (
    selects(valueAt(match, objectSelector), fieldsAt(object, "metadata", "labels")) &&
    (!object.metadata.namespace || selects(valueAt(match, "namespaceSelector"), labels, !namespaceLabels))
  );
}

/** A webhook, or the `matchConstraints` or `matchResources` of a policy. A CEL condition is taken to hold. */
function requestMatches(match: unknown, rules: readonly unknown[], admitted: Admitted): boolean {
  const { object } = admitted;
  // A plural may change the last letter of its kind.
  const stem = object.kind.toLowerCase().replace(/y$/, "");
  const isResource = (name: unknown): boolean =>
    ["*", "*/*", `${stem}s`, `${stem}es`, `${stem}ies`, `${stem}ys`].includes(String(name));
  const operations = object.kind === "Pod" ? ["CREATE"] : ["CREATE", "UPDATE"];
  const covers = (rule: unknown): boolean =>
    allows(listAt(rule, "apiGroups"), groupOf(object)) &&
    operations.some((operation) => allows(listAt(rule, "operations"), operation)) &&
    listAt(rule, "resources").some(isResource);
  return rules.some(covers) && selectorsMatch(match, "objectSelector", admitted);
}

function kyvernoMatches(rule: unknown, admitted: Admitted): boolean {
  const { kind, metadata } = admitted.object;
  const matches = (filter: unknown): boolean => {
    const resources = valueAt(filter, "resources");
    const kinds = listAt(resources, "kinds").map((each) => String(each).split("/").at(-1));
    return (
      allows(kinds, kind) &&
      allows(listAt(resources, "namespaces"), metadata.namespace ?? "") &&
      selectorsMatch(resources, "selector", admitted)
    );
  };
  const [any, all] = [listAt(rule, "match", "any"), listAt(rule, "match", "all")];
  const isExcluded = [valueAt(rule, "exclude"), ...listAt(rule, "exclude", "any")].some(
    (filter) =>
      Object.keys(fieldsAt(filter)).join() === "resources" &&
      Object.keys(fieldsAt(filter, "resources")).join() === "namespaces" &&
      listAt(filter, "resources", "namespaces").includes(metadata.namespace),
  );
  return !isExcluded && (any.length > 0 ? any.some(matches) : [valueAt(rule, "match"), ...all].every(matches));
}

function gatekeeperMatches(spec: unknown, admitted: Admitted): boolean {
  const { kind, metadata } = admitted.object;
  const match = valueAt(spec, "match");
  return (
    listAt(spec, "applyTo").some((each) => listAt(each, "kinds").includes(kind)) &&
    allows(listAt(match, "namespaces"), metadata.namespace ?? "") &&
    !listAt(match, "excludedNamespaces").some((pattern) => fits(pattern, metadata.namespace ?? "")) &&
    selectorsMatch(match, "labelSelector", admitted)
  );
}

function mayMutate({ id, object }: Resource, bindings: readonly Resource[], admitted: Admitted): boolean {
  const isNamespaced = id.kind === "Policy" || id.kind === "NamespacedMutatingPolicy";
  if (isNamespaced && id.namespace !== admitted.object.metadata.namespace) return false;
  const constraints = valueAt(object, "spec", "matchConstraints");
  const isBound = (): boolean =>
    bindings.some(
      ({ object: { spec } }) =>
        valueAt(spec, "policyName") === id.name &&
        selectorsMatch(valueAt(spec, "matchResources"), "objectSelector", admitted),
    );
  return (
    listAt(object, "webhooks").some((webhook) => requestMatches(webhook, listAt(webhook, "rules"), admitted)) ||
    (requestMatches(constraints, listAt(constraints, "resourceRules"), admitted) &&
      (id.group !== ADMISSION || isBound())) ||
    listAt(object, "spec", "rules").some((rule) => valueAt(rule, "mutate") && kyvernoMatches(rule, admitted)) ||
    gatekeeperMatches(object.spec, admitted)
  );
}

/** The webhooks and policies that may change one of these objects of a namespace. This may cost the whole cluster. */
export async function mutatorsOf(
  cluster: Cluster,
  objects: readonly KubeObject[],
  namespace: KubeObject | undefined,
): Promise<Resource[]> {
  const kinds = [{ group: ADMISSION, kind: "MutatingAdmissionPolicyBinding" }, ...MUTATORS];
  const [bindings = [], ...mutators] = await Promise.all(kinds.map(async (kind) => (await cluster.list(kind)).items));
  const namespaceLabels = namespace && fieldsAt(namespace, "metadata", "labels");
  return mutators
    .flat()
    .filter((mutator) => objects.some((object) => mayMutate(mutator, bindings, { object, namespaceLabels })));
}
