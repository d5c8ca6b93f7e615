import { FETCH, type Git } from "../repo/git.ts";
import { memoize, once } from "../util/memoize.ts";

export interface Commit {
  id: string;
  parents: string[];
}

const HISTORY_STEPS = ["--depth=50", "--depth=1000", "--unshallow"];

/** What actions/checkout left, often one commit. Fetching adds objects to it, and moves no ref. */
export class Checkout {
  readonly git: Git;
  readonly #lacks = new Map<string, Promise<string[] | undefined>>();
  readonly #isShallow = once(async () => (await this.git.ask("rev-parse", "--is-shallow-repository")) === "true");

  constructor(git: Git) {
    this.git = git;
  }

  /** Reads the object itself, because at depth 1 Git's other commands show no parents. */
  async commit(name: string): Promise<Commit | undefined> {
    const { stdout } = await this.git.run(["cat-file", "--batch"], `${name}\n`);
    const header = stdout.toString().split("\n\n", 1)[0] ?? "";
    const id = /^([\da-f]+) commit /.exec(header)?.[1];
    return id ? { id, parents: header.match(/(?<=^parent )[\da-f]+$/gm) ?? [] } : undefined;
  }

  async headContains(id: string): Promise<boolean> {
    return (await this.#has(id)) && (await this.git.ask("merge-base", "--is-ancestor", id, "HEAD")) !== undefined;
  }

  /** The flags with which to fetch a commit, or undefined if it is here. Asking early lets the fetch start at once. */
  lacks(id: string): Promise<string[] | undefined> {
    return memoize(this.#lacks, id, async () => {
      const [has, isShallow] = await Promise.all([this.#has(id), this.#isShallow()]);
      // A depth would make a full clone shallow.
      return has ? undefined : isShallow ? ["--depth=1"] : [];
    });
  }

  /** Throws `UnreachableError` if origin does not give the commit. */
  async fetchCommit(id: string): Promise<string> {
    const flags = await this.lacks(id);
    if (flags) await this.#fetch(flags, [id]);
    return id;
  }

  /** Undefined if origin lacks the branch, or the two share no history. */
  async mergeBase(head: string, branch: string): Promise<string | undefined> {
    const shallow = await this.#isShallow();
    const known = shallow ? undefined : await this.git.ask("merge-base", head, `refs/remotes/origin/${branch}`);
    if (known) return known;
    const ref = `refs/heads/${branch}`;
    const listing = await this.git.remote(["ls-remote", "origin", ref], `the branch ${branch} from origin`);
    const rows = listing.split("\n").map((line) => line.split("\t"));
    const tip = rows.find(([, name]) => name === ref)?.[0];
    if (!tip) return undefined;
    for (const step of shallow ? HISTORY_STEPS : [undefined]) {
      await this.#fetch(step ? [step] : [], [head, tip]);
      const base = await this.git.ask("merge-base", head, tip);
      if (base || (await this.git.ask("rev-parse", "--is-shallow-repository")) !== "true") return base;
    }
    return undefined;
  }

  /** With `--missing`, a partial clone does not fetch the commit and its whole history to answer. */
  async #has(id: string): Promise<boolean> {
    return (await this.git.ask("rev-list", "--no-walk", "--missing=allow-any", id, "--")) === id;
  }

  async #fetch(flags: string[], ids: string[]): Promise<void> {
    await this.git.remote([...FETCH, ...flags, "origin", ...ids], `commit ${ids.join(" and ")} from origin`);
  }
}
