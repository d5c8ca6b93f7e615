import { type ApplyPlan, applyPlanOf } from "../apply/plan.ts";
import type { Unmet } from "../apply/unmet.ts";
import type { ClusterChange, RemovedTarget, TargetChange } from "../cluster/change.ts";
import type { Failure } from "../cluster/render.ts";
import type { Severity } from "../config/config.ts";
import type { HelmError } from "../helm/template/error.ts";
import type { ResourceId } from "../kube/id.ts";
import type { KeyPath, KubeObject } from "../kube/object.ts";
import type { PatchRepair } from "../kustomize/patches/outcome.ts";
import type { Place } from "../repo/place.ts";

/** Something that must be true for a diagnostic to hold. `check/confirm.ts` tests each, and decides what a doubt means. */
export type Assumption =
  /** Something about the cluster that Git does not record. The message states it. */
  | { kind: "condition"; clause: string }
  /** These values are the real ones, with no placeholder in them. */
  | { kind: "values"; values: readonly unknown[] }
  /** No hidden value and no `lookup` would make Helm accept the chart. */
  | { kind: "helm-error"; error: HelmError }
  /** No hidden value and no `lookup` would make the chart print this key, or an object of this kind ("" for any). */
  | { kind: "not-printed"; template?: string; key?: string; parent?: string; objectKind?: string }
  /**
   * Admission judges `objects` as they are here: no mutating webhook or policy changes them, but for the `evaluated` ones.
   * `refusedAtBase` says that the same verdict falls on base's version, which suggests an exemption.
   */
  | {
      kind: "admission";
      objects: readonly KubeObject[];
      namespace?: KubeObject;
      evaluated?: readonly ResourceId[];
      refusedAtBase?: "edited" | "untouched";
    }
  /** Nothing outside Git sets this substitution variable. */
  | { kind: "unset-variable"; name: string }
  /** The key is meant for the chart. If a template has it `named`, no hidden value makes the chart read it. */
  | { kind: "unread-value"; named: boolean }
  /** No other target makes use of the same patch. */
  | { kind: "unshared-patch"; path: KeyPath; use: "selected" | "changed" }
  /**
   * Nothing makes this object in time. `defined` says that Git has it, but Flux cannot apply it first.
   * `otherwise` is what to say of a render that stops, if something may.
   */
  | { kind: "absent"; id: ResourceId; unmet?: Unmet; defined?: true; otherwise?: Words }
  /** Nothing outside Git provides what is missing, though something may well. */
  | { kind: "outside-git"; otherwise: Words & { at?: Place } };

interface Words {
  /** Tells this cause from the rule's others on one target, and is equal at base and head: no index, version or line. */
  key: string;
  message: string;
  fix: string;
}

/** What a rule reports: a finding before it has a line, a waiver or a comparison with base. */
export interface Diagnostic extends Words {
  rule: string;
  /** Its severity if every assumption holds. */
  severity: Severity;
  at: Place;
  /** The target whose render shows it. */
  target?: TargetChange | RemovedTarget;
  assumes?: readonly Assumption[];
  /** It stops the change from being applied at all, so it keeps its severity even if base has it too. */
  blocking?: boolean;
  /** For a diagnostic that stands for several causes, the key of each. It is pre-existing if base has them all. */
  parts?: readonly string[];
  /** The objects that it is about. The default is the one that `at` names. */
  objects?: readonly ResourceId[];
  /** The Flux object that is wrong, where that is not the target. People look for it there. */
  reportedOn?: ResourceId;
  /** As an error, it stops the target before its render is used, so all else that the render shows is left out. */
  stopsTarget?: boolean;
  /** It is left out if the target has another diagnostic of its rule. */
  fallback?: boolean;
  /** Words one diagnostic for many targets that have its key. Those without a target become one for the whole run. */
  merge?: { names: readonly string[]; words(names: readonly string[], targets: number): Words };
  /** An edit to the patch entry at `entry` in the target, which kustomize has confirmed for this target. */
  repair?: PatchRepair & { entry: KeyPath };
  /** The API server said so. Running the rules again cannot test it. */
  rehearsed?: boolean;
  /** Base has it too. `check/` sets this. */
  preexisting?: boolean;
  /** Base has it with another severity, so an edit is to blame all the same. */
  worsened?: boolean;
}

