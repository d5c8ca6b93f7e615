import { RE2JS, RE2JSException } from "re2js";
import { type Fields, fieldsAt, groupOf, type KubeObject } from "../../kube/object.ts";
import { catching } from "../../util/errors.ts";
import { type PatchTarget, SELECTORS, type Selector } from "./entry.ts";
import { effectiveNamespace } from "./stream.ts";

// This copy of kustomize's target matching explains a result and saves builds. Only kustomize gives a verdict.

/** An object as a target sees it: by its current name and namespace, and by its first. */
export interface Candidate {
  readonly object: KubeObject;
  readonly first?: KubeObject;
}

/** An anchored Go expression. One that does not compile matches everything, and kustomize refuses it. */
export function matchesPattern(pattern: string, text: string): boolean {
  if (/^[\w-]*$/.test(pattern)) return pattern === text;
  return catching(RE2JSException, () => RE2JS.matches(pattern, text)) !== false;
}

function meetsRequirement(requirement: string, labels: Fields): boolean {
  const [, not, key = "", operator, operand = ""] =
    /^(!?)\s*([^\s!=<>(]+)\s*(==|!=|=|<|>|in\b|notin\b)?(.*)$/s.exec(requirement.trim()) ?? [];
  const value = Object.hasOwn(labels, key) ? String(labels[key] ?? "") : undefined;
  if (!operator) return key === "" || (value === undefined) === (not === "!");
  if (operator === "<") return Number(value) < Number(operand);
  if (operator === ">") return Number(value) > Number(operand);
  const listed = operand.split(",").some((option) => option.replace(/[()]/g, "").trim() === value);
  return listed !== (operator === "!=" || operator === "notin");
}

/** A Kubernetes label selector. */
export function matchesLabels(selector: string, labels: Fields): boolean {
  const requirements = selector.match(/(?:[^,()]|\([^()]*\))+/g) ?? [];
  return requirements.every((requirement) => meetsRequirement(requirement, labels));
}

function passes(selector: Selector, wanted: string, { object, first = object }: Candidate): boolean {
  switch (selector) {
    case "kind":
      return matchesPattern(wanted, object.kind);
    case "group":
      return matchesPattern(wanted, groupOf(object));
    case "version":
      return matchesPattern(wanted, object.apiVersion.slice(object.apiVersion.indexOf("/") + 1));
    case "name":
      return [object, first].some(({ metadata }) => matchesPattern(wanted, metadata.name));
    case "namespace":
      return [object, first].some((state) => matchesPattern(wanted, effectiveNamespace(state) ?? ""));
    case "labelSelector":
      return matchesLabels(wanted, fieldsAt(object.metadata, "labels"));
    case "annotationSelector":
      return matchesLabels(wanted, fieldsAt(object.metadata, "annotations"));
  }
}

/** Whether the object passes the target's selectors, less those in `ignored`. */
export function selects(target: PatchTarget, candidate: Candidate, ignored: readonly Selector[] = []): boolean {
  return SELECTORS.every((selector) => {
    const wanted = target[selector];
    return wanted === undefined || ignored.includes(selector) || passes(selector, wanted, candidate);
  });
}
