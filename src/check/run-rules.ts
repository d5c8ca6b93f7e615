import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import type { Config } from "../config/config.ts";
import { RULES } from "../rules/index.ts";
import { combine, type Diagnostic, diagnose } from "../rules/rule.ts";
import { isOff } from "./policy.ts";
import { withoutRandomNames } from "./random-names.ts";

/** Which rules to run. */
export interface RuleScope {
  readonly config: Config;
  /** Only what says why something did not render. */
  readonly renderOnly: boolean;
}

/** A rule that says what was not checked runs even when it is off, since a target's status follows from it. */
export async function runRules(change: ClusterChange, { config, renderOnly }: RuleScope): Promise<Diagnostic[]> {
  const found = RULES.filter((rule) => rule.status || !isOff(config, rule.id)).map(async (rule) => {
    const checks = [rule.checkRender, renderOnly ? undefined : rule.check].flatMap((check) => check ?? []);
    return (await combine(...checks)(change)).map((init) => diagnose(rule, init));
  });
  return Promise.all((await Promise.all(found)).flat().map(withoutRandomNames));
}

/** Lets the rules start on a target while others still render. */
export function prefetchFor(target: TargetChange, ends: Pick<ClusterChange, "head" | "base">): void {
  const { config, context } = ends.head;
  for (const rule of context.renderOnly ? [] : RULES) if (!isOff(config, rule.id)) rule.prefetch?.(target, ends);
}
