export interface TemplateMessage {
  /** The recipient's openid. */
  to: string;
  templateId: string;
  /** The screen that a tap opens. */
  url: string;
  /** By the template's own field names, such as `thing1`. */
  values: Record<string, string>;
  /** WeChat drops a repeat of this id for ten minutes, so a retry after a lost answer arrives once. */
  id?: string;
}

/** The school's service account. */
export interface WeChat {
  appId: string;
  /** The page that sends the browser back to `returnUrl` with a code, asking the user nothing. */
  authorizeUrl: (returnUrl: string, state: string) => string;
  /** Rejects if that page's host does not answer, so that no parent is sent to a page that will not load. */
  reachAuthorizePage: () => Promise<void>;
  /** Trades a code for the user's openid. Undefined if the code is wrong or spent, or if it stands for no real user. */
  identify: (code: string) => Promise<string | undefined>;
  isFollower: (openid: string) => Promise<boolean>;
  /**
   * Rejects unless WeChat has accepted the message. `MessageRefused` has the ground ADDRESS if the user does not follow
   * the account or has muted it, and MESSAGE if the template or its values are wrong.
   */
  sendTemplate: (message: TemplateMessage) => Promise<void>;
  /** The text of each of the account's templates, by its id. */
  listTemplates: () => Promise<Map<string, string>>;
  /** Checks the credentials without sending. Rejects with the reason. */
  check: () => Promise<void>;
}
