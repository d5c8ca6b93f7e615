import type { Cluster } from "../flux/graph.ts";
import { FLUX_SYSTEM } from "../flux/kinds.ts";
import type { Unit } from "../flux/kustomization.ts";
import { ownArtifact } from "../flux/local-source.ts";
import { type Entry, entriesOfKind, sourceOf } from "../flux/resource.ts";
import { type Finder, type ReleaseInputs, releaseInputs, valuesInputs } from "../helm/release-inputs.ts";
import { composeValues } from "../helm/values.ts";
import type { ResourceId } from "../kube/id.ts";
import { formatId } from "../kube/id.ts";
import type { Fields, KubeObject } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";
import type { Run } from "./run.ts";

interface Common {
  readonly object: KubeObject;
  readonly cluster: Cluster;
  /** The Kustomization itself, or the one that applies the target. */
  readonly unit: Unit;
}

export interface ReleaseTarget extends Common {
  readonly kind: "HelmRelease";
  readonly entry: Entry;
  readonly inputs: ReleaseInputs;
  /** Every object that its references led to. */
  readonly related: readonly Entry[];
}

/** A HelmRelease, FluxInstance or Flux Kustomization at one end of a change. */
export type Target =
  | ReleaseTarget
  | (Common & { readonly kind: "FluxInstance"; readonly entry: Entry })
  | (Common & { readonly kind: "Kustomization"; readonly entry: Entry | undefined });

export function kustomizationTarget(cluster: Cluster, unit: Unit): Target {
  return { kind: "Kustomization", object: unit.object, entry: unit.entry, unit, cluster };
}

/** The entries that are rendered: releases and instances. */
export function renderable(entries: readonly Entry[]): Entry[] {
  return [...entriesOfKind(entries, "HelmRelease"), ...entriesOfKind(entries, "FluxInstance")];
}

const targets = new WeakMap<Cluster, WeakMap<Entry, Promise<Target>>>();

export function targetOf(run: Run, cluster: Cluster, entry: Entry): Promise<Target> {
  return memoize(
    memoize(targets, cluster, () => new WeakMap()),
    entry,
    async (): Promise<Target> => {
      const common = { object: entry.object, entry, unit: entry.unit, cluster };
      if (entry.kind === "FluxInstance") return { ...common, kind: "FluxInstance" };
      const related: Entry[] = [];
      const inputs = await releaseInputs(finderFor(run, cluster, entry, related), entry.object);
      return { ...common, kind: "HelmRelease", inputs, related };
    },
  );
}

/** A release's values, without following its source. Empty if they cannot be composed. */
export async function composedValues(run: Run, cluster: Cluster, entry: Entry): Promise<Fields> {
  const inputs = await valuesInputs(finderFor(run, cluster, entry, []), entry.object);
  const composed = composeValues(
    entry.object,
    inputs.map(({ source }) => source),
  );
  return composed.kind === "composed" ? composed.values.tree : {};
}

function finderFor({ reader }: Run, cluster: Cluster, from: Entry, related: Entry[]): Finder {
  const isRootSource = (ref: ResourceId): boolean =>
    ref.name === FLUX_SYSTEM ||
    cluster.units.some((unit) => unit.entry && formatId(sourceOf(unit.object)) === formatId(ref));
  return {
    placeholders: reader.placeholders,
    find: async (ref) => {
      const found = await cluster.find(ref, { from, remotes: ref.name !== FLUX_SYSTEM });
      if (found) related.push(found);
      return found?.object;
    },
    own: (ref, source) =>
      source || isRootSource(ref) ? ownArtifact(cluster.parts, reader.home, ref, source) : undefined,
  };
}
