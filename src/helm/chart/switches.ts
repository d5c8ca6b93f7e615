import { type Fields, isFields, valueAt } from "../../kube/object.ts";
import { documentsOf, textOf } from "../../repo/content.ts";
import type { Chart } from "./chart.ts";
import { linesWhere } from "./template-text.ts";

/** `.Values.a.b`, or `(.Values.a).b`. */
const VALUE = /\(*\$?\.Values(?:\)?\.\w+)+\)?/.source;
/** A condition that is false, without going further, if one of the values that it starts with is. */
const SWITCH = new RegExp(`^(?:if|with) +(?:(${VALUE}) *-?$|and((?: +${VALUE}(?= ))+))`);
const EDITS_VALUES = /\b(?:set|(?:mustM|m)erge\w*) +\(?\$?\w*\.Values|import-values/;
const OWN_TEMPLATE = /^templates\/(?:.*\/)?[^_/][^/]*$/;

const isTrue = (value: unknown): boolean =>
  isFields(value) || Array.isArray(value) ? Object.keys(value).length > 0 : Boolean(value);

/** The paths of the values that must all be true for a line to run, given the blocks around it. */
function switchesOf(line: string, guards: string): string[][] {
  const [, own] = /^\s*\{\{-? *((?:(?!\{\{).)*?) *-?\}\}\s*$/.exec(line) ?? [];
  if (own === undefined || /^(else|end)\b/.test(own)) return [];
  const blocks = [...guards.split("\n").filter(Boolean), own];
  // In any other block, `.Values` may be something else.
  const other = blocks.findIndex((code) => !code.startsWith("if") || /\belse with\b/.test(code));
  return blocks
    .slice(0, other < 0 ? undefined : other + 1)
    .flatMap((code) => (/\belse\b|\|/.test(code) ? [] : (SWITCH.exec(code)?.slice(1).join("").match(/\S+/g) ?? [])))
    .map((value) => value.match(/\w+/g)?.slice(1) ?? []);
}

/** False if each question about these APIs lies in a block that the values switch off, as a ServiceMonitor often does. */
export function mayAskAbout({ files }: Chart, values: Fields, apis: readonly string[]): boolean {
  const defaults = files.has("values.yaml") ? documentsOf(files.read("values.yaml"))[0] : {};
  const isOff = (path: string[]): boolean =>
    valueAt(values, ...path) === false || !(isTrue(valueAt(values, ...path)) || isTrue(valueAt(defaults, ...path)));
  const asks = (line: string): boolean =>
    /[."]Capabilities(?!\.(?:KubeVersion|HelmVersion|APIVersions\.Has +"))/.test(line) ||
    (line.includes("Capabilities") && apis.some((api) => line.includes(api)));
  return (
    defaults === undefined ||
    files.paths.some((file) => {
      const content = files.read(file);
      if (!content.includes("{{") && !file.endsWith("Chart.yaml")) return false;
      const text = textOf(content);
      if (EDITS_VALUES.test(text)) return true;
      const lines = text.includes("Capabilities") ? linesWhere(text, asks) : [];
      return lines.some((line) => !OWN_TEMPLATE.test(file) || !switchesOf(line.text, line.guards).some(isOff));
    })
  );
}
