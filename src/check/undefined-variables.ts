import type { Config } from "../config/config.ts";
import { unverified } from "../findings/open-problems.ts";
import type { Diagnostic, Place } from "../findings/problem.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import { memoize } from "../util/memoize.ts";
import type { Judgement } from "./judge.ts";
import type { Draft } from "./policy.ts";
import type { Run } from "./run.ts";
import type { Target } from "./target.ts";

const KEY = "variables:";
const MOST_REPEATS = 2;

/** A release answers for its own variables, and a Kustomization for those of the other objects that it changes. */
function substitutedIn(target: Target, { head, base }: Judgement): unknown[] {
  if (target.kind !== "Kustomization") return [target.object, head.values];
  if (target.unit.variables.unseen.length === 0) return [];
  const before = new Set(base?.snapshot?.manifests.map(({ object }) => object));
  return (head.snapshot?.manifests ?? [])
    .map(({ object }) => object)
    .filter((object) => !before.has(object) && !["HelmRelease", "FluxInstance"].includes(object.kind));
}

function standInsUsed(sources: string, names: readonly string[], at: Place, others = 0): Diagnostic {
  const who = others > 0 ? `This and ${others} other targets were` : "This was";
  const variables = [...new Set(names)].sort();
  const message = `${who} checked with a placeholder for ${variables.join(", ")}: substituteFrom names ${sources}, which is defined nowhere in the repository.`;
  const fix = "Give the values under variables in .flux-preflight.yaml.";
  return { ...unverified(`${KEY}${sources}`, at, message, fix), evidence: variables };
}

export function unknownVariables(run: Run, target: Target, judgement: Judgement): Diagnostic[] {
  const bySources = new Map<string, string[]>();
  for (const { variable = "", undefinedSources = [] } of run.reader.placeholders.within(
    substitutedIn(target, judgement),
  )) {
    const sources = undefinedSources.map(describeId).join(" or ");
    if (sources) bySources.set(sources, [...(bySources.get(sources) ?? []), variable]);
  }
  return [...bySources].map(([sources, names]) =>
    standInsUsed(
      sources,
      names,
      target.kind === "Kustomization"
        ? { kind: "field", path: ["spec", "postBuild", "substituteFrom"] }
        : { kind: "input", object: idOf(target.object), path: [], text: `\${${names[0]}` },
    ),
  );
}

/** One object that many targets of a cluster lack is one finding, with every variable. A waived target keeps its own. */
export function foldUndefinedVariables(drafts: readonly Draft[], { waivers = [] }: Config): Draft[] {
  const groups = new Map<unknown, Draft[]>();
  for (const draft of drafts) {
    const { problem, cluster, target } = draft;
    const isWaived = waivers.some(
      (waiver) => waiver.rule === problem.rule && target && waiver.target === formatId(target),
    );
    const folds = problem.rule === "unverified" && problem.key.startsWith(KEY) && !isWaived;
    memoize(groups, folds ? `${cluster} ${problem.key}` : draft, () => []).push(draft);
  }
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (!first || group.length <= MOST_REPEATS) return group;
    const { key, at } = first.problem;
    const names = group.flatMap(({ problem }) => problem.evidence?.map(String) ?? []);
    const problem = standInsUsed(key.slice(KEY.length), names, at, group.length - 1);
    return { ...first, problem, preexisting: group.every(({ preexisting }) => preexisting) };
  });
}
