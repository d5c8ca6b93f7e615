import type { Rule } from "./rule.ts";

/** Only a live cluster shows this, so `audit/` finds it. */
export const upgradeLatched: Rule = {
  id: "upgrade-latched",
  level: "error",
  summary: "A release reports Ready although its last upgrade failed",
  commands: ["audit"],
};
