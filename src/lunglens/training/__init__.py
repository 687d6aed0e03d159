"""Recipes, the training loop and export."""
