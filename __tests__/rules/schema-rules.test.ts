import { describe, expect, test } from "vitest";
import { fluxMinor } from "../../src/config/platform.ts";
import { placeholderFor } from "../../src/kube/placeholder.ts";
import { BACKUP_CRD, CONTAINER as C, POD_SPEC as P, VALID } from "../support/schema-objects.ts";
import { edited, schemaProblems } from "../support/schema-subjects.ts";

const { Backup, ConfigMap, Deployment, Secret, Role } = VALID;

const verdictsOf = async (objects, options?) =>
  (await schemaProblems(objects, options)).map(({ severity, rule }) => `${severity} ${rule}`);

const stray = edited(ConfigMap, { annotations: { a: "b" } });
const hook = (events: string) => edited(stray, { "metadata>annotations": { "helm.sh/hook": events } });
const twice = edited(Deployment, { [`${C}env>3`]: { name: "MODE", value: "slow" } });
const upgrade = (settings, base = [ConfigMap]) => ({ spec: { upgrade: settings }, base });

describe("severity follows the apply method", () => {
  test.each([
    ["a new release", {}, "error", "error"],
    ["a client-side install", { spec: { install: { serverSideApply: false } } }, "warning", undefined],
    ["Helm 3 defaults", { gates: { helm3Defaults: true } }, "warning", undefined],
    ["Flux 2.7, forced", { ...upgrade({ force: true }), flux: fluxMinor(7) }, "warning", undefined],
    ["an upgrade that follows the first install", upgrade({}), "warning", "warning"],
    ["a server-side upgrade", upgrade({ serverSideApply: "enabled" }), "error", "error"],
    ["a client-side upgrade", upgrade({ serverSideApply: "disabled" }), "warning", undefined],
    ["force, on an object at base", upgrade({ force: true }), "error", "warning"],
    ["force, on an object that it creates", upgrade({ force: true }, []), "warning", "warning"],
    ["force, without a base", { spec: { upgrade: { force: true } }, history: "unknown" }, "error", "warning"],
    ["a new release name", { spec: { releaseName: "other" }, baseSpec: {}, base: [] }, "error", "error"],
    ["a new chart name", { base: [], chartName: "other" }, "error", "error"],
    [
      "a client-side install whose upgrades are server-side",
      { spec: { install: { serverSideApply: false }, upgrade: { serverSideApply: "enabled" } } },
      "warning",
      "warning",
    ],
  ])("%s", async (_, options, unknown, duplicate) => {
    expect(await verdictsOf([stray], options)).toEqual([`${unknown} unknown-field`]);
    expect(await verdictsOf([twice], options)).toEqual(duplicate ? [`${duplicate} apply-refused`] : []);
  });

  test("a forced refusal blocks, and may be blamed on the setting", async () => {
    const [problem] = await schemaProblems([stray], upgrade({ force: true }));
    expect(problem).toMatchObject({
      blocking: true,
      at: { path: ["annotations"], template: "templates/all.yaml", otherwise: ["spec", "upgrade", "force"] },
    });
  });

  test.each([
    ["an install hook at install", "pre-install", {}, "error"],
    ["an install hook at upgrade", "pre-install", upgrade({ serverSideApply: "enabled" }), undefined],
    ["a forced hook, which is created", "post-install, Pre-Upgrade", upgrade({ force: true }), "warning"],
    ["a test", "test", {}, undefined],
    ["a test that Flux runs", "test", { spec: { test: { enable: true } } }, "error"],
    ["disabled hooks", "pre-install", { spec: { install: { disableHooks: true } } }, undefined],
    ["a hook that Helm discards", "pre-install,crd-install", {}, undefined],
  ])("%s", async (_, events, options, severity) => {
    expect(await verdictsOf([hook(events)], options)).toEqual(severity ? [`${severity} unknown-field`] : []);
  });

  test("crds/ is judged unless it is skipped", async () => {
    const crdFolder = [edited(BACKUP_CRD, { "spec>extra": 1 })];
    expect(await verdictsOf([], { crdFolder })).toEqual(["error unknown-field"]);
    expect(await verdictsOf([], { crdFolder, spec: { install: { crds: "Skip" } } })).toEqual([]);
  });
});

