import { describe, expect, test } from "vitest";
import { holdsPlaceholder, placeholderFor } from "../../src/kube/placeholder.ts";
import { applyRefused } from "../../src/rules/apply-refused.ts";
import { immutableField } from "../../src/rules/immutable-field.ts";
import { crdVersion, edited, HOOK, HOOK_POLICY, METHODS, sample, subjectOf, wordsOf } from "../support/lifecycle.ts";
import { ROWS, titleOf } from "../support/lifecycle-rows.ts";
import { diagnosticsOf } from "../support/rules.ts";

const SIZE = "spec.resources.requests.storage";
const TEMPLATE_SIZE = `spec.volumeClaimTemplates.0.${SIZE}`;
const IMAGE = "spec.template.spec.containers.0.image";
const CRD = "CustomResourceDefinition";
const grown = { [TEMPLATE_SIZE]: "2Gi" };
const newImage = { [IMAGE]: "example.com/app:2" };

function updating({ object = "StatefulSet", base = {}, head = grown, again, spec, chart, into, ...options }: any) {
  const before = sample(object, "db", base);
  const after = edited(before, head);
  const side = (each: object) => ({ [into ?? "objects"]: [each], spec, chart });
  return subjectOf(side(before), side(after), { ...options, again: again && [edited(after, again)] });
}

function expectProblem(problems: any[], { want, says }: any) {
  expect(problems.map(({ severity, blocking }) => [severity, blocking])).toEqual(
    want ? [[want, want === "error"]] : [],
  );
  if (says) expect(wordsOf(problems[0])).toContain(says);
}

test("gives an error for each refused row of the table, and for no accepted one", async () => {
  const isError = async ({ kind, base, head }: any) => {
    const numbered = (edits: object) =>
      Object.fromEntries(Object.entries(edits).map(([path, value]) => [path, withPorts(value)]));
    const subject = updating({ object: kind, base: numbered(base), head: numbered(head) });
    return (await diagnosticsOf(subject, immutableField)).some(({ severity }) => severity === "error");
  };
  const withPorts = (value: any) =>
    /^<(port|ip) \d>$/.test(value) ? (value[1] === "p" ? 30000 + Number(value[6]) : `10.96.0.${value[4]}`) : value;
  const errors = await Promise.all(ROWS.map(isError));
  expect(ROWS.filter((row, index) => errors[index] !== row.refused).map(titleOf)).toEqual([]);
});

test("names the field, both values, the command and the waiver", async () => {
  const [problem] = await diagnosticsOf(updating({ head: { ...grown, "spec.serviceName": "b" } }), immutableField);
  expect(problem).toMatchObject({
    at: { kind: "object", path: ["spec", "serviceName"], value: "b", template: "templates/main.yaml" },
    assumes: [{ kind: "values", values: ["a", "b"] }],
  });
  for (const words of [
    'spec.volumeClaimTemplates[0].spec.resources.requests.storage changes from "1Gi" to "2Gi"',
    "`kubectl delete statefulset db -n default --cascade=orphan`",
    '{rule: immutable-field, target: HelmRelease/apps/web, object: "StatefulSet/default/',
    "upgrade.force does not help",
  ]) {
    expect(wordsOf(problem)).toContain(words);
  }
});

