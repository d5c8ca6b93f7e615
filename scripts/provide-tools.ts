// Provides helm, helm3 and kustomize, and any optional tools named as arguments, and prints the PATH that holds them:
//   export PATH="$(npx tsx scripts/provide-tools.ts kube-apiserver kubectl etcd)"
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { PINS, type PinnedName, reportsVersion } from "../src/config/pins.ts";
import { executableName, findOnPath } from "../src/exec/environment.ts";
import { downloadTool } from "../src/runtime/pinned-tool.ts";
import { createRuntime } from "../src/runtime/runtime.ts";
import { messageOf } from "../src/util/errors.ts";

const PACKAGES = {
  helm: `kubernetes-helm=${PINS.helm.version}`,
  helm3: `kubernetes-helm=${PINS.helm3.version}`,
  kustomize: `kustomize=${PINS.kustomize.version}`,
  "kube-apiserver": "kubernetes-server=1.34.3",
  kubectl: "kubernetes-client=1.34.3",
  etcd: "etcd",
  flux: "flux=2.8.8",
  act: "act",
  actionlint: "actionlint",
};

const PREFIX = fileURLToPath(new URL("../.tools/conda", import.meta.url));
const DOWNLOADS = fileURLToPath(new URL("../.tools/bin", import.meta.url));
const HELM3_PREFIX = fileURLToPath(new URL("../.tools/helm3", import.meta.url));
const BIN = process.platform === "win32" ? "Library/bin" : "bin";
const FOLDERS = [DOWNLOADS, path.join(PREFIX, BIN)];

const isPinned = (name: string): name is PinnedName => name in PINS;

function isPresent(name: string, PATH: string): boolean {
  const [file] = findOnPath(name, { PATH });
  if (!file || !isPinned(name)) return file !== undefined;
  const { stdout } = spawnSync(file, PINS[name].versionArgs, { encoding: "utf8" });
  return reportsVersion(stdout ?? "", PINS[name].version);
}

function installFromCondaForge(names: readonly string[], prefix = PREFIX): void {
  const [micromamba] = findOnPath("micromamba", process.env);
  if (!micromamba || names.length === 0) return;
  const verb = existsSync(path.join(prefix, "conda-meta")) ? "install" : "create";
  const packages = names.map((name) => PACKAGES[name as keyof typeof PACKAGES]);
  console.error(`Installing ${packages.join(", ")} from conda-forge into .tools/`);
  const flags = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  spawnSync(micromamba, [verb, ...flags, ...packages], { stdio: ["ignore", 2, 2] });
}

/** Both versions of Helm are one package, so the older one gets a prefix of its own and is copied under another name. */
function installHelm3(): void {
  installFromCondaForge(["helm3"], HELM3_PREFIX);
  const installed = path.join(HELM3_PREFIX, BIN, executableName("helm"));
  mkdirSync(DOWNLOADS, { recursive: true });
  if (existsSync(installed)) copyFileSync(installed, path.join(DOWNLOADS, executableName("helm3")));
}

async function download(name: PinnedName): Promise<void> {
  console.error(`Downloading ${name} ${PINS[name].version} into .tools/`);
  const runtime = createRuntime({ env: process.env, mirrors: [], credentials: [] });
  mkdirSync(DOWNLOADS, { recursive: true });
  await downloadTool(runtime.network, name, PINS[name], DOWNLOADS).finally(runtime.dispose);
}

/** Gives the PATH to use. An optional tool that cannot be had is named on stderr; a pinned one throws. */
export async function provideTools(optional: readonly string[] = []): Promise<string> {
  const unknown = optional.find((name) => !(name in PACKAGES));
  if (unknown) throw new Error(`${unknown} is none of ${Object.keys(PACKAGES).join(", ")}.`);
  const PATH = [...new Set([...FOLDERS, ...(process.env.PATH ?? "").split(path.delimiter)])].join(path.delimiter);
  const lacking = (names: readonly string[]): string[] => names.filter((name) => !isPresent(name, PATH));

  // Apart, so that an optional package which a platform lacks cannot hold back the pinned ones.
  const pinned = lacking(Object.keys(PINS));
  installFromCondaForge(pinned.filter((name) => name !== "helm3"));
  if (pinned.includes("helm3")) installHelm3();
  for (const name of lacking(pinned).filter(isPinned)) await download(name);
  installFromCondaForge(lacking(optional));
  for (const name of lacking(optional)) console.error(`${name} is not on PATH, and micromamba did not provide it.`);
  return PATH;
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  try {
    console.log(await provideTools(process.argv.slice(2)));
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
