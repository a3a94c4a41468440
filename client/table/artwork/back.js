// The back of every card, and the arrow on a stock that can be refilled. Both are 100 by 140.

const GOLD = "#e3bd68";

/** A gold trellis on the ink, around a rosette. The ink runs close to the edge, which is all that a column shows. */
export const BACK = `<pattern id="trellis" x="50" y="70" width="14" height="19.6" patternUnits="userSpaceOnUse">
    <path d="M7 0l7 9.8-7 9.8-7-9.8z" fill="none" stroke="${GOLD}" stroke-width=".8" opacity=".55"/>
    <circle cx="7" cy="9.8" r="1.3" fill="${GOLD}" opacity=".7"/></pattern>
  <rect x="3" y="3" width="94" height="134" rx="5" fill="url(#ink)"/>
  <rect x="8.5" y="8.5" width="83" height="123" rx="2" fill="url(#trellis)" stroke="${GOLD}" stroke-width="1.2"/>
  <g transform="translate(50 70)" stroke="${GOLD}">
    <circle r="24" fill="url(#ink)" stroke-width="1.6"/>
    <g fill="none">${[0, 45, 90, 135].map((turn) => `<ellipse rx="19" ry="6" transform="rotate(${turn})"/>`).join("")}</g>
    <circle r="3" fill="${GOLD}"/></g>`;

export const BACK_INK = "#27407c";

export const REFILL = `<path d="M71 59a24 24 0 1 0 3 14M73 42v19H54" fill="none" stroke="url(#ink)"
  stroke-width="7" stroke-linecap="round" stroke-linejoin="round"/>`;
