import { otherLikelyPlatforms } from "../../cluster/platform.ts";
import { unservedApis } from "../../cluster/render.ts";
import { suspendedBy } from "../../cluster/target.ts";
import { describeId, idOf } from "../../kube/id.ts";
import type { Diagnostic } from "../../rules/rule.ts";
import { sentences } from "../../rules/words/sentences.ts";
import { assumed, asUnread, lowered, sameCause, type Test } from "./trial.ts";

const isError = ({ severity }: Diagnostic): boolean => severity === "error";

/** An error that rests on a defaulted version is a warning. */
export const testVersions: Test = async (diagnostic, { target, rerun }) => {
  if (!isError(diagnostic) || diagnostic.rehearsed) return diagnostic;
  const { platform } = target.head.conditions;
  // A chart's kubeVersion may allow a single minor version.
  const everyMinor = assumed(diagnostic, "helm-error").some(({ error }) => error.cause === "kube-version");
  for (const other of otherLikelyPlatforms(platform, everyMinor)) {
    const { rendered, diagnostics } = await rerun({ platform: other }, { platform: other });
    const errors = diagnostics.filter(isError);
    // If the target fails even earlier at the other version, that version is no cure.
    if (errors.some((error) => sameCause(diagnostic, error)) || (!rendered && errors.length > 0)) continue;
    const [name, key, major, field] =
      other.flux === platform.flux
        ? (["Kubernetes", "kubeVersion", 1, "kube"] as const)
        : (["Flux", "fluxVersion", 2, "flux"] as const);
    const why = `This assumes ${name} ${major}.${platform[field].minor}, and may not hold at ${major}.${other[field].minor}.`;
    // The other version shows what the failure hid. A patch that matches nothing there may still match at this version.
    const hidden = target.head.rendered
      ? []
      : diagnostics.filter((each) => !sameCause(diagnostic, each) && assumed(each, "unshared-patch").length === 0);
    return [lowered(diagnostic, why, `For a certain answer, set ${key} in .flux-preflight.yaml.`), ...hidden];
  }
  return diagnostic;
};

/** A chart may print something else if the cluster serves an API that it asks about. */
export const testApis: Test = async (diagnostic, { change, target: { head }, rerun }) => {
  if (diagnostic.rehearsed) return diagnostic;
  const unserved = unservedApis(head);
  const holdsWith = async (served: readonly string[]): Promise<boolean> => {
    const conditions = { apis: [...head.conditions.apis, ...served] };
    return (
      served.length === 0 ||
      (await rerun(conditions, conditions)).diagnostics.some((other) => sameCause(diagnostic, other))
    );
  };
  if (await holdsWith(unserved)) return diagnostic;
  const { items: served, gaps } = await change.head.apisServedTo(head);
  if (!(await holdsWith(served))) return [];
  const lacking = unserved.filter((api) => !served.includes(api)).join(", ");
  const declare = `If the cluster serves one of ${lacking}, list it under apiVersions in .flux-preflight.yaml.`;
  if (gaps.length === 0) return { ...diagnostic, fix: sentences(diagnostic.fix, declare) };
  const message = `The outcome depends on which APIs the cluster serves. Something that could not be read may install ${lacking}. Without that, the finding is: ${diagnostic.message}`;
  return asUnread(
    diagnostic,
    gaps.some(({ reason }) => reason === "unreachable") ? "unreachable" : "unknown",
    message,
    declare,
  );
};

/** What a suspended object would apply, or would delete, waits until it is resumed. */
export const testSuspension: Test = (diagnostic, { change, target }) => {
  const deleter = assumed(diagnostic, "absent")[0]?.unmet?.loss?.target;
  const suspended = [target.head.target, deleter]
    .map((each) => each && suspendedBy(each, change.base?.graph))
    .find(Boolean);
  return suspended
    ? lowered(diagnostic, `${describeId(idOf(suspended))} has suspend: true, so this happens only once it is resumed.`)
    : diagnostic;
};
