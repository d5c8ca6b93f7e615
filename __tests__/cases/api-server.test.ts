import { testCases } from "../support/run-cases.ts";

testCases("immutable", "strict", "apply-refused", "data-loss");
