"""Merges the English into each language's catalogues, compiles them, and lists what is left to do."""

import sys

from referee.text.language import DOMAINS, ENGLISH, languages
from training.catalogues.checks import problems
from training.catalogues.files import merged, po_file, read_catalogue, write_catalogue
from training.catalogues.sources import sources

_MOST_SHOWN = 20


def main(codes: list[str]) -> int:
    translated = [code for code in languages() if code != ENGLISH]
    if not set(codes) <= set(translated):
        print(
            f"Name any of {', '.join(translated)}, or none for all. To add one, see docs/languages.md.", file=sys.stderr
        )
        return 2
    status = 0
    for domain in DOMAINS:
        english = sources(domain)
        for code in codes or translated:
            catalogue = merged(read_catalogue(code, domain), english)
            write_catalogue(catalogue, po_file(code, domain))
            found = list(problems(catalogue, english, domain))
            print(f"{code} {domain}: {len(catalogue)} texts, {len(found)} to do", *found[:_MOST_SHOWN], sep="\n  ")
            status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
