import { parseQuantity } from "../../kube/quantity.ts";
import { quote } from "../../util/quote.ts";
import { type Check, DATA_KEY, type Field, type Syntax } from "./field.ts";
import { checkKeys } from "./metadata-checks.ts";

const DATA_BYTES = 1024 * 1024;

const SECRET_KEYS = new Map([
  ["kubernetes.io/tls", ["tls.crt", "tls.key"]],
  ["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
  ["kubernetes.io/ssh-auth", ["ssh-privatekey"]],
]);

/** `plain` overrides `encoded`, key by key. */
function checkData(plain: Field, encoded: Field): void {
  checkKeys(plain, DATA_KEY);
  checkKeys(encoded, DATA_KEY);
  const sizes = new Map([
    ...encoded.keys.map((key) => [key, Buffer.from(encoded.at(key).text, "base64").length] as const),
    ...plain.keys.map((key) => [key, Buffer.byteLength(plain.at(key).text)] as const),
  ]);
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > DATA_BYTES) {
    (plain.isSet ? plain : encoded).refuse("may hold at most 1 MiB", { value: undefined });
  }
}

function checkSecret(secret: Field): void {
  const [plain, encoded] = [secret.at("stringData"), secret.at("data")];
  checkData(plain, encoded);
  // flux-operator fills such a Secret from the cluster before it applies it.
  if (secret.at("metadata", "annotations", "fluxcd.controlplane.io/copyFrom").isSet) return;
  const keys = [...plain.keys, ...encoded.keys];
  const missing = SECRET_KEYS.get(secret.at("type").text)?.filter((key) => !keys.includes(key)) ?? [];
  if (missing.length > 0) secret.at("type").refuse(`needs the data key ${missing.join(" and ")}`, { kind: "missing" });
}

const POD_SECURITY_VERSION: Syntax = {
  accepts: (text) => /^(latest|v1\.(0|[1-9]\d*))$/.test(text),
  noun: "latest or a version such as v1.34",
};

/** Pod Security's admission refuses a Namespace with a label that it cannot read. */
function checkNamespace(namespace: Field): void {
  for (const mode of ["enforce", "warn", "audit"]) {
    const label = (key: string): Field => namespace.at("metadata", "labels", `pod-security.kubernetes.io/${key}`);
    const [level, version] = [label(mode), label(`${mode}-version`)];
    level.oneOf("privileged", "baseline", "restricted");
    version.is(POD_SECURITY_VERSION);
    for (const each of [level, version]) if (each.value === "") each.refuse("may not be empty");
  }
}

function checkClaim(claim: Field): void {
  const modes = claim.at("spec", "accessModes").required();
  for (const mode of modes.items) mode.oneOf("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod");
  const size = claim.at("spec", "resources", "requests", "storage").required();
  if ((parseQuantity(size.value) ?? 1n) <= 0n) size.refuse("must be more than 0");
  claim.at("spec", "volumeMode").oneOf("Filesystem", "Block");
}

function checkBinding(binding: Field, roleKinds: string[]): void {
  const role = binding.at("roleRef").required();
  if (role.isSet) {
    role.at("apiGroup").oneOf("rbac.authorization.k8s.io");
    role.at("name").required();
    const kind = role.at("kind").required();
    kind.oneOf(...roleKinds);
  }
  for (const subject of binding.at("subjects").items) {
    subject.at("name").required();
    const kind = subject.at("kind").required().oneOf("ServiceAccount", "User", "Group").text;
    if (kind !== "ServiceAccount") continue;
    if (subject.at("apiGroup").isSet) subject.at("apiGroup").refuse("must be empty for a ServiceAccount");
    if (!roleKinds.includes("Role")) subject.at("namespace").required("is required in a ClusterRoleBinding");
  }
}

function checkWebhook(webhook: Field): void {
  webhook.at("name").required();
  webhook.at("admissionReviewVersions").required();
  webhook.at("sideEffects").required().oneOf("None", "NoneOnDryRun");
  webhook.at("failurePolicy").oneOf("Ignore", "Fail");
  webhook.at("timeoutSeconds").between(1, 30);
  webhook.at("clientConfig").required().exactlyOneOf(["service", "url"]);
}

function checkDefinition(crd: Field): void {
  const spec = crd.at("spec");
  const [plural, group] = [spec.at("names", "plural").required(), spec.at("group").required()];
  const name = `${plural.text}.${group.text}`;
  if (plural.isSet && group.isSet && crd.at("metadata", "name").text !== name) {
    crd.at("metadata", "name").refuse(`must be the plural and the group, ${quote(name)}`);
  }
  spec.at("names", "kind").required();
  spec.at("scope").required().oneOf("Namespaced", "Cluster");
  const versions = spec.at("versions").required();
  for (const version of versions.items) version.at("schema", "openAPIV3Schema").required();
  if (versions.isSet && versions.items.filter((version) => version.at("storage").value === true).length !== 1) {
    versions.refuse("needs exactly one version with storage: true", { kind: "missing", value: undefined });
  }
}

export const CONFIG_CHECKS: Record<string, Check> = {
  "core.v1.ConfigMap": (map) => checkData(map.at("data"), map.at("binaryData")),
  "core.v1.Namespace": checkNamespace,
  "core.v1.Secret": checkSecret,
  "core.v1.PersistentVolumeClaim": checkClaim,
  "storage.v1.StorageClass": (storageClass) => {
    storageClass.at("provisioner").required();
    storageClass.at("reclaimPolicy").oneOf("Delete", "Retain");
    storageClass.at("volumeBindingMode").oneOf("Immediate", "WaitForFirstConsumer");
  },
  "rbac.v1.RoleBinding": (binding) => checkBinding(binding, ["Role", "ClusterRole"]),
  "rbac.v1.ClusterRoleBinding": (binding) => checkBinding(binding, ["ClusterRole"]),
  "rbac.v1.PolicyRule": (rule) => {
    rule.at("verbs").required();
    if (rule.at("nonResourceURLs").isSet) return;
    rule.at("apiGroups").required();
    rule.at("resources").required();
  },
  "admissionregistration.v1.MutatingWebhook": checkWebhook,
  "admissionregistration.v1.ValidatingWebhook": checkWebhook,
  "apiextensions.v1.CustomResourceDefinition": checkDefinition,
};
