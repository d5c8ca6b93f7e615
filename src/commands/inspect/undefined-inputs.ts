import { unverified } from "../../findings/open-problems.ts";
import type { Place, Problem } from "../../findings/problem.ts";
import { describeRef, type ObjectRef, refId } from "../../findings/report.ts";
import { refOf } from "../../kube/object.ts";
import { renderFailed } from "../../render/chart-problems.ts";
import { partsOf, type ValuesInput } from "../../render/release-inputs.ts";
import type { Case } from "./affected.ts";
import type { Judgement } from "./judge.ts";
import type { Run } from "./run.ts";
import { type Target, targetOf } from "./target.ts";

function undefinedSources(target: Target): ObjectRef[] {
  return target.kind === "HelmRelease"
    ? partsOf(target.inputs.supply).flatMap((part) => (part.kind === "undefined" ? [part.ref] : []))
    : [];
}

/** Whether base referred to a source and lacked it too, which says that something outside Git makes it. */
async function wasAlwaysUndefined(run: Run, { site }: Case, ref: ObjectRef): Promise<boolean> {
  const { base } = site;
  if (!base) return !site.isNew;
  const releases = await base.all(
    "HelmRelease",
    ({ outline }) => outline.mentions(ref.name) || outline.mayRefer(ref.name) || outline.mentions("HelmChart"),
  );
  const targets = await Promise.all(releases.map((entry) => targetOf(run, base, entry)));
  return targets.flatMap(undefinedSources).some((other) => refId(other) === refId(ref));
}

const valuesFromAt = (index: number): Place => ({ kind: "field", path: ["spec", "valuesFrom", index, "name"] });

function undefinedValues(target: Target): [number, ValuesInput][] {
  return target.kind === "HelmRelease"
    ? [...target.inputs.values.entries()].filter(([, input]) => input.undefined)
    : [];
}

async function isMadeElsewhere(run: Run, subject: Case, ref: ObjectRef): Promise<boolean> {
  const { base, site } = subject;
  return (
    (base && undefinedSources(base).some((other) => refId(other) === refId(ref))) ||
    run.reader.unknowns.within(ref).length > 0 ||
    (await wasAlwaysUndefined(run, subject, ref)) ||
    (await site.everything()).objects.some((object) => refId(refOf(object)) === refId(ref))
  );
}

/** A source that no manifest defines is missing only if nothing says that something else makes it. */
async function weighSource(run: Run, subject: Case, problem: Problem): Promise<Problem> {
  const ref = undefinedSources(subject.head).find((source) => problem.key === `undefined:${refId(source)}`);
  if (!ref?.name || !(await isMadeElsewhere(run, subject, ref))) return problem;
  const message = `This release was not rendered: no manifest of this cluster defines ${describeRef(ref)}, so something else must make it.`;
  return unverified(
    problem.key,
    problem.at,
    message,
    "Define the source in the repository to have the release checked.",
  );
}

async function removedValues({ head, site }: Case): Promise<Problem | undefined> {
  for (const [index, { ref }] of undefinedValues(head)) {
    if (!(await site.base?.find(ref))) continue;
    const message = `Flux cannot compose this release's values: valuesFrom names ${describeRef(ref)}, which this change removes or renames.`;
    return renderFailed(
      `values:${ref.name}`,
      valuesFromAt(index),
      message,
      "Restore the object, or update this reference.",
    );
  }
  return undefined;
}

function unknownValues(target: Target): Problem[] {
  return undefinedValues(target).map(([index, { ref }]) =>
    unverified(
      `values:${describeRef(ref)}`,
      valuesFromAt(index),
      `This release was checked without the values of ${describeRef(ref)}, which valuesFrom names and which is defined nowhere in the repository. If the cluster lacks it too, the release fails.`,
      "Add the object, correct its name, or mark the entry optional. If it is made outside Git, waive this.",
    ),
  );
}

/** A release answers for its own variables, and a Kustomization for those of the other objects that it changes. */
function substitutedIn(target: Target, { head, base }: Judgement): unknown[] {
  if (target.kind !== "Kustomization") return [target.object, head.values];
  if (target.unit.variables.unseen.length === 0) return [];
  const before = new Set(base?.snapshot?.manifests.map(({ object }) => object));
  return (head.snapshot?.manifests ?? [])
    .map(({ object }) => object)
    .filter((object) => !before.has(object) && !["HelmRelease", "FluxInstance"].includes(object.kind));
}

function unknownVariables(run: Run, target: Target, judgement: Judgement): Problem[] {
  const bySources = new Map<string, string[]>();
  for (const { variable = "", undefinedSources = [] } of run.reader.unknowns.within(substitutedIn(target, judgement))) {
    const sources = undefinedSources.map(describeRef).join(" or ");
    if (sources) bySources.set(sources, [...(bySources.get(sources) ?? []), variable]);
  }
  return [...bySources].map(([sources, names]) =>
    unverified(
      `variables:${sources}`,
      target.kind === "Kustomization"
        ? { kind: "field", path: ["spec", "postBuild", "substituteFrom"] }
        : { kind: "input", object: refOf(target.object), path: [], text: `\${${names[0]}` },
      `This was checked with a stand-in for ${names.sort().join(", ")}: substituteFrom names ${sources}, which is defined nowhere in the repository.`,
      "Give the values under variables in .flux-preflight.yaml.",
    ),
  );
}

/** What an object that is defined nowhere means depends on whether base had it. */
export async function withUndefinedInputs(run: Run, subject: Case, judgement: Judgement): Promise<Judgement> {
  const removed = await removedValues(subject);
  if (removed) return { ...judgement, problems: [removed] };
  const problems = await Promise.all(judgement.problems.map((problem) => weighSource(run, subject, problem)));
  if (!problems.some(({ rule }) => rule === "unverified"))
    problems.push(...unknownVariables(run, subject.head, judgement), ...unknownValues(subject.head));
  return { ...judgement, problems };
}
