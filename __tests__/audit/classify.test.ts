import { describe, expect, test } from "vitest";
import { classify } from "../../src/audit/classify.ts";
import { latchDiagnostic } from "../../src/audit/investigate.ts";
import { durationAt, indexEvents } from "../../src/audit/status.ts";
import { DEFAULT_FLUX, DEFAULT_KUBE } from "../../src/config/platform.ts";
import { resolveQuotes } from "../../src/util/quote.ts";
import {
  condition,
  DAY,
  event,
  failed,
  release,
  revision,
  SOUND,
  STALLED,
  stamp,
  succeeded,
  upgradeError,
} from "./releases.ts";

function judge({ status, spec, events = [] }: any) {
  const object = release(status, spec);
  const { diagnostics, latch } = classify(object, indexEvents(events)(object), {
    kube: DEFAULT_KUBE,
    flux: DEFAULT_FLUX,
    gates: {},
  });
  const all = latch ? [latchDiagnostic(object, latch, { kind: "open" })!, ...diagnostics] : diagnostics;
  return {
    found: all.map(({ severity, rule }) => `${severity} ${rule}`).join(", "),
    words: resolveQuotes(all.map(({ message, fix }) => `${message} ${fix}`).join("\n"), (text) => text),
  };
}

function table(rows: any[]) {
  test.each(rows)("$name", (row) => {
    const { found, words } = judge(row);
    expect(found).toBe(row.want);
    for (const text of row.says ?? []) expect(words).toContain(text);
    for (const text of row.never ?? []) expect(words).not.toContain(text);
  });
}

const patched = { postRenderers: SOUND };
const late = succeeded(DAY);
const LATCHED = "error upgrade-latched";
const SUSPECT = "warning upgrade-latched";
const LEFT_OUT = "notice not-checked";
const POST_RENDER = 'error while running post render on files: doc is missing path: "/spec/x"';
const IMMUTABLE =
  'cannot patch "db" with kind StatefulSet: StatefulSet.apps "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than \'replicas\' are forbidden';
const TIMEOUT = "context deadline exceeded";
const rolledBack = [revision(4, "rollback"), revision(3, "upgrade", "failed", { lastDeployed: stamp(-60) })];
const unlabelled = (...statuses: string[]) => statuses.map((status, index) => revision(9 - index, undefined, status));
const rollsBack = { ...patched, upgrade: { remediation: { retries: 2 } } };

