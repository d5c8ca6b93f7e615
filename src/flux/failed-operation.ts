import type { Place } from "../findings/problem.ts";
import { textAt } from "../kube/object.ts";
import { textOf } from "../repo/content.ts";
import { fileDocuments, nodesUnder, type YamlNode } from "../repo/yaml-nodes.ts";
import type { Unit } from "./kustomization.ts";
import { specPatches } from "./plan.ts";

/** The JSON patch operation that kustomize's error is about, if only one of the build's fits its words. */
export function failedOperation({ plan, artifact, object }: Unit, reason: string): Place | undefined {
  const pointers = new Set([...reason.matchAll(/(?:path|key|value):? ['"]?(\/[^\s'":]*)/g)].map(([, path]) => path));
  const fits = ({ value }: YamlNode): boolean =>
    pointers.has(textAt(value, "path")) && new RegExp(`\\b${/^\w+$/.exec(textAt(value, "op") ?? "")}`).test(reason);
  const operationsIn = (content: Buffer): YamlNode[] =>
    (textOf(content).includes("op") ? fileDocuments(content) : []).flatMap((document) => {
      const root = document.root();
      return root ? [...nodesUnder(root)].filter(fits) : [];
    });

  const inFiles = [...plan.closure.files].flatMap(([path, role]): Place[] => {
    const file = artifact.repoPath(path);
    if (file === undefined || !["patch", "plugin", "kustomization"].includes(role)) return [];
    return operationsIn(artifact.files.read(path)).map((node) => ({
      kind: "file",
      file,
      line: node.children.get("op")?.line,
    }));
  });
  const inSpec = specPatches(object).flatMap((patch, index) =>
    operationsIn(Buffer.from(textAt(patch, "patch") ?? "")).map(
      (node): Place => ({ kind: "field", path: ["spec", "patches", index, "patch"], inner: [...node.path, "op"] }),
    ),
  );
  const places = [...inFiles, ...inSpec];
  return places.length === 1 ? places[0] : undefined;
}
