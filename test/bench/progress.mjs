// Lets any part of a scenario say what it is doing, on the progress line that run.mjs keeps.
let show;

export function sendStepsTo(receiver) {
  show = receiver;
}

/** With no text, the line goes back to the scenario's name. */
export function showStep(text) {
  show?.(text);
}
