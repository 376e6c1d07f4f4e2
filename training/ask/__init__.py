"""Builds the model that matches questions to entries."""
