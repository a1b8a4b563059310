// The page's text. A pair is what is said of the person and of the bot; {0} and {1} are cards.

const en = {
  chooseGame: "Choose a game", level: "Opponent", rules: "Rules", deal: "Deal",
  newMatch: "New match", back: "Back to the match", next: "Continue", hint: "Hint", retry: "Try again",
  unreachable: "The server does not answer.",
  about: { escoba: "Capture cards that add up to fifteen.", chinchon: "Meld seven cards and close." },
  levels: {},
  names: ["You", "Bot"], hand: "Your hand", table: "Table", stock: "Stock", discards: "Discards",
  pile: "Pile", escobas: "Escobas", loose: "Loose points", fresh: "new", round: "Round", total: "Total",
  joker: "joker", card: (rank, suit) => `${rank} of ${suit}`,
  ranks: { 1: "ace", 10: "sota", 11: "caballo", 12: "rey" },
  suits: { o: "oros", c: "copas", e: "espadas", b: "bastos" },
  waiting: "The bot is thinking…", suggested: "Suggested:",
  prompts: {
    play: "Pick a card from your hand. Sota counts 8, caballo 9, rey 10.",
    picked: "Pick the table cards that make 15 with it, or choose below.",
    claim: "The bot missed a capture. Claim it?", give: "The bot missed a capture. Give it one.",
    draw: "Draw from the stock, or take the discard.", discard: "Pick a card to throw.",
  },
  moves: {
    lay: "Lay {0}", capture: "Take {1} with {0}", claim: "Claim {0} {1}", give: "Give {0} {1}",
    pass: "Pass", draw: "Draw", take: "Take the discard", discard: "Discard {0}", close: "Close with {0}",
  },
  canClose: "close", escoba: "¡Escoba!",
  events: {
    laid: ["You lay {0}", "The bot lays {0}"],
    missed: ["You lay {0} and miss a capture", "The bot lays {0} and misses a capture"],
    play: ["You take {1} with {0}", "The bot takes {1} with {0}"],
    claim: ["You claim {0} {1}", "The bot claims {0} {1}"],
    give: ["You are given {0} {1}", "The bot is given {0} {1}"],
    opening: ["You deal {1} and take them", "The bot deals {1} and takes them"],
    leftovers: ["You get the last cards {1}", "The bot gets the last cards {1}"],
    passed: ["You pass", "The bot passes"],
    drew: ["You draw", "The bot draws"],
    took: ["You take {0}", "The bot takes {0}"],
    discarded: ["You discard {0}", "The bot discards {0}"],
    closed: ["You close with {0}", "The bot closes with {0}"],
    round_started: ["You deal", "The bot deals"],
    reshuffled: ["The discards become the stock"],
  },
  wins: ["You win the match!", "The bot wins the match"], laidOff: "laid off",
  roundOver: "End of the round",
  categories: {
    escobas: "Escobas", seven_of_oros: "Seven of oros", sevens: "Sevens", oros: "Oros", cards: "Cards",
    setenta: "Setenta", most_figures: "Figures", all_oros: "All the oros", all_sevens: "All the sevens",
    under_ten: "Rival under ten cards",
  },
};

const es = {
  ...en,
  chooseGame: "Elige un juego", level: "Rival", rules: "Reglas", deal: "Repartir",
  newMatch: "Nueva partida", back: "Volver a la partida", next: "Seguir", hint: "Pista", retry: "Reintentar",
  unreachable: "El servidor no responde.",
  about: { escoba: "Llévate cartas que sumen quince.", chinchon: "Liga siete cartas y cierra." },
  levels: { random: "al azar", greedy: "glotón", easy: "fácil", hard: "difícil", expert: "experto" },
  names: ["Tú", "Bot"], hand: "Tu mano", table: "Mesa", stock: "Mazo", discards: "Descartes",
  pile: "Montón", loose: "Puntos sueltos", fresh: "nueva", round: "Ronda",
  joker: "comodín", card: (rank, suit) => `${rank} de ${suit}`, ranks: { ...en.ranks, 1: "as" },
  waiting: "El bot está pensando…", suggested: "Sugerencia:",
  prompts: {
    play: "Elige una carta de tu mano. La sota vale 8, el caballo 9 y el rey 10.",
    picked: "Elige las cartas de la mesa que suman 15 con ella, o una jugada de abajo.",
    claim: "El bot no vio una baza. ¿La reclamas?", give: "El bot no vio una baza. Dale una.",
    draw: "Roba del mazo o toma el descarte.", discard: "Elige la carta que tiras.",
  },
  moves: {
    lay: "Dejar {0}", capture: "Llevarse {1} con {0}", claim: "Reclamar {0} {1}", give: "Dar {0} {1}",
    pass: "Pasar", draw: "Robar", take: "Tomar el descarte", discard: "Tirar {0}", close: "Cerrar con {0}",
  },
  canClose: "cierra",
  events: {
    laid: ["Dejas {0}", "El bot deja {0}"],
    missed: ["Dejas {0} y se te escapa una baza", "El bot deja {0} y se le escapa una baza"],
    play: ["Te llevas {1} con {0}", "El bot se lleva {1} con {0}"],
    claim: ["Reclamas {0} {1}", "El bot reclama {0} {1}"],
    give: ["Recibes {0} {1}", "El bot recibe {0} {1}"],
    opening: ["Sacas {1} y te las llevas", "El bot saca {1} y se las lleva"],
    leftovers: ["Te llevas lo que queda {1}", "El bot se lleva lo que queda {1}"],
    passed: ["Pasas", "El bot pasa"],
    drew: ["Robas", "El bot roba"],
    took: ["Tomas {0}", "El bot toma {0}"],
    discarded: ["Tiras {0}", "El bot tira {0}"],
    closed: ["Cierras con {0}", "El bot cierra con {0}"],
    round_started: ["Repartes tú", "Reparte el bot"],
    reshuffled: ["Los descartes pasan a ser el mazo"],
  },
  wins: ["¡Ganas la partida!", "El bot gana la partida"], laidOff: "colocadas",
  roundOver: "Fin de la ronda",
  categories: {
    ...en.categories, seven_of_oros: "Siete de oros", sevens: "Sietes", cards: "Cartas",
    most_figures: "Figuras", all_oros: "Todos los oros", all_sevens: "Todos los sietes",
    under_ten: "Rival con menos de diez",
  },
};

const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;
// Whoever reads Galician, Catalan or Basque is better served by Spanish than by English.
export const language = /^(es|gl|ca|eu)\b/i.test(wanted) ? "es" : "en";
export const text = { en, es }[language];
