import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  isHook,
  patchFailed,
  releaseIdentity
} from "./chunk-MUVO3RVS.js";
import {
  helmTemplate,
  holdsSecretData,
  traitsWithValues
} from "./chunk-3EVZ643J.js";
import {
  closureOf,
  firstUnparsable
} from "./chunk-7OJRIHSB.js";
import {
  UNUSABLE_OUTPUT,
  rememberResult,
  repairedPatches,
  runPatches,
  secretValuesIn,
  streamFailure,
  textOf as textOf2,
  withBuild
} from "./chunk-6YJ7XYJ5.js";
import {
  firstDoubt,
  isRead,
  readItems,
  unwrapLists,
  withMetadata,
  withoutAnnotations
} from "./chunk-VL35OESB.js";
import {
  apisOfCrd,
  fluxApis,
  isBuiltInGroup,
  isNamespaced
} from "./chunk-VEO5VPFG.js";
import {
  atLeast
} from "./chunk-MQXX2BNH.js";
import {
  FLUX_SYSTEM,
  chartFolderIn,
  describeUnseen,
  emittedEntries,
  entriesOfKind,
  generateArtifact,
  inputPlace,
  mayGenerate,
  namespaceOf,
  referenceIn,
  sourcesFor
} from "./chunk-GRQJCE6L.js";
import {
  maskSecret,
  maskUnparsable
} from "./chunk-HTSN27ZE.js";
import {
  chartFromArchive,
  chartFromSource,
  composeValues
} from "./chunk-V5Q7FJSE.js";
import {
  foreignArtifact,
  repositoryArtifact,
  withoutIgnored
} from "./chunk-5BDKUECV.js";
import {
  describeRef,
  refId
} from "./chunk-2ITSXZGF.js";
import {
  goGlob
} from "./chunk-KTKQ6ZUH.js";
import {
  childOf,
  cleanPath,
  contentDigest,
  documentsOf,
  isWithin,
  mentions,
  textOf
} from "./chunk-E5HGLZT6.js";
import {
  patchOf,
  readBounded
} from "./chunk-UMNIMVTR.js";
import {
  ArchiveError,
  unpackTarGz
} from "./chunk-TYO2CJRM.js";
import {
  quote
} from "./chunk-ITJGERHY.js";
import {
  compareVersions,
  parseVersion
} from "./chunk-DZ5XJ3T6.js";
import {
  lazyFileSet,
  memoryFileSet
} from "./chunk-TFY3PG7N.js";
import {
  digestOf
} from "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYaml,
  parseYamlDocuments,
  splitDocuments,
  toYaml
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
  groupOf,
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

