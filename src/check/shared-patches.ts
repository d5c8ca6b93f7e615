import { isDeepStrictEqual } from "node:util";
import { unreachable, unverified } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import type { Unit } from "../flux/kustomization.ts";
import { describeId, idOf } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { listAt, valueAt } from "../kube/object.ts";
import type { PatchOutcome } from "../kustomize/patches/outcome.ts";
import { findField, type Location } from "../locate/field.ts";
import { inputsOf } from "../locate/writers.ts";
import { holdsExpression } from "../repo/content.ts";
import { memoize } from "../util/memoize.ts";
import type { Case } from "./affected.ts";
import { evaluateStanding } from "./evaluate.ts";
import { evaluateCase, firstSupposition, type Judgement } from "./judge.ts";
import type { Run } from "./run.ts";
import type { Site } from "./site.ts";
import { kustomizationTarget, renderable, type Target, targetOf } from "./target.ts";

interface Sharing {
  /** It does its work in some target. */
  readonly useful: boolean;
  readonly sharers: number;
  /** A target that has it too, but could not be rendered. */
  readonly unknown?: { target: Target; unreachable: boolean };
}

function entryPaths({ kind, object }: Target): KeyPath[] {
  const under = (...path: KeyPath): KeyPath[] => listAt(object, ...path).map((_, index) => [...path, index]);
  if (kind === "Kustomization") return under("spec", "patches");
  if (kind === "FluxInstance") return under("spec", "kustomize", "patches");
  return under("spec", "postRenderers").flatMap((renderer) =>
    ["patches", "images"].flatMap((list) => under(...renderer, "kustomize", list)),
  );
}

function reads(unit: Unit, file: string): boolean {
  if (inputsOf(unit).some((input) => input.file === file)) return true;
  return listAt(unit.object, "spec", "patches").length > 0 && unit.entry !== undefined && reads(unit.entry.unit, file);
}

/** A patch that is written once for many targets is dead only if it is so in all of them, affected or not. */
export class SharedPatches {
  readonly #run: Run;
  readonly #sites: readonly Site[];
  readonly #cases: readonly Case[];
  readonly #changedFiles: readonly string[];
  readonly #known = new Map<unknown, Map<string, Promise<Sharing>>>();

  constructor(run: Run, sites: readonly Site[], cases: readonly Case[], changedFiles: readonly string[]) {
    this.#changedFiles = changedFiles;
    this.#run = run;
    this.#sites = sites;
    this.#cases = cases;
  }

  /** Undefined if the problem does not stand. `old` says that others had the patch, dead, before this target did. */
  async weigh(
    subject: Case,
    { head }: Judgement,
    problem: Diagnostic,
  ): Promise<{ problem: Diagnostic; old: boolean } | undefined> {
    const { at } = problem;
    const outcome =
      at.kind === "field"
        ? head.patches.find(({ path }) => path.every((key, index) => key === at.path[index]))
        : undefined;
    const place = outcome && subject.head.entry && findField(subject.head.entry, outcome.path);
    if (!outcome || !place?.node) return { problem, old: false };

    const wantsChange = problem.rule === "patch-no-effect";
    const known = memoize(this.#known, place.node, () => new Map<string, Promise<Sharing>>());
    const { useful, sharers, unknown } = await memoize(known, String(wantsChange), () =>
      this.#search(subject.head, outcome, place, wantsChange),
    );
    if (useful) return undefined;
    if (!unknown)
      return { problem, old: sharers > 1 && subject.history === "new" && !this.#changedFiles.includes(place.file) };
    if (wantsChange) return undefined;
    const message = `${problem.message}\nWhether it matches elsewhere is not known: ${describeId(idOf(unknown.target.object))} has it too, and could not be rendered.`;
    return {
      problem: unknown.unreachable
        ? unreachable(problem.key, at, message)
        : unverified(problem.key, at, message, problem.fix),
      old: false,
    };
  }

  async #search(asking: Target, outcome: PatchOutcome, place: Location, wantsChange: boolean): Promise<Sharing> {
    const varies = holdsExpression(JSON.stringify(place.node?.value));
    const result: { -readonly [Key in keyof Sharing]: Sharing[Key] } = { useful: false, sharers: 0 };
    const seen = new Set<unknown>();
    for await (const { target, site, subject } of this.#candidates(asking, place.file)) {
      const { entry, object } = target;
      if (!entry || target.kind !== asking.kind || seen.size === seen.add(entry).size) continue;
      const paths = entryPaths(target).filter(
        (path) =>
          (varies || isDeepStrictEqual(valueAt(object, ...path), outcome.entry)) &&
          findField(entry, path)?.node === place.node,
      );
      if (paths.length === 0) continue;
      result.sharers++;
      const evaluation = subject
        ? (await evaluateCase(this.#run, subject, await firstSupposition(this.#run, subject))).head
        : await evaluateStanding(this.#run, site, target, { probe: true });
      const own = evaluation.patches.filter(({ path }) => paths.some((other) => isDeepStrictEqual(path, other)));
      // A patch that fails has selected something.
      const fails = paths.some((path) => isDeepStrictEqual(path, evaluation.failure?.path));
      if (fails || own.some(({ selected, changed }) => (wantsChange ? changed : selected).length > 0))
        return { ...result, useful: true };
      if (!evaluation.snapshot)
        result.unknown ??= { target, unreachable: evaluation.problems.some(({ rule }) => rule === "unreachable") };
    }
    return result;
  }

  /** Those that are rendered anyway come first, and the rest are built one by one, until the patch is seen to work. */
  async *#candidates({ kind }: Target, file: string): AsyncGenerator<{ target: Target; site: Site; subject?: Case }> {
    for (const subject of this.#cases) yield { target: subject.head, site: subject.site, subject };
    for (const site of this.#sites) {
      for (const unit of site.head.units) {
        if (kind === "Kustomization") {
          if (unit.entry && reads(unit.entry.unit, file)) yield { target: kustomizationTarget(site.head, unit), site };
        } else if (unit.inputIndex.mayYield(kind) && reads(unit, file)) {
          for (const entry of renderable((await unit.output()).entries))
            yield { target: await targetOf(this.#run, site.head, entry), site };
        }
      }
    }
  }
}
