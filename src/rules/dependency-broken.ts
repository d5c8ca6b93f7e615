import { cyclesFrom, membersOf, type Wait } from "../apply/order.ts";
import { checksEverything, isAsked, lacksNamespace } from "../apply/unmet.ts";
import { syntaxErrorIn } from "../apply/validate/cel.ts";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { namedBy } from "../cluster/needs.ts";
import { describeId, formatId } from "../kube/id.ts";
import { type KeyPath, listAt, textAt, valueAt } from "../kube/object.ts";
import { atField } from "../repo/place.ts";
import { quote } from "../util/quote.ts";
import { combine, conditions, type DiagnosticInit, eachTarget, knownValues, type Rule } from "./rule.ts";
import { sentences } from "./words/sentences.ts";
import { describeWaits, eachUnmet } from "./words/unmet.ts";

const NEVER_READY = "Flux applies the objects but never reports Ready, so no dependent starts.";

const missing = eachUnmet(["dependency", "health"], ({ need: { id, role } }) =>
  role === "health"
    ? { needs: `has a health check of ${describeId(id)}`, effect: NEVER_READY }
    : {
        needs: `depends on ${describeId(id)}`,
        effect: "Flux waits for it forever, reports no error, and applies nothing meanwhile.",
      },
);

/** Whether base lacks the entry or setting at `path`, wherever in its list. */
function isEdited({ head, base }: TargetChange, [, field = "", index]: KeyPath): boolean {
  const now = valueAt(head.owner, "spec", field);
  const before = valueAt(base?.owner, "spec", field);
  if (typeof index !== "number") return JSON.stringify(now) !== JSON.stringify(before);
  return !listAt(before).some((entry) => JSON.stringify(entry) === JSON.stringify(valueAt(now, index)));
}

/** Each cycle is reported once, on an entry that the change adds. */
async function cycles(change: ClusterChange): Promise<DiagnosticInit[]> {
  const everything = await checksEverything(change);
  const found = change.targets.map(async (target) => {
    const { head, base, history } = target;
    const fields = ["dependsOn", "healthChecks", "wait", "sourceRef"];
    const isNew = (path: KeyPath): boolean => (history === "new" || base !== undefined) && isEdited(target, path);
    const mayClose = history === "new" || fields.some((field) => isNew(["spec", field]));
    if (!(everything || mayClose) || (target.sought && ![...target.sought].some((key) => key.startsWith("cycle:"))))
      return [];
    const wanted = ({ path, why }: Wait): boolean =>
      path ? everything || isNew(path) : why === "parent" && history === "new";
    return (await cyclesFrom(change, head.target, wanted)).map((cycle) => {
      const [{ path, why }] = cycle as [Wait];
      return { target, cycle, rank: Number(!path || !isNew(path)) * 2 + Number(why !== "dependency") };
    });
  });
  const byKey = new Map<string, DiagnosticInit>();
  for (const { target, cycle } of (await Promise.all(found)).flat().sort((a, b) => a.rank - b.rank)) {
    const key = `cycle:${membersOf(cycle).join(" ")}`;
    // A source that can never be applied is reported as missing.
    const isOfSource =
      cycle.some(({ why, past }) => why === "source" && !past) ||
      cycle.every(({ why }) => why === "source" || why === "parent");
    if (byKey.has(key) || isOfSource || !isAsked(target, key)) continue;
    const isPast = cycle.some(({ past }) => past);
    // Its old spec may meet the new revision first, and apply the child that the new spec waits for.
    const mayEscape =
      !isPast &&
      target.base !== undefined &&
      cycle[0]?.why === "dependency" &&
      cycle.some(({ why, to }) => why === "parent" && to.applier.object === target.head.target.resource?.object);
    const unless = mayEscape && "A running cluster mostly escapes, because the old spec applies the child first.";
    byKey.set(key, {
      target,
      key,
      at: atField(...(cycle[0]?.path ?? [])),
      objects: [target.head.target.id],
      message: sentences(
        `${describeId(target.head.target.id)} ${isPast || mayEscape ? "would never start in a new cluster" : "will never be Ready"}, because it waits in a cycle.`,
        `${describeWaits(cycle)}.`,
        unless,
      ),
      fix: "Remove one of these links: an entry of dependsOn or healthChecks, or a parent's wait: true.",
      assumes: conditions(isPast ? ["the cluster is built anew"] : []),
    });
  }
  return [...byKey.values()];
}

function checksWithoutNamespace({ head: { target } }: TargetChange): DiagnosticInit[] {
  return (target.resource ? namedBy(target.resource) : [])
    .filter(({ role, id }) => role === "health" && lacksNamespace(id))
    .map(({ id, path }) => ({
      key: `health:${formatId(id)}`,
      at: atField(...path),
      objects: [target.id],
      message: `The health check of ${describeId(id)} can never pass, because it gives no namespace. ${NEVER_READY}`,
      fix: "Add the namespace to this entry. It has no default, and targetNamespace does not reach it.",
    }));
}

async function brokenExpressions({ head: { owner, target } }: TargetChange): Promise<DiagnosticInit[]> {
  const found = listAt(owner, "spec", "dependsOn").map(async (entry, index) => {
    const expression = textAt(entry, "readyExpr");
    const error = expression && (await syntaxErrorIn(expression));
    if (!error) return [];
    return {
      key: `readyExpr:${textAt(entry, "name")}`,
      at: atField("spec", "dependsOn", index, "readyExpr"),
      objects: [target.id],
      message: `${describeId(target.id)} will stall, because a readyExpr does not parse. The parser says: ${quote(error)}`,
      fix: "Correct the expression, or remove it to wait for the Ready condition.",
      assumes: [knownValues(expression)],
    };
  });
  return (await Promise.all(found)).flat();
}

export const dependencyBroken: Rule = {
  id: "dependency-broken",
  level: "error",
  summary: "A dependency or a health check can never be met",
  check: combine(missing, cycles, eachTarget(checksWithoutNamespace), eachTarget(brokenExpressions)),
};
