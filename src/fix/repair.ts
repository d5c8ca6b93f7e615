import { isUtf8 } from "node:buffer";
import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { structuredPatch } from "diff";
import { configAt } from "../check/config-at.ts";
import { evaluate } from "../check/evaluate.ts";
import { type Change, type Inspection, inspect, type Verdicted } from "../check/inspect.ts";
import { renderAgain } from "../check/judge.ts";
import type { Draft } from "../check/policy.ts";
import { createRun, type Run } from "../check/run.ts";
import { changesBetween } from "../diff/changes.ts";
import { isOfKind } from "../flux/kinds.ts";
import type { KubeObject } from "../kube/object.ts";
import type { PatchRepair } from "../kustomize/patches/repair-types.ts";
import { findField } from "../locate/field.ts";
import { editedTree } from "../repo/repository.ts";
import type { Snapshot } from "../rules/subject.ts";
import { messageOf, UsageError } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import { repairAt } from "./repair-at.ts";

interface Edit {
  readonly file: string;
  readonly before: string;
  readonly after: string;
  readonly repair: PatchRepair;
}

/** Each proof is a check of its own. */
const MOST_REPAIRS = 20;

/** Offers the repairs that hold for every target that shares the patch, and with `write`, makes them one by one. */
export async function repair(
  run: Run,
  change: Change,
  first: Inspection,
  write: boolean,
): Promise<{ inspection: Inspection; drafts: Draft[] }> {
  const provers = await proversFor(run, change);
  const applied: Draft[] = [];
  for (let inspection = first, current = change; ; ) {
    const writes = write && applied.length < MOST_REPAIRS;
    const offers = await provedEdits(provers, current, inspection, writes);
    const offered = (draft: Draft, done: boolean): Draft => {
      const edit = offers.get(draft);
      const description = draft.problem.repair?.description ?? "";
      return edit ? { ...draft, repair: { description, file: edit.file, diff: diffOf(edit), applied: done } } : draft;
    };
    const [next] = offers;
    if (!writes || !next) {
      return { inspection, drafts: [...inspection.drafts.map((draft) => offered(draft, false)), ...applied] };
    }
    const [draft, edit] = next;
    replaceFile((await run.session.repository()).root, edit);
    applied.push({
      ...offered(draft, true),
      problem: { ...draft.problem, severity: "notice", fix: "Review the repair, which is written." },
    });
    current = { ...current, head: withEdit(current, edit), files: [...current.files, edit.file] };
    inspection = await inspect(run, current);
  }
}

const withEdit = ({ head }: Change, { file, after }: Edit): Change["head"] =>
  editedTree(head, new Map([[file, Buffer.from(after)]]));

/** A patch's file is shared with the clusters that `--cluster` leaves out, too. */
async function proversFor(run: Run, { head, home }: Change): Promise<Run[]> {
  const { config } = run;
  if (config.flags.clusters.length === 0) return [run];
  const flags = { ...config.flags, clusters: [] };
  const everywhere = (await configAt(head, config.file, flags)) ?? { ...config, flags, clusters: [] };
  return [run, createRun(run.session, everywhere, home)];
}

function editFor({ head }: Change, { subject }: Verdicted, { problem }: Draft): Edit | undefined {
  if (!problem.repair || !subject.head.entry) return undefined;
  const { entry, ...repair } = problem.repair;
  const place = findField(subject.head.entry, entry);
  const content = place && head.files.read(place.file);
  if (!place?.node || !content || !isUtf8(content)) return undefined;
  const before = content.toString();
  const after = repairAt(before, place.node, repair);
  return after === undefined ? undefined : { file: place.file, before, after, repair };
}

async function provedEdits(
  provers: readonly Run[],
  change: Change,
  { results }: Inspection,
  firstOnly: boolean,
): Promise<Map<Draft, Edit>> {
  const proofs = new Map<string, Promise<boolean>>();
  const offers = new Map<Draft, Edit>();
  for (const result of results) {
    for (const draft of result.drafts) {
      const edit = editFor(change, result, draft);
      const key = `${edit?.file}\n${edit?.after}`;
      if (!edit || (proofs.size === MOST_REPAIRS && !proofs.has(key))) continue;
      if (await memoize(proofs, key, () => holdsForAll(provers, change, edit))) offers.set(draft, edit);
      if (firstOnly && offers.size > 0) return offers;
    }
  }
  return offers;
}

/** Checks the edit as a change of its own, which reaches exactly the targets that share the patch. */
async function holdsForAll(provers: readonly Run[], change: Change, edit: Edit): Promise<boolean> {
  const trial = { ...change, base: change.head, head: withEdit(change, edit), files: [edit.file] };
  let reached = 0;
  for (const run of provers) {
    const { results } = await inspect(run, trial);
    for (const result of results) if (!(await holdsFor(run, result, edit.repair))) return false;
    reached += results.length;
  }
  return reached > 0;
}

/** Either kustomize confirmed this very repair for the target, or the target comes out as it did. */
async function holdsFor(run: Run, { subject, judgement, drafts }: Verdicted, repair: PatchRepair): Promise<boolean> {
  const [base, head] = [judgement.base?.snapshot, judgement.head.snapshot];
  // A later patch may be at fault in its turn, now that it is reached; that is the next repair.
  const errors = drafts.filter(({ problem, preexisting }) => problem.severity === "error" && !preexisting);
  if (errors.some(({ problem }) => base || !problem.rule.startsWith("patch-"))) return false;
  if (subject.head.kind === "Kustomization") return head !== undefined;
  if (!subject.base) return false;

  const probed = { ...judgement.supposition, role: "head", upgrade: true, probe: true } as const;
  const { failure, patches } = await evaluate(run, subject.base, probed);
  if ([failure, ...patches].some((outcome) => isDeepStrictEqual(outcome?.repair, repair))) return true;
  if (!base || !head) return false;

  const again = await renderAgain(run, subject, judgement);
  const renders = { base: comparable(base), head: comparable(head), again: again && comparable(again) };
  return changesBetween({ ...renders, mask: (text) => text }).changes.length === 0;
}

/** A release or instance that a chart renders may carry the patch itself, and is judged as a target of its own. */
function comparable({ manifests }: Snapshot): KubeObject[] {
  return manifests
    .map(({ object }) => object)
    .filter((object) => !isOfKind(object, "HelmRelease") && !isOfKind(object, "FluxInstance"));
}

function diffOf({ file, before, after }: Edit): string {
  const { hunks } = structuredPatch(file, file, before.replaceAll("\r", ""), after.replaceAll("\r", ""), "", "", {
    context: 1,
  });
  return hunks
    .flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ])
    .join("\n");
}

/** Through a rename, so that a full disk cannot leave half a file. */
function replaceFile(root: string, { file, before, after }: Edit): void {
  const target = path.join(root, file);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (readFileSync(target, "utf8") !== before) throw new Error("it changed while the check ran");
    writeFileSync(temporary, after, { mode: 0o600, flag: "wx" });
    chmodSync(temporary, statSync(target).mode);
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new UsageError(`Cannot write the repair to ${file}: ${messageOf(error)}`);
  }
}
