import { isDeepStrictEqual } from "node:util";
import { isSent } from "../apply/method.ts";
import { applyPlanOf } from "../apply/plan.ts";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { type ImageUse, imagesAdded, imageUses } from "../cluster/images.ts";
import { isResumed } from "../cluster/target.ts";
import { describeId, idKey, sameId } from "../kube/id.ts";
import type { ImageReference } from "../kube/image.ts";
import { isHook, valueAt } from "../kube/object.ts";
import { isIdle } from "../kube/workload.ts";
import { atField, atObject } from "../repo/place.ts";
import { groupBy } from "../util/group-by.ts";
import { listWords, quote, quoteValue } from "../util/quote.ts";
import { type Assumption, conditions, type DiagnosticInit, type Rule } from "./rule.ts";
import { GIVE_ACCESS, waiverAdvice } from "./words/advice.ts";
import { sentences } from "./words/sentences.ts";

const ID = "image-missing";

const SYNTAX = {
  name: "A name is an optional host, then a path of lower-case letters and digits with . _ - or / between them.",
  tag: "A tag is 1 to 128 letters, digits and _ . -, and does not start with . or -.",
  digest: "A digest follows a single @, as sha256: and 64 lower-case hex digits.",
};

/** An image that base has too is left alone, unless the change resumes the target or edits what the config says of this rule. */
function imagesToCheck({ head, base }: Pick<ClusterChange, "head" | "base">, target: TargetChange): ImageUse[] {
  const policyOf = ({ config: { rules, waivers = [], clusters } }: Cluster): unknown => [
    rules?.[ID],
    waivers.filter(({ rule }) => rule === ID).map(({ target, object, cluster }) => [target, object, cluster]),
    clusters.length === 0 || clusters.some(({ path }) => path === head.path),
  ];
  const isAlike =
    base && isDeepStrictEqual(policyOf(base), policyOf(head)) && !isResumed(target.base?.target, target.head.target);
  return imagesAdded(target.head, isAlike ? target.base : undefined);
}

function assumptionsOf({ resource, image }: ImageUse, { head }: TargetChange): Assumption[] {
  const values = JSON.stringify(valueAt(head.owner, "spec", "values") ?? {});
  // spec.values is merged last, so a values file that Git lacks cannot change an image that is written there.
  const isPinned = image
    .split(/[/:@]+/)
    .slice(-2)
    .every((part) => values.includes(part));
  return isPinned ? [] : [{ kind: "not-printed", template: resource.template, key: "image" }];
}

function unanswered(names: readonly string[], reason: string): Pick<DiagnosticInit, "key" | "message" | "fix"> {
  const images = [...new Set(names)];
  const subject = images.length === 1 ? "An image was" : `${images.length} images were`;
  return {
    key: "unanswered",
    message: `${subject} not checked, because the registry gave no clear answer. It was asked for ${listWords(images.map(quote))}. ${reason}`,
    fix: `${GIVE_ACCESS} To ask no registry, set ${ID} to off under rules in .flux-preflight.yaml.`,
  };
}

/** An image of the same repository that base runs and the registry has. It shows that this is the registry that nodes ask. */
async function witnessOf(
  wanted: ImageReference,
  target: TargetChange,
  change: ClusterChange,
): Promise<ImageUse | undefined> {
  const { changed, removed } = change.resources();
  const earlier = imageUses([...(target.base?.resources ?? []), ...changed.map(({ base }) => base), ...removed]);
  for (const use of earlier) {
    if (use.pulled?.repository === wanted.repository && (await change.head.image(use.pulled)).kind === "found")
      return use;
  }
  return undefined;
}

/** The same tag with or without a leading v, if the registry has that. */
async function nearTag({ repository, version }: ImageReference, cluster: Cluster): Promise<string | undefined> {
  if (!/^v?\d/.test(version)) return undefined;
  const near = version.startsWith("v") ? version.slice(1) : `v${version}`;
  return (await cluster.image({ repository, version: near })).kind === "found" ? near : undefined;
}

