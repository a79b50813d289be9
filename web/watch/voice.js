/** Keyspotter's voice. Some of a browser's voices send their text to a server, so only the device's own are used. */

import { storedSettings } from "../ui/stored.js";

const { values: settings, save } = storedSettings(
  "keyspotter.voice",
  { muted: false },
  { muted: (value) => typeof value === "boolean" },
);

/** @param {string} language its two letters */
export function ownVoice(language = "en") {
  const voices = self.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter(
    ({ localService, lang }) => localService && lang.split(/\W|_/)[0].toLowerCase() === language,
  );
  return (
    own.find((voice) => voice.default) ?? own.find(({ lang }) => lang === navigator.language) ?? own.at(0)
  );
}

export const isMuted = () => settings.muted;

/** @param {boolean} muted */
export function setMuted(muted) {
  save({ muted });
  if (muted) hush();
}

export const hush = () => self.speechSynthesis?.cancel();

/** In the English voice, if the device has none for the language. @param {string} text @param {string} [language] */
export function say(text, language) {
  const voice = ownVoice(language) ?? ownVoice();
  if (!voice || settings.muted) return;
  // A voice spells out capitals.
  const utterance = new SpeechSynthesisUtterance(text.toLowerCase());
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
}
