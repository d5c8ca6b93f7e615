import type { Rule } from "./rule.ts";

/** Only a live cluster shows this, so `audit/` finds it. */
export const releaseFailing: Rule = {
  id: "release-failing",
  level: "error",
  summary: "A release is failing for a cause that no other rule names",
  commands: ["audit"],
};
