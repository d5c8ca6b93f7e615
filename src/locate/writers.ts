import type { Kustomization, Resource } from "../flux/resource.ts";
import { groupOf, listAt, textAt, valueAt } from "../kube/object.ts";
import { couldBecome, holdsExpression, kindsOf, mentions, textOf } from "../repo/content.ts";
import { folderOf, isWithin, resolveWithin } from "../repo/paths.ts";
import { type FileDocument, fileDocuments } from "../repo/yaml-nodes.ts";
import { memoize, memoized } from "../util/memoize.ts";

/** A document of the repository that may have written part of an effective object. */
export interface Writer {
  readonly file: string;
  readonly document: FileDocument;
  /** `own`: the object's manifest. `patch`: anything in it may apply. `inline`: only the patches inside it may. */
  readonly reach: "own" | "patch" | "inline";
  /** For a patch file, the `target` of each entry that names it. */
  readonly targets?: readonly unknown[];
}

/** 3 if `written` is the name, 2 if substitution can make it so, 1 to 1.5 if a prefix or suffix can, else 0. */
export function nameFit(written: string | undefined, name: string): number {
  if (written === undefined || written === name) return written === undefined ? 0 : 3;
  if (holdsExpression(written)) return couldBecome(written, name) ? 2 : 0;
  return name.includes(written) ? 1 + written.length / name.length / 2 : 0;
}

export function inputsOf({ plan, artifact }: Kustomization): { file: string; role: string; content: Buffer }[] {
  return [...plan.closure.files].flatMap(([path, role]) => {
    const parts = artifact.partsOf?.(path);
    if (parts)
      return parts.map((part, index) => ({ ...part, role: index > 0 && role === "resource" ? "patch" : role }));
    const file = artifact.repoPath(path);
    return file === undefined ? [] : [{ file, role, content: artifact.files.read(path) }];
  });
}

function targetsByFile({ plan, artifact }: Kustomization): Map<string | undefined, unknown[]> {
  const targets = new Map<string | undefined, unknown[]>();
  for (const [path, content] of plan.closure.kustomizations) {
    for (const patch of [...listAt(content, "patches"), ...listAt(content, "patchesJson6902")]) {
      const file = resolveWithin(folderOf(path), textAt(patch, "path") ?? "/");
      if (file) memoize(targets, artifact.repoPath(file), () => []).push(valueAt(patch, "target"));
    }
  }
  return targets;
}

/** The manifests that fit the resource best: by name, then by an overlay's namespace, then by their own. */
function ownDocuments({ kustomization, kind, object, id }: Resource): Writer[] {
  const { name, namespace } = object.metadata;
  const movedFolders = [...kustomization.plan.closure.kustomizations]
    .filter(([, content]) => namespace !== undefined && content.namespace === namespace)
    .map(([path]) => folderOf(kustomization.artifact.repoPath(path) ?? path));
  const isOfKind = (item: unknown): boolean =>
    textAt(item, "kind") === kind &&
    couldBecome(groupOf({ apiVersion: textAt(item, "apiVersion") ?? object.apiVersion }), id.group);
  const files = inputsOf(kustomization).filter(
    ({ role, content }) => role === "resource" && kindsOf(content).has(kind),
  );
  const fitting = (wanted: (text: string) => boolean): Writer[] => {
    const found = files.flatMap(({ file, content }) =>
      (wanted(textOf(content)) ? fileDocuments(content) : []).flatMap((document) => {
        const value = document.text.includes(kind) && wanted(document.text) ? document.root()?.value : undefined;
        const isMoved = movedFolders.some((folder) => isWithin(file, folder));
        const fits = [value, ...listAt(value, "items")].filter(isOfKind).map((item) => {
          const fit = nameFit(textAt(item, "metadata", "name"), name);
          return fit && fit + (isMoved ? 0.2 : 0) + (textAt(item, "metadata", "namespace") === namespace ? 0.1 : 0);
        });
        return fits.length > 0 ? [{ file, document, reach: "own" as const, fit: Math.max(...fits) }] : [];
      }),
    );
    const best = Math.max(...found.map(({ fit }) => fit));
    return found.filter(({ fit }) => fit === best && (best > 0 || found.length === 1));
  };
  const named = fitting((text) => mentions(text, name));
  return named.length > 0 ? named : fitting(() => true);
}

/** What may have written a resource, in order of effect: its manifest, the overlays' patches, then each parent's. */
export const writersOf: (resource: Resource) => Writer[] = memoized((resource: Resource) => {
  if (resource.emitted) return writersOf(resource.emitted.by);
  const { kustomization } = resource;
  const targets = targetsByFile(kustomization);
  const overlays = inputsOf(kustomization).flatMap(({ file, role, content }): Writer[] => {
    if (role !== "patch" && role !== "kustomization" && role !== "plugin") return [];
    const reach = role === "patch" ? "patch" : "inline";
    return fileDocuments(content).map((document) => ({ file, document, reach, targets: targets.get(file) }));
  });
  const parent = listAt(kustomization.object, "spec", "patches").length > 0 ? kustomization.resource : undefined;
  const inherited = (parent ? writersOf(parent) : []).map((writer): Writer => ({ ...writer, reach: "inline" }));
  return [...ownDocuments(resource), ...overlays, ...inherited];
});
