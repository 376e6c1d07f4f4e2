"""One module for each view on a phone. Each lists its `ROUTES`, and `web/app.py` gathers them."""
