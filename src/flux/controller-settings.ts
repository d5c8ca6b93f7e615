import {
  type ControllerAccess,
  DEFAULT_FLUX,
  fluxMinor,
  fluxText,
  type Gates,
  KNOWN_FLUX,
  parseFluxVersion,
  SIZE_LIMITS,
  type Version,
} from "../config/platform.ts";
import { idOf } from "../kube/id.ts";
import { isKind, type KeyPath, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { buildInstance } from "../operator/instance.ts";
import { canShard, operatorArgs } from "../operator/instance-controller.ts";
import { fetchDistribution } from "../operator/instance-distribution.ts";
import { COMPONENTS, HELM, type InstanceSpec, instanceSpec, KUSTOMIZE, SOURCE } from "../operator/instance-spec.ts";
import type { Context } from "../sources/types.ts";
import { highestMatch, isValidRange } from "../sources/version.ts";

export interface ControllerSettings {
  flux?: Version;
  gates: Gates;
}

const NO_REMOTE_BASES = "no-remote-bases";
const LOCKDOWN = "no-cross-namespace-refs";
const ACCESS_GATES = ["ExternalArtifact", "ObjectLevelWorkloadIdentity"] as const;
const ACCESS_FLAGS = [LOCKDOWN, ...ACCESS_GATES, "watch-label-selector", "watch-all-namespaces"];

/** Each setting, with the controller that has it and its name there. */
const FLAGS: readonly (readonly [keyof Gates, string, string])[] = [
  ["helm3Defaults", HELM, "UseHelm3Defaults"],
  ["retryOnFailure", HELM, "DefaultToRetryOnFailure"],
  ["disableChartDigestTracking", HELM, "DisableChartDigestTracking"],
  ["strictSubstitution", KUSTOMIZE, "StrictPostBuildSubstitutions"],
  ["noRemoteBases", KUSTOMIZE, NO_REMOTE_BASES],
];

/** The last value that the text gives a flag. Gates add up over repeated `--feature-gates`. */
function flagIn(text: string, name: string): boolean | undefined {
  const pattern = name.includes("-") ? `--${name}(?:=(\\w+))?` : `\\b${name}\\s*=\\s*(\\w+)`;
  const last = [...text.matchAll(new RegExp(pattern, "g"))].at(-1);
  return last && /^(1|t|true)$/i.test(last[1] ?? "true");
}

/** Undefined if a size is no number, as with a variable. */
function sizeLimitsIn(text: string): Gates["sizeLimits"] {
  const flags = text.matchAll(new RegExp(`--(${Object.keys(SIZE_LIMITS).join("|")})[=\\s]([^\\s"',\\]}]*)`, "g"));
  const sizes = [...flags].map(([, flag, size]) => [flag, Number(size)] as const);
  return sizes.every(([, size]) => size > 0) ? Object.fromEntries(sizes) : undefined;
}

/** `textFor` gives undefined for a controller that the repository does not show. */
function gatesFrom(textFor: (controller: string) => string | undefined): Gates {
  const source = textFor(SOURCE);
  const values = FLAGS.map(([gate, controller, name]) => [gate, flagIn(textFor(controller) ?? "", name)] as const);
  const gates = Object.fromEntries(values.filter(([, value]) => value !== undefined));
  return source === undefined ? gates : { ...gates, sizeLimits: sizeLimitsIn(source) };
}

function accessOf(name: string, namespace: string, args: readonly unknown[]): ControllerAccess {
  const text = args.join("\n");
  // A variable may stand for any flag.
  const isKnown = !holdsPlaceholder(text) && !text.includes("${");
  const restrictions = [
    ...(flagIn(text, LOCKDOWN) ? ([LOCKDOWN] as const) : []),
    ...ACCESS_GATES.filter((gate) => !flagIn(text, gate)),
  ];
  if (!isKnown) return { name, restrictions: [] };
  const labelSelector = [...text.matchAll(/^--watch-label-selector[=\n](.*)/gm)].at(-1)?.[1] || undefined;
  return {
    name,
    restrictions,
    labelSelector,
    namespace: flagIn(text, "watch-all-namespaces") === false ? namespace : undefined,
  };
}

/** The Flux component that a Deployment runs, itself or as a shard, and its container. */
export function controllerIn(object: KubeObject): { name: string; container: unknown; path: KeyPath } | undefined {
  const own = object.metadata.name;
  const name =
    isKind(object, "apps", "Deployment") && COMPONENTS.find((each) => own === each || own.startsWith(`${each}-`));
  const path = ["spec", "template", "spec", "containers"];
  const containers = listAt(object, ...path);
  const index = containers.findIndex((container) => textAt(container, "name") === "manager");
  if (!name || (index < 0 && own !== name)) return undefined;
  return { name, container: containers[Math.max(0, index)], path: [...path, Math.max(0, index)] };
}

/** helm-controller 1.N ships with Flux 2.(N+3). Within Flux 2.8, its 1.5.4 changed how hooks are post-rendered. */
function versionOfImage(image: string): Version | undefined {
  const match = /:v1\.(\d+)\.(\d+)/.exec(image);
  if (!match) return undefined;
  const minor = Number(match[1]) + 3;
  return minor === 8 && Number(match[2]) < 4 ? { minor, patch: 5 } : fluxMinor(minor);
}

/** Flux 0.x is judged as 2.0, the oldest that is known, which still serves its APIs. */
function releaseOf(tag: string): Version | undefined {
  return /^v0\.\d+\.\d+/.test(tag) ? fluxMinor(0) : parseFluxVersion(tag);
}

/** The Flux version and the flags of a cluster whose controllers are among these objects. */
export function controllerSettings(deployments: readonly KubeObject[]): ControllerSettings {
  const named = (name: string): KubeObject | undefined =>
    deployments.find(({ kind, metadata }) => kind === "Deployment" && metadata.name === name);
  const managerOf = (name: string): unknown => {
    const deployment = named(name);
    return deployment && controllerIn(deployment)?.container;
  };
  const controllers = deployments.flatMap((deployment) => {
    const { name, container } = controllerIn(deployment) ?? {};
    const args = listAt(container, "args");
    // A manifest without arguments only patches a controller that is installed elsewhere.
    return name && args.length > 0 ? accessOf(name, idOf(deployment).namespace, args) : [];
  });
  const labelled = [HELM, KUSTOMIZE]
    .map((name) => releaseOf(textAt(named(name), "metadata", "labels", "app.kubernetes.io/version") ?? ""))
    .find((version) => version !== undefined);
  return {
    flux: labelled ?? versionOfImage(textAt(managerOf(HELM), "image") ?? ""),
    gates: {
      ...gatesFrom((controller) => named(controller) && listAt(managerOf(controller), "args").join("\n")),
      ...(controllers.length > 0 && { controllers }),
    },
  };
}

/** The newest known Flux in the range; for a plain version, that one even if it is newer. */
function versionInRange(range: string): Version | undefined {
  const plain = parseFluxVersion(range);
  if (plain || !isValidRange(range)) return plain;
  const known = KNOWN_FLUX.flatMap(({ minor, patch }) =>
    Array.from({ length: patch + 1 }, (_, index) => fluxText({ minor, patch: index })),
  );
  return parseFluxVersion(highestMatch(range, known) ?? "");
}

const FLUX_MANIFESTS = /\/(?:flux-manifests|fluxcd\/flux2(?:\.git)?)\/?$/;

/** What a Kustomization installs if its source is Flux's own manifests. Its patches are taken at their word. */
export function manifestsSettings(kustomization: KubeObject, source: KubeObject): ControllerSettings | undefined {
  if (!FLUX_MANIFESTS.test(textAt(source, "spec", "url") ?? "")) return undefined;
  // Flux's Git repository holds more than its controllers.
  if (source.kind === "GitRepository" && !textAt(kustomization, "spec", "path")?.includes("install")) return undefined;
  const ref = (key: string): string | undefined => textAt(source, "spec", "ref", key);
  const range = ref("semver");
  const patches = listAt(kustomization, "spec", "patches").map((entry) => textAt(entry, "patch"));
  return {
    flux: range ? versionInRange(range) : releaseOf(ref("tag")?.split("@")[0] ?? ""),
    gates: gatesFrom(() => patches.join("\n")),
  };
}

/** The version in the URL of Flux's manifests as a remote resource. */
export function versionOfRemote(url: string): Version | undefined {
  const tag = /\/fluxcd\/flux2(?:\/releases\/download\/|(?:\.git)?\/+manifests\/install\/?\?ref=)(v[\d.]+)/.exec(
    url,
  )?.[1];
  return releaseOf(tag ?? "");
}

/** The operator resolves a range within the artifact that the instance names. Undefined if that cannot be read. */
async function instanceVersion(context: Context, instance: KubeObject): Promise<Version | undefined> {
  const spec = instanceSpec(instance);
  const range = textAt(spec.distribution, "version") ?? "";
  const newest = versionInRange(range);
  if (!textAt(spec.distribution, "artifact") || /^v?\d+\.\d+\.\d+$/.test(range) || holdsPlaceholder(spec.distribution))
    return newest;
  // The version is known even if the artifact lacks a component.
  const distribution = await fetchDistribution(context.sources, { ...spec, components: [] });
  if (distribution.kind === "found") return parseFluxVersion(distribution.version);
  return parseFluxVersion(range.replace(/^~/, "")) && newest;
}

function unpatchedAccess(spec: InstanceSpec, { minor } = DEFAULT_FLUX): ControllerAccess[] | undefined {
  if (holdsPlaceholder([spec.cluster, spec.components, spec.sharding])) return undefined;
  return spec.components.flatMap((component) =>
    [undefined, ...((canShard(component, minor) && spec.sharding?.shards) || [])].map((shard) =>
      accessOf(component, spec.namespace, operatorArgs({ spec, minor, component, shard })),
    ),
  );
}

/** What a FluxInstance makes its cluster run. It is built only if a patch names one of the flags. */
export async function instanceSettings(services: Context, instance: KubeObject): Promise<ControllerSettings> {
  const flux = await instanceVersion(services, instance);
  const own: Gates = valueAt(instance, "spec", "cluster", "multitenant") === true ? { noRemoteBases: true } : {};
  const names = [...FLAGS.map(([, , name]) => name), ...Object.keys(SIZE_LIMITS), ...ACCESS_FLAGS];
  const spec = instanceSpec(instance);
  // A patch may also drop the lock-down by its index, or replace all arguments.
  const mayUnlock = (text: string): boolean => own.noRemoteBases === true && /args\b(?!\/-)/.test(text);
  const entries = listAt(instance, "spec", "kustomize", "patches").filter((entry) => {
    const text = textAt(entry, "patch") ?? "";
    return names.some((name) => text.includes(name)) || mayUnlock(text);
  });
  if (entries.length === 0)
    return { flux, gates: { ...own, sizeLimits: {}, controllers: unpatchedAccess(spec, flux) } };

  const built = await buildInstance(services, instance, { probe: false });
  if (built.kind === "done") {
    const { gates } = controllerSettings(built.manifests.map(({ object }) => object));
    return { flux: flux ?? parseFluxVersion(built.version), gates };
  }
  // An instance that cannot be built is taken at its patches' word.
  const texts = entries.map((entry) => textAt(entry, "patch")).join("\n");
  return { flux, gates: { ...own, ...gatesFrom(() => texts) } };
}
