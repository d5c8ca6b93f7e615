import type { Rule } from "./rule.ts";

/** Only a live cluster shows this, so `audit/` finds it. */
export const uninstallRemediated: Rule = {
  id: "uninstall-remediated",
  level: "warning",
  summary: "Remediation uninstalled a release",
  commands: ["audit"],
};
