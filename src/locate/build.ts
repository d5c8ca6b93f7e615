import type { Unit } from "../flux/kustomization.ts";
import type { ResourceId } from "../kube/id.ts";
import { listAt, textAt, valueAt } from "../kube/object.ts";
import { operationsOf, patchOf } from "../kustomize/patches/entry.ts";
import { kindsOf, mentions, textOf } from "../repo/content.ts";
import { nameOf } from "../repo/paths.ts";
import { changedLines } from "./edits.ts";
import { type Location, lineWith, locateField } from "./field.ts";
import { inputsOf } from "./writers.ts";

/** An object of a build that failed has no effective form, so its text is all there is to go by. */
export function locateUnbuilt(unit: Unit, ref: ResourceId, text: string): Location | undefined {
  const inputs = inputsOf(unit);
  const own = inputs.filter(({ content }) => kindsOf(content).has(ref.kind) && mentions(textOf(content), ref.name));
  const holds = (line: string): boolean => text !== "" && line.includes(text);
  return lineWith(own, holds) ?? lineWith(inputs, holds) ?? lineWith(own, (line) => mentions(line, ref.name));
}

interface Edit extends Location {
  readonly text: string;
  readonly role: string;
}

/** The lines of a Kustomization's files that differ from base. */
function editsOf(unit: Unit, before: Unit | undefined): Edit[] {
  const earlier = new Map(before ? inputsOf(before).map(({ file, content }) => [file, textOf(content)]) : []);
  return inputsOf(unit).flatMap(({ file, role, content }) => {
    const [old, text] = [earlier.get(file), textOf(content)];
    return old === text ? [] : changedLines(old ?? "", text).map((changed) => ({ ...changed, file, role }));
  });
}

/** A field whose own line has not changed got its value from a transformer or a patch that has. */
export function locateTransformer(
  found: Location | undefined,
  unit: Unit,
  before: Unit | undefined,
  value: unknown,
): Location | undefined {
  const edits = before && found && value !== undefined ? editsOf(unit, before) : [];
  if (edits.some(({ file }) => file === found?.file)) return undefined;
  const words = JSON.stringify(value)?.match(/[\w.-]+/g) ?? [];
  const [best] = edits
    .filter(({ role }) => role !== "resource")
    .map((edit) => ({ ...edit, points: words.filter((word) => mentions(edit.text, word)).join("").length }))
    .sort((a, b) => b.points - a.points);
  return best?.points ? best : undefined;
}

/** The operation of the Kustomization's own patches whose path kustomize names. */
function failingOperation({ entry, object }: Unit, reason: string): Location | undefined {
  for (const [index, patch] of listAt(object, "spec", "patches").entries()) {
    const named = operationsOf(patchOf(patch)).findIndex((operation) =>
      reason.split(/["':\s]+/).includes(textAt(operation, "path") ?? " "),
    );
    if (entry && named >= 0) return locateField(entry, ["spec", "patches", index, "patch"], [named, "op"]);
  }
  return undefined;
}

/** Kustomize names a file or an object at best. Of the inputs, one that changed and is named is the likeliest. */
export function locateRefusal(unit: Unit, before: Unit | undefined, reason: string): Location | undefined {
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
  const edits = editsOf(unit, before);
  const candidates = edits.map(({ file, role, line = 0, text }, index) => {
    const named = role === "kustomization" ? 1 : mentions(reason, nameOf(file)) ? 40 : role === "patch" ? 2 : 0;
    const above = edits[index - 1];
    const followsOp = above?.file === file && above.line === line - 1 && /^\s*- op:/.test(above.text);
    return { file, line: followsOp ? line - 1 : line, points: named + telling(text) };
  });
  const specChanged = JSON.stringify(before?.object.spec) !== JSON.stringify(unit.object.spec);
  const inSpec = (specChanged ? (["patches", "components", "images"] as const) : []).flatMap((field) => {
    const value = valueAt(unit.object, "spec", field);
    const found = unit.entry && value ? locateField(unit.entry, ["spec", field]) : undefined;
    return found ? [{ ...found, points: telling(JSON.stringify(value)) }] : [];
  });
  const [best] = [...inSpec, ...candidates].sort((a, b) => b.points - a.points);
  return failingOperation(unit, reason) ?? best ?? (unit.entry && locateField(unit.entry, ["spec", "path"]));
}
