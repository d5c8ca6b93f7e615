import type { Cluster } from "../cluster/cluster.ts";
import type { Config } from "../config/config.ts";
import type { KustomizationGraph } from "../flux/graph.ts";
import type { Kustomization } from "../flux/resource.ts";
import type { Roots } from "../flux/source.ts";
import type { Home } from "../repo/history.ts";
import type { Tree } from "../repo/repository.ts";

/** A change to a repository. */
export interface RepositoryChange {
  /** Undefined to check everything. */
  readonly base: Tree | undefined;
  readonly head: Tree;
  readonly files: readonly string[];
  readonly home: Home;
  /** Set where this repository is a tenant of another. */
  readonly fleet?: Roots["fleet"];
  readonly config: Config;
  /** The config at base, where the change edits it. */
  readonly baseConfig?: Config;
}

/** One cluster at both ends. `base` is absent under `--all`, and for a new cluster. */
export interface Ends<End = Cluster> {
  readonly head: End;
  readonly base?: End;
}

/** One Flux Kustomization at both ends of a change. */
export interface KustomizationPair {
  readonly base: Kustomization | undefined;
  readonly head: Kustomization | undefined;
  /** Something that its build or substitution reads differs. */
  readonly changed: boolean;
}

export function pairKustomizations({ base, head }: Ends<KustomizationGraph>): KustomizationPair[] {
  const names = new Set([...head.parts.byName.keys(), ...(base?.parts.byName.keys() ?? [])]);
  return [...names].map((name) => {
    const pair = { base: base?.parts.byName.get(name), head: head.parts.byName.get(name) };
    return { ...pair, changed: pair.base?.key() !== pair.head?.key() };
  });
}

export const atEnd = (end: "base" | "head", pairs: readonly KustomizationPair[]): Kustomization[] =>
  pairs.flatMap((pair) => pair[end] ?? []);
