interface HTMLElementTagNameMap {
  "fc-table": import("./table.js").Table;
  "fc-play": import("./play.js").Play;
}
