import { settingsFor } from "../config/config.ts";
import { LIMITS } from "../config/limits.ts";
import { limitExceeded, notChecked } from "../findings/open-problems.ts";
import { describeRef, type ObjectRef, refId } from "../findings/report.ts";
import { type KubeObject, refOf, valueAt } from "../kube/object.ts";
import { childOf, foldersAbove, isFolder } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { remember } from "../tools/memo.ts";
import { type Artifact, repositoryArtifact } from "./artifact.ts";
import { buildFailed } from "./build-problems.ts";
import { Cluster, type Skipped } from "./cluster.ts";
import { type Entry, entriesOfKind, referenceIn } from "./entry.ts";
import { FLUX_SYSTEM } from "./kinds.ts";
import { localSource, type Place } from "./local-source.ts";
import { outlineOf } from "./outline.ts";
import { folderOfKustomization, planOf } from "./plan.ts";
import type { Reader } from "./reader.ts";
import { createUnit, type Unit, type UnitInputs } from "./unit.ts";
import { substitutionSources, variablesOf } from "./variables.ts";

/** Where a walk starts. */
export interface Start {
  /** The cluster's name in reports. */
  readonly path: string;
  /** The folders that something outside the repository applies; `only` names the files, where not all. */
  readonly seeds: readonly { folder: string; only?: readonly string[] }[];
  /** A FluxInstance says that it applies the folder as it is. */
  readonly synced?: boolean;
  /** No Flux Kustomization of the repository leads here, so the folders are named after themselves. */
  readonly plain?: boolean;
  readonly root?: string;
}

const SOURCE_REF = { kind: "field", path: ["spec", "sourceRef"] } as const;
const PROVIDERS: ObjectRef = { kind: "ResourceSetInputProvider", namespace: "*", name: "*" };

export const sourceOf = (kustomization: KubeObject): ObjectRef =>
  referenceIn(kustomization, valueAt(kustomization, "spec", "sourceRef"));

/**
 * Finds every Flux Kustomization of a cluster, building only those that may yield more of them.
 *
 * A Kustomization's source and variables may be defined by any other, even by one of its own children. So the walk
 * runs in rounds: it notes what it would need, the cluster found so far answers, and it runs again until no answer changes.
 */
export async function walkCluster(
  reader: Reader,
  tree: Tree,
  start: Start,
  previous: () => Promise<Cluster | undefined>,
): Promise<Cluster> {
  const settings = settingsFor(reader.config, start.path);
  const whole = repositoryArtifact(tree, "");
  const seeds = start.seeds.map(({ folder, only }) => {
    const metadata = start.plain ? { name: folder || "." } : { name: FLUX_SYSTEM, namespace: FLUX_SYSTEM };
    const object = {
      apiVersion: "kustomize.toolkit.fluxcd.io/v1",
      kind: "Kustomization",
      metadata,
      spec: { path: folder },
    };
    const plan = planOf(whole.files, object, only);
    const variables = variablesOf({ object, entry: undefined }, [], settings.variables);
    const outline = outlineOf(whole.files, plan);
    return createUnit(reader, {
      object,
      entry: undefined,
      assumed: !start.synced,
      guessedSource: false,
      artifact: whole,
      plan,
      outline,
      variables,
      providers: [],
    });
  });
  const first = start.plain ? [] : await childrenOf(seeds);
  const root = start.root ?? inferRoot(tree, start.path, first);
  const self = first.find(({ object }) => pointsAt(object, root, start.seeds[0]?.folder));
  const ownSources = new Set(self?.object.metadata.name === FLUX_SYSTEM ? [refId(sourceOf(self.object))] : []);
  const walk = new Walk(reader, { tree, root, ownSources }, settings.variables);

  for (let round = 0; ; round++) {
    const { units, skipped } = await walk.run(seeds, self);
    const cluster = new Cluster({ path: start.path, root, tree, settings, units, skipped, ownSources, previous });
    if (!(await walk.learn(cluster))) return cluster;
    if (round > 2 * LIMITS.kustomizationDepth && first[0]) {
      const problem = limitExceeded(
        SOURCE_REF,
        "The sources and variables of these Kustomizations depend on each other without end.",
      );
      return new Cluster({ ...cluster.parts, skipped: [...skipped, { entry: first[0], problem }] });
    }
  }
}

async function childrenOf(units: readonly Unit[]): Promise<Entry[]> {
  const parents = units.filter(({ outline }) => outline.mayYieldKustomizations);
  const outputs = await Promise.all(parents.map((unit) => unit.output()));
  return outputs.flatMap(({ entries }) => entriesOfKind(entries, "Kustomization"));
}

function pointsAt(kustomization: KubeObject, root: string, folder: string | undefined): boolean {
  const { kind } = sourceOf(kustomization);
  return (
    kind !== "ExternalArtifact" &&
    childOf(kind === "GitRepository" ? "" : root, folderOfKustomization(kustomization)) === folder
  );
}

/** An artifact that is pushed, not cloned, may be of a sub-folder: the highest under which most paths exist. */
function inferRoot({ files }: Tree, entry: string, children: readonly Entry[]): string {
  const paths = children
    .filter(({ object }) => ["OCIRepository", "Bucket"].includes(sourceOf(object).kind))
    .map(({ object }) => folderOfKustomization(object));
  const existing = (root: string): number => paths.filter((path) => isFolder(files, childOf(root, path))).length;
  return [...foldersAbove(entry), entry].reduce((best, root) => (existing(root) > existing(best) ? root : best));
}

