import { readFileSync, realpathSync } from "node:fs";
import { constants } from "node:os";
import path from "node:path";
import { CONFIG_FILE, type Config, type ConfigFile, createConfig } from "../config/config.ts";
import { decodeText } from "../files/file-set.ts";
import { type Git, openGit } from "../repo/git.ts";
import { Repository, type Tree } from "../repo/repository.ts";
import { createRuntime, type NetworkRuntime } from "../runtime/runtime.ts";
import { messageOf, UnreachableError, UsageError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import type { Options } from "./options.ts";

/** One run of one command. Each part is made on first need. */
export interface CommandContext {
  readonly runtime: NetworkRuntime;
  readonly options: Options;
  /** In the working folder, which may be no repository. Undefined on a machine without Git. */
  readonly git: Git | undefined;
  repository(): Promise<Repository>;
  workingTree(): Promise<Tree>;
  config(): Promise<Config>;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const MACHINE_FAULTS = new Set(["ENOSPC", "EDQUOT", "EROFS", "EIO", "EMFILE", "ENFILE", "ENOMEM", "EFBIG"]);

/** A full or failing disk is no fault of ours, wherever it is met. */
function asExpected(error: unknown): unknown {
  return MACHINE_FAULTS.has((error as NodeJS.ErrnoException | undefined)?.code ?? "")
    ? new UnreachableError(`This machine could not read or write a file: ${messageOf(error)}`)
    : error;
}

/** Runs a command, and leaves no child or temporary folder behind however it ends. */
export async function withContext<Result>(
  options: Options,
  run: (context: CommandContext) => Promise<Result>,
): Promise<Result> {
  const runtime = createRuntime(options);
  const git = openGit(runtime.git, options);
  const repository = once(() => Repository.open(git, options.cwd));
  const workingTree = once(async () => (await repository()).tree((await repository()).working));
  const config = once(() => loadConfig(options, repository, workingTree));

  let interrupted = false;
  const interrupt = (signal: NodeJS.Signals): void => {
    interrupted = true;
    void runtime.dispose().finally(() => process.exit(128 + constants.signals[signal]));
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await run({ runtime, options, git, repository, workingTree, config });
  } catch (thrown) {
    const error = asExpected(thrown);
    if (error instanceof Error) error.message = runtime.secrets.maskMessage(error.message);
    throw error;
  } finally {
    await runtime.dispose();
    // What an interrupted run found is not a result.
    if (interrupted) await new Promise(() => {});
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

const leavesRoot = (relative: string): boolean => path.isAbsolute(relative) || /^\.\.([/\\]|$)/.test(relative);

async function loadConfig(
  options: Options,
  repository: () => Promise<Repository>,
  workingTree: () => Promise<Tree>,
): Promise<Config> {
  const { root } = await repository();
  const { files } = await workingTree();
  let file = CONFIG_FILE;
  let content: Buffer | undefined;
  if (options.config !== undefined) {
    const absolute = path.resolve(options.cwd, options.config);
    file = path.relative(root, absolute).replaceAll(path.sep, "/");
    try {
      // A pull request could have made it a link to any file of the runner.
      const outside = (target: string): boolean => leavesRoot(path.relative(realpathSync(root), target));
      if (!leavesRoot(file) && outside(realpathSync(absolute))) throw new Error("it links out of the repository");
      content = readFileSync(absolute);
    } catch (error) {
      throw new UsageError(`Cannot read the config ${options.config}: ${messageOf(error)}`);
    }
  } else if (files.has(file)) content = files.read(file);
  else if (files.has(".flux-preflight.yml"))
    throw new UsageError(`.flux-preflight.yml is not read. Rename it to ${CONFIG_FILE}.`);

  const parsed = content ? await readConfig(content, file) : {};
  // A folder is given from the repository's root, or as the shell completes it from a sub-folder.
  const clusters = options.clusters.map((folder) => {
    const fromHere = path.relative(root, path.resolve(options.cwd, folder)).replaceAll(path.sep, "/");
    return files.paths.some((other) => other.startsWith(`${fromHere}/`)) ? fromHere : folder;
  });
  const config = createConfig(parsed, file, { ...options, clusters });
  if (options.fleet !== undefined) return config;
  const absent = config.clusters.find(
    (cluster) => cluster.path !== "." && !files.paths.some((other) => other.startsWith(`${cluster.path}/`)),
  );
  if (absent)
    throw new UsageError(
      `The cluster folder ${absent.path} does not exist${clusters.length > 0 ? "" : `, but ${file} lists it`}.`,
    );
  return config;
}

/** The parser and the rules are loaded only if there is a config, and the latter only if it names one. */
async function readConfig(content: Buffer, file: string): Promise<ConfigFile> {
  const text = decodeText(content);
  const [{ parseConfig }, rules] = await Promise.all([
    import("../config/parse.ts"),
    text.includes("rule") ? import("../rules/index.ts") : undefined,
  ]);
  return parseConfig(text, file, rules?.RULES.map(({ id }) => id) ?? []);
}

/** The config that a tree holds in `file`: an empty one if it lacks the file, and none if that is not valid. */
export async function configAt(
  { files }: Tree,
  { file, flags }: Pick<Config, "file" | "flags">,
): Promise<Config | undefined> {
  try {
    return createConfig(files.has(file) ? await readConfig(files.read(file), file) : {}, file, flags);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
