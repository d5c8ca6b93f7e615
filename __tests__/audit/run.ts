import { readFileSync } from "node:fs";
import { withContext } from "../../src/check/context.ts";
import { type AuditOptions, audit } from "../../src/commands/audit.ts";
import { testFolder } from "../support/tools.ts";

/** Audits from an empty folder, with an empty home and cache, unless the settings give others. */
export function runAudit(options: AuditOptions, { env = {}, cache = testFolder(), ...settings }: any = {}) {
  const home = testFolder();
  const defaults = { cwd: home, clusters: [], mirrors: [], credentials: [] };
  const environment = { PATH: process.env.PATH, HOME: home, FLUX_PREFLIGHT_CACHE: cache, ...env };
  return withContext({ ...defaults, ...settings, env: environment }, (session) => audit(session, options));
}

export const wordsOn = (report, name: string) =>
  report.findings
    .filter(({ target }) => target?.name === name)
    .map(({ message, fix }) => `${message} ${fix}`)
    .join("\n");

/** The YAML block of docs/audit.md that holds `text`. */
export function documented(text: string) {
  const page = readFileSync(new URL("../../docs/audit.md", import.meta.url), "utf8");
  return [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => block).find((block) => block.includes(text))!;
}
