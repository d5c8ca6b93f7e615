import { setTimeout as sleep } from "node:timers/promises";

/** Octokit retries every failure of fetch except an AbortError. */
export const giveUp = (reason: string): Error => Object.assign(new Error(reason), { name: "AbortError" });

/** Stops waiting for `work`, which the toolkit cannot cancel. */
export function withDeadline<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  const deadline = sleep(milliseconds, undefined, { ref: false }).then(() => {
    throw giveUp(`no answer in ${milliseconds / 1000} s`);
  });
  return Promise.race([work, deadline]);
}
