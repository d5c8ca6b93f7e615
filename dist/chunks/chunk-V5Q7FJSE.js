import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  standInFor
} from "./chunk-PJU3D5QI.js";
import {
  goGlob
} from "./chunk-KTKQ6ZUH.js";
import {
  ArchiveError,
  unpackTarGz
} from "./chunk-TYO2CJRM.js";
import {
  quote,
  quoteValue
} from "./chunk-ITJGERHY.js";
import {
  highestMatch,
  isValidRange,
  parseVersion
} from "./chunk-DZ5XJ3T6.js";
import {
  decodeText,
  memoryFileSet,
  pathsUnder
} from "./chunk-TFY3PG7N.js";
import {
  digestOf
} from "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYaml,
  toYaml
} from "./chunk-TM26BSKM.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  isFields,
  listAt,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";

// src/kube/merge.ts
function mergeValues(base, over) {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const present = merged.get(key);
    merged.set(key, isFields(present) && isFields(value) ? mergeValues(present, value) : value);
  }
  return Object.fromEntries(merged);
}

// src/render/set-parser.ts
var SetError = class extends Error {
  fragment;
  constructor(reason, fragment) {
    super(reason);
    this.fragment = fragment;
  }
};
var MAX_INDEX = 65536;
var MAX_LEVELS = 30;
function put(map, key, value) {
  if (key !== "") Object.defineProperty(map, key, { value, writable: true, enumerable: true, configurable: true });
}
function withItem(list, index, value) {
  if (index > MAX_INDEX) throw new SetError(`an index is greater than ${MAX_INDEX}`);
  const result = index < list.length ? list : [...list, ...new Array(index + 1 - list.length).fill(null)];
  result[index] = value;
  return result;
}
function typed(text) {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (/^null$/i.test(text)) return null;
  if (!/^(0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
  return BigInt.asIntN(64, BigInt(text)) === BigInt(text) ? BigInt(text) : text;
}
var SetParser = class {
  /** The text ran out before a value began. That is no error, but a list item on the way is then not stored. */
  ended = false;
  #text;
  #convert;
  #at = 0;
  #listDepth = 0;
  constructor(text, convert) {
    this.#text = text;
    this.#convert = convert;
  }
  assignment(map, level) {
    const [key, stop] = this.#until("=[,.");
    const present = valueAt(map, key);
    if (stop === void 0 && key === "") {
      this.ended = true;
    } else if (stop === "=") {
      put(map, key, this.#value());
    } else if (stop === "[") {
      const index = this.#index();
      if (index === void 0) return;
      if (present !== void 0 && !Array.isArray(present)) throw new SetError("a key is not a list", key);
      put(map, key, this.#item(present ?? [], index, level));
    } else if (stop === ".") {
      if (level >= MAX_LEVELS) throw new SetError(`a path has more than ${MAX_LEVELS} levels`);
      if (present !== void 0 && !isFields(present)) throw new SetError("a key is not a map", key);
      const inner = present ?? {};
      this.assignment(inner, level + 1);
      if (Object.keys(inner).length > 0) put(map, key, inner);
      else if (!this.ended) throw new SetError("a key has no value", key);
    } else {
      throw new SetError("a key has no value", key);
    }
  }
  #item(list, index, level) {
    if (index < 0) throw new SetError("an index is negative");
    const [extra, stop] = this.#until("[.=");
    if (extra !== "") throw new SetError("text follows an index", extra);
    if (stop === "=") {
      const value = this.#value();
      this.ended = false;
      return withItem(list, index, value);
    }
    if (++this.#listDepth > LIMITS.nesting) {
      throw new LimitError(`The nesting of a targetPath is past the limit of ${LIMITS.nesting} levels.`);
    }
    let item = list[index];
    if (stop === "[") {
      const inner = this.#index();
      if (inner === void 0) return list;
      item ??= [];
      if (!Array.isArray(item)) throw new SetError("an item is not a list");
      item = this.#item(item, inner, level);
    } else if (stop === ".") {
      const map = isFields(item) ? item : {};
      if (index < list.length) list[index] = map;
      this.assignment(map, level);
      item = map;
    } else {
      this.ended = true;
    }
    this.#listDepth--;
    return this.ended ? list : withItem(list, index, item);
  }
  #index() {
    const [text, stop] = this.#until("]");
    this.ended = stop === void 0;
    if (this.ended) return void 0;
    if (!/^[-+]?\d+$/.test(text)) throw new SetError("an index is not a number", text);
    return Number(text);
  }
  #value() {
    this.ended = this.#at >= this.#text.length;
    if (this.#text[this.#at] !== "{") return this.#convert(this.#until(",")[0]);
    this.#at++;
    for (const list = []; ; ) {
      const [text, stop] = this.#until(",}");
      if (stop === void 0) throw new SetError("a list must terminate with '}'");
      list.push(this.#convert(text));
      if (stop === ",") continue;
      if (this.#text[this.#at] === ",") this.#at++;
      return list;
    }
  }
  /** The text up to the next unescaped one of `stops`, and which it was. */
  #until(stops) {
    let text = "";
    while (this.#at < this.#text.length) {
      const character = this.#text.charAt(this.#at++);
      if (stops.includes(character)) return [text, character];
      text += character === "\\" ? this.#text.charAt(this.#at++) : character;
    }
    return [text, void 0];
  }
};
function applySet(tree, text, as) {
  const parser = new SetParser(text, as === "typed" ? typed : String);
  while (!parser.ended) parser.assignment(tree, 0);
}

// src/render/values.ts
function readValues(text, name) {
  const content = text.search(/^(?!\uFEFF?(?:---|%))[ \t]*[^\s#]/m);
  const next = content < 0 ? -1 : text.slice(content).search(/^---(?=\s|$)/m);
  const values = parseYaml(next < 0 ? text : text.slice(0, content + next), "helm", name) ?? {};
  if (!isFields(values)) throw new YamlError("the document is not a map", void 0);
  return values;
}
function composeValues(release, sources) {
  const inline = structuredClone(fieldsAt(release, "spec", "values"));
  let result = {};
  for (const [entry, reference] of listAt(release, "spec", "valuesFrom").entries()) {
    const source = sources[entry] ?? { kind: "no-object" };
    const kind = textAt(reference, "kind");
    const object = `${kind} ${textAt(release, "metadata", "namespace") ?? "default"}/${textAt(reference, "name")}`;
    const key = textAt(reference, "valuesKey") ?? "values.yaml";
    const path = textAt(reference, "targetPath");
    const name = `the key ${key} of ${object}`;
    if (source.kind === "no-object" || source.kind === "no-key") {
      if (valueAt(reference, "optional") === true) continue;
      const reason = source.kind === "no-key" ? `${object} has no key ${key}` : `${object} does not exist`;
      return { kind: "failed", entry, reason };
    }
    try {
      if (path !== void 0) {
        const text = source.kind === "text" ? source.text : standInFor(source.identity ?? name);
        result = mergeValues(result, inline);
        setPath(result, path, text, valueAt(reference, "literal") === true);
      } else if (source.kind === "text") {
        result = mergeValues(result, readValues(source.text, name));
      }
    } catch (error) {
      return { kind: "failed", entry, ...explain(error, name, path, kind === "Secret") };
    }
  }
  return { kind: "composed", values: separateIntegers(mergeValues(result, inline)) };
}
function setPath(tree, path, text, literal) {
  if (literal) applySet(tree, `${path}=${text.replace(/[\\,[\]{}]/g, "\\$&")}`, "strings");
  else if (/^['"]/.test(text) && text.endsWith(text.charAt(0))) {
    applySet(tree, `${path}=${text.replace(/^['"]+|(?<!['"])['"]+$/g, "")}`, "strings");
  } else applySet(tree, `${path}=${text}`, "typed");
}
function explain(error, name, path, secret) {
  if (error instanceof YamlError) {
    return { reason: `${name} is not a YAML map${secret ? "" : `: ${quote(error.message)}`}`, line: error.line };
  }
  if (!(error instanceof SetError)) throw error;
  const fragment = secret || error.fragment === void 0 ? "" : ` (${quoteValue(error.fragment)})`;
  return {
    reason: `${name} cannot be set at targetPath ${path}, where Helm reads it like --set, commas included: ${error.message}${fragment}`
  };
}
function separateIntegers(mixed) {
  const integers = [];
  const convert = (node, path) => {
    if (Array.isArray(node)) return node.map((item, index) => convert(item, [...path, index]));
    if (isFields(node)) {
      return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, convert(value, [...path, key])]));
    }
    if (typeof node !== "bigint") return node;
    integers.push({ path, digits: String(node) });
    return Number(node);
  };
  return { tree: convert(mixed, []), integers };
}

// src/render/chart-edits.ts
import { posix as posix2 } from "node:path";

// src/render/chart-files.ts
import { posix } from "node:path";
var InvalidChart = class extends Error {
};
function readMap(files, path) {
  const content = files.get(path);
  if (!content) return void 0;
  try {
    const value = parseYaml(decodeText(content), "helm", `the chart's ${path}`) ?? {};
    if (isFields(value)) return value;
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new InvalidChart(`The chart's ${path} does not parse at line ${error.line}: ${quote(error.message)}.`);
  }
  throw new InvalidChart(`The chart's ${path} is not a YAML map.`);
}
function writeMap(files, path, map) {
  files.set(path, Buffer.from(toYaml(map)));
}
function scalarText(value) {
  return typeof value === "object" || value === void 0 ? "" : String(value);
}
function identify(files, folder = "") {
  const path = `${folder}Chart.yaml`;
  const metadata = readMap(files, path);
  if (!metadata) throw new InvalidChart(`The chart has no ${path}.`);
  const [name, version] = [scalarText(metadata.name), scalarText(metadata.version)];
  if (!name || !version) throw new InvalidChart(`The chart's ${path} gives no ${name ? "version" : "name"}.`);
  return { name, version };
}
function declaredDependencies(files) {
  const legacy = readMap(files, "requirements.yaml");
  const path = legacy?.dependencies === void 0 ? "Chart.yaml" : "requirements.yaml";
  const map = readMap(files, path) ?? {};
  return { path, map, list: listAt(map, "dependencies").filter(isFields) };
}
function subchartNames(files) {
  return [...files.keys()].flatMap((path) => {
    const folder = /^(charts\/[^_./][^/]*\/)Chart\.yaml$/.exec(path)?.[1];
    return folder ? [identify(files, folder).name] : [];
  });
}
function addSubchart(files, parent, subchart) {
  const name = identify(subchart).name.replace(/^[_.]|[^\w.-]|\.(?=tgz$)/g, "-");
  let folder = `${parent}charts/${name}/`;
  for (let copy = 2; files.has(`${folder}Chart.yaml`); copy++) folder = `${parent}charts/${name}-${copy}/`;
  for (const [path, content] of subchart) files.set(folder + path, content);
}
var PACKED_SUBCHART = /^((?:charts\/[^_./][^/]*\/)*)charts\/[^_./][^/]*\.tgz$/;
var ChartUnpacker = class {
  #bytes = 0;
  #entries = 0;
  /** Helm drops the first folder of every entry, whatever its name, and takes `\` for a separator too. */
  load(archive, name, depth = 0) {
    const entries = this.#unpack(archive, name, depth);
    const files = /* @__PURE__ */ new Map();
    const dropped = entries.has("Chart.yaml") ? 0 : 1;
    for (const [path, content] of entries) {
      const parts = path.split(/[/\\]/).slice(dropped);
      if (parts.length > 0) files.set(posix.join(...parts), content);
    }
    this.openSubcharts(files, depth);
    return files;
  }
  /** Replaces each `charts/*.tgz` by its files. */
  openSubcharts(files, depth = 0) {
    for (const [path, content] of [...files]) {
      const parent = PACKED_SUBCHART.exec(path)?.[1];
      if (parent === void 0) continue;
      files.delete(path);
      addSubchart(files, parent, this.load(content, `the subchart ${path}`, depth + 1));
    }
  }
  #unpack(archive, name, depth) {
    if (depth > LIMITS.nesting) throw new LimitError(`Subcharts nest past the limit of ${LIMITS.nesting} levels.`);
    let entries;
    try {
      entries = unpackTarGz(archive, name);
    } catch (error) {
      if (!(error instanceof ArchiveError)) throw error;
      throw new InvalidChart(`Helm cannot load the chart: ${error.message}.`);
    }
    this.#entries += entries.size;
    for (const content of entries.values()) this.#bytes += content.length;
    if (this.#bytes > LIMITS.unpackedBytes || this.#entries > LIMITS.archiveEntries) {
      throw new LimitError(
        `With ${name}, a chart unpacks past the limit of ${LIMITS.unpackedBytes} bytes or ${LIMITS.archiveEntries} files.`
      );
    }
    return entries;
  }
};

// src/render/chart-edits.ts
function confinedPath(...parts) {
  return posix2.join("/", ...parts).replace(/^\/|\/$/g, "");
}
function effectiveValuesFiles(listed = []) {
  return listed.length === 1 && posix2.normalize(listed[0]) === "values.yaml" ? [] : listed;
}
function plainVersion(text) {
  const version = parseVersion(text);
  if (!version) throw new InvalidChart(`The chart's version ${quoteValue(text)} is not a semantic version.`);
  return [version.numbers, version.prerelease].filter((parts) => parts.length > 0).map((parts) => parts.join(".")).join("-");
}
function editChart(files, options, readValuesFile) {
  const replacesValues = effectiveValuesFiles(options.valuesFiles).length > 0;
  if (replacesValues) {
    const merged = mergeValuesFiles(options, readValuesFile);
    if (!files.has("values.yaml")) throw new InvalidChart("The chart has no values.yaml for valuesFiles to replace.");
    writeMap(files, "values.yaml", merged);
  }
  if (options.buildMetadata) {
    const version = `${plainVersion(identify(files).version)}+${options.buildMetadata}`;
    writeMap(files, "Chart.yaml", { ...readMap(files, "Chart.yaml"), version });
  }
  return declareWhatIsPresent(files) || replacesValues || Boolean(options.buildMetadata);
}
function mergeValuesFiles(options, read) {
  let merged = {};
  for (const path of options.valuesFiles ?? []) {
    const content = read(confinedPath(path));
    if (!content && options.ignoreMissingValuesFiles) continue;
    if (!content) throw new InvalidChart(`The file ${path}, which valuesFiles lists, does not exist.`);
    try {
      merged = mergeValues(merged, readValues(decodeText(content), path));
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      const line = error.line ? ` at line ${error.line}` : "";
      throw new InvalidChart(`The values file ${path} does not parse${line}: ${quote(error.message)}.`);
    }
  }
  return merged;
}
function declareWhatIsPresent(files) {
  const { path, map, list } = declaredDependencies(files);
  const names = list.length > 0 ? subchartNames(files) : [];
  const isPresent = (name) => names.includes(scalarText(name));
  if (list.every(({ name }) => isPresent(name))) return false;
  const dependencies = list.map((dependency) => isPresent(dependency.name) ? dependency : { ...dependency, name: dependency.alias }).filter(({ name }) => isPresent(name));
  writeMap(files, path, { ...map, dependencies });
  return true;
}

// src/render/chart-ignore.ts
import { posix as posix3 } from "node:path";
var HIDDEN_TEMPLATES = "templates/.?*";
function parseRule(line) {
  const negated = line.startsWith("!");
  const foldersOnly = line.endsWith("/");
  const pattern = line.slice(negated ? 1 : 0, foldersOnly ? -1 : void 0);
  const glob = goGlob(pattern.replace(/^\//, ""), "/");
  if (!glob || line.includes("**")) {
    throw new InvalidChart(`Helm does not support the pattern ${quoteValue(line)} in the chart's .helmignore.`);
  }
  return (path, isFolder) => ((isFolder || !foldersOnly) && glob(pattern.includes("/") ? path : posix3.basename(path))) !== negated;
}
function helmIgnore(text) {
  const rules = [...text.split("\n"), HIDDEN_TEMPLATES].map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#")).map(parseRule);
  const ignores = (path, isFolder) => path !== "." && (rules.some((rule) => rule(path, isFolder)) || ignores(posix3.dirname(path), true));
  return (path) => ignores(path, false);
}

// src/render/chart-source.ts
var within = (folder, path) => folder === "" ? path : `${folder}/${path}`;
function holdsChart(source, path) {
  return source.has(path) || source.has(within(path, "Chart.yaml"));
}
function chartPaths(source, path) {
  if (source.has(path)) return [path];
  const rules = within(path, ".helmignore");
  const ignored = helmIgnore(source.has(rules) ? decodeText(source.read(rules)) : "");
  return pathsUnder(source, path).filter(
    (file) => !file.includes("\\") && !ignored(file.slice(within(path, "").length))
  );
}
function loadChart(source, path, unpacker) {
  if (source.has(path)) return unpacker.load(source.read(path), path);
  const start = within(path, "").length;
  const files = new Map(chartPaths(source, path).map((file) => [file.slice(start), source.read(file)]));
  unpacker.openSubcharts(files);
  return files;
}
function missingDependencies(files) {
  const lock = readMap(files, "requirements.lock") ?? readMap(files, "Chart.lock");
  const wanted = lock ? listAt(lock, "dependencies").filter(isFields) : declaredDependencies(files).list;
  const present = subchartNames(files);
  if (present.length === wanted.length) return [];
  const missing = /* @__PURE__ */ new Map();
  for (const entry of wanted) {
    const [name, alias] = [scalarText(entry.name), scalarText(entry.alias)];
    if (present.includes(alias || name)) continue;
    const [version, repository] = [scalarText(entry.version), scalarText(entry.repository)];
    missing.set(alias || name, { name, alias, version, repository });
  }
  return [...missing.values()];
}
function localPath(chartPath, { name, repository }) {
  if (repository === "") return confinedPath(chartPath, "charts", name);
  return repository.startsWith("file://") ? confinedPath(chartPath, repository.slice("file://".length)) : void 0;
}
function loadLocal(source, path, dependency, unpacker) {
  const { name, version: range } = dependency;
  if (!holdsChart(source, path)) {
    throw new InvalidChart(`The dependency ${name} is not at ${path || "."}, and Flux looks only inside the source.`);
  }
  const files = loadChart(source, path, unpacker);
  const { version } = identify(files);
  if (!isValidRange(range) || highestMatch(range, [plainVersion(version)]) === void 0) {
    throw new InvalidChart(`The dependency ${name} at ${path} has version ${version}, not ${quoteValue(range)}.`);
  }
  return files;
}
async function loadRemote(sources, { name, version, repository }, unpacker) {
  if (!/^(https?|oci):\/\//.test(repository)) {
    throw new InvalidChart(
      `The dependency ${name} names the repository ${quoteValue(repository)}, and Flux needs an http(s)://, oci:// or file:// URL.`
    );
  }
  const fetched = await sources.helmChart({ url: repository, chart: name, version: version || void 0 });
  if (fetched.kind !== "found") return { ...fetched, reason: `The chart depends on ${name}. ${fetched.reason}` };
  return { kind: "found", value: unpacker.load(fetched.value.archive, `the dependency ${name}`) };
}
async function buildFromSource(sources, source, path) {
  const unpacker = new ChartUnpacker();
  const files = loadChart(source, path, unpacker);
  const missing = source.has(path) ? [] : missingDependencies(files);
  const loaded = await Promise.all(
    missing.map(async (dependency) => {
      const local = localPath(path, dependency);
      if (local === void 0) return loadRemote(sources, dependency, unpacker);
      return { kind: "found", value: loadLocal(source, local, dependency, unpacker) };
    })
  );
  for (const [index, subchart] of loaded.entries()) {
    if (subchart.kind !== "found") return subchart;
    const name = missing[index]?.alias;
    if (name) writeMap(subchart.value, "Chart.yaml", { ...readMap(subchart.value, "Chart.yaml"), name });
    addSubchart(files, "", subchart.value);
  }
  return { kind: "found", value: files };
}
function sourceInputs(source, path) {
  const inputsOf = (chart, withDependencies) => {
    try {
      const own = [within(chart, ".helmignore"), ...chartPaths(source, chart)];
      if (!withDependencies || source.has(chart)) return own;
      const locals = missingDependencies(loadChart(source, chart, new ChartUnpacker())).map((dependency) => localPath(chart, dependency)).filter((local) => local !== void 0);
      return [...own, ...locals.flatMap((local) => inputsOf(local, false))];
    } catch (error) {
      if (!(error instanceof InvalidChart)) throw error;
      return [...pathsUnder(source, chart)];
    }
  };
  return inputsOf(path, true);
}

// src/render/values-schema.ts
import { posix as posix4 } from "node:path";
var CHART_SCHEMA_URL = "file:///values.schema.json";
var BUILT_IN = /^(?:file:\/\/\/values\.schema\.json|urn:.*|https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/(?:2019-09|2020-12)\/)?schema)$/;
var REFERENCES = /* @__PURE__ */ new Set(["$ref", "$dynamicRef", "$recursiveRef", "$schema"]);
var MAX_REMOTE_SCHEMAS = 1e3;
var isSchemaFile = (path) => posix4.basename(path) === "values.schema.json";
function resolve(reference, base) {
  const [target = "", fragment = ""] = reference.split(/(?=#)/, 2);
  return { url: URL.canParse(target, base) ? new URL(target, base).href : `invalid:${target}`, fragment };
}
function relocateSchema(content, location, relocate) {
  let schema;
  try {
    schema = JSON.parse(decodeText(content));
  } catch {
    return content;
  }
  const idKey = textAt(schema, "$schema")?.includes("draft-04") ? "id" : "$id";
  const visit = (node, outerBase, depth) => {
    if (typeof node !== "object" || node === null) return;
    if (depth > LIMITS.nesting) {
      throw new LimitError(`The nesting of a values schema is past the limit of ${LIMITS.nesting} levels.`);
    }
    const id = textAt(node, idKey);
    const base = id && !id.startsWith("#") ? resolve(id, outerBase).url : outerBase;
    for (const [key, value] of Object.entries(node)) {
      visit(value, base, depth + 1);
      if (!isFields(node) || typeof value !== "string" || /^(?:#|$)/.test(value)) continue;
      if (key !== idKey && !REFERENCES.has(key)) continue;
      const { url, fragment } = resolve(value, key === idKey ? outerBase : base);
      node[key] = (BUILT_IN.test(url) ? url : relocate(url, key === idKey ? "id" : "reference")) + fragment;
    }
  };
  visit(schema, location, 0);
  return Buffer.from(JSON.stringify(schema));
}
function referencesOf(content, location) {
  const urls = { id: /* @__PURE__ */ new Set(), reference: /* @__PURE__ */ new Set() };
  relocateSchema(content, location, (url, use) => {
    urls[use].add(url);
    return url;
  });
  return [...urls.reference].filter((url) => !urls.id.has(url));
}
function schemaUrlsOf(files) {
  const schemas = [...files].filter(([path]) => isSchemaFile(path));
  return [...new Set(schemas.flatMap(([, content]) => referencesOf(content, CHART_SCHEMA_URL)))].sort();
}
async function fetchSchemas(sources, urls) {
  const seen = /* @__PURE__ */ new Set();
  const schemas = [];
  const follow = async (url) => {
    if (!/^https?:/.test(url) || seen.has(url)) return;
    if (seen.add(url).size > MAX_REMOTE_SCHEMAS) {
      throw new LimitError(`A values schema refers to more than the limit of ${MAX_REMOTE_SCHEMAS} remote files.`);
    }
    const fetched = await sources.file(url);
    schemas.push([url, fetched]);
    if (fetched.kind === "found") await Promise.all(referencesOf(fetched.value, url).map(follow));
  };
  await Promise.all(urls.map(follow));
  return new Map(schemas.sort(([a], [b]) => a < b ? -1 : 1));
}

// src/render/chart-traits.ts
var STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;
var ACTION = /\{\{(?:-?\s*\/\*[\s\S]*?(?:\*\/|$)|(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^}]|\}(?!\})){0,10000})/g;
var call = (names) => new RegExp(`(?<![\\w.$])(?:${names})\\b`);
var LOOKUP = call("lookup");
var VOLATILE = call(
  "rand[A-Z]\\w*|uuidv4|shuffle|now|ago|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)(?:WithKey)?|htpasswd|bcrypt|encryptAES"
);
var CLOCK = call("now|ago");
var MAP_ORDER = call("keys|values");
var REVISION = /[."]Revision\b|\bto(?:Yaml|\w*Json)\s+\$?\.Release(?![\w.])|\.Release\s*\|\s*to(?:Yaml|\w*Json)/;
var API = /(?<![\w./-])(?:[a-z][a-z\d.-]*\/v\d+(?:(?:alpha|beta)\d+)?(?:\/[A-Z]\w*)?|v1\/[A-Z]\w*)(?![\w/])/g;
var NEVER_RENDERED = /^(?:charts\/[^/]+\/)*(?:crds\/.*|(?:README|CHANGELOG|UPGRADE)[^/]*|values\.schema\.json)$/;
var DEFAULT_VALUES = /^(?:charts\/[^/]+\/)*values\.yaml$/;
var INERT = /^\{\{-?\s*(?:\/\*|`[^`]*`\s*-?$)/;
function actionsIn(text) {
  return (text.match(ACTION) ?? []).filter((action) => !INERT.test(action));
}
function usesMapOrder(code) {
  return MAP_ORDER.test(code) && /\b(?:range|join|first|last|toYaml|toJson)\b/.test(code) && !/sortAlpha/.test(code);
}
function traitsOfActions(actions) {
  const text = actions.join("\n");
  const code = actions.map((action) => action.replace(STRING, (string) => /\{\{|\\"/.test(string) ? string : '""'));
  const observes = [];
  if (/Capabilities(?!\.(?:APIVersions|HelmVersion))/.test(text)) observes.push("kube-version");
  if (/Capabilities(?!\.(?:KubeVersion|HelmVersion))/.test(text)) observes.push("apis");
  if (REVISION.test(text)) observes.push("revision");
  if (REVISION.test(text) || /Is(?:Upgrade|Install)/.test(text)) observes.push("action");
  return {
    lookup: code.some((action) => LOOKUP.test(action)),
    volatile: observes.includes("revision") || code.some((action) => VOLATILE.test(action) || usesMapOrder(action)),
    clock: code.some((action) => CLOCK.test(action)),
    observes
  };
}
function traitsOfText(text) {
  return traitsOfActions(actionsIn(text));
}
function traitsOf(files) {
  const texts = /* @__PURE__ */ new Map();
  for (const [path, content] of files) {
    if (NEVER_RENDERED.test(path) || !content.includes("{{")) continue;
    const text = content.toString("latin1");
    texts.set(path, DEFAULT_VALUES.test(path) ? text.replace(/^[ \t]*#.*/gm, "") : text);
  }
  const actions = { notes: [], others: [] };
  for (const [path, text] of texts) actions[path.endsWith("NOTES.txt") ? "notes" : "others"].push(actionsIn(text));
  const { lookup, volatile, clock, observes } = traitsOfActions(actions.others.flat());
  const observed = /* @__PURE__ */ new Set([...observes, ...traitsOfActions(actions.notes.flat()).observes]);
  if (readMap(files, "Chart.yaml")?.kubeVersion) observed.add("kube-version");
  const asked = observed.has("apis") ? [...texts.values()].flatMap((text) => text.match(API) ?? []) : [];
  return {
    lookup,
    volatile,
    clock,
    askedApis: [...new Set(asked)].sort(),
    observes: [...observed],
    hasSchema: [...files.keys()].some(isSchemaFile),
    schemaUrls: schemaUrlsOf(files)
  };
}

// src/render/chart.ts
var prepared = /* @__PURE__ */ new WeakMap();
function prepareOnce(owner, key, prepare) {
  return remember(
    remember(prepared, owner, () => /* @__PURE__ */ new Map()),
    key,
    () => prepare().catch((error) => {
      if (error instanceof InvalidChart) return { kind: "invalid", reason: error.message };
      throw error;
    })
  );
}
function optionsKey({ valuesFiles, ignoreMissingValuesFiles = false, buildMetadata = "" }) {
  return JSON.stringify([effectiveValuesFiles(valuesFiles), ignoreMissingValuesFiles, buildMetadata]);
}
function chartFromArchive({ runtime }, archive, options) {
  const digest = digestOf([archive.digest, optionsKey(options)]);
  return prepareOnce(runtime, digest, async () => {
    const open = once(() => {
      const files2 = new ChartUnpacker().load(archive.content, "the chart's archive");
      const identity = identify(files2);
      const edited = editChart(
        files2,
        options,
        (path) => /^(templates|charts)\//.test(path) ? void 0 : files2.get(path)
      );
      return { ...identity, files: files2, asPublished: !edited };
    });
    const learn = () => {
      const { files: files2, ...known } = open();
      const facts2 = { ...known, traits: traitsOf(files2) };
      runtime.cache.put(`chart-facts:${digest}`, JSON.stringify(facts2));
      return facts2;
    };
    const cached = runtime.cache.get(`chart-facts:${digest}`);
    const { asPublished, ...facts } = cached ? JSON.parse(cached.toString()) : learn();
    const files = once(() => memoryFileSet(open().files));
    const chart = {
      ...facts,
      digest,
      archive: asPublished ? archive.content : void 0,
      files: {
        get paths() {
          return files().paths;
        },
        has: (path) => files().has(path),
        read: (path) => files().read(path)
      }
    };
    return { kind: "found", value: chart };
  });
}
function chartFromSource(services, source, path, options) {
  const folder = confinedPath(path);
  return prepareOnce(source, digestOf([folder, optionsKey(options)]), async () => {
    if (!holdsChart(source, folder)) {
      return { kind: "missing", reason: `The source has no chart at ${path}: there is no Chart.yaml in it.` };
    }
    const built = await buildFromSource(services.sources, source, folder);
    if (built.kind !== "found") return built;
    const identity = identify(built.value);
    editChart(built.value, options, (file) => source.has(file) ? source.read(file) : void 0);
    return { kind: "found", value: { ...chartOfFiles(built.value), ...identity } };
  });
}
function chartOfFiles(content) {
  const files = memoryFileSet(content);
  const digest = digestOf(files.paths.flatMap((path) => [path, files.read(path)]));
  return { ...identify(content), digest, files, traits: traitsOf(content) };
}
function chartInputs(source, path, valuesFiles) {
  const listed = effectiveValuesFiles(valuesFiles).map((file) => confinedPath(file));
  const inputs = /* @__PURE__ */ new Set([...sourceInputs(source, confinedPath(path)), ...listed]);
  return [...inputs].filter((file) => source.has(file)).sort();
}

export {
  mergeValues,
  composeValues,
  CHART_SCHEMA_URL,
  isSchemaFile,
  relocateSchema,
  fetchSchemas,
  traitsOfText,
  chartFromArchive,
  chartFromSource,
  chartOfFiles,
  chartInputs
};