// src/render/chart-problems.ts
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
function unlessHidden(answer, source) {
  const provider = textAt(source, "spec", "provider") ?? "generic";
  const login = valueAt(source, "spec", "secretRef") ? "secretRef" : provider === "generic" ? void 0 : "provider";
  if (answer.kind !== "missing" || !login) return answer;
  if (!/does not exist|has no (tag|digest)/.test(answer.reason) || answer.reason.includes("The nearest")) return answer;
  const reason = `${answer.reason} ${describeRef(refOf(source))} logs in with its ${login}, so the server may only be hiding it.`;
  return { kind: "unreachable", reason };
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
var holdsHook = (item) => (item.object ? [item.object] : readAsHelm(item)).some(isHook);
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
  const hooks = strategy === "combined" ? [] : items.filter(holdsHook);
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

// src/render/remote-source.ts
var HELM_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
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
  return take(unlessHidden(await context.services.sources.ociLayer(request), source), refPlace(source));
}
async function checkOut(context, source) {
  const request = { ...addressOf(context, source), submodules: valueAt(source, "spec", "recurseSubmodules") === true };
  return take(unlessHidden(await context.services.sources.gitCheckout(request), source), refPlace(source)).files;
}
function unpack({ content }, source) {
  try {
    return memoryFileSet(unpackTarGz(content, describeRef(refOf(source))));
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    return take({ kind: "invalid", reason: `The layer is no archive: ${error.message}.` }, refPlace(source));
  }
}
var filtered = /* @__PURE__ */ new WeakMap();
async function remoteArtifact(context, source) {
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

// src/render/resolve-chart.ts
async function resolveChart(context, supply) {
  try {
    return { chart: await chartOf(context, supply) };
  } catch (error) {
    if (error instanceof Unavailable) return { problem: error.problem };
    throw error;
  }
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
    const place = {
      kind: "chart",
      values: [],
      text: answer.kind === "missing" ? answer.reason : "",
      source: true
    };
    const { archive, digest } = take(unlessHidden(answer, from.source), place);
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
    case "remote":
      return remoteArtifact(context, supply.source);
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
  const cacheable = !request.holdsSecret && !chart.traits.clock;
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
  return ["lookup", "volatile", "clock"].every((trait) => traits[trait] === chart.traits[trait]) ? chart : Object.create(chart, { traits: { value: traits } });
}
function valuesOf({ release, inputs }) {
  const composed = composeValues(
    release,
    inputs.values.map(({ source }) => source)
  );
  if (composed.kind === "composed") return composed.values;
  const input = inputs.values[composed.entry];
  const at = input?.source.kind === "text" ? { kind: "input", object: input.ref, path: input.path, line: composed.line } : { kind: "field", path: ["spec", "valuesFrom", composed.entry, "valuesKey"] };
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
    cacheable: !request.holdsSecret,
    sample: role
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

// src/flux/locality.ts
function repositoryOf(url) {
  const scp = !url.includes("://");
  return url.replace(/^[\w+]+:\/\//, "").replace(/^[^/]*@/, "").replace(scp ? /:\/?/ : /:\d+\//, "/").replace(/(\.git)?(?<!\/)\/*$/, "").replace(/^ssh\.github\.com\//, "github.com/").replace(/^ssh\.(dev\.azure\.com)\/v3\//, "$1/").replace("/_git/", "/").toLowerCase();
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

// src/flux/sops.ts
var CIPHERTEXT = "ENC[AES256_GCM,";
function isEncrypted(object) {
  return valueAt(object, "sops", "mac") !== void 0;
}
function decrypts({ entry, object }) {
  return !entry || textAt(object, "spec", "decryption", "provider") !== void 0;
}
function staysEncrypted(unit, object) {
  return isEncrypted(object) && (!decrypts(unit) || annotationOf(object, "kustomize.toolkit.fluxcd.io/decrypt") === "disabled");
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

// src/flux/build-problems.ts
var SPEC_PATH = { kind: "field", path: ["spec", "path"] };
function buildFailed(key, at, message, fix, evidence) {
  return { rule: "build-failed", severity: "error", blocking: true, key, at, message, fix, evidence };
}
function placeIn(unit, file, text, line) {
  const repoPath = unit.artifact.files.has(file) ? unit.artifact.repoPath(file) : void 0;
  if (repoPath === void 0) return componentPlace(unit, text) ?? SPEC_PATH;
  const lines = textOf(unit.artifact.files.read(file)).split("\n");
  const index = text ? lines.findIndex((content) => content.includes(text) && !/^\s*#/.test(content)) : -1;
  const component = index < 0 && file === unit.plan.file ? componentPlace(unit, text) : void 0;
  if (component) return component;
  return { kind: "file", file: repoPath, line: line === void 0 ? index + 1 || 1 : Math.min(line, lines.length) };
}
function componentPlace({ object }, component) {
  const index = listAt(object, "spec", "components").indexOf(component);
  return index < 0 ? void 0 : { kind: "field", path: ["spec", "components", index] };
}
function refusalProblem(unit, { field, value }) {
  if (field === "components") {
    const message = `Flux cannot build this Kustomization: its component ${quote(value)} is not a local, relative path.`;
    return buildFailed(
      "components",
      componentPlace(unit, value) ?? SPEC_PATH,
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
      return failed(flaw.reason, flaw.fix ?? "Keep every path relative, and inside the source.");
    case "missing":
      return hiddenElsewhere(unit, flaw.path ?? "", at) ?? failed(
        `${flaw.reason}, which ${absence(unit, flaw.path ?? "")}`,
        "Correct the path or add the file. Flux leaves symlinks out of a source."
      );
  }
}
async function refusedBuildProblem(unit, reason) {
  const { closure } = unit.plan;
  const flaw = closure.flaws.find(({ kind }) => kind === "missing") ?? firstUnparsable(unit.artifact.files, closure);
  if (flaw) return flawProblem(unit, flaw);
  if (reason.includes(CIPHERTEXT) && decrypts(unit)) {
    const message = "This Kustomization was not built: Flux decrypts one of its patches first, and without the key it does not apply.";
    return unverified(
      "sops",
      { kind: "build", text: reason },
      message,
      "Leave apiVersion, kind and metadata in the clear, with SOPS's encrypted_regex."
    );
  }
  const operation = (await import("./failed-operation-NCW7NYDM.js")).failedOperation(unit, reason);
  const cause = innermost(reason);
  return buildFailed(
    "kustomize",
    operation ?? { kind: "build", text: reason },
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
  const address = quote(url.replace(/\/\/[^/@:]*:[^/@]*@/, "//"));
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

// src/flux/resource-set-output.ts
async function outputOfSet(reader, set, beside) {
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
  for (const object of result.objects) maskSecret(reader.secrets, object, "all");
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
      const fault = faultOf(text, parse2, holdsSecret || kind === "Secret");
      if (fault && (unit.entry || result.unset.length === 0))
        return { kind: "failed", object: asWritten(), ...blameVariable(written, result, fault) };
      if (fault) text = written;
      else if (holdsSecret) forbidNames(reader, asWritten(), parse2(text));
    }
    const mayBeEncrypted = kind === "Secret" || text.includes(CIPHERTEXT);
    const encrypted = mayBeEncrypted && staysEncrypted(unit, parse2(text));
    const object = once(() => {
      const parsed2 = parse2(text);
      const plain = mayBeEncrypted && !encrypted ? withStandIns(parsed2, reader.unknowns) : parsed2;
      return commonText ? withCommonMetadata(plain, common) : plain;
    });
    if (kind === "Secret") maskSecret(reader.secrets, object(), "all");
    entries.push({
      kind,
      text: text + commonText,
      unit,
      holdsSecret,
      encrypted,
      get object() {
        return object();
      }
    });
  }
  return { kind: "done", entries, unset };
}
function forbidNames({ secrets }, written, substituted) {
  for (const field of ["name", "namespace"]) {
    const name = textAt(substituted.metadata, field);
    if (name && name !== textAt(written.metadata, field)) secrets.forbid(name);
  }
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
function faultOf(text, parse2, secret) {
  try {
    return isKubeObject(parse2(text)) ? void 0 : new YamlError("it is left without a name that is a string", void 0);
  } catch (error) {
    if (error instanceof YamlError)
      return new YamlError(`the result is not valid YAML${secret ? "" : ` (${error.message})`}`, error.line);
    throw error;
  }
}
function blameVariable(written, { used, unset }, fault) {
  const line = fault.line === void 0 ? /^ {2}name: .*/m.exec(written)?.[0] : written.split("\n")[fault.line - 1];
  const names = [...unset, ...used];
  const name = names.find((candidate) => mentions(line ?? "", candidate)) ?? names[0];
  if (name === void 0) return { reason: fault.message, expression: void 0 };
  const cause = unset.includes(name) ? `${name} is not set, so` : `with the value of ${name},`;
  return { reason: `${cause} ${fault.message}`, expression: `\${${name}` };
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
  if (build.kind === "failed") return failure(await refusedBuildProblem(unit, build.reason));
  const finished = finishBuild(reader, unit, build.text);
  if (finished.kind === "failed") {
    maskSecretInputs(reader.secrets, unit);
    return failure(objectProblem(finished.object, finished.reason, finished.expression));
  }
  const refused = invalidVariable(unit, finished.entries) ?? undecrypted(finished.entries);
  if (refused) return failure(refused);
  const sets = await Promise.all(
    entriesOfKind(finished.entries, "ResourceSet").map((set) => outputOfSet(reader, set, finished.entries))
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
function undecrypted(entries) {
  const secret = entries.find(({ kind, encrypted }) => kind === "Secret" && encrypted);
  if (!secret) return void 0;
  return buildFailed(
    `sops:${secret.object.metadata.name}`,
    { kind: "input", object: refOf(secret.object), path: ["sops"] },
    `Flux cannot apply ${describeRef(refOf(secret.object))}: it is encrypted with SOPS, and this Kustomization does not decrypt it ("configuring decryption is required").`,
    "Set spec.decryption.provider to sops, with the Secret that holds the key, and do not disable decryption on the object."
  );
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

export {
  unverified,
  notChecked,
  unreachable,
  limitExceeded,
  stoppedBy,
  kindsProviding,
  providedName,
  Cluster,
  entriesOf,
  SPEC_PATH,
  buildFailed,
  placeIn,
  ownArtifact,
  localSource,
  isPlainFolder,
  createUnit,
  crdsAmong,
  groupOfCrd,
  customApisAskedBy,
  apisFor,
  crdsInCluster,
  knownApis,
  hookStrategy,
  holdsHook,
  renderFailed,
  stopped,
  renderRelease
};
