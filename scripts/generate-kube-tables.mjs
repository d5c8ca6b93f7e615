// Writes the tables of built-in APIs and types. docs/architecture.md says where the three inputs come from.
//   node scripts/generate-kube-tables.mjs SNAPSHOTS CLIENT_NODE PULUMI_KUBERNETES
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { writeTable } from "./write-table.mjs";

/** The minor that @pulumi/kubernetes describes, which the package does not state. */
const PULUMI_MINOR = 37;

/** The first and last minor of APIs that came or went in a minor of which there is no snapshot. */
const BETWEEN_SNAPSHOTS = {
  "authentication.k8s.io/v1/SelfSubjectReview": { first: 28 },
  "flowcontrol.apiserver.k8s.io/v1": { first: 29 },
  "flowcontrol.apiserver.k8s.io/v1beta1": { first: 20 },
  "flowcontrol.apiserver.k8s.io/v1beta2": { last: 28 },
  "node.k8s.io/v1": { first: 20 },
  "storage.k8s.io/v1beta1/CSIStorageCapacity": { last: 26 },
};
const REMOVED_IN_16 = {
  "apps/v1beta1": ["ControllerRevision", "Deployment", "StatefulSet"],
  "apps/v1beta2": ["ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"],
  "extensions/v1beta1": ["DaemonSet", "Deployment", "NetworkPolicy", "PodSecurityPolicy", "ReplicaSet"],
};

const SCALAR_TYPES = { Quantity: "quantity", IntOrString: "intOrString", Time: "time", MicroTime: "time" };

const [snapshotFolder, clientNode, pulumi] = process.argv.slice(2);
const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const snapshots = readdirSync(snapshotFolder)
  .map((file) => JSON.parse(read(snapshotFolder, file)))
  .sort((a, b) => a.minor - b.minor);
const newest = snapshots.at(-1);
const clientMinor = Number(/release-1\.(\d+)/.exec(read(clientNode, "dist/gen/models/V1Pod.js"))[1]);

/** `io.k8s.api.core.v1.Pod` becomes `core.v1.Pod`. */
const shortName = (name) => name.split(".").slice(-3).join(".");
const apiOf = ({ group, version, kind }) => [group, version, kind].filter(Boolean).join("/");
const isStable = (api) => /\/v\d+\/\w+$/.test(api);
const sorted = (record) => Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));

/** A lifetime that is exact between neighbouring snapshots, and starts at the earliest possible minor across a gap. */
function lifetime(holds) {
  const first = snapshots.findIndex(holds);
  const last = snapshots.findLast(holds);
  return {
    first: first === 0 ? undefined : snapshots[first - 1].minor + 1,
    last: last === newest ? undefined : last.minor,
  };
}

/** The interfaces of Pulumi's type declarations, by the same short names. */
function readPulumi() {
  const interfaces = new Map();
  let group, version, current;
  for (const line of read(pulumi, "types/input.d.ts").split("\n")) {
    group = /^export declare namespace (\w+)/.exec(line)?.[1] ?? group;
    version = /^ {4}namespace (\w+)/.exec(line)?.[1] ?? version;
    const name = /^ {8}interface (\w+)/.exec(line)?.[1];
    if (name) {
      current = { fields: [] };
      interfaces.set(`${group}.${version}.${name}`, current);
    }
    const [, field, constant] = /^ {12}([a-zA-Z\d]+)\??: (?:pulumi\.Input<"([^"]+)")?/.exec(line) ?? [];
    if (field) current?.fields.push(field);
    if (constant && current) current[field] = constant;
  }
  return interfaces;
}
const pulumiTypes = readPulumi();

function clientFields(name) {
  const [group, version, type] = name.split(".");
  const models = new Map(
    readdirSync(path.join(clientNode, "dist/gen/models")).map((file) => [file.toLowerCase(), file]),
  );
  const file = [group, ""].map((prefix) => models.get(`${prefix}${version}${type}.js`.toLowerCase())).find(Boolean);
  if (!file) return [];
  return [...read(clientNode, "dist/gen/models", file).matchAll(/"baseName": "([^"]+)"/g)].map((match) => match[1]);
}

