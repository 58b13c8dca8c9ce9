import type { Descriptions } from '../../phrasebook.js';

export const descriptions: Descriptions = {
  'contingency-planner': () =>
    'Reserviert für eine Aktion ein abgelegtes Ereignis, das nicht zur Hand zählt und nach dem Ausspielen aus dem Spiel kommt.',
  dispatcher: ({ dispatcherFlies }) =>
    dispatcherFlies
      ? 'Entsendet für eine Aktion eine beliebige Figur zu einer anderen Figur oder bewegt eine fremde Figur wie seine eigene.'
      : 'Entsendet für eine Aktion eine beliebige Figur zu einer anderen Figur oder fährt eine fremde Figur in eine Nachbarstadt.',
  generalist: () => 'Führt bis zu 5 Aktionen pro Zug aus.',
  medic: () =>
    'Entfernt beim Behandeln alle Würfel einer Farbe und hält seine Stadt ohne Aktion frei von geheilten Krankheiten.',
  'operations-expert': () =>
    'Baut ohne Karte und kann einmal pro Zug für eine beliebige Stadtkarte von einer Forschungsstation in jede Stadt fliegen.',
  'quarantine-specialist': () =>
    'Verhindert neue Würfel und Ausbrüche in ihrer Stadt und in allen Nachbarstädten.',
  researcher: ({ takeFromResearcher }) =>
    takeFromResearcher
      ? 'Kann Mitspielern in ihrer Stadt eine beliebige Stadtkarte geben; diese können sich im eigenen Zug auch eine nehmen.'
      : 'Kann im eigenen Zug Mitspielern in ihrer Stadt eine beliebige Stadtkarte geben.',
  scientist: ({ cureCards }) => `Braucht für ein Heilmittel nur ${cureCards - 1} Karten derselben Farbe.`,

  airlift: () => 'Bewege eine beliebige Figur in eine beliebige andere Stadt.',
  'borrowed-time': () => 'Wer am Zug ist, erhält 2 zusätzliche Aktionen.',
  forecast: () =>
    'Sieh dir die obersten 6 Infektionskarten an und lege sie in beliebiger Reihenfolge zurück.',
  'government-grant': () => 'Baue ohne Karte eine Forschungsstation in einer beliebigen Stadt.',
  'one-quiet-night': () => 'Die nächste Infektionsphase entfällt.',
  'remote-treatment': () => 'Lege 2 beliebige Würfel vom Spielbrett in den Vorrat zurück.',
  'resilient-population': () => 'Nimm eine Karte des Infektionsablagestapels aus dem Spiel.',

  contamination: () =>
    'Die Stadt des Spielers am Zug überträgt auf jede Nachbarstadt einen Würfel ihrer eigenen Farbe.',
  'hot-spot': () =>
    'Die Stadt der untersten Infektionskarte wird wie bei einer Epidemie mit 3 Würfeln infiziert.',
  'limited-options': () => 'Bis zur nächsten Krise sind höchstens 5 Handkarten erlaubt.',
  'logistics-failure': () => 'Dieser Zug hat eine zusätzliche Infektionsphase.',
  'planes-grounded': () => 'Bis zur nächsten Krise gibt es weder Direkt- noch Charterflüge.',
  'unacceptable-losses': () =>
    'Die unterste Infektionskarte wird abgelegt, und 3 Würfel ihrer Farbe kommen vom Vorrat aus dem Spiel.',

  'researcher-reaches-neighbors': () =>
    'Im eigenen Zug kann die Forscherin auch Mitspielern in Nachbarstädten eine beliebige Stadtkarte geben.',
  'medic-blocks-all-diseases': () =>
    'Die Stadt des Sanitäters ist auch vor nicht geheilten Krankheiten geschützt.',
  'operations-flight-between-stations': () =>
    'Der Flug des Betriebsexperten muss an einer Forschungsstation enden.',
  'one-outbreak-per-city-per-turn': () =>
    'Nach einem Ausbruch ist eine Stadt bis zum Ende des Zuges vor dieser Krankheit sicher.',
  'last-infection-rate-loses': () => 'Mit der sechsten Epidemie ist das Spiel verloren.',
  'one-cube-per-city-per-chain': () => 'Eine Kettenreaktion erreicht jede Stadt höchstens einmal.',
};
