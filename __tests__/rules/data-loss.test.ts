import { describe, expect, test } from "vitest";
import { postRender } from "../../src/helm/post-render/post-render.ts";
import { crdUninstallRisk } from "../../src/rules/crd-uninstall-risk.ts";
import { dataLoss } from "../../src/rules/data-loss.ts";
import { remediationMissing } from "../../src/rules/remediation-missing.ts";
import { parseYaml, toYaml } from "../../src/yaml/parse.ts";
import { HOOK, HOOK_POLICY, KEEP, METHODS, sample, subjectOf, wordsOf } from "../support/lifecycle.ts";
import { diagnosticsOf } from "../support/rules.ts";
import { testServices } from "../support/tools.ts";

const keep = { [KEEP]: "keep" };
const crd = (edits = {}, name = "a") => sample("CustomResourceDefinition", name, edits);
const claim = (edits = {}) => sample("PersistentVolumeClaim", "uploads", edits);
const statefulSet = (whenDeleted: string) =>
  sample("StatefulSet", "db", { "spec.persistentVolumeClaimRetentionPolicy": { whenDeleted } });

function expectProblem(problems: any[], { want, says, at }: any) {
  expect(problems.map(({ severity, blocking }) => [severity, blocking])).toEqual(want ? [[want, false]] : []);
  if (says) expect(wordsOf(problems[0])).toContain(says);
  if (at) expect(problems[0].at).toMatchObject({ kind: "field", path: at.split(".") });
}

describe("data-loss", () => {
  const looksUp = (kind: string) => ({
    files: { "templates/main.yaml": `{{ if lookup "v1" "${kind}" "" "a" }}{{ end }}` },
  });
  const hook = (edits = {}) => [claim({ [HOOK]: "pre-install,pre-upgrade", ...edits })];
  const scratch = hook({ [HOOK_POLICY]: "before-hook-creation,hook-succeeded" });

  test.each([
    { name: "a dropped claim", base: [claim()], want: "error", says: "PersistentVolumeClaim default/uploads" },
    { name: "a dropped Namespace", base: [sample("Namespace", "a")], want: "error", says: "Everything in a Namespace" },
    { name: "many dropped CRDs", base: [crd(), crd({}, "b")], want: "error", says: "things.b.example.com" },
    { name: "a moved claim", base: [claim()], objects: [claim({ "metadata.namespace": "b" })], want: "error" },
    { name: "a dropped Deployment", base: [sample("Deployment", "a")] },
    { name: "a StatefulSet that retains", base: [statefulSet("Retain")] },
    { name: "a StatefulSet that deletes", base: [statefulSet("Delete")], want: "error", says: "whenDeleted: Delete" },
    {
      name: "lookup may keep it",
      base: [claim()],
      chart: looksUp("PersistentVolumeClaim"),
      want: "warning",
      says: "lookup",
    },
    { name: "lookup may decide on it", base: [claim()], chart: looksUp("StorageClass"), want: "warning" },
    {
      name: "a workload's lookup of a password",
      base: [statefulSet("Delete")],
      chart: looksUp("Secret"),
      want: "error",
    },
    { name: "an upgrade hook", base: hook(), objects: hook(), want: "error", says: "deletes and recreates" },
    { name: "a hook that is gone after each run", base: scratch, objects: scratch },
    { name: "to crds/ without keep", base: [crd()], crds: [crd()], want: "error", says: "crds/" },
    { name: "to crds/ with keep at base", base: [crd(keep)], crds: [crd()], want: "warning", says: "server-side" },
    { name: "to crds/ with keep in the copy", base: [crd()], crds: [crd(keep)], want: "warning", says: "client-side" },
    { name: "to crds/ with keep on both sides", base: [crd(keep)], crds: [crd(keep)] },
    { name: "to crds/ that is skipped", base: [crd(keep)], crds: [crd()], spec: { upgrade: { crds: "Skip" } } },
    {
      name: "to crds/ that replaces",
      base: [crd(keep)],
      crds: [crd()],
      spec: { upgrade: { ...METHODS.csa, crds: "CreateReplace" } },
      want: "error",
    },
  ])("$name", async ({ base, objects, crds, spec, chart, ...expected }: any) => {
    expectProblem(
      await diagnosticsOf(subjectOf({ objects: base }, { objects, crds, spec, chart }), dataLoss),
      expected,
    );
  });

  const renamedChart = { chart: { name: "other" }, spec: { chart: { spec: { chart: "other" } } } };
  const inPlace = {
    ...renamedChart,
    spec: { ...renamedChart.spec, upgrade: { chartNameChangeStrategy: "InPlaceUpdate" } },
  };

  test.each([
    { name: "a new release name", spec: { releaseName: "shop" }, want: "error", at: "spec.releaseName" },
    { name: "the same name spelled out", spec: { releaseName: "web", storageNamespace: "apps" } },
    {
      name: "its own namespace as target",
      spec: { targetNamespace: "apps" },
      want: "error",
      at: "spec.targetNamespace",
    },
    { name: "a storage namespace", spec: { storageNamespace: "b" }, want: "error", at: "spec.storageNamespace" },
    { name: "a new chart name", ...renamedChart, want: "error", at: "spec.chart.spec.chart", says: "InPlaceUpdate" },
    { name: "InPlaceUpdate", ...inPlace },
    { name: "InPlaceUpdate before Flux 2.9", ...inPlace, flux: 8, want: "error" },
    { name: "any policy survives an uninstall", spec: { releaseName: "shop" }, edits: { [KEEP]: "Keep" } },
  ])("$name", async ({ spec, chart, flux, edits, ...expected }: any) => {
    const subject = subjectOf({ objects: [claim(edits)] }, { objects: [claim(keep)], spec, chart }, { flux });
    expectProblem(await diagnosticsOf(subject, dataLoss), expected);
  });

  test("leaves a Kustomization's objects alone", async () => {
    expect(await diagnosticsOf(subjectOf({ objects: [claim()] }, {}, { kind: "Kustomization" }), dataLoss)).toEqual([]);
  });
});

