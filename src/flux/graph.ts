import type { ClusterSettings } from "../config/config.ts";
import { identityOf, idKey, type ResourceId } from "../kube/id.ts";
import type { KubeObject } from "../kube/object.ts";
import { SECRET_MAKERS } from "../kube/reference-table.ts";
import { mayGenerate } from "../sources/artifact-generator.ts";
import { memoize } from "../util/memoize.ts";
import type { InputIndex } from "./input-index.ts";
import { type Kustomization, ofKind, type Resource } from "./resource.ts";
import type { Roots } from "./source.ts";

/** What the walk of one cluster goes by. */
export interface WalkSettings extends ClusterSettings {
  /** Whether an unset variable fails a build. Undefined if nothing says which Flux runs. */
  readonly strictSubstitution?: boolean;
}

/** Where a walk starts. */
export interface Start {
  /** The cluster's name in reports: its entry folder, or "." where there is none. */
  readonly path: string;
  /** The folders that something outside the repository applies; `only` names the files, where not all. */
  readonly seeds: readonly { folder: string; only?: readonly string[] }[];
  /** A FluxInstance says that it applies the folder as it is. */
  readonly synced?: boolean;
  /** No Flux Kustomization of the repository leads here, so the folders are named after themselves. */
  readonly plain?: boolean;
  readonly root?: string;
  /** The tree is base, which the cluster is taken to run. */
  readonly deployed: boolean;
}

export interface GraphParts extends Roots {
  readonly start: Start;
  readonly settings: WalkSettings;
  /** By a name that is the same at base and head. Parents come before their children. */
  readonly byName: ReadonlyMap<string, Kustomization>;
  /** Whether to fetch what a Kustomization takes from other repositories. By default none is fetched. */
  readonly follows?: (kustomization: KubeObject) => boolean;
  /** Kustomizations that charts render. Only a check that has rendered those charts knows them. */
  readonly rendered?: readonly Resource[];
  /** The deferred Kustomizations that a question has needed. Every walk of one cluster at one end shares this. */
  readonly demand: { everything: boolean; some?: Set<string> };
  /** The same cluster at base. */
  previous(): Promise<KustomizationGraph | undefined>;
}

/** The kinds that can answer for a reference to `kind`. */
export function kindsProviding(kind: string): string[] {
  if (kind === "ExternalArtifact") return ["ArtifactGenerator", kind];
  return kind === "Secret" ? [kind, ...SECRET_MAKERS.keys()] : [kind];
}

/** The name under which references find what a resource provides. */
export function providedName({ kind, object }: Resource): string {
  return SECRET_MAKERS.get(kind)?.(object).name ?? object.metadata.name;
}

/** The object with this id, or the one whose controller makes it. */
export function providerAmong(resources: readonly Resource[], wanted: ResourceId): Resource | undefined {
  const provides = (resource: Resource): boolean => {
    const { id, kind, object, kustomization } = resource;
    if (kind === wanted.kind && id.group !== wanted.group) return false;
    const mayBeMoved = kustomization.assumed && (id.namespace === "" || wanted.namespace === "");
    if (id.namespace !== wanted.namespace && kind !== "ClusterExternalSecret" && !mayBeMoved) return false;
    return kind === "ArtifactGenerator" ? mayGenerate(object, wanted.name) : providedName(resource) === wanted.name;
  };
  return kindsProviding(wanted.kind).flatMap(
    (kind) => resources.find((resource) => resource.kind === kind && provides(resource)) ?? [],
  )[0];
}

export async function resourcesOf(kustomizations: readonly Kustomization[]): Promise<Resource[]> {
  const results = await Promise.all(kustomizations.map((kustomization) => kustomization.build()));
  return results.flatMap(({ resources }) => resources);
}

/** The Flux Kustomizations of one cluster at one end of a change. A question builds only those that may answer it. */
export class KustomizationGraph {
  readonly parts: GraphParts;
  readonly path: string;
  /** Those that are followed. */
  readonly kustomizations: readonly Kustomization[];
  readonly skipped: readonly Kustomization[];
  readonly deferred: readonly Kustomization[];
  readonly #found = new Map<string, Promise<Resource | undefined>>();
  readonly #yielding = new Map<string, Kustomization[]>();

