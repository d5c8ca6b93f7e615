import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { type CommandContext, configAt, withContext } from "../../src/check/context.ts";
import { reportOf } from "../../src/check/findings.ts";
import { runPipeline } from "../../src/check/pipeline.ts";
import { RANKS } from "../../src/check/policy.ts";
import type { Finding } from "../../src/check/report.ts";
import { canMatter } from "../../src/flux/relevance.ts";
import { formatId } from "../../src/kube/id.ts";
import { fileSetOf } from "../flux/manifests.ts";
import { serveCharts } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import { CHARTS, filesOf, KNOBS } from "./random-fleet.ts";

// The oracle has no text index either: there, each Kustomization may hold and name anything.
const mode = vi.hoisted(() => ({ oracle: false, hidden: [] as string[] }));
vi.mock("../../src/flux/input-index.ts", async (original) => {
  const real: any = await original();
  const questions = ["mayYield", "likelyYields", "mayCompose", "mayRefer", "mayYieldIn", "mentions"];
  const anything = { ...Object.fromEntries(questions.map((name) => [name, () => true])), mayYieldKustomizations: true };
  return {
    inputIndexOf: (...given: unknown[]) => ({ ...real.inputIndexOf(...given), ...(mode.oracle && anything) }),
  };
});

// Notes the diagnostics that an earlier error hides.
vi.mock("../../src/check/cascade.ts", async (original) => {
  const real: any = await original();
  const dropCascading = (change: any, diagnostics: any[], config: unknown) => {
    const confirmed = real.dropCascading(change, diagnostics, config);
    for (const each of diagnostics.filter((one) => !confirmed.diagnostics.includes(one)))
      mode.hidden.push(`${each.rule} ${change.head.path} ${formatId(real.reportedId(each))}`);
    return confirmed;
  };
  return { ...real, dropCascading };
});

type Knobs = Record<string, unknown>;

interface Result {
  knobs: Knobs;
  findings: Finding[];
  hidden: string[];
}

const SOUND: Knobs = Object.fromEntries(Object.entries(KNOBS).map(([knob, [first]]) => [knob, first]));
const unusual = (knobs: Knobs) => Object.fromEntries(Object.entries(knobs).filter(([key, to]) => to !== SOUND[key]));

/** A few edits to a repository in which about half of the settings are unusual. */
const history = fc.record({
  start: fc.record(
    Object.fromEntries(
      Object.entries(KNOBS).map(([knob, values]) => [
        knob,
        fc.constantFrom(...values, ...(/prints|manifest|emit/.test(knob) ? [] : values.map(() => values[0]))),
      ]),
    ),
  ),
  edits: fc.array(
    fc.array(fc.tuple(fc.constantFrom(...Object.keys(KNOBS)), fc.nat(1000)), { minLength: 1, maxLength: 3 }),
    { minLength: 8, maxLength: 8 },
  ),
});

function edited(knobs: Knobs, edits: [string, number][]): Knobs {
  const changes = edits.map(([knob, pick]) => {
    const others = KNOBS[knob]!.filter((value) => value !== knobs[knob]);
    return [knob, others[pick % others.length]];
  });
  return { ...knobs, ...Object.fromEntries(changes) };
}

/** The findings of `check --all`, or of `check --base` if there is a `before`. */
async function check(context: CommandContext, after: Knobs, before?: Knobs): Promise<Result> {
  Object.assign(mode, { oracle: !before, hidden: [] });
  const [now, earlier] = [filesOf(after), before && filesOf(before)];
  const files = earlier ? Object.keys({ ...earlier, ...now }).filter((file) => earlier[file] !== now[file]) : [];
  const treeOf = (given: Record<string, string>) => ({ files: fileSetOf(given), submodules: new Map() });
  const [head, base] = [treeOf(now), earlier && treeOf(earlier)];
  if (base && !canMatter(head, files)) return { knobs: after, findings: [], hidden: [] };
  const config = (await configAt(head, await context.config()))!;
  const baseConfig = base && files.includes(config.file) ? await configAt(base, config) : undefined;
  const change = { base, head, files, config, baseConfig, home: { urls: [], branches: ["main"], hasMaster: false } };
  const { findings } = reportOf(context, change, await runPipeline(context, change));
  return { knobs: after, findings, hidden: mode.hidden };
}

