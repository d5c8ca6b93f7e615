import { atLeast, type Platform } from "../../config/platform.ts";
import { fieldsAt, isFields, type KeyPath, type KubeObject, listAt, textAt, valueAt } from "../../kube/object.ts";
import { itemText, withBuild } from "../../kustomize/patches/build.ts";
import { patchOf } from "../../kustomize/patches/entry.ts";
import { streamFailure } from "../../kustomize/patches/failure.ts";
import type { PatchOutcome, PlacedEntry } from "../../kustomize/patches/outcome.ts";
import { repairedPatches } from "../../kustomize/patches/repair.ts";
import { type PatchResult, runPatches, UNUSABLE_OUTPUT } from "../../kustomize/patches/run.ts";
import {
  firstDoubt,
  type Item,
  isRead,
  readItems,
  withMetadata,
  withoutAnnotations,
} from "../../kustomize/patches/stream.ts";
import type { Runtime } from "../../runtime/types.ts";

const FILE_ANNOTATION = "postrenderer.helm.sh/postrender-filename";

interface Stage {
  readonly patches: readonly PlacedEntry[];
  readonly images: readonly PlacedEntry[];
}

/** Everything about a release that decides what its post-renderers do to a stream. */
export interface Chain {
  readonly stages: readonly Stage[];
  readonly namespace: string;
  readonly probe: boolean;
  /** Set only where an entry mentions the annotation that names each document's file. */
  readonly chartName?: string;
}

/** An entry with a field of the wrong type never reaches helm-controller: the API server refuses the release. */
function isWellTyped(entry: unknown): boolean {
  const { target: _, ...fields } = fieldsAt(entry);
  const known = ["patch", "name", "newName", "newTag", "digest"].map((key) => fields[key]);
  const values = [...known, ...Object.values(fieldsAt(entry, "target"))];
  return isFields(entry) && values.every((value) => typeof (value ?? "") === "string");
}

export function chainOf(release: KubeObject, platform: Platform, options: Pick<Chain, "probe" | "chartName">): Chain {
  const entriesAt = (path: KeyPath): PlacedEntry[] =>
    listAt(release, ...path)
      .map((entry, index) => ({ path: [...path, index], entry }))
      .filter(({ entry }) => isWellTyped(entry));
  const stages = listAt(release, "spec", "postRenderers").flatMap((_, index) => {
    const path = ["spec", "postRenderers", index, "kustomize"];
    if (!isFields(valueAt(release, ...path))) return [];
    return [{ patches: entriesAt([...path, "patches"]), images: entriesAt([...path, "images"]) }];
  });
  if (stages.length === 0) return { stages, namespace: "", probe: false };
  const annotated = atLeast(platform.flux, 8) && JSON.stringify(stages).includes("postrender-filename");
  const chartName = options.chartName ?? textAt(release, "spec", "chart", "spec", "chart")?.split("/").at(-1) ?? "";
  const namespace = textAt(release, "spec", "targetNamespace") ?? textAt(release.metadata, "namespace") ?? "default";
  return { stages, namespace, probe: options.probe, chartName: annotated ? chartName : undefined };
}

/** The outcomes where Helm has nothing to post-render. */
export function runOnNothing({ stages, probe }: Chain): PatchOutcome[] {
  const nothing = { selected: [], changed: [] };
  return (probe ? stages : []).flatMap(({ patches, images }): PatchOutcome[] => [
    ...patches.map((placed) => ({ type: "patch" as const, ...placed, ...nothing })),
    ...images.map((placed) => ({ type: "image" as const, ...placed, ...nothing })),
  ]);
}

export async function runChain(runtime: Runtime, chain: Chain, items: readonly Item[]): Promise<PatchResult> {
  if (chain.stages.length === 0) return loadOnly(runtime, items);
  if (chain.chartName === undefined) return runStages(runtime, chain, items);
  const annotated = items.map((item) => {
    if (!item.object || item.doubtful) return item;
    const annotations = { [FILE_ANNOTATION]: `${chain.chartName}/${item.template}` };
    return { template: item.template, object: withMetadata(item.object, { annotations }) };
  });
  const result = await runStages(runtime, chain, annotated);
  if (result.kind === "failed") return result;
  const strip = (object: KubeObject): KubeObject => withoutAnnotations(object, (key) => key === FILE_ANNOTATION);
  return { ...result, items: result.items.map(({ object, template }) => ({ object: strip(object), template })) };
}

async function runStages(runtime: Runtime, chain: Chain, items: readonly Item[]): Promise<PatchResult> {
  const [stage, ...later] = chain.stages;
  if (!stage) return { kind: "done", items: items.filter(isRead), patches: [] };
  const { namespace, probe } = chain;
  const entries = { patchEntries: stage.patches, imageEntries: stage.images };
  const result = await runPatches({ runtime, namespace, probe, parts: [{ items }], ...entries });
  if (result.kind === "failed" || later.length === 0) return result;
  const rest = await runStages(runtime, { ...chain, stages: later }, result.items);
  if (rest.kind === "failed") return rest;

  // A new target changes what the later post-renderers are given, so they must still apply.
  const confirm = async (outcome: PatchOutcome): Promise<PatchOutcome> => {
    const { repair, path, entry } = outcome;
    if (!repair) return outcome;
    const repaired = repairedPatches(patchOf(entry), repair).map((patch) => ({ path, entry: patch }));
    const patches = stage.patches.flatMap((placed) => (placed.path === path ? repaired : [placed]));
    const trial = await runStages(
      runtime,
      { ...chain, probe: false, stages: [{ ...stage, patches }, ...later] },
      items,
    );
    return trial.kind === "done" ? outcome : { ...outcome, repair: undefined };
  };
  return { ...rest, patches: [...(await Promise.all(result.patches.map(confirm))), ...rest.patches] };
}

/**
 * Flux's label step loads every release with kustomize's parser. A full build would also tidy the annotations and act
 * on them, which that step does not, so they pass through under another name.
 */
async function loadOnly(runtime: Runtime, items: readonly Item[]): Promise<PatchResult> {
  if (!firstDoubt(items)) return { kind: "done", items: items.filter(isRead), patches: [] };
  const disguise = "annotationsAsPrinted";
  const disguised = items.map((item) => ({
    template: item.template,
    text: itemText(item).replace(/\bannotations(?=["']?\s*:)/g, disguise),
  }));
  const result = await withBuild(runtime, [{ items: disguised }], (build) => build([]));
  const reveal = (text: string): string => text.replaceAll(disguise, "annotations");
  if (result.kind === "failed") return { kind: "failed", failure: streamFailure(items, reveal(result.reason)) };
  const templateAt = (index: number): string | undefined =>
    result.items.length === items.length ? items[index]?.template : undefined;
  const loaded = result.items.flatMap((item, index) => readItems(reveal(itemText(item)), templateAt(index)));
  if (loaded.every(isRead)) return { kind: "done", items: loaded, patches: [] };
  const template = firstDoubt(items)?.template;
  return { kind: "failed", failure: { cause: "output", reason: UNUSABLE_OUTPUT, template } };
}
