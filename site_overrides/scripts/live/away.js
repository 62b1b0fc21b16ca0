// A seated player on another page of the site. Her tab stays at the table, with no Python, and leads back to it.
const KEY = "pyice:seat";
// Where `PrivateState` has its `link` and what is `due`: see share/live.py.
const [LINK, DUE] = [3, 5];
let away;

/** What `GuestSession` leaves for this: `{ key, fragment, page, text }`, or nothing when she has no seat. */
export function keepSeat(seat) {
  try {
    if (seat.key) sessionStorage[KEY] = JSON.stringify(seat);
    else delete sessionStorage[KEY];
  } catch {
    // With no storage she has no seat to go back to.
  }
}

// A browser complains of a buzz before the reader's first tap.
export const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.([120, 60, 120]);

export function onPage({ address, element, transport }) {
  const seat = JSON.parse(sessionStorage[KEY] ?? "{}");
  if (!seat.key || location.href.split(/[?#]/)[0] === address(seat.page)) {
    away?.stop();
    away = undefined;
    // The page leaves it afresh if it puts her back in her seat.
    if (seat.isAway) keepSeat({});
  } else if (away?.key !== seat.key && window === top) {
    away?.stop();
    keepSeat({ ...seat, isAway: true });
    away = stayAt(seat, element("a", { href: `${address(seat.page)}#${seat.fragment}` }), element, transport);
  }
}

function stayAt({ key, fragment, text }, link, element, transport) {
  const bar = element("div", { className: "md-typeset", role: "status" }, link);
  bar.style.cssText = "position:fixed;z-index:3;inset:auto 8px 8px auto;margin-left:8px";
  let [end, due, isLive, shown] = [undefined, "", false, undefined];
  function show() {
    const turn = isLive ? due : "";
    if (turn === shown) return;
    shown = turn;
    link.className = turn ? "button primary" : "button";
    link.textContent = `${turn && `${turn} · `}Back to your seat`;
    if (turn) buzz();
  }
  function listener(event) {
    if (event.type === "status") isLive = event.referee === "live";
    if (event.type === "state") {
      const own = JSON.parse(event.own ?? "[]")[2] ?? [];
      due = own[DUE] ?? "";
      if (event.final && own[LINK]) join(own[LINK]);
    }
    show();
  }
  function join(invitation) {
    end?.close();
    end = transport.join({ key, fragment: invitation }, listener);
    end.publish(text, { expectsAnswer: false });
  }
  show();
  document.body.append(bar);
  join(fragment);
  return {
    key,
    stop() {
      end.close();
      bar.remove();
    },
  };
}
