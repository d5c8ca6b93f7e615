import type { Resource } from "../flux/resource.ts";
import type { ResourceId } from "../kube/id.ts";

/** Something that could not be read, and so may yield more than is known. */
export interface Unread {
  readonly target: ResourceId;
  readonly reason: "unreachable" | "unknown";
}

export interface Listing<Item = Resource> {
  readonly items: readonly Item[];
  readonly gaps: readonly Unread[];
}
