import { quote } from "../../util/quote.ts";
import type { Check, Field, Syntax } from "./field.ts";
import { DATA_KEY } from "./formats.ts";

const DATA_BYTES = 1024 * 1024;

const SECRET_KEYS = new Map([
  ["kubernetes.io/tls", ["tls.crt", "tls.key"]],
  ["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
  ["kubernetes.io/ssh-auth", ["ssh-privatekey"]],
]);

/** `plain` overrides `encoded`, key by key. */
function checkData(plain: Field, encoded: Field): void {
  plain.keysAre(DATA_KEY);
  encoded.keysAre(DATA_KEY);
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

function checkAccounts(binding: Field): void {
  for (const subject of binding.at("subjects").items.filter((each) => each.at("kind").text === "ServiceAccount")) {
    if (subject.at("apiGroup").isSet) subject.at("apiGroup").refuse("must be empty for a ServiceAccount");
    if (binding.at("kind").text !== "RoleBinding")
      subject.at("namespace").required("is required in a ClusterRoleBinding");
  }
}

function checkDefinition(crd: Field): void {
  const [plural, group, versions] = [
    crd.at("spec", "names", "plural"),
    crd.at("spec", "group"),
    crd.at("spec", "versions"),
  ];
  const name = `${plural.text}.${group.text}`;
  if (plural.isSet && group.isSet && crd.at("metadata", "name").text !== name) {
    crd.at("metadata", "name").refuse(`must be the plural and the group, ${quote(name)}`);
  }
  if (versions.isSet && versions.items.filter((version) => version.at("storage").value === true).length !== 1) {
    versions.refuse("needs exactly one version with storage: true", { kind: "missing", value: undefined });
  }
}

export const CONFIG_CHECKS: Record<string, Check> = {
  "core.v1.ConfigMap": (map) => checkData(map.at("data"), map.at("binaryData")),
  "core.v1.Secret": checkSecret,
  "core.v1.Namespace": checkNamespace,
  "rbac.v1.RoleBinding": checkAccounts,
  "rbac.v1.ClusterRoleBinding": checkAccounts,
  "rbac.v1.PolicyRule": (rule) => {
    if (!rule.at("nonResourceURLs").isSet) for (const key of ["apiGroups", "resources"]) rule.at(key).required();
  },
  "apiextensions.v1.CustomResourceDefinition": checkDefinition,
};
