import { setTimeout as sleep } from "node:timers/promises";
import type { Resource } from "../../flux/resource.ts";
import { ADMISSION_GROUP, apiOf } from "../../kube/apis.ts";
import { type Fields, fieldsAt, type KubeObject, listAt, mapFields, textAt, valueAt } from "../../kube/object.ts";
import { isSecret } from "../../secrets/secret-data.ts";
import { type Policy, paramKindOf } from "./admission.ts";
import type { Client } from "./client.ts";
import { withoutSecrets } from "./objects.ts";
import { messageIn } from "./refusals.ts";
import { LOADER, mutatingVersion, waitFor } from "./server.ts";

/** Admission reads limits and labels from caches, which follow the store within milliseconds and give no signal. */
const CACHE_LAG_MS = 100;
const CANARY = "flux-preflight-canary";

const withSpec = (object: KubeObject, fields: Fields): KubeObject => ({
  ...object,
  spec: { ...fieldsAt(object, "spec"), ...fields },
});

/** A policy takes effect on a tick, and later if it has a new kind of params. So a last one is stored, and tried until it acts. */
async function awaitPolicies(client: Client, { apiVersion, kind, spec }: KubeObject, index: number): Promise<void> {
  const metadata = { name: `${CANARY}-${index}` };
  const rule = { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] };
  const matchConstraints = { resourceRules: [{ ...rule, resourceNames: [metadata.name] }] };
  const mutates = kind.startsWith("Mutating");
  const applyConfiguration = { expression: `Object{data: {"${CANARY}": "acts"}}` };
  const action = mutates
    ? { reinvocationPolicy: "Never", mutations: [{ patchType: "ApplyConfiguration", applyConfiguration }] }
    : { validations: [{ expression: "false", message: `${CANARY} acts` }] };
  const binding = { policyName: metadata.name, ...(!mutates && { validationActions: ["Deny"] }) };
  await client.store({
    apiVersion,
    kind,
    metadata,
    spec: { matchConstraints, paramKind: valueAt(spec, "paramKind"), ...action },
  });
  await client.store({ apiVersion, kind: `${kind}Binding`, metadata, spec: binding });
  await waitFor("the admission policies to take effect", async () => {
    const reply = await client.tryOut({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { ...metadata, namespace: "kube-system" },
    });
    return messageIn(reply).includes(`${CANARY} acts`) || textAt(reply.body, "data", CANARY) !== undefined;
  });
}

/** Stores the policies with their bindings and params, and gives those of which a part had to be left out. */
export async function loadPolicies(
  client: Client,
  policies: readonly Policy[],
  storeParam: (param: Resource) => Promise<boolean>,
): Promise<Resource[]> {
  const leftOut = new Set<Resource>();
  const canaries = new Map<string, KubeObject>();
  for (const { policy, bindings } of policies) {
    const version = policy.kind.startsWith("Mutating") ? mutatingVersion(client.server.minor) : "v1";
    const served = (resource: Resource): KubeObject => ({
      ...withoutSecrets(resource),
      apiVersion: `${ADMISSION_GROUP}/${version}`,
    });
    const paramKind = paramKindOf(policy.object);
    // A policy without its params refuses all that it matches.
    const usable: Resource[] = [];
    for (const { binding, params } of bindings) {
      const stored = await Promise.all(params.map((param) => !isSecret(param.object) && storeParam(param)));
      const needsParams = paramKind && valueAt(binding.object, "spec", "paramRef");
      const hasParams = !needsParams || (stored.length > 0 && stored.every(Boolean));
      if (hasParams && (!paramKind || (await client.routeOf(paramKind)))) usable.push(binding);
      else leftOut.add(policy);
    }
    const notLoader = { name: "flux-preflight/not-loader", expression: `request.userInfo.username != '${LOADER}'` };
    const own = served(policy);
    const loaded = withSpec(own, { matchConditions: [...listAt(own, "spec", "matchConditions"), notLoader] });
    if (usable.length === 0 || !(await client.store(loaded))) {
      leftOut.add(policy);
      continue;
    }
    for (const binding of usable.map(served)) {
      // Audit leaves no sign in the answer.
      const actions = listAt(binding, "spec", "validationActions");
      const validationActions = actions.length === 0 ? undefined : [actions.includes("Deny") ? "Deny" : "Warn"];
      if (!(await client.store(withSpec(binding, { validationActions })))) leftOut.add(policy);
    }
    canaries.set(`${policy.kind} ${paramKind && apiOf(paramKind)}`, loaded);
  }
  await Promise.all([...canaries.values()].map((policy, index) => awaitPolicies(client, policy, index)));
  return [...leftOut];
}

/** A quota acts only once its controller has written its status. With nothing used, it refuses what breaks it alone. */
export async function loadLimits(client: Client, limits: readonly Resource[], awaitCaches: boolean): Promise<void> {
  for (const object of limits.map(withoutSecrets)) {
    if (!(await client.store(object)) || object.kind !== "ResourceQuota") continue;
    const hard = fieldsAt(object, "spec", "hard");
    await client.store({ ...object, status: { hard, used: mapFields(hard, () => "0") } }, { subresource: "status" });
  }
  if (awaitCaches || limits.length > 0) await sleep(CACHE_LAG_MS);
}
