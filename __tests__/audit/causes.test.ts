import { describe, expect, test } from "vitest";
import { causesOf } from "../../src/audit/causes.ts";
import { adviceOn } from "../../src/audit/fixes.ts";
import { quoteError } from "../../src/audit/quote-error.ts";
import { resolveQuotes } from "../../src/util/quote.ts";
import { BROKEN, release, SOUND, upgradeError } from "./releases.ts";

const applied = (kind: string, text: string) => `server-side apply failed for object store/a v1, Kind=${kind}: ${text}`;
const invalid = (kind: string, text: string) => applied(kind, `${kind} "a" is invalid: ${text}`);
const typed = (kind: string, text: string) =>
  applied(kind, `failed to create typed patch object (store/a; /v1, Kind=${kind}): ${text}`);

describe("the cause of an error", () => {
  test.each([
    ["patch-failed", "error while running post render on hooks: no matches for Id"],
    ["patch-failed", 'error while running post render on files: MalformedYAMLError: mapping key "a" already defined'],
    [
      "render-failed",
      "values don't meet the specifications of the schema(s) in the following chart(s):\nshop:\n- at '/a': got string",
    ],
    ["render-failed", "execution error at (shop/templates/a.yaml:3:4): name is immutable"],
    [
      "render-failed",
      'shop/templates/a.yaml:3:4\n  executing "shop/templates/a.yaml" at <.Values.a.b>:\n    nil pointer',
    ],
    ["render-failed", "YAML parse error on shop/templates/a.yaml: error converting YAML to JSON"],
    ["render-failed", "chart requires kubeVersion: >=1.40 which is incompatible with Kubernetes v1.34.3"],
    ["immutable-field", invalid("Service", "spec.clusterIPs[0]: Invalid value: []: may not change once set")],
    ["immutable-field", invalid("PersistentVolumeClaim", "spec: Forbidden: spec is immutable after creation")],
    [
      "immutable-field",
      invalid("PersistentVolumeClaim", "storage: Forbidden: field can not be less than status.capacity"),
    ],
    ["immutable-field", invalid("StorageClass", "parameters: Forbidden: updates to parameters are forbidden.")],
    ["immutable-field", invalid("RoleBinding", "roleRef: Invalid value: {}: cannot change roleRef")],
    ["immutable-field", invalid("PriorityClass", "value: Forbidden: may not be changed in an update.")],
    ["immutable-field", invalid("Pod", "spec: Forbidden: pod updates may not change fields other than `image`")],
    [
      "immutable-field",
      invalid("CustomResourceDefinition", 'status.storedVersions[0]: Invalid value: "v1": missing from spec.versions'),
    ],
    ["immutable-field", invalid("Backup", 'spec.bucket: Invalid value: "string": bucket cannot be changed')],
    ["unknown-field", typed("ConfigMap", ".immutables: field not declared in schema")],
    [
      "unknown-field",
      'failed to replace object: Job in version "v1" cannot be handled as a Job: strict decoding error: unknown field "x"',
    ],
    [
      "unknown-field",
      'error validating data: ValidationError(Deployment.spec): unknown field "x" in io.k8s.api.apps.v1.DeploymentSpec',
    ],
    ["invalid-field", typed("ConfigMap", ".data.k: expected string, got 1")],
    ["invalid-field", invalid("Deployment", "spec.template.spec.containers[0].image: Required value")],
    ["invalid-field", invalid("ConfigMap", 'metadata.name: Invalid value: "an immutable-name": a lowercase subdomain')],
    [
      "invalid-field",
      `pre-upgrade hooks failed: ${invalid("Job", "spec.template.spec.restartPolicy: Required value")}`,
    ],
    [undefined, "timeout waiting for: [Deployment/store/immutable status: 'InProgress']"],
    [undefined, 'resource mapping not found: no matches for kind "Backup" in version "example.com/v1"'],
    [undefined, invalid("Service", "spec.ports[0].nodePort: Invalid value: 30000: provided port is already allocated")],
    [undefined, applied("Ingress", 'Internal error occurred: failed calling webhook "v": connection refused')],
    [undefined, 'template: shop/templates/a.yaml:1:3: executing "a" at <lookup>: error calling lookup: timeout'],
  ])("is %s for %s", (rule, error) => {
    expect(causesOf(upgradeError(error)).map((cause) => cause.rule)).toEqual(rule ? [rule] : []);
  });

  test("is told for each object, and loses no part of the error", () => {
    const parts = [
      invalid("Job", 'spec.template: Invalid value: "a && b": field is immutable'),
      applied("Ingress", "webhook down"),
      typed("ConfigMap", ".x: field not declared in schema"),
    ];
    const causes = causesOf(parts.join(" && "));
    expect(causes.map(({ rule, object }) => [rule, object?.kind])).toEqual([
      ["immutable-field", "Job"],
      ["unknown-field", "ConfigMap"],
    ]);
    expect(causes[0].text).toBe(`${parts[0]} && ${parts[1]}`);
  });

  test.each([
    'add operation does not apply: doc is missing path: "/spec/template/spec/securityContext/fsGroup": missing value',
    "replace operation does not apply: doc is missing path: /spec/template/spec/securityContext/fsGroup: missing value",
  ])("points at the one operation with the path in: %s", (error) => {
    const [cause] = causesOf(`error while running post render on files: ${error}`);
    const path = ["spec", "postRenderers", 1, "kustomize", "patches", 0, "patch"];
    expect(adviceOn(cause, release({}, { postRenderers: [...SOUND, ...BROKEN] })).at).toEqual({
      kind: "field",
      path,
      inner: [0, "op"],
    });
    expect(adviceOn(cause, release({}, { postRenderers: [...BROKEN, ...BROKEN] })).at).toEqual({
      kind: "field",
      path: [],
    });
  });

  test("gives a cluster-wide object no namespace", () => {
    const [cause] = causesOf('cannot patch "a" with kind ClusterRoleBinding: roleRef: cannot change roleRef');
    expect(adviceOn(cause, release()).fix).toContain("`kubectl delete clusterrolebinding a`");
  });
});

