import { distance } from "fastest-levenshtein";
import type { Wait } from "../../apply/order.ts";
import { type Unmet, unmetNeeds, userOf } from "../../apply/unmet.ts";
import type { TargetChange } from "../../cluster/change.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { describeId, idOf, type ResourceId, sameId } from "../../kube/id.ts";
import { type KeyPath, redactedOf, valueAt } from "../../kube/object.ts";
import type { Role } from "../../kube/reference-table.ts";
import { atField, type Place } from "../../repo/place.ts";
import { differingLeaves } from "../../secrets/redact.ts";
import { MASK } from "../../secrets/secrets.ts";
import { listWords, quote } from "../../util/quote.ts";
import { type Assumption, type Check, conditions, eachTarget, knownValues } from "../rule.ts";
import { pastedId } from "./advice.ts";
import { sentences, yamlBlock } from "./sentences.ts";

/** What one rule says of a need, where the common words do not fit. */
export interface NeedWords {
  /** Follows the subject of the first sentence, and ends with the missing thing. */
  readonly needs: string;
  /** What happens without it. */
  readonly effect: string;
  /** The clause after "which". */
  readonly lack?: string;
  readonly fix?: string;
}

const VERBS: Record<Wait["why"], string> = {
  own: "",
  dependency: "depends on",
  health: "waits for the health of",
  parent: "is applied by",
  source: "takes its source from",
};

/** `Kustomization a depends on Kustomization b, which waits for the health of Kustomization a` */
export function describeWaits(waits: readonly Wait[]): string {
  const name = ({ applier }: Wait["to"]): string => describeId(idOf(applier.object));
  const links = waits.filter(({ why }) => why !== "own").map(({ why, to }) => `${VERBS[why]} ${name(to)}`);
  return waits[0] ? `${name(waits[0].from)} ${links.join(", which ")}` : "";
}

/** The closest of `names`, if it is close enough to be what was meant. */
export function nearestName(name: string, names: readonly string[]): string | undefined {
  const isClose = (other: string): boolean =>
    distance(name, other) <= Math.max(name.length, other.length) / 2 || other.includes(name) || name.includes(other);
  return names.filter(isClose).sort((a, b) => distance(name, a) - distance(name, b) || a.localeCompare(b))[0];
}

/** A sentence on the object that was probably meant. */
async function suggestion(cluster: Cluster, id: ResourceId): Promise<string> {
  const ids = (await cluster.ids(id)).filter((other) => !sameId(other, id));
  const beside = ids.filter(({ namespace }) => namespace === id.namespace);
  const near = (pool: readonly ResourceId[]): ResourceId | undefined => {
    const names = pool.map((other) => other.name);
    const name = nearestName(id.name, names);
    return pool.find((other) => other.name === name);
  };
  // A pod cannot refer to another namespace, but Flux can.
  const meant =
    id.group === "" ? near(beside) : (ids.find(({ name }) => name === id.name) ?? near(beside) ?? near(ids));
  return meant ? `Did you mean ${describeId(meant)}?` : "";
}

async function wordsFor(unmet: Unmet, cluster: Cluster): Promise<{ lack: string; detail?: string; fix: string }> {
  const { id, key = "", port, role } = unmet.need;
  if (unmet.kind === "component") return { lack: "", fix: "" };
  if (unmet.kind === "absent") {
    const { loss } = unmet;
    const near = role === "kind" ? "" : await suggestion(cluster, id);
    if (!loss) {
      const lead = `Correct the reference, or add the ${id.kind}. If it is made outside Git, list it under external in .flux-preflight.yaml`;
      const fix = sentences(near, yamlBlock(lead, [`- ${pastedId(id)}`]));
      return { lack: "no manifest or chart provides", fix };
    }
    const maker = describeId(loss.resource.id);
    const detail = sentences(
      loss.resource.kind !== id.kind && `It came from ${maker}.`,
      loss.stays && "The running cluster may keep it, but a new cluster will lack it.",
    );
    const fix = sentences(near, `Keep ${maker}, or update what refers to it in the same change.`);
    return { lack: loss.stays ? "nothing provides after this change" : "this change deletes", detail, fix };
  }
  const { provider } = unmet;
  const maker = describeId(provider.resource.id);
  if (unmet.kind === "deadlock") {
    const { waits } = unmet;
    const isBeside = waits.every(({ why }) => why === "parent");
    const applier = waits[0] && describeId(idOf(waits[0].from.applier.object));
    return {
      lack: "Flux can never apply first",
      detail: applier
        ? `It comes from ${applier}, ${describeWaits(waits).replace(applier, "which")}.`
        : "Flux applies both together, so it arrives too late.",
      fix: isBeside
        ? "Merge its provider first. So that a new cluster can start too, apply what needs it from a second Kustomization, which names the provider's under dependsOn."
        : "Reverse or remove the dependency, so that what provides it is applied first.",
    };
  }
  const present = [...new Set((unmet.kind === "key" ? provider.keys : provider.ports)?.map(String))];
  const wanted = unmet.kind === "key" ? key : String(port);
  const near = nearestName(wanted, present);
  return {
    lack: `has no ${unmet.kind} ${quote(wanted)}`,
    detail: `${maker} provides only ${listWords(present.map((each) => quote(each)))}.`,
    fix: `${near ? `Did you mean ${quote(near)}? ` : ""}Correct the ${unmet.kind}, or add it to ${maker}.`,
  };
}

