import { ZoomIn, ZoomOut } from 'lucide-react';
import { infectionRate } from 'pandemic-rules';
import { epidemicOdds, infectionOdds } from 'pandemic-rules/bots';
import { layoutOf } from 'pandemic-rules/diagram';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { cuesOf } from '../game/cues';
import type { City } from '../game/types';
import { useWords } from '../labels/words';
import { Tool } from '../ui/Tool';
import { Backdrop } from './Backdrop';
import { Cities } from './Cities';
import { CityMenu } from './CityMenu';
import { Flashes } from './Flashes';
import { Glows } from './Glows';
import { Headlines } from './Headlines';
import { Links } from './Links';
import { Pawns } from './Pawns';
import { useFollow } from './use-follow';

/** At zoom 0 the map fits its frame. A small screen starts at 1, where names can be read. */
const MOST_ZOOM = 3;
/** Room around the layout for the cubes, pawns and odds of the outermost cities. */
const RIM = 20;

export function Board({ showOdds, hinted }: { showOdds: boolean; hinted: City | undefined }): ReactNode {
  const { state, latest, city } = useGame();
  const { labels, number, percent } = useWords();
  const [pointed, setPointed] = useState<City>();
  const [zoom, setZoom] = useState(innerWidth < 1200 ? 1 : 0);
  const layout = layoutOf(state);
  const [width, height] = [layout.width + 2 * RIM, layout.height + 2 * RIM];
  const viewBox = `${-RIM} ${-RIM} ${width} ${height}`;
  const { cues } = cuesOf(latest);
  const here = state.players[state.turn.player]?.city;
  const struck = latest?.effects.findLast((effect) => effect.type === 'infection-card-drawn');
  const frame = useFollow(
    city ?? hinted ?? (state.turn.actionsLeft > 0 ? here : (struck?.city ?? here)),
    zoom,
  );
  const rate = infectionRate(state);
  const size: CSSProperties & Record<`--${string}`, number> = {
    '--width': width,
    '--height': height,
    '--zoom': zoom,
  };

  return (
    <section className="board" aria-label={labels.map}>
      <div className="frame" ref={frame} dir="ltr" tabIndex={-1}>
        <div className="sheet" style={size}>
          <Backdrop game={state.ruleset} viewBox={viewBox} />
          <svg className="pieces" viewBox={viewBox} role="group">
            <Glows />
            <Links layout={layout} lit={city ?? pointed ?? here} />
            <Cities
              hinted={hinted}
              odds={showOdds ? infectionOdds(state, rate) : undefined}
              cues={cues}
              onPoint={setPointed}
            />
            <Pawns />
            <Flashes cues={cues} />
          </svg>
        </div>
      </div>
      <Headlines cues={cues} />
      {showOdds && (
        <p className="odds-key">
          <span>{labels.oddsKey(number(rate))}</span>
          <strong>{labels.epidemicChance(percent(epidemicOdds(state)))}</strong>
        </p>
      )}
      <div className="zoom">
        <Tool
          icon={ZoomIn}
          label={labels.zoomIn}
          disabled={zoom === MOST_ZOOM}
          onClick={() => setZoom(zoom + 1)}
        />
        <Tool icon={ZoomOut} label={labels.zoomOut} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
      </div>
      {city && <CityMenu key={city} city={city} />}
    </section>
  );
}
