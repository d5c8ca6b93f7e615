import { specPatches } from "../flux/plan.ts";
import type { Kustomization } from "../flux/resource.ts";
import type { ResourceId } from "../kube/id.ts";
import { textAt, valueAt } from "../kube/object.ts";
import { kindsOf, mentions, textOf } from "../repo/content.ts";
import { nameOf } from "../repo/paths.ts";
import { fileDocuments, nodesUnder, type YamlNode } from "../repo/yaml-nodes.ts";
import { changedLines } from "./edits.ts";
import { type Location, lineWith, locateField } from "./field.ts";
import { byPreference } from "./match.ts";
import { inputsOf } from "./writers.ts";

/** A failed build yields no objects, so this searches the text of its files. */
export function locateUnbuilt(kustomization: Kustomization, id: ResourceId, text: string): Location | undefined {
  const inputs = inputsOf(kustomization);
  const own = inputs.filter(({ content }) => kindsOf(content).has(id.kind) && mentions(textOf(content), id.name));
  const holds = (line: string): boolean => text !== "" && line.includes(text);
  return lineWith(own, holds) ?? lineWith(inputs, holds) ?? lineWith(own, (line) => mentions(line, id.name));
}

type ChangedLine = { file: string; line: number; text: string; role: string };

/** The lines of a Kustomization's files that differ from base. */
function linesChangedIn(kustomization: Kustomization, before: Kustomization | undefined): ChangedLine[] {
  const earlier = new Map(before ? inputsOf(before).map(({ file, content }) => [file, textOf(content)]) : []);
  return inputsOf(kustomization).flatMap(({ file, role, content }) => {
    const [old, text] = [earlier.get(file), textOf(content)];
    return old === text ? [] : changedLines(old ?? "", text).map((changed) => ({ ...changed, file, role }));
  });
}

/** How many characters of `text` are among the words. */
const overlap = (text: string, words: readonly string[]): number =>
  words.filter((word) => mentions(text, word)).join("").length;

/** If the field's own file is unchanged, its new value comes from a changed transformer or patch. */
export function locateTransformer(
  found: Location | undefined,
  kustomization: Kustomization,
  before: Kustomization | undefined,
  value: unknown,
): Location | undefined {
  const edits = before && found && value !== undefined ? linesChangedIn(kustomization, before) : [];
  if (edits.some(({ file }) => file === found?.file)) return undefined;
  const words = JSON.stringify(value)?.match(/[\w.-]+/g) ?? [];
  const fitting = edits.filter(({ role, text }) => role !== "resource" && overlap(text, words) > 0);
  return byPreference(fitting, ({ text }) => [overlap(text, words)])[0];
}

/** The JSON patch operation that kustomize's error is about, if exactly one operation fits the error. */
function failedOperation({ plan, artifact, object, resource }: Kustomization, reason: string): Location | undefined {
  const pointers = new Set([...reason.matchAll(/(?:path|key|value):? ['"]?(\/[^\s'":]*)/g)].map(([, path]) => path));
  const fits = ({ value }: YamlNode): boolean =>
    pointers.has(textAt(value, "path")) && new RegExp(`\\b${/^\w+$/.exec(textAt(value, "op") ?? "")}`).test(reason);
  const operationsIn = (content: Buffer): YamlNode[] =>
    (textOf(content).includes("op") ? fileDocuments(content) : []).flatMap((document) => {
      const root = document.root();
      return root ? [...nodesUnder(root)].filter(fits) : [];
    });

  const inFiles = [...plan.closure.files].flatMap(([path, role]): Location[] => {
    const file = artifact.repoPath(path);
    if (file === undefined || !["patch", "plugin", "kustomization"].includes(role)) return [];
    return operationsIn(artifact.files.read(path)).map((node) => ({ file, line: node.children.get("op")?.line }));
  });
  const inSpec = specPatches(object).flatMap((patch, index) =>
    operationsIn(Buffer.from(textAt(patch, "patch") ?? "")).map(
      (node) => resource && locateField(resource, ["spec", "patches", index, "patch"], [...node.path, "op"]),
    ),
  );
  const places = [...inFiles, ...inSpec];
  return places.length === 1 ? places[0] : undefined;
}

/** kustomize's error gives no line. A changed file that it names comes first, then a changed line with its words. */
export function locateRefusal(
  kustomization: Kustomization,
  before: Kustomization | undefined,
  reason: string,
): Location | undefined {
  const tokens = reason.slice(-400).match(/[\w./~-]{3,}/g) ?? [];
  const words = [...new Set(tokens.flatMap((word) => [word, ...word.split(/[/.]/)]))].filter(
    ({ length }) => length > 2,
  );
  const { object, resource } = kustomization;
  const edits = linesChangedIn(kustomization, before);
  const inFiles = edits.map((edit, index) => {
    const above = edits[index - 1];
    const followsOp = above?.file === edit.file && above.line === edit.line - 1 && /^\s*- op:/.test(above.text);
    return followsOp ? { ...edit, line: above.line } : edit;
  });
  const specChanged = JSON.stringify(before?.object.spec) !== JSON.stringify(object.spec);
  const inSpec = (specChanged ? ["patches", "components", "images"] : []).flatMap((field) => {
    const value = valueAt(object, "spec", field);
    const found = resource && value ? locateField(resource, ["spec", field]) : undefined;
    return found ? { ...found, role: "spec", text: JSON.stringify(value) } : [];
  });
  const [best] = byPreference([...inSpec, ...inFiles], ({ file, role, text }) => {
    const isNamed = role !== "spec" && role !== "kustomization" && mentions(reason, nameOf(file));
    return [isNamed, overlap(text, words), role === "patch", role === "kustomization"];
  });
  return failedOperation(kustomization, reason) ?? best ?? (resource && locateField(resource, ["spec", "path"]));
}
