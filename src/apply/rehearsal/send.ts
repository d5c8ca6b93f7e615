import type { KubeObject } from "../../kube/object.ts";
import { isRetyped } from "../request-errors.ts";
import { IF_SERVER_SIDE } from "../updates.ts";
import type { Method } from "../validate/field-error.ts";
import type { Admission } from "./admission.ts";
import type { Client } from "./client.ts";
import { podToSend } from "./objects.ts";
import { messageIn, refusalsIn, type ServerRefusal } from "./refusals.ts";
import { type Reply, waitFor } from "./server.ts";
import type { Submission } from "./submissions.ts";

export interface Objection extends ServerRefusal {
  /** It is the workload's Pod that is refused. The path still leads through the workload. */
  readonly ofPod?: boolean;
  /** The server holds the same against base's object. */
  readonly atBase?: boolean;
}

export interface Verdict {
  readonly objections: readonly Objection[];
  /** The object is a Pod or has one, and the server judged that. */
  readonly podJudged: boolean;
}

const isRefusal = ({ onlyWarns }: ServerRefusal): boolean => !onlyWarns;

export function isSame(a: ServerRefusal, b: ServerRefusal): boolean {
  const causeOf = ({ kind, policy, text, path }: ServerRefusal): string | undefined =>
    kind === "policy" ? policy : kind === "invalid" ? text : path.join();
  return a.kind === b.kind && causeOf(a) === causeOf(b);
}

async function ask(
  client: Client,
  object: KubeObject,
  user: string,
  method?: Method,
): Promise<ServerRefusal[] | undefined> {
  let reply: Reply | undefined;
  await waitFor("the server to catch up", async () => {
    reply = await client.tryOut(object, user, method);
    return reply.status !== 429 && !/not yet synced|not yet ready to handle request/.test(messageIn(reply));
  });
  return reply && refusalsIn(reply, object);
}

/** Sends an object in each way that its controller may, and then its Pod. Undefined if the server gives no verdict. */
export async function send(
  client: Client,
  admission: Admission,
  { plan, resource, updateConditions }: Submission,
  object: KubeObject,
  [first, second]: readonly Method[],
): Promise<Verdict | undefined> {
  const user = admission.userFor(resource);
  let objections: Objection[] | undefined = await ask(client, object, user, first);
  // kustomize-controller drops the unknown fields of a built-in kind before it applies.
  if (plan.kind !== "HelmRelease" && isRetyped(object) && objections?.some(({ kind }) => kind === "unknown"))
    objections = await ask(client, object, user, "csa");
  if (!objections) return undefined;
  if (second && objections.some(isRefusal) && !(await ask(client, object, user, second))?.some(isRefusal)) {
    const condition = first === "ssa" ? IF_SERVER_SIDE : "the upgrade replaces the object";
    objections = objections.map((each) => ({ ...each, conditions: [...(each.conditions ?? []), condition] }));
  }
  if (updateConditions && objections.some(({ kind }) => kind === "invalid")) {
    // What a create does not meet comes from the stored object.
    const onCreate = (await ask(client, object, user)) ?? [];
    objections = objections.map((each) =>
      each.kind === "invalid" && !onCreate.some((other) => isSame(each, other)) && !/typed|expected /.test(each.text)
        ? { ...each, kind: "immutable", conditions: [...(each.conditions ?? []), ...updateConditions] }
        : each,
    );
  }
  const made = objections.some(isRefusal) ? undefined : podToSend(object);
  const ofPod = made && (await ask(client, made.pod, made.user));
  if (!made || !ofPod) return { objections, podJudged: object.kind === "Pod" };
  const hasDefaults = admission.limits.some(
    ({ kind, id }) => kind === "LimitRange" && id.namespace === resource.id.namespace,
  );
  const admitted = ofPod.flatMap((each): Objection[] => {
    // The template was valid, so a Pod is invalid only through a LimitRange's defaults, or through how it was made here.
    if (each.kind === "invalid" && !(hasDefaults && each.path.includes("resources"))) return [];
    const kind = each.kind === "invalid" ? "limit" : each.kind;
    return [{ ...each, kind, ofPod: true, path: [...made.path, ...each.path] }];
  });
  return { objections: [...objections, ...admitted], podJudged: admitted.length === ofPod.length };
}
