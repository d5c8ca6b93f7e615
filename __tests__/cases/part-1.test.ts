import { testCases } from "../support/run-cases.ts";

testCases(0, 4);
