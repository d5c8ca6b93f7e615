#!/usr/bin/env node

import { version } from "../package.json";
import { withContext } from "./check/context.ts";
import { EXIT_CODES } from "./check/report.ts";
import { helpText, parseArguments } from "./cli/arguments.ts";
import { progressLine } from "./cli/progress.ts";
import { type Printed, runCommand } from "./cli/run.ts";
import { plainText } from "./report/plain-text.ts";
import { isExpected, messageOf } from "./util/errors.ts";

async function main(): Promise<Printed> {
  const parsed = parseArguments(process.argv.slice(2));
  const { command, flags } = parsed;
  if (!command) return { stdout: flags.version ? `${version}\n` : helpText(), code: 0 };
  if (command === "explain")
    return { stdout: (await import("./commands/explain.ts")).explain(parsed.names[0]), code: 0 };
  const progress = progressLine(process.stderr);
  const options = {
    cwd: process.cwd(),
    config: flags.config,
    clusters: flags.cluster ?? [],
    fleet: flags.fleet,
    kubeVersion: flags["kube-version"],
    fluxVersion: flags["flux-version"],
    mirrors: flags.mirror ?? [],
    credentials: process.env.FLUX_PREFLIGHT_CREDENTIALS?.split(/\r?\n/) ?? [],
    env: process.env,
    progress: progress.show,
  };
  return withContext(options, (context) => runCommand(context, command, parsed)).finally(progress.clear);
}

function describeError(error: unknown): Printed {
  const stack = error instanceof Error && process.env.FLUX_PREFLIGHT_DEBUG ? error.stack : undefined;
  const frames = stack?.match(/\n +at .*/g)?.join("") ?? "";
  const text = isExpected(error)
    ? error.message
    : `a fault of ours, which is worth a report (FLUX_PREFLIGHT_DEBUG=1 shows where): ${messageOf(error)}${frames}`;
  return { stdout: "", stderr: `flux-preflight: ${plainText(text)}\n`, code: EXIT_CODES.incomplete };
}

// A reader that stops early, as `head` does, is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exitCode = EXIT_CODES.incomplete;
});
// Should the run end without a result, that must not read as a pass.
process.exitCode = EXIT_CODES.incomplete;
void main()
  .catch(describeError)
  .then(({ stdout, stderr, code }) => {
    process.exitCode = code;
    process.stdout.write(stdout);
    if (stderr) process.stderr.write(stderr);
  });
