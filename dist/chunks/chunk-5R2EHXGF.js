import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  isFields
} from "./chunk-QR6WMCBJ.js";

// src/kube/validate/schema.ts
var NOTHING = {};
var asSchema = (value) => isFields(value) ? value : void 0;
var schemasIn = (value) => Array.isArray(value) ? value.filter(isFields) : [];
var stringsIn = (value) => Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
function propertiesOf(schema) {
  return isFields(schema?.properties) ? schema.properties : NOTHING;
}
function childOf(schema, key) {
  const properties = propertiesOf(schema);
  return asSchema(Object.hasOwn(properties, key) ? properties[key] : schema.additionalProperties);
}

export {
  asSchema,
  schemasIn,
  stringsIn,
  propertiesOf,
  childOf
};
