import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { ClusterChange } from "../cluster/change.ts";
import type { ClusterContext } from "../cluster/render.ts";
import type { Target } from "../cluster/target.ts";
import { createBuildContext } from "../flux/context.ts";
import type { Edit } from "../locate/edits.ts";
import { excerptsOf } from "../locate/excerpt.ts";
import { locate } from "../locate/locate.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { holdBackHeap } from "../runtime/heap.ts";
import { LIMITS, LimitError } from "../util/errors.ts";
import { createWaitBudget } from "../util/wait-budget.ts";
import { type Confirmed, reportedId } from "./cascade.ts";
import { findCauses } from "./cause.ts";
import { confirm } from "./confirm.ts";
import type { CommandContext } from "./context.ts";
import { selectDependents } from "./dependents.ts";
import { type DiscoveredCluster, discoverClusters } from "./discover.ts";
import type { RepositoryChange } from "./ends.ts";
import { isTenants, withFleet } from "./fleet.ts";
import type { LocatedDiagnostic } from "./policy.ts";
import { openRehearsal, type RehearsalStage } from "./rehearse.ts";
import { renderTargets } from "./render.ts";
import { renderedKustomizations } from "./rendered.ts";
import { runRules } from "./run-rules.ts";
import { editsUnapplied, unreadManifests } from "./scope.ts";
import { select } from "./select.ts";
import { movedSubmodules } from "./submodules.ts";

export interface PipelineOptions {
  /** Only renders: the rules that judge a render do not run. */
  readonly renderOnly?: boolean;
  /** Also sends the change to a throw-away API server. */
  readonly rehearse?: boolean;
  /** Leaves out the untouched targets that rely on what changes. */
  readonly editedOnly?: boolean;
  readonly wanted?: (target: Target) => boolean;
}

export interface CheckResult {
  readonly clusters: readonly Confirmed[];
  readonly diagnostics: readonly LocatedDiagnostic[];
  /** A changed manifest is applied by nothing known, and may be by a Kustomization that could not be read. */
  readonly mayBeApplied?: boolean;
}

/** From a change of the repository to what will go wrong, and where. */
export async function runPipeline(
  command: CommandContext,
  given: RepositoryChange,
  asked: PipelineOptions = {},
): Promise<CheckResult> {
  const change = await withFleet(command, given);
  // To a tenant, everything is all that it brings to the fleet.
  const options = change.fleet && !change.base ? { ...asked, wanted: asked.wanted ?? isTenants } : asked;
  const context = clusterContext(command, change, options);
  let clusters = await discoverClusters(context, change, options.wanted);
  const rehearsal = options.rehearse ? openRehearsal(command.runtime) : undefined;
  let confirmed: Confirmed[];
  // A question that needs another cluster or repository has it read, and the check starts again. Equal builds are not repeated.
  for (let pass = 0; ; pass++) {
    if (pass > 2 * LIMITS.kustomizationDepth)
      throw new LimitError(`Kustomizations nest past the limit of ${LIMITS.kustomizationDepth}.`);
    const judge = await checkClusters(clusters, change, options, rehearsal);
    confirmed = await judge();
    if (clusters.some(({ others }) => others?.needed)) {
      clusters = await discoverClusters(context, change, options.wanted, true);
      continue;
    }
    let wider = await widen(clusters, confirmed, change);
    // A rehearsal takes seconds, so it waits for the clusters to stop growing.
    if (rehearsal && !wider) {
      confirmed = await judge(rehearsal);
      wider = await widen(clusters, confirmed, change);
    }
    if (!wider) break;
    clusters = wider;
  }
  rehearsal?.close();
  const excerptAt = excerptsOf(given.head);
  const located = await Promise.all(
    confirmed.map(async (each) => locateAll(each, await findCauses(each, change.config), excerptAt)),
  );
  const hasUnread = clusters.some(({ graphs }) => graphs.head.skipped.length > 0);
  return {
    clusters: confirmed,
    diagnostics: [...located.flat(), ...movedSubmodules(change, clusters, confirmed)],
    mayBeApplied: hasUnread && editsUnapplied(change, clusters),
  };
}

/** The clusters with what the check has found them to lack. Undefined if they lack nothing. */
async function widen(
  clusters: readonly DiscoveredCluster[],
  confirmed: readonly Confirmed[],
  change: RepositoryChange,
): Promise<DiscoveredCluster[] | undefined> {
  const unread = unreadManifests(
    change,
    clusters.map(({ graphs }) => graphs.head),
  );
  const widened = await Promise.all(
    clusters.map(async (cluster) => {
      const own = confirmed.find(
        ({ change: { head } }) => head.graph.parts.demand === cluster.graphs.head.parts.demand,
      );
      return (await cluster.widen(await renderedKustomizations(cluster, own?.change, unread))) ?? cluster;
    }),
  );
  return widened.every((cluster) => clusters.includes(cluster)) ? undefined : widened;
}

/** Renders and runs the rules. The function that it gives confirms their diagnostics, after a rehearsal if given one. */
async function checkClusters(
  clusters: readonly DiscoveredCluster[],
  change: RepositoryChange,
  { renderOnly = false, wanted = () => true, rehearse, editedOnly }: PipelineOptions,
  expected: RehearsalStage | undefined,
): Promise<(rehearsal?: RehearsalStage) => Promise<Confirmed[]>> {
  let selections = await select(clusters, change, wanted);
  expected?.expect(selections);
  let changes: ClusterChange[];
  // What a dependent renders may change too, and have dependents of its own.
  do {
    changes = await Promise.all(selections.map(renderTargets));
    selections = editedOnly ? [] : await selectDependents(clusters, selections, changes, change, rehearse);
  } while (selections.some(({ pairs }) => pairs.length > 0));
  await holdBackHeap();
  const scope = { config: change.config, files: change.files, renderOnly, clusters };
  const judged = await Promise.all(changes.map(async (each) => [each, await runRules(each, scope)] as const));
  return (rehearsal) =>
    Promise.all(
      judged.map(async ([each, found]) => confirm(each, (await rehearsal?.run(each, found)) ?? found, scope)),
    );
}

export function clusterContext(
  command: CommandContext,
  { base, home }: Pick<RepositoryChange, "base" | "home">,
  options: PipelineOptions,
): ClusterContext {
  return {
    ...createBuildContext(command, home),
    limit: pLimit(8 + 4 * availableParallelism()),
    whole: !base && !options.wanted,

    renderOnly: options.renderOnly ?? false,
    waits: { images: createWaitBudget(LIMITS.imageWaitMs), schemas: createWaitBudget(LIMITS.schemaWaitMs) },
    progress: (text) => command.options.progress?.(command.runtime.secrets.maskMessage(text)),
  };
}

function locateAll(
  { change, diagnostics }: Confirmed,
  causes: Map<Diagnostic, Edit>,
  excerptAt: ReturnType<typeof excerptsOf>,
): Promise<LocatedDiagnostic[]> {
  const located = diagnostics.map(async (diagnostic) => {
    const { file, line } = (await locate(diagnostic, change, causes.get(diagnostic))) ?? {};
    const excerpt = file && line ? excerptAt(file, line) : undefined;
    return { diagnostic, cluster: change.head.path, target: reportedId(diagnostic), file, line, excerpt };
  });
  return Promise.all(located);
}
