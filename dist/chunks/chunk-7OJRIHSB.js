import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  atLeast
} from "./chunk-MQXX2BNH.js";
import {
  KUSTOMIZATION_NAMES,
  childOf,
  cleanPath,
  documentsOf,
  foldCase,
  folderOf,
  foldersAbove,
  isInlinePlugin,
  isRemote,
  isText,
  isYaml,
  kustomizationIn,
  mapPluginReferences,
  mapReferences,
  nameOf,
  perContent,
  relativeTo,
  resolveWithin,
  textOf
} from "./chunk-E5HGLZT6.js";
import {
  pathsUnder
} from "./chunk-TFY3PG7N.js";
import {
  YamlError,
  parseYaml,
  parseYamlDocuments
} from "./chunk-TM26BSKM.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  isFields,
  listAt,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";

// src/kustomize/closure.ts
var readKustomization = perContent((content) => {
  try {
    const parsed = parseYaml(textOf(content), "helm", "a kustomization file") ?? {};
    return isFields(parsed) ? parsed : new YamlError("a kustomization must be a map", 1);
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return error;
    throw error;
  }
});
function unreadable(file, error) {
  return error instanceof YamlError ? {
    kind: "refused",
    file,
    line: error.line,
    reason: `is not valid YAML: ${error.message}`,
    fix: "Correct the YAML at this line."
  } : { kind: "limit", file, reason: error.message };
}
var REWRITING_FIELDS = [
  "patches",
  "patchesStrategicMerge",
  "patchesJson6902",
  "replacements",
  "vars",
  "transformers",
  "generators",
  "configurations",
  "crds"
].map(foldCase);
var WEIGHT = { data: 0, secret: 1, kustomization: 1, config: 2, patch: 3, plugin: 4, resource: 5 };
function refusalsOf(source, file, content) {
  const twins = KUSTOMIZATION_NAMES.map((name) => childOf(folderOf(file), name)).filter(
    (other) => other !== file && source.has(other)
  );
  const charts = Object.keys(content).filter(
    (key) => foldCase(key).startsWith("helmchart") && listAt(content, key).length > 0
  );
  return [
    ...twins.map(
      (twin) => ({
        kind: "refused",
        file: twin,
        reason: `lies beside ${nameOf(file)} ("multiple kustomization files")`,
        fix: "Keep one kustomization file in the folder."
      })
    ),
    ...charts.map(
      (key) => ({
        kind: "refused",
        file,
        text: key,
        reason: `uses ${key}, which needs --enable-helm, and Flux never sets that`,
        fix: "Install the chart with a HelmRelease."
      })
    )
  ];
}
function closureOf(source, topFile, top) {
  const files = /* @__PURE__ */ new Map();
  const kustomizations = /* @__PURE__ */ new Map();
  const plugins = /* @__PURE__ */ new Set();
  const remotes = [];
  const flaws = [];
  const visited = /* @__PURE__ */ new Set();
  const firstVisit = (...key) => visited.size < visited.add(key.join("\n")).size;
  const visitKustomization = (file, content, depth, pluginsOf) => {
    if (!firstVisit(file, pluginsOf)) return;
    if (depth > LIMITS.nesting) {
      flaws.push({ kind: "limit", file, reason: `Bases nest past the limit of ${LIMITS.nesting} levels.` });
      return;
    }
    kustomizations.set(file, content);
    flaws.push(...refusalsOf(source, file, content));
    if (pluginsOf !== void 0 && Object.keys(content).some((key) => REWRITING_FIELDS.includes(foldCase(key)))) {
      flaws.push({ kind: "unsupported", file, reason: "rewrites the configuration of a generator or transformer" });
    }
    const references = [];
    mapReferences(content, (reference, role) => {
      references.push([reference, role]);
      return reference;
    });
    for (const [reference, role] of references) {
      if (role === "resource") follow(file, reference, pluginsOf === void 0 ? role : "plugin", depth, pluginsOf);
    }
    for (const [reference, role] of references) if (role !== "resource") follow(file, reference, role, depth, file);
    if (source.has(file)) files.set(file, "kustomization");
  };
  const visitPlugins = (configs, owner, depth) => {
    mapPluginReferences(configs, (reference, role) => {
      if (isRemote(reference))
        flaws.push({ kind: "unsupported", file: owner, reason: "has a plugin that reads a URL" });
      else follow(owner, reference, role, depth);
      return reference;
    });
  };
  const follow = (from, reference, role, depth, owner = from) => {
    const flaw = (kind, reason, path2) => {
      flaws.push({ kind, reason, file: from, text: reference, path: path2 });
    };
    if (role === "plugin" && owner === from && isInlinePlugin(reference)) {
      visitPlugins(documentsOf(Buffer.from(reference)), owner, depth);
      return;
    }
    const path = resolveWithin(folderOf(from), reference);
    if (isRemote(reference) && (role === "plugin" || reference.includes(":") || !source.has(path ?? ""))) {
      if (role === "plugin") flaw("unsupported", "takes a generator or transformer from a URL");
      else if (/^(git::)?file:/i.test(reference)) flaw("refused", `names ${reference}, which lies outside the source`);
      else remotes.push({ url: reference, role, file: from });
      return;
    }
    if (path === void 0) {
      flaw("refused", `names ${reference}, which lies outside the source`);
    } else if (source.has(path)) {
      const earlier = files.get(path);
      if (!earlier || WEIGHT[role] > WEIGHT[earlier]) files.set(path, role);
      if (role === "plugin" && firstVisit(path, owner)) {
        plugins.add(path);
        visitPlugins(documentsOf(source.read(path)), owner, depth);
      }
    } else {
      const file = role === "resource" || role === "plugin" ? kustomizationIn(source, path) : void 0;
      if (file === void 0) {
        flaw("missing", `names ${reference}`, path);
        return;
      }
      const content = readKustomization(source.read(file));
      if (content instanceof Error) {
        files.set(file, "kustomization");
        flaws.push(unreadable(file, content));
      } else visitKustomization(file, content, depth + 1, role === "plugin" ? owner : void 0);
    }
  };
  visitKustomization(topFile, top, 0);
  return { files, kustomizations, plugins, remotes, flaws };
}
function syntaxFlaw(source, file, dialect) {
  try {
    parseYamlDocuments(textOf(source.read(file)), dialect, "this file");
    return void 0;
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return unreadable(file, error);
    throw error;
  }
}
function firstUnparsable(source, closure) {
  for (const [file, role] of closure.files) {
    if (isText(role) || role === "kustomization") continue;
    const flaw = syntaxFlaw(source, file, role === "resource" ? "kustomize" : "lenient");
    if (flaw?.kind === "refused") return flaw;
  }
  return void 0;
}

