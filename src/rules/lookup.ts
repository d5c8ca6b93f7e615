import { decodeText } from "../files/file-set.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { ACTION, drawsOnLookup, templateText } from "../helm/chart/template-text.ts";
import type { KubeObject } from "../kube/object.ts";

interface Templates {
  /** The actions of each file, by path, less those inside a `define`. */
  files: Map<string, string[]>;
  /** The actions of each named template, of whichever charts define that name. */
  helpers: Map<string, string[]>;
}

const OPENS_BLOCK = /^(?:if|range|with|define|block)\b/;
const LOOKUP = /(?<![\w.$"-])lookup\s+(?:(?:\([^()]*\)|\S+)\s+"(\w+)")?/g;

const parsed = new WeakMap<Chart, Templates>();

function addFile(templates: Templates, path: string, text: string): void {
  const own: string[] = [];
  templates.files.set(path, own);
  const open = [own];
  for (const [, action] of text.matchAll(ACTION)) {
    if (action === undefined) continue;
    const name = /^define\s+"([^"]*)"/.exec(action)?.[1];
    if (name !== undefined && !templates.helpers.has(name)) templates.helpers.set(name, []);
    const actions = (name === undefined ? open.at(-1) : templates.helpers.get(name)) ?? own;
    actions.push(action);
    if (OPENS_BLOCK.test(action)) open.push(actions);
    else if (/^end\b/.test(action)) open.pop();
  }
}

function templatesOf(chart: Chart): Templates {
  let templates = parsed.get(chart);
  if (templates) return templates;
  templates = { files: new Map(), helpers: new Map() };
  for (const path of chart.files.paths) {
    if (/(?:^|\/)templates\//.test(path)) addFile(templates, path, decodeText(chart.files.read(path)));
  }
  parsed.set(chart, templates);
  return templates;
}

/** The path at the end of a literal such as `%s/config.yaml`, from its first slash. */
function fileNamedBy(literal: string): string | undefined {
  const end = /(?<![\w./-])[\w./-]+$/.exec(literal)?.[0] ?? "";
  return end.includes("/") && /[^/]\.\w+$/.test(end) ? end.slice(end.indexOf("/")) : undefined;
}

/**
 * The kinds that `lookup` is asked for by a template, or by a helper or file that it includes; `*` for one that the
 * text does not spell out. Without a template, by the whole chart.
 */
export function kindsLookedUp(chart: Chart | undefined, template: string | undefined): Set<string> {
  const kinds = new Set<string>();
  if (!chart?.traits.lookup) return kinds;
  const { files, helpers } = templatesOf(chart);
  const endingWith = (suffix: string): string[][] =>
    [...files].filter(([path]) => `/${path}`.endsWith(suffix)).map(([, actions]) => actions);

  // A subchart with an alias prints a path that the chart does not hold.
  const own = files.get(template ?? "");
  const reached = new Set(own ? [own] : endingWith(/\/templates\/.*/.exec(template ?? "")?.[0] ?? ""));
  for (const actions of reached) {
    const text = actions.join("\n");
    for (const [, kind] of text.matchAll(LOOKUP)) kinds.add(kind ?? "*");
    for (const [, literal = ""] of text.matchAll(/"((?:[^"\\\n]|\\.)*)"?/g)) {
      const helper = helpers.get(literal);
      if (helper) reached.add(helper);
      const file = fileNamedBy(literal);
      for (const included of file ? endingWith(file) : []) reached.add(included);
    }
  }
  return kinds;
}

/** Whether the object's template may ask the cluster for the object itself. */
export function readsBack(chart: Chart | undefined, template: string | undefined, { kind }: KubeObject): boolean {
  const kinds = kindsLookedUp(chart, template);
  return kinds.has(kind) || kinds.has("*");
}

/** Whether a line of the template that prints this key draws on `lookup`, directly or through a variable. */
export function printsLookedUp(chart: Chart | undefined, template: string | undefined, key: unknown): boolean {
  if (!chart?.traits.lookup || !template || !chart.files.has(template)) return false;
  const text = templateText(chart, template);
  return text.split("\n").some((line) => line.includes(`${key}:`) && drawsOnLookup(text, line));
}
