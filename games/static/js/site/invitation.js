// Adds this browser's randomness to the deal. It is drawn only now, after the page has shown the commitment.

import { randomness } from "../helpers.js";

const field = document.querySelector('[name="randomness"]');
if (field) field.value = randomness();
