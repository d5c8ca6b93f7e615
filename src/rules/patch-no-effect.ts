import { onlyTests, patchOf } from "../kustomize/patches/entry.ts";
import { capitalised, describeEntry, entryKey, listRefs } from "./patch-words.ts";
import type { Rule } from "./subject.ts";

export const patchNoEffect: Rule = ({ patches }) =>
  patches
    // A patch that selects nothing belongs to patch-unmatched: one cause, one finding.
    .filter(({ type, selected, changed }) => type === "patch" && selected.length > 0 && changed.length === 0)
    .filter(({ entry }) => !onlyTests(patchOf(entry)))
    .map((outcome) => ({
      rule: "patch-no-effect",
      severity: "warning",
      key: entryKey(outcome.entry),
      at: { kind: "field", path: [...outcome.path, patchOf(outcome.entry).target ? "target" : "patch"] },
      message: `${capitalised(describeEntry(outcome))} selects ${listRefs(outcome.selected)} but changes nothing.`,
      fix: "Remove it if these values are already set, or correct the field that it names.",
      blocking: false,
      evidence: [outcome.entry],
    }));
