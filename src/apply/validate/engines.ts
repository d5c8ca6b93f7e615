import type * as Cel from "./cel.ts";
import type * as Pattern from "./pattern.ts";

/** The libraries that cost too much to load for a run that has no use for them. */
interface Engines {
  pattern: typeof Pattern;
  cel: typeof Cel;
}

const loaded: Partial<Engines> = {};
const missed = new Set<keyof Engines>();

/** Undefined until `loadMissedEngines` has run; the caller then lets the value through. */
export function engine<Name extends keyof Engines>(name: Name): Engines[Name] | undefined {
  if (!loaded[name]) missed.add(name);
  return loaded[name];
}

export const anEngineIsMissed = (): boolean => [...missed].some((name) => !loaded[name]);

export async function loadMissedEngines(): Promise<void> {
  if (missed.has("pattern")) loaded.pattern = await import("./pattern.ts");
  if (missed.has("cel")) loaded.cel = await import("./cel.ts");
}
