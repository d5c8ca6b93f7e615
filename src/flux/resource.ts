import { isOfKind } from "../kube/flux-kinds.ts";
import { idOf, type ResourceId } from "../kube/id.ts";
import type { KeyPath, KubeObject, RenderedObject } from "../kube/object.ts";
import type { Artifact } from "../sources/artifact.ts";
import { memoized } from "../util/memoize.ts";
import type { BuildFailure } from "./build-failure.ts";
import type { InputIndex } from "./input-index.ts";
import type { Plan } from "./plan.ts";

// A Kustomization yields resources, and is itself defined by one. So their types share a file.

/** An object of a cluster, and where it came from. Objects are shared, and never written to. */
export interface Resource extends RenderedObject {
  readonly id: ResourceId;
  /** Known without parsing, which a large CRD is often spared. */
  readonly kind: string;
  /** Equal for equal objects. */
  readonly text: string;
  /** The Kustomization that applies it, or that applies what emits it. */
  readonly kustomization: Kustomization;
  /** Set for an object that exists only as the output of a release, a FluxInstance or a ResourceSet. */
  readonly emitted?: {
    readonly by: Resource;
    /** All that the same render gave, which is where its references are looked up first. */
    readonly siblings: readonly Resource[];
    /** A chart printed it, or the ResourceSet that yields it. */
    readonly byChart: boolean;
  };
}

/** One Flux Kustomization of one cluster. It is built only when something asks for its output. */
export interface Kustomization {
  /** The effective object, or one made up for a folder that is applied from outside the repository. */
  readonly object: KubeObject;
  /** Undefined for one that is made up. */
  readonly resource: Resource | undefined;
  /** Nothing in the repository says how it is applied, so it may get variables and a namespace that we cannot see. */
  readonly assumed: boolean;
  /** Its source is defined nowhere, and is only taken to be this repository. */
  readonly guessedSource: boolean;
  /** Why it is not followed, if it is not. It then has no files, and its build gives this failure. */
  readonly skipped?: BuildFailure;
  /** The sources behind its files that are other repositories. */
  readonly origins: readonly Resource[];
  /** It needs a fetch, which is put off until the change reaches it or a question needs it. */
  readonly deferred?: boolean;
  /** Stands for the files that were not fetched. */
  readonly unfetched?: string;
  readonly artifact: Artifact;
  readonly plan: Plan;
  readonly inputIndex: InputIndex;
  readonly variables: Variables;
  /** The ResourceSetInputProviders of the cluster, if its ResourceSets use any. */
  readonly providers: readonly Resource[];
  /** Equal at base and head only if the output is. */
  key(): string;
  build(): Promise<BuildResult>;
  /** The build with other patches in place of all of its own, or undefined if that fails. */
  buildWith(patches: readonly unknown[]): Promise<string | undefined>;
}

export interface BuildResult {
  /** Nothing of it is applied, or what is applied is not known. */
  readonly failed: boolean;
  /** What it applies, and what its ResourceSets yield. */
  readonly resources: readonly Resource[];
  /** A build that has not failed may still lack a part, such as a remote resource. */
  readonly failures: readonly BuildFailure[];
  /** The variables that are used without a default and defined nowhere. `plain` ones are written `${NAME}`. */
  readonly unset: readonly { name: string; plain: boolean; user: ResourceId }[];
  /** The objects, as written, that substitution leaves without a name. kustomize-controller skips them in silence. */
  readonly nameless?: readonly ResourceId[];
}

export interface Variable {
  readonly value: string;
  /** The same, or a dummy if the value is a Secret's. */
  readonly twin: string;
  /** Undefined for a value of the config. */
  readonly definedAt?: { resource: Resource | undefined; path: KeyPath };
}

export interface Variables {
  /** False where Flux leaves `${…}` as it is written. */
  readonly active: boolean;
  readonly values: ReadonlyMap<string, Variable>;
  /** The entries of `substituteFrom` whose content Git lacks. An `undefined` one must exist, and nothing makes it. */
  readonly unseen: readonly { id: ResourceId; index: number; undefined: boolean }[];
  /** A defined name that Flux refuses, which fails the build even if nothing uses it. */
  readonly invalidName: string | undefined;
}

/** A folder of a repository that has no Flux Kustomization at all. */
export function isPlainFolder({ resource, object }: Kustomization): boolean {
  return !resource && object.metadata.namespace === undefined;
}

/** Releases of one chart share the objects of its `crds/`, and so their text. */
const jsonOf = memoized((object: KubeObject) => JSON.stringify(object));

export function emittedResources(by: Resource, objects: readonly RenderedObject[]): Resource[] {
  const siblings: Resource[] = [];
  const emitted = { by, siblings, byChart: by.kind === "HelmRelease" || by.emitted?.byChart === true };
  for (const rendered of objects) {
    siblings.push({
      ...rendered,
      id: idOf(rendered.object),
      kind: rendered.object.kind,
      kustomization: by.kustomization,
      emitted,
      get text(): string {
        return jsonOf(rendered.object);
      },
    });
  }
  return siblings;
}

/** Those of one of Flux's own kinds. Other groups use some of the same words. */
export function ofKind(resources: readonly Resource[], kind: string): Resource[] {
  return resources.filter((resource) => resource.kind === kind && isOfKind(resource.object, kind));
}
