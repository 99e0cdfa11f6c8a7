// Adds this browser's randomness to the deal. It is drawn only now, after the page has shown the commitment.

const field = document.querySelector('[name="randomness"]');
const bytes = crypto.getRandomValues(new Uint8Array(16));
if (field) field.value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
