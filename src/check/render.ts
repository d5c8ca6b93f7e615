import { isDeepStrictEqual } from "node:util";
import { survivesDropping, survivesUninstall } from "../apply/stateful.ts";
import {
  type ClusterChange,
  clusterChange,
  keepsOldChart,
  type RemovedTarget,
  type TargetChange,
} from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { type RenderResult, unservedApis } from "../cluster/render.ts";
import { inputsDiffer } from "../cluster/target.ts";
import { mayAskAbout } from "../helm/chart/switches.ts";
import { isReinstall, type Release } from "../helm/release-identity.ts";
import { apiOf } from "../kube/apis.ts";
import { describeId } from "../kube/id.ts";
import { valueAt } from "../kube/object.ts";
import { LIMITS, LimitError } from "../util/errors.ts";
import type { Ends } from "./ends.ts";
import { prefetchFor } from "./run-rules.ts";
import { pairReleases, type Selection, type TargetPair } from "./select.ts";

/** Renders the pairs at both ends, with the releases that their charts render in turn, and adds them to `earlier`. */
export async function renderTargets(selection: Selection): Promise<ClusterChange> {
  const { head, base, discovered, pairs, earlier } = selection;
  const removed = earlier ? [] : [...selection.removed];
  let emittedInAll = 0;

  const renderTree = async (pair: TargetPair, parent?: TargetChange, depth = 0): Promise<TargetChange[]> => {
    const target: TargetChange = {
      ...(await renderPair(selection, pair)),
      history: pair.history,
      dependent: pair.dependent,
      parent,
    };
    prefetchFor(target, selection);
    const [before = [], after] = await Promise.all([base?.emittedBy(target.base), head.emittedBy(target.head)]);
    emittedInAll += after.length;
    const name = describeId(pair.head.id);
    if (after.length > 0 && depth >= LIMITS.emittedDepth)
      throw new LimitError(
        `${name} renders releases that render releases, past the limit of ${LIMITS.emittedDepth} levels.`,
      );
    if (emittedInAll > LIMITS.emittedReleases)
      throw new LimitError(
        `${name} renders releases that take its cluster past the limit of ${LIMITS.emittedReleases} rendered ones.`,
      );
    const children = (await pairReleases(selection, before, after)).map(({ base: was, head: is }) => {
      if (!is && was && target.head.rendered && !pair.dependent)
        removed.push({ base: was, pruned: !survivesDropping(was.object) });
      if (!is) return [];
      const dependent = pair.dependent && !(was && inputsDiffer(was, is));
      const isNew = pair.history === "new" || target.base?.rendered;
      return renderTree(
        {
          head: is,
          base: was,
          dependent,
          history: dependent ? "unknown" : was ? "existing" : isNew ? "new" : "unknown",
        },
        target,
        depth + 1,
      );
    });
    return [target, ...(await Promise.all(children)).flat()];
  };

  const targets = (await Promise.all(pairs.map((pair) => renderTree(pair)))).flat();
  const removedTargets = base ? (await Promise.all(removed.map((each) => renderRemoved(base, each)))).flat() : [];
  return clusterChange({
    head,
    base,
    vanished: discovered.vanished,
    unlisted: selection.unlisted,
    targets: [...(earlier?.targets ?? []), ...targets],
    removedTargets: [...(earlier?.removedTargets ?? []), ...removedTargets],
  });
}

async function renderPair(ends: Ends, { head: now, base: earlier, history }: TargetPair): Promise<Ends<RenderResult>> {
  const { flux } = ends.head.platform;
  const isUpgrade = (before: Release | undefined, after: Release): boolean =>
    history !== "new" && !(now.kind === "HelmRelease" && before && isReinstall(before, after, flux));
  const upgrade = isUpgrade(earlier && { owner: earlier.object }, { owner: now.object });
  let [head, base] = await Promise.all([
    ends.head.render(now, { upgrade, probe: true }),
    earlier && ends.base?.render(earlier, { role: "base", probe: false }),
  ]);
  // Only the fetched charts show that the chart's name changes, which makes head an install after all.
  if (upgrade && !isUpgrade(base, head)) head = await head.rerender({ upgrade: false });
  if (head.conditions.upgrade && base?.rendered) head = await withStoredChart(base, head);
  if (!(await apisMatter(ends.head, head))) return { head, base };
  [head, base] = await Promise.all([
    withServedApis(ends.head, head),
    base && ends.base && withServedApis(ends.base, base),
  ]);
  return { head, base };
}

/** An upgrade may use the chart that the cluster holds, or its defaults, in place of head's. */
async function withStoredChart(base: RenderResult, head: RenderResult): Promise<RenderResult> {
  const { chart } = base;
  if (!chart || !head.chart || chart.digest === head.chart.digest) return head;
  const triggersOf = ({ values, owner }: RenderResult): unknown => [values, valueAt(owner, "spec", "postRenderers")];
  if (keepsOldChart(base, head) && !isDeepStrictEqual(triggersOf(base), triggersOf(head))) {
    // If the old package works, the edited chart is the one to check: it arrives with the next version.
    const stale = await head.rerender({ stored: { chart, gives: "package" } });
    if (!stale.rendered) return stale;
  }
  const isPreserved = valueAt(head.owner, "spec", "upgrade", "preserveValues") === true;
  return isPreserved ? head.rerender({ stored: { chart, gives: "defaults" } }) : head;
}

/** Learning what other charts install may cost the whole cluster. So one more render first shows whether it makes a difference. */
async function apisMatter({ context }: Cluster, result: RenderResult): Promise<boolean> {
  const apis = unservedApis(result);
  if (apis.length === 0 || (result.chart && !mayAskAbout(result.chart, result.values ?? {}, apis))) return false;
  if (context.whole) return true;
  // Two renders of a chart with random values always differ, so there only the kinds are compared.
  const outline = ({ failures, resources, chart }: RenderResult): unknown => [
    failures.map((each) => (each.kind === "helm" ? each.error : each.kind)),
    resources.map(({ object, text }) => (chart?.traits.volatile ? apiOf(object) : text)),
  ];
  return !isDeepStrictEqual(outline(result), outline(await result.rerender({ apis })));
}

async function withServedApis(cluster: Cluster, result: RenderResult): Promise<RenderResult> {
  const { items: apis } = await cluster.apisServedTo(result);
  return apis.length > 0 ? result.rerender({ apis }) : result;
}

/** A removed target as it was at base, with the releases that its uninstall deletes in turn. */
async function renderRemoved(
  cluster: Cluster,
  { base: target, pruned }: Selection["removed"][number],
  depth = 0,
): Promise<RemovedTarget[]> {
  const base = await cluster.render(target, { role: "base", probe: false });
  const isUninstalled = pruned && valueAt(target.object, "spec", "suspend") !== true && depth < LIMITS.emittedDepth;
  const children = (isUninstalled ? await cluster.emittedBy(base) : []).map(async (resource) =>
    renderRemoved(
      cluster,
      { base: await cluster.targetOf(resource), pruned: !survivesUninstall(resource.object) },
      depth + 1,
    ),
  );
  return [{ base, pruned }, ...(await Promise.all(children)).flat()];
}
