const englishNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
let tagsByName: Map<string, string> | undefined;

/** "German" for `de`, and the tag itself if it is unknown. */
export function languageName(tag: string): string {
  return (/^[a-z]{2,3}$/.test(tag) && englishNames.of(tag)) || tag;
}

/** The tags of the languages that a question names, in English or as `@de`. */
export function languagesIn(question: string): string[] {
  const known = (tagsByName ??= twoLetterTags());
  const words = question.toLowerCase().match(/@?\p{L}+/gu) ?? [];
  return [...new Set(words.flatMap((word) => known.get(word) ?? []))];
}

function twoLetterTags(): Map<string, string> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const tags = letters
    .flatMap((first) => letters.map((second) => first + second))
    // Withdrawn tags such as `iw` have their successor's name.
    .filter((tag) => englishNames.of(tag) && new Intl.Locale(tag).language === tag);
  return new Map(
    tags.flatMap((tag) => [`@${tag}`, languageName(tag).toLowerCase()].map((name) => [name, tag])),
  );
}
