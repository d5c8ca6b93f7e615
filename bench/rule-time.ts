// A rule that is turned off still runs, and `render` does other work than `check`, so only a profile shows the share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import path from "node:path";
import type { Contender } from "./contender.ts";

/** The rules, the CRDs that are gathered for them, and the libraries that are loaded for them. */
const RULE_FUNCTIONS = new Set([
  "runRules",
  "prepareRules",
  "surroundingsOf",
  "customErrors",
  "withPatterns",
  "failingRules",
]);
const RULE_CHUNKS = /\/chunks\/(cel-js|re2js)\.js$/;

function secondsInRules({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): number {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const inside = new Set(
    nodes
      .filter(({ callFrame }) => RULE_FUNCTIONS.has(callFrame.functionName) || RULE_CHUNKS.test(callFrame.url))
      .map(({ id }) => id),
  );
  assert(
    nodes.some(({ callFrame }) => callFrame.functionName === "runRules"),
    "The profile names no runRules.",
  );
  for (const id of inside) for (const child of byId.get(id)?.children ?? []) inside.add(child);
  return samples.reduce((sum, id, index) => sum + (inside.has(id) ? (timeDeltas[index] ?? 0) : 0), 0) / 1e6;
}

/** The same run under Node's profiler; its seconds are those that the main thread spent on rules. */
export function ruleTime(contender: Contender, folder: string): Contender {
  const name = `${contender.name}-rules`;
  const file = `${name}.cpuprofile`;
  const { command } = contender;
  return {
    ...contender,
    name,
    counted: false,
    command: {
      ...command,
      args: ["--cpu-prof", `--cpu-prof-dir=${folder}`, `--cpu-prof-name=${file}`, ...command.args],
    },
    seconds: () => secondsInRules(JSON.parse(readFileSync(path.join(folder, file), "utf8"))),
  };
}
