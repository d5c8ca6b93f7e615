import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-ORSOYCOO.js";
import "./chunk-KTYCQNAK.js";
import {
  __toESM
} from "./chunk-6E5ESL5F.js";

// src/tools/tunnel.ts
var import_https_proxy_agent = __toESM(require_dist(), 1);
var export_HttpsProxyAgent = import_https_proxy_agent.HttpsProxyAgent;
export {
  export_HttpsProxyAgent as HttpsProxyAgent
};
