import {
  atLeast,
  DEFAULT_FLUX,
  DEFAULT_KUBE,
  fluxMinor,
  kubeMinor,
  type Platform,
  type Version,
} from "../config/platform.ts";
import type { BuildContext } from "../flux/context.ts";
import {
  type ControllerSettings,
  controllerSettings,
  instanceSettings,
  manifestsSettings,
  versionOfRemote,
} from "../flux/controller-settings.ts";
import { destinationBehind } from "../flux/destination.ts";
import { type KustomizationGraph, resourcesOf } from "../flux/graph.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { valuesInputs } from "../helm/release-inputs.ts";
import { valuesOrNone } from "../helm/values.ts";
import { apiOf, builtInApis, lifetimeOf, retiredFluxApis } from "../kube/apis.ts";
import { fieldsAt, type KubeObject, valueAt } from "../kube/object.ts";
import { kindsOf, perContent, textToSearch } from "../repo/content.ts";
import { once } from "../util/memoize.ts";
import { finderFor } from "./target.ts";

const CONTROLLER = /\b(helm|kustomize|source|notification|image-\w+)-controller\b|\bsource-watcher\b/;
const OLDEST_KUBE = 16;

/** The config and flags beat what the repository installs, which beats what its manifests prove, which beats the defaults. */
export async function platformOf(
  context: BuildContext,
  graph: KustomizationGraph,
  deployed: KustomizationGraph,
): Promise<Platform> {
  const { settings } = graph.parts;
  const { flux: installed, gates } = await installedFlux(context, graph);
  const flux = settings.flux ?? installed;
  const inUse = settings.kube && flux ? [] : await retiredApisIn(deployed);
  return {
    kube: settings.kube ?? newestServing(DEFAULT_KUBE, inUse, lastKubeServing, kubeMinor),
    flux: flux ?? newestServing(DEFAULT_FLUX, inUse, lastFluxServing, fluxMinor),
    gates,
    declaredApis: settings.apiVersions,
    defaulted: { kube: !settings.kube, flux: !flux },
  };
}

export const hasStrictSubstitution = ({ flux, gates }: Platform): boolean =>
  gates.strictSubstitution ?? atLeast(flux, 9);

/** The versions that the cluster may run in place of a defaulted one. What holds at the oldest and the newest holds between them. */
export function otherLikelyPlatforms(platform: Platform, everyMinor: boolean): Platform[] {
  const { kube, flux, defaulted } = platform;
  // A version that evidence has lowered is the newest that the cluster can run.
  const steps = [-2, -1, 1, 2].filter(
    (step) => (everyMinor || step % 2 === 0) && (step < 0 || kube.minor === DEFAULT_KUBE.minor),
  );
  return [
    ...(defaulted?.flux && flux.minor > 0 ? [{ ...platform, flux: fluxMinor(flux.minor - 1) }] : []),
    ...(defaulted?.kube
      ? steps.map((step) => ({ ...platform, kube: kubeMinor(Math.max(OLDEST_KUBE, kube.minor + step)) }))
      : []),
  ];
}

function newestServing(
  fallback: Version,
  objects: readonly KubeObject[],
  last: (object: KubeObject) => number | undefined,
  version: (minor: number) => Version,
): Version {
  return version(objects.reduce((newest, object) => Math.min(newest, last(object) ?? newest), fallback.minor));
}

const lastKubeServing = (object: KubeObject): number | undefined => lifetimeOf(object)?.last;

const lastFluxServing = (object: KubeObject): number | undefined => retiredFluxApis().get(apiOf(object));

const apiVersionsIn = perContent((content) => [
  ...new Set(textToSearch(content).match(/[a-z][\w.-]*\/v\d+(?:alpha|beta)\d+/g)),
]);

/** The manifests whose API a default version no longer serves. Only Kustomizations that name such a version are built. */
async function retiredApisIn(graph: KustomizationGraph): Promise<KubeObject[]> {
  const retired = retiredApis();
  const namesOne = ({ plan, artifact }: Kustomization): boolean =>
    [...plan.closure.files].some(([file, role]) => {
      const content = artifact.files.read(file);
      const isRetired = (apiVersion: string): boolean =>
        [...kindsOf(content)].some((kind) => retired.has(`${apiVersion}/${kind}`));
      return role === "resource" && apiVersionsIn(content).some(isRetired);
    });
  const resources = await resourcesOf(graph.kustomizations.filter(namesOne));
  return resources.map(({ object }) => object).filter((object) => retired.has(apiOf(object)));
}

/** The APIs that an older Kubernetes or Flux served, and the default versions do not. */
export const retiredApis = once(
  () =>
    new Set([
      ...builtInApis()
        .filter(({ last = DEFAULT_KUBE.minor }) => last < DEFAULT_KUBE.minor)
        .map(apiOf),
      ...retiredFluxApis().keys(),
    ]),
);

/** The instance that the flux-instance chart renders from a release's values, without fetching the chart. */
async function instanceIn(
  context: BuildContext,
  graph: KustomizationGraph,
  resource: Resource,
): Promise<KubeObject | undefined> {
  const release = resource.object;
  const names = [release.metadata.name, valueAt(release, "spec", "chart"), valueAt(release, "spec", "chartRef")];
  if (!/flux(?!-system)/.test(JSON.stringify(names))) return undefined;
  const inputs = await valuesInputs(finderFor(context, graph, resource), release);
  const spec = fieldsAt(valuesOrNone(release, inputs), "instance");
  if (!["distribution", "sync", "kustomize", "components"].some((key) => key in spec)) return undefined;
  const distribution = { version: "2.x", registry: "ghcr.io/fluxcd", ...fieldsAt(spec, "distribution") };
  const metadata = { name: "flux", namespace: release.metadata.namespace };
  return { apiVersion: "fluxcd.controlplane.io/v1", kind: "FluxInstance", metadata, spec: { ...spec, distribution } };
}

/** Flux may install itself from its published manifests, through a source or as a remote resource. */
async function publishedFlux(graph: KustomizationGraph): Promise<ControllerSettings | undefined> {
  for (const {
    object,
    origins: [source],
  } of graph.parts.byName.values()) {
    const settings = source && manifestsSettings(object, source.object);
    if (settings) return settings;
  }
  const remotes = graph.kustomizations.flatMap(({ plan }) => plan.closure.remotes);
  const flux = remotes.map(({ url }) => versionOfRemote(url)).find(Boolean);
  return flux && { flux, gates: {} };
}

async function installedFlux(context: BuildContext, graph: KustomizationGraph): Promise<ControllerSettings> {
  const [instances, releases] = await Promise.all([
    graph.all("FluxInstance"),
    graph.all("HelmRelease", (index) => index.mentions("flux-instance")),
  ]);
  // A hub may install Flux on other clusters too.
  const isLocal = (resource: Resource): boolean => destinationBehind(resource) === "";
  const instance =
    instances.find(isLocal)?.object ??
    (await Promise.all(releases.filter(isLocal).map((release) => instanceIn(context, graph, release)))).find(Boolean);
  if (instance) return instanceSettings(context, instance);
  const deployments = await graph.all("Deployment", (index) =>
    index.likelyYields("Deployment", "kustomize-controller"),
  );
  const own = controllerSettings(
    deployments.filter((each) => CONTROLLER.test(each.text) && isLocal(each)).map(({ object }) => object),
  );
  const published = own.flux ? undefined : await publishedFlux(graph);
  return { flux: own.flux ?? published?.flux, gates: { ...published?.gates, ...own.gates } };
}