const retry = { strategy: { name: "RetryOnFailure" } };
const remediating = (remediation: object) => ({ remediation });
const forever = remediating({ retries: -1 });

describe("crd-uninstall-risk", () => {
  const uninstalling = remediating({ retries: 3, strategy: "uninstall" });
  const gates = { retryOnFailure: true };

  test.each([
    { name: "the defaults", spec: {} },
    { name: "install retries", spec: { install: forever }, want: "warning", at: "spec.install.remediation.retries" },
    { name: "the last failure", spec: { install: remediating({ remediateLastFailure: true }) }, want: "warning" },
    { name: "a rollback", spec: { upgrade: forever } },
    { name: "uninstall that never runs", spec: { upgrade: remediating({ strategy: "uninstall" }) } },
    {
      name: "a failed upgrade uninstalls",
      spec: { install: forever, upgrade: uninstalling },
      want: "error",
      at: "spec.upgrade.remediation.strategy",
      says: "RetryOnFailure",
    },
    { name: "retries in place", spec: { install: { ...forever, ...retry }, upgrade: { ...uninstalling, ...retry } } },
    { name: "only the upgrade retries in place", spec: { install: forever, upgrade: retry }, want: "warning" },
    { name: "the gate", spec: { install: forever, upgrade: uninstalling }, gates },
    {
      name: "a strategy beats the gate",
      spec: { install: { ...forever, strategy: { name: "RemediateOnFailure" } } },
      gates,
      want: "warning",
    },
    { name: "keep", spec: { install: forever }, objects: [crd(keep)] },
    { name: "a hook", spec: { install: forever }, objects: [crd({ [HOOK]: "pre-install" })] },
    { name: "crds/", spec: { install: forever }, objects: [], crds: [crd()] },
  ])("$name", async ({ spec, gates, objects = [crd()], crds, ...expected }: any) => {
    expectProblem(
      await diagnosticsOf(subjectOf(undefined, { objects, crds, spec }, { gates }), crdUninstallRisk),
      expected,
    );
  });

  test("the error is not the warning's pre-existing self", async () => {
    const keyOf = async (spec: object) =>
      (await diagnosticsOf(subjectOf(undefined, { objects: [crd()], spec }), crdUninstallRisk))[0]!.key;
    expect(await keyOf({ install: forever })).not.toBe(await keyOf({ install: forever, upgrade: uninstalling }));
  });

  test("points at what brought the CRDs in, when the settings were there before", async () => {
    const spec = { install: forever };
    expect((await diagnosticsOf(subjectOf({ spec }, { objects: [crd()], spec }), crdUninstallRisk))[0]!.at.kind).toBe(
      "object",
    );
  });

  test("the post-renderer in the fix removes the risk", async () => {
    const subject = subjectOf(undefined, { objects: [crd()], spec: { install: forever } });
    const pasted = /(\n {2}.*)+/.exec((await diagnosticsOf(subject, crdUninstallRisk))[0]!.fix)![0];
    subject.owner.spec.postRenderers = parseYaml(pasted, "kustomize");
    const documents = [{ text: toYaml(crd()), template: "templates/main.yaml" }];
    const options = { cacheable: false, probe: false };
    const result: any = await postRender(testServices(), subject.owner, documents, subject.platform, options);
    expect(result.manifests).toHaveLength(1);
    expect(await diagnosticsOf({ ...subject, manifests: result.manifests }, crdUninstallRisk)).toEqual([]);
  });
});

describe("remediation-missing", () => {
  test.each([
    { name: "the defaults", spec: {}, want: "error", says: "install or upgrade", at: "spec" },
    { name: "one of each", spec: { install: retry, upgrade: forever } },
    { name: "the gate", spec: {}, gates: { retryOnFailure: true } },
    {
      name: "a limit",
      spec: { install: retry, upgrade: remediating({ retries: 3 }) },
      want: "error",
      says: "a failed upgrade",
      at: "spec.upgrade.remediation.retries",
    },
    { name: "no release", spec: {}, kind: "Kustomization" },
  ])("$name", async ({ spec, gates, kind, ...expected }: any) => {
    expectProblem(await diagnosticsOf(subjectOf(undefined, { spec }, { gates, kind }), remediationMissing), expected);
  });
});
