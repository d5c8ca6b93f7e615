import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  require_mod
} from "./chunk-BFDG7AEG.js";
import "./chunk-6E5ESL5F.js";
export default require_mod();
