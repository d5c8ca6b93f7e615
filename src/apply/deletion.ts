import type { RemovedTarget, TargetChange } from "../cluster/change.ts";
import type { Resource } from "../flux/resource.ts";
import type { KeyPath, KubeObject } from "../kube/object.ts";

export type DeletionCause =
  /** Its Kustomization, ResourceSet or FluxInstance stays, and no longer applies it. */
  | "pruned"
  /** Its Kustomization, ResourceSet or FluxInstance is deleted. */
  | "finalized"
  /** The API server refuses the update, so force deletes the object and creates it again. */
  | "forced"
  /** Its release no longer renders it, or has moved it to `crds/`. */
  | "dropped"
  | "moved"
  /** It is a hook, which Helm recreates. */
  | "hook"
  /** Its release gets another identity, or is deleted. */
  | "reinstalled"
  | "uninstalled"
  /** Its Namespace or its CRD is deleted. */
  | "contained";

/** An object that a change deletes from the cluster, whether or not something creates it again. */
export interface Deletion {
  readonly resource: Resource;
  /** The target that applied it. */
  readonly target: TargetChange | RemovedTarget;
  /** Who deletes it: its applier, or the Namespace or CRD that takes it along. */
  readonly by: KubeObject;
  readonly cause: DeletionCause;
  /** The deletion of `by`, if this one follows from it. */
  readonly after?: Deletion;
  /** What must hold for it to happen, those of `after` included. Each completes "if". It is certain without any. */
  readonly conditions: readonly string[];
  /** The object with the same id at head, which comes back without the old one's state. */
  readonly heir?: Resource;
  /** For a forced one, the field that the API server refuses. */
  readonly path?: KeyPath;
  /** It is a release or Kustomization that takes its objects with it, and those could not be read. */
  readonly unread?: RemovedTarget;
}

/** A deletion after all that lead to it, the first one first. */
export const chainOf = (deletion: Deletion): [Deletion, ...Deletion[]] =>
  deletion.after ? [...chainOf(deletion.after), deletion] : [deletion];
