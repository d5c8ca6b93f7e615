import { locate } from "../../locate/locate.ts";
import { textOf, tryRead } from "../../repo/content.ts";
import type { YamlNode } from "../../repo/yaml-nodes.ts";
import { assumed, type Test } from "./trial.ts";

/** A key that only holds YAML anchors is there for their aliases, and not for the chart. */
export const testAnchor: Test = async (diagnostic, { change }) => {
  const place = assumed(diagnostic, "unread-value").length > 0 ? await locate(diagnostic, change) : undefined;
  if (!place?.node) return diagnostic;
  const text = textOf(tryRead(change.head.graph.parts.tree.files, place.file));
  const holdsAnchors = ({ anchor, children }: YamlNode): boolean =>
    (anchor !== undefined && text.includes(`*${anchor}`)) ||
    (children.size > 0 && [...children.values()].every(holdsAnchors));
  return holdsAnchors(place.node) ? [] : diagnostic;
};
