import {
  Car,
  FastForward,
  FlaskConical,
  Handshake,
  HousePlus,
  Plane,
  PlaneTakeoff,
  Play,
  Repeat,
  Sparkles,
  Syringe,
  Trash,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { consentOf, type Part } from 'pandemic-rules';
import type { ReactNode } from 'react';
import type { Action, Table } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';
import { DiseaseIcon } from '../ui/Disease';
import { PawnIcon } from '../ui/Pawn';
import { Option } from '../ui/Tool';
import type { Trail } from './trail';

const ICONS: Record<string, LucideIcon> = {
  drive: Car,
  'direct-flight': Plane,
  'charter-flight': PlaneTakeoff,
  'shuttle-flight': Repeat,
  'build-station': HousePlus,
  treat: Syringe,
  'share-knowledge': Handshake,
  'discover-cure': FlaskConical,
  pass: FastForward,
  continue: Play,
  discard: Trash,
};

export function ActionIcon({ type }: { type: string }): ReactNode {
  const { isEvent } = useWords();
  const Icon = ICONS[type] ?? (isEvent(type) ? Sparkles : Zap);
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
    <Option {...rest} kind={primary ? 'primary' : ''} onClick={() => onClick(action)}>
      {'color' in action && action.color ? (
        <DiseaseIcon color={action.color} />
      ) : (
        <ActionIcon type={action.type} />
      )}
      <span>
        {language.action(table, action)}
        {action.type === 'resolve-crisis' && <small aria-hidden>{describe(action.card)}</small>}
      </span>
      {consentOf(table, action).map((seat) => (
        <PawnIcon key={seat} table={table} seat={seat} />
      ))}
    </Option>
  );
}

interface OptionProps {
  table: Table;
  option: Trail[number];
  words: string;
  onClick(): void;
}

/** The parts whose values are cards or diseases, wherever they are not cities. */
const CARD_PARTS: Part[] = ['card', 'cards', 'order', 'color'];

/** One value of one part of an action. */
export function OptionButton({ table, option: { part, value }, words, ...button }: OptionProps): ReactNode {
  const { ruleset, describe } = useWords();
  if (typeof value === 'string' && part !== 'type' && (CARD_PARTS.includes(part) || value in ruleset.board))
    return <Card card={value} {...button} />;
  return (
    <Option {...button} title={part === 'role' ? describe(String(value)) : undefined}>
      {part === 'type' && <ActionIcon type={String(value)} />}
      {typeof value === 'number' && part !== 'doses' && <PawnIcon table={table} seat={value} />}
      {value && typeof value === 'object' ? <DiseaseIcon color={value.color} /> : null}
      {words}
    </Option>
  );
}
