const simplified = JSON.parse(document.getElementById("simplified").textContent);
// Letter case, accents and the Chinese script do not count.
const folded = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/\p{sc=Han}/gu, (one) => simplified[one] ?? one);

for (const grid of document.querySelectorAll(".grid")) {
  const body = grid.querySelector("tbody");
  const headings = [...grid.querySelectorAll("th")];
  headings.forEach((heading, column) => {
    heading.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      const number = (text) => Number(text.replaceAll(",", "").replace("inf", "Infinity"));
      const order = (a, b) => (heading.matches(".n") && number(a) - number(b)) || a.localeCompare(b);
      const rows = [...body.rows].sort((one, other) => {
        const [a, b] = [one, other].map((row) => row.cells[column].textContent);
        return (a === "") - (b === "") || sign * order(a, b); // empty cells stay last
      });
      body.append(...rows);
    });
  });
  const search = grid.querySelector("input");
  const filter = () => {
    const words = folded(search.value).split(/\s+/);
    for (const row of body.rows) {
      const text = folded([...row.cells].map((cell) => cell.textContent).join(" "));
      row.hidden = !words.every((word) => text.includes(word));
    }
  };
  search?.addEventListener("input", filter);
  // On going back to the page, the browser restores the search only after this script has run.
  addEventListener("pageshow", () => setTimeout(() => search?.value && filter()));
}
