import type { Resource } from "../flux/resource.ts";
import { type KeyPath, listAt, textAt, valueAt } from "../kube/object.ts";
import { documentsOf, textOf } from "../repo/content.ts";
import { descend, fileDocuments } from "../repo/yaml-nodes.ts";
import { inputsOf } from "./writers.ts";

const keysOf = (fieldPath: unknown): KeyPath =>
  (`${fieldPath}`.match(/\[[^[\]]*\]|[^.[]+/g) ?? []).map((key) =>
    /^\d+$/.test(key) ? +key : key.replace(/^\[|\]$/g, ""),
  );

/** The field that a kustomize replacement copied into this one, in the last file that writes it. */
export function replacementSource({ kustomization, object }: Resource, path: KeyPath) {
  const inputs = inputsOf(kustomization);
  const replacements = [
    ...[...kustomization.plan.closure.kustomizations.values()].flatMap((content) => listAt(content, "replacements")),
    ...inputs.flatMap(({ role, content }) => (role === "config" ? documentsOf(content).flat() : [])),
  ];
  for (const replacement of replacements) {
    const targets = listAt(replacement, "targets").flatMap((target) => listAt(target, "fieldPaths"));
    if (!targets.some((fieldPath) => keysOf(fieldPath).at(-1) === path.at(-1))) continue;
    const keys = keysOf(textAt(replacement, "source", "fieldPath") ?? "metadata.name");
    const name = textAt(replacement, "source", "name") ?? "";
    for (const { file, role, content } of inputs.toReversed()) {
      if ((role !== "resource" && role !== "patch") || !textOf(content).includes(name)) continue;
      for (const root of fileDocuments(content).flatMap((document) => document.root() ?? [])) {
        const [written, node] = [valueAt(root.value, ...keys), descend(root, keys)];
        const isSource = written !== undefined && (name === "" || textAt(root.value, "metadata", "name") === name);
        if (isSource && `${valueAt(object, ...path)}`.includes(`${written}`)) return { file, line: node.line, node };
      }
    }
  }
  return undefined;
}
