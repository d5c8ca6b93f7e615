import type { KubeObject } from "../../kube/object.ts";
import { memoize } from "../../util/memoize.ts";
import type { Chart } from "./chart.ts";
import { actionsIn, ENDS_BLOCK, isTemplatePath, literalsIn, OPENS_BLOCK, templateText } from "./template-text.ts";

/** The code of each action of a file or a `define`. A file's body leaves out its `define` blocks. */
type Body = string[];

interface Templates {
  files: Map<string, Body>;
  /** Files by each end of their path that starts with a slash, which is how an `include` names them. */
  bySuffix: Map<string, Body[]>;
  /** Charts that define the same name share one body. */
  helpers: Map<string, Body>;
}

/** Captures the kind, if it is a literal. */
const LOOKUP = /(?<![\w.$"-])lookup\s+(?:(?:\([^()]*\)|\S+)\s+"(\w+)")?/g;

const parsed = new WeakMap<Chart, Templates>();

function templatesOf(chart: Chart): Templates {
  const templates: Templates = { files: new Map(), bySuffix: new Map(), helpers: new Map() };
  for (const path of chart.files.paths.filter(isTemplatePath)) {
    const own: Body = [];
    templates.files.set(path, own);
    for (const { index } of `/${path}`.matchAll(/\//g)) {
      memoize(templates.bySuffix, `/${path.slice(index)}`, () => []).push(own);
    }
    const open: Body[] = [];
    for (const { code } of actionsIn(templateText(chart, path))) {
      const name = /^define\s+"([^"]*)"/.exec(code)?.[1];
      const body = name === undefined ? (open.at(-1) ?? own) : memoize(templates.helpers, name, (): Body => []);
      body.push(code);
      if (OPENS_BLOCK.test(code)) open.push(body);
      else if (ENDS_BLOCK.test(code)) open.pop();
    }
  }
  return templates;
}

/** The path at the end of a string such as `%s/config.yaml`, from its first slash. */
function suffixNamedBy(string: string): string {
  const end = /(?<![\w./-])[\w./-]+$/.exec(string)?.[0] ?? "";
  return end.includes("/") && /[^/]\.\w+$/.test(end) ? end.slice(end.indexOf("/")) : "";
}

/**
 * The kinds that a template passes to `lookup`, also in the helpers and files that it includes. `*` stands for a kind
 * that is computed. Without a template, the answer covers the whole chart.
 */
export function kindsLookedUp(chart: Chart | undefined, template: string | undefined): Set<string> {
  const kinds = new Set<string>();
  if (!chart?.traits.lookup) return kinds;
  const { files, bySuffix, helpers } = memoize(parsed, chart, () => templatesOf(chart));
  const own = files.get(template ?? "");
  // Helm prints an aliased subchart's templates under a folder that the chart does not hold.
  const aliased = /\/templates\/.*/.exec(template ?? "")?.[0];
  const reached = new Set<Body>(own ? [own] : aliased ? bySuffix.get(aliased) : files.values());
  const followed = new Set<string>();
  for (const body of reached) {
    for (const [, kind] of body.join("\n").matchAll(LOOKUP)) kinds.add(kind ?? "*");
    for (const string of body.flatMap(literalsIn)) {
      const helper = helpers.get(string);
      if (helper) reached.add(helper);
      const suffix = suffixNamedBy(string);
      if (!followed.has(suffix)) for (const file of bySuffix.get(suffix) ?? []) reached.add(file);
      followed.add(suffix);
    }
  }
  return kinds;
}

/** Whether the object's template may ask the cluster for the object itself. */
export function readsBack(chart: Chart | undefined, template: string | undefined, { kind }: KubeObject): boolean {
  const kinds = kindsLookedUp(chart, template);
  return kinds.has(kind) || kinds.has("*");
}

/** Makes a test of whether text calls `lookup`, or reads a variable that `template` sets from such a call. */
function lookupTest(template: string): (text: string) => boolean {
  const variables = new Set<string>();
  const draws = (text: string): boolean =>
    text.search(LOOKUP) >= 0 || (text.match(/\$\w+/g) ?? []).some((name) => variables.has(name));
  for (const { code } of actionsIn(template)) {
    const name = /(\$\w+)\s*:?=/.exec(code)?.[1];
    if (name && draws(code)) variables.add(name);
  }
  return draws;
}

export const drawsOnLookup = (template: string, text: string): boolean => lookupTest(template)(text);

/** Whether a line of the template that prints this key draws on `lookup`, directly or through a variable. */
export function printsLookedUp(chart: Chart | undefined, template: string | undefined, key: unknown): boolean {
  if (!chart?.traits.lookup || !template || !chart.files.has(template)) return false;
  const text = templateText(chart, template);
  const lines = text.split("\n").filter((line) => line.includes(`${key}:`));
  return lines.some(lookupTest(text));
}
