import { redirect, type ParsedLocation } from '@tanstack/react-router';
import { isLoggedIn, storedParent } from '../../shared/session.ts';

export type Guard = (name: string, location: ParsedLocation) => void;

export const anyone: Guard = () => undefined;

export const visitor: Guard = () => {
  if (isLoggedIn()) throw redirect({ to: '/home/{-$promoteCode}', params: { promoteCode: undefined }, replace: true });
};

export const loggedIn: Guard = (name, location) => {
  if (!isLoggedIn())
    throw redirect({ to: '/auth/{-$to}', params: { to: name }, search: { redirect: location.href }, replace: true });
};

/** Open to visitors, but a parent who has not added a child yet does that first. */
export const notHalfSignedUp: Guard = (_name, location) => {
  if (isLoggedIn() && storedParent().complete === false) {
    throw redirect({ to: '/supplement', search: { redirect: location.href }, replace: true });
  }
};

export const parent: Guard = (name, location) => {
  loggedIn(name, location);
  notHalfSignedUp(name, location);
};
