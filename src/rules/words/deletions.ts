import { chainOf, type Deletion } from "../../apply/deletion.ts";
import { applierOf, markPrefix, sameApplier } from "../../flux/applier.ts";
import { describeId } from "../../kube/id.ts";
import { describePath, valueAt } from "../../kube/object.ts";
import { quote } from "../../util/quote.ts";
import { describeObject } from "./objects.ts";

/** One link of a chain, as a sentence. It names the last object only by its kind, since the message opens with it. */
function explainLink({ resource, cause, by, heir, path }: Deletion, isLast: boolean): string {
  const name = isLast ? `the ${resource.kind}` : describeId(resource.id);
  const applier = describeObject(by);
  const next = heir && !sameApplier(heir, resource) ? describeObject(applierOf(heir)) : undefined;
  const anew = next ? ` ${next} then has to create it anew.` : "";
  if (cause === "forced")
    return `The API server refuses the new ${quote(describePath(path ?? []))} of ${name}, so ${applier} deletes it by force.`;
  if (cause === "pruned")
    return heir && !next
      ? `Under its old spec, ${applier} no longer finds ${name}, and prunes it.`
      : `${applier} no longer applies ${name}, and prunes it.${anew}`;
  if (cause === "finalized") return `As it goes, ${applier} deletes ${name}.${anew}`;
  if (cause === "uninstalled") return `The uninstall of ${applier} deletes ${name}.`;
  if (cause === "reinstalled") return `${applier} is uninstalled and installed afresh, which deletes ${name}.`;
  return cause === "contained" ? `${applier} takes ${name} along.` : `The upgrade of ${applier} deletes ${name}.`;
}

/** Why an object is deleted, from the first step to the last. */
export function explain(deletion: Deletion): string {
  return chainOf(deletion)
    .map((link) => explainLink(link, link === deletion))
    .join(" ");
}

const firstMerge = (what: string): string =>
  `first merge a change that only ${what}, and let Flux apply it; in this change that is too late.`;

/** The safe order of steps. Undefined where Helm's keep policy is what spares the object. */
export function stepsAgainst(deletion: Deletion): string | undefined {
  const chain = chainOf(deletion);
  if (chain[0].cause === "forced") {
    const copy = deletion.resource.kind === "PersistentVolumeClaim" && !deletion.after;
    const instead = copy ? " To get the new value, add a second claim, copy the data, and switch its users over." : "";
    return `Revert the change to that field: \`prune: disabled\` does not stop force.${instead}`;
  }
  const moved = chain.find(({ heir }) => heir);
  const { resource, by, cause, heir } = moved ?? deletion;
  if (by.kind === "HelmRelease") return undefined;
  const annotate = `gives ${describeId(resource.id)} the annotation \`${markPrefix(by)}/prune: disabled\``;
  if (!heir) {
    const copy = "Under a new name or namespace it starts empty, so copy the data before the old one goes.";
    return `Go on applying it. To take it out of Git and keep it, ${firstMerge(annotate)}${resource.kind === "PersistentVolumeClaim" ? ` ${copy}` : ""}`;
  }
  const orphan = `sets \`prune: false\` in ${describeObject(by)}${valueAt(by, "spec", "deletionPolicy") ? ", with `deletionPolicy: Orphan`" : ""}`;
  const isWholesale = by.kind === "Kustomization" && (cause === "finalized" || sameApplier(heir, resource));
  return `To move it safely, ${firstMerge(isWholesale ? orphan : annotate)} Then move it, and undo the first step once Flux has applied the move.`;
}
