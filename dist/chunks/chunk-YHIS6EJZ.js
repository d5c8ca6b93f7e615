import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  pLimit
} from "./chunk-5QPWK6I3.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";

// src/tools/retry.ts
import { setTimeout as sleep } from "node:timers/promises";
var ATTEMPTS = 4;
var REQUESTS_A_HOST = 8;
var TransientError = class extends UnreachableError {
  fault;
  retryAfterMs;
  constructor(message, fault, retryAfterMs = 0) {
    super(message);
    this.fault = fault;
    this.retryAfterMs = retryAfterMs;
  }
};
function parseRetryAfter(header, now) {
  if (!header) return 0;
  return Math.max(0, /^\d+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - now || 0);
}
function createRetry(backoffMs, signal) {
  const hosts = /* @__PURE__ */ new Map();
  async function persist(host, attempt) {
    for (let tries = 1, waited = 0; ; tries++) {
      if (signal.aborted) throw new UnreachableError("The run has ended.");
      if (host.down) throw host.down;
      try {
        const value = await attempt(tries === 1);
        host.answered = true;
        return value;
      } catch (error) {
        if (!(error instanceof TransientError)) throw error;
        host.answered ||= error.fault === "answered";
        const wait = Math.max(error.retryAfterMs, backoffMs * 2 ** (tries - 1));
        waited += wait;
        if (host.failing || tries >= (error.fault === "stalled" ? 2 : ATTEMPTS) || waited > LIMITS.retryWaitMs) {
          host.failing = true;
          if (!host.answered) host.down ??= error;
          throw error;
        }
        await sleep(wait, void 0, { signal }).catch(() => {
        });
      }
    }
  }
  return (url, attempt) => {
    const host = remember(hosts, `${url.protocol}${url.host}`, () => ({
      limit: pLimit(REQUESTS_A_HOST),
      answered: false,
      failing: false
    }));
    return host.limit(() => persist(host, attempt));
  };
}

export {
  TransientError,
  parseRetryAfter,
  createRetry
};