describe("the latch", () =>
  table([
    { name: "a healthy release has none", spec: patched, want: "" },
    {
      name: "one that an outage left is not blamed on a patch",
      status: { conditions: late, failures: 1 },
      spec: patched,
      events: [event("UpgradeFailed", upgradeError("connection refused"), DAY)],
      want: LATCHED,
      says: ["Force a retry"],
      never: ["failing patch"],
    },
    {
      name: "late with a failure is certain",
      status: { conditions: late, failures: 1 },
      spec: patched,
      want: LATCHED,
      says: ["flux reconcile helmrelease shop -n store --force", "revision 2"],
    },
    { name: "so it is once the post-renderers are gone", status: { conditions: late, failures: 1 }, want: LATCHED },
    {
      name: "an upgrade claimed over an install is certain",
      status: { history: [revision(1, "install")], failures: 1 },
      spec: patched,
      want: LATCHED,
    },
    {
      name: "an install that claims an install is not",
      status: { conditions: succeeded(DAY, "InstallSucceeded"), history: [revision(1, "install")], failures: 1 },
      spec: patched,
      want: "",
    },
    {
      name: "a rollback with a counted upgrade is certain",
      status: { history: rolledBack, failures: 1, upgradeFailures: 1 },
      spec: patched,
      want: LATCHED,
    },
    {
      name: "history is read by version",
      status: { history: rolledBack.toReversed(), upgradeFailures: 1 },
      spec: patched,
      want: LATCHED,
    },
    { name: "late without a failure is suspect", status: { conditions: late }, spec: patched, want: SUSPECT },
    {
      name: "a rollback without a failure is suspect",
      status: { history: rolledBack },
      spec: { commonMetadata: { labels: { a: "b" } } },
      want: SUSPECT,
    },
    {
      name: "a revert with nothing post-rendered is harmless",
      status: { conditions: late, history: rolledBack },
      want: "",
    },
    { name: "a retry that worked is not late", status: { failures: 3, upgradeFailures: 3 }, spec: patched, want: "" },
    {
      name: "the attempt and 30 s are not late",
      status: { conditions: succeeded(630), lastAttemptedReleaseActionDuration: "10m0s", failures: 1 },
      spec: patched,
      want: "",
    },
    {
      name: "a second more is",
      status: { conditions: succeeded(631), lastAttemptedReleaseActionDuration: "10m0s", failures: 1 },
      spec: patched,
      want: LATCHED,
    },
    {
      name: "without a duration, the time-outs bound the attempt",
      status: { conditions: succeeded(3000), lastAttemptedReleaseActionDuration: undefined, failures: 1 },
      spec: { ...patched, timeout: "20m" },
      want: "",
    },
    {
      name: "an ignored test failure makes nothing certain",
      status: { conditions: [...late, condition("TestSuccess", "False", "TestFailed")], failures: 1 },
      spec: patched,
      want: SUSPECT,
    },
    {
      name: "an old controller's rollback is suspect",
      status: { history: unlabelled("deployed", "failed", "superseded"), failures: 1, upgradeFailures: 1 },
      spec: rollsBack,
      want: SUSPECT,
    },
    {
      name: "its retry after a rollback is not",
      status: { history: unlabelled("deployed", "superseded", "failed"), failures: 1, upgradeFailures: 1 },
      spec: rollsBack,
      want: "",
    },
    {
      name: "an unobserved generation is not judged",
      status: { conditions: late, failures: 1, observedGeneration: 1 },
      spec: patched,
      want: "",
    },
    {
      name: "an event alone proves nothing",
      events: [event("UpgradeFailed", upgradeError(POST_RENDER), 500)],
      spec: patched,
      want: "",
    },
    {
      name: "an event supplies the error, less the logs",
      status: { conditions: late, failures: 1 },
      events: [event("UpgradeFailed", `${upgradeError(POST_RENDER)}\n\nLast Helm logs:\n\nnoise`, DAY)],
      want: LATCHED,
      says: ["/spec/x"],
      never: ["noise"],
    },
    {
      name: "but not an older one, or another object's",
      status: { conditions: late, failures: 1 },
      events: [event("UpgradeFailed", "stale", -5), event("UpgradeFailed", "foreign", DAY, { uid: "uid-0" })],
      want: LATCHED,
      never: ["stale", "foreign"],
    },
    {
      name: "the error before a rollback is the one",
      status: { history: rolledBack, upgradeFailures: 1 },
      events: [event("UpgradeFailed", upgradeError(IMMUTABLE), -2)],
      want: LATCHED,
      says: ["StatefulSet", "--cascade=orphan"],
    },
    {
      name: "events.k8s.io is read too",
      status: { conditions: late, failures: 1 },
      events: [
        {
          metadata: { name: "e" },
          regarding: event("", "", 0).involvedObject,
          reason: "UpgradeFailed",
          note: "boom",
          eventTime: stamp(-9),
          series: { lastObservedTime: stamp(DAY) },
        },
      ],
      want: LATCHED,
      says: ["boom"],
    },
  ]));

const progressing = condition("Ready", "Unknown", "Progressing", "Running 'upgrade' action");
const notReady = (reason: string, message: string) => condition("Ready", "False", reason, message);
const releasedFalse = (error: string, more = {}) => failed(error, more)[1];
const v2beta1 = { history: undefined, lastAttemptedGeneration: undefined };

