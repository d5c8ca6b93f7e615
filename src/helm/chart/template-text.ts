import { textOf } from "../../repo/content.ts";
import type { Chart } from "./chart.ts";

/** One that is never closed runs to the end, so that the text is read only once. */
export const ACTION = /\{\{-?\s*(?:\/\*[\s\S]*?(?:\*\/\s*-?\}\}|$)|([\s\S]*?)(?:\}\}|$))/g;

/** The text of one template, or of all if the chart holds none of that path. */
export function templateText({ files }: Chart, template?: string): string {
  const known = template !== undefined && files.has(template);
  const wanted = known ? [template] : files.paths.filter((file) => /(^|\/)templates\//.test(file));
  return wanted.map((file) => textOf(files.read(file))).join("\n");
}

/** A line of a template, with the `if`, `with` and `range` actions that decide whether it is printed. */
interface TemplateLine {
  readonly text: string;
  readonly guards: string;
}

/** The lines that `wanted` picks, by their text and their number from 1. */
export function linesWhere(template: string, wanted: (text: string, line: number) => boolean): TemplateLine[] {
  const actions = template.matchAll(ACTION);
  const open: string[] = [];
  const found: TemplateLine[] = [];
  let next = actions.next().value;
  let end = 0;
  for (const [index, text] of template.split("\n").entries()) {
    for (; next && next.index < end; next = actions.next().value) {
      const action = next[1] ?? "";
      if (/^(?:if|range|with|define|block)\b/.test(action)) open.push(action);
      else if (/^else\b/.test(action)) open.push(`${open.pop()} ${action}`);
      else if (/^end\b/.test(action)) open.pop();
    }
    if (wanted(text, index + 1)) found.push({ text, guards: open.join("\n") });
    end += text.length + 1;
  }
  return found;
}

/** Whether the actions in `text` call `lookup`, or read a variable that `template` sets from one. */
export function drawsOnLookup(template: string, text: string): boolean {
  const variables = new Set<string>();
  const draws = (code: string): boolean =>
    /(?<![\w.$"-])lookup\s/.test(code) || (code.match(/\$\w+/g) ?? []).some((name) => variables.has(name));
  for (const [, action = ""] of template.matchAll(ACTION)) {
    const name = /(\$\w+)\s*:?=/.exec(action)?.[1];
    if (name && draws(action)) variables.add(name);
  }
  return draws(text);
}
