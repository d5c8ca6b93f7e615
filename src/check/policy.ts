import type { Config, Severity, Waiver } from "../config/config.ts";
import { formatId, matchesId, type ResourceId } from "../kube/id.ts";
import { ruleOf } from "../rules/index.ts";
import { type Diagnostic, objectsOf } from "../rules/rule.ts";
import type { Repair } from "./report.ts";

/** A diagnostic with its place in the repository. */
export interface LocatedDiagnostic {
  readonly diagnostic: Diagnostic;
  readonly cluster: string;
  readonly target?: ResourceId;
  readonly file?: string;
  readonly line?: number;
  /** The text of that line, not masked yet. */
  readonly excerpt?: string;
  readonly repair?: Repair;
}

/** What the config says of findings. */
export type Policy = Pick<Config, "file" | "rules" | "waivers">;

export const RANKS = { error: 0, warning: 1, notice: 2, off: 3 } as const;

const levelOf = ({ rules }: Policy, rule: string): Severity | "off" => rules?.[rule] ?? ruleOf(rule).level;

export const isOff = (policy: Policy, rule: string): boolean => levelOf(policy, rule) === "off";

/** Whether a rule may report more severely under `after`. A level that is set also raises what would be a warning. */
export function isRaised(rule: string, before: Policy, after: Policy): boolean {
  return before.rules?.[rule] !== after.rules?.[rule] && RANKS[levelOf(after, rule)] <= RANKS[levelOf(before, rule)];
}

/** Whether a config has this cluster checked. */
export const covers = ({ clusters }: Config, path: string): boolean =>
  clusters.length === 0 || clusters.some((cluster) => cluster.path === path);

/** Whether a waiver covers the diagnostic, or one of the objects that it is about. */
export function waives(
  { rule, target, cluster, object }: Waiver,
  located: LocatedDiagnostic,
  objects = objectsOf(located.diagnostic),
): boolean {
  const inCluster = cluster === undefined || cluster.replace(/^\.\/|\/$/g, "") === located.cluster;
  const isAbout = object === undefined || objects.some((id) => matchesId(object, id));
  return (
    rule === located.diagnostic.rule &&
    located.target !== undefined &&
    target === formatId(located.target) &&
    inCluster &&
    isAbout
  );
}

/** A diagnostic about several objects is waived only if each of them is. */
export function waiverFor({ waivers = [] }: Policy, located: LocatedDiagnostic): Waiver | undefined {
  const covering = waivers.filter((waiver) => waives(waiver, located));
  return objectsOf(located.diagnostic).every((id) => covering.some((waiver) => waives(waiver, located, [id])))
    ? covering[0]
    : undefined;
}

/** The severity once the config has had its say. */
export function severityUnder(policy: Policy, located: LocatedDiagnostic): Severity | "off" {
  const { rule, severity, preexisting, blocking } = located.diagnostic;
  const { level, status } = ruleOf(rule);
  if (isOff(policy, rule)) return "off";
  // What was not checked is no less so for having been so at base.
  if (waiverFor(policy, located) || (preexisting && !blocking && !status)) return "notice";
  return severity === "notice" && level !== "notice" ? "notice" : (policy.rules?.[rule] ?? severity);
}

export const rankUnder = (policy: Policy, located: LocatedDiagnostic): number => RANKS[severityUnder(policy, located)];

export const isErrorUnder = (policy: Policy, located: LocatedDiagnostic): boolean =>
  severityUnder(policy, located) === "error";
