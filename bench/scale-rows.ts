// Inputs on which the cost could follow the repository, or the faults in it, rather than the change.
import { stringify } from "yaml";
import type { Contender } from "./contender.ts";
import { FAILING_PATCH, type Files, releaseFiles } from "./fleet.ts";
import { bothWays, MEMORY, type Rows } from "./goal-rows.ts";
import { cli, type Job } from "./product.ts";
import { bareBuilds } from "./references.ts";
import { edited, type Scenes } from "./scenes.ts";
import { against, atMost, type Goal } from "./table.ts";

const toolRuns = (most: number): Goal => ({
  text: `${most} tool runs`,
  holds: ({ usage: { children } }) => (children.helm ?? 0) + (children.kustomize ?? 0) <= most,
});

/** 40 CRDs of half a megabyte, in each of which a new version rewords every tenth field. */
const CRD_TEMPLATE = `{{- range $crd := until 40 }}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: kind{{ $crd }}s.bench.example
spec:
  group: bench.example
  names: {kind: Kind{{ $crd }}, plural: kind{{ $crd }}s}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            {{- range $group := until 50 }}
            group{{ $group }}:
              type: object
              properties:
                {{- range $field := until 60 }}
                field{{ $field }}:
                  description: Field {{ $field }} of group {{ $group }} of kind {{ $crd }} says what the controller does{{ if eq (mod $field 10) 0 }} since {{ $.Chart.Version }}{{ end }}.
                  type: string
                {{- end }}
            {{- end }}
{{- end }}
`;

function crdChart(version: string): Files {
  const sourceRef = { kind: "GitRepository", name: "flux-system" };
  const metadata = { name: "crds", namespace: "flux-system" };
  const spec = { interval: "10m", chart: { spec: { chart: "./charts/crds", sourceRef } } };
  return {
    "charts/crds/Chart.yaml": stringify({ apiVersion: "v2", name: "crds", version }),
    "charts/crds/templates/crds.yaml": CRD_TEMPLATE,
    "clusters/c1/crds.yaml": stringify({
      apiVersion: "helm.toolkit.fluxcd.io/v2",
      kind: "HelmRelease",
      metadata,
      spec,
    }),
  };
}

export function scaleRows(scenes: Scenes): Rows {
  const { bench, releasesOf } = scenes;
  const job = (name: string, base: Files, head: Files, targets: number): Job => ({
    name,
    repository: scenes.repository(name, base, head),
    targets,
  });

  return {
    interval() {
      const base = scenes.files("interval", { releases: releasesOf(300) });
      const file = "clusters/c1/charts.yaml";
      const edit = job("interval", base, { [file]: String(base[file]).replace("1h", "2h") }, 0);
      const title = "A source's `interval`, among 300 releases";
      return bothWays(bench, (run) => [{ title, contender: run(edit), goals: [toolRuns(15)] }])();
    },
    "failing-patches"() {
      const releases = releasesOf(30);
      const head = Object.assign({}, ...releases.map((release) => releaseFiles({ ...release, patch: FAILING_PATCH })));
      const edit = {
        ...job("patches", scenes.files("patches", { releases }), head, 30),
        fails: "patch-failed",
        repairs: 30,
      };
      const title = "30 failing patches, with causes and repairs";
      return bothWays(bench, (run) => [{ title, contender: run(edit), goals: [toolRuns(150)] }])();
    },
    "one-6000"() {
      const edit = scenes.oneChange("one-6000", { releases: releasesOf(6000) });
      const app = `apps/${scenes.changed.name}`;
      const builds = bareBuilds(bench, "builds-6000", edit.repository.folder, ["clusters/c1", app, app]);
      const line = { title: "One release changed among 6,000", against: against("its three builds", builds) };
      return [{ ...line, contender: cli(bench, edit), goals: [atMost(1.5)] }];
    },
    "crd-diff"() {
      const edit = job(
        "crds",
        { ...scenes.files("crds", { releases: [] }), ...crdChart("1.0.0") },
        crdChart("1.1.0"),
        1,
      );
      return bothWays(bench, (run, isAction) => [
        {
          title: "The diff of 20 MB of CRDs",
          contender: isAction ? run(edit) : cli(bench, edit, "diff"),
          goals: [MEMORY],
        },
      ])();
    },
    stalls() {
      const stalling = (hosts: number): Contender => {
        const name = `stalls-${hosts}`;
        const releases = releasesOf(hosts).map((release) => ({ ...release, host: `https://${release.name}.example` }));
        const head = Object.assign({}, ...releases.map((release) => releaseFiles(edited(release))));
        const edit = job(name, scenes.files(name, { releases }), head, hosts);
        return cli(bench, { ...edit, origin: bench.hosts.stalling, unreachable: true });
      };
      return [
        {
          title: "24 hosts that stall",
          contender: stalling(24),
          against: against("one", stalling(1)),
          goals: [atMost(1.05)],
        },
      ];
    },
  };
}
