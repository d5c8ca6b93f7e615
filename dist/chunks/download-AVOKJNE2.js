import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  download,
  downloadFile,
  getWithLogin,
  isAbsent,
  quoteUrl,
  refusedBy
} from "./chunk-WM2YTFWE.js";
import "./chunk-JJJCCJJE.js";
import "./chunk-MRWVKNJF.js";
import "./chunk-HNDP5EME.js";
import "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-MAGNOE64.js";
import "./chunk-AK7WFAKL.js";
import "./chunk-6E5ESL5F.js";
export {
  download,
  downloadFile,
  getWithLogin,
  isAbsent,
  quoteUrl,
  refusedBy
};
