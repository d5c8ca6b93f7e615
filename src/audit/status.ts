import type { Platform } from "../config/platform.ts";
import { idOf } from "../kube/id.ts";
import { fieldsAt, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";

/** A release, with everything that the cluster says about it. */
export interface ObservedRelease {
  release: KubeObject;
  status: ReleaseStatus;
  /** Newest first. */
  events: readonly ReleaseEvent[];
  platform: Platform;
}

export interface Condition {
  /** `True`, `False` or `Unknown`. */
  status: string;
  reason: string;
  message: string;
  /** NaN if it is not stated, so that no comparison holds. */
  time: number;
  generation?: number;
}

/** An entry of `status.history`. */
export interface Revision {
  version: number;
  name: string;
  /** Recorded from helm-controller 1.5 on; before that, known only for a first revision. */
  action?: string;
  status?: string;
  chartVersion?: string;
  configDigest?: string;
  deployed: number;
}

/** A HelmRelease's status, in one shape for v2, v2beta2 and v2beta1. */
export interface ReleaseStatus {
  ready?: Condition;
  released?: Condition;
  remediated?: Condition;
  tested?: Condition;
  /** Set where the controller has given up on the present spec. */
  stalled?: Condition;
  /** Ready describes the present spec. */
  current: boolean;
  /** The counters are zero while they still belong to an earlier spec. */
  failures: number;
  installFailures: number;
  upgradeFailures: number;
  /** Newest first. */
  history: Revision[];
}

const RETRIES_EXHAUSTED = /^(install|upgrade) retries exhausted|^previous release attempt remediation failed/;
const MESSAGE_LENGTH = 32_768;
const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1, µs: 1e-3, us: 1e-3, ns: 1e-6 };

export function numberAt(value: unknown, ...path: string[]): number | undefined {
  const found = valueAt(value, ...path);
  return typeof found === "number" ? found : undefined;
}

const timeAt = (value: unknown, ...path: string[]): number => Date.parse(textAt(value, ...path) ?? "");

/** A message is cut at the controller's own limit, which bounds the cost of matching a dump's text. */
const messageAt = (value: unknown, key: string): string | undefined => textAt(value, key)?.slice(0, MESSAGE_LENGTH);

/** A Go duration such as `8m41.6s`, in milliseconds. */
export function durationAt(value: unknown, ...path: string[]): number | undefined {
  const parts = [...(textAt(value, ...path) ?? "").matchAll(/(?<![\d.])([\d.]+)(ms|µs|us|ns|h|m|s)/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * (UNIT_MS[unit as string] ?? 0), 0);
}

export function readStatus(release: KubeObject): ReleaseStatus {
  const { status } = release;
  const ready = conditionOf(status, "Ready");
  const generation = numberAt(release.metadata, "generation");
  const isPresent = (seen: number | undefined): boolean =>
    seen === undefined || generation === undefined || seen === generation;
  // observedGeneration stands still while a release is being retried, so it is the last resort.
  const attempted = numberAt(status, "lastAttemptedGeneration");
  const current = isPresent(ready?.generation ?? attempted ?? numberAt(status, "observedGeneration"));
  const counter = (key: string): number => (isPresent(attempted) ? (numberAt(status, key) ?? 0) : 0);
  const stalled = conditionOf(status, "Stalled");
  // v2beta1 has no such condition.
  const exhausted = RETRIES_EXHAUSTED.test(ready?.message ?? "") ? ready : undefined;
  return {
    ready,
    released: conditionOf(status, "Released"),
    remediated: conditionOf(status, "Remediated"),
    tested: conditionOf(status, "TestSuccess"),
    stalled: stalled?.status === "True" && isPresent(stalled.generation) ? stalled : exhausted,
    current,
    failures: counter("failures"),
    installFailures: counter("installFailures"),
    upgradeFailures: counter("upgradeFailures"),
    history: listAt(status, "history")
      .map(readRevision)
      .sort((a, b) => b.version - a.version),
  };
}

function conditionOf(status: unknown, type: string): Condition | undefined {
  const found = listAt(status, "conditions").find((condition) => textAt(condition, "type") === type);
  if (!found) return undefined;
  return {
    status: textAt(found, "status") ?? "Unknown",
    reason: textAt(found, "reason") ?? "",
    message: messageAt(found, "message") ?? "",
    time: timeAt(found, "lastTransitionTime"),
    generation: numberAt(found, "observedGeneration"),
  };
}

function readRevision(entry: unknown): Revision {
  const version = numberAt(entry, "version") ?? 0;
  return {
    version,
    name: textAt(entry, "name") ?? "",
    action: textAt(entry, "action") ?? (version === 1 ? "install" : undefined),
    status: textAt(entry, "status"),
    chartVersion: textAt(entry, "chartVersion"),
    configDigest: textAt(entry, "configDigest"),
    deployed: timeAt(entry, "lastDeployed"),
  };
}

export interface ReleaseEvent {
  reason: string;
  message: string;
  /** When the event was last seen. */
  time: number;
  uid?: string;
}

/** The core API and events.k8s.io name these differently, and leave the unused ones null. */
const TIME_PATHS = [
  ["series", "lastObservedTime"],
  ["lastTimestamp"],
  ["deprecatedLastTimestamp"],
  ["eventTime"],
  ["metadata", "creationTimestamp"],
];

/** Gives the events of a release, newest first, without those of an earlier object of its name. */
export function indexEvents(events: readonly KubeObject[]): (release: KubeObject) => ReleaseEvent[] {
  const byName = new Map<string, ReleaseEvent[]>();
  for (const event of events) {
    const about = fieldsAt(event, "regarding" in event ? "regarding" : "involvedObject");
    if (about.kind !== "HelmRelease") continue;
    const key = `${textAt(about, "namespace") ?? idOf(event).namespace}/${textAt(about, "name")}`;
    memoize(byName, key, () => []).push({
      reason: textAt(event, "reason") ?? "",
      message: messageAt(event, "message") ?? messageAt(event, "note") ?? "",
      time: TIME_PATHS.map((path) => timeAt(event, ...path)).find(Number.isFinite) ?? 0,
      uid: textAt(about, "uid"),
    });
  }
  return (release) => {
    const uid = textAt(release.metadata, "uid");
    return (byName.get(`${idOf(release).namespace}/${release.metadata.name}`) ?? [])
      .filter((event) => !uid || !event.uid || event.uid === uid)
      .sort((a, b) => b.time - a.time);
  };
}
