import { describe, expect, test } from "vitest";
import { forceCommand, immutableFix } from "../../src/rules/words/advice.ts";

const id = (group: string, kind: string, name = "a", namespace = "apps") => ({ group, kind, namespace, name });
const apps = id("kustomize.toolkit.fluxcd.io", "Kustomization");
const crd = (name: string) => id("apiextensions.k8s.io", "CustomResourceDefinition", name, "");

describe.each([apps, id("helm.toolkit.fluxcd.io", "HelmRelease")])("under a $kind", (target) => {
  test.each([
    id("", "PersistentVolumeClaim"),
    id("", "PersistentVolume"),
    id("", "Namespace"),
    id("", "Secret"),
    id("postgresql.cnpg.io", "Cluster"),
    id("serving.knative.dev", "Service"),
    crd("widgets.example.test"),
  ])("a $kind is never deleted, forced or renamed", (object) => {
    const fix = immutableFix(object, target);
    expect(fix).not.toMatch(/kubectl delete|force: enabled|new name/);
    expect(fix).toMatch(/(Do not|Never) delete/);
  });

  test("a StatefulSet keeps its claims", () => {
    const fix = immutableFix(id("apps", "StatefulSet"), target);
    expect(fix).toMatch(/first merge Retain.*Keep its name.*--cascade=orphan/);
    expect(fix).not.toContain("force: enabled");
  });
});

test("Flux's own CRDs are migrated", () => {
  expect(immutableFix(crd("helmreleases.helm.toolkit.fluxcd.io"), apps)).toContain("`flux migrate`");
});

test("a Job is forced only with a word on its second run", () => {
  expect(immutableFix(id("batch", "Job"), apps)).toMatch(/second run is safe.*force: enabled/s);
});

test.each(["a; true", "$(true)", "--all", "a b", "a`b", "a\nb"])("the name %j stays out of a command", (name) => {
  const object = id("batch", "Job", name, name);
  expect(immutableFix(object, { ...apps, name })).toMatch(
    /`kubectl delete job NAME -n NAME`.*Kustomization.apps.NAME,/s,
  );
  expect(forceCommand(object)).toBe("`flux reconcile helmrelease NAME -n NAME --force`");
});
