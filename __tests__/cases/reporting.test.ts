import { testCases } from "../support/run-cases.ts";

testCases("reporting");
