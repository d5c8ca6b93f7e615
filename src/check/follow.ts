import type { ClusterContext } from "../cluster/render.ts";
import { kustomizationTarget, type Target } from "../cluster/target.ts";
import { type GraphParts, KustomizationGraph } from "../flux/graph.ts";
import { type Kustomization, ofKind, type Resource } from "../flux/resource.ts";
import { walkCluster } from "../flux/walk.ts";
import { identityOf, idKey, sameId } from "../kube/id.ts";
import type { KubeObject } from "../kube/object.ts";
import { atEnd, type Ends, pairKustomizations } from "./ends.ts";

type Graphs = Ends<KustomizationGraph>;

async function walkAgain(context: ClusterContext, graphs: Graphs, parts: Partial<GraphParts>): Promise<Graphs> {
  const before = graphs.base && walkCluster(context, { ...graphs.base.parts, ...parts });
  const [base, head] = await Promise.all([
    before,
    walkCluster(context, { ...graphs.head.parts, ...parts, previous: async () => before }),
  ]);
  return { base, head };
}

/** Walks again, and also fetches what these Kustomizations take from other repositories. */
export function followToo(context: ClusterContext, graphs: Graphs, names: readonly string[] | "all"): Promise<Graphs> {
  const follows = (object: KubeObject): boolean =>
    names === "all" || names.includes(identityOf(object)) || graphs.head.parts.follows?.(object) === true;
  return walkAgain(context, graphs, { follows });
}

/** The names of the Kustomizations that lead beyond the walk: into another repository, or into a remote resource. */
async function unfollowed(graph: KustomizationGraph | undefined, among: readonly Kustomization[]): Promise<string[]> {
  const leadsOn = async (each: Kustomization): Promise<boolean> => {
    const { deferred, inputIndex, object, build } = each;
    if (graph?.parts.follows?.(object)) return false;
    if (deferred || !inputIndex.hasRemotes || inputIndex.mayYieldKustomizations) return Boolean(deferred);
    return ofKind((await build()).resources, "Kustomization").length > 0;
  };
  const answers = await Promise.all(among.map(leadsOn));
  return among.filter((_, index) => answers[index]).map(({ object }) => identityOf(object));
}

/** Fetches each repository whose Kustomization, source or variables differ. It may hold further ones, so this repeats. */
export async function followEdited(
  context: ClusterContext,
  graphs: Graphs,
  wanted: (target: Target) => boolean,
): Promise<Graphs> {
  const pairs = pairKustomizations(graphs).filter(({ changed }) => changed);
  const editedAt = (end: keyof Graphs): Promise<string[]> =>
    unfollowed(
      graphs[end],
      atEnd(end, pairs).filter((each) => wanted(kustomizationTarget(each))),
    );
  const edited = (await Promise.all([editedAt("base"), editedAt("head")])).flat();
  if (edited.length === 0) return graphs;
  return followEdited(context, await followToo(context, graphs, context.whole ? "all" : edited), wanted);
}

/** Fetches the other repositories that a question has needed. Undefined if none is left. */
export async function followDemanded(context: ClusterContext, graphs: Graphs): Promise<Graphs | undefined> {
  const asked = [graphs.head, graphs.base].flatMap((graph) => (graph?.parts.demand.everything ? graph : []));
  const rest = await Promise.all(asked.map((graph) => unfollowed(graph, [...graph.parts.byName.values()])));
  if (rest.flat().length > 0) return followToo(context, graphs, "all");
  const { deferred, parts } = graphs.head;
  const some = deferred.map(({ object }) => identityOf(object)).filter((name) => parts.demand.some?.has(name));
  return some.length > 0 ? followToo(context, graphs, some) : undefined;
}

/** Adds the Kustomizations that charts render. Undefined if the walk has them all. */
export async function followRendered(
  context: ClusterContext,
  graphs: Graphs,
  rendered: Required<Ends<Resource[]>>,
): Promise<Graphs | undefined> {
  const lacking = ({ parts }: KustomizationGraph, found: readonly Resource[]): Resource[] =>
    found.filter(({ id }) => !parts.byName.has(idKey(id)) && !parts.rendered?.some((each) => sameId(each.id, id)));
  const [base, head] = [graphs.base ? lacking(graphs.base, rendered.base) : [], lacking(graphs.head, rendered.head)];
  if (base.length + head.length === 0) return undefined;
  const extended = ({ parts }: KustomizationGraph, added: readonly Resource[]): KustomizationGraph =>
    new KustomizationGraph({ ...parts, rendered: [...(parts.rendered ?? []), ...added] });
  return walkAgain(
    context,
    { head: extended(graphs.head, head), base: graphs.base && extended(graphs.base, base) },
    {},
  );
}
