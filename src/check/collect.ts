import { OTHER_LIKELY_FLUX } from "../config/platform.ts";
import { entriesOf } from "../flux/graph.ts";
import type { Unit } from "../flux/kustomization.ts";
import { pairsInScope, pairUnits, type UnitPair, unitsAt } from "../flux/scope.ts";
import { describeId, identityOf, idOf } from "../kube/id.ts";
import { isWithin } from "../repo/paths.ts";
import { LimitError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { affectedKustomizations, affectedReleases, type Case, type Deletion, referenceProblems } from "./affected.ts";
import { crdsAmong } from "./apis.ts";
import { emittedCases } from "./emitted.ts";
import { refusalsOf } from "./evaluate-kustomization.ts";
import { evaluateCase } from "./judge.ts";
import type { Run } from "./run.ts";
import type { Site } from "./site.ts";
import type { Target } from "./target.ts";

interface Collected {
  readonly cases: Case[];
  readonly deletions: Deletion[];
  /** How long each case took to fetch and render. */
  readonly milliseconds: Map<Case, number>;
}

/** A changed manifest that nothing reads may be one that a Kustomization would read, did it build. */
async function blindSpots(site: Site, known: readonly UnitPair[], unread: readonly string[]): Promise<UnitPair[]> {
  if (unread.length === 0) return [];
  const hides = async ({ inputIndex, plan, artifact, output }: Unit): Promise<boolean> => {
    const below = unread.some((file) => isWithin(file, artifact.repoPath(plan.folder) ?? "\0"));
    const mayHide =
      inputIndex.mayYieldKustomizations || (below && plan.closure.flaws.some(({ kind }) => kind !== "missing"));
    return mayHide && (await output()).failed;
  };
  const others = pairUnits(site.base, site.head).filter(({ head }) => !known.some((pair) => pair.head === head));
  const hidden = await Promise.all(others.map(({ head }) => head && hides(head)));
  return others.filter((_, index) => hidden[index]);
}

/** The affected targets of one cluster, each rendered once, with those that their charts render in turn. */
export async function collect(
  run: Run,
  site: Site,
  change: { files: readonly string[]; unread: readonly string[] },
  wanted: (target: Target) => boolean,
): Promise<Collected> {
  const scoped = await pairsInScope(site.base, site.head, change.files);
  const pairs = [...scoped, ...(await blindSpots(site, scoped, change.unread))];
  const collected: Collected = { cases: [], deletions: [], milliseconds: new Map() };
  if (pairs.length === 0) return collected;

  const [kustomizations, platform] = await Promise.all([affectedKustomizations(site, pairs), site.platform()]);
  // A Kustomization that certainly does not build applies none of its releases.
  const mildest = platform.defaulted.flux ? { ...platform, flux: OTHER_LIKELY_FLUX[0] ?? platform.flux } : platform;
  const blocked = new Set<Unit>();
  for (const subject of kustomizations) {
    const { unit } = subject.head;
    if ([...referenceProblems(subject), ...refusalsOf(unit, await unit.output(), mildest)].length > 0)
      blocked.add(unit);
  }
  const { cases, deletions } = await affectedReleases(run, site, pairs, blocked);
  collected.deletions.push(...deletions);

  let emittedInAll = 0;
  const render = async (subject: Case, depth: number): Promise<{ cases: Case[]; crds: Site["crds"] }> => {
    const { head, base } = await run.limit(async () => {
      const start = performance.now();
      const evaluations = await evaluateCase(run, subject, { platform, apis: [] });
      collected.milliseconds.set(subject, performance.now() - start);
      run.progress(`Rendered ${describeId(idOf(subject.head.object))}`);
      return evaluations;
    });
    const emitted = await emittedCases(run, subject, head, base, collected.deletions);
    if (emitted.length > 0 && depth >= LIMITS.emittedDepth) {
      throw new LimitError(
        `${describeId(idOf(subject.head.object))} renders releases that render releases, past the limit of ${LIMITS.emittedDepth} levels.`,
      );
    }
    emittedInAll += emitted.length;
    if (emittedInAll > LIMITS.emittedReleases) {
      throw new LimitError(
        `${describeId(idOf(subject.head.object))} renders releases that take its cluster past the limit of ${LIMITS.emittedReleases} rendered ones.`,
      );
    }
    const inner = await Promise.all(emitted.map((child) => render(child, depth + 1)));
    const crds = crdsAmong([...(head.snapshot?.manifests ?? []), ...(head.snapshot?.crds ?? [])]).map((crd) => ({
      crd,
      owner: subject.head,
    }));
    return {
      cases: [subject, ...inner.flatMap((part) => part.cases)],
      crds: [...crds, ...inner.flatMap((part) => part.crds)],
    };
  };
  const rendered = await Promise.all(
    [...kustomizations, ...cases].filter(({ head }) => wanted(head)).map((subject) => render(subject, 0)),
  );
  collected.cases.push(...rendered.flatMap((part) => part.cases));
  site.crds.push(...rendered.flatMap((part) => part.crds));
  for (const entry of await entriesOf(
    unitsAt(
      "base",
      pairs.filter(({ changed }) => changed),
    ),
  ))
    site.baseObjects.set(identityOf(entry.object), { object: entry.object });
  return collected;
}