describe("a Kustomization's objects are judged as Flux normalises them", () => {
  const marked = (object, key, value) =>
    edited(object, { "metadata>annotations": { [`kustomize.toolkit.fluxcd.io/${key}`]: value } });
  const imageless = edited(Deployment, { [`${C}image`]: undefined });

  test.each([
    ["an unknown field of a built-in kind is dropped", stray, ["warning unknown-field"]],
    ["a Role is sent as written", edited(Role, { extra: 1 }), ["error unknown-field"]],
    ["so is a custom resource", edited(Backup, { "spec>extra": 1 }), ["error unknown-field"]],
    ["a status is removed", edited(Backup, { "status>extra": 1 }), []],
    ["a duplicate key stays", twice, ["error apply-refused"]],
    ["a wrong type stays", edited(Deployment, { "spec>replicas": "2" }), ["error invalid-field"]],
    ["labels are lost to a number", edited(ConfigMap, { "metadata>labels>team": 1 }), ["warning invalid-field"]],
    ["ssa: Ignore", marked(imageless, "ssa", "Ignore"), []],
    ["reconcile: disabled", marked(imageless, "reconcile", "disabled"), []],
    ["ssa: Merge may send a part", marked(imageless, "ssa", "Merge"), []],
    ["no namespace", edited(ConfigMap, { "metadata>namespace": undefined }), ["error apply-refused"]],
    ["no namespace, on a cluster-scoped kind", VALID.StorageClass, []],
    ["no namespace, on a kind without a CRD", { apiVersion: "a.test/v1", kind: "A", metadata: { name: "a" } }, []],
    ["an encrypted value", edited(Secret, { "data>tls.crt": "ENC[AES256_GCM,data:a]" }), []],
    ["a placeholder for one", edited(Secret, { "data>tls.crt": placeholderFor("a") }), []],
  ])("%s", async (_, object, want) => {
    expect(await verdictsOf([object], { kind: "Kustomization", crds: [BACKUP_CRD] })).toEqual(want);
  });

  test("of an instance, only what a patch changed is judged", async () => {
    const patches = [{ changed: [{ kind: "Deployment", namespace: "", name: "web" }] }];
    expect(await verdictsOf([stray, imageless], { kind: "FluxInstance", patches })).toEqual(["error invalid-field"]);
  });
});

describe("what a problem says", () => {
  test.each([
    [stray, "belongs at metadata.annotations"],
    [edited(Deployment, { [`${C}resources>request`]: {} }), "Did you mean requests?"],
    [edited(Deployment, { [`${C}securityContext>fsGroup`]: 1 }), "at spec.template.spec.securityContext.fsGroup"],
    [edited(Deployment, { "spec>nodeSelector": {} }), "belongs at spec.template.spec.nodeSelector"],
    [edited(Backup, { "spec>Mode": "full" }), "Did you mean mode?"],
    [edited(Deployment, { [`${C}env>0>value`]: 1 }), "Put the value in quotes"],
    [edited(VALID.CronJob, { apiVersion: "batch/v1beta1" }), "use CronJob of batch/v1,"],
  ])("the fix names what was meant: %#", async (object, words) => {
    const problems = await schemaProblems([object], { crds: [BACKUP_CRD] });
    expect(problems.map(({ fix }) => fix)).toEqual([expect.stringContaining(words)]);
  });

  test("it names the object, the field, the value and the reason", async () => {
    const [problem] = await schemaProblems([edited(Deployment, { [`${C}env>0>value`]: 1 })]);
    expect(problem.message).toBe(
      "In Deployment default/web, spec.template.spec.containers[0].env[0].value must be a string. " +
        'Its value is 1. The list item is named "MODE". Flux cannot install this release.',
    );
    expect(problem).toMatchObject({ assumes: [{ kind: "values", values: [1] }], at: { value: 1 } });
  });

  test.each([{ "data>a": "hunter2!" }, { "stringData>a": ["hunter2"] }, { stringdata: { a: "hunter2" } }])(
    "it holds no value of a Secret: %j",
    async (edits) => {
      const problems = await schemaProblems([edited(Secret, edits)]);
      expect(problems).toHaveLength(1);
      expect(JSON.stringify(problems)).not.toContain("hunter2");
    },
  );

  test("its key holds when list items move", async () => {
    const before = edited(Deployment, { [`${C}env>0>value`]: 1 });
    const after = structuredClone(before);
    after.spec.template.spec.containers[0].env.reverse();
    expect((await schemaProblems([after]))[0].key).toBe((await schemaProblems([before]))[0].key);
  });

  test("a misspelt required field is one problem, under the rule that is certain", async () => {
    const object = edited(Deployment, { [`${C}image`]: undefined, [`${C}imge`]: "web:1" });
    expect(await verdictsOf([object])).toEqual(["error unknown-field"]);
    const problems = await schemaProblems([object], upgrade({}));
    expect(problems).toMatchObject([
      { rule: "invalid-field", severity: "error", fix: expect.stringContaining("imge") },
    ]);
  });

  test("one value in many objects is one problem", async () => {
    const objects = [ConfigMap, Secret, Role].map((object) => edited(object, { "metadata>labels>chart": "1+2" }));
    const problems = await schemaProblems(objects);
    expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining("Secret default/web, Role")]);
  });

  test("a flood is folded", async () => {
    const fields = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`extra${index}`, 1]));
    expect(await schemaProblems([edited(ConfigMap, fields)])).toHaveLength(20);
  });
});

