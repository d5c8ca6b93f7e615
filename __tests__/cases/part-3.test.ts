import { testCases } from "../support/run-cases.ts";

testCases(2, 4);
