import { unverified } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { buildFailed } from "../flux/build-problems.ts";
import { type Cluster, entriesOf } from "../flux/graph.ts";
import type { Unit } from "../flux/kustomization.ts";
import { type Entry, sourceOf } from "../flux/resource.ts";
import { type UnitPair, unitsAt } from "../flux/scope.ts";
import { fingerprintOf } from "../helm/chart/local.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import type { Subject } from "../rules/subject.ts";
import { memoize } from "../util/memoize.ts";
import type { Run } from "./run.ts";
import type { Site } from "./site.ts";
import { kustomizationTarget, renderable, type Target, targetOf } from "./target.ts";

/** An affected target. */
export interface Case {
  readonly site: Site;
  readonly head: Target;
  readonly base: Target | undefined;
  readonly history: Subject["history"];
  /** The release whose chart renders it. */
  readonly parent?: Case;
}

/** A target that exists at base alone. */
export interface Deletion {
  readonly site: Site;
  readonly base: Target;
  /** Flux removes it from the cluster. */
  readonly pruned: boolean;
}

const nameOfObject = ({ object }: Entry): string => formatId(idOf(object));

/** By identity; and where overlays that are applied from elsewhere repeat one, within the same Kustomization first. */
export function pairEntries(before: readonly Entry[], after: readonly Entry[]): { base?: Entry; head?: Entry }[] {
  const waiting = new Map<string, Entry[]>();
  for (const entry of before) memoize(waiting, nameOfObject(entry), () => []).push(entry);
  const take = (head: Entry, wanted: (base: Entry) => boolean): Entry | undefined => {
    const twins = waiting.get(nameOfObject(head)) ?? [];
    const index = twins.findIndex(wanted);
    return index < 0 ? undefined : twins.splice(index, 1)[0];
  };
  const pairs = after.map((head) => ({
    head,
    base: take(head, ({ unit }) => unit.plan.folder === head.unit.plan.folder),
  }));
  for (const pair of pairs) pair.base ??= take(pair.head, () => true);
  return [...pairs, ...[...waiting.values()].flat().map((base) => ({ base }))];
}

async function historyOf({ base }: Site, unit: Unit, existed: boolean): Promise<Case["history"]> {
  if (existed) return "existing";
  // What a Kustomization that did not build at base had applied before cannot be told.
  return !base || (await base.hasStalled(unit)) ? "unknown" : "new";
}

export async function affectedKustomizations(site: Site, pairs: readonly UnitPair[]): Promise<Case[]> {
  const cases = await Promise.all(
    pairs.map(async ({ base, head, changed }): Promise<Case[]> => {
      if (!head) return [];
      const [before, after] = await Promise.all([base?.output(), head.output()]);
      const summary = (unit: Unit | undefined, output: typeof before): string[] | undefined =>
        unit &&
        output && [
          unit.entry?.text ?? "",
          JSON.stringify([
            output.problems.map(({ key }) => key),
            output.unset.map(({ name }) => name),
            unit.variables.unseen,
            unit.plan.closure.remotes,
          ]),
          ...output.entries.map(({ text }) => text).sort(),
        ];
      const same = !changed || summary(base, before)?.join("\0") === summary(head, after)?.join("\0");
      if (same && !after.failed) return [];
      const baseTarget = base && site.base && kustomizationTarget(site.base, base);
      const history = site.base ? await historyOf(site, head, base !== undefined) : site.isNew ? "new" : "unknown";
      return [{ site, head: kustomizationTarget(site.head, head), base: baseTarget, history }];
    }),
  );
  return cases.flat();
}

