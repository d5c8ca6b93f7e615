import fc from "fast-check";
import { expect, test } from "vitest";
import { type Files, writeFiles } from "../support/fleet.ts";
import { chartRoutes } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import {
  chart,
  cluster,
  configMap,
  guardedFleet,
  kustomization,
  release,
  stream,
  THIS_REPOSITORY,
  untimed,
} from "./support.ts";

/** Each is one input of a render, with two settings. */
const KNOBS = [
  "value",
  "valuesFrom",
  "targetPath",
  "variable",
  "patch",
  "overlay",
  "releaseName",
  "namespace",
  "kube",
  "flux",
  "apis",
  "published",
  "template",
  "defaults",
  "subchart",
  "file",
  "crd",
  "schema",
  "remote",
  "label",
] as const;
type State = Record<(typeof KNOBS)[number], number>;

const shows = (text: string) => `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-{{ .Chart.Name }}
data:
  seen: {{ list "${text}" .Values .Release.Namespace .Release.IsUpgrade .Capabilities.KubeVersion.Minor (.Capabilities.APIVersions.Has "a.test/v1") (.Files.Get "file") | toJson | quote }}
`;
const under = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));

function filesOf(state: State): Files {
  const patch = (key: string, value: number) => ({
    target: { kind: "ConfigMap" },
    patch: `- {op: add, path: /data/${key}, value: v${value}}`,
  });
  const spec = {
    releaseName: `name${state.releaseName}`,
    targetNamespace: `space${state.namespace}`,
    values: { value: state.value, variable: "${A}" },
    valuesFrom: [
      { kind: "ConfigMap", name: "values" },
      { kind: "ConfigMap", name: "values", valuesKey: "one", targetPath: "one" },
    ],
    commonMetadata: { labels: { label: `v${state.label}` } },
    postRenderers: [{ kustomize: { patches: [patch("patch", state.patch)] } }],
  };
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `c${state.crd}.b.test` },
  };
  return {
    ...cluster({ postBuild: { substitute: { A: `v${state.variable}` } }, patches: [patch("overlay", state.overlay)] }),
    ".flux-preflight.yaml": stream({
      kubeVersion: `1.3${3 + state.kube}`,
      fluxVersion: `2.${8 + state.flux}`,
      apiVersions: state.apis ? ["a.test/v1"] : [],
    }),
    "apps/all.yaml": stream(
      configMap("values", { "values.yaml": `from: ${state.valuesFrom}`, one: `${state.targetPath}` }),
      release("served", spec),
      release("local", spec, { chart: "./charts/local", sourceRef: THIS_REPOSITORY }),
    ),
    "clusters/prod/remote.yaml": stream(kustomization("remote", "remote")),
    "remote/kustomization.yaml": "resources: [https://files.test/remote.yaml]\n",
    ...under("charts/local", {
      ...chart("local", shows(`t${state.template}`), {
        "values.yaml": `default: ${state.defaults}`,
        file: `${state.file}`,
        "crds/a.yaml": stream(crd),
      }),
      ...under("charts/sub", chart("sub", shows(`s${state.subchart}`))),
    }),
  };
}

test("a warm run reports what a cold one does, after any edits", async () => {
  const state = Object.fromEntries(KNOBS.map((knob) => [knob, 0])) as State;
  const fleet = await guardedFleet({ base: cluster() });
  const report = async (cache: string) => {
    const { stdout } = await fleet.run(["diff", "--base", "main", "--format", "json"], {
      env: { FLUX_PREFLIGHT_CACHE: cache },
    });
    return untimed(stdout);
  };
  // One input at a time, since a key that lacks one input still changes with any other. The seed gives the order.
  const [order] = fc.sample(fc.shuffledSubarray([...KNOBS], { minLength: KNOBS.length }), { seed: 9, numRuns: 1 });
  const edits = [undefined, ...order!.filter((knob) => knob !== "schema"), "schema" as const];
  const seen = new Set<string>();
  for (const knob of edits) {
    if (knob) state[knob] = 1;
    writeFiles(fleet.root, filesOf(state));
    const files = { "values.schema.json": '{"$ref":"https://files.test/schema.json"}' };
    for (const [route, content] of chartRoutes({ web: chart("web", shows(`p${state.published}`), files) }))
      fleet.routes.set(route, content);
    fleet.routes.set("/schema.json", JSON.stringify({ required: state.schema ? ["absent"] : [] }));
    fleet.routes.set("/remote.yaml", stream(configMap("remote", { a: `v${state.remote}` })));
    const [warm, cold] = await Promise.all([report(fleet.cache), report(testFolder())]);
    expect(warm, `after editing ${knob}`).toEqual(cold);
    seen.add(JSON.stringify(cold));
  }
  // The Flux version alone changes nothing that this report shows.
  expect(seen.size).toBeGreaterThanOrEqual(edits.length - 1);
}, 300_000);
