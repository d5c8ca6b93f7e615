import { type Fields, isFields, valueAt } from "../../kube/object.ts";
import { textOf } from "../../repo/content.ts";
import { type Chart, defaultsOf } from "./chart.ts";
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

/** A line that reads `.Capabilities`, with the values that can switch it off. */
interface Question {
  readonly text: string;
  readonly switches: readonly string[][];
}

/** Null if the chart edits its values, so that no switch can be trusted. */
function questionsOf({ files }: Chart): Question[] | null {
  const questions: Question[] = [];
  for (const file of files.paths) {
    const content = files.read(file);
    if (!content.includes("{{") && !file.endsWith("Chart.yaml")) continue;
    const template = textOf(content);
    if (EDITS_VALUES.test(template)) return null;
    const asks = (text: string): boolean => text.includes("Capabilities");
    for (const { text, guards } of asks(template) ? linesWhere(template, asks) : [])
      questions.push({ text, switches: OWN_TEMPLATE.test(file) ? switchesOf(text, guards) : [] });
  }
  return questions;
}

/** False if each question about these APIs lies in a block that the values switch off, as a ServiceMonitor often does. */
export function mayAskAbout(chart: Chart, values: Fields, apis: readonly string[]): boolean {
  const isOff = (path: string[]): boolean => {
    const [given, defaults] = [valueAt(values, ...path), defaultsOf(chart)];
    return given === false || (defaults !== null && !isTrue(given) && !isTrue(valueAt(defaults, ...path)));
  };
  const asks = ({ text }: Question): boolean =>
    /[."]Capabilities(?!\.(?:KubeVersion|HelmVersion|APIVersions\.Has +"))/.test(text) ||
    apis.some((api) => text.includes(api));
  // The chart may pass a value through `tpl`.
  if (JSON.stringify(values).includes("Capabilities")) return true;
  const questions = chart.fact("questions", () => questionsOf(chart));
  return questions?.some((question) => asks(question) && !question.switches.some(isOff)) ?? true;
}
