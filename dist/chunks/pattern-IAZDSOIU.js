import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  matchesPattern
} from "./chunk-AJ2JRTX3.js";
import "./chunk-HGSCNH64.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";
export {
  matchesPattern
};
