import type { ApplyPlan } from "../../apply/plan.ts";
import { fluxText } from "../../config/platform.ts";
import { holdsHook, hookStrategy } from "../../helm/post-render/hooks.ts";
import { releaseIdentity } from "../../helm/release-identity.ts";
import { describeId } from "../../kube/id.ts";
import { forEachLeaf, type KubeObject, listAt, type RenderedObject } from "../../kube/object.ts";
import type { PatchTarget } from "../../kustomize/patches/entry.ts";
import type { Miss } from "../../kustomize/patches/outcome.ts";
import { matchesPattern, selects } from "../../kustomize/patches/select.ts";
import { withMetadata } from "../../kustomize/patches/stream.ts";
import { COMPONENTS, instanceSpec } from "../../operator/instance-spec.ts";
import { listWords, quote } from "../../util/quote.ts";
import { DESTRUCTIVE_PATCH_FIX } from "./advice.ts";
import { describeObject } from "./objects.ts";
import { listIds } from "./patches.ts";
import { yamlBlock } from "./sentences.ts";

interface Cause {
  why: string;
  fix: string;
  /** The target names something real that is out of reach, so a near name is not what the author meant. */
  final?: boolean;
}

const describeSelector = (selector: string, value = ""): string => `The selector \`${quote(`${selector}: ${value}`)}\``;

function matchIn(resources: readonly RenderedObject[], target: PatchTarget): KubeObject | undefined {
  return resources.find(({ object }) => selects(target, { object }, ["namespace"]))?.object;
}

function hiddenHooks({ kind, owner, platform, resources }: ApplyPlan): RenderedObject[] {
  return kind === "HelmRelease" && hookStrategy(owner, platform) === "nohooks" ? resources.filter(holdsHook) : [];
}

function hookCause({ platform }: ApplyPlan, what: string): Cause {
  const reason = platform.flux.minor >= 9 ? "the post-render strategy nohooks" : `Flux ${fluxText(platform.flux)}`;
  return {
    why: `${what} is a Helm hook, and ${reason} keeps hooks away from post-renderers.`,
    fix: yamlBlock("Set it through the chart's values. Or, from Flux 2.9, add this to spec", [
      "postRenderStrategy: combined",
    ]),
    final: true,
  };
}

export function hiddenImage(plan: ApplyPlan, name: string): Cause | undefined {
  const holder = hiddenHooks(plan).find(({ object }) => {
    let found = false;
    forEachLeaf(object, (leaf, path) => {
      found ||= path.at(-1) === "image" && matchesPattern(`${name}([:@].*)?`, String(leaf));
    });
    return found;
  });
  return holder && hookCause(plan, `${describeObject(holder.object)}, which uses it,`);
}

function outOfReach(plan: ApplyPlan, target: PatchTarget): Cause | undefined {
  const hook = matchIn(hiddenHooks(plan), target);
  if (hook) return hookCause(plan, describeObject(hook));
  const crd = matchIn(plan.crds, target);
  if (!crd) return undefined;
  return {
    why: `${describeObject(crd)} comes from the chart's crds/ folder, which Flux applies on its own; no post-renderer sees it.`,
    fix: "Remove the patch. To change the CRD, set install.crds and upgrade.crds to Skip, and apply your own copy of each CRD through a Kustomization with prune off.",
    final: true,
  };
}

function notInstalled({ kind, owner }: ApplyPlan, target: PatchTarget, miss?: Miss): Cause | undefined {
  const { name, labelSelector } = target;
  if (kind !== "FluxInstance" || miss?.selector === "namespace") return undefined;
  const { components } = instanceSpec(owner);
  const isNamed = (component: string): boolean =>
    (name !== undefined && matchesPattern(name, component)) || labelSelector?.endsWith(`=${component}`) === true;
  const absent = COMPONENTS.filter((component) => !components.includes(component)).filter(isNamed);
  if (absent.length > 0 && !components.some(isNamed)) {
    const why = `The component ${listWords(absent)} is not installed: the instance has ${components.join(", ")}.`;
    const lead =
      "Remove the patch, or list the component beside the others, since one that is left out is uninstalled with its CRDs";
    const fix = yamlBlock(`${lead}. Set spec.components`, [`components: [${[...components, ...absent].join(", ")}]`]);
    return { why, fix, final: true };
  }
  if (miss?.selector !== "name") return undefined;
  if (name === "flux-operator") {
    const why = "The operator is not among the objects that it builds.";
    return { why, fix: "Change the operator where it is installed, and remove the patch.", final: true };
  }
  const component = components.find((candidate) => name?.startsWith(`${candidate}-`));
  const shard = component && name?.slice(component.length + 1);
  if (!shard || listAt(owner, "spec", "sharding", "shards").includes(shard)) return undefined;
  const why = `The instance's spec.sharding lists no shard ${quote(shard)}. Nearest: ${listIds(miss.nearest)}.`;
  return { why, fix: "List that shard in spec.sharding.shards, correct the name, or remove the patch." };
}

