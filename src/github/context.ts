import { context } from "@actions/github";
import { sha256 } from "../util/digest.ts";
import { type Api, connect } from "./api.ts";
import { type Trigger, triggerOf } from "./event.ts";
import { type Inputs, readInputs } from "./inputs.ts";

/** What the runner tells one step. */
export interface ActionContext {
  inputs: Inputs;
  trigger: Trigger;
  api: Api | undefined;
  serverUrl: string;
  repositoryUrl: string;
  runUrl: string;
  checkName: string;
}

/** A check run hides earlier ones of the same name. So each step has its own name, which a re-run keeps. */
function defaultCheckName({ settings, variant }: Inputs): string {
  const { workflow, job, action: step, eventName } = context;
  const label = [workflow, job, ...settings.clusters].filter(Boolean).join(" / ").slice(0, 100);
  return `flux-preflight (${label}, ${sha256(JSON.stringify([workflow, job, step, eventName, variant])).slice(0, 6)})`;
}

export function readContext(): ActionContext {
  const trigger = triggerOf(context);
  const inputs = readInputs();
  const { serverUrl, repo, runId } = context;
  const api = inputs.token ? connect(inputs.token, repo) : undefined;
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  const checkName = inputs.checkName ?? defaultCheckName(inputs);
  return {
    inputs,
    trigger,
    api,
    serverUrl,
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${runId}`,
    checkName,
  };
}
