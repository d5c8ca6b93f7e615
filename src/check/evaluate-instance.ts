import { unreachable, unverified } from "../findings/open-problems.ts";
import type { Place } from "../findings/problem.ts";
import { fieldsAt } from "../kube/object.ts";
import { patchFailed } from "../rules/patch-failed.ts";
import { type Evaluation, stopped } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { Target } from "./target.ts";
import { unknownIn } from "./unknown-values.ts";

/** What flux-operator builds from an instance. */
export async function evaluateInstance(run: Run, target: Target, probe: boolean): Promise<Evaluation> {
  const { object } = target;
  const distribution: Place = { kind: "field", path: ["spec", "distribution"] };
  const { version, artifact } = fieldsAt(object, "spec", "distribution");
  const unknown = unknownIn(run, target, [version, artifact]);
  if (unknown.length > 0) {
    const message = `This instance was not built: its distribution depends on ${unknown.join(" and ")}.`;
    return stopped(
      unverified("distribution", distribution, message, "Give the value under variables in .flux-preflight.yaml."),
    );
  }
  const { buildInstance } = await import("../operator/instance.ts");
  const result = await buildInstance(run.session, object, { probe, cacheable: !target.entry?.holdsSecret });
  if (result.kind === "done")
    return {
      snapshot: { owner: object, manifests: result.manifests, crds: [] },
      patches: result.patches,
      problems: [],
    };
  if (result.kind === "failed") return stopped(patchFailed(object, result.failure), { failure: result.failure });
  const at: Place = { kind: "field", path: result.path };
  if (result.kind === "unreachable") {
    return stopped(
      unreachable(
        "distribution",
        at,
        `This instance was not checked: its distribution could not be fetched. ${result.reason}`,
      ),
    );
  }
  return stopped({
    rule: result.kind === "missing" ? "source-missing" : "render-failed",
    severity: "error",
    blocking: true,
    key: "distribution",
    at,
    message: `flux-operator cannot build this instance. ${result.reason}`,
    fix: "Correct the field at this line.",
    evidence: [result.reason],
  });
}
