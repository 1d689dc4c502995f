import { workerData } from 'node:worker_threads';
import { PackingFloorMaker, type FloorWork } from './floor-maker';
import { serveFloors } from './floor-threads';

serveFloors(new PackingFloorMaker(workerData as FloorWork));
