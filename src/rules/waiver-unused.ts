import type { Waiver } from "../config/config.ts";
import { type Diagnostic, diagnose, type Rule } from "./rule.ts";

export const waiverUnused: Rule = {
  id: "waiver-unused",
  level: "notice",
  summary: "A waiver matches no finding",
};

export function unusedWaiver({ rule, target }: Waiver, file: string): Diagnostic {
  return diagnose(waiverUnused, {
    key: `${rule} ${target}`,
    at: { kind: "file", file },
    message: `The waiver of ${rule} for ${target} matches no finding.`,
    fix: "Remove it once the change that needed it is merged, so that it cannot hide a later one.",
  });
}
