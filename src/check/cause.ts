import { isDeepStrictEqual } from "node:util";
import { clusterChange, type TargetChange } from "../cluster/change.ts";
import { isUnread } from "../cluster/render.ts";
import type { Config } from "../config/config.ts";
import { likelyEdits } from "../locate/cause.ts";
import { type Edit, withoutEdits } from "../locate/edits.ts";
import { ruleOf } from "../rules/index.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { memoize } from "../util/memoize.ts";
import { type Confirmed, reportedId } from "./cascade.ts";
import { RANKS, rankUnder } from "./policy.ts";

const RENDERS = { perCause: 6, perTarget: 12 };

/** For each new error or warning inside a chart, the edit whose reverting makes it go away. */
export async function findCauses({ change, diagnostics }: Confirmed, config: Config): Promise<Map<Diagnostic, Edit>> {
  const causes = new Map<Diagnostic, Edit>();
  const searchTarget = async (target: TargetChange): Promise<void> => {
    const [head, base] = [target.head.target, target.base?.target];
    if (head.kind !== "HelmRelease" || base?.kind !== "HelmRelease") return;
    const renders = new Map<string, Promise<TargetChange["head"]>>();

    /** Undefined if the render gives no answer, or the target's renders are used up. */
    const remains = async ({ rule, key, at }: Diagnostic, reverted: readonly Edit[]): Promise<boolean | undefined> => {
      const id = JSON.stringify(reverted.map(({ scope }) => scope).sort());
      if (!renders.has(id) && renders.size >= RENDERS.perTarget) return undefined;
      const result = await memoize(renders, id, () =>
        change.head.render(withoutEdits(head, base, reverted), { ...target.head.conditions, probe: false }),
      );
      if (!result.rendered && (target.head.rendered || result.failures.some(isUnread))) return undefined;
      const variant = { ...target, head: result };
      const all = change.targets.map((each) => (each === target ? variant : each));
      const asked = { ...clusterChange({ ...change, targets: all }), targets: [variant] };
      const found = await Promise.all([ruleOf(rule).checkRender?.(asked), ruleOf(rule).check?.(asked)]);
      // Helm's errors in one template share a key, so the values that they name tell them apart.
      const named = (place: Diagnostic["at"]): unknown => place.kind === "chart" && place.values;
      return found.flat().some((each) => each?.key === key && isDeepStrictEqual(named(each.at), named(at)));
    };

    for (const diagnostic of diagnostics.filter(
      (each) => each.target === target && !each.preexisting && !each.rehearsed,
    )) {
      const { at, rule } = diagnostic;
      const rank = rankUnder(config, { diagnostic, cluster: change.head.path, target: reportedId(diagnostic) });
      if ((at.kind !== "object" && at.kind !== "chart") || rank >= RANKS.notice || ruleOf(rule).status) continue;
      const cause = await bisect(likelyEdits(target, at), (reverted) => remains(diagnostic, reverted));
      if (cause) causes.set(diagnostic, cause);
    }
  };
  await Promise.all(change.targets.map(searchTarget));
  return causes;
}

/** Reverts ever more of the edits, the likeliest first. The cause is the last edit that must go. */
async function bisect(
  edits: readonly Edit[],
  remains: (reverted: readonly Edit[]) => Promise<boolean | undefined>,
): Promise<Edit | undefined> {
  let [low, high] = [0, edits.length];
  for (let renders = 0; high - low > 1 && renders < RENDERS.perCause; renders++) {
    const middle = low === 0 ? 1 : (low + high) >>> 1;
    let isLater = await remains(edits.slice(0, middle));
    // The chart may need these edits to render at all, so keep them and revert the others.
    if (isLater === undefined && ++renders < RENDERS.perCause) isLater = (await remains(edits.slice(middle))) === false;
    [low, high] = isLater ? [middle, high] : [low, middle];
  }
  return edits[low];
}
