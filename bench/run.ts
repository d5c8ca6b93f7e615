import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { publishCharts } from "./charts.ts";
import { type Bench, type Contender, recipe, rehearse, secondsOf, type Usage } from "./contender.ts";
import { furtherRows } from "./further-rows.ts";
import { goalRows } from "./goal-rows.ts";
import { DISTRIBUTION_FILE } from "./hosts/charts.ts";
import { startHosts } from "./hosts/start.ts";
import { rehearsalRows } from "./rehearsal-row.ts";
import { scaleRows } from "./scale-rows.ts";
import { createScenes } from "./scenes.ts";
import { type Line, markdownTable } from "./table.ts";
import { tenantRows } from "./tenant-rows.ts";
import { describeMachine, interleavedMedians } from "./timing.ts";

const HELP = `Usage: npm run bench -- [options], with the pinned helm and kustomize on PATH.

  --charts FOLDER        .tgz files that render with default values (default: generated charts)
  --dist FOLDER          the bundle to time (default: dist)
  --runs N               timed runs of each command (default: 5)
  --only ROW[,ROW]       docs, one, one-600, all, warm, all-600, index, diff, failing-patch, post-renderer,
                         every-release, clusters, bootstrap, distant, replay, instance, rules, rehearse, tenants,
                         interval, failing-patches, one-6000, crd-diff, stalls
  --distribution FILE    flux-operator's manifests as a .tar.gz, for the row instance
  --peer-change COMMAND  prints the rendered diff of the checkout against the branch main
  --peer-all COMMAND     checks the whole checkout, whose cluster is clusters/c1
  --keep FOLDER          work in this empty folder, leave it, and print how to repeat each run`;

const text = { type: "string" } as const;
const { values: options } = parseArgs({
  options: {
    charts: text,
    dist: text,
    runs: text,
    only: text,
    distribution: text,
    "peer-change": text,
    "peer-all": text,
    keep: text,
    help: { type: "boolean" },
  },
});

function chosenLines(bench: Bench): Line[] {
  const scenes = createScenes(bench);
  const rows = {
    ...goalRows(scenes, { change: options["peer-change"], all: options["peer-all"] }),
    ...tenantRows(scenes),
    ...furtherRows(scenes, Boolean(options.distribution)),
    ...rehearsalRows(scenes),
    ...scaleRows(scenes),
  };
  return [...new Set(options.only?.split(",") ?? Object.keys(rows))].flatMap((name) => {
    const row = rows[name];
    if (!row) throw new Error(`There is no row ${name}, only ${Object.keys(rows).join(", ")}.`);
    return row();
  });
}

function contendersOf(lines: readonly Line[]): Contender[] {
  const named = lines.flatMap(({ contender, against }) => [
    contender,
    ...(against?.terms.map(([, term]) => term) ?? []),
  ]);
  return [...new Map(named.map((contender) => [contender.name, contender])).values()];
}

async function measure(bench: Bench, runs: number): Promise<void> {
  const lines = chosenLines(bench);
  const contenders = contendersOf(lines);
  const usages = new Map<string, Usage | undefined>();
  for (const contender of contenders) usages.set(contender.name, await rehearse(bench, contender));
  const medians = await interleavedMedians(contenders, runs, async (contender, round) => {
    const seconds = await secondsOf(bench, contender);
    console.error(`${round}/${runs} ${contender.name}: ${seconds.toFixed(3)} s`);
    return seconds;
  });

  const charts = `${bench.charts.length} ${options.charts ? "given" : "generated"} charts`;
  console.log(
    `${describeMachine()}; ${charts}. Medians of ${runs} interleaved runs, with an empty cache unless said.\n`,
  );
  console.log(markdownTable(lines, new Map([...medians].map(([{ name }, seconds]) => [name, seconds])), usages));
  if (!options.keep) return;
  const recipes = [`# The hosts, which must be running\n${bench.hosts.commandLine}`, ...contenders.map(recipe)];
  console.log(`\n\`\`\`sh\n${recipes.join("\n\n")}\n\`\`\``);
}

async function main(): Promise<void> {
  const runs = Number(options.runs ?? 5);
  if (!Number.isInteger(runs) || runs < 1) throw new Error("--runs must be a whole number above 0.");
  const dist = path.resolve(options.dist ?? "dist");
  if (!existsSync(path.join(dist, "cli.js"))) throw new Error(`${dist} holds no bundle. Run npm run bundle.`);
  const folder = path.resolve(options.keep ?? mkdtempSync(path.join(tmpdir(), "preflight-bench-")));
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty.`);
  if (!options.keep) process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  process.on("SIGINT", () => process.exit(130));

  const charts = publishCharts(options.charts, path.join(folder, "charts"));
  if (options.distribution) copyFileSync(options.distribution, path.join(folder, "charts", DISTRIBUTION_FILE));
  const hosts = await startHosts(folder);
  await measure({ folder, dist, charts, hosts }, runs).finally(hosts.stop);
}

if (options.help) console.log(HELP);
else await main();
