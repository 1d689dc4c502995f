import { parentPort, workerData } from 'node:worker_threads';
import { chunkRunner, type ChunkResult, type ChunkTask } from '../../shared/analysis/chunk-runner';
import { InputError, messageOf } from '../../shared/input-error';

export type ChunkReply = { result: ChunkResult } | { failure: string; badInput: boolean };

const run = chunkRunner(workerData as number);

function answer(task: ChunkTask): ChunkReply {
  try {
    return { result: run(task) };
  } catch (error) {
    return { failure: messageOf(error), badInput: error instanceof InputError };
  }
}

parentPort?.on('message', (task: ChunkTask) => parentPort?.postMessage(answer(task)));
