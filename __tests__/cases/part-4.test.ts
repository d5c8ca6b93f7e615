import { testCases } from "../support/run-cases.ts";

testCases(3, 4);