describe("versions", () => {
  const object = (apiVersion, kind, more = {}) => ({ apiVersion, kind, metadata: ConfigMap.metadata, ...more });

  test.each([
    ["policy/v1beta1", "PodSecurityPolicy", { kube: 24 }, undefined],
    ["policy/v1beta1", "PodSecurityPolicy", { kube: 25 }, "error"],
    ["policy/v1beta1", "PodSecurityPolicy", { askedApis: ["policy/v1beta1"] }, "warning"],
    ["policy/v1beta1", "PodSecurityPolicy", { declaredApis: ["policy/v1beta1"] }, undefined],
    ["extensions/v1beta1", "Deployment", { kube: 16 }, "error"],
    ["batch/v2alpha1", "CronJob", {}, "error"],
    ["apps/v1", "Deploymnet", {}, "error"],
    ["apps/v2", "Deployment", { kube: 40 }, "warning"],
    ["resource.k8s.io/v1", "DeviceClass", { kube: 33 }, "error"],
    ["resource.k8s.io/v1beta1", "DeviceClass", {}, "warning"],
    ["admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy", { kube: 35 }, "warning"],
    ["admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy", { kube: 36 }, undefined],
    ["helm.toolkit.fluxcd.io/v2beta2", "HelmRelease", { flux: fluxMinor(8) }, "error"],
    ["helm.toolkit.fluxcd.io/v2beta1", "HelmRelease", { flux: fluxMinor(6) }, undefined],
    ["notification.toolkit.fluxcd.io/v1beta2", "Alert", { flux: fluxMinor(8) }, undefined],
    ["notification.toolkit.fluxcd.io/v1beta2", "Alert", {}, "error"],
    ["example.test/v2", "Backup", { crds: [BACKUP_CRD] }, "error"],
    ["example.test/v2", "Backup", {}, undefined],
  ])("%s %s with %j", async (apiVersion, kind, options, severity) => {
    expect(await verdictsOf([object(apiVersion, kind)], options)).toEqual(severity ? [`${severity} api-removed`] : []);
  });

  test.each([
    ["hostnameOverride", 33, "warning"],
    ["hostnameOverride", 34, undefined],
    ["schedulingGroup", 34, "warning"],
    ["schedulingGroup", 36, undefined],
    ["neverHeardOf", 37, "error"],
    ["neverHeardOf", 40, "warning"],
  ])("the field %s on 1.%i", async (field, kube, severity) => {
    const verdicts = await verdictsOf([edited(Deployment, { [P + field]: "a" })], { kube });
    expect(verdicts).toEqual(severity ? [`${severity} unknown-field`] : []);
  });

  test("before 1.34 a StatefulSet's pods are not validated", async () => {
    const objects = [edited(VALID.StatefulSet, { [`${C}image`]: undefined })];
    expect(await verdictsOf(objects, { kube: 33 })).toEqual(["warning invalid-field"]);
  });

  const release = (spec) =>
    object("helm.toolkit.fluxcd.io/v2", "HelmRelease", {
      spec: { interval: "10m", chartRef: { kind: "OCIRepository", name: "web" }, ...spec },
    });
  const alert = object("notification.toolkit.fluxcd.io/v1beta3", "Alert", {
    spec: { providerRef: { name: "chat" }, eventSources: [{ kind: "FluxInstance", name: "*" }] },
  });
  const ownCrd = edited(BACKUP_CRD, {
    "spec>group": "helm.toolkit.fluxcd.io",
    "spec>names>kind": "HelmRelease",
    "spec>versions>0>name": "v2",
    "spec>versions>0>schema>openAPIV3Schema": { type: "object", "x-kubernetes-preserve-unknown-fields": true },
  });

  test.each([
    ["a valid release", release({ values: null }), {}, undefined],
    ["a pattern", release({ interval: "1d" }), {}, "error invalid-field"],
    ["a CEL rule", release({ chartRef: undefined }), {}, "error invalid-field"],
    ["a field of Flux 2.9", release({ postRenderStrategy: "nohooks" }), {}, undefined],
    ["the same on 2.8", release({ postRenderStrategy: "nohooks" }), { flux: fluxMinor(8) }, "error unknown-field"],
    ["a Flux that is not bundled", release({ extra: 1 }), { flux: fluxMinor(12) }, "warning unknown-field"],
    ["the cluster's own CRD", release({ extra: 1 }), { crds: [ownCrd] }, undefined],
    ["an Alert for the operator's kinds", alert, {}, undefined],
  ])("Flux's kinds: %s", async (_, flux, options, want) => {
    const objects = [JSON.parse(JSON.stringify(flux))];
    expect(await verdictsOf(objects, { kind: "Kustomization", ...options })).toEqual(want ? [want] : []);
  });
});

