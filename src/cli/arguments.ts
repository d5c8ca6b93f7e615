import { parseArgs } from "node:util";
import { messageOf, UsageError } from "../util/errors.ts";

export const COMMANDS = {
  check: {
    usage: "check [--base REF | --all] [--fix]",
    job: "Check what differs from the base, or everything",
    formats: ["text", "json", "markdown", "sarif"],
  },
  diff: {
    usage: "diff [--base REF]",
    job: "Show the rendered diff and the image changes",
    formats: ["text", "json", "markdown", "sarif"],
  },
  render: {
    usage: "render [NAME…]",
    job: "Print what Flux would apply; NAME is NAME or NAMESPACE/NAME",
    formats: ["text", "json"],
  },
  replay: {
    usage: "replay [--last N]",
    job: "Check each recent commit against its parent",
    formats: ["text", "json", "markdown"],
  },
  audit: {
    usage: "audit [--from FILE]",
    job: "Find stuck releases in a live cluster, read-only",
    formats: ["text", "json", "markdown", "sarif", "prometheus"],
  },
  explain: {
    usage: "explain [RULE]",
    job: "Print a rule's page, or list the rules",
    formats: ["text"],
  },
} as const;

export type Command = keyof typeof COMMANDS;

interface Flag {
  type: "string" | "boolean";
  multiple?: boolean;
  short?: string;
  value?: string;
  /** Absent where every command takes it. */
  commands?: readonly Command[];
  help: string;
}

const FLAGS = {
  base: {
    type: "string",
    value: "REF",
    commands: ["check", "diff"],
    help: "Compare with the merge base with REF. Default: origin's default branch, else main",
  },
  all: { type: "boolean", commands: ["check"], help: "Check everything" },
  fix: { type: "boolean", commands: ["check"], help: "Write the repairs that the real tools have confirmed" },
  rehearse: { type: "boolean", commands: ["check"], help: "Also send the change to a throw-away API server" },
  "show-secrets": { type: "boolean", commands: ["render"], help: "Print the values of Secrets" },
  last: { type: "string", value: "N", commands: ["replay"], help: "How many commits. Default: 20" },
  context: { type: "string", value: "NAME", commands: ["audit"], help: "The kubeconfig context" },
  namespace: { type: "string", value: "NS", commands: ["audit"], help: "Only this namespace" },
  from: { type: "string", value: "FILE", commands: ["audit"], help: "Read a saved dump; - is standard input" },
  "read-secrets": { type: "boolean", commands: ["audit"], help: "Also compare with Helm's stored manifests" },
  format: { type: "string", value: "FORMAT", help: "text, json, markdown or sarif; for audit also prometheus" },
  config: { type: "string", value: "FILE", help: "In place of .flux-preflight.yaml" },
  cluster: {
    type: "string",
    multiple: true,
    value: "FOLDER",
    help: "Only the cluster with this entry folder; repeatable",
  },
  fleet: {
    type: "string",
    value: "URL[#REF]",
    commands: ["check", "diff", "render", "replay"],
    help: "Judge this repository as a tenant of that one",
  },
  "kube-version": { type: "string", value: "VERSION", help: "The Kubernetes version, such as 1.34" },
  "flux-version": { type: "string", value: "VERSION", help: "The Flux version, such as 2.8" },
  mirror: {
    type: "string",
    multiple: true,
    value: "HOST=ORIGIN",
    help: "Send every request for HOST, or for *, to ORIGIN; repeatable",
  },
  help: { type: "boolean", short: "h", help: "Print this help" },
  version: { type: "boolean", short: "v", help: "Print the version" },
} as const satisfies Record<string, Flag>;

export const flagList = (): [string, Flag][] => Object.entries(FLAGS);

type Parsed = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>;

export interface Arguments {
  /** Undefined with `--help` or `--version`. */
  command: Command | undefined;
  flags: Parsed["values"];
  names: string[];
}

export function parseArguments(args: string[]): Arguments {
  let parsed: Parsed;
  try {
    parsed = parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}. See flux-preflight --help.`);
  }
  const { values: flags } = parsed;
  const [word, ...names] = parsed.positionals;
  if (flags.help || flags.version || word === "help") return { command: undefined, flags, names };
  if (word === undefined || !Object.hasOwn(COMMANDS, word)) {
    const lead = word === undefined ? "Name a command" : `There is no command ${word}. Name one of`;
    throw new UsageError(`${lead}: ${Object.keys(COMMANDS).join(", ")}. See flux-preflight --help.`);
  }
  const command = word as Command;
  const misplaced = flagList().find(([name, { commands }]) => name in flags && commands && !commands.includes(command));
  if (misplaced)
    throw new UsageError(`--${misplaced[0]} goes with ${misplaced[1].commands?.join(" or ")}, not with ${command}.`);
  if (names.length > 1 && command === "explain")
    throw new UsageError(`explain takes one rule, but got ${names.length}.`);
  if (names.length > 0 && command !== "render" && command !== "explain")
    throw new UsageError(`${command} takes no argument, but got ${names[0]}.`);
  if (flags.all && flags.base !== undefined)
    throw new UsageError("--all checks everything and --base a change. Give only one.");
  if (flags.last !== undefined && !/^[1-9]\d{0,5}$/.test(flags.last))
    throw new UsageError(`--last takes a number of commits, not "${flags.last}".`);
  const formats: readonly string[] = COMMANDS[command].formats;
  if (flags.format !== undefined && !formats.includes(flags.format))
    throw new UsageError(`${command} prints ${formats.join(", ")}, not "${flags.format}".`);
  return { command, flags, names };
}

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export function helpText(): string {
  const flags = flagList().map(([name, { value, commands, help }]): [string, string] => [
    value ? `--${name} ${value}` : `--${name}`,
    commands ? `${commands.join(", ")}: ${help}` : help,
  ]);
  return `Renders what a change to a Flux repository affects, and says what will fail to apply.

Usage: flux-preflight COMMAND [FLAGS]

${columns(Object.values(COMMANDS).map(({ usage, job }) => [usage, job]))}

Flags:
${columns(flags)}

Environment:
${columns([
  ["FLUX_PREFLIGHT_CACHE", "The cache folder"],
  ["FLUX_PREFLIGHT_CREDENTIALS", "One HOST=USER:PASSWORD a line"],
])}

Exit: 0 pass, 1 fail, 2 incomplete or bad usage.
`;
}
