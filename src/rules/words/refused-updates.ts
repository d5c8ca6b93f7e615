import { type ApplyMethod, applyMethod } from "../../apply/method.ts";
import type { ApplyPlan } from "../../apply/plan.ts";
import { IF_CLIENT_SIDE, IF_SERVER_SIDE, type Update, updatesOf } from "../../apply/updates.ts";
import type { Method } from "../../apply/validate/field-error.ts";
import type { ClusterChange, TargetChange } from "../../cluster/change.ts";
import { describeId, identityOf, idOf } from "../../kube/id.ts";
import { isKind, type KeyPath, textAt, valueAt } from "../../kube/object.ts";
import { atField, atObject } from "../../repo/place.ts";
import { immutableChanges, secondRender } from "../immutable-field.ts";
import { conditions, type DiagnosticInit, isConditional } from "../rule.ts";
import { shellName } from "./advice.ts";
import { afterRefusal } from "./objects.ts";
import { happensIf, sentences, willOrMay } from "./sentences.ts";

/** An update that some apply methods cannot make, although no immutable field differs between the renders. */
interface RefusedUpdate {
  name: string;
  methods: readonly Method[];
  /** In the object. Absent where `upgrade.force` is to blame. */
  path?: KeyPath;
  /** Ends the first sentence, after "because". */
  cause: string;
  detail: string;
  fix: string;
}

const WITHOUT_FORCE =
  "Remove upgrade.force, which never recreates an object anyway. Or set upgrade.serverSideApply to enabled, " +
  "under which Flux 2.8.6 and later ignore it.";

function forcedReplace({ after }: Update): RefusedUpdate | undefined {
  const refused = { name: "force", methods: ["put"] as const, cause: "upgrade.force replaces it", fix: WITHOUT_FORCE };
  if (isKind(after, "batch", "Job") && valueAt(after, "spec", "manualSelector") !== true) {
    return { ...refused, detail: "The replacement lacks the spec.selector that the server generated." };
  }
  if (isKind(after, "", "PersistentVolumeClaim") && !textAt(after, "spec", "volumeName")) {
    return { ...refused, detail: "The replacement lacks the spec.volumeName that the claim is bound to." };
  }
  return undefined;
}

function strategySwitch({ before, after }: Update): RefusedUpdate | undefined {
  const switchAt = (field: string, methods: Method[], type: string): RefusedUpdate => {
    const patch = JSON.stringify({ spec: { [field]: { type, rollingUpdate: null } } });
    const { kind, namespace, name } = idOf(after);
    const command = `kubectl patch ${kind.toLowerCase()} ${shellName(name)} -n ${shellName(namespace)} --type=merge -p '${patch}'`;
    return {
      name: "strategy",
      methods,
      path: ["spec", field, "type"],
      cause: `spec.${field}.type becomes ${type}`,
      detail: `The rollingUpdate that the server filled in stays, and ${type} forbids it.`,
      fix:
        `First merge a change that spells out spec.${field}.rollingUpdate, and switch in a second one. ` +
        `Or, as this one lands, run \`${command}\` and waive the finding.`,
    };
  };
  const isStated = (field: string): boolean => (valueAt(before, "spec", field, "rollingUpdate") ?? null) !== null;

  if (isKind(after, "apps", "Deployment") && textAt(after, "spec", "strategy", "type") === "Recreate") {
    if (textAt(before, "spec", "strategy", "type") === "Recreate" || isStated("strategy")) return undefined;
    return switchAt("strategy", ["ssa"], "Recreate");
  }
  if (isKind(after, "apps", "StatefulSet") && textAt(after, "spec", "updateStrategy", "type") === "OnDelete") {
    // The server fills in rollingUpdate only along with the type.
    if (textAt(before, "spec", "updateStrategy", "type") || isStated("updateStrategy")) return undefined;
    const patchClearsIt = valueAt(after, "spec", "updateStrategy", "rollingUpdate") === null;
    const methods: Method[] = patchClearsIt ? ["ssa"] : ["ssa", "csa"];
    return switchAt("updateStrategy", methods, "OnDelete");
  }
  return undefined;
}

