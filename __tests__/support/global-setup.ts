import { provideTools } from "../../scripts/provide-tools.ts";

export async function setup() {
  process.env.PATH = await provideTools();
}
