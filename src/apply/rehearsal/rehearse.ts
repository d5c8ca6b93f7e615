import pLimit from "p-limit";
import type { ClusterChange } from "../../cluster/change.ts";
import { destinationOf } from "../../flux/destination.ts";
import type { Resource } from "../../flux/resource.ts";
import { isBuiltInGroup, versionIn } from "../../kube/apis.ts";
import { groupOf, isCrd, type KubeObject, textAt, valueAt } from "../../kube/object.ts";
import { isSecret } from "../../secrets/secret-data.ts";
import { memoize } from "../../util/memoize.ts";
import { isRetyped } from "../request-errors.ts";
import { IF_SERVER_SIDE } from "../updates.ts";
import type { Method } from "../validate/field-error.ts";
import { type Admission, admissionOf, isLimit } from "./admission.ts";
import { Client } from "./client.ts";
import { loadLimits, loadPolicies } from "./load.ts";
import { asSent, placeholderCrd, podToSend, withoutSecrets } from "./objects.ts";
import { messageIn, refusalsIn, type ServerRefusal } from "./refusals.ts";
import { type ApiServer, type Reply, waitFor } from "./server.ts";
import type { Submission } from "./submissions.ts";

export interface Objection extends ServerRefusal {
  /** It is the workload's Pod that is refused. The path still leads through the workload. */
  readonly ofPod?: boolean;

  /** The server holds the same against base's object. */
  readonly atBase?: boolean;
}

/** The server's word on one submission. */
export interface Answer extends Submission {
  readonly sent: KubeObject;
  readonly objections: readonly Objection[];
  /** The server judged the real object, over the real base and by the real schema. So its consent counts too. */
  readonly exact: boolean;
  /** The object is a Pod or has one, and the server judged that. */
  readonly podJudged: boolean;
}

export interface Rehearsal {
  readonly admission: Admission;
  readonly answers: readonly Answer[];
  /** The policies that were not evaluated, and the objects that got no verdict. */
  readonly leftOut: readonly Resource[];
}

const PARALLEL_REQUESTS = 8;

const isRefusal = ({ onlyWarns }: ServerRefusal): boolean => !onlyWarns;
const isSame = (a: ServerRefusal, b: ServerRefusal): boolean =>
  a.kind === b.kind &&
  (a.kind === "policy"
    ? a.policy === b.policy
    : a.kind === "invalid"
      ? a.text === b.text
      : a.path.join() === b.path.join());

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

