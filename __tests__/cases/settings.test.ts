import { testCases } from "../support/run-cases.ts";

testCases("config", "diff");
