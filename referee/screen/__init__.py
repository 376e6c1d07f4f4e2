"""The table screen, in Textual. It shows values and passes on keys: the rules are all elsewhere.

`app.TableApp` shows one main screen: `start_screen`, `game_screen` or `winner_screen`. The others open on top of it as
dialogs. Every key first passes through `base.RefereeApp`, which takes back what hot keys did once `stray_typing` finds
that they began a sentence. A screen changes a game through `service`, and then calls `LiveGame.sync` to see the result.
"""
