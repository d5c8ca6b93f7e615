import { type Config, settingsFor } from "../config/config.ts";
import { atLeast, type Platform } from "../config/platform.ts";
import { type KustomizationGraph, resourcesOf } from "../flux/graph.ts";
import { mergesImages } from "../flux/plan.ts";
import { type Kustomization, ofKind, type Resource } from "../flux/resource.ts";
import { expandSet } from "../flux/resource-set-output.ts";
import { walkCluster } from "../flux/walk.ts";
import { apisOfCrd } from "../kube/apis.ts";
import { type GroupKind, idKey, idOf, type ResourceId, sameId } from "../kube/id.ts";
import type { ImageReference } from "../kube/image.ts";
import { valueAt } from "../kube/object.ts";
import type { Fetched } from "../sources/types.ts";
import { stopFor } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import type { WaitBudget } from "../util/wait-budget.ts";
import { crdsAmong, crdsInGit, defines, groupOfApi } from "./apis.ts";
import type { Listing, Unread } from "./listing.ts";
import { type Need, namedBy, type Provider, prerequisitesFor, providedBy, providersAmong } from "./needs.ts";
import { hasStrictSubstitution, platformOf } from "./platform.ts";
import { searchReleases } from "./release-search.ts";
import { type ClusterContext, type Conditions, type RenderResult, renderTarget, unservedApis } from "./render.ts";
import { schemaUrls } from "./schema-urls.ts";
import { installedBy, mayProvide, type Summary, summarise, unreadOf } from "./summary.ts";
import {
  kustomizationTarget,
  mayReferTo,
  type ReleaseTarget,
  referencesOf,
  renderable,
  resolveTarget,
  type Target,
} from "./target.ts";

export type Lookup = { found: Resource } | { absent: true } | { unknown: Unread };

/** Parts of an API group that say nothing about the chart behind it. */
const COMMON_WORDS = /^(io|com|org|net|dev|sh|k8s|x-k8s|sigs|kubernetes)$/;

/** For an answer that the run can do without, so that a slow host or a limit does not stop it. */
async function withinBudget<Value>(wait: WaitBudget, answer: Promise<Fetched<Value>>): Promise<Fetched<Value>> {
  const unreachable = (reason: string): Fetched<Value> => ({ kind: "unreachable", reason });
  const settled = answer.catch((error) => unreachable(stopFor(error).reason));
  return (await wait(settled)) ?? unreachable("No answer came in time.");
}

/**
 * One cluster at one end of a change. It builds and renders only what a question needs, and remembers it.
 * A text index chooses where to look first, but nothing is called absent before all that could yield it was built.
 */
export class Cluster {
  readonly context: ClusterContext;
  readonly graph: KustomizationGraph;
  readonly platform: Platform;
  readonly config: Config;
  readonly #targets = new WeakMap<Resource, Promise<Target>>();
  readonly #summaries = new WeakMap<Target, Promise<Summary>>();
  readonly #emitted = new WeakMap<RenderResult, Promise<Resource[]>>();
  readonly #providers = new Map<string, Promise<Listing<Provider>>>();
  readonly #crds = new Map<string, Promise<Listing>>();

  private constructor(context: ClusterContext, graph: KustomizationGraph, platform: Platform, config: Config) {
    this.context = context;
    this.graph = graph;
    this.platform = platform;
    this.config = config;
  }

  /** `deployed` is what the cluster runs today, which is evidence of its versions. */
  static async open(
    context: ClusterContext,
    graph: KustomizationGraph,
    config: Config,
    deployed = graph,
  ): Promise<Cluster> {
    const platform = await platformOf(context, graph, deployed);
    const known =
      !platform.defaulted?.flux || !atLeast(platform.flux, 9) || platform.gates.strictSubstitution !== undefined;
    const settings = {
      ...graph.parts.settings,
      flux: platform.flux,
      strictSubstitution: known ? hasStrictSubstitution(platform) : undefined,
    };
    // Only a walk tells which Flux the cluster runs, and a few builds depend on that.
    const dependsOnFlux = ({ plan, variables, inputIndex }: Kustomization): boolean =>
      (plan.sharesImage && !mergesImages(platform.flux)) ||
      (variables.active &&
        variables.unseen.length === 0 &&
        (inputIndex.hasRemotes || [...inputIndex.variables()].some((name) => !variables.values.has(name))));
    const walked =
      known && graph.kustomizations.some(dependsOnFlux)
        ? await walkCluster(context, { ...graph.parts, settings })
        : graph;
    return new Cluster(context, walked, platform, config);
  }

