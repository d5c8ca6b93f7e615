import { memoryFileSet } from "../files/file-set.ts";
import { fluxId, sourceOf } from "../kube/flux-kinds.ts";
import { identityOf, idKey, type ResourceId } from "../kube/id.ts";
import type { KubeObject } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { type Artifact, foreignArtifact } from "../sources/artifact.ts";
import { LIMITS } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import { type BuildFailure, SOURCE_REF, SPEC_PATH } from "./build-failure.ts";
import type { BuildContext } from "./context.ts";
import { type GraphParts, type KustomizationGraph, providerAmong, resourcesOf } from "./graph.ts";
import { readsIncluded, withIncluded } from "./included.ts";
import { inputIndexOf } from "./input-index.ts";
import { createKustomization } from "./kustomization.ts";
import { folderOfKustomization, mergesImages, planOf } from "./plan.ts";
import { type Kustomization, ofKind, type Resource } from "./resource.ts";
import { resolveSource } from "./source.ts";
import { substitutionSources, variablesOf } from "./variables.ts";

const PROVIDERS = fluxId("ResourceSetInputProvider", "*", "*");
const NO_FILES = foreignArtifact(memoryFileSet(new Map()));

const isParent = ({ inputIndex }: Kustomization): boolean => inputIndex.mayYieldKustomizations;

/** The Flux Kustomizations that these yield. Only those that may yield any are built. */
export async function childrenOf(parents: readonly Kustomization[]): Promise<Resource[]> {
  return ofKind(await resourcesOf(parents.filter(isParent)), "Kustomization");
}

const plans = new WeakMap<Artifact, Map<string, Pick<Kustomization, "plan" | "inputIndex">>>();

/**
 * A Kustomization's source and variables may be defined by any other, even by one of its own children. So a cluster is
 * walked in rounds: `run` notes what it would need, and `learn` has the graph found so far answer.
 */
export class Rounds {
  readonly #context: BuildContext;
  readonly #parts: Omit<GraphParts, "byName">;
  readonly #answers = new Map<string, Resource[]>();
  readonly #questions = new Map<string, ResourceId>();
  readonly #known = new WeakMap<Resource, { kustomization: Kustomization; needs: unknown[] }>();

  constructor(context: BuildContext, parts: Omit<GraphParts, "byName">) {
    this.#context = context;
    this.#parts = parts;
  }