class Walk {
  readonly #reader: Reader;
  readonly #place: Place;
  readonly #configured: Readonly<Record<string, string>>;
  readonly #answers = new Map<string, Entry[]>();
  readonly #questions = new Map<string, ObjectRef>();
  readonly #units = new WeakMap<Entry, { unit: Unit; needs: unknown[] }>();
  readonly #plans = new WeakMap<Artifact, Map<string, Pick<UnitInputs, "plan" | "outline">>>();

  constructor(reader: Reader, place: Place, configured: Readonly<Record<string, string>>) {
    this.#reader = reader;
    this.#place = place;
    this.#configured = configured;
  }

  async run(
    seeds: readonly Unit[],
    self: Entry | undefined,
  ): Promise<{ units: Map<string, Unit>; skipped: Skipped[] }> {
    this.#questions.clear();
    const units = new Map<string, Unit>();
    const skipped: Skipped[] = [];
    const visited = new Set<string>();
    const add = (unit: Unit, id = refId(refOf(unit.object))): void => {
      visited.add(`${id}@${unit.plan.folder}`);
      units.set(units.has(id) ? `${id}@${unit.plan.folder}` : id, unit);
    };

    // A root that applies itself does so with its own patches and variables.
    const applied = self && this.#resolve(self, true);
    let level = applied && "unit" in applied ? [applied.unit] : seeds;
    for (const unit of level) add(unit);
    if (self && (!applied || ("unit" in applied && applied.pending))) return { units, skipped };

    for (let depth = 1; level.length > 0; depth++) {
      const next: Unit[] = [];
      for (const entry of await childrenOf(level)) {
        const id = refId(refOf(entry.object));
        const isRoot = applied && "unit" in applied && id === refId(refOf(applied.unit.object));
        if (isRoot || visited.has(`${id}@${folderOfKustomization(entry.object)}`)) continue;
        const resolved =
          depth > LIMITS.kustomizationDepth
            ? {
                entry,
                problem: limitExceeded(
                  SOURCE_REF,
                  `Kustomizations nest past the limit of ${LIMITS.kustomizationDepth}.`,
                ),
              }
            : this.#resolve(entry, depth === 1);
        if (resolved && "problem" in resolved) skipped.push(resolved);
        if (!resolved || "problem" in resolved) continue;
        add(resolved.unit, id);
        if (!resolved.pending) next.push(resolved.unit);
      }
      level = next;
    }
    return { units, skipped };
  }

  /** Answers the questions of the last round, and says whether that changed anything. */
  async learn(cluster: Cluster): Promise<boolean> {
    const changes = await Promise.all(
      [...this.#questions].map(async ([id, ref]) => {
        const entries = ref === PROVIDERS ? await cluster.all(ref.kind) : [(await cluster.find(ref)) ?? []].flat();
        const earlier = this.#answers.get(id);
        if (earlier?.length === entries.length && earlier.every(({ text }, index) => text === entries[index]?.text))
          return false;
        this.#answers.set(id, entries);
        return true;
      }),
    );
    return changes.includes(true);
  }

  #ask(ref: ObjectRef): Entry[] | undefined {
    const id = refId(ref);
    this.#questions.set(id, ref);
    return this.#answers.get(id);
  }

  /** Undefined until the source is known. A pending unit can answer questions, but its children are not yet followed. */
  #resolve(entry: Entry, atTop: boolean): { unit: Unit; pending: boolean } | Skipped | undefined {
    const { object } = entry;
    const ref = sourceOf(object);
    const variableSources = substitutionSources(object).map((source) => this.#ask(source));
    const source = localSource(this.#place, this.#reader.home, ref, (asked) => {
      const answer = this.#ask(asked);
      return answer && { entry: answer[0] };
    });
    if (source.kind === "pending") return undefined;
    if (source.kind === "broken") {
      return {
        entry,
        problem: buildFailed(
          "artifact",
          SOURCE_REF,
          `Flux cannot build this Kustomization: ${source.reason}.`,
          "Correct the generator's copy, or restore the files.",
        ),
      };
    }
    const folder = folderOfKustomization(object);
    if (source.kind === "foreign" || ref.name === "" || (source.guessed && folder === "" && !atTop)) {
      const message = `This Kustomization is not followed: it builds ${describeRef(ref)}, which is not this repository at this branch.`;
      return { entry, problem: notChecked("foreign", SOURCE_REF, message, "Run the check in that repository too.") };
    }

    const { artifact } = source;
    const plans = remember(this.#plans, artifact, () => new Map());
    const { plan, outline } = remember(plans, entry.text, () => {
      const plan = planOf(artifact.files, object);
      return { plan, outline: outlineOf(artifact.files, plan) };
    });
    const providers =
      outline.mayYield("ResourceSet") && outline.mentions("inputsFrom") ? this.#ask(PROVIDERS) : undefined;
    const needs = [artifact, source.guessed, providers, ...variableSources];
    let known = this.#units.get(entry);
    if (!known?.needs.every((need, index) => need === needs[index])) {
      const variables = variablesOf(
        { object, entry },
        variableSources.map((answer) => answer?.[0]),
        this.#configured,
      );
      const inputs = {
        object,
        entry,
        assumed: false,
        guessedSource: source.guessed,
        artifact,
        plan,
        outline,
        variables,
        providers: providers ?? [],
      };
      known = { unit: createUnit(this.#reader, inputs), needs };
      this.#units.set(entry, known);
    }
    return { unit: known.unit, pending: variableSources.includes(undefined) };
  }
}
