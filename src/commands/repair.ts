import { isUtf8 } from "node:buffer";
import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { structuredPatch } from "diff";
import { parseAllDocuments } from "yaml";
import { messageOf, UsageError } from "../findings/errors.ts";
import type { Draft } from "../findings/settle.ts";
import { applyRepair } from "../repo/repair-text.ts";
import { editedTree } from "../repo/repository.ts";
import { remember } from "../tools/memo.ts";
import { changesBetween } from "./changes/changes.ts";
import { type Change, type Inspection, inspect } from "./inspect/inspect.ts";
import { renderAgain } from "./inspect/judge.ts";
import type { Run } from "./inspect/run.ts";
import { changedLines } from "./locate/edits.ts";
import { findField } from "./locate/field.ts";

interface Edit {
  readonly file: string;
  readonly before: string;
  readonly after: string;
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
  const applied: Draft[] = [];
  for (let inspection = first, current = change; ; ) {
    const offers = await provedEdits(run, current, inspection);
    const offered = (draft: Draft, done: boolean): Draft => {
      const edit = offers.get(draft);
      const description = draft.problem.repair?.description ?? "";
      return edit ? { ...draft, repair: { description, file: edit.file, diff: diffOf(edit), applied: done } } : draft;
    };
    const [next] = offers;
    if (!write || !next || applied.length === MOST_REPAIRS) {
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

async function provedEdits(run: Run, change: Change, { results }: Inspection): Promise<Map<Draft, Edit>> {
  const proofs = new Map<string, Promise<boolean>>();
  const offers = new Map<Draft, Edit>();
  for (const { subject, drafts } of results) {
    for (const draft of drafts) {
      const { repair: proposal } = draft.problem;
      const place = proposal && subject.head.entry && findField(subject.head.entry, proposal.entry);
      const content = place && change.head.files.read(place.file);
      if (!proposal || !place?.spot?.written || !content || !isUtf8(content) || proofs.size === MOST_REPAIRS) continue;
      const before = content.toString();
      const offset = before.split("\n", place.spot.line - 1).join("\n").length + 1;
      const document = parseAllDocuments(before).findLastIndex(({ range }) => range[0] <= offset);
      const after = applyRepair(before, { document: Math.max(0, document), path: place.spot.written }, proposal);
      if (after === undefined) continue;
      const edit = { file: place.file, before, after };
      if (
        await remember(proofs, `${edit.file}\n${after}`, () =>
          holdsForAll(run, change, edit, proposal.kind === "merge"),
        )
      )
        offers.set(draft, edit);
    }
  }
  return offers;
}

/** Checks the edit as a change of its own, which reaches exactly the targets that share the patch. */
async function holdsForAll(run: Run, change: Change, edit: Edit, mustKeepOutput: boolean): Promise<boolean> {
  const { results } = await inspect(run, {
    ...change,
    base: change.head,
    head: withEdit(change, edit),
    files: [edit.file],
  });
  const edited = changedLines(edit.before, edit.after).map(({ line }) => line);
  for (const { subject, judgement, drafts } of results) {
    const [base, head] = [judgement.base?.snapshot, judgement.head.snapshot];
    // A later patch may fail in its turn, now that it is reached; that is the next repair.
    const later = ({ problem, file, line = 0 }: Draft): boolean =>
      !base &&
      problem.rule.startsWith("patch-") &&
      !(file === edit.file && edited.includes(line)) &&
      !sameEntry(judgement);
    const objections = drafts.filter((draft) => draft.problem.severity !== "notice" && !later(draft));
    if (objections.some(({ problem, preexisting }) => !head || (problem.severity === "error" && !preexisting)))
      return false;
    // Where the patch worked already, its repair must give what it gave.
    if (!mustKeepOutput || !base || !head || subject.head.kind !== "HelmRelease" || subject.parent) continue;
    const [before, after, again] = [base, head, await renderAgain(run, subject, judgement)].map((snapshot) =>
      snapshot?.manifests.map(({ object }) => object),
    );
    const { changes } = changesBetween({ base: before ?? [], head: after ?? [], again, mask: (text) => text });
    if (changes.some(({ kind }) => kind !== "FluxInstance" && kind !== "HelmRelease")) return false;
  }
  return results.length > 0;
}

/** Whether head still fails at the entry, and on the operation, at which base did. */
function sameEntry({ base, head }: Inspection["results"][number]["judgement"]): boolean {
  return (
    head.failure !== undefined &&
    isDeepStrictEqual([head.failure.entry, head.failure.operation], [base?.failure?.entry, base?.failure?.operation])
  );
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
function replaceFile(root: string, { file, after }: Edit): void {
  const target = path.join(root, file);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, after, { mode: statSync(target).mode, flag: "wx" });
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new UsageError(`Cannot write the repair to ${file}: ${messageOf(error)}`);
  }
}
