import { type PatchBuild, type PatchJob, type Prepared, prepare, withBuild } from "./build.ts";
import { onlyTests, type Patch, targetedParts } from "./entry.ts";
import { narrowFailure } from "./failure.ts";
import { explainMiss } from "./miss.ts";
import type { PatchFailure, PatchOutcome } from "./outcome.ts";
import { changedAmong, type Effect, idsOf, probeAll, probeImage, probeStep } from "./probe.ts";
import { proveTargetRepair } from "./repair.ts";
import { selects } from "./select.ts";
import { type Item, isRead, type KustomizeResource } from "./stream.ts";

export type PatchResult =
  | { kind: "done"; items: KustomizeResource[]; patches: PatchOutcome[] }
  | { kind: "failed"; failure: PatchFailure };

export const UNUSABLE_OUTPUT = "an object has no apiVersion, or its kind or name is not a string";

/** Runs, probes and explains a job. The verdict and the output come from the plain build alone. */
export function runPatches(request: PatchJob): Promise<PatchResult> {
  const job = prepare(request);
  return withBuild(job.runtime, job.parts, async (build): Promise<PatchResult> => {
    // With a single patch and nothing else, the plain build shows what the patch did.
    const selfEvident = job.patches.length <= 1 && Object.keys(job.rest).length === 0;
    const [plain, probed] = await Promise.all([
      build(job.patches, job.rest),
      job.probe && !selfEvident && job.patches.length > 0 ? probeAll(build, job.items, job.patches) : undefined,
    ]);
    if (plain.kind === "failed") return { kind: "failed", failure: await narrowFailure(job, build, plain.reason) };
    const unusable = plain.items.find((item) => !isRead(item));
    if (unusable) {
      return { kind: "failed", failure: { cause: "output", reason: UNUSABLE_OUTPUT, template: unusable.template } };
    }
    const items = plain.items.filter(isRead);
    if (!job.probe) return { kind: "done", items, patches: [] };

    const patches = job.patchEntries.map(async (placed, index): Promise<PatchOutcome> => {
      const patch = job.patches[index] as Patch;
      const effect = probed?.[index] ?? evidentEffect(job, patch, items);
      const healthy = (onlyTests(patch) ? effect.selected : effect.changed).length > 0;
      return { type: "patch", ...placed, ...(healthy ? effect : await examine(job, build, index)) };
    });
    const images = job.imageEntries.map(async (placed, index): Promise<PatchOutcome> => {
      const matched = await probeImage(job, build, index);
      return { type: "image", ...placed, ...matched, changed: matched.selected };
    });
    return { kind: "done", items, patches: await Promise.all([...patches, ...images]) };
  });
}

function fittingItems(job: Prepared, patch: Patch): KustomizeResource[] {
  const parts = targetedParts(patch);
  return job.items.filter(isRead).filter((item) => parts.some(({ target }) => selects(target, item)));
}

function evidentEffect(job: Prepared, patch: Patch, output: readonly Item[]): Effect {
  const selected = fittingItems(job, patch);
  const changed = idsOf(changedAmong(selected, output));
  return changed.length > 0 ? { selected: idsOf(selected), changed } : { selected: [], changed };
}

/** The exact effect of a patch that seems to do nothing, with the reason and a repair if it selects nothing. */
async function examine(job: Prepared, build: PatchBuild, index: number): Promise<Effect & Partial<PatchOutcome>> {
  const patch = job.patches[index] as Patch;
  const { input, ...effect } = await probeStep(build, job.patches.slice(0, index), patch);
  if (!input) {
    // The patches before this one do not build alone, so a target that fits an object counts as matched.
    const fitting = idsOf(fittingItems(job, patch));
    return { selected: fitting, changed: fitting };
  }
  if (effect.selected.length > 0 || !patch.target) return effect;
  const miss = explainMiss(patch, input.items, job.items.filter(isRead));
  return { ...effect, miss, repair: await proveTargetRepair(job, build, index, miss) };
}
