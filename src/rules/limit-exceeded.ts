import type { Stop } from "../util/errors.ts";
import { type Diagnostic, eachFailure, type Rule } from "./rule.ts";

export const pastLimit = ({ reason }: Stop): Pick<Diagnostic, "key" | "message" | "fix" | "blocking"> => ({
  key: "limit",
  message: `This was not checked, because an input is past a limit. ${reason}`,
  fix: "Make the input smaller. The limits are set far above real use, and cannot be raised.",
  blocking: true,
});

export const limitExceeded: Rule = {
  id: "limit-exceeded",
  level: "warning",
  summary: "An input passed a stated limit, so the check is incomplete",
  status: "unreachable",
  checkRender: eachFailure({ limit: pastLimit }),
};
