import pLimit from "p-limit";
import { editedAdmission } from "../apply/rehearsal/admission.ts";
import { type Rehearsal, rehearse } from "../apply/rehearsal/rehearse.ts";
import { type ApiServer, startServer } from "../apply/rehearsal/server.ts";
import { submissionsOf } from "../apply/rehearsal/submissions.ts";
import type { ClusterChange } from "../cluster/change.ts";
import { destinationOf } from "../flux/destination.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { leftOutOf, notRehearsed, suspectsIn, withAnswers } from "../rules/words/server-answers.ts";
import type { Runtime } from "../runtime/types.ts";
import { stopFor } from "../util/errors.ts";
import { groupBy } from "../util/group-by.ts";
import type { Selection } from "./select.ts";

export interface RehearsalStage {
  /** The rules' diagnostics, as the server's answers leave them. */
  run(change: ClusterChange, diagnostics: readonly Diagnostic[]): Promise<Diagnostic[]>;
  /** Ends a server that no cluster needed. */
  close(): void;
}

/** Starts a server for the first affected cluster, so that it is ready when the charts are. Each cluster gets its own, in turn. */
export function openRehearsal(runtime: Runtime, selections: readonly Selection[]): RehearsalStage {
  const start = (minor: number): Promise<ApiServer> => {
    const starting = startServer(runtime, minor);
    // Prefetch; the later await reports the error.
    starting.catch(() => {});
    return starting;
  };
  const first = selections.find(({ pairs }) => pairs.length > 0)?.head.platform.kube.minor;
  const early = new Map(first === undefined ? [] : [[first, start(first)]]);
  const stop = (server: Promise<ApiServer>): Promise<void> => server.then((each) => each.stop()).catch(() => {});
  const inTurn = pLimit(1);

  const run: RehearsalStage["run"] = async (change, offline) => {
    if (change.targets.length === 0) return [...offline];
    const { minor } = change.head.platform.kube;
    const edited = await editedAdmission(change);
    const submissions = await submissionsOf(change, edited, suspectsIn(offline));
    const rehearsals: Rehearsal[] = [];
    const stops: Diagnostic[] = [];
    for (const group of groupBy(submissions, ({ resource }) => destinationOf(resource)).values()) {
      await inTurn(async () => {
        const server = early.get(minor) ?? start(minor);
        early.delete(minor);
        try {
          rehearsals.push(await rehearse(server, change, group));
        } catch (error) {
          stops[0] ??= notRehearsed(stopFor(error));
        } finally {
          await stop(server);
        }
      });
    }
    const answered = rehearsals.reduce((known, rehearsal) => withAnswers(known, rehearsal, edited), offline);
    return [...answered, ...leftOutOf(rehearsals), ...stops];
  };
  return { run, close: () => early.forEach((server) => void stop(server)) };
}
