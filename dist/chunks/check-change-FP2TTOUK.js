import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  checkChange
} from "./chunk-4OIML5SY.js";
import "./chunk-XNJDWRV2.js";
import "./chunk-FDLWORGK.js";
import "./chunk-SK52WYMN.js";
import "./chunk-TUBSWZDQ.js";
import "./chunk-6HPA43GT.js";
import "./chunk-TY34T2AY.js";
import "./chunk-ZSZREJNY.js";
import "./chunk-TAFLTOXS.js";
import "./chunk-ADLYWGR5.js";
import "./chunk-CDOMFISR.js";
import "./chunk-FMSF4HVV.js";
import "./chunk-RKE2KOYD.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-YSMDC3M6.js";
import "./chunk-6DPJQXDE.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-T4GCI2K4.js";
import "./chunk-5U2C5EE7.js";
import "./chunk-76MMG473.js";
import "./chunk-IASWA32Y.js";
import "./chunk-VX4ERP74.js";
import "./chunk-JU4RTJTK.js";
import "./chunk-L6MD3HJR.js";
import "./chunk-H4CHL3WR.js";
import "./chunk-UO6IBQKV.js";
import "./chunk-I2X75DZC.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-ITJGERHY.js";
import "./chunk-PLBJGI7B.js";
import "./chunk-KYZFWTLF.js";
import "./chunk-AK7WFAKL.js";
import "./chunk-BFDG7AEG.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-HGSCNH64.js";
import "./chunk-XV6AQ2R6.js";
import "./chunk-EWYGOZP5.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";
export {
  checkChange
};
