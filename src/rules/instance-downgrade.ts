import { parseFluxVersion } from "../config/platform.ts";
import { textAt } from "../kube/object.ts";
import type { Rule, Snapshot } from "./subject.ts";

const VERSION = ["spec", "distribution", "version"];

/** A range such as `2.x` does not say which minor version the cluster has applied. */
const pinnedMinor = (snapshot?: Snapshot): number | undefined =>
  parseFluxVersion(textAt(snapshot?.owner, ...VERSION) ?? "")?.minor;

/** Only a warning, because the version at base may never have been applied. */
export const instanceDowngrade: Rule = (subject) => {
  const [from, to] = [pinnedMinor(subject.base), pinnedMinor(subject)];
  if (subject.kind !== "FluxInstance" || from === undefined || to === undefined || to >= from) return [];
  return [
    {
      rule: "unverified",
      severity: "warning",
      key: "downgrade",
      at: { kind: "field", path: VERSION },
      message: `This takes Flux from 2.${from} down to 2.${to}. flux-operator refuses that if the cluster has already applied 2.${from}.`,
      fix: `Stay on 2.${from}, unless the instance's status shows that it was never applied.`,
      blocking: false,
    },
  ];
};
