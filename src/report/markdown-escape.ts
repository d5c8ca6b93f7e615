import { plainDiff, plainLine, plainText } from "./plain-text.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "`": "&#96;" };

/** What GitHub acts on even when it is escaped: a mention, an address, a reference to an issue, an emoji. */
const LIVE_WORD = /@|\/\/|www\.|#\d|GH-\d|:[\w+-]+:|\$/i;

function backticksFor(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"`]/g, (character) => ENTITIES[character] as string);
}

export function code(text: string): string {
  const plain = plainLine(text);
  if (plain.trim() === "") return "";
  const ticks = backticksFor(plain, 1);
  const padding = ticks.length > 1 ? " " : "";
  return `${ticks}${padding}${plain}${padding}${ticks}`;
}

/** For a line of HTML, such as a `<summary>`, in which Markdown is not read. */
export function htmlCode(text: string): string {
  return `<code>${escapeHtml(plainLine(text))}</code>`;
}

function word(text: string): string {
  if (LIVE_WORD.test(text)) {
    const end = /[.,;:)]{1,3}$/.exec(text)?.[0] ?? "";
    return `${code(text.slice(0, text.length - end.length))}${end}`;
  }
  return text.replace(/[\\`*_[\]~]/g, "\\$&").replace(/[&<>]/g, escapeHtml);
}

/** One line of prose. Its own code spans stay code, and nothing else in it is Markdown. */
export function prose(line: string): string {
  return plainLine(line)
    .trim()
    .split(/(?<=^|[\s(])`([^`]+)`(?=[.,;:)]{0,3}(?:\s|$))/)
    .map((part, index) => {
      if (index % 2 === 1) return code(part);
      // A parenthesis stays outside a span, since two spans that touch would run together.
      return part.replace(/[^\s(]+/g, word);
    })
    .join("")
    .replace(/^[#+=-]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

export function fence(text: string, language: "text" | "diff" | "yaml"): string {
  const plain = language === "diff" ? plainDiff(text) : plainText(text);
  const ticks = backticksFor(plain, 3);
  return `${ticks}${language}\n${plain}\n${ticks}`;
}

/** A line that starts a sentence is prose. Any other is a tool's output, or YAML to paste, whose layout matters. */
export function paragraphs(text: string, indented: "text" | "yaml" = "text", label = ""): string {
  const [first = "", ...rest] = plainText(text).trimEnd().split("\n");
  const parts = `${rest.join("\n")}\n`.split(/^([A-Z`]\S* .*)\n/m).map((part, index) => {
    if (index % 2 === 1) return prose(part);
    const block = part.replace(/^\n+|\n+$/g, "");
    return block && (/^(?! {2}|$)/m.test(block) ? fence(block, "text") : fence(block.replace(/^ {2}/gm, ""), indented));
  });
  return [label + prose(first), ...parts].filter(Boolean).join("\n\n");
}

export function link(label: string, url: string | undefined): string {
  if (!url) return label;
  const target = url.replace(/[\s()<>\\`|]/g, (character) =>
    "()".includes(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character),
  );
  return `[${label}](${target})`;
}

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
}

export function tableHead(titles: readonly string[]): string {
  return tableRow(titles) + tableRow(titles.map(() => "---"));
}
