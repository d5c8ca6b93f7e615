import { type Gates, SIZE_LIMITS } from "../../config/platform.ts";
import { describeId, idOf, type ResourceId } from "../../kube/id.ts";
import { type KubeObject, textAt, valueAt } from "../../kube/object.ts";
import type { Place } from "../../repo/place.ts";
import type { Fetched, Missing } from "../../sources/types.ts";
import type { Supply } from "../release-inputs.ts";
import type { Size } from "./source.ts";

/** Why a release has no chart. `rules/` puts each into words. */
export type ChartFailure = { at: Place } & (
  | { kind: "chart-missing"; reason: string; fix?: string }
  | { kind: "chart-unreachable" | "chart-invalid" | "chart-not-generated"; reason: string }
  /** Which chart it is depends on hidden values. */
  | { kind: "chart-hidden"; causes: readonly string[] }
  /** It lies in a submodule or an included repository that could not be fetched. */
  | { kind: "chart-elsewhere" }
  /** It passes a default limit, which flags that are not known may raise. It is rendered all the same. */
  | { kind: "chart-oversized"; reason: string; fix?: string }
  | { kind: "tag-mismatch"; tag?: string; version: string }
  | { kind: "source-undefined"; id: ResourceId }
  | { kind: "source-opaque"; id: ResourceId }
);

/** Carries a failure out of the nested sources of one chart. */
export class Unavailable extends Error {
  readonly failure: ChartFailure;

  constructor(failure: ChartFailure) {
    super(failure.kind);
    this.failure = failure;
  }
}

/** The value of an answer. Throws `Unavailable` if it has none. */
export function take<Value>(result: Fetched<Value> | { kind: "invalid"; reason: string }, at: Place): Value {
  if (result.kind === "found") return result.value;
  throw new Unavailable({ ...result, kind: `chart-${result.kind}`, at });
}

/** The first thing that is too big for source-controller. */
export function oversized(sizes: readonly Size[], { sizeLimits }: Gates): Missing | undefined {
  const limitOf = ({ flag }: Size): number => sizeLimits?.[flag] ?? SIZE_LIMITS[flag];
  const size = sizes.find((each) => each.bytes > limitOf(each));
  if (!size) return undefined;
  return {
    kind: "missing",
    reason: `${size.what} has ${size.bytes} bytes, and source-controller's ${sizeLimits ? "" : "default "}limit is ${limitOf(size)}.`,
    fix: `Make it smaller, or raise source-controller's --${size.flag} above ${size.bytes}.`,
  };
}

export function refuse({ kind, id, at }: Extract<Supply, { id: unknown }>): never {
  throw new Unavailable({ kind: `source-${kind}`, at, id });
}

/** A 404 proves nothing where Flux has a login that this run may lack. */
export function unlessHidden<Value>(answer: Fetched<Value>, source: KubeObject): Fetched<Value> {
  const provider = textAt(source, "spec", "provider") ?? "generic";
  const login = valueAt(source, "spec", "secretRef") ? "secretRef" : provider === "generic" ? undefined : "provider";
  if (answer.kind !== "missing" || !answer.mayBeHidden || !login) return answer;
  const reason = `${answer.reason} ${describeId(idOf(source))} logs in with its ${login}, so the server may only be hiding it.`;
  return { kind: "unreachable", reason };
}
