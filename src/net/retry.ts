import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { LIMITS, UnreachableError } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";

const ATTEMPTS = 4;
const REQUESTS_A_HOST = 8;
/** Throttled requests take turns this many back-offs apart. ECR Public allows one anonymous pull a second. */
const TURN_BACKOFFS = 4.4;

/**
 * - `answered`: the host spoke, with an error status or half a body.
 * - `throttled`: it answered 429.
 * - `no-connection`: it could not be found, or refused or dropped the connection.
 * - `stalled`: it kept silent.
 */
type Failure = "answered" | "throttled" | "no-connection" | "stalled";

/** A failure that another try may cure. */
export class TransientError extends UnreachableError {
  readonly failure: Failure;
  readonly retryAfterMs: number;

  constructor(message: string, failure: Failure, retryAfterMs = 0) {
    super(message);
    this.failure = failure;
    this.retryAfterMs = retryAfterMs;
  }
}

/** `attempt` is told whether it is the first. */
export type Retry = <Value>(url: URL, attempt: (first: boolean) => Promise<Value>) => Promise<Value>;

/** Seconds, or a date. */
export function parseRetryAfter(header: string | undefined, now: number): number {
  if (!header) return 0;
  return Math.max(0, /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now || 0);
}

interface Host {
  limit: ReturnType<typeof pLimit>;
  answered: boolean;
  successes: number;
  /** The time of the last turn that a throttled request has taken. */
  lastTurn: number;
  /** A request has used up its retries. Other paths may still work, so each later request gets one try. */
  failing: boolean;
  /** Set if the host used up a request's retries without ever answering. */
  down?: Error;
}

export function createRetry(backoffMs: number, signal: AbortSignal, attempts = ATTEMPTS): Retry {
  const hosts = new Map<string, Host>();

  async function persist<Value>(host: Host, attempt: (first: boolean) => Promise<Value>): Promise<Value> {
    for (let tries = 1, waited = 0, successes = host.successes; ; tries++) {
      if (signal.aborted) throw new UnreachableError("The run has ended.");
      if (host.down) throw host.down;
      try {
        const value = await attempt(tries === 1);
        host.answered = true;
        host.successes++;
        return value;
      } catch (error) {
        if (!(error instanceof TransientError)) throw error;
        const throttled = error.failure === "throttled";
        host.answered ||= throttled || error.failure === "answered";
        // While the host serves other requests, a 429 only means that this one must wait its turn.
        if (throttled && successes !== host.successes) [tries, waited, successes] = [1, 0, host.successes];
        if (throttled) host.lastTurn = Math.max(host.lastTurn, Date.now()) + backoffMs * TURN_BACKOFFS;
        const turn = throttled ? host.lastTurn - Date.now() : 0;
        const wait = Math.max(error.retryAfterMs, backoffMs * 2 ** (tries - 1), turn);
        waited += wait;
        if (host.failing || tries >= (error.failure === "stalled" ? 2 : attempts) || waited > LIMITS.retryWaitMs) {
          host.failing = true;
          if (!host.answered) host.down ??= error;
          throw error;
        }
        await sleep(wait, undefined, { signal }).catch(() => {});
      }
    }
  }

  return (url, attempt) => {
    const host = memoize(hosts, `${url.protocol}${url.host}`, () => ({
      limit: pLimit(REQUESTS_A_HOST),
      answered: false,
      successes: 0,
      lastTurn: 0,
      failing: false,
    }));
    return host.limit(() => persist(host, attempt));
  };
}