function placeOf({ need, kind }: Unmet, { head }: TargetChange): Place {
  const { user } = need;
  const path: KeyPath = (kind === "key" && need.keyPath) || need.path;
  if (user === head.target.resource && path[0] === "spec") return atField(...path);
  return { kind: "object", object: user.id, path, value: valueAt(user.object, ...path), template: user.template };
}

function assumptionsOf(unmet: Unmet, { head }: TargetChange): Assumption[] {
  const { id, key, soft } = unmet.need;
  const isOwnLoss =
    unmet.kind === "absent" &&
    unmet.loss?.resource.emitted &&
    sameId(unmet.loss.resource.emitted.by.id, head.target.id);
  return [
    { kind: "absent", id, unmet },
    knownValues(id, key),
    ...(isOwnLoss ? [{ kind: "not-printed", objectKind: id.kind } as const] : []),
    ...conditions([
      ...(soft || unmet.kind === "port" ? ["it is really used"] : []),
      ...(unmet.kind === "deadlock" && unmet.waits.some(({ racy }) => racy)
        ? ["the dependency sees the change first"]
        : []),
    ]),
  ];
}

/** The need as a message may word it. A name that a Secret's value went into is masked. */
function redacted(unmet: Unmet): Unmet {
  const { id, user, path } = unmet.need;
  const hidden = differingLeaves(valueAt(user.object, ...path), valueAt(redactedOf(user), ...path));
  const shown = (name: string): string => (name && hidden.some((leaf) => leaf.split("/").includes(name)) ? MASK : name);
  return { ...unmet, need: { ...unmet.need, id: { ...id, namespace: shown(id.namespace), name: shown(id.name) } } };
}

/** A check of the needs of some roles. */
export function eachUnmet(roles: readonly Role[], describe: (unmet: Unmet) => NeedWords): Check {
  return eachTarget(async (target, change) => {
    const own = (await unmetNeeds(change, target)).filter(({ need }) => roles.includes(need.role));
    const { kustomization } = target.head.target;
    const guessed = kustomization.guessedSource ? kustomization.resource : undefined;
    // An object that names several keys of one missing Secret has one fault.
    const sameAs =
      (a: Unmet) =>
      (b: Unmet): boolean =>
        a === b ||
        (a.kind === b.kind &&
          a.kind !== "key" &&
          a.kind !== "port" &&
          a.need.user === b.need.user &&
          sameId(a.need.id, b.need.id));
    const distinct = own.filter((each) => own.find(sameAs(each)) === each);
    return Promise.all(
      distinct.map(async (unmet) => {
        const user = userOf(unmet.need);
        const words = describe(redacted(unmet));
        const { lack, detail, fix } = await wordsFor(redacted(unmet), change.head);
        return {
          key: unmet.key,
          parts: own.filter(sameAs(unmet)).map(({ key }) => key),
          at: placeOf(unmet, target),
          objects: [user],
          message: sentences(`${describeId(user)} ${words.needs}, which ${words.lack ?? lack}.`, detail, words.effect),
          fix: words.fix ?? fix,
          assumes: assumptionsOf(unmet, target),
          // A Kustomization without a source was built from this repository's files, which need not be its own.
          stopsTarget: unmet.need.role === "source" && unmet.need.user === guessed,
        };
      }),
    );
  });
}
