import { parseAllDocuments } from "yaml";

// biome-ignore lint/suspicious/noExplicitAny: The harness reads fields of every kind that a case may hold.
export type KubeObject = Record<string, any>;

/** `Kind/namespace/name`, as in a case's expect.json. */
export const idOf = ({ kind, metadata }: KubeObject): string => `${kind}/${metadata.namespace ?? ""}/${metadata.name}`;

const RECONCILED = /^((source|kustomize|helm)\.(toolkit|extensions)\.fluxcd\.io|fluxcd\.controlplane\.io)\//;

/** Whether one of the controllers that the harness runs gives this object its conditions. */
export const isFluxObject = (object: KubeObject): boolean =>
  RECONCILED.test(object.apiVersion) && object.kind !== "FluxReport";

export const isHelmStorage = (object: KubeObject): boolean => object.type === "helm.sh/release.v1";

export const conditionOf = (object: KubeObject, type: string): KubeObject | undefined =>
  object.status?.conditions?.find((condition: KubeObject) => condition.type === type);

/** What people wrote in an object, without what the cluster adds. */
export function contentOf({ metadata, status: _status, ...content }: KubeObject): string {
  const written = (map = {}) =>
    Object.entries(map).filter(([key]) => !/^(reconcile\.fluxcd\.io|deployment\.kubernetes\.io)\//.test(key));
  return JSON.stringify([content, metadata.labels, written(metadata.annotations)]);
}

/** The objects in a YAML stream. Documents that do not parse are left out. */
export function objectsIn(text: string): KubeObject[] {
  return parseAllDocuments(text, { logLevel: "silent" }).flatMap((document) => {
    try {
      const object = document.errors.length === 0 && document.toJS();
      return object?.kind && object.metadata?.name ? [object] : [];
    } catch {
      return [];
    }
  });
}
