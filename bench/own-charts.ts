import { archiveOf } from "../__tests__/support/servers.ts";

const CHARTS = 12;

const HELPERS = `{{- define "labels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}`;

const COMPONENTS = `{{- range $index := until (int .Values.components) }}
{{- $name := printf "%s-%d" $.Release.Name $index }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "labels" $ | nindent 4 }}
spec:
  selector:
    matchLabels: {component: {{ $name }}}
  template:
    metadata:
      annotations: {{- toYaml $.Values.podAnnotations | nindent 8 }}
      labels:
        component: {{ $name }}
        {{- include "labels" $ | nindent 8 }}
    spec:
      containers:
        - name: main
          image: registry.example/{{ $.Chart.Name }}:{{ $.Chart.Version }}
          ports: [{name: http, containerPort: 8080}]
          envFrom: [{configMapRef: {name: {{ $name }}}}]
          resources: {{- toYaml $.Values.resources | nindent 12 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
spec:
  selector: {component: {{ $name }}}
  ports: [{port: 80, targetPort: http}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
data:
  {{- range $setting := until 20 }}
  SETTING_{{ $setting }}: {{ printf "%s %d" $name $setting | sha1sum | quote }}
  {{- end }}
{{- end }}`;

/** Archives of 3 to 36 objects, for a run without real charts. */
export function ownCharts(): Buffer[] {
  return Array.from({ length: CHARTS }, (_, index) => {
    const name = `service-${index + 1}`;
    const files = {
      "Chart.yaml": `{apiVersion: v2, name: ${name}, version: 1.0.0}`,
      "values.yaml": `{components: ${index + 1}, podAnnotations: {}, resources: {requests: {cpu: 10m, memory: 32Mi}}}`,
      "templates/_helpers.tpl": HELPERS,
      "templates/components.yaml": COMPONENTS,
    };
    return archiveOf(files, name);
  });
}
