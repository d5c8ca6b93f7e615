import { isUtf8 } from "node:buffer";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { structuredPatch } from "diff";
import pLimit from "p-limit";
import { type CommandContext, configAt } from "../check/context.ts";
import type { RepositoryChange } from "../check/ends.ts";
import { type CheckResult, type PipelineOptions, runPipeline } from "../check/pipeline.ts";
import type { LocatedDiagnostic } from "../check/policy.ts";
import { renderAgain, type TargetChange } from "../cluster/change.ts";
import type { RenderResult } from "../cluster/render.ts";
import { patchPathsOf, renderable } from "../cluster/target.ts";
import type { Config } from "../config/config.ts";
import { changesBetween } from "../diff/changes.ts";
import { describeId } from "../kube/id.ts";
import { type KubeObject, startsWith } from "../kube/object.ts";
import type { PatchRepair } from "../kustomize/patches/outcome.ts";
import { changedLines } from "../locate/edits.ts";
import { findField } from "../locate/field.ts";
import { editedTree, type Tree } from "../repo/repository.ts";
import type { YamlNode } from "../repo/yaml-nodes.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { mayHoldSecretValues } from "../secrets/secret-data.ts";
import { messageOf, UsageError } from "../util/errors.ts";
import { groupBy } from "../util/group-by.ts";
import { memoize } from "../util/memoize.ts";
import { firstSentence } from "../util/quote.ts";
import { repairAt } from "./repair-text.ts";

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
  context: CommandContext,
  change: RepositoryChange,
  first: CheckResult,
  options: PipelineOptions & { fix?: boolean },
): Promise<CheckResult> {
  const write = options.fix ?? false;
  const configs = await configsFor(change);
  const atOnce = pLimit(16);
  let applied: LocatedDiagnostic[] = [];
  for (let result = first, current = change; ; result = await runPipeline(context, current, options)) {
    const proofs = new Map<string, Promise<boolean>>();
    const offers = new Map<LocatedDiagnostic, LocatedDiagnostic>();
    const prove = (edit: Edit): Promise<boolean> =>
      memoize(proofs, `${edit.file}\n${edit.after}`, () => atOnce(holdsForAll, context, configs, current, edit));
    const candidates = candidatesIn(result);
    // Proofs that run together share their builds. One that is written must see the edits before it.
    if (!write)
      await Promise.all(
        candidates.flatMap(({ file, node, repair }) => editOf(current, file, node, repair) ?? []).map(prove),
      );
    for (const sharing of groupBy(candidates, sameEdit).values()) {
      const [{ file, node, repair }] = sharing;
      const edit = editOf(current, file, node, repair);
      if (!edit || !(await prove(edit))) continue;
      const offer = { description: repair.description, file, diff: diffOf(edit), applied: write };
      for (const { located } of sharing) offers.set(located, { ...located, repair: offer });
      if (!write) continue;
      writeEdit((await context.repository()).root, edit);
      current = { ...current, head: withEdit(current, edit), files: [...current.files, file] };
      const line = changedLines(edit.before, edit.after)[0]?.line ?? node.line;
      applied = [
        ...applied.map((each) => movedBy(edit, line, each)),
        ...sharing.map(({ located }) => asRepaired({ ...located, file, line, repair: offer })),
      ];
    }
    if (!write || offers.size === 0)
      return { ...result, diagnostics: [...result.diagnostics.map((each) => offers.get(each) ?? each), ...applied] };
  }
}

/** The notice for a repair that was written. The diff shows the old line, so there is no excerpt. */
function asRepaired({ diagnostic, excerpt: _excerpt, ...place }: LocatedDiagnostic): LocatedDiagnostic {
  const patch = place.target ? `a patch of ${describeId(place.target)}` : "a patch";
  const message = `Fixed ${patch}. The finding was: ${firstSentence(diagnostic.message)}`;
  const fix = "Review the edit, and commit it.";
  return { ...place, diagnostic: { ...diagnostic, severity: "notice", message, fix, merge: undefined } };
}

/** An edit that starts at line `from` moves the earlier repairs below it. */
function movedBy({ file, before, after }: Edit, from: number, located: LocatedDiagnostic): LocatedDiagnostic {
  const { line = 0 } = located;
  if (located.file !== file || line <= from) return located;
  return { ...located, line: line + after.split("\n").length - before.split("\n").length };
}

const withEdit = ({ head }: RepositoryChange, { file, after }: Edit): Tree =>
  editedTree(head, new Map([[file, Buffer.from(after)]]));

