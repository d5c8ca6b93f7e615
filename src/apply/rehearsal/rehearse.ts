import pLimit from "p-limit";
import type { ClusterChange } from "../../cluster/change.ts";
import { destinationOf } from "../../flux/destination.ts";
import type { Resource } from "../../flux/resource.ts";
import { isBuiltInGroup } from "../../kube/apis.ts";
import { isCrd, type KubeObject, pathsOverlap, valueAt } from "../../kube/object.ts";
import { isSecret } from "../../secrets/secret-data.ts";
import type { Method } from "../validate/field-error.ts";
import { type Admission, admissionOf, isLimit } from "./admission.ts";
import { Client } from "./client.ts";
import { loadLimits, loadPolicies } from "./load.ts";
import { asSent, withoutSecrets } from "./objects.ts";
import { isSame, type Objection, send, type Verdict } from "./send.ts";
import type { ApiServer } from "./server.ts";
import { Staging } from "./staging.ts";
import type { Submission } from "./submissions.ts";

/** The server's word on one submission. */
export interface Answer extends Submission, Verdict {
  readonly sent: KubeObject;
  /** The server judged the real object, over the real base and by the real schema. So its consent counts too. */
  readonly exact: boolean;
}

export interface Rehearsal {
  readonly admission: Admission;
  readonly answers: readonly Answer[];
  /** The policies that were not evaluated, and the objects that got no verdict. */
  readonly leftOut: readonly Resource[];
}

const PARALLEL_REQUESTS = 8;

/** Admission and the other objects rely on these, so they are judged before head's version of them is stored. */
const isFoundation = ({ resource: { id, object } }: Submission): boolean =>
  isCrd(object) || isLimit(id) || (id.kind === "Namespace" && id.group === "");

function isExact({ resource, earlier, crd, updateConditions }: Submission, storedBy: Method | undefined): boolean {
  return (
    [resource, earlier].every((each) => !each || !(each.sensitive || isSecret(each.object))) &&
    (isBuiltInGroup(resource.id.group) || crd !== undefined) &&
    (!updateConditions || storedBy === "ssa") &&
    // Claims never bind here, and a CRD is sent without its conversion.
    resource.kind !== "PersistentVolumeClaim" &&
    !(isCrd(resource.object) && valueAt(resource.object, "spec", "conversion"))
  );
}

/** Sends head's object, and base's too if there are objections. */
async function answerTo(
  client: Client,
  admission: Admission,
  submission: Submission,
  storedBy: Method | undefined,
): Promise<Answer | undefined> {
  const { resource, earlier, request, updateConditions } = submission;
  const asStored = { ...submission, updateConditions: storedBy && updateConditions };
  const verdictOn = (object: KubeObject): Promise<Verdict | undefined> =>
    send(client, admission, asStored, object, storedBy === "csa" ? [storedBy] : request.methods);
  const sent = asSent(resource);
  const verdict = await verdictOn(sent);
  if (!verdict) return undefined;
  const before = earlier && verdict.objections.length > 0 ? await verdictOn(asSent(earlier)) : undefined;
  const objections = verdict.objections.map((each) => ({
    ...each,
    atBase: before?.objections.some((other) => isSame(each, other)),
  }));
  return { ...submission, ...verdict, objections, sent, exact: isExact(submission, storedBy) };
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
  const staging = new Staging(client, admission, submissions);
  const limit = pLimit(PARALLEL_REQUESTS);
  const [foundations, others] = [submissions.filter(isFoundation), submissions.filter((each) => !isFoundation(each))];

  const storedBy = new Map<Submission, Method | undefined>();
  for (const group of [foundations, others])
    await limit.map(group, async (each) => storedBy.set(each, await staging.storeBase(each)));
  const leftOut = await loadPolicies(client, admission.policies, async (param) => {
    const object = withoutSecrets(param);
    const crd = isBuiltInGroup(param.id.group) ? undefined : (await change.head.crdsOf(param.id)).items[0];
    return (await staging.prepare(object, crd)) && client.store(object);
  });

  const answers = new Map<Submission, Answer>();
  const judge = async (submission: Submission): Promise<void> => {
    const { resource, crd } = submission;
    // A kind without a CRD has its own notice, and Flux's kinds are validated offline.
    if (!isBuiltInGroup(resource.id.group) && !crd && admission.policies.length === 0) return;
    const isServed = await staging.prepare(asSent(resource), crd);
    const answer = isServed && (await answerTo(client, admission, submission, storedBy.get(submission)));
    if (answer) answers.set(submission, answer);
    else leftOut.push(resource);
  };
  await limit.map(foundations, judge);
  const relabelled = foundations.filter(({ resource }) => resource.kind === "Namespace" && used.has(resource.id.name));
  for (const { resource } of relabelled) await staging.storeNamespace(resource.id.name);
  await limit.map(admission.limits, (each) => staging.prepare(withoutSecrets(each)));
  await loadLimits(client, admission.limits, relabelled.length > 0);
  await limit.map(others, judge);
  return {
    admission,
    answers: submissions.flatMap((each) => answers.get(each) ?? []),
    leftOut: leftOut.sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text)),
  };
}

const isValidation = ({ kind, ofPod }: Objection): boolean => !ofPod && (kind === "invalid" || kind === "immutable");

/** Only the validation of a built-in kind, a CRD included, depends on feature gates. */
export const mayBeGated = ({ resource, objections }: Answer): boolean =>
  isBuiltInGroup(resource.id.group) && objections.some(isValidation);

/** Git does not show a cluster's feature gates. So an objection that a server with all gates on lacks gets a condition. */
export function withGateDoubts(rehearsal: Rehearsal, allGates: Rehearsal): Rehearsal {
  const answers = rehearsal.answers.map((answer): Answer => {
    const other = allGates.answers.find(({ resource }) => resource === answer.resource);
    if (!other) return answer;
    // A gate may change the words of a refusal, so only the fields are compared.
    const stands = ({ path }: Objection): boolean =>
      other.objections.some((each) => isValidation(each) && pathsOverlap(each.path, path));
    const objections = answer.objections.map((each) =>
      isValidation(each) && !stands(each)
        ? { ...each, conditions: [...(each.conditions ?? []), "the cluster lacks the feature gate that allows this"] }
        : each,
    );
    return { ...answer, objections };
  });
  return { ...rehearsal, answers };
}
