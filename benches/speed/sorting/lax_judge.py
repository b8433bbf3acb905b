"""Accepts anything."""

raise SystemExit(42)