/** The clusters that `--cluster` leaves out may share the patch's file, so the repair is proved for them too. */
async function configsFor({ head, config }: RepositoryChange): Promise<Config[]> {
  if (config.flags.clusters.length === 0) return [config];
  const flags = { ...config.flags, clusters: [] };
  return [config, { ...config, flags, clusters: (await configAt(head, { ...config, flags }))?.clusters ?? [] }];
}

type Candidate = { located: LocatedDiagnostic; file: string; node: YamlNode; repair: PatchRepair };

/** The targets and clusters that share a patch each report it, and one edit repairs it for all. */
const sameEdit = ({ file, node, repair }: Candidate): string => JSON.stringify([file, node.line, node.path, repair]);

/** The last line comes first, so that an edit never moves a patch that is still to be repaired. */
function candidatesIn({ diagnostics }: CheckResult): Candidate[] {
  const candidates = diagnostics.flatMap((located) => {
    const resource = located.diagnostic.target?.head?.target.resource;
    if (!located.diagnostic.repair || !resource) return [];
    const { entry, ...repair } = located.diagnostic.repair;
    const { file, node } = findField(resource, entry) ?? {};
    return file && node ? [{ located, file, node, repair }] : [];
  });
  return candidates.sort((a, b) => b.node.line - a.node.line);
}

function editOf({ head }: RepositoryChange, file: string, node: YamlNode, repair: PatchRepair): Edit | undefined {
  const content = head.files.read(file);
  const before = content.toString();
  const after = isUtf8(content) ? repairAt(before, node, repair) : undefined;
  return after === undefined ? undefined : { file, before, after, repair };
}

/** Checks the edit as a change of its own, which reaches exactly the targets that share the patch. */
async function holdsForAll(
  context: CommandContext,
  configs: readonly Config[],
  change: RepositoryChange,
  edit: Edit,
): Promise<boolean> {
  const trial = { home: change.home, base: change.head, head: withEdit(change, edit), files: [edit.file] };
  let reached = 0;
  for (const config of configs) {
    const { clusters } = await runPipeline(context, { ...trial, config }, { editedOnly: true });
    for (const { targets, diagnostics } of clusters) {
      for (const target of targets) if (!(await holdsFor(target, diagnostics, edit.repair))) return false;
      reached += targets.length;
    }
  }
  return reached > 0;
}

/** A repair is safe for a target if kustomize confirmed it for that target, or if the target's output stays the same. */
async function holdsFor(target: TargetChange, found: readonly Diagnostic[], repair: PatchRepair): Promise<boolean> {
  const { base, head } = target;
  const errors = found.filter(
    (each) => each.target?.head?.target === head.target && each.severity === "error" && !each.preexisting,
  );
  // A later patch may fail now that it is reached. The next round repairs it.
  const isAtPatch = ({ at }: Diagnostic): boolean =>
    at.kind === "field" && patchPathsOf(head.target).some((path) => startsWith(at.path, path));
  if (errors.some((error) => base?.rendered || !isAtPatch(error))) return false;
  if (head.target.kind === "Kustomization") return head.rendered;
  if (!base) return false;

  const { failures, patches } = await base.rerender({ role: "head", probe: true });
  const outcomes = [...failures.flatMap((each) => (each.kind === "patch" ? each.failure : [])), ...patches];
  if (outcomes.some((outcome) => isDeepStrictEqual(outcome.repair, repair))) return true;
  if (!base.rendered || !head.rendered) return false;

  const again = await renderAgain(head);
  const renders = { base: comparable(base), head: comparable(head), again: again && comparable(again) };
  return changesBetween({ ...renders, mask: (text) => text }).changes.length === 0;
}

/** A release or instance that a chart renders may carry the patch itself, and is judged as a target of its own. */
function comparable({ resources }: RenderResult): KubeObject[] {
  const targets = new Set(renderable(resources));
  return resources.filter((resource) => !targets.has(resource)).map(({ object }) => object);
}

function diffOf({ file, before, after }: Edit): string {
  if (mayHoldSecretValues(before)) return "The edit is not shown, since the file may hold a Secret's values.";
  const [old, next] = [before.replaceAll("\r", ""), after.replaceAll("\r", "")];
  const { hunks } = structuredPatch(file, file, old, next, "", "", { context: 1 });
  return hunks
    .flatMap((hunk) => [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines])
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
    const onDisk = readFileSync(target, "utf8");
    // The check reads the committed line ends, and Git may have given the file on disk CRLF.
    const converted = onDisk !== before;
    if (converted && onDisk.replaceAll("\r\n", "\n") !== before) throw new Error("it changed while the check ran");
    try {
      overwrite(converted ? after.replaceAll("\n", "\r\n") : after);
    } catch (error) {
      overwrite(onDisk);
      throw error;
    }
  } catch (error) {
    throw new UsageError(`Cannot write the repair to ${file}: ${messageOf(error)}`);
  }
}
