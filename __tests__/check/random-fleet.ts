import { bootstrap, chart, configMap, kustomization, release, source, stream } from "../flux/manifests.ts";

const VALUES = ["a", "b", "bad"];
const SCHEMAS = ["wide", "narrow", "v2"];

const APP = {
  chart: ["repository", "oci", "helmChart", "inRepo", "byVariable"],
  values: ["inline", "variable", "generated", "shared", "sharedByVariable"],
  value: VALUES,
  prints: ["", "widget", "gadget", "oldApi", "typo", "needsApi", "typoIfApi", "account"],
  overlay: ["", "value", "rename", "prefix"],
  component: [true, false],
  manifest: ["", "Widget", "Gadget", "oldApi", "unset"],
  folder: ["base", "common"],
  state: ["deployed", "suspended", "moved", "removed"],
};

const APPS = ["api", "web"];

/** Each setting of a repository, with the values that it can take. The first values give a sound repository. */
export const KNOBS: Record<string, readonly unknown[]> = {
  ...Object.fromEntries(APPS.flatMap((app) => Object.entries(APP).map(([knob, values]) => [`${app}.${knob}`, values]))),
  // Widget's CRD is a manifest, and Gadget's comes from the operator's chart.
  widgetCrd: [...SCHEMAS, ""],
  operator: ["1.0.0", "2.0.0", "3.0.0", "4.0.0", ""],
  operatorCrds: ["CreateReplace", "Skip"],
  webhook: [false, true],
  // A chart renders a further release.
  emitter: ["", "inRepo", "published"],
  emitted: ["web", "inRepo", "operator"],
  variable: VALUES,
  sharedName: ["one", "two"],
  sharedOne: [...VALUES, ""],
  sharedTwo: VALUES,
  sharedPrefix: [false, true],
  parentPatch: ["", "a", "bad"],
  fleetSuspended: [false, true],
  tag: ["1.0.0", "2.0.0", "9.0.0"],
  operatorTag: ["1.0.0", "2.0.0", "3.0.0"],
  helmChartVersion: ["1.0.0", "2.0.0", "9.0.0"],
  repositoryName: ["charts", "renamed"],
  library: VALUES,
  flux: ["2.9.4", "2.8.8"],
  kubeVersion: ["1.34", "1.24"],
  fluxVersion: ["", "2.8", "2.9"],
  apiVersions: [false, true],
  variables: ["", "a", "bad"],
  rule: ["", "unknown-field", "render-failed", "api-removed", "build-failed"],
  level: ["off", "warning", "error"],
  waiver: ["", "HelmRelease/apps/web", "Kustomization/flux-system/api", "HelmRelease/apps/child"],
  waivedRule: ["render-failed", "unknown-field", "api-removed"],
  staging: ["", "listed", "unlisted"],
};

const named = (apiVersion: string, kind: string, name: string, rest: object) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "apps" },
  ...rest,
});
const groupOf = (kind: string) => `${kind.toLowerCase()}.test`;
const custom = (kind: string, name: string) => named(`${groupOf(kind)}/v1`, kind, name, { spec: { size: 1 } });
const budget = (name: string) => named("policy/v1beta1", "PodDisruptionBudget", name, { spec: { minAvailable: 1 } });