  get path(): string {
    return this.graph.path;
  }

  /** The object with this id, or the manifest of what makes it, such as the ExternalSecret of a Secret. */
  async get(id: ResourceId): Promise<Lookup> {
    const manifest = await this.graph.find(id, { remotes: true });
    if (manifest) return { found: manifest };
    const sure = ({ items }: Listing<Provider>): Resource | undefined => items.find(({ guess }) => !guess)?.resource;
    const found = sure(await this.providers(id, "", true)) ?? sure(await this.providers(id, ""));
    if (found) return { found };
    const [unknown] = (await this.providers(id, "")).gaps;
    return unknown ? { unknown } : { absent: true };
  }

  /**
   * All that provides an object in the cluster behind `remote`, which may cost the whole cluster.
   * With `quick`, only what its name leads to.
   */
  providers(id: ResourceId, remote: string, quick = false): Promise<Listing<Provider>> {
    return memoize(this.#providers, `${quick} ${remote}${idKey(id)}`, async () => {
      const among = (resources: readonly Resource[]): Provider[] => providersAmong(resources, id, remote);
      const makesIt = (summary: Summary): boolean => mayProvide(summary, id);
      const named = among([(await this.graph.find(id)) ?? []].flat());
      if (quick && named.length > 0) return { items: named, gaps: [] };
      if (quick) {
        const isNamed = ({ name }: { name: string }): boolean => id.name.includes(name) || name.includes(id.name);
        const holders = this.graph.kustomizations.filter(
          ({ object, inputIndex }) => isNamed(object.metadata) || inputIndex.mentions(id.name),
        );
        const manifests = among(await resourcesOf(holders));
        const likely =
          manifests.length > 0 ? [] : (await this.releases(holders)).filter((release) => isNamed(release.id));
        return { items: [...manifests, ...among((await searchReleases(this, likely, makesIt)).items)], gaps: [] };
      }
      const [manifests, { items, gaps }] = await Promise.all([
        resourcesOf(this.graph.kustomizations),
        this.#rendered(makesIt),
      ]);
      return { items: [...named, ...among([...manifests, ...items])], gaps };
    });
  }

  /** The ids of a kind's objects. With a warm cache, nothing is rendered for them. */
  async ids({ group, kind }: GroupKind): Promise<ResourceId[]> {
    const manifests = (await resourcesOf(this.graph.kustomizations)).filter(
      (resource) => resource.kind !== "CustomResourceDefinition",
    );
    const summaries = await Promise.all((await this.releases()).map((release) => this.summaryOf(release)));
    return [
      ...manifests.flatMap(providedBy).flatMap(({ id, guess }) => (guess ? [] : id)),
      ...summaries.flatMap(({ provides }) => provides),
    ].filter((id) => id.group === group && id.kind === kind && !id.name.includes("*"));
  }

  /** Every reference to an object, whether or not it exists. This may cost the whole cluster. */
  async users(id: ResourceId, remote: string): Promise<Need[]> {
    const isIt = (other: ResourceId): boolean => sameId(other, id);
    const { items } = await this.#rendered(({ needs }) => needs.some(isIt));
    return [...(await resourcesOf(this.graph.kustomizations)), ...items]
      .flatMap((resource) => [...prerequisitesFor(resource), ...namedBy(resource)])
      .filter((need) => isIt(need.id) && need.remote === remote);
  }

  /** Every object of a kind. With a cold cache, this renders the whole cluster. */
  async list({ group, kind }: GroupKind): Promise<Listing> {
    const isOne = (id: ResourceId): boolean => id.group === group && id.kind === kind;
    const manifests = await resourcesOf(this.#mayYield(kind));
    const { items, gaps } = await this.#rendered(({ ids }) => ids.some(isOne));
    return { items: [...manifests, ...items].filter((resource) => resource.kind === kind && isOne(resource.id)), gaps };
  }

  /** The CRDs that define a kind, or with an empty `kind`, some kind of a group. Manifests come first, then the likely charts. */
  crdsOf(wanted: GroupKind): Promise<Listing> {
    const { group, kind } = wanted;
    return memoize(this.#crds, `${group}/${kind}`, async () => {
      const isOne = ({ object }: Resource): boolean => defines(object, wanted);
      const manifests = await crdsInGit(this.graph, wanted);
      if (manifests.length > 0) return { items: manifests, gaps: [] };
      const { cache } = this.context.runtime;
      const hints = [
        ...(cache.get(`installer of ${group}`)?.toString().split(" ") ?? []),
        ...group.split(".").filter((word) => !COMMON_WORDS.test(word)),
      ];
      const definesIt = ({ defines: kinds }: Summary): boolean =>
        kinds.some((other) => other.group === group && (kind === "" || other.kind === kind));
      const { items, gaps } = await this.#rendered(definesIt, hints);
      const found = crdsAmong(items).filter(isOne);
      const installer = found[0]?.emitted?.by;
      if (installer && !installer.sensitive)
        cache.put(`installer of ${group}`, `${installer.id.name} ${installer.kustomization.object.metadata.name}`);
      return {
        items:
          found.length > 0
            ? found
            : crdsAmong(await resourcesOf(this.#mayYield("CustomResourceDefinition"))).filter(isOne),
        gaps,
      };
    });
  }

  /** Where a schema may be published for a resource whose CRD is not in Git. */
  schemaUrlsOf(resource: Resource): string[] {
    return schemaUrls(resource, settingsFor(this.config, this.path).schemas);
  }

  schemaAt(url: string): Promise<Fetched<Buffer>> {
    return withinBudget(this.context.waits.schemas, this.context.sources.file(url));
  }

  /** What an image's registry says of it. */
  image(reference: ImageReference): Promise<Fetched<true>> {
    return withinBudget(this.context.waits.images, this.context.sources.image(reference));
  }

  /** Prefetches an image, and if it is missing, the others. The later call of `image` reports any error. */
  expectImage(reference: ImageReference, others: () => ImageReference[]): void {
    const { image } = this.context.sources;
    image(reference)
      .then(({ kind }) => Promise.all(kind === "missing" ? others().map(image) : []))
      .catch(() => {});
  }

  /** Of the APIs that a chart asked about in vain, those that other charts install. */
  async apisServedTo(result: RenderResult): Promise<Listing<string>> {
    const asked = unservedApis(result);
    const listings = await Promise.all(
      asked.map((api) => this.crdsOf({ group: groupOfApi(api), kind: api.split("/")[2] ?? "" })),
    );
    // A release's own templates install their CRDs only once they have rendered.
    const isThere = ({ emitted }: Resource): boolean =>
      result.conditions.upgrade || emitted?.by !== result.target.resource;
    const served = new Set(
      listings.flatMap(({ items }) => items.filter(isThere).flatMap(({ object }) => apisOfCrd(object))),
    );
    // The chart that asks may fail for want of the API, which says nothing of who installs it.
    const gaps = listings.flatMap((listing) => listing.gaps).filter(({ target }) => !sameId(target, result.target.id));
    return { items: asked.filter((api) => served.has(api)), gaps };
  }

  /** The releases whose chart or values come from the object with this id, whether or not it exists. */
  async referrers(id: ResourceId): Promise<ReleaseTarget[]> {
    const releases = await this.graph.all(
      "HelmRelease",
      (index, kustomization) => mayReferTo(kustomization, id.name) || index.mentions("HelmChart"),
    );
    const targets = await Promise.all(releases.map((release) => this.targetOf(release)));
    return targets.filter(
      (target): target is ReleaseTarget =>
        target.kind === "HelmRelease" && referencesOf(target).some((other) => sameId(other, id)),
    );
  }

  /** The target that applies a resource. What a ResourceSet yields counts for whatever applies the set. */
  async ownerOf({ emitted, kustomization }: Resource): Promise<Target> {
    if (!emitted) return kustomizationTarget(kustomization);
    return emitted.by.kind === "ResourceSet" ? this.ownerOf(emitted.by) : this.targetOf(emitted.by);
  }

  targetOf(resource: Resource): Promise<Target> {
    return memoize(this.#targets, resource, () => resolveTarget(this.context, this.graph, resource));
  }

  /** By default, the target as it stands in the cluster. */
  render(target: Target, conditions: Partial<Conditions> = {}): Promise<RenderResult> {
    const standing = {
      platform: this.platform,
      role: "head",
      upgrade: true,
      probe: this.context.whole,
      apis: [],
    } as const;
    return renderTarget(this.context, this.graph, target, { ...standing, ...conditions });
  }

  summaryOf(target: Target): Promise<Summary> {
    return memoize(this.#summaries, target, () =>
      summarise(this.context.runtime.cache, target, this.platform, () => this.render(target)),
    );
  }

  /** The releases and instances that a release's chart renders, itself or through a ResourceSet. */
  emittedBy(result: RenderResult | undefined): Promise<Resource[]> {
    if (result?.target.kind !== "HelmRelease") return Promise.resolve([]);
    return memoize(this.#emitted, result, async () => {
      const resources = installedBy(result);
      const sets = await Promise.all(
        ofKind(resources, "ResourceSet").map((set) => expandSet(this.context, set, resources)),
      );
      // A chart may render its own release, to manage itself.
      const isAbove = (by: Resource | undefined, id: ResourceId): boolean =>
        by !== undefined && (sameId(by.id, id) || isAbove(by.emitted?.by, id));
      return renderable([...resources, ...sets.flatMap((set) => set.resources)]).filter(
        ({ id, emitted }) => !isAbove(emitted?.by, id),
      );
    });
  }

  /** The releases and instances that are manifests of these Kustomizations, or of any. */
  async releases(kustomizations = this.#mayYield("HelmRelease", "FluxInstance")): Promise<Target[]> {
    return Promise.all(renderable(await resourcesOf(kustomizations)).map((resource) => this.targetOf(resource)));
  }

  /** A remote resource may hold anything. */
  #mayYield(...kinds: string[]): Kustomization[] {
    return this.graph.kustomizations.filter(
      ({ inputIndex }) => inputIndex.hasRemotes || kinds.some((kind) => inputIndex.mayYield(kind)),
    );
  }

  /** All that the `wanted` releases and instances install. With `hints`, those that a hint names are tried first, and may be enough. */
  async #rendered(wanted: (summary: Summary) => boolean, hints: readonly string[] = []): Promise<Listing> {
    const holders = this.#mayYield("HelmRelease", "FluxInstance");
    const isNamed = (text: string): boolean => hints.some((hint) => text.includes(hint));
    const likely = holders.filter(
      ({ object, plan }) => isNamed(object.metadata.name) || [...plan.closure.files.keys()].some(isNamed),
    );
    const tiers = [
      async () => (await this.releases(likely)).filter(({ id }) => isNamed(id.name)),
      async () =>
        (await this.releases(holders)).filter(({ id, object }) =>
          isNamed(
            JSON.stringify([
              id.name,
              id.namespace,
              valueAt(object, "spec", "chart"),
              valueAt(object, "spec", "chartRef"),
            ]),
          ),
        ),
    ];
    for (const tier of hints.length > 0 ? tiers : []) {
      const { items } = await searchReleases(this, await tier(), wanted);
      if (items.length > 0) return { items, gaps: [] };
    }
    const { items, gaps } = await searchReleases(this, await this.releases(holders), wanted);
    // With hints, one object is enough.
    if (hints.length === 0 || items.length === 0) this.graph.needEverything();
    const builds = [...holders, ...this.graph.skipped].map(async ({ object, build }): Promise<Unread[]> => {
      const reason = unreadOf((await build()).failures);
      return reason ? [{ target: idOf(object), reason }] : [];
    });
    return { items, gaps: [...gaps, ...(await Promise.all(builds)).flat()] };
  }
}
