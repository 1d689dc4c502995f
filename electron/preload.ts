import { contextBridge, ipcRenderer } from 'electron';
import type { HostEvent } from '../shared/host/host';
import { BRIDGE_NAME, CALL_CHANNEL, EVENT_CHANNEL, type Transport } from '../shared/host/transport';

const bridge: Transport = {
  call: (method, argument) => ipcRenderer.invoke(CALL_CHANNEL, method, argument),
  subscribe(listener) {
    // Electron's own event object would hand the page all of `ipcRenderer`.
    const forward = (_ipcEvent: unknown, event: HostEvent) => listener(event);
    ipcRenderer.on(EVENT_CHANNEL, forward);
    return () => void ipcRenderer.off(EVENT_CHANNEL, forward);
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