function crd(kind: string, schema: string) {
  const spec = { type: "object", properties: { [schema === "narrow" ? "count" : "size"]: { type: "integer" } } };
  const plural = `${kind.toLowerCase()}s`;
  const version = { name: schema === "v2" ? "v2" : "v1", served: true, storage: true };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${groupOf(kind)}` },
    spec: {
      group: groupOf(kind),
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ ...version, schema: { openAPIV3Schema: { type: "object", properties: { spec } } } }],
    },
  };
}

const from = (kind: string, name: string, origin: string, namespace?: string, version?: string) => ({
  chart: { spec: { chart: name, version, sourceRef: { kind, name: origin, namespace } } },
});
const published = (name: string, version = "1.0.0") => from("HelmRepository", name, "charts", undefined, version);
const inRepo = (name: string) => from("GitRepository", `./charts/${name}`, "flux-system", "flux-system");
const chartRef = (kind: string, name: string) => ({ chartRef: { kind, name } });
const valuesFrom = (name: string) => ({ valuesFrom: [{ kind: "ConfigMap", name }] });

const NAME = "{{ .Release.Name }}";
const HAS_API = '.Capabilities.APIVersions.Has "gadget.test/v1"';
const extra = (field: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${NAME}-extra}\n${field}\n`;
const byValue = (key: string, texts: Record<string, string>) =>
  Object.entries(texts)
    .map(([value, text]) => `{{- if eq (toString .Values.${key}) "${value}" }}\n${text}{{- end }}\n`)
    .join("");

const appChart = (name: string, version?: string) => ({
  ...chart(name, version),
  "templates/prints.yaml": byValue("prints", {
    widget: stream(custom("Widget", NAME)),
    gadget: stream(custom("Gadget", NAME)),
    oldApi: stream(budget(NAME)),
    typo: extra("dta: {}"),
    needsApi: `{{ if not (${HAS_API}) }}{{ fail "no gadgets" }}{{ end }}\n`,
    typoIfApi: extra(`{{ if ${HAS_API} }}dta: {}{{ end }}`),
    account: `apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: ${NAME}}\n`,
  }),
});

const emitterChart = {
  "Chart.yaml": chart("emitter")["Chart.yaml"],
  "templates/child.yaml": byValue("emits", {
    web: stream(release("child", { ...published("web"), ...valuesFrom("shared-one"), values: { prints: "gadget" } })),
    inRepo: stream(release("child", { ...inRepo("local"), values: { prints: "widget" } })),
    operator: stream(release("child", chartRef("OCIRepository", "operator-oci"))),
  }),
};

const operatorChart = (version: string, file: string, schema: string) => ({
  ...chart("operator", version),
  [file]: stream(crd("Gadget", schema)),
});

export const CHARTS = {
  web1: appChart("web"),
  web2: { ...appChart("web", "2.0.0"), "values.yaml": "prints: gadget\n" },
  emitter: emitterChart,
  operator1: operatorChart("1.0.0", "crds/crd.yaml", "wide"),
  operator2: operatorChart("2.0.0", "crds/crd.yaml", "narrow"),
  operator3: operatorChart("3.0.0", "templates/crd.yaml", "v2"),
  operator4: chart("operator", "4.0.0"),
};

const patchReleases = (spec: object) => ({ target: { kind: "HelmRelease" }, patch: stream(release("any", spec)) });

function appFiles(name: string, knob: (name: string) => any) {
  const spec: any = {
    ...{
      repository: published("web"),
      oci: chartRef("OCIRepository", "web-oci"),
      helmChart: chartRef("HelmChart", "pinned"),
      inRepo: inRepo("local"),
      byVariable: chartRef("OCIRepository", "${CHART}-oci"),
    }[knob("chart") as string],
    ...{
      inline: { values: { own: knob("value") } },
      variable: { values: { own: "${VALUE}", outside: "${OUTSIDE:=a}" } },
      generated: valuesFrom(`${name}-values`),
      shared: valuesFrom("shared-one"),
      sharedByVariable: valuesFrom("shared-${SHARED}"),
    }[knob("values") as string],
  };
  if (knob("prints")) spec.values = { ...spec.values, prints: knob("prints") };
  const manifest = {
    "": configMap(`${name}-plain`, {}),
    oldApi: budget(`${name}-plain`),
    unset: configMap(`${name}-plain`, { town: "in ${OUTSIDE}" }),
  }[knob("manifest") as string];
  const rename = [{ op: "replace", path: "/metadata/name", value: `${name}-next` }];
  const generator = { name: `${name}-values`, namespace: "apps", files: ["values.yaml=values.txt"] };
  const base = `apps/${name}/${knob("folder")}`;
  const postBuild = { substituteFrom: [{ kind: "ConfigMap", name: "settings" }] };
  const owner = kustomization(knob("state") === "moved" ? `${name}-moved` : name, `./apps/${name}/prod`, {
    postBuild,
    suspend: knob("state") === "suspended",
  });
  return {
    [`${base}/release.yaml`]: stream(release(name, spec)),
    [`${base}/plain.yaml`]: stream(manifest ?? custom(knob("manifest"), `${name}-plain`)),
    [`${base}/values.txt`]: `own: ${knob("value")}\n`,
    [`${base}/kustomization.yaml`]: stream({
      resources: ["release.yaml", "plain.yaml"],
      configMapGenerator: [{ ...generator, options: { disableNameSuffixHash: true } }],
    }),
    [`apps/${name}/prod/kustomization.yaml`]: stream({
      resources: [`../${knob("folder")}`],
      components: knob("component") ? ["../../../components/shared-patch"] : [],
      ...{
        value: { patches: [patchReleases({ values: { own: "b" } })] },
        rename: { patches: [{ target: { kind: "HelmRelease" }, patch: JSON.stringify(rename) }] },
        prefix: { namePrefix: "x-" },
      }[knob("overlay") as string],
    }),
    ...(knob("state") !== "removed" && { [`fleet/${name}.yaml`]: stream(owner) }),
  };
}

function configOf(knobs: Record<string, any>) {
  const clusters = ["prod", ...(knobs.staging === "listed" ? ["staging"] : [])];
  return stream({
    kubeVersion: knobs.kubeVersion,
    fluxVersion: knobs.fluxVersion || undefined,
    apiVersions: knobs.apiVersions ? ["gadget.test/v1"] : [],
    variables: knobs.variables ? { OUTSIDE: knobs.variables } : {},
    rules: knobs.rule ? { [knobs.rule]: knobs.level } : {},
    waivers: knobs.waiver ? [{ rule: knobs.waivedRule, target: knobs.waiver, reason: "known" }] : [],
    clusters: knobs.staging ? clusters.map((name) => ({ path: `clusters/${name}` })) : undefined,
  });
}

function controller(version: string) {
  const labels = { app: "kustomize-controller", "app.kubernetes.io/version": `v${version}` };
  const containers = [{ name: "manager", image: "ghcr.io/fluxcd/kustomize-controller" }];
  const selector = { app: labels.app };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: labels.app, namespace: "flux-system", labels },
    spec: { selector: { matchLabels: selector }, template: { metadata: { labels: selector }, spec: { containers } } },
  };
}

