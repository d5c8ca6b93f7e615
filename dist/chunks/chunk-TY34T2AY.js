import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  readKustomization,
  walkCluster
} from "./chunk-ZSZREJNY.js";
import {
  FLUX_SYSTEM,
  KUSTOMIZATION_API
} from "./chunk-ADLYWGR5.js";
import {
  KUSTOMIZATION_NAMES,
  kustomizationIn,
  mapReferences,
  repositoryArtifact
} from "./chunk-T4GCI2K4.js";
import {
  ANY_KIND,
  childOf,
  cleanPath,
  documentsOf,
  folderOf,
  foldersAbove,
  isFolder,
  isWithin,
  isYaml,
  kindsOf,
  nameOf,
  resolveWithin,
  textOf
} from "./chunk-76MMG473.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import {
  isKubeObject,
  listAt,
  textAt,
  valueAt
} from "./chunk-BVOG3BJ6.js";

// src/flux/candidates.ts
var Survey = class {
  #files;
  #manifests;
  #kustomizations;
  constructor(files) {
    this.#files = files;
    const charts = new Set(files.paths.filter((file) => nameOf(file) === "Chart.yaml").map(folderOf));
    const visible = files.paths.filter(
      (file) => !/(^|\/)\.[^/]*\//.test(file) && (charts.size === 0 || !foldersAbove(file).some((folder) => charts.has(folder)))
    );
    const isKustomization = (file) => KUSTOMIZATION_NAMES.includes(nameOf(file));
    this.#kustomizations = visible.filter(isKustomization);
    this.#manifests = visible.filter((file) => isYaml(file) && !isKustomization(file));
  }
  #text(file) {
    return textOf(this.#files.read(file));
  }
  /** What each kustomization lists, as files and as the kustomization files of folders. */
  #lists = once(() => {
    const lists = /* @__PURE__ */ new Map();
    for (const file of this.#kustomizations) {
      const content = readKustomization(this.#files.read(file));
      const listed = [];
      mapReferences(content instanceof Error ? {} : content, (reference) => {
        const path = resolveWithin(folderOf(file), reference);
        if (path !== void 0)
          listed.push(this.#files.has(path) ? path : kustomizationIn(this.#files, path) ?? path);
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
  /** The folders that a FluxInstance, or the values of the flux-instance chart, say that Flux applies. */
  syncPaths = once(
    () => this.#manifests.filter((file) => /\bsync["']?:/.test(this.#text(file)) && /FluxInstance|\binstance["']?:/.test(this.#text(file))).flatMap(
      (file) => documentsOf(this.#files.read(file)).flatMap((document) => {
        const own = textAt(document, "kind") === "FluxInstance" ? valueAt(document, "spec", "sync") : void 0;
        const sync = own ?? valueAt(document, "spec", "values", "instance", "sync") ?? valueAt(document, "instance", "sync");
        const path = textAt(sync, "path");
        if (path === void 0) return [];
        const pushed = (textAt(sync, "kind") ?? "GitRepository") !== "GitRepository";
        if (pushed && cleanPath(path) === "") return [];
        const places = (pushed ? foldersAbove(file) : [""]).map((root) => childOf(root, cleanPath(path)));
        return places.find((folder) => isFolder(this.#files, folder)) ?? cleanPath(path);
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
    for (const file of this.#manifests.filter((path) => holders.has(path) && !this.#listed().has(path))) {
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
      ([, path]) => cleanPath(path)
    );
    if (!written.some((path) => above.includes(path))) return [];
    return documentsOf(this.#files.read(file)).flatMap((document) => {
      if (!isKubeObject(document) || !document.apiVersion.startsWith(KUSTOMIZATION_API)) return [];
      const path = textAt(document, "spec", "path");
      const folder = cleanPath(path ?? "");
      const plausible = folder !== "" || document.metadata.name === FLUX_SYSTEM;
      const cloned = textAt(document, "spec", "sourceRef", "kind") === "GitRepository";
      return path !== void 0 && plausible && cloned && isWithin(file, folder) ? [folder] : [];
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
    return text.includes("apiVersion") && documentsOf(this.#files.read(file)).some(
      (document) => [document, ...listAt(document, "items")].some(isKubeObject)
    );
  }
};
function holdsKind(files, file, kind) {
  const kinds = kindsOf(files.read(file));
  return kinds.has(kind) || kinds.has(ANY_KIND) || kinds.has("ResourceSet");
}

// src/flux/discover.ts
var nameFor = (folder) => folder || ".";
async function discover(reader, tree, base) {
  const survey = once(() => new Survey(repositoryArtifact(tree, "").files));
  const atBase = async (path) => (await base)?.clusters.find((cluster) => cluster.path === path);
  const walk = (start) => walkCluster(reader, tree, start, () => atBase(start.path));
  const fleet = (clusters) => ({ clusters, syncPaths: () => survey().syncPaths() });
  const configured = reader.config.clusters.map(({ path, root }) => {
    const folder = cleanPath(path);
    return walk({ path: nameFor(folder), seeds: [{ folder }], root: root === void 0 ? void 0 : cleanPath(root) });
  });
  if (configured.length > 0) return fleet(await Promise.all(configured));
  const walked = [];
  const declared = () => walked.filter(isDeclared);
  const besideDeclared = ({ folder }) => declared().some(({ candidate }) => folder !== "" && folderOf(candidate.folder) === folderOf(folder));
  for (const tier of tiersOf(survey().candidates())) {
    const unreached = tier.filter((candidate) => !isReached(candidate, walked));
    const clusters = await Promise.all(
      unreached.map(({ folder, synced }) => walk({ path: nameFor(folder), seeds: [{ folder }], synced }))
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
  return fleet(seeds.length > 0 ? [await walk({ path: ".", seeds, plain: true, root: "" })] : []);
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

export {
  discover,
  filesReadBy
};
