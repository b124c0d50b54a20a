// The audit log's words, in English and Simplified Chinese. A field that is missing here is spelled out from its name.

type Words = Record<string, [english: string, chinese: string]>;

/** In the order in which an entry lists them. */
export const FIELD_WORDS = new Map(
  Object.entries<Words[string]>({
    staffId: ['Login', '账号'],
  }),
);

export const VALUE_WORDS = new Map(
  Object.entries<Words[string]>({
    YES: ['Yes', '是'],
  }),
);
