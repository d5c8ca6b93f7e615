import { expect, test } from "vitest";
import { manifestsSettings, versionOfRemote } from "../../src/flux/controller-settings.ts";

const object = (kind: string, spec: object): any => ({ apiVersion: "v1", kind, metadata: { name: "flux" }, spec });

test.each([
  ["github.com/fluxcd/flux2/manifests/install?ref=v2.3.0", 3],
  ["https://github.com/fluxcd/flux2.git//manifests/install?ref=v0.41.2", 0],
  ["https://github.com/fluxcd/flux2/releases/download/v2.6.4/install.yaml", 6],
  ["https://github.com/fluxcd/flux2/manifests/install?ref=main", undefined],
  ["https://github.com/example/operator/releases/download/v2.1.0/install.yaml", undefined],
])("the remote resource %s installs minor %s", (url, minor) => {
  expect(versionOfRemote(url)?.minor).toBe(minor);
});

test("a range of flux-manifests gives its newest release, and the patches give the gates", () => {
  const source = object("OCIRepository", { url: "oci://ghcr.io/fluxcd/flux-manifests", ref: { semver: "2.7.x" } });
  const patches = [{ patch: "value: --feature-gates=StrictPostBuildSubstitutions=true" }];
  expect(manifestsSettings(object("Kustomization", { patches }), source)).toMatchObject({
    flux: { minor: 7 },
    gates: { strictSubstitution: true },
  });
});

test("of Flux's Git repository, only the install folder tells the version", () => {
  const source = object("GitRepository", { url: "https://github.com/fluxcd/flux2", ref: { tag: "v2.1.2" } });
  const applying = (path: string) => manifestsSettings(object("Kustomization", { path }), source)?.flux;
  expect(applying("./manifests/install")).toEqual({ minor: 1, patch: 2 });
  expect(applying("./manifests/monitoring")).toBeUndefined();
});