  constructor(parts: GraphParts) {
    this.parts = parts;
    this.path = parts.start.path;
    this.kustomizations = [...parts.byName.values()].filter(({ skipped }) => !skipped);
    this.skipped = [...parts.byName.values()].filter(({ skipped }) => skipped);
    this.deferred = [...parts.byName.values()].filter(({ deferred }) => deferred);
  }

  /** Notes that an answer depends on what is deferred. The check then fetches that, and asks again. */
  needEverything(): void {
    this.parts.demand.everything = true;
  }

  /** The same for only these. */
  need(kustomizations: readonly Kustomization[]): void {
    const { demand } = this.parts;
    demand.some = new Set([...(demand.some ?? []), ...kustomizations.map(({ object }) => identityOf(object))]);
  }

  /**
   * The manifest that a reference means. What is applied with `from` is searched first.
   * `remotes` also fetches remote resources, before the answer is no.
   */
  async find(id: ResourceId, options: { from?: Resource; remotes?: boolean } = {}): Promise<Resource | undefined> {
    for (let from = options.from; from; from = from.emitted?.by) {
      const near = providerAmong(from.emitted?.siblings ?? (await from.kustomization.build()).resources, id);
      if (near) return near;
    }
    const local = await memoize(this.#found, idKey(id), () => this.#search(id));
    if (local || !options.remotes) return local;
    const holders = this.kustomizations.filter(({ inputIndex }) => inputIndex.hasRemotes);
    const remote = providerAmong(await resourcesOf(holders), id);
    if (!remote) this.needEverything();
    return remote;
  }

  /** Every manifest of one of Flux's kinds or a built-in one, from the Kustomizations that `wanted` lets through. */
  async all(
    kind: string,
    wanted: (index: InputIndex, kustomization: Kustomization) => boolean = () => true,
  ): Promise<Resource[]> {
    return ofKind(await resourcesOf(this.mayYield(kind).filter((each) => wanted(each.inputIndex, each))), kind);
  }

  mayYield(kind: string): Kustomization[] {
    return memoize(this.#yielding, kind, () =>
      this.kustomizations.filter(({ inputIndex }) => inputIndex.mayYield(kind)),
    );
  }

  /** This graph's version of a Kustomization of the other end. */
  counterpart({ object }: Pick<Kustomization, "object">): Kustomization | undefined {
    return this.parts.byName.get(identityOf(object));
  }

  /** Whether the Kustomization that was `earlier` at base, or one above it, is still here but yields nothing. */
  async hasStalled(earlier: Kustomization): Promise<boolean> {
    const now = this.counterpart(earlier);
    if (now) return (await now.build()).failed;
    return earlier.resource !== undefined && this.hasStalled(earlier.resource.kustomization);
  }

  async #search(id: ResourceId): Promise<Resource | undefined> {
    const kinds = kindsProviding(id.kind);
    const candidates = [...new Set(kinds.flatMap((kind) => this.mayYield(kind)))].filter(
      ({ inputIndex }) => id.namespace === "" || inputIndex.mayYieldIn(id.namespace),
    );
    const likely = candidates.filter(({ inputIndex }) => kinds.some((kind) => inputIndex.likelyYields(kind, id.name)));
    // Most names are defined once, or once a namespace, so the first few builds nearly always answer.
    const inNamespace = ({ inputIndex }: Kustomization): number => Number(inputIndex.mentions(id.namespace));
    const ordered = likely.toSorted((a, b) => inNamespace(b) - inNamespace(a));
    for (let start = 0, size = 1; start < ordered.length; start += size, size *= 2) {
      const found = providerAmong(await resourcesOf(ordered.slice(start, start + size)), id);
      if (found) return found;
    }
    const possible = candidates.filter(
      ({ inputIndex, variables }) => id.kind === "ExternalArtifact" || inputIndex.mayCompose(id.name, variables.values),
    );
    const found = providerAmong(await resourcesOf(possible), id);
    if (found) return found;
    // A Kustomization that stops building leaves its objects in the cluster.
    const earlier = await (await this.parts.previous())?.find(id);
    return earlier && (await this.hasStalled(earlier.kustomization)) ? earlier : undefined;
  }
}
