import { cutToBytes } from "./plain-text.ts";
import { count, tally } from "./wording.ts";

/** What a page holds, from the last to be cut to the first. */
const KINDS = [
  "error",
  "deletion",
  "reason",
  "warning",
  "image change",
  "move",
  "target",
  "target list",
  "notice",
  "diff",
] as const;

/** Enough for the note that says what was cut. */
const NOTE_BYTES = 320;

export interface Entry {
  kind: (typeof KINDS)[number];
  text: string;
  /** Replaces a long `text` on a page that does not fit. */
  short?: () => string;
}

/** `open` and `close` are written only around at least one entry. The nested sections are the parts that are folded. */
export interface Section {
  open: string;
  entries: Entry[];
  close: string;
  nested?: Section[];
}

function write({ open, entries, nested = [], close }: Section, textOf: (entry: Entry) => string | undefined): string {
  const body = [...entries.map(textOf), ...nested.map((each) => write(each, textOf))].join("");
  return body && `${open}${body}${close}`;
}

function cutNote(dropped: readonly Entry[], shortened: number): string {
  const kinds = dropped.map(({ kind }) => kind);
  const sentences = [
    "This page was cut to fit its size limit.",
    kinds.length > 0 ? `Left out: ${tally(KINDS, kinds, count)}.` : "",
    shortened > 0 ? `Shortened: ${count(shortened, "item")}.` : "",
    "The JSON report holds everything.",
  ];
  return `> ${sentences.filter(Boolean).join(" ")}\n\n`;
}

/** Writes whole entries only, so that a cut never leaves a fence or a table open. */
export function writePage(heading: string, sections: readonly Section[], maxBytes = Number.POSITIVE_INFINITY): string {
  const page = (note: string, textOf: (entry: Entry) => string | undefined): string =>
    `${`${heading}${note}${sections.map((section) => write(section, textOf)).join("")}`.trimEnd()}\n`;
  const all = sections.flatMap((section) => [section, ...(section.nested ?? [])]);
  // No character takes less than a byte, so megabytes of diffs need not be joined to be measured.
  const characters = all.flatMap(({ entries }) => entries).reduce((sum, { text }) => sum + text.trimEnd().length, 0);
  const whole = characters <= maxBytes && page("", ({ text }) => text);
  if (whole && Buffer.byteLength(whole) <= maxBytes) return whole;

  const entries = all.flatMap((each) => each.entries).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const frames = all.map(({ open, close }) => open + close);
  let room = maxBytes - NOTE_BYTES - Buffer.byteLength(heading + frames.join(""));
  const kept = new Map<Entry, string>();
  let full: Entry["kind"] | undefined;
  for (const entry of entries) {
    if (full && entry.kind !== full) break;
    const text = entry.short?.() ?? entry.text;
    const bytes = Buffer.byteLength(text);
    if (bytes > room) {
      full = entry.kind;
    } else {
      kept.set(entry, text);
      room -= bytes;
    }
  }
  let shortened = 0;
  for (const [entry, text] of kept) {
    if (text === entry.text) continue;
    const extra = Buffer.byteLength(entry.text) - Buffer.byteLength(text);
    if (extra > room) {
      shortened++;
    } else {
      kept.set(entry, entry.text);
      room -= extra;
    }
  }
  const dropped = entries.filter((entry) => !kept.has(entry));
  const cut = page(cutNote(dropped, shortened), (entry) => kept.get(entry));
  return cutToBytes(cut, maxBytes);
}
