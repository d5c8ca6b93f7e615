import { testCases } from "../support/run-cases.ts";

testCases("post-render", "flux-instance");
