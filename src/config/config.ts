import type * as z from "zod/mini";
import { UsageError } from "../util/errors.ts";
import { parseFluxVersion, parseKubeVersion, type Version } from "./platform.ts";
import type { configSchema } from "./schema.ts";

export type Severity = "error" | "warning" | "notice";

export const CONFIG_FILE = ".flux-preflight.yaml";

type Written = z.infer<ReturnType<typeof configSchema>>;

export type Waiver = NonNullable<Written["waivers"]>[number] & { line?: number };

export interface ConfigFile extends Written {
  waivers?: Waiver[];
}

export interface Flags {
  kubeVersion?: string;
  fluxVersion?: string;
  clusters: readonly string[];
}

/** The file and the flags together. */
export interface Config extends ConfigFile {
  readonly file: string;
  readonly flags: Flags;
  /** Empty if the clusters are to be discovered. */
  readonly clusters: NonNullable<ConfigFile["clusters"]>;
}

export interface ClusterSettings {
  readonly kube: Version | undefined;
  readonly flux: Version | undefined;
  readonly podSecurity?: Written["podSecurity"];
  readonly apiVersions: readonly string[];
  /** URL templates, in the order to try. */
  readonly schemas: readonly string[];
  readonly variables: Readonly<Record<string, string>>;
  /** Patterns of the objects that are made outside Git. */
  readonly external: readonly string[];
}

/** One spelling of a cluster's folder: no `./`, no last slash, and "." for the root. */
function clusterName(folder: string): string {
  const parts = folder.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  return parts.join("/") || ".";
}

export function createConfig(content: ConfigFile, file: string, flags: Flags): Config {
  if (flags.kubeVersion !== undefined && !parseKubeVersion(flags.kubeVersion)) {
    throw new UsageError(`The Kubernetes version "${flags.kubeVersion}" is not of the form 1.34 or 1.34.2.`);
  }
  if (flags.fluxVersion !== undefined && !parseFluxVersion(flags.fluxVersion)) {
    throw new UsageError(`The Flux version "${flags.fluxVersion}" is not of the form 2.8 or 2.8.6.`);
  }
  const listed = (content.clusters ?? []).map((cluster) => ({ ...cluster, path: clusterName(cluster.path) }));
  const chosen = [...new Set(flags.clusters.map(clusterName))].map(
    (path) => listed.find((cluster) => cluster.path === path) ?? { path },
  );
  // The config goes into cache keys, so it keeps nothing else of the options that it is given.
  const { kubeVersion, fluxVersion, clusters } = flags;
  return {
    ...content,
    file,
    flags: { kubeVersion, fluxVersion, clusters },
    clusters: chosen.length > 0 ? chosen : listed,
  };
}

type Layer = Omit<Written, "clusters" | "rules" | "waivers">;
type Joined = "variables" | "external" | "schemas";

/** `over` beats `under`, but the variables, external objects and schemas of both count. */
export function layered<Over extends Layer>(under: Layer, over: Over): Over & Layer & Required<Pick<Layer, Joined>> {
  return {
    ...under,
    ...over,
    variables: { ...under.variables, ...over.variables },
    external: [...(under.external ?? []), ...(over.external ?? [])],
    schemas: [...(over.schemas ?? []), ...(under.schemas ?? [])],
  };
}

/** Flags beat a cluster's entry, which beats the top level. */
export function settingsFor(config: Config, cluster: string): ClusterSettings {
  const own: Layer = config.clusters.find(({ path }) => path === cluster) ?? {};
  const {
    kubeVersion,
    fluxVersion,
    apiVersions = [],
    podSecurity,
    variables,
    external,
    schemas,
  } = layered(config, own);
  const kube = parseKubeVersion(config.flags.kubeVersion ?? kubeVersion ?? "");
  const flux = parseFluxVersion(config.flags.fluxVersion ?? fluxVersion ?? "");
  return { kube, flux, schemas, podSecurity, apiVersions, variables, external };
}
