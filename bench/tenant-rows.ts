// A platform whose tenants each have a Git repository with one release.
import path from "node:path";
import { stringify } from "yaml";
import type { Contender } from "./contender.ts";
import { type Files, releaseAt, releaseFiles } from "./fleet.ts";
import type { Rows } from "./goal-rows.ts";
import { cli, type Job } from "./product.ts";
import { createRepository } from "./repository.ts";
import type { Scenes } from "./scenes.ts";
import { commandLine } from "./shell.ts";
import { against, type Goal, type Line } from "./table.ts";

const COUNTS = [5, 50];
const HOST = "tenants.example";

const manifest = (apiVersion: string, kind: string, name: string, fields: object, namespace = "flux-system"): string =>
  `---\n${stringify({ apiVersion, kind, metadata: { name, namespace }, ...fields })}`;

const source = (kind: string, name: string, spec: object): string =>
  manifest("source.toolkit.fluxcd.io/v1", kind, name, { spec: { interval: "1h", ...spec } });

/** A ConfigMap of one tenant's namespace, and a source that every tenant could name. */
const shared = (settings: string, url: string): Files => ({
  "clusters/c1/shared.yaml":
    manifest("v1", "ConfigMap", "settings", { data: { settings } }, "team-0") +
    source("HelmRepository", "spare", { url }),
});

/** Without a mirror of its own, a request for a tenant goes to the chart host and is counted. */
const NO_FETCH: Goal = { text: "no request but the index and the chart", holds: ({ usage }) => usage.requests <= 2 };

export function tenantRows(scenes: Scenes): Rows {
  const { bench } = scenes;

  function tenant(index: number): [file: string, text: string] {
    const name = `team-${index}`;
    const url = `https://${HOST}/acme/${name}`;
    const files = releaseFiles({ ...releaseAt(bench.charts, index), name });
    createRepository(path.join(bench.folder, "github/acme", name), url, files, []);
    const sourceRef = { kind: "GitRepository", name };
    const spec = { interval: "10m", path: `./apps/${name}`, prune: true, sourceRef, targetNamespace: name };
    const kustomization = manifest("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, { spec });
    return [
      `clusters/c1/${name}.yaml`,
      source("GitRepository", name, { url, ref: { branch: "main" } }) + kustomization,
    ];
  }

  function fetching(job: Job): Contender {
    const contender = cli(bench, job);
    const command = {
      ...contender.command,
      args: [...contender.command.args, "--mirror", `${HOST}=${bench.hosts.github}`],
    };
    return {
      ...contender,
      command,
      prime: contender.prime?.replace(commandLine(contender.command), () => commandLine(command)),
    };
  }

  function linesFor(tenants: readonly [string, string][]): Line[] {
    const count = tenants.length;
    const job = (edit: string, change: Files, targets = 0): Job => {
      const name = `tenants-${count}-${edit}`;
      const files = {
        ...scenes.files(name),
        ...Object.fromEntries(tenants),
        ...shared("first", "https://first.example"),
      };
      return { name, repository: scenes.repository(name, files, change), targets };
    };
    const all = job("all", shared("first", "https://second.example"));
    return [
      {
        title: "an edit that reaches none",
        contender: cli(bench, job("none", releaseFiles(scenes.changed), 1)),
        goals: [NO_FETCH],
      },
      { title: "an edit that reaches one", contender: fetching(job("one", shared("second", "https://first.example"))) },
      { title: "an edit that reaches all", contender: fetching(all) },
      { title: "the same, warm", contender: fetching({ ...all, name: `${all.name}-warm`, warm: true }) },
    ].map((line) => ({
      ...line,
      title: `${count} tenants: ${line.title}`,
      against: against("one release changed", cli(bench, scenes.one())),
    }));
  }

  return {
    tenants(): Line[] {
      const tenants = Array.from({ length: Math.max(...COUNTS) }, (_, index) => tenant(index));
      return COUNTS.flatMap((count) => linesFor(tenants.slice(0, count)));
    },
  };
}