// src/flux/top-file.ts
var asIs = (value) => value;
var text = (value) => typeof value === "number" || typeof value === "boolean" ? String(value) : value;
var listOf = (shape) => (value) => Array.isArray(value) ? value.map(shape) : value;
var texts = listOf(text);
var textMap = (value) => isFields(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, text(child)])) : value;
function struct(names, others = {}) {
  const fields = [...(names.match(/\w+/g) ?? []).map((name) => [name, text]), ...Object.entries(others)];
  const byFoldedName = new Map(fields.map((field) => [foldCase(field[0]), field]));
  return (value) => isFields(value) ? Object.fromEntries(
    Object.entries(value).flatMap(([key, child]) => {
      const field = byFoldedName.get(foldCase(key));
      return field && child !== null ? [[field[0], field[1](child)]] : [];
    })
  ) : value;
}
var OBJECT_ID = "group version kind name namespace";
var selector = struct(`${OBJECT_ID} labelSelector annotationSelector`);
var patches = listOf(struct("path patch", { target: selector, options: asIs }));
var images = listOf(struct("name newName tagSuffix newTag digest"));
var options = struct("", { labels: textMap, annotations: textMap, disableNameSuffixHash: asIs, immutable: asIs });
var generator = (names) => listOf(struct(`namespace name behavior env ${names}`, { literals: texts, files: texts, envs: texts, options }));
var fieldOptions = struct("delimiter encoding", { index: asIs, create: asIs });
var kustomization = struct("apiVersion kind namePrefix nameSuffix namespace", {
  metadata: struct("name namespace", { labels: textMap, annotations: textMap }),
  openapi: textMap,
  commonLabels: textMap,
  commonAnnotations: textMap,
  labels: listOf(struct("", { pairs: textMap, includeSelectors: asIs, includeTemplates: asIs, fields: asIs })),
  patchesStrategicMerge: texts,
  patchesJson6902: patches,
  patches,
  images,
  imageTags: images,
  replicas: listOf(struct("name", { count: asIs })),
  replacements: listOf(
    struct("path sourceValue", {
      source: struct(`${OBJECT_ID} fieldPath`, { options: fieldOptions }),
      targets: listOf(
        struct("", { select: selector, reject: listOf(selector), fieldPaths: texts, options: fieldOptions })
      )
    })
  ),
  vars: asIs,
  sortOptions: asIs,
  resources: texts,
  components: texts,
  crds: texts,
  bases: texts,
  configMapGenerator: generator(""),
  secretGenerator: generator("type"),
  helmGlobals: asIs,
  helmCharts: asIs,
  helmChartInflationGenerator: asIs,
  generatorOptions: options,
  configurations: texts,
  generators: texts,
  transformers: texts,
  validators: texts,
  buildMetadata: texts
});
function asControllerReads(content) {
  return kustomization(content);
}

