import { destinationBehind, destinationOf } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { valuesOrNone } from "../helm/values.ts";
import { isOfKind } from "../kube/flux-kinds.ts";
import type { ResourceId } from "../kube/id.ts";
import { isTestHook } from "../kube/object.ts";
import { CRD, type Provision } from "../kube/reference-table.ts";
import {
  covers,
  prerequisitesOf,
  provisionsOf,
  type Reference,
  referencesIn,
  referencesInValues,
} from "../kube/references.ts";
import { memoized } from "../util/memoize.ts";
import type { Target } from "./target.ts";

/** A reference of one object of a cluster. */
export interface Need extends Reference {
  readonly user: Resource;
  /** The API server at which it is needed. */
  readonly remote: string;
}

export interface Provider extends Provision {
  readonly resource: Resource;
  readonly remote: string;
}

/** Helm puts an object without a namespace into the release's. */
export function namespaceOf({ id, emitted }: Resource): string {
  return id.namespace || (emitted?.by.kind === "HelmRelease" ? releaseIdentity(emitted.by.object).namespace : "");
}

export const providedBy = memoized((resource: Resource): Provider[] => {
  const { object, emitted } = resource;
  // A chart's Secret often gets further keys from a hook, a lookup or the application.
  const isOpen = resource.kind === "Secret" && emitted?.byChart;
  return provisionsOf(object, namespaceOf(resource)).map((provision) => ({
    ...provision,
    keys: isOpen ? undefined : provision.keys,
    resource,
    remote: provision.late ? destinationBehind(resource) : destinationOf(resource),
  }));
});

export function providersAmong(resources: readonly Resource[], id: ResourceId, remote: string): Provider[] {
  // A CRD is large, and is parsed only for a question about one.
  const likely = resources.filter(({ kind }) => kind !== CRD.kind || id.kind === CRD.kind);
  return likely.flatMap((resource) =>
    providedBy(resource).filter((each) => covers(each.id, id) && each.remote === remote),
  );
}

/** With `kubeConfig`, these fields of a release or Kustomization mean the remote cluster. */
const isBehind = ({ role, id }: Reference): boolean =>
  role === "namespace" || role === "health" || id.kind === "ServiceAccount";

/** What the object's own fields name. */
export const namedBy = memoized((user: Resource): Need[] =>
  (user.kind === CRD.kind ? [] : referencesIn(user.object, namespaceOf(user))).map((reference) => ({
    ...reference,
    user,
    remote: isBehind(reference) ? destinationBehind(user) : destinationOf(user),
  })),
);

export function prerequisitesFor(user: Resource): Need[] {
  return (user.kind === CRD.kind ? [] : prerequisitesOf(user.object)).map((reference) => ({
    ...reference,
    user,
    remote: destinationOf(user),
  }));
}

/** A release or Kustomization is checked in its own right, and answers for its own fields. */
const isTarget = ({ object }: Resource): boolean =>
  isOfKind(object, "HelmRelease") || isOfKind(object, "Kustomization");

/** All that a target needs, given what it applies. Without `resources`, a release's values stand in for its render. */
export function needsOf(target: Target, resources: readonly Resource[] | undefined): Need[] {
  const own = target.resource;
  const applied = (resources ?? []).filter((each) => each.kind !== CRD.kind && !isTestHook(each.object));
  return [
    ...(own ? namedBy(own) : []),
    ...(resources ? [] : needsInValues(target)),
    ...applied.flatMap((user) => [...prerequisitesFor(user), ...(isTarget(user) ? [] : namedBy(user))]),
  ];
}

function needsInValues(target: Target): Need[] {
  if (target.kind !== "HelmRelease") return [];
  const { object, resource: user } = target;
  const remote = destinationBehind(user);
  const values = valuesOrNone(object, target.inputs.values);
  return referencesInValues(values, releaseIdentity(object).namespace).map((reference) => ({
    ...reference,
    user,
    remote,
  }));
}
