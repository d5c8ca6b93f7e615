import { setTimeout as sleep } from "node:timers/promises";
import { Git } from "../repo/git.ts";
import type { Tool } from "../runtime/types.ts";
import { UnreachableError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";

export interface Commit {
  id: string;
  parents: string[];
}

interface Server {
  serverUrl: string;
  token: string;
}

const RETRY_MS = [300, 1200];
const HISTORY_STEPS = ["--depth=50", "--depth=1000", "--unshallow"];
const REFUSED =
  /not our ref|unadvertised|couldn't find remote ref|Authentication failed|could not read|not found|: 40\d/i;

/** Variables that add `settings` to Git's configuration, after any that `env` already gives. */
export function gitConfigVariables(env: NodeJS.ProcessEnv, settings: Record<string, string>): Record<string, string> {
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  const variables: Record<string, string> = {};
  for (const [key, value] of Object.entries(settings)) {
    variables[`GIT_CONFIG_KEY_${count}`] = key;
    variables[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { ...variables, GIT_CONFIG_COUNT: String(count) };
}

/** What actions/checkout left, often one commit. Fetching adds objects to it, and moves no ref. */
export class Checkout {
  readonly git: Git;
  readonly #remote: () => Promise<Git>;
  readonly #isShallow = once(async () => (await this.git.ask("rev-parse", "--is-shallow-repository")) === "true");

  constructor(tool: Tool, cwd: string, env: NodeJS.ProcessEnv, { serverUrl, token }: Server) {
    this.git = new Git(tool, cwd);
    this.#remote = once(async () => {
      const settings: Record<string, string> = {
        "gc.auto": "0",
        "maintenance.auto": "false",
        "http.lowSpeedLimit": "1",
        "http.lowSpeedTime": "30",
      };
      // GitHub refuses a request with two Authorization headers, so ours goes only where checkout's is absent.
      const persisted = await this.git.ask("config", "--get-urlmatch", "http.extraheader", `${serverUrl}/`);
      if (token && !/^authorization:/im.test(persisted ?? "")) {
        const login = Buffer.from(`x-access-token:${token}`).toString("base64");
        settings[`http.${serverUrl}/.extraheader`] = `AUTHORIZATION: basic ${login}`;
        settings[`http.${serverUrl}/.followRedirects`] = "false";
      }
      const variables = gitConfigVariables(env, settings);
      return new Git((args, options) => tool(args, { ...options, env: { ...options?.env, ...variables } }), cwd);
    });
  }

  /** Reads the object itself, because at depth 1 Git's other commands show no parents. */
  async commit(name: string): Promise<Commit | undefined> {
    const { stdout } = await this.git.run(["cat-file", "--batch"], `${name}\n`);
    const header = stdout.toString().split("\n\n", 1)[0] ?? "";
    const id = /^([\da-f]+) commit /.exec(header)?.[1];
    return id ? { id, parents: header.match(/(?<=^parent )[\da-f]+$/gm) ?? [] } : undefined;
  }

  async headContains(id: string): Promise<boolean> {
    return (await this.git.ask("merge-base", "--is-ancestor", id, "HEAD")) !== undefined;
  }

  /** Throws `UnreachableError` if origin does not give the commit. */
  async fetchCommit(id: string): Promise<string> {
    // A depth would make a full clone shallow.
    if (!(await this.commit(id))) await this.#fetch((await this.#isShallow()) ? ["--depth=1"] : [], [id]);
    return id;
  }

  /** Undefined if origin lacks the branch, or the two share no history. */
  async mergeBase(head: string, branch: string): Promise<string | undefined> {
    const shallow = await this.#isShallow();
    const known = shallow ? undefined : await this.git.ask("merge-base", head, `refs/remotes/origin/${branch}`);
    if (known) return known;
    const ref = `refs/heads/${branch}`;
    const listing = await this.#askOrigin(["ls-remote", "origin", ref], `the branch ${branch}`);
    const tip = listing
      .split("\n")
      .map((line) => line.split("\t"))
      .find(([, name]) => name === ref)?.[0];
    if (!tip) return undefined;
    for (const step of shallow ? HISTORY_STEPS : [undefined]) {
      await this.#fetch(step ? [step] : [], [head, tip]);
      const base = await this.git.ask("merge-base", head, tip);
      if (base || (await this.git.ask("rev-parse", "--is-shallow-repository")) !== "true") return base;
    }
    return undefined;
  }

  async #fetch(flags: string[], ids: string[]): Promise<void> {
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...flags, "origin", ...ids];
    await this.#askOrigin(args, `commit ${ids.join(" and ")}`);
  }

  async #askOrigin(args: string[], wanted: string): Promise<string> {
    for (let attempt = 0; ; attempt++) {
      const { code, stdout, stderr } = await (await this.#remote()).run(args);
      if (code === 0) return stdout.toString();
      const wait = RETRY_MS[attempt];
      if (wait === undefined || REFUSED.test(stderr)) {
        const reason = stderr.trim().replace(/(?<=:\/\/)[^/\s]*@/g, "");
        throw new UnreachableError(`Git could not fetch ${wanted} from origin: ${reason}`);
      }
      await sleep(wait);
    }
  }
}
