import type { Runtime } from "../runtime/types.ts";
import type { Sources } from "./types.ts";

/** What every step that runs a tool or fetches something is given. */
export interface Context {
  readonly runtime: Runtime;
  readonly sources: Sources;
}
