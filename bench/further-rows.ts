// Inputs that the goals leave out, through the CLI.
import { execFileSync } from "node:child_process";
import { findOnPath } from "../src/exec/environment.ts";
import type { Contender } from "./contender.ts";
import { FAILING_PATCH, instanceFiles, type Release, releaseAt, releaseFiles } from "./fleet.ts";
import type { Rows } from "./goal-rows.ts";
import { cli, cliCommand, type Job, replay } from "./product.ts";
import { bareKustomize } from "./references.ts";
import { ruleTime } from "./rule-time.ts";
import { edited, FLEET_SIZE, type Scenes } from "./scenes.ts";
import { against, atMost, type Line } from "./table.ts";

const CLUSTERS = 16;
const COMMITS = 20;
const NAMESPACE = "apiVersion: v1\nkind: Namespace\nmetadata: {name: flux-system}\n";
const SOUND_PATCH = [{ op: "add", path: "/spec/template/spec/terminationGracePeriodSeconds", value: 7 }];

function skipped(row: string, need: string): Line[] {
  console.error(`The row ${row} is skipped: it needs ${need}.`);
  return [];
}

export function furtherRows(scenes: Scenes, hasDistribution: boolean): Rows {
  const { bench, releases, one, all } = scenes;
  const check = (job: Job): Contender => cli(bench, job);
  const besideOne = (title: string, job: Job): Line => ({
    title,
    contender: check(job),
    against: against("one release changed", check(one())),
  });
  const besideAll = (title: string, job: Job): Line => ({
    title,
    contender: check(job),
    against: against("`check --all`", check(all())),
  });
  const changing = (name: string, release: Release, fleet = releases): Job => ({
    name,
    repository: scenes.repository(name, scenes.files(name, { releases: fleet }), releaseFiles(release)),
    targets: 1,
  });

  return {
    diff: () => [
      {
        title: "`diff` of one release",
        contender: cli(bench, { ...one(), name: "diff" }, "diff"),
        against: against("`check`", check(one())),
        goals: [atMost(1.3)],
      },
    ],
    "failing-patch": () => [
      besideOne("A failing patch", {
        ...changing("failing-patch", { ...scenes.changed, patch: FAILING_PATCH }),
        fails: "patch-failed",
      }),
    ],
    "post-renderer"(): Line[] {
      const largest = { ...releaseAt(bench.charts, bench.charts.length - 1), name: "largest" };
      const patched = { ...largest, patch: SOUND_PATCH };
      return [
        {
          title: `A change under a post-renderer on ${largest.chart.name}`,
          contender: check(changing("post-renderer", edited(patched), [...releases, patched])),
          against: against("without one", check(changing("largest", edited(largest), [...releases, largest]))),
        },
      ];
    },
    "every-release"(): Line[] {
      const name = "every-release";
      const using = releases.map((release) => ({ ...release, mark: `${release.name}-\${STAGE}` }));
      const [base, head] = [{ STAGE: "first" }, { STAGE: "second" }];
      const repository = scenes.repository(
        name,
        scenes.files(name, { releases: using, variables: base }),
        scenes.files(name, { releases: using, variables: head }),
      );
      return [besideAll("A variable that every release uses", { name, repository, targets: FLEET_SIZE })];
    },
    clusters(): Line[] {
      const job = scenes.oneChange("clusters", { clusters: CLUSTERS });
      const everything = { ...job, name: "clusters-all", all: true, targets: CLUSTERS * FLEET_SIZE };
      return [
        besideOne(`One release changed in a base of ${CLUSTERS} clusters`, job),
        besideAll(`\`check --all\` on ${CLUSTERS} clusters with one base`, everything),
      ];
    },
    bootstrap(): Line[] {
      if (findOnPath("flux", process.env).length === 0) return skipped("bootstrap", "flux on PATH");
      const components = execFileSync("flux", ["install", "--export"], { encoding: "utf8", maxBuffer: 2 ** 28 });
      return [
        besideOne("One release changed, with gotk-components.yaml", scenes.oneChange("bootstrap", { components })),
      ];
    },
    distant: () => [
      besideOne("One release changed, charts 100 ms away", { ...one(), name: "distant", origin: bench.hosts.distant }),
      besideAll("`check --all`, charts 100 ms away", { ...all(), name: "distant-all", origin: bench.hosts.distant }),
    ],
    replay(): Line[] {
      const commits = releases.slice(0, COMMITS).map((release) => releaseFiles(edited(release)));
      const repository = scenes.repository("replay", scenes.files("replay"), ...commits);
      return [
        {
          title: `\`replay\` of ${COMMITS} one-release commits`,
          contender: replay(bench, { name: "replay", repository, targets: COMMITS }),
          against: { label: `${COMMITS} × one release changed`, terms: [[COMMITS, check(one())]] },
        },
      ];
    },
    instance(): Line[] {
      if (!hasDistribution) return skipped("instance", "--distribution");
      const repository = scenes.repository("instance", instanceFiles());
      const job = { name: "instance", repository, all: true, targets: 1 };
      const { program, args, cwd, env } = cliCommand(bench, job, ["render", "flux"]);
      const objects = execFileSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
      const build = bareKustomize(bench, "kustomize-instance", objects);
      const bare = scenes.repository("no-instance", { "clusters/c1/namespace.yaml": NAMESPACE });
      const terms: [number, Contender][] = [
        [1, check({ name: "no-instance", repository: bare, all: true, targets: 0 })],
        [2.5, build],
      ];
      const line = { title: "A healthy FluxInstance", contender: check(job) };
      return [
        { ...line, against: against("`kustomize build` of its output", build) },
        { ...line, against: { label: "2.5 such builds + a check without it", terms }, goals: [atMost(1)] },
      ];
    },
    rules(): Line[] {
      const whole = check(all());
      const rules = ruleTime(whole, bench.folder);
      const terms: [number, Contender][] = [
        [1, whole],
        [-1, rules],
      ];
      return [
        {
          title: "The rules within `check --all`, by CPU profile",
          contender: rules,
          against: { label: "the rest of the run", terms },
          goals: [atMost(0.15)],
        },
      ];
    },
  };
}
