import { identityOf } from "../../kube/id.ts";
import { isFields, listAt, valueAt } from "../../kube/object.ts";
import { once } from "../../util/memoize.ts";
import { quote } from "../../util/quote.ts";
import { toYaml } from "../../yaml/parse.ts";
import { type PatchBuild, type Prepared, withBuild } from "./build.ts";
import { jsonPatch, onlyTests, operationsOf, type Patch, targetFor } from "./entry.ts";
import { mergeDocument, planMerge } from "./merge.ts";
import type { MergeRepair, Miss, PatchRepair, TargetRepair } from "./outcome.ts";
import { changedAmong, type PatchInput, probeStep } from "./probe.ts";
import { matchesPattern } from "./select.ts";
import { type Item, isRead, stateOf } from "./stream.ts";

/** The entries that take the place of a repaired one. */
export function repairedPatches(patch: Patch, repair: PatchRepair): Patch[] {
  if (repair.kind === "target") {
    const { [repair.selector]: _, ...others } = patch.target ?? {};
    return [{ ...patch, target: repair.to === undefined ? others : { ...others, [repair.selector]: repair.to } }];
  }
  const merge = { ...patch, patch: repair.patch };
  const kept = repair.operations.filter((_, index) => !repair.moved.includes(index));
  if (kept.length === 0) return [merge];
  const rest = jsonPatch(patch.target ?? {}, kept);
  return repair.position === "before" ? [merge, rest] : [rest, merge];
}

function proposeTarget(job: Prepared, { target = {} }: Patch, miss: Miss): TargetRepair | undefined {
  const { selector, meant: to } = miss;
  const from = selector && target[selector];
  if (!from || !miss.alone || miss.lost || miss.destructive) return undefined;
  if ((selector === "name" || selector === "kind") && to) {
    const description = `Change the target's ${selector} from ${quote(from)} to ${quote(to)}.`;
    return { kind: "target", description, selector, from, to };
  }
  if (selector !== "namespace" || Object.keys(target).length === 1) return undefined;
  // A target with no name and another namespace is probably meant for other objects.
  if (!target.name && !matchesPattern(from, job.namespace)) return undefined;
  return { kind: "target", description: "Drop the namespace from the target.", selector, from };
}

/** Whether `after` still has every key and list item of `before`, and no text was emptied. */
function keepsFields(before: unknown, after: unknown): boolean {
  if (Array.isArray(before)) {
    const isSame = (item: unknown, other: unknown): boolean =>
      isFields(item) ? item.name === valueAt(other, "name") && keepsFields(item, other) : item === other;
    const kept = (item: unknown): boolean => listAt(after).some((other) => isSame(item, other));
    return before.every(kept);
  }
  if (isFields(before)) return Object.entries(before).every(([key, value]) => keepsFields(value, valueAt(after, key)));
  return !before || (after ?? "") !== "";
}

/** A corrected target, if the patch then changes only what it selects, removes nothing, and every other patch still applies. */
export async function proveTargetRepair(
  job: Prepared,
  build: PatchBuild,
  index: number,
  miss: Miss,
): Promise<TargetRepair | undefined> {
  const patch = job.patches[index] as Patch;
  const repair = proposeTarget(job, patch, miss);
  if (!repair) return undefined;
  const [repaired] = repairedPatches(patch, repair) as [Patch];
  const earlier = job.patches.slice(0, index);
  const [whole, after, { input, changed }] = await Promise.all([
    build(job.patches.with(index, repaired), job.rest),
    build([...earlier, repaired]),
    probeStep(build, earlier, repaired),
  ]);
  if (whole.kind === "failed" || after.kind === "failed" || !input) return undefined;
  if (input.selected.length === 0 || (changed.length === 0 && !onlyTests(patch))) return undefined;
  const patched = new Map(after.items.filter(isRead).map(({ object }) => [identityOf(object), object]));
  if (!input.selected.every(({ object }) => keepsFields(object, patched.get(identityOf(object))))) return undefined;
  const namespaces = new Set(input.selected.map(({ object }) => object.metadata.namespace ?? job.namespace));
  const others = input.items.filter((item) => !input.selected.includes(item));
  const tooWide = repair.selector === "namespace" && namespaces.size > 1;
  return tooWide || changedAmong(others, after.items).length > 0 ? undefined : repair;
}

function statesOf(items: readonly Item[]): string {
  const states = items.map(({ object }) => stateOf(object ?? {}));
  return states.sort().join("\n");
}

/**
 * A strategic merge for the operations that lack a parent, if the build then gives exactly what the JSON patch gives
 * once each selected object has those parents.
 */
export async function proveMergeRepair(
  job: Prepared,
  build: PatchBuild,
  earlier: readonly Patch[],
  patch: Patch,
  { items, selected }: PatchInput,
): Promise<MergeRepair | undefined> {
  const operations = operationsOf(patch);
  const plans = selected.map(({ object }) => planMerge(object, operations));
  const widest = plans.reduce((best, plan) => (plan.moved.length > best.moved.length ? plan : best));
  const document = widest.moved.length > 0 ? mergeDocument(widest) : undefined;
  if (!document) return undefined;

  const others = items.filter((item) => !selected.includes(item));
  const planned = plans.every(({ refused }) => !refused)
    ? statesOf([...others, ...plans.map(({ result }) => ({ object: result }))])
    : undefined;
  // Kustomize tidies what it patches, and accepts more operations. So it applies the plan wherever `planned` differs.
  const meant = once(async () => {
    const completed = selected.map(({ object }, index) => jsonPatch(targetFor(object), plans[index]?.operations ?? []));
    const built = await withBuild(job.runtime, [{ items: selected }], (alone) => alone(completed));
    return built.kind === "built" ? statesOf([...others, ...built.items.filter(isRead)]) : undefined;
  });

  const { moved } = widest;
  const description = `Replace ${moved.length > 1 ? `${moved.length} operations` : "the operation"} with a strategic merge, which creates the missing parent.`;
  for (const position of ["after", "before"] as const) {
    const repair = { kind: "merge", description, operations, moved, patch: toYaml(document), position } as const;
    const result = await build([...earlier, ...repairedPatches(patch, repair)]);
    const states = result.kind === "built" && statesOf(result.items);
    if (states && (states === planned || states === (await meant()))) return repair;
  }
  return undefined;
}
