import type { ResourceId } from "../kube/id.ts";
import { textAt } from "../kube/object.ts";
import { isWithin } from "../repo/paths.ts";
import type { Artifact } from "../sources/artifact.ts";
import { type Filled, fetchSubmodule, type Inclusion, inclusionsOf, overlaid } from "../sources/included.ts";
import type { Plan } from "./plan.ts";
import type { Kustomization, Resource } from "./resource.ts";
import { resolveSource, type SourceQuery } from "./source.ts";

type Part = Filled & { readonly origins: readonly Resource[]; readonly deferred?: boolean };

/** Whether a build would read a folder that comes from a submodule or an included repository. */
export function readsIncluded({ opaque, files }: Artifact, { folder, file, closure }: Plan): boolean {
  const paths = [folder, ...closure.flaws.flatMap(({ path }) => path ?? [])];
  return opaque.some(
    (included) => paths.some((path) => isWithin(path, included)) || (!files.has(file) && isWithin(included, folder)),
  );
}

/** Undefined until the walk has looked up the included source. */
async function partOf(query: SourceQuery, id: ResourceId, inclusion: Inclusion): Promise<Part | undefined> {
  if ("commit" in inclusion) {
    const artifact = query.fetches ? await fetchSubmodule(query.context.sources, inclusion) : undefined;
    return { ...inclusion, origins: [], artifact, deferred: !query.fetches };
  }
  const found = await resolveSource(query, { ...id, name: inclusion.repository });
  if (!found) return undefined;
  const part = { ...inclusion, origins: found.origins };
  return found.artifact
    ? { ...part, artifact: found.guessed ? undefined : found.artifact }
    : { ...part, deferred: found.deferred };
}

/** Changes when the content of a part that was not fetched may. */
const revisionOf = (part: Part): string =>
  ("commit" in part ? [part.url, part.commit] : [part.from, ...part.origins.map(({ text }) => text)]).join(" ");

const known = new WeakMap<Artifact, { parts: readonly Part[]; artifact: Artifact }>();

/** A GitRepository's artifact with its submodules and included repositories. Undefined until the walk has looked them up. */
export async function withIncluded(
  query: SourceQuery,
  id: ResourceId,
  outer: Artifact,
): Promise<Pick<Kustomization, "artifact" | "origins" | "deferred" | "unfetched"> | undefined> {
  const [source] = query.lookUp(id) ?? [];
  if (source?.kind !== "GitRepository") return { artifact: outer, origins: [] };
  const answers = await Promise.all(inclusionsOf(source.object, outer).map((each) => partOf(query, source.id, each)));
  const parts = answers.filter((part) => part !== undefined);
  if (parts.length < answers.length) return undefined;
  let made = known.get(outer);
  const isSame = ({ artifact, from }: Part, index: number): boolean =>
    artifact?.files === parts[index]?.artifact?.files && from === parts[index]?.from;
  if (!made?.parts.every(isSame)) {
    made = { parts, artifact: overlaid(outer, parts, textAt(source.object, "spec", "ignore") ?? "") };
    known.set(outer, made);
  }
  return {
    artifact: made.artifact,
    origins: parts.flatMap(({ origins }) => origins),
    deferred: parts.some(({ deferred }) => deferred),
    unfetched: parts.flatMap((part) => (part.artifact ? [] : `${part.folder} ${revisionOf(part)}`)).join(),
  };
}