function namespaceCause({ kind }: ApplyPlan, { namespace = "" }: PatchTarget, { nearest }: Miss): Cause {
  const bare = nearest.filter((id) => id.namespace === "");
  const written = describeSelector("namespace", namespace);
  if (bare.length === 0) {
    const why = `${written} rules out ${listIds(nearest)}.`;
    return { why, fix: "Correct the target's namespace, or drop it." };
  }
  const why =
    kind === "FluxInstance"
      ? `${written} rules out ${listIds(bare)}, because patches run before the operator sets the namespace.`
      : `${written} rules out ${listIds(bare)}, which the chart renders without a namespace. Helm fills it in only after post-rendering.`;
  return { why, fix: "Drop the namespace from the target." };
}

/** The object that a label or annotation selector would select once it is in the cluster. */
function matchOnceApplied({ kind, owner, resources }: ApplyPlan, target: PatchTarget): KubeObject | undefined {
  if (kind !== "HelmRelease") return matchIn(resources, target);
  const { name, namespace } = releaseIdentity(owner);
  const byHelm = {
    labels: { "app.kubernetes.io/managed-by": "Helm" },
    annotations: { "meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": namespace },
  };
  const applied = resources.map(({ object }) => ({ object: withMetadata(object, byHelm) }));
  return matchIn(applied, target);
}

type MetadataSelector = "labelSelector" | "annotationSelector";

function metadataCause(plan: ApplyPlan, target: PatchTarget, miss: Miss, selector: MetadataSelector): Cause {
  const noun = selector === "labelSelector" ? "label" : "annotation";
  const ruled = `${describeSelector(selector, target[selector])} rules out ${listIds(miss.nearest)}.`;
  const fix = `Select by kind and name, or by ${noun}s that the object itself has when the patch runs.`;
  const later = matchOnceApplied(plan, target);
  if (later) {
    const adder = plan.kind === "FluxInstance" ? "the operator" : "Flux, Helm";
    return {
      why: `${ruled} ${describeObject(later)} gets that ${noun} only afterwards, from ${adder} or a later patch.`,
      fix,
    };
  }
  if (!miss.onPods) return { why: ruled, fix };
  const why = `${ruled} The pods of ${describeId(miss.onPods)} have that ${noun}, but a target looks only at the object's own.`;
  return { why, fix };
}

function selectorCause(plan: ApplyPlan, target: PatchTarget, miss: Miss | undefined): Cause {
  const fix = "Correct the target, or remove the patch if its object is gone.";
  if (miss?.lost) {
    const why = `It would select ${describeId(miss.lost)}, but an earlier patch deletes or changes that object.`;
    return { why, fix: "Move this patch before that one, or remove it." };
  }
  if (miss?.destructive) return { why: "No such object is rendered.", fix: DESTRUCTIVE_PATCH_FIX, final: true };
  const selector = miss?.selector;
  if (!selector) return { why: "No object reaches the patches at all.", fix };
  if (selector === "namespace") return namespaceCause(plan, target, miss);
  if (selector === "labelSelector" || selector === "annotationSelector")
    return metadataCause(plan, target, miss, selector);
  const written = describeSelector(selector, target[selector]);
  if (selector === "group" || selector === "version") {
    const apis = miss.nearest.map((id) => `${describeId(id)} (${id.apiVersion})`);
    const apiFix = "Give group and version as separate fields, with no group for the core API. Or drop both.";
    return { why: `${written} rules out ${listWords(apis)}.`, fix: apiFix };
  }
  const pattern = /\*/.test(target[selector] ?? "")
    ? " It is a regular expression that must match whole, not a glob."
    : "";
  const others = selector === "kind" && miss.alone && target.name ? "Objects of that name" : "Nearest";
  return { why: `${written} matches no object.${pattern} ${others}: ${listIds(miss.nearest)}.`, fix };
}

/** Why a target selected nothing, and what would have matched. */
export function explainUnmatched(plan: ApplyPlan, target: PatchTarget, miss: Miss | undefined): Cause {
  return outOfReach(plan, target) ?? notInstalled(plan, target, miss) ?? selectorCause(plan, target, miss);
}
