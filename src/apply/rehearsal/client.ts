import { isDeepStrictEqual } from "node:util";
import { apiOf, isBuiltInGroup } from "../../kube/apis.ts";
import { identityOf } from "../../kube/id.ts";
import {
  type Fields,
  fieldsAt,
  groupOf,
  isCrd,
  isFields,
  type KubeObject,
  listAt,
  textAt,
  valueAt,
} from "../../kube/object.ts";
import { memoize } from "../../util/memoize.ts";
import type { Method } from "../validate/field-error.ts";
import { type ApiServer, type Reply, waitFor } from "./server.ts";

interface Route {
  readonly plural: string;
  readonly namespaced: boolean;
}

/** Stored, these would make the server call out, hand an API group over, throttle the run or move its addresses. */
const NEVER_STORED =
  /^(APIService|(Mutating|Validating)WebhookConfiguration|FlowSchema|PriorityLevelConfiguration|ServiceCIDR|IPAddress)$/;
const API_VERSION = /^([a-z\d][a-z\d.-]*\/)?[a-z\d][a-z\d-]*$/;
/** One manager for both ends, so that head removes what only base sets. */
const MANAGER = "fieldManager=flux";

const UNSERVED: Reply = { status: 404, body: undefined, warnings: [] };

export const isAccepted = ({ status }: Reply): boolean => status >= 200 && status < 300;

/** Turning off the webhook plugins does not stop a conversion webhook, so the server never learns of one. */
function withoutConversion(object: KubeObject): KubeObject {
  return isCrd(object) ? { ...object, spec: { ...fieldsAt(object, "spec"), conversion: undefined } } : object;
}

/** The JSON merge patch from one object to another. */
function mergePatch(before: Fields, after: Fields): Fields {
  const changed = Object.entries(after).flatMap(([key, value]) => {
    const old = valueAt(before, key);
    if (isDeepStrictEqual(old, value)) return [];
    return [[key, isFields(old) && isFields(value) ? mergePatch(old, value) : value]];
  });
  const removed = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  // Helm's strategic merge clears the defaulted half of a Deployment's strategy.
  if (after.type === "Recreate" && !after.rollingUpdate) removed.push("rollingUpdate");
  return Object.fromEntries([...removed.map((key) => [key, null]), ...changed]);
}

/** Reads and writes objects on the rehearsal's server. Every object passes its guards against outgoing calls. */
export class Client {
  readonly server: ApiServer;
  readonly #discovered = new Map<string, Promise<Reply>>();
  readonly #custom = new Map<string, Route>();
  readonly #stored = new Map<string, { object: KubeObject; reply: Reply }>();
  #definitions = 0;

  constructor(server: ApiServer) {
    this.server = server;
  }

