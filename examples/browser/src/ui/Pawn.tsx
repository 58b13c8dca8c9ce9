import {
  Archive,
  BookOpen,
  ChartLine,
  Cross,
  Eye,
  Fence,
  HardHat,
  Library,
  Microscope,
  RadioTower,
  Shield,
  Star,
  TestTube,
  User,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Role } from '../game/types';

const EMBLEMS: Partial<Record<Role, LucideIcon>> = {
  archivist: Library,
  'containment-specialist': Fence,
  'contingency-planner': Archive,
  dispatcher: RadioTower,
  epidemiologist: ChartLine,
  'field-operative': TestTube,
  generalist: Star,
  medic: Cross,
  'operations-expert': HardHat,
  'quarantine-specialist': Shield,
  researcher: BookOpen,
  scientist: Microscope,
  troubleshooter: Eye,
};

/** A pin with the role's emblem, its point at the origin, for use inside an SVG. */
export function PawnShape({ role }: { role: Role }): ReactNode {
  const Emblem = EMBLEMS[role] ?? User;
  return (
    <g className={`pawn-shape ${role}`}>
      <path className="pin" d="M0 0C-4-7-12-11-12-20A12 12 0 1 1 12-20C12-11 4-7 0 0Z" />
      <Emblem x={-7.5} y={-27.5} size={15} strokeWidth={2.5} />
    </g>
  );
}

export function PawnIcon({ role = 'none' }: { role: Role | undefined }): ReactNode {
  return (
    <svg className="pawn-icon" viewBox="-14 -34 28 36" aria-hidden>
      <PawnShape role={role} />
    </svg>
  );
}
