import type { ClusterSettings } from "../config/config.ts";
import type { Diagnostic } from "../findings/problem.ts";
import type { ResourceId } from "../kube/id.ts";
import { formatId, idOf } from "../kube/id.ts";
import { textAt } from "../kube/object.ts";
import type { Tree } from "../repo/repository.ts";
import { memoize } from "../util/memoize.ts";
import { mayGenerate } from "./artifact-generator.ts";
import type { Output, Unit } from "./kustomization.ts";
import { type Entry, entriesOfKind, namespaceOf } from "./resource.ts";

/** A Flux Kustomization that is applied but not built, and why. */
export interface Skipped {
  readonly entry: Entry;
  readonly problem: Diagnostic;
}

export interface ClusterParts {
  /** The entry folder; "." where there is none. */
  readonly path: string;
  /** The folder at which the paths of an OCI or Bucket source start. */
  readonly root: string;
  /** The same for a Git source: the top, unless the config names a folder that is published as its own repository. */
  readonly gitRoot: string;
  readonly tree: Tree;
  readonly settings: ClusterSettings;
  /** By a name that is the same at base and head. Parents come before their children. */
  readonly units: ReadonlyMap<string, Unit>;
  readonly skipped: readonly Skipped[];
  /** The sources that are this repository whatever their URL says, as the root's own is. */
  readonly ownSources: ReadonlySet<string>;
  /** The same cluster at base. */
  previous(): Promise<Cluster | undefined>;
}

/** Kinds whose controller makes a Secret, and where they name it; without a name there, it is their own. */
const SECRET_MAKERS: Record<string, string[]> = {
  ExternalSecret: ["spec", "target", "name"],
  ClusterExternalSecret: ["spec", "externalSecretSpec", "target", "name"],
  SealedSecret: ["spec", "template", "metadata", "name"],
  OnePasswordItem: ["metadata", "name"],
  VaultStaticSecret: ["spec", "destination", "name"],
  Certificate: ["spec", "secretName"],
};

/** The kinds that can answer for a reference to `kind`. */
export function kindsProviding(kind: string): string[] {
  if (kind === "ExternalArtifact") return ["ArtifactGenerator", kind];
  return kind === "Secret" ? [kind, ...Object.keys(SECRET_MAKERS)] : [kind];
}

/** The name under which references find what an entry provides. */
export function providedName({ kind, object }: Entry): string {
  const path = SECRET_MAKERS[kind];
  return (path && (textAt(object, ...path) || textAt(object, "spec", "externalSecretName"))) || object.metadata.name;
}

function findAmong(entries: readonly Entry[], ref: ResourceId): Entry | undefined {
  const inNamespace = (entry: Entry): boolean =>
    entry.kind === "ClusterExternalSecret" ||
    namespaceOf(entry) === ref.namespace ||
    (entry.unit.assumed && (namespaceOf(entry) === "" || ref.namespace === ""));
  const named = (entry: Entry): boolean =>
    entry.kind === "ArtifactGenerator" ? mayGenerate(entry.object, ref.name) : providedName(entry) === ref.name;
  for (const kind of kindsProviding(ref.kind)) {
    const found = entriesOfKind(entries, kind).find((entry) => named(entry) && inNamespace(entry));
    if (found) return found;
  }
  return undefined;
}

/** One cluster at one end of a change. A question builds only the Kustomizations that may hold its answer. */
export class Cluster {
  readonly parts: ClusterParts;
  readonly units: readonly Unit[];
  readonly #found = new Map<string, Promise<Entry | undefined>>();
  readonly #yielding = new Map<string, Unit[]>();

  constructor(parts: ClusterParts) {
    this.parts = parts;
    this.units = [...parts.units.values()];
  }

  get path(): string {
    return this.parts.path;
  }

  /**
   * The object that a reference means, or the one whose controller makes it. `from` is searched first, with what was
   * emitted beside it. `remotes` also fetches remote resources, before the answer is no.
   */
  async find(ref: ResourceId, options: { from?: Entry; remotes?: boolean } = {}): Promise<Entry | undefined> {
    for (let from = options.from; from; from = from.emitted?.by) {
      const near = findAmong(from.emitted?.siblings ?? (await from.unit.output()).entries, ref);
      if (near) return near;
    }
    const local = await memoize(this.#found, formatId(ref), () => this.#search(ref));
    if (local || !options.remotes) return local;
    return findAmong(await entriesOf(this.units.filter(({ inputIndex }) => inputIndex.hasRemotes)), ref);
  }

  /** Every object of a kind, from the Kustomizations that `wanted` lets through. */
  async all(kind: string, wanted: (unit: Unit) => boolean = () => true): Promise<Entry[]> {
    return entriesOfKind(await entriesOf(this.mayYield(kind).filter(wanted)), kind);
  }

  mayYield(kind: string): Unit[] {
    return memoize(this.#yielding, kind, () => this.units.filter(({ inputIndex }) => inputIndex.mayYield(kind)));
  }

  async #search(ref: ResourceId): Promise<Entry | undefined> {
    const kinds = kindsProviding(ref.kind);
    const candidates = [...new Set(kinds.flatMap((kind) => this.mayYield(kind)))].filter(
      ({ inputIndex }) => ref.namespace === "" || inputIndex.mayYieldIn(ref.namespace),
    );
    const likely = candidates.filter(({ inputIndex }) => kinds.some((kind) => inputIndex.likelyYields(kind, ref.name)));
    // Most names are defined once, or once a namespace, so the first few nearly always settle it.
    const inNamespace = (unit: Unit): number => Number(unit.inputIndex.mentions(ref.namespace));
    const ordered = likely.toSorted((a, b) => inNamespace(b) - inNamespace(a));
    for (let start = 0, size = 1; start < ordered.length; start += size, size *= 2) {
      const found = findAmong(await entriesOf(ordered.slice(start, start + size)), ref);
      if (found) return found;
    }
    const possible = candidates.filter(
      ({ inputIndex, variables }) =>
        ref.kind === "ExternalArtifact" || inputIndex.mayCompose(ref.name, variables.values),
    );
    return findAmong(await entriesOf(possible), ref) ?? this.#leftBehind(ref);
  }

  /** A Kustomization that stops building leaves its objects in the cluster. */
  async #leftBehind(ref: ResourceId): Promise<Entry | undefined> {
    const earlier = await (await this.parts.previous())?.find(ref);
    return earlier && (await this.hasStalled(earlier.unit)) ? earlier : undefined;
  }

  /** Whether the Kustomization that was `earlier` at base, or one above it, is here still but yields nothing. */
  async hasStalled(earlier: Unit): Promise<boolean> {
    const id = formatId(idOf(earlier.object));
    const now = this.units.find(({ object }) => formatId(idOf(object)) === id);
    if (now) return (await now.output()).failed;
    if (this.parts.skipped.some(({ entry }) => formatId(idOf(entry.object)) === id)) return true;
    const parent = earlier.entry?.unit;
    return parent !== undefined && this.hasStalled(parent);
  }
}

export async function entriesOf(units: readonly Unit[]): Promise<Entry[]> {
  const outputs: Output[] = await Promise.all(units.map((unit) => unit.output()));
  return outputs.flatMap(({ entries }) => entries);
}
