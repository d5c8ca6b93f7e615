import { posix } from "node:path";

const WIDTH = 100;
/** Where the pages lie in the project's repository. */
const FOLDER = "docs/rules";

/** Drops emphasis, and gives a link's address after its text. A code span stays as it is. */
function inline(text: string): string {
  return text
    .replace(/\[([^\]]+)\]\(([^)]+)\)/g, (_, label: string, link: string) =>
      link.startsWith("#") ? label : `${label} (${link.startsWith("https:") ? link : posix.join(FOLDER, link)})`,
    )
    .replace(/(`[^`]*`)|\*{1,2}(\w[^*]*)\*{1,2}/g, "$1$2");
}

function wrap(text: string, lead = ""): string {
  const line = new RegExp(`\\S.{0,${WIDTH - lead.length - 1}}(?= |$)|\\S+`, "g");
  return lead + (inline(text).replace(/\s+/g, " ").match(line) ?? []).join(`\n${" ".repeat(lead.length)}`);
}

/** A table's cells are sentences, which no terminal has room for side by side. So each row becomes a list item. */
function tableText(block: string): string {
  const [titles = [], , ...rows] = block.split("\n").map((row) =>
    row
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll("\\|", "|")),
  );
  const cellText = (cell: string, index: number): string[] =>
    cell ? [wrap(titles[index] ? `${titles[index]}: ${cell}` : cell, index === 0 ? "- " : "  ")] : [];
  return rows.flatMap((cells) => cells.flatMap(cellText)).join("\n");
}

function blockText(block: string): string {
  const [, level, title = ""] = /^(#+) (.*)$/.exec(block) ?? [];
  if (level) return `${inline(title)}\n${(level === "#" ? "=" : "-").repeat(inline(title).length)}`;
  if (block.startsWith("|")) return tableText(block);
  const items = block.split(/\n(?=(?:-|\d+\.) )/).map((item) => {
    const marker = /^(?:-|\d+\.) /.exec(item)?.[0] ?? "";
    return wrap(item.slice(marker.length), marker);
  });
  return items.join("\n");
}

/** A rule's page as plain text for a terminal. */
export function readableText(markdown: string): string {
  const parts = markdown.split(/^ *```\w*\n([\s\S]*?)\n *```$/m).flatMap((part, index) => {
    if (index % 2 === 1) return part.replace(/^(?=.)/gm, "    ");
    // The fixture behind an example is not installed.
    const prose = part.replace(/^<!--.*-->$|^On \[this fixture\].*$/gm, "");
    return prose.split(/\n\s*\n/).flatMap((block) => (block.trim() ? blockText(block.trim()) : []));
  });
  return `${parts.join("\n\n")}\n`;
}
