// The process that read-file.ts starts. It parses one file, and ends when its parent disconnects.
import { parseFile } from './parse-file.ts';
import type { Choices } from './reading.ts';

process.on('message', ({ bytes, choices }: { bytes: Buffer; choices: Choices }) => {
  void parseFile(bytes, choices).then((reading) => process.send?.(reading));
});
