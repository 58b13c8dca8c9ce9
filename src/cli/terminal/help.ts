export const DEFAULT_FILE = 'pandemic-save.json';

const helpWith = (
  commands: string,
): string => `Type a move. Tab completes it, and a player is p1, p2, … or a role.
  drive chicago               direct new york            charter lima
  treat                       build                      cure blue
  share lima from p1 to p2    airlift medic paris        discard lima
  pass                        (Enter draws and infects)

Or a command:
  table          show the board, the piles and the hands
  moves [WORDS]  list the legal moves, or those with these words: moves paris
  cards          say what the roles, events and crises do
  hint           show what the bot would play
  auto           let the bot make one move
${commands}
  save [FILE]    save the game (default: ${DEFAULT_FILE})
  load [FILE]    resume a saved game
  quit           leave`;

export const DEALT_HELP = helpWith(
  '  undo, redo     take a move back or make it again; "undo anyway" goes past a revealed card',
);

export const FOLLOW_HELP = helpWith(`  undo, redo     take back the last card or move, or enter it again
  odds           show the chances of an epidemic and of each infection card
  log            list what was entered, by number
  fix N CHANGE   mend an earlier entry: fix 7 paris = lima, or fix 3 drive miami
  cubes …        set a city's cubes to what is on the board: cubes lima yellow 2`);
