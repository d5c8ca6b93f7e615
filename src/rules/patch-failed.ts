import type { Chart } from "../helm/chart/chart.ts";
import { describeId } from "../kube/id.ts";
import { type KubeObject, textAt, valueAt } from "../kube/object.ts";
import { imageOf, isDestructive, operationsOf, patchOf } from "../kustomize/patches/entry.ts";
import type { PatchFailure, PointerGap } from "../kustomize/patches/outcome.ts";
import { atField, type Place } from "../repo/place.ts";
import { capitalised, listWords, quote, quoteValue } from "../util/quote.ts";
import { type DiagnosticInit, eachFailure, knownValues, type Rule } from "./rule.ts";
import { DESTRUCTIVE_PATCH_FIX } from "./words/advice.ts";
import { describeEntry, describeTarget, entryKey, listIds } from "./words/patches.ts";

const KEYS_LISTED = 12;

interface Account {
  at: Place;
  /** The message's first sentence, and any that explain it. */
  cause: string;
  fix: string;
  evidence: readonly unknown[];
}

export function describePatchFailure(owner: KubeObject, failure: PatchFailure, chart?: Chart): DiagnosticInit {
  const { path, entry, repair, reason } = failure;
  const isInstance = owner.kind === "FluxInstance";
  const consequence = isInstance
    ? "flux-operator cannot build this instance"
    : `Flux cannot install or upgrade this release${chart ? ` of chart ${chart.name} ${chart.version}` : ""}`;
  const { at, cause, fix, evidence } = path ? entryAccount({ ...failure, path }) : streamAccount(failure, isInstance);
  return {
    key: path ? entryKey(entry) : `${failure.cause} ${failure.template ?? ""}`,
    at,
    objects: failure.object && [failure.object],
    message: `${cause} ${consequence}. ${failure.cause === "output" ? "The error is" : "Kustomize says"}: ${quote(reason)}`,
    fix: repair?.description ?? fix,
    blocking: true,
    assumes: [
      knownValues(...evidence, failure.sought?.nearest),
      { kind: "not-printed", template: failure.template, key: failure.missingKey, parent: failure.gap?.pointer },
    ],
    ...(repair && path && { repair: { ...repair, entry: path } }),
  };
}

function streamAccount({ cause, object, template, reason }: PatchFailure, isInstance: boolean): Account {
  const what = object ? describeId(object) : "an object";
  const origin = template ? ` It comes from ${template}.` : "";
  const evidence = [reason];
  const inChart: Place = { kind: "chart", template, values: [], text: reason };
  if (cause === "output") {
    const at = isInstance ? atField("spec", "kustomize") : inChart;
    const fix = "Give every object an apiVersion, a kind and a name of its own, and see that no patch takes one away.";
    return { at, cause: `After the patches, ${what} cannot be applied.${origin}`, fix, evidence };
  }
  if (isInstance) {
    const fix = "List each component and each shard once, and check the distribution artifact.";
    return { at: atField("spec"), cause: `Kustomize refuses ${what} before any patch.${origin}`, fix, evidence };
  }
  return {
    at: inChart,
    cause: `Flux fails on ${what} during post-rendering.${origin} Flux passes every release through kustomize's parser, which is stricter than Helm's.`,
    fix: "Change the values or the template so that every object has a kind, a name of its own, and no repeated or unquoted numeric key.",
    evidence,
  };
}

function entryAccount(failure: PatchFailure & Required<Pick<PatchFailure, "path">>): Account {
  const { path, entry, object, sought, reason } = failure;
  const name = capitalised(describeEntry(failure));
  if (failure.cause === "image") {
    const image = imageOf(entry).name;
    const cause = `${name}, for ${quote(image ?? "")}, cannot apply.`;
    const fix = "Correct the entry. Its name is read as a regular expression.";
    return { at: atField(...path, "name"), cause, fix, evidence: [image] };
  }
  if (failure.operation !== undefined) return operationAccount(failure, failure.operation);
  const patch = patchOf(entry);
  const at: Place = { kind: "field", path: [...path, "patch"] };
  if (sought && /no resource matches|multiple matches/.test(reason)) {
    const several = reason.includes("multiple matches");
    const nearest =
      sought.nearest.length > 0 ? ` ${several ? "They are" : "Nearest"}: ${listIds(sought.nearest)}.` : "";
    return {
      at,
      cause: `${name} finds ${several ? "more than one" : "no"} ${describeId(sought.id)}. A patch without a target needs exactly one object with its apiVersion, kind, name and namespace.${nearest}`,
      fix: isDestructive(patch)
        ? DESTRUCTIVE_PATCH_FIX
        : "Give the patch a target, or write its apiVersion, kind, name and namespace as the object has them when patches run.",
      evidence: [sought.id, sought.nearest.filter(({ kind }) => kind === sought.id.kind)],
    };
  }
  const blamesTarget = /error parsing regexp|unable to parse requirement|invalid selector|selector/i.test(reason);
  if (patch.target && blamesTarget && !object) {
    return {
      at: { kind: "field", path: [...path, "target"] },
      cause: `${name} has a target that is not valid. The target is ${describeTarget(patch.target)}.`,
      fix: "Write names and kinds as Go regular expressions (.* rather than *), and selectors in Kubernetes syntax.",
      evidence: [patch.target],
    };
  }
  const fix = FIXES.find(([pattern]) => pattern.test(reason))?.[1] ?? "Correct the patch, or narrow its target.";
  return { at, cause: `${name} cannot apply${object ? ` to ${describeId(object)}` : ""}.`, fix, evidence: [entry] };
}

