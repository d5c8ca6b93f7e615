import { extname } from "node:path";
import { KUSTOMIZATION_NAMES } from "../kustomize/kustomization-file.ts";
import { textOf, tryRead } from "../repo/content.ts";
import { childOf, folderOf, foldersAbove, isFolder, isYaml, nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { repositoryArtifact } from "../sources/artifact.ts";
import { memoize, once } from "../util/memoize.ts";

export function chartFoldersAbove({ files }: Tree, file: string): string[] {
  return foldersAbove(file).filter((folder) => files.has(childOf(folder, "Chart.yaml")));
}

/** Whether a changed file or submodule can reach a cluster. The answer needs no tool, no parsing and no file of base. */
export function canMatter(head: Tree, changed: readonly string[], base?: Pick<Tree, "submodules">): boolean {
  const { files } = head;
  const isKustomization = (file: string): boolean => KUSTOMIZATION_NAMES.includes(nameOf(file));
  const texts = once(() =>
    files.paths
      .filter((file) => isYaml(file) || isKustomization(file))
      .map((file) => ({ file, text: textOf(tryRead(files, file)) })),
  );
  /** All the text that can name a file that is not YAML. */
  const naming = once(() =>
    texts()
      .filter(({ file, text }) => isKustomization(file) || /builtin|valuesFiles|ArtifactGenerator|\.tgz/.test(text))
      .map(({ text }) => text.replace(/^[ \t]*#.*/gm, ""))
      .join("\n"),
  );
  // Thousands of changed pages share one extension, which is sought once.
  const extensions = new Map<string, boolean>();
  const isNamed = (name: string): boolean =>
    memoize(extensions, extname(name), () => naming().includes(extname(name))) && naming().includes(name);
  const hasIgnoreField = once(() =>
    texts().some(({ text }) => text.includes("GitRepository") && /\bignore["']?:/.test(text)),
  );
  // Flux ignores .github/ by default. With the user's own patterns, a workflow can break a Kustomization at ".".
  const isLeftOut = (file: string): boolean =>
    file.startsWith(".github/") && !repositoryArtifact(head, "").files.has(file) && !hasIgnoreField();

  return changed.some((file) => {
    if (head.submodules.has(file) || base?.submodules.has(file)) return true;
    if (isYaml(file) ? !isLeftOut(file) : isKustomization(file) || nameOf(file) === ".sourceignore") return true;
    if (chartFoldersAbove(head, file).length > 0 || isNamed(nameOf(file))) return true;
    // Deleting a folder's last file deletes the folder, which a spec.path may name.
    return !isFolder(files, folderOf(file)) && texts().some(({ text }) => text.includes(`/${nameOf(folderOf(file))}`));
  });
}
