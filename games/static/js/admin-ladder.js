// Adds a row to the ladder's formset.
const total = document.getElementById("id_form-TOTAL_FORMS");
const limit = Number(document.getElementById("id_form-MAX_NUM_FORMS").value);
const grades = document.getElementById("grades");
const button = document.getElementById("add-grade");

button.addEventListener("click", () => {
  const row = document.getElementById("new-grade").innerHTML.replaceAll("__prefix__", grades.children.length);
  grades.insertAdjacentHTML("beforeend", row);
  total.value = grades.children.length;
  button.disabled = grades.children.length >= limit;
  const title = grades.lastElementChild.querySelector("input[type=text]");
  title.scrollIntoView({ block: "center" });
  title.focus();
});

// Going back restores the count, but not the rows that were added.
addEventListener("pageshow", () => {
  total.value = grades.children.length;
});
