const { series } = JSON.parse(document.getElementById("chart-data").textContent);
const choices = document.getElementById("choices");
const family = getComputedStyle(document.body).fontFamily;
const MODES = { tokens: ["solid", "with punctuation"], words: ["dash", "without punctuation"] };

function draw() {
  const chosen = new FormData(choices);
  const traces = chosen.getAll("series").flatMap((index, order) =>
    chosen.getAll("mode").map((mode, nth) => {
      const { label, kind, modes, colour } = series[index];
      const [dash, modeName] = MODES[mode];
      return {
        ...modes[mode],
        name: label,
        // A book has its group's colour, and a symbol of its own.
        mode: kind === "mean" ? "lines" : "lines+markers",
        marker: { symbol: order % 25, size: 6, maxdisplayed: 10 },
        legendgroup: index,
        showlegend: nth === 0,
        line: { dash, color: colour, width: kind === "mean" ? 2.5 : 1.2 },
        hovertemplate: `${label}<br>${modeName}<br>L(%{x:,}) = %{y:.3f}<extra></extra>`,
      };
    }),
  );
  const layout = {
    xaxis: { type: "log", dtick: 1, title: { text: "number of nodes N" } },
    yaxis: { title: { text: "average shortest path length L(N)" } },
    legend: { orientation: "h", y: -0.18 },
    margin: { t: 30, r: 10, l: 50 },
    hovermode: "closest",
    font: { family },
    hoverlabel: { font: { family } },
  };
  const buttons = [["toImage", "zoom2d", "pan2d", "resetScale2d"]];
  Plotly.react("chart", traces, layout, { responsive: true, displaylogo: false, modeBarButtons: buttons });
}

choices.addEventListener("change", ({ target }) => {
  if (target.name === "group") {
    for (const box of target.closest("details").querySelectorAll("input")) box.checked = target.checked;
  }
  draw();
});
draw();
// On going back to the page, the browser restores the controls only after this script has run.
addEventListener("pageshow", () => setTimeout(draw));
