import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  repositoryArtifact
} from "./chunk-5BDKUECV.js";
import {
  KUSTOMIZATION_NAMES,
  childOf,
  folderOf,
  foldersAbove,
  glance,
  isFolder,
  isYaml,
  nameOf,
  textOf
} from "./chunk-E5HGLZT6.js";
import {
  once
} from "./chunk-7QPQH3XK.js";

// src/flux/relevance.ts
function chartFoldersAbove({ files }, file) {
  return foldersAbove(file).filter((folder) => files.has(childOf(folder, "Chart.yaml")));
}
function canMatter(head, changed) {
  const { files } = head;
  const isKustomization = (file) => KUSTOMIZATION_NAMES.includes(nameOf(file));
  const texts = once(
    () => files.paths.filter((file) => isYaml(file) || isKustomization(file)).map((file) => ({ file, text: textOf(glance(files, file)) }))
  );
  const naming = once(
    () => texts().filter(({ file, text }) => isKustomization(file) || /builtin|valuesFiles|ArtifactGenerator|\.tgz/.test(text)).map(({ text }) => text.replace(/^[ \t]*#.*/gm, "")).join("\n")
  );
  const hasIgnoreField = once(
    () => texts().some(({ text }) => text.includes("GitRepository") && /\bignore["']?:/.test(text))
  );
  const isLeftOut = (file) => file.startsWith(".github/") && !repositoryArtifact(head, "").files.has(file) && !hasIgnoreField();
  return changed.some((file) => {
    if (isYaml(file) ? !isLeftOut(file) : isKustomization(file) || nameOf(file) === ".sourceignore") return true;
    if (chartFoldersAbove(head, file).length > 0 || naming().includes(nameOf(file))) return true;
    return !isFolder(files, folderOf(file)) && texts().some(({ text }) => text.includes(`/${nameOf(folderOf(file))}`));
  });
}

export {
  chartFoldersAbove,
  canMatter
};
