export const DEFAULT_FILE = 'pandemic-save.json';

const MOVES = `Type a move. Tab completes it, and a player is p1, p2, … or a role.
  drive chicago       direct new york     charter lima        build
  treat               cure blue           discard lima        pass
  share lima from p1 to p2
The name of a move or an event alone asks for the rest. Enter draws and infects.

Or a command:
  menu           pick any legal move from lists; "cancel" leaves a list
  moves [WORDS]  list the legal moves, or those with these words: moves paris
  table          show the board, the piles and the hands
  cards [NAME]   say what the roles and cards of this game do
  odds           show the chances of an epidemic and of each infection card
  hint           show what the bot would play
  auto           let the bot make one move`;

const FILES = `  save [FILE]    save the game (at first to ${DEFAULT_FILE})
  load [FILE]    resume a saved game
  quit           leave`;

const MENDS = `After a slip:
  undo, redo     take back the last card or entry, or enter it again
  log            list what was entered, by number
  fix N A = B    put the card B in the place of A: fix 7 paris = lima
  fix N ENTRY    put another entry in the place of N
  insert N ENTRY enter something forgotten, before N
  delete N       take an entry out
  swap N A, M B  exchange two cards: swap 7 paris, 12 lima
  swap N M       exchange two entries`;

export const PLAY_HELP = `${MOVES}
  undo, redo     take a move back, or make it again; "undo anyway" passes a card
${FILES}`;

export const FOLLOW_HELP = `${MOVES}
${FILES}

${MENDS}
  fix N          name all the cards of an entry anew
  fix 0 p1 = ROLE, first PLAYER    mend a role of the setup, or who started
  set WHAT       correct a city, a card, a player, "counters" or "decks" as of now
  cubes CITY COLOR N               the same for cubes: cubes lima yellow 2`;

export const TRACK_HELP = `Name each infection card as it comes up, or several with commas. Tab completes.
  epidemic CITY  an epidemic, with its bottom card
  draw [N]       player cards were drawn, any epidemic included (with --players)
  remove CITY    a card of the discard left the game
  top A, B, …    the next cards are known, and come in this order
  bottom CITY    the bottom card went to the discard, with no epidemic
  aside CITY     the bottom card was set aside, until: return CITY
  shuffle        the deck was shuffled, without the discard
  increase       the rate marker moved on, with no epidemic
  rate [N]       a card sets the infection rate; with no number, that ends

Or a command:
  table          show the discard and the odds
  odds           show the chance of every card
${FILES}

${MENDS}`;
