import { lazyFileSet, pathsUnder } from "../files/file-set.ts";
import { type KubeObject, listAt, textAt } from "../kube/object.ts";
import { childOf, cleanPath, isFolder, isWithin, relativeTo } from "../repo/paths.ts";
import { attempt, stopFor } from "../util/errors.ts";
import { type Artifact, foreignArtifact, includedFolders, type Submodule } from "./artifact.ts";
import { resolveGitUrl } from "./git-url.ts";
import { ignoreRules } from "./ignore.ts";
import type { Sources } from "./types.ts";

/** What a GitRepository puts into `folder`: the path `from` of another GitRepository, or a submodule. */
export type Inclusion = { readonly folder: string; readonly from: string } & (
  | { readonly repository: string }
  | Submodule
);

/** An inclusion with its files, if they are known. */
export type Filled = Inclusion & { readonly artifact?: Artifact };

/** Another repository's submodules arrive with its checkout, so only this repository's `artifact` adds any. */
export function inclusionsOf(source: KubeObject, artifact?: Artifact): Inclusion[] {
  const submodules = [...(artifact?.submodules ?? [])].map(([folder, { url, commit }]) => ({
    folder,
    from: "",
    commit,
    url: url && attempt(() => resolveGitUrl(url, textAt(source, "spec", "url") ?? "")),
  }));
  const folders = includedFolders(source);
  const repositories = listAt(source, "spec", "include").map((entry, index) => ({
    folder: folders[index] as string,
    from: cleanPath(textAt(entry, "fromPath") ?? ""),
    repository: textAt(entry, "repository", "name") ?? "",
  }));
  return [...submodules, ...repositories];
}

/** Undefined if it cannot be fetched. */
export async function fetchSubmodule(sources: Sources, { url, commit }: Submodule): Promise<Artifact | undefined> {
  if (!url) return undefined;
  const answer = await sources.gitCheckout({ url, ref: { commit }, submodules: true }).catch((error) => stopFor(error));
  return answer.kind === "found" ? foreignArtifact(answer.value.files) : undefined;
}

/** A GitRepository's artifact with its inclusions. source-controller applies the source's own exclusions to them too. */
export function overlaid(outer: Artifact, parts: readonly Filled[], specIgnore: string): Artifact {
  const added = new Map<string, { artifact: Artifact; file: string }>();
  const opaque: string[] = [];
  const ignores = ignoreRules(outer.files, specIgnore);
  for (const { folder, from, artifact } of parts) {
    const moved = (path: string): string => (path === from ? folder : childOf(folder, relativeTo(from, path)));
    if (!artifact) opaque.push(folder);
    else {
      opaque.push(...artifact.opaque.filter((inner) => isWithin(inner, from)).map(moved));
      for (const file of artifact.files.has(from) ? [from] : pathsUnder(artifact.files, from))
        if (!ignores(moved(file), false)) added.set(moved(file), { artifact, file });
    }
  }
  const holder = (file: string): { artifact: Artifact; file: string } => added.get(file) ?? { artifact: outer, file };
  const isNowhere = (path: string): boolean => !files.has(path) && parts.some(({ folder }) => isWithin(path, folder));
  const files = lazyFileSet([...outer.files.paths, ...added.keys()], (path) =>
    holder(path).artifact.files.read(holder(path).file),
  );
  return {
    files,
    opaque,
    repoPath: (path) => (isNowhere(path) ? undefined : holder(path).artifact.repoPath(holder(path).file)),
    hasFolder: (folder) => outer.hasFolder(folder) || isFolder(files, folder),
    excludes: outer.excludes,
  };
}