describe("a quoted error", () => {
  const shown = (error: string, spec = {}) =>
    resolveQuotes(quoteError(upgradeError(error), release({}, spec)), (text) => text);
  const fed = { valuesFrom: [{ kind: "Secret", name: "v" }] };

  test.each([
    {
      error: typed("Secret", ".stringData.pin: expected string, got &value.valueUnstructured{Value:771234}"),
      keeps: ".stringData.pin",
    },
    { error: invalid("Secret", 'data[a]: Invalid value: "x \\" && 771234": too long'), keeps: "too long" },
    {
      error:
        'cannot patch "a" with kind Secret:  "" is invalid: patch: Invalid value: "{\\"data\\":{\\"a\\":\\"771234\\"}}": illegal base64',
      keeps: "illegal base64",
    },
    {
      error:
        'Secret in version "v1" cannot be handled as a Secret: decode base64: error found in #10 byte of ...|771234|...',
      keeps: "decode base64",
    },
    {
      error:
        "error while running post render on files: missing metadata.name in object map[data:map[a:771234] kind:Secret]",
      keeps: "missing metadata.name",
    },
    {
      spec: fed,
      error: invalid("Deployment", 'env[0].name: Invalid value: "771234": not a name'),
      keeps: "env[0].name",
    },
    { spec: fed, error: "schema(s):\n- at '/pin': '771234' does not match pattern '^a'", keeps: "at '/pin'" },
    { spec: fed, error: 'execution error at (shop/templates/a.yaml:1:2): bad token "771234"', keeps: "bad token" },
    {
      spec: fed,
      error: "could not resolve Secret chart values reference 'store/v' with key 'k': key \"771234\" has no value",
      keeps: "store/v",
    },
  ])("hides the value in $error", ({ error, spec, keeps }) => {
    expect(shown(error, spec)).not.toContain("771234");
    expect(shown(error, spec)).toContain(keeps);
  });

  test("keeps a value that no Secret can have supplied", () => {
    expect(shown(invalid("Service", "spec.ports[0].port: Invalid value: 771234: too high"))).toContain("771234");
  });

  test("keeps the reason that follows a long struct", () => {
    const struct = `core.PodTemplateSpec{${'Name:"x", Limits:{}, '.repeat(300)}}`;
    expect(shown(invalid("Job", `spec.template: Invalid value: ${struct}: field is immutable`))).toContain(
      "spec.template: Invalid value: {…}: field is immutable",
    );
  });
});
