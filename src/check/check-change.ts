import type { CheckOptions } from "../commands/check.ts";
import type { Report } from "../findings/report.ts";
import type { CommandContext } from "./context.ts";
import { type Change, inspect } from "./inspect.ts";
import { reportOf } from "./report-of.ts";
import { createRun } from "./run.ts";

/** The check of a change that may reach a cluster. */
export async function checkChange(
  session: CommandContext,
  change: Change,
  options: Pick<CheckOptions, "diff" | "fix" | "renderOnly">,
): Promise<Report> {
  const run = createRun(session, await session.config(), change.home, options);
  const inspection = await inspect(run, change);
  const repairable = inspection.drafts.some(({ problem }) => problem.repair) && !run.renderOnly;
  const repaired = repairable
    ? await (await import("../fix/repair.ts")).repair(run, change, inspection, options.fix ?? false)
    : { inspection };
  return reportOf(run, repaired.inspection, { ...repaired, all: !change.base });
}
