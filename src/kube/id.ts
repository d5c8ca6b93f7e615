import { matchesWildcard } from "../util/wildcard.ts";
import { groupOf, type KubeObject, type RenderedObject, textAt } from "./object.ts";

export interface GroupKind {
  /** Empty for the core group. */
  readonly group: string;
  readonly kind: string;
}

/** The identity of an object in a cluster. A new API version is the same object. */
export interface ResourceId extends GroupKind {
  /** Empty for an object without one. */
  readonly namespace: string;
  readonly name: string;
}

export function idOf(object: KubeObject): ResourceId {
  const { kind, metadata } = object;
  return { group: groupOf(object), kind, namespace: textAt(metadata, "namespace") ?? "", name: metadata.name };
}

/** A map key that is equal for equal ids. */
export const idKey = ({ group, kind, namespace, name }: ResourceId): string => `${group}/${kind}/${namespace}/${name}`;

export const sameId = (one: ResourceId, other: ResourceId): boolean =>
  one.name === other.name && idKey(one) === idKey(other);

export const identityOf = (object: KubeObject): string => idKey(idOf(object));

/** `HelmRelease apps/web`, as messages name an object. */
export function describeId({ kind, namespace, name }: Omit<ResourceId, "group">): string {
  return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}

/** `HelmRelease/apps/web`, as people write an id in a waiver or on the command line. */
export const formatId = ({ kind, namespace, name }: ResourceId): string => `${kind}/${namespace}/${name}`;

/** Whether an id fits `Kind/namespace/name`, where `*` stands for any text inside a part. */
export function matchesId(pattern: string, id: ResourceId): boolean {
  const [kind = "", namespace = "", ...name] = pattern.split("/");
  return (
    matchesWildcard(kind, id.kind) &&
    matchesWildcard(namespace, id.namespace) &&
    matchesWildcard(name.join("/"), id.name)
  );
}

export function byIdentity(resources: readonly RenderedObject[]): Map<string, KubeObject> {
  return new Map(resources.map(({ object }) => [identityOf(object), object]));
}
