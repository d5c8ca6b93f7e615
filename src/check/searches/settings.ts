import { isDeepStrictEqual } from "node:util";
import type { Cluster } from "../../cluster/cluster.ts";
import { yieldsTargets } from "../../cluster/release-search.ts";
import type { Waiver } from "../../config/config.ts";
import { formatId, type ResourceId } from "../../kube/id.ts";
import { RULES } from "../../rules/index.ts";
import { covers, isRaised } from "../policy.ts";
import type { Search, Wanted } from "./search.ts";

/** The keys of the config that are compared in another way. An edit of any other rechecks the whole cluster. */
const COMPARED = [
  "path",
  "root",
  "clusters",
  "rules",
  "waivers",
  "variables",
  "kubeVersion",
  "fluxVersion",
  "apiVersions",
];

function settingsOf({ config, path, platform }: Cluster): unknown {
  const layers = [config, config.clusters.find((cluster) => cluster.path === path) ?? {}];
  return [platform, ...layers.flatMap(Object.entries).filter(([key]) => !COMPARED.includes(key))];
}

/** Every target relies on the cluster's settings and on the rules that are on, and a waived one on its waiver. */
export function onSettings(head: Cluster, base: Cluster): Search[] {
  const isStricter = RULES.some(({ id }) => isRaised(id, base.config, head.config));
  if (isStricter || !covers(base.config, head.path) || !isDeepStrictEqual(settingsOf(head), settingsOf(base)))
    return [{ holders: () => true, wanted: () => true }];
  const keyOf = ({ reason: _reason, line: _line, ...waived }: Waiver): string => JSON.stringify(waived);
  const kept = new Set(head.config.waivers?.map(keyOf));
  const lifted = new Set(base.config.waivers?.filter((waiver) => !kept.has(keyOf(waiver))).map(({ target }) => target));
  const isLifted = ({ id }: { id: ResourceId }): boolean => lifted.has(formatId(id));
  const wanted: Wanted = async ({ head: target }) =>
    isLifted(target) ||
    (target.kind === "Kustomization"
      ? (await target.kustomization.build()).resources.some(isLifted)
      : yieldsTargets(await head.summaryOf(target)));
  return lifted.size > 0 ? [{ holders: () => true, wanted }] : [];
}
