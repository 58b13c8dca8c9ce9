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
  TestTube,
  Trash,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { consentOf } from 'pandemic-rules';
import { optionText } from 'pandemic-rules/text';
import type { ReactNode } from 'react';
import type { Action, Role, Table } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';
import { DiseaseIcon } from '../ui/Disease';
import { PawnIcon } from '../ui/Pawn';
import type { Trail } from './trail';

const ICONS: Record<string, LucideIcon> = {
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
  'recover-card': Archive,
  'collect-card': Handshake,
  'take-sample': TestTube,
  'return-sample': TestTube,
  pass: FastForward,
  continue: Play,
  discard: Trash,
  'resolve-crisis': TriangleAlert,
};

export function ActionIcon({ type }: { type: string }): ReactNode {
  const Icon = ICONS[type] ?? Sparkles;
  return <Icon className="icon" />;
}

interface ActionProps {
  table: Table;
  action: Action;
  primary?: boolean;
  onClick(action: Action): void;
}

/** A whole action in words, with the pawns of the teammates whom it touches. */
export function ActionButton({ table, action, primary, onClick, ...rest }: ActionProps): ReactNode {
  const { language, describe } = useWords();
  return (
    <button
      {...rest}
      type="button"
      className={primary ? 'option primary' : 'option'}
      onClick={() => onClick(action)}
    >
      {'color' in action ? <DiseaseIcon color={action.color} /> : <ActionIcon type={action.type} />}
      <span>
        {language.action(table, action)}
        {action.type === 'resolve-crisis' && <small aria-hidden>{describe(action.card)}</small>}
      </span>
      {consentOf(table, action).map((seat) => (
        <PawnIcon key={seat} role={table.players[seat]?.role} />
      ))}
    </button>
  );
}

interface OptionProps {
  table: Table;
  option: Trail[number];
  onClick(): void;
}

/** One value of one part of an action. */
export function OptionButton({ table, option: { part, value }, ...button }: OptionProps): ReactNode {
  const { language, describe } = useWords();
  const role = typeof value === 'number' ? table.players[value]?.role : part === 'role' && (value as Role);
  if (typeof value === 'string' && part !== 'type' && !role) return <Card card={value} {...button} />;
  return (
    <button {...button} type="button" className="option" title={role ? describe(role) : undefined}>
      {part === 'type' && <ActionIcon type={String(value)} />}
      {role && <PawnIcon role={role} />}
      {value && typeof value === 'object' ? <DiseaseIcon color={value.color} /> : null}
      {optionText(table, part, value, language)}
    </button>
  );
}
