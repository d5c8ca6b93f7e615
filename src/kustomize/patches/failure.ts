import { identityOf, idOf } from "../../kube/id.ts";
import { fieldsAt, type KubeObject, textAt } from "../../kube/object.ts";
import { type PatchBuild, type PatchBuildResult, type Prepared, withBuild } from "./build.ts";
import { isDestructive, jsonPatch, mergesOf, operationsOf, type Patch } from "./entry.ts";
import { walkPointer } from "./gap.ts";
import { applyUntilRefused } from "./merge.ts";
import { byNearness } from "./miss.ts";
import type { PatchFailure } from "./outcome.ts";
import { idsOf, probeInput } from "./probe.ts";
import { proveMergeRepair } from "./repair.ts";
import { selects } from "./select.ts";
import { effectiveNamespace, firstDoubt, type Item, isRead, type KustomizeResource } from "./stream.ts";

/** Drops the echo of the patch, Go's dumps of whole objects, and the names of our own files. */
function tidyReason(reason: string): string {
  return reason
    .replace(/^trouble configuring builtin \w+ with config: `\n[\s\S]*?\n`: /, "")
    .replace(/ (?:from |in )?\[patch: "[\s\S]*"\]/, "")
    .replace(/(must specify one of patch and path) in\n[\s\S]*/, "the patch is empty")
    .replace(/(?:accumulating|merging) resources(?: from '[^']*')?: |accumulation err='/g, "")
    .replace(/': (?:must build at directory|got file|evalsymlink)[\s\S]*/, "")
    .replace(/map\[string\]interface \{\}(?:\(nil\)|\{.*\}): (?=json:|yaml:)/, "")
    .replace(/ in object \{\{.*\}\}/, "")
    .replace(/:$/, "")
    .replace(/ in File: part-\d+\/objects\.yaml/, "");
}

/** The least count in 1..total at which `attempt` fails, given that it fails at `total`. */
async function firstFailing(total: number, attempt: (count: number) => Promise<PatchBuildResult>): Promise<number> {
  let [low, high] = [1, total];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((await attempt(middle)).kind === "failed") high = middle;
    else low = middle + 1;
  }
  return low;
}

export function streamFailure(items: readonly Item[], reason: string): PatchFailure {
  const doubt = firstDoubt(items);
  const object = doubt?.object && idOf(doubt.object);
  return { cause: "stream", reason: tidyReason(reason), object, template: doubt?.template };
}

/** Finds, with kustomize, the entry that makes the job fail, and within it the object and the operation. */
export async function narrowFailure(job: Prepared, build: PatchBuild, reason: string): Promise<PatchFailure> {
  const { patches, images } = job;
  const evident = await missingParent(job, build, reason);
  if (evident) return evident;
  const attempt = (count: number): Promise<PatchBuildResult> => {
    const withImages = images.slice(0, Math.max(0, count - patches.length));
    return build(patches.slice(0, count), withImages.length > 0 ? { images: withImages } : {});
  };
  const total = patches.length + images.length;
  if ((await attempt(total)).kind === "built") return { cause: "output", reason: tidyReason(reason) };
  const count = await firstFailing(total, attempt);
  const bare = count === 1 ? await attempt(0) : undefined;
  if (bare?.kind === "failed") return streamFailure(job.items, bare.reason);

  const failed = await attempt(count);
  const failure = {
    ...[...job.patchEntries, ...job.imageEntries][count - 1],
    reason: tidyReason(failed.kind === "failed" ? failed.reason : reason),
  };
  if (!patches[count - 1]) return { cause: "image", ...failure };
  return { cause: "patch", ...failure, ...(await explainPatch(job, build, count - 1)) };
}

/** The commonest failure needs no search: kustomize's words name the pointer, and the object plainly lacks its parent. */
async function missingParent(job: Prepared, build: PatchBuild, reason: string): Promise<PatchFailure | undefined> {
  const pointer = /: doc is missing path: "?(.*?)"?: missing value$/.exec(reason)?.[1];
  const isNamed = (operation: unknown): boolean => textAt(operation, "path") === pointer;
  const index = pointer === undefined ? -1 : job.patches.findIndex((each) => operationsOf(each).some(isNamed));
  const patch = job.patches[index];
  if (!patch?.target) return undefined;
  const { target } = patch;
  const [earlier, operations, items] = [job.patches.slice(0, index), operationsOf(patch), job.items.filter(isRead)];
  const input =
    index === 0 && !job.parts.some(({ renamed }) => renamed)
      ? { items, selected: items.filter((item) => selects(target, item)) }
      : await probeInput(build, earlier, patch);
  for (const item of input?.selected ?? []) {
    const { state, applied } = applyUntilRefused(item.object, operations);
    if (applied === operations.length) continue;
    const explained = isNamed(operations[applied]) ? await explainOperation(state, operations[applied]) : {};
    if (!input || !explained.gap || explained.gap.last) return undefined;
    return {
      cause: "patch",
      ...job.patchEntries[index],
      reason: tidyReason(reason),
      object: idOf(item.object),
      template: item.template,
      operation: applied,
      ...explained,
      repair: job.probe ? await proveMergeRepair(job, build, earlier, patch, input) : undefined,
    };
  }
  return undefined;
}

