"""Plays random games, and lays them out in a spreadsheet in the ways that people do."""

import csv
import io
from datetime import date, timedelta
from itertools import accumulate
from random import Random

from referee.errors import UnreadableError
from referee.service.transfer import AmbiguousError, Options, read_import

NAMES = ["Ann", "Bob", "Cy", "Zoë", "Max", "Day", "Total", "May", "Oma", "Jean-Luc", "Mary Ann", "Min", "Jan", "李明"]
WORDS = ["round", "total", "subtotal", "game", "date", "year", "dealer", "winner", "notes", "players", "night", "sum"]
LANGUAGES = [
    dict(zip(WORDS, words.split(","), strict=True))
    for words in (
        "Round,Total,Subtotal,Game,Date,Year,Dealer,Winner,Notes,Number of players,Evening,Check",
        "Ronde,Totaal,Tussenstand,Potje,Datum,Jaar,Deler,Winnaar,Opmerking,Aantal spelers,Avond,Controle",
        "Runde,Endstand,Zwischenstand,Partie,Datum,Jahr,Geber,Sieger,Bemerkung,Mitspieler,Abend,Probe",
        "Manche,Cumul,Sous-total,Partie,Jour,Année,Donneur,Gagnant,Remarque,Joueurs,Soirée,Contrôle",
        "Kierros,Yhteensä,Välisumma,Peli,Päivä,Vuosi,Jakaja,Voittaja,Huom,Pelaajia,Ilta,Tarkistus",
    )
]
NOTES = ["", "", "", "best game ever", "total disaster", "Bob had 2 jokers", "final tile!", "min. 30"]
STYLES = ["scores", "scores", "running", "both", "racks 0", "racks blank", "losses 0", "losses blank"]


