import './base/styles/base.css';
import { connect } from './frame/app/connect';

const connection = connect();
void import('./frame/app/show-window').then(({ showWindow }) => showWindow(connection));
