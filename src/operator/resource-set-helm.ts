import { DEFAULT_FLUX, DEFAULT_KUBE } from "../config/platform.ts";
import { chartOfFiles } from "../helm/chart/load.ts";
import { helmTemplate } from "../helm/template/template.ts";
import { type Fields, textAt } from "../kube/object.ts";
import type { Context } from "../sources/types.ts";
import { UnreachableError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { parseYaml } from "../yaml/parse.ts";
import { INPUTS, SLUGIFY } from "./resource-set-syntax.ts";

/** Helm could not evaluate a template. The message is Helm's own. */
export class TemplateError extends Error {}

// The results come back as base64, since Helm would split and parse them otherwise.
const TEMPLATE = `${SLUGIFY}
{{- $results := list }}
{{- range .Values.objects }}{{ $results = append $results (printf "%s\\n" (toYaml .)) }}{{ end }}
{{- range $template := .Values.templates }}
  {{- range $.Values.sets }}{{ $results = append $results (tpl $template (dict "${INPUTS}" .)) }}{{ end }}
{{- end }}
results: {{ toJson $results | b64enc | quote }}
`;

const evaluator = once(() =>
  chartOfFiles(
    new Map([
      ["Chart.yaml", Buffer.from("{apiVersion: v2, name: resource-set, version: 1.0.0}")],
      ["templates/results.yaml", Buffer.from(TEMPLATE)],
    ]),
  ),
);

async function evaluate(context: Context, tree: Fields): Promise<string[]> {
  const result = await helmTemplate(context, {
    chart: evaluator(),
    name: "resource-set",
    namespace: "default",
    values: { tree },
    platform: { kube: DEFAULT_KUBE, flux: DEFAULT_FLUX, gates: {} },
    apis: [],
    upgrade: false,
    revision: 1,
    skipSchema: true,
    // A ResourceSet may hold a Secret, or a variable from one.
    cacheable: false,
    sample: "",
  });
  if (result.kind === "unreachable") throw new UnreachableError(result.reason);
  if (result.kind === "failed") throw new TemplateError(result.error.text);
  const encoded = textAt(parseYaml(result.documents[0]?.text ?? "", "helm"), "results") ?? "";
  return JSON.parse(Buffer.from(encoded, "base64").toString());
}

/** Writes each object with Go's YAML library, because its quoting decides the type of an action's output. */
export async function writeAsGo(context: Context, objects: readonly unknown[]): Promise<string[]> {
  return objects.length === 0 ? [] : evaluate(context, { objects });
}

/** For each translated template, its text under each input set. */
export async function evaluateTemplates(context: Context, templates: string[], sets: Fields[]): Promise<string[][]> {
  const texts = templates.length === 0 ? [] : await evaluate(context, { templates, sets });
  return templates.map((_, index) => texts.slice(index * sets.length, (index + 1) * sets.length));
}
