import { isDeepStrictEqual } from "node:util";
import { crdsAmong, crdsInGit, defines } from "../cluster/apis.ts";
import { type ClusterChange, type History, isJudgedAnew, type TargetChange } from "../cluster/change.ts";
import type { Unread } from "../cluster/listing.ts";
import type { Target } from "../cluster/target.ts";
import type { Platform } from "../config/platform.ts";
import { destinationBehind, liveKey } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";
import type { Chart } from "../helm/chart/chart.ts";
import { isFluxGroup, mayBeCustom } from "../kube/apis.ts";
import { byIdentity, idKey } from "../kube/id.ts";
import { fieldsAt, type KubeObject, omit, type RenderedObject, valueAt } from "../kube/object.ts";
import type { PatchOutcome } from "../kustomize/patches/outcome.ts";
import { groupBy } from "../util/group-by.ts";
import { memoized, once } from "../util/memoize.ts";
import { adoptedBy, heldAtBase } from "./adoption.ts";
import { type PublishedSchema, publishedSchemaOf } from "./published.ts";

/** What one target applies at one end of a change. */
export interface Applied {
  /** The HelmRelease, FluxInstance or Flux Kustomization. */
  readonly owner: KubeObject;
  readonly resources: readonly RenderedObject[];
  /** A release's `crds/` folder, which Helm does not own. */
  readonly crds: readonly RenderedObject[];
  readonly chart?: Chart;
}

/**
 * What a controller will send for one target, and what it meets there. The files beside this one derive the rest:
 * the method, each request, the updates and the remediation.
 */
export interface ApplyPlan extends Applied {
  readonly kind: Target["kind"];
  readonly resources: readonly Resource[];
  readonly platform: Platform;
  readonly history: History;
  readonly patches: readonly PatchOutcome[];
  /** What the cluster holds. For a Kustomization, the base version of each of its objects, whichever applied it. */
  readonly base?: Applied;
  /** The live objects that it takes over from elsewhere, by identity. */
  readonly adopted: ReadonlyMap<string, Resource>;
  /** The upgrades of the change whose charts have a `crds/` folder. */
  readonly installers: readonly ApplyPlan[];
  /** The CRDs of the custom resources that it sends, from anywhere in the cluster, the target included. */
  readonly definitions: readonly KubeObject[];
  /** The new or edited custom resources whose CRD was not found, with what could not be read in the search for it, or for a published schema. */
  readonly undefinedKinds: readonly {
    resource: RenderedObject;
    gaps: readonly Unread[];
    failures: readonly string[];
  }[];
  /** For the objects of those kinds, the schemas that are published. */
  readonly published: ReadonlyMap<KubeObject, PublishedSchema>;
}

export const applyPlanOf = memoized(
  async (change: ClusterChange, target: TargetChange): Promise<ApplyPlan> => {
    const plan = outlineOf(change, target);
    const installers = change.targets.filter(({ base }) => base?.crds.length).map((each) => outlineOf(change, each));
    const definitions = await definitionsFor(change, target, isJudgedAnew(change, target) ? undefined : plan.base);
    return { ...plan, ...definitions, installers, adopted: adoptedBy(change, target) };
  },
  (_, target) => target,
);

/** The part of a plan that needs no search of the cluster. */
function outlineOf(change: ClusterChange, target: TargetChange): ApplyPlan {
  const { head, history } = target;
  const base = history === "unknown" ? undefined : baseOf(change, target);
  const unsearched = { adopted: new Map(), installers: [], definitions: [], undefinedKinds: [], published: new Map() };
  return { ...head, ...unsearched, kind: head.target.kind, platform: head.conditions.platform, history, base };
}