  async routeOf(api: { apiVersion: string; kind: string }): Promise<Route | undefined> {
    const { apiVersion, kind } = api;
    if (!API_VERSION.test(apiVersion)) return undefined;
    if (!isBuiltInGroup(groupOf(api))) return this.#custom.get(apiOf(api));
    const { body } = await memoize(this.#discovered, apiVersion, () => this.server.call("GET", rootOf(apiVersion)));
    const found = listAt(body, "resources").find(
      (each) =>
        textAt(each, "kind") === kind &&
        !textAt(each, "name")?.includes("/") &&
        listAt(each, "verbs").includes("patch"),
    );
    const plural = textAt(found, "name");
    return plural ? { plural, namespaced: valueAt(found, "namespaced") === true } : undefined;
  }

  /** Stores an object, or one of its subresources. `lenient` creates it as Helm does client-side. */
  async store(object: KubeObject, { lenient = false, subresource = "" } = {}): Promise<boolean> {
    if (NEVER_STORED.test(object.kind) && isBuiltInGroup(groupOf(object))) return false;
    const reply = await this.#write(object, lenient ? "POST" : "APPLY", { subresource });
    if (isAccepted(reply)) this.#stored.set(identityOf(object), { object, reply });
    return isAccepted(reply);
  }

  /** Stores a CRD, and waits until the server serves this version of it. */
  async define(crd: KubeObject): Promise<boolean> {
    const [spec, names] = [fieldsAt(crd, "spec"), fieldsAt(crd, "spec", "names")];
    // A changed schema gives no signal, but a changed name does. Short names are left out, since two CRDs may share one.
    const mark = `revision${this.#definitions++}`;
    const marked = { ...crd, spec: { ...spec, names: { ...names, shortNames: undefined, categories: [mark] } } };
    for (const api of this.#custom.keys())
      if (api.startsWith(`${spec.group}/`) && api.endsWith(`/${names.kind}`)) this.#custom.delete(api);
    if (isBuiltInGroup(String(spec.group)) || !(await this.store(marked))) return false;
    let states: Fields = {};
    await waitFor("a CRD to be established", async () => {
      const { body } = await this.#write(crd, "GET");
      const conditions = listAt(body, "status", "conditions");
      states = Object.fromEntries(conditions.map((each) => [textAt(each, "type"), textAt(each, "status")]));
      const isCurrent = listAt(body, "status", "acceptedNames", "categories").includes(mark);
      return states.NamesAccepted === "False" || (isCurrent && states.Established === "True");
    });
    if (states.Established !== "True") return false;
    const route = { plural: String(names.plural), namespaced: spec.scope !== "Cluster" };
    for (const version of listAt(spec, "versions"))
      this.#custom.set(`${spec.group}/${textAt(version, "name")}/${names.kind}`, route);
    return true;
  }

  /** A dry run. Without a method, it is a create whatever is stored. */
  tryOut(object: KubeObject, user?: string, method?: Method): Promise<Reply> {
    const options = { user, query: `&dryRun=All${method === "put" ? "&fieldValidation=Strict" : ""}` };
    const stored = this.#stored.get(identityOf(object));
    if (method === "ssa") return this.#write(object, "APPLY", options);
    if (!method || !stored) return this.#write(object, "POST", options);
    if (method === "csa") {
      const patch = mergePatch(withoutConversion(stored.object), withoutConversion(object));
      return this.#write(object, "PATCH", { ...options, patch });
    }
    const resourceVersion = valueAt(stored.reply.body, "metadata", "resourceVersion");
    const replacement = { ...object, metadata: { ...object.metadata, resourceVersion } };
    return this.#write(replacement, "PUT", options);
  }

  async #write(
    object: KubeObject,
    verb: "GET" | "POST" | "PUT" | "PATCH" | "APPLY",
    {
      user,
      query = "",
      subresource = "",
      patch,
    }: { user?: string; query?: string; subresource?: string; patch?: Fields } = {},
  ): Promise<Reply> {
    const route = await this.routeOf(object);
    if (!route) return UNSERVED;
    const namespace = route.namespaced ? (textAt(object.metadata, "namespace") ?? "default") : undefined;
    const parts = [
      ...(namespace ? ["namespaces", namespace] : []),
      route.plural,
      ...(verb === "POST" ? [] : [object.metadata.name, subresource].filter(Boolean)),
    ];
    const escaped = parts.map((part) => encodeURIComponent(Buffer.from(part).toString()));
    const url = `${rootOf(object.apiVersion)}/${escaped.join("/")}`;
    if (verb === "GET") return this.server.call(verb, url);
    const metadata = { ...object.metadata, namespace };
    const body = patch ?? { ...withoutConversion(object), metadata };
    if (verb === "APPLY") {
      const contentType = "application/apply-patch+yaml";
      return this.server.call("PATCH", `${url}?${MANAGER}&force=true${query}`, { body, user, contentType });
    }
    const contentType = patch && "application/merge-patch+json";
    return this.server.call(verb, `${url}?${MANAGER}${query}`, { body, user, contentType });
  }
}

const rootOf = (apiVersion: string): string => `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;
