import type { BuildContext } from "../flux/context.ts";
import type { KustomizationGraph } from "../flux/graph.ts";
import { type Kustomization, ofKind, type Resource } from "../flux/resource.ts";
import { ownArtifact } from "../flux/source.ts";
import { fingerprintOf } from "../helm/chart/local.ts";
import { type Finder, partsOf, type ReleaseInputs, releaseInputs } from "../helm/release-inputs.ts";
import { FLUX_SYSTEM, sourceOf } from "../kube/flux-kinds.ts";
import { idKey, idOf, type ResourceId } from "../kube/id.ts";
import { type KeyPath, type KubeObject, listAt, valueAt } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import { memoized } from "../util/memoize.ts";

interface Common {
  readonly id: ResourceId;
  readonly object: KubeObject;
  /** The Kustomization itself, or the one that applies the target. */
  readonly kustomization: Kustomization;
}

export interface ReleaseTarget extends Common {
  readonly kind: "HelmRelease";
  readonly resource: Resource;
  readonly inputs: ReleaseInputs;
  /** Every resource that its references led to. */
  readonly related: readonly Resource[];
}

/** Something that applies objects, at one end of a change. */
export type Target =
  | ReleaseTarget
  | (Common & { readonly kind: "FluxInstance"; readonly resource: Resource })
  | (Common & { readonly kind: "Kustomization"; readonly resource: Resource | undefined });

export const kustomizationTarget = memoized((kustomization: Kustomization): Target => {
  const { object, resource } = kustomization;
  return { kind: "Kustomization", id: idOf(object), object, resource, kustomization };
});

/** The releases and instances among these. */
export function renderable(resources: readonly Resource[]): Resource[] {
  return [...ofKind(resources, "HelmRelease"), ...ofKind(resources, "FluxInstance")];
}

/** Follows the references of a release or an instance. Nothing is fetched, except to find a source. */
export async function resolveTarget(
  context: BuildContext,
  graph: KustomizationGraph,
  resource: Resource,
): Promise<Target> {
  const { id, object, kustomization } = resource;
  if (resource.kind === "FluxInstance") return { kind: "FluxInstance", id, object, resource, kustomization };
  const related: Resource[] = [];
  const inputs = await releaseInputs(finderFor(context, graph, resource, related), object);
  return { kind: "HelmRelease", id, object, resource, kustomization, inputs, related };
}

export function finderFor(
  { placeholders, home }: BuildContext,
  graph: KustomizationGraph,
  from: Resource,
  related: Resource[] = [],
): Finder {
  const isRootSource = (id: ResourceId): boolean =>
    id.name === FLUX_SYSTEM ||
    graph.kustomizations.some(({ resource, object }) => resource && idKey(sourceOf(object)) === idKey(id));
  return {
    placeholders,
    find: async (id) => {
      const found = await graph.find(id, { from, remotes: id.name !== FLUX_SYSTEM });
      if (found) related.push(found);
      return found;
    },
    own: (id, source) => (source || isRootSource(id) ? ownArtifact(graph.parts, home, id, source) : undefined),
  };
}

/** Whether anything that a release or an instance is rendered from differs between two ends. */
export function inputsDiffer(base: Target | undefined, head: Target): boolean {
  if (base?.resource?.text !== head.resource?.text) return true;
  return (
    base?.kind === "HelmRelease" &&
    head.kind === "HelmRelease" &&
    fingerprintOf(base.inputs) !== fingerprintOf(head.inputs)
  );
}

/**
 * Flux leaves a suspended object alone, and with a Kustomization, all that it would apply. But a child that is
 * `deployed` with the same spec and variables goes on applying its own files.
 */
export function suspendedBy({ object, kustomization }: Target, deployed?: KustomizationGraph): KubeObject | undefined {
  const setupOf = (each?: Kustomization): string =>
    JSON.stringify([each?.object.spec, [...(each?.variables.values.values() ?? [])].map(({ value }) => value)]);
  const chain = [object];
  for (let above: Kustomization | undefined = kustomization; above; above = above.resource?.kustomization) {
    chain.push(above.object);
    if (deployed && setupOf(deployed.counterpart(above)) === setupOf(above)) break;
  }
  return chain.find((each) => valueAt(each, "spec", "suspend") === true);
}

export const isResumed = (base: Target | undefined, head: Target): boolean =>
  base !== undefined && suspendedBy(base) !== undefined && !suspendedBy(head);

/** The paths of a target's own patches and `images` entries. */
export function patchPathsOf({ kind, object }: Target): KeyPath[] {
  const under = (...path: KeyPath): KeyPath[] => listAt(object, ...path).map((_, index) => [...path, index]);
  if (kind === "Kustomization") return under("spec", "patches");
  if (kind === "FluxInstance") return under("spec", "kustomize", "patches");
  return under("spec", "postRenderers").flatMap((renderer) =>
    ["patches", "images"].flatMap((list) => under(...renderer, "kustomize", list)),
  );
}

/** What each placeholder inside `value` stands for, as noun phrases. */
export function hiddenIn({ placeholders }: BuildContext, { kustomization }: Target, value: unknown): string[] {
  // Whatever applies a folder from outside the repository may substitute in it.
  const left = (kustomization.assumed && JSON.stringify(value)?.match(/(?<=\$\{)\w+/g)) || [];
  return [
    ...placeholders.within(value).map(({ description }) => description),
    ...left.map((name) => `the variable ${name}, which nothing in the repository defines`),
  ];
}

/** The ids that a release's references name, found or not. */
export function referencesOf({ related, inputs }: ReleaseTarget): ResourceId[] {
  const sources = partsOf(inputs.supply).flatMap((part) => ("id" in part ? part.id : []));
  return [...related.map(({ id }) => id), ...sources, ...inputs.values.map(({ id }) => id)];
}

/** False only if no release of the Kustomization can name this source, values object or chart. */
export function mayReferTo({ inputIndex, variables }: Kustomization, name: string): boolean {
  // What a remote resource refers to is known only once it is built.
  if (inputIndex.hasRemotes || inputIndex.mentions(name) || inputIndex.mayRefer(name, variables.values)) return true;
  return (
    variables.active &&
    [...inputIndex.variables()].some((used) => mentions(variables.values.get(used)?.value ?? "", name))
  );
}
