import { anEngineIsMissed, loadMissedEngines } from "../apply/validate/engines.ts";
import { defectsOf } from "./inspection.ts";
import type { Subject } from "./subject.ts";

/** Loads the libraries for patterns and CEL if the subject's objects call for them. Rules themselves cannot wait. */
export async function prepareRules(subject: Subject): Promise<void> {
  defectsOf(subject);
  if (anEngineIsMissed()) await loadMissedEngines();
}
