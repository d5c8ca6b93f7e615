import { memoryFileSet } from "../../src/files/file-set.ts";
import { toYaml } from "../../src/yaml/parse.ts";

export const fileSetOf = (files: Record<string, string | Buffer>) =>
  memoryFileSet(new Map(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));

export const stream = (...objects: unknown[]) => objects.map((object) => toYaml(object)).join("---\n");

const OWN = { kind: "GitRepository", name: "flux-system" };

export const kustomization = (name: string, path: string, spec = {}) => ({
  apiVersion: "kustomize.toolkit.fluxcd.io/v1",
  kind: "Kustomization",
  metadata: { name, namespace: "flux-system" },
  spec: { interval: "10m", path, prune: true, sourceRef: OWN, ...spec },
});

export const source = (kind: string, name: string, spec: object, namespace = "apps") => ({
  apiVersion: "source.toolkit.fluxcd.io/v1",
  kind,
  metadata: { name, namespace },
  spec: { interval: "1h", ...spec },
});

export const bootstrap = (path: string) =>
  stream(
    source("GitRepository", "flux-system", { url: "https://git.test/example/fleet.git" }, "flux-system"),
    kustomization("flux-system", path),
  );

export const release = (name: string, spec: object) => ({
  apiVersion: "helm.toolkit.fluxcd.io/v2",
  kind: "HelmRelease",
  metadata: { name, namespace: "apps" },
  spec: { interval: "10m", ...spec },
});

export const configMap = (name: string, data: object, namespace = "apps") => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, namespace },
  data,
});

/** It refuses the value `bad`, under any key. */
export const chart = (name: string, version = "1.0.0") => ({
  "Chart.yaml": `apiVersion: v2\nname: ${name}\nversion: ${version}\n`,
  "templates/config.yaml": `{{- range $key, $value := .Values }}{{ if eq (toString $value) "bad" }}{{ fail (print $key " is refused") }}{{ end }}{{ end }}
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}}
data: {values: {{ toJson .Values | quote }}}
`,
});
