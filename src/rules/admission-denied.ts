import { isDeepStrictEqual } from "node:util";
import type { ApplyPlan } from "../apply/plan.ts";
import { type Violation, violationKey } from "../apply/pod-controls.ts";
import { judgePods, type PodVerdict } from "../apply/pod-security.ts";
import { requestsOf } from "../apply/requests.ts";
import { identityOf } from "../kube/id.ts";
import { describePath, isHook, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { atObject } from "../repo/place.ts";
import { listWords, quote, quoteValue } from "../util/quote.ts";
import { type Assumption, conditions, type DiagnosticInit, eachPlan, knownValues, type Rule } from "./rule.ts";
import { describeObject } from "./words/objects.ts";
import { happensIf, sentences, willOrMay } from "./words/sentences.ts";

const MOST_VIOLATIONS = 8;

const OUTCOMES = {
  enforce: { verb: "refuse", label: "enforces" },
  warn: { verb: "warn about", label: "warns at" },
  audit: { verb: "write an audit record for", label: "audits at" },
};

/** `Privileged Containers: in container "main", set securityContext.privileged to false` */
function describeViolation({ control, path, holder, value, allowed }: Violation): string {
  const place = holder ? `${holder.kind} ${quoteValue(holder.name)}` : "the pod";
  const field = quote(describePath(path.slice(holder ? 3 : path[0] === "spec" ? 1 : 0)));
  const now = typeof value === "object" ? "is set" : `is ${quoteValue(value)}`;
  if (allowed === undefined) return `${control}: in ${place}, ${field} ${now}; remove it.`;
  return `${control}: in ${place}, ${field} is ${quoteValue(value)}; set it to ${JSON.stringify(allowed)}.`;
}

/** What must be true for a pod to be created and refused. */
function conditionsOf(object: KubeObject, { policy, namespace, base }: PodVerdict): string[] {
  if (policy.mode !== "enforce") return [];
  const runsOnce = ["Pod", "Job"].includes(object.kind) && !isHook(object);
  return [
    !namespace && "its namespace, which Git lacks, has no label of its own",
    valueAt(object, "spec", "replicas") === 0 && "it is scaled up",
    valueAt(object, "spec", "suspend") === true && "it is resumed",
    runsOnce && isDeepStrictEqual(base?.spec, object.spec) && "it is created again",
  ].filter((clause) => clause !== false);
}

function fixFor({ kind }: ApplyPlan, { violations }: PodVerdict): string {
  const how = kind === "HelmRelease" ? ", through the chart's values or a post-renderer" : "";
  const asRoot = violations.some(({ control }) => control.startsWith("Running as"));
  return (
    `Edit these fields${how}.${asRoot ? " The image must be able to run as a user other than root, given by number." : ""} ` +
    "If the pod needs such access, give it a namespace of its own, since a lower level would apply to every pod in this one."
  );
}

function describeVerdict(plan: ApplyPlan, request: RenderedObject, verdict: PodVerdict): DiagnosticInit {
  const { object, template } = request;
  const { pod, policy, violations, namespace, base, refusedAtBase } = verdict;
  const { mode, level, pinned, labels } = policy;
  const [first] = violations as [Violation];
  // One violation is enough, so the finding is as certain as the plainest of them.
  const plainest = violations.find(({ value }) => value !== undefined && !holdsPlaceholder(value)) ?? first;
  const clauses = conditionsOf(object, verdict);
  const assumes: Assumption[] = [
    knownValues(
      labels,
      object.metadata.namespace,
      typeof plainest.value === "object" && plainest.allowed === undefined ? "" : plainest.value,
    ),
    ...conditions(clauses),
    {
      kind: "admission",
      objects: [pod, object],
      namespace: namespace?.object,
      refusedAtBase: refusedAtBase ? (isDeepStrictEqual(base, object) ? "untouched" : "edited") : undefined,
    },
  ];
  if (plainest.value === undefined) assumes.push({ kind: "not-printed", template, key: "securityContext" });

  const subject = object.kind === "Pod" ? describeObject(object) : `the pods of ${describeObject(object)}`;
  const standard = `the ${level} level${pinned === undefined ? "" : ` of v1.${pinned}`}`;
  const reason = labels.level
    ? `Its namespace ${OUTCOMES[mode].label} ${standard}.`
    : `The config's podSecurity sets ${standard}.`;
  const lines = violations.map(describeViolation);
  const more = lines.splice(MOST_VIOLATIONS).length;
  const rest = [...new Set(violations.slice(MOST_VIOLATIONS).map(({ control }) => control))];
  const key = `${identityOf(object)} pod-security ${mode}`;
  return {
    key,
    parts: violations.map((violation) => `${key} ${violationKey(violation)}`),
    severity: mode === "enforce" ? "error" : "warning",
    at: atObject(request, [...verdict.path, ...first.path], first.value),
    message: sentences(
      `Pod Security ${willOrMay(clauses)} ${OUTCOMES[mode].verb} ${subject}.`,
      happensIf(clauses),
      reason,
      ...lines,
      more > 0 && `${more} more fields break ${listWords(rest)}.`,
    ),
    fix: fixFor(plan, verdict),
    assumes,
  };
}

const podSecurity = eachPlan(async (plan, target, change) => {
  const found = requestsOf(plan).map(async (request) => {
    const verdict = await judgePods(change, target, plan, request);
    return verdict ? [describeVerdict(plan, request, verdict)] : [];
  });
  return (await Promise.all(found)).flat();
});

export const admissionDenied: Rule = {
  id: "admission-denied",
  level: "error",
  summary: "Pod Security refuses a workload's pods, or a rehearsed policy or limit refuses an object",
  check: podSecurity,
};
