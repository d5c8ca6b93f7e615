import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import type { Target } from "../cluster/target.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { idKey, idOf, type ResourceId } from "../kube/id.ts";
import { type KeyPath, valueAt } from "../kube/object.ts";
import { documentsOf, mentions } from "../repo/content.ts";
import type { Place } from "../repo/place.ts";
import { locateRefusal, locateTransformer, locateUnbuilt } from "./build.ts";
import { changedDefinition, locateCause, throughVariables } from "./cause.ts";
import { findField, type Location, locateField, locateText } from "./field.ts";
import { inputsOf } from "./writers.ts";

/** A target at both ends, with the release whose chart renders it. */
interface Placed {
  readonly head: Target;
  readonly base?: Target;
  readonly parent?: Placed;
}

const placed = ({ head, base, parent }: TargetChange): Placed => ({
  head: head.target,
  base: base?.target,
  parent: parent && placed(parent),
});

/** The file and line that a person would edit. */
export async function locate(
  { at, target }: { at: Place; target?: TargetChange | RemovedTarget },
  change: ClusterChange,
): Promise<Location | undefined> {
  if (at.kind === "file") return at;
  if (!target) return undefined;
  const dropped = at.kind === "object" ? droppedManifest(target, at.object) : undefined;
  const lost = locateRemoved(dropped, change);
  // A line in an unchanged file is not what drops the object.
  if (lost && lost.line === undefined) return lost;
  if (!target.head) return locateRemoved(target.base.target.resource, change) ?? lost;
  const subject = placed(target);
  const { head, base } = subject;
  const charts = [target.head.chart, target.base?.chart].flatMap((chart) => chart ?? []);
  return (
    (await locateInTarget(subject, at, charts)) ??
    (head.resource && locateField(head.resource, [])) ??
    firstInput(head.kustomization, base?.kustomization)
  );
}

/** The manifest that a Kustomization applies at base alone. */
function droppedManifest({ base, head }: TargetChange | RemovedTarget, id: ResourceId): Resource | undefined {
  const isIt = (resource: Resource): boolean => resource.kind === id.kind && idKey(resource.id) === idKey(id);
  return base?.target.kind === "Kustomization" && !head?.resources.some(isIt) ? base.resources.find(isIt) : undefined;
}

/** The line is base's, so it holds only in a file that has not changed. */
function locateRemoved(resource: Resource | undefined, { head, base }: ClusterChange): Location | undefined {
  const place = resource && locateField(resource, []);
  const { files } = head.graph.parts.tree;
  const stays =
    place && files.has(place.file) && files.read(place.file) === base?.graph.parts.tree.files.read(place.file);
  return stays ? place : place && { file: place.file };
}

async function locateInTarget(
  subject: Placed,
  place: Exclude<Place, { kind: "file" }>,
  charts: readonly Chart[],
): Promise<Location | undefined> {
  const { head, base } = subject;
  if (place.kind === "field") return head.resource && fieldOf(subject, head.resource, place.path, place.inner ?? []);
  if (place.kind === "build") return locateRefusal(head.kustomization, base?.kustomization, place.text);
  if (place.kind === "input" || (place.kind === "object" && head.kind === "Kustomization")) {
    const resource = await resourceFor(head, place.object);
    const text = place.kind === "input" ? place.text : undefined;
    if (!resource)
      return (
        changedDefinition(text, head.kustomization, base?.kustomization) ??
        locateUnbuilt(head.kustomization, place.object, text ?? String(place.path.at(-1) ?? "")) ??
        (text && head.resource ? locateText(head.resource, text) : undefined)
      );
    if (place.kind === "input" && place.inner) return fieldOf(subject, resource, place.path, place.inner);
    const found =
      (text ? locateText(resource, text, place.path) : undefined) ?? fieldOf(subject, resource, place.path, []);
    if (place.kind === "input" && place.line !== undefined && found?.line !== undefined) {
      // A block's text starts below its key; a generator's file is the text.
      return { file: found.file, line: place.line + (found.node?.parent ? found.line : 0) };
    }
    const transformer =
      place.kind === "object"
        ? locateTransformer(found, resource.kustomization, base?.kustomization, place.value)
        : undefined;
    return transformer ?? throughVariables(found, resource.kustomization, base?.kustomization);
  }
  if (head.kind === "HelmRelease") {
    return locateCause(
      head,
      base?.kind === "HelmRelease" ? base : undefined,
      place,
      (resource, path, inner) => fieldOf(subject, resource, path, inner),
      charts,
    );
  }
  // Of an instance's objects, only what its patches did is judged.
  const patches = ["spec", "kustomize", "patches"];
  const key = place.kind === "object" ? String(place.path.findLast((step) => typeof step === "string")) : "";
  const list = valueAt(head.object, ...patches);
  const index = Array.isArray(list) ? list.findLastIndex((patch) => mentions(JSON.stringify(patch), key)) : -1;
  return head.resource && fieldOf(subject, head.resource, index < 0 ? patches : [...patches, index, "patch"], []);
}

/** A field of an object that a chart printed is written in that release's values, or else the chart computed it. */
function fieldOf({ parent }: Placed, resource: Resource, path: KeyPath, inner: KeyPath): Location | undefined {
  if (!resource.emitted?.byChart || parent?.head.kind !== "HelmRelease") return locateField(resource, path, inner);
  const inChart = (): Location | undefined => {
    const place = {
      kind: "object",
      object: idOf(resource.object),
      path,
      value: valueAt(resource.object, ...path),
      template: resource.template,
    } as const;
    const base = parent.base?.kind === "HelmRelease" ? parent.base : undefined;
    return parent.head.kind === "HelmRelease"
      ? locateCause(parent.head, base, place, (...field) => fieldOf(parent, ...field))
      : undefined;
  };
  const inValuesFiles = (): Location | undefined => {
    if (parent.head.kind !== "HelmRelease") return undefined;
    for (const { id, path: key, source } of parent.head.inputs.values) {
      const holder = parent.head.related.find((other) => idKey(other.id) === idKey(id));
      const [values] = source.kind === "text" ? documentsOf(Buffer.from(source.text)) : [];
      // Such a chart copies one map of its values into `spec`.
      const top = Object.keys(values ?? {}).find(
        (name) =>
          JSON.stringify(valueAt(values, name, ...path.slice(1))) === JSON.stringify(valueAt(resource.object, ...path)),
      );
      if (holder && top && path.length > 1 && valueAt(resource.object, ...path) !== undefined)
        return findField(holder, key, [top, ...path.slice(1), ...inner]);
    }
    return undefined;
  };
  return findField(resource, path, inner) ?? inValuesFiles() ?? inChart();
}

async function resourceFor(target: Target, ref: ResourceId): Promise<Resource | undefined> {
  const isIt = (resource: Resource): boolean =>
    resource.kind === ref.kind &&
    [ref.namespace, ""].some((namespace) => idKey(resource.id) === idKey({ ...ref, namespace }));
  const variables = [...target.kustomization.variables.values.values()].flatMap(
    ({ definedAt }) => definedAt?.resource ?? [],
  );
  const near = target.kind === "HelmRelease" ? [target.resource, ...target.related] : [];
  return near.find(isIt) ?? (await target.kustomization.build()).resources.find(isIt) ?? variables.find(isIt);
}

function firstInput(kustomization: Kustomization, before: Kustomization | undefined): Location | undefined {
  const file = inputsOf(kustomization).at(-1)?.file;
  return file === undefined
    ? before && { file: inputsOf(before).at(-1)?.file ?? before.plan.folder }
    : { file, line: 1 };
}
