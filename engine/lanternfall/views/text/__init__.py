"""Markdown from authors and models, made safe to show."""
