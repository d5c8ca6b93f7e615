import { type Cluster, entriesOf } from "../flux/graph.ts";
import type { Unit } from "../flux/kustomization.ts";
import { substitutionSources } from "../flux/variables.ts";
import { formatId } from "../kube/id.ts";
import type { KubeObject, RenderedObject } from "../kube/object.ts";
import { once } from "../util/memoize.ts";
import { crdsAmong } from "./apis.ts";
import { evaluateStanding } from "./evaluate.ts";
import { type KnownPlatform, platformOf } from "./platform.ts";
import type { Run } from "./run.ts";
import { renderable, type Target, targetOf } from "./target.ts";

/** One cluster at both ends of a change. */
export interface Site {
  readonly head: Cluster;
  readonly base: Cluster | undefined;
  /** There is a base, and it lacks this cluster. */
  readonly isNew: boolean;
  /** The objects from which a Kustomization took variables at base. */
  readonly definedAtBase: ReadonlySet<string>;
  platform(): Promise<KnownPlatform>;
  /** The CRDs of the charts and Kustomizations that are rendered anyway. It is filled before any rule runs. */
  readonly crds: { crd: KubeObject; owner: Target }[];
  /** The base version of every object of the Kustomizations in scope, by identity. */
  readonly baseObjects: Map<string, RenderedObject>;
  /** Renders every release of the cluster, so it is asked only when a finding would otherwise stand. */
  everything(): Promise<Installed>;
}

export interface Installed {
  readonly objects: readonly KubeObject[];
  readonly crds: readonly KubeObject[];
  /** Whether something could not be fetched, or cannot be seen at all, and so may install more. */
  readonly unseen: "unreachable" | "unverified" | undefined;
}

function variableSources({ object, variables }: Unit): string[] {
  const seen = (_: unknown, index: number): boolean => !variables.unseen.some((source) => source.index === index);
  return substitutionSources(object).filter(seen).map(formatId);
}

export function createSite(run: Run, head: Cluster, base: Cluster | undefined, hasBase: boolean): Site {
  const platform = once(() => platformOf(run, head));
  const everything = once(async (): Promise<Installed> => {
    const entries = await entriesOf(head.units);
    const releases = renderable(entries).filter(({ kind }) => kind === "HelmRelease");
    const evaluations = await Promise.all(
      releases.map(async (entry) => evaluateStanding(run, { platform }, await targetOf(run, head, entry))),
    );
    const outputs = await Promise.all(head.units.map((unit) => unit.output()));
    const rules = [...evaluations, ...outputs].flatMap(({ problems }) => problems.map(({ rule }) => rule));
    const manifests = evaluations.flatMap(({ snapshot }) =>
      snapshot ? [...snapshot.manifests, ...snapshot.crds] : [],
    );
    const hidden = rules.includes("unverified") || head.parts.skipped.length > 0;
    return {
      objects: manifests.map(({ object }) => object),
      crds: crdsAmong([...manifests, ...entries.filter(({ kind }) => kind === "CustomResourceDefinition")]),
      unseen: rules.includes("unreachable") ? "unreachable" : hidden ? "unverified" : undefined,
    };
  });
  const definedAtBase = new Set(base?.units.flatMap(variableSources));
  return { head, base, isNew: hasBase && !base, definedAtBase, platform, crds: [], baseObjects: new Map(), everything };
}
