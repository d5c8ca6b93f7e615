import { notChecked } from "../findings/open-problems.ts";
import { buildFailed } from "../flux/build-problems.ts";
import type { Fleet } from "../flux/discover.ts";
import type { Cluster } from "../flux/graph.ts";
import { identityOf, idOf } from "../kube/id.ts";
import { valueAt } from "../kube/object.ts";
import type { Location } from "../locate/field.ts";
import type { Tree } from "../repo/repository.ts";
import { deletedRelease } from "../rules/data-loss.ts";
import { survivesUninstall } from "../rules/precious.ts";
import { LIMITS } from "../util/limits.ts";
import type { Deletion } from "./affected.ts";
import { emittedBy } from "./emitted.ts";
import { evaluateStanding } from "./evaluate.ts";
import { locating } from "./locating.ts";
import type { Draft } from "./policy.ts";
import type { Evaluation } from "./render-release.ts";
import type { Run } from "./run.ts";
import { targetOf } from "./target.ts";

/** A deleted target, as it was at base. */
export type Departure = Deletion & { readonly evaluation: Evaluation };

/** The deleted target, and the releases that its uninstall deletes in turn. */
export async function departuresOf(run: Run, deletion: Deletion, depth = 0): Promise<Departure[]> {
  const { site, base, pruned } = deletion;
  const evaluation = await evaluateStanding(run, site, base, { role: "base" });
  const departures = [{ ...deletion, evaluation }];
  const isUninstalled = pruned && valueAt(base.object, "spec", "suspend") !== true;
  for (const entry of isUninstalled && depth < LIMITS.emittedDepth ? await emittedBy(run, base, evaluation) : []) {
    if (identityOf(entry.object) === identityOf(base.object)) continue;
    const child = { site, base: await targetOf(run, base.cluster, entry), pruned: !survivesUninstall(entry.object) };
    departures.push(...(await departuresOf(run, child, depth + 1)));
  }
  return departures;
}

export async function deletionDrafts({ site, base, pruned, evaluation }: Departure, head: Tree): Promise<Draft[]> {
  if (!pruned || base.kind !== "HelmRelease") return [];
  const unknown = notChecked(
    "deleted",
    { kind: "field", path: [] },
    "This release is deleted, and could not be rendered at base, so what its uninstall deletes is not known.",
    "Look at helm get manifest before the merge.",
  );
  const problems = evaluation.snapshot ? deletedRelease(evaluation.snapshot) : [unknown];
  const place: Location | undefined = problems.length > 0 ? (await locating()).locateField(base.entry, []) : undefined;
  // The line is base's, so it holds only in a file that has not changed.
  const stays =
    place && head.files.has(place.file) && head.files.read(place.file) === site.base?.parts.tree.files.read(place.file);
  return problems.map((problem) => ({
    problem,
    cluster: site.head.path,
    target: idOf(base.object),
    file: place?.file,
    line: stays ? place.line : undefined,
  }));
}

export function vanishedDraft({ path, units }: Cluster, head: Fleet): Draft {
  const [root] = units;
  const file = root && [...root.plan.closure.files.keys()].at(-1);
  const stillNamed = head.syncPaths().includes(path);
  const problem = buildFailed(
    "cluster",
    { kind: "file", file: file ?? path },
    stillNamed
      ? `A FluxInstance still syncs ${path}, which this change removes, so Flux will apply nothing more there.`
      : `${path} was a cluster's entry folder and is none after this change. If that cluster still syncs it, Flux will stop, or prune what it applied.`,
    "Point the cluster at its new folder as this merges. Nothing, if the cluster is retired.",
  );
  return {
    problem: stillNamed ? problem : { ...problem, severity: "warning" },
    cluster: path,
    target: root && idOf(root.object),
    file,
  };
}
