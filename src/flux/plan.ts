import { atLeast, type Version } from "../config/platform.ts";
import { type FileSet, pathsUnder } from "../files/file-set.ts";
import { type Fields, isFields, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { type Closure, closureOf, readKustomization, unreadable } from "../kustomize/closure.ts";
import { KUSTOMIZATION_NAMES, kustomizationIn } from "../kustomize/kustomization-file.ts";
import { isRemote } from "../kustomize/remote-url.ts";
import { childOf, cleanPath, foldersAbove, isYaml, relativeTo, resolveWithin } from "../repo/paths.ts";
import type { Artifact } from "../sources/artifact.ts";
import { asControllerReads } from "./top-file.ts";

/** What kustomize-controller would hand to kustomize for one Kustomization. */
export interface Plan {
  readonly folder: string;
  readonly file: string;
  /** The kustomization file with the spec merged in. */
  readonly top: Fields;
  readonly closure: Closure;
  /** The spec and the file both set an image, and the outcome depends on Flux's version. */
  readonly sharesImage?: boolean;
  /** A fault of the spec that stops the controller before it builds. */
  readonly refusal?: { field: "path" | "components"; value: string };
}

export function folderOfKustomization(kustomization: KubeObject): string {
  return cleanPath(textAt(kustomization, "spec", "path") ?? "");
}

/** Every YAML file below the folder, but a sub-folder that has a kustomization file stands for all that it holds. */
function scan(files: FileSet, folder: string): string[] {
  const found = new Set<string>();
  for (const file of pathsUnder(files, folder)) {
    const relative = relativeTo(folder, file);
    const base = foldersAbove(relative).find((inner) => inner !== "" && kustomizationIn(files, childOf(folder, inner)));
    if (base !== undefined || isYaml(file)) found.add(base ?? relative);
  }
  return [...found];
}

/** Before Flux 2.9.3, an entry of `spec.images` replaces the file's entry of the same name whole. */
export const mergesImages = (flux: Version | undefined): boolean => !flux || atLeast(flux, 9, 3);

function mergeImages(own: unknown[], added: unknown[], flux: Version | undefined): unknown[] {
  const images = [...own];
  for (const image of added.filter(isFields)) {
    const index = images.findIndex((other) => textAt(other, "name") === image.name);
    const earlier = mergesImages(flux) ? images[index] : undefined;
    const kept = image.newTag || image.digest ? { newName: textAt(earlier, "newName") } : earlier;
    images[index < 0 ? images.length : index] = { ...(isFields(kept) ? kept : {}), ...image };
  }
  return images;
}

/** Only the fields that Flux's CRD has, so that no `path` slips in. */
export function specPatches(kustomization: KubeObject): unknown[] {
  return listAt(kustomization, "spec", "patches").map((entry) => ({
    patch: valueAt(entry, "patch"),
    target: valueAt(entry, "target"),
  }));
}

function mergeSpec(file: Fields, kustomization: KubeObject, components: string[], flux: Version | undefined): Fields {
  const top = asControllerReads(file);
  const spec = (field: string): string | undefined => textAt(kustomization, "spec", field);
  const merged: Fields = {
    namespace: spec("targetNamespace"),
    namePrefix: spec("namePrefix"),
    nameSuffix: spec("nameSuffix"),
    patches: [...listAt(top, "patches"), ...specPatches(kustomization)],
    components: [...listAt(top, "components"), ...components],
    images: mergeImages(listAt(top, "images"), listAt(kustomization, "spec", "images"), flux),
    buildMetadata: listAt(kustomization, "spec", "buildMetadata"),
  };
  // As the controller does, so that an empty file builds.
  if (listAt(top, "resources").length === 0) top.buildMetadata = ["originAnnotations"];
  for (const [field, value] of Object.entries(merged)) {
    if (Array.isArray(value) ? value.length > 0 : value !== undefined) top[field] = value;
  }
  return top;
}

/** `only` names the files to build, in place of the whole folder. */
export function planOf(
  { files, hasFolder }: Artifact,
  kustomization: KubeObject,
  flux: Version | undefined,
  only?: readonly string[],
): Plan {
  const folder = folderOfKustomization(kustomization);
  const existing = kustomizationIn(files, folder);
  const file = existing ?? childOf(folder, KUSTOMIZATION_NAMES[0] as string);
  const stopped = (rest: Partial<Plan>): Plan => ({
    folder,
    file,
    top: {},
    closure: closureOf(files, file, {}),
    ...rest,
  });
  if (!hasFolder(folder)) return stopped({ refusal: { field: "path", value: folder } });

  const listed = listAt(kustomization, "spec", "components").map(String);
  const foreign = listed.find((component) => isRemote(component) || component.startsWith("/"));
  if (foreign) return stopped({ refusal: { field: "components", value: foreign } });
  const lenient = valueAt(kustomization, "spec", "ignoreMissingComponents") === true;
  const components = listed.filter((component) => !lenient || hasFolder(resolveWithin(folder, component) ?? ""));

  const generated = (): Fields => {
    const found = only?.map((path) => relativeTo(folder, path)) ?? scan(files, folder);
    return { resources: found.map((path) => `./${path}`) };
  };
  const content = existing ? readKustomization(files.read(existing)) : generated();
  if (content instanceof Error) {
    return stopped({ closure: { ...closureOf(files, file, {}), flaws: [unreadable(file, content)] } });
  }
  const top = mergeSpec(content, kustomization, components, flux);
  const sharesImage = listAt(kustomization, "spec", "images").some((image) =>
    listAt(asControllerReads(content), "images").some((own) => textAt(own, "name") === textAt(image, "name")),
  );
  return { folder, file, top, sharesImage, closure: closureOf(files, file, top) };
}
