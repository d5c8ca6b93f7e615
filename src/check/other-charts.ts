import { unreachable, unverified } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import type { Case } from "./affected.ts";
import { apisFor, customApisAskedBy } from "./apis.ts";
import { type Judgement, judge, sameCause } from "./judge.ts";
import type { Run } from "./run.ts";

const stands = ({ rule, severity }: Diagnostic): boolean =>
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
  const depends = (problem: Diagnostic): boolean =>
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
