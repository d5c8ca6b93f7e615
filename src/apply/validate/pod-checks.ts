import { CONTAINER_CHECKS } from "./container-checks.ts";
import {
  type Check,
  DNS_LABEL,
  DNS_SUBDOMAIN,
  type Field,
  QUALIFIED_NAME,
  RELATIVE_PATH,
  requireUnique,
} from "./field.ts";
import { checkLabels, checkLabelsAndAnnotations } from "./metadata-checks.ts";

const VOLUME_SOURCES = [
  ...["configMap", "secret", "emptyDir", "hostPath", "persistentVolumeClaim", "projected", "downwardAPI"],
  ...["nfs", "iscsi", "csi", "ephemeral"],
];

const containersOf = (pod: Field): Field[] => [...pod.at("containers").items, ...pod.at("initContainers").items];

/** `claims` are the names of a StatefulSet's claim templates, which its pods get as volumes. */
export function checkMounts(pod: Field, claims: readonly string[] = []): void {
  const volumes = pod.at("volumes").items.map((volume) => volume.at("name").text);
  // A volume with an invalid name has its own error, and is probably the one that the mount refers to.
  if (!volumes.every(DNS_LABEL.accepts)) return;
  const known = [...volumes, ...claims];
  for (const name of containersOf(pod).flatMap((each) => each.at("volumeMounts").items.map((m) => m.at("name")))) {
    if (name.isSet && !known.includes(name.text)) name.refuse("names no volume of the pod", { related: known });
  }
}

function checkPod(pod: Field): void {
  pod.at("containers").required();
  requireUnique(containersOf(pod).map((container) => container.at("name")));
  requireUnique(pod.at("volumes").items.map((volume) => volume.at("name")));
  pod.at("dnsPolicy").oneOf("ClusterFirst", "ClusterFirstWithHostNet", "Default", "None");
  if (pod.at("dnsPolicy").text === "None") pod.at("dnsConfig").required("is required with dnsPolicy None");
  for (const key of ["serviceAccountName", "priorityClassName", "runtimeClassName"]) pod.at(key).is(DNS_SUBDOMAIN);
  for (const key of ["hostname", "subdomain"]) pod.at(key).is(DNS_LABEL);
  checkLabels(pod.at("nodeSelector"));
  pod.at("topologySpreadConstraints").requireDistinct(["topologyKey", "whenUnsatisfiable"]);
}

function checkToleration(toleration: Field): void {
  // Lt and Gt are behind a feature gate from 1.35.
  const operator = toleration.at("operator");
  if (operator.text !== "Lt" && operator.text !== "Gt") operator.oneOf("Equal", "Exists");
  toleration.at("key").is(QUALIFIED_NAME);
  toleration.at("effect").oneOf("NoSchedule", "PreferNoSchedule", "NoExecute");
  if (operator.text === "Exists" && toleration.at("value").isSet) {
    toleration.at("value").refuse("must be empty with the operator Exists");
  }
  if (operator.text === "" || operator.text === "Equal") {
    toleration.at("key").required("is required unless the operator is Exists");
  }
  if (toleration.at("tolerationSeconds").isSet && toleration.at("effect").text !== "NoExecute") {
    toleration.at("tolerationSeconds").refuse("needs the effect NoExecute");
  }
}

function checkMode(mode: Field): void {
  if (typeof mode.value === "number" && (mode.value < 0 || mode.value > 0o777)) {
    mode.refuse("must be between 0 and 0777 in octal, which is 511");
  }
}

const checkWeight: Check = (term) => term.at("weight").required().between(1, 100);

/** The checks of everything in a pod's spec. */
export const POD_CHECKS: Record<string, Check> = {
  ...CONTAINER_CHECKS,
  "core.v1.PodTemplateSpec": (template) => checkLabelsAndAnnotations(template.at("metadata")),
  "core.v1.PodSpec": checkPod,
  "core.v1.Toleration": checkToleration,
  "core.v1.HostAlias": (alias) => alias.at("ip").required(),
  "core.v1.PodAffinityTerm": (term) => term.at("topologyKey").required(),
  "core.v1.WeightedPodAffinityTerm": checkWeight,
  "core.v1.PreferredSchedulingTerm": checkWeight,
  "core.v1.TopologySpreadConstraint": (constraint) => {
    constraint.at("maxSkew").required().atLeast(1);
    constraint.at("topologyKey").required();
    constraint.at("whenUnsatisfiable").required().oneOf("DoNotSchedule", "ScheduleAnyway");
  },
  "core.v1.Volume": (volume) => {
    volume.at("name").required().is(DNS_LABEL);
    volume.atMostOneOf(VOLUME_SOURCES);
  },
  "core.v1.ConfigMapVolumeSource": (source) => {
    source.at("name").required();
    checkMode(source.at("defaultMode"));
  },
  "core.v1.SecretVolumeSource": (source) => {
    source.at("secretName").required();
    checkMode(source.at("defaultMode"));
  },
  "core.v1.KeyToPath": (item) => {
    item.at("key").required();
    item.at("path").required().is(RELATIVE_PATH);
    checkMode(item.at("mode"));
  },
  "core.v1.PersistentVolumeClaimVolumeSource": (source) => source.at("claimName").required(),
  "core.v1.HostPathVolumeSource": (source) => source.at("path").required(),
};
