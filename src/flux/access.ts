import { atLeast, type ControllerAccess, type Platform, type Restriction } from "../config/platform.ts";
import { referenceIn } from "../kube/flux-kinds.ts";
import { idOf, type ResourceId } from "../kube/id.ts";
import { groupOf, type KeyPath, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { selects } from "../kustomize/patches/select.ts";
import { HELM, KUSTOMIZE, NOTIFICATION, SOURCE, WATCHER } from "../operator/instance-spec.ts";

/** Each kind's controller, and the references under `spec` that lock-down confines. One may be a list. */
const KINDS: Record<string, readonly [controller: string, ...references: string[]]> = {
  Kustomization: [KUSTOMIZE, "sourceRef"],
  HelmRelease: [HELM, "chartRef", "chart.spec.sourceRef"],
  ArtifactGenerator: [WATCHER, "sources"],
  ImagePolicy: ["image-reflector-controller", "imageRepositoryRef"],
  ImageUpdateAutomation: ["image-automation-controller", "sourceRef"],
  Alert: [NOTIFICATION, "eventSources"],
  Receiver: [NOTIFICATION, "resources"],
  GitRepository: [SOURCE],
  OCIRepository: [SOURCE],
  Bucket: [SOURCE],
  HelmRepository: [SOURCE],
  HelmChart: [SOURCE],
};

/** The minor version of Flux from which a source may log in to its cloud as a service account. */
const IDENTITY_SINCE: Record<string, number> = { OCIRepository: 6, GitRepository: 7, Bucket: 7 };

/** What a controller's flags refuse in an object. `unwatched` means that no Deployment of the controller selects it. */
export interface Denial {
  readonly controller: string;
  readonly reason: Restriction | "unwatched";
  readonly path: KeyPath;
  readonly reference?: ResourceId;
}

export const isReconciledKind = (kind: string): boolean => Object.hasOwn(KINDS, kind);

function referencesAt(object: KubeObject, field: string): { path: KeyPath; reference: ResourceId }[] {
  const path = ["spec", ...field.split(".")];
  const value = valueAt(object, ...path);
  const paths = Array.isArray(value) ? listAt(value).map((_, index) => [...path, index]) : value ? [path] : [];
  return paths.map((each) => ({ path: each, reference: referenceIn(object, valueAt(object, ...each)) }));
}

/** The field that needs object-level workload identity, if the object sets one. */
function identityPath(object: KubeObject, { flux }: Platform): KeyPath | undefined {
  const { kind } = object;
  const path = kind === "Kustomization" ? ["spec", "decryption", "serviceAccountName"] : ["spec", "serviceAccountName"];
  const isCloud = !["generic", "github"].includes(textAt(object, "spec", "provider") ?? "generic");
  // An OCIRepository that has a pull secret does not ask its cloud.
  const logsIn = isCloud && !(kind === "OCIRepository" && valueAt(object, "spec", "secretRef"));
  const since = kind === "Kustomization" ? 6 : logsIn ? IDENTITY_SINCE[kind] : undefined;
  return since && atLeast(flux, since) && textAt(object, ...path) ? path : undefined;
}

/** Empty where the repository does not show the flags of the object's controller. */
export function denialsOf(object: KubeObject, platform: Platform): Denial[] {
  const [controller = "", ...fields] = KINDS[object.kind] ?? [];
  const { namespace } = idOf(object);
  const deployments = platform.gates.controllers?.filter(({ name }) => name === controller) ?? [];
  if (deployments.length === 0 || namespace === "" || !groupOf(object).endsWith(".fluxcd.io")) return [];
  const watches = ({ labelSelector, namespace: only = namespace }: ControllerAccess): boolean =>
    only === namespace && selects({ labelSelector }, { object });
  const watching = deployments.filter(watches);
  if (watching.length === 0) return [{ controller, reason: "unwatched", path: ["metadata", "name"] }];

  const references = fields.flatMap((field) => referencesAt(object, field));
  const mayUseArtifacts = (controller === KUSTOMIZE || controller === HELM) && atLeast(platform.flux, 7);
  const identity = identityPath(object, platform);
  const needs = references.flatMap(({ path, reference }): Omit<Denial, "controller">[] => [
    ...(reference.namespace === namespace
      ? []
      : [{ reason: "no-cross-namespace-refs", path: [...path, "namespace"], reference } as const]),
    ...(mayUseArtifacts && reference.kind === "ExternalArtifact"
      ? [{ reason: "ExternalArtifact", path: [...path, "kind"], reference } as const]
      : []),
  ]);
  if (identity) needs.push({ reason: "ObjectLevelWorkloadIdentity", path: identity });
  return needs
    .filter(({ reason }) => watching.every(({ restrictions }) => restrictions.some((each) => each === reason)))
    .map((need) => ({ ...need, controller }));
}