/** What a Kustomization's references come to, given what base had. */
export function referenceProblems({ head, base, site }: Case): Diagnostic[] {
  const { unit } = head;
  const problems: Diagnostic[] = [];
  for (const { ref, index } of unit.variables.unseen.filter((source) => source.undefined)) {
    if (!site.definedAtBase.has(formatId(ref))) continue;
    const message = `Flux cannot build this Kustomization: it takes variables from ${describeId(ref)}, which this change removes or renames.`;
    problems.push(
      buildFailed(
        `variables:${formatId(ref)}`,
        { kind: "field", path: ["spec", "postBuild", "substituteFrom", index] },
        message,
        "Restore the object, or update this reference.",
      ),
    );
  }
  const source = formatId(sourceOf(unit.object));
  const confirms = (other: Unit | undefined): boolean =>
    other !== undefined && !other.plan.refusal && formatId(sourceOf(other.object)) === source;
  if (
    unit.guessedSource &&
    unit.plan.refusal?.field === "path" &&
    !confirms(base?.unit) &&
    !site.head.units.some(confirms)
  ) {
    const message = `This Kustomization was not built: ${describeId(sourceOf(unit.object))} is defined nowhere, and this repository has no such path.`;
    return [
      unverified(
        "source",
        { kind: "field", path: ["spec", "sourceRef"] },
        message,
        "Define the source, or correct the reference or the path.",
      ),
    ];
  }
  return problems;
}

/** The releases and instances whose inputs differ, among those that `pairs` apply. `blocked` apply nothing. */
export async function affectedReleases(
  run: Run,
  site: Site,
  pairs: readonly UnitPair[],
  blocked: ReadonlySet<Unit>,
): Promise<{ cases: Case[]; deletions: Deletion[] }> {
  const [before, after] = await Promise.all([entriesOf(unitsAt("base", pairs)), entriesOf(unitsAt("head", pairs))]);
  const cases: Case[] = [];
  const deletions: Deletion[] = [];
  const found = await Promise.all(
    pairEntries(renderable(before), renderable(after)).map(async (pair) => ({
      base: pair.base && site.base && (await targetOf(run, site.base, pair.base)),
      head: pair.head && (await targetOf(run, site.head, pair.head)),
    })),
  );
  for (const { base, head } of found) {
    if (head && !blocked.has(head.unit) && differs(base, head)) {
      cases.push({
        site,
        head,
        base,
        history: site.isNew ? "new" : await historyOf(site, head.unit, base !== undefined),
      });
    } else if (!head && base?.entry && !(await site.head.hasStalled(base.unit))) {
      deletions.push({ site, base, pruned: isPruned(base.entry, site.head) });
    }
  }
  for (const { base, head } of pairs) {
    if (base && site.base && !head && !(await site.head.hasStalled(base)))
      deletions.push({ site, base: kustomizationTarget(site.base, base), pruned: false });
  }
  return { cases, deletions };
}

function differs(base: Target | undefined, head: Target): boolean {
  if (base?.entry?.text !== head.entry?.text) return true;
  return (
    base?.kind === "HelmRelease" &&
    head.kind === "HelmRelease" &&
    fingerprintOf(base.inputs) !== fingerprintOf(head.inputs)
  );
}

/** Whether an object that is gone at head is deleted from the cluster, by its Kustomization or with it. */
function isPruned({ object, unit, emitted }: Entry, head: Cluster): boolean {
  const mark = emitted ? "fluxcd.controlplane.io/prune" : "kustomize.toolkit.fluxcd.io/prune";
  const marks = [object.metadata.labels, object.metadata.annotations] as (Record<string, unknown> | undefined)[];
  if (marks.some((map) => String(map?.[mark]).toLowerCase() === "disabled")) return false;
  if (emitted || !unit.entry) return true;
  const now = head.units.find((other) => formatId(idOf(other.object)) === formatId(idOf(unit.object)));
  const { prune, deletionPolicy = "MirrorPrune", suspend } = (now ?? unit).object.spec as Record<string, unknown>;
  if (now) return prune === true;
  return (
    suspend !== true &&
    (deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan") &&
    isPruned(unit.entry, head)
  );
}
