import type { Resource } from "../../flux/resource.ts";
import { isBuiltInGroup, versionIn } from "../../kube/apis.ts";
import { groupOf, type KubeObject, textAt, valueAt } from "../../kube/object.ts";
import { memoize } from "../../util/memoize.ts";
import { isRetyped } from "../request-errors.ts";
import type { Method } from "../validate/field-error.ts";
import type { Admission } from "./admission.ts";
import type { Client } from "./client.ts";
import { asSent, placeholderCrd, withoutSecrets } from "./objects.ts";
import type { Submission } from "./submissions.ts";

/** Only its conversion webhook can turn an object into another version. */
function needsConversion({ crd, resource: { object }, earlier }: Submission): boolean {
  if (!crd || textAt(crd.object, "spec", "conversion", "strategy") !== "Webhook") return false;
  return earlier?.object.apiVersion !== object.apiVersion || valueAt(versionIn(crd.object, object), "storage") !== true;
}

/** Stores what an object needs before it can be sent: its namespace, its CRD and its version at base. */
export class Staging {
  readonly #client: Client;
  readonly #admission: Admission;
  readonly #objects: readonly KubeObject[];
  readonly #prepared = new Map<unknown, Promise<boolean>>();

  constructor(client: Client, admission: Admission, submissions: readonly Submission[]) {
    this.#client = client;
    this.#admission = admission;
    this.#objects = submissions.map(({ resource }) => resource.object);
  }

  /** Stores head's Namespace, or a bare one if Git lacks it or the server refuses it. */
  async storeNamespace(name: string): Promise<boolean> {
    const known = this.#admission.namespaces.get(name);
    if (known && (await this.#client.store(asSent(known)))) return true;
    return this.#client.store({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  }

  /** Makes an object's namespace and CRD, once. False if the server will not serve its kind. */
  async prepare(object: KubeObject, crd?: Resource): Promise<boolean> {
    const namespace = textAt(object.metadata, "namespace") ?? "default";
    await memoize(this.#prepared, namespace, () => this.storeNamespace(namespace));
    if (isBuiltInGroup(groupOf(object))) return true;
    if (crd) return memoize(this.#prepared, crd, () => this.#client.define(withoutSecrets(crd)));
    const define = (): Promise<boolean> => this.#client.define(placeholderCrd(object, this.#objects));
    return this.#admission.policies.length > 0 && memoize(this.#prepared, `${groupOf(object)}/${object.kind}`, define);
  }

  /** Stores the object that a submission updates, and gives the method by which the server took it. */
  async storeBase(submission: Submission): Promise<Method | undefined> {
    const { earlier, updateConditions, crd, earlierCrd, request } = submission;
    if (!earlier || !updateConditions || needsConversion(submission)) return undefined;
    const object = asSent(earlier);
    if (!(await this.prepare(object, earlierCrd ?? crd))) return undefined;
    if (await this.#client.store(object)) {
      // Head's Namespace must not replace base's before it is judged.
      if (object.kind === "Namespace") this.#prepared.set(object.metadata.name, Promise.resolve(true));
      return "ssa";
    }
    const mayBeLenient = request.methods.includes("csa") || isRetyped(object);
    return mayBeLenient && (await this.#client.store(object, { lenient: true })) ? "csa" : undefined;
  }
}
