import type { Resource } from "../flux/resource.ts";
import { LIMITS } from "../util/errors.ts";
import type { Listing, Unread } from "./listing.ts";
import type { RenderResult } from "./render.ts";
import { installedBy, type Summary, unreadOf } from "./summary.ts";
import type { Target } from "./target.ts";

/** What the search asks of a cluster. */
interface Releases {
  targetOf(resource: Resource): Promise<Target>;
  summaryOf(target: Target): Promise<Summary>;
  render(target: Target): Promise<RenderResult>;
  emittedBy(result: RenderResult | undefined): Promise<Resource[]>;
}

const APPLIERS = ["HelmRelease", "FluxInstance", "ResourceSet"];

export const yieldsTargets = ({ ids }: Summary): boolean => ids.some(({ kind }) => APPLIERS.includes(kind));

/** What the `wanted` releases install. It goes level by level, since a chart may render further releases. */
export async function searchReleases(
  cluster: Releases,
  first: readonly Target[],
  wanted: (summary: Summary) => boolean,
): Promise<Listing> {
  const items: Resource[] = [];
  const gaps: Unread[] = [];
  for (let level = first, depth = 0; level.length > 0; depth++) {
    const results = await Promise.all(
      level.map(async (target) => {
        const summary = await cluster.summaryOf(target);
        return {
          target,
          summary,
          result: wanted(summary) || yieldsTargets(summary) ? await cluster.render(target) : undefined,
        };
      }),
    );
    const emitted: Resource[] = [];
    for (const { target, summary, result } of results) {
      const children = await cluster.emittedBy(result);
      const isPastLimit =
        children.length > 0 &&
        (depth >= LIMITS.emittedDepth || emitted.length + children.length > LIMITS.emittedReleases);
      // A cached summary may name what cannot be fetched today.
      const reason = isPastLimit ? "unknown" : (summary.unread ?? unreadOf(result?.failures ?? []));
      if (reason) gaps.push({ target: target.id, reason });
      if (result && wanted(summary)) items.push(...installedBy(result));
      if (!isPastLimit) emitted.push(...children);
    }
    level = await Promise.all(emitted.map((resource) => cluster.targetOf(resource)));
  }
  return { items, gaps };
}
