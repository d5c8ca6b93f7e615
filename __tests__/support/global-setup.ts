import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { provideTools } from "../../scripts/provide-tools.ts";

/** Provides the real tools, and bundles the source so that end-to-end tests never run a stale `dist/`. */
export async function setup() {
  process.env.PATH = await provideTools(["kube-apiserver", "kubectl", "etcd", "flux", "act", "actionlint"]);
  const folder = mkdtempSync(path.join(tmpdir(), "preflight-bundle-"));
  process.env.TEST_BUNDLE = path.join(folder, "dist");
  execFileSync(process.execPath, ["scripts/bundle.mjs", process.env.TEST_BUNDLE]);
  return () => rmSync(folder, { recursive: true, force: true });
}
