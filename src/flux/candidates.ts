import type { FileSet } from "../files/file-set.ts";
import { FLUX_SYSTEM, KUSTOMIZATION_API } from "../kube/flux-kinds.ts";
import { isKubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { readKustomization } from "../kustomize/closure.ts";
import { KUSTOMIZATION_NAMES, kustomizationIn, referencesIn } from "../kustomize/kustomization-file.ts";
import { ANY_KIND, documentsOf, kindsOf, textOf, tryRead } from "../repo/content.ts";
import {
  childOf,
  cleanPath,
  folderOf,
  foldersAbove,
  isFolder,
  isWithin,
  isYaml,
  nameOf,
  resolveWithin,
} from "../repo/paths.ts";
import { memoize, once } from "../util/memoize.ts";

/** A folder that may be a cluster's entry. */
export interface Candidate {
  readonly folder: string;
  /** The files that make the folder a candidate. A cluster that reads them all already includes the folder. */
  readonly files: readonly string[];
  /** A FluxInstance names it. */
  readonly synced: boolean;
  /** A FluxInstance or a Kustomization inside it names it. */
  readonly named: boolean;
}

/** Guesses the clusters' entry folders from the repository's text, before anything is built. */
export class Survey {
  readonly #files: FileSet;
  readonly #manifests: string[];
  readonly #kustomizations: string[];

  constructor(files: FileSet) {
    this.#files = files;
    const charts = new Set(files.paths.filter((file) => nameOf(file) === "Chart.yaml").map(folderOf));
    // A chart at the repository's root hides only its own folders.
    if (charts.delete("")) for (const folder of ["templates", "charts", "crds"]) charts.add(folder);
    const visible = files.paths.filter(
      (file) =>
        !/(^|\/)\.[^/]*\//.test(file) &&
        (charts.size === 0 || !foldersAbove(file).some((folder) => charts.has(folder))),
    );
    const isKustomization = (file: string): boolean => KUSTOMIZATION_NAMES.includes(nameOf(file));
    this.#kustomizations = visible.filter(isKustomization);
    this.#manifests = visible.filter((file) => isYaml(file) && !isKustomization(file));
  }

  #text(file: string): string {
    return textOf(tryRead(this.#files, file));
  }

  /** What each kustomization lists, as files and as the kustomization files of folders. */
  readonly #lists = once(() => new Map(this.#kustomizations.map((file) => [file, this.#listedBy(file)])));

  #listedBy(file: string): string[] {
    const content = readKustomization(this.#files.read(file));
    return referencesIn(content instanceof Error ? {} : content)
      .flatMap(({ reference }) => resolveWithin(folderOf(file), reference) ?? [])
      .map((path) => (this.#files.has(path) ? path : (kustomizationIn(this.#files, path) ?? path)));
  }

  readonly #listed = once(() => new Set([...this.#lists().values()].flat()));

  #tops(): string[] {
    const isComponent = (file: string): boolean =>
      textAt(readKustomization(this.#files.read(file)), "kind") === "Component";
    return this.#kustomizations.filter((file) => !this.#listed().has(file) && !isComponent(file));
  }

  readonly #instanceFiles = once(() =>
    this.#manifests.filter(
      (file) => /\bsync["']?:/.test(this.#text(file)) && /FluxInstance|\binstance["']?:/.test(this.#text(file)),
    ),
  );

  /** Whether a FluxInstance may patch variables into the Kustomization that applies the root. */
  readonly substitutesAtRoot = once(() => this.#instanceFiles().some((file) => this.#text(file).includes("postBuild")));

  /** The folders that a FluxInstance, or the values of the flux-instance chart, say that Flux applies. */
  readonly syncPaths = once((): string[] =>
    this.#instanceFiles().flatMap((file) =>
      documentsOf(tryRead(this.#files, file)).flatMap((document) => {
        const own = textAt(document, "kind") === "FluxInstance" ? valueAt(document, "spec", "sync") : undefined;
        const sync =
          own ?? valueAt(document, "spec", "values", "instance", "sync") ?? valueAt(document, "instance", "sync");
        const path = textAt(sync, "path");
        if (path === undefined) return [];
        // A pushed artifact may be made from any folder above the instance, and the path "." does not say which.
        const pushed = (textAt(sync, "kind") ?? "GitRepository") !== "GitRepository";
        if (pushed && cleanPath(path) === "") return [];
        const places = (pushed ? foldersAbove(file) : [""]).map((root) => childOf(root, cleanPath(path)));
        return places.find((folder) => isFolder(this.#files, folder)) ?? cleanPath(path);
      }),
    ),
  );

  readonly #holders = once(
    () =>
      new Set(
        [...this.#manifests, ...this.#kustomizations].filter(
          (file) => this.#text(file).includes(KUSTOMIZATION_API) && mayYieldKustomization(tryRead(this.#files, file)),
        ),
      ),
  );

  /** The folders that a FluxInstance, or a Kustomization inside them, names. These are known without parsing much. */
  readonly named = once((): Map<string, { synced: boolean }> => {
    const synced = this.syncPaths().filter((folder) => isFolder(this.#files, folder));
    const folders = [...synced, ...[...this.#holders()].flatMap((file) => this.#foldersNamedFromWithin(file))];
    return new Map(folders.map((folder) => [folder, { synced: synced.includes(folder) }]));
  });

  readonly candidates = once((): Candidate[] => {
    const [holders, named] = [this.#holders(), this.named()];
    const leads = new Map<string, boolean>();
    const leadsToHolder = (file: string): boolean =>
      memoize(leads, file, () => {
        leads.set(file, false);
        return this.#lists().get(file)?.some(leadsToHolder) ?? holders.has(file);
      });

    const found = new Map<string, string[]>([...named.keys()].map((folder) => [folder, []]));
    const add = (folder: string, file: string): void => {
      memoize(found, folder, () => []).push(file);
    };
    for (const file of this.#tops().filter(leadsToHolder)) {
      const folder = folderOf(file);
      const bootstrapped = nameOf(folder) === FLUX_SYSTEM && this.#files.has(childOf(folder, "gotk-sync.yaml"));
      add(bootstrapped ? folderOf(folder) : folder, file);
    }
    for (const file of this.#manifests.filter((path) => holders.has(path) && !this.#listed().has(path))) {
      const owner = foldersAbove(file).findLast((folder) => named.has(folder));
      const folder = owner ?? /^(.*\/)?clusters\/[^/]+(?=\/)/.exec(file)?.[0] ?? folderOf(file);
      // Flux does not apply a manifest that the folder's kustomization file leaves out.
      if (!kustomizationIn(this.#files, folder)) add(folder, file);
    }
    return [...found]
      .map(([folder, files]) => ({
        folder,
        files,
        synced: named.get(folder)?.synced === true,
        named: named.has(folder),
      }))
      .sort((a, b) => (a.folder < b.folder ? -1 : 1));
  });

  /** The `spec.path` of a Kustomization that lies inside that path, as bootstrap's does. */
  #foldersNamedFromWithin(file: string): string[] {
    const above = foldersAbove(file);
    const written = [...this.#text(file).matchAll(/\bpath["']?: *["']?([^\s"',}]*)/g)].map(([, path]) =>
      cleanPath(path as string),
    );
    if (!written.some((path) => above.includes(path))) return [];
    return documentsOf(tryRead(this.#files, file)).flatMap((document) => {
      if (!isKubeObject(document) || !document.apiVersion.startsWith(KUSTOMIZATION_API)) return [];
      const path = textAt(document, "spec", "path");
      const folder = cleanPath(path ?? "");
      // A Kustomization with the path "." usually applies another repository.
      const plausible = folder !== "" || document.metadata.name === FLUX_SYSTEM;
      const cloned = textAt(document, "spec", "sourceRef", "kind") === "GitRepository";
      return path !== undefined && plausible && cloned && isWithin(file, folder) ? [folder] : [];
    });
  }

  /** For a repository that is applied from elsewhere: each top kustomization, and the loose manifests of each folder. */
  plainSeeds(): { folder: string; only?: string[] }[] {
    const loose = new Map<string, string[]>();
    for (const file of this.#manifests) {
      const governed = foldersAbove(file).some((folder) => kustomizationIn(this.#files, folder));
      if (!governed && !this.#listed().has(file) && this.#isManifest(file))
        memoize(loose, folderOf(file), () => []).push(file);
    }
    return [
      ...this.#tops().map((file) => ({ folder: folderOf(file) })),
      ...[...loose].map(([folder, only]) => ({ folder, only })),
    ];
  }

  /** Tools keep their own settings in files with an apiVersion and a kind, but those have no metadata. */
  #isManifest(file: string): boolean {
    const text = this.#text(file);
    if (/^apiVersion: *["']?(backstage\.io|skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|ksail\.io|builtin)/m.test(text))
      return false;
    if (["apiVersion", "kind", "metadata"].every((key) => new RegExp(`^${key}:`, "m").test(text))) return true;
    return (
      text.includes("apiVersion") &&
      documentsOf(tryRead(this.#files, file)).some((document) =>
        [document, ...listAt(document, "items")].some(isKubeObject),
      )
    );
  }
}

function mayYieldKustomization(content: Buffer): boolean {
  return ["Kustomization", "ResourceSet", ANY_KIND].some((kind) => kindsOf(content).has(kind));
}
