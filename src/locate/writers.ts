import type { Kustomization, Resource } from "../flux/resource.ts";
import { groupOf, listAt, textAt, valueAt } from "../kube/object.ts";
import { couldBecome, holdsExpression, kindsOf, mentions, textOf } from "../repo/content.ts";
import { folderOf, isWithin, resolveWithin } from "../repo/paths.ts";
import { type FileDocument, fileDocuments } from "../repo/yaml-nodes.ts";
import { memoize } from "../util/memoize.ts";

/** A document of the repository that may have written part of an effective object. */
export interface Writer {
  readonly file: string;
  readonly document: FileDocument;
  /** `own`: the object's manifest. `patch`: anything in it may apply. `inline`: only the patches inside it may. */
  readonly reach: "own" | "patch" | "inline";
  /** For a patch file, the `target` of each entry that names it. */
  readonly targets?: readonly unknown[];
}

/** 3 for the name itself, less for one that a variable or a prefix makes it, 0 for another's. */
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

/** Whether a kustomization in a folder above the file sets this namespace. */
function isMovedInto({ plan, artifact }: Kustomization, file: string, namespace: string | undefined): boolean {
  return [...plan.closure.kustomizations].some(
    ([path, content]) =>
      namespace !== undefined &&
      content.namespace === namespace &&
      isWithin(file, folderOf(artifact.repoPath(path) ?? path)),
  );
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

function ownDocuments({ kustomization, kind, object, id }: Resource): Writer[] {
  const { name, namespace } = object.metadata;
  const ofKind = inputsOf(kustomization).filter(
    ({ role, content }) => role === "resource" && kindsOf(content).has(kind),
  );
  const fitting = (wanted: (text: string) => boolean): Writer[] => {
    const scored = ofKind.flatMap(({ file, content }) =>
      (wanted(textOf(content)) ? fileDocuments(content) : []).flatMap((document) => {
        const value = document.text.includes(kind) && wanted(document.text) ? document.root()?.value : undefined;
        const items = [value, ...listAt(value, "items")].filter(
          (item) =>
            textAt(item, "kind") === kind &&
            couldBecome(groupOf({ apiVersion: textAt(item, "apiVersion") ?? object.apiVersion }), id.group),
        );
        const fits = items.map((item) => {
          const fit = nameFit(textAt(item, "metadata", "name"), name);
          const inNamespace = textAt(item, "metadata", "namespace") === namespace;
          return fit && fit + (isMovedInto(kustomization, file, namespace) ? 0.2 : 0) + (inNamespace ? 0.1 : 0);
        });
        return items.length > 0 ? [{ file, document, reach: "own" as const, fit: Math.max(...fits) }] : [];
      }),
    );
    const best = Math.max(...scored.map(({ fit }) => fit));
    return scored.filter(({ fit }) => fit === best && (best > 0 || scored.length === 1));
  };
  const named = fitting((text) => mentions(text, name));
  return named.length > 0 ? named : fitting(() => true);
}

const known = new WeakMap<Resource, Writer[]>();

/** In the order in which they take effect: the manifest, the overlays' patches, then those of each parent. */
export function writersOf(resource: Resource): Writer[] {
  if (resource.emitted) return writersOf(resource.emitted.by);
  return memoize(known, resource, () => {
    const { kustomization } = resource;
    const targets = targetsByFile(kustomization);
    const overlays = inputsOf(kustomization).flatMap(({ file, role, content }): Writer[] => {
      if (role !== "patch" && role !== "kustomization" && role !== "plugin") return [];
      return fileDocuments(content).map((document) => ({
        file,
        document,
        reach: role === "patch" ? "patch" : "inline",
        targets: targets.get(file),
      }));
    });
    const inherited =
      kustomization.resource && listAt(kustomization.object, "spec", "patches").length > 0
        ? writersOf(kustomization.resource)
        : [];
    return [
      ...ownDocuments(resource),
      ...overlays,
      ...inherited.map((writer): Writer => ({ ...writer, reach: "inline" })),
    ];
  });
}
