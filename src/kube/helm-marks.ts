import { annotationOf, type KubeObject, valueAt } from "./object.ts";

export const isHook = (object: unknown): boolean =>
  valueAt(object, "metadata", "annotations", "helm.sh/hook") !== undefined;

export const isTestHook = (object: KubeObject): boolean =>
  /^test(-success)?$/.test(annotationOf(object, "helm.sh/hook") ?? "");
