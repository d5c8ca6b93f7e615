import type { Platform } from "../config/platform.ts";
import type { Diagnostic } from "../findings/problem.ts";
import type { Chart } from "../helm/chart/chart.ts";
import type { KubeObject, RenderedObject } from "../kube/object.ts";
import type { PatchOutcome } from "../kustomize/patches/outcome.ts";

/** A target at one end of the change. */
export interface Snapshot {
  /** The effective HelmRelease, FluxInstance or Flux Kustomization. */
  readonly owner: KubeObject;
  /**
   * What it applies. For a release: post-rendered, hooks included, with the release's namespace filled in on namespaced
   * kinds and dropped from cluster-scoped ones. For a Kustomization: as built, less any `sops` block.
   */
  readonly manifests: readonly RenderedObject[];
  /** A release's `crds/` folder, which Helm does not own. */
  readonly crds: readonly RenderedObject[];
  readonly chart?: Chart;
}

/** What the cluster holds beside the target, as far as the repository tells. */
export interface Surroundings {
  /** The CRDs of the groups that the target's objects use, from anywhere in the cluster, the target included. */
  readonly crds: readonly KubeObject[];
  /** Filled only if the target applies a PersistentVolumeClaim. */
  readonly storageClasses: readonly KubeObject[];
  /** `group/version` and `group/version/Kind` that the config declares as served. */
  readonly declaredApis: readonly string[];
}

/** A target that rendered or built at head. Every rule is a pure function of it. */
export interface Subject extends Snapshot {
  readonly kind: "HelmRelease" | "FluxInstance" | "Kustomization";
  readonly platform: Platform;
  readonly surroundings: Surroundings;
  readonly patches: readonly PatchOutcome[];
  /** `new`: absent at base. `existing`: present at base. `unknown`: there is no base, as under `--all`. */
  readonly history: "new" | "existing" | "unknown";
  /**
   * The target at base; absent if it is new or could not be rendered. For a Kustomization, `manifests` holds the base
   * version of each of its objects, whichever Kustomization applied it.
   */
  readonly base?: Snapshot;
  /** A second render of head, made only after a base-to-head rule has fired on a chart that may be volatile. */
  readonly again?: readonly RenderedObject[];
}

/** What is known of a target even if it does not render. */
export type Spec = Pick<Subject, "kind" | "owner" | "chart" | "platform" | "base">;

export type Rule = (subject: Subject) => Diagnostic[];
