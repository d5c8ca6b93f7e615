import { DEFAULT_FLUX, DEFAULT_KUBE, type Gates, type Platform, type Version } from "../../config/platform.ts";
import type { Cluster } from "../../flux/cluster.ts";
import { fieldsAt, type KubeObject, valueAt } from "../../kube/object.ts";
import { controllerSettings, instanceSettings } from "../../render/controller-settings.ts";
import type { Run } from "./run.ts";

export interface KnownPlatform extends Platform {
  /** Nothing says which version the cluster runs. */
  readonly defaulted: { readonly kube: boolean; readonly flux: boolean };
}

const CONTROLLER = /\b(helm|kustomize)-controller\b/;

/** The instance that the flux-instance chart renders from these values, without fetching the chart. */
function instanceIn(release: KubeObject): KubeObject | undefined {
  const spec = fieldsAt(release, "spec", "values", "instance");
  if (!["distribution", "sync", "kustomize", "components"].some((key) => key in spec)) return undefined;
  if (
    !JSON.stringify([
      release.metadata.name,
      valueAt(release, "spec", "chart"),
      valueAt(release, "spec", "chartRef"),
    ]).includes("flux")
  )
    return undefined;
  const distribution = { version: "2.x", registry: "ghcr.io/fluxcd", ...fieldsAt(spec, "distribution") };
  const metadata = { name: "flux", namespace: release.metadata.namespace };
  return { apiVersion: "fluxcd.controlplane.io/v1", kind: "FluxInstance", metadata, spec: { ...spec, distribution } };
}

async function installed({ session }: Run, cluster: Cluster): Promise<{ flux?: Version; gates: Gates }> {
  const [instances, releases] = await Promise.all([
    cluster.all("FluxInstance"),
    cluster.all("HelmRelease", ({ outline }) => outline.mentions("flux-instance")),
  ]);
  const instance = instances[0]?.object ?? releases.map(({ object }) => instanceIn(object)).find(Boolean);
  if (instance) return instanceSettings(session, instance);
  const deployments = await cluster.all("Deployment", ({ outline }) =>
    outline.likelyYields("Deployment", "kustomize-controller"),
  );
  return controllerSettings(deployments.filter(({ text }) => CONTROLLER.test(text)).map(({ object }) => object));
}

/** The config and flags beat what the repository installs, which beats the defaults. */
export async function platformOf(run: Run, cluster: Cluster): Promise<KnownPlatform> {
  const { kube, flux: given } = cluster.parts.settings;
  const { flux: found, gates } = await installed(run, cluster);
  const flux = given ?? found;
  return { kube: kube ?? DEFAULT_KUBE, flux: flux ?? DEFAULT_FLUX, gates, defaulted: { kube: !kube, flux: !flux } };
}
