import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { findOnPath } from "../../src/exec/environment.ts";
import { createRuntime, type RuntimeOptions } from "../../src/runtime/runtime.ts";
import { createSources } from "../../src/sources/sources.ts";

const makeFolder = () => realpathSync(mkdtempSync(path.join(tmpdir(), "preflight-test-")));

/** A folder that is removed after the test. */
export function testFolder() {
  const folder = makeFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Services with an empty cache and home, for a `beforeAll`; the caller disposes. `options.env` adds to PATH and HOME. */
export function openServices(mirrors: readonly string[] = [], options: Partial<RuntimeOptions> = {}) {
  const home = makeFolder();
  const { PATH, SYSTEMROOT } = process.env;
  const env = { PATH, SYSTEMROOT, HOME: home, GIT_CONFIG_NOSYSTEM: "1", XDG_CACHE_HOME: home, ...options.env };
  const runtime = createRuntime({ mirrors, credentials: [], timing: { backoffMs: 1 }, ...options, env });
  const dispose = async () => {
    await runtime.dispose();
    rmSync(home, { recursive: true, force: true });
  };
  return { runtime, sources: createSources(runtime), dispose };
}

/** The same, disposed after the test. */
export function testServices(mirrors: readonly string[] = [], options: Partial<RuntimeOptions> = {}) {
  const services = openServices(mirrors, options);
  onTestFinished(services.dispose);
  return services;
}

/** For `describe.skipIf(lacksTools("etcd"))`. A skip is announced, and in CI it is a failure. */
export function lacksTools(...names: string[]) {
  const lacking = names.filter((name) => findOnPath(name, process.env).length === 0).join(", ");
  if (!lacking) return false;
  if (process.env.CI === "true") throw new Error(`These tests need ${lacking} on PATH, and CI may not skip them.`);
  process.stderr.write(`SKIPPED: tests that need ${lacking} on PATH. See scripts/provide-tools.ts.\n`);
  return true;
}
