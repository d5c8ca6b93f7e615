import type { ClusterChange, TargetChange } from "../../cluster/change.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Unread } from "../../cluster/listing.ts";
import type { Conditions } from "../../cluster/render.ts";
import { type Assumption, type Diagnostic, type DiagnosticInit, diagnose } from "../../rules/rule.ts";
import { notReached, unreachable } from "../../rules/unreachable.ts";
import { unverified } from "../../rules/unverified.ts";
import { sentences } from "../../rules/words/sentences.ts";

/** What the test of an assumption may draw on. */
export interface Trial {
  readonly change: ClusterChange;
  readonly target: TargetChange;
  /** Every cluster of the repository at the same end, opened on first need. */
  peers(): AsyncIterable<Cluster>;
  /** Stays the same while the peers do. A later pass of the check may know more of them. */
  readonly pass: object;
  /** The files that the change edits. */
  readonly files: readonly string[];
  /** What the rules say of the target if each end is rendered under other conditions. */
  rerun(
    head: Partial<Conditions>,
    base?: Partial<Conditions>,
  ): Promise<{ rendered: boolean; diagnostics: readonly Diagnostic[] }>;
}

/** Tests one kind of assumption, and keeps, lowers, replaces or drops the diagnostic. */
export type Test = (
  diagnostic: Diagnostic,
  trial: Trial,
) => Promise<Diagnostic | Diagnostic[]> | Diagnostic | Diagnostic[];

export function assumed<Kind extends Assumption["kind"]>(
  { assumes = [] }: Diagnostic,
  kind: Kind,
): Extract<Assumption, { kind: Kind }>[] {
  return assumes.filter((assumption): assumption is Extract<Assumption, { kind: Kind }> => assumption.kind === kind);
}

export const sameCause = (a: Diagnostic, b: Diagnostic): boolean => a.rule === b.rule && a.key === b.key;

/** The diagnostic as a warning at most, with a sentence that says why. */
export function lowered(diagnostic: Diagnostic, why?: string, advice?: string): Diagnostic {
  const { severity, message, fix } = diagnostic;
  if (severity !== "error") return { ...diagnostic, blocking: false };
  return {
    ...diagnostic,
    severity: "warning",
    blocking: false,
    message: sentences(message, why),
    fix: sentences(fix, advice),
  };
}

/** In place of a diagnostic that rests on something unknown. */
export function asUnverified(
  { at, target, reportedOn, objects }: Diagnostic,
  words: Omit<DiagnosticInit, "at">,
): Diagnostic {
  return diagnose(unverified, { at, target, reportedOn, objects, ...words });
}

/** In place of a diagnostic that rests on something which could not be read. */
export function asUnread(diagnostic: Diagnostic, reason: Unread["reason"], message: string, fix: string): Diagnostic {
  const { key, at, target, reportedOn } = diagnostic;
  return reason === "unreachable"
    ? diagnose(unreachable, { at, target, reportedOn, ...notReached(key, message) })
    : asUnverified(diagnostic, { key, message, fix });
}
