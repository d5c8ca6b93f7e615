import { fluxText, kubeText, OTHER_LIKELY_FLUX, OTHER_LIKELY_KUBE } from "../../config/platform.ts";
import { unreachable, unverified } from "../../findings/open-problems.ts";
import type { Problem } from "../../findings/problem.ts";
import { describeRef, type ObjectRef, refId } from "../../findings/report.ts";
import { refOf } from "../../kube/object.ts";
import { partsOf } from "../../render/release-inputs.ts";
import { renderFailed } from "../../render/resolve-chart.ts";
import type { Case } from "./affected.ts";
import { apisFor, customApisAskedBy } from "./apis.ts";
import { undefinedInputs } from "./doubts.ts";
import { type Judgement, judge, sameCause } from "./judge.ts";
import type { Run } from "./run.ts";
import { type Target, targetOf } from "./target.ts";

const stands = ({ rule, severity }: Problem): boolean =>
  severity !== "notice" && !["unverified", "unreachable", "limit-exceeded"].includes(rule);

/**
 * A chart sees the CRDs that other charts install. Those are fetched only if a finding would go away
 * were every API that the chart asks about served.
 */
export async function withOtherCharts(run: Run, subject: Case, judgement: Judgement): Promise<Judgement> {
  const { head, supposition } = judgement;
  const unserved = head.chart ? customApisAskedBy(head.chart).filter((api) => !head.apis?.includes(api)) : [];
  if (!head.chart || unserved.length === 0 || !judgement.problems.some(stands)) return judgement;
  const hopeful = await judge(run, subject, { ...supposition, apis: [...supposition.apis, ...unserved] });
  const depends = (problem: Problem): boolean =>
    stands(problem) && !hopeful.problems.some((other) => sameCause(problem, other));
  if (!judgement.problems.some(depends)) return judgement;

  const { crds, unseen } = await subject.site.everything();
  const settled = await judge(run, subject, {
    ...supposition,
    apis: [...new Set([...supposition.apis, ...apisFor(head.chart, crds)])].sort(),
  });
  const lacking = unserved.filter((api) => !settled.supposition.apis.includes(api)).join(", ");
  const declare = `If the cluster serves one of ${lacking}, list it under apiVersions in .flux-preflight.yaml.`;
  const problems = settled.problems.map((problem) => {
    if (!depends(problem) || lacking === "") return problem;
    if (!unseen) return { ...problem, fix: `${problem.fix} ${declare}` };
    const message = `The outcome depends on whether the cluster serves ${lacking}, which something that could not be read may install. Without:\n${problem.message}`;
    return unseen === "unreachable"
      ? unreachable(problem.key, problem.at, message)
      : unverified(problem.key, problem.at, message, declare);
  });
  return { ...settled, problems };
}

/** An error that rests on a defaulted version is a warning. */
export async function withOtherVersions(run: Run, subject: Case, judgement: Judgement): Promise<Judgement> {
  const { defaulted } = await subject.site.platform();
  const { platform } = judgement.supposition;
  const minor = (text: string): string => text.replace(/\.\d+$/, "");
  const others = [
    ...(defaulted.flux ? OTHER_LIKELY_FLUX : []).map((flux) => ({
      change: { flux },
      key: "fluxVersion",
      name: "Flux",
      assumed: fluxText(platform.flux),
      other: fluxText(flux),
    })),
    ...(defaulted.kube ? OTHER_LIKELY_KUBE : []).map((kube) => ({
      change: { kube },
      key: "kubeVersion",
      name: "Kubernetes",
      assumed: kubeText(platform.kube),
      other: kubeText(kube),
    })),
  ];
  let { problems } = judgement;
  for (const { change, key, name, assumed, other } of others) {
    if (!problems.some(({ severity }) => severity === "error")) break;
    const elsewhere = await judge(run, subject, { ...judgement.supposition, platform: { ...platform, ...change } });
    const errors = elsewhere.problems.filter(({ severity }) => severity === "error");
    // A release that stops even sooner there has not been cured.
    if (!elsewhere.head.snapshot && errors.length > 0) continue;
    const lower = (problem: Problem): Problem => ({
      ...problem,
      severity: "warning",
      blocking: false,
      message: `${problem.message}\nThis assumes ${name} ${minor(assumed)}, and would not be certain at ${minor(other)}.`,
      fix: `${problem.fix}\nSet ${key} in .flux-preflight.yaml to settle it.`,
    });
    const kept = problems.map((problem) =>
      problem.severity === "error" && !errors.some((error) => sameCause(problem, error)) ? lower(problem) : problem,
    );
    // What the failure hid at the default version still goes wrong at the other.
    const hidden = judgement.head.snapshot
      ? []
      : elsewhere.problems.filter((problem) => !kept.some((known) => sameCause(problem, known)));
    problems = [...kept, ...hidden];
  }
  return { ...judgement, problems };
}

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

/** What an object that is defined nowhere means depends on whether base had it. */
export async function withUndefinedInputs(run: Run, subject: Case, judgement: Judgement): Promise<Judgement> {
  const { head, base, site } = subject;
  let problems = [...judgement.problems];
  for (const ref of undefinedSources(head)) {
    const index = problems.findIndex(({ key }) => key === `undefined:${refId(ref)}`);
    const problem = problems[index];
    if (!problem || ref.name === "") continue;
    const elsewhere =
      (base && undefinedSources(base).some((other) => refId(other) === refId(ref))) ||
      run.reader.unknowns.within(ref).length > 0 ||
      (await wasAlwaysUndefined(run, subject, ref)) ||
      (await site.everything()).objects.some((object) => refId(refOf(object)) === refId(ref));
    const message = `This release was not rendered: no manifest of this cluster defines ${describeRef(ref)}, so something else must make it.`;
    if (elsewhere)
      problems[index] = unverified(
        problem.key,
        problem.at,
        message,
        "Define the source in the repository to have the release checked.",
      );
  }

  for (const [index, { ref }] of head.kind === "HelmRelease"
    ? [...head.inputs.values.entries()].filter(([, input]) => input.undefined)
    : []) {
    if (!(await site.base?.find(ref))) continue;
    const message = `Flux cannot compose this release's values: it takes them from ${describeRef(ref)}, which this change removes or renames.`;
    const at = { kind: "field", path: ["spec", "valuesFrom", index] } as const;
    return {
      ...judgement,
      problems: [renderFailed(`values:${ref.name}`, at, message, "Restore the object, or update this reference.")],
    };
  }

  const before = new Set(judgement.base?.snapshot?.manifests.map(({ object }) => object));
  const applied = judgement.head.snapshot?.manifests.map(({ object }) => object) ?? [];
  // A release answers for its own variables, and a Kustomization for those of the other objects that it changes.
  const used =
    head.kind === "Kustomization"
      ? head.unit.variables.unseen.length > 0
        ? applied.filter((object) => !before.has(object) && !["HelmRelease", "FluxInstance"].includes(object.kind))
        : []
      : [head.object, judgement.head.values];
  if (!problems.some(({ rule }) => rule === "unverified")) problems = problems.concat(undefinedInputs(run, head, used));
  return { ...judgement, problems };
}
