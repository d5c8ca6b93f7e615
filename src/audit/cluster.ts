import type { Version } from "../config/platform.ts";
import type { ResourceId } from "../kube/id.ts";
import type { KubeObject } from "../kube/object.ts";

export const HELM_GROUP = "helm.toolkit.fluxcd.io";

/** `forbidden`: there is no telling whether the object exists. */
export type Found = KubeObject | "absent" | "forbidden";

/** What `audit` can read: a live cluster or a dump of one. */
export interface Cluster {
  /** The context's name, or "." for a dump. */
  readonly name: string;
  readonly live: boolean;
  readonly releases: readonly KubeObject[];
  /** At least the warnings and uninstalls of the releases. */
  readonly events: readonly KubeObject[] | "forbidden";
  get(apiVersion: string, ref: ResourceId): Promise<Found>;
  kubeVersion(): Promise<Version | undefined>;
}