/** Sends an object in each way that its controller may, and then its Pod. */
async function send(
  client: Client,
  { plan, resource, updateConditions }: Submission,
  {
    object,
    user,
    methods,
    admission,
  }: { object: KubeObject; user: string; methods: readonly Method[]; admission: Admission },
): Promise<{ objections: Objection[]; podJudged: boolean } | undefined> {
  const [first, second] = methods;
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

/** Only its conversion webhook can turn an object into another version. */
function needsConversion({ crd, resource: { object }, earlier }: Submission): boolean {
  if (!crd || textAt(crd.object, "spec", "conversion", "strategy") !== "Webhook") return false;
  return earlier?.object.apiVersion !== object.apiVersion || valueAt(versionIn(crd.object, object), "storage") !== true;
}

/** Stores base, loads what admission reads, and sends head as dry runs. All submissions go to one cluster. */
export async function rehearse(
  starting: Promise<ApiServer>,
  change: ClusterChange,
  submissions: readonly Submission[],
): Promise<Rehearsal> {
  const used = new Set(submissions.map(({ resource }) => resource.id.namespace));
  const destination = destinationOf((submissions[0] as Submission).resource);
  const [server, admission] = await Promise.all([starting, admissionOf(change, destination, used)]);
  const client = new Client(server);
  const limit = pLimit(PARALLEL_REQUESTS);
  const hasPolicies = admission.policies.length > 0;

  const objects = submissions.map(({ resource }) => resource.object);
  const prepared = new Map<unknown, Promise<boolean>>();
  const storeNamespace = async (name: string): Promise<boolean> => {
    const known = admission.namespaces.get(name);
    const bare = { apiVersion: "v1", kind: "Namespace", metadata: { name } };
    return (known !== undefined && (await client.store(asSent(known)))) || client.store(bare);
  };
  /** Makes the namespace and the CRD that an object needs. */
  const prepare = async (object: KubeObject, crd: Resource | undefined): Promise<boolean> => {
    const namespace = textAt(object.metadata, "namespace") ?? "default";
    await memoize(prepared, namespace, () => storeNamespace(namespace));
    if (isBuiltInGroup(groupOf(object))) return true;
    if (crd) return memoize(prepared, crd, () => client.define(withoutSecrets(crd)));
    return (
      hasPolicies &&
      memoize(prepared, `${groupOf(object)}/${object.kind}`, () => client.define(placeholderCrd(object, objects)))
    );
  };
  // Admission and the other objects rely on these, so they are judged before head's version of them is stored.
  const isFoundation = ({ resource: { id, object } }: Submission): boolean =>
    isCrd(object) || isLimit(id) || (id.kind === "Namespace" && id.group === "");
  const [foundations, others] = [submissions.filter(isFoundation), submissions.filter((each) => !isFoundation(each))];

  const storedBy = new Map<Submission, Method>();
  const storeBase = async (submission: Submission): Promise<void> => {
    const { earlier, updateConditions, crd, earlierCrd, request } = submission;
    if (!earlier || !updateConditions || needsConversion(submission)) return;
    const object = asSent(earlier);
    if (!(await prepare(object, earlierCrd ?? crd))) return;
    if (await client.store(object)) storedBy.set(submission, "ssa");
    else if (request.methods.includes("csa") || isRetyped(object)) {
      if (await client.store(object, { lenient: true })) storedBy.set(submission, "csa");
    }
  };
  for (const group of [foundations, others]) await limit.map(group, storeBase);
  const leftOut = await loadPolicies(client, admission.policies, async (param) => {
    const object = withoutSecrets(param);
    const crd = isBuiltInGroup(param.id.group) ? undefined : (await change.head.crdsOf(param.id)).items[0];
    return (await prepare(object, crd)) && client.store(object);
  });

  const answers = new Map<Submission, Answer>();
  const judge = async (submission: Submission): Promise<void> => {
    const { resource, earlier, request, crd, updateConditions } = submission;
    const object = asSent(resource);
    const isCustom = !isBuiltInGroup(resource.id.group);
    // A kind without a CRD has its own notice, and Flux's kinds are validated offline.
    if (isCustom && !crd && !hasPolicies) return;
    const stored = storedBy.get(submission);
    const methods = stored === "csa" ? [stored] : request.methods;
    const how = { object, user: admission.userFor(resource), methods, admission };
    const asUpdate = { ...submission, updateConditions: stored && updateConditions };
    const answer = (await prepare(object, crd)) ? await send(client, asUpdate, how) : undefined;
    if (!answer) return void leftOut.push(resource);
    const before =
      earlier && answer.objections.length > 0
        ? await send(client, asUpdate, { ...how, object: asSent(earlier) })
        : undefined;
    const objections = answer.objections.map((each) => ({
      ...each,
      atBase: before?.objections.some((other) => isSame(each, other)),
    }));
    const isReal = [resource, earlier].every((each) => !each || !(each.sensitive || isSecret(each.object)));
    const exact =
      isReal &&
      (!isCustom || crd !== undefined) &&
      (!updateConditions || stored === "ssa") &&
      // Claims never bind here, and a CRD is sent without its conversion.
      resource.kind !== "PersistentVolumeClaim" &&
      !(isCrd(object) && valueAt(object, "spec", "conversion"));
    answers.set(submission, { ...submission, sent: object, objections, exact, podJudged: answer.podJudged });
  };
  await limit.map(foundations, judge);
  const relabelled = foundations.filter(({ resource }) => resource.kind === "Namespace" && used.has(resource.id.name));
  for (const { resource } of relabelled) await storeNamespace(resource.id.name);
  await limit.map(admission.limits, (each) => prepare(withoutSecrets(each), undefined));
  await loadLimits(client, admission.limits, relabelled.length > 0);
  await limit.map(others, judge);
  return {
    admission,
    answers: submissions.flatMap((each) => answers.get(each) ?? []),
    leftOut: leftOut.sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text)),
  };
}
