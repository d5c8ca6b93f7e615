// Checks two pull requests to fixtures/example: RED, whose patch cannot apply, and GREEN, its repair.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { provideTools } from "./provide-tools.ts";

const inProject = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));
const EXAMPLE = inProject("fixtures/example");
const EXPECTED_EXITS = { red: 1, green: 0 };

const PATH = await provideTools();
const cwd = mkdtempSync(path.join(tmpdir(), "flux-preflight-example-"));
const git = (...args: string[]): unknown =>
  execFileSync(
    "git",
    ["-c", "user.name=example", "-c", "user.email=example@example.test", "-c", "commit.gpgsign=false", ...args],
    { cwd },
  );
const releaseOf = (name: string): string => readFileSync(path.join(EXAMPLE, `apps/${name}.yaml`), "utf8");
const write = (name: string, text: string): void => writeFileSync(path.join(cwd, `apps/${name}.yaml`), text);

try {
  cpSync(EXAMPLE, cwd, { recursive: true });
  for (const name of Object.keys(EXPECTED_EXITS)) write(name, releaseOf(name).replace(/ +postRenderers:.*/s, ""));
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--no-verify", "--message", "Releases without post-renderers");

  for (const [name, expected] of Object.entries(EXPECTED_EXITS)) {
    console.log(
      `\n${name.toUpperCase()}: a pull request adds the post-renderer of fixtures/example/apps/${name}.yaml\n`,
    );
    write(name, releaseOf(name));
    const args = [inProject("dist/cli.js"), "check", "--base", "HEAD"];
    const { status } = spawnSync(process.execPath, args, { cwd, env: { ...process.env, PATH }, stdio: "inherit" });
    if (status !== expected) process.exitCode = 1;
    git("checkout", "--quiet", "--", ".");
  }
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
