import { DEFAULT_FLUX, DEFAULT_KUBE } from "../config/platform.ts";
import { chartOfFiles } from "../helm/chart/load.ts";
import { STRING } from "../helm/chart/template-text.ts";
import { helmTemplate } from "../helm/template/template.ts";
import { type Fields, textAt } from "../kube/object.ts";
import type { Context } from "../sources/types.ts";
import { checkNesting, UnreachableError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { parseYaml } from "../yaml/parse.ts";

/** The variable and the key under which a translated template finds its input set. */
export const INPUTS = "__inputs";

/** The operator's parser refuses the template. */
export class TemplateSyntaxError extends Error {}

const LITERAL = `${STRING}|${/'(?:[^'\\\n]|\\.)+'/.source}`;
const ACTION = new RegExp(`<<(-\\s)?(?:(/\\*[\\s\\S]*?\\*/)|((?:${LITERAL}|[^"\`'])*?))(\\s-)?>>`, "y");
const TOKEN = new RegExp(`${LITERAL}|[-+]?\\.?\\d[\\w.+-]*|[.$]?[\\p{L}\\p{Nd}_]+|[\\s\\S]`, "gu");

/** Functions that Helm has and the operator lacks: Helm's own, and those of Sprig that are not repeatable. */
const UNDEFINED =
  /^(?:include|tpl|required|lookup|fromYaml(?:Array)?|fromJsonArray|toYamlPretty|(?:to|from)Toml|now|date(?:InZone|Modify|_in_zone|_modify)?|htmlDate(?:InZone)?|rand(?:Alpha|AlphaNum|Ascii|Numeric|Bytes)|uuidv4|getHostByName)$/;

/** The operator fails on a missing key, where Helm reads nil. This expression fails only if the key is missing. */
const strictField = (receiver: string, key: string): string => `(index (pluck "${key}" ${receiver}) 0)`;

/** One action's tokens, rewritten up to the `)` that closes the group. */
function translateGroup(tokens: string[], depth: number): string {
  checkNesting(depth, "a ResourceSet's template");
  const output: string[] = [];
  let afterCommand = "";
  for (let token = tokens.pop(); token !== undefined; token = tokens.pop()) {
    if (token === ")" || token === "|") {
      output.push(afterCommand, token);
      afterCommand = "";
      if (token === ")" && depth > 0) break;
    } else if (token === "(") {
      output.push(`(${translateGroup(tokens, depth + 1)}`);
    } else if (/^\.[\p{L}_]/u.test(token)) {
      const receiver = /[\p{L}\p{Nd}_)$]$/u.test(output.at(-1) ?? "") ? (output.pop() as string) : ".";
      output.push(strictField(receiver, token.slice(1)));
    } else if (UNDEFINED.test(token)) {
      throw new TemplateSyntaxError(`function "${token}" not defined`);
    } else if (token === "toYaml" || token === "mustToYaml") {
      // Helm's drops the final newline, and the operator's keeps it.
      output.push(token);
      afterCommand = ` | printf "%s\\n" `;
    } else {
      output.push(token === "inputs" ? `$${INPUTS}` : token === "slugify" ? `include "slugify"` : token);
    }
  }
  return output.join("") + afterCommand;
}

/** A ResourceSet's `<< >>` template as one that Helm's `tpl` evaluates to the same text. */
export function translateTemplate(template: string): string {
  const literal = (text: string): string => text.replace(/\{(?=\{|$)/g, '{{"{"}}');
  let output = `{{ $${INPUTS} := .${INPUTS} }}`;
  let at = 0;
  for (let start = template.indexOf("<<"); start >= 0; start = template.indexOf("<<", at)) {
    ACTION.lastIndex = start;
    const match = ACTION.exec(template);
    if (!match) throw new TemplateSyntaxError("an action that starts with << is not closed");
    const [, trimsBefore = "", comment, code = "", trimsAfter = ""] = match;
    const action = comment ?? translateGroup((code.match(TOKEN) ?? []).reverse(), 0);
    output += `${literal(template.slice(at, start))}{{${trimsBefore}${action}${trimsAfter}}}`;
    at = ACTION.lastIndex;
  }
  return output + literal(template.slice(at));
}

/** The operator's `slugify`, for ASCII. Other text is transliterated by tables that Helm does not have. */
export const NOT_ASCII = "slugify is given text that is not ASCII";
const SLUGIFY = `
{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" . }}{{ fail "${NOT_ASCII}" }}{{ end }}
  {{- $words := . | replace "&" "and" | replace "@" "at" | replace "\\"" "" | replace "'" "" | lower }}
  {{- $slug := regexReplaceAll "[^a-z0-9_]+" $words "-" | trimAll "-_" }}
  {{- if gt (len $slug) 63 }}{{ regexReplaceAll "-[^-]*$" (trunc 64 $slug) "" | trunc 63 }}{{ else }}{{ $slug }}{{ end }}
{{- end }}`;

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
export async function evaluateTemplates(
  context: Context,
  templates: readonly string[],
  sets: readonly Fields[],
): Promise<string[][]> {
  const texts = templates.length === 0 ? [] : await evaluate(context, { templates, sets });
  return templates.map((_, index) => texts.slice(index * sets.length, (index + 1) * sets.length));
}
