import { setTimeout as sleep } from "node:timers/promises";
import { defaults } from "@actions/github/lib/utils";
import { Octokit } from "octokit";
import { valueAt } from "../kube/object.ts";
import { messageOf } from "../util/errors.ts";

export interface Api {
  octokit: Octokit;
  repo: { owner: string; repo: string };
}

/** The limits are short, because no verdict depends on the API. */
const REQUEST_MS = 10_000;
const LONGEST_WAIT_S = 20;
const RETRY = { retries: 2, retryAfterBaseValue: 250 };

/** The plugin queues requests, and spaces writes one to three seconds apart. A run makes few, one after another. */
const UNSPACED = { key: () => ({ schedule: (_: unknown, job: () => unknown) => job() }) };

/** Octokit retries every failure of fetch except an AbortError. */
const giveUp = (reason: string): Error => Object.assign(new Error(reason), { name: "AbortError" });

/** Bounds each request, and holds every later one, retries included, for as long as `Retry-After` asks. */
function withDeadlines(send: typeof fetch): typeof fetch {
  let notBefore = 0;
  let waited = 0;
  return async (url, options) => {
    const wait = Math.max(0, notBefore - Date.now());
    if (waited + wait > LONGEST_WAIT_S * 1000) throw giveUp("GitHub's API asks for a long wait");
    waited += wait;
    if (wait > 0) await sleep(wait);
    const controller = new AbortController();
    setTimeout(() => controller.abort(giveUp(`no answer in ${REQUEST_MS / 1000} s`)), REQUEST_MS).unref();
    const response = await send(url, { ...options, signal: controller.signal });
    notBefore = Date.now() + (Number(response.headers.get("retry-after")) || 0) * 1000;
    return response;
  };
}

export function connect(token: string, repo: Api["repo"]): Api {
  const waitOnce = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
    retries === 0 && seconds <= LONGEST_WAIT_S;
  const octokit = new Octokit({
    auth: token,
    baseUrl: defaults.baseUrl,
    userAgent: "flux-preflight",
    // Only the toolkit's fetch uses the runner's proxy.
    request: { fetch: withDeadlines(defaults.request?.fetch) },
    retry: RETRY,
    throttle: {
      onRateLimit: waitOnce,
      onSecondaryRateLimit: waitOnce,
      ...({ global: UNSPACED, write: UNSPACED, notifications: UNSPACED } as object),
    },
  });
  // The plugins count retries in this object, which requests would share, so that each waited longer than the last.
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request };
  });
  return { octokit, repo };
}

/** Whether the token lacks a permission. A rate limit answers 403 too. */
export function isForbidden(error: unknown): boolean {
  return [403, 404].includes(Number(valueAt(error, "status"))) && !/rate limit/i.test(messageOf(error));
}

/** The message is cut, because a proxy's answer may be a whole page. */
export function describeFailure(error: unknown): string {
  const status = valueAt(error, "response", "status");
  return [status && `HTTP ${status}`, messageOf(error).replace(/\s+/g, " ").slice(0, 200)].filter(Boolean).join(": ");
}
