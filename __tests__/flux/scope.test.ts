import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { withContext } from "../../src/check/context.ts";
import { reportOf } from "../../src/check/findings.ts";
import { runPipeline } from "../../src/check/pipeline.ts";
import { canMatter } from "../../src/flux/relevance.ts";
import { serveCharts } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import { bootstrap, chart, configMap, fileSetOf, kustomization, release, source, stream } from "./manifests.ts";

// While `everything` is on, no shortcut is taken: each Kustomization counts as changed, and may hold anything.
const mode = vi.hoisted(() => ({ everything: false }));
vi.mock("../../src/flux/scope.ts", async (original) => {
  const real: any = await original();
  const pairsInScope = (base: unknown, head: unknown, files: unknown) =>
    mode.everything
      ? real.pairUnits(base, head).map((pair: object) => ({ ...pair, changed: true }))
      : real.pairsInScope(base, head, files);
  return { ...real, pairsInScope };
});
vi.mock("../../src/flux/outline.ts", async (original) => {
  const real: any = await original();
  const yes = () => true;
  const anything = { mayYield: yes, mayYieldKustomizations: true, likelyYields: yes, mayCompose: yes, mentions: yes };
  return {
    inputIndexOf: (...given: unknown[]) => ({ ...real.inputIndexOf(...given), ...(mode.everything && anything) }),
  };
});

const oneOf = fc.constantFrom;
const value = oneOf("a", "b", "bad");
const version = oneOf("1.0.0", "2.0.0", "3.0.0");

const APP = {
  chart: oneOf("repository", "oci", "helmChart", "inRepo", "byVariable"),
  values: oneOf("inline", "variable", "generated", "shared", "sharedByVariable"),
  value,
  overlay: fc.option(value),
  component: fc.boolean(),
  folder: oneOf("base", "common"),
  file: oneOf("release.yaml", "hr.yml"),
  comment: fc.boolean(),
  deployed: oneOf(true, true, true, false),
};

const FLEET = {
  variable: value,
  unusedVariable: value,
  sharedName: oneOf("one", "two"),
  sharedOne: value,
  sharedTwo: value,
  sharedPrefix: fc.boolean(),
  componentValue: value,
  parentPatch: fc.option(value),
  tag: version,
  helmChartVersion: version,
  url: oneOf("https://charts.test", "https://other.test"),
  chartDefault: value,
  library: value,
  readme: value,
};

const APPS = ["api", "web", "worker"];
const KNOBS: Record<string, fc.Arbitrary<unknown>> = {
  ...FLEET,
  ...Object.fromEntries(APPS.flatMap((app) => Object.entries(APP).map(([knob, any]) => [`${app}.${knob}`, any]))),
};

const setValue = (key: string, to: string) => ({
  target: { kind: "HelmRelease" },
  patch: stream(release("any", { values: { [key]: to } })),
});

function appFiles(name: string, knob: (name: string) => any) {
  const from = (kind: string, chart: string, source: string, namespace?: string) => ({
    chart: { spec: { chart, sourceRef: { kind, name: source, namespace } } },
  });
  const valuesFrom = (name: string) => ({ valuesFrom: [{ kind: "ConfigMap", name }] });
  const spec = {
    ...{
      repository: from("HelmRepository", "web", "charts"),
      oci: { chartRef: { kind: "OCIRepository", name: "web-oci" } },
      helmChart: { chartRef: { kind: "HelmChart", name: "pinned" } },
      inRepo: from("GitRepository", "./charts/local", "flux-system", "flux-system"),
      byVariable: { chartRef: { kind: "OCIRepository", name: "${CHART}-oci" } },
    }[knob("chart") as string],
    ...{
      inline: { values: { own: knob("value") } },
      variable: { values: { own: "${VALUE}" } },
      generated: valuesFrom(`${name}-values`),
      shared: valuesFrom("shared-one"),
      sharedByVariable: valuesFrom("shared-${SHARED}"),
    }[knob("values") as string],
  };
  const generator = { name: `${name}-values`, namespace: "apps", files: ["values.yaml=values.txt"] };
  const base = `apps/${name}/${knob("folder")}`;
  return {
    [`${base}/${knob("file")}`]: `${knob("comment") ? "# A comment\n" : ""}${stream(release(name, spec))}`,
    [`${base}/values.txt`]: `own: ${knob("value")}\n`,
    [`${base}/kustomization.yaml`]: stream({
      resources: [knob("file")],
      configMapGenerator: [{ ...generator, options: { disableNameSuffixHash: true } }],
    }),
    [`apps/${name}/prod/kustomization.yaml`]: stream({
      resources: [`../${knob("folder")}`],
      components: knob("component") ? ["../../../components/extra"] : [],
      patches: knob("overlay") ? [setValue("own", knob("overlay"))] : [],
    }),
    ...(knob("deployed") && {
      [`fleet/${name}.yaml`]: stream(
        kustomization(name, `./apps/${name}/prod`, {
          postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "settings" }] },
        }),
      ),
    }),
  };
}

