import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { reviewPage } from "../../src/report/markdown.ts";
import { finding, HOSTILE, hostileReport, report, target, web } from "./samples.ts";

const markdownReport = (given, { maxBytes, ...options }: any) => reviewPage(given, options)(maxBytes);

const markdown = new MarkdownIt({ html: true, linkify: true });
const fileUrl = (file: string, line?: number) => `https://git.example/${encodeURIComponent(file)}#L${line}`;
const tagCount = (html: string, tag: string) => html.split(new RegExp(`<${tag}[ >]`)).length - 1;

test("the page has the verdict, findings, targets, images, diffs, and what was not verified", () => {
  const page = markdownReport(
    report({
      findings: [
        finding({ fix: "Run `flux reconcile`, or add:\n  spec:\n    force: true\nThen wait.", excerpt: "  a: 1" }),
        finding({ rule: "unverified", severity: "warning", message: "The value is encrypted." }),
      ],
      targets: [
        target({
          milliseconds: 1234,
          chart: { name: "web", from: "1.0.0", to: "1.1.0" },
          images: [{ from: null, to: "web:2" }],
          changes: [{ ...web, kind: "Deployment", change: "changed", diff: "-a\n-label\n", quietDiff: "-a\n" }],
        }),
      ],
    }),
    { command: "check", fileUrl },
  );
  expect(page.match(/^#{2,3} .*/gm)).toEqual([
    "## ❌ flux-preflight: fail",
    ...["Errors", "Not verified", "Charts and images", "Rendered changes", "Details"].map((title) => `### ${title}`),
  ]);
  expect(page).toContain("| HelmRelease apps/web | clusters/prod | web 1.0.0 → 1.1.0 | 1.2 s |");
  expect(page).toContain("| `web` | none | `2` | apps/web |");
  expect(page).toMatch(/Not verified[\s\S]*The value is encrypted/);
  expect(page).not.toContain("-label");
  const html = markdown.render(page);
  expect(html).toContain('<a href="https://git.example/apps%2Fweb%2Frelease.yaml#L31"><code>apps/web/release.yaml:31');
  expect(html).toContain("Run <code>flux reconcile</code>, or add:");
  expect(html).toContain('"language-yaml">spec:\n  force: true\n</code></pre>\n<p>Then wait.');
  expect(html).toMatch(/<h4>❌ Flux cannot upgrade this release.<\/h4>[\s\S]*31 \| {3}a: 1\n<\/code>/);
});

test("a very long line of a diff is cut to where it differs", () => {
  const line = (word: string) => `  board.json: ${"a".repeat(9000)} ${word} ${"z".repeat(9000)}\n`;
  const changes = [{ ...web, change: "changed" as const, diff: `-${line("old")}+${line("new")}` }];
  const page = markdownReport(report({ targets: [target({ changes })] }), { command: "diff" });
  expect(page).toMatch(/^- {2}board.json: a+…a+ old z+…\n\+ {2}board.json: a+…a+ new z+…$/m);
  expect(page.length).toBeLessThan(2000);
});

test("foreign text adds no element, link or mention, and leaves nothing open", () => {
  const text = fc.array(fc.constantFrom(...HOSTILE), { maxLength: 8 }).map((pieces) => `${pieces.join("")}x`);
  const render = (value: string) =>
    markdown.render(`${markdownReport(hostileReport(value), { command: "diff", fileUrl })}\n# end`);
  const tame = render("x");
  const property = fc.property(text, (value) => {
    const html = render(value);
    for (const tag of [
      "a",
      "img",
      "h1",
      "h2",
      "h3",
      "h4",
      "td",
      "tr",
      "li",
      "em",
      "s",
      "hr",
      "details",
      "/details",
      "blockquote",
    ]) {
      expect(tagCount(html, tag), tag).toBe(tagCount(tame, tag));
    }
    expect(html).not.toContain("<!--");
    expect(html.replace(/<code[^>]*>[^<]*<\/code>|<[^>]*>/g, "")).not.toMatch(/@octocat|#12/);
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});

describe("a page that does not fit", () => {
  const many = <Item>(length: number, make: (name: string) => Item) => Array.from({ length }, (_, i) => make(`r${i}`));
  const change = (name: string) => ({ ...web, change: "changed" as const, diff: `+é${name}\n`.repeat(1500) });
  const big = report({
    findings: [
      ...many(30, (name) => finding({ severity: "warning", message: `warning ${name}` })),
      ...many(10, (name) => finding({ message: `error ${name}` })),
    ],
    targets: many(60, (name) => target({ name, status: "passed", changes: [change(name)] })),
  });
  const cut = (maxBytes: number) => markdownReport(big, { command: "check", maxBytes });

  test.each([40, 700, 2000, 6000, 20_000, 65_535, 500_000])("stays within %i bytes, and well formed", (maxBytes) => {
    const page = cut(maxBytes);
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(maxBytes);
    expect(tagCount(page, "details")).toBe(tagCount(page, "/details"));
    expect((page.match(/^```/gm) ?? []).length % 2).toBe(0);
    if (maxBytes > 40) expect(page).toContain("This page was cut");
  });

  test("loses diffs first and errors last", () => {
    expect(cut(65_535)).toMatch(/Left out: \d+ diffs\./);
    expect(cut(6000).match(/error r\d/g)).toHaveLength(10);
    expect(cut(2000)).toMatch(/Left out: \d errors?, 30 warnings, 1 target list, 60 diffs\./);
  });

  test("shortens an error that is too long by itself", () => {
    const findings = [finding({ message: `start ${"x".repeat(100_000)}` })];
    expect(markdownReport(report({ findings }), { command: "check", maxBytes: 65_535 })).toMatch(
      /Shortened[\s\S]*start x+…/,
    );
  });

  test("is whole when it fits exactly", () => {
    const whole = markdownReport(big, { command: "check" });
    expect(cut(Buffer.byteLength(whole))).toBe(whole);
  });
});
