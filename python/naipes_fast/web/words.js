// The page's own labels. Cards, moves, events, reasons and rules are worded by the engine.

/** @typedef {string | number} Value */
/** @typedef {(value: Value) => string} Template */

// biome-ignore format: related labels share a line
const en = {
  name: "English", language: "Language", rules: "Rules", level: "Level", length: "Length",
  players: "Players", people: "People", pace: "Speed", deal: "Deal", back: "Resume",
  lengths: ["Short", "Normal", "Long"], paces: ["Slow", "Normal", "Fast"], onlyMe: "Only me",
  /** @type {Template} */ to: (n) => `to ${n}`,
  /** @type {Template} */ teams: (n) => `in ${n} teams`,
  /** @type {Template} */ person: (n) => `Player ${n}`,
  you: "You",
  menu: "Menu", undo: "Undo", hint: "Hint", sort: "Sort", next: "Continue", done: "Close",
  retry: "Try again", unreachable: "The server does not answer.",
  hand: "Your hand", table: "Table", stock: "Stock", discards: "Discards", held: "Cards in hand",
  pile: "Cards taken", loose: "Loose", fresh: "new", canClose: "close", out: "out",
  lowest: "lowest wins",
  /** @type {Template} */ round: (n) => `Round ${n}`,
  /** @type {Template} */ waiting: (who) => `${who} is playing…`,
  /** @type {Template} */ handOver: (who) => `Pass it to ${who}`,
  showHand: "Show my cards", thinking: "Thinking…",
  prompts: {
    play: "Tap a card, or drag it to the table.", again: "Tap it again to play it.",
    capture: "Tap the cards that it takes.", claim: "Do you claim it?",
    give: "Choose the capture to give.", draw: "Tap the stock or the discard.",
    discard: "Drag a card to the discards, or tap it twice.", close: "Do you close?",
  },
  buttons: {
    lay: "Lay", capture: "Take", claim: "Claim", give: "Give", pass: "Pass",
    draw: "Draw", take: "Take", discard: "Discard", close: "Close",
  },
  cheers: { escoba: "¡Escoba!", closed: "Closed!", chinchon: "¡Chinchón!" },
  thisRound: "This round", total: "Total", laidOff: "laid off", again: "New match",
  review: "Review", chance: "Chance of winning", played: "Played", better: "Better",
  clean: "No move was clearly a slip.", partial: "The later moves had only a quick look.",
};

// biome-ignore format: as above
/** @type {typeof en} */
const es = {
  name: "Español", language: "Idioma", rules: "Reglas", level: "Nivel", length: "Duración",
  players: "Jugadores", people: "Personas", pace: "Ritmo", deal: "Repartir", back: "Seguir jugando",
  lengths: ["Corta", "Normal", "Larga"], paces: ["Lento", "Normal", "Rápido"], onlyMe: "Solo yo",
  to: (n) => `a ${n}`, teams: (n) => `en ${n} equipos`, person: (n) => `Jugador ${n}`,
  you: "Tú",
  menu: "Menú", undo: "Deshacer", hint: "Pista", sort: "Ordenar", next: "Seguir", done: "Volver",
  retry: "Reintentar", unreachable: "El servidor no responde.",
  hand: "Tus cartas", table: "Mesa", stock: "Mazo", discards: "Descartes", held: "Cartas en la mano",
  pile: "Cartas recogidas", loose: "Sin ligar", fresh: "nueva", canClose: "cierra", out: "fuera",
  lowest: "gana quien menos suma",
  round: (n) => `Mano ${n}`, waiting: (who) => `Juega ${who}…`, handOver: (who) => `Le toca a ${who}`,
  showHand: "Ver mis cartas", thinking: "Pensando…",
  prompts: {
    play: "Toca una carta o arrástrala a la mesa.", again: "Tócala otra vez para jugarla.",
    capture: "Toca las cartas que te llevas.", claim: "¿Te llevas esa baza?",
    give: "Elige qué baza le das.", draw: "Toca el mazo o el descarte.",
    discard: "Arrastra una carta al descarte o tócala dos veces.", close: "¿Cierras?",
  },
  buttons: {
    lay: "Dejar", capture: "Llevarse", claim: "Llevarse", give: "Dar", pass: "Pasar",
    draw: "Robar", take: "Tomar", discard: "Tirar", close: "Cerrar",
  },
  cheers: { ...en.cheers, closed: "¡Cierro!" },
  thisRound: "Esta mano", total: "Total", laidOff: "colocadas", again: "Otra partida",
  review: "Repaso", chance: "Probabilidad de ganar", played: "Jugaste", better: "Era mejor",
  clean: "No hubo ningún fallo claro.", partial: "Las últimas jugadas solo se han mirado por encima.",
};