function emptyParameters({ after }: Update): RefusedUpdate | undefined {
  if (!isKind(after, "storage.k8s.io", "StorageClass") || JSON.stringify(after.parameters) !== "{}") return undefined;
  return {
    name: "parameters",
    methods: ["ssa", "csa", "put"],
    path: ["parameters"],
    cause: "it has `parameters: {}`",
    detail: "The server stores that as absent, and takes sending it again for a forbidden change.",
    fix: "Leave out the empty `parameters`, with a patch if need be.",
  };
}

const FINDERS = [forcedReplace, strategySwitch, emptyParameters];

const hookInTheWay = ({ after }: Update): RefusedUpdate => ({
  name: "hook",
  methods: ["csa", "put"],
  path: ["metadata", "annotations", "helm.sh/hook-delete-policy"],
  cause: "this hook already exists",
  detail: "Helm creates it without deleting the one from its last run.",
  fix: `${
    isKind(after, "batch", "Job") || after.kind === "Pod"
      ? "Add before-hook-creation to its helm.sh/hook-delete-policy annotation, with a post-renderer if need be."
      : "Make it a hook of the install alone, since before-hook-creation would delete it and its data at each upgrade."
  } Or set upgrade.serverSideApply to enabled.`,
});

/** What must hold for the release to be applied by one of these methods; undefined if it never is. */
function appliedBy(methods: readonly Method[], { method, force }: ApplyMethod): string[] | undefined {
  if (method !== "undetermined") return methods.includes(method) ? [] : undefined;
  const [serverSide, clientSide] = [methods.includes("ssa"), methods.includes(force ? "put" : "csa")];
  if (serverSide) return clientSide ? [] : [IF_SERVER_SIDE];
  return clientSide ? [IF_CLIENT_SIDE] : undefined;
}

function diagnosticOf(plan: ApplyPlan, update: Update, refused: RefusedUpdate, clauses: string[]): DiagnosticInit {
  const { after, template } = update;
  const { path } = refused;
  const object = idOf(after);
  const refusal = `The API server ${willOrMay(clauses)} refuse ${describeId(object)}, because ${refused.cause}.`;
  return {
    key: `${refused.name} ${identityOf(after)}`,
    at: path
      ? atObject({ object: after, template }, path, valueAt(after, ...path))
      : atField("spec", "upgrade", "force"),
    message: sentences(refusal, happensIf(clauses), refused.detail, afterRefusal(plan, update)),
    fix: refused.fix,
    blocking: true,
    assumes: conditions(clauses),
  };
}

/** The part of apply-refused that needs base. */
export async function refusedUpdates(
  plan: ApplyPlan,
  target: TargetChange,
  change: ClusterChange,
): Promise<DiagnosticInit[]> {
  const method = applyMethod(plan);
  const updates = updatesOf(plan).filter(({ forced }) => !forced);
  const found = updates.flatMap((update) => {
    const refusals = update.origin === "hook" ? [hookInTheWay(update)] : FINDERS.map((find) => find(update));
    return refusals.flatMap((refused) => {
      const clauses = refused && appliedBy(refused.methods, method);
      if (!refused || !clauses) return [];
      const diagnostic = diagnosticOf(plan, update, refused, [...update.conditions, ...clauses]);
      return { id: identityOf(update.after), diagnostic };
    });
  });
  if (found.length === 0) return [];
  const steady = await secondRender(target);
  // An object that no method can update belongs to immutable-field, so that one cause gives one finding.
  const immutable = new Set(
    (await immutableChanges(plan, target, change)).filter((each) => !isConditional(each)).map(({ key }) => key),
  );
  return found.filter(({ id }) => !immutable.has(id) && steady?.has(id) !== false).map(({ diagnostic }) => diagnostic);
}
