import { unverified } from "../findings/open-problems.ts";
import type { Diagnostic, Place } from "../findings/problem.ts";
import { renderFailed } from "../helm/chart/problems.ts";
import { partsOf, type ValuesInput } from "../helm/release-inputs.ts";
import type { ResourceId } from "../kube/id.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import type { Case } from "./affected.ts";
import type { Judgement } from "./judge.ts";
import type { Run } from "./run.ts";
import { type Target, targetOf } from "./target.ts";
import { unknownVariables } from "./undefined-variables.ts";

function undefinedSources(target: Target): ResourceId[] {
  return target.kind === "HelmRelease"
    ? partsOf(target.inputs.supply).flatMap((part) => (part.kind === "undefined" ? [part.ref] : []))
    : [];
}

/** Whether base referred to a source and lacked it too, which says that something outside Git makes it. */
async function wasAlwaysUndefined(run: Run, { site }: Case, ref: ResourceId): Promise<boolean> {
  const { base } = site;
  if (!base) return !site.isNew;
  const releases = await base.all(
    "HelmRelease",
    ({ inputIndex, variables }) =>
      inputIndex.mentions(ref.name) ||
      inputIndex.mayRefer(ref.name, variables.values) ||
      inputIndex.mentions("HelmChart"),
  );
  const targets = await Promise.all(releases.map((entry) => targetOf(run, base, entry)));
  return targets.flatMap(undefinedSources).some((other) => formatId(other) === formatId(ref));
}

const valuesFromAt = (index: number): Place => ({ kind: "field", path: ["spec", "valuesFrom", index, "name"] });

function undefinedValues(target: Target): [number, ValuesInput][] {
  return target.kind === "HelmRelease"
    ? [...target.inputs.values.entries()].filter(([, input]) => input.undefined)
    : [];
}

async function isMadeElsewhere(run: Run, subject: Case, ref: ResourceId): Promise<boolean> {
  const { base, site } = subject;
  return (
    (base && undefinedSources(base).some((other) => formatId(other) === formatId(ref))) ||
    run.reader.placeholders.within(ref).length > 0 ||
    (await wasAlwaysUndefined(run, subject, ref)) ||
    (await site.everything()).objects.some((object) => formatId(idOf(object)) === formatId(ref))
  );
}

/** A source that no manifest defines is missing only if nothing says that something else makes it. */
async function weighSource(run: Run, subject: Case, problem: Diagnostic): Promise<Diagnostic> {
  const ref = undefinedSources(subject.head).find((source) => problem.key === `undefined:${formatId(source)}`);
  if (!ref?.name || !(await isMadeElsewhere(run, subject, ref))) return problem;
  const message = `This release was not rendered: no manifest of this cluster defines ${describeId(ref)}, so something else must make it.`;
  return unverified(
    problem.key,
    problem.at,
    message,
    "Define the source in the repository to have the release checked.",
  );
}

async function removedValues({ head, site }: Case): Promise<Diagnostic | undefined> {
  for (const [index, { ref }] of undefinedValues(head)) {
    if (!(await site.base?.find(ref))) continue;
    const message = `Flux cannot compose this release's values: valuesFrom names ${describeId(ref)}, which this change removes or renames.`;
    return renderFailed(
      `values:${ref.name}`,
      valuesFromAt(index),
      message,
      "Restore the object, or update this reference.",
    );
  }
  return undefined;
}

function unknownValues(target: Target): Diagnostic[] {
  const entries = undefinedValues(target);
  const firsts = entries.filter(
    ([, { ref }], at) => entries.findIndex(([, other]) => formatId(other.ref) === formatId(ref)) === at,
  );
  return firsts.map(([index, { ref }]) =>
    unverified(
      `values:${describeId(ref)}`,
      valuesFromAt(index),
      `This release was checked without the values of ${describeId(ref)}, which valuesFrom names and which is defined nowhere in the repository. If the cluster lacks it too, the release fails.`,
      "Add the object, correct its name, or mark the entry optional. If it is made outside Git, waive this.",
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
