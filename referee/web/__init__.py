"""The phones: a small web server on the table's own Wi-Fi. `docs/phones.md` says how its parts fit."""
