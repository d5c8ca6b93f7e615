import type { UnlistedManifest } from "../cluster/change.ts";
import { filesReadBy } from "../flux/discover.ts";
import type { KustomizationGraph } from "../flux/graph.ts";
import { chartFoldersAbove } from "../flux/relevance.ts";
import { isPlainFolder, type Kustomization } from "../flux/resource.ts";
import { idOf } from "../kube/id.ts";
import { isKubeObject } from "../kube/object.ts";
import { readKustomization } from "../kustomize/closure.ts";
import { KUSTOMIZATION_NAMES, kustomizationIn, referencesIn } from "../kustomize/kustomization-file.ts";
import { contentDigest, documentsOf, mentions, textOf, tryRead } from "../repo/content.ts";
import { folderOf, foldersAbove, isFolder, isWithin, isYaml, nameOf, resolveWithin } from "../repo/paths.ts";
import { once } from "../util/memoize.ts";
import type { RepositoryChange } from "./ends.ts";

const isKustomization = (file: string): boolean => KUSTOMIZATION_NAMES.includes(nameOf(file));

/** Other tools keep their settings in files that look like manifests. */
const OTHER_TOOLS =
  /^(backstage\.io|skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|ksail\.io|(cli|chainsaw)\.kyverno\.io)\//;

/** For each cluster, the new manifests and folders that lie beside one of its kustomizations, and that nothing names. */
export async function unlistedManifests(
  { base, head, files: changed }: RepositoryChange,
  graphs: readonly KustomizationGraph[],
  unread: readonly string[],
): Promise<Map<KustomizationGraph, UnlistedManifest[]>> {
  const found = new Map<KustomizationGraph, UnlistedManifest[]>();
  if (!base) return found;
  const { files } = head;
  const readAtHead = once(() => graphs.flatMap((graph) => [...filesReadBy(graph)]));
  const removed = once(() => changed.filter((file) => !files.has(file)));
  const digestIn = (tree: typeof head, file: string): string => contentDigest(tryRead(tree.files, file));
  /** A file that moves out of a folder which did not list it either is nothing new. */
  const wasUnlisted = (old: string): boolean => {
    const beside = kustomizationIn(base.files, folderOf(old));
    return (
      beside !== undefined &&
      !isKustomization(old) &&
      !textOf(base.files.read(beside)).replace(/#.*/g, "").includes(nameOf(old))
    );
  };
  const isNewManifest = (file: string): boolean =>
    !base.files.has(file) &&
    chartFoldersAbove(head, file).length === 0 &&
    documentsOf(tryRead(files, file)).some((each) => isKubeObject(each) && !OTHER_TOOLS.test(each.apiVersion)) &&
    !removed().some(
      (old) => nameOf(old) === nameOf(file) && digestIn(base, old) === digestIn(head, file) && wasUnlisted(old),
    );
  const readerOf = ({ kustomizations }: KustomizationGraph, file: string): Kustomization | undefined =>
    kustomizations.find(({ plan, artifact }) =>
      [...plan.closure.kustomizations.keys()].some((each) => artifact.repoPath(each) === file),
    );

  /** A kustomization that no checked cluster reads, a `spec.path` or a list of values files may name it too. */
  const isNamed = (entry: string, kustomization: string): boolean => {
    const name = nameOf(entry);
    const comments = textOf(files.read(kustomization)).match(/#.*/g)?.join("\n") ?? "";
    if (mentions(comments, name.replace(/\.ya?ml$/, ""))) return true;
    return files.paths.some((file) => {
      const text =
        (isYaml(file) || isKustomization(file)) && !isWithin(file, entry) ? textOf(tryRead(files, file)) : "";
      if (!text.includes(name)) return false;
      if (!isKustomization(file)) return mentions(text, `${nameOf(folderOf(entry))}/${name}`);
      const content = readKustomization(files.read(file));
      return referencesIn(content instanceof Error ? {} : content).some(({ reference }) =>
        isWithin(resolveWithin(folderOf(file), reference) ?? "", entry),
      );
    });
  };

  const seen = new Set<string>();
  // Of a new folder's files, the finding points at the topmost.
  for (const file of unread.filter(isNewManifest).sort((a, b) => a.split("/").length - b.split("/").length)) {
    const folder = foldersAbove(file).find(
      (each) => each !== "" && !isFolder(base.files, each) && !readAtHead().some((read) => isWithin(read, each)),
    );
    const entry = folder ?? file;
    const kustomization = kustomizationIn(files, folderOf(entry));
    if (!kustomization || seen.has(entry) || nameOf(entry).startsWith(".")) continue;
    seen.add(entry);
    const graph = graphs.find((each) => readerOf(each, kustomization));
    const reader = graph && readerOf(graph, kustomization);
    if (!graph || !reader || isNamed(entry, kustomization) || (await reader.build()).failed) continue;
    const owner = isPlainFolder(reader) ? undefined : idOf(reader.object);
    const listed = folder && !kustomizationIn(files, folder) ? file : entry;
    found.set(graph, [...(found.get(graph) ?? []), { file, entry: listed, kustomization, owner }]);
  }
  return found;
}