/** An object that moves to another Kustomization is still the same object in the cluster. */
function baseOf(change: ClusterChange, { head, base }: TargetChange): Applied | undefined {
  if (head.target.kind !== "Kustomization" || !change.base) {
    const isSameCluster = destinationBehind(base?.target.resource) === destinationBehind(head.target.resource);
    return base?.rendered && isSameCluster ? base : undefined;
  }
  const own = new Map(base?.resources.map((resource) => [liveKey(resource), resource]));
  const fromOther = (key: string): Resource | undefined =>
    heldAtBase(change)
      .get(key)
      ?.findLast(({ holder }) => holder.base?.target.kind === "Kustomization")?.resource;
  const resources = head.resources.map(liveKey).flatMap((key) => own.get(key) ?? fromOther(key) ?? []);
  return { owner: (base ?? head).owner, resources, crds: [] };
}

/** Labels that follow the chart's version say nothing new to a schema. */
function withoutVersionLabels({ metadata, ...rest }: KubeObject): unknown {
  const labels = omit(fieldsAt(metadata, "labels"), "helm.sh/chart", "app.kubernetes.io/version");
  return { ...rest, metadata: { ...metadata, labels } };
}

/** Untouched charts are searched only for a resource that is new or edited, or that is now sent in another way. */
async function definitionsFor(
  change: ClusterChange,
  { head, base: earlierResult }: TargetChange,
  base: Applied | undefined,
): Promise<Pick<ApplyPlan, "definitions" | "undefinedKinds" | "published">> {
  const published = new Map<KubeObject, PublishedSchema>();
  const custom = head.resources.filter(({ id }) => mayBeCustom(id.group));
  const byKind = groupBy(custom, ({ id }) => `${id.group}/${id.kind}`);
  if (byKind.size === 0) return { definitions: [], undefinedKinds: [], published };
  const isOwn = ({ emitted, kustomization }: Resource): boolean =>
    head.target.kind === "Kustomization"
      ? kustomization === head.target.kustomization && !emitted?.byChart
      : emitted?.by === head.target.resource;
  const rendered = [
    ...crdsAmong([...head.resources, ...head.crds]),
    ...change.renderedCrds().filter((crd) => !isOwn(crd)),
  ];
  const settingsOf = ({ owner }: Applied): unknown => [
    valueAt(owner, "spec", "install"),
    valueAt(owner, "spec", "upgrade"),
  ];
  const before = byIdentity(base && isDeepStrictEqual(settingsOf(base), settingsOf(head)) ? base.resources : []);
  const isEdited = ({ id, object }: Resource): boolean => {
    const earlier = before.get(idKey(id));
    return (
      earlier !== object && !isDeepStrictEqual(earlier && withoutVersionLabels(earlier), withoutVersionLabels(object))
    );
  };
  const atBase = once(() => new Map(earlierResult?.resources.map((resource) => [idKey(resource.id), resource])));
  const hasNewSchema = (resource: Resource): boolean => {
    const [urls, earlier] = [change.head.schemaUrlsOf(resource), atBase().get(idKey(resource.id))];
    return urls.length > 0 && !isDeepStrictEqual(urls, earlier && change.base?.schemaUrlsOf(earlier));
  };
  const found = await Promise.all(
    [...byKind.values()].map(async (resources) => {
      const [{ id }] = resources;
      const near = [
        ...rendered.filter(({ object }) => defines(object, id)),
        ...(await crdsInGit(change.head.graph, id)),
      ];
      const isElsewhere = near.length === 0 && !isFluxGroup(id.group);
      const edited = isElsewhere ? resources.filter((each) => isEdited(each) || hasNewSchema(each)) : [];
      const { items, gaps } = edited[0] ? await change.head.crdsOf(id) : { items: near, gaps: [] };
      if (!edited[0] || items.length > 0) return { items, undefinedKinds: [] };
      const searches = await Promise.all(
        edited.map(async (resource) => ({ resource, ...(await publishedSchemaOf(change.head, resource)) })),
      );
      for (const { resource, found } of searches) if (found) published.set(resource.object, found);
      const { resource = edited[0], failures = [] } = searches.find(({ found }) => !found) ?? {};
      return { items, undefinedKinds: [{ resource, gaps, failures }] };
    }),
  );
  return {
    definitions: [...new Set(found.flatMap(({ items }) => items.map(({ object }) => object)))],
    published,
    undefinedKinds: found.flatMap(({ undefinedKinds }) => undefinedKinds),
  };
}
