// What the product is timed against: the floors, and any peer.
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { KUBE_VERSION, markedValues } from "./charts.ts";
import { type Bench, type Contender, homeOf } from "./contender.ts";
import { plainKustomization, type Release } from "./fleet.ts";
import { type Repository, writeFiles } from "./repository.ts";

function plain(bench: Bench, name: string, cwd: string, program: string, ...args: string[]): Contender {
  const { env, empty } = homeOf(bench, name);
  return { name, command: { program, args, cwd, env }, reset: empty, verify: ({ code }) => assert.equal(code, 0) };
}

export function nodeStart(bench: Bench): Contender {
  writeFiles(bench.folder, { "floors/empty.cjs": "" });
  return plain(bench, "node", bench.folder, process.execPath, "floors/empty.cjs");
}

/** `helm template` on local archives, two at a time. */
export function bareHelm(bench: Bench, name: string, releases: readonly Release[]): Contender {
  const folder = path.join(bench.folder, "floors", name);
  const lines = releases.map(({ name: release, chart, mark }) => {
    writeFiles(folder, { [`${mark}.yaml`]: stringify(markedValues(chart.markPath, mark)) });
    return `${release} ${path.relative(folder, chart.file)} --namespace ${release} --values ${mark}.yaml\n`;
  });
  writeFiles(folder, { arguments: lines.join("") });
  const script = `xargs -P 2 -L 1 helm template --kube-version ${KUBE_VERSION} < arguments > /dev/null`;
  return plain(bench, name, folder, "sh", "-c", script);
}

export function bareKustomize(bench: Bench, name: string, objects: string): Contender {
  const folder = path.join(bench.folder, "floors", name);
  writeFiles(folder, plainKustomization(objects));
  return plain(bench, name, folder, "kustomize", "build", ".");
}

/** `kustomize build` of folders of a copy of the checkout, one after another. One without a kustomization gets Flux's. */
export function bareBuilds(bench: Bench, name: string, checkout: string, folders: readonly string[]): Contender {
  const copy = path.join(bench.folder, "floors", name);
  for (const folder of folders) {
    cpSync(path.join(checkout, folder), path.join(copy, folder), { recursive: true });
    const resources = readdirSync(path.join(copy, folder));
    if (!resources.includes("kustomization.yaml"))
      writeFiles(copy, { [`${folder}/kustomization.yaml`]: stringify({ resources }) });
  }
  return plain(
    bench,
    name,
    copy,
    "sh",
    "-c",
    folders.map((folder) => `kustomize build ${folder} > /dev/null`).join(" && "),
  );
}

/** A shell command in the checkout. It must succeed, fetch charts, and print `mark` if one is given. */
export function peer(bench: Bench, name: string, script: string, repository: Repository, mark = ""): Contender {
  return {
    ...plain(bench, name, repository.folder, "sh", "-c", script),
    verify({ code, stdout }, { bytes }): void {
      assert.equal(code, 0);
      assert(bytes > 0, "no chart was fetched");
      assert(stdout.includes(mark), `the changed value ${mark} was not printed`);
    },
  };
}
