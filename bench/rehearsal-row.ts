// A check with --rehearse, against the start of the server that it needs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { findOnPath } from "../src/exec/environment.ts";
import { type Bench, type Contender, homeOf } from "./contender.ts";
import type { Rows } from "./goal-rows.ts";
import { action, cli } from "./product.ts";
import type { Scenes } from "./scenes.ts";
import { against, atMost, type Goal, type Line } from "./table.ts";

const ONE_SERVER: Goal = { text: "one server", holds: ({ usage }) => usage.children.etcd === 1 };

/** From the launch of etcd and kube-apiserver until the server is ready, without Node's start. */
function serverStart(bench: Bench, minor: number): Contender {
  const source = (file: string): string => JSON.stringify(new URL(`../src/${file}`, import.meta.url));
  const script = `
    import { startServer } from ${source("apply/rehearsal/server.ts")};
    import { createRuntime } from ${source("runtime/runtime.ts")};
    const runtime = createRuntime({ env: process.env, mirrors: [], credentials: [] });
    await runtime.serverTools(${minor});
    const start = performance.now();
    const server = await startServer(runtime, { minor: ${minor} });
    console.log((performance.now() - start) / 1000);
    await server.stop().then(runtime.dispose);`;
  const { env, empty } = homeOf(bench, "server");
  const args = ["--import", import.meta.resolve("tsx"), "--input-type=module", "--eval", script];
  let seconds = Number.NaN;
  return {
    name: "server",
    command: { program: process.execPath, args, cwd: bench.folder, env },
    reset: empty,
    verify({ code, stdout }): void {
      assert.equal(code, 0);
      seconds = Number(stdout);
    },
    seconds: () => seconds,
  };
}

function rehearsalLines({ bench, one }: Scenes): Line[] {
  if (["etcd", "kube-apiserver"].some((name) => findOnPath(name, process.env).length === 0)) {
    console.error("The row rehearse is skipped: it needs etcd and kube-apiserver on PATH.");
    return [];
  }
  const minor = Number(/v1\.(\d+)/.exec(execFileSync("kube-apiserver", ["--version"], { encoding: "utf8" }))?.[1]);
  const job = { ...one(), name: "rehearse" };
  const [byCli, byAction] = [cli(bench, job), action(bench, job)];
  byCli.command.args = [...byCli.command.args, "--rehearse", "--kube-version", `1.${minor}`];
  Object.assign(byAction.command.env, { INPUT_REHEARSE: "true", "INPUT_KUBE-VERSION": `1.${minor}` });
  const reference = against("the server's start", serverStart(bench, minor));
  return Object.entries({ CLI: byCli, action: byAction }).map(([way, contender]) => ({
    title: `One release changed, with a rehearsal (${way})`,
    contender,
    against: reference,
    goals: [atMost(2), ONE_SERVER],
  }));
}

export const rehearsalRows = (scenes: Scenes): Rows => ({ rehearse: () => rehearsalLines(scenes) });