function laterApis() {
  const apis = {};
  for (const [name, { apiVersion, kind, fields }] of pulumiTypes) {
    const isObject = apiVersion && kind && fields.includes("metadata") && !fields.includes("items");
    const isServed = apiVersion?.includes("/") && !/^(helm|meta)\./.test(name) && !name.endsWith("Patch");
    if (isObject && isServed) apis[`${apiVersion}/${kind}`] = { first: PULUMI_MINOR, maybeFrom: clientMinor + 1 };
  }
  const creation = /async create(Namespaced)?(\w+)\([\s\S]*?localVarPath = '\/apis\/([^/']+\/[^/']+)\/([^']*)'/g;
  for (const file of readdirSync(path.join(clientNode, "dist/gen/apis")).filter((file) => file.endsWith("Api.js"))) {
    for (const [, namespaced, kind, apiVersion, rest] of read(clientNode, "dist/gen/apis", file).matchAll(creation)) {
      if (rest.includes("{name}")) continue;
      apis[`${apiVersion}/${kind}`] = { first: clientMinor, maybeFrom: newest.minor + 1, namespaced: !!namespaced };
    }
  }
  // Since 1.24 a new alpha or beta API is off by default, and the packages also describe subresources.
  const described = new Set(
    Object.values(newest.schemas).flatMap((schema) => schema["x-kubernetes-group-version-kind"]?.map(apiOf) ?? []),
  );
  return Object.fromEntries(Object.entries(apis).filter(([api]) => isStable(api) && !described.has(api)));
}

function apiTable() {
  const apis = laterApis();
  for (const [apiVersion, kinds] of Object.entries(REMOVED_IN_16)) {
    for (const kind of kinds) apis[`${apiVersion}/${kind}`] = { last: 15, namespaced: kind !== "PodSecurityPolicy" };
  }
  const scopes = new Map(snapshots.flatMap(({ kinds }) => kinds.map(({ api, namespaced }) => [api, namespaced])));
  for (const [api, namespaced] of scopes) {
    const known = BETWEEN_SNAPSHOTS[api] ?? BETWEEN_SNAPSHOTS[path.posix.dirname(api)];
    apis[api] = { ...lifetime(({ kinds }) => kinds.some((kind) => kind.api === api)), ...known, namespaced };
  }
  return { newest: PULUMI_MINOR, apis: sorted(apis) };
}

function typeTable() {
  const table = { roots: {}, types: {}, listKeys: {}, added: {}, removed: {} };
  const versions = snapshots.map(({ minor, schemas }) => ({
    minor,
    schemas: new Map(Object.entries(schemas).map(([name, schema]) => [shortName(name), schema])),
  }));
  const schemaIn = (snapshot, name) => versions[snapshots.indexOf(snapshot)].schemas.get(name);

  function typeOf(schema) {
    const reference = (schema.allOf?.[0] ?? schema).$ref;
    if (reference) return define(shortName(reference));
    if (schema.type === "array") return `[]${typeOf(schema.items)}`;
    if (schema.type === "object")
      return schema.additionalProperties ? `{}${typeOf(schema.additionalProperties)}` : "any";
    if (schema.type === "integer") return schema.format;
    return schema.format === "byte" ? "bytes" : schema.type;
  }

  function define(name) {
    const { properties } = schemaIn(newest, name);
    if (!properties) return SCALAR_TYPES[name.split(".").at(-1)] ?? "any";
    if (table.types[name]) return name;
    const fields = {};
    table.types[name] = fields;
    for (const [field, schema] of Object.entries(properties)) {
      fields[field] = typeOf(schema);
      const listType = schema["x-kubernetes-list-type"];
      if (listType === "map" || listType === "set") {
        table.listKeys[`${name}.${field}`] = schema["x-kubernetes-list-map-keys"] ?? [];
      }
    }
    const history = snapshots.filter((snapshot) => schemaIn(snapshot, name)?.properties);
    for (const field of new Set(history.flatMap((snapshot) => Object.keys(schemaIn(snapshot, name).properties)))) {
      const holds = (snapshot) => history.includes(snapshot) && field in schemaIn(snapshot, name).properties;
      const { first, last } = lifetime(holds);
      fields[field] ??= "any";
      if (!holds(history[0])) table.added[`${name}.${field}`] = first;
      if (last) table.removed[`${name}.${field}`] = snapshots.find(({ minor }) => minor > last).minor;
    }
    const later = [
      [newest.minor + 1, clientFields(name)],
      [clientMinor + 1, pulumiTypes.get(name)?.fields ?? []],
    ];
    for (const [minor, names] of later) {
      for (const field of names.filter((field) => !(field in fields))) {
        fields[field] = "any";
        table.added[`${name}.${field}`] = minor;
      }
    }
    return name;
  }

  const served = new Set(newest.kinds.map(({ api }) => api));
  for (const [name, schema] of Object.entries(sorted(newest.schemas))) {
    for (const api of schema["x-kubernetes-group-version-kind"]?.map(apiOf) ?? []) {
      if (served.has(api)) table.roots[api] = define(shortName(name));
    }
  }
  return table;
}

writeTable("kube-apis", apiTable());
writeTable("kube-types", typeTable());
