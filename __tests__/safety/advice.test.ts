import { expect, test } from "vitest";
import { distribution } from "../support/distribution.ts";
import { testFleet } from "../support/fleet.ts";
import { archiveOf, pushArtifact } from "../support/servers.ts";
import { chart, cluster, configMap, object, release, stream } from "./support.ts";

const instance = (version: string, spec: object = {}) => ({
  "clusters/prod/flux.yaml": stream({
    ...object("fluxcd.controlplane.io/v1", "FluxInstance", "flux", {
      spec: { distribution: { version, registry: "ghcr.io/fluxcd" }, ...spec },
    }),
    metadata: { name: "flux", namespace: "flux-system" },
  }),
});
const fixes = async (pullRequest: Parameters<typeof testFleet>[0]): Promise<string> =>
  (await (await testFleet(pullRequest)).report()).findings.map(({ fix }: { fix: string }) => fix).join("\n");

test("a claim that is a hook is not given a policy that deletes it", async () => {
  const annotations = { "helm.sh/hook": "pre-install,pre-upgrade", "helm.sh/hook-delete-policy": "hook-failed" };
  const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  const claim = { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data", annotations }, spec };
  const side = (a: number) => ({
    "apps/web.yaml": stream(release("web", { upgrade: { serverSideApply: "disabled" }, values: { a } })),
  });
  const fix = await fixes({
    base: { ...cluster(), ...side(1) },
    head: side(2),
    charts: { web: chart("web", stream(claim)) },
  });
  expect(fix).toContain("Make it a hook of the install alone");
  expect(fix).not.toContain("Add before-hook-creation");
});

test("a delete whose object is gone is not aimed at another", async () => {
  const patch = stream({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "gone" }, $patch: "delete" });
  const fix = await fixes({
    base: cluster(),
    head: {
      ...cluster({ patches: [{ target: { kind: "ConfigMap", name: "gone" }, patch }] }),
      "apps/web.yaml": stream(
        configMap("kept", {}),
        release("web", { postRenderers: [{ kustomize: { patches: [{ patch }] } }] }),
      ),
    },
    charts: { web: chart("web") },
  });
  expect(fix.match(/^Remove the patch if its object is gone/gm)).toHaveLength(2);
});

test("a component is added to the default ones, which a list of one would uninstall", async () => {
  const patch = "- {op: add, path: /spec/replicas, value: 1}";
  const patches = [{ target: { kind: "Deployment", name: "image-reflector-controller" }, patch }];
  expect(await fixes({ base: cluster(), head: instance("2.8.x", { kustomize: { patches } }) })).toContain(
    "[source-controller, kustomize-controller, helm-controller, notification-controller, image-reflector-controller]",
  );
});

test("a routine upgrade of a FluxInstance has no finding, though its CRDs drop their stored version", async () => {
  const fleet = await testFleet({ base: { ...cluster(), ...instance("2.7.x") } });
  const releases = Object.entries({ "v2.7.5": "v2beta1", "v2.8.8": "v2beta2", "v2.9.4": "v2" }).map(
    ([version, name]) => {
      const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
      const names = { kind: "Widget", plural: "widgets" };
      const spec = {
        group: "helm.toolkit.fluxcd.io",
        scope: "Namespaced",
        names,
        versions: [{ name, served: true, storage: true, schema }],
      };
      const crd = {
        apiVersion: "apiextensions.k8s.io/v1",
        kind: "CustomResourceDefinition",
        metadata: { name: "widgets.helm.toolkit.fluxcd.io" },
        spec,
      };
      const files: Record<string, string> = distribution(version);
      files[`flux/${version}/helm-controller.yaml`] += `---\n${stream(crd)}`;
      return files;
    },
  );
  const artifact = { "application/gzip": archiveOf(Object.assign({}, ...releases)) };
  pushArtifact(fleet.routes, "controlplaneio-fluxcd/flux-operator-manifests", "latest", artifact);
  for (const version of ["2.8.x", "2.9.x"]) {
    fleet.commit(instance(version));
    const report = await fleet.report(["check", "--base", "HEAD~1"]);
    // The fixture lacks the operator's own CRD, which a notice says.
    expect(report).toMatchObject({
      code: 0,
      findings: [{ rule: "not-checked", severity: "notice", preexisting: true }],
    });
    expect(report.targets).toContainEqual(expect.objectContaining({ kind: "FluxInstance" }));
    expect((await fleet.cli(["diff", "--base", "HEAD~1"])).stdout).toContain("widgets.helm.toolkit.fluxcd.io");
  }
});
