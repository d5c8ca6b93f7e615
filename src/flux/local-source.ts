import type { ResourceId } from "../kube/id.ts";
import { describeId, formatId, idOf } from "../kube/id.ts";
import { type KubeObject, textAt } from "../kube/object.ts";
import type { Home } from "../repo/history.ts";
import { quote } from "../secrets/quote.ts";
import { memoize } from "../util/memoize.ts";
import { type Artifact, repositoryArtifact } from "./artifact.ts";
import { generateArtifact, sourcesFor } from "./artifact-generator.ts";
import type { ClusterParts } from "./graph.ts";
import { FLUX_SYSTEM } from "./kinds.ts";
import { isThisRepository } from "./locality.ts";
import { type Entry, referenceIn } from "./resource.ts";

type LocalSource =
  | { kind: "local"; artifact: Artifact; guessed: boolean }
  | { kind: "foreign" }
  | { kind: "broken"; reason: string }
  /** The walk has not looked the source up yet. */
  | { kind: "pending" };

export type Place = Pick<ClusterParts, "tree" | "root" | "gitRoot" | "ownSources">;

/** The artifact of a source that is this repository. One that is defined nowhere is taken to be. */
export function ownArtifact(
  place: Place,
  home: Home,
  ref: ResourceId,
  source: KubeObject | undefined,
): Artifact | undefined {
  if (source && !place.ownSources.has(formatId(ref)) && !isThisRepository(source, home)) return undefined;
  return repositoryArtifact(place.tree, ref.kind === "GitRepository" ? place.gitRoot : place.root, source);
}

const generated = new WeakMap<Entry, Map<string, { inputs: Artifact[]; result: LocalSource }>>();

/** Where a Kustomization's files come from, if that is this repository. */
export function localSource(
  place: Place,
  home: Home,
  ref: ResourceId,
  lookUp: (ref: ResourceId) => { entry: Entry | undefined } | undefined,
  seen: readonly string[] = [],
): LocalSource {
  const answer = lookUp(ref);
  if (!answer) return { kind: "pending" };
  const { entry } = answer;
  if (ref.kind !== "ExternalArtifact") {
    const artifact = ownArtifact(place, home, ref, entry?.object);
    const guessed = !entry && ref.name !== FLUX_SYSTEM && !place.ownSources.has(formatId(ref));
    return artifact && ref.kind !== "HelmChart" ? { kind: "local", artifact, guessed } : { kind: "foreign" };
  }
  if (entry?.kind !== "ArtifactGenerator" || seen.includes(formatId(ref))) return { kind: "foreign" };

  const inputs = new Map<string, Artifact>();
  for (const source of sourcesFor(entry.object, ref.name)) {
    const input = localSource(place, home, referenceIn(entry.object, source), lookUp, [...seen, formatId(ref)]);
    if (input.kind !== "local") return input;
    inputs.set(textAt(source, "alias") ?? "", input.artifact);
  }
  const known = memoize(generated, entry, () => new Map());
  const earlier = known.get(ref.name);
  if (earlier?.inputs.every((artifact: Artifact, index: number) => artifact === [...inputs.values()][index]))
    return earlier.result;
  const made = generateArtifact(entry.object, ref.name, inputs);
  const result: LocalSource =
    made.kind === "generated"
      ? { kind: "local", artifact: made.artifact, guessed: false }
      : {
          kind: "broken",
          reason: `${describeId(idOf(entry.object))} cannot make ${ref.name}: ${quote(made.reason)}`,
        };
  known.set(ref.name, { inputs: [...inputs.values()], result });
  return result;
}
