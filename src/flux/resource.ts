import type { ResourceId } from "../kube/id.ts";
import { type KubeObject, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { once } from "../util/memoize.ts";
import { fluxId, isOfKind } from "./kinds.ts";
import type { Unit } from "./kustomization.ts";

/** An effective object of a cluster, and where it came from. Objects are shared, and never written to. */
export interface Entry extends RenderedObject {
  /** Known without parsing, which a large CRD is often spared. */
  readonly kind: string;
  /** Equal for equal objects. */
  readonly text: string;
  readonly unit: Unit;
  /** It is encrypted with SOPS, and its Kustomization does not decrypt it. */
  readonly encrypted?: boolean;
  /** Substitution put a value of a Secret into it. */
  readonly holdsSecret?: boolean;
  /** Set for an object that exists only as the output of a chart or a ResourceSet. */
  readonly emitted?: Emission;
}

export interface Emission {
  readonly by: Entry;
  /** All that the same render gave, which is where its references are looked up first. */
  readonly siblings: readonly Entry[];
  /** A chart printed it, rather than a ResourceSet. */
  readonly byChart: boolean;
}

export function emittedEntries(
  by: Entry,
  manifests: readonly RenderedObject[],
  details: { holdsSecret?: boolean; byChart?: boolean } = {},
): Entry[] {
  const siblings: Entry[] = [];
  for (const { object, template } of manifests) {
    const text = once(() => JSON.stringify(object));
    siblings.push({
      kind: object.kind,
      object,
      template,
      unit: by.unit,
      holdsSecret: details.holdsSecret ?? by.holdsSecret,
      emitted: { by, siblings, byChart: details.byChart ?? false },
      get text(): string {
        return text();
      },
    });
  }
  return siblings;
}

export function entriesOfKind(entries: readonly Entry[], kind: string): Entry[] {
  return entries.filter((entry) => entry.kind === kind && isOfKind(entry.object, kind));
}

export function namespaceOf({ object }: Entry): string {
  return textAt(object.metadata, "namespace") ?? "";
}

/** What a `sourceRef`, a `valuesFrom` entry or the like of `owner` points at. */
export function referenceIn(owner: KubeObject, reference: unknown, defaultKind = ""): ResourceId {
  return fluxId(
    textAt(reference, "kind") ?? defaultKind,
    textAt(reference, "namespace") ?? textAt(owner.metadata, "namespace") ?? "",
    textAt(reference, "name") ?? "",
  );
}

export function sourceOf(kustomization: KubeObject): ResourceId {
  return referenceIn(kustomization, valueAt(kustomization, "spec", "sourceRef"));
}
