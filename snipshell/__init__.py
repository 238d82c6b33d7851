"""Shorter command output for coding agents, with the facts kept."""

__version__ = "0.3.0"
