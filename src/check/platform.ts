import { DEFAULT_FLUX, DEFAULT_KUBE, type Platform } from "../config/platform.ts";
import {
  type ControllerSettings,
  controllerSettings,
  instanceSettings,
  manifestsSettings,
  versionOfRemote,
} from "../flux/controller-settings.ts";
import type { Cluster } from "../flux/graph.ts";
import { type Entry, sourceOf } from "../flux/resource.ts";
import { fieldsAt, type KubeObject, valueAt } from "../kube/object.ts";
import type { Run } from "./run.ts";
import { composedValues } from "./target.ts";

export interface KnownPlatform extends Platform {
  /** Nothing says which version the cluster runs. */
  readonly defaulted: { readonly kube: boolean; readonly flux: boolean };
}

const CONTROLLER = /\b(helm|kustomize)-controller\b/;

/** The instance that the flux-instance chart renders from a release's values, without fetching the chart. */
async function instanceIn(run: Run, cluster: Cluster, entry: Entry): Promise<KubeObject | undefined> {
  const release = entry.object;
  const names = [release.metadata.name, valueAt(release, "spec", "chart"), valueAt(release, "spec", "chartRef")];
  if (!/flux(?!-system)/.test(JSON.stringify(names))) return undefined;
  const spec = fieldsAt(await composedValues(run, cluster, entry), "instance");
  if (!["distribution", "sync", "kustomize", "components"].some((key) => key in spec)) return undefined;
  const distribution = { version: "2.x", registry: "ghcr.io/fluxcd", ...fieldsAt(spec, "distribution") };
  const metadata = { name: "flux", namespace: release.metadata.namespace };
  return { apiVersion: "fluxcd.controlplane.io/v1", kind: "FluxInstance", metadata, spec: { ...spec, distribution } };
}

/** Flux may install itself from its published manifests, through a source or as a remote resource. */
async function published(cluster: Cluster): Promise<ControllerSettings | undefined> {
  for (const { entry } of cluster.parts.skipped) {
    const source = await cluster.find(sourceOf(entry.object));
    const settings = source && manifestsSettings(entry.object, source.object);
    if (settings) return settings;
  }
  const remotes = cluster.units.flatMap(({ plan }) => plan.closure.remotes);
  const flux = remotes.map(({ url }) => versionOfRemote(url)).find(Boolean);
  return flux && { flux, gates: {} };
}

/** The Flux that the repository installs in a cluster. */
export async function installed(run: Run, cluster: Cluster): Promise<ControllerSettings> {
  const [instances, releases] = await Promise.all([
    cluster.all("FluxInstance"),
    cluster.all("HelmRelease", ({ inputIndex }) => inputIndex.mentions("flux-instance")),
  ]);
  const instance =
    instances[0]?.object ?? (await Promise.all(releases.map((entry) => instanceIn(run, cluster, entry)))).find(Boolean);
  if (instance) return instanceSettings(run.session, instance);
  const deployments = await cluster.all("Deployment", ({ inputIndex }) =>
    inputIndex.likelyYields("Deployment", "kustomize-controller"),
  );
  const own = controllerSettings(deployments.filter(({ text }) => CONTROLLER.test(text)).map(({ object }) => object));
  const other = own.flux ? undefined : await published(cluster);
  return { flux: own.flux ?? other?.flux, gates: { ...other?.gates, ...own.gates } };
}

/** The config and flags beat what the repository installs, which beats the defaults. */
export async function platformOf(run: Run, cluster: Cluster): Promise<KnownPlatform> {
  const { kube, flux: given } = cluster.parts.settings;
  const { flux: found, gates } = await installed(run, cluster);
  const flux = given ?? found;
  return { kube: kube ?? DEFAULT_KUBE, flux: flux ?? DEFAULT_FLUX, gates, defaulted: { kube: !kube, flux: !flux } };
}
