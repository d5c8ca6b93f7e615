import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { type CommandContext, withContext } from "../check/context.ts";
import { check, nothingAffected } from "../commands/check.ts";
import { CONFIG_FILE } from "../config/config.ts";
import { stoppedBy } from "../findings/open-problems.ts";
import { cacheFolder } from "../runtime/cache.ts";
import { Secrets } from "../secrets/secrets.ts";
import { LimitError, UnreachableError, UsageError } from "../util/errors.ts";
import { actionsCache } from "./actions-cache.ts";
import { Checkout, gitConfigVariables } from "./checkout.ts";
import { onHeadLines } from "./head-lines.ts";
import type { Outcome, Run } from "./publish.ts";
import { scopeOf } from "./scope.ts";
import { runnerToolStore } from "./tool-store.ts";

/** The inputs and the runner's own tokens, which no child needs. */
const WITHHELD = /^(INPUT_|ACTIONS_RUNTIME_TOKEN$|ACTIONS_ID_TOKEN_)/;

function childEnvironment(cwd: string): NodeJS.ProcessEnv {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  // Not the home folder: a self-hosted runner shares that among repositories, and this one's cache is uploaded.
  if (env.RUNNER_TEMP) env.FLUX_PREFLIGHT_CACHE ||= path.join(env.RUNNER_TEMP, "flux-preflight-cache");
  // In a container job the workspace belongs to another user, and checkout's own exception ends with its step.
  return { ...env, ...gitConfigVariables(env, { "safe.directory": cwd }) };
}

/** The report of a run that ended before any target was known. The session has masked the error. */
async function stopped(error: UnreachableError | LimitError): Promise<Outcome> {
  const { settle } = await import("../check/policy.ts");
  const drafts = [{ problem: stoppedBy(error, { kind: "field", path: [] }), cluster: "." }];
  const report = settle({ drafts, targets: [], config: { file: CONFIG_FILE }, secrets: new Secrets() });
  return { report, shown: report.findings };
}

async function runCommand(session: CommandContext, run: Run, beforeWork: () => Promise<void>): Promise<Outcome> {
  const { inputs, trigger, api, serverUrl } = run;
  const { cwd, env } = session.settings;
  if (inputs.command === "audit") {
    await beforeWork();
    const { audit } = await import("../commands/audit.ts");
    const report = await audit(session, inputs.audit);
    return { report, shown: report.findings };
  }
  if (!existsSync(cwd) || readdirSync(cwd).length === 0) {
    throw new UsageError(`There is nothing in ${cwd}. Run actions/checkout before this step.`);
  }
  // Lists the workspace while the API answers. `check` meets any failure again.
  session.workingTree().catch(() => {});
  const checkout = new Checkout(session.runtime.git, cwd, env, { serverUrl, token: inputs.token });
  const scope = inputs.all ? ({ kind: "all" } as const) : await scopeOf(trigger, { api, checkout });
  const report = await check(session, { scope, diff: scope.kind !== "all", beforeWork });
  const { findings } = report;
  return {
    report,
    shown: trigger.kind === "pull-request" ? await onHeadLines(findings, checkout, trigger.head) : findings,
  };
}

/** Runs the command. `saveCache` is for once the results are out. */
export async function judge(run: Run): Promise<{ outcome: Outcome; saveCache?: () => Promise<void> }> {
  const { token, command } = run.inputs;
  if (run.trigger.kind === "deleted-branch") {
    return { outcome: { report: nothingAffected(), shown: [] } };
  }
  const env = childEnvironment(run.inputs.settings.cwd);
  const toolStore = env.RUNNER_TOOL_CACHE ? runnerToolStore() : undefined;
  // What an audit renders comes from a live cluster, and every pull request can read the Actions cache.
  const cache =
    run.inputs.cache && command === "check"
      ? actionsCache(cacheFolder(env), env, run.inputs.cache === "all")
      : undefined;
  const github = token ? { serverUrl: run.serverUrl, token } : undefined;
  const settings = { ...run.inputs.settings, env, toolStore, github };
  const beforeWork = async (): Promise<void> => {
    await Promise.all([toolStore?.load(), cache?.restore()]);
  };
  try {
    const outcome = await withContext(settings, (session) => runCommand(session, run, beforeWork));
    return { outcome, saveCache: cache?.save };
  } catch (error) {
    if (error instanceof UnreachableError || error instanceof LimitError) return { outcome: await stopped(error) };
    throw error;
  }
}
