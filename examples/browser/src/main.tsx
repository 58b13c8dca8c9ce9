import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { dropDoubleClicks } from './ui/double-clicks';
import './styles/theme.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/tracks.css';
import './styles/panels.css';
import './styles/companion.css';
import './styles/map.css';
import './styles/motion.css';
import './styles/touch.css';

dropDoubleClicks();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
