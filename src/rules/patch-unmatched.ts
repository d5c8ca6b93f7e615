import type { ApplyPlan } from "../apply/plan.ts";
import { fieldsAt, textAt } from "../kube/object.ts";
import { imageOf, isDestructive, type PatchTarget, patchOf, targetedParts } from "../kustomize/patches/entry.ts";
import type { Miss, PatchOutcome } from "../kustomize/patches/outcome.ts";
import { selects } from "../kustomize/patches/select.ts";
import { aimsAtAbsentSync } from "../operator/instance-spec.ts";
import { atField } from "../repo/place.ts";
import { capitalised, listWords, quote } from "../util/quote.ts";
import { type Assumption, type DiagnosticInit, eachPlan, knownValues, type Rule } from "./rule.ts";
import { DESTRUCTIVE_PATCH_FIX } from "./words/advice.ts";
import { describeEntry, describeTarget, entryKey } from "./words/patches.ts";
import { sentences } from "./words/sentences.ts";
import { explainUnmatched, hiddenImage } from "./words/unmatched-causes.ts";

type Details = Omit<DiagnosticInit, "key">;

const IGNORED = "Flux ignores it and reports no error.";

function selectsNothing(entry: string, target: PatchTarget): string {
  const { kind, name, ...others } = target;
  return sentences(
    `${entry} selects no ${kind ? quote(kind) : "object"}${name ? ` named ${quote(name)}` : ""}.`,
    IGNORED,
    Object.values(others).some(Boolean) && `Its target is ${describeTarget(target)}.`,
  );
}

function unmatched(plan: ApplyPlan, outcome: PatchOutcome): DiagnosticInit {
  const { type, entry, path } = outcome;
  const { assumes = [], ...details } = type === "image" ? unmatchedImage(plan, outcome) : unmatchedPatch(plan, outcome);
  // A placeholder in a name that a chart printed may hide the match.
  const names = plan.kind === "HelmRelease" ? plan.resources.map(({ object }) => object.metadata.name) : [];
  const objectKind = textAt(entry, "target", "kind") ?? "";
  const unshared = { kind: "unshared-patch", path, use: "selected" } as const;
  const common: Assumption[] = [knownValues(names), { kind: "not-printed", objectKind }, unshared];
  return { ...details, key: entryKey(entry), assumes: [...assumes, ...common] };
}

function unmatchedImage(plan: ApplyPlan, outcome: PatchOutcome): Details {
  const name = imageOf(outcome.entry).name ?? "";
  const present = outcome.images ?? [];
  const there = present.length > 0 ? `The images there are ${quote(listWords(present))}.` : "No container is rendered.";
  const { why, fix } = hiddenImage(plan, name) ?? {
    why: there,
    fix: "Write the name exactly as the chart prints it, with its registry and without its tag, or remove the entry.",
  };
  const message = `${capitalised(describeEntry(outcome))}, for ${quote(name)}, matches no image. ${IGNORED} ${why}`;
  // An unknown part of an image's name could be anything, so it counts where the last part agrees.
  const namesakes = present.filter((image) => image.split("/").at(-1) === name.split("/").at(-1));
  return { at: atField(...outcome.path, "name"), message, fix, assumes: [knownValues(name, namesakes)] };
}

function unmatchedPatch(plan: ApplyPlan, outcome: PatchOutcome): Details {
  const patch = patchOf(outcome.entry);
  const name = capitalised(describeEntry(outcome));
  const at = { kind: "field", path: [...outcome.path, patch.target ? "target" : "patch"] } as const;
  const targets = targetedParts(patch).map(({ target }) => target);
  if (plan.kind === "Kustomization") {
    return {
      severity: "warning",
      at,
      message: selectsNothing(name, patch.target ?? {}),
      fix: `${isDestructive(patch) ? DESTRUCTIVE_PATCH_FIX : "Correct the target, or remove the patch."} It sees only this Kustomization's own objects, not those that a chart renders.`,
      assumes: [knownValues(patch.target)],
    };
  }
  const atSync = plan.kind === "FluxInstance" && targets.find((target) => aimsAtAbsentSync(plan.owner, target));
  if (atSync) {
    const words = {
      message: `${name} aims at an object that only spec.sync generates, but Git sets no spec.sync. Its target ${describeTarget(atSync)} matches only if something else sets that field on the live instance.`,
      fix: "Copy the live instance's spec.sync into Git so that the patch can be checked, or remove the patch if nothing sets that field.",
    };
    return { at, ...words, assumes: [{ kind: "outside-git", otherwise: { key: entryKey(outcome.entry), ...words } }] };
  }
  const [target] = targets;
  if (!target) {
    const message = `${name} has no target and holds no merge, so it does nothing.`;
    return { at, message, fix: "Complete it, or remove it." };
  }
  const { why, fix, final } = explainUnmatched(plan, target, outcome.miss);
  // An object that stood beside the old target at base is another object, and not the same one under a new name.
  const wasThere = (field: "name" | "kind", value: unknown): boolean =>
    plan.base?.resources.some(({ object }) => selects({ ...target, [field]: value }, { object }, ["namespace"])) ===
    true;
  const { repair: offered } = outcome;
  const isBystander =
    offered?.kind === "target" &&
    offered.selector !== "namespace" &&
    wasThere(offered.selector, offered.from) &&
    wasThere(offered.selector, offered.to);
  const repair = final || isBystander ? undefined : offered;
  return {
    at,
    message: sentences(selectsNothing(name, target), why),
    fix: repair?.description ?? fix,
    assumes: [knownValues(target, valuesRuledOut(plan, target, outcome.miss))],
    ...(repair && { repair: { ...repair, entry: outcome.path } }),
  };
}

/** What the failing selector was compared with. A placeholder there may hide a match. */
function valuesRuledOut({ resources }: ApplyPlan, target: PatchTarget, miss: Miss | undefined): unknown[] {
  const selector = miss?.alone ? miss.selector : undefined;
  if (selector === "name" || selector === "namespace") return miss?.nearest.map((id) => id[selector]) ?? [];
  if (selector !== "labelSelector" && selector !== "annotationSelector") return [];
  return resources
    .filter(({ object }) => selects(target, { object }, [selector, "namespace"]))
    .flatMap(({ object }) =>
      Object.entries(fieldsAt(object.metadata, selector === "labelSelector" ? "labels" : "annotations")),
    )
    .filter(([key]) => target[selector]?.includes(key));
}

export const patchUnmatched: Rule = {
  id: "patch-unmatched",
  level: "error",
  summary: "A patch or an images entry selects nothing",
  check: eachPlan((plan) =>
    plan.patches.filter(({ selected }) => selected.length === 0).map((outcome) => unmatched(plan, outcome)),
  ),
};