describe("a release that is not Ready", () =>
  table([
    {
      name: "an earlier spec's stall is over",
      status: { conditions: [{ ...STALLED, observedGeneration: 1 }, condition("Ready", "Unknown", "Progressing")] },
      want: LEFT_OUT,
    },
    {
      name: "a stall with nothing to roll back to says so",
      status: {
        conditions: [condition("Stalled", "True", "MissingRollbackTarget", "missing target"), ...failed(TIMEOUT)],
      },
      want: "error release-failing",
      says: ["stalled", TIMEOUT, "missing target"],
    },
    ...[" ", "{", "at '': '"].map((filler) => ({
      name: `a megabyte of ${JSON.stringify(filler)} in an error is no long search`,
      status: { conditions: failed(`Secret: Invalid value: ${filler.repeat(2 ** 20)}.`), failures: 1 },
      want: "warning release-failing",
    })),
    {
      name: "one failure warns",
      status: { conditions: failed(TIMEOUT), failures: 1 },
      want: "warning release-failing",
      says: [TIMEOUT],
      never: ["stalled", "loop"],
    },
    {
      name: "two loop",
      status: { conditions: failed(TIMEOUT), failures: 2, observedGeneration: 1 },
      want: "error release-failing",
      says: ["loops"],
      never: ["stalled"],
    },
    {
      name: "Stalled beats the count",
      status: { conditions: [STALLED, ...failed(TIMEOUT)], failures: 4 },
      want: "error release-failing",
      says: ["stalled", "--force"],
      never: ["loop"],
    },
    {
      name: "a loop caught during an attempt",
      status: { conditions: [progressing, releasedFalse(IMMUTABLE)], failures: 9 },
      want: "error immutable-field",
      says: ["loops", "kubectl delete statefulset db -n store --cascade=orphan"],
    },
    {
      name: "an incurable cause is an error at once",
      status: { conditions: failed(POST_RENDER), failures: 1 },
      want: "error patch-failed",
      never: ["stalled", "loop"],
    },
    {
      name: "the cause is behind the rollback",
      status: {
        conditions: [
          notReady("RollbackSucceeded", "rolled back"),
          releasedFalse(IMMUTABLE),
          condition("Remediated", "True", "RollbackSucceeded"),
        ],
        failures: 1,
      },
      spec: { targetNamespace: "data" },
      want: "error immutable-field",
      says: ["db -n data"],
    },
    {
      name: "a failed rollback is told, but is not the cause",
      status: {
        conditions: [
          notReady("RollbackFailed", IMMUTABLE),
          releasedFalse(TIMEOUT),
          condition("Remediated", "False", "RollbackFailed", IMMUTABLE),
        ],
        failures: 2,
      },
      want: "error release-failing",
      says: [TIMEOUT, "Remediation failed too"],
    },
    {
      name: "a failed test behind a rollback",
      status: {
        conditions: [
          notReady("RollbackSucceeded", "rolled back"),
          succeeded()[1],
          condition("TestSuccess", "False", "TestFailed", "pod smoke failed"),
        ],
        failures: 1,
      },
      want: "warning release-failing",
      says: ["pod smoke failed"],
    },
    {
      name: "values that cannot be composed",
      status: {
        conditions: [
          notReady(
            "ValuesError",
            "could not resolve Secret chart values reference 'store/v' with key 'values.yaml': secrets \"v\" not found",
          ),
        ],
      },
      want: "error render-failed",
      says: ['"v" not found', "valuesFrom"],
    },
    {
      name: "values that the API did not deliver",
      status: { conditions: [notReady("ValuesError", "dial tcp: connection refused")] },
      want: "warning release-failing",
    },
    {
      name: "a failing source, with an earlier spec's failures",
      status: {
        conditions: [
          notReady("SourceNotReady", "no chart version found"),
          releasedFalse(IMMUTABLE, { observedGeneration: 1 }),
        ],
        lastAttemptedGeneration: 1,
        failures: 7,
      },
      want: "warning release-failing",
      says: ["no chart version found"],
      never: ["loop", "StatefulSet"],
    },
    {
      name: "a source that is on its way",
      status: {
        conditions: [
          notReady(
            "SourceNotReady",
            "HelmChart 'a/b' is not ready: latest generation of object has not been reconciled",
          ),
        ],
      },
      want: LEFT_OUT,
    },
    {
      name: "a stall before Helm",
      status: {
        conditions: [notReady("AccessDenied", "cross-namespace"), condition("Stalled", "True", "AccessDenied")],
      },
      want: "error release-failing",
      says: ["stalled", "cross-namespace"],
    },
    {
      name: "a suspended one",
      status: { conditions: [STALLED, ...failed(IMMUTABLE)], failures: 1 },
      spec: { suspend: true },
      want: LEFT_OUT,
    },
    {
      name: "one that waits for a dependency",
      status: { conditions: [notReady("DependencyNotReady", "db"), releasedFalse(IMMUTABLE)], failures: 3 },
      want: LEFT_OUT,
    },
    {
      name: "a new spec that is not yet seen",
      status: {
        conditions: [STALLED, ...failed(IMMUTABLE, { observedGeneration: 1 })],
        lastAttemptedGeneration: 1,
        observedGeneration: 1,
        failures: 3,
      },
      want: LEFT_OUT,
    },
    {
      name: "a new spec in its first attempt",
      status: { conditions: [progressing, releasedFalse(IMMUTABLE, { observedGeneration: 1 })], observedGeneration: 1 },
      want: LEFT_OUT,
    },
    {
      name: "an attempt that a newer one cut short",
      status: {
        conditions: [notReady("HealthCheckCanceled", "New reconciliation"), releasedFalse("context canceled")],
        failures: 1,
      },
      want: LEFT_OUT,
    },
    {
      name: "one with no status",
      status: { conditions: undefined, history: undefined, observedGeneration: -1, lastAttemptedGeneration: undefined },
      want: LEFT_OUT,
    },
    {
      name: "v2beta1 out of retries has stalled",
      status: {
        ...v2beta1,
        conditions: [notReady("UpgradeFailed", "upgrade retries exhausted"), releasedFalse(TIMEOUT)],
        failures: 30,
      },
      want: "error release-failing",
      says: ["stalled", TIMEOUT],
      never: ["loop"],
    },
    {
      name: "a status of the wrong shape",
      status: { conditions: "x", history: [null, 3], failures: "many" },
      want: LEFT_OUT,
    },
  ]));

