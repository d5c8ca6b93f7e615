import type { Method } from "../apply/validate/field-error.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { describeId, identityOf, idOf } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { isKind, textAt, valueAt } from "../kube/object.ts";
import { type ApplyMethod, applyMethod } from "./apply-method.ts";
import { afterRefusal, immutableField } from "./immutable-field.ts";
import type { Rule, Subject } from "./subject.ts";
import { IF_CLIENT_SIDE, IF_SERVER_SIDE, onCondition, type Update, updatesOf } from "./updates.ts";

/** An update that some apply methods cannot make, although no immutable field differs between the renders. */
interface Obstacle {
  name: string;
  methods: readonly Method[];
  /** In the object. Absent where `upgrade.force` is to blame. */
  path?: KeyPath;
  reason: string;
  fix: string;
}

const WITHOUT_FORCE =
  "Remove upgrade.force, which never recreates an object anyway, or set `upgrade.serverSideApply: enabled`, " +
  "under which Flux 2.8.6 and later ignore it.";

function forcedReplace({ after }: Update): Obstacle | undefined {
  const obstacle = { name: "force", methods: ["put"] as const, fix: WITHOUT_FORCE };
  if (isKind(after, "batch", "Job") && valueAt(after, "spec", "manualSelector") !== true) {
    return {
      ...obstacle,
      reason: "upgrade.force replaces it whole, without the spec.selector that the server generated",
    };
  }
  if (isKind(after, "", "PersistentVolumeClaim") && !textAt(after, "spec", "volumeName")) {
    return { ...obstacle, reason: "upgrade.force replaces it whole, without the spec.volumeName that it is bound to" };
  }
  return undefined;
}

function strategySwitch({ before, after }: Update): Obstacle | undefined {
  const switchAt = (field: string, methods: Method[], type: string, patch: string): Obstacle => {
    const { kind, namespace, name } = idOf(after);
    const command = `kubectl patch ${kind.toLowerCase()} ${name} -n ${namespace} --type=merge -p '${patch}'`;
    return {
      name: "strategy",
      methods,
      path: ["spec", field, "type"],
      reason: `spec.${field}.type becomes ${type}, but the rollingUpdate that the server filled in stays, which ${type} forbids`,
      fix:
        `First merge a change that spells out spec.${field}.rollingUpdate, and switch in a second one. ` +
        `Or, as this one lands, run \`${command}\` and waive the finding.`,
    };
  };
  const clearing = (field: string, type: string): string =>
    JSON.stringify({ spec: { [field]: { type, rollingUpdate: null } } });
  const isStated = (field: string): boolean => (valueAt(before, "spec", field, "rollingUpdate") ?? null) !== null;

  if (isKind(after, "apps", "Deployment") && textAt(after, "spec", "strategy", "type") === "Recreate") {
    if (textAt(before, "spec", "strategy", "type") === "Recreate" || isStated("strategy")) return undefined;
    return switchAt("strategy", ["ssa"], "Recreate", clearing("strategy", "Recreate"));
  }
  if (isKind(after, "apps", "StatefulSet") && textAt(after, "spec", "updateStrategy", "type") === "OnDelete") {
    // The server fills in rollingUpdate only along with the type.
    if (textAt(before, "spec", "updateStrategy", "type") || isStated("updateStrategy")) return undefined;
    const patchClearsIt = valueAt(after, "spec", "updateStrategy", "rollingUpdate") === null;
    const methods: Method[] = patchClearsIt ? ["ssa"] : ["ssa", "csa"];
    return switchAt("updateStrategy", methods, "OnDelete", clearing("updateStrategy", "OnDelete"));
  }
  return undefined;
}

function emptyParameters({ after }: Update): Obstacle | undefined {
  if (!isKind(after, "storage.k8s.io", "StorageClass") || JSON.stringify(after.parameters) !== "{}") return undefined;
  return {
    name: "parameters",
    methods: ["ssa", "csa", "put"],
    path: ["parameters"],
    reason: "the server stores `parameters: {}` as absent, and takes sending it again for a forbidden change",
    fix: "Leave out the empty `parameters`, with a patch if need be.",
  };
}

const HOOK_IN_THE_WAY: Obstacle = {
  name: "hook",
  methods: ["csa", "put"],
  path: ["metadata", "annotations", "helm.sh/hook-delete-policy"],
  reason: "Helm creates this hook without deleting the last one, so it already exists",
  fix:
    "Add before-hook-creation to its helm.sh/hook-delete-policy annotation, with a post-renderer if need be, " +
    "or set `upgrade.serverSideApply: enabled`.",
};

/** What must hold for the release to be applied by one of these methods; undefined if it never is. */
function appliedBy(methods: readonly Method[], { method, force }: ApplyMethod): string[] | undefined {
  if (method !== "undetermined") return methods.includes(method) ? [] : undefined;
  const [serverSide, clientSide] = [methods.includes("ssa"), methods.includes(force ? "put" : "csa")];
  if (serverSide) return clientSide ? [] : [IF_SERVER_SIDE];
  return clientSide ? [IF_CLIENT_SIDE] : undefined;
}

function problemOf(subject: Subject, update: Update, obstacle: Obstacle, conditions: string[]): Diagnostic {
  const { after, template } = update;
  const { path } = obstacle;
  const object = idOf(after);
  const refusal = `the API server will refuse ${describeId(object)}: ${obstacle.reason}.`;
  return {
    rule: "apply-refused",
    severity: conditions.length === 0 ? "error" : "warning",
    key: `${obstacle.name} ${identityOf(after)}`,
    at: path
      ? { kind: "object", object, path, value: valueAt(after, ...path), template }
      : { kind: "field", path: ["spec", "upgrade", "force"] },
    message: `${onCondition(conditions, refusal)} ${afterRefusal(subject, update)}`,
    fix: obstacle.fix,
    blocking: conditions.length === 0,
  };
}

/** The part of apply-refused that needs base. */
export const updateRefused: Rule = (subject) => {
  const method = applyMethod(subject);
  const found = updatesOf(subject).flatMap((update) => {
    const obstacles =
      update.origin === "hook"
        ? [HOOK_IN_THE_WAY]
        : [forcedReplace, strategySwitch, emptyParameters].map((find) => find(update));
    return obstacles.flatMap((obstacle) => {
      const conditions = obstacle && appliedBy(obstacle.methods, method);
      if (!obstacle || !conditions) return [];
      return [{ update, problem: problemOf(subject, update, obstacle, [...update.conditions, ...conditions]) }];
    });
  });
  if (found.length === 0) return [];
  // An object that no method can update belongs to immutable-field: one cause, one finding.
  const immutable = new Set(immutableField(subject).flatMap(({ key, blocking }) => (blocking ? [key] : [])));
  return found.filter(({ update }) => !immutable.has(identityOf(update.after))).map(({ problem }) => problem);
};
