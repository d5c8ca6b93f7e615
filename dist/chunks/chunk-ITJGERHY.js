import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/findings/quote.ts
var OPEN = "\uE000";
var CLOSE = "\uE001";
var QUOTE_LENGTH = 1200;
function quote(text) {
  return `${OPEN}${text.replaceAll(OPEN, "").replaceAll(CLOSE, "").trim()}${CLOSE}`;
}
function quoteValue(value) {
  return value === void 0 ? "unset" : quote(JSON.stringify(value));
}
function resolveQuotes(message, mask) {
  return message.replace(/\uE000([^\uE000\uE001]*)\uE001/g, (_, text) => {
    const masked = mask(text);
    return masked.length > QUOTE_LENGTH ? `${masked.slice(0, QUOTE_LENGTH)}\u2026` : masked;
  });
}

export {
  quote,
  quoteValue,
  resolveQuotes
};
