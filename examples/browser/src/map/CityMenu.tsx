import {
  autoUpdate,
  flip,
  FloatingFocusManager,
  FloatingPortal,
  offset,
  shift,
  useDismiss,
  useFloating,
  useInteractions,
  useRole,
} from '@floating-ui/react';
import { cityOf } from 'pandemic-rules';
import { useEffect, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { City } from '../game/types';
import { useWords } from '../labels/words';
import { DiseaseIcon } from '../ui/Disease';
import { markOf } from './navigate';
import { Ways } from './Ways';

/** The popover beside a chosen city. */
export function CityMenu({ city }: { city: City }): ReactNode {
  const { state, send } = useGame();
  const { name } = useWords();
  const { refs, floatingStyles, context } = useFloating({
    open: true,
    onOpenChange: () => send({ type: 'set', to: { city: null } }),
    elements: { reference: markOf(city) },
    placement: 'right',
    strategy: 'fixed',
    middleware: [
      offset(6),
      flip({ crossAxis: false, fallbackPlacements: ['left', 'bottom', 'top'] }),
      shift({ padding: 8, crossAxis: true }),
    ],
    whileElementsMounted: autoUpdate,
  });
  const { getFloatingProps } = useInteractions([useDismiss(context), useRole(context)]);
  // Floating UI gives the focus back only to HTML elements.
  useEffect(
    () => () => {
      if (document.activeElement === document.body) markOf(city)?.focus({ preventScroll: true });
    },
    [city],
  );
  return (
    <FloatingPortal>
      <FloatingFocusManager context={context} modal={false} returnFocus={false}>
        <div
          ref={refs.setFloating}
          className="city-menu"
          style={floatingStyles}
          aria-label={name(city)}
          {...getFloatingProps()}
        >
          <h2>
            <DiseaseIcon color={cityOf(state, city).color} />
            {name(city)}
          </h2>
          <Ways city={city} />
        </div>
      </FloatingFocusManager>
    </FloatingPortal>
  );
}
