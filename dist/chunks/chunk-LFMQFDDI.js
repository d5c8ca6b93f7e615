import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  LIMITS
} from "./chunk-MAGNOE64.js";

// src/tools/environment.ts
import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";
var DEAD_PROXY = "http://offline.invalid:99999";
var GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|SHALLOW_FILE|\w*OBJECT_DIRECTOR\w+)$/;
function select(env, keep) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => keep(name)));
}
function sealedEnvironment(env, home) {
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
    GOGC: "400",
    // Garbage must not count towards the limit.
    GOMEMLIMIT: String(LIMITS.toolMemoryBytes / 2)
  };
}
function gitEnvironment(env) {
  return { ...env, GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
}
function remoteGitEnvironment(env) {
  const kept = select(gitEnvironment(env), (name) => !GIT_LOCATION.test(name) && !name.startsWith("GIT_TRACE"));
  return { ...kept, GIT_ALLOW_PROTOCOL: "https:http:ssh" };
}
function executableName(name) {
  return process.platform === "win32" ? `${name}.exe` : name;
}
function findOnPath(name, env) {
  const folders = new Set((env.PATH ?? env.Path ?? "").split(path.delimiter).filter(path.isAbsolute));
  return [...folders].map((folder) => path.join(folder, executableName(name))).filter(isExecutable);
}
function isExecutable(file) {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export {
  sealedEnvironment,
  gitEnvironment,
  remoteGitEnvironment,
  executableName,
  findOnPath
};
