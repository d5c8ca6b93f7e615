import { idOf } from "../kube/id.ts";
import { fieldsAt, type KubeObject, textAt } from "../kube/object.ts";
import { memoize } from "../util/memoize.ts";
import { messageAt, timeAt } from "./status.ts";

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
