/** `minutes` is the usual time for a deal, as docs/solver.md has it. */
export const STRENGTHS = [
  { strength: "casual", title: "Casual", minutes: 7, about: "Takes its time, and makes mistakes." },
  { strength: "steady", title: "Steady", minutes: 4, about: "A match for a regular player." },
  { strength: "expert", title: "Expert", minutes: 2, about: "Quick, and seldom goes wrong." },
];
