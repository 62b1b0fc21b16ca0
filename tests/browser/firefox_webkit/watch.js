// Notes whatever would be an error in the console, which WebKit's driver cannot read. Notes survive a reload.
{
  const note = (problem) => {
    const noted = JSON.parse(sessionStorage.getItem("problems") ?? "[]");
    sessionStorage.setItem("problems", JSON.stringify([...noted, `${location.pathname}: ${problem}`]));
  };
  const failed = ({ message, target }) => note(message ?? `${target.src ?? target.href} did not load`);
  addEventListener("error", failed, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(`${event.effectiveDirective} refused ${event.blockedURI}`),
  );
  const { error } = console;
  console.error = (...said) => {
    note(said.join(" "));
    error(...said);
  };
}
