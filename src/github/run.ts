import { debug } from "@actions/core";
import { context } from "@actions/github";
import { EXIT_CODES } from "../findings/report.ts";
import { plainText } from "../report/plain-text.ts";
import { linkDocsTo } from "../report/rule-docs.ts";
import { messageOf, UsageError } from "../util/errors.ts";
import { connect } from "./api.ts";
import { runsOnDefaultBranch, triggerOf } from "./event.ts";
import { readInputs } from "./inputs.ts";
import { judge } from "./judge.ts";
import { publish, publishFailure, type Run } from "./publish.ts";

function describeRun(): Run {
  const trigger = triggerOf(context);
  const inputs = readInputs();
  const { serverUrl, repo } = context;
  const api = inputs.token ? connect(inputs.token, repo) : undefined;
  return { inputs, trigger, api, serverUrl, repositoryUrl: `${serverUrl}/${repo.owner}/${repo.repo}` };
}

/** Gives the exit code, which is the verdict. */
export async function runAction(): Promise<number> {
  linkDocsTo(process.env.GITHUB_ACTION_REPOSITORY ?? "");
  try {
    const run = describeRun();
    const { outcome, saveCache } = await judge(run);
    await publish(outcome, run);
    if (runsOnDefaultBranch(context)) await saveCache?.();
    return EXIT_CODES[outcome.report.verdict];
  } catch (error) {
    const isOurs = !(error instanceof UsageError);
    if (isOurs && error instanceof Error) debug(plainText(error.stack ?? ""));
    await publishFailure(`${isOurs ? "flux-preflight failed by a fault of its own: " : ""}${messageOf(error)}`);
    return EXIT_CODES.incomplete;
  }
}
