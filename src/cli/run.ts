import type { CommandContext } from "../check/context.ts";
import { EXIT_CODES, type Report, withKnownImpact } from "../check/report.ts";
import { check, type Scope } from "../commands/check.ts";
import { type Format, formatReplay, formatReport } from "../report/format.ts";
import type { Arguments, Command } from "./arguments.ts";

export interface Printed {
  stdout: string;
  stderr?: string;
  code: number;
}

const hasColour = (stream: NodeJS.WriteStream): boolean =>
  process.env.FORCE_COLOR === undefined
    ? stream.isTTY && stream.hasColors()
    : !["0", "false"].includes(process.env.FORCE_COLOR);

export async function runCommand(
  context: CommandContext,
  command: Exclude<Command, "explain">,
  args: Arguments,
): Promise<Printed> {
  const { flags, names } = args;
  const format = (flags.format ?? "text") as Format;
  const colour = format === "text" && hasColour(process.stdout);
  const print = async (report: Report, as: "check" | "diff" | "audit"): Promise<Printed> => ({
    stdout: await formatReport(report, format, { colour, command: as }),
    code: EXIT_CODES[report.verdict],
  });

  const sinceBase: Scope = { kind: "ref", ref: flags.base };
  switch (command) {
    case "check": {
      const scope: Scope = flags.all ? { kind: "all" } : sinceBase;
      return print(
        await check(context, {
          scope,
          fix: flags.fix,
          rehearse: flags.rehearse,
          diff: format === "markdown" && !flags.all,
        }),
        command,
      );
    }
    case "diff":
      return print(withKnownImpact(await check(context, { scope: sinceBase, diff: true, renderOnly: true })), command);
    case "audit": {
      const { audit } = await import("../commands/audit.ts");
      return print(await audit(context, { ...flags, readSecrets: flags["read-secrets"] }), command);
    }
    case "replay": {
      const { replay } = await import("../commands/replay.ts");
      const report = await replay(context, Number(flags.last ?? 20));
      return { stdout: formatReplay(report, format as "text" | "json" | "markdown", { colour }), code: 0 };
    }
    case "render": {
      const { render } = await import("../commands/render.ts");
      const showSecrets = flags["show-secrets"] ?? false;
      const { text, report } = await render(context, { names, json: format === "json", showSecrets });
      const style = { colour: hasColour(process.stderr), command: "check" } as const;
      const stderr = report.findings.length > 0 ? await formatReport(report, "text", style) : undefined;
      return { stdout: text, stderr, code: EXIT_CODES[report.verdict] };
    }
  }
}
