import { testCases } from "../support/run-cases.ts";

testCases(1, 4);