// biome-ignore format: as above
/** @type {typeof en} */
const gl = {
  name: "Galego", language: "Idioma", rules: "Regras", level: "Nivel", length: "Duración",
  players: "Xogadores", people: "Persoas", pace: "Ritmo", deal: "Repartir", back: "Seguir xogando",
  lengths: ["Curta", "Normal", "Longa"], paces: ["Lento", "Normal", "Rápido"], onlyMe: "Só eu",
  to: (n) => `a ${n}`, teams: (n) => `en ${n} equipos`, person: (n) => `Xogador ${n}`,
  you: "Ti",
  menu: "Menú", undo: "Desfacer", hint: "Pista", sort: "Ordenar", next: "Seguir", done: "Volver",
  retry: "Tentar de novo", unreachable: "O servidor non responde.",
  hand: "As túas cartas", table: "Mesa", stock: "Montón", discards: "Descartes", held: "Cartas na man",
  pile: "Cartas recollidas", loose: "Sen ligar", fresh: "nova", canClose: "pecha", out: "fóra",
  lowest: "gaña quen menos suma",
  round: (n) => `Man ${n}`, waiting: (who) => `Xoga ${who}…`, handOver: (who) => `Tócalle a ${who}`,
  showHand: "Ver as miñas cartas", thinking: "Pensando…",
  prompts: {
    play: "Toca unha carta ou arrástraa á mesa.", again: "Tócaa outra vez para xogala.",
    capture: "Toca as cartas que levas.", claim: "Levas esa baza?",
    give: "Escolle que baza lle dás.", draw: "Toca o montón ou o descarte.",
    discard: "Arrastra unha carta ao descarte ou tócaa dúas veces.", close: "Pechas?",
  },
  buttons: {
    lay: "Deixar", capture: "Levar", claim: "Levar", give: "Dar", pass: "Pasar",
    draw: "Roubar", take: "Coller", discard: "Botar", close: "Pechar",
  },
  cheers: { escoba: "Escoba!", closed: "Pecho!", chinchon: "Chinchón!" },
  thisRound: "Esta man", total: "Total", laidOff: "colocadas", again: "Outra partida",
  review: "Repaso", chance: "Probabilidade de gañar", played: "Xogaches", better: "Era mellor",
  clean: "Non houbo ningún fallo claro.", partial: "As derradeiras xogadas só se miraron por riba.",
};

export const LANGUAGES = { es, gl, en };

/** @type {keyof typeof LANGUAGES} */
export let language = "en";
export let text = en;
/** @type {Record<string, Record<string, string>>} */
let terms = {};

/** @param {string} wanted a language tag, such as es-AR */
export function setLanguage(wanted) {
  // Whoever reads Catalan or Basque is better served by Spanish than by English.
  language = /^gl\b/i.test(wanted) ? "gl" : /^(es|ca|eu)\b/i.test(wanted) ? "es" : "en";
  text = LANGUAGES[language];
  document.documentElement.lang = language;
  /** @type {(key: string | null) => string} */
  const label = (key) => String(text[/** @type {keyof typeof en} */ (key)]);
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = label(node.getAttribute("data-text"));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", label(node.getAttribute("data-label")));
  }
}

/** @param {typeof terms} named the `terms` of the engine's `info` */
export function setTerms(named) {
  terms = named;
}

/** @type {(group: string, name: string) => string} The engine's name for a card, a level and so on. */
export const term = (group, name) => terms[group]?.[name] ?? name;
