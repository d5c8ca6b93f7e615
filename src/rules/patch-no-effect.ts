import type { TargetChange } from "../cluster/change.ts";
import { describeId } from "../kube/id.ts";
import { onlyTests, patchOf } from "../kustomize/patches/entry.ts";
import { atField } from "../repo/place.ts";
import { capitalised } from "../util/quote.ts";
import { type DiagnosticInit, eachTarget, knownValues, type Rule } from "./rule.ts";
import { describeEntry, entryKey } from "./words/patches.ts";
import { naming } from "./words/sentences.ts";

function idlePatches({ head }: TargetChange): DiagnosticInit[] {
  // A patch that selects nothing belongs to patch-unmatched.
  const idle = head.patches.filter(
    ({ type, selected, changed, entry }) =>
      type === "patch" && selected.length > 0 && changed.length === 0 && !onlyTests(patchOf(entry)),
  );
  return idle.map(({ path, entry, selected }) => ({
    key: entryKey(entry),
    at: atField(...path, patchOf(entry).target ? "target" : "patch"),
    message: naming(
      selected.map(describeId),
      (ids) => `${capitalised(describeEntry({ path }))} selects ${ids} but changes nothing.`,
    ),
    fix: "Remove it if these values are already set, or correct the field that it names.",
    assumes: [knownValues(entry), { kind: "not-printed" }, { kind: "unshared-patch", path, use: "changed" }],
  }));
}

export const patchNoEffect: Rule = {
  id: "patch-no-effect",
  level: "warning",
  summary: "A patch matches and changes nothing",
  check: eachTarget(idlePatches),
};
