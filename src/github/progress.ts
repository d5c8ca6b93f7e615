import { log } from "./log.ts";

const EVERY_MS = 10_000;

/** A log cannot rewrite a line, so a long run says now and then how far it is. A short one says nothing. */
export function progressLog(): { show(text: string): void; stop(): void } {
  const start = performance.now();
  let latest = "Starting";
  const say = (): void => log(`After ${Math.round((performance.now() - start) / 1000)} s: ${latest}`);
  const timer = setInterval(say, EVERY_MS).unref();
  return {
    show: (text) => {
      latest = text;
    },
    stop: () => clearInterval(timer),
  };
}
