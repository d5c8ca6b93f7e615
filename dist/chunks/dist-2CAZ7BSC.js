import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-6IHSRZ2Z.js";
import "./chunk-KTYCQNAK.js";
import "./chunk-6E5ESL5F.js";
export default require_dist();
