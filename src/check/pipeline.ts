import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { ClusterChange } from "../cluster/change.ts";
import type { ClusterContext } from "../cluster/render.ts";
import type { Target } from "../cluster/target.ts";
import { createBuildContext } from "../flux/context.ts";
import type { Kustomization } from "../flux/resource.ts";
import type { Edit } from "../locate/edits.ts";
import { locate } from "../locate/locate.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { submoduleMoved } from "../rules/unverified.ts";
import { LIMITS } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { createWaitBudget } from "../util/wait-budget.ts";
import { type Confirmed, reportedId } from "./cascade.ts";
import { findCauses } from "./cause.ts";
import { confirm } from "./confirm.ts";
import type { CommandContext } from "./context.ts";
import { selectDependents } from "./dependents.ts";
import { type DiscoveredCluster, discoverClusters, type RepositoryChange } from "./discover.ts";
import type { LocatedDiagnostic } from "./policy.ts";
import { renderTargets } from "./render.ts";
import { runRules } from "./run-rules.ts";
import { select } from "./select.ts";

export interface PipelineOptions {
  /** Only renders: the rules that judge a render do not run. */
  readonly renderOnly?: boolean;
  /** The report will hold each target's diff. */
  readonly diff?: boolean;
  readonly wanted?: (target: Target) => boolean;
}

export interface CheckResult {
  readonly clusters: readonly Confirmed[];
  readonly diagnostics: readonly LocatedDiagnostic[];
}

/** From a change of the repository to what will go wrong, and where. */
export async function runPipeline(
  command: CommandContext,
  change: RepositoryChange,
  options: PipelineOptions = {},
): Promise<CheckResult> {
  const { renderOnly = false, wanted = () => true } = options;
  const clusters = await discoverClusters(clusterContext(command, change, options), change);
  let selections = await select(clusters, change, wanted);
  let changes: ClusterChange[];
  // What a dependent renders may change too, and have dependents of its own.
  do {
    changes = await Promise.all(selections.map(renderTargets));
    selections = await selectDependents(clusters, selections, changes, change);
  } while (selections.some(({ pairs }) => pairs.length > 0));
  const scope = { config: change.config, files: change.files, renderOnly, clusters };
  const confirmed = await Promise.all(changes.map(async (each) => confirm(each, await runRules(each, scope), scope)));
  const located = await Promise.all(
    confirmed.map(async (each) => locateAll(each, await findCauses(each, change.config))),
  );
  return { clusters: confirmed, diagnostics: [...located.flat(), ...movedSubmodules(change, clusters)] };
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
    diff: options.diff ?? false,
    renderOnly: options.renderOnly ?? false,
    waits: { images: createWaitBudget(LIMITS.imageWaitMs), schemas: createWaitBudget(LIMITS.schemaWaitMs) },
    progress: (text) => command.options.progress?.(command.runtime.secrets.maskMessage(text)),
  };
}

function locateAll({ change, diagnostics }: Confirmed, causes: Map<Diagnostic, Edit>): Promise<LocatedDiagnostic[]> {
  const located = diagnostics.map(async (diagnostic) => {
    const { file, line } = (await locate(diagnostic, change, causes.get(diagnostic))) ?? {};
    return { diagnostic, cluster: change.head.path, target: reportedId(diagnostic), file, line };
  });
  return Promise.all(located);
}

function movedSubmodules(
  { base, head, files }: RepositoryChange,
  clusters: readonly DiscoveredCluster[],
): LocatedDiagnostic[] {
  const moved = files.filter((file) => head.submodules.has(file) || base?.submodules.has(file));
  const mayInclude = ({ inputIndex, artifact, resource }: Kustomization): boolean =>
    inputIndex.mentions("recurseSubmodules") || (resource !== undefined && artifact.opaque.length > 0);
  const isRead = once(() => clusters.some(({ graphs }) => graphs.head.kustomizations.some(mayInclude)));
  return moved.map((file) => ({ diagnostic: submoduleMoved(file, isRead()), cluster: ".", file }));
}
