import type { RepositoryChange } from "../ends.ts";
import { reachedElsewhere } from "../reach.ts";
import type { Selection } from "../select.ts";
import type { Search, Wanted } from "./search.ts";

/** Another repository may rely on what changes here. One that cannot be fetched is selected, so that a notice names it. */
export async function onOtherRepositories(selection: Selection, { files }: RepositoryChange): Promise<Search[]> {
  const { graph } = selection.head;
  const applying = selection.earlier?.targets.map(({ head }) => head.target.kustomization) ?? [];
  // A target may take its variables from any other repository, or some of its files from a submodule.
  if (applying.some(({ variables }) => variables.unseen.some((each) => each.undefined))) graph.needEverything();
  graph.need(applying.filter(({ deferred }) => deferred));
  const reached = new Set(await reachedElsewhere(selection, files));
  const wanted: Wanted = ({ head }) => head.kind === "Kustomization" && reached.has(head.kustomization);
  return reached.size > 0 ? [{ holders: (each) => reached.has(each), wanted }] : [];
}
