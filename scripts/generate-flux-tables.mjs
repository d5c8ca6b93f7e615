// Writes the tables of Flux's own kinds from the CRDs in its release manifests, one folder a minor version.
//   node scripts/generate-flux-tables.mjs manifests/v2.7.5 manifests/v2.8.8 manifests/v2.9.4
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { loadAll } from "js-yaml";
import { writeTable } from "./write-table.mjs";

/** flux-operator lets an Alert and a Receiver name its own kinds. */
const OPERATOR_KINDS = ["FluxInstance", "ResourceSet", "ResourceSetInputProvider"];
const WIDENED_LISTS = { Alert: "eventSources", Receiver: "resources" };

function structureOf({ description: _, properties, items, additionalProperties, ...rest }) {
  return {
    ...rest,
    properties: properties && Object.fromEntries(Object.entries(properties).map(([k, v]) => [k, structureOf(v)])),
    items: items && structureOf(items),
    additionalProperties:
      typeof additionalProperties === "object" ? structureOf(additionalProperties) : additionalProperties,
  };
}

const apis = {};
const schemas = [];

for (const folder of process.argv.slice(2)) {
  const minor = /v2\.(\d+)\./.exec(path.basename(folder))[1];
  const crds = readdirSync(folder)
    .sort()
    .flatMap((file) => loadAll(readFileSync(path.join(folder, file), "utf8")))
    .filter((object) => object?.kind === "CustomResourceDefinition");
  apis[minor] = {};
  for (const { spec } of crds) {
    for (const version of spec.versions.filter(({ served }) => served)) {
      const schema = structureOf(version.schema.openAPIV3Schema);
      // The server discards a status that comes with the object.
      if (version.subresources?.status) schema.properties.status = { "x-kubernetes-preserve-unknown-fields": true };
      const widened = schema.properties.spec.properties[WIDENED_LISTS[spec.names.kind]];
      widened?.items.properties.kind.enum.push(...OPERATOR_KINDS);
      const text = JSON.stringify(schema);
      if (!schemas.includes(text)) schemas.push(text);
      apis[minor][`${spec.group}/${version.name}/${spec.names.kind}`] = schemas.indexOf(text);
    }
  }
}

writeTable("flux-apis", apis);
writeTable(
  "flux-schemas",
  schemas.map((text) => JSON.parse(text)),
);
