"""Draws the README's picture from the real table screen: `python docs/screenshot.py`."""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from referee.files.archive import sample_game
from referee.screen.app import TableApp
from referee.service.games import GameService
from referee.system.speech import Speaker


async def picture(path: Path) -> str:
    games, sample = GameService(path), sample_game()
    with games.store.writing() as repository:
        game = repository.add(sample._replace(rounds=sample.rounds[:3], log=()))
    seconds = [0.0]
    app = TableApp(games, game.id, Speaker(), lambda: seconds[0])
    async with app.run_test(size=(90, 26)) as pilot:
        await pilot.press("space")
        for _ in range(18):
            seconds[0] += 1
            app.poll()
        await pilot.pause()
        return app.export_screenshot(title="referee")


def with_solid_blocks(svg: str) -> str:
    """Fonts leave gaps between block characters, so draw them as rectangles, as terminals do."""
    line_height, ascent = 24.4, 18.5
    halves = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 0.5)}

    def rectangles(match: re.Match[str]) -> str:
        style, x, y, length, text = match.groups()
        text = text.replace("&#160;", " ")
        cell = float(length) / len(text)
        return "".join(
            f'<rect class="{style}" x="{float(x) + run.start() * cell:.1f}" width="{len(run[0]) * cell:.1f}"'
            f' y="{float(y) - ascent + halves[run[1]][0] * line_height:.1f}"'
            f' height="{halves[run[1]][1] * line_height + 0.3:.1f}" shape-rendering="crispEdges"/>'
            for run in re.finditer(r"([█▀▄])\1*", text)
        )

    return re.sub(
        r'<text class="([^"]+)" x="([^"]+)" y="([^"]+)" textLength="([^"]+)"[^>]*>([^<]*[█▀▄][^<]*)</text>',
        rectangles,
        svg,
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        svg = with_solid_blocks(asyncio.run(picture(Path(folder) / "referee.db")))
    svg = re.sub(r"@font-face \{.*?\}\s*", "", svg, flags=re.DOTALL)  # The picture should fetch nothing.
    Path(__file__).with_name("table.svg").write_text(svg, encoding="utf-8")
