const STEP_MS = 50;

/** Waits for `work` while the budget lasts, and gives undefined after that. */
export type WaitBudget = <Value>(work: Promise<Value>) => Promise<Value | undefined>;

/**
 * Bounds the time that all callers together spend waiting. It counts timer steps and not the clock, so the time in
 * which this process was too busy to read an answer is free.
 */
export function createWaitBudget(milliseconds: number): WaitBudget {
  const waiting = new Set<() => void>();
  let left = milliseconds;
  let timer: NodeJS.Timeout | undefined;
  const step = (): void => {
    left -= STEP_MS;
    if (left <= 0) for (const giveUp of waiting) giveUp();
  };
  return async (work) => {
    let giveUp = (): void => {};
    const spent = new Promise<undefined>((resolve) => {
      giveUp = () => resolve(undefined);
    });
    if (waiting.size === 0) timer = setInterval(step, STEP_MS);
    waiting.add(giveUp);
    try {
      return await Promise.race([work, spent]);
    } finally {
      waiting.delete(giveUp);
      if (waiting.size === 0) clearInterval(timer);
    }
  };
}
