import { remediationOf } from "../apply/remediation.ts";
import { fieldsAt, type KubeObject, listAt } from "../kube/object.ts";
import { durationAt, numberAt, type ObservedRelease, type ReleaseStatus, type Revision } from "./status.ts";

const SLACK_MS = 30_000;
const DEFAULT_TIMEOUT_MS = 300_000;

/** Ready is True, but the last upgrade failed, or may have. */
export interface Latch {
  certain: boolean;
  /** What the cluster still runs. */
  revision: Revision;
  /** The sign in the status, as a clause. */
  sign: string;
  /** Helm's error, while its event lasts. */
  error?: string;
}

/** For a release that is Ready and not suspended. */
export function findLatch(observed: ObservedRelease): Latch | undefined {
  const { release, status, events } = observed;
  const [revision, previous] = status.history;
  const generation = numberAt(release.metadata, "generation");
  if (!revision || (numberAt(release, "status", "observedGeneration") ?? generation) !== generation) return undefined;

  const sign = signOf(release, status, revision);
  // An ignored test failure counts too, and says nothing of the upgrade.
  const failures = Math.max(status.upgradeFailures, status.failures - (status.tested?.status === "False" ? 1 : 0));
  const certain = sign !== undefined && failures > 0;
  // Without post-rendering, only a reverted chart or values change leaves these signs with no failure counted.
  if (!certain && !isPostRendered(release)) return undefined;
  const unlabelled = !sign && looksRolledBack(observed);
  if (!sign && !unlabelled) return undefined;

  // The upgrade that a rollback undid failed before the rollback was stored.
  const since = revision.action === "rollback" || unlabelled ? (previous?.deployed ?? 0) : revision.deployed;
  return {
    certain,
    revision,
    sign: sign ?? "its newest revision looks like the rollback of an upgrade that changed neither chart nor values",
    error: events.find(({ reason, time }) => reason === "UpgradeFailed" && time >= since)?.message,
  };
}

export function isPostRendered(release: KubeObject): boolean {
  const metadata = fieldsAt(release, "spec", "commonMetadata");
  return listAt(release, "spec", "postRenderers").length > 0 || Object.keys(metadata).length > 0;
}

function signOf(release: KubeObject, { released }: ReleaseStatus, revision: Revision): string | undefined {
  if (revision.action === "rollback") return "its newest revision is a rollback";
  if (released?.reason !== "UpgradeSucceeded") return undefined;
  if (revision.action === "install") return "it claims an upgrade, yet its newest revision is the install";
  // A real upgrade stamps the revision while it runs and the condition as it ends, both by the controller's clock.
  if (!(released.time - revision.deployed > longestAttempt(release) + SLACK_MS)) return undefined;
  return `it claims an upgrade at ${stamp(released.time)}, yet its newest revision dates from ${stamp(revision.deployed)}`;
}

/** Before helm-controller 1.4 no duration is recorded. The time-out holds for each of: pre hooks, wait, post hooks. */
function longestAttempt(release: KubeObject): number {
  const timeout = durationAt(release, "spec", "upgrade", "timeout") ?? durationAt(release, "spec", "timeout");
  return durationAt(release, "status", "lastAttemptedReleaseActionDuration") ?? 3 * (timeout ?? DEFAULT_TIMEOUT_MS);
}

/** Before helm-controller 1.5 a revision records no action. A retry that worked would follow a rollback, not the failure. */
function looksRolledBack({ release, status: { history, upgradeFailures }, platform }: ObservedRelease): boolean {
  const [newest, failed, original] = history;
  if (!newest || !failed || !original || newest.action !== undefined || upgradeFailures === 0) return false;
  const isAlike = ({ chartVersion, configDigest }: Revision): boolean =>
    chartVersion === newest.chartVersion && configDigest === newest.configDigest;
  const followsFailure = failed.status === "failed" && failed.version === newest.version - 1;
  const rollsBack = remediationOf(release, "upgrade", platform).response === "rollback";
  return followsFailure && isAlike(failed) && isAlike(original) && rollsBack;
}

const stamp = (time: number): string => new Date(time).toISOString().replace(".000", "");
