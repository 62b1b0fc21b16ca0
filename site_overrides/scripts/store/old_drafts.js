// The second release kept a tab's typing and picks inside its memory of the widget. They become drafts, once.
const PLACE = { module: "pyice.widgets.shell.state", class: "Place" };
const AS_GUEST = ["seat", "newcomer"];

/** What the tab remembers, in today's form. */
export function withOldDrafts(memory, drafts) {
  const remembered = memory.read();
  if (!remembered.typing) return remembered;
  // A statement by post had a field of its own, and now has the board's.
  const isByPost = remembered.state?.fields?.screen === "post";
  for (const [key, [text]] of remembered.typing)
    drafts.set(`*|${isByPost ? key.replace(/^speak\|(.*?)\|/, "speak|words-$1|words-") : key}`, text);
  const state = remembered.state?.fields?.put_aside
    ? placeOf(remembered.state.fields, drafts)
    : remembered.state;
  memory.write({ state });
  return { state };
}

function placeOf({ document, screen, tab, subject, draft, put_aside: aside }, drafts) {
  for (const [place, picks] of [...aside, [`${document?.fields.id ?? ""} ${screen} ${subject}`, draft]]) {
    const [, left, seat] = place.split(" ");
    const seatId = screen === "seat" ? subject : seat;
    for (const [name, text] of picks) {
      // All of a guest's tabs were one screen.
      const hers = name === "edits" ? "editor" : left === "seat" ? "play" : left;
      drafts.set(`${AS_GUEST.includes(left) ? `${seatId} ${hers} ` : place}|~pick|${name}|`, text);
    }
  }
  const fields =
    screen === "seat" ? { document, screen: "play", seat_id: subject } : { document, screen, tab, subject };
  return { ...PLACE, fields };
}
