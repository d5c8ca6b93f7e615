import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  helmTemplate
} from "./chunk-3EVZ643J.js";
import "./chunk-VEO5VPFG.js";
import {
  DEFAULT_FLUX,
  DEFAULT_KUBE
} from "./chunk-MQXX2BNH.js";
import {
  chartOfFiles
} from "./chunk-V5Q7FJSE.js";
import {
  holdsStandIn,
  standInFor
} from "./chunk-PJU3D5QI.js";
import "./chunk-KTKQ6ZUH.js";
import "./chunk-TYO2CJRM.js";
import {
  quote
} from "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYaml,
  parseYamlDocuments
} from "./chunk-TM26BSKM.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError,
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import {
  annotationOf,
  fieldsAt,
  identityOf,
  isFields,
  isKubeObject,
  listAt,
  refOf,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/render/resource-set-syntax.ts
var INPUTS = "__inputs";
var TemplateSyntaxError = class extends Error {
};
var STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'/.source;
var ACTION = new RegExp(`<<(-\\s)?(?:(/\\*[\\s\\S]*?\\*/)|((?:${STRING}|[^"\`'])*?))(\\s-)?>>`, "y");
var TOKEN = new RegExp(`${STRING}|[-+]?\\.?\\d[\\w.+-]*|[.$]?[\\p{L}\\p{Nd}_]+|[\\s\\S]`, "gu");
var UNDEFINED = /^(?:include|tpl|required|lookup|fromYaml(?:Array)?|fromJsonArray|toYamlPretty|(?:to|from)Toml|now|date(?:InZone|Modify|_in_zone|_modify)?|htmlDate(?:InZone)?|rand(?:Alpha|AlphaNum|Ascii|Numeric|Bytes)|uuidv4|getHostByName)$/;
var strictField = (receiver, key) => `(index (pluck "${key}" ${receiver}) 0)`;
function translateGroup(tokens, depth) {
  if (depth > LIMITS.nesting) {
    throw new LimitError(`The nesting of a ResourceSet's template is past the limit of ${LIMITS.nesting} levels.`);
  }
  const output = [];
  let afterCommand = "";
  for (let token = tokens.pop(); token !== void 0; token = tokens.pop()) {
    if (token === ")" || token === "|") {
      output.push(afterCommand, token);
      afterCommand = "";
      if (token === ")" && depth > 0) break;
    } else if (token === "(") {
      output.push(`(${translateGroup(tokens, depth + 1)}`);
    } else if (/^\.[\p{L}_]/u.test(token)) {
      const receiver = /[\p{L}\p{Nd}_)$]$/u.test(output.at(-1) ?? "") ? output.pop() : ".";
      output.push(strictField(receiver, token.slice(1)));
    } else if (UNDEFINED.test(token)) {
      throw new TemplateSyntaxError(`function "${token}" not defined`);
    } else if (token === "toYaml" || token === "mustToYaml") {
      output.push(token);
      afterCommand = ` | printf "%s\\n" `;
    } else {
      output.push(token === "inputs" ? `$${INPUTS}` : token === "slugify" ? `include "slugify"` : token);
    }
  }
  return output.join("") + afterCommand;
}
function translateTemplate(template) {
  const literal = (text) => text.replace(/\{(?=\{|$)/g, '{{"{"}}');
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
var NOT_ASCII = "slugify is given text that is not ASCII";
var SLUGIFY = `
{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" . }}{{ fail "${NOT_ASCII}" }}{{ end }}
  {{- $words := . | replace "&" "and" | replace "@" "at" | replace "\\"" "" | replace "'" "" | lower }}
  {{- $slug := regexReplaceAll "[^a-z0-9_]+" $words "-" | trimAll "-_" }}
  {{- if gt (len $slug) 63 }}{{ regexReplaceAll "-[^-]*$" (trunc 64 $slug) "" | trunc 63 }}{{ else }}{{ $slug }}{{ end }}
{{- end }}`;

// src/render/resource-set-helm.ts
var TemplateError = class extends Error {
};
var TEMPLATE = `${SLUGIFY}
{{- $results := list }}
{{- range .Values.objects }}{{ $results = append $results (printf "%s\\n" (toYaml .)) }}{{ end }}
{{- range $template := .Values.templates }}
  {{- range $.Values.sets }}{{ $results = append $results (tpl $template (dict "${INPUTS}" .)) }}{{ end }}
{{- end }}
results: {{ toJson $results | b64enc | quote }}
`;
var evaluator = once(
  () => chartOfFiles(
    /* @__PURE__ */ new Map([
      ["Chart.yaml", Buffer.from("{apiVersion: v2, name: resource-set, version: 1.0.0}")],
      ["templates/results.yaml", Buffer.from(TEMPLATE)]
    ])
  )
);
async function evaluate(services, tree) {
  const result = await helmTemplate(services, {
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
    sample: ""
  });
  if (result.kind === "unreachable") throw new UnreachableError(result.reason);
  if (result.kind === "failed") throw new TemplateError(result.error.text);
  const encoded = textAt(parseYaml(result.documents[0]?.text ?? "", "helm"), "results") ?? "";
  return JSON.parse(Buffer.from(encoded, "base64").toString());
}
async function writeAsGo(services, objects) {
  return objects.length === 0 ? [] : evaluate(services, { objects });
}
async function evaluateTemplates(services, templates, sets) {
  const texts = templates.length === 0 ? [] : await evaluate(services, { templates, sets });
  return templates.map((_, index) => texts.slice(index * sets.length, (index + 1) * sets.length));
}

// src/render/resource-set-inputs.ts
var MAX_PERMUTATIONS = 1e4;
function selects(selector, object) {
  const label = (key) => valueAt(object.metadata, "labels", key);
  const holds = (expression) => {
    const operator = textAt(expression, "operator") ?? "";
    const value = label(textAt(expression, "key") ?? "");
    const found = operator.endsWith("In") ? listAt(expression, "values").includes(value) : value !== void 0;
    return found !== operator.includes("Not");
  };
  return Object.entries(fieldsAt(selector, "matchLabels")).every(([key, value]) => label(key) === value) && listAt(selector, "matchExpressions").every(holds);
}
function chooseProviders(set, providers) {
  const statics = /* @__PURE__ */ new Set();
  const live = /* @__PURE__ */ new Set();
  for (const reference of listAt(set, "spec", "inputsFrom")) {
    const name = textAt(reference, "name");
    const selector = valueAt(reference, "selector");
    const chosen = providers.filter(
      (provider) => name ? provider.metadata.name === name : selects(selector, provider)
    );
    if (chosen.length === 0) live.add(name ?? `those selected by ${JSON.stringify(selector)}`);
    for (const provider of chosen) {
      if (textAt(provider, "spec", "type") === "Static") statics.add(provider);
      else live.add(provider.metadata.name);
    }
  }
  return { statics: [...statics].sort((a, b) => a.metadata.name < b.metadata.name ? -1 : 1), live: [...live] };
}
function providedBy(object, sets) {
  const provider = { apiVersion: object.apiVersion, ...refOf(object) };
  const builtIn = (index) => ({ id: standInFor(JSON.stringify([provider, index])) });
  return {
    name: provider.name,
    sets: sets.map(
      (set, index) => object.kind === "ResourceSet" ? { ...builtIn(index), ...set, provider } : { ...set, ...builtIn(index), provider }
    )
  };
}
function adler32(text) {
  let [low, high] = [1, 0];
  for (const byte of Buffer.from(text)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return String(high * 65536 + low);
}
function permute(provided) {
  if (provided.length === 0) return [];
  let permutations = [{ set: {}, choices: [] }];
  for (const { name, sets } of provided) {
    const key = (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("_");
    permutations = permutations.flatMap(
      ({ set, choices }) => sets.map((item, index) => ({ set: { ...set, [key]: item }, choices: [...choices, `${key}=${index}`] }))
    );
  }
  return permutations.map(({ set, choices }) => ({ ...set, id: adler32(choices.join("/")) }));
}
function combineInputs(set, providers) {
  const { statics, live } = chooseProviders(set, providers);
  const provided = [
    providedBy(set, listAt(set, "spec", "inputs").filter(isFields)),
    ...statics.map((provider) => providedBy(provider, [fieldsAt(provider, "spec", "defaultValues")]))
  ];
  const strategy = textAt(set, "spec", "inputStrategy", "name") ?? "Flatten";
  if (strategy === "Flatten") return { kind: "combined", sets: provided.flatMap(({ sets }) => sets), live };
  if (strategy !== "Permute") return { kind: "unsupported", reason: `the input strategy ${strategy} is not known` };
  if (live.length > 0) return { kind: "combined", sets: [], live };
  const keepsEmpty = valueAt(set, "spec", "inputStrategy", "includeEmptyProviders") === true;
  const factors = provided.filter(({ sets }) => keepsEmpty || sets.length > 0);
  if (factors.reduce((count, { sets }) => count * sets.length, 1) > MAX_PERMUTATIONS) {
    return { kind: "failed", reason: `its inputs have more than ${MAX_PERMUTATIONS} permutations` };
  }
  return { kind: "combined", sets: permute(factors), live };
}

// src/render/resource-set.ts
var expansions = /* @__PURE__ */ new WeakMap();
async function expandResourceSet(services, set, providers) {
  const inputs = combineInputs(set, providers);
  if (inputs.kind !== "combined") return inputs;
  const { sets, live } = inputs;
  if (sets.length === 0 && listAt(set, "spec", "inputsFrom").length > 0) return { kind: "expanded", objects: [], live };
  const known = remember(expansions, services.runtime, () => /* @__PURE__ */ new Map());
  const expansion = await remember(
    known,
    JSON.stringify([set, inputs]),
    () => expand(services, set, sets.length > 0 ? sets : [{}], live).catch(explain)
  );
  const uncertain = expansion.kind === "failed" && !/has no key|not defined/.test(expansion.reason);
  if (uncertain && holdsStandIn([set, providers])) return { ...expansion, kind: "unsupported" };
  return structuredClone(expansion);
}
function templatesOf(set) {
  return [set.spec, ...listAt(set, "spec", "steps")].flatMap((holder, step) => {
    const text = textAt(holder, "resourcesTemplate");
    return [...listAt(holder, "resources").map((resource) => ({ step, resource })), ...text ? [{ step, text }] : []];
  });
}
async function expand(services, set, sets, live) {
  const templates = templatesOf(set);
  if (listAt(set, "spec", "steps").length > 0 && templates[0]?.step === 0) {
    return { kind: "failed", reason: "it has steps beside resources or resourcesTemplate" };
  }
  const outputs = await evaluateAll(services, templates, sets);
  const objects = /* @__PURE__ */ new Map();
  for (const template of templates) {
    for (const object of outputs(template).flatMap(itemsOf)) {
      if (!isKubeObject(object)) {
        return { kind: "unsupported", reason: "a template yields a document without apiVersion, kind or name" };
      }
      if (annotationOf(object, "fluxcd.controlplane.io/reconcile") === "disabled") continue;
      const first = remember(objects, identityOf(object), () => ({ object, step: template.step }));
      if (first.step !== template.step) {
        return { kind: "failed", reason: `two of its steps yield ${object.kind} ${quote(object.metadata.name)}` };
      }
    }
  }
  return { kind: "expanded", objects: [...objects.values()].map(({ object }) => withMetadata(object, set)), live };
}
async function evaluateAll(services, templates, sets) {
  const active = templates.filter((template) => JSON.stringify(template).includes("<<"));
  const written = await writeAsGo(
    services,
    active.filter(({ text }) => text === void 0).map(({ resource }) => resource)
  );
  const sources = active.map(({ text }) => translateTemplate(text ?? written.shift()));
  const results = await evaluateTemplates(services, sources, sets);
  const parse = (text) => parseYamlDocuments(text, "helm", "the output of a ResourceSet");
  return (template) => results[active.indexOf(template)]?.flatMap(parse) ?? (template.text === void 0 ? [template.resource] : parse(template.text));
}
function itemsOf(document) {
  const items = valueAt(document, "items");
  return Array.isArray(items) ? items : document === null ? [] : [document];
}
function withMetadata(object, set) {
  const common = fieldsAt(set, "spec", "commonMetadata");
  const labels = {
    ...fieldsAt(object.metadata, "labels"),
    "resourceset.fluxcd.controlplane.io/name": set.metadata.name,
    "resourceset.fluxcd.controlplane.io/namespace": refOf(set).namespace,
    ...fieldsAt(common, "labels")
  };
  const annotations = { ...fieldsAt(object.metadata, "annotations"), ...fieldsAt(common, "annotations") };
  const metadata = { ...object.metadata, labels, ...Object.keys(annotations).length > 0 && { annotations } };
  return { ...object, metadata };
}
function explain(error) {
  if (error instanceof TemplateSyntaxError) {
    return { kind: "failed", reason: `a template does not parse: ${quote(error.message)}` };
  }
  if (error instanceof YamlError) {
    return { kind: "failed", reason: `a template yields text that is not YAML: ${quote(error.message)}` };
  }
  if (!(error instanceof TemplateError)) throw error;
  const words = error.message.split(/gotpl:\d+(?::\d+)?:?|^execution error at \S+/).at(-1) ?? "";
  const key = /at <index \(pluck "([^"]+)".*index out of range/s.exec(words)?.[1];
  if (key) return { kind: "failed", reason: `a template reads .${key} from an input that has no key ${key}` };
  const cause = quote(words.replace(/^\s*executing "[^"]*" at <.*>:\s+/s, ""));
  if (words.includes(NOT_ASCII) || words.includes(`variable "$${INPUTS}"`) || /; expected map\[/.test(words)) {
    return { kind: "unsupported", reason: `a template cannot be evaluated without the operator: ${cause}` };
  }
  return { kind: "failed", reason: `a template fails: ${cause}` };
}
export {
  expandResourceSet
};
