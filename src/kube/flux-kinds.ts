import { idOf, type ResourceId } from "./id.ts";
import { groupOf, type KubeObject, textAt, valueAt } from "./object.ts";

export const SOURCE_GROUP = "source.toolkit.fluxcd.io";
export const OPERATOR_GROUP = "fluxcd.controlplane.io";

/** The group of each kind that is looked up by name. Other groups use some of the same words. */
const GROUPS: Record<string, string> = {
  Kustomization: "kustomize.toolkit.fluxcd.io",
  HelmRelease: "helm.toolkit.fluxcd.io",
  HelmRepository: SOURCE_GROUP,
  HelmChart: SOURCE_GROUP,
  GitRepository: SOURCE_GROUP,
  OCIRepository: SOURCE_GROUP,
  Bucket: SOURCE_GROUP,
  ExternalArtifact: SOURCE_GROUP,
  ArtifactGenerator: "source.extensions.fluxcd.io",
  FluxInstance: OPERATOR_GROUP,
  ResourceSet: OPERATOR_GROUP,
  ResourceSetInputProvider: OPERATOR_GROUP,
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

/** What a `sourceRef`, a `valuesFrom` entry or the like of `owner` points at. */
export function referenceIn(owner: KubeObject, reference: unknown): ResourceId {
  const namespace = textAt(reference, "namespace") ?? idOf(owner).namespace;
  return fluxId(textAt(reference, "kind") ?? "", namespace, textAt(reference, "name") ?? "");
}

export function sourceOf(kustomization: KubeObject): ResourceId {
  return referenceIn(kustomization, valueAt(kustomization, "spec", "sourceRef"));
}

/** The suffix by which kustomize tells the versions of a generated object apart. */
export const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
