import type { Diagnostic } from "../findings/problem.ts";
import { fieldsAt } from "../kube/object.ts";
import { imageOf, patchOf, type Target, targetedParts } from "../kustomize/patches/entry.ts";
import type { Miss, PatchOutcome } from "../kustomize/patches/outcome.ts";
import { selects } from "../kustomize/patches/select.ts";
import { aimsAtAbsentSync } from "../operator/instance-spec.ts";
import { quote } from "../secrets/quote.ts";
import { explainUnmatched, hiddenImage } from "./patch-unmatched-causes.ts";
import { capitalised, describeEntry, describeTarget, entryKey, listWords } from "./patch-words.ts";
import type { Rule, Subject } from "./subject.ts";

type Details = Omit<Diagnostic, "rule" | "severity" | "key" | "blocking"> & Partial<Diagnostic>;

export const patchUnmatched: Rule = (subject) =>
  subject.patches
    .filter(({ selected }) => selected.length === 0)
    .map((outcome) => ({
      rule: "patch-unmatched",
      severity: "error",
      key: entryKey(outcome.entry),
      blocking: false,
      ...(outcome.type === "image" ? unmatchedImage(subject, outcome) : unmatchedPatch(subject, outcome)),
    }));

function unmatchedImage(subject: Subject, outcome: PatchOutcome): Details {
  const name = imageOf(outcome.entry).name ?? "";
  const present = outcome.images ?? [];
  const there = present.length > 0 ? `The images there are ${quote(listWords(present))}.` : "No container is rendered.";
  const { why, fix } = hiddenImage(subject, name) ?? {
    why: there,
    fix: "Write the name exactly as the chart prints it, with its registry and without its tag, or remove the entry.",
  };
  return {
    at: { kind: "field", path: [...outcome.path, "name"] },
    message: `${capitalised(describeEntry(outcome))}, for ${quote(name)}, matches no image, so Flux ignores it without a word. ${why}`,
    fix,
    // An unknown part of an image's name could be anything, so it counts where the last part agrees.
    evidence: [name, present.filter((image) => image.split("/").at(-1) === name.split("/").at(-1))],
  };
}

function unmatchedPatch(subject: Subject, outcome: PatchOutcome): Details {
  const patch = patchOf(outcome.entry);
  const name = capitalised(describeEntry(outcome));
  const at = { kind: "field", path: [...outcome.path, patch.target ? "target" : "patch"] } as const;
  const targets = targetedParts(patch).map(({ target }) => target);
  if (subject.kind === "Kustomization") {
    return {
      severity: "warning",
      at,
      message: `${name} selects nothing with the target ${describeTarget(patch.target ?? {})}, so it is ignored without a word.`,
      fix: "Correct the target, or remove the patch. It sees only this Kustomization's own objects, not those that a chart renders.",
      evidence: [patch.target],
    };
  }
  const atSync = subject.kind === "FluxInstance" && targets.find((target) => aimsAtAbsentSync(subject.owner, target));
  if (atSync) {
    return {
      rule: "unverified",
      severity: "warning",
      at,
      message: `${name} aims at ${describeTarget(atSync)}, which only spec.sync generates, and this instance has none in Git. It applies only if something else sets spec.sync on the live object.`,
      fix: "Put spec.sync in Git so that the patch can be checked, or remove the patch if nothing sets that field.",
    };
  }
  const [target] = targets;
  if (!target) {
    return {
      at,
      message: `${name} has no target and holds no merge, so it does nothing.`,
      fix: "Complete it, or remove it.",
    };
  }
  const { why, fix, final } = explainUnmatched(subject, target, outcome.miss);
  const repair = final ? undefined : outcome.repair;
  return {
    at,
    message: `${name} selects nothing with the target ${describeTarget(target)}, so it is ignored without a word. ${why}`,
    fix: repair?.description ?? fix,
    evidence: [target, valuesRuledOut(subject, target, outcome.miss)],
    ...(repair && { repair: { ...repair, entry: outcome.path } }),
  };
}

/** What the failing selector was compared with. A placeholder there may hide a match. */
function valuesRuledOut({ manifests }: Subject, target: Target, miss: Miss | undefined): unknown[] {
  const selector = miss?.alone ? miss.selector : undefined;
  if (selector === "name" || selector === "namespace") return miss?.nearest.map((ref) => ref[selector]) ?? [];
  if (selector !== "labelSelector" && selector !== "annotationSelector") return [];
  return manifests
    .filter(({ object }) => selects(target, { object }, [selector, "namespace"]))
    .flatMap(({ object }) =>
      Object.entries(fieldsAt(object.metadata, selector === "labelSelector" ? "labels" : "annotations")),
    )
    .filter(([key]) => target[selector]?.includes(key));
}
