import {
  Archive,
  Car,
  FastForward,
  FlaskConical,
  Handshake,
  HousePlus,
  Plane,
  PlaneTakeoff,
  Play,
  RadioTower,
  Repeat,
  Sparkles,
  Syringe,
  Trash,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { fareOf } from '../game/moves';
import type { Action, ActionType } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from './Card';
import { DiseaseIcon } from './Disease';

const ICONS: Partial<Record<ActionType, LucideIcon>> = {
  drive: Car,
  'direct-flight': Plane,
  'charter-flight': PlaneTakeoff,
  'shuttle-flight': Repeat,
  'operations-flight': PlaneTakeoff,
  dispatch: RadioTower,
  'build-station': HousePlus,
  treat: Syringe,
  'share-knowledge': Handshake,
  'discover-cure': FlaskConical,
  'store-event': Archive,
  pass: FastForward,
  continue: Play,
  discard: Trash,
  'resolve-crisis': TriangleAlert,
};

export function ActionIcon({ type }: { type: ActionType }): ReactNode {
  const Icon = ICONS[type] ?? Sparkles;
  return <Icon className="icon" />;
}

/** Plays one action, which the library puts into words. */
export function ActionButton({ action, primary }: { action: Action; primary?: boolean }): ReactNode {
  const { state, play } = useGame();
  const { language } = useWords();
  const fare = fareOf(state, action);
  return (
    <button type="button" className={primary ? 'option primary' : 'option'} onClick={() => play(action)}>
      {'color' in action ? <DiseaseIcon color={action.color} /> : <ActionIcon type={action.type} />}
      <span>{language.action(state, action)}</span>
      {fare && (
        <span className="fare" aria-hidden>
          −<Card card={fare} />
        </span>
      )}
    </button>
  );
}

export function ActionList({ actions }: { actions: readonly Action[] }): ReactNode {
  return actions.map((action) => <ActionButton key={JSON.stringify(action)} action={action} />);
}
