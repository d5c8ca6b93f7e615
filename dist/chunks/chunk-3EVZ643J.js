import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  servedApis
} from "./chunk-VEO5VPFG.js";
import {
  kubeText
} from "./chunk-MQXX2BNH.js";
import {
  CHART_SCHEMA_URL,
  fetchSchemas,
  isSchemaFile,
  relocateSchema,
  traitsOfText
} from "./chunk-V5Q7FJSE.js";
import {
  packTarGz
} from "./chunk-TYO2CJRM.js";
import {
  decodeText,
  memoryFileSet
} from "./chunk-TFY3PG7N.js";
import {
  digestOf,
  sha256
} from "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYamlDocuments,
  splitDocuments
} from "./chunk-TM26BSKM.js";
import {
  forEachLeaf,
  isFields,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";

// src/render/helm-template.ts
import { join as join2 } from "node:path";

// src/render/helm-error.ts
var POSITION = /(?<![^\s("])[^\s/("]+\/((?:charts\/[^\s/]+\/)*templates\/[^:\n"]+):(\d+)/g;
var CONDITION = /\{\{-?\s*(?:(?:else\s+)?(?:if|with)|range)\b/;
var LINES_TO_CONDITION = 3;
function clean(stderr) {
  return stderr.slice(Math.max(0, stderr.search(/^Error: /m))).replace(/^Error: (?:template: )?/, "").replace(/^Use --debug flag.*$/m, "").trim();
}
function readHelmError(stderr, chart, values) {
  const text = clean(stderr);
  if (text.startsWith("values don't meet the specifications")) {
    return { text, cause: "schema", values: distinct(schemaPaths(text, chart, values)) };
  }
  if (text.startsWith("chart requires kubeVersion")) return { text, cause: "kube-version", values: [] };
  const unparsed = /^YAML parse error on [^/]+\/(.+?): /.exec(text);
  if (unparsed) return { text, cause: "yaml", template: unparsed[1], values: [] };
  const positions = [...text.matchAll(POSITION)].map(([, template = "", line]) => ({ template, line: Number(line) }));
  const innermost = positions.at(-1);
  if (!innermost) return { text, cause: /^(?:execution|parse) error/.test(text) ? "template" : "chart", values: [] };
  const scope = scopeOf(positions[0]?.template ?? "");
  const named = [text, ...positions.toReversed().map(({ template, line }) => sourceAround(chart, template, line))].flatMap(valuesIn).map((path) => path[0] === "global" ? path : [...scope, ...path]);
  return { text, cause: "template", ...innermost, values: distinct(named) };
}
function scopeOf(path) {
  const folders = /^(?:charts\/[^/]+\/)*/.exec(path)?.[0] ?? "";
  return folders.split("/").filter((_, index) => index % 2 === 1);
}
function distinct(paths) {
  return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}
function valuesIn(text) {
  return [...text.matchAll(/\.Values((?:\.\w+)*)((?: +"[^"\n]+")*)/g)].map((match) => {
    const fields = (match[1] ?? "").split(".").slice(1);
    const indexed = /\bindex +\$?$/.test(text.slice(Math.max(0, match.index - 16), match.index));
    return indexed ? [...fields, ...match[2]?.match(/(?<= ")[^"]+(?=")/g) ?? []] : fields;
  }).filter((path) => path.length > 0);
}
function sourceAround({ files }, template, line) {
  const tail = template.replace(/^(?:charts\/[^/]+\/)+/, "/");
  const candidates = files.has(template) ? [template] : files.paths.filter((path) => path.endsWith(tail));
  if (candidates.length !== 1) return "";
  const lines = decodeText(files.read(candidates[0])).split("\n");
  const failing = lines[line - 1] ?? "";
  if (failing.includes(".Values") && !/\bfail\b/.test(failing)) return failing;
  const above = lines.slice(Math.max(0, line - 1 - LINES_TO_CONDITION), line - 1);
  return `${failing}
${above.findLast((text) => CONDITION.test(text)) ?? ""}`;
}
function schemaPaths(text, chart, values) {
  const paths = [];
  let scope = [];
  for (const line of text.split("\n")) {
    const name = /^(\S+):$/.exec(line)?.[1];
    if (name) {
      const nested = chart.files.paths.find((path2) => path2.endsWith(`charts/${name}/Chart.yaml`));
      scope = name === chart.name ? [] : nested ? scopeOf(nested) : [name];
    }
    const [, pointer, fault = ""] = /^\s*- at '(.*?)': (.*)/.exec(line) ?? [];
    if (pointer === void 0) continue;
    const path = [...scope];
    for (const part of pointer.split("/").slice(1)) {
      const key = part.replaceAll("~1", "/").replaceAll("~0", "~");
      path.push(Array.isArray(valueAt(values, ...path)) ? Number(key) : key);
    }
    const keys = /^(?:missing|additional) propert/.test(fault) ? [...fault.matchAll(/'([^']*)'/g)] : [];
    paths.push(...keys.length > 0 ? keys.map(([, key = ""]) => [...path, key]) : [path]);
  }
  const isHeading = (path) => paths.some((other) => other.length > path.length && path.every((key, index) => other[index] === key));
  return paths.filter((path) => !isHeading(path));
}

// src/render/helm-output.ts
var CRD_FILE = /^(?:charts\/[^/]+\/)*crds\//;
var hasContent = (text) => /^[ \t]*[^\s#]/m.test(text);
function crdsWithHeaders(files) {
  return files.paths.filter((path) => CRD_FILE.test(path) && files.read(path).includes("# Source: ")).map((path) => decodeText(files.read(path)).trimEnd()).sort((a, b) => b.length - a.length);
}
function splitOutput(stdout, files) {
  const output = { documents: [], crds: [] };
  const headers = /(?<![^\n])---\n# Source: [^/\n]+\/(.+)\n/g;
  let verbatim;
  for (let header = headers.exec(stdout); header; ) {
    const template = header[1];
    const start = headers.lastIndex;
    const isCrd = CRD_FILE.test(template);
    if (isCrd) {
      verbatim ??= crdsWithHeaders(files);
      headers.lastIndex += verbatim.find((text) => stdout.startsWith(text, start))?.length ?? 0;
    }
    header = headers.exec(stdout);
    const body = stdout.slice(start, header?.index).replace(/\n\n$/, "\n");
    for (const text of isCrd ? splitDocuments(body).map((part) => part.text.replace(/^[ \t]*\r?\n/, "")) : [body]) {
      if (hasContent(text)) output[isCrd ? "crds" : "documents"].push({ text, template });
    }
  }
  return output;
}
function holdsSecret(node) {
  if (typeof node !== "object" || node === null) return false;
  const filled = (data) => Object.keys(data ?? {}).length > 0;
  if (isFields(node) && node.kind === "Secret" && (filled(node.data) || filled(node.stringData))) return true;
  return Object.values(node).some(holdsSecret);
}
function holdsSecretData({ documents, crds }) {
  return [...documents, ...crds].some(({ text }) => {
    if (!/\bkind["']?\s*:\s*(?:[&!|>]\S*\s+)*["']?Secret\b/.test(text)) return false;
    try {
      return holdsSecret(parseYamlDocuments(text, "lenient", "a rendered document"));
    } catch (error) {
      if (error instanceof YamlError) return true;
      throw error;
    }
  });
}

// src/render/helm-stage.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
var STAGED_CHART = "chart.tgz";
function addRevision(files, revision) {
  const depth = [...files.keys()].reduce((deepest, path) => Math.max(deepest, path.split("/").length), 0);
  const template = `{{- $_ := set .Release "Revision" ${revision} -}}`;
  files.set(`templates/${"z/".repeat(depth)}revision.yaml`, Buffer.from(template));
}
function stageChart(runtime, chart, revision, schemas) {
  const folder = runtime.scratch();
  const urls = /* @__PURE__ */ new Map();
  const write = (name, content) => writeFileSync(join(folder, name), content);
  if (chart.archive && revision === 1 && !schemas) {
    write(STAGED_CHART, chart.archive);
    return { folder, urls, checksSchema: false };
  }
  const files = new Map(chart.files.paths.map((path) => [path, chart.files.read(path)]));
  if (revision !== 1) addRevision(files, revision);
  if (schemas) {
    const nameOf = (url) => `schema-${sha256(url)}.json`;
    const relocate = (url) => {
      urls.set(nameOf(url), url);
      return pathToFileURL(join(folder, nameOf(url))).href;
    };
    for (const [path, content] of files) {
      if (isSchemaFile(path)) files.set(path, relocateSchema(content, CHART_SCHEMA_URL, relocate));
    }
    for (const [url, fetched] of schemas) {
      if (fetched.kind === "found") write(nameOf(url), relocateSchema(fetched.value, url, relocate));
    }
  }
  write(STAGED_CHART, packTarGz(memoryFileSet(files), "chart"));
  return { folder, urls, checksSchema: schemas !== void 0 };
}
function unstage(text, { folder, urls }) {
  return text.replaceAll(`${pathToFileURL(folder).href}/`, "").replaceAll(join(folder, "/"), "").replace(/schema-[\da-f]{64}\.json/g, (name) => urls.get(name) ?? name);
}

// src/render/helm-template.ts
var runs = /* @__PURE__ */ new WeakMap();
var APIS_PER_FLAG = 500;
function traitsWithValues({ traits }, values) {
  const templates = [];
  forEachLeaf(values.tree, (leaf, path) => {
    for (const text of [leaf, ...path]) if (typeof text === "string" && text.includes("{{")) templates.push(text);
  });
  const added = traitsOfText(templates.join("\n"));
  return {
    ...traits,
    lookup: traits.lookup || added.lookup,
    volatile: traits.volatile || added.volatile,
    clock: traits.clock || added.clock,
    observes: [...traits.observes, ...added.observes]
  };
}
async function helmTemplate({ runtime, sources }, request) {
  const { chart, cacheable } = request;
  const shared = remember(runs, runtime, () => ({ results: /* @__PURE__ */ new Map(), stages: /* @__PURE__ */ new Map(), schemas: /* @__PURE__ */ new Map() }));
  const { observes, volatile, clock, hasSchema, schemaUrls } = traitsWithValues(chart, request.values);
  const remote = request.skipSchema || !hasSchema ? void 0 : await remember(shared.schemas, schemaUrls.join("\n"), async () => {
    const schemas = await fetchSchemas(sources, schemaUrls);
    const parts = [...schemas].flatMap(([url, got]) => [url, got.kind === "found" ? got.value : got.kind]);
    return { schemas, digest: digestOf(parts) };
  });
  const revision = observes.includes("revision") ? request.revision : 1;
  const stageKey = digestOf([chart.digest, String(revision), remote?.digest ?? ""]);
  const valuesFile = toValuesFile(request.values);
  const render = () => {
    const stage = remember(shared.stages, stageKey, () => stageChart(runtime, chart, revision, remote?.schemas));
    return runHelm(runtime, request, valuesFile, stage, remote?.schemas);
  };
  const key = `render:${digestOf([
    stageKey,
    valuesFile,
    JSON.stringify([request.name, request.namespace, request.values.integers ?? []]),
    observes.includes("kube-version") ? kubeText(request.platform.kube) : "",
    observes.includes("apis") ? apisOf(request).join() : "",
    observes.includes("action") ? String(request.upgrade) : "",
    volatile ? request.sample : ""
  ])}`;
  return remember(shared.results, key, async () => {
    const lasting = cacheable && !clock;
    const cached = lasting ? runtime.cache.get(key) : void 0;
    if (cached) return JSON.parse(cached.toString());
    const result = await render();
    if (result.kind === "rendered" && lasting && !holdsSecretData(result)) {
      runtime.cache.put(key, JSON.stringify(result));
    }
    return result;
  });
}
function apisOf({ platform, apis }) {
  return [.../* @__PURE__ */ new Set([...servedApis(platform.kube), ...apis.filter((api) => /^[\w./-]+$/.test(api)).sort()])];
}
function toValuesFile({ tree }) {
  const json = JSON.stringify(tree).replace(/\\\\|\\ud[89a-f][\da-f]{2}/g, (text) => text === "\\\\" ? text : "\uFFFD").replace(
    /[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  return `${json}
`;
}
function toSetPath(path) {
  const parts = path.map((key) => typeof key === "number" ? `[${key}]` : `.${key.replace(/[\\.[,=]/g, "\\$&")}`);
  return parts.join("").slice(1);
}
function argumentsOf(request, stage) {
  const args = ["template", "--include-crds", "--values=-", `--namespace=${request.namespace}`];
  args.push(`--kube-version=${kubeText(request.platform.kube)}`);
  const apis = apisOf(request);
  while (apis.length > 0) args.push(`--api-versions=${apis.splice(0, APIS_PER_FLAG).join()}`);
  for (const { path, digits } of request.values.integers ?? []) args.push(`--set=${toSetPath(path)}=${digits}`);
  if (request.upgrade) args.push("--is-upgrade");
  if (!stage.checksSchema) args.push("--skip-schema-validation");
  args.push("--", request.name, join2(stage.folder, STAGED_CHART));
  return args.map((arg) => arg.replaceAll("\0", "\uFFFD"));
}
async function runHelm(runtime, request, valuesFile, stage, schemas) {
  const { code, stdout, stderr } = await runtime.helm(argumentsOf(request, stage), { stdin: valuesFile });
  if (code === 0) return { kind: "rendered", ...splitOutput(stdout.toString(), request.chart.files) };
  if (/^Error: library charts are not installable/m.test(stderr)) return { kind: "rendered", documents: [], crds: [] };
  const error = readHelmError(unstage(stderr, stage), request.chart, request.values.tree);
  const [unloaded, url] = /^failing loading "(.+?)": open .*/m.exec(error.text) ?? [];
  if (error.cause !== "schema" || !unloaded || !url) return { kind: "failed", error };
  const fetched = schemas?.get(url);
  if (fetched?.kind === "unreachable") {
    return { kind: "unreachable", reason: `The chart's values schema needs ${url}. ${fetched.reason}` };
  }
  const why = fetched?.kind === "missing" ? fetched.reason : "Helm does not look inside the chart for such a file";
  return {
    kind: "failed",
    error: { ...error, text: error.text.replace(unloaded, () => `failing loading "${url}": ${why}`) }
  };
}

export {
  holdsSecretData,
  traitsWithValues,
  helmTemplate
};
