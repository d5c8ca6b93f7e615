import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  parseFluxVersion,
  parseKubeVersion
} from "./chunk-MQXX2BNH.js";
import {
  UsageError
} from "./chunk-AK7WFAKL.js";

// src/config/config.ts
var CONFIG_FILE = ".flux-preflight.yaml";
function clusterName(folder) {
  return folder.split(/[/\\]/).filter((part) => part !== "" && part !== ".").join("/") || ".";
}
function createConfig(content, file, flags) {
  if (flags.kubeVersion !== void 0 && !parseKubeVersion(flags.kubeVersion)) {
    throw new UsageError(`The Kubernetes version "${flags.kubeVersion}" is not of the form 1.34 or 1.34.2.`);
  }
  if (flags.fluxVersion !== void 0 && !parseFluxVersion(flags.fluxVersion)) {
    throw new UsageError(`The Flux version "${flags.fluxVersion}" is not of the form 2.8 or 2.8.6.`);
  }
  const listed = (content.clusters ?? []).map((cluster) => ({ ...cluster, path: clusterName(cluster.path) }));
  const chosen = [...new Set(flags.clusters.map(clusterName))].map(
    (path) => listed.find((cluster) => cluster.path === path) ?? { path }
  );
  return { ...content, file, flags, clusters: chosen.length > 0 ? chosen : listed };
}
function settingsFor(config, cluster) {
  const own = config.clusters.find(({ path }) => path === cluster);
  return {
    kube: parseKubeVersion(config.flags.kubeVersion ?? own?.kubeVersion ?? config.kubeVersion ?? ""),
    flux: parseFluxVersion(config.flags.fluxVersion ?? own?.fluxVersion ?? config.fluxVersion ?? ""),
    apiVersions: own?.apiVersions ?? config.apiVersions ?? [],
    variables: { ...config.variables, ...own?.variables }
  };
}

export {
  CONFIG_FILE,
  createConfig,
  settingsFor
};
