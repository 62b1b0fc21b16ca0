// What a relay means when it says no.
const TOO_FAST = /rate.?limit|too (fast|much)|too many(?! filters)|slow down/i;
// Asking again after one of these only earns a ban.
const FINAL = {
  banned: "It has banned this network.",
  blocked: "It does not accept our messages.",
  restricted: "It is only for its members.",
  pow: "It asks for proof of work, which the Table does not do.",
  "auth-required": "It asks for a sign-in.",
};

/** A trouble: see `Relay`. */
export function refusal(words) {
  const said = typeof words === "string" ? words.slice(0, 200) : "";
  const quoted = said ? `It says: “${said}”` : "It gave no reason.";
  const [prefix] = said.split(":");
  if (Object.hasOwn(FINAL, prefix))
    return { kind: "refused", reason: `${FINAL[prefix]} ${quoted}`, isFinal: true };
  if (TOO_FAST.test(said)) return { kind: "limited", reason: `It limits how fast we may send. ${quoted}` };
  return { kind: "refused", reason: `It turned a message down. ${quoted}` };
}

/** Whether a notice is surely a refusal. Any other may be only a greeting. */
export const isRefusal = (notice) => TOO_FAST.test(notice) || refusal(notice).isFinal === true;
