import { type Gates, SIZE_LIMITS } from "../../config/platform.ts";
import { unreachable, unverified } from "../../findings/open-problems.ts";
import type { Diagnostic, Place } from "../../findings/problem.ts";
import { describeId, formatId, idOf } from "../../kube/id.ts";
import { type KubeObject, textAt, valueAt } from "../../kube/object.ts";
import type { Fetched, Missing } from "../../sources/types.ts";
import type { Supply } from "../release-inputs.ts";
import type { ChartResult } from "./load.ts";
import type { Size } from "./source.ts";

/** Carries a problem out of the nested sources of one chart. */
export class Unavailable extends Error {
  readonly problem: Diagnostic;

  constructor(problem: Diagnostic) {
    super(problem.message);
    this.problem = problem;
  }
}

export function renderFailed(key: string, at: Place, message: string, fix: string, evidence?: unknown[]): Diagnostic {
  return { rule: "render-failed", severity: "error", blocking: true, key, at, message, fix, evidence };
}

export function sourceMissing(key: string, at: Place, reason: string, fix: string): Diagnostic {
  return {
    rule: "source-missing",
    severity: "error",
    blocking: true,
    key,
    at,
    message: `Flux cannot get this release's chart. ${reason}`,
    fix,
  };
}

/** The value of an answer. Throws `Unavailable` if it has none. */
export function take<Value>(result: Fetched<Value> | Exclude<ChartResult, { kind: "found" }>, at: Place): Value {
  if (result.kind === "found") return result.value;
  if (result.kind === "unreachable")
    throw new Unavailable(
      unreachable("chart", at, `This release was not checked: its chart could not be fetched. ${result.reason}`),
    );
  if (result.kind === "missing")
    throw new Unavailable(
      sourceMissing(
        "chart",
        at,
        result.reason,
        result.fix ?? "Correct the chart's name, version or address, or publish it first.",
      ),
    );
  throw new Unavailable(
    renderFailed(
      "chart",
      at,
      `Flux cannot build this release's chart. ${result.reason}`,
      "Correct the chart, or the values files that the release lists.",
    ),
  );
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

export function requireKnown(
  context: { unknownIn(value: unknown): readonly string[] },
  value: unknown,
  at: Place,
): void {
  const unknown = context.unknownIn(value);
  if (unknown.length === 0) return;
  const message = `This release was not rendered: which chart it uses depends on ${unknown.join(" and ")}.`;
  throw new Unavailable(unverified("chart", at, message, "Give the value under variables in .flux-preflight.yaml."));
}

export function refuse(supply: Extract<Supply, { ref: unknown }>): never {
  const { ref, at } = supply;
  if (supply.kind === "opaque") {
    const message = `This release was not rendered: its chart comes from ${describeId(ref)}, whose content cannot be read from here.`;
    throw new Unavailable(
      unverified("chart", at, message, "Publish the chart to a Helm repository, a registry or Git to have it checked."),
    );
  }
  const reason = ref.name === "" ? "It names no source." : `${describeId(ref)} is defined nowhere in this cluster.`;
  throw new Unavailable(
    sourceMissing(
      `undefined:${formatId(ref)}`,
      at,
      reason,
      "Correct the reference's kind, name and namespace, or add the source.",
    ),
  );
}

/** A 404 proves nothing where Flux has a login that this run may lack. */
export function unlessHidden<Value>(answer: Fetched<Value>, source: KubeObject): Fetched<Value> {
  const provider = textAt(source, "spec", "provider") ?? "generic";
  const login = valueAt(source, "spec", "secretRef") ? "secretRef" : provider === "generic" ? undefined : "provider";
  if (answer.kind !== "missing" || !answer.mayBeHidden || !login) return answer;
  const reason = `${answer.reason} ${describeId(idOf(source))} logs in with its ${login}, so the server may only be hiding it.`;
  return { kind: "unreachable", reason };
}
