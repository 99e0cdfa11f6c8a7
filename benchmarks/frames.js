// Runs in the table's page, for frames.py. Resolves to the milliseconds between frames, and how many times the felt was drawn.

async (scene) => {
  const find = (selector) => document.querySelector(selector);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  async function hand() {
    while (!find("#news").open) {
      const asked = ["play", "hint", "pass"].map((id) => find(`#${id}[aria-disabled=false]`)).find(Boolean);
      (find("[data-mode=reveal] #ready") ?? asked)?.click();
      await sleep(200);
    }
  }

  async function moments() {
    const { KINDS, stage } = await import(new URL("moments.js", find("[src$='table/main.js']").src));
    for (const kind of Object.keys(KINDS)) {
      const art = Object.assign(document.createElement("span"), { className: "cards" });
      art.append(...[...document.querySelectorAll("#hand .card")].slice(0, 4).map((card) => card.cloneNode(true)));
      await stage({ kind, title: kind, art });
    }
  }

  const times = [];
  let [drawn, isOver] = [0, false];
  const note = (time) => isOver || (times.push(time), requestAnimationFrame(note));
  find("#stage").addEventListener("region-filled", () => drawn++);
  requestAnimationFrame(note);
  await { hand, moments }[scene]();
  isOver = true;
  return { gaps: times.slice(1).map((time, nth) => time - times[nth]), drawn };
}
