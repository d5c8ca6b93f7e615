import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import type { Target } from "../cluster/target.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { idKey, type ResourceId, sameId } from "../kube/id.ts";
import { fieldsAt, type KeyPath, listAt, valueAt } from "../kube/object.ts";
import { documentsOf, mentions } from "../repo/content.ts";
import type { Place } from "../repo/place.ts";
import { nodesUnder } from "../repo/yaml-nodes.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { locateRefusal, locateTransformer, locateUnbuilt } from "./build.ts";
import { type InsideChart, likelyEdits } from "./cause.ts";
import type { Edit } from "./edits.ts";
import { firstEditIn, isChangedLine, liesElsewhere, locateEntrance } from "./elsewhere.ts";
import { findField, type Location, locateField, locateText } from "./field.ts";
import { asText, byPreference, lastKey } from "./match.ts";
import { inputsOf } from "./writers.ts";

const withoutBase = (target: TargetChange): TargetChange => ({
  ...target,
  base: undefined,
  parent: target.parent && withoutBase(target.parent),
});

/** The file and line that a person would edit. `cause` is the edit that a render has shown to be at fault. */
export async function locate(
  { at, target, preexisting, worsened }: Pick<Diagnostic, "at" | "target" | "preexisting" | "worsened">,
  change: ClusterChange,
  cause?: Edit,
): Promise<Location | undefined> {
  if (at.kind === "file") return at;
  if (!target) return undefined;
  // No edit is the cause of what base has too. But a finding about a chart's source speaks of the source as edited.
  const isOld =
    preexisting &&
    !worsened &&
    target.head &&
    !(at.kind === "chart" && at.source && likelyEdits(target, at)[0]?.part === "chart");
  const found = await locateHere(at, isOld ? withoutBase(target) : target, change, cause);
  const { kind, kustomization } = (target.head ?? target.base).target;
  if (!liesElsewhere(kustomization, change)) return found;
  const now = target.head ? kustomization : change.head.graph.counterpart(kustomization);
  if (!now) return locateRemoved(kustomization.resource, change);
  const isOwnField =
    kind === "Kustomization" && at.kind === "field" && !/^(path|sourceRef|undefined)$/.test(String(at.path[1]));
  const isEdited = found && change.base?.graph.counterpart(now) && isChangedLine(found, change);
  return found?.line !== undefined && (isOwnField || isEdited) ? found : locateEntrance(now, change);
}

async function locateHere(
  at: Exclude<Place, { kind: "file" }>,
  target: TargetChange | RemovedTarget,
  change: ClusterChange,
  cause?: Edit,
): Promise<Location | undefined> {
  const { resource, kustomization } = (target.head ?? target.base).target;
  const lost = locateRemoved(at.kind === "object" ? droppedManifest(target, at.object) : undefined, change);
  // Only a changed or deleted file can be what drops the object, and such a place has no line.
  if (lost && lost.line === undefined) return lost;
  if (!target.head) return locateRemoved(resource, change) ?? lost;
  const found = (await locateInTarget(target, at, cause)) ?? (resource && locateField(resource, []));
  if (found) return found;
  const file = inputsOf(kustomization).at(-1)?.file;
  const before = target.base?.target.kustomization;
  const edit = before && change.head.graph.parts.fleet && firstEditIn(kustomization, before);
  return edit ?? (file ? { file, line: 1 } : before && { file: inputsOf(before).at(-1)?.file ?? before.plan.folder });
}

/** The manifest that a Kustomization applies at base alone. */
function droppedManifest({ base, head }: TargetChange | RemovedTarget, id: ResourceId): Resource | undefined {
  const isIt = (resource: Resource): boolean => resource.kind === id.kind && sameId(resource.id, id);
  return base?.target.kind === "Kustomization" && !head?.resources.some(isIt) ? base.resources.find(isIt) : undefined;
}

/** Where base defined a removed object. The line is kept only if the file has not changed. */
function locateRemoved(resource: Resource | undefined, { head, base }: ClusterChange): Location | undefined {
  const place = resource && locateField(resource, []);
  const [now, old] = [head, base].map((end) => end?.graph.parts.tree.files);
  if (!place) return undefined;
  return now?.has(place.file) && now.read(place.file) === old?.read(place.file) ? place : { file: place.file };
}

async function locateInTarget(target: TargetChange, place: Exclude<Place, { kind: "file" }>, cause?: Edit) {
  const head = target.head.target;
  const before = target.base?.target.kustomization;
  if (place.kind === "field") return head.resource && fieldOf(target, head.resource, place.path, place.inner);
  if (place.kind === "build") return locateRefusal(head.kustomization, before, place.text);
  if (place.kind === "input" || (place.kind === "object" && head.kind === "Kustomization")) {
    const resource = await resourceFor(head, place.object);
    const text = place.kind === "input" ? place.text : undefined;
    if (!resource)
      return (
        changedVariable(text, head.kustomization, before) ??
        locateUnbuilt(head.kustomization, place.object, text ?? String(place.path.at(-1) ?? "")) ??
        (text && head.resource ? locateText(head.resource, text) : undefined)
      );
    if (place.kind === "input" && place.inner) return fieldOf(target, resource, place.path, place.inner);
    const found = (text ? locateText(resource, text, place.path) : undefined) ?? fieldOf(target, resource, place.path);
    // A block scalar's text starts below its key, but a generator's file starts at line 1.
    if (place.kind === "input" && place.line !== undefined && found?.line !== undefined)
      return { file: found.file, line: place.line + (found.node?.parent ? found.line : 0) };
    const value = place.kind === "object" ? place.value : undefined;
    const transformer = locateTransformer(found, resource.kustomization, before, value);
    return transformer ?? changedVariable(found?.node?.value, resource.kustomization, before) ?? found;
  }
  if (head.kind === "HelmRelease") return locateEdit(target, place, cause);
  // A FluxInstance's objects can be at fault only through its patches.
  const patches = ["spec", "kustomize", "patches"];
  const key = place.kind === "object" ? lastKey(place.path) : "";
  const index = listAt(head.object, ...patches).findLastIndex((patch) => mentions(JSON.stringify(patch), key));
  return head.resource && fieldOf(target, head.resource, index < 0 ? patches : [...patches, index, "patch"]);
}

