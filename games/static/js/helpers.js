// Small things that several pages need.

const YEAR_SECONDS = 365 * 24 * 3600;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function setCookie(name, value) {
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** This browser's part in a shuffle, so that not even the server can choose the cards. */
export const randomness = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
