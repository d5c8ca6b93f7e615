import type { Resource } from "../flux/resource.ts";
import { type KeyPath, listAt, textAt, valueAt } from "../kube/object.ts";
import { documentsOf, textOf } from "../repo/content.ts";
import { descend, fileDocuments, type YamlNode } from "../repo/yaml-nodes.ts";
import { inputsOf } from "./writers.ts";

const keysOf = (fieldPath: string): KeyPath =>
  (fieldPath.match(/\[[^[\]]*\]|[^.[]+/g) ?? []).map((key) =>
    /^\d+$/.test(key) ? Number(key) : key.replace(/^\[|\]$/g, ""),
  );

/** Where a kustomize replacement took the value of a field from. The last file that writes that value counts. */
export function replacementSource(
  { kustomization, object }: Resource,
  path: KeyPath,
): { file: string; line: number; node: YamlNode } | undefined {
  const inputs = inputsOf(kustomization);
  const sources = [
    ...[...kustomization.plan.closure.kustomizations.values()].flatMap((content) => listAt(content, "replacements")),
    ...inputs.flatMap(({ role, content }) => (role === "config" ? documentsOf(content).flat() : [])),
  ].flatMap((replacement) => {
    const targets = listAt(replacement, "targets").flatMap((target) => listAt(target, "fieldPaths"));
    const aims = targets.some((fieldPath) => keysOf(String(fieldPath)).at(-1) === path.at(-1));
    return aims ? [valueAt(replacement, "source")] : [];
  });
  const effective = String(valueAt(object, ...path));
  for (const source of sources) {
    const keys = keysOf(textAt(source, "fieldPath") ?? "metadata.name");
    const name = textAt(source, "name") ?? "";
    for (const { file, role, content } of inputs.toReversed()) {
      if ((role !== "resource" && role !== "patch") || !textOf(content).includes(name)) continue;
      for (const root of fileDocuments(content).flatMap((document) => document.root() ?? [])) {
        const written = valueAt(root.value, ...keys);
        const isSource = name === "" || textAt(root.value, "metadata", "name") === name;
        if (!isSource || written === undefined || !effective.includes(String(written))) continue;
        const node = descend(root, keys);
        return { file, line: node.line, node };
      }
    }
  }
  return undefined;
}
