// Dice tumble when they are rolled, and slide when they move.
const still = matchMedia("(prefers-reduced-motion: reduce)");
const MOST_DICE = 60;

/** Note where the dice are. Call the result once the view has changed. */
export function watchDice(view, rolled) {
  if (still.matches) return () => {};
  // A die still in the air from the last roll would be measured in the wrong place.
  if (rolled) for (const motion of view.getAnimations({ subtree: true })) motion.cancel();
  const before = places(view);
  return () => {
    const after = places(view);
    if (rolled) {
      const scope = view.querySelector("[data-tumble]") ?? view;
      for (const die of [...scope.querySelectorAll(".die[data-face]")].slice(0, MOST_DICE)) {
        // Thrown from the left: a die beyond the right edge would make the page scroll sideways.
        tumble(die, shift(before, after, die) ?? [scatter(50) - 25, scatter(50)]);
      }
      return;
    }
    for (const { die } of after.values()) {
      const [x, y] = shift(before, after, die) ?? [0, 0];
      if (Math.hypot(x, y) < 2) continue;
      die.animate({ transform: [`translate(${x}px,${y}px)`, "none"] }, { duration: 240, easing: "ease-out" });
    }
  };
}

function places(view) {
  const dice = [...view.querySelectorAll(".die[data-key]")].slice(0, MOST_DICE);
  const origin = dice.length && view.getBoundingClientRect();
  return new Map(
    dice.map((die) => {
      const { x, y } = die.getBoundingClientRect();
      return [die.dataset.key, { die, x: x - origin.x, y: y - origin.y }];
    }),
  );
}

function shift(before, after, die) {
  const [from, to] = [before.get(die.dataset.key), after.get(die.dataset.key)];
  return from && to && [from.x - to.x, from.y - to.y];
}

// For show alone: the faces are settled before anything moves.
const scatter = (range) => (Math.random() - 0.5) * range;

function tumble(die, [x, y]) {
  const turn = scatter(720);
  die.animate(
    [
      { transform: `translate(${x}px,${y}px) rotate(${turn}deg) scale(.6)` },
      {
        transform: `translate(${x * 0.7}px,${y * 0.7 - 6}px) rotate(${turn / 10}deg) scale(1.12)`,
        offset: 0.5,
      },
      { transform: "none" },
    ],
    { duration: 440 + scatter(140), easing: "ease-out" },
  );
}
