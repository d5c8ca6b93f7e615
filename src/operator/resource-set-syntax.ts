import { STRING } from "../helm/chart/template-text.ts";
import { checkNesting } from "../util/errors.ts";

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
export const SLUGIFY = `
{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" . }}{{ fail "${NOT_ASCII}" }}{{ end }}
  {{- $words := . | replace "&" "and" | replace "@" "at" | replace "\\"" "" | replace "'" "" | lower }}
  {{- $slug := regexReplaceAll "[^a-z0-9_]+" $words "-" | trimAll "-_" }}
  {{- if gt (len $slug) 63 }}{{ regexReplaceAll "-[^-]*$" (trunc 64 $slug) "" | trunc 63 }}{{ else }}{{ $slug }}{{ end }}
{{- end }}`;
