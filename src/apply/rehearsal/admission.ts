import { isDeepStrictEqual } from "node:util";
import type { ClusterChange } from "../../cluster/change.ts";
import { installedAmong } from "../../cluster/contents.ts";
import { applierOf } from "../../flux/applier.ts";
import { destinationOf } from "../../flux/destination.ts";
import { resourcesOf } from "../../flux/graph.ts";
import type { Resource } from "../../flux/resource.ts";
import { ADMISSION_GROUP } from "../../kube/apis.ts";
import { type GroupKind, idKey } from "../../kube/id.ts";
import { fieldsAt, groupOf, type KubeObject, listAt, textAt, valueAt } from "../../kube/object.ts";
import { findNamespace } from "../pod-security.ts";
import { accountName } from "./objects.ts";

const POLICIES = ["ValidatingAdmissionPolicy", "MutatingAdmissionPolicy"];
const LIMITS = ["LimitRange", "ResourceQuota"];

/** What calls a webhook, or is run by one. */
const NOT_RUN: readonly GroupKind[] = [
  { group: ADMISSION_GROUP, kind: "MutatingWebhookConfiguration" },
  { group: ADMISSION_GROUP, kind: "ValidatingWebhookConfiguration" },
  ...["ClusterPolicy", "Policy"].map((kind) => ({ group: "kyverno.io", kind })),
  ...["ValidatingPolicy", "MutatingPolicy", "ImageValidatingPolicy"].map((kind) => ({
    group: "policies.kyverno.io",
    kind,
  })),
  { group: "templates.gatekeeper.sh", kind: "ConstraintTemplate" },
  ...["Assign", "AssignMetadata", "AssignImage", "ModifySet"].map((kind) => ({
    group: "mutations.gatekeeper.sh",
    kind,
  })),
];

export const isLimit = ({ group, kind }: GroupKind): boolean => group === "" && LIMITS.includes(kind);
export const isPolicyPart = ({ group, kind }: GroupKind): boolean =>
  group === ADMISSION_GROUP && POLICIES.includes(kind.replace(/Binding$/, ""));

export interface Policy {
  readonly policy: Resource;
  /** Each binding, with the params in Git that it may refer to. */
  readonly bindings: readonly { binding: Resource; params: readonly Resource[] }[];
}

/** What admission reads in one cluster at head. */
export interface Admission {
  readonly policies: readonly Policy[];
  readonly limits: readonly Resource[];
  readonly namespaces: ReadonlyMap<string, Resource>;
  /** Webhooks, and the policies of Kyverno and Gatekeeper. */
  readonly notRun: readonly Resource[];
  userFor(resource: Resource): string;
}

/** Marks a release whose chart is in Git, or that speaks of admission. Rendering every other would cost the whole cluster. */
const MAY_GUARD = /admission|\bpolic(y|ies)|quota|limit-?range|tenant|guardrail|\bchart"?: *"?\.*\//i;

/** The manifests of a kind, and what the affected targets and the likely releases render of it. */
async function inGit({ head, targets }: ClusterChange, { group, kind }: GroupKind): Promise<Resource[]> {
  const isOne = (id: GroupKind): boolean => id.kind === kind && id.group === group;
  // A platform often keeps its policies in a repository of their own.
  head.graph.needEverything();
  const releases = await head.graph.all("HelmRelease", (index) => index.matches(MAY_GUARD));
  const rendered = new Set(targets.map((each) => each.head.target.resource));
  const likely = releases.filter((each) => !rendered.has(each) && MAY_GUARD.test(each.text));
  return [
    ...(await resourcesOf(head.graph.mayYield(kind))),
    ...(await installedAmong(head, likely, isOne)),
    ...targets.flatMap((each) => each.head.resources),
  ].filter((each) => each.kind === kind && isOne(each.id));
}

export function paramKindOf(policy: KubeObject): (GroupKind & { apiVersion: string }) | undefined {
  const [apiVersion, kind] = ["apiVersion", "kind"].map((field) => textAt(policy, "spec", "paramKind", field));
  return apiVersion && kind ? { apiVersion, kind, group: groupOf({ apiVersion }) } : undefined;
}

async function boundPolicies(change: ClusterChange, destination?: string): Promise<Policy[]> {
  const find = (kind: GroupKind): Promise<Resource[]> => listIn(change, [kind], destination);
  const policies = await listIn(
    change,
    POLICIES.map((kind) => ({ group: ADMISSION_GROUP, kind })),
    destination,
  );
  const found = policies.map(async (policy): Promise<Policy> => {
    const paramKind = paramKindOf(policy.object);
    const candidates = paramKind ? await find(paramKind) : [];
    const bindings = (await find({ group: ADMISSION_GROUP, kind: `${policy.kind}Binding` }))
      .filter(({ object }) => textAt(object, "spec", "policyName") === policy.id.name)
      .map((binding) => {
        const reference = fieldsAt(binding.object, "spec", "paramRef");
        const labels = Object.entries(fieldsAt(reference, "selector", "matchLabels"));
        const params = candidates.filter(
          ({ id, object }) =>
            (["name", "namespace"] as const).every((field) => !reference[field] || reference[field] === id[field]) &&
            labels.every(([key, value]) => valueAt(object.metadata, "labels", key) === value),
        );
        return { binding, params };
      });
    return { policy, bindings };
  });
  return (await Promise.all(found)).filter(({ bindings }) => bindings.length > 0);
}

