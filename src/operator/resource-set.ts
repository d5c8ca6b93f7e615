import { identityOf, idOf } from "../kube/id.ts";
import {
  annotationOf,
  type Fields,
  fieldsAt,
  isKubeObject,
  type KubeObject,
  listAt,
  textAt,
  valueAt,
} from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { withMetadata } from "../kustomize/patches/stream.ts";
import type { Context } from "../sources/types.ts";
import { memoize, memoizeByOwner } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import { parseYamlDocuments, YamlError } from "../yaml/parse.ts";
import { evaluateTemplates, TemplateError, writeAsGo } from "./resource-set-helm.ts";
import { combineInputs } from "./resource-set-inputs.ts";
import { INPUTS, NOT_ASCII, TemplateSyntaxError, translateTemplate } from "./resource-set-syntax.ts";

/** Each `reason` is a clause. `failed` is certain; `unsupported` is what only the operator can tell. */
type Expansion =
  | { kind: "expanded"; objects: KubeObject[]; live: string[] }
  | { kind: "failed"; reason: string }
  | { kind: "unsupported"; reason: string };

/** One of `resources`, or a `resourcesTemplate`. */
interface Template {
  step: number;
  resource?: unknown;
  text?: string;
}

const memoizeExpansion = memoizeByOwner<Promise<Expansion>>();

/**
 * The objects that flux-operator makes of a ResourceSet's static inputs. `providers` are the ResourceSetInputProviders
 * of its namespace; `live` names those that it uses and that are not static, or not among them.
 */
export async function expandResourceSet(
  context: Context,
  set: KubeObject,
  providers: readonly KubeObject[],
): Promise<Expansion> {
  const inputs = combineInputs(set, providers);
  if (inputs.kind !== "combined") return inputs;
  const { sets, live } = inputs;
  if (sets.length === 0 && listAt(set, "spec", "inputsFrom").length > 0) return { kind: "expanded", objects: [], live };

  const expansion = await memoizeExpansion(context.runtime, JSON.stringify([set, inputs]), () =>
    expand(context, set, sets, live).catch(explain),
  );
  // What fails on a placeholder may work on the real value.
  const uncertain = expansion.kind === "failed" && !/has no key|not defined/.test(expansion.reason);
  if (uncertain && holdsPlaceholder([set, providers])) return { ...expansion, kind: "unsupported" };
  return structuredClone(expansion);
}

function templatesOf(set: KubeObject): Template[] {
  return [set.spec, ...listAt(set, "spec", "steps")].flatMap((holder, step): Template[] => {
    const text = textAt(holder, "resourcesTemplate");
    return [...listAt(holder, "resources").map((resource) => ({ step, resource })), ...(text ? [{ step, text }] : [])];
  });
}

async function expand(context: Context, set: KubeObject, sets: Fields[], live: string[]): Promise<Expansion> {
  const templates = templatesOf(set);
  if (listAt(set, "spec", "steps").length > 0 && templates[0]?.step === 0) {
    return { kind: "failed", reason: "it has steps beside resources or resourcesTemplate" };
  }
  const outputs = await evaluateAll(context, templates, sets.length > 0 ? sets : [{}]);
  const objects = new Map<string, { object: KubeObject; step: number }>();
  for (const template of templates) {
    for (const object of outputs(template).flatMap(itemsOf)) {
      if (!isKubeObject(object)) {
        return { kind: "unsupported", reason: "a template yields a document without apiVersion, kind or name" };
      }
      // Without inputs, the operator does not read this annotation on an item of `resources`.
      const mayOptOut = sets.length > 0 || template.text !== undefined;
      if (mayOptOut && annotationOf(object, "fluxcd.controlplane.io/reconcile") === "disabled") continue;
      const first = memoize(objects, identityOf(object), () => ({ object, step: template.step }));
      if (first.step !== template.step) {
        return { kind: "failed", reason: `two of its steps yield ${object.kind} ${quote(object.metadata.name)}` };
      }
    }
  }
  return { kind: "expanded", objects: [...objects.values()].map(({ object }) => withSetMetadata(object, set)), live };
}

type Outputs = (template: Template) => unknown[];

/** Gives the documents of each template under all input sets. One without an action needs no Helm. */
async function evaluateAll(context: Context, templates: readonly Template[], sets: Fields[]): Promise<Outputs> {
  const active = templates.filter((template) => JSON.stringify(template).includes("<<"));
  const resources = active.filter(({ text }) => text === undefined).map(({ resource }) => resource);
  const written = await writeAsGo(context, resources);
  const sources = active.map(({ text }) => translateTemplate(text ?? (written.shift() as string)));
  const results = await evaluateTemplates(context, sources, sets);
  const parse = (text: string): unknown[] => parseYamlDocuments(text, "helm", "the output of a ResourceSet");
  return (template) =>
    results[active.indexOf(template)]?.flatMap(parse) ??
    (template.text === undefined ? [template.resource] : parse(template.text));
}

function itemsOf(document: unknown): unknown[] {
  const items = valueAt(document, "items");
  return Array.isArray(items) ? items : document === null ? [] : [document];
}

function withSetMetadata(object: KubeObject, set: KubeObject): KubeObject {
  const common = fieldsAt(set, "spec", "commonMetadata");
  const labels = {
    "resourceset.fluxcd.controlplane.io/name": set.metadata.name,
    "resourceset.fluxcd.controlplane.io/namespace": idOf(set).namespace,
    ...fieldsAt(common, "labels"),
  };
  return withMetadata(object, { labels, annotations: fieldsAt(common, "annotations") });
}

function explain(error: unknown): Expansion {
  if (error instanceof TemplateSyntaxError) {
    return { kind: "failed", reason: `a template does not parse: ${quote(error.message)}` };
  }
  if (error instanceof YamlError) {
    return { kind: "failed", reason: `a template yields text that is not YAML: ${quote(error.message)}` };
  }
  if (!(error instanceof TemplateError)) throw error;
  // Helm quotes the whole translated template first; its last words are the cause.
  const words = error.message.split(/gotpl:\d+(?::\d+)?:?|^execution error at \S+/).at(-1) ?? "";
  const key = /at <index \(pluck "([^"]+)".*index out of range/s.exec(words)?.[1];
  if (key) return { kind: "failed", reason: `a template reads .${key} from an input that has no key ${key}` };
  const cause = quote(words.replace(/^\s*executing "[^"]*" at <.*>:\s+/s, ""));
  // The translation causes these errors, since it has no fields of structs and no inputs inside a `define`.
  if (words.includes(NOT_ASCII) || words.includes(`variable "$${INPUTS}"`) || /; expected map\[/.test(words)) {
    return { kind: "unsupported", reason: `a template cannot be evaluated without the operator: ${cause}` };
  }
  return { kind: "failed", reason: `a template fails: ${cause}` };
}
