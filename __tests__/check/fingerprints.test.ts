import { expect, test } from "vitest";
import { readCase } from "../support/case-file.ts";
import { testFleet } from "../support/fleet.ts";

// Code scanning remembers a dismissal by its fingerprint. These are the ones that version 1.0 gives.
test.each([
  ["config/clusters-with-root", "patch-failed", "0b41425ab266a12a5593cfea7076baf6"],
  ["config/emitted-parent-deleted", "data-loss", "4762315f17bedb5b2fdf090b57c2d095"],
  ["config/helmchart-bump", "immutable-field", "1682e085edfd5565adb1a9dff197bb74"],
  ["config/kube-range-between", "render-failed", "7a0eed38a47a863d682e3d6d6e45cfc2"],
  ["config/lookup-decides-object", "patch-unmatched", "31403fcd20862c29de4d29eff6f981eb"],
])("%s keeps the fingerprint of its %s", async (name, rule, fingerprint) => {
  const fleet = await testFleet(readCase(`fixtures/cases/${name}.txtar`).pullRequest);
  expect((await fleet.report()).findings).toContainEqual(expect.objectContaining({ rule, fingerprint }));
});