  /** `self` is the Kustomization by which the root applies itself, with its own patches and variables. */
  async run(seeds: readonly Kustomization[], self: Resource | undefined): Promise<Map<string, Kustomization>> {
    this.#questions.clear();
    const byName = new Map<string, Kustomization>();
    const visited = new Set<string>();
    const placed = (object: KubeObject): string => `${identityOf(object)}@${folderOfKustomization(object)}`;
    const add = (kustomization: Kustomization): void => {
      const { object } = kustomization;
      visited.add(placed(object));
      byName.set(byName.has(identityOf(object)) ? placed(object) : identityOf(object), kustomization);
    };
    const applied = self && (await this.#resolve(self, true));
    const root = applied?.kustomization.skipped ? undefined : applied;
    let level = root ? [root.kustomization] : seeds;
    level.forEach(add);
    if (self && (!applied || root?.pending)) return byName;

    for (let depth = 1; level.length > 0; depth++) {
      const parents = level.filter(
        (each) => isParent(each) || (each.inputIndex.hasRemotes && this.#parts.follows?.(each.object)),
      );
      const reason =
        (parents.length > LIMITS.parentsOnLevel &&
          `Kustomizations multiply past the limit of ${LIMITS.parentsOnLevel} on one level.`) ||
        (depth > LIMITS.kustomizationDepth && `Kustomizations nest past the limit of ${LIMITS.kustomizationDepth}.`);
      if (reason && parents[0]?.resource) {
        // They are left out, since a check of them would build the next level.
        const past = new Set(parents);
        for (const [name, kustomization] of byName) if (past.has(kustomization)) byName.delete(name);
        add(this.skip(parents[0].resource, { kind: "limit", at: SPEC_PATH, reason }));
        break;
      }
      const next: Kustomization[] = [];
      const isNew = ({ id, object }: Resource): boolean =>
        !(root && idKey(id) === identityOf(root.kustomization.object)) && !visited.has(placed(object));
      const rendered = depth === 1 ? (this.#parts.rendered ?? []) : [];
      const children = [...ofKind(await resourcesOf(parents), "Kustomization"), ...rendered].filter(isNew);
      const answers = await Promise.all(
        children.map((child) => this.#resolve(child, depth === 1 && !child.emitted?.byChart)),
      );
      for (const [index, child] of children.entries()) {
        const resolved = isNew(child) ? answers[index] : undefined;
        if (resolved) add(resolved.kustomization);
        if (resolved && !resolved.pending) next.push(resolved.kustomization);
      }
      level = next;
    }
    return byName;
  }

  /** Answers the questions of the last round, and says whether that changed anything. */
  async learn(graph: KustomizationGraph): Promise<boolean> {
    const changes = await Promise.all(
      [...this.#questions].map(async ([key, id]) => {
        const found = id === PROVIDERS ? await graph.all(id.kind) : [(await graph.find(id)) ?? []].flat();
        const earlier = this.#answers.get(key);
        if (earlier?.length === found.length && earlier.every(({ text }, index) => text === found[index]?.text))
          return false;
        this.#answers.set(key, found);
        return true;
      }),
    );
    return changes.includes(true);
  }

  skip(resource: Resource, skipped: BuildFailure): Kustomization {
    return this.#create(resource, { artifact: NO_FILES, guessedSource: false, skipped, origins: [] }, [], []);
  }

  #ask(id: ResourceId): Resource[] | undefined {
    this.#questions.set(idKey(id), id);
    return this.#answers.get(idKey(id));
  }

  /** Undefined until the source is known. While its variables are `pending`, its children are not followed. */
  async #resolve(
    resource: Resource,
    atTop: boolean,
  ): Promise<{ kustomization: Kustomization; pending?: boolean } | undefined> {
    const { object } = resource;
    const id = sourceOf(object);
    const lookUp = (asked: ResourceId): Resource[] | undefined => {
      const near = resource.emitted?.byChart && providerAmong(resource.emitted.siblings, asked);
      return near ? [near] : this.#ask(asked);
    };
    const variableSources = substitutionSources(object).map(lookUp);
    const found = variableSources.map((answer) => answer?.[0]);
    const fetches = this.#parts.follows?.(object) ?? false;
    const query = {
      context: this.#context,
      roots: this.#parts,
      fetches,
      lookUp,
    };
    const source = await resolveSource(query, id);
    if (!source) return undefined;
    const { origins } = source;
    if (!source.artifact) {
      const { failure: skipped, deferred } = source;
      const unfetched = origins.map(({ text }) => text).join();
      const stub = { artifact: NO_FILES, guessedSource: false, skipped, origins, deferred, unfetched };
      return { kustomization: this.#create(resource, stub, found, []) };
    }
    const skip = (failure: BuildFailure): { kustomization: Kustomization } => ({
      kustomization: this.skip(resource, failure),
    });
    const path = folderOfKustomization(object);
    if (id.name === "" || (source.guessed && path === "" && !atTop))
      return skip({ kind: "foreign-source", at: SOURCE_REF, source: id });
    if (holdsPlaceholder(path) || (resource.kustomization.assumed && path.includes("${")))
      return skip({ kind: "path-variable", at: SPEC_PATH, path });

    const { guessed = false } = source;
    const files = readsIncluded(source.artifact, this.#plan(resource, source.artifact).plan)
      ? await withIncluded(query, id, source.artifact)
      : { artifact: source.artifact, origins: [] };
    if (!files) return undefined;
    const { artifact } = files;
    const behind = [...origins, ...files.origins];
    const { inputIndex } = this.#plan(resource, artifact);
    const providers =
      inputIndex.mayYield("ResourceSet") && inputIndex.mentions("inputsFrom") ? this.#ask(PROVIDERS) : undefined;
    const needs = [artifact, guessed, providers, ...variableSources, files.unfetched, files.deferred, ...behind];
    let known = this.#known.get(resource);
    if (!known?.needs.every((need, index) => need === needs[index])) {
      known = {
        kustomization: this.#create(
          resource,
          { ...files, guessedSource: guessed, origins: behind },
          found,
          providers ?? [],
        ),
        needs,
      };
      this.#known.set(resource, known);
    }
    return { kustomization: known.kustomization, pending: variableSources.includes(undefined) };
  }

  #plan({ object, text }: Resource, artifact: Artifact): Pick<Kustomization, "plan" | "inputIndex"> {
    const { flux } = this.#parts.settings;
    return memoize(
      memoize(plans, artifact, () => new Map()),
      `${mergesImages(flux)} ${text}`,
      () => {
        const plan = planOf(artifact, object, flux);
        return { plan, inputIndex: inputIndexOf(artifact.files, plan) };
      },
    );
  }

  #create(
    resource: Resource,
    source: Pick<Kustomization, "artifact" | "guessedSource" | "skipped" | "origins" | "deferred" | "unfetched">,
    variableSources: readonly (Resource | undefined)[],
    providers: readonly Resource[],
  ): Kustomization {
    const { object } = resource;
    const { settings, start, previous } = this.#parts;
    const wasUnset = async (): Promise<boolean> =>
      Boolean((await (await previous())?.counterpart({ object })?.build())?.unset.length);
    return createKustomization(this.#context, {
      ...source,
      ...this.#plan(resource, source.artifact),
      object,
      resource,
      assumed: false,
      variables: variablesOf({ object, resource }, variableSources, settings.variables, this.#context.placeholders),
      providers,
      // Where the Flux version is not known, a variable that the running cluster does without may come from elsewhere.
      needsEveryVariable: async () => settings.strictSubstitution ?? (start.deployed || (await wasUnset())),
    });
  }
}
