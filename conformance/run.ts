import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { stringify } from "yaml";
import { readCase } from "../__tests__/support/case-file.ts";
import {
  contradictionsOfCase,
  didHarm,
  OUTCOMES,
  type Outcome,
  type Run,
  summaryOf,
} from "../__tests__/support/outcomes.ts";
import { auditLive, writeDump } from "./audit.ts";
import { Unplayable, whyUnplayable } from "./bootstrap.ts";
import { Distribution } from "./distribution.ts";
import { type Play, Player, PORTS_PER_PLAYER } from "./play.ts";
import { kubeVersion, missingPrograms } from "./programs.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: OUTCOMES },
    jobs: { type: "string", default: "4" },
    repeat: { type: "string", default: "1" },
    port: { type: "string", default: "22000" },
    audit: { type: "string" },
    dumps: { type: "string" },
  },
});

function fail(message: string): never {
  console.error(`${message} See docs/architecture.md.`);
  process.exit(2);
}

const casesIn = (place: string): string[] =>
  statSync(place).isDirectory()
    ? readdirSync(place)
        .sort()
        .flatMap((name) => casesIn(path.join(place, name)))
    : [place].filter((file) => file.endsWith(".txtar"));

/** Leaves out empty lists and maps. */
const omitEmpty = (key: unknown, value: unknown): unknown =>
  key !== "flux" && typeof value === "object" && Object.keys(value ?? {}).length === 0 ? undefined : value;

/** Counts the runs that ended alike as one. */
function outcomeOf(plays: Play[], input: string): Outcome {
  const runs = new Map<string, Outcome["runs"][number]>();
  for (const { run } of plays) {
    const alike = runs.get(summaryOf(run)) ?? { times: 0, ...run };
    runs.set(summaryOf(run), { ...alike, times: alike.times + 1 });
  }
  const { run: _run, versions, ...setting } = plays[0] as Play;
  return { input, versions: `Kubernetes ${kubernetes}, ${versions}`, ...setting, runs: [...runs.values()] };
}

async function playCase(player: Player, file: string): Promise<void> {
  const name = `${path.basename(path.dirname(path.resolve(file)))}/${path.basename(file, ".txtar")}`;
  const startedAt = Date.now();
  try {
    const caseFile = readCase(file);
    const reason = whyUnplayable(caseFile, distribution.minors);
    if (reason) throw new Unplayable(reason);
    const wrong: string[] = [];
    const inspect = async (run: Run): Promise<void> => {
      if (player.plane.store.list("HelmRelease").length === 0) return;
      if (options.dumps) writeDump(player, path.join(options.dumps, `${name}.yaml`));
      if (options.audit) wrong.push(...(await auditLive(player, options.audit, run)));
    };
    const plays: Play[] = [];
    while (plays.length < Number(options.repeat)) plays.push(await player.play(caseFile, inspect));
    const outcome = outcomeOf(plays, caseFile.digest);
    const expectsError = caseFile.expected.findings.some(({ severity }: { severity: string }) => severity === "error");
    if (expectsError && outcome.runs.some((run) => !didHarm(run))) {
      outcome.notReadyOnNewCluster = await player.playOnNewCluster(caseFile);
    }
    const target = path.join(options.out, `${name}.yaml`);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, stringify(JSON.parse(JSON.stringify(outcome, omitEmpty)), { lineWidth: 120 }));

    wrong.push(...contradictionsOfCase(outcome, caseFile));
    counts[wrong.length > 0 ? "contradicted" : "played"]++;
    const ends = outcome.runs.map((run) => `${run.times}x ${summaryOf(run)}`).join(" | ");
    console.log(`played ${name} in ${Math.round((Date.now() - startedAt) / 1000)} s: ${ends}`);
    for (const [id, cause] of Object.entries(outcome.notReadyAtBase ?? {})) console.log(`  at base, ${id}: ${cause}`);
    for (const [id, cause] of Object.entries(outcome.notReadyOnNewCluster ?? {}))
      console.log(`  on a new cluster, ${id}: ${cause}`);
    for (const line of wrong) console.log(`  contradiction: ${line}`);
  } catch (error) {
    const isSkipped = error instanceof Unplayable;
    counts[isSkipped ? "skipped" : "broken"]++;
    console.log(
      `${isSkipped ? "skipped" : "could not play"} ${name}: ${error instanceof Error ? error.message : error}`,
    );
  }
}

const missing = missingPrograms();
if (missing.length > 0) fail(`Not on PATH: ${missing.join(", ")}.`);
const config =
  process.env.FLUX_OPERATOR_CONFIG ?? fail("FLUX_OPERATOR_CONFIG must name flux-operator's config folder.");
const distribution = new Distribution(config);
const kubernetes = kubeVersion();
const queue = (positionals.length > 0 ? positionals : ["conformance/failures", "fixtures/cases"]).flatMap(casesIn);
const counts = { played: 0, contradicted: 0, skipped: 0, broken: 0 };

const folder = mkdtempSync(path.join(tmpdir(), "conformance-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(130));

await Promise.all(
  Array.from({ length: Math.min(Number(options.jobs), queue.length) }, async (_, index) => {
    const port = Number(options.port) + index * PORTS_PER_PLAYER;
    const player = new Player(path.join(folder, String(index)), port, distribution);
    await player.start();
    for (let file = queue.shift(); file; file = queue.shift()) await playCase(player, file);
    await player.stop();
  }),
);
console.log(
  `${counts.played} agree, ${counts.contradicted} contradict, ${counts.skipped} skipped, ${counts.broken} could not be played, in ${Math.round(process.uptime())} s`,
);
process.exitCode = counts.contradicted + counts.broken > 0 ? 1 : 0;
