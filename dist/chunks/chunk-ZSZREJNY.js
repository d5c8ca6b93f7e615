import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  patchFailed,
  releaseIdentity
} from "./chunk-TAFLTOXS.js";
import {
  FLUX_SYSTEM,
  KUSTOMIZATION_API,
  chartFolderIn,
  describeUnseen,
  emittedEntries,
  entriesOfKind,
  generateArtifact,
  inputPlace,
  mayGenerate,
  namespaceOf,
  referenceIn,
  sourcesFor,
  substitutionSources,
  variablesOf
} from "./chunk-ADLYWGR5.js";
import {
  maskSecret,
  maskUnparsable
} from "./chunk-CDOMFISR.js";
import {
  helmTemplate,
  holdsSecretData,
  traitsWithValues
} from "./chunk-FMSF4HVV.js";
import {
  chartFromArchive,
  chartFromSource,
  composeValues,
  goGlob
} from "./chunk-RKE2KOYD.js";
import {
  KUSTOMIZATION_NAMES,
  foreignArtifact,
  isInlineYaml,
  knownFields,
  kustomizationIn,
  mapPluginReferences,
  mapReferences,
  repositoryArtifact,
  withoutIgnored
} from "./chunk-T4GCI2K4.js";
import {
  settingsFor
} from "./chunk-5U2C5EE7.js";
import {
  ANY_KIND,
  childOf,
  cleanPath,
  contentDigest,
  couldBecome,
  documentsOf,
  folderOf,
  foldersAbove,
  isFolder,
  isWithin,
  isYaml,
  kindsOf,
  mentions,
  perContent,
  relativeTo,
  resolveWithin,
  textOf
} from "./chunk-76MMG473.js";
import {
  describeRef,
  refId
} from "./chunk-IASWA32Y.js";
import {
  UNUSABLE_OUTPUT,
  rememberResult,
  repairedPatches,
  runPatches,
  secretValuesIn,
  streamFailure,
  textOf as textOf2,
  withBuild
} from "./chunk-L6MD3HJR.js";
import {
  firstDoubt,
  isRead,
  patchOf,
  readBounded,
  readItems,
  unwrapLists,
  withMetadata,
  withoutAnnotations
} from "./chunk-H4CHL3WR.js";
import {
  apisOfCrd,
  fluxApis,
  isBuiltInGroup,
  isNamespaced
} from "./chunk-UO6IBQKV.js";
import {
  ArchiveError,
  unpackTarGz
} from "./chunk-I2X75DZC.js";
import {
  lazyFileSet,
  memoryFileSet,
  pathsUnder
} from "./chunk-TFY3PG7N.js";
import {
  digestOf
} from "./chunk-XNCP2DN5.js";
import {
  quote
} from "./chunk-ITJGERHY.js";
import {
  YamlError,
  parseYaml,
  parseYamlDocuments,
  splitDocuments,
  toYaml
} from "./chunk-PLBJGI7B.js";
import {
  LIMITS
} from "./chunk-KYZFWTLF.js";
import {
  LimitError,
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import {
  atLeast
} from "./chunk-EWYGOZP5.js";
import {
  compareVersions,
  parseVersion
} from "./chunk-DZ5XJ3T6.js";
import {
  fieldsAt,
  groupOf,
  isFields,
  isKubeObject,
  listAt,
  refOf,
  textAt,
  valueAt
} from "./chunk-BVOG3BJ6.js";

// src/findings/open-problems.ts
function unverified(key, at, message, fix) {
  return { rule: "unverified", severity: "warning", blocking: false, key, at, message, fix };
}
function notChecked(key, at, message, fix) {
  return { rule: "not-checked", severity: "notice", blocking: false, key, at, message, fix };
}
function unreachable(key, at, message) {
  const fix = "Run the check again. For a private source, give a login; for a host that the runner cannot reach, a mirror.";
  return { rule: "unreachable", severity: "warning", blocking: true, key, at, message, fix };
}
function limitExceeded(at, reason) {
  const fix = "Make the input smaller. The limits are set far above real use, and cannot be raised.";
  return {
    rule: "limit-exceeded",
    severity: "warning",
    blocking: true,
    key: "limit",
    at,
    message: `This was not checked. ${reason}`,
    fix
  };
}
function stoppedBy(error, at) {
  if (error instanceof LimitError) return limitExceeded(at, error.message);
  if (error instanceof UnreachableError) return unreachable("tool", at, `This was not checked. ${error.message}`);
  throw error;
}

// src/commands/inspect/apis.ts
var CRD = "CustomResourceDefinition";
var crdsAmong = (manifests) => manifests.map(({ object }) => object).filter(({ kind }) => kind === CRD);
var groupOfCrd = (crd) => textAt(crd, "spec", "group") ?? "";
var groupOfApi = (api) => groupOf({ apiVersion: api });
function customApisAskedBy(chart) {
  return chart.traits.askedApis.filter((api) => groupOfApi(api).includes(".") && !isBuiltInGroup(groupOfApi(api)));
}
function apisFor(chart, crds) {
  const groups = customApisAskedBy(chart).map(groupOfApi);
  return crds.filter((crd) => groups.includes(groupOfCrd(crd))).flatMap(apisOfCrd);
}
var definers = /* @__PURE__ */ new WeakMap();
async function crdsInCluster(cluster, group, kind) {
  const units = remember(
    remember(definers, cluster, () => /* @__PURE__ */ new Map()),
    group,
    () => cluster.mayYield(CRD).filter(({ outline }) => outline.likelyYields(CRD, group))
  );
  const outputs = await Promise.all(units.map((unit) => unit.output()));
  return outputs.flatMap(({ entries }) => entries).filter((entry) => entry.kind === CRD && entry.text.includes(group) && entry.text.includes(kind ?? "")).map(({ object }) => object).filter((crd) => groupOfCrd(crd) === group);
}
function ownCrds({ files }, groups) {
  return files.paths.filter((file) => /^(charts\/[^/]+\/)*crds\/.*\.(ya?ml|json)$/.test(file)).map((file) => files.read(file)).filter((content) => groups.some((group) => textOf(content).includes(`group: ${group}`))).flatMap((content) => documentsOf(content).filter(isKubeObject));
}
var owned = /* @__PURE__ */ new WeakMap();
async function knownApis(cluster, chart, platform) {
  const groups = [...new Set(customApisAskedBy(chart).map(groupOfApi))];
  const declared = cluster.parts.settings.apiVersions.flatMap((api) => [api, api.split("/").slice(0, 2).join("/")]);
  if (groups.length === 0) return declared;
  const crds = await Promise.all(groups.map((group) => crdsInCluster(cluster, group)));
  const kinds = chart.traits.askedApis.filter(
    (api) => cluster.parts.settings.apiVersions.includes(api.split("/").slice(0, 2).join("/"))
  );
  return [
    ...declared,
    ...kinds,
    ...fluxApis(platform.flux).filter((api) => groups.includes(groupOfApi(api))),
    ...apisFor(chart, crds.flat()),
    ...remember(owned, chart, () => apisFor(chart, ownCrds(chart, groups)))
  ];
}

// src/render/chart-crds.ts
var parsed = /* @__PURE__ */ new WeakMap();
function parse({ text, template: template2 }) {
  try {
    const objects = parseYamlDocuments(text, "helm", template2).filter(isKubeObject);
    return objects.filter(({ kind }) => kind === "CustomResourceDefinition").map((object) => ({ object, template: template2 }));
  } catch (error) {
    if (error instanceof YamlError) return [];
    throw error;
  }
}
function readCrds(runtime, documents) {
  if (documents.length === 0) return [];
  const key = digestOf(["crds", ...documents.flatMap(({ template: template2, text }) => [template2, text])]);
  return remember(
    remember(parsed, runtime, () => /* @__PURE__ */ new Map()),
    key,
    () => {
      const kept = runtime.cache.get(key);
      if (kept) return JSON.parse(kept.toString());
      const manifests = documents.flatMap(parse);
      runtime.cache.put(key, JSON.stringify(manifests));
      return manifests;
    }
  );
}

// src/render/post-render-chain.ts
var FILE_ANNOTATION = "postrenderer.helm.sh/postrender-filename";
function isWellTyped(entry) {
  const { target: _, ...fields } = fieldsAt(entry);
  const known = ["patch", "name", "newName", "newTag", "digest"].map((key) => fields[key]);
  const values = [...known, ...Object.values(fieldsAt(entry, "target"))];
  return isFields(entry) && values.every((value) => typeof (value ?? "") === "string");
}
function chainOf(release, platform, options) {
  const entriesAt = (path) => listAt(release, ...path).map((entry, index) => ({ path: [...path, index], entry })).filter(({ entry }) => isWellTyped(entry));
  const stages = listAt(release, "spec", "postRenderers").flatMap((_, index) => {
    const path = ["spec", "postRenderers", index, "kustomize"];
    if (!isFields(valueAt(release, ...path))) return [];
    return [{ patches: entriesAt([...path, "patches"]), images: entriesAt([...path, "images"]) }];
  });
  if (stages.length === 0) return { stages, namespace: "", probe: false };
  const annotated = atLeast(platform.flux, 8) && JSON.stringify(stages).includes("postrender-filename");
  const chartName = options.chartName ?? textAt(release, "spec", "chart", "spec", "chart")?.split("/").at(-1) ?? "";
  const namespace = textAt(release, "spec", "targetNamespace") ?? textAt(release.metadata, "namespace") ?? "default";
  return { stages, namespace, probe: options.probe, chartName: annotated ? chartName : void 0 };
}
function runOnNothing({ stages, probe }) {
  const nothing = { selected: [], changed: [] };
  return (probe ? stages : []).flatMap(({ patches, images }) => [
    ...patches.map((placed) => ({ type: "patch", ...placed, ...nothing })),
    ...images.map((placed) => ({ type: "image", ...placed, ...nothing }))
  ]);
}
async function runChain(runtime, chain, items) {
  if (chain.stages.length === 0) return loadOnly(runtime, items);
  if (chain.chartName === void 0) return runStages(runtime, chain, chain.stages, items);
  const annotated = items.map((item) => {
    if (!item.object || item.doubtful) return item;
    const annotations = { [FILE_ANNOTATION]: `${chain.chartName}/${item.template}` };
    return { template: item.template, object: withMetadata(item.object, { annotations }) };
  });
  const result = await runStages(runtime, chain, chain.stages, annotated);
  if (result.kind === "failed") return result;
  const strip = (object) => withoutAnnotations(object, (key) => key === FILE_ANNOTATION);
  return { ...result, items: result.items.map(({ object, template: template2 }) => ({ object: strip(object), template: template2 })) };
}
async function runStages(runtime, chain, [stage, ...later], items) {
  if (!stage) return { kind: "done", items: items.filter(isRead), patches: [] };
  const { namespace, probe } = chain;
  const job = {
    runtime,
    namespace,
    probe,
    parts: [{ items }],
    patchEntries: stage.patches,
    imageEntries: stage.images
  };
  const result = await runPatches(job);
  if (result.kind === "failed" || later.length === 0) return result;
  const rest = await runStages(runtime, chain, later, result.items);
  if (rest.kind === "failed") return rest;
  const confirm = async (outcome) => {
    const { repair, path, entry } = outcome;
    if (!repair) return outcome;
    const repaired = repairedPatches(patchOf(entry), repair).map((patch) => ({ path, entry: patch }));
    const patches = stage.patches.flatMap((placed) => placed.path === path ? repaired : [placed]);
    const trial = await runStages(runtime, { ...chain, probe: false }, [{ ...stage, patches }, ...later], items);
    return trial.kind === "done" ? outcome : { ...outcome, repair: void 0 };
  };
  return { ...rest, patches: [...await Promise.all(result.patches.map(confirm)), ...rest.patches] };
}
async function loadOnly(runtime, items) {
  if (!firstDoubt(items)) return { kind: "done", items: items.filter(isRead), patches: [] };
  const disguise = "annotationsAsPrinted";
  const disguised = items.map((item) => ({
    template: item.template,
    text: textOf2(item).replace(/\bannotations(?=["']?\s*:)/g, disguise)
  }));
  const result = await withBuild(runtime, [{ items: disguised }], (build) => build([]));
  const reveal = (text) => text.replaceAll(disguise, "annotations");
  if (result.kind === "failed") return { kind: "failed", failure: streamFailure(items, reveal(result.reason)) };
  const templateAt = (index) => result.items.length === items.length ? items[index]?.template : void 0;
  const loaded = result.items.flatMap((item, index) => readItems(reveal(textOf2(item)), templateAt(index)));
  if (loaded.every(isRead)) return { kind: "done", items: loaded, patches: [] };
  return {
    kind: "failed",
    failure: { cause: "output", reason: UNUSABLE_OUTPUT, template: firstDoubt(items)?.template }
  };
}

// src/render/post-render-hooks.ts
function hookStrategy(release, { flux, gates }) {
  if (!atLeast(flux, 9)) return atLeast(flux, 8) && !atLeast(flux, 8, 6) ? "combined" : "nohooks";
  const chosen = textAt(release, "spec", "postRenderStrategy");
  if (chosen === "combined" || chosen === "separate" || chosen === "nohooks") return chosen;
  return gates.helm3Defaults ? "nohooks" : "combined";
}
var readAsHelm = ({ object, text, template: template2 }) => text !== void 0 && readBounded(text, "helm", template2 ?? "a hook") || [object];
function isHook(item) {
  const documents = item.object ? [item.object] : readAsHelm(item);
  return documents.some((document) => valueAt(document, "metadata", "annotations", "helm.sh/hook") !== void 0);
}
function readHiddenHook(item) {
  const objects = readAsHelm(item).flatMap(unwrapLists).filter(isKubeObject);
  return objects.map((object) => ({ object, template: item.template }));
}

// src/render/post-render.ts
async function postRender(services, release, documents, platform, options) {
  const chain = chainOf(release, platform, options);
  const strategy = hookStrategy(release, platform);
  const inputs = [JSON.stringify([strategy, chain]), ...documents.flatMap(({ template: template2, text }) => [template2, text])];
  const { runtime } = services;
  const compute = async () => {
    const items = documents.flatMap(({ text, template: template2 }) => readItems(text, template2));
    const value = await renderStreams(services, chain, strategy, items);
    const entries = chain.stages.flatMap(({ patches }) => patches);
    const secrets = secretValuesIn(items, entries);
    if (value.kind === "failed") {
      for (const secret of secrets) runtime.secrets.add(secret);
      return { value, keep: false };
    }
    const holdsSecrets = () => secrets.length + secretValuesIn(value.manifests).length > 0 || holdsSecretData({ documents: [...documents], crds: [] });
    return { value, keep: options.cacheable && !holdsSecrets() };
  };
  const result = await rememberResult(runtime, ["post-render", ...inputs], compute, options.cacheable);
  if (result.kind === "failed") return result;
  const common = fieldsAt(release, "spec", "commonMetadata");
  const labels = {
    ...fieldsAt(common, "labels"),
    "helm.toolkit.fluxcd.io/name": release.metadata.name,
    "helm.toolkit.fluxcd.io/namespace": textAt(release.metadata, "namespace") ?? "default"
  };
  const stamp = ({ object, template: template2 }, additions = {}) => ({
    object: withMetadata(object, additions),
    template: template2
  });
  const annotations = fieldsAt(common, "annotations");
  const manifests = result.manifests.map((manifest) => stamp(manifest, { labels, annotations }));
  return {
    kind: "done",
    manifests: [...manifests, ...result.hidden.map((hook) => stamp(hook))],
    patches: result.patches
  };
}
async function renderStreams({ runtime }, chain, strategy, items) {
  const hooks = strategy === "combined" ? [] : items.filter(isHook);
  const templates = items.filter((item) => !hooks.includes(item));
  const hidden = strategy === "nohooks" ? hooks.flatMap(readHiddenHook) : [];
  const groups = strategy === "separate" ? [hooks, templates] : [templates];
  const streams = groups.filter((group) => strategy === "combined" || group.length > 0);
  if (streams.length === 0) return { kind: "done", manifests: [], hidden, patches: runOnNothing(chain) };
  const manifests = [];
  let patches = [];
  for (const stream of streams) {
    const result = await runChain(runtime, chain, stream);
    if (result.kind === "failed") {
      return streams.length === 1 ? result : { kind: "failed", failure: { ...result.failure, repair: void 0 } };
    }
    manifests.unshift(...result.items.map(({ object, template: template2 }) => ({ object, template: template2 })));
    patches = result.patches.map((outcome, index) => combine(outcome, patches[index]));
  }
  return { kind: "done", manifests, hidden, patches };
}
function combine(outcome, onHooks) {
  if (!onHooks) return outcome;
  const selected = [...outcome.selected, ...onHooks.selected];
  const changed = [...outcome.changed, ...onHooks.changed];
  return { ...outcome, selected, changed, repair: void 0, ...selected.length > 0 && { miss: void 0 } };
}

// src/render/resolve-chart.ts
var HELM_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
var Unavailable = class extends Error {
  problem;
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
};
function renderFailed(key, at, message, fix, evidence) {
  return { rule: "render-failed", severity: "error", blocking: true, key, at, message, fix, evidence };
}
function sourceMissing(key, at, reason, fix) {
  return {
    rule: "source-missing",
    severity: "error",
    blocking: true,
    key,
    at,
    message: `Flux cannot get this release's chart. ${reason}`,
    fix
  };
}
async function resolveChart(context, supply) {
  try {
    return { chart: await chartOf(context, supply) };
  } catch (error) {
    if (error instanceof Unavailable) return { problem: error.problem };
    throw error;
  }
}
function take(result, at) {
  if (result.kind === "found") return result.value;
  if (result.kind === "unreachable")
    throw new Unavailable(
      unreachable("chart", at, `This release was not checked: its chart could not be fetched. ${result.reason}`)
    );
  if (result.kind === "missing")
    throw new Unavailable(
      sourceMissing("chart", at, result.reason, "Correct the chart's name, version or address, or publish it first.")
    );
  throw new Unavailable(
    renderFailed(
      "chart",
      at,
      `Flux cannot build this release's chart. ${result.reason}`,
      "Correct the chart, or the values files that the release lists."
    )
  );
}
function requireKnown(context, value, at) {
  const unknown = context.unknownIn(value);
  if (unknown.length === 0) return;
  const message = `This release was not rendered: which chart it uses depends on ${unknown.join(" and ")}.`;
  throw new Unavailable(unverified("chart", at, message, "Give the value under variables in .flux-preflight.yaml."));
}
function refuse(supply) {
  const { ref, at } = supply;
  if (supply.kind === "opaque") {
    const message = `This release was not rendered: its chart comes from ${describeRef(ref)}, whose content cannot be read from here.`;
    throw new Unavailable(
      unverified("chart", at, message, "Publish the chart to a Helm repository, a registry or Git to have it checked.")
    );
  }
  const reason = ref.name === "" ? "It names no source." : `${describeRef(ref)} is defined nowhere in this cluster.`;
  throw new Unavailable(
    sourceMissing(
      `undefined:${refId(ref)}`,
      at,
      reason,
      "Correct the reference's kind, name and namespace, or add the source."
    )
  );
}
async function chartOf(context, supply) {
  const { services, platform } = context;
  const tracked = (digest) => platform.gates.disableChartDigestTracking ? {} : { buildMetadata: digest.replace(/^\w+:/, "").slice(0, 12) };
  if (supply.kind === "chart") return builtChart(context, supply);
  if (supply.kind === "undefined" || supply.kind === "opaque") return refuse(supply);
  const chartRef = { kind: "field", path: ["spec", "chartRef"] };
  if (supply.kind !== "remote" || supply.source.kind !== "OCIRepository") {
    const artifact = await filesOf(context, supply);
    const { files } = artifact;
    const digest = digestOf(files.paths.flatMap((file) => [file, files.read(file)]));
    return take(await chartFromSource(services, files, chartFolderIn(artifact), tracked(digest)), chartRef);
  }
  const at = refPlace(supply.source);
  const layer = await pull(context, supply.source);
  const chart = take(await chartFromArchive(services, layer, tracked(layer.manifestDigest)), at);
  const [tagged, actual] = [layer.tag?.replaceAll("_", "+") ?? "", chart.version].map(parseVersion);
  if (tagged && actual && compareVersions(tagged, actual) !== 0 && !textAt(supply.source, "spec", "ref", "digest")) {
    const message = `Flux refuses this chart (ChartMutateError): the tag ${layer.tag} holds version ${chart.version}.`;
    throw new Unavailable(
      renderFailed("tag", at, message, "Use a tag that equals the chart's version, or pin a digest.")
    );
  }
  return chart;
}
async function builtChart(context, { spec, from, at }) {
  const { services } = context;
  const name = textAt(spec, "chart") ?? "";
  const valuesFiles = listAt(spec, "valuesFiles").map(String);
  requireKnown(context, [name, valuesFiles], at("chart"));
  const generation = valuesFiles.length > 0 && valuesFiles.join() !== "values.yaml" ? ["1"] : [];
  const options = (...metadata) => ({
    valuesFiles,
    ignoreMissingValuesFiles: spec.ignoreMissingValuesFiles === true,
    buildMetadata: [...metadata, ...generation].join(".") || void 0
  });
  const blame = (result2, otherwise) => result2.kind === "invalid" && valuesFiles.some((file) => result2.reason.includes(file)) ? at("valuesFiles") : otherwise;
  if (from.kind === "remote" && from.source.kind === "HelmRepository") {
    const url = textAt(from.source, "spec", "url") ?? "";
    const version = spec.version === void 0 || spec.version === null || spec.version === "" ? void 0 : String(spec.version);
    requireKnown(context, [url, version], at("version"));
    const answer = await services.sources.helmChart({
      url,
      chart: name,
      version,
      insecure: valueAt(from.source, "spec", "insecure") === true
    });
    const place = { kind: "chart", values: [], text: "", source: true };
    const { archive, digest } = take(answer, place);
    const result2 = await chartFromArchive(services, { content: archive, digest }, options());
    return take(result2, blame(result2, place));
  }
  const artifact = await filesOf(context, from);
  if (artifact.opaque.some((folder) => isWithin(cleanPath(name), folder))) {
    const message = "This release was not rendered: its chart lies in a submodule or an included repository.";
    throw new Unavailable(
      unverified("chart", at("chart"), message, "Refer to that repository as a GitRepository of its own.")
    );
  }
  const result = await chartFromSource(
    services,
    artifact.files,
    name,
    spec.reconcileStrategy === "Revision" ? options(context.revision) : options()
  );
  const inChart = {
    kind: "chart",
    values: [],
    text: result.kind === "found" ? "" : result.reason,
    source: true
  };
  return take(result, blame(result, inChart));
}
function refPlace(source) {
  const field = ["digest", "commit", "name", "semver", "tag", "branch"].find(
    (key) => valueAt(source, "spec", "ref", key)
  );
  return field ? inputPlace(source, "spec", "ref", field) : inputPlace(source, "spec", "url");
}
function addressOf(context, source) {
  const ref = Object.entries(fieldsAt(source, "spec", "ref")).filter(([, value]) => value !== null && value !== "");
  const address = {
    url: textAt(source, "spec", "url") ?? "",
    ref: Object.fromEntries(ref.map(([key, value]) => [key, String(value)]))
  };
  requireKnown(context, address, refPlace(source));
  return address;
}
async function pull(context, source) {
  const mediaType = textAt(source, "spec", "layerSelector", "mediaType");
  const helmTags = mediaType === HELM_LAYER && atLeast(context.platform.flux, 9);
  const request = {
    ...addressOf(context, source),
    mediaType,
    helmTags,
    insecure: valueAt(source, "spec", "insecure") === true
  };
  return take(await context.services.sources.ociLayer(request), refPlace(source));
}
var filtered = /* @__PURE__ */ new WeakMap();
async function filesOf(context, supply) {
  switch (supply.kind) {
    case "own":
      return supply.artifact;
    case "undefined":
    case "opaque":
      return refuse(supply);
    case "chart": {
      const { name, files } = await chartOf(context, supply);
      return foreignArtifact(
        lazyFileSet(
          files.paths.map((file) => childOf(name, file)),
          (file) => files.read(file.slice(name.length + 1))
        )
      );
    }
    case "generated": {
      const inputs = await Promise.all(
        [...supply.inputs].map(async ([alias, input]) => [alias, await filesOf(context, input)])
      );
      const made = generateArtifact(supply.source, supply.name, new Map(inputs));
      if (made.kind === "generated") return made.artifact;
      const reason = `${describeRef(refOf(supply.source))} cannot make ${supply.name}: ${quote(made.reason)}.`;
      throw new Unavailable(
        sourceMissing(
          "artifact",
          inputPlace(supply.source, "spec", "artifacts"),
          reason,
          "Correct the generator's copy."
        )
      );
    }
    case "remote": {
      const { source } = supply;
      const files = source.kind === "OCIRepository" ? unpack(await pull(context, source), source) : await checkOut(context, source);
      const ignore = textAt(source, "spec", "ignore") ?? "";
      const opaque = listAt(source, "spec", "include").map(
        (item) => cleanPath(textAt(item, "toPath") ?? textAt(item, "repository", "name") ?? "")
      );
      return remember(
        remember(filtered, files, () => /* @__PURE__ */ new Map()),
        JSON.stringify([ignore, opaque]),
        () => ({ ...foreignArtifact(withoutIgnored(files, ignore)), opaque })
      );
    }
  }
}
async function checkOut(context, source) {
  const request = { ...addressOf(context, source), submodules: valueAt(source, "spec", "recurseSubmodules") === true };
  return take(await context.services.sources.gitCheckout(request), refPlace(source)).files;
}
function unpack({ content }, source) {
  try {
    return memoryFileSet(unpackTarGz(content, describeRef(refOf(source))));
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    return take({ kind: "invalid", reason: `The layer is no archive: ${error.message}.` }, refPlace(source));
  }
}

// src/rules/render-failed.ts
var FIXES = {
  schema: "Correct the value. The chart's values.schema.json says what it takes.",
  template: "Set or correct the value that the error names, or the template if the fault is the chart's.",
  yaml: "A value is likely of a type or shape that this template does not expect. helm template --debug shows what it prints.",
  "kube-version": "Use a version of the chart that supports this cluster, or upgrade Kubernetes first.",
  chart: "Correct the chart, or use another version of it."
};
function helmRefused(error, chart) {
  const { cause, template: template2, line, values, text } = error;
  const at = {
    kind: "chart",
    template: template2,
    line,
    values,
    text,
    source: cause === "kube-version" || cause === "chart"
  };
  const message = `Flux cannot apply this release: Helm refuses to render chart ${chart.name} ${chart.version}.
${quote(text)}`;
  return renderFailed(`helm:${cause}:${template2 ?? ""}`, at, message, FIXES[cause], [text]);
}

// src/commands/inspect/render-release.ts
var REVISIONS = { base: 2, head: 3, again: 4 };
var COMMITS = { base: "0".repeat(12), head: "1".repeat(12), again: "1".repeat(12) };
var stopped = (problem, reached = {}) => ({
  ...reached,
  patches: [],
  problems: [problem]
});
async function renderRelease(services, request) {
  const { release, inputs, platform, role, probe } = request;
  const resolved = await resolveChart(
    { services, platform, revision: COMMITS[role], unknownIn: request.unknownIn },
    inputs.supply
  );
  if ("problem" in resolved) return stopped(resolved.problem);
  const composed = request.values ? { tree: request.values } : valuesOf(request);
  if ("rule" in composed) return stopped(composed, resolved);
  const chart = withTraits(resolved.chart, composed);
  const apis = [...new Set(await request.apis(chart))].sort();
  const reached = { chart, values: composed.tree, apis, holdsSecret: request.holdsSecret };
  const rendered = await template(services, request, chart, composed, apis);
  if (rendered.kind === "failed") return stopped(helmRefused(rendered.error, chart), reached);
  if (rendered.kind === "unreachable") {
    const at = { kind: "chart", values: [], text: "", source: true };
    return stopped(
      unreachable(
        "schema",
        at,
        `This release was not checked: its chart's values schema needs a file that could not be fetched. ${rendered.reason}`
      ),
      reached
    );
  }
  const cacheable = !request.holdsSecret && !chart.traits.volatile;
  const result = await postRender(services, release, rendered.documents, platform, {
    cacheable,
    probe,
    chartName: chart.name
  });
  if (result.kind === "failed")
    return stopped(patchFailed(release, result.failure, chart), { ...reached, failure: result.failure });
  const { secrets } = services.runtime;
  for (const { object } of result.manifests) {
    maskSecret(secrets, object, "sensitive");
    if (!request.holdsSecret) secrets.allow(object.metadata.name);
  }
  const crds = readCrds(services.runtime, rendered.crds);
  const manifests = withNamespaces(
    result.manifests,
    releaseIdentity(release).namespace,
    crdsAmong([...crds, ...result.manifests])
  );
  return { ...reached, snapshot: { owner: release, manifests, crds, chart }, patches: result.patches, problems: [] };
}
function withTraits(chart, values) {
  const traits = traitsWithValues(chart, values);
  return traits.lookup === chart.traits.lookup && traits.volatile === chart.traits.volatile ? chart : Object.create(chart, { traits: { value: traits } });
}
function valuesOf({ release, inputs }) {
  const composed = composeValues(
    release,
    inputs.values.map(({ source }) => source)
  );
  if (composed.kind === "composed") return composed.values;
  const input = inputs.values[composed.entry];
  const at = input?.source.kind === "text" ? { kind: "input", object: input.ref, path: input.path, line: composed.line } : { kind: "field", path: ["spec", "valuesFrom", composed.entry] };
  const message = `Flux cannot compose this release's values: ${composed.reason}.`;
  return renderFailed(
    `values:${input?.ref.name}`,
    at,
    message,
    "Correct the values, or the valuesFrom entry that names them.",
    [composed.reason]
  );
}
async function template(services, request, chart, values, apis) {
  const { release, platform, role } = request;
  const render = (upgrade) => helmTemplate(services, {
    ...releaseIdentity(release),
    chart,
    values,
    platform,
    apis,
    upgrade,
    revision: request.upgrade ? REVISIONS[role] : 1,
    skipSchema: valueAt(release, "spec", request.upgrade ? "upgrade" : "install", "disableSchemaValidation") === true,
    // Base must not share a render with head, or a random value would look unchanged.
    cacheable: !request.holdsSecret && (role === "head" || !chart.traits.volatile)
  });
  const result = await render(request.upgrade);
  const mayNeedCluster = result.kind === "failed" && request.upgrade && chart.traits.lookup && chart.traits.observes.includes("action");
  const asInstall = mayNeedCluster ? await render(false) : void 0;
  return asInstall?.kind === "rendered" ? asInstall : result;
}
function withNamespaces(manifests, namespace, crds) {
  return manifests.map((manifest) => {
    const { object } = manifest;
    const { namespace: _, ...metadata } = object.metadata;
    const written = textAt(object.metadata, "namespace");
    if (isNamespaced(object, crds) === false)
      return written ? { ...manifest, object: { ...object, metadata } } : manifest;
    return object.metadata.namespace ? manifest : { ...manifest, object: { ...object, metadata: { ...metadata, namespace } } };
  });
}

// src/kustomize/remote-url.ts
function isRemote(reference) {
  return /^(git::|[a-z][a-z0-9+.-]*:\/\/|github\.com[/:]|[a-z][a-z0-9-]*@[^/]+[:/])/i.test(reference);
}
function mayBeFile(reference) {
  return /^https?:\/\//i.test(reference) && !/[?&](ref|version)=|\.git(\/|$)|[^:]\/\//.test(reference);
}
function parseGitReference(reference) {
  const [address = "", query] = reference.replace(/^git::/i, "").split("?");
  const withScheme = address.replace(/^github\.com[/:]/i, "https://github.com/");
  const parts = /^((?:https?|ssh):\/\/[^/]+\/|[^/@]+@[^/:]+[:/])(.+)$/i.exec(withScheme);
  if (!parts) return void 0;
  const [, host = "", rest = ""] = parts;
  const split = /^(.*_git\/[^/]+)\/*(.*)$/.exec(rest) ?? /^(.+?)\/\/(.*)$/.exec(rest) ?? /^(.+?\.git)(?:\/(.*))?$/.exec(rest) ?? /^([^/]+\/[^/]+)\/?(.*)$/.exec(rest);
  if (!split) return void 0;
  const parameters = new URLSearchParams(query);
  const request = {
    url: `${host.includes("://") ? host : host.replace(/\/$/, ":")}${split[1]}`,
    revision: parameters.get("ref") ?? parameters.get("version") ?? void 0
  };
  return { request, folder: split[2] ?? "" };
}

// src/kustomize/closure.ts
var readKustomization = perContent((content) => {
  try {
    const parsed2 = parseYaml(textOf(content), "helm", "a kustomization file") ?? {};
    return isFields(parsed2) ? parsed2 : new YamlError("a kustomization must be a map", 1);
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return error;
    throw error;
  }
});
function unreadable(file, error) {
  return error instanceof YamlError ? { kind: "refused", file, line: error.line, reason: `is not valid YAML: ${error.message}` } : { kind: "limit", file, reason: error.message };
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
];
function closureOf(source, topFile, top) {
  const files = /* @__PURE__ */ new Map();
  const kustomizations = /* @__PURE__ */ new Map();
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
    if (pluginsOf !== void 0 && REWRITING_FIELDS.some((field) => field in knownFields(content))) {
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
    if (role === "plugin" && owner === from && isInlineYaml(reference)) {
      visitPlugins(documentsOf(Buffer.from(reference)), owner, depth);
      return;
    }
    if (isRemote(reference)) {
      if (role === "plugin") flaw("unsupported", "takes a generator or transformer from a URL");
      else if (/^(git::)?file:/i.test(reference)) flaw("refused", `names ${reference}, which lies outside the source`);
      else remotes.push({ url: reference, role, file: from });
      return;
    }
    const path = resolveWithin(folderOf(from), reference);
    if (path === void 0) {
      flaw("refused", `names ${reference}, which lies outside the source`);
    } else if (source.has(path)) {
      if (files.get(path) !== "resource" || role === "plugin") files.set(path, role);
      if (role === "plugin" && firstVisit(path, owner)) visitPlugins(documentsOf(source.read(path)), owner, depth);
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
  return { files, kustomizations, remotes, flaws };
}
function firstUnparsable(source, closure) {
  for (const [file, role] of closure.files) {
    if (role === "data" || role === "secret" || role === "kustomization") continue;
    try {
      parseYamlDocuments(textOf(source.read(file)), role === "resource" ? "kustomize" : "lenient", file);
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      return unreadable(file, error);
    }
  }
  return void 0;
}

// src/flux/build-problems.ts
var SPEC_PATH = { kind: "field", path: ["spec", "path"] };
function buildFailed(key, at, message, fix, evidence) {
  return { rule: "build-failed", severity: "error", blocking: true, key, at, message, fix, evidence };
}
function placeIn(unit, file, text, line) {
  const repoPath = unit.artifact.files.has(file) ? unit.artifact.repoPath(file) : void 0;
  if (repoPath === void 0) return SPEC_PATH;
  const lines = textOf(unit.artifact.files.read(file)).split("\n");
  const index = text ? lines.findIndex((content) => content.includes(text) && !/^\s*#/.test(content)) : -1;
  if (text && index < 0 && file === unit.plan.file && JSON.stringify(unit.object.spec).includes(text)) {
    return { kind: "field", path: ["spec", "components"] };
  }
  return { kind: "file", file: repoPath, line: line === void 0 ? index + 1 || 1 : Math.min(line, lines.length) };
}
function refusalProblem(unit, { field, value }) {
  if (field === "components") {
    const message = `Flux cannot build this Kustomization: its component ${quote(value)} is not a local, relative path.`;
    return buildFailed(
      "components",
      { kind: "field", path: ["spec", field] },
      message,
      "Give a path that starts at spec.path."
    );
  }
  return hiddenElsewhere(unit, value, SPEC_PATH) ?? buildFailed(
    "path",
    SPEC_PATH,
    `Flux cannot build this Kustomization: its path ${quote(value)} ${absence(unit, value)} ("kustomization path not found").`,
    "Point spec.path at a folder of the source, or restore the folder.",
    [value]
  );
}
function absence({ artifact }, path) {
  if (artifact.excludes(path)) return "is kept out of the source's artifact by an ignore rule";
  if (artifact.files.has(path)) return "is a file, not a folder";
  return artifact.files.paths.some((file) => isWithin(file, path)) ? "is a folder without a kustomization file" : "does not exist";
}
function hiddenElsewhere({ artifact }, path, at) {
  const folder = artifact.opaque.find((opaque) => isWithin(path, opaque));
  if (folder === void 0) return void 0;
  const message = `This Kustomization reads ${quote(path)}, which comes from a submodule or an included repository, so it was not built.`;
  return unverified("opaque", at, message, "Run the check in that repository too.");
}
function flawProblem(unit, flaw) {
  const at = placeIn(unit, flaw.file, flaw.line ? void 0 : flaw.text, flaw.line);
  const file = unit.artifact.repoPath(flaw.file) ?? flaw.file;
  const failed = (reason, fix) => buildFailed(`${flaw.kind}:${file}`, at, `Flux cannot build this Kustomization: ${file} ${quote(reason)}.`, fix, [
    flaw.text
  ]);
  switch (flaw.kind) {
    case "limit":
      return limitExceeded(at, `${file}: ${flaw.reason}`);
    case "unsupported":
      return unverified(
        "unsupported",
        at,
        `This Kustomization was not built: ${file} ${flaw.reason}, so what it reads cannot be confined to the repository.`,
        "Keep the plugin's configuration in a plain file of this repository."
      );
    case "refused":
      return failed(
        flaw.reason,
        flaw.line ? "Correct the YAML at this line." : "Keep every path relative, and inside the source."
      );
    case "missing":
      return hiddenElsewhere(unit, flaw.path ?? "", at) ?? failed(
        `${flaw.reason}, which ${absence(unit, flaw.path ?? "")}`,
        "Correct the path or add the file. Flux leaves symlinks out of a source."
      );
  }
}
function refusedBuildProblem(unit, reason) {
  const { closure } = unit.plan;
  let flaw;
  try {
    flaw = closure.flaws.find(({ kind }) => kind === "missing") ?? firstUnparsable(unit.artifact.files, closure);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  }
  if (flaw) return flawProblem(unit, flaw);
  const cause = innermost(reason);
  return buildFailed(
    "kustomize",
    { kind: "build", text: reason },
    `Flux cannot build this Kustomization. Kustomize says: ${quote(cause)}`,
    "Correct what the error names; kustomize build on the folder shows it too.",
    [reason]
  );
}
function innermost(reason) {
  const start = Math.max(0, reason.lastIndexOf("recursed accumulation of path"));
  return reason.slice(start).replace(/^(recursed accumulation of path '[^']*': )?(accumulating resources: )?/, "");
}
function gapProblem(unit, { kind, url, reason, file }) {
  const at = placeIn(unit, file, url);
  const address = quote(url.replace(/\/\/[^/@]*:[^/@]*@/, "//"));
  return kind === "unreachable" ? unreachable(
    `remote:${url}`,
    at,
    `The remote resource ${address} could not be reached, so what it holds was not checked. ${reason}`
  ) : buildFailed(
    `remote:${url}`,
    at,
    `Flux cannot build this Kustomization: the remote resource ${address} does not exist. ${reason}`,
    "Correct the address or its version."
  );
}
function objectProblem(object, reason, expression) {
  const ref = object && refOf(object);
  const at = ref ? { kind: "input", object: ref, path: [], text: expression } : SPEC_PATH;
  const fix = expression ? "Correct the expression or the variable's value. To keep ${\u2026} as it is, write $${\u2026}, or annotate the object with kustomize.toolkit.fluxcd.io/substitute: disabled." : "Complete the object.";
  const what = expression ? "substitute variables in" : "apply";
  return buildFailed(
    `object:${ref?.kind}/${ref?.name}`,
    at,
    `Flux cannot ${what} ${ref ? describeRef(ref) : "an object"}: ${quote(reason)}.`,
    fix
  );
}
function maskSecretInputs(secrets, { plan, artifact }) {
  for (const [file, role] of plan.closure.files) {
    const text = textOf(artifact.files.read(file));
    if (role === "secret") maskUnparsable(secrets, text);
    else if (role === "kustomization")
      maskUnparsable(secrets, /^secretGenerator:.*(\r?\n[ #-].*)*/m.exec(text)?.[0] ?? "");
    else
      for (const document of text.split(/^---/m))
        if (/^kind: *["']?Secret\b|"kind": *"Secret"/m.test(document)) maskUnparsable(secrets, document);
  }
}

// src/flux/locality.ts
function repositoryOf(url) {
  const scp = !url.includes("://");
  return url.replace(/^[\w+]+:\/\//, "").replace(/^[^/]*@/, "").replace(scp ? /:\/?/ : /:\d+\//, "/").replace(/(\.git)?\/*$/, "").replace(/^ssh\.github\.com\//, "github.com/").replace(/^ssh\.(dev\.azure\.com)\/v3\//, "$1/").replace("/_git/", "/").toLowerCase();
}
function isThisRepository(source, home) {
  if (source.metadata.name === FLUX_SYSTEM) return true;
  const url = textAt(source, "spec", "url");
  if (source.kind !== "GitRepository" || !url) return false;
  if (!home.urls.some((own) => repositoryOf(own) === repositoryOf(url))) return false;
  const ref = (key) => textAt(source, "spec", "ref", key);
  if (ref("commit") || !ref("name") && (ref("semver") || ref("tag"))) return false;
  const branch = ref("name")?.replace(/^refs\/heads\//, "") ?? ref("branch");
  return branch === void 0 || home.branches.includes(branch);
}

// src/flux/local-source.ts
function ownArtifact(place, home, ref, source) {
  if (source && !place.ownSources.has(refId(ref)) && !isThisRepository(source, home)) return void 0;
  return repositoryArtifact(place.tree, ref.kind === "GitRepository" ? "" : place.root, source);
}
var generated = /* @__PURE__ */ new WeakMap();
function localSource(place, home, ref, lookUp, seen = []) {
  const answer = lookUp(ref);
  if (!answer) return { kind: "pending" };
  const { entry } = answer;
  if (ref.kind !== "ExternalArtifact") {
    const artifact = ownArtifact(place, home, ref, entry?.object);
    const guessed = !entry && ref.name !== FLUX_SYSTEM && !place.ownSources.has(refId(ref));
    return artifact && ref.kind !== "HelmChart" ? { kind: "local", artifact, guessed } : { kind: "foreign" };
  }
  if (entry?.kind !== "ArtifactGenerator" || seen.includes(refId(ref))) return { kind: "foreign" };
  const inputs = /* @__PURE__ */ new Map();
  for (const source of sourcesFor(entry.object, ref.name)) {
    const input = localSource(place, home, referenceIn(entry.object, source), lookUp, [...seen, refId(ref)]);
    if (input.kind !== "local") return input;
    inputs.set(textAt(source, "alias") ?? "", input.artifact);
  }
  const known = remember(generated, entry, () => /* @__PURE__ */ new Map());
  const earlier = known.get(ref.name);
  if (earlier?.inputs.every((artifact, index) => artifact === [...inputs.values()][index]))
    return earlier.result;
  const made = generateArtifact(entry.object, ref.name, inputs);
  const result = made.kind === "generated" ? { kind: "local", artifact: made.artifact, guessed: false } : {
    kind: "broken",
    reason: `${describeRef(refOf(entry.object))} cannot make ${ref.name}: ${quote(made.reason)}`
  };
  known.set(ref.name, { inputs: [...inputs.values()], result });
  return result;
}

// src/flux/plan.ts
function folderOfKustomization(kustomization) {
  return cleanPath(textAt(kustomization, "spec", "path") ?? "");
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
function stringified(value) {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (Array.isArray(value)) return value.map(stringified);
  return isFields(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, stringified(child)])) : value;
}
var STRING_FIELDS = ["namespace", "namePrefix", "nameSuffix", "commonLabels", "commonAnnotations", "images"];
function mergeImages(own, added) {
  const images = [...own];
  for (const image of added.filter(isFields)) {
    const index = images.findIndex((other) => textAt(other, "name") === image.name);
    const earlier = images[index];
    const kept = image.newTag || image.digest ? { newName: textAt(earlier, "newName") } : earlier;
    images[index < 0 ? images.length : index] = { ...isFields(kept) ? kept : {}, ...image };
  }
  return images;
}
function specPatches(kustomization) {
  return listAt(kustomization, "spec", "patches").map((entry) => ({
    patch: valueAt(entry, "patch"),
    target: valueAt(entry, "target")
  }));
}
function mergeSpec(file, kustomization, components) {
  const top = knownFields(file);
  for (const field of STRING_FIELDS) if (field in top) top[field] = stringified(top[field]);
  const spec = (field) => textAt(kustomization, "spec", field);
  const merged = {
    namespace: spec("targetNamespace"),
    namePrefix: spec("namePrefix"),
    nameSuffix: spec("nameSuffix"),
    patches: [...listAt(top, "patches"), ...specPatches(kustomization)],
    components: [...listAt(top, "components"), ...components],
    images: mergeImages(listAt(top, "images"), listAt(kustomization, "spec", "images")),
    buildMetadata: listAt(kustomization, "spec", "buildMetadata")
  };
  for (const [field, value] of Object.entries(merged)) {
    if (Array.isArray(value) ? value.length > 0 : value !== void 0) top[field] = value;
  }
  if (listAt(top, "resources").length === 0) top.buildMetadata ??= ["originAnnotations"];
  return top;
}
function planOf(files, kustomization, only) {
  const folder = folderOfKustomization(kustomization);
  const existing = kustomizationIn(files, folder);
  const file = existing ?? childOf(folder, KUSTOMIZATION_NAMES[0]);
  const stopped2 = (rest) => ({
    folder,
    file,
    top: {},
    closure: closureOf(files, file, {}),
    ...rest
  });
  if (!isFolder(files, folder)) return stopped2({ refusal: { field: "path", value: folder } });
  const listed = listAt(kustomization, "spec", "components").map(String);
  const foreign = listed.find((component) => isRemote(component) || component.startsWith("/"));
  if (foreign) return stopped2({ refusal: { field: "components", value: foreign } });
  const lenient = valueAt(kustomization, "spec", "ignoreMissingComponents") === true;
  const components = listed.filter((component) => !lenient || isFolder(files, resolveWithin(folder, component) ?? ""));
  const generated2 = () => {
    const found = only?.map((path) => relativeTo(folder, path)) ?? scan(files, folder);
    return { resources: found.map((path) => `./${path}`) };
  };
  const content = existing ? readKustomization(files.read(existing)) : generated2();
  if (content instanceof Error) {
    return stopped2({ closure: { ...closureOf(files, file, {}), flaws: [unreadable(file, content)] } });
  }
  const top = mergeSpec(content, kustomization, components);
  return { folder, file, top, closure: closureOf(files, file, top) };
}

// src/flux/envsubst-operators.ts
var SubstitutionError = class extends Error {
};
var DEFAULT_OPERATORS = /* @__PURE__ */ new Set(["=", ":=", ":-", ":+", ":?"]);
var upper = (character) => [...character.toUpperCase()].length === 1 ? character.toUpperCase() : character;
var lower = (character) => [...character.toLowerCase()][0];
var reversed = (text) => [...text].reverse().join("");
function applyOperator(operator, value, operands) {
  const [first = "", second] = operands;
  switch (operator) {
    case "^":
      return value.replace(/^./su, upper);
    case "^^":
      return value.replace(/./gsu, upper);
    case ",":
      return value.replace(/^./su, lower);
    case ",,":
      return value.replace(/./gsu, lower);
    case "#":
    case "##":
      return operands.length === 0 ? String(Buffer.byteLength(value)) : trimPrefix(value, first, operator === "##");
    case "%":
    case "%%":
      return reversed(trimPrefix(reversed(value), reversed(first), operator === "%%"));
    case ":":
      return substring(value, operands);
    case "/":
      return value.replace(first, () => second ?? "");
    case "//":
      return replaceAll(value, first, second ?? "");
    case "/#":
      return second !== void 0 && value.startsWith(first) ? second + value.slice(first.length) : value;
    case "/%":
      return second !== void 0 && value.endsWith(first) ? value.slice(0, value.length - first.length) + second : value;
    default:
      return value || operands.join("");
  }
}
function trimPrefix(value, pattern, longest) {
  const matches = goGlob(pattern);
  const ends = [...value.matchAll(/./gsu)].map((match) => match.index + match[0].length);
  return value.slice((longest ? ends.reverse() : ends).find((end) => matches?.(value.slice(0, end))) ?? 0);
}
function substring(value, operands) {
  if (!operands.every((operand) => /^[-+]?\d+$/.test(operand) && Math.abs(Number(operand)) < 2 ** 63)) return value;
  const bytes = Buffer.from(value);
  const [offset = 0, length = bytes.length] = operands.map(Number);
  const start = offset < 0 ? Math.max(0, bytes.length + offset) : offset;
  if (length < 0 && start + length < bytes.length) throw new SubstitutionError("a negative length is out of range");
  return bytes.subarray(start, start + length).toString();
}
function replaceAll(value, pattern, replacement) {
  const pieces = pattern !== "" ? value.split(pattern) : ["", ...value, ""];
  checkLength(value.length + pieces.length * replacement.length);
  return pieces.join(replacement);
}
function checkLength(length) {
  if (length > LIMITS.outputBytes) {
    throw new LimitError(`A substitution grows past the limit of ${LIMITS.outputBytes} bytes.`);
  }
}

// src/flux/envsubst.ts
var BAD_SUBSTITUTION = "bad substitution";
var NAME = /[\p{L}\p{Nd}_]+/uy;
var OPERATOR = /:[=\-?+]?|=|[,^]{1,2}|\/[/#%]?|##?|%%?/y;
var OPERAND = /(?:(?!\$\{)[^}])+/y;
var OFFSET = /(?:(?!\$\{)[^:}])+/y;
var PATTERN = /(?:\$\$|\\[/\\]|(?!\$\{)[^/])+/y;
var REPLACEMENT = /(?:\$\$|\\[/\\]|(?!\$\{)[^}])+/y;
var Expressions = class {
  at = 0;
  used = /* @__PURE__ */ new Set();
  unset = /* @__PURE__ */ new Set();
  unsetPlain = /* @__PURE__ */ new Set();
  #text;
  #lookup;
  #depth = 0;
  constructor(text, lookup) {
    this.#text = text;
    this.#lookup = lookup;
  }
  /** Starts after the `${`, and ends after the `}`. */
  evaluate() {
    if (++this.#depth > LIMITS.nesting) {
      throw new LimitError(`The nesting of a substitution is past the limit of ${LIMITS.nesting} levels.`);
    }
    const isLength = this.#skip("#");
    const name = this.#take(NAME);
    if (!name) throw new SubstitutionError(isLength ? BAD_SUBSTITUTION : "unable to parse variable name");
    const operator = isLength ? "#" : this.#take(OPERATOR);
    const operands = isLength ? [] : this.#operands(operator);
    if (!this.#skip("}")) throw new SubstitutionError(operator ? BAD_SUBSTITUTION : "missing closing brace");
    this.#depth--;
    const value = this.#lookup(name);
    this.used.add(name);
    if (value === void 0 && !DEFAULT_OPERATORS.has(operator)) this.unset.add(name);
    if (value === void 0 && operator === "") this.unsetPlain.add(name);
    return applyOperator(operator, value ?? "", operands);
  }
  #operands(operator) {
    const operands = [];
    if (DEFAULT_OPERATORS.has(operator)) {
      while (this.#text[this.at] !== "}") operands.push(this.#operand(OPERAND));
    } else if (operator === ":") {
      operands.push(this.#operand(OFFSET));
      if (this.#take(/:+/y)) operands.push(this.#operand(OPERAND));
    } else if (operator.startsWith("/")) {
      operands.push(this.#operand(PATTERN, true));
      if (!this.#take(/\/+/y)) throw new SubstitutionError(BAD_SUBSTITUTION);
      if (this.#text[this.at] !== "}") operands.push(this.#operand(REPLACEMENT, true));
    } else if (/^[#%]/.test(operator)) {
      operands.push(this.#operand(OPERAND));
    }
    return operands;
  }
  #operand(shape, escaped = false) {
    if (this.#skip("${")) return this.evaluate();
    const text = this.#take(shape);
    if (!text) throw new SubstitutionError("unable to parse substitution within function");
    return escaped ? text.replace(/\$\$|\\[/\\]/g, (pair) => pair.slice(1)) : text;
  }
  #take(shape) {
    shape.lastIndex = this.at;
    const text = shape.exec(this.#text)?.[0] ?? "";
    this.at += text.length;
    return text;
  }
  #skip(text) {
    const found = this.#text.startsWith(text, this.at);
    if (found) this.at += text.length;
    return found;
  }
};
function envsubst(text, lookup) {
  const expressions = new Expressions(text, lookup);
  const opening = /\$[${]/g;
  let output = "";
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    output += text.slice(expressions.at, match.index);
    expressions.at = opening.lastIndex;
    try {
      output += match[0] === "$$" ? "$" : expressions.evaluate();
    } catch (error) {
      if (!(error instanceof SubstitutionError)) throw error;
      const expression = /^[^}\n]*\}*/.exec(text.slice(match.index))?.[0] ?? "";
      return { kind: "failed", reason: error.message, expression };
    }
    checkLength(output.length);
    opening.lastIndex = expressions.at;
  }
  return {
    kind: "done",
    text: output + text.slice(expressions.at),
    used: [...expressions.used],
    unset: [...expressions.unset],
    unsetPlain: [...expressions.unsetPlain]
  };
}

// src/flux/sops.ts
var CIPHERTEXT = "ENC[AES256_GCM,";
function isEncrypted(object) {
  return valueAt(object, "sops", "mac") !== void 0;
}
function parsedOrUndefined(text) {
  try {
    return parseYaml(text, "helm");
  } catch (error) {
    if (error instanceof YamlError) return void 0;
    throw error;
  }
}
function withStandIns(object, unknowns) {
  const owner = describeRef(refOf(object));
  const replace = (value, key) => {
    if (typeof value === "string" && value.startsWith(CIPHERTEXT)) {
      return unknowns.standIn(value, { description: `the encrypted key ${key} of ${owner}` });
    }
    if (Array.isArray(value)) return value.map((item) => replace(item, key));
    return isFields(value) ? mapValues(value, replace) : value;
  };
  const decrypt = (document) => {
    const { sops: _, ...rest } = document;
    return mapValues(rest, replace);
  };
  const plain = isEncrypted(object) ? decrypt(object) : object;
  if (object.kind !== "Secret" || !isFields(object.data)) return plain;
  const data = mapValues(object.data, (value, key) => {
    if (typeof value !== "string") return value;
    const text = value.startsWith(CIPHERTEXT) ? value : Buffer.from(value, "base64").toString();
    if (!text.includes(CIPHERTEXT)) return value;
    const document = text.startsWith(CIPHERTEXT) ? void 0 : parsedOrUndefined(text);
    const structured = isFields(document) && isEncrypted(document) && Object.keys(document).join() !== "data,sops";
    const content = structured ? toYaml(decrypt(document)) : String(replace(`${CIPHERTEXT}${text}`, key));
    return Buffer.from(content).toString("base64");
  });
  return { ...plain, data };
}
function mapValues(fields, map) {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, map(value, key)]));
}

// src/flux/substitute.ts
var OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute";
function finishBuild(reader, unit, built) {
  const parse2 = (text) => remember(reader.parsed, text, () => parseYaml(text, "helm", "a built object"));
  const common = fieldsAt(unit.object, "spec", "commonMetadata");
  const commonText = Object.keys(common).length > 0 ? JSON.stringify(common) : "";
  const entries = [];
  const unset = [];
  for (const document of splitDocuments(built)) {
    const written = document.text.replace(/^\n/, "");
    const kind = /^kind: (.*)$/m.exec(written)?.[1];
    if (kind === void 0 || kind.includes(CIPHERTEXT)) continue;
    const asWritten = () => parse2(written);
    if (!/^apiVersion: /m.test(written)) {
      const object2 = { ...asWritten(), apiVersion: "" };
      return { kind: "failed", object: object2, reason: "it has no apiVersion", expression: void 0 };
    }
    let text = written;
    let holdsSecret = unit.holdsSecret;
    if (unit.variables.active && /\$[{$]/.test(written) && !(written.includes(OPT_OUT) && optsOut(asWritten()))) {
      const result = substitute(reader, unit, written);
      if (result.kind === "failed") return { ...result, object: asWritten() };
      text = result.text;
      holdsSecret ||= result.used.some((name) => unit.variables.values.get(name)?.secret);
      for (const name of result.unset)
        unset.push({ name, plain: result.unsetPlain.includes(name), object: asWritten() });
      const fault = faultOf(text, parse2);
      if (fault && result.unset.length === 0) {
        const name = result.used.find((used) => written.split("\n")[(fault.line ?? 0) - 1]?.includes(used)) ?? result.used[0];
        return { kind: "failed", object: asWritten(), reason: fault.message, expression: name && `\${${name}` };
      }
      if (fault) text = written;
    }
    const mayBeEncrypted = kind === "Secret" || text.includes(CIPHERTEXT);
    const object = once(() => {
      const parsed2 = parse2(text);
      const plain = mayBeEncrypted ? withStandIns(parsed2, reader.unknowns) : parsed2;
      return commonText ? withCommonMetadata(plain, common) : plain;
    });
    if (kind === "Secret") maskSecret(reader.secrets, object(), "all");
    entries.push({
      kind,
      text: text + commonText,
      unit,
      holdsSecret,
      encrypted: mayBeEncrypted && isEncrypted(parse2(text)),
      get object() {
        return object();
      }
    });
  }
  return { kind: "done", entries, unset };
}
function optsOut({ metadata }) {
  return [textAt(metadata, "labels", OPT_OUT), textAt(metadata, "annotations", OPT_OUT)].includes("disabled");
}
function substitute(reader, { variables }, text) {
  const known = (name) => variables.values.get(name)?.value;
  const first = envsubst(text, known);
  if (first.kind === "failed" || first.unset.length === 0 || variables.unseen.length === 0) return first;
  const required = variables.unseen.filter((source) => source.undefined).map(({ ref }) => ref);
  const standIn = (name) => reader.unknowns.standIn(name, {
    description: `the variable ${name} of ${describeUnseen(variables.unseen)}`,
    variable: name,
    undefinedSources: required
  });
  return envsubst(text, (name) => first.unset.includes(name) ? standIn(name) : known(name));
}
function faultOf(text, parse2) {
  try {
    return isKubeObject(parse2(text)) ? void 0 : new YamlError("it is left without a name that is a string", void 0);
  } catch (error) {
    if (error instanceof YamlError) return new YamlError(`the result is not valid YAML (${error.message})`, error.line);
    throw error;
  }
}
function withCommonMetadata(object, common) {
  const metadata = { ...object.metadata };
  for (const field of ["labels", "annotations"]) {
    if (common[field]) metadata[field] = { ...fieldsAt(metadata, field), ...fieldsAt(common, field) };
  }
  return { ...object, metadata };
}

// src/flux/unit.ts
function isPlainFolder({ entry, object }) {
  return !entry && object.metadata.namespace === void 0;
}
function createUnit(reader, inputs) {
  const { artifact, plan, outline } = inputs;
  const holdsSecret = inputs.entry?.holdsSecret === true;
  const request = (closure) => ({
    source: artifact.files,
    closure,
    folder: plan.folder,
    cacheable: !holdsSecret && !outline.mayYield("Secret")
  });
  const unit = {
    ...inputs,
    holdsSecret,
    key: once(() => keyOf(inputs)),
    output: once(
      () => outputOf(reader, unit, request(plan.closure)).catch((error) => failure(stoppedBy(error, SPEC_PATH)))
    ),
    buildWith: async (patches) => {
      const build = await reader.build(request(closureOf(artifact.files, plan.file, { ...plan.top, patches })));
      return build.kind === "built" ? build.text : void 0;
    }
  };
  return unit;
}
function keyOf({ object, entry, artifact, plan, outline, variables, providers }) {
  const files = [...plan.closure.files.keys()].flatMap((file) => [file, contentDigest(artifact.files.read(file))]);
  const used = variables.active ? outline.hasRemotes ? variables.values.keys() : outline.variables() : [];
  const settings = [
    plan.refusal,
    plan.closure.flaws,
    [variables.active, variables.invalidName, variables.unseen],
    [...used].map((name) => [name, variables.values.get(name)?.value])
  ];
  return digestOf([
    entry?.text ?? JSON.stringify(object),
    JSON.stringify(settings),
    ...files,
    ...providers.map(({ text }) => text)
  ]);
}
var failure = (...problems) => ({ failed: true, entries: [], problems, unset: [] });
async function outputOf(reader, unit, request) {
  if (unit.plan.refusal) return failure(refusalProblem(unit, unit.plan.refusal));
  const build = await reader.build(request);
  const gaps = build.gaps.map((gap) => gapProblem(unit, gap));
  if (build.kind !== "built") maskSecretInputs(reader.secrets, unit);
  if (build.kind === "flawed") return failure(flawProblem(unit, build.flaw));
  if (gaps.some(({ severity }) => severity === "error") || build.kind === "failed" && gaps.length > 0)
    return failure(...gaps);
  if (build.kind === "failed") return failure(refusedBuildProblem(unit, build.reason));
  const finished = finishBuild(reader, unit, build.text);
  if (finished.kind === "failed") {
    maskSecretInputs(reader.secrets, unit);
    return failure(objectProblem(finished.object, finished.reason, finished.expression));
  }
  const refused = invalidVariable(unit, finished.entries) ?? undecrypted(unit, finished.entries);
  if (refused) return failure(refused);
  const sets = await Promise.all(
    entriesOfKind(finished.entries, "ResourceSet").map((set) => expand(reader, set, finished.entries))
  );
  return {
    failed: false,
    entries: [...finished.entries, ...sets.flatMap(({ entries }) => entries)],
    problems: [...gaps, ...sets.flatMap(({ problems }) => problems)],
    unset: finished.unset
  };
}
function invalidVariable({ variables: { invalidName, values } }, entries) {
  if (invalidName === void 0 || entries.length === 0) return void 0;
  const { entry, path = [] } = values.get(invalidName)?.definedAt ?? {};
  return buildFailed(
    `variable:${invalidName}`,
    entry ? { kind: "input", object: refOf(entry.object), path } : { kind: "field", path },
    `Flux cannot substitute variables: ${quote(invalidName)} is not a valid name, and one such key fails the build even if nothing uses it.`,
    "Use only letters, digits and underscores, or move that key to another object."
  );
}
function undecrypted({ entry, object }, entries) {
  if (!entry || textAt(object, "spec", "decryption", "provider")) return void 0;
  const secret = entries.find(({ kind, encrypted }) => kind === "Secret" && encrypted);
  if (!secret) return void 0;
  return buildFailed(
    `sops:${secret.object.metadata.name}`,
    { kind: "input", object: refOf(secret.object), path: ["sops"] },
    `Flux cannot apply ${describeRef(refOf(secret.object))}: it is encrypted with SOPS, and this Kustomization has no spec.decryption.`,
    "Set spec.decryption.provider to sops, with the Secret that holds the key."
  );
}
async function expand(reader, set, beside) {
  const ref = refOf(set.object);
  const own = entriesOfKind(beside, "ResourceSetInputProvider");
  const providers = [
    ...own,
    ...set.unit.providers.filter(({ text }) => !own.some((other) => other.text === text))
  ].filter(
    (provider) => namespaceOf(provider) === ref.namespace && listAt(set.object, "spec", "inputsFrom").length > 0
  );
  const holdsSecret = [set, ...providers].some((entry) => entry.holdsSecret);
  const result = await reader.expand(
    set.object,
    providers.map(({ object }) => object)
  );
  const key = `set:${ref.namespace}/${ref.name}`;
  const at = { kind: "input", object: ref, path: ["spec"] };
  if (result.kind !== "expanded") {
    const problem = result.kind === "failed" ? buildFailed(
      key,
      at,
      `flux-operator cannot build ${describeRef(ref)}: ${quote(result.reason)}`,
      "Correct the template or its inputs.",
      [result.reason]
    ) : unverified(
      key,
      at,
      `${describeRef(ref)} was not expanded: ${quote(result.reason)}`,
      "Check it with flux-operator build resourceset."
    );
    return { entries: [], problems: [problem] };
  }
  const message = `What ${describeRef(ref)} yields for the inputs of ${result.live.join(", ")} was not checked: they exist only in the cluster.`;
  return {
    entries: emittedEntries(
      set,
      result.objects.map((object) => ({ object })),
      { holdsSecret }
    ),
    problems: result.live.length > 0 ? [notChecked(key, at, message, "Add a Static provider with a typical input to have the template checked.")] : []
  };
}

// src/flux/cluster.ts
var SECRET_MAKERS = {
  ExternalSecret: ["spec", "target", "name"],
  SealedSecret: ["spec", "template", "metadata", "name"],
  OnePasswordItem: ["metadata", "name"],
  VaultStaticSecret: ["spec", "destination", "name"],
  Certificate: ["spec", "secretName"]
};
function kindsProviding(kind) {
  if (kind === "ExternalArtifact") return ["ArtifactGenerator", kind];
  return kind === "Secret" ? [kind, ...Object.keys(SECRET_MAKERS)] : [kind];
}
function providedName({ kind, object }) {
  return SECRET_MAKERS[kind] && textAt(object, ...SECRET_MAKERS[kind]) || object.metadata.name;
}
function findAmong(entries, ref) {
  const inNamespace = (entry) => namespaceOf(entry) === ref.namespace || entry.unit.assumed && (namespaceOf(entry) === "" || ref.namespace === "");
  const named = (entry) => entry.kind === "ArtifactGenerator" ? mayGenerate(entry.object, ref.name) : providedName(entry) === ref.name;
  for (const kind of kindsProviding(ref.kind)) {
    const found = entriesOfKind(entries, kind).find((entry) => named(entry) && inNamespace(entry));
    if (found) return found;
  }
  return void 0;
}
var Cluster = class {
  parts;
  units;
  #found = /* @__PURE__ */ new Map();
  #yielding = /* @__PURE__ */ new Map();
  constructor(parts) {
    this.parts = parts;
    this.units = [...parts.units.values()];
  }
  get path() {
    return this.parts.path;
  }
  /**
   * The object that a reference means, or the one whose controller makes it. `from` is searched first, with what was
   * emitted beside it. `remotes` also fetches remote resources, before the answer is no.
   */
  async find(ref, options = {}) {
    for (let from = options.from; from; from = from.emitted?.by) {
      const near = findAmong(from.emitted?.siblings ?? (await from.unit.output()).entries, ref);
      if (near) return near;
    }
    const local = await remember(this.#found, refId(ref), () => this.#search(ref));
    if (local || !options.remotes) return local;
    return findAmong(await entriesOf(this.units.filter(({ outline }) => outline.hasRemotes)), ref);
  }
  /** Every object of a kind, from the Kustomizations that `wanted` lets through. */
  async all(kind, wanted = () => true) {
    return entriesOfKind(await entriesOf(this.mayYield(kind).filter(wanted)), kind);
  }
  mayYield(kind) {
    return remember(this.#yielding, kind, () => this.units.filter(({ outline }) => outline.mayYield(kind)));
  }
  async #search(ref) {
    const kinds = kindsProviding(ref.kind);
    const candidates = [...new Set(kinds.flatMap((kind) => this.mayYield(kind)))];
    const likely = candidates.filter(({ outline }) => kinds.some((kind) => outline.likelyYields(kind, ref.name)));
    const inNamespace = (unit) => Number(unit.outline.mentions(ref.namespace));
    const ordered = likely.toSorted((a, b) => inNamespace(b) - inNamespace(a));
    for (let start = 0, size = 1; start < ordered.length; start += size, size *= 2) {
      const found = findAmong(await entriesOf(ordered.slice(start, start + size)), ref);
      if (found) return found;
    }
    const possible = candidates.filter(
      ({ outline }) => ref.kind === "ExternalArtifact" || outline.mayCompose(ref.name)
    );
    return findAmong(await entriesOf(possible), ref) ?? this.#leftBehind(ref);
  }
  /** A Kustomization that stops building leaves its objects in the cluster. */
  async #leftBehind(ref) {
    const earlier = await (await this.parts.previous())?.find(ref);
    return earlier && await this.hasStalled(earlier.unit) ? earlier : void 0;
  }
  /** Whether the Kustomization that was `earlier` at base, or one above it, is here still but yields nothing. */
  async hasStalled(earlier) {
    const id = refId(refOf(earlier.object));
    const now = this.units.find(({ object }) => refId(refOf(object)) === id);
    if (now) return (await now.output()).failed;
    if (this.parts.skipped.some(({ entry }) => refId(refOf(entry.object)) === id)) return true;
    const parent = earlier.entry?.unit;
    return parent !== void 0 && this.hasStalled(parent);
  }
};
async function entriesOf(units) {
  const outputs = await Promise.all(units.map((unit) => unit.output()));
  return outputs.flatMap(({ entries }) => entries);
}

// src/flux/outline.ts
var variablesIn = (text) => [...text.matchAll(/\$\{#?(\w+)/g)].map(([, name]) => name);
var variablesOf2 = perContent((content) => variablesIn(textOf(content)));
var composedIn = (text) => /\$\{|<</.test(text) ? [
  ...text.matchAll(
    /\b(?:name|chart|value)["']?: *(?:&\S+ +)?["']?((?:[\w./-]*(?:\$\{[^}\n]*\}+|<<[^>\n]*>>))+[\w./-]*)/g
  )
].map(([, name]) => name) : [];
var composedOf = perContent((content) => composedIn(textOf(content)));
var COPYING = /"(replacements|vars|transformers)"/i;
var RENAMING = /"(namePrefix|nameSuffix|replacements|vars|transformers|generators)"|\/metadata\/name\b/i;
function outlineOf(files, { closure }) {
  const inputs = [...closure.files].map(([file, role]) => ({ role, content: files.read(file) }));
  const resources = inputs.filter(({ role }) => role === "resource").map(({ content }) => content);
  const settings = once(() => JSON.stringify([...closure.kustomizations.values()]));
  const texts = once(() => [settings().replaceAll("\\n", "\n"), ...inputs.map(({ content }) => textOf(content))]);
  const holds = (content, kind) => {
    const kinds = kindsOf(content);
    return kinds.has(kind) || kinds.has(ANY_KIND) || kinds.has("ResourceSet") && textOf(content).includes(kind);
  };
  const generates = (kind) => kind === "ConfigMap" && /"(configMapGenerator|generators)"/i.test(settings()) || kind === "Secret" && /"(secretGenerator|generators)"/i.test(settings());
  const renames = once(
    () => RENAMING.test(settings()) || inputs.some(({ role, content }) => role === "patch" && RENAMING.test(textOf(content)))
  );
  const composedAmong = (wanted) => once(() => [
    ...composedIn(texts()[0]),
    ...inputs.flatMap(({ content }) => wanted(textOf(content)) ? composedOf(content) : [])
  ]);
  const composed = composedAmong(() => true);
  const composedReferences = composedAmong((text) => /valuesFrom|sourceRef|chartRef|\bchart\b/.test(text));
  const gives = (written, name) => written.some((text) => couldBecome(text.slice(text.lastIndexOf("/") + 1), name));
  return {
    mayYield: (kind) => resources.some((content) => holds(content, kind)) || generates(kind),
    mayYieldKustomizations: resources.some(
      (content) => holds(content, "Kustomization") && (textOf(content).includes(KUSTOMIZATION_API) || textOf(content).includes("\0"))
    ),
    likelyYields: (kind, name) => resources.some((content) => holds(content, kind) && mentions(textOf(content), name)) || generates(kind) && mentions(settings(), name.replace(/-[a-z0-9]{10}$/, "")),
    mayCompose: (name) => renames() || gives(composed(), name),
    mayRefer: (name) => COPYING.test(settings()) || gives(composedReferences(), name),
    mentions: (name) => texts().some((text) => mentions(text, name) || text.includes("\0")),
    matches: (pattern) => texts().some((text) => pattern.test(text)),
    variables: once(
      () => /* @__PURE__ */ new Set([...variablesIn(settings()), ...inputs.flatMap(({ content }) => variablesOf2(content))])
    ),
    hasRemotes: closure.remotes.length > 0
  };
}

// src/flux/walk.ts
var SOURCE_REF = { kind: "field", path: ["spec", "sourceRef"] };
var PROVIDERS = { kind: "ResourceSetInputProvider", namespace: "*", name: "*" };
var sourceOf = (kustomization) => referenceIn(kustomization, valueAt(kustomization, "spec", "sourceRef"));
async function walkCluster(reader, tree, start, previous) {
  const settings = settingsFor(reader.config, start.path);
  const whole = repositoryArtifact(tree, "");
  const seeds = start.seeds.map(({ folder, only }) => {
    const metadata = start.plain ? { name: folder || "." } : { name: FLUX_SYSTEM, namespace: FLUX_SYSTEM };
    const object = {
      apiVersion: "kustomize.toolkit.fluxcd.io/v1",
      kind: "Kustomization",
      metadata,
      spec: { path: folder }
    };
    const plan = planOf(whole.files, object, only);
    const variables = variablesOf({ object, entry: void 0 }, [], settings.variables);
    const outline = outlineOf(whole.files, plan);
    return createUnit(reader, {
      object,
      entry: void 0,
      assumed: !start.synced,
      guessedSource: false,
      artifact: whole,
      plan,
      outline,
      variables,
      providers: []
    });
  });
  const first = start.plain ? [] : await childrenOf(seeds);
  const root = start.root ?? inferRoot(tree, start.path, first);
  const self = first.find(({ object }) => pointsAt(object, root, start.seeds[0]?.folder));
  const ownSources = new Set(self?.object.metadata.name === FLUX_SYSTEM ? [refId(sourceOf(self.object))] : []);
  const walk = new Walk(reader, { tree, root, ownSources }, settings.variables);
  for (let round = 0; ; round++) {
    const { units, skipped } = await walk.run(seeds, self);
    const cluster = new Cluster({ path: start.path, root, tree, settings, units, skipped, ownSources, previous });
    if (!await walk.learn(cluster)) return cluster;
    if (round > 2 * LIMITS.kustomizationDepth && first[0]) {
      const problem = limitExceeded(
        SOURCE_REF,
        "The sources and variables of these Kustomizations depend on each other without end."
      );
      return new Cluster({ ...cluster.parts, skipped: [...skipped, { entry: first[0], problem }] });
    }
  }
}
async function childrenOf(units) {
  const parents = units.filter(({ outline }) => outline.mayYieldKustomizations);
  const outputs = await Promise.all(parents.map((unit) => unit.output()));
  return outputs.flatMap(({ entries }) => entriesOfKind(entries, "Kustomization"));
}
function pointsAt(kustomization, root, folder) {
  const { kind } = sourceOf(kustomization);
  return kind !== "ExternalArtifact" && childOf(kind === "GitRepository" ? "" : root, folderOfKustomization(kustomization)) === folder;
}
function inferRoot({ files }, entry, children) {
  const paths = children.filter(({ object }) => ["OCIRepository", "Bucket"].includes(sourceOf(object).kind)).map(({ object }) => folderOfKustomization(object));
  const existing = (root) => paths.filter((path) => isFolder(files, childOf(root, path))).length;
  return [...foldersAbove(entry), entry].reduce((best, root) => existing(root) > existing(best) ? root : best);
}
var Walk = class {
  #reader;
  #place;
  #configured;
  #answers = /* @__PURE__ */ new Map();
  #questions = /* @__PURE__ */ new Map();
  #units = /* @__PURE__ */ new WeakMap();
  #plans = /* @__PURE__ */ new WeakMap();
  constructor(reader, place, configured) {
    this.#reader = reader;
    this.#place = place;
    this.#configured = configured;
  }
  async run(seeds, self) {
    this.#questions.clear();
    const units = /* @__PURE__ */ new Map();
    const skipped = [];
    const visited = /* @__PURE__ */ new Set();
    const add = (unit, id = refId(refOf(unit.object))) => {
      visited.add(`${id}@${unit.plan.folder}`);
      units.set(units.has(id) ? `${id}@${unit.plan.folder}` : id, unit);
    };
    const applied = self && this.#resolve(self, true);
    let level = applied && "unit" in applied ? [applied.unit] : seeds;
    for (const unit of level) add(unit);
    if (self && (!applied || "unit" in applied && applied.pending)) return { units, skipped };
    for (let depth = 1; level.length > 0; depth++) {
      const next = [];
      for (const entry of await childrenOf(level)) {
        const id = refId(refOf(entry.object));
        const isRoot = applied && "unit" in applied && id === refId(refOf(applied.unit.object));
        if (isRoot || visited.has(`${id}@${folderOfKustomization(entry.object)}`)) continue;
        const resolved = depth > LIMITS.kustomizationDepth ? {
          entry,
          problem: limitExceeded(
            SOURCE_REF,
            `Kustomizations nest past the limit of ${LIMITS.kustomizationDepth}.`
          )
        } : this.#resolve(entry, depth === 1);
        if (resolved && "problem" in resolved) skipped.push(resolved);
        if (!resolved || "problem" in resolved) continue;
        add(resolved.unit, id);
        if (!resolved.pending) next.push(resolved.unit);
      }
      level = next;
    }
    return { units, skipped };
  }
  /** Answers the questions of the last round, and says whether that changed anything. */
  async learn(cluster) {
    const changes = await Promise.all(
      [...this.#questions].map(async ([id, ref]) => {
        const entries = ref === PROVIDERS ? await cluster.all(ref.kind) : [await cluster.find(ref) ?? []].flat();
        const earlier = this.#answers.get(id);
        if (earlier?.length === entries.length && earlier.every(({ text }, index) => text === entries[index]?.text))
          return false;
        this.#answers.set(id, entries);
        return true;
      })
    );
    return changes.includes(true);
  }
  #ask(ref) {
    const id = refId(ref);
    this.#questions.set(id, ref);
    return this.#answers.get(id);
  }
  /** Undefined until the source is known. A pending unit can answer questions, but its children are not yet followed. */
  #resolve(entry, atTop) {
    const { object } = entry;
    const ref = sourceOf(object);
    const variableSources = substitutionSources(object).map((source2) => this.#ask(source2));
    const source = localSource(this.#place, this.#reader.home, ref, (asked) => {
      const answer = this.#ask(asked);
      return answer && { entry: answer[0] };
    });
    if (source.kind === "pending") return void 0;
    if (source.kind === "broken") {
      return {
        entry,
        problem: buildFailed(
          "artifact",
          SOURCE_REF,
          `Flux cannot build this Kustomization: ${source.reason}.`,
          "Correct the generator's copy, or restore the files."
        )
      };
    }
    const folder = folderOfKustomization(object);
    if (source.kind === "foreign" || ref.name === "" || source.guessed && folder === "" && !atTop) {
      const message = `This Kustomization is not followed: it builds ${describeRef(ref)}, which is not this repository at this branch.`;
      return { entry, problem: notChecked("foreign", SOURCE_REF, message, "Run the check in that repository too.") };
    }
    const { artifact } = source;
    const plans = remember(this.#plans, artifact, () => /* @__PURE__ */ new Map());
    const { plan, outline } = remember(plans, entry.text, () => {
      const plan2 = planOf(artifact.files, object);
      return { plan: plan2, outline: outlineOf(artifact.files, plan2) };
    });
    const providers = outline.mayYield("ResourceSet") && outline.mentions("inputsFrom") ? this.#ask(PROVIDERS) : void 0;
    const needs = [artifact, source.guessed, providers, ...variableSources];
    let known = this.#units.get(entry);
    if (!known?.needs.every((need, index) => need === needs[index])) {
      const variables = variablesOf(
        { object, entry },
        variableSources.map((answer) => answer?.[0]),
        this.#configured
      );
      const inputs = {
        object,
        entry,
        assumed: false,
        guessedSource: source.guessed,
        artifact,
        plan,
        outline,
        variables,
        providers: providers ?? []
      };
      known = { unit: createUnit(this.#reader, inputs), needs };
      this.#units.set(entry, known);
    }
    return { unit: known.unit, pending: variableSources.includes(void 0) };
  }
};

export {
  unverified,
  notChecked,
  unreachable,
  stoppedBy,
  mayBeFile,
  parseGitReference,
  readKustomization,
  unreadable,
  closureOf,
  buildFailed,
  placeIn,
  kindsProviding,
  providedName,
  entriesOf,
  ownArtifact,
  specPatches,
  isPlainFolder,
  sourceOf,
  walkCluster,
  renderFailed,
  crdsAmong,
  groupOfCrd,
  customApisAskedBy,
  apisFor,
  crdsInCluster,
  knownApis,
  hookStrategy,
  isHook,
  stopped,
  renderRelease
};
