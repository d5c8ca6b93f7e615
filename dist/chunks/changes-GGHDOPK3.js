import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  changesBetween
} from "./chunk-BLRNVEHV.js";
import "./chunk-66UZSF27.js";
import "./chunk-JGBRAQIM.js";
import "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import "./chunk-AK7WFAKL.js";
import "./chunk-QR6WMCBJ.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";
export {
  changesBetween
};
