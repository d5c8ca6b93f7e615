import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  controllerSettings,
  instanceSettings
} from "./chunk-XV6AQ2R6.js";
import "./chunk-EWYGOZP5.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";
export {
  controllerSettings,
  instanceSettings
};
