"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_format = require("./format.js");
const require_advice = require("./advice.js");
const require_discover = require("./discover.js");
// src/operator/resource-set-syntax.ts
const INPUTS = "__inputs";
var TemplateSyntaxError = class extends Error {};
const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'/.source;
const ACTION = new RegExp(`<<(-\\s)?(?:(/\\*[\\s\\S]*?\\*/)|((?:${STRING}|[^"\`'])*?))(\\s-)?>>`, "y");
const TOKEN = new RegExp(`${STRING}|[-+]?\\.?\\d[\\w.+-]*|[.$]?[\\p{L}\\p{Nd}_]+|[\\s\\S]`, "gu");
const UNDEFINED = /^(?:include|tpl|required|lookup|fromYaml(?:Array)?|fromJsonArray|toYamlPretty|(?:to|from)Toml|now|date(?:InZone|Modify|_in_zone|_modify)?|htmlDate(?:InZone)?|rand(?:Alpha|AlphaNum|Ascii|Numeric|Bytes)|uuidv4|getHostByName)$/;
const strictField = (receiver, key) => `(index (pluck "${key}" ${receiver}) 0)`;
function translateGroup(tokens, depth) {
	if (depth > require_format.LIMITS.nesting) throw new require_format.LimitError(`The nesting of a ResourceSet's template is past the limit of ${require_format.LIMITS.nesting} levels.`);
	const output = [];
	let afterCommand = "";
	for (let token = tokens.pop(); token !== void 0; token = tokens.pop()) if (token === ")" || token === "|") {
		output.push(afterCommand, token);
		afterCommand = "";
		if (token === ")" && depth > 0) break;
	} else if (token === "(") output.push(`(${translateGroup(tokens, depth + 1)}`);
	else if (/^\.[\p{L}_]/u.test(token)) {
		const receiver = /[\p{L}\p{Nd}_)$]$/u.test(output.at(-1) ?? "") ? output.pop() : ".";
		output.push(strictField(receiver, token.slice(1)));
	} else if (UNDEFINED.test(token)) throw new TemplateSyntaxError(`function "${token}" not defined`);
	else if (token === "toYaml" || token === "mustToYaml") {
		output.push(token);
		afterCommand = ` | printf "%s\\n" `;
	} else output.push(token === "inputs" ? `$${INPUTS}` : token === "slugify" ? `include "slugify"` : token);
	return output.join("") + afterCommand;
}
function translateTemplate(template) {
	const literal = (text) => text.replace(/\{(?=\{|$)/g, "{{\"{\"}}");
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
const SLUGIFY = `
{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" . }}{{ fail "slugify is given text that is not ASCII" }}{{ end }}
  {{- $words := . | replace "&" "and" | replace "@" "at" | replace "\\"" "" | replace "'" "" | lower }}
  {{- $slug := regexReplaceAll "[^a-z0-9_]+" $words "-" | trimAll "-_" }}
  {{- if gt (len $slug) 63 }}{{ regexReplaceAll "-[^-]*$" (trunc 64 $slug) "" | trunc 63 }}{{ else }}{{ $slug }}{{ end }}
{{- end }}`;
// src/operator/resource-set-helm.ts
var TemplateError = class extends Error {};
const TEMPLATE = `${SLUGIFY}
{{- $results := list }}
{{- range .Values.objects }}{{ $results = append $results (printf "%s\\n" (toYaml .)) }}{{ end }}
{{- range $template := .Values.templates }}
  {{- range $.Values.sets }}{{ $results = append $results (tpl $template (dict "${INPUTS}" .)) }}{{ end }}
{{- end }}
results: {{ toJson $results | b64enc | quote }}
`;
const evaluator = require_format.once(() => require_discover.chartOfFiles(new Map([["Chart.yaml", Buffer.from("{apiVersion: v2, name: resource-set, version: 1.0.0}")], ["templates/results.yaml", Buffer.from(TEMPLATE)]])));
async function evaluate(services, tree) {
	const result = await require_discover.helmTemplate(services, {
		chart: evaluator(),
		name: "resource-set",
		namespace: "default",
		values: { tree },
		platform: {
			kube: require_format.DEFAULT_KUBE,
			flux: require_format.DEFAULT_FLUX,
			gates: {}
		},
		apis: [],
		upgrade: false,
		revision: 1,
		skipSchema: true,
		cacheable: false,
		sample: ""
	});
	if (result.kind === "unreachable") throw new require_format.UnreachableError(result.reason);
	if (result.kind === "failed") throw new TemplateError(result.error.text);
	const encoded = require_format.textAt(require_format.parseYaml(result.documents[0]?.text ?? "", "helm"), "results") ?? "";
	return JSON.parse(Buffer.from(encoded, "base64").toString());
}
async function writeAsGo(services, objects) {
	return objects.length === 0 ? [] : evaluate(services, { objects });
}
async function evaluateTemplates(services, templates, sets) {
	const texts = templates.length === 0 ? [] : await evaluate(services, {
		templates,
		sets
	});
	return templates.map((_, index) => texts.slice(index * sets.length, (index + 1) * sets.length));
}
// src/operator/resource-set-inputs.ts
const MAX_PERMUTATIONS = 1e4;
function selects(selector, object) {
	const label = (key) => require_format.valueAt(object.metadata, "labels", key);
	const holds = (expression) => {
		const operator = require_format.textAt(expression, "operator") ?? "";
		const value = label(require_format.textAt(expression, "key") ?? "");
		return (operator.endsWith("In") ? require_format.listAt(expression, "values").includes(value) : value !== void 0) !== operator.includes("Not");
	};
	return Object.entries(require_format.fieldsAt(selector, "matchLabels")).every(([key, value]) => label(key) === value) && require_format.listAt(selector, "matchExpressions").every(holds);
}
function chooseProviders(set, providers) {
	const statics = new Set();
	const live = new Set();
	for (const reference of require_format.listAt(set, "spec", "inputsFrom")) {
		const name = require_format.textAt(reference, "name");
		const selector = require_format.valueAt(reference, "selector");
		const chosen = providers.filter((provider) => name ? provider.metadata.name === name : selects(selector, provider));
		if (chosen.length === 0) live.add(name ?? `those selected by ${JSON.stringify(selector)}`);
		for (const provider of chosen) if (require_format.textAt(provider, "spec", "type") === "Static") statics.add(provider);
		else live.add(provider.metadata.name);
	}
	return {
		statics: [...statics].sort((a, b) => a.metadata.name < b.metadata.name ? -1 : 1),
		live: [...live]
	};
}
function providedBy(object, sets) {
	const provider = {
		apiVersion: object.apiVersion,
		...require_format.idOf(object)
	};
	const builtIn = (index) => ({ id: require_advice.placeholderFor(JSON.stringify([provider, index])) });
	return {
		name: provider.name,
		sets: sets.map((set, index) => object.kind === "ResourceSet" ? {
			...builtIn(index),
			...set,
			provider
		} : {
			...set,
			...builtIn(index),
			provider
		})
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
	let permutations = [{
		set: {},
		choices: []
	}];
	for (const { name, sets } of provided) {
		const key = (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("_");
		permutations = permutations.flatMap(({ set, choices }) => sets.map((item, index) => ({
			set: {
				...set,
				[key]: item
			},
			choices: [...choices, `${key}=${index}`]
		})));
	}
	return permutations.map(({ set, choices }) => ({
		...set,
		id: adler32(choices.join("/"))
	}));
}
function combineInputs(set, providers) {
	const { statics, live } = chooseProviders(set, providers);
	const provided = [providedBy(set, require_format.listAt(set, "spec", "inputs").filter(require_format.isFields)), ...statics.map((provider) => providedBy(provider, [require_format.fieldsAt(provider, "spec", "defaultValues")]))];
	const strategy = require_format.textAt(set, "spec", "inputStrategy", "name") ?? "Flatten";
	if (strategy === "Flatten") return {
		kind: "combined",
		sets: provided.flatMap(({ sets }) => sets),
		live
	};
	if (strategy !== "Permute") return {
		kind: "unsupported",
		reason: `the input strategy ${strategy} is not known`
	};
	if (live.length > 0) return {
		kind: "combined",
		sets: [],
		live
	};
	const keepsEmpty = require_format.valueAt(set, "spec", "inputStrategy", "includeEmptyProviders") === true;
	const factors = provided.filter(({ sets }) => keepsEmpty || sets.length > 0);
	if (factors.reduce((count, { sets }) => count * sets.length, 1) > MAX_PERMUTATIONS) return {
		kind: "failed",
		reason: `its inputs have more than ${MAX_PERMUTATIONS} permutations`
	};
	return {
		kind: "combined",
		sets: permute(factors),
		live
	};
}
// src/operator/resource-set.ts
const expansions = new WeakMap();
async function expandResourceSet(services, set, providers) {
	const inputs = combineInputs(set, providers);
	if (inputs.kind !== "combined") return inputs;
	const { sets, live } = inputs;
	if (sets.length === 0 && require_format.listAt(set, "spec", "inputsFrom").length > 0) return {
		kind: "expanded",
		objects: [],
		live
	};
	const known = require_format.memoize(expansions, services.runtime, () => new Map());
	const expansion = await require_format.memoize(known, JSON.stringify([set, inputs]), () => expand(services, set, sets.length > 0 ? sets : [{}], live).catch(explain));
	if (expansion.kind === "failed" && !/has no key|not defined/.test(expansion.reason) && require_advice.holdsPlaceholder([set, providers])) return {
		...expansion,
		kind: "unsupported"
	};
	return structuredClone(expansion);
}
function templatesOf(set) {
	return [set.spec, ...require_format.listAt(set, "spec", "steps")].flatMap((holder, step) => {
		const text = require_format.textAt(holder, "resourcesTemplate");
		return [...require_format.listAt(holder, "resources").map((resource) => ({
			step,
			resource
		})), ...text ? [{
			step,
			text
		}] : []];
	});
}
async function expand(services, set, sets, live) {
	const templates = templatesOf(set);
	if (require_format.listAt(set, "spec", "steps").length > 0 && templates[0]?.step === 0) return {
		kind: "failed",
		reason: "it has steps beside resources or resourcesTemplate"
	};
	const outputs = await evaluateAll(services, templates, sets);
	const objects = new Map();
	for (const template of templates) for (const object of outputs(template).flatMap(itemsOf)) {
		if (!require_format.isKubeObject(object)) return {
			kind: "unsupported",
			reason: "a template yields a document without apiVersion, kind or name"
		};
		if (require_format.annotationOf(object, "fluxcd.controlplane.io/reconcile") === "disabled") continue;
		if (require_format.memoize(objects, require_format.identityOf(object), () => ({
			object,
			step: template.step
		})).step !== template.step) return {
			kind: "failed",
			reason: `two of its steps yield ${object.kind} ${require_format.quote(object.metadata.name)}`
		};
	}
	return {
		kind: "expanded",
		objects: [...objects.values()].map(({ object }) => withMetadata(object, set)),
		live
	};
}
async function evaluateAll(services, templates, sets) {
	const active = templates.filter((template) => JSON.stringify(template).includes("<<"));
	const written = await writeAsGo(services, active.filter(({ text }) => text === void 0).map(({ resource }) => resource));
	const results = await evaluateTemplates(services, active.map(({ text }) => translateTemplate(text ?? written.shift())), sets);
	const parse = (text) => require_format.parseYamlDocuments(text, "helm", "the output of a ResourceSet");
	return (template) => results[active.indexOf(template)]?.flatMap(parse) ?? (template.text === void 0 ? [template.resource] : parse(template.text));
}
function itemsOf(document) {
	const items = require_format.valueAt(document, "items");
	return Array.isArray(items) ? items : document === null ? [] : [document];
}
function withMetadata(object, set) {
	const common = require_format.fieldsAt(set, "spec", "commonMetadata");
	const labels = {
		...require_format.fieldsAt(object.metadata, "labels"),
		"resourceset.fluxcd.controlplane.io/name": set.metadata.name,
		"resourceset.fluxcd.controlplane.io/namespace": require_format.idOf(set).namespace,
		...require_format.fieldsAt(common, "labels")
	};
	const annotations = {
		...require_format.fieldsAt(object.metadata, "annotations"),
		...require_format.fieldsAt(common, "annotations")
	};
	const metadata = {
		...object.metadata,
		labels,
		...Object.keys(annotations).length > 0 && { annotations }
	};
	return {
		...object,
		metadata
	};
}
function explain(error) {
	if (error instanceof TemplateSyntaxError) return {
		kind: "failed",
		reason: `a template does not parse: ${require_format.quote(error.message)}`
	};
	if (error instanceof require_format.YamlError) return {
		kind: "failed",
		reason: `a template yields text that is not YAML: ${require_format.quote(error.message)}`
	};
	if (!(error instanceof TemplateError)) throw error;
	const words = error.message.split(/gotpl:\d+(?::\d+)?:?|^execution error at \S+/).at(-1) ?? "";
	const key = /at <index \(pluck "([^"]+)".*index out of range/s.exec(words)?.[1];
	if (key) return {
		kind: "failed",
		reason: `a template reads .${key} from an input that has no key ${key}`
	};
	const cause = require_format.quote(words.replace(/^\s*executing "[^"]*" at <.*>:\s+/s, ""));
	if (words.includes("slugify is given text that is not ASCII") || words.includes(`variable "$__inputs"`) || /; expected map\[/.test(words)) return {
		kind: "unsupported",
		reason: `a template cannot be evaluated without the operator: ${cause}`
	};
	return {
		kind: "failed",
		reason: `a template fails: ${cause}`
	};
}
exports.expandResourceSet = expandResourceSet;
