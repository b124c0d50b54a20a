import type { FastifyInstance } from 'fastify';
import type { DomainFile } from '../platform/config/wechat.ts';

/** Serves only the school's own file: answering any such name would let any account claim this domain. */
export function serveDomainFile(app: FastifyInstance, file: DomainFile | undefined): void {
  if (file) app.get(`/${file.name}`, (_request, reply) => reply.type('text/plain').send(file.text));
}
