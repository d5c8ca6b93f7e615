import { isUtf8 } from "node:buffer";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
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
import type { YamlNode } from "../repo/yaml-nodes.ts";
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

/**
 * Offers the repairs that hold for every target that shares the patch, or with `write`, makes them. A repair may
 * uncover a later patch's failure, so the check is repeated until a round writes nothing.
 */
export async function repair(
  run: Run,
  change: Change,
  first: Inspection,
  write: boolean,
): Promise<{ inspection: Inspection; drafts: Draft[] }> {
  const provers = await proversFor(run, change);
  const applied: Draft[] = [];
  for (let inspection = first, current = change; ; inspection = await inspect(run, current)) {
    const proofs = new Map<string, Promise<boolean>>();
    const offers = new Map<Draft, Draft>();
    for (const { draft, file, node, repair } of candidatesIn(inspection)) {
      const edit = editOf(current, file, node, repair);
      if (!edit || !(await memoize(proofs, `${file}\n${edit.after}`, () => holdsForAll(provers, current, edit))))
        continue;
      const offer = { ...draft, repair: { description: repair.description, file, diff: diffOf(edit), applied: write } };
      offers.set(draft, offer);
      if (!write) continue;
      writeEdit((await run.session.repository()).root, edit);
      current = { ...current, head: withEdit(current, edit), files: [...current.files, file] };
      applied.push({
        ...offer,
        problem: { ...draft.problem, severity: "notice", fix: "Review the repair, which is written." },
      });
    }
    if (!write || offers.size === 0) {
      return { inspection, drafts: [...inspection.drafts.map((draft) => offers.get(draft) ?? draft), ...applied] };
    }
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

/** The last line comes first, so that an edit never moves a patch that is still to be repaired. */
function candidatesIn({ results }: Inspection): { draft: Draft; file: string; node: YamlNode; repair: PatchRepair }[] {
  const candidates = results.flatMap(({ subject, drafts }) =>
    drafts.flatMap((draft) => {
      if (!draft.problem.repair || !subject.head.entry) return [];
      const { entry, ...repair } = draft.problem.repair;
      const { file, node } = findField(subject.head.entry, entry) ?? {};
      return file && node ? [{ draft, file, node, repair }] : [];
    }),
  );
  return candidates.sort((a, b) => b.node.line - a.node.line);
}

function editOf({ head }: Change, file: string, node: YamlNode, repair: PatchRepair): Edit | undefined {
  const content = head.files.read(file);
  const before = content.toString();
  const after = isUtf8(content) ? repairAt(before, node, repair) : undefined;
  return after === undefined ? undefined : { file, before, after, repair };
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
  // A later patch may fail now that it is reached. The next round repairs it.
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

/** Writes in place, which keeps the file's owner, mode, ACL and hard links. */
function writeEdit(root: string, { file, before, after }: Edit): void {
  const target = path.join(root, file);
  // "r+" keeps the file's disk blocks, so the old text can be put back on a full disk.
  const overwrite = (text: string): void => {
    writeFileSync(target, text, { flag: "r+" });
    truncateSync(target, Buffer.byteLength(text));
  };
  try {
    if (readFileSync(target, "utf8") !== before) throw new Error("it changed while the check ran");
    try {
      overwrite(after);
    } catch (error) {
      overwrite(before);
      throw error;
    }
  } catch (error) {
    throw new UsageError(`Cannot write the repair to ${file}: ${messageOf(error)}`);
  }
}
