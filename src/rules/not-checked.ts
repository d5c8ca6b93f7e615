import { deletionsOf } from "../apply/deletions.ts";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { type Failure, isUnreachable } from "../cluster/render.ts";
import type { Target } from "../cluster/target.ts";
import { type Kustomization, ofKind } from "../flux/resource.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import { groupOf } from "../kube/object.ts";
import { atField } from "../repo/place.ts";
import { listWords } from "../util/quote.ts";
import {
  type Check,
  combine,
  type DiagnosticInit,
  diagnose,
  eachFailure,
  eachPlan,
  eachTarget,
  type Rule,
} from "./rule.ts";
import { GIVE_ACCESS } from "./words/advice.ts";
import { sentences } from "./words/sentences.ts";

const WHOLE = atField();

/** A source that cannot be read is a notice, unless the change edits it or its Kustomization. */
export function unreadSources(edited: boolean): Check {
  const textOf = ({ resource, origins }: Kustomization): string =>
    [resource, ...origins].map((each) => each?.text).join();
  const isEdited = ({ head, base, history }: TargetChange): boolean =>
    history === "new" ||
    (base !== undefined && textOf(base.target.kustomization) !== textOf(head.target.kustomization));
  const unread = eachFailure({
    "foreign-source": ({ source, reason }) => ({
      key: "foreign",
      message: sentences(
        `This Kustomization was not built, because ${describeId(source)} ${reason ? "could not be fetched" : "cannot be read from here"}.`,
        reason,
      ),
      fix: reason
        ? GIVE_ACCESS
        : "Only a GitRepository or OCIRepository that this cluster defines is followed. Check these files where they are kept.",
    }),
  });
  return async (change) => (await unread(change)).filter(({ target }) => target?.head && isEdited(target) === edited);
}

const failures = eachFailure({
  "set-live-inputs": ({ id, providers }) => ({
    key: `set:${id.namespace}/${id.name}`,
    message: `${describeId(id)} was not checked with the inputs that exist only in the cluster. They come from ${providers.join(", ")}.`,
    fix: "Check the template with `flux-operator build resourceset` and a typical input. Do not add a Static provider for that: Flux would deploy it.",
  }),
});

function unfollowedOutput({ head }: TargetChange): DiagnosticInit[] {
  const resources = head.target.kind === "HelmRelease" ? head.resources : [];
  return ofKind(resources, "ResourceSet").map(({ id }) => ({
    key: formatId(id),
    at: WHOLE,
    message: `${describeId(id)}, which the chart renders, was checked only in part. That part is the releases that it yields from the chart's own static inputs.`,
    fix: "Check the rest with `flux-operator build resourceset`.",
  }));
}

function unrenderedBase({ head, base, history }: TargetChange): DiagnosticInit[] {
  if (!head.rendered || history !== "existing" || base?.rendered) return [];
  const message = "Immutable fields and deletions were not checked, because base could not be fetched or rendered.";
  return [{ key: "base", at: WHOLE, message, fix: "Nothing, if this change is the repair." }];
}

/** The deleted targets of a kind whose objects are not known. */
export function unreadRemovals(kind: Target["kind"], message: string, fix: string): Check {
  return async (change) =>
    (await deletionsOf(change)).flatMap(({ unread: target }) =>
      target?.base.target.kind === kind ? { target, key: "deleted", at: WHOLE, message, fix } : [],
    );
}

const unrenderedRemovals = unreadRemovals(
  "HelmRelease",
  "It is not known what uninstalling this release deletes, because it could not be rendered at base.",
  "Read the output of `helm get manifest` before the merge.",
);

const isUnfetched = (failure: Failure): boolean =>
  isUnreachable(failure) || (failure.kind === "foreign-source" && failure.reason !== undefined);

/** Untouched targets that cannot be read do not make a run incomplete. One notice names them. */
function unreadDependents({ targets }: ClusterChange): DiagnosticInit[] {
  const unread = targets.filter(({ dependent, head }) => dependent && head.failures.some(isUnfetched));
  if (unread.length === 0) return [];
  const names = listWords(unread.map(({ head }) => describeId(head.target.id)));
  const message = `Some targets that this change may affect could not be fetched. They are ${names}.`;
  return [{ key: "dependents", at: WHOLE, message, fix: GIVE_ACCESS }];
}

const eachUnknownKind = eachPlan(({ undefinedKinds, published }) =>
  undefinedKinds.flatMap(({ resource: { object, template }, gaps, failures }) => {
    if (published.has(object)) return [];
    const names = listWords(gaps.map(({ target }) => describeId(target)));
    return {
      key: `schema:${groupOf(object)}/${object.kind}`,
      at: { kind: "object", object: idOf(object), path: ["kind"], value: object.kind, template },
      message: sentences(
        `The fields of kind ${object.kind} (${groupOf(object)}) were not checked.`,
        "No manifest or chart of this cluster shows its CRD.",
        names && `It may come from ${names}, which could not be read.`,
        ...failures,
      ),
      fix: sentences(
        gaps.some(({ reason }) => reason === "unreachable")
          ? `Make the chart or source with that CRD reachable. ${GIVE_ACCESS} Or`
          : "Nothing, if an operator or the platform installs that CRD. To check the fields,",
        "name a published schema under schemas in .flux-preflight.yaml.",
      ),
    };
  }),
);

/** One notice for each kind, however many targets use it. */
async function unknownKinds(change: ClusterChange): Promise<DiagnosticInit[]> {
  return [...new Map((await eachUnknownKind(change)).toReversed().map((found) => [found.key, found])).values()];
}

export const notChecked: Rule = {
  id: "not-checked",
  level: "notice",
  summary: "Something was left out, such as a private repository that the change does not edit",
  commands: ["check", "audit"],
  checkRender: combine(
    failures,
    unreadSources(false),
    eachTarget(unfollowedOutput),
    unrenderedRemovals,
    unreadDependents,
  ),
  check: combine(eachTarget(unrenderedBase), unknownKinds),
};

/** A check of the wrong folder must not read as a clean one. */
export const NOTHING_FOUND = diagnose(notChecked, {
  key: "nothing",
  at: WHOLE,
  message: "No Flux Kustomization, HelmRelease or FluxInstance was found in this repository.",
  fix: "Run the check in the repository that Flux applies, or list its folders under clusters in .flux-preflight.yaml.",
});

/** An empty diff must not read as no change. */
export const NO_DIFF = diagnose(notChecked, {
  key: "base",
  at: WHOLE,
  message: "There is no diff for this target, since base could not be fetched or rendered.",
  fix: "Run `flux-preflight render` to see head.",
});
