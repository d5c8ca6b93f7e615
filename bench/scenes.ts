import path from "node:path";
import { once } from "../src/util/memoize.ts";
import type { Bench, Contender } from "./contender.ts";
import { type Files, type Fleet, fleetFiles, type Release, releaseAt, releaseFiles } from "./fleet.ts";
import type { Job } from "./product.ts";
import { bareHelm, nodeStart } from "./references.ts";
import { createRepository, type Repository } from "./repository.ts";

export const FLEET_SIZE = 60;
export const LARGE_FLEET_SIZE = 600;

/** The repositories and floors that several rows share. Each is made when a row first asks for it. */
export interface Scenes {
  bench: Bench;
  releases: Release[];
  /** The release of the chart of middling size, after the change. */
  changed: Release;
  releasesOf(length: number): Release[];
  files(name: string, more?: Partial<Fleet>): Files;
  repository(name: string, files: Files, ...changes: Files[]): Repository;
  /** A fleet with one release changed. */
  oneChange(name: string, more?: Partial<Fleet>): Job;
  one(): Job;
  oneOfLarge(): Job;
  all(): Job;
  node(): Contender;
  twoHelms(): Contender;
  sixtyHelms(): Contender;
}

export const edited = (release: Release): Release => ({ ...release, mark: `${release.name}-second` });

export function createScenes(bench: Bench): Scenes {
  const { charts, hosts } = bench;
  const releasesOf = (length: number): Release[] => Array.from({ length }, (_, index) => releaseAt(charts, index));
  const releases = releasesOf(FLEET_SIZE);
  const middling = releaseAt(charts, Math.min(charts.length, FLEET_SIZE) >> 1);
  const changed = edited(middling);
  const gitUrl = (name: string): string => `${hosts.github}/acme/${name}`;

  const files: Scenes["files"] = (name, more) =>
    fleetFiles({ releases, chartsUrl: hosts.charts, gitUrl: gitUrl(name), ...more });
  const repository: Scenes["repository"] = (name, first, ...changes) =>
    createRepository(path.join(bench.folder, "github/acme", name), gitUrl(name), first, changes);
  const oneChange: Scenes["oneChange"] = (name, more) => ({
    name,
    repository: repository(name, files(name, more), releaseFiles(changed)),
    targets: more?.clusters ?? 1,
  });
  const one = once(() => oneChange("one"));
  return {
    bench,
    releases,
    changed,
    releasesOf,
    files,
    repository,
    oneChange,
    one,
    oneOfLarge: once(() => oneChange("one-600", { releases: releasesOf(LARGE_FLEET_SIZE) })),
    all: () => ({ ...one(), name: "all", all: true, targets: FLEET_SIZE }),
    node: once(() => nodeStart(bench)),
    twoHelms: once(() => bareHelm(bench, "helm-2", [middling, changed])),
    sixtyHelms: once(() => bareHelm(bench, "helm-60", releases)),
  };
}
