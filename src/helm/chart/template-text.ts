import { textOf } from "../../repo/content.ts";
import type { Chart } from "./chart.ts";

/** A `{{ … }}` of a Go template. */
interface Action {
  /** The offset of its `{{`. */
  readonly start: number;
  /** The text between the braces, from its first word. */
  readonly code: string;
}

/** A string literal of Go. */
export const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|`[^`]*`/.source;

/** An escaped quote, as in an action inside a YAML string, opens no string. Skipping it also keeps a scan linear. */
const LITERAL = new RegExp(`${STRING}|\\\\["\\\\]|'["\`]'`, "g");
const LITERAL_OR_END = new RegExp(`${LITERAL.source}|\\}\\}`, "g");
const START = /\{\{-?\s*/y;

/** Charts print a raw string to escape the braces of a dashboard or an alert. */
const PRINTED_RAW_STRING = /^`[^`]*`\s*-?$/;

export const OPENS_BLOCK = /^(?:if|range|with|define|block)\b/;
export const ENDS_BLOCK = /^end\b/;

function endOfCode(text: string, from: number): number {
  LITERAL_OR_END.lastIndex = from;
  while (LITERAL_OR_END.test(text)) {
    if (text[LITERAL_OR_END.lastIndex - 1] === "}") return LITERAL_OR_END.lastIndex - 2;
  }
  return text.length;
}

/** The actions that run code, in one pass over the text. An action or comment that is not closed runs to the end. */
export function actionsIn(text: string): Action[] {
  const actions: Action[] = [];
  for (let start = text.indexOf("{{"), end = 0; start >= 0 && end >= 0; start = text.indexOf("{{", end)) {
    START.lastIndex = start;
    START.test(text);
    const from = START.lastIndex;
    const isComment = text.startsWith("/*", from);
    end = isComment ? text.indexOf("*/", from + 2) : endOfCode(text, from);
    if (isComment) continue;
    const code = text.slice(from, end);
    if (!PRINTED_RAW_STRING.test(code)) actions.push({ start, code });
  }
  return actions;
}

/** The text of each string literal in an action's code, with escapes as written. */
export const literalsIn = (code: string): string[] => (code.match(LITERAL) ?? []).map((string) => string.slice(1, -1));

/** Empties the strings of an action's code, except those that may be templates for `tpl`. */
export function withoutStrings(code: string): string {
  return code.replace(LITERAL, (string) => (/\{\{|\\"/.test(string) ? string : '""'));
}

export const isTemplatePath = (path: string): boolean => /(?:^|\/)templates\//.test(path);

/** The text of one template, or of all if the chart holds none of that path. */
export function templateText({ files }: Chart, template?: string): string {
  const wanted = template !== undefined && files.has(template) ? [template] : files.paths.filter(isTemplatePath);
  return wanted.map((file) => textOf(files.read(file))).join("\n");
}

/** A line of a template, with the `if`, `with` and `range` actions that decide whether it is printed. */
interface TemplateLine {
  readonly text: string;
  readonly guards: string;
}

/** The lines that `wanted` picks, by their text and their number from 1. */
export function linesWhere(template: string, wanted: (text: string, line: number) => boolean): TemplateLine[] {
  const actions = actionsIn(template).values();
  // Each open block's entry includes the guards of the blocks around it.
  const open: string[] = [];
  const found: TemplateLine[] = [];
  let next = actions.next().value;
  let offset = 0;
  for (const [index, text] of template.split("\n").entries()) {
    for (; next && next.start < offset; next = actions.next().value) {
      const { code } = next;
      if (OPENS_BLOCK.test(code)) open.push(open.length > 0 ? `${open.at(-1)}\n${code}` : code);
      else if (/^else\b/.test(code)) open.push(`${open.pop()} ${code}`);
      else if (ENDS_BLOCK.test(code)) open.pop();
    }
    if (wanted(text, index + 1)) found.push({ text, guards: open.at(-1) ?? "" });
    offset += text.length + 1;
  }
  return found;
}