test("shows no value of a Secret, and still sees a placeholder in it", async () => {
  const head = { "data.key": Buffer.from(placeholderFor("a")).toString("base64") };
  const [problem] = await diagnosticsOf(
    updating({ object: "Secret", base: { immutable: true }, head }),
    immutableField,
  );
  expect(wordsOf(problem)).toContain("data.key of Secret default/db. It changes, and");
  expect(JSON.stringify({ ...problem, assumes: [] })).not.toMatch(/unknown|dW5r|b25l|"one/);
  expect(holdsPlaceholder(problem!.assumes)).toBe(true);
});

const lookingUp = (kind: string) => `{{ $old := lookup "v1" "${kind}" .Release.Namespace "db" }}`;
const chartOf = (main: string, more = {}) => ({ files: { "templates/main.yaml": main, ...more } });
const helpers = {
  "templates/_helpers.tpl": `{{- define "a" -}}{{ if . }}{{ end }}{{ include "b" . }}{{- end -}}
    {{- define "b" -}}${lookingUp("Secret")}{{- end -}}{{- define "c" -}}{{/* no lookup "v1" "Job" */}}{{- end -}}`,
  "templates/secret.yaml": '{{ include "b" . }}',
};
const random = { object: "Job", head: newImage, again: { [IMAGE]: "example.com/app:3" } };
const claim = (storageClassName: string | undefined) => ({
  object: "PersistentVolumeClaim",
  base: { "spec.storageClassName": storageClassName },
  head: { [SIZE]: "2Gi" },
});
const defaultClass = sample("StorageClass", "usual", {
  allowVolumeExpansion: true,
  "metadata.annotations": { "storageclass.kubernetes.io/is-default-class": "true" },
});
const marked = (field: string, key: string, value: string) => ({
  kind: "Kustomization",
  head: { ...grown, [`metadata.${field}`]: { [`kustomize.toolkit.fluxcd.io/${key}`]: value } },
});
const rescoped = { object: CRD, head: { "spec.scope": "Cluster" }, into: "crds" };
const hook = (policy?: string, events = "pre-install,pre-upgrade") => ({
  object: "Job",
  base: { [HOOK]: events, [HOOK_POLICY]: policy },
  head: newImage,
});
const suspended = {
  object: "Job",
  base: { "spec.suspend": true },
  head: { "spec.template.spec.containers.0.resources": { limits: { cpu: "1" } } },
};
const upgrading = (upgrade: object) => ({ spec: { upgrade } });

test.each([
  { name: "stalls by default", want: "error", says: "will stall" },
  { name: "rolls back first", ...upgrading({ remediation: { retries: 2 } }), want: "error", says: "back and stall" },
  { name: "loops without a limit", ...upgrading({ remediation: { retries: -1 } }), want: "error", says: "will loop" },
  { name: "loops under the gate", gates: { retryOnFailure: true }, want: "error", says: "will loop" },
  { name: "history limit at 1.32", head: { "spec.revisionHistoryLimit": 3 }, kube: 32, want: "error" },
  { name: "history limit at 1.33", head: { "spec.revisionHistoryLimit": 3 }, kube: 33 },
  { name: "a suspended Job's resources at 1.35", ...suspended, kube: 35, want: "error" },
  { name: "a suspended Job's resources at 1.36", ...suspended, kube: 36 },
  { name: "a field behind a closed gate", object: "Job", head: { "spec.template.spec.hostnameOverride": "a" } },
  { name: "an unknown field", head: { "spec.volumeClaimTemplates.0.spec.size": "a" } },
  {
    name: "the repair of an object that the server never took",
    base: { "spec.selector.matchLabels.app": "b" },
    head: { "spec.selector.matchLabels.app": "a" },
  },
  { name: "a new name", head: { ...grown, "metadata.name": "other" } },
  { name: "a claim of an undefined class grows", ...claim("other"), want: "warning", says: "allowVolumeExpansion" },
  { name: "a claim of an unknown default class grows", ...claim(undefined), want: "warning" },
  { name: "a claim of the default class grows", ...claim(undefined), surroundings: { storageClasses: [defaultClass] } },
  { name: "a class is newly named", ...claim(undefined), head: { "spec.storageClassName": "a" }, want: "warning" },
  {
    name: "a Job may have expired",
    object: "Job",
    base: { "spec.ttlSecondsAfterFinished": 0 },
    head: newImage,
    want: "warning",
    says: "ttlSecondsAfterFinished",
  },
  {
    name: "a version that base does not store is dropped",
    object: CRD,
    base: { "spec.versions": [crdVersion("v1", false), crdVersion("v2", true)] },
    head: { "spec.versions": [crdVersion("v2", true)] },
    want: "notice",
    says: "ever the storage version",
  },
  { name: "a recreated hook", ...hook() },
  { name: "a hook that stays", ...hook("hook-failed"), want: "error" },
  { name: "a hook that may never have run", ...hook("hook-failed", "pre-upgrade"), want: "warning" },
  { name: "a disabled hook", ...hook("hook-failed"), ...upgrading({ disableHooks: true }) },
  { name: "a random value", ...random, want: "error", says: "every upgrade changes it" },
  { name: "a random value and lookup", ...random, chart: chartOf(lookingUp("Job")), want: "warning", says: "lookup" },
  { name: "lookup two helpers deep", ...random, chart: chartOf('{{ include "a" . }}', helpers), want: "warning" },
  {
    name: "lookup in an included file",
    ...random,
    chart: chartOf('{{ include (print $.Template.BasePath "/secret.yaml") . | sha256sum }}', helpers),
    want: "warning",
  },
  { name: "lookup elsewhere in the chart", ...random, chart: chartOf('{{ include "c" . }}', helpers), want: "error" },
  { name: "a steady change beside lookup", chart: chartOf('{{ include "a" . }}', helpers), again: {}, want: "error" },
  { name: "a steady change that is read back", chart: chartOf(lookingUp("StatefulSet")), want: "warning" },
  {
    name: "a steady value that lookup supplies",
    chart: chartOf(`${lookingUp("ConfigMap")}{{ $size := $old.data.size }}\nstorage: {{ $size | default "2Gi" }}`),
    want: "warning",
  },
  {
    name: "lookup supplies another field",
    chart: chartOf(`${lookingUp("ConfigMap")}\nimage: {{ $old }}`),
    want: "error",
  },
  { name: "a random name", ...random, again: { "metadata.name": "other" } },
  { name: "a Kustomization's object", kind: "Kustomization", want: "error", says: "--cascade=orphan" },
  { name: "spec.force", kind: "Kustomization", spec: { force: true } },
  { name: "the force annotation", ...marked("annotations", "force", "enabled") },
  { name: "the force label", ...marked("labels", "force", "Enabled") },
  { name: "force disabled", ...marked("labels", "force", "disabled"), want: "error" },
  { name: "IfNotPresent", ...marked("annotations", "ssa", "IfNotPresent") },
  { name: "Ignore", ...marked("annotations", "ssa", "Ignore") },
  {
    name: "the annotation under Helm",
    ...marked("annotations", "force", "enabled"),
    kind: "HelmRelease",
    want: "error",
  },
  { name: "crds/ replaced", ...rescoped, ...upgrading({ crds: "CreateReplace" }), want: "error", says: "will loop" },
  { name: "crds/ applied", ...rescoped, ...upgrading(METHODS.ssa), want: "error" },
  { name: "crds/ perhaps applied", ...rescoped, want: "warning", says: "server-side apply" },
  { name: "crds/ only created", ...rescoped, ...upgrading(METHODS.csa) },
  { name: "crds/ skipped", ...rescoped, ...upgrading({ ...METHODS.ssa, crds: "Skip" }) },
])("$name", async ({ name: _, want, says, ...update }: any) => {
  expectProblem(await diagnosticsOf(updating(update), immutableField), { want, says });
});

test("finds nothing immutable in a fresh install", async () => {
  const subject = updating({});
  expect(
    await diagnosticsOf({ ...subject, owner: edited(subject.owner, { "spec.releaseName": "other" }) }, immutableField),
  ).toEqual([]);
  expect(await diagnosticsOf({ ...subject, chart: { ...subject.chart, name: "other" } }, immutableField)).toEqual([]);
  expect(await diagnosticsOf({ ...subject, base: undefined, history: "unknown" }, immutableField)).toEqual([]);
});

describe("apply-refused from base to head", () => {
  const job = { object: "Job", head: {} };
  const recreate = { object: "Deployment", head: { "spec.strategy.type": "Recreate" } };
  const onDelete = { head: { "spec.updateStrategy.type": "OnDelete" } };
  const stays = { ...hook("hook-failed"), head: {} };

  test.each([
    { name: "a forced Job", ...job, ...upgrading(METHODS.put), want: "error", says: "upgrade.force" },
    { name: "a forced Job under Helm 3", ...job, ...upgrading({ force: true }), flux: 7, want: "error" },
    { name: "force by either method", ...job, ...upgrading({ force: true }), want: "warning", says: "client-side" },
    { name: "force that is ignored", ...job, ...upgrading({ ...METHODS.ssa, force: true }) },
    { name: "leaves a changed Job to immutable-field", ...job, head: newImage, ...upgrading(METHODS.put) },
    { name: "a forced claim", ...claim("growing"), ...upgrading(METHODS.put), want: "error", says: "volumeName" },
    { name: "Recreate by either method", ...recreate, want: "warning", says: "server-side" },
    { name: "Recreate in a Kustomization", ...recreate, kind: "Kustomization", want: "error", says: "kubectl patch" },
    { name: "Recreate in a forced Kustomization", ...recreate, kind: "Kustomization", spec: { force: true } },
    { name: "OnDelete by either method", ...onDelete, want: "error" },
    { name: "OnDelete that force may rescue", ...onDelete, ...upgrading({ force: true }), want: "warning" },
    { name: "a hook in the way", ...stays, ...upgrading(METHODS.csa), want: "error", says: "already exists" },
    { name: "a changed hook in the way", ...hook("hook-failed"), ...upgrading(METHODS.csa), want: "error" },
    { name: "a hook perhaps in the way", ...stays, want: "warning" },
    { name: "a recreated hook under force", ...hook(), ...upgrading(METHODS.put) },
  ])("$name", async ({ name: _, want, says, ...update }: any) => {
    expectProblem(await diagnosticsOf(updating(update), applyRefused), { want, says });
  });
});