const placeOf = ({ cluster, target }: Finding) => `${cluster} ${target && formatId(target)}`;
const isAsSevere = (a: Finding, b: Finding) => RANKS[a.severity] <= RANKS[b.severity];

/** The limits of the promise, as docs/repositories.md states them. */
function isExempt(finding: Finding, base: Result, head: Result, reported: Finding[]): boolean {
  const { rule, message } = finding;
  const isHere = (other: Finding) => placeOf(other) === placeOf(finding);
  const isAtBase = (wanted: (old: Finding) => boolean) => base.findings.some((old) => isHere(old) && wanted(old));
  const usesUnset = ({ knobs }: Result) =>
    !knobs.variables && Object.values(knobs).includes("unset") && String(knobs.fluxVersion || knobs.flux) >= "2.9";
  const isSharedPatch = message.includes(" selects no ");
  return [
    base.hidden.includes(`${rule} ${placeOf(finding)}`),
    message.includes("uses the variable") && usesUnset(base) && !(base.knobs.webhook && !head.knobs.webhook),
    rule === "unverified" && (isSharedPatch || isAtBase(({ severity }) => severity !== "notice")),
    isSharedPatch && isAtBase((old) => old.rule === "unverified"),
    isSharedPatch && reported.some((other) => isHere(other) && other.rule === rule && other.preexisting),
    isSharedPatch && base.knobs.staging === "listed" && head.knobs.staging !== "listed",
  ].includes(true);
}

test("check --base reports what --all gives at head and not at base", async () => {
  const server = await serveCharts(CHARTS);
  onTestFinished(server.close);
  const cwd = testFolder();
  const options = () => ({
    cwd,
    clusters: [],
    mirrors: [`*=${server.origin}`],
    credentials: [],
    env: { PATH: process.env.PATH, HOME: cwd, FLUX_PREFLIGHT_CACHE: testFolder() },
  });
  const histories = fc.sample(history, {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_RUNS ?? 4),
    unbiased: true,
  });
  const misses: string[] = [];
  let fresh = 0;

  // Two contexts, so that the oracle shares no cache with the check.
  await withContext(options(), (oracle) =>
    withContext(options(), async (scoped) => {
      for (const { start, edits } of histories) {
        let last = await check(oracle, start);
        for (const edit of edits) {
          const next = await check(oracle, edited(last.knobs, edit));
          // Undoing an edit is a pull request too.
          for (const [base, head] of [
            [last, next],
            [next, last],
          ] as [Result, Result][]) {
            const isNew = (each: Finding) =>
              each.severity !== "notice" &&
              !base.findings.some((old) => old.fingerprint === each.fingerprint && isAsSevere(old, each));
            const added = head.findings.filter(isNew);
            const reported = added.length > 0 ? (await check(scoped, head.knobs, base.knobs)).findings : [];
            fresh += added.length;
            for (const each of added) {
              const covers = (other: Finding) =>
                other.severity !== "notice" &&
                placeOf(other) === placeOf(each) &&
                (other.rule === each.rule || isAsSevere(other, each));
              if (reported.some(covers) || isExempt(each, base, head, reported)) continue;
              const steps = edit.map(([knob]) => `${knob}: ${base.knobs[knob]} -> ${head.knobs[knob]}`).join(", ");
              misses.push(
                `${steps} | ${each.severity} ${each.rule} ${placeOf(each)}: ${each.message} | ${JSON.stringify(unusual(base.knobs))}`,
              );
            }
          }
          last = next;
        }
      }
    }),
  );
  expect(misses).toEqual([]);
  expect(fresh).toBeGreaterThan(10);
}, 3_600_000);