describe("custom resources", () => {
  const SPEC = "spec>versions>0>schema>openAPIV3Schema>properties>spec>";
  const withRule = (rule) => [edited(BACKUP_CRD, { [`${SPEC}x-kubernetes-validations`]: [{ rule }] })];
  const withPattern = (pattern) => [edited(BACKUP_CRD, { [`${SPEC}properties>bucket>pattern`]: pattern })];
  const bait = edited(Backup, { "spec>bucket": `${"a".repeat(60)}!`, "spec>free>a": Array(300).fill(1) });

  test.each([
    ["a pattern that backtracks elsewhere", withPattern("^(a+)+$"), ["error invalid-field"]],
    ["the same in a rule", withRule("self.bucket.matches('^(a+)+$')"), ["error invalid-field"]],
    ["a pattern that is not RE2", withPattern("^(?=b)"), []],
    ["a transition rule", withRule("self != oldSelf && false"), []],
    ["a function of Kubernetes's own", withRule("isURL(self.bucket)"), []],
    ["a rule that does not parse", withRule("self ++"), []],
    ["a rule that never ends", withRule(`${"self.free.a.all(x, ".repeat(6)}true${")".repeat(6)} && false`), []],
    ["a schema that is malformed", [edited(BACKUP_CRD, { [`${SPEC}properties>mode`]: null })], ["error unknown-field"]],
    ["two CRDs that disagree", [...withPattern("^b"), BACKUP_CRD], []],
  ])("%s", async (_, crds, want) => {
    expect(await verdictsOf([bait], { crds })).toEqual(want);
  });

  test("an invalid value that the stored object has is only a warning", async () => {
    const invalid = edited(Backup, { "spec>mode": "other" });
    const crds = [BACKUP_CRD];
    expect(await verdictsOf([invalid], { crds, base: [invalid] })).toEqual(["warning invalid-field"]);
    expect(await verdictsOf([invalid], { crds, base: [Backup] })).toEqual(["error invalid-field"]);
  });

  test.each([
    ["at install", {}, true],
    ["at upgrade", { base: [] }, true],
    ["with the CRD at base", { base: [BACKUP_CRD] }, false],
    ["without a base", { history: "unknown" }, false],
    ["with the CRD in crds/ too", { crdFolder: [BACKUP_CRD] }, false],
    ["with the CRD installed elsewhere too", { crds: [BACKUP_CRD, structuredClone(BACKUP_CRD)] }, false],
    ["in a chart that asks for the API", { askedApis: ["example.test/v1"] }, false],
  ])("a CRD and its resource in templates/, %s", async (_, options, refused) => {
    const verdicts = await verdictsOf([BACKUP_CRD, Backup], { crds: [BACKUP_CRD], ...options });
    expect(verdicts).toEqual(refused ? ["error apply-refused"] : []);
  });
});

test.each([
  [5, "enabled", "error"],
  [5, "auto", "warning"],
  [5, "disabled", undefined],
  [6, "enabled", undefined],
])("force on Flux 2.8.%i with serverSideApply %s", async (patch, serverSideApply, severity) => {
  const options = { ...upgrade({ force: true, serverSideApply }), flux: { minor: 8, patch } };
  expect(await verdictsOf([ConfigMap], options)).toEqual(severity ? [`${severity} apply-refused`] : []);
});
