import { stringify } from "yaml";
import { type Chart, KUBE_VERSION, markedValues } from "./charts.ts";

export type Files = Record<string, string>;

export interface Release {
  name: string;
  chart: Chart;
  /** Reaches the output, so that no two renders are equal. */
  mark: string;
  /** A JSON patch for every Deployment and DaemonSet. */
  patch?: object[];
  /** A Helm repository of its own. */
  host?: string;
}

export interface Fleet {
  releases: readonly Release[];
  chartsUrl: string;
  gitUrl: string;
  /** Each applies every release. */
  clusters?: number;
  /** Substituted into every release. */
  variables?: Record<string, string>;
  /** The text of gotk-components.yaml. */
  components?: string;
}

const SOURCE_API = "source.toolkit.fluxcd.io/v1";
export const FAILING_PATCH = [{ op: "add", path: "/spec/template/spec/dnsConfig/searches", value: ["example"] }];

const SYSTEM = "flux-system";
const CONFIG = stringify({ kubeVersion: KUBE_VERSION });

const resource = (apiVersion: string, kind: string, name: string, fields: object, namespace = SYSTEM): string =>
  stringify({ apiVersion, kind, metadata: { name, namespace }, ...fields });

const listing = (resources: string[]): string =>
  stringify({ apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization", resources });

function kustomization(name: string, path: string, more: object = {}): string {
  const spec = { interval: "10m", path, prune: true, sourceRef: { kind: "GitRepository", name: SYSTEM }, ...more };
  return resource("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, { spec });
}

export function releaseAt(charts: readonly Chart[], index: number): Release {
  const name = `app-${String(index).padStart(3, "0")}`;
  return { name, chart: charts[index % charts.length] as Chart, mark: `${name}-first` };
}

export function releaseFiles({ name, chart, mark, patch, host }: Release): Files {
  const sourceRef = { kind: "HelmRepository", name: host ? name : "charts", namespace: SYSTEM };
  const source = host ? `${resource(SOURCE_API, "HelmRepository", name, { spec: { url: host } })}---\n` : "";
  const patches = patch && [{ target: { kind: "(Deployment|DaemonSet)" }, patch: stringify(patch) }];
  const spec = {
    interval: "10m",
    chart: { spec: { chart: chart.name, version: chart.version, sourceRef } },
    values: markedValues(chart.markPath, mark),
    postRenderers: patches && [{ kustomize: { patches } }],
  };
  return {
    [`apps/${name}/kustomization.yaml`]: listing(["namespace.yaml", "release.yaml"]),
    [`apps/${name}/namespace.yaml`]: stringify({ apiVersion: "v1", kind: "Namespace", metadata: { name } }),
    [`apps/${name}/release.yaml`]: source + resource("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, { spec }, name),
  };
}

function clusterFiles(folder: string, { releases, chartsUrl, gitUrl, variables, components }: Fleet): Files {
  const origin = { spec: { interval: "1m", url: gitUrl, ref: { branch: "main" } } };
  const sync = [resource(SOURCE_API, "GitRepository", SYSTEM, origin), kustomization(SYSTEM, `./${folder}`)];
  const postBuild = variables && { substituteFrom: [{ kind: "ConfigMap", name: "settings" }] };
  const files = {
    [`${SYSTEM}/kustomization.yaml`]: listing([...(components ? ["gotk-components.yaml"] : []), "gotk-sync.yaml"]),
    [`${SYSTEM}/gotk-sync.yaml`]: sync.join("---\n"),
    ...(components && { [`${SYSTEM}/gotk-components.yaml`]: components }),
    ...(variables && { "settings.yaml": resource("v1", "ConfigMap", "settings", { data: variables }) }),
    "charts.yaml": resource(SOURCE_API, "HelmRepository", "charts", { spec: { interval: "1h", url: chartsUrl } }),
    ...Object.fromEntries(
      releases.map(({ name }) => [`${name}.yaml`, kustomization(name, `./apps/${name}`, { postBuild })]),
    ),
  };
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
}

/** A repository as `flux bootstrap` lays it out, with a Flux Kustomization for each release. */
export function fleetFiles(fleet: Fleet): Files {
  const folders = Array.from({ length: fleet.clusters ?? 1 }, (_, index) => `clusters/c${index + 1}`);
  return Object.assign(
    { "README.md": "# Fleet\n", ".flux-preflight.yaml": CONFIG },
    ...folders.map((folder) => clusterFiles(folder, fleet)),
    ...fleet.releases.map(releaseFiles),
  );
}

export function instanceFiles(): Files {
  const patch = stringify([{ op: "add", path: "/spec/template/spec/containers/0/args/-", value: "--concurrent=8" }]);
  const spec = {
    distribution: {
      version: "2.x",
      registry: "ghcr.io/fluxcd",
      artifact: "oci://registry.example/distribution:latest",
    },
    kustomize: { patches: [{ target: { kind: "Deployment", name: "(kustomize|helm)-controller" }, patch }] },
  };
  return {
    ".flux-preflight.yaml": CONFIG,
    "instance.yaml": resource("fluxcd.controlplane.io/v1", "FluxInstance", "flux", { spec }),
  };
}

export function plainKustomization(objects: string): Files {
  return { "kustomization.yaml": listing(["objects.yaml"]), "objects.yaml": objects };
}
