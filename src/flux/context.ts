import type { Config } from "../config/config.ts";
import type { Version } from "../config/platform.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Build, BuildRequest } from "../kustomize/build.ts";
import type { Home } from "../repo/history.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Cluster } from "./graph.ts";
import type { Placeholders } from "./placeholders.ts";

export type Expansion =
  | { kind: "expanded"; objects: KubeObject[]; live: string[] }
  | { kind: "failed" | "unsupported"; reason: string };

/** What reading a repository needs, shared by both ends of a change so that equal work is done once. */
export interface BuildContext {
  readonly home: Home;
  readonly config: Config;
  readonly secrets: Secrets;
  readonly placeholders: Placeholders;
  /** Built documents by their text. */
  readonly parsed: Map<string, unknown>;
  build(request: BuildRequest): Promise<Build>;
  expand(set: KubeObject, providers: readonly KubeObject[]): Promise<Expansion>;
  installedFlux(cluster: Cluster): Promise<Version | undefined>;
}
