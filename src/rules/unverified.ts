import type { ApplyPlan } from "../apply/plan.ts";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { parseFluxVersion } from "../config/platform.ts";
import { describeId } from "../kube/id.ts";
import { textAt } from "../kube/object.ts";
import { atField, type Place } from "../repo/place.ts";
import { memoize } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import { notChecked, unreadRemovals, unreadSources } from "./not-checked.ts";
import {
  combine,
  type Diagnostic,
  type DiagnosticInit,
  diagnose,
  eachFailure,
  eachPlan,
  eachTarget,
  type Rule,
} from "./rule.ts";
import { GIVE_ACCESS, GIVE_VARIABLE } from "./words/advice.ts";
import { sentences } from "./words/sentences.ts";

const failures = eachFailure({
  "input-unsupported": ({ file, flaw }) => ({
    key: "unsupported",
    message: `This Kustomization was not built, because it may read files outside the repository. ${file} ${flaw.reason}.`,
    fix: "Keep the plugin's configuration in a plain file of this repository.",
  }),
  "input-elsewhere": ({ path }) => ({
    key: "opaque",
    message: `This Kustomization was not built, because ${quote(path)} could not be fetched. It comes from a submodule or an included repository.`,
    fix: GIVE_ACCESS,
  }),
  "patch-encrypted": () => ({
    key: "sops",
    message:
      "This Kustomization was not built, because one of its patches is encrypted. Flux decrypts the patch first, and without the key it does not apply.",
    fix: "Leave apiVersion, kind and metadata in the clear, with SOPS's encrypted_regex.",
  }),
  "path-variable": ({ path }) => ({
    key: "path",
    message: `This Kustomization was not built, because its path holds a variable. Nothing in the repository defines the variable in ${quote(path)}.`,
    fix: GIVE_VARIABLE,
  }),
  "set-unsupported": ({ id, reason }) => ({
    key: `set:${id.namespace}/${id.name}`,
    message: `${describeId(id)} was not expanded, so its objects were not checked. The cause: ${quote(reason)}`,
    fix: "Check it with `flux-operator build resourceset`.",
  }),
  "chart-hidden": ({ causes }) => ({
    key: "chart",
    message: `This release was not rendered, because its chart is not known. That depends on ${causes.join(" and ")}.`,
    fix: GIVE_VARIABLE,
  }),
  "chart-elsewhere": () => ({
    key: "chart",
    message:
      "This release was not rendered, because files of its chart could not be fetched. They lie in a submodule or an included repository.",
    fix: GIVE_ACCESS,
  }),
  "chart-oversized": ({ reason, fix = "" }) => ({
    key: "size",
    message: `Flux may refuse this release's chart for its size. ${reason} This repository does not show the controller's flags.`,
    fix,
  }),
  "source-opaque": ({ id }) => ({
    key: "chart",
    message: `This release was not rendered, because ${describeId(id)} cannot be read from here.`,
    fix: "Publish the chart to a Helm repository, a registry or Git to have it checked.",
  }),
  "distribution-hidden": ({ causes }) => ({
    key: "distribution",
    message: `This instance was not built, because its distribution is not known. That depends on ${causes.join(" and ")}.`,
    fix: GIVE_VARIABLE,
  }),
});

const unreadKustomizations = unreadRemovals(
  "Kustomization",
  "Flux will delete this Kustomization and all that it applied. Its files could not be read, so it is not known whether that includes data.",
  "Read the output of `flux tree kustomization` before the merge. To keep its objects, first merge prune: false, with no deletionPolicy.",
);

/** A release answers for its own variables, and a Kustomization for those of the other objects that it changes. */
function substitutedIn({ head, base, dependent }: TargetChange): unknown[] {
  const { kind, object, kustomization } = head.target;
  if (kind !== "Kustomization") return [object, head.values];
  if (kustomization.variables.unseen.length === 0) return [];
  const before = new Set(dependent ? [] : base?.resources.map(({ text }) => text));
  return head.resources
    .filter((each) => !before.has(each.text) && !["HelmRelease", "FluxInstance"].includes(each.kind))
    .map((each) => each.object);
}

