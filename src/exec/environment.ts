import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";
import { LIMITS } from "../util/errors.ts";

/** Go refuses this port before it looks up or dials anything. */
const DEAD_PROXY = "http://offline.invalid:99999";

/** These variables locate the repository under check. A Git hook or the action sets them. */
const GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|SHALLOW_FILE|\w*OBJECT_DIRECTOR\w+)$/;

function select(env: NodeJS.ProcessEnv, keep: (name: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => keep(name)));
}

/** helm and kustomize get none of the user's settings, and no network. `home` is an empty private folder. */
export function sealedEnvironment(env: NodeJS.ProcessEnv, home: string): NodeJS.ProcessEnv {
  return {
    ...select(env, (name) => /^(PATH|SYSTEMROOT)$/i.test(name)),
    ...Object.fromEntries(["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map((name) => [name, home])),
    HELM_CACHE_HOME: path.join(home, "cache"),
    HELM_CONFIG_HOME: path.join(home, "config"),
    HELM_DATA_HOME: path.join(home, "data"),
    HELM_NO_PLUGINS: "1",
    KUBECONFIG: path.join(home, "no-kubeconfig"),
    HTTP_PROXY: DEAD_PROXY,
    HTTPS_PROXY: DEAD_PROXY,
    GIT_ALLOW_PROTOCOL: "none",
    TZ: "UTC",
    // Both tools live for a fraction of a second, and would spend much of it collecting garbage.
    GOGC: "800",
    // One process runs on each core, so more threads would only contend.
    GOMAXPROCS: "1",
    // Go collects garbage early enough that garbage alone cannot reach the memory limit.
    GOMEMLIMIT: String(LIMITS.toolMemoryBytes / 2),
  };
}

/** The user's environment, except that Git never prompts, never refreshes the index, and prints English. */
export function gitEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
}

/** Adds `key=value` settings as `git -c` does, but off the command line. Git before 2.31 ignores GIT_CONFIG_COUNT. */
export function gitConfigVariable(env: NodeJS.ProcessEnv, settings: readonly string[]): Record<string, string> {
  const quoted = settings.map((setting) => `'${setting.replaceAll("'", "'\\''")}'`);
  return { GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...quoted].filter(Boolean).join(" ") };
}

export function remoteGitEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = select(gitEnvironment(env), (name) => !GIT_LOCATION.test(name) && !name.startsWith("GIT_TRACE"));
  return { ...kept, GIT_ALLOW_PROTOCOL: "https:http:ssh" };
}

export function executableName(name: string): string {
  return process.platform === "win32" ? `${name}.exe` : name;
}

/** Relative entries are skipped: they would find a program in the repository under check. */
export function findOnPath(name: string, env: NodeJS.ProcessEnv): string[] {
  const folders = new Set((env.PATH ?? env.Path ?? "").split(path.delimiter).filter(path.isAbsolute));
  return [...folders].map((folder) => path.join(folder, executableName(name))).filter(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
