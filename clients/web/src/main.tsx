import { render } from 'preact';
import { App } from './app.tsx';
import './styles/theme.css';
import './styles/masthead.css';
import './styles/layout.css';
import './styles/text.css';
import './styles/map.css';
import './styles/vitals.css';
import './styles/dashboard.css';
import './styles/scenes.css';

render(<App />, document.body);
