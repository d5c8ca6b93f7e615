import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  controllerSettings,
  instanceSettings
} from "./chunk-CNC5X4TU.js";
import "./chunk-MQXX2BNH.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-QR6WMCBJ.js";
import "./chunk-6E5ESL5F.js";
export {
  controllerSettings,
  instanceSettings
};
