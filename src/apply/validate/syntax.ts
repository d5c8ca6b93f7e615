import type { Syntax } from "./field.ts";

const LABEL = /^[a-z\d]([-a-z\d]*[a-z\d])?$/;
const WORD = /^[A-Za-z\d]([-\w.]*[A-Za-z\d])?$/;
const ENDS = "that starts and ends with a letter or digit";

export const DNS_LABEL: Syntax = {
  accepts: (text) => text.length <= 63 && LABEL.test(text),
  noun: `a name of at most 63 characters (lower-case letters, digits and -) ${ENDS}`,
};

export const LETTER_FIRST_LABEL: Syntax = {
  accepts: (text) => DNS_LABEL.accepts(text) && /^[a-z]/.test(text),
  noun: "a name of at most 63 characters (lower-case letters, digits and -) that starts with a letter and does not end in -",
};

export const DNS_SUBDOMAIN: Syntax = {
  accepts: (text) => text.length <= 253 && text.split(".").every((part) => LABEL.test(part)),
  noun: `a name of at most 253 characters (lower-case letters, digits, - and .) ${ENDS}`,
};

export const HOST: Syntax = {
  accepts: (text) => DNS_SUBDOMAIN.accepts(text.replace(/^\*\./, "")),
  noun: "a lower-case DNS name, without scheme, port or path",
};

export const CIDR: Syntax = {
  accepts: (text) => /^[\da-f.:]+\/\d+$/i.test(text),
  noun: "an address range, such as 10.0.0.0/8",
};

export const PATH_SEGMENT: Syntax = {
  accepts: (text) => !/[/%]|^\.\.?$/.test(text),
  noun: "a name without / or %",
};

export const LABEL_VALUE: Syntax = {
  accepts: (text) => text.length <= 63 && WORD.test(text),
  noun: `a label value of at most 63 characters (letters, digits, -, _ and .) ${ENDS}`,
};

export const QUALIFIED_NAME: Syntax = {
  accepts(text) {
    const cut = text.indexOf("/");
    return LABEL_VALUE.accepts(text.slice(cut + 1)) && (cut < 0 || DNS_SUBDOMAIN.accepts(text.slice(0, cut)));
  },
  noun: `an optional DNS prefix and /, then at most 63 characters (letters, digits, -, _ and .) ${ENDS}`,
};

export const PORT_NAME: Syntax = {
  accepts: (text) => text.length <= 15 && LABEL.test(text) && /[a-z]/.test(text) && !text.includes("--"),
  noun: "a port name of at most 15 characters (lower-case letters, digits and single -) with at least one letter",
};

export const DATA_KEY: Syntax = {
  accepts: (text) => text.length <= 253 && /^[-\w.]+$/.test(text) && text !== "." && !text.startsWith(".."),
  noun: "at most 253 letters, digits, -, _ and .",
};

export const RELATIVE_PATH: Syntax = {
  accepts: (text) => !text.startsWith("/") && !text.split("/").includes(".."),
  noun: "a relative path without ..",
};
