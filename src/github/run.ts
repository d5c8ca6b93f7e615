import { debug } from "@actions/core";
import { context } from "@actions/github";
import { EXIT_CODES } from "../check/report.ts";
import { plainText } from "../report/plain-text.ts";
import { linkDocsTo } from "../report/rule-docs.ts";
import { messageOf, UsageError } from "../util/errors.ts";
import { runCommand } from "./command.ts";
import { readContext } from "./context.ts";
import { runsOnDefaultBranch } from "./event.ts";
import { publish, publishFailure } from "./publish.ts";

/** Gives the exit code, which is the verdict. */
export async function runAction(): Promise<number> {
  linkDocsTo(process.env.GITHUB_ACTION_REPOSITORY ?? "");
  try {
    const action = readContext();
    const { saveCache, ...outcome } = await runCommand(action);
    await publish(outcome, action);
    if (runsOnDefaultBranch(context)) await saveCache?.();
    return EXIT_CODES[outcome.report.verdict];
  } catch (error) {
    const isOurs = !(error instanceof UsageError);
    if (isOurs && error instanceof Error) debug(plainText(error.stack ?? ""));
    await publishFailure(`${isOurs ? "flux-preflight failed by a fault of its own: " : ""}${messageOf(error)}`);
    return EXIT_CODES.incomplete;
  }
}
