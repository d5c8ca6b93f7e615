import { type FileSet, lazyFileSet, pathsUnder } from "../files/file-set.ts";
import { type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { textOf } from "../repo/content.ts";
import { childOf, cleanPath, isFolder, isWithin, relativeTo } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { memoizeByOwner } from "../util/memoize.ts";
import { ignoreRules } from "./ignore.ts";

export interface Submodule {
  /** Undefined if `.gitmodules` gives none that can be used. */
  readonly url: string | undefined;
  readonly commit: string;
}

/** The files that Flux sees of a source. */
export interface Artifact {
  readonly files: FileSet;
  /** Where a file of the artifact lies in the repository, if it does. */
  repoPath(file: string): string | undefined;
  /** For a file that an ArtifactGenerator merges, the files of the repository that go into it, in order. */
  partsOf?(file: string): readonly { file: string; content: Buffer }[] | undefined;
  /** Folders that Flux fills from elsewhere: submodules, and other repositories that the source includes. */
  readonly opaque: readonly string[];
  /** Those of `opaque` that are submodules. */
  readonly submodules?: ReadonlyMap<string, Submodule>;
  /** A folder stays in an artifact even if all its files are left out. */
  hasFolder(folder: string): boolean;
  /** Whether a path exists in the repository but is kept out of the artifact. */
  excludes(file: string): boolean;
  /** Whether a path is a symlink in the repository, or leads through one. */
  isLinked?(path: string): boolean;
}

/** An artifact that holds just these files. */
export function foreignArtifact(files: FileSet): Artifact {
  const hasFolder = (folder: string): boolean => isFolder(files, folder);
  return { files, repoPath: () => undefined, opaque: [], hasFolder, excludes: () => false };
}

/** The folders that a GitRepository fills from other repositories. */
export function includedFolders(source: KubeObject | undefined): string[] {
  const folderOf = (item: unknown): string => textAt(item, "toPath") ?? textAt(item, "repository", "name") ?? "";
  return listAt(source, "spec", "include").map(folderOf).map(cleanPath);
}

function submoduleUrl(files: FileSet, folder: string): string | undefined {
  const sections = files.has(".gitmodules") ? textOf(files.read(".gitmodules")).split(/^\s*\[/m) : [];
  const setting = (section: string, key: string): string | undefined =>
    new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n]*)`, "m").exec(section)?.[1]?.trim();
  return setting(sections.find((section) => setting(section, "path") === folder) ?? "", "url");
}

const memoizeArtifact = memoizeByOwner<Artifact>();

/** A repository from `root` down, as `source` filters it. Without a source, nothing is known of its settings. */
export function repositoryArtifact(tree: Tree, root: string, source?: KubeObject): Artifact {
  const specIgnore = textAt(source, "spec", "ignore") ?? "";
  const sparse = listAt(source, "spec", "sparseCheckout").map((folder) => cleanPath(String(folder)));
  const recurses = !source || valueAt(source, "spec", "recurseSubmodules") === true;
  const submodules = new Map(
    (recurses ? [...tree.submodules] : [])
      .filter(([folder]) => isWithin(folder, root))
      .map(([folder, commit]) => [relativeTo(root, folder), { url: submoduleUrl(tree.files, folder), commit }]),
  );
  const opaque = [...submodules.keys(), ...includedFolders(source)];
  return memoizeArtifact(tree, JSON.stringify([root, specIgnore, sparse, opaque]), () => {
    const paths = pathsUnder(tree.files, root)
      .map((file) => relativeTo(root, file))
      .filter((file) => sparse.length === 0 || sparse.some((folder) => isWithin(file, folder)));
    const checkedOut = lazyFileSet(paths, (file) => tree.files.read(childOf(root, file)));
    const ignores = ignoreRules(checkedOut, specIgnore);
    const kept = paths.filter((file) => !ignores(file, false));
    const files = lazyFileSet(kept, checkedOut.read);
    const hasFolder = (folder: string): boolean =>
      isFolder(files, folder) || (isFolder(checkedOut, folder) && !ignores(folder, true));
    const inTree = (file: string): string => childOf(root, file);
    const excludes = (path: string): boolean =>
      tree.files.has(inTree(path)) ? !files.has(path) : isFolder(tree.files, inTree(path)) && !hasFolder(path);
    const isLinked = (path: string): boolean => (tree.symlinks ?? []).some((link) => isWithin(inTree(path), link));
    const repoPath = tree.foreign ? () => undefined : inTree;
    return { files, opaque, submodules, repoPath, hasFolder, excludes, isLinked };
  });
}
