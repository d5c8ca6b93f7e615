import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  Cluster,
  SPEC_PATH,
  buildFailed,
  createUnit,
  entriesOf,
  limitExceeded,
  localSource,
  notChecked,
  unverified
} from "./chunk-6EBTM6UR.js";
import {
  settingsFor
} from "./chunk-NKKCROAE.js";
import {
  pLimit
} from "./chunk-5QPWK6I3.js";
import {
  closureOf,
  folderOfKustomization,
  planOf,
  readKustomization,
  syntaxFlaw,
  unreadable
} from "./chunk-7OJRIHSB.js";
import {
  runKustomize
} from "./chunk-6YJ7XYJ5.js";
import {
  FLUX_SYSTEM,
  KUSTOMIZATION_API,
  entriesOfKind,
  sourceOf,
  substitutionSources,
  variablesOf
} from "./chunk-GRQJCE6L.js";
import {
  standInFor,
  standInsIn
} from "./chunk-PJU3D5QI.js";
import {
  repositoryArtifact
} from "./chunk-5BDKUECV.js";
import {
  describeRef,
  refId
} from "./chunk-2ITSXZGF.js";
import {
  ANY_KIND,
  KUSTOMIZATION_NAMES,
  childOf,
  cleanPath,
  contentDigest,
  couldBecome,
  documentsOf,
  folderOf,
  foldersAbove,
  glance,
  isFolder,
  isInlinePlugin,
  isRemote,
  isText,
  isWithin,
  isYaml,
  kindsOf,
  kustomizationIn,
  mapReferences,
  mayBeFile,
  mentions,
  nameOf,
  parseGitReference,
  perContent,
  resolveWithin,
  textOf
} from "./chunk-E5HGLZT6.js";
import {
  writeFileSet
} from "./chunk-TYO2CJRM.js";
import {
  quote
} from "./chunk-ITJGERHY.js";
import {
  memoryFileSet
} from "./chunk-TFY3PG7N.js";
import {
  digestOf,
  sha256
} from "./chunk-XNCP2DN5.js";
import {
  YamlError,
  parseYamlDocuments,
  splitDocuments,
  toYaml
} from "./chunk-TM26BSKM.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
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