const REMEDIATED = "warning uninstall-remediated";
const retries = { install: { remediation: { retries: 3 } } };
const installed = { conditions: succeeded(10, "InstallSucceeded"), history: [revision(1, "install")] };
const installFailed = ["Ready", "Released"].map((type) => condition(type, "False", "InstallFailed", TIMEOUT));
const remediation = "Helm uninstall remediation for release store/shop.v1 with chart shop@1.0.0 succeeded";

describe("uninstall by remediation", () =>
  table([
    {
      name: "shows in the condition, beside the failure",
      status: {
        conditions: [STALLED, ...installFailed, condition("Remediated", "True", "UninstallSucceeded", remediation)],
        failures: 1,
      },
      want: `error release-failing, ${REMEDIATED}`,
    },
    {
      name: "shows in the history",
      status: {
        conditions: installFailed,
        history: [revision(1, "uninstall-remediation", "uninstalling")],
        failures: 1,
      },
      want: `warning release-failing, ${REMEDIATED}`,
    },
    {
      name: "shows in an event",
      status: installed,
      events: [event("InstallFailed", "slow pull", -9), event("UninstallSucceeded", remediation, -5)],
      want: REMEDIATED,
      says: ["slow pull", "install:\n    strategy: {name: RetryOnFailure}"],
    },
    {
      name: "shows in the counter of a later install",
      status: { ...installed, failures: 1, installFailures: 1 },
      spec: retries,
      want: REMEDIATED,
    },
    {
      name: "shows in the counter after a failed upgrade",
      status: { ...installed, failures: 1, upgradeFailures: 1 },
      spec: { upgrade: { remediation: { retries: 1, strategy: "uninstall" } } },
      want: REMEDIATED,
      says: ["upgrade:\n    strategy:"],
    },
    {
      name: "shows in a second failed install",
      status: {
        conditions: installFailed,
        history: [revision(1, "install", "failed")],
        failures: 2,
        installFailures: 2,
      },
      spec: retries,
      want: `error release-failing, ${REMEDIATED}`,
    },
    {
      name: "shows in the counter while the next install runs",
      status: {
        conditions: [condition("Ready", "Unknown", "Progressing")],
        history: [],
        failures: 2,
        installFailures: 2,
      },
      spec: retries,
      want: `error release-failing, ${REMEDIATED}`,
    },
    {
      name: "shows in the counter whatever retries the spec states",
      status: { ...installed, failures: 1, installFailures: 1 },
      want: REMEDIATED,
    },
    {
      name: "has not followed the first yet",
      status: {
        conditions: installFailed,
        history: [revision(1, "install", "failed")],
        failures: 1,
        installFailures: 1,
      },
      spec: retries,
      want: "warning release-failing",
    },
    {
      name: "is not an install that an upgrade mended",
      status: { failures: 1, installFailures: 1 },
      spec: retries,
      want: "",
    },
    {
      name: "is not a failure before anything was stored",
      status: { ...installed, failures: 2 },
      spec: retries,
      want: "",
    },
    {
      name: "is not a rename",
      status: installed,
      events: [event("UninstallSucceeded", "Helm uninstall succeeded for release store/old.v3", -5)],
      want: "",
    },
    {
      name: "is not the rename of a release named so",
      status: installed,
      events: [event("UninstallSucceeded", "Helm uninstall succeeded for release store/remediation.v3", -5)],
      want: "",
    },
  ]));

test.each([
  ["1h2m3.5s", 3_723_500],
  ["412.5ms", 412.5],
  ["500µs", 0.5],
  ["", undefined],
])("reads the duration %j", (text, want) => {
  expect(durationAt({ text }, "text")).toBe(want);
});
