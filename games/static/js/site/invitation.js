// Adds this browser's randomness to the deal. It is drawn only now, after the page has shown the commitment.

import { randomness } from "../randomness.js";

const field = document.querySelector('[name="randomness"]');
if (field) field.value = randomness();