// src/flux/candidates.ts
var Survey = class {
  #files;
  #manifests;
  #kustomizations;
  constructor(files) {
    this.#files = files;
    const charts = new Set(files.paths.filter((file) => nameOf(file) === "Chart.yaml").map(folderOf));
    if (charts.delete("")) for (const folder of ["templates", "charts", "crds"]) charts.add(folder);
    const visible = files.paths.filter(
      (file) => !/(^|\/)\.[^/]*\//.test(file) && (charts.size === 0 || !foldersAbove(file).some((folder) => charts.has(folder)))
    );
    const isKustomization = (file) => KUSTOMIZATION_NAMES.includes(nameOf(file));
    this.#kustomizations = visible.filter(isKustomization);
    this.#manifests = visible.filter((file) => isYaml(file) && !isKustomization(file));
  }
  #text(file) {
    return textOf(glance(this.#files, file));
  }
  /** What each kustomization lists, as files and as the kustomization files of folders. */
  #lists = once(() => {
    const lists = /* @__PURE__ */ new Map();
    for (const file of this.#kustomizations) {
      const content = readKustomization(this.#files.read(file));
      const listed = [];
      mapReferences(content instanceof Error ? {} : content, (reference) => {
        const path3 = resolveWithin(folderOf(file), reference);
        if (path3 !== void 0)
          listed.push(this.#files.has(path3) ? path3 : kustomizationIn(this.#files, path3) ?? path3);
        return reference;
      });
      lists.set(file, listed);
    }
    return lists;
  });
  #listed = once(() => new Set([...this.#lists().values()].flat()));
  #tops() {
    const isComponent = (file) => textAt(readKustomization(this.#files.read(file)), "kind") === "Component";
    return this.#kustomizations.filter((file) => !this.#listed().has(file) && !isComponent(file));
  }
  #instanceFiles = once(
    () => this.#manifests.filter(
      (file) => /\bsync["']?:/.test(this.#text(file)) && /FluxInstance|\binstance["']?:/.test(this.#text(file))
    )
  );
  /** Whether a FluxInstance may patch variables into the Kustomization that applies the root. */
  substitutesAtRoot = once(() => this.#instanceFiles().some((file) => this.#text(file).includes("postBuild")));
  /** The folders that a FluxInstance, or the values of the flux-instance chart, say that Flux applies. */
  syncPaths = once(
    () => this.#instanceFiles().flatMap(
      (file) => documentsOf(glance(this.#files, file)).flatMap((document) => {
        const own = textAt(document, "kind") === "FluxInstance" ? valueAt(document, "spec", "sync") : void 0;
        const sync = own ?? valueAt(document, "spec", "values", "instance", "sync") ?? valueAt(document, "instance", "sync");
        const path3 = textAt(sync, "path");
        if (path3 === void 0) return [];
        const pushed = (textAt(sync, "kind") ?? "GitRepository") !== "GitRepository";
        if (pushed && cleanPath(path3) === "") return [];
        const places = (pushed ? foldersAbove(file) : [""]).map((root) => childOf(root, cleanPath(path3)));
        return places.find((folder) => isFolder(this.#files, folder)) ?? cleanPath(path3);
      })
    )
  );
  candidates() {
    const holders = new Set(
      [...this.#manifests, ...this.#kustomizations].filter(
        (file) => this.#text(file).includes(KUSTOMIZATION_API) && holdsKind(this.#files, file, "Kustomization")
      )
    );
    const leads = /* @__PURE__ */ new Map();
    const leadsToHolder = (file) => remember(leads, file, () => {
      leads.set(file, false);
      return this.#lists().get(file)?.some(leadsToHolder) ?? holders.has(file);
    });
    const synced = this.syncPaths().filter((folder) => isFolder(this.#files, folder));
    const named = /* @__PURE__ */ new Set([...synced, ...[...holders].flatMap((file) => this.#foldersNamedFromWithin(file))]);
    const found = new Map([...named].map((folder) => [folder, []]));
    const add = (folder, file) => {
      remember(found, folder, () => []).push(file);
    };
    for (const file of this.#tops().filter(leadsToHolder)) {
      const folder = folderOf(file);
      const bootstrapped = nameOf(folder) === FLUX_SYSTEM && this.#files.has(childOf(folder, "gotk-sync.yaml"));
      add(bootstrapped ? folderOf(folder) : folder, file);
    }
    for (const file of this.#manifests.filter((path3) => holders.has(path3) && !this.#listed().has(path3))) {
      const owner = foldersAbove(file).findLast((folder2) => named.has(folder2));
      const folder = owner ?? /^(.*\/)?clusters\/[^/]+(?=\/)/.exec(file)?.[0] ?? folderOf(file);
      if (!kustomizationIn(this.#files, folder)) add(folder, file);
    }
    return [...found].map(([folder, files]) => ({ folder, files, synced: synced.includes(folder), named: named.has(folder) })).sort((a, b) => a.folder < b.folder ? -1 : 1);
  }
  /** The `spec.path` of a Kustomization that lies inside that path, as bootstrap's does. */
  #foldersNamedFromWithin(file) {
    const above = foldersAbove(file);
    const written = [...this.#text(file).matchAll(/\bpath["']?: *["']?([^\s"',}]*)/g)].map(
      ([, path3]) => cleanPath(path3)
    );
    if (!written.some((path3) => above.includes(path3))) return [];
    return documentsOf(glance(this.#files, file)).flatMap((document) => {
      if (!isKubeObject(document) || !document.apiVersion.startsWith(KUSTOMIZATION_API)) return [];
      const path3 = textAt(document, "spec", "path");
      const folder = cleanPath(path3 ?? "");
      const plausible = folder !== "" || document.metadata.name === FLUX_SYSTEM;
      const cloned = textAt(document, "spec", "sourceRef", "kind") === "GitRepository";
      return path3 !== void 0 && plausible && cloned && isWithin(file, folder) ? [folder] : [];
    });
  }
  /** For a repository that is applied from elsewhere: each top kustomization, and the loose manifests of each folder. */
  plainSeeds() {
    const loose = /* @__PURE__ */ new Map();
    for (const file of this.#manifests) {
      const governed = foldersAbove(file).some((folder) => kustomizationIn(this.#files, folder));
      if (!governed && !this.#listed().has(file) && this.#isManifest(file))
        remember(loose, folderOf(file), () => []).push(file);
    }
    return [
      ...this.#tops().map((file) => ({ folder: folderOf(file) })),
      ...[...loose].map(([folder, only]) => ({ folder, only }))
    ];
  }
  /** Tools keep their own settings in files with an apiVersion and a kind, but those have no metadata. */
  #isManifest(file) {
    const text = this.#text(file);
    if (/^apiVersion: *["']?(backstage\.io|skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|ksail\.io|builtin)/m.test(text))
      return false;
    if (["apiVersion", "kind", "metadata"].every((key) => new RegExp(`^${key}:`, "m").test(text))) return true;
    return text.includes("apiVersion") && documentsOf(glance(this.#files, file)).some(
      (document) => [document, ...listAt(document, "items")].some(isKubeObject)
    );
  }
};
function holdsKind(files, file, kind) {
  const kinds = kindsOf(glance(files, file));
  return kinds.has(kind) || kinds.has(ANY_KIND) || kinds.has("ResourceSet");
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
      (content) => holds(content, "Kustomization") && textOf(content).includes(KUSTOMIZATION_API)
    ),
    likelyYields: (kind, name) => resources.some((content) => holds(content, kind) && mentions(textOf(content), name)) || generates(kind) && mentions(settings(), name.replace(/-[a-z0-9]{10}$/, "")),
    mayCompose: (name) => renames() || gives(composed(), name),
    mayRefer: (name) => COPYING.test(settings()) || gives(composedReferences(), name),
    mentions: (name) => texts().some((text) => mentions(text, name)),
    matches: (pattern) => texts().some((text) => pattern.test(text)),
    variables: once(
      () => /* @__PURE__ */ new Set([...variablesIn(settings()), ...inputs.flatMap(({ content }) => variablesOf2(content))])
    ),
    hasRemotes: closure.remotes.length > 0
  };
}

// src/flux/rounds.ts
var SOURCE_REF = { kind: "field", path: ["spec", "sourceRef"] };
var PROVIDERS = { kind: "ResourceSetInputProvider", namespace: "*", name: "*" };
async function childrenOf(units) {
  return entriesOfKind(await entriesOf(units.filter(isParent)), "Kustomization");
}
var isParent = ({ outline }) => outline.mayYieldKustomizations;
var idOf = ({ object }) => refId(refOf(object));
var Rounds = class {
  #reader;
  #place;
  #settings;
  #answers = /* @__PURE__ */ new Map();
  #questions = /* @__PURE__ */ new Map();
  #units = /* @__PURE__ */ new WeakMap();
  #plans = /* @__PURE__ */ new WeakMap();
  constructor(reader, place, settings) {
    this.#reader = reader;
    this.#place = place;
    this.#settings = settings;
  }
  /** `self` is the Kustomization by which the root applies itself, with its own patches and variables. */
  async run(seeds, self) {
    this.#questions.clear();
    const units = /* @__PURE__ */ new Map();
    const skipped = [];
    const visited = /* @__PURE__ */ new Set();
    const add = (unit) => {
      const placed = `${idOf(unit)}@${unit.plan.folder}`;
      visited.add(placed);
      units.set(units.has(idOf(unit)) ? placed : idOf(unit), unit);
    };
    const applied = self && this.#resolve(self, true);
    const root = applied && "unit" in applied ? applied : void 0;
    let level = root ? [root.unit] : seeds;
    level.forEach(add);
    if (self && (!applied || root?.pending)) return { units, skipped };
    for (let depth = 1; level.length > 0; depth++) {
      const parents = level.filter(isParent);
      const excess = parents.length > LIMITS.parentsOnLevel && `Kustomizations multiply past the limit of ${LIMITS.parentsOnLevel} on one level.` || depth > LIMITS.kustomizationDepth && `Kustomizations nest past the limit of ${LIMITS.kustomizationDepth}.`;
      if (excess && parents[0]?.entry) {
        const past = new Set(parents);
        for (const [id, unit] of units) if (past.has(unit)) units.delete(id);
        return { units, skipped: [...skipped, { entry: parents[0].entry, problem: limitExceeded(SPEC_PATH, excess) }] };
      }
      const next = [];
      for (const entry of await childrenOf(parents)) {
        if (root && idOf(entry) === idOf(root.unit)) continue;
        if (visited.has(`${idOf(entry)}@${folderOfKustomization(entry.object)}`)) continue;
        const resolved = this.#resolve(entry, depth === 1);
        if (!resolved) continue;
        if ("problem" in resolved) skipped.push(resolved);
        else {
          add(resolved.unit);
          if (!resolved.pending) next.push(resolved.unit);
        }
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
  /** Undefined until the source is known. */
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
    if (entry.unit.assumed && folder.includes("${")) {
      const message = `This Kustomization was not built: its path ${quote(folder)} holds a variable that nothing in the repository defines.`;
      const fix = "Give the value under variables in .flux-preflight.yaml.";
      return { entry, problem: unverified("path", SPEC_PATH, message, fix) };
    }
    const { artifact } = source;
    const plans = remember(this.#plans, artifact, () => /* @__PURE__ */ new Map());
    const { plan, outline } = remember(plans, entry.text, () => {
      const plan2 = planOf(artifact, object, this.#settings.flux);
      return { plan: plan2, outline: outlineOf(artifact.files, plan2) };
    });
    const providers = outline.mayYield("ResourceSet") && outline.mentions("inputsFrom") ? this.#ask(PROVIDERS) : void 0;
    const needs = [artifact, source.guessed, providers, ...variableSources];
    let known = this.#units.get(entry);
    if (!known?.needs.every((need, index) => need === needs[index])) {
      const variables = variablesOf(
        { object, entry },
        variableSources.map((answer) => answer?.[0]),
        this.#settings.variables,
        this.#reader.unknowns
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

// src/flux/walk.ts
async function walkCluster(reader, tree, start, previous) {
  const settings = settingsFor(reader.config, start.path);
  const seeds = start.seeds.map((seed) => seedUnit(reader, tree, start, seed, settings));
  const first = start.plain ? [] : await childrenOf(seeds);
  const root = start.root ?? inferRoot(tree, start.path, first);
  const self = first.find(({ object }) => pointsAt(object, root, start.seeds[0]?.folder));
  const ownSources = new Set(self?.object.metadata.name === FLUX_SYSTEM ? [refId(sourceOf(self.object))] : []);
  const rounds = new Rounds(reader, { tree, root, ownSources }, settings);
  for (let round = 0; ; round++) {
    const { units, skipped } = await rounds.run(seeds, self);
    const cluster = new Cluster({ path: start.path, root, tree, settings, units, skipped, ownSources, previous });
    if (!await rounds.learn(cluster)) return cluster;
    if (round > 2 * LIMITS.kustomizationDepth && first[0]) {
      const problem = limitExceeded(
        SOURCE_REF,
        "The sources and variables of these Kustomizations depend on each other without end."
      );
      return new Cluster({ ...cluster.parts, skipped: [...skipped, { entry: first[0], problem }] });
    }
  }
}
function seedUnit(reader, tree, start, seed, settings) {
  const object = {
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata: start.plain ? { name: seed.folder || "." } : { name: FLUX_SYSTEM, namespace: FLUX_SYSTEM },
    spec: { path: seed.folder }
  };
  const through = (source2) => {
    const artifact2 = repositoryArtifact(tree, "", source2);
    return { artifact: artifact2, plan: planOf(artifact2, object, settings.flux, seed.only) };
  };
  const unfiltered = through();
  const source = start.plain ? void 0 : filteringSource(unfiltered);
  const { artifact, plan } = source ? through(source) : unfiltered;
  return createUnit(reader, {
    object,
    entry: void 0,
    assumed: !start.synced,
    guessedSource: false,
    artifact,
    plan,
    outline: outlineOf(artifact.files, plan),
    variables: variablesOf({ object, entry: void 0 }, [], settings.variables, reader.unknowns),
    providers: []
  });
}
function filteringSource({ artifact, plan }) {
  return [...plan.closure.files.keys()].map((file) => artifact.files.read(file)).filter((content) => textOf(content).includes("ignore") && kindsOf(content).has("GitRepository")).flatMap(documentsOf).filter(isKubeObject).find(
    (object) => object.kind === "GitRepository" && object.metadata.name === FLUX_SYSTEM && textAt(object, "spec", "ignore")
  );
}
function pointsAt(kustomization, root, folder) {
  const { kind } = sourceOf(kustomization);
  return kind !== "ExternalArtifact" && childOf(kind === "GitRepository" ? "" : root, folderOfKustomization(kustomization)) === folder;
}
function inferRoot({ files }, entry, children) {
  const paths = children.filter(({ object }) => ["OCIRepository", "Bucket"].includes(sourceOf(object).kind)).map(({ object }) => folderOfKustomization(object));
  const existing = (root) => paths.filter((path3) => isFolder(files, childOf(root, path3))).length;
  return [...foldersAbove(entry), entry].reduce((best, root) => existing(root) > existing(best) ? root : best);
}

// src/flux/discover.ts
var nameFor = (folder) => folder || ".";
async function discover(reader, tree, base) {
  const survey = once(() => new Survey(repositoryArtifact(tree, "").files));
  const atBase = async (path3) => (await base)?.clusters.find((cluster) => cluster.path === path3);
  const walk = (start) => walkCluster(reader, tree, start, () => atBase(start.path));
  const fleet = (clusters) => ({ clusters, syncPaths: () => survey().syncPaths() });
  const configured = reader.config.clusters.map(({ path: path3, root }) => {
    const folder = cleanPath(path3);
    return walk({ path: nameFor(folder), seeds: [{ folder }], root: root === void 0 ? void 0 : cleanPath(root) });
  });
  if (configured.length > 0) return fleet(await Promise.all(configured));
  const walked = [];
  const declared = () => walked.filter(isDeclared);
  const besideDeclared = ({ folder }) => declared().some(({ candidate }) => folder !== "" && folderOf(candidate.folder) === folderOf(folder));
  for (const tier of tiersOf(survey().candidates())) {
    const unreached = tier.filter((candidate) => !isReached(candidate, walked));
    const clusters = await Promise.all(
      unreached.map(
        ({ folder, synced }) => walk({ path: nameFor(folder), seeds: [{ folder }], synced: synced && !survey().substitutesAtRoot() })
      )
    );
    walked.push(...unreached.map((candidate, index) => withReads(candidate, clusters[index])));
  }
  for (const item of [...walked].reverse()) {
    const others = walked.filter((other) => other !== item);
    if (isReached(item.candidate, others) || !isDeclared(item) && liesInside(item.candidate, others))
      walked.splice(walked.indexOf(item), 1);
  }
  const kept = [];
  for (const item of walked) {
    const { candidate, cluster } = item;
    const broken = (await cluster.units[0]?.output())?.failed === true;
    const expected = besideDeclared(candidate) || declared().length === 0 && (!broken || walked.length === 1 || inClustersFolder(candidate));
    const leadsOn = cluster.units.length > 1 || broken;
    const wasOne = async () => broken && await atBase(cluster.path) !== void 0;
    if (isDeclared(item) || expected && (leadsOn || besideDeclared(candidate) || inClustersFolder(candidate)) || await wasOne())
      kept.push(cluster);
  }
  if (kept.length > 0) return fleet(kept.sort((a, b) => a.path < b.path ? -1 : 1));
  const seeds = survey().plainSeeds();
  return fleet(
    seeds.length > 0 || (await atBase("."))?.units[0]?.assumed ? [await walk({ path: ".", seeds, plain: true, root: "" })] : []
  );
}
var inClustersFolder = ({ folder }) => folder.split("/").slice(0, -1).some((name) => /^clusters?$/.test(name)) || nameOf(folder) === "cluster";
function tiersOf(candidates) {
  const tierOf = (candidate) => candidate.named ? 0 : inClustersFolder(candidate) ? 1 : 2;
  return [0, 1, 2].map((tier) => candidates.filter((candidate) => tierOf(candidate) === tier));
}
function isDeclared({ candidate, cluster }) {
  return candidate.synced || cluster.units[0]?.entry !== void 0;
}
function withReads(candidate, cluster) {
  return { candidate, cluster, reads: once(() => filesReadBy(cluster)) };
}
function filesReadBy({ units }) {
  return new Set(
    units.flatMap(
      ({ plan, artifact }) => [...plan.closure.files.keys()].flatMap((file) => artifact.repoPath(file) ?? [])
    )
  );
}
function foldersBuiltBy({ cluster }) {
  return cluster.units.flatMap(({ plan, artifact }) => {
    const file = artifact.repoPath(plan.file);
    return file === void 0 || plan.refusal ? [] : [folderOf(file)];
  });
}
function isReached({ folder, files }, others) {
  if (files.length === 0) return others.some((other) => foldersBuiltBy(other).includes(folder));
  return files.every((file) => others.some((other) => other.reads().has(file)));
}
function liesInside({ folder }, others) {
  return others.some(
    (other) => foldersBuiltBy(other).some(
      (built) => built !== folder && built !== other.candidate.folder && built !== "" && isWithin(folder, built)
    )
  );
}

// src/flux/unknowns.ts
var Unknowns = class {
  #byStandIn = /* @__PURE__ */ new Map();
  standIn(identity, unknown) {
    const word = standInFor(`${identity}
${unknown.description}`);
    this.#byStandIn.set(word, unknown);
    return word;
  }
  within(value) {
    return standInsIn(value).flatMap((word) => this.#byStandIn.get(word) ?? []);
  }
};

// src/commands/inspect/run.ts
import { availableParallelism } from "node:os";

// src/kustomize/build.ts
import path2 from "node:path";

// src/kustomize/stage.ts
import path from "node:path";

// src/kustomize/alias-guard.ts
var HARMLESS_ALIASES = 16;
function countAliases(text) {
  const anchors = new Set([...text.matchAll(/&([\w-]+)/g)].map(([, name]) => name));
  return anchors.size === 0 ? 0 : [...text.matchAll(/\*([\w-]+)/g)].filter(([, name]) => anchors.has(name)).length;
}
function excessInText(written) {
  if (!written.includes("&")) return void 0;
  const text = written.replaceAll("\0", "").replace(/[\x85\u2028\u2029]/g, "\n");
  for (const { text: document, line } of splitDocuments(text)) {
    const aliases = countAliases(document);
    try {
      if (aliases > 0) parseYamlDocuments(document, "lenient", "this file");
    } catch (error) {
      if (error instanceof LimitError) return error;
      if (!(error instanceof YamlError)) throw error;
      if (aliases >= HARMLESS_ALIASES) return new YamlError(error.message, line + (error.line ?? 1) - 1);
    }
  }
  return void 0;
}
var excessIn = perContent((content) => excessInText(textOf(content)));
function inlineExcessIn(value) {
  if (typeof value === "string") {
    const excess = excessInText(value);
    return excess instanceof YamlError ? new YamlError(excess.message, void 0) : excess;
  }
  if (typeof value !== "object" || value === null) return void 0;
  return Object.entries(value).map(([key, child]) => key === "literals" ? void 0 : inlineExcessIn(child)).find(Boolean);
}

// src/kustomize/stage.ts
var SOURCE_MOUNT = "source";
var ABSENT = "./unfetched-remote-resource";
var asStream = (content) => Buffer.from(
  documentsOf(content).flatMap((document) => document === null ? [] : toYaml(document)).join("---\n")
);
var Stage = class _Stage {
  files = /* @__PURE__ */ new Map();
  gaps = [];
  flaws = [];
  #sources;
  #bases = /* @__PURE__ */ new Set();
  constructor(sources) {
    this.#sources = sources;
  }
  static async of(sources, source, closure) {
    const stage = new _Stage(sources);
    await stage.#mount({ at: SOURCE_MOUNT, files: source, depth: 0 }, closure);
    stage.gaps.sort((a, b) => a.url.localeCompare(b.url));
    return stage;
  }
  async #mount(mount, closure) {
    const { at, files, blame } = mount;
    const flaws = [...closure.flaws, ...unsafeInputs(files, closure)];
    for (const flaw of flaws) {
      const reason = `has a remote base whose ${flaw.file} ${flaw.reason}`;
      this.flaws.push(blame ? { ...flaw, file: blame, line: void 0, reason } : flaw);
    }
    for (const [file, role] of closure.files) {
      if (role === "kustomization") continue;
      this.files.set(childOf(at, file), closure.plugins.has(file) ? asStream(files.read(file)) : files.read(file));
    }
    const fetched = /* @__PURE__ */ new Map();
    await Promise.all(
      closure.remotes.map(
        async ({ url, role, file }) => fetched.set(`${role} ${url}`, await this.#fetch(url, role, mount.depth, blame ?? file))
      )
    );
    for (const [file, content] of closure.kustomizations) {
      const fromHere = (staged) => `./${path.posix.relative(childOf(at, folderOf(file)), staged)}`;
      const rewritten = mapReferences(content, (reference, role) => {
        if (role === "plugin" && isInlinePlugin(reference))
          return fromHere(this.#keep(asStream(Buffer.from(reference))));
        if (!fetched.has(`${role} ${reference}`)) return isRemote(reference) ? `./${reference}` : reference;
        const staged = fetched.get(`${role} ${reference}`);
        return staged ? fromHere(staged) : ABSENT;
      });
      this.files.set(childOf(at, file), Buffer.from(toYaml(withoutAbsent(rewritten))));
    }
  }
  #keep(content) {
    const file = `files/${sha256(content).slice(0, 24)}`;
    this.files.set(file, content);
    return file;
  }
  /** Where the resource now lies in the stage. As kustomize does, it tries a URL as a file and then as a repository. */
  async #fetch(url, role, depth, file) {
    if (depth >= LIMITS.emittedDepth)
      throw new LimitError(`Remote bases nest past the limit of ${LIMITS.emittedDepth}.`);
    const git = role === "resource" ? parseGitReference(url) : void 0;
    let failure = {
      kind: "missing",
      reason: "It is no address of a file or of a Git repository."
    };
    if (mayBeFile(url) || !git && /^https?:/i.test(url)) {
      const answer = await this.#sources.file(url);
      if (answer.kind !== "found") failure = answer;
      else if (!git || !/^\s*</.test(answer.value.subarray(0, 200).toString())) {
        const excess = isText(role) ? void 0 : excessIn(answer.value);
        if (excess) this.flaws.push({ ...unreadable(file, excess), line: void 0, text: url });
        return this.#keep(answer.value);
      }
    }
    if (git && !/\.(ya?ml|json)$/.test(url)) {
      const answer = await this.#sources.gitCheckout(git.request);
      if (answer.kind === "found") {
        const mount = { at: `remote/${answer.value.commit}`, files: answer.value.files, depth: depth + 1, blame: file };
        const staged = await this.#mountBase(mount, cleanPath(git.folder));
        if (staged) return staged;
        failure = { kind: "missing", reason: "That folder holds no kustomization file." };
      } else failure = answer;
    }
    this.gaps.push({ ...failure, url, file });
    return isText(role) ? this.#keep(Buffer.alloc(0)) : void 0;
  }
  async #mountBase(mount, folder) {
    const file = kustomizationIn(mount.files, folder);
    const content = file && readKustomization(mount.files.read(file));
    if (!file || !content || content instanceof Error) return void 0;
    const staged = childOf(mount.at, folder);
    if (!this.#bases.has(staged)) {
      this.#bases.add(staged);
      await this.#mount(mount, closureOf(mount.files, file, content));
    }
    return staged;
  }
};
function unsafeInputs(files, closure) {
  const flaws = [];
  const note = (file, excess) => {
    if (excess) flaws.push(unreadable(file, excess));
  };
  for (const [file, role] of closure.files) {
    if (!isText(role) && role !== "kustomization") note(file, excessIn(files.read(file)));
  }
  for (const file of closure.plugins) {
    note(file, inlineExcessIn(documentsOf(files.read(file))));
    const flaw = syntaxFlaw(files, file, "lenient");
    if (flaw) flaws.push(flaw);
  }
  for (const [file, content] of closure.kustomizations) {
    note(file, inlineExcessIn(content));
    mapReferences(content, (reference, role) => {
      if (role === "plugin") note(file, inlineExcessIn(documentsOf(Buffer.from(reference))));
      return reference;
    });
  }
  return flaws;
}
function withoutAbsent(content) {
  const isPresent = (item) => !(isFields(item) ? Object.values(item) : [item]).includes(ABSENT);
  return Object.fromEntries(
    Object.entries(content).filter(([, value]) => isPresent(value)).map(([key, value]) => [key, Array.isArray(value) ? value.filter(isPresent) : value])
  );
}

// src/kustomize/build.ts
function mayHoldCredentials(built) {
  if (/^kind: Secret$/m.test(built) || /:\/\/[^\s:/@]{0,256}:[^\s/@${<][^\s/@]{0,255}@/.test(built)) return true;
  const writesSecret = (text) => /\bkind\W{1,8}Secret\b/.test(text) && /stringData|\/data\b|\bdata\W{0,2}:/.test(text);
  return built.split(/^---$/m).some((text) => !/^kind: CustomResourceDefinition$/m.test(text) && writesSecret(text));
}
function createBuilder(runtime, sources) {
  const builds = /* @__PURE__ */ new Map();
  const run = async (files, folder, key, cacheable) => {
    const cached = cacheable ? runtime.cache.get(key) : void 0;
    if (cached) return { kind: "built", text: cached.toString() };
    const scratch = runtime.scratch();
    writeFileSet(files, files.paths, scratch);
    const root = path2.join(scratch, SOURCE_MOUNT);
    const result = await runKustomize(runtime, path2.join(root, folder), root);
    if (result.kind === "failed") return { kind: "failed", reason: result.reason.replaceAll(scratch, "") };
    if (cacheable && !mayHoldCredentials(result.text)) runtime.cache.put(key, result.text);
    return result;
  };
  return async ({ source, closure, folder, cacheable }) => {
    const { files, gaps, flaws } = await Stage.of(sources, source, closure);
    const flaw = flaws.find(({ kind }) => kind !== "missing");
    if (flaw) return { kind: "flawed", flaw, gaps };
    const staged = memoryFileSet(files);
    const parts = staged.paths.flatMap((file) => [file, contentDigest(staged.read(file))]);
    const key = `build:${digestOf([childOf(SOURCE_MOUNT, folder), ...parts])}`;
    return { ...await remember(builds, key, () => run(staged, folder, key, cacheable)), gaps };
  };
}

// src/commands/inspect/run.ts
var builders = /* @__PURE__ */ new WeakMap();
function createRun(session, config, home, renderOnly = false) {
  const reader = {
    home,
    config,
    secrets: session.runtime.secrets,
    unknowns: new Unknowns(),
    parsed: /* @__PURE__ */ new Map(),
    build: remember(builders, session, () => createBuilder(session.runtime, session.sources)),
    expand: async (set, providers) => (await import("./resource-set-EY4TZUXH.js")).expandResourceSet(session, set, providers)
  };
  return {
    session,
    config,
    reader,
    renderOnly,
    progress: (text) => session.settings.progress?.(text),
    limit: pLimit(8 + 4 * availableParallelism())
  };
}

export {
  discover,
  filesReadBy,
  Unknowns,
  createRun
};