function undefinedVariables(target: TargetChange, { head }: ClusterChange): DiagnosticInit[] {
  const bySources = new Map<string, string[]>();
  for (const { variable = "", undefinedSources = [] } of head.context.placeholders.within(substitutedIn(target))) {
    if (undefinedSources.length > 0)
      memoize(bySources, undefinedSources.map(describeId).join(" or "), () => []).push(variable);
  }
  const { kind, id } = target.head.target;
  return [...bySources].map(([sources, names]) => {
    const words = (all: readonly string[], targets: number): Pick<Diagnostic, "key" | "message" | "fix"> => ({
      key: `variables:${sources}`,
      message: sentences(
        `The repository does not define ${sources}, which substituteFrom names.`,
        `${targets > 1 ? `This and ${targets - 1} other targets were` : "This was"} checked with a placeholder for ${[...new Set(all)].sort().join(", ")}.`,
      ),
      fix: GIVE_VARIABLE,
    });
    const at: Place =
      kind === "Kustomization"
        ? atField("spec", "postBuild", "substituteFrom")
        : { kind: "input", object: id, path: [], text: `\${${names[0]}` };
    return { ...words(names, 1), at, fallback: true, merge: { names, words } };
  });
}

function undefinedValues({ head: { target } }: TargetChange): DiagnosticInit[] {
  if (target.kind !== "HelmRelease") return [];
  return target.inputs.values.flatMap(({ id, undefined: isUndefined }, index) => {
    const at = atField("spec", "valuesFrom", index, "name");
    const message = `The repository does not define ${describeId(id)}, which valuesFrom names. This release was checked without those values. If the cluster lacks the object too, the release fails.`;
    const fix = "Add the object, or correct its name. If it is made outside Git, waive this.";
    return isUndefined ? { key: `values:${describeId(id)}`, at, message, fix, fallback: true } : [];
  });
}

/** Only a warning, because the version at base may never have been applied. */
export function instanceDowngrade({ kind, owner, base }: ApplyPlan): DiagnosticInit[] {
  const path = ["spec", "distribution", "version"];
  // A range such as `2.x` does not say which minor version the cluster has applied.
  const [from, to] = [base?.owner, owner].map((instance) => parseFluxVersion(textAt(instance, ...path) ?? "")?.minor);
  if (kind !== "FluxInstance" || from === undefined || to === undefined || to >= from) return [];
  const message = `This change takes Flux from 2.${from} down to 2.${to}. flux-operator refuses that if the cluster has already applied 2.${from}.`;
  const fix = `Stay on 2.${from}, unless the instance's status shows that it was never applied.`;
  return [{ key: "downgrade", at: atField(...path), message, fix }];
}

export const unverified: Rule = {
  id: "unverified",
  level: "warning",
  summary: "The answer depends on something that the repository cannot supply",
  status: "unverified",
  checkRender: combine(
    failures,
    unreadSources(true),
    unreadKustomizations,
    eachTarget(undefinedVariables),
    eachTarget(undefinedValues),
  ),
  check: eachPlan(instanceDowngrade),
};

/** `isRead`: some source of a cluster brings the submodule's files. */
export function submoduleMoved(folder: string, isRead: boolean): Diagnostic {
  const effect = isRead
    ? "A source of Flux includes its files, and they were not checked."
    : "No source that was found includes submodules, so Flux should not see it.";
  return diagnose(isRead ? unverified : notChecked, {
    key: `submodule:${folder}`,
    at: { kind: "file", file: folder },
    message: `This change moves, adds or removes the submodule ${quote(folder)}. ${effect}`,
    fix: isRead ? GIVE_ACCESS : "Nothing, if Flux does not need its files.",
  });
}
