"use strict";
const require_format = require("./format.js");
// src/findings/open-problems.ts
function unverified(key, at, message, fix) {
	return {
		rule: "unverified",
		severity: "warning",
		blocking: false,
		key,
		at,
		message,
		fix
	};
}
function notChecked(key, at, message, fix) {
	return {
		rule: "not-checked",
		severity: "notice",
		blocking: false,
		key,
		at,
		message,
		fix
	};
}
function unreachable(key, at, message) {
	return {
		rule: "unreachable",
		severity: "warning",
		blocking: true,
		key,
		at,
		message,
		fix: "Run the check again. For a private source, give a login; for a host that the runner cannot reach, a mirror."
	};
}
function limitExceeded(at, reason) {
	return {
		rule: "limit-exceeded",
		severity: "warning",
		blocking: true,
		key: "limit",
		at,
		message: `This was not checked. ${reason}`,
		fix: "Make the input smaller. The limits are set far above real use, and cannot be raised."
	};
}
function stoppedBy(error, at) {
	if (error instanceof require_format.LimitError) return limitExceeded(at, error.message);
	if (error instanceof require_format.UnreachableError) return unreachable("tool", at, `This was not checked. ${error.message}`);
	throw error;
}
Object.defineProperty(exports, "limitExceeded", {
	enumerable: true,
	get: function() {
		return limitExceeded;
	}
});
Object.defineProperty(exports, "notChecked", {
	enumerable: true,
	get: function() {
		return notChecked;
	}
});
Object.defineProperty(exports, "stoppedBy", {
	enumerable: true,
	get: function() {
		return stoppedBy;
	}
});
Object.defineProperty(exports, "unreachable", {
	enumerable: true,
	get: function() {
		return unreachable;
	}
});
Object.defineProperty(exports, "unverified", {
	enumerable: true,
	get: function() {
		return unverified;
	}
});