function filesOf(knobs: Record<string, any>): Record<string, string> {
  const toChildren = { patches: [setValue("parent", knobs.parentPatch)] };
  const patches = [
    { target: { kind: "Kustomization" }, patch: stream({ ...kustomization("any", ""), spec: toChildren }) },
  ];
  const shared = (name: string, to: string) =>
    configMap(knobs.sharedPrefix ? name : `shared-${name}`, { "values.yaml": `shared: ${to}\n` });
  const variables = { VALUE: knobs.variable, UNUSED: knobs.unusedVariable, SHARED: knobs.sharedName, CHART: "web" };
  const local = chart("local");
  return Object.assign(
    {
      "README.md": knobs.readme,
      "clusters/prod/flux-system/gotk-sync.yaml": bootstrap("./clusters/prod"),
      "clusters/prod/all.yaml": stream(
        kustomization("fleet", "./fleet", knobs.parentPatch ? { patches } : {}),
        ...["sources", "pinned", "settings"].map((name) => kustomization(name, `./${name}`)),
        kustomization("shared", "./shared", knobs.sharedPrefix ? { namePrefix: "shared-" } : {}),
      ),
      "fleet/README.md": "Apps.\n",
      "settings/settings.yaml": stream(configMap("settings", variables, "flux-system")),
      "shared/values.yaml": stream(shared("one", knobs.sharedOne), shared("two", knobs.sharedTwo)),
      "sources/sources.yaml": stream(
        source("HelmRepository", "charts", { url: knobs.url }),
        source("OCIRepository", "web-oci", { url: "oci://registry.test/charts/web", ref: { tag: knobs.tag } }),
      ),
      "pinned/chart.yaml": stream(
        source("HelmChart", "pinned", {
          chart: "web",
          version: knobs.helmChartVersion,
          sourceRef: { kind: "HelmRepository", name: "charts" },
        }),
      ),
      "components/extra/kustomization.yaml": stream({
        apiVersion: "kustomize.config.k8s.io/v1alpha1",
        kind: "Component",
        patches: [setValue("extra", knobs.componentValue)],
      }),
      "charts/local/Chart.yaml": `${local["Chart.yaml"]}dependencies: [{name: library, version: 1.0.0, repository: "file://../library"}]\n`,
      "charts/local/templates/config.yaml": local["templates/config.yaml"],
      "charts/local/values.yaml": `default: ${knobs.chartDefault}\n`,
      "charts/library/Chart.yaml": chart("library")["Chart.yaml"],
      "charts/library/templates/NOTES.txt": knobs.library === "bad" ? '{{ fail "refused" }}' : knobs.library,
    },
    ...APPS.map((app) => appFiles(app, (knob) => knobs[`${app}.${knob}`])),
  );
}

const edit = fc.oneof(...Object.entries(KNOBS).map(([knob, any]) => any.map((to) => ({ [knob]: to }))));

test("the scoped answer equals that of building everything at both ends", async () => {
  const server = await serveCharts({ old: chart("web"), new: chart("web", "2.0.0") });
  onTestFinished(server.close);
  const folder = testFolder();
  const env = { PATH: process.env.PATH, HOME: folder, FLUX_PREFLIGHT_CACHE: testFolder() };
  const settings = { cwd: folder, clusters: [], mirrors: [`*=${server.origin}`], credentials: [], env };
  const seen = { releases: 0, findings: 0 };

  await withContext(settings, async (session) => {
    const property = fc.asyncProperty(
      fc.record(KNOBS),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (knobs, edits) => {
        const [before, after] = [filesOf(knobs), filesOf(Object.assign({}, knobs, ...edits))];
        const files = Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file]);
        const [base, head] = [before, after].map((given) => ({ files: fileSetOf(given), submodules: new Map() }));
        const answer = async (everything: boolean) => {
          mode.everything = everything;
          if (!everything && !canMatter(head!, files)) return { targets: [], findings: [] };
          const change = {
            base,
            head: head!,
            files,
            home: { urls: [], branches: ["main"], hasMaster: false },
            config: await session.config(),
          };
          const { targets, findings } = reportOf(session, change, await runPipeline(session, change));
          return { targets: targets.map(({ kind, name, status }) => ({ kind, name, status })), findings };
        };
        const scoped = await answer(false);
        expect(scoped).toEqual(await answer(true));
        seen.releases += scoped.targets.filter(({ kind }) => kind === "HelmRelease").length;
        seen.findings += scoped.findings.length;
      },
    );
    await fc.assert(property, { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 25), endOnFailure: true });
  });
  expect(seen.releases).toBeGreaterThan(10);
  expect(seen.findings).toBeGreaterThan(3);
}, 600_000);