function locateEdit(
  target: TargetChange,
  place: InsideChart,
  edit = likelyEdits(target, place)[0],
): Location | undefined {
  const [head, base] = [target.head.target, target.base?.target];
  if (!edit) return head.resource && fieldOf(target, head.resource, []);
  if (edit.file) return { file: edit.file, line: (edit.line ?? (place.kind === "chart" && place.line)) || undefined };
  const { resource, inner, part, removed } = edit;
  const key = place.kind === "object" ? lastKey(place.path) : "";
  // For a misplaced key, point at the key and not at a leaf below it.
  const depth =
    part === "value" && !removed && typeof valueAt(place, "value") === "object" ? edit.path.lastIndexOf(key) : -1;
  const path = depth > 1 ? edit.path.slice(0, depth + 1) : edit.path;
  const found = fieldOf(target, resource, path, inner);
  if (part === "patch" && key && found?.node) {
    const sets = [...nodesUnder(found.node)].find(
      (node) => lastKey(node.path) === key || (lastKey(node.path) === "path" && `${node.value}`.endsWith(`/${key}`)),
    );
    return { ...found, line: sets?.line ?? found.line };
  }
  const earlier = base?.kind === "HelmRelease" ? [base.resource, ...base.related] : [];
  const before = earlier.find(({ kind }) => kind === resource.kind)?.kustomization;
  const written = found?.node?.value;
  return setInput(written, resource, path) ?? changedVariable(written, resource.kustomization, before) ?? found;
}

/** The definition of a variable that `written` uses, if its value has changed. It may use a parent's variable in turn. */
function changedVariable(written: unknown, kustomization: Kustomization, before?: Kustomization): Location | undefined {
  for (const [, name = ""] of typeof written === "string" && before ? written.matchAll(/\$\{(\w+)/g) : []) {
    const [now, earlier] = [kustomization, before].map((end) => end?.variables.values.get(name));
    const { resource, path = [] } = now?.definedAt ?? {};
    if (!resource || now?.value === earlier?.value) continue;
    const above = resource.kustomization.plan === kustomization.plan ? undefined : earlier?.definedAt?.resource;
    const found = locateField(resource, path);
    return changedVariable(found?.node?.value, resource.kustomization, above?.kustomization) ?? found;
  }
  return undefined;
}

/** The ResourceSet input that `written` uses, in the entry of `inputs` that made this object. */
function setInput(written: unknown, { object, emitted }: Resource, path: KeyPath): Location | undefined {
  const name = /<<[^>]*\binputs\.(\w+)/.exec(asText(written))?.[1];
  if (!name || !emitted) return undefined;
  const [value, whole] = [asText(valueAt(object, ...path)), asText(object)];
  const inputs = listAt(emitted.by.object, "spec", "inputs").map((input) => fieldsAt(input));
  const giving = inputs.filter((input) => name in input && value.includes(asText(input[name])));
  const [best] = byPreference(giving, (input) => [
    Object.values(input).filter((own) => mentions(whole, asText(own))).length,
  ]);
  return best && findField(emitted.by, ["spec", "inputs", inputs.indexOf(best), name]);
}

/** If a chart printed the resource, its field comes from that release's values or from the chart itself. */
function fieldOf(
  { parent }: TargetChange,
  resource: Resource,
  path: KeyPath,
  inner: KeyPath = [],
): Location | undefined {
  const release = parent?.head.target;
  if (!resource.emitted?.byChart || !parent || release?.kind !== "HelmRelease")
    return locateField(resource, path, inner);
  const found = findField(resource, path, inner);
  if (found) return found;
  const value = valueAt(resource.object, ...path);
  for (const { id, path: key, source } of path.length > 1 && value !== undefined ? release.inputs.values : []) {
    const holder = release.related.find((other) => sameId(other.id, id));
    const [values] = source.kind === "text" ? documentsOf(Buffer.from(source.text)) : [];
    // A chart that prints releases usually copies one map of its values into `spec`.
    const top = Object.keys(values ?? {}).find(
      (name) => asText(valueAt(values, name, ...path.slice(1))) === asText(value),
    );
    if (holder && top) return findField(holder, key, [top, ...path.slice(1), ...inner]);
  }
  return locateEdit(parent, { kind: "object", object: resource.id, path, value, template: resource.template });
}

async function resourceFor(target: Target, id: ResourceId): Promise<Resource | undefined> {
  const keys = [id.namespace, ""].map((namespace) => idKey({ ...id, namespace }));
  const isIt = (resource: Resource): boolean => resource.kind === id.kind && keys.includes(idKey(resource.id));
  const { variables, build } = target.kustomization;
  const defining = [...variables.values.values()].flatMap(({ definedAt }) => definedAt?.resource ?? []);
  const near = target.kind === "HelmRelease" ? [target.resource, ...target.related] : [];
  return near.find(isIt) ?? (await build()).resources.find(isIt) ?? defining.find(isIt);
}
