import type { ClusterChange } from "../cluster/change.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { textOf } from "../repo/content.ts";
import { isWithin } from "../repo/paths.ts";
import { revisionPath } from "../sources/remote-artifact.ts";
import { changedLines, differences } from "./edits.ts";
import { type Location, locateField } from "./field.ts";
import { inputsOf } from "./writers.ts";

/** Whether all of a Kustomization's files lie in another repository. */
export function liesElsewhere(kustomization: Kustomization, { head }: ClusterChange): boolean {
  const { origins, unfetched, artifact, plan } = kustomization;
  return (
    (origins.length > 0 || unfetched !== undefined || head.graph.parts.fleet !== undefined) &&
    artifact.repoPath(plan.file) === undefined &&
    inputsOf(kustomization).length === 0
  );
}

export function isChangedLine({ file, line }: Location, { head, base }: ClusterChange): boolean {
  const [before, after] = [base, head].map((end) => {
    const files = end?.graph.parts.tree.files;
    return files?.has(file) ? textOf(files.read(file)) : "";
  });
  return before !== after && changedLines(before ?? "", after ?? "").some((changed) => changed.line === line);
}

/** The first edit among a Kustomization's files here. It stands in for a field that only the fleet holds. */
export function firstEditIn(now: Kustomization, before: Kustomization): Location | undefined {
  const textsOf = (end: Kustomization): Map<string, string> =>
    new Map(inputsOf(end).map(({ file, content }) => [file, textOf(content)]));
  const [after, earlier] = [textsOf(now), textsOf(before)];
  const file = [...after.keys(), ...earlier.keys()].find((each) => after.get(each) !== earlier.get(each));
  if (file === undefined) return undefined;
  const text = after.get(file);
  return text === undefined ? { file } : { file, line: changedLines(earlier.get(file) ?? "", text)[0]?.line };
}

function editOf(resource: Resource | undefined, before: Resource | undefined): Location | undefined {
  if (!resource || !before) return undefined;
  const edits = differences({ spec: before.object.spec }, { spec: resource.object.spec });
  const revision = revisionPath(resource.object).join();
  const edit = edits.find(({ path }) => path.join() === revision) ?? edits.find(({ path }) => path[1] !== "interval");
  return edit && locateField(resource, edit.path);
}

/** The changed line here that brings in another repository's files, else the nearest `sourceRef` that is written here. */
export function locateEntrance(kustomization: Kustomization, { base, head }: ClusterChange): Location | undefined {
  const [now, before] = [head, base].map((end) => end?.graph.parts.tree.submodules);
  const moved = [...(now ?? [])].find(
    ([folder, commit]) => before && before.get(folder) !== commit && isWithin(kustomization.plan.folder, folder),
  );
  if (moved && kustomization.origins.length === 0) return { file: moved[0] };
  const chain: Kustomization[] = [];
  for (let each: Kustomization | undefined = kustomization; each; each = each.resource?.kustomization) {
    chain.push(each);
    if (each.resource && locateField(each.resource, [])) break;
  }
  const edits = chain.flatMap((each) => {
    const earlier = base?.graph.counterpart(each);
    return [
      ...each.origins.map((origin, index) =>
        editOf(origin, earlier?.origins.find(({ id }) => id.name === origin.id.name) ?? earlier?.origins[index]),
      ),
      editOf(each.resource, earlier?.resource),
      ...[...each.inputIndex.variables()].map((name) => {
        const [is, was] = [each, earlier].map((end) => end?.variables.values.get(name));
        const { resource, path = [] } = is?.definedAt ?? {};
        return earlier && resource && is?.value !== was?.value ? locateField(resource, path) : undefined;
      }),
    ];
  });
  const references = chain.map(({ resource }) => resource && locateField(resource, ["spec", "sourceRef"]));
  return [...edits, ...references].find(Boolean);
}