async function listIn(change: ClusterChange, kinds: readonly GroupKind[], destination?: string): Promise<Resource[]> {
  const all = (await Promise.all(kinds.map((kind) => inGit(change, kind)))).flat();
  const here = all.filter((each) => destination === undefined || destinationOf(each) === destination);
  return [...new Map(here.map((each) => [idKey(each.id), each])).values()];
}

const CONTROLLERS: Readonly<Record<string, string>> = {
  Kustomization: "kustomize-controller",
  HelmRelease: "helm-controller",
};

/** Who sends a resource: the applier's own account, the controller's default one, or the controller. */
async function accounts({ head: { graph } }: ClusterChange): Promise<Admission["userFor"]> {
  const [[instance], deployments] = await Promise.all([
    graph.all("FluxInstance"),
    graph.all("Deployment", (index) => index.likelyYields("Deployment", "kustomize-controller")),
  ]);
  const tenancy = fieldsAt(instance?.object, "spec", "cluster");
  const tenant = tenancy.multitenant ? (textAt(tenancy, "tenantDefaultServiceAccount") ?? "default") : undefined;
  return (resource) => {
    const applier = applierOf(resource);
    const controller = CONTROLLERS[applier.kind];
    const deployment = deployments.find(({ id }) => id.name === controller);
    const flags = listAt(deployment?.object, "spec", "template", "spec", "containers", 0, "args").join(" ");
    const fallback = controller && (/--default-service-account[= ](\S+)/.exec(flags)?.[1] ?? tenant);
    const account = textAt(applier, "spec", "serviceAccountName") ?? fallback;
    const name = account
      ? accountName(applier.metadata.namespace ?? "default", account)
      : accountName((deployment ?? instance)?.id.namespace || "flux-system", controller ?? "flux-operator");
    // The name travels in a header.
    return name.replace(/[^\w:.-]/g, "-");
  };
}

/** What admission reads when objects arrive in these namespaces. */
export async function admissionOf(
  change: ClusterChange,
  destination: string,
  used: ReadonlySet<string>,
): Promise<Admission> {
  const limitKinds = LIMITS.map((kind) => ({ group: "", kind }));
  const [policies, allLimits, notRun, userFor] = await Promise.all([
    boundPolicies(change, destination),
    listIn(change, limitKinds, destination),
    listIn(change, NOT_RUN, destination),
    accounts(change),
  ]);
  const limits = allLimits.filter(({ id }) => used.has(id.namespace));
  // A policy or a webhook may select by a namespace's labels, and any chart may set those.
  const guards = [
    ...limits,
    ...policies.flatMap(({ policy, bindings }) => [policy, ...bindings.map(({ binding }) => binding)]),
  ];
  const thorough =
    guards.length > 0 && [...guards, ...notRun].some(({ text }) => /namespace(Object|Selector)/.test(text));
  const found = await Promise.all(
    [...used].filter(Boolean).map((name) => findNamespace(change, "head", { name, remote: destination, thorough })),
  );
  const namespaces = new Map(found.flatMap((each) => (each ? [[each.id.name, each]] : [])));
  return { policies, limits, namespaces, notRun, userFor };
}

/** The policies, bindings, params, limits and, where there are policies, Namespaces that the change adds or edits. */
export async function editedAdmission(change: ClusterChange): Promise<Resource[]> {
  const policies = await boundPolicies(change);
  const params = new Set(
    policies.flatMap(({ bindings }) => bindings.flatMap((each) => each.params.map(({ id }) => idKey(id)))),
  );
  const { added, changed, removed } = change.resources();
  const labelsOf = ({ object }: Resource): unknown => object.metadata.labels;
  const edited = changed.filter(
    ({ base, head }) => head.kind !== "Namespace" || !isDeepStrictEqual(labelsOf(base), labelsOf(head)),
  );
  // Only what sets defaults can cause a refusal by going.
  const defaulters = removed.filter(({ kind }) => kind === "LimitRange" || kind.startsWith("MutatingAdmissionPolicy"));
  return [...added, ...edited.map(({ head }) => head), ...defaulters].filter(
    ({ id }) =>
      isPolicyPart(id) || isLimit(id) || params.has(idKey(id)) || (policies.length > 0 && id.kind === "Namespace"),
  );
}
