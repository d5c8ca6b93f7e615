import type { ClusterSettings } from "../config/config.ts";
import { limitExceeded, notChecked, unverified } from "../findings/open-problems.ts";
import type { ResourceId } from "../kube/id.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import { quote } from "../secrets/quote.ts";
import { LIMITS } from "../util/limits.ts";
import { memoize } from "../util/memoize.ts";
import type { Artifact } from "./artifact.ts";
import { buildFailed, SPEC_PATH } from "./build-problems.ts";
import type { BuildContext } from "./context.ts";
import { type Cluster, entriesOf, type Skipped } from "./graph.ts";
import { inputIndexOf } from "./input-index.ts";
import { fluxId } from "./kinds.ts";
import { createUnit, type Unit, type UnitInputs } from "./kustomization.ts";
import { localSource, type Place } from "./local-source.ts";
import { folderOfKustomization, planOf } from "./plan.ts";
import { type Entry, entriesOfKind, sourceOf } from "./resource.ts";
import { substitutionSources, variablesOf } from "./variables.ts";

export const SOURCE_REF = { kind: "field", path: ["spec", "sourceRef"] } as const;

const PROVIDERS: ResourceId = fluxId("ResourceSetInputProvider", "*", "*");

/** A pending unit can answer questions, but its children are not yet followed. */
interface Resolved {
  readonly unit: Unit;
  readonly pending: boolean;
}

/** The Flux Kustomizations that these yield. Only those that may yield any are built. */
export async function childrenOf(units: readonly Unit[]): Promise<Entry[]> {
  return entriesOfKind(await entriesOf(units.filter(isParent)), "Kustomization");
}

const isParent = ({ inputIndex }: Unit): boolean => inputIndex.mayYieldKustomizations;

const nameOfObject = ({ object }: Entry | Unit): string => formatId(idOf(object));

/**
 * A Kustomization's source and variables may be defined by any other, even by one of its own children. So a cluster is
 * walked in rounds: `run` notes what it would need, and `learn` has the cluster found so far answer.
 */
export class Rounds {
  readonly #reader: BuildContext;
  readonly #place: Place;
  readonly #settings: ClusterSettings;
  readonly #answers = new Map<string, Entry[]>();
  readonly #questions = new Map<string, ResourceId>();
  readonly #units = new WeakMap<Entry, { unit: Unit; needs: unknown[] }>();
  readonly #plans = new WeakMap<Artifact, Map<string, Pick<UnitInputs, "plan" | "inputIndex">>>();

  constructor(reader: BuildContext, place: Place, settings: ClusterSettings) {
    this.#reader = reader;
    this.#place = place;
    this.#settings = settings;
  }

  /** `self` is the Kustomization by which the root applies itself, with its own patches and variables. */
  async run(
    seeds: readonly Unit[],
    self: Entry | undefined,
  ): Promise<{ units: Map<string, Unit>; skipped: Skipped[] }> {
    this.#questions.clear();
    const units = new Map<string, Unit>();
    const skipped: Skipped[] = [];
    const visited = new Set<string>();
    const add = (unit: Unit): void => {
      const placed = `${nameOfObject(unit)}@${unit.plan.folder}`;
      visited.add(placed);
      units.set(units.has(nameOfObject(unit)) ? placed : nameOfObject(unit), unit);
    };

    const applied = self && this.#resolve(self, true);
    const root = applied && "unit" in applied ? applied : undefined;
    let level = root ? [root.unit] : seeds;
    level.forEach(add);
    if (self && (!applied || root?.pending)) return { units, skipped };

    for (let depth = 1; level.length > 0; depth++) {
      const parents = level.filter(isParent);
      const excess =
        (parents.length > LIMITS.parentsOnLevel &&
          `Kustomizations multiply past the limit of ${LIMITS.parentsOnLevel} on one level.`) ||
        (depth > LIMITS.kustomizationDepth && `Kustomizations nest past the limit of ${LIMITS.kustomizationDepth}.`);
      if (excess && parents[0]?.entry) {
        // They are left out, since a check of them would build the next level.
        const past = new Set(parents);
        for (const [id, unit] of units) if (past.has(unit)) units.delete(id);
        return { units, skipped: [...skipped, { entry: parents[0].entry, problem: limitExceeded(SPEC_PATH, excess) }] };
      }
      const next: Unit[] = [];
      for (const entry of await childrenOf(parents)) {
        if (root && nameOfObject(entry) === nameOfObject(root.unit)) continue;
        if (visited.has(`${nameOfObject(entry)}@${folderOfKustomization(entry.object)}`)) continue;
        const resolved = this.#resolve(entry, depth === 1);
        if (!resolved) continue;
        if ("problem" in resolved) skipped.push(resolved);
        else {
          add(resolved.unit);
          if (!resolved.pending) next.push(resolved.unit);
        }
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

  #ask(ref: ResourceId): Entry[] | undefined {
    const id = formatId(ref);
    this.#questions.set(id, ref);
    return this.#answers.get(id);
  }

  /** Undefined until the source is known. */
  #resolve(entry: Entry, atTop: boolean): Resolved | Skipped | undefined {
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
      const message = `This Kustomization is not followed: it builds ${describeId(ref)}, which is not this repository at this branch.`;
      return { entry, problem: notChecked("foreign", SOURCE_REF, message, "Run the check in that repository too.") };
    }
    if (entry.unit.assumed && folder.includes("${")) {
      const message = `This Kustomization was not built: its path ${quote(folder)} holds a variable that nothing in the repository defines.`;
      const fix = "Give the value under variables in .flux-preflight.yaml.";
      return { entry, problem: unverified("path", SPEC_PATH, message, fix) };
    }

    const { artifact } = source;
    const plans = memoize(this.#plans, artifact, () => new Map());
    const { plan, inputIndex } = memoize(plans, entry.text, () => {
      const plan = planOf(artifact, object, this.#settings.flux);
      return { plan, inputIndex: inputIndexOf(artifact.files, plan) };
    });
    const providers =
      inputIndex.mayYield("ResourceSet") && inputIndex.mentions("inputsFrom") ? this.#ask(PROVIDERS) : undefined;
    const needs = [artifact, source.guessed, providers, ...variableSources];
    let known = this.#units.get(entry);
    if (!known?.needs.every((need, index) => need === needs[index])) {
      const variables = variablesOf(
        { object, entry },
        variableSources.map((answer) => answer?.[0]),
        this.#settings.variables,
        this.#reader.placeholders,
      );
      const inputs = {
        object,
        entry,
        assumed: false,
        guessedSource: source.guessed,
        artifact,
        plan,
        inputIndex,
        variables,
        providers: providers ?? [],
      };
      known = { unit: createUnit(this.#reader, inputs), needs };
      this.#units.set(entry, known);
    }
    return { unit: known.unit, pending: variableSources.includes(undefined) };
  }
}
