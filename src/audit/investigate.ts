import type { Diagnostic } from "../findings/problem.ts";
import { type KubeObject, textAt } from "../kube/object.ts";
import type { Diagnosis } from "./classify.ts";
import { gatherEvidence } from "./evidence.ts";
import { latchProblem } from "./latch-problem.ts";
import { type AuditContext, canRender, maskValuesFrom, renderRelease } from "./live-render.ts";

/** Follows up on what the status told. A healthy release costs no request and no render. */
export async function investigate(
  release: KubeObject,
  { problems, latch }: Diagnosis,
  means: AuditContext,
): Promise<Diagnostic[]> {
  if (latch || problems.length > 0) await maskValuesFrom(release, means);
  if (latch) {
    const problem = latchProblem(release, latch, await gatherEvidence(release, latch, means));
    return problem ? [problem, ...problems] : problems;
  }
  if (!problems.some(({ rule }) => rule === "patch-failed")) return problems;
  if (!(await canRender(release, means.cluster))) return problems;

  const chartVersion = textAt(release, "status", "lastAttemptedRevision");
  const rendered = await renderRelease(release, means, { chartVersion });
  if (rendered.kind !== "failed") return problems;
  const { rule, at, message, fix } = rendered.problem;
  return problems.map((problem) =>
    problem.rule === rule ? { ...problem, at, message: `${problem.message}\n${message}`, fix } : problem,
  );
}
