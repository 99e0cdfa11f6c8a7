/** This browser's part in a shuffle, so that not even the server can choose the cards. */
export const randomness = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
