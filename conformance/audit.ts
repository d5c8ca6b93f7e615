import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { contradictionsOfAudit, type Run } from "../__tests__/support/outcomes.ts";
import type { Player } from "./play.ts";

/** Writes the HelmReleases and their events, as `audit --from` reads them. */
export function writeDump({ plane: { store } }: Player, file: string): void {
  const events = store.list("Event").filter(({ involvedObject }) => involvedObject.kind === "HelmRelease");
  const items = [...store.list("HelmRelease"), ...events].map((object) => ({
    ...object,
    metadata: { ...object.metadata, managedFields: undefined },
  }));
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, stringify({ apiVersion: "v1", kind: "List", items }, { lineWidth: 0, blockQuote: "literal" }));
}

/** Runs the bundled `audit` against the live cluster, and says where it contradicts what happened there. */
export function auditLive(player: Player, cli: string, run: Run): Promise<string[]> {
  const args = [path.resolve(cli), "audit", "--read-secrets", "--format=json", `--mirror=*=${player.hosts.url}`];
  const env = { PATH: process.env.PATH, HOME: player.folder, KUBECONFIG: player.plane.kubeconfig() };
  return new Promise((resolve) => {
    execFile(process.execPath, args, { env, cwd: player.folder }, (_error, stdout, stderr) =>
      resolve(stdout ? contradictionsOfAudit(run, JSON.parse(stdout).findings) : [`audit gave no report: ${stderr}`]),
    );
  });
}