class Sheet:
    """`text` is the CSV. `games` is the truth: for each game, each round's scores by name."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.words = random.choice(LANGUAGES)
        self.names = random.sample(NAMES, random.choice([2, 2, 3, 3, 3, 4, 4, 4, 5, 6]))
        self.style = random.choice(STYLES)
        if self.style == "running" and len(self.names) == 2:
            self.style = "both"  # Two players' running totals cannot be told from scores.
        self.down = self.sometimes(0.25)
        self.numbering = random.choice(["{}", "{}", "{}", self.words["round"] + " {}", None])
        extras = random.sample(["date", "year", "dealer", "winner", "notes", "players", "night"], random.randint(0, 3))
        self.left = ["round"] * bool(self.numbering) + [extra for extra in extras if self.sometimes(0.6)]
        self.right = [extra for extra in extras if extra not in self.left]
        if self.style == "scores" and self.sometimes(0.15):
            self.right.insert(0, "sum")
        self.has_totals, self.has_titles = self.sometimes(0.5), self.sometimes(0.3)
        self.slip = random.choice([None] * 6 + ["round", "totals"])
        self.date_format = random.choice(["%Y-%m-%d", "%d.%m.%Y", "%d %b %Y", "%B %d, %Y"])
        self.day = date(2024, 1, 1) + timedelta(random.randrange(600))
        self.games, self.days, rows = [], [], []
        for number in range(1, random.choice([1, 1, 1, 1, 2, 3]) + 1):
            rows += self.game(number)
        text = io.StringIO()
        csv.writer(text, delimiter=random.choice(",;\t")).writerows(rows)
        self.text = text.getvalue().replace("\r", "")

    def outcome(self):
        """Whether the importer gets it `right` or `wrong`, `asks` which reading is meant, or `refuses` it."""
        try:
            games = read_import(self.text.encode(), "sheet.csv", Options()).archive.games
        except UnreadableError as error:
            return "asks" if isinstance(error, AmbiguousError) else "refuses"
        scores = [[{g.names[h.seat]: h.score for h in played.hands} for played in g.rounds] for g in games]
        dated = "date" not in self.left + self.right or [g.started.astimezone().date() for g in games] == self.days
        return "right" if scores == self.games and dated else "wrong"

    def sometimes(self, chance):
        return self.random.random() < chance

    def game(self, number):
        if number > 1:
            self.day += timedelta(7)
            self.names = self.random.sample(self.random.choice([self.names, NAMES]), len(self.names))
        length = self.random.choice([1, 2, 3, 3, 4, 4, 5, 6, 8, 12, 30])
        if " " in self.style and {"players", "night"} & {*self.left, *self.right}:
            length = max(length, 2)  # In a single round of racks, any small number could be a rack.
        rounds = [self.round() for _ in range(length)]
        typed = [self.typed(scores) for scores in rounds]
        sums = list(accumulate(typed, lambda a, b: [(x or 0) + (y or 0) for x, y in zip(a, b, strict=True)]))
        if self.slip == "round" and self.style == "scores" and len(rounds) > 2:
            at, seat = self.random.randrange(len(rounds)), self.random.randrange(len(self.names))
            rounds[at][seat] = typed[at][seat] = (typed[at][seat] or 0) + self.random.choice([-10, -1, 1, 2, 9])
        self.games.append([{n: s for n, s in zip(self.names, row, strict=True) if s is not None} for row in rounds])
        self.days.append(self.day)
        rows = [self.row(self.words, self.names, [f"{name} {self.words['total']}" for name in self.names])]
        for at, scores in enumerate(rounds):
            cells = sums[at] if self.style == "running" else typed[at]
            rows.append(self.row(self.details(number, at + 1, scores), cells, sums[at]))
            if self.numbering and self.has_totals and self.style == "scores" and at == 3 < len(rounds) - 2:
                rows.append(self.row({"round": self.words["subtotal"]}, sums[at], sums[at]))
        if self.has_totals:
            totals = [total or 0 for total in sums[-1]]
            if self.slip == "totals" and len(rounds) > 2 and (self.left or len(totals) > 2):
                totals[self.random.randrange(len(totals))] += self.random.choice([-1, 1, 10])
            rows.append(self.row(dict.fromkeys(self.left[:1], self.words["total"]), totals, [None] * len(totals)))
        if self.down:
            rows = [list(column) for column in zip(*rows, strict=True)]
        return [[]] * (number > 1) + [[f"{self.words['game']} {number}"]] * self.has_titles + rows

    def round(self):
        """Racks, by the rules. Now and then one sits out, or a blocked round is tied."""
        seats = list(range(len(self.names)))
        if len(seats) > 2 and self.style in ("scores", "both", "racks 0", "losses 0") and self.sometimes(0.08):
            seats.remove(self.random.choice(seats))
        is_tied = len(seats) > 2 and self.style in ("scores", "both", "running") and self.sometimes(0.03)
        winners = sorted(self.random.sample(seats, 2 if is_tied else 1))
        scores = [None] * len(self.names)
        for seat in set(seats) - set(winners):
            scores[seat] = -sum(self.random.choices([*range(1, 14), 30], k=self.random.randint(1, 6)))
        share, odd = divmod(-sum(filter(None, scores)), len(winners))
        for place, seat in enumerate(winners):
            scores[seat] = share + (place < odd)
        return scores

    def typed(self, scores):
        if " " not in self.style:
            return list(scores)
        sign, winner = -1 if "racks" in self.style else 1, 0 if "0" in self.style else None
        return [score and (winner if score > 0 else sign * score) for score in scores]

    def details(self, game, number, scores):
        return {
            "round": self.numbering and self.numbering.format(number),
            "date": self.day.strftime(self.date_format),
            "year": self.day.year,
            "dealer": self.names[number % len(self.names)],
            "winner": self.names[scores.index(max(filter(None, scores)))],
            "notes": self.random.choice(NOTES),
            "players": len(self.names),
            "night": game,
            "sum": sum(filter(None, scores)),
        }

    def row(self, details, cells, running):
        if self.style == "both":
            cells = [cell for pair in zip(cells, running, strict=True) for cell in pair]
        return [*map(details.get, self.left), *cells, *map(details.get, self.right)]
