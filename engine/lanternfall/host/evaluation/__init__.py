"""Scoring a storyteller: labelled cases, played through the real roles and rules."""
