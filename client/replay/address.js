/** The part of this page's address after its first: the id in `races/ID`, the code in `r/CODE/history`. */
export const addressedId = () =>
  location.pathname.slice(new URL(document.baseURI).pathname.length).split("/")[1];