async function explainPatch(job: Prepared, build: PatchBuild, index: number): Promise<Partial<PatchFailure>> {
  const [earlier, patch] = [job.patches.slice(0, index), job.patches[index] as Patch];
  const input = await probeInput(build, earlier, patch);
  if (!input) return {};
  if (!patch.target) return { sought: soughtBy(patch, input.items) };
  const { selected } = input;
  const buildAlone = (items: readonly KustomizeResource[], text: string): Promise<PatchBuildResult> =>
    withBuild(job.runtime, [{ items }], (alone) => alone([{ patch: text, target: {} }]));
  // A patch that kustomize cannot read fails with no object at all.
  if (selected.length === 0 || (await buildAlone([], patch.patch)).kind === "failed") return {};

  const item =
    selected[(await firstFailing(selected.length, (n) => buildAlone(selected.slice(0, n), patch.patch))) - 1];
  const alone = item && (await buildAlone([item], patch.patch));
  if (!item || alone?.kind !== "failed") return selected.length === 1 ? { object: idsOf(selected)[0] } : {};
  const blamed = { object: idOf(item.object), template: item.template, reason: tidyReason(alone.reason) };
  const operations = operationsOf(patch);
  if (operations.length === 0) return blamed;

  const apply = (count: number): Promise<PatchBuildResult> =>
    buildAlone([item], jsonPatch({}, operations.slice(0, count)).patch);
  const operation = (await firstFailing(operations.length, apply)) - 1;
  const before = operation === 0 ? undefined : await apply(operation);
  const state = before?.kind === "built" ? before.items.find(isRead)?.object : item.object;
  return {
    ...blamed,
    operation,
    ...(state && (await explainOperation(state, operations[operation]))),
    repair: job.probe ? await proveMergeRepair(job, build, earlier, patch, input) : undefined,
  };
}

async function explainOperation(object: KubeObject, operation: unknown): Promise<Partial<PatchFailure>> {
  const op = textAt(operation, "op") ?? "";
  if (!/^(add|remove|replace|move|copy|test)$/.test(op)) return {};
  // In kustomize, the annotations map exists for as long as a patch runs.
  const state = { ...object, metadata: { ...object.metadata, annotations: fieldsAt(object.metadata, "annotations") } };
  const source = op === "move" ? walkPointer(state, textAt(operation, "from") ?? "") : undefined;
  const { gap, parts, depth, value } = source?.gap ? source : walkPointer(state, textAt(operation, "path") ?? "");
  if (!gap) return op === "test" && object.kind !== "Secret" ? { actual: value } : {};
  const absentKey = gap.found.kind === "map" || gap.found.kind === "null";
  const createsIt = gap.last && gap.found.kind === "map" && !source?.gap && op !== "remove" && op !== "test";
  return createsIt ? {} : { gap, missingKey: absentKey ? parts[depth - 1] : undefined };
}

/** The first document of a merge without target that does not name exactly one object. */
function soughtBy(patch: Patch, items: readonly KustomizeResource[]): PatchFailure["sought"] {
  const mergeKeyOf = (object: KubeObject): string =>
    [object.apiVersion, object.kind, object.metadata.name, effectiveNamespace(object)].join(" ");
  for (const document of mergesOf(patch)) {
    const [kind, name] = [textAt(document, "kind"), textAt(document, "metadata", "name")];
    if (!kind || !name) continue;
    const metadata = { name, namespace: textAt(document, "metadata", "namespace") };
    const wanted = { apiVersion: textAt(document, "apiVersion") ?? "", kind, metadata };
    const matches = items.filter(({ object, first = object }) =>
      [object, first].map(mergeKeyOf).includes(mergeKeyOf(wanted)),
    );
    if (matches.length === 1) continue;
    // Whoever is shown another object may aim the patch at it.
    const suggested = isDestructive(patch) ? [] : items;
    const related = suggested.filter(({ object }) => object.kind === kind || object.metadata.name === name);
    const nearest = byNearness(related, identityOf(wanted), ({ object }) => identityOf(object));
    return { id: idOf(wanted), nearest: idsOf(matches.length > 1 ? matches : nearest.slice(0, 3)) };
  }
  return undefined;
}