// src/flux/plan.ts
function folderOfKustomization(kustomization2) {
  return cleanPath(textAt(kustomization2, "spec", "path") ?? "");
}
function scan(files, folder) {
  const found = /* @__PURE__ */ new Set();
  for (const file of pathsUnder(files, folder)) {
    const relative = relativeTo(folder, file);
    const base = foldersAbove(relative).find((inner) => inner !== "" && kustomizationIn(files, childOf(folder, inner)));
    if (base !== void 0 || isYaml(file)) found.add(base ?? relative);
  }
  return [...found];
}
function mergeImages(own, added, flux) {
  const images2 = [...own];
  for (const image of added.filter(isFields)) {
    const index = images2.findIndex((other) => textAt(other, "name") === image.name);
    const earlier = flux && !atLeast(flux, 9) ? void 0 : images2[index];
    const kept = image.newTag || image.digest ? { newName: textAt(earlier, "newName") } : earlier;
    images2[index < 0 ? images2.length : index] = { ...isFields(kept) ? kept : {}, ...image };
  }
  return images2;
}
function specPatches(kustomization2) {
  return listAt(kustomization2, "spec", "patches").map((entry) => ({
    patch: valueAt(entry, "patch"),
    target: valueAt(entry, "target")
  }));
}
function mergeSpec(file, kustomization2, components, flux) {
  const top = asControllerReads(file);
  const spec = (field) => textAt(kustomization2, "spec", field);
  const merged = {
    namespace: spec("targetNamespace"),
    namePrefix: spec("namePrefix"),
    nameSuffix: spec("nameSuffix"),
    patches: [...listAt(top, "patches"), ...specPatches(kustomization2)],
    components: [...listAt(top, "components"), ...components],
    images: mergeImages(listAt(top, "images"), listAt(kustomization2, "spec", "images"), flux),
    buildMetadata: listAt(kustomization2, "spec", "buildMetadata")
  };
  if (listAt(top, "resources").length === 0) top.buildMetadata = ["originAnnotations"];
  for (const [field, value] of Object.entries(merged)) {
    if (Array.isArray(value) ? value.length > 0 : value !== void 0) top[field] = value;
  }
  return top;
}
function planOf({ files, hasFolder }, kustomization2, flux, only) {
  const folder = folderOfKustomization(kustomization2);
  const existing = kustomizationIn(files, folder);
  const file = existing ?? childOf(folder, KUSTOMIZATION_NAMES[0]);
  const stopped = (rest) => ({
    folder,
    file,
    top: {},
    closure: closureOf(files, file, {}),
    ...rest
  });
  if (!hasFolder(folder)) return stopped({ refusal: { field: "path", value: folder } });
  const listed = listAt(kustomization2, "spec", "components").map(String);
  const foreign = listed.find((component) => isRemote(component) || component.startsWith("/"));
  if (foreign) return stopped({ refusal: { field: "components", value: foreign } });
  const lenient = valueAt(kustomization2, "spec", "ignoreMissingComponents") === true;
  const components = listed.filter((component) => !lenient || hasFolder(resolveWithin(folder, component) ?? ""));
  const generated = () => {
    const found = only?.map((path) => relativeTo(folder, path)) ?? scan(files, folder);
    return { resources: found.map((path) => `./${path}`) };
  };
  const content = existing ? readKustomization(files.read(existing)) : generated();
  if (content instanceof Error) {
    return stopped({ closure: { ...closureOf(files, file, {}), flaws: [unreadable(file, content)] } });
  }
  const top = mergeSpec(content, kustomization2, components, flux);
  return { folder, file, top, closure: closureOf(files, file, top) };
}

export {
  readKustomization,
  unreadable,
  closureOf,
  syntaxFlaw,
  firstUnparsable,
  folderOfKustomization,
  specPatches,
  planOf
};
