import { type Blank, blanksIn } from "../flux/blanks.ts";
import type { Resource } from "../flux/resource.ts";
import { describeId, sameId } from "../kube/id.ts";
import { describePath, type KeyPath, pathsOverlap, redactedOf, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { mentions } from "../repo/content.ts";
import { type Diagnostic, objectsOf } from "../rules/rule.ts";
import { quote } from "../util/quote.ts";

const MOST_VARIABLES = 3;

const overlap = (a: KeyPath, b: KeyPath): boolean => a.length > 0 && pathsOverlap(a, b);

/** The objects in whose text Flux substituted on the way to what the diagnostic is about. */
function substitutedFor(diagnostic: Diagnostic): Resource[] {
  const { at, target, reportedOn } = diagnostic;
  // One that points at an expression has named its variable.
  if (!target?.head || (at.kind === "input" && at.text !== undefined)) return [];
  const { resources, target: own } = target.head;
  const ids = [
    ...objectsOf(diagnostic),
    ...(reportedOn ? [reportedOn] : []),
    ...(at.kind === "input" ? [at.object] : []),
  ];
  const named = resources.filter((each) => ids.some((id) => id.kind === each.kind && sameId(id, each.id)));
  const withMakers = (resource: Resource | undefined): Resource[] =>
    resource ? [resource, ...withMakers(resource.emitted?.by)] : [];
  return [...new Set([...named, own.resource, ...(own.kind === "HelmRelease" ? own.related : [])].flatMap(withMakers))];
}

/** The keys of a values file whose lines hold the variable. */
const keysInside = ({ written, name }: Blank): string[] =>
  written.split("\n").flatMap((line) => (line.includes(`\${${name}`) && /^[\s-]*([\w.-]+):\s/.exec(line)?.[1]) || []);

/** Whether the diagnostic is about the blanked field, quotes what became of it, or names its key. */
function shows({ at, message, target }: Diagnostic, resource: Resource, blank: Blank): boolean {
  const value = valueAt(resource.object, ...blank.path);
  if (!blank.isSet && holdsPlaceholder(value)) return false;
  if ("object" in at && sameId(at.object, resource.id) && at.path.length > 0) return overlap(at.path, blank.path);
  if (at.kind === "field" && resource === target?.head?.target.resource && overlap(at.path, blank.path)) return true;
  const result = String(valueAt(redactedOf(resource), ...blank.path) ?? "");
  const isValues = blank.path[1] === "values" || blank.path[0] === "data";
  const keys =
    blank.path[0] === "data"
      ? keysInside(blank)
      : blank.path
          .slice(2)
          .filter((key) => typeof key === "string")
          .slice(-2);
  const words = [message, "path" in at ? at.path.join(" ") : "", at.kind === "chart" ? at.values.join() : ""].join(
    "\n",
  );
  const isInChart = at.kind === "object" || at.kind === "chart";
  return (
    (result.length > 2 && mentions(message, result)) ||
    (isValues && isInChart && keys.some((key) => mentions(words, key)))
  );
}

/** A sentence for each variable that left nothing in the field at fault, since the finding shows only what is left. */
export function emptyVariablesBehind(diagnostic: Diagnostic): string[] {
  const sentences = new Map<string, string>();
  for (const resource of substitutedFor(diagnostic))
    for (const blank of blanksIn(resource)) {
      const { name, isSet, path } = blank;
      if (sentences.has(name) || !shows(diagnostic, resource, blank)) continue;
      sentences.set(
        name,
        `The variable ${name} is ${isSet ? "empty" : "not set"}, and leaves nothing in ${quote(describePath(path))} of ${describeId(resource.id)}.`,
      );
    }
  return [...sentences.values()].slice(0, MOST_VARIABLES);
}
