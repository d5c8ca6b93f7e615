import type { Case } from "../check/affected.ts";
import type { Target } from "../check/target.ts";
import type { Place } from "../findings/problem.ts";
import type { Unit } from "../flux/kustomization.ts";
import type { Entry } from "../flux/resource.ts";
import type { Chart } from "../helm/chart/chart.ts";
import type { ResourceId } from "../kube/id.ts";
import { formatId, idOf } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { valueAt } from "../kube/object.ts";
import { documentsOf, mentions } from "../repo/content.ts";
import { locateRefusal, locateTransformer, locateUnbuilt } from "./build.ts";
import { changedDefinition, locateCause, throughVariables } from "./cause.ts";
import { findField, type Location, locateField, locateText } from "./field.ts";
import { inputsOf } from "./writers.ts";

export type { Location };
export { findField, locateField };

type Placed = Pick<Case, "head" | "base" | "parent">;

/** The file and line that a person would edit. `charts` are a release's, at either end. */
export async function locate(
  subject: Placed,
  place: Place,
  charts: readonly Chart[] = [],
): Promise<Location | undefined> {
  const { head, base } = subject;
  if (place.kind === "file") return place;
  return (
    (await locateInTarget(subject, place, charts)) ??
    (head.entry && locateField(head.entry, [])) ??
    firstInput(head.unit, base?.unit)
  );
}

async function locateInTarget(
  subject: Placed,
  place: Exclude<Place, { kind: "file" }>,
  charts: readonly Chart[],
): Promise<Location | undefined> {
  const { head, base } = subject;
  if (place.kind === "field") return head.entry && fieldOf(subject, head.entry, place.path, place.inner ?? []);
  if (place.kind === "build") return locateRefusal(head.unit, base?.unit, place.text);
  if (place.kind === "input" || (place.kind === "object" && head.kind === "Kustomization")) {
    const entry = await entryFor(head, place.object);
    const text = place.kind === "input" ? place.text : undefined;
    if (!entry)
      return (
        changedDefinition(text, head.unit, base?.unit) ??
        locateUnbuilt(head.unit, place.object, text ?? String(place.path.at(-1) ?? "")) ??
        (text && head.entry ? locateText(head.entry, text) : undefined)
      );
    const found = (text ? locateText(entry, text) : undefined) ?? fieldOf(subject, entry, place.path, []);
    if (place.kind === "input" && place.line !== undefined && found?.line !== undefined) {
      // A block's text starts below its key; a generator's file is the text.
      return { file: found.file, line: place.line + (found.node?.parent ? found.line : 0) };
    }
    const transformer =
      place.kind === "object" ? locateTransformer(found, entry.unit, base?.unit, place.value) : undefined;
    return transformer ?? throughVariables(found, entry.unit, base?.unit);
  }
  if (head.kind === "HelmRelease") {
    return locateCause(
      head,
      base?.kind === "HelmRelease" ? base : undefined,
      place,
      (entry, path, inner) => fieldOf(subject, entry, path, inner),
      charts,
    );
  }
  // Of an instance's objects, only what its patches did is judged.
  const patches = ["spec", "kustomize", "patches"];
  const key = place.kind === "object" ? String(place.path.findLast((step) => typeof step === "string")) : "";
  const list = valueAt(head.object, ...patches);
  const index = Array.isArray(list) ? list.findLastIndex((patch) => mentions(JSON.stringify(patch), key)) : -1;
  return head.entry && fieldOf(subject, head.entry, index < 0 ? patches : [...patches, index, "patch"], []);
}

/** A field of an object that a chart printed is written in that release's values, or else the chart computed it. */
function fieldOf({ parent }: Placed, entry: Entry, path: KeyPath, inner: KeyPath): Location | undefined {
  if (!entry.emitted?.byChart || parent?.head.kind !== "HelmRelease") return locateField(entry, path, inner);
  const inChart = (): Location | undefined => {
    const place = {
      kind: "object",
      object: idOf(entry.object),
      path,
      value: valueAt(entry.object, ...path),
      template: entry.template,
    } as const;
    const base = parent.base?.kind === "HelmRelease" ? parent.base : undefined;
    return parent.head.kind === "HelmRelease"
      ? locateCause(parent.head, base, place, (...field) => fieldOf(parent, ...field))
      : undefined;
  };
  const inValuesFiles = (): Location | undefined => {
    if (parent.head.kind !== "HelmRelease") return undefined;
    for (const { ref, path: key, source } of parent.head.inputs.values) {
      const holder = parent.head.related.find(({ object }) => formatId(idOf(object)) === formatId(ref));
      const [values] = source.kind === "text" ? documentsOf(Buffer.from(source.text)) : [];
      // Such a chart copies one map of its values into `spec`.
      const top = Object.keys(values ?? {}).find(
        (name) =>
          JSON.stringify(valueAt(values, name, ...path.slice(1))) === JSON.stringify(valueAt(entry.object, ...path)),
      );
      if (holder && top && path.length > 1 && valueAt(entry.object, ...path) !== undefined)
        return findField(holder, key, [top, ...path.slice(1), ...inner]);
    }
    return undefined;
  };
  return findField(entry, path, inner) ?? inValuesFiles() ?? inChart();
}

async function entryFor(target: Target, ref: ResourceId): Promise<Entry | undefined> {
  const isIt = ({ kind, object }: Entry): boolean =>
    kind === ref.kind && object.metadata.name === ref.name && [ref.namespace, ""].includes(idOf(object).namespace);
  const variables = [...target.unit.variables.values.values()].flatMap(({ definedAt }) => definedAt?.entry ?? []);
  const near = target.kind === "HelmRelease" ? [target.entry, ...target.related] : [];
  return near.find(isIt) ?? (await target.unit.output()).entries.find(isIt) ?? variables.find(isIt);
}

function firstInput(unit: Unit, before: Unit | undefined): Location | undefined {
  const file = inputsOf(unit).at(-1)?.file;
  return file === undefined
    ? before && { file: inputsOf(before).at(-1)?.file ?? before.plan.folder }
    : { file, line: 1 };
}
