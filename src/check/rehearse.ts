import pLimit from "p-limit";
import { editedAdmission } from "../apply/rehearsal/admission.ts";
import { mayBeGated, type Rehearsal, rehearse, withGateDoubts } from "../apply/rehearsal/rehearse.ts";
import { type ApiServer, startServer } from "../apply/rehearsal/server.ts";
import { type Submission, submissionsOf } from "../apply/rehearsal/submissions.ts";
import type { ClusterChange } from "../cluster/change.ts";
import { destinationOf } from "../flux/destination.ts";
import { idKey } from "../kube/id.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { leftOutOf, notRehearsed, suspectsIn, withAnswers } from "../rules/words/server-answers.ts";
import type { Runtime } from "../runtime/types.ts";
import { stopFor } from "../util/errors.ts";
import { groupBy } from "../util/group-by.ts";
import type { Selection } from "./select.ts";

export interface RehearsalStage {
  /** Starts a server for the first affected cluster, so that it is ready when the charts are. */
  expect(selections: readonly Selection[]): void;
  /** The rules' diagnostics, as the server's answers leave them. */
  run(change: ClusterChange, diagnostics: readonly Diagnostic[]): Promise<Diagnostic[]>;
  /** Ends a server that no cluster needed. */
  close(): void;
}

const stop = (server: Promise<ApiServer>): Promise<void> => server.then((each) => each.stop()).catch(() => {});

const rehearseOnce: typeof rehearse = (server, change, submissions) =>
  rehearse(server, change, submissions).finally(() => stop(server));

/** Each cluster gets a server of its own, in turn. */
export function openRehearsal(runtime: Runtime): RehearsalStage {
  const early = new Map<number, Promise<ApiServer>>();
  const inTurn = pLimit(1);

  async function rehearseCluster(
    change: ClusterChange,
    submissions: readonly Submission[],
    offline: readonly Diagnostic[],
  ): Promise<Rehearsal> {
    const { minor } = change.head.platform.kube;
    const server = early.get(minor) ?? startServer(runtime, { minor });
    early.delete(minor);
    const rehearsal = await rehearseOnce(server, change, submissions);
    // An object that the offline rules refuse too is not worth a second server.
    const known = suspectsIn(offline.filter(({ severity }) => severity === "error"));
    const refused = rehearsal.answers.filter((each) => mayBeGated(each) && !known.has(idKey(each.resource.id)));
    if (refused.length === 0) return rehearsal;
    // If the second server fails, the refusals of the first stand.
    const second = await rehearseOnce(startServer(runtime, { minor, allGates: true }), change, refused).catch(stopFor);
    return "answers" in second ? withGateDoubts(rehearsal, second) : rehearsal;
  }

  return {
    expect(selections): void {
      const minor = selections.find(({ pairs }) => pairs.length > 0)?.head.platform.kube.minor;
      if (minor === undefined || early.size > 0) return;
      const server = startServer(runtime, { minor });
      // Prefetch; the later await reports the error.
      server.catch(() => {});
      early.set(minor, server);
    },
    async run(change, offline): Promise<Diagnostic[]> {
      if (change.targets.length === 0) return [...offline];
      const edited = await editedAdmission(change);
      const submissions = await submissionsOf(change, edited, suspectsIn(offline));
      const groups = [...groupBy(submissions, ({ resource }) => destinationOf(resource)).values()];
      const results = await inTurn.map(groups, (group) => rehearseCluster(change, group, offline).catch(stopFor));
      const rehearsals = results.filter((each) => "answers" in each);
      const stopped = results.find((each) => "reason" in each);
      const answered = rehearsals.reduce((known, rehearsal) => withAnswers(known, rehearsal, edited), offline);
      return [...answered, ...leftOutOf(rehearsals), ...(stopped ? [notRehearsed(stopped)] : [])];
    },
    close: () => early.forEach((server) => void stop(server)),
  };
}
