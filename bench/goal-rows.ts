// The rows that have a speed goal of their own, each through the CLI and through the action.
import type { Bench, Contender } from "./contender.ts";
import { action, cli, type Job } from "./product.ts";
import { peer } from "./references.ts";
import { LARGE_FLEET_SIZE, type Scenes } from "./scenes.ts";
import { against, atMost, type Goal, type Line } from "./table.ts";

export type Rows = Record<string, () => Line[]>;

interface Peers {
  change?: string;
  all?: string;
}

const IDLE: Goal = {
  text: "no helm, kustomize or download",
  holds: ({ usage }) => !usage.children.helm && !usage.children.kustomize && usage.requests === 0,
};
export const MEMORY: Goal = { text: "600 MB", holds: ({ usage }) => usage.peakBytes <= 600e6 };
const INDEX_TIME: Goal = { text: "0.4 s more", holds: ({ seconds, reference }) => seconds - reference <= 0.4 };
const NO_BYTES: Goal = { text: "nothing downloaded", holds: ({ usage }) => usage.bytes === 0 };

export function bothWays(
  bench: Bench,
  linesOf: (run: (job: Job) => Contender, isAction: boolean) => Line[],
): () => Line[] {
  const named = (way: string, lines: Line[]): Line[] =>
    lines.map((line) => ({ ...line, title: `${line.title} (${way})` }));
  const byCli = (job: Job): Contender => cli(bench, job);
  const byAction = (job: Job): Contender => action(bench, job);
  return () => [...named("CLI", linesOf(byCli, false)), ...named("action", linesOf(byAction, true))];
}

export function goalRows(scenes: Scenes, peers: Peers): Rows {
  const { bench, one, oneOfLarge, all, node, twoHelms, sixtyHelms } = scenes;
  const againstPeer = (line: Line, kind: keyof Peers, share: number, mark?: string): Line[] => {
    const script = peers[kind];
    if (!script) return [];
    const reference = against("the peer", peer(bench, `peer-${kind}`, script, one().repository, mark));
    return [{ ...line, against: reference, goals: [atMost(1 / share, `1/${share}`)] }];
  };
  const sixty = (): Line["against"] => against("60 `helm template`", sixtyHelms());

  return {
    docs(): Line[] {
      const repository = scenes.repository("docs", scenes.files("docs"), { "README.md": "# The fleet\n" });
      return bothWays(bench, (run, isAction) => [
        {
          title: "A documentation-only change",
          contender: run({ name: "docs", repository, targets: 0 }),
          against: against("Node's start", node()),
          goals: [atMost(isAction ? 5 : 3), IDLE],
        },
      ])();
    },
    one: bothWays(bench, (run, isAction) => {
      const line = { title: "One release changed", contender: run(one()) };
      return [
        { ...line, against: against("Node's start + 2 `helm template`", node(), twoHelms()), goals: [atMost(5)] },
        ...againstPeer(line, "change", isAction ? 15 : 20, scenes.changed.mark),
      ];
    }),
    "one-600": bothWays(bench, (run) => [
      {
        title: "One release changed among 600",
        contender: run(oneOfLarge()),
        against: against("among 60", run(one())),
        goals: [atMost(3)],
      },
    ]),
    all: bothWays(bench, (run) => {
      const line = { title: "`check --all`", contender: run(all()) };
      return [{ ...line, against: sixty(), goals: [atMost(1.5)] }, ...againstPeer(line, "all", 5)];
    }),
    warm: bothWays(bench, (run) => [
      {
        title: "`check --all`, warm cache",
        contender: run({ ...all(), name: "warm", warm: true }),
        against: sixty(),
        goals: [atMost(0.3)],
      },
    ]),
    "all-600": bothWays(bench, (run) => [
      {
        title: "`check --all` on 600 releases",
        contender: run({ ...oneOfLarge(), name: "all-600", all: true, targets: LARGE_FLEET_SIZE }),
        against: against("on 60", run(all())),
        goals: [atMost(11), MEMORY],
      },
    ]),
    index: bothWays(bench, (run) => {
      const job = { ...one(), name: "index", origin: bench.hosts.largeIndex };
      return [
        {
          title: "One release from a 20 MB index",
          contender: run(job),
          against: against("from a small one", run(one())),
          goals: [INDEX_TIME],
        },
        {
          title: "One release from a 20 MB index, again",
          contender: run({ ...job, name: "index-again", warm: true }),
          goals: [NO_BYTES],
        },
      ];
    }),
  };
}
