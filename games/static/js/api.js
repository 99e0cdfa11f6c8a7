// Calls the REST API with the page's session.

export class Refusal extends Error {
  constructor(status, { code, detail, fields }) {
    super(detail);
    Object.assign(this, { status, code, detail, fields });
  }
}

const csrfToken = () => document.querySelector('meta[name="csrf-token"]').content;

// `path` is relative to /api/v1/. Throws a Refusal if the API says no, and another error if it was not reached.
export async function api(method, path, body, options = {}) {
  const response = await fetch(new URL(path, `${location.origin}/api/v1/`), {
    method,
    body: body === undefined ? undefined : JSON.stringify(body),
    headers: {
      "Accept-Language": document.documentElement.lang,
      "Content-Type": "application/json",
      "X-CSRFToken": csrfToken(),
    },
    ...options,
  });
  const answer = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}
