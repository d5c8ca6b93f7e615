import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  changesBetween
} from "./chunk-ZZSCONMI.js";
import "./chunk-CYSRDQET.js";
import "./chunk-JGBRAQIM.js";
import "./chunk-PLBJGI7B.js";
import "./chunk-KYZFWTLF.js";
import "./chunk-AK7WFAKL.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";
export {
  changesBetween
};
