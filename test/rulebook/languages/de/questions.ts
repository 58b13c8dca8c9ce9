// Model-written questions, each with the rules that answer it: ['the question', 'rule.id', …].

/** The search was tuned on these. */
export const TUNING = [
  ['Sanitäter', 'role.medic.treat', 'role.medic.clear', 'role.medic.shield'],
  ['Forscherin', 'role.researcher.any-card'],
  ['Logistiker', 'role.dispatcher.move', 'role.dispatcher.gather'],
  ['Wissenschaftler', 'role.scientist.cure'],
  ['Quarantänespezialistin', 'role.quarantine-specialist.shield'],
  ['Luftbrücke', 'event.airlift'],
  ['Wie viele Karten darf ich auf der Hand haben?', 'hand.limit'],
  ['Wer fängt an?', 'setup.first-player'],
  ['Uns sind die blauen Würfel ausgegangen', 'ending.cubes'],
  ['Der Nachziehstapel ist leer, was nun?', 'ending.player-deck'],
  ['Kostet eine Ereigniskarte eine Aktion?', 'event.play'],
  ['Wie tausche ich Karten mit einem Mitspieler?', 'share.together', 'share.matching-card'],
  ['Wie viele Karten braucht man für ein Gegenmittel?', 'cure.cards'],
  ['Kann eine Stadt zweimal ausbrechen?', 'outbreak.once-per-card'],
  ['Was passiert bei einer Epidemie?', 'epidemic.increase', 'epidemic.infect', 'epidemic.intensify'],
  ['Wann haben wir gewonnen?', 'ending.win'],
  ['Wie heilt man die lila Seuche?', 'mutation.cure'],
  ['Kommen nach dem Heilmittel noch neue Würfel?', 'cure.still-spreads'],
  ['Wie viele Epidemiekarten nehmen Anfänger?', 'setup.player-deck'],
  ['Wie komme ich an Impfstoff?', 'superbug.collect', 'superbug.doses'],
  ['Kann man allein spielen?', 'cdc.setup', 'game.team'],
  ['Was macht die Zentrifuge?', 'lab.process'],
  ['Oberst', 'role.colonel.arrival', 'role.colonel.quarantine'],
];

/** Written after the tuning, to measure it. Tuning on these would make the figure in docs/citing.md false. */
export const HELD_OUT = [];
