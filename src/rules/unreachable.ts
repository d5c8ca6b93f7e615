import { atField } from "../repo/place.ts";
import { quoteUrl } from "../sources/download.ts";
import { FleetError, type Stop, stopFor, UsageError } from "../util/errors.ts";
import { limitExceeded, pastLimit } from "./limit-exceeded.ts";
import { type Diagnostic, diagnose, eachFailure, type Rule } from "./rule.ts";
import { GIVE_ACCESS } from "./words/advice.ts";

export const notReached = (key: string, message: string): Pick<Diagnostic, "key" | "message" | "fix" | "blocking"> => ({
  key,
  message,
  fix: `Run the check again. ${GIVE_ACCESS}`,
  blocking: true,
});

const toolFailed = ({ reason }: Stop): ReturnType<typeof notReached> =>
  notReached("tool", `The check could not be completed. ${reason}`);

export const unreachable: Rule = {
  id: "unreachable",
  level: "warning",
  summary: "A source could not be reached, so the check is incomplete",
  status: "unreachable",
  checkRender: eachFailure({
    tool: toolFailed,
    "remote-unreachable": ({ gap, restIsBuilt }) => {
      const lost = restIsBuilt ? "Part of this Kustomization" : "This Kustomization";
      const message = `${lost} was not checked, because a remote resource could not be reached. It is ${quoteUrl(gap.url)}. ${gap.reason}`;
      return notReached(`remote:${gap.url}`, message);
    },
    "chart-unreachable": ({ reason }) =>
      notReached("chart", `This release was not checked, because its chart could not be fetched. ${reason}`),
    "schema-unreachable": ({ reason }) =>
      notReached(
        "schema",
        `This release was not checked, because a file that its values schema needs could not be fetched. ${reason}`,
      ),
    "distribution-unreachable": ({ reason }) =>
      notReached(
        "distribution",
        `This instance was not checked, because its distribution could not be fetched. ${reason}`,
      ),
  }),
};

/** For an error that ends a whole run, before any target is known. */
export function runStopped(error: unknown): Diagnostic {
  const stop = stopFor(error);
  const at = atField();
  if (error instanceof FleetError) {
    const fix = "Check the fleet's URL and ref, and that it lists this repository. For a private fleet, give a login.";
    return diagnose(unreachable, { at, ...toolFailed(stop), fix });
  }
  return stop.kind === "limit"
    ? diagnose(limitExceeded, { at, ...pastLimit(stop) })
    : diagnose(unreachable, { at, ...toolFailed(stop) });
}

/** For `replay`, where a usage error means that Git lacks a part of the history. */
export function commitStopped(error: unknown): Diagnostic {
  if (!(error instanceof UsageError)) return runStopped(error);
  const fix = "Fetch the missing history, for example with `git fetch --unshallow`.";
  const words = notReached("history", `This commit was not checked. ${error.message}`);
  return diagnose(unreachable, { ...words, at: atField(), fix });
}
