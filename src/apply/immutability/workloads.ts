import { atLeast } from "../../config/platform.ts";
import { type Fields, fieldsAt, listAt, omit, valueAt } from "../../kube/object.ts";
import { mapContainers, withClaimDefaults, withDefaults, withPodDefaults } from "../defaults.ts";
import { immutable, immutableFields, type Judge, type Refusal, type UpdateContext } from "./difference.ts";

function claimTemplates(object: Fields): Fields[] {
  return listAt(object, "spec", "volumeClaimTemplates").map((claim) => ({
    metadata: fieldsAt(claim, "metadata"),
    spec: withClaimDefaults(fieldsAt(claim, "spec")),
  }));
}

export const statefulSet: Judge = (before, after, { kube }) => [
  ...immutableFields(before, after, {
    "spec.selector": undefined,
    "spec.serviceName": undefined,
    "spec.podManagementPolicy": "OrderedReady",
    ...(atLeast(kube, 33) ? {} : { "spec.revisionHistoryLimit": 10 }),
  }),
  ...immutable(["spec", "volumeClaimTemplates"], claimTemplates(before), claimTemplates(after)),
];

/** Leaves out what may change until a pod is scheduled. */
function withoutScheduling(spec: Fields): Fields {
  const affinity = omit(fieldsAt(spec, "affinity"), "nodeAffinity");
  return { ...omit(spec, "nodeSelector", "tolerations", "schedulingGates"), affinity };
}

/** The server restores a removed `serviceAccountName` from the deprecated `serviceAccount`. */
function keepsAccount({ path, to }: Refusal): boolean {
  return path.at(-1) === "serviceAccountName" && to === undefined;
}

const GENERATED_LABELS = ["job-name", "batch.kubernetes.io/job-name"];

function jobTemplate(job: Fields, suspended: boolean, { kube }: UpdateContext): Fields {
  const metadata = fieldsAt(job, "spec", "template", "metadata");
  const spec = withPodDefaults(fieldsAt(job, "spec", "template", "spec"));
  if (!suspended) {
    return { metadata: { ...metadata, labels: omit(fieldsAt(metadata, "labels"), ...GENERATED_LABELS) }, spec };
  }
  const fixed = withoutScheduling(spec);
  return { spec: atLeast(kube, 36) ? mapContainers(fixed, (container) => omit(container, "resources")) : fixed };
}

/** `completions` defaults to 1 only where `parallelism` is absent too, and an update keeps the defaults it finds. */
function completions(before: Fields, after: Fields): Refusal[] {
  const from = before.completions ?? (before.parallelism === undefined ? 1 : undefined);
  const parallelism = after.parallelism ?? (before.parallelism === undefined ? 1 : undefined);
  const kept = after.completions ?? (before.completions === undefined ? from : undefined);
  const to = kept ?? (parallelism === undefined ? 1 : undefined);
  if (after.completionMode !== "Indexed") return immutable(["spec", "completions"], from, to);
  if (to === (parallelism ?? 1)) return [];
  return immutable(["spec", "completions"], from, to, "it may only change together with an equal spec.parallelism");
}

export const job: Judge = (before, after, cluster) => {
  const suspended = valueAt(before, "spec", "suspend") === true;
  const hasOwnSelector = [before, after].every((object) => valueAt(object, "spec", "manualSelector"));
  const [from, to] = [before, after].map((object) => jobTemplate(object, suspended, cluster));
  return [
    ...immutable(["spec", "template"], from, to).filter((refusal) => !keepsAccount(refusal)),
    ...completions(fieldsAt(before, "spec"), fieldsAt(after, "spec")),
    ...immutableFields(before, after, {
      "spec.completionMode": "NonIndexed",
      "spec.podFailurePolicy": undefined,
      "spec.successPolicy": undefined,
      "spec.backoffLimitPerIndex": undefined,
      "spec.managedBy": undefined,
      ...(hasOwnSelector ? { "spec.selector": undefined } : {}),
    }),
  ];
};

/** Fields that may change, or that admission and the scheduler fill in with values that only the cluster knows. */
const OPEN_POD_FIELDS = `activeDeadlineSeconds tolerations schedulingGates nodeName priority priorityClassName
  preemptionPolicy overhead imagePullSecrets`.split(/\s+/);

function podSpec(pod: Fields, gated: boolean): Fields {
  const spec = omit(withPodDefaults(fieldsAt(pod, "spec")), ...OPEN_POD_FIELDS);
  const filled = withDefaults(spec, { enableServiceLinks: true });
  // The pull policy is ignored too, since the server took its default from the first image.
  return mapContainers(gated ? withoutScheduling(filled) : filled, (container) => {
    const limits = fieldsAt(container, "resources", "limits");
    const requests = withDefaults(fieldsAt(container, "resources", "requests"), limits);
    const ports = listAt(container, "ports").map((port) =>
      withDefaults(fieldsAt(port), { hostPort: spec.hostNetwork ? valueAt(port, "containerPort") : undefined }),
    );
    return { ...omit(container, "image", "imagePullPolicy"), ports, resources: { limits, requests } };
  });
}

export const pod: Judge = (before, after) => {
  const gated = listAt(before, "spec", "schedulingGates").length > 0;
  const oldSpec = withDefaults(podSpec(before, gated), { serviceAccountName: "default" });
  const reason = "little but the images of a Pod may change";
  const path = ["spec", "activeDeadlineSeconds"];
  const [from, to] = [valueAt(before, ...path), valueAt(after, ...path)];
  const extended = typeof from === "number" && (to === undefined || Number(to) > from);
  return [
    ...immutable(["spec"], oldSpec, podSpec(after, gated), reason).filter((refusal) => !keepsAccount(refusal)),
    ...(extended ? immutable(path, from, to, "a Pod's deadline may only be shortened") : []),
  ];
};
