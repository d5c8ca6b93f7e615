import path from "node:path";
import { getBooleanInput, getInput, getMultilineInput } from "@actions/core";
import { context } from "@actions/github";
import type { Options } from "../check/options.ts";
import type { AuditOptions } from "../commands/audit.ts";
import { sha256 } from "../util/digest.ts";
import { UsageError } from "../util/errors.ts";
import { type Api, connect } from "./api.ts";
import { type Trigger, triggerOf } from "./event.ts";

export interface Inputs {
  token: string;
  command: "check" | "audit";
  all: boolean;
  rehearse: boolean;
  settings: Omit<Options, "env">;
  checkName?: string;
  /** What tells apart the jobs of a matrix, or two calls of a reusable workflow. */
  variant: unknown[];
  comment: boolean;
  sarifFile?: string;
  prometheusFile?: string;
  cache: boolean | "all";
  audit: AuditOptions;
}

const SELECTING = "all config clusters kube-version flux-version working-directory context namespace".split(" ");

const text = (name: string): string | undefined => getInput(name) || undefined;
const lines = (name: string): string[] => getMultilineInput(name).filter(Boolean);

function flag(name: string, otherwise: boolean): boolean {
  try {
    return text(name) === undefined ? otherwise : getBooleanInput(name);
  } catch {
    throw new UsageError(`The input ${name} must be true or false, not "${text(name)}".`);
  }
}

function readInputs(): Inputs {
  const command = text("command") ?? "check";
  if (command !== "check" && command !== "audit") {
    throw new UsageError(`The input command must be check or audit, not "${command}".`);
  }
  const cwd = path.resolve(process.env.GITHUB_WORKSPACE ?? "", text("working-directory") ?? "");
  const file = (name: string): string | undefined => text(name) && path.resolve(cwd, getInput(name));
  return {
    token: getInput("token"),
    command,
    all: flag("all", false),
    rehearse: flag("rehearse", false),
    settings: {
      cwd,
      config: text("config"),
      clusters: lines("clusters"),
      fleet: text("fleet"),
      kubeVersion: text("kube-version"),
      fluxVersion: text("flux-version"),
      mirrors: lines("mirrors"),
      credentials: lines("credentials"),
    },
    checkName: text("check-name"),
    variant: [text("matrix"), command, ...SELECTING.map(text), ...lines("fleet")],
    comment: flag("comment", false),
    sarifFile: file("sarif-file"),
    prometheusFile: file("prometheus-file"),
    cache: text("cache") === "all" ? "all" : flag("cache", true),
    audit: {
      context: text("context"),
      namespace: text("namespace"),
      from: file("from"),
      readSecrets: flag("read-secrets", false),
    },
  };
}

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
  const runUrl = `${repositoryUrl}/actions/runs/${runId}`;
  return { inputs, trigger, api, serverUrl, repositoryUrl, runUrl, checkName };
}
