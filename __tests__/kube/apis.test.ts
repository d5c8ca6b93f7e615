import { expect, test } from "vitest";
import { fluxMinor, kubeMinor } from "../../src/config/platform.ts";
import { apisOfCrd, fluxApis, isBuiltInGroup, isFluxGroup, isNamespaced, servedApis } from "../../src/kube/apis.ts";
import { BACKUP_CRD } from "../support/schema-objects.ts";
import { edited } from "../support/schema-subjects.ts";

test.each([
  ["policy/v1beta1", 24, 25],
  ["autoscaling/v2beta2/HorizontalPodAutoscaler", 25, 26],
  ["flowcontrol.apiserver.k8s.io/v1beta3", 31, 32],
  ["networking.k8s.io/v1/Ingress", 19, 18],
  ["v1/Pod", 40, undefined],
])("%s is served by 1.%i, and not by 1.%s", (api, serving, lacking) => {
  expect(servedApis(kubeMinor(serving))).toContain(api);
  if (lacking) expect(servedApis(kubeMinor(lacking))).not.toContain(api);
});

test("Flux's APIs follow its version", () => {
  expect(fluxApis(fluxMinor(7))).toContain("helm.toolkit.fluxcd.io/v2beta2/HelmRelease");
  expect(fluxApis(fluxMinor(8))).not.toContain("helm.toolkit.fluxcd.io/v2beta2");
  expect(fluxApis(fluxMinor(20))).toEqual(fluxApis(fluxMinor(9)));
});

test("a CRD adds its served versions", () => {
  const crd = edited(BACKUP_CRD, { "spec>versions>1": { name: "v2", served: false } });
  expect(apisOfCrd(crd)).toEqual(["example.test/v1", "example.test/v1/Backup"]);
});

test.each([
  ["v1", "ConfigMap", true],
  ["v1", "Namespace", false],
  ["policy/v1beta1", "PodSecurityPolicy", false],
  ["source.toolkit.fluxcd.io/v1", "GitRepository", true],
  ["example.test/v1", "Backup", true],
  ["example.test/v1", "Namespace", undefined],
])("%s %s is namespaced: %s", (apiVersion, kind, want) => {
  expect(isNamespaced({ apiVersion, kind, metadata: { name: "a" } }, [BACKUP_CRD])).toBe(want);
});

test("schemas are bundled for Kubernetes and Flux, and not for the operator", () => {
  const groups = ["", "apps", "helm.toolkit.fluxcd.io", "fluxcd.controlplane.io", "gateway.networking.k8s.io"];
  expect(groups.map((group) => isBuiltInGroup(group) || isFluxGroup(group))).toEqual([true, true, true, false, false]);
});