/** Judges one image, for all the containers of a target that use it. */
async function judge(
  uses: readonly ImageUse[],
  target: TargetChange,
  change: ClusterChange,
): Promise<DiagnosticInit[]> {
  const use = uses.find(({ pulled }) => pulled) ?? (uses[0] as ImageUse);
  const { image, resource, path, parsed, pulled } = use;
  const objects = [...new Map(uses.map(({ resource: { id } }) => [idKey(id), id])).values()];
  const finding = (cause: string, detail: string, fix: string, doubts: string[] = []): DiagnosticInit[] => {
    const all = [
      ...doubts,
      ...(uses.every((each) => isIdle(each.resource.object))
        ? ["That matters only once it is scaled up or resumed."]
        : []),
    ];
    const effect = `The pods of ${listWords(objects.map(describeId))} ${all.length > 0 ? "may not" : "cannot"} start.`;
    const hasMoved = imageUses(
      [...change.targets, ...change.removedTargets].flatMap((other) =>
        other.base?.target === target.base?.target ? [] : (other.base?.resources ?? []),
      ),
    ).some((earlier) => earlier.image === image && sameId(earlier.resource.id, resource.id));
    const assumes = [...assumptionsOf(use, target), ...conditions(all)];
    const message = sentences(cause, detail, effect, ...all);
    return [
      {
        target,
        key: image,
        at: atObject(resource, path, image),
        objects,
        message,
        fix,
        assumes,
        preexisting: hasMoved,
      },
    ];
  };

  if ("invalid" in parsed) {
    const fix = `Correct the image's ${parsed.invalid}, where it is written or in the value behind it.`;
    const cause = `The ${parsed.invalid} of an image in ${describeId(resource.id)} is not valid.`;
    return finding(cause, `The reference is ${quoteValue(image)}. ${SYNTAX[parsed.invalid]}`, fix);
  }
  const answer = pulled && (await change.head.image(pulled));
  if (!pulled || !answer || answer.kind === "found") return [];
  if (answer.kind === "unreachable") {
    const words = (names: readonly string[]): ReturnType<typeof unanswered> => unanswered(names, answer.reason);
    return [{ ...words([image]), severity: "notice", at: atField(), merge: { names: [image], words } }];
  }
  const [witness, near] = await Promise.all([witnessOf(pulled, target, change), nearTag(pulled, change.head)]);
  const part = pulled.version.includes(":") ? "digest" : "tag";
  const fix = sentences(
    near ? `Did you mean the tag ${quote(near)}?` : `Correct the name or ${part}, or push the image before the merge.`,
    waiverAdvice("If the nodes get it elsewhere,", ID, target.head.target.id, objects, "pulled from elsewhere"),
  );
  const cause = `The registry has no image ${quote(image)}.`;
  return witness
    ? finding(cause, `It does have ${quote(witness.image)}, which base uses.`, fix)
    : finding(cause, "", fix, ["The nodes may still get it from a mirror, or with a login."]);
}

export const imageMissing: Rule = {
  id: ID,
  level: "error",
  summary: "A new image reference is not valid, or its registry lacks the tag or digest",
  prefetch(target, ends) {
    for (const { pulled, resource } of imagesToCheck(ends, target)) {
      const earlier = (): ImageReference[] =>
        imageUses(target.base?.resources ?? []).flatMap((use) =>
          use.pulled && use.pulled.repository === pulled?.repository ? use.pulled : [],
        );
      // Only the apply plan tells whether a hook runs.
      if (pulled && !isHook(resource.object)) ends.head.expectImage(pulled, earlier);
    }
  },
  async check(change) {
    const found = change.targets.map(async (target) => {
      const uses = imagesToCheck(change, target).filter(({ image }) => target.sought?.has(image) ?? true);
      if (uses.length === 0) return [];
      const plan = await applyPlanOf(change, target);
      const sent = uses.filter(({ resource }) => isSent(plan, resource.object));
      return Promise.all([...groupBy(sent, ({ image }) => image).values()].map((same) => judge(same, target, change)));
    });
    return (await Promise.all(found)).flat(2);
  },
};
