import { atField } from "../repo/place.ts";
import { quoteUrl } from "../sources/download.ts";
import { FleetError, type Stop, stopFor, UsageError } from "../util/errors.ts";
import { limitExceeded, pastLimit } from "./limit-exceeded.ts";
import { type Diagnostic, diagnose, eachFailure, type Rule } from "./rule.ts";

export const notReached = (key: string, message: string): Pick<Diagnostic, "key" | "message" | "fix" | "blocking"> => ({
  key,
  message,
  fix: "Run the check again. For a private source, give a login; for a host that the runner cannot reach, a mirror.",
  blocking: true,
});

const toolFailed = ({ reason }: Stop): ReturnType<typeof notReached> =>
  notReached("tool", `This was not checked. ${reason}`);

export const unreachable: Rule = {
  id: "unreachable",
  level: "warning",
  summary: "A source could not be reached, so the check is incomplete",
  status: "unreachable",
  checkRender: eachFailure({
    tool: toolFailed,
    "remote-unreachable": ({ gap, restIsBuilt }) => {
      const lost = restIsBuilt ? "what it holds was not checked" : "nothing of this Kustomization was checked";
      const message = `The remote resource ${quoteUrl(gap.url)} could not be reached, so ${lost}. ${gap.reason}`;
      return notReached(`remote:${gap.url}`, message);
    },
    "chart-unreachable": ({ reason }) =>
      notReached("chart", `This release was not checked: its chart could not be fetched. ${reason}`),
    "schema-unreachable": ({ reason }) =>
      notReached(
        "schema",
        `This release was not checked: its chart's values schema needs a file that could not be fetched. ${reason}`,
      ),
    "distribution-unreachable": ({ reason }) =>
      notReached("distribution", `This instance was not checked: its distribution could not be fetched. ${reason}`),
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
  const fix = "Fetch the history that is missing, as with git fetch --unshallow.";
  const words = notReached("history", `This commit was not checked. ${error.message}`);
  return diagnose(unreachable, { ...words, at: atField(), fix });
}
