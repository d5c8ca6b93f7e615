import { chainOf, type Deletion } from "../../apply/deletion.ts";
import { applierOf, markPrefix, sameApplier } from "../../flux/applier.ts";
import { describeId } from "../../kube/id.ts";
import { describePath, type KubeObject, valueAt } from "../../kube/object.ts";
import { quote } from "../../util/quote.ts";
import { describeObject, describeObjects } from "./objects.ts";
import { sentences, yamlBlock } from "./sentences.ts";

/** One link of a chain, as a sentence. It names the last object only by its kind, since the message opens with it. */
function explainLink({ resource, cause, by, heir, path }: Deletion, isLast: boolean): string {
  const name = isLast ? `the ${resource.kind}` : describeId(resource.id);
  const applier = describeObject(by);
  const next = heir && !sameApplier(heir, resource) ? describeObject(applierOf(heir)) : undefined;
  const anew = next ? ` ${next} then creates a new one.` : "";
  if (cause === "forced")
    return `The API server refuses the new ${quote(describePath(path ?? []))} of ${name}, so ${applier} deletes it by force.`;
  if (cause === "pruned")
    return heir && !next
      ? `Under its old spec, ${applier} no longer finds ${name}, and prunes it.`
      : `${applier} no longer applies ${name}, and prunes it.${anew}`;
  if (cause === "finalized") return `Deleting ${applier} deletes ${name}.${anew}`;
  if (cause === "uninstalled") return `The uninstall of ${applier} deletes ${name}.`;
  if (cause === "reinstalled") return `${applier} is uninstalled and installed again, which deletes ${name}.`;
  return cause === "contained" ? `Deleting ${applier} deletes ${name}.` : `The upgrade of ${applier} deletes ${name}.`;
}

/** Why an object is deleted, from the first step to the last. */
export function explain(deletion: Deletion): string {
  return chainOf(deletion)
    .map((link) => explainLink(link, link === deletion))
    .join(" ");
}

/** Every controller reads its marks from what is deployed. */
export const firstMerge = (goal: string, verb = "adds"): string =>
  `${goal}, first merge and deploy a separate change that ${verb}`;

const STARTS_EMPTY = "A claim with a new name or namespace starts empty, so copy the data before the old one goes.";

/** The safe order of steps for `objects`, which go like `deletion`. Undefined where Helm's keep policy spares them. */
export function stepsAgainst(deletion: Deletion, objects: readonly KubeObject[]): string | undefined {
  const chain = chainOf(deletion);
  if (chain[0].cause === "forced") {
    const copy = deletion.resource.kind === "PersistentVolumeClaim" && !deletion.after;
    const instead = copy ? " To get the new value, add a second claim, copy the data, and switch its users over." : "";
    return `Revert the change to that field; prune: disabled does not stop force.${instead}`;
  }
  const { resource, by, cause, heir } = chain.find((link) => link.heir) ?? deletion;
  if (by.kind === "HelmRelease") return undefined;
  const marked = describeObjects(resource === deletion.resource ? objects : [resource.object]);
  const annotate = (goal: string): string =>
    yamlBlock(`${firstMerge(goal)} this annotation to ${marked}`, [`${markPrefix(by)}/prune: disabled`]);
  if (!heir) {
    const copy = resource.kind === "PersistentVolumeClaim" && STARTS_EMPTY;
    return sentences(annotate("Keep it in Git. Or, to keep it only in the cluster"), copy);
  }
  const settings = ["prune: false", ...(valueAt(by, "spec", "deletionPolicy") ? ["deletionPolicy: Orphan"] : [])];
  const orphan = yamlBlock(
    `${firstMerge("To move it safely", "sets")} this in the spec of ${describeObject(by)}`,
    settings,
  );
  const isWholesale = by.kind === "Kustomization" && (cause === "finalized" || sameApplier(heir, resource));
  const then = "Then move it, and undo the first step once Flux has applied the move.";
  return sentences(isWholesale ? orphan : annotate("To move it safely"), then);
}