const FIXES: readonly (readonly [RegExp, string])[] = [
  [/must specify a target/, "Give the JSON patch a target."],
  [/Multiple Strategic-Merge/, "Give each merge an entry of its own, or drop the target."],
  [
    /unable to parse SM or JSON/,
    "Write a list of JSON operations (strict JSON if it starts with a bracket), or a strategic merge with kind and metadata.name.",
  ],
  [/the patch is empty/, "Write the patch, or remove the entry."],
  [/already registered id/, "Remove the rename, or give a new object another name. Renaming a live one deletes it."],
];

/** The end of the first sentence, and what is there instead. */
function describeGap({ pointer, found }: PointerGap): string {
  const part = quote(pointer || "/");
  if (found.kind === "null") return `${part} is null. The key is there, with nothing under it`;
  if (found.kind === "scalar") return `${part} is a ${found.type}`;
  const parent = pointer.slice(0, pointer.lastIndexOf("/"));
  const absent = `${part} does not exist. ${parent === "" ? "The object" : `Its parent ${quote(parent)}`}`;
  if (found.kind === "list") return `${absent} is a list of ${found.length} ${found.length === 1 ? "item" : "items"}`;
  return `${absent} ${found.keys.length > 0 ? `holds only ${quote(listWords(found.keys, KEYS_LISTED))}` : "is empty"}`;
}

function operationFix(op: string, pointer: string, gap: PointerGap | undefined): string {
  if (op === "test") return "Update the test to what the object now holds, and check the operations that it guards.";
  if (!gap) return "Correct the operation, or narrow the patch's target.";
  if (!pointer.startsWith("/")) return "Start the path with a slash; without one, kustomize drops its first part.";
  if (gap.found.kind === "list")
    return "Use a strategic merge, which finds an item by name, or delete the operation if its item is gone. Do not just change the index: that patches another item.";
  if (!gap.last && /^\/.*(labels|annotations|nodeSelector)\/[^/]+$/i.test(gap.pointer)) {
    return "Write a slash inside a key as ~1.";
  }
  if (op === "remove")
    return "Delete this operation, or set the field to null in a strategic merge, which accepts its absence.";
  if (gap.found.kind === "scalar" || op === "move") return "Correct the path, or narrow the patch's target.";
  if (pointer.endsWith("/-"))
    return "Set the list through a chart's values if you can. Or write it whole in a strategic merge, which may replace one that a later version brings.";
  return "Set the field with a strategic merge, which creates missing parents, or narrow the patch's target.";
}

function operationAccount(failure: PatchFailure & Required<Pick<PatchFailure, "path">>, index: number): Account {
  const { path, entry, object, gap, actual } = failure;
  const patch = patchOf(entry);
  const operation = operationsOf(patch)[index];
  const [op = "", pointer = "", from] = ["op", "path", "from"].map((key) => textAt(operation, key));
  const what = quote(`${op} ${from ? `${from} to ` : ""}${pointer}`);
  const expected = valueAt(operation, "value");
  const why =
    actual === undefined
      ? gap && describeGap(gap)
      : `its test does not hold. The value is ${quoteValue(actual)}, not ${quoteValue(expected)}`;
  const opening = `A patch fails on ${object ? describeId(object) : "an object"}${why ? `, because ${why}` : ""}.`;
  return {
    at: { kind: "field", path: [...path, "patch"], inner: [index, "op"] },
    cause: `${opening} The failing step is operation ${index + 1} of ${describeEntry(failure)}: ${what}.`,
    fix: operationFix(op, pointer, gap),
    evidence: [patch.target, op, pointer, from, ...(op === "test" ? [actual, expected] : [])],
  };
}

export const patchFailed: Rule = {
  id: "patch-failed",
  level: "error",
  summary: "A patch cannot apply, or post-rendering fails",
  commands: ["check", "audit"],
  checkRender: eachFailure({ patch: ({ failure }, { head }) => describePatchFailure(head.owner, failure, head.chart) }),
};