const WEBHOOK = {
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: "MutatingWebhookConfiguration",
  metadata: { name: "variables" },
  webhooks: [
    {
      name: "variables.example.test",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      clientConfig: { service: { name: "variables", namespace: "apps" } },
      rules: [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["kustomizations"] }],
    },
  ],
};

export function filesOf(knobs: Record<string, any>): Record<string, string> {
  const toChildren = { patches: [patchReleases({ values: { parent: knobs.parentPatch } })] };
  const patches = [
    { target: { kind: "Kustomization" }, patch: stream({ ...kustomization("any", ""), spec: toChildren }) },
  ];
  const shared = (name: string, to: string) =>
    to ? [configMap(knobs.sharedPrefix ? name : `shared-${name}`, { "values.yaml": `shared: ${to}\n` })] : [];
  const oci = (name: string, tag: string) =>
    source("OCIRepository", `${name}-oci`, { url: `oci://registry.test/charts/${name}`, ref: { tag } });
  const repository = source("HelmRepository", knobs.repositoryName, { url: "https://charts.test" });
  const crds = { crds: knobs.operatorCrds };
  const annotate = [{ op: "add", path: "/metadata/annotations", value: { patched: "true" } }];
  const postRenderers = [
    { kustomize: { patches: [{ target: { kind: "ServiceAccount" }, patch: JSON.stringify(annotate) }] } },
  ];
  const inFolder = (folder: string, files: Record<string, string>) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
  const unless = (value: unknown, object: object) => stream(...(value ? [object] : []));
  const local = appChart("local");
  return Object.assign(
    {
      ".flux-preflight.yaml": configOf(knobs),
      "clusters/prod/flux-system/gotk-sync.yaml": bootstrap("./clusters/prod"),
      "clusters/prod/flux-system/gotk-components.yaml": stream(controller(knobs.flux)),
      "clusters/prod/all.yaml": stream(
        kustomization("fleet", "./fleet", { suspend: knobs.fleetSuspended, ...(knobs.parentPatch && { patches }) }),
        ...["sources", "settings", "crds", "operator", "emitter"].map((name) => kustomization(name, `./${name}`)),
        kustomization("shared", "./shared", knobs.sharedPrefix ? { namePrefix: "shared-" } : {}),
      ),
      "fleet/README.md": "Apps.\n",
      "settings/settings.yaml": stream(
        configMap("settings", { VALUE: knobs.variable, SHARED: knobs.sharedName, CHART: "web" }, "flux-system"),
      ),
      "shared/values.yaml": stream(...shared("one", knobs.sharedOne), ...shared("two", knobs.sharedTwo)),
      "sources/sources.yaml": stream(
        repository,
        oci("web", knobs.tag),
        oci("operator", knobs.operatorTag),
        source("HelmChart", "pinned", published("web", knobs.helmChartVersion).chart.spec),
      ),
      "crds/widget.yaml": unless(knobs.widgetCrd, crd("Widget", knobs.widgetCrd)),
      "crds/webhook.yaml": unless(knobs.webhook, WEBHOOK),
      "operator/release.yaml": unless(
        knobs.operator,
        release("operator", { ...published("operator", knobs.operator), install: crds, upgrade: crds }),
      ),
      "emitter/release.yaml": unless(
        knobs.emitter,
        release("emitter", {
          ...(knobs.emitter === "inRepo" ? inRepo("emitter") : published("emitter")),
          values: { emits: knobs.emitted },
        }),
      ),
      "components/shared-patch/kustomization.yaml": stream({
        apiVersion: "kustomize.config.k8s.io/v1alpha1",
        kind: "Component",
        patches: [patchReleases({ postRenderers })],
      }),
    },
    knobs.staging && {
      "clusters/staging/flux-system/gotk-sync.yaml": bootstrap("./clusters/staging"),
      "clusters/staging/all.yaml": stream(kustomization("apps", "./staging")),
      "staging/kustomization.yaml": stream({ resources: ["all.yaml"], components: ["../components/shared-patch"] }),
      "staging/all.yaml": stream(
        release("web", { ...inRepo("local"), values: { prints: "account" } }),
        configMap("plain", {}),
        budget("plain"),
      ),
    },
    inFolder("charts/emitter", emitterChart),
    inFolder("charts/local", {
      ...local,
      "Chart.yaml": `${local["Chart.yaml"]}dependencies: [{name: library, version: 1.0.0, repository: "file://../library"}]\n`,
    }),
    inFolder("charts/library", {
      "Chart.yaml": chart("library")["Chart.yaml"],
      "templates/NOTES.txt": knobs.library === "bad" ? '{{ fail "refused" }}' : knobs.library,
    }),
    ...APPS.map((app) => appFiles(app, (knob) => knobs[`${app}.${knob}`])),
  );
}
