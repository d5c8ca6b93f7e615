import { type FileSet, lazyFileSet, pathsUnder } from "../files/file-set.ts";
import type { ResourceId } from "../kube/id.ts";
import { type KubeObject, listAt, textAt } from "../kube/object.ts";
import { textOf } from "../repo/content.ts";
import { childOf, cleanPath, isFolder, isWithin, relativeTo } from "../repo/paths.ts";
import { type Artifact, foreignArtifact, includedFolders } from "../sources/artifact.ts";
import { resolveGitUrl } from "../sources/git-url.ts";
import { ignoreRules } from "../sources/ignore.ts";
import { stopFor } from "../util/errors.ts";
import type { Plan } from "./plan.ts";
import type { Kustomization, Resource } from "./resource.ts";
import { resolveSource, type SourceQuery } from "./source.ts";

/** What a GitRepository puts into one of its folders. Without `artifact`, that is not known. */
interface Part {
  readonly folder: string;
  readonly from: string;
  readonly artifact?: Artifact;
  readonly origins: readonly Resource[];
  readonly deferred?: boolean;
  /** Changes when the content may. */
  readonly revision: string;
}

/** Whether a build would read a folder that comes from a submodule or an included repository. */
export function readsIncluded({ opaque, files }: Artifact, { folder, file, closure }: Plan): boolean {
  const paths = [folder, ...closure.flaws.flatMap(({ path }) => path ?? [])];
  return opaque.some(
    (included) => paths.some((path) => isWithin(path, included)) || (!files.has(file) && isWithin(included, folder)),
  );
}

function submoduleUrl(files: FileSet, folder: string): string | undefined {
  const sections = files.has(".gitmodules") ? textOf(files.read(".gitmodules")).split(/^\s*\[/m) : [];
  const setting = (section: string, key: string): string | undefined =>
    new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n]*)`, "m").exec(section)?.[1]?.trim();
  return setting(sections.find((section) => setting(section, "path") === folder) ?? "", "url");
}

async function submodule({ roots, context, fetches }: SourceQuery, source: KubeObject, folder: string): Promise<Part> {
  const path = roots.tree.submodules.has(folder) ? folder : childOf(roots.gitRoot, folder);
  const [commit, written] = [roots.tree.submodules.get(path), submoduleUrl(roots.tree.files, path)];
  const part = { folder, from: "", origins: [], revision: `${written} ${commit}` };
  if (!commit || !written) return part;
  if (!fetches) return { ...part, deferred: true };
  try {
    const url = resolveGitUrl(written, textAt(source, "spec", "url") ?? "");
    const answer = await context.sources.gitCheckout({ url, ref: { commit }, submodules: true });
    return answer.kind === "found" ? { ...part, artifact: foreignArtifact(answer.value.files) } : part;
  } catch (error) {
    stopFor(error);
    return part;
  }
}

async function partAt(query: SourceQuery, { id, object }: Resource, folder: string): Promise<Part | undefined> {
  const entry = listAt(object, "spec", "include")[includedFolders(object).indexOf(folder)];
  if (!entry) return submodule(query, object, folder);
  const found = await resolveSource(query, { ...id, name: textAt(entry, "repository", "name") ?? "" });
  if (!found) return undefined;
  const from = cleanPath(textAt(entry, "fromPath") ?? "");
  const part = {
    folder,
    from,
    origins: found.origins,
    revision: [from, ...found.origins.map(({ text }) => text)].join(),
  };
  return found.artifact
    ? { ...part, artifact: found.guessed ? undefined : found.artifact }
    : { ...part, deferred: found.deferred };
}

/** source-controller applies the source's own exclusions to what it includes, too. */
function overlaid(outer: Artifact, parts: readonly Part[], specIgnore: string): Artifact {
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

const known = new WeakMap<Artifact, { parts: readonly Part[]; artifact: Artifact }>();

/** A GitRepository's artifact with its submodules and included repositories. Undefined until the walk has looked them up. */
export async function withIncluded(
  query: SourceQuery,
  id: ResourceId,
  outer: Artifact,
): Promise<Pick<Kustomization, "artifact" | "origins" | "deferred" | "unfetched"> | undefined> {
  const [source] = query.lookUp(id) ?? [];
  if (source?.kind !== "GitRepository") return { artifact: outer, origins: [] };
  const answers = await Promise.all(outer.opaque.map((folder) => partAt(query, source, folder)));
  const parts = answers.filter((part) => part !== undefined);
  if (parts.length < answers.length) return undefined;
  let made = known.get(outer);
  const isSame = ({ artifact, from }: Part, index: number): boolean =>
    artifact?.files === parts[index]?.artifact?.files && from === parts[index]?.from;
  if (!made?.parts.every(isSame)) {
    made = { parts, artifact: overlaid(outer, parts, textAt(source.object, "spec", "ignore") ?? "") };
    known.set(outer, made);
  }
  return {
    artifact: made.artifact,
    origins: parts.flatMap(({ origins }) => origins),
    deferred: parts.some(({ deferred }) => deferred),
    unfetched: parts.flatMap(({ artifact, revision }) => (artifact ? [] : revision)).join(),
  };
}
