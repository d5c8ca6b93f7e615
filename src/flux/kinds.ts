import type { ResourceId } from "../kube/id.ts";
import { groupOf, type KubeObject } from "../kube/object.ts";

const SOURCE = "source.toolkit.fluxcd.io";
const OPERATOR = "fluxcd.controlplane.io";

/** The group of each kind that is looked up by name. Other groups use some of the same words. */
const GROUPS: Record<string, string> = {
  Kustomization: "kustomize.toolkit.fluxcd.io",
  HelmRelease: "helm.toolkit.fluxcd.io",
  HelmRepository: SOURCE,
  HelmChart: SOURCE,
  GitRepository: SOURCE,
  OCIRepository: SOURCE,
  Bucket: SOURCE,
  ExternalArtifact: SOURCE,
  ArtifactGenerator: "source.extensions.fluxcd.io",
  FluxInstance: OPERATOR,
  ResourceSet: OPERATOR,
  ResourceSetInputProvider: OPERATOR,
  ConfigMap: "",
  Secret: "",
};

/** What a Flux object means by a reference, which gives no group. */
export function fluxId(kind: string, namespace: string, name: string): ResourceId {
  return { group: GROUPS[kind] ?? "", kind, namespace, name };
}

export function isOfKind(object: Pick<KubeObject, "apiVersion" | "kind">, kind: string): boolean {
  return object.kind === kind && (GROUPS[kind] ?? groupOf(object)) === groupOf(object);
}

/** In the text of every file that holds a Flux Kustomization, or a template of one. */
export const KUSTOMIZATION_API = "kustomize.toolkit.fluxcd.io/v";

/** What a release is rendered from, beside its own object. */
export const RELEASE_INPUT_KINDS = [
  "ConfigMap",
  "Secret",
  "HelmRepository",
  "HelmChart",
  "GitRepository",
  "OCIRepository",
  "Bucket",
  "ExternalArtifact",
  "ArtifactGenerator",
];

/** The name that bootstrap and the operator give to the root's source, Kustomization and namespace. */
export const FLUX_SYSTEM = "flux-system";