/** The rule's id and level are filled in. */
export type DiagnosticInit = Omit<Diagnostic, "rule" | "severity"> & Partial<Pick<Diagnostic, "severity">>;

type Found = readonly DiagnosticInit[] | Promise<readonly DiagnosticInit[]>;

/** Asks the cluster whatever it needs, and does no I/O of its own. */
export type Check = (change: ClusterChange) => Found;

export interface Rule {
  readonly id: string;
  /** The highest severity that the rule gives unless the config says otherwise. */
  readonly level: Severity | "off";
  readonly summary: string;
  /** The default is `check` alone. */
  readonly commands?: readonly ("check" | "audit")[];
  /** Its findings say that something was not checked, which makes a target `unverified`, or the run incomplete. */
  readonly status?: "unverified" | "unreachable";
  /** Says why something did not render. `diff` and `render` run this too. */
  readonly checkRender?: Check;
  readonly check?: Check;
  /** Starts the slow parts of `check` as soon as a target is rendered, while the tools work on others. */
  prefetch?(target: TargetChange, ends: Pick<ClusterChange, "head" | "base">): void;
}

export const conditions = (clauses: readonly string[]): Assumption[] =>
  clauses.map((clause) => ({ kind: "condition", clause }));

export const knownValues = (...values: unknown[]): Assumption => ({ kind: "values", values });

export const isConditional = ({ assumes = [] }: DiagnosticInit): boolean =>
  assumes.some(({ kind }) => kind === "condition");

export function combine(...checks: readonly Check[]): Check {
  return async (change) => (await Promise.all(checks.map((check) => check(change)))).flat();
}

/** A check that looks at each target in turn. */
export function eachTarget(find: (target: TargetChange, change: ClusterChange) => Found): Check {
  return async (change) => {
    const found = change.targets.map(async (target) =>
      (await find(target, change)).map((each) => ({ target, ...each })),
    );
    return (await Promise.all(found)).flat();
  };
}

/** A check of what will be applied for each target that renders. */
export function eachPlan(find: (plan: ApplyPlan, target: TargetChange, change: ClusterChange) => Found): Check {
  return eachTarget(async (target, change) =>
    target.head.rendered ? find(await applyPlanOf(change, target), target, change) : [],
  );
}

type FailureOf<Kind, Each = Failure> = Each extends { kind: infer Own } ? (Kind extends Own ? Each : never) : never;

/** The words for each kind of failure that belongs to a rule. */
export type FailureWords = {
  [Kind in Failure["kind"]]?: (
    failure: FailureOf<Kind>,
    target: TargetChange,
    change: ClusterChange,
  ) => Omit<DiagnosticInit, "at"> & { at?: Place };
};

/** A check that puts the failures of each render into words. */
export function eachFailure(words: FailureWords, common: Partial<DiagnosticInit> = {}): Check {
  return eachTarget((target, change) =>
    target.head.failures.flatMap((failure) => {
      const found = words[failure.kind]?.(failure as never, target, change);
      return found ? { at: failure.at, ...common, ...found } : [];
    }),
  );
}

/** A rule that is off by default is an error once it is turned on. */
export function diagnose(rule: Rule, init: DiagnosticInit): Diagnostic {
  return { ...init, rule: rule.id, severity: init.severity ?? (rule.level === "off" ? "error" : rule.level) };
}

export function objectsOf({ objects, at }: DiagnosticInit): readonly ResourceId[] {
  return objects ?? (at.kind === "object" ? [at.object] : []);
}
