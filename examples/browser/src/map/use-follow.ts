import { useEffect, useRef, type RefObject } from 'react';
import type { City } from '../game/types';
import { markOf } from './navigate';

const EDGE = 60;

/** When the map is larger than its frame, as on a phone, scrolls the frame to keep a city in sight. */
export function useFollow(city: City | undefined, zoom: number): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const mark = city && markOf(city)?.getBoundingClientRect();
    const box = frame.current?.getBoundingClientRect();
    if (!mark || !box) return;
    const left = mark.x + mark.width / 2 - (box.x + box.width / 2);
    const top = mark.y + mark.height / 2 - (box.y + box.height / 2);
    const inSight = Math.abs(left) < box.width / 2 - EDGE && Math.abs(top) < box.height / 2 - EDGE;
    if (!inSight) frame.current?.scrollBy({ left, top });
  }, [city, zoom]);
  return frame;
}
