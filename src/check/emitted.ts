import { type Entry, emittedEntries, entriesOfKind } from "../flux/resource.ts";
import { isTestHook } from "../kube/helm-marks.ts";
import { identityOf } from "../kube/id.ts";
import { survivesDropping } from "../rules/precious.ts";
import { type Case, type Deletion, pairEntries } from "./affected.ts";
import type { Evaluation } from "./render-release.ts";
import type { Run } from "./run.ts";
import { renderable, type Target, targetOf } from "./target.ts";

const YIELDING_KINDS = ["HelmRelease", "FluxInstance", "ResourceSet"];

/** The releases and instances that a release's chart renders, itself or through a ResourceSet. */
export async function emittedBy(
  run: Run,
  target: Target | undefined,
  evaluation: Evaluation | undefined,
): Promise<Entry[]> {
  if (target?.kind !== "HelmRelease" || !evaluation?.snapshot) return [];
  const manifests = evaluation.snapshot.manifests.filter(({ object }) => !isTestHook(object));
  if (!manifests.some(({ object }) => YIELDING_KINDS.includes(object.kind))) return [];
  const entries = emittedEntries(target.entry, manifests, { holdsSecret: evaluation.holdsSecret, byChart: true });
  const providers = entriesOfKind(entries, "ResourceSetInputProvider").map(({ object }) => object);
  const yielded = await Promise.all(
    entriesOfKind(entries, "ResourceSet").map(async (set) => {
      const result = await run.reader.expand(set.object, providers);
      const objects = result.kind === "expanded" ? result.objects : [];
      return emittedEntries(
        set,
        objects.map((object) => ({ object })),
        { byChart: true },
      );
    }),
  );
  return renderable([...entries, ...yielded.flat()]);
}

/** The targets that an affected release renders. Those that it renders no longer go to `deletions`. */
export async function emittedCases(
  run: Run,
  parent: Case,
  head: Evaluation,
  base: Evaluation | undefined,
  deletions: Deletion[],
): Promise<Case[]> {
  const { site } = parent;
  const cases: Case[] = [];
  const lineage = (subject: Case | undefined): string[] =>
    subject ? [identityOf(subject.head.object), ...lineage(subject.parent)] : [];
  const [earlier, now] = await Promise.all([emittedBy(run, parent.base, base), emittedBy(run, parent.head, head)]);
  for (const pair of pairEntries(earlier, now)) {
    const before = pair.base && site.base && (await targetOf(run, site.base, pair.base));
    // A chart may render its own release, to manage itself.
    if (pair.head && !lineage(parent).includes(identityOf(pair.head.object))) {
      const history = before ? "existing" : parent.history === "new" || base?.snapshot ? "new" : "unknown";
      cases.push({ site, head: await targetOf(run, site.head, pair.head), base: before, history, parent });
    } else if (!pair.head && before && head.snapshot) {
      deletions.push({ site, base: before, pruned: !survivesDropping(before.object) });
    }
  }
  return cases;
}
