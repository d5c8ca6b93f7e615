import type { Command } from "./timing.ts";

export function shellWords(...words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** The command as a person would type it, with exactly its environment. */
export function commandLine({ program, args, cwd, env }: Command): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return `(${shellWords("cd", cwd)} && ${shellWords("env", "-i", ...variables, program, ...args)})`;
}
