import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { type CommandContext, withContext } from "../check/context.ts";
import { check, nothingAffected } from "../commands/check.ts";
import { UsageError } from "../util/errors.ts";
import { actionsCache, runnerToolStore } from "./actions-cache.ts";
import { onHeadLines } from "./annotations.ts";
import { Checkout } from "./checkout.ts";
import type { ActionContext } from "./context.ts";
import { progressLog } from "./progress.ts";
import type { Outcome } from "./publish.ts";
import { scopeOf } from "./scope.ts";

/** The inputs and the runner's own tokens, which no child needs. */
const WITHHELD = /^(INPUT_|ACTIONS_RUNTIME_TOKEN$|ACTIONS_ID_TOKEN_)/;

/**
 * In a container job the workspace belongs to another user, so Git refuses to discover the repository. Naming it
 * works with every version of Git, whereas `safe.directory` in the environment needs 2.38.
 */
function gitLocation(folder: string): NodeJS.ProcessEnv {
  const gitFolder = path.join(folder, ".git");
  if (existsSync(gitFolder)) return { GIT_DIR: gitFolder, GIT_WORK_TREE: folder };
  const isBelowWorkspace = folder.startsWith(path.resolve(process.env.GITHUB_WORKSPACE ?? "") + path.sep);
  return isBelowWorkspace ? gitLocation(path.dirname(folder)) : {};
}

function childEnvironment(cwd: string): NodeJS.ProcessEnv {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  // The cache is uploaded, so it avoids the home folder, which a self-hosted runner shares among repositories.
  if (env.RUNNER_TEMP) env.FLUX_PREFLIGHT_CACHE ||= path.join(env.RUNNER_TEMP, "flux-preflight-cache");
  return { ...gitLocation(cwd), ...env };
}

async function checkOrAudit(
  context: CommandContext,
  action: ActionContext,
  beforeWork: () => Promise<void>,
): Promise<Outcome> {
  const { inputs, trigger, api } = action;
  const { cwd } = context.options;
  if (inputs.command === "audit") {
    await beforeWork();
    const { audit } = await import("../commands/audit.ts");
    const report = await audit(context, inputs.audit);
    return { report, shown: report.findings };
  }
  if (!existsSync(cwd) || readdirSync(cwd).length === 0) {
    throw new UsageError(`There is nothing in ${cwd}. Run actions/checkout before this step.`);
  }
  // Prefetch while the API answers; `check` awaits it later and reports the error.
  context.workingTree().catch(() => {});
  const { git } = context;
  const checkout = git && new Checkout(git);
  const scope = inputs.all ? ({ kind: "all" } as const) : await scopeOf(trigger, api, checkout);
  const report = await check(context, { scope, rehearse: inputs.rehearse, diff: scope.kind !== "all", beforeWork });
  if (!checkout || trigger.kind !== "pull-request") return { report, shown: report.findings };
  return { report, shown: await onHeadLines(report.findings, checkout, trigger.head) };
}

/** Runs the command. Call `saveCache` after the results are published. */
export async function runCommand(action: ActionContext): Promise<Outcome & { saveCache?: () => Promise<void> }> {
  const { token, command } = action.inputs;
  if (action.trigger.kind === "deleted-branch") return { report: nothingAffected(), shown: [] };
  const env = childEnvironment(action.inputs.settings.cwd);
  const toolStore = env.RUNNER_TOOL_CACHE ? runnerToolStore() : undefined;
  // What an audit renders comes from a live cluster, and every pull request can read the Actions cache.
  const usesCache = action.inputs.cache && command === "check";
  const cache = usesCache ? actionsCache(env, action.inputs.cache === "all") : undefined;
  const github = token ? { serverUrl: action.serverUrl, token } : undefined;
  const progress = progressLog();
  const settings = { ...action.inputs.settings, env, toolStore, github, progress: progress.show };
  const beforeWork = async (): Promise<void> => {
    await Promise.all([toolStore?.load(), cache?.restore()]);
  };
  try {
    const outcome = await withContext(settings, (context) => checkOrAudit(context, action, beforeWork));
    return { ...outcome, saveCache: cache?.save };
  } catch (error) {
    const report = (await import("../check/findings.ts")).stoppedReport(error);
    return { report, shown: report.findings };
  } finally {
    progress.stop();
  }
}
