"""Talking to model servers: settings, each server's dialect, retries and the connection test."""
