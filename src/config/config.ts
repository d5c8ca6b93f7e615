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
  return { ...content, file, flags, clusters: chosen.length > 0 ? chosen : listed };
}

/** Flags beat a cluster's entry, which beats the top level. */
export function settingsFor(config: Config, cluster: string): ClusterSettings {
  const own = config.clusters.find(({ path }) => path === cluster);
  return {
    kube: parseKubeVersion(config.flags.kubeVersion ?? own?.kubeVersion ?? config.kubeVersion ?? ""),
    flux: parseFluxVersion(config.flags.fluxVersion ?? own?.fluxVersion ?? config.fluxVersion ?? ""),
    schemas: [...(own?.schemas ?? []), ...(config.schemas ?? [])],
    podSecurity: own?.podSecurity ?? config.podSecurity,
    apiVersions: own?.apiVersions ?? config.apiVersions ?? [],
    variables: { ...config.variables, ...own?.variables },
    external: [...(config.external ?? []), ...(own?.external ?? [])],
  };
}
