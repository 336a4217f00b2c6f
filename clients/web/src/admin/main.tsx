import { render } from 'preact';
import '../styles/theme.css';
import '../styles/masthead.css';
import { App } from './app.tsx';
import './styles/page.css';
import './styles/map.css';

render(<App />, document.body);
