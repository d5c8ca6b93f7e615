import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  sha256
} from "./chunk-XNCP2DN5.js";

// src/kube/stand-in.ts
var STAND_IN = /unknown[0-9a-f]{8}/gi;
function standInFor(identity) {
  return `unknown${sha256(identity).slice(0, 8)}`;
}
function standInsIn(value) {
  const text = typeof value === "string" ? value : JSON.stringify(value) ?? "";
  return [...new Set(text.match(STAND_IN)?.map((word) => word.toLowerCase()))];
}
function holdsStandIn(value) {
  return standInsIn(value).length > 0;
}

export {
  standInFor,
  standInsIn,
  holdsStandIn
};
