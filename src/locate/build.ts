import { specPatches } from "../flux/plan.ts";
import type { Kustomization } from "../flux/resource.ts";
import type { ResourceId } from "../kube/id.ts";
import { textAt, valueAt } from "../kube/object.ts";
import { kindsOf, mentions, textOf } from "../repo/content.ts";
import { nameOf } from "../repo/paths.ts";
import { fileDocuments, nodesUnder, type YamlNode } from "../repo/yaml-nodes.ts";
import { changedLines } from "./edits.ts";
import { type Location, lineWith, locateField } from "./field.ts";
import { inputsOf } from "./writers.ts";

/** An object of a build that failed has no effective form, so its text is all there is to go by. */
export function locateUnbuilt(kustomization: Kustomization, ref: ResourceId, text: string): Location | undefined {
  const inputs = inputsOf(kustomization);
  const own = inputs.filter(({ content }) => kindsOf(content).has(ref.kind) && mentions(textOf(content), ref.name));
  const holds = (line: string): boolean => text !== "" && line.includes(text);
  return lineWith(own, holds) ?? lineWith(inputs, holds) ?? lineWith(own, (line) => mentions(line, ref.name));
}

interface Edit extends Location {
  readonly text: string;
  readonly role: string;
}

/** The lines of a Kustomization's files that differ from base. */
function editsOf(kustomization: Kustomization, before: Kustomization | undefined): Edit[] {
  const earlier = new Map(before ? inputsOf(before).map(({ file, content }) => [file, textOf(content)]) : []);
  return inputsOf(kustomization).flatMap(({ file, role, content }) => {
    const [old, text] = [earlier.get(file), textOf(content)];
    return old === text ? [] : changedLines(old ?? "", text).map((changed) => ({ ...changed, file, role }));
  });
}

/** A field whose own line has not changed got its value from a transformer or a patch that has. */
export function locateTransformer(
  found: Location | undefined,
  kustomization: Kustomization,
  before: Kustomization | undefined,
  value: unknown,
): Location | undefined {
  const edits = before && found && value !== undefined ? editsOf(kustomization, before) : [];
  if (edits.some(({ file }) => file === found?.file)) return undefined;
  const words = JSON.stringify(value)?.match(/[\w.-]+/g) ?? [];
  const [best] = edits
    .filter(({ role }) => role !== "resource")
    .map((edit) => ({ ...edit, points: words.filter((word) => mentions(edit.text, word)).join("").length }))
    .sort((a, b) => b.points - a.points);
  return best?.points ? best : undefined;
}

/** The JSON patch operation that kustomize's error is about, if only one of the build's fits its words. */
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
    return operationsIn(artifact.files.read(path)).map((node) => ({
      file,
      line: node.children.get("op")?.line,
    }));
  });
  const inSpec = specPatches(object).flatMap((patch, index) =>
    operationsIn(Buffer.from(textAt(patch, "patch") ?? "")).map(
      (node) => resource && locateField(resource, ["spec", "patches", index, "patch"], [...node.path, "op"]),
    ),
  );
  const places = [...inFiles, ...inSpec];
  return places.length === 1 ? places[0] : undefined;
}

/** Kustomize names a file or an object at best. Of the inputs, one that changed and is named is the likeliest. */
export function locateRefusal(
  kustomization: Kustomization,
  before: Kustomization | undefined,
  reason: string,
): Location | undefined {
  const words = [
    ...new Set(
      reason
        .slice(-400)
        .match(/[\w./~-]{3,}/g)
        ?.flatMap((word) => [word, ...word.split(/[/.]/)]),
    ),
  ].filter((word) => word.length > 2);
  const telling = (text: string): number =>
    words.reduce((sum, word) => sum + (mentions(text, word) ? word.length : 0), 0);
  const edits = editsOf(kustomization, before);
  const candidates = edits.map(({ file, role, line = 0, text }, index) => {
    const named = role === "kustomization" ? 1 : mentions(reason, nameOf(file)) ? 40 : role === "patch" ? 2 : 0;
    const above = edits[index - 1];
    const followsOp = above?.file === file && above.line === line - 1 && /^\s*- op:/.test(above.text);
    return { file, line: followsOp ? line - 1 : line, points: named + telling(text) };
  });
  const specChanged = JSON.stringify(before?.object.spec) !== JSON.stringify(kustomization.object.spec);
  const inSpec = (specChanged ? (["patches", "components", "images"] as const) : []).flatMap((field) => {
    const value = valueAt(kustomization.object, "spec", field);
    const found = kustomization.resource && value ? locateField(kustomization.resource, ["spec", field]) : undefined;
    return found ? [{ ...found, points: telling(JSON.stringify(value)) }] : [];
  });
  const [best] = [...inSpec, ...candidates].sort((a, b) => b.points - a.points);
  return (
    failedOperation(kustomization, reason) ??
    best ??
    (kustomization.resource && locateField(kustomization.resource, ["spec", "path"]))
  );
}
