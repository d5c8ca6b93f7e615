/** Small Flux manifests and charts, as text, for end-to-end tests. */

export const indented = (text: string, spaces: number) => text.replace(/^(?=.)/gm, " ".repeat(spaces));

export const SOURCE = `apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: charts, namespace: apps}
spec: {interval: 1h, url: "https://charts.test"}
`;

export const release = (name: string, spec = "", chart = "web", version = "1.0.0") =>
  `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: ${name}, namespace: apps}
spec:
  interval: 10m
  chart:
    spec: {chart: ${chart}, version: ${version}, sourceRef: {kind: HelmRepository, name: charts}}
${indented(spec, 2)}`;

export const kustomization = (name: string, path = name) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: ${name}, namespace: flux-system}
spec:
  interval: 10m
  path: ./${path}
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
`;

/** A bootstrapped cluster, with a Kustomization for each folder. */
export const cluster = (name: string, ...folders: string[]) => ({
  [`clusters/${name}/sync.yaml`]: `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: flux-system, namespace: flux-system}
spec: {interval: 1m, url: "ssh://git@git.test/example/fleet", ref: {branch: main}}
---
${kustomization("flux-system", `clusters/${name}`)}`,
  ...Object.fromEntries(folders.map((folder) => [`clusters/${name}/${folder}.yaml`, kustomization(folder)])),
});

export const postRenderer = (...patches: string[]) =>
  `postRenderers:\n  - kustomize:\n      patches:\n${indented(patches.join(""), 8)}`;

export const addPatch = (target: string, path: string, value: string) =>
  `- target: ${target}\n  patch: |\n    - op: add\n      path: ${path}\n      value: ${value}\n`;

export const configMap = (name: string, data = "{}") =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}, namespace: apps}\ndata: ${data}\n`;

export const crd = (kind: string, description = "A thing") => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ${kind.toLowerCase()}s.example.test}
spec:
  group: example.test
  scope: Namespaced
  names: {kind: ${kind}, plural: ${kind.toLowerCase()}s}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, description: ${description}}}}
`;

export const hook = (name: string, events: string) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}, annotations: {helm.sh/hook: "${events}"}}\n`;

/** One Deployment, named after the release, and whatever `files` adds. */
export const webChart = (files: Record<string, string> = {}, version = "1.0.0") => ({
  "Chart.yaml": `apiVersion: v2\nname: web\nversion: ${version}\n`,
  "values.yaml": "tag: v1\nreplicas: 1\ncontainers: [main]\n",
  "templates/deployment.yaml": `apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Values.name | default .Release.Name }}
spec:
  replicas: {{ required "replicas is required" .Values.replicas }}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      {{- with .Values.podSecurity }}
      securityContext: {{ toJson . }}
      {{- end }}
      containers:
        {{- range .Values.containers }}
        - {name: {{ . }}, image: "registry.test/web:{{ $.Values.tag }}"}
        {{- end }}
`,
  ...files,
});
