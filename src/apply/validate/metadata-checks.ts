import type { Version } from "../../config/platform.ts";
import type { Check, Field, Syntax } from "./field.ts";
import { checkLabels, DNS_LABEL, DNS_SUBDOMAIN, LETTER_FIRST_LABEL, PATH_SEGMENT, QUALIFIED_NAME } from "./formats.ts";

const ANNOTATION_BYTES = 256 * 1024;

const SUBDOMAIN_KINDS = new Set([
  ...["ConfigMap", "Secret", "ServiceAccount", "LimitRange", "ResourceQuota", "Endpoints", "EndpointSlice"],
  ...["Pod", "Deployment", "DaemonSet", "ReplicaSet", "Job", "CronJob", "HorizontalPodAutoscaler", "PriorityClass"],
  ...["Ingress", "IngressClass", "NetworkPolicy", "PersistentVolumeClaim", "PersistentVolume", "StorageClass"],
  ...["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "RuntimeClass", "Lease"],
]);

export function builtInNameSyntax(kind: string, kube: Version): Syntax {
  // A feature gate lets a Service's name start with a digit; past 1.35 it may be on.
  if (kind === "Service") return kube.minor <= 35 ? LETTER_FIRST_LABEL : DNS_LABEL;
  if (kind === "StatefulSet") return kube.minor >= 27 ? DNS_LABEL : DNS_SUBDOMAIN;
  if (kind === "Namespace") return DNS_LABEL;
  return SUBDOMAIN_KINDS.has(kind) ? DNS_SUBDOMAIN : PATH_SEGMENT;
}

export function checkLabelsAndAnnotations(metadata: Field): void {
  checkLabels(metadata.at("labels"));
  const annotations = metadata.at("annotations");
  annotations.keysAre({ ...QUALIFIED_NAME, accepts: (key) => QUALIFIED_NAME.accepts(key.toLowerCase()) });
  const bytes = annotations.keys.reduce((sum, key) => sum + Buffer.byteLength(key + annotations.at(key).text), 0);
  if (bytes > ANNOTATION_BYTES) annotations.refuse("may hold at most 256 KiB", { value: undefined });
}

export function checkMetadata(metadata: Field, name: Syntax, namespaced: boolean): void {
  metadata.at("name").is(name);
  if (namespaced) metadata.at("namespace").is(DNS_LABEL);
  checkLabelsAndAnnotations(metadata);
}

function checkOperands(requirement: Field): void {
  const [operator, values] = [requirement.at("operator").text, requirement.at("values")];
  if (operator === "In" || operator === "NotIn") values.required(`is required with the operator ${operator}`);
  if ((operator === "Exists" || operator === "DoesNotExist") && values.isSet) {
    values.refuse(`may not be set with the operator ${operator}`);
  }
}

export const SELECTOR_CHECKS: Record<string, Check> = {
  "meta.v1.LabelSelectorRequirement": checkOperands,
  "core.v1.NodeSelectorRequirement": checkOperands,
};
